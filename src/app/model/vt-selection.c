#include "app/model/vt-selection.h"

#include "app/model/vt-property.h"

struct _VtSelection
{
  GObject parent_instance;

  GArray *bots;
  guint pane;
  char *place;
};

G_DEFINE_FINAL_TYPE (VtSelection, vt_selection, G_TYPE_OBJECT)

static void
vt_selection_finalize (GObject *object)
{
  g_array_unref (VT_SELECTION (object)->bots);
  g_free (VT_SELECTION (object)->place);
  G_OBJECT_CLASS (vt_selection_parent_class)->finalize (object);
}

static void
vt_selection_class_init (VtSelectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vt_selection_finalize;
  VT_PROPERTY (klass, VtSelection, bots, G_TYPE_ARRAY);
  VT_PROPERTY (klass, VtSelection, place, G_TYPE_STRING);
}

static void
vt_selection_init (VtSelection *self)
{
  self->bots = g_array_new (FALSE, FALSE, sizeof (guint));
}

VtSelection *
vt_selection_new (void)
{
  return g_object_new (VT_TYPE_SELECTION, NULL);
}

int
vt_selection_get_bot (VtSelection *self)
{
  return self->bots->len > 0 ? (int) g_array_index (self->bots, guint, 0) : VT_NO_BOT;
}

guint
vt_selection_get_pane (VtSelection *self)
{
  return self->pane;
}

const guint *
vt_selection_get_bots (VtSelection *self, guint *count)
{
  *count = self->bots->len;
  return (const guint *) self->bots->data;
}

/* The number of selected bots if @bot is not among them. */
static guint
find (VtSelection *self, guint bot)
{
  guint i = 0;

  while (i < self->bots->len && g_array_index (self->bots, guint, i) != bot)
    i++;
  return i;
}

gboolean
vt_selection_contains (VtSelection *self, guint bot)
{
  return find (self, bot) < self->bots->len;
}

void
vt_selection_set_bot (VtSelection *self, guint pane, int bot)
{
  guint index = (guint) bot;

  vt_selection_set_bots (self, pane, &index, bot == VT_NO_BOT ? 0 : 1);
}

void
vt_selection_set_bots (VtSelection *self, guint pane, const guint *bots, guint count)
{
  g_autoptr (GArray) before = NULL;

  if (pane == self->pane && count == self->bots->len
      && (count == 0 || memcmp (bots, self->bots->data, count * sizeof *bots) == 0))
    return;

  /* @bots may be our own. */
  before = self->bots;
  self->bots = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (guint)), bots, count);
  self->pane = pane;
  vt_notify (self, "bots");
}

void
vt_selection_toggle (VtSelection *self, guint pane, guint bot)
{
  guint index = find (self, bot);

  if (index < self->bots->len)
    g_array_remove_index (self->bots, index);
  else
    g_array_append_val (self->bots, bot);
  self->pane = pane;
  vt_notify (self, "bots");
}

const char *
vt_selection_get_place (VtSelection *self)
{
  return self->place;
}

void
vt_selection_set_place (VtSelection *self, const char *name)
{
  vt_set_text (self, "place", &self->place, name);
}
