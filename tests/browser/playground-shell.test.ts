import { expect, test } from "vitest";
import {
  field,
  holdUntil,
  look,
  RENDERERS,
  reachPhase,
  read,
  SIZE,
  SLOW,
  skip,
  start,
  until,
  usePlayground,
} from "./playground-support.ts";
import { difference } from "./support/index.ts";

const open = usePlayground();
const isPressed = (page, name) => page.getByRole("button", { name }).getAttribute("aria-pressed");

test("the landing page shows every game and sample, and keeps the chosen renderer", SLOW, async () => {
  const page = await open("?renderer=babylon");
  await page.waitForSelector(".hero canvas");
  expect(await page.locator(".tile h2").allTextContents()).toEqual(
    expect.arrayContaining(["Wingman", "Breach", "Space Golf", "Cannon", "Arsenal", "Barrage", "Stress test"]),
  );
  await page.evaluate(() => Promise.all([...document.images].map((image) => image.decode())));
  expect(await page.locator(".chip").allTextContents()).toContain("dogfight.json");
  await page.locator(".tile", { hasText: "Space Golf" }).press("Enter");
  await reachPhase(page, "attract");
  expect(await page.locator('[aria-current="true"]').textContent()).toBe("Babylon.js");
});

test.each(RENDERERS)(
  "the attract mode plays under %s, and the other engine is never fetched",
  SLOW,
  async (renderer) => {
    const page = await open(`?game=cannon&renderer=${renderer}`);
    await reachPhase(page, "attract");
    const before = await look(page);
    await until(page, `world.pools.some(({ name, inPlay }) => name.startsWith("Bullets") && inPlay > 0)`);
    expect(difference(before, await look(page))).toBeGreaterThan(0.001);
    const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    expect(RENDERERS.filter((id) => fetched.some((name) => name.includes(`/${id}-stage`)))).toEqual([renderer]);
  },
);

test("the mouse starts a game, aims and fires", SLOW, async () => {
  const page = await open("?game=cannon");
  await reachPhase(page, "attract");
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await reachPhase(page, "playing");
  await page.mouse.move(SIZE.width / 2, SIZE.height / 3);
  await page.mouse.down();
  await until(
    page,
    `Math.abs(${field("Gunner", "Transform6DOF", "yaw")}) > 175 && ${field("Gunner", "Cannon", "isFiring")}`,
  );
  await page.mouse.up();
  await until(page, `!${field("Gunner", "Cannon", "isFiring")}`);
});

test("a gamepad starts a game, flips a switch, drives and fires", SLOW, async () => {
  const page = await open("?game=cannon");
  await reachPhase(page, "attract");
  const hold = (buttons, axes = [0, 0, 0, 0]) =>
    page.evaluate(
      (held) => {
        const all = Array.from({ length: 17 }, (_, index) => ({ pressed: held.buttons.includes(index) }));
        navigator.getGamepads = () => [null, { buttons: all, axes: held.axes }];
        nextFrame(0);
      },
      { buttons, axes },
    );
  const [a, x, startButton, right] = [0, 2, 9, 15];
  for (const button of [right, x, startButton]) await hold([button]);
  await reachPhase(page, "playing");
  expect(await isPressed(page, "Hurt biters")).toBe("false");
  await hold([a], [0, -1, 0, 0]);
  await until(page, `${field("Gunner", "Transform6DOF", "x")} > 3 && ${field("Gunner", "Cannon", "isFiring")}`);
});

test("a shot makes a sound unless muted, and the mute is remembered", SLOW, async () => {
  const page = await open("?game=cannon");
  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.sounds = 0;
    AudioBufferSourceNode.prototype.start = function () {
      window.sounds++;
      start.call(this);
    };
  });
  await start(page);
  await page.keyboard.down("Space");
  await until(page, "window.sounds > 0");
  await page.keyboard.press("KeyM");
  await page.keyboard.press("KeyR");
  const sounds = await read(page, "window.sounds");
  await until(page, `world.pools.some(({ name, inPlay }) => name.startsWith("Bullets") && inPlay > 3)`);
  expect(await read(page, "window.sounds")).toBe(sounds);
  await page.reload();
  expect(await isPressed(page, "Mute")).toBe("true");
});

