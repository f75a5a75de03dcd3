// A process of stand-in players for the rooms section. They speak the protocol over real sockets and simulate nothing,
// so that one core can play a few hundred.
import { Client } from "@colyseus/sdk";

const FULL = 32_767;
const players = [];

async function seat(room, habit, phase) {
  const player = { room, habit, phase, tick: 0, played: 0, last: "", bytes: 0, steps: 0 };
  room.connection.transport.ws.on("message", ({ byteLength }) => {
    player.bytes += byteLength + (byteLength < 126 ? 2 : 4); // with the WebSocket's own header
  });
  room.onMessage("g.s", (steps) => {
    player.tick += steps.length;
    player.steps += steps.length;
  });
  room.send("gunnery.hello");
  player.tick = player.played = (await new Promise((resolve) => room.onMessage("gunnery.welcome", resolve))).state.tick;
  players.push(player);
}

function play(player) {
  if (player.played >= player.tick) return;
  player.played = Math.max(player.played + 1, player.tick - 3);
  const { played, phase, habit } = player;
  const stick = (period) => (habit.steers ? Math.round(FULL * Math.sin(played / period + phase)) : 0);
  const fire = habit.holds || (habit.taps > 0 && (played + 7 * phase) % (60 / habit.taps) < 3);
  const input = [stick(31), stick(47), 0, 0, Number(fire)];
  if (`${input}` !== player.last || played % 6 === 0) player.room.send("g.i", [played, input]);
  player.last = `${input}`;
}

const ORDERS = {
  async fill({ url, name, habit, seats }) {
    const client = new Client(url);
    const first = await client.create(name);
    const rest = await Promise.all(Array.from({ length: seats - 1 }, () => client.joinById(first.roomId)));
    await Promise.all([first, ...rest].map((room, phase) => seat(room, habit, phase)));
    return first.roomId;
  },
  /** What each has received since the last count. */
  count() {
    const counts = players.map(({ room, bytes, steps }) => ({ roomId: room.roomId, bytes, steps }));
    for (const player of players) player.bytes = player.steps = 0;
    return counts;
  },
  leave: () => Promise.all(players.splice(0).map(({ room }) => room.leave())),
};

setInterval(() => players.forEach(play), 16);
process.on("message", async ([name, details]) => process.send(await ORDERS[name](details)));
process.on("disconnect", () => process.exit());
process.send("ready");
