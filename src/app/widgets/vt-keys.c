#include "app/widgets/vt-keys.h"

static gboolean
on_key_press (GtkWindow *window, GdkEventKey *event)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  gboolean takes_text = GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus);

  /* Space works a control that was reached with the keyboard, but not one that was last clicked. */
  gboolean takes_space = GTK_IS_BUTTON (focus) && gtk_widget_has_visible_focus (focus)
                         && event->keyval == GDK_KEY_space;

  return (takes_text || takes_space) && gtk_window_propagate_key_event (window, event);
}

void
vt_keys_prefer_focus (GtkWindow *window)
{
  g_signal_connect (window, "key-press-event", G_CALLBACK (on_key_press), NULL);
}
