import type { Game } from "../../shell/game.ts";
import { type LanternStage, openStage } from "./drawing/stage.ts";
import { LanternView } from "./drawing/view.ts";
import { lantern } from "./listing.ts";
import { LanternMatch } from "./match.ts";

const { load: _, ...listing } = lantern;

export const game: Game<LanternMatch, LanternStage> = {
  ...listing,
  goal: "Your weapons fire by themselves. Gather gems, choose your upgrades, and slay the Hollow King, who comes at 2:30.",
  help: [
    ["Run", "W A S D, arrows", "Hold the left button", "Sticks"],
    ["Dash", "Space, Shift", "Right button", "A, RT, LT"],
    ["Take a card", "1 to 3, Space", "Click", "Stick, A"],
  ],
  touch: { drag: "stick", hint: "Drag anywhere to run.", buttons: [{ label: "Dash", key: "ShiftLeft" }] },
  isUnrecorded: true,
  createMatch: (seed) => new LanternMatch(seed),
  createStage: openStage,
  createView: (match, stage) => new LanternView(match, stage),
  connectSounds({ world }, play) {
    world.on("weapon.fired", () => play("gun", 0.25));
    world.on("health.died", () => play("thud", 0.3));
    world.on("health.damaged", ({ entityId }) => entityId === "Hero" && play("hurt"));
    world.on("splash.burst", () => play("explosion", 0.3));
    world.on("hero.dashed", () => play("launch"));
    world.on("hero.collected", ({ kind }) => (kind === "gem" ? play("ricochet", 0.3) : play("swallow")));
    world.on("hero.upgraded", () => play("reward"));
  },
};
