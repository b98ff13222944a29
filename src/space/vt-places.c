#include "space/vt-places.h"

#include "space/vt-places-grid.h"
#include "space/vt-places-skeleton.h"

/* Places are about equally near if their distances differ by less than this many metres. */
#define EQUALLY_NEAR 0.51

/* A tile has four neighbours, and more only where walls split them. */
#define MAX_RIVALS 16

/* A place and its image look alike if the ground in sight within this many times its reach differs
 * by less than this share. */
#define ALIKE_REACHES 3
#define ALIKE_SHARE 1e-3

static int
compare_positions (gconstpointer a, gconstpointer b)
{
  VtPoint p = ((const VtPlace *) a)->position, q = ((const VtPlace *) b)->position;
  return p.x != q.x ? (p.x > q.x) - (p.x < q.x) : (p.y > q.y) - (p.y < q.y);
}

VtPlaces
vt_places_from_array (GArray *array)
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

static gboolean
looks_alike (const VtNavGrid *grid, const VtPlace *place, VtPoint image)
{
  double own = vt_sight_visible_area (grid->sight, place->position, ALIKE_REACHES * place->reach);
  double other = vt_sight_visible_area (grid->sight, image, ALIKE_REACHES * place->reach);

  return fabs (own - other) < ALIKE_SHARE * own;
}

/* The skeleton is sampled before the symmetry is known, and may set a place a little off its twin.
 * So each candidate gains its image, wherever the ground there looks alike. */
static void
add_images (const VtNavGrid *grid, GArray *candidates)
{
  for (guint i = candidates->len; i-- > 0;)
    {
      VtPlace *place = &g_array_index (candidates, VtPlace, i), twin = *place;

      twin.position = vt_symmetry_apply (&grid->symmetry, place->position);
      twin.across = vt_point_sub (
          vt_symmetry_apply (&grid->symmetry, vt_point_add (place->position, place->across)),
          twin.position);
      if (!looks_alike (grid, place, twin.position))
        continue;
      if (vt_point_distance (place->position, twin.position) < place->reach / 4)
        place->position = vt_point_lerp (place->position, twin.position, 0.5);
      else
        g_array_append_val (candidates, twin);
    }
}

VtPlaces
vt_places_find (const VtNavGrid *grid, VtPlaceKind kind)
{
  if (kind == VT_PLACE_COVER)
    return vt_places_from_array (vt_nav_grid_list_cover (grid));

  if (kind == VT_PLACE_SHADE || kind == VT_PLACE_SHADE_OPPOSITE)
    return vt_places_from_array (vt_nav_grid_list_shade (grid, kind - VT_PLACE_SHADE));

  g_autoptr (GArray) candidates = vt_skeleton_list_places (grid->skeleton, kind);
  guint count = 0;

  if (vt_nav_grid_is_symmetric (grid))
    add_images (grid, candidates);
  for (guint i = 0; i < candidates->len; i++)
    {
      VtPlace place = g_array_index (candidates, VtPlace, i);

      if (vt_navigation_component_at (grid->navigation, place.position) == grid->arena)
        g_array_index (candidates, VtPlace, count++) = place;
    }
  g_array_set_size (candidates, count);
  vt_thinning_rank (grid, candidates);
  return vt_places_from_array (vt_thinning_spread (grid, candidates));
}

void
vt_places_clear (VtPlaces *places)
{
  g_clear_pointer (&places->places, g_free);
  g_clear_pointer (&places->positions, g_free);
  g_clear_pointer (&places->ways, g_free);
}

static gboolean
is_own_image (const VtNavGrid *grid, guint tile)
{
  VtPoint position = vt_nav_grid_position (grid, tile);

  return vt_nav_grid_is_symmetric (grid)
         && vt_point_distance_squared (position, vt_symmetry_apply (&grid->symmetry, position))
                < 1e-12;
}

/* Fills @rivals with the shortest of the ways that the tile of @point and its neighbours know to
 * each place, as seen from the point itself, and counts them. */
static guint
list_rivals (const VtPlaces *places, const VtNavGrid *grid, VtPoint point, VtWay rivals[MAX_RIVALS])
{
  VtWay **ways = (VtWay **) &places->ways;
  guint tile = vt_nav_grid_tile_at (grid, point), count = 0;
  guint first = grid->links.starts[tile], end = grid->links.starts[tile + 1];

  if (g_once_init_enter (ways))
    g_once_init_leave (ways, vt_nav_grid_flood (grid, places->positions, places->count, INFINITY));
  for (guint e = first; e <= end && count < MAX_RIVALS; e++)
    {
      guint asked = e < end ? grid->links.entries[e] : tile;
      const VtWay *way = &(*ways)[asked];
      double length = vt_way_length (way, point);
      guint i = 0;

      /* A tile on the axis knows either of two twins, while those beside it know one each. */
      if (isinf (length) || (is_own_image (grid, asked) && (e < end || count > 0)))
        continue;
      while (i < count && rivals[i].source != way->source)
        i++;
      if (i == count || length < rivals[i].rest)
        rivals[i] = (VtWay){ point, length, way->source };
      count += i == count;
    }
  return count;
}

/* The bias decides between twins that are equally far from both bases. */
static double
measure_to_home (const VtNavGrid *grid, VtPoint place, VtPoint home)
{
  return vt_navigation_recall_distance (grid->navigation, place, home)
         + 1e-4 * vt_symmetry_bias (&grid->symmetry, place, home, vt_point_distance (place, home));
}

int
vt_places_find_nearest (const VtPlaces *places,
                        const VtNavGrid *grid,
                        VtPoint point,
                        const VtPoint *home)
{
  VtWay rivals[MAX_RIVALS];
  guint count = list_rivals (places, grid, point, rivals);
  double shortest = INFINITY, least = INFINITY;
  guint n_nearest = 0;
  int found = -1;

  for (guint i = 0; i < count; i++)
    shortest = MIN (shortest, rivals[i].rest);
  for (guint i = 0; i < count; i++)
    n_nearest += rivals[i].rest < shortest + EQUALLY_NEAR;
  for (guint i = 0; i < count; i++)
    if (rivals[i].rest < shortest + EQUALLY_NEAR)
      {
        double cost = rivals[i].rest;

        if (home != NULL && n_nearest > 1)
          cost += measure_to_home (grid, places->positions[rivals[i].source], *home);
        if (found < 0 || cost < least)
          {
            least = cost;
            found = rivals[i].source;
          }
      }
  return found;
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

void
vt_places_list_within (const VtPlaces *places, VtPoint centre, double radius, GArray *found)
{
  guint first = first_right_of (places, centre.x - radius), count = found->len;
  guint end = first_right_of (places, nextafter (centre.x + radius, INFINITY));

  /* Each is written, and kept or not, since a branch here could not be predicted. */
  g_array_set_size (found, count + MAX (first, end) - first);
  for (guint i = first; i < end; i++)
    {
      g_array_index (found, guint, count) = i;
      count += vt_point_distance_squared (places->positions[i], centre) <= radius * radius;
    }
  g_array_set_size (found, count);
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

          /* The bias decides between two that are abreast of each other. */
          double length = rest + vt_point_distance (nearest, b)
                          + vt_point_distance (nearest, places->positions[i])
                          + 1e-3
                                * vt_symmetry_bias (&grid->symmetry, a, places->positions[i],
                                                    vt_point_distance (a, places->positions[i]));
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
