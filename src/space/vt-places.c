#include "space/vt-places.h"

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
are_mirror_images (const VtGround *ground, const VtPlace *a, const VtPlace *b)
{
  VtPoint middle = vt_point_lerp (a->position, b->position, 0.5);
  double slack = ground->tiles->spacing / 100;

  return vt_point_distance (middle, vt_bounds_centre (ground->axis->bounds)) < slack
         && vt_point_distance (middle, a->position) > slack;
}

void
vt_places_rank (const VtGround *ground, GArray *candidates)
{
  VtPoint centre = vt_bounds_centre (ground->axis->bounds);

  g_array_sort_with_data (candidates, compare_ranks, &centre);
}

GArray *
vt_places_spread (const VtGround *ground, const GArray *candidates)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (VtPlace));
  g_auto (VtVicinity) vicinity = vt_vicinity_new (ground);
  g_autofree guint *crowded_by = g_new0 (guint, ground->tiles->n_tiles);

  for (guint i = 0; i < candidates->len; i++)
    {
      const VtPlace *place = &g_array_index (candidates, VtPlace, i);
      guint rival = crowded_by[vt_ground_tile_at (ground, place->position)];

      if (rival > 0
          && !are_mirror_images (ground, place, &g_array_index (places, VtPlace, rival - 1)))
        continue;
      g_array_append_val (places, *place);
      vt_vicinity_gather (&vicinity, place->position, place->spacing);
      for (guint j = 0; j < vicinity.tiles->len; j++)
        {
          guint *crowded = &crowded_by[g_array_index (vicinity.tiles, guint, j)];
          *crowded = *crowded > 0 ? *crowded : places->len;
        }
    }
  return places;
}

static int
compare_positions (gconstpointer a, gconstpointer b)
{
  VtPoint p = ((const VtPlace *) a)->position, q = ((const VtPlace *) b)->position;
  return compare_numbers ((double[]){ p.x, p.y }, (double[]){ q.x, q.y }, 2);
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
vt_places_find (const VtGround *ground, VtPlaceKind kind)
{
  if (kind == VT_PLACE_COVER)
    return places_from_array (vt_ground_list_cover (ground));

  g_autoptr (GArray) candidates = vt_skeleton_list_places (ground->skeleton, kind);
  guint count = 0;

  for (guint i = 0; i < candidates->len; i++)
    {
      VtPlace place = g_array_index (candidates, VtPlace, i);

      if (vt_navigation_component_at (ground->navigation, place.position) == ground->arena)
        g_array_index (candidates, VtPlace, count++) = place;
    }
  g_array_set_size (candidates, count);
  vt_places_rank (ground, candidates);
  return places_from_array (vt_places_spread (ground, candidates));
}

VtPlaces
vt_places_find_lookouts (const VtGround *ground)
{
  return places_from_array (vt_ground_list_lookouts (ground));
}

void
vt_places_clear (VtPlaces *places)
{
  g_clear_pointer (&places->places, g_free);
  g_clear_pointer (&places->positions, g_free);
  g_clear_pointer (&places->ways, g_free);
}

const VtWay *
vt_places_find_way (const VtPlaces *places, const VtGround *ground, VtPoint point)
{
  VtWay **ways = (VtWay **) &places->ways;

  if (g_once_init_enter (ways))
    g_once_init_leave (ways, vt_ground_flood (ground, places->positions, places->count));
  return &(*ways)[vt_ground_tile_at (ground, point)];
}

/* Whether the leg from @a to @b passes @place, and if so at which of its points. */
static gboolean
passes (const VtGround *ground, const VtPlace *place, VtPoint a, VtPoint b, VtPoint *nearest)
{
  *nearest = vt_point_on_segment (place->position, a, b);
  if (vt_point_distance_squared (*nearest, place->position) > place->reach * place->reach)
    return FALSE;

  VtPoint wall = vt_point_add (place->position, place->across);
  if (vt_point_orient (place->position, wall, a) * vt_point_orient (place->position, wall, b) > 0)
    return FALSE;
  return vt_navigation_is_clear (ground->navigation, place->position, *nearest);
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
vt_places_find_last_on (const VtPlaces *places, const VtGround *ground, const VtPath *path)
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

          if (!passes (ground, &places->places[i], a, b, &nearest))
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
