#include "search/vt-breeder.h"

#include "search/mutation/vt-mutation.h"
#include "search/mutation/vt-stock.h"

/* A generation: how many mutants go into each heat, and its trials. */
static const struct
{
  guint mutants, trials;
} heats[] = { { 40, 2 }, { 16, 3 }, { 8, 6 }, { 4, 12 }, { 2, 24 } };

#define HEAT_OF_HINTS 2
#define HEAT_OF_VETERANS 3
#define MAX_VETERANS 6

/* The leader of a generation may get so many more heats, to settle whether it gains. */
#define DECIDERS 3

#define OPENING_TRIALS 10
#define MAX_TRIES 4000 /* to fill a generation */
#define MAX_REMEMBERED 8192

/* In score: what a node of syntax must earn, and the least gain that is worth an edit. */
#define PRICE_OF_NODE 0.0005
#define LEAST_GAIN 0.01

/* A lead in the share of kills foretells one in score, and is less noisy. A few matches say little
 * even of kills, and after many the score speaks for itself. */
#define WEIGHT_OF_KILLS 0.5
#define FEW_MATCHES 15.0
#define MANY_MATCHES 100.0

/* Below this score, an edit with such a lead in the share of kills is a stepping stone. */
#define HOPELESS_SCORE 0.05
#define STONE_KILL_LEAD 0.1
#define STONE_MATCHES 20

/* The next edit stands on the stone, so the first that is found will not do. */
#define STONE_GENERATIONS 3

#define CLIMB_CERTAINTY 1.7
#define CLIMB_SIMPLIFYING_TRIALS 6
#define PRUNING_TRIALS 12

/* The state of one step. */
typedef struct
{
  VtBreeder *breeder;
  const VtTestBed *bed;
  VtStepLimits limits;
  VtParent parent;
  VtPhraser phraser;
  GHashTable *tried;   /* checksums */
  GPtrArray *veterans; /* of VtMutant: the best of earlier generations */
  GPtrArray *steadied; /* of VtEdit: cures for good mutants that flapped */
  guint map_warnings;  /* of the parent */
  VtStep *stone;       /* the best stepping stone so far, or NULL */
  double stone_kill_lead;
} Race;

VtBreeder *
vt_breeder_new (VtSearch *search,
                const VtLexicon *lexicon,
                VtRules *const *donors,
                guint n_donors,
                guint64 stream)
{
  VtBreeder *breeder = g_new (VtBreeder, 1);
  g_autoptr (GPtrArray) files = vt_stock_load_builtin ();

  *breeder =
      (VtBreeder){ search, lexicon, vt_stock_array_new (),
                   vt_random_new (vt_search_get_seed (search), stream), vt_edit_array_new () };
  for (guint i = 0; i < n_donors; i++)
    vt_stock_add (files, donors[i]);
  for (guint i = 0; i < files->len; i++)
    {
      g_autoptr (VtRules) stock = vt_stock_make (files->pdata[i], lexicon);

      vt_stock_add (breeder->donors, stock);
    }
  return breeder;
}

void
vt_breeder_free (VtBreeder *breeder)
{
  g_ptr_array_unref (breeder->donors);
  g_ptr_array_unref (breeder->hints);
  g_free (breeder);
}

void
vt_step_free (VtStep *step)
{
  vt_edit_free (step->edit);
  vt_rules_unref (step->rules);
  g_free (step);
}

static guint64
count_played (const VtBreeder *breeder)
{
  return vt_search_get_progress (breeder->search).played;
}

static GPtrArray *
mutant_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) vt_mutant_free);
}

static guint
count_map_warnings (const VtTestBed *bed, const VtRules *rules)
{
  guint count = 0;

  for (guint i = 0; i < bed->maps->len; i++)
    {
      g_autoptr (GPtrArray) warnings = vt_setup_diagnose_places (bed->maps->pdata[i], rules);

      count += warnings->len;
    }
  return count;
}

