<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/vantage/Vantage/shaders">
    <file>caster.glsl</file>
    <file>common.glsl</file>
    <file>shadow.glsl</file>
    <file>solid.glsl</file>
    <file>sprite.glsl</file>
    <file>stroke.glsl</file>
    <file>terrain.glsl</file>
  </gresource>
</gresources>
