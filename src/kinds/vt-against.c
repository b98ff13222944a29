/* Does A do better than B against the same opponents, with the same luck? */
#include "kinds/vt-kind-parts.h"

static char *
make_title (const VtTitleParts *parts)
{
  if (parts->is_edit)
    return g_strdup_printf (_("Edit of %s, against %s on %s"), parts->a, parts->opponent,
                               parts->map);
  return g_strdup_printf (_("%s or %s, against %s on %s"), parts->a, parts->b, parts->opponent,
                             parts->map);
}

const VtKind vt_kind_against = {
  .name = "compare_against",
  .question = N_ ("Two files against the same opponent"),
  .design = VT_DESIGN_PAIRED,
  .n_files = 2,
  .judge = vt_duel_judge,
  .describe = vt_duel_describe,
  .make_title = make_title,
  .add_tables = vt_duel_add_tables,
  .add_charts = vt_duel_add_charts,
};
