/* Choosing the cheapest run of roads. */
#include "navigation/vt-heap.h"
#include "space/vt-roads.h"

/* A flank goes this many metres further to keep off one metre of the shortest route. */
#define SHUNNING 5

/* Along one road, from step to step. */
typedef struct
{
  guint from, to;
} Leg;

typedef struct
{
  double cost;
  double toll;  /* for a flank, where the shunned path comes through */
  Leg leg;      /* that came here */
  int previous; /* fork, or -1 from the start */
} Arrival;

/* The stretches of a road that the shunned path takes, as its lowest and highest steps. A path can
 * be on a road twice: at its start and at its end. */
typedef struct
{
  Leg stretches[2];
  guint count;
} Use;

/* Kept for each thread, so that a search does not allocate. */
typedef struct
{
  GArray *arrivals; /* for each fork, and then the goal */
  GArray *uses;     /* for each road */
  GArray *triangles;
  GArray *funnel;
  VtHeap heap;

  const VtRoads *roads;
  VtRoute route;
} Search;

static void
free_search (gpointer data)
{
  Search *search = data;

  g_array_unref (search->arrivals);
  g_array_unref (search->uses);
  g_array_unref (search->triangles);
  g_array_unref (search->funnel);
  vt_heap_clear (&search->heap);
  g_free (search);
}

static Search *
begin_search (const VtRoads *roads, VtRoute route)
{
  static GPrivate searches = G_PRIVATE_INIT (free_search);
  Search *search = g_private_get (&searches);

  if (search == NULL)
    {
      search = g_new0 (Search, 1);
      search->arrivals = g_array_new (FALSE, FALSE, sizeof (Arrival));
      search->uses = g_array_new (FALSE, TRUE, sizeof (Use));
      search->triangles = g_array_new (FALSE, FALSE, sizeof (guint));
      search->funnel = g_array_new (FALSE, FALSE, sizeof (VtPoint));
      g_private_set (&searches, search);
    }
  search->roads = roads;
  search->route = route;
  search->heap.count = 0;
  g_array_set_size (search->uses, 0);
  g_array_set_size (search->uses, route == VT_ROUTE_FLANK ? roads->n_roads : 0);
  g_array_set_size (search->arrivals, roads->n_forks + 1);
  for (guint fork = 0; fork <= roads->n_forks; fork++)
    g_array_index (search->arrivals, Arrival, fork) = (Arrival){ INFINITY };
  return search;
}

static Arrival *
arrival_at (const Search *search, guint fork)
{
  return &g_array_index (search->arrivals, Arrival, fork);
}

static double
metres_between (const VtRoads *roads, guint from, guint to)
{
  return roads->steps[to].costs[VT_ROUTE_SHORTEST] - roads->steps[from].costs[VT_ROUTE_SHORTEST];
}

static void
charge_toll (Search *search, const VtRoad *road, guint end)
{
  const VtRoads *roads = search->roads;
  guint triangle = roads->steps[road->steps[end]].triangle;

  arrival_at (search, road->forks[end])->toll =
      SHUNNING * roads->ground->axis->circles[triangle].radius;
}

/* Notes that the shunned path comes to @step from @previous. */
static void
shun_step (Search *search, guint previous, guint step)
{
  const VtRoads *roads = search->roads;
  guint number = roads->steps[step].road;
  const VtRoad *road = &roads->roads[number];
  Use *use = &g_array_index (search->uses, Use, number);

  if (step == road->steps[0] || step == road->steps[1])
    {
      charge_toll (search, road, step == road->steps[1]);
      return;
    }

  gboolean goes_on = use->count > 0 && roads->steps[previous].road == number
                     && (road->forks[0] != road->forks[1]
                         || fabs (metres_between (roads, previous, step))
                                < metres_between (roads, road->steps[0], road->steps[1]) / 2);
  if (!goes_on && use->count < 2)
    use->stretches[use->count++] = (Leg){ step, step };

  Leg *stretch = &use->stretches[use->count - 1];
  *stretch = (Leg){ MIN (stretch->from, step), MAX (stretch->to, step) };
}

/* The room around an end of the shunned path. Every way must cross it, and it would be silly to go
 * round a pebble there. */
static VtCircle
room_around (const VtGround *ground, VtPoint end)
{
  const VtSkeletonNode *node = vt_skeleton_node_at (ground->skeleton, end);
  return (VtCircle){ end, node != NULL ? node->width : 0 };
}

static gboolean
is_in_circle (VtCircle circle, VtPoint point)
{
  return vt_point_distance_squared (circle.centre, point) < circle.radius * circle.radius;
}

static void
shun_path (Search *search, const VtPath *path)
{
  VtCircle start = room_around (search->roads->ground, path->points[0]);
  VtCircle goal = room_around (search->roads->ground, path->points[path->n_points - 1]);
  double reach = vt_point_distance (start.centre, goal.centre) / 4;
  const VtTiles *tiles = search->roads->ground->tiles;
  guint previous = 0;

  start.radius = MIN (start.radius, reach);
  goal.radius = MIN (goal.radius, reach);
  for (guint i = 1; i < path->n_points; i++)
    {
      VtPoint a = path->points[i - 1], b = path->points[i];
      guint count = ceil (vt_point_distance (a, b) / tiles->spacing);

      for (guint j = 0; j < count; j++)
        {
          VtPoint point = vt_point_lerp (a, b, (j + 0.5) / count);
          int tile = vt_tiles_find_near (tiles, point);

          if (tile >= 0 && !is_in_circle (start, point) && !is_in_circle (goal, point))
            {
              guint step = search->roads->triangle_steps[tiles->tiles[tile].triangle];

              shun_step (search, previous, step);
              previous = step;
            }
        }
    }
}

