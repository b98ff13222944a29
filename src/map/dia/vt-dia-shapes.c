#include "map/dia/vt-dia-shapes.h"

#include "map/vt-map-text.h"

#define ASPECT_SQUARE 2
#define PATH_FILLED 2 /* a bit of stroke_or_fill */
#define LEAST_RADIUS 1e-5

/* How near its start a path must end to be closed. */
#define CLOSING_GAP 1e-4

xmlNode *
vt_dia_find (xmlNode *owner, const char *name)
{
  VT_XML_FOREACH (child, owner)
    if (vt_xml_is (child, "attribute") && g_str_equal (vt_xml_get (child, "name"), name))
      return xmlFirstElementChild (child);
  return NULL;
}

static double
read_number (VtXml *xml, xmlNode *object, const char *name, double fallback)
{
  return vt_xml_number (xml, vt_dia_find (object, name), "val", fallback);
}

/* The origin if there is no @value. */
static VtPoint
read_point (VtXml *xml, const xmlNode *value, const char *name)
{
  g_autoptr (GError) cause = NULL;
  VtPoint point = { 0 };

  if (value != NULL && !vt_map_parse_point (vt_xml_get (value, name), &point, &cause))
    vt_xml_fail (xml, value, VT_ERROR_INVALID, "%s", cause->message);
  return point;
}

/* Without its two '#', and on one line. */
static char *
read_string (const xmlNode *value)
{
  xmlChar *content = xmlNodeGetContent (value);
  g_autofree char *whole = g_strstrip (g_strdup (content != NULL ? (const char *) content : ""));
  gsize length = strlen (whole);
  char *text = length >= 2 && whole[0] == '#' && whole[length - 1] == '#'
                   ? g_strndup (whole + 1, length - 2)
                   : g_strdup (length > 0 ? whole : vt_xml_get (value, "val"));

  xmlFree (content);
  return g_strstrip (g_strdelimit (text, "\r\n\t", ' '));
}

static VtMapItem *
read_text (VtXml *xml, xmlNode *object)
{
  xmlNode *composite = vt_dia_find (object, "text"), *anchor = vt_dia_find (object, "obj_pos");
  g_autofree char *name = read_string (vt_dia_find (composite, "string"));
  VtPoint position = read_point (xml, anchor ? anchor : vt_dia_find (composite, "pos"), "val");

  if (*name == '\0')
    return NULL;
  return vt_map_item_new (
      &(VtMapItem){ .kind = VT_ITEM_PLACE, .name = name, .position = position });
}

static VtMapItem *
read_element (VtXml *xml, xmlNode *object, VtItemKind kind)
{
  VtPoint corner = read_point (xml, vt_dia_find (object, "elem_corner"), "val");
  double width = read_number (xml, object, "elem_width", 1);
  double height = read_number (xml, object, "elem_height", 1);
  double angle = read_number (xml, object, "angle", 0);
  double radius = read_number (xml, object, "corner_radius", 0);
  VtMapItem item = { .kind = kind, .frame = vt_transform_rotation (vt_point (0, 0), angle) };

  if (read_number (xml, object, "aspect", 0) == ASPECT_SQUARE)
    width = height = MIN (width, height);
  item.frame.offset = vt_point_advance (corner, vt_point (width, height), 0.5);
  item.half_size = vt_point (fabs (width) / 2, fabs (height) / 2);
  /* Dia draws a turned box with sharp corners. */
  item.corner_radius = radius < LEAST_RADIUS || angle != 0 ? 0 : radius;
  return vt_map_item_new (&item);
}

static void
add_node (GArray *nodes, VtPoint point, VtNodeKind kind)
{
  g_array_append_vals (nodes, &(VtNode){ point, kind }, 1);
}

/* A beziergon has a start, then two controls and an end for each curve; the last end is the start,
 * and left out. */
