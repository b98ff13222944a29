#include "map/tiled/vt-tiled-shapes.h"

#include <glib/gi18n.h>

#include "map/raster/vt-cells.h"
#include "map/tiled/vt-tile-data.h"
#include "map/vt-map-limits.h"
#include "map/vt-map-private.h"
#include "map/vt-map-text.h"

/* An object, and the template that gives what it leaves out. */
typedef struct
{
  VtXml *xml;
  xmlNode *own, *template;
} Object;

static Object
open_object (VtTiledShapes *shapes, xmlNode *node)
{
  return (Object){ shapes->xml, node, vt_tilesets_get_template (shapes->tilesets, node) };
}

static xmlNode *
find_holder (const Object *object, const char *name)
{
  return *vt_xml_get (object->own, name) != '\0' ? object->own : object->template;
}

static double
get_number (const Object *object, const char *name)
{
  return vt_xml_number (object->xml, find_holder (object, name), name, 0);
}

/* The element that says what shape it has; NULL for a rectangle. */
static xmlNode *
find_form (const Object *object)
{
  xmlNode *const holders[] = { object->own, object->template };

  for (guint i = 0; i < G_N_ELEMENTS (holders); i++)
    VT_XML_FOREACH (node, holders[i])
      if (!vt_xml_is (node, "properties"))
        return node;
  return NULL;
}

static VtPoint
get_size (const Object *object)
{
  return vt_point (get_number (object, "width"), get_number (object, "height"));
}

/* An object turns about its position. */
static VtTransform
place_object (const Object *object, VtTransform outer)
{
  VtTransform own = vt_transform_rotation (vt_point (0, 0), get_number (object, "rotation"));

  own.offset = vt_point (get_number (object, "x"), get_number (object, "y"));
  return vt_transform_chain (outer, own);
}

static void
check_limits (VtTiledShapes *shapes)
{
  VtXml *xml = shapes->xml;

  if (xml->error == NULL && shapes->n_shapes > VT_MAP_MAX_SHAPES)
    vt_map_refuse_shapes (xml->name, &xml->error);
  if (xml->error == NULL && shapes->n_nodes > VT_MAP_MAX_VERTICES)
    vt_map_refuse_vertices (xml->name, &xml->error);
}

static void
add_item (VtTiledShapes *shapes, const Object *object, VtMapItem item, VtTransform transform)
{
  g_autoptr (VtMapItem) placed = vt_map_item_new (&item);

  vt_map_item_transform (placed, transform);
  placed->line = object->own->doc == shapes->xml->tree ? vt_xml_line (object->own) : 0;
  vt_map_document_add (shapes->document, placed);
}

/* A polyline counts if it ends where it began. */
static GArray *
read_corners (VtXml *xml, xmlNode *form)
{
  g_auto (GStrv) pairs = g_strsplit_set (vt_xml_get (form, "points"), " \t\r\n", -1);
  GArray *nodes = g_array_new (FALSE, FALSE, sizeof (VtNode));

  for (guint i = 0; pairs[i] != NULL; i++)
    {
      VtNode node = { .kind = nodes->len == 0 ? VT_NODE_START : VT_NODE_CORNER };
      g_autoptr (GError) cause = NULL;

      if (*pairs[i] == '\0')
        continue;
      if (!vt_map_parse_point (pairs[i], &node.point, &cause))
        vt_xml_fail (xml, form, VT_ERROR_INVALID, "%s", cause->message);
      g_array_append_val (nodes, node);
    }
  if (vt_xml_is (form, "polyline") && nodes->len > 0
      && !vt_point_equal (g_array_index (nodes, VtNode, 0).point,
                          g_array_index (nodes, VtNode, nodes->len - 1).point))
    g_array_set_size (nodes, 0);
  return nodes;
}

