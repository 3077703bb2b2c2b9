<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-segira">
    <comment>Segira campaign</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="segira-desktop"/>
    <glob pattern="*.segira"/>
  </mime-type>
</mime-info>
