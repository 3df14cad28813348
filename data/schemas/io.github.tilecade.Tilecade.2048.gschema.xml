<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="io.github.tilecade.Tilecade.2048" path="/io/github/tilecade/Tilecade/2048/">
    <key name="columns" type="u">
      <range min="2" max="9"/>
      <default>4</default>
      <summary>Columns of the board last played</summary>
    </key>
    <key name="rows" type="u">
      <range min="2" max="9"/>
      <default>4</default>
      <summary>Rows of the board last played</summary>
    </key>
    <key name="mode" type="u">
      <range min="0" max="2"/>
      <default>0</default>
      <summary>The kind of game last played: 0 classic, 1 the daily board, 2 power-ups</summary>
    </key>
    <key name="best-scores" type="a{st}">
      <default>{}</default>
      <summary>The best score for each size, such as “4x4”; “4x4-assisted” is for games that had help</summary>
    </key>
    <key name="palette" type="u">
      <range min="0" max="3"/>
      <default>3</default>
      <summary>Tile colors: 0 orchid, 1 ember, 2 color-blind safe, 3 sunrise</summary>
    </key>
    <key name="animation-speed" type="u">
      <range min="0" max="3"/>
      <default>2</default>
      <summary>Animation speed: 0 off, 1 slow, 2 normal, 3 fast</summary>
    </key>
    <key name="show-arrows" type="b">
      <default>false</default>
      <summary>Whether arrow buttons stand below the board</summary>
    </key>
    <key name="guard" type="b">
      <default>false</default>
      <summary>Whether the coach holds a move that would throw the game away; such games are assisted</summary>
    </key>
    <key name="show-progress" type="b">
      <default>true</default>
      <summary>Whether the move counter and the clock show below the board</summary>
    </key>
    <key name="introduced" type="b">
      <default>false</default>
      <summary>Whether the goal and the controls have been shown</summary>
    </key>
    <key name="assistance-explained" type="b">
      <default>false</default>
      <summary>Whether the player has accepted that the coach’s help makes a game assisted</summary>
    </key>
  </schema>
</schemalist>
