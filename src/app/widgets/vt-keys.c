#include "app/widgets/vt-keys.h"

/* The letter rows of a US keyboard, by the first key's code under X11 and Wayland. */
static const struct
{
  guint first;
  const char *characters;
} rows[] = { { 24, "qwertyuiop[]" }, { 38, "asdfghjkl;'" }, { 52, "zxcvbnm,./" } };

static gboolean
is_other_script (guint keyval)
{
  GUnicodeScript script = g_unichar_get_script (gdk_keyval_to_unicode (keyval));

  return script > G_UNICODE_SCRIPT_COMMON && script != G_UNICODE_SCRIPT_LATIN
         && script != G_UNICODE_SCRIPT_UNKNOWN;
}

guint
vt_keys_get_plain (const GdkEventKey *event)
{
  GdkKeymap *keymap = gdk_keymap_get_for_display (gdk_window_get_display (event->window));
  guint code = event->hardware_keycode, plain = event->keyval;

  gdk_keymap_translate_keyboard_state (keymap, code, 0, event->group, &plain, NULL, NULL, NULL);
  /* The user's own Latin layout comes first, since it may not be QWERTY. There are four at most. */
  for (int group = 0; group < 4 && is_other_script (plain); group++)
    gdk_keymap_translate_keyboard_state (keymap, code, 0, group, &plain, NULL, NULL, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (rows) && is_other_script (plain); i++)
    if (code >= rows[i].first && code - rows[i].first < strlen (rows[i].characters))
      plain = (guchar) rows[i].characters[code - rows[i].first];
  return plain;
}

/* GTK finds a shortcut only if one of the user's layouts has its letter. */
static gboolean
activate_as_latin (GtkWindow *window, const GdkEventKey *event)
{
  GtkApplication *application = gtk_window_get_application (window);
  g_autofree char *keys = gtk_accelerator_name (
      vt_keys_get_plain (event), event->state & gtk_accelerator_get_default_mod_mask ());
  g_auto (GStrv) actions = gtk_application_get_actions_for_accel (application, keys);
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  if (actions[0] == NULL || !g_action_parse_detailed_name (actions[0], &name, &target, NULL))
    return FALSE;
  g_action_group_activate_action (G_ACTION_GROUP (application), name + strlen ("app."), target);
  return TRUE;
}

/* A panel that has just been shown has the focus at once, but is realized only with the next frame,
 * and GTK gives no key to a widget that is not. */
static gboolean
realize_focus (GtkWindow *window)
{
  if (gtk_window_get_focus (window) != NULL)
    gtk_widget_realize (gtk_window_get_focus (window));
  return GDK_EVENT_PROPAGATE;
}

static gboolean
on_key_press (GtkWindow *window, GdkEventKey *event)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  gboolean takes_text =
      GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus)
      || (focus != NULL && g_object_get_data (G_OBJECT (focus), "vt-keys-first") != NULL);

  /* Space works a control that was reached with the keyboard, but not one that was last clicked. */
  gboolean takes_space = GTK_IS_BUTTON (focus) && gtk_widget_has_visible_focus (focus)
                         && event->keyval == GDK_KEY_space;

  /* A text view would take F7 to hide its cursor. */
  if (event->keyval >= GDK_KEY_F1 && event->keyval <= GDK_KEY_F12)
    return GDK_EVENT_PROPAGATE;
  return ((takes_text || takes_space) && gtk_window_propagate_key_event (window, event))
         || (is_other_script (event->keyval) && activate_as_latin (window, event));
}

void
vt_keys_come_first (GtkWidget *widget)
{
  g_object_set_data (G_OBJECT (widget), "vt-keys-first", widget);
}

void
vt_keys_prefer_focus (GtkWindow *window)
{
  g_signal_connect (window, "key-press-event", G_CALLBACK (realize_focus), NULL);
  g_signal_connect (window, "key-release-event", G_CALLBACK (realize_focus), NULL);
  g_signal_connect (window, "key-press-event", G_CALLBACK (on_key_press), NULL);
}
