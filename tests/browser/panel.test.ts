import { readFile } from "node:fs/promises";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { launchBrowser, openPage, serveBundle } from "./support/index.ts";

let [browser, site, page, errors] = [];

beforeAll(async () => {
  [browser, site] = await Promise.all([launchBrowser(), serveBundle(new URL("pages/panel.ts", import.meta.url))]);
  ({ page, errors } = await openPage(browser, site.url, { width: 400, height: 1200 }));
  await page.emulateMedia({ reducedMotion: "reduce" });
});
beforeEach(() => page.reload());
afterEach(() => expect(errors.splice(0)).toEqual([]));
afterAll(() => Promise.all([browser?.close(), site?.close()]));

const row = (label) => page.locator(`.tp-lblv:has(> .tp-lblv_l:text-is("${label}")):visible`);
const press = (name) => page.getByRole("button", { name, exact: true }).click();
const shown = (label) =>
  expect.poll(() => row(label).locator("input, textarea").first().inputValue(), { timeout: 30_000 });
const play = (seconds) => page.evaluate(`for (let step = 0; step < ${60 * seconds}; step++) world.update(1 / 60)`);

async function type(label, text, box = 0) {
  const input = row(label).locator("input").nth(box);
  await input.fill(text);
  await input.press("Enter");
  await input.blur();
}

async function exported(button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(button)]);
  return readFile(await download.path(), "utf8");
}

test("a typed rate changes the gun's cadence, and the game does not hear the typing", async () => {
  await press("MachineGun");
  await type("fireRate", "25");
  await play(1);
  expect(await page.evaluate("shots.length")).toBe(25);
  expect(await page.evaluate("keys")).toEqual([]);
});

test("a control follows what the game writes", async () => {
  await press("MachineGun");
  await page.evaluate(`player.get("MachineGun").bulletSpeed = 0.00125`);
  await shown("bulletSpeed").toBe("0.00125");
});

