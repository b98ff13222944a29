/* The file keeps SQLite's rollback journal, not its write-ahead log: so the one file is always the
 * whole study, and may be copied, or kept on a network drive. */
#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-file.h"
#include "space/vt-space.h"
#include "study/vt-study-private.h"

#define APPLICATION_ID 1448366932 /* "VTST" */

/* How long to wait for another process to finish its transaction. */
#define PATIENCE 10000 /* milliseconds */

/* In each row the large column is the last, so that a listing never reads it. */
static const char *const schema[] = {
  "CREATE TABLE versions (file TEXT NOT NULL, number INTEGER NOT NULL, time INTEGER NOT NULL,"
  " note TEXT NOT NULL, is_baseline INTEGER NOT NULL, checksum TEXT NOT NULL, text TEXT NOT NULL,"
  " PRIMARY KEY (file, number))",
  "CREATE TABLE entries (id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, key TEXT,"
  " time INTEGER NOT NULL, title TEXT, answer TEXT, detail TEXT, contents BLOB NOT NULL,"
  " UNIQUE (kind, key))",
  "CREATE TABLE maps (key TEXT PRIMARY KEY, contents BLOB NOT NULL)",
  "CREATE TABLE entry_maps (entry INTEGER NOT NULL, map TEXT NOT NULL, PRIMARY KEY (entry, map))",
};

gboolean
vt_study_refuse_damage (VtStudy *study, GError **error)
{
  return vt_error_at (error, VT_ERROR_INVALID, study->name, 0, 0, _("the study is damaged"));
}

static gboolean
refuse_stranger (VtStudy *study, GError **error)
{
  return vt_error_at (error, VT_ERROR_INVALID, study->name, 0, 0,
                      _("this is not a study, or its beginning is damaged"));
}

static gboolean
check_status (VtStudy *study, int status, gboolean writes, GError **error)
{
  int cause = sqlite3_system_errno (study->database);
  const char *reason = sqlite3_errstr (status);

  if (status == SQLITE_OK)
    return TRUE;
  if (status == SQLITE_NOTADB)
    return refuse_stranger (study, error);
  if (status == SQLITE_CORRUPT || status == SQLITE_ERROR)
    return vt_study_refuse_damage (study, error);
  if (status == SQLITE_FULL)
    reason = g_strerror (ENOSPC);
  else if ((status == SQLITE_IOERR || status == SQLITE_CANTOPEN) && cause != 0)
    reason = g_strerror (cause);
  return vt_error_at (error, VT_ERROR_FAILED, study->name, 0, 0,
                      writes ? _("the study could not be written: %s")
                             : _("the study could not be read: %s"), reason);
}

VtTransaction
vt_transaction_begin (VtStudy *study, gboolean writes)
{
  VtTransaction transaction = { study, writes, SQLITE_OK };

  g_mutex_lock (&study->lock);
  vt_transaction_run (&transaction, writes ? "BEGIN IMMEDIATE" : "BEGIN", "");
  return transaction;
}

static int
bind_argument (sqlite3_stmt *statement, int index, char type, va_list *arguments)
{
  GBytes *bytes;

  switch (type)
    {
    case 's':
      return sqlite3_bind_text (statement, index, va_arg (*arguments, char *), -1, SQLITE_STATIC);
    case 'i':
      return sqlite3_bind_int64 (statement, index, va_arg (*arguments, guint));
    case 'x':
      return sqlite3_bind_int64 (statement, index, va_arg (*arguments, gint64));
    default:
      g_assert (type == 'b');
      bytes = va_arg (*arguments, GBytes *);
      return sqlite3_bind_blob64 (statement, index, g_bytes_get_data (bytes, NULL),
                                  g_bytes_get_size (bytes), SQLITE_STATIC);
    }
}

