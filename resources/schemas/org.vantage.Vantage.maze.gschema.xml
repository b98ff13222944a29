<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="vantage">
  <schema id="org.vantage.Vantage.maze" path="/org/vantage/Vantage/maze/">
    <key name="columns" type="i">
      <default>15</default>
      <summary>Cells across a new maze</summary>
    </key>
    <key name="rows" type="i">
      <default>11</default>
      <summary>Cells down a new maze</summary>
    </key>
    <key name="corridor" type="d">
      <default>4.0</default>
      <summary>The width of its corridors, in metres</summary>
    </key>
    <key name="openings" type="d">
      <default>15.0</default>
      <summary>The share of its walls that are taken out, in per cent</summary>
    </key>
    <key name="windows" type="d">
      <default>15.0</default>
      <summary>The share of its walls that have a window, in per cent</summary>
    </key>
    <key name="seed" type="i">
      <default>1</default>
      <summary>Its seed</summary>
    </key>
  </schema>
</schemalist>
