import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

/** For `Idempotency-Key`. Unlike `crypto.randomUUID`, this also works on a page without HTTPS. */
export function makeRepeatKey(): string {
  return bytesToHex(randomBytes(16));
}
