/* Offers the words that fit where the cursor is, each with its help. */
#pragma once

#include <gtksourceview/gtksource.h>

#include "app/model/vt-inputs.h"

/* The labels on offer are those of the map in @inputs. */
GtkSourceCompletionProvider *vt_rule_completion_new (GArray *glossary, VtInputs *inputs);

/* A list of the GtkSourceCompletionItem that fit at the end of @text, the start of a line of @file.
 * They replace what follows byte *@start, which may be NULL. Unless @is_asked, there are some only
 * in the middle of a word. */
GList *vt_rule_completion_propose (GtkSourceCompletionProvider *provider,
                                   const char *text,
                                   const char *file,
                                   gboolean is_asked,
                                   gsize *start);
