#include "study/vt-history.h"

#include "sim/vt-words.h"
#include "study/vt-stored-inputs.h"
#include "study/vt-study-private.h"

guint
vt_history_add (VtStudy *study, const VtRules *rules, GError **error)
{
  const char *file = vt_rule_source_get_identity (vt_rules_get_source (rules));
  const char *checksum = vt_rules_get_checksum (rules), *text = vt_rules_get_text (rules);
  VtTransaction transaction = vt_transaction_begin (study, TRUE);
  gboolean plays_alike = FALSE, reads_alike = FALSE;
  guint number = 0;

  if (vt_transaction_run (&transaction,
                          "SELECT number, checksum = ?, text = ? FROM versions WHERE file = ?"
                          " ORDER BY number DESC LIMIT 1",
                          "sss", checksum, text, file))
    {
      number = vt_transaction_get_number (&transaction, 0);
      plays_alike = vt_transaction_get_number (&transaction, 1) != 0;
      reads_alike = vt_transaction_get_number (&transaction, 2) != 0;
    }
  if (!plays_alike && !reads_alike)
    vt_transaction_run (&transaction,
                        "INSERT INTO versions VALUES (?, ?, unixepoch(), '', 0, ?, ?)", "siss",
                        file, ++number, checksum, text);
  else if (!plays_alike || !reads_alike)
    vt_transaction_run (&transaction,
                        "UPDATE versions SET checksum = ?, text = ? WHERE file = ? AND number = ?",
                        "sssi", checksum, text, file, number);
  return vt_transaction_end (&transaction, error) ? number : 0;
}

GStrv
vt_history_list_files (VtStudy *study, GError **error)
{
  g_autoptr (GStrvBuilder) files = g_strv_builder_new ();
  VtTransaction transaction = vt_transaction_begin (study, FALSE);

  for (gboolean more = vt_transaction_run (
           &transaction, "SELECT file FROM versions GROUP BY file ORDER BY max(rowid) DESC", "");
       more; more = vt_transaction_next_row (&transaction))
    {
      g_autofree char *file = vt_transaction_dup_text (&transaction, 0);

      g_strv_builder_add (files, file);
    }
  return vt_transaction_end (&transaction, error) ? g_strv_builder_end (files) : NULL;
}

static void
clear_version (gpointer data)
{
  VtVersion *version = data;

  g_free (version->note);
  g_free (version->checksum);
}

GArray *
vt_history_list (VtStudy *study, const char *file, GError **error)
{
  g_autoptr (GArray) versions = g_array_new (FALSE, FALSE, sizeof (VtVersion));
  VtTransaction transaction = vt_transaction_begin (study, FALSE);

  g_array_set_clear_func (versions, clear_version);
  for (gboolean more = vt_transaction_run (&transaction,
                                           "SELECT number, time, note, is_baseline, checksum"
                                           " FROM versions WHERE file = ? ORDER BY number",
                                           "s", file);
       more; more = vt_transaction_next_row (&transaction))
    {
      VtVersion version = {
        .number = vt_transaction_get_number (&transaction, 0),
        .time = vt_transaction_get_number (&transaction, 1),
        .note = vt_transaction_dup_text (&transaction, 2),
        .is_baseline = vt_transaction_get_number (&transaction, 3) != 0,
        .checksum = vt_transaction_dup_text (&transaction, 4),
      };

      g_array_append_val (versions, version);
    }
  return vt_transaction_end (&transaction, error) ? g_steal_pointer (&versions) : NULL;
}

VtRules *
vt_history_read (VtStudy *study, const char *file, guint number, GError **error)
{
  VtTransaction transaction = vt_transaction_begin (study, FALSE);
  g_autoptr (GFile) location = vt_stored_file_new (file);
  g_autoptr (VtRuleSource) source = NULL;
  g_autoptr (VtRuleSource) numbered = NULL;
  g_autofree char *text = NULL;

  if (vt_transaction_run (&transaction, "SELECT text FROM versions WHERE file = ? AND number = ?",
                          "si", file, number))
    text = vt_transaction_dup_text (&transaction, 0);
  if (!vt_transaction_end (&transaction, error))
    return NULL;
  if (text == NULL || location == NULL)
    {
      vt_study_refuse_damage (study, error);
      return NULL;
    }
  source = vt_rule_source_new_for_file (location, text, -1);
  numbered = vt_rule_source_with_version (source, number);
  return vt_rules_new (numbered, vt_game_vocabulary (), error);
}

gboolean
vt_history_set_note (VtStudy *study,
                     const char *file,
                     guint number,
                     const char *note,
                     GError **error)
{
  VtTransaction transaction = vt_transaction_begin (study, TRUE);

  vt_transaction_run (&transaction, "UPDATE versions SET note = ? WHERE file = ? AND number = ?",
                      "ssi", note, file, number);
  return vt_transaction_end (&transaction, error);
}

gboolean
vt_history_set_baseline (VtStudy *study, const char *file, guint number, GError **error)
{
  VtTransaction transaction = vt_transaction_begin (study, TRUE);

  vt_transaction_run (&transaction,
                      "UPDATE versions SET is_baseline = (number = ?2)"
                      " WHERE file = ?1 AND (is_baseline OR number = ?2)",
                      "si", file, number);
  return vt_transaction_end (&transaction, error);
}

guint
vt_history_get_baseline (VtStudy *study, const char *file)
{
  VtTransaction transaction = vt_transaction_begin (study, FALSE);
  guint number = 0;

  if (vt_transaction_run (&transaction,
                          "SELECT number FROM versions WHERE file = ? AND is_baseline", "s", file))
    number = vt_transaction_get_number (&transaction, 0);
  vt_transaction_end (&transaction, NULL);
  return number;
}
