/* Shorthand for menus that are built in code. */
#pragma once

#include <gtk/gtk.h>

/* @text is shown as it is: an underscore in a file's name marks no mnemonic. @target may be NULL,
 * or floating. */
void vt_menu_append (GMenu *menu, const char *text, const char *action, GVariant *target);

/* Each returns the new part, which @menu owns. */
GMenu *vt_menu_add_section (GMenu *menu, const char *label);
GMenu *vt_menu_add_submenu (GMenu *menu, const char *label);

/* Gives @button, which uses no popover, the menu @model. Its
 * widgets are made only once it is opened, since hundreds of them would hold up the window. */
void vt_menu_button_offer (GtkMenuButton *button, GMenuModel *model);