test("a wrong value is refused with its reason, and the control goes back", async () => {
  await press("MachineGun");
  await type("fireRate", "-3");
  expect(await page.getByRole("alert").textContent()).toMatch(/fireRate.*-3/);
  await shown("fireRate").toBe("10");
  await type("fireRate", "4");
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("a launcher takes only a pool that exists, and shows how full it is", async () => {
  await press("MachineGun");
  await type("pool", "Bulets");
  expect(await page.getByRole("alert").textContent()).toBe('No pool is named "Bulets"; did you mean "Bullets"?');
  await type("pool", "Bullets");
  await shown("pool size").toBe("64");
  await page.evaluate(`for (let round = 0; round < 64; round++) world.acquire("Bullets")`);
  await shown("in play").toBe("64 of 64: full");
});

const ARSENAL = {
  effects: { rapid: { modifiers: { "MachineGun.fireRate": { percent: 50 }, "Defense.resist.ice": { add: 0.25 } } } },
  entities: {
    Hero: {
      components: {
        MachineGun: { fireRate: 10, pool: "Shells" },
        Magazine: { size: 5, reloadSeconds: 2 },
        Recoil: {},
        Defense: {},
        Health: { hp: 50 },
        Parts: { defs: [{ name: "head", center: [0, 1, 0], halfExtents: [1, 1, 1] }] },
      },
    },
    Shells: {
      components: { Pool: { size: 4 }, SpaceShooterBullet: { damage: 7 }, Damage: {}, Submunition: { pool: "Shells" } },
    },
  },
};
const openArsenal = () => page.evaluate(`reopen(load(${JSON.stringify(ARSENAL)}))`);

test("a launcher says what holds it back, and a prop what effects make of it", async () => {
  await openArsenal();
  await page.getByText("Nothing keeps it from firing.").waitFor();
  await press("MachineGun");
  await press("Defense");
  await shown("bulletDamage").toBe("7");
  await page.getByText("the round's own damage").waitFor();
  await page.evaluate(`
    shownWorld.emit("effect.apply", { entityId: "Hero", effect: "rapid" });
    shownWorld.getEntity("Hero").get("Magazine").rounds = 1;
    shownWorld.emit("weapon.reload", {});
  `);
  for (const text of ["With effects: 15", "With effects: ice 0.25", "Effect: rapid", '"Hero" is reloading'])
    await page.getByText(text).waitFor();
  await shown("fireRate").toBe("10");
});

test("lists, tables, a character's HP and a pool's size are tuned and exported", async () => {
  await openArsenal();
  for (const folder of ["Recoil", "Defense", "Health"]) await press(folder);
  await type("pattern", "[[1, 0.5]]");
  await type("resist", '{"fire": 0.5}');
  await type("maxHp", "80");
  await row("entity").locator("select").selectOption("Shells (pool)");
  for (const folder of ["Damage", "Submunition"]) await press(folder);
  await type("effects", '["rapid"]');
  await type("on", '["expired"]');
  await type("pool size", "40");
  expect(await page.evaluate("shownWorld.pools[0].size")).toBe(40);
  expect(JSON.parse(await exported("Tuned scene")).entities).toMatchObject({
    Hero: {
      components: { Recoil: { pattern: [[1, 0.5]] }, Defense: { resist: { fire: 0.5 } }, Health: { maxHp: 80 } },
    },
    Shells: { components: { Pool: { size: 40 }, Damage: { effects: ["rapid"] }, Submunition: { on: ["expired"] } } },
  });
  await type("on", "");
  await shown("on").toBe('["hit","blocked","fused"]');
});

test("a warning that comes later is shown", async () => {
  await page.evaluate(`reopen(load({}, false))`);
  await page.evaluate(`void shownWorld.createEntity("Late", { components: { Health: { hpp: 1 } } })`);
  await page.getByText('did you mean "hp"').waitFor();
});

test("a user's component gets a control for each kind of field", async () => {
  await press("Cargo");
  await type("tons", "7.5");
  await row("insured").locator("label").click();
  await type("label", "#f00");
  await row("grade").locator("select").selectOption("refined");
  await type("hatch", "-2", 2);
  await type("manifest", '{ "crates": 9 }');
  expect(await page.evaluate(`player.get("Cargo").serialize()`)).toEqual({
    tons: 7.5,
    insured: true,
    label: "#f00",
    grade: "refined",
    hatch: [0, 1, -2],
    manifest: { crates: 9 },
  });
});

test("a pool's blueprint is tuned for the rounds to come", async () => {
  await row("entity").locator("select").selectOption("Bullets (pool)");
  await press("Lifetime");
  await type("remaining", "0.01");
  await play(1);
  expect(await page.evaluate(`world.getEntity("<img src=x>").get("Health").hp`)).toBe(1000);
});

test("it pauses, takes single steps and slows time", async () => {
  await row("paused").locator("label").click();
  expect(await page.evaluate("world.advance(0.2)")).toBe(0);
  await press("Step");
  await press("Step");
  await shown("time").toBe("0.033 s");
  await row("paused").locator("label").click();
  await type("timeScale", "0.25");
  expect(await page.evaluate("world.advance(0.21)")).toBe(3);
});

test("Refit builds a whole hull from the loadout that is named", async () => {
  await press("Parts");
  await press("ShipLoadout");
  await page.evaluate(`player.get("ShipLoadout").loadout = "kilrathi"`);
  await press("Refit");
  await shown("hp").toBe("2/2 cockpit\n3/3 lwing\n3/3 rwing\n4/4 engines\n6/6 body");
});

test("the log shows events as text, newest first, and filters them", async () => {
  await press("Events");
  await play(0.25);
  const lines = () => expect.poll(() => page.locator("textarea:visible").inputValue(), { timeout: 30_000 });
  await lines().toMatch(/^0\.200 .*fired.*\n(.*\n)*0\.0\d\d bullet\.hit .*targetId=<img src=x>/);
  await type("filter", "hit");
  await lines().toMatch(/^0\.1\d\d bullet\.hit .*\n0\.0\d\d bullet\.hit .*$/);
  expect(await page.locator("img").count()).toBe(0);
});

test("the tuned scene has the changes without the battle, and a save has both", async () => {
  await play(2);
  await page.evaluate("reopen()");
  await press("MachineGun");
  await type("fireRate", "25");
  await page.evaluate("reopen()");
  const describe = (text) => {
    const world = load(text);
    const [player, target] = ["Player", "<img src=x>"].map((id) => world.getEntity(id));
    return [player.get("MachineGun").fireRate, Math.round(player.get("Transform6DOF").z), target.get("Health").hp];
  };
  expect(await page.evaluate(describe, await exported("Tuned scene"))).toEqual([25, 0, 1000]);
  expect(await page.evaluate(describe, await exported("This moment"))).toEqual([25, 2, 980]);
});

test("dispose takes it off the page", async () => {
  await page.evaluate("panel.dispose(), panel.dispose()");
  expect(await page.locator("body > :not(script)").count()).toBe(0);
});
