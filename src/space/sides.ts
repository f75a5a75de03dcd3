import { boolean, text } from "../schema/field.ts";
import { carrierOf } from "../world/carriers.ts";
import { define, type RecordOf } from "../world/definition.ts";
import { applyDraft, Draft } from "../world/draft.ts";
import { IN_PLAY, ROUND } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import type { Simulation } from "../world/simulation.ts";

export const PLAYER = "player";

/** Rounds outlive their owner, and must not turn on its team when it goes. */
function bequeathTeam(sim: Simulation, index: number): void {
  const { flags, owners, sheets } = sim.store;
  if (flags[index] & ROUND) return;
  const id = sim.entities.idOf(index);
  const draft = Draft.of(TeamComponent, sheets[index].find(TeamComponent));
  for (let round = owners.indexOf(id); round >= 0; round = owners.indexOf(id, round + 1)) {
    const isOrphan = flags[round] & IN_PLAY && flags[round] & ROUND && !sheets[round].has(TeamComponent);
    if (isOrphan) applyDraft(sim.entities.handle(round), draft);
  }
}

/** Rounds pass through their owner's team, and pilots and gunners attack the other teams. */
export const TeamComponent = define({
  name: "Team",
  fields: {
    /** Entities with the same name are one team. */
    name: text(),
    /** Whether this entity's rounds hit its own team. */
    friendlyFire: boolean(),
  },
  onLeave: bequeathTeam,
});

type Team = RecordOf<typeof TeamComponent>;

/** What rides a ship is on the ship's team, unless it has its own. */
export function teamOf(entity: Handle): Team | undefined {
  return entity.sheet.find(TeamComponent) ?? carrierOf(entity).sheet.find(TeamComponent);
}

export function isSparedBy(target: Handle, ours: Team | undefined): boolean {
  return ours !== undefined && !ours.friendlyFire && ours.name === teamOf(target)?.name;
}

/** Whether a target is a round itself, its owner, or something that its owner carries. */
export function isOwn(target: Handle, round: number): boolean {
  const owner = target.sim.store.owners[round];
  return target.index === round || target.id === owner || carrierOf(target).id === owner;
}

/** Whether a round, by its own Team or else its owner's, passes through a target. */
export function isSpared(target: Handle, round: number): boolean {
  if (teamOf(target) === undefined) return false;
  const { store, entities } = target.sim;
  const ours = store.sheets[round].find(TeamComponent) ?? entities.find(store.owners[round])?.sheet.find(TeamComponent);
  return isSparedBy(target, ours);
}
