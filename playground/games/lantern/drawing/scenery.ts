import type { PixiView } from "gunnery/pixi";
import { Container, Sprite, TilingSprite } from "pixi.js";
import { scramble } from "../../../shell/random.ts";
import { type Graveyard, SIDE, TILE, TILES } from "../graveyard.ts";
import type { BreedName, Enemy } from "../horde.ts";
import type { LanternMatch } from "../match.ts";
import type { ArtName, Sheet } from "./sheet.ts";

/** What lies over what. Hitboxes, which have no `zIndex`, come over all. */
export const LAYER = {
  ground: -9,
  floor: -8,
  walkers: -7,
  fliers: -6,
  weapons: -5,
  dark: -4,
  flourishes: -3,
  hero: -2,
  curses: -1,
};

export const BREEDS: Record<BreedName, { frames: ArtName[]; color: number }> = {
  Slimes: { frames: ["slime"], color: 0x4fc24a },
  Skulls: { frames: ["skull"], color: 0xb8b09a },
  Bats: { frames: ["batUp", "batDown"], color: 0x9c6aff },
  Ghosts: { frames: ["ghost"], color: 0x7fd8ff },
  Pumpkins: { frames: ["pumpkin"], color: 0xff8a2a },
  Boss: { frames: ["king"], color: 0xff3b8b },
};

export function createGround(yard: Graveyard, sheet: Sheet): Container {
  const ground = new Container({ zIndex: LAYER.ground, isRenderGroup: true });
  ground.addChild(new TilingSprite({ texture: sheet.ground, width: SIDE, height: SIDE }));
  for (let y = TILE / 2; y < TILES * TILE; y += TILE) {
    for (let x = TILE / 2; x < TILES * TILE; x += TILE) {
      const luck = scramble(x, y, 3);
      const name = !yard.isOpen(x, y) ? "wall" : luck < 0.025 ? "slab" : luck > 0.98 ? "toadstools" : undefined;
      if (name) ground.addChild(new Sprite({ texture: sheet[name], x, y }));
    }
  }
  return ground;
}

function tintOf({ hurtAt, isBurning, pace }: Enemy, time: number): number {
  if (time - hurtAt < 0.07) return 0xff7070;
  if (pace < 1) return pace === 0 ? 0xc0a0ff : 0x80c0ff;
  return isBurning ? 0xffa050 : 0xffffff;
}

/** Hands Gunnery a look for each pool. */
export function drawPools(view: PixiView, { world, horde }: LanternMatch, sheet: Sheet): void {
  for (const { name, enemies, flies, radius } of Object.values(horde.breeds)) {
    const frames = BREEDS[name].frames.map((frame) => sheet[frame]);
    const wobble = 0.9 / radius;
    view.addPool(name, {
      texture: frames[0],
      rotates: false,
      update(sprite, slot) {
        const beat = 9 * world.time + slot;
        sprite.texture = frames[Math.floor(beat) % frames.length];
        sprite.scaleX = 1 + wobble * Math.sin(beat);
        sprite.scaleY = 2 - sprite.scaleX;
        sprite.tint = name === "Boss" ? 0xffffff : tintOf(enemies[slot], world.time);
      },
    }).zIndex = flies ? LAYER.fliers : LAYER.walkers;
  }
  const spin = (sprite: { rotation: number }): void => {
    sprite.rotation = 14 * world.time;
  };
  view.addPool("Kegs", { texture: sheet.keg, rotates: false }).zIndex = LAYER.floor;
  view.addPool("Flames", {
    texture: sheet.flame,
    rotates: false,
    update(flame, slot) {
      flame.scaleY = 1.1 + 0.2 * Math.sin(22 * world.time + slot);
    },
  }).zIndex = LAYER.weapons;
  view.addPool("Bolts", sheet.wand).zIndex = LAYER.weapons;
  view.addPool("Blades", sheet.blades).zIndex = LAYER.weapons;
  view.addPool("Moons", { texture: sheet.moon, update: spin }).zIndex = LAYER.weapons;
  view.addPool("Flasks", { texture: sheet.flask, update: spin }).zIndex = LAYER.weapons;
  view.addPool("Curses", { texture: sheet.curse, rotates: false }).zIndex = LAYER.curses;
}
