// Its `createWorld` knows only the core's components, so a bundler drops each feature that a game does not import.

export { checkScene, createWorld } from "./api/create-world.ts";
export * from "./exports.ts";
