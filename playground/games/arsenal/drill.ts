import type { EntityJson } from "gunnery";
import { type Vector, vector } from "../../shell/vector.ts";
import type { Piece } from "../../stage/stage.ts";

export type Components = NonNullable<EntityJson["components"]>;

export interface Weapon {
  /** The launcher's components. Its pool is filled in. */
  readonly launcher: Components;
  /** The components of its rounds' blueprint; a beam has none. */
  readonly round?: Components;
}

export interface Target {
  readonly at: Vector;
  readonly components: Components;
  /** How far it swings to each side. */
  readonly sway?: number;
  /** A bullseye so wide is painted on its front. */
  readonly bullseye?: number;
}

/** One weapon, and the targets that show what it does. The range lies along −Z. */
export interface Drill {
  readonly title: string;
  readonly lesson: string;
  /** The components that its note quotes. */
  readonly shows: readonly string[];
  /** `line` points the gun at the sight, `lob` drops a shell on it, and `lock` marks the target under it. */
  readonly aim: "line" | "lob" | "lock";
  readonly weapons: readonly Weapon[];
  readonly targets: readonly Target[];
  readonly scenery?: Record<string, EntityJson>;
  readonly model?: Piece;
  /** Where the camera stands, and what it looks at. */
  readonly eye?: Vector;
  readonly focus?: Vector;
  /** How far behind the firing line the gun stands. */
  readonly setBack?: number;
}

/** The sight moves in the upright plane at this Z, where targets stand. */
export const BUTTS = -32;
export const GUN_HEIGHT = 2.4;
/** The tag of the target that a `lock` has chosen. */
export const MARKED = "marked";

export const eyeOf = (drill: Drill): Vector => drill.eye ?? vector(6, 5.2, 12);
export const focusOf = (drill: Drill): Vector => drill.focus ?? vector(0, 6.5, BUTTS);
export const gunPlaceOf = (drill: Drill): Vector => vector(0, GUN_HEIGHT, drill.setBack ?? 0);

/** The drill's own JSON for the components that it is about. */
export function quotesOf({ weapons: [{ launcher, round }], targets, shows }: Drill): Record<string, string> {
  const components = { ...targets[0].components, ...round, ...launcher };
  const spaced = (json: string) => json.replaceAll(/"(\w+)":/g, " $1: ").replace(/}$/, " }");
  return Object.fromEntries(shows.map((name) => [name, spaced(JSON.stringify(components[name]))]));
}

/** A drill's entities by id. Weapons are tagged `weapon`, and targets `target`. */
export function sceneOf(drill: Drill): Record<string, EntityJson> {
  const scene: Record<string, EntityJson> = { ...drill.scenery };
  drill.weapons.forEach(({ launcher, round }, index) => {
    const pool = `Rounds${index}`;
    const { x, y, z } = gunPlaceOf(drill);
    const components: Components = { Mount: { parent: "Emplacement", offset: [x, y, z], yaw: 180 }, ...launcher };
    if (round) {
      components.MachineGun = { ...launcher.MachineGun, pool };
      scene[pool] = {
        components: { Pool: { size: 64 }, SpaceShooterBullet: {}, Lifetime: { remaining: 4 }, ...round },
      };
    }
    scene[`Weapon${index}`] = { tags: ["weapon"], components };
  });
  drill.targets.forEach(({ at, components }, index) => {
    const Transform6DOF = { ...at, ...components.Transform6DOF };
    scene[`Target${index}`] = { tags: ["target"], components: { Velocity6DOF: {}, ...components, Transform6DOF } };
  });
  return scene;
}
