#include "map/vt-deep-levels.h"

#include <png.h>
#include <stdio.h>
#include <tiffio.h>

#include "map/vt-map-limits.h"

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

static tmsize_t
read_stream (thandle_t stream, void *buffer, tmsize_t size)
{
  return fread (buffer, 1, size, stream);
}

static toff_t
seek_stream (thandle_t stream, toff_t offset, int whence)
{
  return fseeko (stream, offset, whence) == 0 ? ftello (stream) : -1;
}

static toff_t
measure_stream (thandle_t stream)
{
  off_t at = ftello (stream);
  toff_t size = seek_stream (stream, 0, SEEK_END);

  seek_stream (stream, at, SEEK_SET);
  return size;
}

static int
close_stream (thandle_t stream)
{
  return fclose (stream);
}

static int
swallow (TIFF *tiff, void *data, const char *module, const char *format, va_list arguments)
{
  return TRUE;
}

static TIFF *
open_tiff (const guint8 *data, gsize size)
{
  FILE *stream = fmemopen ((void *) data, size, "rb");
  TIFFOpenOptions *options = TIFFOpenOptionsAlloc ();
  TIFF *tiff;

  TIFFOpenOptionsSetErrorHandlerExtR (options, swallow, NULL);
  TIFFOpenOptionsSetWarningHandlerExtR (options, swallow, NULL);
  tiff = TIFFClientOpenExt ("", "rm", stream, read_stream, read_stream, seek_stream, close_stream,
                            measure_stream, NULL, NULL, options);
  TIFFOpenOptionsFree (options);
  if (tiff == NULL)
    fclose (stream);
  return tiff;
}

/* Of a tag that holds 16 bits; 0 if it is missing and has no default. */
static guint
get_short (TIFF *tiff, guint32 tag)
{
  guint16 value = 0;

  TIFFGetFieldDefaulted (tiff, tag, &value);
  return value;
}

static guint
get_long (TIFF *tiff, guint32 tag)
{
  guint32 value = 0;

  TIFFGetField (tiff, tag, &value);
  return value;
}

/* A picture is stored in tiles, or in strips that can be read a row at a time. */
static gboolean
decode_tiff (TIFF *tiff, guint width, guint height, guint channels, float *greys)
{
  gboolean is_tiled = TIFFIsTiled (tiff);
  guint across = is_tiled ? get_long (tiff, TIFFTAG_TILEWIDTH) : width;
  guint down = is_tiled ? get_long (tiff, TIFFTAG_TILELENGTH) : 1;

  if (across == 0 || down == 0 || MAX (across, down) > VT_MAP_MAX_CELLS)
    return FALSE;

  gsize count = (gsize) across * down * channels;
  g_autofree guint16 *block = g_new0 (guint16, count);

  for (guint top = 0; top < height; top += down)
    for (guint left = 0; left < width; left += across)
      {
        if ((is_tiled ? TIFFReadTile (tiff, block, left, top, 0, 0)
                      : TIFFReadScanline (tiff, block, top, 0))
            < 0)
          return FALSE;
        for (gsize i = 0; i < count; i++)
          block[i] = GUINT16_TO_BE (block[i]);
        for (gsize y = 0; y < MIN (down, height - top); y++)
          convert_row ((guint8 *) &block[y * across * channels], MIN (across, width - left),
                       channels, G_MAXUINT16, &greys[(top + y) * width + left]);
      }
  return TRUE;
}

static float *
read_tiff (const VtPicture *picture, const guint8 *data, gsize size)
{
  TIFF *tiff = open_tiff (data, size);
  float *greys = NULL;

  if (tiff == NULL)
    return NULL;

  guint channels = get_short (tiff, TIFFTAG_SAMPLESPERPIXEL);
  if (get_short (tiff, TIFFTAG_BITSPERSAMPLE) == 16 && channels >= 1 && channels <= 4
      && get_short (tiff, TIFFTAG_PHOTOMETRIC)
             == (channels < 3 ? PHOTOMETRIC_MINISBLACK : PHOTOMETRIC_RGB)
      && (channels == 1 || get_short (tiff, TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG)
      && get_short (tiff, TIFFTAG_ORIENTATION) == ORIENTATION_TOPLEFT
      && get_long (tiff, TIFFTAG_IMAGEWIDTH) == picture->width
      && get_long (tiff, TIFFTAG_IMAGELENGTH) == picture->height)
    greys = g_new (float, picture->width * picture->height);
  if (greys != NULL && !decode_tiff (tiff, picture->width, picture->height, channels, greys))
    g_clear_pointer (&greys, g_free);
  TIFFClose (tiff);
  return greys;
}

static gboolean
is_tiff (const guint8 *data)
{
  return memcmp (data, "II", 2) == 0 || memcmp (data, "MM", 2) == 0;
}

gboolean
vt_deep_levels_are_negative (const VtPicture *picture)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (picture->file, &size);
  TIFF *tiff = is_tiff (data) ? open_tiff (data, size) : NULL;
  gboolean is_signed = tiff != NULL && get_short (tiff, TIFFTAG_SAMPLEFORMAT) == SAMPLEFORMAT_INT;
  g_autofree float *greys = is_signed ? read_tiff (picture, data, size) : NULL;

  g_clear_pointer (&tiff, TIFFClose);
  for (gsize i = 0; greys != NULL && i < (gsize) picture->width * picture->height; i++)
    if (greys[i] > 0.5f)
      return TRUE;
  return FALSE;
}

float *
vt_deep_levels_read (const VtPicture *picture)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (picture->file, &size);

  if (size > PNG_DEPTH_AT && memcmp (data, "\x89PNG", 4) == 0 && data[PNG_DEPTH_AT] == 16)
    return read_png (picture, data, size);
  if (is_tiff (data))
    return read_tiff (picture, data, size);
  return memcmp (data, "P5", 2) == 0 ? read_pgm (picture, data, size) : NULL;
}
