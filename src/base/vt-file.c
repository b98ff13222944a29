#include "base/vt-file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/vt-error.h"
#include "base/vt-text.h"

#define READ_CHUNK 65536

static const char *const builtin_folders[] = {
  [VT_BUILTIN_MAP] = "/org/vantage/Vantage/maps/",
  [VT_BUILTIN_RULES] = "/org/vantage/Vantage/rules/",
};

static const char *const builtin_extensions[] = {
  [VT_BUILTIN_MAP] = ".dia",
  [VT_BUILTIN_RULES] = ".rules",
};

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

GStrv
vt_builtin_list (VtBuiltinKind kind)
{
  g_auto (GStrv) files = g_resources_enumerate_children (builtin_folders[kind], 0, NULL);
  GPtrArray *names = g_ptr_array_new ();

  for (guint i = 0; files != NULL && files[i] != NULL; i++)
    if (g_str_has_suffix (files[i], builtin_extensions[kind]))
      g_ptr_array_add (names, vt_file_stem (files[i]));
  g_ptr_array_sort (names, compare_names);
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

GFile *
vt_builtin_get (VtBuiltinKind kind, const char *name)
{
  g_autofree char *uri =
      g_strconcat ("resource://", builtin_folders[kind], name, builtin_extensions[kind], NULL);

  return g_file_new_for_uri (uri);
}

GFile *
vt_file_find (const char *argument, VtBuiltinKind kind, GError **error)
{
  if (g_file_test (argument, G_FILE_TEST_EXISTS) && !g_file_test (argument, G_FILE_TEST_IS_DIR))
    return g_file_new_for_path (argument);

  g_auto (GStrv) names = vt_builtin_list (kind);
  for (guint i = 0; names[i] != NULL; i++)
    if (g_ascii_strcasecmp (names[i], argument) == 0)
      return vt_builtin_get (kind, names[i]);

  g_autofree char *name = g_filename_display_name (argument);
  g_autofree char *list = g_strjoinv (", ", names);
  g_autofree char *stem = vt_file_stem (name);
  g_autofree char *extended = g_strconcat (argument, builtin_extensions[kind], NULL);
  const char *suggestion = vt_name_suggest (stem, (const char *const *) names);
  if (g_file_test (argument, G_FILE_TEST_IS_DIR))
    vt_error_at (error, VT_ERROR_INVALID, name, 0, 0, _("this is a folder, not a file"));
  else if (g_file_test (extended, G_FILE_TEST_IS_REGULAR))
    vt_error_at (error, VT_ERROR_INVALID, name, 0, 0,
                 _("there is no such file; did you mean “%s%s”?"), name, builtin_extensions[kind]);
  else if (suggestion != NULL)
    vt_error_at (error, VT_ERROR_INVALID, name, 0, 0,
                 _("there is no such file; did you mean the built-in “%s”?"), suggestion);
  else
    vt_error_at (error, VT_ERROR_INVALID, name, 0, 0,
                 _("there is no such file (the built-in ones are: %s)"), list);
  return NULL;
}

char *
vt_file_describe (GFile *file)
{
  if (g_file_has_uri_scheme (file, "resource"))
    {
      g_autofree char *base = g_file_get_basename (file);
      return vt_file_stem (base);
    }

  g_autofree char *folder = g_get_current_dir ();
  g_autoptr (GFile) here = g_file_new_for_path (folder);
  g_autofree char *relative = g_file_get_relative_path (here, file);
  return relative != NULL ? g_filename_display_name (relative) : g_file_get_parse_name (file);
}

char *
vt_file_stem (const char *name)
{
  char *base = g_path_get_basename (name);
  char *dot = strrchr (base, '.');

  if (dot != NULL && dot != base)
    *dot = '\0';
  return base;
}

gboolean
vt_file_has_extension (const char *name, const char *extension)
{
  gsize length = strlen (name), tail = strlen (extension);

  return length >= tail && g_ascii_strcasecmp (name + length - tail, extension) == 0;
}

gboolean
vt_path_is_same_file (const char *a, const char *b)
{
  GStatBuf first, second;

  if (g_stat (a, &first) == 0 && g_stat (b, &second) == 0)
    return S_ISREG (first.st_mode) && first.st_dev == second.st_dev
           && first.st_ino == second.st_ino;

  g_autofree char *whole_a = g_canonicalize_filename (a, NULL);
  g_autofree char *whole_b = g_canonicalize_filename (b, NULL);
  return g_str_equal (whole_a, whole_b);
}

static GBytes *
read_stream (GInputStream *stream, gsize limit, GCancellable *cancellable, GError **error)
{
  g_autoptr (GString) data = g_string_new (NULL);
  g_autofree char *chunk = g_malloc (READ_CHUNK);
  gssize count;

  while ((count = g_input_stream_read (stream, chunk, READ_CHUNK, cancellable, error)) > 0)
    {
      if (data->len + count > limit)
        {
          g_autofree char *size = g_format_size_full (limit, G_FORMAT_SIZE_IEC_UNITS);
          g_set_error (error, VT_ERROR, VT_ERROR_LIMIT, _("larger than the limit of %s"), size);
          return NULL;
        }
      g_string_append_len (data, chunk, count);
    }
  return count < 0 ? NULL : g_string_free_to_bytes (g_steal_pointer (&data));
}

GBytes *
vt_file_read (GFile *file, gsize limit, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream = G_INPUT_STREAM (g_file_read (file, cancellable, error));
  GBytes *bytes = stream != NULL ? read_stream (stream, limit, cancellable, error) : NULL;

  if (bytes == NULL)
    {
      g_autofree char *name = vt_file_describe (file);
      g_prefix_error (error, "%s: ", name);
    }
  return bytes;
}

static GBytes *
convert (GBytes *bytes, GConverter *converter, gsize limit, GError **error)
{
  g_autoptr (GInputStream) source = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GInputStream) stream = g_converter_input_stream_new (source, converter);

  return read_stream (stream, limit, NULL, error);
}

GBytes *
vt_bytes_deflate (GBytes *bytes)
{
  g_autoptr (GZlibCompressor) zlib = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);

  return convert (bytes, G_CONVERTER (zlib), G_MAXSSIZE, NULL);
}

GBytes *
vt_bytes_inflate (GBytes *bytes, gsize limit, const char *name, GError **error)
{
  g_autoptr (GZlibDecompressor) zlib = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  GBytes *inflated = convert (bytes, G_CONVERTER (zlib), limit, error);

  if (inflated == NULL)
    g_prefix_error (error, _("%s: could not be uncompressed: "), name);
  return inflated;
}
