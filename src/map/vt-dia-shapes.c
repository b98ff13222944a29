/* The outlines of Dia's closed Standard shapes. */
#include "map/vt-dia-document.h"

#include "base/vt-angle.h"

#define ASPECT_SQUARE 2
#define PATH_FILLED 2 /* a bit of stroke_or_fill */
#define LEAST_RADIUS 1e-5

static double
read_number (VtDiaDocument *document, xmlNode *object, const char *name, double fallback)
{
  return vt_dia_number (document, vt_dia_find (object, name), "val", fallback);
}

static void
draw_polygon (VtDiaDocument *document, xmlNode *object, VtDrawing *drawing)
{
  for (xmlNode *node = vt_dia_find (object, "poly_points"); node;
       node = xmlNextElementSibling (node))
    if (vt_dia_is (node, "point"))
      vt_drawing_line_to (drawing, vt_dia_point (document, node, "val"));
  vt_drawing_end_ring (drawing, TRUE);
}

/* A box or an ellipse: a box with corners of @radius, as far as its sides allow. */
static void
draw_element (VtDiaDocument *document, xmlNode *object, VtDrawing *drawing, double radius)
{
  VtPoint corner = vt_dia_point (document, vt_dia_find (object, "elem_corner"), "val");
  double width = read_number (document, object, "elem_width", 1);
  double height = read_number (document, object, "elem_height", 1);
  VtPoint turn = vt_direction_from_degrees (fmod (read_number (document, object, "angle", 0), 360));
  VtTransform outer = drawing->transform, placement = { turn, vt_point_perpendicular (turn) };
  VtPoint half;

  if (read_number (document, object, "aspect", 0) == ASPECT_SQUARE)
    width = height = MIN (width, height);
  placement.offset = vt_point_advance (corner, vt_point (width, height), 0.5);
  half = vt_point (fabs (width) / 2, fabs (height) / 2);

  drawing->transform = vt_transform_chain (outer, placement);
  vt_drawing_add_box (drawing, half, vt_point (MIN (radius, half.x), MIN (radius, half.y)));
  drawing->transform = outer;
}

static void
draw_box (VtDiaDocument *document, xmlNode *object, VtDrawing *drawing)
{
  double radius = read_number (document, object, "corner_radius", 0);

  /* Dia draws a turned box with sharp corners. */
  if (radius < LEAST_RADIUS || read_number (document, object, "angle", 0) != 0)
    radius = 0;
  draw_element (document, object, drawing, radius);
}

static void
draw_ellipse (VtDiaDocument *document, xmlNode *object, VtDrawing *drawing)
{
  draw_element (document, object, drawing, INFINITY);
}

/* A start, then two controls and an end for each curve; the last end is the start, and left out. */
static void
draw_beziergon (VtDiaDocument *document, xmlNode *object, VtDrawing *drawing)
{
  VtPoint start = { 0 }, recent[3] = { 0 };
  guint count = 0;

  for (xmlNode *node = vt_dia_find (object, "bez_points"); node;
       node = xmlNextElementSibling (node))
    {
      if (!vt_dia_is (node, "point"))
        continue;
      recent[count % 3] = vt_dia_point (document, node, "val");
      if (count == 0)
        {
          start = recent[0];
          vt_drawing_line_to (drawing, start);
        }
      else if (count % 3 == 0)
        vt_drawing_curve_to (drawing, recent[1], recent[2], recent[0]);
      count++;
    }
  if (count > 0 && count % 3 == 0)
    vt_drawing_curve_to (drawing, recent[1], recent[2], start);
  vt_drawing_end_ring (drawing, TRUE);
}

static void
draw_path (VtDiaDocument *document, xmlNode *object, VtDrawing *drawing)
{
  gboolean filled = read_number (document, object, "stroke_or_fill", 0) >= PATH_FILLED;

  for (xmlNode *node = vt_dia_find (object, "bez_points"); node;
       node = xmlNextElementSibling (node))
    {
      const char *type = vt_dia_property (node, "type");
      VtPoint first;

      if (!vt_dia_is (node, "bezpoint"))
        continue;
      first = vt_dia_point (document, node, "p1");
      if (g_str_equal (type, "moveto"))
        vt_drawing_end_ring (drawing, filled || vt_drawing_has_returned (drawing));
      if (g_str_equal (type, "curveto"))
        {
          VtPoint second = vt_dia_point (document, node, "p2");

          vt_drawing_curve_to (drawing, first, second, vt_dia_point (document, node, "p3"));
        }
      else
        vt_drawing_line_to (drawing, first);
    }
  vt_drawing_end_ring (drawing, filled || vt_drawing_has_returned (drawing));
}

gboolean
vt_dia_draw_shape (VtDiaDocument *document, xmlNode *object, VtDrawing *drawing)
{
  static const struct
  {
    const char *type;
    void (*draw) (VtDiaDocument *document, xmlNode *object, VtDrawing *drawing);
  } shapes[] = {
    { "Standard - Polygon", draw_polygon }, { "Standard - Box", draw_box },
    { "Standard - Ellipse", draw_ellipse }, { "Standard - Beziergon", draw_beziergon },
    { "Standard - Path", draw_path },
  };
  const char *type = vt_dia_property (object, "type");

  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    if (g_str_equal (type, shapes[i].type))
      {
        shapes[i].draw (document, object, drawing);
        return TRUE;
      }
  return FALSE;
}
