/* Storing and restoring where the panels are. */
#include "app/dock/vt-dock-private.h"
#include "app/dock/vt-split.h"

/* In the order of the dock's splits. The top left dock and the strip at the bottom take only what
 * they need. */
static const double default_shares[VT_N_TASKS][VT_N_SPLITS] = {
  [VT_TASK_WATCH] = { 0.62, 0, 0.565, 0.655, 0.68, 0.19, 1, 0.6 },
  [VT_TASK_EDIT] = { 0.62, 0, 0.45, 0.45, 0.64, 0.19, 1, 0.6 },
  [VT_TASK_COMPARE] = { 0.62, 0, 0.565, 0.6, 0.58, 0.19, 1, 0.6 },
  [VT_TASK_MAP] = { 0.62, 0, 0.565, 0.655, 0.72, 0.22, 1, 0.64 },
};

static void
add_panels (GVariantBuilder *panels, GtkNotebook *notebook, guint place)
{
  for (int i = 0; i < gtk_notebook_get_n_pages (notebook); i++)
    {
      GtkWidget *page = gtk_notebook_get_nth_page (notebook, i);

      g_variant_builder_add (panels, "(subb)", vt_dock_get_item (page)->id, place,
                             gtk_widget_get_visible (page),
                             i == gtk_notebook_get_current_page (notebook));
    }
}

GVariant *
vt_dock_get_layout (VtDock *self)
{
  GVariantBuilder shares, windows, panels;

  g_variant_builder_init (&shares, G_VARIANT_TYPE ("ad"));
  g_variant_builder_init (&windows, G_VARIANT_TYPE ("a(iiii)"));
  g_variant_builder_init (&panels, G_VARIANT_TYPE ("a(subb)"));
  for (guint i = 0; i < VT_N_SPLITS; i++)
    g_variant_builder_add (&shares, "d", vt_split_get_share (VT_SPLIT (self->splits[i])));
  for (guint place = 0; place < self->notebooks->len; place++)
    add_panels (&panels, self->notebooks->pdata[place], place);
  for (guint place = VT_N_DOCKS; place < self->notebooks->len; place++)
    {
      GtkWindow *window = GTK_WINDOW (gtk_widget_get_parent (self->notebooks->pdata[place]));
      GdkRectangle area;

      gtk_window_get_position (window, &area.x, &area.y);
      gtk_window_get_size (window, &area.width, &area.height);
      g_variant_builder_add (&windows, "(iiii)", area.x, area.y, area.width, area.height);
    }
  return g_variant_new (VT_DOCK_LAYOUT_TYPE, &shares, &windows, &panels);
}

static void
reset (VtDock *self)
{
  for (guint i = 0; i < VT_N_SPLITS; i++)
    vt_split_set_share (VT_SPLIT (self->splits[i]), default_shares[self->task][i]);
  for (guint i = 0; i < self->items->len; i++)
    {
      VtDockItem *item = self->items->pdata[i];
      VtDockPlace place = item->places[self->task];

      gtk_widget_set_visible (item->page, place != VT_DOCK_NONE && place != VT_DOCK_RIGHT_BOTTOM);
      vt_dock_move (item, vt_dock_get_home (item));
    }
  for (guint i = self->items->len; i-- > 0;)
    vt_dock_turn_to (self, ((VtDockItem *) self->items->pdata[i])->id);
  g_object_set (self, "wide", FALSE, NULL);
  self->enlarged = NULL;
  vt_dock_tidy (self);
}

void
vt_dock_set_layout (VtDock *self, GVariant *layout)
{
  g_autoptr (GVariantIter) shares = NULL;
  g_autoptr (GVariantIter) windows = NULL;
  g_autoptr (GVariantIter) panels = NULL;
  g_autoptr (GPtrArray) front_ids = g_ptr_array_new ();
  g_autoptr (GPtrArray) left_out = g_ptr_array_new ();
  GdkRectangle area;
  gboolean shown, in_front;
  const char *id;
  double share;
  guint place;

  reset (self);
  if (layout == NULL)
    return;

  g_ptr_array_extend (left_out, self->items, NULL, NULL);
  g_variant_get (layout, VT_DOCK_LAYOUT_TYPE, &shares, &windows, &panels);
  for (guint i = 0; i < VT_N_SPLITS && g_variant_iter_next (shares, "d", &share); i++)
    vt_split_set_share (VT_SPLIT (self->splits[i]), share);
  while (g_variant_iter_next (windows, "(iiii)", &area.x, &area.y, &area.width, &area.height))
    vt_dock_add_floating (self, &area);
  while (g_variant_iter_next (panels, "(&subb)", &id, &place, &shown, &in_front))
    {
      VtDockItem *item = vt_dock_find (self, id);

      if (item == NULL || place >= self->notebooks->len)
        continue;
      vt_dock_move (item, place);
      g_ptr_array_remove (left_out, item);
      gtk_widget_set_visible (item->page, shown);
      if (shown && in_front)
        g_ptr_array_add (front_ids, (gpointer) id);
    }

  /* Panels that are newer than the layout go behind those that it knows. */
  for (guint i = 0; i < left_out->len; i++)
    vt_dock_move (left_out->pdata[i], vt_dock_get_home (left_out->pdata[i]));
  for (guint i = 0; i < front_ids->len; i++)
    vt_dock_turn_to (self, front_ids->pdata[i]);
  vt_dock_tidy (self);
}
