import type { Room } from "@colyseus/sdk";
import { MESSAGES } from "../battle/protocol.ts";

// Colyseus's close codes. This half imports none of its code.
const FAILED_TO_RECONNECT = 4003;
const MAY_TRY_RECONNECT = 4010;

/** Seconds of silence that count as a drop. A room sends steps at least ten times a second. */
const LONGEST_SILENCE = 5;
/** Seconds to wait for a welcome, which may be large. */
const LONGEST_WELCOME = 15;
/** The most seconds between two tries to reconnect. */
const RETRY_INTERVAL = 1;
/** The tries that Colyseus makes sooner than that, as it backs off, and one to spare. */
const QUICK_RETRIES = 4;

/** A client's connection to its room. It notices a silent room, and reconnects for as long as the seat is kept. */
export class Link {
  /** Unknown until the first welcome. */
  private reconnectSeconds: number | undefined;
  private isAwaitingWelcome = false;
  private silentSeconds = 0;
  private watchdog: ReturnType<typeof setTimeout> | undefined;
  private deadline: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly room: Room) {
    room.reconnection.minUptime = 0;
    room.onMessage(MESSAGES.STEPS, () => {
      this.silentSeconds = 0;
    });
    room.onMessage(MESSAGES.WELCOME, () => {
      this.silentSeconds = 0;
      this.isAwaitingWelcome = false;
    });
    room.onDrop(() => this.onDrop());
    room.onReconnect(() => this.onOpen());
    room.onLeave(() => this.clearTimers());
    if (room.connection.isOpen) this.onOpen();
    else this.onDrop();
  }

  send(type: string, message?: unknown): void {
    // Colyseus would hold messages back until it had reconnected, and by then they would be stale.
    if (!this.room.connection.isOpen) return;
    if (type === MESSAGES.HELLO) this.isAwaitingWelcome = true;
    this.room.send(type, message);
  }

  /** Colyseus counts tries, not seconds, so it is given enough to last until the deadline. */
  reconnectFor(seconds: number): void {
    this.reconnectSeconds = seconds;
    this.room.reconnection.maxDelay = 1000 * RETRY_INTERVAL;
    this.room.reconnection.maxRetries = Math.ceil(seconds / RETRY_INTERVAL) + QUICK_RETRIES;
  }

  private onOpen(): void {
    this.clearTimers();
    this.silentSeconds = 0;
    this.send(MESSAGES.HELLO);
    this.watch();
  }

  /** Counts seconds one by one, so that a page that was itself frozen does not blame the room. */
  private watch(): void {
    this.watchdog = setTimeout(() => {
      const { connection } = this.room;
      if (!connection.isOpen) return;
      if (++this.silentSeconds <= (this.isAwaitingWelcome ? LONGEST_WELCOME : LONGEST_SILENCE)) this.watch();
      else if (this.reconnectSeconds === undefined) this.giveUp("The room does not answer.");
      else connection.close(MAY_TRY_RECONNECT, "The room does not answer.");
    }, 1000);
  }

  /** Colyseus reports each failed try as another drop. */
  private onDrop(): void {
    const seconds = this.reconnectSeconds ?? LONGEST_WELCOME;
    this.deadline ??= setTimeout(() => this.giveUp(`Could not reconnect in ${seconds} s.`), 1000 * seconds);
  }

  private giveUp(reason: string): void {
    const { connection, reconnection, onLeave } = this.room;
    reconnection.enabled = reconnection.isReconnecting = false;
    // Colyseus cannot cancel a try that is already due, and one that succeeded would hold a seat for nobody.
    connection.reconnect = () => {};
    connection.close();
    onLeave.invoke(FAILED_TO_RECONNECT, reason);
  }

  private clearTimers(): void {
    clearTimeout(this.watchdog);
    clearTimeout(this.deadline);
    this.deadline = undefined;
  }
}
