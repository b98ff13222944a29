#include "fuzz-map.h"

#include "map/vt-terrain.h"
#include "sim/vt-match.h"

#define TERRAIN_RESOLUTION 32
#define TICKS_PLAYED 5

/* Between them, the bots ask for each kind of route and place. */
static const char rules_text[] =
    "when bot_number = 1 and width + curvature + connectivity >= 0 then attack via flank\n"
    "when bot_number = 2 and openness >= 0 then sneak to cover near flag via hidden\n"
    "when bot_number = 3 then camp at chokepoint between flag and enemy_base via narrow\n"
    "when bot_number = 3 then flee from flag\n"
    "otherwise explore via wide\n";

static void
play (VtSpace *space, VtSettings settings)
{
  g_autoptr (VtRules) rules =
      vt_rules_parse ("fuzz", rules_text, sizeof rules_text - 1, vt_game_vocabulary (), NULL);
  g_autoptr (VtMatch) match = vt_match_new (&(VtSetup){ space, { rules, rules }, settings, 1 });
  const VtBot *bots;
  guint n_bots;

  while (vt_match_get_tick (match) < TICKS_PLAYED && vt_match_get_outcome (match) == NULL)
    vt_match_step (match);
  bots = vt_match_get_bots (match, &n_bots);
  for (guint i = 0; i < n_bots; i++)
    g_assert_true (isfinite (bots[i].position.x) && isfinite (bots[i].position.y));
}

void
fuzz_use_map (VtMap *map)
{
  VtSettings settings = vt_settings_default ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) stored = g_variant_ref_sink (vt_map_to_variant (map));
  g_autoptr (VtMap) copy = vt_map_from_variant (stored, &error);
  g_autoptr (VtSpace) space = NULL;

  g_assert_no_error (error);
  vt_terrain_free (vt_terrain_new (copy, TERRAIN_RESOLUTION));
  space = vt_space_new (copy, settings.radius, settings.sight_range, NULL, &error);
  g_assert_true ((space == NULL) == (error != NULL));
  if (space != NULL)
    play (space, settings);
}

void
fuzz_map_file (const char *name, const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) contents = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (VtMap) map = vt_map_parse (name, contents, &error);

  g_assert_true ((map == NULL) == (error != NULL));
  if (map != NULL)
    fuzz_use_map (map);
}
