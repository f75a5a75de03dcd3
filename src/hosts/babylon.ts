export * from "../render/babylon/index.ts";
