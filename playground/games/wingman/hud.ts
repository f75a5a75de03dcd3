import type { Entity } from "gunnery";
import { drawnPose, isAlive, viewOf } from "../../shell/entities.ts";
import type { Overlay } from "../../shell/overlay.ts";
import { clamp, distance, FORWARD, plus, rotated, type Vector } from "../../shell/vector.ts";
import type { Cockpit } from "./cockpit.ts";

const FRIEND = "#7fe3ff";
const FOE = "#ff5d6c";
const LEAD = "#ffd166";
const LOST = "#667089";
const CORNERS = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

const MARGIN = 14;
/** `pixels` are to a unit of the hull. */
const FULL_PANEL = { width: 250, height: 106, pixels: 14 };
const SMALL_PANEL = { width: 66, height: 76, pixels: 9 };
/** How far the player's ship swings from the middle, as a share of the view's shorter side. */
const SHIP_REACH = 0.3;

const healthColor = (share: number): string => (share > 0 ? `hsl(${150 * share} 85% 62%)` : LOST);

/** Brackets a ship in view, or points to it from a ring round the middle. */
function markShip(overlay: Overlay, place: Vector, color: string, isTarget: boolean): void {
  const { width, height } = overlay.lens;
  const { x, y, isInFront, scale } = overlay.lens.project(place);
  const pen = { color, opacity: isTarget ? 1 : 0.6 };
  if (isInFront && x > 0 && x < width && y > 0 && y < height) {
    const half = clamp(4.5 * scale, 9, 120);
    for (const [across, down] of CORNERS) {
      const corner = { x: x + across * half, y: y + down * half };
      overlay.line([{ ...corner, x: corner.x - across * 6 }, corner, { ...corner, y: corner.y - down * 6 }], pen);
    }
    return;
  }
  const angle = Math.atan2(y - height / 2, x - width / 2);
  const ring = 0.36 * Math.min(width, height);
  const at = (turn: number, radius: number) => ({
    x: width / 2 + radius * Math.cos(angle + turn / ring),
    y: height / 2 + radius * Math.sin(angle + turn / ring),
  });
  overlay.line([at(-6, ring), at(0, ring + (isTarget ? 18 : 11)), at(6, ring)], { ...pen, isFilled: true });
}

/** The ship from above, drawn from its hitboxes, with a gauge for each part if there is room. Panels stack upward. */
function drawHull(overlay: Overlay, ship: Entity, title: string, color: string, storey: number): void {
  const { width, height } = overlay.lens;
  const hasGauges = MARGIN + FULL_PANEL.width < width / 2 - SHIP_REACH * Math.min(width, height);
  const panel = hasGauges ? FULL_PANEL : SMALL_PANEL;
  const [left, top] = [MARGIN, height - (storey + 1) * (panel.height + 6) - 6];
  const { pixels } = panel;
  const parts = viewOf(ship, "Parts");
  overlay.box({ x: left, y: top }, panel.width, panel.height, { color: "#070b18", opacity: 0.6, isFilled: true });
  overlay.text(title, { x: left + 10, y: top + 13 }, { color }, 10, "left");
  parts.defs.forEach(({ name, center, halfExtents, maxHp }, row) => {
    const share = parts.hp(name) / maxHp;
    const pen = { color: healthColor(share), width: 1 };
    const corner = {
      x: left + (3.7 - center[0] - halfExtents[0]) * pixels,
      y: top + panel.height / 2 + 7 - (center[2] + halfExtents[2]) * pixels,
    };
    const size = [2 * halfExtents[0] * pixels, 2 * halfExtents[2] * pixels] as const;
    overlay.box(corner, ...size, { ...pen, opacity: share > 0 ? 0.35 : 0, isFilled: true });
    overlay.box(corner, ...size, { ...pen, dash: share > 0 ? [] : [2, 3] });
    if (!hasGauges) return;

    const y = top + 19 + 17 * row;
    overlay.text(name, { x: left + 158, y }, { color: share > 0 ? "#c9d4ee" : LOST }, 11, "right");
    overlay.gauge({ x: left + 165, y: y - 2 }, 54, share, pen.color);
    overlay.text(String(Math.ceil(parts.hp(name))), { x: left + 241, y }, pen, 11, "right");
  });
}

function drawSights(overlay: Overlay, match: Cockpit, hitGlow: number): void {
  const { world, player } = match;
  const pose = drawnPose(world, player);
  const lead = match.lead();
  // Sight and marker lie at one depth, so that they meet exactly when the shot is right.
  const depth = lead?.range ?? 200;
  const sight = overlay.lens.project(plus(pose, rotated(FORWARD, pose.q), depth));
  overlay.circle(sight, 13, { color: FRIEND, opacity: 0.9 });
  overlay.circle(sight, 1.5, { color: FRIEND, isFilled: true });
  for (const [across, down] of CORNERS) {
    const tick = [13, 21].map((reach) => ({ x: sight.x + across * reach, y: sight.y + down * reach }));
    overlay.line(tick, { color: "#ffffff", width: 2, opacity: hitGlow });
  }
  if (!lead) return;
  const target = overlay.lens.project(drawnPose(world, lead.target));
  const marker = overlay.lens.project(plus(pose, lead.direction, depth));
  if (!marker.isInFront || !target.isInFront) return;
  const pen = { color: LEAD, opacity: lead.isInRange ? 1 : 0.45 };
  overlay.line([target, marker], { ...pen, width: 1, dash: [2, 5] });
  overlay.circle(marker, 5, { ...pen, width: 2 });
  const under = { x: target.x, y: target.y + clamp(4.5 * target.scale, 9, 120) + 11 };
  overlay.text(String(Math.round(lead.range)), under, { color: FOE }, 11);
}

function drawFreighter(overlay: Overlay, freighter: Entity): void {
  const { hp, maxHp } = viewOf(freighter, "Health");
  const place = drawnPose(freighter.world, freighter);
  const { x, y, scale, isInFront } = overlay.lens.project(place);
  if (!isInFront || distance(place, overlay.lens.camera.position) < 20) return;
  overlay.gauge({ x: x - 24, y: y - 6 * scale - 10 }, 48, hp / maxHp, FRIEND);
  overlay.text("FREIGHTER", { x, y: y - 6 * scale - 19 }, { color: FRIEND, opacity: 0.8 }, 9);
}

/** `hitGlow` and `hurtGlow` fade from 1 after the player hits, or is hit. */
export function drawHud(overlay: Overlay, match: Cockpit, hitGlow: number, hurtGlow: number): void {
  const { width, height } = overlay.lens;
  const target = match.lead()?.target;
  overlay.box({ x: 0, y: 0 }, width, height, { color: FOE, width: 14, opacity: 0.6 * hurtGlow });
  drawHull(overlay, match.player, "YOU", FRIEND, 0);
  if (!isAlive(match.player)) return;
  if (target) drawHull(overlay, target, "TARGET", FOE, 1);
  if (match.freighter && isAlive(match.freighter)) drawFreighter(overlay, match.freighter);
  for (const raider of match.raiders) markShip(overlay, drawnPose(match.world, raider), FOE, raider === target);
  drawSights(overlay, match, hitGlow);
}
