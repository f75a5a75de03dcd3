// What the page asks of `gunnery play`.
import type { Change } from "gunnery/panel";
import type { Source } from "./source.ts";

const MS_BETWEEN_ASKS = 300;
/** A server that is suspended takes a request and never answers. */
const MS_OF_PATIENCE = 10_000;

const NO_SCENE: Source = { name: "The scene", error: "No scene is being served. Run: gunnery play SCENE" };

const served = (name: string): URL => new URL(`scene/${name}`, location.href);

export interface SceneListener {
  load(source: Source): void;
  showConnection(isUp: boolean): void;
}

/** Tells of the served scene, now and after every save, and of the server's going and coming back. */
export function watchServedScene(listener: SceneListener): Promise<void> {
  let known = "";

  async function ask(): Promise<(Source & { stamp?: string }) | undefined> {
    const signal = AbortSignal.timeout(MS_OF_PATIENCE);
    const response = await fetch(served("source.json"), { headers: { "x-known-stamp": known }, signal });
    if (response.status === 204) return undefined;
    return response.ok && response.headers.get("content-type") === "application/json" ? response.json() : NO_SCENE;
  }

  async function look(): Promise<void> {
    const answer = await ask().catch(() => null);
    // A site that has never had a scene is a static one, and never will.
    if (answer === NO_SCENE && known === "") return listener.load(NO_SCENE);
    setTimeout(look, MS_BETWEEN_ASKS);
    listener.showConnection(answer !== null && answer !== NO_SCENE);
    if (!answer?.stamp) return;
    known = answer.stamp;
    listener.load(answer);
  }

  return look();
}

/** Throws the server's reason if it refuses. */
export async function saveChanges(version: string, changes: readonly Change[]): Promise<void> {
  const body = JSON.stringify({ version, changes });
  const response = await fetch(served("changes"), { method: "POST", body }).catch(() => {
    throw new Error("gunnery play is not answering. Your changes are still here, and the panel can export them.");
  });
  if (!response.ok) throw new Error(await response.text());
}
