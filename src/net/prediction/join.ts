import type { Room } from "@colyseus/sdk";
import { arcadeFlight, type FlightControls } from "../battle/arcade-flight.ts";
import { MESSAGES, PROTOCOL_VERSION, SIMULATION_VERSION, type Step, type Welcome } from "../battle/protocol.ts";
import type { Controls, Rules } from "../battle/rules.ts";
import { BattleClient } from "./battle-client.ts";
import { Link } from "./link.ts";

function requireMatch({ version, simulation, controls }: Welcome, rules: Rules): void {
  if (version !== PROTOCOL_VERSION) {
    throw new Error(`The room speaks version ${version} of the protocol, and this client ${PROTOCOL_VERSION}.`);
  }
  if (simulation !== SIMULATION_VERSION) {
    const versions = `version ${simulation} of the simulation, and this client ${SIMULATION_VERSION}`;
    throw new Error(`The room runs ${versions}. Both need the same release of Gunnery.`);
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
  let client: BattleClient<C> | undefined;

  return new Promise((resolve, reject) => {
    if (!room.connection.isOpen && !room.reconnection.isReconnecting) throw new Error("The room has already closed.");
    const link = new Link(room);
    room.onMessage(MESSAGES.STEPS, (steps: Step[]) => client?.receiveSteps(steps));
    room.onMessage(MESSAGES.WELCOME, (welcome: Welcome) => {
      if (client) return client.receiveWelcome(welcome);
      try {
        requireMatch(welcome, shared);
        client = new BattleClient(welcome, shared, (type, message) => link.send(type, message));
        link.reconnectFor(welcome.setup.reconnectSeconds);
        resolve(client);
      } catch (error) {
        reject(error);
        void room.leave();
      }
    });
    room.onLeave((code, reason) => {
      reject(new Error(`The room closed before it sent its battle (code ${code}). ${reason ?? ""}`.trimEnd()));
    });
  });
}
