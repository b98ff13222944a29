#include "render/camera/vt-tour.h"

#include "base/vt-angle.h"

#define KNOT_SPACING 0.8 /* metres */
#define SPEED 7.0        /* metres a second */
#define ALTITUDE 2.0
#define LOOK_AHEAD 7.0 /* knots */
#define CLEARANCE 1.6  /* metres that it likes to keep from walls */

struct _VtTour
{
  VtPath knots;
};

/* A shortest path hugs the corners; this moves a knot of it towards the middle of its passage. */
static VtPoint
keep_clear (const VtSpace *space, VtPoint knot, VtPoint along)
{
  const VtSight *sight = vt_space_get_sight (space);
  VtPoint right = vt_point_perpendicular (vt_point_unit (along));
  double room_right = vt_sight_cast (sight, knot, right, CLEARANCE);
  double room_left = vt_sight_cast (sight, knot, vt_point_scale (right, -1), CLEARANCE);

  return vt_point_advance (knot, right, (room_right - room_left) / 4);
}

static void
relax (VtPath *knots, const VtSpace *space)
{
  const VtNavigation *navigation = vt_space_get_navigation (space);

  for (guint i = 1; i + 1 < knots->n_points; i++)
    {
      VtPoint *knot = &knots->points[i];
      VtPoint moved = keep_clear (space, vt_point_lerp (knot[-1], knot[1], 0.5),
                                  vt_point_sub (knot[1], knot[-1]));

      if (vt_navigation_is_clear (navigation, knot[-1], moved)
          && vt_navigation_is_clear (navigation, moved, knot[1]))
        *knot = moved;
    }
}

VtTour *
vt_tour_new (const VtScene *scene)
{
  const VtSpace *space = scene->setup->space;
  VtPoint start = vt_space_get_marker (space, VT_MARKER_RED_BASE);
  VtTour *tour = g_new0 (VtTour, 1);
  g_auto (VtPath) path = { 0 };
  double next = KNOT_SPACING;

  vt_space_find_route (space, start, vt_space_get_marker (space, VT_MARKER_BLUE_BASE),
                       VT_ROUTE_SHORTEST, &path);
  vt_path_append (&tour->knots, start);
  for (guint i = 1; i < path.n_points; i++)
    {
      double length = vt_point_distance (path.points[i - 1], path.points[i]);

      while (next < length)
        {
          vt_path_append (&tour->knots,
                          vt_point_lerp (path.points[i - 1], path.points[i], next / length));
          next += KNOT_SPACING;
        }
      next -= length;
    }

  for (guint round = 0; round < 8; round++)
    relax (&tour->knots, space);
  return tour;
}

void
vt_tour_free (VtTour *tour)
{
  vt_path_clear (&tour->knots);
  g_free (tour);
}

double
vt_tour_get_duration (const VtTour *tour)
{
  return MAX (0, tour->knots.n_points - 3.0) * KNOT_SPACING / SPEED;
}

/* A uniform cubic B-spline, which stays within the hull of the knots nearby. */
static VtPoint
evaluate (const VtPath *knots, double place)
{
  double t = place - floor (place), s = 1 - t;
  const double weights[] = { s * s * s, 3 * t * t * t - 6 * t * t + 4,
                             3 * s * s * s - 6 * s * s + 4, t * t * t };
  VtPoint point = { 0, 0 };

  for (int i = 0; i < 4; i++)
    {
      int knot = CLAMP ((int) place + i - 1, 0, (int) knots->n_points - 1);

      point = vt_point_advance (point, knots->points[knot], weights[i] / 6);
    }
  return point;
}

void
vt_tour_place_camera (const VtTour *tour, const VtScene *scene, double time, VtCamera *camera)
{
  double place = MIN (time, vt_tour_get_duration (tour)) * SPEED / KNOT_SPACING;
  VtPoint eye = evaluate (&tour->knots, place);
  VtPoint ahead = vt_point_sub (evaluate (&tour->knots, place + LOOK_AHEAD), eye);

  vt_camera_stand (camera, vt_scene_on_ground (scene, eye, ALTITUDE),
                   vt_direction_to_degrees (ahead) + 90, 9);
}
