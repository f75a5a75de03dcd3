import type { CoreSystem } from "./system.ts";

export type InputKind =
  | "write"
  | "add"
  | "remove"
  | "tag"
  | "untag"
  | "command"
  | "load"
  | "loadSave"
  | "create"
  | "delete"
  | "acquire"
  | "destroy"
  | "debris"
  | "fit"
  | "refit"
  | "register"
  | "teleport"
  | "fire"
  | "explode"
  | "latch"
  | "revive"
  | "partPose"
  | "partPoses"
  | "poses"
  | "jump"
  | "restore";

/**
 * A change from outside, told so that a replay can make it again: its kind, then its checked arguments. They may be
 * handles, definitions, drafts, bytes and JSON. A kind has its line in replay/redo.ts, and is part of the format.
 */
export type Input = readonly [kind: InputKind, ...details: unknown[]];

/** What a recorder or a player learns of a simulation as it runs. */
export interface Recorder {
  /** Called just before the change is made. */
  input(input: Input): void;
  /** Given a hit's amount before and after the game's hooks, returns the one to act on. */
  settleDamage(before: number, after: number): number;

  beginStep(): void;
  /** The system has run, and its events have yet to be heard. */
  afterSystem(system: CoreSystem): void;
  endStep(): void;
}
