#include "map/tiled/vt-tilesets.h"

#include <glib/gi18n.h>

#include "base/vt-file.h"
#include "map/tiled/vt-tiled-tree.h"
#include "map/vt-map-limits.h"
#include "map/vt-map-private.h"

/* The top bits of a global tile id. */
#define FLIPPED_ACROSS 0x80000000u
#define FLIPPED_DOWN 0x40000000u
#define TRANSPOSED 0x20000000u
#define ID_MASK 0x0fffffffu

struct _VtTilesets
{
  VtMap *map;
  VtXml *xml;
  GCancellable *cancellable;
  GHashTable *linked; /* VtXml, by GFile */
  GHashTable *files;  /* GFile, by xmlDoc */
  GHashTable *tiles;  /* by tileset: its "tile" elements, by id */
  GHashTable *lists;  /* by root: its "tileset" elements */
  gsize n_bytes;
};

VtTilesets *
vt_tilesets_new (VtMap *map, VtXml *xml, GFile *file, GCancellable *cancellable)
{
  VtTilesets tilesets = {
    map,
    xml,
    cancellable,
    g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref,
                           (GDestroyNotify) vt_xml_free),
    g_hash_table_new (NULL, NULL),
    g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_hash_table_unref),
    g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref),
  };

  g_hash_table_insert (tilesets.files, xml->tree, file);
  return g_memdup2 (&tilesets, sizeof tilesets);
}

void
vt_tilesets_free (VtTilesets *tilesets)
{
  g_hash_table_unref (tilesets->lists);
  g_hash_table_unref (tilesets->tiles);
  g_hash_table_unref (tilesets->files);
  g_hash_table_unref (tilesets->linked);
  g_free (tilesets);
}

/* Together the linked files may be as large as one map. */
static VtXml *
read_linked (VtTilesets *tilesets, GFile *file, const char *path, GError **error)
{
  g_autoptr (GBytes) contents = NULL;
  VtXml *xml;

  if (g_hash_table_size (tilesets->linked) == VT_MAP_MAX_LINKS
      || tilesets->n_bytes > VT_MAP_MAX_BYTES)
    {
      vt_error_at (error, VT_ERROR_LIMIT, NULL, 0, 0,
                   _("The map is past the limit of %d tilesets and templates, or %d MiB of them"),
                      VT_MAP_MAX_LINKS, VT_MAP_MAX_BYTES >> 20);
      return NULL;
    }
  vt_map_add_file (tilesets->map, file);
  contents = vt_file_read (file, VT_MAP_MAX_BYTES, tilesets->cancellable, error);
  xml = contents != NULL ? vt_tiled_parse (contents, path, error) : NULL;
  if (xml == NULL)
    return NULL;
  tilesets->n_bytes += g_bytes_get_size (contents);
  g_hash_table_insert (tilesets->linked, g_object_ref (file), xml);
  g_hash_table_insert (tilesets->files, xml->tree, file);
  return xml;
}

/* The root, which must be called @kind, of the file that @user names by @path. */
static xmlNode *
follow_link (VtTilesets *tilesets, xmlNode *user, const char *path, const char *kind)
{
  GFile *from = g_hash_table_lookup (tilesets->files, user->doc);
  g_autoptr (GFile) folder = from != NULL ? g_file_get_parent (from) : NULL;
  g_autoptr (GFile) file = folder != NULL ? g_file_resolve_relative_path (folder, path) : NULL;
  g_autoptr (GError) cause = NULL;
  VtXml *xml = file != NULL ? g_hash_table_lookup (tilesets->linked, file) : NULL;

  if (xml == NULL && file != NULL && tilesets->xml->error == NULL)
    xml = read_linked (tilesets, file, path, &cause);
  if (xml != NULL && vt_xml_is (xml->root, kind))
    return xml->root;
  if (cause != NULL)
    vt_xml_fail (tilesets->xml, user, cause->domain == VT_ERROR ? cause->code : VT_ERROR_INVALID,
                 _("The map needs “%s”: %s"), path, cause->message);
  else
    vt_xml_fail (tilesets->xml, user, VT_ERROR_INVALID, _("“%s” is not a Tiled %s"), path, kind);
  return NULL;
}

xmlNode *
vt_tilesets_get_template (VtTilesets *tilesets, xmlNode *object)
{
  const char *path = vt_xml_get (object, "template");

  return *path != '\0' ? vt_xml_child (follow_link (tilesets, object, path, "template"), "object")
                       : NULL;
}

