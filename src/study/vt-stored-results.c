#include "study/vt-stored-results.h"

#include "kinds/vt-kinds.h"
#include "study/vt-stored-counts.h"

/* The kind, engine version, settings, first seed, pairs, whether it stops when decided, the number
 * of candidates, the baseline among them, a what-if's team, and a sweep's parameter. */
#define DESIGN_FORMAT "(&su&sttbuuu&s)"

/* The rules, changed params, removed line, checksum, and value in a sweep. */
#define PLAYER_TYPE "(vsusd)"

/* The key and checksum. */
#define MAP_TYPE "(ss)"

static GVariant *
take_bytes (GByteArray *array)
{
  g_autoptr (GBytes) bytes = g_byte_array_free_to_bytes (array);

  return g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, bytes, TRUE);
}

GVariant *
vt_stored_results_pack (VtEntry *entry, const VtResults *results, const GArray *rows)
{
  const VtPlan *plan = results->plan;
  GVariantDict stored = G_VARIANT_DICT_INIT (NULL);
  GVariantBuilder players = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a" PLAYER_TYPE));
  GVariantBuilder maps = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a" MAP_TYPE));
  g_autofree char *settings = vt_settings_to_string (&plan->settings, TRUE);
  GByteArray *outcomes = g_byte_array_new (), *counts = g_byte_array_new ();

  g_assert (plan->n_shards == 1 && rows->len >= results->matches);
  for (guint i = 0; i < plan->n_players; i++)
    {
      const VtPlayer *player = &plan->players[i];

      g_variant_builder_add (&players, PLAYER_TYPE, vt_stored_rules_pack (player->rules),
                             player->params, player->removed_line, player->checksum,
                             plan->values != NULL && i < plan->n_candidates ? plan->values[i]
                                                                            : 0.0);
    }
  for (guint i = 0; i < plan->n_maps; i++)
    g_variant_builder_add (&maps, "(@ss)", vt_entry_add_space (entry, plan->maps[i].space),
                           plan->maps[i].checksum);
  for (guint i = 0; i < rows->len; i++)
    vt_pack_outcome (outcomes, &g_array_index (rows, VtRow, i).outcome);
  vt_pack_counts (counts, results);

  g_variant_dict_insert (&stored, "design", DESIGN_FORMAT, plan->kind->name, plan->engine_version,
                         settings, plan->seed, plan->pairs, plan->until_decided, plan->n_candidates,
                         plan->baseline, plan->team, plan->vary != NULL ? plan->vary : "");
  g_variant_dict_insert_value (&stored, "players", g_variant_builder_end (&players));
  g_variant_dict_insert_value (&stored, "maps", g_variant_builder_end (&maps));
  g_variant_dict_insert_value (&stored, "outcomes", take_bytes (outcomes));
  g_variant_dict_insert_value (&stored, "counts", take_bytes (counts));
  return g_variant_dict_end (&stored);
}

const VtKind *
vt_stored_kind_find (const char *name)
{
  const VtKind *const *kind = vt_kinds;

  while (*kind != NULL && !g_str_equal ((*kind)->name, name))
    kind++;
  return *kind;
}

/* A plan that still lacks its players and maps; NULL if the design makes no sense. */
static VtPlan *
unpack_design (VtStudy *study, GVariant *stored, guint n_players, guint n_maps)
{
  const char *name, *settings, *vary;
  g_autoptr (VtPlan) plan = NULL;
  VtPlan read = { 0 };
  guint team;

  if (g_variant_lookup (stored, "design", DESIGN_FORMAT, &name, &read.engine_version, &settings,
                        &read.seed, &read.pairs, &read.until_decided, &read.n_candidates,
                        &read.baseline, &team, &vary))
    read.kind = vt_stored_kind_find (name);
  if (read.kind == NULL || read.pairs < 1 || read.pairs > VT_MAX_PAIRS || read.seed > VT_MAX_SEED
      || read.n_candidates > n_players || read.baseline >= read.n_candidates || team >= VT_N_TEAMS)
    return NULL;
  plan = vt_plan_new_outline (read.kind, n_maps, n_players, read.n_candidates, NULL);
  if (plan == NULL || !vt_stored_settings_unpack (study, settings, &plan->settings, NULL))
    return NULL;
  plan->engine_version = read.engine_version;
  plan->ticks_per_second = VT_TICKS_PER_SECOND;
  plan->seed = read.seed;
  plan->pairs = read.pairs;
  plan->until_decided = read.until_decided;
  plan->baseline = read.baseline;
  plan->team = team;
  plan->vary = read.kind->varies_param ? g_strdup (vary) : NULL;
  return g_steal_pointer (&plan);
}

