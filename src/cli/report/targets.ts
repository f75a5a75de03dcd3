import { HealthComponent, type World } from "../../index.ts";

export interface Target {
  id: string;
  hp: number;
  maxHp: number;
  dead: boolean;
}

/** Everything in play that has health, wreckage aside. */
export function targetsIn(world: World): Target[] {
  return world.query({ required: [HealthComponent], excludedTags: ["debris"] }).map((entity) => {
    const { hp, maxHp } = entity.get(HealthComponent) ?? { hp: 0, maxHp: 0 };
    return { id: entity.id, hp, maxHp, dead: entity.hasTag("dead") };
  });
}
