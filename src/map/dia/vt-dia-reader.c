#include "map/dia/vt-dia-reader.h"

#include <glib/gi18n.h>

#include "map/dia/vt-dia-shapes.h"
#include "map/vt-map-limits.h"
#include "map/vt-map-private.h"

typedef struct
{
  VtXml *xml;
  VtMapDocument *document;
  GArray *sources; /* VtDiaSource */
  GTree *skipped;  /* counts by type */
  guint n_skipped, n_shapes;
  xmlNode *layer;
  VtRole role; /* of that layer */
  guint roles; /* a bit for each that a layer has given a shape */
} Reader;

/* A shape from another sheet, whose outline the file does not hold; a line that was led back to its
 * start; or any line on a layer for obstacles. */
static gboolean
is_meant_to_block (const Reader *reader, xmlNode *object, const char *type)
{
  xmlNode *first = vt_dia_find (object, "poly_points");

  if (!g_str_has_prefix (type, "Standard - "))
    return vt_dia_find (object, "elem_corner") != NULL;
  if (reader->role != VT_N_ROLES
      && (g_str_has_suffix (type, "Line") || g_str_has_suffix (type, "Arc")))
    return TRUE;
  return first != NULL && xmlChildElementCount (first->parent) > 3
         && g_str_equal (vt_xml_get (first, "val"),
                         vt_xml_get (xmlLastElementChild (first->parent), "val"));
}

static void
read_object (Reader *reader, xmlNode *object, VtTransform transform)
{
  const char *type = vt_xml_get (object, "type");
  g_autoptr (VtMapItem) item = vt_dia_read_item (reader->xml, object, transform);

  if (item != NULL)
    {
      VtDiaSource source = { object, reader->layer,
                             !vt_point_equal (transform.across, vt_point (1, 0))
                                 || !vt_point_equal (transform.down, vt_point (0, 1))
                                 || !vt_point_equal (transform.offset, vt_point (0, 0)) };

      g_array_append_val (reader->sources, source);
      item->origin = reader->sources->len;
      item->role = reader->role;
      vt_map_document_add (reader->document, item);
      if (item->kind == VT_ITEM_PLACE)
        return;
      reader->roles |= 1u << reader->role;
      if (++reader->n_shapes > VT_MAP_MAX_SHAPES && reader->xml->error == NULL)
        vt_map_refuse_shapes (reader->xml->name, &reader->xml->error);
    }
  else if (is_meant_to_block (reader, object, type))
    {
      guint count = GPOINTER_TO_UINT (g_tree_lookup (reader->skipped, type));

      g_tree_insert (reader->skipped, (gpointer) type, GUINT_TO_POINTER (count + 1));
      reader->n_skipped++;
    }
}

static VtTransform
read_matrix (VtXml *xml, xmlNode *group)
{
  const xmlNode *matrix = vt_dia_find (group, "matrix");
  VtTransform transform;

  transform.across.x = vt_xml_number (xml, matrix, "xx", 1);
  transform.across.y = vt_xml_number (xml, matrix, "yx", 0);
  transform.down.x = vt_xml_number (xml, matrix, "xy", 0);
  transform.down.y = vt_xml_number (xml, matrix, "yy", 1);
  transform.offset.x = vt_xml_number (xml, matrix, "x0", 0);
  transform.offset.y = vt_xml_number (xml, matrix, "y0", 0);
  return transform;
}

/* @parent is a layer, a group, an object or an object's children. */
static void
read_members (Reader *reader, xmlNode *parent, VtTransform transform, guint depth)
{
  if (depth > VT_MAP_MAX_NESTING)
    vt_xml_fail (reader->xml, parent, VT_ERROR_LIMIT,
                 _("Groups are nested past the limit of %d deep"), VT_MAP_MAX_NESTING);
  if (vt_xml_is (parent, "group"))
    transform = vt_transform_chain (transform, read_matrix (reader->xml, parent));

  VT_XML_FOREACH (node, parent)
    {
      gboolean is_object = vt_xml_is (node, "object");

      if (reader->xml->error != NULL)
        return;
      if (is_object)
        read_object (reader, node, transform);
      if (is_object || vt_xml_is (node, "group") || vt_xml_is (node, "children"))
        read_members (reader, node, transform, depth + !is_object);
    }
}

VtRole
vt_dia_get_plain_role (guint roles)
{
  gboolean has_walls = (roles & (1u << VT_ROLE_WALL | 1u << VT_ROLE_WINDOW)) != 0;

  return has_walls && !(roles & 1u << VT_ROLE_HILL) ? VT_ROLE_WALL : VT_ROLE_HILL;
}

static Reader
read_layers (VtXml *xml)
{
  Reader reader = { xml, vt_map_document_new (), g_array_new (FALSE, FALSE, sizeof (VtDiaSource)),
                    g_tree_new ((GCompareFunc) strcmp) };

  VT_XML_FOREACH (layer, xml->root)
    if (vt_xml_is (layer, "layer") && g_str_equal (vt_xml_get (layer, "visible"), "true"))
      {
        reader.layer = layer;
        reader.role = vt_role_find (vt_xml_get (layer, "name"));
        read_members (&reader, layer, VT_TRANSFORM_IDENTITY, 0);
      }
  for (guint i = 0; i < reader.document->items->len; i++)
    {
      VtMapItem *item = reader.document->items->pdata[i];

      if (item->role == VT_N_ROLES)
        item->role = vt_dia_get_plain_role (reader.roles);
    }
  return reader;
}

static void
clear_reader (Reader *reader)
{
  g_clear_pointer (&reader->document, vt_map_document_free);
  g_clear_pointer (&reader->sources, g_array_unref);
  g_clear_pointer (&reader->skipped, g_tree_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, clear_reader)

GArray *
vt_dia_list_sources (VtXml *xml)
{
  g_auto (Reader) reader = read_layers (xml);

  return g_steal_pointer (&reader.sources);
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

VtMapDocument *
vt_dia_read (GBytes *file, const char *name, char **warning, GError **error)
{
  g_autoptr (VtXml) xml = vt_xml_parse (file, name, error);
  g_auto (Reader) reader = { 0 };
  g_autofree char *skipped = NULL;

  if (xml == NULL)
    return NULL;
  if (!vt_xml_is (xml->root, "diagram"))
    {
      vt_map_refuse_format (name, error);
      return NULL;
    }
  reader = read_layers (xml);
  if (reader.n_skipped > 0)
    skipped = describe_skipped (&reader);
  if (skipped != NULL && reader.n_shapes == 0)
    vt_xml_fail (xml, NULL, VT_ERROR_INVALID, "%s", skipped);
  if (!vt_xml_check (xml, error))
    return NULL;
  if (skipped != NULL)
    *warning = vt_message_at (name, 0, 0, "%s", skipped);
  reader.document->dia = g_bytes_ref (file);
  return g_steal_pointer (&reader.document);
}
