/* Choosing the cheapest run of corridors, by Dijkstra's algorithm over the forks. */
#include "navigation/vt-heap.h"
#include "space/vt-corridor-map.h"

/* A flank goes this many metres further to keep off one metre of the shortest route. */
#define SHUNNING 5

/* From this share of symmetric walls on, a route is sought in the image of the map too. */
#define NEARLY_SYMMETRIC 0.95

/* Along one corridor, from step to step. */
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

/* The stretches of a corridor that the shunned path takes, as its lowest and highest steps. A path
 * can be on a corridor twice: at its start and at its end. */
typedef struct
{
  Leg stretches[2];
  guint count;
} Use;

/* Kept for each thread, so that a search does not allocate. */
typedef struct
{
  GArray *arrivals; /* for each fork, and then the goal */
  GArray *uses;     /* for each corridor */
  GArray *triangles;
  GArray *funnel;
  VtHeap heap;

  const VtCorridorMap *corridors;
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
begin_search (const VtCorridorMap *corridors, VtRoute route)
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
  search->corridors = corridors;
  search->route = route;
  search->heap.count = 0;
  g_array_set_size (search->uses, 0);
  g_array_set_size (search->uses, route == VT_ROUTE_FLANK ? corridors->n_corridors : 0);
  g_array_set_size (search->arrivals, corridors->n_forks + 1);
  for (guint fork = 0; fork <= corridors->n_forks; fork++)
    g_array_index (search->arrivals, Arrival, fork) = (Arrival){ INFINITY };
  return search;
}

static Arrival *
arrival_at (const Search *search, guint fork)
{
  return &g_array_index (search->arrivals, Arrival, fork);
}

static double
metres_between (const VtCorridorMap *corridors, guint from, guint to)
{
  return corridors->steps[to].costs[VT_ROUTE_SHORTEST]
         - corridors->steps[from].costs[VT_ROUTE_SHORTEST];
}

static void
charge_toll (Search *search, const VtCorridor *corridor, guint end)
{
  const VtCorridorMap *corridors = search->corridors;
  guint triangle = corridors->steps[corridor->steps[end]].triangle;

  arrival_at (search, corridor->forks[end])->toll =
      SHUNNING * corridors->grid->axis->circles[triangle].radius;
}

/* Notes that the shunned path comes to @step from @previous. */
static void
shun_step (Search *search, guint previous, guint step)
{
  const VtCorridorMap *corridors = search->corridors;
  guint number = corridors->steps[step].corridor;
  const VtCorridor *corridor = &corridors->corridors[number];
  Use *use = &g_array_index (search->uses, Use, number);

  if (step == corridor->steps[0] || step == corridor->steps[1])
    {
      charge_toll (search, corridor, step == corridor->steps[1]);
      return;
    }

  gboolean goes_on =
      use->count > 0 && corridors->steps[previous].corridor == number
      && (corridor->forks[0] != corridor->forks[1]
          || fabs (metres_between (corridors, previous, step))
                 < metres_between (corridors, corridor->steps[0], corridor->steps[1]) / 2);
  if (!goes_on && use->count < 2)
    use->stretches[use->count++] = (Leg){ step, step };

  Leg *stretch = &use->stretches[use->count - 1];
  *stretch = (Leg){ MIN (stretch->from, step), MAX (stretch->to, step) };
}

/* The room around an end of the shunned path. Every way must cross it, and it would be silly to go
 * round a pebble there. */
static VtCircle
room_around (const VtNavGrid *grid, VtPoint end)
{
  const VtSkeletonNode *node = vt_skeleton_node_at (grid->skeleton, end);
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
  VtCircle start = room_around (search->corridors->grid, path->points[0]);
  VtCircle goal = room_around (search->corridors->grid, path->points[path->n_points - 1]);
  double reach = vt_point_distance (start.centre, goal.centre) / 4;
  const VtTiles *tiles = search->corridors->grid->tiles;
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
              guint step = search->corridors->triangle_steps[tiles->tiles[tile].triangle];

              shun_step (search, previous, step);
              previous = step;
            }
        }
    }
}

