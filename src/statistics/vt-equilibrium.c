#include "statistics/vt-equilibrium.h"

#define TINY 1e-11

/* A row for each player and then the objective's; a column for each weight, each slack and then the
 * right-hand side. */
typedef struct
{
  guint count, width;
  double *cells;
  guint *basis; /* the column that each player's row stands for */
} Tableau;

static double *
get_row (const Tableau *tableau, guint row)
{
  return tableau->cells + (gsize) row * tableau->width;
}

static guint
find_leaving_row (const Tableau *tableau, guint column)
{
  guint best = tableau->count;
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < tableau->count; i++)
    {
      const double *row = get_row (tableau, i);

      if (row[column] <= TINY)
        continue;

      double ratio = row[tableau->width - 1] / row[column];
      if (ratio < least - TINY
          || (ratio < least + TINY && tableau->basis[i] < tableau->basis[best]))
        {
          least = ratio;
          best = i;
        }
    }
  g_assert (best < tableau->count);
  return best;
}

static void
pivot (Tableau *tableau, guint leaving, guint column)
{
  double *pivot_row = get_row (tableau, leaving), divisor = pivot_row[column];

  for (guint j = 0; j < tableau->width; j++)
    pivot_row[j] /= divisor;
  for (guint i = 0; i <= tableau->count; i++)
    {
      double *row = get_row (tableau, i), factor = row[column];

      for (guint j = 0; i != leaving && j < tableau->width; j++)
        row[j] -= factor * pivot_row[j];
    }
  tableau->basis[leaving] = column;
}

/* With every score raised by 1, so that all are positive: maximise the sum of y >= 0 such that no
 * player gets more than 1 against y. The mixture is y, scaled to a sum of 1. */
void
vt_equilibrium_solve (const double *scores, guint count, double *weights)
{
  guint width = 2 * count + 1;
  g_autofree double *cells = g_new0 (double, (gsize) (count + 1) * width);
  g_autofree guint *basis = g_new (guint, count);
  Tableau tableau = { count, width, cells, basis };
  double *objective = get_row (&tableau, count), sum = 0;

  g_assert (count > 0);
  for (guint i = 0; i < count; i++)
    {
      double *row = get_row (&tableau, i);

      for (guint j = 0; j < count; j++)
        row[j] = scores[i * count + j] + 1;
      basis[i] = count + i;
      row[count + i] = row[width - 1] = 1;
      objective[i] = -1;
      weights[i] = 0;
    }

  for (guint column = 0; column < width - 1;)
    if (objective[column] < -TINY)
      {
        pivot (&tableau, find_leaving_row (&tableau, column), column);
        column = 0;
      }
    else
      column++;

  for (guint i = 0; i < count; i++)
    if (basis[i] < count && get_row (&tableau, i)[width - 1] > TINY)
      sum += weights[basis[i]] = get_row (&tableau, i)[width - 1];
  for (guint i = 0; i < count; i++)
    weights[i] /= sum;
}

double
vt_equilibrium_score (const double *scores, guint count, const double *weights, guint player)
{
  double score = 0;

  for (guint j = 0; j < count; j++)
    score += scores[player * count + j] * weights[j];
  return score;
}
