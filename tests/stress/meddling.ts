// What a game may do to a world at any moment, with any legal values. Much of it is refused.
import { destroyShip, predictPath, refit, SceneLoader, spawnDebrisHitbox } from "gunnery";
import { objectSchema } from "../../src/schema/field.ts";
import { COMPONENTS, IDS, PARTS, POOLS, SCHEMAS, TAGS } from "./inventor.ts";

const POINT = { type: "array", minItems: 3, items: { type: "number" } };

function write({ entity, dice, inventor }) {
  const { name } = dice.pick(entity.components);
  for (const [field, value] of Object.entries(inventor.props(SCHEMAS[name]))
    .slice(0, 1 + dice.below(9))
    .slice(-1)) {
    entity.get(name)[field] = value;
  }
}

function command({ world, entity, dice, inventor }) {
  const [name, { fields }] = dice.pick([...world.simulation.registry.commands]);
  const payload = inventor.props(objectSchema(fields));
  world.emit(name, name.startsWith("health.") ? { damage: 3, ...payload, entityId: entity.id } : payload);
}

const overlay = ({ dice, inventor }) => inventor.components(dice.some(2, () => dice.pick(COMPONENTS)));

/** Each is given the world, one of its entities (perhaps parked, a blueprint or gone), and the means to choose. */
export const MEDDLINGS = [
  ...[write, write, write, write, write, command, command, command, command],
  function add({ entity, dice, inventor }) {
    const name = dice.pick(COMPONENTS);
    entity.add(name, inventor.props(SCHEMAS[name]));
  },
  function strip({ entity, dice }) {
    entity.remove(dice.pick(entity.components));
  },
  function tag({ entity, dice }) {
    entity.addTag(dice.pick(TAGS));
  },
  function untag({ entity, dice }) {
    entity.removeTag(dice.pick(TAGS));
  },
  function remove({ world, entity }) {
    world.removeEntity(entity);
  },
  function spawn({ world, dice, inventor }) {
    world.createEntity(dice.pick(IDS), inventor.entity());
  },
  function load({ world, dice, inventor }) {
    SceneLoader.load(world, { [dice.pick(POOLS)]: inventor.blueprint(), [`N${dice.below(4)}`]: inventor.entity() });
  },
  function acquire(means) {
    means.world.acquire(means.dice.pick(POOLS), { components: overlay(means) });
  },
  function fire(means) {
    const { world, entity, dice, inventor } = means;
    const [position, velocity] = [inventor.value(POINT), inventor.value(POINT)];
    world.fire(dice.pick(POOLS), { position, velocity, ownerId: entity.id, components: overlay(means) });
  },
  function teleport({ world, entity, inventor }) {
    world.teleport(entity, inventor.props(SCHEMAS.Transform6DOF));
  },
  function flex({ entity, dice, inventor }) {
    entity.get("Parts")?.setPose(dice.pick(PARTS), inventor.props(SCHEMAS.Transform6DOF));
  },
  function destroy({ world, entity }) {
    destroyShip(world, entity, "Fate");
  },
  function shed({ world, entity, dice }) {
    spawnDebrisHitbox(world, entity, dice.pick(PARTS));
  },
  function revive({ world, entity, dice }) {
    if (dice.chance(0.7)) world.revive(entity);
    else refit(world, entity);
  },
  function look({ world, inventor }) {
    return world.raycast(inventor.value(POINT), inventor.value(POINT));
  },
  function preview({ world, entity }) {
    return predictPath(world, entity, 0.1);
  },
];
