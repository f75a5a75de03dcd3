import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

export interface Manifest {
  version: string;
  description: string;
  files: string[];
  [key: string]: unknown;
}

/** A path inside the copy of Gunnery that is running. */
export function installedPath(...segments: string[]): string {
  return join(dirname(createRequire(import.meta.url).resolve("gunnery/package.json")), ...segments);
}

export function readManifest(): Manifest {
  return JSON.parse(readFileSync(installedPath("package.json"), "utf8"));
}
