<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/vantage/Vantage/maps">
    <file compressed="true">canyon.dia</file>
    <file compressed="true">corridors.dia</file>
    <file compressed="true">crossroads.dia</file>
    <file compressed="true">maze.dia</file>
    <file compressed="true">meadow.dia</file>
    <file compressed="true">millpond.dia</file>
    <file compressed="true">town.dia</file>
  </gresource>
</gresources>
