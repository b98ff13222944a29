#include "experiment/vt-heatmap.h"

#include <stdlib.h>

/* Along the longer side of the map. */
#define CELLS 128

/* The blur, in cells. */
#define BLUR_REACH 5
#define PRESENCE_SIGMA 1.0
#define EVENT_SIGMA 1.8

/* The share of warm cells that stay below full intensity. */
#define UNSATURATED_SHARE 0.99

#define HOT_SPOT_CELLS 6

VtHeatFilter
vt_heat_filter_all (void)
{
  return (VtHeatFilter){ .teams = (1 << VT_N_TEAMS) - 1,
                         .states = (1 << VT_N_STATES) - 1,
                         .bot = VT_NO_BOT,
                         .last_tick = G_MAXUINT };
}

const char *
vt_heat_kind_name (VtHeatKind kind)
{
  static const char *const names[] = { "presence", "deaths", "kills" };

  return names[kind];
}

static guint
count_cells (const VtHeatmap *heatmap)
{
  return heatmap->columns * heatmap->rows;
}

static VtHeatmap *
new_empty_like (const VtHeatmap *grid)
{
  VtHeatmap *heatmap = g_atomic_rc_box_new (VtHeatmap);

  *heatmap = *grid;
  for (guint kind = 0; kind < VT_N_HEAT_KINDS; kind++)
    heatmap->cells[kind] = g_new0 (double, count_cells (grid));
  return heatmap;
}

VtHeatmap *
vt_heatmap_new (VtBounds bounds)
{
  VtPoint size = vt_bounds_size (bounds);
  double longer = MAX (size.x, size.y);
  VtHeatmap grid = { .origin = bounds.min, .cell_size = longer > 0 ? longer / CELLS : 1 };

  grid.columns = CLAMP (ceil (size.x / grid.cell_size), 1, CELLS);
  grid.rows = CLAMP (ceil (size.y / grid.cell_size), 1, CELLS);
  return new_empty_like (&grid);
}

VtHeatmap *
vt_heatmap_copy (const VtHeatmap *heatmap)
{
  VtHeatmap *copy = new_empty_like (heatmap);

  vt_heatmap_add_heatmap (copy, heatmap);
  return copy;
}

VtHeatmap *
vt_heatmap_ref (VtHeatmap *heatmap)
{
  return g_atomic_rc_box_acquire (heatmap);
}

static void
clear_heatmap (gpointer data)
{
  VtHeatmap *heatmap = data;

  for (guint kind = 0; kind < VT_N_HEAT_KINDS; kind++)
    g_free (heatmap->cells[kind]);
}

void
vt_heatmap_unref (VtHeatmap *heatmap)
{
  g_atomic_rc_box_release_full (heatmap, clear_heatmap);
}

static void
count_pose (VtHeatmap *heatmap,
            VtHeatKind kind,
            const VtHeatFilter *filter,
            int bot,
            const VtPose *pose)
{
  if ((filter->bot == VT_NO_BOT || filter->bot == bot) && (filter->teams >> pose->team & 1)
      && (filter->states >> pose->state & 1))
    heatmap->cells[kind][vt_heatmap_cell_at (heatmap, pose->position)]++;
}

VtHeatmap *
vt_heatmap_from_recording (const VtRecording *recording, const VtHeatFilter *filter)
{
  const VtMap *map = vt_space_get_map (vt_recording_get_setup (recording)->space);
  VtHeatmap *heatmap = vt_heatmap_new (map->bounds);
  VtHeatFilter part = filter ? *filter : vt_heat_filter_all ();
  guint played = vt_recording_get_last_tick (recording);
  guint last = MIN (part.last_tick, played);
  g_autoptr (GArray) events = NULL;

  if (part.first_tick > last)
    return heatmap;

  for (guint bot = 0; bot < vt_recording_count_bots (recording); bot++)
    for (guint tick = MAX (part.first_tick, 1); tick <= last; tick++)
      {
        VtPose pose = vt_recording_get_pose (recording, bot, tick);

        if (pose.health > 0)
          count_pose (heatmap, VT_HEAT_PRESENCE, &part, bot, &pose);
      }

  events = vt_recording_list_events (recording, part.first_tick, last);
  for (guint i = 0; i < events->len; i++)
    {
      const VtEvent *event = &g_array_index (events, VtEvent, i);

      if (event->kind == VT_EVENT_KILL)
        {
          VtPose killer = vt_recording_get_pose (recording, event->bot, event->tick);
          VtPose victim = vt_recording_get_pose (recording, event->other, event->tick);

          count_pose (heatmap, VT_HEAT_KILLS, &part, event->bot, &killer);
          count_pose (heatmap, VT_HEAT_DEATHS, &part, event->other, &victim);
        }
    }
  return heatmap;
}

VtHeatmap *
vt_heatmap_difference (const VtHeatmap *a, const VtHeatmap *b)
{
  VtHeatmap *difference = new_empty_like (a);

  g_return_val_if_fail (count_cells (a) == count_cells (b), difference);
  for (guint kind = 0; kind < VT_N_HEAT_KINDS; kind++)
    {
      double total_a = fmax (vt_heatmap_total (a, kind), 1);
      double total_b = fmax (vt_heatmap_total (b, kind), 1);

      for (guint i = 0; i < count_cells (a); i++)
        difference->cells[kind][i] = a->cells[kind][i] / total_a - b->cells[kind][i] / total_b;
    }
  return difference;
}

