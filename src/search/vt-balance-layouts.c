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

/* In ways between the bases: how far a marker strays in a random layout, and in a step of a climb.
 */
#define SCATTER_REACH 0.25
#define STEP_REACH 0.3
#define STEPS_PER_MARKER 20

/* Of the walls, and of a site from its twin's image. */
#define EXACT_SHARE 0.999
#define EXACT_METRES 0.01

typedef struct
{
  double way, site_way, site_gap; /* metres by path; the least of each kind */
} Spacing;

/* What layouts are made from. */
typedef struct
{
  const VtSpace *space;
  VtMarkers own;
  Spacing spacing; /* of those */
  gboolean has_symmetry;
  VtSymmetry symmetry;
  guint twins[VT_MAX_MARKERS]; /* under that; a site may be its own */
} Template;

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

static VtPoint
centre_site (const VtSpace *space, const VtMarkers *layout, VtPoint site, double excess)
{
  return find_room (space, vt_arena_equalise (get_arena (space), layout, site, excess),
                    layout->points[VT_MARKER_RED_BASE]);
}

/* Makes @each site equally far from both bases; or else moves all alike until they are so on
 * average, which keeps a site that is meant to be nearer one base. */
static VtMarkers
centre_sites (const VtSpace *space, VtMarkers layout, gboolean each)
{
  double mean = measure_mean_excess (space, &layout);

  for (VtPoint *site = &layout.points[VT_MARKER_FLAG]; site < &layout.points[layout.count]; site++)
    *site =
        centre_site (space, &layout, *site,
                     each ? 0 : vt_arena_measure_excess (get_arena (space), &layout, *site) - mean);
  return layout;
}

/* Pairs the sites greedily, those nearest each other's image first. A half turn has room for only
 * one that is its own twin. */
static void
pair_markers (const VtMarkers *layout, const VtSymmetry *symmetry, guint *twins)
{
  gboolean is_paired[VT_MAX_MARKERS] = { TRUE, TRUE };

  twins[VT_MARKER_RED_BASE] = VT_MARKER_BLUE_BASE;
  twins[VT_MARKER_BLUE_BASE] = VT_MARKER_RED_BASE;
  for (guint left = layout->count - VT_MARKER_FLAG; left > 0;)
    {
      double least = INFINITY;
      guint first = 0, second = 0;

      for (guint a = 0; a < layout->count; a++)
        for (guint b = a + !(symmetry->is_mirror || left % 2 == 1); b < layout->count; b++)
          {
            double miss = vt_point_distance (vt_symmetry_apply (symmetry, layout->points[a]),
                                             layout->points[b]);

            if (!is_paired[a] && !is_paired[b] && miss < least)
              {
                least = miss;
                first = a;
                second = b;
              }
          }
      twins[first] = second;
      twins[second] = first;
      is_paired[first] = is_paired[second] = TRUE;
      left -= first == second ? 1 : 2;
    }
}

