/* What the commands that search share: their options, running with a progress bar, Ctrl-C and a
 * checkpoint, and printing and writing what was found. */
#pragma once

#include "cli/experiments/vt-batch-options.h"
#include "cli/vt-play-options.h"
#include "search/vt-search-report.h"

typedef enum
{
  VT_SEARCH_EDITS_FILE,    /* A --against C… -o OUT.rules */
  VT_SEARCH_EDITS_MAP,     /* MAP [RULES…] -o OUT.dia */
  VT_SEARCH_WRITES_FOLDER, /* [RULES…] -o FOLDER */
  VT_SEARCH_ANSWERS,       /* arguments that are the command's own; -o FOLDER if wanted */
} VtSearchShape;

/* Start with all zeros. */
typedef struct
{
  VtPlayOptions play;
  VtBatchOptions batch;
  guint64 (*choose_budget) (const VtTestBed *bed); /* if the command has its own default */
  char *matches_text, *output;
  GStrv map_names, opponent_names, word_lists;

  /* After vt_search_options_parse(): */
  const VtCall *call;
  GPtrArray *rules; /* of VtRules: A; or the arguments, or else the built-in files; or none */
  VtTestBed *bed;   /* has opponents, of equal weight, only for VT_SEARCH_EDITS_FILE */
  GStrv barred;     /* as from vt_barred_words_parse() */
  VtSearch *search;

  GFile *checkpoint; /* once it runs */
} VtSearchOptions;

/* In place of vt_call_parse(): parses these options and the command's own @entries, which may be
 * NULL, and loads the files. */
gboolean vt_search_options_parse (VtSearchOptions *options,
                                  VtCall *call,
                                  VtSearchShape shape,
                                  const GOptionEntry *entries,
                                  GError **error);

/* A test bed of the maps with these @names, and the settings; it has no opponent. */
VtTestBed *vt_search_options_load_maps (VtSearchOptions *options, char **names, GError **error);

/* Calls @search on another thread. The first Ctrl-C stops the search, and the second cancels it.
 * @question spells out the command's own options and arguments, so that --resume finds the
 * checkpoint of this very search. Without one, the search keeps no checkpoint. */
gboolean vt_search_options_run (VtSearchOptions *options,
                                const char *question,
                                gboolean (*search) (gpointer data, GError **error),
                                gpointer data,
                                GError **error);

/* Writes @rules, byte for byte, to @path. */
gboolean vt_search_write_rules (const VtRules *rules, const char *path, GError **error);

/* Call it last: prints @report, writes any --chart and --report, and drops the checkpoint of a
 * finished search.
 */
gboolean
vt_search_options_report (VtSearchOptions *options, const VtSearchReport *report, GError **error);

void vt_search_options_clear (VtSearchOptions *options);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VtSearchOptions, vt_search_options_clear)
