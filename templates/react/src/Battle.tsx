// The next line has each hot reload mount the battle afresh. Under StrictMode it would otherwise keep the old one.
// @refresh reset
import { useFrame, useThree } from "@react-three/fiber";
import { attachThree, type WorldView } from "gunnery/three";
import { useEffect, useRef } from "react";
import { type Game, startGame } from "./game";

export function Battle() {
  const scene = useThree((state) => state.scene);
  const battle = useRef<{ game: Game; view: WorldView }>(null);

  // StrictMode and a hot reload both run this again, so it undoes all that it does.
  useEffect(() => {
    const game = startGame();
    const view = attachThree(game.world, scene);
    battle.current = { game, view };
    return () => {
      battle.current = null;
      view.dispose();
      game.stop();
    };
  }, [scene]);

  // A frame sets no state, so React renders nothing while the game plays.
  useFrame(({ camera }, seconds) => {
    if (!battle.current) return;
    const { x, z } = battle.current.game.advance(seconds);
    camera.position.set(x, 80, z - 40);
    camera.lookAt(x, 0, z);
    battle.current.view.draw();
  });

  return null;
}
