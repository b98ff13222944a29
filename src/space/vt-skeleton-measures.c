/* Junctions, connectivity and curvature. */
#include "base/vt-angle.h"
#include "space/vt-skeleton-private.h"

/* Forks within this share of a junction's largest are as much its middle. */
#define AS_WIDE 0.995

#define CLEARLY_WIDER 1.9

/* In widths: how far a fork draws its branches aside, and the lesser span of a bend. */
#define FORK_PULL 0.4
#define SHORT_ARM 0.45

typedef struct
{
  guint node;
  double width;
} Fork;

typedef struct
{
  VtSkeleton *skeleton;
  VtAdjacency branches; /* for each node, those that end at it */
  gboolean *taken;      /* for each fork, whether it has a junction */
  guint *visits;        /* for each node, one more than the fork that came to it last */
  double *depths;       /* for each node, how well inside the circle that it counts towards */
  GArray *members;      /* the forks of one junction */
  GArray *nodes;
} Gatherer;

static int
compare_forks (gconstpointer a, gconstpointer b)
{
  const Fork *x = a, *y = b;

  if (x->width != y->width)
    return x->width > y->width ? -1 : 1;
  return (x->node > y->node) - (x->node < y->node);
}

static guint
other_end (const VtBranch *branch, guint node)
{
  guint start = branch->stations[0].node;
  return start == node ? branch->stations[branch->count - 1].node : start;
}

/* Makes @widest and the forks in its circle the members. Returns the ways out of them. */
static guint
gather_forks (Gatherer *gatherer, guint widest)
{
  const VtSkeleton *skeleton = gatherer->skeleton;
  const VtSkeletonNode *middle = &skeleton->nodes[widest];
  guint ways = 2;

  g_array_set_size (gatherer->members, 0);
  g_array_append_val (gatherer->members, widest);
  gatherer->taken[widest] = TRUE;
  for (guint i = 0; i < gatherer->members->len; i++)
    {
      guint fork = g_array_index (gatherer->members, guint, i);

      ways += vt_skeleton_degree (skeleton, fork) - 2;
      for (guint e = gatherer->branches.starts[fork]; e < gatherer->branches.starts[fork + 1]; e++)
        {
          const VtBranch *branch = &skeleton->branches[gatherer->branches.entries[e]];
          guint next = other_end (branch, fork);

          if (!gatherer->taken[next] && vt_skeleton_degree (skeleton, next) >= 3
              && vt_branch_length (branch) < middle->width
              && vt_point_distance (skeleton->nodes[next].position, middle->position)
                     < middle->width / 2)
            {
              gatherer->taken[next] = TRUE;
              g_array_append_val (gatherer->members, next);
            }
        }
    }
  return ways;
}

/* The mean of the widest members, so that no side is preferred among equals. */
static VtCircle
junction_circle (const Gatherer *gatherer, double width)
{
  VtPoint sum = { 0, 0 };
  guint count = 0;

  for (guint i = 0; i < gatherer->members->len; i++)
    {
      const VtSkeletonNode *fork =
          &gatherer->skeleton->nodes[g_array_index (gatherer->members, guint, i)];

      if (fork->width >= AS_WIDE * width)
        {
          sum = vt_point_add (sum, fork->position);
          count++;
        }
    }
  return (VtCircle){ vt_point_scale (sum, 1.0 / count), width / 2 };
}

/* Gives @ways to the nodes in the clearance circle of @fork, unless they are deeper in another. */
static void
mark_circle (Gatherer *gatherer, guint fork, guint ways)
{
  VtSkeleton *skeleton = gatherer->skeleton;
  const VtSkeletonNode *middle = &skeleton->nodes[fork];

  g_array_set_size (gatherer->nodes, 0);
  g_array_append_val (gatherer->nodes, fork);
  for (guint i = 0; i < gatherer->nodes->len; i++)
    {
      guint node = g_array_index (gatherer->nodes, guint, i);
      double depth =
          middle->width / 2 - vt_point_distance (skeleton->nodes[node].position, middle->position);

      if (depth < 0 || gatherer->visits[node] == fork + 1)
        continue;
      gatherer->visits[node] = fork + 1;
      if (depth >= gatherer->depths[node])
        {
          gatherer->depths[node] = depth;
          skeleton->nodes[node].connectivity = ways;
        }
      g_array_append_vals (gatherer->nodes,
                           skeleton->neighbours.entries + skeleton->neighbours.starts[node],
                           vt_skeleton_degree (skeleton, node));
    }
}

