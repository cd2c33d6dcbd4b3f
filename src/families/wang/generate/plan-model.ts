import type { Budget } from "../../../core/search/budget.ts";
import { cellAt, inReadingOrder, listTiles, makePiece, makeTilesKey, SIDES, turnedSides } from "../geometry.ts";
import { Model, type Move, type Tiling } from "../solve/model.ts";
import { distinctForms, type Stock } from "../solve/stock.ts";
import type { Tile } from "../types.ts";
import { type Plan, rulesOfPlan, tilesOfGroup } from "./plan.ts";
import type { Request } from "./request.ts";

/** A plan as the solvers take it. */
export interface PlanModel {
  readonly model: Model;
  readonly answer: Tiling;
  /** A move for each group of the plan. */
  readonly moves: readonly Move[];
}

/** A piece as it lies: its forms, shared by all that look the same in some turn, and which of them it shows. */
interface Lie {
  readonly forms: Stock["forms"];
  readonly form: number;
}

const MAX_REMEMBERED = 100_000;

/**
 * Compiles the plans of one request. An annealer's plans differ by a tile or two, so each piece's forms are worked
 * out once and remembered. That is many times faster than compiling each plan's puzzle.
 */
export class PlanCompiler {
  readonly #request: Request;
  readonly #budget: Budget;
  readonly #lies = new Map<string, Lie>();

  constructor(request: Request, budget: Budget) {
    [this.#request, this.#budget] = [request, budget];
  }

  compile(plan: Plan): PlanModel {
    const request = this.#request;
    const stocks = new Map<Stock["forms"], { count: number; forms: Stock["forms"]; members: []; index: number }>();
    const stockOf = (forms: Stock["forms"]): { count: number; index: number } => {
      const stock = stocks.get(forms) ?? { count: 0, forms, members: [], index: stocks.size };
      stocks.set(forms, stock);
      stock.count = request.inventory === "unlimited" || request.mode === "rotation-only" ? Infinity : stock.count + 1;
      return stock;
    };
    if (this.#lies.size > MAX_REMEMBERED) this.#lies.clear();
    for (const sides of request.inventory === "unlimited" ? (request.protoset ?? []) : [])
      stockOf(this.#lieOfPiece([{ x: 0, y: 0, sides }]).forms);
    const lies = plan.groups.map((group) => this.#lieOf(plan, group));
    const indexes = lies.map(({ forms }) => stockOf(forms).index);
    const model = new Model(rulesOfPlan(request, plan), this.#budget, [...stocks.values()]);
    const answer = new Int32Array(model.cells);
    const moves = plan.groups.map((group, k) => {
      const { x, y } = group.reduce((first, point) => (inReadingOrder(point, first) < 0 ? point : first));
      return { cell: cellAt(request, x, y), face: model.stockFaces[indexes[k]] + lies[k].form };
    });
    moves.forEach((move, k) => {
      if (plan.groups[k].length === 1) answer[move.cell] = move.face;
      else for (const { cell, face } of model.spread(move.cell, move.face)) answer[cell] = face;
    });
    return { model, answer, moves };
  }

  #lieOf(plan: Plan, group: Plan["groups"][number]): Lie {
    let key = "";
    for (const { x, y } of group) {
      const slot = 4 * cellAt(this.#request, x, y);
      if (group.length > 1 || this.#request.mode === "rotation-only") key += `@${x},${y}:`;
      for (const side of SIDES)
        key += String.fromCharCode(plan.wilds.has(slot + side) ? 0 : 1 + plan.colors[slot + side]);
    }
    const lie = this.#lies.get(key) ?? this.#workOutLie(plan, group);
    this.#lies.set(key, lie);
    return lie;
  }

  #workOutLie(plan: Plan, group: Plan["groups"][number]): Lie {
    if (this.#request.mode !== "rotation-only") return this.#lieOfPiece(tilesOfGroup(this.#request, plan, group));
    const tiles = group
      .toSorted(inReadingOrder)
      .map((point) => ({ ...point, sides: tilesOfGroup(this.#request, plan, [point])[0].sides }));
    const forms = SIDES.map((turns) => tiles.map((tile) => ({ ...tile, sides: turnedSides(tile.sides, turns) })));
    return { forms: distinctForms(forms), form: 0 };
  }

  #lieOfPiece(tiles: readonly Tile[]): Lie {
    const known = this.#lies.get(makeTilesKey(tiles));
    if (known) return known;
    const forms = distinctForms(
      (this.#request.rotations ? SIDES : [0]).map((turns) => listTiles(makePiece(tiles), turns)),
    );
    for (const [form, turned] of forms.entries()) this.#lies.set(makeTilesKey(turned), { forms, form });
    return { forms, form: 0 };
  }
}
