#include "app/studio/vt-plan-drawing.h"

#include <glib/gi18n.h>

#include "app/studio/vt-hit-testing.h"
#include "app/studio/vt-place-names.h"
#include "charts/vt-icons.h"

/* Pixels. */
#define MARKER_SIZE 18
#define DOT_SIZE 7
#define CAPTION_HEIGHT 14
#define HANDLE_SIZE 7
#define MIN_GRID_SPACING 9

/* Places and captions that a label makes way for. It bounds the work of a redraw. */
#define MAX_AVOIDED 128
#define MAX_RULER 110
#define RAMP_LENGTH 80

#define CONTOUR_METRES 1.2
#define N_CONTOURS 3

static VtFloorPlan
in_units_of (const VtFloorPlan *plan, const VtMapDocument *document)
{
  VtFloorPlan scaled = *plan;

  scaled.bounds.min = vt_point_scale (plan->bounds.min, 1 / document->scale);
  scaled.scale *= document->scale;
  return scaled;
}

static void
set_ink (VtCanvas *canvas, VtInk ink, double alpha)
{
  vt_colour_set_source (canvas->cr, vt_colour_fade (vt_canvas_ink (canvas, ink), alpha));
}

static void
stroke (VtCanvas *canvas, VtInk ink, double alpha, double width, gboolean dashed)
{
  set_ink (canvas, ink, alpha);
  cairo_set_line_width (canvas->cr, width);
  cairo_set_dash (canvas->cr, (double[]){ 5, 4 }, dashed ? 2 : 0, 0);
  cairo_stroke (canvas->cr);
  cairo_set_dash (canvas->cr, NULL, 0, 0);
}

static void
line_to (cairo_t *cr, const VtFloorPlan *plan, VtPoint point)
{
  point = vt_floor_plan_to_surface (plan, point);
  cairo_line_to (cr, point.x, point.y);
}

static void
trace_line (cairo_t *cr, const VtFloorPlan *plan, VtPoint from, VtPoint to)
{
  cairo_new_sub_path (cr);
  line_to (cr, plan, from);
  line_to (cr, plan, to);
}

static void
trace_circle (cairo_t *cr, const VtFloorPlan *plan, VtPoint centre, double pixels)
{
  centre = vt_floor_plan_to_surface (plan, centre);
  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x, centre.y, pixels, 0, 2 * G_PI);
}

static void
trace_item (cairo_t *cr, const VtFloorPlan *plan, const VtMapItem *item)
{
  g_autoptr (GArray) list = item->kind != VT_ITEM_PLACE ? vt_map_item_list_nodes (item) : NULL;
  VtNode *nodes = list != NULL ? (VtNode *) list->data : NULL;

  if (list == NULL)
    {
      trace_circle (cr, plan, item->position, 0.75 * MARKER_SIZE);
      return;
    }
  for (guint i = 0; i < list->len; i++)
    nodes[i].point = vt_floor_plan_to_surface (plan, nodes[i].point);
  for (guint i = 0, first = 0; i < list->len; i++)
    {
      VtPoint point = nodes[i].point;

      if (nodes[i].kind == VT_NODE_START)
        {
          first = i;
          cairo_move_to (cr, point.x, point.y);
        }
      else if (nodes[i].kind == VT_NODE_CORNER)
        cairo_line_to (cr, point.x, point.y);
      else
        {
          VtPoint second = nodes[++i].point;
          gboolean closes = i + 1 == list->len || nodes[i + 1].kind == VT_NODE_START;
          VtPoint end = nodes[closes ? first : ++i].point;

          cairo_curve_to (cr, point.x, point.y, second.x, second.y, end.x, end.y);
        }
      if (i + 1 == list->len || nodes[i + 1].kind == VT_NODE_START)
        cairo_close_path (cr);
    }
}

/* Darker towards its foot, in bands like a map's contours. Uses up the path. */
static void
shade_hill (VtCanvas *canvas, double pixels_a_metre)
{
  cairo_t *cr = canvas->cr;

  cairo_save (cr);
  cairo_clip_preserve (cr);
  cairo_set_source_rgba (cr, 0.1, 0.15, 0, 0.1);
  for (guint band = 1; band <= N_CONTOURS; band++)
    {
      cairo_set_line_width (cr, 2 * band * CONTOUR_METRES * pixels_a_metre);
      cairo_stroke_preserve (cr);
    }
  cairo_restore (cr);
  cairo_new_path (cr);
}

