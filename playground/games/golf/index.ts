import { AXES } from "../../shell/controls.ts";
import type { Game } from "../../shell/game.ts";
import { GolfMatch, ROCKS_A_HOLE, ROCKS_TO_SINK } from "./match.ts";
import { GolfView } from "./view.ts";

export const golf: Game<GolfMatch> = {
  id: "golf",
  title: "Space Golf",
  pitch: "A mass driver, a few planets and a preview that is the real flight code.",
  goal: `Place and aim the chute, press GO, and let gravity bend ${ROCKS_TO_SINK} rocks into the cup. You have ${ROCKS_A_HOLE} for each hole, and every one that leaves is a stroke.`,
  picture: new URL("../../../docs/images/golf.jpg", import.meta.url).href,
  help: [
    ["Place", "W, S", "Drag the chute", "Left stick"],
    ["Aim and speed", "Arrows", "Drag in space", "Right stick"],
    ["Go or stop", "Space", "GO, right button", "A, RT"],
    ["Slower, faster", "Q, E", "Wheel", "LB, RB"],
  ],
  touch: {
    drag: "point",
    hint: "Drag the chute to place it, and drag in space to aim.",
    buttons: [
      { label: "GO", key: "Space", isForMouseToo: true, latch: { label: "STOP", isOn: (match) => match.isRunning } },
      { label: "Faster", key: "KeyE" },
      { label: "Slower", key: "KeyQ" },
    ],
  },
  axesBesideMouse: AXES,
  createMatch: (seed) => new GolfMatch(seed),
  createView: (match, stage) => new GolfView(match, stage),
  connectSounds({ world }, play) {
    world.on("massdriver.launched", () => play("launch"));
    world.on("gravity.body.contact", ({ swallowed }) => play(swallowed ? "swallow" : "thud"));
    world.on("capture.entered", () => play("reward"));
  },
};
