import type { FileKind } from "../output-file.ts";

export const CSV_COLUMNS = ["seed", "outcome", "winner", "seconds"] as const;

export const CSV_FILE: FileKind = { name: "a CSV file of the lab", mark: CSV_COLUMNS.join() };

export const PAGE_FILE: FileKind = {
  name: "a page of the lab",
  mark: '<!doctype html><html lang="en" data-generator="gunnery lab">',
};
