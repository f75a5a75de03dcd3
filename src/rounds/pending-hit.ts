import { hpOf } from "../damage/part-hp.ts";
import { Vec3 } from "../math/vector.ts";
import { Contact } from "../space/contact.ts";
import { Task } from "../world/timeline.ts";

/** A round waiting at its first contact until all earlier contacts of the step have been settled. Its rank is its life. */
export class PendingHit extends Task {
  private readonly settle: (hit: PendingHit) => void;
  index = 0;
  readonly contact = new Contact();
  /** Whether the contact lies between the launcher's centre and the muzzle, and then where. */
  isInBarrel = false;
  readonly barrelPoint = new Vec3();
  /** Contacts that this round has had in this step. */
  contacts = 0;

  constructor(settle: (hit: PendingHit) => void) {
    super();
    this.settle = settle;
  }

  run(): void {
    this.settle(this);
  }

  /** An earlier round may have taken away what this one was going to meet. */
  stillStands(): boolean {
    const { kind, entity, entered, part } = this.contact;
    if (entity === undefined) return true;
    if (kind === "hull") return entity.isAlive && hpOf(entity, entered) > 0 && hpOf(entity, part) > 0;
    return kind === "wall" ? entity.isAlive : (this.contact.owner?.stillStands?.(this.contact) ?? true);
  }
}
