#include "study/vt-benchmark.h"

#include <glib/gi18n.h>

#include "base/vt-file.h"
#include "experiment/vt-runner.h"
#include "statistics/vt-statistics.h"

#define KIND "benchmark"
#define POINTS_KIND "points"

/* The runner gets at least this many matches at a time. */
#define CHUNK 512

VtBenchmark *
vt_benchmark_new (const VtSettings *settings, guint seeds)
{
  VtBenchmark *benchmark = g_atomic_rc_box_new0 (VtBenchmark);

  benchmark->opponents = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_rules_unref);
  benchmark->spaces = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_space_unref);
  benchmark->settings = *settings;
  benchmark->seeds = seeds;
  return benchmark;
}

VtBenchmark *
vt_benchmark_ref (VtBenchmark *benchmark)
{
  return g_atomic_rc_box_acquire (benchmark);
}

static void
clear_benchmark (gpointer data)
{
  VtBenchmark *benchmark = data;

  g_ptr_array_unref (benchmark->opponents);
  g_ptr_array_unref (benchmark->spaces);
}

void
vt_benchmark_unref (VtBenchmark *benchmark)
{
  g_atomic_rc_box_release_full (benchmark, clear_benchmark);
}

VtEntry *
vt_benchmark_to_entry (const VtBenchmark *benchmark)
{
  VtEntry *entry = vt_entry_new (KIND, KIND);
  GVariantBuilder maps = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_STRING_ARRAY);
  GVariantDict contents = G_VARIANT_DICT_INIT (NULL);

  for (guint i = 0; i < benchmark->spaces->len; i++)
    g_variant_builder_add_value (&maps, vt_entry_add_space (entry, benchmark->spaces->pdata[i]));
  g_variant_dict_insert_value (&contents, "maps", g_variant_builder_end (&maps));
  g_variant_dict_insert_value (&contents, "opponents",
                               vt_stored_rules_pack_all (benchmark->opponents));
  g_variant_dict_insert_value (&contents, "settings",
                               vt_stored_settings_pack (&benchmark->settings));
  g_variant_dict_insert (&contents, "seeds", "u", benchmark->seeds);
  vt_entry_set_contents (entry, &contents);
  return entry;
}

static guint
count_round_pairs (const VtBenchmark *benchmark)
{
  return benchmark->spaces->len * benchmark->opponents->len;
}

VtBenchmark *
vt_benchmark_read (VtStudy *study, GCancellable *cancellable, GError **error)
{
  g_autoptr (VtEntry) entry = vt_entries_find (study, KIND, KIND, error);
  g_autoptr (VtBenchmark) benchmark = vt_benchmark_new (&(VtSettings){ 0 }, 0);
  g_autoptr (GVariant) opponents = NULL;
  g_autofree const char **maps = NULL;
  const char *settings = "";

  if (entry == NULL)
    return NULL;
  opponents = g_variant_lookup_value (entry->contents, "opponents", NULL);
  g_variant_lookup (entry->contents, "maps", "^a&s", &maps);
  g_variant_lookup (entry->contents, "settings", "&s", &settings);
  g_variant_lookup (entry->contents, "seeds", "u", &benchmark->seeds);
  if (!vt_stored_rules_unpack_all (study, opponents, benchmark->opponents, error)
      || !vt_stored_settings_unpack (study, settings, &benchmark->settings, error)
      || !vt_stored_spaces_unpack (study, maps, benchmark->spaces, cancellable, error))
    return NULL;
  if (benchmark->seeds > 0 && benchmark->seeds <= VT_BENCHMARK_MAX_SEEDS
      && count_round_pairs (benchmark) > 0)
    return g_steal_pointer (&benchmark);
  vt_study_refuse_damage (study, error);
  return NULL;
}

static void
add_name (GString *list, char *name)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", name);
  g_free (name);
}

char *
vt_benchmark_describe (const VtBenchmark *benchmark)
{
  g_autoptr (GString) opponents = g_string_new (NULL);
  g_autoptr (GString) maps = g_string_new (NULL);

  for (guint i = 0; i < benchmark->opponents->len; i++)
    add_name (opponents,
              vt_rule_source_dup_label (vt_rules_get_source (benchmark->opponents->pdata[i])));
  for (guint i = 0; i < benchmark->spaces->len; i++)
    add_name (maps, vt_file_stem (vt_space_get_map (benchmark->spaces->pdata[i])->name));
  /* Translators: a list of rule files, and one of maps. */
  return g_strdup_printf (
      ngettext ("Against %s; on %s; %u seed", "Against %s; on %s; %u seeds", benchmark->seeds),
      opponents->str, maps->str, benchmark->seeds);
}

