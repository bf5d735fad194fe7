<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-caughtsteel-duel">
    <comment>Caught Steel duel</comment>
    <sub-class-of type="text/plain"/>
    <icon name="caughtsteel"/>
    <glob pattern="*.duel"/>
    <magic>
      <match type="string" offset="0" value='{"caughtsteel":"duel"'/>
    </magic>
  </mime-type>
</mime-info>