static VtAdjacency
list_branch_ends (const VtSkeleton *skeleton)
{
  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (VtPair));

  for (guint b = 0; b < skeleton->n_branches; b++)
    {
      const VtBranch *branch = &skeleton->branches[b];
      VtPair pairs[2] = { { branch->stations[0].node, b },
                          { branch->stations[branch->count - 1].node, b } };

      g_array_append_vals (ends, pairs, 2);
    }
  return vt_adjacency_new (skeleton->n_nodes, ends, FALSE);
}

static void
find_junctions (VtSkeleton *skeleton)
{
  g_autoptr (GArray) forks = g_array_new (FALSE, FALSE, sizeof (Fork));
  g_autoptr (GArray) members = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (guint));
  g_auto (VtAdjacency) branches = list_branch_ends (skeleton);
  g_autofree gboolean *taken = g_new0 (gboolean, skeleton->n_nodes);
  g_autofree guint *visits = g_new0 (guint, skeleton->n_nodes);
  g_autofree double *depths = g_new0 (double, skeleton->n_nodes);
  Gatherer gatherer = { skeleton, branches, taken, visits, depths, members, nodes };

  for (guint node = 0; node < skeleton->n_nodes; node++)
    if (vt_skeleton_degree (skeleton, node) >= 3)
      {
        Fork fork = { node, skeleton->nodes[node].width };
        g_array_append_val (forks, fork);
      }
  g_array_sort (forks, compare_forks);
  for (guint i = 0; i < forks->len; i++)
    {
      Fork fork = g_array_index (forks, Fork, i);

      if (!taken[fork.node])
        {
          guint ways = gather_forks (&gatherer, fork.node);
          VtCircle circle = junction_circle (&gatherer, fork.width);

          g_array_append_val (skeleton->junctions, circle);
          for (guint j = 0; j < members->len; j++)
            mark_circle (&gatherer, g_array_index (members, guint, j), ways);
        }
    }
}

/* A branch that is all there is has no junction to be blind from. It is blind in the room at each
 * end, and from there on while that room and the way are clearly narrower than its widest place. */
static void
mark_blind_end (VtSkeleton *skeleton, const VtBranch *branch, guint end, double widest)
{
  const VtSkeletonNode *room = vt_branch_node (skeleton, branch, end);

  for (guint i = 0; i < branch->count; i++)
    {
      guint station = end == 0 ? i : end - i;
      VtSkeletonNode *node = vt_branch_node (skeleton, branch, station);
      double distance = fabs (branch->stations[station].distance - branch->stations[end].distance);
      double most = MAX (room->width, node->width);

      if (distance > room->width / 2 && widest < CLEARLY_WIDER * most)
        return;
      node->connectivity = 1;
    }
}

static void
mark_if_blind (VtSkeleton *skeleton, const VtBranch *branch)
{
  guint last = branch->count - 1;
  guint blind_ends = (vt_skeleton_degree (skeleton, branch->stations[0].node) <= 1)
                     + (vt_skeleton_degree (skeleton, branch->stations[last].node) <= 1);
  double widest = 0;

  for (guint i = 0; i <= last; i++)
    {
      VtSkeletonNode *node = vt_branch_node (skeleton, branch, i);

      widest = MAX (widest, node->width);
      if (blind_ends == 1)
        node->connectivity = 1;
    }
  if (blind_ends == 2)
    {
      mark_blind_end (skeleton, branch, 0, widest);
      mark_blind_end (skeleton, branch, last, widest);
    }
}

