// Real clients, on real sockets.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { Client } from "@colyseus/sdk";
import { expect, onTestFinished } from "vitest";
import { joinBattle } from "../../src/net/client.ts";

export const eventually = (measure) => expect.poll(measure, { timeout: 30_000, interval: 20 });

/** A relay to the test's own server that holds all bytes for 100 ms, give or take 30, in each direction. */
export async function slowLink(url) {
  const sockets = new Set();
  const toEach = (method) => () => sockets.forEach((socket) => void socket[method]());
  /** `stall` silences the connections that are open, and closes none. */
  const link = { isDown: false, url: "", cut: toEach("destroy"), stall: toEach("pause"), resume: toEach("resume") };
  let chunks = 0;
  function relay(from, to) {
    let last = Promise.resolve();
    const later = (deliver) => {
      const due = new Promise((resolve) => setTimeout(resolve, 70 + ((chunks++ * 37) % 61)));
      last = Promise.all([last, due]).then(deliver);
    };
    sockets.add(from.setNoDelay());
    from.on("data", (bytes) => later(() => void to.write(bytes)));
    from.on("close", () => later(() => void to.end())).on("error", () => {});
  }
  const server = createServer((near) => {
    if (link.isDown) return void near.destroy();
    const far = connect(Number(new URL(url).port), "127.0.0.1");
    relay(near, far);
    relay(far, near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    link.cut();
  });
  return Object.assign(link, { url: `http://127.0.0.1:${server.address().port}` });
}

/** Plays in a room as a game's loop would, holding `input` or what `decide` gives, until the test ends. */
export async function sit(joining, rules) {
  const room = await joining;
  const battle = await joinBattle(room, rules);
  const player = { room, battle, input: {}, deaths: [], hasLeft: false };
  battle.world.on("health.died", (death) => player.deaths.push({ time: battle.world.eventTime, ...death }));
  room.onLeave((code) => {
    player.hasLeft = true;
    player.closeCode = code;
  });
  let last = performance.now();
  const loop = setInterval(() => {
    const now = performance.now();
    const seconds = (now - last) / 1000;
    battle.advance(seconds, player.decide?.(battle, seconds) ?? player.input);
    last = now;
  }, 25);
  onTestFinished(() => {
    clearInterval(loop);
    room.reconnection.enabled = false;
    room.connection.close();
  });
  return player;
}

export const clientOf = ({ url }) => new Client(url);
