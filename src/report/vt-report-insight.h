/* A death, and what a bot knows, as JSON. */
#pragma once

#include <json-glib/json-glib.h>

#include "replay/vt-death.h"
#include "replay/vt-knowledge.h"

/* Each sets its key of @parent: "death" and "knowledge". NULL gives null. */
void vt_report_set_death (JsonObject *parent, const VtDeath *death);
void vt_report_set_knowledge (JsonObject *parent, const VtKnowledge *knowledge);
