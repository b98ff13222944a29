#include "app/dock/vt-split.h"

#include <math.h>

#include "app/model/vt-signal.h"

/* No child gets more of the length than this for its natural size. */
#define MOST_GIVEN 0.72

struct _VtSplit
{
  GtkPaned parent_instance;

  double share;
  gboolean dragged;
  gboolean allocating;
};

G_DEFINE_FINAL_TYPE (VtSplit, vt_split, GTK_TYPE_PANED)

static int
get_length (VtSplit *self)
{
  return gtk_orientable_get_orientation (GTK_ORIENTABLE (self)) == GTK_ORIENTATION_HORIZONTAL
             ? gtk_widget_get_allocated_width (GTK_WIDGET (self))
             : gtk_widget_get_allocated_height (GTK_WIDGET (self));
}

static guint
count_shown_children (VtSplit *self)
{
  return gtk_widget_get_visible (gtk_paned_get_child1 (GTK_PANED (self)))
         + gtk_widget_get_visible (gtk_paned_get_child2 (GTK_PANED (self)));
}

static void
on_child_visibility (VtSplit *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), count_shown_children (self) > 0);
}

static void
on_position (VtSplit *self)
{
  if (!self->allocating && get_length (self) > 1)
    {
      self->share = gtk_paned_get_position (GTK_PANED (self)) / (double) get_length (self);
      self->dragged = TRUE;
    }
}

static int
measure_child (VtSplit *self, GtkWidget *child)
{
  int natural;

  if (gtk_orientable_get_orientation (GTK_ORIENTABLE (self)) == GTK_ORIENTATION_HORIZONTAL)
    gtk_widget_get_preferred_width (child, NULL, &natural);
  else
    gtk_widget_get_preferred_height (child, NULL, &natural);
  return MIN (natural, MOST_GIVEN * get_length (self));
}

/* If both cannot have their way, the first child has. */
static int
give_way (VtSplit *self, int position)
{
  int first = measure_child (self, gtk_paned_get_child1 (GTK_PANED (self)));
  int second = measure_child (self, gtk_paned_get_child2 (GTK_PANED (self)));
  int handle = 1;

  return MAX (first, MIN (position, get_length (self) - handle - second));
}

static void
vt_split_size_allocate (GtkWidget *widget, GtkAllocation *allocation)
{
  VtSplit *self = VT_SPLIT (widget);
  int low, high, wanted;

  self->allocating = TRUE;
  GTK_WIDGET_CLASS (vt_split_parent_class)->size_allocate (widget, allocation);

  /* The limits are known only now. */
  g_object_get (self, "min-position", &low, "max-position", &high, NULL);
  wanted = (int) lround (self->share * get_length (self));
  if (!self->dragged)
    wanted = give_way (self, wanted);
  wanted = CLAMP (wanted, low, high);
  if (count_shown_children (self) == 2 && wanted != gtk_paned_get_position (GTK_PANED (self)))
    {
      gtk_paned_set_position (GTK_PANED (self), wanted);
      GTK_WIDGET_CLASS (vt_split_parent_class)->size_allocate (widget, allocation);
    }
  self->allocating = FALSE;
}

static void
vt_split_class_init (VtSplitClass *klass)
{
  GTK_WIDGET_CLASS (klass)->size_allocate = vt_split_size_allocate;
}

static void
vt_split_init (VtSplit *self)
{
  g_signal_connect (self, "notify::position", G_CALLBACK (on_position), NULL);
}

GtkWidget *
vt_split_new (GtkOrientation orientation, GtkWidget *first, GtkWidget *second)
{
  VtSplit *self = g_object_new (VT_TYPE_SPLIT, "orientation", orientation, NULL);

  gtk_paned_pack1 (GTK_PANED (self), first, TRUE, FALSE);
  gtk_paned_pack2 (GTK_PANED (self), second, TRUE, FALSE);
  VT_FOLLOW (self, first, "notify::visible", on_child_visibility);
  VT_FOLLOW (self, second, "notify::visible", on_child_visibility);
  on_child_visibility (self);
  return GTK_WIDGET (self);
}

double
vt_split_get_share (VtSplit *self)
{
  return self->share;
}

void
vt_split_set_share (VtSplit *self, double share)
{
  self->share = share >= 0 ? MIN (share, 1) : 0;
  self->dragged = FALSE;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
