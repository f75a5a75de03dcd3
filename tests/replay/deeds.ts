// Everything that a game can do to a world, for scripts made up at random.
import {
  attachLoadout,
  createWorld,
  destroyShip,
  refit,
  registerEffect,
  registerLoadout,
  SceneLoader,
  spawnDebrisHitbox,
} from "gunnery";
import { BATTLES, HISTORY, PLUGINS } from "../engines/battles.ts";
import { fighter, partDef, shooter, shotPool, sphere, steadyGun } from "../support/scenes.ts";

const set = (component, field, value) => (_, entity) =>
  entity.has(component) && Object.assign(entity.get(component), { [field]: value });
const toggle = (component, props) => (_, entity) =>
  entity.has(component) ? entity.remove(component) : entity.add(component, props);
const among = (list, pick) => list[pick % list.length];

function freeId(world, stem) {
  let number = 0;
  while (world.getEntity(`${stem}${number}`)) number++;
  return `${stem}${number}`;
}

export const DEEDS = {
  wait: () => {},
  acquire: (world, _, pick) =>
    world.pools.length > 0 &&
    world.acquire(among(world.pools, pick).name, { z: 9, components: { Velocity6DOF: { vz: 20 } } }),
  spawn: (world) => world.createEntity(freeId(world, ""), shooter({ at: [1, 0, 5], gun: { spread: 0.1 } })),
  load: (world) =>
    SceneLoader.load(world, { [freeId(world, "Raider")]: fighter({ loadout: "raider", at: [0, 0, 9] }) }),
  addPool: (world) => world.createEntity(freeId(world, "Pool"), shotPool({ size: 3 })),
  dropPool: (world, _, pick) => pick % 3 === 0 && world.removeEntity(among(world.pools, pick)?.blueprint ?? ""),
  retune: (world, _, pick) => among(world.pools, pick)?.blueprint.add("Renderable", { sx: pick }),
  remake(world, entity) {
    world.removeEntity(entity);
    if (!world.getEntity(entity.id)) world.createEntity(entity.id, sphere({ at: [0, 0, 6], hp: 2 }));
  },
  remove: (world, entity) => world.removeEntity(entity),
  destroy: (world, entity) => entity.has("Health") && destroyShip(world, entity, "Fate"),
  shed: (world, entity) => spawnDebrisHitbox(world, entity, partDef("crate", { maxHp: 3 })),
  refit: (world, entity) => entity.has("ShipLoadout") && refit(world, entity),
  fit: (world, entity) => entity.has("ShipLoadout") && attachLoadout(world, entity),
  design: (world, _, pick) => registerLoadout(world, "raider", [partDef("hull", { maxHp: 1 + pick })]),
  tag: (_, entity) => (entity.hasTag("marked") ? entity.removeTag("marked") : entity.addTag("marked")),
  spin: set("Velocity6DOF", "wy", 2),
  shift: set("Transform6DOF", "x", -0),
  turn: set("Transform6DOF", "yaw", 33),
  twist(_, entity) {
    if (entity.has("Transform6DOF")) entity.get("Transform6DOF").q.y = 0.7;
  },
  muzzle: set("MachineGun", "muzzle", [0, 1, 3]),
  lag: set("MachineGun", "latency", 0.07),
  reseed: set("MachineGun", "seed", 5),
  unseed: set("MachineGun", "seed", undefined),
  prolong: set("Lifetime", "remaining", 2),
  ration: set("Cannon", "ammo", 3),
  resupply: set("Cannon", "ammo", Number.POSITIVE_INFINITY),
  disown: set("SpaceShooterBullet", "ownerEntityId", "Nobody"),
  team: toggle("Team", { name: "red" }),
  lifetime: toggle("Lifetime", { remaining: 0.4 }),
  arm: toggle("MachineGun", steadyGun({ spread: 0.03 })),
  cargo: toggle("Cargo", { tons: 4, port: "away", log: [{ at: null }] }),
  scribble: (world, _, pick) =>
    among(world.query(["Cargo"]), pick)
      ?.get("Cargo")
      .log.push(pick),
  fire: (world) => world.emit("cannon.fire"),
  aim: (world) => world.emit("cannon.turn", { steps: 2 }),
  reload: (world) => world.emit("weapon.reload"),
  hurt: (world, entity) => world.emit("health.damage", { entityId: entity.id, damage: 2.5 }),
  heal: (world, entity) => world.emit("health.heal", { entityId: entity.id }),
  revive: (world, entity) => world.revive(entity),
  teleport: (world, entity) => entity.has("Transform6DOF") && world.teleport(entity, { x: 2, yaw: 40 }),
  steer: (world, _, pick) =>
    among(world.query(["Kinematic"]), pick)?.add("Transform6DOF", { x: pick / 300, yaw: pick }),
  flex(_, entity) {
    const parts = entity.get("Parts");
    if (parts?.defs.length) parts.setPose(parts.defs[0].name, { y: 0.4, roll: 20 });
  },
  throw: (world, entity, pick) =>
    world.pools.length > 0 &&
    world.fire(among(world.pools, pick).name, {
      position: [0, 1, 0],
      velocity: [1, 0, 30],
      ownerId: entity.id,
      latency: (pick % 3) / 10,
    }),
  pull: (world, entity) => world.emit("weapon.fire", { launcherId: entity.id }),
  charge: toggle("Trigger", { mode: "charge", chargeSeconds: 0.1, minSpeed: 0.5 }),
  release: set("MachineGun", "isFiring", false),
  blast: (world, entity) =>
    world.explode({ position: [1, 0, 4], radius: 9, damage: 2, knockback: 3, ownerId: entity.id }),
  hex(world, entity, pick) {
    const modifiers = { "MachineGun.bulletSpeed": { percent: pick % 50 } };
    registerEffect(world, "hex", { seconds: 0.3, tickSeconds: 0.07, damagePerTick: 0.5, modifiers });
    world.emit("effect.apply", { entityId: entity.id, effect: "hex" });
  },
  herd(world, _, pick) {
    const { name, size } = among(world.pools, pick) ?? {};
    if (name)
      world.writePoses(
        name,
        Array.from({ length: 3 * size }, (_, at) => (at * 7 + pick) % 11),
        "xzYaw",
      );
  },
  shout: (world) => world.emit("game.shout", { loudly: true }),
};

/** Does a deed to the entity in play that `pick` picks. */
export function perform(world, deed, pick) {
  const entity = among(world.query({}), pick);
  if (entity) DEEDS[deed](world, entity, pick);
}

export function startBattle(name, options = {}) {
  return createWorld(BATTLES[name](), { seed: 3, history: HISTORY[name], plugins: PLUGINS, ...options });
}
