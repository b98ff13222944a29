/* Studies. What an entry holds lies behind gzip's checksum, where random bytes never get. So the
 * input is a list of changes that a forger makes to one entry of the kept studies:
 *
 *     ENTRY
 *     NODE POSITION VALUE
 *     ...
 *
 * Each sets a number in the entry's tree, or a byte of a text or of packed data, or drops an item
 * of a list. The ENTRY after the last is the file itself, whose byte at POSITION is set. */

#include <glib/gstdio.h>

#include "app/compare/vt-run-entry.h"
#include "charts/vt-chart-export.h"
#include "charts/vt-results-chart.h"
#include "fuzz.h"
#include "report/vt-report.h"
#include "search/vt-search-report.h"
#include "study/vt-benchmark.h"
#include "study/vt-history.h"
#include "study/vt-stored-chart.h"
#include "study/vt-stored-counts.h"
#include "study/vt-stored-gain.h"

#define MAX_CHANGES 6
#define PACKED_WEIGHT 100
#define PICTURE_SIZE 300

typedef struct
{
  guint64 node, position; /* the first counts down, as the tree is walked */
  double value;
} Change;

typedef struct
{
  VtStudy *study; /* in memory */
  VtEntry *entry;
} Sample;

static GArray *samples;
static GBytes *whole_file;

static void
add_samples (const char *name, const char *const *kinds)
{
  g_autoptr (GFile) file = g_file_new_build_filename (STORED_FOLDER, name, NULL);
  g_autoptr (VtStudy) kept = vt_study_open (file, FALSE, NULL);
  VtStudy *study = vt_study_copy (kept, NULL);

  for (; *kinds != NULL; kinds++)
    {
      g_autoptr (GPtrArray) listed = vt_entries_list (study, *kinds, NULL);

      for (guint i = 0; i < listed->len; i++)
        {
          const VtEntry *heading = listed->pdata[i];
          Sample sample = { study, vt_entries_find (study, *kinds, heading->key, NULL) };

          g_array_append_val (samples, sample);
        }
    }
  if (whole_file == NULL)
    whole_file = g_file_load_bytes (file, NULL, NULL, NULL);
}

static gboolean
has_children (GVariant *value)
{
  return g_variant_is_container (value) && !g_variant_is_of_type (value, G_VARIANT_TYPE_BYTESTRING);
}

/* Packed data counts many times, since it holds most of what is read. */
static guint64
weigh (GVariant *value)
{
  return g_variant_is_of_type (value, G_VARIANT_TYPE_BYTESTRING) ? PACKED_WEIGHT : 1;
}

static guint64
count_nodes (GVariant *value)
{
  guint64 count = weigh (value);

  for (gsize i = 0; has_children (value) && i < g_variant_n_children (value); i++)
    {
      g_autoptr (GVariant) child = g_variant_get_child_value (value, i);

      count += count_nodes (child);
    }
  return count;
}

static guint64
get_whole (const Change *change)
{
  return (guint64) fmin (fabs (change->value), 0x1p63);
}

