import type { Collider } from "../collision/contact.ts";
import { data } from "../schema/compound.ts";
import { amount, type Field, number } from "../schema/field.ts";
import { define } from "../world/definition.ts";
import type { Handle } from "../world/handle.ts";
import type { Simulation } from "../world/simulation.ts";

type Passage = readonly [targetId: string, part: number];

const isPassage = (raw: unknown): raw is Passage =>
  Array.isArray(raw) && typeof raw[0] === "string" && Number.isInteger(raw[1]);

const passages: Field<readonly Passage[]> = {
  ...data<readonly Passage[]>(),
  default: Object.freeze([]),
  read: (raw, place) =>
    Array.isArray(raw) && raw.every(isPassage) ? structuredClone(raw) : place.error("must be a list of [id, part]"),
};

export const PierceComponent = define({
  name: "Pierce",
  doc: "Lets a round pass through parts, hitting each once, and stop at the next. Walls stop it.",
  fields: {
    count: number({ default: 1, min: 0, isWhole: true, doc: "How many parts it passes through." }),
    damageKept: amount(1, "The factor on its damage after each."),
  },
  // A round shares its blueprint's sheet until its first passage.
  state: { passed: passages },
});

/** Takes a round through the part that it has just hit. Returns false if it cannot go through another. */
export function passThrough(sim: Simulation, index: number, target: Handle, part: number): boolean {
  const pierce = sim.store.sheets[index].find(PierceComponent);
  if (pierce === undefined || pierce.passed.length >= pierce.count) return false;
  const passed = Object.freeze([...pierce.passed, [target.id, part] as const]);
  sim.entities.handle(index).store(PierceComponent, "passed", passed);
  sim.store.columns.damage[index] *= pierce.damageKept;
  return true;
}

/** A target without the parts that a round has already passed through. */
export function unpierced(target: Handle, collider: Collider, index: number): Collider {
  const passed = target.sim.store.sheets[index].find(PierceComponent)?.passed;
  if (collider.isWall || !passed?.some(([id]) => id === target.id)) return collider;
  const hp = collider.shapes.map((_, part) => collider.hp?.[part] ?? 1);
  for (const [id, part] of passed) if (id === target.id && part in hp) hp[part] = 0;
  return { ...collider, hp };
}
