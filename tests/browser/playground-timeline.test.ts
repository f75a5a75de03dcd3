import { readFileSync } from "node:fs";
import { createWorld, openReplay, startRecording } from "gunnery";
import { expect, test } from "vitest";
import { simulate } from "../support/running.ts";
import { shot, sphere } from "../support/scenes.ts";
import { field, read, SLOW, start, takeOverFrames, until, usePlayground } from "./playground-support.ts";

const open = usePlayground();

/** Two seconds in which a runner goes 3 units a second, and a round kills the mark in step 61. */
function recorded(): Uint8Array {
  const world = createWorld({
    Runner: sphere({ at: [0, 5, 0], velocity: [3, 0, 0] }),
    "<b>Mark": sphere({ at: [0, 0, 11.1], hp: 1 }),
    Round: shot({ velocity: [0, 0, 10], owner: "Runner" }),
  });
  const recording = startRecording(world);
  simulate(world, 2);
  return recording.toBytes();
}

const drop = (page, name, bytes) =>
  page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [name, [...bytes]],
  );

const reachStep = (page, step) => until(page, `Math.round(60 * world.time) === ${step}`, 0);

test("a dropped replay scrubs back and forth, and a cut one is refused", SLOW, async () => {
  const page = await open("viewer.html?replay");
  await page.getByText("Watch a replay").waitFor();
  await drop(page, "cut.replay", recorded().subarray(0, 200));
  expect(await page.getByRole("alert").textContent()).toMatch(/cut\.replay did not open.*cut short/);

  await drop(page, "duel.replay", recorded());
  await reachStep(page, 0);
  const state = () => read(page, `[${field("Runner", "Transform6DOF", "x")}, ${field("<b>Mark", "Health", "hp")}]`);
  for (const step of [100, 20, 120, 0]) {
    await page.getByRole("slider").fill(String(step));
    await reachStep(page, step);
    expect(await state()).toEqual([expect.closeTo(step / 20), step < 61 ? 1 : 0]);
  }

  await page.getByRole("button", { name: "Runner kills <b>Mark" }).dispatchEvent("click");
  await reachStep(page, 1);
  await page.getByText("View: <b>Mark").waitFor();
  await page.getByRole("slider").fill("60");
  await reachStep(page, 60);
  await page.getByRole("slider").blur();
  await page.keyboard.press("Period");
  await reachStep(page, 61);
  expect((await state())[1]).toBe(0);
  await page.keyboard.press("Space");
  await until(page, "world.time > 1.999", 0.25);
  expect(await page.locator(".timeline").textContent()).toMatch(/^Play.*2\.00 \/ 2\.00 s/);
});

test("a dropped scene opens, and a dropped replay keeps its place under the other renderer", SLOW, async () => {
  const page = await open("viewer.html?replay&renderer=three");
  await page.getByText("Watch a replay").waitFor();
  await drop(page, "mine.json", Buffer.from('// A scene\n{ "Mine": {} }'));
  await until(page, `world.getEntity("Mine")`, 0);
  await drop(page, "duel", recorded());
  await page.getByRole("slider").fill("40");
  await reachStep(page, 40);
  await page.getByRole("link", { name: /Babylon/ }).dispatchEvent("click");
  await page.waitForURL(/babylon$/);
  await reachStep(page, 40);
  await page.keyboard.press("KeyP");
  await until(page, `world.getEntity("Mine")`, 0);
});

test("a dropped pattern is read in the encoding that it declares", SLOW, async () => {
  const page = await open("viewer.html?replay");
  await page.getByText("Watch a replay").waitFor();
  // Two labels in Shift_JIS, which read alike as UTF-8.
  const xml = `<?xml version="1.0" encoding="Shift_JIS"?><bulletml>
    <action label="top"><fire><bulletRef label="\x82\xa0"/></fire><wait>9</wait></action>
    <bullet label="\x82\xa0"/><bullet label="\x82\xa2"/></bulletml>`;
  await drop(page, "kana.xml", Buffer.from(xml, "latin1"));
  await until(page, `/あ.*い/s.test(world.query(["Pattern"])[0].get("Pattern").bulletml)`, 0);
});

test("the viewer replays what it has shown, saves it, and goes back to the scene", SLOW, async () => {
  const page = await open("viewer.html?scene=duel.json");
  await until(page, "world.time > 0.4", 0.25);
  const hash = await read(page, "world.hash()");
  await page.keyboard.press("KeyP");
  await reachStep(page, 0);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Save", { exact: true }).dispatchEvent("click"),
  ]);
  const replay = openReplay(readFileSync(await download.path()));
  replay.seek(replay.steps);
  expect([download.suggestedFilename(), replay.world.hash()]).toEqual(["duel.replay", hash]);
  await page.keyboard.press("KeyP");
  await until(page, `world.hash() === "${hash}"`, 0);
});

test("a game opens its match so far in a new tab", SLOW, async () => {
  const page = await open("index.html?game=cannon");
  await start(page);
  await page.keyboard.down("Space");
  await until(page, "world.time > 0.4", 0.25);
  const hash = await read(page, "world.hash()");
  await page.context().addInitScript(takeOverFrames);
  const [tab] = await Promise.all([page.waitForEvent("popup"), page.keyboard.press("KeyP")]);
  await until(tab, `world.hash() === "${hash}"`, 0.25);
});
