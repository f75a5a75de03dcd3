// Builders for scene entities. Each takes one options object: `at`, `velocity`, `spin`, `facing` and `tags` place the
// entity, and every capitalised key is a component, so `{ at: [0, 5, 0], Team: { name: "red" } }` reads like a scene.

/** An entity with a pose and a velocity. `facing` is `{ yaw, pitch, roll }` or `{ q }`. */
export function body({ at = [0, 0, 0], velocity = [0, 0, 0], spin = [0, 0, 0], facing = {}, tags = [], ...rest } = {}) {
  const [x, y, z] = at;
  const [vx, vy, vz] = velocity;
  const [wx, wy, wz] = spin;
  const components = { Transform6DOF: { x, y, z, ...facing }, Velocity6DOF: { vx, vy, vz, wx, wy, wz }, ...rest };
  return { tags, components };
}

/** One box of a hull, tough enough to outlast a test unless `maxHp` says otherwise. */
export function partDef(name, { center = [0, 0, 0], half = [1, 1, 1], maxHp = 1000, ...rest } = {}) {
  return { name, center, halfExtents: half, maxHp, ...rest };
}

export function hull(defs, options = {}) {
  return body({ Parts: { defs }, ...options });
}

/** A hull of a single part named "block". */
export function block({ half, maxHp, critical = false, ...options } = {}) {
  return hull([partDef("block", { half, maxHp, critical })], options);
}

/** A Health sphere with no parts. */
export function sphere({ radius = 1, hp = 1000, ...options } = {}) {
  return body({ Health: { hp, radius }, ...options });
}

export function fighter({ loadout = "kilrathi", ...options } = {}) {
  return body({ ShipLoadout: { loadout }, ...options });
}

/** A SpaceShooterBullet placed by hand. It has a Lifetime only if `life` is given. */
export function shot({ owner = "", damage = 1, radius = 0, life, ...options } = {}) {
  const lifetime = life === undefined ? {} : { Lifetime: { remaining: life } };
  return body({ SpaceShooterBullet: { ownerEntityId: owner, damage, radius }, ...lifetime, ...options });
}

/** MachineGun props with the trigger held and no spread. */
export function steadyGun(props = {}) {
  return { isFiring: true, spread: 0, ...props };
}

/** A body that carries a `steadyGun(gun)`. */
export function shooter({ gun, ...options } = {}) {
  return body({ MachineGun: steadyGun(gun), ...options });
}

/** A pool's blueprint; `pool` holds Pool's props. */
export function blueprint(pool, options = {}) {
  return body({ Pool: pool, ...options });
}

/** A blueprint of SpaceShooterBullets; takes the options of `shot`. */
export function shotPool(pool, options = {}) {
  return shot({ Pool: pool, life: 15, ...options });
}
