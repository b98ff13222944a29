/* Reads a Dia drawing: walks its layers and groups, and gathers shapes, markers and labels. */
#include "map/vt-map-private.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-text.h"
#include "map/vt-dia-document.h"
#include "map/vt-look.h"
#include "map/vt-map-limits.h"

typedef struct
{
  VtMap *map;
  VtDiaDocument *document;
  VtDrawing *drawing;
  GTree *skipped; /* counts by type */
  guint n_skipped;
  gboolean in_windows;
  gboolean has_walls, has_hills;
  gboolean repeated[VT_N_MARKERS];
} Reader;

static void
place_marker (Reader *reader, VtMarker marker, VtPoint position, guint line)
{
  VtMap *map = reader->map;

  if (!map->marked[marker])
    {
      map->marked[marker] = TRUE;
      map->markers[marker] = position;
    }
  else if (!reader->repeated[marker])
    {
      reader->repeated[marker] = TRUE;
      vt_map_add_warning (map, vt_message_at (map->name, line, 0,
                                              _("“%s” is marked more than once; the first counts"),
                                                 vt_marker_name (marker)));
    }
}

static gboolean
read_text (Reader *reader, xmlNode *object, GError **error)
{
  xmlNode *composite = vt_dia_find (object, "text"), *anchor = vt_dia_find (object, "obj_pos");
  g_autofree char *text = vt_dia_string (vt_dia_find (composite, "string"));
  VtPoint position =
      vt_dia_point (reader->document, anchor ? anchor : vt_dia_find (composite, "pos"), "val");
  VtMarker marker = vt_marker_find (text);

  position = vt_point_scale (vt_transform_apply (reader->drawing->transform, position),
                             reader->map->scale);
  if (!vt_map_allows_point (position))
    return vt_error_at (error, VT_ERROR_LIMIT, reader->map->name, vt_dia_line (object), 0,
                        _("A text is past the limit of %d m from the origin"),
                           VT_MAP_MAX_COORDINATE);
  if (marker != VT_N_MARKERS)
    place_marker (reader, marker, position, vt_dia_line (object));
  else if (*g_strstrip (g_strdelimit (text, "\r\n\t", ' ')) != '\0')
    return vt_map_add_label (reader->map, text, position, error);
  return TRUE;
}

/* A shape from another sheet, whose outline the file does not hold, or a line that was led back to
 * its start. */
static gboolean
looks_closed (xmlNode *object, const char *type)
{
  if (g_str_equal (type, "Standard - PolyLine"))
    {
      xmlNode *first = vt_dia_find (object, "poly_points");

      return first != NULL && xmlChildElementCount (first->parent) > 3
             && g_str_equal (vt_dia_property (first, "val"),
                             vt_dia_property (xmlLastElementChild (first->parent), "val"));
    }
  return !g_str_has_prefix (type, "Standard - ") && vt_dia_find (object, "elem_corner") != NULL;
}

static gboolean
read_object (Reader *reader, xmlNode *object, GError **error)
{
  const char *type = vt_dia_property (object, "type");

  if (g_str_equal (type, "Standard - Text"))
    return read_text (reader, object, error);
  if (vt_dia_draw_shape (reader->document, object, reader->drawing))
    vt_drawing_end_shape (reader->drawing, reader->in_windows, vt_dia_line (object));
  else if (looks_closed (object, type))
    {
      guint count = GPOINTER_TO_UINT (g_tree_lookup (reader->skipped, type));

      g_tree_insert (reader->skipped, (gpointer) type, GUINT_TO_POINTER (count + 1));
      reader->n_skipped++;
    }

  if (reader->drawing->shapes->len > VT_MAP_MAX_SHAPES)
    return vt_error_at (error, VT_ERROR_LIMIT, reader->map->name, 0, 0,
                        _("The drawing is past the limit of %d shapes"), VT_MAP_MAX_SHAPES);
  return reader->drawing->points->len <= VT_MAP_MAX_VERTICES
         || vt_map_refuse_vertices (reader->map, error);
}

