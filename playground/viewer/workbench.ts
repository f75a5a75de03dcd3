import { checkScene, createWorld, type Plugin, SceneError, type World } from "gunnery";
import { bulletmlWith } from "gunnery/bulletml";
import { type Change, Tuning } from "gunnery/panel";
import type { SceneSource } from "./source.ts";

/** A scene that has loaded, and the changes that are not yet in its file. */
export interface Draft {
  source: SceneSource;
  readonly tuning: Tuning;
}

export type StoredDraft = { source: SceneSource; changes: readonly Change[] };

/** A page is not told the folders of the files that it is given, so those go by their names alone. */
function pluginsFor({ patterns = {}, version }: SceneSource): Plugin[] {
  if (version !== undefined) return [bulletmlWith(patterns)];
  const files = new Map(Object.entries(patterns));
  const read = (path: string): string => {
    const xml = files.get(path.replace(/^.*[\\/]/, ""));
    if (xml === undefined) throw new Error("open it together with the scene");
    return xml;
  };
  return [bulletmlWith(read)];
}

/** The served file is apart from an opened one of the same name. */
const keyOf = ({ name, version }: SceneSource): string => `${version === undefined ? "opened" : "served"} ${name}`;

/** Keeps each scene's tuning through restarts, edits to its file, and the opening of other files. */
export class Workbench {
  private readonly drafts = new Map<string, Draft>();

  /** The draft of a scene as it now stands. Throws, and changes nothing, if the scene does not load. */
  draftOf(source: SceneSource): Draft {
    const { errors } = checkScene(source.text, { plugins: pluginsFor(source) });
    if (errors.length > 0) throw new SceneError(errors);
    const draft = this.drafts.get(keyOf(source)) ?? { source, tuning: new Tuning() };
    draft.tuning.rebase(draft.source.text, source.text);
    this.drafts.set(keyOf(source), Object.assign(draft, { source }));
    return draft;
  }

  get hasChanges(): boolean {
    return [...this.drafts.values()].some(({ tuning }) => tuning.changes.length > 0);
  }

  store(): StoredDraft[] {
    return [...this.drafts.values()].map(({ source, tuning }) => ({ source, changes: tuning.changes }));
  }

  restore(stored: readonly StoredDraft[]): void {
    for (const { source, changes } of stored) this.drafts.set(keyOf(source), { source, tuning: new Tuning(changes) });
  }
}

/** A new world of the scene as it would be saved. */
export function startWorld({ source, tuning }: Draft): World {
  const world = createWorld(tuning.tunedScene(source.text), { plugins: pluginsFor(source), onWarning() {} });
  // The engine's own pools are in no scene.
  const placed = tuning.changesIn(source.text);
  new Tuning(tuning.changes.filter((change) => !placed.includes(change))).applyTo(world);
  return world;
}
