#include "study/vt-entries.h"

#include <glib/gi18n.h>

#include "base/vt-file.h"
#include "base/vt-text.h"
#include "study/vt-study-private.h"

#define MAX_CONTENTS_SIZE (1 << 30) /* bytes, uncompressed */
#define MAX_SPACES_AT_HAND 12

#define HEADING "key, kind, time, title, answer, detail"
#define CONTENTS_COLUMN 6

VtEntry *
vt_entry_new (const char *kind, const char *key)
{
  VtEntry *entry = g_atomic_rc_box_new0 (VtEntry);

  entry->kind = g_strdup (kind);
  entry->key = g_strdup (key);
  entry->time = g_get_real_time () / G_USEC_PER_SEC;
  entry->spaces = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_space_unref);
  vt_entry_set_heading (entry, NULL, NULL, NULL);
  return entry;
}

VtEntry *
vt_entry_ref (VtEntry *entry)
{
  return g_atomic_rc_box_acquire (entry);
}

static void
clear_entry (gpointer data)
{
  VtEntry *entry = data;

  g_free (entry->kind);
  g_free (entry->key);
  g_free (entry->title);
  g_free (entry->answer);
  g_free (entry->detail);
  g_clear_pointer (&entry->contents, g_variant_unref);
  g_ptr_array_unref (entry->spaces);
}

void
vt_entry_unref (VtEntry *entry)
{
  g_atomic_rc_box_release_full (entry, clear_entry);
}

static void
take_text (char **field, char *text)
{
  g_free (*field);
  *field = text != NULL ? text : g_strdup ("");
}

void
vt_entry_set_heading (VtEntry *entry, const char *title, const char *answer, const char *detail)
{
  take_text (&entry->title, g_strdup (title));
  take_text (&entry->answer, g_strdup (answer));
  take_text (&entry->detail, g_strdup (detail));
}

void
vt_entry_set_contents (VtEntry *entry, GVariantDict *contents)
{
  g_assert (entry->contents == NULL);
  entry->contents = g_variant_ref_sink (g_variant_dict_end (contents));
}

/* The checksum leaves out the name, and the two settings that a space is prepared for. */
static char *
make_space_key (const VtSpace *space)
{
  return g_strdup_printf ("%s %s %s %s", vt_space_get_checksum (space),
                          vt_number_text (vt_space_get_radius (space)).text,
                          vt_number_text (vt_space_get_sight_range (space)).text,
                          vt_space_get_map (space)->name);
}

GVariant *
vt_entry_add_space (VtEntry *entry, VtSpace *space)
{
  g_ptr_array_add (entry->spaces, vt_space_ref (space));
  return g_variant_new_take_string (make_space_key (space));
}

/* Takes @value, which is not floating. */
static GVariant *
swap_if_big_endian (GVariant *value)
{
  g_autoptr (GVariant) owned = value;

  return G_BYTE_ORDER == G_LITTLE_ENDIAN ? g_variant_ref (owned) : g_variant_byteswap (owned);
}

/* @value, in a variant so that it carries its type: little-endian, and gzipped. */
static GBytes *
wrap (GVariant *value)
{
  g_autoptr (GVariant) boxed =
      swap_if_big_endian (g_variant_ref_sink (g_variant_new_variant (value)));
  g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (boxed);

  return vt_bytes_deflate (bytes);
}

/* @wrapped may be NULL, which is damage too. */
static GVariant *
unwrap (VtStudy *study, GBytes *wrapped, const GVariantType *type, GError **error)
{
  g_autoptr (GBytes) bytes =
      wrapped != NULL ? vt_bytes_inflate (wrapped, MAX_CONTENTS_SIZE, "", NULL) : NULL;
  g_autoptr (GVariant) boxed = NULL;
  g_autoptr (GVariant) value = NULL;

  if (bytes != NULL)
    {
      boxed = swap_if_big_endian (
          g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE_VARIANT, bytes, FALSE)));
      value = g_variant_get_variant (boxed);
    }
  if (value != NULL && g_variant_is_of_type (value, type))
    return g_steal_pointer (&value);
  vt_study_refuse_damage (study, error);
  return NULL;
}

/* Takes @key. */
static void
keep_at_hand (VtStudy *study, char *key, VtSpace *space)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&study->lock);

  if (g_hash_table_size (study->spaces) == MAX_SPACES_AT_HAND)
    g_hash_table_remove_all (study->spaces);
  g_hash_table_insert (study->spaces, key, vt_space_ref (space));
}

void
vt_entries_offer_space (VtStudy *study, VtSpace *space)
{
  keep_at_hand (study, make_space_key (space), space);
}

static void
write_space (VtTransaction *transaction, gint64 entry, const VtSpace *space)
{
  g_autofree char *key = make_space_key (space);
  g_autoptr (GBytes) contents = NULL;

  if (!vt_transaction_run (transaction, "SELECT 1 FROM maps WHERE key = ?", "s", key))
    {
      contents = wrap (vt_space_to_variant (space));
      vt_transaction_run (transaction, "INSERT INTO maps VALUES (?, ?)", "sb", key, contents);
    }
  vt_transaction_run (transaction, "INSERT OR IGNORE INTO entry_maps VALUES (?, ?)", "xs", entry,
                      key);
}

