/* What a search has found, in the forms in which it is shown: a sentence, tables, JSON and a chart.
 * The command line and the window show any search through this. */
#pragma once

#include "charts/vt-chart.h"
#include "report/vt-json.h"
#include "report/vt-report-table.h"
#include "search/vt-confirmation.h"

typedef struct
{
  char *label; /* also its file name, without the extension */
  VtRules *rules, *before;
} VtSearchFile;

typedef struct
{
  char *sentence;    /* the verdict, in the user's language */
  GPtrArray *tables; /* of VtReportTable, the most important first */
  JsonObject *json;
  VtChart *chart; /* a sheet */
  GArray *files;  /* of VtSearchFile: those that its page lists */
} VtSearchReport;

/* It has the keys and the caption that all searches share, and no sentence yet. @name is the
 * command's. */
VtSearchReport *
vt_search_report_new (VtSearch *search, const VtTestBed *bed, const char *name, const char *title);
void vt_search_report_free (VtSearchReport *report);

/* For a search that makes one file from another: the sentence, and the keys, tables and plots of
 * the whole @gain. */
void vt_search_report_add_gain (VtSearchReport *report, const VtGain *gain);

/* Lists @rules on the page, under @label. Lines that @before lacks are marked; it may be NULL. */
void vt_search_report_add_file (VtSearchReport *report,
                                const char *label,
                                VtRules *rules,
                                VtRules *before);

/* As one HTML page. The NULL-terminated @command, after "vantage-cli", may be NULL. */
char *vt_search_report_make_page (const VtSearchReport *report, const char *const *command);
gboolean vt_search_report_save_page (const VtSearchReport *report,
                                     const char *const *command,
                                     GFile *file,
                                     GError **error);

/* A table of a difference on each map of @bed. */
void vt_search_report_add_maps_table (VtSearchReport *report,
                                      const VtTestBed *bed,
                                      const VtEstimate *by_map);

/* The keys "difference", "interval", "p_value", "maps" and "example". */
void vt_gain_to_json (const VtGain *gain, JsonObject *object);

/* "It helps on town. It harms on caves."; or NULL if there is one map, or nothing is clear. */
char *vt_gain_describe_maps (const VtGain *gain);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtSearchReport, vt_search_report_free)
