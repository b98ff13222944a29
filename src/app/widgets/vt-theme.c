#include "app/widgets/vt-theme.h"
#include "app/model/vt-signal.h"

VtTheme
vt_widget_get_theme (GtkWidget *widget)
{
  GtkStyleContext *style = gtk_widget_get_style_context (gtk_widget_get_toplevel (widget));
  GdkRGBA text;
  g_autoptr (GdkRGBA) ground = NULL;

  /* A window without the focus greys its text, so only the contrast with the ground tells. */
  gtk_style_context_get (style, gtk_style_context_get_state (style), "background-color", &ground,
                         NULL);
  gtk_style_context_get_color (style, gtk_style_context_get_state (style), &text);
  return text.red + text.green + text.blue > ground->red + ground->green + ground->blue
             ? VT_THEME_DARK
             : VT_THEME_LIGHT;
}

static void
apply_theme (GSettings *preferences)
{
  GSettings *desktop = g_object_get_data (G_OBJECT (preferences), "vt-desktop");
  g_autofree char *theme = g_settings_get_string (preferences, "theme");
  g_autofree char *style = desktop != NULL ? g_settings_get_string (desktop, "color-scheme") : NULL;
  gboolean overrides = !g_str_equal (theme, "system") || g_strcmp0 (style, "prefer-dark") == 0;

  /* Even a reset that changes nothing has GTK parse its theme again. */
  if (overrides)
    g_object_set (gtk_settings_get_default (), "gtk-application-prefer-dark-theme",
                  !g_str_equal (theme, "light"), NULL);
  else if (g_object_get_data (G_OBJECT (preferences), "vt-overrides") != NULL)
    gtk_settings_reset_property (gtk_settings_get_default (), "gtk-application-prefer-dark-theme");
  g_object_set_data (G_OBJECT (preferences), "vt-overrides", GINT_TO_POINTER (overrides));
}

/* GTK 3 does not read GNOME's dark style by itself, and other desktops have no such setting. */
void
vt_theme_follow (GSettings *preferences)
{
  GSettingsSchemaSource *source = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, "org.gnome.desktop.interface", TRUE)
                     : NULL;

  if (schema != NULL && g_settings_schema_has_key (schema, "color-scheme"))
    {
      GSettings *desktop = g_settings_new_full (schema, NULL, NULL);

      g_object_set_data_full (G_OBJECT (preferences), "vt-desktop", desktop, g_object_unref);
      VT_FOLLOW (preferences, desktop, "changed::color-scheme", apply_theme);
    }
  g_signal_connect (preferences, "changed::theme", G_CALLBACK (apply_theme), NULL);
  apply_theme (preferences);
}
