<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Starts" tilewidth="64" tileheight="64" tilecount="5" columns="5" backgroundcolor="#9a9091">
 <image source="starts.png" width="320" height="64"/>
 <tile id="0"><properties><property name="kind" value="mage"/></properties></tile>
 <tile id="1"><properties><property name="kind" value="hunter"/></properties></tile>
 <tile id="2"><properties><property name="kind" value="warrior"/></properties></tile>
 <tile id="3"><properties><property name="kind" value="rogue"/></properties></tile>
 <tile id="4"><properties><property name="kind" value=""/></properties></tile>
</tileset>