void
vt_heatmap_add_heatmap (VtHeatmap *heatmap, const VtHeatmap *other)
{
  g_return_if_fail (count_cells (heatmap) == count_cells (other));
  for (guint kind = 0; kind < VT_N_HEAT_KINDS; kind++)
    for (guint i = 0; i < count_cells (heatmap); i++)
      heatmap->cells[kind][i] += other->cells[kind][i];
}

double
vt_heatmap_total (const VtHeatmap *heatmap, VtHeatKind kind)
{
  double total = 0;

  for (guint i = 0; i < count_cells (heatmap); i++)
    total += heatmap->cells[kind][i];
  return total;
}

VtBounds
vt_heatmap_get_bounds (const VtHeatmap *heatmap)
{
  VtPoint cells = vt_point (heatmap->columns, heatmap->rows);

  return (VtBounds){ heatmap->origin,
                     vt_point_advance (heatmap->origin, cells, heatmap->cell_size) };
}

/* Blurs each of @lines lines of @length cells, and transposes them, so that two calls blur both
 * ways and restore the layout. */
static double *
blur_and_transpose (const double *cells, int length, int lines, double sigma)
{
  double *blurred = g_new0 (double, (gsize) length *lines);

  for (int offset = -BLUR_REACH; offset <= BLUR_REACH; offset++)
    {
      double weight = exp (-offset * offset / (2 * sigma * sigma));

      for (int line = 0; line < lines; line++)
        for (int i = MAX (0, -offset); i < MIN (length, length - offset); i++)
          blurred[i * lines + line] += weight * cells[line * length + i + offset];
    }
  return blurred;
}

static double *
blur (const VtHeatmap *heatmap, const double *cells, double sigma)
{
  g_autofree double *across = blur_and_transpose (cells, heatmap->columns, heatmap->rows, sigma);

  return blur_and_transpose (across, heatmap->rows, heatmap->columns, sigma);
}

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

float *
vt_heatmap_intensities (const VtHeatmap *heatmap, VtHeatKind kind)
{
  gboolean presence = kind == VT_HEAT_PRESENCE;
  guint count = count_cells (heatmap), n_warm = 0;
  float *intensities = g_new0 (float, count);
  g_autofree double *warm = g_new (double, count);
  g_autofree double *blurred =
      blur (heatmap, heatmap->cells[kind], presence ? PRESENCE_SIGMA : EVENT_SIGMA);
  double full;

  for (guint i = 0; i < count; i++)
    if (blurred[i] != 0)
      warm[n_warm++] = fabs (blurred[i]);
  if (n_warm == 0)
    return intensities;

  qsort (warm, n_warm, sizeof *warm, compare_doubles);
  full = warm[(guint) (n_warm * UNSATURATED_SHARE)];
  for (guint i = 0; i < count; i++)
    {
      double level = fmin (fabs (blurred[i]) / full, 1);

      /* A root keeps paths visible beside the spots where bots stand for minutes. */
      intensities[i] = copysign (presence ? sqrt (level) : level, blurred[i]);
    }
  return intensities;
}

static VtPoint
centre_of_cell (const VtHeatmap *heatmap, guint cell)
{
  guint column = cell % heatmap->columns, row = cell / heatmap->columns;

  return vt_point_advance (heatmap->origin, vt_point (column + 0.5, row + 0.5), heatmap->cell_size);
}

guint
vt_heatmap_find_hot_spots (const VtHeatmap *heatmap, VtHeatKind kind, VtHotSpot *spots, guint limit)
{
  g_autofree double *heat = blur (heatmap, heatmap->cells[kind], HOT_SPOT_CELLS / 2.0);
  double total = vt_heatmap_total (heatmap, kind);
  guint found = 0;

  /* Heat on both sides of a wall blurs into a peak inside it, where nobody has been. */
  for (guint i = 0; i < count_cells (heatmap); i++)
    if (heatmap->cells[kind][i] == 0)
      heat[i] = 0;

  for (; found < limit; found++)
    {
      VtHotSpot spot = { .radius = HOT_SPOT_CELLS * heatmap->cell_size };
      guint peak = 0, place = found;

      for (guint i = 0; i < count_cells (heatmap); i++)
        if (heat[i] > heat[peak])
          peak = i;
      if (heat[peak] <= 0)
        break;

      spot.centre = centre_of_cell (heatmap, peak);
      for (guint i = 0; i < count_cells (heatmap); i++)
        {
          double distance = vt_point_distance (centre_of_cell (heatmap, i), spot.centre);

          if (distance <= spot.radius)
            spot.share += heatmap->cells[kind][i] / total;
          if (distance <= 2 * spot.radius)
            heat[i] = 0;
        }
      for (; place > 0 && spots[place - 1].share < spot.share; place--)
        spots[place] = spots[place - 1];
      spots[place] = spot;
    }
  return found;
}