static VtJob
make_job (const VtBenchmark *benchmark, VtRules *rules, gsize match)
{
  gsize pair = match / VT_N_TEAMS, n_opponents = benchmark->opponents->len;
  VtTeam side = match % VT_N_TEAMS;
  VtJob job = { { .space = benchmark->spaces->pdata[pair / n_opponents % benchmark->spaces->len],
                  .settings = benchmark->settings,
                  .seed = 1 + pair / count_round_pairs (benchmark) } };

  job.setup.rules[side] = rules;
  job.setup.rules[vt_team_other (side)] = benchmark->opponents->pdata[pair % n_opponents];
  return job;
}

static gsize
count_pairs (const VtBenchmark *benchmark)
{
  return (gsize) benchmark->seeds * count_round_pairs (benchmark);
}

GBytes *
vt_benchmark_play (const VtBenchmark *benchmark, VtRules *rules, GCancellable *cancellable)
{
  gsize n_matches = count_pairs (benchmark) * VT_N_TEAMS;
  g_autoptr (VtRunner) runner = vt_runner_new (0);
  g_autofree guint8 *points = g_malloc0 (count_pairs (benchmark));
  g_autofree VtJob *jobs = g_new (VtJob, CHUNK);
  g_autofree VtOutcome *outcomes = g_new (VtOutcome, CHUNK);

  for (gsize first = 0; first < n_matches; first += CHUNK)
    {
      guint count = MIN (CHUNK, n_matches - first);

      for (guint i = 0; i < count; i++)
        jobs[i] = make_job (benchmark, rules, first + i);
      if (vt_runner_play (runner, jobs, count, outcomes, NULL, cancellable) < count)
        return NULL;
      for (guint i = 0; i < count; i++)
        points[(first + i) / VT_N_TEAMS] +=
            outcomes[i].winner == VT_WINNER_DRAW
                ? 1
                : 2 * (outcomes[i].winner == (first + i) % VT_N_TEAMS);
    }
  return g_bytes_new_take (g_steal_pointer (&points), count_pairs (benchmark));
}

/* A hash of all that the points depend on. */
static char *
make_points_key (const VtBenchmark *benchmark, const char *checksum)
{
  g_autofree char *settings = vt_settings_to_string (&benchmark->settings, TRUE);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "%d %u %s %s", VT_ENGINE_VERSION, benchmark->seeds, checksum, settings);
  for (guint i = 0; i < benchmark->opponents->len; i++)
    g_string_append_printf (text, " %s", vt_rules_get_checksum (benchmark->opponents->pdata[i]));
  for (guint i = 0; i < benchmark->spaces->len; i++)
    g_string_append_printf (text, " %s", vt_space_get_checksum (benchmark->spaces->pdata[i]));
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, text->len);
}

VtEntry *
vt_benchmark_points_to_entry (const VtBenchmark *benchmark, const char *checksum, GBytes *points)
{
  g_autofree char *key = make_points_key (benchmark, checksum);
  VtEntry *entry = vt_entry_new (POINTS_KIND, key);
  GVariantDict contents = G_VARIANT_DICT_INIT (NULL);

  g_variant_dict_insert_value (&contents, "points",
                               g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, points, TRUE));
  vt_entry_set_contents (entry, &contents);
  return entry;
}

GBytes *
vt_benchmark_read_points (const VtBenchmark *benchmark, VtStudy *study, const char *checksum)
{
  g_autofree char *key = make_points_key (benchmark, checksum);
  g_autoptr (VtEntry) entry = vt_entries_find (study, POINTS_KIND, key, NULL);
  g_autoptr (GVariant) stored = NULL;
  const guint8 *points;
  gsize count;

  if (entry == NULL || !g_variant_lookup (entry->contents, "points", "@ay", &stored))
    return NULL;
  points = g_variant_get_fixed_array (stored, &count, 1);
  for (gsize i = 0; i < count; i++)
    if (points[i] > VT_PAIR_POINTS)
      return NULL;
  return count == count_pairs (benchmark) ? g_bytes_new (points, count) : NULL;
}

VtEstimate
vt_benchmark_estimate (const VtBenchmark *benchmark,
                       GBytes *points,
                       GBytes *baseline,
                       guint comparisons)
{
  const guint8 *own = g_bytes_get_data (points, NULL);
  const guint8 *other = baseline != NULL ? g_bytes_get_data (baseline, NULL) : NULL;
  VtPairSample sample = { 0 };

  for (gsize pair = 0; pair < count_pairs (benchmark); pair++)
    {
      vt_pair_sample_add (&sample, own[pair] - (other != NULL ? other[pair] : 0));
      if ((pair + 1) % count_round_pairs (benchmark) == 0)
        vt_pair_sample_end_round (&sample);
    }
  return vt_pair_sample_estimate (&sample, other != NULL ? VT_SAMPLE_DIFFERENCE : VT_SAMPLE_SCORE,
                                  (VtCoverage){ FALSE, MAX (comparisons, 1) });
}
