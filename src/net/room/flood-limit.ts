import type { Room } from "@colyseus/core";

/**
 * Keeps a room's `maxMessagesPerSecond` true to real seconds. Colyseus counts by the room's `clock`, which stands still
 * between the ticks of the game's simulation interval, so a long interval would have honest players disconnected.
 */
export class FloodLimit {
  private lastTick = 0;
  private secondsStill = 0;
  private extra = 0;

  constructor(
    private readonly room: Room,
    private readonly perSecond: number,
  ) {
    room.maxMessagesPerSecond = perSecond;
  }

  advance(seconds: number): void {
    const { currentTime } = this.room.clock;
    this.secondsStill = currentTime === this.lastTick ? this.secondsStill + seconds : 0;
    this.lastTick = currentTime;
    const extra = Math.floor(this.secondsStill) * this.perSecond;
    // By the difference, so that a limit of the game's own is kept.
    this.room.maxMessagesPerSecond += extra - this.extra;
    this.extra = extra;
  }
}
