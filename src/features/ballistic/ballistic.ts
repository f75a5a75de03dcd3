import { integrated } from "../../flight/integrator.ts";
import { type FlightModel, FlightRules, type Force } from "../../flight/model.ts";
import { Vec3 } from "../../math/vector.ts";
import { vector } from "../../schema/compound.ts";
import { amount, choice, number } from "../../schema/field.ts";
import { define, type RecordOf } from "../../world/definition.ts";
import { CURVED } from "../../world/flags.ts";
import { Velocity6DOFComponent } from "../../world/pose.ts";
import type { Sheet } from "../../world/sheet.ts";
import { DRAG_TABLES, type DragTable, dragCoefficient } from "./drag-tables.ts";

/** In kg/m³ and kg/m². */
const AIR_DENSITY = 1.225;
const POUND_PER_SQUARE_INCH = 703.0696;

type Ballistic = RecordOf<typeof BallisticComponent>;

/** A real bullet's drag: the deceleration is a form factor times the table's coefficient times airspeed². */
function machDrag(table: DragTable, { wind, densityRatio, bc, speedOfSound }: Ballistic): Force {
  const formFactor = ((Math.PI / 8) * AIR_DENSITY * densityRatio) / (POUND_PER_SQUARE_INCH * bc);
  const air = new Vec3().fromTriple(wind);
  const airflow = new Vec3();
  const last = { rate: 0.5 };
  return {
    addTo({ acceleration, velocity }, path) {
      const airspeed = airflow.copy(velocity).subtract(air).length();
      last.rate = formFactor * dragCoefficient(table, airspeed / speedOfSound) * airspeed;
      acceleration.addScaled(airflow, -Math.min(last.rate, 1 / path.finestSpan));
    },
    // The tables have corners, which cost the method its order, so it takes shorter strides there.
    timeScale: (_path, pull) => 0.2 / (last.rate + Math.sqrt(formFactor * pull)),
  };
}

function addGravityAndDrag(model: FlightModel, sheet: Sheet): void {
  const ballistic = sheet.find(BallisticComponent) as Ballistic;
  model.isStraight = false;
  model.drag = ballistic.drag;
  model.push
    .copy(model.gravity.fromTriple(ballistic.gravity))
    .addScaled(new Vec3().fromTriple(ballistic.wind), ballistic.drag);
  if (ballistic.model !== "linear") integrated(model).forces.push(machDrag(DRAG_TABLES[ballistic.model], ballistic));
}

/** Gravity and air friction: a = gravity − drag · (v − wind). */
export const BallisticComponent = define({
  name: "Ballistic",
  fields: {
    /** Units a second, each second. */
    gravity: vector({ default: [0, -9.81, 0] }),
    /** The rate, each second, at which the velocity tends to the wind's. */
    drag: amount(0),
    /** The air's velocity. */
    wind: vector(),
    /** G1 and G7 add a real bullet's drag by Mach number. Units are then metres. */
    model: choice({ choices: ["linear", "G1", "G7"] }),
    /** The ballistic coefficient for that model, in lb/in², as printed on the box. */
    bc: number({ default: 1, min: 1e-4 }),
    /** The air's density over 1.225 kg/m³. */
    densityRatio: amount(1),
    /** Metres a second. */
    speedOfSound: number({ default: 340.294, min: 1e-3 }),
  },
  requires: [Velocity6DOFComponent],
  traits: CURVED,
  controls: "force",
  extensions: [FlightRules.add(addGravityAndDrag)],
});
