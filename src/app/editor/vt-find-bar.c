#include "app/editor/vt-find-bar.h"

#include <glib/gi18n.h>

#include "app/model/vt-signal.h"

struct _VtFindBar
{
  GtkBox parent_instance;

  GtkEntry *sought, *replacement;
  GtkLabel *count;
  GtkWidget *replace_row;

  GtkTextView *view;
  GtkSourceSearchContext *search; /* while the bar is shown */
};

G_DEFINE_FINAL_TYPE (VtFindBar, vt_find_bar, GTK_TYPE_BOX)

static GtkTextBuffer *
get_selection (VtFindBar *self, GtkTextIter *start, GtkTextIter *end)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);

  gtk_text_buffer_get_selection_bounds (buffer, start, end);
  return buffer;
}

static void
update_count (VtFindBar *self)
{
  int count = gtk_source_search_context_get_occurrences_count (self->search);
  g_autofree char *text =
      g_strdup_printf (ngettext ("%d found", "%d found", MAX (count, 0)), count);

  gtk_label_set_text (self->count,
                      count >= 0 && gtk_entry_get_text_length (self->sought) > 0 ? text : "");
}

/* Selects the next occurrence for 1, the one before for -1, and the nearest one for 0. */
static void
step (VtFindBar *self, int direction)
{
  GtkTextIter start, end, first, last;
  GtkTextBuffer *buffer = get_selection (self, &start, &end);

  if (direction < 0 ? gtk_source_search_context_backward (self->search, &start, &first, &last, NULL)
                    : gtk_source_search_context_forward (
                        self->search, direction > 0 ? &end : &start, &first, &last, NULL))
    {
      gtk_text_buffer_select_range (buffer, &first, &last);
      gtk_text_view_scroll_to_mark (self->view, gtk_text_buffer_get_insert (buffer), 0.1, FALSE, 0,
                                    0);
    }
}

static void
on_next (VtFindBar *self)
{
  step (self, 1);
}

static void
on_previous (VtFindBar *self)
{
  step (self, -1);
}

static void
on_sought_changed (VtFindBar *self)
{
  if (self->search == NULL)
    return;
  gtk_source_search_settings_set_search_text (gtk_source_search_context_get_settings (self->search),
                                              gtk_entry_get_text (self->sought));
  step (self, 0);
  update_count (self);
}

static void
on_replace (VtFindBar *self)
{
  GtkTextIter start, end;

  step (self, 0);
  get_selection (self, &start, &end);
  if (gtk_source_search_context_replace (self->search, &start, &end,
                                         gtk_entry_get_text (self->replacement), -1, NULL))
    gtk_text_buffer_place_cursor (gtk_text_iter_get_buffer (&end), &end);
  step (self, 1);
}

static void
on_replace_all (VtFindBar *self)
{
  gtk_source_search_context_replace_all (self->search, gtk_entry_get_text (self->replacement), -1,
                                         NULL);
}

static void
on_close (VtFindBar *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  gtk_widget_hide (GTK_WIDGET (self));
  g_clear_object (&self->search);
}

static gboolean
vt_find_bar_key_press_event (GtkWidget *widget, GdkEventKey *event)
{
  if (event->keyval == GDK_KEY_Escape)
    on_close (VT_FIND_BAR (widget));
  return event->keyval == GDK_KEY_Escape;
}

/* The buffer has no style scheme, so the highlight needs a style before it is turned on. This
 * one sets both colours, and so suits either theme. */
static void
start_search (VtFindBar *self)
{
  GtkSourceStyle *style = gtk_source_style_scheme_get_style (
      gtk_source_style_scheme_manager_get_scheme (gtk_source_style_scheme_manager_get_default (),
                                                  "oblivion"),
      "search-match");

  g_clear_object (&self->search);
  self->search = g_object_new (GTK_SOURCE_TYPE_SEARCH_CONTEXT, "buffer",
                               gtk_text_view_get_buffer (self->view), "highlight", FALSE, NULL);
  g_object_set (self->search, "match-style", style, "highlight", TRUE, NULL);
  gtk_source_search_settings_set_wrap_around (gtk_source_search_context_get_settings (self->search),
                                              TRUE);
  VT_FOLLOW (self, self->search, "notify::occurrences-count", update_count);
  on_sought_changed (self);
}

void
vt_find_bar_set_view (VtFindBar *self, GtkTextView *view)
{
  if (g_set_object (&self->view, view) && self->search != NULL)
    start_search (self);
}

void
vt_find_bar_open (VtFindBar *self, gboolean to_replace)
{
  GtkTextIter start, end;

  get_selection (self, &start, &end);
  if (!gtk_text_iter_equal (&start, &end)
      && gtk_text_iter_get_line (&start) == gtk_text_iter_get_line (&end))
    {
      g_autofree char *selected = gtk_text_iter_get_text (&start, &end);

      gtk_entry_set_text (self->sought, selected);
    }
  start_search (self);
  gtk_widget_set_visible (self->replace_row, to_replace);
  gtk_widget_show (GTK_WIDGET (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->sought));
}

static void
vt_find_bar_dispose (GObject *object)
{
  g_clear_object (&VT_FIND_BAR (object)->search);
  g_clear_object (&VT_FIND_BAR (object)->view);
  G_OBJECT_CLASS (vt_find_bar_parent_class)->dispose (object);
}

static void
vt_find_bar_class_init (VtFindBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = vt_find_bar_dispose;
  widget_class->key_press_event = vt_find_bar_key_press_event;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vantage/Vantage/ui/editor/find-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, VtFindBar, sought);
  gtk_widget_class_bind_template_child (widget_class, VtFindBar, replacement);
  gtk_widget_class_bind_template_child (widget_class, VtFindBar, count);
  gtk_widget_class_bind_template_child (widget_class, VtFindBar, replace_row);
  gtk_widget_class_bind_template_callback (widget_class, on_sought_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, on_previous);
  gtk_widget_class_bind_template_callback (widget_class, on_replace);
  gtk_widget_class_bind_template_callback (widget_class, on_replace_all);
  gtk_widget_class_bind_template_callback (widget_class, on_close);
}

static void
vt_find_bar_init (VtFindBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
