import { readFileSync } from "node:fs";
import fc from "fast-check";
import { createWorld, defineComponent } from "gunnery";
import { describe, expect, it } from "vitest";
import { gunship, HOVER, rounds, standoff } from "./scenes.ts";
import { logOf, roundsOf, Table } from "./table.ts";

/** 100 ms each way. */
const far = () => 6;
const poseOf = (world, id) => world.getEntity(id).get("Transform6DOF").serialize();

describe("a client", () => {
  it("shows its own shot in the frame that fires it, long before the room does", () => {
    const table = new Table({ scene: standoff(), rules: HOVER });
    const player = table.join(2, far);
    const heard = [];
    player.client.onShot((shot) => heard.push(shot.ownerId));
    table.play(120);
    player.input = { fire: true };
    table.play(1);
    player.input = {};
    expect(roundsOf(table.world, "C")).toEqual([]);

    // One round, flying on evenly from the muzzle as the room's word overtakes the prediction.
    for (let steps = 1; steps < 40; steps++) {
      const shown = roundsOf(player.client.world, "C").map((round) => round.get("Transform6DOF").z);
      expect(shown).toEqual([expect.closeTo(2.5 + (200 * steps) / 60, 6)]);
      table.play(1);
    }
    expect(roundsOf(table.world, "C")).toHaveLength(1);
    expect(heard).toEqual(["C"]);
  });

  it("shows its ship where the room will have it", () => {
    const table = new Table({ scene: standoff() });
    const player = table.join(0, far);
    table.play(120);
    const [shown, actual] = [new Map(), new Map()];
    table.play(90, () => {
      player.input = { yaw: Math.sin(table.now / 9), pitch: 0.4, boost: table.now % 40 < 20 };
      shown.set(Math.round(60 * (player.client.world.time + player.client.latency)), poseOf(player.client.world, "A"));
      actual.set(table.now, poseOf(table.world, "A"));
    });
    const ticks = [...shown.keys()].filter((tick) => actual.has(tick));
    expect(ticks.length).toBeGreaterThan(70);
    for (const tick of ticks) expect(shown.get(tick)).toEqual(actual.get(tick));
  });

  it("carries mounted guns with its ship, and leaves a turret its own trigger", () => {
    const scene = { Rounds: rounds(), A: { tags: ["player"], components: { Velocity6DOF: { vz: 46 } } } };
    const mounted = (x, more = {}) => ({
      components: { Mount: { parent: "A", offset: [x, 0, 0] }, MachineGun: { pool: "Rounds" }, ...more },
    });
    const table = new Table({ scene: { ...scene, Wing: mounted(2), Top: mounted(0, { Turret: {} }) } });
    const player = table.join(0, far);
    const launchers = [];
    player.client.onShot(({ launcherId }) => launchers.push(launcherId));
    table.play(60);
    player.input = { fire: true };
    table.play(1);
    const { world } = player.client;
    expect(launchers).toEqual(["Wing"]);
    expect(poseOf(world, "A").z).toBeCloseTo(46 * (world.time + player.client.latency), 6);
    expect(poseOf(world, "Wing")).toMatchObject({ x: 2, z: expect.closeTo(poseOf(world, "A").z, 6) });
  });

  it("takes back a shot that the room never fires", () => {
    const table = new Table({ scene: standoff(), rules: HOVER });
    const player = table.join(2, far);
    table.play(120);
    table.room.emit("health.damage", { entityId: "C", damage: 99 });
    player.input = { fire: true };
    table.play(2);
    expect(roundsOf(player.client.world, "C")).toHaveLength(1);
    table.play(12);
    expect(roundsOf(player.client.world, "C")).toEqual([]);
    expect(player.client.ship.hasTag("dead")).toBe(true);
    expect(player.client.corrections).toBe(0);
  });

  it("hears the room's events and no others, whatever the lag and the players do", () => {
    const axis = fc.double({ min: -0.05, max: 0.05, noNaN: true });
    const moves = fc.array(fc.record({ yaw: axis, fire: fc.boolean() }), { minLength: 40, maxLength: 40 });
    const lags = fc.array(fc.nat(14), { minLength: 1, maxLength: 30 });
    const property = fc.property(moves, lags, (inputs, steps) => {
      const table = new Table({ scene: standoff(), rules: HOVER, respawnSeconds: 0.3 });
      const players = [0, 1].map((seat) => table.join(seat, () => steps[(table.now + seat) % steps.length]));
      const [truth, ...logs] = [table.world, ...players.map(({ client }) => client.world)].map(logOf);
      table.play(200, () => {
        for (const [seat, player] of players.entries()) player.input = inputs[(table.now >> 3) + 10 * seat];
      });
      const expected = [...truth];
      table.play(40);
      expect(expected.length).toBeGreaterThan(0);
      for (const log of logs) expect(log.slice(0, expected.length)).toEqual(expected);
      for (const { client } of players) expect(client.corrections).toBe(0);
    });
    fc.assert(property, { seed: 7, numRuns: 3 });
  });

  it.each(["dogfight", "biters", "golf", "mortar", "waterfall"])("joins scenes/%s.json late and keeps step", (name) => {
    const scene = readFileSync(new URL(`../../scenes/${name}.json`, import.meta.url), "utf8");
    const [{ id }] = createWorld(scene).query({ anyOf: ["MachineGun", "Cannon", "MassDriver"] });
    const table = new Table({ scene, seats: [id] });
    table.play(150);
    const player = table.join(0, () => 2);
    player.input = { fire: true, yaw: 0.3 };
    const heard = logOf(player.client.world);
    table.play(130);
    expect(heard.filter((line) => line.includes("weapon.fired"))).not.toEqual([]);
    expect(player.client.corrections).toBe(0);
  });

  it("is corrected after the room's world is changed behind its back", () => {
    const table = new Table({ scene: standoff(), rules: HOVER });
    const { client } = table.join(0, far);
    table.play(10);
    table.world.createEntity("Rock", { components: { Health: { hp: 5, radius: 1 } } });
    table.play(200);
    expect(client.world.getEntity("Rock").get("Health").hp).toBe(5);
    expect(client.corrections).toBe(1);
  });

  it("wakes from a long sleep into the present, with the kills that it missed", () => {
    const table = new Table({ scene: standoff(), rules: HOVER });
    const [sleeper, killer] = [table.join(2), table.join(0)];
    sleeper.isAsleep = true;
    killer.input = { fire: true };
    table.play(60);
    killer.isAsleep = true;
    table.play(700);
    sleeper.isAsleep = false;
    table.play(10);
    expect(table.world.time - sleeper.client.world.time).toBeLessThan(0.1);
    expect(sleeper.client.kills).toMatchObject([{ entityId: "B", killerId: "A" }]);
  });

  it("finishes its frame when a listener throws", () => {
    const table = new Table({ scene: standoff(), rules: HOVER });
    const player = table.join(0);
    const stop = player.client.world.on("weapon.fired", () => {
      stop();
      throw new Error("mine");
    });
    player.input = { fire: true };
    expect(() => table.play(10)).toThrow("mine");
    table.play(130);
    expect(player.client.corrections).toBe(0);
  });

  it("refuses a wrong input or frame", () => {
    const { client } = new Table({ scene: standoff() }).join(0);
    expect(() => client.advance(0.1, { fier: true })).toThrow(/no control "fier".*fire/);
    expect(() => client.advance(0.1, { yaw: Number.NaN })).toThrow(/"yaw" must be a number/);
    expect(() => client.advance(-1)).toThrow(/frameSeconds/);
  });
});

