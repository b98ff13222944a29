/* vantage-cli render: the 3D view of a replay as a PNG, with no display. */

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-file.h"
#include "cli/vt-commands.h"
#include "cli/vt-replay-argument.h"
#include "map/vt-map-text.h"
#include "render/camera/vt-camera-rig.h"
#include "render/gl/vt-offscreen.h"
#include "render/vt-renderer.h"

#define MAX_METRES 1e7

/* The options as typed; NULL where one was not given. */
typedef struct
{
  char *output, *tick, *size, *scale, *title, *select, *place;
  char *camera, *focus, *follow, *distance, *yaw, *pitch, *tour_time;
  char *drawing[VT_N_DRAW_OPTIONS];
} Request;

static void
request_clear (Request *request)
{
  char *texts[] = { request->output,    request->tick,     request->size,   request->scale,
                    request->title,     request->select,   request->camera, request->focus,
                    request->follow,    request->distance, request->yaw,    request->pitch,
                    request->tour_time, request->place };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
  for (VtDrawOption option = 0; option < VT_N_DRAW_OPTIONS; option++)
    g_free (request->drawing[option]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Request, request_clear)

/* These only matter to a window. */
static gboolean
is_interactive (VtDrawOption option)
{
  return option == VT_DRAW_TARGET_RATE || option == VT_DRAW_RATE_CAP || option == VT_DRAW_EDGE_PAN;
}

static char *
list_values (VtDrawOption option)
{
  const VtDrawOptionInfo *info = vt_draw_option_info (option);
  GString *values;

  if (info->type == VT_DRAW_TYPE_NUMBER)
    return g_strdup_printf ("%d..%d", info->low, info->high);
  if (info->type == VT_DRAW_TYPE_SWITCH)
    return g_strdup (option < VT_N_BOT_OVERLAYS ? "on|off|BOTS" : "on|off");

  values = g_string_new (info->choices[0].name);
  for (const VtDrawChoice *choice = info->choices + 1; choice->name != NULL; choice++)
    g_string_append_printf (values, "|%s", choice->name);
  return g_string_free (values, FALSE);
}

static gboolean
parse (VtCall *call, Request *request, GError **error)
{
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &request->output, N_ ("The picture to write"),
      N_ ("OUT.png") },
    { "tick", 0, 0, G_OPTION_ARG_STRING, &request->tick, N_ ("The tick to show (the last)"), "N" },
    { "size", 0, 0, G_OPTION_ARG_STRING, &request->size, N_ ("Pixels (1280x720)"), N_ ("WxH") },
    { "scale", 0, 0, G_OPTION_ARG_STRING, &request->scale,
      N_ ("Enlarges badges, lines and lettering (by the size)"), N_ ("FACTOR") },
    { "title", 0, 0, G_OPTION_ARG_STRING, &request->title, N_ ("A caption at the top left"),
      "TEXT" },
    { "select", 0, 0, G_OPTION_ARG_STRING, &request->select,
      N_ ("Picks out bots or teams, as in red:2,blue"), "BOTS" },
    { "place", 0, 0, G_OPTION_ARG_STRING, &request->place,
      N_ ("The place whose candidates to paint for the selected bot (the one in question)"),
      N_ ("NAME") },
    { "camera", 0, 0, G_OPTION_ARG_STRING, &request->camera,
      N_ ("The kind of viewpoint (overview)"), "overview|top|action|walk|tour" },
    { "focus", 0, 0, G_OPTION_ARG_STRING, &request->focus,
      N_ ("The point to look at, or to stand on"), "X,Y" },
    { "follow", 0, 0, G_OPTION_ARG_STRING, &request->follow, N_ ("The bot to look at, as in red:2"),
      "BOT" },
    { "distance", 0, 0, G_OPTION_ARG_STRING, &request->distance,
      N_ ("From the camera to what it looks at"), N_ ("METRES") },
    { "yaw", 0, 0, G_OPTION_ARG_STRING, &request->yaw, N_ ("Clockwise from the top of the map"),
      N_ ("DEGREES") },
    { "pitch", 0, 0, G_OPTION_ARG_STRING, &request->pitch, N_ ("Below the horizon"),
      N_ ("DEGREES") },
    { "tour-time", 0, 0, G_OPTION_ARG_STRING, &request->tour_time, N_ ("How far into the tour (0)"),
      N_ ("SECONDS") },
    { NULL },
  };
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  VtDrawOptions defaults = vt_draw_options_default ();
  GOptionEntry drawing[VT_N_DRAW_OPTIONS + 1] = { 0 }, *entry = drawing;

  for (VtDrawOption option = 0; option < VT_N_DRAW_OPTIONS; option++)
    if (!is_interactive (option))
      {
        const VtDrawOptionInfo *info = vt_draw_option_info (option);
        g_autofree char *initial = vt_draw_options_to_text (&defaults, option);
        char *help = g_strdup_printf ("%s (%s)", _(info->label), initial);
        char *values = list_values (option);

        g_ptr_array_add (texts, help);
        g_ptr_array_add (texts, values);
        *entry++ =
            (GOptionEntry){ info->name, 0,     0, G_OPTION_ARG_STRING, &request->drawing[option],
                            help,       values };
      }

  vt_call_add_options (call, entries);
  if (!vt_call_parse (call, drawing, error) || !vt_option_require ("-o", request->output, error))
    return FALSE;
  return vt_file_has_extension (request->output, ".png")
         || vt_usage_error (error, _("the name of the picture must end in .png"));
}

