import type { Entity, World } from "gunnery";
import { viewOf } from "../../shell/entities.ts";
import { heading, plus, vector } from "../../shell/vector.ts";
import { type Body, COURSE, CUP_RADIUS, type Hole, TEE } from "./holes.ts";

const MOON_RADIUS = 1.1;
const OUT_OF_BOUNDS = 6;

export const COURSE_SCENE = {
  Rocks: {
    tags: ["rock"],
    components: {
      Pool: { name: "rock", size: 24 },
      Renderable: { shape: "sphere", sx: 0.9, sy: 0.9, sz: 0.9, r: 1, g: 0.86, b: 0.62 },
      GravityBody: { radius: 0.42, maxSpeed: 45 },
      Range: {
        rect: [
          -COURSE.halfWidth - OUT_OF_BOUNDS,
          -COURSE.halfDepth - OUT_OF_BOUNDS,
          COURSE.halfWidth + OUT_OF_BOUNDS,
          COURSE.halfDepth + OUT_OF_BOUNDS,
        ],
      },
      Lifetime: { remaining: 12 },
    },
  },
  Chute: {
    components: {
      MeshPrimitive: {
        primitive: "cylinder",
        height: 3.4,
        diameterTop: 1.3,
        diameterBottom: 2,
        position: [TEE.x, 0, 0],
        color: [1, 0.68, 0.26],
      },
      MassDriver: { pool: "rock", interval: 1.2, muzzleOffset: 2, spread: 0.006, active: false, firstDelay: 0 },
    },
  },
};

/** The view paints these itself. */
const UNDRAWN = { opacity: 0 };

function moonPlace({ x, z }: Body, orbit: number, seconds: number, time: number) {
  return plus(vector(x, 0, z), heading((360 * time) / seconds), orbit);
}

/** One hole's planets, moons and cup, in the world for as long as it is played. */
export class Course {
  private readonly world: World;
  private readonly moons = new Map<Entity, (time: number) => { x: number; z: number }>();

  constructor(world: World, hole: Hole) {
    this.world = world;
    this.add("Cup", hole.cup, { CaptureZone: { radius: CUP_RADIUS }, Renderable: UNDRAWN });
    hole.bodies.forEach((body, index) => {
      const { kind, mass, radius, moon } = body;
      this.add(`Body${index}`, body, { GravityMass: { mass, radius, absorbs: kind === "void" }, Renderable: UNDRAWN });
      if (!moon) return;
      const placeAt = (time: number) => moonPlace(body, moon.orbit, moon.seconds, time);
      const size = 2 * MOON_RADIUS;
      const entity = this.add(`Moon${index}`, placeAt(world.time), {
        GravityMass: { mass: 0, radius: MOON_RADIUS },
        Velocity6DOF: {},
        Renderable: { shape: "sphere", sx: size, sy: size, sz: size, r: 0.7, g: 0.72, b: 0.8 },
      });
      this.moons.set(entity, placeAt);
    });
  }

  /** Sends each moon toward where its circle has it at the end of this step. */
  moveMoons(dt: number): void {
    for (const [moon, placeAt] of this.moons) {
      const from = viewOf(moon, "Transform6DOF");
      const to = placeAt(this.world.time + dt);
      Object.assign(viewOf(moon, "Velocity6DOF"), { vx: (to.x - from.x) / dt, vz: (to.z - from.z) / dt });
    }
  }

  stopMoons(): void {
    for (const moon of this.moons.keys()) Object.assign(viewOf(moon, "Velocity6DOF"), { vx: 0, vz: 0 });
  }

  clear(): void {
    const entities = ["course", "rock"].flatMap((tag) => this.world.getEntitiesByTag(tag));
    for (const entity of entities) this.world.removeEntity(entity);
  }

  private add(id: string, { x, z }: { x: number; z: number }, components: object): Entity {
    return this.world.createEntity(id, { tags: ["course"], components: { Transform6DOF: { x, z }, ...components } });
  }
}
