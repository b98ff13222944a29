/* Building JSON objects, and printing them. */
#pragma once

#include <json-glib/json-glib.h>

#include "statistics/vt-estimate.h"

/* Each adds an empty member or element, and returns it borrowed. */
JsonObject *vt_json_add_object (JsonObject *parent, const char *key);
JsonArray *vt_json_add_array (JsonObject *parent, const char *key);
JsonObject *vt_json_append_object (JsonArray *array);

void vt_json_set_count (JsonObject *object, const char *key, guint64 count);
void
vt_json_set_number (JsonObject *object, const char *key, double value); /* null unless finite */

/* Sets @key, and "interval" and "p_value" after @prefix. */
void
vt_json_set_estimate (JsonObject *object, const char *key, const char *prefix, VtEstimate estimate);

char *vt_json_to_string (JsonObject *object);
