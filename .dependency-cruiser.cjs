// A folder of src/ may import only those before it here.
const CORE = [
  "math",
  "schema",
  "world",
  "collision",
  "flight",
  "kernel",
  "damage",
  "rounds",
  "looks",
  "launchers",
  "aiming",
  "scene",
  "replay/state",
  "api",
  "replay",
];

const inFolders = (folders) => `^src/(${folders.join("|")})/`;

module.exports = {
  forbidden: [
    ...CORE.map((layer, at) => ({
      name: `${layer}-imports-downward`,
      severity: "error",
      from: { path: inFolders([layer]) },
      to: { path: "^src/", pathNot: inFolders(CORE.slice(0, at + 1)) },
    })),
    {
      name: "core-runs-anywhere",
      comment: "The core imports no renderer and nothing of Node.",
      severity: "error",
      from: { path: `${inFolders(CORE)}|^src/index\\.ts$` },
      to: { pathNot: "^src/|jsonc-parser|fastest-levenshtein" },
    },
    {
      name: "follow-needs-no-host",
      comment: "These load in a game that has installed no renderer and no physics engine.",
      severity: "error",
      from: { path: "^src/hosts/(index|rapier|phaser)\\.ts$" },
      to: { path: "node_modules/(three|@babylonjs|@dimforge|phaser|pixi)", reachable: true },
    },
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
  ],
  // Imports of types alone are erased, and do not count.
  options: { doNotFollow: { path: "node_modules" }, tsConfig: { fileName: "tsconfig.json" } },
};
