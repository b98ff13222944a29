#include "map/tiled/vt-tiled-reader.h"

#include <glib/gi18n.h>

#include "base/vt-text.h"
#include "map/document/vt-drawing.h"
#include "map/tiled/vt-tiled-shapes.h"
#include "map/tiled/vt-tiled-tree.h"
#include "map/vt-map-limits.h"
#include "map/vt-map-private.h"

/* Of layers, in one message. */
#define MAX_NAMES_SHOWN 30

typedef struct
{
  VtTiledShapes shapes;
  GHashTable *chosen;     /* the folded names of the layers that block; NULL to go by their words */
  GStrvBuilder *blocking; /* the names of those that did */
} Reader;

static gboolean
is_layer (const xmlNode *node)
{
  return vt_xml_is (node, "layer") || vt_xml_is (node, "objectgroup") || vt_xml_is (node, "group");
}

static void
list_layers (xmlNode *parent, GStrvBuilder *names)
{
  VT_XML_FOREACH (node, parent)
    if (is_layer (node))
      {
        g_strv_builder_add (names, vt_xml_get (node, "name"));
        list_layers (node, names);
      }
}

GStrv
vt_tiled_list_layers (xmlNode *root)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  list_layers (root, names);
  return g_strv_builder_end (names);
}

static char *
fold_layer (const char *name)
{
  g_autofree char *plain = g_strdelimit (g_strdup (name), VT_LAYER_PUNCTUATION, ' ');

  return vt_name_fold (plain);
}

gboolean
vt_tiled_layers_are_same (const char *a, const char *b)
{
  g_autofree char *first = fold_layer (a);
  g_autofree char *second = fold_layer (b);

  return g_str_equal (first, second);
}

/* Whether one of the words of @name is among @words, or is its plural. "outerWalls2" has two. */
static gboolean
has_word (const char *name, const char *const *words)
{
  g_autoptr (GString) word = g_string_new (NULL);

  for (const char *c = name;; c++)
    {
      if (!g_ascii_isalpha (*c) || (c > name && g_ascii_isupper (*c) && g_ascii_islower (c[-1])))
        {
          if (g_str_has_suffix (word->str, "s"))
            g_string_truncate (word, word->len - 1);
          if (g_strv_contains (words, word->str))
            return TRUE;
          g_string_truncate (word, 0);
        }
      if (*c == '\0')
        return FALSE;
      if (g_ascii_isalpha (*c))
        g_string_append_c (word, g_ascii_tolower (*c));
    }
}

/* Whether the layer @name blocks, within groups that do or not. */
static gboolean
is_blocking (const Reader *reader, const char *name, gboolean in_blocking)
{
  static const char *const blocking[] = { "wall",     "collision", "collider", "collidable",
                                          "obstacle", "solid",     "blocked",  "blocking",
                                          "hill",     "window",    NULL };
  static const char *const harmless[] = {
    "no", "non", "not", "decor", "decoration", "shadow", NULL
  };
  g_autofree char *folded = fold_layer (name);

  if (reader->chosen != NULL)
    return in_blocking || g_hash_table_contains (reader->chosen, folded);
  return (in_blocking || has_word (name, blocking)) && !has_word (name, harmless);
}

/* A hidden layer blocks all the same, since that is how collision layers are kept out of sight. */
static void
read_layers (Reader *reader, xmlNode *parent, VtTiledLayer outer, guint depth)
{
  VtXml *xml = reader->shapes.xml;

  if (depth > VT_MAP_MAX_NESTING)
    vt_xml_fail (xml, parent, VT_ERROR_LIMIT,
                 _("Groups are nested past the limit of %d deep"), VT_MAP_MAX_NESTING);
  VT_XML_FOREACH (node, parent)
    if (is_layer (node) && xml->error == NULL)
      {
        const char *name = vt_xml_get (node, "name");
        VtPoint offset = { vt_xml_number (xml, node, "offsetx", 0),
                           vt_xml_number (xml, node, "offsety", 0) };
        VtTiledLayer layer = outer;

        layer.transform = vt_transform_chain (outer.transform, vt_transform_translation (offset));
        layer.blocks = is_blocking (reader, name, outer.blocks);
        layer.collides =
            layer.blocks || (outer.collides && vt_xml_number (xml, node, "visible", 1) != 0);
        if (has_word (name, (const char *const[]){ "hill", NULL }))
          layer.role = VT_ROLE_HILL;
        if (has_word (name, (const char *const[]){ "window", "water", NULL }))
          layer.role = VT_ROLE_WINDOW;

        if (vt_xml_is (node, "group"))
          read_layers (reader, node, layer, depth + 1);
        else if (vt_xml_is (node, "layer"))
          vt_tiled_shapes_add_tiles (&reader->shapes, node, &layer);
        else
          vt_tiled_shapes_add_objects (&reader->shapes, node, &layer);
        if (layer.blocks && !vt_xml_is (node, "group"))
          g_strv_builder_add (reader->blocking, name);
      }
}

static char *
describe_layers (xmlNode *root)
{
  g_auto (GStrv) names = vt_tiled_list_layers (root);
  GString *list = g_string_new (NULL);

  for (guint i = 0; names[i] != NULL && i < MAX_NAMES_SHOWN; i++)
    g_string_append_printf (list, "%s“%s”", i > 0 ? ", " : "", names[i]);
  return g_string_free (list, FALSE);
}

