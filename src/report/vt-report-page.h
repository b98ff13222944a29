/* A report as one HTML page that refers to nothing outside itself and runs no script. All text that
 * goes in is plain, and is escaped here. Parts appear in the order in which they are added. */
#pragma once

#include "charts/vt-chart.h"
#include "report/vt-report-table.h"
#include "rules/vt-rules.h"

typedef struct _VtReportPage VtReportPage;

/* @conditions, the seeds and settings in a line, may be NULL. */
VtReportPage *vt_report_page_new (const char *title, const char *verdict, const char *conditions);
void vt_report_page_free (VtReportPage *page);

void vt_report_page_add_heading (VtReportPage *page, const char *text);
void vt_report_page_add_paragraph (VtReportPage *page, const char *text);

/* Each part of a sheet is a figure of its own, so that no page break cuts one. */
void vt_report_page_add_chart (VtReportPage *page, const VtChart *chart);
void vt_report_page_add_table (VtReportPage *page, const VtReportTable *table);

/* A listing with line numbers, and a link that saves it as @file_name. Lines that @before lacks are
 * marked; it may be NULL. */
void vt_report_page_add_rules (VtReportPage *page,
                               const char *title,
                               const char *file_name,
                               const VtRules *rules,
                               const VtRules *before);

/* The NULL-terminated @words after "vantage-cli", quoted for a shell. */
void vt_report_page_add_command (VtReportPage *page, const char *const *words);

/* The whole page. */
char *vt_report_page_to_html (const VtReportPage *page);

/* Writes that, atomically. */
gboolean vt_report_page_save (const VtReportPage *page, GFile *file, GError **error);

/* A VT_ERROR_USAGE unless @path ends in .html, and another error unless it can be written. Ask
 * before a long experiment. */
gboolean vt_report_page_check_path (const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtReportPage, vt_report_page_free)
