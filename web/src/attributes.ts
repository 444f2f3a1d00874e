/** These choose the program, so a change to one opens it anew. */
export const PROGRAM_ATTRIBUTES = ['lesson', 'src', 'html', 'files', 'module', 'inputs', 'pool'];

/** The element's options. The iframe form takes the same names as query parameters. */
export const ATTRIBUTES = [
  ...PROGRAM_ATTRIBUTES,
  'host',
  'exercise',
  'step',
  'autoplay',
  'speed',
  'panels',
  'theme',
  'lang',
  'readonly',
  'projector',
];
