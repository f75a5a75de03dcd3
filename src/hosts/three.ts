export * from "../render/three/index.ts";
