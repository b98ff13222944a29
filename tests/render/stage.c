#include "stage.h"

#define TERRAIN_SAMPLES 256

VtScene *
stage_new_scene (const char *map)
{
  static const char rules[] = "place nest = within 10 of flag prefer least light(spot)\n"
                              "when enemies_visible > 0 then attack\n"
                              "otherwise explore to flag\n";
  g_autoptr (GError) error = NULL;
  g_auto (VtSetup) setup = { .settings = vt_settings_default (), .seed = 1 };
  g_autoptr (VtRecording) recording = NULL;
  g_autoptr (VtScenery) scenery = NULL;
  g_autofree char *file = g_test_build_filename (G_TEST_DIST, "render", map, NULL);

  setup.settings.time_limit = 30;
  setup.settings.respawn_time = 0;
  setup.space =
      vt_setup_load_space (strchr (map, '.') != NULL ? file : map, &setup.settings, NULL, &error);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    setup.rules[team] =
        vt_rules_parse ("test", rules, sizeof rules - 1, vt_game_vocabulary (), &error);
  g_assert_no_error (error);

  recording = vt_recording_new (&setup);
  vt_recording_play (recording, NULL, &error);
  scenery = vt_scenery_new (setup.space, TERRAIN_SAMPLES, NULL, &error);
  g_assert_no_error (error);
  return vt_scene_new (scenery, recording);
}

VtCameraRig
stage_new_rig (const VtScene *scene, double aspect)
{
  VtCameraRig rig = { .camera.aspect = aspect };

  vt_camera_rig_survey (&rig, scene, 0, VT_HOME_PITCH);
  vt_camera_rig_arrive (&rig, scene);
  return rig;
}
