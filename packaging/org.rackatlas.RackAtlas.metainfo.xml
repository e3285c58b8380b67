<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.rackatlas.RackAtlas</id>
  <name>RackAtlas</name>
  <summary>Plan GPU infrastructure from continent to rack</summary>
  <summary xml:lang="de">GPU-Infrastruktur vom Kontinent bis zum Rack planen</summary>
  <summary xml:lang="zh_CN">从大洲到机柜，规划 GPU 基础设施</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Draw sites, halls, racks and the links between them on one map, and see power, cooling, PUE, cost and bandwidth
      follow. Click any figure to read how it came about.
    </p>
    <p>
      RackAtlas says whether an old hall takes new racks, proposes where capacity should go, sets building against
      colocating and renting, and writes reports, slides and workbooks. It works offline.
    </p>
  </description>
  <launchable type="desktop-id">org.rackatlas.RackAtlas.desktop</launchable>
  <provides>
    <binary>rackatlas</binary>
    <mediatype>application/x-rackatlas</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
