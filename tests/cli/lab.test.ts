import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { addVary } from "../../src/cli/lab/vary-flag.ts";
import { duel } from "../lab/duel.ts";
import { expectRefusal, folderWith, gunnery, ROOT, startGunnery, tableIn } from "./support.ts";

const lab = (folder, ...flags) => gunnery(["lab", "scene.json", ...flags], folder);
const read = (folder, name) => readFileSync(join(folder, name), "utf8");

test("each run is the battle of `run` with its seed, however many jobs there are", () => {
  const folder = folderWith({ "scene.json": duel({ blue: { spread: 0.15 }, red: { spread: 0.15 } }) });
  const [one, three] = ["1", "3"].map((jobs) => {
    const { stdout } = lab(folder, "--runs", "40", "--seed", "5", "--jobs", jobs, "--json", "--csv", "runs.csv");
    return [stdout, read(folder, "runs.csv")];
  });
  expect(three).toEqual(one);
  const { seconds, entities } = JSON.parse(
    gunnery(["run", "scene.json", "--until-won", "--seed", "9", "--json"], folder).stdout,
  );
  expect(one[1].split("\n")[5]).toBe(`9,won,${entities.Red.dead ? "blue" : "red"},${seconds}`);
});

test("names stay text in the table, the CSV and the page, which fetches nothing", () => {
  const [id, team] = ["=<img src=x>", '@"<b>",red'];
  const folder = folderWith({ "scene.json": duel({ names: [id, "Red"], teams: ["__proto__", team] }) });
  const vary = ["--vary", `${id}.MachineGun.fireRate=1`, "--vary", `${id}.Transform6DOF.z=-1`];
  const { stdout } = lab(folder, "--runs", "1", ...vary, "--csv", "a.csv", "--html", "a.html");
  expect(tableIn(stdout, `${id}.MachineGun.fireRate`)).toHaveLength(1);
  expect(stdout).toContain(`Won by __proto__  Won by ${team}`);
  const [header, row] = read(folder, "a.csv").split("\n");
  expect(header).toBe(`seed,outcome,winner,seconds,'${id}.MachineGun.fireRate,'${id}.Transform6DOF.z`);
  expect(row).toMatch(/^0,won,"'@""<b>"",red",[\d.]+,1,-1$/);
  const { document } = parseHTML(read(folder, "a.html"));
  expect(document.querySelectorAll("img, b, script, link, [src], [href]")).toHaveLength(0);
  expect(document.querySelectorAll("svg")).toHaveLength(4);
  expect([...document.querySelectorAll("li")].map((key) => key.textContent)).toEqual(
    expect.arrayContaining([id, team]),
  );
});

test("--csv and --html replace only what the lab wrote", () => {
  const files = { "scene.json": duel(), "mine.csv": "a,b\n", "index.html": "<!doctype html>" };
  const folder = folderWith(files);
  expectRefusal(lab(folder, "--csv", "mine.csv"), /mine\.csv: this file is not a CSV file of the lab/);
  expectRefusal(lab(folder, "--html", "index.html"), /index\.html: this file is not a page of the lab/);
  expectRefusal(lab(folder, "--csv", "a", "--html", "./a"), /a file each/);
  expect(readdirSync(folder).sort()).toEqual(Object.keys(files).sort());
});

test("Ctrl+C leaves the former file, and nothing beside it", async () => {
  const former = "seed,outcome,winner,seconds\n";
  const folder = folderWith({ "scene.json": duel(), "a.csv": former });
  const child = startGunnery(
    ["lab", "scene.json", "--runs", "1e9", "--jobs", "1", "--csv", "a.csv", "--html", "a.html"],
    folder,
  );
  const hasRows = (name) => name.endsWith(".tmp") && statSync(join(folder, name)).size > former.length;
  await expect.poll(() => readdirSync(folder).some(hasRows), { timeout: 50_000 }).toBe(true);
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  expect([readdirSync(folder).sort(), read(folder, "a.csv")]).toEqual([["a.csv", "scene.json"], former]);
});

test("a plugin's component can be varied, and a plugin that throws names its run", () => {
  const plugin = `import { defineComponent } from "${pathToFileURL(join(ROOT, "dist/index.js"))}";
    const Luck = defineComponent("Luck", { badSeed: -1 });
    const onUpdate = (world) => {
      if (world.getEntity("Fate").get(Luck).badSeed === world.seed) throw new Error("out of luck");
      world.emit("health.damage", { entityId: "Red", damage: 10 });
    };
    export default [Luck, { name: "Fate", onUpdate }];`;
  const folder = folderWith({ "scene.json": { ...duel(), Fate: { components: { Luck: {} } } }, "luck.mjs": plugin });
  const flags = ["--runs", "4", "--plugin", "luck.mjs"];
  expect(JSON.parse(lab(folder, ...flags, "--json").stdout).cases[0].sides.blue.wins).toBe(4);
  const failed = lab(folder, ...flags, "--vary", "Fate.Luck.badSeed=-1,2", "--csv", "a.csv");
  expectRefusal(failed, /The run with seed 2 and Fate\.Luck\.badSeed=2 failed: .*out of luck/);
  expect(readdirSync(folder).sort()).toEqual(["luck.mjs", "scene.json"]);
});

test.each([
  ['Promise.reject(new Error("too late"))', /seed 1 failed: too late/],
  ["process.exit()", /seed 1 failed: .*process\.exit/],
])("a plugin that does %s names its run", (deed, message) => {
  const plugin = `export default { name: "Odd", onUpdate(world) { if (world.seed === 1) ${deed}; } };`;
  const folder = folderWith({ "scene.json": duel(), "odd.mjs": plugin });
  expectRefusal(lab(folder, "--runs", "3", "--jobs", "1", "--plugin", "odd.mjs"), message);
});

test("a broken scene is refused by line and column", () => {
  const folder = folderWith({ "scene.json": '{\n"A": { "components": { "Health": { "hp": -1 } } } }' });
  expectRefusal(lab(folder), /^scene\.json:2:\d+: "A" Health\.hp/);
});

test.each([
  ["A.B.c=1, .5,-2", { "A.B.c": [1, 0.5, -2] }],
  ['A.B.c=true,kilrathi,"a,b",[0,1],{"x":1,"y":2}', { "A.B.c": [true, "kilrathi", "a,b", [0, 1], { x: 1, y: 2 }] }],
  ["a=b.v1.B.c=x.xml", { "a=b.v1.B.c": ["x.xml"] }],
])("--vary %s", (text, vary) => expect(addVary(text)).toEqual(vary));
