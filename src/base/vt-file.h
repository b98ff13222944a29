/* Finding, reading and writing whole files, within limits. Every error names the file. */
#pragma once

#include <gio/gio.h>

typedef enum
{
  VT_BUILTIN_MAP,
  VT_BUILTIN_RULES,
} VtBuiltinKind;

/* The bare names of the built-in maps or rule files, sorted. */
GStrv vt_builtin_list (VtBuiltinKind kind);

/* The built-in file of one of those names. */
GFile *vt_builtin_get (VtBuiltinKind kind, const char *name);

/* The file that @argument means: a path if there is such a file, else the built-in one of that
 * bare name (a resource: URI). The error lists the built-in names. */
GFile *vt_file_find (const char *argument, VtBuiltinKind kind, GError **error);

/* What messages call @file, in UTF-8: its path (relative, if below the working directory), or the
 * bare name of a built-in one. vt_file_find() takes this name back. */
char *vt_file_describe (GFile *file);

/* The base name of @name without its extension, for titles and tables. */
char *vt_file_stem (const char *name);

/* Whether @name ends in @extension, such as ".dia", in any case. */
gboolean vt_file_has_extension (const char *name, const char *extension);

/* Whether two paths mean one ordinary file, through links too, or would once it is written. */
gboolean vt_path_is_same_file (const char *a, const char *b);

/* All of @file, or VT_ERROR_LIMIT if it holds more than @limit bytes. A NUL follows the data. */
GBytes *vt_file_read (GFile *file, gsize limit, GCancellable *cancellable, GError **error);

/* Replaces @file atomically: after a failure the old one is still whole. */
gboolean vt_file_write (GFile *file, gconstpointer data, gsize size, GError **error);

/* @bytes as gzip, and back again; inflating stops at @limit bytes. @name is for messages. */
GBytes *vt_bytes_deflate (GBytes *bytes);
GBytes *vt_bytes_inflate (GBytes *bytes, gsize limit, const char *name, GError **error);
