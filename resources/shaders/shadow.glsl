// Darkens the patches of ground around actors by their shadow map, so that the rest of the terrain
// need not look it up, or be drawn again.

uniform sampler2DShadow caster_map;
uniform mat4 to_sun;
uniform vec3 eye;

VARYING vec3 caster_place;
VARYING vec3 shade_place;

#ifdef VERTEX
layout (location = 0) in vec3 position;

void main ()
{
  caster_place = 0.5 + 0.5 * (to_sun * vec4 (position, 1.0)).xyz;
  shade_place = vec3 (place_in (heightfield_frame, position), position.y + 0.05);
  gl_Position = to_clip * vec4 (mix (position + vec3 (0.0, 0.04, 0.0), eye, 0.004), 1.0);
}
#else
void main ()
{
#if SOFT
  vec2 texel = 1.5 / vec2 (textureSize (caster_map, 0));
  float lit = 0.0;

  for (int y = -1; y <= 1; y++)
    for (int x = -1; x <= 1; x++)
      lit += texture (caster_map, caster_place + vec3 (texel * vec2 (x, y), 0.0)) / 9.0;
#else
  float lit = texture (caster_map, caster_place);
#endif

  float lost = 0.45 * (1.0 - lit) * find_sunshine (shade_place.xy, shade_place.z);
  fragment = vec4 (1.0 - lost * SHADOW_TINT, 1.0);
}
#endif
