<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="vantage">
  <schema id="org.vantage.Vantage.charts" path="/org/vantage/Vantage/charts/">
    <key name="export-format" type="s">
      <choices>
        <choice value="png"/>
        <choice value="svg"/>
        <choice value="pdf"/>
        <choice value="csv"/>
      </choices>
      <default>'png'</default>
      <summary>The format in which a chart is exported</summary>
    </key>
    <key name="export-width" type="i">
      <default>1200</default>
      <summary>An exported chart's width in pixels</summary>
    </key>
    <key name="export-height" type="i">
      <default>700</default>
      <summary>An exported chart's height in pixels, unless it is fitted</summary>
    </key>
    <key name="export-fit-height" type="b">
      <default>true</default>
      <summary>Whether an exported chart is as high as suits it</summary>
    </key>
    <key name="export-dark" type="b">
      <default>false</default>
      <summary>Whether an exported chart has a dark background</summary>
    </key>
    <key name="view-width" type="i">
      <default>1920</default>
      <summary>The width in pixels of an exported picture of the views</summary>
    </key>
    <key name="view-height" type="i">
      <default>1080</default>
      <summary>The height in pixels of an exported picture of the views</summary>
    </key>
    <key name="compare-seeds" type="i">
      <default>200</default>
      <summary>The seeds on which two files are compared</summary>
    </key>
    <key name="survey-seeds" type="i">
      <default>50</default>
      <summary>The seeds of a tournament, sweep, ablation or map report</summary>
    </key>
    <key name="until-decided" type="b">
      <default>false</default>
      <summary>Whether a comparison stops as soon as it is decided</summary>
    </key>
    <key name="compare-after-edit" type="b">
      <default>true</default>
      <summary>Whether each saved edit is compared with the text before it</summary>
    </key>
  </schema>
</schemalist>
