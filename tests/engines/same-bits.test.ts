import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { folderWith, ROOT } from "../cli/support.ts";
import { startBattle } from "../replay/deeds.ts";
import { simulate } from "../support/running.ts";
import { BATTLES } from "./battles.ts";
import { fightAll, openAll } from "./golden.ts";

const SHELLS = { JavaScriptCore: "jsc", SpiderMonkey: "js102" };
const isInstalled = (shell) => spawnSync(shell, ["-e", "0"]).status === 0;

const underV8 = fightAll();

function runIn(shell, program) {
  const { outputFiles } = buildSync({
    stdin: { contents: program, loader: "ts", resolveDir: import.meta.dirname },
    alias: { gunnery: join(ROOT, "src/index.ts") },
    banner: { js: readFileSync(join(import.meta.dirname, "shims.js"), "utf8") },
    tsconfig: join(ROOT, "tsconfig.json"),
    bundle: true,
    write: false,
  });
  const cwd = folderWith({ "program.js": outputFiles[0].text });
  const { status, stdout, stderr } = spawnSync(shell, ["program.js"], { cwd, encoding: "utf8", maxBuffer: 2 ** 28 });
  expect(status, `${stdout.slice(0, 2000)}${stderr}`).toBe(0);
  return JSON.parse(stdout);
}

describe.each(Object.entries(SHELLS))("%s", (_, shell) => {
  // CI sets ALL_ENGINES, so that a shell that is missing fails there.
  test.runIf(process.env.ALL_ENGINES || isInstalled(shell))("agrees with V8 on every event, hash and file", () => {
    const left = underV8.map(({ story: _, ...files }) => files);
    const { fought, opened } = runIn(
      shell,
      `import { fightAll, openAll } from "./golden.ts";
       print(JSON.stringify({ fought: fightAll(), opened: openAll(${JSON.stringify(left)}) }));`,
    );
    for (const [at, { story }] of underV8.entries()) expect(fought[at].story).toEqual(story);
    const hashes = underV8.map(({ hash }) => ({ save: hash, snapshot: hash, replay: hash }));
    expect(opened).toEqual(hashes);
    expect(openAll(fought)).toEqual(hashes);
  });
});

test("every component is in play in some golden battle", () => {
  const unused = new Set(startBattle("dogfight").components.map(({ name }) => name));
  // No entity needs this one: it brings a table and commands.
  unused.delete("Effects");
  for (const battle of Object.keys(BATTLES)) {
    const world = startBattle(battle);
    for (let tenth = 0; tenth < 30; tenth++) {
      simulate(world, 0.1);
      const entities = [...world.query({}), ...world.pools.map(({ blueprint }) => blueprint)];
      for (const entity of entities) for (const { name } of entity.components) unused.delete(name);
    }
  }
  expect([...unused], "add these to tests/engines/battles.ts").toEqual([]);
});

test("the golden battles are eventful", () => {
  const heard = new Set(underV8.flatMap(({ story }) => story.map((line) => line.split(" ")[0])));
  const expected = `bullet.hit bullet.blocked bullet.ricochet wingman.part.destroyed wingman.ship.destroyed health.died
    gravity.body.contact capture.entered splash.hit shield.hit shield.down weapon.reloaded weapon.overheated
    pattern.fired health.damaged effect.started effect.ended bullet.chained bullet.penetrated splash.burst`;
  expect(expected.split(/\s+/).filter((name) => !heard.has(name))).toEqual([]);
});
