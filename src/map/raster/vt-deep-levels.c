#include "map/raster/vt-deep-levels.h"

#include <png.h>
#include <stdio.h>

/* Where a PNG's first chunk gives the bits of a sample. */
#define PNG_DEPTH_AT 24

/* From rows of @channels big-endian samples, the first three of which may be a colour. */
static void
convert_row (const guint8 *row, guint width, guint channels, float most, float *greys)
{
  for (guint x = 0; x < width; x++, row += 2 * channels)
    {
      float red = row[0] << 8 | row[1];

      greys[x] = channels < 3
                     ? red / most
                     : (11 * red + 16.0f * (row[2] << 8 | row[3]) + 5.0f * (row[4] << 8 | row[5]))
                           / (32 * most);
    }
}

static void
stay_quiet (png_struct *png, const char *message)
{
}

static gboolean
decode_png (png_struct *png, png_info *info)
{
  if (setjmp (png_jmpbuf (png)))
    return FALSE;
  png_read_png (png, info, PNG_TRANSFORM_IDENTITY, NULL);
  return TRUE;
}

static float *
read_png (const VtPicture *picture, const guint8 *data, gsize size)
{
  FILE *stream = fmemopen ((void *) data, size, "rb");
  png_struct *png = png_create_read_struct (PNG_LIBPNG_VER_STRING, NULL, stay_quiet, stay_quiet);
  png_info *info = png_create_info_struct (png);
  float *greys = NULL;

  png_init_io (png, stream);
  if (decode_png (png, info) && png_get_bit_depth (png, info) == 16
      && png_get_image_width (png, info) == picture->width
      && png_get_image_height (png, info) == picture->height)
    {
      greys = g_new (float, picture->width * picture->height);
      for (guint y = 0; y < picture->height; y++)
        convert_row (png_get_rows (png, info)[y], picture->width, png_get_channels (png, info),
                     G_MAXUINT16, &greys[y * picture->width]);
    }
  png_destroy_read_struct (&png, &info, NULL);
  fclose (stream);
  return greys;
}

/* After "P5" come the width, the height and the greatest value, with comments between them. */
static float *
read_pgm (const VtPicture *picture, const guint8 *data, gsize size)
{
  guint count = picture->width * picture->height;
  gsize at = 2;
  float most = 0, *greys;

  for (guint field = 0; field < 3; field++)
    {
      for (gboolean in_comment = FALSE; at < size && (in_comment || !g_ascii_isdigit (data[at]));
           at++)
        in_comment = data[at] == '#' || (in_comment && data[at] != '\n');
      for (most = 0; at < size && g_ascii_isdigit (data[at]); at++)
        most = 10 * most + g_ascii_digit_value (data[at]);
    }
  if (most <= G_MAXUINT8 || size - at <= 2 * (gsize) count)
    return NULL;
  greys = g_new (float, count);
  convert_row (data + at + 1, count, 1, most, greys);
  return greys;
}

float *
vt_deep_levels_read (const VtPicture *picture)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (picture->file, &size);

  if (size > PNG_DEPTH_AT && memcmp (data, "\x89PNG", 4) == 0 && data[PNG_DEPTH_AT] == 16)
    return read_png (picture, data, size);
  return memcmp (data, "P5", 2) == 0 ? read_pgm (picture, data, size) : NULL;
}
