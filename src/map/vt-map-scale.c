#include "map/vt-map-scale.h"

#include "map/vt-depths.h"
#include "map/vt-map-limits.h"

/* The floor that the default teams can fill, in square metres; but passages must stay, on average,
 * between these metres wide. */
#define GOOD_AREA 5000
#define MIN_MEAN_WIDTH 2.5
#define MAX_MEAN_WIDTH 15

/* A bottleneck is the only way to this share of the floor, and must be so many metres wide. Making
 * it so may enlarge the map only so many times. */
#define MIN_SHARE_BEYOND 0.05
#define MIN_BOTTLENECK 1.6
#define MAX_ENLARGEMENT 3

/* Along the longer side. */
#define SAMPLES 640

typedef struct
{
  float depth;
  guint index;
} Sample;

/* Twice the area over the perimeter, which is the width of a long corridor. */
static double
measure_mean_width (const VtRegion *floor)
{
  double perimeter = 0;

  for (const VtRing *ring = floor->rings; ring < floor->rings + floor->n_rings; ring++)
    for (guint i = 0; i < ring->count; i++)
      perimeter += vt_point_distance (floor->points[ring->first + i],
                                      floor->points[ring->first + (i + 1) % ring->count]);
  return 2 * vt_region_area (floor) / perimeter;
}

static int
compare_samples (gconstpointer first, gconstpointer second)
{
  const Sample *a = first, *b = second;

  return (a->depth > b->depth) - (a->depth < b->depth);
}

/* A leader has the negative of its set's size, any other sample its parent; 0 is not yet joined. */
static int
find_leader (int *parents, int index)
{
  while (parents[index] > 0)
    {
      if (parents[parents[index]] > 0)
        parents[index] = parents[parents[index]];
      index = parents[index];
    }
  return index;
}

/* Metres, or INFINITY if the floor has none. */
static double
measure_bottleneck (const VtRegion *floor)
{
  VtBounds bounds = vt_region_bounds (floor);
  VtPoint size = vt_bounds_size (bounds);
  double spacing = MAX (size.x, size.y) / SAMPLES, width = INFINITY;
  VtTerrain grid = { vt_point_advance (bounds.min, vt_point (1, 1), -1.5 * spacing), spacing,
                     4 + size.x / spacing, 4 + size.y / spacing };
  const int steps[] = { 1, -1, grid.columns, -(int) grid.columns };
  g_autofree float *depths = vt_depths_measure (&grid, floor);
  g_autofree int *parents = g_new0 (int, grid.columns *grid.rows);
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (Sample));

  for (guint i = grid.columns; i < grid.columns * (grid.rows - 1); i++)
    if (depths[i] < -spacing / 2) /* so that no step goes through a wall */
      g_array_append_vals (samples, &(Sample){ depths[i], i }, 1);
  g_array_sort (samples, compare_samples);

  for (guint i = 0; i < samples->len; i++)
    {
      Sample sample = g_array_index (samples, Sample, i);

      parents[sample.index] = -1;
      for (guint k = 0; k < G_N_ELEMENTS (steps); k++)
        {
          int a = find_leader (parents, sample.index);
          int b = find_leader (parents, sample.index + steps[k]);

          if (a == b || parents[b] == 0)
            continue;
          if (-MAX (parents[a], parents[b]) >= MIN_SHARE_BEYOND * samples->len)
            width = -2 * sample.depth;
          parents[b] += parents[a];
          parents[a] = b;
        }
    }
  return width;
}

double
vt_map_propose_scale (const VtMap *map)
{
  VtPoint size = vt_bounds_size (map->bounds);
  double area = vt_region_area (map->walkable), width, factor, scale, digits;

  if (!(area > 0))
    return map->scale;
  width = measure_mean_width (map->walkable);
  factor = CLAMP (sqrt (GOOD_AREA / area), MIN_MEAN_WIDTH / width, MAX_MEAN_WIDTH / width);
  factor *=
      CLAMP (MIN_BOTTLENECK / (factor * measure_bottleneck (map->walkable)), 1, MAX_ENLARGEMENT);
  factor = MIN (factor, 0.9 * VT_MAP_MAX_SIDE / MAX (size.x, size.y));
  scale = CLAMP (factor * map->scale, VT_MAP_MIN_SCALE, VT_MAP_MAX_SCALE);
  digits = pow (10, MAX (0, 1 - floor (log10 (scale))));
  return round (scale * digits) / digits;
}
