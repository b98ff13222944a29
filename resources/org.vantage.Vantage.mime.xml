<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-vantage-replay">
    <comment>Vantage replay</comment>
    <icon name="org.vantage.Vantage"/>
    <glob pattern="*.replay"/>
  </mime-type>
  <mime-type type="text/x-vantage-rules">
    <comment>Vantage rule file</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.rules"/>
  </mime-type>
</mime-info>
