<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/vantage/Vantage/ui">
    <file>coach/coach-panel.ui</file>
    <file>coach/suggestion-row.ui</file>
    <file>coach/suggestions.ui</file>
  </gresource>
</gresources>
