/* Finds the building in a floor plan. The outside is what a square brush can reach from beyond the
 * picture, so doors narrower than the brush count as shut: a morphological closing, with chessboard
 * distance transforms. */
#pragma once

#include <glib.h>

/* For each cell, whether it belongs to the building, walls included. NULL if no enclosed part is
 * large enough to be one, as with a few rocks drawn as outlines. */
guint8 *vt_building_find (const guint8 *passable, guint columns, guint rows, gboolean shut_doors);
