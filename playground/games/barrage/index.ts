import type { Game } from "../../shell/game.ts";
import { BarrageMatch } from "./match.ts";
import { problemsOf } from "./trial.ts";
import { BarrageView } from "./view.ts";

export const barrage: Game<BarrageMatch> = {
  id: "barrage",
  title: "Barrage",
  pitch: "A bullet-hell boss that runs on BulletML. Drop a pattern of your own on it.",
  goal: "Shoot the boss down. Only the dot at your ship's heart can be hit, and you have three lives.",
  picture: new URL("../../../docs/images/barrage.jpg", import.meta.url).href,
  help: [
    ["Fly", "Arrows, W A S D", "Point", "Sticks"],
    ["Creep", "Shift", "Right button", "LT"],
    ["Fire", "Space", "Left button", "A, RT"],
  ],
  touch: { drag: "swipe", hint: "Drag anywhere to fly. The ship fires while you touch." },
  opens: { label: "a BulletML file", accept: ".xml,.bml,.bulletml", problemsOf },
  createMatch: (seed, file) => new BarrageMatch(seed, file),
  createView: (match, stage) => new BarrageView(match, stage),
  connectSounds({ world, boss }, play) {
    world.on("wingman.gun.fired", () => play("gun", 0.3));
    world.on("bullet.hit", ({ targetId }) => targetId === boss.id && play("hit", 0.3));
    world.on("ship.struck", () => play("hurt"));
    world.on("wave.ended", () => play("reward"));
    world.on("health.died", () => play("explosion"));
  },
};
