<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Props" tilewidth="64" tileheight="64" tilecount="11" columns="11" backgroundcolor="#9a9091">
 <image source="props.png" width="704" height="64"/>
 <tile id="0"></tile>
 <tile id="1"><properties><property name="kind" value="table"/></properties></tile>
 <tile id="2"><properties><property name="kind" value="crate"/></properties></tile>
 <tile id="3"><properties><property name="kind" value="barricade"/></properties></tile>
 <tile id="4"><properties><property name="kind" value="ice"/></properties></tile>
 <tile id="5"><properties><property name="kind" value="keg"/></properties></tile>
 <tile id="6"><properties><property name="kind" value="pillar"/></properties></tile>
 <tile id="7"><properties><property name="kind" value="cannon"/></properties></tile>
 <tile id="8"><properties><property name="kind" value="lever"/><property name="opens" type="object" value="0"/></properties></tile>
 <tile id="9"><properties><property name="kind" value=""/></properties></tile>
 <tile id="10"><properties><property name="kind" value="bell"/></properties></tile>
</tileset>
