/* Where the badges go: boundary labelling. Those of bots that stand together form a rank above them
 * all, in the bots' own order from left to right, so that they hide nothing and their lines do not
 * cross. Where the teams meet, one team's rank is above the fight and the other's below it. */

#include "render/overlays/vt-badges.h"

#define FEW_BADGES 32 /* these are large, numbered, and kept apart; from afar, half as many */
#define MANY_BADGES 240
#define LONGEST_TIER 7   /* badges; a longer rank is staggered */
#define FURTHEST_TIERS 2 /* from its bot, before a badge leaves its rank */

/* Units. */
#define LARGE 26
#define FAR 22
#define MEDIUM 18
#define SMALL 13
#define GAP 4     /* above the head */
#define FIGURE 20 /* the height of a bot, about */
#define LEGEND 36 /* kept clear at the bottom */

static int
compare_depths (gconstpointer a, gconstpointer b)
{
  const VtBadge *first = a, *second = b;

  return (first->depth < second->depth) - (first->depth > second->depth);
}

static int
compare_heads (gconstpointer a, gconstpointer b)
{
  const VtBadge *first = a, *second = b;

  return (first->head.x > second->head.x) - (first->head.x < second->head.x);
}

typedef struct
{
  const VtPose *poses;
  VtBadge *badges; /* from left to right */
  guint count;
  guint ranks[FEW_BADGES]; /* each badge's; a rank has the number of one of its badges */
  double diameter;         /* of a badge's ring */
  double width, tier;      /* the room for a badge with its tabs, across and down */
  VtPoint size;            /* of the picture */
  VtPoint cloth;           /* the flag's */
  int lower_team;          /* whose badges go below a fight, or -1 */
} Layout;

/* Moves ascending @places as little as it can, to be @step apart and from @low to @high. This is
 * isotonic regression. */
static void
space_out (double *places, guint count, double step, double low, double high)
{
  /* Less the steps before it, each must be no smaller than the last; a run that is takes its mean.
   */
  for (guint first = 0, end; first < count; first = end)
    {
      double sum = 0, least = INFINITY;

      end = first + 1;
      for (guint i = first; i < count; i++)
        {
          sum += places[i] - i * step;
          if (sum / (i + 1 - first) < least)
            {
              least = sum / (i + 1 - first);
              end = i + 1;
            }
        }
      for (guint i = first; i < end; i++)
        places[i] = MAX (low, MIN (least, high - (count - 1) * step)) + i * step;
    }
}

static gboolean
covers (const Layout *layout, const VtBadge *badge, VtPoint place, double height)
{
  return fabs (place.x - badge->centre.x) < layout->width / 2 + 4
         && place.y < badge->centre.y + layout->diameter / 2
         && place.y + height > badge->centre.y - layout->diameter / 2 - VT_BADGE_TAB;
}

static gboolean
straddles (const VtBadge *a, const VtBadge *b)
{
  return vt_point_orient (a->head, a->centre, b->head)
             * vt_point_orient (a->head, a->centre, b->centre)
         < 0;
}

static gboolean
cross (const VtBadge *a, const VtBadge *b)
{
  return straddles (a, b) && straddles (b, a);
}

static gboolean
overlap (const Layout *layout, const VtBadge *a, const VtBadge *b)
{
  return fabs (a->centre.x - b->centre.x) < layout->width
         && fabs (a->centre.y - b->centre.y) < layout->tier;
}

static void
uncross (VtBadge *a, VtBadge *b)
{
  VtPoint centre = a->centre;

  if (!cross (a, b))
    return;
  a->centre = b->centre;
  b->centre = centre;
}

/* Lines up @members beyond @edge: above it if @way is -1, and below it if that is 1. */
static void
place_row (const Layout *layout, VtBadge **members, guint count, double edge, int way)
{
  double places[FEW_BADGES], radius = layout->diameter / 2, slant = 0, y;
  guint n_tiers = (count + LONGEST_TIER - 1) / LONGEST_TIER;

  if (count == 0)
    return;
  for (guint i = 0; i < count; i++)
    places[i] = members[i]->head.x;
  space_out (places, count, layout->width / n_tiers, layout->width / 2,
             layout->size.x - layout->width / 2);

  /* A wide row stands further off, so that its lines fan out. */
  for (guint i = 0; i < count; i++)
    slant = MAX (slant, fabs (places[i] - members[i]->head.x));
  y = edge + way * (GAP + radius + MIN (0.5 * slant, layout->tier)) + (way > 0) * VT_BADGE_TAB;
  for (guint i = 0; i < count && way < 0; i++)
    if (covers (layout, &(VtBadge){ .centre = { places[i], y } }, layout->cloth, FIGURE / 2.0))
      y = layout->cloth.y - radius;

  y = MAX (y, n_tiers * layout->tier - radius);
  for (guint i = 0; i < count; i++)
    members[i]->centre = vt_point (places[i], y + way * layout->tier * (i % n_tiers));
  for (guint round = 1; round < count; round++)
    for (guint i = round; i < count; i++)
      uncross (members[i - round], members[i]);
}

