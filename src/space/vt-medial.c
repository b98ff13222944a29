#include "space/vt-medial.h"

#include "navigation/vt-heap.h"
#include "navigation/vt-mesh-builder.h"

#define WALL (-1)
#define WALL_TO_CUT (-2)

/* A wall is cut while it subtends more than about 17 degrees at the opposite corner. The value is
 * the tangent, and not round so that no drawing meets it exactly. */
#define MAX_WALL_TANGENT 0.31371

/* Bounds the work: cutting adds at most about this many points. */
#define MAX_CUTS 200000

static double
finest_cut (const VtRegion *region, VtBounds bounds)
{
  VtPoint size = vt_bounds_size (bounds);
  double perimeter = 0;

  for (guint r = 0; r < region->n_rings; r++)
    {
      const VtPoint *ring = region->points + region->rings[r].first;
      guint count = region->rings[r].count;

      for (guint i = 0; i < count; i++)
        perimeter += vt_point_distance (ring[i], ring[(i + 1) % count]);
    }

  double mean_width = 2 * vt_region_area (region) / perimeter;
  double extent = MAX (size.x, size.y);
  return MAX (perimeter / MAX_CUTS, CLAMP (mean_width / 8.1, extent / 8100, extent / 1010));
}

static void
repoint (VtMedialAxis *axis, int triangle, guint from, guint to)
{
  if (triangle >= 0)
    axis->triangles[triangle].neighbours[vt_medial_side_to (axis, triangle, from)] = to;
}

/* @triangle, turned so that @side is its first. */
static VtMedialTriangle
turned (VtMedialTriangle triangle, guint side)
{
  VtMedialTriangle result;

  for (guint i = 0; i < 3; i++, side = vt_side_next (side))
    {
      result.corners[i] = triangle.corners[side];
      result.neighbours[i] = triangle.neighbours[side];
    }
  return result;
}

/* One of the two closest of @count @points. Measured from there, no rounding blurs the direction
 * from it to the other, however close they are. */
static guint
best_origin (const VtPoint *points, guint count)
{
  double least = INFINITY;
  guint origin = 0;

  for (guint i = 0; i < count; i++)
    for (guint j = i + 1; j < count; j++)
      if (vt_point_distance_squared (points[i], points[j]) < least)
        {
          least = vt_point_distance_squared (points[i], points[j]);
          origin = i;
        }
  return origin;
}

/* Whether the last of @points is inside the circle through the others by far more than rounding
 * could explain. Swapping two pairs of them does not change the determinant. */
static gboolean
is_well_in_circle (const VtPoint points[4])
{
  guint origin = best_origin (points, 4);
  VtPoint p[3];
  double sum = 0, size = 0;

  for (guint i = 0; i < 3; i++)
    p[i] = vt_point_sub (points[i ^ 3 ^ origin], points[origin]);

  for (guint i = 0; i < 3; i++)
    {
      VtPoint u = p[(i + 1) % 3], v = p[(i + 2) % 3];
      double lift = vt_point_dot (p[i], p[i]);

      sum += lift * vt_point_cross (u, v);
      size += lift * (fabs (u.x * v.y) + fabs (u.y * v.x));
    }
  return sum > 1e-12 * size;
}

static gboolean
flip_if_better (VtMedialAxis *axis, guint t, guint side)
{
  VtMedialTriangle near = turned (axis->triangles[t], side);
  int u = near.neighbours[0];

  if (u < 0)
    return FALSE;

  VtMedialTriangle far = turned (axis->triangles[u], vt_medial_side_to (axis, u, t));
  guint a = near.corners[0], b = near.corners[1], c = near.corners[2], d = far.corners[2];
  const VtPoint *p = axis->points;

  if (!is_well_in_circle ((VtPoint[]){ p[a], p[b], p[c], p[d] }) || vt_side (p[c], p[a], p[d]) <= 0
      || vt_side (p[d], p[b], p[c]) <= 0)
    return FALSE;
  axis->triangles[t] =
      (VtMedialTriangle){ { c, a, d }, { near.neighbours[2], far.neighbours[1], u } };
  axis->triangles[u] =
      (VtMedialTriangle){ { d, b, c }, { far.neighbours[2], near.neighbours[1], t } };
  repoint (axis, far.neighbours[1], u, t);
  repoint (axis, near.neighbours[1], t, u);
  return TRUE;
}

static void
restore_delaunay (VtMedialAxis *axis, GArray *changed)
{
  while (changed->len > 0)
    {
      guint t = g_array_index (changed, guint, changed->len - 1);
      guint side = 0;

      while (side < 3 && !flip_if_better (axis, t, side))
        side++;
      if (side < 3)
        g_array_append_val (changed, axis->triangles[t].neighbours[2]);
      else
        g_array_set_size (changed, changed->len - 1);
    }
}

