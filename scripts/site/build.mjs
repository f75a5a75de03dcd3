// Writes the manual as static pages beside the playground: the README, the pages in docs, and every file that their links lead to.
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { buildSync } from "esbuild";
import MiniSearch from "minisearch";
import { layOut } from "./layout.mjs";
import { contentsOf, passagesOf, renderMarkdown, renderSource, titleOf } from "./render.mjs";
import { SEARCH_OPTIONS } from "./search-options.mjs";

const HOME = "README.md";
const folder = process.argv[2] ?? "dist/playground/manual";
const GUIDES = readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : []));
/** It names everything, and so would answer every search. */
const UNSEARCHED = "docs/reference/api.md";
const files = new Set([HOME, ...GUIDES]);
const index = new MiniSearch(SEARCH_OPTIONS);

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

/** The README's tables, and then each guide that they leave out. */
function readContents() {
  const groups = contentsOf(readFileSync(HOME, "utf8"));
  const listed = groups.flatMap(({ links }) => links.map(({ href }) => href));
  const others = GUIDES.filter((file) => !listed.includes(file));
  const links = others.map((href) => ({ text: titleOf(readFileSync(href, "utf8")), href }));
  return links.length > 0 ? [...groups, { title: "more", links }] : groups;
}

function addToIndex(file, { title, body }) {
  for (const { id, heading, text } of passagesOf(body))
    index.add({ href: pageOf(file) + (id ? `#${id}` : ""), title, heading, text });
}

function writePage(file) {
  const text = readFileSync(file, "utf8");
  const content = file.endsWith(".md") ? renderMarkdown(text, (href) => follow(file, href)) : renderSource(file, text);
  if (file.endsWith(".md") && file !== UNSEARCHED) addToIndex(file, content);
  const root = "../".repeat(file.split("/").length - 1);
  const menu = contents.map(({ title, links }) => ({
    title,
    links: links.map(({ text, href }) => ({ text, href: root + pageOf(href), isCurrent: href === file })),
  }));
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, pageOf(file)), layOut({ ...content, root, menu }));
}

const contents = readContents();
cpSync(new URL("manual.css", import.meta.url), join(folder, "manual.css"));
cpSync("playground/styles/icon.svg", join(folder, "icon.svg"));
for (const file of files) {
  if (isImage(file)) cpSync(file, join(folder, file));
  else writePage(file);
}
writeFileSync(join(folder, "search.json"), JSON.stringify(index));
buildSync({
  entryPoints: ["scripts/site/search.mjs"],
  outfile: join(folder, "search.js"),
  bundle: true,
  minify: true,
  format: "esm",
});
