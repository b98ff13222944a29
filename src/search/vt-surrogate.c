#include "search/vt-surrogate.h"

#include <gsl/gsl_blas.h>
#include <gsl/gsl_linalg.h>
#include <math.h>

/* Of the cosine series of one parameter. */
#define MAX_TERMS 16

/* Before any scores: the standard deviation of a parameter's effect, and of one score. */
#define USUAL_EFFECT 0.03
#define USUAL_NOISE 0.45
#define USUAL_NOISE_SCORES 30

/* Two parameters are expected to interact by this share of the weaker one's effect. */
#define USUAL_INTERACTION 0.5

/* How many well-measured weights these expectations count for. */
#define EFFECT_BELIEF 0.1
#define INTERACTION_BELIEF 2

/* Draws are this much wider than the posterior. Plain Thompson sampling earns most during the
 * search, but settles too early to find the best point. */
#define BOLDNESS 1.1

/* The share of a first point's parameters that stay at the start, which is often a good one. */
#define FIRST_KEPT 0.3

/* In standard deviations: how sure the model must be to recommend a move. */
#define LEAST_CERTAINTY 0.9

#define MAX_SWEEPS 8

/* The weights of one parameter's curve, or of the surface of two, which share a prior. */
typedef struct
{
  guint param, other; /* the same for a curve */
  guint first, count; /* among all weights */
} Block;

typedef struct
{
  guint n_levels, n_terms, start;
  double *terms; /* [level * n_terms + term], scaled by the prior's spectrum */
} Param;

struct _VtSurrogate
{
  Param *params;
  guint n_params, n_weights;
  guint surface_terms; /* of each parameter in a surface */
  GArray *blocks;      /* the curves in order, and then the surfaces */

  /* All that is learnt is one array, into which the others point. */
  double *learnt;
  gsize n_learnt;
  double *gram, *moments;    /* X'X and X'y, of features and scores less their group's mean */
  double *squares, *freedom; /* y'y, and its degrees of freedom */
  double *noise, *priors;    /* variances: of a score, and of each block's weights */

  /* The posterior: its mean, and the Cholesky factor of its precision. */
  gsl_vector *mean;
  gsl_matrix *factor;
};

static const Block *
get_block (const VtSurrogate *self, guint index)
{
  return &g_array_index (self->blocks, Block, index);
}

static const double *
get_terms (const VtSurrogate *self, guint param, guint level)
{
  g_assert (level < self->params[param].n_levels);
  return &self->params[param].terms[level * self->params[param].n_terms];
}

static guint
count_surface_terms (const VtSurrogate *self, guint param)
{
  return MIN (self->surface_terms, self->params[param].n_terms);
}

/* The spectrum is nearly that of a random walk, since a threshold's curve has steps and kinks. */
static Param
make_param (guint n_levels, guint start, guint max_terms)
{
  Param param = { n_levels, MIN (n_levels - 1, max_terms), start };

  g_assert (n_levels > 1 && start < n_levels);
  param.terms = g_new (double, (gsize) n_levels *param.n_terms);
  for (guint level = 0; level < n_levels; level++)
    for (guint k = 1; k <= param.n_terms; k++)
      param.terms[level * param.n_terms + k - 1] =
          cos (G_PI * k * (level + 0.5) / n_levels) * sqrt (2.0 / (1 + k * k));
  return param;
}

static void
add_block (VtSurrogate *self, guint param, guint other, guint count)
{
  Block block = { param, other, self->n_weights, count };

  if (count > 0)
    g_array_append_val (self->blocks, block);
  self->n_weights += count;
}

static void
find_posterior (VtSurrogate *self)
{
  gsl_matrix_view gram = gsl_matrix_view_array (self->gram, self->n_weights, self->n_weights);
  gsl_vector_view moments = gsl_vector_view_array (self->moments, self->n_weights);

  gsl_matrix_memcpy (self->factor, &gram.matrix);
  gsl_matrix_scale (self->factor, 1 / *self->noise);
  for (guint b = 0; b < self->blocks->len; b++)
    for (guint i = get_block (self, b)->first, n = 0; n < get_block (self, b)->count; i++, n++)
      *gsl_matrix_ptr (self->factor, i, i) += 1 / self->priors[b];
  gsl_linalg_cholesky_decomp1 (self->factor);
  gsl_linalg_cholesky_solve (self->factor, &moments.vector, self->mean);
  gsl_vector_scale (self->mean, 1 / *self->noise);
}

