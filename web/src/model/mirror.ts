// An object that is read anew as a whole, as one signal for each field. A view follows only its own fields.

import { type ReadonlySignal, type Signal, signal } from '@preact/signals-core';

export type Signals<Fields> = { readonly [Name in keyof Fields]: ReadonlySignal<Fields[Name]> };

export class Mirror<Fields extends object> {
  readonly #signals: Record<string, Signal<unknown>> = {};
  readonly #texts = new Map<string, string>();

  constructor(private readonly read: () => Fields) {
    this.refresh();
  }

  get fields(): Signals<Fields> {
    return this.#signals as Signals<Fields>;
  }

  refresh(): void {
    for (const [name, value] of Object.entries(this.read())) {
      const text = JSON.stringify(value);
      if (text === this.#texts.get(name)) continue;
      this.#texts.set(name, text);
      this.#signals[name] ??= signal(value);
      this.#signals[name].value = value;
    }
  }
}
