#include "app/model/vt-rule-document.h"

#include <glib/gi18n.h>

#include "app/model/vt-property.h"
#include "app/model/vt-signal.h"
#include "app/model/vt-versions.h"
#include "app/model/vt-watcher.h"
#include "base/vt-file.h"
#include "base/vt-text.h"
#include "rules/vt-glossary.h"
#include "sim/vt-words.h"

/* Long enough not to complain of a word that is still being typed. */
#define CHECK_DELAY 350 /* milliseconds */

struct _VtRuleDocument
{
  GtkSourceBuffer parent_instance;

  char *name;
  GFile *file, *origin;
  gboolean open, dirty, conflict;

  VtRuleSource *source; /* as last read or written */
  gboolean is_orphan;   /* that text is nowhere else: never saved, or its file has gone */
  VtWatcher *watcher;

  VtRules *rules; /* the last of the versions */
  GPtrArray *versions;
  VtOpenStudy *study;
  char *error;

  GPtrArray *diagnostics;
  guint check_timeout;
  VtSpace *space;
  VtRules *played;
  GPtrArray *match_warnings;
};

G_DEFINE_FINAL_TYPE (VtRuleDocument, vt_rule_document, GTK_SOURCE_TYPE_BUFFER)

static const char *
get_text_of (const VtRuleSource *source)
{
  gsize length;
  const char *text = vt_rule_source_get_text (source, &length);

  return text + vt_byte_order_mark_length (text, length);
}

char *
vt_rule_document_dup_text (VtRuleDocument *self)
{
  char *text;

  g_object_get (self, "text", &text, NULL);
  return text;
}

const char *
vt_rule_document_get_stored_text (VtRuleDocument *self)
{
  return get_text_of (self->source);
}

static gboolean
has_text (VtRuleDocument *self, const char *text)
{
  g_autofree char *own = vt_rule_document_dup_text (self);

  return g_str_equal (own, text);
}

static void
update_dirty (VtRuleDocument *self)
{
  vt_set_flag (self, "dirty", &self->dirty,
               self->is_orphan || !has_text (self, get_text_of (self->source)));
}

VtRules *
vt_rule_document_parse (VtRuleDocument *self, GError **error)
{
  g_autofree char *text = vt_rule_document_dup_text (self);
  g_autoptr (VtRuleSource) source = vt_rule_source_edit (self->source, text, -1);

  return vt_rules_new (source, vt_game_vocabulary (), error);
}

static gpointer
copy_diagnostic (gconstpointer original, gpointer unused)
{
  VtDiagnostic *copy = g_memdup2 (original, sizeof *copy);

  copy->message = g_strdup (copy->message);
  copy->replacement = g_strdup (copy->replacement);
  return copy;
}

void
vt_rule_document_check (VtRuleDocument *self)
{
  g_autofree char *text = vt_rule_document_dup_text (self);
  g_autoptr (VtRules) rules = self->space != NULL ? vt_rule_document_parse (self, NULL) : NULL;

  g_clear_handle_id (&self->check_timeout, g_source_remove);
  g_clear_pointer (&self->diagnostics, g_ptr_array_unref);
  self->diagnostics = vt_rules_diagnose (text, strlen (text), vt_game_vocabulary ());
  if (rules != NULL)
    g_ptr_array_extend_and_steal (self->diagnostics, vt_setup_diagnose_places (self->space, rules));
  if (self->played != NULL && g_str_equal (text, vt_rules_get_text (self->played)))
    g_ptr_array_extend (self->diagnostics, self->match_warnings, copy_diagnostic, NULL);
  update_dirty (self);
  vt_notify (self, "diagnostics");
}

static void
on_check_due (gpointer data)
{
  VtRuleDocument *self = data;

  self->check_timeout = 0;
  vt_rule_document_check (self);
}

static void
on_changed (VtRuleDocument *self)
{
  g_clear_handle_id (&self->check_timeout, g_source_remove);
  self->check_timeout = g_timeout_add_once (CHECK_DELAY, on_check_due, self);
  update_dirty (self);
}

