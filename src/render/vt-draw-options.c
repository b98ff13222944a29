#include "render/vt-draw-options.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"

static const VtDrawChoice switch_choices[] = {
  { "off", N_ ("Off") },
  { "on", N_ ("On") },
  { NULL },
};

static const VtDrawChoice heatmap_choices[] = {
  { "off", N_ ("Off") },     { "fights", N_ ("Deaths and kills") }, { "deaths", N_ ("Deaths") },
  { "kills", N_ ("Kills") }, { "presence", N_ ("Presence") },       { NULL },
};

static const VtDrawChoice skeleton_choices[] = {
  { "off", N_ ("Off") },
  { "width", N_ ("Width") },
  { "curvature", N_ ("Curvature") },
  { "connectivity", N_ ("Connectivity") },
  { NULL },
};

static const VtDrawChoice quality_choices[] = {
  { "auto", N_ ("Automatic") },
  { "fast", N_ ("Fast") },
  { "best", N_ ("Best") },
  { NULL },
};

static const VtDrawChoice culling_choices[] = {
  { "on", N_ ("On") },
  { "off", N_ ("Off") },
  { "frozen", N_ ("Frozen") },
  { NULL },
};

#define SWITCH(group, initial) VT_DRAW_GROUP_##group, VT_DRAW_TYPE_SWITCH, initial, 0, 1, NULL
#define NUMBER(group, initial, low, high)                                                          \
  VT_DRAW_GROUP_##group, VT_DRAW_TYPE_NUMBER, initial, low, high, NULL
#define CHOICE(group, choices)                                                                     \
  VT_DRAW_GROUP_##group, VT_DRAW_TYPE_CHOICE, 0, 0, G_N_ELEMENTS (choices) - 2, choices

static const VtDrawOptionInfo table[VT_N_DRAW_OPTIONS] = {
  [VT_DRAW_PATHS] = { "paths", N_ ("Planned paths"), SWITCH (BOTS, TRUE) },
  [VT_DRAW_TRAILS] = { "trails", N_ ("Trails"), SWITCH (BOTS, TRUE) },
  [VT_DRAW_TARGETS] = { "targets", N_ ("Attack lines"), SWITCH (BOTS, TRUE) },
  [VT_DRAW_FALLEN] = { "fallen", N_ ("The fallen and their killers"), SWITCH (BOTS, TRUE) },
  [VT_DRAW_VISION] = { "vision", N_ ("Fields of view"), SWITCH (BOTS, FALSE) },
  [VT_DRAW_BADGES] = { "badges", N_ ("State and health"), SWITCH (BOTS, TRUE) },
  [VT_DRAW_KNOWLEDGE] = { "knowledge", N_ ("What the selected bot knows"), SWITCH (BOTS, TRUE) },
  [VT_DRAW_CANDIDATES] = { "candidates", N_ ("Candidates of its place"), SWITCH (BOTS, TRUE) },

  [VT_DRAW_HEATMAP] = { "heatmap", N_ ("Heatmap"), CHOICE (MAP, heatmap_choices) },
  [VT_DRAW_SKELETON] = { "skeleton", N_ ("Skeleton"), CHOICE (MAP, skeleton_choices) },
  [VT_DRAW_NAVIGATION_MESH] = { "navigation-mesh", N_ ("Navigation mesh"), SWITCH (MAP, FALSE) },
  [VT_DRAW_LABELS] = { "labels", N_ ("Place names"), SWITCH (MAP, TRUE) },
  [VT_DRAW_LEGEND] = { "legend", N_ ("Legend"), SWITCH (MAP, TRUE) },

  [VT_DRAW_SHADOWS] = { "shadows", N_ ("Shadows"), SWITCH (QUALITY, TRUE) },
  [VT_DRAW_DETAIL_TEXTURE] = { "detail-texture", N_ ("Detail texture"), SWITCH (QUALITY, TRUE) },
  [VT_DRAW_DECAL] = { "decal", N_ ("Decal"), SWITCH (QUALITY, TRUE) },
  [VT_DRAW_LEVEL_OF_DETAIL] = { "level-of-detail", N_ ("Level of detail"), SWITCH (QUALITY, TRUE) },
  [VT_DRAW_QUALITY] = { "quality", N_ ("Quality"), CHOICE (QUALITY, quality_choices) },
  [VT_DRAW_TARGET_RATE] = { "target-rate", N_ ("Target frame rate"), NUMBER (QUALITY, 30, 5, 240) },
  [VT_DRAW_RATE_CAP] = { "rate-cap", N_ ("Frame rate cap"), NUMBER (QUALITY, 60, 5, 240) },

  [VT_DRAW_EDGE_PAN] = { "edge-pan", N_ ("Pan at the edge"), SWITCH (CAMERA, FALSE) },

  [VT_DRAW_STATISTICS] = { "statistics", N_ ("Statistics"), SWITCH (DEBUG, FALSE) },
  [VT_DRAW_WIREFRAME] = { "wireframe", N_ ("Wireframe"), SWITCH (DEBUG, FALSE) },
  [VT_DRAW_LOCAL_BOXES] = { "local-boxes", N_ ("Local boxes"), SWITCH (DEBUG, FALSE) },
  [VT_DRAW_WORLD_BOXES] = { "world-boxes", N_ ("World boxes"), SWITCH (DEBUG, FALSE) },
  [VT_DRAW_TREE] = { "tree", N_ ("Spatial tree"), SWITCH (DEBUG, FALSE) },
  [VT_DRAW_TREE_LEVEL] = { "tree-level", N_ ("Tree level shown"), NUMBER (DEBUG, 2, 0, 8) },
  [VT_DRAW_TREE_DEPTH] = { "tree-depth", N_ ("Tree depth"), NUMBER (DEBUG, 5, 0, 8) },
  [VT_DRAW_CULLING] = { "culling", N_ ("Culling"), CHOICE (DEBUG, culling_choices) },
};

