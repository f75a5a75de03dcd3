import type { ContactHandler } from "../flight/flyer.ts";
import { integrated, SLOWEST } from "../flight/integrator.ts";
import { type FlightModel, FlightRules, type Pace } from "../flight/model.ts";
import { Fades } from "../looks/renderable.ts";
import { clamp } from "../math/elementary.ts";
import { Vec3 } from "../math/vector.ts";
import { RoundBehaviours } from "../rounds/behaviour.ts";
import type { Impact } from "../rounds/impact.ts";
import { readTuple, tupleSchema } from "../schema/compound.ts";
import { amount, bound, type Field, number, optional } from "../schema/field.ts";
import type { Contact, Segment } from "../space/contact.ts";
import { define, type RecordOf } from "../world/definition.ts";
import { CURVED, FLYING, FRESH, IN_DOUBT } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { Velocity6DOFComponent } from "../world/pose.ts";
import type { Sheet } from "../world/sheet.ts";
import type { Simulation } from "../world/simulation.ts";
import { hintIfOnStandingLauncher } from "./misuse.ts";

type Rect = readonly [minX: number, minZ: number, maxX: number, maxZ: number];
const RECT_EDGES = ["minX", "minZ", "maxX", "maxZ"];

const rect: Field<Rect, readonly number[]> = {
  kind: "data",
  default: [0, 0, 0, 0],
  schema: tupleSchema(RECT_EDGES),
  read(raw, place) {
    const edges = readTuple<Rect>(raw, RECT_EDGES, place);
    const isInsideOut = edges && (edges[0] > edges[2] || edges[1] > edges[3]);
    return isInsideOut ? place.error("must be [minX, minZ, maxX, maxZ], with no min above its max") : edges;
  },
};

/** Ends a flight at a boundary, and fades, slows and weakens the round on its way there. */
export const RangeComponent = define({
  name: "Range",
  fields: {
    /** [minX, minZ, maxX, maxZ]. The flight ends on leaving it. */
    rect: optional(rect),
    /** The flight ends this far from the launch point. */
    radius: bound(),
    /** The share of the radius at which the three factors begin to change. */
    falloffStart: number({ min: 0, max: 1 }),
    /** The factor on opacity at the radius. */
    endOpacity: number({ default: 1, min: 0, max: 1 }),
    /** The factor on speed at the radius. */
    endSpeed: amount(1),
    /** The factor on damage at the radius. */
    endDamage: amount(1),
  },
  requires: [Velocity6DOFComponent],
  traits: CURVED,
  extensions: [
    Fades.add((entity): number => falloffOf(entity, "endOpacity")),
    FlightRules.add(addRange, 2),
    RoundBehaviours.add({ onContact: weaken, ends: () => true }, -1),
  ],
  prepare(_given, reading): void {
    hintIfOnStandingLauncher(reading);
  },
});

export type Range = RecordOf<typeof RangeComponent>;

/** The factor that goes from 1 to `end` over the falloff, at a distance from the launch point. */
export function falloff({ radius, falloffStart }: Range, distance: number, end: number): number {
  if (falloffStart >= 1 || !(distance < Number.POSITIVE_INFINITY && radius > 0)) return 1;
  return 1 + (end - 1) * clamp((distance / radius - falloffStart) / (1 - falloffStart), 0, 1);
}

/** One of Range's factors for an entity where it now is; 1 if it has no Range. */
function falloffOf(entity: Handle, factor: "endOpacity" | "endDamage"): number {
  const range = entity.sheet.find(RangeComponent);
  if (!range || entity.life === 0 || (entity.active && entity.sim.store.flags[entity.index] & FRESH)) return 1;
  const offset = (axis: "x" | "y" | "z", from: "fromX" | "fromY" | "fromZ"): number =>
    entity.column(axis) - entity.column(from);
  const flown = new Vec3().set(offset("x", "fromX"), offset("y", "fromY"), offset("z", "fromZ"));
  return falloff(range, flown.length(), range[factor]);
}

function leavesInterval(from: number, delta: number, min: number, max: number): number {
  if (from < min || from > max) return 0;
  return delta === 0 ? 2 : ((delta > 0 ? max : min) - from) / delta;
}

function leavesSphere({ from, delta }: Segment, center: Vec3, radius: number): number {
  const distance = from.distanceTo(center);
  if (distance > radius) return 0;
  const squaredLength = delta.dot(delta);
  if (squaredLength === 0 || radius === Number.POSITIVE_INFINITY) return 2;
  const outward = (from.x - center.x) * delta.x + (from.y - center.y) * delta.y + (from.z - center.z) * delta.z;
  const room = (radius - distance) * (radius + distance);
  return (Math.sqrt(outward * outward + squaredLength * room) - outward) / squaredLength;
}

