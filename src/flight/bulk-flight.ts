import type { Boundary, FlightModel } from "./model.ts";

/** What the rounds of a pool that share one sheet need, to be moved in bulk. */
export class BulkFlight {
  /** Flags that would otherwise keep a round from that. */
  waived = 0;
  /** Their flight, if it is waived and not straight. */
  curve: FlightModel | undefined = undefined;
  /** Each of these must mark the rounds first. */
  boundaries: readonly Boundary[] = [];
  /** How near to a hull an ARMED round must come to find anything. */
  senses = 0;
}
