import type { World } from "../../index.ts";
import type { Reporter } from "./reporter.ts";

export function eventLines(world: World): Reporter {
  const lines: string[] = [];
  world.on("*", (payload, event) => {
    lines.push(JSON.stringify({ time: world.eventTime, event, ...(payload as object) }));
  });
  return { takeLines: () => lines.splice(0), finish: () => [] };
}
