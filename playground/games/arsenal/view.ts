import type { Entity } from "gunnery";
import { drawnPose, entityNamed, isAlive, positionOf } from "../../shell/entities.ts";
import type { View } from "../../shell/game.ts";
import type { Overlay } from "../../shell/overlay.ts";
import { DEGREES, easing, FORWARD, mix, plus, rotated, UP, type Vector, vector } from "../../shell/vector.ts";
import type { Camera } from "../../stage/camera.ts";
import type { Prop, Stage } from "../../stage/stage.ts";
import { eyeOf, focusOf, gunPlaceOf } from "./drill.ts";
import type { Gunlayer } from "./gunlayer.ts";
import { PEDESTAL } from "./guns.ts";
import { drawHud } from "./hud.ts";
import type { ArsenalMatch } from "./match.ts";
import { bullseye, DESERT, SHADOW } from "./scenery.ts";

const OUT_OF_SIGHT = vector(0, 0, 500);
const FIGURE_SECONDS = 0.9;
/** The tangent of half the view's width, which holds the whole range. */
const HALF_WIDTH = 0.72;

/** The damage that a hit did, floating over its target. */
interface Figure {
  readonly at: Vector;
  readonly text: string;
  readonly born: number;
}

export class ArsenalView implements View {
  private readonly match: ArsenalMatch;
  private readonly stage: Stage;
  /** Whose drill the props below belong to. */
  private dressedFor: Gunlayer | undefined;
  private emplacement: { pedestal: Prop; gun: Prop } | undefined;
  private trimmings: { target: Entity; shadow: Prop; face: Prop }[] = [];
  private figures: Figure[] = [];
  private eye: Vector;
  private focus: Vector;
  private recoil = 0;

  constructor(match: ArsenalMatch, stage: Stage) {
    this.match = match;
    this.stage = stage;
    this.eye = eyeOf(match.drill);
    this.focus = focusOf(match.drill);
    stage.add(DESERT);
    stage.light({ from: vector(0.5, 0.7, 0.6), sun: "#ffe2c4", sky: "#9890c8", ground: "#7a5058" });
    match.world.on("weapon.fired", () => {
      this.recoil = 0.35;
    });
    for (const name of ["bullet.hit", "splash.hit"] as const) {
      match.world.on(name, ({ targetId, damage }) => this.count(targetId, damage));
    }
  }

  update(seconds: number, aspect: number): Camera {
    const { world, drill, gunlayer } = this.match;
    if (this.dressedFor !== gunlayer) this.dress();
    this.recoil *= 1 - easing(12, seconds);
    const pose = drawnPose(world, gunlayer.weapons[0]);
    this.emplacement?.gun.place(plus(pose, rotated(FORWARD, pose.q), -this.recoil), pose.q);
    for (const { target, shadow, face } of this.trimmings) {
      const place = isAlive(target) ? drawnPose(world, target) : OUT_OF_SIGHT;
      face.place(place);
      shadow.place({ ...place, y: 0.05 });
    }
    this.eye = mix(this.eye, eyeOf(drill), easing(5, seconds));
    this.focus = mix(this.focus, focusOf(drill), easing(5, seconds));
    const fov = (2 * Math.atan(HALF_WIDTH / Math.min(aspect, 16 / 9))) / DEGREES;
    return { position: this.eye, target: this.focus, up: UP, fov, near: 2, far: 4000 };
  }

  drawHud(overlay: Overlay): void {
    drawHud(overlay, this.match);
    for (const { at, text, born } of this.figures) {
      const left = 1 - (this.match.world.time - born) / FIGURE_SECONDS;
      const { x, y, scale } = overlay.lens.project(at);
      const pen = { color: "#ffffff", opacity: Math.min(1, 3 * left) };
      if (left > 0) overlay.text(text, { x, y: y - 3 * scale - 44 + 24 * left }, pen, 15);
    }
  }

  /** Pellets and bursts would be a blizzard of ones, so only heavier hits are counted. */
  private count(targetId: string, damage: number): void {
    const { world } = this.match;
    const target = world.getEntity(targetId);
    if (damage <= 1 || !target?.hasTag("target")) return;
    const figure = { at: positionOf(target), text: damage.toFixed(1), born: world.time };
    this.figures = [...this.figures.filter(({ born }) => world.time - born < FIGURE_SECONDS), figure];
  }

  private dress(): void {
    const { stage } = this;
    const { world, drill, gunlayer } = this.match;
    const worn = this.trimmings.flatMap(({ shadow, face }) => [shadow, face]);
    for (const prop of [...worn, ...Object.values(this.emplacement ?? {})]) prop.remove();
    this.trimmings = drill.targets.map(({ bullseye: size }, index) => ({
      target: entityNamed(world, `Target${index}`),
      shadow: stage.add(SHADOW),
      face: stage.add(size ? bullseye(size) : {}),
    }));
    this.emplacement = drill.model && { pedestal: stage.add(PEDESTAL), gun: stage.add(drill.model) };
    this.emplacement?.pedestal.place({ ...gunPlaceOf(drill), y: 0 });
    this.dressedFor = gunlayer;
  }
}
