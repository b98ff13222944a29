/* What goes with writing a picture, data or a replay: the file that it replaces is kept, as on the
 * command line, and the program outlives its window until the work is done. */
#pragma once

#include "app/model/vt-workbench.h"

typedef struct _VtExport VtExport;

/* Call it before @file is written. */
VtExport *vt_export_begin (VtWorkbench *workbench, GFile *file, GError **error);

/* Call it afterwards; it frees @self. If the file was @written, it tells the user so. */
void vt_export_finish (VtExport *self, gboolean written);
