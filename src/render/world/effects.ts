import type { World } from "../../api/world.ts";
import { hullOf } from "../../damage/hull.ts";
import { PartsComponent } from "../../damage/parts.ts";
import type { Point } from "../../math/vector.ts";
import type { Handle } from "../../world/handle.ts";
import { transformPoint } from "../drawing/matrix.ts";
import type { Sprites } from "../drawing/sprites.ts";
import { Fittings } from "../effects/fittings.ts";
import { Particles, Source } from "../effects/particles.ts";
import { RECIPES, type Recipe } from "../effects/recipes.ts";
import type { Moment } from "./moment.ts";
import type { Outfit, Wardrobe } from "./wardrobe.ts";

const PUFF_SECONDS = 1 / 30;
const WRECK_BURNS_SECONDS = 4;

type Impact = Point & Record<"nx" | "ny" | "nz", number>;

/** Decides which effect goes with what happens in a world. */
export class Effects {
  private readonly particles = new Particles();
  private readonly source = new Source();
  private readonly local = new Float64Array(3);
  private readonly fittings: Fittings;

  constructor(
    private readonly world: World,
    private readonly sprites: Sprites,
    private readonly wardrobe: Wardrobe,
    private readonly moment: Moment,
  ) {
    this.fittings = new Fittings(sprites, moment);
  }

  /** Returns the functions that stop listening. A machine gun's shots are counted, not heard: they are too many. */
  listen(): (() => void)[] {
    const { world } = this;
    return [
      world.on("bullet.hit", (hit) => this.strike(hit, hit.targetId, hit.part)),
      world.on("bullet.blocked", (hit) => this.spark(hit, hit.obstacleId)),
      world.on("bullet.ricochet", (hit) => hit.part ?? this.spark(hit, hit.surfaceId)),
      world.on("cannon.fired", ({ bulletId }) => this.emitAt(bulletId, RECIPES.muzzle)),
      world.on("massdriver.launched", ({ entityId }) => this.emitAt(entityId, RECIPES.launch)),
      world.on("capture.entered", ({ bodyId }) => this.emitAt(bodyId, RECIPES.capture)),
      world.on("gravity.body.contact", ({ bodyId, swallowed }) => swallowed || this.emitAt(bodyId, RECIPES.sparks)),
      world.on("wingman.explosion", (blast) => this.explode(blast, blast.entityId, blast.size === "large")),
      world.on("health.died", ({ entityId }) => this.pop(entityId)),
      world.on("world.restored", ({ time }) => this.particles.undoFrom(time)),
    ];
  }

  /** Adds what goes with the entity that the moment is visiting. */
  adorn(outfit: Outfit): void {
    const { figure, parts, gun } = outfit;
    if (gun !== undefined) {
      if (gun.shots > outfit.shotsSeen) outfit.firedAt = this.moment.now;
      outfit.shotsSeen = gun.shots;
      this.fittings.drawFlash(gun.muzzle, outfit);
    }
    if (outfit.wreck === undefined) {
      for (let at = 0; at < figure.members.length; at++) {
        const member = figure.members[at];
        const isLost = member.part >= 0 && parts?.hp[member.part] === 0;
        if (member.piece.nozzles.length > 0 && !isLost) this.fittings.drawFlames(member);
      }
    }
    if (figure.members.length > 0 && (parts !== undefined || outfit.wreck !== undefined)) this.smoulder(outfit);
  }

  draw(): void {
    this.particles.draw(this.sprites, this.moment);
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
      for (let axis = 0; axis < 3; axis++) local[axis] = 0.45 * parts.defs[part].center[axis];
      transformPoint(source.place, moment.matrix, local);
      source.size = 0.55;
      this.particles.emit(RECIPES.burning, source);
    }
  }

  private strike(hit: Impact, targetId: string, partName: string): void {
    const target = this.spark(hit, targetId);
    if (!target?.active) return;
    const outfit = this.wardrobe.outfitOf(target.sheet);
    outfit.struckAt = this.world.eventTime;
    outfit.struckPart = outfit.parts?.defs.findIndex(({ name }) => name === partName) ?? -1;
  }

  private spark(hit: Impact, surfaceId: string): Handle | undefined {
    const surface = this.aim(hit, surfaceId);
    this.source.direction.set([hit.nx, hit.ny, hit.nz]);
    this.particles.emit(RECIPES.sparks, this.source);
    return surface;
  }

  private explode(place: Point, entityId: string, isLarge: boolean): void {
    const ship = this.aim(place, entityId);
    const reach = ship ? Math.max(1, hullOf(ship.sheet, ship.sim).reach) : 3;
    this.source.size = (isLarge ? 1.25 : 0.45) * reach;
    this.particles.emit(RECIPES.explosion, this.source);
    if (isLarge) this.particles.emit(RECIPES.shockwave, this.source);
  }

  /** A sphere dies with no explosion event of its own. */
  private pop(entityId: string): void {
    if (!this.world.handleOf(entityId)?.sheet.has(PartsComponent)) this.emitAt(entityId, RECIPES.explosion);
  }

  /** Emits where an entity is, and along its motion. */
  private emitAt(id: string, recipe: Recipe): void {
    const entity = this.world.handleOf(id);
    if (!entity) return;
    const { source } = this;
    this.aim({ x: entity.column("x"), y: entity.column("y"), z: entity.column("z") }, id);
    const speed = Math.hypot(...source.velocity) || 1;
    source.direction.set(source.velocity.map((value) => value / speed));
    source.velocity.fill(0);
    this.particles.emit(recipe, source);
  }

  /** Puts the source at a place and at the event's instant, moving with an entity. */
  private aim({ x, y, z }: Point, carrierId: string): Handle | undefined {
    const { source, world } = this;
    const carrier = world.handleOf(carrierId);
    source.place.set([x, y, z]);
    source.velocity.set(carrier ? [carrier.column("vx"), carrier.column("vy"), carrier.column("vz")] : [0, 0, 0]);
    source.direction.fill(0);
    source.time = world.eventTime;
    source.size = 1;
    return carrier;
  }
}