static double
leg_cost (const Search *search, Leg leg)
{
  const VtCorridorStep *from = &search->corridors->steps[leg.from],
                       *to = &search->corridors->steps[leg.to];
  double cost = fabs (to->costs[search->route] - from->costs[search->route])
                + fabs (to->biases[leg.to < leg.from] - from->biases[leg.to < leg.from]);

  if (search->route != VT_ROUTE_FLANK)
    return cost;

  const Use *use = &g_array_index (search->uses, Use, from->corridor);
  for (guint i = 0; i < use->count; i++)
    {
      guint low = MAX (MIN (leg.from, leg.to), use->stretches[i].from - 1);
      guint high = MIN (MAX (leg.from, leg.to), use->stretches[i].to + 1);

      if (low < high)
        cost += SHUNNING * metres_between (search->corridors, low, high);
    }
  return cost;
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

/* Offers the ways on from step @from, which is the start or at fork @previous, to @end of its
 * corridor and to the goal. */
static void
follow_corridor (Search *search, int previous, guint from, guint end, guint goal)
{
  const VtCorridorMap *corridors = search->corridors;
  guint number = corridors->steps[from].corridor;

  offer (search, previous, (Leg){ from, corridors->corridors[number].steps[end] },
         corridors->corridors[number].forks[end]);
  if (corridors->steps[goal].corridor == number)
    offer (search, previous, (Leg){ from, goal }, corridors->n_forks);
}

/* Dijkstra's algorithm over the forks. */
static gboolean
find_legs (Search *search, guint start, guint goal)
{
  const VtCorridorMap *corridors = search->corridors;

  follow_corridor (search, -1, start, 0, goal);
  follow_corridor (search, -1, start, 1, goal);
  while (search->heap.count > 0)
    {
      VtHeapEntry entry = vt_heap_pop (&search->heap);
      guint fork = entry.item;

      if (fork == corridors->n_forks)
        return TRUE;
      if (entry.key > arrival_at (search, fork)->cost)
        continue;
      for (guint e = corridors->exits.starts[fork]; e < corridors->exits.starts[fork + 1]; e++)
        {
          guint number = corridors->exits.entries[e] / 2, end = corridors->exits.entries[e] % 2;
          follow_corridor (search, fork, corridors->corridors[number].steps[end], 1 - end, goal);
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
  const VtCorridorMap *corridors = search->corridors;
  const int *parents = corridors->grid->axis->parents;
  guint count = 0;

  /* No cheapest run has a triangle twice, but for a fork that it starts or ends at. */
  g_array_set_size (search->triangles, 2 * corridors->grid->axis->n_triangles);

  guint *triangles = (guint *) search->triangles->data;
  for (int t = last; t >= 0; t = parents[t])
    triangles[count++] = t;
  for (int fork = corridors->n_forks; fork >= 0; fork = arrival_at (search, fork)->previous)
    {
      Leg leg = arrival_at (search, fork)->leg;

      for (guint step = leg.to; step != leg.from;)
        {
          step = step < leg.from ? step + 1 : step - 1;
          if (count >= 2 && triangles[count - 2] == corridors->steps[step].triangle)
            count--;
          else
            triangles[count++] = corridors->steps[step].triangle;
        }
    }

  guint joint = count;
  for (int t = first; parents[t] >= 0; t = parents[t])
    triangles[count++] = t;
  g_assert (count <= search->triangles->len);
  reverse (triangles + joint, count - joint);
  reverse (triangles, count);
  return count;
}

static int
find_triangle (const VtNavGrid *grid, VtPoint point)
{
  return vt_tiles_find_triangle (grid->tiles, vt_symmetry_nudge (&grid->symmetry, point));
}

/* Fills @path and returns its cost, or infinity if there is no choice of ways. */
static double
find_route (const VtCorridorMap *corridors,
            VtPoint from,
            VtPoint to,
            VtRoute route,
            const VtPath *shunned,
            VtPath *path)
{
  int first = find_triangle (corridors->grid, from);
  int last = find_triangle (corridors->grid, to);

  if (first < 0 || last < 0 || corridors->triangle_steps[first] == corridors->triangle_steps[last])
    return INFINITY;

  Search *search = begin_search (corridors, route);
  if (route == VT_ROUTE_FLANK)
    shun_path (search, shunned);
  if (!find_legs (search, corridors->triangle_steps[first], corridors->triangle_steps[last]))
    return INFINITY;

  guint count = list_triangles (search, first, last);
  vt_funnel_pull_taut (corridors->grid->axis, (guint *) search->triangles->data, count, from, to,
                       search->funnel, path);
  return arrival_at (search, corridors->n_forks)->cost;
}

static void
reflect (const VtSymmetry *symmetry, VtPath *path)
{
  for (guint i = 0; i < path->n_points; i++)
    path->points[i] = vt_symmetry_apply (symmetry, path->points[i]);
}

/* Fills @path with the image of the route between the images of @from and @to, and returns its
 * cost. That is infinite if the map is not symmetric along it. */
static double
find_image (const VtCorridorMap *corridors,
            VtPoint from,
            VtPoint to,
            VtRoute route,
            const VtPath *shunned,
            VtPath *path)
{
  const VtNavGrid *grid = corridors->grid;
  g_auto (VtPath) image = { 0 }, leg = { 0 };

  if (shunned != NULL)
    vt_path_assign (&leg, shunned);
  reflect (&grid->symmetry, &leg);

  double cost = find_route (corridors, vt_symmetry_apply (&grid->symmetry, from),
                            vt_symmetry_apply (&grid->symmetry, to), route, &leg, &image);
  if (isinf (cost))
    return cost;
  reflect (&grid->symmetry, &image);
  image.points[image.n_points - 1] = to;

  /* Rounding may have put a leg a hair inside the wall that it runs along. */
  vt_path_append (path, from);
  for (guint i = 1; i < image.n_points; i++)
    {
      VtPoint a = path->points[path->n_points - 1],
              b = vt_navigation_nearest (grid->navigation, image.points[i], grid->arena);

      if (!(vt_navigation_find_path (grid->navigation, a, b, &leg)
            < vt_point_distance (image.points[i - 1], image.points[i]) + 1e-3))
        return INFINITY;
      for (guint j = 1; j < leg.n_points; j++)
        vt_path_append (path, leg.points[j]);
    }
  return cost;
}

/* Where four corners lie on a circle, the triangles of a symmetric map are not symmetric, and so
 * nor are the costs. Both teams therefore take the cheaper of a route and its image. */
gboolean
vt_corridor_map_find_route (const VtCorridorMap *corridors,
                            VtPoint from,
                            VtPoint to,
                            VtRoute route,
                            const VtPath *shunned,
                            VtPath *path)
{
  g_assert (route == VT_ROUTE_NARROW || route == VT_ROUTE_WIDE || route == VT_ROUTE_FLANK);

  double cost = find_route (corridors, from, to, route, shunned, path);
  if (corridors->grid->symmetric_share < NEARLY_SYMMETRIC || isinf (cost))
    return isfinite (cost);

  /* The two cost the same if they part from one step on the axis, and then length decides. */
  g_auto (VtPath) image = { 0 };
  double saving = cost - find_image (corridors, from, to, route, shunned, &image);
  if (saving > 1e-9 || (saving > -1e-9 && vt_path_length (&image) < vt_path_length (path) - 1e-6))
    vt_path_assign (path, &image);
  return TRUE;
}