gboolean
vt_transaction_run (VtTransaction *transaction, const char *sql, const char *types, ...)
{
  va_list arguments;

  g_clear_pointer (&transaction->row, sqlite3_finalize);
  if (transaction->status == SQLITE_OK)
    transaction->status =
        sqlite3_prepare_v2 (transaction->study->database, sql, -1, &transaction->row, NULL);
  va_start (arguments, types);
  for (int i = 0; types[i] != '\0' && transaction->status == SQLITE_OK; i++)
    transaction->status = bind_argument (transaction->row, i + 1, types[i], &arguments);
  va_end (arguments);
  return vt_transaction_next_row (transaction);
}

gboolean
vt_transaction_next_row (VtTransaction *transaction)
{
  int status =
      transaction->status == SQLITE_OK ? sqlite3_step (transaction->row) : transaction->status;

  if (status != SQLITE_ROW && status != SQLITE_DONE)
    transaction->status = status;
  return status == SQLITE_ROW;
}

gint64
vt_transaction_get_number (VtTransaction *transaction, int column)
{
  return sqlite3_column_int64 (transaction->row, column);
}

char *
vt_transaction_dup_text (VtTransaction *transaction, int column)
{
  const char *text = (const char *) sqlite3_column_text (transaction->row, column);

  return g_utf8_make_valid (text != NULL ? text : "", -1);
}

GBytes *
vt_transaction_dup_bytes (VtTransaction *transaction, int column)
{
  const void *data = sqlite3_column_blob (transaction->row, column);

  return g_bytes_new (data, sqlite3_column_bytes (transaction->row, column));
}

gboolean
vt_transaction_end (VtTransaction *transaction, GError **error)
{
  VtStudy *study = transaction->study;
  gboolean done;

  vt_transaction_run (transaction, "COMMIT", "");
  done = check_status (study, transaction->status, transaction->writes, error);
  g_clear_pointer (&transaction->row, sqlite3_finalize);
  if (!done)
    sqlite3_exec (study->database, "ROLLBACK", NULL, NULL, NULL);
  g_mutex_unlock (&study->lock);
  return done;
}

