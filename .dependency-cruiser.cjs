// A folder of src/ may import only those before it here.
const CORE = [
  ...["math", "schema", "world", "space", "flight", "kernel", "damage", "looks", "rounds", "launchers", "aiming"],
  ...["features", "scene", "state", "api", "replay"],
];
// These may also use the package as a game would, through its index.
const EDGES = ["patterns", "tuning", "render", "hosts", "panel", "lab", "net", "cli"];

const inFolders = (folders) => `^src/(${folders.join("|")})/`;

module.exports = {
  forbidden: [
    ...CORE.map((layer, at) => ({
      name: `${layer}-imports-downward`,
      severity: "error",
      from: { path: inFolders([layer]) },
      to: { path: "^src/", pathNot: inFolders(CORE.slice(0, at + 1)) },
    })),
    ...EDGES.map((layer, at) => ({
      name: `${layer}-imports-downward`,
      severity: "error",
      from: { path: inFolders([layer]) },
      to: { path: inFolders([...EDGES.slice(at + 1), "none"]) },
    })),
    {
      name: "core-names-no-feature",
      comment: "Types may come from features, but only these modules bring their code.",
      severity: "error",
      from: { path: "^src/api/", pathNot: "/(all-features|register-effect)\\.ts$" },
      to: { path: "^src/features/", dependencyTypesNot: ["type-only"] },
    },
    {
      name: "core-runs-anywhere",
      comment: "The core imports no renderer and nothing of Node.",
      severity: "error",
      from: { path: `${inFolders(CORE)}|^src/index\\.ts$` },
      to: { pathNot: "^src/|jsonc-parser|fastest-levenshtein|fflate" },
    },
    {
      name: "follow-needs-no-host",
      comment: "These load in a game that has installed no renderer and no physics engine.",
      severity: "error",
      from: { path: "^src/hosts/(index|rapier)\\.ts$" },
      to: { path: "node_modules/(three|@babylonjs|@dimforge|phaser|pixi)", reachable: true },
    },
    {
      name: "phaser-is-the-games-own",
      comment: "A game may load Phaser from a script tag, so only its types are imported.",
      severity: "error",
      from: { path: "^src/hosts/" },
      to: { path: "node_modules/phaser", dependencyTypesNot: ["type-only"] },
    },
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
  ],
  // Imports of types count between folders. Within one, they may go round.
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    tsConfig: { fileName: "tsconfig.json" },
  },
};
