#include "experiment/vt-csv-reader.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-text.h"

VtCsvReader
vt_csv_reader_init (GInputStream *stream, const char *name)
{
  return (VtCsvReader){
    .stream = G_BUFFERED_INPUT_STREAM (
        g_buffered_input_stream_new_sized (stream, 2 * VT_CSV_MAX_RECORD_BYTES)),
    .name = name,
    .fields = g_ptr_array_new_with_free_func (g_free),
    .field = g_string_new (NULL),
  };
}

void
vt_csv_reader_clear (VtCsvReader *reader)
{
  g_object_unref (reader->stream);
  g_ptr_array_unref (reader->fields);
  g_string_free (reader->field, TRUE);
}

/* Buffers more than the longest record, or all that is left. */
static gboolean
fill (VtCsvReader *reader, GCancellable *cancellable, GError **error)
{
  gssize added = 1;

  while (added > 0
         && g_buffered_input_stream_get_available (reader->stream) <= VT_CSV_MAX_RECORD_BYTES + 1)
    added = g_buffered_input_stream_fill (reader->stream, -1, cancellable, error);
  if (added < 0)
    g_prefix_error (error, "%s: ", reader->name);
  return added >= 0;
}

/* Returns whether the field holds anything. */
static gboolean
end_field (VtCsvReader *reader)
{
  char *text = g_utf8_make_valid (reader->field->str, -1);

  reader->misencoded |= !g_str_equal (text, reader->field->str);
  g_ptr_array_add (reader->fields, text);
  g_string_truncate (reader->field, 0);
  return text[strspn (text, " ")] != '\0';
}

static gboolean
is_separator (const VtCsvReader *reader, char c)
{
  return reader->separator != 0 ? c == reader->separator : c == ',' || c == ';' || c == '\t';
}

/* Splits the record at the start of @text into fields, and returns its length. */
static gsize
split (VtCsvReader *reader, const char *text, gsize length, gboolean *blank)
{
  gboolean quoted = FALSE;
  gsize i = reader->breaks == 0 ? vt_byte_order_mark_length (text, length) : 0;

  for (*blank = TRUE; i < length && !reader->ended; i++)
    {
      char c = text[i], next = i + 1 < length ? text[i + 1] : '\0';

      if (c == '\r' && next == '\n')
        continue;
      reader->breaks += c == '\n' || c == '\r';
      if (quoted && c == '"' && next == '"')
        g_string_append_c (reader->field, text[i++]);
      else if (c == '"' && (quoted || reader->field->len == 0))
        quoted = !quoted;
      else if (!quoted && (c == '\n' || c == '\r'))
        reader->ended = TRUE;
      else if (!quoted && is_separator (reader, c))
        {
          *blank &= !end_field (reader);
          if (reader->first_separator == 0)
            reader->first_separator = c;
        }
      else if (quoted || c != ' ' || reader->field->len > 0)
        g_string_append_c (reader->field, c);
    }
  *blank &= !end_field (reader);
  return i;
}

gboolean
vt_csv_reader_next (VtCsvReader *reader, GCancellable *cancellable, GError **error)
{
  gboolean blank = TRUE;

  while (blank)
    {
      gsize available, length;
      const char *text;

      g_ptr_array_set_size (reader->fields, 0);
      reader->line = reader->breaks + 1;
      reader->first_separator = 0;
      reader->ended = FALSE;
      reader->misencoded = FALSE;
      if (!fill (reader, cancellable, error))
        return FALSE;
      text = g_buffered_input_stream_peek_buffer (reader->stream, &available);
      if (available == 0)
        break;

      length = split (reader, text, MIN (available, VT_CSV_MAX_RECORD_BYTES + 1), &blank);
      if (length > VT_CSV_MAX_RECORD_BYTES)
        return vt_error_at (error, VT_ERROR_LIMIT, reader->name, reader->line, 0,
                            _("a row is longer than the limit of %d bytes, or a quote is open"),
                               VT_CSV_MAX_RECORD_BYTES);
      if (g_input_stream_skip (G_INPUT_STREAM (reader->stream), length, cancellable, error) < 0)
        return FALSE;
    }
  return TRUE;
}
