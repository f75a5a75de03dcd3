import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { expectRefusal, folderWith, gunnery } from "./support.ts";

const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

describe("new", () => {
  test.each([
    [[], ["@babylonjs/core"]],
    [["--renderer", "three"], ["three"]],
    [
      ["--renderer", "react"],
      ["@react-three/fiber", "react", "react-dom", "three"],
    ],
    [["--renderer", "phaser"], ["phaser"]],
    [["--renderer", "pixi"], ["pixi.js"]],
  ])("with %j names a game after its folder, which needs only %j and the copy of Gunnery in it", (flags, hosts) => {
    const home = folderWith();
    expect(gunnery(["new", join("games", "Star Raid 2"), ...flags], home).status).toBe(0);
    const game = join(home, "games", "Star Raid 2");
    const { name, dependencies } = readJson(game, "package.json");
    expect(name).toBe("star-raid-2");
    expect(Object.keys(dependencies)).toEqual([...hosts, "gunnery"]);
    expect(dependencies.gunnery).toBe("file:vendor/gunnery");
    // A script would have npm try to build the copy again.
    expect(readJson(game, "vendor/gunnery/package.json").scripts).toBeUndefined();
    expect(gunnery(["check", "--strict", "src/scene.json"], game).status).toBe(0);
  });

  test("writes beside other files", () => {
    const home = folderWith({ "notes.txt": "mine" });
    expect(gunnery(["new", "."], home).status).toBe(0);
    expect(readdirSync(home)).toEqual(expect.arrayContaining(["notes.txt", "index.html", ".gitignore"]));
  });

  test("writes nothing where one of its names is taken", () => {
    const home = folderWith({ "index.html": "mine", "src/other.ts": "mine too" });
    expectRefusal(gunnery(["new", "."], home), /wrote nothing.*index\.html and src/);
    expect(readdirSync(home, { recursive: true }).sort()).toEqual(["index.html", "src", join("src", "other.ts")]);
    expect(readFileSync(join(home, "index.html"), "utf8")).toBe("mine");
  });

  test("refuses a file for a folder, and a renderer that it does not know", () => {
    const home = folderWith({ game: "a file" });
    expectRefusal(gunnery(["new", "game"], home), /wrote nothing in game/);
    expectRefusal(gunnery(["new", "other", "--renderer", "unity"], home), /babylon, three/);
    expect(readdirSync(home)).toEqual(["game"]);
  });
});
