<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/vantage/Vantage/rules">
    <file>camper.rules</file>
    <file>rusher.rules</file>
    <file>ambusher-blind.rules</file>
    <file>ambusher.rules</file>
    <file>champion.rules</file>
    <file>escort.rules</file>
    <file>flanker.rules</file>
    <file>hunter.rules</file>
    <file>sneaker-blind.rules</file>
    <file>sneaker.rules</file>
  </gresource>
</gresources>
