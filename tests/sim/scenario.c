#include "scenario.h"

#include "base/vt-geos.h"

static GEOSGeometry *
make_box (VtBounds box)
{
  return GEOSGeom_createRectangle_r (vt_geos (), box.min.x, box.min.y, box.max.x, box.max.y);
}

static VtMap *
make_map (const Stage *stage)
{
  g_autoptr (GEOSGeometry) floor = make_box (stage->boxes[0]);

  for (guint i = 1; i < stage->n_boxes; i++)
    {
      g_autoptr (GEOSGeometry) wall = make_box (stage->boxes[i]);
      g_autoptr (GEOSGeometry) before = floor;

      floor = GEOSDifference_r (vt_geos (), before, wall);
    }

  VtMap *map = vt_map_new ("stage", vt_geos_to_region (floor));
  const VtPoint markers[] = { stage->red_base, stage->blue_base, stage->flag };
  for (VtMarker marker = 0; marker < VT_N_MARKERS; marker++)
    {
      map->marked[marker] = TRUE;
      map->markers[marker] = markers[marker];
    }
  map->labels = g_new (VtLabel, 1);
  map->labels[map->n_labels++] = (VtLabel){ g_strdup ("post"), stage->post };
  return map;
}

static VtSetup
start_setup (const char *settings)
{
  VtSetup setup = { .settings = vt_settings_default (), .seed = 1 };

  g_assert_true (vt_settings_assign (&setup.settings, settings, NULL));
  return setup;
}

VtSetup
stage_set_up (const Stage *stage, const char *red, const char *blue, const char *settings)
{
  const char *const texts[] = { red, blue };
  g_autoptr (VtMap) map = make_map (stage);
  g_autoptr (GError) error = NULL;
  g_autofree char *classic = g_strconcat ("respawn_time=0 time_limit=180 ", settings, NULL);
  VtSetup setup = start_setup (classic);

  setup.space = vt_space_new (map, setup.settings.radius, setup.settings.sight_range, NULL, &error);
  g_assert_no_error (error);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    {
      setup.rules[team] =
          vt_rules_parse ("test", texts[team], strlen (texts[team]), vt_game_vocabulary (), &error);
      g_assert_no_error (error);
    }
  return setup;
}

VtSetup
builtin_set_up (const char *map, const char *red, const char *blue, const char *settings)
{
  const char *const names[] = { red, blue };
  g_autoptr (GError) error = NULL;
  VtSetup setup = start_setup (settings);

  setup.space = vt_setup_load_space (map, &setup.settings, NULL, &error);
  g_assert_no_error (error);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    {
      setup.rules[team] = vt_setup_load_rules (names[team], &error);
      g_assert_no_error (error);
    }
  return setup;
}

const VtBot *
get_bot (const VtMatch *match, VtTeam team, guint number)
{
  guint count;
  const VtBot *bots = vt_match_get_bots (match, &count);

  return &bots[team * count / VT_N_TEAMS + number - 1];
}

void
play (VtMatch *match, guint ticks)
{
  for (; ticks > 0 && vt_match_get_outcome (match) == NULL; ticks--)
    vt_match_step (match);
}

const VtOutcome *
play_out (VtMatch *match)
{
  play (match, G_MAXUINT);
  return vt_match_get_outcome (match);
}
