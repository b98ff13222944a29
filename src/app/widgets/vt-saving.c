#include "app/widgets/vt-saving.h"

#include <glib/gi18n.h>

#include "app/widgets/vt-chooser.h"
#include "base/vt-file.h"

#define VT_TYPE_SAVING (vt_saving_get_type ())
G_DECLARE_FINAL_TYPE (VtSaving, vt_saving, VT, SAVING, GObject)

/* One request, which lives as long as a dialog holds it. */
struct _VtSaving
{
  GObject parent_instance;

  VtWorkbench *workbench; /* owns the document */
  gpointer document;
  void (*then) (gpointer);
  gpointer object; /* weak */
};

G_DEFINE_FINAL_TYPE (VtSaving, vt_saving, G_TYPE_OBJECT)

static void save_in (gpointer saving, GFile *file);

static void
finish (VtSaving *self)
{
  if (self->object != NULL)
    self->then (self->object);
}

/* The answers are GTK_RESPONSE_REJECT for the destructive one, and GTK_RESPONSE_ACCEPT. */
static void
ask (VtSaving *self,
     const char *question,
     const char *detail,
     const char *destructive,
     const char *safe,
     void (*answered) (VtSaving *, int))
{
  GtkWidget *dialog =
      gtk_message_dialog_new (vt_get_active_window (), GTK_DIALOG_MODAL, GTK_MESSAGE_QUESTION,
                              GTK_BUTTONS_NONE, "%s", question);

  g_object_set (dialog, "secondary-text", detail, NULL);
  gtk_dialog_add_buttons (GTK_DIALOG (dialog), destructive, GTK_RESPONSE_REJECT,
                          _("_Cancel"), GTK_RESPONSE_CANCEL, safe, GTK_RESPONSE_ACCEPT, NULL);
  gtk_dialog_set_default_response (GTK_DIALOG (dialog), GTK_RESPONSE_ACCEPT);
  /* Hidden first, so that it is not the parent of the next dialog. */
  g_signal_connect (dialog, "response", G_CALLBACK (gtk_widget_hide), NULL);
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (answered), self);
  g_signal_connect (dialog, "response", G_CALLBACK (gtk_widget_destroy), NULL);
  g_object_set_data_full (G_OBJECT (dialog), "vt-saving", g_object_ref (self), g_object_unref);
  gtk_widget_show (dialog);
}

static char *
suggest_name (gpointer document)
{
  g_autofree char *stem = NULL;

  if (VT_IS_OPEN_MAP (document))
    {
      stem = vt_file_stem (vt_open_map_get_name (document));
      if (vt_open_map_get_stored (document)->format == VT_FORMAT_DIA)
        return g_strconcat (stem, ".dia", NULL);
      /* Translators: the name suggested for a drawing made from a picture or a grid, which must
       * differ from theirs; keep ".dia". */
      return g_strdup_printf (_("%s-drawn.dia"), stem);
    }
  stem = vt_file_stem (vt_rule_document_get_name (document));
  /* Translators: the name suggested for a copy of a rule file; keep ".rules". */
  return g_strdup_printf (_("my-%s.rules"), stem);
}

static void
save (VtSaving *self, gboolean ask_where)
{
  gboolean is_map = VT_IS_OPEN_MAP (self->document);
  g_autofree char *name = suggest_name (self->document);
  g_autoptr (GFile) file = NULL;

  g_object_get (self->document, "file", &file, NULL);
  if (ask_where || file == NULL || (is_map && vt_open_map_needs_copy (self->document)))
    vt_choose_file_to_save (NULL, is_map ? _("Save Map") : _("Save Rules"), name, save_in, self);
  else
    save_in (self, file);
}

static void
on_conflict_answered (VtSaving *self, int response)
{
  if (response == GTK_RESPONSE_REJECT && VT_IS_OPEN_MAP (self->document))
    vt_open_map_keep_edits (self->document);
  else if (response == GTK_RESPONSE_REJECT)
    vt_rule_document_keep_text (self->document);
  if (response == GTK_RESPONSE_REJECT || response == GTK_RESPONSE_ACCEPT)
    save (self, response == GTK_RESPONSE_ACCEPT);
}

static void
save_map (VtSaving *self, GFile *file, GError **error)
{
  VtOpenMap *map = self->document;

  if (vt_open_map_save (map, file, error))
    vt_workbench_notice (self->workbench, _("Saved %s"), vt_open_map_get_name (map));
}

static void
save_in (gpointer saving, GFile *file)
{
  VtSaving *self = saving;
  g_autoptr (GError) error = NULL;

  if (file == NULL)
    return;
  if (VT_IS_OPEN_MAP (self->document))
    save_map (self, file, &error);
  else
    vt_rule_document_save (self->document, file, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    ask (self, error->message,
         _("If you replace the file, those changes will be lost."),
            _("_Replace"), _("Save _As…"), on_conflict_answered);
  else if (error != NULL)
    vt_workbench_report (self->workbench, error);
  else
    finish (self);
}

static void
on_unsaved_answered (VtSaving *self, int response)
{
  if (response == GTK_RESPONSE_ACCEPT)
    save (self, FALSE);
  if (response != GTK_RESPONSE_REJECT)
    return;
  if (VT_IS_OPEN_MAP (self->document))
    vt_open_map_revert (self->document);
  else
    vt_rule_document_revert (self->document);
  finish (self);
}

static void
vt_saving_finalize (GObject *object)
{
  g_clear_weak_pointer (&VT_SAVING (object)->object);
  G_OBJECT_CLASS (vt_saving_parent_class)->finalize (object);
}

static void
vt_saving_class_init (VtSavingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vt_saving_finalize;
}

static void
vt_saving_init (VtSaving *self)
{
}

static VtSaving *
saving_new (VtWorkbench *workbench, gpointer document)
{
  VtSaving *self = g_object_new (VT_TYPE_SAVING, NULL);

  self->workbench = workbench;
  self->document = document;
  return self;
}

void
vt_save_document (VtWorkbench *workbench, gpointer document, gboolean ask_where)
{
  g_autoptr (VtSaving) self = saving_new (workbench, document);

  save (self, ask_where);
}

void
vt_save_or_discard (VtWorkbench *workbench,
                    gpointer document,
                    void (*then) (gpointer),
                    gpointer object)
{
  g_autoptr (VtSaving) self = saving_new (workbench, document);
  g_autofree char *stem =
      VT_IS_OPEN_MAP (document) ? vt_file_stem (vt_open_map_get_name (document)) : NULL;
  g_autofree char *question = g_strdup_printf (
      _("Save the changes to “%s”?"), stem != NULL ? stem : vt_rule_document_get_name (document));

  self->then = then;
  g_set_weak_pointer (&self->object, object);
  ask (self, question,
       _("If you do not save them, they will be lost."), _("_Discard"), _("_Save"),
                                                                             on_unsaved_answered);
}
