<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/vantage/Vantage/ui">
    <file>study/benchmark-dialog.ui</file>
    <file>study/versions-panel.ui</file>
  </gresource>
</gresources>
