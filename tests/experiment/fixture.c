#include "fixture.h"

#include "report/vt-report.h"

static VtRules *
parse (const char *name, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_file_new_for_path (name);
  g_autoptr (VtRuleSource) source = vt_rule_source_new_for_file (file, text, -1);
  VtRules *rules = vt_rules_new (source, vt_game_vocabulary (), &error);

  g_assert_no_error (error);
  return rules;
}

/* A bare field, with the flag midway between the bases. */
static VtSpace *
make_field (const char *name, double length, const VtSettings *settings)
{
  g_autofree char *text =
      g_strdup_printf ("[[[(0.0, 0.0), (%.1f, 0.0), (%.1f, 10.0), (0.0, 10.0)]]]", length, length);
  g_autoptr (GVariant) outline = g_variant_ref_sink (g_variant_new_parsed (text));
  g_autoptr (VtMap) map = vt_map_new (name, vt_region_from_variant (outline, NULL));
  const double places[VT_N_MARKERS] = { 3, length - 3, length / 2 };

  for (VtMarker marker = 0; marker < VT_N_MARKERS; marker++)
    {
      map->marked[marker] = TRUE;
      map->markers[marker] = vt_point (places[marker], 5);
    }
  return vt_space_new (map, settings->radius, settings->sight_range, NULL, NULL);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->settings = vt_settings_default ();
  fixture->settings.bots = 2;
  fixture->settings.time_limit = 30;
  fixture->maps[0] = make_field ("field.dia", 40, &fixture->settings);
  fixture->maps[1] = make_field ("long/field.dia", 56, &fixture->settings);
  fixture->rules[FIGHTER] =
      parse ("=a,\"b\";é.rules", "param wait = 20 in 0..30\n"
                                 "when carrying_flag then explore to own_base\n"
                                 "when health > 100 then flee\n"
                                 "when time < wait then camp at here\n"
                                 "when enemies_visible > 0 then attack\n"
                                 "otherwise explore to flag\n");
  fixture->rules[RUNNER] =
      parse ("runner.rules", "when carrying_flag then explore to own_base\n"
                             "when enemies_visible > 0 and chance(0.5) then attack\n"
                             "otherwise explore to flag\n");
  fixture->rules[STATUE] = parse ("old/runner.rules", "otherwise sneak to here\n");
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  for (guint i = 0; i < G_N_ELEMENTS (fixture->maps); i++)
    vt_space_unref (fixture->maps[i]);
  for (guint i = 0; i < N_RULES; i++)
    vt_rules_unref (fixture->rules[i]);
}

void
fixture_add_test (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

VtExperiment
fixture_experiment (const Fixture *fixture, const VtKind *kind, guint n_rules, guint64 pairs)
{
  VtExperiment experiment = vt_experiment_default (kind);

  experiment.settings = fixture->settings;
  experiment.maps = fixture->maps;
  experiment.n_maps = 1;
  experiment.rules = fixture->rules;
  experiment.n_rules = n_rules;
  experiment.opponents = &fixture->rules[RUNNER];
  experiment.n_opponents = kind->design == VT_DESIGN_PAIRED && !kind->branches;
  experiment.pairs = pairs;
  experiment.vary = "wait";
  experiment.steps = 3;
  return experiment;
}

VtPlan *
make_plan (const VtExperiment *experiment)
{
  g_autoptr (GError) error = NULL;
  VtPlan *plan = vt_plan_new (experiment, &error);

  g_assert_no_error (error);
  return plan;
}

VtBatch *
play_plan (VtPlan *plan, guint jobs)
{
  VtBatch *batch = vt_batch_new (plan);
  guint64 done, total;

  vt_batch_keep_rows (batch, G_MAXUINT);
  g_assert_true (vt_batch_play (batch, jobs, NULL, NULL));
  vt_batch_get_progress (batch, &done, &total);
  g_assert_cmpuint (done, ==, total);
  return batch;
}

VtResults *
play_experiment (const VtExperiment *experiment)
{
  g_autoptr (VtPlan) plan = make_plan (experiment);
  g_autoptr (VtBatch) batch = play_plan (plan, 2);

  return vt_batch_get_results (batch);
}

static void
remove_from_each (JsonObject *object, const char *list, const char *key)
{
  JsonArray *array = json_object_get_array_member (object, list);

  for (guint i = 0; i < json_array_get_length (array); i++)
    json_object_remove_member (json_array_get_object_element (array, i), key);
}

char *
describe_batch (VtBatch *batch, gboolean why)
{
  g_autoptr (VtResults) results = vt_batch_get_results (batch);
  g_autoptr (JsonObject) object = vt_report_to_json (results);
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  g_autoptr (GPtrArray) tables = vt_report_list_tables (results);

  for (guint i = 0; i < tables->len; i++)
    {
      const VtReportTable *table = tables->pdata[i];

      for (guint row = 0; row < table->rows->len; row++)
        g_assert_cmpuint (g_strv_length (table->rows->pdata[row]), ==, strlen (table->alignment));
    }
  if (!why)
    {
      remove_from_each (object, "players", "why");
      remove_from_each (object, "maps", "deadly_places");
      remove_from_each (object, "maps", "ground_used");
      remove_from_each (object, "maps", "why");
      remove_from_each (object, "maps", "edges");
      remove_from_each (object, "maps", "sites");
    }
  return json_to_string (root, FALSE);
}
