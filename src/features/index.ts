// Every feature, a line each. `gunnery` knows all the components here, and `gunnery/core` those that it is given.

export { BallisticComponent } from "./ballistic/ballistic.ts";
export { type ArcProblem, solveArc } from "./ballistic/solve-arc.ts";
export { BeamComponent, BeamSystem } from "./beam/beam.ts";
export { BeamEvents } from "./beam/props.ts";
export { BulletComponent } from "./bullet.ts";
export { CannonComponent, CannonEvents, CannonSystem } from "./cannon/cannon.ts";
export { ChainComponent, ChainEvents } from "./chain.ts";
export { DamageComponent } from "./damage/damage.ts";
export { DefenseComponent } from "./defense.ts";
export { EffectsComponent, EffectsSystem } from "./effects/effects.ts";
export { EffectEvents } from "./effects/lifecycle.ts";
export type { EffectInput } from "./effects/table.ts";
export { FuseComponent } from "./fuse/fuse.ts";
export {
  CaptureZoneComponent,
  CaptureZoneEvents,
  GravityBodyComponent,
  GravityBodyEvents,
  GravityBodySystem,
  GravityMassComponent,
} from "./gravity/gravity.ts";
export { GunnerComponent, GunnerSystem } from "./gunner.ts";
export { HazardComponent, HazardSystem } from "./hazard/hazard.ts";
export { HeatComponent, HeatSystem } from "./heat.ts";
export { HitscanComponent } from "./hitscan.ts";
export { HomingComponent, HomingSystem } from "./homing/homing.ts";
export { KinematicComponent, KinematicSystem } from "./kinematic.ts";
export { MagazineComponent, MagazineSystem } from "./magazine.ts";
export { MassComponent } from "./mass.ts";
export { MassDriverComponent, MassDriverEvents, MassDriverSystem } from "./mass-driver.ts";
export { MountComponent, MountSystem } from "./mount/mount.ts";
export { PenetrationComponent, PenetrationEvents } from "./penetration/penetration.ts";
export { PierceComponent } from "./pierce.ts";
export { PilotComponent, PilotSystem } from "./pilot.ts";
export { RangeComponent } from "./range.ts";
export { RecoilComponent, RecoilSystem } from "./recoil.ts";
export { RicochetComponent } from "./ricochet.ts";
export { ShieldComponent, ShieldEvents, ShieldSystem } from "./shield.ts";
export { SplashEvents } from "./splash/blast.ts";
export { SplashComponent } from "./splash/splash.ts";
export { SteeringComponent, SteeringSystem } from "./steering.ts";
export { SubmunitionComponent } from "./submunition.ts";
export { ThrustComponent } from "./thrust.ts";
export { TriggerComponent, TriggerSystem } from "./trigger.ts";
export { TurretComponent, TurretSystem } from "./turret/turret.ts";
