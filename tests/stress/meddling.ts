// What a game may do to a world at any moment, with any legal values. Much of it is refused.
import * as gunnery from "gunnery";
import { objectSchema } from "../../src/schema/field.ts";
import { COMPONENTS, EFFECTS, IDS, PARTS, POOLS, pathsOf, SCHEMAS, TAGS } from "./inventor.ts";

const NUMBER = { type: "number" };
const AMOUNT = { type: "number", minimum: 0 };
const POINT = { type: "array", minItems: 3, items: NUMBER };
const STRIDES = { xz: 2, xzYaw: 3, xyz: 3, xyzq: 7 };

const overlay = ({ dice, inventor }) => inventor.components(dice.some(2, () => dice.pick(COMPONENTS)));
const point = ({ inventor }) => inventor.value(POINT);
const amount = ({ inventor }) => inventor.value(AMOUNT);
const pose = ({ inventor }) => inventor.props(SCHEMAS.Transform6DOF);
const pool = ({ dice }) => dice.pick(POOLS);

const ship = ({ world, entity, dice }) => dice.pick([entity, ...world.query(["ShipLoadout"])]);

function filter({ world, entity, dice }, more) {
  const keys = {
    ignore: entity,
    tags: [dice.pick(TAGS)],
    excludedTags: [dice.pick(TAGS)],
    enemiesOf: entity.id,
    at: world.time - dice.between(0, 0.5),
    limit: dice.below(3),
    ...more,
  };
  return Object.fromEntries(Object.entries(keys).filter(() => dice.chance(0.2)));
}

const ray = (means) => [
  point(means),
  point(means),
  means.dice.pick([undefined, 30]),
  filter(means, { radius: amount(means) }),
];
const area = (means) =>
  filter(means, {
    maxDistance: amount(means),
    lineOfSight: true,
    ...(means.dice.chance(0.1) && { direction: point(means), cone: 60 }),
  });

function readInto(out, read) {
  read(out);
  return [...out];
}

// Each of these is named after the call that it makes. It is given the world, one of its entities (perhaps parked, a
// blueprint or gone), and the means to choose. No number that it returns may be NaN.

/** These leave the world as it was. */
export const QUESTIONS = {
  raycast: (means) => means.world.raycast(...ray(means)),
  raycastAll: (means) => means.world.raycastAll(...ray(means)),
  overlap: (means) => means.world.overlap(point(means), amount(means), area(means)),
  nearest: (means) => means.world.nearest(point(means), area(means)),
  roundsNear: (means) => means.world.roundsNear(point(means), amount(means), area(means)).length,
  getEntitiesByTag: ({ world, dice }) => world.getEntitiesByTag(dice.pick(TAGS)).length,
  readPoses: (means) =>
    readInto(new Float64Array(70), (out) => means.world.readPoses(pool(means), out, means.world.alpha)),
  readSlots: (means) => readInto(new Int32Array(10), (out) => means.world.readSlots(pool(means), out)),
  // An effect that never ends has Infinity left.
  effectsOf: ({ world, entity }) =>
    world.effectsOf(entity).map(({ stacks, remaining }) => [stacks, Math.min(remaining ?? 0, 1)]),
  statOf({ world, entity, dice }) {
    const path = dice.pick(pathsOf(entity.components.map(({ name }) => name)));
    return path && Math.min(world.statOf(entity, path) ?? 0, Number.MAX_VALUE);
  },
  predictPath: ({ world, entity }) => gunnery.predictPath(world, entity, 0.1),
  explain: ({ world, entity, dice }) => gunnery.explain(world, entity.id, dice.pick([undefined, ...IDS])),

  levelChanged: ({ world }) => world.levelChanged(),
};

