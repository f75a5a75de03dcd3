import type { Entity } from "gunnery";
import { Bursts } from "../../shell/bursts.ts";
import { drawnPose, entityNamed, positionOf, viewOf } from "../../shell/entities.ts";
import type { View } from "../../shell/game.ts";
import type { Overlay } from "../../shell/overlay.ts";
import { easing, FORWARD, plus, rotated, turnAbout, UP, vector } from "../../shell/vector.ts";
import { boardCamera, type Camera } from "../../stage/camera.ts";
import type { Prop, Stage } from "../../stage/stage.ts";
import { ARENA, FLOOR } from "./arena.ts";
import { radiusOf } from "./horde.ts";
import type { CannonMatch } from "./match.ts";
import { BARREL, CRATE, face, JAWS, splat, TANK, YARD_PIECE } from "./scenery.ts";
import { hasRange, RANGE } from "./variations.ts";

const MOST_SPLATS = 24;

function colorOf(entity: Entity): string {
  const { r, g, b } = viewOf(entity, "Renderable");
  return `#${[r, g, b]
    .map((level) =>
      Math.round(255 * level)
        .toString(16)
        .padStart(2, "0"),
    )
    .join("")}`;
}

export class CannonView implements View {
  private readonly match: CannonMatch;
  private readonly stage: Stage;
  private readonly bursts: Bursts;
  private readonly tank: Prop;
  private readonly barrel: Prop;
  private readonly crate: Prop;
  private readonly faces = new Map<Entity, { head: Prop; jaws: Prop }>();
  private readonly splats: Prop[] = [];
  private recoil = 0;
  private shake = 0;

  constructor(match: CannonMatch, stage: Stage) {
    const { world, gunner } = match;
    this.match = match;
    this.stage = stage;
    this.bursts = new Bursts(world);
    this.tank = stage.add(TANK);
    this.barrel = stage.add(BARREL, this.tank);
    this.crate = stage.add(CRATE);
    stage.add(YARD_PIECE);
    stage.light({ from: vector(-0.55, 1, -0.2), sun: "#fff0dc", sky: "#8a96b8", ground: "#5a5470" });

    world.on("cannon.fired", () => {
      this.recoil = 0.45;
    });
    world.on("health.died", ({ entityId }) => entityId === gunner.id || this.burst(entityNamed(world, entityId)));
    world.on("gunner.reloaded", () => this.bursts.add(positionOf(gunner), "#ffb347", 4, "Reloaded"));
    world.on("gunner.bitten", () => {
      this.shake = 0.7;
      this.bursts.add(positionOf(gunner), "#ff5d6c", 6, "Chomp!");
    });
  }

  update(seconds: number, aspect: number): Camera {
    const { world, gunner, crate } = this.match;
    const pose = drawnPose(world, gunner);
    this.recoil *= 1 - easing(14, seconds);
    this.shake *= 1 - easing(7, seconds);
    this.tank.place(pose, pose.q);
    this.barrel.place(vector(0, 0, -this.recoil));
    this.crate.place(crate ?? vector(0, FLOOR - 3, 0), turnAbout(UP, 70 * world.time));
    this.moveFaces();
    const camera = boardCamera(ARENA.halfWidth + 2.5, ARENA.halfDepth + 4.2, aspect, 60);
    return { ...camera, target: vector(this.shake * Math.sin(70 * world.time), 0, 0.6) };
  }

  drawHud(overlay: Overlay): void {
    const { world, gunner, horde, switches } = this.match;
    const pose = drawnPose(world, gunner);
    const sight = [3, 8].map((reach) => plus(pose, rotated(FORWARD, pose.q), reach));
    overlay.path(sight, { color: "#ffffff", opacity: 0.3, dash: [2, 6] });
    if (hasRange(switches)) overlay.ring(pose, RANGE + 1.9, { color: "#ffb347", opacity: 0.4, dash: [6, 8] });
    for (const biter of horde.biters) {
      const { hp, maxHp, radius } = viewOf(biter, "Health");
      const { x, y, scale } = overlay.lens.project(drawnPose(world, biter));
      const half = radius * scale;
      if (hp < maxHp) overlay.gauge({ x: x - half, y: y - half - 13 }, 2 * half, hp / maxHp, colorOf(biter));
    }
    this.bursts.draw(overlay);
  }

  private moveFaces(): void {
    const { world, horde } = this.match;
    for (const biter of horde.biters) {
      if (this.faces.has(biter)) continue;
      const head = this.stage.add(face(radiusOf(biter)));
      this.faces.set(biter, { head, jaws: this.stage.add(JAWS, head) });
    }
    for (const [biter, { head, jaws }] of this.faces) {
      if (biter.active) {
        const pose = drawnPose(world, biter);
        head.place(pose, pose.q);
        jaws.resize(1, 0.8 + 0.45 * Math.sin(11 * world.time + pose.x + pose.z), 1);
      } else {
        head.remove();
        this.faces.delete(biter);
      }
    }
  }

  private burst(biter: Entity): void {
    const { x, z } = positionOf(biter);
    const stain = this.stage.add(splat(5 * radiusOf(biter), colorOf(biter)));
    stain.place(vector(x, FLOOR + 0.05, z), turnAbout(UP, 1000 * x));
    if (this.splats.push(stain) > MOST_SPLATS) this.splats.shift()?.remove();
    this.bursts.add(vector(x, 0, z), colorOf(biter), 3.5 * radiusOf(biter));
  }
}
