import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { installedPath, readManifest } from "../installation.ts";

/** The folder of `templates` that holds the game for each renderer. */
const GAMES = { babylon: "raiders", three: "raiders", react: "raiders", phaser: "arena", pixi: "arena" } as const;

export type Renderer = keyof typeof GAMES;
export const RENDERERS = Object.keys(GAMES) as Renderer[];

/** Contents by path, relative to the game's folder. */
export type FileSet = Map<string, string | Uint8Array>;

const ENGINE_FOLDER = "vendor/gunnery";

const jsonText = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

function* filesUnder(source: string, destination: string): Generator<[string, Uint8Array]> {
  if (statSync(source).isFile()) yield [destination, readFileSync(source)];
  else for (const name of readdirSync(source)) yield* filesUnder(join(source, name), join(destination, name));
}

/** A folder's name as npm will have it: lower case, in ASCII, with no spaces. */
function packageName(folder: string): string {
  const words = basename(resolve(folder))
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return words?.join("-") ?? "game";
}

function gameManifest(folder: string, renderer: Renderer): object {
  const template = JSON.parse(readFileSync(installedPath("templates", renderer, "package.json"), "utf8"));
  return { name: packageName(folder), ...template };
}

/**
 * The running copy of Gunnery, already built. A path to it would break when it moves or when npx clears its cache, and
 * its bare name would ask a registry for somebody else's package.
 */
function engineFiles(): FileSet {
  const { scripts: _scripts, devDependencies: _devDependencies, ...manifest } = readManifest();
  const shipped = [...manifest.files, "LICENSE"];
  const files: FileSet = new Map(
    shipped.flatMap((name) => [...filesUnder(installedPath(name), join(ENGINE_FOLDER, name))]),
  );
  return files.set(join(ENGINE_FOLDER, "package.json"), jsonText(manifest));
}

export function planGame(folder: string, renderer: Renderer): FileSet {
  // A file of a later folder takes the place of an earlier one's.
  const templates = ["common", GAMES[renderer], renderer];
  return new Map([
    ...templates.flatMap((name) => [...filesUnder(installedPath("templates", name), "")]),
    ["package.json", jsonText(gameManifest(folder, renderer))],
    // Not a template file, because npm leaves every .gitignore out of a package.
    [".gitignore", "node_modules/\n/dist/\n"],
    ...engineFiles(),
  ]);
}
