#include "search/vt-balance-layouts.h"

#include "base/vt-angle.h"
#include "space/vt-marker-moves.h"

/* Metres that a moved marker would like between a bot there and the nearest wall, and the
 * directions in which it looks for them. */
#define WANTED_CLEARANCE 1.5
#define N_DIRECTIONS 16

/* What a layout must keep of the map's own distances: between the bases, from a base to a site, and
 * between sites. The last two need no more than a share of the first. */
#define LEAST_WAY 0.6
#define MOST_WAY 1.5
#define LEAST_SITE_WAY 0.25
#define LEAST_SITE_GAP 0.15
#define TOLERANCE 0.8

#define MOST_HEAD_START (1.0 / 3)
#define TRIES_PER_LAYOUT 12
#define SAME_METRES 0.5

/* Of the walls, and of a site from its twin's image. */
#define EXACT_SHARE 0.999
#define EXACT_METRES 0.01

typedef struct
{
  double way, site_way, site_gap; /* metres by path; the least of each kind */
} Spacing;

static VtArena
get_arena (const VtSpace *space)
{
  return (VtArena){ vt_space_get_navigation (space), vt_space_get_arena (space) };
}

VtMarkers
vt_balance_get_markers (const VtSpace *space)
{
  VtMarkers markers = { { vt_space_get_marker (space, VT_MARKER_RED_BASE),
                          vt_space_get_marker (space, VT_MARKER_BLUE_BASE) } };
  const VtPoint *sites = vt_space_get_flag_sites (space, &markers.count);

  memcpy (&markers.points[VT_MARKER_FLAG], sites, markers.count * sizeof *sites);
  markers.count += VT_MARKER_FLAG;
  return markers;
}

static Spacing
measure_spacing (const VtSpace *space, const VtMarkers *layout)
{
  Spacing spacing = { INFINITY, INFINITY, INFINITY };

  for (guint b = 1; b < layout->count; b++)
    for (guint a = 0; a < b; a++)
      {
        double *least = b < VT_MARKER_FLAG   ? &spacing.way
                        : a < VT_MARKER_FLAG ? &spacing.site_way
                                             : &spacing.site_gap;

        *least = fmin (*least, vt_space_distance (space, layout->points[a], layout->points[b]));
      }
  return spacing;
}

static gboolean
is_well_spaced (Spacing spacing, Spacing own)
{
  return spacing.way >= LEAST_WAY * own.way && spacing.way <= MOST_WAY * own.way
         && spacing.site_way >= fmin (TOLERANCE * own.site_way, LEAST_SITE_WAY * own.way)
         && spacing.site_gap >= fmin (TOLERANCE * own.site_gap, LEAST_SITE_GAP * own.way);
}

/* Shortest paths graze corners, where no marker belongs. This steps aside into the open, and stays
 * about as far from @goal. */
static VtPoint
find_room (const VtSpace *space, VtPoint point, VtPoint goal)
{
  const VtNavigation *navigation = vt_space_get_navigation (space);
  double metres = vt_space_distance (space, point, goal);
  double best = fmin (vt_navigation_clearance (navigation, point), WANTED_CLEARANCE);
  VtPoint found = point;

  for (guint i = 0; best < WANTED_CLEARANCE && i < 3 * N_DIRECTIONS; i++)
    {
      guint ring = 1 + i / N_DIRECTIONS;
      VtPoint spot = vt_point_advance (point, vt_direction_from_degrees (i * 360.0 / N_DIRECTIONS),
                                       ring * WANTED_CLEARANCE / 3);
      double worth;

      if (!vt_navigation_is_clear (navigation, point, spot))
        continue;
      worth = fmin (vt_navigation_clearance (navigation, spot), WANTED_CLEARANCE)
              - fabs (vt_space_distance (space, spot, goal) - metres);
      if (worth > best)
        {
          best = worth;
          found = spot;
        }
    }
  return found;
}

