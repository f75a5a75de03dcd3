import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, it } from "vitest";
import { arcadeFlight } from "../../src/net/client.ts";
import { bulletml } from "../../src/patterns/index.ts";
import { expectRefusal, folderWith, gunnery, ROOT } from "../cli/support.ts";
import { startServing } from "./command.ts";
import { standoff } from "./scenes.ts";
import { clientOf, eventually, sit } from "./wire.ts";

const RULES = { ...arcadeFlight(), plugins: [bulletml] };
const play = (server) => sit(clientOf(server).joinOrCreate("battle"), RULES);

it("hosts a two-player dogfight and its page on loopback", async () => {
  const server = await startServing();
  expect(server.page).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/multiplayer\/$/);
  expect(await (await fetch(server.page)).text()).toContain("<title>Dogfight");
  const [first, second, third] = [await play(server), await play(server), await play(server)];
  await eventually(() => first.battle.players).toEqual(["Pilot1", "Pilot2"]);
  expect(second.room.roomId).toBe(first.room.roomId);
  expect(third.room.roomId).not.toBe(first.room.roomId);

  expectRefusal(gunnery(["serve", "--port", new URL(server.url).port]), /cannot listen on port/);
  server.child.kill("SIGINT");
  await eventually(() => [first.hasLeft, server.child.exitCode]).toEqual([true, 0]);
});

it("hosts a scene file", async () => {
  const player = await play(await startServing(["scene.json"], folderWith({ "scene.json": standoff() })));
  player.input = { fire: true };
  await eventually(() => player.battle.kills[0]).toMatchObject({ entityId: "B", killerId: "A" });
});

it("refuses a scene with no seats, and an address that is not Redis's", () => {
  expectRefusal(gunnery(["serve", "scene.json"], folderWith({ "scene.json": { Rock: {} } })), /no seats/);
  expectRefusal(gunnery(["serve", "--port", "0", "--redis", "6379"]), /must look like redis:/);
});

/** Runs a CommonJS program that serves a room on a Colyseus server of its own, and joins it. */
function serveFromCommonJs(load) {
  const program = `
    const { Server } = require("@colyseus/core");
    const { WebSocketTransport } = require("@colyseus/ws-transport");
    const { Client } = require("@colyseus/sdk");
    (async () => {
      const { createRoom, joinBattle } = ${load};
      const server = new Server({ transport: new WebSocketTransport(), greet: false });
      server.define("battle", createRoom({ scene: ${JSON.stringify(standoff())} }));
      await server.listen(0, "127.0.0.1");
      const room = await new Client("http://127.0.0.1:" + server.transport.server.address().port).create("battle");
      const { world, shipId } = await joinBattle(room);
      return shipId + " " + (world.constructor === require("gunnery").createWorld({}).constructor);
    })().then(console.log, (error) => console.log(error.message)).finally(() => process.exit());`;
  return spawnSync(process.execPath, ["-e", program], { cwd: ROOT, encoding: "utf8", timeout: 50_000 }).stdout;
}

it("runs on a CommonJS Colyseus when it is required, with one copy of the core", () => {
  expect(serveFromCommonJs('require("gunnery/colyseus")')).toBe("A true\n");
});

it("names the cause when it is imported beside a CommonJS Colyseus", () => {
  expect(serveFromCommonJs('await import("gunnery/colyseus")')).toMatch(/different copies of @colyseus\/core/);
});

it.each(["gunnery/colyseus", "gunnery/colyseus/client"])(
  "bundles %s for a browser with no server code",
  async (name) => {
    const { metafile } = await build({
      stdin: { contents: `export { joinBattle } from "${name}";`, resolveDir: join(ROOT, "dist") },
      ...{ bundle: true, format: "esm", platform: "browser", write: false, metafile: true },
    });
    const packages = Object.keys(metafile.inputs).flatMap((path) => /node_modules\/([^/]+)/.exec(path)?.[1] ?? []);
    expect(new Set(packages)).toEqual(new Set(["jsonc-parser", "fastest-levenshtein"]));
  },
);
