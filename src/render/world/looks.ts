// What each component has to say about how an entity looks.

import { HealthComponent } from "../../damage/health.ts";
import { ShipLoadoutComponent } from "../../damage/loadout.ts";
import { posedDefs } from "../../damage/part-poses.ts";
import { PartsComponent } from "../../damage/parts.ts";
import { CaptureZoneComponent, GravityBodyComponent, GravityMassComponent } from "../../features/gravity/gravity.ts";
import { MassDriverComponent } from "../../features/mass-driver.ts";
import { TurretComponent } from "../../features/turret/turret.ts";
import { MeshPrimitiveComponent } from "../../looks/mesh-primitive.ts";
import { RenderableComponent } from "../../looks/renderable.ts";
import { SpaceShooterBulletComponent } from "../../rounds/space-shooter-bullet.ts";
import { ObstacleComponent } from "../../space/obstacle.ts";
import type { RecordOf } from "../../world/definition.ts";
import { ROUND } from "../../world/flags.ts";
import type { Sheet } from "../../world/sheet.ts";
import { isShip } from "../models/library.ts";
import { HITBOXES, type Look, TURRET } from "../models/look.ts";

/** How much of an endlessly tall wall is drawn, each way. */
export const ENDLESS_HALF_HEIGHT = 1.5;
const TORUS_THICKNESS = 0.25;
const TRACER_ORANGE = [1, 0.6, 0.15, 1];

const PLAIN: Look = {
  shape: "sphere",
  model: "",
  glows: false,
  sides: 32,
  proportions: [],
  size: [1, 1, 1],
  tint: [1, 1, 1, 1],
  parts: [],
};

/** A capsule keeps its round ends however tall it is. */
function sized(shape: string, [x, y, z]: readonly number[]): Partial<Look> {
  if (shape === "capsule") return { shape, size: [x, x, z], proportions: [x === 0 ? 1 : Math.abs(y / x)] };
  const proportions = shape === "cylinder" ? [1, 1] : shape === "torus" ? [TORUS_THICKNESS] : [];
  return { shape, size: [x, y, z], proportions };
}

function fromRenderable(props: RecordOf<typeof RenderableComponent>): Partial<Look> {
  const { shape, sx, sy, sz, r, g, b, opacity, glow, model } = props;
  return { ...sized(shape, [sx, sy, sz]), model, glows: glow, tint: [r, g, b, opacity] };
}

function fromPrimitive(props: RecordOf<typeof MeshPrimitiveComponent>): Partial<Look> {
  const { primitive, width, height, depth, diameter, diameterTop = diameter, diameterBottom = diameter } = props;
  const common = { sides: Math.min(128, Math.max(6, 2 * props.segments)), tint: [...props.color, 1] };
  switch (primitive) {
    case "box":
    case "plane":
      return { ...common, ...sized(primitive, [width, height, depth]) };
    case "ground":
      // Babylon calls a ground's depth its height.
      return { ...common, ...sized(primitive, [width, 1, depth === 1 ? height : depth]) };
    case "capsule":
      return { ...common, ...sized(primitive, [diameter, height, diameter]) };
    case "cylinder": {
      const widest = Math.max(diameterTop, diameterBottom, Number.MIN_VALUE);
      const proportions = [diameterTop / widest, diameterBottom / widest];
      return { ...common, ...sized(primitive, [widest, height, widest]), proportions };
    }
    default:
      return { ...common, ...sized(primitive, [diameter, diameter, diameter]) };
  }
}

function placeholder(sheet: Sheet): Partial<Look> | undefined {
  const ball = (radius: number, tint: number[]) => ({ size: [2 * radius, 2 * radius, 2 * radius], tint });
  if (sheet.traits & ROUND)
    return { shape: sheet.has(SpaceShooterBulletComponent) ? "tracer" : "bullet", tint: TRACER_ORANGE };
  const loadout = sheet.find(ShipLoadoutComponent)?.loadout;
  if (loadout && isShip(loadout)) return { shape: loadout };
  if (sheet.has(PartsComponent)) return { shape: HITBOXES, tint: [0.66, 0.7, 0.78, 1] };
  const wall = sheet.find(ObstacleComponent);
  if (wall) {
    const halfHeight = Number.isFinite(wall.halfHeight) ? wall.halfHeight : ENDLESS_HALF_HEIGHT;
    return {
      shape: "box",
      size: [2 * wall.halfWidth, 2 * halfHeight, 2 * wall.halfDepth],
      tint: [0.42, 0.46, 0.55, 1],
    };
  }
  const mass = sheet.find(GravityMassComponent);
  if (mass) return ball(mass.radius, [0.35, 0.5, 0.8, 1]);
  const zone = sheet.find(CaptureZoneComponent);
  if (zone) return { ...ball(zone.radius, [0.3, 1, 0.6, 0.35]), glows: true };
  const radius = sheet.find(HealthComponent)?.radius || sheet.find(GravityBodyComponent)?.radius;
  if (radius) return ball(radius, [0.75, 0.62, 0.52, 1]);
  if (!sheet.has(TurretComponent)) return undefined;
  // A MassDriver fires along its own +Y.
  if (sheet.has(MassDriverComponent)) return { ...sized("cylinder", [1, 2.6, 1]), tint: [0.5, 0.55, 0.62, 1] };
  return { shape: TURRET };
}

export interface Appearance {
  readonly look: Look | undefined;
  readonly isPlaceholder: boolean;
}

export function appearanceOf(sheet: Sheet): Appearance {
  const [renderable, primitive] = [sheet.find(RenderableComponent), sheet.find(MeshPrimitiveComponent)];
  const given = renderable ? fromRenderable(renderable) : primitive && fromPrimitive(primitive);
  const look = given ?? placeholder(sheet);
  return {
    look: look && { ...PLAIN, ...look, parts: posedDefs(sheet.find(PartsComponent) ?? PartsComponent.defaults) },
    isPlaceholder: !given,
  };
}