static void
place_rank (Layout *layout, guint rank)
{
  VtBadge *all[FEW_BADGES], *rows[2][FEW_BADGES];
  guint count = 0, counts[2] = { 0 };
  double top = INFINITY, bottom = -INFINITY;

  for (guint i = 0; i < layout->count; i++)
    if (layout->ranks[i] == rank)
      {
        VtBadge *badge = &layout->badges[i];
        gboolean lower = (int) layout->poses[badge->bot].team == layout->lower_team;

        all[count++] = rows[lower][counts[lower]++] = badge;
        top = MIN (top, badge->head.y);
        bottom = MAX (bottom, badge->foot.y);
      }

  if (counts[0] > 0 && bottom + 2 * layout->tier + LEGEND < layout->size.y)
    {
      place_row (layout, rows[0], counts[0], top, -1);
      place_row (layout, rows[1], counts[1], bottom, 1);
    }
  else
    place_row (layout, all, count, top, -1);
}

/* Joins two ranks of which one is in the other's way. Returns whether there were any. */
static gboolean
join_ranks (Layout *layout)
{
  for (guint i = 0; i < layout->count; i++)
    for (guint j = 0; j < layout->count; j++)
      {
        const VtBadge *badge = &layout->badges[i], *other = &layout->badges[j];
        guint ending = layout->ranks[j];

        if (layout->ranks[i] == ending
            || !(overlap (layout, badge, other) || covers (layout, badge, other->head, FIGURE)))
          continue;
        for (guint k = 0; k < layout->count; k++)
          if (layout->ranks[k] == ending)
            layout->ranks[k] = layout->ranks[i];
        place_rank (layout, layout->ranks[i]);
        return TRUE;
      }
  return FALSE;
}

/* Whether @badge, which stands for @moved, keeps clear of the other badges, their lines, all bots
 * and the flag, and is in the picture. */
static gboolean
has_room (const Layout *layout, const VtBadge *moved, const VtBadge *badge)
{
  VtPoint at = badge->centre;

  if (at.x < layout->width / 2 || at.x > layout->size.x - layout->width / 2
      || at.y < layout->tier - layout->diameter / 2 || at.y > layout->size.y - LEGEND - layout->tier
      || covers (layout, badge, layout->cloth, FIGURE / 2.0))
    return FALSE;
  for (const VtBadge *other = layout->badges; other < layout->badges + layout->count; other++)
    if (covers (layout, badge, other->head, other->foot.y - other->head.y)
        || (other != moved && (overlap (layout, badge, other) || cross (badge, other))))
      return FALSE;
  return TRUE;
}

/* In a small picture ranks join up, and leave some badges far from their bots. Such a one takes the
 * nearest free spot around its bot instead. */
static void
bring_back (const Layout *layout, VtBadge *badge)
{
  static const VtPoint ways[] = { { 0, -1 },      { 0, 1 },      { -1, 0 },     { 1, 0 },
                                  { -0.8, -0.8 }, { 0.8, -0.8 }, { -0.8, 0.8 }, { 0.8, 0.8 } };
  VtPoint middle = vt_point_lerp (badge->head, badge->foot, 0.5);
  double distance = vt_point_distance (middle, badge->centre);
  VtBadge trial = *badge;

  for (guint ring = 0; ring < 4 && distance > FURTHEST_TIERS * layout->tier; ring++)
    for (guint i = 0; i < G_N_ELEMENTS (ways); i++)
      {
        trial.centre = vt_point_advance (middle, ways[i], (0.9 + 0.25 * ring) * layout->tier);
        if (has_room (layout, badge, &trial))
          {
            *badge = trial;
            return;
          }
      }
}

/* The team whose base is nearer the viewer; blue, if they are about level. */
static VtTeam
find_lower_team (const VtRenderFrame *frame)
{
  const VtActor *bases = frame->scene->actors;
  VtPoint to_blue = vt_point_sub (vt_world_to_map (bases[VT_MARKER_BLUE_BASE].foot),
                                  vt_world_to_map (bases[VT_MARKER_RED_BASE].foot));

  return vt_point_dot (vt_point_unit (to_blue), vt_camera_get_ahead (&frame->camera)) > 0.1
             ? VT_TEAM_RED
             : VT_TEAM_BLUE;
}

