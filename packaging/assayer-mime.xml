<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-assayer-audit">
    <comment>Assayer audit</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="assayer"/>
    <glob pattern="*.assay"/>
  </mime-type>
</mime-info>
