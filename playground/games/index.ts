import type { AnyGame, LazyGame } from "../shell/game.ts";
import { arsenal } from "./arsenal/index.ts";
import { barrage } from "./barrage/index.ts";
import { breach } from "./breach/listing.ts";
import { cannon } from "./cannon/index.ts";
import { golf } from "./golf/index.ts";
import { lantern } from "./lantern/index.ts";
import { wingman } from "./wingman/index.ts";

/** In the order of the landing page. The first also plays behind its title. */
export const GAMES: readonly [AnyGame, ...(AnyGame | LazyGame)[]] = [
  wingman,
  lantern,
  breach,
  golf,
  cannon,
  arsenal,
  barrage,
];
