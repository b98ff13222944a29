/* Does A beat B? */
#include "kinds/vt-kind-parts.h"

static char *
make_title (const VtTitleParts *parts)
{
  return g_strdup_printf (_("%s against %s on %s"), parts->a, parts->b, parts->map);
}

const VtKind vt_kind_compare = {
  .name = "compare",
  .question = N_ ("Head to head: which team’s file wins?"),
  .design = VT_DESIGN_HEAD_TO_HEAD,
  .n_files = 2,
  .judge = vt_duel_judge,
  .describe = vt_duel_describe,
  .make_title = make_title,
  .add_tables = vt_duel_add_tables,
  .add_charts = vt_duel_add_charts,
  .command = "compare",
  .usage = N_ ("A B [--against RULES…] --map MAP"),
  .summary = N_ ("Find out which of two rule files is better, and why"),
  .with_opponents = &vt_kind_against,
};
