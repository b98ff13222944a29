#include "space/vt-flow-fields.h"

#include "space/vt-places-grid.h"

/* A field takes a byte for each tile, so the number of hubs bounds the memory. */
#define MAX_HUBS 256
#define MIN_HUB_SPACING 4.1

/* A hidden metre costs the square of its exposure against the arena's mean, within these limits.
 * Exposure is the ground in sight, times that within NEAR_RANGE metres, which a wall halves. */
#define LEAST_HIDDEN_COST 0.15
#define MOST_HIDDEN_COST 6
#define NEAR_RANGE 3

/* A metre in the sun costs this much more than one in full shade, which costs 1. */
#define SUNLIGHT_COST 2

/* The weight of the bias that breaks ties. */
#define BIAS 0.01

/* A straight leg replaces up to this many steps, if it costs at most this many times as much. */
#define MAX_LEG_STEPS 20
#define LEG_SLACK 1.031

#define NO_STEP G_MAXUINT8

/* The dearest step spans all but two of them, so they can be used in a ring. */
#define N_BUCKETS 64

/* What a route makes of the ground. */
typedef struct
{
  float *costs;    /* of a metre, on each tile */
  double *weights; /* of each step, taken backwards */
  double dearest;  /* of those */
} Prices;

struct _VtFlowFields
{
  const VtNavGrid *grid;
  VtAdjacency steps; /* from each tile of the arena, to those beside it and diagonally next to it */
  guint8 *backs;     /* for each step, which of the far tile's steps leads back */
  VtPlaces hubs;

  /* Each is NULL until somebody asks. */
  Prices *prices[VT_N_ROUTES];
  guint8 *flows[VT_N_ROUTES][MAX_HUBS]; /* for each tile, which of its steps leads on */
};

/* A point of a route before it is straightened. */
typedef struct
{
  VtPoint position;
  double cost; /* from the start */
} Station;

static void
add_step (GArray *steps, guint row_start, VtPair step)
{
  for (guint i = row_start; i < steps->len; i++)
    if (g_array_index (steps, VtPair, i).b == step.b)
      return;
  if (step.a != step.b && steps->len - row_start < NO_STEP)
    g_array_append_val (steps, step);
}

static VtAdjacency
list_steps (const VtNavGrid *grid)
{
  const VtAdjacency *links = &grid->links;
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (VtPair));

  for (guint tile = 0; tile < grid->tiles->n_tiles; tile++)
    for (guint e = links->starts[tile], row_start = steps->len;
         e < links->starts[tile + 1] && grid->in_arena[tile]; e++)
      {
        guint beside = links->entries[e];

        add_step (steps, row_start, (VtPair){ tile, beside });
        for (guint f = links->starts[beside]; f < links->starts[beside + 1]; f++)
          {
            VtPoint a = vt_nav_grid_position (grid, tile),
                    b = vt_nav_grid_position (grid, links->entries[f]);

            if (vt_point_distance (a, b) < 1.73 * grid->tiles->spacing
                && vt_navigation_is_clear (grid->navigation, a, b))
              add_step (steps, row_start, (VtPair){ tile, links->entries[f] });
          }
      }
  return vt_adjacency_new (grid->tiles->n_tiles, steps, FALSE);
}

static guint8 *
list_backs (const VtAdjacency *steps, guint n_tiles)
{
  guint8 *backs = g_new (guint8, steps->starts[n_tiles]);

  for (guint tile = 0; tile < n_tiles; tile++)
    for (guint e = steps->starts[tile]; e < steps->starts[tile + 1]; e++)
      {
        guint first = steps->starts[steps->entries[e]], end = steps->starts[steps->entries[e] + 1];

        backs[e] = NO_STEP;
        for (guint f = first; f < end; f++)
          backs[e] = steps->entries[f] == tile ? f - first : backs[e];
      }
  return backs;
}

