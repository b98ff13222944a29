/* A decision as a list: the rule in force, and then each rule above it with what failed.
 *
 * Signals:
 *   line-activated (VtRules *rules, guint line)
 */
#pragma once

#include <gtk/gtk.h>

#include "replay/vt-why.h"

#define VT_TYPE_WHY_LIST (vt_why_list_get_type ())
G_DECLARE_FINAL_TYPE (VtWhyList, vt_why_list, VT, WHY_LIST, GtkListBox)

void vt_why_list_show (VtWhyList *self, VtRecording *recording, VtTeam team, const VtWhy *why);
