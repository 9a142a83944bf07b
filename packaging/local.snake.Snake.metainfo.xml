<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The project has no domain of its own to name here. -->
  <id>local.snake.Snake</id>
  <name>Snake</name>
  <summary>Eat, grow, and keep clear of your own tail</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Snake contributors</developer_name>
  <description>
    <p>
      Steer a growing snake to its food without hitting a wall or your own tail. The same game
      plays in a window, in a terminal and in a browser.
    </p>
    <ul>
      <li>Six modes, nine looks and 27 twists to combine</li>
      <li>A campaign of fifty stages, and an editor for your own</li>
      <li>Versus play for up to four people and computer rivals, at one keyboard or online</li>
      <li>Time trials, replays, ghosts and a daily game</li>
      <li>An autopilot to watch, and bots in any language</li>
    </ul>
  </description>
  <launchable type="desktop-id">snake.desktop</launchable>
  <provides>
    <binary>snake</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="2.0.0" date="2026-12-26"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
