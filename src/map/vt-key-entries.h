/* The entries of a key file, found in any case and spacing, each with the line that it is on. */
#pragma once

#include "map/vt-key-file.h"

typedef struct
{
  char *group, *key; /* as written */
  char *folded_group, *folded_key;
  char *value; /* without quotes, or a comment after it */
  guint line;
} VtKeyEntry;

struct _VtKeyFile
{
  GFile *file;
  char *name;
  GKeyFile *contents;
  GPtrArray *entries; /* VtKeyEntry */
};

/* The entry, or NULL. */
const VtKeyEntry *vt_key_file_find (const VtKeyFile *keys, const char *group, const char *key);

/* Sets @key, spelt as the file already spells it and its group. */
void vt_key_file_set (VtKeyFile *keys, const char *group, const char *key, const char *value);

/* Puts the place of @entry in front of @error, and returns FALSE. */
gboolean vt_key_file_blame (const VtKeyFile *keys, const VtKeyEntry *entry, GError **error);
