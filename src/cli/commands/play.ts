import type { Command } from "commander";
import { wholeNumberFrom } from "../flags.ts";
import { installedPath } from "../installation.ts";
import { SceneFeed } from "../play/scene-feed.ts";
import { startServer } from "../play/server.ts";
import { print, say } from "../terminal.ts";

export function addPlay(program: Command): void {
  program
    .command("play")
    .description("open the playground, or watch a scene that reloads each time it is saved")
    .argument("[scene]", "a scene file, or a BulletML pattern")
    .option("--port <port>", "the loopback port; 0 takes a free one", wholeNumberFrom(0, 65_535), 0)
    .option("--no-open", "print the address without opening a browser")
    .action(play);
}

async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import("open");
  await open(url);
}

async function play(path: string | undefined, flags: { port: number; open: boolean }): Promise<void> {
  const scene = path === undefined ? undefined : await SceneFeed.open(path);
  const origin = await startServer({ site: installedPath("dist", "playground"), scene, port: flags.port });
  const url = `${origin}/${scene ? "viewer.html" : ""}`;
  await print([url]);
  say("Press Ctrl+C to stop.");
  if (flags.open) await openBrowser(url).catch(() => say("No browser would start; open the address yourself."));
}
