/* Judging a map and balancing it, on a bare field of 40 by 10 m whose answers are known. */
#include "../experiment/fixture.h"
#include "analysis/vt-field.h"
#include "analysis/vt-map-verdict.h"
#include "report/vt-report.h"
#include "search/vt-balance-layouts.h"
#include "search/vt-balance.h"
#include "search/vt-head-start.h"

static VtSpace *
move_place (const VtSpace *space, const char *name, double x, double y)
{
  g_autoptr (VtMap) map = vt_map_move_place (vt_space_get_map (space), name, vt_point (x, y));

  return vt_space_new (map, vt_space_get_radius (space), vt_space_get_sight_range (space), NULL,
                       NULL);
}

static VtPlaytest *
playtest (const Fixture *fixture, VtSpace *space, guint file, guint n_files, guint seeds)
{
  return vt_playtest_run (space, &fixture->rules[file], n_files, &fixture->settings, 1, seeds, 2,
                          NULL, NULL);
}

static JsonObject *
get_map_json (JsonObject *report)
{
  return json_array_get_object_element (json_object_get_array_member (report, "maps"), 0);
}

/* Rounds of unequal size, whose values share their round's luck. */
static void
test_ratio_coverage (void)
{
  VtRandom random = vt_random_new (1, 0);
  guint covered = 0;

  for (guint repeat = 0; repeat < 1000; repeat++)
    {
      VtRatioSample sample = { 0 };

      for (guint round = 0; round < 40; round++)
        {
          double luck = vt_random_unit (&random);

          for (guint n = vt_random_below (&random, 8); n > 0; n--)
            vt_ratio_sample_add (&sample, vt_random_unit (&random) < luck, 1);
          vt_ratio_sample_end_round (&sample);
        }

      VtEstimate estimate = vt_ratio_sample_estimate (&sample, 0.5, 0.5, 1);
      covered += estimate.low <= 0.5 && 0.5 <= estimate.high;
    }
  g_assert_cmpuint (covered, >=, 925);
  g_assert_cmpuint (covered, <=, 975);
}

/* Two bots stand still, each in one of the field's 100 cells. */
static void
test_ground_used (Fixture *fixture, gconstpointer data)
{
  fixture->settings.bots = 1;

  g_autoptr (VtPlaytest) still = playtest (fixture, fixture->maps[0], STATUE, 1, 1);
  g_autoptr (VtPlaytest) busy = playtest (fixture, fixture->maps[0], RUNNER, 1, 10);

  g_assert_cmpfloat_with_epsilon (still->results->by_map[0].ground_used, 0.02, 1e-9);
  g_assert_cmpfloat (busy->results->by_map[0].ground_used, >, 0.1);
  g_assert_cmpfloat (busy->results->by_map[0].ground_used, <, 0.7);
}

static void
test_reasons (Fixture *fixture, gconstpointer data)
{
  fixture->settings.damage = 0;

  g_autoptr (VtSpace) space = move_place (fixture->maps[0], "flag", 28, 5);
  g_autoptr (VtPlaytest) uneven = playtest (fixture, space, RUNNER, 1, 20);
  g_autoptr (VtPlaytest) even = playtest (fixture, fixture->maps[0], RUNNER, 1, 20);
  g_autoptr (JsonObject) uneven_json = vt_report_to_json (uneven->results);
  g_autoptr (JsonObject) even_json = vt_report_to_json (even->results);
  g_autofree char *sooner =
      g_strdup_printf ("It reaches the flag %.1f s sooner.", 16 / fixture->settings.speed);

  g_assert_true (g_str_has_prefix (uneven->results->sentence, "Blue has the advantage"));
  g_assert_nonnull (strstr (uneven->results->sentence, sooner));
  g_assert_nonnull (strstr (uneven->results->sentence, "It takes the flag first 100%"));
  g_assert_null (strstr (uneven->results->sentence, "kill"));
  g_assert_cmpuint (
      json_array_get_length (json_object_get_array_member (get_map_json (uneven_json), "why")), >=,
      2);
  g_assert_cmpuint (
      json_array_get_length (json_object_get_array_member (get_map_json (even_json), "why")), ==,
      0);
}

static double
sample (const VtFieldSource *source, VtFieldKind kind, double x, double y)
{
  g_autoptr (VtField) field = vt_field_new (kind, source, 80, NULL);

  return vt_field_get_value (field, vt_point (x, y));
}

