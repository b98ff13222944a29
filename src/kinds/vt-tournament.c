/* How do these files rank? The verdict is whether the best one is clearly ahead. */
#include "kinds/vt-kind-parts.h"

static void
judge (VtResults *results)
{
  results->headline = results->overall.standings[results->best].rating;
  results->verdict = vt_verdict_of (results->lead, 0);
}

static char *
make_title (const VtTitleParts *parts)
{
  return g_strdup_printf (_("Tournament on %s"), parts->map);
}

static void
add_tables (const VtResults *results, GPtrArray *tables)
{
  vt_ranking_add_tables (results, tables);
  vt_report_add_sides (results, tables);
}

const VtKind vt_kind_tournament = {
  .name = "tournament",
  .question = N_ ("Tournament: rate many files"),
  .design = VT_DESIGN_ROUND_ROBIN,
  .judge = judge,
  .describe = vt_ranking_describe,
  .make_title = make_title,
  .add_tables = add_tables,
  .add_charts = vt_ranking_add_charts,
  .command = "tournament",
  .usage = N_ ("RULES RULES… --map MAP"),
  .summary = N_ ("Play a round robin, and rate the rule files"),
};