static void
drop_unused_maps (VtTransaction *transaction)
{
  vt_transaction_run (transaction,
                      "DELETE FROM entry_maps WHERE entry NOT IN (SELECT id FROM entries)", "");
  vt_transaction_run (transaction, "DELETE FROM maps WHERE key NOT IN (SELECT map FROM entry_maps)",
                      "");
}

gboolean
vt_entries_write (VtStudy *study, const VtEntry *entry, GError **error)
{
  g_autoptr (GBytes) contents = wrap (entry->contents);
  VtTransaction transaction = vt_transaction_begin (study, TRUE);
  gint64 id;

  vt_transaction_run (&transaction, "REPLACE INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
                      "ssxsssb", entry->kind, entry->key, entry->time, entry->title, entry->answer,
                      entry->detail, contents);
  id = sqlite3_last_insert_rowid (study->database);
  for (guint i = 0; i < entry->spaces->len; i++)
    write_space (&transaction, id, entry->spaces->pdata[i]);
  if (entry->spaces->len > 0)
    drop_unused_maps (&transaction);
  return vt_transaction_end (&transaction, error);
}

static VtEntry *
read_heading (VtTransaction *transaction)
{
  VtEntry *entry = vt_entry_new (NULL, NULL);

  entry->key = vt_transaction_dup_text (transaction, 0);
  entry->kind = vt_transaction_dup_text (transaction, 1);
  entry->time = vt_transaction_get_number (transaction, 2);
  take_text (&entry->title, vt_transaction_dup_text (transaction, 3));
  take_text (&entry->answer, vt_transaction_dup_text (transaction, 4));
  take_text (&entry->detail, vt_transaction_dup_text (transaction, 5));
  return entry;
}

GPtrArray *
vt_entries_list (VtStudy *study, const char *kind, GError **error)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_entry_unref);
  VtTransaction transaction = vt_transaction_begin (study, FALSE);

  for (gboolean more = vt_transaction_run (
           &transaction, "SELECT " HEADING " FROM entries WHERE kind = ? ORDER BY id DESC", "s",
           kind);
       more; more = vt_transaction_next_row (&transaction))
    g_ptr_array_add (entries, read_heading (&transaction));
  return vt_transaction_end (&transaction, error) ? g_steal_pointer (&entries) : NULL;
}

VtEntry *
vt_entries_find (VtStudy *study, const char *kind, const char *key, GError **error)
{
  VtTransaction transaction = vt_transaction_begin (study, FALSE);
  g_autoptr (VtEntry) entry = NULL;
  g_autoptr (GBytes) contents = NULL;

  if (vt_transaction_run (&transaction,
                          "SELECT " HEADING ", contents FROM entries WHERE kind = ? AND key = ?",
                          "ss", kind, key))
    {
      entry = read_heading (&transaction);
      contents = vt_transaction_dup_bytes (&transaction, CONTENTS_COLUMN);
    }
  if (!vt_transaction_end (&transaction, error))
    return NULL;
  if (entry == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                           _("That is not in the study."));
      return NULL;
    }
  entry->contents = unwrap (study, contents, G_VARIANT_TYPE_VARDICT, error);
  return entry->contents != NULL ? g_steal_pointer (&entry) : NULL;
}

gboolean
vt_entries_delete (VtStudy *study, const char *kind, const char *key, GError **error)
{
  VtTransaction transaction = vt_transaction_begin (study, TRUE);

  vt_transaction_run (&transaction, "DELETE FROM entries WHERE kind = ? AND key = ?", "ss", kind,
                      key);
  drop_unused_maps (&transaction);
  return vt_transaction_end (&transaction, error);
}

gboolean
vt_entries_trim (VtStudy *study, const char *kind, gint64 bytes, GError **error)
{
  VtTransaction transaction = vt_transaction_begin (study, TRUE);

  vt_transaction_run (&transaction,
                      "DELETE FROM entries WHERE id IN (SELECT id FROM (SELECT id,"
                      " sum(length(contents)) OVER (ORDER BY id DESC) AS total"
                      " FROM entries WHERE kind = ?) WHERE total > ?)",
                      "sx", kind, bytes);
  drop_unused_maps (&transaction);
  return vt_transaction_end (&transaction, error);
}

VtSpace *
vt_entries_read_space (VtStudy *study, const char *key, GCancellable *cancellable, GError **error)
{
  VtTransaction transaction = vt_transaction_begin (study, FALSE);
  VtSpace *at_hand = g_hash_table_lookup (study->spaces, key);
  g_autoptr (VtSpace) space = at_hand != NULL ? vt_space_ref (at_hand) : NULL;
  g_autoptr (GBytes) contents = NULL;
  g_autoptr (GVariant) stored = NULL;

  if (space == NULL
      && vt_transaction_run (&transaction, "SELECT contents FROM maps WHERE key = ?", "s", key))
    contents = vt_transaction_dup_bytes (&transaction, 0);
  if (!vt_transaction_end (&transaction, error))
    return NULL;
  if (space != NULL)
    return g_steal_pointer (&space);

  stored = unwrap (study, contents, G_VARIANT_TYPE_ANY, error);
  space = stored != NULL ? vt_space_from_variant (stored, cancellable, error) : NULL;

  /* Under the stored key, since a later engine may give the same map another checksum. */
  if (space != NULL)
    keep_at_hand (study, g_strdup (key), space);
  return g_steal_pointer (&space);
}