/* A number is changed as its bytes, the lowest first. Floating. */
static GVariant *
change_leaf (GVariant *value, const Change *change)
{
  gsize size = g_variant_get_size (value);
  guint8 *data = g_memdup2 (g_variant_get_data (value), size);

  if (g_variant_is_of_type (value, G_VARIANT_TYPE_DOUBLE))
    memcpy (data, &change->value, size);
  else if (g_variant_is_container (value) || g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
    {
      if (size > 0)
        data[change->position % size] = (guint8) get_whole (change);
    }
  else
    memcpy (data, &(guint64){ GUINT64_TO_LE (get_whole (change)) }, size);
  return g_variant_new_from_data (g_variant_get_type (value), data, size, FALSE, g_free, data);
}

static GVariant *
change_tree (GVariant *value, Change *change)
{
  gboolean is_due = change->node < weigh (value);
  gboolean drops = is_due && g_variant_is_of_type (value, G_VARIANT_TYPE_ARRAY);
  GVariantBuilder builder;

  change->node = is_due ? G_MAXUINT64 : change->node - weigh (value);
  if (!has_children (value))
    return g_variant_ref_sink (is_due ? change_leaf (value, change) : value);
  g_variant_builder_init (&builder, g_variant_get_type (value));
  for (gsize i = 0, count = g_variant_n_children (value); i < count; i++)
    if (!drops || i != change->position % count)
      {
        g_autoptr (GVariant) child = g_variant_get_child_value (value, i);
        g_autoptr (GVariant) changed = change_tree (child, change);

        g_variant_builder_add_value (&builder, changed);
      }
  return g_variant_ref_sink (g_variant_builder_end (&builder));
}

/* Takes @chart, which may be NULL. */
static gboolean
draw (VtChart *chart)
{
  if (chart == NULL)
    return FALSE;
  g_string_free (vt_chart_to_csv (chart), TRUE);
  cairo_surface_destroy (vt_chart_to_image (chart, VT_THEME_LIGHT, PICTURE_SIZE, PICTURE_SIZE));
  vt_chart_unref (chart);
  return TRUE;
}

static gboolean
read_experiment (VtStudy *study, const VtEntry *entry)
{
  g_autoptr (VtRun) run = vt_run_entry_read (study, entry->key, NULL, NULL);
  g_autoptr (VtEntry) heading = vt_entry_new (entry->kind, entry->key);

  if (run == NULL)
    return FALSE;
  vt_run_entry_describe (heading, run);
  json_object_unref (vt_report_to_json (vt_run_get_results (run)));
  return draw (vt_results_chart_new (vt_run_get_results (run), TRUE));
}

static gboolean
read_search (VtStudy *study, const VtEntry *entry)
{
  g_autoptr (GVariant) chart = g_variant_lookup_value (entry->contents, "chart", NULL);
  g_autoptr (GVariantIter) findings = NULL;
  gboolean is_sound = draw (vt_stored_chart_unpack (chart));
  GVariant *stored;

  g_variant_lookup (entry->contents, "suggestions", "a(vms)", &findings);
  while (findings != NULL && g_variant_iter_loop (findings, "(vms)", &stored, NULL, NULL))
    {
      g_autoptr (VtGain) gain = vt_stored_gain_unpack (study, stored, NULL, NULL);

      is_sound = gain != NULL;
      if (is_sound)
        g_free (vt_gain_describe_maps (gain));
    }
  return is_sound;
}

static gboolean
read_matches (const VtEntry *entry)
{
  g_autoptr (VtHeatmap) grid = vt_heatmap_new ((VtBounds){ .max = { 30, 30 } });
  g_autoptr (GVariantIter) matches = NULL;
  gboolean is_sound = g_variant_lookup (entry->contents, "observations", "aay", &matches);
  GVariant *packed;

  while (matches != NULL && g_variant_iter_loop (matches, "@ay", &packed))
    {
      VtUnpacker from = vt_unpacker (g_variant_get_data (packed), g_variant_get_size (packed));
      VtObservation observation = { 0 };

      vt_unpack_observation (&from, grid, &observation);
      vt_observation_clear (&observation);
      is_sound &= !from.failed;
    }
  return is_sound;
}

static gboolean
read_benchmark (VtStudy *study)
{
  g_autoptr (VtBenchmark) benchmark = vt_benchmark_read (study, NULL, NULL);

  if (benchmark != NULL)
    g_free (vt_benchmark_describe (benchmark));
  return benchmark != NULL;
}

static gboolean
try_entry (const Sample *sample, Change *changes, guint count)
{
  g_autoptr (VtEntry) entry = vt_entry_new (sample->entry->kind, sample->entry->key);

  entry->contents = g_variant_ref (sample->entry->contents);
  for (guint i = 0; i < count; i++)
    {
      g_autoptr (GVariant) before = entry->contents;

      changes[i].node %= count_nodes (before);
      entry->contents = change_tree (before, &changes[i]);
    }
  g_assert_true (vt_entries_write (sample->study, entry, NULL));
  if (g_str_equal (entry->kind, "experiment"))
    return read_experiment (sample->study, entry);
  if (g_str_equal (entry->kind, "search"))
    return read_search (sample->study, entry);
  return g_str_equal (entry->kind, "matches") ? read_matches (entry)
                                              : read_benchmark (sample->study);
}

static gboolean
read_file (GFile *file)
{
  g_autoptr (VtStudy) study = vt_study_open (file, FALSE, NULL);
  g_auto (GStrv) files = study != NULL ? vt_history_list_files (study, NULL) : NULL;
  g_autoptr (GPtrArray) entries =
      study != NULL ? vt_entries_list (study, "experiment", NULL) : NULL;
  g_autoptr (VtRules) rules =
      files != NULL && files[0] != NULL ? vt_history_read (study, files[0], 1, NULL) : NULL;
  g_autoptr (VtEntry) entry =
      entries != NULL && entries->len > 0
          ? vt_entries_find (study, "experiment", ((VtEntry *) entries->pdata[0])->key, NULL)
          : NULL;

  return entry != NULL && rules != NULL;
}

static gboolean
try_file (const Change *changes, guint count)
{
  gsize size = g_bytes_get_size (whole_file);
  g_autofree char *data = g_memdup2 (g_bytes_get_data (whole_file, NULL), size);
  g_autofree char *path = NULL;
  g_autoptr (GFile) file = NULL;
  gboolean is_sound;

  for (guint i = 0; i < count; i++)
    data[changes[i].position % size] = (char) get_whole (&changes[i]);
  g_close (g_file_open_tmp (NULL, &path, NULL), NULL);
  g_assert_true (g_file_set_contents_full (path, data, (gssize) size, 0, 0600, NULL));
  file = g_file_new_for_path (path);
  is_sound = read_file (file);
  g_unlink (path);
  return is_sound;
}

/* Passes over whatever is no number. */
static double
read_number (char **at)
{
  *at += strcspn (*at, "-" G_CSET_DIGITS);
  if (**at == '-' && !g_ascii_isdigit ((*at)[1]))
    (*at)++;
  return g_ascii_strtod (*at, at);
}

static guint64
read_whole (char **at)
{
  return get_whole (&(Change){ .value = read_number (at) });
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);
  Change changes[MAX_CHANGES];
  char *at = text;
  guint count = 0;
  guint64 index;

  if (samples == NULL)
    {
      samples = g_array_new (FALSE, FALSE, sizeof (Sample));
      add_samples ("every-kind-1.study",
                   (const char *[]){ "experiment", "search", "matches", NULL });
      add_samples ("version-1.study", (const char *[]){ "benchmark", NULL });

      /* As they stand, they are read whole. */
      for (guint i = 0; i < samples->len; i++)
        g_assert_true (try_entry (&g_array_index (samples, Sample, i), NULL, 0));
      g_assert_true (try_file (NULL, 0));
    }

  index = read_whole (&at) % (samples->len + 1);
  for (; count < MAX_CHANGES && strpbrk (at, G_CSET_DIGITS) != NULL; count++)
    {
      changes[count].node = read_whole (&at);
      changes[count].position = read_whole (&at);
      changes[count].value = read_number (&at);
    }
  if (index < samples->len)
    try_entry (&g_array_index (samples, Sample, index), changes, count);
  else
    try_file (changes, count);
  return 0;
}
