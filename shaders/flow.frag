// The way that a card has just come: a dotted line that grows stronger towards an arrowhead.

uniform vec4 style;  // As in flow.vert.
uniform vec4 extra;
uniform vec4 fill;

in vec2 ribbon;
out vec4 color;

void main() {
  float width = style.z;
  float headLength = width * 5.0;
  float head = max((abs(ribbon.y) - ribbon.x * 0.6) * 0.85, ribbon.x - headLength);

  float pitch = width * 4.0;
  float offDash = max(abs(mod(ribbon.x, pitch) - pitch * 0.5) - width * 0.6, 0.0);
  float dash = max(length(vec2(offDash, ribbon.y)) - width * 0.5, headLength - ribbon.x);

  float strength = mix(1.0, 0.3, ribbon.x / extra.x);
  color = vec4(fill.rgb, fill.a * strength * clamp(0.5 - min(head, dash), 0.0, 1.0));
}
