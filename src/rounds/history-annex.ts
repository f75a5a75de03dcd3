// History in saves and snapshots: rounds in flight may still have to meet it.
import { LEG_LIFE } from "../collision/layout.ts";
import { hullWith } from "../damage/hull.ts";
import { partTable } from "../damage/part-defs.ts";
import { amount, boolean, type Field, number, text } from "../schema/field.ts";
import { LIMITS } from "../schema/limits.ts";
import { listOf, numberList, recordOf } from "../schema/records.ts";
import type { Annex } from "../world/definition.ts";
import type { Simulation } from "../world/simulation.ts";
import { Frame, History, PAST_LENGTH, type PastHull } from "./history.ts";

const SHAPE = recordOf({
  seconds: number({ min: 0, max: LIMITS.history }),
  now: amount(0),
  hulls: listOf(recordOf({ id: text(), isInPlay: boolean(), defs: partTable, standing: numberList })),
  frames: listOf(recordOf({ start: number(), length: amount(0), hulls: numberList, numbers: numberList })),
});

type Saved = (typeof SHAPE)["default"];

const field: Field<Saved> = {
  ...SHAPE,
  read(raw, place) {
    const errors = place.report.errors.length;
    const saved = SHAPE.read(raw, place);
    if (!saved || place.report.errors.length > errors) return undefined;
    const fits = ({ hulls, numbers }: Saved["frames"][number]): boolean =>
      numbers.length === hulls.length * PAST_LENGTH && hulls.every((hull) => hull in saved.hulls);
    return saved.frames.every(fits) ? saved : place.error("has a frame that does not fit its hulls");
  },
};

function save(sim: Simulation): Saved | undefined {
  const { seconds, frames } = sim.use(History);
  if (seconds === 0) return undefined;
  const hulls: Saved["hulls"] = [];
  const known = new Map<PastHull | string, number>();
  // Equal hulls are listed once, so that equal worlds give equal saves.
  const numberOf = (hull: PastHull): number => {
    if (!known.has(hull)) {
      const { id, entity, defs, collider } = hull;
      const json = JSON.stringify({ id, isInPlay: entity?.active === true, defs, standing: collider.hp });
      if (!known.has(json)) known.set(json, hulls.push(JSON.parse(json)) - 1);
      known.set(hull, known.get(json) as number);
    }
    return known.get(hull) as number;
  };
  const saveFrame = ({ start, length, hulls, numbers }: Frame): Saved["frames"][number] => ({
    ...{ start, length, hulls: hulls.map(numberOf) },
    numbers: Array.from(numbers.subarray(0, hulls.length * PAST_LENGTH), (value, at) =>
      at % PAST_LENGTH === LEG_LIFE ? 0 : value + 0,
    ),
  });
  return { seconds, now: sim.time + sim.poseInstant, hulls, frames: frames.map(saveFrame) };
}

function restore(sim: Simulation, saved: Saved): void {
  const history = sim.use(History);
  history.seconds ||= saved.seconds;
  // A save that is added to a running world has no part in that world's past.
  if (history.frames.length > 0 || saved.now !== sim.time) return;
  const hulls = saved.hulls.map(({ id, isInPlay, defs, standing }) => ({
    ...{ id, entity: isInPlay ? sim.entities.find(id) : undefined, defs },
    collider: { ...hullWith(sim, defs, standing), hp: standing },
  }));
  history.frames = saved.frames.map((from) => {
    const frame = Object.assign(new Frame(), { start: from.start, length: from.length });
    for (const hull of from.hulls) frame.hulls.push(hulls[hull]);
    frame.numbers = Float64Array.from(from.numbers);
    return frame;
  });
}

export const HISTORY_ANNEX: Annex<Saved> = {
  field,
  save,
  restore,
  clear(sim) {
    sim.use(History).frames = [];
  },
};
