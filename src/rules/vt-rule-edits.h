/* Edits of a rule file that leave the rest of it as its author wrote it: comments, spacing, line
 * ends and any byte-order mark.
 *
 * Each splices the text and compiles the result, which is an unsaved version of the same source
 * and has a tree of its own; the error is the parser's. Params have their written values again.
 * @statement, @before and @old are nodes of vt_rules_get_syntax (@rules). The others may be built,
 * or come from any file, and are borrowed.
 *
 * Where a file lines up its "then"s, a rule that is new, moved or changed falls in line. */
#pragma once

#include "rules/vt-rules.h"

VtRules *vt_rules_edit_param (const VtRules *rules, const char *name, double value, GError **error);

/* @old is a statement or any part of one. */
VtRules *vt_rules_edit_replace (const VtRules *rules,
                                const VtSyntax *old,
                                const VtSyntax *replacement,
                                GError **error);

/* If @before is NULL, a rule goes after the last statement, and a definition after the last one. */
VtRules *vt_rules_edit_insert (const VtRules *rules,
                               const VtSyntax *addition,
                               const VtSyntax *before,
                               GError **error);

/* A statement takes its own comments along: the one in its line, and those right above it unless
 * they head the file or several statements. */
VtRules *vt_rules_edit_move (const VtRules *rules,
                             const VtSyntax *statement,
                             const VtSyntax *before,
                             GError **error);
VtRules *vt_rules_edit_remove (const VtRules *rules, const VtSyntax *statement, GError **error);
