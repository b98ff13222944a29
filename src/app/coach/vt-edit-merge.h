/* Carrying an edit over to a rule file that has changed since the edit was made: a three-way merge
 * of statements, so that comments, spacing and other edits stay. */
#pragma once

#include "rules/vt-rules.h"

/* @onto with the edit that made @after from @before. What it has already is not done again. Fails
 * if a statement that the edit needs has been changed too. */
VtRules *vt_edit_merge (const VtRules *before, VtRules *after, VtRules *onto, GError **error);
