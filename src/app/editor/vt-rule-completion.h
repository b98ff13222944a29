/* Offers the words that fit where the cursor is, each with its help. */
#pragma once

#include <gtksourceview/gtksource.h>

#include "app/model/vt-inputs.h"

/* The labels on offer are those of the map in @inputs. */
GtkSourceCompletionProvider *vt_rule_completion_new (GArray *glossary, VtInputs *inputs);
