#include "search/vt-improve.h"

#include <glib/gi18n.h>

#include "search/vt-breeder.h"
#include "search/vt-effect.h"

/* The first edit is sought for no longer than this, or an eighth of the budget, if there is a good
 * one by then: someone is waiting for it. */
#define FIRST_MATCHES 3500

/* A round, after which a checkpoint is kept. */
#define ROUND_MATCHES 12000

/* An edit is worth a confirmation once its gain is believed to be so many deviations above 0. */
#define CERTAINTY 2.0

/* A confirmation is made large enough for the believed gain to be so many standard errors. */
#define POWER 4.0
#define LEAST_TRIALS 100

#define SIMPLIFYING_TRIALS 30
#define SIMPLIFYING_MATCHES 400

/* The counts of rounds and attempts, the start of the search for this edit, the most trials; each
 * suggestion as its edit, gain and effect; and the hints. */
#define STATE_TYPE "(uutua(" VT_EDIT_VARIANT_TYPE "vs)a" VT_EDIT_VARIANT_TYPE ")"

typedef struct
{
  VtSearch *search;
  VtTestBed *bed;
  VtBreeder *breeder;
  guint max_edits, max_attempts;
  VtSuggestionFunc on_suggestion;
  gpointer data;

  VtRules *rules;         /* with all suggestions so far; borrowed */
  GPtrArray *suggestions; /* of VtSuggestion */
  GPtrArray *edits;       /* of VtEdit: theirs */
  guint rounds, attempts;
  guint64 edit_start; /* matches played when the search for the next edit began */
  guint most_trials;  /* in any confirmation that succeeded */
} Coach;

static void
clear_suggestion (gpointer data)
{
  VtSuggestion *suggestion = data;

  vt_gain_unref (suggestion->gain);
  g_free (suggestion->before);
  g_free (suggestion->after);
  g_free (suggestion->summary);
  g_free (suggestion->effect);
}

void
vt_suggestion_unref (VtSuggestion *suggestion)
{
  g_atomic_rc_box_release_full (suggestion, clear_suggestion);
}

void
vt_improvement_free (VtImprovement *improvement)
{
  g_ptr_array_unref (improvement->suggestions);
  g_clear_pointer (&improvement->gain, vt_gain_unref);
  g_free (improvement);
}

static char *
summarise (const VtEdit *edit, const VtRules *before)
{
  guint line = vt_edit_find_line (before, edit->old);
  guint above = vt_edit_find_line_above (edit, before);

  switch (edit->kind)
    {
    case VT_EDIT_ADD:
      return above > 0 ? g_strdup_printf (_("Add a rule above line %u"), above)
                       : g_strdup (_("Add a rule at the end"));
    case VT_EDIT_REMOVE:
      return g_strdup_printf (_("Remove line %u"), line);
    case VT_EDIT_MOVE:
      return g_strdup_printf (_("Move line %u above line %u"), line, above);
    default:
      return g_strdup_printf (_("Change line %u"), line);
    }
}

/* On one line, without the spaces that line it up. */
static char *
spell (const VtSyntax *statement)
{
  if (statement == NULL)
    return NULL;

  g_autofree char *text = vt_syntax_to_string (statement);
  g_auto (GStrv) parts = g_regex_split_simple ("\\s+(?=then\\s)", text, G_REGEX_CASELESS, 0);
  return g_strjoinv (" ", parts);
}

static const VtSyntax *
get_result (const VtEdit *edit)
{
  return edit->kind == VT_EDIT_MOVE ? edit->old : edit->new;
}

/* Takes @effect. */
static void
suggest (Coach *coach, const VtEdit *edit, VtGain *gain, char *effect)
{
  VtSuggestion *suggestion = g_atomic_rc_box_new (VtSuggestion);
  g_autofree char *place = spell (edit->place);
  g_autofree char *after = spell (get_result (edit));

  *suggestion = (VtSuggestion){
    vt_gain_ref (gain),
    edit->old != NULL ? vt_edit_find_line (gain->baseline, edit->old)
                      : vt_edit_find_line (gain->rules, edit->new),
    spell (edit->old),
    place != NULL ? g_strjoin ("\n", place, after, NULL) : g_strdup (after),
    summarise (edit, gain->baseline),
    effect,
  };
  g_ptr_array_add (coach->suggestions, suggestion);
  g_ptr_array_add (coach->edits, vt_edit_copy (edit));
  coach->rules = gain->rules;
  if (coach->on_suggestion != NULL)
    coach->on_suggestion (suggestion, coach->data);
}

