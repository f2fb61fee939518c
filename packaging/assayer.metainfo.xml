<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.assayer.Assayer</id>
  <name>Assayer</name>
  <summary>Audit AI-agent skill bundles</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Assayer opens a skill bundle, shows its files with findings inline and draws where secrets and untrusted data
      flow. A person decides each group of findings and exports a self-contained audit page.
    </p>
    <p>Nothing in a bundle is run, and nothing leaves the machine unless the user asks.</p>
  </description>
  <launchable type="desktop-id">assayer.desktop</launchable>
  <provides>
    <binary>assayer</binary>
    <binary>assayer-cli</binary>
    <mediatype>application/x-assayer-audit</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
