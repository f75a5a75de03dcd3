// Weighs what a browser downloads for the README's first example, taken from gunnery/core.
// Takes another Markdown file as its argument.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const LIMIT_BYTES = 60_000;
const FIRST_EXAMPLE = /^```(?:js|javascript|ts|typescript)\r?\n(.*?)^```/ms;

const IMPORT = /"gunnery(\/core)?"/g;

const page = process.argv[2] ?? "README.md";
const example = readFileSync(page, "utf8").match(FIRST_EXAMPLE)?.[1];
if (!example?.match(IMPORT)) {
  console.error(`The first js or ts block of ${page} must import "gunnery".`);
  process.exit(1);
}

// From the package's root, "gunnery" resolves through its own exports to the built files that users get.
const { outputFiles } = await build({
  stdin: {
    contents: example.replace(IMPORT, '"gunnery/core"'),
    loader: "ts",
    resolveDir: fileURLToPath(new URL("..", import.meta.url)),
  },
  tsconfigRaw: {},
  bundle: true,
  minify: true,
  platform: "browser",
  format: "esm",
  target: "es2022",
  write: false,
  logLevel: "error",
});

const bytes = gzipSync(outputFiles[0].contents).length;
const kilobytes = (count) => `${(count / 1000).toFixed(1)} KB`;
console.log(
  `The first example of ${page} is ${kilobytes(bytes)} gzipped from gunnery/core; the limit is ${kilobytes(LIMIT_BYTES)}.`,
);
if (bytes > LIMIT_BYTES) process.exitCode = 1;
