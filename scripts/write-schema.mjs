import { writeFileSync } from "node:fs";
import { sceneSchema } from "../dist/index.js";

writeFileSync("dist/scene.schema.json", `${JSON.stringify(sceneSchema(), null, 2)}\n`);
