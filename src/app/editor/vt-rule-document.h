/* The text of one rule file in the editor: checked as it changes, and kept in step with the disk.
 *
 * Signals:
 *   checked (void)            there are new diagnostics
 *   conflict-changed (void)
 */
#pragma once

#include <gtksourceview/gtksource.h>

#include "rules/vt-rules.h"

#define VT_TYPE_RULE_DOCUMENT (vt_rule_document_get_type ())
G_DECLARE_FINAL_TYPE (VtRuleDocument, vt_rule_document, VT, RULE_DOCUMENT, GtkSourceBuffer)

/* The file need not parse, but must be text. */
VtRuleDocument *vt_rule_document_open (GFile *file, GError **error);

/* A copy that has no file until it is saved: of built-in rules, or those in a replay. */
VtRuleDocument *vt_rule_document_new_copy (const VtRules *rules);
gboolean vt_rule_document_is_copy_of (VtRuleDocument *self, const VtRules *rules);

GFile *vt_rule_document_get_file (VtRuleDocument *self);
const char *vt_rule_document_get_name (VtRuleDocument *self);

gboolean vt_rule_document_save (VtRuleDocument *self, GFile *file, GError **error);

/* Whether another program has changed the file while there are unsaved changes here. */
gboolean vt_rule_document_has_conflict (VtRuleDocument *self);
void vt_rule_document_resolve_conflict (VtRuleDocument *self, gboolean reload);

/* An array of VtDiagnostic, as of the last check. */
const GPtrArray *vt_rule_document_get_diagnostics (VtRuleDocument *self);

/* What a diagnostic is about, or else the place where something is missing. */
void vt_rule_document_locate (VtRuleDocument *self,
                              const VtDiagnostic *diagnostic,
                              GtkTextIter *start,
                              GtkTextIter *end);

/* NULL if the text is as last read or written. */
char *vt_rule_document_get_unsaved_text (VtRuleDocument *self);

/* Whether the diagnostics are those of the text as it now is. */
gboolean vt_rule_document_is_checked (VtRuleDocument *self);

/* The text of the line that @place is in, without its end. */
char *vt_buffer_get_line (const GtkTextIter *place);
