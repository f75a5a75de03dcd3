// Every built-in component and system. A new one is a file of its own and a line here.

import { GunnerComponent, GunnerSystem } from "../aiming/gunner.ts";
import { PilotComponent, PilotSystem } from "../aiming/pilot.ts";
import { SteeringComponent, SteeringSystem } from "../aiming/steering.ts";
import { TurretComponent } from "../aiming/turret.ts";
import { TurretSystem } from "../aiming/turret-system.ts";
import { ObstacleComponent } from "../collision/obstacle.ts";
import { DebrisComponent } from "../damage/debris.ts";
import { HealthComponent } from "../damage/health.ts";
import { ShipLoadoutComponent, ShipLoadoutSystem } from "../damage/loadout.ts";
import { PartsComponent } from "../damage/parts.ts";
import { ShieldComponent, ShieldSystem } from "../damage/shield.ts";
import { TeamComponent } from "../damage/team.ts";
import { BallisticComponent } from "../flight/ballistic.ts";
import { Velocity6DOFSystem } from "../flight/bodies.ts";
import { CaptureZoneComponent, GravityBodyComponent, GravityMassComponent } from "../flight/gravity.ts";
import { GravityBodySystem } from "../flight/gravity-field.ts";
import { KinematicComponent, KinematicHandBackSystem, KinematicSystem } from "../flight/kinematic.ts";
import { MountComponent } from "../flight/mount.ts";
import { RangeComponent } from "../flight/range.ts";
import { MountRestSystem, MountSystem } from "../flight/riders.ts";
import { BeamComponent } from "../launchers/beam.ts";
import { BeamSystem } from "../launchers/beam-system.ts";
import { CannonComponent, CannonSystem } from "../launchers/cannon.ts";
import { HeatComponent, HeatSystem } from "../launchers/heat.ts";
import { MachineGunComponent, MachineGunSystem } from "../launchers/machine-gun.ts";
import { MagazineComponent, MagazineSystem } from "../launchers/magazine.ts";
import { MassDriverComponent } from "../launchers/mass-driver.ts";
import { MassDriverSystem } from "../launchers/mass-driver-system.ts";
import { MeshPrimitiveComponent } from "../looks/mesh-primitive.ts";
import { RenderableComponent } from "../looks/renderable.ts";
import { BulletComponent } from "../rounds/bullet.ts";
import { HomingRestSystem, HomingSystem } from "../rounds/guidance.ts";
import { HistorySystem } from "../rounds/history.ts";
import { HomingComponent } from "../rounds/homing.ts";
import { MassComponent } from "../rounds/mass.ts";
import { PierceComponent } from "../rounds/pierce.ts";
import { RicochetComponent } from "../rounds/ricochet.ts";
import { SpaceShooterBulletComponent } from "../rounds/space-shooter-bullet.ts";
import { SplashComponent } from "../rounds/splash.ts";
import { SpaceShooterBulletSystem } from "../rounds/system.ts";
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
