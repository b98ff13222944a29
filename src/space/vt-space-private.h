/* The inside of a space, for the files that prepare, store and query it. */
#pragma once

#include "space/vt-corridor-map.h"
#include "space/vt-flow-fields.h"
#include "space/vt-markers.h"

struct _VtSpace
{
  VtMap *map;
  VtMarkers markers;
  VtLabel *labels; /* with folded names, in the arena */
  char *checksum;
  GPtrArray *warnings; /* ends in NULL once prepared */

  VtNavigation *navigation;
  VtSight *sight;
  VtSkeleton *skeleton;
  VtNavGrid grid;
  VtDistanceField *fields[VT_MAX_MARKERS];
  VtPlaces places[VT_N_PLACE_KINDS];
  VtPlaces patrol_points;
  VtCorridorMap *corridors;

  /* NULL until somebody asks. */
  VtFlowFields *flow_fields;
  VtPlaces *spots;
  double *spot_lights[VT_N_SUNS];
};

/* Takes @area, which is where bots of @radius can be, and uses @markers as they are. If both are
 * NULL they are worked out from @map. */
VtSpace *vt_space_prepare (VtMap *map,
                           double radius,
                           double sight_range,
                           VtRegion *area,
                           const VtMarkers *markers,
                           GCancellable *cancellable,
                           GError **error);

char *vt_space_compute_checksum (const VtSpace *space);

static inline GVariant *
vt_space_pack_markers (const VtSpace *space)
{
  return g_variant_new_fixed_array (G_VARIANT_TYPE ("(dd)"), space->markers.points,
                                    space->markers.count, sizeof (VtPoint));
}
