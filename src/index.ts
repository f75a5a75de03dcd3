export { type ArcProblem, solveArc } from "./aiming/arc.ts";
export { GunnerComponent, GunnerSystem } from "./aiming/gunner.ts";
export { type AimSolution, type InterceptProblem, solveIntercept } from "./aiming/intercept.ts";
export { PilotComponent, PilotSystem } from "./aiming/pilot.ts";
export { SteeringComponent, SteeringSystem } from "./aiming/steering.ts";
export { TurretComponent } from "./aiming/turret.ts";
export { TurretSystem } from "./aiming/turret-system.ts";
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
export type { LevelHit, LevelRaycast } from "./collision/level.ts";
export { ObstacleComponent } from "./collision/obstacle.ts";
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
export { ShieldComponent, ShieldEvents, ShieldSystem } from "./damage/shield.ts";
export { TeamComponent } from "./damage/team.ts";
export { BallisticComponent } from "./flight/ballistic.ts";
export { Velocity6DOFSystem } from "./flight/bodies.ts";
export {
  CaptureZoneComponent,
  CaptureZoneEvents,
  GravityBodyComponent,
  GravityBodyEvents,
  GravityMassComponent,
} from "./flight/gravity.ts";
export { GravityBodySystem } from "./flight/gravity-field.ts";
export { KinematicComponent, KinematicSystem } from "./flight/kinematic.ts";
export { MountComponent } from "./flight/mount.ts";
export { RangeComponent } from "./flight/range.ts";
export { MountSystem } from "./flight/riders.ts";
export * from "./hosts/index.ts";
export { type TileMap, tileRaycast } from "./hosts/level/tile-raycast.ts";
export { BeamComponent, BeamEvents } from "./launchers/beam.ts";
export { BeamSystem } from "./launchers/beam-system.ts";
export { CannonComponent, CannonEvents, CannonSystem } from "./launchers/cannon.ts";
export { HeatComponent, HeatSystem } from "./launchers/heat.ts";
export { MachineGunComponent, MachineGunEvents, MachineGunSystem } from "./launchers/machine-gun.ts";
export { MagazineComponent, MagazineSystem } from "./launchers/magazine.ts";
export { MassDriverComponent, MassDriverEvents } from "./launchers/mass-driver.ts";
export { MassDriverSystem } from "./launchers/mass-driver-system.ts";
export { WeaponEvents } from "./launchers/weapon-events.ts";
export { MeshPrimitiveComponent } from "./looks/mesh-primitive.ts";
export { RenderableComponent } from "./looks/renderable.ts";
export type { Point, VectorLike } from "./math/vector.ts";
export type { Mismatch } from "./replay/playhead.ts";
export { type Recording, type RecordingOptions, startRecording } from "./replay/recorder.ts";
export { openReplay, type Replay, type ReplayOptions } from "./replay/replay.ts";
export { BulletComponent } from "./rounds/bullet.ts";
export { HomingSystem } from "./rounds/guidance.ts";
export { HomingComponent } from "./rounds/homing.ts";
export { MassComponent } from "./rounds/mass.ts";
export { PierceComponent } from "./rounds/pierce.ts";
export type { RayHit } from "./rounds/ray-query.ts";
export { RicochetComponent } from "./rounds/ricochet.ts";
export { BulletEvents, BulletEvents as SpaceShooterBulletEvents, type EndReason } from "./rounds/round.ts";
export { SpaceShooterBulletComponent } from "./rounds/space-shooter-bullet.ts";
export { SplashComponent, SplashEvents } from "./rounds/splash.ts";
export { SpaceShooterBulletSystem, SpaceShooterBulletSystem as BulletSystem } from "./rounds/system.ts";
export type { Field } from "./schema/field.ts";
export { LIMITS } from "./schema/limits.ts";
export { type Problem, SceneError } from "./schema/problems.ts";
export type { Component } from "./world/definition.ts";
export { LifetimeComponent, LifetimeSystem } from "./world/lifetime.ts";
export { PoolComponent } from "./world/pool.ts";
export { Transform6DOFComponent, Velocity6DOFComponent } from "./world/pose.ts";
export type { PoseInput } from "./world/pose-input.ts";
