import { applyDamage, EffectStarts } from "../../damage/apply-damage.ts";
import { aimAtWhole } from "../../damage/commands.ts";
import { HealthComponent } from "../../damage/health.ts";
import { Hit } from "../../damage/hit.ts";
import type { Field } from "../../schema/field.ts";
import { LIMITS } from "../../schema/limits.ts";
import { parentOf, withRiders } from "../../world/carriers.ts";
import { ROUND } from "../../world/flags.ts";
import type { Handle } from "../../world/handle.ts";
import { expiryOf } from "../../world/lifetime.ts";
import { PoolComponent } from "../../world/pool.ts";
import type { Simulation } from "../../world/simulation.ts";
import type { Source } from "../../world/source.ts";
import { STEP_EDGE } from "../../world/timing.ts";
import { Agenda } from "./agenda.ts";
import { Bearer, bearerOf } from "./bearer.ts";
import { RunningEffect } from "./running.ts";
import { EFFECTS, Effect, unknownEffect } from "./table.ts";
import { totalsOf } from "./total.ts";

export const EffectEvents = Object.freeze({
  APPLY: "effect.apply",
  REMOVE: "effect.remove",
  STARTED: "effect.started",
  ENDED: "effect.ended",
} as const);

export interface EffectEventMap {
  /** Starts an effect, or adds a stack to it and starts its seconds again. Its ticks are in the shooter's name. */
  "effect.apply": { entityId: string; effect: string; shooterId?: string };
  /** Ends an effect, with all its stacks. */
  "effect.remove": { entityId: string; effect: string };
  /** Raised for the first stack only. */
  "effect.started": { entityId: string; effect: string };
  /** It ran out or was removed, or its entity died or left play. */
  "effect.ended": { entityId: string; effect: string };
}

/** Starts, ticks and ends the effects of one world. */
export class Effects {
  readonly agenda: Agenda;
  /** In no lasting order. */
  readonly bearers: Bearer[] = [];
  /** Whether any effect of the table has modifiers. */
  canModify = false;
  private readonly sim: Simulation;
  private readonly byName = new Map<string, Effect>();
  private readonly hit = new Hit("effect");
  private isWatchingEdits = false;

  constructor(sim: Simulation) {
    this.sim = sim;
    this.agenda = new Agenda(sim);
    sim.tables.changed.add(() => this.readTable());
    sim.use(EffectStarts).add((target, name, source) => {
      const effect = this.byName.get(name);
      if (effect) this.apply(target, effect, source);
      else sim.hint(`Damage.effects: ${unknownEffect(name, this.byName.keys())}`);
    });
    sim.entities.died.add((entity) => this.endTimed(entity));
  }

  named(name: string): Effect | undefined {
    return this.byName.get(name);
  }

  apply(entity: Handle, effect: Effect, source: Source): void {
    const { seconds, maxStacks, tags } = effect.entry;
    if (!(seconds === undefined ? entity.active : entity.isAlive)) return;
    const now = this.sim.time + this.sim.instant;
    const bearer = this.bearerFor(entity);
    const running = bearer.find(effect.name) ?? this.start(bearer, effect, now);
    const before = running.stacks;
    running.stacks = Math.min(maxStacks, before + 1);
    running.source = source;
    running.endsAt = now + (seconds ?? Number.POSITIVE_INFINITY);
    this.agenda.note(running);
    bearer.lendTags(tags);
    if (before === 0) this.announce(EffectEvents.STARTED, running, this.sim.instant);
    if (running.stacks > before && effect.modifiers.length > 0) this.refreshWithRiders(entity);
  }

  /** Makes an effect that has no stacks yet, and is not on the agenda. */
  start(bearer: Bearer, effect: Effect, now: number): RunningEffect {
    const running = new RunningEffect(this, bearer, effect, now);
    bearer.running.push(running);
    return running;
  }

  end(running: RunningEffect, instant = this.sim.instant): void {
    if (running.place < 0) return;
    const { bearer } = running;
    this.agenda.remove(running);
    bearer.running.splice(bearer.running.indexOf(running), 1);
    bearer.reclaimTags();
    this.announce(EffectEvents.ENDED, running, instant);
    if (running.effect.modifiers.length > 0) this.refreshWithRiders(bearer.entity);
    this.dropIfIdle(bearer);
  }

  /** Does what is due by the present instant. It may have been applied again since it was scheduled. */
  settle(running: RunningEffect): void {
    const now = this.sim.time + this.sim.instant + STEP_EDGE;
    while (running.place >= 0 && running.nextTickAt <= now + STEP_EDGE) this.tick(running);
    if (running.place < 0) return;
    if (running.endsAt <= now) this.end(running);
    else this.agenda.note(running);
  }

  private tick(running: RunningEffect): void {
    const { hit } = this;
    const { entity } = running.bearer;
    running.ticks++;
    // A body whose time is up stays in play until the pass ends.
    if (!(entity.sheet.traits & ROUND) && expiryOf(this.sim, entity.index) < this.sim.instant - STEP_EDGE) return;
    if (!entity.isAlive || !entity.sheet.has(HealthComponent) || !aimAtWhole(hit, entity)) return;
    hit.source = running.source;
    hit.props = running.effect.damage;
    hit.amount = Math.min(LIMITS.magnitude, running.effect.entry.damagePerTick * running.stacks);
    applyDamage(hit);
  }

