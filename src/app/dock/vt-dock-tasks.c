/* Changing from one task's layout to another's, and keeping them all in the preferences. */
#include <glib/gi18n.h>

#include "app/dock/vt-dock-private.h"
#include "app/model/vt-signal.h"

#define STORE_DELAY_MS 1000

/* The key "layout" holds the one layout of a release that had no tasks, and this many docks. */
#define N_DOCKS_BEFORE_TASKS 7

static const struct
{
  const char *id; /* stored */
  const char *title;
  const char *tooltip;
} tasks[VT_N_TASKS] = {
  [VT_TASK_WATCH] = { "watch", N_ ("Watch"), N_ ("Watch the match, and ask why (Ctrl+1)") },
  [VT_TASK_EDIT] = { "edit", N_ ("Edit"), N_ ("Change the rules (Ctrl+2)") },
  [VT_TASK_COMPARE] = { "compare", N_ ("Compare"), N_ ("See which rules are better (Ctrl+3)") },
  [VT_TASK_MAP] = { "map", N_ ("Map"), N_ ("Change the map (Ctrl+4)") },
};

static GVariant *
renumber_floating_windows (GVariant *layout)
{
  g_autoptr (GVariant) shares = NULL;
  g_autoptr (GVariant) windows = NULL;
  g_autoptr (GVariantIter) old = NULL;
  GVariantBuilder panels = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(subb)"));
  gboolean shown, in_front;
  const char *id;
  guint place;

  g_variant_get (layout, "(@ad@a(iiii)a(subb))", &shares, &windows, &old);
  while (g_variant_iter_next (old, "(&subb)", &id, &place, &shown, &in_front))
    g_variant_builder_add (&panels, "(subb)", id,
                           place < N_DOCKS_BEFORE_TASKS ? place
                                                        : place - N_DOCKS_BEFORE_TASKS + VT_N_DOCKS,
                           shown, in_front);
  return g_variant_new ("(@ad@a(iiii)a(subb))", shares, windows, &panels);
}

static void
store_layout (GSettings *preferences, VtDockTask task, GVariant *layout)
{
  g_autoptr (GVariant) layouts = g_settings_get_value (preferences, "layouts");
  g_autoptr (GVariantDict) all = g_variant_dict_new (layouts);

  g_variant_dict_insert_value (all, tasks[task].id, layout);
  g_settings_set_value (preferences, "layouts", g_variant_dict_end (all));
}

/* The one layout had every panel, as the Edit task has, so the window goes on there. */
static void
migrate (GSettings *preferences)
{
  g_autoptr (GVariant) old = g_settings_get_user_value (preferences, "layout");
  g_autoptr (GVariant) layouts = g_settings_get_user_value (preferences, "layouts");

  if (old == NULL || layouts != NULL)
    return;
  store_layout (preferences, VT_TASK_EDIT, renumber_floating_windows (old));
  g_settings_set_string (preferences, "task", tasks[VT_TASK_EDIT].id);
}

static void
enter_task (VtDock *self, VtDockTask task)
{
  g_autoptr (GVariant) layouts = g_settings_get_value (self->preferences, "layouts");
  g_autoptr (GVariant) layout =
      g_variant_lookup_value (layouts, tasks[task].id, G_VARIANT_TYPE (VT_DOCK_LAYOUT_TYPE));

  self->task = task;
  vt_dock_set_layout (self, layout);
  g_simple_action_set_state (self->task_action, g_variant_new_string (tasks[task].id));
}

static VtDockTask
find_task (const char *id)
{
  for (VtDockTask task = 0; task < VT_N_TASKS; task++)
    if (g_str_equal (tasks[task].id, id))
      return task;
  return VT_TASK_WATCH;
}

void
vt_dock_store (VtDock *self)
{
  g_clear_handle_id (&self->store_timeout, g_source_remove);
  store_layout (self->preferences, self->task, vt_dock_get_layout (self));
}

