<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="vantage">
  <schema id="org.vantage.Vantage.window" path="/org/vantage/Vantage/window/">
    <key name="size" type="(ii)">
      <default>(1600, 900)</default>
      <summary>The window's width and height</summary>
    </key>
    <key name="maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="task" type="s">
      <default>'watch'</default>
      <summary>The task for which the window is arranged</summary>
    </key>
    <key name="layouts" type="a{sv}">
      <default>{}</default>
      <summary>Where the panels are in each task</summary>
      <description>
        The shares of the dividers; the floating windows (x, y, width, height); and the panels (id,
        place, shown, in front). What is left out is as in the default layout.
      </description>
    </key>
    <key name="layout" type="(ada(iiii)a(subb))">
      <default>([], [], [])</default>
      <summary>A layout without a task, which is read once as that of the Edit task</summary>
    </key>
    <key name="theme" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Light or dark colours</summary>
    </key>
    <key name="drawing-options" type="a{ss}">
      <default>{}</default>
      <summary>The drawing options that differ from their defaults, by name</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>The URIs of the files opened lately, latest first</summary>
    </key>
  </schema>
</schemalist>