static void
save (const Coach *coach)
{
  GVariantBuilder suggestions, hints;

  g_variant_builder_init (&suggestions, G_VARIANT_TYPE ("a(" VT_EDIT_VARIANT_TYPE "vs)"));
  g_variant_builder_init (&hints, G_VARIANT_TYPE ("a" VT_EDIT_VARIANT_TYPE));
  for (guint i = 0; i < coach->suggestions->len; i++)
    {
      const VtSuggestion *suggestion = coach->suggestions->pdata[i];

      g_variant_builder_add (
          &suggestions, "(@" VT_EDIT_VARIANT_TYPE "vs)",
          vt_edit_to_variant (coach->edits->pdata[i], suggestion->gain->baseline),
          vt_gain_save (suggestion->gain), suggestion->effect);
    }
  for (guint i = 0; i < coach->breeder->hints->len; i++)
    {
      GVariant *hint = vt_edit_to_variant (coach->breeder->hints->pdata[i], coach->rules);

      if (hint != NULL)
        g_variant_builder_add_value (&hints, hint);
    }
  vt_search_save (coach->search,
                  g_variant_new (STATE_TYPE, coach->rounds, coach->attempts, coach->edit_start,
                                 coach->most_trials, &suggestions, &hints));
}

static void
restore (Coach *coach)
{
  g_autoptr (GVariant) state = vt_search_restore (coach->search);
  g_autoptr (GVariantIter) suggestions = NULL;
  g_autoptr (GVariantIter) hints = NULL;
  GVariant *saved_edit, *saved_gain;
  const char *effect;

  if (state == NULL)
    return;
  g_variant_get (state, STATE_TYPE, &coach->rounds, &coach->attempts, &coach->edit_start,
                 &coach->most_trials, &suggestions, &hints);
  while (g_variant_iter_loop (suggestions, "(@" VT_EDIT_VARIANT_TYPE "v&s)", &saved_edit,
                              &saved_gain, &effect))
    {
      g_autoptr (VtEdit) edit = vt_edit_from_variant (saved_edit, coach->rules);
      g_autoptr (VtRules) rules = vt_edit_apply (edit, coach->rules);
      g_autoptr (VtGain) gain =
          vt_gain_restore (saved_gain, coach->bed, (VtClaim){ rules, coach->rules });

      suggest (coach, edit, gain, g_strdup (effect));
    }
  while (g_variant_iter_loop (hints, "@" VT_EDIT_VARIANT_TYPE, &saved_edit))
    g_ptr_array_add (coach->breeder->hints, vt_edit_from_variant (saved_edit, coach->rules));
}

/* The size is fixed beforehand, since a test that stopped on success would flatter the gain. */
static guint
count_trials (const Coach *coach, const VtStep *step)
{
  guint most =
      3
      * vt_confirmation_count_trials (coach->bed, 2 * vt_search_get_progress (coach->search).played)
      / 2;
  guint cycle = coach->bed->maps->len * coach->bed->opponents->len;
  double errors = POWER / step->gain.mean;
  guint trials =
      (guint) CLAMP (errors * errors * step->variance / VT_TRIAL_MATCHES, LEAST_TRIALS, most);

  return (trials + cycle - 1) / cycle * cycle;
}

static gboolean
describe_and_suggest (Coach *coach, const VtStep *step, VtGain *gain, GError **error)
{
  guint line = vt_edit_find_line (gain->rules, get_result (step->edit));
  g_autofree char *effect = vt_effect_describe (coach->search, gain, line, error);
  const char *role = step->is_stepping_stone ? _("It prepares the next edit.") : NULL;

  if (effect != NULL)
    suggest (coach, step->edit, gain, g_strjoin (" ", effect, role, NULL));
  return effect != NULL;
}

/* Simplifies @step and puts it to the test. The @stone that it builds on, which may be NULL, stands
 * or falls with it. FALSE if the search is cancelled. */
static gboolean
attempt (Coach *coach, const VtStep *stone, VtStep *step, GError **error)
{
  VtRules *base = stone != NULL ? stone->rules : coach->rules;

  vt_breeder_simplify (coach->breeder, coach->bed, base, step, SIMPLIFYING_TRIALS, G_MAXUINT64);

  guint n_trials = count_trials (coach, step);
  const VtClaim claims[] = { { step->rules, base }, { base, coach->rules } };
  g_autoptr (GPtrArray) gains =
      vt_confirm (coach->search, coach->bed, claims, stone != NULL ? 2 : 1, n_trials,
                  coach->max_attempts, error);
  if (gains == NULL)
    return FALSE;

  coach->attempts += gains->len;
  if (!((VtGain *) gains->pdata[0])->is_confirmed)
    return TRUE;
  coach->most_trials = MAX (coach->most_trials, n_trials);
  coach->edit_start = vt_search_get_progress (coach->search).played;
  return (stone == NULL || describe_and_suggest (coach, stone, gains->pdata[1], error))
         && describe_and_suggest (coach, step, gains->pdata[0], error);
}

