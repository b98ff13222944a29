/* The study's file: versions, and what a kill, a full disk, a second process or damage do to it. */
#include <glib/gstdio.h>
#include <signal.h>
#include <sqlite3.h>
#include <sys/resource.h>

#include "app/model/vt-open-study.h"
#include "base/vt-error.h"
#include "sim/vt-words.h"
#include "study/vt-diff.h"

#define MINE "file:///nowhere/mine.rules"
#define NOISE_SIZE 40000 /* several pages */

static const char *program, *folder;

static GFile *
new_file (const char *name)
{
  return g_file_new_build_filename (folder, name, NULL);
}

static VtStudy *
open_study (GFile *file)
{
  g_autoptr (GError) error = NULL;
  VtStudy *study = vt_study_open (file, TRUE, &error);

  g_assert_no_error (error);
  return study;
}

static VtRules *
new_rules (guint number, const char *comment)
{
  g_autofree char *text = g_strdup_printf ("# %s\nwhen time > %u then camp\n", comment, number);
  g_autoptr (GFile) file = g_file_new_for_uri (MINE);
  g_autoptr (VtRuleSource) source = vt_rule_source_new_for_file (file, text, -1);

  return vt_rules_new (source, vt_game_vocabulary (), NULL);
}

static guint
add_version (VtStudy *study, guint number, const char *comment)
{
  g_autoptr (VtRules) rules = new_rules (number, comment);

  return vt_history_add (study, rules, NULL);
}

/* Its contents do not compress. */
static VtEntry *
new_noise (const char *key)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (g_str_hash (key));
  g_autofree guint8 *noise = g_malloc (NOISE_SIZE);
  GVariantDict contents = G_VARIANT_DICT_INIT (NULL);
  VtEntry *entry = vt_entry_new ("noise", key);

  for (guint i = 0; i < NOISE_SIZE; i++)
    noise[i] = g_rand_int (random);
  g_variant_dict_insert_value (
      &contents, "noise", g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, noise, NOISE_SIZE, 1));
  vt_entry_set_contents (entry, &contents);
  return entry;
}

static void
assert_has_noise (VtStudy *study, const char *key)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (VtEntry) found = vt_entries_find (study, "noise", key, &error);
  g_autoptr (VtEntry) expected = new_noise (key);

  g_assert_no_error (error);
  g_assert_true (g_variant_equal (found->contents, expected->contents));
}

static guint
count_versions (VtStudy *study)
{
  g_autoptr (GArray) versions = vt_history_list (study, MINE, NULL);

  for (guint i = 0; i < versions->len; i++)
    g_assert_cmpuint (g_array_index (versions, VtVersion, i).number, ==, i + 1);
  return versions->len;
}

static void
test_versions (void)
{
  static const char note[] = "“Bold”'); DROP TABLE versions; -- <b>";
  g_autoptr (VtStudy) study = vt_study_new ();
  g_autoptr (VtRules) second = NULL;
  g_autoptr (GArray) versions = NULL;

  g_assert_cmpuint (add_version (study, 10, "a"), ==, 1);
  g_assert_cmpuint (add_version (study, 20, "a"), ==, 2);
  g_assert_true (vt_history_set_note (study, MINE, 2, note, NULL));
  g_assert_true (vt_history_set_baseline (study, MINE, 1, NULL));
  g_assert_true (vt_history_set_baseline (study, MINE, 2, NULL));
  g_assert_cmpuint (add_version (study, 20, "only the comment differs"), ==, 2);
  g_assert_cmpuint (add_version (study, 10, "a"), ==, 3);

  versions = vt_history_list (study, MINE, NULL);
  g_assert_cmpstr (g_array_index (versions, VtVersion, 1).note, ==, note);
  g_assert_false (g_array_index (versions, VtVersion, 0).is_baseline);
  g_assert_cmpuint (vt_history_get_baseline (study, MINE), ==, 2);
  second = vt_history_read (study, MINE, 2, NULL);
  g_assert_nonnull (strstr (vt_rules_get_text (second), "only the comment differs"));
  g_assert_cmpuint (vt_rule_source_get_version (vt_rules_get_source (second)), ==, 2);
  g_assert_true (vt_history_set_baseline (study, MINE, 0, NULL));
  g_assert_cmpuint (vt_history_get_baseline (study, MINE), ==, 0);
}

