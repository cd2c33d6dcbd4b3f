import type { Budget } from "./budget.ts";
import { MoveToFront } from "./move-to-front.ts";

const NONE = -1;
/**
 * A clause in the arena is its length, its glue and its literals. The glue, or literal block distance, counts the
 * decision levels among the literals of a learnt clause. It is 0 for a given clause.
 */
const HEADER = 2;
const FIRST_RESTART = 100;
const FIRST_REDUCTION = 2000;

/** A variable being true or false. `literal ^ 1` is its negation. */
export function makeLiteral(variable: number, value = true): number {
  return 2 * variable + (value ? 0 : 1);
}

/**
 * A SAT solver by conflict-driven clause learning (CDCL), for boards on which plain backtracking meets the same dead
 * end again and again. It has two watched literals, first-UIP learning, VMTF decisions, phase saving, geometric
 * restarts, and clause deletion by glue.
 *
 * The families do not use CaDiCaL, since the verifiers do and must stay independent of them. They also need what it
 * lacks: a synchronous start, a budget in steps, and the listing of solutions without a blocking clause for each.
 */
export class ClauseSolver {
  /** By literal: 1 if true, -1 if false, 0 if open. */
  readonly #values: Int8Array;
  readonly #levels: Int32Array;
  readonly #reasons: Int32Array;
  /** Phase saving: a decision on a variable takes the literal that it last had. */
  readonly #phases: Int32Array;
  readonly #seen: Uint8Array;
  readonly #trail: Int32Array;
  readonly #order: MoveToFront;
  /** By literal: the clauses to visit when it turns false, each followed by a blocking literal that may satisfy it. */
  readonly #watches: number[][];
  /** Where each decision level starts in the trail. */
  readonly #starts: number[] = [];
  #arena = new Int32Array(1024);
  #used = 0;
  #assigned = 0;
  #propagated = 0;
  #learnt = 0;
  #nextReduction = FIRST_REDUCTION;
  #contradictory = false;

  constructor(variables: number) {
    this.#values = new Int8Array(2 * variables);
    this.#levels = new Int32Array(variables);
    this.#reasons = new Int32Array(variables);
    this.#phases = new Int32Array(variables).map((_, variable) => makeLiteral(variable));
    this.#seen = new Uint8Array(variables);
    this.#trail = new Int32Array(variables);
    this.#order = new MoveToFront(variables);
    this.#watches = Array.from({ length: 2 * variables }, () => []);
  }

