import { BulkFlight } from "../flight/bulk-flight.ts";
import { flightModelOf, LONGEST_SERIES } from "../flight/model.ts";
import { Level } from "../space/level.ts";
import { ARMED, CURVED } from "../world/flags.ts";
import type { Pool } from "../world/pool.ts";
import type { Sheet } from "../world/sheet.ts";
import type { Simulation } from "../world/simulation.ts";
import { RoundBehaviours } from "./behaviour.ts";

const UNKNOWN = new BulkFlight();

function describe(sheet: Sheet, sim: Simulation): BulkFlight {
  const flight = new BulkFlight();
  const model = sheet.derive(flightModelOf, sim);
  // A level is asked about a curve in shorter chords than the kernel's.
  const falls = model.field && !sim.use(Level).raycast;
  if (!model.leap && (falls || ((model.hasClosedForm || model.steady) && model.boundaries.every(({ mark }) => mark)))) {
    flight.waived = CURVED;
    flight.curve = model.isStraight ? undefined : model;
    flight.boundaries = model.boundaries;
  }
  const sensors = RoundBehaviours.of(sheet).filter(({ findContact }) => findContact);
  if (sensors.every(({ senses }) => senses)) {
    flight.senses = Math.max(0, ...sensors.map(({ senses }) => senses?.(sheet) ?? 0));
    if (flight.senses > 0) flight.waived |= ARMED;
  }
  return flight;
}

export function bulkFlightOf(sim: Simulation, pool: Pool): BulkFlight {
  const flight = sim.pools.commonSheet(pool)?.derive(describe, sim) ?? UNKNOWN;
  return flight.curve === undefined || flight.curve.drag * sim.dt < LONGEST_SERIES ? flight : UNKNOWN;
}
