// Markdown and source files as HTML.
import Slugger from "github-slugger";
import highlighter from "highlight.js/lib/common";
import { parseHTML } from "linkedom";
import { Marked } from "marked";

const highlight = (text, language) =>
  highlighter.highlight(text, { language: highlighter.getLanguage(language) ? language : "plaintext" }).value;

export const escaped = (text) => highlight(text, "plaintext");

const listing = (text, language) => `<pre><code>${highlight(text, language.split(".").at(-1))}</code></pre>\n`;
const plain = (tokens) => tokens.map((token) => (token.tokens ? plain(token.tokens) : token.text)).join("");

/** `follow` gives each link's new address, or undefined to leave only its text. Anchors are those that GitHub makes. */
export function renderMarkdown(markdown, follow) {
  const slugger = new Slugger();
  const headings = [];
  const renderer = {
    code: ({ text, lang = "" }) => listing(text, lang.split(" ")[0]),
    heading({ tokens, depth }) {
      const heading = { depth, text: plain(tokens), id: slugger.slug(plain(tokens)) };
      headings.push(heading);
      return `<h${depth} id="${heading.id}"><a href="#${heading.id}">${this.parser.parseInline(tokens)}</a></h${depth}>\n`;
    },
  };
  function walkTokens(token) {
    if (token.type !== "link" && token.type !== "image") return;
    token.href = follow(token.href);
    if (token.href === undefined) token.type = "text";
  }
  const body = new Marked({ renderer, walkTokens }).parse(markdown);
  return { title: headings[0].text, sections: headings.filter(({ depth }) => depth === 2), body };
}

export function renderSource(path, text) {
  return { title: path, sections: [], body: `<h1>${escaped(path)}</h1>\n${listing(text, path)}` };
}

/** The text of a rendered page, cut at its headings. The part under the title has no `id` and no `heading`. */
export function passagesOf(body) {
  const passages = [];
  const { document } = parseHTML(`<main>${body.replaceAll("<br>", " ")}</main>`);
  for (const { tagName, id, textContent } of document.querySelector("main").children) {
    if (tagName === "H1") passages.push({ text: "" });
    else if (/^H\d$/.test(tagName)) passages.push({ id, heading: textContent, text: "" });
    else if (passages.length > 0) passages.at(-1).text += `${textContent.replace(/\s+/g, " ").trim()} `;
  }
  return passages;
}

export const titleOf = (markdown) => renderMarkdown(markdown, () => undefined).title;

/** The tables under the README's heading "The manual", each titled by its first column, whose cells are links. */
export function contentsOf(readme) {
  const tables = new Marked()
    .lexer(readme.slice(readme.indexOf("\n## The manual")))
    .filter(({ type, rows }) => type === "table" && rows.every(([cell]) => cell.tokens[0]?.type === "link"));
  return tables.map(({ header, rows }) => ({ title: header[0].text, links: rows.map(([cell]) => cell.tokens[0]) }));
}
