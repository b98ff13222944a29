/* The traits of a layout of bases and flag sites that decide which strategies it suits. */
#pragma once

#include "space/vt-markers.h"
#include "space/vt-space.h"

/* All but the first are means over the sites. */
typedef enum
{
  VT_TRAIT_BASE_WAY, /* metres by path between the bases */
  VT_TRAIT_DETOUR,   /* metres that a site adds to that way */
  VT_TRAIT_SPREAD,   /* metres in a straight line from the middle of the sites */
  VT_TRAIT_LIGHT,    /* per cent, on the ground round a site and under both suns */
  VT_TRAIT_OPENNESS, /* square metres from which a site is seen */
  VT_N_TRAITS,
} VtTrait;

/* @layout lies in the arena of @space, and need not be its own. */
double vt_trait_measure (VtTrait trait, const VtSpace *space, const VtMarkers *layout);

/* With its unit, in the user's language. */
const char *vt_trait_get_label (VtTrait trait);
