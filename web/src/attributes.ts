/** These choose the program, so a change to one opens it anew. */
export const PROGRAM_ATTRIBUTES = [
  'course',
  'lesson',
  'src',
  'html',
  'files',
  'module',
  'inputs',
  'pool',
  'seed',
  'order',
  'task-limit',
  'work-limit',
  'breakpoints',
];

/** The element's options. The iframe form takes the same names as query parameters. */
export const ATTRIBUTES = [
  ...PROGRAM_ATTRIBUTES,
  'host',
  'exercise',
  'step',
  'moment',
  'autoplay',
  'speed',
  'panels',
  'memory',
  'theme',
  'lang',
  'readonly',
  'projector',
  'no-toolbar',
  'presenter',
];

/** Those that Share offers. Each is there or not, and has no value. */
export const READER_OPTIONS = ['exercise', 'readonly', 'no-toolbar', 'memory'] as const;
export type ReaderOption = (typeof READER_OPTIONS)[number];
