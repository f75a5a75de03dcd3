import { exp } from "../math/elementary.ts";
import type { Vec3 } from "../math/vector.ts";
import { boolean, number, type ValuesOf } from "../schema/field.ts";
import { ExtensionPoint } from "../world/extension.ts";
import { SPINS } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";

/** The rate, each second, at which an engine works off a push from outside. */
const RECOVERY = 3;

/** The velocity that an engine last set, less what is left of pushes from outside, so that those can be told from it. */
export const DRIVE_STATE = { isDriving: boolean(), drivenX: number(), drivenY: number(), drivenZ: number() };

export type DriveState = ValuesOf<typeof DRIVE_STATE>;

/** A component that calls `drive` says where it keeps its state. */
export const Engines = new ExtensionPoint<(entity: Handle) => DriveState>();

/** Call before a push. An engine that has yet to run would take it for the velocity that its entity began with. */
export function beforePush(entity: Handle): void {
  for (const stateOf of Engines.of(entity.sheet)) {
    const state = stateOf(entity);
    if (state.isDriving) continue;
    state.isDriving = true;
    state.drivenX = entity.column("vx");
    state.drivenY = entity.column("vy");
    state.drivenZ = entity.column("vz");
  }
}

/** Sets an entity's velocity and spin. What a hit has added since the last step stays, and dies away. */
export function drive(entity: Handle, state: DriveState, velocity: Vec3, spin: Vec3): void {
  const { index, sim } = entity;
  const { vx, vy, vz, wx, wy, wz } = sim.store.columns;
  const decay = RECOVERY * sim.dt;
  const kept = exp(-decay);
  // Moving at the push's mean over the step carries it the same distance at any rate.
  const mean = decay > 1e-6 ? (1 - kept) / decay : 1;
  const pushX = state.isDriving ? vx[index] - state.drivenX : 0;
  const pushY = state.isDriving ? vy[index] - state.drivenY : 0;
  const pushZ = state.isDriving ? vz[index] - state.drivenZ : 0;
  vx[index] = velocity.x + pushX * mean;
  vy[index] = velocity.y + pushY * mean;
  vz[index] = velocity.z + pushZ * mean;
  wx[index] = spin.x;
  wy[index] = spin.y;
  wz[index] = spin.z;
  sim.store.flags[index] |= SPINS;
  state.isDriving = true;
  state.drivenX = velocity.x + pushX * (mean - kept);
  state.drivenY = velocity.y + pushY * (mean - kept);
  state.drivenZ = velocity.z + pushZ * (mean - kept);
}
