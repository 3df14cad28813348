<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="io.github.tilecade.Tilecade.wild-tile" path="/io/github/tilecade/Tilecade/wild-tile/">
    <key name="mode" type="u">
      <range min="0" max="2"/>
      <default>0</default>
      <summary>0 for the classic rules, 1 for Targets, 2 for the daily Targets</summary>
    </key>
    <key name="last-time" type="u">
      <default>0</default>
      <summary>How long the last run lasted, in milliseconds</summary>
    </key>
    <key name="last-speed" type="u">
      <default>0</default>
      <summary>The speed at the end of the last run, in tiles a second</summary>
    </key>
    <key name="top-time" type="u">
      <default>0</default>
      <summary>How long the longest run lasted, in milliseconds</summary>
    </key>
    <key name="top-speed" type="u">
      <default>0</default>
      <summary>The highest speed reached, in tiles a second</summary>
    </key>
    <key name="ghost" type="s">
      <default>''</default>
      <summary>The route of the longest run: L, R, U or D for each step</summary>
    </key>
    <key name="show-ghost" type="b">
      <default>true</default>
      <summary>Whether a ghost replays the longest run</summary>
    </key>
  </schema>
</schemalist>
