import type { Recording, World } from "gunnery";
import type { Picture } from "../stage/stage.ts";
import { recordLightly, watchInNewTab } from "../timeline/files.ts";
import { Devices } from "./devices.ts";
import { button, element, everyFrame, messageOf, onKey, showFailure, toggleButton } from "./dom.ts";
import { FileTray } from "./file-tray.ts";
import type { AnyGame, GameFile } from "./game.ts";
import { PAD } from "./gamepad.ts";
import { Screening } from "./screening.ts";
import { cardFor, Noteboard, Scoreboard } from "./screens.ts";
import { type Phase, Session } from "./session.ts";
import { Speaker } from "./sound.ts";
import { Chooser, switchboard } from "./switchboard.ts";
import { Tuner, toolbar } from "./toolbar.ts";
import { TouchControls } from "./touch.ts";
import { Viewport } from "./viewport.ts";

declare global {
  interface Window {
    /** For the browser's console: `playground.world` is the world on the screen. */
    playground: { readonly world: World | undefined };
  }
}

/** A game's page: joins its session to the devices, the screen and the speaker. */
class GamePage {
  private readonly game: AnyGame;
  private readonly viewport: Viewport<Picture>;
  private readonly devices: Devices;
  private readonly touch: TouchControls;
  private readonly session: Session;
  private readonly speaker = new Speaker();
  private readonly scoreboard = new Scoreboard();
  private readonly noteboard = new Noteboard();
  private readonly tuner = new Tuner();
  private readonly cards = element("div", { className: "cards", ariaLive: "polite" });
  private readonly show = { hud: true, hitboxes: false };
  private readonly chooser: Chooser | undefined;
  private readonly tray: FileTray | undefined;
  private screening: Screening;
  private recording: Recording | undefined;
  private shownPhase: Phase | undefined;

  constructor(game: AnyGame, viewport: Viewport<Picture>, root: HTMLElement) {
    this.game = game;
    this.viewport = viewport;
    this.devices = new Devices(viewport.surface, game.axesBesideMouse, game.isFirstPerson);
    this.touch = new TouchControls(game.touch, viewport.surface, this.devices);
    this.session = new Session(game, () => this.devices.read(this.screening.lens));
    this.screening = this.screenMatch();
    root.append(this.createToolbar(), this.scoreboard.element, this.noteboard.element, this.touch.element, this.cards);
    if (game.switches) root.append(switchboard(game.switches, this.session, this.devices.pad));
    this.chooser = game.choices && new Chooser(game.choices, this.session);
    this.tray = game.opens && new FileTray(game.opens, (file) => this.open(file));
    root.append(...[this.chooser, this.tray].flatMap((part) => part?.element ?? []), this.tuner.container);

    onKey("Enter", () => this.session.phase === "playing" || this.start());
    onKey("KeyR", () => (game.isFirstPerson && this.session.phase === "playing") || this.start());
    onKey("Escape", () => this.session.attract());
    this.devices.pad.onPress(PAD.start, () => this.start());
    this.devices.pad.onPress(PAD.back, () => this.session.attract());
  }

  frame(seconds: number): void {
    const { session } = this;
    this.devices.pad.poll();
    this.advance(seconds);
    this.chooser?.refresh();
    this.touch.refresh(session.match);
    if (this.screening.match !== session.match) this.screening = this.screenMatch();
    if (this.shownPhase !== session.phase) this.showPhase(session.phase);
    this.screening.draw(seconds, this.show);
    this.scoreboard.show(session.readouts);
    this.noteboard.show(session.match.note?.());
  }

  /** Some faults of a player's file show only late in a match. */
  private advance(seconds: number): void {
    const { session, tray } = this;
    try {
      session.advance(seconds);
    } catch (error) {
      if (!tray || !session.file) throw error;
      tray.fail(`${session.file.name} stopped`, [messageOf(error)]);
    }
  }

  private open(file: GameFile | undefined): void {
    this.session.file = file;
    if (this.session.phase === "attract") this.session.attract();
    else this.start();
  }

  private start(): void {
    this.speaker.wake().catch(showFailure);
    this.devices.reset();
    this.devices.mouse.capture(true);
    this.session.start();
    this.screening = this.screenMatch();
    this.game.connectSounds(this.session.match, this.speaker.play);
  }

  private screenMatch(): Screening {
    const { match } = this.session;
    window.playground = { world: match.world };
    if (!this.game.isUnrecorded) this.recording = recordLightly(match.world);
    this.tuner.follow(match.world);
    return new Screening(this.game, match, this.viewport);
  }

  private showPhase(phase: Phase): void {
    this.shownPhase = phase;
    if (phase !== "playing") this.devices.mouse.capture(false);
    document.body.dataset.phase = phase;
    this.cards.replaceChildren(...cardFor(this.game, this.session, () => this.start()));
    if (phase === "won" || phase === "lost") this.speaker.play(phase);
  }

  private createToolbar(): HTMLElement {
    const mute = toggleButton("Mute", this.speaker.isMuted, (isOn) => {
      this.speaker.isMuted = isOn;
    });
    const hitboxes = toggleButton("Hitboxes", false, (isOn) => {
      this.show.hitboxes = isOn;
    });
    onKey("KeyM", () => mute.click());
    onKey("KeyH", () => hitboxes.click());
    onKey("KeyT", () => this.tuner.button.click());
    this.devices.pad.onPress(PAD.y, () => mute.click());
    const restart = button("Restart", () => this.start());
    const replay = button("Replay", () => this.recording && watchInNewTab(`${this.game.id}.replay`, this.recording));
    onKey("KeyP", () => replay.click());
    const bar = toolbar(this.game.title, restart, mute, hitboxes, this.tuner.button, replay);
    if (this.game.createStage) bar.querySelector("nav")?.remove();
    if (this.game.isUnrecorded) replay.remove();
    return bar;
  }
}

export async function play(game: AnyGame): Promise<void> {
  document.title = `${game.title} · Gunnery`;
  const root = element("main", { className: "screen game" });
  document.body.append(root);
  const viewport = await (game.createStage ? Viewport.openWith(root, game.createStage) : Viewport.open(root));
  const page = new GamePage(game, viewport, root);
  everyFrame((seconds) => page.frame(seconds));
}
