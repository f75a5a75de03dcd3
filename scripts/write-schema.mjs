import { writeFileSync } from "node:fs";
import { bulletml } from "../dist/bulletml.js";
import { sceneSchema } from "../dist/index.js";

writeFileSync("dist/scene.schema.json", `${JSON.stringify(sceneSchema([bulletml]), null, 2)}\n`);
