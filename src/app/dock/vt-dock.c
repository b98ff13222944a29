#include "app/dock/vt-dock-private.h"

#include "app/dock/vt-dock-page.h"
#include "app/dock/vt-split.h"
#include "app/model/vt-property.h"
#include "app/model/vt-signal.h"
#include "app/widgets/vt-keys.h"

G_DEFINE_FINAL_TYPE (VtDock, vt_dock, GTK_TYPE_BIN)

static void
item_free (gpointer data)
{
  VtDockItem *item = data;

  g_object_unref (item->page);
  g_object_unref (item->tab);
  g_free (item);
}

VtDockItem *
vt_dock_find (VtDock *self, const char *id)
{
  for (guint i = 0; i < self->items->len; i++)
    if (g_str_equal (((VtDockItem *) self->items->pdata[i])->id, id))
      return self->items->pdata[i];
  return NULL;
}

static guint
count_shown_pages (GtkNotebook *notebook)
{
  guint count = 0;

  for (int i = 0; i < gtk_notebook_get_n_pages (notebook); i++)
    count += gtk_widget_get_visible (gtk_notebook_get_nth_page (notebook, i));
  return count;
}

static void
title_floating_window (GtkNotebook *notebook, GtkWidget *page)
{
  gtk_window_set_title (GTK_WINDOW (gtk_widget_get_parent (GTK_WIDGET (notebook))),
                        vt_dock_get_item (page)->title);
}

static gboolean
is_put_away (VtDock *self, VtDockPlace place)
{
  if (self->enlarged != NULL)
    return self->notebooks->pdata[place] != self->enlarged && place != VT_DOCK_BOTTOM;
  return self->wide && place < VT_DOCK_BELOW;
}

void
vt_dock_tidy (VtDock *self)
{
  g_clear_handle_id (&self->tidy_idle, g_source_remove);
  if (self->enlarged != NULL
      && (self->dragging || count_shown_pages (GTK_NOTEBOOK (self->enlarged)) == 0))
    self->enlarged = NULL;
  gtk_widget_set_visible (self->centre, self->enlarged == NULL);

  for (guint place = self->notebooks->len; place-- > 0;)
    {
      GtkWidget *notebook = self->notebooks->pdata[place];
      guint shown = count_shown_pages (GTK_NOTEBOOK (notebook));

      /* A lone strip needs no tab. */
      gtk_notebook_set_show_tabs (GTK_NOTEBOOK (notebook), place != VT_DOCK_BOTTOM || shown > 1);
      vt_dock_buttons_update (GTK_NOTEBOOK (notebook),
                              place < VT_N_DOCKS && place != VT_DOCK_BOTTOM,
                              notebook == self->enlarged);
      if (place < VT_N_DOCKS)
        gtk_widget_set_visible (notebook,
                                (shown > 0 || self->dragging) && !is_put_away (self, place));
      else if (gtk_notebook_get_n_pages (GTK_NOTEBOOK (notebook)) > 0)
        gtk_widget_set_visible (gtk_widget_get_parent (notebook), shown > 0);
      else if (!self->dragging)
        gtk_widget_destroy (
            gtk_widget_get_parent (g_ptr_array_steal_index (self->notebooks, place)));
    }
}

static gboolean
on_tidy_idle (gpointer data)
{
  VtDock *self = data;

  if (self->dropped != NULL && !self->dragging)
    vt_dock_move (g_steal_pointer (&self->dropped),
                  vt_dock_add_floating (self, &VT_DOCK_NEW_WINDOW));
  self->tidy_idle = 0;
  vt_dock_tidy (self);
  return G_SOURCE_REMOVE;
}

/* A notebook must not go while it is still handling a drag. */
static void
tidy_soon (VtDock *self)
{
  if (self->tidy_idle == 0 && self->notebooks != NULL)
    self->tidy_idle = g_idle_add_full (G_PRIORITY_HIGH_IDLE, on_tidy_idle, self, NULL);
}

static void
on_drag_begin (VtDock *self)
{
  self->dragging = TRUE;
  tidy_soon (self);
}

static void
on_drag_end (VtDock *self)
{
  self->dragging = FALSE;
  tidy_soon (self);
}

static void
on_page_added (VtDock *self, GtkWidget *page, guint number, GtkNotebook *notebook)
{
  gboolean strip = notebook == self->notebooks->pdata[VT_DOCK_BOTTOM];

  gtk_notebook_set_tab_detachable (notebook, page, TRUE);
  gtk_notebook_set_tab_reorderable (notebook, page, TRUE);
  gtk_scrolled_window_set_policy (GTK_SCROLLED_WINDOW (page), GTK_POLICY_AUTOMATIC,
                                  strip ? GTK_POLICY_NEVER : GTK_POLICY_AUTOMATIC);

  /* The upper docks at the left grow to show their lists and forms whole. */
  gtk_scrolled_window_set_propagate_natural_height (
      GTK_SCROLLED_WINDOW (page), notebook == self->notebooks->pdata[VT_DOCK_LEFT_TOP]
                                      || notebook == self->notebooks->pdata[VT_DOCK_LEFT_MIDDLE]);
  tidy_soon (self);
}

