// A ribbon along a quadratic curve, as a triangle strip made from the vertex number alone.

uniform vec2 viewport;
uniform vec4 shape;  // start x, start y, end x, end y
uniform vec4 style;  // bend x, bend y, line width, how much of the curve is drawn
uniform vec4 extra;  // the curve's length, the number of segments

out vec2 ribbon;  // Pixels back from the tip, and pixels off the line.

void main() {
  float t = float(gl_VertexID >> 1) / extra.y * style.w;
  vec2 early = mix(shape.xy, style.xy, t);
  vec2 late = mix(style.xy, shape.zw, t);
  vec2 heading = normalize(late - early);

  // Wide enough for the arrowhead.
  float side = (float(gl_VertexID & 1) * 2.0 - 1.0) * style.z * 4.0;
  vec2 pixel = mix(early, late, t) + vec2(-heading.y, heading.x) * side;
  ribbon = vec2((style.w - t) * extra.x, side);
  gl_Position = vec4((pixel / viewport * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
