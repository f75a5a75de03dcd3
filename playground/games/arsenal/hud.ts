import type { Entity } from "gunnery";
import { drawnPose, viewOf } from "../../shell/entities.ts";
import type { Overlay } from "../../shell/overlay.ts";
import { plus, type Vector } from "../../shell/vector.ts";
import type { ArsenalMatch } from "./match.ts";

const [WHITE, AMBER, RED, BLUE] = ["#ffffff", "#ffb347", "#ff5d6c", "#58c4ff"];
const PATH_COLORS = ["#4dd9ff", "#ff7399"];
const PANEL = { color: "#070b18", opacity: 0.66, isFilled: true };

function drawTarget(overlay: Overlay, target: Entity, isLocked: boolean): void {
  const { hp, maxHp } = viewOf(target, "Health");
  const shield = target.get("Shield");
  const { x, y, scale } = overlay.lens.project(drawnPose(target.world, target));
  const corner = { x: x - 18, y: y - 3 * scale - 8 };
  if (hp < maxHp) overlay.gauge(corner, 36, hp / maxHp, AMBER);
  if (shield?.maxHp) overlay.gauge({ ...corner, y: corner.y - 7 }, 36, shield.hp / shield.maxHp, BLUE);
  if (isLocked) overlay.box({ x: x - 3.5 * scale, y: y - 2.5 * scale }, 7 * scale, 5 * scale, { color: RED });
}

/** Rounds and heat, beside the sight. */
function drawRations(overlay: Overlay, weapon: Entity, x: number, y: number): void {
  const [magazine, heat] = [weapon.get("Magazine"), weapon.get("Heat")];
  for (let round = 0; magazine && round < magazine.size; round++) {
    const pen = { color: AMBER, opacity: round < magazine.rounds ? 1 : 0.25, isFilled: true };
    overlay.box({ x: x + 7 * round - 3.5 * magazine.size + 1, y }, 5, 10, pen);
  }
  if (heat) overlay.gauge({ x: x - 20, y }, 40, heat.heat, heat.isOverheated ? RED : AMBER);
  const warning = magazine?.isReloading ? "RELOADING" : heat?.isOverheated ? "OVERHEATED" : "";
  overlay.text(warning, { x, y: y + 20 }, { color: WHITE }, 10);
}

function drawSight(overlay: Overlay, { gunlayer, drill }: ArsenalMatch): void {
  const { x, y } = overlay.lens.project(gunlayer.sight);
  const blast = drill.aim === "lob" ? drill.weapons[0].round?.Splash?.radius : undefined;
  if (blast) overlay.ring(gunlayer.sight, blast, { color: AMBER, dash: [6, 6] });
  overlay.circle({ x, y }, 12, { color: WHITE, opacity: 0.8 });
  overlay.circle({ x, y }, 1.5, { color: WHITE, isFilled: true });
  drawRations(overlay, gunlayer.weapons[0], x, y + 20);
  gunlayer.falls.forEach((fall, index) => {
    const pen = { color: PATH_COLORS[index] };
    const mark = overlay.lens.project(plus(gunlayer.sight, fall));
    const model = drill.weapons[index].round?.Ballistic?.model;
    overlay.line([{ x, y }, mark], { ...pen, width: 1, dash: [2, 5] });
    overlay.circle(mark, 5, { ...pen, width: 2 });
    overlay.text(`${model} drops ${(-fall.y).toFixed(1)} m`, { ...mark, x: mark.x + 24 }, pen, 11, "left");
  });
}

/** The shots of a gun that is set back, seen from the side. */
function drawPaths(overlay: Overlay, paths: readonly Vector[][]): void {
  const [left, top, width] = [14, overlay.lens.height - 160, 360];
  overlay.box({ x: left, y: top }, width, 96, PANEL);
  paths.forEach((path, index) => {
    const [start, end] = [path[0], path[path.length - 1]];
    const pixels = path.map(({ y, z }) => ({
      x: left + 12 + ((width - 70) * (z - start.z)) / (end.z - start.z),
      y: top + 14 + 10 * (start.y - y),
    }));
    const pen = { color: PATH_COLORS[index] };
    overlay.line(pixels, pen);
    // The path has a point for each step, so its length gives the time to a tenth of a second.
    overlay.text(
      `${((path.length - 1) / 60).toFixed(1)} s`,
      { x: left + width - 10, y: pixels[pixels.length - 1].y },
      pen,
      11,
      "right",
    );
  });
}

export function drawHud(overlay: Overlay, match: ArsenalMatch): void {
  const { gunlayer } = match;
  for (const target of match.targets) drawTarget(overlay, target, target === gunlayer.locked);
  drawSight(overlay, match);
  const hasRoom = overlay.lens.width >= 780 && overlay.lens.height >= 460;
  if (hasRoom && gunlayer.paths.length > 0) drawPaths(overlay, gunlayer.paths);
}
