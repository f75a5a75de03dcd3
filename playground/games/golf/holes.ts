export type BodyKind = "ocean" | "desert" | "ice" | "giant" | "void";

/** Something with gravity. A `void` is a black hole. */
export interface Body {
  readonly kind: BodyKind;
  readonly x: number;
  readonly z: number;
  readonly mass: number;
  readonly radius: number;
  /** A weightless moon that circles it and stops rocks. */
  readonly moon?: { readonly orbit: number; readonly seconds: number };
}

/** Where the chute stands along the tee, its yaw in degrees, and the speed of its rocks. */
export interface Shot {
  readonly z: number;
  readonly yaw: number;
  readonly speed: number;
}

export interface Hole {
  readonly name: string;
  readonly bodies: readonly Body[];
  readonly cup: { readonly x: number; readonly z: number };
  /** One way to sink it, which the attract mode plays. */
  readonly solution: Shot;
}

export const COURSE = { halfWidth: 38, halfDepth: 21 };
export const TEE = { x: -31, reach: 13 };
export const CUP_RADIUS = 2;
export const SPEEDS = { min: 7, max: 14 };
export const OPENING_SHOT: Shot = { z: 0, yaw: 90, speed: 10 };

export const HOLES: readonly Hole[] = [
  {
    name: "First bend",
    bodies: [{ kind: "ocean", x: 0, z: 0, mass: 260, radius: 4.5 }],
    cup: { x: 25, z: 3 },
    solution: { z: 7, yaw: 80.3, speed: 9 },
  },
  {
    name: "Slalom",
    bodies: [
      { kind: "desert", x: -10, z: -4, mass: 240, radius: 3.6 },
      { kind: "ice", x: 12, z: 5, mass: 240, radius: 3.6 },
    ],
    cup: { x: 29, z: 8 },
    solution: { z: 6, yaw: 68.25, speed: 9 },
  },
  {
    name: "Moonrise",
    bodies: [{ kind: "giant", x: 4, z: 1, mass: 620, radius: 5.5, moon: { orbit: 10, seconds: 6 } }],
    cup: { x: 21, z: 6 },
    solution: { z: 4, yaw: 66, speed: 8 },
  },
  {
    name: "Event horizon",
    bodies: [
      { kind: "ice", x: -8, z: 9, mass: 120, radius: 3.4 },
      { kind: "void", x: 6, z: -1, mass: 800, radius: 2.2 },
      { kind: "desert", x: 22, z: -10, mass: 120, radius: 3.2 },
    ],
    cup: { x: 7, z: 14 },
    solution: { z: 6, yaw: 61.25, speed: 9 },
  },
  {
    name: "Threading the needle",
    bodies: [
      { kind: "desert", x: -9, z: -8, mass: 200, radius: 4 },
      { kind: "ocean", x: -7, z: 7, mass: 260, radius: 4.4 },
      { kind: "giant", x: 15, z: -1, mass: 420, radius: 4.6 },
    ],
    cup: { x: 28, z: -3 },
    solution: { z: -6, yaw: 122.6, speed: 9 },
  },
  {
    name: "Grand tour",
    bodies: [
      { kind: "ice", x: -16, z: -3, mass: 150, radius: 2.8 },
      { kind: "ocean", x: 0, z: 7, mass: 260, radius: 3.8, moon: { orbit: 7, seconds: 5 } },
      { kind: "void", x: 17, z: -4, mass: 700, radius: 2 },
    ],
    cup: { x: 28, z: -10 },
    solution: { z: -8, yaw: 120.4, speed: 9 },
  },
];