static void
add_shape (VtTiledShapes *shapes, const Object *object, VtRole role, VtTransform outer)
{
  xmlNode *form = find_form (object);
  VtPoint size = get_size (object);
  VtMapItem item = vt_map_item_in_bounds (
      vt_xml_is (form, "ellipse") ? VT_ITEM_ELLIPSE : VT_ITEM_BOX, role, (VtBounds){ .max = size });
  g_autoptr (GArray) nodes = NULL;

  shapes->n_shapes++;
  if (vt_xml_is (form, "polygon") || vt_xml_is (form, "polyline"))
    {
      nodes = read_corners (shapes->xml, form);
      item.kind = VT_ITEM_POLYGON;
      item.nodes = (VtNode *) nodes->data;
      item.n_nodes = nodes->len;
      shapes->n_nodes += nodes->len;
      shapes->n_lines += nodes->len == 0;
    }
  else if (vt_xml_is (form, "capsule"))
    item.corner_radius = MIN (item.half_size.x, item.half_size.y);
  check_limits (shapes);
  if (nodes != NULL ? nodes->len > 0 : !vt_xml_is (form, "text") && (size.x != 0 || size.y != 0))
    add_item (shapes, object, item, place_object (object, outer));
}

/* @transform leads from the tile's pixels. */
static void
add_collision (VtTiledShapes *shapes, const VtTile *tile, VtRole role, VtTransform transform)
{
  VT_XML_FOREACH (node, tile->collision)
    if (vt_xml_is (node, "object") && shapes->xml->error == NULL)
      {
        Object object = open_object (shapes, node);

        add_shape (shapes, &object, role, transform);
      }
}

/* From a square of 1 to a box of @size whose top left is at @corner. */
static VtTransform
fit_square (VtPoint corner, VtPoint size)
{
  return (VtTransform){ { size.x, 0 }, { 0, size.y }, corner };
}

/* The point of a tile object that its position gives, as shares of its size. */
static VtPoint
find_anchor (const VtTile *tile)
{
  const char *alignment = vt_xml_get (tile->tileset, "objectalignment");

  if (*alignment == '\0' || g_str_equal (alignment, "unspecified"))
    return vt_point (0, 1);
  return vt_point (g_str_has_suffix (alignment, "left")    ? 0
                   : g_str_has_suffix (alignment, "right") ? 1
                                                           : 0.5,
                   g_str_has_prefix (alignment, "top")      ? 0
                   : g_str_has_prefix (alignment, "bottom") ? 1
                                                            : 0.5);
}

/* Returns its middle, in its own frame. */
static VtPoint
add_tile_object (VtTiledShapes *shapes,
                 const Object *object,
                 guint32 gid,
                 const VtTiledLayer *layer)
{
  VtTile tile = { .size = shapes->cell };
  VtPoint size = get_size (object), anchor, corner;
  VtTransform square;

  vt_tilesets_find (shapes->tilesets, find_holder (object, "gid"), gid, &tile);
  if (size.x == 0 && size.y == 0)
    size = tile.size;
  anchor = find_anchor (&tile);
  corner = vt_point ((tile.offset.x / tile.size.x - anchor.x) * size.x,
                     (tile.offset.y / tile.size.y - anchor.y) * size.y);
  square = vt_transform_chain (place_object (object, layer->transform), fit_square (corner, size));
  if (tile.collision != NULL && layer->collides)
    add_collision (shapes, &tile, layer->role,
                   vt_transform_chain (square, vt_tile_get_flips (gid, tile.size)));
  else if (layer->blocks)
    {
      shapes->n_shapes++;
      add_item (shapes, object,
                vt_map_item_in_bounds (VT_ITEM_BOX, layer->role, (VtBounds){ .max = { 1, 1 } }),
                square);
    }
  return vt_point_advance (corner, size, 0.5);
}

/* Any named point is a place, and so is the middle of whatever is named as a marker. */
static void
add_object (VtTiledShapes *shapes, xmlNode *node, VtTiledLayer layer)
{
  Object object = open_object (shapes, node);
  g_autofree char *name = g_strstrip (
      g_strdelimit (g_strdup (vt_xml_get (find_holder (&object, "name"), "name")), "\r\n\t", ' '));
  double gid = get_number (&object, "gid");
  xmlNode *form = find_form (&object);
  VtPoint middle = vt_point_scale (get_size (&object), 0.5);
  gboolean is_place =
      vt_marker_find (name) != VT_N_MARKERS || vt_flag_site_number (name) > 0
      || (*name != '\0' && vt_xml_is (form, "point"))
      || (*name != '\0' && form == NULL && gid == 0 && middle.x == 0 && middle.y == 0);

  if (is_place)
    layer.blocks = layer.collides = FALSE;
  if (gid > 0 && gid <= G_MAXUINT32)
    middle = add_tile_object (shapes, &object, gid, &layer);
  else if (layer.blocks)
    add_shape (shapes, &object, layer.role, layer.transform);
  if (is_place)
    add_item (shapes, &object,
              (VtMapItem){ .kind = VT_ITEM_PLACE, .name = name, .position = middle },
              place_object (&object, layer.transform));
  check_limits (shapes);
}

