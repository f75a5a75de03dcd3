export * from "./client.ts";
export type { RoomOptions } from "./room/options.ts";
export { type BattleRoom, createRoom } from "./room/room.ts";
export { type RunningServer, type ServerOptions, startServer } from "./room/server.ts";
