import { hpOf } from "../damage/death.ts";
import type { Timed } from "../math/heap.ts";
import { Vec3 } from "../math/vector.ts";
import { Contact } from "../space/contact.ts";

/** A round waiting at its first contact until all earlier contacts of the step have been settled. */
export class PendingHit implements Timed {
  time = 0;
  /** The round's life, which also tells whether the index still holds it. */
  rank = 0;
  index = 0;
  readonly contact = new Contact();
  /** Whether the contact lies between the launcher's centre and the muzzle, and then where. */
  isInBarrel = false;
  readonly barrelPoint = new Vec3();
  /** Contacts that this round has had in this step. */
  contacts = 0;

  /** An earlier round may have taken away what this one was going to meet. */
  stillStands(): boolean {
    const { kind, entity, entered, part } = this.contact;
    if (entity === undefined) return true;
    if (kind === "hull") return entity.isAlive && hpOf(entity, entered) > 0 && hpOf(entity, part) > 0;
    return kind === "wall" || kind === "fuse" ? entity.isAlive : entity.active;
  }
}
