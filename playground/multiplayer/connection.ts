import { Client, CloseCode, ErrorCode, type Room } from "@colyseus/sdk";
import { messageOf } from "../shell/dom.ts";
import type { Status } from "./status.ts";

/** Milliseconds after which a request for a room is reported as unanswered. */
const PATIENCE = 5000;

function refusal(error: { code?: number }): Error {
  const isFromColyseus = Object.values<unknown>(ErrorCode).includes(error.code);
  const advice = isFromColyseus ? "" : '. This page needs "gunnery serve".';
  return new Error(`No room to join: ${messageOf(error)}${advice}`);
}

function farewell(code: number): string {
  if (code === CloseCode.SERVER_SHUTDOWN) return "The server has gone.";
  return code === CloseCode.FAILED_TO_RECONNECT
    ? "The server has gone, or was out of reach too long."
    : "The room has closed.";
}

/** Joins a room on the server that the page came from, and from then on says what becomes of the connection. */
export async function joinRoom(status: Status): Promise<Room> {
  const timer = setTimeout(() => status.showTrouble("The server does not answer. Still waiting…"), PATIENCE);
  const room = await new Client(location.origin)
    .joinOrCreate("battle")
    .catch((error) => Promise.reject(refusal(error)))
    .finally(() => {
      clearTimeout(timer);
      status.showTrouble("");
    });
  room.onDrop(() => status.showTrouble("The server does not answer. Reconnecting…"));
  room.onReconnect(() => status.showTrouble(""));
  room.onLeave((code) => status.showTrouble(`${farewell(code)} Reload to join again.`));
  // Leaving frees the seat at once, so that a reload gets it back.
  addEventListener("pagehide", () => void (room.connection.isOpen && room.leave()));
  return room;
}
