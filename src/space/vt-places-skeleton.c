#include "space/vt-places-skeleton.h"

#include "space/vt-skeleton-private.h"

/* A chokepoint widens this much both ways. A street between crossings widens 1.41 times. */
#define CHOKEPOINT_WIDENING 1.46

/* And by this many metres, which the roughness of a narrow passage does not reach. */
#define CHOKEPOINT_GAIN 1.45

/* An obstacle is small if its girth is less than this many gap widths, or metres. */
#define SMALL_GIRTH_WIDTHS 3.1
#define SMALL_GIRTH 15.5

/* A gap is none if the way round the obstacle beside it is all this many times as wide. */
#define BYPASS_WIDENING 2.1

/* Metres. A chokepoint is no wider than this, unless the map's usual passage is. */
#define WIDE_CHOKEPOINT 12.1

/* Widths within this factor are the same throat. */
#define SAME_WIDTH 1.06

/* About a width's walk. */
#define ROOM_NODES 8

#define MIN_BEND_DEGREES 35
#define SAME_TURN 0.01
#define TIP_WIDTHS 0.8

/* Open ground is this much wider than the map's usual passage, within these metres. */
#define OPEN_GROUND_WIDENING 1.45
#define MIN_OPEN_GROUND_WIDTH 6.9
#define ALWAYS_OPEN_WIDTH 15.9

/* A path that hugs a wall of a place's circle still passes it. */
#define REACH_RADII 1.15

static VtPlace *
add_place (GArray *places, VtPoint position, double width, double score)
{
  VtPlace place = { position, score, width / 2, REACH_RADII * width / 2 };

  g_array_append_val (places, place);
  return &g_array_index (places, VtPlace, places->len - 1);
}

/* The station after @station in @direction, which is 1 or -1; -1 if there is none. */
static int
step_along (const VtSkeleton *skeleton, const VtBranch *branch, int station, int direction)
{
  int last = branch->count - 1;

  if (vt_branch_is_ring (skeleton, branch))
    return (station + direction + last) % last;
  return station + direction > last ? -1 : station + direction;
}

/* The greatest width near @fork: that of the room that it is the doorstep of. */
static double
widest_beyond (const VtSkeleton *skeleton, guint fork)
{
  const VtAdjacency *neighbours = &skeleton->neighbours;
  double widest = skeleton->nodes[fork].width;

  for (guint e = neighbours->starts[fork]; e < neighbours->starts[fork + 1]; e++)
    for (guint steps = 0, previous = fork, node = neighbours->entries[e]; steps < ROOM_NODES;
         steps++)
      {
        const guint *beside = &neighbours->entries[neighbours->starts[node]];

        widest = MAX (widest, skeleton->nodes[node].width);
        if (vt_skeleton_degree (skeleton, node) != 2
            || skeleton->nodes[node].width < 0.8 * skeleton->nodes[fork].width)
          break;

        guint next = beside[beside[0] == previous];
        previous = node;
        node = next;
      }
  return widest;
}

/* How wide the places on both sides of a chokepoint at @station must be. One can pass a small
 * obstacle on either side, so it and both its gaps are one throat; the other gap is
 * taken to be the wider. */
static double
width_around (const VtSkeleton *skeleton, const VtBranch *branch, int station)
{
  double width = vt_branch_node (skeleton, branch, station)->width;
  double girth = branch->stations[station].girth;

  if (girth < MAX (SMALL_GIRTH_WIDTHS * width, SMALL_GIRTH))
    width = 2.5 * width + girth / 3;
  return MAX (CHOKEPOINT_WIDENING * width, width + CHOKEPOINT_GAIN);
}

/* Whether the branch widens enough from @station before it gets narrower or ends. Sets @extent to
 * the number of stations that way that are in the same throat. */
static gboolean
widens (const VtSkeleton *skeleton, const VtBranch *branch, int station, int direction, int *extent)
{
  double narrowest = vt_branch_node (skeleton, branch, station)->width;
  double wanted = width_around (skeleton, branch, station);

  *extent = 0;
  for (int steps = 1; steps < (int) branch->count; steps++)
    {
      int next = step_along (skeleton, branch, station, direction);

      if (next < 0)
        return widest_beyond (skeleton, branch->stations[station].node) >= wanted;
      station = next;

      /* Of equally narrow stations, the first stands for all. */
      double width = vt_branch_node (skeleton, branch, station)->width;
      if (width < narrowest || (width == narrowest && direction < 0))
        return FALSE;
      if (width >= wanted)
        return TRUE;
      if (width <= SAME_WIDTH * narrowest)
        *extent = steps;
    }
  return FALSE;
}

