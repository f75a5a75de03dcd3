import { openReplay, startRecording } from "gunnery";
import { bulletml } from "gunnery/bulletml";
import { describe, expect, test } from "vitest";
import { GAMES } from "../../playground/games/index.ts";
import { IDLE } from "../../playground/shell/controls.ts";
import { loadGame } from "../../playground/shell/game.ts";
import { Session } from "../../playground/shell/session.ts";
import { heard, play, startPlaying } from "./playing.ts";

const LONGEST_MATCH = 240;

describe.each(await Promise.all(GAMES.map(loadGame)))("$title", { timeout: 180_000 }, (game) => {
  test("the attract mode plays a match to a win without the player, and then begins another", () => {
    const session = new Session(game, () => expect.unreachable("the attract mode read the controls"));
    const first = session.match;
    const shots = heard(first.world, "weapon.fired");
    play(session, LONGEST_MATCH, () => session.outcome !== undefined);
    expect(session.outcome?.won).toBe(true);
    expect(shots.length).toBeGreaterThan(10);
    play(session, 4);
    expect(session.match).not.toBe(first);
    expect([session.phase, session.outcome]).toEqual(["attract", undefined]);
  });

  test("good play wins, and the result stays until a restart", () => {
    const session: Session = new Session(game, () => session.match.autopilot());
    session.start();
    expect(session.phase).toBe("playing");
    play(session, LONGEST_MATCH, () => session.phase !== "playing");
    play(session, 10);
    expect(session.phase).toBe("won");
  });

  test("holding the trigger and nothing else loses, and a restart begins afresh", () => {
    const { session, controls, match } = startPlaying(game);
    const atFirst = match.readouts();
    controls.fire = true;
    play(session, LONGEST_MATCH, () => session.phase !== "playing");
    expect(session.phase).toBe("lost");
    session.start();
    expect([session.phase, session.match.world.time]).toEqual(["playing", 0]);
    expect(session.match.readouts()).toEqual(atFirst);
  });

  test("a match is the same at any frame rate", () => {
    const [slow, fast] = [8, 64].map((framesASecond) => {
      const session = new Session(game, () => IDLE);
      const shots = heard(session.match.world, "weapon.fired");
      for (let frame = 0; frame < 12 * framesASecond; frame++) session.advance(1 / framesASecond);
      return [shots, session.match.world.serialize().entities];
    });
    expect(slow).toEqual(fast);
  });

  test("a replay of a match plays the same without the game's code", () => {
    const session = new Session(game, () => IDLE);
    const { world } = session.match;
    const recording = startRecording(world);
    play(session, 9);
    const replay = openReplay(recording.toBytes(), { plugins: [bulletml] });
    replay.seek(replay.steps);
    expect(replay.world.hash()).toBe(world.hash());
  });

  test("its events make sounds", () => {
    const session = new Session(game, () => IDLE);
    const sounds = new Set();
    game.connectSounds(session.match, (name) => sounds.add(name));
    play(session, 30, () => sounds.size > 1);
    expect(sounds.size).toBeGreaterThan(1);
  });
});
