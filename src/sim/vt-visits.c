#include "sim/vt-visits.h"

#define PAGE_LENGTH 64

/* Enough for most matches of small teams. */
#define MAX_PAGES 32

typedef struct
{
  VtPoint position;
  int tick;
} Visit;

/* Immutable, so that the copies of a match share their past. */
typedef struct _Page
{
  struct _Page *earlier;
  Visit visits[PAGE_LENGTH];
} Page;

struct _VtVisits
{
  const VtSpace *space;
  int ticks[VT_MAX_PATROL_POINTS];

  /* The unfiled visits, in order of time. */
  Page *last_page;
  guint n_pages, n_latest;
  Visit latest[PAGE_LENGTH];
};

VtVisits *
vt_visits_new (const VtSpace *space, int never)
{
  VtVisits *visits = g_new0 (VtVisits, 1);

  visits->space = space;
  for (guint i = 0; i < VT_MAX_PATROL_POINTS; i++)
    visits->ticks[i] = never;
  return visits;
}

VtVisits *
vt_visits_copy (const VtVisits *visits)
{
  VtVisits *copy = g_memdup2 (visits, sizeof *visits);

  if (copy->last_page != NULL)
    copy->last_page = g_atomic_rc_box_acquire (copy->last_page);
  return copy;
}

static void release_page (Page *page);

static void
clear_page (gpointer page)
{
  release_page (((Page *) page)->earlier);
}

static void
release_page (Page *page)
{
  if (page != NULL)
    g_atomic_rc_box_release_full (page, clear_page);
}

void
vt_visits_free (VtVisits *visits)
{
  release_page (visits->last_page);
  g_free (visits);
}

static void
file_some (VtVisits *visits, const Visit *some, guint count)
{
  for (guint i = 0; i < count; i++)
    visits->ticks[vt_space_patrol_point_at (visits->space, some[i].position)] = some[i].tick;
}

static void
file_pages (VtVisits *visits, const Page *last)
{
  if (last == NULL)
    return;
  file_pages (visits, last->earlier);
  file_some (visits, last->visits, PAGE_LENGTH);
}

static void
file_visits (VtVisits *visits)
{
  file_pages (visits, visits->last_page);
  file_some (visits, visits->latest, visits->n_latest);
  release_page (g_steal_pointer (&visits->last_page));
  visits->n_pages = visits->n_latest = 0;
}

static void
turn_page (VtVisits *visits)
{
  Page *page = g_atomic_rc_box_new (Page);

  page->earlier = visits->last_page;
  memcpy (page->visits, visits->latest, sizeof page->visits);
  visits->last_page = page;
  visits->n_latest = 0;
  if (++visits->n_pages == MAX_PAGES)
    file_visits (visits);
}

void
vt_visits_note (VtVisits *visits, VtPoint position, int tick)
{
  if (visits->n_latest == PAGE_LENGTH)
    turn_page (visits);
  visits->latest[visits->n_latest++] = (Visit){ position, tick };
}

const int *
vt_visits_get_ticks (VtVisits *visits)
{
  file_visits (visits);
  return visits->ticks;
}
