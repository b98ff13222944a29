/* What holds in every tick of every match, tried on seeded random maps, rules and settings. */

#include "base/vt-angle.h"
#include "base/vt-random.h"
#include "scenario.h"

#define N_TRIALS 24
#define N_WALLS 12
#define SLACK 1e-6

static char *
make_rules (VtRandom *random)
{
  const VtVocabulary *words = vt_game_vocabulary ();
  static const char *const conditions[] = { "enemies_visible > 0", "chance(0.3)",
                                            "under_fire",          "width < 8",
                                            "team_has_flag",       "bot_number = 2",
                                            "enemy_distance < 15", "health < 60" };
  GString *text = g_string_new ("when carrying_flag then explore to own_base\n");

  for (guint i = 0; i < 5; i++)
    {
      g_string_append_printf (text, "when %s",
                              conditions[vt_random_below (random, G_N_ELEMENTS (conditions))]);
      g_string_append_printf (text, " then %s",
                              words->states[vt_random_below (random, words->n_states)].name);
      g_string_append (text, vt_random_below (random, 3) == 0 ? " from" : " to");
      g_string_append_printf (text, " %s",
                              words->targets[vt_random_below (random, words->n_targets)].name);
      g_string_append_printf (text, " via %s",
                              vt_random_below (random, 4) == 0
                                  ? words->targets[vt_random_below (random, words->n_targets)].name
                                  : words->routes[vt_random_below (random, words->n_routes)].name);
      g_string_append_printf (text, " for %u s\n", 1 + vt_random_below (random, 3));
    }
  g_string_append (text, "otherwise attack flag\n");
  return g_string_free (text, FALSE);
}

/* Tested against the boxes themselves, which know nothing of the navigation mesh. */
static double
measure_clearance (const Stage *stage, VtPoint point)
{
  VtBounds arena = stage->boxes[0];
  double least = MIN (MIN (point.x - arena.min.x, arena.max.x - point.x),
                      MIN (point.y - arena.min.y, arena.max.y - point.y));

  for (const VtBounds *wall = stage->boxes + 1; wall < stage->boxes + stage->n_boxes; wall++)
    {
      VtPoint nearest = { CLAMP (point.x, wall->min.x, wall->max.x),
                          CLAMP (point.y, wall->min.y, wall->max.y) };
      least = MIN (least, vt_point_distance (point, nearest));
    }
  return least;
}

static gboolean
crosses (VtPoint a, VtPoint b, VtPoint c, VtPoint d)
{
  return vt_point_orient (a, b, c) * vt_point_orient (a, b, d) < 0
         && vt_point_orient (c, d, a) * vt_point_orient (c, d, b) < 0;
}

static void
check_shot (const Stage *stage, const VtSettings *settings, const VtBot *firer, const VtEvent *shot)
{
  g_assert_true (firer->state != VT_STATE_SNEAK && firer->state != VT_STATE_FLEE);
  g_assert_cmpfloat (vt_point_distance (shot->position, shot->other_position), <=,
                     settings->weapon_range);

  /* A line through a box crosses one of its diagonals. */
  for (const VtBounds *wall = stage->boxes + 1; wall < stage->boxes + stage->n_boxes; wall++)
    {
      g_assert_false (crosses (shot->position, shot->other_position, wall->min, wall->max));
      g_assert_false (crosses (shot->position, shot->other_position,
                               vt_point (wall->min.x, wall->max.y),
                               vt_point (wall->max.x, wall->min.y)));
    }
}

