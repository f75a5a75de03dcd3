import { drawnPose, isAlive, velocityOf } from "../../shell/entities.ts";
import type { View } from "../../shell/game.ts";
import type { Overlay } from "../../shell/overlay.ts";
import { scramble } from "../../shell/random.ts";
import {
  clamp,
  cross,
  DEGREES,
  distance,
  easing,
  FORWARD,
  minus,
  mix,
  plus,
  rotated,
  turnAbout,
  UP,
  unit,
  type Vector,
  vector,
} from "../../shell/vector.ts";
import type { Camera } from "../../stage/camera.ts";
import { skyDome } from "../../stage/space.ts";
import type { Piece, Prop, Stage } from "../../stage/stage.ts";
import { bandedPlanet, HALO, PLANET_RINGS, rockyPlanet } from "../../stage/textures.ts";
import type { Cockpit } from "./cockpit.ts";
import { drawHud } from "./hud.ts";
import { CRUISE_SPEED } from "./scene.ts";

const SUN = unit(vector(0.8, 0.55, -0.25));
const DUST_MOTES = 70;
const DUST_BOX = 110;

const GIANT = bandedPlanet(
  [
    [24, 52, 96],
    [40, 110, 150],
    [120, 190, 200],
    [226, 226, 204],
    [70, 130, 170],
  ],
  768,
);
const MOON = rockyPlanet(
  [
    [70, 62, 70],
    [150, 128, 120],
    [215, 195, 175],
  ],
  3,
);

/** A glow that faces the middle of the sky. */
function glare(at: Vector, size: number, color: string): Piece {
  const turn = turnAbout(cross(UP, at), (Math.acos(unit(at).y) * 180) / Math.PI);
  return { shape: "sheet", at: [at.x, at.y, at.z], size, turn, color, painting: HALO, finish: "glow" };
}

const SKY: Piece = {
  children: [
    skyDome(9000),
    glare(vector(2300, 150, 5000), 4400, "#2a6f9c"),
    {
      at: [2300, 150, 5000],
      turn: turnAbout(vector(-0.6, 0, 1), 24),
      children: [
        { shape: "sphere", size: 2100, painting: GIANT },
        { shape: "sheet", size: 4700, painting: PLANET_RINGS, color: "#b7c6d8", finish: "veil" },
      ],
    },
    { shape: "sphere", at: [-3600, 1100, -3200], size: 700, painting: MOON },
    glare(plus(SUN, SUN, 7000), 3400, "#b8763c"),
    glare(plus(SUN, SUN, 6900), 800, "#ffffff"),
  ],
};

export class WingmanView implements View {
  private readonly match: Cockpit;
  private readonly sky: Prop;
  private forward = FORWARD;
  private up = UP;
  private trail = 12;
  private hitGlow = 0;
  private hurtGlow = 0;

  constructor(match: Cockpit, stage: Stage) {
    this.match = match;
    this.sky = stage.add(SKY);
    stage.light({ from: SUN, sun: "#fff1dc", sky: "#7482b4", ground: "#4a3560" });
    match.world.on("bullet.hit", ({ shooterId, targetId }) => {
      if (shooterId === match.player.id) this.hitGlow = 1;
      if (targetId === match.player.id) this.hurtGlow = 1;
    });
  }

  /** A chase camera whose heading lags the ship's, so that turns are seen. It backs away from a wreck. */
  update(seconds: number, aspect = 1): Camera {
    const { world, player, flight } = this.match;
    const pose = drawnPose(world, player);
    this.forward = unit(mix(this.forward, rotated(FORWARD, pose.q), easing(7, seconds)));
    this.up = unit(mix(this.up, rotated(UP, pose.q), easing(3, seconds)));
    this.trail += ((isAlive(player) ? 12 : 45) - this.trail) * easing(1.5, seconds);
    this.hitGlow *= 1 - easing(7, seconds);
    this.hurtGlow *= 1 - easing(5, seconds);

    const position = plus(plus(pose, this.forward, -this.trail), this.up, 3.6);
    // The angle is across the shorter side, or a tall screen would show little but the ship.
    const angle = (52 + 12 * (flight.speed / CRUISE_SPEED - 1)) * DEGREES;
    const fov = (2 * Math.atan(Math.tan(angle / 2) / Math.min(aspect, 1))) / DEGREES;
    this.sky.place(position);
    return { position, target: plus(pose, this.forward, 90), up: this.up, fov, near: 1, far: 20_000 };
  }

  drawHud(overlay: Overlay): void {
    this.drawDust(overlay);
    drawHud(overlay, this.match, this.hitGlow, this.hurtGlow);
  }

  /** Motes that stand still in space, repeated in a box round the camera: all there is to show speed by. */
  private drawDust(overlay: Overlay): void {
    const eye = overlay.lens.camera.position;
    const velocity = velocityOf(this.match.player);
    const wrap = (offset: number): number => offset - DUST_BOX * Math.round(offset / DUST_BOX);
    for (let mote = 0; mote < DUST_MOTES; mote++) {
      const home = vector(scramble(mote, 0, 0), scramble(mote, 1, 0), scramble(mote, 2, 0));
      const { x, y, z } = minus(plus(home, home, DUST_BOX), eye);
      const place = plus(eye, vector(wrap(x), wrap(y), wrap(z)));
      const opacity = 0.6 * clamp(1 - (2 * distance(place, eye)) / DUST_BOX, 0, 1);
      overlay.path([place, plus(place, velocity, 0.035)], { color: "#cfe0ff", width: 1.2, opacity });
    }
  }
}
