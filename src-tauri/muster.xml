<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-muster-list">
    <comment>Muster list</comment>
    <comment xml:lang="fr">Liste Muster</comment>
    <sub-class-of type="application/json"/>
    <icon name="muster-desktop"/>
    <glob pattern="*.muster-list"/>
  </mime-type>
  <mime-type type="application/x-muster-pack">
    <comment>Muster pack</comment>
    <comment xml:lang="fr">Pack Muster</comment>
    <sub-class-of type="application/json"/>
    <icon name="muster-desktop"/>
    <glob pattern="*.muster-pack"/>
  </mime-type>
  <mime-type type="application/x-muster-campaign">
    <comment>Muster campaign</comment>
    <comment xml:lang="fr">Campagne Muster</comment>
    <sub-class-of type="application/json"/>
    <icon name="muster-desktop"/>
    <glob pattern="*.muster-campaign"/>
  </mime-type>
</mime-info>