static gboolean
draw_role (VtCanvas *canvas, const VtFloorPlan *plan, const VtMapDocument *document, VtRole role)
{
  static const VtInk inks[VT_N_ROLES] = { VT_INK_FLOOR, VT_INK_WALL, VT_INK_HILL, VT_INK_WINDOW };
  VtFloorPlan scaled = in_units_of (plan, document);
  gboolean any = FALSE;

  for (guint i = 0; i < document->items->len; i++)
    {
      const VtMapItem *item = document->items->pdata[i];

      if (item->kind == VT_ITEM_PLACE || item->role != role)
        continue;
      any = TRUE;
      trace_item (canvas->cr, &scaled, item);
      set_ink (canvas, inks[role], 1);
      cairo_fill_preserve (canvas->cr);
      if (role == VT_ROLE_HILL)
        shade_hill (canvas, plan->scale);
      else
        stroke (canvas, VT_INK_MUTED, role == VT_ROLE_WINDOW ? 0.5 : 1,
                role == VT_ROLE_OUTLINE ? 2 : 1, FALSE);
    }
  return any;
}

/* A hill hides the walls in it, and both hide windows; they can be picked all the same. */
static void
outline_hidden (VtCanvas *canvas, const VtFloorPlan *plan, const VtMapDocument *document)
{
  VtFloorPlan scaled = in_units_of (plan, document);

  for (guint i = 0; i < document->items->len; i++)
    {
      const VtMapItem *item = document->items->pdata[i];

      if (item->kind != VT_ITEM_PLACE
          && (item->role == VT_ROLE_WALL || item->role == VT_ROLE_WINDOW))
        trace_item (canvas->cr, &scaled, item);
    }
  stroke (canvas, VT_INK_MUTED, 0.6, 1, FALSE);
}

/* Where lines would crowd, only every fifth is drawn. */
static void
draw_grid (VtCanvas *canvas, const VtFloorPlan *plan, double step)
{
  VtPoint min, max;

  while (step * plan->scale < MIN_GRID_SPACING)
    step *= 5;
  cairo_clip_extents (canvas->cr, &min.x, &min.y, &max.x, &max.y);
  for (guint level = 0; level < 2; level++, step *= 5)
    {
      VtPoint origin = vt_floor_plan_to_surface (plan, vt_point (0, 0));
      double gap = step * plan->scale;

      for (int i = ceil ((min.x - origin.x) / gap); origin.x + i * gap < max.x; i++)
        cairo_rectangle (canvas->cr, floor (origin.x + i * gap), min.y, 1, max.y - min.y);
      set_ink (canvas, VT_INK_TEXT, 0.05);
      cairo_fill (canvas->cr);
      for (int i = ceil ((min.y - origin.y) / gap); origin.y + i * gap < max.y; i++)
        cairo_rectangle (canvas->cr, min.x, floor (origin.y + i * gap), max.x - min.x, 1);
      cairo_fill (canvas->cr);
    }
}

