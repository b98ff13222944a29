/* Applying a suggestion to text that has changed since it was made. */
#include "app/coach/vt-edit-merge.h"
#include "sim/vt-words.h"

#define HOME "when carrying_flag then explore to own_base\n"
#define FIGHT "when enemies_visible > 0 then attack\n"
#define HOLD "when enemies_visible > 0 then camp\n"
#define FLEE "when health < 30 then flee\n"
#define SNEAK "when time < 5 then sneak\n"
#define GO "otherwise explore to flag\n"
#define WAIT "when time < wait then camp\n"

static const struct
{
  const char *name, *before, *after, *onto;
  const char *merged; /* NULL for a conflict */
} cases[] = {
  { "add", HOME FIGHT GO, HOME FLEE FIGHT GO, "# Mine\n\n" SNEAK HOME FIGHT GO,
    "# Mine\n\n" SNEAK HOME FLEE FIGHT GO },
  { "add-above-changed", HOME FIGHT GO, HOME FLEE FIGHT GO, HOME HOLD GO, HOME FLEE HOLD GO },
  { "add-first", HOME GO, FLEE HOME GO, SNEAK GO, FLEE SNEAK GO },
  { "add-nowhere", HOME FIGHT GO, HOME FLEE FIGHT GO, SNEAK HOLD GO, NULL },
  { "add-again", HOME GO, HOME FLEE GO, SNEAK HOME FLEE GO, SNEAK HOME FLEE GO },
  { "add-with-definition", HOME GO, "let hurt = health < 30\n" HOME "when hurt then flee\n" GO,
    HOME SNEAK GO, "let hurt = health < 30\n" HOME SNEAK "when hurt then flee\n" GO },
  { "change", HOME FIGHT GO, HOME HOLD GO,
    FLEE HOME "when enemies_visible > 0 then attack  # why\n" GO,
    FLEE HOME "when enemies_visible > 0 then camp  # why\n" GO },
  { "change-changed", HOME FIGHT GO, HOME HOLD GO, HOME "when enemies_visible > 1 then attack\n" GO,
    NULL },
  { "remove", HOME FLEE GO, HOME GO, SNEAK HOME FLEE GO, SNEAK HOME GO },
  { "move", HOME FIGHT FLEE GO, FLEE HOME FIGHT GO, HOME FIGHT FLEE SNEAK GO,
    FLEE HOME FIGHT SNEAK GO },
  { "move-again", HOME FIGHT FLEE GO, FLEE HOME FIGHT GO, FLEE HOME FIGHT SNEAK GO,
    FLEE HOME FIGHT SNEAK GO },
  { "tune", "param wait = 9 in 0..30\n" WAIT GO, "param wait = 2 in 0..30\n" WAIT GO,
    "param wait = 7 in 0..20 # s\r\n" WAIT FLEE GO,
    "param wait = 2 in 0..20 # s\r\n" WAIT FLEE GO },
  { "tune-gone", "param wait = 9 in 0..30\n" WAIT GO, "param wait = 2 in 0..30\n" WAIT GO, GO,
    NULL },
};

static VtRules *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  VtRules *rules = vt_rules_parse ("test", text, strlen (text), vt_game_vocabulary (), &error);

  g_assert_no_error (error);
  return rules;
}

static void
test_case (gconstpointer data)
{
  guint i = GPOINTER_TO_UINT (data);
  g_autoptr (GError) error = NULL;
  g_autoptr (VtRules) before = parse (cases[i].before);
  g_autoptr (VtRules) after = parse (cases[i].after);
  g_autoptr (VtRules) onto = parse (cases[i].onto);
  g_autoptr (VtRules) merged = vt_edit_merge (before, after, onto, &error);

  g_assert_cmpstr (merged != NULL ? vt_rules_get_text (merged) : NULL, ==, cases[i].merged);
  g_assert_true ((merged == NULL) == (error != NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/edit-merge/", cases[i].name, NULL);

      g_test_add_data_func (path, GUINT_TO_POINTER (i), test_case);
    }
  return g_test_run ();
}
