#include "experiment/vt-ground.h"

#include "statistics/vt-statistics.h"

/* Metres between the points of the arena's edge whose cells are counted. */
#define EDGE_STEP 0.1

/* The rounds are dealt into so many groups, for the jackknife. */
#define N_GROUPS 10
#define NO_GROUP N_GROUPS

typedef struct
{
  guint number;
  guint64 ticks[N_GROUPS];
} Cell;

struct _VtGround
{
  VtBounds bounds;
  guint n_arena_cells;
  guint64 rounds;
  GHashTable *cells; /* a set, by number; on a large map most are never entered */
};

static void
mark_edge (guint8 *marks, VtBounds bounds, VtPoint from, VtPoint to)
{
  guint steps = ceil (vt_point_distance (from, to) / EDGE_STEP);

  for (guint i = 0; i < steps; i++)
    marks[vt_ground_find_cell (bounds, vt_point_lerp (from, to, (double) i / steps))] = TRUE;
}

/* Those that the arena's edge crosses, and those whose middle is inside it. */
static guint
count_arena_cells (const VtSpace *space, VtBounds bounds)
{
  const VtNavigation *navigation = vt_space_get_navigation (space);
  const VtRegion *area = vt_navigation_get_area (navigation);
  int arena = vt_space_get_arena (space);
  VtPoint size = vt_bounds_size (bounds);
  guint columns = vt_ground_count_cells (size.x), rows = vt_ground_count_cells (size.y), count = 0;
  g_autofree guint8 *marks = g_new0 (guint8, (gsize) columns * rows);

  for (const VtRing *ring = area->rings; ring < area->rings + area->n_rings; ring++)
    {
      const VtPoint *points = &area->points[ring->first];

      if (vt_navigation_component_at (navigation, points[0]) == arena)
        for (guint i = 0; i < ring->count; i++)
          mark_edge (marks, bounds, points[i], points[(i + 1) % ring->count]);
    }

  for (guint row = 0; row < rows; row++)
    for (guint column = 0; column < columns; column++)
      {
        VtPoint middle =
            vt_point_advance (bounds.min, vt_point (column + 0.5, row + 0.5), VT_GROUND_CELL_SIZE);

        count += marks[row * columns + column]
                 || vt_navigation_component_at (navigation, middle) == arena;
      }
  return count;
}

static GHashTable *
new_cells (void)
{
  return g_hash_table_new_full (g_int_hash, g_int_equal, g_free, NULL);
}

VtGround *
vt_ground_new (const VtSpace *space)
{
  VtGround *ground = g_new0 (VtGround, 1);

  ground->bounds = vt_space_get_map (space)->bounds;
  ground->n_arena_cells = count_arena_cells (space, ground->bounds);
  ground->cells = new_cells ();
  return ground;
}

static void
copy_cell (gpointer cell, gpointer same, gpointer cells)
{
  g_hash_table_add (cells, g_memdup2 (cell, sizeof (Cell)));
}

VtGround *
vt_ground_copy (const VtGround *ground)
{
  VtGround *copy = g_memdup2 (ground, sizeof *ground);

  copy->cells = new_cells ();
  g_hash_table_foreach (ground->cells, copy_cell, copy->cells);
  return copy;
}

void
vt_ground_free (VtGround *ground)
{
  g_hash_table_unref (ground->cells);
  g_free (ground);
}

void
vt_ground_add (VtGround *ground, const VtTrail *trail, guint64 round)
{
  ground->rounds = MAX (ground->rounds, round + 1);
  for (guint i = 0; trail->stays != NULL && i < trail->stays->len; i++)
    {
      VtStay stay = g_array_index (trail->stays, VtStay, i);
      Cell *cell = g_hash_table_lookup (ground->cells, &stay.cell);

      if (cell == NULL)
        {
          cell = g_memdup2 (&(Cell){ stay.cell }, sizeof *cell);
          g_hash_table_add (ground->cells, cell);
        }
      cell->ticks[round % N_GROUPS] += stay.ticks;
    }
}

static void
pack_cell (gpointer key, gpointer same, gpointer to)
{
  const Cell *cell = key;

  vt_pack_unsigned (to, cell->number);
  for (guint group = 0; group < N_GROUPS; group++)
    vt_pack_unsigned (to, cell->ticks[group]);
}

