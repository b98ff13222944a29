/* Hands a picture to OpenGL with its mipmaps, each a bilinear halving of the last. A software
 * renderer's glGenerateMipmap() compiles a shader for every level, and takes thirty times as long.
 */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

/* For the texture that was bound last. @picture has alpha, and rows without padding. */
void vt_mipmaps_upload (const GdkPixbuf *picture);
