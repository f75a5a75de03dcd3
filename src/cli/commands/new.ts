import { type Command, Option } from "commander";
import { planGame, RENDERERS, type Renderer } from "../scaffold/plan.ts";
import { writeNewFiles } from "../scaffold/write.ts";
import { print } from "../terminal.ts";

export function addNew(program: Command): void {
  program
    .command("new")
    .description("write a small game into a folder, without overwriting anything")
    .argument("<folder>", "where the game goes")
    .addOption(new Option("--renderer <renderer>", "what draws it").choices(RENDERERS).default("babylon"))
    .action(writeGame);
}

async function writeGame(folder: string, { renderer }: { renderer: Renderer }): Promise<void> {
  writeNewFiles(folder, planGame(folder, renderer));
  await print([`Wrote a game in ${folder}. To play it, run these in that folder:`, "", "  npm install", "  npm start"]);
}
