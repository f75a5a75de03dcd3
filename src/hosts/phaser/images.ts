import type Phaser from "phaser";
import { requireKeys } from "../../schema/keys.ts";
import { suggest } from "../../schema/names.ts";
import { quote } from "../../schema/problems.ts";
import type { SpriteGroup } from "../flat/batch.ts";
import { LOOK_KEYS, type Look } from "../flat/look.ts";

export type Image = Phaser.GameObjects.Image;
export type Container = Phaser.GameObjects.Container;

/** Its `texture` is a key. */
export interface PhaserLook extends Look<string, Phaser.GameObjects.Image> {
  /** Of an atlas or a sprite sheet. */
  frame?: string | number;
}

/** Phaser would draw its green placeholder, or the wrong frame, and go on. */
function requireTexture({ textures }: Phaser.Scene, pool: string, { texture, frame }: PhaserLook): void {
  if (typeof texture !== "string" || !textures.exists(texture)) {
    const hint = suggest(String(texture), textures.getTextureKeys());
    throw new Error(`The look of ${quote(pool)} needs the key of a loaded texture, not ${quote(texture)}${hint}`);
  }
  if (frame !== undefined && !textures.get(texture).has(String(frame))) {
    throw new Error(`The look of ${quote(pool)}: ${quote(texture)} has no frame ${quote(frame)}.`);
  }
}

/** Images, since a Blitter cannot turn its pictures. Phaser draws a run of them with one texture in one call. */
export function imagesIn(scene: Phaser.Scene, pool: string, look: PhaserLook): SpriteGroup<Image, Container> {
  requireKeys(`The look of ${quote(pool)}`, look, [...LOOK_KEYS, "frame"]);
  requireTexture(scene, pool, look);
  const { texture, frame, scale = 1, tint = 0xffffff } = look;
  const container = scene.add.container().setName(pool);
  const images: Image[] = [];
  let shown = 0;

  return {
    container,
    reserve(count) {
      while (images.length < count) {
        const image = scene.make.image({ key: texture, frame }, false);
        images.push(image.setScale(scale).setTint(tint).setVisible(false));
        container.add(image);
      }
      return images;
    },
    show(count) {
      for (; shown < count; shown++) images[shown].visible = true;
      for (; shown > count; shown--) images[shown - 1].visible = false;
    },
    destroy: () => container.destroy(),
  };
}
