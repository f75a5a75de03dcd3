import { data } from "../schema/compound.ts";
import { amount, type Field, number } from "../schema/field.ts";
import { LIMITS } from "../schema/limits.ts";
import type { Collider } from "../space/contact.ts";
import { define } from "../world/definition.ts";
import type { Handle } from "../world/handle.ts";
import type { Simulation } from "../world/simulation.ts";
import { GONE } from "./homing/seeker.ts";

/** A target is known by its life less the round's own: a slot's next life differs, and loading a save keeps it. */
type Passage = readonly [target: number, part: number];

/** In place of a part: debris that the round itself made, which it passes freely. */
const WRECKAGE = -1;

const isPassage = (raw: unknown): raw is Passage =>
  Array.isArray(raw) && raw.length === 2 && raw.every(Number.isInteger);

const keyOf = (target: Handle, round: number): number => target.life - target.sim.store.columns.life[round];

const passages: Field<readonly Passage[]> = {
  ...data<readonly Passage[]>(),
  default: Object.freeze([]),
  read: (raw, place) =>
    Array.isArray(raw) && raw.every(isPassage) ? structuredClone(raw) : place.error("must be a list of [target, part]"),
};

/** Lets a round pass through parts, hitting each once, and stop at the next. Walls stop it. */
export const PierceComponent = define({
  name: "Pierce",
  fields: {
    /** How many parts it passes through. */
    count: number({ default: 1, min: 0, isWhole: true }),
    /** The factor on its damage after each. */
    damageKept: amount(1),
  },
  // A round shares its blueprint's sheet until its first passage.
  state: { passed: passages },
});

function notePassage(sim: Simulation, index: number, passage: Passage): void {
  const round = sim.entities.handle(index);
  round.store(PierceComponent, "passed", Object.freeze([...round.record(PierceComponent).passed, passage]));
}

/** Takes a round through the part that it has just hit. Returns false if it cannot go through another. */
export function passThrough(sim: Simulation, index: number, target: Handle, part: number): boolean {
  const pierce = sim.store.sheets[index].find(PierceComponent);
  if (pierce === undefined || pierce.passed.filter(([, at]) => at !== WRECKAGE).length >= pierce.count) return false;
  notePassage(sim, index, [keyOf(target, index), part]);
  const { damage, quarry } = sim.store.columns;
  damage[index] = Math.min(LIMITS.magnitude, damage[index] * pierce.damageKept);
  // A missile would turn back for ever, toward a part that it cannot hit again.
  if (quarry[index] === target.life) quarry[index] = GONE;
  return true;
}

/** Debris appears around a round that is still inside the part. To hit that would be to hit the part twice. */
export function passWreckage(sim: Simulation, index: number, firstLife: number): void {
  const own = sim.store.columns.life[index];
  for (let life = firstLife; life < sim.entities.nextLife; life++) notePassage(sim, index, [life - own, WRECKAGE]);
}

/** A target without the parts that a round has already passed through. */
export function unpierced(target: Handle, collider: Collider, index: number): Collider {
  const passed = target.sim.store.sheets[index].find(PierceComponent)?.passed;
  if (collider.isWall || !passed?.some(([key]) => key === keyOf(target, index))) return collider;
  const hp = collider.shapes.map((_, part) => collider.hp?.[part] ?? 1);
  for (const [key, part] of passed) {
    if (key !== keyOf(target, index)) continue;
    if (part === WRECKAGE) hp.fill(0);
    else if (part in hp) hp[part] = 0;
  }
  return { ...collider, hp };
}
