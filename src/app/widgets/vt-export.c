#include "app/widgets/vt-export.h"

#include <glib/gi18n.h>

#include "base/vt-backup.h"
#include "base/vt-file.h"

struct _VtExport
{
  VtWorkbench *workbench;
  VtBackup *backup;
  char *name;
};

VtExport *
vt_export_begin (VtWorkbench *workbench, GFile *file, GError **error)
{
  VtBackup *backup = vt_backup_begin (g_file_peek_path (file), error);
  VtExport *self;

  if (backup == NULL)
    return NULL;
  self = g_new (VtExport, 1);
  *self = (VtExport){ workbench, backup, vt_file_describe (file) };
  g_application_hold (g_application_get_default ());
  return self;
}

void
vt_export_finish (VtExport *self, gboolean written)
{
  g_autofree char *note = vt_backup_finish (self->backup, VT_WRITING_COSTLY);

  if (written)
    vt_workbench_notice (self->workbench, _("Saved %s"), self->name);
  if (note != NULL)
    vt_workbench_message (self->workbench, GTK_MESSAGE_INFO, note);
  g_application_release (g_application_get_default ());
  g_free (self->name);
  g_free (self);
}
