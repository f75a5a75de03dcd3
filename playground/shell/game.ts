import type { World } from "gunnery";
import type { Camera } from "../stage/camera.ts";
import type { Picture, Stage } from "../stage/stage.ts";
import type { Axis, Controls } from "./controls.ts";
import type { Gesture } from "./fingers.ts";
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

/** An XML file that the player gave a game. */
export interface GameFile {
  readonly name: string;
  readonly text: string;
}

/** What a game takes by drag and drop, or from a file picker. */
export interface FileKind {
  readonly label: string;
  /** As for an `<input type="file">`. */
  readonly accept: string;
  /** One line for each thing that is wrong with a file; none if it can be played. */
  problemsOf(file: GameFile): Promise<string[]>;
}

/** A button on the screen that holds a key down. */
export interface ScreenButton<Play extends Match = Match> {
  readonly label: string;
  /** A `KeyboardEvent.code` that `Devices` reads. */
  readonly key: string;
  /** The thumb that holds it also swipes, so that one thumb can fire and aim. */
  readonly swipes?: boolean;
  /** For a game in which the mouse's button does something else. */
  readonly isForMouseToo?: boolean;
  /** For a button that starts and stops something: whether that is running, and the label while it is. */
  readonly latch?: { readonly label: string; isOn(match: Play): boolean };
}

/** How a game is played by touch. */
export interface TouchLayout<Play extends Match = Match> {
  /** What a finger does anywhere, or on each half of the screen. */
  readonly drag: Gesture | readonly [left: Gesture, right: Gesture];
  /** Says so to the player, in a sentence. */
  readonly hint: string;
  /** The first is the large one, under the right thumb. */
  readonly buttons?: readonly ScreenButton<Play>[];
}

/** Words over the picture, about what is in play. */
export interface Note {
  readonly title: string;
  readonly text: string;
  /** Left out on a small screen. */
  readonly details: Record<string, string>;
}

/** One play of a game. It knows nothing of the page, so it also runs headless. */
export interface Match {
  readonly world: World;
  /** Plays one step with these controls. Not called once there is an outcome. */
  step(controls: Controls, dt: number): void;
  /** Takes a frame's time in place of `world.advance`, for a game with a loop of its own. */
  advance?(seconds: number): void;
  /** Hears the controls once a frame while the match has paused its world, as for a menu. */
  whilePaused?(controls: Controls, seconds: number): void;
  /** What a good player would press now: the attract mode. */
  autopilot(): Controls;
  outcome(): Outcome | undefined;
  /** Figures for the scoreboard, by label. */
  readouts(): Record<string, string>;
  note?(): Note;
  setSwitches?(on: ReadonlySet<string>): void;
  /** Which of the game's `choices` is in play. */
  readonly chosen?: number;
  choose?(index: number): void;
  /** Whether to tick a choice off. */
  isDone?(index: number): boolean;
}

/** How a match looks, beyond what Gunnery's renderers draw of its world. */
export interface View {
  /** Moves the scenery on by `seconds`, and gives this frame's camera. */
  update(seconds: number, aspect: number): Camera;
  drawHud(overlay: Overlay): void;
}

/** What the landing page says of a game. */
export interface Listing {
  readonly id: string;
  readonly title: string;
  /** One line for the landing page: what the game shows of the engine. */
  readonly pitch: string;
  readonly picture: string;
}

export interface Game<Play extends Match = Match, Scenery extends Picture = Stage> extends Listing {
  readonly goal: string;
  readonly help: readonly (readonly [action: string, keys: string, mouse: string, gamepad: string])[];
  readonly touch: TouchLayout<Play>;
  /** The axes that do something other than what the mouse does. Any other takes over from it, until it next moves. */
  readonly axesBesideMouse?: readonly Axis[];
  /** The mouse is captured and gives `swipe`, and R gives `reload` in place of a restart. */
  readonly isFirstPerson?: boolean;
  readonly switches?: readonly Switch[];
  /** Labels of things of which one is in play at a time. */
  readonly choices?: readonly string[];
  readonly opens?: FileKind;
  /** It offers no replay, which would hold every pose of a crowd. */
  readonly isUnrecorded?: boolean;
  createMatch(seed: number, file?: GameFile): Play;
  /** For a game that draws with one library, in place of the chosen renderer's `Stage`. */
  createStage?(canvas: HTMLCanvasElement): Scenery | Promise<Scenery>;
  createView(match: Play, stage: Scenery): View;
  connectSounds(match: Play, play: PlaySound): void;
}

export type AnyGame = Game<Match, Picture>;

/** A game that imports a library is fetched only when it is played. */
export interface LazyGame extends Listing {
  load(): Promise<AnyGame>;
}

export const loadGame = async (game: AnyGame | LazyGame): Promise<AnyGame> => ("load" in game ? game.load() : game);
