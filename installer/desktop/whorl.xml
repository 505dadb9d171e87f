<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-whorl-case">
    <comment>Whorl case</comment>
    <comment xml:lang="de">Whorl-Fall</comment>
    <comment xml:lang="es">Caso de Whorl</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="whorl"/>
    <glob pattern="*.whorl"/>
    <!-- Above SQLite's own priority. The application_id lies at byte 68. -->
    <magic priority="80">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="WHRL"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
