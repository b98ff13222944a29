/* Writes a map document as a Dia drawing, by patching the XML that it was read from: an object that
 * was not edited stays as it is, and so does all that is no item. */
#pragma once

#include "map/document/vt-map-document.h"

/* The text of a .dia file, in the document's units. */
char *vt_dia_write (const VtMapDocument *document);
