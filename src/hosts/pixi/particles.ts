import { type Container, Particle, ParticleContainer, type Texture } from "pixi.js";
import { requireKeys } from "../../schema/keys.ts";
import { quote } from "../../schema/problems.ts";
import type { SpriteGroup } from "../flat/batch.ts";
import { LOOK_KEYS, type Look } from "../flat/look.ts";

export type PixiLook = Look<Texture, Particle>;

export function particlesIn(parent: Container, pool: string, look: PixiLook): SpriteGroup<Particle, ParticleContainer> {
  requireKeys(`The look of ${quote(pool)}`, look, LOOK_KEYS);
  const { texture, scale = 1, tint = 0xffffff, rotates = true } = look;
  if (!texture?.isTexture)
    throw new TypeError(`The look of ${quote(pool)} needs a loaded Texture, not ${quote(texture)}.`);

  // A ParticleContainer sends only positions to the GPU at each render, unless it is told of more.
  const varies = look.update !== undefined;
  const dynamicProperties = { position: true, rotation: rotates || varies, vertex: varies, uvs: varies, color: varies };
  const container = parent.addChild(new ParticleContainer({ label: pool, texture, dynamicProperties }));
  const { x: anchorX, y: anchorY } = texture.defaultAnchor ?? { x: 0.5, y: 0.5 };
  const options = { texture, anchorX, anchorY, scaleX: scale, scaleY: scale, tint };
  const particles: Particle[] = [];

  return {
    container,
    reserve(count) {
      while (particles.length < count) particles.push(new Particle(options));
      return particles;
    },
    show(count) {
      const shown = container.particleChildren;
      // The rest is sent only on request, and only for those that are then in the list.
      if (count > shown.length) container.update();
      else shown.length = count;
      while (shown.length < count) shown.push(particles[shown.length]);
    },
    destroy() {
      if (!container.destroyed) container.destroy();
    },
  };
}
