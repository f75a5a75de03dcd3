import { positionOf } from "../../shell/entities.ts";
import type { Game } from "../../shell/game.ts";
import { distance } from "../../shell/vector.ts";
import { WingmanMatch } from "./match.ts";
import { WingmanView } from "./view.ts";

export const wingman: Game<WingmanMatch> = {
  id: "wingman",
  title: "Wingman",
  pitch: "A dogfight with exact hits on every part. Shoot a wing off, then shoot the wing.",
  goal: "Six kilrathi are raiding the freighter train. Put your sight on the yellow lead marker and bring them all down before you or the freighter are lost.",
  picture: new URL("../../../docs/images/wingman.jpg", import.meta.url).href,
  help: [
    ["Steer", "Arrows, W A S D", "Point", "Sticks"],
    ["Fire", "Space", "Left button", "A, RT"],
    ["Boost", "Shift", "Right button", "LT"],
    ["Roll", "Q, E", "Wheel", "LB, RB"],
  ],
  touch: {
    drag: "stick",
    hint: "Drag anywhere to steer.",
    buttons: [
      { label: "Fire", key: "Space" },
      { label: "Roll right", key: "KeyE" },
      { label: "Boost", key: "ShiftLeft" },
      { label: "Roll left", key: "KeyQ" },
    ],
  },
  createMatch: (seed) => new WingmanMatch(seed),
  createView: (match, stage) => new WingmanView(match, stage),
  connectSounds({ world, player }, play) {
    world.on("weapon.fired", ({ ownerId }) => {
      if (ownerId === player.id) play("gun");
    });
    world.on("bullet.hit", ({ shooterId, targetId }) => {
      if (shooterId === player.id) play("hit");
      if (targetId === player.id) play("hurt");
    });
    world.on("wingman.explosion", (blast) => {
      play(blast.size === "large" ? "explosion" : "thud", 200 / (200 + distance(blast, positionOf(player))));
    });
  },
};
