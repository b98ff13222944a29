// The ground, whose colour, light and shadows are already in one texture.

uniform sampler2D ground_map;
uniform sampler2D detail_map;
uniform sampler2D decal_map;
uniform sampler2D heat_map;
uniform vec4 decal_frame;
uniform vec4 heat_frame;

VARYING vec2 ground_place;
#if DETAIL || DECAL || HEAT
VARYING vec3 point;
VARYING vec3 normal;
VARYING float haze;
#endif

#ifdef VERTEX
layout (location = 0) in vec3 position;
layout (location = 1) in vec4 normal_and_haze;

void main ()
{
  ground_place = place_in (heightfield_frame, position);
#if DETAIL || DECAL || HEAT
  point = position;
  normal = normal_and_haze.xyz;
  haze = normal_and_haze.w;
#endif
  gl_Position = to_clip * vec4 (position, 1.0);
}
#else
void main ()
{
  vec4 ground = texture (ground_map, ground_place);
  vec3 colour = ground.rgb;

#if SOFT
  vec2 reach = 1.2 / vec2 (textureSize (ground_map, 0));
  ground.a = 0.2 * (ground.a + texture (ground_map, ground_place + reach).a
                    + texture (ground_map, ground_place - reach).a
                    + texture (ground_map, ground_place + reach * vec2 (1, -1)).a
                    + texture (ground_map, ground_place + reach * vec2 (-1, 1)).a);
#endif

#if DECAL
  vec2 decal_place = place_in (decal_frame, point);
  vec4 decal = texture (decal_map, decal_place);
  decal.a *= float (decal_place == clamp (decal_place, 0.0, 1.0));
  colour = mix (colour, decal.rgb * (0.55 + 0.6 * max (dot (normal, sun), 0.0)), decal.a);
#endif

#if DETAIL
  // Biplanar mapping: a cliff gets its rock from the side that it faces most.
  float along = abs (normal.x) > abs (normal.z) ? point.z : point.x;
  vec3 level = texture (detail_map, point.xz * 0.11).rgb - 0.5;
  float upright = texture (detail_map, vec2 (along, point.y) * 0.11).a - 0.5;
  colour *= 1.0 + (1.0 - haze) * mix (vec3 (2.6 * upright), 1.8 * level,
                                      smoothstep (0.6, 0.82, normal.y));
#endif

  colour *= 1.0 - shadows * ground.a * SHADOW_TINT;

#if HEAT
  // The ground turns grey, so that all colour is data.
  vec4 heat = texture (heat_map, place_in (heat_frame, point));
  colour = mix (colour, vec3 (dot (colour, vec3 (0.26, 0.52, 0.09))), 0.65 * (1.0 - haze));
  colour = colour * (1.0 - heat.a) + heat.rgb;
#endif

  fragment = vec4 (colour, 1.0);
}
#endif
