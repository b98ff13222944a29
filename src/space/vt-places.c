#include "space/vt-places.h"

static int
compare_positions (gconstpointer a, gconstpointer b)
{
  VtPoint p = ((const VtPlace *) a)->position, q = ((const VtPlace *) b)->position;
  return p.x != q.x ? (p.x > q.x) - (p.x < q.x) : (p.y > q.y) - (p.y < q.y);
}

static VtPlaces
places_from_array (GArray *array)
{
  VtPlaces places = { .count = array->len, .positions = g_new (VtPoint, array->len) };

  g_array_sort (array, compare_positions);
  places.places = (VtPlace *) g_array_free (array, FALSE);
  for (guint i = 0; i < places.count; i++)
    {
      places.positions[i] = places.places[i].position;
      places.reach = MAX (places.reach, places.places[i].reach);
    }
  return places;
}

VtPlaces
vt_places_find (const VtNavGrid *grid, VtPlaceKind kind)
{
  if (kind == VT_PLACE_COVER)
    return places_from_array (vt_nav_grid_list_cover (grid));

  g_autoptr (GArray) candidates = vt_skeleton_list_places (grid->skeleton, kind);
  guint count = 0;

  for (guint i = 0; i < candidates->len; i++)
    {
      VtPlace place = g_array_index (candidates, VtPlace, i);

      if (vt_navigation_component_at (grid->navigation, place.position) == grid->arena)
        g_array_index (candidates, VtPlace, count++) = place;
    }
  g_array_set_size (candidates, count);
  vt_thinning_rank (grid, candidates);
  return places_from_array (vt_thinning_spread (grid, candidates));
}

VtPlaces
vt_places_find_lookouts (const VtNavGrid *grid)
{
  return places_from_array (vt_nav_grid_list_lookouts (grid));
}

void
vt_places_clear (VtPlaces *places)
{
  g_clear_pointer (&places->places, g_free);
  g_clear_pointer (&places->positions, g_free);
  g_clear_pointer (&places->ways, g_free);
}

const VtWay *
vt_places_find_way (const VtPlaces *places, const VtNavGrid *grid, VtPoint point)
{
  VtWay **ways = (VtWay **) &places->ways;

  if (g_once_init_enter (ways))
    g_once_init_leave (ways, vt_nav_grid_flood (grid, places->positions, places->count));
  return &(*ways)[vt_nav_grid_tile_at (grid, point)];
}

/* Whether the leg from @a to @b passes @place, and if so at which of its points. */
static gboolean
passes (const VtNavGrid *grid, const VtPlace *place, VtPoint a, VtPoint b, VtPoint *nearest)
{
  *nearest = vt_point_on_segment (place->position, a, b);
  if (vt_point_distance_squared (*nearest, place->position) > place->reach * place->reach)
    return FALSE;

  VtPoint wall = vt_point_add (place->position, place->across);
  if (vt_point_orient (place->position, wall, a) * vt_point_orient (place->position, wall, b) > 0)
    return FALSE;
  return vt_navigation_is_clear (grid->navigation, place->position, *nearest);
}

static guint
first_right_of (const VtPlaces *places, double x)
{
  guint low = 0, high = places->count;

  while (low < high)
    {
      guint middle = (low + high) / 2;

      if (places->positions[middle].x < x)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

int
vt_places_find_last_on (const VtPlaces *places, const VtNavGrid *grid, const VtPath *path)
{
  double least = INFINITY, rest = 0;
  int found = -1;

  for (guint end = path->n_points; end-- > 0 && rest < least;)
    {
      VtPoint a = path->points[end > 0 ? end - 1 : 0], b = path->points[end];
      double right = MAX (a.x, b.x) + places->reach;

      for (guint i = first_right_of (places, MIN (a.x, b.x) - places->reach);
           i < places->count && places->positions[i].x <= right; i++)
        {
          VtPoint nearest;

          if (!passes (grid, &places->places[i], a, b, &nearest))
            continue;

          /* Two abreast of each other go by the path's handedness, which favours no side. */
          double length = rest + vt_point_distance (nearest, b)
                          + vt_point_distance (nearest, places->positions[i])
                          + (vt_point_orient (a, b, places->positions[i]) > 0 ? 1e-3 : 0);
          if (length < least)
            {
              least = length;
              found = i;
            }
        }
      rest += vt_point_distance (a, b);
    }
  return found;
}
