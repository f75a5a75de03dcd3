import { hpOf } from "../../damage/part-hp.ts";
import type { ContactHandler } from "../../flight/flyer.ts";
import { Contact, Segment } from "../../space/contact.ts";

const GOES_OFF: ContactHandler = {
  stillStands: ({ entity, part, parts }) => entity?.isAlive === true && (parts.length === 0 || hpOf(entity, part) > 0),
  settle: () => "fused",
};

/** One trial of a fuse along a piece of a round's path. */
export class FuseReach {
  /** The piece, as thick as the fuse reaches. */
  readonly segment = new Segment();
  /** Where the search notes the hull that comes in reach. */
  readonly found = new Contact();

  /** Looks for what comes before `contact`. */
  begin({ from, delta, start, duration, radius, ownRadius }: Segment, reach: number, contact: Contact): void {
    const { segment, found } = this;
    segment.from.copy(from);
    segment.delta.copy(delta);
    segment.start = start;
    segment.duration = duration;
    segment.ownRadius = reach;
    segment.radius = reach + radius - ownRadius;
    found.fraction = contact.fraction;
    found.entity = undefined;
  }

  /** Overwrites `contact` if the fuse goes off before it. */
  claim(contact: Contact): void {
    if (!(this.found.fraction < contact.fraction)) return;
    contact.copy(this.found);
    contact.claim(GOES_OFF, this.found.entity);
  }
}
