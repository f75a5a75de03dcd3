import { escaped } from "./render.mjs";

const link = ({ text, href, isCurrent }) =>
  `<a href="${href}"${isCurrent ? ' aria-current="page"' : ""}>${escaped(text)}</a>`;

/** A whole page. `root` leads from it to the manual's own folder. */
export function layOut({ title, sections, body, root, menu }) {
  const groups = menu.map((group) => `<h2>${escaped(group.title)}</h2>${group.links.map(link).join("")}`);
  const outline = sections.map(({ text, id }) => link({ text, href: `#${id}` }));
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)} · The Gunnery manual</title>
<link rel="icon" href="${root}icon.svg">
<link rel="stylesheet" href="${root}manual.css">
<script type="module" src="${root}search.js"></script>
<header>
<a class="home" href="${root}index.html">Gunnery</a>
<form id="site-search" role="search">
<input type="search" aria-label="Search the manual" aria-keyshortcuts="/" placeholder="Search" autocomplete="off" autocapitalize="off" spellcheck="false">
<div><p role="status"></p><ol aria-label="Results"></ol></div>
</form>
<a class="to-menu" href="#site-menu">Contents</a>
<a href="${root}../index.html">Playground</a>
</header>
<main>
${body}</main>
<nav id="site-menu" aria-label="The manual">${groups.join("\n")}</nav>
<nav id="site-outline" aria-label="This page">${outline.length > 1 ? `<h2>On this page</h2>${outline.join("")}` : ""}</nav>
</html>
`;
}
