// The manual's programs, against the built package.
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import ts from "typescript";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type Block, examplesIn, ROOT, read } from "./blocks.ts";

const PACKAGES = ["three", "@types", "@babylonjs", "@colyseus", "@dimforge", "phaser", "pixi.js"];
const USES_BABYLON = /babylon|view\.toScene/;
const NEEDS_PAGE = /gunnery\/(panel|phaser|pixi)|@colyseus\/sdk|\bfetch\(|\b(document|window)\./;
/** JavaScript examples need not declare their parameters' types, or prove that an entity exists. */
const FORGIVEN_IN_JS = [2531, 2532, 7006, 7031, 18047, 18048];
const MAY_BE_MISSING = /type '(Entity|View<"\w+">) \| undefined'/;

const folder = mkdtempSync(join(tmpdir(), "gunnery-docs-"));
const programs = examplesIn("ts", "js").map((block, at) => ({
  ...block,
  file: join(folder, `example${at}.${block.language}`),
  needsPage: USES_BABYLON.test(block.text) || NEEDS_PAGE.test(block.text),
}));

/** Imports, on the block's last line, each given name that it uses and does not declare. */
function withGivens({ text }: Block): string {
  const givens = `givens/${USES_BABYLON.test(text) ? "babylon" : "three"}.ts`;
  const names = [...read(`tests/docs/${givens}`).matchAll(/^export (?:const )?[[{]? ?([\w, ]+)/gm)]
    .flatMap(([, list]) => list.trim().split(", "))
    .filter((name) => new RegExp(`(?<![."'\\w])${name}\\b(?![:"'])`).test(text))
    .filter((name) => !new RegExp(`^(const|let) (${name}\\b|[[{][^=]*\\b${name}\\b)`, "m").test(text));
  return `${text}\n${names.length > 0 ? `import { ${names.join(", ")} } from "./${givens}";` : "export {};"}\n`;
}

beforeAll(() => {
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(ROOT, join(folder, "node_modules/gunnery"), "junction");
  for (const name of PACKAGES)
    symlinkSync(join(ROOT, "node_modules", name), join(folder, "node_modules", name), "junction");
  cpSync(join(ROOT, "tests/docs/givens"), join(folder, "givens"), { recursive: true });
  cpSync(join(ROOT, "scenes/duel.json"), join(folder, "scene.json"));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  for (const program of programs) writeFileSync(program.file, withGivens(program));
});

afterAll(() => rmSync(folder, { recursive: true }));

test("every program type-checks", { timeout: 300_000 }, () => {
  const compiler = ts.createProgram(
    programs.map(({ file }) => file),
    {
      ...{ module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ES2023, strict: true, checkJs: true, noEmit: true },
      ...{ allowImportingTsExtensions: true, types: ["node"], typeRoots: [join(ROOT, "node_modules/@types")] },
    },
  );
  const faults = programs.flatMap(({ file, where, language }) => {
    const source = compiler.getSourceFile(file);
    return [...compiler.getSyntacticDiagnostics(source), ...compiler.getSemanticDiagnostics(source)]
      .filter(({ code }) => language === "ts" || !FORGIVEN_IN_JS.includes(code))
      .map(({ messageText }) => `${where}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`)
      .filter((fault) => language === "ts" || !MAY_BE_MISSING.test(fault));
  });
  expect(programs.length).toBeGreaterThan(20);
  expect(faults).toEqual([]);
});

test.each(programs.filter(({ needsPage }) => needsPage))("$where bundles for a page", async ({ file }) => {
  const external = ["@babylonjs/*", "three", "phaser", "pixi.js"];
  const { warnings } = await build({ entryPoints: [file], bundle: true, format: "esm", write: false, external });
  expect(warnings).toEqual([]);
});

test.each(programs.filter(({ needsPage }) => !needsPage))("$where runs, and prints what it says", async (program) => {
  // A server takes a free port, and is not waited for.
  const contents = `${withGivens(program).replace("startServer({", "$& port: 0,")}\nprocess.exit();`;
  const outfile = `${program.file}.mjs`;
  await build({
    stdin: { contents, loader: "ts", resolveDir: folder },
    bundle: true,
    format: "esm",
    packages: "external",
    outfile,
  });
  const { stdout } = await promisify(execFile)(process.execPath, [outfile], { cwd: folder, env: { NO_COLOR: "1" } });
  const promised = [...program.text.matchAll(/console\.log\(.*; \/\/ (.*)/g)].map(([, line]) => line);
  expect(stdout.split("\n")).toEqual(expect.arrayContaining(promised));
});