/* Takes @edit, which may be NULL. Returns whether it is new and sound, and so joins @field. */
static gboolean
enter (Race *race, GPtrArray *field, VtEdit *edit)
{
  g_autoptr (VtMutant) mutant = vt_mutant_new (edit, race->parent.rules);

  if (mutant == NULL
      || !g_hash_table_add (race->tried, g_strdup (vt_rules_get_checksum (mutant->rules)))
      || (race->breeder->is_for_people
          && count_map_warnings (race->bed, mutant->rules) > race->map_warnings))
    return FALSE;
  g_ptr_array_add (field, g_steal_pointer (&mutant));
  return TRUE;
}

static void
enter_all (Race *race, GPtrArray *field, GPtrArray *edits)
{
  for (guint i = 0; i < edits->len; i++)
    enter (race, field, vt_edit_copy (edits->pdata[i]));
  g_ptr_array_set_size (edits, 0);
}

/* The belief in the gain of @mutant, less the price of its length, plus so many @deviations. */
static double
bound (const Race *race, const VtMutant *mutant, double deviations)
{
  VtBelief gain = vt_mutant_believe (mutant, &race->parent);

  return gain.mean + deviations * gain.deviation
         - PRICE_OF_NODE * vt_edit_measure_growth (mutant->edit);
}

static double
get_promise (const Race *race, const VtMutant *mutant)
{
  return bound (race, mutant, 1)
         + WEIGHT_OF_KILLS * mutant->kill_lead / (mutant->matches + FEW_MATCHES)
               / (1 + mutant->matches / MANY_MATCHES);
}

static int
compare_promise (gconstpointer a, gconstpointer b, gpointer race)
{
  double first = get_promise (race, *(VtMutant *const *) a);
  double second = get_promise (race, *(VtMutant *const *) b);

  return (first < second) - (first > second);
}

/* The veteran with the surest gain, if that is likelier than not; or NULL. */
static VtMutant *
find_leader (const Race *race)
{
  VtMutant *leader = NULL;

  for (guint i = 0; i < race->veterans->len; i++)
    {
      VtMutant *mutant = race->veterans->pdata[i];

      if (bound (race, mutant, -0.5) > 0
          && (leader == NULL || bound (race, mutant, -1) > bound (race, leader, -1)))
        leader = mutant;
    }
  return leader;
}

static gboolean
is_certain (const Race *race, const VtMutant *mutant)
{
  return bound (race, mutant, -race->limits.certainty) > 0 && bound (race, mutant, 0) > LEAST_GAIN;
}

static gboolean
uses_favoured (const VtBreeder *breeder, const VtEdit *edit)
{
  return edit != NULL && edit->new != NULL
         && !(vt_lexicon_allows_syntax (breeder->favoured, edit->new, edit->old)
              && (edit->place == NULL
                  || vt_lexicon_allows_syntax (breeder->favoured, edit->place, NULL)));
}

/* A generation. While there is a leader, a part of it is other forms of the leader's edit. */
static GPtrArray *
breed (Race *race)
{
  GPtrArray *field = mutant_array_new ();
  const VtMutant *leader = find_leader (race);
  guint size = heats[0].mutants, n_favoured = 0;
  guint n_refined = leader == NULL ? 0 : is_certain (race, leader) ? size / 2 : size / 5;

  if (g_hash_table_size (race->tried) > MAX_REMEMBERED)
    g_hash_table_remove_all (race->tried);
  if (leader != NULL)
    {
      g_autoptr (GPtrArray) simpler = vt_edit_list_simpler (leader->edit, race->breeder->lexicon);

      enter_all (race, field, simpler);
    }
  for (guint i = 0; i < MAX_TRIES / 10 && field->len < n_refined; i++)
    enter (race, field, vt_mutation_refine (&race->phraser, leader->edit));

  n_refined = field->len;
  for (guint i = 0; i < MAX_TRIES && field->len < size; i++)
    {
      g_autoptr (VtEdit) edit = vt_mutation_propose (&race->phraser);
      gboolean is_favoured = race->breeder->favoured != NULL && uses_favoured (race->breeder, edit);
      gboolean needs_favoured = race->breeder->favoured != NULL && i < MAX_TRIES * 3 / 4
                                && 3 * n_favoured < field->len - n_refined;

      if ((is_favoured || !needs_favoured) && enter (race, field, g_steal_pointer (&edit)))
        n_favoured += is_favoured;
    }
  return field;
}

