import { setTimeout as sleep } from "node:timers/promises";
import { matchMaker, Room } from "@colyseus/core";
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from "vitest";
import { createRoom, joinBattle, type RunningServer, startServer } from "../../src/net/index.ts";
import { HOVER, standoff } from "./scenes.ts";
import { clientOf, eventually, sit, slowLink } from "./wire.ts";

const roomWith = (options) => createRoom({ scene: standoff(), rules: HOVER, ...options });

/** A game that takes the room's timers for itself. */
class OwnTimers extends roomWith({ hz: 10 }) {
  patchRate = null;
  onCreate(options) {
    super.onCreate(options);
    if (options.interval) this.setSimulationInterval(() => {}, options.interval);
  }
}

/** With patches on, only the simulation interval ticks the room's clock. */
class Sleepy extends roomWith({ hz: 10 }) {
  onCreate(options) {
    super.onCreate(options);
    this.setSimulationInterval(() => {}, 60_000);
  }
}

/** Stands in for a server of another release. */
class Newer extends roomWith() {
  onJoin(client) {
    super.onJoin(client);
    const send = client.send.bind(client);
    client.send = (type, welcome) => send(type, { ...welcome, simulation: welcome.simulation + 1 });
  }
}

class Chat extends Room {
  messages = { _() {} };
}

let server: RunningServer;
beforeAll(async () => {
  const [usual, patient] = [roomWith(), roomWith({ reconnectSeconds: 120 })];
  server = await startServer({ rooms: { usual, patient, OwnTimers, Sleepy, Newer, Chat }, port: 0 });
  for (const level of ["error", "info"]) vi.spyOn(console, level).mockImplementation(() => {});
});
afterEach(() => vi.useRealTimers());
afterAll(() => server.close());

const open = (name, via = server) => sit(clientOf(via).create(name), HOVER);
const join = (host, via = server) => sit(clientOf(via).joinById(host.room.roomId), HOVER);
const roomOf = ({ room }) => matchMaker.getLocalRoomById(room.roomId);
const onServer = (player) => roomOf(player).clients.getById(player.room.sessionId);

/** Timeouts run as ever, but `skip` can hurry them. */
const takeOverTimeouts = () => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
async function skip(seconds) {
  for (let half = 0; half < 2 * seconds; half++) {
    vi.advanceTimersByTime(500);
    await sleep(2);
  }
}

describe("the battle's clock", () => {
  it.each([undefined, 60_000])("keeps time with no patches and a simulation interval of %s", async (interval) => {
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "performance", "Date"] });
    const { roomId } = await matchMaker.createRoom("OwnTimers", { interval });
    const room = matchMaker.getLocalRoomById(roomId);
    vi.advanceTimersByTime(5080);
    expect(room.world.time).toBeCloseTo(5);
    await room.disconnect();
    expect(vi.getTimerCount()).toBe(0);
  });

  it("takes no player for a flooder while the room's own clock stands still", async () => {
    const player = await open("Sleepy");
    const { world } = roomOf(player);
    // The limit is 50 messages a second. With its inputs, this player sends about 30, and over 50 in all.
    for (let tenths = 1; tenths <= 25; tenths++) {
      await eventually(() => world.time).toBeGreaterThan(tenths / 10);
      for (const word of ["well", "played"]) player.room.send("chat", word);
    }
    expect(player.hasLeft).toBe(false);
  });
});

