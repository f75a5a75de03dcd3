import type { LazyGame } from "../../shell/game.ts";

export const breach: LazyGame = {
  id: "breach",
  title: "Breach",
  pitch:
    "A first-person level in three.js: six weapons in JSON, head shots on animated guards, and a door to shoot through.",
  picture: new URL("../../../docs/images/breach.jpg", import.meta.url).href,
  load: async () => (await import("./index.ts")).game,
};
