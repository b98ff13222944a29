#include "app/studio/vt-plan-actions.h"

#include "app/widgets/vt-keys.h"

#define PAN_STEP 40 /* pixels */
#define LONG_NUDGE 5

static const char *const role_ids[VT_N_ROLES] = { "outline", "wall", "hill", "window" };

/* Besides each tool's letter, the arrows, and the keys that steer a gesture. */
static const struct
{
  guint key;
  GdkModifierType modifiers;
  const char *action;
} keys[] = {
  { GDK_KEY_s, GDK_CONTROL_MASK, "app.save-map" },
  { GDK_KEY_s, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "app.save-map-as" },
  { GDK_KEY_n, GDK_CONTROL_MASK, "app.new-map" },
  { GDK_KEY_z, GDK_CONTROL_MASK, "app.undo-map" },
  { GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "app.redo-map" },
  { GDK_KEY_y, GDK_CONTROL_MASK, "app.redo-map" },
  { GDK_KEY_a, GDK_CONTROL_MASK, "plan.select-all" },
  { GDK_KEY_x, GDK_CONTROL_MASK, "plan.cut" },
  { GDK_KEY_c, GDK_CONTROL_MASK, "plan.copy" },
  { GDK_KEY_v, GDK_CONTROL_MASK, "plan.paste" },
  { GDK_KEY_d, GDK_CONTROL_MASK, "plan.duplicate" },
  { GDK_KEY_Delete, 0, "plan.delete" },
  { GDK_KEY_BackSpace, 0, "plan.delete" },
  { GDK_KEY_F2, 0, "plan.rename" },
  { GDK_KEY_q, 0, "plan.turn(15.0)" },
  { GDK_KEY_q, GDK_SHIFT_MASK, "plan.turn(-15.0)" },
  { GDK_KEY_w, 0, "plan.role::wall" },
  { GDK_KEY_h, 0, "plan.role::hill" },
  { GDK_KEY_i, 0, "plan.role::window" },
  { GDK_KEY_plus, 0, "plan.zoom(1.25)" },
  { GDK_KEY_equal, 0, "plan.zoom(1.25)" },
  { GDK_KEY_equal, GDK_SHIFT_MASK, "plan.zoom(1.25)" },
  { GDK_KEY_KP_Add, 0, "plan.zoom(1.25)" },
  { GDK_KEY_minus, 0, "plan.zoom(0.8)" },
  { GDK_KEY_KP_Subtract, 0, "plan.zoom(0.8)" },
  { GDK_KEY_0, 0, "plan.zoom(0.0)" },
  { GDK_KEY_Home, 0, "plan.zoom(0.0)" },
};

static VtSketch *
get_sketch (VtPlanView *view)
{
  return vt_plan_view_get_gesture (view)->sketch;
}

/* The sketch, with no gesture under way for a command to get mixed up in. */
static VtSketch *
interrupt (VtPlanView *view)
{
  vt_gesture_cancel (vt_plan_view_get_gesture (view));
  return get_sketch (view);
}

static void
choose_tool (GSimpleAction *action, GVariant *id, gpointer view)
{
  for (VtTool tool = 0; tool < VT_N_TOOLS; tool++)
    if (g_str_equal (vt_tool_get_info (tool)->id, g_variant_get_string (id, NULL)))
      interrupt (view)->tool = tool;
}

/* With a tool that draws, it is the next shape that is meant, and not the last. */
static void
choose_role (GSimpleAction *action, GVariant *id, gpointer view)
{
  VtSketch *sketch = get_sketch (view);

  for (VtRole role = 0; role < VT_N_ROLES; role++)
    if (g_str_equal (role_ids[role], g_variant_get_string (id, NULL)))
      sketch->role = role;
  if (sketch->tool <= VT_TOOL_POINTS)
    vt_sketch_set_role (interrupt (view), sketch->role);
}

static void
zoom (GSimpleAction *action, GVariant *factor, gpointer view)
{
  vt_plan_view_zoom (view, g_variant_get_double (factor));
}

static void
select_all (GSimpleAction *action, GVariant *unused, gpointer view)
{
  interrupt (view)->tool = VT_TOOL_SELECT;
  vt_sketch_select_within (get_sketch (view),
                           (VtBounds){ { -INFINITY, -INFINITY }, { INFINITY, INFINITY } });
}

static void
paste (GSimpleAction *action, GVariant *unused, gpointer view)
{
  interrupt (view)->tool = VT_TOOL_SELECT;
  vt_sketch_paste (get_sketch (view));
}

static void
copy (GSimpleAction *action, GVariant *unused, gpointer view)
{
  vt_sketch_copy (interrupt (view));
}

static void
cut (GSimpleAction *action, GVariant *unused, gpointer view)
{
  interrupt (view)->node = -1;
  vt_sketch_copy (get_sketch (view));
  vt_sketch_delete (get_sketch (view));
}

static void
duplicate (GSimpleAction *action, GVariant *unused, gpointer view)
{
  interrupt (view)->tool = VT_TOOL_SELECT;
  vt_sketch_duplicate (get_sketch (view));
}

static void
delete_selection (GSimpleAction *action, GVariant *unused, gpointer view)
{
  vt_sketch_delete (interrupt (view));
}

static void
turn (GSimpleAction *action, GVariant *degrees, gpointer view)
{
  vt_sketch_turn (interrupt (view), g_variant_get_double (degrees));
}

static void
stretch (GSimpleAction *action, GVariant *target, gpointer view)
{
  VtPoint factors;

  g_variant_get (target, "(dd)", &factors.x, &factors.y);
  vt_sketch_stretch (interrupt (view), factors);
}

