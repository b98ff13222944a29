#include "app/widgets/vt-theme.h"

VtTheme
vt_widget_get_theme (GtkWidget *widget)
{
  GtkStyleContext *style = gtk_widget_get_style_context (gtk_widget_get_toplevel (widget));
  GdkRGBA text;

  /* Light text means a dark ground, whatever the theme is called. */
  gtk_style_context_get_color (style, gtk_style_context_get_state (style), &text);
  return text.red + text.green + text.blue > 1.5 ? VT_THEME_DARK : VT_THEME_LIGHT;
}
