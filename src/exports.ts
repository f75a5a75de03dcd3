// What `gunnery` and `gunnery/core` both export.

export { type AimSolution, type InterceptProblem, solveIntercept } from "./aiming/intercept.ts";
export type { AreaHit } from "./api/area-queries.ts";
export { type Plugin, SceneLoader, type WorldOptions } from "./api/create-world.ts";
export { defineComponent, field } from "./api/define-component.ts";
export { type Explanation, explain } from "./api/explain.ts";
export type { FireOptions } from "./api/fire.ts";
export { attachLoadout, destroyShip, predictPath, refit, registerLoadout, spawnDebrisHitbox } from "./api/functions.ts";
export {
  CrowdsPlugin,
  HistoryPlugin,
  KernelPlugin,
  SavesPlugin,
  SceneTextPlugin,
} from "./api/plugins.ts";
export type { AreaFilter, QueryFilter, RaycastOptions } from "./api/query-filter.ts";
export type { RayHit } from "./api/ray-queries.ts";
export { registerEffect } from "./api/register-effect.ts";
export type {
  ComponentKey,
  ComponentName,
  ComponentsJson,
  Entity,
  EntityJson,
  PoolInfo,
  Props,
  Query,
  SavedScene,
  Scene,
  View,
  WorldEvents,
} from "./api/types.ts";
export type { AcquireOptions, System, World } from "./api/world.ts";
export { DebrisComponent } from "./damage/debris.ts";
export {
  HealthComponent,
  HealthComponent as SpaceShooterHealthComponent,
  HealthEvents,
  HealthEvents as SpaceShooterHealthEvents,
} from "./damage/health.ts";
export type { DamageSource } from "./damage/hit.ts";
export type { DamageHook, PendingDamage } from "./damage/hooks.ts";
export { playerParts, resolveLoadout, ShipLoadoutComponent, ShipLoadoutSystem } from "./damage/loadout.ts";
export type { ShipLoadoutName } from "./damage/loadout-tables.ts";
export type { PartDef, PartInput } from "./damage/part-defs.ts";
export { PartsComponent, PartsEvents } from "./damage/parts.ts";
export { defineScene, type SceneComponents } from "./define-scene.ts";
export * from "./features/index.ts";
export type { ExplodeOptions } from "./features/splash/explode.ts";
export { Velocity6DOFSystem } from "./flight/bodies.ts";
export * from "./hosts/index.ts";
export { MachineGunComponent, MachineGunEvents, MachineGunSystem } from "./launchers/machine-gun.ts";
export { WeaponEvents } from "./launchers/weapon-events.ts";
export { MeshPrimitiveComponent } from "./looks/mesh-primitive.ts";
export { RenderableComponent } from "./looks/renderable.ts";
export type { Point, VectorLike } from "./math/vector.ts";
export { type Recording, type RecordingOptions, startRecording } from "./replay/recorder.ts";
export { SpaceShooterBulletSystem, SpaceShooterBulletSystem as BulletSystem } from "./rounds/pass.ts";
export { BulletEvents, BulletEvents as SpaceShooterBulletEvents, type EndReason } from "./rounds/round.ts";
export { SpaceShooterBulletComponent } from "./rounds/space-shooter-bullet.ts";
export type { Field } from "./schema/field.ts";
export { LIMITS } from "./schema/limits.ts";
export { type Problem, SceneError } from "./schema/problems.ts";
export type { LevelHit, LevelRaycast } from "./space/level.ts";
export { ObstacleComponent } from "./space/obstacle.ts";
export { TeamComponent } from "./space/sides.ts";
export type { Component } from "./world/definition.ts";
export { LifetimeComponent, LifetimeSystem } from "./world/lifetime.ts";
export type { ActiveEffect } from "./world/modified.ts";
export { PoolComponent } from "./world/pool.ts";
export { Transform6DOFComponent, Velocity6DOFComponent } from "./world/pose.ts";
export type { PoseInput } from "./world/pose-input.ts";
export type { PoseLayout } from "./world/write-poses.ts";