/* With a screen reader running, GTK 3.24 raises a critical as it looks for the tab of a page that
 * has gone, unless tabs are off. This runs just before it does; tidying turns them on again. */
static void
on_page_removed (VtDock *self, GtkWidget *page, guint number, GtkNotebook *notebook)
{
  gtk_notebook_set_show_tabs (notebook, FALSE);
  tidy_soon (self);
}

static GtkNotebook *
on_create_window (VtDock *self, GtkWidget *page, int x, int y)
{
  GdkRectangle area = { x, y, gtk_widget_get_allocated_width (page),
                        gtk_widget_get_allocated_height (page) };
  guint place = vt_dock_add_floating (self, &area);

  return self->notebooks->pdata[place];
}

/* Wayland does not say why a drag has failed, so GTK never asks for a window there. */
static gboolean
on_drag_failed (VtDock *self, GdkDragContext *context, GtkDragResult result, GtkNotebook *notebook)
{
  GtkWidget *page = gtk_notebook_get_nth_page (notebook, gtk_notebook_get_current_page (notebook));

  if (result == GTK_DRAG_RESULT_ERROR)
    self->dropped = vt_dock_get_item (page);
  return self->dropped != NULL;
}

static void
on_enlarge (VtDock *self, GtkWidget *button)
{
  vt_dock_toggle_enlarged (self, gtk_widget_get_ancestor (button, GTK_TYPE_NOTEBOOK));
}

static void
on_wide (VtDock *self)
{
  self->enlarged = NULL;
  vt_dock_tidy (self);
}

static GtkWidget *
notebook_new (VtDock *self)
{
  GtkWidget *notebook = g_object_new (GTK_TYPE_NOTEBOOK, "group-name", "vantage-panels",
                                      "scrollable", TRUE, "show-border", FALSE, NULL);

  VT_FOLLOW (self, vt_dock_buttons_add (GTK_NOTEBOOK (notebook)), "clicked", on_enlarge);
  gtk_style_context_add_class (gtk_widget_get_style_context (notebook), "dock");
  VT_FOLLOW (self, notebook, "drag-begin", on_drag_begin);
  VT_FOLLOW (self, notebook, "drag-end", on_drag_end);
  VT_FOLLOW (self, notebook, "drag-failed", on_drag_failed);
  VT_FOLLOW (self, notebook, "page-added", on_page_added);
  VT_FOLLOW (self, notebook, "page-removed", on_page_removed);
  VT_FOLLOW (self, notebook, "create-window", on_create_window);
  g_ptr_array_add (self->notebooks, notebook);
  return notebook;
}

VtDockPlace
vt_dock_get_home (const VtDockItem *item)
{
  VtDockPlace home = item->places[item->dock->task];

  for (VtDockTask task = 0; task < VT_N_TASKS && home == VT_DOCK_NONE; task++)
    home = item->places[task];
  g_assert (home != VT_DOCK_NONE);
  return home;
}

void
vt_dock_move (VtDockItem *item, guint place)
{
  GtkWidget *from = gtk_widget_get_parent (item->page);

  /* A panel that stays in its notebook keeps the focus. */
  if (from == item->dock->notebooks->pdata[place])
    {
      gtk_notebook_reorder_child (GTK_NOTEBOOK (from), item->page, -1);
      return;
    }
  if (from != NULL)
    gtk_container_remove (GTK_CONTAINER (from), item->page);
  gtk_notebook_append_page (item->dock->notebooks->pdata[place], item->page, item->tab);
}

/* Closing a floating window puts its panels back. */
static gboolean
on_floating_delete (VtDock *self, GdkEvent *event, GtkBin *window)
{
  GtkNotebook *notebook = GTK_NOTEBOOK (gtk_bin_get_child (window));

  while (gtk_notebook_get_n_pages (notebook) > 0)
    {
      VtDockItem *item = vt_dock_get_item (gtk_notebook_get_nth_page (notebook, 0));
      vt_dock_move (item, vt_dock_get_home (item));
    }
  return GDK_EVENT_STOP;
}

guint
vt_dock_add_floating (VtDock *self, const GdkRectangle *area)
{
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "application", self->application,
                                    "transient-for", gtk_widget_get_toplevel (GTK_WIDGET (self)),
                                    "default-width", CLAMP (area->width, 280, 4000),
                                    "default-height", CLAMP (area->height, 120, 4000), NULL);
  GtkWidget *notebook = notebook_new (self);

  if (area->x >= 0)
    gtk_window_move (window, area->x, area->y);
  gtk_container_add (GTK_CONTAINER (window), notebook);
  gtk_widget_show (notebook);
  vt_keys_prefer_focus (window);
  g_signal_connect (notebook, "switch-page", G_CALLBACK (title_floating_window), NULL);
  VT_FOLLOW (self, window, "delete-event", on_floating_delete);
  return self->notebooks->len - 1;
}

