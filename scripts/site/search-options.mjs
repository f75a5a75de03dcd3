/** What the index is built with, and so must be loaded with. An entry is one section of a page. */
export const SEARCH_OPTIONS = {
  idField: "href",
  fields: ["title", "heading", "text"],
  storeFields: ["title", "heading", "text"],
  tokenize: (text) => text.match(/[\p{L}\p{N}]+/gu) ?? [],
  searchOptions: {
    combineWith: "AND",
    prefix: true,
    fuzzy: (term) => (term.length > 4 ? 1 : 0),
    boost: { title: 4, heading: 3 },
  },
};
