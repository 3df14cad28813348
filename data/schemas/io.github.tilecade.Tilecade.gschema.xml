<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="io.github.tilecade.Tilecade" path="/io/github/tilecade/Tilecade/">
    <key name="window-width" type="i">
      <range min="1" max="32767"/>
      <default>760</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <range min="1" max="32767"/>
      <default>760</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="scene" type="s">
      <default>'2048'</default>
      <summary>The ID of the scene last shown</summary>
    </key>
  </schema>
</schemalist>
