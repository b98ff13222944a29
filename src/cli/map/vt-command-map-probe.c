/* vantage-cli map probe: the spatial measures at one point. */
#include <glib/gi18n.h>

#include "cli/map/vt-map-argument.h"
#include "cli/vt-commands.h"
#include "cli/vt-output.h"
#include "map/vt-map-text.h"
#include "space/vt-measures.h"

static const char *const light_names[VT_N_SUNS] = { "light", "light_opposite" };

static void
print_json (const VtMeasures *measures)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_double_member (object, "width", measures->width);
  json_object_set_double_member (object, "curvature", measures->curvature);
  json_object_set_int_member (object, "connectivity", measures->connectivity);
  json_object_set_double_member (object, "openness", measures->openness);
  for (guint sun = 0; sun < VT_N_SUNS; sun++)
    if (isnan (measures->light[sun]))
      json_object_set_null_member (object, light_names[sun]);
    else
      json_object_set_double_member (object, light_names[sun], measures->light[sun]);
  vt_print_json (object);
}

static void
print_table (const VtMeasures *measures)
{
  g_autoptr (GString) rows = g_string_new (NULL);

  g_string_printf (rows, "width\t%.2f m\ncurvature\t%.3f /m\nconnectivity\t%u\nopenness\t%.0f m²\n",
                   measures->width, measures->curvature, measures->connectivity,
                   measures->openness);
  for (guint sun = 0; sun < VT_N_SUNS && !isnan (measures->light[sun]); sun++)
    g_string_append_printf (rows, "%s\t%.2f\n", light_names[sun], measures->light[sun]);
  vt_print_table (rows->str, "ll");
}

static gboolean
run (VtCall *call, GError **error)
{
  g_autofree char *at = NULL;
  const GOptionEntry entries[] = {
    { "at", 0, 0, G_OPTION_ARG_STRING, &at, N_ ("The point, in metres"), "X,Y" },
    { NULL },
  };
  VtSettings settings;
  g_autoptr (VtMap) map = vt_map_argument_load (call, entries, &settings, error);
  g_autoptr (GError) cause = NULL;
  VtMeasures measures;
  VtPoint point;

  if (map == NULL || !vt_option_require ("--at", at, error))
    return FALSE;
  if (!vt_map_parse_point (at, &point, &cause))
    return vt_usage_error (error, "--at: %s", cause->message);
  if (!vt_measures_probe (map, point, settings.radius, settings.sight_range, &measures, NULL,
                          error))
    return FALSE;
  if (call->json)
    print_json (&measures);
  else
    print_table (&measures);
  return TRUE;
}

const VtCommand vt_command_map_probe = {
  .name = "map probe",
  .usage = N_ ("MAP --at X,Y"),
  .summary = N_ ("Measure width, curvature, connectivity, openness and light at a point"),
  .min_arguments = 1,
  .max_arguments = 1,
  .has_json = TRUE,
  .run = run,
};
