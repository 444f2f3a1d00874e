// Namespaces merge with each other, with functions and with enums, and their exports stay live.
namespace Clock {
  export let ticks = 0;
  var hidden = 'inside';
  export function tick(): void {
    console.log('tick', ++ticks, hidden);
  }
  export const { unit, factor: scale = 2 } = { unit: 'ms' } as { unit: string; factor?: number };
  export interface Options { loud: boolean }
}
namespace Clock.Alarm {
  export enum Sound { Bell = 1, Horn }
  export const ring = (ticks: number) => console.log('ring', ticks, Sound[Sound.Horn], { unit }.unit, scale);
}
namespace Clock {
  export namespace Alarm {
    export enum Sound { Siren = 7 }
    export class Alarm { sound = Sound.Siren; }
  }
  export const later = () => setTimeout(() => { tick(); Alarm.ring(ticks * 10); }, 0);
}
namespace OnlyTypes { export type Id = string; }
declare namespace Elsewhere { const missing: number; }

function greet(): string { return greet.word; }
namespace greet { export const word = 'hello'; }
enum Level { Low, High }
namespace Level { export const parse = (text: string) => (text === 'high' ? Level.High : Level.Low); }

import Alarm = Clock.Alarm;
import Id = OnlyTypes.Id;

const id: Id = 'a';
Clock.later();
Promise.resolve().then(Clock.tick);
Clock.ticks = 100;
console.log(Object.keys(Clock).join(), Object.keys(Alarm).join(), Object.keys(Alarm.Sound).join());
console.log(new Alarm.Alarm().sound, greet(), Level.parse('high'), id, typeof hidden, typeof OnlyTypes);
