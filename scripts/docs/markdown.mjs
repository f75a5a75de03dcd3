export const code = (text) => `\`${text}\``;

export const fenced = (language, text) => `\`\`\`${language}\n${text}\n\`\`\``;

export function table(titles, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [titles, titles.map(() => "---"), ...rows].map(line).join("\n");
}

/** A generated page. Blocks that are empty are left out. */
export function page(title, ...blocks) {
  const notice = "<!-- Written by `npm run docs`, from the built package and scripts/docs. -->";
  return `${[notice, `# ${title}`, ...blocks.filter(Boolean)].join("\n\n")}\n`;
}

/** JSON that keeps on one line whatever fits in `room` columns. */
export function compactJson(value, indent = "", room = 100) {
  const flat = flatJson(value);
  if (typeof value !== "object" || flat.length <= room - indent.length) return flat;
  const inner = `${indent}  `;
  const lines = Object.entries(value).map(([key, member]) => {
    const label = Array.isArray(value) ? "" : `${JSON.stringify(key)}: `;
    return inner + label + compactJson(member, inner, 100 - label.length);
  });
  return `${flat[0]}\n${lines.join(",\n")}\n${indent}${flat.at(-1)}`;
}

export function flatJson(value) {
  if (Array.isArray(value)) return `[${value.map(flatJson).join(", ")}]`;
  if (typeof value !== "object") return JSON.stringify(value);
  const members = Object.entries(value).map(([key, member]) => `${JSON.stringify(key)}: ${flatJson(member)}`);
  return members.length > 0 ? `{ ${members.join(", ")} }` : "{}";
}

export function requireSame(what, documented, real) {
  const odd = [...documented, ...real].filter((name) => !documented.includes(name) || !real.includes(name));
  if (odd.length > 0) throw new Error(`${what} and the package disagree about: ${odd.join(", ")}`);
}
