#include "app/editor/vt-rule-document.h"

#include "app/model/vt-signal.h"
#include "app/model/vt-watcher.h"
#include "base/vt-file.h"
#include "base/vt-text.h"
#include "sim/vt-words.h"

/* Long enough not to complain of a word that is still being typed. */
#define CHECK_DELAY 350 /* milliseconds */

struct _VtRuleDocument
{
  GtkSourceBuffer parent_instance;

  GFile *file;
  char *name;
  char *stored; /* the text as last read or written */
  gboolean has_conflict;
  VtWatcher *watcher;

  guint check_timeout;
  GPtrArray *diagnostics;
};

enum
{
  CHECKED,
  CONFLICT_CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (VtRuleDocument, vt_rule_document, GTK_SOURCE_TYPE_BUFFER)

static char *
get_text (VtRuleDocument *self)
{
  char *text;

  g_object_get (self, "text", &text, NULL);
  return text;
}

static void
check (VtRuleDocument *self)
{
  g_autofree char *text = get_text (self);
  gboolean is_modified = !g_str_equal (text, self->stored);

  g_clear_handle_id (&self->check_timeout, g_source_remove);
  g_clear_pointer (&self->diagnostics, g_ptr_array_unref);
  self->diagnostics = vt_rules_diagnose (text, strlen (text), vt_game_vocabulary ());
  gtk_text_buffer_set_modified (GTK_TEXT_BUFFER (self), is_modified);
  g_signal_emit (self, signals[CHECKED], 0);
}

static void
on_check_due (gpointer data)
{
  VtRuleDocument *self = data;

  self->check_timeout = 0;
  check (self);
}

static void
schedule_check (VtRuleDocument *self)
{
  g_clear_handle_id (&self->check_timeout, g_source_remove);
  self->check_timeout = g_timeout_add_once (CHECK_DELAY, on_check_due, self);
}

static void
set_conflict (VtRuleDocument *self, gboolean has_conflict)
{
  self->has_conflict = has_conflict;
  g_signal_emit (self, signals[CONFLICT_CHANGED], 0);
}

/* As one step that can be undone, and with the cursor left in its line. */
static void
show_stored_text (VtRuleDocument *self)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self);
  GtkTextIter cursor;

  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  int line = gtk_text_iter_get_line (&cursor);
  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_set_text (buffer, self->stored, -1);
  gtk_text_buffer_end_user_action (buffer);
  gtk_text_buffer_get_iter_at_line (buffer, &cursor, line);
  gtk_text_buffer_place_cursor (buffer, &cursor);
  check (self);
}

/* Without a byte-order mark. */
static char *
read_text (GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = vt_file_read (file, VT_MAX_RULES_SIZE, NULL, error);
  if (bytes == NULL)
    return NULL;

  gsize size;
  const char *text = g_bytes_get_data (bytes, &size);
  if (size == 0 || g_utf8_validate_len (text, size, NULL))
    return g_strdup (size == 0 ? "" : text + vt_byte_order_mark_length (text, size));

  /* The parser names the cause and the place. */
  g_autofree char *name = vt_file_describe (file);
  vt_rules_parse (name, text, size, vt_game_vocabulary (), error);
  return NULL;
}

/* A file that has become unreadable leaves the text here as it is. */
static void
on_file_changed (VtRuleDocument *self)
{
  g_autofree char *text = read_text (self->file, NULL);
  g_autofree char *shown = get_text (self);

  if (text == NULL || g_str_equal (text, self->stored))
    return;

  gboolean has_conflict = !g_str_equal (shown, self->stored) && !g_str_equal (shown, text);
  g_free (self->stored);
  self->stored = g_steal_pointer (&text);
  if (!has_conflict)
    show_stored_text (self);
  set_conflict (self, has_conflict);
}

static void
set_file (VtRuleDocument *self, GFile *file)
{
  g_set_object (&self->file, file);
  g_free (self->name);
  self->name = vt_file_describe (file);
  vt_watcher_set_files (self->watcher, &self->file, 1);
}

static void
vt_rule_document_finalize (GObject *object)
{
  VtRuleDocument *self = VT_RULE_DOCUMENT (object);

  g_clear_handle_id (&self->check_timeout, g_source_remove);
  g_clear_object (&self->watcher);
  g_clear_object (&self->file);
  g_clear_pointer (&self->diagnostics, g_ptr_array_unref);
  g_free (self->name);
  g_free (self->stored);
  G_OBJECT_CLASS (vt_rule_document_parent_class)->finalize (object);
}

static void
vt_rule_document_class_init (VtRuleDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vt_rule_document_finalize;
  signals[CHECKED] = VT_SIGNAL_NEW (klass, "checked", 0);
  signals[CONFLICT_CHANGED] = VT_SIGNAL_NEW (klass, "conflict-changed", 0);
}

static void
vt_rule_document_init (VtRuleDocument *self)
{
  self->watcher = vt_watcher_new ();
  VT_FOLLOW (self, self->watcher, "changed", on_file_changed);
  g_signal_connect (self, "changed", G_CALLBACK (schedule_check), NULL);
}

static VtRuleDocument *
new_document (const char *name, const char *text)
{
  VtRuleDocument *self = g_object_new (VT_TYPE_RULE_DOCUMENT, NULL);

  self->name = g_strdup (name);
  self->stored = g_strdup (text);
  gtk_source_buffer_begin_not_undoable_action (GTK_SOURCE_BUFFER (self));
  show_stored_text (self);
  gtk_source_buffer_end_not_undoable_action (GTK_SOURCE_BUFFER (self));
  return self;
}

VtRuleDocument *
vt_rule_document_open (GFile *file, GError **error)
{
  g_autofree char *text = read_text (file, error);
  if (text == NULL)
    return NULL;

  VtRuleDocument *self = new_document (NULL, text);
  set_file (self, file);
  return self;
}

VtRuleDocument *
vt_rule_document_new_copy (const VtRules *rules)
{
  return new_document (vt_rules_get_name (rules), vt_rules_get_text (rules));
}

gboolean
vt_rule_document_is_copy_of (VtRuleDocument *self, const VtRules *rules)
{
  return self->file == NULL && g_str_equal (self->name, vt_rules_get_name (rules))
         && g_str_equal (self->stored, vt_rules_get_text (rules));
}

GFile *
vt_rule_document_get_file (VtRuleDocument *self)
{
  return self->file;
}

const char *
vt_rule_document_get_name (VtRuleDocument *self)
{
  return self->name;
}

gboolean
vt_rule_document_save (VtRuleDocument *self, GFile *file, GError **error)
{
  g_autofree char *text = get_text (self);

  if (!vt_file_write (file, text, strlen (text), error))
    return FALSE;
  g_free (self->stored);
  self->stored = g_steal_pointer (&text);
  set_file (self, file);
  set_conflict (self, FALSE);
  check (self);
  return TRUE;
}

gboolean
vt_rule_document_has_conflict (VtRuleDocument *self)
{
  return self->has_conflict;
}

void
vt_rule_document_resolve_conflict (VtRuleDocument *self, gboolean reload)
{
  if (reload)
    show_stored_text (self);
  set_conflict (self, FALSE);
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

char *
vt_rule_document_get_unsaved_text (VtRuleDocument *self)
{
  g_autofree char *text = get_text (self);

  return g_str_equal (text, self->stored) ? NULL : g_steal_pointer (&text);
}

gboolean
vt_rule_document_is_checked (VtRuleDocument *self)
{
  return self->check_timeout == 0;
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
