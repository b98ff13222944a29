app_sources += files(
  'vt-editor-page.c',
  'vt-editor-panel.c',
  'vt-find-bar.c',
  'vt-rule-completion.c',
  'vt-rule-highlighter.c',
  'vt-rule-view.c',
)
app_resources += gnome.compile_resources('editor-ui', 'editor.gresource.xml',
  source_dir: ui_dir,
  c_name: 'vt_editor_ui',
)
