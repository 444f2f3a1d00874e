// A rectangle made from the vertex number alone. All positions are in device pixels, from the top left.
// ui/gl/shaders.cpp puts the #version line of the target in front of each shader.

uniform vec2 viewport;
uniform vec4 bounds;  // x, y, width, height

out vec2 pixel;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  pixel = bounds.xy + corner * bounds.zw;
  gl_Position = vec4((pixel / viewport * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