/** Overwrites `contact` if the segment leaves the range, drawn in by `margin`, before it. */
function findRangeEnd(range: Range, origin: Vec3, segment: Segment, margin: number, contact: Contact): void {
  const { from, delta } = segment;
  const edges = range.rect;
  let fraction = leavesSphere(segment, origin, range.radius - margin);
  if (edges) {
    const acrossX = leavesInterval(from.x, delta.x, edges[0] + margin, edges[2] - margin);
    const acrossZ = leavesInterval(from.z, delta.z, edges[1] + margin, edges[3] - margin);
    fraction = Math.min(fraction, acrossX, acrossZ);
  }
  if (fraction > 1 || fraction >= contact.fraction) return;
  contact.claim(EDGE);
  contact.fraction = fraction;
}

/** Flags the rounds that may be within a step's travel of the end of their range. */
function markNearEnd({ store, dt }: Simulation, range: Range, model: FlightModel, first: number, end: number): void {
  const { flags } = store;
  const { x, y, z, vx, vy, vz, fromX, fromY, fromZ } = store.columns;
  // Each has room for rounding, and for how far a curve may stray from its chord.
  const seconds = 1.001 * dt * (1 + model.drag * dt);
  const fall = (model.push.length() + (model.steady?.strength ?? 0)) * dt * dt + 1e-6;
  const radius = range.radius * (1 - 1e-9) - fall;
  for (let i = first; i < end && radius < Number.POSITIVE_INFINITY; i++) {
    const room = radius - Math.sqrt(vx[i] * vx[i] + vy[i] * vy[i] + vz[i] * vz[i]) * seconds;
    const dx = x[i] - fromX[i];
    const dy = y[i] - fromY[i];
    const dz = z[i] - fromZ[i];
    if (room > 0 && (dx * dx + dy * dy + dz * dz < room * room || flags[i] & FRESH)) continue;
    if ((flags[i] & FLYING) === FLYING) flags[i] |= IN_DOUBT;
  }
  if (range.rect === undefined) return;
  const sagPerSpeed = model.drag * dt * dt;
  const minX = range.rect[0] + fall;
  const minZ = range.rect[1] + fall;
  const maxX = range.rect[2] - fall;
  const maxZ = range.rect[3] - fall;
  for (let i = first; i < end; i++) {
    // The exact code draws every edge in by the whole sag, and drag along any axis adds to that.
    const sag = (Math.abs(vx[i]) + Math.abs(vy[i]) + Math.abs(vz[i])) * sagPerSpeed;
    const acrossX = Math.abs(vx[i]) * seconds + sag;
    const acrossZ = Math.abs(vz[i]) * seconds + sag;
    if (x[i] - minX > acrossX && maxX - x[i] > acrossX && z[i] - minZ > acrossZ && maxZ - z[i] > acrossZ) continue;
    if ((flags[i] & FLYING) === FLYING) flags[i] |= IN_DOUBT;
  }
}

const EDGE: ContactHandler = { settle: () => "range" };

function slowing(range: Range): Pace {
  const { radius, falloffStart, endSpeed } = range;
  return {
    // A round that slowed to nothing would creep toward its radius for ever.
    factorAt: (place, { origin }) => falloff(range, place.distanceTo(origin), Math.max(SLOWEST, endSpeed)),
    timeScale({ position, origin }, speed, pull) {
      if (radius <= SLOWEST) return Number.POSITIVE_INFINITY;
      const across = (radius * (1 - falloffStart)) / Math.max(1, Math.abs(endSpeed - 1));
      const room = Math.max(across, 16 * (radius * falloffStart - position.distanceTo(origin)));
      return room / (speed + Math.sqrt(pull * room));
    },
  };
}

function addRange(model: FlightModel, sheet: Sheet): void {
  const range = sheet.find(RangeComponent) as Range;
  model.farthest = range.radius;
  model.boundaries.push({
    findContact: ({ origin }, segment, margin, contact) => findRangeEnd(range, origin, segment, margin, contact),
    mark: (sim, first, end) => markNearEnd(sim, range, model, first, end),
  });
  if (range.endSpeed !== 1 && range.falloffStart < 1 && Number.isFinite(range.radius))
    integrated(model).pace = slowing(range);
}

function weaken(impact: Impact): void {
  const range = impact.sheet.find(RangeComponent) as Range;
  impact.falloff = falloff(range, impact.point.distanceTo(impact.flyer.path.origin), range.endDamage);
  impact.damage *= impact.falloff;
}
