/** The size that a program is told its window has. */
export const VIEWPORT = {
  innerWidth: 400,
  innerHeight: 300,
  devicePixelRatio: 1,
  scrollX: 0,
  scrollY: 0,
  pageXOffset: 0,
  pageYOffset: 0,
};