static void
note_stone (Race *race, const VtMutant *mutant)
{
  double kill_lead = mutant->kill_lead / MAX (mutant->matches, 1);

  if (mutant->matches < STONE_MATCHES || kill_lead <= MAX (race->stone_kill_lead, STONE_KILL_LEAD))
    return;
  g_clear_pointer (&race->stone, vt_step_free);
  race->stone = g_new (VtStep, 1);
  *race->stone = (VtStep){ vt_edit_copy (mutant->edit), vt_rules_ref (mutant->rules),
                           .is_stepping_stone = TRUE };
  race->stone_kill_lead = kill_lead;
}

/* Plays a heat, and takes out any that must not flap and do. Returns whether it was played whole.
 */
static gboolean
play_heat (Race *race, GPtrArray *field, guint n_trials)
{
  gboolean is_whole =
      field->len == 0
      || vt_heat_play (race->breeder->search, race->bed, &race->parent, (VtMutant **) field->pdata,
                       field->len, n_trials, race->limits.latest)
             == n_trials;

  for (guint i = field->len; i-- > 0;)
    {
      VtMutant *mutant = field->pdata[i];

      if (!race->breeder->is_for_people || !vt_mutant_flaps (mutant))
        {
          note_stone (race, mutant);
          continue;
        }

      VtEdit *cure =
          bound (race, mutant, 0.5) > 0 ? vt_mutation_steady (&race->phraser, mutant->edit) : NULL;
      if (cure != NULL)
        g_ptr_array_add (race->steadied, cure);
      g_ptr_array_remove_index (field, i);
    }
  return is_whole;
}

/* Leaves the most promising @size in @field, and moves the others to @rest unless that is NULL. */
static void
cut (Race *race, GPtrArray *field, guint size, GPtrArray *rest)
{
  g_ptr_array_sort_with_data (field, compare_promise, race);
  while (field->len > size
         || (field->len > 0 && bound (race, field->pdata[field->len - 1], 1.5) < LEAST_GAIN))
    if (rest != NULL)
      g_ptr_array_add (rest, g_ptr_array_steal_index (field, field->len - 1));
    else
      g_ptr_array_remove_index (field, field->len - 1);
}

static void
move_all (GPtrArray *to, GPtrArray *from)
{
  while (from->len > 0)
    g_ptr_array_add (to, g_ptr_array_steal_index (from, 0));
}

/* Races one generation, in which each heat has @scale times its trials. Returns FALSE once the
 * matches have run out. */
static gboolean
race_generation (Race *race, guint scale)
{
  g_autoptr (GPtrArray) field = breed (race);
  gboolean goes_on = field->len > 0;

  for (guint heat = 0; goes_on && heat < G_N_ELEMENTS (heats); heat++)
    {
      if (heat == HEAT_OF_VETERANS)
        move_all (field, race->veterans);
      if (heat > 0)
        cut (race, field, heats[heat].mutants, heat >= HEAT_OF_VETERANS ? race->veterans : NULL);
      if (heat == 1)
        enter_all (race, field, race->steadied);
      if (heat == HEAT_OF_HINTS)
        enter_all (race, field, race->breeder->hints);
      goes_on = play_heat (race, field, heats[heat].trials * scale);
    }
  for (guint i = 0; goes_on && i < DECIDERS; i++)
    {
      cut (race, field, 1, race->veterans);
      if (field->len == 0 || bound (race, field->pdata[0], -0.6) < 0
          || is_certain (race, field->pdata[0]))
        break;
      goes_on = play_heat (race, field, heats[G_N_ELEMENTS (heats) - 1].trials * scale);
    }
  move_all (race->veterans, field);
  cut (race, race->veterans, MAX_VETERANS, NULL);
  return goes_on;
}

