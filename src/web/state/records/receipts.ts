import type { Kind, Store } from "../store.ts";
import type { ReceiptRecord } from "./shapes.ts";
import { makeStamp, pickLater } from "./stamps.ts";

export interface Receipt {
  readonly receipt: string;
  readonly title: string;
}

export const RECEIPT: Kind<ReceiptRecord> = { name: "receipt", merge: pickLater };

/** The latest first. */
export function listReceipts(store: Store): Receipt[] {
  const records = store.listIds(RECEIPT).flatMap((receipt) => {
    const record = store.read(RECEIPT, receipt);
    return record && !record.isRemoved ? { receipt, ...record } : [];
  });
  return records.sort((a, b) => (a.stamp < b.stamp ? 1 : -1)).map(({ receipt, title }) => ({ receipt, title }));
}

/** A receipt that is already in the list keeps its title. */
export function addReceipt(store: Store, { receipt, title }: Receipt): void {
  const before = store.read(RECEIPT, receipt);
  if (!before || before.isRemoved) store.write(RECEIPT, receipt, { stamp: makeStamp(store, before?.stamp), title });
}

export function removeReceipt(store: Store, receipt: string): void {
  const stamp = makeStamp(store, store.read(RECEIPT, receipt)?.stamp);
  store.write(RECEIPT, receipt, { stamp, title: "", isRemoved: true });
}
