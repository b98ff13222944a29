/* The words around the edge of the picture: title, outcome, notice, read-out and statistics; and
 * the box that is being dragged. */
#pragma once

#include "render/gl/vt-sprites.h"

/* Keeps @bottom units clear, for the legend. */
void vt_captions_add (VtSprites *sprites,
                      const VtRenderFrame *frame,
                      const VtDrawCounts *counts,
                      double bottom);
