#include "study/vt-stored-gain.h"

#include "study/vt-stored-chart.h"

/* The keys of the maps, the settings, and each opponent with its weight. */
#define BED_TYPE "(assa(vd))"

/* Whether there is one; its map, opponent and seed; and whether the rules play blue in it. */
#define EXAMPLE_TYPE "(buutb)"

/* The test bed, rules, baseline, whether it is confirmed, the example, the two scores with their
 * difference, and the difference on each map. */
#define GAIN_TYPE                                                                                  \
  "(" BED_TYPE "vvb" EXAMPLE_TYPE "a" VT_STORED_ESTIMATE_TYPE "a" VT_STORED_ESTIMATE_TYPE ")"

static GVariant *
pack_bed (VtEntry *entry, const VtTestBed *bed)
{
  GVariantBuilder maps = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_STRING_ARRAY);
  GVariantBuilder opponents = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(vd)"));

  for (guint i = 0; i < bed->maps->len; i++)
    g_variant_builder_add_value (&maps, vt_entry_add_space (entry, bed->maps->pdata[i]));
  for (guint i = 0; i < bed->opponents->len; i++)
    g_variant_builder_add (&opponents, "(vd)", vt_stored_rules_pack (bed->opponents->pdata[i]),
                           g_array_index (bed->weights, double, i));
  return g_variant_new ("(as@sa(vd))", &maps, vt_stored_settings_pack (&bed->settings), &opponents);
}

GVariant *
vt_stored_gain_pack (VtEntry *entry, const VtGain *gain)
{
  const VtEstimate overall[] = { gain->score, gain->baseline_score, gain->difference };

  return g_variant_new ("(*vvb" EXAMPLE_TYPE "**)", pack_bed (entry, gain->bed),
                        vt_stored_rules_pack (gain->rules), vt_stored_rules_pack (gain->baseline),
                        gain->is_confirmed, gain->has_example, gain->example.map,
                        gain->example.opponent, gain->example.seed,
                        gain->example_side == VT_TEAM_BLUE,
                        vt_stored_estimates_pack (overall, G_N_ELEMENTS (overall)),
                        vt_stored_estimates_pack (gain->by_map, gain->bed->maps->len));
}

static VtTestBed *
unpack_bed (VtStudy *study, GVariant *stored, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) maps = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_space_unref);
  g_autoptr (GVariant) opponents = NULL;
  g_autofree const char **keys = NULL;
  g_autoptr (VtTestBed) bed = NULL;
  const char *stored_settings;
  VtSettings settings;

  g_variant_get_child (stored, 0, "(^a&s&s*)", &keys, &stored_settings, &opponents);
  if (!vt_stored_settings_unpack (study, stored_settings, &settings, error)
      || !vt_stored_spaces_unpack (study, keys, maps, cancellable, error))
    return NULL;
  bed = vt_test_bed_new ((VtSpace *const *) maps->pdata, maps->len, &settings);
  for (gsize i = 0; i < g_variant_n_children (opponents); i++)
    {
      g_autoptr (GVariant) packed = NULL;
      g_autoptr (VtRules) opponent = NULL;
      double weight;

      g_variant_get_child (opponents, i, "(vd)", &packed, &weight);
      opponent = vt_stored_rules_unpack (study, packed, error);
      if (opponent == NULL)
        return NULL;
      vt_test_bed_add_opponent (bed, opponent, weight);
    }
  return g_steal_pointer (&bed);
}

static VtRules *
unpack_rules (VtStudy *study, GVariant *stored, gsize index, GError **error)
{
  g_autoptr (GVariant) packed = NULL;

  g_variant_get_child (stored, index, "v", &packed);
  return vt_stored_rules_unpack (study, packed, error);
}

static gboolean
unpack_figures (GVariant *stored, VtGain *gain)
{
  g_autoptr (GVariant) overall = NULL;
  g_autoptr (GVariant) by_map = NULL;
  VtEstimate estimates[3];
  gboolean is_blue;

  g_variant_get (stored, "(***b" EXAMPLE_TYPE "**)", NULL, NULL, NULL, &gain->is_confirmed,
                 &gain->has_example, &gain->example.map, &gain->example.opponent,
                 &gain->example.seed, &is_blue, &overall, &by_map);
  if (!vt_stored_estimates_unpack (overall, estimates, G_N_ELEMENTS (estimates)))
    return FALSE;
  gain->score = estimates[0];
  gain->baseline_score = estimates[1];
  gain->difference = estimates[2];
  gain->example_side = is_blue ? VT_TEAM_BLUE : VT_TEAM_RED;
  return gain->example.map < gain->bed->maps->len
         && gain->example.opponent < gain->bed->opponents->len
         && vt_stored_estimates_unpack (by_map, gain->by_map, gain->bed->maps->len);
}

VtGain *
vt_stored_gain_unpack (VtStudy *study, GVariant *stored, GCancellable *cancellable, GError **error)
{
  g_autoptr (VtTestBed) bed = NULL;
  g_autoptr (VtRules) rules = NULL;
  g_autoptr (VtRules) baseline = NULL;
  g_autoptr (VtGain) gain = NULL;

  if (g_variant_is_of_type (stored, G_VARIANT_TYPE (GAIN_TYPE)))
    {
      bed = unpack_bed (study, stored, cancellable, error);
      rules = bed != NULL ? unpack_rules (study, stored, 1, error) : NULL;
      baseline = rules != NULL ? unpack_rules (study, stored, 2, error) : NULL;
      if (baseline == NULL)
        return NULL;
      gain = vt_gain_new (bed, (VtClaim){ rules, baseline });
    }
  if (gain != NULL && unpack_figures (stored, gain))
    return g_steal_pointer (&gain);
  vt_study_refuse_damage (study, error);
  return NULL;
}