static GHashTable *
choose_layers (VtXml *xml, GStrv wanted)
{
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GHashTable *chosen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (GStrv) names = vt_tiled_list_layers (xml->root);
  g_autofree char *list = describe_layers (xml->root);

  for (guint i = 0; names[i] != NULL; i++)
    g_hash_table_add (known, fold_layer (names[i]));
  for (guint i = 0; wanted[i] != NULL; i++)
    {
      char *folded = fold_layer (wanted[i]);

      if (*folded != '\0' && !g_hash_table_contains (known, folded))
        vt_xml_fail (xml, NULL, VT_ERROR_INVALID,
                     _("The map has no layer “%s”; its layers are %s"), g_strstrip (wanted[i]),
                        list);
      g_hash_table_add (chosen, folded);
    }
  return chosen;
}

/* An infinite map reaches as far as anything on it does. */
static VtBounds
measure_map (const VtTiledShapes *shapes)
{
  VtXml *xml = shapes->xml;
  g_autoptr (VtDrawing) drawing = vt_drawing_new ();
  VtBounds bounds = shapes->used;

  if (vt_xml_number (xml, xml->root, "infinite", 0) == 0)
    return (VtBounds){ .max = { vt_xml_number (xml, xml->root, "width", 0),
                                vt_xml_number (xml, xml->root, "height", 0) } };
  for (guint i = 0; i < shapes->document->items->len; i++)
    {
      const VtMapItem *item = shapes->document->items->pdata[i];

      if (item->kind != VT_ITEM_PLACE)
        vt_drawing_add (drawing, item);
      else
        {
          vt_bounds_include (&bounds, vt_point_sub (item->position, vt_point (1, 1)));
          vt_bounds_include (&bounds, vt_point_add (item->position, vt_point (1, 1)));
        }
    }
  for (guint i = 0; i < drawing->points->len; i++)
    vt_bounds_include (&bounds, g_array_index (drawing->points, VtPoint, i));
  return bounds.min.x < bounds.max.x ? bounds : (VtBounds){ 0 };
}

static gboolean
check_header (VtXml *xml, VtPoint *cell)
{
  const char *orientation = vt_xml_get (xml->root, "orientation");

  *cell = vt_point (vt_xml_number (xml, xml->root, "tilewidth", 0),
                    vt_xml_number (xml, xml->root, "tileheight", 0));
  if (!vt_xml_is (xml->root, "map"))
    return vt_xml_fail (xml, NULL, VT_ERROR_INVALID, _("This is not a Tiled map"));
  if (*orientation != '\0' && !g_str_equal (orientation, "orthogonal"))
    return vt_xml_fail (xml, xml->root, VT_ERROR_INVALID,
                        _("The map is %s, but only orthogonal Tiled maps are read"), orientation);
  if (!(cell->x >= 1 && cell->y >= 1))
    return vt_xml_fail (xml, xml->root, VT_ERROR_INVALID,
                        _("The map does not give the size of its tiles"));
  return TRUE;
}

static gboolean
has_shapes (const VtMapDocument *document)
{
  for (guint i = 0; i < document->items->len; i++)
    if (((VtMapItem *) document->items->pdata[i])->kind != VT_ITEM_PLACE)
      return TRUE;
  return FALSE;
}

VtMapDocument *
vt_tiled_read (VtMap *map, GFile *file, GBytes *contents, GCancellable *cancellable, GError **error)
{
  g_autoptr (VtXml) xml = vt_tiled_parse (contents, map->name, error);
  g_autoptr (VtTilesets) tilesets =
      xml != NULL ? vt_tilesets_new (map, xml, file, cancellable) : NULL;
  g_autoptr (VtMapDocument) document = vt_map_document_new ();
  g_autoptr (GStrvBuilder) blocking = g_strv_builder_new ();
  g_autoptr (GHashTable) chosen = NULL;
  Reader reader = { { xml, tilesets, document, .used = vt_bounds_empty () }, .blocking = blocking };
  VtPoint *cell = &reader.shapes.cell;

  if (xml == NULL)
    return NULL;
  if (map->import.layers != NULL)
    reader.chosen = chosen = choose_layers (xml, map->import.layers);
  if (check_header (xml, cell))
    read_layers (&reader, xml->root,
                 (VtTiledLayer){
                     { { 1 / cell->x, 0 }, { 0, 1 / cell->y } }, VT_ROLE_WALL, .collides = TRUE },
                 0);
  if (chosen == NULL)
    map->import.layers = g_strv_builder_end (blocking);
  if (chosen == NULL && map->import.layers[0] == NULL && !has_shapes (document))
    {
      g_autofree char *list = describe_layers (xml->root);

      vt_xml_fail (xml, NULL, VT_ERROR_INVALID,
                   _("No layer is named like walls, collision or obstacles. In a key file, set "
                     "“layers” under [map] to those that block, of %s"),
                      list);
    }
  vt_map_document_add_box (document, VT_ROLE_OUTLINE, measure_map (&reader.shapes));
  if (!vt_xml_check (xml, error))
    return NULL;

  if (reader.shapes.n_lines > 0)
    vt_map_add_warning (
        map, vt_message_at (map->name, 0, 0,
                            ngettext ("%u polyline has no thickness, so it blocks nothing",
                                      "%u polylines have no thickness, so they block nothing",
                                      reader.shapes.n_lines),
                            reader.shapes.n_lines));
  return g_steal_pointer (&document);
}