/* Whether the angle opposite @side has a tangent above @tangent, or is obtuse. */
static gboolean
subtends_more (const VtMedialAxis *axis, guint t, guint side, double tangent)
{
  guint next = vt_side_next (side);
  VtPoint apex = vt_medial_corner (axis, t, vt_side_next (next));
  VtPoint a = vt_point_sub (vt_medial_corner (axis, t, side), apex);
  VtPoint b = vt_point_sub (vt_medial_corner (axis, t, next), apex);

  return fabs (vt_point_cross (a, b)) > tangent * vt_point_dot (a, b);
}

static guint
mark_walls_to_cut (VtMedialAxis *axis)
{
  guint count = 0;

  for (guint t = 0; t < axis->n_triangles; t++)
    for (guint side = 0; side < 3; side++)
      if (axis->triangles[t].neighbours[side] < 0 && subtends_more (axis, t, side, MAX_WALL_TANGENT)
          && vt_point_distance (vt_medial_corner (axis, t, side),
                                vt_medial_corner (axis, t, vt_side_next (side)))
                 > 2 * axis->finest)
        {
          axis->triangles[t].neighbours[side] = WALL_TO_CUT;
          count++;
        }
  return count;
}

static int
side_to_cut (const VtMedialAxis *axis, guint t)
{
  for (guint side = 0; side < 3; side++)
    if (axis->triangles[t].neighbours[side] == WALL_TO_CUT)
      return side;
  return -1;
}

/* The middle of a wall, a hair inside the obstacle, so that no taut line ever bends there. */
static VtPoint
point_of_cut (VtPoint a, VtPoint b)
{
  VtPoint inwards = vt_point_perpendicular (vt_point_unit (vt_point_sub (b, a)));

  return vt_point_advance (vt_point_lerp (a, b, 0.5), inwards,
                           -2e-15 * (vt_point_length (a) + vt_point_length (b)));
}

static void
cut_wall (VtMedialAxis *axis, guint t, guint side, GArray *changed)
{
  VtMedialTriangle old = turned (axis->triangles[t], side);
  guint a = old.corners[0], b = old.corners[1], c = old.corners[2];
  guint middle = axis->n_points++, u = axis->n_triangles++;

  axis->points[middle] = point_of_cut (axis->points[a], axis->points[b]);
  axis->triangles[t] = (VtMedialTriangle){ { a, middle, c }, { WALL, u, old.neighbours[2] } };
  axis->triangles[u] = (VtMedialTriangle){ { middle, b, c }, { WALL, old.neighbours[1], t } };
  repoint (axis, old.neighbours[1], t, u);
  g_array_append_val (changed, t);
  g_array_append_val (changed, u);
}

/* Each round decides on all walls before it cuts any, so a symmetric map is cut symmetrically. */
static gboolean
refine (VtMedialAxis *axis, GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) changed = g_array_new (FALSE, FALSE, sizeof (guint));

  /* The mesh leaves a side as it is where two corners all but coincide. */
  for (guint t = 0; t < axis->n_triangles; t++)
    g_array_append_val (changed, t);
  restore_delaunay (axis, changed);

  for (guint count; (count = mark_walls_to_cut (axis)) > 0;)
    {
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
      axis->points = g_renew (VtPoint, axis->points, axis->n_points + count);
      axis->triangles = g_renew (VtMedialTriangle, axis->triangles, axis->n_triangles + count);
      for (guint t = 0; t < axis->n_triangles; t++)
        for (int side; (side = side_to_cut (axis, t)) >= 0;)
          cut_wall (axis, t, side, changed);
      restore_delaunay (axis, changed);
    }
  return TRUE;
}

/* The side beyond which the circumcentre lies, or -1 if that is in the triangle. */
static int
obtuse_side (const VtMedialAxis *axis, guint t)
{
  for (guint side = 0; side < 3; side++)
    {
      guint next = vt_side_next (side);
      VtPoint apex = vt_medial_corner (axis, t, vt_side_next (next));

      if (vt_point_dot (vt_point_sub (vt_medial_corner (axis, t, side), apex),
                        vt_point_sub (vt_medial_corner (axis, t, next), apex))
          < 0)
        return side;
    }
  return -1;
}

static VtCircle
circumcircle (const VtMedialAxis *axis, guint t)
{
  VtPoint corners[3] = { vt_medial_corner (axis, t, 0), vt_medial_corner (axis, t, 1),
                         vt_medial_corner (axis, t, 2) };
  guint origin = best_origin (corners, 3);
  VtPoint a = corners[origin];
  VtPoint b = vt_point_sub (corners[(origin + 1) % 3], a);
  VtPoint c = vt_point_sub (corners[(origin + 2) % 3], a);
  VtPoint sum = vt_point_sub (vt_point_scale (b, vt_point_dot (c, c)),
                              vt_point_scale (c, vt_point_dot (b, b)));
  VtPoint offset = vt_point_scale (vt_point_perpendicular (sum), 0.5 / vt_point_cross (b, c));

  return (VtCircle){ vt_point_add (a, offset), vt_point_length (offset) };
}

