import type { Vec3 } from "./vector.ts";

/** The first time at which a round meets a target, both seen from the shooter, or NaN if it never does. */
export function interceptTime(offset: Vec3, velocity: Vec3, speed: number): number {
  const gap = offset.dot(offset);
  if (gap === 0) return 0;
  const opening = offset.dot(velocity);
  const surplus = speed * speed - velocity.dot(velocity);
  const root = Math.sqrt(opening * opening + surplus * gap);
  // Of the quadratic's two forms, each is used where it does not cancel; the first also holds at equal speeds.
  const time = opening <= 0 ? gap / (root - opening) : (root + opening) / surplus;
  return time > 0 && time < Number.POSITIVE_INFINITY ? time : Number.NaN;
}