/* So that a layout outlasts a crash. */
static void
store_soon (VtDock *self)
{
  if (self->store_timeout == 0 && self->notebooks != NULL)
    self->store_timeout =
        g_timeout_add_once (STORE_DELAY_MS, (GSourceOnceFunc) vt_dock_store, self);
}

static void
change_task (VtDock *self, VtDockTask task)
{
  if (task == self->task)
    return;
  vt_dock_store (self);
  enter_task (self, task);
  g_settings_set_string (self->preferences, "task", tasks[task].id);
}

static void
on_task_chosen (GSimpleAction *action, GVariant *id, gpointer dock)
{
  change_task (dock, find_task (g_variant_get_string (id, NULL)));
}

void
vt_dock_restore (VtDock *self, GSettings *preferences)
{
  static const GActionEntry entry = { "task", NULL, "s", "'watch'", on_task_chosen };
  GActionMap *actions = G_ACTION_MAP (self->application);
  g_autofree char *id = NULL;

  self->preferences = preferences;
  g_action_map_add_action_entries (actions, &entry, 1, self);
  self->task_action = G_SIMPLE_ACTION (g_action_map_lookup_action (actions, entry.name));
  migrate (preferences);
  id = g_settings_get_string (preferences, "task");
  enter_task (self, find_task (id));

  for (guint i = 0; i < VT_N_SPLITS; i++)
    VT_FOLLOW (self, self->splits[i], "notify::position", store_soon);
  for (guint i = 0; i < self->items->len; i++)
    {
      GtkWidget *page = ((VtDockItem *) self->items->pdata[i])->page;

      VT_FOLLOW (self, page, "map", store_soon);
      VT_FOLLOW (self, page, "notify::visible", store_soon);
    }
}

static gboolean
starts_in_front (const VtDockItem *item, VtDockTask task)
{
  VtDockItem **other = (VtDockItem **) item->dock->items->pdata;

  while ((*other)->places[task] != item->places[task])
    other++;
  return *other == item;
}

/* The first task that starts with @item in front, or else the first that has it at all. */
static VtDockTask
find_main_task (const VtDockItem *item)
{
  VtDockTask first = VT_N_TASKS;

  for (VtDockTask task = 0; task < VT_N_TASKS; task++)
    if (item->places[task] != VT_DOCK_NONE)
      {
        if (starts_in_front (item, task))
          return task;
        first = MIN (first, task);
      }
  g_assert (first < VT_N_TASKS);
  return first;
}

void
vt_dock_go_to (VtDock *self, const char *id)
{
  VtDockItem *item = vt_dock_find (self, id);

  if (item != NULL && !gtk_widget_get_visible (item->page)
      && item->places[self->task] == VT_DOCK_NONE)
    change_task (self, find_main_task (item));
  vt_dock_raise (self, id);
}

GtkWidget *
vt_dock_task_switcher_new (void)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "visible", TRUE, NULL);

  gtk_style_context_add_class (gtk_widget_get_style_context (box), "linked");
  gtk_style_context_add_class (gtk_widget_get_style_context (box), "tasks");
  atk_object_set_name (gtk_widget_get_accessible (box), _("Tasks"));
  atk_object_set_role (gtk_widget_get_accessible (box), ATK_ROLE_PANEL);
  for (VtDockTask task = 0; task < VT_N_TASKS; task++)
    {
      /* Unlike a toggle button, it stays down when it is clicked again. */
      GtkWidget *button = gtk_model_button_new ();

      g_object_set (button, "visible", TRUE, "iconic", TRUE, "centered", TRUE, "focus-on-click",
                    FALSE, "text",
                    _(tasks[task].title), "tooltip-text", _(tasks[task].tooltip), NULL);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", tasks[task].id);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "app.task");
      atk_object_set_name (gtk_widget_get_accessible (button), _(tasks[task].title));
      gtk_container_add (GTK_CONTAINER (box), button);
    }
  return box;
}