void
vt_plan_draw_shapes (VtCanvas *canvas,
                     const VtFloorPlan *plan,
                     const VtMapDocument *document,
                     double grid)
{
  static const VtRole roles[] = VT_ROLES_UPWARDS;
  cairo_t *cr = canvas->cr;

  cairo_save (cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  set_ink (canvas, VT_INK_GRID, 1);
  cairo_paint (cr);
  for (guint i = 0; i < G_N_ELEMENTS (roles); i++)
    if (!draw_role (canvas, plan, document, roles[i]) && roles[i] == VT_ROLE_OUTLINE)
      {
        set_ink (canvas, VT_INK_FLOOR, 1);
        cairo_paint (cr);
      }
  outline_hidden (canvas, plan, document);
  if (grid > 0)
    draw_grid (canvas, plan, grid);
  cairo_restore (cr);
}

static double
measure_caption (VtCanvas *canvas, const char *text)
{
  return MIN (vt_canvas_text_width (canvas, VT_FONT_SMALL, text) + 6, 160);
}

/* On a slip of paper, so that it can be read on anything. */
static void
draw_caption (VtCanvas *canvas, VtPoint top, const char *text)
{
  double width = measure_caption (canvas, text);
  VtBox box = { top.x - width / 2, top.y, width, CAPTION_HEIGHT };

  vt_canvas_fill (canvas, box, vt_colour_fade (vt_canvas_ink (canvas, VT_INK_PAPER), 0.7));
  vt_canvas_text (canvas, VT_FONT_SMALL, vt_canvas_ink (canvas, VT_INK_TEXT), box, 0.5, text);
}

void
vt_plan_draw_field (VtCanvas *canvas,
                    const VtFloorPlan *plan,
                    const VtFieldPicture *field,
                    VtPoint corner)
{
  double ramp = field->has_ramp ? RAMP_LENGTH : 0;
  double words = vt_canvas_text_width (canvas, VT_FONT_SMALL, field->legend) + 10;
  VtBox box = { corner.x, corner.y - 18, ramp + words + 4, 18 };

  vt_field_picture_draw (field, plan, canvas->cr);
  vt_canvas_fill (canvas, box, vt_colour_fade (vt_canvas_ink (canvas, VT_INK_PAPER), 0.85));
  for (int x = 0; x < ramp; x++)
    vt_canvas_fill (canvas, (VtBox){ box.x + 4 + x, box.y + 4, 1, 10 },
                    vt_palette_ramp (field->ramp, x / (ramp - 1)));
  vt_canvas_text (canvas, VT_FONT_SMALL, vt_canvas_ink (canvas, VT_INK_TEXT),
                  vt_box_cut_right (&box, words), 0.5, field->legend);
}

static double
measure_overlap (VtBox box, const GArray *taken)
{
  double area = 0;

  for (guint i = 0; i < taken->len; i++)
    {
      VtBox other = g_array_index (taken, VtBox, i);

      area += fdim (fmin (box.x + box.width, other.x + other.width), fmax (box.x, other.x))
              * fdim (fmin (box.y + box.height, other.y + other.height), fmax (box.y, other.y));
    }
  return area;
}

/* Greedy point labelling: below, above, right or left, whichever covers least of what is @taken.
 * It then takes that room itself. */
static void
draw_label (VtCanvas *canvas, VtPoint at, const char *text, GArray *taken)
{
  double width = measure_caption (canvas, text);
  VtBox best = { 0 };
  double least = INFINITY;

  for (int gap = 6; gap <= MARKER_SIZE; gap += 6)
    {
      const VtPoint corners[] = { { -width / 2, gap },
                                  { -width / 2, -gap - CAPTION_HEIGHT },
                                  { gap, -CAPTION_HEIGHT / 2.0 },
                                  { -gap - width, -CAPTION_HEIGHT / 2.0 } };

      for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
        {
          VtBox box = { at.x + corners[i].x, at.y + corners[i].y, width, CAPTION_HEIGHT };
          double overlap = measure_overlap (box, taken);

          if (overlap < least)
            {
              least = overlap;
              best = box;
            }
        }
    }
  g_array_append_val (taken, best);
  draw_caption (canvas, vt_point (best.x + width / 2, best.y), text);
}

/* A site's number stands under its pennant. Returns the room that it all takes. */
static VtBox
draw_place (VtCanvas *canvas, const VtFloorPlan *plan, const VtMapItem *item)
{
  VtPoint at = vt_floor_plan_to_surface (plan, item->position);
  VtMarker marker = vt_place_classify (item->name);
  double size = marker < VT_N_MARKERS ? MARKER_SIZE : DOT_SIZE;
  VtBox box = { at.x - size / 2, at.y - size / 2, size, size };

  if (marker < VT_N_MARKERS)
    vt_floor_plan_draw_marker (plan, canvas->cr, marker, item->position, size, canvas->theme);
  else
    vt_icon_draw_symbol (canvas->cr, VT_SYMBOL_DOT, vt_canvas_ink (canvas, VT_INK_MUTED),
                         vt_canvas_ink (canvas, VT_INK_PAPER), at.x, at.y, size);
  if (marker == VT_MARKER_FLAG)
    {
      g_autofree char *number = g_strdup_printf ("%u", MAX (vt_flag_site_number (item->name), 1));

      draw_caption (canvas, vt_point (at.x + 4, at.y + 3), number);
      box.height = size / 2 + 3 + CAPTION_HEIGHT;
    }
  return box;
}

void
vt_plan_draw_places (VtCanvas *canvas, const VtFloorPlan *plan, const VtMapDocument *document)
{
  VtFloorPlan scaled = in_units_of (plan, document);
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (VtBox));
  g_autoptr (GPtrArray) labels = g_ptr_array_new ();

  for (guint i = 0; i < document->items->len; i++)
    {
      VtMapItem *item = document->items->pdata[i];
      VtBox box;

      if (item->kind != VT_ITEM_PLACE)
        continue;
      box = draw_place (canvas, &scaled, item);
      if (taken->len < MAX_AVOIDED)
        g_array_append_val (taken, box);
      if (vt_place_classify (item->name) == VT_N_MARKERS)
        g_ptr_array_add (labels, item);
    }
  for (guint i = 0; i < labels->len; i++)
    {
      const VtMapItem *item = labels->pdata[i];

      g_array_set_size (taken, MIN (taken->len, MAX_AVOIDED));
      draw_label (canvas, vt_floor_plan_to_surface (&scaled, item->position), item->name, taken);
    }
}

