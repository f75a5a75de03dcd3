// Whatever a reader is given, it gives a result or a clear error, and after an error the world is as it was.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { checkScene, createWorld, SceneLoader } from "gunnery";
import { test } from "vitest";
import { checkPattern } from "../../src/patterns/index.ts";
import { body, fighter } from "../support/scenes.ts";
import { Chaos, step } from "./chaos.ts";
import { Dice, forSeeds } from "./dice.ts";
import { Inventor, PLUGINS, pathsOf, SCHEMAS } from "./inventor.ts";
import { spoilJson, spoilText } from "./mutations.ts";
import { doneOrRefused } from "./refusals.ts";
import { Watch } from "./watch.ts";

const OPTIONS = { plugins: PLUGINS };
const JSON_TOKENS = [...'{}[]:,"\\-.e9', "null", "//", "/*", "*/", "1e999", "\\u12", '"__proto__":{},'];
const XML_TOKENS = [
  ...'<>/&"=-$(*%9',
  "<!--",
  "]]>",
  "&#0;",
  "&x;",
  "<action>",
  "<vanish/>",
  '<actionRef label="top"/>',
];
const PATH_TOKENS = [".", "..", "round.", ".0", ".__proto__", ".constructor", "toString", " ", "[0]"];
const TERMS = ["$1", "$rank", "$rand", "0", "2.5", "1e308", "(", ")", "-", "+", "*", "/", "%", " ", "$", ".", "x"];

const FOLDER = new URL("../../scenes/patterns/", import.meta.url);
const PATTERNS = readdirSync(FOLDER)
  .filter((name) => name.endsWith(".xml"))
  .map((name) => readFileSync(new URL(name, FOLDER), "utf8"));

/** Adds a scene to a running world. `checkScene` foretells whether it loads, and one that loads runs soundly. */
function tryScene(scene) {
  const { errors } = checkScene(scene, OPTIONS);
  if (typeof scene === "string")
    for (const { line, message } of errors) assert.ok(line >= 1, `no line for: ${message}`);
  const world = createWorld({ Resident: fighter({ tags: ["player"], at: [0, 0, 9] }) }, { ...OPTIONS, onWarning() {} });
  world.update(0.1);
  const watch = new Watch(world);
  const isLoaded = doneOrRefused(world, () => SceneLoader.load(world, scene));
  assert.equal(isLoaded, errors.length === 0);
  if (isLoaded) for (const dt of [1 / 60, 0.1]) step(world, dt);
  watch.check();
}

function tryPattern(xml) {
  for (const { line, column, message } of checkPattern(xml).errors) assert.ok(line >= 1 && column >= 1, message);
  tryScene({ Boss: body({ Pattern: { bulletml: xml } }) });
}

test("scene text", () => {
  forSeeds(80, (dice) =>
    tryScene(spoilText(JSON.stringify(new Inventor(dice, 0).scene(), null, 1), JSON_TOKENS, dice)),
  );
});

test("scene objects", () => {
  forSeeds(80, (dice) => tryScene(spoilJson(new Inventor(dice, 0).scene(), dice)));
});

test("the tables of a scene, and the props that hold lists and maps", () => {
  const NESTED = ["Damage", "Defense", "Recoil", "Submunition", "Turret", "Parts"];
  forSeeds(120, (dice) => {
    const inventor = new Inventor(dice, 0);
    const { entities, ...tables } = inventor.scene();
    if (dice.chance(0.4)) return tryScene({ ...spoilJson(tables, dice), entities });
    const given = inventor.components([dice.pick(NESTED)]);
    Object.assign(entities[dice.pick(Object.keys(entities))].components, spoilJson(given, dice));
    tryScene({ ...tables, entities });
  });
});

test("the paths of modifiers and of a Turret's priority", () => {
  const paths = pathsOf(Object.keys(SCHEMAS));
  forSeeds(150, (dice) => {
    const sound = dice.pick(["", "round."]) + dice.pick(paths);
    const path = dice.chance(0.2) ? sound : spoilText(sound, PATH_TOKENS, dice);
    const Gun = fighter({
      Turret: dice.chance(0.5) ? { priority: path } : {},
      MachineGun: {},
      Hazard: { radius: 20 },
      Damage: { effects: ["odd"] },
    });
    const modifiers = Gun.components.Turret.priority === undefined ? { [path]: { add: 1 } } : {};
    tryScene({ effects: { odd: { modifiers } }, entities: { Gun } });
  });
});

test("the saves of version 1", () => {
  const saves = ["armoury", "sweep"].map((name) =>
    JSON.parse(readFileSync(new URL(`../replay/samples/0.1.${name}.save.json`, import.meta.url), "utf8")),
  );
  forSeeds(60, (dice) => {
    const save = dice.pick(saves);
    tryScene({ ...save, $state: spoilJson(save.$state, dice) });
  });
});

test("the state in saves", () => {
  const saves = [2, 3, 5, 6].map((seed) => new Chaos(new Dice(seed), 0).run().serialize());
  forSeeds(120, (dice) => {
    const save = dice.pick(saves);
    const { $state } = save;
    // Rows would take nearly all the blows, and leave none for running effects and the like.
    tryScene({
      ...save,
      $state: dice.chance(0.5)
        ? spoilJson($state, dice)
        : { ...$state, ...spoilJson({ annexes: $state.annexes }, dice) },
    });
  });
});

test("the XML of patterns", () => {
  forSeeds(80, (dice) => tryPattern(spoilText(dice.pick(PATTERNS), XML_TOKENS, dice)));
});

test("the expressions of patterns", () => {
  forSeeds(80, (dice) => {
    const xml = dice.pick(PATTERNS);
    const { index, 0: old } = dice.pick([...xml.matchAll(/(?<=>)[^<>\n]+(?=<\/)/g)]);
    const terms = dice.some(3, () => dice.pick(TERMS)).join("");
    tryPattern(
      xml.slice(0, index) + dice.pick([terms, old + terms, `${old}*${terms}`]) + xml.slice(index + old.length),
    );
  });
});
