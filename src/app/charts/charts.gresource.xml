<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/vantage/Vantage/ui">
    <file>charts/export-dialog.ui</file>
    <file>charts/states-panel.ui</file>
  </gresource>
</gresources>
