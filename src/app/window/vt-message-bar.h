/* The info bar: the workbench's messages, and what went wrong in loading the inputs. */
#pragma once

#include "app/model/vt-workbench.h"

#define VT_TYPE_MESSAGE_BAR (vt_message_bar_get_type ())
G_DECLARE_FINAL_TYPE (VtMessageBar, vt_message_bar, VT, MESSAGE_BAR, GtkInfoBar)

GtkWidget *vt_message_bar_new (VtWorkbench *workbench);