  private endTimed(entity: Handle): void {
    const all = bearerOf(entity)?.running;
    if (all) for (const running of all.filter(({ endsAt }) => Number.isFinite(endsAt))) this.end(running);
  }

  /** An entity has left play, and takes no effect or modifier with it. */
  dismiss(bearer: Bearer, instant: number): void {
    while (bearer.running.length > 0) this.end(bearer.running[0], instant);
    if (bearer.totals) this.refreshWithRiders(bearer.entity);
  }

  bearerFor(entity: Handle): Bearer {
    let bearer = bearerOf(entity);
    if (bearer === undefined) {
      bearer = new Bearer(entity, this);
      bearer.place = this.bearers.push(bearer) - 1;
      entity.effects = bearer;
    }
    return bearer;
  }

  dropIfIdle(bearer: Bearer): void {
    if (bearer.running.length > 0 || bearer.totals || bearer.place < 0) return;
    const last = this.bearers.pop() as Bearer;
    if (last !== bearer) this.bearers[bearer.place] = last;
    last.place = bearer.place;
    bearer.place = -1;
    bearer.entity.effects = undefined;
  }

  /** Forgets everything, and writes nothing. */
  clear(): void {
    for (const { entity } of this.bearers.splice(0)) entity.effects = undefined;
    this.agenda.clear();
  }

  private refreshWithRiders(entity: Handle): void {
    // `withRiders` knows nothing of what rode an entity that has left play.
    const riders = entity.active
      ? withRiders(entity).slice(1)
      : (this.sim.rig?.ridersOf(entity).flatMap(withRiders) ?? []);
    this.refresh(entity);
    for (const rider of riders) this.refresh(rider);
  }

  /** Works out an entity's modified props again. */
  private refresh(entity: Handle): void {
    if (this.sim.timeline.isRunning) this.sim.beforeDamage.emit({ target: entity, kind: "stats" });
    const totals = totalsOf(entity);
    if (totals.size === 0 && !bearerOf(entity)?.totals) return;
    const bearer = this.bearerFor(entity);
    const stats = bearer.retotal(totals);
    // All are written before any reacts, since a reaction can be a death, which comes back here.
    const previous = stats.map((stat) => stat.write());
    this.dropIfIdle(bearer);
    for (const [at, stat] of stats.entries()) if (entity.active) stat.react(previous[at]);
  }

  private onEdit(entity: Handle, field: Field | undefined): void {
    if (entity.sheet.has(PoolComponent)) {
      // A launcher's prop that was left out may stand for one of its blueprint's.
      const implied = this.bearers.filter(({ stats }) => stats.some(({ base }) => base === undefined));
      for (const bearer of implied) this.refresh(bearer.entity);
    } else if (field === undefined || field.kind === "text") {
      // Text may name another parent, or another pool.
      const parent = parentOf(entity);
      if (bearerOf(entity)?.totals || (parent && bearerOf(parent)?.totals)) this.refreshWithRiders(entity);
    }
  }

  /** An effect that is registered again goes on under its new terms, to the end that it had. */
  private readTable(): void {
    const { sim, byName } = this;
    const table = sim.tables.of(EFFECTS);
    for (const name of byName.keys()) if (!table.has(name)) byName.delete(name);
    for (const [name, entry] of table) {
      if (byName.get(name)?.entry === entry) continue;
      const isNew = !byName.has(name);
      const effect = new Effect(name, entry, sim.registry);
      byName.set(name, effect);
      if (!isNew) for (const bearer of this.bearers.toSorted(byAge)) this.redefine(bearer, effect);
    }
    this.canModify = [...byName.values()].some(({ modifiers }) => modifiers.length > 0);
    if (!this.canModify || this.isWatchingEdits) return;
    this.isWatchingEdits = true;
    sim.entities.edited.add((entity, field) => this.onEdit(entity, field));
  }

  private redefine(bearer: Bearer, effect: Effect): void {
    const running = bearer.find(effect.name);
    if (!running) return;
    const { tickSeconds, damagePerTick } = running.effect.entry;
    if (tickSeconds !== effect.entry.tickSeconds || damagePerTick === 0) {
      running.beatFrom = this.sim.time + this.sim.instant;
      running.ticks = 0;
    }
    running.effect = effect;
    running.stacks = Math.min(running.stacks, effect.entry.maxStacks);
    this.agenda.note(running);
    bearer.reclaimTags();
    bearer.lendTags(effect.entry.tags);
    this.refreshWithRiders(bearer.entity);
  }

  private announce(name: string, { bearer, effect }: RunningEffect, instant: number): void {
    const { events } = this.sim;
    if (events.isHeard(name)) events.raise(name, { entityId: bearer.entity.id, effect: effect.name }, instant);
  }
}

export const byAge = (a: Bearer, b: Bearer): number => a.entity.life - b.entity.life;
