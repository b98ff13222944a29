/* GEOS erodes in time that grows with the square of the number of rings. But rings more than two
 * radii apart do not affect each other, so each cluster of nearer ones is eroded alone, and the
 * resulting holes are then put into the resulting shells. */
#include "navigation/vt-erosion.h"

#include "base/vt-angle.h"
#include "base/vt-geos.h"

/* Radii. GEOS may move a wall by a hundredth of one. */
#define CLUSTER_GAP 2.05

/* Radii, and a metre more so that rounding never brings a frame near. */
#define FRAME_MARGIN 4

/* Metres. Versions of GEOS differ in the last bit of where two edges cross; on this grid they
 * agree. A power of two, since they also differ in how they round to any other. */
#define GRID 0x1p-28

#define NODE_CAPACITY 10

/* A ring of the walkable area. */
typedef struct _Wall Wall;
struct _Wall
{
  const VtRing *ring;
  GEOSGeometry *line;
  VtBounds bounds;
  Wall *leader; /* towards the first of its cluster */
  Wall *next;   /* in its cluster */
};

/* The eroded area in the making. Until they are nested, only a ring's sense tells its kind. */
typedef struct
{
  GArray *points; /* VtPoint */
  GArray *rings;  /* VtRing */
} Outlines;

/* An outer ring of the eroded area. */
typedef struct
{
  guint ring;
  double area;
  GEOSGeometry *filled;
  const GEOSPreparedGeometry *prepared;
} Shell;

static void
add_item (void *item, void *list)
{
  g_ptr_array_add (list, item);
}

static GEOSGeometry *
rectangle_around (VtBounds bounds, double margin)
{
  return GEOSGeom_createRectangle_r (vt_geos (), bounds.min.x - margin, bounds.min.y - margin,
                                     bounds.max.x + margin, bounds.max.y + margin);
}

static Wall *
find_leader (Wall *wall)
{
  while (wall->leader != wall)
    wall = wall->leader = wall->leader->leader;
  return wall;
}

/* Joins @wall to those of its polygon that are within @gap, and have no more points. */
static void
join_neighbours (Wall *wall, GEOSSTRtree *tree, double gap)
{
  g_autoptr (GEOSGeometry) reach = rectangle_around (wall->bounds, gap);
  g_autoptr (GPtrArray) near = g_ptr_array_new ();
  const GEOSPreparedGeometry *prepared = GEOSPrepare_r (vt_geos (), wall->line);

  GEOSSTRtree_query_r (vt_geos (), tree, reach, add_item, near);
  for (guint i = 0; i < near->len; i++)
    {
      Wall *other = near->pdata[i], *a = find_leader (wall), *b = find_leader (other);

      if (a != b && other->ring->polygon == wall->ring->polygon
          && other->ring->count <= wall->ring->count
          && GEOSPreparedDistanceWithin_r (vt_geos (), prepared, other->line, gap) != 0)
        MAX (a, b)->leader = MIN (a, b);
    }
  GEOSPreparedGeom_destroy_r (vt_geos (), prepared);
}

/* A wall for each ring of @region, linked into clusters. */
static Wall *
cluster_walls (const VtRegion *region, double gap)
{
  Wall *walls = g_new (Wall, region->n_rings);
  GEOSSTRtree *tree = GEOSSTRtree_create_r (vt_geos (), NODE_CAPACITY);

  for (guint r = 0; r < region->n_rings; r++)
    {
      const VtRing *ring = &region->rings[r];
      VtRegion alone = { region->points + ring->first, ring->count };

      walls[r] = (Wall){ ring, vt_geos_ring (alone.points, ring->count), vt_region_bounds (&alone),
                         &walls[r] };
      GEOSSTRtree_insert_r (vt_geos (), tree, walls[r].line, &walls[r]);
    }
  for (guint r = 0; r < region->n_rings; r++)
    join_neighbours (&walls[r], tree, gap);
  GEOSSTRtree_destroy_r (vt_geos (), tree);

  for (guint r = region->n_rings; r-- > 0;)
    {
      Wall *leader = find_leader (&walls[r]);

      if (leader != &walls[r])
        {
          walls[r].next = leader->next;
          leader->next = &walls[r];
        }
    }
  return walls;
}

