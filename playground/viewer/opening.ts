// Files that are dropped on the viewer or picked: replays, scenes and patterns.
import { sceneAround } from "gunnery/bulletml";
import { element, messageOf } from "../shell/dom.ts";
import { xmlTextOf } from "../shell/xml.ts";
import type { Source } from "./source.ts";

/** Gunnery's binary formats all begin so, and no scene or pattern can. */
const BINARY_MARK = "GUNN";

const isPattern = ({ name }: File): boolean => /\.xml$/i.test(name);

/** Hears the files of each drop or pick. Returns what opens the picker. */
export function receiveFiles(receive: (files: File[]) => void): () => void {
  const take = (files: FileList | null | undefined): void => void (files?.length && receive([...files]));
  const picker = element("input", { type: "file", multiple: true });
  picker.addEventListener("change", () => {
    take(picker.files);
    picker.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    take(event.dataTransfer?.files);
  });
  return () => picker.click();
}

/** The one to show, of files that came together. The rest are its patterns. */
export const mainFileOf = (files: File[]): File => files.find((file) => !isPattern(file)) ?? files[0];

export async function isReplay(file: File): Promise<boolean> {
  return (
    /\.replay$/i.test(file.name) ||
    (await file
      .slice(0, BINARY_MARK.length)
      .text()
      .catch(() => "")) === BINARY_MARK
  );
}

async function textOf(file: File): Promise<string> {
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new Error("This is neither a replay nor UTF-8 text. If it is a scene, save it again as UTF-8.");
  }
}

export async function sourceOf(main: File, files: File[]): Promise<Source> {
  const { name } = main;
  try {
    if (isPattern(main)) return { name, text: JSON.stringify(sceneAround(await xmlTextOf(main), name), null, 2) };
    const patterns = await Promise.all(files.filter(isPattern).map(async (file) => [file.name, await xmlTextOf(file)]));
    return { name, text: await textOf(main), patterns: Object.fromEntries(patterns) };
  } catch (error) {
    return { name, error: messageOf(error) };
  }
}
