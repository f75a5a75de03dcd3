// Every built-in component and system. A new one is a file of its own and a line here.

import { DebrisComponent } from "../damage/debris.ts";
import { HealthComponent } from "../damage/health.ts";
import { ShipLoadoutComponent, ShipLoadoutSystem } from "../damage/loadout.ts";
import { PartsComponent } from "../damage/parts.ts";
import { BallisticComponent } from "../features/ballistic/ballistic.ts";
import { BeamComponent } from "../features/beam/beam.ts";
import { BeamSystem } from "../features/beam/burning.ts";
import { BulletComponent } from "../features/bullet.ts";
import { CannonComponent, CannonSystem } from "../features/cannon/cannon.ts";
import { GravityBodySystem } from "../features/gravity/field.ts";
import { CaptureZoneComponent, GravityBodyComponent, GravityMassComponent } from "../features/gravity/gravity.ts";
import { GunnerComponent, GunnerSystem } from "../features/gunner.ts";
import { HeatComponent, HeatSystem } from "../features/heat.ts";
import { HomingRestSystem, HomingSystem } from "../features/homing/guidance.ts";
import { HomingComponent } from "../features/homing/homing.ts";
import { MagazineComponent, MagazineSystem } from "../features/magazine.ts";
import { MassComponent } from "../features/mass.ts";
import { MassDriverComponent } from "../features/mass-driver.ts";
import { MountComponent } from "../features/mount/mount.ts";
import { MountRestSystem, MountSystem } from "../features/mount/seating.ts";
import { PierceComponent } from "../features/pierce.ts";
import { PilotComponent, PilotSystem } from "../features/pilot.ts";
import { RangeComponent } from "../features/range.ts";
import { RicochetComponent } from "../features/ricochet.ts";
import { ShieldComponent, ShieldSystem } from "../features/shield.ts";
import { SplashComponent } from "../features/splash/splash.ts";
import { SteeringComponent, SteeringSystem } from "../features/steering.ts";
import { TurretSystem } from "../features/turret/gun-laying.ts";
import { TurretComponent } from "../features/turret/turret.ts";
import { Velocity6DOFSystem } from "../flight/bodies.ts";
import { KinematicComponent, KinematicHandBackSystem, KinematicSystem } from "../flight/kinematic.ts";
import { MachineGunComponent, MachineGunSystem } from "../launchers/machine-gun.ts";
import { MassDriverSystem } from "../launchers/mass-driver-system.ts";
import { MeshPrimitiveComponent } from "../looks/mesh-primitive.ts";
import { RenderableComponent } from "../looks/renderable.ts";
import { SpaceShooterBulletSystem } from "../rounds/pass.ts";
import { SpaceShooterBulletComponent } from "../rounds/space-shooter-bullet.ts";
import { HistorySystem } from "../space/history.ts";
import { ObstacleComponent } from "../space/obstacle.ts";
import { TeamComponent } from "../space/sides.ts";
import { LifetimeComponent, LifetimeSystem } from "../world/lifetime.ts";
import { PoolComponent } from "../world/pool.ts";
import { Transform6DOFComponent, Velocity6DOFComponent } from "../world/pose.ts";
import type { CoreSystem } from "../world/system.ts";

export const CORE_COMPONENTS = {
  Transform6DOF: Transform6DOFComponent,
  Velocity6DOF: Velocity6DOFComponent,
  Kinematic: KinematicComponent,
  Pool: PoolComponent,
  Lifetime: LifetimeComponent,
  Renderable: RenderableComponent,
  MeshPrimitive: MeshPrimitiveComponent,
  MachineGun: MachineGunComponent,
  MassDriver: MassDriverComponent,
  Cannon: CannonComponent,
  Beam: BeamComponent,
  Mount: MountComponent,
  Magazine: MagazineComponent,
  Heat: HeatComponent,
  SpaceShooterBullet: SpaceShooterBulletComponent,
  Bullet: BulletComponent,
  Ballistic: BallisticComponent,
  Range: RangeComponent,
  Ricochet: RicochetComponent,
  Homing: HomingComponent,
  Splash: SplashComponent,
  Pierce: PierceComponent,
  Mass: MassComponent,
  GravityBody: GravityBodyComponent,
  GravityMass: GravityMassComponent,
  CaptureZone: CaptureZoneComponent,
  Obstacle: ObstacleComponent,
  ShipLoadout: ShipLoadoutComponent,
  Parts: PartsComponent,
  Health: HealthComponent,
  Shield: ShieldComponent,
  Debris: DebrisComponent,
  Team: TeamComponent,
  Pilot: PilotComponent,
  Gunner: GunnerComponent,
  Turret: TurretComponent,
  Steering: SteeringComponent,
};

/** In the order that they run. */
export const CORE_SYSTEMS: readonly CoreSystem[] = [
  ShipLoadoutSystem,
  KinematicSystem,
  PilotSystem,
  SteeringSystem,
  TurretSystem,
  GunnerSystem,
  MachineGunSystem,
  MassDriverSystem,
  CannonSystem,
  GravityBodySystem,
  HomingSystem,
  Velocity6DOFSystem,
  MountSystem,
  HistorySystem,
  SpaceShooterBulletSystem,
  HomingRestSystem,
  BeamSystem,
  MagazineSystem,
  HeatSystem,
  ShieldSystem,
  KinematicHandBackSystem,
  MountRestSystem,
  LifetimeSystem,
];
