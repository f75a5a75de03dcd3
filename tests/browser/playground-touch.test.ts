import type { CDPSession } from "playwright-core";
import { expect, test } from "vitest";
import { field, look, reachPhase, read, SLOW, skip, until, usePlayground } from "./playground-support.ts";
import { findPixels } from "./support/index.ts";

const open = usePlayground();
const PHONE = { width: 390, height: 720 };

/** In the page: every control, text and picture that is off the screen, too small for a finger, or under another. */
function findLayoutFaults(): string[] {
  const parts = [...document.querySelectorAll("a, button, h1, h2, p, dd, .socket, .layer:first-child")]
    .filter((part) => part.checkVisibility() && !part.matches(".note *, .prompt"))
    .map((part) => ({ part, name: part.textContent || part.className, box: part.getBoundingClientRect() }));
  return parts.flatMap(({ part, name, box: a }, index) => [
    ...(a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight ? [`${name} is off screen`] : []),
    ...(part.matches("button") && Math.min(a.width, a.height) < 36 ? [`${name} is small`] : []),
    ...parts
      .slice(0, index)
      .filter(({ box: b }) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1)
      .map((other) => `${name} overlaps ${other.name}`),
  ]);
}

/** Opens a game on a phone and taps Play, checking the layout before and after. `touch` says where the fingers now are. */
async function playByTouch(game: string, choice?: string) {
  let chromium: CDPSession;
  const page = await open(`?game=${game}`, async (blank) => {
    await blank.setViewportSize(PHONE);
    chromium = await blank.context().newCDPSession(blank);
    await chromium.send("Emulation.setTouchEmulationEnabled", { enabled: true, maxTouchPoints: 5 });
  });
  let count = 0;
  const touch = async (...places) => {
    const type = places.length === 0 ? "touchEnd" : places.length > count ? "touchStart" : "touchMove";
    count = places.length;
    await chromium.send("Input.dispatchTouchEvent", { type, touchPoints: places.map(([x, y], id) => ({ x, y, id })) });
  };
  const placeOf = async (name) => {
    const { x, y, width, height } = await page.getByRole("button", { name, exact: true }).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const tap = async (name) => {
    await touch(await placeOf(name));
    await touch();
  };
  await reachPhase(page, "attract");
  expect(await page.evaluate(findLayoutFaults)).toEqual([]);
  if (choice) await tap(choice);
  await tap("Play");
  await reachPhase(page, "playing");
  await page.evaluate("nextFrame(0)");
  expect(await page.evaluate(findLayoutFaults)).toEqual([]);
  return { page, touch, placeOf, tap };
}

test("in Wingman one thumb steers while the other fires", SLOW, async () => {
  const { page, touch, placeOf } = await playByTouch("wingman");
  const isFiring = field("Player", "MachineGun", "isFiring");
  const fire = await placeOf("Fire");
  await touch([60, 660]);
  await touch([60, 660], fire);
  await touch([130, 660], fire);
  await until(page, `${field("Player", "Velocity6DOF", "vx")} < -15 && ${isFiring}`);
  await touch();
  await until(page, `!${isFiring}`);
});

test("in Space Golf a drag aims up the screen, and GO shows whether the chute runs", SLOW, async () => {
  const { page, touch, tap } = await playByTouch("golf");
  await touch([195, 400]);
  await touch([320, 400]);
  await until(page, `${field("Chute", "MassDriver", "direction.z")} > 0.4`);
  await touch();
  const isRunning = field("Chute", "MassDriver", "active");
  await tap("GO");
  await until(page, isRunning);
  await tap("STOP");
  await until(page, `!${isRunning}`);
  expect(await page.getByRole("button", { name: "GO", exact: true }).count()).toBe(1);
});

test("in Cannon a finger turns and fires, a button drives, and a tap plays again", SLOW, async () => {
  const { page, touch, placeOf, tap } = await playByTouch("cannon");
  await touch([195, 220]);
  await until(page, `Math.abs(${field("Gunner", "Transform6DOF", "yaw")}) > 170`);
  expect(await read(page, field("Gunner", "Cannon", "isFiring"))).toBe(true);
  await touch();
  await touch(await placeOf("Drive"));
  await until(page, `${field("Gunner", "Transform6DOF", "z")} < -2`);
  await touch();
  await skip(page, 30);
  await reachPhase(page, "lost");
  await tap("Play again");
  await reachPhase(page, "playing");
});

test("Arsenal starts on the drill that was tapped, and the thumb on Fire also aims", SLOW, async () => {
  const { page, touch, placeOf } = await playByTouch("arsenal", "Beam");
  const yaw = `((${field("Weapon0", "Mount", "yaw")} + 360) % 360)`;
  const before = await read(page, yaw);
  const [x, y] = await placeOf("Fire");
  await touch([x, y]);
  await touch([x - 90, y]);
  await until(page, `${yaw} > ${before} + 10 && ${field("Weapon0", "Beam", "isFiring")}`);
});

test("in Barrage the ship moves by as much as the finger, and fires until it lifts", SLOW, async () => {
  const { page, touch } = await playByTouch("barrage");
  const isFiring = field("LeftGun", "MachineGun", "isFiring");
  await touch([300, 680]);
  await touch([260, 680]);
  await until(page, `Math.abs(${field("Ship", "Transform6DOF", "x")} + 6) < 0.01 && ${isFiring}`);
  await touch();
  await until(page, `!${isFiring}`);
});

test("in Breach one thumb walks while the other fires and looks", SLOW, async () => {
  const { page, touch, placeOf } = await playByTouch("breach", "Pistol");
  const [x, y] = await placeOf("Fire");
  await touch([60, 660]);
  await touch([60, 660], [x, y]);
  await touch([60, 600], [x - 60, y]);
  const pose = (name) => field("Player", "Transform6DOF", name);
  await until(page, `${pose("z")} > 2 && ${pose("yaw")} > 10 && ${field("Pistol", "Magazine", "rounds")} === 9`);
});

test("in Last Lantern PixiJS draws the horde, a thumb runs, and a tap takes a card", SLOW, async () => {
  const { page, touch } = await playByTouch("lantern");
  const x = field("Hero", "Transform6DOF", "x");
  const before = await read(page, x);
  await touch([60, 660]);
  await touch([130, 660]);
  await until(page, `${x} > ${before} + 40`);
  await touch();
  await skip(page, 2);
  const slimes = findPixels(await look(page), (red, green, blue) => green > 140 && Math.max(red, blue) < 0.55 * green);
  expect(slimes.count).toBeGreaterThan(300);

  await read(page, "Array.from({ length: 3600 }, () => world.paused || world.update(1 / 60)).length");
  await page.evaluate("nextFrame(0), Promise.all(document.getAnimations().map(({ finished }) => finished))");
  const { x: left, y: top, width } = await page.locator(".offer button").last().boundingBox();
  expect([left > 0, left + width < PHONE.width]).toEqual([true, true]);
  await touch([left + 20, top + 20]);
  await touch();
  await until(page, "!world.paused");
});