describe("reconnecting", () => {
  it("goes on for as long as the seat is kept", async () => {
    takeOverTimeouts();
    const link = await slowLink(server.url);
    const player = await open("patient", link);
    link.isDown = true;
    link.cut();
    await eventually(() => player.room.reconnection.isReconnecting).toBe(true);
    await skip(100);
    link.isDown = false;
    player.input = { fire: true };
    await eventually(() => player.battle.score.kills).toBe(1);
  });

  it("ends when the seat is given up", async () => {
    takeOverTimeouts();
    const link = await slowLink(server.url);
    const player = await open("usual", link);
    link.isDown = true;
    link.cut();
    await eventually(() => player.room.reconnection.isReconnecting).toBe(true);
    await skip(10);
    expect([player.hasLeft, roomOf(player) !== undefined]).toEqual([false, true]);
    await skip(10);
    expect(player.closeCode).toBe(4003);
    await eventually(() => roomOf(player)).toBeUndefined();
  });

  it("takes silence for a drop, and plays on when it ends", async () => {
    takeOverTimeouts();
    const link = await slowLink(server.url);
    const player = await open("usual", link);
    link.stall();
    await sleep(200);
    await skip(6);
    expect(player.room.reconnection.isReconnecting).toBe(true);
    link.resume();
    player.input = { fire: true };
    await eventually(() => player.battle.score.kills).toBe(1);
  });

  it("gives a reloaded page its ship and score, though its old connection is still open", async () => {
    const before = await open("usual");
    before.input = { fire: true };
    await eventually(() => before.battle.score.kills).toBe(1);
    const { battle } = await sit(clientOf(server).reconnect(before.room.reconnectionToken), HOVER);
    expect([battle.shipId, battle.score]).toEqual(["A", { kills: 1, deaths: 0 }]);
  });
});

describe("a kick", () => {
  async function expectSeatFreed(host, kicked) {
    await eventually(() => roomOf(host).shipIdOf(kicked.room)).toBeUndefined();
    await expect(clientOf(server).reconnect(kicked.room.reconnectionToken)).rejects.toThrow(/expired/);
    expect((await join(host)).battle.shipId).toBe("B");
  }

  it.each([
    [4100, 4100],
    [4002, 4002],
    [undefined, 1000],
  ])("with leave(%s) is final", async (code, heard) => {
    const host = await open("patient");
    const guest = await join(host);
    onServer(guest).leave(code);
    await eventually(() => guest.closeCode).toBe(heard);
    await expectSeatFreed(host, guest);
  });

  it.each(["before", "after"])("is final if the connection drops just %s it", async (when) => {
    const [host, link] = [await open("patient"), await slowLink(server.url)];
    const guest = await join(host, link);
    const client = onServer(guest);
    link.isDown = true;
    link.cut();
    if (when === "before") await eventually(() => onServer(guest)).toBeUndefined();
    client.leave(4100);
    await expectSeatFreed(host, guest);
  });

  it("is final for a player who was let back in once", async () => {
    const host = await open("patient");
    const guest = await join(host);
    const reconnected = new Promise((resolve) => guest.room.onReconnect(resolve));
    onServer(guest).leave(4010);
    await reconnected;
    onServer(guest).leave(4100);
    await expectSeatFreed(host, guest);
  });
});

describe("joinBattle", () => {
  it("refuses a room that has closed", async () => {
    const room = await clientOf(server).create("usual");
    await room.leave();
    await expect(joinBattle(room, HOVER)).rejects.toThrow(/already closed/);
  });

  it("gives up on a room that sends no battle, and leaves it", async () => {
    takeOverTimeouts();
    const room = await clientOf(server).create("Chat");
    await Promise.all([expect(joinBattle(room)).rejects.toThrow(/does not answer/), skip(16)]);
    await eventually(() => roomOf({ room })).toBeUndefined();
  });

  it("refuses another version of the simulation, and frees the seat", async () => {
    const room = await clientOf(server).create("Newer");
    await expect(joinBattle(room, HOVER)).rejects.toThrow(/version \d+ of the simulation, and this client \d+/);
    await eventually(() => roomOf({ room })).toBeUndefined();
  });
});

it("scores for a player only what happened while they flew the ship", async () => {
  const host = await open("usual");
  const room = roomOf(host);
  room.world.getEntity("B").get("MachineGun").isFiring = true;
  await eventually(() => room.kills).toMatchObject([{ entityId: "A", killerId: "B" }]);
  const late = await join(host);
  expect([late.battle.kills.length, late.battle.score]).toEqual([1, { kills: 0, deaths: 0 }]);
  await eventually(() => host.battle.score).toEqual({ kills: 0, deaths: 1 });

  await host.room.leave();
  const heir = await join(late);
  expect([heir.battle.shipId, heir.battle.score]).toEqual(["A", { kills: 0, deaths: 0 }]);
});
