// A room and its clients with no sockets and no clock: time passes only when a test plays steps.
import { MESSAGES } from "../../src/net/battle/protocol.ts";
import { BattleClient } from "../../src/net/prediction/battle-client.ts";
import { Authority } from "../../src/net/room/authority.ts";
import { readRoomOptions } from "../../src/net/room/options.ts";

/** Delivers in order, each after `lag()` steps. */
class Wire {
  inTransit = [];
  constructor(table, lag) {
    Object.assign(this, { table, lag });
  }
  send(deliver) {
    this.inTransit.push({ due: this.table.now + this.lag(), deliver });
  }
  flush() {
    while (this.inTransit[0]?.due <= this.table.now) this.inTransit.shift().deliver();
  }
}

export class Table {
  now = 0;
  players = [];
  hints = [];

  constructor(options) {
    const { setup, rules } = readRoomOptions(options);
    this.rules = rules;
    this.room = new Authority(setup, rules, (text) => this.hints.push(text));
    this.world = this.room.battle.world;
  }

  /** `lag` gives the steps that a message takes, each way. */
  join(seat, lag = () => 0) {
    const { room } = this;
    const player = { input: {}, isAsleep: false, bytes: 0, up: new Wire(this, lag), down: new Wire(this, lag) };
    const hello = () => {
      const welcome = structuredClone(room.welcome(seat));
      player.down.send(() => player.client.receiveWelcome(welcome));
    };
    const send = (type, message) =>
      player.up.send(() => (type === MESSAGES.HELLO ? hello() : room.receive(seat, message)));
    player.client = new BattleClient(structuredClone(room.welcome(seat)), this.rules, send);
    this.players.push(player);
    return player;
  }

  play(steps, afterEach = () => {}) {
    for (let i = 0; i < steps; i++) {
      this.now++;
      const text = JSON.stringify(this.room.step());
      for (const player of this.players) {
        player.bytes += text.length;
        player.down.send(() => player.client.receiveSteps([JSON.parse(text)]));
        player.down.flush();
        if (!player.isAsleep) player.client.advance(1 / 60, player.input);
        player.up.flush();
      }
      afterEach();
    }
  }
}

export const roundsOf = (world, ownerId) =>
  world.query(["SpaceShooterBullet"]).filter((round) => round.get("SpaceShooterBullet").ownerEntityId === ownerId);

/** Every event of a world, as text, with its time. */
export function logOf(world) {
  const log = [];
  world.on("*", (payload, name) => log.push(`${world.eventTime} ${name} ${JSON.stringify(payload)}`));
  return log;
}
