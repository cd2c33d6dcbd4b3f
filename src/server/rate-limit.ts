import { HTTPException } from "hono/http-exception";

const WINDOW_MILLISECONDS = 60_000;
/** Past this many clients in one minute, new ones wait, so that the table cannot outgrow memory. */
const MAX_CLIENTS = 100_000;

export class TooManyRequests extends HTTPException {
  readonly seconds: number;

  constructor(cause: string, seconds: number) {
    super(429, { message: `${cause}. Try again in ${seconds} s.` });
    this.seconds = seconds;
  }
}

/** Counts each client's requests in fixed windows of a minute. */
export class RateLimit {
  readonly #most: number;
  readonly #what: string;
  readonly #counts = new Map<string, number>();
  #end = 0;

  constructor(most: number, what: string) {
    [this.#most, this.#what] = [most, what];
  }

  /** Throws `TooManyRequests` if the client has nothing left. A cost of 0 only checks that. */
  spend(client: string, cost = 1): void {
    const now = performance.now();
    if (now >= this.#end) {
      this.#counts.clear();
      this.#end = now + WINDOW_MILLISECONDS;
    }
    const count = this.#counts.get(client) ?? (this.#counts.size < MAX_CLIENTS ? 0 : this.#most);
    if (count >= this.#most)
      throw new TooManyRequests(
        `the limit is ${this.#most} ${this.#what} a minute`,
        Math.ceil((this.#end - now) / 1000),
      );
    if (cost > 0) this.#counts.set(client, count + cost);
  }
}
