import type { Kill, Score } from "./protocol.ts";
import type { Seat } from "./seat.ts";

export const NO_SCORE: Score = Object.freeze({ kills: 0, deaths: 0 });

/** Adds the kills of the step just taken to a seat's score, unless the computer was flying its ship. */
export function addKills(score: Score, { shipId, state }: Seat, kills: readonly Kill[]): Score {
  if (!state.order) return score;
  const deaths = kills.filter(({ entityId }) => entityId === shipId);
  const victims = kills.filter(({ entityId, killerId }) => killerId === shipId && entityId !== shipId);
  return { kills: score.kills + victims.length, deaths: score.deaths + deaths.length };
}
