import type { World } from "gunnery";
import type { WorldView } from "gunnery/three";
import type { Quaternion, Vector } from "../shell/vector.ts";
import type { Camera } from "./camera.ts";
import type { Painting } from "./textures.ts";

export type Triple = readonly [number, number, number];

/** Each is one unit across. Cylinders and cones stand along Y, and a sheet lies on XZ with its top edge at −Z. */
export type Shape = "sphere" | "box" | "cylinder" | "cone" | "sheet";

/** `lit` takes the light and the rest ignore it: `flat` is opaque, `veil` blends by alpha and `glow` adds. */
export type Finish = "lit" | "flat" | "veil" | "glow";

export interface Surface {
  /** `#rrggbb`. It tints the painting, if there is one. */
  readonly color?: string;
  readonly painting?: Painting;
  readonly finish?: Finish;
}

/** Scenery, which takes no part in the simulation. With no shape it is only a group. */
export interface Piece extends Surface {
  readonly shape?: Shape;
  readonly size?: Triple | number;
  readonly at?: Triple;
  readonly turn?: Quaternion;
  readonly children?: readonly Piece[];
}

/** A piece on the stage. */
export interface Prop {
  place(position: Vector, turn?: Quaternion): void;
  resize(x: number, y: number, z: number): void;
  remove(): void;
}

export interface Lighting {
  /** The direction in which the sun lies. */
  readonly from: Vector;
  readonly sun: string;
  readonly sky: string;
  readonly ground: string;
}

/** All that the shell asks of whatever draws a game. */
export interface Picture {
  /** Draws this world in place of the last. `debug` shows its hitboxes. */
  show(world: World): { debug: boolean };
  render(camera: Camera): void;
}

/** What a game's own engine would provide: a scene, a camera, lights and scenery. Both are right-handed. */
export interface Stage extends Picture {
  /** Draws this world with Gunnery's renderer, in place of the last world and all its scenery. */
  show(world: World, options?: ShowOptions): WorldView;
  light(lighting: Lighting): void;
  add(piece: Piece, parent?: Prop): Prop;
}

export interface ShowOptions {
  readonly effects?: boolean;
  /** Hears of a model that did not load. */
  readonly onError?: (error: unknown) => void;
}

export const BACKGROUND = "#0a0d18";

export const sizeOf = ({ size = 1 }: Piece): Triple => (typeof size === "number" ? [size, size, size] : size);

/** Makes each distinct surface once, since scenery repeats a few of them many times. */
export function surfaceCache<Material>(make: (surface: Required<Omit<Surface, "painting">> & Surface) => Material) {
  const byPainting = new Map<Painting | undefined, Map<string, Material>>();
  return ({ color = "#ffffff", finish = "lit", painting }: Surface): Material => {
    const made = byPainting.get(painting) ?? new Map<string, Material>();
    const material = made.get(color + finish) ?? make({ color, finish, painting });
    byPainting.set(painting, made.set(color + finish, material));
    return material;
  };
}
