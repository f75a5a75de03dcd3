import { existsSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Plugin } from "../index.ts";
import { bulletmlWith } from "../patterns/index.ts";
import type { LabOptions } from "./types.ts";

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** A worker cannot be handed a function, so plugins travel as the addresses of their modules. */
export const addressOf = (module: string | URL): string =>
  module instanceof URL || module.startsWith("file:") ? String(module) : pathToFileURL(module).href;

async function loadPlugin(address: string): Promise<() => Plugin> {
  const path = fileURLToPath(address);
  try {
    if (!existsSync(path)) throw new Error("there is no such file");
    const { default: plugin } = await import(address);
    if (plugin === undefined) throw new Error("a plugin must be its module's default export");
    return typeof plugin === "function" ? plugin : () => plugin;
  } catch (error) {
    throw new Error(`${path}: ${messageOf(error)}`, { cause: error });
  }
}

/** Gives the function that makes the plugins of one world. */
export async function loadPlugins(
  addresses: readonly string[],
  patterns: LabOptions["patterns"] = {},
): Promise<() => Plugin[]> {
  const makers = await Promise.all(addresses.map(loadPlugin));
  return () => [bulletmlWith(patterns), ...makers.map((make) => make())];
}
