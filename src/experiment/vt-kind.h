/* What makes a kind of experiment: its design, its verdict, its report and its command. Each kind
 * is one of these, in a file of src/kinds; all other code asks the descriptor. */
#pragma once

#include <json-glib/json-glib.h>

typedef struct _VtChart VtChart;
typedef struct _VtExperiment VtExperiment;
typedef struct _VtKind VtKind;
typedef struct _VtResults VtResults;

/* Who plays whom. The candidates are the players whom the experiment judges. */
typedef enum
{
  VT_DESIGN_HEAD_TO_HEAD, /* one candidate plays one opponent */
  VT_DESIGN_PAIRED,       /* all play the same opponents, and are measured against a baseline */
  VT_DESIGN_ROUND_ROBIN,  /* all are candidates, and meet each other */
} VtDesign;

/* The candidates of an experiment. */
typedef struct
{
  GPtrArray *rules; /* owns the VtRules of each */
  guint baseline;
  const char *vary; /* the parameter in which they differ, if they do */
  GArray *values;   /* and its value in each, as doubles */
} VtLineup;

/* The short names that a title is made of. */
typedef struct
{
  const char *a, *b, *opponent, *map, *vary;
  double seconds;   /* at which a branch begins */
  gboolean is_edit; /* A is B after an edit */
} VtTitleParts;

/* Its texts are untranslated; pass them through gettext. */
struct _VtKind
{
  const char *name;     /* in files; never translated */
  const char *question; /* in the window's list */

  VtDesign design;
  guint n_files;         /* 2 for "A or B?", 1 for variants of a file, or 0 for any number */
  gboolean varies_param; /* it takes a parameter, and its values or steps */
  gboolean confirms;     /* the best candidate and the baseline then play as many fresh seeds */
  gboolean branches;     /* it goes on from the middle of a match, which gives B and the opponent */
  gboolean judges_map;   /* the map is its subject, and one file may play itself */

  /* With one file: makes the candidates from it. */
  gboolean (*make_variants) (VtLineup *lineup, const VtExperiment *experiment, GError **error);

  /* Sets the headline and the verdict, and the best candidate if that is not the top scorer. */
  void (*judge) (VtResults *results);

  /* The verdict in plain sentences, and the question as a title. */
  char *(*describe) (const VtResults *results);
  char *(*make_title) (const VtTitleParts *parts);

  /* Each adds to what every report has. @add_json may be NULL. */
  void (*add_tables) (const VtResults *results, GPtrArray *tables);
  void (*add_json) (const VtResults *results, JsonObject *object);
  void (*add_charts) (const VtResults *results, VtChart *sheet);

  /* Of vantage-cli; NULL for none. Its options follow from the fields above. */
  const char *command, *usage, *summary;
  const VtKind *with_opponents; /* the kind that --against turns the command into, or NULL */
};
