/* Telling a statement that was wrapped over several lines from several that are each wrong. */
#pragma once

#include <glib.h>

/* Whether the next line that holds anything goes on with the @line that starts there. Never true in
 * a valid file. @is_continuation says the same of the line before. */
gboolean vt_line_is_continued (const char *line, gboolean is_continuation);
