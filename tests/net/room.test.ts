import { matchMaker } from "@colyseus/core";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { createRoom, joinBattle, type RunningServer, startServer } from "../../src/net/index.ts";
import { gallery, HOVER, RAIL, RAIL_LENGTH, RUNNER, standoff } from "./scenes.ts";
import { logOf, roundsOf } from "./table.ts";
import { clientOf, eventually, sit, slowLink } from "./wire.ts";

const BROKEN = {
  controls: HOVER.controls,
  control(_ship, { fire }) {
    if (fire) throw new Error("a bug in the rules");
  },
};

let server: RunningServer;
beforeAll(async () => {
  const rooms = {
    standoff: createRoom({ scene: standoff(), rules: HOVER, respawnSeconds: 0.2 }),
    gallery: createRoom({ scene: gallery(), rules: RAIL, maxLatency: 1 }),
    broken: createRoom({ scene: standoff(), rules: BROKEN }),
  };
  server = await startServer({ rooms, port: 0 });
  // Colyseus reports each refused message and each reconnection.
  for (const level of ["error", "info"]) vi.spyOn(console, level).mockImplementation(() => {});
});
afterAll(() => server.close());

const open = (via = server) => sit(clientOf(via).create("standoff"), HOVER);
const join = (host, via = server) => sit(clientOf(via).joinById(host.room.roomId), HOVER);
const roomOf = ({ room }) => matchMaker.getLocalRoomById(room.roomId);

it("listens on loopback", () => expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/));

it("agrees with every client on every kill, through delay, jitter and a reconnection", async () => {
  const [steady, shaky] = [await slowLink(server.url), await slowLink(server.url)];
  const a = await open(steady);
  const b = await join(a, shaky);
  const room = roomOf(a);
  const deaths = [];
  room.world.on("health.died", (death) => deaths.push({ time: room.world.eventTime, ...death }));
  a.input = b.input = { fire: true };
  await eventually(() => new Set(deaths.map(({ killerId }) => killerId)).size).toBe(2);
  expect(a.battle.latency).toBeGreaterThan(0.14);

  shaky.isDown = true;
  shaky.cut();
  await eventually(() => a.battle.players).toEqual(["A"]);
  const before = deaths.length;
  await eventually(() => deaths.length).toBeGreaterThan(before);
  shaky.isDown = false;
  a.input = {};
  await eventually(() => deaths.at(-1).killerId).toBe("B");

  b.input = {};
  await eventually(() => roundsOf(room.world, "A").length + roundsOf(room.world, "B").length).toBe(0);
  const kills = () => deaths.map(({ time, entityId, killerId }) => ({ time, entityId, killerId }));
  for (const { battle } of [a, b]) await eventually(() => battle.kills).toEqual(kills());
  // Each client worked out for itself the deaths that it was there for.
  expect(a.deaths).toEqual(deaths);
  expect(b.deaths.length).toBeLessThan(deaths.length);
  expect(deaths).toEqual(expect.arrayContaining(b.deaths));
  expect([a, b].map(({ battle }) => [battle.shipId, battle.corrections])).toEqual([
    ["A", 0],
    ["B", 0],
  ]);
});

it("lets distant players hit what they see, before a reconnection and after it", async () => {
  const [steady, shaky] = [await slowLink(server.url), await slowLink(server.url)];
  const a = await sit(clientOf(steady).create("gallery"), RAIL);
  const b = await sit(clientOf(shaky).joinById(a.room.roomId), RAIL);
  const room = roomOf(a);
  const xOf = (world, id) => world.getEntity(id).get("Transform6DOF").x;
  // Each aims straight at the runner as this frame will show it.
  a.decide = b.decide = ({ world, shipId }, seconds) => ({
    place: (xOf(world, `${shipId}'s runner`) + RUNNER.speed * seconds) / RAIL_LENGTH,
    fire: true,
  });
  const beyondTheLine = [];
  room.world.on("bullet.hit", ({ targetId, x }) => beyondTheLine.push(xOf(room.world, targetId) - x));
  const killsBy = (shipId) => room.kills.filter(({ killerId }) => killerId === shipId).length;
  await eventually(() => killsBy("A") * killsBy("B")).toBeGreaterThan(0);

  shaky.isDown = true;
  shaky.cut();
  await eventually(() => a.battle.players).toEqual(["A"]);
  const before = killsBy("B");
  shaky.isDown = false;
  await eventually(() => killsBy("B")).toBeGreaterThan(before);

  a.decide = b.decide = undefined;
  const isFiring = (id) => room.world.getEntity(id).get("MachineGun").isFiring;
  await eventually(() => isFiring("A") || isFiring("B")).toBe(false);
  for (const { battle } of [a, b]) await eventually(() => [battle.kills, battle.corrections]).toEqual([room.kills, 0]);
  // In the room, each had already run clear of the line of fire.
  expect(Math.min(...beyondTheLine)).toBeGreaterThan(RUNNER.radius);
});

