import type { FolderApi } from "tweakpane";
import type { World } from "../index.ts";
import type { Controls } from "./controls.ts";

interface Entry {
  time: number;
  name: string;
  payload: unknown;
}

const MOST_ENTRIES = 100;

function describe({ time, name, payload }: Entry): string {
  const show = (value: unknown): string => {
    if (typeof value === "number") return String(Number(value.toFixed(2)));
    // A game's own payload may hold anything, a whole mesh included.
    return typeof value === "object" && value !== null ? "…" : String(value);
  };
  const details =
    typeof payload === "object"
      ? Object.entries(payload ?? {}).map(([key, value]) => `${key}=${show(value)}`)
      : [show(payload ?? "")];
  return [time.toFixed(3), name, ...details].join(" ");
}

/** The latest events, newest first. Gives the function that stops listening. */
export function addEventLog(parent: FolderApi, controls: Controls, world: World): () => void {
  const folder = parent.addFolder({ title: "Events", expanded: false });
  let entries: Entry[] = [];
  let filter = "";
  const passes = (name: string): boolean => name.includes(filter);

  controls.add(folder, {
    label: "filter",
    doc: "Keeps only the events whose names contain this.",
    params: { view: "text" },
    read: () => filter,
    write: (text) => {
      filter = text.trim();
      entries = entries.filter(({ name }) => passes(name));
    },
  });
  controls.add(folder, {
    label: "",
    params: { label: undefined, multiline: true, rows: 10 },
    read: () => (folder.expanded ? entries.slice(-MOST_ENTRIES).reverse().map(describe).join("\n") : ""),
  });

  return world.on("*", (payload, name) => {
    if (!passes(name)) return;
    entries.push({ time: world.eventTime, name, payload });
    if (entries.length === 2 * MOST_ENTRIES) entries.splice(0, MOST_ENTRIES);
  });
}