/* Where a gap is too thin for the finest cut, a centre can lie beyond a wall, and so can those of
 * the triangles that lean on it. The centroid stands in for them. */
static void
find_circles (VtMedialAxis *axis)
{
  g_autofree guint *astray = g_new (guint, axis->n_triangles);
  g_autofree guint8 *is_astray = g_new0 (guint8, axis->n_triangles);
  double extent = vt_point_length (vt_bounds_size (axis->bounds));
  guint count = 0;

  axis->circles = g_new (VtCircle, axis->n_triangles);
  for (guint t = 0; t < axis->n_triangles; t++)
    {
      int side = obtuse_side (axis, t);

      axis->circles[t] = circumcircle (axis, t);
      is_astray[t] = !(axis->circles[t].radius <= extent)
                     || (side >= 0 && axis->triangles[t].neighbours[side] < 0);
      if (is_astray[t])
        astray[count++] = t;
    }
  for (guint i = 0; i < count; i++)
    {
      guint t = astray[i];
      VtPoint centre = vt_medial_centroid (axis, t);

      axis->circles[t] = (VtCircle){ centre, INFINITY };
      for (guint side = 0; side < 3; side++)
        {
          int u = axis->triangles[t].neighbours[side];
          double radius = vt_point_distance (centre, vt_medial_corner (axis, t, side));

          axis->circles[t].radius = MIN (axis->circles[t].radius, radius);
          if (u >= 0 && !is_astray[u]
              && obtuse_side (axis, u) == (int) vt_medial_side_to (axis, u, t))
            {
              is_astray[u] = TRUE;
              astray[count++] = u;
            }
        }
    }
}

/* Takes off leaves, the lightest first, so that a part without loops is left with its middle. */
static void
peel (VtMedialAxis *axis)
{
  g_autofree guint8 *degrees = g_new0 (guint8, axis->n_triangles);
  g_auto (VtHeap) leaves = { 0 };

  axis->parents = g_new (int, axis->n_triangles);
  axis->areas = g_new (double, axis->n_triangles);
  axis->hanging = g_new (guint, axis->n_triangles);
  for (guint t = 0; t < axis->n_triangles; t++)
    {
      axis->parents[t] = -1;
      axis->areas[t] = vt_medial_orient (axis, t, 0, vt_medial_corner (axis, t, 2)) / 2;
      for (guint side = 0; side < 3; side++)
        degrees[t] += axis->triangles[t].neighbours[side] >= 0;
      if (degrees[t] == 1)
        vt_heap_push (&leaves, axis->areas[t], t);
    }
  while (leaves.count > 0)
    {
      guint t = vt_heap_pop (&leaves).item;

      for (guint side = 0; side < 3 && degrees[t] == 1; side++)
        {
          int parent = axis->triangles[t].neighbours[side];

          if (parent < 0 || axis->parents[parent] >= 0)
            continue;
          degrees[t] = 0;
          axis->parents[t] = parent;
          axis->hanging[axis->n_hanging++] = t;
          axis->areas[parent] += axis->areas[t];
          if (--degrees[parent] == 1)
            vt_heap_push (&leaves, axis->areas[parent], parent);
        }
    }
}

static gboolean
triangulate (VtMedialAxis *axis, const VtRegion *region, GCancellable *cancellable, GError **error)
{
  g_autoptr (VtMesh) mesh = vt_mesh_new (region, cancellable, error);

  if (mesh == NULL)
    return FALSE;
  axis->n_points = mesh->n_vertices;
  axis->points = g_memdup2 (mesh->points, mesh->n_vertices * sizeof (VtPoint));
  axis->n_triangles = mesh->n_triangles;
  axis->triangles = g_new (VtMedialTriangle, mesh->n_triangles);
  for (guint edge = 0; edge < mesh->n_edges; edge++)
    {
      guint twin = mesh->edges[edge].twin;

      axis->triangles[edge / 3].corners[edge % 3] = vt_mesh_origin (mesh, edge);
      axis->triangles[edge / 3].neighbours[edge % 3] = twin < mesh->n_edges ? (int) twin / 3 : WALL;
    }
  return TRUE;
}

VtMedialAxis *
vt_medial_new (const VtRegion *region, GCancellable *cancellable, GError **error)
{
  g_autoptr (VtMedialAxis) axis = g_new0 (VtMedialAxis, 1);

  if (region->n_rings == 0)
    return g_steal_pointer (&axis);
  axis->bounds = vt_region_bounds (region);
  axis->finest = finest_cut (region, axis->bounds);
  if (!triangulate (axis, region, cancellable, error) || !refine (axis, cancellable, error))
    return NULL;
  find_circles (axis);
  peel (axis);
  return g_steal_pointer (&axis);
}

void
vt_medial_free (VtMedialAxis *axis)
{
  if (axis == NULL)
    return;
  g_free (axis->points);
  g_free (axis->triangles);
  g_free (axis->circles);
  g_free (axis->parents);
  g_free (axis->areas);
  g_free (axis->hanging);
  g_free (axis);
}