/* Too few matches are left for a generation, so they go to the veterans. */
static void
race_veterans (Race *race)
{
  g_autoptr (GPtrArray) field = mutant_array_new ();

  do
    {
      move_all (field, race->veterans);
      cut (race, field, 2, race->veterans);
    }
  while (field->len > 0 && play_heat (race, field, 8));
  move_all (race->veterans, field);
}

static VtStep *
conclude (Race *race)
{
  VtMutant *leader = find_leader (race);

  for (guint i = 0; i < race->veterans->len; i++)
    if (race->veterans->pdata[i] != leader && bound (race, race->veterans->pdata[i], 0) > 0)
      g_ptr_array_add (race->breeder->hints,
                       vt_edit_copy (((VtMutant *) race->veterans->pdata[i])->edit));
  if (leader == NULL)
    return NULL;

  VtStep *step = g_new (VtStep, 1);
  *step = (VtStep){ vt_edit_copy (leader->edit), vt_rules_ref (leader->rules),
                    vt_mutant_believe (leader, &race->parent),
                    leader->lead_squares / leader->matches, is_certain (race, leader) };
  return step;
}

VtStep *
vt_breeder_step (VtBreeder *breeder, const VtTestBed *bed, VtRules *rules, VtStepLimits limits)
{
  g_autoptr (VtPlayNotes) notes = vt_play_notes_new (rules, TRUE);
  g_autoptr (GHashTable) tried = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) veterans = mutant_array_new ();
  g_autoptr (GPtrArray) steadied = vt_edit_array_new ();
  Race race = { breeder,
                bed,
                limits,
                { rules, notes },
                { breeder->lexicon, rules, notes, breeder->donors, &breeder->random },
                tried,
                veterans,
                steadied,
                count_map_warnings (bed, rules) };

  vt_heat_play (breeder->search, bed, &race.parent, NULL, 0, OPENING_TRIALS, limits.latest);
  for (guint generation = 0;; generation++)
    {
      const VtMutant *leader = find_leader (&race);
      guint64 played = count_played (breeder);
      guint64 left = limits.latest - MIN (played, limits.latest);

      if (leader != NULL && is_certain (&race, leader) && played >= limits.earliest)
        break;

      if (limits.may_prepare && race.stone != NULL
          && (generation >= STONE_GENERATIONS || left < 3 * VT_BREEDER_LEAST_BUDGET)
          && (leader == NULL || bound (&race, leader, 0) < HOPELESS_SCORE)
          && race.parent.score < HOPELESS_SCORE * race.parent.matches
          && left >= VT_BREEDER_LEAST_BUDGET)
        return race.stone;

      /* Where large gains are not found, small ones are sought, which takes more matches. */
      guint scale = CLAMP (MIN (1 + generation / 4, left / (4 * VT_BREEDER_LEAST_BUDGET)), 1, 3);
      if ((left < VT_BREEDER_LEAST_BUDGET && (leader != NULL || left < VT_BREEDER_LEAST_BUDGET / 2))
          || !race_generation (&race, scale))
        {
          race_veterans (&race);
          break;
        }
    }
  g_clear_pointer (&race.stone, vt_step_free);
  return conclude (&race);
}

