/* Keeping the file that an output replaces, as a numbered backup: NAME.~1~, NAME.~2~ and so on.
 *
 * A backup stays for good if it may have cost time or hand work. Only of files that a quick command
 * wrote, and that nobody has changed since, do the older backups go. */
#pragma once

#include <glib.h>

typedef struct _VtBackup VtBackup;

/* How the new file came about. */
typedef enum
{
  VT_WRITING_CHEAP, /* it can be made again in a moment */
  VT_WRITING_COSTLY,
  VT_WRITING_INTERRUPTED,
} VtWriting;

/* Call it before @path may be replaced. There need be no such file yet. */
VtBackup *vt_backup_begin (const char *path, GError **error);

/* Call it afterwards; it frees @backup. No backup stays if the file is as it was, or if an
 * interrupted command had only written its beginning again: then the old file is put back.
 * Returns a sentence on what became of the old file, or NULL if there is nothing to tell. */
char *vt_backup_finish (VtBackup *backup, VtWriting writing);
