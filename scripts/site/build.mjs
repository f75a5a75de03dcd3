// Writes the manual as static pages beside the playground: the README, and every file that its links lead to.
import { cpSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { layOut } from "./layout.mjs";
import { contentsOf, renderMarkdown, renderSource } from "./render.mjs";

const HOME = "README.md";
const folder = process.argv[2] ?? "dist/playground/manual";
const files = new Set([HOME]);

const isImage = (file) => /\.(png|jpe?g|gif|webp|svg)$/.test(file);
const pageOf = (file) => (isImage(file) ? file : `${file.replace(/README\.md$/, "index").replace(/\.md$/, "")}.html`);

/** Turns a link in one file into a link between pages, and has its target written. A folder has no page. */
function follow(from, href) {
  if (/^([a-z]+:|#)/.test(href)) return href;
  const [path, anchor] = href.split("#");
  const file = posix.join(posix.dirname(from), path);
  const status = statSync(file, { throwIfNoEntry: false });
  if (status?.isDirectory()) return undefined;
  if (status) files.add(file);
  else console.warn(`${from}: there is no ${file}`);
  return posix.relative(posix.dirname(from), pageOf(file)) + (anchor ? `#${anchor}` : "");
}

function writePage(file) {
  const text = readFileSync(file, "utf8");
  const content = file.endsWith(".md") ? renderMarkdown(text, (href) => follow(file, href)) : renderSource(file, text);
  const root = "../".repeat(file.split("/").length - 1);
  const menu = contents.map(({ title, links }) => ({
    title,
    links: links.map(({ text, href }) => ({ text, href: root + pageOf(href), isCurrent: href === file })),
  }));
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, pageOf(file)), layOut({ ...content, root, menu }));
}

const contents = contentsOf(readFileSync(HOME, "utf8"));
cpSync(new URL("manual.css", import.meta.url), join(folder, "manual.css"));
cpSync("playground/styles/icon.svg", join(folder, "icon.svg"));
for (const file of files) {
  if (isImage(file)) cpSync(file, join(folder, file));
  else writePage(file);
}
