/* The options of commands that play: --seed, --set and --param. */
#pragma once

#include "cli/vt-command.h"
#include "sim/vt-setup.h"

/* Start with all zeros. */
typedef struct
{
  char *seed_text;
  GStrv assignments;
  GStrv params;

  /* After vt_play_options_finish(): */
  guint64 seed;
  VtSettings settings;
} VtPlayOptions;

/* Before vt_call_parse(): adds all three options, only --seed, or only --set. */
void vt_play_options_add (VtPlayOptions *options, VtCall *call);
void vt_play_options_add_seed (VtPlayOptions *options, VtCall *call);
void vt_play_options_add_settings (VtPlayOptions *options, VtCall *call);

/* After it. @sides lists the names that --param may use, and may be NULL. */
gboolean vt_play_options_finish (VtPlayOptions *options, const char *const *sides, GError **error);

/* Each loads a file and prints its warnings. Rules get the --param values of @side, if not NULL. */
VtSpace *vt_play_options_load_space (const VtPlayOptions *options, const char *map, GError **error);
VtRules *vt_play_options_load_rules (const VtPlayOptions *options,
                                     const char *rules,
                                     const char *side,
                                     GError **error);

/* Refuses a map among @arguments that are to be rule files, as in "--map crossroads town". */
gboolean vt_check_rule_arguments (char **arguments, GError **error);

/* Warns of each label or kind of place that @rules name and one of the @maps lacks. */
void vt_print_missing_places (const GPtrArray *maps, const VtRules *rules);

void vt_play_options_clear (VtPlayOptions *options);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VtPlayOptions, vt_play_options_clear)
