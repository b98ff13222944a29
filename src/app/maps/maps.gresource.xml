<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/vantage/Vantage/ui">
    <file>maps/vt-import-dialog.ui</file>
    <file>maps/vt-maze-dialog.ui</file>
    <file>maps/vt-minimap-panel.ui</file>
    <file>maps/vt-settings-dialog.ui</file>
  </gresource>
</gresources>
