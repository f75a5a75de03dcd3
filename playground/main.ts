import { GAMES } from "./games/index.ts";
import { showLanding } from "./landing/landing.ts";
import { showFailure } from "./shell/dom.ts";
import { loadGame } from "./shell/game.ts";
import { play } from "./shell/play.ts";

const game = GAMES.find(({ id }) => id === new URLSearchParams(location.search).get("game"));
(game ? loadGame(game).then(play) : showLanding(GAMES)).catch(showFailure);