/* Appends the indices of the bots that @text names: teams and bots, as in "red,blue:2". */
static gboolean
parse_bots (const char *option,
            const char *text,
            const VtScene *scene,
            GArray *bots,
            GError **error)
{
  g_auto (GStrv) names = g_strsplit (text != NULL ? text : "", ",", -1);

  for (char **name = names; *name != NULL; name++)
    {
      guint before = bots->len;

      g_strstrip (*name);
      for (guint bot = 0; bot < scene->n_bots; bot++)
        {
          const char *team = vt_team_name (scene->poses[bot].team);
          g_autofree char *own = g_strdup_printf ("%s:%u", team, scene->poses[bot].number);

          if (g_ascii_strcasecmp (*name, team) == 0 || g_ascii_strcasecmp (*name, own) == 0)
            g_array_append_val (bots, bot);
        }
      if (bots->len == before)
        return vt_usage_error (
            error, _("--%s: “%s” is no team or bot of this match, such as red or blue:1"), option,
                      *name);
    }
  return TRUE;
}

static gboolean
parse_drawing (const Request *request, const VtScene *scene, VtDrawOptions *options, GError **error)
{
  for (VtDrawOption option = 0; option < VT_N_DRAW_OPTIONS; option++)
    {
      const char *text = request->drawing[option];
      gboolean by_bot = option < VT_N_BOT_OVERLAYS;
      g_autoptr (GArray) bots = g_array_new (FALSE, FALSE, sizeof (guint));

      if (text == NULL || vt_draw_options_set_text (options, option, text, by_bot ? NULL : error))
        continue;
      if (!by_bot || !parse_bots (vt_draw_option_info (option)->name, text, scene, bots, error))
        return FALSE;

      /* On, so that the legend explains it. */
      vt_draw_options_set (options, option, TRUE);
      for (VtTeam team = 0; team < VT_N_TEAMS; team++)
        vt_draw_options_show (options, option, team, 0, FALSE);
      for (guint i = 0; i < bots->len; i++)
        {
          const VtPose *pose = &scene->poses[g_array_index (bots, guint, i)];

          vt_draw_options_show (options, option, pose->team, pose->number, TRUE);
        }
    }
  return TRUE;
}

static gboolean
choose_focus (const Request *request, const VtScene *scene, VtCameraRig *rig, GError **error)
{
  g_autoptr (GArray) followed = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GError) cause = NULL;
  VtPoint focus;

  if (request->focus != NULL)
    {
      if (!vt_map_parse_point (request->focus, &focus, &cause))
        return vt_usage_error (error, "--focus: %s", cause->message);
      vt_camera_rig_go_to (rig, scene, focus);
    }
  if (!parse_bots ("follow", request->follow, scene, followed, error))
    return FALSE;
  if (followed->len > 1)
    return vt_usage_error (error, _("--follow takes one bot, such as red:2"));
  if (followed->len == 1)
    vt_camera_rig_follow (rig, scene, g_array_index (followed, guint, 0));
  return TRUE;
}

static gboolean
aim_camera (const Request *request, VtRenderFrame *frame, GError **error)
{
  const char *kind = request->camera != NULL ? request->camera : "overview";
  g_auto (VtCameraRig) rig = { .camera.aspect = (double) frame->width / frame->height };
  double yaw = 0, pitch = g_str_equal (kind, "top") ? 90 : VT_HOME_PITCH, tour_time = 0;
  const VtScene *scene = frame->scene;

  if (!g_strv_contains ((const char *[]){ "overview", "top", "action", "walk", "tour", NULL },
                        kind))
    return vt_usage_error (
        error, _("--camera takes overview, top, action, walk or tour, not “%s”"), kind);
  if (!vt_option_parse_number ("--yaw", request->yaw, -360, 360, &yaw, error)
      || !vt_option_parse_number ("--pitch", request->pitch, g_str_equal (kind, "walk") ? -80 : 1,
                                  90, &pitch, error)
      || !vt_option_parse_number ("--tour-time", request->tour_time, 0, 1e5, &tour_time, error))
    return FALSE;

  vt_camera_rig_survey (&rig, scene, yaw, MAX (pitch, 1));
  if (g_str_equal (kind, "action"))
    vt_camera_rig_watch_action (&rig, scene);
  if (!choose_focus (request, scene, &rig, error)
      || !vt_option_parse_number ("--distance", request->distance, 1, MAX_METRES,
                                  &rig.goal.distance, error))
    return FALSE;

  if (g_str_equal (kind, "walk"))
    {
      vt_camera_rig_walk (&rig, scene);
      if (request->pitch != NULL)
        vt_camera_turn (&rig.goal, yaw, pitch);
    }
  if (g_str_equal (kind, "tour"))
    {
      vt_camera_rig_tour (&rig, scene);
      vt_tour_place_camera (rig.tour, scene, tour_time, &rig.goal);
    }
  vt_camera_rig_arrive (&rig, scene);
  frame->camera = rig.camera;
  return TRUE;
}

