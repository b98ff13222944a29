/* From chains of circumcentres to branches of evenly spaced nodes with true widths. */
#include "space/vt-skeleton-private.h"

#define NODES_PER_WIDTH 8

/* Forks closer than this share of their clearance are one node. */
#define SAME_FORK 0.05

typedef struct
{
  VtPoint position;
  double width;
  double girth;
  double spacings; /* node spacings from the start of the chain */
} Sample;

typedef struct
{
  const VtMedialAxis *axis;
  VtPair *beside; /* for each point, the one before it and the one after it along its wall */
  double *girths; /* for each point, the length of its ring */
  guint *forks;   /* sets of triangles that share a node */
  int *fork_nodes;
  guint *anchors;
  GArray *samples;
  GArray *nodes;
  GArray *links;
  GArray *branches;
} Builder;

static VtPair *
find_points_beside (const VtMedialAxis *axis)
{
  VtPair *beside = g_new0 (VtPair, axis->n_points);

  for (guint t = 0; t < axis->n_triangles; t++)
    for (guint side = 0; side < 3; side++)
      if (axis->triangles[t].neighbours[side] < 0)
        {
          guint a = axis->triangles[t].corners[side];
          guint b = axis->triangles[t].corners[vt_side_next (side)];

          beside[a].b = b;
          beside[b].a = a;
        }
  return beside;
}

static double *
measure_rings (const VtMedialAxis *axis, const VtPair *beside)
{
  double *girths = g_new0 (double, axis->n_points);

  for (guint first = 0; first < axis->n_points; first++)
    {
      double girth = vt_point_distance (axis->points[first], axis->points[beside[first].b]);

      if (girths[first] > 0)
        continue;
      for (guint point = beside[first].b; point != first; point = beside[point].b)
        girth += vt_point_distance (axis->points[point], axis->points[beside[point].b]);
      girths[first] = girth;
      for (guint point = beside[first].b; point != first; point = beside[point].b)
        girths[point] = girth;
    }
  return girths;
}

/* From @position to the two pieces of wall that meet at @point. */
static double
wall_distance (const Builder *builder, guint point, VtPoint position)
{
  const VtPoint *points = builder->axis->points;
  VtPoint before = vt_point_on_segment (position, points[point], points[builder->beside[point].a]);
  VtPoint after = vt_point_on_segment (position, points[point], points[builder->beside[point].b]);

  return sqrt (MIN (vt_point_distance_squared (position, before),
                    vt_point_distance_squared (position, after)));
}

/* Adding the distances to both walls cancels the slight zigzag of the centres between them. */
static Sample
sample_at (const Builder *builder, VtPoint position, VtPair walls)
{
  return (Sample){ position,
                   wall_distance (builder, walls.a, position)
                       + wall_distance (builder, walls.b, position),
                   MIN (builder->girths[walls.a], builder->girths[walls.b]) };
}

static double
node_spacing (const Builder *builder, double width)
{
  return MAX (width / NODES_PER_WIDTH, builder->axis->finest);
}

/* Appends samples after the last one, up to and including @end. */
static void
sample_up_to (Builder *builder, Sample end, VtPair walls)
{
  Sample start = g_array_index (builder->samples, Sample, builder->samples->len - 1);
  Sample middle = sample_at (builder, vt_point_lerp (start.position, end.position, 0.5), walls);
  double spacings =
      vt_point_distance (start.position, end.position) / node_spacing (builder, middle.width);

  if (spacings > 1.01)
    {
      sample_up_to (builder, middle, walls);
      sample_up_to (builder, end, walls);
      return;
    }
  end.spacings = start.spacings + spacings;
  g_array_append_val (builder->samples, end);
}

static VtPair
walls_between (const VtMedialAxis *axis, guint from, guint to)
{
  guint side = vt_medial_side_to (axis, from, to);
  return (VtPair){ axis->triangles[from].corners[side],
                   axis->triangles[from].corners[vt_side_next (side)] };
}

