#include "experiment/vt-ground.h"

/* Metres between the points of the arena's edge whose cells are counted. */
#define EDGE_STEP 0.1

typedef struct
{
  guint cell, ticks;
} Stay;

struct _VtGround
{
  VtBounds bounds;
  guint n_arena_cells;
  GHashTable *ticks; /* from cell to bot ticks; on a large map most cells have none */
};

static guint
count_along (double metres)
{
  return MAX (ceil (metres / VT_GROUND_CELL_SIZE), 1);
}

static guint
find_cell (VtBounds bounds, VtPoint point)
{
  VtPoint size = vt_bounds_size (bounds);
  guint columns = count_along (size.x), rows = count_along (size.y);
  double column = (point.x - bounds.min.x) / VT_GROUND_CELL_SIZE;
  double row = (point.y - bounds.min.y) / VT_GROUND_CELL_SIZE;

  return (guint) CLAMP (row, 0, rows - 1) * columns + (guint) CLAMP (column, 0, columns - 1);
}

void
vt_trail_extend (VtTrail *trail, const VtMatch *match)
{
  VtBounds bounds = vt_space_get_map (vt_match_get_setup (match)->space)->bounds;
  guint n_bots;
  const VtBot *bots = vt_match_get_bots (match, &n_bots);

  if (trail->stays == NULL)
    *trail = (VtTrail){ g_array_new (FALSE, FALSE, sizeof (Stay)), g_new0 (guint, n_bots) };
  for (guint i = 0; i < n_bots; i++)
    if (bots[i].life == VT_LIFE_ALIVE)
      {
        Stay stay = { find_cell (bounds, bots[i].position) };

        if (trail->latest[i] == 0
            || g_array_index (trail->stays, Stay, trail->latest[i] - 1).cell != stay.cell)
          trail->latest[i] = g_array_append_val (trail->stays, stay)->len;
        g_array_index (trail->stays, Stay, trail->latest[i] - 1).ticks++;
      }
}

void
vt_trail_clear (VtTrail *trail)
{
  g_clear_pointer (&trail->stays, g_array_unref);
  g_clear_pointer (&trail->latest, g_free);
}

static void
mark_edge (guint8 *marks, VtBounds bounds, VtPoint from, VtPoint to)
{
  guint steps = ceil (vt_point_distance (from, to) / EDGE_STEP);

  for (guint i = 0; i < steps; i++)
    marks[find_cell (bounds, vt_point_lerp (from, to, (double) i / steps))] = TRUE;
}

/* Those that the arena's edge crosses, and those whose middle is inside it. */
static guint
count_arena_cells (const VtSpace *space, VtBounds bounds)
{
  const VtNavigation *navigation = vt_space_get_navigation (space);
  const VtRegion *area = vt_navigation_get_area (navigation);
  int arena = vt_space_get_arena (space);
  VtPoint size = vt_bounds_size (bounds);
  guint columns = count_along (size.x), rows = count_along (size.y), count = 0;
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

VtGround *
vt_ground_new (const VtSpace *space)
{
  VtGround *ground = g_new (VtGround, 1);

  ground->bounds = vt_space_get_map (space)->bounds;
  ground->n_arena_cells = count_arena_cells (space, ground->bounds);
  ground->ticks = g_hash_table_new (NULL, NULL);
  return ground;
}

static void
copy_entry (gpointer cell, gpointer ticks, gpointer table)
{
  g_hash_table_insert (table, cell, ticks);
}

VtGround *
vt_ground_copy (const VtGround *ground)
{
  VtGround *copy = g_memdup2 (ground, sizeof *ground);

  copy->ticks = g_hash_table_new (NULL, NULL);
  g_hash_table_foreach (ground->ticks, copy_entry, copy->ticks);
  return copy;
}

void
vt_ground_free (VtGround *ground)
{
  g_hash_table_unref (ground->ticks);
  g_free (ground);
}

static gsize
get_cell_ticks (const VtGround *ground, guint cell)
{
  return GPOINTER_TO_SIZE (g_hash_table_lookup (ground->ticks, GUINT_TO_POINTER (cell)));
}

void
vt_ground_add (VtGround *ground, const VtTrail *trail)
{
  for (guint i = 0; trail->stays != NULL && i < trail->stays->len; i++)
    {
      Stay stay = g_array_index (trail->stays, Stay, i);

      g_hash_table_insert (ground->ticks, GUINT_TO_POINTER (stay.cell),
                           GSIZE_TO_POINTER (get_cell_ticks (ground, stay.cell) + stay.ticks));
    }
}

guint64
vt_ground_get_ticks (const VtGround *ground, VtPoint point)
{
  return get_cell_ticks (ground, find_cell (ground->bounds, point));
}

static int
compare_busiest_first (gconstpointer a, gconstpointer b)
{
  return (GPOINTER_TO_SIZE (a) < GPOINTER_TO_SIZE (b))
         - (GPOINTER_TO_SIZE (a) > GPOINTER_TO_SIZE (b));
}

double
vt_ground_measure_use (const VtGround *ground, guint64 *least_ticks)
{
  g_autoptr (GList) cells =
      g_list_sort (g_hash_table_get_values (ground->ticks), compare_busiest_first);
  guint64 total = 0, held = 0, last = 0;
  guint count = 0;

  for (GList *cell = cells; cell != NULL; cell = cell->next)
    total += GPOINTER_TO_SIZE (cell->data);
  for (GList *cell = cells; cell != NULL && held < VT_GROUND_TIME_SHARE * total; cell = cell->next)
    {
      last = GPOINTER_TO_SIZE (cell->data);
      held += last;
      count++;
    }
  if (least_ticks != NULL)
    *least_ticks = last;
  return total > 0 ? fmin ((double) count / ground->n_arena_cells, 1) : NAN;
}
