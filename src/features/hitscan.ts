import type { ContactHandler, Flyer } from "../flight/flyer.ts";
import { type FlightModel, FlightRules } from "../flight/model.ts";
import type { Trajectory } from "../flight/trajectory.ts";
import type { Vec3 } from "../math/vector.ts";
import { RoundBehaviours } from "../rounds/behaviour.ts";
import { amount } from "../schema/field.ts";
import type { Contact } from "../space/contact.ts";
import { define } from "../world/definition.ts";
import { CURVED, FLIES_EXACTLY, ROUND } from "../world/flags.ts";
import { Motion } from "../world/motion.ts";
import { Velocity6DOFComponent } from "../world/pose.ts";
import type { Sheet } from "../world/sheet.ts";
import { Signal } from "../world/signal.ts";
import type { Simulation } from "../world/simulation.ts";
import { hintUnlessRound } from "./misuse.ts";

/** Makes a round fly its whole range, in a straight line, at the instant that it leaves. */
export const HitscanComponent = define({
  name: "Hitscan",
  fields: {
    /** How far it flies from the muzzle, bounces included. */
    range: amount(1000),
  },
  columns: { flown: "private" },
  requires: [Velocity6DOFComponent],
  traits: CURVED | FLIES_EXACTLY,
  // Last, so that it undoes whatever would bend the flight.
  extensions: [FlightRules.add(makeInstant, 9), RoundBehaviours.add({ onLaunch: followBore, ends: () => true })],
  prepare(_given, reading): void {
    hintUnlessRound(reading);
  },
});

/** Light takes none of its launcher's sideways speed. */
function followBore(sim: Simulation, round: number, bore: Vec3): void {
  const { vx, vy, vz } = sim.store.columns;
  vx[round] = bore.x;
  vy[round] = bore.y;
  vz[round] = bore.z;
}

/** Tells a view of each straight stretch that a Hitscan round has just flown, since no frame ever finds it in flight. */
export class Leaps extends Signal<Trajectory, Contact> {}

const END: ContactHandler = { settle: () => "range" };

function makeInstant(model: FlightModel, sheet: Sheet): void {
  const { range } = sheet.find(HitscanComponent) ?? HitscanComponent.defaults;
  // Nothing bends or slows it.
  model.push.copy(model.gravity.set(0, 0, 0));
  model.drag = 0;
  model.Integrator = undefined;
  model.isStraight = true;
  model.farthest = Math.min(model.farthest, range);
  if (sheet.traits & ROUND) model.leap = (flyer, contact) => leap(flyer, contact, range);
}

function leap(flyer: Flyer, contact: Contact, range: number): void {
  const { path, sim } = flyer;
  const { columns, extraColumns } = sim.store;
  const left = Math.max(0, range - extraColumns.flown[path.index]);
  if (path.velocity.isZero()) new Motion().load(columns, path.index).forward(path.velocity);
  path.delta.copy(path.velocity).normalize().scale(left);
  path.span = 0;
  if (!flyer.findContact(contact)) {
    contact.claim(END);
    contact.fraction = 1;
  }
  contact.surfaceVelocity.set(0, 0, 0);
  path.position.addScaled(path.delta, contact.fraction);
  extraColumns.flown[path.index] += left * contact.fraction;
  if (!sim.events.isMuted) sim.use(Leaps).emit(path, contact);
}
