import type { World } from "../../api/world.ts";
import { DEBRIS, HealthComponent } from "../../damage/health.ts";
import { PartsComponent } from "../../damage/parts.ts";
import { CaptureZoneComponent, GravityMassComponent } from "../../features/gravity/gravity.ts";
import { HazardComponent } from "../../features/hazard/hazard.ts";
import { hullOf } from "../../space/collider.ts";
import { ObstacleComponent, wallOf } from "../../space/obstacle.ts";
import type { Shape } from "../../space/shape.ts";
import { DEAD } from "../../world/archetype.ts";
import type { Handle } from "../../world/handle.ts";
import type { Filter } from "../../world/roster.ts";
import { matrixOf, multiply } from "../drawing/matrix.ts";
import type { Wires } from "../drawing/wires.ts";
import { ENDLESS_HALF_HEIGHT } from "./looks.ts";
import type { Moment } from "./moment.ts";
import { Traces } from "./traces.ts";

const [WALL, FIELD, HAZARD] = [0x8fa8ff, 0xc890ff, 0xff9030];
/** Lays a capsule, which wires draw along Y, along Z. */
const ALONG_Z = matrixOf([0, 0, 0], undefined, { x: Math.SQRT1_2, y: 0, z: 0, w: Math.SQRT1_2 });
const SOLID: Filter = {
  anyOf: [HealthComponent, ObstacleComponent, GravityMassComponent, CaptureZoneComponent, HazardComponent],
  excludedTags: [DEAD],
};

/** From green when whole, through yellow, to red. */
function healthColor(share: number): number {
  const byte = (value: number) => Math.round(60 + 195 * Math.min(1, 2 * value));
  return (byte(1 - share) << 16) | (byte(share) << 8) | 60;
}

const figures = (hp: number): string => String(Math.ceil(10 * hp - 1e-6) / 10);

function livingParts({ sheet, sim }: Handle): { shape: Shape; hp: number; maxHp: number }[] {
  const health = sheet.find(HealthComponent);
  if (!health) return [];
  // A character's parts have no HP of their own.
  const parts = health.isMirror ? sheet.find(PartsComponent) : undefined;
  return hullOf(sheet, sim)
    .shapes.map((shape, part) => ({
      shape,
      hp: parts?.hp[part] ?? health.hp,
      maxHp: parts?.defs[part].maxHp ?? health.maxHp,
    }))
    .filter(({ hp }) => hp > 0);
}

/** The debug overlay. It draws the very shapes that rounds are swept against. */
export class Overlay {
  private readonly traces: Traces;

  constructor(
    private readonly world: World,
    private readonly wires: Wires,
    private readonly moment: Moment,
  ) {
    this.traces = new Traces(world, wires, moment);
  }

  draw(): void {
    this.traces.draw();
    const entities = this.world.simulation.entities.select(SOLID);
    for (const entity of entities) this.drawOutlines(entity);
    for (const entity of entities) this.drawLabels(entity);
  }

  dispose(): void {
    this.traces.dispose();
  }

  private drawOutlines(entity: Handle): void {
    const { wires, moment } = this;
    const { sheet } = entity;
    moment.visit(entity.index);
    wires.frame.set(moment.matrix);
    wires.ink(FIELD, 0.7);
    for (const ball of [sheet.find(GravityMassComponent), sheet.find(CaptureZoneComponent)])
      if (ball) wires.capsule(ball.radius);
    wires.ink(WALL, 0.7);
    if (sheet.has(ObstacleComponent)) for (const shape of wallOf(sheet).shapes) this.outline(shape);
    for (const { shape, hp, maxHp } of livingParts(entity)) {
      wires.ink(healthColor(hp / maxHp), entity.hasTag(DEBRIS) ? 0.35 : 0.9);
      this.outline(shape);
    }
    const hazard = sheet.find(HazardComponent);
    if (!hazard) return;
    multiply(wires.frame, moment.matrix, ALONG_Z);
    wires.ink(HAZARD, hazard.isActive ? 0.9 : 0.25);
    wires.capsule(hazard.radius, hazard.halfLength);
  }

  /** Each part's HP while the hull is near, and the whole's above it at any distance. */
  private drawLabels(entity: Handle): void {
    const { wires, moment } = this;
    const health = entity.sheet.find(HealthComponent);
    if (!health) return;
    const { reach } = hullOf(entity.sheet, entity.sim);
    moment.visit(entity.index);
    const isCharacter = entity.sheet.has(PartsComponent) && !health.isMirror;
    for (const { shape, hp, maxHp } of isCharacter ? [] : livingParts(entity)) {
      this.enter(shape);
      wires.ink(healthColor(hp / maxHp));
      wires.label(figures(hp), reach);
    }
    if (reach === 0 || entity.hasTag(DEBRIS)) return;
    wires.frame.set(matrixOf([moment.pose[0], moment.pose[1] + reach, moment.pose[2]]));
    wires.ink(0xffffff);
    wires.label(`${figures(health.hp)}/${figures(health.maxHp)}`);
  }

  private outline(shape: Shape): void {
    const { x, y, z } = shape.half;
    this.enter(shape);
    if (shape.isBox) this.wires.box([x, Number.isFinite(y) ? y : ENDLESS_HALF_HEIGHT, z]);
    else this.wires.capsule(shape.radius, y);
  }

  private enter({ center, orientation }: Shape): void {
    multiply(this.wires.frame, this.moment.matrix, matrixOf([center.x, center.y, center.z], undefined, orientation));
  }
}
