#include "map/dia/vt-dia-objects.h"

#include "base/vt-text.h"
#include "map/dia/vt-dia-shapes.h"
#include "map/vt-map-private.h"

/* Of a unit: numbers are rounded to this, which hides the noise of arithmetic. */
#define PRECISION 1e9

#define TEXT_HEIGHT 1.5

static VtNumberText
format_number (double value)
{
  return vt_number_text (round (value * PRECISION) / PRECISION + 0.0);
}

static void
set_point (xmlNode *node, const char *name, VtPoint point)
{
  g_autofree char *text =
      g_strconcat (format_number (point.x).text, ",", format_number (point.y).text, NULL);

  vt_xml_set (node, name, text);
}

static void
remove_attribute (xmlNode *owner, const char *name)
{
  xmlNode *value = vt_dia_find (owner, name);
  xmlNode *attribute = value != NULL ? value->parent : NULL;

  xmlUnlinkNode (attribute);
  xmlFreeNode (attribute);
}

/* An empty one, in place of any that @owner had. */
static xmlNode *
renew_attribute (xmlNode *owner, const char *name)
{
  xmlNode *attribute;

  remove_attribute (owner, name);
  attribute = vt_xml_add (owner, "attribute", NULL);
  vt_xml_set (attribute, "name", name);
  return attribute;
}

static void
write_value (xmlNode *owner, const char *name, const char *type, const char *value)
{
  vt_xml_set (vt_xml_add (renew_attribute (owner, name), type, NULL), "val", value);
}

static void
write_real (xmlNode *owner, const char *name, double value)
{
  write_value (owner, name, "real", format_number (value).text);
}

static void
write_point (xmlNode *owner, const char *name, VtPoint point)
{
  set_point (vt_xml_add (renew_attribute (owner, name), "point", NULL), "val", point);
}

static const char *
write_text (xmlNode *object, const VtMapItem *item)
{
  xmlNode *composite = vt_dia_find (object, "text");
  g_autofree char *string = g_strconcat ("#", item->name, "#", NULL);

  if (composite == NULL)
    {
      composite = vt_xml_add (renew_attribute (object, "text"), "composite", NULL);
      vt_xml_set (composite, "type", "text");
    }
  for (char *c = string; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c)) /* XML cannot hold them */
      *c = ' ';
  vt_xml_add (renew_attribute (composite, "string"), "string", string);
  write_point (composite, "pos", item->position);
  write_point (object, "obj_pos", item->position);
  return "Standard - Text";
}

/* NULL if Dia's Box or Ellipse cannot have this shape: it is sheared, or its rounded corners are
 * turned or stretched. */
static const char *
write_element (xmlNode *object, const VtMapItem *item)
{
  VtTransform frame = item->frame;
  VtPoint stretch = { vt_point_length (frame.across), vt_point_length (frame.down) };
  VtPoint half = { item->half_size.x * stretch.x, item->half_size.y * stretch.y };
  double degrees = vt_direction_to_degrees (frame.across), quarters = round (degrees / 90);
  double angle = round ((degrees - 90 * quarters) * PRECISION) / PRECISION;
  gboolean is_rounded = item->kind == VT_ITEM_BOX && item->corner_radius > 0;

  if (fabs (vt_point_dot (frame.across, frame.down)) > stretch.x * stretch.y / PRECISION
      || (is_rounded && (angle != 0 || fabs (stretch.x - stretch.y) > 1 / PRECISION)))
    return NULL;
  if (fmod (quarters, 2) != 0)
    half = vt_point (half.y, half.x);
  write_point (object, "elem_corner", vt_point_sub (frame.offset, half));
  write_real (object, "elem_width", 2 * half.x);
  write_real (object, "elem_height", 2 * half.y);
  if (angle != 0)
    write_real (object, "angle", angle);
  if (is_rounded)
    write_real (object, "corner_radius", item->corner_radius * stretch.x);
  return item->kind == VT_ITEM_BOX ? "Standard - Box" : "Standard - Ellipse";
}

static xmlNode *
add_step (xmlNode *list, const char *type, VtPoint first)
{
  xmlNode *step = vt_xml_add (list, "bezpoint", NULL);

  vt_xml_set (step, "type", type);
  set_point (step, "p1", first);
  return step;
}

