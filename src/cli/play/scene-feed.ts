import { realpath, stat } from "node:fs/promises";
import { basename, dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { causeOf } from "../files.ts";
import { sceneToShow } from "../scene-file.ts";
import { say } from "../terminal.ts";
import { filesUsedBy, modelsIn } from "./models.ts";
import { SaveWatcher } from "./save-watcher.ts";

export type SceneSource =
  { name: string; text: string; patterns: Record<string, string> } | { name: string; error: string };

/** A scene file as the viewer needs it: its text, news of each save, and the files that it names. */
export class SceneFeed {
  readonly saves = new SaveWatcher();
  readonly #path: string;
  readonly #folder: string;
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
    this.saves.follow([path]);
  }

  async source(): Promise<SceneSource> {
    const name = basename(this.#path);
    try {
      const { text, patterns, patternPaths, faults } = await sceneToShow(this.#path);
      this.saves.follow([this.#path, ...patternPaths]);
      if (faults.length > 0) return { name, error: faults.join("\n") };
      if (text !== this.#known.text) this.#known = { text, models: this.#servableModels(text) };
      return { name, text, patterns };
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