/* The point @distance along @branch; a ring is followed around. */
static VtPoint
point_along (const VtSkeleton *skeleton, const VtBranch *branch, double distance)
{
  double length = vt_branch_length (branch);
  guint low = 0, high = branch->count - 1;

  if (vt_branch_is_ring (skeleton, branch))
    distance -= length * floor (distance / length);
  while (high - low > 1)
    {
      guint middle = (low + high) / 2;

      if (branch->stations[middle].distance <= distance)
        low = middle;
      else
        high = middle;
    }

  double step = branch->stations[high].distance - branch->stations[low].distance;
  return vt_point_lerp (vt_branch_node (skeleton, branch, low)->position,
                        vt_branch_node (skeleton, branch, high)->position,
                        step > 0 ? (distance - branch->stations[low].distance) / step : 0);
}

/* Degrees between the chords of length @arm before and after @distance. */
static double
turn_at (const VtSkeleton *skeleton, const VtBranch *branch, double distance, double arm)
{
  VtPoint middle = point_along (skeleton, branch, distance);
  VtPoint before = vt_point_sub (middle, point_along (skeleton, branch, distance - arm));
  VtPoint after = vt_point_sub (point_along (skeleton, branch, distance + arm), middle);

  return vt_direction_to_degrees (
      vt_point (vt_point_dot (before, after), fabs (vt_point_cross (before, after))));
}

/* The long arms tell a bend from a wiggle, and the short ones tell where it is. @room is how far
 * the branch goes on both ways. */
static double
sharp_turn_at (const VtSkeleton *skeleton,
               const VtBranch *branch,
               double distance,
               double width,
               double room)
{
  double arm = MIN (width, room);

  if (arm < SHORT_ARM * width)
    return 0;
  return (2 * turn_at (skeleton, branch, distance, arm)
          + turn_at (skeleton, branch, distance, SHORT_ARM * width))
         / 3;
}

/* How much of @branch at this end is drawn aside by a fork, even where the passage is straight. */
static double
length_near_fork (const VtSkeleton *skeleton, const VtBranch *branch, guint station)
{
  return vt_skeleton_degree (skeleton, branch->stations[station].node) >= 3
             ? FORK_PULL * vt_branch_node (skeleton, branch, station)->width
             : 0;
}

static void
measure_curvature (VtSkeleton *skeleton, VtBranch *branch)
{
  gboolean is_ring = vt_branch_is_ring (skeleton, branch);
  double low = length_near_fork (skeleton, branch, 0);
  double high = vt_branch_length (branch) - length_near_fork (skeleton, branch, branch->count - 1);

  for (guint i = 0; i < branch->count && low < high; i++)
    {
      VtStation *station = &branch->stations[i];
      VtSkeletonNode *node = &skeleton->nodes[station->node];
      double arm = MIN (node->width, (high - low) / (is_ring ? 4 : 2));
      double at = is_ring ? station->distance : CLAMP (station->distance, low + arm, high - arm);

      if (!(arm > 0))
        continue;

      /* An arm too short for the width sees only the roughness of the walls. */
      double curvature =
          turn_at (skeleton, branch, at, arm) * VT_RADIANS_PER_DEGREE / MAX (arm, node->width / 2);

      if (node->connectivity < 3)
        station->turn =
            sharp_turn_at (skeleton, branch, station->distance, node->width,
                           is_ring ? arm : MIN (station->distance - low, high - station->distance));

      /* A fork has the least of its branches': that of the way straight on. */
      if (node->curvature < 0 || curvature < node->curvature)
        node->curvature = curvature;
    }
}

void
vt_skeleton_measure (VtSkeleton *skeleton)
{
  skeleton->junctions = g_array_new (FALSE, FALSE, sizeof (VtCircle));
  for (guint b = 0; b < skeleton->n_branches; b++)
    mark_if_blind (skeleton, &skeleton->branches[b]);
  find_junctions (skeleton);

  for (guint node = 0; node < skeleton->n_nodes; node++)
    skeleton->nodes[node].curvature = -1;
  for (guint b = 0; b < skeleton->n_branches; b++)
    measure_curvature (skeleton, &skeleton->branches[b]);
  for (guint node = 0; node < skeleton->n_nodes; node++)
    skeleton->nodes[node].curvature = MAX (0, skeleton->nodes[node].curvature);
}