static double
get_usual_prior (const VtSurrogate *self, const Block *block)
{
  if (block->param == block->other)
    return USUAL_EFFECT * USUAL_EFFECT;
  return USUAL_INTERACTION * USUAL_INTERACTION
         * fmin (self->priors[block->param], self->priors[block->other]);
}

VtSurrogate *
vt_surrogate_new (const guint *n_levels, const guint *start, guint n_params)
{
  VtSurrogate *self = g_new0 (VtSurrogate, 1);
  gsize n;

  /* With more parameters the model is coarser, so that it has some 500 weights at most. */
  g_assert (n_params > 0 && n_params <= VT_SURROGATE_MAX_PARAMS);
  self->surface_terms = n_params <= 5 ? 3 : n_params <= 10 ? 2 : n_params <= 20 ? 1 : 0;
  self->n_params = n_params;
  self->params = g_new (Param, n_params);
  self->blocks = g_array_new (FALSE, FALSE, sizeof (Block));
  for (guint i = 0; i < n_params; i++)
    {
      self->params[i] = make_param (n_levels[i], start[i], MAX_TERMS / (n_params > 32 ? 2 : 1));
      add_block (self, i, i, self->params[i].n_terms);
    }
  for (guint i = 0; i < n_params; i++)
    for (guint j = 0; j < i; j++)
      add_block (self, i, j, count_surface_terms (self, i) * count_surface_terms (self, j));

  n = self->n_weights;
  self->n_learnt = n * n + n + 3 + self->blocks->len;
  self->gram = self->learnt = g_new0 (double, self->n_learnt);
  self->moments = self->gram + n * n;
  self->squares = self->moments + n;
  self->freedom = self->squares + 1;
  self->noise = self->freedom + 1;
  self->priors = self->noise + 1;
  *self->noise = USUAL_NOISE * USUAL_NOISE;
  for (guint b = 0; b < self->blocks->len; b++)
    self->priors[b] = get_usual_prior (self, get_block (self, b));

  self->mean = gsl_vector_alloc (n);
  self->factor = gsl_matrix_alloc (n, n);
  find_posterior (self);
  return self;
}

void
vt_surrogate_free (VtSurrogate *self)
{
  for (guint i = 0; i < self->n_params; i++)
    g_free (self->params[i].terms);
  g_free (self->params);
  g_array_unref (self->blocks);
  g_free (self->learnt);
  gsl_vector_free (self->mean);
  gsl_matrix_free (self->factor);
  g_free (self);
}

/* Adds @scale times the features of @point, one for each weight, to @features. */
static void
add_features (const VtSurrogate *self, const guint *point, double scale, double *features)
{
  for (guint b = 0; b < self->blocks->len; b++)
    {
      const Block *block = get_block (self, b);
      const double *own = get_terms (self, block->param, point[block->param]);
      const double *other = get_terms (self, block->other, point[block->other]);
      guint width = count_surface_terms (self, block->other);

      for (guint i = 0; i < block->count; i++)
        features[block->first + i] +=
            scale * (b < self->n_params ? own[i] : own[i / width] * other[i % width]);
    }
}

void
vt_surrogate_observe (VtSurrogate *self, const guint *points, const double *scores, guint count)
{
  gsize n = self->n_weights;
  g_autofree double *centre = g_new0 (double, n);
  g_autofree double *features = g_new (double, n);
  gsl_matrix_view gram = gsl_matrix_view_array (self->gram, n, n);
  gsl_vector_view moments = gsl_vector_view_array (self->moments, n);
  gsl_vector_view row = gsl_vector_view_array (features, n);
  double mean = 0;

  for (gsize i = 0; i < count; i++)
    {
      add_features (self, &points[i * self->n_params], -1.0 / count, centre);
      mean += scores[i] / count;
    }
  for (gsize i = 0; i < count; i++)
    {
      memcpy (features, centre, n * sizeof *features);
      add_features (self, &points[i * self->n_params], 1, features);
      gsl_blas_dsyr (CblasLower, 1, &row.vector, &gram.matrix);
      gsl_blas_daxpy (scores[i] - mean, &row.vector, &moments.vector);
      *self->squares += (scores[i] - mean) * (scores[i] - mean);
    }
  *self->freedom += count - 1;
}

