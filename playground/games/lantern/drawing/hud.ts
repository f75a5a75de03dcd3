import { entityNamed, viewOf } from "../../../shell/entities.ts";
import type { Overlay } from "../../../shell/overlay.ts";
import { clamp, type Vector, vector } from "../../../shell/vector.ts";
import type { LanternMatch } from "../match.ts";

const BANNER_SECONDS = 3;
const filled = (color: string, opacity = 1) => ({ color, opacity, isFilled: true });

function drawBanner(overlay: Overlay, { waves, seconds }: LanternMatch): void {
  const { width, height } = overlay.lens;
  const left = (waves.current?.at ?? -BANNER_SECONDS) + BANNER_SECONDS - seconds;
  if (left <= 0) return;
  const [opacity, y] = [Math.min(1, left, 4 * (BANNER_SECONDS - left)), 0.24 * height];
  overlay.box({ x: 0, y: y - 22 }, width, 44, filled("#070912", 0.6 * opacity));
  overlay.text(waves.current?.title.toUpperCase() ?? "", { x: width / 2, y }, { color: "#ffd9a0", opacity }, 24);
}

/** Over the boss, or at the edge of the picture that is nearest to it. */
function drawBossBar(overlay: Overlay, { world, horde }: LanternMatch): void {
  const [boss] = horde.breeds.Boss.enemies;
  if (!boss?.isAlive) return;
  const { lens } = overlay;
  const { hp, maxHp } = viewOf(entityNamed(world, "Boss-0"), "Health");
  const head = lens.project(vector(boss.x, 0, boss.z - 66));
  const corner = { x: clamp(head.x - 55, 8, lens.width - 118), y: clamp(head.y, 16, lens.height - 16) };
  overlay.box({ x: corner.x - 2, y: corner.y - 2 }, 114, 9, filled("#070912"));
  overlay.gauge(corner, 110, hp / maxHp, "#ff3b8b");
}

/** `pain` fades from 1 after the hero is hurt. */
export function drawHud(overlay: Overlay, match: LanternMatch, place: Vector, pain: number): void {
  const { hero, world } = match;
  const { width, height } = overlay.lens;
  const corner = { x: 0, y: 0 };
  if (world.paused) overlay.box(corner, width, height, filled("#070912", 0.55));
  else if (pain > 0.02) overlay.box(corner, width, height, filled("#ff2030", 0.22 * pain));
  overlay.gauge(corner, width, world.paused ? 1 : match.progress, "#4cc3ff");
  if (hero.hp <= 0 || world.paused) return;

  const { x, y, scale } = overlay.lens.project(place);
  const health = hero.hp / hero.maxHp;
  const bar = { x: x - 17, y: y + 18 * scale };
  overlay.box({ x: bar.x - 1, y: bar.y - 1 }, 36, 10, filled("#070912"));
  overlay.gauge(bar, 34, health, health > 0.35 ? "#6ff0b4" : "#ff6b6b");
  overlay.box({ x: bar.x, y: bar.y + 6 }, 34 * hero.breath, 2, filled(hero.breath < 1 ? "#9ba7c4" : "#ffd76a"));
  drawBossBar(overlay, match);
  drawBanner(overlay, match);
}
