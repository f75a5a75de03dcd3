import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  field,
  look,
  patiently,
  RENDERERS,
  read,
  SIZE,
  SLOW,
  showOnlyPicture,
  until,
  usePlayground,
} from "./playground-support.ts";
import { findPixels } from "./support/index.ts";

const open = usePlayground();
const isRed = (red, green, blue) => red > 70 && red > 2 * green && red > 2 * blue;
const isGreen = (red, green, blue) => green > 70 && green > 2 * red && green > 2 * blue;

const ball = (x, color, diameter) => ({
  components: { MeshPrimitive: { primitive: "sphere", position: [x, 300, 0], diameter, color } },
});

/** Far from the origin, with neither camera nor light. */
const TWO_BALLS = JSON.stringify({ Red: ball(4900, [1, 0, 0], 100), Green: ball(5100, [0, 1, 0], 100) });

/** A red triangle that shows from both sides. */
function triangleModel(): string {
  const corners = Buffer.from(new Float32Array([-1, 0, 0, 1, 0, 0, 0, 2, 0]).buffer);
  return JSON.stringify({
    asset: { version: "2.0" },
    scene: 0,
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    materials: [{ doubleSided: true, pbrMetallicRoughness: { baseColorFactor: [1, 0, 0, 1], metallicFactor: 0 } }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: "VEC3", min: [-1, 0, 0], max: [1, 2, 0] }],
    bufferViews: [{ buffer: 0, byteLength: corners.length }],
    buffers: [
      { byteLength: corners.length, uri: `data:application/octet-stream;base64,${corners.toString("base64")}` },
    ],
  });
}

/** Runs `gunnery play` on a scene in a folder of its own, and opens the viewer. */
async function view(renderer: string, files: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), "gunnery-viewer-"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const scene = join(folder, "scene.json");
  const server = spawn(process.execPath, ["dist/cli.js", "play", scene, "--port", "0", "--no-open"]);
  onTestFinished(() => {
    server.kill();
    rmSync(folder, { recursive: true });
  });
  const [line] = await once(createInterface(server.stdout), "line");
  const page = await open(new URL(`/viewer.html?renderer=${renderer}`, line.match(/http:\S+/)[0]).href);
  const save = (text: string, name = "scene.json") => writeFileSync(join(folder, name), text);
  return { page, save, onDisk: () => readFileSync(scene, "utf8") };
}

describe.each(RENDERERS)("the viewer under %s", (renderer) => {
  test("frames and lights a scene, and orbits it", SLOW, async () => {
    const { page } = await view(renderer, { "scene.json": TWO_BALLS });
    await showOnlyPicture(page);
    const find = async (color) => findPixels(await look(page), color);
    await patiently(async () => (await find(isRed)).count).toBeGreaterThan(1000);
    expect((await find(isRed)).x).toBeLessThan(SIZE.width / 2);
    expect((await find(isGreen)).x).toBeGreaterThan(SIZE.width / 2);
    for (let press = 0; press < 20; press++) await page.keyboard.press("ArrowRight");
    await patiently(async () => (await find(isRed)).x).toBeGreaterThan(SIZE.width / 2);
  });

  test("draws a model that lies beside the scene", SLOW, async () => {
    const scene = JSON.stringify({ Sail: { components: { Renderable: { model: "sail.gltf", r: 1, g: 1, b: 1 } } } });
    const { page } = await view(renderer, { "scene.json": scene, "sail.gltf": triangleModel() });
    await patiently(async () => findPixels(await look(page), isRed).count).toBeGreaterThan(500);
  });
});

test("a wide scene opens on its player, and V moves on to the next target and then to the whole", SLOW, async () => {
  const target = (x, color) => ({ components: { ...ball(x, color, 10).components, Health: { radius: 5 } } });
  const scene = { Hero: { tags: ["player"], ...target(0, [1, 0, 0]) }, Foe: target(900, [0, 1, 0]) };
  const { page } = await view("three", { "scene.json": JSON.stringify(scene) });
  const fillsView = async (color) => findPixels(await look(page), color).count > 1000;
  await patiently(() => fillsView(isRed)).toBe(true);
  await page.keyboard.press("KeyV");
  expect([await fillsView(isRed), await fillsView(isGreen)]).toEqual([false, true]);
  await page.keyboard.press("KeyV");
  await until(page, "world.time > 2", 0.25);
  expect([await fillsView(isRed), await fillsView(isGreen)]).toEqual([false, false]);
});

