import { expect, it, onTestFinished } from "vitest";
import { startServing } from "../net/command.ts";
import { field, holdUntil, SIZE, SLOW, takeOverFrames, until } from "./playground-support.ts";
import { launchBrowser, openPage } from "./support/index.ts";

it("plays the served dogfight in two windows", SLOW, async () => {
  const [{ page: url, child }, browser] = await Promise.all([startServing(), launchBrowser()]);
  onTestFinished(() => browser.close());
  const windows = [];
  for (const ship of ["Pilot1", "Pilot2"]) {
    windows.push(await openPage(browser, url, { ...SIZE, prepare: takeOverFrames }));
    await until(windows.at(-1).page, `document.querySelector("h1").textContent.startsWith("${ship}")`);
  }
  const [first, second] = windows.map(({ page }) => page);
  const isFiring = field("Pilot1", "MachineGun", "isFiring");
  await until(second, `!world.getEntity("Pilot1").has("Gunner") && !${isFiring}`);

  const held = holdUntil(first, "Space", "window.hasBeenSeen");
  await until(second, isFiring);
  await first.evaluate("window.hasBeenSeen = true");
  await held;
  expect(windows.flatMap(({ errors }) => errors)).toEqual([]);

  // These windows are small.
  child.kill("SIGINT");
  await first.getByRole("status").getByText("The server has gone").waitFor({ state: "visible" });
  expect(await first.locator("h1").isVisible()).toBe(true);
});
