const PORTABLE = "^src/((core|families|verify)/|(registry|batch/(batch|seeds|settings|variety)|index)\\.ts)";

// Each layer may import itself and the ones before it.
const LAYERS = [
  "core/",
  "families/",
  "verify/",
  "(registry|batch/(batch|seeds|settings|variety)|index)\\.ts",
  "conformance/",
  "jobs/",
  "store/",
  "batch/(?!batch|seeds|settings|variety)",
  "census/",
  "catalog/",
  "site/",
  "print/",
  "workers/",
  "server/",
  "cli/",
  "web/",
];

module.exports = {
  forbidden: [
    ...LAYERS.slice(0, -1).map((layer, k) => ({
      name: "imports-point-up",
      severity: "error",
      from: { path: `^src/${layer}` },
      to: { path: `^src/(${LAYERS.slice(k + 1).join("|")})` },
    })),
    {
      name: "a-family-stands-alone",
      severity: "error",
      from: { path: "^src/families/([^/]+)/" },
      to: { path: "^src/families/([^/]+)/", pathNot: "^src/families/$1/" },
    },
    {
      name: "verify-shares-only-types",
      severity: "error",
      from: { path: "^src/verify/" },
      to: { path: "^src/families/([^/]+)/", dependencyTypesNot: ["type-only"] },
    },
    {
      name: "only-the-registry-names-families",
      severity: "error",
      from: { path: "^src/(batch|jobs|store|catalog|workers|site|print|server|cli)/" },
      to: { path: "^src/families/([^/]+)/" },
    },
    {
      name: "only-the-app-opens-pages",
      severity: "error",
      from: { path: "^src/web/([^/]+)/" },
      to: { path: "^src/web/(pages|studio)/", pathNot: "^src/web/$1/" },
    },
    { name: "runs-in-a-browser", severity: "error", from: { path: PORTABLE }, to: { dependencyTypes: ["core"] } },
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    {
      name: "no-dev-dependencies",
      severity: "error",
      // The web app's libraries are bundled into it, and SQLite, BullMQ and msgpackr into the library.
      from: { pathNot: "^src/web/" },
      to: {
        dependencyTypes: ["npm-dev", "npm-no-pkg"],
        dependencyTypesNot: ["type-only", "aliased-subpath-import"],
        pathNot: "node_modules/(@photostructure/sqlite|bullmq|msgpackr)/",
      },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\.test\\.ts$|kernel/inline\\.js$" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
