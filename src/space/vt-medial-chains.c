/* Choosing the part of the axis that is the skeleton, and breaking a part into chains. */
#include "space/vt-medial.h"

/* The depth of a recess is its area over the square of its mouth: 0.25 for a square corner, 0.39
 * for a half circle, 1 for a square alcove. From POCKET_DEPTH on it is a pocket. A branch runs on
 * down to TIP_DEPTH, which is the middle of a corridor's square end. */
#define POCKET_DEPTH 0.803
#define TIP_DEPTH 0.451

/* A pocket earns a branch if it is about as large as the passage that it opens on. One with room to
 * hide in needs less, and the less the deeper it is: a hut counts even beside a vast field. */
#define POCKET_SQUARE_RADII 1.71
#define ROOMY_POCKET_AREA 11.9
#define ROOMY_POCKET_WEIGHT 1.7
#define MAX_WEIGHTY_DEPTH 10

/* Of what lies beyond a triangle, the share that makes one way the way on. */
#define MAIN_SHARE 0.61

static double
recess_depth (const VtMedialAxis *axis, guint t)
{
  guint side = vt_medial_side_to (axis, t, axis->parents[t]);

  return axis->areas[t]
         / vt_point_distance_squared (vt_medial_corner (axis, t, side),
                                      vt_medial_corner (axis, t, vt_side_next (side)));
}

/* The square of the greatest clearance that the recess beyond @t earns a branch from. */
static double
weigh_recess (const VtMedialAxis *axis, guint t)
{
  double depth = recess_depth (axis, t), area = axis->areas[t];

  if (depth < POCKET_DEPTH)
    return 0;
  if (area < ROOMY_POCKET_AREA)
    return area / POCKET_SQUARE_RADII;
  return area * ROOMY_POCKET_WEIGHT * MIN (depth, MAX_WEIGHTY_DEPTH);
}

static guint
count_neighbours (const VtMedialAxis *axis, const guint8 *members, guint t)
{
  guint count = 0;

  for (guint side = 0; side < 3; side++)
    {
      int neighbour = axis->triangles[t].neighbours[side];
      count += neighbour >= 0 && members[neighbour];
    }
  return count;
}

guint8 *
vt_medial_prune (const VtMedialAxis *axis)
{
  guint8 *kept = g_new (guint8, axis->n_triangles);
  g_autofree guint8 *is_core = g_new (guint8, axis->n_triangles);
  g_autofree double *pockets = g_new0 (double, axis->n_triangles);

  for (guint t = 0; t < axis->n_triangles; t++)
    kept[t] = is_core[t] = axis->parents[t] < 0;
  for (guint i = 0; i < axis->n_hanging; i++)
    {
      guint t = axis->hanging[i], parent = axis->parents[t];

      pockets[t] = MAX (pockets[t], weigh_recess (axis, t));
      pockets[parent] = MAX (pockets[parent], pockets[t]);
    }
  for (guint i = axis->n_hanging; i-- > 0;)
    {
      guint t = axis->hanging[i], parent = axis->parents[t];
      double share = axis->areas[t] / axis->areas[parent];
      double radius = axis->circles[parent].radius;

      /* From the middle of a part without loops, two ways lead on. */
      if (is_core[parent])
        share = count_neighbours (axis, is_core, parent) == 0 ? 2 * share : 0;
      kept[t] = kept[parent]
                && (pockets[t] > radius * radius
                    || (share >= MAIN_SHARE && recess_depth (axis, t) >= TIP_DEPTH));
    }
  return kept;
}

/* Follows a chain from @start that has not been walked yet, if there is one.
 * @walked has a bit for each side of each triangle. */
static void
trace_chain (const VtMedialAxis *axis,
             const guint8 *members,
             guint8 *walked,
             guint start,
             VtChains *chains)
{
  VtChain chain = { chains->triangles->len, 1 };
  guint t = start;

  do
    {
      const int *neighbours = axis->triangles[t].neighbours;
      guint side = 0;

      while (side < 3
             && (neighbours[side] < 0 || !members[neighbours[side]] || walked[t] >> side & 1))
        side++;
      if (side == 3)
        return;
      if (chain.count++ == 1)
        g_array_append_val (chains->triangles, start);

      guint next = neighbours[side];
      walked[t] |= 1 << side;
      walked[next] |= 1 << vt_medial_side_to (axis, next, t);
      g_array_append_val (chains->triangles, next);
      t = next;
    }
  while (t != start && count_neighbours (axis, members, t) == 2);
  g_array_append_val (chains->chains, chain);
}

VtChains
vt_medial_trace (const VtMedialAxis *axis, const guint8 *members)
{
  VtChains chains = { g_array_new (FALSE, FALSE, sizeof (VtChain)),
                      g_array_new (FALSE, FALSE, sizeof (guint)) };
  g_autofree guint8 *walked = g_new0 (guint8, axis->n_triangles);

  for (guint t = 0; t < axis->n_triangles; t++)
    {
      guint degree = members[t] ? count_neighbours (axis, members, t) : 2;

      if (degree == 0)
        {
          VtChain alone = { chains.triangles->len, 1 };
          g_array_append_val (chains.chains, alone);
          g_array_append_val (chains.triangles, t);
        }
      for (guint i = 0; i < degree && degree != 2; i++)
        trace_chain (axis, members, walked, t, &chains);
    }

  /* What is left are loops without a fork. */
  for (guint t = 0; t < axis->n_triangles; t++)
    if (members[t] && walked[t] == 0)
      trace_chain (axis, members, walked, t, &chains);
  return chains;
}

void
vt_chains_clear (VtChains *chains)
{
  g_clear_pointer (&chains->chains, g_array_unref);
  g_clear_pointer (&chains->triangles, g_array_unref);
}
