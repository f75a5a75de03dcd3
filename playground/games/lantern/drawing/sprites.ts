import { type Container, Particle, ParticleContainer, type Texture } from "pixi.js";

const EVERYTHING = { position: true, rotation: true, vertex: true, uvs: true, color: true };

/** Pictures from one sheet that are listed anew in each frame, and drawn in one batch. */
export class Sprites {
  private readonly container: ParticleContainer;
  private readonly spare: Particle[] = [];

  constructor(parent: Container, texture: Texture, zIndex: number, blendMode: "normal" | "add" = "normal") {
    this.container = parent.addChild(
      new ParticleContainer({ texture, zIndex, blendMode, dynamicProperties: EVERYTHING }),
    );
  }

  clear(): void {
    this.container.particleChildren.length = 0;
    this.container.update();
  }

  add(texture: Texture, x: number, y: number, scale = 1, tint = 0xffffff, alpha = 1): Particle {
    const shown = this.container.particleChildren;
    this.spare[shown.length] ??= new Particle({ texture, anchorX: 0.5, anchorY: 0.5 });
    const particle = this.spare[shown.length];
    particle.texture = texture;
    particle.x = x;
    particle.y = y;
    particle.scaleX = particle.scaleY = scale;
    particle.rotation = 0;
    particle.tint = tint;
    particle.alpha = alpha;
    shown.push(particle);
    return particle;
  }
}
