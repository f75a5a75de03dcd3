// The new launcher of docs/architecture.md.
import { cadenceSystem } from "../../src/launchers/cadence.ts";
import { LauncherKinds } from "../../src/launchers/launcher.ts";
import { CADENCE_STATE, SALVO_FIELDS, triggerFields } from "../../src/launchers/props.ts";
import { text } from "../../src/schema/field.ts";
import { define } from "../../src/world/definition.ts";
import { Transform6DOFComponent } from "../../src/world/pose.ts";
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
  state: CADENCE_STATE,
  isStateful: true,
  takesFromPool: true,
  requires: [Transform6DOFComponent],
  extensions: [LauncherKinds.add({ aim: (shot) => void shot.velocity.set(0, 0, 0) })],
  systems: (): CoreSystem[] => [MineLayerSystem],
});

const MineLayerSystem: CoreSystem = cadenceSystem(MineLayerComponent);