  /** Adds a clause. Its literals must be distinct. */
  add(literals: readonly number[]): void {
    this.#backtrack(0);
    if (literals.some((literal) => this.#values[literal] > 0)) return;
    const open = literals.filter((literal) => this.#values[literal] === 0);
    if (open.length === 0) this.#contradictory = true;
    else if (open.length === 1) this.#assign(open[0], NONE);
    else this.#store(open, 0);
  }

  /** Has the next search try this literal before its negation. */
  prefer(literal: number): void {
    this.#backtrack(0);
    this.#phases[literal >> 1] = literal;
  }

  /** Whether a variable is true in the solution just found. */
  holds(variable: number): boolean {
    return this.#values[2 * variable] > 0;
  }

  solve(assumptions: readonly number[], budget: Budget): boolean {
    this.#backtrack(0);
    return this.#search(assumptions, budget);
  }

  /**
   * Yields once at each solution, by chronological backtracking. The decisions that led to a solution become
   * assumptions; the last that has not been negated yet is negated, and those after it are dropped.
   */
  *solutions(budget: Budget, assumptions: readonly number[] = []): Generator<void> {
    const path = [...assumptions];
    const negated = path.map(() => true);
    this.#backtrack(0);
    for (;;) {
      if (this.#search(path, budget)) {
        for (let level = path.length; level < this.#starts.length; level++) {
          path.push(this.#trail[this.#starts[level]]);
          negated.push(false);
        }
        yield;
      }
      const last = negated.lastIndexOf(false);
      if (last < 0) return;
      path.length = negated.length = last + 1;
      path[last] ^= 1;
      negated[last] = true;
      this.#backtrack(last);
    }
  }

  /** Assumption k is decided at level k + 1, which stays empty if it already holds. */
  #search(assumptions: readonly number[], budget: Budget): boolean {
    let [conflicts, nextRestart] = [0, FIRST_RESTART];
    budget.spend();
    while (!this.#contradictory) {
      const before = this.#propagated;
      const conflict = this.#propagate();
      const spent = this.#propagated - before + 1;
      const level = this.#starts.length;
      if (conflict !== NONE) {
        if (level === 0) this.#contradictory = true;
        else this.#learn(conflict);
        conflicts++;
      } else if (this.#learnt > this.#nextReduction) this.#reduceClauses();
      else if (conflicts >= nextRestart) {
        nextRestart = conflicts * 1.1 + FIRST_RESTART;
        this.#backtrack(assumptions.length);
      } else {
        const assumed = level < assumptions.length;
        const variable = assumed ? assumptions[level] >> 1 : this.#order.next(this.#values);
        if (variable < 0) return true;
        const literal = assumed ? assumptions[level] : this.#phases[variable];
        if (this.#values[literal] < 0) return false;
        this.#starts.push(this.#assigned);
        if (this.#values[literal] === 0) this.#assign(literal, NONE);
      }
      budget.spend(spent);
    }
    return false;
  }

  #assign(literal: number, reason: number): void {
    this.#values[literal] = 1;
    this.#values[literal ^ 1] = -1;
    this.#levels[literal >> 1] = this.#starts.length;
    this.#reasons[literal >> 1] = reason;
    this.#trail[this.#assigned++] = literal;
  }

  #backtrack(level: number): void {
    if (level >= this.#starts.length) return;
    const start = this.#starts[level];
    while (this.#assigned > start) {
      const literal = this.#trail[--this.#assigned];
      this.#values[literal] = this.#values[literal ^ 1] = 0;
      this.#phases[literal >> 1] = literal;
      this.#order.release(literal >> 1);
    }
    this.#propagated = start;
    this.#starts.length = level;
  }

  #store(literals: readonly number[], glue: number): number {
    const clause = this.#used;
    this.#used += HEADER + literals.length;
    if (this.#used > this.#arena.length) {
      const larger = new Int32Array(2 * this.#used);
      larger.set(this.#arena);
      this.#arena = larger;
    }
    this.#arena[clause] = literals.length;
    this.#arena[clause + 1] = glue;
    for (let k = 0; k < literals.length; k++) this.#arena[clause + HEADER + k] = literals[k];
    this.#watches[literals[0]].push(clause, literals[1]);
    this.#watches[literals[1]].push(clause, literals[0]);
    if (glue > 0) this.#learnt++;
    return clause;
  }

  /**
   * Unit propagation. A clause is watched by its first two literals, and a literal that it forces is put first.
   * Returns a clause that has become false, or `NONE`.
   */
  #propagate(): number {
    const values = this.#values;
    const arena = this.#arena;
    let conflict = NONE;
    while (conflict === NONE && this.#propagated < this.#assigned) {
      const falsified = this.#trail[this.#propagated++] ^ 1;
      const watches = this.#watches[falsified];
      let kept = 0;
      for (let at = 0; at < watches.length; at += 2) {
        const clause = watches[at];
        let other = watches[at + 1];
        if (conflict === NONE && values[other] <= 0) {
          const first = clause + HEADER;
          other = arena[first] ^ arena[first + 1] ^ falsified;
          if (values[other] <= 0) {
            const end = first + arena[clause];
            let spare = first + 2;
            while (spare < end && values[arena[spare]] < 0) spare++;
            arena[first] = other;
            arena[first + 1] = spare < end ? arena[spare] : falsified;
            if (spare < end) {
              this.#watches[arena[spare]].push(clause, other);
              arena[spare] = falsified;
              continue;
            }
            if (values[other] < 0) conflict = clause;
            else this.#assign(other, clause);
          }
        }
        watches[kept++] = clause;
        watches[kept++] = other;
      }
      while (watches.length > kept) watches.pop();
    }
    return conflict;
  }

  /**
   * Resolves the conflict back to its first unique implication point (UIP), the one literal left of the present level.
   * Then jumps back to the level at which the learnt clause forces that literal's negation.
   */
  #learn(conflict: number): void {
    const [arena, seen, levels] = [this.#arena, this.#seen, this.#levels];
    const met: number[] = [];
    const earlier: number[] = [];
    let at = this.#assigned;
    for (let clause = conflict, open = 0; ; clause = this.#reasons[this.#trail[at] >> 1]) {
      for (let k = clause + HEADER, end = k + arena[clause]; k < end; k++) {
        const variable = arena[k] >> 1;
        if (seen[variable] || levels[variable] === 0) continue;
        seen[variable] = 1;
        met.push(variable);
        if (levels[variable] === this.#starts.length) open++;
        else earlier.push(arena[k]);
      }
      do at--;
      while (!seen[this.#trail[at] >> 1]);
      if (--open === 0) break;
    }
    const forced = this.#trail[at] ^ 1;
    const rest = earlier.filter((literal) => !this.#isImplied(literal)).sort((a, b) => levels[b >> 1] - levels[a >> 1]);
    const glue = new Set(rest.map((literal) => levels[literal >> 1])).size;
    for (const variable of met) seen[variable] = 0;
    this.#order.bump(met);
    this.#backtrack(rest.length > 0 ? levels[rest[0] >> 1] : 0);
    this.#assign(forced, rest.length > 0 ? this.#store([forced, ...rest], glue) : NONE);
  }

  /** Local clause minimisation: whether the other literals of the clause being learnt make this one redundant. */
  #isImplied(literal: number): boolean {
    const clause = this.#reasons[literal >> 1];
    if (clause === NONE) return false;
    for (let k = clause + HEADER, end = k + this.#arena[clause]; k < end; k++) {
      const variable = this.#arena[k] >> 1;
      if (!this.#seen[variable] && this.#levels[variable] > 0) return false;
    }
    return true;
  }

  /** Deletes the half of the learnt clauses with the highest glue. */
  #reduceClauses(): void {
    this.#backtrack(0);
    const clauses: { glue: number; literals: number[] }[] = [];
    for (let at = 0; at < this.#used; at += HEADER + this.#arena[at]) {
      const literals = Array.from(this.#arena.subarray(at + HEADER, at + HEADER + this.#arena[at]));
      clauses.push({ glue: this.#arena[at + 1], literals });
    }
    clauses.reverse().sort((a, b) => a.glue - b.glue).length -= this.#learnt >> 1;
    for (const watches of this.#watches) watches.length = 0;
    this.#used = this.#learnt = this.#propagated = 0;
    this.#nextReduction += FIRST_REDUCTION / 4;
    for (const { glue, literals } of clauses) this.#store(literals, glue);
  }
}
