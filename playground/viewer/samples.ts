const files = import.meta.glob<string>("../../scenes/*.json", { query: "?raw", import: "default" });

/** The scenes that ship with Gunnery, by file name. Each is fetched when it is asked for. */
export const SAMPLES: ReadonlyMap<string, () => Promise<string>> = new Map(
  Object.entries(files).map(([path, load]) => [path.slice(path.lastIndexOf("/") + 1), load]),
);