/* Also notes in @marks how many spacings along each triangle lies. */
static void
sample_chain (Builder *builder, const guint *triangles, guint count, double *marks)
{
  const VtMedialAxis *axis = builder->axis;
  guint first = triangles[0];
  VtPair walls =
      count > 1 ? walls_between (axis, first, triangles[1])
                : (VtPair){ axis->triangles[first].corners[0], axis->triangles[first].corners[1] };
  Sample start = sample_at (builder, axis->circles[first].centre, walls);

  g_array_set_size (builder->samples, 0);
  g_array_append_val (builder->samples, start);
  marks[0] = 0;
  for (guint i = 1; i < count; i++)
    {
      walls = walls_between (axis, triangles[i - 1], triangles[i]);
      sample_up_to (builder, sample_at (builder, axis->circles[triangles[i]].centre, walls), walls);
      marks[i] = g_array_index (builder->samples, Sample, builder->samples->len - 1).spacings;
    }
}

static guint
add_node (Builder *builder, VtPoint position, double width)
{
  VtSkeletonNode node = { position, width, 0, 2 };

  g_array_append_val (builder->nodes, node);
  return builder->nodes->len - 1;
}

static guint
end_node (Builder *builder, guint triangle, const Sample *sample)
{
  int *node = &builder->fork_nodes[vt_sets_find (builder->forks, triangle)];

  if (*node < 0)
    *node = add_node (builder, sample->position, sample->width);

  /* Each of a fork's branches measures it between another two walls. */
  double *width = &g_array_index (builder->nodes, VtSkeletonNode, *node).width;
  *width = MAX (*width, sample->width);
  return *node;
}

static void
link_stations (Builder *builder, VtBranch *branch)
{
  for (guint i = 1; i < branch->count; i++)
    {
      VtSkeletonLink link = { branch->stations[i - 1].node, branch->stations[i].node };
      const VtSkeletonNode *nodes = (VtSkeletonNode *) builder->nodes->data;

      branch->stations[i].distance =
          branch->stations[i - 1].distance
          + vt_point_distance (nodes[link.a].position, nodes[link.b].position);
      g_array_append_val (builder->links, link);
    }
}

static void
add_branch (Builder *builder, const guint *triangles, guint count)
{
  g_autofree double *marks = g_new (double, count);

  sample_chain (builder, triangles, count, marks);

  const Sample *sample = (Sample *) builder->samples->data;
  const Sample *last = sample + builder->samples->len - 1;
  guint start = end_node (builder, triangles[0], sample);
  guint end = end_node (builder, triangles[count - 1], last);
  guint n_links = count == 1 ? 0 : MAX (start == end ? 3 : 1, ceil (last->spacings - 0.37));
  VtBranch branch = { g_new0 (VtStation, n_links + 1), n_links + 1 };

  branch.stations[0] = (VtStation){ start, .girth = sample->girth };
  branch.stations[n_links].node = end;
  for (guint i = 1; i < n_links; i++)
    {
      double mark = last->spacings * i / n_links;

      while (sample + 1 < last && sample[1].spacings < mark)
        sample++;

      double step = sample[1].spacings - sample[0].spacings;
      double share = step > 0 ? (mark - sample[0].spacings) / step : 0;
      branch.stations[i].girth = sample[1].girth;
      branch.stations[i].node =
          add_node (builder, vt_point_lerp (sample[0].position, sample[1].position, share),
                    sample[0].width + share * (sample[1].width - sample[0].width));
    }
  link_stations (builder, &branch);
  for (guint i = 0; i < count; i++)
    {
      guint station = last->spacings > 0 ? floor (marks[i] / last->spacings * n_links + 0.5) : 0;
      builder->anchors[triangles[i]] = branch.stations[station].node;
    }
  g_array_append_val (builder->branches, branch);
}

/* Where four ways meet, the triangles give two forks at one spot. Returns which chains that makes
 * needless. */
