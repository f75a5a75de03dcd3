import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { arcadeFlight } from "../../src/net/client.ts";
import { bulletml } from "../../src/patterns/index.ts";
import { expectRefusal, folderWith, gunnery } from "../cli/support.ts";
import { startServing } from "./command.ts";
import { startRedis } from "./redis-server.ts";
import { standoff } from "./scenes.ts";
import { clientOf, eventually, sit } from "./wire.ts";

const RULES = { ...arcadeFlight(), plugins: [bulletml] };
const portOf = ({ room }) => new URL(room.connection.url).port;

const serveWith = (url) => startServing(["scene.json", "--redis", url], folderWith({ "scene.json": standoff() }));
const listedIn = (redis) => redis.command("hkeys", "roomcaches");

it("spreads rooms over two processes, and finds any room through either", async () => {
  const redis = await startRedis();
  const servers = [await serveWith(redis.url), await serveWith(redis.url)];
  const ports = servers.map(({ url }) => new URL(url).port);

  // Each is asked of the first process. A process tells the others its load about once a second.
  const hosts = [];
  await eventually(async () => {
    hosts.push(await sit(clientOf(servers[0]).create("battle"), RULES));
    return new Set(hosts.map(portOf));
  }).toEqual(new Set(ports));

  const [near, far] = ports.map((port) => hosts.find((host) => portOf(host) === port));
  const guest = await sit(clientOf(servers[1]).joinById(near.room.roomId), RULES);
  expect([portOf(guest), guest.battle.shipId]).toEqual([ports[0], "B"]);
  await eventually(() => near.battle.players).toEqual(["A", "B"]);

  // The other process's rooms outlive this one.
  servers[0].child.kill();
  await eventually(() => near.hasLeft).toBe(true);
  const newcomer = await sit(clientOf(servers[1]).joinById(far.room.roomId), RULES);
  far.input = { fire: true };
  const fired = [];
  newcomer.battle.world.on("weapon.fired", ({ ownerId }) => fired.push(ownerId));
  await eventually(() => fired).toContain("A");
  expect(newcomer.battle.corrections).toBe(0);
});

it("plays on while Redis is down, and lists its rooms again in an empty one", async () => {
  const redis = await startRedis();
  const [home, other] = [await serveWith(redis.url), await serveWith(redis.url)];
  const host = await sit(clientOf(home).create("battle"), RULES);
  const { roomId } = host.room;
  const leaver = await sit(clientOf(other).joinById(roomId), RULES);

  await redis.stop();
  await leaver.room.leave();
  for (const ask of ["joinOrCreate", "create", "join"]) {
    await expect(clientOf(home)[ask]("battle")).rejects.toThrow(/Matchmaking is down/);
  }
  host.input = { fire: true };
  await eventually(() => host.battle.kills.length).toBeGreaterThan(0);

  await redis.start();
  await eventually(() => listedIn(redis)).toEqual([roomId]);
  await eventually(() => redis.command("hlen", "roomcount")).toBe(2);
  await eventually(() => redis.command("pubsub", "channels", "p:*")).toHaveLength(2);
  for (const [server, ship] of [
    [home, "B"],
    [other, "C"],
  ]) {
    const { room, battle } = await sit(clientOf(server).joinOrCreate("battle"), RULES);
    expect([room.roomId, battle.shipId]).toEqual([roomId, ship]);
  }
  await eventually(() => home.log.slice(1)).toEqual([
    expect.stringMatching(/out of service/),
    expect.stringMatching(/is back/),
  ]);
});

it("strikes off a room that closed while Redis was down", async () => {
  const redis = await startRedis();
  const server = await serveWith(redis.url);
  const [stayer, leaver] = [await clientOf(server).create("battle"), await clientOf(server).create("battle")];
  await redis.command("save");
  await redis.stop();
  await leaver.leave();
  await redis.start();
  await eventually(() => listedIn(redis)).toEqual([stayer.roomId]);
  await stayer.leave();
});

it.each([
  ["is full", (redis) => redis.command("config", "set", "maxmemory", "1")],
  ["hangs", (redis) => redis.signal("SIGSTOP")],
  ["has gone", (redis) => redis.stop()],
  [
    "has a new password",
    (redis) => redis.command("acl", "setuser", "default", "resetpass", ">new").then(() => redis.dropClients()),
  ],
])("lets players leave, and stops cleanly, when Redis %s", async (_, spoil) => {
  const redis = await startRedis();
  const server = await serveWith(redis.url);
  const host = await sit(clientOf(server).create("battle"), RULES);
  const leaver = await sit(clientOf(server).joinById(host.room.roomId), RULES);
  await spoil(redis);
  await leaver.room.leave();
  // Long enough for a try to reconnect, and for Colyseus's delayed write of its load.
  await sleep(1200);
  expect([host.hasLeft, server.child.exitCode]).toEqual([false, null]);
  server.child.kill("SIGINT");
  await eventually(() => [host.hasLeft, server.child.exitCode]).toEqual([true, 0]);
  expect(server.log.slice(1)).toEqual([expect.stringMatching(/out of service/)]);
});

it("says in one line why it cannot use a Redis, and never gives the password", async () => {
  const redis = await startRedis();
  await redis.command("acl", "setuser", "deaf", "on", ">sesame", "~*", "+@all", "resetchannels");
  await redis.command("config", "set", "requirepass", "open/sesame");
  const signedIn = (login) => redis.url.replace("//", `//${login}@`);
  const expectOneLine = (url, message, port = "0") => {
    const result = gunnery(["serve", "--port", port, "--redis", url]);
    expectRefusal(result, message);
    expect(result.stderr).toMatch(/^.*\n$/);
    expect(result.stderr).not.toContain("sesame");
  };
  expectOneLine(redis.url, /wants a password/);
  expectOneLine(signedIn(":sesame"), /refuses that user name or password/);
  expectOneLine(signedIn("deaf:sesame"), /refuses a command: NOPERM/);

  const server = await serveWith(signedIn(":open%2Fsesame"));
  expect((await sit(clientOf(server).create("battle"), RULES)).battle.shipId).toBe("A");
  expectOneLine(signedIn(":open%2Fsesame"), /cannot listen/, new URL(server.url).port);
  await redis.stop();
  expectOneLine(redis.url, /does not answer/);
});
