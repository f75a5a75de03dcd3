import { messageOf } from "../shell/dom.ts";
import { SAMPLES } from "./samples.ts";

export type Source =
  { name: string; text: string; patterns?: Record<string, string> } | { name: string; error: string };

const served = (name: string): URL => new URL(`scene/${name}`, location.href);

async function fetchSource(): Promise<Source> {
  try {
    const response = await fetch(served("source.json"), { cache: "no-store" });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await response.json();
  } catch (error) {
    return { name: "The scene", error: `No scene is being served (${messageOf(error)}). Run: gunnery play SCENE` };
  }
}

/** Calls `show` with the served scene, now and after every save. A slow answer never replaces a newer one. */
function watchServedScene(show: (source: Source) => void): void {
  let newest = 0;
  let shown = "";
  async function refresh(isSave: boolean): Promise<void> {
    const request = ++newest;
    const source = await fetchSource();
    if (request !== newest || (!isSave && JSON.stringify(source) === shown)) return;
    shown = JSON.stringify(source);
    show(source);
  }
  const changes = new EventSource(served("changes"));
  changes.addEventListener("message", () => refresh(true));
  // A save made while the stream was down sent no message.
  changes.addEventListener("open", () => refresh(false));
  refresh(false);
}

/** The sample that the address names, or else the scene that `gunnery play` is serving. */
export async function watchScene(show: (source: Source) => void): Promise<void> {
  const name = new URLSearchParams(location.search).get("scene");
  if (name === null) return watchServedScene(show);
  const load = SAMPLES.get(name);
  show(load ? { name, text: await load() } : { name, error: `The samples are ${[...SAMPLES.keys()].join(", ")}.` });
}
