/* The Balance button, with its progress and what came of it. The new places are one edit of the
 * map, which can be undone. */
#pragma once

#include "app/studio/vt-playtester.h"

#define VT_TYPE_BALANCE_BAR (vt_balance_bar_get_type ())
G_DECLARE_FINAL_TYPE (VtBalanceBar, vt_balance_bar, VT, BALANCE_BAR, GtkBox)

/* It balances for the files of @playtester. */
GtkWidget *vt_balance_bar_new (VtWorkbench *workbench, VtPlaytester *playtester);
