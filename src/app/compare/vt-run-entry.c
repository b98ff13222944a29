#include "app/compare/vt-run-entry.h"

#include "app/compare/vt-run-text.h"
#include "study/vt-stored-results.h"

/* The kind, whether the team is blue, is_edit, all_maps, all_opponents, until_decided, the pairs,
 * the parameter to vary, its steps, and a what-if's tick. */
#define QUESTION_FORMAT "(&sbbbbbumsuu)"

void
vt_run_entry_describe (VtEntry *entry, VtRun *run)
{
  g_autofree char *question = vt_run_describe_question (run);
  g_autofree char *answer = vt_run_describe_answer (run);
  g_autofree char *edit = vt_run_describe_edit (run);

  vt_entry_set_heading (entry, question, answer, edit);
}

static GVariant *
pack_files (const GPtrArray *files)
{
  GVariantBuilder uris = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_STRING_ARRAY);

  for (guint i = 0; i < files->len; i++)
    g_variant_builder_add_value (&uris,
                                 g_variant_new_take_string (g_file_get_uri (files->pdata[i])));
  return g_variant_builder_end (&uris);
}

void
vt_run_entry_fill (VtEntry *entry, VtRun *run)
{
  const VtQuestion *asked = vt_run_get_question (run);
  GVariantDict contents = G_VARIANT_DICT_INIT (NULL);
  guint64 done, total;

  vt_run_get_progress (run, &done, &total);
  g_variant_dict_insert (&contents, "question", QUESTION_FORMAT, asked->kind->name,
                         asked->team == VT_TEAM_BLUE, asked->is_edit, asked->all_maps,
                         asked->all_opponents, asked->until_decided, asked->pairs, asked->vary,
                         asked->steps, asked->tick);
  g_variant_dict_insert (&contents, "total", "t", total);
  g_variant_dict_insert_value (&contents, "setup", vt_stored_setup_pack (entry, &asked->setup));
  g_variant_dict_insert_value (&contents, "rules", vt_stored_rules_pack_all (asked->rules));
  g_variant_dict_insert_value (&contents, "files", pack_files (asked->files));
  g_variant_dict_insert_value (
      &contents, "results",
      vt_stored_results_pack (entry, vt_run_get_results (run), vt_run_get_rows (run)));
  if (asked->recording != NULL)
    {
      g_variant_dict_insert_value (
          &contents, "origin",
          vt_stored_setup_pack (entry, vt_recording_get_setup (asked->recording)));
      g_variant_dict_insert_value (
          &contents, "branches",
          vt_stored_branches_pack (vt_recording_get_branches (asked->recording)));
    }
  vt_entry_set_contents (entry, &contents);
}

static VtQuestion *
unpack_question (VtStudy *study, GVariant *contents, GCancellable *cancellable, GError **error)
{
  g_autoptr (GVariant) stored_setup = g_variant_lookup_value (contents, "setup", NULL);
  g_autoptr (GVariant) rules = g_variant_lookup_value (contents, "rules", NULL);
  g_autoptr (VtQuestion) question = NULL;
  g_autofree const char **uris = NULL;
  g_auto (VtSetup) setup = { 0 };
  const char *kind = "";
  gboolean is_blue = FALSE;

  if (!vt_stored_setup_unpack (study, stored_setup, &setup, cancellable, error))
    return NULL;
  question = vt_question_new (NULL, &setup, VT_TEAM_RED);
  if (!vt_stored_rules_unpack_all (study, rules, question->rules, error))
    return NULL;
  g_variant_lookup (contents, "question", QUESTION_FORMAT, &kind, &is_blue, &question->is_edit,
                    &question->all_maps, &question->all_opponents, &question->until_decided,
                    &question->pairs, &question->vary, &question->steps, &question->tick);
  question->kind = vt_stored_kind_find (kind);
  question->team = is_blue ? VT_TEAM_BLUE : VT_TEAM_RED;
  g_variant_lookup (contents, "files", "^a&s", &uris);
  for (guint i = 0; uris != NULL && uris[i] != NULL; i++)
    {
      GFile *file = vt_stored_file_new (uris[i]);

      if (file != NULL)
        g_ptr_array_add (question->files, file);
    }
  if (question->kind != NULL && question->rules->len > (question->is_edit ? 1 : 0)
      && question->rules->len + question->files->len >= question->kind->n_files
      && (question->vary != NULL || !question->kind->varies_param))
    return g_steal_pointer (&question);
  vt_study_refuse_damage (study, error);
  return NULL;
}

/* Plays the one match that a what-if went on from, up to its tick. */
static VtMatch *
make_branch (VtStudy *study,
             GVariant *contents,
             VtQuestion *question,
             GCancellable *cancellable,
             GError **error)
{
  g_autoptr (GVariant) origin = g_variant_lookup_value (contents, "origin", NULL);
  g_autoptr (GVariant) stored_branches = g_variant_lookup_value (contents, "branches", NULL);
  g_autoptr (GArray) branches = vt_stored_branches_unpack (study, stored_branches, error);
  g_auto (VtSetup) setup = { 0 };

  if (branches == NULL || !vt_stored_setup_unpack (study, origin, &setup, cancellable, error))
    return NULL;
  question->recording = vt_recording_new_branched (&setup, branches);
  if (!vt_recording_play (question->recording, cancellable, error))
    return NULL;
  return vt_recording_branch (question->recording, question->tick, cancellable, error);
}

VtRun *
vt_run_entry_read (VtStudy *study, const char *key, GCancellable *cancellable, GError **error)
{
  g_autoptr (VtEntry) entry = vt_entries_find (study, VT_RUN_ENTRY_KIND, key, error);
  g_autoptr (VtQuestion) question =
      entry != NULL ? unpack_question (study, entry->contents, cancellable, error) : NULL;
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (VtRow));
  g_autoptr (GVariant) stored = NULL;
  g_autoptr (VtMatch) branch = NULL;
  VtResults *results;
  guint64 total = 0;

  if (question == NULL)
    return NULL;
  if (question->kind->branches)
    {
      branch = make_branch (study, entry->contents, question, cancellable, error);
      if (branch == NULL)
        return NULL;
    }
  stored = g_variant_lookup_value (entry->contents, "results", NULL);
  results = vt_stored_results_unpack (study, stored, branch, rows, cancellable, error);
  g_variant_lookup (entry->contents, "total", "t", &total);
  return results != NULL ? vt_run_new_ended (g_steal_pointer (&question), results,
                                             g_steal_pointer (&rows), total)
                         : NULL;
}