export const CHANGES = {
  write({ entity, dice, inventor }) {
    const { name } = dice.pick(entity.components);
    const [field, value] = dice.pick(Object.entries(inventor.props(SCHEMAS[name]))) ?? [];
    if (field) entity.get(name)[field] = value;
  },
  emit({ world, entity, dice, inventor }) {
    const [name, { fields }] = dice.pick([...world.simulation.registry.commands]);
    const payload = inventor.props(objectSchema(fields));
    world.emit(name, /^(health|effect)\./.test(name) ? { ...payload, entityId: entity.id } : payload);
  },
  afflict: ({ world, entity, dice }) => world.emit("effect.apply", { entityId: entity.id, effect: dice.pick(EFFECTS) }),
  pull({ world, dice }) {
    const gun = dice.pick(
      ["MachineGun", "Cannon", "Beam"].flatMap((name) => world.query([name]).map((each) => each.get(name))),
    );
    if (gun) gun.isFiring = !gun.isFiring;
  },
  add({ entity, dice, inventor }) {
    const name = dice.pick(COMPONENTS);
    entity.add(name, inventor.props(SCHEMAS[name]));
  },
  remove: ({ entity, dice }) => void entity.remove(dice.pick(entity.components)),
  addTag: ({ entity, dice }) => void entity.addTag(dice.pick(TAGS)),
  removeTag: ({ entity, dice }) => void entity.removeTag(dice.pick(TAGS)),
  removeEntity: ({ world, entity }) => world.removeEntity(entity),
  createEntity: ({ world, dice, inventor }) =>
    void world.createEntity(
      dice.pick([dice.pick(IDS), `N${dice.below(4)}`]),
      inventor.mended({ New: inventor.entity() }).New,
    ),
  SceneLoader({ world, dice, inventor }) {
    const entities = {
      [dice.pick([dice.pick(POOLS), "Q"])]: inventor.blueprint(),
      [`N${dice.below(4)}`]: inventor.entity(),
    };
    gunnery.SceneLoader.load(world, inventor.mended(entities));
  },
  acquire: (means) => void means.world.acquire(pool(means), { components: overlay(means) }),
  fire(means) {
    const { world, entity, dice } = means;
    const mark = dice.pick(world.query(["Health", "Transform6DOF"]))?.get("Transform6DOF");
    const position = point(means);
    const velocity = mark ? [mark.x, mark.y, mark.z].map((to, axis) => 20 * (to - position[axis])) : point(means);
    world.fire(pool(means), {
      position,
      velocity,
      ownerId: entity.id,
      latency: dice.pick([0, 0, 0.1]),
      components: overlay(means),
    });
  },
  explode(means) {
    const { world, entity, inventor } = means;
    const props = { ...inventor.props(SCHEMAS.Splash), ...inventor.props(SCHEMAS.Damage) };
    world.explode({ ...props, position: point(means), radius: amount(means), ownerId: entity.id });
  },
  writePoses(means) {
    const { world, dice, inventor } = means;
    const [layout, stride] = dice.pick(Object.entries(STRIDES));
    const numbers = Array.from({ length: 40 * stride }, () => inventor.value(NUMBER));
    world.writePoses(pool(means), dice.chance(0.5) ? numbers : Float32Array.from(numbers), layout);
  },
  grow({ world, dice }) {
    const props = dice.pick(world.pools)?.blueprint.get("Pool");
    if (props) props.size += dice.below(9);
  },
  teleport: (means) => means.world.teleport(means.entity, pose(means)),
  setPose: (means) =>
    void means.entity
      .get("Parts")
      ?.setPose(means.dice.pick([...PARTS, means.entity.get("Parts").defs[0]?.name]), pose(means)),
  follow(means) {
    const [x, y, z] = point(means);
    gunnery.follow(means.entity, {
      matrixWorld: { elements: [0, 0, -1, 0, 0, 1, 0, 0, 1, 0, 0, 0, x, y, z, 1] },
      updateWorldMatrix() {},
    })();
  },
  destroyShip: ({ world, entity }) => gunnery.destroyShip(world, entity, "Fate"),
  spawnDebrisHitbox: ({ world, entity, dice }) =>
    void gunnery.spawnDebrisHitbox(world, entity, dice.pick(entity.get("Parts")?.defs ?? [])?.name ?? "body"),
  revive: ({ world, entity }) => world.revive(entity),
  refit: (means) => gunnery.refit(means.world, ship(means)),
  attachLoadout: (means) => gunnery.attachLoadout(means.world, ship(means)),
  registerLoadout: ({ world, inventor }) => gunnery.registerLoadout(world, "raider", inventor.entry("loadouts")),
  registerEffect: ({ world, dice, inventor }) =>
    gunnery.registerEffect(world, dice.pick(EFFECTS), inventor.entry("effects")),
  paused({ world, dice }) {
    world.paused = dice.chance(0.4);
  },
  timeScale({ world, dice }) {
    world.timeScale = dice.pick([0, 0.3, 1, 1, 2]);
  },
  removeSystem({ world, dice }) {
    const system = { priority: dice.between(30, 100), onUpdate: () => world.removeSystem(system) };
    world.addSystem(system);
  },
};

const OFTEN = [
  "write",
  "write",
  "write",
  "write",
  "emit",
  "emit",
  "emit",
  "afflict",
  "afflict",
  "afflict",
  "pull",
  "pull",
  "fire",
  "fire",
];
export const MEDDLINGS = [...OFTEN, ...OFTEN, ...Object.keys(CHANGES), ...Object.keys(QUESTIONS)];
