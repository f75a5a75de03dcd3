// What keyboards, editors and web pages put into scene text, and the words for what is still not JSON.
import { type ParseErrorCode, printParseErrorCode } from "jsonc-parser";
import { narrowed } from "../schema/names.ts";

const ODD_SPACE = /[^\S \t\r\n]|[\u0085\u200B-\u200F\u2060]/g;
const LONG_BLANK = /(?<! ) {256} */g;

/** Stands in for a long run of spaces, of which the parser would otherwise build a string for each. */
export const FILLER = "\u00A0";

/**
 * The text with look-alike spaces, digits and punctuation made plain, each in its place. That spoils quoted text,
 * which must be read from the original.
 */
export function plainCopy(text: string): string {
  return narrowed(text)
    .replace(ODD_SPACE, " ")
    .replace(LONG_BLANK, ({ length }) => ` ${FILLER.repeat(length - 2)} `);
}

const FAULTS: Record<string, string> = {
  InvalidSymbol: "this is not JSON; names and text go in straight double quotes",
  InvalidNumberFormat: "this number is malformed",
  PropertyNameExpected: "a name in double quotes was expected",
  ValueExpected: "a value was expected",
  ColonExpected: "a colon was expected",
  CommaExpected: "a comma was expected",
  CloseBraceExpected: "a closing } was expected",
  CloseBracketExpected: "a closing ] was expected",
  EndOfFileExpected: "the scene has already ended",
  UnexpectedEndOfComment: "this comment is never closed",
  UnexpectedEndOfString: "this text is never closed",
  UnexpectedEndOfNumber: "this number is cut short",
  InvalidUnicode: "a \\u escape needs four hex digits",
  InvalidEscapeCharacter: "a backslash must be written as \\\\",
  InvalidCharacter: "text cannot hold a raw tab or other control character",
};

/** Each is matched against the two characters before a fault, a bar, and the faulty word. */
const HABITS: [RegExp, string][] = [
  [/^[^|]*\|(\0|\uFFFD)/, "this is not UTF-8 text; if it was saved as UTF-16, save it again as UTF-8"],
  [/\d,\|\d|,0\|\d/, "write decimals with a point, and numbers with no commas"],
  [/\d\|\d|\|[-+]?\.\d|\|\+\d/, "write a number like 5, 0.5 or -0.5"],
  [/\d\|[^\s\d",:{}[\]]/, "a number must stand alone, with no unit"],
  [/\|([-+]?(NaN|Inf)|-$)/i, "a number must be finite, and written like -0.5"],
  [/\|(true|false|null|none)$/i, "write true, false or null, in small letters"],
  [/\|#/, "a comment begins with //"],
  [/\|```/, "remove this Markdown fence"],
];

export function describeFault(code: ParseErrorCode, text: string, at: number, size: number): string {
  if (text.trim() === "") return "the scene is empty";
  const word = text.slice(at, at + Math.min(size, 30));
  const context = `${text.slice(Math.max(0, at - 2), at)}|${word}`;
  const habit = word.startsWith('"') ? undefined : HABITS.find(([pattern]) => pattern.test(context))?.[1];
  const fault = habit ?? FAULTS[printParseErrorCode(code)] ?? "this is not JSON";
  return `${fault} (${at < text.length ? `at ${JSON.stringify(word)}` : "at the end"})`;
}
