// The names that the DOM adds to the window. Reading any of them loads it.

import { words } from '../../../common/js/web-idl.js';
import tagsByInterface from '../surface/tags.json';

export const ANIMATION_GLOBALS = words(
  'Animation AnimationEffect AnimationTimeline CSSAnimation CSSTransition DocumentTimeline KeyframeEffect',
);

export const RARE_GLOBALS = ['DOMImplementation', 'DOMParser'];

export const DOM_GLOBALS = [
  ...words(`document getComputedStyle Node Text Comment CharacterData DocumentFragment Document HTMLDocument Element HTMLMediaElement
    NodeList HTMLCollection HTMLOptionsCollection DOMTokenList CSSStyleDeclaration DOMStringMap
    MutationObserver MutationRecord FormData ValidityState Image Option matchMedia MediaQueryList
    ResizeObserver ResizeObserverEntry IntersectionObserver IntersectionObserverEntry
    SVGElement SVGAnimatedString MathMLElement`),
  ...RARE_GLOBALS,
  ...ANIMATION_GLOBALS,
  ...Object.keys(tagsByInterface),
];
