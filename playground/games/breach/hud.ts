import type { WorldEvents } from "gunnery";
import type { Pixel } from "../../shell/controls.ts";
import { isAlive, positionOf, viewOf } from "../../shell/entities.ts";
import type { Overlay } from "../../shell/overlay.ts";
import { DEGREES, minus, plus, UP, yawOf } from "../../shell/vector.ts";
import { type BreachMatch, isHeadShot } from "./match.ts";

type Hit = WorldEvents["health.damaged"] & { time: number };

const [WHITE, AMBER, RED, BLUE, GREEN, SHADE] = ["#ffffff", "#ffd24a", "#ff4a3d", "#6cc8ff", "#6ff0b4", "#0b1020"];
const SECONDS = { marker: 0.3, number: 0.8 };

/** A point so many pixels from another, at an angle clockwise from straight up. */
const around = ({ x, y }: Pixel, degrees: number, reach: number): Pixel => ({
  x: x + reach * Math.sin(degrees * DEGREES),
  y: y - reach * Math.cos(degrees * DEGREES),
});

function arc(centre: Pixel, radius: number, from: number, to: number): Pixel[] {
  return Array.from({ length: 25 }, (_, at) => around(centre, from + ((to - from) * at) / 24, radius));
}

/** Four ticks about a centre, edged so that they show on any ground. */
function drawTicks(
  overlay: Overlay,
  centre: Pixel,
  turn: number,
  [from, to]: number[],
  color: string,
  opacity = 1,
): void {
  for (let degrees = turn; degrees < 360; degrees += 90) {
    const tick = [around(centre, degrees, from), around(centre, degrees, to)];
    overlay.line(tick, { color: SHADE, width: 4, opacity: opacity / 2 });
    overlay.line(tick, { color, width: 2, opacity });
  }
}

function drawLabel(overlay: Overlay, text: string, { x, y }: Pixel, color: string, size: number, opacity = 1): void {
  overlay.text(text, { x: x + 1, y: y + 1 }, { color: SHADE, opacity }, size);
  overlay.text(text, { x, y }, { color, opacity }, size);
}

/** The crosshair, the markers and the gauges. Every marker comes from `health.damaged`. */
export class Hud {
  private readonly match: BreachMatch;
  private hits: Hit[] = [];

  constructor(match: BreachMatch) {
    const { world } = match;
    this.match = match;
    world.on("health.damaged", (hit) => {
      // The pellets of a shot, and the shots of a burst, add up to one number.
      const twin = this.hits.find(
        ({ entityId, time }) => entityId === hit.entityId && world.time - time < SECONDS.marker,
      );
      this.hits = this.hits.filter((other) => other !== twin && world.time - other.time < SECONDS.number);
      this.hits.push({ ...hit, damage: hit.damage + (twin?.damage ?? 0), time: world.time });
    });
  }

  draw(overlay: Overlay): void {
    const { world, player } = this.match;
    const centre = { x: overlay.lens.width / 2, y: overlay.lens.height / 2 };
    for (const hit of this.hits) {
      const age = world.time - hit.time;
      if (age > SECONDS.number) continue;
      if (hit.entityId === player.entity.id) this.drawWound(overlay, centre, hit, 1 - age / SECONDS.number);
      else if (hit.shooterId === player.entity.id) this.drawHit(overlay, centre, hit, age);
    }
    if (!isAlive(player.entity)) return;
    this.drawDoorman(overlay);
    this.drawCrosshair(overlay, centre);
    this.drawGauges(overlay);
  }

  /** Its gap is the spread, as the camera sees it. */
  private drawCrosshair(overlay: Overlay, centre: Pixel): void {
    const { weapon } = this.match.player;
    const spread = viewOf(weapon, "MachineGun").spread + (weapon.get("Recoil")?.bloom ?? 0);
    const gap = 4 + (spread * centre.y) / Math.tan((overlay.lens.camera.fov * DEGREES) / 2);
    drawTicks(overlay, centre, 0, [gap, gap + 6], WHITE);
    const charge = weapon.get("Trigger")?.charge ?? 0;
    if (charge > 0) overlay.line(arc(centre, 20, 0, 360 * charge), { color: charge < 1 ? WHITE : AMBER, width: 2.5 });
  }

  private drawHit(overlay: Overlay, centre: Pixel, hit: Hit, age: number): void {
    const color = isHeadShot(hit) ? AMBER : hit.killed ? RED : WHITE;
    const left = 1 - age / SECONDS.marker;
    if (left > 0) drawTicks(overlay, centre, 45, [13 - 4 * left, hit.killed ? 25 : 18], color, Math.min(1, 2 * left));
    const { x, y, isInFront } = overlay.lens.project(hit);
    const text = `${Math.round(hit.damage)}${isHeadShot(hit) ? " HEAD" : ""}`;
    const place = { x: x + 42, y: y - 16 - 110 * age * (1 - age / 2) };
    if (isInFront)
      drawLabel(overlay, text, place, color, hit.killed ? 17 : 13, Math.min(1, 3 * (1 - age / SECONDS.number)));
  }

  /** A blush, and an arc on the side that it came from. */
  private drawWound(overlay: Overlay, centre: Pixel, hit: Hit, left: number): void {
    const { world, player } = this.match;
    const color = hit.damage > 0 ? RED : BLUE;
    overlay.box({ x: 0, y: 0 }, 2 * centre.x, 2 * centre.y, { color, opacity: 0.14 * left ** 3, isFilled: true });
    const shooter = world.getEntity(hit.shooterId);
    if (!shooter || shooter === player.entity) return;
    const bearing = player.yaw - yawOf(minus(positionOf(shooter), player.eye));
    overlay.line(arc(centre, 0.45 * Math.min(centre.x, centre.y), bearing - 18, bearing + 18), {
      color,
      width: 5,
      opacity: left,
    });
  }

  private drawDoorman(overlay: Overlay): void {
    const [guard, another] = this.match.doorGuards;
    if (guard?.post.id !== "Doorman" || another) return;
    const chest = overlay.lens.project(plus(guard.feet, UP, 1.3));
    if (!chest.isInFront) return;
    overlay.line(
      [0, 90, 180, 270, 0].map((degrees) => around(chest, degrees, 0.3 * chest.scale)),
      { color: RED, width: 2 },
    );
    drawLabel(overlay, "Shoot him through the door", { x: chest.x, y: chest.y + 0.3 * chest.scale + 70 }, WHITE, 13);
  }

  private drawGauges(overlay: Overlay): void {
    const { entity, weapon } = this.match.player;
    const { width, height } = overlay.lens;
    // On a small, wide picture, the choice of weapons lies over the bottom edge.
    const [x, y] = [14, height - (width > height && width < 960 ? 84 : 48)];
    overlay.box({ x, y }, 210, 34, { color: SHADE, opacity: 0.6, isFilled: true });
    for (const [row, name] of (["Shield", "Health"] as const).entries()) {
      const { hp, maxHp } = viewOf(entity, name);
      overlay.gauge({ x: x + 10, y: y + 9 + 11 * row }, 100, hp / maxHp, row === 0 ? BLUE : hp > 30 ? GREEN : RED);
    }
    const magazine = weapon.get("Magazine");
    const spare = magazine && Number.isFinite(magazine.reserve) ? magazine.reserve : "∞";
    const color = magazine?.isReloading ? AMBER : magazine?.rounds === 0 ? RED : WHITE;
    overlay.text(magazine ? `${magazine.rounds} / ${spare}` : "∞", { x: x + 198, y: y + 18 }, { color }, 19, "right");
  }
}
