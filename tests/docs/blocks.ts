import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Marked } from "marked";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const read = (path: string) => readFileSync(join(ROOT, path), "utf8");

export const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name.replaceAll("\\", "/")}`),
];

export interface Block {
  /** The page and the line. */
  where: string;
  language: string;
  /** The file that it quotes. */
  from?: string;
  text: string;
}

function blocksOf(page: string): Block[] {
  const markdown = read(page);
  const marked = new Marked();
  const blocks: Block[] = [];
  let at = -1;
  marked.walkTokens(marked.lexer(markdown), ({ type, raw, lang = "", text }) => {
    if (type !== "code") return;
    at = markdown.indexOf(raw, at + 1);
    const [language, from] = lang.split(" from=");
    blocks.push({ where: `${page}:${markdown.slice(0, at).split("\n").length}`, language, from, text });
  });
  return blocks;
}

export const BLOCKS = PAGES.flatMap(blocksOf);

export const examplesIn = (...languages: string[]) =>
  BLOCKS.filter(({ language, from }) => !from && languages.includes(language));
