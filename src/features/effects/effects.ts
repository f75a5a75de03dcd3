import type { DamageProps } from "../../damage/hit.ts";
import { text } from "../../schema/field.ts";
import type { Values } from "../../schema/names.ts";
import { command, define } from "../../world/definition.ts";
import type { SceneDrafts } from "../../world/draft.ts";
import type { Simulation } from "../../world/simulation.ts";
import { type CoreSystem, HIT_PRIORITY } from "../../world/system.ts";
import { entriesIn } from "../../world/tables.ts";
import { REACTION_TIME, STEP_EDGE } from "../../world/timing.ts";
import { DamageComponent } from "../damage/damage.ts";
import { bearerOf } from "./bearer.ts";
import { EffectEvents, Effects } from "./lifecycle.ts";
import { effectsOf, statOf } from "./queries.ts";
import { sourceFromIds } from "./running.ts";
import { EFFECTS_STATE } from "./saving.ts";
import { EFFECTS, type Effect, unknownEffect } from "./table.ts";

const address = { entityId: text(), effect: text() };
const REQUIRED = ["entityId", "effect"] as const;

const checkAs =
  (call: string) =>
  (sim: Simulation, payload: Values): void => {
    const name = payload.effect as string;
    if (sim.use(Effects).named(name)) return;
    sim.read((root) =>
      root.about({ component: call, field: "effect" }).error(unknownEffect(name, sim.tables.of(EFFECTS).keys())),
    );
  };

/** Only a warning, since a program may register the effect later. */
function checkScene({ entries, tables }: SceneDrafts, sim: Simulation): void {
  const names = new Set([...entriesIn(tables, EFFECTS).keys(), ...sim.tables.of(EFFECTS).keys()]);
  for (const { draft } of entries) {
    const given = draft.components.get(DamageComponent)?.effects as DamageProps["effects"] | undefined;
    for (const [at, entry] of given?.entries() ?? []) {
      const name = typeof entry === "string" ? entry : entry.effect;
      if (names.has(name)) continue;
      draft.places.get(DamageComponent)?.field("effects").field(at).warn(unknownEffect(name, names));
    }
  }
}

const apply = command(
  { ...address, shooterId: text() },
  (sim, { entityId, effect, shooterId }) => {
    const effects = sim.use(Effects);
    const entity = sim.entities.find(entityId);
    if (entity) effects.apply(entity, effects.named(effect) as Effect, sourceFromIds(shooterId));
  },
  REQUIRED,
);

const remove = command(
  address,
  (sim, { entityId, effect }) => {
    const entity = sim.entities.find(entityId);
    const running = entity && bearerOf(entity)?.find(effect);
    if (running) sim.use(Effects).end(running);
  },
  REQUIRED,
);

/** Burns, slows, stuns and buffs. It lets a world read the table `effects`; no entity needs to have it. */
export const EffectsComponent = define({
  name: "Effects",
  fields: {},
  tables: [EFFECTS],
  events: EffectEvents,
  commands: {
    [EffectEvents.APPLY]: { ...apply, check: checkAs(EffectEvents.APPLY) },
    [EffectEvents.REMOVE]: { ...remove, check: checkAs(EffectEvents.REMOVE) },
  },
  worldState: EFFECTS_STATE,
  checkScene,
  systems: (): CoreSystem[] => [ModifiersSystem, EffectsSystem],
  install(sim): void {
    sim.use(Effects);
    sim.effects = { effectsOf, statOf };
  },
});

/** Modifiers whose time ran out as the last pass ended come off before anything moves or fires. */
const ModifiersSystem: CoreSystem = {
  name: "Modifiers",
  priority: 86,
  nextBreak(sim) {
    const { agenda, canModify } = sim.use(Effects);
    if (!canModify) return Number.POSITIVE_INFINITY;
    // Any hit may bring a modifier, which what it hits must soon feel.
    return Math.min(agenda.nextCut(), sim.stepLength > REACTION_TIME ? REACTION_TIME : Number.POSITIVE_INFINITY);
  },
  run(sim) {
    const effects = sim.use(Effects);
    if (sim.dt <= STEP_EDGE) return;
    const ending = effects.agenda.changesWithin(STEP_EDGE);
    for (let at = 0; at < ending.length; at++) effects.settle(ending[at]);
  },
};

/** Ticks and endings join the timeline of the hits. */
export const EffectsSystem: CoreSystem = {
  name: "Effects",
  priority: HIT_PRIORITY,
  order: -1,
  run: (sim) => sim.use(Effects).agenda.scheduleDue(),
};
