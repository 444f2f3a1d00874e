// The names of SVG's elements and attributes. It loads with a page's first SVG element.

import shapes from 'real:window/more';
import { connect, runtime as webRuntime, words } from '../../common/js/web-idl.js';

/** @typedef {ReturnType<typeof installSvg>} Svg */

/** Each is named for its tag. */
const INTERFACES = words(`
  SVGAElement SVGAnimateElement SVGAnimateMotionElement SVGAnimateTransformElement SVGCircleElement
  SVGClipPathElement SVGDefsElement SVGDescElement SVGEllipseElement SVGFEBlendElement
  SVGFEColorMatrixElement SVGFEComponentTransferElement SVGFECompositeElement SVGFEConvolveMatrixElement
  SVGFEDiffuseLightingElement SVGFEDisplacementMapElement SVGFEDistantLightElement SVGFEDropShadowElement
  SVGFEFloodElement SVGFEFuncAElement SVGFEFuncBElement SVGFEFuncGElement SVGFEFuncRElement
  SVGFEGaussianBlurElement SVGFEImageElement SVGFEMergeElement SVGFEMergeNodeElement
  SVGFEMorphologyElement SVGFEOffsetElement SVGFEPointLightElement SVGFESpecularLightingElement
  SVGFESpotLightElement SVGFETileElement SVGFETurbulenceElement SVGFilterElement SVGForeignObjectElement
  SVGGElement SVGImageElement SVGLineElement SVGLinearGradientElement SVGMarkerElement SVGMaskElement
  SVGMetadataElement SVGMPathElement SVGPathElement SVGPatternElement SVGPolygonElement SVGPolylineElement
  SVGRadialGradientElement SVGRectElement SVGScriptElement SVGSetElement SVGStopElement SVGStyleElement
  SVGSVGElement SVGSwitchElement SVGSymbolElement SVGTextElement SVGTextPathElement SVGTitleElement
  SVGTSpanElement SVGUseElement SVGViewElement`);

/** https://html.spec.whatwg.org/multipage/parsing.html#adjust-svg-attributes */
const MIXED_CASE_ATTRIBUTES = words(`
  attributeName attributeType baseFrequency baseProfile calcMode clipPathUnits diffuseConstant edgeMode
  filterUnits glyphRef gradientTransform gradientUnits kernelMatrix kernelUnitLength keyPoints keySplines
  keyTimes lengthAdjust limitingConeAngle markerHeight markerUnits markerWidth maskContentUnits maskUnits
  numOctaves pathLength patternContentUnits patternTransform patternUnits pointsAtX pointsAtY pointsAtZ
  preserveAlpha preserveAspectRatio primitiveUnits refX refY repeatCount repeatDur requiredExtensions
  requiredFeatures specularConstant specularExponent spreadMethod startOffset stdDeviation stitchTiles
  surfaceScale systemLanguage tableValues targetX targetY textLength viewBox viewTarget xChannelSelector
  yChannelSelector zoomAndPan`);

/** "SVGFEBlendElement" is for `feBlend`. @param {string} name */
const tagOf = (name) =>
  name.slice('SVG'.length, -'Element'.length).replace(/^(FE|SVG|MP|TS|.)/, (start) => start.toLowerCase());

/** @param {string[]} names @returns {(name: string) => string} The parser has put every name in lower case. */
function restoringCase(names) {
  const lowered = names.map((name) => name.toLowerCase());
  return (name) => names[lowered.indexOf(name)] ?? name;
}

/** @param {import('../../common/js/web-idl.js').Runtime} runtime */
export default function installSvg(runtime) {
  connect(runtime);
  webRuntime.surface.addShapes(shapes);
  const tags = INTERFACES.map(tagOf);
  return {
    interfaceFor: (/** @type {string} */ tag) => INTERFACES[tags.indexOf(tag)] ?? 'SVGElement',
    parsedTag: restoringCase(tags),
    parsedAttribute: restoringCase(MIXED_CASE_ATTRIBUTES),
  };
}
