#include "navigation/vt-sight.h"

#include "base/vt-angle.h"
#include "navigation/vt-expansion.h"
#include "navigation/vt-mesh-builder.h"
#include "navigation/vt-trace.h"
#include "navigation/vt-workspace.h"

struct _VtSight
{
  VtMesh *mesh;
  double diameter;
};

VtSight *
vt_sight_new (const VtRegion *open, GCancellable *cancellable, GError **error)
{
  VtMesh *mesh = vt_mesh_new (open, cancellable, error);
  VtSight *sight;

  if (mesh == NULL)
    return NULL;

  sight = g_new (VtSight, 1);
  sight->mesh = mesh;
  sight->diameter = (mesh->grid.columns + mesh->grid.rows) / mesh->grid.per_metre;
  return sight;
}

void
vt_sight_free (VtSight *sight)
{
  vt_mesh_free (sight->mesh);
  g_free (sight);
}

gboolean
vt_sight_is_clear (const VtSight *sight, VtPoint from, VtPoint to)
{
  return vt_mesh_is_clear (sight->mesh, from, to, NULL);
}

gboolean
vt_sight_is_clear_of (const VtSight *sight, VtPoint from, VtPoint to, guint32 *suspect)
{
  const VtMesh *mesh = sight->mesh;
  VtPoint a = vt_point_sub (mesh->points[*suspect], from), line = vt_point_sub (to, from);
  VtPoint b = vt_point_sub (mesh->points[mesh->vertices[*suspect].next], from);
  double doubt = vt_side_doubt (mesh->span);

  /* Seen from its front, a wall runs from right to left. */
  double before = vt_point_cross (a, b), beyond = vt_point_orient (b, a, line);
  double by_right = vt_point_cross (a, line), by_left = vt_point_cross (line, b);

  if (MIN (MIN (before, beyond), MIN (by_right, by_left)) > 4 * doubt)
    return FALSE;
  return vt_mesh_is_clear (mesh, from, to, suspect);
}

void
vt_sight_get_wall (const VtSight *sight, guint32 wall, VtPoint ends[2])
{
  ends[0] = sight->mesh->points[wall];
  ends[1] = sight->mesh->points[sight->mesh->vertices[wall].next];
}

/* Where the line from the origin along @direction meets the segment from @a to @b. */
static VtPoint
meet (VtPoint direction, VtPoint a, VtPoint b)
{
  double side_a = vt_point_cross (direction, a), side_b = vt_point_cross (direction, b);

  if (side_a == side_b)
    return vt_point_dot (a, a) < vt_point_dot (b, b) ? a : b;
  return vt_point_lerp (a, b, CLAMP (side_a / (side_a - side_b), 0, 1));
}

double
vt_sight_cast (const VtSight *sight, VtPoint from, VtPoint direction, double range)
{
  const VtMesh *mesh = sight->mesh;
  VtPoint to = vt_point_advance (from, direction, MIN (range, sight->diameter));
  VtPoint hit;
  guint32 wall;
  VtMeshSpot start;

  if (!isfinite (to.x + to.y) || !vt_mesh_settle (mesh, from, &start))
    return 0;

  wall = vt_mesh_trace (mesh, &start, to);
  if (wall == VT_NONE)
    return range;

  hit = meet (direction, vt_point_sub (mesh->points[wall], from),
              vt_point_sub (mesh->points[mesh->vertices[wall].next], from));
  return CLAMP (vt_point_dot (hit, direction), 0, range);
}

static double
sector_area (VtPoint a, VtPoint b, double range)
{
  VtPoint turn = vt_point (vt_point_dot (a, b), fabs (vt_point_cross (a, b)));

  return vt_direction_to_degrees (turn) * VT_RADIANS_PER_DEGREE * range * range / 2;
}

/* The area of the triangle of the origin, @a and @b that is within @range of the origin. */
static double
area_within (VtPoint a, VtPoint b, double range)
{
  VtPoint along = vt_point_sub (b, a), enter, leave;
  double squared = vt_point_dot (along, along), middle, spread;

  if (MAX (vt_point_dot (a, a), vt_point_dot (b, b)) <= range * range || squared == 0)
    return fabs (vt_point_cross (a, b)) / 2;

  middle = -vt_point_dot (a, along) / squared;
  spread = middle * middle - (vt_point_dot (a, a) - range * range) / squared;
  if (spread <= 0)
    return sector_area (a, b, range);

  enter = vt_point_advance (a, along, CLAMP (middle - sqrt (spread), 0, 1));
  leave = vt_point_advance (a, along, CLAMP (middle + sqrt (spread), 0, 1));
  return sector_area (a, enter, range) + fabs (vt_point_cross (enter, leave)) / 2
         + sector_area (leave, b, range);
}

double
vt_sight_visible_area (const VtSight *sight, VtPoint from, double range)
{
  const VtMesh *mesh = sight->mesh;
  VtExpansion *expansion = &vt_workspace_get ()->expansion;
  double area = 0;
  VtMeshSpot spot;

  if (!vt_mesh_settle (mesh, from, &spot))
    return 0;

  vt_expansion_begin_at_spot (expansion, mesh, &spot);
  for (guint i = 0; i < expansion->n_beams; i++)
    {
      VtBeam beam = expansion->beams[i];
      VtPoint left = vt_point_sub (mesh->points[vt_mesh_origin (mesh, beam.edge)], spot.point);
      VtPoint right = vt_point_sub (mesh->points[vt_mesh_end (mesh, beam.edge)], spot.point);
      VtPoint nearest = vt_point_on_segment (vt_point (0, 0), left, right);

      if (beam.edge < mesh->n_edges && vt_point_dot (nearest, nearest) < range * range)
        vt_expansion_advance (expansion, mesh, beam, VT_NONE);
      else
        area += area_within (
            meet (vt_point_sub (mesh->points[beam.right], spot.point), right, left),
            meet (vt_point_sub (mesh->points[beam.left], spot.point), right, left), range);
    }
  return area;
}
