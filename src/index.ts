export { type AimSolution, type InterceptProblem, solveIntercept } from "./aiming/intercept.ts";
export {
  checkScene,
  createWorld,
  type Plugin,
  SceneLoader,
  sceneSchema,
  type WorldOptions,
} from "./api/create-world.ts";
export { defineComponent, field } from "./api/define-component.ts";
export { attachLoadout, destroyShip, predictPath, refit, registerLoadout, spawnDebrisHitbox } from "./api/functions.ts";
export type { FireOptions, RaycastOptions } from "./api/host-calls.ts";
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
export { playerParts, resolveLoadout, ShipLoadoutComponent, ShipLoadoutSystem } from "./damage/loadout.ts";
export type { ShipLoadoutName } from "./damage/loadout-tables.ts";
export type { PartDef, PartInput } from "./damage/part-defs.ts";
export { PartsComponent, PartsEvents } from "./damage/parts.ts";
export { BallisticComponent } from "./features/ballistic/ballistic.ts";
export { type ArcProblem, solveArc } from "./features/ballistic/solve-arc.ts";
export { BeamComponent, BeamEvents } from "./features/beam/beam.ts";
export { BeamSystem } from "./features/beam/burning.ts";
export { BulletComponent } from "./features/bullet.ts";
export { CannonComponent, CannonEvents, CannonSystem } from "./features/cannon/cannon.ts";
export { GravityBodySystem } from "./features/gravity/field.ts";
export {
  CaptureZoneComponent,
  CaptureZoneEvents,
  GravityBodyComponent,
  GravityBodyEvents,
  GravityMassComponent,
} from "./features/gravity/gravity.ts";
export { GunnerComponent, GunnerSystem } from "./features/gunner.ts";
export { HeatComponent, HeatSystem } from "./features/heat.ts";
export { HomingSystem } from "./features/homing/guidance.ts";
export { HomingComponent } from "./features/homing/homing.ts";
export { MagazineComponent, MagazineSystem } from "./features/magazine.ts";
export { MassComponent } from "./features/mass.ts";
export { MassDriverComponent, MassDriverEvents } from "./features/mass-driver.ts";
export { MountComponent } from "./features/mount/mount.ts";
export { MountSystem } from "./features/mount/seating.ts";
export { PierceComponent } from "./features/pierce.ts";
export { PilotComponent, PilotSystem } from "./features/pilot.ts";
export { RangeComponent } from "./features/range.ts";
export { RicochetComponent } from "./features/ricochet.ts";
export { ShieldComponent, ShieldEvents, ShieldSystem } from "./features/shield.ts";
export { SplashComponent, SplashEvents } from "./features/splash/splash.ts";
export { SteeringComponent, SteeringSystem } from "./features/steering.ts";
export { TurretSystem } from "./features/turret/gun-laying.ts";
export { TurretComponent } from "./features/turret/turret.ts";
export { Velocity6DOFSystem } from "./flight/bodies.ts";
export { KinematicComponent, KinematicSystem } from "./flight/kinematic.ts";
export * from "./hosts/index.ts";
export { MachineGunComponent, MachineGunEvents, MachineGunSystem } from "./launchers/machine-gun.ts";
export { MassDriverSystem } from "./launchers/mass-driver-system.ts";
export { WeaponEvents } from "./launchers/weapon-events.ts";
export { MeshPrimitiveComponent } from "./looks/mesh-primitive.ts";
export { RenderableComponent } from "./looks/renderable.ts";
export type { Point, VectorLike } from "./math/vector.ts";
export type { Mismatch } from "./replay/playhead.ts";
export { type Recording, type RecordingOptions, startRecording } from "./replay/recorder.ts";
export { openReplay, type Replay, type ReplayOptions } from "./replay/replay.ts";
export { SpaceShooterBulletSystem, SpaceShooterBulletSystem as BulletSystem } from "./rounds/pass.ts";
export type { RayHit } from "./rounds/ray-query.ts";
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
export { PoolComponent } from "./world/pool.ts";
export { Transform6DOFComponent, Velocity6DOFComponent } from "./world/pose.ts";
export type { PoseInput } from "./world/pose-input.ts";
