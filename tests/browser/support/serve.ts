import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const PAGE = `<!doctype html><body style="margin:0"><script type="module" src="main.js"></script></body>`;

const source = (path: string) => fileURLToPath(new URL(`../../../src/${path}`, import.meta.url));

export interface Site {
  /** Ends in a slash. */
  url: string;
  close(): Promise<void>;
}

/** Serves a folder on a free loopback port. */
export async function serveFolder(folder: string): Promise<Site> {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const file = join(folder, pathname.endsWith("/") ? `${pathname}index.html` : pathname);
    const body = await readFile(file).catch(() => undefined);
    if (body) response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" });
    else response.writeHead(pathname === "/favicon.ico" ? 204 : 404);
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}

/** Bundles a module against Gunnery's sources, and serves it in an empty page with `files` beside it. */
export async function serveBundle(entry: string | URL, files: Record<string, string | Uint8Array> = {}): Promise<Site> {
  const folder = await mkdtemp(join(tmpdir(), "gunnery-page-"));
  await build({
    entryPoints: { main: entry instanceof URL ? fileURLToPath(entry) : entry },
    alias: {
      gunnery: source("index.ts"),
      "gunnery/three": source("render/three/index.ts"),
      "gunnery/three/webgpu": source("render/three-webgpu/index.ts"),
      "gunnery/babylon": source("render/babylon/index.ts"),
      "gunnery/panel": source("panel/index.ts"),
    },
    bundle: true,
    format: "esm",
    outdir: folder,
    logLevel: "error",
  });
  for (const [name, body] of Object.entries({ "index.html": PAGE, ...files }))
    await writeFile(join(folder, name), body);
  const site = await serveFolder(folder);
  return { url: site.url, close: () => site.close().then(() => rm(folder, { recursive: true })) };
}
