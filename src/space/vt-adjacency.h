/* Adjacency lists in compressed sparse rows, and disjoint sets (union-find). */
#pragma once

#include <glib.h>

typedef struct
{
  guint a, b;
} VtPair;

/* The entries of row i are those from entries[starts[i]] up to entries[starts[i + 1]]. */
typedef struct
{
  guint *starts;
  guint *entries;
} VtAdjacency;

/* Enters b in row a for each of @pairs, in their order, and also a in row b if @both_ways. */
VtAdjacency vt_adjacency_new (guint n_rows, const GArray *pairs, gboolean both_ways);
void vt_adjacency_clear (VtAdjacency *table);

/* @count sets of one member each; free with g_free(). */
guint *vt_sets_new (guint count);

/* The member that stands for the set of @member. */
guint vt_sets_find (guint *sets, guint member);

/* FALSE if they were in one set already. */
gboolean vt_sets_join (guint *sets, guint a, guint b);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VtAdjacency, vt_adjacency_clear)
