<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/vantage/Vantage/ui">
    <file>compare/compare-panel.ui</file>
    <file>compare/heat-page.ui</file>
    <file>compare/match-list.ui</file>
    <file>compare/question-form.ui</file>
    <file>compare/run-row.ui</file>
  </gresource>
</gresources>
