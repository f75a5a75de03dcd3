import { element, everyFrame, showFailure } from "../shell/dom.ts";
import { Viewport } from "../shell/viewport.ts";
import { linkedReplay } from "../timeline/files.ts";
import { guardLeaving, takeHandover } from "./handover.ts";
import { watchServedScene } from "./server.ts";
import { sampleSource } from "./source.ts";
import { Viewer } from "./viewer.ts";

async function main(): Promise<void> {
  const root = element("main", { className: "screen" });
  document.body.append(root);
  // A scene names its models by paths that start in its own folder. The icon, which is fetched late, stays ours.
  for (const link of document.querySelectorAll<HTMLLinkElement>("link[rel=icon]")) link.setAttribute("href", link.href);
  document.head.append(element("base", { href: "scene/files/" }));
  const viewer = new Viewer(await Viewport.open(root), root);
  everyFrame((seconds) => viewer.frame(seconds));
  guardLeaving(root, viewer);

  const handover = await takeHandover();
  viewer.workbench.restore(handover?.drafts ?? []);
  const query = new URLSearchParams(location.search);
  const [replay, sample] = [query.get("replay"), query.get("scene")];
  if (replay === "") viewer.askForReplay();
  else if (replay === null)
    await (sample === null ? watchServedScene(viewer) : viewer.load(await sampleSource(sample)));
  else if (!handover) await viewer.openReplay(linkedReplay(replay, query.get("name")));
  if (handover) await viewer.resume(handover);
}

main().catch(showFailure);
