#include "app/panels/vt-rules-panel.h"

#include <glib/gi18n.h>

#include "app/model/vt-signal.h"
#include "app/widgets/vt-menus.h"
#include "app/widgets/vt-recent.h"
#include "base/vt-file.h"
#include "charts/vt-labels.h"

#define VT_TYPE_RULES_PANEL (vt_rules_panel_get_type ())
G_DECLARE_FINAL_TYPE (VtRulesPanel, vt_rules_panel, VT, RULES_PANEL, GtkGrid)

struct _VtRulesPanel
{
  GtkGrid parent_instance;

  GtkMenuButton *map_button, *red_button, *blue_button, *other_button;
  GtkLabel *map_label, *red_label, *blue_label, *other_label;
  GtkAdjustment *seed;

  VtInputs *inputs;
  VtPlayback *playback;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (VtRulesPanel, vt_rules_panel, GTK_TYPE_GRID)

static void
show_text (GtkLabel *label, const char *text, const char *tooltip)
{
  GtkWidget *button = gtk_widget_get_ancestor (GTK_WIDGET (label), GTK_TYPE_BUTTON);

  gtk_label_set_text (label, text);
  gtk_widget_set_tooltip_text (button, tooltip);
  atk_object_set_description (gtk_widget_get_accessible (button), text);
}

static void
show_team (GtkLabel *label, const VtRecording *recording, VtTeam team)
{
  g_autofree char *text = vt_label_team_version (recording, team);

  show_text (label, text, vt_recording_get_rules_name (recording, team));
}

static char *
list_contenders (VtRulesPanel *self)
{
  GString *list = g_string_new (NULL);

  for (VtSlot slot = VT_SLOT_OTHER; slot < VT_N_SLOTS; slot++)
    if (vt_inputs_get_rules (self->inputs, slot) != NULL)
      {
        g_autofree char *label = vt_label_version (vt_inputs_get_rules (self->inputs, slot));

        g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", label);
      }
  return g_string_free (list, FALSE);
}

static void
show_other (VtRulesPanel *self)
{
  VtRules *other = vt_inputs_get_rules (self->inputs, VT_SLOT_OTHER);

  if (other != NULL)
    {
      g_autofree char *stem = list_contenders (self);
      gboolean red = vt_inputs_get_other_team (self->inputs) == VT_TEAM_RED;
      g_autofree char *text = g_strdup_printf (red ? _("%s as red") : _("%s as blue"), stem);

      show_text (self->other_label, text, vt_rules_get_name (other));
    }
  else
    show_text (self->other_label, vt_playback_count_panes (self->playback) > 1
               ? _("A replay")
               : _("Nothing"),
                    _("Show the same match with other rules for one team, side by side"));
}

static void
update (VtRulesPanel *self)
{
  const VtSetup *setup = vt_inputs_get_setup (self->inputs);
  const VtRecording *recording = vt_playback_get_recording (self->playback, 0);
  g_autofree char *map = vt_file_stem (vt_space_get_map (setup->space)->name);

  show_text (self->map_label, map, vt_space_get_map (setup->space)->name);
  show_team (self->red_label, recording, VT_TEAM_RED);
  show_team (self->blue_label, recording, VT_TEAM_BLUE);
  show_other (self);

  self->updating = TRUE;
  gtk_adjustment_set_value (self->seed, (double) setup->seed);
  self->updating = FALSE;
}

static void
on_seed_changed (VtRulesPanel *self)
{
  if (!self->updating)
    vt_inputs_set_seed (self->inputs, (guint64) gtk_adjustment_get_value (self->seed));
}

/* @input is as app.choose takes it. */
static void
add_files (GMenu *menu, const char *input, VtBuiltinKind kind)
{
  g_auto (GStrv) names = vt_builtin_list (kind);
  GMenu *builtin = vt_menu_add_section (menu, NULL);

  for (guint i = 0; names[i] != NULL; i++)
    vt_menu_append (builtin, names[i], "app.choose", g_variant_new ("(ss)", input, names[i]));
  vt_recent_bind_menu (vt_menu_add_section (menu, NULL),
                       kind == VT_BUILTIN_MAP ? VT_FILES_MAP : VT_FILES_RULES, input);
  vt_menu_append (vt_menu_add_section (menu, NULL), _("Other File…"), "app.choose",
                                                       g_variant_new ("(ss)", input, ""));
}

/* Returns the menu, which @button owns. */
static GMenu *
add_menu (GtkMenuButton *button, const char *input, VtBuiltinKind kind)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  add_files (menu, input, kind);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
  return menu;
}

static void
vt_rules_panel_class_init (VtRulesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vantage/Vantage/ui/panels/rules-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, VtRulesPanel, map_button);
  gtk_widget_class_bind_template_child (widget_class, VtRulesPanel, red_button);
  gtk_widget_class_bind_template_child (widget_class, VtRulesPanel, blue_button);
  gtk_widget_class_bind_template_child (widget_class, VtRulesPanel, other_button);
  gtk_widget_class_bind_template_child (widget_class, VtRulesPanel, map_label);
  gtk_widget_class_bind_template_child (widget_class, VtRulesPanel, red_label);
  gtk_widget_class_bind_template_child (widget_class, VtRulesPanel, blue_label);
  gtk_widget_class_bind_template_child (widget_class, VtRulesPanel, other_label);
  gtk_widget_class_bind_template_child (widget_class, VtRulesPanel, seed);
  gtk_widget_class_bind_template_callback (widget_class, on_seed_changed);
}

static void
vt_rules_panel_init (VtRulesPanel *self)
{
  GMenu *other, *section;

  gtk_widget_init_template (GTK_WIDGET (self));
  add_menu (self->red_button, "red", VT_BUILTIN_RULES);
  add_menu (self->blue_button, "blue", VT_BUILTIN_RULES);
  g_menu_append (vt_menu_add_section (add_menu (self->map_button, "map", VT_BUILTIN_MAP), NULL),
                 _("Generate _Maze…"), "app.new-maze");

  other = add_menu (self->other_button, "other", VT_BUILTIN_RULES);
  section = vt_menu_add_section (other, NULL);
  g_menu_append (section, _("The Rules _Before the Edit"), "app.show-before-edit");
  g_menu_append (section, _("A Re_play…"), "app.open-replay-beside");
  add_files (vt_menu_add_submenu (section, _("One _More View")), "next", VT_BUILTIN_RULES);
  section = vt_menu_add_section (other, NULL);
  g_menu_append (section, _("In Place of _Red"), "app.other-team::red");
  g_menu_append (section, _("In Place of B_lue"), "app.other-team::blue");
}

GtkWidget *
vt_rules_panel_new (VtWorkbench *workbench)
{
  VtRulesPanel *self = g_object_new (VT_TYPE_RULES_PANEL, NULL);

  self->inputs = vt_workbench_get_inputs (workbench);
  self->playback = vt_workbench_get_playback (workbench);
  VT_FOLLOW (self, self->inputs, "notify::setup", update);
  return GTK_WIDGET (self);
}
