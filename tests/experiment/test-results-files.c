/* Results files: merging, resuming, and what spreadsheets and kills make of them. */
#include "experiment/vt-archive.h"
#include "experiment/vt-results-file.h"
#include "fixture.h"

/* Plays @experiment. Returns its CSV, and its JSON in @description if that is not NULL. */
static GString *
play_to_csv (const VtExperiment *experiment, char **description)
{
  g_autoptr (VtPlan) plan = make_plan (experiment);
  g_autoptr (VtBatch) batch = play_plan (plan, 2);
  g_autoptr (GArray) rows = vt_batch_list_rows (batch, 0);
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp ("rows-XXXXXX.csv", &stream, NULL);
  g_autofree char *text = NULL;

  g_assert_true (vt_results_file_save (plan, rows, file, NULL));
  g_assert_true (g_file_load_contents (file, NULL, &text, NULL, NULL, NULL));
  g_assert_true (g_file_delete (file, NULL, NULL));
  if (description != NULL)
    *description = describe_batch (batch, FALSE);
  return g_string_new (text);
}

static gboolean
read_text (VtArchive *archive, const char *name, const char *text, gssize length, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, length, NULL);

  return vt_archive_read_stream (archive, stream, name, NULL, error);
}

/* The merged results as JSON, or else the error's message. The files are 1.csv, 2.csv... */
static char *
merge (const char *const *texts)
{
  g_autoptr (VtArchive) archive = vt_archive_new (vt_kinds);
  g_autoptr (GError) error = NULL;
  g_autoptr (VtBatch) batch = NULL;
  VtPlan *plan;

  for (guint i = 0; texts[i] != NULL; i++)
    {
      g_autofree char *name = g_strdup_printf ("%u.csv", i + 1);

      if (!read_text (archive, name, texts[i], -1, &error))
        return g_strdup (error->message);
    }
  plan = vt_archive_merge (archive, &error);
  if (plan == NULL)
    return g_strdup (error->message);
  batch = vt_batch_new (plan);
  g_assert_true (vt_archive_fill_batch (archive, batch, NULL, NULL, NULL));
  return describe_batch (batch, FALSE);
}

/* Asserts that merging the texts gives @expected, or a message that holds it. */
#define assert_merge(expected, ...)                                                                \
  assert_holds (merge ((const char *const[]){ __VA_ARGS__, NULL }), expected)

static void
assert_holds (char *found, const char *expected)
{
  if (strstr (found, expected) == NULL)
    g_assert_cmpstr (found, ==, expected);
  g_free (found);
}

static GString *
play_shard (VtExperiment experiment, guint shard, guint n_shards)
{
  experiment.shard = shard;
  experiment.n_shards = n_shards;
  return play_to_csv (&experiment, NULL);
}

static GString *
replace (const GString *text, const char *old, const char *new, guint limit)
{
  GString *changed = g_string_new (text->str);

  g_assert_cmpuint (g_string_replace (changed, old, new, limit), >, 0);
  return changed;
}

static void
test_merge (Fixture *fixture, gconstpointer data)
{

  for (guint k = 0; !vt_kinds[k]->branches; k++)
    {
      const VtKind *kind = vt_kinds[k];
      VtExperiment experiment = fixture_experiment (fixture, kind,
                                                    kind->n_files > 0  ? kind->n_files
                                                    : kind->judges_map ? 1
                                                                       : 3,
                                                    3);
      g_autofree char *expected = NULL;

      experiment.n_maps = 2;
      experiment.seed = VT_MAX_SEED - 5;
      g_autoptr (GString) whole = play_to_csv (&experiment, &expected);
      g_autoptr (GString) first = play_shard (experiment, 1, 2);
      g_autoptr (GString) second = play_shard (experiment, 2, 2);
      g_autofree char *joined = g_strconcat (first->str, second->str, NULL);
      const char *from_shards = kind == &vt_kind_sweep ? "\"confirmation\":null" : expected;

      assert_merge (expected, whole->str);
      assert_merge (from_shards, second->str, first->str);
      assert_merge (from_shards, joined);
    }
}

static void
test_wrong_shards (Fixture *fixture, gconstpointer data)
{
  VtExperiment experiment = fixture_experiment (fixture, &vt_kind_compare, 2, 4);
  g_autoptr (GString) first = play_shard (experiment, 1, 2), second = play_shard (experiment, 2, 2);
  g_autoptr (GString) third = play_shard (experiment, 2, 3);
  g_autoptr (GString) settings = replace (second, "bots=2", "bots=3", 0);
  g_autofree char *cut = g_strndup (second->str, second->len - 9);
  g_autofree char *doubled = g_strconcat (second->str, strchr (second->str, '\n'), NULL);

  experiment.rules = (VtRules *[]){ fixture->rules[FIGHTER], fixture->rules[STATUE] };
  g_autoptr (GString) rules = play_shard (experiment, 2, 2);

  assert_merge ("shard 2/2 is missing", first->str);
  assert_merge ("shards 1/3, 3/3 are missing", third->str);
  assert_merge ("3.csv: shard 1/2 is repeated: it is in 1.csv", first->str, second->str,
                first->str);
  assert_merge ("2.csv: match 1 of seed 2 is repeated", first->str, doubled);
  assert_merge ("2.csv: shard 2/3 does not match 1.csv", first->str, third->str);
  assert_merge ("2.csv: shard 2/2 is incomplete, with 1 of its 4", first->str, cut);
  assert_merge ("bots=3", first->str, settings->str);
  assert_merge ("the rules are old/runner.rules", first->str, rules->str);
  assert_merge ("1.csv: not a results file", "when true then camp\n");
}