static void
test_fields (Fixture *fixture, gconstpointer data)
{
  g_autoptr (VtPlaytest) played = playtest (fixture, fixture->maps[0], RUNNER, 1, 10);
  VtFieldSource source = { fixture->maps[0], 2, 0, { 1, 5 }, played->results };
  g_autoptr (VtField) lead = vt_field_new (VT_FIELD_LEAD, &source, 80, NULL);
  g_autoptr (GArray) front = vt_field_trace_contour (lead, 0);

  g_assert_cmpuint (front->len, ==, 2 * (lead->rows - 1));
  for (guint i = 0; i < front->len; i++)
    g_assert_cmpfloat_with_epsilon (g_array_index (front, VtPoint, i).x, 20, 0.01);
  g_assert_true (isnan (vt_field_get_value (lead, vt_point (-1, 5))));

  g_assert_cmpfloat_with_epsilon (sample (&source, VT_FIELD_RED_TIME, 13.25, 5.25), 5.125, 0.01);
  g_assert_cmpfloat_with_epsilon (sample (&source, VT_FIELD_BLUE_TIME, 13.25, 5.25), 11.875, 0.01);
  g_assert_cmpfloat_with_epsilon (sample (&source, VT_FIELD_WIDTH, 20, 2), 10, 0.01);
  g_assert_cmpfloat (sample (&source, VT_FIELD_SIGHT, 5, 5), ==, 1);
  g_assert_cmpfloat (sample (&source, VT_FIELD_TRAFFIC, 12, 5), >, 0);
  g_assert_cmpfloat (sample (&source, VT_FIELD_UNUSED, 39.7, 0.2), ==, 1);
  for (VtFieldKind kind = 0; kind < VT_N_FIELDS; kind++)
    {
      g_autoptr (VtField) field = vt_field_new (kind, &source, 40, NULL);
      double most = 0;

      for (guint i = 0; i < field->columns * field->rows; i++)
        {
          g_assert_true (field->values[i] >= field->low && field->values[i] <= field->high + 1e-6);
          most = MAX (most, field->values[i]);
        }
      g_assert_cmpfloat (most, >, 0);
    }
}

static void
test_verdict (Fixture *fixture, gconstpointer data)
{
  fixture->settings.damage = 0;

  g_autoptr (VtSpace) space = move_place (fixture->maps[0], "flag", 10, 5);
  g_autoptr (VtPlaytest) even = playtest (fixture, fixture->maps[0], RUNNER, 1, 60);
  g_autoptr (VtPlaytest) uneven = playtest (fixture, space, RUNNER, 1, 60);
  g_autoptr (VtPlaytest) other = playtest (fixture, space, FIGHTER, 2, 6);
  g_autoptr (VtMapVerdict) worse = vt_map_verdict_new (even, uneven);
  g_autoptr (VtMapVerdict) better = vt_map_verdict_new (uneven, even);
  g_autoptr (VtMapVerdict) same = vt_map_verdict_new (other, other);

  g_assert_true (g_str_has_prefix (worse->sentence, "The map is less fair"));
  g_assert_true (g_str_has_prefix (better->sentence, "The map is fairer"));
  g_assert_nonnull (strstr (worse->sentence, "Matches are shorter"));
  g_assert_cmpfloat (worse->shifts[VT_ASPECT_RED_SCORE].after, ==, 1);
  g_assert_cmpfloat (worse->shifts[VT_ASPECT_RED_SCORE].before, ==, even->results->headline.value);

  g_assert_false (vt_playtests_are_comparable (uneven, other));
  g_assert_cmpuint (same->n_shifts, ==, VT_N_ASPECTS + 2);
  g_assert_cmpfloat (same->shifts[VT_N_ASPECTS + 1].after, ==,
                     other->results->overall.standings[1].score.value);
  for (guint i = 0; i < same->n_shifts; i++)
    g_assert_cmpint (vt_verdict_of (same->shifts[i].change, 0), ==, VT_VERDICT_UNDECIDED);
}

