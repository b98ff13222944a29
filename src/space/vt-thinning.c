#include "space/vt-thinning.h"

/* Coarse enough that rounding seldom tells a place from its mirror image. */
static double
coarse (double value)
{
  return floor (value * 1024 + 0.37);
}

static int
compare_numbers (const double *a, const double *b, guint count)
{
  for (guint i = 0; i < count; i++)
    if (a[i] != b[i])
      return a[i] < b[i] ? -1 : 1;
  return 0;
}

/* Equal scores go by what the symmetry leaves alone, so a place and its image come together. */
static int
compare_ranks (gconstpointer a, gconstpointer b, gpointer data)
{
  const VtSymmetry *symmetry = data;
  const VtPlace *places[2] = { a, b };
  double keys[2][4];

  if (coarse (places[0]->score) != coarse (places[1]->score))
    return places[0]->score > places[1]->score ? -1 : 1;
  for (guint i = 0; i < 2; i++)
    {
      VtPoint position = places[i]->position;

      keys[i][0] = coarse (vt_point_distance_squared (position, symmetry->centre));
      keys[i][1] = coarse (1000 * vt_symmetry_potential (symmetry, position));
      keys[i][2] = position.x;
      keys[i][3] = position.y;
    }
  return compare_numbers (keys[0], keys[1], 4);
}

/* Two that crowd each other both stay if so, since dropping either would favour a side. */
static gboolean
are_twins (const VtNavGrid *grid, const VtPlace *a, const VtPlace *b)
{
  double slack = grid->tiles->spacing / 50;

  return vt_point_distance (vt_symmetry_apply (&grid->symmetry, a->position), b->position) < slack
         && vt_point_distance (a->position, b->position) > slack;
}

void
vt_thinning_rank (const VtNavGrid *grid, GArray *candidates)
{
  g_array_sort_with_data (candidates, compare_ranks, (gpointer) &grid->symmetry);
}

GArray *
vt_thinning_spread (const VtNavGrid *grid, const GArray *candidates)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (VtPlace));
  g_auto (VtFloodFill) fill = vt_flood_fill_new (grid);
  g_autofree guint *crowded_by = g_new0 (guint, grid->tiles->n_tiles);

  for (guint i = 0; i < candidates->len; i++)
    {
      const VtPlace *place = &g_array_index (candidates, VtPlace, i);
      guint rival = crowded_by[vt_nav_grid_tile_at (grid, place->position)];

      if (rival > 0 && !are_twins (grid, place, &g_array_index (places, VtPlace, rival - 1)))
        continue;
      g_array_append_val (places, *place);
      vt_flood_fill_gather (&fill, place->position, place->spacing);
      for (guint j = 0; j < fill.count; j++)
        {
          guint *crowded = &crowded_by[fill.tiles[j]];
          *crowded = *crowded > 0 ? *crowded : places->len;
        }
    }
  return places;
}
