import { type Entity, solveIntercept, type World } from "gunnery";
import { forwardOf, positionOf, velocityOf, viewOf } from "../../shell/entities.ts";
import { distance, dot, minus, unit, type Vector } from "../../shell/vector.ts";

export interface Lead {
  readonly target: Entity;
  /** Where the nose must point for a round to meet the target. */
  readonly direction: Vector;
  readonly range: number;
  readonly isInRange: boolean;
}

/** All that the chase camera and the HUD show. */
export interface Cockpit {
  readonly world: World;
  readonly player: Entity;
  readonly raiders: readonly Entity[];
  readonly freighter?: Entity;
  readonly flight: { readonly speed: number };
  lead(): Lead | undefined;
}

/** The firing solution on the raider that is quickest to attack: near, and near the nose. */
export function leadOf(player: Entity, raiders: readonly Entity[]): Lead | undefined {
  const origin = positionOf(player);
  const forward = forwardOf(player);
  const effort = (raider: Entity): number =>
    distance(positionOf(raider), origin) - 500 * dot(unit(minus(positionOf(raider), origin)), forward);
  const target = raiders.toSorted((a, b) => effort(a) - effort(b)).at(0);
  if (!target) return undefined;
  const gun = viewOf(player, "MachineGun");
  const solution = solveIntercept({
    origin,
    shooterVelocity: velocityOf(player),
    target: positionOf(target),
    targetVelocity: velocityOf(target),
    speed: gun.bulletSpeed,
  });
  const range = distance(positionOf(target), origin);
  return solution ? { target, direction: solution.direction, range, isInRange: range < gun.range } : undefined;
}
