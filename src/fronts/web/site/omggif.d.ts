// As much of the GIF encoder as gif.js uses.
declare module "omggif" {
  export class GifWriter {
    constructor(
      bytes: number[],
      width: number,
      height: number,
      options: { loop: number; palette: number[] },
    );
    addFrame(
      x: number,
      y: number,
      width: number,
      height: number,
      inks: Uint8Array,
      options: { delay: number; transparent: number; disposal: number },
    ): number;
    end(): number;
  }
}
