// The new weapon of docs/architecture.md.
import { Cadence, Turn } from "../../src/launchers/cadence.ts";
import { livingWith, SALVO_FIELDS, SALVO_STATE, triggerFields } from "../../src/launchers/launcher.ts";
import { Shot } from "../../src/launchers/shot.ts";
import { text } from "../../src/schema/field.ts";
import { define, type RecordOf } from "../../src/world/definition.ts";
import { Transform6DOFComponent } from "../../src/world/pose.ts";
import type { Sheet } from "../../src/world/sheet.ts";
import type { CoreSystem } from "../../src/world/system.ts";

/** Leaves rounds behind it, at rest, while isFiring is true. */
export const MineLayerComponent = define({
  name: "MineLayer",
  fields: {
    ...triggerFields(2),
    ...SALVO_FIELDS,
    /** Where its mines come from. */
    pool: text(),
  },
  state: SALVO_STATE,
  isStateful: true,
  takesFromPool: true,
  requires: [Transform6DOFComponent],
});

type Layer = RecordOf<typeof MineLayerComponent>;

const turnOf = (sheet: Sheet): Turn<Layer> => new Turn(sheet.find(MineLayerComponent) as Layer);

class Layers extends Cadence<Turn<Layer>> {
  protected fire({ entity, record }: Turn<Layer>): boolean {
    const pool = this.sim.pools.named(record.pool);
    const shot = this.sim.use(Shot);
    shot.aimFrom(entity);
    shot.velocity.set(0, 0, 0);
    return pool !== undefined && shot.launch(entity, pool, "recycle") >= 0;
  }
}

export const MineLayerSystem: CoreSystem = {
  name: "MineLayer",
  priority: 77,
  query: livingWith(MineLayerComponent),
  run: (sim, layers) => sim.use(Layers).run(layers, turnOf),
};