static void
check_bot (const Stage *stage,
           const VtSettings *settings,
           const VtBot *before,
           const VtBot *after,
           gboolean carried)
{
  double speed = carried ? settings->carrier_speed : settings->speed;
  guint ticks_before = 0, ticks_after = 0;

  if (after->state == VT_STATE_FLEE && !carried)
    speed *= 1.2;
  if (after->state == VT_STATE_SNEAK)
    speed = settings->sneak_speed;
  if (before->health == 0)
    speed = 0;
  g_assert_cmpfloat (vt_point_distance (before->position, after->position), <=,
                     speed / VT_TICKS_PER_SECOND + SLACK);
  g_assert_cmpfloat (measure_clearance (stage, after->position), >, 0.97 * settings->radius);
  g_assert_cmpfloat (vt_point_dot (before->heading, after->heading), >=,
                     vt_direction_from_degrees (settings->turn_rate / VT_TICKS_PER_SECOND).x
                         - SLACK);
  g_assert_true (after->health >= 0 && after->health <= before->health);

  for (VtState state = 0; state < VT_N_STATES; state++)
    {
      ticks_before += before->state_ticks[state];
      ticks_after += after->state_ticks[state];
    }
  g_assert_cmpuint (ticks_after, ==, ticks_before + (before->health > 0));
}

static void
check_tick (const Stage *stage, const VtMatch *before, const VtMatch *after)
{
  const VtSettings *settings = &vt_match_get_setup (after)->settings;
  guint n_bots, n_events, kills = 0, dead = 0;
  const VtBot *were = vt_match_get_bots (before, NULL), *bots = vt_match_get_bots (after, &n_bots);
  const VtEvent *events = vt_match_get_events (after, &n_events);
  VtFlag was = vt_match_get_flag (before), flag = vt_match_get_flag (after);

  for (guint i = 0; i < n_bots; i++)
    {
      check_bot (stage, settings, &were[i], &bots[i], was.carrier == (int) i);
      kills += bots[i].kills;
      dead += bots[i].health == 0;
    }
  g_assert_cmpuint (kills, ==, dead);

  for (guint i = 0; i < n_events; i++)
    if (events[i].kind == VT_EVENT_HIT || events[i].kind == VT_EVENT_MISS)
      check_shot (stage, settings, &bots[events[i].bot], &events[i]);

  if (flag.carrier != VT_NO_BOT)
    g_assert_true (bots[flag.carrier].health > 0
                   && vt_point_equal (flag.position, bots[flag.carrier].position));
  else if (was.carrier == VT_NO_BOT)
    g_assert_true (vt_point_equal (flag.position, was.position));
  if (was.carrier != VT_NO_BOT && flag.carrier != was.carrier)
    g_assert_cmpint (bots[was.carrier].health, ==, 0);
}

static void
test_invariants (void)
{
  for (guint64 trial = 0; trial < N_TRIALS; trial++)
    {
      VtRandom random = vt_random_new (trial, 0);
      VtBounds boxes[1 + N_WALLS] = { { { 0, 0 }, { 60, 40 } } };

      /* A clear strip along the top joins the markers. */
      Stage stage = { boxes, G_N_ELEMENTS (boxes), { 4, 20 }, { 56, 20 }, { 30, 1.5 }, { 4, 36 } };
      for (guint i = 1; i <= N_WALLS; i++)
        {
          boxes[i].min.x = vt_random_range (&random, 8, 42);
          boxes[i].min.y = vt_random_range (&random, 3, 36);
          boxes[i].max.x = boxes[i].min.x + vt_random_range (&random, 0.05, 10);
          boxes[i].max.y = boxes[i].min.y + vt_random_range (&random, 0.05, 10);
        }

      g_autofree char *red = make_rules (&random);
      g_autofree char *blue = make_rules (&random);
      g_autofree char *settings = g_strdup_printf (
          "time_limit=40 bots=%u radius=0.%u speed=%u", trial % 8 == 0 ? 20 : 1 + (guint) trial % 5,
          1 + (guint) trial % 7, 4 + (guint) trial % 3 * 6);
      g_auto (VtSetup) setup = stage_set_up (&stage, red, blue, settings);
      g_autoptr (VtMatch) match = vt_match_new (&setup);

      while (vt_match_get_outcome (match) == NULL)
        {
          g_autoptr (VtMatch) before = vt_match_copy (match);

          vt_match_step (match);
          check_tick (&stage, before, match);
        }
    }
}

void
add_invariant_tests (void)
{
  g_test_add_func ("/invariants/random-matches", test_invariants);
}