/* One step towards the variances that make the scores most likely. */
static void
update_variances (VtSurrogate *self)
{
  gsl_matrix *covariance = self->factor;
  double residual = *self->squares, freedom = *self->freedom;

  gsl_linalg_cholesky_invert (covariance);
  for (guint b = 0; b < self->blocks->len; b++)
    {
      const Block *block = get_block (self, b);
      double belief = b < self->n_params ? EFFECT_BELIEF : INTERACTION_BELIEF;
      double size = 0, measured = 0;

      for (guint i = block->first; i < block->first + block->count; i++)
        {
          double weight = gsl_vector_get (self->mean, i);

          size += weight * weight;
          measured += fdim (1, gsl_matrix_get (covariance, i, i) / self->priors[b]);
          residual -= weight * (self->moments[i] + weight * *self->noise / self->priors[b]);
        }
      freedom -= measured;
      self->priors[b] = (size + belief * get_usual_prior (self, block)) / (measured + belief);
    }
  *self->noise = (fmax (residual, 0) + USUAL_NOISE_SCORES * USUAL_NOISE * USUAL_NOISE)
                 / (fmax (freedom, 0) + USUAL_NOISE_SCORES);
}

void
vt_surrogate_fit (VtSurrogate *self)
{
  find_posterior (self);
  update_variances (self);
  find_posterior (self);
}

/* The best level of @param under @weights, while the others stay as in @point. */
static guint
find_best_level (const VtSurrogate *self,
                 const double *weights,
                 const double *costs,
                 const guint *point,
                 guint param)
{
  const Block *curve = get_block (self, param);
  double series[MAX_TERMS], best = -INFINITY;
  guint best_level = 0;

  memcpy (series, &weights[curve->first], curve->count * sizeof *series);
  for (guint b = self->n_params; b < self->blocks->len; b++)
    {
      const Block *block = get_block (self, b);
      guint width = count_surface_terms (self, block->other);

      for (guint i = 0; block->param == param && i < block->count; i++)
        series[i / width] += weights[block->first + i]
                             * get_terms (self, block->other, point[block->other])[i % width];
      for (guint i = 0; block->other == param && i < block->count; i++)
        series[i % width] += weights[block->first + i]
                             * get_terms (self, block->param, point[block->param])[i / width];
    }

  for (guint level = 0; level < self->params[param].n_levels; level++)
    {
      const double *terms = get_terms (self, param, level);
      double value = costs != NULL ? -costs[level] : 0;

      for (guint k = 0; k < curve->count; k++)
        value += series[k] * terms[k];
      if (value > best)
        {
          best = value;
          best_level = level;
        }
    }
  return best_level;
}

/* Coordinate ascent from @point. @costs may be NULL. */
static void
climb (const VtSurrogate *self, const double *weights, const double *const *costs, guint *point)
{
  gboolean moved = TRUE;

  for (guint sweep = 0; moved && sweep < MAX_SWEEPS; sweep++)
    {
      moved = FALSE;
      for (guint i = 0; i < self->n_params; i++)
        {
          guint level = find_best_level (self, weights, costs != NULL ? costs[i] : NULL, point, i);

          moved |= level != point[i];
          point[i] = level;
        }
    }
}

/* Box and Muller's method. */
static double
draw_normal (VtRandom *random)
{
  double radius = sqrt (-2 * log1p (-vt_random_unit (random)));

  return radius * cos (2 * G_PI * vt_random_unit (random));
}

static gboolean
repeats_earlier (const VtSurrogate *self, const guint *points, const guint *point)
{
  for (; points < point; points += self->n_params)
    if (memcmp (points, point, self->n_params * sizeof *point) == 0)
      return TRUE;
  return FALSE;
}

