/* Text as it stands in map files and key files. */
#pragma once

#include "base/vt-point.h"

/* @file, inflated within the limit if it is gzipped. */
GBytes *vt_map_unzip (GBytes *file, const char *name, GError **error);

/* @file as a UTF-8 string, without a byte-order mark, with plain spaces and a line feed at the end
 * of each line. @name is for messages. */
char *vt_map_read_text (GBytes *file, const char *name, GError **error);

/* Reads "X,Y". The error names the text, and decimal commas where they are the cause. */
gboolean vt_map_parse_point (const char *text, VtPoint *point, GError **error);
