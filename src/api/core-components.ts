import { DebrisComponent } from "../damage/debris.ts";
import { HealthComponent } from "../damage/health.ts";
import { ShipLoadoutComponent } from "../damage/loadout.ts";
import { PartsComponent } from "../damage/parts.ts";
import { Velocity6DOFSystem } from "../flight/bodies.ts";
import { MachineGunComponent } from "../launchers/machine-gun.ts";
import { MeshPrimitiveComponent } from "../looks/mesh-primitive.ts";
import { RenderableComponent } from "../looks/renderable.ts";
import { SpaceShooterBulletSystem } from "../rounds/pass.ts";
import { RoundTrailsSystem } from "../rounds/round-trails.ts";
import { SpaceShooterBulletComponent } from "../rounds/space-shooter-bullet.ts";
import { ObstacleComponent } from "../space/obstacle.ts";
import { TeamComponent } from "../space/sides.ts";
import { LifetimeComponent } from "../world/lifetime.ts";
import { PoolComponent } from "../world/pool.ts";
import { Transform6DOFComponent, Velocity6DOFComponent } from "../world/pose.ts";
import type { CoreSystem } from "../world/system.ts";

/** What every world knows. Each of the rest is a feature. */
export const CORE_COMPONENTS = {
  Transform6DOF: Transform6DOFComponent,
  Velocity6DOF: Velocity6DOFComponent,

  Pool: PoolComponent,
  Lifetime: LifetimeComponent,
  Renderable: RenderableComponent,
  MeshPrimitive: MeshPrimitiveComponent,
  MachineGun: MachineGunComponent,
  SpaceShooterBullet: SpaceShooterBulletComponent,
  Obstacle: ObstacleComponent,
  ShipLoadout: ShipLoadoutComponent,
  Parts: PartsComponent,
  Health: HealthComponent,
  Debris: DebrisComponent,
  Team: TeamComponent,
};

/** The systems that no one component brings. */
export const CORE_SYSTEMS: readonly CoreSystem[] = [Velocity6DOFSystem, RoundTrailsSystem, SpaceShooterBulletSystem];
