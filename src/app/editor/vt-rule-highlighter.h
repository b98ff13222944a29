/* Colours a buffer of rules with the language's own tokens and glossary, so that there is no second
 * grammar to keep in step. */
#pragma once

#include <gtksourceview/gtksource.h>

#include "charts/vt-palette.h"

#define VT_TYPE_RULE_HIGHLIGHTER (vt_rule_highlighter_get_type ())
G_DECLARE_FINAL_TYPE (VtRuleHighlighter, vt_rule_highlighter, VT, RULE_HIGHLIGHTER, GObject)

/* @buffer must outlive it. */
VtRuleHighlighter *vt_rule_highlighter_new (GtkSourceBuffer *buffer, GArray *glossary);

void vt_rule_highlighter_set_theme (VtRuleHighlighter *self, VtTheme theme);

GdkRGBA vt_colour_to_rgba (VtColour colour);
