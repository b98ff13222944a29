/* Printing how one match went. */
#pragma once

#include <json-glib/json-glib.h>

#include "replay/vt-recording.h"

/* @recording must be finished. The caller may add members to the object. */
JsonObject *vt_match_report_to_json (const VtRecording *recording);
void vt_match_report_print (const VtRecording *recording);