static guint8 *
join_coincident_forks (Builder *builder, const VtChains *chains)
{
  const VtCircle *circles = builder->axis->circles;
  guint8 *needless = g_new0 (guint8, chains->chains->len);
  g_autofree guint8 *ends = g_new0 (guint8, builder->axis->n_triangles);

  for (guint i = 0; i < chains->triangles->len; i++)
    ends[g_array_index (chains->triangles, guint, i)]++;
  for (guint c = 0; c < chains->chains->len; c++)
    {
      VtChain chain = g_array_index (chains->chains, VtChain, c);
      const guint *triangles = &g_array_index (chains->triangles, guint, chain.first);
      guint start = triangles[0], end = triangles[chain.count - 1];
      double length = 0;

      for (guint i = 1; i < chain.count; i++)
        length +=
            vt_point_distance (circles[triangles[i - 1]].centre, circles[triangles[i]].centre);
      needless[c] = ends[start] == 3 && ends[end] == 3 && length < SAME_FORK * circles[start].radius
                    && vt_sets_join (builder->forks, start, end);
    }
  return needless;
}

static void
add_branches (Builder *builder, const guint8 *kept)
{
  const VtMedialAxis *axis = builder->axis;
  g_auto (VtChains) chains = vt_medial_trace (axis, kept);
  g_autofree guint8 *needless = join_coincident_forks (builder, &chains);

  for (guint c = 0; c < chains.chains->len; c++)
    {
      VtChain chain = g_array_index (chains.chains, VtChain, c);

      if (!needless[c])
        add_branch (builder, &g_array_index (chains.triangles, guint, chain.first), chain.count);
    }
  for (guint c = 0; c < chains.chains->len; c++)
    {
      VtChain chain = g_array_index (chains.chains, VtChain, c);
      const guint *triangles = &g_array_index (chains.triangles, guint, chain.first);

      for (guint i = 0; i < chain.count && needless[c]; i++)
        builder->anchors[triangles[i]] =
            builder->fork_nodes[vt_sets_find (builder->forks, triangles[0])];
    }
  for (guint i = axis->n_hanging; i-- > 0;)
    if (!kept[axis->hanging[i]])
      builder->anchors[axis->hanging[i]] = builder->anchors[axis->parents[axis->hanging[i]]];
}

guint *
vt_skeleton_lay_branches (VtSkeleton *skeleton)
{
  const VtMedialAxis *axis = skeleton->axis;
  g_autofree guint8 *kept = vt_medial_prune (axis);
  g_autofree VtPair *beside = find_points_beside (axis);
  g_autofree double *girths = measure_rings (axis, beside);
  g_autofree guint *forks = vt_sets_new (axis->n_triangles);
  g_autofree int *fork_nodes = g_new (int, axis->n_triangles);
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (Sample));
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (VtSkeletonNode));
  g_autoptr (GArray) links = g_array_new (FALSE, FALSE, sizeof (VtSkeletonLink));
  g_autoptr (GArray) branches = g_array_new (FALSE, FALSE, sizeof (VtBranch));
  guint *anchors = g_new (guint, axis->n_triangles);
  Builder builder = { axis,    beside,  girths, forks, fork_nodes,
                      anchors, samples, nodes,  links, branches };

  for (guint t = 0; t < axis->n_triangles; t++)
    fork_nodes[t] = -1;
  add_branches (&builder, kept);

  G_STATIC_ASSERT (sizeof (VtSkeletonLink) == sizeof (VtPair));
  skeleton->neighbours = vt_adjacency_new (nodes->len, links, TRUE);
  skeleton->n_nodes = nodes->len;
  skeleton->nodes = g_array_steal (nodes, NULL);
  skeleton->n_links = links->len;
  skeleton->links = g_array_steal (links, NULL);
  skeleton->n_branches = branches->len;
  skeleton->branches = g_array_steal (branches, NULL);
  return anchors;
}