static void
line_up (const VtRenderFrame *frame, GArray *badges)
{
  const VtScene *scene = frame->scene;
  gboolean far = vt_render_frame_is_far (frame);
  guint digits = 1 + log10 (scene->n_bots / 2.0 + 0.5);
  Layout layout = { .poses = scene->poses,
                    .count = badges->len,
                    .diameter = far ? FAR : LARGE,
                    .width = far && frame->n_selected == 0 ? FAR + 4 : 27 + 15 * digits,
                    .size = vt_render_frame_get_size (frame),
                    .cloth = { -INFINITY, -INFINITY },
                    .lower_team =
                        vt_render_frame_is_close (frame) ? -1 : (int) find_lower_team (frame) };

  layout.tier = layout.diameter + VT_BADGE_TAB + 3;
  vt_render_frame_locate (frame, vt_actor_get_point (&scene->actors[VT_MARKER_FLAG], 3.2),
                          &layout.cloth, NULL);
  layout.cloth.x += LARGE / 4.0;
  g_array_sort (badges, compare_heads);
  layout.badges = (VtBadge *) (gpointer) badges->data;

  for (guint i = 0; i < layout.count; i++)
    layout.ranks[i] = i;
  for (guint i = 0; i < layout.count; i++)
    place_rank (&layout, i);
  while (join_ranks (&layout))
    continue;
  for (guint i = 0; i < layout.count; i++)
    bring_back (&layout, &layout.badges[i]);
}

/* In a crowd, a badge that would touch another is left out. */
static void
thin_out (GArray *badges)
{
  VtBadge *all = (VtBadge *) (gpointer) badges->data;
  guint n_kept = 0;

  for (guint i = 0; i < badges->len; i++)
    {
      gboolean clear = TRUE;

      for (guint j = 0; j < n_kept && clear && !all[i].numbered; j++)
        clear = vt_point_distance_squared (all[i].centre, all[j].centre)
                > 1.2 * all[i].size * all[i].size;
      if (clear)
        all[n_kept++] = all[i];
    }
  g_array_set_size (badges, n_kept);
}

GArray *
vt_badges_lay_out (const VtRenderFrame *frame)
{
  const VtScene *scene = frame->scene;
  GArray *badges = g_array_new (FALSE, FALSE, sizeof (VtBadge));
  gboolean is_far = vt_render_frame_is_far (frame);
  guint few = is_far ? FEW_BADGES / 2 : FEW_BADGES;
  gboolean is_aside = is_far && frame->options->map_first, is_crowd;

  for (guint bot = 0; bot < scene->n_bots; bot++)
    {
      const VtActor *actor = vt_scene_get_figure (scene, bot);
      VtBadge badge = { bot };

      if (scene->poses[bot].health == 0 || !vt_render_frame_shows (frame, VT_DRAW_BADGES, bot)
          || !vt_render_frame_locate (frame, vt_actor_get_point (actor, VT_MODEL_HEIGHT),
                                      &badge.head, &badge.depth))
        continue;

      badge.foot = badge.head;
      vt_render_frame_locate (frame, actor->foot, &badge.foot, NULL);
      badge.foot.y += 0.7 * actor->scale / vt_render_frame_get_unit (frame);

      /* From above, the body reaches further up the picture than the head does. */
      if (!vt_render_frame_is_close (frame))
        badge.head.y -= 0.6 * actor->scale * pow (frame->camera.pitch / 90, 2)
                        / vt_render_frame_get_unit (frame);
      g_array_append_val (badges, badge);
    }

  is_crowd = badges->len > few || is_aside;
  for (guint i = 0; i < badges->len; i++)
    {
      VtBadge *badge = &g_array_index (badges, VtBadge, i);

      badge->numbered =
          !is_crowd || scene->poses[badge->bot].has_flag
          || (frame->n_selected <= few && vt_render_frame_has_selected (frame, badge->bot));
      badge->aim_bot = badge->numbered
                               && (!is_far || vt_render_frame_has_selected (frame, badge->bot))
                               && vt_render_frame_shows (frame, VT_DRAW_TARGETS, badge->bot)
                           ? scene->poses[badge->bot].aim_bot
                           : VT_NO_BOT;
      if (badge->aim_bot != VT_NO_BOT && scene->poses[badge->aim_bot].health == 0)
        badge->aim_bot = VT_NO_BOT;
      badge->size = badge->numbered                           ? (is_far ? FAR : LARGE)
                    : badges->len <= MANY_BADGES && !is_aside ? MEDIUM
                                                              : SMALL;
      badge->centre = vt_point (badge->head.x, badge->head.y - badge->size / 2 - GAP);
      if (badge->numbered && is_crowd)
        badge->depth = 0;
    }
  if (is_crowd)
    thin_out (badges);
  else
    line_up (frame, badges);
  g_array_sort (badges, compare_depths);
  return badges;
}

GArray *
vt_badges_list_bounds (const GArray *badges)
{
  GArray *boxes = g_array_sized_new (FALSE, FALSE, sizeof (VtBounds), badges->len);

  for (guint i = 0; i < badges->len; i++)
    {
      const VtBadge *badge = &g_array_index (badges, VtBadge, i);
      VtPoint corner = { 0.75 * badge->size, badge->size / 2 + 2 * VT_BADGE_TAB * badge->numbered };
      VtBounds box = { vt_point_sub (badge->centre, corner),
                       vt_point (badge->centre.x + corner.x,
                                 MAX (badge->head.y, badge->centre.y + badge->size / 2)) };

      g_array_append_val (boxes, box);
    }
  return boxes;
}