/* The program as a second process: for each number from @first to before @end, it adds a version
 * and an entry, and then prints the number. */
static int
be_writer (const char *path, guint first, guint end)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (VtStudy) study = open_study (file);

  for (guint number = first; number < end; number++)
    {
      g_autofree char *key = g_strdup_printf ("%u", number);
      g_autoptr (VtEntry) entry = new_noise (key);

      g_assert_cmpuint (add_version (study, number, ""), >, 0);
      g_assert_true (vt_entries_write (study, entry, NULL));
      g_print ("%s\n", key);
    }
  return EXIT_SUCCESS;
}

static GSubprocess *
start_writer (GFile *file, guint first, guint end)
{
  g_autofree char *from = g_strdup_printf ("%u", first);
  g_autofree char *to = g_strdup_printf ("%u", end);

  return g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program, "write",
                           g_file_peek_path (file), from, to, NULL);
}

/* Adds the lines that @writer prints to @keys, until it ends. */
static void
collect_keys (GSubprocess *writer, GPtrArray *keys)
{
  g_autoptr (GDataInputStream) lines =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (writer));

  for (char *line; (line = g_data_input_stream_read_line (lines, NULL, NULL, NULL)) != NULL;)
    g_ptr_array_add (keys, line);
  g_subprocess_wait (writer, NULL, NULL);
}

static goffset
get_size (const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) == 0 ? status.st_size : 0;
}

/* A journal is there only in the middle of a transaction. */
static void
test_kill (void)
{
  g_autoptr (GFile) file = new_file ("killed.study");
  g_autofree char *journal = g_strconcat (g_file_peek_path (file), "-journal", NULL);
  g_autoptr (GPtrArray) keys = g_ptr_array_new_with_free_func (g_free);

  for (guint round = 0, torn = 0; torn < 4; round++)
    {
      goffset size = get_size (g_file_peek_path (file)) + (goffset) (round % 4) * NOISE_SIZE;
      g_autoptr (GSubprocess) writer = start_writer (file, round * 10000, (round + 1) * 10000);
      g_autoptr (VtStudy) study = NULL;

      while (get_size (g_file_peek_path (file)) <= size || get_size (journal) == 0)
        g_thread_yield ();
      g_subprocess_force_exit (writer);
      collect_keys (writer, keys);
      torn += get_size (journal) > 0;

      study = open_study (file);
      g_assert_cmpuint (count_versions (study), >=, keys->len);
      for (guint i = 0; i < keys->len; i++)
        assert_has_noise (study, keys->pdata[i]);
      g_assert_cmpuint (add_version (study, round * 10000 + 9999, ""), >, 0);
    }
  g_assert_cmpuint (keys->len, >, 0);
}

/* They make the file between them, too. */
static void
test_two_processes (void)
{
  g_autoptr (GFile) file = new_file ("shared.study");
  g_autoptr (GSubprocess) one = start_writer (file, 0, 15);
  g_autoptr (GSubprocess) two = start_writer (file, 100, 115);
  g_autoptr (GPtrArray) keys = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (VtStudy) study = NULL;

  collect_keys (one, keys);
  collect_keys (two, keys);
  g_assert_cmpuint (keys->len, ==, 30);
  study = open_study (file);
  g_assert_cmpuint (count_versions (study), ==, 30);
  for (guint i = 0; i < keys->len; i++)
    assert_has_noise (study, keys->pdata[i]);
}

