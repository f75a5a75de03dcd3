// The pages that scripts write: the reference, the API report and the site.
import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { PAGES, ROOT, read } from "./blocks.ts";

const folder = mkdtempSync(join(tmpdir(), "gunnery-docs-"));
afterAll(() => rmSync(folder, { recursive: true }));

const runScript = (script: string, out: string) => promisify(execFile)(process.execPath, [script, out], { cwd: ROOT });

test("the reference and the API report are current; `npm run docs` renews them", { timeout: 300_000 }, async () => {
  const fresh = join(folder, "reference");
  await runScript("scripts/docs/write.mjs", fresh);
  expect(readdirSync(join(ROOT, "docs/reference"))).toEqual(readdirSync(fresh));
  for (const name of readdirSync(fresh))
    expect(read(`docs/reference/${name}`), name).toBe(readFileSync(join(fresh, name), "utf8"));
});

test("the manual names every function and constant that is exported", () => {
  const report = read("docs/reference/api.md");
  const exported = report.slice(0, report.indexOf("## Declarations")).match(/^\w+$/gm);
  const values = exported.filter((name) => new RegExp(`^(function|const) ${name}\\b`, "m").test(report));
  // These two pages list every export by themselves.
  const written = PAGES.filter((page) => !/\/(api|imports)\.md$/.test(page));
  const words = new Set(written.flatMap((page) => read(page).match(/\w+/g)));
  expect(values).toContain("createWorld");
  expect(values.filter((name) => !words.has(name))).toEqual([]);
});

describe("the site", () => {
  const site = join(folder, "manual");
  beforeAll(async () => {
    await runScript("scripts/site/build.mjs", site);
    writeFileSync(join(folder, "index.html"), "the playground");
  });

  test("has every guide in its menu, whether or not the README lists it", () => {
    const [menu] = readFileSync(join(site, "index.html"), "utf8").match(/<nav id="site-menu".*?<\/nav>/s);
    const guides = PAGES.filter((page) => dirname(page) === "docs");
    expect(guides.filter((page) => !menu.includes(`"${page.replace(/md$/, "html")}"`))).toEqual([]);
  });

  test("holds every page", () => {
    const pageOf = (page: string) => join(site, page.replace("README.md", "index.md").replace(/md$/, "html"));
    expect(PAGES.filter((page) => !existsSync(pageOf(page)))).toEqual([]);
  });

  test("has no link to a missing page or heading", () => {
    const leadsSomewhere = (page: string, href: string) => {
      const [path, id] = decodeURI(href).split("#");
      const target = join(site, path ? join(dirname(page), path) : page);
      return existsSync(target) && (!id || readFileSync(target, "utf8").includes(` id="${id}"`));
    };
    const links = readdirSync(site, { recursive: true })
      .filter((name) => name.endsWith(".html"))
      .flatMap((page) =>
        [...readFileSync(join(site, page), "utf8").matchAll(/<\w+ [^>]*?(?:href|src)="(?!https?:)([^"]*)"/g)].map(
          ([, href]) => [page, href],
        ),
      );
    expect(links.length).toBeGreaterThan(1000);
    // One page for each fault, which the menu would otherwise repeat on all.
    const broken = links.filter(([page, href]) => !leadsSomewhere(page, href)).map(([page, href]) => [href, page]);
    expect(Object.fromEntries(broken)).toEqual({});
  });
});
