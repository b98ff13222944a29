#include "app/studio/vt-plan-panel.h"

#include <glib/gi18n.h>

#include "app/model/vt-signal.h"
#include "app/studio/vt-plan-actions.h"

struct _VtPlanPanel
{
  GtkBox parent_instance;

  GtkContainer *tools, *middle;
  GtkLabel *hint, *readout;
  GtkComboBox *symmetry, *grid;
  GtkPopover *naming;
  GtkEntry *name;
  GMenuModel *context_menu;

  VtDisplay *display;
  VtPlanView *view;
  GtkWidget *menu;
};

G_DEFINE_FINAL_TYPE (VtPlanPanel, vt_plan_panel, GTK_TYPE_BOX)

static VtSketch *
get_sketch (VtPlanPanel *self)
{
  return vt_plan_view_get_gesture (self->view)->sketch;
}

/* Always two lines, so that the plan keeps its size: that of the selection; and the overlay's value
 * and the place under the pointer. */
static char *
describe (VtPlanPanel *self)
{
  const VtSketch *sketch = get_sketch (self);
  const VtMapItem *single = vt_sketch_get_single (sketch);
  VtPoint size = vt_bounds_size (vt_sketch_get_selection_bounds (sketch));
  double scale = sketch->document->scale;
  VtPoint at = vt_point_scale (vt_plan_view_get_gesture (self->view)->aim, scale);
  const VtFieldPicture *picture = vt_display_get_field (self->display);
  GString *text = g_string_new (NULL);

  if (single != NULL && (single->kind == VT_ITEM_BOX || single->kind == VT_ITEM_ELLIPSE))
    size = vt_point (2 * single->half_size.x * vt_point_length (single->frame.across),
                     2 * single->half_size.y * vt_point_length (single->frame.down));
  if (single != NULL && single->kind == VT_ITEM_PLACE)
    g_string_append (text, single->name);
  else if (sketch->selection->len > 0)
    g_string_append_printf (text, _("%.1f × %.1f m"), size.x * scale, size.y * scale);
  g_string_append_c (text, '\n');
  if (!vt_plan_view_has_pointer (self->view))
    return g_string_free (text, FALSE);
  if (picture != NULL && vt_field_get_info (picture->field->kind)->unit != NULL)
    {
      double value = vt_field_get_value (picture->field, vt_display_get_pointer (self->display));

      if (!isnan (value))
        g_string_append_printf (text, "%.1f %s · ", value,
                                _(vt_field_get_info (picture->field->kind)->unit));
    }
  g_string_append_printf (text, _("x %.1f  y %.1f"), at.x, at.y);
  return g_string_free (text, FALSE);
}

static void
update_status (VtPlanPanel *self)
{
  const char *hint = _(vt_tool_get_info (get_sketch (self)->tool)->hint);
  g_autofree char *readout = describe (self);

  if (!g_str_equal (hint, gtk_label_get_text (self->hint)))
    g_object_set (self->hint, "label", hint, "tooltip-text", hint, NULL);
  if (!g_str_equal (readout, gtk_label_get_text (self->readout)))
    gtk_label_set_text (self->readout, readout);
}

static void
ask_name (VtPlanPanel *self)
{
  const VtMapItem *place = vt_sketch_get_single (get_sketch (self));
  VtPoint at;

  if (place == NULL || place->kind != VT_ITEM_PLACE)
    return;
  at = vt_plan_view_locate (self->view, place->position);
  gtk_popover_set_pointing_to (self->naming, &(GdkRectangle){ at.x - 6, at.y - 6, 12, 12 });
  gtk_entry_set_text (self->name, place->name);
  gtk_entry_set_icon_from_icon_name (self->name, GTK_ENTRY_ICON_SECONDARY, NULL);
  gtk_widget_show (GTK_WIDGET (self->naming));
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

static void
on_name_entered (VtPlanPanel *self)
{
  if (vt_sketch_rename (get_sketch (self), gtk_entry_get_text (self->name)))
    gtk_widget_hide (GTK_WIDGET (self->naming));
  else
    g_object_set (self->name, "secondary-icon-name", "dialog-warning-symbolic",
                  "secondary-icon-tooltip-text", _("Each place needs a name of its own"), NULL);
}

/* What was typed is not lost to a click beside it. */
static void
on_naming_closed (VtPlanPanel *self)
{
  if (self->view == NULL)
    return;
  vt_sketch_rename (get_sketch (self), gtk_entry_get_text (self->name));
  vt_plan_view_update (self->view);
}

static gboolean
on_name_key_press (VtPlanPanel *self, GdkEventKey *event)
{
  if (event->keyval == GDK_KEY_Escape)
    gtk_entry_set_text (self->name, "");
  return GDK_EVENT_PROPAGATE;
}

static gboolean
show_menu (VtPlanPanel *self)
{
  if (self->menu == NULL)
    {
      self->menu = gtk_menu_new_from_model (self->context_menu);
      gtk_menu_attach_to_widget (GTK_MENU (self->menu), GTK_WIDGET (self->view), NULL);
    }
  gtk_menu_popup_at_pointer (GTK_MENU (self->menu), NULL);
  return TRUE;
}

static void
add_tool_button (VtPlanPanel *self, VtTool tool)
{
  const VtToolInfo *info = vt_tool_get_info (tool);
  g_autofree char *icon_name = g_strdup_printf ("vt-tool-%s-symbolic", info->id);
  g_autoptr (GIcon) icon = g_themed_icon_new (icon_name);
  g_autofree char *tooltip =
      g_strdup_printf ("%s (%c)", _(info->title), g_ascii_toupper (info->key));
  GtkWidget *button = gtk_model_button_new ();
  GtkStyleContext *style = gtk_widget_get_style_context (button);

  /* Unlike a toggle button, it stays down when it is clicked again. */
  g_object_set (button, "visible", TRUE, "iconic", TRUE, "centered", TRUE, "icon", icon,
                "focus-on-click", FALSE, "tooltip-text", tooltip, "margin-top",
                tool == VT_TOOL_BOX || tool == VT_TOOL_RED_BASE ? 8 : 0, NULL);
  gtk_button_set_relief (GTK_BUTTON (button), GTK_RELIEF_NONE);
  gtk_style_context_add_class (style, info->id);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", info->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "plan.tool");
  atk_object_set_name (gtk_widget_get_accessible (button), _(info->title));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (gtk_widget_grab_focus), self->view);
  gtk_container_add (self->tools, button);
}

