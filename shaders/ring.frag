// One phase of the loop ring: a band shaped like an arrow that points clockwise, into the next phase.

uniform vec4 shape;  // centre x, centre y, radius, thickness
uniform vec4 style;  // start and end, in turns clockwise from the top
uniform vec4 fill;

in vec2 pixel;
out vec4 color;

const float kTurn = 6.2831853;
const float kPoint = 0.55;  // How far the middle of the band runs ahead of its edges.

void main() {
  vec2 offset = pixel - shape.xy;
  float fromCentre = length(offset);
  float across = abs(fromCentre - shape.z);

  float middle = (style.x + style.y) * 0.5;
  float turns = fract(atan(offset.x, -offset.y) / kTurn - middle + 0.5) - 0.5;
  float along = turns * kTurn * fromCentre + (across - shape.w * 0.25) * kPoint;
  float halfLength = (style.y - style.x) * 0.5 * kTurn * fromCentre;

  float rounding = shape.w * 0.12;
  vec2 beyond = vec2(abs(along) - halfLength, across - shape.w * 0.5) + rounding;
  float distance = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - rounding;
  color = vec4(fill.rgb, fill.a * clamp(0.5 - distance, 0.0, 1.0));
}
