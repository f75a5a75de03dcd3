import { SAMPLES } from "./samples.ts";

export interface SceneSource {
  name: string;
  text: string;
  patterns?: Record<string, string>;
  /** Only a file that `gunnery play` is serving has one, and only such a file can be saved. */
  version?: string;
}

export type Source = SceneSource | { name: string; error: string };

export async function sampleSource(name: string): Promise<Source> {
  const load = SAMPLES.get(name);
  return load ? { name, text: await load() } : { name, error: `The samples are ${[...SAMPLES.keys()].join(", ")}.` };
}
