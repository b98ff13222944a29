#include "analysis/vt-field.h"

#include <glib/gi18n.h>

/* Ground within so many bot radii of where a bot's middle can be is the arena's, corners and all.
 */
#define MARGIN_RADII 1.5

typedef struct
{
  const VtFieldSource *source;
  const VtHeatmap *heatmap;
  float *intensities;  /* of the heatmap */
  guint64 least_ticks; /* of a cell of the ground used */
} Sampler;

/* @footing is the nearest place to @point where a bot can stand. */
typedef double (*Measure) (const Sampler *sampler, VtPoint point, VtPoint footing);

static double
measure_width (const Sampler *sampler, VtPoint point, VtPoint footing)
{
  const VtSkeletonNode *node =
      vt_skeleton_node_at (vt_space_get_skeleton (sampler->source->space), point);

  return node != NULL ? node->width : NAN;
}

static double
measure_openness (const Sampler *sampler, VtPoint point, VtPoint footing)
{
  return vt_space_openness_at (sampler->source->space, footing);
}

static double
measure_light (const Sampler *sampler, VtPoint point, VtPoint footing)
{
  return vt_space_light_at (sampler->source->space, sampler->source->sun, point);
}

static double
measure_sight (const Sampler *sampler, VtPoint point, VtPoint footing)
{
  const VtFieldSource *source = sampler->source;

  return vt_point_distance (source->eye, point) <= vt_space_get_sight_range (source->space)
         && vt_sight_is_clear (vt_space_get_sight (source->space), source->eye, point);
}

static double
time_from (const VtFieldSource *source, VtMarker base, VtPoint footing)
{
  return vt_space_distance (source->space, footing, vt_space_get_marker (source->space, base))
         / source->speed;
}

static double
measure_red_time (const Sampler *sampler, VtPoint point, VtPoint footing)
{
  return time_from (sampler->source, VT_MARKER_RED_BASE, footing);
}

static double
measure_blue_time (const Sampler *sampler, VtPoint point, VtPoint footing)
{
  return time_from (sampler->source, VT_MARKER_BLUE_BASE, footing);
}

static double
measure_lead (const Sampler *sampler, VtPoint point, VtPoint footing)
{
  return measure_blue_time (sampler, point, footing) - measure_red_time (sampler, point, footing);
}

/* Bilinear, since a field may be finer than a heatmap. */
static double
measure_heat (const Sampler *sampler, VtPoint point, VtPoint footing)
{
  const VtHeatmap *heatmap = sampler->heatmap;
  VtPoint at = vt_point_scale (vt_point_sub (point, heatmap->origin), 1 / heatmap->cell_size);
  double across = at.x - 0.5 - floor (at.x - 0.5), down = at.y - 0.5 - floor (at.y - 0.5), sum = 0;

  for (guint corner = 0; corner < 4; corner++)
    {
      gboolean right = corner & 1, below = corner >> 1;
      VtPoint near =
          vt_point_advance (point, vt_point (right - 0.5, below - 0.5), heatmap->cell_size);

      sum += (right ? across : 1 - across) * (below ? down : 1 - down)
             * sampler->intensities[vt_heatmap_cell_at (heatmap, near)];
    }
  return sum;
}

static double
measure_disuse (const Sampler *sampler, VtPoint point, VtPoint footing)
{
  guint64 ticks = vt_ground_get_ticks (sampler->source->results->surveys[0]->ground, footing);

  return ticks == 0 ? 1 : ticks < sampler->least_ticks ? 0.5 : 0;
}

static const struct
{
  VtFieldInfo info;
  Measure measure;
} fields[VT_N_FIELDS] = {
  [VT_FIELD_WIDTH] = { { "width", N_ ("Width"), N_ ("m") }, measure_width },
  [VT_FIELD_OPENNESS] = { { "openness", N_ ("Openness"), N_ ("m²") }, measure_openness },
  [VT_FIELD_LIGHT] = { { "light", N_ ("Light") }, measure_light },
  [VT_FIELD_SIGHT] = { { "sight", N_ ("Seen from the pointer") }, measure_sight },
  [VT_FIELD_RED_TIME] = { { "red-time", N_ ("Red’s time"), N_ ("s") }, measure_red_time },
  [VT_FIELD_BLUE_TIME] = { { "blue-time", N_ ("Blue’s time"), N_ ("s") }, measure_blue_time },
  [VT_FIELD_LEAD] = { { "lead", N_ ("Who arrives first"), N_ ("s") }, measure_lead },
  [VT_FIELD_TRAFFIC] = { { "traffic", N_ ("Traffic"), NULL, TRUE }, measure_heat },
  [VT_FIELD_FIRST_CONTACT] = { { "first-contact", N_ ("First contact"), NULL, TRUE },
                               measure_heat },
  [VT_FIELD_DEATHS] = { { "deaths", N_ ("Deaths"), NULL, TRUE }, measure_heat },
  [VT_FIELD_UNUSED] = { { "unused", N_ ("Unused ground"), NULL, TRUE }, measure_disuse },
};