/* Puts each marker's twin on its image, if the walls have a symmetry. The @kept one goes first. */
static VtMarkers
make_symmetric (const Template *template, VtMarkers layout, guint kept)
{
  for (guint i = 0; template->has_symmetry && i < layout.count; i++)
    {
      guint marker = (kept + i) % layout.count, twin = template->twins[marker];
      VtPoint image = vt_symmetry_apply (&template->symmetry, layout.points[marker]);

      layout.points[twin] = vt_space_clamp (
          template->space,
          twin == marker ? vt_point_lerp (layout.points[marker], image, 0.5) : image);
    }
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

static Template
make_template (const VtSpace *space)
{
  Template template = { space, vt_balance_get_markers (space) };

  template.spacing = measure_spacing (space, &template.own);
  template.has_symmetry = find_symmetry (space, &template.own, &template.symmetry);
  if (template.has_symmetry)
    pair_markers (&template.own, &template.symmetry, template.twins);
  return template;
}

/* The roomier of two random spots within so many @metres of @point. */
static VtPoint
stray (const VtSpace *space, VtPoint point, double metres, VtRandom *random)
{
  const VtNavigation *navigation = vt_space_get_navigation (space);
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (VtPoint));

  vt_space_list_spots (space, point, metres, spots);
  if (spots->len == 0)
    return point;

  VtPoint a = g_array_index (spots, VtPoint, vt_random_below (random, spots->len));
  VtPoint b = g_array_index (spots, VtPoint, vt_random_below (random, spots->len));
  return vt_navigation_clearance (navigation, a) >= vt_navigation_clearance (navigation, b) ? a : b;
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
offer (GArray *layouts, const Template *template, VtMarkers layout)
{
  for (guint i = 0; i < layouts->len; i++)
    if (measure_moves (&g_array_index (layouts, VtMarkers, i), &layout) < SAME_METRES)
      return;
  if (is_well_spaced (measure_spacing (template->space, &layout), template->spacing))
    g_array_append_val (layouts, layout);
}

GArray *
vt_balance_propose_layouts (const VtSpace *space, guint count, VtRandom *random)
{
  GArray *layouts = g_array_new (FALSE, FALSE, sizeof (VtMarkers));
  Template template = make_template (space);
  VtMarkers own = template.own;

  g_array_append_val (layouts, own);
  for (VtMarker base = 0; base < VT_MARKER_FLAG; base++)
    offer (layouts, &template, make_symmetric (&template, own, base));
  if (layouts->len >= count)
    return layouts;

  offer (layouts, &template, centre_sites (space, own, FALSE));
  offer (layouts, &template, centre_sites (space, own, TRUE));
  offer (layouts, &template,
         vt_balance_give_head_start (space, &own, measure_mean_excess (space, &own)));
  for (guint i = 0; layouts->len < count && i < TRIES_PER_LAYOUT * count; i++)
    {
      double metres = vt_random_range (random, 0.2, 1) * SCATTER_REACH * template.spacing.way;
      VtMarkers layout = own;

      for (guint m = 0; m < own.count; m++)
        layout.points[m] = stray (space, own.points[m], metres, random);
      layout = centre_sites (space, make_symmetric (&template, layout, i % 2), i % 2);
      offer (layouts, &template, make_symmetric (&template, layout, 0));
    }
  return layouts;
}

/* Moves one @marker at random, and whatever must follow for the sides to stay alike. */
static VtMarkers
take_step (const Template *template, VtMarkers layout, guint marker, VtRandom *random)
{
  const VtSpace *space = template->space;
  double metres = vt_random_range (random, 0.2, 1) * STEP_REACH * template->spacing.way;

  layout.points[marker] = stray (space, layout.points[marker], metres, random);
  if (marker < VT_MARKER_FLAG)
    layout = centre_sites (space, make_symmetric (template, layout, marker), TRUE);
  else
    layout.points[marker] = centre_site (space, &layout, layout.points[marker], 0);
  return make_symmetric (template, layout, marker);
}

static double
weigh_traits (const VtSpace *space, const VtMarkers *layout, const double *weights)
{
  double sum = 0;

  for (VtTrait trait = 0; trait < VT_N_TRAITS; trait++)
    if (weights[trait] != 0)
      sum += weights[trait] * vt_trait_measure (trait, space, layout);
  return sum;
}

/* A step is taken only if it gains, so a marker that bears on no weighted trait stays. */
VtMarkers
vt_balance_shape_layout (const VtSpace *space, const double weights[VT_N_TRAITS], VtRandom *random)
{
  Template template = make_template (space);
  VtMarkers best = make_symmetric (&template, centre_sites (space, template.own, TRUE), 0);
  double most;

  if (!is_well_spaced (measure_spacing (space, &best), template.spacing))
    best = template.own;
  most = weigh_traits (space, &best, weights);
  for (guint i = 0; i < STEPS_PER_MARKER * best.count; i++)
    {
      VtMarkers layout = take_step (&template, best, i % best.count, random);
      double worth = weigh_traits (space, &layout, weights);

      if (worth > most + 1e-9
          && is_well_spaced (measure_spacing (space, &layout), template.spacing))
        {
          most = worth;
          best = layout;
        }
    }
  return best;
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
  guint twins[VT_MAX_MARKERS];

  pair_markers (&own, symmetry, twins);
  for (guint site = VT_MARKER_FLAG; site < own.count; site++)
    if (vt_point_distance (vt_symmetry_apply (symmetry, own.points[site]), own.points[twins[site]])
        > EXACT_METRES)
      return FALSE;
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
