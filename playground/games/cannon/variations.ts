import type { EntityJson } from "gunnery";
import type { Switch } from "../../shell/game.ts";

export const VARIATIONS: readonly Switch[] = [
  { id: "hurt", label: "Hurt biters", isOnAtFirst: true },
  { id: "ammo", label: "Limited ammo", isOnAtFirst: false },
  { id: "range", label: "Circular range", isOnAtFirst: false },
  { id: "fade", label: "Fade", isOnAtFirst: false },
  { id: "slow", label: "Slow", isOnAtFirst: false },
  { id: "weaken", label: "Weaken", isOnAtFirst: false },
  { id: "ricochet", label: "Ricochet", isOnAtFirst: true },
  { id: "deflect", label: "Deflect", isOnAtFirst: true },
  { id: "gravity", label: "Gravity", isOnAtFirst: false },
  { id: "friction", label: "Air friction", isOnAtFirst: false },
  { id: "turret", label: "Turret", isOnAtFirst: false },
];

export const RANGE = 16;

/** Fading, slowing and weakening all happen on the way to the circle, so each of them brings it. */
export const hasRange = (on: ReadonlySet<string>): boolean =>
  ["range", "fade", "slow", "weaken"].some((id) => on.has(id));

/** Each variation of a bullet is a component on its blueprint, or a field of one. */
export function bulletComponents(on: ReadonlySet<string>): EntityJson["components"] {
  const Range = {
    radius: RANGE,
    falloffStart: 0.2,
    endOpacity: on.has("fade") ? 0 : 1,
    endSpeed: on.has("slow") ? 0.15 : 1,
    endDamage: on.has("weaken") ? 0.1 : 1,
  };
  // The board is the screen, so things fall toward its bottom edge.
  const Ballistic = { gravity: { x: 0, y: 0, z: on.has("gravity") ? 22 : 0 }, drag: on.has("friction") ? 1.6 : 0 };
  return {
    Bullet: { speed: 30, damage: on.has("hurt") ? 1 : 0, radius: 0.35 },
    Lifetime: { remaining: 2.2 },
    Renderable: { shape: "bullet", glow: true, r: 1, g: 0.75, b: 0.25 },
    ...(hasRange(on) && { Range }),
    ...((on.has("gravity") || on.has("friction")) && { Ballistic }),
    ...(on.has("ricochet") && { Ricochet: { bounces: 3, restitution: 0.9 } }),
    ...(on.has("deflect") && { Mass: { mass: 0.5 } }),
  };
}
