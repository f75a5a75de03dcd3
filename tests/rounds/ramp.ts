// The new round behaviour of docs/architecture.md.
import { RoundBehaviours } from "../../src/rounds/behaviour.ts";
import type { Impact } from "../../src/rounds/impact.ts";
import { amount } from "../../src/schema/field.ts";
import { define } from "../../src/world/definition.ts";

/** Makes a round hit harder for each surface that it has met. */
export const RampComponent = define({
  name: "Ramp",
  fields: {
    /** The damage that each adds. */
    gain: amount(1),
  },
  columns: { surfacesMet: "private" },
  extensions: [RoundBehaviours.add({ onContact: ramp })],
});

function ramp(impact: Impact): void {
  const { surfacesMet } = impact.sim.store.extraColumns;
  impact.damage += surfacesMet[impact.round]++ * (impact.sheet.find(RampComponent)?.gain ?? 0);
}
