import ambush from "../../../scenes/patterns/ambush.xml?raw";
import chrysanthemum from "../../../scenes/patterns/chrysanthemum.xml?raw";
import fireworks from "../../../scenes/patterns/fireworks.xml?raw";
import pinwheel from "../../../scenes/patterns/pinwheel.xml?raw";
import type { GameFile } from "../../shell/game.ts";
import lattice from "./patterns/lattice.xml?raw";

/** Each is a pool of bullets, with its colour, its width and the length of its tail. */
export const BULLETS = {
  Rose: { r: 1, g: 0.2, b: 0.6, sx: 1.9, sz: 0.8 },
  Sky: { r: 0.2, g: 0.6, b: 1, sx: 2, sz: 1.5 },
  Gold: { r: 1, g: 0.62, b: 0.12, sx: 1.6, sz: 3 },
  Mint: { r: 0.2, g: 1, b: 0.55, sx: 1.4, sz: 6 },
};

export interface Emitter {
  readonly file: string;
  readonly bulletml: string;
  readonly pool: keyof typeof BULLETS;
  readonly rank: number;
}

/** What the boss fires until it has lost so many more HP. */
export interface Wave {
  readonly title: string;
  readonly hp: number;
  readonly emitters: readonly Emitter[];
}

const PATTERNS = { ambush, chrysanthemum, fireworks, lattice, pinwheel };

const emitter = (name: keyof typeof PATTERNS, pool: Emitter["pool"], rank: number): Emitter => ({
  file: `${name}.xml`,
  bulletml: PATTERNS[name],
  pool,
  rank,
});

export const WAVES: readonly Wave[] = [
  { title: "Pinwheel", hp: 130, emitters: [emitter("pinwheel", "Sky", 0.1)] },
  { title: "Fireworks", hp: 150, emitters: [emitter("fireworks", "Gold", 0.3), emitter("ambush", "Mint", 0)] },
  { title: "Lattice", hp: 150, emitters: [emitter("lattice", "Mint", 0.6), emitter("ambush", "Rose", 0)] },
  { title: "Bloom", hp: 190, emitters: [emitter("chrysanthemum", "Rose", 0.3), emitter("lattice", "Sky", 0.2)] },
];

/** A player's own pattern, three times over at a rising `$rank`. */
export const wavesOf = ({ name, text }: GameFile): Wave[] =>
  (["Sky", "Gold", "Rose"] as const).map((pool, index) => ({
    title: `${name}, rank ${index / 2}`,
    hp: 220,
    emitters: [{ file: name, bulletml: text, pool, rank: index / 2 }],
  }));
