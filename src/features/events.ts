import type { BeamEventMap } from "./beam/props.ts";
import type { CannonEventMap } from "./cannon/cannon.ts";
import type { ChainEventMap } from "./chain.ts";
import type { EffectEventMap } from "./effects/lifecycle.ts";
import type { GravityEventMap } from "./gravity/gravity.ts";
import type { MassDriverEventMap } from "./mass-driver.ts";
import type { PenetrationEventMap } from "./penetration/penetration.ts";
import type { ShieldEventMap } from "./shield.ts";
import type { SplashEventMap } from "./splash/blast.ts";

/** The payloads of the features' events and commands, by name. */
export interface FeatureEvents
  extends BeamEventMap,
    CannonEventMap,
    ChainEventMap,
    EffectEventMap,
    GravityEventMap,
    PenetrationEventMap,
    MassDriverEventMap,
    ShieldEventMap,
    SplashEventMap {}
