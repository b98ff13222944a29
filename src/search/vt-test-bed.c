#include "search/vt-test-bed.h"

#include "base/vt-file.h"
#include "base/vt-text.h"

/* Its multiples, less their whole parts, cover the unit interval as evenly as any can. */
#define GOLDEN_RATIO 0.6180339887498949

VtTestBed *
vt_test_bed_new (VtSpace *const *maps, guint n_maps, const VtSettings *settings)
{
  VtTestBed *bed = g_atomic_rc_box_new0 (VtTestBed);

  g_assert (n_maps > 0);
  bed->maps = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_space_unref);
  bed->opponents = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_rules_unref);
  bed->weights = g_array_new (FALSE, FALSE, sizeof (double));
  bed->settings = *settings;
  for (guint i = 0; i < n_maps; i++)
    g_ptr_array_add (bed->maps, vt_space_ref (maps[i]));
  return bed;
}

VtTestBed *
vt_test_bed_new_like (const VtTestBed *bed)
{
  return vt_test_bed_new ((VtSpace *const *) bed->maps->pdata, bed->maps->len, &bed->settings);
}

void
vt_test_bed_add_opponent (VtTestBed *bed, VtRules *opponent, double weight)
{
  if (weight <= 0)
    return;
  g_ptr_array_add (bed->opponents, vt_rules_ref (opponent));
  g_array_append_val (bed->weights, weight);
}

VtTestBed *
vt_test_bed_ref (VtTestBed *bed)
{
  return g_atomic_rc_box_acquire (bed);
}

static void
clear_test_bed (gpointer data)
{
  VtTestBed *bed = data;

  g_ptr_array_unref (bed->maps);
  g_ptr_array_unref (bed->opponents);
  g_array_unref (bed->weights);
}

void
vt_test_bed_unref (VtTestBed *bed)
{
  g_atomic_rc_box_release_full (bed, clear_test_bed);
}

static guint
deal_opponent (const VtTestBed *bed, guint64 turn)
{
  const double *weights = &g_array_index (bed->weights, double, 0);
  guint count = bed->weights->len, opponent = 0;
  gboolean are_equal = TRUE;
  double total = 0;

  g_assert (count > 0);
  for (guint i = 0; i < count; i++)
    {
      total += weights[i];
      are_equal &= weights[i] == weights[0];
    }
  if (are_equal)
    return turn % count;

  double mark = total * fmod ((turn + 1) * GOLDEN_RATIO, 1);
  while (opponent + 1 < count && mark >= weights[opponent])
    mark -= weights[opponent++];
  return opponent;
}

VtTrial
vt_test_bed_get_trial (const VtTestBed *bed, guint64 search_seed, gboolean fresh, guint64 number)
{
  guint64 hash = vt_hash_mix (vt_hash_mix (vt_hash_mix (0, search_seed), fresh), number);

  return (VtTrial){ .map = number % bed->maps->len,
                    .opponent = deal_opponent (bed, number / bed->maps->len),
                    .seed = hash % (VT_MAX_SEED / 2) * 2 + (fresh ? 1 : 0) };
}

VtSetup
vt_test_bed_get_setup (const VtTestBed *bed, VtTrial trial, VtRules *rules, VtTeam side)
{
  VtSetup setup = { bed->maps->pdata[trial.map], .settings = bed->settings, .seed = trial.seed };

  setup.rules[side] = rules;
  setup.rules[vt_team_other (side)] = bed->opponents->pdata[trial.opponent];
  return setup;
}

char *
vt_test_bed_dup_map_label (const VtTestBed *bed, guint map)
{
  return vt_file_stem (vt_space_get_map (bed->maps->pdata[map])->name);
}

char *
vt_test_bed_dup_fingerprint (const VtTestBed *bed)
{
  g_autofree char *settings = vt_settings_to_string (&bed->settings, TRUE);
  GString *text = g_string_new (settings);

  for (guint i = 0; i < bed->maps->len; i++)
    g_string_append_printf (text, " %s", vt_space_get_checksum (bed->maps->pdata[i]));
  for (guint i = 0; i < bed->opponents->len; i++)
    g_string_append_printf (text, " %s*%s", vt_rules_get_checksum (bed->opponents->pdata[i]),
                            vt_number_text (g_array_index (bed->weights, double, i)).text);
  return g_string_free (text, FALSE);
}
