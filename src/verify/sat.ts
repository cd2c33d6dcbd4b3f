import { Cadical, loadCadical } from "#cadical";
import type { Verdict } from "../core/contract/puzzle.ts";
import { type Budget, withinBudget } from "../core/search/budget.ts";

/** Clauses over variables from 1, where -v is the negation of v. */
export interface Formula {
  readonly variables: number;
  readonly clauses: readonly (readonly number[])[];
}

/** A callback from the solver is costly, so it stops after this many conflicts and the budget is checked. Each round doubles it. */
const FIRST_ROUND = 2000;
const MAX_ROUND = 20_000;
/** In clauses. */
const LARGE_FORMULA = 20_000;

export function toDimacs({ variables, clauses }: Formula, comments: readonly string[]): string {
  const lines = [...comments.map((text) => `c ${text}`), `p cnf ${variables} ${clauses.length}`];
  return `${lines.concat(clauses.map((clause) => [...clause, 0].join(" "))).join("\n")}\n`;
}

/** The SAT solver CaDiCaL, with its work charged to a budget. */
export class Sat {
  readonly solver: Cadical;
  readonly #budget: Budget;

  constructor(solver: Cadical, budget: Budget) {
    [this.solver, this.#budget] = [solver, budget];
  }

  load({ variables, clauses }: Formula): void {
    this.solver.ensureVars(variables);
    for (const clause of clauses) {
      this.#budget.spend();
      this.solver.addClause(clause);
    }
    // On a large formula even one round can outlast the time allowed.
    if (clauses.length > LARGE_FORMULA) this.solver.setTerminate(() => this.#budget.isLate);
  }

  /** Throws `OutOfBudget`. */
  isSatisfiable(assumptions: readonly number[] = []): boolean {
    this.#budget.check();
    for (let conflicts = FIRST_ROUND; ; conflicts = Math.min(MAX_ROUND, 2 * conflicts)) {
      const status = this.solver.solve({ assumptions, conflicts });
      if (status !== "unknown") return status === "satisfiable";
      this.#budget.spend(conflicts);
      this.#budget.check();
    }
  }
}

type Findings = Omit<Verdict, "verified" | "problems">;

/**
 * Runs a check that adds to `problems` with a fresh solver. Running out of budget is undecided, unless a fault was
 * already found.
 */
export async function reachVerdict(
  problems: string[],
  budget: Budget,
  check: (sat: Sat) => Findings,
): Promise<Verdict> {
  const solver = new Cadical(await loadCadical(), { quiet: true });
  try {
    const findings = withinBudget(
      () => check(new Sat(solver, budget)),
      (reason): Findings => {
        if (problems.length > 0) return {};
        problems.push(reason);
        return { undecided: true };
      },
    );
    return { verified: problems.length === 0, problems, ...findings };
  } finally {
    solver.dispose();
  }
}
