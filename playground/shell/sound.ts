import type { ZZFXSound } from "zzfx";
import { recall, remember } from "./storage.ts";

/** ZzFX recipes: volume, randomness, hertz, attack, sustain, release, wave, curve, slide, and so on. */
const RECIPES = {
  gun: [0.7, 0.08, 520, 0, 0.01, 0.08, 2, 1.4, -38, 0, 0, 0, 0, 0.4],
  cannon: [1.1, 0.08, 170, 0, 0.02, 0.14, 1, 1.8, -9, 0, 0, 0, 0, 1.1],
  rifle: [0.9, 0.1, 190, 0, 0.015, 0.11, 4, 1.6, -12, 0, 0, 0, 0, 1.4, 0, 0.1],
  pistol: [1.1, 0.06, 300, 0, 0.015, 0.15, 4, 2, -22, 0, 0, 0, 0, 0.9, 0, 0.1],
  shotgun: [1.6, 0.08, 90, 0, 0.05, 0.34, 4, 1.2, -3, 0, 0, 0, 0, 1.8, 0, 0.2],
  twang: [0.9, 0.04, 170, 0, 0.02, 0.22, 1, 2, -2, 0, 0, 0, 0, 0.1, 22],
  ding: [0.8, 0, 1560, 0, 0.02, 0.22, 0, 1.4],
  launch: [1, 0.05, 110, 0.01, 0.03, 0.16, 0, 1, 7, 0, 0, 0, 0, 0.3],
  hit: [0.8, 0.15, 940, 0, 0.005, 0.04, 1, 1, -20, 0, 0, 0, 0, 0.8],
  hurt: [1.4, 0.1, 130, 0, 0.04, 0.2, 2, 2, -4, 0, 0, 0, 0, 1.6],
  ricochet: [0.4, 0.2, 1700, 0, 0.01, 0.14, 0, 1, -14],
  thud: [1, 0.15, 80, 0, 0.02, 0.18, 4, 1, -1],
  explosion: [1.8, 0.15, 55, 0.01, 0.16, 0.8, 4, 1.3, -0.3, 0, 0, 0, 0, 1.2, 0, 0.3, 0, 0.5, 0.1],
  swallow: [0.9, 0.05, 330, 0.02, 0.1, 0.3, 0, 1, -1.6],
  empty: [0.6, 0, 210, 0, 0, 0.03, 5, 1],
  reward: [1, 0, 660, 0, 0.07, 0.25, 1, 1.5, 0, 0, 330, 0.07],
  won: [1.2, 0, 392, 0.01, 0.45, 0.6, 1, 1, 0, 0, 131, 0.12, 0.13],
  lost: [1.2, 0, 294, 0.01, 0.5, 0.7, 2, 1, 0, 0, -42, 0.2, 0.21],
};

export type SoundName = keyof typeof RECIPES;
export type PlaySound = (name: SoundName, volume?: number) => void;

const MUTE_KEY = "gunnery.muted";
/** A volley in one frame is one sound, not a louder one. */
const MILLISECONDS_BETWEEN_REPEATS = 30;

export class Speaker {
  private sounds: Map<string, ZZFXSound> | undefined;
  private readonly lastPlayed = new Map<SoundName, number>();
  private muted = recall(MUTE_KEY) === "true";

  get isMuted(): boolean {
    return this.muted;
  }

  set isMuted(isMuted: boolean) {
    this.muted = isMuted;
    remember(MUTE_KEY, String(isMuted));
  }

  /** Call on a press: ZzFX opens its audio context as it loads, which browsers allow only after one. */
  async wake(): Promise<void> {
    const { ZZFXSound } = await import("zzfx");
    this.sounds ??= new Map(Object.entries(RECIPES).map(([name, recipe]) => [name, new ZZFXSound([...recipe])]));
  }

  readonly play: PlaySound = (name, volume = 1) => {
    const now = performance.now();
    if (now - (this.lastPlayed.get(name) ?? 0) < MILLISECONDS_BETWEEN_REPEATS || this.isMuted) return;
    this.lastPlayed.set(name, now);
    this.sounds?.get(name)?.play(volume);
  };
}
