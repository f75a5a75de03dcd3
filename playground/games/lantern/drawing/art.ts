import { type Brush, oval, pair } from "./brush.ts";

/** The side of its square, in the world's pixels, and how to paint it about the middle. */
export type Drawing = readonly [size: number, paint: (brush: Brush) => void];

const DARK = "#171226";

function slime(brush: Brush): void {
  brush.shadow(7, 9);
  brush.body("M-9 5C-10-3-5-8 0-8S10-3 9 5Q0 10-9 5Z", "#6fdc6a");
  brush.fill("M-9 4Q0 8 9 4Q8 7.5 0 7.5T-9 4Z", "#00000030");
  brush.fill(oval(-3.5, -4.5, 2.4, 1.3), "#ffffff90");
  brush.fill(pair(3, 0, 1.2, 1.9), DARK);
}

function bat(brush: Brush, tip: number): void {
  brush.body(
    `M0 0Q-6-7-13 ${tip}Q-9 ${tip / 2 + 1}-8 3Q-5 1 0 5Q5 1 8 3Q9 ${tip / 2 + 1} 13 ${tip}Q6-7 0 0Z`,
    "#8c5ad6",
  );
  brush.body("M-4-7L-1.5-4H1.5L4-7V1Q0 8-4 1Z", "#5d3a9e");
  brush.fill(pair(1.8, -1, 1.1), "#ffe66b");
}

function gem(brush: Brush, color: string, size: number): void {
  brush.glow(2 * size, `${color}70`, `${color}00`);
  brush.body(`M0 ${-size}L${0.7 * size} 0 0 ${size} ${-0.7 * size} 0Z`, color, 1.2);
  brush.fill(`M0 ${-size}V0H${-0.7 * size}Z`, "#ffffffa0");
}