/* As a spreadsheet saves it: every field of text quoted, and the rows sorted the other way. */
static GString *
save_again (const GString *csv, char separator, const char *line_end)
{
  g_auto (GStrv) lines = g_strsplit (csv->str, "\n", -1);
  guint count = g_strv_length (lines) - 1;
  GString *saved = g_string_new ("\xef\xbb\xbf");

  for (guint i = 0; i < count; i++)
    {
      gboolean quoted = FALSE;

      for (const char *c = lines[(count - i) % count]; *c != '\0'; c++)
        {
          quoted ^= *c == '"';
          g_string_append_c (saved, *c == ',' && !quoted ? separator : *c);
        }
      g_string_append_printf (saved, "%c%s", separator, line_end);
    }
  g_string_append_printf (saved, "%c%c%s", separator, separator, line_end);
  g_string_replace (saved, "runner.rules", "\"runner.rules\"", 0);
  return saved;
}

static void
test_spreadsheets (Fixture *fixture, gconstpointer data)
{
  VtExperiment experiment = fixture_experiment (fixture, &vt_kind_compare, 2, 3);
  g_autofree char *expected = NULL;

  experiment.seed = 1000;
  g_autoptr (GString) csv = play_to_csv (&experiment, &expected);
  g_autoptr (GString) semicolons = save_again (csv, ';', "\r\n"),
                      tabs = save_again (csv, '\t', "\r");
  g_autoptr (GString) titled = replace (csv, "map,seed", "My results\n\nMap, Seed ", 1);
  g_autoptr (GString) grouped = replace (semicolons, ";1001;", ";1.001;", 1);
  g_autoptr (GString) newer = replace (csv, ",2\n", ",3\n", 0);
  g_autoptr (GString) latin = replace (csv, "é", "\xe9", 0);
  g_autofree char *unended = g_strndup (csv->str, csv->len - 1);

  g_assert_nonnull (strstr (csv->str, "\nfield.dia,1000,\"'=a,\"\"b\"\";é.rules\",runner.rules,"));
  assert_merge (expected, semicolons->str);
  assert_merge (expected, tabs->str);
  assert_merge (expected, titled->str);
  assert_merge (expected, unended);
  assert_merge ("1.csv:4: “seed” is “1.001”", grouped->str);
  assert_merge ("1.csv:2: this row is not in UTF-8", latin->str);
  assert_merge ("format 3", newer->str);
}

/* Wherever a kill cuts the file, the rows that are whole count, and no others. */
static void
test_cut_anywhere (Fixture *fixture, gconstpointer data)
{
  VtExperiment experiment = fixture_experiment (fixture, &vt_kind_compare, 2, 2);
  g_autoptr (VtPlan) plan = make_plan (&experiment);
  g_autoptr (GString) csv = play_to_csv (&experiment, NULL);
  guint whole_rows = 0;

  for (gsize length = strcspn (csv->str, "\n") + 1; length < csv->len; length++)
    {
      g_autoptr (VtArchive) archive = vt_archive_new (vt_kinds);
      g_autoptr (VtBatch) batch = vt_batch_new (plan);
      guint64 done, total;

      whole_rows += csv->str[length] == '\n';
      g_assert_true (read_text (archive, "cut.csv", csv->str, (gssize) length, NULL));
      g_assert_true (vt_archive_check_resumable (archive, plan, NULL));
      g_assert_true (vt_archive_fill_batch (archive, batch, NULL, NULL, NULL));
      vt_batch_get_progress (batch, &done, &total);
      g_assert_cmpuint (done, ==, whole_rows);
    }
}

/* From any row on, in the confirmation too. */
static void
test_resume_sweep (Fixture *fixture, gconstpointer data)
{
  VtExperiment experiment = fixture_experiment (fixture, &vt_kind_sweep, 1, 2);
  g_autoptr (VtPlan) plan = make_plan (&experiment);
  g_autofree char *expected = NULL;
  g_autoptr (GString) csv = play_to_csv (&experiment, &expected);

  for (const char *end = strchr (csv->str, '\n'); end != NULL; end = strchr (end + 1, '\n'))
    {
      g_autoptr (VtArchive) archive = vt_archive_new (vt_kinds);
      g_autoptr (VtBatch) batch = vt_batch_new (plan);

      g_assert_true (read_text (archive, "cut.csv", csv->str, end - csv->str, NULL));
      g_assert_true (vt_archive_check_resumable (archive, plan, NULL));
      g_assert_true (vt_archive_fill_batch (archive, batch, NULL, NULL, NULL));
      g_assert_true (vt_batch_play (batch, 2, NULL, NULL));
      assert_holds (describe_batch (batch, FALSE), expected);
    }
}

void
add_results_file_tests (void)
{
  fixture_add_test ("/results-files/merge", test_merge);
  fixture_add_test ("/results-files/wrong-shards", test_wrong_shards);
  fixture_add_test ("/results-files/spreadsheets", test_spreadsheets);
  fixture_add_test ("/results-files/cut-anywhere", test_cut_anywhere);
  fixture_add_test ("/results-files/resume-sweep", test_resume_sweep);
}
