// Limits that are shared by parts which may not import each other.

/** The most characters in a submitted name or author. */
export const MAX_NAME = 200;

/** The most pairs of a cell and a turned piece that Wang's verifier takes, and so that its generator makes. */
export const MAX_PLACEMENTS = 500_000;
