/* The Inspector's words on how the selected bot died, what it knows, and how it judges its places.
 */
#pragma once

#include "app/model/vt-workbench.h"
#include "replay/vt-death.h"
#include "replay/vt-knowledge.h"

#define VT_TYPE_INSIGHT_BOX (vt_insight_box_get_type ())
G_DECLARE_FINAL_TYPE (VtInsightBox, vt_insight_box, VT, INSIGHT_BOX, GtkBox)

/* A button in it moves the playhead, or chooses the place to paint. */
void vt_insight_box_attach (VtInsightBox *self, VtWorkbench *workbench);

/* Each may be NULL. Of a bot that @has_come_back, @death is only mentioned. */
void vt_insight_box_show (VtInsightBox *self,
                          const VtKnowledge *knowledge,
                          const VtDeath *death,
                          gboolean has_come_back);
