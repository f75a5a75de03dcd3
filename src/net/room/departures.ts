import { type Client, CloseCode, type Room } from "@colyseus/core";

/**
 * Tells a kick from a drop, and keeps a seat only after a drop. Colyseus calls `onDrop` for both, with whatever code the
 * client answered, so a kick is known by the call to `client.leave`.
 */
export class Departures {
  // By socket, since the old client of a player who has reconnected is given the new socket.
  private readonly kicked = new WeakSet<Client["ref"]>();
  private readonly replaced = new WeakSet<Client["ref"]>();
  /** What gives up each kept seat, by session id. */
  private readonly kept = new Map<string, () => void>();

  constructor(
    private readonly room: Room,
    private readonly seconds: number,
    private readonly onKick: (client: Client) => void,
  ) {}

  watch(client: Client): void {
    const leave = client.leave.bind(client);
    // A client takes a close with no code for a drop.
    client.leave = (code = CloseCode.NORMAL_CLOSURE, reason) => {
      if (code !== CloseCode.MAY_TRY_RECONNECT && !this.replaced.has(client.ref)) this.kick(client);
      leave(code, reason);
    };
  }

  /** Notes that Colyseus is about to close this connection because its player has come back on another. */
  replace(client: Client): void {
    this.replaced.add(client.ref);
  }

  isKicked(client: Client): boolean {
    return this.kicked.has(client.ref);
  }

  /** If the player was kicked, or does not come back in time, Colyseus goes on to call `onLeave`. */
  async keepSeat(client: Client): Promise<void> {
    if (this.isKicked(client)) return;
    // Colyseus's own timer would keep the process alive after the room had closed.
    const returning = this.room.allowReconnection(client, "manual");
    const giveUp = (): void => returning.reject?.(false); // a refusal at once is a plain promise
    const timer = setTimeout(giveUp, 1000 * this.seconds);
    this.kept.set(client.sessionId, giveUp);
    const returned = await returning.catch(() => undefined);
    clearTimeout(timer);
    this.kept.delete(client.sessionId);
    if (returned) this.watch(returned);
  }

  private kick(client: Client): void {
    this.kicked.add(client.ref);
    this.kept.get(client.sessionId)?.();
    this.onKick(client);
  }
}
