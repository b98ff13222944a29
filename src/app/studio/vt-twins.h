/* Live symmetry. An item's twin is the one that lies on its image, so the document needs no links,
 * and a map that was drawn elsewhere has twins too. */
#pragma once

#include "map/document/vt-map-document.h"

/* Bits for the axes that are reversed. */
typedef enum
{
  VT_TWINS_NONE,
  VT_TWINS_ACROSS, /* a mirror between west and east */
  VT_TWINS_DOWN,   /* one between north and south */
  VT_TWINS_TURNED, /* a half turn */
  VT_N_TWIN_KINDS,
} VtTwinKind;

typedef struct
{
  VtTwinKind kind;
  VtTransform image; /* about the middle of the outline */
  double tolerance;
} VtTwins;

VtTwins vt_twins_new (VtTwinKind kind, const VtMapDocument *document);

/* The twin of @item in @document, which may be itself; or NULL. */
const VtMapItem *
vt_twins_find (const VtTwins *twins, const VtMapDocument *document, const VtMapItem *item);

/* Does to the twins in @after what was done to their items since @before. A new item gets a twin,
 * and one that had none stays single. If both were changed, the one nearer @pointer leads. */
void vt_twins_follow (const VtTwins *twins,
                      const VtMapDocument *before,
                      VtMapDocument *after,
                      VtPoint pointer);
