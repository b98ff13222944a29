#include "navigation/vt-hub-labels.h"

#include "navigation/vt-hub-order.h"

/* Labelling takes about half a second at these bounds, which few queries would repay. */
#define MAX_CORNERS 12000
#define MAX_LINKS 150000
#define MAX_LABELS 1000000

/* The first round of a search is for ways up to so many times the least conceivable. */
#define LIKELY_DETOUR 1.12

/* Metres: far more than the rounding of a way's length. */
#define SLACK 1e-3

/* The labels of one direction of travel. Those of a cone are the ways that can go on into it. */
typedef struct
{
  guint32 *first; /* of each cone, and one more */
  VtHubLabel *labels;
  VtStep *steps;
} Table;

/* As in every search, ways run from the goal: from an end to a hub, and from there to a start. */
struct _VtHubLabels
{
  const VtGraph *graph;
  guint32 *hubs;      /* every corner, in order */
  Table starts, ends; /* one and the same until ties are broken */
};

static Table
tabulate (VtLabelling *labelling)
{
  guint n_corners = labelling->graph->mesh->n_corners, count = 0;
  Table table = { g_new (guint32, 2 * n_corners + 1),
                  g_new (VtHubLabel, labelling->steps->len + n_corners) };

  table.steps = g_array_steal (labelling->steps, NULL);
  for (guint32 cone = 0; cone < 2 * n_corners; cone++)
    {
      const VtHubLabelList *list = &labelling->lists[cone / 2];

      table.first[cone] = count;
      for (const VtHubLabel *label = list->items; label < list->items + list->count; label++)
        if (table.steps[label->step].cone == cone || table.steps[label->step].parent == VT_NONE)
          table.labels[count++] = *label;
    }
  table.first[2 * n_corners] = count;
  return table;
}

static void
table_clear (Table *table)
{
  g_free (table->first);
  g_free (table->labels);
  g_free (table->steps);
}

VtHubLabels *
vt_hub_labels_new (const VtGraph *graph)
{
  guint n_corners = graph->mesh->n_corners;
  g_autoptr (VtLabelling) labelling = NULL;
  VtHubLabels *labels;
  guint32 *hubs;

  if (n_corners > MAX_CORNERS || graph->first_links[2 * n_corners] > MAX_LINKS)
    return NULL;
  labelling = vt_labelling_new (graph);
  hubs = vt_labelling_choose_hubs (labelling, MAX_LABELS);
  if (hubs == NULL)
    return NULL;

  labels = g_new (VtHubLabels, 1);
  labels->graph = graph;
  labels->hubs = hubs;
  labels->starts = labels->ends = tabulate (labelling);
  return labels;
}

void
vt_hub_labels_free (VtHubLabels *labels)
{
  if (labels->ends.first != labels->starts.first)
    table_clear (&labels->ends);
  table_clear (&labels->starts);
  g_free (labels->hubs);
  g_free (labels);
}

void
vt_hub_labels_update (VtHubLabels *labels)
{
  g_autoptr (VtGraph) reversed = vt_graph_new_reversed (labels->graph);
  g_autoptr (VtLabelling) starts = vt_labelling_new (labels->graph);
  g_autoptr (VtLabelling) ends = vt_labelling_new (reversed);

  g_assert (labels->ends.first == labels->starts.first);
  table_clear (&labels->starts);
  for (guint i = 0; i < labels->graph->mesh->n_corners; i++)
    {
      vt_labelling_add_hub (starts, ends, labels->hubs[i]);
      vt_labelling_add_hub (ends, starts, labels->hubs[i]);
    }
  labels->starts = tabulate (starts);
  labels->ends = tabulate (ends);
}

#define FOR_EACH_LABEL(table, tangent, label)                                                      \
  for (const VtHubLabel *(label) = (table)->labels + (table)->first[(tangent)->cone],              \
                        *stop = (table)->labels + (table)->first[(tangent)->cone + 1];             \
       (label) < stop; (label)++)

/* One half of a way: a tangent, and on from its corner to a hub. */
typedef struct
{
  const VtTangent *tangent;
  const VtHubLabel *label;
} Half;

/* Fills in the least of each of the @tangents, whose ways go to @other, and returns the lowest. */
static double
bound_ways (const VtMesh *mesh, VtTangents *tangents, VtPoint other)
{
  double lowest = INFINITY;

  for (VtTangent *at = tangents->items; at < tangents->items + tangents->count; at++)
    {
      at->least = at->length + vt_point_distance (mesh->points[at->cone / 2], other);
      lowest = MIN (lowest, at->least);
    }
  return lowest;
}

