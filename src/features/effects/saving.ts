// Running effects in saves, snapshots and hashes.

import { Numbering } from "../../math/numbering.ts";
import { amount, type Field, number, optional, text } from "../../schema/field.ts";
import { LIMITS } from "../../schema/limits.ts";
import { listOf, numberArray, recordOf } from "../../schema/records.ts";
import { isCount } from "../../schema/shapes.ts";
import { withRiders } from "../../world/carriers.ts";
import type { WorldState } from "../../world/definition.ts";
import type { Handle } from "../../world/handle.ts";
import type { Simulation } from "../../world/simulation.ts";
import { bearerOf } from "./bearer.ts";
import { byAge, Effects } from "./lifecycle.ts";
import { sourceFromIds } from "./running.ts";
import type { Stat } from "./stats.ts";
import { totalsOf } from "./total.ts";

/** Places in `texts` of the entity, the effect, the shooter and the weapon; then stacks, ticks, the beat's start and the end. */
const ROW_LENGTH = 8;
const NEVER = -1;

const SHAPE = recordOf({
  now: amount(0),
  texts: listOf(text()),
  numbers: numberArray,
  /** Tags that an effect gives, and that their entity will keep after it. */
  ownTags: listOf(recordOf({ id: text(), tag: text() })),
  /** An absent `base` is the prop's default. `excess` is what the prop caps, where that is above the base. */
  stats: listOf(
    recordOf({ id: text(), path: text(), base: optional(number()), excess: optional(number()) }, ["base", "excess"]),
  ),
});

type Saved = (typeof SHAPE)["default"];

function fits({ texts, numbers }: Saved): boolean {
  for (let at = 0; at < numbers.length; at += ROW_LENGTH) {
    const [id, name, shooter, weapon, stacks, ticks] = numbers.subarray(at, at + ROW_LENGTH);
    if (!([id, name, shooter, weapon].every((place) => place in texts) && isCount(ticks) && isCount(stacks - 1)))
      return false;
  }
  return numbers.length % ROW_LENGTH === 0;
}

const field: Field<Saved> = {
  ...SHAPE,
  read(raw, place) {
    const errors = place.report.errors.length;
    const saved = SHAPE.read(raw, place);
    if (!saved || place.report.errors.length > errors) return undefined;
    return fits(saved) ? saved : place.error("its numbers do not fit its texts");
  },
};

function saveStat({ id, sheet }: Handle, { prop, base }: Stat): Saved["stats"][number] {
  const capped = prop.rule?.caps && sheet.find(prop.definition)[prop.rule.caps];
  const stat = { id, path: prop.path } as Saved["stats"][number];
  if (Number.isFinite(base)) stat.base = base as number;
  if (capped > (base as number)) stat.excess = capped;
  return stat;
}

function save(sim: Simulation): Saved | undefined {
  const { bearers } = sim.use(Effects);
  if (bearers.length === 0) return undefined;
  const texts = new Numbering<string>();
  const numbers: number[] = [];
  const ownTags: Saved["ownTags"] = [];
  const stats: Saved["stats"] = [];
  for (const bearer of bearers.toSorted(byAge)) {
    const { entity, lentTags } = bearer;
    const { id } = entity;
    for (const { effect, source, stacks, ticks, beatFrom, endsAt } of bearer.running) {
      const end = Number.isFinite(endsAt) ? endsAt : NEVER;
      numbers.push(texts.of(id), texts.of(effect.name), texts.of(source.ownerId), texts.of(source.weaponId));
      numbers.push(stacks, ticks, beatFrom, end);
      for (const tag of effect.entry.tags) if (entity.hasTag(tag) && !lentTags.includes(tag)) ownTags.push({ id, tag });
    }
    for (const stat of bearer.stats.toSorted((a, b) => (a.prop.path < b.prop.path ? -1 : 1))) {
      stats.push(saveStat(entity, stat));
    }
  }
  return { now: sim.time + sim.poseInstant, texts: texts.list, numbers: Float64Array.from(numbers), ownTags, stats };
}

/** Returns the entities whose effects have modifiers. */
function restoreRunning(sim: Simulation, { now, texts, numbers }: Saved): Handle[] {
  const effects = sim.use(Effects);
  const shift = sim.time + sim.instant - now;
  const modified: Handle[] = [];
  for (let at = 0; at < numbers.length; at += ROW_LENGTH) {
    const [id, name, shooter, weapon, stacks, ticks, beatFrom, endsAt] = numbers.subarray(at, at + ROW_LENGTH);
    const entity = sim.entities.find(texts[id]);
    const effect = effects.named(texts[name]);
    if (!entity?.active || !effect || bearerOf(entity)?.find(effect.name)) continue;
    const bearer = effects.bearerFor(entity);
    const running = effects.start(bearer, effect, beatFrom + shift);
    running.source = sourceFromIds(texts[shooter], texts[weapon]);
    running.stacks = Math.min(stacks, effect.entry.maxStacks);
    running.ticks = ticks;
    if (endsAt !== NEVER) running.endsAt = endsAt + shift;
    // A file that was edited must not owe ticks without end.
    if (running.nextTickAt < now + shift - LIMITS.stepSeconds)
      Object.assign(running, { beatFrom: now + shift, ticks: 0 });
    effects.agenda.note(running);
    bearer.lentTags = [...new Set([...bearer.lentTags, ...effect.entry.tags.filter((tag) => entity.hasTag(tag))])];
    if (effect.modifiers.length > 0) modified.push(entity);
  }
  return modified;
}

/** A snapshot has brought back the value that counts. A save has brought back the base, which may have been edited. */
function restoreStat(entity: Handle, stat: Stat, { base, excess }: Saved["stats"][number]): void {
  const { definition, name, rule } = stat.prop;
  const found = stat.base;
  stat.base = base ?? definition.defaults[name];
  // A slot's columns are saved as they are, and a round's may have changed since they were modified.
  if (rule?.link && entity.sheet.isSlot) return;
  if (found !== stat.value) stat.base = found;
  stat.write();
  if (rule?.caps && excess !== undefined) entity.record(definition)[rule.caps] = Math.min(excess, stat.value as number);
}

function restore(sim: Simulation, saved: Saved): void {
  const effects = sim.use(Effects);
  const modified = new Set(restoreRunning(sim, saved).flatMap(withRiders));
  for (const { id, tag } of saved.ownTags) sim.entities.find(id)?.effects?.keepTag(tag);
  const savedStats = new Map(saved.stats.map((stat) => [`${stat.path} ${stat.id}`, stat]));
  for (const entity of modified) {
    for (const stat of effects.bearerFor(entity).retotal(totalsOf(entity))) {
      const savedStat = savedStats.get(`${stat.prop.path} ${entity.id}`);
      if (savedStat) restoreStat(entity, stat, savedStat);
      else stat.write();
    }
  }
}

export const EFFECTS_STATE: WorldState<Saved> = { field, save, restore, clear: (sim) => sim.use(Effects).clear() };
