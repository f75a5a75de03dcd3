// The page that `gunnery serve` hosts. It joins the server that it came from.
import { bulletml } from "gunnery/bulletml";
import { arcadeFlight, joinBattle } from "gunnery/colyseus/client";
import { WingmanView } from "../games/wingman/view.ts";
import { Devices } from "../shell/devices.ts";
import { element, everyFrame, setText, showFailure } from "../shell/dom.ts";
import { isAlive } from "../shell/entities.ts";
import { Scoreboard } from "../shell/screens.ts";
import { Speaker } from "../shell/sound.ts";
import { Viewport } from "../shell/viewport.ts";
import { OnlineCockpit, toInput } from "./cockpit.ts";
import { joinRoom } from "./connection.ts";
import { KillFeed } from "./kill-feed.ts";
import { Status } from "./status.ts";

const HELP = "Steer with the arrows or the mouse · Space fires · Shift boosts · Q and E roll";
const ALONE = "Open this address in another window to take the next ship.";

async function fly(root: HTMLElement): Promise<void> {
  const viewport = await Viewport.open(root);
  const status = new Status();
  root.append(status.element);
  const room = await joinRoom(status);
  const battle = await joinBattle(room, { ...arcadeFlight(), plugins: [bulletml] });
  const { world, shipId } = battle;
  window.playground = { world };
  viewport.stage.show(world);
  const cockpit = new OnlineCockpit(battle);
  const view = new WingmanView(cockpit, viewport.stage);
  const devices = new Devices(viewport.surface);
  const scoreboard = new Scoreboard();
  const hint = element("p", { className: "hint" });
  const feed = new KillFeed();
  const brand = element("span", { className: "home" }, "Gunnery");
  const toolbar = element("header", { className: "toolbar" }, brand, element("h1", {}, shipId));
  root.append(toolbar, scoreboard.element, feed.element, hint);

  const speaker = new Speaker();
  for (const gesture of ["keydown", "mousedown"]) addEventListener(gesture, () => speaker.wake().catch(showFailure));
  battle.onShot(() => speaker.play("gun"));
  world.on("wingman.ship.destroyed", () => speaker.play("explosion"));
  world.on("bullet.hit", ({ shooterId, targetId }) => {
    if (shooterId === shipId) speaker.play("hit");
    if (targetId === shipId) speaker.play("hurt");
  });

  let lens = viewport.lens(view.update(0));
  everyFrame((seconds) => {
    devices.pad.poll();
    battle.advance(seconds, toInput(devices.read(lens)));
    const overlay = viewport.render(view.update(seconds));
    lens = overlay.lens;
    if (cockpit.isFighter) view.drawHud(overlay);
    scoreboard.show(cockpit.readouts());
    feed.show(battle.kills, world.time, shipId);
    status.showNews(isAlive(cockpit.player) ? "" : "Shot down. You will be back in a moment.");
    setText(hint, battle.players.length > 1 ? HELP : `${ALONE}\n${HELP}`);
  });
}

const root = element("main", { className: "screen multiplayer" });
document.body.append(root);
fly(root).catch(showFailure);
