import { DebrisComponent } from "../../damage/debris.ts";
import { PartsComponent } from "../../damage/parts.ts";
import { BeamComponent } from "../../features/beam/beam.ts";
import { HomingComponent } from "../../features/homing/homing.ts";
import { type Range, RangeComponent } from "../../features/range.ts";
import { ShieldComponent } from "../../features/shield.ts";
import { MachineGunComponent } from "../../launchers/machine-gun.ts";
import { hullOf } from "../../space/collider.ts";
import { DEAD } from "../../world/archetype.ts";
import type { RecordOf } from "../../world/definition.ts";
import type { Sheet } from "../../world/sheet.ts";
import type { Simulation } from "../../world/simulation.ts";
import type { Streak } from "../drawing/tracers.ts";
import { type Figure, figureOf, NOTHING, wreckOf } from "../models/figure.ts";
import type { Library } from "../models/library.ts";
import type { Look } from "../models/look.ts";
import { type Appearance, appearanceOf } from "./looks.ts";

const PLAIN_BEAM: Streak = { radius: 0.34, seconds: 0, color: 0xff3850, opacity: 1 };

/** All that drawing needs from one sheet. It is remade when the sheet changes, but its times stay. */
export class Outfit {
  appearance: Appearance | undefined = undefined;
  libraryVersion = -1;
  figure: Figure = NOTHING;
  parts: RecordOf<typeof PartsComponent> | undefined = undefined;
  gun: RecordOf<typeof MachineGunComponent> | undefined = undefined;
  beam: RecordOf<typeof BeamComponent> | undefined = undefined;
  beamLook = PLAIN_BEAM;
  isMissile = false;
  /** How far its hull reaches, if it has a Shield. */
  shieldReach = 0.5;
  fade: Range | undefined = undefined;
  /** For debris, the part that it was. */
  wreck: { look: Look | undefined; part: number } | undefined = undefined;

  shotsSeen = 0;
  firedAt = Number.NEGATIVE_INFINITY;
  struckPart = -1;
  struckAt = Number.NEGATIVE_INFINITY;
  smokedAt = Number.NEGATIVE_INFINITY;
  scorchedAt = Number.NEGATIVE_INFINITY;
  shieldedAt = Number.NEGATIVE_INFINITY;
  /** The way from its origin to where its shield was last struck. */
  readonly shieldedFrom = new Float64Array(3);
}

/** Finds each sheet's outfit. The slots of a pool share one, as they share a sheet. */
export class Wardrobe {
  private readonly outfits = new WeakMap<Sheet, Outfit>();

  constructor(
    private readonly sim: Simulation,
    private readonly library: Library,
    private readonly placeholders: boolean,
  ) {}

  outfitOf(sheet: Sheet): Outfit {
    let outfit = this.outfits.get(sheet);
    if (outfit === undefined) {
      outfit = new Outfit();
      this.outfits.set(sheet, outfit);
    }
    const appearance = sheet.derive(appearanceOf, this.sim);
    if (outfit.appearance !== appearance || outfit.libraryVersion !== this.library.version)
      this.dress(outfit, sheet, appearance);
    return outfit;
  }

  private dress(outfit: Outfit, sheet: Sheet, appearance: Appearance): void {
    const range = sheet.find(RangeComponent);
    const isDead = sheet.tags.has(DEAD);
    outfit.appearance = appearance;
    outfit.libraryVersion = this.library.version;
    outfit.parts = sheet.find(PartsComponent);
    outfit.gun = isDead ? undefined : sheet.find(MachineGunComponent);
    outfit.fade = range?.endOpacity === 1 ? undefined : range;
    outfit.wreck ??= this.sourceOfWreck(sheet);
    outfit.figure = isDead ? NOTHING : this.figureFor(outfit, appearance);
    outfit.isMissile = sheet.has(HomingComponent) && outfit.figure !== NOTHING;
    outfit.shieldReach = sheet.has(ShieldComponent) ? hullOf(sheet, this.sim).reach : 0;
    this.dressBeam(outfit, isDead ? undefined : sheet.find(BeamComponent));
  }

  /** A streak's look on a Beam is that of the beam itself. */
  private dressBeam(outfit: Outfit, beam: Outfit["beam"]): void {
    const { streak } = outfit.figure;
    outfit.beam = streak || this.placeholders ? beam : undefined;
    outfit.beamLook = streak ?? PLAIN_BEAM;
    if (beam && streak) outfit.figure = NOTHING;
  }

  private figureFor({ wreck }: Outfit, appearance: Appearance): Figure {
    const { library } = this;
    if (appearance.isPlaceholder && wreck?.look && wreck.part >= 0) return wreckOf(library, wreck.look, wreck.part);
    const look = this.shown(appearance);
    return look ? figureOf(library, look) : NOTHING;
  }

  private sourceOfWreck(sheet: Sheet): Outfit["wreck"] {
    const debris = sheet.find(DebrisComponent);
    if (!debris) return undefined;
    const ship = this.sim.events.ghost(debris.entityId) ?? this.sim.entities.find(debris.entityId);
    const look = ship && this.shown(ship.sheet.derive(appearanceOf, this.sim));
    return { look, part: look?.parts.findIndex(({ name }) => name === debris.part) ?? -1 };
  }

  private shown({ look, isPlaceholder }: Appearance): Look | undefined {
    return isPlaceholder && !this.placeholders ? undefined : look;
  }
}
