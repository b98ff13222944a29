<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/vantage/Vantage">
    <file>style.css</file>
    <file alias="icons/scalable/apps/org.vantage.Vantage.svg">icons/org.vantage.Vantage.svg</file>
  </gresource>
</gresources>
