import { createHmac, hash, randomBytes, randomInt } from "node:crypto";

// Ids, receipts and tokens, none of which can be guessed.

/** Crockford's base 32, which lacks the letters that look like digits. */
const ID_LETTERS = "0123456789abcdefghjkmnpqrstvwxyz";

/** Random, so that an id tells nothing of how many others there are. */
export function makeId(): string {
  return `pz-${Array.from({ length: 10 }, () => ID_LETTERS[randomInt(ID_LETTERS.length)]).join("")}`;
}

/** A receipt or a token. It is random, unless the caller's own secret `key` makes it repeatable for one subject. */
export function makeSecret(key: string | undefined, subject: unknown): string {
  const bytes =
    key === undefined ? randomBytes(24) : createHmac("sha256", key).update(JSON.stringify(subject)).digest();
  return bytes.subarray(0, 24).toString("base64url");
}

export function hashText(text: string): string {
  return hash("sha256", text);
}
