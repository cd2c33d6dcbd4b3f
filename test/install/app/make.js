import { generate, verify } from "puzzlewright";

const REQUESTS = { marupeke: { size: 5 }, wang: { size: 3 }, morajai: { depth: 6 } };

/** By family, whether a puzzle that is generated here passes its verifier. */
export async function makeAndVerify() {
  const verified = {};
  for (const [family, options] of Object.entries(REQUESTS)) {
    for await (const puzzle of generate(family, { ...options, seed: 1 }))
      verified[family] = (await verify(puzzle)).verified;
  }
  return verified;
}