static void
limit_file_size (rlim_t bytes)
{
  struct rlimit limit;

  getrlimit (RLIMIT_FSIZE, &limit);
  limit.rlim_cur = MIN (bytes, limit.rlim_max);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

/* A limit on the size of files makes writes fail as a full disk does. */
static void
test_full_disk (void)
{
  g_autoptr (GFile) file = new_file ("full.study");
  g_autoptr (VtStudy) study = open_study (file);
  g_autoptr (VtOpenStudy) open = vt_open_study_new ();
  g_autoptr (VtEntry) before = new_noise ("before");
  g_autoptr (VtEntry) during = new_noise ("during");
  g_autoptr (VtStudy) copy = NULL;
  g_autoptr (VtStudy) reopened = NULL;
  g_autofree char *problem = NULL;
  guint numbers[3];

  vt_open_study_set_study (open, study);
  vt_open_study_add (open, before);
  add_version (study, 0, "");
  limit_file_size (get_size (g_file_peek_path (file)));
  vt_open_study_add (open, during);
  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      g_autoptr (VtRules) rules = new_rules (MIN (i + 1, 2), "");

      numbers[i] = vt_open_study_add_version (open, rules);
    }
  g_object_get (open, "error", &problem, NULL);
  copy = vt_open_study_copy (open, NULL);
  reopened = open_study (file);
  limit_file_size (RLIM_INFINITY);

  g_assert_nonnull (strstr (problem, "full.study: the study could not be written"));
  g_assert_cmpmem (numbers, sizeof numbers, ((guint[]){ 2, 3, 3 }), sizeof numbers);
  assert_has_noise (reopened, "before");
  g_assert_cmpuint (count_versions (reopened), ==, 1);
  assert_has_noise (copy, "during");
  g_assert_cmpuint (count_versions (copy), ==, 3);

  g_assert_true (vt_open_study_flush (open));
  assert_has_noise (reopened, "during");
  g_assert_cmpuint (count_versions (reopened), ==, 3);
}

static void
assert_refused (GFile *file, VtError code, const char *reason)
{
  g_autoptr (GBytes) before = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autoptr (GBytes) after = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_null (vt_study_open (file, g_bytes_get_size (before) > 0, &error));
  g_assert_error (error, VT_ERROR, (int) code);
  g_assert_nonnull (strstr (error->message, "bad.study: "));
  g_assert_nonnull (strstr (error->message, reason));
  after = g_file_load_bytes (file, NULL, NULL, NULL);
  g_assert_true (g_bytes_equal (before, after));
}

static void
put_bytes (GFile *file, const char *data, gsize size)
{
  g_assert_true (g_file_set_contents (g_file_peek_path (file), data, (gssize) size, NULL));
}

static void
run_sql (GFile *file, const char *sql)
{
  sqlite3 *database;

  sqlite3_open (g_file_peek_path (file), &database);
  g_assert_cmpint (sqlite3_exec (database, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (database);
}

static void
test_refusals (void)
{
  g_autoptr (GFile) file = new_file ("bad.study");
  g_autoptr (VtStudy) study = vt_study_new ();
  g_autoptr (VtEntry) entry = new_noise ("a");
  g_autoptr (GError) error = NULL;
  g_autofree char *sound = NULL;
  gsize size;

  g_assert_null (vt_study_open (file, FALSE, NULL));
  g_assert_false (g_file_query_exists (file, NULL));
  vt_entries_write (study, entry, NULL);
  g_assert_true (vt_study_save (study, file, NULL));
  g_file_load_contents (file, NULL, &sound, &size, NULL, NULL);

  run_sql (file, "PRAGMA user_version = 2");
  assert_refused (file, VT_ERROR_VERSION, "format 2, from a newer Vantage");
  run_sql (file, "PRAGMA user_version = 1; DROP TABLE maps");
  assert_refused (file, VT_ERROR_INVALID, "the study is damaged");
  run_sql (file, "PRAGMA application_id = 0");
  assert_refused (file, VT_ERROR_INVALID, "not a study");
  put_bytes (file, "", 0);
  assert_refused (file, VT_ERROR_INVALID, "not a study");
  put_bytes (file, "when health < 30 then flee\n", 27);
  assert_refused (file, VT_ERROR_INVALID, "not a study");
  put_bytes (file, sound, size / 2);
  assert_refused (file, VT_ERROR_INVALID, "the study is damaged");

  /* A bit within an entry shows only when that is read. */
  sound[size - 5000] ^= 1;
  put_bytes (file, sound, size);
  g_clear_pointer (&study, vt_study_unref);
  study = open_study (file);
  g_assert_null (vt_entries_find (study, "noise", "a", &error));
  g_assert_nonnull (strstr (error->message, "bad.study: the study is damaged"));

  memset (sound + 8192, 0, 8192);
  put_bytes (file, sound, size);
  assert_refused (file, VT_ERROR_INVALID, "the study is damaged");
}

static GStrv
new_random_lines (GRand *random)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int left = g_rand_int_range (random, 0, 9); left > 0; left--)
    g_string_append_printf (text, "%d%s", g_rand_int_range (random, 0, 4),
                            left % 2 ? "\r\n" : "\n");
  return vt_diff_split (text->str);
}

