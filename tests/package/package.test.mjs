// The package as users get it. This installs from the npm registry, so it is `npm run test:package`, not `npm test`.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { after, describe, it } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { findChromium } from "../../scripts/find-chromium.mjs";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const HOME = mkdtempSync(join(tmpdir(), "gunnery-package-"));
after(() => rmSync(HOME, { recursive: true, force: true }));

// What `npm run` says of this project must not reach the user's.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name),
);
const env = { ...Object.fromEntries(inherited), npm_config_prefer_offline: "true", npm_config_audit: "false" };

async function runIn(place, command, ...args) {
  const done = await promisify(execFile)(command, args, place).catch((error) =>
    assert.fail(`${error.message}\n${error.stdout}`),
  );
  return done.stdout;
}

const run = (cwd, ...line) => runIn({ cwd, env }, ...line);

const tool = (name) => join(ROOT, "node_modules", ".bin", name);

/** The project as it is in git, with nothing built. */
function copyOfSources(name) {
  const folder = join(HOME, name);
  cpSync(ROOT, folder, {
    recursive: true,
    filter: (path) => ![".git", "node_modules", "dist"].includes(basename(path)),
  });
  return folder;
}

async function tarball() {
  const folder = copyOfSources("packed");
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  return join(folder, (await run(folder, "npm", "pack")).trim().split("\n").at(-1));
}

async function gitUrl() {
  const folder = copyOfSources("repository");
  await run(folder, "git", "init");
  await run(folder, "git", "add", ".");
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  await run(folder, "git", ...author, "commit", "-m", "Sources");
  return `git+${pathToFileURL(folder)}`;
}

function proveInstall(locate, renderers) {
  const folder = join(HOME, `user of ${locate.name}`);
  const gunnery = (...args) => run(folder, "npx", "--no", "gunnery", ...args);
  let source;

  it("installs in an empty folder, with no renderer", async () => {
    source = await locate();
    mkdirSync(folder);
    writeFileSync(join(folder, "package.json"), "{}");
    await run(folder, "npm", "install", source);
    const hosts = ["three", "three-mesh-bvh", "@babylonjs", "@dimforge", "@colyseus", "phaser", "pixi.js", "react"];
    assert.deepEqual(
      hosts.filter((name) => existsSync(join(folder, "node_modules", name))),
      [],
    );
  });

  it("has sound types, and imports", async () => {
    cpSync(new URL("game.mts", import.meta.url), join(folder, "game.mts"));
    await run(folder, tool("tsc"), "game.mts", "--strict", "--module", "nodenext", "--target", "es2022");
    assert.equal(await run(folder, "node", "game.mjs"), "Target function function object\n");
  });

  it("runs a scene", async () => {
    const { events } = JSON.parse(await gunnery("run", "node_modules/gunnery/scenes/dogfight.json", "--json"));
    assert.ok(events["bullet.hit"] > 0);
  });

  it("serves the playground", async (test) => {
    const server = spawn(join(folder, "node_modules/.bin/gunnery"), ["play", "--no-open"], { cwd: folder, env });
    test.after(() => server.kill());
    const [url] = await once(createInterface({ input: server.stdout }), "line");
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
    assert.match((await fetch(new URL(script, url))).headers.get("content-type"), /javascript/);
  });

  for (const renderer of renderers) {
    const game = join(HOME, `${renderer} game`);

    it(`writes a ${renderer} game that installs, type-checks and builds`, async () => {
      await gunnery("new", game, "--renderer", renderer);
      await run(game, "npm", "install");
      await run(game, "npm", "run", "check");
      await run(game, "npm", "run", "build");
      assert.match(readFileSync(join(game, "dist", "index.html"), "utf8"), /<script/);
    });

    it(`plays that ${renderer} game`, { skip: !findChromium() && "no Chromium found" }, async () => {
      const only = ["tests/browser/new-game.test.ts", "-t", `the game for ${renderer} `];
      const place = { cwd: ROOT, env: { ...env, GUNNERY_BUILT_GAME: game } };
      assert.match(await runIn(place, tool("vitest"), "run", "--no-color", ...only), /Tests +\d+ passed/);
    });
  }

  return () => source;
}

describe("the package", { concurrency: true, timeout: 900_000 }, () => {
  describe("from npm pack", { concurrency: 1 }, () => {
    const packed = proveInstall(tarball, ["babylon", "phaser", "pixi", "react"]);
    it("passes publint", () => run(HOME, tool("publint"), "--strict", packed()));
    it("passes are-the-types-wrong", () => run(HOME, tool("attw"), packed(), "--profile", "esm-only"));
  });
  describe("from a git URL", { concurrency: 1 }, () => void proveInstall(gitUrl, ["three"]));
});
