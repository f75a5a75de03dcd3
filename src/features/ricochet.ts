import { partName } from "../damage/part-hp.ts";
import { Bouncer } from "../flight/bounce.ts";
import { Seams } from "../flight/seams.ts";
import { sinDegrees } from "../math/elementary.ts";
import type { Vec3 } from "../math/vector.ts";
import { RoundBehaviours } from "../rounds/behaviour.ts";
import type { Impact } from "../rounds/impact.ts";
import { type BulletEventMap, BulletEvents } from "../rounds/round.ts";
import { amount, asCountdown, boolean, number } from "../schema/field.ts";
import type { Contact } from "../space/contact.ts";
import { define, inColumn, type RecordOf } from "../world/definition.ts";
import { ExtensionPoint } from "../world/extension.ts";
import type { Sheet } from "../world/sheet.ts";
import { hintUnlessRound } from "./misuse.ts";

/** A round that starts deeper than this in a solid is buried in it, not touching it. */
const BURIED = 1e-3;

/** A component adds a test of a round's sheet here. A round that passes one never runs out of bounces. */
export const EndlessBounces = new ExtensionPoint<(sheet: Sheet) => boolean>();

const hasEndlessBounces = (sheet: Sheet): boolean => EndlessBounces.of(sheet).some((passes) => passes(sheet));

/** A component adds a test of whether its round will get through the wall that it has met. */
export const WallPassers = new ExtensionPoint<(impact: Impact) => boolean>();

/** Makes a round bounce off walls and fly the rest of the step. */
export const RicochetComponent = define({
  name: "Ricochet",
  fields: {
    /** How many are left. */
    bounces: asCountdown(number({ default: 3, min: 0, isWhole: true })),
    /** The share of its speed into the surface that it keeps. */
    restitution: number({ default: 1, min: 0, max: 1 }),
    /** The coefficient of friction. It slows the round along the surface, in each bounce and as it slides. */
    friction: amount(0),
    /** The steepest bounce, in degrees from grazing. */
    maxAngle: number({ default: 90, min: 0, max: 90 }),
    /** Whether it also bounces off a part, after hurting it. */
    offHulls: boolean(),
  },
  columns: { bounces: "shown" },
  rules: { bounces: inColumn("bounces") },
  extensions: [RoundBehaviours.add({ onContact: rebound, afterContact: announceBounce })],
  prepare(_given, reading): void {
    hintUnlessRound(reading);
  },
});

type Ricochet = RecordOf<typeof RicochetComponent>;

function glancesOff(ricochet: Ricochet, velocity: Vec3, contact: Contact): boolean {
  if (ricochet.maxAngle === 90) return true;
  const approach = contact.surfaceVelocity.dot(contact.normal) - velocity.dot(contact.normal);
  return approach <= velocity.distanceTo(contact.surfaceVelocity) * (sinDegrees(ricochet.maxAngle) + 1e-12);
}

function rebound(impact: Impact): void {
  const { sim, flyer, round, contact } = impact;
  const { bounces } = sim.store.extraColumns;
  const ricochet = impact.sheet.find(RicochetComponent) as Ricochet;
  const isEndless = hasEndlessBounces(impact.sheet);
  if (impact.outcome !== "stops" || (bounces[round] <= 0 && !isEndless)) return;
  if (contact.depth > BURIED || (contact.kind === "hull" && !ricochet.offHulls)) return;
  // With a `maxAngle`, a round glances even off what it could get through.
  if (ricochet.maxAngle === 90 && WallPassers.of(impact.sheet).some((passes) => passes(impact))) return;
  if (contact.kind !== "hull") sim.use(Seams).uncover(flyer, contact);
  // A round that has come to rest meets the ground head on, whatever its `maxAngle`.
  const mayRest = isEndless || ricochet.friction > 0;
  if (!glancesOff(ricochet, impact.arrival, contact) && !(mayRest && sim.use(Bouncer).isGentle(flyer, contact))) return;
  impact.outcome = sim.use(Bouncer).bounce(flyer, contact, ricochet.restitution, ricochet.friction)
    ? "bounces"
    : "slides";
  if (impact.outcome === "slides") return;
  if (!isEndless) bounces[round]--;
  sim.store.columns.since[round] = sim.time + sim.instant;
}

function announceBounce(impact: Impact): void {
  const { sim, round, contact, victim } = impact;
  if (impact.outcome !== "bounces" || !sim.events.isHeard(BulletEvents.RICOCHET)) return;
  const { velocity } = impact.flyer.path;
  const event: BulletEventMap["bullet.ricochet"] = Object.assign(impact.describe(), {
    surfaceId: contact.surfaceId,
    vx: velocity.x,
    vy: velocity.y,
    vz: velocity.z,
    bouncesLeft: sim.store.extraColumns.bounces[round],
  });
  if (victim) event.part = partName(victim, contact.part);
  sim.events.raise(BulletEvents.RICOCHET, event);
}