test("the tune panel opens once, follows a restart and closes", SLOW, async () => {
  const page = await open("?game=golf");
  await reachPhase(page, "attract");
  const panels = page.locator(".tuner > *");
  await page.keyboard.press("KeyT");
  await panels.waitFor();
  await start(page);
  await panels.waitFor();
  expect(await panels.count()).toBe(1);
  await page.keyboard.press("KeyT");
  expect(await panels.count()).toBe(0);
});

test("Barrage plays a dropped pattern, and shows what is wrong with a bad one as text", SLOW, async () => {
  const page = await open("?game=barrage");
  await reachPhase(page, "attract");
  const pattern = (action) => `<bulletml>\n<action label="top">${action}</action></bulletml>`;
  const pick = (name, text) =>
    page.setInputFiles("input[type=file]", { name, mimeType: "", buffer: Buffer.from(text) });
  const playing = `world.getEntity("Emitter0")?.get("Pattern").file`;
  const alert = page.getByRole("alert");

  await pick("<b>bad.xml", pattern('<actionRef label="nowhere"/>'));
  expect(await alert.textContent()).toMatch(/<b>bad\.xml:2:\d+: .*nowhere/);
  await until(page, `${playing} === "pinwheel.xml"`, 0.25);

  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "mine.xml"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, pattern("<fire><bullet/></fire><wait>9</wait>"));
  await until(page, `${playing} === "mine.xml"`, 0.25);
  expect(await alert.count()).toBe(0);

  await start(page);
  await read(page, "void (window.kept = world)");
  await pick("rank.xml", pattern("<fire><speed>1/$rank</speed><bullet/></fire><wait>9</wait>"));
  expect(await alert.textContent()).toMatch(/rank\.xml did not load.*rank\.xml:2/);
  await page.evaluate("nextFrame(0.1)");
  expect(await read(page, "world === window.kept")).toBe(true);

  await pick("late.xml", pattern("<wait>1260</wait><fire><speed>1/$rank</speed><bullet/></fire>"));
  await until(page, `${playing} === "late.xml"`, 0.25);
  await skip(page, 20);
  await until(page, `!document.querySelector(".tray .failure").hidden`, 0.25);
  expect(await alert.textContent()).toMatch(/late\.xml stopped.*late\.xml:2/);
  await page.getByRole("button", { name: "Close" }).click();
  await page.getByRole("button", { name: "Put away late.xml" }).click();
  await until(page, `${playing} === "pinwheel.xml"`, 0.25);
});

test("a key takes over from the mouse, whose button goes on firing", SLOW, async () => {
  const page = await open("?game=barrage");
  await start(page);
  await page.mouse.move(SIZE.width / 2, 0.85 * SIZE.height);
  await page.mouse.down();
  await holdUntil(page, "KeyW", `${field("Ship", "Transform6DOF", "z")} < 15`);
  expect(await read(page, field("LeftGun", "MachineGun", "isFiring"))).toBe(true);
});

test("Wingman's stick rests where Play left the mouse, and then follows it in to the middle", SLOW, async () => {
  const page = await open("?game=wingman");
  await reachPhase(page, "attract");
  const play = page.getByRole("button", { name: "Play", exact: true });
  const { x, y, width, height } = await play.boundingBox();
  await play.click();
  await reachPhase(page, "playing");
  const spinAt = async (across, down) => {
    await page.mouse.move(across, down);
    await page.evaluate("nextFrame(0.2)");
    return read(page, `Math.hypot(${["wx", "wy", "wz"].map((name) => field("Player", "Velocity6DOF", name))})`);
  };
  expect(await spinAt(x + width / 2 + 1, y + height / 2)).toBe(0);
  expect(await spinAt(SIZE.width / 2, SIZE.height / 2)).toBe(0);
  expect(await spinAt(x + width / 2, y + height / 2)).toBeGreaterThan(0.5);
});

test("a game opens, and mutes, with site storage blocked", SLOW, async () => {
  const block = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      },
    });
  const page = await open("?game=cannon", (blank) => blank.addInitScript(block));
  await start(page);
  await page.keyboard.press("KeyM");
  expect(await isPressed(page, "Mute")).toBe("true");
});

test.each(RENDERERS)("without WebGL, the page under %s says what to do", SLOW, async (renderer) => {
  const refuse = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind.includes("webgl") ? null : getContext.call(this, kind, options);
    };
    // The renderers log their own complaint.
    console.error = () => {};
  };
  const page = await open(`?game=cannon&renderer=${renderer}`, (blank) => blank.addInitScript(refuse));
  expect(await page.getByRole("alert").textContent()).toMatch(/Turn on graphics acceleration/);
});
