import type { Command } from "commander";
import type { Scene } from "../../index.ts";
import { bulletml } from "../../patterns/index.ts";
import { causeOf } from "../files.ts";
import { numberFrom, wholeNumberFrom } from "../flags.ts";
import { installedPath } from "../installation.ts";
import { loadSceneFile } from "../scene-file.ts";
import { dogfightScene } from "../serve/dogfight.ts";
import { print, say } from "../terminal.ts";

interface Flags {
  port: number;
  host: string;
  players?: number;
  respawn: number;
  redis?: string;
  publicAddress?: string;
}

const SERVER_PACKAGES = "@colyseus/core@0.17 @colyseus/ws-transport@0.17 express ws";
const REDIS_PACKAGES = "@colyseus/redis-presence@0.17 @colyseus/redis-driver@0.17 ioredis@5";

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("host a multiplayer battle that is played in the browser")
    .argument("[scene]", "a scene file whose ships are tagged player; without one, a dogfight")
    .option("--players <count>", "seats in the dogfight (default: 2)", wholeNumberFrom(2, 32))
    .option("--respawn <seconds>", "how long a player's ship stays dead", numberFrom(0, 86_400), 4)
    .option("--port <port>", "0 takes a free one", wholeNumberFrom(0, 65_535), 2567)
    .option("--host <host>", "the address to listen on", "127.0.0.1")
    .option("--redis <url>", "share rooms with the other processes that use this Redis")
    .option("--public-address <host:port>", "with --redis, where clients reach this process")
    .action((path: string | undefined, flags: Flags) => serve(path, flags).catch((error) => explain(error, flags)));
}

function explain(error: NodeJS.ErrnoException, { redis, host, port }: Flags): never {
  if (error.code === "ERR_MODULE_NOT_FOUND") {
    throw new Error(`serve needs Colyseus. Run: npm install ${SERVER_PACKAGES}${redis ? ` ${REDIS_PACKAGES}` : ""}`);
  }
  const isListening = error.syscall === "listen" || error.syscall === "getaddrinfo";
  throw isListening ? new Error(`cannot listen on port ${port} of ${host}: ${causeOf(error)}`) : error;
}

async function chooseScene(path: string | undefined, players: number | undefined): Promise<Scene | undefined> {
  if (path === undefined) return dogfightScene(players ?? 2);
  if (players !== undefined) throw new Error("--players is for the dogfight; a scene has a seat for each player ship.");
  // A save holds the patterns that the file only names.
  return (await loadSceneFile(path, {}))?.serialize();
}

async function serve(path: string | undefined, { players, respawn, ...listening }: Flags): Promise<void> {
  const scene = await chooseScene(path, players);
  if (!scene) {
    process.exitCode = 1;
    return;
  }
  const { arcadeFlight, createRoom, startServer } = await import("../../net/index.ts");
  const { default: express } = await import("express");
  const battle = createRoom({ scene, rules: { ...arcadeFlight(), plugins: [bulletml] }, respawnSeconds: respawn });
  const onRequest = express().use(express.static(installedPath("dist", "playground")));
  const server = await startServer({ ...listening, rooms: { battle }, onRequest });
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => server.close().finally(() => process.exit()));
  await print([`${server.url}/multiplayer/`]);
  say("Open it in one browser window for each player. Press Ctrl+C to stop.");
}