void
vt_surrogate_propose (const VtSurrogate *self, VtRandom *random, guint *points, guint count)
{
  g_autofree double *weights = g_new (double, self->n_weights);
  gsl_vector_view draw = gsl_vector_view_array (weights, self->n_weights);

  for (guint *point = points; point < points + (gsize) count * self->n_params;
       point += self->n_params)
    {
      for (guint i = 0; i < self->n_params; i++)
        point[i] = vt_random_unit (random) < FIRST_KEPT
                       ? self->params[i].start
                       : vt_random_below (random, self->params[i].n_levels);
      if (*self->freedom == 0)
        continue;

      for (guint i = 0; i < self->n_weights; i++)
        weights[i] = BOLDNESS * draw_normal (random);
      gsl_blas_dtrsv (CblasLower, CblasTrans, CblasNonUnit, self->factor, &draw.vector);
      gsl_vector_add (&draw.vector, self->mean);
      climb (self, weights, NULL, point);

      /* With the same luck, the same point would only play the same match again. */
      if (repeats_earlier (self, points, point))
        {
          guint i = vt_random_below (random, self->n_params);

          point[i] = vt_random_below (random, self->params[i].n_levels);
        }
    }
}

/* The expected score at @point less that at @other, and its standard @deviation. */
static double
compare (const VtSurrogate *self, const guint *point, const guint *other, double *deviation)
{
  g_autofree double *features = g_new0 (double, self->n_weights);
  gsl_vector_view change = gsl_vector_view_array (features, self->n_weights);
  double gain;

  add_features (self, point, 1, features);
  add_features (self, other, -1, features);
  gsl_blas_ddot (&change.vector, self->mean, &gain);
  gsl_blas_dtrsv (CblasLower, CblasNoTrans, CblasNonUnit, self->factor, &change.vector);
  *deviation = gsl_blas_dnrm2 (&change.vector);
  return gain;
}

double
vt_surrogate_get_certainty (const VtSurrogate *self, const guint *point, const guint *other)
{
  double deviation, gain = compare (self, point, other, &deviation);

  return deviation > 0 ? gain / deviation : 0;
}

/* Puts back the least certain move of @point, if that is too uncertain. */
static gboolean
undo_doubtful_move (const VtSurrogate *self, guint *point)
{
  guint without[VT_SURROGATE_MAX_PARAMS], doubtful = self->n_params;
  double least = LEAST_CERTAINTY;

  for (guint i = 0; i < self->n_params; i++)
    {
      memcpy (without, point, self->n_params * sizeof *point);
      without[i] = self->params[i].start;

      double certainty = vt_surrogate_get_certainty (self, point, without);
      if (without[i] != point[i] && certainty < least)
        {
          least = certainty;
          doubtful = i;
        }
    }
  if (doubtful < self->n_params)
    point[doubtful] = self->params[doubtful].start;
  return doubtful < self->n_params;
}

void
vt_surrogate_recommend (const VtSurrogate *self, const double *const *costs, guint *point)
{
  guint rival[VT_SURROGATE_MAX_PARAMS];
  VtRandom random = vt_random_new (0, 0);
  double deviation;

  for (guint i = 0; i < self->n_params; i++)
    point[i] = self->params[i].start;
  climb (self, self->mean->data, costs, point);

  /* The model may have several peaks. */
  for (guint attempt = 0; attempt < 4 * self->n_params; attempt++)
    {
      double extra_cost = 0;

      for (guint i = 0; i < self->n_params; i++)
        rival[i] = vt_random_below (&random, self->params[i].n_levels);
      climb (self, self->mean->data, costs, rival);
      for (guint i = 0; costs != NULL && i < self->n_params; i++)
        extra_cost += costs[i][rival[i]] - costs[i][point[i]];
      if (compare (self, rival, point, &deviation) > extra_cost)
        memcpy (point, rival, self->n_params * sizeof *point);
    }

  while (undo_doubtful_move (self, point))
    continue;
}

GVariant *
vt_surrogate_save (const VtSurrogate *self)
{
  return g_variant_new_fixed_array (G_VARIANT_TYPE_DOUBLE, self->learnt, self->n_learnt,
                                    sizeof (double));
}

gboolean
vt_surrogate_restore (VtSurrogate *self, GVariant *saved)
{
  gsize count;
  const double *learnt = g_variant_get_fixed_array (saved, &count, sizeof (double));

  if (count != self->n_learnt)
    return FALSE;
  memcpy (self->learnt, learnt, count * sizeof *learnt);
  find_posterior (self);
  return TRUE;
}
