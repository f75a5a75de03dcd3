import { once } from "node:events";
import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join, sep } from "node:path";
import { json } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { lookup } from "mrmime";
import { LIMITS } from "../../index.ts";
import { causeOf } from "../files.ts";
import { isSaveRequest } from "./save-changes.ts";
import type { SceneFeed } from "./scene-feed.ts";

export interface ServerOptions {
  /** The folder of the built playground. */
  site: string;
  scene?: SceneFeed;
  port: number;
}

const LOOPBACK = "127.0.0.1";
// Any port will do, so that a forwarded one works. Another site's name that was pointed at this machine will not.
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;
const SCENE_FILES = "/scene/files/";
const COMMON_HEADERS = new Map([
  ["cache-control", "no-store"],
  ["cross-origin-resource-policy", "same-origin"],
  ["x-content-type-options", "nosniff"],
  // Or another site could frame the viewer, and trick a click on its Save button.
  ["x-frame-options", "SAMEORIGIN"],
]);

/** The site's files by their path in a URL. Requests only pick from this list; they never build a path. */
async function listSite(site: string): Promise<Map<string, string>> {
  const names = await readdir(site, { recursive: true }).catch((error) => {
    throw new Error(`cannot read the playground in ${site}: ${causeOf(error)}`);
  });
  const files = new Map(names.map((name) => [`/${name.split(sep).join("/")}`, join(site, name)]));
  return files.set("/", join(site, "index.html"));
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { "content-type": "text/plain" }).end(`${reason}\n`);
}

async function sendFile(response: ServerResponse, path: string | undefined): Promise<void> {
  const status = path === undefined ? undefined : await stat(path).catch(() => undefined);
  if (path === undefined || !status?.isFile()) return refuse(response, 404, "There is no such file here.");
  response.writeHead(200, { "content-type": lookup(path) ?? "application/octet-stream" });
  await pipeline(createReadStream(path), response);
}

/** Pages ask again and again. A stream held open by each would use up a browser's six connections to one host. */
async function sendSource(request: IncomingMessage, response: ServerResponse, scene: SceneFeed): Promise<void> {
  if (request.headers["x-known-stamp"] === (await scene.stamp())) return void response.writeHead(204).end();
  const body = JSON.stringify(await scene.stampedSource());
  response.writeHead(200, { "content-type": "application/json" }).end(body);
}

async function takeChanges(request: IncomingMessage, response: ServerResponse, scene: SceneFeed): Promise<void> {
  // A browser names the page that asks, and no page can name another.
  const { origin, host, "content-length": length } = request.headers;
  if (origin !== `http://${host}`) return refuse(response, 403, "Only the viewer's own page may save.");
  if (!(Number(length) <= LIMITS.textLength)) return refuse(response, 413, "The changes are too long.");
  const body = await json(request).catch(() => undefined);
  if (!isSaveRequest(body)) return refuse(response, 400, "That is not a list of changes.");
  await scene.save(body.version, body.changes).then(
    () => response.writeHead(204).end(),
    (error) => refuse(response, 409, causeOf(error)),
  );
}

async function sendSceneFile(response: ServerResponse, path: string, scene: SceneFeed): Promise<void> {
  // A scene could name a page as its model. It must not run as one of ours.
  response.setHeader("content-security-policy", "sandbox");
  const isFile = path.startsWith(SCENE_FILES);
  await sendFile(response, isFile ? await scene.namedFile(path.slice(SCENE_FILES.length)) : undefined);
}

function pathOf(request: IncomingMessage): string | undefined {
  try {
    return decodeURIComponent(new URL(request.url ?? "/", `http://${LOOPBACK}`).pathname);
  } catch {
    return undefined;
  }
}

/** Serves the playground, and a scene if there is one, to this machine alone. Gives the origin that it listens on. */
export async function startServer({ site, scene, port }: ServerOptions): Promise<string> {
  const siteFiles = await listSite(site);

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = pathOf(request);
    response.setHeaders(COMMON_HEADERS);
    if (!OWN_HOST.test(request.headers.host ?? "")) return refuse(response, 403, "Use the address that was printed.");
    if (scene && request.method === "POST" && path === "/scene/changes") return takeChanges(request, response, scene);
    if (request.method !== "GET" && request.method !== "HEAD") {
      return refuse(response.setHeader("allow", "GET, HEAD"), 405, "This address is read-only.");
    }
    if (path === undefined) return refuse(response, 400, "That is not a well-formed address.");
    if (scene && path === "/scene/source.json") return sendSource(request, response, scene);
    if (scene && path.startsWith("/scene/")) return sendSceneFile(response, path, scene);
    await sendFile(response, siteFiles.get(path));
  }

  const server = createServer((request, response) => answer(request, response).catch(() => response.destroy()));
  await once(server.listen(port, LOOPBACK), "listening").catch((error) => {
    throw new Error(`cannot listen on port ${port}: ${causeOf(error)}`);
  });
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
}
