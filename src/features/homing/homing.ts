import { flightModelOf } from "../../flight/model.ts";
import { RoundBehaviours } from "../../rounds/behaviour.ts";
import type { Impact } from "../../rounds/impact.ts";
import type { Contact, Segment } from "../../space/contact.ts";
import { Losses, WHOLE_HULL } from "../../space/losses.ts";
import { define, type FieldRule } from "../../world/definition.ts";
import { GUIDED } from "../../world/flags.ts";
import type { Handle } from "../../world/handle.ts";
import { Population } from "../../world/population.ts";
import { Velocity6DOFComponent } from "../../world/pose.ts";
import type { Sheet } from "../../world/sheet.ts";
import type { Simulation } from "../../world/simulation.ts";
import type { CoreSystem } from "../../world/system.ts";
import { REACTION_TIME } from "../../world/timing.ts";
import { hintIfOnStandingLauncher } from "../misuse.ts";
import { Guidance, Rudder } from "./guidance.ts";
import { OpenTurns } from "./open-turns.ts";
import { HOMING_FIELDS, type HomingProps } from "./props.ts";
import { ProximityFuse } from "./proximity-fuse.ts";
import { GONE, Seeker } from "./seeker.ts";

const choosesAgain: FieldRule<string> = { onWrite: (round) => round.setColumn("quarry", 0) };

/** Steers a round to meet one target, at constant speed. When the target is gone, it flies straight on or chooses again. */
export const HomingComponent = define({
  name: "Homing",
  fields: HOMING_FIELDS,
  // The life that it follows: 0 until it has chosen one, and GONE once that has ended.
  columns: { quarry: "life" },
  requires: [Velocity6DOFComponent],
  traits: GUIDED,
  extensions: [RoundBehaviours.add({ findContact: tryFuse, afterContact: forgetPierced })],
  systems: (): CoreSystem[] => [HomingSystem, HomingRestSystem],
  rules: { targetId: choosesAgain, targetTag: choosesAgain },
  install: (sim): void => void sim.use(Losses).add(forgetDead),
  onAttach(round, given) {
    if ("targetId" in given || "targetTag" in given) round.setColumn("quarry", 0);
  },
  prepare(_given, reading): void {
    hintIfOnStandingLauncher(reading);
  },
});

const propsOf = (sheet: Sheet): HomingProps => sheet.find(HomingComponent) ?? HomingComponent.defaults;
const rudderOf = (sheet: Sheet, sim: Simulation): Rudder =>
  new Rudder(propsOf(sheet), sheet.derive(flightModelOf, sim).leap === undefined);

function tryFuse(sim: Simulation, round: number, segment: Segment, contact: Contact): void {
  const props = propsOf(sim.store.sheets[round]);
  if (props.fuseRadius > 0) sim.use(ProximityFuse).findContact(round, props, segment, contact);
}

/** A missile would turn back for ever, toward a part that it cannot hit again. */
function forgetPierced({ sim, round, victim, outcome }: Impact): void {
  const { quarry } = sim.store.extraColumns;
  if (outcome === "passes" && quarry[round] === victim?.life) quarry[round] = GONE;
}

/** One that stays in play may be revived before its missiles next look. */
function forgetDead({ sim, active, life }: Handle, part: number): void {
  const { quarry } = sim.store.extraColumns;
  if (part !== WHOLE_HULL || !active || quarry === undefined) return;
  const missiles = sim.use(Missiles);
  for (let at = missiles.list() - 1; at >= 0; at--) {
    if (quarry[missiles.indexes[at]] === life) quarry[missiles.indexes[at]] = GONE;
  }
}

class Missiles extends Population {
  constructor(sim: Simulation) {
    super(sim, GUIDED);
  }
}

function steerAll(sim: Simulation): void {
  const missiles = sim.use(Missiles);
  const count = missiles.list();
  if (count === 0) return;
  const guidance = sim.use(Guidance);
  sim.use(ProximityFuse).forgetQuarries();
  sim.use(Seeker).lookAgain();
  for (let at = 0; at < count; at++) {
    const round = missiles.indexes[at];
    const rudder = sim.store.sheets[round].derive(rudderOf, sim);
    if (rudder.hasTime) guidance.steer(round, rudder);
  }
  sim.use(ProximityFuse).watchQuarries();
}

/** Whether a homing round is in flight, or could be fired. */
function mayHome(sim: Simulation): boolean {
  return sim.use(Missiles).list() > 0 || sim.pools.all.some(({ blueprint }) => blueprint.sheet.has(HomingComponent));
}

export const HomingSystem: CoreSystem = {
  name: "Homing",
  priority: 70,
  movesThings: true,
  nextBreak: (sim) => (sim.stepLength > REACTION_TIME && mayHome(sim) ? REACTION_TIME : Number.POSITIVE_INFINITY),
  run: steerAll,
};

const HomingRestSystem: CoreSystem = {
  name: "Homing",
  priority: 51,
  movesThings: true,
  run(sim) {
    sim.use(OpenTurns).finishAll();
    sim.use(ProximityFuse).disarmAll();
  },
};
