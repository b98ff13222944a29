#include "render/gl/vt-mipmaps.h"

#include "render/gl/vt-gl.h"

/* Where the middle of a smaller level's texel lies among those of the larger. */
typedef struct
{
  guint before, after;
  guint share; /* of the one after, in 256ths */
} Between;

static Between
locate (guint texel, guint count, guint larger_count)
{
  guint place = (2 * (guint64) texel + 1) * larger_count * 128 / count - 128;

  return (Between){ place >> 8, MIN ((place >> 8) + 1, larger_count - 1), place & 0xff };
}

/* Every other channel at once, with room between them for the products. */
static inline guint32
mix (guint32 from, guint32 to, guint share)
{
  const guint32 even = 0x00ff00ff, half = 0x00800080;
  guint32 low = (from & even) * (256 - share) + (to & even) * share + half;
  guint32 high = (from >> 8 & even) * (256 - share) + (to >> 8 & even) * share + half;

  return (low >> 8 & even) | (high & ~even);
}

static guint32 *
halve (const guint32 *texels, guint *width, guint *height)
{
  guint columns = MAX (*width / 2, 1), rows = MAX (*height / 2, 1);
  guint32 *halved = g_new (guint32, columns * rows), *next = halved;
  g_autofree Between *across = g_new (Between, columns);

  for (guint x = 0; x < columns; x++)
    across[x] = locate (x, columns, *width);
  for (guint y = 0; y < rows; y++)
    {
      Between down = locate (y, rows, *height);
      const guint32 *above = texels + down.before * *width, *below = texels + down.after * *width;

      for (const Between *at = across; at < across + columns; at++)
        *next++ = mix (mix (above[at->before], above[at->after], at->share),
                       mix (below[at->before], below[at->after], at->share), down.share);
    }
  *width = columns;
  *height = rows;
  return halved;
}

void
vt_mipmaps_upload (const GdkPixbuf *picture)
{
  guint width = gdk_pixbuf_get_width (picture), height = gdk_pixbuf_get_height (picture);
  const guint32 *texels = (gconstpointer) gdk_pixbuf_read_pixels (picture);
  g_autofree guint32 *owned = NULL;

  /* So that the driver makes room for all levels at once, and not in a copy. */
  vt_texture_set_filter (GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR, GL_CLAMP_TO_EDGE);
  for (int level = 0;; level++)
    {
      glTexImage2D (GL_TEXTURE_2D, level, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                    texels);
      if (width == 1 && height == 1)
        return;

      guint32 *halved = halve (texels, &width, &height);
      g_free (owned);
      texels = owned = halved;
    }
}
