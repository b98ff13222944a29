/* One rule file that is open: its text with undo, its numbered versions, and its problems. It is
 * kept in step with the disk, and needs no widget.
 *
 * Properties:
 *   name, file     what messages call it; and where it is saved, or NULL
 *   open           whether the editor has a tab for it. Anyone may set this
 *   dirty          whether it holds text that no file has
 *   conflict       whether another program has changed the file under unsaved text
 *   rules          the last saved text that parsed, or NULL. Notified by every save
 *   error          why the saved text does not parse, or NULL
 *   versions       the VtRules that it has held, oldest first. A save that changes only comments or
 *                  spacing replaces the last, and does not notify
 *   diagnostics    the VtDiagnostic of the text, a moment after each change
 */
#pragma once

#include <gtksourceview/gtksource.h>

#include "app/model/vt-open-study.h"

#define VT_TYPE_RULE_DOCUMENT (vt_rule_document_get_type ())
G_DECLARE_FINAL_TYPE (VtRuleDocument, vt_rule_document, VT, RULE_DOCUMENT, GtkSourceBuffer)

/* The file need not parse, but must be text. A built-in one is a copy until it is saved. */
VtRuleDocument *vt_rule_document_load (GFile *file, GError **error);
/* A copy that has no file: of the rules in a replay, say, or of an earlier version. */
VtRuleDocument *vt_rule_document_new_copy (VtRules *rules);
/* Unsaved from the start. */
VtRuleDocument *vt_rule_document_new_untitled (const char *name, const char *text);

/* From now on @study keeps and numbers its versions, beginning with the one that it holds. */
void vt_rule_document_set_study (VtRuleDocument *self, VtOpenStudy *study);

const char *vt_rule_document_get_name (VtRuleDocument *self);
GFile *vt_rule_document_get_file (VtRuleDocument *self);
/* The file, or else the built-in one that it is a copy of, or else NULL. */
GFile *vt_rule_document_get_origin (VtRuleDocument *self);
gboolean vt_rule_document_is_open (VtRuleDocument *self);
gboolean vt_rule_document_is_dirty (VtRuleDocument *self);

VtRules *vt_rule_document_get_rules (VtRuleDocument *self);
const char *vt_rule_document_get_error (VtRuleDocument *self);
/* The version so many edits before the last, or NULL. A file's first version gets its number only
 * when there is a second. */
VtRules *vt_rule_document_get_version (VtRuleDocument *self, guint edits_ago);
/* The latest version that plays as @rules do, or NULL. */
VtRules *vt_rule_document_find_version (VtRuleDocument *self, const VtRules *rules);

char *vt_rule_document_dup_text (VtRuleDocument *self);
/* The text as last read or written. */
const char *vt_rule_document_get_stored_text (VtRuleDocument *self);
/* The text as it now is, as unsaved rules of this file. */
VtRules *vt_rule_document_parse (VtRuleDocument *self, GError **error);
/* One step that can be undone, with the cursor left in its line. */
void vt_rule_document_replace_text (VtRuleDocument *self, const char *text);
/* Likewise for unsaved @text that was typed when the file held @stored. */
void vt_rule_document_recover (VtRuleDocument *self, const char *stored, const char *text);
/* Gives up the unsaved text, which Undo brings back. */
void vt_rule_document_revert (VtRuleDocument *self);

/* Saving in its own file fails with G_IO_ERROR_WRONG_ETAG while there is a conflict, even one that
 * no notice has yet told of. */
gboolean vt_rule_document_save (VtRuleDocument *self, GFile *file, GError **error);
/* Ends a conflict in favour of the text here. Reverting ends it in favour of the file. */
void vt_rule_document_keep_text (VtRuleDocument *self);

/* Places that the map of @space lacks are then among the diagnostics. It may be NULL. */
void vt_rule_document_set_space (VtRuleDocument *self, VtSpace *space);
/* Adds the VtDiagnostic in @warnings, which a match found, while the text is that of @rules. */
void
vt_rule_document_set_match_warnings (VtRuleDocument *self, VtRules *rules, GPtrArray *warnings);
/* Brings the diagnostics up to date at once. */
void vt_rule_document_check (VtRuleDocument *self);
const GPtrArray *vt_rule_document_get_diagnostics (VtRuleDocument *self);
/* What a diagnostic is about, or else the place where something is missing. */
void vt_rule_document_locate (VtRuleDocument *self,
                              const VtDiagnostic *diagnostic,
                              GtkTextIter *start,
                              GtkTextIter *end);
/* The line that reads as @statement, from vt_statement_quote(), trying @likely_line first. */
gboolean vt_rule_document_find_statement (VtRuleDocument *self,
                                          const char *statement,
                                          guint likely_line,
                                          GtkTextIter *place);

/* The text of the line that @place is in, without its end. */
char *vt_buffer_get_line (const GtkTextIter *place);
