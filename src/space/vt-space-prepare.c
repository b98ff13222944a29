/* Preparing a space, on two threads, and freeing it. */
#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-text.h"
#include "space/vt-marker-placement.h"
#include "space/vt-places-grid.h"
#include "space/vt-space-private.h"

/* Metres. */
#define MIN_PATROL_POINT_SPACING 8.1

typedef struct
{
  VtSpace *space;
  VtRegion *area;
  const VtMarkers *markers;
  GCancellable *cancellable;
} Job;

typedef gboolean (*Stage) (Job *job, GError **error);

typedef struct
{
  Stage stage;
  Job *job;
  GError *error;
} Aside;

static gboolean
build_view (Job *job, GError **error)
{
  VtSpace *space = job->space;
  const VtMap *map = space->map;

  space->sight =
      vt_sight_new (map->see_through ? map->see_through : map->walkable, job->cancellable, error);
  if (space->sight != NULL)
    space->skeleton = vt_skeleton_new (map->walkable, job->cancellable, error);
  return space->skeleton != NULL;
}

static gboolean
adopt_markers (VtSpace *space, const VtMarkers *markers, GError **error)
{
  space->markers = *markers;
  space->grid.arena = vt_navigation_component_at (space->navigation, markers->points[0]);
  for (guint m = 0; m < markers->count; m++)
    if (space->grid.arena < 0
        || vt_navigation_component_at (space->navigation, markers->points[m]) != space->grid.arena)
      return vt_error_at (error, VT_ERROR_INVALID, NULL, 0, 0,
                          _("the stored markers are not on connected ground"));
  return TRUE;
}

static gboolean
build_grid (Job *job, GError **error)
{
  VtSpace *space = job->space;
  guint pieces = VT_PIECES_FOR_PLAY;

  space->navigation =
      job->area != NULL ? vt_navigation_new (g_steal_pointer (&job->area), job->cancellable, error)
                        : vt_navigation_new_for_radius (space->map->walkable, space->grid.radius,
                                                        &pieces, job->cancellable, error);
  space->grid.navigation = space->navigation;
  if (space->navigation == NULL)
    {
      g_prefix_error (error, "%s: ", space->map->name);
      return FALSE;
    }
  if (vt_navigation_get_area (space->navigation)->n_rings == 0)
    return vt_error_at (error, VT_ERROR_INVALID, space->map->name, 0, 0,
                        space->map->walkable->n_rings == 0
                        ? _("the obstacles leave no ground for a bot of radius %s m; draw an "
                                "outline around them")
                        : _("nowhere is wide enough for a bot of radius %s m; try a larger scale"),
                             vt_number_text (space->grid.radius).text);
  if (job->markers != NULL
          ? !adopt_markers (space, job->markers, error)
          : !vt_markers_settle (space->map, space->navigation, space->grid.radius, &space->markers,
                                &space->grid.arena, space->warnings, error))
    return FALSE;
  return vt_nav_grid_lay (&space->grid, job->cancellable, error);
}

/* The markers give the symmetry, by which all that follows breaks its ties. */
static gboolean
build_markers (Job *job, GError **error)
{
  VtSpace *space = job->space;
  VtNavGrid *grid = &space->grid;

  if (job->markers == NULL)
    {
      vt_markers_place (space->map, grid, &space->markers);
      if (!vt_markers_review (space->map, space->navigation, grid->radius, &space->markers,
                              space->warnings, error))
        return FALSE;
    }
  grid->symmetry = vt_markers_find_symmetry (&space->markers, space->navigation);
  grid->shadows = vt_shadows_new (space->map, space->sight, grid->symmetry.axis);
  vt_navigation_break_ties (space->navigation, &grid->symmetry);
  grid->symmetric_share = vt_navigation_measure_symmetry (space->navigation, &grid->symmetry);
  if (vt_nav_grid_is_symmetric (grid))
    vt_nav_grid_align (grid);
  return TRUE;
}

static gboolean
build_routes (Job *job, GError **error)
{
  VtSpace *space = job->space;

  for (guint m = 0; m < space->markers.count; m++)
    {
      if (g_cancellable_set_error_if_cancelled (job->cancellable, error))
        return FALSE;
      space->fields[m] = vt_distance_field_new (space->navigation, space->markers.points[m]);
    }
  for (guint i = 0; i < space->map->n_labels; i++)
    {
      const VtLabel *label = &space->map->labels[i];

      space->labels[i].name = vt_name_fold (label->name);
      space->labels[i].position = vt_space_clamp (space, label->position);
    }
  space->checksum = vt_space_compute_checksum (space);
  space->corridors = vt_corridor_map_new (&space->grid);
  return TRUE;
}

