// Smooth lines with a rim, and plain fills.

uniform vec2 strength; // of fills, and of lines

VARYING vec4 core;
VARYING vec4 rim;
VARYING vec4 shape; // pixels from the middle, half the width, half with the rim, and dashes gone by

#ifdef VERTEX
layout (location = 0) in vec3 position;
layout (location = 1) in vec4 core_colour;
layout (location = 2) in vec4 rim_colour;
layout (location = 3) in vec4 line_shape;

void main ()
{
  float share = rim_colour.a > 0.0 ? strength.y : strength.x;

  core = share * core_colour.a * vec4 (core_colour.rgb, 1.0);
  rim = share * core_colour.a * rim_colour.a * vec4 (rim_colour.rgb, 1.0);
  shape = line_shape;
  gl_Position = to_clip * vec4 (position, 1.0);
}
#else
void main ()
{
  vec2 inside = clamp (shape.yz - abs (shape.x) + 0.5, 0.0, 1.0);
  float dash = clamp (10.0 * (abs (fract (shape.w) - 0.5) - 0.15), 0.0, 1.0);

  fragment = mix (rim, core, inside.x) * (inside.y * dash);
}
#endif
