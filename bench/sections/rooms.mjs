import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import { Client } from "@colyseus/sdk";
import { createRoom, joinBattle, startServer } from "../../dist/colyseus.js";
import { printTable, rounded, whole } from "../support/output.mjs";

export const title = "eight-player rooms at 60 Hz, on a real server with real sockets";

const SEATS = 8;
const ROOMS = Number(process.env.ROOMS ?? 20);
const SECONDS = 4;
/** The hardest case: every stick moves in every step, and every trigger is held. */
const FURIOUS = { steers: true, holds: true };

const TRAFFIC = [
  { what: "flying straight", room: "brief", habit: {} },
  { what: "2 taps a second, rounds live 0.25 s", room: "brief", habit: { taps: 2 } },
  { what: "6 taps a second, rounds live 0.25 s", room: "brief", habit: { taps: 6 } },
  { what: "6 taps a second, rounds live 20 s", room: "lasting", habit: { taps: 6 } },
  { what: "trigger held, rounds live 20 s", room: "lasting", habit: { holds: true } },
  { what: "trigger held, stick never still", room: "dogfight", habit: FURIOUS },
];

/** Fighters in a ring. They face its middle, or with `yaw` 180 fly apart and hit nothing. */
function ring(lifetime, yaw) {
  const fighter = (degrees) => ({
    tags: ["player"],
    components: {
      Transform6DOF: {
        x: -40 * Math.sin((degrees * Math.PI) / 180),
        z: -40 * Math.cos((degrees * Math.PI) / 180),
        yaw: degrees + yaw,
      },
      ShipLoadout: { loadout: "spaceplane" },
      MachineGun: { pool: "Rounds", fireRate: 11, bulletSpeed: 330 },
    },
  });
  const round = { SpaceShooterBullet: { radius: 0.7, cullBehindPlayer: false }, Lifetime: { remaining: lifetime } };
  const fighters = Array.from({ length: SEATS }, (_, seat) => [`Ship${seat}`, fighter((360 * seat) / SEATS)]);
  const scene = { Rounds: { components: { Pool: { size: 1024 }, ...round } }, ...Object.fromEntries(fighters) };
  return createRoom({ scene, respawnSeconds: 1 });
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** What the players received, and the share of a core that this process took, over the same few seconds. */
async function watch(ask) {
  await ask("count");
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  await sleep(1000 * SECONDS);
  const counts = await ask("count");
  const { user, system } = process.cpuUsage(cpu);
  const seconds = (performance.now() - start) / 1000;
  return { counts, seconds, load: (user + system) / 1e6 / seconds };
}

async function measureTraffic(ask, url) {
  const rooms = [];
  for (const { room, habit } of TRAFFIC) {
    rooms.push(matchMaker.getLocalRoomById(await ask("fill", { url, name: room, habit, seats: SEATS })));
  }
  await sleep(1000);
  const shots = rooms.map(() => 0);
  for (const [at, { world }] of rooms.entries()) world.on("weapon.fired", () => shots[at]++);
  const { counts, seconds } = await watch(ask);
  const rows = rooms.map(({ roomId, world }, at) => ({
    "all eight players": TRAFFIC[at].what,
    "shots a second": whole(shots[at] / seconds),
    "rounds in flight": whole(world.pools.find(({ name }) => name === "Rounds").inPlay),
    "bytes a second to each": whole(
      mean(counts.filter((each) => each.roomId === roomId).map(({ bytes }) => bytes)) / seconds,
    ),
  }));
  printTable(rows);
  await ask("leave");
}

async function measureCapacity(ask, url) {
  for (let room = 0; room < ROOMS; room++) await ask("fill", { url, name: "dogfight", habit: FURIOUS, seats: SEATS });
  await sleep(2000);
  const { counts, seconds, load } = await watch(ask);
  const slowest = Math.min(...counts.map(({ steps }) => steps)) / seconds;
  console.log(`  ${ROOMS} rooms of the last kind took ${whole(100 * load)}% of a core, sockets included,`);
  console.log(`  and the worst-served player got ${rounded(slowest)} steps a second.`);
  // Rooms that fell behind did less than a room's work.
  const served = (ROOMS * mean(counts.map(({ steps }) => steps))) / seconds / 60;
  console.log(`  At that rate a whole core holds ${whole(served / load)} rooms.`);
  await ask("leave");
}

async function measureClient(ask, url) {
  const roomId = await ask("fill", { url, name: "dogfight", habit: FURIOUS, seats: SEATS - 1 });
  const room = await new Client(url).joinById(roomId);
  const send = room.send.bind(room);
  room.send = (...message) => setTimeout(send, 100, ...message);
  const battle = await joinBattle(room);
  const costs = [];
  for (let frame = 0, last = performance.now(); frame < 240; frame++) {
    await sleep(15);
    const start = performance.now();
    if (battle.advance((start - last) / 1000, { fire: true, yaw: Math.sin(frame / 30) }))
      costs.push(performance.now() - start);
    last = start;
  }
  const median = costs.sort((a, b) => a - b)[costs.length >> 1];
  console.log(
    `  A client that predicts ${whole(1000 * battle.latency)} ms ahead spends ${rounded(median)} ms a frame.`,
  );
}

export async function run() {
  const rooms = { brief: ring(0.25, 180), lasting: ring(20, 180), dogfight: ring(2, 0) };
  const { url, close } = await startServer({ rooms, port: 0 });
  const players = fork(new URL("../support/players.mjs", import.meta.url));
  const ask = async (...order) => players.send(order) && (await once(players, "message"))[0];
  await once(players, "message");
  for (const measure of [measureTraffic, measureCapacity, measureClient]) await measure(ask, url);
  await close();
  players.disconnect();
}
