import Ajv from "ajv";
import { checkScene, createWorld, sceneSchema } from "gunnery";
import { describe, expect, test } from "vitest";
import { recordAll, simulate } from "../support/running.ts";
import { SCENE_FILES, sceneText } from "./shipped.ts";

const fitsSchema = new Ajv({ strict: false }).compile(sceneSchema());

describe.each(SCENE_FILES)("%s", (file) => {
  const text = sceneText(file);
  const scene = JSON.parse(text);

  test("has no error and no warning", () => expect(checkScene(text)).toEqual({ errors: [], warnings: [] }));

  test("names the schema, and fits it", () => {
    expect(scene.$schema).toBe("../dist/scene.schema.json");
    fitsSchema(scene);
    expect(fitsSchema.errors).toBeNull();
  });

  test("gives every entity a look", () => {
    const unseen = Object.entries(scene.entities).filter(
      ([, { components }]) => !components.Renderable && !components.MeshPrimitive,
    );
    expect(unseen).toEqual([]);
  });

  test("goes on exactly from a save made as it plays", () => {
    const original = createWorld(text, { strict: true });
    simulate(original, 3.3);
    const copy = createWorld(JSON.stringify(original.serialize()), { strict: true });
    const logs = [original, copy].map(recordAll);
    for (const world of [original, copy]) simulate(world, 6);
    expect(logs[0].length).toBeGreaterThan(0);
    expect(logs[1]).toEqual(logs[0]);
  });
});
