import { HealthComponent, type World } from "../../index.ts";
import type { Reporter } from "./reporter.ts";
import { increment } from "./tally.ts";
import { targetsIn } from "./targets.ts";

interface Condition {
  hp: number;
  maxHp: number;
  dead: boolean;
}

export function jsonSummary(world: World): Reporter {
  const events = new Map<string, number>();
  const entities = new Map<string, Condition>();
  world.on("*", (_payload, name) => increment(events, name));
  // A pooled target leaves play as it dies, so the end of the run would not find it.
  world.on("health.died", ({ entityId }) => {
    const maxHp = world.getEntity(entityId)?.get(HealthComponent)?.maxHp ?? 0;
    entities.set(entityId, { hp: 0, maxHp, dead: true });
  });

  return {
    takeLines: () => [],
    finish(length) {
      for (const { id, hp, maxHp, dead } of targetsIn(world)) entities.set(id, { hp, maxHp, dead });
      const summary = { ...length, events: Object.fromEntries(events), entities: Object.fromEntries(entities) };
      return JSON.stringify(summary, null, 2).split("\n");
    },
  };
}
