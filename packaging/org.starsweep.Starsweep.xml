<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- There is no glob, since that would claim other games' .replay files without looking inside. -->
  <mime-type type="application/x-starsweep-replay">
    <comment>Starsweep replay</comment>
    <icon name="org.starsweep.Starsweep"/>
    <magic priority="60">
      <match type="string" offset="0" value="STARSWEEP REPLAY"/>
    </magic>
  </mime-type>
</mime-info>
