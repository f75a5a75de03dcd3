import { element, everyFrame, showFailure } from "../shell/dom.ts";
import { Viewport } from "../shell/viewport.ts";
import { linkedReplay } from "../timeline/files.ts";
import { watchScene } from "./source.ts";
import { Viewer } from "./viewer.ts";

async function main(): Promise<void> {
  const root = element("main", { className: "screen" });
  document.body.append(root);
  // A scene names its models by paths that start in its own folder. The icon, which is fetched late, stays ours.
  for (const link of document.querySelectorAll<HTMLLinkElement>("link[rel=icon]")) link.setAttribute("href", link.href);
  document.head.append(element("base", { href: "scene/files/" }));
  const viewer = new Viewer(await Viewport.open(root), root);
  everyFrame((seconds) => viewer.frame(seconds));

  const query = new URLSearchParams(location.search);
  const replay = query.get("replay");
  if (replay === null) await watchScene((source) => viewer.load(source));
  else if (replay === "") viewer.askForReplay();
  else await viewer.openReplay(linkedReplay(replay, query.get("name")));
}

main().catch(showFailure);
