<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/vantage/Vantage/maps">
    <file compressed="true">crossroads.dia</file>
  </gresource>
</gresources>
