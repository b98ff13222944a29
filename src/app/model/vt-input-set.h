/* One state of the inputs as plain data, and the blocking work of loading it. */
#pragma once

#include "app/model/vt-inputs.h"

/* The files of a set are those of its slots, then its map. */
#define VT_INPUT_MAP VT_N_SLOTS
#define VT_N_INPUT_FILES (VT_N_SLOTS + 1)

/* Holds a reference to each part. A part that is NULL but has a file is still to be read. */
typedef struct
{
  GFile *files[VT_N_INPUT_FILES];
  VtMap *map;
  VtSpace *space;
  VtRules *rules[VT_N_SLOTS];
  VtRules *saved[VT_N_SLOTS];  /* as the file has them, or the same if there is no file */
  gboolean is_old[VT_N_SLOTS]; /* an edit has replaced the rules that were put in */
  VtTeam other_team;
  VtSettings settings;
  guint64 seed;
  GFile *replays[VT_MAX_PANES]; /* to be read */
  VtRecording *recordings[VT_MAX_PANES];
} VtInputSet;

typedef struct
{
  GString *errors, *warnings;       /* lines */
  GFile *refused[VT_N_INPUT_FILES]; /* files that did not load */
  GPtrArray *opened;                /* and those that did */
  gboolean from_replay;
} VtLoadReport;

VtInputSet vt_input_set_copy (const VtInputSet *set);
void vt_input_set_clear (VtInputSet *set);

/* Each takes its own references, and either argument may be NULL. */
void vt_input_set_put_rules (VtInputSet *set, VtSlot slot, VtRules *rules, GFile *file);
void vt_input_set_put_map (VtInputSet *set, VtMap *map, GFile *file);
void vt_input_set_put_space (VtInputSet *set, VtSpace *space, GFile *file);

/* The match of @pane, with borrowed parts. */
VtSetup vt_input_set_get_setup (const VtInputSet *set, guint pane);

/* Fills in what @set lacks. What fails is taken from @before, or else from the built-in match. A
 * pane whose match is that of @before keeps its recording; another gets one that holds tick 0.
 * FALSE if there is nothing to show, as when cancelled. */
gboolean vt_input_set_load (VtInputSet *set,
                            const VtInputSet *before,
                            GCancellable *cancellable,
                            VtLoadReport *report);

VtLoadReport vt_load_report_new (void);
void vt_load_report_clear (VtLoadReport *report);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VtInputSet, vt_input_set_clear)
