import { existsSync, watch } from "node:fs";
import { dirname, join } from "node:path";
import { causeOf } from "../files.ts";
import { say } from "../terminal.ts";

// An editor saves in several moves: truncate and write, or write elsewhere and rename.
const MS_FOR_A_SAVE_TO_SETTLE = 60;

/** Announces each save of some files. It watches their folders, since a save may rename a new file over the old. */
export class SaveWatcher {
  readonly #folders = new Set<string>();
  readonly #listeners = new Set<() => void>();
  #paths: readonly string[] = [];
  #settling: NodeJS.Timeout | undefined;

  /** From now on, these files and no others. */
  follow(paths: readonly string[]): void {
    this.#paths = paths;
    for (const folder of paths.map(dirname)) {
      if (this.#folders.has(folder) || !existsSync(folder)) continue;
      this.#folders.add(folder);
      watch(folder, { persistent: false }, (_event, name) => this.#hear(join(folder, name ?? ""))).on(
        "error",
        (error) => say(`Saves no longer reload the page: ${causeOf(error)}.`),
      );
    }
  }

  onSave(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #hear(path: string): void {
    if (!this.#paths.includes(path)) return;
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => {
      for (const listener of this.#listeners) listener();
    }, MS_FOR_A_SAVE_TO_SETTLE);
  }
}
