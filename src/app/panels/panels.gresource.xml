<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/vantage/Vantage/ui">
    <file>panels/events-panel.ui</file>
    <file>panels/rules-panel.ui</file>
    <file>panels/team-list.ui</file>
    <file>panels/timeline-panel.ui</file>
  </gresource>
</gresources>
