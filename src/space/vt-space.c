#include "space/vt-places-grid.h"
#include "space/vt-shelter.h"
#include "space/vt-space-private.h"

const char *
vt_space_get_checksum (const VtSpace *space)
{
  return space->checksum;
}

double
vt_space_get_radius (const VtSpace *space)
{
  return space->grid.radius;
}

double
vt_space_get_sight_range (const VtSpace *space)
{
  return space->grid.sight_range;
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
  return space->markers.points[marker];
}

const VtPoint *
vt_space_get_flag_sites (const VtSpace *space, guint *count)
{
  *count = space->markers.count - VT_MARKER_FLAG;
  return &space->markers.points[VT_MARKER_FLAG];
}

VtPoint
vt_space_clamp (const VtSpace *space, VtPoint point)
{
  return vt_navigation_nearest (space->navigation, point, space->grid.arena);
}

const VtSymmetry *
vt_space_get_symmetry (const VtSpace *space)
{
  return &space->grid.symmetry;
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
  for (guint m = 0; m < space->markers.count; m++)
    if (vt_point_equal (goal, space->markers.points[m]))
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

double
vt_space_distance_up_to (const VtSpace *space, VtPoint from, VtPoint to, double limit)
{
  /* No path is shorter than the straight line but by rounding, which is far below a millimetre. */
  double least = vt_point_distance (from, to) - 0.001;

  return least > limit ? least : vt_space_distance (space, from, to);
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

static VtFlowFields *
get_flow_fields (const VtSpace *space)
{
  VtFlowFields **fields = (VtFlowFields **) &space->flow_fields;

  if (g_once_init_enter (fields))
    g_once_init_leave (fields, vt_flow_fields_new (&space->grid));
  return *fields;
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
  gboolean found = FALSE;

  if (vt_route_follows_ground (route))
    found = vt_flow_fields_find_route (get_flow_fields (space), from, to, route, path);
  else if (route == VT_ROUTE_NARROW || route == VT_ROUTE_WIDE || shunned != NULL)
    found = vt_corridor_map_find_route (space->corridors, from, to, route, shunned, path);
  return found || isfinite (find_shortest (space, from, to, path));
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

double
vt_space_light_at (const VtSpace *space, guint sun, VtPoint point)
{
  return vt_shadows_light_at (&space->grid.shadows, sun, point);
}

const VtShadows *
vt_space_get_shadows (const VtSpace *space)
{
  return &space->grid.shadows;
}

double
vt_space_shelter (const VtSpace *space, VtPoint at, VtPoint from)
{
  return vt_shelter_measure (space->sight, space->grid.radius, at, from);
}

static const VtPlaces *
get_spots (const VtSpace *space)
{
  VtPlaces **all = (VtPlaces **) &space->spots;

  if (g_once_init_enter (all))
    {
      const VtMap *map = space->map;
      VtPlaces found = vt_places_from_array (vt_nav_grid_list_spots (
          &space->grid, map->see_through ? map->see_through : map->walkable));

      g_once_init_leave (all, g_memdup2 (&found, sizeof found));
    }
  return *all;
}

static const double *
get_spot_lights (const VtSpace *space, guint sun)
{
  double **lights = (double **) &space->spot_lights[sun];

  if (g_once_init_enter (lights))
    {
      const VtPlaces *all = get_spots (space);
      double *found = g_new (double, all->count + 1); /* never NULL */

      for (guint i = 0; i < all->count; i++)
        found[i] = vt_space_light_at (space, sun, all->positions[i]);
      g_once_init_leave (lights, found);
    }
  return *lights;
}

void
vt_space_list_spots (const VtSpace *space, VtPoint centre, double radius, GArray *spots)
{
  const VtPlaces *all = get_spots (space);
  g_autoptr (GArray) indices = g_array_new (FALSE, FALSE, sizeof (guint));

  vt_places_list_within (all, centre, radius, indices);
  for (guint i = 0; i < indices->len; i++)
    g_array_append_val (spots, all->positions[g_array_index (indices, guint, i)]);
}

VtLitSpot *
vt_space_list_lit_spots (const VtSpace *space,
                         guint sun,
                         VtPoint centre,
                         double radius,
                         guint *count)
{
  const VtPlaces *all = get_spots (space);
  const double *lights = get_spot_lights (space, sun);
  g_autoptr (GArray) indices = g_array_new (FALSE, FALSE, sizeof (guint));

  vt_places_list_within (all, centre, radius, indices);

  VtLitSpot *spots = g_new (VtLitSpot, indices->len);
  for (guint i = 0; i < indices->len; i++)
    {
      guint index = g_array_index (indices, guint, i);

      spots[i] = (VtLitSpot){ all->positions[index], lights[index] };
    }
  *count = indices->len;
  return spots;
}

const VtPoint *
vt_space_get_places (const VtSpace *space, VtPlaceKind kind, guint *count)
{
  *count = space->places[kind].count;
  return space->places[kind].positions;
}

static gboolean
find_nearest (const VtSpace *space,
              VtPlaceKind kind,
              VtPoint point,
              const VtPoint *home,
              VtPoint *place)
{
  int found = vt_places_find_nearest (&space->places[kind], &space->grid, point, home);

  if (found >= 0)
    *place = space->places[kind].positions[found];
  return found >= 0;
}

gboolean
vt_space_find_place_near (const VtSpace *space, VtPlaceKind kind, VtPoint point, VtPoint *place)
{
  return find_nearest (space, kind, point, NULL, place);
}

gboolean
vt_space_find_place_near_for (const VtSpace *space,
                              VtPlaceKind kind,
                              VtPoint point,
                              VtPoint home,
                              VtPoint *place)
{
  return find_nearest (space, kind, point, &home, place);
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
vt_space_get_patrol_points (const VtSpace *space, guint *count)
{
  *count = space->patrol_points.count;
  return space->patrol_points.positions;
}

guint
vt_space_patrol_point_at (const VtSpace *space, VtPoint point)
{
  int found = vt_places_find_nearest (&space->patrol_points, &space->grid, point, NULL);

  return MAX (found, 0);
}
