<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/vantage/Vantage/ui">
    <file>inspector/bot-chooser.ui</file>
    <file>inspector/inspector-panel.ui</file>
  </gresource>
</gresources>
