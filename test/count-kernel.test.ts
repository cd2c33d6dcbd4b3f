import { expect, test } from "vitest";
import { compileCountKernel } from "../scripts/count-kernel.ts";
import { KERNEL_BASE64 } from "../src/families/wang/count/kernel-bytes.ts";

// This needs a process of its own, since loading the compiler changes how every array sorts.
test("the bytes of the kernel that counts Wang tilings are those of its source", async () => {
  expect(KERNEL_BASE64).toBe(await compileCountKernel());
});
