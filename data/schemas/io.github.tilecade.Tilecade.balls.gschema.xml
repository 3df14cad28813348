<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="io.github.tilecade.Tilecade.balls" path="/io/github/tilecade/Tilecade/balls/">
    <key name="word" type="s">
      <default>"Tilecade"</default>
      <summary>The text that the balls spell; only its first 80 characters count</summary>
    </key>
    <key name="density" type="u">
      <range min="0" max="6"/>
      <default>0</default>
      <summary>From 0, a string of large balls, to 6, which is 50,000 small ones</summary>
    </key>
    <key name="font" type="s">
      <default>""</default>
      <summary>A font family, or nothing for the default</summary>
    </key>
    <key name="color-scheme" type="u">
      <range min="0" max="5"/>
      <default>0</default>
      <summary>The colours of the letters, in the order of the Style menu</summary>
    </key>
    <key name="transparent" type="b">
      <default>false</default>
      <summary>Whether pictures and clips are exported without a background</summary>
    </key>
  </schema>
</schemalist>
