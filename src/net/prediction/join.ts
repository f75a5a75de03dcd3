import type { Room } from "@colyseus/sdk";
import { arcadeFlight, type FlightControls } from "../battle/arcade-flight.ts";
import { MESSAGES, PROTOCOL_VERSION, type Step, type Welcome } from "../battle/protocol.ts";
import type { Controls, Rules } from "../battle/rules.ts";
import { BattleClient } from "./battle-client.ts";

function requireMatch({ version, controls }: Welcome, rules: Rules): void {
  if (version !== PROTOCOL_VERSION) {
    throw new Error(`The room speaks version ${version} of the protocol, and this client ${PROTOCOL_VERSION}.`);
  }
  if (controls !== JSON.stringify(rules.controls)) {
    throw new Error(`The room has other rules than this client: its controls are ${controls}.`);
  }
}

/** Follows a room that the Colyseus client has joined. `rules` must be the room's; the scene comes from the room. */
export function joinBattle<C extends Controls = FlightControls>(
  room: Room,
  rules?: Rules<C>,
): Promise<BattleClient<C>> {
  const shared = (rules ?? arcadeFlight()) as Rules;
  // Colyseus would hold messages back until it had reconnected, and by then they would be stale.
  const send = (type: string, message?: unknown): void => void (room.connection.isOpen && room.send(type, message));
  let client: BattleClient<C> | undefined;

  return new Promise((resolve, reject) => {
    room.onMessage(MESSAGES.STEPS, (steps: Step[]) => client?.receiveSteps(steps));
    room.onMessage(MESSAGES.WELCOME, (welcome: Welcome) => {
      if (client) return client.receiveWelcome(welcome);
      try {
        requireMatch(welcome, shared);
        client = new BattleClient(welcome, shared, send);
        resolve(client);
      } catch (error) {
        reject(error);
        void room.leave();
      }
    });
    room.onLeave((code) => reject(new Error(`The room closed before it sent its battle (code ${code}).`)));
    room.onReconnect(() => send(MESSAGES.HELLO));
    room.reconnection.minUptime = 0;
    send(MESSAGES.HELLO);
  });
}
