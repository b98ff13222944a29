/* What the Compare panel says of a run, in plain text. */
#pragma once

#include "app/compare/vt-run.h"

/* What was asked: the files, the opponent and the map. */
char *vt_run_describe_question (VtRun *run);

/* What an edit changed, a line for each change; NULL if the run is not of an edit. */
char *vt_run_describe_edit (VtRun *run);

/* The answer so far, in a few words. */
char *vt_run_describe_answer (VtRun *run);

/* How far the run has come; once it has ended, its verdict in full, or what went wrong. */
char *vt_run_describe_findings (VtRun *run);
