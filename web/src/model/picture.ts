// The picture that the viewer draws of one element's run, and the input that it takes.

import type { Graphics } from '../graphics.ts';
import { withText } from '../wasm.ts';
import type { Model } from './model.ts';

export class Picture {
  constructor(
    private readonly model: Model,
    private readonly graphics: Graphics,
  ) {}

  /** False without WebGL2, and while its context is lost. */
  get isAvailable(): boolean {
    return this.graphics.isAvailable.value;
  }

  /** Draws the current step. True if it wants another frame. */
  draw(target: HTMLCanvasElement, width: number, height: number, ratio: number): boolean {
    const [pixelWidth, pixelHeight] = [Math.round(width * ratio), Math.round(height * ratio)];
    if (target.width !== pixelWidth || target.height !== pixelHeight) {
      [target.width, target.height] = [pixelWidth, pixelHeight];
    }
    const wantsFrame = this.model.module._viewer_draw(this.model.handle, pixelWidth, pixelHeight, ratio);
    this.graphics.copyTo(target);
    return Boolean(wantsFrame);
  }

  /** A pointer that has left is at (-1, -1). */
  point(x: number, y: number, isDown: boolean, isTouch: boolean): void {
    this.model.module._viewer_pointer(this.model.handle, x, y, isDown, isTouch);
    this.model.requestFrame();
  }

  /** Both are false if the picture has no use for it. */
  scroll(x: number, y: number, zooms: boolean): boolean {
    return this.#redrawIf(this.model.module._viewer_wheel(this.model.handle, x, y, zooms));
  }

  press(key: string): boolean {
    const { module, handle } = this.model;
    return this.#redrawIf(withText(module, key, (name) => module._viewer_key(handle, name)));
  }

  #redrawIf(isUsed: number): boolean {
    if (isUsed) this.model.requestFrame();
    return Boolean(isUsed);
  }
}
