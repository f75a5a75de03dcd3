// Never run: `npm run lint` checks that the flat hosts' own types fit the calls that take them.
import type Phaser from "phaser";
import type { Application, Particle, Sprite, Texture } from "pixi.js";
import { attachPhaser, phaserRaycast } from "../../src/hosts/phaser.ts";
import { attachPixi } from "../../src/hosts/pixi.ts";
import { createWorld, type Entity, follow } from "../../src/index.ts";

export function inPhaser(entity: Entity, scene: Phaser.Scene, map: Phaser.Tilemaps.Tilemap): void {
  const raycast = phaserRaycast(map.createLayer(0, "tiles"), { filter: (tile) => !tile.properties.isLow });
  const view = attachPhaser(createWorld({}, { raycast }), scene, { pools: { A: "shot" } });
  view.addPool("B", { texture: "bats", frame: 0, update: (image, slot) => image.setFrame(slot % 4) }).setDepth(1);
  view.bind(entity, scene.add.sprite(0, 0, "tank"));
  follow(entity, scene.add.container(), { forward: "-y", parts: { arm: scene.add.image(0, 0, "arm") } });
  // @ts-expect-error: a flat payload has no z
  view.on("bullet.hit", ({ z }) => z);
}

export function inPixi(entity: Entity, app: Application, texture: Texture, sprite: Sprite, particle: Particle): void {
  const view = attachPixi(entity.world, app.stage, { ticker: app.ticker, pools: { A: texture } });
  view.addPool("B", { texture, update: (each, slot) => each.alpha * slot }).blendMode = "add";
  view.bind(entity, sprite);
  follow(entity, sprite, { forward: { x: 1, y: 1 } });
  follow(entity, particle);
}