static gboolean
write_picture (const VtRenderFrame *frame, const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (VtOffscreen) offscreen = vt_offscreen_new (error);
  g_autoptr (VtRenderer) renderer = offscreen != NULL ? vt_renderer_new (error) : NULL;
  g_autoptr (GdkPixbuf) picture =
      renderer != NULL ? vt_renderer_capture (renderer, frame, error) : NULL;

  return picture != NULL && vt_picture_save_png (picture, file, error);
}

/* Refuses a --place that would paint nothing, or something else. */
static gboolean
check_place (const char *name, const VtKnowledge *knowledge, GError **error)
{
  g_autofree char *folded = name != NULL ? g_utf8_casefold (name, -1) : NULL;
  const VtPlaceSurvey *survey =
      knowledge != NULL ? vt_knowledge_get_survey (knowledge, name) : NULL;

  if (name == NULL)
    return TRUE;
  if (knowledge == NULL)
    return vt_usage_error (error, _("--place needs --select with a bot that decides in this tick, and a replay that this version has made"));
  return (survey != NULL && g_str_equal (survey->place->name, folded))
         || vt_usage_error (error, _("--place: the selected bot’s rules define no place “%s”"),
                                      name);
}

static gboolean
render (const Request *request, VtRecording *recording, VtRenderFrame frame, GError **error)
{
  guint64 tick = vt_recording_get_last_tick (recording);
  g_autoptr (GArray) selection = g_array_new (FALSE, FALSE, sizeof (guint));
  VtDrawOptions options = vt_draw_options_default ();
  g_autoptr (VtScenery) scenery = NULL;
  g_autoptr (VtScene) scene = NULL;
  g_autoptr (VtHeatmap) heatmap = NULL;
  g_autoptr (VtKnowledge) knowledge = NULL;

  if (!vt_option_parse_whole ("--tick", request->tick, 0, tick, &tick, error))
    return FALSE;
  scenery = vt_scenery_new (vt_recording_get_setup (recording)->space, 0, NULL, error);
  if (scenery == NULL)
    return FALSE;
  frame.scene = scene = vt_scene_new (scenery, recording);
  vt_scene_set_tick (scene, tick);

  if (!parse_drawing (request, scene, &options, error)
      || !parse_bots ("select", request->select, scene, selection, error)
      || !aim_camera (request, &frame, error))
    return FALSE;
  if (options.values[VT_DRAW_HEATMAP] != VT_DRAW_HEATMAP_OFF)
    {
      VtHeatFilter filter = vt_heat_filter_all ();

      filter.last_tick = tick;
      frame.heatmap = heatmap = vt_heatmap_from_recording (recording, &filter);
    }

  if (selection->len > 0)
    knowledge = vt_knowledge_new (recording, g_array_index (selection, guint, 0), tick, NULL);
  if (!check_place (request->place, knowledge, error))
    return FALSE;

  frame.knowledge = knowledge;
  frame.place = request->place;
  frame.options = &options;
  frame.selection = (const guint *) (gconstpointer) selection->data;
  frame.n_selected = selection->len;
  frame.title = request->title;
  return write_picture (&frame, request->output, error);
}

static gboolean
run (VtCall *call, GError **error)
{
  g_auto (Request) request = { 0 };
  g_autoptr (VtRecording) recording = NULL;
  VtRenderFrame frame = { .width = 1280, .height = 720, .fidelity = vt_fidelity_full () };

  if (!parse (call, &request, error)
      || !vt_option_parse_size ("--size", request.size, VT_MIN_PICTURE_SIZE, VT_MAX_PICTURE_SIZE,
                                &frame.width, &frame.height, error))
    return FALSE;
  frame.scale = vt_picture_suggest_scale (frame.width, frame.height);
  if (!vt_option_parse_number ("--scale", request.scale, 0.5, 4, &frame.scale, error))
    return FALSE;

  recording = vt_call_load_replay (call, 0, error);
  return recording != NULL && render (&request, recording, frame, error);
}

const VtCommand vt_command_render = {
  .name = "render",
  .usage = N_ ("REPLAY -o OUT.png [--tick N] [--size WxH]"),
  .summary = N_ ("Draw the 3D view of a replay, with no display"),
  .min_arguments = 1,
  .max_arguments = 1,
  .run = run,
};