void
vt_rule_document_replace_text (VtRuleDocument *self, const char *text)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self);
  GtkTextIter cursor;
  int line;

  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  line = gtk_text_iter_get_line (&cursor);
  if (!has_text (self, text))
    {
      gtk_text_buffer_begin_user_action (buffer);
      gtk_text_buffer_set_text (buffer, text, -1);
      gtk_text_buffer_end_user_action (buffer);
      gtk_text_buffer_get_iter_at_line (buffer, &cursor, line);
      gtk_text_buffer_place_cursor (buffer, &cursor);
    }
  vt_rule_document_check (self);
}

void
vt_rule_document_recover (VtRuleDocument *self, const char *stored, const char *text)
{
  vt_rule_document_replace_text (self, text);
  vt_set_flag (self, "conflict", &self->conflict,
               self->file != NULL && self->dirty
                   && !g_str_equal (stored, get_text_of (self->source)));
}

void
vt_rule_document_keep_text (VtRuleDocument *self)
{
  vt_set_flag (self, "conflict", &self->conflict, FALSE);
}

void
vt_rule_document_revert (VtRuleDocument *self)
{
  self->is_orphan = FALSE;
  vt_rule_document_replace_text (self, get_text_of (self->source));
  vt_set_flag (self, "conflict", &self->conflict, FALSE);
}

/* Makes @source the stored text, and its rules the latest version if it parses. */
static void
store (VtRuleDocument *self, VtRuleSource *source)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (VtRules) rules = vt_rules_new (source, vt_game_vocabulary (), &error);
  gboolean is_new = rules != NULL && vt_versions_add (self->versions, rules, self->study);

  g_clear_pointer (&self->source, vt_rule_source_unref);
  self->source = vt_rule_source_ref (source);
  self->is_orphan = FALSE;
  self->rules = vt_rule_document_get_version (self, 0);
  vt_set_text (self, "name", &self->name, vt_rule_source_get_name (source));
  vt_set_text (self, "error", &self->error, error != NULL ? error->message : NULL);
  if (is_new)
    vt_notify (self, "versions");
  if (rules != NULL)
    vt_notify (self, "rules");
}

void
vt_rule_document_set_study (VtRuleDocument *self, VtOpenStudy *study)
{
  g_autoptr (VtRuleSource) source = vt_rule_source_ref (self->source);

  g_set_object (&self->study, study);
  if (self->file != NULL)
    store (self, source);
}

static VtRuleSource *
read_source (GFile *file, GError **error)
{
  g_autoptr (VtRuleSource) source = vt_rule_source_load (file, error);
  const char *text;
  gsize length;

  if (source == NULL)
    return NULL;
  text = vt_rule_source_get_text (source, &length);
  if (g_utf8_validate_len (text, length, NULL))
    return g_steal_pointer (&source);
  /* The parser names the cause and the place. */
  vt_rules_new (source, vt_game_vocabulary (), error);
  return NULL;
}

/* A file that has gone, or is no longer text, leaves the only copy of its text here. */
static void
lose_file (VtRuleDocument *self, const GError *error)
{
  if (!self->is_orphan)
    vt_set_flag (self, "conflict", &self->conflict, g_file_query_exists (self->file, NULL));
  self->is_orphan = self->open;
  vt_set_text (self, "error", &self->error, error->message);
  vt_rule_document_check (self);
}

static void
read_again (VtRuleDocument *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (VtRuleSource) source = read_source (self->file, &error);
  gboolean is_edited = !has_text (self, get_text_of (self->source));
  gboolean differs;

  if (source == NULL)
    {
      lose_file (self, error);
      return;
    }
  differs = !g_str_equal (get_text_of (source), get_text_of (self->source));
  if (differs || self->error != NULL)
    store (self, source);
  if (differs && is_edited && !has_text (self, get_text_of (source)))
    vt_set_flag (self, "conflict", &self->conflict, TRUE);
  else if (differs || !is_edited)
    vt_rule_document_revert (self);
}

static void
set_origin (VtRuleDocument *self, GFile *file)
{
  g_set_object (&self->origin, file);
  self->file = g_file_has_uri_scheme (file, "resource") ? NULL : file;
  vt_watcher_set_files (self->watcher, &self->file, 1);
  vt_notify (self, "file");
}

