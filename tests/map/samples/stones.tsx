<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="stones" tilewidth="16" tileheight="16" tilecount="2" columns="2">
 <image source="stones.png" width="32" height="16"/>
 <tile id="1">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,8"/>
   </object>
  </objectgroup>
 </tile>
</tileset>
