import type { Container } from "pixi.js";
import type { Sheet } from "./sheet.ts";
import { Sprites } from "./sprites.ts";

/** A place in the picture. */
interface Point {
  readonly x: number;
  readonly y: number;
}

interface Flourish {
  readonly seconds: number;
  age: number;
  /** `share` runs from 0 to 1 over its life. */
  draw(share: number): void;
}

/** Past these, plain numbers and then sparks are left out, so that a massacre stays readable. */
const MOST_FOR_NUMBERS = 130;
const MOST = 400;
const DIGIT_WIDTH = 8;

const easeOut = (share: number): number => 1 - (1 - share) ** 3;

/** What shows for a moment: damage numbers, sparks, rings and lightning. */
export class Flourishes {
  private readonly sheet: Sheet;
  private readonly lights: Sprites;
  private readonly digits: Sprites;
  private live: Flourish[] = [];

  constructor(field: Container, sheet: Sheet, zIndex: number) {
    this.sheet = sheet;
    this.lights = new Sprites(field, sheet.spark, zIndex, "add");
    this.digits = new Sprites(field, sheet.spark, zIndex);
  }

  number({ x, y }: Point, amount: number, tint: number, isBig: boolean): void {
    if (this.live.length > (isBig ? 1.5 : 1) * MOST_FOR_NUMBERS) return;
    const text = [...String(Math.round(amount))] as `${number}`[];
    const drift = 30 * (Math.random() - 0.5);
    this.add(isBig ? 0.7 : 0.5, (share) => {
      const scale = (isBig ? 1.35 : 0.85) * (1 + Math.max(0, 0.6 - 4 * share));
      for (const [nth, digit] of text.entries()) {
        const across = drift * share + (nth - (text.length - 1) / 2) * DIGIT_WIDTH * scale;
        this.digits.add(
          this.sheet[digit],
          x + across,
          y - 10 - 24 * easeOut(share),
          scale,
          tint,
          Math.min(1, 4 - 4 * share),
        );
      }
    });
  }

  sparks({ x, y }: Point, tint: number, count: number, reach: number): void {
    if (this.live.length > MOST) return;
    const turn = 7 * Math.random();
    this.add(0.4, (share) => {
      for (let nth = 0; nth < count; nth++) {
        const out = reach * easeOut(share) * (0.5 + ((nth * 0.37 + turn) % 0.5));
        const angle = turn + 2.4 * nth;
        this.lights.add(
          this.sheet.spark,
          x + out * Math.cos(angle),
          y + out * Math.sin(angle),
          0.7 * (1 - share),
          tint,
        );
      }
    });
  }

  ring({ x, y }: Point, tint: number, radius: number): void {
    const { ring, spark } = this.sheet;
    this.add(0.45, (share) => {
      this.lights.add(ring, x, y, (2.2 * radius * easeOut(share)) / ring.width, tint, 1 - share);
      this.lights.add(spark, x, y, (2 * radius) / spark.width, tint, 0.8 * (1 - share) ** 3);
    });
  }

  lightning(from: Point, to: Point): void {
    const kinks = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 22);
    const points = Array.from({ length: kinks + 1 }, (_, nth) => {
      const jolt = (): number => (nth % kinks === 0 ? 0 : 18 * (Math.random() - 0.5));
      return {
        x: from.x + ((to.x - from.x) * nth) / kinks + jolt(),
        y: from.y + ((to.y - from.y) * nth) / kinks + jolt(),
      };
    });
    this.add(0.3, (share) => {
      for (let nth = 0; nth < kinks; nth++) {
        const [a, b] = [points[nth], points[nth + 1]];
        const streak = this.lights.add(
          this.sheet.spark,
          (a.x + b.x) / 2,
          (a.y + b.y) / 2,
          0.5,
          0xc9b8ff,
          1 - share ** 2,
        );
        streak.rotation = Math.atan2(b.y - a.y, b.x - a.x);
        streak.scaleX = Math.hypot(b.x - a.x, b.y - a.y) / 9;
      }
    });
  }

  draw(seconds: number): void {
    this.lights.clear();
    this.digits.clear();
    for (const flourish of this.live) {
      flourish.draw(flourish.age / flourish.seconds);
      flourish.age += seconds;
    }
    this.live = this.live.filter(({ age, seconds }) => age < seconds);
  }

  private add(seconds: number, draw: Flourish["draw"]): void {
    if (this.live.length < 2 * MOST) this.live.push({ seconds, age: 0, draw });
  }
}