describe("lag compensation", () => {
  /** Fires once, leading a crossing target as the shooter's screen shows it, and returns the hits. */
  function shootAtWhatIsSeen(options, lag) {
    const runner = { Transform6DOF: { x: -150, z: 102.5 }, Velocity6DOF: { vx: 60 }, Health: { hp: 9, radius: 1.5 } };
    const scene = { Rounds: rounds(), A: gunship({}), Runner: { components: runner } };
    const table = new Table({ scene, rules: HOVER, ...options });
    const player = table.join(0, lag);
    // The round takes half a second, in which the target goes 30.
    table.play(220, () => {
      player.input = { fire: Math.abs(poseOf(player.client.world, "Runner").x + 31) < 0.5 };
    });
    return {
      hits: 9 - table.world.getEntity("Runner").get("Health").hp,
      gun: table.world.getEntity("A").get("MachineGun"),
    };
  }

  it("hits what the player saw, with the latency that the room measured", () => {
    const { hits, gun } = shootAtWhatIsSeen({}, far);
    expect(hits).toBe(1);
    // The round trip, and the step in which the input is obeyed.
    expect(gun.latency).toBeCloseTo(13 / 60, 9);
  });

  it("looks back no further than the cap", () => {
    const { hits, gun } = shootAtWhatIsSeen({ maxLatency: 0.1 }, far);
    expect(hits).toBe(0);
    expect(gun.latency).toBe(0.1);
  });

  it("shortens again once a bad spell is over", () => {
    const table = new Table({ scene: standoff(), rules: HOVER });
    const { client } = table.join(0, () => (table.now < 60 ? 7 : 1));
    table.play(60);
    expect(client.latency).toBe(0.25);
    table.play(480);
    expect(client.latency).toBeLessThanOrEqual(5 / 60);
  });
});

