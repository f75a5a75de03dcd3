// A cell is one value of a record as JSON, with what JSON would lose: infinities, absence, and being frozen.

export type Cell = number | string | boolean | { number?: string; data?: unknown; frozen?: unknown };

export function toCell(value: unknown): Cell {
  if (typeof value === "number") return Number.isFinite(value) ? value : { number: String(value) };
  if (typeof value === "string" || typeof value === "boolean") return value;
  return value && Object.isFrozen(value) ? { frozen: value } : { data: value };
}

/** The cell must not be used again: the value is not a copy. */
export function fromCell(cell: Cell): unknown {
  if (typeof cell !== "object") return cell;
  if (cell.number !== undefined) return Number(cell.number);
  return cell.frozen === undefined ? cell.data : deepFreeze(cell.frozen);
}

export function deepFreeze<T>(value: T): T {
  if (typeof value === "object" && value !== null) for (const member of Object.values(value)) deepFreeze(member);
  return Object.freeze(value);
}