/* The count of matches until which the next edit is bettered: its share of what is left. */
static guint64
plan_edit (const Coach *coach, guint64 end)
{
  guint64 share =
      (end - MIN (coach->edit_start, end)) / (coach->max_edits - coach->suggestions->len);

  if (coach->suggestions->len == 0 && coach->max_edits > 1)
    share = MIN (share, MAX (FIRST_MATCHES, end / 8));
  return coach->edit_start + share;
}

static gboolean
coach_file (Coach *coach, GError **error)
{
  VtSearch *search = coach->search;
  guint64 end = vt_search_get_progress (search).budget - SIMPLIFYING_MATCHES;

  while (coach->suggestions->len < coach->max_edits && coach->attempts < coach->max_attempts
         && vt_search_count_left (search) >= SIMPLIFYING_MATCHES + VT_BREEDER_LEAST_BUDGET)
    {
      guint64 played = vt_search_get_progress (search).played;
      VtStepLimits limits = { plan_edit (coach, end), MIN (end, played + ROUND_MATCHES), CERTAINTY,
                              coach->suggestions->len + 2 <= coach->max_edits
                                  && coach->attempts + 2 <= coach->max_attempts };

      coach->breeder->random = vt_random_new (vt_search_get_seed (search), coach->rounds++);
      g_autoptr (VtStep) step = vt_breeder_step (coach->breeder, coach->bed, coach->rules, limits);
      g_autoptr (VtStep) stone = NULL;

      if (step != NULL && step->is_stepping_stone)
        {
          stone = g_steal_pointer (&step);
          limits.may_prepare = FALSE;
          step = vt_breeder_step (coach->breeder, coach->bed, stone->rules, limits);
        }

      gboolean is_last =
          vt_search_count_left (search) < SIMPLIFYING_MATCHES + VT_BREEDER_LEAST_BUDGET;

      if (step != NULL && (is_last || (step->is_certain && limits.earliest <= limits.latest)))
        {
          if (!attempt (coach, stone, step, error))
            return FALSE;
        }
      else if (step != NULL)
        g_ptr_array_add (coach->breeder->hints, vt_edit_copy (step->edit));
      save (coach);
      if (vt_search_get_progress (search).played == played)
        break;
    }
  return TRUE;
}

VtImprovement *
vt_improve (VtSearch *search,
            VtTestBed *bed,
            VtRules *rules,
            guint max_edits,
            const char *const *barred,
            VtSuggestionFunc on_suggestion,
            gpointer data,
            GError **error)
{
  g_autoptr (VtLexicon) lexicon = vt_lexicon_new (vt_rules_get_vocabulary (rules), barred, error);

  g_assert (max_edits > 0);
  if (lexicon == NULL
      || !vt_search_check_budget (search, SIMPLIFYING_MATCHES + VT_BREEDER_LEAST_BUDGET + 100,
                                  error))
    return NULL;

  g_autoptr (VtImprovement) improvement = g_new0 (VtImprovement, 1);
  g_autoptr (GPtrArray) edits = vt_edit_array_new ();
  g_autoptr (VtBreeder) breeder =
      vt_breeder_new (search, lexicon, (VtRules **) bed->opponents->pdata, bed->opponents->len, 0);
  guint64 budget = vt_search_get_progress (search).budget;

  improvement->suggestions = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_suggestion_unref);
  breeder->is_for_people = TRUE;
  Coach coach = { search,
                  bed,
                  breeder,
                  max_edits,
                  .max_attempts = MIN (2 * max_edits + 1, budget / (2 * VT_BREEDER_LEAST_BUDGET)),
                  .on_suggestion = on_suggestion,
                  .data = data,
                  .rules = rules,
                  .suggestions = improvement->suggestions,
                  .edits = edits };
  restore (&coach);
  if (!coach_file (&coach, error))
    return NULL;

  /* An edit was kept because its own measurement was good, so the whole is measured anew. */
  guint n_trials = MAX (vt_confirmation_count_trials (bed, vt_search_get_progress (search).played),
                        coach.most_trials);
  g_autoptr (GPtrArray) gains =
      vt_confirm (search, bed, &(VtClaim){ coach.rules, rules }, 1, n_trials, 1, error);
  if (gains == NULL)
    return NULL;
  improvement->gain = vt_gain_ref (gains->pdata[0]);
  if (!improvement->gain->is_confirmed)
    g_ptr_array_set_size (improvement->suggestions, 0);
  return g_steal_pointer (&improvement);
}
