declare module "zzfx" {
  export class ZZFXSound {
    constructor(parameters: number[]);
    play(volume?: number): void;
  }
}
