import { expect, it } from "vitest";
import { arcadeFlight } from "../../src/net/client.ts";
import { bulletml } from "../../src/patterns/index.ts";
import { folderWith } from "../cli/support.ts";
import { startServing } from "./command.ts";
import { standoff } from "./scenes.ts";
import { clientOf, eventually, sit } from "./wire.ts";

const RULES = { ...arcadeFlight(), plugins: [bulletml] };
const portOf = ({ room }) => new URL(room.connection.url).port;

it("spreads rooms over two processes, and finds any room through either", async () => {
  const folder = folderWith({ "scene.json": standoff() });
  const start = () => startServing(["scene.json", "--redis", process.env.GUNNERY_TEST_REDIS], folder);
  const servers = [await start(), await start()];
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