gboolean
vt_rule_document_save (VtRuleDocument *self, GFile *file, GError **error)
{
  /* Taken first, so that an outside change is judged against what the user sees. */
  g_autofree char *text = vt_rule_document_dup_text (self);
  g_autoptr (VtRuleSource) source = vt_rule_source_new_for_file (file, text, -1);

  if (self->file != NULL && g_file_equal (file, self->file))
    {
      read_again (self);
      if (self->conflict)
        {
          g_set_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                       _("Another program has changed “%s”."), self->name);
          return FALSE;
        }
      if (!has_text (self, text)) /* there was nothing to save, and the file's text is newer */
        return TRUE;
    }
  if (!vt_file_write (file, text, strlen (text), error))
    return FALSE;
  set_origin (self, file);
  store (self, source);
  vt_rule_document_revert (self);
  return TRUE;
}

static void
vt_rule_document_finalize (GObject *object)
{
  VtRuleDocument *self = VT_RULE_DOCUMENT (object);

  g_clear_handle_id (&self->check_timeout, g_source_remove);
  g_object_unref (self->watcher);
  g_clear_object (&self->origin);
  g_clear_object (&self->study);
  g_clear_pointer (&self->space, vt_space_unref);
  g_clear_pointer (&self->played, vt_rules_unref);
  g_clear_pointer (&self->match_warnings, g_ptr_array_unref);
  g_ptr_array_unref (self->diagnostics);
  g_ptr_array_unref (self->versions);
  vt_rule_source_unref (self->source);
  g_free (self->name);
  g_free (self->error);
  G_OBJECT_CLASS (vt_rule_document_parent_class)->finalize (object);
}

static void
vt_rule_document_class_init (VtRuleDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vt_rule_document_finalize;
  VT_PROPERTY (klass, VtRuleDocument, name, G_TYPE_STRING);
  VT_PROPERTY (klass, VtRuleDocument, file, G_TYPE_FILE);
  VT_SWITCH_PROPERTY (klass, VtRuleDocument, open);
  VT_PROPERTY (klass, VtRuleDocument, dirty, G_TYPE_BOOLEAN);
  VT_PROPERTY (klass, VtRuleDocument, conflict, G_TYPE_BOOLEAN);
  VT_PROPERTY (klass, VtRuleDocument, rules, G_TYPE_POINTER);
  VT_PROPERTY (klass, VtRuleDocument, error, G_TYPE_STRING);
  VT_PROPERTY (klass, VtRuleDocument, versions, G_TYPE_PTR_ARRAY);
  VT_PROPERTY (klass, VtRuleDocument, diagnostics, G_TYPE_PTR_ARRAY);
}

static void
vt_rule_document_init (VtRuleDocument *self)
{
  self->versions = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_rules_unref);
  self->watcher = vt_watcher_new ();
  VT_FOLLOW (self, self->watcher, "changed", read_again);
}

static VtRuleDocument *
new_document (VtRuleSource *source)
{
  VtRuleDocument *self = g_object_new (VT_TYPE_RULE_DOCUMENT, NULL);

  store (self, source);
  gtk_source_buffer_begin_not_undoable_action (GTK_SOURCE_BUFFER (self));
  vt_rule_document_revert (self);
  gtk_source_buffer_end_not_undoable_action (GTK_SOURCE_BUFFER (self));
  g_signal_connect_after (self, "changed", G_CALLBACK (on_changed), NULL);
  return self;
}

VtRuleDocument *
vt_rule_document_load (GFile *file, GError **error)
{
  g_autoptr (VtRuleSource) source = read_source (file, error);
  VtRuleDocument *self = source != NULL ? new_document (source) : NULL;

  if (self != NULL)
    set_origin (self, file);
  return self;
}

VtRuleDocument *
vt_rule_document_new_copy (VtRules *rules)
{
  VtRuleDocument *self = new_document (vt_rules_get_source (rules));

  /* They may differ from their text, as a variant of an experiment does. */
  g_ptr_array_set_size (self->versions, 0);
  g_ptr_array_add (self->versions, self->rules = vt_rules_ref (rules));
  return self;
}