void
vt_tiled_shapes_add_objects (VtTiledShapes *shapes, xmlNode *group, const VtTiledLayer *layer)
{
  VT_XML_FOREACH (node, group)
    if (vt_xml_is (node, "object") && shapes->xml->error == NULL)
      add_object (shapes, node, *layer);
}

/* What one global id does wherever it is on a layer. */
typedef struct
{
  gboolean is_solid; /* it blocks just its cell */
  VtTile tile;
  VtTransform transform; /* from the tile's pixels to those of its cell */
} Stamp;

static gboolean
fills_cell (VtTiledShapes *shapes, const VtTile *tile)
{
  xmlNode *node = vt_xml_child (tile->collision, "object");
  Object object = open_object (shapes, node);

  return xmlNextElementSibling (node) == NULL && find_form (&object) == NULL
         && get_number (&object, "x") == 0 && get_number (&object, "y") == 0
         && get_number (&object, "rotation") == 0 && vt_point_equal (get_size (&object), tile->size)
         && vt_point_equal (tile->size, shapes->cell) && tile->size.x == tile->size.y
         && vt_point_equal (tile->offset, vt_point (0, 0));
}

/* A tile stands on the bottom left corner of its cell. */
static Stamp *
make_stamp (VtTiledShapes *shapes, guint32 gid, const VtTiledLayer *layer)
{
  Stamp *stamp = g_new0 (Stamp, 1);
  VtTile *tile = &stamp->tile;
  VtPoint size;

  if (!layer->collides || !vt_tilesets_find (shapes->tilesets, shapes->xml->root, gid, tile)
      || tile->collision == NULL)
    {
      stamp->is_solid = layer->blocks;
      return stamp;
    }
  stamp->is_solid = fills_cell (shapes, tile);
  size = vt_tile_is_transposed (gid) ? vt_point (tile->size.y, tile->size.x) : tile->size;
  if (g_str_equal (vt_xml_get (tile->tileset, "tilerendersize"), "grid"))
    size = shapes->cell;
  stamp->transform = vt_transform_chain (
      fit_square (vt_point (tile->offset.x, tile->offset.y + shapes->cell.y - size.y), size),
      vt_tile_get_flips (gid, tile->size));
  return stamp;
}

/* The tiles that @holder, a layer or a chunk, covers. */
static VtBounds
measure_tiles (VtXml *xml, xmlNode *holder)
{
  gboolean is_chunk = vt_xml_is (holder, "chunk");
  VtPoint corner = { is_chunk ? floor (vt_xml_number (xml, holder, "x", 0)) : 0,
                     is_chunk ? floor (vt_xml_number (xml, holder, "y", 0)) : 0 };
  VtPoint size = { floor (vt_xml_number (xml, holder, "width", 0)),
                   floor (vt_xml_number (xml, holder, "height", 0)) };

  if (!vt_map_allows_point (corner))
    vt_xml_fail (xml, holder, VT_ERROR_LIMIT,
                 _("A shape is past the limit of %d m from the origin"), VT_MAP_MAX_COORDINATE);
  return (VtBounds){ corner, { corner.x + MAX (size.x, 0), corner.y + MAX (size.y, 0) } };
}

/* Each tile counts twice: in its layer's extent, and in its chunk. */
static gboolean
count_tiles (VtTiledShapes *shapes, xmlNode *element, VtPoint size)
{
  shapes->n_tiles += size.x * size.y;
  if (MAX (size.x, size.y) > VT_MAP_MAX_CELLS || shapes->n_tiles > 2 * VT_MAP_MAX_TILES)
    vt_xml_fail (shapes->xml, element, VT_ERROR_LIMIT,
                 _("The map is past the limit of %d tiles a side, or %d in all its layers"),
                    VT_MAP_MAX_CELLS, VT_MAP_MAX_TILES);
  return shapes->xml->error == NULL;
}

