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

/* Equal scores go by what a half turn about @centre leaves alone, as long as that can decide. */
static int
compare_ranks (gconstpointer a, gconstpointer b, gpointer centre)
{
  const VtPlace *places[2] = { a, b };
  double keys[2][5];

  for (guint i = 0; i < 2; i++)
    {
      VtPoint offset = vt_point_sub (places[i]->position, *(const VtPoint *) centre);

      keys[i][0] = -coarse (places[i]->score);
      keys[i][1] = coarse (vt_point_dot (offset, offset));
      keys[i][2] = coarse (offset.x * offset.y);
      keys[i][3] = offset.x;
      keys[i][4] = offset.y;
    }
  return compare_numbers (keys[0], keys[1], 5);
}

/* Two that crowd each other both stay if so, since dropping either would favour a side. */
static gboolean
are_mirror_images (const VtNavGrid *grid, const VtPlace *a, const VtPlace *b)
{
  VtPoint middle = vt_point_lerp (a->position, b->position, 0.5);
  double slack = grid->tiles->spacing / 100;

  return vt_point_distance (middle, vt_bounds_centre (grid->axis->bounds)) < slack
         && vt_point_distance (middle, a->position) > slack;
}

void
vt_thinning_rank (const VtNavGrid *grid, GArray *candidates)
{
  VtPoint centre = vt_bounds_centre (grid->axis->bounds);

  g_array_sort_with_data (candidates, compare_ranks, &centre);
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

      if (rival > 0
          && !are_mirror_images (grid, place, &g_array_index (places, VtPlace, rival - 1)))
        continue;
      g_array_append_val (places, *place);
      vt_flood_fill_gather (&fill, place->position, place->spacing);
      for (guint j = 0; j < fill.tiles->len; j++)
        {
          guint *crowded = &crowded_by[g_array_index (fill.tiles, guint, j)];
          *crowded = *crowded > 0 ? *crowded : places->len;
        }
    }
  return places;
}
