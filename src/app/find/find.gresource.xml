<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/vantage/Vantage/ui">
    <file>find/find-panel.ui</file>
  </gresource>
</gresources>
