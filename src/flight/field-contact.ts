import {
  CaptureZoneEvents,
  GravityBodyComponent,
  GravityBodyEvents,
  type GravityEventMap,
  GravityMassComponent,
} from "../features/gravity/gravity.ts";
import type { Contact } from "../space/contact.ts";
import type { Handle } from "../world/handle.ts";
import type { Simulation } from "../world/simulation.ts";
import type { Flyer } from "./flyer.ts";

/** Settles a contact with a mass, a zone or the edge of a range. Returns why the flight ends, if it does. */
export function settleFieldContact(sim: Simulation, flyer: Flyer, contact: Contact): string | undefined {
  if (contact.kind === "range") return "range";
  const { index, position, velocity, model } = flyer.path;
  const other = contact.entity as Handle;
  const bodyId = sim.entities.idOf(index);
  if (contact.kind === "zone") {
    sim.events.raise(CaptureZoneEvents.ENTERED, { zoneId: other.id, bodyId });
    return "captured";
  }
  const { releaseOnContact, restitution } = model.body ?? GravityBodyComponent.defaults;
  const swallowed = other.record(GravityMassComponent).absorbs;
  const arrival = { ...position.toPoint(), vx: velocity.x, vy: velocity.y, vz: velocity.z };
  const isRemoved = swallowed || releaseOnContact;
  if (isRemoved || flyer.bounce(contact, restitution)) {
    const event: GravityEventMap["gravity.body.contact"] = { bodyId, massId: other.id, swallowed, ...arrival };
    sim.events.raise(GravityBodyEvents.CONTACT, event);
  }
  return isRemoved ? "contact" : undefined;
}
