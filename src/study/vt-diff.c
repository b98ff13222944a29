#include "study/vt-diff.h"

/* Between their common beginning and end, texts whose table would be larger count as wholly
 * replaced. That is 2,000 lines in each. */
#define MAX_CELLS (4 << 20)

GStrv
vt_diff_split (const char *text)
{
  GStrv lines = g_strsplit (text, "\n", -1);
  guint count = g_strv_length (lines);

  for (guint i = 0; i < count; i++)
    if (g_str_has_suffix (lines[i], "\r"))
      lines[i][strlen (lines[i]) - 1] = '\0';
  if (count > 0 && *lines[count - 1] == '\0')
    g_clear_pointer (&lines[count - 1], g_free);
  return lines;
}

/* Cell (i, j), of n + 1 rows and m + 1 columns, is the most lines that a[i..] and b[j..] share. */
static guint *
tabulate (const char *const *a, gsize n, const char *const *b, gsize m)
{
  gsize width = m + 1;
  guint *table = (n + 1) * width <= MAX_CELLS ? g_new0 (guint, (n + 1) * width) : NULL;

  for (gsize i = n; table != NULL && i-- > 0;)
    for (gsize j = m; j-- > 0;)
      {
        guint *cell = &table[i * width + j];

        *cell = g_str_equal (a[i], b[j]) ? cell[width + 1] + 1 : MAX (cell[width], cell[1]);
      }
  return table;
}

static void
add_line (GArray *diff, VtDiffKind kind, const char *const *lines, gsize index)
{
  VtDiffLine line = { kind, index + 1, lines[index] };

  g_array_append_val (diff, line);
}

GArray *
vt_diff_lines (const char *const *before, const char *const *after)
{
  GArray *diff = g_array_new (FALSE, FALSE, sizeof (VtDiffLine));
  gsize n = g_strv_length ((GStrv) before), m = g_strv_length ((GStrv) after), start = 0, i, j;
  g_autofree guint *table = NULL;

  for (; start < MIN (n, m) && g_str_equal (before[start], after[start]); start++)
    add_line (diff, VT_DIFF_KEPT, after, start);
  for (; start < MIN (n, m) && g_str_equal (before[n - 1], after[m - 1]); m--)
    n--;
  table = tabulate (before + start, n - start, after + start, m - start);

  for (i = j = start; i < n || j < m;)
    {
      gsize width = m - start + 1, cell = (i - start) * width + j - start;

      if (i < n && j < m && g_str_equal (before[i], after[j]))
        {
          add_line (diff, VT_DIFF_KEPT, after, j++);
          i++;
        }
      else if (j == m || (i < n && (table == NULL || table[cell + width] >= table[cell + 1])))
        add_line (diff, VT_DIFF_REMOVED, before, i++);
      else
        add_line (diff, VT_DIFF_ADDED, after, j++);
    }
  while (after[j] != NULL)
    add_line (diff, VT_DIFF_KEPT, after, j++);
  return diff;
}
