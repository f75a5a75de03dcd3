import type { Game } from "../../shell/game.ts";
import { CannonMatch, SECONDS_TO_HOLD } from "./match.ts";
import { VARIATIONS } from "./variations.ts";
import { CannonView } from "./view.ts";

export const cannon: Game<CannonMatch> = {
  id: "cannon",
  title: "Cannon",
  pitch: "One cannon, a yard full of biters, and a switch for everything that a bullet can do.",
  goal: `Hold off the biters for ${SECONDS_TO_HOLD} seconds. Flip the switches below at any time to change how your bullets fly.`,
  picture: new URL("../../../docs/images/cannon.jpg", import.meta.url).href,
  help: [
    ["Turn", "Left, right, A, D", "Point", "Sticks"],
    ["Drive", "Up, down, W, S", "Right button", "Sticks, LT"],
    ["Fire", "Space", "Left button", "A, RT"],
    ["Switches", "1 to 0, -", "Click", "D-pad, X"],
  ],
  touch: {
    drag: "point",
    hint: "Hold a finger on the yard to turn and fire.",
    buttons: [{ label: "Drive", key: "ShiftLeft" }],
  },
  axesBesideMouse: ["moveY", "aimY"],
  switches: VARIATIONS,
  createMatch: (seed) => new CannonMatch(seed),
  createView: (match, stage) => new CannonView(match, stage),
  connectSounds({ world }, play) {
    world.on("cannon.fired", () => play("cannon"));
    world.on("cannon.empty", () => play("empty"));
    world.on("bullet.hit", () => play("hit"));
    world.on("bullet.ricochet", () => play("ricochet"));
    world.on("health.died", () => play("thud"));
    world.on("gunner.bitten", () => play("hurt"));
    world.on("gunner.reloaded", () => play("reward"));
  },
};
