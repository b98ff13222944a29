/* Transactions on a study. After a failure the rest of a transaction does nothing, so its code
 * needs to look for an error only once, at the end. */
#pragma once

#include <sqlite3.h>

#include "study/vt-study.h"

struct _VtStudy
{
  GFile *file;
  char *name; /* for messages */

  GMutex lock; /* held from the beginning of a transaction to its end */
  sqlite3 *database;
  GHashTable *spaces; /* a few VtSpace by their keys, to save preparing them again */
};

typedef struct
{
  VtStudy *study;
  gboolean writes;
  int status;        /* SQLITE_OK until a step fails */
  sqlite3_stmt *row; /* the latest statement */
} VtTransaction;

VtTransaction vt_transaction_begin (VtStudy *study, gboolean writes);

/* Runs one statement, and returns whether it gave a row. Each letter of @types binds an argument,
 * which must last until the next statement: s for a string or NULL, i for a guint, x for a gint64,
 * and b for a GBytes. */
gboolean vt_transaction_run (VtTransaction *transaction, const char *sql, const char *types, ...);
gboolean vt_transaction_next_row (VtTransaction *transaction);

/* Columns of the row. The text is valid UTF-8, and empty for NULL. */
gint64 vt_transaction_get_number (VtTransaction *transaction, int column);
char *vt_transaction_dup_text (VtTransaction *transaction, int column);
GBytes *vt_transaction_dup_bytes (VtTransaction *transaction, int column);

/* Commits; or, after a failure, undoes it all. */
gboolean vt_transaction_end (VtTransaction *transaction, GError **error);
