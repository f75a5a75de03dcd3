import { entityNamed, positionOf } from "../../shell/entities.ts";
import type { PlaySound, SoundName } from "../../shell/sound.ts";
import { distance, type Vector } from "../../shell/vector.ts";
import { type BreachMatch, isHeadShot } from "./match.ts";
import type { Weapon } from "./player.ts";

const REPORTS: Record<Weapon, SoundName> = {
  Rifle: "rifle",
  Pistol: "pistol",
  Shotgun: "shotgun",
  Bow: "twang",
  Grenades: "launch",
  Rockets: "cannon",
};

export function connectSounds({ world, player }: BreachMatch, play: PlaySound): void {
  const me = player.entity.id;
  const loudness = (place: Vector): number => 8 / (8 + distance(place, player.eye));
  world.on("weapon.fired", ({ launcherId, ownerId }) => {
    if (ownerId === me) play(REPORTS[launcherId as Weapon]);
    else play("gun", loudness(positionOf(entityNamed(world, launcherId))));
  });
  world.on("weapon.empty", ({ ownerId }) => ownerId === me && play("empty"));
  world.on("weapon.reloaded", ({ ownerId }) => ownerId === me && play("empty"));
  world.on("bullet.blocked", (hit) => play(hit.material === "metal" ? "ricochet" : "thud", 0.6 * loudness(hit)));
  world.on("bullet.ricochet", (hit) => play("empty", loudness(hit)));
  world.on("splash.burst", (blast) => play("explosion", Math.min(1, 2 * loudness(blast))));
  world.on("health.damaged", (hit) => {
    if (hit.entityId === me) play("hurt");
    else if (hit.shooterId === me) play(isHeadShot(hit) ? "ding" : hit.killed ? "reward" : "hit");
  });
}