VtFlowFields *
vt_flow_fields_new (const VtNavGrid *grid)
{
  VtFlowFields *fields = g_new0 (VtFlowFields, 1);

  fields->grid = grid;
  fields->steps = list_steps (grid);
  fields->backs = list_backs (&fields->steps, grid->tiles->n_tiles);
  fields->hubs = vt_places_from_array (vt_nav_grid_list_evenly (grid, MIN_HUB_SPACING, MAX_HUBS));
  return fields;
}

static void
free_prices (Prices *prices)
{
  g_free (prices->costs);
  g_free (prices->weights);
  g_free (prices);
}

void
vt_flow_fields_free (VtFlowFields *fields)
{
  for (guint route = 0; route < VT_N_ROUTES; route++)
    {
      for (guint hub = 0; hub < MAX_HUBS; hub++)
        g_free (fields->flows[route][hub]);
      g_clear_pointer (&fields->prices[route], free_prices);
    }
  vt_places_clear (&fields->hubs);
  vt_adjacency_clear (&fields->steps);
  g_free (fields->backs);
  g_free (fields);
}

static float *
price_exposure (const VtNavGrid *grid)
{
  float *costs = g_new0 (float, grid->tiles->n_tiles);
  double sum = G_MINFLOAT, count = 0;

  for (guint tile = 0; tile < grid->tiles->n_tiles; tile++)
    if (grid->in_arena[tile])
      {
        costs[tile] =
            vt_nav_grid_openness (grid, tile)
            * vt_sight_visible_area (grid->sight, vt_nav_grid_position (grid, tile), NEAR_RANGE);
        sum += costs[tile];
        count++;
      }
  for (guint tile = 0; tile < grid->tiles->n_tiles; tile++)
    {
      double ratio = costs[tile] * count / sum;

      costs[tile] = MIN (LEAST_HIDDEN_COST + ratio * ratio, MOST_HIDDEN_COST);
    }
  return costs;
}

static float *
price_light (const VtNavGrid *grid, guint sun)
{
  float *costs = g_new (float, grid->tiles->n_tiles);

  for (guint tile = 0; tile < grid->tiles->n_tiles; tile++)
    costs[tile] =
        1
        + SUNLIGHT_COST
              * vt_shadows_light_at (&grid->shadows, sun, vt_nav_grid_position (grid, tile));
  return costs;
}

static Prices *
price_route (const VtFlowFields *fields, VtRoute route)
{
  const VtNavGrid *grid = fields->grid;
  const VtAdjacency *steps = &fields->steps;
  Prices *prices = g_new0 (Prices, 1);

  prices->costs = route == VT_ROUTE_HIDDEN ? price_exposure (grid)
                                           : price_light (grid, route - VT_ROUTE_SHADED);
  prices->weights = g_new (double, steps->starts[grid->tiles->n_tiles]);
  for (guint tile = 0; tile < grid->tiles->n_tiles; tile++)
    for (guint e = steps->starts[tile]; e < steps->starts[tile + 1]; e++)
      {
        guint other = steps->entries[e];
        VtPoint here = vt_nav_grid_position (grid, tile),
                there = vt_nav_grid_position (grid, other);
        double length = vt_point_distance (here, there);

        prices->weights[e] = length * ((double) prices->costs[tile] + prices->costs[other]) / 2
                             + BIAS * vt_symmetry_bias (&grid->symmetry, there, here, length);
        g_assert (prices->weights[e] >= 0);
        prices->dearest = MAX (prices->dearest, prices->weights[e]);
      }
  return prices;
}

static const Prices *
get_prices (VtFlowFields *fields, VtRoute route)
{
  Prices **prices = &fields->prices[route];

  if (g_once_init_enter (prices))
    g_once_init_leave (prices, price_route (fields, route));
  return *prices;
}

/* A tile in the search, and in the list of its bucket if it waits in one. */
typedef struct
{
  double to_go;
  guint before, after; /* both its own index while it does not wait */
} Node;