VtMarkers
vt_balance_give_head_start (const VtSpace *space, const VtMarkers *layout, double metres)
{
  VtMarkers moved = *layout;
  VtMarker base = metres > 0 ? VT_MARKER_RED_BASE : VT_MARKER_BLUE_BASE;
  VtPoint from = layout->points[base];
  VtPoint goal = layout->points[layout->count == VT_N_MARKERS ? VT_MARKER_FLAG : 1 - base];
  double most = MOST_HEAD_START * vt_space_distance (space, from, goal);

  if (metres != 0)
    moved.points[base] = find_room (
        space, vt_arena_advance (get_arena (space), from, goal, fmin (fabs (metres), most)), goal);
  return moved;
}

static double
measure_mean_excess (const VtSpace *space, const VtMarkers *layout)
{
  double sum = 0;

  for (guint site = VT_MARKER_FLAG; site < layout->count; site++)
    sum += vt_arena_measure_excess (get_arena (space), layout, layout->points[site]);
  return sum / (layout->count - VT_MARKER_FLAG);
}

/* Makes @each site equally far from both bases; or else moves all alike until they are so on
 * average, which keeps a site that is meant to be nearer one base. */
static VtMarkers
centre_sites (const VtSpace *space, VtMarkers layout, gboolean each)
{
  VtArena arena = get_arena (space);
  double mean = measure_mean_excess (space, &layout);

  for (VtPoint *site = &layout.points[VT_MARKER_FLAG]; site < &layout.points[layout.count]; site++)
    {
      double excess = each ? 0 : vt_arena_measure_excess (arena, &layout, *site) - mean;

      *site = find_room (space, vt_arena_equalise (arena, &layout, *site, excess),
                         layout.points[VT_MARKER_RED_BASE]);
    }
  return layout;
}

/* The site from @first on that is nearest @point. */
static guint
find_site (const VtMarkers *layout, guint first, VtPoint point)
{
  guint nearest = first;

  for (guint site = first; site < layout->count; site++)
    if (vt_point_distance (layout->points[site], point)
        < vt_point_distance (layout->points[nearest], point))
      nearest = site;
  return nearest;
}

/* Makes one base the image of the other, and each site the image of its likeliest twin or of
 * itself. */
static VtMarkers
make_symmetric (const VtSpace *space, VtMarkers layout, const VtSymmetry *symmetry, VtMarker kept)
{
  VtPoint *points = layout.points;

  points[1 - kept] = vt_symmetry_apply (symmetry, points[kept]);
  for (guint site = VT_MARKER_FLAG; site < layout.count; site++)
    {
      VtPoint image = vt_symmetry_apply (symmetry, points[site]);
      guint twin = find_site (&layout, site, image);

      points[twin] = twin == site ? vt_point_lerp (points[site], image, 0.5) : image;
    }
  for (guint i = 0; i < layout.count; i++)
    points[i] = vt_space_clamp (space, points[i]);
  return layout;
}

/* Of the symmetries that the walls have, the one that comes nearest to swapping the bases. */
static gboolean
find_symmetry (const VtSpace *space, const VtMarkers *layout, VtSymmetry *found)
{
  VtSymmetry symmetries[VT_N_ARENA_SYMMETRIES];
  double least = INFINITY;

  vt_arena_list_symmetries (get_arena (space), symmetries);
  for (guint i = 0; i < VT_N_ARENA_SYMMETRIES; i++)
    {
      double miss = vt_point_distance (vt_symmetry_apply (&symmetries[i], layout->points[0]),
                                       layout->points[1]);

      if (miss < least
          && vt_navigation_measure_symmetry (vt_space_get_navigation (space), &symmetries[i])
                 > VT_SYMMETRIC)
        {
          least = miss;
          *found = symmetries[i];
        }
    }
  return isfinite (least);
}

/* Moves each marker to the roomier of two random spots within so many @metres. */
static VtMarkers
scatter (const VtSpace *space, VtMarkers layout, double metres, VtRandom *random)
{
  const VtNavigation *navigation = vt_space_get_navigation (space);

  for (VtPoint *point = layout.points; point < layout.points + layout.count; point++)
    {
      g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (VtPoint));

      vt_space_list_spots (space, *point, metres, spots);
      if (spots->len == 0)
        continue;

      VtPoint a = g_array_index (spots, VtPoint, vt_random_below (random, spots->len));
      VtPoint b = g_array_index (spots, VtPoint, vt_random_below (random, spots->len));
      *point = vt_navigation_clearance (navigation, a) >= vt_navigation_clearance (navigation, b)
                   ? a
                   : b;
    }
  return layout;
}

