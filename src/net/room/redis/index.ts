import { Connection } from "./connection.ts";
import { Driver } from "./driver.ts";
import { Presence } from "./presence.ts";

/** What a Colyseus server needs in order to share its rooms through a Redis. */
export async function shareThrough(address: string): Promise<{ presence: Presence; driver: Driver }> {
  const connection = await Connection.open(address);
  return { presence: new Presence(address, connection), driver: new Driver(connection) };
}
