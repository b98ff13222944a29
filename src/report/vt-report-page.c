#include "report/vt-report-page.h"

#include <cairo-svg.h>
#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-file-writer.h"
#include "base/vt-file.h"
#include "charts/vt-sheet.h"
#include "config.h"
#include "experiment/vt-plan.h"
#include "rules/vt-token.h"

/* CSS pixels, of a figure that has a line to itself and of one that shares it. */
#define WIDE_FIGURE 840
#define NARROW_FIGURE 408

/* A cell with more characters than this may be broken into lines. */
#define LONG_CELL 24

struct _VtReportPage
{
  GString *html;
};

static const char style[] =
    "body { font: 15px/1.45 system-ui, sans-serif; color: #22252a; background: #fff;\n"
    "  max-width: 840px; margin: 2.5em auto; padding: 0 1.5em; overflow-wrap: break-word }\n"
    "h1 { font-size: 1.7em; line-height: 1.2; margin: 0 0 .6em }\n"
    "h2 { font-size: 1.25em; margin: 2em 0 .6em; border-bottom: 1px solid #b4b8bf }\n"
    "h3, figcaption b { font-size: 1em; margin: 1.6em 0 .3em }\n"
    "h2, h3 { break-after: avoid }\n"
    "a { color: #0a6f80; font-weight: normal; font-size: .9em; margin-left: .7em }\n"
    ".verdict { font-size: 1.12em; padding: .7em 1em; background: #eef7f8;\n"
    "  border-left: 4px solid #0a8497 }\n"
    ".note, footer, figcaption span { color: #5a6069; font-size: .87em; margin: .4em 0 }\n"
    "figcaption span { display: block; margin: 0 }\n"
    "footer { margin-top: 3em }\n"
    "figure { display: inline-block; vertical-align: top; width: 100%; margin: 1em 0 0;\n"
    "  break-inside: avoid }\n"
    "figure.half { width: 48.5% } figure.left { margin-right: 3% }\n"
    "img { display: block; width: 100%; height: auto }\n"
    ".table { overflow-x: auto }\n"
    "table { border-collapse: collapse; font-size: .9em; font-variant-numeric: tabular-nums }\n"
    "th, td { padding: .2em 1.2em .2em 0; text-align: left; vertical-align: baseline }\n"
    "th { border-bottom: 1px solid #646a73; vertical-align: bottom }\n"
    "td { border-bottom: 1px solid #e2e4e8; white-space: nowrap }\n"
    "td.long { white-space: normal } .r { text-align: right } tr { break-inside: avoid }\n"
    "pre, ol { font: .84em/1.5 ui-monospace, monospace; white-space: pre-wrap;\n"
    "  background: #f6f6f4; padding: .7em 1em; margin: 0 }\n"
    "ol { padding-left: 4em } li { min-height: 1.5em } li::marker, i { color: #6b717a }\n"
    "mark { background: #d2f3e3; color: inherit; font-weight: bold }\n"
    "@media screen and (max-width: 640px) { figure.half { width: 100%; margin-right: 0 } }\n"
    "@page { margin: 16mm }\n"
    "@media print { body { font-size: 10pt; margin: 0; padding: 0; max-width: none;\n"
    "  print-color-adjust: exact } a { display: none } .table { overflow: visible }\n"
    "  section { break-inside: avoid } }\n";

/* Escapes every argument. */
G_GNUC_PRINTF (2, 3)
static void
append (VtReportPage *page, const char *format, ...)
{
  g_autofree char *markup = NULL;
  va_list arguments;

  va_start (arguments, format);
  markup = g_markup_vprintf_escaped (format, arguments);
  va_end (arguments);
  g_string_append (page->html, markup);
}

VtReportPage *
vt_report_page_new (const char *title, const char *verdict, const char *conditions)
{
  VtReportPage *page = g_new (VtReportPage, 1);

  page->html = g_string_new (NULL);
  append (page,
          "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
          "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
          "<meta http-equiv=\"Content-Security-Policy\" "
          "content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n"
          "<title>%s</title>\n",
          /* Translators: the code of your language, such as "de". */
          C_ ("language code", "en"), title);
  g_string_append_printf (page->html, "<style>\n%s</style>\n</head>\n<body>\n", style);
  append (page, "<h1>%s</h1>\n<p class=\"verdict\">%s</p>\n", title, verdict);
  if (conditions != NULL)
    append (page, "<p class=\"note\">%s</p>\n", conditions);
  return page;
}

void
vt_report_page_free (VtReportPage *page)
{
  g_string_free (page->html, TRUE);
  g_free (page);
}

void
vt_report_page_add_heading (VtReportPage *page, const char *text)
{
  append (page, "\n<h2>%s</h2>\n", text);
}

void
vt_report_page_add_paragraph (VtReportPage *page, const char *text)
{
  append (page, "<p>%s</p>\n", text);
}

