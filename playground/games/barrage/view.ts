import { Bursts } from "../../shell/bursts.ts";
import { drawnPose, isAlive, positionOf } from "../../shell/entities.ts";
import type { View } from "../../shell/game.ts";
import type { Overlay } from "../../shell/overlay.ts";
import { seededRandom } from "../../shell/random.ts";
import { easing, turnAbout, UP, vector } from "../../shell/vector.ts";
import { boardCamera, type Camera } from "../../stage/camera.ts";
import { skyDome } from "../../stage/space.ts";
import type { Piece, Prop, Stage } from "../../stage/stage.ts";
import { HALO, painting } from "../../stage/textures.ts";
import type { BarrageMatch } from "./match.ts";
import { FIELD } from "./scene.ts";

const [WIDTH, DEPTH] = [2 * FIELD.halfWidth + 3, 2 * FIELD.halfDepth + 3];
const [ROSE, SKY] = ["#ff5d9e", "#7fe3ff"];
/** Far below the camera, which then sees more of the sky, and sharper. */
const SKY_CENTER = vector(0, -1500, 0);
const GRID = 4;

const GLASS = painting(12 * WIDTH, 12 * DEPTH, (context) => {
  context.scale(12, 12);
  context.fillStyle = "#04050fe0";
  context.fillRect(0, 0, WIDTH, DEPTH);
  context.fillStyle = "#6f8cff14";
  for (let x = 1.5; x < WIDTH; x += GRID) context.fillRect(x, 0, 0.1, DEPTH);
  for (let z = 1.5; z < DEPTH; z += GRID) context.fillRect(0, z, WIDTH, 0.1);
  Object.assign(context, { strokeStyle: "#8aa0ff", lineWidth: 0.4, shadowColor: "#5068ff", shadowBlur: 30 });
  context.strokeRect(0, 0, WIDTH, DEPTH);
});

/** Broken rings, for the boss to stand on. */
const SEAL = painting(512, 512, (context) => {
  const random = seededRandom(9);
  context.strokeStyle = "#fff";
  for (const [radius, lineWidth] of [
    [248, 2],
    [230, 9],
    [196, 2],
    [170, 4],
  ]) {
    context.lineWidth = lineWidth;
    context.setLineDash(Array.from({ length: 6 }, () => 8 + 90 * random() ** 2));
    context.beginPath();
    context.arc(256, 256, radius, 0, 2 * Math.PI);
    context.stroke();
  }
});

const AURA: Piece = {
  children: [
    { shape: "sheet", size: 22, color: "#7a2c68", painting: SEAL, finish: "glow" },
    { shape: "sheet", at: [0, 0.1, 0], size: 30, color: "#50184c", painting: HALO, finish: "glow" },
  ],
};

export class BarrageView implements View {
  private readonly match: BarrageMatch;
  private readonly bursts: Bursts;
  private readonly sky: Prop;
  private readonly aura: Prop;
  private shake = 0;

  constructor(match: BarrageMatch, stage: Stage) {
    const { world, ship, boss } = match;
    this.match = match;
    this.bursts = new Bursts(world);
    this.sky = stage.add(skyDome(2000));
    stage.add({ shape: "sheet", at: [0, -2.5, 0], size: [WIDTH, 1, DEPTH], painting: GLASS, finish: "flat" });
    this.aura = stage.add(AURA);
    stage.light({ from: vector(-0.5, 1, -0.3), sun: "#fff0e4", sky: "#98a0d0", ground: "#5a4470" });
    world.on("ship.struck", () => {
      this.shake = 1.2;
      this.bursts.add(positionOf(ship), SKY, 10);
    });
    world.on("wave.ended", () => this.bursts.add(positionOf(boss), ROSE, 26));
  }

  update(seconds: number, aspect: number): Camera {
    const { world, boss } = this.match;
    this.shake *= 1 - easing(7, seconds);
    this.sky.place(SKY_CENTER, turnAbout(vector(1, 0, 0.2), -80 - 0.8 * world.time));
    this.aura.place({ ...drawnPose(world, boss), y: isAlive(boss) ? -2.2 : -9 }, turnAbout(UP, 25 * world.time));
    const camera = boardCamera(WIDTH / 2 + 1, DEPTH / 2 + 1.5, aspect, 78);
    return { ...camera, target: vector(this.shake * Math.sin(70 * world.time), 0, 0.5) };
  }

  drawHud(overlay: Overlay): void {
    const { world, ship, boss, wave, waveHp, safeFor } = this.match;
    const [left, right] = [-1, 1].map((side) =>
      overlay.lens.project(vector(side * (FIELD.halfWidth - 1), 0, FIELD.halfDepth - 1.5)),
    );
    if (isAlive(boss)) {
      overlay.gauge(left, right.x - left.x, waveHp / wave.hp, ROSE);
      overlay.text(wave.title, { x: left.x, y: left.y - 11 }, { color: "#ffffff" }, 12, "left");
    }
    if (isAlive(ship)) {
      const core = overlay.lens.project(drawnPose(world, ship));
      overlay.circle(core, 0.4 * core.scale, { color: "#ffffff", isFilled: true });
      overlay.circle(core, 0.4 * core.scale + 1, { color: "#ff3050", width: 2 });
      overlay.circle(core, 3 * core.scale, { color: SKY, opacity: Math.min(1, safeFor) });
    }
    this.bursts.draw(overlay);
  }
}