static void
read_points (VtXml *xml, xmlNode *first, gboolean curved, GArray *nodes)
{
  for (xmlNode *node = first; node != NULL; node = xmlNextElementSibling (node))
    if (vt_xml_is (node, "point"))
      add_node (nodes, read_point (xml, node, "val"),
                nodes->len == 0                 ? VT_NODE_START
                : curved && nodes->len % 3 != 0 ? VT_NODE_CONTROL
                                                : VT_NODE_CORNER);
  if (curved && nodes->len % 3 == 2)
    g_array_set_size (nodes, nodes->len - 1);
}

/* Drops the ring from @first on unless it is closed, and else the end that repeats its start. */
static void
end_ring (GArray *nodes, guint first, gboolean filled)
{
  double gap;

  if (nodes->len == first)
    return;
  gap = nodes->len > first + 1
            ? vt_point_distance (g_array_index (nodes, VtNode, first).point,
                                 g_array_index (nodes, VtNode, nodes->len - 1).point)
            : INFINITY;
  if (gap == 0)
    g_array_set_size (nodes, nodes->len - 1);
  else if (!filled && !(gap < CLOSING_GAP))
    g_array_set_size (nodes, first);
}

static void
read_path (VtXml *xml, xmlNode *object, GArray *nodes)
{
  gboolean filled = read_number (xml, object, "stroke_or_fill", 0) >= PATH_FILLED;
  guint first = 0;

  for (xmlNode *node = vt_dia_find (object, "bez_points"); node != NULL;
       node = xmlNextElementSibling (node))
    {
      const char *type = vt_xml_get (node, "type");
      gboolean is_curve = g_str_equal (type, "curveto");
      VtPoint point;

      if (!vt_xml_is (node, "bezpoint"))
        continue;
      point = read_point (xml, node, "p1");
      if (g_str_equal (type, "moveto"))
        {
          end_ring (nodes, first, filled);
          first = nodes->len;
        }
      if (nodes->len == first)
        add_node (nodes, point, VT_NODE_START);
      else if (!is_curve)
        add_node (nodes, point, VT_NODE_CORNER);
      if (is_curve)
        {
          add_node (nodes, point, VT_NODE_CONTROL);
          add_node (nodes, read_point (xml, node, "p2"), VT_NODE_CONTROL);
          add_node (nodes, read_point (xml, node, "p3"), VT_NODE_CORNER);
        }
    }
  end_ring (nodes, first, filled);
}

static VtMapItem *
read_polygon (VtXml *xml, xmlNode *object, const char *type)
{
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (VtNode));

  if (g_str_equal (type, "Standard - Polygon"))
    read_points (xml, vt_dia_find (object, "poly_points"), FALSE, nodes);
  else if (g_str_equal (type, "Standard - Beziergon"))
    read_points (xml, vt_dia_find (object, "bez_points"), TRUE, nodes);
  else if (g_str_equal (type, "Standard - Path"))
    read_path (xml, object, nodes);
  if (nodes->len == 0)
    return NULL;
  return vt_map_item_new (&(VtMapItem){
      .kind = VT_ITEM_POLYGON, .nodes = (VtNode *) nodes->data, .n_nodes = nodes->len });
}

VtMapItem *
vt_dia_read_item (VtXml *xml, xmlNode *object, VtTransform transform)
{
  const char *type = vt_xml_get (object, "type");
  VtMapItem *item;

  if (g_str_equal (type, "Standard - Text"))
    item = read_text (xml, object);
  else if (g_str_equal (type, "Standard - Box"))
    item = read_element (xml, object, VT_ITEM_BOX);
  else if (g_str_equal (type, "Standard - Ellipse"))
    item = read_element (xml, object, VT_ITEM_ELLIPSE);
  else
    item = read_polygon (xml, object, type);
  if (item != NULL)
    {
      item->line = vt_xml_line (object);
      vt_map_item_transform (item, transform);
    }
  return item;
}