void
vt_ground_pack (GByteArray *to, const VtGround *ground)
{
  vt_pack_unsigned (to, ground->rounds);
  vt_pack_unsigned (to, g_hash_table_size (ground->cells));
  g_hash_table_foreach (ground->cells, pack_cell, to);
}

void
vt_ground_unpack (VtUnpacker *from, VtGround *ground)
{
  ground->rounds = vt_unpack_unsigned (from, VT_MAX_PACKED);
  for (guint left = vt_unpack_unsigned (from, G_MAXINT); left > 0 && !from->failed; left--)
    {
      Cell *cell = g_new (Cell, 1);

      cell->number = vt_unpack_unsigned (from, G_MAXUINT);
      for (guint group = 0; group < N_GROUPS; group++)
        cell->ticks[group] = vt_unpack_unsigned (from, VT_MAX_PACKED);
      g_hash_table_add (ground->cells, cell);
    }
}

static guint64
count_ticks (const Cell *cell, guint left_out)
{
  guint64 ticks = 0;

  for (guint group = 0; group < N_GROUPS; group++)
    ticks += group != left_out ? cell->ticks[group] : 0;
  return ticks;
}

guint64
vt_ground_get_ticks (const VtGround *ground, VtPoint point)
{
  guint number = vt_ground_find_cell (ground->bounds, point);
  const Cell *cell = g_hash_table_lookup (ground->cells, &number);

  return cell != NULL ? count_ticks (cell, NO_GROUP) : 0;
}

static int
compare_busiest_first (gconstpointer first, gconstpointer second)
{
  guint64 a = *(const guint64 *) first, b = *(const guint64 *) second;

  return (a < b) - (a > b);
}

static double
measure_use (const VtGround *ground, guint left_out, guint64 *least_ticks)
{
  g_autoptr (GArray) ticks = g_array_new (FALSE, FALSE, sizeof (guint64));
  guint64 total = 0, last = 0;
  guint count = 0;
  GHashTableIter iter;
  gpointer cell;

  for (g_hash_table_iter_init (&iter, ground->cells); g_hash_table_iter_next (&iter, &cell, NULL);)
    {
      guint64 own = count_ticks (cell, left_out);

      g_array_append_val (ticks, own);
      total += own;
    }
  g_array_sort (ticks, compare_busiest_first);
  for (guint64 held = 0; held < VT_GROUND_TIME_SHARE * total; held += last)
    last = g_array_index (ticks, guint64, count++);
  if (least_ticks != NULL)
    *least_ticks = last;
  return total > 0 ? fmin ((double) count / ground->n_arena_cells, 1) : NAN;
}

double
vt_ground_measure_use (const VtGround *ground, guint64 *least_ticks)
{
  return measure_use (ground, NO_GROUP, least_ticks);
}

static double
measure_gain (const VtGround *before, const VtGround *after, guint left_out)
{
  return measure_use (after, left_out, NULL) - measure_use (before, left_out, NULL);
}

VtEstimate
vt_ground_compare_use (const VtGround *before, const VtGround *after, guint comparisons)
{
  guint groups = MIN (after->rounds, N_GROUPS);
  VtMoments moments = { groups, groups - 1.0, measure_gain (before, after, NO_GROUP) };
  double sum = 0, squares = 0;
  VtEstimate estimate;

  g_assert (before->rounds == after->rounds);
  if (before == after)
    return (VtEstimate){ 0, 0, 0, 1, after->rounds };
  if (groups < 2)
    return (VtEstimate){ moments.mean, -1, 1, 1, after->rounds };
  for (guint group = 0; group < groups; group++)
    {
      double gain = measure_gain (before, after, group);

      sum += gain;
      squares += gain * gain;
    }
  moments.variance = (groups - 1) * fdim (squares, sum * sum / groups);
  estimate = vt_moments_estimate (moments, 0, VT_ALPHA / comparisons);
  estimate.p_value = fmin (estimate.p_value * comparisons, 1);
  estimate.pairs = after->rounds;
  return estimate;
}