/* The polygon of the cluster of @leader, which takes their lines. A cluster of holes alone is
 * @framed to give it a shell. */
static GEOSGeometry *
assemble_cluster (const Wall *leader, gboolean framed, double radius)
{
  g_autoptr (GPtrArray) holes = g_ptr_array_new ();
  GEOSGeometry *shell = leader->line;
  VtBounds bounds = leader->bounds;

  for (const Wall *wall = framed ? leader : leader->next; wall != NULL; wall = wall->next)
    {
      g_ptr_array_add (holes, wall->line);
      vt_bounds_include (&bounds, wall->bounds.min);
      vt_bounds_include (&bounds, wall->bounds.max);
    }
  if (framed)
    {
      g_autoptr (GEOSGeometry) frame = rectangle_around (bounds, FRAME_MARGIN * radius + 1);

      shell = GEOSGeom_clone_r (vt_geos (), GEOSGetExteriorRing_r (vt_geos (), frame));
    }
  return GEOSGeom_createPolygon_r (vt_geos (), shell, (GEOSGeometry **) holes->pdata, holes->len);
}

static gboolean
erode_cluster (const GEOSGeometry *polygon,
               gboolean framed,
               double radius,
               guint pieces,
               Outlines *outlines)
{
  g_autoptr (GEOSGeometry) eroded = GEOSBuffer_r (vt_geos (), polygon, -radius, pieces);
  g_autoptr (GEOSGeometry) snapped =
      eroded != NULL ? GEOSGeom_setPrecision_r (vt_geos (), eroded, GRID, 0) : NULL;
  g_autoptr (VtRegion) part = snapped != NULL ? vt_geos_to_region (snapped) : NULL;
  double frame_x = -INFINITY;

  if (part == NULL)
    return FALSE;
  if (framed)
    frame_x = vt_region_bounds (part).min.x;
  for (guint r = 0; r < part->n_rings; r++)
    {
      VtRegion alone = { part->points + part->rings[r].first, part->rings[r].count };
      VtRing ring = { outlines->points->len, alone.n_points };

      if (vt_region_bounds (&alone).min.x == frame_x)
        continue;
      g_array_append_vals (outlines->points, alone.points, ring.count);
      g_array_append_val (outlines->rings, ring);
    }
  return TRUE;
}

/* The ring of the smallest shell round the hole of @count @points; G_MAXUINT if there is none. */
static guint
find_shell (GEOSSTRtree *tree, const VtPoint *points, guint count)
{
  /* Rings may touch at their vertices. */
  VtPoint middle = vt_point_lerp (points[0], points[1], 0.5);
  g_autoptr (GEOSGeometry) probe = GEOSGeom_createPointFromXY_r (vt_geos (), middle.x, middle.y);
  g_autoptr (GPtrArray) near = g_ptr_array_new ();
  double area = -vt_ring_area (points, count);
  Shell best = { G_MAXUINT, INFINITY };

  GEOSSTRtree_query_r (vt_geos (), tree, probe, add_item, near);
  for (guint i = 0; i < near->len; i++)
    {
      const Shell *shell = near->pdata[i];

      if (shell->area > area && shell->area < best.area
          && GEOSPreparedIntersects_r (vt_geos (), shell->prepared, probe) == 1)
        best = *shell;
    }
  return best.ring;
}

/* By polygon. The sort is stable, and shells come before holes already. */
static int
compare_rings (gconstpointer first, gconstpointer second)
{
  const VtRing *a = first, *b = second;

  return (a->polygon > b->polygon) - (a->polygon < b->polygon);
}

