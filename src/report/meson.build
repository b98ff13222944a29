report_deps = [charts_dep]
report_lib = static_library('report',
  files(
    'vt-json.c',
    'vt-report-format.c',
    'vt-report-insight.c',
    'vt-report-json.c',
    'vt-report-page.c',
    'vt-report-scores.c',
    'vt-report-table.c',
    'vt-report-why.c',
    'vt-report.c',
  ),
  c_pch: gio_pch,
  dependencies: report_deps,
)
report_dep = declare_dependency(link_with: report_lib, dependencies: report_deps)