it("shows a late joiner the rounds in flight", async () => {
  const a = await open();
  const room = roomOf(a);
  room.emit("health.damage", { entityId: "B", damage: 1 });
  a.input = { fire: true, yaw: 1 };
  const flights = new Map();
  const placesIn = (world) => roundsOf(world, "A").map((round) => [round.id, round.get("Transform6DOF").serialize()]);
  room.world.addSystem({ onUpdate: (world, dt) => flights.set(world.time + dt, placesIn(world)) });
  await eventually(() => roundsOf(room.world, "A").length).toBeGreaterThan(5);

  const late = await clientOf(server).joinById(a.room.roomId);
  const { world } = await joinBattle(late, HOVER);
  expect(placesIn(world).length).toBeGreaterThan(4);
  expect(placesIn(world)).toEqual(flights.get(world.time));
  await late.leave();
});

it("has a seat for each ship, and frees one whose player leaves", async () => {
  const a = await open();
  const [b] = [await join(a), await join(a)];
  await expect(join(a)).rejects.toThrow(/locked/);
  await b.room.leave();
  expect((await join(a)).battle.shipId).toBe("B");
});

it("takes no options from the client that asks for a room", async () => {
  const { battle } = await sit(clientOf(server).create("standoff", { scene: {}, seats: ["B"], hz: 10 }), HOVER);
  expect([battle.shipId, battle.world.hz]).toEqual(["A", 60]);
});

it("tells a client that has other controls", async () => {
  const joining = joinBattle(await clientOf(server).create("standoff"), { controls: {}, control() {} });
  await expect(joining).rejects.toThrow(/other rules/);
});

it("closes only the room whose rules throw", async () => {
  const [bystander, victim] = [await open(), await sit(clientOf(server).create("broken"), HOVER)];
  victim.input = bystander.input = { fire: true };
  await eventually(() => victim.hasLeft).toBe(true);
  await eventually(() => bystander.battle.kills.length).toBeGreaterThan(0);
});

describe("bad messages", () => {
  const FIRE = [0, 0, 0, 0, 1];

  /** B misbehaves. It must move nothing, and A must play on. Returns B's room. */
  async function survive(misbehave) {
    const a = await open();
    const room = roomOf(a);
    const log = logOf(room.world);
    const rogue = await clientOf(server).joinById(a.room.roomId);
    const { world } = await joinBattle(rogue, HOVER);
    rogue.reconnection.enabled = false;
    misbehave(rogue, Math.round(world.time * 60));
    a.input = { fire: true };
    await eventually(() => a.battle.kills[0]).toMatchObject({ entityId: "B", killerId: "A" });
    expect(log.filter((line) => /weapon.fired/.test(line) && !/"ownerId":"A"/.test(line))).toEqual([]);
    expect([a.hasLeft, a.battle.corrections]).toEqual([false, 0]);
    return rogue;
  }

  it("drops malformed inputs and unknown types, and keeps the connection", async () => {
    const rogue = await survive((room, tick) => {
      const inputs = [undefined, null, "fire", {}, [], [tick], [tick, null], [tick, FIRE, "C"], [tick, [...FIRE, 0]]];
      for (const seen of [-5, 0.5, 1e9, Number.NaN, `${tick}`]) inputs.push([seen, FIRE]);
      for (const yaw of [40_000, 0.5, Number.NaN, "1", null, {}]) inputs.push([tick, FIRE.with(0, yaw)]);
      for (const input of inputs) room.send("g.i", input);
      for (const type of ["__proto__", "health.damage", "g.s", 7]) room.send(type, { entityId: "A", damage: 99 });
      room.sendBytes("g.i", new Uint8Array(100));
    });
    expect(rogue.connection.isOpen).toBe(true);
    await rogue.leave();
  });

  it("survives bytes that are no message", () =>
    survive(({ connection }) => {
      const cut = [[], [13], [17], [13, 0xcb], [13, 0xcf], [13, 0xdb, 255, 255, 255, 255], [13, 1, 0xdd, 0, 1, 0, 0]];
      for (const bytes of cut) connection.send(Uint8Array.from(bytes));
    }));

  it("disconnects the sender of an oversized message", async () => {
    const rogue = await survive((room, tick) => room.send("g.i", [tick, FIRE, "x".repeat(5000)]));
    await eventually(() => rogue.connection.isOpen).toBe(false);
  });

  it("kicks a flooder, without a snapshot for each request", async () => {
    let welcomes = 0;
    const rogue = await survive((room) => {
      room.onMessage("gunnery.welcome", () => welcomes++);
      for (let i = 0; i < 2000; i++) room.send("gunnery.hello");
    });
    await eventually(() => rogue.connection.isOpen).toBe(false);
    expect(welcomes).toBeLessThanOrEqual(1);
    await expect(clientOf(server).reconnect(rogue.reconnectionToken)).rejects.toThrow(/expired/);
  });

  it("refuses an oversized or malformed request for a room", async () => {
    const ask = (body) =>
      fetch(`${server.url}/matchmake/join/standoff`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body,
      });
    expect((await ask(JSON.stringify({ name: "x".repeat(5000) }))).status).toBe(413);
    await ask("{");
    expect((await open()).battle.shipId).toBe("A");
  });
});