static VtTransform
read_matrix (VtDiaDocument *document, xmlNode *group)
{
  const xmlNode *matrix = vt_dia_find (group, "matrix");
  VtTransform transform;

  transform.across.x = vt_dia_number (document, matrix, "xx", 1);
  transform.across.y = vt_dia_number (document, matrix, "yx", 0);
  transform.down.x = vt_dia_number (document, matrix, "xy", 0);
  transform.down.y = vt_dia_number (document, matrix, "yy", 1);
  transform.offset.x = vt_dia_number (document, matrix, "x0", 0);
  transform.offset.y = vt_dia_number (document, matrix, "y0", 0);
  return transform;
}

/* @parent is a layer, a group, an object or an object's children. */
static gboolean
read_members (Reader *reader, xmlNode *parent, VtTransform transform, guint depth, GError **error)
{
  if (depth > VT_MAP_MAX_NESTING)
    return vt_error_at (error, VT_ERROR_LIMIT, reader->map->name, vt_dia_line (parent), 0,
                        _("Groups are nested past the limit of %d deep"), VT_MAP_MAX_NESTING);
  if (vt_dia_is (parent, "group"))
    transform = vt_transform_chain (transform, read_matrix (reader->document, parent));

  for (xmlNode *node = xmlFirstElementChild (parent); node; node = xmlNextElementSibling (node))
    {
      gboolean is_object = vt_dia_is (node, "object");

      if (!is_object && !vt_dia_is (node, "group") && !vt_dia_is (node, "children"))
        continue;
      reader->drawing->transform = transform;
      if (is_object && !read_object (reader, node, error))
        return FALSE;
      if (!read_members (reader, node, transform, depth + !is_object, error))
        return FALSE;
    }

  if (reader->document->error == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&reader->document->error));
  return FALSE;
}

static gboolean
read_layer (Reader *reader, xmlNode *layer, GError **error)
{
  g_autofree char *name = vt_name_fold (vt_dia_property (layer, "name"));
  guint before = reader->drawing->shapes->len;

  reader->in_windows = g_str_equal (name, "windows");
  if (!read_members (reader, layer, VT_TRANSFORM_IDENTITY, 0, error))
    return FALSE;
  if (reader->drawing->shapes->len > before)
    {
      reader->has_walls |= reader->in_windows || g_str_equal (name, "walls");
      reader->has_hills |= g_str_equal (name, "hills");
    }
  return TRUE;
}

static gboolean
list_type (gpointer type, gpointer count, gpointer list)
{
  g_string_append_printf (list, "%s%u × %s", ((GString *) list)->len > 0 ? ", " : "",
                          GPOINTER_TO_UINT (count), (const char *) type);
  return FALSE;
}

static char *
describe_skipped (Reader *reader)
{
  g_autoptr (GString) list = g_string_new (NULL);

  g_tree_foreach (reader->skipped, list_type, list);
  return g_strdup_printf (ngettext ("%u object was skipped (%s); only Dia’s Standard box, ellipse, "
                                    "polygon, beziergon and path make obstacles",
                                    "%u objects were skipped (%s); only Dia’s Standard box, "
                                    "ellipse, polygon, beziergon and path make obstacles",
                                    reader->n_skipped),
                          reader->n_skipped, list->str);
}

gboolean
vt_dia_read (VtMap *map, GBytes *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (VtDiaDocument) document = vt_dia_document_new (file, map->name, error);
  g_autoptr (VtDrawing) drawing = vt_drawing_new ();
  g_autoptr (GTree) skipped = g_tree_new ((GCompareFunc) strcmp);
  g_autofree char *skipped_text = NULL;
  Reader reader = { map, document, drawing, skipped };

  if (document == NULL)
    return FALSE;
  for (xmlNode *node = document->diagram->children; node; node = node->next)
    if (vt_dia_is (node, "layer") && g_str_equal (vt_dia_property (node, "visible"), "true")
        && !read_layer (&reader, node, error))
      return FALSE;

  if (reader.n_skipped > 0)
    skipped_text = describe_skipped (&reader);
  if (drawing->shapes->len == 0)
    return vt_error_at (error, VT_ERROR_INVALID, map->name, 0, 0, "%s",
                        skipped_text != NULL
                            ? skipped_text
                            : _("The drawing has no closed shape on a visible layer"));
  if (skipped_text != NULL)
    vt_map_add_warning (map, vt_message_at (map->name, 0, 0, "%s", skipped_text));
  map->look->upright = reader.has_walls && !reader.has_hills;
  return vt_drawing_lay_floor (drawing, map, cancellable, error);
}
