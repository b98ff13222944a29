<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/vantage/Vantage/ui">
    <file>editor/editor-page.ui</file>
    <file>editor/editor-panel.ui</file>
    <file>editor/find-bar.ui</file>
  </gresource>
</gresources>
