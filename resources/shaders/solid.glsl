// Walls, trees, glass and actors: flat faces in the sun, and in the scenery's shadow.

uniform float glass; // 1 if the paint's last number is an opacity, and not a tint
uniform float grey;  // how much colour to take out, as from the ground under a heatmap

VARYING vec4 sky_light;
VARYING vec3 sun_light;
VARYING vec3 shade_place;
#if DETAIL
VARYING vec3 masonry; // stones along a face, courses across it, and whether it has any
#endif

#ifdef VERTEX
layout (location = 0) in vec3 position;
layout (location = 1) in vec3 model_normal;
layout (location = 2) in vec4 paint;
layout (location = 3) in mat4 transform;
layout (location = 7) in vec4 tint; // with how far it glows, to stand out in a shadow too

void main ()
{
  vec4 point = transform * vec4 (position, 1.0);
  vec3 normal = normalize (mat3 (transform) * model_normal);
  vec3 colour = paint.rgb * mix (vec3 (1.0), tint.rgb, paint.a);
  float opacity = mix (1.0, paint.a, glass);

  colour = mix (colour, vec3 (dot (colour, vec3 (0.3, 0.6, 0.1))), grey);

  // Off the surface a little, so that it does not shade itself.
  vec3 outside = point.xyz + 0.25 * normal;

  sky_light = opacity * vec4 (colour * (0.56 + 0.06 * normal.y + 0.1 * tint.a), 1.0);
  sky_light.rgb *= vec3 (0.94, 1.0, 1.1);
  sun_light = opacity * colour * max (dot (normal, sun), 0.0) * vec3 (0.66, 0.59, 0.48);
  shade_place = vec3 (place_in (heightfield_frame, outside), outside.y);
#if DETAIL
  // For a prop, the paint's last number is how fine its stones are.
  vec2 side = vec2 (dot (point.xz, vec2 (normal.z, -normal.x)), 2.0 * point.y);
  vec2 top = point.xz * vec2 (1.0, 1.25);
  masonry = vec3 (4.0 * paint.a * (normal.y > 0.9 ? top : side), paint.a > 0.0);
#endif
  gl_Position = to_clip * point;
}
#else
void main ()
{
  fragment = sky_light + vec4 (sun_light * find_sunshine (shade_place.xy, shade_place.z), 0.0);

#if DETAIL
  // Joints, and a tone for each stone; they fade out before they are small enough to flicker.
  vec2 stone = masonry.xy + vec2 (0.5 * floor (masonry.y), 0.0);
  vec2 pixel = fwidth (masonry.xy);
  vec2 joint = clamp ((0.5 - abs (fract (stone) - 0.5)) / (pixel + vec2 (0.015, 0.03)), 0.0, 1.0);
  float tone = fract (dot (floor (stone), floor (stone.yx) * 0.173 + vec2 (0.618, 0.371)));
  float seen = masonry.z * clamp (1.3 - 3.0 * max (pixel.x, pixel.y), 0.0, 1.0);

  fragment.rgb *= 1.0 + seen * (0.2 * joint.x * joint.y - 0.22 + 0.08 * tone);
#endif
}
#endif