void
vt_dock_add (VtDock *self,
             const char *id,
             const char *title,
             const VtDockPlace *places,
             GtkWidget *panel)
{
  VtDockItem *item = g_new (VtDockItem, 1);
  GtkWidget *page = g_object_ref_sink (vt_dock_page_new (panel));

  *item = (VtDockItem){ self, id, title, places, panel, page, gtk_label_new (title) };
  g_object_ref_sink (item->tab);
  g_ptr_array_add (self->items, item);
  g_object_set_data (G_OBJECT (page), "vt-dock-item", item);

  atk_object_set_name (gtk_widget_get_accessible (panel), title);
  atk_object_set_role (gtk_widget_get_accessible (panel), ATK_ROLE_PANEL);
  gtk_widget_show (panel);
  VT_FOLLOW (self, page, "notify::visible", tidy_soon);
  vt_dock_move (item, vt_dock_get_home (item));
}

void
vt_dock_turn_to (VtDock *self, const char *id)
{
  VtDockItem *item = vt_dock_find (self, id);
  GtkNotebook *notebook;

  if (item == NULL || !gtk_widget_get_visible (item->page))
    return;
  notebook = GTK_NOTEBOOK (gtk_widget_get_parent (item->page));
  gtk_notebook_set_current_page (notebook, gtk_notebook_page_num (notebook, item->page));
}

void
vt_dock_raise (VtDock *self, const char *id)
{
  VtDockItem *item = vt_dock_find (self, id);
  GtkNotebook *notebook;

  if (item == NULL)
    return;
  notebook = GTK_NOTEBOOK (gtk_widget_get_parent (item->page));
  gtk_widget_show (item->page);
  vt_dock_turn_to (self, id);
  vt_dock_tidy (self);
  if (!gtk_widget_get_visible (GTK_WIDGET (notebook)))
    vt_dock_show_all (self);
  if (!gtk_widget_get_visible (GTK_WIDGET (notebook)))
    g_object_set (self, "wide", FALSE, NULL);
}

void
vt_dock_toggle_enlarged (VtDock *self, GtkWidget *notebook)
{
  self->enlarged = self->enlarged == NULL ? notebook : NULL;
  vt_dock_tidy (self);
}

void
vt_dock_show_all (VtDock *self)
{
  if (self->enlarged != NULL)
    vt_dock_toggle_enlarged (self, NULL);
}

static void
vt_dock_destroy (GtkWidget *widget)
{
  VtDock *self = VT_DOCK (widget);
  g_autoptr (GPtrArray) notebooks = g_steal_pointer (&self->notebooks);

  self->enlarged = NULL;
  g_clear_handle_id (&self->tidy_idle, g_source_remove);
  g_clear_handle_id (&self->store_timeout, g_source_remove);
  for (guint place = VT_N_DOCKS; notebooks != NULL && place < notebooks->len; place++)
    gtk_widget_destroy (gtk_widget_get_parent (notebooks->pdata[place]));
  GTK_WIDGET_CLASS (vt_dock_parent_class)->destroy (widget);
  g_clear_pointer (&self->items, g_ptr_array_unref);
}

static void
vt_dock_class_init (VtDockClass *klass)
{
  GTK_WIDGET_CLASS (klass)->destroy = vt_dock_destroy;
  VT_SWITCH_PROPERTY (klass, VtDock, wide);
}

static void
vt_dock_init (VtDock *self)
{
  self->items = g_ptr_array_new_with_free_func (item_free);
  self->notebooks = g_ptr_array_new ();
  g_signal_connect (self, "notify::wide", G_CALLBACK (on_wide), NULL);
}

GtkWidget *
vt_dock_new (GtkApplication *application, GtkWidget *centre)
{
  const GtkOrientation across = GTK_ORIENTATION_HORIZONTAL, down = GTK_ORIENTATION_VERTICAL;
  VtDock *self = g_object_new (VT_TYPE_DOCK, "visible", TRUE, "vexpand", TRUE, NULL);
  GtkWidget *docks[VT_N_DOCKS];
  GtkWidget **splits = self->splits;

  self->application = application;
  self->centre = centre;
  for (guint place = 0; place < VT_N_DOCKS; place++)
    docks[place] = notebook_new (self);

  /* Layouts store the shares in this order. */
  splits[0] = vt_split_new (down, docks[VT_DOCK_LEFT_MIDDLE], docks[VT_DOCK_LEFT_BOTTOM]);
  splits[1] = vt_split_new (down, docks[VT_DOCK_LEFT_TOP], splits[0]);
  splits[2] = vt_split_new (down, docks[VT_DOCK_RIGHT_TOP], docks[VT_DOCK_RIGHT_BOTTOM]);
  splits[7] = vt_split_new (across, docks[VT_DOCK_MIDDLE], centre);
  splits[3] = vt_split_new (down, splits[7], docks[VT_DOCK_BELOW]);
  splits[4] = vt_split_new (across, splits[3], splits[2]);
  splits[5] = vt_split_new (across, splits[1], splits[4]);
  splits[6] = vt_split_new (down, splits[5], docks[VT_DOCK_BOTTOM]);
  gtk_container_add (GTK_CONTAINER (self), splits[6]);
  return GTK_WIDGET (self);
}
