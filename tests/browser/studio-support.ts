import { Document, NodeIO } from "@gltf-transform/core";
import type { Browser } from "playwright-core";
import { PNG } from "pngjs";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { PIXELS_PER_UNIT, SIDE } from "./pages/lens.ts";
import {
  type ColorTest,
  findPixels,
  launchBrowser,
  openPage,
  type Picture,
  type Site,
  serveBundle,
} from "./support/index.ts";

export const HOSTS = ["three.js", "three.js WebGPU", "left-handed Babylon", "right-handed Babylon"];

/** A glTF file of flat, one-sided squares, two units across, that face up. */
function jetModel(): Promise<Uint8Array> {
  const model = new Document();
  const buffer = model.createBuffer();
  const vectors = (values) => model.createAccessor("", buffer).setType("VEC3").setArray(new Float32Array(values));
  const square = (name, color) => {
    const primitive = model
      .createPrimitive()
      .setAttribute("POSITION", vectors([-1, 0, -1, -1, 0, 1, 1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0, -1]))
      .setAttribute("NORMAL", vectors(Array(6).fill([0, 1, 0]).flat()))
      .setMaterial(
        model
          .createMaterial()
          .setBaseColorFactor([...color, 1])
          .setMetallicFactor(0),
      );
    return model.createNode(name).setMesh(model.createMesh().addPrimitive(primitive));
  };
  const leftWing = model
    .createNode("jet-lwing")
    .setTranslation([3, 0, 0])
    .addChild(square("skin", [1, 0, 0]));
  // Modellers make the second wing by mirroring the first.
  const rightWing = square("jet-rwing", [0, 1, 0]).setTranslation([-3, 0, 0]).setScale([-1, 1, 1]);
  const nose = square("jet-nose", [0, 0, 1]).setTranslation([0, 0, 3]);
  // The wings have no indices, which glTF allows.
  const indices = model.createAccessor("", buffer).setArray(Uint16Array.of(0, 1, 2, 3, 4, 5));
  nose.getMesh().listPrimitives()[0].setIndices(indices);
  model.getRoot().setDefaultScene(model.createScene().addChild(leftWing).addChild(rightWing).addChild(nose));
  return new NodeIO().writeBinary(model);
}

/** The area that passes a test and its centre, in world units from the point that the camera looks at. */
export function measure(picture: Picture, test: ColorTest) {
  const { count, x, y } = findPixels(picture, test);
  const toWorld = (pixel) => (pixel - SIDE / 2) / PIXELS_PER_UNIT;
  return { area: count / PIXELS_PER_UNIT ** 2, x: toWorld(x), z: toWorld(y) };
}

/** Gives a function that gives the studio of a host and a kind of depth buffer: one page for all its tests, which must log no error. */
export function useStudios() {
  let browser: Browser;
  let site: Site;
  const opened = new Map();
  beforeAll(async () => {
    const files = { "jet.glb": await jetModel(), "broken.glb": "not a model" };
    site = await serveBundle(new URL("pages/studio.ts", import.meta.url), files);
    browser = await launchBrowser();
  });
  const takeErrors = () => [...opened.values()].flatMap(({ errors }) => errors.splice(0));
  afterEach(() => expect(takeErrors()).toEqual([]));
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  async function pageAt(query: string) {
    if (!opened.has(query)) {
      opened.set(query, await openPage(browser, `${site.url}?${query}`));
      await opened.get(query).page.waitForFunction("window.studio");
    }
    return opened.get(query).page;
  }

  return (host: string, depth = "plain") => {
    /** Runs a function in the page, on `{ world, view, gunnery, census, failures }`. */
    const run = async (action, ...values) =>
      (await pageAt(`host=${host}&depth=${depth}`)).evaluate(`(${action})(studio, ...${JSON.stringify(values)})`);
    return {
      run,
      takeErrors,
      open: (scene, options = {}) => run((studio, ...values) => studio.open(...values), scene, options),
      step: (seconds) => run(({ world }, dt) => world.update(dt), seconds),
      async photograph(shot = {}) {
        const { png, drawCalls } = await run((studio, shot) => studio.photograph(shot), shot);
        return Object.assign(PNG.sync.read(Buffer.from(png, "base64")), { drawCalls });
      },
    };
  };
}
