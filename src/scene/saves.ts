import { adviceToImport } from "../schema/names.ts";
import type { saveScene } from "./save.ts";
import type { readState } from "./state.ts";

/** How a world writes and reads a save. `gunnery/core` can do neither until SavesPlugin fills this in. */
export class Saves {
  write: typeof saveScene = () => {
    throw new Error(`This world writes no saves${adviceToImport("SavesPlugin")}.`);
  };
  read: typeof readState = (_raw, _registry, place) =>
    place.error(`this world opens no saves${adviceToImport("SavesPlugin")}`);
}