static GEOSGeometry *
nest_rings (const Outlines *outlines)
{
  GEOSContextHandle_t geos = vt_geos ();
  VtPoint *points = (gpointer) outlines->points->data;
  const VtRing *rings = (gpointer) outlines->rings->data;
  g_autofree Shell *shells = g_new (Shell, outlines->rings->len);
  g_autoptr (GArray) nested = g_array_new (FALSE, FALSE, sizeof (VtRing));
  GEOSSTRtree *tree = GEOSSTRtree_create_r (geos, NODE_CAPACITY);

  for (guint r = 0; r < outlines->rings->len; r++)
    {
      Shell *shell = &shells[r];

      *shell = (Shell){ r, vt_ring_area (points + rings[r].first, rings[r].count) };
      if (shell->area <= 0)
        continue;
      shell->filled = GEOSGeom_createPolygon_r (
          geos, vt_geos_ring (points + rings[r].first, rings[r].count), NULL, 0);
      shell->prepared = GEOSPrepare_r (geos, shell->filled);
      GEOSSTRtree_insert_r (geos, tree, shell->filled, shell);
      g_array_append_vals (nested, &(VtRing){ rings[r].first, rings[r].count, r }, 1);
    }
  for (guint r = 0; r < outlines->rings->len; r++)
    if (shells[r].filled == NULL)
      {
        VtRing hole = rings[r];

        hole.polygon = find_shell (tree, points + hole.first, hole.count);
        if (hole.polygon != G_MAXUINT)
          g_array_append_val (nested, hole);
      }

  GEOSSTRtree_destroy_r (geos, tree);
  for (guint r = 0; r < outlines->rings->len; r++)
    {
      GEOSPreparedGeom_destroy_r (geos, shells[r].prepared);
      vt_geos_free (shells[r].filled);
    }
  g_array_sort (nested, compare_rings);
  return vt_geos_from_region (
      &(VtRegion){ points, outlines->points->len, (gpointer) nested->data, nested->len });
}

/* NULL if GEOS fails, or once cancelled. */
static GEOSGeometry *
erode (const VtRegion *walkable, double radius, guint pieces, GCancellable *cancellable)
{
  g_autofree Wall *walls = cluster_walls (walkable, CLUSTER_GAP * radius);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (VtPoint));
  g_autoptr (GArray) rings = g_array_new (FALSE, FALSE, sizeof (VtRing));
  Outlines outlines = { points, rings };
  gboolean done = TRUE;

  for (guint r = 0; r < walkable->n_rings; r++)
    if (walls[r].leader == &walls[r])
      {
        gboolean is_hole = r > 0 && walkable->rings[r - 1].polygon == walkable->rings[r].polygon;
        g_autoptr (GEOSGeometry) polygon = assemble_cluster (&walls[r], is_hole, radius);

        done = done && !g_cancellable_is_cancelled (cancellable)
               && erode_cluster (polygon, is_hole, radius, pieces, &outlines);
      }
  return done ? nest_rings (&outlines) : NULL;
}

VtRegion *
vt_region_erode (const VtRegion *walkable,
                 double radius,
                 guint pieces,
                 GCancellable *cancellable,
                 GError **error)
{
  g_autoptr (GEOSGeometry) eroded =
      radius > 0 ? erode (walkable, radius, pieces, cancellable) : vt_geos_from_region (walkable);

  if (eroded == NULL)
    {
      if (!g_cancellable_set_error_if_cancelled (cancellable, error))
        vt_geos_fail (error);
      return NULL;
    }
  return vt_geos_to_region (eroded);
}

double
vt_region_count_eroded_points (const VtRegion *walkable, guint pieces)
{
  double count = walkable->n_points;

  for (guint r = 0; r < walkable->n_rings; r++)
    for (guint i = 0; i < walkable->rings[r].count; i++)
      {
        const VtRing *ring = &walkable->rings[r];
        const VtPoint *points = walkable->points + ring->first;
        VtPoint in = vt_point_sub (points[(i + 1) % ring->count], points[i]);
        VtPoint out = vt_point_sub (points[(i + 2) % ring->count], points[(i + 1) % ring->count]);
        VtPoint turn = vt_point (vt_point_dot (in, out), vt_point_cross (in, out));

        if (turn.y < 0)
          count -= vt_direction_to_degrees (turn) / 90 * pieces;
      }
  return count;
}