static GPtrArray *
list_tilesets (VtTilesets *tilesets, xmlNode *root)
{
  GPtrArray *list = g_hash_table_lookup (tilesets->lists, root);

  if (list != NULL)
    return list;
  list = g_ptr_array_new ();
  g_hash_table_insert (tilesets->lists, root, list);
  VT_XML_FOREACH (node, root)
    if (vt_xml_is (node, "tileset"))
      g_ptr_array_add (list, node);
  if (list->len > VT_MAP_MAX_LINKS)
    vt_xml_fail (tilesets->xml, NULL, VT_ERROR_LIMIT,
                 _("The map is past the limit of %d tilesets and templates, or %d MiB of them"),
                    VT_MAP_MAX_LINKS, VT_MAP_MAX_BYTES >> 20);
  return list;
}

static xmlNode *
find_tile (VtTilesets *tilesets, xmlNode *tileset, guint id)
{
  GHashTable *tiles = g_hash_table_lookup (tilesets->tiles, tileset);

  if (tiles == NULL)
    {
      tiles = g_hash_table_new (NULL, NULL);
      g_hash_table_insert (tilesets->tiles, tileset, tiles);
      VT_XML_FOREACH (node, tileset)
        {
          double number =
              vt_xml_is (node, "tile") ? vt_xml_number (tilesets->xml, node, "id", 0) : -1;

          if (number >= 0 && number <= ID_MASK)
            g_hash_table_insert (tiles, GUINT_TO_POINTER ((guint) number), node);
        }
    }
  return g_hash_table_lookup (tiles, GUINT_TO_POINTER (id));
}

/* A tile that is a picture of its own has that size, or that of its part of it. */
static double
measure_side (VtXml *xml, xmlNode *tileset, xmlNode *tile, const char *side)
{
  g_autofree char *in_tileset = g_strconcat ("tile", side, NULL);
  g_autofree char *in_json = g_strconcat ("image", side, NULL);
  double pixels = vt_xml_number (xml, tileset, in_tileset, 1);

  pixels = vt_xml_number (xml, vt_xml_child (tile, "image"), side, pixels);
  pixels = vt_xml_number (xml, tile, side, vt_xml_number (xml, tile, in_json, pixels));
  return MAX (pixels, 1);
}

gboolean
vt_tilesets_find (VtTilesets *tilesets, xmlNode *user, guint32 gid, VtTile *tile)
{
  VtXml *xml = tilesets->xml;
  GPtrArray *list = list_tilesets (tilesets, xmlDocGetRootElement (user->doc));
  xmlNode *tileset = NULL, *entry, *offset;
  const char *source;
  double first = 0;

  gid &= ID_MASK;
  for (guint i = 0; i < list->len && xml->error == NULL; i++)
    {
      double candidate = vt_xml_number (xml, list->pdata[i], "firstgid", 1);

      if (candidate <= gid && candidate > first)
        {
          tileset = list->pdata[i];
          first = candidate;
        }
    }
  source = vt_xml_get (tileset, "source");
  /* Tiled's own tilesets have no file, and no collision shapes. */
  if (*source != '\0' && !g_str_has_prefix (source, ":/") && !g_str_has_prefix (source, "qrc:"))
    tileset = follow_link (tilesets, tileset, source, "tileset");
  if (tileset == NULL)
    return FALSE;

  entry = find_tile (tilesets, tileset, gid - first);
  offset = vt_xml_child (tileset, "tileoffset");
  *tile = (VtTile){ tileset,
                    vt_xml_child (entry, "objectgroup"),
                    { measure_side (xml, tileset, entry, "width"),
                      measure_side (xml, tileset, entry, "height") },
                    { vt_xml_number (xml, offset, "x", 0), vt_xml_number (xml, offset, "y", 0) } };
  if (vt_xml_child (tile->collision, "object") == NULL)
    tile->collision = NULL;
  return TRUE;
}

gboolean
vt_tile_is_transposed (guint32 gid)
{
  return (gid & TRANSPOSED) != 0;
}

gboolean
vt_tile_is_empty (guint32 gid)
{
  return (gid & ID_MASK) == 0;
}

VtTransform
vt_tile_get_flips (guint32 gid, VtPoint size)
{
  VtTransform straight = { { 1 / size.x, 0 }, { 0, 1 / size.y } };
  VtTransform transposed = { { 0, 1 / size.x }, { 1 / size.y, 0 } };
  VtPoint signs = { gid & FLIPPED_ACROSS ? -1 : 1, gid & FLIPPED_DOWN ? -1 : 1 };

  return vt_transform_chain (vt_transform_scaling (vt_point (0.5, 0.5), signs),
                             gid & TRANSPOSED ? transposed : straight);
}
