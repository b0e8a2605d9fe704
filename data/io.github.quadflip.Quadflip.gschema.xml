<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="quadflip">
  <schema id="io.github.quadflip.Quadflip" path="/io/github/quadflip/Quadflip/">
    <key name="window-width" type="i">
      <default>1180</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <default>700</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="show-sidebar" type="b">
      <default>true</default>
      <summary>Whether the sidebar is shown</summary>
    </key>
    <key name="view" type="s">
      <choices>
        <choice value="side-by-side"/>
        <choice value="overlay"/>
        <choice value="swipe"/>
        <choice value="ideal"/>
        <choice value="result"/>
      </choices>
      <default>"side-by-side"</default>
      <summary>How the answer is compared with the ideal</summary>
    </key>
    <key name="last-new-grid" type="(siii)">
      <default>("", 0, 0, 0)</default>
      <summary>The kind of grid that was made last, its two numbers and its states</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>The files that were last opened or saved, newest first</summary>
    </key>
    <key name="test-command" type="s">
      <default>""</default>
      <summary>The program that was tested last</summary>
    </key>
    <key name="test-timeout" type="d">
      <range min="1" max="600"/>
      <default>5</default>
      <summary>The seconds that a tested program is allowed for one run</summary>
    </key>
  </schema>
</schemalist>