const VtDrawOptionInfo *
vt_draw_option_info (VtDrawOption option)
{
  return &table[option];
}

const char *
vt_draw_group_label (VtDrawGroup group)
{
  static const char *const labels[VT_N_DRAW_GROUPS] = {
    N_ ("Bot overlays"), N_ ("Map overlays"), N_ ("Quality"), N_ ("Camera"), N_ ("Debugging"),
  };

  return _(labels[group]);
}

VtDrawOptions
vt_draw_options_default (void)
{
  VtDrawOptions options = { 0 };

  for (guint i = 0; i < VT_N_DRAW_OPTIONS; i++)
    options.values[i] = table[i].initial;
  return options;
}

void
vt_draw_options_set (VtDrawOptions *options, VtDrawOption option, int value)
{
  options->values[option] = CLAMP (value, table[option].low, table[option].high);
  for (VtTeam team = 0; team < VT_N_TEAMS && option < VT_N_BOT_OVERLAYS; team++)
    vt_draw_options_show (options, option, team, 0, options->values[option]);
}

/* NULL for a number. */
static const VtDrawChoice *
get_choices (VtDrawOption option)
{
  return table[option].type == VT_DRAW_TYPE_SWITCH ? switch_choices : table[option].choices;
}

char *
vt_draw_options_to_text (const VtDrawOptions *options, VtDrawOption option)
{
  const VtDrawChoice *choices = get_choices (option);
  int value = options->values[option];

  return choices != NULL ? g_strdup (choices[value].name) : g_strdup_printf ("%d", value);
}

gboolean
vt_draw_options_set_text (VtDrawOptions *options,
                          VtDrawOption option,
                          const char *text,
                          GError **error)
{
  const VtDrawOptionInfo *info = &table[option];
  const VtDrawChoice *choices = get_choices (option);
  g_autoptr (GString) names = g_string_new (NULL);
  gint64 number;

  if (choices == NULL)
    {
      if (!g_ascii_string_to_signed (text, 10, info->low, info->high, &number, NULL))
        return vt_error_at (error, VT_ERROR_USAGE, NULL, 0, 0,
                            _("%s takes a whole number from %d to %d, not “%s”"), info->name,
                               info->low, info->high, text);
      vt_draw_options_set (options, option, number);
      return TRUE;
    }

  for (int i = 0; choices[i].name != NULL; i++)
    {
      if (g_ascii_strcasecmp (text, choices[i].name) == 0)
        {
          vt_draw_options_set (options, option, i);
          return TRUE;
        }
      g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", choices[i].name);
    }
  return vt_error_at (error, VT_ERROR_USAGE, NULL, 0, 0,
                      _("%s takes one of %s, not “%s”"), info->name, names->str, text);
}

char *
vt_draw_options_describe (const VtDrawOptions *options, VtDrawOption option)
{
  const VtDrawChoice *choices = get_choices (option);
  g_autofree char *text = vt_draw_options_to_text (options, option);

  return g_strdup_printf ("%s: %s", _(table[option].label), choices != NULL
                                       ? _(choices[options->values[option]].label) : text);
}

void
vt_draw_options_show (VtDrawOptions *options,
                      VtDrawOption overlay,
                      VtTeam team,
                      guint number,
                      gboolean shown)
{
  guint8 bit = 1 << overlay;
  guint8 exception = !shown != !options->values[overlay] ? bit : 0;

  g_return_if_fail (overlay < VT_N_BOT_OVERLAYS && number <= VT_MAX_DRAWN_TEAM);

  for (guint i = number; i <= (number > 0 ? number : VT_MAX_DRAWN_TEAM); i++)
    options->exceptions[team][i] = (options->exceptions[team][i] & ~bit) | exception;
}

gboolean
vt_draw_options_shows (const VtDrawOptions *options,
                       VtDrawOption overlay,
                       VtTeam team,
                       guint number)
{
  g_return_val_if_fail (overlay < VT_N_BOT_OVERLAYS && number <= VT_MAX_DRAWN_TEAM, FALSE);

  return options->values[overlay] ^ ((options->exceptions[team][number] >> overlay) & 1);
}
