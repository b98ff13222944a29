#include "app/window/vt-heat-popover.h"

#include <glib/gi18n.h>

#include "app/model/vt-signal.h"
#include "charts/vt-labels.h"

struct _VtHeatPopover
{
  GtkPopover parent_instance;

  GtkContainer *kind_box;
  GtkGrid *team_grid, *state_grid;
  GtkAdjustment *from, *to; /* seconds */
  GtkToggleButton *whole_match;
  GtkToggleButton *teams[VT_N_TEAMS];
  GtkToggleButton *states[VT_N_STATES];

  VtDisplay *display;
};

G_DEFINE_FINAL_TYPE (VtHeatPopover, vt_heat_popover, GTK_TYPE_POPOVER)

static guint
get_bits (GtkToggleButton *const *buttons, guint count)
{
  guint bits = 0;

  for (guint i = 0; i < count; i++)
    bits |= (guint) gtk_toggle_button_get_active (buttons[i]) << i;
  return bits;
}

static void
on_filter_changed (VtHeatPopover *self)
{
  VtHeatFilter filter = vt_heat_filter_all ();

  filter.teams = get_bits (self->teams, VT_N_TEAMS);
  filter.states = get_bits (self->states, VT_N_STATES);
  if (!gtk_toggle_button_get_active (self->whole_match))
    {
      filter.first_tick = (guint) (gtk_adjustment_get_value (self->from) * VT_TICKS_PER_SECOND);
      filter.last_tick = (guint) (gtk_adjustment_get_value (self->to) * VT_TICKS_PER_SECOND);
    }
  vt_display_set_heat_filter (self->display, &filter);
}

static GtkToggleButton *
add_check (VtHeatPopover *self, GtkGrid *grid, guint index, const char *label)
{
  GtkWidget *check =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "label", label, "active", TRUE, "visible", TRUE, NULL);

  gtk_grid_attach (grid, check, (int) index % 3, (int) index / 3, 1, 1);
  VT_FOLLOW (self, check, "toggled", on_filter_changed);
  return GTK_TOGGLE_BUTTON (check);
}

static void
vt_heat_popover_class_init (VtHeatPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vantage/Vantage/ui/window/heat-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, VtHeatPopover, kind_box);
  gtk_widget_class_bind_template_child (widget_class, VtHeatPopover, team_grid);
  gtk_widget_class_bind_template_child (widget_class, VtHeatPopover, state_grid);
  gtk_widget_class_bind_template_child (widget_class, VtHeatPopover, from);
  gtk_widget_class_bind_template_child (widget_class, VtHeatPopover, to);
  gtk_widget_class_bind_template_child (widget_class, VtHeatPopover, whole_match);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_changed);
}

static void
vt_heat_popover_init (VtHeatPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (const VtDrawChoice *choice = vt_draw_option_info (VT_DRAW_HEATMAP)->choices;
       choice->name != NULL; choice++)
    gtk_container_add (self->kind_box,
                       g_object_new (GTK_TYPE_MODEL_BUTTON, "text",
                                     _(choice->label), "action-name", "app.draw-heatmap",
                                        "action-target", g_variant_new_string (choice->name),
                                        "visible", TRUE, NULL));
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    self->teams[team] = add_check (self, self->team_grid, team, vt_label_team (team));
  for (VtState state = 0; state < VT_N_STATES; state++)
    self->states[state] = add_check (self, self->state_grid, state, vt_state_name (state));
}

GtkWidget *
vt_heat_popover_new (VtWorkbench *workbench)
{
  VtHeatPopover *self = g_object_new (VT_TYPE_HEAT_POPOVER, NULL);

  self->display = vt_workbench_get_display (workbench);
  return GTK_WIDGET (self);
}
