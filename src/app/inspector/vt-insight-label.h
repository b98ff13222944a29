/* The Inspector's words on how the selected bot died, what it knows, and how it judges its places.
 */
#pragma once

#include "app/model/vt-workbench.h"
#include "replay/vt-death.h"
#include "replay/vt-knowledge.h"

#define VT_TYPE_INSIGHT_LABEL (vt_insight_label_get_type ())
G_DECLARE_FINAL_TYPE (VtInsightLabel, vt_insight_label, VT, INSIGHT_LABEL, GtkLabel)

/* A link in it moves the playhead, or chooses the place to paint. */
void vt_insight_label_attach (VtInsightLabel *self, VtWorkbench *workbench);

/* Each may be NULL. Of a bot that @has_come_back, @death is only mentioned. */
void vt_insight_label_show (VtInsightLabel *self,
                            const VtKnowledge *knowledge,
                            const VtDeath *death,
                            gboolean has_come_back);
