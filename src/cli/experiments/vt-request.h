/* An experiment as a command line asks for it. */
#pragma once

#include "cli/experiments/vt-batch-options.h"
#include "cli/vt-play-options.h"

/* Start with all zeros. */
typedef struct
{
  VtPlayOptions play;
  VtBatchOptions batch;
  char *pairs_text, *shard_text;
  gboolean resume;
  GStrv map_names, opponent_names;

  /* After vt_request_parse(), for the command to add to: */
  VtExperiment experiment;
  GPtrArray *maps, *rules, *opponents;
} VtRequest;

/* Before parsing: adds --against. */
void vt_request_add_opponents (VtRequest *request, VtCall *call);

/* Parses the options of all experiments, and @entries, which may be NULL. */
gboolean vt_request_parse (VtRequest *request,
                           VtCall *call,
                           VtExperimentKind kind,
                           const GOptionEntry *entries,
                           GError **error);

/* Each loads the NULL-terminated @names, which may be NULL, or the one @name. Rules get the --param
 * values of @side. */
gboolean vt_request_load_maps (VtRequest *request, char **names, GError **error);
gboolean
vt_request_load_rules (VtRequest *request, const char *name, const char *side, GError **error);
gboolean
vt_request_load_opponents (VtRequest *request, char **names, const char *side, GError **error);

/* Loads the maps of --map, and then plays and reports. */
gboolean vt_request_run (VtRequest *request, GError **error);

void vt_request_clear (VtRequest *request);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VtRequest, vt_request_clear)
