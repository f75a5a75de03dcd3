// A user's first file. It is type-checked, and then run, beside nothing but the installed package.
import { BulletEvents, createWorld, follow, type LevelRaycast } from "gunnery";
import * as bulletml from "gunnery/bulletml";
import * as core from "gunnery/core";
import { rapierRaycast } from "gunnery/rapier";

const raycast: LevelRaycast = () => null;
const world = createWorld(
  {
    Gun: { components: { MachineGun: { isFiring: true } } },
    Target: { components: { Transform6DOF: { z: 50 }, Health: { hp: 1, radius: 2 } } },
  },
  { raycast },
);
world.on(BulletEvents.HIT, (hit) => {
  // @ts-expect-error: this would pass unnoticed if the payload had lost its type
  hit.targetID;
  console.log(hit.targetId, typeof follow, typeof rapierRaycast, typeof bulletml);
});
world.update(1);

const scene = core.defineScene({ Missiles: { components: { Pool: {}, Homing: { turnRate: 90 } } } });
core.createWorld(scene, { plugins: [core.HomingComponent, core.SavesPlugin], strict: true }).snapshot();
// @ts-expect-error: a misspelt prop
core.defineScene({ Missiles: { components: { Homing: { turnRat: 90 } } } });
