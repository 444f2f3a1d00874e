// A card or a panel: a rounded box with a border, a soft shadow and a progress bar along its foot.

uniform vec4 shape;   // x, y, width, height
uniform vec4 style;   // corner radius, border width, shadow spread, dash length (0 for a solid border)
uniform vec4 extra;   // progress from 0 to 1, the bar's height, the shadow's opacity
uniform vec4 fill;
uniform vec4 stroke;
uniform vec4 accent;  // The bar.

in vec2 pixel;
out vec4 color;

// Negative inside the box.
float distanceToBox(vec2 fromCentre) {
  vec2 beyond = abs(fromCentre) - shape.zw * 0.5 + style.x;
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - style.x;
}

float coverage(float distance) { return clamp(0.5 - distance, 0.0, 1.0); }

// Lays paint over a premultiplied colour.
vec4 over(vec4 below, vec4 paint, float amount) { return mix(below, vec4(paint.rgb, 1.0), paint.a * amount); }

float dashes(vec2 fromCentre) {
  if (style.w == 0.0) return 1.0;
  vec2 toEdge = shape.zw * 0.5 - abs(fromCentre);
  float along = toEdge.x < toEdge.y ? fromCentre.y : fromCentre.x;
  return coverage((abs(fract(along / style.w) - 0.5) - 0.3) * style.w);
}

void main() {
  vec2 local = pixel - shape.xy;
  vec2 fromCentre = local - shape.zw * 0.5;
  float distance = distanceToBox(fromCentre);
  float inside = coverage(distance);

  float spread = max(style.z, 0.001);
  float shade = 1.0 - smoothstep(-spread, spread, distanceToBox(fromCentre - vec2(0.0, spread * 0.35)));
  vec4 result = vec4(0.0, 0.0, 0.0, extra.z * shade * (1.0 - inside));

  float bar = coverage(local.x - extra.x * shape.z) * coverage(shape.w - extra.y - local.y);
  result = over(result, fill, inside);
  result = over(result, accent, inside * bar);
  result = over(result, stroke, (inside - coverage(distance + style.y)) * dashes(fromCentre));
  color = vec4(result.rgb / max(result.a, 0.001), result.a);
}
