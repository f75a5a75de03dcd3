import type { Game } from "../../shell/game.ts";
import { breach } from "./listing.ts";
import { BreachMatch } from "./match.ts";
import { WEAPONS } from "./player.ts";
import { connectSounds } from "./sounds.ts";
import { BreachStage } from "./stage.ts";
import { BreachView } from "./view.ts";

const { load: _, ...listing } = breach;

export const game: Game<BreachMatch, BreachStage> = {
  ...listing,
  goal: "Clear the fort of its guards and its sentry. A hit to the head counts three times, and bullets go through wood.",
  help: [
    ["Walk", "W A S D", "", "Left stick"],
    ["Look", "Arrows", "Move", "Right stick"],
    ["Fire, zoom", "Space, Shift", "Left, right button", "RT, LT"],
    ["Weapon, reload", "1 to 6, R", "Wheel", "LB, RB, X"],
  ],
  touch: {
    drag: ["stick", "swipe"],
    hint: "Drag on the left to walk, and on the right to look.",
    buttons: [
      { label: "Fire", key: "Space", swipes: true },
      { label: "Reload", key: "KeyR" },
      { label: "Zoom", key: "ShiftLeft", swipes: true },
    ],
  },
  axesBesideMouse: ["moveX", "moveY"],
  isFirstPerson: true,
  choices: WEAPONS,
  createMatch: (seed) => new BreachMatch(seed),
  createStage: (canvas) => new BreachStage(canvas),
  createView: (match, stage) => new BreachView(match, stage),
  connectSounds,
};
