import type { Game } from "../../shell/game.ts";
import { DRILLS } from "./drills.ts";
import { ArsenalMatch, SECONDS_ALLOWED } from "./match.ts";
import { ArsenalView } from "./view.ts";

export const arsenal: Game<ArsenalMatch> = {
  id: "arsenal",
  title: "Arsenal",
  pitch: "A firing range for every weapon: pellets, beams, missiles, mortars, shields, armour and turrets.",
  goal: `Clear all ${DRILLS.length} drills in ${SECONDS_ALLOWED} seconds, in any order. Each weapon is a few lines of JSON.`,
  picture: new URL("../../../docs/images/arsenal.jpg", import.meta.url).href,
  help: [
    ["Aim", "Arrows, W A S D", "Point", "Sticks"],
    ["Aim finely", "Shift", "", "LT"],
    ["Fire", "Space", "Left button", "A, RT"],
    ["Weapon", `1 to ${DRILLS.length}, Q, E`, "Wheel", "LB, RB"],
  ],
  touch: {
    drag: "swipe",
    hint: "Drag anywhere to move the sight.",
    buttons: [{ label: "Fire", key: "Space", swipes: true }],
  },
  choices: DRILLS.map(({ title }) => title),
  createMatch: (seed) => new ArsenalMatch(seed),
  createView: (match, stage) => new ArsenalView(match, stage),
  connectSounds(match, play) {
    const { world } = match;
    world.on("weapon.fired", () => play(match.drill.aim === "line" ? "cannon" : "launch"));
    world.on("bullet.hit", () => play("hit"));
    world.on("beam.hit", () => play("hit", 0.25));
    world.on("shield.down", () => play("swallow"));
    world.on("splash.burst", () => play("thud"));
    world.on("health.died", () => play("explosion", 0.6));
    world.on("weapon.empty", () => play("empty"));
    world.on("weapon.overheated", () => play("empty"));
    world.on("drill.cleared", () => play("reward"));
  },
};
