// Where the mouse is, as far as selectors and events need to know.

export const pointer = {
  /** @type {any} the element under the pointer: it and its ancestors match :hover */
  hovered: null,
  /** @type {any} the element that the button went down on: it and its ancestors match :active */
  pressed: null,
};