static gboolean
build_places (Job *job, GError **error)
{
  VtSpace *space = job->space;

  for (VtPlaceKind kind = 0; kind < VT_N_PLACE_KINDS; kind++)
    {
      if (g_cancellable_set_error_if_cancelled (job->cancellable, error))
        return FALSE;
      space->places[kind] = vt_places_find (&space->grid, kind);
    }
  space->patrol_points = vt_places_from_array (
      vt_nav_grid_list_evenly (&space->grid, MIN_PATROL_POINT_SPACING, VT_MAX_PATROL_POINTS));
  return TRUE;
}

static gpointer
run_aside (gpointer data)
{
  Aside *aside = data;

  aside->stage (aside->job, &aside->error);
  return NULL;
}

/* If both fail, the error is that of @first. */
static gboolean
run_both (Job *job, Stage first, Stage second, GError **error)
{
  Aside aside = { second, job };
  GThread *thread = g_thread_new ("prepare", run_aside, &aside);
  gboolean done = first (job, error);

  g_thread_join (thread);
  if (aside.error == NULL)
    return done;
  g_propagate_error (done ? error : NULL, aside.error);
  return FALSE;
}

VtSpace *
vt_space_prepare (VtMap *map,
                  double radius,
                  double sight_range,
                  VtRegion *area,
                  const VtMarkers *markers,
                  GCancellable *cancellable,
                  GError **error)
{
  g_autoptr (VtSpace) space = g_atomic_rc_box_new0 (VtSpace);
  Job job = { space, area, markers, cancellable };

  space->map = vt_map_ref (map);
  space->grid.radius = radius;
  space->labels = g_new0 (VtLabel, map->n_labels);
  space->warnings = g_ptr_array_new_with_free_func (g_free);
  for (char **warning = map->warnings; *warning != NULL; warning++)
    g_ptr_array_add (space->warnings, g_strdup (*warning));

  if (!run_both (&job, build_grid, build_view, error))
    return NULL;
  space->grid.sight = space->sight;
  space->grid.skeleton = space->skeleton;
  space->grid.sight_range = sight_range;
  if (!build_markers (&job, error) || !run_both (&job, build_routes, build_places, error))
    return NULL;
  g_ptr_array_add (space->warnings, NULL);
  return g_steal_pointer (&space);
}

VtSpace *
vt_space_new (VtMap *map,
              double radius,
              double sight_range,
              GCancellable *cancellable,
              GError **error)
{
  return vt_space_prepare (map, radius, sight_range, NULL, NULL, cancellable, error);
}

VtSpace *
vt_space_ref (VtSpace *space)
{
  return g_atomic_rc_box_acquire (space);
}

static void
clear_space (gpointer data)
{
  VtSpace *space = data;

  if (space->spots != NULL)
    vt_places_clear (space->spots);
  g_free (space->spots);
  for (guint sun = 0; sun < VT_N_SUNS; sun++)
    g_free (space->spot_lights[sun]);
  g_clear_pointer (&space->flow_fields, vt_flow_fields_free);
  vt_corridor_map_free (space->corridors);
  vt_places_clear (&space->patrol_points);
  for (VtPlaceKind kind = 0; kind < VT_N_PLACE_KINDS; kind++)
    vt_places_clear (&space->places[kind]);
  for (guint m = 0; m < VT_MAX_MARKERS; m++)
    g_clear_pointer (&space->fields[m], vt_distance_field_free);
  vt_nav_grid_clear (&space->grid);
  vt_skeleton_free (space->skeleton);
  g_clear_pointer (&space->sight, vt_sight_free);
  g_clear_pointer (&space->navigation, vt_navigation_free);
  for (guint i = 0; i < space->map->n_labels; i++)
    g_free (space->labels[i].name);
  g_free (space->labels);
  g_free (space->checksum);
  g_ptr_array_unref (space->warnings);
  vt_map_unref (space->map);
}

void
vt_space_unref (VtSpace *space)
{
  g_atomic_rc_box_release_full (space, clear_space);
}
