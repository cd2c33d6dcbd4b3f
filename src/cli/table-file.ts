import { setImmediate } from "node:timers/promises";
import { InputError } from "../core/errors.ts";
import type { ColumnKind, Columns, Row, TidyTable } from "../core/tidy.ts";
import { counted } from "../core/words.ts";
import { note, print } from "./output.ts";
import { WholeFile } from "./whole-file.ts";

/** Turns a table into the pieces of its file, a batch of rows at a time. */
interface Encoder {
  encode(rows: readonly Row[], isLast: boolean): string | Uint8Array;
}

/** Also the size of a Parquet row group. */
const ROWS_A_BATCH = 50_000;

/** Integers have 64 bits, so that no product of two columns overflows in pandas. */
const PARQUET_TYPES = { id: "STRING", text: "STRING", integer: "INT64", number: "DOUBLE", boolean: "BOOLEAN" } as const;

async function openCsv(columns: Columns, isFile: boolean): Promise<Encoder> {
  const { formatCsv } = await import("../core/csv.ts");
  let batches = 0;
  return {
    encode(rows) {
      const header = batches++ === 0;
      return formatCsv({ columns, rows }, { header, bom: header && isFile });
    },
  };
}

async function openParquet(columns: Columns): Promise<Encoder> {
  const { ByteWriter, ParquetWriter, schemaFromColumnData } = await import("hyparquet-writer");
  const convert = (cell: Row[string] = null, kind: ColumnKind): unknown => {
    if (cell === null) return null;
    return kind === "integer" ? BigInt(cell) : kind === "text" ? String(cell) : cell;
  };
  const transpose = (rows: readonly Row[]) =>
    Object.entries(columns).map(([name, kind]) => ({
      name,
      type: PARQUET_TYPES[kind],
      data: rows.map((row) => convert(row[name], kind)),
    }));
  const writer = new ByteWriter();
  const parquet = new ParquetWriter({ writer, schema: schemaFromColumnData({ columnData: transpose([]) }) });
  return {
    encode(rows, isLast) {
      parquet.write({ columnData: transpose(rows), rowGroupSize: ROWS_A_BATCH });
      if (isLast) parquet.finish();
      const bytes = writer.getBytes();
      // The writer's buffer is used again for the next batch. Its `offset` goes on counting the whole file.
      writer.index = 0;
      return bytes;
    },
  };
}

/**
 * A tidy table in a .csv or .parquet file, or with the name `-` as CSV on standard output. Rows are written in batches,
 * so a table may be larger than memory. The file appears whole or not at all.
 */
export class TableFile {
  readonly #name: string;
  readonly #file: WholeFile | undefined;
  readonly #isParquet: boolean;
  #encoder: Encoder | undefined;
  #batch: Row[] = [];
  #rows = 0;

  /** Refuses a bad name before any work is done. */
  constructor(name: string) {
    if (name !== "-" && !/\.(csv|parquet)$/i.test(name))
      throw new InputError(`cannot write ${name}: end its name in .csv or .parquet.`);
    this.#name = name;
    this.#isParquet = /parquet$/i.test(name);
    this.#file = name === "-" ? undefined : new WholeFile(name);
  }

  /** Adds rows. The first call fixes the columns. */
  async add({ columns, rows }: TidyTable, signal?: AbortSignal): Promise<void> {
    this.#encoder ??= await (this.#isParquet ? openParquet(columns) : openCsv(columns, this.#file !== undefined));
    for (const row of rows) {
      this.#rows++;
      if (this.#batch.push(row) < ROWS_A_BATCH) continue;
      await this.#flush(false);
      // A turn of the event loop lets an interrupt be handled.
      await setImmediate();
      signal?.throwIfAborted();
    }
  }

  /** Puts the file in place, and says so. */
  async finish(): Promise<void> {
    await this.#flush(true);
    this.#file?.finish();
    if (this.#file) note(`Wrote ${counted(this.#rows, "row")} to ${this.#name}.`);
  }

  /** Writes a whole table. */
  async write(table: TidyTable): Promise<void> {
    await this.add(table);
    await this.finish();
  }

  async #flush(isLast: boolean): Promise<void> {
    const piece = this.#encoder?.encode(this.#batch, isLast) ?? "";
    this.#batch = [];
    if (this.#file) this.#file.write(piece);
    else if (piece.length > 0) await print(`${piece}`.slice(0, -1));
  }
}
