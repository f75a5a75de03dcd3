// The two components that every other builds on: where an entity is, and how it moves.

import { RADIANS_PER_DEGREE } from "../math/elementary.ts";
import { Quat, type Quaternion, quatOf } from "../math/quaternion.ts";
import { quaternion } from "../schema/compound.ts";
import { asState, number } from "../schema/field.ts";
import { LIMITS } from "../schema/limits.ts";
import type { Values } from "../schema/names.ts";
import type { Place } from "../schema/problems.ts";
import { type Definition, define, type FieldRule, inColumn, type Reading } from "./definition.ts";
import { IN_BARREL, KINEMATIC, MOVES, POSED_IN_STEP, SPINS } from "./flags.ts";
import type { Handle } from "./handle.ts";
import type { Simulation } from "./simulation.ts";

export function orientationOf(entity: Handle): Quaternion {
  return { x: entity.column("qx"), y: entity.column("qy"), z: entity.column("qz"), w: entity.column("qw") };
}

export function setOrientation(entity: Handle, { x, y, z, w }: Quaternion): void {
  const { qx, qy, qz, qw } = entity.sim.store.columns;
  qx[entity.index] = x;
  qy[entity.index] = y;
  qz[entity.index] = z;
  qw[entity.index] = w;
  entity.sim.store.changes.noteMoved(entity.index);
}

type Angles = Record<"yaw" | "pitch" | "roll", number>;

export function fromAngles({ yaw = 0, pitch = 0, roll = 0 }: Partial<Angles>): Quaternion {
  const toRadians = RADIANS_PER_DEGREE;
  return new Quat().fromEuler(-pitch * toRadians, yaw * toRadians, roll * toRadians).toQuaternion();
}

function anglesOf(entity: Handle): Angles {
  const [down, yaw, roll] = quatOf(orientationOf(entity)).toEuler();
  return { yaw: yaw / RADIANS_PER_DEGREE, pitch: (0 - down) / RADIANS_PER_DEGREE, roll: roll / RADIANS_PER_DEGREE };
}

function angleRule(name: keyof Angles): FieldRule<number> {
  const set = (entity: Handle, value: number): void =>
    turnTo(entity, fromAngles({ ...anglesOf(entity), [name]: value }));
  return { alias: "shorthand", link: { get: (entity) => anglesOf(entity)[name], set } };
}

/** The game has written a pose. A round that is put elsewhere is not swept there from its breech. */
export function notePosed({ store: { flags }, isStepping }: Simulation, index: number): void {
  flags[index] = (flags[index] & ~IN_BARREL) | (isStepping && flags[index] & KINEMATIC ? POSED_IN_STEP : 0);
}

function turnTo(entity: Handle, q: Quaternion): void {
  setOrientation(entity, q);
  if (entity.sim.store.flags[entity.index] & KINEMATIC) notePosed(entity.sim, entity.index);
}

function placeRule(axis: "x" | "y" | "z"): FieldRule<number> {
  const set = ({ sim, index }: Handle, value: number): void => {
    const { store } = sim;
    const { x, y, z } = store.columns;
    const column = axis === "x" ? x : axis === "y" ? y : z;
    if (value === column[index]) return;
    column[index] = value;
    notePosed(sim, index);
    store.changes.noteMoved(index);
  };
  return { link: { get: (entity) => entity.column(axis), set }, takesAnyNumber: true };
}

function isSame(a: unknown, b: unknown): boolean {
  if (typeof a === "number") return a === b;
  const [p, q] = [a, b] as Quaternion[];
  return Math.abs(p.x * q.x + p.y * q.y + p.z * q.z + p.w * q.w) > 1 - 1e-12;
}

/** Hands values given under another name to the component that owns them. Of two, one left at its default yields. */
export function handOver({ draft, place }: Reading, field: string, owner: Definition, values: Values): void {
  for (const [name, value] of Object.entries(values)) {
    const existing = draft.components.get(owner)?.[name];
    const neutral = owner.defaults[name];
    if (existing === undefined || isSame(existing, neutral)) draft.with(owner, { [name]: value });
    else if (!isSame(value, neutral) && !isSame(value, existing)) {
      place.field(field).error(`disagrees with ${owner.name}.${name}, which is the same thing; give one of them`);
    }
  }
}

/** Where an entity is and which way it faces. +Y is up and +Z is forward. */
export const Transform6DOFComponent = define({
  name: "Transform6DOF",
  fields: {
    /** Its place along the world's X. */
    x: asState(number()),
    /** Its place along the world's Y. */
    y: asState(number()),
    /** Its place along the world's Z. */
    z: asState(number()),
    /** The orientation. */
    q: quaternion(),
    /** Degrees; 90 faces +X. Another way to give q. */
    yaw: number(),
    /** Degrees; positive lifts the nose. Another way to give q. */
    pitch: number(),
    /** Degrees; positive lifts the left wing. Another way to give q. */
    roll: number(),
  },
  keptAsSaved: ["q"],
  rules: {
    x: placeRule("x"),
    y: placeRule("y"),
    z: placeRule("z"),
    q: { link: { get: orientationOf, set: turnTo }, saved: (_, q) => quatOf(q).toQuaternion() },
    yaw: angleRule("yaw"),
    pitch: angleRule("pitch"),
    roll: angleRule("roll"),
  },
  prepare(given, reading): void {
    const named = (["yaw", "pitch", "roll"] as const).filter((name) => name in given);
    if (named.length === 0) return;
    const q = fromAngles(given);
    for (const name of named) delete given[name];
    handOver(reading, named[0], Transform6DOFComponent as Definition, { q });
  },
});

type Spin = Partial<Record<"wx" | "wy" | "wz", number>>;

function checkSpin(given: Spin, base: Handle | undefined, place: Place): void {
  const [x, y, z] = (["wx", "wy", "wz"] as const).map((axis) => given[axis] ?? base?.column(axis) ?? 0);
  const spin = Math.sqrt(x * x + y * y + z * z);
  if (spin > LIMITS.spin + 1e-9) place.error(`a spin of ${spin} rad/s is past the limit of ${LIMITS.spin}`);
}

function spinRule(axis: keyof Spin): FieldRule<number> {
  const set = (entity: Handle, value: number): void => {
    entity.setColumn(axis, value);
    if (value !== 0) entity.sim.store.flags[entity.index] |= SPINS;
  };
  return {
    link: { get: (entity) => entity.column(axis), set },
    guard: (entity, value, place) => checkSpin({ [axis]: value }, entity, place),
  };
}

/** Moves an entity, in units a second, and spins it about the world's axes, in radians a second. */
export const Velocity6DOFComponent = define({
  name: "Velocity6DOF",
  fields: {
    /** Speed along X. */
    vx: asState(number()),
    /** Speed along Y. */
    vy: asState(number()),
    /** Speed along Z. */
    vz: asState(number()),
    /** Spin about X. */
    wx: asState(number()),
    /** Spin about Y. */
    wy: asState(number()),
    /** Spin about Z. */
    wz: asState(number()),
  },
  requires: [Transform6DOFComponent],
  traits: MOVES,
  rules: {
    vx: inColumn("vx"),
    vy: inColumn("vy"),
    vz: inColumn("vz"),
    wx: spinRule("wx"),
    wy: spinRule("wy"),
    wz: spinRule("wz"),
  },
  prepare(given, { base, place }) {
    const [fastest] = (["wx", "wy", "wz"] as const).toSorted(
      (a, b) => Math.abs(given[b] ?? 0) - Math.abs(given[a] ?? 0),
    );
    checkSpin(given, base, place.field(fastest));
  },
});
