/* What a team's rules remember between ticks. A mind reads the world and never changes it, so a
 * second rule file can be asked about the same match, and the match is none the wiser. */
#pragma once

#include "sim/mind/vt-distance-memo.h"
#include "sim/vt-world.h"

#define VT_N_PLACE_MEMOS 8
#define VT_N_DISTANCE_MEMOS 6

/* What it takes to keep an order up to date while its rule stays in force. */
typedef enum
{
  VT_UPKEEP_FULL,
  VT_UPKEEP_TRACKING, /* all that it asks is to go to a bot or the flag, as most do */
  VT_UPKEEP_NONE,     /* its target is a place that was found once and for all */
} VtUpkeep;

typedef struct
{
  int decided_tick;    /* of its latest decision; before its spawn if it has yet to make one */
  const VtRule *rule;  /* in force; NULL if none fired */
  int held_until;      /* the first tick in which "for" no longer holds it */
  guint n_errands;     /* unexplored places chosen so far */
  guint flag_revision; /* of the belief by which its places were fixed */
  VtUpkeep upkeep;
  VtOrder order; /* the latest */
  VtDistanceMemo distances[VT_N_DISTANCE_MEMOS];
} VtMind;

/* A bot's spot for one of its file's places. */
typedef struct
{
  int asked_tick, checked_tick;
  guint flag_revision;
  gboolean has_centre, found;
  VtPoint centre, position;
} VtPick;

/* A search for a kind of place, kept only to save doing it again. */
typedef struct
{
  gboolean asked, found;
  VtPlaceKind kind;
  VtPoint from, to, place;
} VtPlaceMemo;

struct _VtTeamMind
{
  VtRules *rules;
  guint size;
  VtMind *minds; /* in order of number */

  guint n_places, n_memories, n_polls;
  VtPick *picks;     /* by bot, and then by place */
  int *held_ticks;   /* by since(), and then by bot; 0 for never */
  double *polls;     /* by count() or rank_by(), and then by bot: the argument's value */
  int *polled_ticks; /* of those values */

  VtPlaceMemo places[VT_N_PLACE_MEMOS];
  guint next_place;
};

/* The bot on whose behalf the rules are asked. */
struct _VtAgent
{
  const VtMatch *match;
  VtTeamMind *team;
  guint bot;
  gboolean is_onlooker;      /* it asks for a person, and must leave no trace */
  VtPoint spot;              /* the candidate for a place that is in hand */
  const VtLitSpot *lit_spot; /* a point whose light is known already; may be NULL */

  /* The bot's own parts of the match and of @team. */
  const VtBot *self;
  const VtBody *body;
  const VtTeamState *side;
  VtMind *mind;
};

static inline VtAgent
vt_agent_new (const VtMatch *match, VtTeamMind *team, guint bot)
{
  const VtBot *self = &match->bots[bot];

  return (VtAgent){ match,
                    team,
                    bot,
                    .self = self,
                    .body = &match->bodies[bot],
                    .side = &match->teams[self->team],
                    .mind = &team->minds[self->number - 1] };
}

VtTeamMind *vt_team_mind_new (VtRules *rules, guint size);
void vt_team_mind_free (VtTeamMind *team);

/* A copy that goes on with @rules. A rule in force, a memory or a spot stays if @rules have it too.
 */
VtTeamMind *vt_team_mind_copy (const VtTeamMind *team, VtRules *rules);

/* For the places that both files have, gives @to the spots that @from has used since @first_tick.
 */
void vt_team_mind_copy_picks (VtTeamMind *to, const VtTeamMind *from, int first_tick);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtTeamMind, vt_team_mind_free)
