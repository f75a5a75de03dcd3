// What the two kinds of round share.

import { amount, type Field, text } from "../schema/field.ts";
import { sourceNamed } from "../space/sides.ts";
import { type FieldRule, inColumn } from "../world/definition.ts";
import { ROUND } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import type { Simulation } from "../world/simulation.ts";
import { makeSource } from "../world/source.ts";

export const BulletEvents = Object.freeze({
  HIT: "bullet.hit",
  BLOCKED: "bullet.blocked",
  RICOCHET: "bullet.ricochet",
  ENDED: "bullet.ended",
} as const);

export type EndReason =
  | "hit"
  | "blocked"
  | "expired"
  | "range"
  | "culled"
  | "recycled"
  | "removed"
  | "contact"
  | "captured"
  | "stuck"
  | "fused"
  | "vanished";

/** The round's centre at contact, and the surface's outward normal. */
interface Impact {
  bulletId: string;
  x: number;
  y: number;
  z: number;
  nx: number;
  ny: number;
  nz: number;
}

export interface BulletEventMap {
  "bullet.hit": Impact & {
    shooterId: string;
    /** The launcher, and the name of the round's pool. Each is empty if there is none. */
    weaponId: string;
    pool: string;
    targetId: string;
    part: string;
    partHp: number;
    damage: number;
    /** World seconds. */
    time: number;
  };
  "bullet.blocked": Impact & { obstacleId: string; material?: string };
  /** The velocity is the one that it leaves with. */
  "bullet.ricochet": Impact & {
    surfaceId: string;
    part?: string;
    material?: string;
    vx: number;
    vy: number;
    vz: number;
    bouncesLeft: number;
  };
  "bullet.ended": { bulletId: string; reason: EndReason; x: number; y: number; z: number };
}

export function roundFields(radius: number): {
  /** Who fired it. It never hits its owner. */
  ownerEntityId: Field<string>;
  /** The HP that a hit takes. */
  damage: Field<number>;
  /** The round's own size. Whatever it can hit is grown by this much; boxes keep square corners. */
  radius: Field<number>;
} {
  return {
    ownerEntityId: text(),
    damage: amount(1),
    radius: amount(radius),
  };
}

const ownerRule: FieldRule<string> = {
  link: {
    get: (entity) => entity.source.ownerId,
    set({ sim, index, active }, ownerId) {
      sim.store.setSource(index, active ? sourceNamed(sim, ownerId) : makeSource({ ownerId }));
    },
  },
};

export const ROUND_RULES = { ownerEntityId: ownerRule, damage: inColumn("damage"), radius: inColumn("radius") };

/** The owner of a round that is placed by hand may come later in its scene. */
export function findOwner({ sim, index, source }: Handle): void {
  if (source.ownerLife === 0) sim.store.setSource(index, sourceNamed(sim, source.ownerId));
}

export function announceEnd(sim: Simulation, index: number, reason: string, instant: number): void {
  if (!sim.events.isHeard(BulletEvents.ENDED)) return;
  const { x, y, z } = sim.store.columns;
  const bulletId = sim.entities.idOf(index);
  sim.events.raise(BulletEvents.ENDED, { bulletId, reason, x: x[index], y: y[index], z: z[index] }, instant);
}

/** Files of version 1 name a round's owner by its id alone. */
export function findOwners(sim: Simulation): void {
  for (const round of sim.entities.select({ traits: ROUND })) findOwner(round);
}
