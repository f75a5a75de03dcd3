// Compiles the vector kernel, and writes it as a module that any bundler can inline.
import { writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const OPTIONS = "--runtime stub --importMemory --noExportMemory --noAssert --enable simd -O3 --converge";

let binary;
const { error, stderr } = await asc.main(["src/kernel/assembly/index.ts", "-o", "kernel.wasm", ...OPTIONS.split(" ")], {
  writeFile(_name, contents) {
    binary = contents;
  },
});
if (error) {
  console.error(stderr.toString());
  process.exit(1);
}

// Hexadecimal compresses better than base64, which breaks up repeated bytes.
const header = "// Built from assembly/ by scripts/build-kernel.mjs.";
writeFileSync(
  "src/kernel/binary.ts",
  `${header}\nexport const HEX: string = "${Buffer.from(binary).toString("hex")}";\n`,
);
