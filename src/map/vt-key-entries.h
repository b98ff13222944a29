/* The text of a key file: its entries, found in any case and spacing, and changes to them that
 * leave every other byte as it was. */
#pragma once

#include "base/vt-point.h"

#include <gio/gio.h>

typedef struct
{
  char *group, *key; /* as written */
  char *folded_group, *folded_key;
  char *value; /* without quotes, or a comment after it */
  guint line;
} VtKeyEntry;

typedef struct
{
  GFile *file;
  char *name;
  GPtrArray *lines;   /* GString, as written, each with its ending */
  GPtrArray *entries; /* VtKeyEntry */
  gboolean is_changed;
} VtKeyFile;

/* Where the key file of @map_file is, or would be. */
GFile *vt_key_file_locate (GFile *map_file);

/* An empty one if there is no such @file. */
VtKeyFile *vt_key_file_load (GFile *file, GCancellable *cancellable, GError **error);

/* @file names it, and is where pictures are looked for; @contents may be NULL. */
VtKeyFile *vt_key_file_new (GFile *file, GBytes *contents, GError **error);
void vt_key_file_free (VtKeyFile *keys);

/* The entry, or NULL. */
const VtKeyEntry *vt_key_file_find (const VtKeyFile *keys, const char *group, const char *key);

/* Each sets @key where the file has it, or else at the end of its group. NULL removes it. */
void vt_key_file_set (VtKeyFile *keys, const char *group, const char *key, const char *value);
void
vt_key_file_set_point (VtKeyFile *keys, const char *group, const char *key, const VtPoint *point);

/* Writes nothing unless something was changed. */
gboolean vt_key_file_save (VtKeyFile *keys, GError **error);

/* Puts the place of @entry in front of @error, and returns FALSE. */
gboolean vt_key_file_blame (const VtKeyFile *keys, const VtKeyEntry *entry, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtKeyFile, vt_key_file_free)
