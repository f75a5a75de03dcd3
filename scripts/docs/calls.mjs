// The pages for programs: the members of a world, and what each import path gives. Their words are the doc comments.
import { docOf, EXPORTS, isValue, membersOf } from "./declarations.mjs";
import { code, page, requireSame, table } from "./markdown.mjs";

/** What each path is for, and the page that explains it. */
const PATHS = {
  gunnery: ["The whole engine. Its `createWorld` knows every component.", "world.md"],
  "gunnery/core": [
    "The same exports, for a smaller download: its `createWorld` knows only the core, and what you give it in `plugins`.",
    "world.md#a-smaller-download",
  ],
  "gunnery/three": ["Draws a world in three.js, and makes hulls and levels of its meshes.", "renderers.md"],
  "gunnery/three/webgpu": ["The same, for three.js's `WebGPURenderer`.", "renderers.md#webgpurenderer"],
  "gunnery/babylon": ["Draws a world in Babylon.js, and makes hulls and levels of its meshes.", "renderers.md"],
  "gunnery/phaser": ["Draws a flat world in Phaser, and makes a level of a tilemap.", "phaser.md"],
  "gunnery/pixi": ["Draws a flat world in PixiJS.", "pixi.md"],
  "gunnery/rapier": ["Makes a level of a Rapier world.", "your-own-game.md#your-level"],
  "gunnery/panel": ["Live controls for any world.", "panel.md"],
  "gunnery/bulletml": ["Bullet patterns.", "bulletml.md"],
  "gunnery/colyseus": ["Rooms, for a server. It has the client's exports too.", "multiplayer.md"],
  "gunnery/colyseus/client": ["Joins a room, from a page.", "multiplayer.md#the-client"],
  "gunnery/lab": ["Fights a scene over many seeds, in Node.", "balance.md#from-a-program"],
};

/** Paths whose exports are listed under another. */
const TWINS = {
  "gunnery/core": "gunnery",
  "gunnery/three/webgpu": "gunnery/three",
  "gunnery/colyseus": "gunnery/colyseus/client",
};

function row(name, doc) {
  if (doc === "") throw new Error(`${name} needs a doc comment.`);
  return [code(name), doc];
}

function memberTable(title, type) {
  const rows = membersOf(type).map(({ name, parameters, doc }) =>
    row(parameters ? `${name}(${parameters.join(", ")})` : name, doc),
  );
  return table([title, "meaning"], rows);
}

export function worldPage() {
  return page(
    "World and Entity",
    "`createWorld(scene, options)` makes a world. [The guide](../world.md) explains it, and the [API report](api.md) has the types.",
    ...["## Options", memberTable("option", "WorldOptions")],
    ...["## World", memberTable("member", "World")],
    ...["## Entity", memberTable("member", "Entity")],
    ...["## The filter of a ray", memberTable("key", "RaycastOptions")],
    ...["## The filter of overlap, nearest and roundsNear", memberTable("key", "AreaFilter")],
  );
}

export function importsPage() {
  requireSame("scripts/docs/calls.mjs", Object.keys(PATHS), [...EXPORTS.keys()]);
  const sections = Object.entries(PATHS).flatMap(([path, [purpose, guide]]) => {
    const listed = (EXPORTS.get(TWINS[path]) ?? []).map(({ name }) => name);
    const rows = EXPORTS.get(path)
      .filter((it) => isValue(it) && !listed.includes(it.name) && !/^[A-Z]\w*(Component|System|Events)$/.test(it.name))
      .sort((a, b) => a.name.localeCompare(b.name, "en"))
      .map((it) => row(it.name, docOf(it)));
    const intro = `${purpose} [The guide](../${guide}) says more.`;
    return [`## ${code(path)}`, intro, rows.length > 0 && table(["export", "meaning"], rows)];
  });
  return page(
    "Import paths",
    "The functions and constants that each path gives. A component, its system and its events are on [the component's page](README.md).",
    ...sections,
  );
}
