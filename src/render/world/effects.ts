import type { World } from "../../api/world.ts";
import { PART_POSE_LENGTH } from "../../damage/part-poses.ts";
import { BeamComponent } from "../../features/beam/beam.ts";
import { MachineGunComponent } from "../../launchers/machine-gun.ts";
import { transformPoint } from "../drawing/matrix.ts";
import type { Sprites } from "../drawing/sprites.ts";
import { Arcs } from "../effects/arcs.ts";
import { Fittings, FLASH_SECONDS } from "../effects/fittings.ts";
import { Particles, Source } from "../effects/particles.ts";
import { RECIPES } from "../effects/recipes.ts";
import { Bore } from "./bore.ts";
import type { Moment } from "./moment.ts";
import { Reactions } from "./reactions.ts";
import { Trails } from "./trails.ts";
import type { Outfit, Wardrobe } from "./wardrobe.ts";

const PUFF_SECONDS = 1 / 30;
const WRECK_BURNS_SECONDS = 4;

/** The effects that go with what is in a world: flames, flashes, shields and smoke. */
export class Effects {
  private readonly particles = new Particles();
  private readonly source = new Source();
  private readonly local = new Float64Array(3);
  private readonly fittings: Fittings;
  private readonly trails: Trails;
  private readonly arcs: Arcs;
  private readonly bore: Bore;

  constructor(
    private readonly world: World,
    private readonly sprites: Sprites,
    private readonly wardrobe: Wardrobe,
    private readonly moment: Moment,
  ) {
    this.fittings = new Fittings(sprites, moment);
    this.arcs = new Arcs(sprites, moment);
    this.bore = new Bore(world.simulation, moment);
    this.trails = new Trails(world.simulation, moment);
  }

  /** Returns the functions that stop listening. */
  listen(): (() => void)[] {
    const { world, particles, trails, arcs } = this;
    const undo = world.on("world.restored", ({ time }) => {
      particles.undoFrom(time);
      trails.particles.undoFrom(time);
      arcs.undoFrom(time);
    });
    return [undo, ...new Reactions(world, this.wardrobe, particles, arcs).listen()];
  }

  /** Adds what goes with the entity that the moment is visiting. */
  adorn(outfit: Outfit): void {
    const { figure, parts, gun } = outfit;
    if (gun !== undefined) {
      if (gun.shots > outfit.shotsSeen) outfit.firedAt = this.moment.now;
      outfit.shotsSeen = gun.shots;
      const age = this.moment.now - outfit.firedAt;
      if (age >= 0 && age < FLASH_SECONDS) this.fittings.drawFlash(this.bore.aim(MachineGunComponent), outfit);
    }
    if (outfit.beam !== undefined) this.scorch(outfit, outfit.beam);
    if (outfit.shieldReach > 0) this.fittings.drawShield(outfit);
    if (outfit.wreck === undefined) {
      for (let at = 0; at < figure.members.length; at++) {
        const member = figure.members[at];
        const isLost = member.part >= 0 && parts?.hp[member.part] === 0;
        if (member.piece.nozzles.length > 0 && !isLost) this.fittings.drawFlames(member);
      }
    }
    if (figure.members.length > 0 && (parts !== undefined || outfit.wreck !== undefined)) this.smoulder(outfit);
  }

  /** Leaves smoke behind the missiles among some indexes. */
  trail(first: number, end: number): void {
    this.trails.lay(first, end);
  }

  draw(): void {
    this.trails.draw(this.sprites);
    this.arcs.draw();
    this.particles.draw(this.sprites, this.moment);
  }

  /** Sparks fly back from where a beam is stopped. Hearing `beam.hit` would cost a payload a step, and miss walls. */
  private scorch(outfit: Outfit, beam: { length: number; range: number }): void {
    const { source } = this;
    const { now } = this.moment;
    if (beam.length === 0 || beam.length >= beam.range) return;
    if (Math.abs(now - outfit.scorchedAt) < PUFF_SECONDS * 0.99) return;
    outfit.scorchedAt = source.time = now;
    const { muzzle, direction } = this.bore.aim(BeamComponent);
    for (let axis = 0; axis < 3; axis++) {
      source.place[axis] = muzzle[axis] + direction[axis] * beam.length;
      source.direction[axis] = -direction[axis];
    }
    source.size = 1;
    this.particles.emit(RECIPES.scorch, source);
  }

  /** Fire trails from fresh wreckage, and from the stump of each lost part. */
  private smoulder(outfit: Outfit): void {
    const { moment, source, local } = this;
    const { parts, wreck } = outfit;
    if (Math.abs(moment.now - outfit.smokedAt) < PUFF_SECONDS * 0.99) return;
    outfit.smokedAt = source.time = moment.now;
    for (let axis = 0; axis < 3; axis++) source.velocity[axis] = moment.velocity[axis];
    if (wreck !== undefined && moment.age < WRECK_BURNS_SECONDS) {
      for (let axis = 0; axis < 3; axis++) source.place[axis] = moment.pose[axis];
      source.size = 0.95 - (0.7 * moment.age) / WRECK_BURNS_SECONDS;
      this.particles.emit(RECIPES.burning, source);
    }
    for (let part = 0; parts !== undefined && part < parts.defs.length; part++) {
      if (parts.hp[part] > 0) continue;
      const { poses, defs } = parts;
      // A stump lies toward the hull's middle. A part that the game poses may be anywhere, such as at the end of an arm.
      for (let axis = 0; axis < 3; axis++) {
        local[axis] = poses ? poses[part * PART_POSE_LENGTH + axis] : 0.45 * defs[part].center[axis];
      }
      transformPoint(source.place, moment.matrix, local);
      source.size = 0.55;
      this.particles.emit(RECIPES.burning, source);
    }
  }
}
