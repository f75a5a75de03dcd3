import type { Values } from "../schema/names.ts";
import { applyDraft, Draft } from "../world/draft.ts";
import { KINEMATIC } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { Transform6DOFComponent } from "../world/pose.ts";
import { readPose } from "../world/pose-input.ts";

export function moveAtOnce(entity: Handle, pose: Values): void {
  applyDraft(entity, Draft.of(Transform6DOFComponent, pose));
  if (entity.sheet.traits & KINEMATIC) entity.sim.sweeper?.settle(entity.index);
}

export function teleport(entity: Handle, raw: unknown): void {
  const pose = Object.fromEntries(Object.entries(readPose(entity, raw)).filter(([, value]) => value !== undefined));
  entity.sim.act(() => moveAtOnce(entity, pose), ["teleport", entity, pose]);
}
