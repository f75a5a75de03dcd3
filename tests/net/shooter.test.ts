// The first-person kit, with a player far from the room.
import { describe, expect, it } from "vitest";
import { logOf, Table } from "./table.ts";

const EYE = 1.7;
const HEAD_RADIUS = 0.1;
const DEGREES = 180 / Math.PI;

/** Bobs and weaves the runner's head, by more than its own width in each step or two. */
const animation = {
  name: "animation",
  query: ["Parts"],
  onUpdate(world, _dt, runners) {
    const phase = Math.round(world.time * 60) % 24;
    const sway = (Math.abs(phase - 12) - 6) / 8;
    for (const runner of runners) runner.get("Parts").setPose("head", { x: sway, y: 2 + sway / 2, z: 0 });
  },
};

const aiming = (pull) => ({
  controls: { yaw: "axis", pitch: "axis", fire: "button" },
  plugins: [animation],
  control(player, { yaw, pitch, fire }) {
    player.add("Transform6DOF", { yaw: 180 * yaw, pitch: 90 * pitch });
    pull(player, fire);
  },
});

const holding = (launcher) => aiming((player, fire) => player.add(launcher, { isFiring: fire }));

const KITS = {
  "hitscan rifle": {
    weapon: { MachineGun: { pool: "Rays", spread: 0, muzzle: [0, 0, 0] }, Trigger: { mode: "semi" } },
    rules: holding("MachineGun"),
  },
  Beam: { weapon: { Beam: { damagePerSecond: 600, range: 100 } }, rules: holding("Beam") },
  MassDriver: {
    weapon: { MassDriver: { pool: "Slugs", speed: 1e5, spread: 0, active: false, muzzleOffset: 0 } },
    rules: aiming((player, fire) => {
      const { x, y, z, w } = player.get("Transform6DOF").q;
      player.get("MassDriver").direction = [2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)];
      if (fire) player.world.emit("weapon.fire", { launcherId: player.id });
    }),
  },
};

const range = (weapon, hp = 1e6) => ({
  Rays: { components: { Pool: {}, SpaceShooterBullet: { damage: 10 }, Hitscan: {} } },
  Slugs: { components: { Pool: {}, SpaceShooterBullet: { damage: 10 }, Lifetime: { remaining: 0.1 } } },
  Player: { tags: ["player"], components: { Transform6DOF: { y: EYE }, Kinematic: {}, ...weapon } },
  Runner: {
    components: {
      Transform6DOF: { x: -12, z: 20 },
      Velocity6DOF: { vx: 5 },
      Health: { hp },
      Parts: {
        defs: [
          { name: "head", shape: "sphere", center: [0, 2, 0], radius: HEAD_RADIUS, multiplier: 4 },
          { name: "trunk", shape: "capsule", center: [0, 0.7, 0], radius: 0.3, halfHeight: 0.4 },
        ],
      },
    },
  },
});

/** The stick that points at the head on a player's screen. */
function aimAtHead({ world }) {
  const runner = world.getEntity("Runner");
  const pose = runner.get("Transform6DOF");
  const { center } = runner.get("Parts").defs[0];
  const [x, y, z] = [pose.x + center[0], pose.y + center[1] - EYE, pose.z + center[2]];
  return { yaw: (Math.atan2(x, z) * DEGREES) / 180, pitch: (Math.atan2(y, Math.hypot(x, z)) * DEGREES) / 90 };
}

/** Taps the trigger a number of times, at every phase of the animation. Returns the parts hit, as each end has it. */
function shoot(table, player, taps) {
  const [inRoom, onScreen] = [table.world, player.client.world].map((world) => {
    const parts = [];
    world.on("health.damaged", ({ part }) => parts.push(part));
    return parts;
  });
  table.play(90);
  for (let tap = 0; tap < taps; tap++) {
    player.input = { ...aimAtHead(player.client), fire: true };
    table.play(1);
    player.input = { ...player.input, fire: false };
    table.play(12);
  }
  table.play(40);
  return { inRoom, onScreen };
}

/** 150 ms there and back: messages take 5 steps up and 4 down. */
function joinFromAfar(table) {
  const player = table.join(0, () => 4);
  player.up.lag = () => 5;
  return player;
}

describe.each(Object.entries(KITS))("a %s", (_, { weapon, rules }) => {
  it("hits the head that a player 150 ms away saw, on a running, animated target", () => {
    const table = new Table({ scene: range(weapon), rules });
    const player = joinFromAfar(table);
    const { inRoom, onScreen } = shoot(table, player, 24);
    expect(player.client.latency).toBeGreaterThanOrEqual(0.15);
    expect(inRoom).toEqual(Array(24).fill("head"));
    expect(onScreen).toEqual(inRoom);
    expect(player.client.corrections).toBe(0);
  });

  it("mostly misses it if the room looks back no time", () => {
    const table = new Table({ scene: range(weapon), rules, maxLatency: 0 });
    const { inRoom } = shoot(table, joinFromAfar(table), 24);
    expect(inRoom.filter((part) => part === "head").length).toBeLessThan(6);
  });
});

it("kills with one head shot at 150 ms each way, and both ends tell the same story", () => {
  const { weapon, rules } = KITS["hitscan rifle"];
  const table = new Table({ scene: range(weapon, 40), rules, maxLatency: 0.4 });
  const player = table.join(0, () => 9);
  const [truth, heard] = [table.world, player.client.world].map(logOf);
  expect(shoot(table, player, 1).inRoom).toEqual(["head"]);
  expect(player.client.kills).toMatchObject([{ entityId: "Runner", killerId: "Player" }]);
  expect(heard).toEqual(truth);
});

describe("a player's own screen", () => {
  function armed(more) {
    const weapon = { MachineGun: { pool: "Rays", fireRate: 10, spread: 0, muzzle: [0, 0, 0] }, ...more };
    const table = new Table({ scene: range(weapon), rules: holding("MachineGun") });
    const player = joinFromAfar(table);
    table.play(90);
    return { table, player, ship: player.client.ship };
  }

  it("shows the kick and the spent round in the frame of the shot", () => {
    const { table, player, ship } = armed({ Recoil: { pattern: [[2, 1]] }, Magazine: { size: 6 } });
    const shots = [];
    player.client.onShot((shot) => shots.push(shot));
    player.input = { fire: true };
    table.play(1);
    expect(shots).toHaveLength(1);
    expect(ship.get("Recoil")).toMatchObject({ pitch: 2, yaw: 1 });
    expect(ship.get("Magazine").rounds).toBe(5);
    expect(table.world.getEntity("Player").get("Magazine").rounds).toBe(6);
  });

  it("draws a bow with no delay, and the room shoots it as far drawn", () => {
    const { table, player, ship } = armed({ Trigger: { mode: "charge", chargeSeconds: 1 } });
    const hurts = [];
    table.world.on("health.damaged", ({ damage }) => hurts.push(damage));
    player.input = { fire: true };
    table.play(30);
    expect(ship.get("Trigger").charge).toBeCloseTo(0.5, 9);
    player.input = { ...aimAtHead(player.client), fire: false };
    table.play(30);
    expect(hurts).toEqual([expect.closeTo(10 * 0.5 * 4, 9)]);
  });
});
