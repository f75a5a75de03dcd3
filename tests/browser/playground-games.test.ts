import { describe, expect, test } from "vitest";
import {
  field,
  holdUntil,
  look,
  patiently,
  RENDERERS,
  reachPhase,
  read,
  SIZE,
  SLOW,
  showOnlyPicture,
  skip,
  start,
  until,
  usePlayground,
} from "./playground-support.ts";
import { difference, findPixels } from "./support/index.ts";

const open = usePlayground();
const readout = (page, label) => page.locator(`.scoreboard div:has(dt:text-is("${label}")) dd`).textContent();
const count = (event) => `(world.on("${event}", () => (window.heard = (window.heard ?? 0) + 1)), 0)`;

async function expectLossAndRestart(page): Promise<void> {
  await reachPhase(page, "lost");
  expect(await page.locator(".card h2").textContent()).toBe("Game over");
  await read(page, "void (window.lost = world)");
  await page.keyboard.press("Enter");
  await reachPhase(page, "playing");
  expect(await read(page, "world === window.lost")).toBe(false);
}

describe.each(RENDERERS)("under %s", (renderer) => {
  test("Wingman steers, fires, is lost and restarts", SLOW, async () => {
    const page = await open(`?game=wingman&renderer=${renderer}`);
    await start(page);
    await showOnlyPicture(page);
    const findFlames = async () =>
      findPixels(await look(page), (red, green, blue) => red > 170 && green > 240 && blue > 250);
    await patiently(async () => (await findFlames()).count).toBeGreaterThan(100);
    const flames = await findFlames();
    expect(Math.abs(flames.x - SIZE.width / 2)).toBeLessThan(15);
    expect(flames.y).toBeGreaterThan(0.75 * SIZE.height);
    const before = await look(page);

    await holdUntil(page, "ArrowRight", `${field("Player", "Velocity6DOF", "vx")} < -25`);
    expect(difference(before, await look(page))).toBeGreaterThan(0.1);
    await holdUntil(page, "Space", `world.pools.find(({ name }) => name === "PlayerRounds").inPlay > 3`);

    await skip(page, 300);
    await expectLossAndRestart(page);
    expect(await readout(page, "Raiders")).toBe("6 / 6");
  });

  test("Space Golf places, aims, goes, speeds up, is lost and restarts", SLOW, async () => {
    const page = await open(`?game=golf&renderer=${renderer}`);
    await start(page);
    await showOnlyPicture(page);
    const findChute = async () =>
      findPixels(
        await look(page),
        (red, green, blue) => red > 150 && green > 90 && blue < 0.5 * red && green < 0.8 * red,
      );
    await patiently(async () => (await findChute()).x).toBeLessThan(SIZE.width / 4);
    const before = await findChute();

    await holdUntil(page, "KeyW", `${field("Chute", "Transform6DOF", "z")} < -10`);
    expect((await findChute()).y).toBeLessThan(before.y - 30);
    await holdUntil(page, "ArrowUp", `${field("Chute", "MassDriver", "direction.z")} < -0.5`);
    await read(page, count("massdriver.launched"));
    await page.keyboard.press("Space");
    await until(page, "window.heard > 0");
    await holdUntil(page, "KeyE", `${field("Chute", "MassDriver", "interval")} < 0.8`);

    await skip(page, 30);
    await expectLossAndRestart(page);
    expect(await readout(page, "Rocks")).toBe("12");
  });

  test("Cannon drives, fires, takes a switch, is lost and restarts", SLOW, async () => {
    const page = await open(`?game=cannon&renderer=${renderer}`);
    await start(page);
    await showOnlyPicture(page);
    const findTank = async () =>
      findPixels(await look(page), (red, green, blue) => blue > 190 && red < 110 && green > 110);
    await patiently(async () => Math.abs((await findTank()).x - SIZE.width / 2)).toBeLessThan(10);
    const before = await findTank();

    await holdUntil(page, "KeyW", `${field("Gunner", "Transform6DOF", "x")} > 6`);
    expect((await findTank()).x).toBeGreaterThan(before.x + 25);

    await page.keyboard.press("Digit2");
    await page.keyboard.press("KeyR");
    await holdUntil(page, "Space", `${field("Gunner", "Cannon", "ammo")} < 38`);
    expect(await page.getByRole("button", { name: "Limited ammo" }).getAttribute("aria-pressed")).toBe("true");

    await skip(page, 30);
    await expectLossAndRestart(page);
    expect(await readout(page, "Ammo")).toBe("40");
  });

  test("Arsenal takes a weapon, aims, burns, is lost and restarts", SLOW, async () => {
    const page = await open(`?game=arsenal&renderer=${renderer}`);
    await start(page);
    await page.keyboard.press("Digit4");
    await holdUntil(page, "ArrowRight", `Math.abs(${field("Weapon0", "Mount", "yaw")} - 140) < 10`);
    expect(await page.getByRole("button", { name: "Beam" }).getAttribute("aria-pressed")).toBe("true");
    await showOnlyPicture(page);
    const findBeam = async () => findPixels(await look(page), (red, green) => green > 180 && red < 0.7 * green);
    await page.keyboard.down("Space");
    await until(page, `${field("Weapon0", "Beam", "length")} > 0`);
    await patiently(async () => (await findBeam()).x).toBeGreaterThan(0.45 * SIZE.width);
    await page.keyboard.up("Space");

    await skip(page, 180);
    await expectLossAndRestart(page);
    expect(await readout(page, "Drills")).toBe("0 / 8");
  });

  test("Barrage flies, fires, fills the screen, is lost and restarts", SLOW, async () => {
    const page = await open(`?game=barrage&renderer=${renderer}`);
    await start(page);
    await holdUntil(page, "Space", `${field("Boss", "Health", "hp")} < ${field("Boss", "Health", "maxHp")}`);
    await holdUntil(page, "KeyA", `${field("Ship", "Transform6DOF", "x")} < -3`);
    await showOnlyPicture(page);
    const countBullets = async () =>
      findPixels(await look(page), (red, green, blue) => blue > 240 && green > 150 && red < 150).count;
    const before = await countBullets();
    await skip(page, 4);
    await patiently(countBullets).toBeGreaterThan(before + 200);

    await read(page, `world.emit("health.damage", { entityId: "Ship", damage: 3 })`);
    await skip(page, 1);
    await expectLossAndRestart(page);
    expect(await readout(page, "Lives")).toBe("3 / 3");
  });
});

test.each([true, false])("Breach looks, fires and reloads, where pointer lock is %s", SLOW, async (isAllowed) => {
  const refuse = () => {
    Element.prototype.requestPointerLock = () => Promise.reject(new DOMException("Refused", "SecurityError"));
  };
  const page = await open("?game=breach&renderer=babylon", async (blank) => isAllowed || blank.addInitScript(refuse));
  await page.mouse.move(240, 140);
  await start(page);
  await until(page, `(document.pointerLockElement !== null) === ${isAllowed}`, 0);
  for (const x of [250, 260, 320]) await page.mouse.move(x, 140);
  await until(page, `${field("Player", "Transform6DOF", "yaw")} < -5`);
  await page.mouse.down();
  await until(page, `${field("Rifle", "Magazine", "rounds")} < 29`);
  await page.mouse.up();
  await page.keyboard.press("KeyR");
  await until(page, field("Rifle", "Magazine", "isReloading"));

  await read(page, `world.emit("health.damage", { entityId: "Player", damage: 999 })`);
  await skip(page, 1);
  await reachPhase(page, "lost");
  await until(page, "document.pointerLockElement === null", 0);
  await expectLossAndRestart(page);
});
