import { createWorld } from "gunnery";
import { expect, test } from "vitest";
import { MineLayerComponent } from "./mine-layer.ts";

test.each([7, 60])("a launcher of one file gets exact timing, magazines and saves, at %i Hz", (hz) => {
  const options = { plugins: [MineLayerComponent], strict: true };
  const ship = {
    Velocity6DOF: { vz: 10 },
    MineLayer: { pool: "Mines", isFiring: true },
    Magazine: { size: 3, reserve: 0 },
  };
  let world = createWorld(
    { Ship: { components: ship }, Mines: { components: { Pool: {}, SpaceShooterBullet: {} } } },
    options,
  );
  for (let step = 0; step < 3 * hz; step++) {
    world.update(1 / hz);
    if (step === 5) world = createWorld(world.serialize(), options);
  }
  const mines = world.query(["SpaceShooterBullet"]).map((mine) => mine.get("Transform6DOF").z);
  expect(mines).toEqual([0, 5, 10].map((z) => expect.closeTo(z, 9)));
});