static double
measure_moves (const VtMarkers *a, const VtMarkers *b)
{
  double sum = 0;

  for (guint i = 0; i < a->count; i++)
    sum += vt_point_distance (a->points[i], b->points[i]);
  return sum;
}

static void
offer (GArray *layouts, const VtSpace *space, Spacing own, VtMarkers layout)
{
  for (guint i = 0; i < layouts->len; i++)
    if (measure_moves (&g_array_index (layouts, VtMarkers, i), &layout) < SAME_METRES)
      return;
  if (is_well_spaced (measure_spacing (space, &layout), own))
    g_array_append_val (layouts, layout);
}

GArray *
vt_balance_propose_layouts (const VtSpace *space, guint count, double reach, VtRandom *random)
{
  GArray *layouts = g_array_new (FALSE, FALSE, sizeof (VtMarkers));
  VtMarkers own = vt_balance_get_markers (space);
  Spacing spacing = measure_spacing (space, &own);
  VtSymmetry symmetry;
  gboolean has_symmetry = find_symmetry (space, &own, &symmetry);

  g_array_append_val (layouts, own);
  for (VtMarker base = 0; has_symmetry && base < VT_MARKER_FLAG; base++)
    offer (layouts, space, spacing, make_symmetric (space, own, &symmetry, base));
  offer (layouts, space, spacing, centre_sites (space, own, FALSE));
  offer (layouts, space, spacing, centre_sites (space, own, TRUE));
  offer (layouts, space, spacing,
         vt_balance_give_head_start (space, &own, measure_mean_excess (space, &own)));

  for (guint i = 0; layouts->len < count && i < TRIES_PER_LAYOUT * count; i++)
    {
      double metres = vt_random_range (random, 0.2, 1) * reach * spacing.way;
      VtMarkers layout = scatter (space, own, metres, random);

      offer (layouts, space, spacing,
             has_symmetry ? make_symmetric (space, layout, &symmetry, i % 2)
                          : centre_sites (space, layout, i % 2));
    }
  return g_array_set_size (layouts, MIN (layouts->len, count));
}

double
vt_balance_measure_change (const VtSpace *space, const VtMarkers *layout)
{
  VtMarkers own = vt_balance_get_markers (space);

  return measure_moves (&own, layout) / own.count
         / fmax (vt_space_distance (space, own.points[0], own.points[1]), 1);
}

gboolean
vt_balance_is_symmetric (const VtSpace *space)
{
  const VtSymmetry *symmetry = vt_space_get_symmetry (space);
  VtMarkers own = vt_balance_get_markers (space);

  for (guint site = VT_MARKER_FLAG; site < own.count; site++)
    {
      VtPoint image = vt_symmetry_apply (symmetry, own.points[site]);

      if (vt_point_distance (image, own.points[find_site (&own, VT_MARKER_FLAG, image)])
          > EXACT_METRES)
        return FALSE;
    }
  return vt_navigation_measure_symmetry (vt_space_get_navigation (space), symmetry) > EXACT_SHARE;
}

VtMap *
vt_balance_apply_layout (const VtSpace *space, const VtMarkers *layout)
{
  VtMap *map = vt_map_ref (vt_space_get_map (space));
  VtLabel sites[VT_MAX_FLAG_SITES];
  guint n_marked = VT_MARKER_FLAG + vt_map_get_flag_sites (map, sites);

  for (guint i = 0; i < layout->count; i++)
    {
      g_autoptr (VtMap) previous = map;
      g_autofree char *name = i >= VT_MARKER_FLAG && i < n_marked
                                  ? g_strdup (sites[i - VT_MARKER_FLAG].name)
                                  : vt_markers_name (i);

      map = vt_map_move_place (previous, name, layout->points[i]);
    }
  return map;
}