/* The simpler form of @step, an edit of @base, that loses least, if it keeps most of the gain. */
static VtMutant *
find_simpler (VtBreeder *breeder,
              const VtTestBed *bed,
              VtRules *base,
              const VtStep *step,
              guint n_trials,
              guint64 limit)
{
  g_autoptr (GPtrArray) edits = vt_edit_list_simpler (step->edit, breeder->lexicon);
  g_autoptr (GPtrArray) field = mutant_array_new ();
  VtParent parent = { step->rules };
  double best = -MAX (step->gain.mean / 4, LEAST_GAIN);
  guint chosen = G_MAXUINT;

  for (guint i = 0; i < edits->len; i++)
    {
      VtMutant *mutant = vt_mutant_new (vt_edit_copy (edits->pdata[i]), base);

      if (mutant != NULL)
        g_ptr_array_add (field, mutant);
    }

  /* One that is plainly worse leaves after a part of the trials. */
  for (guint part = 0; part < 3 && field->len > 0; part++)
    {
      if (vt_heat_play (breeder->search, bed, &parent, (VtMutant **) field->pdata, field->len,
                        n_trials / 3, limit)
          < n_trials / 3)
        return NULL;
      for (guint i = field->len; i-- > 0;)
        if (vt_mutant_measure (field->pdata[i], &parent).mean < 2 * best
            || (breeder->is_for_people && vt_mutant_flaps (field->pdata[i])))
          g_ptr_array_remove_index (field, i);
    }
  for (guint i = 0; i < field->len; i++)
    {
      const VtMutant *mutant = field->pdata[i];
      VtBelief change = vt_mutant_measure (mutant, &parent);
      double low = mutant->lead_squares == 0 ? 0 : change.mean - 0.7 * change.deviation;

      if (low > best)
        {
          best = low;
          chosen = i;
        }
    }
  return chosen < field->len ? g_ptr_array_steal_index (field, chosen) : NULL;
}

void
vt_breeder_simplify (VtBreeder *breeder,
                     const VtTestBed *bed,
                     VtRules *rules,
                     VtStep *step,
                     guint n_trials,
                     guint64 limit)
{
  for (;;)
    {
      g_autoptr (VtMutant) simpler = find_simpler (breeder, bed, rules, step, n_trials, limit);

      if (simpler == NULL)
        return;
      vt_edit_free (step->edit);
      vt_rules_unref (step->rules);
      step->edit = vt_edit_copy (simpler->edit);
      step->rules = vt_rules_ref (simpler->rules);
    }
}

/* Takes @rules, and gives them back without those that no bot follows. */
static VtRules *
prune (VtBreeder *breeder, const VtTestBed *bed, VtRules *rules, guint64 limit)
{
  g_autoptr (VtRules) whole = rules;
  g_autoptr (VtPlayNotes) notes = vt_play_notes_new (whole, FALSE);
  VtRules *pruned = vt_rules_ref (whole);
  guint count;
  const VtRule *list = vt_rules_get_rules (whole, &count);

  if (vt_heat_play (breeder->search, bed, &(VtParent){ whole, notes }, NULL, 0, PRUNING_TRIALS,
                    limit)
      < PRUNING_TRIALS)
    return pruned;
  for (guint i = 0; i < count; i++)
    {
      VtEdit removal = { VT_EDIT_REMOVE,
                         (VtSyntax *) vt_rules_find_statement (whole, list[i].line) };
      VtRules *shorter = notes->ticks[list[i].line] == 0 ? vt_edit_apply (&removal, pruned) : NULL;

      if (shorter != NULL)
        {
          vt_rules_unref (pruned);
          pruned = shorter;
        }
    }
  return pruned;
}

VtRules *
vt_breeder_climb (VtBreeder *breeder, const VtTestBed *bed, VtRules *rules, guint64 matches)
{
  guint64 limit = count_played (breeder) + matches;
  VtStepLimits limits = { 0, limit - MIN (matches, PRUNING_TRIALS * VT_TRIAL_MATCHES),
                          CLIMB_CERTAINTY, TRUE };
  VtRules *best = vt_rules_ref (rules);

  while (count_played (breeder) + VT_BREEDER_LEAST_BUDGET / 2 < limits.latest)
    {
      g_autoptr (VtStep) step = vt_breeder_step (breeder, bed, best, limits);

      if (step == NULL)
        break;
      if (!step->is_stepping_stone)
        vt_breeder_simplify (breeder, bed, best, step, CLIMB_SIMPLIFYING_TRIALS, limits.latest);
      vt_rules_unref (best);
      best = vt_rules_ref (step->rules);
    }
  return best != rules ? prune (breeder, bed, best, limit) : best;
}
