import { once } from "node:events";
import { chmodSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { blueprint, body } from "../support/scenes.ts";
import { expectRefusal, folderWith, gunnery, startPlaying } from "./support.ts";

/** A request whose path and headers go out as given, which `fetch` would tidy or refuse. */
async function request({ hostname, port }, path, headers = {}) {
  const outgoing = get({ hostname, port, path, headers });
  onTestFinished(() => void outgoing.destroy());
  const [response] = await once(outgoing, "response");
  return response.on("error", () => {});
}

const statusOf = async (url, path, headers) => (await request(url, path, headers)).statusCode;
const sourceAt = async (url) => (await fetch(new URL("/scene/source.json", url))).json();

function glb(json) {
  const text = Buffer.from(JSON.stringify(json));
  const header = Uint32Array.of(0x46546c67, 2, 20 + text.length, text.length, 0x4e4f534a);
  return Buffer.concat([Buffer.from(header.buffer), text, Buffer.from([0, 255, 0, 255])]);
}

describe("without a scene", () => {
  test("serves the playground and its scripts on loopback, and nothing of the current folder", async () => {
    const url = await startPlaying([], folderWith({ "notes.txt": "mine" }));
    expect(url.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    const page = await fetch(url);
    expect(page.headers.get("content-type")).toBe("text/html");
    const script = await fetch(new URL((await page.text()).match(/src="([^"]+\.js)"/)[1], url));
    expect([script.status, script.headers.get("content-type")]).toEqual([200, "text/javascript"]);
    for (const path of ["/notes.txt", "/../cli.js", "/..%2Fcli.js", "/assets", "/scene/source.json"]) {
      expect(await statusOf(url, path), path).toBe(404);
    }
  });

  test("answers only to this machine's names, only to reads, and outlives a bad address", async () => {
    const url = await startPlaying([]);
    expect(await statusOf(url, "/", { host: "localhost.example.test" })).toBe(403);
    expect((await fetch(url, { method: "POST" })).status).toBe(405);
    expect(await statusOf(url, "/%E0%A4%A")).toBe(400);
    expect(await statusOf(url, "/", { host: `localhost:${url.port}` })).toBe(200);
  });

  test("says when the port is taken", async () => {
    const { port } = await startPlaying([]);
    expectRefusal(gunnery(["play", "--no-open", "--port", port]), /port \d+: address already in use/);
  });
});

describe("with a scene", () => {
  test("refuses a path that leads to no file", () => {
    const folder = folderWith({ "levels/one.json": {} });
    expectRefusal(gunnery(["play", "--no-open", "absent.json"], folder), /absent.json: no such file/);
    expectRefusal(gunnery(["play", "--no-open", "levels"], folder), /levels: this is not a file/);
  });

  test("hands over the text as it now stands, broken or not, or else why it cannot", async () => {
    const folder = folderWith({ "my scene.json": "{ broken" });
    const path = join(folder, "my scene.json");
    const url = await startPlaying([path]);
    expect(url.pathname).toBe("/viewer.html");
    expect(await sourceAt(url)).toMatchObject({ name: "my scene.json", text: "{ broken", patterns: {} });
    writeFileSync(path, Buffer.from([0xff, 0xfe]));
    expect(await sourceAt(url)).toMatchObject({ name: "my scene.json", error: expect.stringContaining("not UTF-8") });
    rmSync(path);
    expect((await sourceAt(url)).error).toBe("no such file or directory");
    writeFileSync(path, "{}");
    expect((await sourceAt(url)).text).toBe("{}");
  });

  test("has news after each save, in place, by a rename or of the whole folder, and none between", async () => {
    const folder = folderWith({ "level/scene.json": "{}" });
    const [level, path] = [join(folder, "level"), join(folder, "level/scene.json")];
    const url = await startPlaying([path]);
    const newsSince = (stamp) => fetch(new URL("/scene/source.json", url), { headers: { "x-known-stamp": stamp } });

    const inPlace = (text) => writeFileSync(path, text);
    const byRename = (text) => {
      writeFileSync(`${path}.tmp`, text);
      renameSync(`${path}.tmp`, path);
    };
    const withFolder = (text) => {
      rmSync(level, { recursive: true });
      mkdirSync(level);
      inPlace(text);
    };
    let { stamp } = await sourceAt(url);
    for (const [index, save] of [inPlace, byRename, withFolder, inPlace].entries()) {
      expect((await newsSince(stamp)).status).toBe(204);
      save(`{} // ${index}`);
      const news = await (await newsSince(stamp)).json();
      expect(news.text).toBe(`{} // ${index}`);
      stamp = news.stamp;
    }
  });

  test("serves the models that it names and their own files, and nothing else", async () => {
    const folder = folderWith({
      "level/scene.json": {
        Ship: body({ renderable: { MODEL: "models/my ship.gltf" } }),
        Crates: blueprint({}, { Renderable: { model: "./crate.glb" } }),
        Stray: body({ Renderable: { model: "../outside.glb" } }),
        Lost: body({ Renderable: { model: "absent.glb" } }),
      },
      "level/models/my ship.gltf": {
        buffers: [{ uri: "hull%20data.bin" }, { uri: "data:," }, { uri: "../../outside.glb" }],
        images: [{ uri: "../paint.png" }, { bufferView: 0 }],
      },
      "level/models/hull data.bin": "vertices",
      "level/paint.png": "pixels",
      "level/crate.glb": glb({ images: [{ uri: "Textures/wood.png" }] }),
      "level/Textures/wood.png": "grain",
      "level/models/unused.glb": "unused",
      "outside.glb": "outside",
    });
    const url = await startPlaying(["level/scene.json"], folder);
    const statusOfFile = (name) => statusOf(url, `/scene/files/${name}`);

    for (const name of ["models/my%20ship.gltf", "models/hull%20data.bin", "paint.png", "crate.glb"]) {
      expect(await statusOfFile(name), name).toBe(200);
    }
    expect(await (await fetch(new URL("/scene/files/Textures/wood.png", url))).text()).toBe("grain");
    for (const name of ["models/unused.glb", "scene.json", "absent.glb", "../outside.glb", "..%2Foutside.glb", ""]) {
      expect(await statusOfFile(name), name).toBe(404);
    }

    writeFileSync(join(folder, "level/scene.json"), "{}");
    expect(await statusOfFile("crate.glb")).toBe(404);
  });
});

describe("saving changes", () => {
  const SCENE = '\uFEFF// Mine\r\n{ "Gun": { "components": { "MachineGun": { "fireRate": 5 } } } }\r\n';

  async function serve() {
    const folder = folderWith({ "scene.json": SCENE });
    const path = join(folder, "scene.json");
    const url = await startPlaying([path]);
    const { version } = await sourceAt(url);
    const post = (body, headers = { origin: url.origin }) =>
      fetch(new URL("/scene/changes", url), { method: "POST", headers, body });
    const save = (value, headers) => {
      const changes = [{ entity: "Gun", component: "MachineGun", prop: "fireRate", value }];
      return post(JSON.stringify({ version, changes }), headers);
    };
    return { folder, path, post, save, onDisk: () => readFileSync(path, "utf8") };
  }

  test("writes the change alone, keeps the file's mode, and lets only one of two tabs do it", async () => {
    const { folder, path, save, onDisk } = await serve();
    chmodSync(path, 0o640);
    const answers = await Promise.all([save(7), save(7)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([204, 409]);
    expect(onDisk()).toBe(SCENE.replace("5", "7"));
    expect([statSync(path).mode & 0o777, readdirSync(folder)]).toEqual([0o640, ["scene.json"]]);
  });

  test("refuses another page, a wrong request, a scene that would not load, and a file edited since", async () => {
    const { path, post, save, onDisk } = await serve();
    for (const headers of [{}, { origin: "null" }, { origin: "http://other.test" }]) {
      expect((await save(7, headers)).status).toBe(403);
    }
    for (const body of ["{", '{ "version": "", "changes": [1] }']) expect((await post(body)).status).toBe(400);
    expect(await (await save(-1)).text()).toMatch(/would not load: .*fireRate/);
    expect(onDisk()).toBe(SCENE);
    writeFileSync(path, `${SCENE}// More`);
    expect(await (await save(7)).text()).toMatch(/edited since/);
    expect(onDisk()).toBe(`${SCENE}// More`);
  });
});
