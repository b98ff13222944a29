/* What a kind of experiment is built from: the common tables and plots, and the parts that the
 * members of a family share. */
#pragma once

#include <glib/gi18n.h>

#include "charts/vt-profile-plots.h"
#include "charts/vt-results-chart.h"
#include "charts/vt-sheet.h"
#include "kinds/vt-kinds.h"
#include "report/vt-report-scores.h"
#include "report/vt-report-why.h"

/* For the question "A or B?", in vt-duel.c. */
void vt_duel_judge (VtResults *results);
char *vt_duel_describe (const VtResults *results);
void vt_duel_add_tables (const VtResults *results, GPtrArray *tables);
void vt_duel_add_charts (const VtResults *results, VtChart *sheet);

/* For a round robin of two files or more, in vt-ranking.c. */
char *vt_ranking_describe (const VtResults *results);
void vt_ranking_add_tables (const VtResults *results, GPtrArray *tables);
void vt_ranking_add_charts (const VtResults *results, VtChart *sheet);

/* For a map: why a side is ahead, in vt-map-reasons.c. The first appends sentences to @text. */
void vt_map_reasons_describe (const VtResults *results, GString *text);
/* Of two files, one may win from either side, so that red scores a half on any map. NULL if not. */
char *vt_map_reasons_caution (const VtResults *results);
/* Those for one @map on which a side is ahead, as strings; at least one. */
GPtrArray *vt_map_reasons_list (const VtResults *results, guint map);
void vt_map_reasons_add_tables (const VtResults *results, GPtrArray *tables);
void vt_map_reasons_add_json (const VtResults *results, JsonObject *object);
