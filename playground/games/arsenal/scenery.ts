import { seededRandom } from "../../shell/random.ts";
import { heading, scaled, turnAbout, UP, vector } from "../../shell/vector.ts";
import type { Piece } from "../../stage/stage.ts";
import { clouds, globe, HALO, painting, radial } from "../../stage/textures.ts";
import { BUTTS } from "./drill.ts";

const SAND = "#3b2c3c";
const YARD = 200;
const PIXELS_A_UNIT = 10;
const UPRIGHT = turnAbout(vector(1, 0, 0), 90);

const DUSK = globe(
  1024,
  [
    [10, 12, 36],
    [24, 24, 66],
    [58, 38, 94],
    [128, 58, 106],
    [214, 98, 92],
    [252, 168, 104],
  ],
  (x, y, z) => Math.exp(-5.5 * Math.abs(y)) * (0.5 + 0.85 * clouds(2.5 * x, 22 * y, 2.5 * z)),
);

function paintSand(context: CanvasRenderingContext2D): void {
  const random = seededRandom(11);
  context.fillStyle = SAND;
  context.fillRect(-YARD / 2, -YARD / 2, YARD, YARD);
  const floodlight = context.createRadialGradient(0, 0, 0, 0, 0, 70);
  floodlight.addColorStop(0, "#86625a");
  floodlight.addColorStop(1, SAND);
  context.fillStyle = floodlight;
  context.fillRect(-70, -70, 140, 140);
  for (let grain = 0; grain < 9000; grain++) {
    const { x, z } = scaled(heading(360 * random()), 95 * random());
    context.fillStyle = random() < 0.6 ? "#10061412" : "#ffd0b00a";
    context.beginPath();
    context.ellipse(x, z, 0.1 + 2.5 * random() ** 4, 0.1 + 0.6 * random() ** 4, 0, 0, 2 * Math.PI);
    context.fill();
  }
}

/** The yard's middle is at the butts' front, so the gun is 20 units down the picture. */
const GROUND = painting(YARD * PIXELS_A_UNIT, YARD * PIXELS_A_UNIT, (context) => {
  context.scale(PIXELS_A_UNIT, PIXELS_A_UNIT);
  context.translate(YARD / 2, YARD / 2);
  paintSand(context);
  context.translate(0, 20);
  Object.assign(context, { strokeStyle: "#ffd9b040", lineWidth: 0.3 });
  for (let range = 10; range <= 60; range += 10) {
    context.beginPath();
    context.arc(0, 0, range, -Math.PI / 2 - 0.75, -Math.PI / 2 + 0.75);
    context.stroke();
  }
  for (const angle of [-0.75, -0.25, 0.25, 0.75]) {
    context.beginPath();
    for (const range of [4, 60]) context.lineTo(range * Math.sin(angle), -range * Math.cos(angle));
    context.stroke();
  }
});

const PLAIN = radial([
  [0.08, SAND],
  [0.5, "#5a3550"],
]);

const SHADE = radial([
  [0.2, "#10061488"],
  [1, "#10061400"],
]);

export const SHADOW: Piece = { shape: "sheet", size: 6, painting: SHADE, finish: "veil" };

const RINGS = radial(
  ["#ffe9c8", "#e03c3c", "#ffe9c8", "#e03c3c", "#0000"].flatMap((color, ring) => [
    [0.24 * ring + 0.01, color],
    [Math.min(1, 0.24 * ring + 0.24), color],
  ]),
);

export const bullseye = (size: number): Piece => ({
  children: [{ shape: "sheet", at: [0, 0, 0.5], size, turn: UPRIGHT, painting: RINGS, finish: "veil" }],
});

/** A ring of peaks in one flat colour, as haze leaves them. */
function ridge(range: number, height: number, color: string): Piece[] {
  const random = seededRandom(range);
  return Array.from({ length: 26 }, (_, index): Piece => {
    const { x, z } = scaled(heading(105 + 6 * (index + random())), range);
    const tall = height * (0.3 + random() ** 2);
    return { shape: "cone", at: [x, tall / 2, z], size: [6 * tall, tall, 2 * tall], color, finish: "flat" };
  });
}

function boulders(): Piece[] {
  const random = seededRandom(4);
  return Array.from({ length: 26 }, (_, index): Piece => {
    const { x, z } = scaled(heading(115 + 5 * index), 75 + 90 * random());
    const size = 2 + 7 * random() ** 2;
    const turn = turnAbout(UP, 360 * random());
    return { shape: "cone", at: [x, size / 2, z], size: [3 * size, size, 2 * size], turn, color: "#5c4250" };
  });
}

const lamp = (x: number, z: number): Piece => ({
  at: [x, 0, z],
  children: [
    { shape: "box", at: [0, 1.2, 0], size: [0.25, 2.4, 0.25], color: "#3c4354" },
    { shape: "sphere", at: [0, 2.5, 0], size: 0.5, color: "#ffe2b0", finish: "flat" },
    { shape: "sheet", at: [0, 2.5, 0.3], size: 3.4, turn: UPRIGHT, color: "#c87830", painting: HALO, finish: "glow" },
  ],
});

export const DESERT: Piece = {
  children: [
    { shape: "sphere", size: 4000, painting: DUSK, finish: "flat" },
    { shape: "sheet", at: [0, -0.5, 0], size: 3000, painting: PLAIN, finish: "flat" },
    { shape: "sheet", at: [0, 0, -20], size: YARD, painting: GROUND, finish: "flat" },
    ...ridge(1300, 90, "#8a4668"),
    ...ridge(800, 42, "#5a3258"),
    ...boulders(),
    ...[-1, 1].flatMap((side) => [0.6, 1, 1.4].map((out) => lamp(-0.93 * side * out * BUTTS, out * BUTTS))),
  ],
};
