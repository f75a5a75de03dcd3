import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { Redis } from "ioredis";
import { onTestFinished } from "vitest";
import { folderWith } from "../cli/support.ts";

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A real Redis on loopback that belongs to one test. It comes back from a stop empty, unless it was told to save. */
export async function startRedis() {
  const port = await freePort();
  const flags = ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", "--dir", folderWith()];
  let child: ChildProcess;
  let client: Redis;
  const redis = {
    url: `redis://127.0.0.1:${port}`,
    command: (...words) => client.call(...words),
    signal: (name) => child.kill(name),
    dropClients: () => Promise.all(["normal", "pubsub"].map((type) => client.call("client", "kill", "type", type))),
    async start() {
      child = spawn("redis-server", flags);
      for await (const line of createInterface({ input: child.stdout })) if (/Ready to accept/.test(line)) break;
      client = new Redis(redis.url);
    },
    async stop() {
      client.disconnect();
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
  };
  await redis.start();
  onTestFinished(redis.stop);
  return redis;
}
