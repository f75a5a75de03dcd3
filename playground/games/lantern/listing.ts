import type { LazyGame } from "../../shell/game.ts";

export const lantern: LazyGame = {
  id: "lantern",
  title: "Last Lantern",
  pitch: "Thousands of enemies in PixiJS, against six weapons and their upgrades, all written in JSON.",
  picture: new URL("../../../docs/images/lantern.jpg", import.meta.url).href,
  load: async () => (await import("./index.ts")).game,
};
