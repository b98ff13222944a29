/* One state of the inputs as plain data, and the blocking work of loading it. */
#pragma once

#include "app/model/vt-open-map.h"
#include "app/model/vt-playback.h"

/* A place for a rule file. The teams' slots have their team's number. In each pane after the first,
 * a contender stands in for one team's rules. */
typedef enum
{
  VT_SLOT_RED,
  VT_SLOT_BLUE,
  VT_SLOT_OTHER, /* the second pane's contender; those of the others follow */
  VT_N_SLOTS = VT_SLOT_OTHER + VT_MAX_PANES - 1,
} VtSlot;

#define VT_SLOT_OF_PANE(pane) ((VtSlot) (VT_SLOT_OTHER - 1 + (pane)))
#define VT_PANE_OF_SLOT(slot) ((guint) MAX ((int) (slot) + 1 - VT_SLOT_OTHER, 0))

/* Holds a reference to each part. */
typedef struct
{
  GFile *file;      /* of the map, which is read if that is NULL */
  VtMapEdits edits; /* for a space that is NULL, and so still to be made */
  VtMap *map;       /* to which they apply, or else the space's */
  VtSpace *space;
  VtRules *rules[VT_N_SLOTS];
  VtTeam other_team;
  VtSettings settings;
  guint64 seed;
  GArray *branches; /* that make the first pane a what-if until its match changes; may be NULL */
  GFile *replays[VT_MAX_PANES]; /* to be read */
  VtRecording *recordings[VT_MAX_PANES];
} VtInputSet;

typedef struct
{
  GString *errors, *warnings; /* lines */
  GPtrArray *opened;          /* the files that loaded */
  gboolean from_replay;

  /* Of the map that was asked for. */
  VtMap *stored;     /* if its files were read */
  char *stamp;       /* of those files */
  gboolean prepared; /* whether a space was made for it, or was tried */
  VtMapFault *fault; /* if it was refused */
} VtLoadReport;

VtInputSet vt_input_set_copy (const VtInputSet *set);
void vt_input_set_clear (VtInputSet *set);

/* Each takes its own references, and any pointer may be NULL. */
void vt_input_set_put_rules (VtInputSet *set, VtSlot slot, VtRules *rules);
void vt_input_set_put_map (VtInputSet *set, VtMap *map, GFile *file);
void vt_input_set_put_space (VtInputSet *set, VtSpace *space, GFile *file);
void vt_input_set_put_branches (VtInputSet *set, GArray *branches);
void vt_input_set_put_recording (VtInputSet *set, guint pane, VtRecording *recording);

/* The match of @pane, with borrowed parts. */
VtSetup vt_input_set_get_setup (const VtInputSet *set, guint pane);

/* Fills in what @set lacks. A map that fails is taken from @before, or else is @fallback. A pane
 * whose match is that of @before keeps its recording; another gets one that holds tick 0. FALSE if
 * there is nothing to show, as when cancelled. */
gboolean vt_input_set_load (VtInputSet *set,
                            const VtInputSet *before,
                            GFile *fallback,
                            GCancellable *cancellable,
                            VtLoadReport *report);

VtLoadReport vt_load_report_new (void);
void vt_load_report_clear (VtLoadReport *report);
/* Adds @line to the errors or the warnings, unless it is there. */
void vt_load_report_add (GString *lines, const char *line);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VtInputSet, vt_input_set_clear)