/* A runner beats a statue from either side, however uneven the map is. */
static void
test_unequal_files (Fixture *fixture, gconstpointer data)
{
  fixture->settings.damage = 0;

  VtRules *files[] = { fixture->rules[RUNNER], fixture->rules[STATUE] };
  g_autoptr (VtSpace) space = move_place (fixture->maps[0], "flag", 10, 5);
  g_autoptr (VtPlaytest) even =
      vt_playtest_run (fixture->maps[0], files, 2, &fixture->settings, 1, 10, 2, NULL, NULL);
  g_autoptr (VtPlaytest) uneven =
      vt_playtest_run (space, files, 2, &fixture->settings, 1, 10, 2, NULL, NULL);
  g_autoptr (VtMapVerdict) verdict = vt_map_verdict_new (even, uneven);

  g_assert_cmpfloat (uneven->results->headline.value, ==, 0.5);
  g_assert_true (g_str_has_prefix (uneven->results->sentence, "These files cannot judge the map"));
  g_assert_true (g_str_has_prefix (verdict->gist, "The files are too unequal"));

  g_autoptr (VtPlaytest) brief =
      vt_playtest_run (space, files, 2, &fixture->settings, 1, 1, 2, NULL, NULL);
  g_assert_null (strstr (brief->results->sentence, "wins from"));

  g_autoptr (VtSearch) search = vt_search_new (1, 400, 2);
  g_autoptr (VtTestBed) bed = vt_test_bed_new (&space, 1, &fixture->settings);
  vt_test_bed_add_opponent (bed, files[1], 1);
  vt_test_bed_add_opponent (bed, files[0], 1);

  g_autoptr (VtBalance) balanced = vt_balance (search, bed, NULL, NULL);
  g_autoptr (VtSearchReport) report = vt_balance_report (search, balanced);
  g_assert_true (g_str_has_prefix (report->sentence, "These files cannot judge the map"));
  g_assert_nonnull (strstr (report->sentence, "wins from either side"));
}

/* With one seed for all, a round would put the flag on one site only. */
static void
test_playtest_spreads_seeds (Fixture *fixture, gconstpointer data)
{
  g_autoptr (VtPlaytest) played = playtest (fixture, fixture->maps[0], 0, 3, 2);
  g_autoptr (GHashTable) seeds = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < played->rows->len; i++)
    {
      const VtRow *row = &g_array_index (played->rows, VtRow, i);
      guint seed = vt_plan_get_setup (played->results->plan, row).seed;

      g_assert_cmpint (g_hash_table_add (seeds, GUINT_TO_POINTER (seed)), ==, row->side == 0);
    }
  g_assert_cmpuint (g_hash_table_size (seeds), ==, 6);

  /* As twelve units, and not 36, they would leave a wider one. */
  g_autoptr (VtPlaytest) longer = playtest (fixture, fixture->maps[0], 0, 3, 12);
  g_assert_cmpfloat (longer->results->headline.high - longer->results->headline.low, <, 0.25);
}

/* Takes @search. */
static VtBalance *
balance (const Fixture *fixture, VtSpace *space, VtSearch *search, GError **error)
{
  g_autoptr (VtSearch) owned = search;
  g_autoptr (VtTestBed) bed = vt_test_bed_new (&space, 1, &fixture->settings);

  vt_test_bed_add_opponent (bed, fixture->rules[RUNNER], 1);
  return vt_balance (search, bed, NULL, error);
}

/* With a corner cut off the field has no symmetry, so the markers are trimmed by playing. */
static VtSpace *
make_lopsided (const Fixture *fixture)
{
  g_autoptr (GVariant) outline = g_variant_ref_sink (
      g_variant_new_parsed ("[[[(0.0, 0.0), (40.0, 0.0), (40.0, 10.0), (0.0, 22.0)]]]"));
  g_autoptr (VtMap) bare = vt_map_new ("wedge.dia", vt_region_from_variant (outline, NULL));
  g_autoptr (VtMap) map = vt_map_move_markers (bare, (VtPoint[]){ { 3, 5 }, { 37, 5 }, { 9, 6 } });

  return vt_space_new (map, fixture->settings.radius, fixture->settings.sight_range, NULL, NULL);
}

static void
test_balance (Fixture *fixture, gconstpointer data)
{
  g_autoptr (VtSpace) space = make_lopsided (fixture);
  g_autoptr (VtBalance) alone = balance (fixture, space, vt_search_new (1, 2400, 1), NULL);
  g_autoptr (VtBalance) shared = balance (fixture, space, vt_search_new (1, 2400, 3), NULL);

  g_assert_true (alone->is_changed);
  g_assert_cmpfloat (alone->before.red_score.value, >, 0.75);
  g_assert_cmpfloat_with_epsilon (alone->after.red_score.value, 0.5, 0.15);
  g_assert_cmpstr (vt_space_get_checksum (alone->after.space), ==,
                   vt_space_get_checksum (shared->after.space));
  g_assert_cmpfloat (alone->after.red_score.value, ==, shared->after.red_score.value);
}

