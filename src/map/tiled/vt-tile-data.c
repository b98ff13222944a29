#include "map/tiled/vt-tile-data.h"

#include <glib/gi18n.h>
#include <zstd.h>

/* Each reader has room for one id more than @count, and returns how many it found. */

static gboolean
parse_id (const char *text, const char **end, guint32 *id)
{
  guint64 value = g_ascii_strtoull (text, (char **) end, 10);

  *id = value;
  return *end > text && value <= G_MAXUINT32;
}

static gssize
read_elements (xmlNode *holder, guint32 *ids, guint count)
{
  gssize found = 0;

  VT_XML_FOREACH (tile, holder)
    {
      const char *text = vt_xml_get (tile, "gid"), *end;

      if (found > count)
        break;
      if (*text != '\0' && (!parse_id (text, &end, &ids[found]) || *end != '\0'))
        return -1;
      found++;
    }
  return found;
}

static gssize
read_csv (const char *text, guint32 *ids, guint count)
{
  gssize found = 0;

  while (found <= count && *(text += strspn (text, ", \t\r\n")) != '\0')
    if (!parse_id (text, &text, &ids[found++]))
      return -1;
  return found;
}

static gssize
read_base64 (const char *text, const char *compression, guint32 *ids, guint count)
{
  gsize size, room = (count + 1) * sizeof *ids, written = 0;
  g_autofree guint8 *packed = g_base64_decode (text, &size);

  if (size == 0)
    return 0;
  if (*compression == '\0')
    memcpy (ids, packed, written = MIN (size, room));
  else if (g_str_equal (compression, "zstd"))
    {
      written = ZSTD_decompress (ids, room, packed, size);
      if (ZSTD_isError (written))
        return -1;
    }
  else
    {
      g_autoptr (GZlibDecompressor) inflater = g_zlib_decompressor_new (
          g_str_equal (compression, "gzip") ? G_ZLIB_COMPRESSOR_FORMAT_GZIP
                                            : G_ZLIB_COMPRESSOR_FORMAT_ZLIB);

      if (g_converter_convert (G_CONVERTER (inflater), packed, size, ids, room,
                               G_CONVERTER_INPUT_AT_END, &size, &written, NULL)
          != G_CONVERTER_FINISHED)
        return -1;
    }
  for (guint i = 0; i < count; i++)
    ids[i] = GUINT32_FROM_LE (ids[i]);
  return written % sizeof *ids == 0 ? (gssize) (written / sizeof *ids) : -1;
}

guint32 *
vt_tile_data_decode (VtXml *xml, xmlNode *data, xmlNode *holder, guint count)
{
  static const char *const encodings[] = { "", "csv", "base64", NULL };
  static const char *const compressions[] = { "", "gzip", "zlib", "zstd", NULL };
  const char *encoding = vt_xml_get (data, "encoding"),
             *compression = vt_xml_get (data, "compression");
  g_autofree guint32 *ids = g_new0 (guint32, count + 1);
  xmlChar *content;
  gssize found;

  if (!g_strv_contains (encodings, encoding) || !g_strv_contains (compressions, compression))
    {
      vt_xml_fail (xml, data, VT_ERROR_INVALID,
                   _("Tiles cannot be read as “%s”"),
                      g_strv_contains (encodings, encoding) ? compression : encoding);
      return NULL;
    }
  content = xmlNodeGetContent (holder);
  found = *encoding == '\0'               ? read_elements (holder, ids, count)
          : g_str_equal (encoding, "csv") ? read_csv ((char *) content, ids, count)
                                          : read_base64 ((char *) content, compression, ids, count);
  xmlFree (content);
  if (found == count)
    return g_steal_pointer (&ids);
  vt_xml_fail (
      xml, holder, VT_ERROR_INVALID,
      _("The tiles of layer “%s” are damaged, or not as many as its width times its height"),
         vt_xml_get (data->parent, "name"));
  return NULL;
}
