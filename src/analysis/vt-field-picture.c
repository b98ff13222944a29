#include "analysis/vt-field-picture.h"

#include <glib/gi18n.h>

#define PIXELS_A_CELL 4
#define SECONDS_A_CONTOUR 5
#define MAX_CONTOURS 40

/* A field that is either there or not takes the colour at @top of its ramp. */
static const struct
{
  VtRamp ramp;
  double top;
  const char *legend;   /* of a field with no unit */
  gboolean is_reversed; /* it is the low values that are marked */
} looks[VT_N_FIELDS] = {
  [VT_FIELD_WIDTH] = { VT_RAMP_MEASURE, 1 },
  [VT_FIELD_OPENNESS] = { VT_RAMP_MEASURE, 1 },
  [VT_FIELD_LIGHT] = { VT_RAMP_PRESENCE, 0.3, N_ ("violet: in the shade"), TRUE },
  [VT_FIELD_SIGHT] = { VT_RAMP_KILLS, 0.6, N_ ("green: seen from the pointer") },
  [VT_FIELD_RED_TIME] = { VT_RAMP_MEASURE, 1 },
  [VT_FIELD_BLUE_TIME] = { VT_RAMP_MEASURE, 1 },
  [VT_FIELD_LEAD] = { VT_RAMP_TEAMS, 1 },
  [VT_FIELD_TRAFFIC] = { VT_RAMP_PRESENCE, 1, N_ ("time spent, from little to much") },
  [VT_FIELD_FIRST_CONTACT] = { VT_RAMP_PRESENCE, 1, N_ ("first shots, from few to many") },
  [VT_FIELD_DEATHS] = { VT_RAMP_DEATHS, 1, N_ ("deaths, from few to many") },
  [VT_FIELD_UNUSED] = { VT_RAMP_PRESENCE, 0.45, N_ ("pink: never entered; violet: seldom") },
};

/* A cell off the arena takes a neighbour's value, so that the colour reaches the walls. */
static double
sample (const VtField *field, int column, int row)
{
  for (int reach = 0; reach <= 2; reach++)
    for (int y = MAX (row - reach, 0); y <= MIN (row + reach, (int) field->rows - 1); y++)
      for (int x = MAX (column - reach, 0); x <= MIN (column + reach, (int) field->columns - 1);
           x++)
        if (!isnan (field->values[y * field->columns + x]))
          return field->values[y * field->columns + x];
  return NAN;
}

static cairo_surface_t *
colour_cells (const VtField *field)
{
  cairo_surface_t *cells =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, field->columns, field->rows);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (cells);

  for (guint i = 0; i < field->columns * field->rows; i++)
    {
      double value = sample (field, i % field->columns, i / field->columns);
      double share = fabs (value - (looks[field->kind].is_reversed ? field->high : field->low))
                     / (field->high - field->low);
      VtColour colour = vt_palette_ramp (looks[field->kind].ramp, share * looks[field->kind].top);
      double alpha = isnan (value) ? 0 : 255 * MIN (colour.alpha, 0.85);

      pixels[i] = (guint32) alpha << 24 | (guint32) (colour.red * alpha) << 16
                  | (guint32) (colour.green * alpha) << 8 | (guint32) (colour.blue * alpha);
    }
  cairo_surface_mark_dirty (cells);
  return cells;
}

static void
draw_contour (const VtField *field, const VtFloorPlan *plan, cairo_t *cr, double level)
{
  g_autoptr (GArray) points = vt_field_trace_contour (field, level);

  for (guint i = 0; i < points->len; i++)
    {
      VtPoint point = vt_floor_plan_to_surface (plan, g_array_index (points, VtPoint, i));

      if (i % 2 == 0)
        cairo_new_sub_path (cr);
      cairo_line_to (cr, point.x, point.y);
    }
  cairo_stroke (cr);
}

static void
draw_contours (const VtField *field, const VtFloorPlan *plan, cairo_t *cr)
{
  gboolean is_time = field->kind == VT_FIELD_RED_TIME || field->kind == VT_FIELD_BLUE_TIME;

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_source_rgb (cr, is_time, is_time, is_time);
  cairo_set_line_width (cr, is_time ? 1.5 : 4);
  if (field->kind == VT_FIELD_LEAD)
    draw_contour (field, plan, cr, 0);
  for (guint i = 1; is_time && i <= MAX_CONTOURS && i * SECONDS_A_CONTOUR < field->high; i++)
    draw_contour (field, plan, cr, i * SECONDS_A_CONTOUR);
}

static char *
describe (const VtField *field)
{
  const char *unit = vt_field_get_info (field->kind)->unit;

  if (looks[field->kind].legend != NULL)
    return g_strdup (_(looks[field->kind].legend));
  if (field->kind == VT_FIELD_LEAD)
    return g_strdup_printf (_("first there, by up to %.0f s"), field->high);
  /* Translators: the ends of a colour scale, and their unit. */
  return g_strdup_printf (_("%.0f to %.0f %s"), field->low, field->high, _(unit));
}

VtFieldPicture *
vt_field_picture_new (VtField *field, const VtMap *map)
{
  VtFieldPicture *picture = g_atomic_rc_box_new (VtFieldPicture);
  VtPoint cells = { field->columns, field->rows }, size = vt_point_scale (cells, PIXELS_A_CELL);
  cairo_surface_t *colours = colour_cells (field);
  VtFloorPlan plan;
  cairo_t *cr;

  *picture = (VtFieldPicture){
    .field = vt_field_ref (field),
    .surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size.x, size.y),
    .bounds = { field->origin, vt_point_advance (field->origin, cells, field->cell_size) },
    .ramp = looks[field->kind].ramp,
    .has_ramp = looks[field->kind].top == 1,
    .legend = describe (field),
  };
  plan = vt_floor_plan_fit (picture->bounds, (VtBox){ 0, 0, size.x, size.y });
  cr = cairo_create (picture->surface);
  vt_floor_plan_trace (&plan, cr, map->walkable);
  cairo_clip (cr);
  cairo_save (cr);
  cairo_scale (cr, PIXELS_A_CELL, PIXELS_A_CELL);
  cairo_set_source_surface (cr, colours, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  cairo_restore (cr);
  draw_contours (field, &plan, cr);
  cairo_destroy (cr);
  cairo_surface_destroy (colours);
  cairo_surface_flush (picture->surface);
  return picture;
}

VtFieldPicture *
vt_field_picture_ref (VtFieldPicture *picture)
{
  return g_atomic_rc_box_acquire (picture);
}

static void
clear_picture (gpointer data)
{
  VtFieldPicture *picture = data;

  vt_field_unref (picture->field);
  cairo_surface_destroy (picture->surface);
  g_free (picture->legend);
}

void
vt_field_picture_unref (VtFieldPicture *picture)
{
  g_atomic_rc_box_release_full (picture, clear_picture);
}

void
vt_field_picture_draw (const VtFieldPicture *picture, const VtFloorPlan *plan, cairo_t *cr)
{
  VtPoint corner = vt_floor_plan_to_surface (plan, picture->bounds.min);
  double zoom = plan->scale * picture->field->cell_size / PIXELS_A_CELL;

  cairo_save (cr);
  cairo_translate (cr, corner.x, corner.y);
  cairo_scale (cr, zoom, zoom);
  cairo_set_source_surface (cr, picture->surface, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
  cairo_restore (cr);
}
