<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.starsweep.Starsweep</id>
  <name>Starsweep</name>
  <summary>Fight through six stages of space, alone or with a friend</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <developer_name>The Starsweep project</developer_name>

  <description>
    <p>
      Starsweep is a 2D space shooter. Fly one of three ships from low orbit to the heart of a stolen
      star, against twelve bosses, at one of four difficulties.
    </p>
    <ul>
      <li>Two players at one machine, with any mix of keyboard, mouse and pads</li>
      <li>An endless mode with upgrades, and a daily challenge</li>
      <li>Four short games: Classic, Invaders, Runner and Catch</li>
      <li>Replays of every game, and practice with rewind</li>
      <li>Stages of your own, as text files</li>
    </ul>
  </description>

  <launchable type="desktop-id">org.starsweep.Starsweep.desktop</launchable>
  <provides>
    <binary>starsweep</binary>
    <mediatype>application/x-starsweep-replay</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>

  <!-- The pictures are in packaging/screenshots. example.org stands for wherever the project is published. -->
  <screenshots>
    <screenshot type="default">
      <caption>A boss of the campaign</caption>
      <image type="source" width="1280" height="720">https://example.org/starsweep/packaging/screenshots/campaign.jpg</image>
    </screenshot>
    <screenshot>
      <caption>Classic</caption>
      <image type="source" width="1280" height="720">https://example.org/starsweep/packaging/screenshots/classic.jpg</image>
    </screenshot>
  </screenshots>

  <releases>
    <release version="0.2.0" date="2027-01-04"/>
    <release version="0.1.0" date="2027-01-02"/>
  </releases>
</component>
