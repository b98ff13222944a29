/* From the middle of a match, does A do better than the rules that were playing? */
#include "kinds/vt-kind-parts.h"

static char *
make_title (const VtTitleParts *parts)
{
  if (parts->is_edit)
    return g_strdup_printf (_("What if the edit of %s took over at %.1f s"), parts->a,
                               parts->seconds);
  return g_strdup_printf (_("What if %s or %s went on from %.1f s"), parts->a, parts->b,
                             parts->seconds);
}

const VtKind vt_kind_what_if = {
  .name = "what_if",
  .question = N_ ("What if: go on from the playhead"),
  .design = VT_DESIGN_PAIRED,
  .n_files = 2,
  .branches = TRUE,
  .judge = vt_duel_judge,
  .describe = vt_duel_describe,
  .make_title = make_title,
  .add_tables = vt_duel_add_tables,
  .add_charts = vt_duel_add_charts,
};