void
vt_plan_draw_placed_markers (VtCanvas *canvas, const VtFloorPlan *plan, const VtSpace *space)
{
  const VtMap *map = vt_space_get_map (space);
  VtLabel marked[VT_MAX_FLAG_SITES];
  guint n_sites, n_marked = vt_map_get_flag_sites (map, marked);
  const VtPoint *sites = vt_space_get_flag_sites (space, &n_sites);

  for (guint i = 0; i < VT_MARKER_FLAG + n_sites; i++)
    {
      gboolean is_base = i < VT_MARKER_FLAG;
      VtPoint at = vt_floor_plan_to_surface (plan, is_base ? vt_space_get_marker (space, i)
                                                           : sites[i - VT_MARKER_FLAG]);

      if (is_base ? !map->marked[i] : i - VT_MARKER_FLAG >= n_marked)
        vt_icon_outline_symbol (canvas->cr, is_base ? VT_SYMBOL_BASE : VT_SYMBOL_FLAG,
                                is_base ? vt_palette_team ((VtTeam) i, canvas->theme)
                                        : vt_canvas_ink (canvas, VT_INK_B),
                                at.x, at.y, MARKER_SIZE);
    }
}

void
vt_plan_draw_fault (VtCanvas *canvas, const VtFloorPlan *plan, const VtMapFault *fault)
{
  if (fault->pockets != NULL)
    {
      vt_floor_plan_trace (plan, canvas->cr, fault->pockets);
      set_ink (canvas, VT_INK_BAD, 0.25);
      cairo_fill_preserve (canvas->cr);
      stroke (canvas, VT_INK_BAD, 1, 1.5, TRUE);
    }
  for (guint i = 0; i < fault->markers->len; i++)
    trace_circle (canvas->cr, plan, g_array_index (fault->markers, VtPoint, i), MARKER_SIZE);
  stroke (canvas, VT_INK_BAD, 1, 3, FALSE);
}

static void
draw_axis (VtCanvas *canvas, const VtFloorPlan *plan, const VtSketch *sketch)
{
  VtBounds bounds = vt_document_get_bounds (sketch->before);
  VtPoint middle = vt_bounds_centre (bounds);

  if (sketch->symmetry == VT_TWINS_ACROSS)
    trace_line (canvas->cr, plan, vt_point (middle.x, bounds.min.y),
                vt_point (middle.x, bounds.max.y));
  else if (sketch->symmetry == VT_TWINS_DOWN)
    trace_line (canvas->cr, plan, vt_point (bounds.min.x, middle.y),
                vt_point (bounds.max.x, middle.y));
  else
    trace_circle (canvas->cr, plan, middle, 1.2 * MARKER_SIZE);
  stroke (canvas, VT_INK_A, 0.9, 1.5, TRUE);
}

static void
draw_handle (VtCanvas *canvas, const VtFloorPlan *plan, const VtHandle *handle, gboolean is_chosen)
{
  cairo_t *cr = canvas->cr;
  VtPoint at = vt_floor_plan_to_surface (plan, handle->point);

  trace_line (cr, plan, handle->stem, handle->point);
  stroke (canvas, VT_INK_A, 1, 1, FALSE);
  if (handle->kind == VT_HANDLE_SIZE || handle->kind == VT_HANDLE_CORNER)
    cairo_rectangle (cr, floor (at.x) - 3, floor (at.y) - 3, HANDLE_SIZE, HANDLE_SIZE);
  else
    trace_circle (cr, plan, handle->point, handle->kind == VT_HANDLE_TURN ? 4.5 : 3);
  set_ink (canvas, is_chosen || handle->kind == VT_HANDLE_EDGE ? VT_INK_A : VT_INK_PAPER,
           handle->kind == VT_HANDLE_EDGE ? 0.4 : 1);
  cairo_fill_preserve (cr);
  stroke (canvas, VT_INK_A, 1, 1.5, FALSE);
}

