import type { Game } from "../../shell/game.ts";
import type { LanternStage } from "./drawing/stage.ts";
import { LanternMatch } from "./match.ts";

export const lantern: Game<LanternMatch, LanternStage> = {
  id: "lantern",
  title: "Last Lantern",
  pitch: "Thousands of enemies in PixiJS, against six weapons and their upgrades, all written in JSON.",
  picture: new URL("../../../docs/images/lantern.jpg", import.meta.url).href,
  goal: "Your weapons fire by themselves. Gather gems, choose your upgrades, and slay the Hollow King, who comes at 2:30.",
  help: [
    ["Run", "W A S D, arrows", "Hold the left button", "Sticks"],
    ["Dash", "Space, Shift", "Right button", "A, RT, LT"],
    ["Take a card", "1 to 3, Space", "Click", "Stick, A"],
  ],
  touch: { drag: "stick", hint: "Drag anywhere to run.", buttons: [{ label: "Dash", key: "ShiftLeft" }] },
  isUnrecorded: true,
  createMatch: (seed) => new LanternMatch(seed),
  // PixiJS is fetched only for this page, and the rules run without it.
  createStage: async (canvas) => (await import("./drawing/stage.ts")).openStage(canvas),
  createView: (match, stage) => stage.createView(match),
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
