/* Numbers the versions of a rule file, and tells them apart. */
#pragma once

#include "rules/vt-rules.h"

/* Whether both are there, and differ in no more than comments, spacing and name. */
gboolean vt_versions_play_alike (const VtRules *a, const VtRules *b);

/* Appends @rules, numbered, to the VtRules in @versions. If they play as the last does, they take
 * its place and number instead, and the result is FALSE. */
gboolean vt_versions_add (GPtrArray *versions, const VtRules *rules);
