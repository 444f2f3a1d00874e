// The calls of SCORM 1.2's run-time environment.

/** An LMS answers in strings. Some give real booleans and numbers. */
interface Api {
  LMSInitialize(empty: ''): unknown;
  LMSFinish(empty: ''): unknown;
  LMSCommit(empty: ''): unknown;
  LMSGetValue(element: string): unknown;
  LMSSetValue(element: string, value: string): unknown;
}

type Frame = Window & { API?: Partial<Api> };

function apiOf(frame: Frame): Api | undefined {
  try {
    return frame.API?.LMSInitialize ? (frame.API as Api) : undefined;
  } catch {
    // It is of another origin. One above it may not be.
    return undefined;
  }
}

/** The nearest, among this window, those that frame it, those that opened them, and so on. */
export function findApi(): Api | undefined {
  const frames = new Set<Frame>([window]);
  for (const frame of frames) {
    const api = apiOf(frame);
    if (api) return api;
    for (const next of [frame.parent, frame.opener]) if (next) frames.add(next);
  }
  return undefined;
}

/** A fault inside the LMS counts as a refusal, and must not stop the course. */
function ask(call: () => unknown): string {
  try {
    return String(call() ?? '');
  } catch (error) {
    console.warn(error);
    return '';
  }
}

/** Each call that changes something says whether the LMS took it. */
export class Lms {
  /** Undefined if the LMS refuses a session. */
  static start(api: Api): Lms | undefined {
    return ask(() => api.LMSInitialize('')) === 'true' ? new Lms(api) : undefined;
  }

  private constructor(private readonly api: Api) {}

  get(element: string): string {
    return ask(() => this.api.LMSGetValue(`cmi.${element}`));
  }

  /** In the order given. */
  set(values: Record<string, string>): boolean {
    return Object.entries(values)
      .map(([element, value]) => ask(() => this.api.LMSSetValue(`cmi.${element}`, value)))
      .every((reply) => reply === 'true');
  }

  commit(): boolean {
    return ask(() => this.api.LMSCommit('')) === 'true';
  }

  finish(): void {
    ask(() => this.api.LMSFinish(''));
  }
}
