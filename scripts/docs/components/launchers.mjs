import { drone, GROUND, gun } from "./props.mjs";

const RING =
  "<bulletml><action label='top'><repeat><times>24</times><action><fire><direction type='sequence'>15</direction><bullet/></fire></action></repeat><wait>60</wait></action></bulletml>";

export const launchers = {
  MachineGun: {
    guide: "guns.md",
    example: "Bursts of three at a drone.",
    scene: { Gun: gun({ fireRate: 12, burst: 3, burstDelay: 0.5 }), Drone: drone({ z: 60 }) },
  },
  MassDriver: {
    guide: "arsenal.md#mass-drivers",
    example: "A mortar lobs a shell each second.",
    scene: {
      Mortar: { MassDriver: { pool: "Shells", direction: [1, 2, 0], speed: 18, interval: 1 } },
      Shells: { Pool: {}, Bullet: { lifetime: 6 }, Ballistic: {} },
      Ground: GROUND,
    },
  },
  Cannon: {
    guide: "arsenal.md#cannons",
    example: "A cannon that faces +X spends its six rounds on a biter.",
    scene: { Cannon: { Cannon: { rotation: 90, ammo: 6, isFiring: true } }, Biter: drone({ x: 12 }) },
  },
  Beam: {
    guide: "arsenal.md#beam",
    example: "A beam burns through one drone, and then the one behind it.",
    scene: { Laser: { Beam: { damagePerSecond: 2, isFiring: true } }, Near: drone({ z: 10 }), Far: drone({ z: 20 }) },
  },
  Pattern: {
    guide: "bulletml.md",
    example: "A ring of bullets each second.",
    scene: {
      Boss: { Pattern: { bulletml: RING, unitsPerPixel: 0.1, loop: true } },
      Player: { tags: ["player"], ...drone({ z: 20 }) },
    },
  },
  Mount: {
    guide: "arsenal.md#mount",
    example: "A gun on each wing, turned in a little.",
    scene: {
      Ship: { ShipLoadout: {} },
      Left: { Mount: { parent: "Ship", part: "lwing", offset: [2, 0, 0], yaw: -2 }, ...gun() },
      Right: { Mount: { parent: "Ship", part: "rwing", offset: [-2, 0, 0], yaw: 2 }, ...gun() },
      Drone: drone({ z: 57 }),
    },
  },
  Magazine: {
    guide: "arsenal.md#magazine-and-heat",
    example: "Three magazines of six, and then silence.",
    scene: { Gun: { ...gun(), Magazine: { size: 6, reserve: 12, reloadSeconds: 1.5 } } },
  },
  Heat: {
    guide: "arsenal.md#magazine-and-heat",
    example: "A held trigger overheats the gun again and again.",
    scene: { Gun: { ...gun(), Heat: { perShot: 0.1, coolPerSecond: 0.4, resumeAt: 0.3 } } },
  },
  Trigger: {
    guide: "guns.md#pistols-and-bows",
    example: "The trigger is held, and a semi-automatic pistol fires only once.",
    scene: { Pistol: { ...gun(), Trigger: { mode: "semi" } }, Drone: drone({ z: 20 }) },
  },
  Recoil: {
    guide: "guns.md#recoil",
    example: "A rifle climbs a degree with each shot, so only its first three hit the drone.",
    scene: {
      Rifle: { ...gun({ fireRate: 10, spread: 0 }), Recoil: { pattern: [[1, 0]] }, Magazine: { size: 10, reserve: 0 } },
      Drone: drone({ z: 25 }),
    },
  },
};
