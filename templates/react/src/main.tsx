import { Canvas } from "@react-three/fiber";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { Battle } from "./Battle";

createRoot(document.querySelector("main") as HTMLElement).render(
  <StrictMode>
    <Canvas flat camera={{ fov: 45 }}>
      <color attach="background" args={["#0b1020"]} />
      <hemisphereLight args={["#ffffff", "#303850", 3]} />
      <Battle />
    </Canvas>
  </StrictMode>,
);