test("a broken scene shows its problems as text, and each save is taken up", SLOW, async () => {
  const broken = `{\n"<img src=x>": { "components": { "MachineGun": { "fireRate": -1 } } } }`;
  const { page, save } = await view("three", { "scene.json": broken });
  const alert = page.getByRole("alert");
  expect(await alert.textContent()).toMatch(/scene\.json:2:\d+: .*<img src=x>.*fireRate/);
  expect(await page.locator("img").count()).toBe(0);

  save(TWO_BALLS);
  await until(page, `world.getEntity("Red")`);
  expect(await alert.count()).toBe(0);

  save("{ nonsense");
  await alert.waitFor();
  save(`{ "Gun": { "components": { "MachineGnu": {} } } }`);
  await until(page, `world.getEntity("Gun")`);
  expect(await page.getByRole("status").textContent()).toMatch(/MachineGnu.*MachineGun/);
});

test("a scene's pattern is played, and a save of the pattern's own file is taken up", SLOW, async () => {
  const volley = (shots) =>
    `<bulletml><action label="top">${"<fire><bullet/></fire>".repeat(shots)}<wait>9999</wait></action></bulletml>`;
  const scene = JSON.stringify({ Boss: { components: { Pattern: { file: "volley.xml" } } } });
  const { page, save } = await view("three", { "scene.json": scene, "volley.xml": volley(2) });
  const inFlight = (shots) => until(page, `world.pools.some(({ inPlay }) => inPlay === ${shots})`);
  await inFlight(2);
  save("<bulletml>\n<action", "volley.xml");
  expect(await page.getByRole("alert").textContent()).toMatch(/volley\.xml:2:/);
  save(volley(5), "volley.xml");
  await inFlight(5);
});

const RANGE = `{ // My range
  "Gun": { "components": { "MachineGun": { "fireRate": 5, "spread": 0.5 } } }
}`;
const click = (page, name) => page.getByRole("button", { name, exact: true }).dispatchEvent("click");
const gunHas = (page, prop, value) =>
  until(page, `world.getEntity("Gun") && ${field("Gun", "MachineGun", prop)} === ${value}`, 0);
const box = (page, label) => page.locator(`.tp-lblv:has(> .tp-lblv_l:text-is("${label}")) input`);

async function tune(page, label, text) {
  await box(page, label).evaluate((input, value) => {
    Object.assign(input, { value }).dispatchEvent(new Event("change"));
  }, text);
}

test("tuning outlasts a restart, an edit and a change of renderer, and is saved into the file", SLOW, async () => {
  const { page, save, onDisk } = await view("three", { "scene.json": RANGE });
  await until(page, "world.time > 0.4", 0.25);
  await page.keyboard.press("KeyT");
  await tune(page, "fireRate", "20");
  await tune(page, "spread", "0.1");
  await page.keyboard.press("KeyR");
  expect(await read(page, `[world.time, ${field("Gun", "MachineGun", "fireRate")}]`)).toEqual([0, 20]);

  const edited = RANGE.replace("0.5", "0.25");
  save(edited);
  await gunHas(page, "spread", 0.25);
  await page.getByRole("link", { name: /Babylon/ }).dispatchEvent("click");
  await page.waitForURL(/babylon$/);
  await gunHas(page, "fireRate", 20);

  await click(page, "Save to file");
  await patiently(onDisk).toBe(edited.replace(": 5", ": 20"));
  await until(page, `document.querySelector(".file-status").innerText === ""`, 0);
});

test("a game's restart keeps the tuning", SLOW, async () => {
  const page = await open("index.html?game=cannon");
  await until(page, "true", 0);
  await page.keyboard.press("KeyT");
  await tune(page, "fireRate", "13");
  await page.evaluate("void (window.former = playground.world)");
  await page.keyboard.press("KeyR");
  await until(page, `world !== former && world.query(["Cannon"])[0].get("Cannon").fireRate === 13`, 0);
});

test("a replay is locked and stepped in the panel, and does not hide a broken file", SLOW, async () => {
  const { page, save } = await view("three", { "scene.json": RANGE });
  await until(page, "world.time > 0.4", 0.25);
  save("{ nonsense");
  await page.getByRole("alert").waitFor();
  await page.keyboard.press("KeyP");
  await page.keyboard.press("KeyT");
  await page.getByText("cannot be tuned").waitFor({ state: "attached" });
  expect(await box(page, "fireRate").isDisabled()).toBe(true);
  await click(page, "Step");
  await until(page, `document.querySelector(".clock").textContent.endsWith("step 1")`, 0);
  await page.keyboard.press("KeyP");
  expect(await page.getByRole("alert").textContent()).toMatch(/scene\.json did not load/);
  await click(page, "Close");
  expect(await page.getByRole("alert").count()).toBe(0);
});

test.each(readdirSync("scenes").filter((name) => name.endsWith(".json")))("the sample %s runs", SLOW, async (name) => {
  const page = await open(`viewer.html?scene=${name}`);
  await until(page, "world.time > 0.5", 0.25);
  expect(await page.getByRole("alert").count()).toBe(0);
});
