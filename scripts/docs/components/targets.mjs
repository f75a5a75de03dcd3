import { resolveLoadout } from "gunnery";
import { code, table } from "../markdown.mjs";
import { drone, gun, kilrathi } from "./props.mjs";

const LOADOUTS = ["spaceplane", "kilrathi", "freighter-head", "freighter-car"];
const PART_KEYS = ["name", "center", "halfExtents", "maxHp", "critical", "meshSuffixes"];

const cellOf = (value) => (value === true ? "yes" : [value || []].flat().join(", "));
const partRows = (loadout) =>
  resolveLoadout(loadout).map((def, at) => [
    at === 0 ? code(loadout) : "",
    ...PART_KEYS.map((key) => cellOf(def[key])),
  ]);

export const targets = {
  Health: {
    guide: "hulls.md#a-sphere",
    example: "Five hits kill a drone.",
    scene: { Gun: gun(), Drone: drone({ z: 30 }) },
  },
  Parts: {
    guide: "hulls.md#parts",
    example: "An armoured plate comes off, and bares the core behind it.",
    scene: {
      Gun: gun({ bulletDamage: 2 }),
      Bunker: {
        Transform6DOF: { z: 30 },
        Parts: {
          defs: [
            { name: "plate", center: [0, 0, -2], halfExtents: [1, 1, 0.1], maxHp: 4, armor: 1 },
            { name: "core", shape: "sphere", radius: 1.5, maxHp: 10, critical: true },
          ],
        },
      },
    },
  },
  ShipLoadout: {
    guide: "hulls.md#loadouts",
    more: `## The built-in loadouts\n\n${table(["loadout", ...PART_KEYS], LOADOUTS.flatMap(partRows))}`,
    example: "A fighter is shot down from behind.",
    scene: { Gun: gun(), Fighter: kilrathi({ z: 40 }) },
  },
  Shield: {
    guide: "damage.md#what-a-target-withstands",
    example: "The shield takes the first eight hits.",
    scene: { Gun: gun(), Drone: { ...drone({ z: 30 }), Shield: { hp: 8, regenPerSecond: 4, regenDelay: 2 } } },
  },
  Team: {
    guide: "hulls.md#teams",
    example: "Rounds pass through a friend, and hit the foe behind it.",
    scene: {
      Gun: { ...gun(), Team: { name: "blue" } },
      Friend: { ...drone({ z: 15 }), Team: { name: "blue" } },
      Foe: { ...drone({ z: 30 }), Team: { name: "red" } },
    },
  },
};