/* One tile layer being read. */
typedef struct
{
  const VtTiledLayer *layer;
  xmlNode *data;
  VtBounds extent;
  guint8 *solid; /* for each cell of the extent */
  GHashTable *stamps;
} Sheet;

static void
add_chunk (VtTiledShapes *shapes, const Sheet *sheet, xmlNode *holder, VtBounds chunk)
{
  VtPoint size = vt_bounds_size (chunk), start = vt_point_sub (chunk.min, sheet->extent.min);
  guint stride = vt_bounds_size (sheet->extent).x, columns = size.x, count = size.x * size.y;
  g_autofree guint32 *ids = vt_tile_data_decode (shapes->xml, sheet->data, holder, count);

  for (guint i = 0; i < count && shapes->xml->error == NULL; i++)
    {
      guint x = i % columns, y = i / columns;
      VtTransform cell = vt_transform_translation (
          vt_point ((chunk.min.x + x) * shapes->cell.x, (chunk.min.y + y) * shapes->cell.y));
      Stamp *stamp;

      if (vt_tile_is_empty (ids[i]))
        continue;
      stamp = g_hash_table_lookup (sheet->stamps, GUINT_TO_POINTER (ids[i]));
      if (stamp == NULL)
        {
          stamp = make_stamp (shapes, ids[i], sheet->layer);
          g_hash_table_insert (sheet->stamps, GUINT_TO_POINTER (ids[i]), stamp);
        }
      cell = vt_transform_chain (sheet->layer->transform, cell);
      vt_bounds_include (&shapes->used, cell.offset);
      vt_bounds_include (&shapes->used, vt_transform_apply (cell, shapes->cell));
      if (stamp->is_solid)
        sheet->solid[(y + (guint) start.y) * stride + x + (guint) start.x] = TRUE;
      else if (stamp->tile.collision != NULL)
        add_collision (shapes, &stamp->tile, sheet->layer->role,
                       vt_transform_chain (cell, stamp->transform));
    }
}

void
vt_tiled_shapes_add_tiles (VtTiledShapes *shapes, xmlNode *element, const VtTiledLayer *layer)
{
  VtXml *xml = shapes->xml;
  g_autoptr (GHashTable) stamps = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  Sheet sheet = { layer, vt_xml_child (element, "data"), vt_bounds_empty (), .stamps = stamps };
  gboolean is_infinite = vt_xml_number (xml, xml->root, "infinite", 0) != 0;
  g_autofree guint8 *solid = NULL;
  g_autoptr (VtRegion) region = NULL;
  VtPoint size;

  if (!is_infinite)
    sheet.extent = measure_tiles (xml, element);
  VT_XML_FOREACH (chunk, is_infinite ? sheet.data : NULL)
    {
      VtBounds bounds = measure_tiles (xml, chunk);

      vt_bounds_include (&sheet.extent, bounds.min);
      vt_bounds_include (&sheet.extent, bounds.max);
    }
  size = vt_bounds_size (sheet.extent);
  if (sheet.data == NULL || (is_infinite && !(size.x > 0 && size.y > 0))
      || !count_tiles (shapes, element, size))
    return;

  sheet.solid = solid = g_new0 (guint8, (gsize) (size.x * size.y) + 1);
  if (!is_infinite && count_tiles (shapes, element, size))
    add_chunk (shapes, &sheet, sheet.data, sheet.extent);
  VT_XML_FOREACH (chunk, is_infinite ? sheet.data : NULL)
    if (count_tiles (shapes, chunk, vt_bounds_size (measure_tiles (xml, chunk))))
      add_chunk (shapes, &sheet, chunk, measure_tiles (xml, chunk));
  if (xml->error != NULL)
    return;

  region = vt_cells_trace (solid, size.x, size.y);
  shapes->n_nodes += region != NULL ? region->n_points : VT_MAP_MAX_VERTICES + 1;
  check_limits (shapes);
  if (xml->error == NULL)
    vt_map_document_add_region (
        shapes->document, layer->role, region,
        vt_transform_chain (layer->transform,
                            fit_square (vt_point (sheet.extent.min.x * shapes->cell.x,
                                                  sheet.extent.min.y * shapes->cell.y),
                                        shapes->cell)));
}
