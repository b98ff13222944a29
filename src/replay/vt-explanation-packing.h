/* Explanations as bytes, whose names and phrases stand once in a list of strings. */
#pragma once

#include "replay/vt-packing.h"
#include "rules/vt-explanation.h"

/* Characters; a longer phrase is cut short. */
#define VT_MAX_PHRASE 200

typedef struct
{
  GPtrArray *list;
  GHashTable *indices; /* whole text to 1 + its index; filled only by packing */
} VtPhrases;

void vt_phrases_init (VtPhrases *phrases);
void vt_phrases_clear (VtPhrases *phrases);

void vt_pack_explanation (GByteArray *bytes, const VtExplanation *explanation, VtPhrases *phrases);

/* Never NULL, even if the unpacker fails. The rule's line is not stored, so it is left at 0. */
VtExplanation *vt_unpack_explanation (VtUnpacker *unpacker, const VtPhrases *phrases);
