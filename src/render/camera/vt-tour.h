/* A flight from the red base to the blue one, on a spline along the shortest path. */
#pragma once

#include "render/scene/vt-scene.h"

typedef struct _VtTour VtTour;

VtTour *vt_tour_new (const VtScene *scene);
void vt_tour_free (VtTour *tour);

/* Seconds. */
double vt_tour_get_duration (const VtTour *tour);

/* Sets all but the aspect of @camera. */
void vt_tour_place_camera (const VtTour *tour, const VtScene *scene, double time, VtCamera *camera);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtTour, vt_tour_free)
