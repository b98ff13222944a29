/* The equilibrium of a symmetric zero-sum game: the mixture of players that no player beats. It is
 * a linear programme, solved by the simplex method with Bland's rule. */
#pragma once

#include <glib.h>

/* @scores has @count rows of @count: the score of the row's player against the column's, from 0 to
 * 1, such that the two scores of a matchup add up to 1. Fills in @count @weights that add up to 1.
 * Where several mixtures would do, it gives one of them. */
void vt_equilibrium_solve (const double *scores, guint count, double *weights);

/* The score of @player against the mixture. */
double
vt_equilibrium_score (const double *scores, guint count, const double *weights, guint player);
