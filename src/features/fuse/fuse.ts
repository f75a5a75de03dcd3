import { RoundBehaviours } from "../../rounds/behaviour.ts";
import { RoundFilter } from "../../rounds/round-filter.ts";
import { amount, asCountdown, bound } from "../../schema/field.ts";
import { LIMITS } from "../../schema/limits.ts";
import type { Collider } from "../../space/collider.ts";
import type { Contact, Segment } from "../../space/contact.ts";
import { Sweep } from "../../space/sweep.ts";
import { define } from "../../world/definition.ts";
import { ARMED, ENDS_ON_TIME, ROUND } from "../../world/flags.ts";
import type { Handle } from "../../world/handle.ts";
import { LifetimeComponent } from "../../world/lifetime.ts";
import { PoolComponent } from "../../world/pool.ts";
import type { Sheet } from "../../world/sheet.ts";
import type { Simulation } from "../../world/simulation.ts";
import { hintUnlessRound } from "../misuse.ts";
import { EndlessBounces } from "../ricochet.ts";
import { ProximitySweep } from "./proximity-sweep.ts";
import { FuseReach } from "./reach.ts";

/** Stands for no end in a column, which a save must be able to hold. */
const NEVER = LIMITS.magnitude;

/** Ends a round as "fused" after a time, or near a hull. That sets off its Splash and its Submunition. */
export const FuseComponent = define({
  name: "Fuse",
  fields: {
    /** The time from launch until it goes off. Writing it in flight starts the count again, so 0 sets it off now. */
    seconds: asCountdown(bound()),
    /** It goes off this near to the surface of a hull that it could hit. 0 is off. */
    proximity: amount(0),
  },
  // A fuse burns in the column `remaining`, as a Lifetime does, so the kernel flies the round until its last step.
  // This is by how much the round would outlive its fuse: negative if it expires first.
  columns: { outlivesFuse: "private" },
  traits: ENDS_ON_TIME,
  extensions: [
    RoundBehaviours.add({
      ends: isTimed,
      flightSeconds: (sheet, allowed) => Math.min(allowed, fuseOf(sheet).seconds),
      expiry: (sim, round) => (sim.store.extraColumns.outlivesFuse[round] >= 0 ? "fused" : undefined),
      findContact: (sim, round, segment, contact) => sim.use(Sensor).findContact(round, segment, contact),
      senses: (sheet) => fuseOf(sheet).proximity,
    }),
    EndlessBounces.add(isTimed),
  ],
  rules: { seconds: { onWrite: relight }, proximity: { onWrite: rearm } },
  onEnter(sim, index): void {
    const { seconds, proximity } = fuseOf(sim.store.sheets[index]);
    light(sim, index, seconds);
    arm(sim, index, proximity);
  },
  onAttach(round, given): void {
    if (given.seconds !== undefined) relight(round, given.seconds);
    if (given.proximity !== undefined) rearm(round, given.proximity);
  },
  // Losing the component is a removal too, and gives the round the rest of its life back.
  onLeave(sim, index, reason): void {
    if (reason !== "removed") return;
    light(sim, index, Number.POSITIVE_INFINITY);
    arm(sim, index, 0);
  },
  prepare({ seconds = 0, proximity }, reading): void {
    hintUnlessRound(reading);
    // Only a blueprint: in flight, the two count down together.
    const { components } = reading.draft;
    const life = Number(components.get(LifetimeComponent)?.remaining);
    if (components.has(PoolComponent) && !proximity && Number.isFinite(seconds) && life < seconds) {
      reading.place.hint(
        `never goes off, because the round's Lifetime of ${life} s ends first; lengthen or remove that`,
      );
    }
  },
});

function fuseOf(sheet: Sheet): { seconds: number; proximity: number } {
  return sheet.find(FuseComponent) ?? FuseComponent.defaults;
}

function isTimed(sheet: Sheet): boolean {
  return fuseOf(sheet).seconds < Number.POSITIVE_INFINITY;
}

/** Sets a round's fuse to some seconds from now. */
function light({ store }: Simulation, index: number, seconds: number): void {
  if (!(store.flags[index] & ROUND)) return;
  const { remaining } = store.columns;
  const { outlivesFuse } = store.extraColumns;
  const sheet = store.sheets[index];
  const behaviours = RoundBehaviours.of(sheet);
  let life =
    outlivesFuse[index] >= NEVER ? Number.POSITIVE_INFINITY : remaining[index] + Math.max(0, outlivesFuse[index]);
  // Others may have yet to enter, and to take their share.
  for (let at = 0; at < behaviours.length; at++) {
    if (behaviours[at].ends !== isTimed) life = behaviours[at].flightSeconds?.(sheet, life) ?? life;
  }
  remaining[index] = Math.min(life, seconds);
  outlivesFuse[index] = seconds > life ? -1 : life < NEVER ? life - seconds : NEVER;
}

function relight({ sim, index, active }: Handle, seconds: number): void {
  if (!active) return;
  light(sim, index, seconds);
  sim.store.touch(index);
}

function arm({ store: { flags } }: Simulation, index: number, proximity: number): void {
  if (flags[index] & ROUND) flags[index] = proximity > 0 ? flags[index] | ARMED : flags[index] & ~ARMED;
}

function rearm({ sim, index, active }: Handle, proximity: number): void {
  if (active) arm(sim, index, proximity);
}

class HullFilter extends RoundFilter {
  override sift(entity: Handle, collider: Collider): Collider | undefined {
    return collider.isWall ? undefined : super.sift(entity, collider);
  }
}

/** Finds the first hull that comes within a round's `proximity`. */
class Sensor {
  private readonly sim: Simulation;
  private readonly reach = new FuseReach();
  private readonly filter: HullFilter;
  private readonly sweep: Sweep;

  constructor(sim: Simulation) {
    this.sim = sim;
    this.filter = new HullFilter(sim);
    this.sweep = new Sweep(sim, new ProximitySweep());
  }

  findContact(round: number, segment: Segment, contact: Contact): void {
    const { reach } = this;
    const { proximity } = fuseOf(this.sim.store.sheets[round]);
    if (proximity === 0) return;
    reach.begin(segment, proximity, contact);
    this.sweep.findSolid(reach.segment, this.filter.takeUp(round), reach.found);
    reach.claim(contact);
  }
}