static void
draw_selection (VtCanvas *canvas, const VtFloorPlan *plan, const VtSketch *sketch)
{
  g_autoptr (GArray) handles = vt_handles_list (sketch);

  for (guint i = 0; i < sketch->selection->len; i++)
    trace_item (canvas->cr, plan, vt_sketch_get_selected (sketch, i));
  stroke (canvas, VT_INK_A, 1, 2, FALSE);
  for (guint i = 0; i < handles->len; i++)
    {
      const VtHandle *handle = &g_array_index (handles, VtHandle, i);

      draw_handle (canvas, plan, handle,
                   sketch->tool == VT_TOOL_POINTS && (int) handle->node == sketch->node);
    }
}

static void
draw_open_polygon (VtCanvas *canvas, const VtFloorPlan *plan, const VtGesture *gesture)
{
  const VtPoint *corners = (VtPoint *) gesture->corners->data;
  VtTwins twins = vt_twins_new (gesture->sketch->symmetry, gesture->sketch->before);

  for (int image = FALSE; image <= (twins.kind != VT_TWINS_NONE); image++)
    {
      VtTransform transform = image ? twins.image : VT_TRANSFORM_IDENTITY;

      for (guint i = 0; i < gesture->corners->len; i++)
        line_to (canvas->cr, plan, vt_transform_apply (transform, corners[i]));
      line_to (canvas->cr, plan, vt_transform_apply (transform, gesture->aim));
      set_ink (canvas, VT_INK_A, 0.15);
      cairo_fill_preserve (canvas->cr);
      stroke (canvas, VT_INK_A, 1, 1.5, image);
    }
  for (guint i = 0; i < gesture->corners->len; i++)
    draw_handle (canvas, plan, &(VtHandle){ VT_HANDLE_CORNER, corners[i], corners[i] }, i == 0);
}

void
vt_plan_draw_editing (VtCanvas *canvas,
                      const VtFloorPlan *plan,
                      const VtGesture *gesture,
                      guint hovered)
{
  const VtSketch *sketch = gesture->sketch;
  const VtMapItem *item = vt_map_document_get (sketch->document, hovered);
  VtFloorPlan scaled = in_units_of (plan, sketch->document);

  if (sketch->symmetry != VT_TWINS_NONE)
    draw_axis (canvas, &scaled, sketch);
  if (item != NULL)
    trace_item (canvas->cr, &scaled, item);
  stroke (canvas, VT_INK_A, 0.5, 2, FALSE);
  draw_selection (canvas, &scaled, sketch);
  if (gesture->corners->len > 0)
    draw_open_polygon (canvas, &scaled, gesture);
  if (gesture->kind == VT_GESTURE_BAND && gesture->has_moved)
    {
      VtPoint from = vt_floor_plan_to_surface (&scaled, gesture->start);
      VtPoint to = vt_floor_plan_to_surface (&scaled, sketch->pointer);

      cairo_rectangle (canvas->cr, round (from.x) + 0.5, round (from.y) + 0.5,
                       round (to.x - from.x), round (to.y - from.y));
      set_ink (canvas, VT_INK_A, 0.12);
      cairo_fill_preserve (canvas->cr);
      stroke (canvas, VT_INK_A, 1, 1, FALSE);
    }
}

void
vt_plan_draw_ruler (VtCanvas *canvas, const VtFloorPlan *plan, VtPoint corner)
{
  double most = MAX_RULER / plan->scale, decade = pow (10, floor (log10 (most)));
  double metres = decade * (most >= 5 * decade ? 5 : most >= 2 * decade ? 2 : 1);
  double length = round (metres * plan->scale);
  g_autofree char *text = g_strdup_printf (_("%g m"), metres);

  cairo_move_to (canvas->cr, corner.x - length + 0.5, corner.y - 4);
  cairo_rel_line_to (canvas->cr, 0, 4.5);
  cairo_rel_line_to (canvas->cr, length, 0);
  cairo_rel_line_to (canvas->cr, 0, -4.5);
  stroke (canvas, VT_INK_TEXT, 1, 1, FALSE);
  draw_caption (canvas, vt_point (corner.x - length / 2, corner.y - 16), text);
}
