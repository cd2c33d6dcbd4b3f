import type { Generated } from "kysely";

/**
 * Entry k takes a database from version k to k + 1. A released entry never changes: add another.
 * test/fixtures holds a database of each version.
 */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE census_run (
     id INTEGER PRIMARY KEY AUTOINCREMENT,
     palette TEXT NOT NULL,
     boxes TEXT NOT NULL,
     list_below INTEGER NOT NULL,
     tallies TEXT NOT NULL DEFAULT '[]',
     UNIQUE (palette, boxes, list_below)
   ) STRICT;
   CREATE TABLE census_job (
     run INTEGER NOT NULL REFERENCES census_run (id) ON DELETE CASCADE,
     part INTEGER NOT NULL,
     PRIMARY KEY (run, part)
   ) STRICT;
   CREATE TABLE census_list (
     run INTEGER NOT NULL REFERENCES census_run (id) ON DELETE CASCADE,
     box INTEGER NOT NULL,
     part INTEGER NOT NULL,
     leaves BLOB NOT NULL,
     PRIMARY KEY (run, box, part)
   ) STRICT;`,
  // SQLite cannot change a UNIQUE constraint in place.
  `CREATE TABLE sampled_run (
     id INTEGER PRIMARY KEY AUTOINCREMENT,
     palette TEXT NOT NULL,
     boxes TEXT NOT NULL,
     list_below INTEGER NOT NULL,
     sample_from INTEGER NOT NULL DEFAULT 0,
     tallies TEXT NOT NULL DEFAULT '[]',
     UNIQUE (palette, boxes, list_below, sample_from)
   ) STRICT;
   INSERT INTO sampled_run (id, palette, boxes, list_below, tallies)
     SELECT id, palette, boxes, list_below, tallies FROM census_run;
   DROP TABLE census_run;
   ALTER TABLE sampled_run RENAME TO census_run;`,
  `CREATE TABLE entry (
     number INTEGER PRIMARY KEY AUTOINCREMENT,
     id TEXT NOT NULL UNIQUE,
     family TEXT NOT NULL,
     status TEXT NOT NULL,
     private INTEGER NOT NULL,
     receipt TEXT UNIQUE,
     day TEXT,
     book TEXT,
     fingerprint TEXT,
     level TEXT,
     mode TEXT,
     minutes REAL,
     seal TEXT,
     submitted TEXT NOT NULL,
     examination TEXT,
     CHECK (seal IS NOT NULL OR status IN ('submitted', 'rejected')),
     CHECK (day IS NOT NULL OR status <> 'published')
   ) STRICT;
   CREATE UNIQUE INDEX entry_by_day ON entry (day, family) WHERE status = 'published';
   CREATE INDEX entry_by_fingerprint ON entry (fingerprint);
   CREATE INDEX entry_by_status ON entry (status, number, private, family, level);
   CREATE INDEX entry_by_family ON entry (family, number, private, status, level);
   CREATE INDEX entry_by_level ON entry (level, number, private, status, family);
   CREATE INDEX entry_by_privacy ON entry (number) WHERE private = 1;
   CREATE TABLE decision (
     number INTEGER PRIMARY KEY,
     entry TEXT NOT NULL REFERENCES entry (id) ON DELETE CASCADE,
     status TEXT NOT NULL,
     who TEXT NOT NULL,
     at TEXT NOT NULL,
     why TEXT NOT NULL
   ) STRICT;
   CREATE INDEX decision_by_entry ON decision (entry);`,
  // SQL cannot grade a puzzle, so each entry starts without stars.
  `ALTER TABLE entry ADD COLUMN stars INTEGER NOT NULL DEFAULT -1;
   ALTER TABLE entry ADD COLUMN keys INTEGER;
   CREATE INDEX entry_by_stars ON entry (stars, number, private, status, family, level, keys);`,
  `ALTER TABLE decision ADD COLUMN earlier TEXT;
   CREATE TABLE withdrawal (id TEXT PRIMARY KEY, number INTEGER NOT NULL) STRICT, WITHOUT ROWID;
   CREATE TABLE contest (
     number INTEGER PRIMARY KEY AUTOINCREMENT,
     name TEXT NOT NULL UNIQUE,
     title TEXT NOT NULL,
     minutes REAL NOT NULL,
     opens TEXT NOT NULL,
     closes TEXT NOT NULL
   ) STRICT;
   CREATE TABLE contest_puzzle (
     contest INTEGER NOT NULL REFERENCES contest (number) ON DELETE CASCADE,
     position INTEGER NOT NULL,
     entry TEXT NOT NULL UNIQUE REFERENCES entry (id),
     worth INTEGER NOT NULL,
     PRIMARY KEY (contest, position)
   ) STRICT, WITHOUT ROWID;
   CREATE TABLE entrant (
     number INTEGER PRIMARY KEY AUTOINCREMENT,
     contest INTEGER NOT NULL REFERENCES contest (number),
     name TEXT NOT NULL,
     folded TEXT NOT NULL,
     token TEXT NOT NULL UNIQUE,
     started TEXT NOT NULL,
     solved INTEGER NOT NULL DEFAULT 0,
     points INTEGER NOT NULL DEFAULT 0,
     milliseconds INTEGER NOT NULL DEFAULT 0,
     UNIQUE (contest, folded)
   ) STRICT;
   CREATE TABLE answer (
     entrant INTEGER NOT NULL REFERENCES entrant (number) ON DELETE CASCADE,
     position INTEGER NOT NULL,
     hash TEXT NOT NULL,
     points INTEGER NOT NULL,
     milliseconds INTEGER NOT NULL,
     PRIMARY KEY (entrant, position, hash)
   ) STRICT, WITHOUT ROWID;
   CREATE TABLE solve_time (
     entry TEXT NOT NULL REFERENCES entry (id) ON DELETE CASCADE,
     seconds INTEGER NOT NULL,
     count INTEGER NOT NULL,
     PRIMARY KEY (entry, seconds)
   ) STRICT, WITHOUT ROWID;
   CREATE TABLE time_fit (family TEXT PRIMARY KEY, scale REAL NOT NULL, power REAL NOT NULL) STRICT;`,
  `CREATE TABLE census_begun (
     run INTEGER NOT NULL REFERENCES census_run (id) ON DELETE CASCADE,
     part INTEGER NOT NULL,
     boxes TEXT NOT NULL,
     PRIMARY KEY (run, part)
   ) STRICT;`,
  // Earlier versions kept no record of what went onto a site ahead of its day, so all that ever had a day may have.
  // They marked an entry that waits for its stars with a negative number of them, and kept a box's tropes in two lists.
  // Their Wang stars took no counts of sides.
  `CREATE TABLE catalog (identity TEXT NOT NULL) STRICT;
   INSERT INTO catalog VALUES (lower(hex(randomblob(16))));
   CREATE TABLE week (family TEXT PRIMARY KEY, days TEXT NOT NULL) STRICT;
   CREATE TABLE disclosure (
     entry TEXT NOT NULL REFERENCES entry (id) ON DELETE CASCADE,
     audience TEXT NOT NULL,
     PRIMARY KEY (entry, audience)
   ) STRICT, WITHOUT ROWID;
   INSERT INTO disclosure SELECT DISTINCT entry, 'site' FROM decision WHERE status = 'published';
   DROP INDEX entry_by_stars;
   ALTER TABLE entry RENAME COLUMN stars TO marked_stars;
   ALTER TABLE entry ADD COLUMN stars INTEGER;
   ALTER TABLE entry ADD COLUMN outdated INTEGER NOT NULL DEFAULT 0;
   UPDATE entry SET stars = iif(marked_stars < 0, NULL, marked_stars), outdated = marked_stars < 0 AND seal IS NOT NULL;
   UPDATE entry SET outdated = 1 WHERE family = 'morajai' AND seal IS NOT NULL AND instr(examination, '"sharpTropes":');
   UPDATE entry SET outdated = 1 WHERE family = 'wang' AND seal IS NOT NULL;
   ALTER TABLE entry DROP COLUMN marked_stars;
   CREATE INDEX entry_by_stars ON entry (stars, number, private, status, family, level, keys);
   CREATE INDEX entry_by_outdated ON entry (number) WHERE outdated = 1;`,
  // While every catalog's zone was UTC, the time of the next decision told whether a puzzle's day had come.
  // Entrants' names were compared in lower case, so a contest may have two that `fold_name` makes one. Both stay.
  `ALTER TABLE catalog ADD COLUMN clock TEXT NOT NULL DEFAULT '{"timeZone":"UTC"}';
   CREATE TABLE round (name TEXT PRIMARY KEY, plan TEXT NOT NULL) STRICT;
   INSERT OR IGNORE INTO disclosure SELECT entry, 'site' FROM decision AS step
     WHERE status = 'published' AND substr(why, 5, 10) <=
       (SELECT substr(at, 1, 10) FROM decision WHERE entry = step.entry AND number > step.number ORDER BY number);
   CREATE TABLE census_log (
     run INTEGER NOT NULL REFERENCES census_run (id) ON DELETE CASCADE,
     tallies BLOB NOT NULL
   ) STRICT;
   ALTER TABLE contest ADD COLUMN ends TEXT NOT NULL DEFAULT '';
   UPDATE contest SET ends = closes;
   ALTER TABLE contest ADD COLUMN freeze REAL NOT NULL DEFAULT 0;
   ALTER TABLE contest ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0;
   CREATE TABLE refolded_entrant (
     number INTEGER PRIMARY KEY AUTOINCREMENT,
     contest INTEGER NOT NULL REFERENCES contest (number),
     name TEXT NOT NULL,
     folded TEXT NOT NULL,
     token TEXT NOT NULL UNIQUE,
     started TEXT NOT NULL,
     solved INTEGER NOT NULL DEFAULT 0,
     points INTEGER NOT NULL DEFAULT 0,
     milliseconds INTEGER NOT NULL DEFAULT 0,
     extra REAL NOT NULL DEFAULT 0,
     UNIQUE (contest, name)
   ) STRICT;
   INSERT INTO refolded_entrant
     SELECT number, contest, name, fold_name(name), token, started, solved, points, milliseconds, 0 FROM entrant;
   DROP TABLE entrant;
   ALTER TABLE refolded_entrant RENAME TO entrant;
   CREATE INDEX entrant_by_folded_name ON entrant (contest, folded);
   CREATE TABLE removal (
     token TEXT PRIMARY KEY,
     contest INTEGER NOT NULL REFERENCES contest (number) ON DELETE CASCADE
   ) STRICT, WITHOUT ROWID;`,
];

/** The tables after the last migration. */
export interface Schema {
  census_run: {
    id: Generated<number>;
    palette: string;
    boxes: string;
    list_below: number;
    sample_from: number;
    tallies: Generated<string>;
  };
  /** The parts that are done for every box. */
  census_job: { run: number; part: number };
  /** The parts that are done for some boxes, which are a JSON array. */
  census_begun: { run: number; part: number; boxes: string };
  /** The packed tallies of each job that is not yet in its run's total. */
  census_log: { run: number; tallies: Uint8Array };
  census_list: { run: number; box: number; part: number; leaves: Uint8Array };
  /** One row. `clock` is the JSON of a `SiteClock`. */
  catalog: { identity: string; clock: string };
  /** A setter's own week of dailies, as a JSON array of seven settings. */
  week: { family: string; days: string };
  /** The order, points and time of the set that is reserved under a name, as the JSON of a `StoredPlan`. */
  round: { name: string; plan: string };
  entry: {
    number: Generated<number>;
    id: string;
    family: string;
    status: string;
    /** 1 until a private submission is accepted. */
    private: number;
    /** The hash of a submitter's receipt. */
    receipt: string | null;
    /** The day that it is published on, or was made for. */
    day: string | null;
    book: string | null;
    fingerprint: string | null;
    level: string | null;
    mode: string | null;
    /** By the model, whether or not the family has a fit. */
    minutes: number | null;
    /** The hash of the puzzle that the second implementation passed. */
    seal: string | null;
    /** The puzzle as it came, with its claims. This and the next are JSON. */
    submitted: string;
    examination: string | null;
    /** From 1 to 5, or 0 if the puzzle is not fair. Null if it has not been given any. */
    stars: number | null;
    keys: number | null;
    /** 1 while the grade is that of an earlier version. */
    outdated: Generated<number>;
  };
  /** Who has been shown a puzzle: the visitors of a static site, or the readers of a set or a book. */
  disclosure: { entry: string; audience: "site" | "readers" };
  decision: {
    number: Generated<number>;
    entry: string;
    status: string;
    who: string;
    at: string;
    why: string;
    /** JSON of what undoing this step restores. Null if it cannot be undone, or has been. */
    earlier: string | null;
  };
  /** Where a deleted entry stood, so that a page can still start after it. */
  withdrawal: { id: string; number: number };
  contest: {
    number: Generated<number>;
    name: string;
    title: string;
    minutes: number;
    opens: string;
    closes: string;
    /** When its last clock stops, which extra time can put after `closes`. It is over from then on. */
    ends: string;
    /** How many of each entrant's last minutes the public standings leave out. */
    freeze: number;
    /** 1 if there are no public standings until it is over. */
    hidden: number;
  };
  contest_puzzle: { contest: number; position: number; entry: string; worth: number };
  entrant: {
    number: Generated<number>;
    contest: number;
    name: string;
    /** The name as it is compared with others. */
    folded: string;
    /** The hash of the entrant's token. */
    token: string;
    started: string;
    /** Minutes of extra time. */
    extra: Generated<number>;
    /** These three sum up the entrant's answers, so that the standings need not read them all. */
    solved: Generated<number>;
    points: Generated<number>;
    milliseconds: Generated<number>;
  };
  /** The hash of a removed entrant's token, so that they can be told. */
  removal: { contest: number; token: string };
  /** `points` is the change in the entrant's score, and `hash` is that of the solution. */
  answer: { entrant: number; position: number; hash: string; points: number; milliseconds: number };
  /** A histogram for each puzzle. */
  solve_time: { entry: string; seconds: number; count: number };
  time_fit: { family: string; scale: number; power: number };
}
