import { subset } from "semver";
import { expect, test } from "vitest";
import { engines } from "../package.json";
import { packages } from "../package-lock.json";

const installed = Object.entries(packages).filter(([path, { dev }]) => path !== "" && !dev);

test("every package that users install runs on each Node that this one allows", () => {
  expect(installed.filter(([, one]) => !subset(engines.node, one.engines?.node ?? "*")).map(([path]) => path)).toEqual(
    [],
  );
});

test("none of them has an install script, which pnpm would refuse", () => {
  expect(installed.filter(([, one]) => one.hasInstallScript).map(([path]) => path)).toEqual([]);
});
