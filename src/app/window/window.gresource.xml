<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/vantage/Vantage/ui">
    <file>window/heat-popover.ui</file>
    <file>window/menus.ui</file>
    <file>window/message-bar.ui</file>
    <file>window/view-export-dialog.ui</file>
    <file>window/window.ui</file>
  </gresource>
</gresources>
