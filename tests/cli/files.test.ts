import { truncateSync } from "node:fs";
import { join } from "node:path";
import { LIMITS } from "gunnery";
import { describe, expect, test } from "vitest";
import { shooter, sphere } from "../support/scenes.ts";
import { expectRefusal, folderWith, gunnery, runScene } from "./support.ts";

describe.each(["run", "check"])("%s", (command) => {
  const tryFile = (content) => gunnery([command, "scene.json"], folderWith({ "scene.json": content }));

  test("names a missing file and a folder", () => {
    const folder = folderWith({ "levels/one.json": {} });
    expectRefusal(gunnery([command, "absent.json"], folder), /^absent.json: no such file/);
    expectRefusal(gunnery([command, "levels"], folder), /^levels: this is a folder/);
  });

  test("says that UTF-16 and Latin-1 are not UTF-8, rather than misreading an id", () => {
    const text = '{ "Jäger": {} }';
    expectRefusal(tryFile(Buffer.from(`\uFEFF${text}`, "utf16le")), /^scene.json: .*not UTF-8/);
    expectRefusal(tryFile(Buffer.from(text, "latin1")), /^scene.json: .*not UTF-8/);
  });

  test("refuses an empty file", () => expectRefusal(tryFile(""), /^scene.json/));

  test("refuses a file over the limit", () => {
    const folder = folderWith({ "huge.json": "{}" });
    truncateSync(join(folder, "huge.json"), LIMITS.textLength + 1);
    expectRefusal(gunnery([command, "huge.json"], folder), /^huge.json: .*over the limit on text/);
  });
});

describe("an id that a terminal would obey", () => {
  const id = "A\u001b[2J\u009b\u202e\r\nB";
  const spelledOut = "A\\u001b[2J\\u009b\\u202e\\u000d\\u000aB";
  const scene = { [id]: shooter({ Health: { hp: 1 }, Team: { name: id } }), Ball: sphere({ at: [0, 0, 9], hp: 1 }) };
  const obeyed = (text) => ["\u001b", "\u009b", "\u202e", "\r"].filter((char) => text.includes(char));

  test("is spelled out in the report", () => {
    const { stdout } = runScene(scene);
    expect(stdout).toContain(`Won by ${spelledOut}.`);
    expect(obeyed(stdout)).toEqual([]);
  });

  test("is escaped in JSON, and reads back whole", () => {
    const summary = runScene(scene, "--json").stdout;
    const events = runScene(scene, "--events").stdout;
    expect(Object.keys(JSON.parse(summary).entities)).toContain(id);
    expect(JSON.parse(events.split("\n")[0]).ownerId).toBe(id);
    expect(obeyed(summary + events)).toEqual([]);
  });

  test("is harmless in errors, as is a file's name or a flag", () => {
    const messages = [
      runScene({ [id]: shooter({ gun: { fireRate: -1 } }) }).stderr,
      gunnery(["check", id], folderWith()).stdout,
      runScene({}, "--seconds", id).stderr,
    ];
    for (const message of messages) expect(message).toContain("\\u001b[2J");
    expect(obeyed(messages.join(""))).toEqual([]);
  });
});
