import { Vec3 } from "../math/vector.ts";
import type { Contact } from "../space/contact.ts";
import { CHORD_TOLERANCE, type Flyer, type Support } from "./flyer.ts";
import type { Trajectory } from "./trajectory.ts";

/** How far off a surface a bounce leaves a round; the sweep of a spinning one is less sure of where it is. */
const SKIN = 2e-7;
const SPINNING_SKIN = 5e-5;
/** The game's level may well be in single precision. */
const LEVEL_SKIN = 2e-4;

/** Bounces a flyer off a surface, or lets it slide along that and come to rest. */
export class Bouncer implements Support {
  isResting = false;
  private path: Trajectory = undefined as never;
  private readonly scratch = new Vec3();
  private friction = 0;
  /** The way in which it was being pulled at the last contact; its length means nothing. */
  private readonly pull = new Vec3();
  private readonly support = new Vec3();
  private readonly supportVelocity = new Vec3();

  /**
   * Reflects off a surface, and returns whether that was a bounce. A contact too gentle to lift it clear again is
   * not: the entity slides along the surface instead of bouncing without end.
   */
  bounce(flyer: Flyer, contact: Contact, restitution: number, friction = 0): boolean {
    const { path } = flyer;
    const { pull } = this;
    const { normal } = contact;
    const isLevel = contact.kind === "level";
    const rounding = (isLevel ? 2e-7 : 1e-15) * path.position.length();
    const skin = isLevel ? LEVEL_SKIN : contact.isSpinning ? SPINNING_SKIN : SKIN;
    path.position.addScaled(normal, contact.depth + skin + rounding);
    const isBounce = !this.isGentle(flyer, contact);
    const approach = this.approachTo(contact);
    const change = Math.max(0, approach) * (isBounce ? 1 + restitution : 1);
    if (approach > 0) path.velocity.addScaled(normal, change);
    flyer.footing = isBounce ? undefined : this;
    this.isResting = false;
    this.friction = friction;
    this.support.copy(normal);
    this.supportVelocity.copy(contact.surfaceVelocity);
    const hasStopped = this.brake(path.velocity, friction * change) < 1;
    if (isBounce || !hasStopped || contact.isSpinning) return isBounce;

    const pressure = -pull.dot(normal);
    const slip = this.scratch.copy(pull).addScaled(normal, pressure).length();
    if (pressure > 0 && slip <= friction * pressure) {
      this.isResting = true;
      // It waits right above where it touches, so that settling again in each step does not walk it down a slope.
      path.position.addScaled(this.scratch, -(skin + rounding) / pressure);
    }
    return false;
  }

  /** Whether a contact is too gentle to lift it clear again. */
  isGentle({ path }: Flyer, contact: Contact): boolean {
    this.path = path;
    path.span = 1e-4;
    path.plan();
    const acceleration = this.pull.copy(path.endVelocity).subtract(path.velocity).length() / path.span;
    return (
      this.approachTo(contact) <=
      Math.sqrt(32 * (contact.kind === "level" ? LEVEL_SKIN : CHORD_TOLERANCE) * acceleration)
    );
  }

  private approachTo(contact: Contact): number {
    return -this.scratch.copy(this.path.velocity).subtract(contact.surfaceVelocity).dot(contact.normal);
  }

  /**
   * Takes up to `loss` off a velocity's speed along the support, and leaves in `scratch` what it took. Returns the
   * share of `loss` that it needed: below 1 if it has stopped.
   */
  private brake(velocity: Vec3, loss: number): number {
    const { scratch, support } = this;
    scratch.copy(velocity).subtract(this.supportVelocity);
    const speed = scratch.addScaled(support, -scratch.dot(support)).length();
    if (speed === 0) return 0;
    scratch.scale(Math.min(1, loss / speed));
    if (loss > 0) velocity.subtract(scratch);
    return Math.min(1, speed / loss);
  }

  /** Takes out of the planned chord whatever would carry it into the surface that it rests on. */
  slide(): void {
    const { support } = this;
    const { delta, endVelocity, span } = this.path;
    const rise = this.supportVelocity.dot(support);
    delta.addScaled(support, Math.max(0, rise * span - delta.dot(support)));
    const change = Math.max(0, rise - endVelocity.dot(support));
    endVelocity.addScaled(support, change);
    if (this.friction === 0) return;
    const share = this.brake(endVelocity, this.friction * change);
    delta.addScaled(this.scratch, -span * (1 - share / 2));
  }

  /** Makes the planned chord that of the surface. It is still swept, since something may run into it. */
  rest(): void {
    const { path } = this;
    path.delta.copy(path.endVelocity.copy(this.supportVelocity)).scale(path.span);
    path.sag = 0;
  }
}
