import { buildSync } from "esbuild";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launchBrowser } from "./support/browser.ts";

const PROGRAM = `
  import { createWorld } from "./src/index.ts";
  const world = createWorld({
    Bullets: { components: { Pool: { size: 5000 }, SpaceShooterBullet: {} } },
    Gun: { components: { MachineGun: { isFiring: true, fireRate: 3000, spread: 0.1 } } },
    Target: { components: { Transform6DOF: { z: 50 }, Health: { hp: 1e6, radius: 2 } } },
  });
  for (let step = 0; step < 60; step++) world.update(1 / 60);
  document.title = world.kernel + " " + world.hash();
`;

let browser: Awaited<ReturnType<typeof launchBrowser>>;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

async function outcomeUnder(policy) {
  const { outputFiles } = buildSync({ stdin: { contents: PROGRAM, resolveDir: "." }, bundle: true, write: false });
  const page = await browser.newPage();
  await page.route("**/*", (route) =>
    route.request().url().endsWith(".js")
      ? route.fulfill({ contentType: "text/javascript; charset=utf-8", body: outputFiles[0].text })
      : route.fulfill({
          contentType: "text/html",
          headers: { "content-security-policy": policy },
          body: '<script src="game.js"></script>',
        }),
  );
  await page.goto("http://localhost/");
  return (await page.title()).split(" ");
}

test("a page whose policy forbids WebAssembly gets the same bits from TypeScript", async () => {
  const [kernel, hash] = await outcomeUnder("script-src 'self' 'wasm-unsafe-eval'");
  expect(kernel).toBe("wasm");
  expect(await outcomeUnder("script-src 'self'")).toEqual(["typescript", hash]);
});
