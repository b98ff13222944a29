<?xml version="1.0" encoding="UTF-8"?>
<!-- Binds no button within a window. Openbox would hold each such click back until it had run, and
     on a busy machine the keys that follow would arrive first. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <desktops><number>1</number></desktops>
  <mouse>
    <context name="Titlebar">
      <mousebind button="Left" action="Drag"><action name="Move"/></mousebind>
    </context>
  </mouse>
</openbox_config>
