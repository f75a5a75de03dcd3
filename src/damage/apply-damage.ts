import { ExtensionPoint } from "../world/extension.ts";
import type { Handle } from "../world/handle.ts";
import { Callbacks } from "../world/signal.ts";
import type { Source } from "../world/source.ts";
import { type DamageEventMap, isFatalLoss, losePart } from "./death.ts";
import { HealthEvents, NO_HP } from "./health.ts";
import type { Hit } from "./hit.ts";
import { askHooks } from "./hooks.ts";
import { hpOf, partName, setHp } from "./part-hp.ts";
import { type Parts, PartsComponent } from "./parts.ts";

/** What a component of the target does about damage. Its methods are listed in the order that they are called. */
export interface DamageStage {
  /** Whether the target is safe from this strike altogether. */
  spares?(hit: Hit): boolean;
  /** The factor on damage of a type. */
  factor?(target: Handle, type: string): number;
  /** Moves what it takes from `hit.passing` to `hit.absorbed`. */
  absorb?(hit: Hit): void;
  /** HP is lowered, and nothing is lost yet. */
  landed?(hit: Hit): void;
  /** The target is being revived. */
  restore?(target: Handle): void;
  /** Says what `absorb` will do to steady damage. */
  forecast?(target: Handle, forecast: Forecast): void;
}

export const DamageStages = new ExtensionPoint<DamageStage>();

/** Steady damage to one target, from the present instant on. */
export class Forecast {
  /** Each second, after the stages so far. */
  rate = 0;
  /** For how long that holds. */
  seconds = 0;
}

/** Tells of each effect that a hit starts on a living target, its chance having come up. */
export class EffectStarts extends Callbacks<(target: Handle, effect: string, source: Source) => void> {}

function factorOf(stages: readonly DamageStage[], { target, props }: Hit): number {
  let factor = target.effects?.factor(props.type) ?? 1;
  for (let at = 0; at < stages.length; at++) factor *= stages[at].factor?.(target, props.type) ?? 1;
  return factor;
}

function multiplierOf(parts: Parts | undefined, { kind, part }: Hit): number {
  return parts === undefined || (parts.shared && kind === "splash") ? 1 : (parts.defs[part].multiplier ?? 1);
}

/** What the part's multiplier and the target's defences make of each point of a hit. Hooks cannot be foreseen. */
export function scaleOf(hit: Hit): number {
  const { sheet } = hit.target;
  return multiplierOf(sheet.find(PartsComponent), hit) * factorOf(DamageStages.of(sheet), hit);
}

/** The stages, then the events, then what is lost. Nothing else lowers HP. Returns what reached HP. */
export function applyDamage(hit: Hit): number {
  const { target, part, props } = hit;
  const { sim } = target;
  if (sim.beforeDamage.size > 0 && !outlastsEarlier(hit)) return 0;
  const { sheet } = target;
  const stages = DamageStages.of(sheet);
  const parts = sheet.find(PartsComponent);
  hit.isSpared = false;
  if (hit.isStrike && !hit.isFollowUp) {
    for (let at = 0; at < stages.length; at++) hit.isSpared ||= stages[at].spares?.(hit) === true;
  }
  const strikes = hit.isStrike && !hit.isSpared;
  const factor = hit.isSpared ? 0 : factorOf(stages, hit);
  hit.isCritical = strikes && hit.rolls(props.critChance, 0);
  hit.passing = hit.amount * (hit.isCritical ? props.critMultiplier : 1) * multiplierOf(parts, hit) * factor;
  if (!hit.isSpared) {
    const amount = sim.damageHooks.size > 0 ? askHooks(hit) : hit.passing;
    hit.passing = sim.recorder === undefined ? amount : sim.recorder.settleDamage(hit.passing, amount);
  }

  const arriving = hit.passing;
  hit.absorbed = 0;
  for (let at = 0; at < stages.length; at++) stages[at].absorb?.(hit);
  const armor = parts?.defs[part].armor ?? 0;
  hit.dealt = Math.max(0, hit.passing - armor * (hit.kind === "beam" ? hit.seconds : 1));
  const left = hpOf(target, part) - hit.dealt;
  const isLost = left <= NO_HP;
  hit.unspent = left < 0 ? -left / arriving : 0;
  setHp(target, part, isLost ? 0 : left);

  hit.impulse.set(0, 0, 0);
  if (strikes && props.knockback > 0)
    hit.impulse
      .copy(hit.direction)
      .normalize()
      .scale(props.knockback * hit.falloff);
  for (let at = 0; at < stages.length; at++) stages[at].landed?.(hit);
  hit.announce?.(hit);
  if (sim.events.isHeard(HealthEvents.DAMAGED)) announceDamage(hit, isLost && isFatalLoss(target, part));
  if (isLost) losePart(target, part, hit.source, props.type);
  if (props.effects.length > 0 && factor > 0 && hit.rollsEffects && !hit.isFollowUp) startEffects(hit);
  return hit.dealt;
}

/** Only a hook that raises what a beam has held back can take the part away before this hit lands. */
function outlastsEarlier(hit: Hit): boolean {
  const { target } = hit;
  target.sim.beforeDamage.emit(hit);
  hit.isSpared = !target.isAlive || hpOf(target, hit.part) === 0;
  hit.dealt = hit.unspent = 0;
  return !hit.isSpared;
}

function announceDamage(hit: Hit, killed: boolean): void {
  const { target, source, point, impulse } = hit;
  target.sim.events.raise<DamageEventMap["health.damaged"]>(HealthEvents.DAMAGED, {
    entityId: target.id,
    part: partName(target, hit.part),
    shooterId: source.ownerId,
    weaponId: source.weaponId,
    source: hit.kind,
    type: hit.props.type,
    damage: hit.dealt,
    isCritical: hit.isCritical,
    killed,
    x: point.x,
    y: point.y,
    z: point.z,
    ix: impulse.x,
    iy: impulse.y,
    iz: impulse.z,
  });
}

function startEffects(hit: Hit): void {
  const { target, source, props } = hit;
  for (let at = 0; at < props.effects.length && target.isAlive; at++) {
    const entry = props.effects[at];
    const isName = typeof entry === "string";
    if (!isName && !hit.rolls(entry.chance, 1 + at)) continue;
    for (const { call } of target.sim.use(EffectStarts).all) call(target, isName ? entry : entry.effect, source);
  }
}