/** Every picture of the game. One that is named after an upgrade is also its icon. */
export const ART = {
  hero: [
    44,
    (brush) => {
      brush.shadow(12, 10);
      brush.body("M-9 11Q-9-2-5-4H5Q9-2 9 11Q0 14-9 11Z", "#e8463c", 2.5);
      brush.body("M-8-4Q-10-14-4-18Q8-16 8-4Q0 2-8-4Z", "#ff6a4d", 2.5);
      brush.fill(oval(1.5, -7, 4.6, 4), DARK);
      brush.fill(oval(0, -7, 1, 1.4) + oval(3.6, -7, 1, 1.4), "#fff6d0");
      brush.line("M6 2L13-2V1", "#ffd9a0", 1.6);
      brush.body("M10 1H16L17 9H9Z", "#fff2a8");
    },
  ],
  slime: [24, slime],
  skull: [
    28,
    (brush) => {
      brush.shadow(10, 8);
      brush.body("M-5 9V5Q-9 3-9-2C-9-13 9-13 9-2Q9 3 5 5V9Z", "#e9e2cf");
      brush.fill(`${pair(3.8, -1, 2.6, 2.9)}M0 2L1.3 4.5H-1.3Z`, DARK);
      brush.fill(pair(3.6, -0.6, 0.9), "#ff5b4a");
      brush.line("M-1.7 6.5V9M1.7 6.5V9", DARK, 0.8);
    },
  ],
  batUp: [30, (brush) => bat(brush, -8)],
  batDown: [30, (brush) => bat(brush, 5)],
  ghost: [
    36,
    (brush) => {
      brush.glow(18, "#9fe8ff60", "#9fe8ff00");
      brush.fill("M-10 11V-2C-10-15 10-15 10-2V11L6.5 8 3.3 12 0 8-3.3 12-6.5 8Z", "#c9f1ffd8");
      brush.fill(pair(4, -3, 1.8, 2.8) + oval(0, 3, 1.8, 2.4), "#24406b");
    },
  ],
  pumpkin: [
    60,
    (brush) => {
      brush.shadow(17, 20);
      brush.body("M-2-15Q-3-23 4-25L6-21Q2-20 3-15Z", "#5f9a3c");
      brush.body(pair(9, 0, 13, 17), "#d9621c", 3);
      brush.fill(oval(0, 0, 11, 18), "#f58a2a");
      brush.body("M-14-7L-4-2-12 1ZM14-7L4-2 12 1ZM-13 5L-7 8-4 5 0 9 4 5 7 8 13 5Q0 22-13 5Z", "#fff07a", 1.5);
    },
  ],
  king: [
    128,
    (brush) => {
      brush.glow(64, "#ff3b8bb0", "#b02bff50", "#b02bff00");
      brush.body("M-22-22Q-46 0-42 42L-28 32-19 47-8 35 0 50 8 35 19 47 28 32 42 42Q46 0 22-22Z", "#3a1a5e", 4);
      brush.fill("M-12 8L0 42 12 8Z", "#a3235f");
      brush.body("M-12 16V6Q-22 2-22-12C-22-40 22-40 22-12Q22 2 12 6V16Z", "#f1e9d6", 4);
      brush.body("M-21-25L-26-50-12-38 0-55 12-38 26-50 21-25Z", "#ffc93c", 4);
      brush.fill("M-17-16L-3-10Q-6 0-13-2T-17-16ZM17-16L3-10Q6 0 13-2T17-16ZM0-4L3 3H-3Z", DARK);
      brush.fill(pair(10, -8, 2.8) + oval(0, -34, 3.2), "#ff3b6b");
      brush.line("M-6 8V16M0 8V16M6 8V16", DARK, 1.5);
    },
  ],
  keg: [
    32,
    (brush) => {
      brush.shadow(12, 12);
      brush.body("M-9-12H9Q14 0 9 12H-9Q-14 0-9-12Z", "#b3402e");
      brush.line("M-10-7H10M-10 7H10", "#3b2a2a", 2);
      brush.fill("M0-5Q6 2 0 5Q-6 2 0-5Z", "#ffd45e");
    },
  ],
  wall: [
    56,
    (brush) => {
      brush.fill("M-20 0H20V27H-20Z", "#00000050");
      brush.fill("M-20.3 0H20.3V20H-20.3Z", "#34374f");
      brush.line("M-20 14H20M-7 8V14M9 14V20", "#20223a", 1);
      brush.fill("M-20.3-28H20.3V8H-20.3Z", "#5f6684");
      brush.fill("M-18-26H2V-12H-18ZM5-26H18V-12H5ZM-18-9H-6V6H-18ZM-3-9H18V6H-3Z", "#727a9b");
      brush.fill(oval(11, 2, 6, 3), "#5b8a6a90");
    },
  ],
  slab: [
    36,
    (brush) => {
      brush.fill("M-9 15V-8C-9-18 9-18 9-8V15Z", "#38475a");
      brush.line("M0-8V5M-4-3H4", "#232f3f", 1.8);
    },
  ],
  toadstools: [
    36,
    (brush) => {
      brush.glow(18, "#6d8cff38", "#6d8cff00");
      brush.line("M-3 4V0M4 6V3", "#8fa0c0", 1.2);
      brush.fill("M-7 0Q-3-7 1 0ZM1 3Q4-2 7 3Z", "#7f8fe8");
    },
  ],
  gem: [20, (brush) => gem(brush, "#4cc3ff", 4.5)],
  richGem: [28, (brush) => gem(brush, "#ffd23c", 6.5)],
  magnet: [
    40,
    (brush) => {
      brush.glow(20, "#ffffff70", "#ffffff00");
      brush.body("M-9-9H-3V1Q0 6 3 1V-9H9V2C7 13-7 13-9 2Z", "#ff4d4d");
      brush.fill("M-9-9H-3V-4H-9ZM3-9H9V-4H3Z", "#ffffff");
    },
  ],
  curse: [
    24,
    (brush) => {
      brush.glow(12, "#ff2f7d", "#ff2f7d90", "#ff2f7d00");
      brush.body(oval(0, 0, 5.5), "#ff2f7d");
      brush.fill(oval(0, 0, 3), "#ffffff");
    },
  ],
  flame: [
    44,
    (brush) => {
      brush.glow(22, "#ff7a1cb0", "#ff3c0050", "#ff3c0000");
      brush.fill("M0 10C-14 8-8-4-5-7L-3-2Q-3-12 3-16C2-6 16 6 0 10Z", "#ff9a2e");
      brush.fill("M0 9Q-7 5 0-3Q7 5 0 9Z", "#fff0a0");
    },
  ],
  ring: [
    128,
    (brush) => brush.glow(64, ...Array(6).fill("#ffffff14"), "#ffffff30", "#ffffff60", "#ffffffd0", "#ffffff00"),
  ],
  spark: [16, (brush) => brush.glow(8, "#ffffff", "#ffffffb0", "#ffffff00")],
  wand: [
    32,
    (brush) => {
      brush.glow(13, "#ffd76a90", "#ffd76a00");
      brush.fill("M-15 0L5-4.5C12-4.5 12 4.5 5 4.5Z", "#ffc94d");
      brush.fill(oval(5, 0, 3.6, 2.6), "#ffffff");
    },
  ],
  blades: [
    56,
    (brush) => {
      brush.glow(26, "#cfe4ff40", "#cfe4ff00");
      brush.body("M-12-4H16L26 0 16 4H-12Z", "#eef4ff");
      brush.fill("M-12 0H26L16 4H-12Z", "#9fb2d6");
      brush.body("M-15-9H-11V9H-15V2H-24V-2H-15Z", "#ffc93c");
    },
  ],
  frost: [
    32,
    (brush) => {
      for (let arm = 0; arm < 6; arm++) {
        brush.line("M0 0V-13M-4-11L0-7 4-11", "#a8e6ff", 1.8);
        brush.context.rotate(Math.PI / 3);
      }
    },
  ],
  moon: [
    48,
    (brush) => {
      brush.glow(24, "#b9fff090", "#b9fff000");
      brush.body("M6-16A17 17 0 1 0 16 7A13 13 0 1 1 6-16Z", "#dcfff6");
    },
  ],
  storm: [32, (brush) => brush.body("M4-14L-9 2H-1L-4 14 9-3H1Z", "#c7b3ff")],
  flask: [
    28,
    (brush) => {
      brush.body("M-2.5-10H2.5V-4C12 0 8 10 0 10S-12 0-2.5-4Z", "#ffe3c0");
      brush.fill("M-7 2H7C7 11-7 11-7 2Z", "#ff6a1c");
    },
  ],
  haste: [32, (brush) => brush.line("M-10-9L-1 0-10 9M2-9L11 0 2 9", "#ffd76a", 4)],
  keen: [
    32,
    (brush) => {
      brush.body("M-14 0Q0-15 14 0Q0 15-14 0Z", "#ffffff");
      brush.fill(oval(0, 0, 6), "#f0a020");
      brush.fill(oval(0, 0, 2, 4.5), DARK);
    },
  ],
  heart: [26, (brush) => brush.body("M0 9C-14-1-7-13 0-5C7-13 14-1 0 9Z", "#ff5d7a")],
  boots: [32, (brush) => brush.body("M-9-12H3V1L12 5V11H-9Z", "#c98a4b")],
  fangs: [
    32,
    (brush) => {
      brush.body("M-11-5L-7 11-3-4H3L7 11 11-5Z", "#ffffff");
      brush.body("M-13-9Q0-5 13-9V-4Q0 0-13-4Z", "#d62d4f");
    },
  ],
} as const satisfies Record<string, Drawing>;
