#include "space/vt-space-private.h"

const char *
vt_space_get_checksum (const VtSpace *space)
{
  return space->checksum;
}

const char *const *
vt_space_get_warnings (const VtSpace *space)
{
  return (const char *const *) space->warnings->pdata;
}

VtMap *
vt_space_get_map (const VtSpace *space)
{
  return space->map;
}

const VtNavigation *
vt_space_get_navigation (const VtSpace *space)
{
  return space->navigation;
}

const VtSight *
vt_space_get_sight (const VtSpace *space)
{
  return space->sight;
}

const VtSkeleton *
vt_space_get_skeleton (const VtSpace *space)
{
  return space->skeleton;
}

int
vt_space_get_arena (const VtSpace *space)
{
  return space->grid.arena;
}

VtPoint
vt_space_get_marker (const VtSpace *space, VtMarker marker)
{
  return space->markers[marker];
}

gboolean
vt_space_find_label (const VtSpace *space, const char *name, VtPoint *position)
{
  for (guint i = 0; i < space->map->n_labels; i++)
    if (g_str_equal (space->labels[i].name, name))
      {
        *position = space->labels[i].position;
        return TRUE;
      }
  return FALSE;
}

static const VtDistanceField *
field_to (const VtSpace *space, VtPoint goal)
{
  for (VtMarker m = 0; m < VT_N_MARKERS; m++)
    if (vt_point_equal (goal, space->markers[m]))
      return space->fields[m];
  return NULL;
}

static double
find_shortest (const VtSpace *space, VtPoint from, VtPoint to, VtPath *path)
{
  const VtDistanceField *field = field_to (space, to);

  return field != NULL ? vt_distance_field_find_path (field, from, path)
                       : vt_navigation_find_path (space->navigation, from, to, path);
}

double
vt_space_distance (const VtSpace *space, VtPoint from, VtPoint to)
{
  return field_to (space, from) != NULL ? find_shortest (space, to, from, NULL)
                                        : find_shortest (space, from, to, NULL);
}

static void
free_path (gpointer path)
{
  vt_path_clear (path);
  g_free (path);
}

/* The shortest path, in a buffer of the calling thread's; NULL if there is none. */
static const VtPath *
borrow_shortest (const VtSpace *space, VtPoint from, VtPoint to)
{
  static GPrivate paths = G_PRIVATE_INIT (free_path);
  VtPath *path = g_private_get (&paths);

  if (path == NULL)
    {
      path = g_new0 (VtPath, 1);
      g_private_set (&paths, path);
    }
  return isfinite (find_shortest (space, from, to, path)) ? path : NULL;
}

gboolean
vt_space_continue_route (const VtSpace *space,
                         VtPoint origin,
                         VtPoint from,
                         VtPoint to,
                         VtRoute route,
                         VtPath *path)
{
  const VtPath *shunned = route == VT_ROUTE_FLANK ? borrow_shortest (space, origin, to) : NULL;
  gboolean is_shortest = route == VT_ROUTE_SHORTEST || (route == VT_ROUTE_FLANK && shunned == NULL);

  return (!is_shortest && vt_corridor_map_find_route (space->corridors, from, to, route, shunned, path))
         || isfinite (find_shortest (space, from, to, path));
}

gboolean
vt_space_find_route (const VtSpace *space, VtPoint from, VtPoint to, VtRoute route, VtPath *path)
{
  return vt_space_continue_route (space, from, from, to, route, path);
}

double
vt_space_openness_at (const VtSpace *space, VtPoint point)
{
  int tile = vt_tiles_find_near (space->grid.tiles, point);

  return tile >= 0 ? vt_nav_grid_openness (&space->grid, tile)
                   : vt_sight_visible_area (space->sight, point, space->grid.sight_range);
}

const VtPoint *
vt_space_get_places (const VtSpace *space, VtPlaceKind kind, guint *count)
{
  *count = space->places[kind].count;
  return space->places[kind].positions;
}

gboolean
vt_space_find_place_near (const VtSpace *space, VtPlaceKind kind, VtPoint point, VtPoint *place)
{
  const VtWay *way = vt_places_find_way (&space->places[kind], &space->grid, point);

  if (isinf (way->rest))
    return FALSE;
  *place = space->places[kind].positions[way->source];
  return TRUE;
}

gboolean
vt_space_find_place_near_for (const VtSpace *space,
                              VtPlaceKind kind,
                              VtPoint point,
                              VtPoint asker,
                              VtPoint *place)
{
  VtPoint towards = vt_point_sub (asker, point);
  double step = MIN (vt_point_length (towards), 1.1 * space->grid.tiles->spacing);

  /* A little to one hand as well, for two places that are abreast of the asker. */
  VtPoint leaning = vt_point_rotate (vt_point_unit (towards), vt_point (1, 0.75));
  if (step > 0)
    point = vt_navigation_slide (space->navigation, point, vt_point_advance (point, leaning, step));
  return vt_space_find_place_near (space, kind, point, place);
}

double
vt_space_chokepoint_distance (const VtSpace *space, VtPoint point)
{
  VtPoint place;

  if (!vt_space_find_place_near (space, VT_PLACE_CHOKEPOINT, point, &place))
    return NAN;
  return vt_space_distance (space, point, place);
}

gboolean
vt_space_find_place_between (const VtSpace *space,
                             VtPlaceKind kind,
                             VtPoint from,
                             VtPoint to,
                             VtPoint *place)
{
  const VtPlaces *places = &space->places[kind];
  const VtPath *path = places->count > 0 ? borrow_shortest (space, from, to) : NULL;
  int found = path != NULL ? vt_places_find_last_on (places, &space->grid, path) : -1;

  if (found >= 0)
    *place = places->positions[found];
  return found >= 0;
}

const VtPoint *
vt_space_get_lookouts (const VtSpace *space, guint *count)
{
  *count = space->lookouts.count;
  return space->lookouts.positions;
}

guint
vt_space_lookout_at (const VtSpace *space, VtPoint point)
{
  return vt_places_find_way (&space->lookouts, &space->grid, point)->source;
}