static cairo_status_t
collect (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* As an image of its own, since the ids in one of cairo's drawings would clash with the next. */
static void
add_figure (VtReportPage *page, const VtChart *chart, const char *class, guint width)
{
  const VtChartStyle look = { VT_THEME_LIGHT, .bare = TRUE };
  guint height = vt_chart_measure (chart, look, width);
  g_autoptr (GByteArray) svg = g_byte_array_new ();
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream (collect, svg, width, height);
  cairo_t *cr = cairo_create (surface);
  const char *title = vt_chart_get_title (chart), *subtitle = vt_chart_get_subtitle (chart);
  g_autofree char *encoded = NULL;

  vt_chart_draw (chart, cr, look, width, height, NULL);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  encoded = g_base64_encode (svg->data, svg->len);

  append (page, "<figure class=\"%s\"><figcaption><b>%s</b><span>%s</span></figcaption>\n", class,
          title, subtitle != NULL ? subtitle : "");
  append (
      page,
      "<img alt=\"%s\" width=\"%u\" height=\"%u\" src=\"data:image/svg+xml;base64,%s\"></figure>",
      title, width, height, encoded);
}

void
vt_report_page_add_chart (VtReportPage *page, const VtChart *chart)
{
  const VtChart *part;
  gboolean wide;

  for (guint i = 0; (part = vt_sheet_get_part (chart, i, &wide)) != NULL; i++)
    {
      const VtChart *next = wide ? NULL : vt_sheet_get_part (chart, i + 1, &wide);

      if (next == NULL || wide)
        {
          add_figure (page, part, "wide", WIDE_FIGURE);
          continue;
        }
      add_figure (page, part, "half left", NARROW_FIGURE);
      add_figure (page, next, "half", NARROW_FIGURE);
      i++;
    }
}

void
vt_report_page_add_table (VtReportPage *page, const VtReportTable *table)
{
  append (page, "\n<section><h3>%s</h3>\n<div class=\"table\"><table>\n<thead>", table->title);
  for (guint i = 0; i < table->rows->len; i++)
    {
      const char *const *cells = table->rows->pdata[i];
      const char *tag = i == 0 ? "th" : "td";

      append (page, "<tr>");
      for (guint column = 0; cells[column] != NULL; column++)
        append (page, "<%s class=\"%c%s\">%s</%s>", tag, table->alignment[column],
                g_utf8_strlen (cells[column], -1) > LONG_CELL ? " long" : "", cells[column], tag);
      g_string_append (page->html, i == 0 ? "</tr></thead>\n" : "</tr>\n");
    }
  append (page, "</table></div>\n");
  if (table->note != NULL)
    append (page, "<p class=\"note\">%s</p>\n", table->note);
  append (page, "</section>\n");
}

static GHashTable *
list_statements (const VtRules *rules)
{
  GHashTable *statements = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (const char *line = vt_rules_get_text (rules); line != NULL; line = vt_next_line (line))
    g_hash_table_add (statements, vt_statement_quote (line));
  return statements;
}

static void
add_line (VtReportPage *page, const char *line, GHashTable *known)
{
  g_autofree char *statement = vt_statement_quote (line);
  gboolean is_new =
      known != NULL && *statement != '\0' && !g_hash_table_contains (known, statement);
  const char *end = line + strcspn (line, "\r\n");
  VtToken token = vt_token_first (line);

  while (token.kind != VT_TOKEN_END)
    token = vt_token_next (&token);

  const char *split = MIN (token.start, end);
  g_autofree char *code = g_strndup (line, split - line);
  g_autofree char *comment = g_strndup (split, end - split);

  append (page, is_new ? "<li><mark>%s</mark><i>%s</i></li>" : "<li>%s<i>%s</i></li>", code,
          comment);
}

void
vt_report_page_add_rules (VtReportPage *page,
                          const char *title,
                          const char *file_name,
                          const VtRules *rules,
                          const VtRules *before)
{
  const char *text = vt_rules_get_text (rules);
  g_autofree char *encoded = g_base64_encode ((const guchar *) text, strlen (text));
  g_autoptr (GHashTable) known = before != NULL ? list_statements (before) : NULL;

  append (
      page,
      "\n<section><h3>%s <a download=\"%s\" href=\"data:application/octet-stream;base64,%s\">%s</a>"
      "</h3>\n<ol>",
      title, file_name, encoded, _("Save"));
  for (const char *line = text; line != NULL && *line != '\0'; line = vt_next_line (line))
    add_line (page, line, known);
  append (page, "</ol></section>\n");
}

void
vt_report_page_add_command (VtReportPage *page, const char *const *words)
{
  append (page, "<pre>vantage-cli");
  for (guint i = 0; words[i] != NULL; i++)
    {
      g_autofree char *word = g_utf8_make_valid (words[i], -1);
      g_autofree char *quoted = vt_plan_quote_word (word);

      append (page, " %s", quoted);
    }
  append (page, "</pre>\n");
}

char *
vt_report_page_to_html (const VtReportPage *page)
{
  g_autofree char *credit = g_markup_printf_escaped (_("Made with Vantage %s"), VT_VERSION);

  return g_strconcat (page->html->str, "<footer>", credit, "</footer>\n</body>\n</html>\n", NULL);
}

gboolean
vt_report_page_save (const VtReportPage *page, GFile *file, GError **error)
{
  g_autofree char *html = vt_report_page_to_html (page);

  return vt_file_write (file, html, strlen (html), error);
}

gboolean
vt_report_page_check_path (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  if (!vt_file_has_extension (path, ".html") && !vt_file_has_extension (path, ".htm"))
    return vt_error_at (error, VT_ERROR_USAGE, name, 0, 0,
                        _("The name of a report must end in .html"));
  return vt_file_check_writable (file, error);
}
