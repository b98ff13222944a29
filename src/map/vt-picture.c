#include "map/vt-picture.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "map/vt-deep-levels.h"
#include "map/vt-map-limits.h"
#include "map/vt-xml.h"

/* An SVG is drawn up to so many times its size, so that thin lines hold, within so many pixels. */
#define MAX_DENSITY 4
#define MAX_DENSE_SIDE 2048

/* Only these decoders ever see a stranger's bytes. */
static const char *
find_format (GBytes *file)
{
  gsize size;
  const char *data = g_bytes_get_data (file, &size);

  if (size >= 4 && memcmp (data, "\x89PNG", 4) == 0)
    return "png";
  if (size >= 3 && memcmp (data, "\xff\xd8\xff", 3) == 0)
    return "jpeg";
  if (size >= 3 && data[0] == 'P' && data[1] >= '1' && data[1] <= '6' && g_ascii_isspace (data[2]))
    return "pnm";
  if (size >= 18 && memcmp (data, "BM", 2) == 0 && memcmp (data + 15, "\0\0\0", 3) == 0)
    return "bmp";
  if (size >= 4 && (memcmp (data, "II*\0", 4) == 0 || memcmp (data, "MM\0*", 4) == 0))
    return "tiff";
  return vt_xml_starts_with (file, "svg") ? "svg" : NULL;
}

gboolean
vt_picture_is_png_or_jpeg (GBytes *file)
{
  const char *format = find_format (file);

  return g_strcmp0 (format, "png") == 0 || g_strcmp0 (format, "jpeg") == 0;
}

gboolean
vt_picture_is_known (GBytes *file)
{
  return find_format (file) != NULL;
}

typedef struct
{
  const char *format;
  gboolean is_too_large;
  guint density;
} Decoding;

static void
choose_size (GdkPixbufLoader *loader, int width, int height, gpointer user_data)
{
  Decoding *decoding = user_data;

  decoding->is_too_large = MAX (width, height) > VT_MAP_MAX_CELLS;
  if (decoding->is_too_large)
    gdk_pixbuf_loader_set_size (loader, 0, 0); /* stops the decoder before it allocates */
  else if (g_str_equal (decoding->format, "svg"))
    {
      while (decoding->density < MAX_DENSITY
             && 2 * decoding->density * MAX (width, height) <= MAX_DENSE_SIDE)
        decoding->density *= 2;
      gdk_pixbuf_loader_set_size (loader, width * decoding->density, height * decoding->density);
    }
}

/* After the signature, a chunk is its data's length, a type, the data and a checksum. */
static gboolean
png_has_end (const guint8 *data, gsize size)
{
  guint32 length;

  for (guint64 i = 8; i + 8 <= size; i += 12 + (guint64) GUINT32_FROM_BE (length))
    {
      if (memcmp (&data[i + 4], "IEND", 4) == 0)
        return TRUE;
      memcpy (&length, &data[i], sizeof length);
    }
  return FALSE;
}

/* A marker is 0xff and a code. Segments are stepped over, since one may hold a whole thumbnail; and
 * what follows the end is not looked at, since cameras append anything there. */
static gboolean
jpeg_has_end (const guint8 *data, gsize size)
{
  for (gsize i = 2; i + 1 < size; i++)
    {
      guint8 code = data[i] == 0xff ? data[i + 1] : 0;
      gboolean starts_segment = code >= 0xc0 && code != 0xff && (code < 0xd0 || code > 0xd9);

      if (code == 0xd9)
        return TRUE;
      if (starts_segment && i + 3 < size)
        i += 1 + (data[i + 2] << 8 | data[i + 3]);
    }
  return FALSE;
}

/* These decoders give half a picture for half a file, without a word. */
static gboolean
is_whole (GBytes *file, const char *format)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (file, &size);

  if (g_str_equal (format, "png"))
    return png_has_end (data, size);
  if (g_str_equal (format, "bmp")) /* which starts with its length */
    return size >= (data[2] | data[3] << 8 | data[4] << 16 | (gsize) data[5] << 24);
  return !g_str_equal (format, "jpeg") || jpeg_has_end (data, size);
}

static GdkPixbuf *
decode (GBytes *file, Decoding *decoding, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type (decoding->format, error);
  GdkPixbuf *pixels;

  if (loader == NULL)
    return NULL;
  g_signal_connect (loader, "size-prepared", G_CALLBACK (choose_size), decoding);
  if (!gdk_pixbuf_loader_write_bytes (loader, file, error)
      || !gdk_pixbuf_loader_close (loader, error))
    return NULL;
  pixels = gdk_pixbuf_loader_get_pixbuf (loader);
  return pixels != NULL ? gdk_pixbuf_apply_embedded_orientation (pixels) : NULL;
}

VtPicture *
vt_picture_new (GBytes *file, const char *name, GError **error)
{
  const char *format = find_format (file);
  g_autoptr (GdkPixbuf) pixels = NULL;
  g_autoptr (GError) cause = NULL;
  Decoding decoding = { format, .density = 1 };
  VtPicture *picture;

  if (format != NULL && !is_whole (file, format))
    g_set_error_literal (&cause, VT_ERROR, VT_ERROR_INVALID, _("its end is missing"));
  else if (format != NULL)
    pixels = decode (file, &decoding, &cause);
  if (decoding.is_too_large || pixels == NULL)
    {
      if (decoding.is_too_large)
        vt_error_at (error, VT_ERROR_LIMIT, name, 0, 0,
                     _("The picture is past the limit of %d pixels a side"), VT_MAP_MAX_CELLS);
      else if (cause != NULL)
        vt_error_at (error, VT_ERROR_INVALID, name, 0, 0,
                     _("The picture is damaged: %s"), cause->message);
      else
        vt_error_at (error, VT_ERROR_INVALID, name, 0, 0,
                     _("This is not a PNG, JPEG, PGM, BMP, TIFF or SVG picture"));
      return NULL;
    }

  picture = g_new (VtPicture, 1);
  picture->file = g_bytes_ref (file);
  picture->width = gdk_pixbuf_get_width (pixels);
  picture->height = gdk_pixbuf_get_height (pixels);
  picture->density = decoding.density;
  picture->pixels = g_steal_pointer (&pixels);
  if (vt_deep_levels_are_negative (picture))
    {
      vt_error_at (
          error, VT_ERROR_INVALID, name, 0, 0,
          _("The picture has levels below zero; raise them, and save it with unsigned samples"));
      g_clear_pointer (&picture, vt_picture_free);
    }
  return picture;
}

void
vt_picture_free (VtPicture *picture)
{
  g_bytes_unref (picture->file);
  g_object_unref (picture->pixels);
  g_free (picture);
}

guint8 *
vt_picture_to_levels (const VtPicture *picture, gboolean invert)
{
  const guint8 *data = gdk_pixbuf_read_pixels (picture->pixels);
  gsize stride = gdk_pixbuf_get_rowstride (picture->pixels);
  guint channels = gdk_pixbuf_get_n_channels (picture->pixels);
  guint8 *levels = g_new (guint8, picture->width * picture->height);

  for (guint y = 0; y < picture->height; y++)
    for (guint x = 0; x < picture->width; x++)
      {
        const guint8 *pixel = data + y * stride + x * channels;
        guint grey = (11 * pixel[0] + 16 * pixel[1] + 5 * pixel[2]) / 32;
        guint opacity = channels == 4 ? pixel[3] : 255;

        levels[y * picture->width + x] = (invert ? 255 - grey : grey) * opacity / 255;
      }
  return levels;
}
