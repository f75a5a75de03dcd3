import { IDLE } from "../shell/controls.ts";
import { element, everyFrame } from "../shell/dom.ts";
import type { AnyGame, Listing } from "../shell/game.ts";
import { Screening } from "../shell/screening.ts";
import { Session } from "../shell/session.ts";
import { linkTo, rendererLinks } from "../shell/toolbar.ts";
import { Viewport } from "../shell/viewport.ts";
import { SAMPLES } from "../viewer/samples.ts";

const TAGLINE = "The weapons engine for web games: launchers, rounds, exact hits, damage and wreckage.";

const USAGE = `const world = createWorld(scene);
const view = attachThree(world, threeScene);
world.on("health.died", ({ killerId }) => score(killerId));

// Each frame:
world.advance(seconds);
view.draw();`;

const STRESS = {
  title: "Stress test",
  pitch: "A thousand ships and up to a million rounds, each swept exactly, timed on your own machine.",
  picture: new URL("../../docs/images/stress.jpg", import.meta.url).href,
};

const addressOf = (game: Listing): string => linkTo("index.html", { game: game.id });

function hero(game: Listing): HTMLElement {
  const play = element("a", { className: "primary", href: addressOf(game) }, `Play ${game.title}`);
  const manual = element("a", { className: "choice", href: "manual/index.html" }, "Manual");
  const actions = element("div", { className: "row" }, play, manual, rendererLinks());
  const words = element(
    "div",
    { className: "column" },
    element("h1", {}, "Gunnery"),
    element("p", {}, TAGLINE),
    actions,
  );
  return element("header", { className: "hero" }, words);
}

function tile({ title, pitch, picture }: Omit<Listing, "id">, href: string): HTMLElement {
  const content = [element("img", { src: picture, alt: "" }), element("h2", {}, title), element("p", {}, pitch)];
  return element("a", { className: "card tile", href }, ...content);
}

function topic(title: string, text: string, body: HTMLElement): HTMLElement {
  return element("section", { className: "topic" }, element("h2", {}, title), element("p", {}, text), body);
}

function topics(): HTMLElement[] {
  const links = [...SAMPLES.keys()].map((scene) =>
    element("a", { className: "chip", href: linkTo("viewer.html", { scene }) }, scene),
  );
  links.push(element("a", { className: "chip", href: linkTo("viewer.html", { replay: "" }) }, "a replay…"));
  return [
    topic(
      "A scene is a JSON file",
      "Open one, press Tune and change any number while it runs. The command gunnery play opens your own, and reloads it on every save.",
      element("div", { className: "row" }, ...links),
    ),
    topic(
      "It fits the game that you have",
      "You keep your scene, your camera and your loop, in three.js or Babylon.js.",
      element("pre", { className: "card" }, USAGE),
    ),
  ];
}

async function playBehind(game: AnyGame, container: HTMLElement): Promise<void> {
  const viewport = await Viewport.open(container);
  const session = new Session(game, () => IDLE);
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");
  let screening: Screening | undefined;
  everyFrame((seconds) => {
    if (!stillness.matches) session.advance(seconds);
    if (screening?.match !== session.match) screening = new Screening(game, session.match, viewport);
    screening.draw(seconds, { hud: false, hitboxes: false });
  });
}

export async function showLanding(games: readonly [AnyGame, ...Listing[]]): Promise<void> {
  const header = hero(games[0]);
  const pages = [...games.map((game) => tile(game, addressOf(game))), tile(STRESS, linkTo("stress.html"))];
  const sections = [pages, topics()].map((tiles) => element("div", { className: "tiles" }, ...tiles));
  document.body.append(header, element("main", { className: "column landing" }, ...sections));
  await playBehind(games[0], header);
}
