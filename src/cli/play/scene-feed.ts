import { realpath, stat } from "node:fs/promises";
import { basename, dirname, isAbsolute, relative, resolve, sep } from "node:path";
import type { Change } from "../../tuning/change.ts";
import { about, causeOf } from "../files.ts";
import { isPatternFile } from "../patterns.ts";
import { sceneToShow } from "../scene-file.ts";
import { say } from "../terminal.ts";
import { filesUsedBy, modelsIn } from "./models.ts";
import { saveChanges, versionOf } from "./save-changes.ts";

/** `version` is what a page must name to save changes. A bare pattern has no scene to save them in, and so has none. */
export type SceneSource =
  { name: string; text: string; patterns: Record<string, string>; version?: string } | { name: string; error: string };

/** A file that is saved without pause is given out as it is, after so many reads. */
const MOST_READS = 3;

/** Differs after any save, in place or by a rename, and after the file's folder is replaced. */
async function stampOf(path: string): Promise<string> {
  const status = await stat(path).catch(() => undefined);
  return status ? [status.ino, status.size, status.mtimeMs, status.ctimeMs].join() : "absent";
}

/** A scene file as the viewer needs it: its text, whether it has been saved, and the files that it names. */
export class SceneFeed {
  readonly #given: string;
  /** Where the given path led when it was last read. */
  #path: string;
  #patternPaths: readonly string[] = [];
  #known: { text: string; models: string[] } = { text: "", models: [] };
  #saving: Promise<unknown> = Promise.resolve();

  /** Refuses a path that leads to no file. What is wrong inside the file is for the page to show. */
  static async open(path: string): Promise<SceneFeed> {
    if (!(await about(path, () => stat(path))).isFile()) throw new Error(`${path}: this is not a file`);
    return new SceneFeed(resolve(path));
  }

  private constructor(path: string) {
    this.#given = this.#path = path;
  }

  get #folder(): string {
    return dirname(this.#path);
  }

  /** Changes whenever the scene or one of its patterns does. */
  async stamp(): Promise<string> {
    return versionOf((await Promise.all([this.#given, ...this.#patternPaths].map(stampOf))).join(" "));
  }

  /** The scene with a stamp that is no newer than it, so that no save is missed. */
  async stampedSource(): Promise<SceneSource & { stamp: string }> {
    for (let reads = 1; ; reads++) {
      const stamp = await this.stamp();
      const source = await this.#source();
      if (reads === MOST_READS || stamp === (await this.stamp())) return { ...source, stamp };
    }
  }

  /** One save at a time, so that the second of two tabs sees what the first one wrote. */
  save(version: string, changes: readonly Change[]): Promise<void> {
    const saved = this.#saving.then(() => saveChanges(this.#given, version, changes));
    this.#saving = saved.catch(() => {});
    return saved;
  }

  async #source(): Promise<SceneSource> {
    const name = basename(this.#given);
    try {
      this.#path = await realpath(this.#given);
      const { text, patterns, patternPaths, faults } = await sceneToShow(this.#path);
      this.#patternPaths = patternPaths;
      if (faults.length > 0) return { name, error: faults.join("\n") };
      if (text !== this.#known.text) this.#known = { text, models: this.#servableModels(text) };
      return { name, text, patterns, version: isPatternFile(this.#path) ? undefined : versionOf(text) };
    } catch (error) {
      return { name, error: causeOf(error) };
    }
  }

  /** Where a file is on disk, if it lies in the scene's folder and the scene or one of its models names it. */
  async namedFile(name: string): Promise<string | undefined> {
    await this.#source();
    const wanted = resolve(this.#folder, name);
    if (!this.#holds(wanted)) return undefined;
    const { models } = this.#known;
    const isNamed = models.includes(wanted) || (await Promise.all(models.map(filesUsedBy))).flat().includes(wanted);
    return isNamed ? wanted : undefined;
  }

  #servableModels(text: string): string[] {
    const models = modelsIn(text).map((name) => resolve(this.#folder, name));
    for (const path of models.filter((model) => !this.#holds(model))) {
      say(`The model ${path} is not served: it lies outside the scene's folder.`);
    }
    return models.filter((model) => this.#holds(model));
  }

  #holds(path: string): boolean {
    const way = relative(this.#folder, path);
    return way.split(sep)[0] !== ".." && !isAbsolute(way);
  }
}
