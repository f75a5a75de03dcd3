import type { Entity } from "gunnery";
import { drawnPose, entityNamed, isAlive } from "../../shell/entities.ts";
import type { View } from "../../shell/game.ts";
import type { Overlay } from "../../shell/overlay.ts";
import { easing, FORWARD, mix, plus, rotated, type Vector, vector } from "../../shell/vector.ts";
import type { Camera } from "../../stage/camera.ts";
import type { Prop, Stage } from "../../stage/stage.ts";
import { rangeCamera } from "./camera.ts";
import { eyeOf, focusOf, gunPlaceOf } from "./drill.ts";
import { DamageFigures } from "./figures.ts";
import type { Gunlayer } from "./gunlayer.ts";
import { PEDESTAL } from "./guns.ts";
import { drawHud } from "./hud.ts";
import type { ArsenalMatch } from "./match.ts";
import { bullseye, DESERT, SHADOW } from "./scenery.ts";

const OUT_OF_SIGHT = vector(0, 0, 500);

export class ArsenalView implements View {
  private readonly match: ArsenalMatch;
  private readonly stage: Stage;
  private readonly figures: DamageFigures;
  /** Whose drill the props below belong to. */
  private dressedFor: Gunlayer | undefined;
  private emplacement: { pedestal: Prop; gun: Prop } | undefined;
  private trimmings: { target: Entity; shadow: Prop; face: Prop }[] = [];
  private eye: Vector;
  private focus: Vector;
  private recoil = 0;

  constructor(match: ArsenalMatch, stage: Stage) {
    this.match = match;
    this.stage = stage;
    this.figures = new DamageFigures(match.world);
    this.eye = eyeOf(match.drill);
    this.focus = focusOf(match.drill);
    stage.add(DESERT);
    stage.light({ from: vector(0.5, 0.7, 0.6), sun: "#ffe2c4", sky: "#9890c8", ground: "#7a5058" });
    match.world.on("weapon.fired", () => {
      this.recoil = 0.35;
    });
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
    return rangeCamera(this.eye, this.focus, aspect);
  }

  drawHud(overlay: Overlay): void {
    drawHud(overlay, this.match);
    this.figures.draw(overlay);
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
    this.figures.clear();
    this.dressedFor = gunlayer;
  }
}
