import { type Entity, predictPath, solveArc, solveIntercept, type World } from "gunnery";
import { type Controls, IDLE } from "../../shell/controls.ts";
import { entityNamed, positionOf, velocityOf, viewOf } from "../../shell/entities.ts";
import { clamp, DEGREES, dot, minus, mix, ORIGIN, plus, unit, type Vector, vector, yawOf } from "../../shell/vector.ts";
import { wayIntoView } from "./camera.ts";
import { BUTTS, type Drill, eyeOf, focusOf, gunPlaceOf, MARKED } from "./drill.ts";

const SIGHT_SPEED = 26;
/** A little less than a phone shows, for a finer aim. */
const UNITS_PER_SWIPED_PIXEL = 0.14;
const LOCK_COSINE = Math.cos(9 * DEGREES);
const MUZZLE = 2.5;

/** Works one drill's weapons: moves the sight, lays the guns on it and pulls the triggers. */
export class Gunlayer {
  sight: Vector;
  /** The target under the sight, in a drill that locks on. */
  locked: Entity | undefined;
  readonly weapons: Entity[];
  /** For a gun that is set back, how each weapon's shot strays from the line of its bore, as far as the butts. */
  readonly paths: Vector[][];
  private readonly drill: Drill;

  constructor(world: World, drill: Drill) {
    this.drill = drill;
    this.weapons = world.getEntitiesByTag("weapon");
    // A gun that is set back starts high, so that the shots predicted below clear the ground.
    this.sight = this.bounded(plus(focusOf(drill), vector(-5, drill.setBack ? 12 : 6, 0)));
    this.work(IDLE, [], 0);
    this.paths = drill.setBack ? this.weapons.map(({ id }) => this.strays(predictPath(world, id, 3))) : [];
  }

  /** From the sight to where each of those shots lands: its drop and its drift. */
  get falls(): Vector[] {
    return this.paths.map((path) => ({ ...path[path.length - 1], z: 0 }));
  }

  work(controls: Controls, targets: readonly Entity[], dt: number): void {
    const isPulled = controls.fire || controls.pointer?.isDown === true;
    this.moveSight(controls, dt);
    this.locked = this.drill.aim === "lock" ? this.underSight(targets) : undefined;
    for (const target of targets) {
      const isMarked = isPulled && target === this.locked;
      if (isMarked !== target.hasTag(MARKED)) target[isMarked ? "addTag" : "removeTag"](MARKED);
    }
    for (const weapon of this.weapons.filter((each) => !each.has("Turret"))) {
      const way = this.drill.aim === "lob" ? this.lob(weapon) : unit(minus(this.sight, gunPlaceOf(this.drill)));
      Object.assign(viewOf(weapon, "Mount"), { yaw: yawOf(way), pitch: Math.asin(way.y) / DEGREES });
      viewOf(weapon, weapon.has("Beam") ? "Beam" : "MachineGun").isFiring = isPulled;
    }
  }

  /** What a good player would press to hit a target. */
  controlsFor(target: Entity): Controls {
    const miss = minus(this.sightFor(target), this.sight);
    const [right, up] = [miss.x, this.drill.aim === "lob" ? -miss.z : miss.y];
    const fire = this.drill.aim === "lock" ? this.locked === target : Math.hypot(right, up) < 0.35;
    return { ...IDLE, aimX: clamp(2 * right), aimY: clamp(2 * up), fire };
  }

  private strays(path: readonly Vector[]): Vector[] {
    const gun = gunPlaceOf(this.drill);
    return upToButts(path).map((point) => {
      const bore = mix(gun, this.sight, (point.z - gun.z) / (BUTTS - gun.z));
      return { ...minus(point, bore), z: point.z };
    });
  }

  private sightFor(target: Entity): Vector {
    const { drill } = this;
    const [place, origin] = [positionOf(target), gunPlaceOf(drill)];
    if (drill.aim === "lob") return place;
    if (drill.aim === "lock") return this.onPlane(eyeOf(drill), minus(place, eyeOf(drill)));
    if (drill.setBack) return minus(place, this.falls[0]);
    const speed = this.weapons[0].get("MachineGun")?.bulletSpeed;
    const lead = speed && solveIntercept({ origin, target: place, targetVelocity: velocityOf(target), speed });
    return this.onPlane(origin, lead ? lead.direction : minus(place, origin));
  }

  private moveSight({ moveX, moveY, aimX, aimY, boost, pointer, swipe }: Controls, dt: number): void {
    const reach = (boost ? 0.25 : 1) * SIGHT_SPEED * dt;
    const right = clamp(moveX + aimX) * reach + (swipe?.x ?? 0) * UNITS_PER_SWIPED_PIXEL;
    const up = clamp(moveY + aimY) * reach + (swipe?.y ?? 0) * UNITS_PER_SWIPED_PIXEL;
    const pushed = plus(this.sight, this.drill.aim === "lob" ? vector(right, 0, -up) : vector(right, up, 0));
    this.sight = this.bounded(pointer ? this.onPlane(eyeOf(this.drill), pointer.ray) : pushed);
  }

  /** Where a ray meets the plane that the sight moves in. One that misses it is taken to graze it. */
  private onPlane(from: Vector, way: Vector): Vector {
    const axis = this.drill.aim === "lob" ? "y" : "z";
    const gap = (axis === "y" ? 0 : BUTTS) - from[axis];
    return plus(from, unit(way), gap / Math.min(unit(way)[axis], -0.01));
  }

  /** Keeps the sight on the range, and on the screen. */
  private bounded({ x, y, z }: Vector): Vector {
    const { drill } = this;
    const onRange =
      drill.aim === "lob"
        ? vector(clamp(x, -20, 20), 0, clamp(z, -46, -20))
        : vector(clamp(x, -34, 34), clamp(y, 0, 28), BUTTS);
    const way = wayIntoView(drill, onRange);
    return way ? this.onPlane(eyeOf(drill), way) : onRange;
  }

  private underSight(targets: readonly Entity[]): Entity | undefined {
    const eye = eyeOf(this.drill);
    const nearness = (target: Entity) => dot(unit(minus(positionOf(target), eye)), unit(minus(this.sight, eye)));
    return targets.filter((target) => nearness(target) > LOCK_COSINE).sort((a, b) => nearness(b) - nearness(a))[0];
  }

  /** The high arc. The muzzle moves with the answer, so it is asked twice. */
  private lob(weapon: Entity): Vector {
    const { pool, bulletSpeed } = viewOf(weapon, "MachineGun");
    // Read from the world, where the tune panel may have changed it.
    const air = viewOf(entityNamed(weapon.world, pool), "Ballistic").serialize();
    const shot = { ...air, target: this.sight, speed: bulletSpeed };
    const solve = (last: Vector): Vector =>
      solveArc({ ...shot, origin: plus(gunPlaceOf(this.drill), last, MUZZLE) }).at(-1)?.direction ?? last;
    return solve(solve(ORIGIN));
  }
}

function upToButts(path: readonly Vector[]): Vector[] {
  const past = path.findIndex(({ z }) => z < BUTTS);
  const [before, after] = [path[past - 1], path[past]];
  return [...path.slice(0, past), mix(before, after, (BUTTS - before.z) / (after.z - before.z))];
}
