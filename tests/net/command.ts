import { once } from "node:events";
import { createInterface } from "node:readline";
import { startGunnery } from "../cli/support.ts";

/** Starts the built `gunnery serve` on a free port, until the test ends. */
export async function startServing(args = [], cwd?) {
  const child = startGunnery(["serve", "--port", "0", ...args], cwd);
  const log = [];
  createInterface({ input: child.stderr }).on("line", (line) => log.push(line));
  const [page] = await once(createInterface({ input: child.stdout }), "line");
  return { child, log, page, url: new URL(page).origin };
}