static inline void
leave_bucket (Node *nodes, guint tile)
{
  nodes[nodes[tile].before].after = nodes[tile].after;
  nodes[nodes[tile].after].before = nodes[tile].before;
  nodes[tile].before = nodes[tile].after = tile;
}

static inline void
join_bucket (Node *nodes, guint head, guint tile)
{
  nodes[tile].before = nodes[head].before;
  nodes[tile].after = head;
  nodes[nodes[head].before].after = tile;
  nodes[head].before = tile;
}

/* Fills @gains with the steps from @at that give their far tile a cheaper way, and counts them. A
 * branch for each could not be predicted. */
static inline guint
list_gains (const VtAdjacency *steps,
            const double *weights,
            const Node *nodes,
            guint at,
            guint *gains)
{
  guint count = 0;

  for (guint e = steps->starts[at], end = steps->starts[at + 1]; e < end; e++)
    {
      gains[count] = e;
      count += nodes[at].to_go + weights[e] < nodes[steps->entries[e]].to_go;
    }
  return count;
}

/* Dijkstra's search with Dial's buckets, whose heads follow the tiles among the nodes. A bucket is
 * in no order, so a tile joins it again if a step within it finds a cheaper way. */
static guint8 *
flow_towards (const VtFlowFields *fields, const Prices *prices, guint goal)
{
  const VtAdjacency *steps = &fields->steps;
  guint n_tiles = fields->grid->tiles->n_tiles;
  double per_cost = (N_BUCKETS - 2) / MAX (prices->dearest, G_MINFLOAT);
  guint8 *flow = g_new (guint8, n_tiles);
  g_autofree Node *nodes = g_new (Node, n_tiles + N_BUCKETS);

  memset (flow, NO_STEP, n_tiles);
  for (guint i = 0; i < n_tiles + N_BUCKETS; i++)
    nodes[i] = (Node){ INFINITY, i, i };
  nodes[goal].to_go = 0;
  join_bucket (nodes, n_tiles, goal);
  for (guint bucket = 0, last = 0; bucket <= last; bucket++)
    for (guint head = n_tiles + bucket % N_BUCKETS, at; (at = nodes[head].after) != head;)
      {
        guint gains[NO_STEP], n_gains = list_gains (steps, prices->weights, nodes, at, gains);

        leave_bucket (nodes, at);
        for (const guint *e = gains; e < gains + n_gains; e++)
          {
            guint tile = steps->entries[*e];
            double cost = nodes[at].to_go + prices->weights[*e];

            __builtin_prefetch (&prices->weights[steps->starts[tile]]);
            __builtin_prefetch (&prices->weights[steps->starts[tile + 1]]);
            __builtin_prefetch (&steps->entries[steps->starts[tile]]);
            nodes[tile].to_go = cost;
            flow[tile] = fields->backs[*e];
            last = MAX (last, (guint) (cost * per_cost));
            leave_bucket (nodes, tile);
            join_bucket (nodes, n_tiles + (guint) (cost * per_cost) % N_BUCKETS, tile);
          }
      }
  return flow;
}

static const guint8 *
get_flow (VtFlowFields *fields, VtRoute route, guint hub)
{
  guint8 **flow = &fields->flows[route][hub];

  if (g_once_init_enter (flow))
    g_once_init_leave (
        flow, flow_towards (fields, get_prices (fields, route),
                            vt_nav_grid_tile_at (fields->grid, fields->hubs.positions[hub])));
  return *flow;
}

/* The samples are off centre, since the middle between two tiles is on the edge of both. */
static double
price_line (const VtNavGrid *grid, const float *costs, VtPoint from, VtPoint to)
{
  double length = vt_point_distance (from, to), sum = 0;
  guint count = 1.371 * length / grid->tiles->spacing + 1;

  for (guint i = 0; i < count; i++)
    sum += costs[vt_nav_grid_tile_at (grid, vt_point_lerp (from, to, (i + 0.487) / count))];
  return length * sum / count;
}

