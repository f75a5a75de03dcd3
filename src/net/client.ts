// The half that runs in a browser. It imports nothing of Node or of Colyseus: it is handed a room.
export { arcadeFlight, type FlightControls, type FlightOptions } from "./battle/arcade-flight.ts";
export type { Kill, Score } from "./battle/protocol.ts";
export type { Controls, Input, Rules } from "./battle/rules.ts";
export type { BattleClient } from "./prediction/battle-client.ts";
export { joinBattle } from "./prediction/join.ts";
