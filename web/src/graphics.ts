// The page's one WebGL context. Browsers allow only a few, so each element gets a copy of its own frame.

import { signal } from '@preact/signals-core';
import type { ViewerModule } from './model/module.ts';

export class Graphics {
  /** While the context is lost, the elements show their text view. */
  readonly isAvailable = signal(false);

  constructor(
    private readonly module: ViewerModule,
    readonly canvas: HTMLCanvasElement,
  ) {
    this.#start();
    canvas.addEventListener('webglcontextlost', (event) => {
      // Without this, the browser never restores it.
      event.preventDefault();
      this.isAvailable.value = false;
    });
    canvas.addEventListener('webglcontextrestored', () => this.#start());
  }

  /** Copies the frame that was just drawn, which is at the bottom left. */
  copyTo(target: HTMLCanvasElement): void {
    const { width, height } = target;
    target
      .getContext('2d')
      ?.drawImage(this.canvas, 0, this.canvas.height - height, width, height, 0, 0, width, height);
  }

  #start(): void {
    this.isAvailable.value = Boolean(this.module._viewer_start_graphics());
  }
}