describe("a room", () => {
  it("loses no tap to jitter", () => {
    const table = new Table({ scene: standoff(), rules: HOVER });
    const player = table.join(2, () => 2 + ((table.now * 7) % 11));
    const log = logOf(table.world);
    table.play(600, () => {
      player.input = { fire: table.now % 25 === 0 && table.now <= 500 };
    });
    expect(log.filter((line) => line.includes("weapon.fired"))).toHaveLength(20);
  });

  it("sends more for more shots, and no more for more rounds in flight", () => {
    function traffic(lifetime, stepsBetweenShots) {
      const table = new Table({ scene: { Rounds: rounds(lifetime), A: gunship({}) }, rules: HOVER });
      const player = table.join(0);
      table.play(300, () => {
        player.input = { fire: table.now % stepsBetweenShots === 0 };
      });
      return { bytes: player.bytes, inFlight: roundsOf(table.world, "A").length };
    }
    const [brief, lasting, sparse] = [traffic(0.2, 10), traffic(60, 10), traffic(60, 60)];
    expect(lasting.inFlight).toBeGreaterThan(10 * brief.inFlight);
    expect(lasting.bytes).toBe(brief.bytes);
    expect(sparse.bytes).toBeLessThan(lasting.bytes);
  });

  it("lets the scene's own pilot fly an empty seat, and lets go of a silent player's trigger", () => {
    const scene = standoff();
    scene.A.components.Pilot = { speed: 7 };
    const table = new Table({ scene, rules: HOVER });
    const ship = table.world.getEntity("A");
    const player = table.join(0);
    player.input = { fire: true };
    table.play(10);
    expect([ship.has("Pilot"), ship.get("MachineGun").isFiring]).toEqual([false, true]);
    player.isAsleep = true;
    table.play(70);
    expect(ship.get("MachineGun").isFiring).toBe(false);
    table.room.vacate(0);
    table.play(1);
    expect(ship.get("Pilot").speed).toBe(7);
  });

  it("brings a dead ship back where the scene put it", () => {
    const table = new Table({ scene: standoff(), respawnSeconds: 0.5 });
    table.join(1);
    table.play(30);
    table.room.emit("health.damage", { entityId: "B", damage: 99 });
    table.play(30);
    expect(table.world.getEntity("B").hasTag("dead")).toBe(true);
    table.play(1);
    expect(table.world.getEntity("B").get("Health").hp).toBe(3);
    expect(poseOf(table.world, "B").z).toBeCloseTo(40, 1);
  });

  it("runs a game's own controls, components and events on every machine", () => {
    const Wallet = defineComponent("Wallet", { coins: 0 });
    const pay = (world) => world.on("pay", ({ coins }) => (world.getEntity("A").get(Wallet).coins += coins));
    const rules = {
      controls: { dig: "button" },
      plugins: [Wallet, { onInitialize: pay }],
      control(ship, { dig }) {
        if (dig) ship.get(Wallet).coins += 1;
      },
    };
    const table = new Table({ scene: { A: { tags: ["player"], components: { Wallet: {} } } }, rules });
    const player = table.join(0, far);
    table.play(60);
    table.room.emit("pay", { coins: 100 });
    table.play(70, () => {
      player.input = { dig: table.now > 62 && table.now <= 65 };
    });
    expect(player.client.ship.get(Wallet).coins).toBe(103);
    expect(player.client.corrections).toBe(0);
  });

  it.each([
    [{ scene: { Rock: {} } }, /no seats/],
    [{ scene: standoff(), seats: ["Z"] }, /no entity "Z"/],
    [{ scene: standoff(), maxLatency: 99 }, /maxLatency/],
    [{ scene: standoff(), rules: { controls: { jump: "key" } } }, /"jump" must be "axis" or "button"/],
    [{ scene: { A: { components: { MachineGun: { fireRate: -1 } } } } }, /fireRate/],
  ])("refuses wrong options as it is made (%#)", (options, message) => {
    expect(() => new Table(options)).toThrow(message);
  });

  it("refuses a wrong command at the call", () => {
    expect(() => new Table({ scene: standoff() }).room.emit("health.damage", { damage: 1 })).toThrow(/entityId/);
  });
});