static guint
count_common_lines (GStrv a, GStrv b)
{
  guint without_a, without_b;

  if (*a == NULL || *b == NULL)
    return 0;
  if (g_str_equal (*a, *b))
    return 1 + count_common_lines (a + 1, b + 1);
  without_a = count_common_lines (a + 1, b);
  without_b = count_common_lines (a, b + 1);
  return MAX (without_a, without_b);
}

/* It spells out both texts, and keeps as many lines as can be kept. */
static void
test_diff (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint trial = 0; trial < 500; trial++)
    {
      g_auto (GStrv) before = new_random_lines (random);
      g_auto (GStrv) after = new_random_lines (random);
      g_autoptr (GArray) diff =
          vt_diff_lines ((const char *const *) before, (const char *const *) after);
      guint n_before = 0, n_after = 0;

      for (guint i = 0; i < diff->len; i++)
        {
          const VtDiffLine *line = &g_array_index (diff, VtDiffLine, i);

          if (line->kind != VT_DIFF_ADDED)
            g_assert_cmpstr (line->text, ==, before[n_before++]);
          if (line->kind != VT_DIFF_REMOVED)
            g_assert_cmpstr (line->text, ==, after[n_after++]);
          g_assert_cmpuint (line->number, ==, line->kind == VT_DIFF_REMOVED ? n_before : n_after);
        }
      g_assert_true (before[n_before] == NULL && after[n_after] == NULL);
      g_assert_cmpuint (n_before + n_after - diff->len, ==, count_common_lines (before, after));
    }
}

int
main (int argc, char **argv)
{
  if (argc == 5 && g_str_equal (argv[1], "write"))
    return be_writer (argv[2], g_ascii_strtoull (argv[3], NULL, 10),
                      g_ascii_strtoull (argv[4], NULL, 10));

  /* G_TEST_OPTION_ISOLATE_DIRS would do, but GLib leaks the names of its folders. */
  g_autofree char *scratch = g_dir_make_tmp (NULL, NULL);
  int status;

  folder = scratch;
  program = argv[0];
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/study/versions", test_versions);
  g_test_add_func ("/study/kill", test_kill);
  g_test_add_func ("/study/two-processes", test_two_processes);
  g_test_add_func ("/study/full-disk", test_full_disk);
  g_test_add_func ("/study/refusals", test_refusals);
  g_test_add_func ("/study/diff", test_diff);
  status = g_test_run ();
  g_spawn_sync (NULL, (char *[]){ "rm", "-r", scratch, NULL }, NULL, G_SPAWN_SEARCH_PATH, NULL,
                NULL, NULL, NULL, NULL, NULL);
  return status;
}
