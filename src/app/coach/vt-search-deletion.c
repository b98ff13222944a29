#include "app/coach/vt-search-deletion.h"

#include <glib/gi18n.h>

#include "app/coach/vt-unfinished-search.h"

typedef struct
{
  VtWorkbench *workbench;
  VtEntry *entry;
  void (*then) (gpointer);
  gpointer panel;
} Request;

static void
free_request (gpointer request, GClosure *closure)
{
  vt_entry_unref (((Request *) request)->entry);
  g_free (request);
}

static void
on_response (GtkWidget *dialog, int response, Request *request)
{
  g_autoptr (GError) error = NULL;

  if (response == GTK_RESPONSE_ACCEPT
      && vt_search_entry_delete (vt_workbench_get_study (request->workbench), request->entry,
                                 &error))
    request->then (request->panel);
  else if (error != NULL)
    vt_workbench_report (request->workbench, error);
  gtk_widget_destroy (dialog);
}

void
vt_search_ask_to_delete (VtWorkbench *workbench, VtEntry *entry, GCallback then, gpointer panel)
{
  Request request = { workbench, vt_entry_ref (entry), (void (*) (gpointer)) then, panel };
  GtkWidget *dialog = gtk_message_dialog_new (GTK_WINDOW (gtk_widget_get_toplevel (panel)),
                                              GTK_DIALOG_MODAL | GTK_DIALOG_DESTROY_WITH_PARENT,
                                              GTK_MESSAGE_QUESTION, GTK_BUTTONS_CANCEL,
                                              _("Delete “%s”?"), entry->title);
  GtkWidget *button =
      gtk_dialog_add_button (GTK_DIALOG (dialog), _("_Delete"), GTK_RESPONSE_ACCEPT);

  g_object_set (dialog, "secondary-text",
                _("The search is taken out of the study for good. Files that it saved stay."),
                   NULL);
  gtk_style_context_add_class (gtk_widget_get_style_context (button), "destructive-action");
  g_signal_connect_data (dialog, "response", G_CALLBACK (on_response),
                         g_memdup2 (&request, sizeof request), free_request, 0);
  gtk_widget_show (dialog);
}
