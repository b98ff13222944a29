// Actors as the sun sees them, into their shadow map.

#ifdef VERTEX
layout (location = 0) in vec3 position;
layout (location = 3) in mat4 transform;

void main ()
{
  gl_Position = to_clip * (transform * vec4 (position, 1.0));
}
#else
void main ()
{
}
#endif
