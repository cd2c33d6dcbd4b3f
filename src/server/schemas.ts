import { z } from "@hono/zod-openapi";
import { families } from "../registry.ts";

// The parts of requests that several routes have. The shapes of answers are the catalog's own.

export const FamilyName = z.enum(families.map(({ name }) => name));
export const Limit = z.coerce.number().int().min(1).max(200).default(50);
export const IdParams = z.object({ id: z.string() });
export const NameParams = z.object({ name: z.string() });

export const RepeatHeaders = z.object({
  "idempotency-key": z
    .string()
    .min(16)
    .max(200)
    .optional()
    .describe("A random secret. Sending the same request with it again gives the same answer, and stores nothing"),
});
