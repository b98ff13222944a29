#include "sim/vt-visits.h"

/* Enough for most matches of small teams, and few enough to copy with a match. */
#define MAX_UNFILED 2048

typedef struct
{
  VtPoint position;
  int tick;
} Visit;

struct _VtVisits
{
  const VtSpace *space;
  int ticks[VT_MAX_PATROL_POINTS];
  GArray *unfiled; /* of Visit, in order of time */
};

VtVisits *
vt_visits_new (const VtSpace *space, int never)
{
  VtVisits *visits = g_new (VtVisits, 1);

  visits->space = space;
  visits->unfiled = g_array_new (FALSE, FALSE, sizeof (Visit));
  for (guint i = 0; i < VT_MAX_PATROL_POINTS; i++)
    visits->ticks[i] = never;
  return visits;
}

VtVisits *
vt_visits_copy (const VtVisits *visits)
{
  VtVisits *copy = g_memdup2 (visits, sizeof *visits);

  copy->unfiled = g_array_new (FALSE, FALSE, sizeof (Visit));
  g_array_append_vals (copy->unfiled, visits->unfiled->data, visits->unfiled->len);
  return copy;
}

void
vt_visits_free (VtVisits *visits)
{
  g_array_unref (visits->unfiled);
  g_free (visits);
}

static void
file_visits (VtVisits *visits)
{
  for (guint i = 0; i < visits->unfiled->len; i++)
    {
      const Visit *visit = &g_array_index (visits->unfiled, Visit, i);

      visits->ticks[vt_space_patrol_point_at (visits->space, visit->position)] = visit->tick;
    }
  g_array_set_size (visits->unfiled, 0);
}

void
vt_visits_note (VtVisits *visits, VtPoint position, int tick)
{
  if (visits->unfiled->len == MAX_UNFILED)
    file_visits (visits);
  g_array_append_vals (visits->unfiled, &(Visit){ position, tick }, 1);
}

const int *
vt_visits_get_ticks (VtVisits *visits)
{
  file_visits (visits);
  return visits->ticks;
}
