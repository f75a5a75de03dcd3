import { useFrame, useThree } from "@react-three/fiber";
import { attachThree, type WorldView } from "gunnery/three";
import { useEffect, useRef } from "react";
import { type Game, startGame } from "./game";

/** A hot reload of the game or its scene brings a new `start`, and so a new battle. */
function useBattle(start: () => Game) {
  const scene = useThree((state) => state.scene);
  const battle = useRef<{ game: Game; view: WorldView }>(null);

  // StrictMode runs this twice, so it undoes all that it does.
  useEffect(() => {
    const game = start();
    const view = attachThree(game.world, scene);
    battle.current = { game, view };
    return () => {
      battle.current = null;
      view.dispose();
      game.stop();
    };
  }, [scene, start]);
  return battle;
}

export function Battle() {
  const battle = useBattle(startGame);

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
