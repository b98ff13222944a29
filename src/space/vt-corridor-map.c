#include "space/vt-corridor-map.h"

/* Metres between the points where a corridor is measured, at least. */
#define SAMPLE_SPACING 1.5

/* What a metre costs on the best ground, where one of usual width costs 1 more. */
#define BASE_COST 0.08

/* No metre costs more than this, so that no detour is absurd. */
#define MAX_COST 12

/* The weight of the bias: enough to outweigh the noise of sampling between two routes that are
 * alike. */
#define BIAS 0.07

typedef struct
{
  double length, width;
  gboolean in_arena;
} Sample;

/* @wall is the point of the ground's edge that is nearest @point. */
static Sample
sample_at (const VtNavGrid *grid, VtPoint point, VtPoint wall, double length)
{
  guint tile = vt_nav_grid_tile_at (grid, point);

  return (Sample){ length, 2 * (vt_point_distance (point, wall) + grid->radius),
                   grid->in_arena[tile] };
}

/* Appends the samples between each step and the one before it. Returns where each step's end. */
static guint *
sample_steps (const VtCorridorMap *corridors, guint n_steps, GArray *samples)
{
  const VtNavGrid *grid = corridors->grid;
  guint *ends = g_new (guint, n_steps);

  for (guint s = 0; s < n_steps; s++)
    {
      if (s > corridors->corridors[corridors->steps[s].corridor].steps[0])
        {
          guint from = corridors->steps[s - 1].triangle, to = corridors->steps[s].triangle;
          VtPoint a = grid->axis->circles[from].centre, b = grid->axis->circles[to].centre;
          VtPoint wall =
              vt_medial_corner (grid->axis, from, vt_medial_side_to (grid->axis, from, to));
          double length = vt_point_distance (a, b);
          guint count = ceil (length / MAX (SAMPLE_SPACING, 1.5 * grid->tiles->spacing));

          for (guint i = 0; i < count; i++)
            {
              Sample sample =
                  sample_at (grid, vt_point_lerp (a, b, (i + 0.5) / count), wall, length / count);
              g_array_append_val (samples, sample);
            }
        }
      ends[s] = samples->len;
    }
  return ends;
}

static double
usual_width (const GArray *samples)
{
  double length = G_MINFLOAT, area = G_MINFLOAT;

  for (guint i = 0; i < samples->len; i++)
    {
      Sample sample = g_array_index (samples, Sample, i);

      length += sample.in_arena * sample.length;
      area += sample.in_arena * sample.length * sample.width;
    }
  return area / length;
}

/* Of a metre where what the route dislikes is @dislike, against a @usual amount. */
static double
unit_cost (double dislike, double usual)
{
  double ratio = usual > 0 ? dislike / usual : MAX_COST;
  return BASE_COST + MIN (ratio * ratio, MAX_COST);
}

static void
price_steps (VtCorridorMap *corridors, guint n_steps)
{
  const VtMedialAxis *axis = corridors->grid->axis;
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (Sample));
  g_autofree guint *ends = sample_steps (corridors, n_steps, samples);
  double usual = usual_width (samples);

  for (guint s = 1; s < n_steps; s++)
    {
      VtCorridorStep *step = &corridors->steps[s];
      guint triangle = step->triangle;

      if (step->corridor != step[-1].corridor)
        continue;
      *step = step[-1];
      step->triangle = triangle;

      VtPoint a = axis->circles[step[-1].triangle].centre, b = axis->circles[triangle].centre;
      step->biases[0] +=
          BIAS * vt_symmetry_bias (&corridors->grid->symmetry, a, b, vt_point_distance (a, b));
      step->biases[1] +=
          BIAS * vt_symmetry_bias (&corridors->grid->symmetry, b, a, vt_point_distance (a, b));
      for (guint i = ends[s - 1]; i < ends[s]; i++)
        {
          Sample sample = g_array_index (samples, Sample, i);

          step->costs[VT_ROUTE_SHORTEST] += sample.length;
          step->costs[VT_ROUTE_FLANK] += sample.length;
          step->costs[VT_ROUTE_NARROW] += sample.length * unit_cost (sample.width, usual);
          step->costs[VT_ROUTE_WIDE] += sample.length * unit_cost (usual, sample.width);
        }
    }
}

static void
lay_corridors (VtCorridorMap *corridors, const VtChains *chains)
{
  g_autofree guint *fork_numbers = g_new0 (guint, corridors->grid->axis->n_triangles);
  g_autoptr (GArray) exits = g_array_new (FALSE, FALSE, sizeof (VtPair));

  corridors->n_corridors = chains->chains->len;
  corridors->corridors = g_new (VtCorridor, corridors->n_corridors);
  corridors->steps = g_new (VtCorridorStep, chains->triangles->len);
  for (guint r = 0; r < corridors->n_corridors; r++)
    {
      VtChain chain = g_array_index (chains->chains, VtChain, r);
      VtCorridor *corridor = &corridors->corridors[r];

      *corridor = (VtCorridor){ { chain.first, chain.first + chain.count - 1 } };
      for (guint s = corridor->steps[0]; s <= corridor->steps[1]; s++)
        {
          corridors->steps[s] = (VtCorridorStep){ g_array_index (chains->triangles, guint, s), r };
          corridors->triangle_steps[corridors->steps[s].triangle] = s;
        }
      for (guint end = 0; end < 2; end++)
        {
          guint *number = &fork_numbers[corridors->steps[corridor->steps[end]].triangle];

          if (*number == 0)
            *number = ++corridors->n_forks;
          corridor->forks[end] = *number - 1;

          VtPair exit = { corridor->forks[end], 2 * r + end };
          g_array_append_val (exits, exit);
        }
    }
  corridors->exits = vt_adjacency_new (corridors->n_forks, exits, FALSE);
}

VtCorridorMap *
vt_corridor_map_new (const VtNavGrid *grid)
{
  const VtMedialAxis *axis = grid->axis;
  VtCorridorMap *corridors = g_new0 (VtCorridorMap, 1);
  g_autofree guint8 *is_core = g_new (guint8, axis->n_triangles);

  for (guint t = 0; t < axis->n_triangles; t++)
    is_core[t] = axis->parents[t] < 0;

  g_auto (VtChains) chains = vt_medial_trace (axis, is_core);
  corridors->grid = grid;
  corridors->triangle_steps = g_new (guint, axis->n_triangles);
  lay_corridors (corridors, &chains);
  for (guint i = axis->n_hanging; i-- > 0;)
    corridors->triangle_steps[axis->hanging[i]] =
        corridors->triangle_steps[axis->parents[axis->hanging[i]]];
  price_steps (corridors, chains.triangles->len);
  return corridors;
}

void
vt_corridor_map_free (VtCorridorMap *corridors)
{
  if (corridors == NULL)
    return;
  g_free (corridors->steps);
  g_free (corridors->corridors);
  g_free (corridors->triangle_steps);
  vt_adjacency_clear (&corridors->exits);
  g_free (corridors);
}
