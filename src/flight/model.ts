import { BallisticComponent } from "../features/ballistic/ballistic.ts";
import { DRAG_TABLES, type DragTable } from "../features/ballistic/drag-tables.ts";
import { GravityBodyComponent } from "../features/gravity/gravity.ts";
import { type Range, RangeComponent } from "../features/range.ts";
import { exp } from "../math/elementary.ts";
import { Vec3 } from "../math/vector.ts";
import type { RecordOf } from "../world/definition.ts";
import type { Sheet } from "../world/sheet.ts";

/** In kg/m³ and kg/m². */
const AIR_DENSITY = 1.225;
const POUND_PER_SQUARE_INCH = 703.0696;

/** Up to this drag × span, a series gives every digit. */
export const LONGEST_SERIES = 0.1;

/** All that a sheet's components say about how it flies. */
export class FlightModel {
  /** The part of the acceleration that is constant: gravity, and the wind's push. */
  readonly push = new Vec3();
  drag = 0;
  readonly wind = new Vec3();
  /** Drag by Mach number: the deceleration is `formFactor` · Cd · airspeed². */
  table: DragTable | undefined = undefined;
  formFactor = 0;
  speedOfSound = 1;
  body: RecordOf<typeof GravityBodyComponent> | undefined = undefined;
  range: Range | undefined = undefined;
  /** Whether Range changes its speed. */
  slows = false;
  isStraight = true;
  hasClosedForm = true;

  // Over `span`, an acceleration a at the start adds a · velocityGain to velocity and a · positionGain to place.
  span = 0;
  velocityGain = 0;
  positionGain = 0;
  /** The curve strays from its chord by at most a · sagGain. */
  sagGain = 0;

  /** Solves linear drag for the present `span`. */
  solve(): void {
    const { span, drag } = this;
    const decay = drag * span;
    if (decay < LONGEST_SERIES) {
      // The series of (e^−d − 1 + d) / d², which would lose its digits if worked out as written.
      let sum = 1;
      for (let n = decay === 0 ? 0 : 11; n > 2; n--) sum = 1 - (sum * decay) / n;
      this.positionGain = (span * span * sum) / 2;
      this.velocityGain = span - drag * this.positionGain;
    } else {
      this.velocityGain = (1 - exp(-decay)) / drag;
      this.positionGain = (span - this.velocityGain) / drag;
    }
    this.sagGain = Math.min((span * span) / 8, 1 / (drag * drag));
  }
}

export function flightModelOf(sheet: Sheet): FlightModel {
  const model = new FlightModel();
  const ballistic = sheet.find(BallisticComponent);
  const range = sheet.find(RangeComponent);
  if (ballistic) {
    model.drag = ballistic.drag;
    model.push.fromTriple(ballistic.gravity).addScaled(model.wind.fromTriple(ballistic.wind), ballistic.drag);
    model.table = ballistic.model === "linear" ? undefined : DRAG_TABLES[ballistic.model];
    model.formFactor = ((Math.PI / 8) * AIR_DENSITY * ballistic.densityRatio) / (POUND_PER_SQUARE_INCH * ballistic.bc);
    model.speedOfSound = ballistic.speedOfSound;
  }
  model.body = sheet.find(GravityBodyComponent);
  model.range = range;
  model.slows = !!range && range.endSpeed !== 1 && range.falloffStart < 1 && Number.isFinite(range.radius);
  model.hasClosedForm = !model.body && !model.slows && !model.table;
  model.isStraight = model.hasClosedForm && !ballistic;
  return model;
}
