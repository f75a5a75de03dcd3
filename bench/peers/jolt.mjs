// Of Jolt's builds, only this one uses SIMD. It is given no worker threads.
import initJolt from "jolt-physics/wasm-compat-multithread";
import { HULL, STEP } from "../support/workload.mjs";
import { PlainSwarm } from "./plain-swarm.mjs";

const Jolt = await initJolt();
const LAYER = 0;

/** One layer, which does not collide with itself: the ships pass through each other, as they do in Gunnery. */
function makeInterface() {
  const settings = new Jolt.JoltSettings();
  const pairs = new Jolt.ObjectLayerPairFilterTable(1);
  const layers = new Jolt.BroadPhaseLayerInterfaceTable(1, 1);
  layers.MapObjectToBroadPhaseLayer(LAYER, new Jolt.BroadPhaseLayer(0));
  settings.mMaxWorkerThreads = 0;
  settings.mObjectLayerPairFilter = pairs;
  settings.mBroadPhaseLayerInterface = layers;
  settings.mObjectVsBroadPhaseLayerFilter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(layers, 1, pairs, 1);
  return new Jolt.JoltInterface(settings);
}

function makeHull() {
  const compound = new Jolt.StaticCompoundShapeSettings();
  for (const { center, halfExtents } of HULL) {
    const box = new Jolt.BoxShapeSettings(new Jolt.Vec3(...halfExtents), 0);
    compound.AddShape(new Jolt.Vec3(...center), new Jolt.Quat(0, 0, 0, 1), box, 0);
  }
  return compound.Create().Get();
}

/**
 * A kinematic body of five boxes for each ship, and one ray for each round and step. Every object is reused, the
 * filters are Jolt's own rather than callbacks, and no normal is asked for.
 */
export class JoltSwarm extends PlainSwarm {
  #jolt = makeInterface();
  #query = this.#jolt.GetPhysicsSystem().GetNarrowPhaseQuery();
  #ray = new Jolt.RRayCast();
  #origin = this.#ray.mOrigin;
  #direction = this.#ray.mDirection;
  #settings = new Jolt.RayCastSettings();
  #collector = new Jolt.CastRayClosestHitCollisionCollector();
  #anyTree = new Jolt.BroadPhaseLayerFilter();
  #anyLayer = new Jolt.ObjectLayerFilter();
  #anyShape = new Jolt.ShapeFilter();
  #place = new Jolt.RVec3();
  #turn = new Jolt.Quat();
  #bodies;
  #allButOwner;

  constructor(plan) {
    super(plan);
    const system = this.#jolt.GetPhysicsSystem();
    const hull = makeHull();
    this.#bodies = plan.ships.map(({ position, orientation }) => {
      this.#place.Set(...position);
      this.#turn.Set(...orientation);
      const settings = new Jolt.BodyCreationSettings(hull, this.#place, this.#turn, Jolt.EMotionType_Kinematic, LAYER);
      settings.mAllowSleeping = false;
      const body = system.GetBodyInterface().CreateBody(settings);
      system.GetBodyInterface().AddBody(body.GetID(), Jolt.EActivation_Activate);
      return body;
    });
    this.#allButOwner = this.#bodies.map((body) => new Jolt.IgnoreSingleBodyFilter(body.GetID()));
    system.OptimizeBroadPhase();
  }

  shipsMoved() {
    const { positions: p, orientations: q } = this;
    for (let ship = 0; ship < this.shipCount; ship++) {
      this.#place.Set(p[3 * ship], p[3 * ship + 1], p[3 * ship + 2]);
      this.#turn.Set(q[4 * ship], q[4 * ship + 1], q[4 * ship + 2], q[4 * ship + 3]);
      this.#bodies[ship].MoveKinematic(this.#place, this.#turn, STEP);
    }
    this.#jolt.Step(STEP, 1);
  }

  hits(rounds, at, seconds, owner) {
    const collector = this.#collector;
    this.#origin.Set(rounds[at], rounds[at + 1], rounds[at + 2]);
    this.#direction.Set(rounds[at + 3] * seconds, rounds[at + 4] * seconds, rounds[at + 5] * seconds);
    const bodies = this.#allButOwner[owner];
    this.#query.CastRay(this.#ray, this.#settings, collector, this.#anyTree, this.#anyLayer, bodies, this.#anyShape);
    if (!collector.HadHit()) return false;
    collector.Reset();
    return true;
  }

  dispose() {
    Jolt.destroy(this.#jolt);
  }
}
