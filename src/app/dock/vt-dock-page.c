#include "app/dock/vt-dock-page.h"

/* Room for two scrollbars to meet. GTK's own minimum leaves none, and then it raises a critical. */
#define LEAST_SIZE 70

struct _VtDockPage
{
  GtkScrolledWindow parent_instance;
};

G_DEFINE_FINAL_TYPE (VtDockPage, vt_dock_page, GTK_TYPE_SCROLLED_WINDOW)

static void
vt_dock_page_get_preferred_width (GtkWidget *widget, int *minimum, int *natural)
{
  int whole;

  GTK_WIDGET_CLASS (vt_dock_page_parent_class)->get_preferred_width (widget, minimum, natural);
  gtk_widget_get_preferred_width (gtk_bin_get_child (GTK_BIN (widget)), &whole, NULL);
  *natural = MAX (*minimum, whole);
}

static void
vt_dock_page_class_init (VtDockPageClass *klass)
{
  GTK_WIDGET_CLASS (klass)->get_preferred_width = vt_dock_page_get_preferred_width;
}

static void
vt_dock_page_init (VtDockPage *self)
{
}

GtkWidget *
vt_dock_page_new (GtkWidget *panel)
{
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "shadow-type", GTK_SHADOW_NONE, "visible", TRUE, NULL);
  GtkWidget *self = g_object_new (VT_TYPE_DOCK_PAGE, "min-content-width", LEAST_SIZE,
                                  "min-content-height", LEAST_SIZE, "visible", TRUE, NULL);

  /* In this order, since a viewport measures its child as it joins a scrolled window. */
  gtk_container_add (GTK_CONTAINER (self), viewport);
  gtk_container_add (GTK_CONTAINER (viewport), panel);
  return self;
}
