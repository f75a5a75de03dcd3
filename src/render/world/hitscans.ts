import type { World } from "../../api/world.ts";
import { Leaps } from "../../features/hitscan.ts";
import type { Trajectory } from "../../flight/trajectory.ts";
import type { Contact } from "../../space/contact.ts";
import type { Sheet } from "../../world/sheet.ts";
import { Style } from "../drawing/sprite-shader.ts";
import type { Brush, Sprites } from "../drawing/sprites.ts";
import { Rays } from "../effects/rays.ts";
import type { Moment } from "./moment.ts";
import type { Wardrobe } from "./wardrobe.ts";

const SECONDS = 0.12;
/** A line that crosses the whole view must be thinner than a tracer, to look as light. */
const THINNING = 0.6;

/** Draws the path of each Hitscan round for a moment, in its blueprint's look. */
export class Hitscans {
  private readonly rays: Rays<Sheet>;
  private readonly brush: Brush = { style: Style.beam, color: 0, radius: 0.5, opacity: 0.5 };

  constructor(
    private readonly world: World,
    private readonly sprites: Sprites,
    private readonly wardrobe: Wardrobe,
    moment: Moment,
  ) {
    this.rays = new Rays(SECONDS, moment);
  }

  /** Returns the functions that stop listening. */
  listen(): (() => void)[] {
    const { world, rays } = this;
    return [
      world.simulation.use(Leaps).add((path, contact) => this.note(path, contact)),
      world.on("world.restored", ({ time }) => rays.undoFrom(time)),
    ];
  }

  draw(): void {
    this.rays.forEach(this.drawOne);
  }

  private note({ index, position, delta, time }: Trajectory, { fraction }: Contact): void {
    const { rays } = this;
    const { start, span } = rays;
    const sim = this.world.simulation;
    if (fraction === 0) return;
    span[0] = delta.x * fraction;
    span[1] = delta.y * fraction;
    span[2] = delta.z * fraction;
    start[0] = position.x - span[0];
    start[1] = position.y - span[1];
    start[2] = position.z - span[2];
    rays.birth = sim.time + time;
    rays.add(sim.pools.containing(index)?.blueprint.sheet.forSlots ?? sim.store.sheets[index]);
  }

  private readonly drawOne = (sheet: Sheet): void => {
    const { rays, brush } = this;
    const { glow } = this.wardrobe.outfitOf(sheet).figure;
    if (glow === undefined) return;
    brush.color = glow.color;
    brush.radius = THINNING * glow.radius * (0.5 + 0.5 * rays.left);
    brush.opacity = glow.opacity * rays.left;
    this.sprites.add(rays.start, rays.span, brush);
  };
}