const VtFieldInfo *
vt_field_get_info (VtFieldKind kind)
{
  return &fields[kind].info;
}

static Sampler
make_sampler (VtFieldKind kind, const VtFieldSource *source)
{
  const VtResults *results = source->results;
  Sampler sampler = { source };

  if (!fields[kind].info.needs_play)
    return sampler;
  g_assert (results->plan->n_maps == 1 && results->surveys[0] != NULL);
  if (kind == VT_FIELD_UNUSED)
    {
      vt_ground_measure_use (results->surveys[0]->ground, &sampler.least_ticks);
      return sampler;
    }
  sampler.heatmap =
      kind == VT_FIELD_FIRST_CONTACT ? results->surveys[0]->contacts : results->heatmaps[0];
  sampler.intensities = vt_heatmap_intensities (
      sampler.heatmap, kind == VT_FIELD_TRAFFIC ? VT_HEAT_PRESENCE : VT_HEAT_DEATHS);
  return sampler;
}

static gboolean
find_footing (const VtSpace *space, VtPoint point, VtPoint *footing)
{
  int component = vt_navigation_component_at (vt_space_get_navigation (space), point);

  *footing = point;
  if (component >= 0)
    return component == vt_space_get_arena (space);
  if (vt_skeleton_node_at (vt_space_get_skeleton (space), point) == NULL)
    return FALSE;
  *footing = vt_space_clamp (space, point);
  return vt_point_distance (point, *footing) <= MARGIN_RADII * vt_space_get_radius (space);
}

static VtPoint
locate (const VtField *field, guint column, guint row)
{
  return vt_point_advance (field->origin, vt_point (column + 0.5, row + 0.5), field->cell_size);
}

static void
choose_scale (VtField *field)
{
  double most = 0;

  for (guint i = 0; i < field->columns * field->rows; i++)
    most = fmax (most, fabsf (field->values[i]));
  field->high = fields[field->kind].info.unit != NULL && most > 0 ? most : 1;
  field->low = field->kind == VT_FIELD_LEAD ? -field->high : 0;
}

VtField *
vt_field_new (VtFieldKind kind, const VtFieldSource *source, guint cells, GCancellable *cancellable)
{
  VtBounds bounds = vt_space_get_map (source->space)->bounds;
  VtPoint size = vt_bounds_size (bounds);
  g_autoptr (VtField) field = g_atomic_rc_box_new (VtField);
  Sampler sampler = make_sampler (kind, source);

  *field = (VtField){ kind, bounds.min, MAX (size.x, size.y) / cells };
  field->columns = CLAMP (ceil (size.x / field->cell_size), 1, cells);
  field->rows = CLAMP (ceil (size.y / field->cell_size), 1, cells);
  field->values = g_new (float, (gsize) field->columns * field->rows);
  for (guint row = 0; row < field->rows && !g_cancellable_is_cancelled (cancellable); row++)
    for (guint column = 0; column < field->columns; column++)
      {
        VtPoint point = locate (field, column, row), footing;

        field->values[row * field->columns + column] =
            find_footing (source->space, point, &footing)
                ? fields[kind].measure (&sampler, point, footing)
                : NAN;
      }
  g_free (sampler.intensities);
  if (g_cancellable_is_cancelled (cancellable))
    return NULL;
  choose_scale (field);
  return g_steal_pointer (&field);
}

VtField *
vt_field_ref (VtField *field)
{
  return g_atomic_rc_box_acquire (field);
}

static void
clear_field (gpointer data)
{
  g_free (((VtField *) data)->values);
}

void
vt_field_unref (VtField *field)
{
  g_atomic_rc_box_release_full (field, clear_field);
}

double
vt_field_get_value (const VtField *field, VtPoint point)
{
  VtPoint at = vt_point_scale (vt_point_sub (point, field->origin), 1 / field->cell_size);

  if (!(at.x >= 0 && at.x < field->columns && at.y >= 0 && at.y < field->rows))
    return NAN;
  return field->values[(guint) at.y * field->columns + (guint) at.x];
}

/* Of the square between the middles of four cells, of which this is the first. */
static void
trace_square (const VtField *field, double level, guint column, guint row, GArray *lines)
{
  VtPoint corners[4];
  double heights[4];

  for (guint i = 0; i < 4; i++)
    {
      guint x = column + (i == 1 || i == 2), y = row + i / 2;

      corners[i] = locate (field, x, y);
      heights[i] = field->values[y * field->columns + x] - level;
      if (isnan (heights[i]))
        return;
    }
  for (guint i = 0, next = 1; i < 4; i++, next = (i + 1) % 4)
    if ((heights[i] < 0) != (heights[next] < 0))
      {
        VtPoint crossing =
            vt_point_lerp (corners[i], corners[next], heights[i] / (heights[i] - heights[next]));

        g_array_append_val (lines, crossing);
      }
}

GArray *
vt_field_trace_contour (const VtField *field, double level)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (VtPoint));

  for (guint row = 0; row + 1 < field->rows; row++)
    for (guint column = 0; column + 1 < field->columns; column++)
      trace_square (field, level, column, row, lines);
  return lines;
}
