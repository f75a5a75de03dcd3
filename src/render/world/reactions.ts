import type { WorldEvents } from "../../api/types.ts";
import type { World } from "../../api/world.ts";
import { PartsComponent } from "../../damage/parts.ts";
import type { Point } from "../../math/vector.ts";
import { Vec3 } from "../../math/vector.ts";
import { hullOf } from "../../space/collider.ts";
import type { Handle } from "../../world/handle.ts";
import { Motion } from "../../world/motion.ts";
import type { Arcs } from "../effects/arcs.ts";
import { SHIELD_SIZE } from "../effects/fittings.ts";
import { type Particles, Source } from "../effects/particles.ts";
import { RECIPES, type Recipe } from "../effects/recipes.ts";
import type { Wardrobe } from "./wardrobe.ts";

type Impact = Point & Record<"nx" | "ny" | "nz", number>;

const placeOf = (entity: Handle): Point => ({ x: entity.column("x"), y: entity.column("y"), z: entity.column("z") });

/** The mean of its parts' centres, since a character's origin is at its feet. */
function middleOf({ sheet, sim, index }: Handle): Point {
  const { shapes } = hullOf(sheet, sim);
  const { position, orientation } = new Motion().load(sim.store.columns, index);
  const middle = new Vec3();
  for (const { center } of shapes) middle.addScaled(center, 1 / shapes.length);
  return orientation.rotate(middle).add(position);
}

/** Writes the unit vector from an entity toward a point, or zero if it is there. */
function pointFrom(entity: Handle, { x, y, z }: Point, out: Float64Array): void {
  out[0] = x - entity.column("x");
  out[1] = y - entity.column("y");
  out[2] = z - entity.column("z");
  const length = Math.sqrt(out[0] ** 2 + out[1] ** 2 + out[2] ** 2) || 1;
  for (let axis = 0; axis < 3; axis++) out[axis] /= length;
}

/** Decides which effect answers each event of a world. */
export class Reactions {
  private readonly source = new Source();

  constructor(
    private readonly world: World,
    private readonly wardrobe: Wardrobe,
    private readonly particles: Particles,
    private readonly arcs: Arcs,
  ) {}

  /** Returns the functions that stop listening. A machine gun's shots are counted, not heard: they are too many. */
  listen(): (() => void)[] {
    const { world } = this;
    return [
      world.on("bullet.hit", (hit) => this.strike(hit)),
      world.on("bullet.blocked", (hit) => this.spark(hit, hit.obstacleId)),
      world.on("bullet.ricochet", (hit) => hit.part ?? this.spark(hit, hit.surfaceId)),
      world.on("bullet.penetrated", (exit) => this.emitAt(exit.bulletId, RECIPES.sparks, exit)),
      world.on("bullet.chained", ({ fromId, targetId }) => this.arc(fromId, targetId)),
      world.on("cannon.fired", ({ bulletId }) => this.emitAt(bulletId, RECIPES.muzzle)),
      world.on("massdriver.launched", ({ entityId }) => this.emitAt(entityId, RECIPES.launch)),
      world.on("capture.entered", ({ bodyId }) => this.emitAt(bodyId, RECIPES.capture)),
      world.on("gravity.body.contact", ({ bodyId, swallowed }) => swallowed || this.emitAt(bodyId, RECIPES.sparks)),
      world.on("wingman.explosion", (blast) => this.explode(blast, blast.entityId, blast.size === "large")),
      world.on("health.died", ({ entityId }) => this.pop(entityId)),
      world.on("splash.burst", (blast) => this.burst(blast, blast.radius)),
      world.on("shield.hit", ({ entityId, shooterId }) => this.raiseShield(entityId, shooterId)),
      world.on("shield.down", ({ entityId }) => this.dropShield(entityId)),
    ];
  }

  private strike(hit: WorldEvents["bullet.hit"]): void {
    const target = this.world.handleOf(hit.targetId);
    const outfit = target?.active ? this.wardrobe.outfitOf(target.sheet) : undefined;
    const isShielded = outfit?.shieldedAt === this.world.eventTime;
    const isDeflected = isShielded && hit.damage === 0;
    this.spark(hit, hit.targetId, isDeflected ? RECIPES.deflection : RECIPES.sparks);
    if (!target || !outfit) return;
    if (isShielded) pointFrom(target, hit, outfit.shieldedFrom);
    if (isDeflected) return;
    outfit.struckAt = this.world.eventTime;
    outfit.struckPart = outfit.parts?.defs.findIndex(({ name }) => name === hit.part) ?? -1;
  }

  private spark(hit: Impact, surfaceId: string, recipe: Recipe = RECIPES.sparks): void {
    this.aim(hit, surfaceId);
    this.source.direction.set([hit.nx, hit.ny, hit.nz]);
    this.particles.emit(recipe, this.source);
  }

  private arc(fromId: string, targetId: string): void {
    const { world } = this;
    const [from, target] = [world.handleOf(fromId), world.handleOf(targetId)];
    if (!from || !target) return;
    const end = middleOf(target);
    this.arcs.add(middleOf(from), end, world.eventTime);
    this.aim(end, targetId);
    this.particles.emit(RECIPES.deflection, this.source);
  }

  private burst(place: Point, radius: number): void {
    this.aim(place);
    this.source.size = radius;
    if (radius > 0) this.particles.emit(RECIPES.blast, this.source);
  }

  /** It lights up toward the shooter, unless a round's hit follows to say where. */
  private raiseShield(entityId: string, shooterId: string): void {
    const target = this.world.handleOf(entityId);
    const shooter = this.world.handleOf(shooterId);
    if (!target?.active) return;
    const outfit = this.wardrobe.outfitOf(target.sheet);
    outfit.shieldedAt = this.world.eventTime;
    pointFrom(target, placeOf(shooter ?? target), outfit.shieldedFrom);
  }

  private dropShield(entityId: string): void {
    const target = this.world.handleOf(entityId);
    if (!target) return;
    this.aim(placeOf(target), entityId);
    this.source.size = SHIELD_SIZE * hullOf(target.sheet, target.sim).reach;
    this.particles.emit(RECIPES.shieldDown, this.source);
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

  /** Emits where an entity is or was, and along its motion. */
  private emitAt(id: string, recipe: Recipe, place?: Point): void {
    const entity = this.world.handleOf(id);
    if (!entity) return;
    const { source } = this;
    this.aim(place ?? placeOf(entity), id);
    const speed = Math.hypot(...source.velocity) || 1;
    source.direction.set(source.velocity.map((value) => value / speed));
    source.velocity.fill(0);
    this.particles.emit(recipe, source);
  }

  /** Puts the source at a place and at the event's instant, moving with an entity. */
  private aim({ x, y, z }: Point, carrierId?: string): Handle | undefined {
    const { source, world } = this;
    const carrier = carrierId === undefined ? undefined : world.handleOf(carrierId);
    source.place.set([x, y, z]);
    source.velocity.set(carrier ? [carrier.column("vx"), carrier.column("vy"), carrier.column("vz")] : [0, 0, 0]);
    source.direction.fill(0);
    source.time = world.eventTime;
    source.size = 1;
    return carrier;
  }
}
