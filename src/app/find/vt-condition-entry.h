/* Has a text entry complete the words of a condition, as the editor does. */
#pragma once

#include "app/model/vt-inputs.h"

/* The params, lets and places on offer are those of the rules in @inputs. */
void vt_condition_entry_attach (GtkEntry *entry, VtInputs *inputs);
