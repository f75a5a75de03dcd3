// Every built-in component and system. A new one is a file of its own and a line here.
import { GunnerComponent, GunnerSystem } from "../aiming/gunner.ts";
import { PilotComponent, PilotSystem } from "../aiming/pilot.ts";
import { SteeringComponent, SteeringSystem } from "../aiming/steering.ts";
import { ObstacleComponent } from "../collision/obstacle.ts";
import { DebrisComponent } from "../damage/debris.ts";
import { HealthComponent } from "../damage/health.ts";
import { ShipLoadoutComponent, ShipLoadoutSystem } from "../damage/loadout.ts";
import { PartsComponent } from "../damage/parts.ts";
import { TeamComponent } from "../damage/team.ts";
import { BallisticComponent } from "../flight/ballistic.ts";
import { Velocity6DOFSystem } from "../flight/bodies.ts";
import { CaptureZoneComponent, GravityBodyComponent, GravityMassComponent } from "../flight/gravity.ts";
import { GravityBodySystem } from "../flight/gravity-field.ts";
import { RangeComponent } from "../flight/range.ts";
import { CannonComponent, CannonSystem } from "../launchers/cannon.ts";
import { MachineGunComponent, MachineGunSystem } from "../launchers/machine-gun.ts";
import { MassDriverComponent, MassDriverSystem } from "../launchers/mass-driver.ts";
import { MeshPrimitiveComponent } from "../looks/mesh-primitive.ts";
import { RenderableComponent } from "../looks/renderable.ts";
import { BulletComponent } from "../rounds/bullet.ts";
import { MassComponent } from "../rounds/mass.ts";
import { RicochetComponent } from "../rounds/ricochet.ts";
import { SpaceShooterBulletComponent } from "../rounds/space-shooter-bullet.ts";
import { SpaceShooterBulletSystem } from "../rounds/system.ts";
import { LifetimeComponent, LifetimeSystem } from "../world/lifetime.ts";
import { PoolComponent } from "../world/pool.ts";
import { Transform6DOFComponent, Velocity6DOFComponent } from "../world/pose.ts";
import type { CoreSystem } from "../world/simulation.ts";

export const CORE_COMPONENTS = {
  Transform6DOF: Transform6DOFComponent,
  Velocity6DOF: Velocity6DOFComponent,
  Pool: PoolComponent,
  Lifetime: LifetimeComponent,
  Renderable: RenderableComponent,
  MeshPrimitive: MeshPrimitiveComponent,
  MachineGun: MachineGunComponent,
  MassDriver: MassDriverComponent,
  Cannon: CannonComponent,
  SpaceShooterBullet: SpaceShooterBulletComponent,
  Bullet: BulletComponent,
  Ballistic: BallisticComponent,
  Range: RangeComponent,
  Ricochet: RicochetComponent,
  Mass: MassComponent,
  GravityBody: GravityBodyComponent,
  GravityMass: GravityMassComponent,
  CaptureZone: CaptureZoneComponent,
  Obstacle: ObstacleComponent,
  ShipLoadout: ShipLoadoutComponent,
  Parts: PartsComponent,
  Health: HealthComponent,
  Debris: DebrisComponent,
  Team: TeamComponent,
  Pilot: PilotComponent,
  Gunner: GunnerComponent,
  Steering: SteeringComponent,
};

/** In the order that they run. */
export const CORE_SYSTEMS: readonly CoreSystem[] = [
  ShipLoadoutSystem,
  PilotSystem,
  SteeringSystem,
  GunnerSystem,
  MachineGunSystem,
  MassDriverSystem,
  CannonSystem,
  GravityBodySystem,
  Velocity6DOFSystem,
  SpaceShooterBulletSystem,
  LifetimeSystem,
];
