import { expect, test } from "vitest";
import { look, patiently, RENDERERS, SLOW, showOnlyPicture, skip, until, usePlayground } from "./playground-support.ts";
import { findPixels } from "./support/index.ts";

const open = usePlayground();
const readout = (page, label) => page.locator(`.scoreboard div:has(dt:text-is("${label}")) dd`).textContent();

test.each(RENDERERS)(
  "under %s, the slider sets how many rounds fly, and they are drawn and timed",
  SLOW,
  async (renderer) => {
    const page = await open(`stress.html?rounds=1000&ships=100&renderer=${renderer}`);
    await until(page, "world.time > 0");
    await page.getByRole("slider", { name: "Rounds" }).press("ArrowRight");
    await page.getByRole("slider", { name: "Rounds" }).blur();
    expect(page.url()).toContain("rounds=3000");
    await skip(page, 1);
    await until(page, "world.time > 1.03");
    expect(Number((await readout(page, "In flight")).replace(",", ""))).toBeCloseTo(3000, -2.3);
    for (const label of ["Median step", "Slowest step", "Draw"])
      expect(await readout(page, label)).toMatch(/^[\d.]+ ms$/);
    await showOnlyPicture(page);
    const countRounds = async () => findPixels(await look(page), (red, _, blue) => red > 80 && red > blue).count;
    await patiently(countRounds).toBeGreaterThan(2000);
    await page.keyboard.press("KeyD");
    expect(await countRounds()).toBe(0);

    expect(await readout(page, "Kernel")).toBe("wasm");
    await page.keyboard.press("KeyK");
    await until(page, `world.kernel === "typescript"`);
    expect(await readout(page, "Kernel")).toBe("typescript");
  },
);
