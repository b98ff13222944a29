#include "app/window/vt-draw-actions.h"

#include <glib/gi18n.h>

#include "app/model/vt-signal.h"
#include "app/widgets/vt-menus.h"

#define PREFERENCE "drawing-options"

/* A number with a wider range than this is a frame rate, and only the usual ones are offered. */
#define MAX_LISTED_NUMBERS 16
static const int frame_rates[] = { 10, 15, 20, 30, 45, 60, 90, 120, 144, 240 };

static char *
get_action_name (VtDrawOption option, const char *prefix)
{
  return g_strconcat (prefix, "draw-", vt_draw_option_info (option)->name, NULL);
}

static GVariant *
get_state (const VtDrawOptions *options, VtDrawOption option)
{
  if (vt_draw_option_info (option)->type == VT_DRAW_TYPE_SWITCH)
    return g_variant_new_boolean (options->values[option]);
  return g_variant_new_take_string (vt_draw_options_to_text (options, option));
}

static void
on_change_state (VtDisplay *display, GVariant *state, GObject *action)
{
  VtDrawOption option = GPOINTER_TO_UINT (g_object_get_data (action, "vt-option"));
  VtDrawOptions options = *vt_display_get_options (display);

  if (g_variant_is_of_type (state, G_VARIANT_TYPE_BOOLEAN))
    vt_draw_options_set (&options, option, g_variant_get_boolean (state));
  else
    vt_draw_options_set_text (&options, option, g_variant_get_string (state, NULL), NULL);
  vt_display_set_options (display, &options);
}

static void
update_action (GSimpleAction *action, GParamSpec *spec, VtDisplay *display)
{
  VtDrawOption option = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (action), "vt-option"));

  g_simple_action_set_state (action, get_state (vt_display_get_options (display), option));
}

/* Only what differs from the default is stored, so that later defaults take effect. */
static void
store (GSettings *preferences, GParamSpec *spec, VtDisplay *display)
{
  const VtDrawOptions *options = vt_display_get_options (display);
  g_autoptr (GVariant) before = g_settings_get_value (preferences, PREFERENCE);
  g_autoptr (GVariant) stored = NULL;
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a{ss}"));
  for (VtDrawOption option = 0; option < VT_N_DRAW_OPTIONS; option++)
    if (options->values[option] != vt_draw_option_info (option)->initial)
      {
        g_autofree char *text = vt_draw_options_to_text (options, option);
        g_variant_builder_add (&builder, "{ss}", vt_draw_option_info (option)->name, text);
      }
  stored = g_variant_ref_sink (g_variant_builder_end (&builder));
  if (!g_variant_equal (stored, before))
    g_settings_set_value (preferences, PREFERENCE, stored);
}

static void
restore (VtDisplay *display, GSettings *preferences)
{
  g_autoptr (GVariant) stored = g_settings_get_value (preferences, PREFERENCE);
  VtDrawOptions options = vt_draw_options_default ();
  const char *text;

  for (VtDrawOption option = 0; option < VT_N_DRAW_OPTIONS; option++)
    if (g_variant_lookup (stored, vt_draw_option_info (option)->name, "&s", &text))
      vt_draw_options_set_text (&options, option, text, NULL);
  vt_display_set_options (display, &options);
}

void
vt_draw_actions_add (VtWorkbench *workbench, GSettings *preferences)
{
  VtDisplay *display = vt_workbench_get_display (workbench);

  restore (display, preferences);
  VT_FOLLOW (preferences, display, "notify::options", store);
  for (VtDrawOption option = 0; option < VT_N_DRAW_OPTIONS; option++)
    {
      g_autofree char *name = get_action_name (option, "");
      gboolean is_switch = vt_draw_option_info (option)->type == VT_DRAW_TYPE_SWITCH;
      g_autoptr (GSimpleAction) action =
          g_simple_action_new_stateful (name, is_switch ? NULL : G_VARIANT_TYPE_STRING,
                                        get_state (vt_display_get_options (display), option));

      g_object_set_data (G_OBJECT (action), "vt-option", GUINT_TO_POINTER (option));
      VT_FOLLOW (display, action, "change-state", on_change_state);
      VT_FOLLOW (action, display, "notify::options", update_action);
      g_action_map_add_action (vt_workbench_get_actions (workbench), G_ACTION (action));
    }
}

static void
append_number (GMenu *menu, const char *action, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  vt_menu_append (menu, text, action, g_variant_new_string (text));
}

static void
append_values (GMenu *menu, const VtDrawOptionInfo *info, const char *action)
{
  if (info->type == VT_DRAW_TYPE_CHOICE)
    for (const VtDrawChoice *choice = info->choices; choice->name != NULL; choice++)
      vt_menu_append (menu, _(choice->label), action, g_variant_new_string (choice->name));
  else if (info->high - info->low < MAX_LISTED_NUMBERS)
    for (int number = info->low; number <= info->high; number++)
      append_number (menu, action, number);
  else
    for (guint i = 0; i < G_N_ELEMENTS (frame_rates); i++)
      append_number (menu, action, frame_rates[i]);
}

GMenuModel *
vt_draw_actions_create_menu (VtDrawGroup group)
{
  GMenu *menu = g_menu_new ();

  for (VtDrawOption option = 0; option < VT_N_DRAW_OPTIONS; option++)
    {
      const VtDrawOptionInfo *info = vt_draw_option_info (option);
      g_autofree char *action = get_action_name (option, "app.");

      if (info->group == group && info->type == VT_DRAW_TYPE_SWITCH)
        g_menu_append (menu, _(info->label), action);
      else if (info->group == group)
        append_values (vt_menu_add_submenu (menu, _(info->label)), info, action);
    }
  return G_MENU_MODEL (menu);
}