/* A study may come from a stranger, so nothing that it holds is run. */
static VtStudy *
connect_to (GFile *file, int flags, GError **error)
{
  g_autoptr (VtStudy) study = g_atomic_rc_box_new0 (VtStudy);
  const char *path = file != NULL ? g_file_peek_path (file) : ":memory:";
  int status = SQLITE_CANTOPEN;

  g_mutex_init (&study->lock);
  g_set_object (&study->file, file);
  study->name = file != NULL ? vt_file_describe (file) : NULL;
  study->spaces =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) vt_space_unref);
  if (path != NULL)
    status = sqlite3_open_v2 (path, &study->database, SQLITE_OPEN_READWRITE | flags, NULL);
  if (!check_status (study, status, FALSE, error))
    return NULL;
  sqlite3_busy_timeout (study->database, PATIENCE);
  sqlite3_db_config (study->database, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
  sqlite3_db_config (study->database, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
  sqlite3_db_config (study->database, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
  sqlite3_db_config (study->database, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
  return g_steal_pointer (&study);
}

static gint64
ask_number (VtTransaction *transaction, const char *sql)
{
  return vt_transaction_run (transaction, sql, "") ? vt_transaction_get_number (transaction, 0) : 0;
}

/* Another process may have made the tables since the file was found empty. */
static gboolean
create_tables (VtStudy *study, GError **error)
{
  VtTransaction transaction = vt_transaction_begin (study, TRUE);

  if (ask_number (&transaction, "PRAGMA application_id") == 0)
    {
      for (guint i = 0; i < G_N_ELEMENTS (schema); i++)
        vt_transaction_run (&transaction, schema[i], "");
      vt_transaction_run (&transaction, "PRAGMA application_id = " G_STRINGIFY (APPLICATION_ID),
                          "");
      vt_transaction_run (&transaction, "PRAGMA user_version = " G_STRINGIFY (VT_STUDY_FORMAT), "");
    }
  return vt_transaction_end (&transaction, error);
}

/* Whether the tables are ours, and every page is in its place. What the large columns hold has a
 * checksum of its own, which is checked when it is read. */
static gboolean
is_sound (VtTransaction *transaction)
{
  g_autofree char *verdict = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (schema); i++)
    if (!vt_transaction_run (transaction, "SELECT 1 FROM sqlite_schema WHERE sql = ?", "s",
                             schema[i]))
      return FALSE;
  if (vt_transaction_run (transaction, "PRAGMA quick_check(1)", ""))
    verdict = vt_transaction_dup_text (transaction, 0);
  return g_strcmp0 (verdict, "ok") == 0;
}

static gboolean
check_contents (VtStudy *study, gboolean create, GError **error)
{
  VtTransaction transaction = vt_transaction_begin (study, FALSE);
  gboolean is_empty = ask_number (&transaction, "PRAGMA page_count") == 0;
  gboolean is_ours = ask_number (&transaction, "PRAGMA application_id") == APPLICATION_ID;
  int format = (int) ask_number (&transaction, "PRAGMA user_version");
  gboolean sound = is_ours && format == VT_STUDY_FORMAT && is_sound (&transaction);

  if (!vt_transaction_end (&transaction, error))
    return FALSE;
  if (is_empty && create)
    return create_tables (study, error);
  if (!is_ours)
    return refuse_stranger (study, error);
  if (format > VT_STUDY_FORMAT)
    return vt_error_at (error, VT_ERROR_VERSION, study->name, 0, 0,
                        _("the study is of format %d, from a newer Vantage; this one reads up to "
                          "format %d"),
                           format, VT_STUDY_FORMAT);
  return sound || vt_study_refuse_damage (study, error);
}

VtStudy *
vt_study_open (GFile *file, gboolean create, GError **error)
{
  g_autoptr (VtStudy) study = connect_to (file, create ? SQLITE_OPEN_CREATE : 0, error);

  return study != NULL && check_contents (study, create, error) ? g_steal_pointer (&study) : NULL;
}

VtStudy *
vt_study_new (void)
{
  VtStudy *study = connect_to (NULL, 0, NULL);

  create_tables (study, NULL);
  return study;
}

VtStudy *
vt_study_copy (VtStudy *study, GError **error)
{
  g_autoptr (VtStudy) copy = connect_to (NULL, 0, NULL);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&study->lock);
  sqlite3_backup *backup = sqlite3_backup_init (copy->database, "main", study->database, "main");
  int status = backup != NULL ? sqlite3_backup_step (backup, -1) : SQLITE_NOMEM;

  sqlite3_backup_finish (backup);
  return check_status (study, status == SQLITE_DONE ? SQLITE_OK : status, FALSE, error)
             ? g_steal_pointer (&copy)
             : NULL;
}

gboolean
vt_study_save (VtStudy *study, GFile *file, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&study->lock);
  g_autofree char *journal_path = g_strconcat (g_file_peek_path (file), "-journal", NULL);
  g_autoptr (GFile) journal = g_file_new_for_path (journal_path);
  sqlite3_int64 size = 0;
  void *data = NULL;
  gboolean done;

  /* Vacuuming leaves no trace of what was deleted. */
  int status = sqlite3_exec (study->database, "VACUUM", NULL, NULL, NULL);
  if (status == SQLITE_OK)
    data = sqlite3_serialize (study->database, "main", &size, 0);
  if (status == SQLITE_OK && data == NULL)
    status = SQLITE_NOMEM;
  done = check_status (study, status, FALSE, error) && vt_file_write (file, data, size, error);
  sqlite3_free (data);

  /* One that a kill left beside the replaced file would be rolled back into the new one. */
  if (done)
    g_file_delete (journal, NULL, NULL);
  return done;
}

VtStudy *
vt_study_ref (VtStudy *study)
{
  return g_atomic_rc_box_acquire (study);
}

static void
clear_study (gpointer data)
{
  VtStudy *study = data;

  sqlite3_close (study->database);
  g_hash_table_unref (study->spaces);
  g_mutex_clear (&study->lock);
  g_clear_object (&study->file);
  g_free (study->name);
}

void
vt_study_unref (VtStudy *study)
{
  g_atomic_rc_box_release_full (study, clear_study);
}

GFile *
vt_study_get_file (VtStudy *study)
{
  return study->file;
}
