import type { Vec3 } from "../math/vector.ts";
import type { Collider } from "../space/collider.ts";
import type { Contact, Segment } from "../space/contact.ts";
import { ExtensionPoint } from "../world/extension.ts";
import type { Handle } from "../world/handle.ts";
import { LifetimeComponent } from "../world/lifetime.ts";
import type { Sheet } from "../world/sheet.ts";
import type { Simulation } from "../world/simulation.ts";
import type { Impact } from "./impact.ts";

/** What a component adds to the life of a round. They are listed once for each blueprint, so a plain round pays nothing. */
export interface RoundBehaviour {
  /** Whether it ends the round by itself, sooner or later. */
  ends?(sheet: Sheet): boolean;
  /** The longest that it lets a round fly, given the seconds that others allow. */
  flightSeconds?(sheet: Sheet, allowed: number): number;
  /** It has been launched along `bore`, which leaves out the launcher's own motion. It needs the trait CURVED. */
  onLaunch?(sim: Simulation, round: number, bore: Vec3): void;
  /** Whether the round now passes through the game's level. */
  passesLevel?(sim: Simulation, round: number): boolean;
  /** What is left of a hull or a wall for this round to hit, if anything. */
  narrow?(round: number, target: Handle, collider: Collider): Collider | undefined;
  /** Claims `contact` if it finds one of its own that comes sooner. It is asked while the round is ARMED, or FLIES_EXACTLY. */
  findContact?(sim: Simulation, round: number, segment: Segment, contact: Contact): void;
  /** How near to a hull the round must come for `findContact` to find anything. Left out, an ARMED round flies exactly. */
  senses?(sheet: Sheet): number;
  /** The round has met a hull or a wall. It may change the impact's damage and outcome. */
  onContact?(impact: Impact): void;
  /** The damage is dealt, and what it took off is gone. */
  afterContact?(impact: Impact): void;
  /** Why it ends when its time runs out, if not as "expired". It needs the trait ENDS_ON_TIME. */
  expiry?(sim: Simulation, round: number): string | undefined;
  /** The round is about to end at a contact or, if it has the trait ENDS_ON_TIME, because its time has run out. */
  onEnd?(impact: Impact, reason: string): void;
  /** It has ended so, and its slot is free. */
  afterEnd?(impact: Impact, reason: string): void;
}

export const RoundBehaviours = new ExtensionPoint<RoundBehaviour>();

/** Whether every round with this sheet ends, even if it hits nothing. */
export function isBounded(sheet: Sheet): boolean {
  return sheet.has(LifetimeComponent) || RoundBehaviours.of(sheet).some(({ ends }) => ends?.(sheet));
}

/** The longest that a blueprint's rounds fly. */
export function longestFlightOf(blueprint: Handle): number {
  const { sheet } = blueprint;
  const behaviours = RoundBehaviours.of(sheet);
  let seconds = blueprint.column("remaining");
  for (let at = 0; at < behaviours.length; at++) seconds = behaviours[at].flightSeconds?.(sheet, seconds) ?? seconds;
  return seconds;
}
