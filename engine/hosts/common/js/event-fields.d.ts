// What each interface of events adds to Event. defineEventType() gives the fields their defaults.

import type { EventTarget } from './types';

interface UiFields {
  detail: number;
  view: EventTarget | null;
}

interface Modifiers {
  altKey: boolean;
  ctrlKey: boolean;
  metaKey: boolean;
  shiftKey: boolean;
}

interface MouseFields
  extends UiFields,
    Modifiers,
    Record<`${'client' | 'page' | 'screen' | 'offset' | 'movement'}${'X' | 'Y'}`, number> {
  button: number;
  buttons: number;
  relatedTarget: EventTarget | null;
}

interface PointerFields extends MouseFields, Record<'pointerId' | 'width' | 'height' | 'pressure', number> {
  pointerType: string;
  isPrimary: boolean;
  coalescedEvents: object[];
}

interface KeyFields extends UiFields, Modifiers {
  key: string;
  code: string;
  keyCode: number;
  charCode: number;
  which: number;
  location: number;
  repeat: boolean;
  isComposing: boolean;
}

interface CssMotionFields {
  elapsedTime: number;
  pseudoElement: string;
  animation: EventTarget | null;
}

export interface EventFields {
  Event: Record<never, never>;
  CustomEvent: { detail: unknown };
  ErrorEvent: { message: string; filename: string; lineno: number; colno: number; error: unknown };
  PromiseRejectionEvent: { promise: object; reason: unknown };
  ProgressEvent: { lengthComputable: boolean; loaded: number; total: number };
  CloseEvent: { wasClean: boolean; code: number; reason: string };
  MessageEvent: {
    data: unknown;
    origin: string;
    lastEventId: string;
    source: EventTarget | null;
    ports: readonly object[];
  };
  TaskPriorityChangeEvent: { previousPriority: string };
  UIEvent: UiFields;
  FocusEvent: UiFields & { relatedTarget: EventTarget | null };
  MouseEvent: MouseFields;
  PointerEvent: PointerFields;
  WheelEvent: MouseFields &
    Record<`delta${'X' | 'Y' | 'Z' | 'Mode'}` | `wheelDelta${'' | 'X' | 'Y'}`, number>;
  KeyboardEvent: KeyFields;
  InputEvent: UiFields & { data: string | null; inputType: string; isComposing: boolean };
  TransitionEvent: CssMotionFields & { propertyName: string };
  AnimationEvent: CssMotionFields & { animationName: string };
  AnimationPlaybackEvent: { currentTime: number | null; timelineTime: number | null };
  MediaQueryListEvent: { media: string; matches: boolean };
  SubmitEvent: { submitter: EventTarget | null };
  ToggleEvent: { oldState: string; newState: string; source: EventTarget | null };
  HashChangeEvent: { oldURL: string; newURL: string };
  PopStateEvent: { state: unknown; hasUAVisualTransition: boolean };
}

export type EventInterface = keyof EventFields;

export type EventField = { [Name in EventInterface]: keyof EventFields[Name] }[EventInterface];

/** For an event of the host's own making. It is trusted unless `isTrusted` is false. */
export type EventInit<Name extends EventInterface> = Partial<
  Record<'bubbles' | 'cancelable' | 'composed' | 'isTrusted', boolean> & EventFields[Name]
>;
