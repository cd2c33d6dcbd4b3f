import { pack } from "msgpackr/pack";
import { unpack } from "msgpackr/unpack";
import type { Findings, LeafList, Tally } from "./tally.ts";

/** A job's findings as they travel and are stored. The tallies are packed, so that a coordinator can store them unread. */
export interface JobResult {
  readonly tallies: Uint8Array;
  readonly lists: readonly LeafList[];
}

/** Packed tallies are a MessagePack array of these rows. Databases hold them, so a row never changes. */
type Row = readonly [box: number, depths: number[], leaves: number[], picks?: Tally["picks"]];

export function packTallies(tallies: readonly Tally[]): Uint8Array {
  const rows = tallies.map(
    ({ box, depths, leaves, picks }): Row => (picks ? [box, depths, leaves, picks] : [box, depths, leaves]),
  );
  // The packer returns a view of its own large buffer, all of which a message to another thread would copy.
  return new Uint8Array(pack(rows));
}

export function unpackTallies(bytes: Uint8Array): Tally[] {
  return (unpack(bytes) as Row[]).map(([box, depths, leaves, picks]) => ({ box, depths, leaves, picks }));
}

export function packFindings({ tallies, lists }: Findings): JobResult {
  return { tallies: packTallies(tallies), lists };
}
