// The second sample of each release: every component of release 0.1, with rounds in the air.

const XML = `<bulletml><action label="top"><repeat><times>99</times><action>
<fire><direction type="aim">0</direction><speed>1</speed><bullet><action>
<changeSpeed><speed>2</speed><term>60</term></changeSpeed></action></bullet></fire>
<wait>12</wait></action></repeat></action></bulletml>`;

const pool = (components) => ({ components: { Pool: { size: 8 }, Lifetime: { remaining: 3 }, ...components } });
const gun = (name) => ({ MachineGun: { pool: name, isFiring: true, fireRate: 3, bulletSpeed: 30, spread: 0 } });

/** Each weapon has a target of its own, 20 ahead, whose id and tag are its own id and "Target". */
const WEAPONS = {
  Gun: { MachineGun: { isFiring: true, fireRate: 4, bulletSpeed: 30, spread: 0, burst: 2, latency: 0.1 } },
  Mortar: { Cannon: { isFiring: true, fireRate: 3, speed: 30, rotation: 0 } },
  Driver: { MassDriver: { pool: "Slugs", interval: 0.3, speed: 30, direction: [0, 0, 1], spread: 0, firstDelay: 0 } },
  Laser: { Beam: { isFiring: true, damagePerSecond: 5 }, Heat: { perShot: 0.01 } },
  Rack: { ...gun("Missiles"), Magazine: { size: 2, reloadSeconds: 0.4 } },
  Bomber: gun("Bombs"),
  Sniper: gun("Darts"),
  Sentry: { MachineGun: { fireRate: 3, bulletSpeed: 30, spread: 0 }, Turret: { targetTag: "SentryTarget" } },
  Guard: { MachineGun: { fireRate: 3, bulletSpeed: 30, spread: 0 }, Gunner: { targetTag: "GuardTarget" } },
  Boss: { Pattern: { bulletml: XML, targetTag: "BossTarget", unitsPerPixel: 0.3, isFiring: true } },
};

const lanes = Object.entries(WEAPONS).flatMap(([id, components], lane) => [
  [id, { components: { Transform6DOF: { x: 100 * lane }, Team: { name: "red" }, ...components } }],
  [
    `${id}Target`,
    {
      tags: [`${id}Target`],
      components: { Transform6DOF: { x: 100 * lane, z: 20 }, Health: { hp: 900, radius: 4 }, Team: { name: "blue" } },
    },
  ],
]);

const thing = (x, components, tags = []) => ({ tags, components: { Transform6DOF: { x, y: 500 }, ...components } });

const scene = {
  loadouts: { hulk: [{ name: "deck", halfExtents: [2, 1, 4], maxHp: 9, armor: 1 }] },
  entities: {
    Slugs: pool({ Bullet: { damage: 2 }, Ricochet: {}, Range: { radius: 60, endDamage: 0.5 }, Mass: {} }),
    Missiles: pool({
      SpaceShooterBullet: {},
      Homing: { targetTag: "RackTarget", fuseRadius: 1 },
      Splash: { radius: 3, damage: 2 },
    }),
    Bombs: pool({ SpaceShooterBullet: {}, Ballistic: { gravity: [0, -2, 0], drag: 0.1 }, Splash: { radius: 2 } }),
    Darts: pool({ SpaceShooterBullet: {}, Pierce: { count: 1 }, Renderable: { shape: "tracer" }, Cargo: {} }),
    ...Object.fromEntries(lanes),
    Hulk: thing(0, { ShipLoadout: { loadout: "hulk" }, Shield: { hp: 2 }, Kinematic: {}, Cargo: { tons: 3 } }, [
      "hulk",
    ]),
    Rider: thing(0, { Mount: { parent: "Hulk", part: "deck", offset: [0, 2, 0] } }),
    Wreck: thing(200, { ShipLoadout: { loadout: "kilrathi" } }),
    Fighter: thing(400, { ShipLoadout: {}, Pilot: { targetTag: "hulk", speed: 5 } }),
    Drone: thing(600, { Steering: { targetTag: "hulk", speed: 5 } }),
    Wall: thing(850, { Obstacle: {}, MeshPrimitive: { primitive: "box" } }),
    Planet: thing(1000, { GravityMass: { mass: 100, radius: 1 }, CaptureZone: { radius: 2 } }),
    Moon: thing(1010, { GravityBody: { vz: 3 } }),
  },
};

/** Plays half a second. */
export function playArmoury(gunnery, plugins) {
  const world = gunnery.createWorld(scene, { seed: 3, history: 0.1, plugins });
  const recording = gunnery.startRecording(world, { hashEvery: 10 });
  const cargo = world.getEntity("Hulk").get("Cargo");
  // An input in each gap between the built-in systems.
  for (const priority of [99, 85, 78, 76, 72, 65, 55, 51, 45, 0])
    world.addSystem({ priority, onUpdate: () => cargo.tons++ });
  gunnery.destroyShip(world, "Wreck");
  world.emit("health.damage", { entityId: "Hulk", damage: 5 });
  for (let step = 1; step <= 30; step++) {
    world.getEntity("Hulk").get("Transform6DOF").z = step / 10;
    world.update(1 / 60);
  }
  return { scene, world, recording };
}
