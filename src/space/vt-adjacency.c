#include "space/vt-adjacency.h"

VtAdjacency
vt_adjacency_new (guint n_rows, const GArray *pairs, gboolean both_ways)
{
  VtAdjacency table = { g_new0 (guint, n_rows + 1),
                        g_new (guint, pairs->len * (both_ways ? 2 : 1)) };

  for (guint i = 0; i < pairs->len; i++)
    {
      table.starts[g_array_index (pairs, VtPair, i).a]++;
      if (both_ways)
        table.starts[g_array_index (pairs, VtPair, i).b]++;
    }
  for (guint row = 0; row < n_rows; row++)
    table.starts[row + 1] += table.starts[row];
  for (guint i = pairs->len; i-- > 0;)
    {
      VtPair pair = g_array_index (pairs, VtPair, i);

      table.entries[--table.starts[pair.a]] = pair.b;
      if (both_ways)
        table.entries[--table.starts[pair.b]] = pair.a;
    }
  return table;
}

void
vt_adjacency_clear (VtAdjacency *table)
{
  g_clear_pointer (&table->starts, g_free);
  g_clear_pointer (&table->entries, g_free);
}

guint *
vt_sets_new (guint count)
{
  guint *sets = g_new (guint, count);

  for (guint i = 0; i < count; i++)
    sets[i] = i;
  return sets;
}

guint
vt_sets_find (guint *sets, guint member)
{
  while (sets[member] != member)
    {
      sets[member] = sets[sets[member]];
      member = sets[member];
    }
  return member;
}

gboolean
vt_sets_join (guint *sets, guint a, guint b)
{
  a = vt_sets_find (sets, a);
  b = vt_sets_find (sets, b);
  sets[MAX (a, b)] = MIN (a, b);
  return a != b;
}
