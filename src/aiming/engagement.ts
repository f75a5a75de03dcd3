import { FlightModel } from "../flight/model.ts";
import { Vec3 } from "../math/vector.ts";

/** A launcher, its round and a target of constant velocity, as they are when the shot leaves. */
export class Engagement {
  readonly origin = new Vec3();
  readonly target = new Vec3();
  readonly targetVelocity = new Vec3();
  /** The velocity that rounds inherit. */
  readonly carried = new Vec3();
  speed = 0;
  /** How far along the direction a round appears. */
  barrelLength = 0;
  model = new FlightModel();
  /** Seconds into the step. */
  departure = 0;
  longestFlight = Number.POSITIVE_INFINITY;
}