/* Coming in from elsewhere, the keys go to the plan and not to the first button. */
static gboolean
vt_plan_panel_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (gtk_container_get_focus_child (GTK_CONTAINER (widget)) != NULL)
    return GTK_WIDGET_CLASS (vt_plan_panel_parent_class)->focus (widget, direction);
  gtk_widget_grab_focus (GTK_WIDGET (VT_PLAN_PANEL (widget)->view));
  return TRUE;
}

static void
on_symmetry_changed (VtPlanPanel *self)
{
  get_sketch (self)->symmetry = gtk_combo_box_get_active (self->symmetry);
  vt_plan_view_update (self->view);
}

static void
on_grid_changed (VtPlanPanel *self)
{
  vt_plan_view_set_grid (self->view,
                         g_ascii_strtod (gtk_combo_box_get_active_id (self->grid), NULL));
}

static void
vt_plan_panel_dispose (GObject *object)
{
  VT_PLAN_PANEL (object)->view = NULL;
  G_OBJECT_CLASS (vt_plan_panel_parent_class)->dispose (object);
}

static void
vt_plan_panel_class_init (VtPlanPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = vt_plan_panel_dispose;
  widget_class->focus = vt_plan_panel_focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vantage/Vantage/ui/studio/plan-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, VtPlanPanel, tools);
  gtk_widget_class_bind_template_child (widget_class, VtPlanPanel, middle);
  gtk_widget_class_bind_template_child (widget_class, VtPlanPanel, hint);
  gtk_widget_class_bind_template_child (widget_class, VtPlanPanel, readout);
  gtk_widget_class_bind_template_child (widget_class, VtPlanPanel, naming);
  gtk_widget_class_bind_template_child (widget_class, VtPlanPanel, name);
  gtk_widget_class_bind_template_child (widget_class, VtPlanPanel, context_menu);
  gtk_widget_class_bind_template_child (widget_class, VtPlanPanel, symmetry);
  gtk_widget_class_bind_template_child (widget_class, VtPlanPanel, grid);
  gtk_widget_class_bind_template_callback (widget_class, on_symmetry_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_grid_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_name_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_name_key_press);
  gtk_widget_class_bind_template_callback (widget_class, on_naming_closed);
}

static void
vt_plan_panel_init (VtPlanPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
vt_plan_panel_new (VtWorkbench *workbench)
{
  VtPlanPanel *self = g_object_new (VT_TYPE_PLAN_PANEL, NULL);

  self->display = vt_workbench_get_display (workbench);
  self->view = vt_plan_view_new (workbench);
  gtk_container_add (self->middle, GTK_WIDGET (self->view));
  gtk_popover_set_relative_to (self->naming, GTK_WIDGET (self->view));
  for (VtTool tool = 0; tool < VT_N_TOOLS; tool++)
    add_tool_button (self, tool);
  VT_FOLLOW (self, self->view, "changed", update_status);
  VT_FOLLOW (self, self->view, "rename", ask_name);
  VT_FOLLOW (self, self->view, "popup-menu", show_menu);
  g_signal_connect_after (self->view, "map", G_CALLBACK (gtk_widget_grab_focus), NULL);
  vt_plan_actions_add (GTK_WIDGET (self), self->view);
  gtk_combo_box_set_active (self->symmetry, VT_TWINS_NONE);
  gtk_combo_box_set_active_id (self->grid, "1");
  return GTK_WIDGET (self);
}
