import { watch } from "node:fs";
import { realpath, stat } from "node:fs/promises";
import { basename, dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { causeOf, readText } from "../files.ts";
import { say } from "../terminal.ts";
import { filesUsedBy, modelsIn } from "./models.ts";

export type SceneSource = { name: string; text: string } | { name: string; error: string };

// An editor saves in several moves: truncate and write, or write elsewhere and rename.
const MS_FOR_A_SAVE_TO_SETTLE = 60;

/** A scene file as the viewer needs it: its text, news of each save, and the files that it names. */
export class SceneFeed {
  readonly #path: string;
  readonly #folder: string;
  readonly #listeners = new Set<() => void>();
  #known: { text: string; models: string[] } = { text: "", models: [] };

  /** Refuses a path that leads to no file. What is wrong inside the file is for the page to show. */
  static async open(path: string): Promise<SceneFeed> {
    const realPath = await realpath(path).catch((error) => {
      throw new Error(`${path}: ${causeOf(error)}`);
    });
    if (!(await stat(realPath)).isFile()) throw new Error(`${path}: this is not a file`);
    return new SceneFeed(realPath);
  }

  private constructor(path: string) {
    this.#path = path;
    this.#folder = dirname(path);
    this.#watch();
  }

  /** The folder is watched, since a watch on the file would stay with the old one when a save renames over it. */
  #watch(): void {
    let settling: NodeJS.Timeout | undefined;
    const announce = (): void => {
      for (const listener of this.#listeners) listener();
    };
    watch(this.#folder, { persistent: false }, (_event, name) => {
      if (name !== basename(this.#path)) return;
      clearTimeout(settling);
      settling = setTimeout(announce, MS_FOR_A_SAVE_TO_SETTLE);
    }).on("error", (error) => say(`Saves no longer reload the page: ${causeOf(error)}.`));
  }

  onSave(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  async source(): Promise<SceneSource> {
    const name = basename(this.#path);
    try {
      const text = await readText(this.#path);
      if (text !== this.#known.text) this.#known = { text, models: this.#servableModels(text) };
      return { name, text };
    } catch (error) {
      return { name, error: causeOf(error) };
    }
  }

  /** Where a file is on disk, if it lies in the scene's folder and the scene or one of its models names it. */
  async namedFile(name: string): Promise<string | undefined> {
    await this.source();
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