static gboolean
is_shortcut (const VtNavGrid *grid, const float *costs, const Station *from, const Station *to)
{
  return to - from <= MAX_LEG_STEPS
         && vt_navigation_is_clear (grid->navigation, from->position, to->position)
         && price_line (grid, costs, from->position, to->position)
                <= LEG_SLACK * (to->cost - from->cost);
}

static void
straighten (const VtNavGrid *grid, const float *costs, const GArray *stations, VtPath *path)
{
  const Station *from = (gconstpointer) stations->data, *last = from + stations->len - 1;
  g_auto (VtPath) leg = { 0 };

  path->n_points = 0;
  vt_path_append (path, from->position);
  for (const Station *to = from + 1; from < last; from = to++)
    {
      while (to < last && is_shortcut (grid, costs, from, to + 1))
        to++;

      if (to - from > 1)
        {
          vt_path_append (path, to->position);
          continue;
        }

      /* A corner may jut out even between two tiles that are side by side. */
      vt_navigation_find_path (grid->navigation, from->position, to->position, &leg);
      for (guint i = 1; i < leg.n_points; i++)
        vt_path_append (path, leg.points[i]);
    }
}

static gboolean
is_within (const VtNavGrid *grid, VtPoint from, VtPoint to, double metres)
{
  return vt_point_distance (from, to) <= metres
         && vt_navigation_recall_distance (grid->navigation, from, to) <= metres;
}

/* The stations from @from along @flow until they come @near @to, and then @to. The steps are
 * followed first and priced afterwards, since each has to wait for memory before the next. */
static GArray *
list_stations (const VtFlowFields *fields,
               const float *costs,
               const guint8 *flow,
               VtPoint from,
               VtPoint to,
               double near)
{
  const VtNavGrid *grid = fields->grid;
  g_autoptr (GArray) tiles = g_array_sized_new (FALSE, FALSE, sizeof (guint), 256);

  for (guint tile = vt_nav_grid_tile_at (grid, from); flow[tile] != NO_STEP;)
    {
      tile = fields->steps.entries[fields->steps.starts[tile] + flow[tile]];
      g_array_append_val (tiles, tile);
      __builtin_prefetch (&grid->tiles->tiles[tile]);
      __builtin_prefetch (&costs[tile]);
    }

  GArray *stations =
      g_array_set_size (g_array_new (FALSE, FALSE, sizeof (Station)), tiles->len + 2);
  Station *items = (gpointer) stations->data;
  guint count = 1;

  items[0] = (Station){ from, 0 };
  for (guint i = 0; i < tiles->len; i++)
    {
      VtPoint position = vt_nav_grid_position (grid, g_array_index (tiles, guint, i));

      if (is_within (grid, position, to, near))
        break;
      items[count++].position = position;
    }
  items[count++].position = to;
  for (guint i = 1; i < count; i++)
    items[i].cost =
        items[i - 1].cost + price_line (grid, costs, items[i - 1].position, items[i].position);
  return g_array_set_size (stations, count);
}

gboolean
vt_flow_fields_find_route (VtFlowFields *fields,
                           VtPoint from,
                           VtPoint to,
                           VtRoute route,
                           VtPath *path)
{
  const VtNavGrid *grid = fields->grid;
  int hub = vt_places_find_nearest (&fields->hubs, grid, to, &from);

  g_assert (vt_route_follows_ground (route));
  if (hub < 0 || vt_navigation_component_at (grid->navigation, from) != grid->arena)
    return FALSE;

  /* From as near the goal as the hub is, the way is the shortest, so no bot turns back to the hub.
   */
  double near = vt_navigation_recall_distance (grid->navigation, fields->hubs.positions[hub], to)
                + 1.13 * grid->tiles->spacing;
  if (is_within (grid, from, to, near))
    return FALSE;

  const float *costs = get_prices (fields, route)->costs;
  const guint8 *flow = get_flow (fields, route, hub);
  g_autoptr (GArray) stations = list_stations (fields, costs, flow, from, to, near);

  straighten (grid, costs, stations, path);
  return TRUE;
}
