// The one rule of sides, for choosing a target and for hurting it.

import { boolean, text } from "../schema/field.ts";
import { carrierOf, isMounted, parentOf } from "../world/carriers.ts";
import { define, type RecordOf } from "../world/definition.ts";
import { ROUND } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import type { Simulation } from "../world/simulation.ts";
import { makeSource, NO_SOURCE, type Source } from "../world/source.ts";

export const PLAYER = "player";

/** A side. Weapons choose the other sides, and what they send passes through their own. */
export const TeamComponent = define({
  name: "Team",
  fields: {
    /** Entities with the same name are one team. */
    name: text(),
    /** Whether this entity's weapons hurt its own team. */
    friendlyFire: boolean(),
  },
});

type Team = RecordOf<typeof TeamComponent>;

/** An entity's own Team, else that of the nearest carrier that has one. */
function teamRecordOf(entity: Handle): Team | undefined {
  const own = entity.sheet.find(TeamComponent);
  const parent = own === undefined && isMounted(entity) ? parentOf(entity) : undefined;
  return parent === undefined ? own : teamRecordOf(parent);
}

/** A round is on the side that fired it. Anything else stands for itself. */
function inheritedBy({ sim, index }: Handle): Source {
  return sim.store.flags[index] & ROUND ? sim.store.sources[index] : NO_SOURCE;
}

const teamOf = (entity: Handle): string | undefined =>
  teamRecordOf(entity)?.name ?? inheritedBy(carrierOf(entity)).team;

const familyOf = (carrier: Handle): number => inheritedBy(carrier).family || carrier.life;

const lastSource = (): { source: Source } => ({ source: NO_SOURCE });

/** The source of what an entity sends now. `weaponId` is empty for what the game sends in its name. */
export function sourceOf(weapon: Handle, weaponId = weapon.id): Source {
  const owner = carrierOf(weapon);
  const record = teamRecordOf(weapon);
  const inherited = inheritedBy(owner);
  const team = record === undefined ? inherited.team : record.name;
  const { friendlyFire } = record ?? inherited;
  const family = inherited.family || owner.life;
  const ownerId = weaponId === "" ? weapon.id : owner.id;
  const last = weapon.sheet.derive(lastSource, weapon.sim);
  const { source } = last;
  const isSameOwner = source.ownerLife === owner.life && source.ownerId === ownerId && source.family === family;
  if (!isSameOwner || source.weaponId !== weaponId || source.team !== team || source.friendlyFire !== friendlyFire) {
    last.source = makeSource({ ownerId, ownerLife: owner.life, family, weaponId, team, friendlyFire });
  }
  return last.source;
}

/** The source for an id that the game gave. One that names nothing in play is only passed on to events. */
export function sourceNamed(sim: Simulation, ownerId: string): Source {
  if (ownerId === "") return NO_SOURCE;
  const owner = sim.entities.find(ownerId);
  return owner?.active ? sourceOf(owner, "") : makeSource({ ownerId });
}

const lastWithTeam = (): { fired: Source | undefined; source: Source } => ({ fired: undefined, source: NO_SOURCE });

/** The source of something that was launched, on its own Team if it has one. */
export function sourceOfRound(sim: Simulation, index: number): Source {
  const sheet = sim.store.sheets[index];
  const fired = sim.store.sources[index];
  const own = sheet.find(TeamComponent);
  if (own === undefined) return fired;
  const last = sheet.derive(lastWithTeam, sim);
  if (last.fired !== fired) last.source = makeSource({ ...fired, team: own.name, friendlyFire: own.friendlyFire });
  last.fired = fired;
  return last.source;
}

/** Whether a target is the owner, or rides it. */
export const isOwner = (source: Source, target: Handle): boolean => carrierOf(target).life === source.ownerLife;

export function isOnSide(source: Source, target: Handle): boolean {
  const team = teamOf(target);
  return team === source.team && (team !== undefined || familyOf(carrierOf(target)) === source.family);
}

/** Whether what a source sends passes through a hull. */
export function spares(source: Source, target: Handle): boolean {
  return isOwner(source, target) || (!source.friendlyFire && isOnSide(source, target));
}

/** Whether a weapon may be given a target, by its id or by a tag. */
export const mayChoose = (source: Source, target: Handle): boolean =>
  !isOwner(source, target) && !isOnSide(source, target);

function isPlayers(sim: Simulation, { ownerId, ownerLife }: Source): boolean {
  const owner = sim.entities.find(ownerId);
  return owner?.life === ownerLife && isPlayer(owner);
}

function isPlayer(entity: Handle): boolean {
  const carrier = carrierOf(entity);
  const inherited = inheritedBy(carrier);
  return (
    carrier.hasTag(PLAYER) ||
    (inherited.ownerLife > 0 && inherited.ownerLife < carrier.life && isPlayers(entity.sim, inherited))
  );
}

/** Whom a weapon chooses unasked: the other Teams or, with no Team, the player against everyone else. */
export function isEnemy(source: Source, target: Handle): boolean {
  if (!mayChoose(source, target)) return false;
  if (source.team !== undefined) return teamOf(target) !== undefined;
  return isPlayers(target.sim, source) !== isPlayer(target);
}
