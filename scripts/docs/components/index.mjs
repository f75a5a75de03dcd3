// What a reference page says beyond the component's definition. Each entry has:
//   guide     the page that explains it
//   more      Markdown to follow the props
//   example   a sentence, and `scene`, a map from id to components, with an entity's tags under `tags`
//   tables    the example's top-level tables, such as `effects`
import { aiming } from "./aiming.mjs";
import { basics } from "./basics.mjs";
import { damage } from "./damage.mjs";
import { flight } from "./flight.mjs";
import { launchers } from "./launchers.mjs";
import { rounds } from "./rounds.mjs";
import { targets } from "./targets.mjs";

export const GROUPS = {
  Basics: basics,
  Launchers: launchers,
  Rounds: rounds,
  Flight: flight,
  Targets: targets,
  Damage: damage,
  Aiming: aiming,
};
