/* The commands of a plan view, as the actions "plan.NAME", and their keys. */
#pragma once

#include "app/studio/vt-plan-view.h"

/* The actions belong to @panel, which holds @view. */
void vt_plan_actions_add (GtkWidget *panel, VtPlanView *view);
