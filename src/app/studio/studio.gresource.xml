<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/vantage/Vantage/ui">
    <file>studio/balance-bar.ui</file>
    <file>studio/plan-panel.ui</file>
    <file>studio/playtest-panel.ui</file>
  </gresource>
  <gresource prefix="/org/vantage/Vantage/icons/scalable/actions">
    <file alias="vt-tool-select-symbolic.svg">studio/icons/select.svg</file>
    <file alias="vt-tool-points-symbolic.svg">studio/icons/points.svg</file>
    <file alias="vt-tool-box-symbolic.svg">studio/icons/box.svg</file>
    <file alias="vt-tool-ellipse-symbolic.svg">studio/icons/ellipse.svg</file>
    <file alias="vt-tool-polygon-symbolic.svg">studio/icons/polygon.svg</file>
    <file alias="vt-tool-red-base-symbolic.svg">studio/icons/red-base.svg</file>
    <file alias="vt-tool-blue-base-symbolic.svg">studio/icons/blue-base.svg</file>
    <file alias="vt-tool-flag-symbolic.svg">studio/icons/flag.svg</file>
    <file alias="vt-tool-label-symbolic.svg">studio/icons/label.svg</file>
  </gresource>
</gresources>
