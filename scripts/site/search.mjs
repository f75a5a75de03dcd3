// The search box of each page. The index is fetched from beside this script when the box is first used.
import MiniSearch from "minisearch";
import { SEARCH_OPTIONS } from "./search-options.mjs";

const MOST_RESULTS = 12;
const EXCERPT_LENGTH = 130;

const form = document.querySelector("#site-search");
const [input, list, status] = ["input", "ol", "[role=status]"].map((part) => form.querySelector(part));
let index;

async function loadIndex() {
  const response = await fetch(new URL("search.json", import.meta.url));
  return MiniSearch.loadJSON(await response.text(), SEARCH_OPTIONS);
}

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** Whole words from around the first that matched. */
function excerptOf({ text, terms: [term] }) {
  const at = text.search(new RegExp(`(?<![\\p{L}\\p{N}])${term}`, "iu"));
  if (at < 0) return [text.slice(0, EXCERPT_LENGTH)];
  const start = at < 30 ? 0 : text.lastIndexOf(" ", at - 30) + 1;
  const end = at + term.length;
  const before = (start > 0 ? "…" : "") + text.slice(start, at);
  return [before, element("mark", text.slice(at, end)), text.slice(end, end + EXCERPT_LENGTH)];
}

function itemOf(result) {
  const name = [result.title, result.heading].filter(Boolean).join(" › ");
  const link = element("a", element("b", name), element("small", ...excerptOf(result)));
  link.href = new URL(result.id, import.meta.url);
  return element("li", link);
}

async function search() {
  index ??= loadIndex();
  try {
    const results = (await index).search(input.value).slice(0, MOST_RESULTS);
    list.replaceChildren(...results.map(itemOf));
    status.textContent = results.length === 0 && input.value.trim() ? "Nothing found." : "";
  } catch {
    index = undefined;
    status.textContent = "The search index could not be loaded.";
  }
}

function open() {
  form.classList.add("is-open");
  return search();
}

const close = () => form.classList.remove("is-open");

function moveFocus(by) {
  const stops = [input, ...list.querySelectorAll("a")];
  stops.at((stops.indexOf(document.activeElement) + by) % stops.length).focus();
}

input.addEventListener("input", open);
input.addEventListener("focus", open);
list.addEventListener("click", close);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await search();
  list.querySelector("a")?.click();
});
form.addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    input.focus();
    close();
  } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    event.preventDefault();
    moveFocus(event.key === "ArrowDown" ? 1 : -1);
  }
});
// Not on blur: Safari gives a tapped link no focus, and the list would be gone before the click.
for (const type of ["pointerdown", "focusin"]) {
  document.addEventListener(type, ({ target }) => form.contains(target) || close());
}
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === input) return;
  event.preventDefault();
  input.select();
  input.focus();
});
