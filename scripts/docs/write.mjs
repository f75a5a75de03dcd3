// Writes the reference and the API report from the built package, into docs/reference or the folder given.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { apiReport } from "./api-report.mjs";
import { referencePages } from "./reference.mjs";

const folder = process.argv[2] ?? "docs/reference";
const pages = { ...referencePages(), "api.md": apiReport() };
mkdirSync(folder, { recursive: true });
for (const [name, text] of Object.entries(pages)) writeFileSync(join(folder, name), text);