/* Lowers @to_hubs by those of the @starts whose least is over @low and at most @high. */
static void
reach_hubs (const Table *table, const VtTangents *starts, double low, double high, double *to_hubs)
{
  for (const VtTangent *at = starts->items; at < starts->items + starts->count; at++)
    if (at->least <= high && at->least > low)
      {
        double length = at->length;

        FOR_EACH_LABEL (table, at, label)
        to_hubs[label->hub] = MIN (length + label->distance, to_hubs[label->hub]);
      }
}

/* The best of the @ends whose least is at most @limit, given the least length from the start to
 * each hub. */
static Half
choose_end (const Table *table, const VtTangents *ends, double limit, const double *to_hubs)
{
  double best = INFINITY, least = INFINITY;
  Half half = { NULL };

  for (const VtTangent *end = ends->items; end < ends->items + ends->count; end++)
    {
      double rest = INFINITY;

      if (end->least > limit)
        continue;
      FOR_EACH_LABEL (table, end, label)
      rest = MIN (rest, to_hubs[label->hub] + label->distance);
      if (rest + end->length < best)
        {
          best = rest + end->length;
          least = rest;
          half.tangent = end;
        }
    }
  if (half.tangent != NULL)
    for (half.label = &table->labels[table->first[half.tangent->cone]];
         to_hubs[half.label->hub] + half.label->distance != least;)
      half.label++;
  return half;
}

/* Appends the corners from @label's to its hub. */
static void
climb (const VtHubLabels *labels, const Table *table, const VtHubLabel *label, VtPath *path)
{
  for (guint32 step = label->step; step != VT_NONE; step = table->steps[step].parent)
    vt_path_append (path, labels->graph->mesh->points[table->steps[step].cone / 2]);
}

/* Appends the corners of a way to @path. Its length is added up from the goal, so that not even its
 * rounding depends on the hub. */
static double
join (const VtHubLabels *labels, Half start, Half end, VtPath *path)
{
  guint first = path->n_points, hub;
  double length = 0;

  climb (labels, &labels->starts, start.label, path);
  hub = --path->n_points;
  climb (labels, &labels->ends, end.label, path);
  for (VtPoint *a = &path->points[hub], *b = &path->points[path->n_points - 1]; a < b; a++, b--)
    {
      VtPoint swapped = *a;

      *a = *b;
      *b = swapped;
    }
  for (guint i = path->n_points - 1; i > first; i--)
    length += vt_graph_measure_line (labels->graph, path->points[i], path->points[i - 1]);
  return start.tangent->length + length + end.tangent->length;
}

/* Most tangents lead so far astray that they cannot be part of the best way, nor of one as good. So
 * the likely ones are tried first, and then any others that could match what those gave. */
double
vt_hub_labels_search (const VtHubLabels *labels,
                      VtWorkspace *workspace,
                      VtPoint from,
                      VtPoint to,
                      VtPath *path)
{
  const VtMesh *mesh = labels->graph->mesh;
  VtTangents *starts = &workspace->starts, *ends = &workspace->ends;
  double *to_hubs = vt_workspace_get_hub_distances (workspace, mesh->n_corners);
  double by_start = bound_ways (mesh, starts, to), by_end = bound_ways (mesh, ends, from);
  double limit = -INFINITY, to_hub;
  Half start = { NULL }, end = { NULL };
  guint32 hub;

  for (double needed = LIKELY_DETOUR * MAX (by_start, by_end); needed > limit;)
    {
      reach_hubs (&labels->starts, starts, limit, needed, to_hubs);
      limit = needed;
      end = choose_end (&labels->ends, ends, limit, to_hubs);
      needed = end.label != NULL
                   ? to_hubs[end.label->hub] + end.label->distance + end.tangent->length + SLACK
                   : INFINITY;
    }

  hub = end.label != NULL ? end.label->hub : VT_NONE;
  to_hub = end.label != NULL ? to_hubs[hub] : INFINITY;
  for (const VtTangent *at = starts->items; at < starts->items + starts->count; at++)
    if (at->least <= limit)
      FOR_EACH_LABEL (&labels->starts, at, label)
      {
        to_hubs[label->hub] = INFINITY;
        if (label->hub == hub && start.label == NULL && at->length + label->distance == to_hub)
          start = (Half){ at, label };
      }
  if (start.label == NULL)
    return INFINITY;

  workspace->path.n_points = 0;
  return join (labels, start, end, path != NULL ? path : &workspace->path);
}