static void
rename_place (GSimpleAction *action, GVariant *unused, gpointer view)
{
  g_signal_emit_by_name (view, "rename");
}

/* Those from FIRST_ON_SELECTION on need one. */
#define FIRST_ON_SELECTION 5
static const GActionEntry entries[] = {
  { "tool", choose_tool, "s", "'select'" },
  { "role", choose_role, "s", "'wall'" },
  { "zoom", zoom, "d" },
  { "select-all", select_all },
  { "paste", paste },
  { "cut", cut },
  { "copy", copy },
  { "duplicate", duplicate },
  { "delete", delete_selection },
  { "turn", turn, "d" },
  { "stretch", stretch, "(dd)" },
  { "rename", rename_place },
};

static GSimpleAction *
get_action (GActionMap *actions, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name));
}

static void
update_actions (GActionMap *actions, VtPlanView *view)
{
  const VtSketch *sketch = get_sketch (view);
  const VtMapItem *first = vt_sketch_get_selected (sketch, 0);
  gboolean shows_own =
      sketch->tool <= VT_TOOL_POINTS && first != NULL && first->kind != VT_ITEM_PLACE;

  g_simple_action_set_state (get_action (actions, "tool"),
                             g_variant_new_string (vt_tool_get_info (sketch->tool)->id));
  g_simple_action_set_state (
      get_action (actions, "role"),
      g_variant_new_string (role_ids[shows_own ? first->role : sketch->role]));
  g_simple_action_set_enabled (get_action (actions, "paste"), sketch->clipboard->len > 0);
  for (guint i = FIRST_ON_SELECTION; i < G_N_ELEMENTS (entries); i++)
    g_simple_action_set_enabled (
        get_action (actions, entries[i].name),
        first != NULL
            && (entries[i].activate != rename_place
                || (first->kind == VT_ITEM_PLACE && sketch->selection->len == 1)));
}

static gboolean
activate (VtPlanView *view, const char *detailed_name)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;
  g_auto (GStrv) parts = NULL;

  g_action_parse_detailed_name (detailed_name, &name, &target, NULL);
  parts = g_strsplit (name, ".", 2);
  g_action_group_activate_action (gtk_widget_get_action_group (GTK_WIDGET (view), parts[0]),
                                  parts[1], target);
  return TRUE;
}

/* Moves the selection by the grid, or with Ctrl resizes it. With none it pans. */
static gboolean
press_arrow (VtPlanView *view, VtPoint direction, GdkModifierType modifiers)
{
  VtSketch *sketch = get_sketch (view);
  double step = (sketch->grid > 0 ? sketch->grid : sketch->pixel)
                * (modifiers & GDK_SHIFT_MASK ? LONG_NUDGE : 1);
  VtPoint offset = vt_point_scale (direction, step);

  if (sketch->selection->len == 0)
    vt_plan_view_pan (view, vt_point_scale (direction, -PAN_STEP));
  else if (modifiers & GDK_CONTROL_MASK)
    vt_sketch_grow (interrupt (view), offset);
  else
    vt_sketch_nudge (interrupt (view), offset);
  return TRUE;
}

/* Each press backs out of one more thing. */
static gboolean
press_escape (VtGesture *gesture)
{
  if (vt_gesture_cancel (gesture))
    return TRUE;
  if (gesture->sketch->tool == VT_TOOL_SELECT)
    vt_sketch_select (gesture->sketch, 0);
  gesture->sketch->tool = VT_TOOL_SELECT;
  return TRUE;
}

static gboolean
press_key (VtPlanView *view, guint key, GdkModifierType modifiers)
{
  VtGesture *gesture = vt_plan_view_get_gesture (view);
  VtPoint arrow = { (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                    (key == GDK_KEY_Down) - (key == GDK_KEY_Up) };
  gboolean undoes = key == GDK_KEY_BackSpace || (key == GDK_KEY_z && modifiers == GDK_CONTROL_MASK);

  if (vt_point_length (arrow) > 0)
    return press_arrow (view, arrow, modifiers);
  if (key == GDK_KEY_Escape)
    return press_escape (gesture);
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    return vt_gesture_close (gesture);
  if (key == GDK_KEY_Tab && !(modifiers & GDK_CONTROL_MASK))
    return vt_sketch_select_next (interrupt (view), modifiers != 0);
  if (undoes && vt_gesture_take_back (gesture))
    return TRUE;
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (key == keys[i].key && modifiers == keys[i].modifiers)
      return activate (view, keys[i].action);
  for (VtTool tool = 0; modifiers == 0 && tool < VT_N_TOOLS; tool++)
    if (key == (guint) vt_tool_get_info (tool)->key)
      {
        interrupt (view)->tool = tool;
        return TRUE;
      }
  return FALSE;
}

static gboolean
on_key_press (VtPlanView *view, GdkEventKey *event)
{
  gboolean handled = press_key (view, vt_keys_get_plain (event),
                                event->state & gtk_accelerator_get_default_mod_mask ());

  vt_plan_view_update (view);
  return handled;
}

void
vt_plan_actions_add (GtkWidget *panel, VtPlanView *view)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  GActionMap *actions = G_ACTION_MAP (group);

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), view);
  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    g_signal_connect_swapped (get_action (actions, entries[i].name), "activate",
                              G_CALLBACK (vt_plan_view_update), view);
  g_signal_connect_object (view, "changed", G_CALLBACK (update_actions), group, G_CONNECT_SWAPPED);
  g_signal_connect (view, "key-press-event", G_CALLBACK (on_key_press), NULL);
  gtk_widget_insert_action_group (panel, "plan", G_ACTION_GROUP (group));
}
