// Another renderer means another page. What this one was given would be lost on the way, so it waits in the browser.
import { del, get, set } from "idb-keyval";
import { showFailure } from "../shell/dom.ts";
import type { Source } from "./source.ts";
import type { StoredDraft } from "./workbench.ts";

export interface Handover {
  drafts: StoredDraft[];
  source: Source | undefined;
  replay: { name: string; bytes: Uint8Array; step: number; isPlaying: boolean } | undefined;
}

const KEY = "gunnery-viewer-handover";
const MARK = "#resume";

interface Leaver {
  readonly hasUnsavedChanges: boolean;
  handOver(): Handover;
}

/** Hands over when a renderer is chosen. Any other way off the page asks first, if changes would be lost. */
export function guardLeaving(root: HTMLElement, viewer: Leaver): void {
  let isHandedOver = false;
  addEventListener("beforeunload", (event) => viewer.hasUnsavedChanges && !isHandedOver && event.preventDefault());
  root.addEventListener("click", (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>("nav[aria-label=Renderer] a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (link.ariaCurrent === "true") return;
    set(KEY, viewer.handOver()).then(() => {
      isHandedOver = true;
      location.assign(new URL(MARK, link.href));
    }, showFailure);
  });
}

/** What the page before this one handed over, if anything. It is given once. */
export async function takeHandover(): Promise<Handover | undefined> {
  if (location.hash !== MARK) return undefined;
  history.replaceState(null, "", location.href.slice(0, -MARK.length));
  const handover = await get<Handover>(KEY);
  await del(KEY);
  return handover;
}
