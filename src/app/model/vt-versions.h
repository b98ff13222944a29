/* Numbers the versions of a rule file, and tells them apart. */
#pragma once

#include "app/model/vt-open-study.h"

/* Whether both are there, and differ in no more than comments, spacing and name. */
gboolean vt_versions_play_alike (const VtRules *a, const VtRules *b);

/* Appends @rules to the VtRules in @versions, with the number that @study gives them; it may be
 * NULL. If they play as the last does, they take its place instead, and the result is FALSE. Of
 * what the study held before, @versions get only the one before @rules. */
gboolean vt_versions_add (GPtrArray *versions, VtRules *rules, VtOpenStudy *study);
