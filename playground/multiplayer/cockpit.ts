import type { Entity, World } from "gunnery";
import type { BattleClient, FlightControls, Input } from "gunnery/colyseus/client";
import { type Cockpit, type Lead, leadOf } from "../games/wingman/cockpit.ts";
import { mouseAxis } from "../games/wingman/flight.ts";
import type { Controls } from "../shell/controls.ts";
import { entityNamed, isAlive } from "../shell/entities.ts";

export function toInput({ moveX, moveY, aimX, aimY, dial, boost, fire, pointer }: Controls): Input<FlightControls> {
  return {
    yaw: moveX + aimX + mouseAxis(pointer?.x),
    pitch: moveY + aimY + mouseAxis(pointer?.y),
    roll: dial,
    boost,
    fire: fire || pointer?.isDown === true,
  };
}

/** Wingman's cockpit, for a ship in a room. */
export class OnlineCockpit implements Cockpit {
  readonly world: World;
  private readonly battle: BattleClient<FlightControls>;

  constructor(battle: BattleClient<FlightControls>) {
    this.battle = battle;
    this.world = battle.world;
  }

  get player(): Entity {
    return entityNamed(this.world, this.battle.shipId);
  }

  /** Whether the ship has all that the HUD shows. Another scene's may not. */
  get isFighter(): boolean {
    return this.player.has("Parts") && this.player.has("MachineGun");
  }

  get raiders(): Entity[] {
    const { player } = this;
    const team = player.get("Team")?.name;
    const isFoe = (ship: Entity): boolean => ship !== player && (!team || ship.get("Team")?.name !== team);
    return this.world.query(["Parts", "Velocity6DOF"]).filter((ship) => isAlive(ship) && isFoe(ship));
  }

  get flight(): { speed: number } {
    const { vx = 0, vy = 0, vz = 0 } = this.player.get("Velocity6DOF") ?? {};
    return { speed: Math.hypot(vx, vy, vz) };
  }

  lead(): Lead | undefined {
    return leadOf(this.player, this.raiders);
  }

  readouts(): Record<string, string> {
    const { score, players, latency } = this.battle;
    return {
      Kills: String(score.kills),
      Deaths: String(score.deaths),
      Players: String(players.length),
      Delay: `${Math.round(1000 * latency)} ms`,
    };
  }
}
