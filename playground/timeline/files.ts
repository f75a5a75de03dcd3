// How replays come to the viewer and leave it.
import { type Recording, startRecording, type World } from "gunnery";
import { element } from "../shell/dom.ts";
import { linkTo } from "../shell/toolbar.ts";

/** A replay whose bytes may yet fail to arrive. */
export interface ReplayFile {
  readonly name: string;
  read(): Promise<ArrayBuffer | Uint8Array>;
}

/** Hashes seldom, so that a page can afford to record all the time. */
export const recordLightly = (world: World): Recording => startRecording(world, { hashEvery: 300 });

/** The address lasts as long as this page does. */
const addressOf = (bytes: Uint8Array): string => URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>]));

export function download(name: string, bytes: Uint8Array): void {
  element("a", { href: addressOf(bytes), download: name }).click();
}

export function watchInNewTab(name: string, recording: Recording): void {
  window.open(linkTo("viewer.html", { replay: addressOf(recording.toBytes()), name }));
}

/** The replay that the page's address names. It must be on the same site. */
export function linkedReplay(address: string, name: string | null): ReplayFile {
  return {
    name: name ?? address.slice(address.lastIndexOf("/") + 1),
    async read() {
      const response = await fetch(new URL(address, location.href), { mode: "same-origin" });
      if (!response.ok) throw new Error(`The server answered ${response.status}.`);
      return response.arrayBuffer();
    },
  };
}