static const char *
write_path (xmlNode *object, const VtNode *nodes, guint count)
{
  xmlNode *list = renew_attribute (object, "bez_points");

  for (guint i = 0, first = 0; i < count; i++)
    {
      guint next = i + 1 < count && nodes[i + 1].kind == VT_NODE_CONTROL ? i + 3 : i + 1;
      VtPoint end;

      if (nodes[i].kind == VT_NODE_CONTROL)
        continue;
      if (nodes[i].kind == VT_NODE_START)
        {
          first = i;
          add_step (list, "moveto", nodes[i].point);
        }
      end = nodes[next < count && nodes[next].kind != VT_NODE_START ? next : first].point;
      if (next == i + 3)
        {
          xmlNode *curve = add_step (list, "curveto", nodes[i + 1].point);

          set_point (curve, "p2", nodes[i + 2].point);
          set_point (curve, "p3", end);
        }
      else
        add_step (list, "lineto", end);
    }
  write_value (object, "stroke_or_fill", "enum", "3");
  return "Standard - Path";
}

/* As the plainest of Dia's types that can hold it. */
static const char *
write_polygon (xmlNode *object, const VtMapItem *item)
{
  g_autoptr (GArray) array = vt_map_item_list_nodes (item);
  const VtNode *nodes = (VtNode *) array->data;
  guint counts[VT_NODE_CONTROL + 1] = { 0 };
  gboolean is_straight;
  xmlNode *list;

  for (guint i = 0; i < array->len; i++)
    counts[nodes[i].kind]++;
  is_straight = counts[VT_NODE_CONTROL] == 0;
  if (counts[VT_NODE_START] > 1 || array->len < 3
      || (!is_straight && 3 * counts[VT_NODE_CONTROL] != 2 * array->len))
    return write_path (object, nodes, array->len);

  list = renew_attribute (object, is_straight ? "poly_points" : "bez_points");
  for (guint i = 0; i < array->len; i++)
    set_point (vt_xml_add (list, "point", NULL), "val", nodes[i].point);
  if (is_straight)
    return "Standard - Polygon";
  list = renew_attribute (object, "corner_types");
  for (guint i = 0; i <= array->len / 3; i++)
    vt_xml_set (vt_xml_add (list, "enum", NULL), "val", "2"); /* a cusp, whose controls are free */
  return "Standard - Beziergon";
}

static guint
count_points (xmlNode *object)
{
  xmlNode *first = vt_dia_find (object, "poly_points");

  first = first != NULL ? first : vt_dia_find (object, "bez_points");
  return first != NULL ? xmlChildElementCount (first->parent) : 0;
}

gboolean
vt_dia_write_geometry (xmlNode *object, const VtMapItem *item)
{
  static const char *const geometry[] = { "obj_pos",    "obj_bb",        "elem_corner",
                                          "elem_width", "elem_height",   "angle",
                                          "aspect",     "corner_radius", "poly_points",
                                          "bez_points", "corner_types" };
  guint n_points = count_points (object);
  const char *type = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (geometry); i++)
    remove_attribute (object, geometry[i]);
  if (item->kind == VT_ITEM_PLACE)
    type = write_text (object, item);
  else if (item->kind != VT_ITEM_POLYGON)
    type = write_element (object, item);
  if (type == NULL)
    type = write_polygon (object, item);

  if (g_str_equal (type, vt_xml_get (object, "type")))
    return n_points != count_points (object);
  vt_xml_set (object, "type", type);
  vt_xml_set (object, "version", item->kind == VT_ITEM_PLACE ? "1" : "0");
  return TRUE;
}

void
vt_dia_write_style (xmlNode *object, const VtMapItem *item)
{
  static const char *const fills[VT_N_ROLES] = { "#eeeae2", "#5e5c64", "#8a9a5b", "#9ccbe8" };
  static const char *const inks[VT_N_MARKERS + 1] = { "#c01c28", "#1a5fb4", "#9c6e03", "#241f31" };

  if (item->kind == VT_ITEM_PLACE)
    {
      xmlNode *composite = vt_dia_find (object, "text");
      gboolean is_site = vt_flag_site_number (item->name) > 0;

      write_value (composite, "color", "color",
                   inks[is_site ? VT_MARKER_FLAG : vt_marker_find (item->name)]);
      write_real (composite, "height", TEXT_HEIGHT);
      /* Centred both ways, so that the anchor is in its middle. */
      write_value (composite, "alignment", "enum", "1");
      write_value (object, "valign", "enum", "2");
    }
  else
    {
      gboolean is_path = g_str_equal (vt_xml_get (object, "type"), "Standard - Path");

      write_value (object, is_path ? "fill_colour" : "inner_color", "color", fills[item->role]);
      write_value (object, "show_background", "boolean", "true");
    }
}
