import { boolean, text } from "../schema/field.ts";
import { define } from "../world/definition.ts";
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

export const TeamComponent = define({
  name: "Team",
  doc: "Rounds pass through their owner's team, and pilots and gunners attack the other teams.",
  fields: { name: text(), friendlyFire: boolean({ doc: "Whether this entity's rounds hit its own team." }) },
  onLeave: bequeathTeam,
});

/** Whether a round, by its own Team or else its owner's, passes through a target. */
export function isSpared(target: Handle, round: number): boolean {
  const theirs = target.sheet.find(TeamComponent);
  if (theirs === undefined) return false;
  const { store, entities } = target.sim;
  const ours = store.sheets[round].find(TeamComponent) ?? entities.find(store.owners[round])?.sheet.find(TeamComponent);
  return ours !== undefined && ours.name === theirs.name && !ours.friendlyFire;
}
