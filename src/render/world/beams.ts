import { BeamComponent } from "../../features/beam/beam.ts";
import { Style } from "../drawing/sprite-shader.ts";
import type { Brush, Sprites } from "../drawing/sprites.ts";
import type { Bore } from "./bore.ts";
import type { Moment } from "./moment.ts";
import type { Outfit } from "./wardrobe.ts";

const GLARE_RADII = 5;

/** Draws the Beam of the entity that the moment is visiting, with a glare where it is stopped. */
export class Beams {
  private readonly head = new Float64Array(3);
  private readonly tail = new Float64Array(3);
  private readonly brush: Brush = { style: 0, color: 0, radius: 0.5, opacity: 0.5 };

  constructor(
    private readonly sprites: Sprites,
    private readonly moment: Moment,
    private readonly bore: Bore,
  ) {}

  draw({ beam, beamLook }: Outfit): void {
    if (beam === undefined || beam.length === 0) return;
    const { head, tail, brush } = this;
    const { now } = this.moment;
    const { muzzle, direction } = this.bore.aim(BeamComponent);
    for (let axis = 0; axis < 3; axis++) {
      head[axis] = muzzle[axis];
      tail[axis] = direction[axis] * beam.length;
    }
    brush.style = Style.beam;
    brush.color = beamLook.color;
    brush.radius = beamLook.radius * (1 + 0.12 * Math.sin(70 * now));
    brush.opacity = beamLook.opacity;
    this.sprites.add(head, tail, brush);
    if (beam.length >= beam.range) return;

    for (let axis = 0; axis < 3; axis++) head[axis] += tail[axis];
    // New rays thirty times a second.
    tail[0] = (Math.floor(30 * now) % 61) / 61;
    brush.style = Style.flare;
    brush.radius *= GLARE_RADII;
    this.sprites.add(head, tail, brush);
  }
}
