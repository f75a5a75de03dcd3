import { Bursts } from "../../shell/bursts.ts";
import { drawnPose } from "../../shell/entities.ts";
import type { View } from "../../shell/game.ts";
import type { Overlay } from "../../shell/overlay.ts";
import { usesTouch } from "../../shell/touch.ts";
import { heading, plus, type Vector, vector } from "../../shell/vector.ts";
import { boardCamera, type Camera } from "../../stage/camera.ts";
import type { Prop, Stage } from "../../stage/stage.ts";
import { COURSE, CUP_RADIUS, type Hole } from "./holes.ts";
import type { GolfMatch } from "./match.ts";
import { BACKDROP, CARRIAGE, CUP_COLOR, holePiece } from "./scenery.ts";

const PATH_COLOR = "#9fe8ff";
const ROCK_COLOR = "#ffc878";
const TRAIL_STEPS = 45;
const STEPS_BETWEEN_DOTS = 6;

export class GolfView implements View {
  private readonly match: GolfMatch;
  private readonly stage: Stage;
  private readonly bursts: Bursts;
  private readonly carriage: Prop;
  private readonly trails = new Map<string, Vector[]>();
  private shown: { hole: Hole; prop: Prop } | undefined;

  constructor(match: GolfMatch, stage: Stage) {
    const { world } = match;
    this.match = match;
    this.stage = stage;
    this.bursts = new Bursts(world);
    this.carriage = stage.add(CARRIAGE);
    stage.add(BACKDROP);
    stage.light({ from: vector(-1, 0.8, -0.45), sun: "#fff4e2", sky: "#4a5484", ground: "#1a1830" });

    world.on("massdriver.launched", ({ entityId }) => this.trails.set(entityId, []));
    world.on("gravity.body.contact", (contact) =>
      this.bursts.add(contact, contact.swallowed ? "#c58cff" : ROCK_COLOR, 2.6),
    );
    world.on("capture.entered", () => this.bursts.add(this.cup, CUP_COLOR, 7, match.isSunk ? "Hole complete" : "Sunk"));
    world.addSystem({ name: "Trails", onUpdate: () => this.extendTrails() });
  }

  update(_seconds: number, aspect: number): Camera {
    const { hole, world, chute } = this.match;
    if (this.shown?.hole !== hole) {
      this.shown?.prop.remove();
      this.shown = { hole, prop: this.stage.add(holePiece(hole)) };
    }
    this.carriage.place(drawnPose(world, chute));
    // On an upright phone the course runs up the screen. Keys would then act sideways, so it turns only for fingers.
    if (aspect < 1 && usesTouch()) return boardCamera(COURSE.halfDepth, COURSE.halfWidth, aspect, 84, -90);
    return boardCamera(COURSE.halfWidth, COURSE.halfDepth, aspect, 76);
  }

  drawHud(overlay: Overlay): void {
    this.drawField(overlay);
    this.drawPreview(overlay);
    this.drawTrails(overlay);
    this.bursts.draw(overlay);
    const { width, height } = overlay.lens;
    overlay.text(
      this.match.hole.name,
      { x: 16, y: height - 26 },
      { color: "#c9d4ee" },
      Math.min(20, width / 30),
      "left",
    );
  }

  private get cup(): Vector {
    return vector(this.match.hole.cup.x, 0, this.match.hole.cup.z);
  }

  private extendTrails(): void {
    const { world } = this.match;
    for (const rock of world.getEntitiesByTag("rock")) {
      const trail = this.trails.get(rock.id) ?? [];
      this.trails.set(rock.id, [...trail.slice(-TRAIL_STEPS), drawnPose(world, rock)]);
    }
  }

  /** Ripples that fall toward each mass from as far out as it pulls hard, and toward the cup. */
  private drawField(overlay: Overlay): void {
    const { hole, world } = this.match;
    for (const { x, z, mass, radius, moon } of hole.bodies) {
      for (let ripple = 0; ripple < 3; ripple++) {
        const fallen = (world.time / 9 + ripple / 3) % 1;
        const opacity = 0.16 * Math.sin(Math.PI * fallen);
        overlay.ring(vector(x, 0, z), 1.2 * radius + 0.45 * Math.sqrt(mass) * (1 - fallen), {
          color: "#9db4ff",
          width: 1,
          opacity,
        });
      }
      if (moon) overlay.ring(vector(x, 0, z), moon.orbit, { color: "#ffffff", width: 1, opacity: 0.25, dash: [3, 7] });
    }
    overlay.ring(this.cup, CUP_RADIUS, { color: CUP_COLOR, width: 2.5 });
    overlay.ring(this.cup, CUP_RADIUS * (1 - (world.time % 1)), { color: CUP_COLOR, opacity: world.time % 1 });
  }

  private drawPreview(overlay: Overlay): void {
    const path = this.match.preview();
    for (let step = 0; step < path.length; step += STEPS_BETWEEN_DOTS) {
      const dot = overlay.lens.project(path[step]);
      const opacity = 1 - 0.75 * (step / path.length) ** 2;
      overlay.circle(dot, Math.max(1.2, 0.16 * dot.scale), { color: PATH_COLOR, opacity, isFilled: true });
    }
    const { yaw, speed } = this.match.aiming.shot;
    const behind = plus(drawnPose(this.match.world, this.match.chute), heading(yaw), -3.8);
    overlay.text(speed.toFixed(1), overlay.lens.project(behind), { color: ROCK_COLOR });
  }

  private drawTrails(overlay: Overlay): void {
    for (const rock of this.match.world.getEntitiesByTag("rock")) {
      const trail = this.trails.get(rock.id) ?? [];
      const { scale } = overlay.lens.project(drawnPose(this.match.world, rock));
      // Overlapping tails of several lengths add up to one that tapers.
      for (let share = 1; share > 0; share -= 1 / 8) {
        const tail = trail.slice(-Math.ceil(share * TRAIL_STEPS));
        overlay.path(tail, { color: ROCK_COLOR, width: scale * (0.85 - 0.7 * share), opacity: 0.16 });
      }
    }
  }
}
