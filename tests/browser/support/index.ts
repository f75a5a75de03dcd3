export * from "./browser.ts";
export * from "./pixels.ts";
export * from "./serve.ts";