static double
leg_cost (const Search *search, Leg leg)
{
  const VtRoadStep *from = &search->roads->steps[leg.from], *to = &search->roads->steps[leg.to];
  double cost =
      fabs (to->costs[search->route] - from->costs[search->route]) + to->swirl - from->swirl;

  if (search->route != VT_ROUTE_FLANK)
    return MAX (cost, 0);

  const Use *use = &g_array_index (search->uses, Use, from->road);
  for (guint i = 0; i < use->count; i++)
    {
      guint low = MAX (MIN (leg.from, leg.to), use->stretches[i].from - 1);
      guint high = MIN (MAX (leg.from, leg.to), use->stretches[i].to + 1);

      if (low < high)
        cost += SHUNNING * metres_between (search->roads, low, high);
    }
  return MAX (cost, 0);
}

static void
offer (Search *search, int previous, Leg leg, guint fork)
{
  Arrival *arrival = arrival_at (search, fork);
  double cost = (previous < 0 ? 0 : arrival_at (search, previous)->cost) + leg_cost (search, leg)
                + arrival->toll;

  if (cost < arrival->cost)
    {
      *arrival = (Arrival){ cost, arrival->toll, leg, previous };
      vt_heap_push (&search->heap, cost, fork);
    }
}

/* Offers the ways on from step @from, which is the start or at fork @previous, to @end of its road
 * and to the goal. */
static void
follow_road (Search *search, int previous, guint from, guint end, guint goal)
{
  const VtRoads *roads = search->roads;
  guint number = roads->steps[from].road;

  offer (search, previous, (Leg){ from, roads->roads[number].steps[end] },
         roads->roads[number].forks[end]);
  if (roads->steps[goal].road == number)
    offer (search, previous, (Leg){ from, goal }, roads->n_forks);
}

/* Dijkstra's algorithm over the forks. */
static gboolean
find_legs (Search *search, guint start, guint goal)
{
  const VtRoads *roads = search->roads;

  follow_road (search, -1, start, 0, goal);
  follow_road (search, -1, start, 1, goal);
  while (search->heap.count > 0)
    {
      VtHeapEntry entry = vt_heap_pop (&search->heap);
      guint fork = entry.item;

      if (fork == roads->n_forks)
        return TRUE;
      if (entry.key > arrival_at (search, fork)->cost)
        continue;
      for (guint e = roads->exits.starts[fork]; e < roads->exits.starts[fork + 1]; e++)
        {
          guint number = roads->exits.entries[e] / 2, end = roads->exits.entries[e] % 2;
          follow_road (search, fork, roads->roads[number].steps[end], 1 - end, goal);
        }
    }
  return FALSE;
}

static void
reverse (guint *values, guint count)
{
  for (guint i = 0; i < count / 2; i++)
    {
      guint value = values[i];

      values[i] = values[count - 1 - i];
      values[count - 1 - i] = value;
    }
}

/* Returns how many triangles lead from @first to @last; they are in the search's array. */
static guint
list_triangles (Search *search, guint first, guint last)
{
  const VtRoads *roads = search->roads;
  const int *parents = roads->ground->axis->parents;
  guint count = 0;

  /* No cheapest run has a triangle twice, but for a fork that it starts or ends at. */
  g_array_set_size (search->triangles, 2 * roads->ground->axis->n_triangles);

  guint *triangles = (guint *) search->triangles->data;
  for (int t = last; t >= 0; t = parents[t])
    triangles[count++] = t;
  for (int fork = roads->n_forks; fork >= 0; fork = arrival_at (search, fork)->previous)
    {
      Leg leg = arrival_at (search, fork)->leg;

      for (guint step = leg.to; step != leg.from;)
        {
          step = step < leg.from ? step + 1 : step - 1;
          if (count >= 2 && triangles[count - 2] == roads->steps[step].triangle)
            count--;
          else
            triangles[count++] = roads->steps[step].triangle;
        }
    }

  guint joint = count;
  for (int t = first; parents[t] >= 0; t = parents[t])
    triangles[count++] = t;
  reverse (triangles + joint, count - joint);
  reverse (triangles, count);
  return count;
}

/* A point right on a side goes to the triangle that is clockwise from it, for both teams alike. */
static int
find_triangle (const VtGround *ground, VtPoint point)
{
  VtPoint outwards = vt_point_sub (point, vt_bounds_centre (ground->axis->bounds));

  return vt_tiles_find_triangle (ground->tiles,
                                 vt_point_advance (point, vt_point_perpendicular (outwards), 1e-9));
}

gboolean
vt_roads_find_route (const VtRoads *roads,
                     VtPoint from,
                     VtPoint to,
                     VtRoute route,
                     const VtPath *shunned,
                     VtPath *path)
{
  int first = find_triangle (roads->ground, from);
  int last = find_triangle (roads->ground, to);

  if (first < 0 || last < 0 || roads->triangle_steps[first] == roads->triangle_steps[last])
    return FALSE;

  Search *search = begin_search (roads, route);
  if (route == VT_ROUTE_FLANK)
    shun_path (search, shunned);
  if (!find_legs (search, roads->triangle_steps[first], roads->triangle_steps[last]))
    return FALSE;

  guint count = list_triangles (search, first, last);
  vt_medial_pull_taut (roads->ground->axis, (guint *) search->triangles->data, count, from, to,
                       search->funnel, path);
  return TRUE;
}
