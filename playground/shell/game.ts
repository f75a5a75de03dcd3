import type { World } from "gunnery";
import type { Camera } from "../stage/camera.ts";
import type { Stage } from "../stage/stage.ts";
import type { Controls } from "./controls.ts";
import type { Overlay } from "./overlay.ts";
import type { PlaySound } from "./sound.ts";

export interface Outcome {
  readonly won: boolean;
  readonly summary: string;
}

/** A rule that the player turns on or off, at any time. */
export interface Switch {
  readonly id: string;
  readonly label: string;
  readonly isOnAtFirst: boolean;
}

/** A file that the player gave a game. */
export interface GameFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** What a game takes by drag and drop, or from a file picker. */
export interface FileKind {
  readonly label: string;
  /** As for an `<input type="file">`. */
  readonly accept: string;
  /** One line for each thing that is wrong with a file; none if it can be played. */
  problemsOf(file: GameFile): string[];
}

/** One play of a game. It knows nothing of the page, so it also runs headless. */
export interface Match {
  readonly world: World;
  /** Plays one step with these controls. Not called once there is an outcome. */
  step(controls: Controls, dt: number): void;
  /** What a good player would press now: the attract mode. */
  autopilot(): Controls;
  outcome(): Outcome | undefined;
  /** Figures for the scoreboard, by label. */
  readouts(): Record<string, string>;
  setSwitches?(on: ReadonlySet<string>): void;
  /** Which of the game's `choices` is in play. */
  readonly chosen?: number;
  choose?(index: number): void;
}

/** How a match looks, beyond what Gunnery's renderers draw of its world. */
export interface View {
  /** Moves the scenery on by `seconds`, and gives this frame's camera. */
  update(seconds: number, aspect: number): Camera;
  drawHud(overlay: Overlay): void;
}

export interface Game<Play extends Match = Match> {
  readonly id: string;
  readonly title: string;
  /** One line for the landing page: what the game shows of the engine. */
  readonly pitch: string;
  readonly goal: string;
  readonly picture: string;
  readonly help: readonly (readonly [action: string, keys: string, mouse: string, gamepad: string])[];
  readonly switches?: readonly Switch[];
  /** Labels of things of which one is in play at a time. */
  readonly choices?: readonly string[];
  readonly opens?: FileKind;
  /** An on-screen button for `fire`, in a game where the mouse button does something else. */
  readonly fireButton?: string;
  createMatch(seed: number, file?: GameFile): Play;
  createView(match: Play, stage: Stage): View;
  connectSounds(match: Play, play: PlaySound): void;
}
