// Flat pictures over the view: badges, symbols and text.

uniform sampler2D picture;

VARYING vec2 place;

#ifdef VERTEX
layout (location = 0) in vec4 corner; // in clip space, and in the picture

void main ()
{
  place = corner.zw;
  gl_Position = vec4 (corner.xy, 0.0, 1.0);
}
#else
void main ()
{
  fragment = texture (picture, place);
}
#endif