VtRuleDocument *
vt_rule_document_new_untitled (const char *name, const char *text)
{
  g_autoptr (VtRuleSource) source = vt_rule_source_new (VT_RULE_ORIGIN_UNSAVED, name, text, -1);
  VtRuleDocument *self = new_document (source);

  self->is_orphan = self->dirty = TRUE;
  return self;
}

const char *
vt_rule_document_get_name (VtRuleDocument *self)
{
  return self->name;
}

GFile *
vt_rule_document_get_file (VtRuleDocument *self)
{
  return self->file;
}

GFile *
vt_rule_document_get_origin (VtRuleDocument *self)
{
  return self->origin;
}

gboolean
vt_rule_document_is_open (VtRuleDocument *self)
{
  return self->open;
}

gboolean
vt_rule_document_is_dirty (VtRuleDocument *self)
{
  return self->dirty;
}

VtRules *
vt_rule_document_get_rules (VtRuleDocument *self)
{
  return self->rules;
}

const char *
vt_rule_document_get_error (VtRuleDocument *self)
{
  return self->error;
}

VtRules *
vt_rule_document_get_version (VtRuleDocument *self, guint edits_ago)
{
  guint count = self->versions->len;

  return edits_ago < count ? self->versions->pdata[count - 1 - edits_ago] : NULL;
}

VtRules *
vt_rule_document_find_version (VtRuleDocument *self, const VtRules *rules)
{
  for (guint i = self->versions->len; i-- > 0;)
    if (vt_versions_play_alike (self->versions->pdata[i], rules))
      return self->versions->pdata[i];
  return NULL;
}

void
vt_rule_document_set_space (VtRuleDocument *self, VtSpace *space)
{
  if (space == self->space)
    return;
  g_clear_pointer (&self->space, vt_space_unref);
  self->space = space != NULL ? vt_space_ref (space) : NULL;
  vt_rule_document_check (self);
}

void
vt_rule_document_set_match_warnings (VtRuleDocument *self, VtRules *rules, GPtrArray *warnings)
{
  g_clear_pointer (&self->played, vt_rules_unref);
  g_clear_pointer (&self->match_warnings, g_ptr_array_unref);
  self->played = vt_rules_ref (rules);
  self->match_warnings = g_ptr_array_ref (warnings);
  vt_rule_document_check (self);
}

const GPtrArray *
vt_rule_document_get_diagnostics (VtRuleDocument *self)
{
  return self->diagnostics;
}

void
vt_rule_document_locate (VtRuleDocument *self,
                         const VtDiagnostic *diagnostic,
                         GtkTextIter *start,
                         GtkTextIter *end)
{
  gtk_text_buffer_get_iter_at_line_offset (GTK_TEXT_BUFFER (self), start,
                                           MAX (diagnostic->line, 1) - 1,
                                           MAX (diagnostic->column, 1) - 1);
  *end = *start;
  gtk_text_iter_forward_chars (end, diagnostic->width);
}

static gboolean
has_statement (const GtkTextIter *place, const char *statement)
{
  g_autofree char *line = vt_buffer_get_line (place);
  g_autofree char *quote = vt_statement_quote (line);

  return g_str_equal (quote, statement);
}

gboolean
vt_rule_document_find_statement (VtRuleDocument *self,
                                 const char *statement,
                                 guint likely_line,
                                 GtkTextIter *place)
{
  gtk_text_buffer_get_iter_at_line (GTK_TEXT_BUFFER (self), place, likely_line - 1);
  if (has_statement (place, statement))
    return TRUE;
  gtk_text_buffer_get_start_iter (GTK_TEXT_BUFFER (self), place);
  while (!has_statement (place, statement))
    if (!gtk_text_iter_forward_line (place))
      return FALSE;
  return TRUE;
}

char *
vt_buffer_get_line (const GtkTextIter *place)
{
  GtkTextIter start = *place, end = *place;

  gtk_text_iter_set_line_offset (&start, 0);
  if (!gtk_text_iter_ends_line (&end))
    gtk_text_iter_forward_to_line_end (&end);
  return gtk_text_iter_get_text (&start, &end);
}
