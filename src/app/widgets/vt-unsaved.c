#include "app/widgets/vt-unsaved.h"

#include <glib/gi18n.h>

VtUnsavedAnswer
vt_unsaved_ask (GtkWindow *parent, const char *question)
{
  GtkWidget *dialog = gtk_message_dialog_new (parent, GTK_DIALOG_MODAL, GTK_MESSAGE_QUESTION,
                                              GTK_BUTTONS_NONE, "%s", question);
  int response;

  g_object_set (dialog, "secondary-text", _("If you do not save them, they will be lost."), NULL);
  gtk_dialog_add_button (GTK_DIALOG (dialog), _("_Discard"), VT_UNSAVED_DISCARD);
  gtk_dialog_add_button (GTK_DIALOG (dialog), _("_Cancel"), GTK_RESPONSE_CANCEL);
  gtk_dialog_add_button (GTK_DIALOG (dialog), _("_Save"), VT_UNSAVED_SAVE);
  gtk_dialog_set_default_response (GTK_DIALOG (dialog), VT_UNSAVED_SAVE);
  response = gtk_dialog_run (GTK_DIALOG (dialog));
  gtk_widget_destroy (dialog);
  return response > 0 ? response : VT_UNSAVED_CANCEL;
}
