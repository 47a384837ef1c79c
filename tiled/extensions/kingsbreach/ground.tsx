<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Ground" tilewidth="64" tileheight="64" tilecount="8" columns="4" backgroundcolor="#9a9091">
 <image source="ground.png" width="256" height="128"/>
 <tile id="0"><properties><property name="letter" value="#"/></properties></tile>
 <tile id="1"><properties><property name="letter" value="."/></properties></tile>
 <tile id="2"><properties><property name="letter" value="D"/></properties></tile>
 <tile id="3"><properties><property name="letter" value="E"/></properties></tile>
 <tile id="4"><properties><property name="letter" value="~"/></properties></tile>
 <tile id="5"><properties><property name="letter" value="^"/></properties></tile>
 <tile id="6"><properties><property name="letter" value="*"/></properties></tile>
 <tile id="7"><properties><property name="letter" value="P"/></properties></tile>
</tileset>
