// Comes before every shader. Each file holds both stages, and is compiled once with VERTEX defined
// and once without. Colours are sRGB, and premultiplied where they are blended.

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
out vec4 fragment;
#endif

uniform mat4 to_clip;
uniform vec3 sun;      // the unit vector to it
uniform float shadows; // 1, or 0 when they are switched off

// A shadow takes away more red than blue.
const vec3 SHADOW_TINT = vec3 (1.0, 0.94, 0.76);

// The place of a point in a picture from above; a frame is its corner and one over its size.
vec2 place_in (vec4 frame, vec3 point)
{
  return (point.xz - frame.xy) * frame.zw;
}

// The shadow map of the scenery: the heights below which the sun is hidden.
uniform sampler2D shade_map;
uniform vec2 shade_range; // the heights that 0 and 1 stand for
uniform vec4 heightfield_frame;

float find_sunshine (vec2 place, float height)
{
  float shade = mix (shade_range.x, shade_range.y, texture (shade_map, place).r);

  return 1.0 - shadows * clamp (4.0 * (shade - height), 0.0, 1.0);
}