static gboolean
unpack_players (VtStudy *study, GVariant *players, VtPlan *plan, GError **error)
{
  for (guint i = 0; i < plan->n_players; i++)
    {
      VtPlayer *player = &plan->players[i];
      g_autoptr (GVariant) rules = NULL;
      double value;

      g_variant_get_child (players, i, PLAYER_TYPE, &rules, &player->params, &player->removed_line,
                           &player->checksum, &value);
      player->rules = vt_stored_rules_unpack (study, rules, error);
      if (player->rules == NULL)
        return FALSE;
      player->name = g_strdup (vt_rules_get_name (player->rules));
      if (plan->values != NULL && i < plan->n_candidates)
        plan->values[i] = value;
    }
  return TRUE;
}

static gboolean
unpack_maps (VtStudy *study,
             GVariant *maps,
             VtPlan *plan,
             GCancellable *cancellable,
             GError **error)
{
  for (guint i = 0; i < plan->n_maps; i++)
    {
      VtPlanMap *map = &plan->maps[i];
      const char *key;

      g_variant_get_child (maps, i, "(&ss)", &key, &map->checksum);
      map->space = vt_entries_read_space (study, key, cancellable, error);
      if (map->space == NULL)
        return FALSE;
      map->name = g_strdup (vt_space_get_map (map->space)->name);
    }
  return TRUE;
}

/* The unpacker lasts as long as @stored. */
static VtUnpacker
look_up_bytes (GVariant *stored, const char *key)
{
  g_autoptr (GVariant) bytes = g_variant_lookup_value (stored, key, G_VARIANT_TYPE_BYTESTRING);

  return bytes != NULL ? vt_unpacker (g_variant_get_data (bytes), g_variant_get_size (bytes))
                       : (VtUnpacker){ .failed = TRUE };
}

/* The outcomes stand in the order in which the plan has them played. */
static VtResults *
count_again (GVariant *stored, VtPlan *plan, GArray *rows)
{
  VtUnpacker outcomes = look_up_bytes (stored, "outcomes"),
             counts = look_up_bytes (stored, "counts");
  VtTally *tally = vt_tally_new (plan);
  VtResults *results = NULL;
  guint64 due = 0;

  while (!vt_unpacker_is_done (&outcomes)
         && vt_unpacker_require (&outcomes, vt_tally_find_match (tally, &due)))
    {
      VtRow row = vt_plan_get_row (plan, due++);

      row.outcome = vt_unpack_outcome (&outcomes);
      vt_tally_add (tally, &row, NULL);
      g_array_append_val (rows, row);
    }
  vt_unpack_counts (&counts, tally);
  if (!outcomes.failed && !counts.failed && tally->rounds > 0)
    results = vt_results_new (tally);
  vt_tally_free (tally);
  return results;
}

VtResults *
vt_stored_results_unpack (VtStudy *study,
                          GVariant *stored,
                          const VtMatch *branch,
                          GArray *rows,
                          GCancellable *cancellable,
                          GError **error)
{
  g_autoptr (GVariant) players = NULL;
  g_autoptr (GVariant) maps = NULL;
  g_autoptr (VtPlan) plan = NULL;
  VtResults *results = NULL;

  if (stored != NULL && g_variant_is_of_type (stored, G_VARIANT_TYPE_VARDICT)
      && g_variant_lookup (stored, "players", "@a" PLAYER_TYPE, &players)
      && g_variant_lookup (stored, "maps", "@a" MAP_TYPE, &maps))
    plan =
        unpack_design (study, stored, g_variant_n_children (players), g_variant_n_children (maps));
  if (plan != NULL && plan->kind->branches == (branch != NULL))
    {
      if (!unpack_players (study, players, plan, error)
          || !unpack_maps (study, maps, plan, cancellable, error))
        return NULL;
      plan->branch = branch != NULL ? vt_match_copy (branch) : NULL;
      vt_plan_choose_labels (plan);
      results = count_again (stored, plan, rows);
    }
  if (results == NULL)
    vt_study_refuse_damage (study, error);
  return results;
}
