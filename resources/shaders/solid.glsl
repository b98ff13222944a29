// Walls, trees, glass and actors: flat faces in the sun, and in the scenery's shadow.

uniform float glass; // 1 if the paint's last number is an opacity, and not a tint

VARYING vec4 sky_light;
VARYING vec3 sun_light;
VARYING vec3 shade_place;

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

  // Off the surface a little, so that it does not shade itself.
  vec3 outside = point.xyz + 0.25 * normal;

  sky_light = opacity * vec4 (colour * (0.56 + 0.06 * normal.y + 0.22 * tint.a), 1.0);
  sky_light.rgb *= vec3 (0.94, 1.0, 1.1);
  sun_light = opacity * colour * max (dot (normal, sun), 0.0) * vec3 (0.6, 0.54, 0.44);
  shade_place = vec3 (place_in (relief_frame, outside), outside.y);
  gl_Position = to_clip * point;
}
#else
void main ()
{
  fragment = sky_light + vec4 (sun_light * find_sunshine (shade_place.xy, shade_place.z), 0.0);
}
#endif