static guint
station_at (const VtSkeleton *skeleton, const VtBranch *branch, int station)
{
  int last = branch->count - 1;
  return vt_branch_is_ring (skeleton, branch) ? (station % last + last) % last
                                              : CLAMP (station, 0, last);
}

static const VtSkeletonNode *
node_at_station (const VtSkeleton *skeleton, const VtBranch *branch, int station)
{
  return vt_branch_node (skeleton, branch, station_at (skeleton, branch, station));
}

/* Halfway between stations @before and @after. */
static void
add_chokepoint (const VtSkeleton *skeleton,
                const VtBranch *branch,
                int before,
                int after,
                GArray *places)
{
  const VtSkeletonNode *a = node_at_station (skeleton, branch, before);
  const VtSkeletonNode *b = node_at_station (skeleton, branch, after);
  double width = (a->width + b->width) / 2;
  VtPlace *place = add_place (places, vt_point_lerp (a->position, b->position, 0.5), width, -width);

  place->spacing = width;
  place->across = vt_point_perpendicular (
      vt_point_sub (node_at_station (skeleton, branch, after + 1)->position,
                    node_at_station (skeleton, branch, before - 1)->position));
}

/* The middle of the throat from @first to @last, or if it bulges there, the narrow parts nearest
 * the middle. */
static void
add_throat (const VtSkeleton *skeleton,
            const VtBranch *branch,
            int first,
            int last,
            double narrowest,
            GArray *places)
{
  gboolean found = FALSE;

  for (int before = first + (last - first) / 2; !found; before--)
    {
      int ends[2] = { before, first + last - before };

      for (guint i = 0; i < 2; i++)
        if (node_at_station (skeleton, branch, ends[i])->width <= SAME_WIDTH * narrowest)
          {
            gboolean is_middle = ends[1] - ends[0] <= 1;

            add_chokepoint (skeleton, branch, ends[is_middle ? 0 : i], ends[is_middle ? 1 : i],
                            places);
            found = TRUE;
          }
    }
}

/* The first node from @station in @direction that has @width, or else the branch's last. */
static guint
find_mouth (const VtSkeleton *skeleton,
            const VtBranch *branch,
            int station,
            int direction,
            double width)
{
  for (guint i = 1; i < branch->count && node_at_station (skeleton, branch, station)->width < width;
       i++)
    station += direction;
  return branch->stations[station_at (skeleton, branch, station)].node;
}

/* Whether the obstacle beside @station has a far wider way round its other side, and is small
 * beside that way: a rock by the wall of a hall, rather than the wall between two doors. */
static gboolean
is_bypassed (const VtSkeleton *skeleton, const VtBranch *branch, guint station)
{
  const VtSkeletonNode *throat = vt_branch_node (skeleton, branch, station);
  const VtAdjacency *neighbours = &skeleton->neighbours;
  double girth = branch->stations[station].girth;
  double wanted = MAX (BYPASS_WIDENING * throat->width, girth / SMALL_GIRTH_WIDTHS);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (guint));
  guint start = find_mouth (skeleton, branch, station, -1, wanted);
  guint end = find_mouth (skeleton, branch, station, 1, wanted);

  g_array_append_val (queue, start);
  for (guint i = 0; i < queue->len; i++)
    {
      guint at = g_array_index (queue, guint, i);
      const VtSkeletonNode *node = &skeleton->nodes[at];

      /* The way round an obstacle has clearance circles that touch it. */
      if (node->width < wanted
          || vt_point_distance (node->position, throat->position)
                 > (node->width + girth) / 2 + throat->width
          || !g_hash_table_add (seen, (gpointer) node))
        continue;
      if (at == end)
        return TRUE;
      g_array_append_vals (queue, &neighbours->entries[neighbours->starts[at]],
                           vt_skeleton_degree (skeleton, at));
    }
  return FALSE;
}

static void
add_chokepoints (const VtSkeleton *skeleton, const VtBranch *branch, double widest, GArray *places)
{
  int first = vt_branch_is_ring (skeleton, branch) ? 0 : 1;

  for (int station = first, back, on; station + 1 < (int) branch->count; station++)
    {
      double width = vt_branch_node (skeleton, branch, station)->width;

      if (width <= widest && vt_branch_node (skeleton, branch, station + 1)->width >= width
          && widens (skeleton, branch, station, -1, &back)
          && widens (skeleton, branch, station, 1, &on) && !is_bypassed (skeleton, branch, station))
        add_throat (skeleton, branch, station - back, station + on, width, places);
    }
}