/* Red's true score rises by 4 points a metre near the root, and is seen with noise. */
static void
test_head_start (void)
{
  VtRandom random = vt_random_new (1, 0);

  for (double root = -12; root <= 12; root += 6)
    {
      VtHeadStart start = vt_head_start_new (100);

      for (guint pairs = 100; pairs <= 1600; pairs *= 2)
        {
          double truth = 1 / (1 + exp (0.16 * (root - start.metres)));
          VtPairSample red = { 0 };

          for (guint i = 0; i < pairs; i++)
            {
              int wins = vt_random_unit (&random) < truth;

              vt_pair_sample_add (&red, 2 * (wins + (vt_random_unit (&random) < truth)));
              vt_pair_sample_end_round (&red);
            }
          vt_head_start_add (
              &start, vt_pair_sample_estimate (&red, VT_SAMPLE_SCORE, (VtCoverage){ FALSE, 1 }));
        }
      g_assert_cmpfloat_with_epsilon (start.metres, root, 0.5);
      g_assert_cmpint (vt_head_start_is_needed (&start), ==, root != 0);
    }
}

/* On symmetric walls, layouts are shaped either way in a trait, and stay exactly symmetric. */
static void
test_shaping (Fixture *fixture, gconstpointer data)
{
  g_autoptr (VtSpace) two = move_place (fixture->maps[0], "flag 2", 19, 2);
  g_autoptr (VtSpace) three = move_place (two, "flag 3", 21, 8);
  VtRandom random = vt_random_new (1, 0);
  double ways[2];

  for (guint end = 0; end < 2; end++)
    {
      double weights[VT_N_TRAITS] = { [VT_TRAIT_BASE_WAY] = end > 0 ? 1 : -1 };
      VtMarkers layout = vt_balance_shape_layout (three, weights, &random);
      g_autoptr (VtMap) map = vt_balance_apply_layout (three, &layout);
      g_autoptr (VtSpace) space =
          vt_space_new (map, fixture->settings.radius, fixture->settings.sight_range, NULL, NULL);

      g_assert_true (vt_balance_is_symmetric (space));
      g_assert_cmpfloat (vt_trait_measure (VT_TRAIT_SPREAD, space, &layout), >, 1.5);
      ways[end] = vt_trait_measure (VT_TRAIT_BASE_WAY, space, &layout);
    }
  g_assert_cmpfloat (ways[1], >, 1.3 * ways[0]);
}

static void
test_balance_leaves_alone (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (VtSpace) uneven = move_place (fixture->maps[0], "flag", 10, 5);
  VtSearch *stopped = vt_search_new (1, 400, 1), *cancelled = vt_search_new (1, 400, 1);

  vt_search_stop (stopped);
  vt_search_cancel (cancelled);

  g_autoptr (VtBalance) even = balance (fixture, fixture->maps[0], vt_search_new (1, 400, 2), NULL);
  g_autoptr (VtBalance) cut_short = balance (fixture, uneven, stopped, NULL);

  g_assert_false (even->is_changed);
  g_assert_false (cut_short->is_changed);
  g_assert_cmpfloat (cut_short->after.red_score.low, >, 0.5);
  g_assert_null (balance (fixture, uneven, cancelled, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/analysis/ratio-coverage", test_ratio_coverage);
  fixture_add_test ("/analysis/ground-used", test_ground_used);
  fixture_add_test ("/analysis/reasons", test_reasons);
  fixture_add_test ("/analysis/fields", test_fields);
  fixture_add_test ("/analysis/verdict", test_verdict);
  fixture_add_test ("/analysis/unequal-files", test_unequal_files);
  fixture_add_test ("/analysis/playtest-spreads-seeds", test_playtest_spreads_seeds);
  g_test_add_func ("/analysis/head-start", test_head_start);
  fixture_add_test ("/analysis/shaping", test_shaping);
  fixture_add_test ("/analysis/balance", test_balance);
  fixture_add_test ("/analysis/balance-leaves-alone", test_balance_leaves_alone);
  return g_test_run ();
}
