/* Reading CSV a record at a time, as this program or a spreadsheet wrote it. */
#pragma once

#include <gio/gio.h>

#define VT_CSV_MAX_RECORD_BYTES 65536

/* Start with vt_csv_reader_init(). */
typedef struct
{
  GBufferedInputStream *stream;
  const char *name; /* for messages; borrowed */

  /* Until this is set, any of comma, semicolon and tab parts fields. */
  char separator;

  /* Of the latest record: */
  GPtrArray *fields;    /* unquoted, in UTF-8; none at the end of the file */
  guint line;           /* where it starts */
  char first_separator; /* or 0 */
  gboolean ended;       /* by a line break, and not by the end of the file */
  gboolean misencoded;  /* some bytes were not UTF-8, and have been replaced */

  GString *field;
  guint breaks;
} VtCsvReader;

VtCsvReader vt_csv_reader_init (GInputStream *stream, const char *name);
void vt_csv_reader_clear (VtCsvReader *reader);

/* Reads the next record that is not blank. */
gboolean vt_csv_reader_next (VtCsvReader *reader, GCancellable *cancellable, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VtCsvReader, vt_csv_reader_clear)