/* Whether @station is where the branch swerves into the corner that it ends in. */
static gboolean
is_in_tip (const VtSkeleton *skeleton, const VtBranch *branch, guint station, guint end)
{
  double width = vt_branch_node (skeleton, branch, station)->width;

  return vt_skeleton_degree (skeleton, branch->stations[end].node) == 1
         && fabs (branch->stations[end].distance - branch->stations[station].distance)
                < TIP_WIDTHS * width;
}

static void
add_bends (const VtSkeleton *skeleton, const VtBranch *branch, GArray *places)
{
  for (guint i = 0; i < branch->count; i++)
    {
      const VtSkeletonNode *node = vt_branch_node (skeleton, branch, i);
      double turn = branch->stations[i].turn;

      if (turn >= MIN_BEND_DEGREES && !is_in_tip (skeleton, branch, i, 0)
          && !is_in_tip (skeleton, branch, i, branch->count - 1)
          && turn + SAME_TURN >= branch->stations[station_at (skeleton, branch, (int) i - 1)].turn
          && turn + SAME_TURN >= branch->stations[station_at (skeleton, branch, i + 1)].turn)
        add_place (places, node->position, node->width, turn)->spacing = 0.8 * node->width;
    }
}

static void
add_dead_ends (const VtSkeleton *skeleton, const VtBranch *branch, GArray *places)
{
  guint ends[2] = { branch->stations[0].node, branch->stations[branch->count - 1].node };

  /* A plain room has none. */
  if (vt_skeleton_degree (skeleton, ends[0]) + vt_skeleton_degree (skeleton, ends[1]) <= 2
      && vt_branch_length (branch)
             < 3 * vt_branch_node (skeleton, branch, branch->count / 2)->width)
    return;
  for (guint i = 0; i < 2; i++)
    if (vt_skeleton_degree (skeleton, ends[i]) == 1)
      add_place (places, skeleton->nodes[ends[i]].position, skeleton->nodes[ends[i]].width,
                 skeleton->nodes[ends[i]].width);
}

/* The mean width along the whole skeleton. */
static double
usual_width (const VtSkeleton *skeleton)
{
  double length = 0, area = 0;

  for (guint i = 0; i < skeleton->n_links; i++)
    {
      const VtSkeletonNode *a = &skeleton->nodes[skeleton->links[i].a];
      const VtSkeletonNode *b = &skeleton->nodes[skeleton->links[i].b];
      double step = vt_point_distance (a->position, b->position);

      length += step;
      area += step * (a->width + b->width) / 2;
    }
  return length > 0 ? area / length : 0;
}

static void
add_open_ground (const VtSkeleton *skeleton, double usual, GArray *places)
{
  double least = CLAMP (OPEN_GROUND_WIDENING * usual, MIN_OPEN_GROUND_WIDTH, ALWAYS_OPEN_WIDTH);

  for (guint i = 0; i < skeleton->n_nodes; i++)
    {
      const VtSkeletonNode *node = &skeleton->nodes[i];

      if (node->width >= least)
        add_place (places, node->position, node->width, node->width)->spacing = node->width;
    }
}

GArray *
vt_skeleton_list_places (const VtSkeleton *skeleton, VtPlaceKind kind)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (VtPlace));
  double usual = usual_width (skeleton);

  for (guint b = 0; b < skeleton->n_branches; b++)
    if (kind == VT_PLACE_CHOKEPOINT)
      add_chokepoints (skeleton, &skeleton->branches[b], MAX (usual, WIDE_CHOKEPOINT), places);
    else if (kind == VT_PLACE_BEND)
      add_bends (skeleton, &skeleton->branches[b], places);
    else if (kind == VT_PLACE_DEAD_END)
      add_dead_ends (skeleton, &skeleton->branches[b], places);
  for (guint i = 0; kind == VT_PLACE_JUNCTION && i < skeleton->junctions->len; i++)
    {
      VtCircle circle = g_array_index (skeleton->junctions, VtCircle, i);
      add_place (places, circle.centre, 2 * circle.radius, circle.radius);
    }
  if (kind == VT_PLACE_OPEN_GROUND)
    add_open_ground (skeleton, usual, places);
  return places;
}
