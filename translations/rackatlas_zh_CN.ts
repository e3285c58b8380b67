<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en_GB">
<context>
    <name>Bend</name>
    <message>
        <source>Bend route</source>
        <translation>弯折路由</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>Parcel of %1</source>
        <translation>地块 %1</translation>
    </message>
    <message>
        <source>Drag out rows with the Row tool (R),
or use Fill with… (F)</source>
        <translation>用机柜列工具（R）拖出机柜列，
或使用“填充…”（F）</translation>
    </message>
    <message>
        <source>and %1 more jobs</source>
        <translation>及另外 %1 个训练任务</translation>
    </message>
    <message>
        <source>%1 · %2 efficient</source>
        <translation>%1 · 效率 %2</translation>
    </message>
    <message>
        <source>%1 · %2 or more on these sites alone</source>
        <translation>%1 · 仅用这些站点可达 %2 或以上</translation>
    </message>
    <message>
        <source>No racks yet</source>
        <translation>尚无机柜</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 racks</source>
        <translation>%1 个机柜</translation>
    </message>
    <message>
        <source>air</source>
        <translation>风冷</translation>
    </message>
    <message>
        <source>rear doors</source>
        <translation>背板换热器</translation>
    </message>
    <message>
        <source>direct liquid</source>
        <translation>直接液冷</translation>
    </message>
    <message>
        <source>immersion</source>
        <translation>浸没式</translation>
    </message>
    <message>
        <source>open aisles</source>
        <translation>通道未封闭</translation>
    </message>
    <message>
        <source>cold-aisle containment</source>
        <translation>冷通道封闭</translation>
    </message>
    <message>
        <source>hot-aisle containment</source>
        <translation>热通道封闭</translation>
    </message>
    <message>
        <source>%1, assumed</source>
        <translation>%1（假定）</translation>
    </message>
    <message>
        <source>Network room</source>
        <translation>网络间</translation>
    </message>
    <message>
        <source>%1 for the network and storage racks that the rows have no position for</source>
        <translation>%1，用于机柜列中没有柜位的网络和存储机柜</translation>
    </message>
    <message>
        <source>Its size is worked out; its place is only a suggestion</source>
        <translation>面积由计算得出，位置仅供参考</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功率</translation>
    </message>
    <message>
        <source>Air heat</source>
        <translation>风冷热量</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重量</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>1 rack waits</source>
        <translation>1 个机柜等待</translation>
    </message>
    <message>
        <source>%1 racks wait</source>
        <translation>%1 个机柜等待</translation>
    </message>
    <message>
        <source>%1 for power</source>
        <translation>%1供电</translation>
    </message>
    <message>
        <source>%1% built</source>
        <translation>已建 %1%</translation>
    </message>
    <message>
        <source>ready %1</source>
        <translation>%1 就绪</translation>
    </message>
    <message>
        <source>Planned for %1</source>
        <translation>计划于 %1</translation>
    </message>
    <message>
        <source>Live from %1</source>
        <translation>%1 起投运</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>%1 个等待中</translation>
    </message>
    <message>
        <source>At sea, off %1</source>
        <translation>%1 附近海域</translation>
    </message>
    <message>
        <source>%1 mean · %2 · %3</source>
        <translation>年均 %1 · %2 · %3</translation>
    </message>
    <message>
        <source>Interconnection metro</source>
        <translation>互联枢纽城市</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Unfolded</source>
        <translation>已展开</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>已折叠</translation>
    </message>
</context>
<context>
    <name>CornerMove</name>
    <message>
        <source>Add corner</source>
        <translation>添加角点</translation>
    </message>
    <message>
        <source>Move corner</source>
        <translation>移动角点</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>The boundary crosses itself</source>
        <translation>边界自相交</translation>
    </message>
</context>
<context>
    <name>Cuts</name>
    <message>
        <source>Restored: %1 joins %2 and %3, with a round trip of %4.</source>
        <translation>已恢复：%2 与 %3 之间的带宽为 %1，往返时延为 %4。</translation>
    </message>
    <message>
        <source>Cut, with the rest of its conduit</source>
        <translation>已连同管道内的其他链路一并切断</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切断</translation>
    </message>
    <message>
        <source>%1: no route is left between %2 and %3.</source>
        <translation>%1：%2 与 %3 之间已无路由。</translation>
    </message>
    <message>
        <source>%1: %2 is left between %3 and %4, with a round trip of %5.</source>
        <translation>%1：%3 与 %4 之间剩余 %2，往返时延为 %5。</translation>
    </message>
</context>
<context>
    <name>DemandTool</name>
    <message>
        <source>Click to place demand · Shift places several · It snaps to cities; Ctrl inverts snapping · Esc cancels</source>
        <translation>单击放置需求 · Shift 连续放置 · 自动吸附到城市，Ctrl 切换吸附 · Esc 取消</translation>
    </message>
    <message>
        <source>Add demand</source>
        <translation>添加需求</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>cannot read it: it is not a regular file</source>
        <translation>无法读取：不是普通文件</translation>
    </message>
    <message>
        <source>cannot read it: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB</source>
        <translation>大小超过 %1 MB 的上限</translation>
    </message>
    <message>
        <source>%1: cannot write it: %2</source>
        <translation>%1：无法写入：%2</translation>
    </message>
    <message>
        <source>the project file is damaged: an id is not a whole number in range</source>
        <translation>项目文件已损坏：某个 ID 不是有效范围内的整数</translation>
    </message>
    <message>
        <source>the project file is damaged: the table &quot;%1&quot; has rows whose parent is missing</source>
        <translation>项目文件已损坏：表“%1”中部分行缺少父项</translation>
    </message>
    <message>
        <source>it is an SQLite database, but not a RackAtlas project</source>
        <translation>这是 SQLite 数据库，但不是 RackAtlas 项目</translation>
    </message>
    <message>
        <source>it was saved by a newer RackAtlas, in format %1; this one reads up to format %2</source>
        <translation>该文件由较新版本的 RackAtlas 以格式 %1 保存；当前版本最高支持格式 %2</translation>
    </message>
    <message>
        <source>the project file is damaged: it ends in the middle of a page</source>
        <translation>项目文件已损坏：文件在数据页中途截断</translation>
    </message>
    <message>
        <source>the project file is damaged: it fails SQLite&apos;s integrity check</source>
        <translation>项目文件已损坏：未通过 SQLite 完整性检查</translation>
    </message>
    <message>
        <source>there are more than the limit of %1</source>
        <translation>数量超过上限 %1</translation>
    </message>
    <message>
        <source>the project file has more than the limit of %1 rows</source>
        <translation>项目文件超过 %1 行的上限</translation>
    </message>
    <message>
        <source>the project file is damaged: it is marked as format %1, but has the table &quot;%2&quot; of format %3</source>
        <translation>项目文件已损坏：标记为格式 %1，却含有格式 %3 的表“%2”</translation>
    </message>
    <message>
        <source>table &quot;%1&quot;, row %2: %3</source>
        <translation>表“%1”第 %2 行：%3</translation>
    </message>
    <message>
        <source>the project file is damaged: the table &quot;plan&quot; is empty</source>
        <translation>项目文件已损坏：表 &quot;plan&quot; 为空</translation>
    </message>
    <message>
        <source>the project file is damaged: a scenario changes &quot;%1&quot; of something that has none</source>
        <translation>项目文件已损坏：某方案修改了“%1”，但对象没有此项</translation>
    </message>
    <message>
        <source>it is empty, not a RackAtlas project</source>
        <translation>文件为空，不是 RackAtlas 项目</translation>
    </message>
    <message>
        <source>it is not a RackAtlas project, or its start is damaged</source>
        <translation>不是 RackAtlas 项目，或文件开头已损坏</translation>
    </message>
    <message>
        <source>the project file is damaged: %1</source>
        <translation>项目文件已损坏：%1</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>it is no MBTiles file, or has no tiles</source>
        <translation>不是 MBTiles 文件，或不含瓦片</translation>
    </message>
    <message>
        <source>its tiles are not PNG or JPEG pictures. Vector tiles cannot be shown</source>
        <translation>瓦片不是 PNG 或 JPEG 图片。无法显示矢量瓦片</translation>
    </message>
    <message>
        <source>the hall&apos;s figures are still being worked out</source>
        <translation>机房的指标仍在计算中</translation>
    </message>
    <message>
        <source>select a hall first</source>
        <translation>请先选择机房</translation>
    </message>
    <message>
        <source>the %1 no longer exists</source>
        <translation>该%1已不存在</translation>
    </message>
    <message>
        <source>the two points are too close together to give a scale</source>
        <translation>两点距离过近，无法确定比例</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no cabinet, so it takes no devices</source>
        <translation>“%1”不是可装配的机柜，无法放入设备</translation>
    </message>
    <message>
        <source>the device is no longer in the cabinet</source>
        <translation>该设备已不在机柜中</translation>
    </message>
    <message>
        <source>Plant yard</source>
        <translation>室外设备区</translation>
    </message>
    <message>
        <source>Estimate: a strip around the hall with 250 m² for each MW of racks, and at least 7 m wide.</source>
        <translation>估算：环绕机房的带状区域，每 MW 机柜占 250 m²，宽度至少 7 m。</translation>
    </message>
    <message>
        <source>Design load of its racks</source>
        <translation>其机柜的设计负载</translation>
    </message>
    <message>
        <source>Hall with its yard</source>
        <translation>机房及室外设备区</translation>
    </message>
    <message>
        <source>Land taken</source>
        <translation>占地</translation>
    </message>
    <message>
        <source>%1 only reserves floor: choose a compute rack</source>
        <translation>%1 仅用于预留位置：请选择计算机柜</translation>
    </message>
    <message>
        <source>%1 racks in a hall are outside the limits, 1 to %2</source>
        <translation>每个机房 %1 个机柜，超出范围（1 至 %2）</translation>
    </message>
    <message>
        <source>that takes more than %1 racks, the most that one campus of such halls can have</source>
        <translation>所需机柜超过 %1 个，即由此类机房组成的单个园区的上限</translation>
    </message>
    <message>
        <source>the rack type %1 has no GPUs: give the campus in MW</source>
        <translation>机柜类型 %1 没有 GPU：请以 MW 指定园区规模</translation>
    </message>
    <message>
        <source>a campus needs at least one GPU</source>
        <translation>园区至少需要 1 个 GPU</translation>
    </message>
    <message>
        <source>with one rack the site already takes %1, which is more than %2</source>
        <translation>仅 1 个机柜时站点已需要 %1，超过了 %2</translation>
    </message>
    <message>
        <source>halls need a site: select one, or point at one</source>
        <translation>机房须位于站点内：请选择或指向一个站点</translation>
    </message>
    <message>
        <source>rows need a hall: select one, or point at one</source>
        <translation>机柜列须位于机房内：请选择或指向一个机房</translation>
    </message>
    <message>
        <source>the id of a catalogue entry cannot change, since racks and sites name it</source>
        <translation>目录条目的 ID 被机柜和站点引用，不能更改</translation>
    </message>
    <message>
        <source>another %1 is called &quot;%2&quot;</source>
        <translation>已有名为“%2”的%1</translation>
    </message>
    <message>
        <source>a link needs two different ends</source>
        <translation>链路的两端不能相同</translation>
    </message>
    <message>
        <source>the object no longer exists</source>
        <translation>该对象已不存在</translation>
    </message>
    <message>
        <source>%1 (scenario &quot;%2&quot;)</source>
        <translation>%1（方案“%2”）</translation>
    </message>
    <message>
        <source>the %1 cannot be deleted while it is used by %2</source>
        <translation>该%1正被 %2 使用，无法删除</translation>
    </message>
    <message>
        <source>%1 racks are outside the limits, 1 to %2</source>
        <translation>%1 个机柜超出范围（1 至 %2）</translation>
    </message>
    <message>
        <source>Racks asked about</source>
        <translation>拟放入的机柜</translation>
    </message>
    <message>
        <source>Racks that the free floor holds</source>
        <translation>空余面积可容纳的机柜</translation>
    </message>
    <message>
        <source>In new rows and at the ends of those that stand, with their aisles</source>
        <translation>放在新机柜列中及现有机柜列两端，含通道</translation>
    </message>
    <message>
        <source>The free floor holds %1 of the %2 racks. Take rows out, or ask for fewer.</source>
        <translation>%2 个机柜中，空余面积只能容纳 %1 个。请移除部分机柜列，或减少数量。</translation>
    </message>
    <message>
        <source>the hall no longer exists</source>
        <translation>该机房已不存在</translation>
    </message>
    <message>
        <source>the GPUs of %1 are rented, so what fits there is the provider&apos;s concern</source>
        <translation>%1 的 GPU 为租用，能否容纳由服务商负责</translation>
    </message>
    <message>
        <source>&quot;%1&quot; only reserves floor, and is not a compute rack</source>
        <translation>“%1”仅用于预留位置，不是计算机柜</translation>
    </message>
    <message>
        <source>there is no site to measure a round trip to</source>
        <translation>没有可测量往返时延的站点</translation>
    </message>
    <message>
        <source>it has a measured round trip to every site</source>
        <translation>到每个站点均已有实测往返时延</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>全球</translation>
    </message>
    <message>
        <source>European Union</source>
        <translation>欧盟</translation>
    </message>
    <message>
        <source>Africa</source>
        <translation>非洲</translation>
    </message>
    <message>
        <source>Asia</source>
        <translation>亚洲</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>欧洲</translation>
    </message>
    <message>
        <source>North America</source>
        <translation>北美洲</translation>
    </message>
    <message>
        <source>Oceania</source>
        <translation>大洋洲</translation>
    </message>
    <message>
        <source>South America</source>
        <translation>南美洲</translation>
    </message>
    <message>
        <source>the atlas has no town of %1 people there</source>
        <translation>地图集中该地区没有人口达到 %1 的城镇</translation>
    </message>
    <message>
        <source>that is less than one request a second in all</source>
        <translation>合计不足每秒 1 个请求</translation>
    </message>
    <message>
        <source>that is less than one GPU in all</source>
        <translation>合计不足 1 个 GPU</translation>
    </message>
    <message>
        <source>%1 would get more than the %2 that one demand can hold</source>
        <translation>%1 分得的数量将超过单项需求的上限 %2</translation>
    </message>
    <message>
        <source>the base&apos;s amounts are in another currency, so first revert the currency</source>
        <translation>基准的金额采用另一种货币，请先还原货币</translation>
    </message>
    <message>
        <source>this %1 belongs to the base, so switch to the base to delete it</source>
        <translation>此%1属于基准，请切换到基准后再删除</translation>
    </message>
    <message>
        <source>there is room for %1 pinned inputs, so unpin one first</source>
        <translation>最多可固定 %1 个输入项，请先取消固定一个</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is taken</source>
        <translation>名称“%1”已被占用</translation>
    </message>
    <message>
        <source>The site lies at sea, and takes the prices of %1. Check its position.</source>
        <translation>该站点位于海上，采用 %1 的价格。请检查其位置。</translation>
    </message>
    <message>
        <source>The load of %1 racks is not known, so the figures leave it out. Import it, or give the type &quot;%2&quot; a design load in the catalogue.</source>
        <translation>%1 个机柜的负载未知，未计入指标。请导入负载，或在目录中为类型“%2”填写设计负载。</translation>
    </message>
    <message>
        <source>The rack type %1 has no price, so the costs leave it out. Give it one in the catalogue.</source>
        <translation>机柜类型 %1 没有价格，未计入成本。请在目录中填写。</translation>
    </message>
    <message>
        <source>The heat pipe of %1 is %2 longer than the %3 to which pipes usually pay. Look for a nearer buyer.</source>
        <translation>供热管道长 %1，比通常的经济长度 %3 多出 %2。请寻找更近的热用户。</translation>
    </message>
    <message>
        <source>None of the heat demand of %1 is met, as only the heat of liquid-cooled racks is reused.</source>
        <translation>仅液冷机柜的热量可回收，因此 %1 的用热需求完全未满足。</translation>
    </message>
    <message>
        <source>The hall overlaps %1 by %2. Move one of them.</source>
        <translation>该机房与 %1 重叠 %2。请移动其中一个。</translation>
    </message>
    <message>
        <source>%1 rack positions in %2 rows stand outside the hall. Enlarge the hall, or remove them.</source>
        <translation>%2 个机柜列中有 %1 个机位在机房之外。请扩大机房，或将其移除。</translation>
    </message>
    <message>
        <source>A rack stands outside the hall. Move the row, or enlarge the hall.</source>
        <translation>有 1 个机柜在机房之外。请移动机柜列，或扩大机房。</translation>
    </message>
    <message>
        <source>%1 rack positions stand outside the hall. Move the row, or enlarge the hall.</source>
        <translation>有 %1 个机位在机房之外。请移动机柜列，或扩大机房。</translation>
    </message>
    <message>
        <source>The row overlaps row %1 by %2. Move one of them.</source>
        <translation>该机柜列与机柜列 %1 重叠 %2。请移动其中一列。</translation>
    </message>
    <message>
        <source>No exchange rate is given, so prices in US dollars count as %1 one for one. Give the %1 that a dollar buys.</source>
        <translation>未给出汇率，美元价格按 1:1 计为 %1。请填写 1 美元可兑换多少 %1。</translation>
    </message>
    <message>
        <source>%1 of its %2 GPUs are unserved</source>
        <translation>其 %2 个 GPU 中有 %1 个未满足</translation>
    </message>
    <message>
        <source>All its %1 GPUs are unserved</source>
        <translation>其 %1 个 GPU 全部未满足</translation>
    </message>
    <message>
        <source>%1 in %2: %3.</source>
        <translation>%2，%1：%3。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Its growth has no month to count from, and is left out. Give it a first month.</source>
        <translation>其增长没有起算月份，因此未计入。请填写起始月份。</translation>
    </message>
    <message>
        <source>The catalogue lacks the memory of this GPU or its bandwidth, so an H100&apos;s stand in. Type them on the Hardware page.</source>
        <translation>目录中缺少此 GPU 的显存容量或带宽，暂以 H100 的数值代替。请在“硬件”页输入。</translation>
    </message>
    <message>
        <source>The model and one request do not fit in 64 GPUs. Choose a GPU with more memory, or a smaller model.</source>
        <translation>64 个 GPU 容纳不下该模型和一个请求。请选择显存更大的 GPU 或更小的模型。</translation>
    </message>
    <message>
        <source>Even one request alone takes %1 for each token, against a target of %2. Choose a faster GPU or a smaller model, or allow longer.</source>
        <translation>即使只有一个请求，每个 Token 也需 %1，而目标为 %2。请选择更快的 GPU 或更小的模型，或放宽目标。</translation>
    </message>
    <message>
        <source>The first token takes %1 before any round trip, against a target of %2. Shorten the prompts, choose a faster GPU, or allow longer.</source>
        <translation>不计往返时延，首个 Token 已需 %1，而目标为 %2。请缩短提示词、选择更快的 GPU，或放宽目标。</translation>
    </message>
    <message>
        <source>no site has GPUs</source>
        <translation>没有站点配备 GPU</translation>
    </message>
    <message>
        <source>%1 GPUs</source>
        <translation>%1 GPU</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>no site has %1</source>
        <translation>没有站点配备 %1</translation>
    </message>
    <message>
        <source>its data must stay in %1, where no site has %2</source>
        <translation>其数据必须留在 %1，而当地没有站点配备 %2</translation>
    </message>
    <message>
        <source>it accepts the law of %1 alone, and other law reaches each site that has %2 for it</source>
        <translation>它只接受 %1 的法律管辖，而可为其提供 %2 的站点均受其他法律管辖</translation>
    </message>
    <message>
        <source>the nearest site with %1, %2, is %3 away, and the limit is %4</source>
        <translation>配备 %1 的最近站点是 %2，往返时延为 %3，而上限为 %4</translation>
    </message>
    <message>
        <source>the nearest site with %1 that it may use, %2, is %3 away, and the limit is %4</source>
        <translation>配备 %1 且允许使用的最近站点是 %2，往返时延为 %3，而上限为 %4</translation>
    </message>
    <message>
        <source>the largest fabric in reach joins %1 %2</source>
        <translation>可达范围内最大的互联网络仅连接 %1 个 %2</translation>
    </message>
    <message>
        <source>the most that one fabric in reach has free is %1 %2</source>
        <translation>可达范围内单个互联网络最多空闲 %1 个 %2</translation>
    </message>
    <message>
        <source>all %1 in reach are taken; the nearest are at %2</source>
        <translation>可达范围内的 %1 均已占用；最近的位于 %2</translation>
    </message>
    <message>
        <source>A minimum-cost flow serves as many GPUs as it can within latency, residency and law, firm commitments first, where energy and carrying the data cost the least.</source>
        <translation>以最小费用流在时延、数据驻留和法律的约束内满足尽可能多的 GPU 需求：确定承诺优先，并使电费和数据传输成本最低。</translation>
    </message>
    <message>
        <source>It is not served.</source>
        <translation>该需求未满足。</translation>
    </message>
    <message>
        <source>Measured round trip</source>
        <translation>实测往返时延</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>往返时延</translation>
    </message>
    <message>
        <source>GPUs from the site</source>
        <translation>该站点提供的 GPU</translation>
    </message>
    <message>
        <source>GPUs served</source>
        <translation>已满足的 GPU</translation>
    </message>
    <message>
        <source>Longest round trip</source>
        <translation>最长往返时延</translation>
    </message>
    <message>
        <source>Carrying its data, a year</source>
        <translation>年数据传输成本</translation>
    </message>
    <message>
        <source>To the site</source>
        <translation>至该站点</translation>
    </message>
    <message>
        <source>Distance in km</source>
        <translation>距离（km）</translation>
    </message>
    <message>
        <source>The WGS84 geodesic</source>
        <translation>WGS84 测地线</translation>
    </message>
    <message>
        <source>Seconds in a year</source>
        <translation>一年的秒数</translation>
    </message>
    <message>
        <source>A million</source>
        <translation>一百万</translation>
    </message>
    <message>
        <source>Tokens served a year</source>
        <translation>年处理 Token 数</translation>
    </message>
    <message>
        <source>Time to the first token</source>
        <translation>首 Token 时延</translation>
    </message>
    <message>
        <source>Cost of a million tokens</source>
        <translation>每百万 Token 成本</translation>
    </message>
    <message>
        <source>The site has no GPUs</source>
        <translation>该站点没有 GPU</translation>
    </message>
    <message>
        <source>Cost of serving it, a year</source>
        <translation>年服务成本</translation>
    </message>
    <message>
        <source>Its GPUs, a year</source>
        <translation>其 GPU 的年成本</translation>
    </message>
    <message>
        <source>At the site</source>
        <translation>在该站点</translation>
    </message>
    <message>
        <source>It bears the whole cost of the GPUs that its peak takes.</source>
        <translation>该需求承担其峰值所占 GPU 的全部成本。</translation>
    </message>
    <message>
        <source>What it pays, a year</source>
        <translation>年付费额</translation>
    </message>
    <message>
        <source>GPUs unserved</source>
        <translation>未满足的 GPU</translation>
    </message>
    <message>
        <source>Demand, in GPUs</source>
        <translation>需求（按 GPU 计）</translation>
    </message>
    <message>
        <source>Demand served</source>
        <translation>已满足的需求</translation>
    </message>
    <message>
        <source>There is no demand in the month.</source>
        <translation>该月没有需求。</translation>
    </message>
    <message>
        <source>GPUs free</source>
        <translation>空闲 GPU</translation>
    </message>
    <message>
        <source>GPUs that serve demand</source>
        <translation>用于满足需求的 GPU</translation>
    </message>
    <message>
        <source>The site falls short of Tier %1: %2.</source>
        <translation>该站点未达到 Tier %1：%2。</translation>
    </message>
    <message>
        <source>Follow the Tier</source>
        <translation>按 Tier 等级设置</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, and must be at least %3</source>
        <translation>“%1”为 %2，至少应为 %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, and must be all of it</source>
        <translation>“%1”为 %2，应为 100%</translation>
    </message>
    <message>
        <source>The racks have one source, and Tier %1 needs two, so that either can be maintained.</source>
        <translation>机柜只有一路电源，而 Tier %1 要求两路，以便任一路均可维护。</translation>
    </message>
    <message>
        <source>The coolant is supplied at %1, and %2 takes at most %3.</source>
        <translation>冷却液供液温度为 %1，而 %2 最高允许 %3。</translation>
    </message>
    <message>
        <source>Supply it at %1</source>
        <translation>以 %1 供液</translation>
    </message>
    <message>
        <source>%1 draws %2 through a 54 V busbar, which ends near %3. Check that it is built for that, or plan on 800 V DC.</source>
        <translation>%1 通过 54 V 母排取电 %2，而此类母排的上限约为 %3。请确认其设计能够支持，或改按 800 V DC 规划。</translation>
    </message>
    <message>
        <source>The GPUs in %1 alone may draw %2, and its design load is %3. Check the rack type.</source>
        <translation>%1 中仅 GPU 的功耗就可达 %2，而其设计负载为 %3。请检查机柜类型。</translation>
    </message>
    <message>
        <source>The working air handlers are rated for %1 and %2. The hall&apos;s load gives %3 to the air, and draws %4.</source>
        <translation>运行中的空调机组额定冷量为 %1，风量为 %2。机房负载向空气散热 %3，所需风量为 %4。</translation>
    </message>
    <message>
        <source>A rack of %1 gives %2 to the air. With open aisles, exhaust air reaches the inlets above about %3.</source>
        <translation>每个 %1 机柜向空气散热 %2。通道未封闭时，超过约 %3 排风就会回流至进风口。</translation>
    </message>
    <message>
        <source>Contain the hot aisles</source>
        <translation>封闭热通道</translation>
    </message>
    <message>
        <source>A connection of %1 usually waits 3.5 to 5 years in the queue. Give the month in which the power is ready.</source>
        <translation>%1 的电网接入通常需排队 3.5 至 5 年。请填写电力就绪的月份。</translation>
    </message>
    <message>
        <source>The metered IT load of %1 is above the design load of %2. Some racks or other load are missing from the plan.</source>
        <translation>实测 IT 负载 %1 高于设计负载 %2。规划中遗漏了部分机柜或其他负载。</translation>
    </message>
    <message>
        <source>Of the %1 that the renewable supplies could give, %2 finds no load and is not paid for. Draw on them sooner, or make them smaller.</source>
        <translation>可再生电源可提供的 %1 中，有 %2 无负载消纳，也不计费。请优先使用这些电源，或缩小其规模。</translation>
    </message>
    <message>
        <source>The supply air of %1 is above the %2 that ASHRAE&apos;s class A2 allows, and most servers are built for.</source>
        <translation>送风温度 %1 高于 ASHRAE A2 级允许的 %2，而多数服务器按该等级设计。</translation>
    </message>
    <message>
        <source>The coolant of %1 is below the dew point of %2 that a hall&apos;s air may reach, so pipes and cold plates may sweat.</source>
        <translation>冷却液温度 %1 低于机房空气可能达到的露点 %2，管道和冷板可能结露。</translation>
    </message>
    <message>
        <source>%1 rack of %2</source>
        <translation>%1 个 %2 机柜</translation>
    </message>
    <message>
        <source>%1 racks of %2</source>
        <translation>%1 个 %2 机柜</translation>
    </message>
    <message>
        <source>%1 entries</source>
        <translation>%1 个条目</translation>
    </message>
    <message>
        <source>%1 requests a second</source>
        <translation>每秒 %1 个请求</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1（默认值）</translation>
    </message>
    <message>
        <source>%1 (not typed)</source>
        <translation>%1（未输入）</translation>
    </message>
    <message>
        <source>not typed</source>
        <translation>未输入</translation>
    </message>
    <message>
        <source>%1s</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>新增 %1</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>%1, but altered</source>
        <translation>%1，但有改动</translation>
    </message>
    <message>
        <source>round up(%1)</source>
        <translation>向上取整(%1)</translation>
    </message>
    <message>
        <source>largest of(%1)</source>
        <translation>最大值(%1)</translation>
    </message>
    <message>
        <source>%1 on average</source>
        <translation>平均 %1</translation>
    </message>
    <message>
        <source>the sum of these %1</source>
        <translation>这 %1 项之和</translation>
    </message>
    <message>
        <source>the largest of these %1</source>
        <translation>这 %1 项中的最大值</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>手动输入</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>所在地</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Steady-year break-even</source>
        <translation>稳态年盈亏平衡点</translation>
    </message>
    <message>
        <source>There are no GPUs.</source>
        <translation>没有 GPU。</translation>
    </message>
    <message>
        <source>Annual cost when idle</source>
        <translation>空闲时的年成本</translation>
    </message>
    <message>
        <source>Rent saved at full use, less the extra bills</source>
        <translation>满负荷时节省的租金减去额外费用</translation>
    </message>
    <message>
        <source>The GPUs are rented on demand already.</source>
        <translation>GPU 已是按需租用。</translation>
    </message>
    <message>
        <source>Renting costs less, even at full use.</source>
        <translation>即使满负荷，租用也更便宜。</translation>
    </message>
    <message>
        <source>Above it, a steady year costs less than renting on demand at today&apos;s rent.</source>
        <translation>高于此值时，稳态年成本低于按当前租金按需租用的成本。</translation>
    </message>
    <message>
        <source>H100 equivalents</source>
        <translation>H100 当量</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>GPU 显存</translation>
    </message>
    <message>
        <source>TDP of the GPUs</source>
        <translation>GPU 的 TDP</translation>
    </message>
    <message>
        <source>Compute racks</source>
        <translation>计算机柜</translation>
    </message>
    <message>
        <source>Compute design load</source>
        <translation>计算设计负载</translation>
    </message>
    <message>
        <source>IT design load</source>
        <translation>IT 设计负载</translation>
    </message>
    <message>
        <source>Peak grid load</source>
        <translation>电网峰值负载</translation>
    </message>
    <message>
        <source>Peak apparent load</source>
        <translation>峰值视在功率</translation>
    </message>
    <message>
        <source>Contracted power</source>
        <translation>签约电力容量</translation>
    </message>
    <message>
        <source>Energised at the start</source>
        <translation>起始时已送电容量</translation>
    </message>
    <message>
        <source>Average draw</source>
        <translation>平均功率</translation>
    </message>
    <message>
        <source>Stranded power</source>
        <translation>搁浅电力</translation>
    </message>
    <message>
        <source>Rack feed</source>
        <translation>机柜馈电</translation>
    </message>
    <message>
        <source>Densest rack</source>
        <translation>最高密度机柜</translation>
    </message>
    <message>
        <source>Power density</source>
        <translation>功率密度</translation>
    </message>
    <message>
        <source>Floor area</source>
        <translation>机房面积</translation>
    </message>
    <message>
        <source>Parcel</source>
        <translation>地块</translation>
    </message>
    <message>
        <source>Compute heat to air</source>
        <translation>计算风冷热量</translation>
    </message>
    <message>
        <source>Compute heat to liquid</source>
        <translation>计算液冷热量</translation>
    </message>
    <message>
        <source>Air heat that doors take</source>
        <translation>背板带走的风冷热量</translation>
    </message>
    <message>
        <source>Coolant flow</source>
        <translation>冷却液流量</translation>
    </message>
    <message>
        <source>Airflow in the halls</source>
        <translation>机房风量</translation>
    </message>
    <message>
        <source>CDUs</source>
        <translation>CDU</translation>
    </message>
    <message>
        <source>Air handlers installed</source>
        <translation>已装空调机组</translation>
    </message>
    <message>
        <source>UPS units</source>
        <translation>UPS 台数</translation>
    </message>
    <message>
        <source>UPS installed</source>
        <translation>UPS 装机容量</translation>
    </message>
    <message>
        <source>Generators</source>
        <translation>发电机</translation>
    </message>
    <message>
        <source>Generators installed</source>
        <translation>发电机装机容量</translation>
    </message>
    <message>
        <source>Training swing</source>
        <translation>训练功率波动</translation>
    </message>
    <message>
        <source>Smoothing battery</source>
        <translation>平抑电池</translation>
    </message>
    <message>
        <source>Weight of the compute racks</source>
        <translation>计算机柜重量</translation>
    </message>
    <message>
        <source>Compute energy a year</source>
        <translation>年计算能耗</translation>
    </message>
    <message>
        <source>IT energy a year</source>
        <translation>年 IT 能耗</translation>
    </message>
    <message>
        <source>Facility energy a year</source>
        <translation>年设施总能耗</translation>
    </message>
    <message>
        <source>Water a year</source>
        <translation>年用水量</translation>
    </message>
    <message>
        <source>CO₂e a year</source>
        <translation>年 CO₂e 排放</translation>
    </message>
    <message>
        <source>PUE</source>
        <translation>PUE</translation>
    </message>
    <message>
        <source>Peak PUE</source>
        <translation>峰值 PUE</translation>
    </message>
    <message>
        <source>WUE</source>
        <translation>WUE</translation>
    </message>
    <message>
        <source>CUE</source>
        <translation>CUE</translation>
    </message>
    <message>
        <source>Water on the thirstiest day</source>
        <translation>最高日用水量</translation>
    </message>
    <message>
        <source>Chillers installed</source>
        <translation>冷水机组装机容量</translation>
    </message>
    <message>
        <source>EU class for PUE</source>
        <translation>欧盟 PUE 等级</translation>
    </message>
    <message>
        <source>EU class for WUE</source>
        <translation>欧盟 WUE 等级</translation>
    </message>
    <message>
        <source>Coolant return</source>
        <translation>回液温度</translation>
    </message>
    <message>
        <source>Heat that could be reused</source>
        <translation>可回收热量</translation>
    </message>
    <message>
        <source>Heat reused a year</source>
        <translation>年回收热量</translation>
    </message>
    <message>
        <source>Heat pump, outside PUE</source>
        <translation>热泵（不计入 PUE）</translation>
    </message>
    <message>
        <source>Energy reuse factor</source>
        <translation>能源再利用系数</translation>
    </message>
    <message>
        <source>Cooling energy</source>
        <translation>制冷能耗</translation>
    </message>
    <message>
        <source>Transformers</source>
        <translation>变压器</translation>
    </message>
    <message>
        <source>UPS and wiring</source>
        <translation>UPS 与线路</translation>
    </message>
    <message>
        <source>Lighting and standby</source>
        <translation>照明与待机</translation>
    </message>
    <message>
        <source>Design dry bulb</source>
        <translation>设计干球温度</translation>
    </message>
    <message>
        <source>Design wet bulb</source>
        <translation>设计湿球温度</translation>
    </message>
    <message>
        <source>Hours without chillers</source>
        <translation>自然冷却小时数</translation>
    </message>
    <message>
        <source>Storage installed</source>
        <translation>已装存储容量</translation>
    </message>
    <message>
        <source>Storage reads</source>
        <translation>存储读带宽</translation>
    </message>
    <message>
        <source>Storage servers</source>
        <translation>存储服务器</translation>
    </message>
    <message>
        <source>Storage racks</source>
        <translation>存储机柜</translation>
    </message>
    <message>
        <source>Network load</source>
        <translation>网络负载</translation>
    </message>
    <message>
        <source>Network racks</source>
        <translation>网络机柜</translation>
    </message>
    <message>
        <source>Network room</source>
        <translation>网络间</translation>
    </message>
    <message>
        <source>Optics</source>
        <translation>光模块</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Bisection bandwidth</source>
        <translation>对分带宽</translation>
    </message>
    <message>
        <source>CapEx</source>
        <translation>CapEx</translation>
    </message>
    <message>
        <source>TCO</source>
        <translation>TCO</translation>
    </message>
    <message>
        <source>Annual cost</source>
        <translation>年成本</translation>
    </message>
    <message>
        <source>Running cost a year</source>
        <translation>年运营成本</translation>
    </message>
    <message>
        <source>Used GPU-hours a year</source>
        <translation>年使用 GPU 小时</translation>
    </message>
    <message>
        <source>Cost per GPU-hour</source>
        <translation>每 GPU 小时成本</translation>
    </message>
    <message>
        <source>Levelised cost per GPU-hour</source>
        <translation>每 GPU 小时平准化成本</translation>
    </message>
    <message>
        <source>Revenue a year</source>
        <translation>年收入</translation>
    </message>
    <message>
        <source>NPV</source>
        <translation>净现值</translation>
    </message>
    <message>
        <source>IRR</source>
        <translation>内部收益率</translation>
    </message>
    <message>
        <source>Equity IRR</source>
        <translation>资本金内部收益率</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>回收期</translation>
    </message>
    <message>
        <source>Peak cash</source>
        <translation>资金峰值</translation>
    </message>
    <message>
        <source>Book value of owned racks</source>
        <translation>已有机柜账面价值</translation>
    </message>
    <message>
        <source>Cost of a month&apos;s slip</source>
        <translation>延期一个月的成本</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>Other tenants</source>
        <translation>其他租户</translation>
    </message>
    <message>
        <source>Electrical losses and lighting</source>
        <translation>电气损耗与照明</translation>
    </message>
    <message>
        <source>Air handlers</source>
        <translation>空调机组</translation>
    </message>
    <message>
        <source>Pumps</source>
        <translation>水泵</translation>
    </message>
    <message>
        <source>Cooler fans</source>
        <translation>冷却器风机</translation>
    </message>
    <message>
        <source>Chillers</source>
        <translation>冷水机组</translation>
    </message>
    <message>
        <source>Overhead at fixed PUE</source>
        <translation>固定 PUE 下的附加能耗</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>电网</translation>
    </message>
    <message>
        <source>Gas</source>
        <translation>燃气</translation>
    </message>
    <message>
        <source>Nuclear</source>
        <translation>核电</translation>
    </message>
    <message>
        <source>Renewables</source>
        <translation>可再生能源</translation>
    </message>
    <message>
        <source>Facility</source>
        <translation>设施</translation>
    </message>
    <message>
        <source>Grid works</source>
        <translation>电网工程</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>土地</translation>
    </message>
    <message>
        <source>Upgrade works</source>
        <translation>升级改造工程</translation>
    </message>
    <message>
        <source>Fit-out</source>
        <translation>配套安装</translation>
    </message>
    <message>
        <source>Link set-up</source>
        <translation>链路开通</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能源</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>用水</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>人员</translation>
    </message>
    <message>
        <source>Maintenance</source>
        <translation>维护</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>保险</translation>
    </message>
    <message>
        <source>Link leases</source>
        <translation>链路租金</translation>
    </message>
    <message>
        <source>Demand charges</source>
        <translation>需量电费</translation>
    </message>
    <message>
        <source>Colocation</source>
        <translation>托管</translation>
    </message>
    <message>
        <source>Rented GPUs</source>
        <translation>租用 GPU</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>软件</translation>
    </message>
    <message>
        <source>Egress</source>
        <translation>出站流量</translation>
    </message>
    <message>
        <source>Compute design load in halls</source>
        <translation>机房内的计算设计负载</translation>
    </message>
    <message>
        <source>IT energy where water is known</source>
        <translation>用水量已知处的 IT 能耗</translation>
    </message>
    <message>
        <source>Bills that follow use</source>
        <translation>随用量变化的费用</translation>
    </message>
    <message>
        <source>Those bills when idle</source>
        <translation>空闲时的此类费用</translation>
    </message>
    <message>
        <source>Those bills when busy</source>
        <translation>满载时的此类费用</translation>
    </message>
    <message>
        <source>Rent for a full year</source>
        <translation>全年租金</translation>
    </message>
    <message>
        <source>There is no IT load yet.</source>
        <translation>尚无 IT 负载。</translation>
    </message>
    <message>
        <source>No hall is drawn.</source>
        <translation>尚未绘制机房。</translation>
    </message>
    <message>
        <source>A fixed PUE replaces the cooling model. Give a fixed WUE to count water.</source>
        <translation>固定 PUE 取代了制冷模型。如需计算用水量，请填写固定 WUE。</translation>
    </message>
    <message>
        <source>At zero utilisation no GPU-hour is used.</source>
        <translation>利用率为零时不使用任何 GPU 小时。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Fibre route</source>
        <translation>光纤路由</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>Lease a year</source>
        <translation>年租金</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波道数</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>GPUs that the switches reach</source>
        <translation>交换机可连接的 GPU</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>收敛比</translation>
    </message>
    <message>
        <source>Bandwidth of a GPU</source>
        <translation>单 GPU 带宽</translation>
    </message>
    <message>
        <source>Fabric load</source>
        <translation>互联网络负载</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>%1 for about %2</source>
        <translation>%1，费用约 %2</translation>
    </message>
    <message>
        <source>There are no sites.</source>
        <translation>没有站点。</translation>
    </message>
    <message>
        <source>It is not given for the existing hall.</source>
        <translation>现有机房未给出此值。</translation>
    </message>
    <message>
        <source>The site has none.</source>
        <translation>该站点没有此项。</translation>
    </message>
    <message>
        <source>Your IT energy a year</source>
        <translation>自有 IT 年能耗</translation>
    </message>
    <message>
        <source>Share of the site&apos;s IT energy</source>
        <translation>占站点 IT 能耗的比例</translation>
    </message>
    <message>
        <source>Share of your IT energy</source>
        <translation>占自有 IT 能耗的比例</translation>
    </message>
    <message>
        <source>Share of your new IT load</source>
        <translation>占自有新增 IT 负载的比例</translation>
    </message>
    <message>
        <source>The hall stands already.</source>
        <translation>该机房已建成。</translation>
    </message>
    <message>
        <source>Share of the site&apos;s estimate</source>
        <translation>占站点估算值的比例</translation>
    </message>
    <message>
        <source>Share of the site&apos;s GPUs</source>
        <translation>占站点 GPU 的比例</translation>
    </message>
    <message>
        <source>Share of your IT load</source>
        <translation>占自有 IT 负载的比例</translation>
    </message>
    <message>
        <source>Share of the site&apos;s IT load</source>
        <translation>占站点 IT 负载的比例</translation>
    </message>
    <message>
        <source>Added by works</source>
        <translation>改造工程新增</translation>
    </message>
    <message>
        <source>Racks in the hall</source>
        <translation>机房内的机柜</translation>
    </message>
    <message>
        <source>The compute racks, drawn and undrawn.</source>
        <translation>计算机柜，含已绘制和未绘制的。</translation>
    </message>
    <message>
        <source>Racks that the floor holds</source>
        <translation>面积可容纳的机柜</translation>
    </message>
    <message>
        <source>Those drawn within the walls, and as many of the densest type as the free floor takes, in new rows and at the ends of those that stand, with their aisles.</source>
        <translation>墙内已绘制的机柜，加上空余面积可容纳的密度最高类型的机柜；后者放在新机柜列中及现有机柜列两端，含通道。</translation>
    </message>
    <message>
        <source>With its undrawn GPUs the hall has %1 racks, and its floor holds %2. Enlarge the hall, or move them.</source>
        <translation>计入未绘制的 GPU 后，机房有 %1 个机柜，而面积只能容纳 %2 个。请扩大机房，或将其移走。</translation>
    </message>
    <message>
        <source>IT capacity with works</source>
        <translation>改造后 IT 容量</translation>
    </message>
    <message>
        <source>The IT load is %1, and what this existing hall can power is not known. Give its IT capacity.</source>
        <translation>IT 负载为 %1，而此现有机房的供电能力未知。请填写其 IT 容量。</translation>
    </message>
    <message>
        <source>The IT load of %1 is %2 over the hall&apos;s %3. %4, or raise its capacity.</source>
        <translation>IT 负载为 %1，比机房容量 %3 高出 %2。%4，或提高机房容量。</translation>
    </message>
    <message>
        <source>Add %1 of power</source>
        <translation>增加 %1 供电容量</translation>
    </message>
    <message>
        <source>Design it for %1</source>
        <translation>按 %1 设计</translation>
    </message>
    <message>
        <source>The hall has no liquid cooling of its own.</source>
        <translation>该机房自身没有液冷。</translation>
    </message>
    <message>
        <source>Add %1 of liquid cooling</source>
        <translation>增加 %1 液冷容量</translation>
    </message>
    <message>
        <source>Add %1 of coolant flow</source>
        <translation>增加 %1 冷却液流量</translation>
    </message>
    <message>
        <source>Liquid capacity with works</source>
        <translation>改造后液冷容量</translation>
    </message>
    <message>
        <source>Coolant capacity with works</source>
        <translation>改造后供液能力</translation>
    </message>
    <message>
        <source>The racks give %1 to liquid, and the hall has no liquid cooling. Add CDUs and pipes, or choose air-cooled racks.</source>
        <translation>机柜的液冷热量为 %1，而机房没有液冷。请增加 CDU 和管道，或选择风冷机柜。</translation>
    </message>
    <message>
        <source>Use direct liquid cooling</source>
        <translation>采用直接液冷</translation>
    </message>
    <message>
        <source>The racks give %1 to liquid, and whether this existing hall has liquid cooling is not known. Give its cooling.</source>
        <translation>机柜的液冷热量为 %1，而此现有机房是否有液冷未知。请填写其制冷方式。</translation>
    </message>
    <message>
        <source>The racks give %1 to liquid, and what this existing hall&apos;s CDUs take is not known. Give its liquid capacity.</source>
        <translation>机柜的液冷热量为 %1，而此现有机房 CDU 的换热能力未知。请填写其液冷容量。</translation>
    </message>
    <message>
        <source>The racks give %1 to liquid, which is %2 over the hall&apos;s %3. %4, or add CDUs.</source>
        <translation>机柜的液冷热量为 %1，比机房的 %3 高出 %2。%4，或增加 CDU。</translation>
    </message>
    <message>
        <source>The racks need %1 of coolant, and what this existing hall&apos;s pipes carry is not known. Give its coolant capacity.</source>
        <translation>机柜需要 %1 的冷却液，而此现有机房管道的输送能力未知。请填写其供液能力。</translation>
    </message>
    <message>
        <source>The racks need %1 of coolant, which is %2 over the hall&apos;s %3. %4, or add pumps and pipes.</source>
        <translation>机柜需要 %1 的冷却液，比机房的 %3 高出 %2。%4，或增加水泵和管道。</translation>
    </message>
    <message>
        <source>Search for a layout</source>
        <translation>搜索并行布局</translation>
    </message>
    <message>
        <source>Tensor parallelism of %1 does not divide the model&apos;s %2 heads. Choose a divisor of them.</source>
        <translation>张量并行度 %1 不能整除模型的 %2 个注意力头。请选择头数的约数。</translation>
    </message>
    <message>
        <source>Context parallelism of %1 does not divide the sequence of %2 tokens. Choose a divisor of it.</source>
        <translation>上下文并行度 %1 不能整除 %2 个 Token 的序列。请选择序列长度的约数。</translation>
    </message>
    <message>
        <source>%1 layers are too few for %2 pipeline stages, interleaved %3 times. Use fewer stages, or less interleaving.</source>
        <translation>%1 层不足以分为 %2 个流水线阶段并交错 %3 次。请减少阶段数或交错次数。</translation>
    </message>
    <message>
        <source>Expert parallelism of %1 must divide both the model&apos;s %2 experts and the replicas. Choose a divisor of both.</source>
        <translation>专家并行度 %1 必须同时整除模型的专家数 %2 和副本数。请选择两者的公约数。</translation>
    </message>
    <message>
        <source>A batch of %1 sequences is too small to give each replica on %2 GPUs a microbatch of %3. Raise the batch, spread each replica over more GPUs, or use fewer GPUs.</source>
        <translation>%1 个序列的批次太小，无法让 %2 个 GPU 上的每个副本都分到大小为 %3 的微批次。请增大批次、让每个副本占用更多 GPU，或减少 GPU。</translation>
    </message>
    <message>
        <source>The %1 GPUs cannot be dealt out so that each site holds whole pipeline stages; the smallest site has %2. Change the stages or the GPUs, or leave that site out.</source>
        <translation>无法分配这 %1 个 GPU，使每个站点都容纳完整的流水线阶段；最小的站点有 %2 个。请调整阶段数或 GPU 数，或排除该站点。</translation>
    </message>
    <message>
        <source>The %1 GPUs cannot be dealt out so that each site holds whole replicas; the smallest site has %2. Make the replicas smaller, change the GPUs, or leave that site out.</source>
        <translation>无法分配这 %1 个 GPU，使每个站点都容纳完整的副本；最小的站点有 %2 个。请缩小副本、调整 GPU 数，或排除该站点。</translation>
    </message>
    <message>
        <source>One replica takes TP × CP × PP = %1 GPUs, and the job has %2. Use a smaller layout, or more GPUs.</source>
        <translation>一个副本需要 TP × CP × PP = %1 个 GPU，而任务只有 %2 个。请缩小布局，或增加 GPU。</translation>
    </message>
    <message>
        <source>TP × CP × PP = %1 does not divide the job&apos;s %2 GPUs. Use %3 GPUs, or another layout.</source>
        <translation>TP × CP × PP = %1 不能整除任务的 %2 个 GPU。请使用 %3 个 GPU，或改用其他布局。</translation>
    </message>
    <message>
        <source>Draw a link, which needs %1 for %2 efficiency</source>
        <translation>请绘制一条链路（达到 %2 的效率需要 %1）</translation>
    </message>
    <message>
        <source>Draw a link</source>
        <translation>请绘制一条链路</translation>
    </message>
    <message>
        <source>No route is left between %1 and %2. %3, restore one that is cut, or take a site out of the job.</source>
        <translation>%1 与 %2 之间已无可用路由。%3，或恢复已切断的链路，或从任务中移除一个站点。</translation>
    </message>
    <message>
        <source>No drawn links join %1 and %2. %3, or take a site out of the job.</source>
        <translation>%1 与 %2 之间没有已绘制的链路相连。%3，或从任务中移除一个站点。</translation>
    </message>
    <message>
        <source>Raise the %1 between the sites to %2</source>
        <translation>请将站点间带宽从 %1 提高到 %2</translation>
    </message>
    <message>
        <source>No bandwidth makes up for the round trip of %1: choose nearer sites</source>
        <translation>再大的带宽也无法弥补 %1 的往返时延：请选择更近的站点</translation>
    </message>
    <message>
        <source>The links hold the job to %1 efficiency, below its target of %2, and %4 alone would be faster. %3, or send less across them.</source>
        <translation>链路将任务效率限制在 %1，低于目标 %2，仅用 %4 反而更快。%3，或减少跨链路传输量。</translation>
    </message>
    <message>
        <source>The links hold the job to %1 efficiency, below its target of %2. %3, or send less across them.</source>
        <translation>链路将任务效率限制在 %1，低于目标 %2。%3，或减少跨链路传输量。</translation>
    </message>
    <message>
        <source>At %1 the job runs on the largest fabric, so %2 GPUs on other fabrics take no part.</source>
        <translation>在 %1，任务运行于最大的互联网络，因此其他互联网络上的 %2 个 GPU 不参与。</translation>
    </message>
    <message>
        <source>Each GPU must hold %1, and the catalogue does not say how much the %2 has. Give its memory.</source>
        <translation>每个 GPU 须容纳 %1，而目录未给出 %2 的显存容量。请填写其显存。</translation>
    </message>
    <message>
        <source>Use as many GPUs as help</source>
        <translation>使用所有能提速的 GPU</translation>
    </message>
    <message>
        <source>Each GPU must hold %1, which is %2 over its %3; the figures are as if it fitted. Split the model over more GPUs, recompute, or shard.</source>
        <translation>每个 GPU 须容纳 %1，比其显存 %3 高出 %2；指标按可容纳计算。请将模型切分到更多 GPU，或采用重计算或分片。</translation>
    </message>
    <message>
        <source>No layout fits: each GPU must hold at least %1, which is %2 over its %3. The figures are as if it fitted. Use more GPUs, a shorter sequence or a smaller model.</source>
        <translation>没有可容纳的布局：每个 GPU 至少须容纳 %1，比其显存 %3 高出 %2。指标按可容纳计算。请增加 GPU、缩短序列或选用更小的模型。</translation>
    </message>
    <message>
        <source>The batch of %1 does not divide among %2 replicas with microbatches of %3, so some wait. A batch of %4 takes no longer.</source>
        <translation>大小为 %1 的批次无法按微批次 %3 均分给 %2 个副本，部分副本需要等待。批次增至 %4 也不会更耗时。</translation>
    </message>
    <message>
        <source>Use a batch of %1</source>
        <translation>将批次设为 %1</translation>
    </message>
    <message>
        <source>The sites have no storage for the job&apos;s data and its checkpoints of %1, so the time that those take is left out. Give a site storage.</source>
        <translation>各站点没有存储可存放任务的数据和 %1 的检查点，因此未计入相应耗时。请为站点配置存储。</translation>
    </message>
    <message>
        <source>The job takes data at %1 and the storage reads %2, so each step waits %3. Add storage servers.</source>
        <translation>任务以 %1 读取数据，而存储读带宽为 %2，因此每步需等待 %3。请增加存储服务器。</translation>
    </message>
    <message>
        <source>The storage holds %1, too little to keep one checkpoint of %2 while the next is written. Add storage servers.</source>
        <translation>存储容量为 %1，不足以在写入下一个检查点时保留一个 %2 的检查点。请增加存储服务器。</translation>
    </message>
    <message>
        <source>A checkpoint takes %1 to write, and the next is due after %2. Add storage servers, or lengthen the interval.</source>
        <translation>写入检查点需要 %1，而 %2 后就要写入下一个。请增加存储服务器，或延长间隔。</translation>
    </message>
    <message>
        <source>A checkpoint takes %1 to write, which is %2 of the time. Add storage servers, or type a shorter pause if it is written in the background.</source>
        <translation>写入检查点需要 %1，占总时间的 %2。请增加存储服务器；若为后台写入，可输入更短的暂停时间。</translation>
    </message>
    <message>
        <source>With %1 interruptions a day and %2 to restart, only %3 of the time goes to training. Shorten the restart and the checkpoints, or use fewer GPUs.</source>
        <translation>每天中断 %1 次，每次重启需 %2，仅有 %3 的时间用于训练。请缩短重启和检查点耗时，或减少 GPU。</translation>
    </message>
    <message>
        <source>The job has nowhere to run. Add a site with GPUs.</source>
        <translation>任务无处运行。请添加配备 GPU 的站点。</translation>
    </message>
    <message>
        <source>%1 has no cluster called %2. Name one that it has, or leave the cluster empty.</source>
        <translation>%1 没有名为 %2 的集群。请指定其已有的集群，或将集群留空。</translation>
    </message>
    <message>
        <source>%1 has no GPUs for the job. Add racks there, or choose other sites.</source>
        <translation>%1 没有可供任务使用的 GPU。请在该处添加机柜，或选择其他站点。</translation>
    </message>
    <message>
        <source>The job lacks GPUs to run on.</source>
        <translation>任务缺少运行所需的 GPU。</translation>
    </message>
    <message>
        <source>The job asks for %1 GPUs. %2 has no fabric, so only %3 can work together. Give the site a topology, or ask for fewer.</source>
        <translation>任务需要 %1 个 GPU。%2 没有互联网络，因此只有 %3 个能协同工作。请为该站点设置拓扑，或减少数量。</translation>
    </message>
    <message>
        <source>The job asks for %1 GPUs, and one fabric at each of its sites joins %2. Add racks or sites, or ask for fewer.</source>
        <translation>任务需要 %1 个 GPU，而各站点各取一个互联网络共连接 %2 个。请增加机柜或站点，或减少数量。</translation>
    </message>
    <message>
        <source>Use the GPUs that there are</source>
        <translation>使用现有的 GPU</translation>
    </message>
    <message>
        <source>The job&apos;s layout does not divide.</source>
        <translation>任务的并行布局无法整除。</translation>
    </message>
    <message>
        <source>The catalogue gives the %1 no FP8 speed, so the job runs at BF16.</source>
        <translation>目录未给出 %1 的 FP8 算力，因此任务以 BF16 运行。</translation>
    </message>
    <message>
        <source>GPUs on the fabric</source>
        <translation>互联网络上的 GPU</translation>
    </message>
    <message>
        <source>GPUs on offer</source>
        <translation>可用 GPU</translation>
    </message>
    <message>
        <source>All that one fabric joins at each site, less any so slow that they would hold the others back.</source>
        <translation>各站点单个互联网络连接的全部 GPU，扣除慢到会拖累其他 GPU 的部分。</translation>
    </message>
    <message>
        <source>Layouts tried</source>
        <translation>已尝试的布局</translation>
    </message>
    <message>
        <source>Each way to split the GPUs that divides, with the microbatches, interleaving, recomputation and sharding that could make it the fastest.</source>
        <translation>所有能整除的 GPU 切分方式，并搭配可能使其最快的微批次、交错、重计算和分片设置。</translation>
    </message>
    <message>
        <source>As in the fastest layout that fits in memory, or else in the one that needs the least.</source>
        <translation>取显存可容纳的最快布局；若没有，则取显存需求最小的布局。</translation>
    </message>
    <message>
        <source>Those that the fastest layout uses. Any others would not shorten the step.</source>
        <translation>最快布局所用的 GPU。再多也不会缩短单步时间。</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>副本数</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>The job runs at one site.</source>
        <translation>任务仅在一个站点运行。</translation>
    </message>
    <message>
        <source>Data across the links, a step</source>
        <translation>每步跨链路数据量</translation>
    </message>
    <message>
        <source>One way: each sequence&apos;s activations, or their gradients, at each crossing.</source>
        <translation>单向：每次跨站点时传输各序列的激活值或其梯度。</translation>
    </message>
    <message>
        <source>One way: each site reduces its own first, and n sites then exchange 2(n − 1)/n of the model.</source>
        <translation>单向：各站点先在内部归约，再由 n 个站点交换模型大小 2(n − 1)/n 倍的数据。</translation>
    </message>
    <message>
        <source>The time to send the data, as far as work does not hide it, and the round trips.</source>
        <translation>未被计算掩盖的数据发送时间，加上往返时延。</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>矩阵运算</translation>
    </message>
    <message>
        <source>One GPU&apos;s share of the forward and backward matrices. Small ones reach less of the peak.</source>
        <translation>单个 GPU 分担的前向和反向矩阵运算。矩阵越小，越难接近峰值算力。</translation>
    </message>
    <message>
        <source>Memory-bound work</source>
        <translation>访存受限运算</translation>
    </message>
    <message>
        <source>Norms, activations and residuals, at the speed of the GPU&apos;s memory.</source>
        <translation>归一化、激活和残差运算，按 GPU 显存速度计。</translation>
    </message>
    <message>
        <source>Recomputation</source>
        <translation>重计算</translation>
    </message>
    <message>
        <source>The part of the forward pass that is done twice, to save memory.</source>
        <translation>为节省显存而执行两次的那部分前向传播。</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>Reading and writing the state of one GPU&apos;s parameters.</source>
        <translation>读写单个 GPU 上参数的状态。</translation>
    </message>
    <message>
        <source>Pipeline bubble</source>
        <translation>流水线气泡</translation>
    </message>
    <message>
        <source>The pipeline fills and drains, and waits for its slowest stage and replica.</source>
        <translation>流水线的填充与排空，以及等待最慢的阶段和副本。</translation>
    </message>
    <message>
        <source>Tensor traffic</source>
        <translation>张量并行通信</translation>
    </message>
    <message>
        <source>Each layer&apos;s activations are gathered and scattered among the GPUs that split it. What work hides is left out.</source>
        <translation>每层的激活值在切分该层的 GPU 之间聚合与分发。不含被计算掩盖的部分。</translation>
    </message>
    <message>
        <source>Context traffic</source>
        <translation>上下文并行通信</translation>
    </message>
    <message>
        <source>Keys and values pass among the GPUs that split a sequence. What work hides is left out.</source>
        <translation>键和值在切分同一序列的 GPU 之间传递。不含被计算掩盖的部分。</translation>
    </message>
    <message>
        <source>Expert traffic</source>
        <translation>专家并行通信</translation>
    </message>
    <message>
        <source>Tokens go to their experts and back. What work hides is left out.</source>
        <translation>Token 发往各自的专家再返回。不含被计算掩盖的部分。</translation>
    </message>
    <message>
        <source>Pipeline traffic</source>
        <translation>流水线通信</translation>
    </message>
    <message>
        <source>Activations and their gradients pass between stages. What work hides is left out.</source>
        <translation>激活值及其梯度在各阶段之间传递。不含被计算掩盖的部分。</translation>
    </message>
    <message>
        <source>Gradient traffic</source>
        <translation>梯度通信</translation>
    </message>
    <message>
        <source>The replicas of a site reduce their gradients and share their weights. What work hides is left out.</source>
        <translation>同一站点的副本归约梯度并共享权重。不含被计算掩盖的部分。</translation>
    </message>
    <message>
        <source>Compute, a step</source>
        <translation>每步计算耗时</translation>
    </message>
    <message>
        <source>Fabric, a step</source>
        <translation>每步互联网络耗时</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Of the fullest stage, in 16 bits.</source>
        <translation>取占用最多的阶段，按 16 位计。</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>One for each weight that the GPU holds, unless they are sharded.</source>
        <translation>未分片时，GPU 持有的每个权重各对应一个。</translation>
    </message>
    <message>
        <source>Optimiser&apos;s state</source>
        <translation>优化器状态</translation>
    </message>
    <message>
        <source>A 32-bit copy of each weight, and Adam&apos;s two moments.</source>
        <translation>每个权重的 32 位副本，以及 Adam 的两个矩。</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>激活值</translation>
    </message>
    <message>
        <source>What the first stage keeps for the backward pass, of every microbatch in flight.</source>
        <translation>第一阶段为反向传播保留的数据，涵盖所有处理中的微批次。</translation>
    </message>
    <message>
        <source>Framework and buffers</source>
        <translation>框架与缓冲区</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估算</translation>
    </message>
    <message>
        <source>Memory needed</source>
        <translation>所需显存</translation>
    </message>
    <message>
        <source>In binary gigabytes, as GPU memory is sold.</source>
        <translation>按二进制 GB 计，与 GPU 显存的标称方式一致。</translation>
    </message>
    <message>
        <source>One byte</source>
        <translation>一字节</translation>
    </message>
    <message>
        <source>One second</source>
        <translation>一秒</translation>
    </message>
    <message>
        <source>Step without the links</source>
        <translation>不计链路的单步时间</translation>
    </message>
    <message>
        <source>Step if data never lags</source>
        <translation>数据无延误时的单步时间</translation>
    </message>
    <message>
        <source>Data for a step</source>
        <translation>每步数据量</translation>
    </message>
    <message>
        <source>Data feed</source>
        <translation>数据供给</translation>
    </message>
    <message>
        <source>Waiting for data</source>
        <translation>等待数据</translation>
    </message>
    <message>
        <source>The sites have no storage, so none is counted.</source>
        <translation>各站点没有存储，因此不计入。</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>单步时间</translation>
    </message>
    <message>
        <source>Step over ample links</source>
        <translation>链路充裕时的单步时间</translation>
    </message>
    <message>
        <source>That of the fastest layout, if the links had no limit and no delay.</source>
        <translation>假设链路没有带宽限制和时延时，最快布局的单步时间。</translation>
    </message>
    <message>
        <source>Efficiency across sites</source>
        <translation>跨站点效率</translation>
    </message>
    <message>
        <source>Tokens a second</source>
        <translation>每秒 Token 数</translation>
    </message>
    <message>
        <source>MFU</source>
        <translation>MFU</translation>
    </message>
    <message>
        <source>Model FLOP/s, over the GPUs&apos; dense BF16 peak.</source>
        <translation>模型 FLOP/s 除以 GPU 的稠密 BF16 峰值算力。</translation>
    </message>
    <message>
        <source>GPUs at the site</source>
        <translation>该站点的 GPU</translation>
    </message>
    <message>
        <source>Whole replicas or stages, in proportion to what each site has.</source>
        <translation>以完整的副本或阶段为单位，按各站点的规模比例分配。</translation>
    </message>
    <message>
        <source>GPU-hours</source>
        <translation>GPU 小时</translation>
    </message>
    <message>
        <source>Energy to finish</source>
        <translation>完成所需能耗</translation>
    </message>
    <message>
        <source>A site draws no power.</source>
        <translation>有站点不耗电。</translation>
    </message>
    <message>
        <source>Draw of the job</source>
        <translation>任务功率</translation>
    </message>
    <message>
        <source>IT load of a busy GPU</source>
        <translation>单个满载 GPU 的 IT 负载</translation>
    </message>
    <message>
        <source>With its share of network and storage.</source>
        <translation>含其分摊的网络和存储。</translation>
    </message>
    <message>
        <source>Cost to finish</source>
        <translation>完成所需成本</translation>
    </message>
    <message>
        <source>A site at zero utilisation has no cost per GPU-hour.</source>
        <translation>利用率为零的站点没有每 GPU 小时成本。</translation>
    </message>
    <message>
        <source>Cost of the job an hour</source>
        <translation>任务每小时成本</translation>
    </message>
    <message>
        <source>Price of the cluster&apos;s GPUs over the site&apos;s</source>
        <translation>集群与站点的 GPU 价格之比</translation>
    </message>
    <message>
        <source>At the sites&apos; full cost per used GPU-hour, which carries their capital and their idle time.</source>
        <translation>按各站点每个已用 GPU 小时的完全成本计，含资本成本和空闲时间。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Time in steps</source>
        <translation>训练步耗时</translation>
    </message>
    <message>
        <source>Time in checkpoints</source>
        <translation>检查点耗时</translation>
    </message>
    <message>
        <source>Time to finish</source>
        <translation>完成所需时间</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>互联网络</translation>
    </message>
    <message>
        <source>Time on links</source>
        <translation>链路耗时</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Work that is lost since the last checkpoint, and restarts.</source>
        <translation>自上一个检查点以来丢失的工作，以及重启。</translation>
    </message>
    <message>
        <source>Tokens a step</source>
        <translation>每步 Token 数</translation>
    </message>
    <message>
        <source>Storage writes</source>
        <translation>存储写带宽</translation>
    </message>
    <message>
        <source>Interruptions come so often that it never finishes.</source>
        <translation>中断过于频繁，任务永远无法完成。</translation>
    </message>
    <message>
        <source>Bandwidth between the sites</source>
        <translation>站点间带宽</translation>
    </message>
    <message>
        <source>The least maximum flow between any two.</source>
        <translation>任意两站点间最大流的最小值。</translation>
    </message>
    <message>
        <source>No drawn links join the job&apos;s sites.</source>
        <translation>任务的各站点之间没有已绘制的链路相连。</translation>
    </message>
    <message>
        <source>Round trip between the sites</source>
        <translation>站点间往返时延</translation>
    </message>
    <message>
        <source>The longest between any two, each by its quickest route.</source>
        <translation>任意两站点间各取最快路由，其中的最大值。</translation>
    </message>
    <message>
        <source>Bandwidth for the target</source>
        <translation>达标所需带宽</translation>
    </message>
    <message>
        <source>The round trip alone costs more than the target allows.</source>
        <translation>仅往返时延造成的损失就已超出目标允许的范围。</translation>
    </message>
    <message>
        <source>The least at which the job reaches its target efficiency, one way, in the layout that suits it. It is rounded up to three digits.</source>
        <translation>任务在合适的布局下达到目标效率所需的最小单向带宽，向上取至三位有效数字。</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token 数</translation>
    </message>
    <message>
        <source>Global batch</source>
        <translation>全局批次</translation>
    </message>
    <message>
        <source>GPUs at work</source>
        <translation>参与的 GPU</translation>
    </message>
    <message>
        <source>Tensor parallel</source>
        <translation>张量并行</translation>
    </message>
    <message>
        <source>Context parallel</source>
        <translation>上下文并行</translation>
    </message>
    <message>
        <source>Pipeline stages</source>
        <translation>流水线阶段数</translation>
    </message>
    <message>
        <source>Expert parallel</source>
        <translation>专家并行</translation>
    </message>
    <message>
        <source>Microbatch</source>
        <translation>微批次</translation>
    </message>
    <message>
        <source>Interleave</source>
        <translation>交错</translation>
    </message>
    <message>
        <source>Sharding</source>
        <translation>分片</translation>
    </message>
    <message>
        <source>Memory of a GPU</source>
        <translation>单 GPU 显存</translation>
    </message>
    <message>
        <source>Size of a checkpoint</source>
        <translation>检查点大小</translation>
    </message>
    <message>
        <source>Time to write a checkpoint</source>
        <translation>检查点写入时间</translation>
    </message>
    <message>
        <source>Checkpoint pause</source>
        <translation>检查点暂停</translation>
    </message>
    <message>
        <source>Checkpoint interval</source>
        <translation>检查点间隔</translation>
    </message>
    <message>
        <source>Interruptions a day</source>
        <translation>每天中断次数</translation>
    </message>
    <message>
        <source>Goodput</source>
        <translation>有效训练占比</translation>
    </message>
    <message>
        <source>DP %1</source>
        <translation>DP %1</translation>
    </message>
    <message>
        <source>PP %1 × %2</source>
        <translation>PP %1 × %2</translation>
    </message>
    <message>
        <source>CP %1 × %2</source>
        <translation>CP %1 × %2</translation>
    </message>
    <message>
        <source>TP %1 × %2</source>
        <translation>TP %1 × %2</translation>
    </message>
    <message>
        <source>%1, EP %2</source>
        <translation>%1，EP %2</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空间</translation>
    </message>
    <message>
        <source>Rack units</source>
        <translation>U 位</translation>
    </message>
    <message>
        <source>Hall power</source>
        <translation>机房供电</translation>
    </message>
    <message>
        <source>Air heat per rack</source>
        <translation>单柜风冷热量</translation>
    </message>
    <message>
        <source>Liquid cooling</source>
        <translation>液冷</translation>
    </message>
    <message>
        <source>Floor load</source>
        <translation>楼板荷载</translation>
    </message>
    <message>
        <source>Point load</source>
        <translation>集中荷载</translation>
    </message>
    <message>
        <source>Water supply</source>
        <translation>供水</translation>
    </message>
    <message>
        <source>Colocation commitment</source>
        <translation>托管承诺容量</translation>
    </message>
    <message>
        <source>Room in the halls</source>
        <translation>机房余量</translation>
    </message>
    <message>
        <source>Fabric ports</source>
        <translation>互联网络端口</translation>
    </message>
    <message>
        <source>Storage capacity</source>
        <translation>存储容量</translation>
    </message>
    <message>
        <source>a rack goes live</source>
        <translation>1 个机柜上线</translation>
    </message>
    <message>
        <source>%1 racks go live</source>
        <translation>%1 个机柜上线</translation>
    </message>
    <message>
        <source>%1 of power comes</source>
        <translation>%1 电力到位</translation>
    </message>
    <message>
        <source>the power comes</source>
        <translation>电力到位</translation>
    </message>
    <message>
        <source>a rack arrives</source>
        <translation>1 个机柜到货</translation>
    </message>
    <message>
        <source>%1 racks arrive</source>
        <translation>%1 个机柜到货</translation>
    </message>
    <message>
        <source>%1, up to %2 too early</source>
        <translation>%1，最多早到 %2</translation>
    </message>
    <message>
        <source>the hall is ready</source>
        <translation>机房就绪</translation>
    </message>
    <message>
        <source>the contract begins</source>
        <translation>合同生效</translation>
    </message>
    <message>
        <source>the demand begins</source>
        <translation>需求开始</translation>
    </message>
    <message>
        <source>the demand is over</source>
        <translation>需求结束</translation>
    </message>
    <message>
        <source>a rack is sold and bought anew</source>
        <translation>1 个机柜出售并重购</translation>
    </message>
    <message>
        <source>%1 racks are sold and bought anew</source>
        <translation>%1 个机柜出售并重购</translation>
    </message>
    <message>
        <source>Month shown</source>
        <translation>显示月份</translation>
    </message>
    <message>
        <source>Share of the ramp done</source>
        <translation>爬坡完成比例</translation>
    </message>
    <message>
        <source>The mean over the GPUs that are live.</source>
        <translation>已上线 GPU 的平均值。</translation>
    </message>
    <message>
        <source>Energised</source>
        <translation>已送电</translation>
    </message>
    <message>
        <source>The power that is there in the month shown.</source>
        <translation>显示月份已具备的电力。</translation>
    </message>
    <message>
        <source>Share paid so far</source>
        <translation>已支付比例</translation>
    </message>
    <message>
        <source>By the first day of the month shown.</source>
        <translation>截至显示月份的第一天。</translation>
    </message>
    <message>
        <source>Share that is there</source>
        <translation>已到位比例</translation>
    </message>
    <message>
        <source>What is built or delivered by the month shown.</source>
        <translation>截至显示月份已建成或已交付的部分。</translation>
    </message>
    <message>
        <source>Share that is due</source>
        <translation>应付比例</translation>
    </message>
    <message>
        <source>For what is live in the month shown.</source>
        <translation>对应显示月份已上线的部分。</translation>
    </message>
    <message>
        <source>At full build-out</source>
        <translation>全部建成时</translation>
    </message>
    <message>
        <source>Share of the GPUs that are live</source>
        <translation>已上线 GPU 的比例</translation>
    </message>
    <message>
        <source>GPUs at full build-out</source>
        <translation>全部建成时的 GPU</translation>
    </message>
    <message>
        <source>Those bills when idle, in the month shown</source>
        <translation>显示月份空闲时的此类费用</translation>
    </message>
    <message>
        <source>Those bills when busy, in the month shown</source>
        <translation>显示月份满载时的此类费用</translation>
    </message>
    <message>
        <source>%1 tiers of %2 switches reach %3 GPUs, and the fabric must join %4; its figures count the tiers that this takes. Allow more tiers, or choose a switch with more ports.</source>
        <translation>%1 层 %2 交换机可连接 %3 个 GPU，而互联网络须连接 %4 个；其指标按实际所需层数计算。请允许更多层数，或选择端口更多的交换机。</translation>
    </message>
    <message>
        <source>%1 tiers of %2 switches reach %3 GPUs, and the fabric must join %4. Choose a switch with more ports, or split the GPUs into clusters.</source>
        <translation>%1 层 %2 交换机可连接 %3 个 GPU，而互联网络须连接 %4 个。请选择端口更多的交换机，或将 GPU 划分为多个集群。</translation>
    </message>
    <message>
        <source>Use as many tiers as it takes</source>
        <translation>按需确定层数</translation>
    </message>
    <message>
        <source>The fabric has ports for %1 GPUs, %2 fewer than there are; the figures count ports for all. Add ports, or remove racks.</source>
        <translation>互联网络的端口可接入 %1 个 GPU，比实际少 %2 个；指标按全部接入计算。请增加端口，或移除机柜。</translation>
    </message>
    <message>
        <source>Build it for %1 GPUs</source>
        <translation>按 %1 个 GPU 建设</translation>
    </message>
    <message>
        <source>The %1 switches light, not packets, so it can only be the top tier. Choose a packet switch, and give this one as the top switch.</source>
        <translation>%1 交换的是光路而非分组，只能用于顶层。请选择分组交换机，并将此型号设为顶层交换机。</translation>
    </message>
    <message>
        <source>The fabric is %1, and the %2 is a switch for %3. Choose another switch, or the other protocol.</source>
        <translation>互联网络采用 %1，而 %2 是 %3 交换机。请选择其他交换机，或改用另一种协议。</translation>
    </message>
    <message>
        <source>Use a switch for %1</source>
        <translation>使用 %1 交换机</translation>
    </message>
    <message>
        <source>Follow the switch</source>
        <translation>跟随交换机</translation>
    </message>
    <message>
        <source>The planes offer each GPU %1, and its network cards carry %2. Slower ports or fewer planes would cost less.</source>
        <translation>各平面为每个 GPU 提供 %1，而其网卡仅支持 %2。采用更低速的端口或更少的平面可降低成本。</translation>
    </message>
    <message>
        <source>The fabric&apos;s longest cable is %1, and its optics reach %2. Bring the halls together, or give the far ones a cluster of their own.</source>
        <translation>互联网络最长的线缆为 %1，而光模块的传输距离为 %2。请让机房彼此靠近，或为较远的机房单独设立集群。</translation>
    </message>
    <message>
        <source>Install %1 storage servers in all</source>
        <translation>共安装 %1 台存储服务器</translation>
    </message>
    <message>
        <source>The GPUs are to read %1, which is %2 over the storage&apos;s %3. Add servers, or plan on less for each GPU.</source>
        <translation>GPU 需要 %1 的读带宽，比存储的 %3 高出 %2。请增加服务器，或降低每个 GPU 的配额。</translation>
    </message>
    <message>
        <source>The GPUs are to have %1 of storage, which is %2 over the %3 installed. Add servers, or plan on less for each GPU.</source>
        <translation>GPU 需要 %1 的存储容量，比已安装的 %3 高出 %2。请增加服务器，或降低每个 GPU 的配额。</translation>
    </message>
    <message>
        <source>The fibre route of %1 is shorter than the distance of %2. Correct it, or reset it.</source>
        <translation>光纤路由长 %1，短于两端的距离 %2。请更正或重置。</translation>
    </message>
    <message>
        <source>The link is cut, so routes and jobs go without it.</source>
        <translation>该链路已切断，路由和任务均不使用它。</translation>
    </message>
    <message>
        <source>The link is cut, and with it all in the conduit %1, so routes and jobs go without them.</source>
        <translation>该链路已切断，管道 %1 中的所有链路随之中断，路由和任务均不使用它们。</translation>
    </message>
    <message>
        <source>Restore the link</source>
        <translation>恢复链路</translation>
    </message>
    <message>
        <source>The link leads to no site, so its lease is in no cost. Join a site to one of its hubs.</source>
        <translation>该链路未通向任何站点，其租金未计入任何成本。请将站点连接到它的某个枢纽。</translation>
    </message>
    <message>
        <source>Fat tree</source>
        <translation>胖树</translation>
    </message>
    <message>
        <source>Rail-optimised</source>
        <translation>轨道优化</translation>
    </message>
    <message>
        <source>Rail-only</source>
        <translation>纯轨道</translation>
    </message>
    <message>
        <source>Rail-optimised, 3:1</source>
        <translation>轨道优化，3:1</translation>
    </message>
    <message>
        <source>One for each GPU in each plane.</source>
        <translation>每个平面中每个 GPU 一条。</translation>
    </message>
    <message>
        <source>One for each uplink of the tier below.</source>
        <translation>下一层的每个上行端口一条。</translation>
    </message>
    <message>
        <source>Ports down for each port up, multiplied over the tiers below these links.</source>
        <translation>下行端口与上行端口之比，按这些链路以下的各层连乘。</translation>
    </message>
    <message>
        <source>Efficiency after the worst cut</source>
        <translation>最坏断链后的效率</translation>
    </message>
    <message>
        <source>The fastest step over ample links, divided by the fastest over these.</source>
        <translation>链路充裕时的最短单步时间，除以使用这些链路时的最短单步时间。</translation>
    </message>
    <message>
        <source>As in the fastest layout that splits the model in this way and fits in memory.</source>
        <translation>取以此方式切分模型且显存可容纳的最快布局。</translation>
    </message>
    <message>
        <source>TP × CP × PP × DP.</source>
        <translation>TP × CP × PP × DP。</translation>
    </message>
    <message>
        <source>Weights, gradients, optimiser&apos;s state, activations and buffers of the fullest GPU.</source>
        <translation>占用最多的 GPU 上的权重、梯度、优化器状态、激活值和缓冲区。</translation>
    </message>
    <message>
        <source>Compute, and the traffic that it does not hide, without any wait for data.</source>
        <translation>计算及未被其掩盖的通信，不含等待数据的时间。</translation>
    </message>
    <message>
        <source>Step of the best layout</source>
        <translation>最佳布局的单步时间</translation>
    </message>
    <message>
        <source>Slower by</source>
        <translation>变慢幅度</translation>
    </message>
    <message>
        <source>The whole hall, %1, stands outside the parcel. Move the hall, or enlarge the parcel.</source>
        <translation>整个机房（%1）都在地块之外。请移动机房，或扩大地块。</translation>
    </message>
    <message>
        <source>%1 of the hall&apos;s %2 stand outside the parcel. Move the hall, or enlarge the parcel.</source>
        <translation>机房的 %2 中有 %1 在地块之外。请移动机房，或扩大地块。</translation>
    </message>
    <message>
        <source>Sides %1 and %2 of the parcel cross, so it has no inside to check the halls against. Move or remove a corner.</source>
        <translation>地块的第 %1 条边与第 %2 条边相交，无法确定内部范围以校验机房。请移动或移除一个角点。</translation>
    </message>
    <message>
        <source>%1 halls stand outside the parcel, by %2 in all. Enlarge it, or remove them.</source>
        <translation>%1 个机房超出地块，共计 %2。请扩大地块，或移除这些机房。</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>（如 %1）</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>（%1）</translation>
    </message>
    <message>
        <source>After works</source>
        <translation>改造后</translation>
    </message>
    <message>
        <source>Design the feed to fit</source>
        <translation>按需设计馈电</translation>
    </message>
    <message>
        <source>Feed a position with %1</source>
        <translation>为 1 个机位提供 %1 馈电</translation>
    </message>
    <message>
        <source>Feed %2 positions with %1 each</source>
        <translation>为 %2 个机位各提供 %1 馈电</translation>
    </message>
    <message>
        <source>A rack of %1 needs %2, and this existing hall&apos;s feed is not known. Give its voltage and breaker.</source>
        <translation>每个 %1 机柜需要 %2，而此现有机房的馈电未知。请填写其电压和断路器规格。</translation>
    </message>
    <message>
        <source>%1, which is %2 over the %3 that the feed gives with one source lost.</source>
        <translation>%1，比失去一路电源时馈电可提供的 %3 高出 %2。</translation>
    </message>
    <message>
        <source>%1, which is %2 over the feed&apos;s %3.</source>
        <translation>%1，比馈电容量 %3 高出 %2。</translation>
    </message>
    <message>
        <source>A rack of %1 needs %2</source>
        <translation>1 个 %1 机柜需要 %2</translation>
    </message>
    <message>
        <source>%1 racks %2 need %3 each</source>
        <translation>%1 个机柜%2各需要 %3</translation>
    </message>
    <message>
        <source>%1, above the feed&apos;s %2, and may trip a breaker. Give the rack type a power cap, or strengthen the feed.</source>
        <translation>%1，高于馈电容量 %2，可能导致断路器跳闸。请为机柜类型设置功率上限，或增大馈电。</translation>
    </message>
    <message>
        <source>A rack of %1 peaks at %2</source>
        <translation>1 个 %1 机柜的峰值为 %2</translation>
    </message>
    <message>
        <source>%1 racks %2 peak at %3</source>
        <translation>%1 个机柜%2的峰值为 %3</translation>
    </message>
    <message>
        <source>Air and rear door</source>
        <translation>风冷加背板换热器</translation>
    </message>
    <message>
        <source>Fit a rear door of %1</source>
        <translation>加装 1 台 %1 的背板换热器</translation>
    </message>
    <message>
        <source>Fit %2 rear doors of %1</source>
        <translation>加装 %2 台 %1 的背板换热器</translation>
    </message>
    <message>
        <source>Fit rear doors of %1</source>
        <translation>加装 %1 的背板换热器</translation>
    </message>
    <message>
        <source>The most that air takes</source>
        <translation>风冷散热上限</translation>
    </message>
    <message>
        <source>Estimate: air cooling ends near 50 kW a rack</source>
        <translation>估算：风冷的上限约为每机柜 50 kW</translation>
    </message>
    <message>
        <source>The most that a rear door takes</source>
        <translation>背板换热器散热上限</translation>
    </message>
    <message>
        <source>A rack of %1 gives %2 to the air, and what this existing hall&apos;s rear doors take is not known. Give their rating.</source>
        <translation>每个 %1 机柜向空气散热 %2，而此现有机房背板换热器的能力未知。请填写其额定值。</translation>
    </message>
    <message>
        <source>A rack of %1 gives %2 to the air, and what this existing hall&apos;s air takes is not known. Give its air per rack.</source>
        <translation>每个 %1 机柜向空气散热 %2，而此现有机房的风冷能力未知。请填写其单柜风冷能力。</translation>
    </message>
    <message>
        <source>%1, which is %2 over the %3 that the hall takes from a rack.</source>
        <translation>%1，比机房的单柜散热能力 %3 高出 %2。</translation>
    </message>
    <message>
        <source>%1, which is %2 over the %3 that the hall takes from a rack. Even rear doors cannot take that: use fewer servers, or cold plates.</source>
        <translation>%1，比机房的单柜散热能力 %3 高出 %2。即使背板换热器也无法承担：请减少服务器，或改用冷板。</translation>
    </message>
    <message>
        <source>A rack of %1 gives %2 to the air</source>
        <translation>1 个 %1 机柜向空气散热 %2</translation>
    </message>
    <message>
        <source>%1 racks %2 give %3 each to the air</source>
        <translation>%1 个机柜%2各向空气散热 %3</translation>
    </message>
    <message>
        <source>Strengthen a position to %1, %2 on each foot</source>
        <translation>将 1 个机位加固至 %1，每个支脚 %2</translation>
    </message>
    <message>
        <source>Strengthen %3 positions to %1, %2 on each foot</source>
        <translation>将 %3 个机位加固至 %1，每个支脚 %2</translation>
    </message>
    <message>
        <source>What any data hall&apos;s floor carries</source>
        <translation>任何机房地板均可承受的荷载</translation>
    </message>
    <message>
        <source>Estimate: the working load of the lightest class of access floor, 2 kN</source>
        <translation>估算：最轻一级架空地板的工作荷载，2 kN</translation>
    </message>
    <message>
        <source>A rack of %1 loads the floor with %2, and what this existing floor carries is not known. Give its rating.</source>
        <translation>每个 %1 机柜的楼板荷载为 %2，而现有楼板的承载力未知。请填写其额定值。</translation>
    </message>
    <message>
        <source>%1, which is %2 over its rating of %3.</source>
        <translation>%1，比额定值 %3 高出 %2。</translation>
    </message>
    <message>
        <source>A rack of %1 loads the floor with %2</source>
        <translation>1 个 %1 机柜的楼板荷载为 %2</translation>
    </message>
    <message>
        <source>%1 racks %2 load the floor with %3</source>
        <translation>%1 个机柜%2的楼板荷载为 %3</translation>
    </message>
    <message>
        <source>A rack of %1 puts %2 on each foot, and what this existing floor carries there is not known. Give its point rating.</source>
        <translation>%1 机柜的每个支脚承重 %2，而现有楼板的局部承载力未知。请填写其额定集中荷载。</translation>
    </message>
    <message>
        <source>%1, which is %2 over the floor&apos;s point rating of %3.</source>
        <translation>%1，比楼板的额定集中荷载 %3 高出 %2。</translation>
    </message>
    <message>
        <source>A rack of %1 puts %2 on each foot</source>
        <translation>1 个 %1 机柜的每个支脚承重 %2</translation>
    </message>
    <message>
        <source>%1 racks %2 put %3 on each foot</source>
        <translation>%1 个机柜%2的每个支脚承重 %3</translation>
    </message>
    <message>
        <source>The point rating is not given. The racks&apos; %1 on each foot are taken to pass, since any data hall&apos;s floor should carry %2.</source>
        <translation>未给出额定集中荷载。任何机房地板都应能承受 %2，因此机柜每个支脚 %1 的荷载视为满足要求。</translation>
    </message>
    <message>
        <source>Top of the highest device</source>
        <translation>最高设备的顶端</translation>
    </message>
    <message>
        <source>The devices in %1 reach %2, which is %3 over the cabinet&apos;s %4. Take some out in the catalogue, or use a taller cabinet.</source>
        <translation>%1 中的设备高达 %2，比柜体的 %4 高出 %3。请在目录中移除部分设备，或使用更高的柜体。</translation>
    </message>
    <message>
        <source>Best round trip</source>
        <translation>最短往返时延</translation>
    </message>
    <message>
        <source>Maximum flow</source>
        <translation>最大流</translation>
    </message>
    <message>
        <source>Flow after the worst cut</source>
        <translation>最坏断链后的流量</translation>
    </message>
    <message>
        <source>Round trip over backbones</source>
        <translation>经骨干网的往返时延</translation>
    </message>
    <message>
        <source>the %1s of %2</source>
        <translation>%2 的%1</translation>
    </message>
    <message>
        <source>This scenario changed %1, which went with an edit of the base.</source>
        <translation>此方案曾修改 %1，但该项已因编辑基准而被移除。</translation>
    </message>
    <message>
        <source>This scenario set %1 to %2, but the object has left the base.</source>
        <translation>此方案曾将 %1 设为 %2，但该对象已不在基准中。</translation>
    </message>
    <message>
        <source>Lower the load</source>
        <translation>请降低负载</translation>
    </message>
    <message>
        <source>Remove about %1 of the densest racks</source>
        <translation>请移除约 %1 个密度最高的机柜</translation>
    </message>
    <message>
        <source>Remove a rack</source>
        <translation>请移除 1 个机柜</translation>
    </message>
    <message>
        <source>Remove about %1 racks</source>
        <translation>请移除约 %1 个机柜</translation>
    </message>
    <message>
        <source>No power limit is given, or there are no racks to count it in.</source>
        <translation>未给出电力限制，或没有可用于折算的机柜。</translation>
    </message>
    <message>
        <source>None, since power is the limit that binds.</source>
        <translation>无，因为起约束作用的正是电力。</translation>
    </message>
    <message>
        <source>Further racks that fit</source>
        <translation>还可容纳的机柜</translation>
    </message>
    <message>
        <source>What the limit that binds has left, in racks of the densest type.</source>
        <translation>起约束作用的限制所剩的余量，按密度最高的机柜类型折算。</translation>
    </message>
    <message>
        <source>Load of a further rack</source>
        <translation>新增一个机柜的负载</translation>
    </message>
    <message>
        <source>One of the densest type, with what serves it.</source>
        <translation>按密度最高的类型计，含其配套。</translation>
    </message>
    <message>
        <source>Power that is there, and that another limit keeps racks from using.</source>
        <translation>已具备、但因其他限制而无法供机柜使用的电力。</translation>
    </message>
    <message>
        <source>The site&apos;s network and storage load</source>
        <translation>站点的网络和存储负载</translation>
    </message>
    <message>
        <source>The site&apos;s GPUs</source>
        <translation>站点的 GPU</translation>
    </message>
    <message>
        <source>Your IT design load</source>
        <translation>自有 IT 设计负载</translation>
    </message>
    <message>
        <source>Design heat to rear doors</source>
        <translation>背板换热器设计热量</translation>
    </message>
    <message>
        <source>Air supplied over air needed, site</source>
        <translation>站点送风量与需风量之比</translation>
    </message>
    <message>
        <source>Each hall&apos;s, weighted by its heat to air.</source>
        <translation>各机房的比值，按其风冷热量加权。</translation>
    </message>
    <message>
        <source>Load in existing halls</source>
        <translation>现有机房内的负载</translation>
    </message>
    <message>
        <source>All of it is in existing halls.</source>
        <translation>全部位于现有机房内。</translation>
    </message>
    <message>
        <source>IT load outside existing halls</source>
        <translation>现有机房以外的 IT 负载</translation>
    </message>
    <message>
        <source>Utilisation in the ramp</source>
        <translation>爬坡期利用率</translation>
    </message>
    <message>
        <source>Your IT load outside existing halls</source>
        <translation>现有机房以外的自有 IT 负载</translation>
    </message>
    <message>
        <source>The peak load of %1 is %2 over the grid connection&apos;s %3. %4, or raise the connection.</source>
        <translation>峰值负载为 %1，比电网接入容量 %3 高出 %2。%4，或提高接入容量。</translation>
    </message>
    <message>
        <source>The peak load of %1 is %2 over the %3 of grid and firm supply. %4, or raise the connection.</source>
        <translation>峰值负载为 %1，比电网与可靠电源合计的 %3 高出 %2。%4，或提高接入容量。</translation>
    </message>
    <message>
        <source>Add a grid step of %1</source>
        <translation>增加一期 %1 的电网扩容</translation>
    </message>
    <message>
        <source>With a fixed PUE the site&apos;s water is not known, so it cannot be checked against the supply. Give a fixed WUE.</source>
        <translation>采用固定 PUE 时站点用水量未知，无法对照供水量校验。请填写固定 WUE。</translation>
    </message>
    <message>
        <source>The thirstiest day takes %1, which is %2 over the supply&apos;s %3. %4, get more water, or cool without it.</source>
        <translation>最高日用水量为 %1，比供水量 %3 高出 %2。%4，或增加供水，或改用无水冷却。</translation>
    </message>
    <message>
        <source>Use dry coolers</source>
        <translation>使用干冷器</translation>
    </message>
    <message>
        <source>Racks in the halls</source>
        <translation>各机房内的机柜</translation>
    </message>
    <message>
        <source>Drawn and undrawn.</source>
        <translation>含已绘制和未绘制的。</translation>
    </message>
    <message>
        <source>Racks that the halls take</source>
        <translation>各机房可容纳的机柜</translation>
    </message>
    <message>
        <source>For each hall, what the limit that binds there allows. Further racks count by their load, in racks of the site&apos;s densest type.</source>
        <translation>各机房取起约束作用的限制所允许的数量。新增机柜按负载折算为站点内密度最高的类型。</translation>
    </message>
    <message>
        <source>The site has no links.</source>
        <translation>该站点没有链路。</translation>
    </message>
    <message>
        <source>Sites that share it</source>
        <translation>分摊的站点</translation>
    </message>
    <message>
        <source>Those at its ends, or for a link between hubs those that are linked to the hubs</source>
        <translation>链路两端的站点；若是枢纽之间的链路，则为连接到这些枢纽的站点</translation>
    </message>
    <message>
        <source>The site&apos;s share of the lease</source>
        <translation>站点分摊的租金</translation>
    </message>
    <message>
        <source>The site&apos;s share of the set-up</source>
        <translation>站点分摊的开通费</translation>
    </message>
    <message>
        <source>Spare racks</source>
        <translation>机柜余量</translation>
    </message>
    <message>
        <source>Below zero by the racks that break this limit and have no position that works have upgraded.</source>
        <translation>负值表示超出此限制、且没有已改造机位可用的机柜数。</translation>
    </message>
    <message>
        <source>The positions that works have upgraded, that would carry such a rack, and that no rack takes.</source>
        <translation>已改造、可承载此类机柜且尚未被占用的机位。</translation>
    </message>
    <message>
        <source>The racks that there is room for, less those that there are, rounded down.</source>
        <translation>可容纳的机柜数减去现有机柜数，向下取整。</translation>
    </message>
    <message>
        <source>Below zero by the racks that must go to bring the use within the capacity, taking those that use the most first.</source>
        <translation>负值表示为使用量不超出容量而须移除的机柜数，用量最大的优先移除。</translation>
    </message>
    <message>
        <source>The capacity less its use, over what one more rack takes, rounded down.</source>
        <translation>容量减去用量，再除以新增一个机柜的用量，向下取整。</translation>
    </message>
    <message>
        <source>The limit is not known, so no count can be given.</source>
        <translation>该限制未知，无法给出数量。</translation>
    </message>
    <message>
        <source>It is designed to fit, so it sets no bound.</source>
        <translation>按需设计，因此不构成上限。</translation>
    </message>
    <message>
        <source>It sets no bound on the number of racks.</source>
        <translation>它不限制机柜数量。</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>Upgraded positions</source>
        <translation>已改造机位</translation>
    </message>
    <message>
        <source>What one more rack takes</source>
        <translation>新增一个机柜的用量</translation>
    </message>
    <message>
        <source>One of the type that takes the most of it.</source>
        <translation>按该项用量最大的类型计。</translation>
    </message>
    <message>
        <source>One rack</source>
        <translation>单个机柜</translation>
    </message>
    <message>
        <source>The part that falls to the GPUs of one rack, of the type that has the most.</source>
        <translation>分摊到单个机柜各 GPU 的部分，按 GPU 最多的类型计。</translation>
    </message>
    <message>
        <source>IT load of one more rack</source>
        <translation>新增一个机柜的 IT 负载</translation>
    </message>
    <message>
        <source>One of the densest type, with as much network and storage for each of its GPUs as the site has now.</source>
        <translation>按密度最高的类型计，每个 GPU 配套的网络和存储与站点现状相同。</translation>
    </message>
    <message>
        <source>Design load of a rack</source>
        <translation>单柜设计负载</translation>
    </message>
    <message>
        <source>GPUs in a rack</source>
        <translation>单柜 GPU 数</translation>
    </message>
    <message>
        <source>Load of the site&apos;s network and storage</source>
        <translation>站点网络和存储的负载</translation>
    </message>
    <message>
        <source>GPUs of the site</source>
        <translation>站点的 GPU</translation>
    </message>
    <message>
        <source>The site&apos;s use, times the rack&apos;s IT load over the site&apos;s.</source>
        <translation>站点用量乘以机柜与站点的 IT 负载之比。</translation>
    </message>
    <message>
        <source>Room for more racks</source>
        <translation>可增机柜数</translation>
    </message>
    <message>
        <source>The fewest spare racks under any of these limits. Below zero, so many are too many.</source>
        <translation>这些限制下机柜余量的最小值。负值表示超出的数量。</translation>
    </message>
    <message>
        <source>No limit counts racks.</source>
        <translation>没有按机柜计数的限制。</translation>
    </message>
    <message>
        <source>IT capital and upkeep a year</source>
        <translation>IT 年资本与维护成本</translation>
    </message>
    <message>
        <source>No rack arrives before it can go live.</source>
        <translation>没有机柜在具备上线条件之前到货。</translation>
    </message>
    <message>
        <source>Share of the racks that wait</source>
        <translation>等待中的机柜比例</translation>
    </message>
    <message>
        <source>By price, those that arrive before their power or their hall.</source>
        <translation>早于电力或机房就绪而到货的机柜，按价格计。</translation>
    </message>
    <message>
        <source> They also miss %1 of revenue a month.</source>
        <translation>此外每月还损失 %1 的收入。</translation>
    </message>
    <message>
        <source> Renting their GPU-hours meanwhile would cost %1 a month.</source>
        <translation>在此期间租用同等 GPU 小时每月需 %1。</translation>
    </message>
    <message>
        <source>A rack arrives in %1</source>
        <translation>1 个机柜于 %1 到货</translation>
    </message>
    <message>
        <source>%1 racks arrive in %2</source>
        <translation>%1 个机柜于 %2 到货</translation>
    </message>
    <message>
        <source>the contracted power</source>
        <translation>签约电力</translation>
    </message>
    <message>
        <source>the power</source>
        <translation>电力</translation>
    </message>
    <message>
        <source>the hall</source>
        <translation>机房</translation>
    </message>
    <message>
        <source>%1, and %2 comes in %3: a wait of %4</source>
        <translation>%1，而%2于 %3 就绪：需等待 %4</translation>
    </message>
    <message>
        <source>%1, and %2 comes from %3 to %4: a wait of up to %5</source>
        <translation>%1，而%2于 %3 至 %4 陆续就绪：最长需等待 %5</translation>
    </message>
    <message>
        <source>%1. Each month&apos;s slip costs %2 in capital and upkeep, %3 in all.%4 Deliver later, or bring %5 forward.</source>
        <translation>%1。每延期一个月，资本与维护成本为 %2，共计 %3。%4请推迟交付，或让%5提前就绪。</translation>
    </message>
    <message>
        <source>Deliver each rack when it can go live</source>
        <translation>各机柜在可上线时交付</translation>
    </message>
    <message>
        <source>Deliver in %1</source>
        <translation>于 %1 交付</translation>
    </message>
    <message>
        <source>Some racks at %1 have no date, and the plan has no start, so the cash flow buys them in %2, the earliest date. Give the plan&apos;s start.</source>
        <translation>%1 的部分机柜没有日期，规划也没有起始月份，因此现金流按最早的日期 %2 计入其采购。请填写规划的起始月份。</translation>
    </message>
    <message>
        <source>Construction takes %1, so for a hall that is ready in %2 it began in %3, before the plan&apos;s start. The cash flow pays for all of it from the start on.</source>
        <translation>建设需要 %1，因此 %2 就绪的机房在 %3 就已开工，早于规划起始。现金流将其全部费用计在起始之后。</translation>
    </message>
    <message>
        <source>The horizon ends as %1 begins, before %2 of the site&apos;s racks go live, so the cash flow counts none of their work. Lengthen the plan&apos;s TCO horizon.</source>
        <translation>分析期在 %1 初结束，此时站点尚有 %2 个机柜未上线，现金流未计入它们的任何产出。请延长规划的 TCO 分析期。</translation>
    </message>
    <message>
        <source>The book value counts for nothing, and the hall&apos;s racks are bought as new. Give the plan a start, and the racks a delivery before it.</source>
        <translation>账面价值未起作用，该机房的机柜按新购计算。请为规划填写起始月份，并将机柜的交付时间设在此之前。</translation>
    </message>
    <message>
        <source>Commit to %1 more</source>
        <translation>追加承诺 %1</translation>
    </message>
    <message>
        <source>From %1 the racks take %2, which is %3 more than the contract commits. The excess is billed at the same rent, if the provider has it to give.</source>
        <translation>自 %1 起机柜需要 %2，比合同承诺容量多 %3。若服务商有余量可供，超出部分按相同租金计费。</translation>
    </message>
    <message>
        <source>Take-or-pay bills %1 that no rack uses, for %2 a year. Commit to less, or add racks.</source>
        <translation>按照付不议条款，有 %1 未被机柜使用却仍计费，每年 %2。请减少承诺容量，或增加机柜。</translation>
    </message>
    <message>
        <source>The weather of %1 was recorded %2 from the site. Import the file of a station within %3, or use the atlas&apos;s climate.</source>
        <translation>%1 的气象数据记录于距站点 %2 处。请导入 %3 以内气象站的文件，或使用地图集的气候数据。</translation>
    </message>
    <message>
        <source>Use the atlas&apos;s climate</source>
        <translation>使用地图集的气候数据</translation>
    </message>
    <message>
        <source>Weather file</source>
        <translation>气象文件</translation>
    </message>
    <message>
        <source>Estimate from a global climate model</source>
        <translation>根据全球气候模型估算</translation>
    </message>
    <message>
        <source>Monthly normals</source>
        <translation>月气候平均值</translation>
    </message>
    <message>
        <source>dry bulb</source>
        <translation>干球温度</translation>
    </message>
    <message>
        <source>dew point</source>
        <translation>露点</translation>
    </message>
    <message>
        <source>line %1: its date and hour came before; the file must hold just one year</source>
        <translation>第 %1 行：日期和小时重复；文件只能包含一年的数据</translation>
    </message>
    <message>
        <source>it holds %1 of the %2 hours of a year, and a whole year is needed</source>
        <translation>文件只含全年 %2 小时中的 %1 小时，需要完整一年的数据</translation>
    </message>
    <message>
        <source>line %1: from here the year has no %2 for %3 hours; a gap of at most %4 can be filled</source>
        <translation>第 %1 行：自此连续 %3 小时缺少%2；最多只能填补 %4 小时的空缺</translation>
    </message>
    <message>
        <source>line %1: this is the first of %2 hours of the year with no %3; at most %4 can be filled</source>
        <translation>第 %1 行：全年共 %2 小时缺少%3，这是第一处；最多只能填补 %4 小时</translation>
    </message>
    <message>
        <source>it gives neither the air pressure nor, in LOCATION, the elevation</source>
        <translation>文件既未给出气压，也未在 LOCATION 中给出海拔</translation>
    </message>
    <message>
        <source>the %1 is &quot;%2&quot;, and must be a whole number from %3 to %4</source>
        <translation>%1为“%2”，必须是 %3 至 %4 之间的整数</translation>
    </message>
    <message>
        <source>the %1 is &quot;%2&quot;, which is not a number</source>
        <translation>%1为“%2”，不是数字</translation>
    </message>
    <message>
        <source>the record has %1 of the %2 columns that lead up to the air pressure</source>
        <translation>到气压为止应有 %2 列，该记录只有 %1 列</translation>
    </message>
    <message>
        <source>month</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>relative humidity</source>
        <translation>相对湿度</translation>
    </message>
    <message>
        <source>air pressure</source>
        <translation>气压</translation>
    </message>
    <message>
        <source>hour</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>LOCATION must give city, state, country, source, station number, latitude, longitude, time zone and elevation</source>
        <translation>LOCATION 必须给出城市、州/省、国家/地区、来源、气象站编号、纬度、经度、时区和海拔</translation>
    </message>
    <message>
        <source>latitude</source>
        <translation>纬度</translation>
    </message>
    <message>
        <source>longitude</source>
        <translation>经度</translation>
    </message>
    <message>
        <source>it is a ZIP archive; unpack it, and take the .epw file inside</source>
        <translation>这是 ZIP 压缩包；请解压后使用其中的 .epw 文件</translation>
    </message>
    <message>
        <source>it is not an EPW weather file, which starts with a LOCATION line</source>
        <translation>不是 EPW 气象文件，EPW 文件应以 LOCATION 行开头</translation>
    </message>
    <message>
        <source>the hours of a day must run from 1 to 24, or from 0 to 23</source>
        <translation>一天的小时必须为 1 至 24，或 0 至 23</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may have its day or its month first, and no other date says which. Choose the order under Dates, or with --dates</source>
        <translation>“%1”可能是日在前，也可能是月在前，且无法从其他日期判断。请在“日期”下或用 --dates 选择顺序</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date</source>
        <translation>“%1”不是日期</translation>
    </message>
    <message>
        <source>its compass letter is of the other coordinate. Are the columns swapped?</source>
        <translation>其方位字母属于另一个坐标。两列是否颠倒了？</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a price in %2</source>
        <translation>“%1”不是以 %2 计的价格</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number in %2</source>
        <translation>“%1”不是以 %2 为单位的数字</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>“%1”不是数字</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a latitude</source>
        <translation>“%1”不是纬度</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a longitude</source>
        <translation>“%1”不是经度</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a latitude and a longitude</source>
        <translation>“%1”不是一组纬度和经度</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither yes nor no</source>
        <translation>“%1”不是“是”或“否”</translation>
    </message>
    <message>
        <source>Skipped %1 with neither two ends nor a route (%2).</source>
        <translation>已跳过 %1 项：既未给出两端，也没有路由（%2）。</translation>
    </message>
    <message>
        <source>Skipped %1 routes that end where they start (%2).</source>
        <translation>已跳过 %1 条起点与终点相同的路由（%2）。</translation>
    </message>
    <message>
        <source>Added %1 hubs where routes end over 5 km from any site or hub (%2).</source>
        <translation>已在距任何站点或枢纽均超过 5 km 的路由端点处添加 %1 个枢纽（%2）。</translation>
    </message>
    <message>
        <source>site or hub</source>
        <translation>站点或枢纽</translation>
    </message>
    <message>
        <source>Skipped %1 with no round trip (%2).</source>
        <translation>已跳过 %1 项：没有往返时延（%2）。</translation>
    </message>
    <message>
        <source>Skipped %1 that join neither a demand to a site nor the ends of exactly one link (%2).</source>
        <translation>已跳过 %1 项：既不是连接需求与站点，也不对应唯一一条链路的两端（%2）。</translation>
    </message>
    <message>
        <source>line %1: a quotation mark is never closed</source>
        <translation>第 %1 行：引号未闭合</translation>
    </message>
    <message>
        <source>it is neither text nor a workbook or a GIS file that can be read</source>
        <translation>不是可读取的文本、工作簿或 GIS 文件</translation>
    </message>
    <message>
        <source>the phase must be single or three, not &quot;%1&quot;</source>
        <translation>相数必须是 single（单相）或 three（三相），不能是“%1”</translation>
    </message>
    <message>
        <source>Skipped %1 with no voltage or no current (%2).</source>
        <translation>已跳过 %1 项：缺少电压或电流（%2）。</translation>
    </message>
    <message>
        <source>Skipped %1 whose rack has no row in the plan. Import the racks first, or add a column for the row or the hall (%2).</source>
        <translation>已跳过 %1 项：其机柜在规划中没有对应的机柜列。请先导入机柜，或添加一列注明机柜列或机房（%2）。</translation>
    </message>
    <message>
        <source>Skipped %1 whose rack could be in several halls. Add a column for the site or the hall (%2).</source>
        <translation>已跳过 %1 项：其机柜可能属于多个机房。请添加站点列或机房列（%2）。</translation>
    </message>
    <message>
        <source>A hall has one kind of feed, so %1 gets the weakest of its racks&apos;.</source>
        <translation>一个机房只有一种馈电，因此 %1 采用其机柜中容量最小的馈电。</translation>
    </message>
    <message>
        <source>unpacked, it is larger than the limit of %1 MB</source>
        <translation>解压后大小超过 %1 MB 的上限</translation>
    </message>
    <message>
        <source>it is a damaged archive, or holds no workbook, KML file or shapefile</source>
        <translation>压缩包已损坏，或不含工作簿、KML 文件或 Shapefile</translation>
    </message>
    <message>
        <source>a shapefile needs its .shx and .dbf files beside it</source>
        <translation>Shapefile 的同一文件夹中须有其 .shx 和 .dbf 文件</translation>
    </message>
    <message>
        <source>it is damaged, or is no %1 file</source>
        <translation>文件已损坏，或不是 %1 文件</translation>
    </message>
    <message>
        <source>it cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>its coordinate system is not one that can be converted</source>
        <translation>其坐标系不支持转换</translation>
    </message>
    <message>
        <source>its coordinates cannot be converted to latitude and longitude</source>
        <translation>其坐标无法转换为经纬度</translation>
    </message>
    <message>
        <source>%1, %2 is no longitude and latitude. Does the file name its coordinate system, as a shapefile does in its .prj?</source>
        <translation>%1, %2 不是经纬度。文件是否注明了坐标系（如 Shapefile 的 .prj）？</translation>
    </message>
    <message>
        <source>feature %1: %2</source>
        <translation>要素 %1：%2</translation>
    </message>
    <message>
        <source>no column is known to hold &quot;%1&quot;. Give one the heading %2, or choose its meaning</source>
        <translation>没有可识别为“%1”的列。请将某列的标题设为 %2，或选择其含义</translation>
    </message>
    <message>
        <source>no row can be used.</source>
        <translation>没有可用的行。</translation>
    </message>
    <message>
        <source>%1, %2 updated</source>
        <translation>%1，更新 %2</translation>
    </message>
    <message>
        <source>%1, %2 unchanged</source>
        <translation>%1，未变 %2</translation>
    </message>
    <message>
        <source>%1, %2 skipped</source>
        <translation>%1，跳过 %2</translation>
    </message>
    <message>
        <source>it has a latitude but no longitude</source>
        <translation>有纬度但没有经度</translation>
    </message>
    <message>
        <source>it has a longitude but no latitude</source>
        <translation>有经度但没有纬度</translation>
    </message>
    <message>
        <source>Left %1 where they stand, since the atlas lacks their city (%2).</source>
        <translation>%1 项保持原位，因为地图集中没有其城市（%2）。</translation>
    </message>
    <message>
        <source>Placed %1 at the largest of several cities of that name. Check them, or add the state or the country (%2).</source>
        <translation>已将 %1 项放在同名城市中最大的一个。请核对，或补充州/省或国家/地区（%2）。</translation>
    </message>
    <message>
        <source>Placed %1 at a city that the atlas spells otherwise. Check them (%2).</source>
        <translation>已将 %1 项放在地图集中拼写不同的城市。请核对（%2）。</translation>
    </message>
    <message>
        <source>Placed %1 at the centre of a city, for want of coordinates (%2).</source>
        <translation>因缺少坐标，已将 %1 项放在城市中心（%2）。</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 places</source>
        <translation>地点数超过 %1 个的上限</translation>
    </message>
    <message>
        <source>Moved %1 by more than a kilometre (%2).</source>
        <translation>已将 %1 项移动超过 1 km（%2）。</translation>
    </message>
    <message>
        <source>Placed %1 exactly where an earlier row stands (%2).</source>
        <translation>有 %1 项的位置与前面某行完全重合（%2）。</translation>
    </message>
    <message>
        <source>Updated %1 (%2).</source>
        <translation>已更新 %1 项（%2）。</translation>
    </message>
    <message>
        <source>Named %1 after the nearest city, for want of a name (%2).</source>
        <translation>因缺少名称，已用最近的城市为 %1 项命名（%2）。</translation>
    </message>
    <message>
        <source>Numbered %1 whose name was taken (%2).</source>
        <translation>已为名称重复的 %1 项加上编号（%2）。</translation>
    </message>
    <message>
        <source>Skipped %1 for being routes, which can be imported as links (%2).</source>
        <translation>已跳过 %1 项：它们是路由，可作为链路导入（%2）。</translation>
    </message>
    <message>
        <source>Skipped %1 with no coordinates, and a city that the atlas lacks (%2).</source>
        <translation>已跳过 %1 项：没有坐标，且地图集中没有其城市（%2）。</translation>
    </message>
    <message>
        <source>Skipped %1 with no position (%2).</source>
        <translation>已跳过 %1 项：没有位置（%2）。</translation>
    </message>
    <message>
        <source>Made %1 of the outlines the parcel of a site (%2).</source>
        <translation>已将 %1 个轮廓设为站点的地块（%2）。</translation>
    </message>
    <message>
        <source>Left out %1 outlines that enclose nothing, or reach over 50 km from their site (%2).</source>
        <translation>已略去 %1 个未围成区域或延伸至站点 50 km 以外的轮廓（%2）。</translation>
    </message>
    <message>
        <source>Skipped %1 that the catalogue has no entry for (%2).</source>
        <translation>已跳过 %1 项：目录中没有对应条目（%2）。</translation>
    </message>
    <message>
        <source>Skipped %1 with no price (%2).</source>
        <translation>已跳过 %1 项：没有价格（%2）。</translation>
    </message>
    <message>
        <source>the plan has no site for it. Place or import the sites first</source>
        <translation>规划中没有对应的站点。请先放置或导入站点</translation>
    </message>
    <message>
        <source>it names no site, and the plan has several</source>
        <translation>未指明站点，而规划中有多个站点</translation>
    </message>
    <message>
        <source>Skipped %1 that name no rack (%2).</source>
        <translation>已跳过 %1 项：未指明机柜（%2）。</translation>
    </message>
    <message>
        <source>Counted %1 as racks of their own, though their hall has that name already (%2).</source>
        <translation>已将 %1 项计为独立的机柜，尽管其机房中已有同名机柜（%2）。</translation>
    </message>
    <message>
        <source>the list has more than the limit of %1 racks</source>
        <translation>列表中的机柜数超过 %1 个的上限</translation>
    </message>
    <message>
        <source>The load of %1 racks is not known. They take their places, and a finding says that the figures leave them out.</source>
        <translation>%1 个机柜的负载未知。它们照常占用机位，检查结果中会注明其未计入指标。</translation>
    </message>
    <message>
        <source>The catalogue lacks the type of %1, which have only what their own cells say (%2).</source>
        <translation>目录中没有 %1 项的类型，仅采用其单元格中的数据（%2）。</translation>
    </message>
    <message>
        <source>No GPU type is given for %1, so their GPUs count as H100s (%2).</source>
        <translation>%1 项未给出 GPU 类型，其 GPU 按 H100 计（%2）。</translation>
    </message>
    <message>
        <source>Took %1 of over 40 kW as air-cooled, since no heat to liquid is given (%2).</source>
        <translation>因未给出液冷热量，已将超过 40 kW 的 %1 项视为风冷（%2）。</translation>
    </message>
    <message>
        <source>The racks are of more than %1 kinds, so their loads are rounded to two digits, and their weights up to 250 kg.</source>
        <translation>机柜种类超过 %1 种，因此其负载舍入到两位有效数字，重量向上取至 250 kg 的整数倍。</translation>
    </message>
    <message>
        <source>the racks are of more kinds than the catalogue&apos;s limit. Leave out a column that tells them apart</source>
        <translation>机柜种类超过目录的上限。请略去某个区分它们的列</translation>
    </message>
    <message>
        <source>a plain number</source>
        <translation>纯数字</translation>
    </message>
    <message>
        <source>choice</source>
        <translation>可选值</translation>
    </message>
    <message>
        <source>%1; and %2</source>
        <translation>%1；另有%2</translation>
    </message>
    <message>
        <source>%1; and more</source>
        <translation>%1；还有更多</translation>
    </message>
    <message>
        <source>Skipped %1 for repeating the headings (%2).</source>
        <translation>已跳过 %1 项：重复的表头（%2）。</translation>
    </message>
    <message>
        <source>Skipped %1 for being a total (%2).</source>
        <translation>已跳过 %1 项：合计行（%2）。</translation>
    </message>
    <message>
        <source>The units are taken from %1.</source>
        <translation>单位取自%1。</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; is not in a unit that converts to %2</source>
        <translation>“%1”列的单位无法换算为 %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no unit, and is read as per cent.</source>
        <translation>“%1”未注明单位，按百分比读取。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no unit, and is read in %2.</source>
        <translation>“%1”未注明单位，按 %2 读取。</translation>
    </message>
    <message>
        <source>Columns left out: %1.</source>
        <translation>已略去的列：%1。</translation>
    </message>
    <message>
        <source>%1: it has more cells than there are headings. Does a cell hold the separator, without quotation marks?</source>
        <translation>%1：单元格比表头多。是否有单元格含分隔符却未加引号？</translation>
    </message>
    <message>
        <source>Took %1 of the cells as blank, so the usual or the earlier value holds (%2).</source>
        <translation>已将 %1 个单元格视为空白，沿用常规值或原值（%2）。</translation>
    </message>
    <message>
        <source>%1, column &quot;%2&quot;: %3</source>
        <translation>%1，“%2”列：%3</translation>
    </message>
    <message>
        <source>Nothing in the table tells the decimal mark, so for %1 of its numbers a comma is taken to mark thousands, and a point decimals (%2).</source>
        <translation>无法从表格判断小数点符号，因此对其中 %1 个数字，将逗号视为千位分隔符，句点视为小数点（%2）。</translation>
    </message>
    <message>
        <source>Nothing in the table tells the decimal mark, so for %1 of its numbers a point is taken to mark thousands, and a comma decimals (%2).</source>
        <translation>无法从表格判断小数点符号，因此对其中 %1 个数字，将句点视为千位分隔符，逗号视为小数点（%2）。</translation>
    </message>
    <message>
        <source>Took the workload of %1 as chat, where it only says inference (%2).</source>
        <translation>有 %1 仅注明推理，其工作负载按对话处理（%2）。</translation>
    </message>
    <message>
        <source>Took a month for %1 of the dates, where it is not spelt out (%2).</source>
        <translation>已为 %1 个未写明月份的日期推定月份（%2）。</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 columns</source>
        <translation>列数超过 %1 列的上限</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 rows</source>
        <translation>行数超过 %1 行的上限</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 cells</source>
        <translation>单元格数超过 %1 个的上限</translation>
    </message>
    <message>
        <source>it is an old or a password-protected Excel file. Save it as a plain .xlsx or .csv</source>
        <translation>这是旧版或受密码保护的 Excel 文件。请另存为普通的 .xlsx 或 .csv</translation>
    </message>
    <message>
        <source>it has no rows under a line of headings</source>
        <translation>表头下方没有数据行</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>feature %1</source>
        <translation>要素 %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>纬度</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>经度</translation>
    </message>
    <message>
        <source>Latitude, longitude</source>
        <translation>纬度、经度</translation>
    </message>
    <message>
        <source>City, to look up</source>
        <translation>城市（用于定位）</translation>
    </message>
    <message>
        <source>Address, to find its city</source>
        <translation>地址（用于查找城市）</translation>
    </message>
    <message>
        <source>State of the city</source>
        <translation>城市所在州/省</translation>
    </message>
    <message>
        <source>Country of the city</source>
        <translation>城市所在国家/地区</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>机房</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>机柜列</translation>
    </message>
    <message>
        <source>Voltage</source>
        <translation>电压</translation>
    </message>
    <message>
        <source>Breaker</source>
        <translation>断路器</translation>
    </message>
    <message>
        <source>Derate</source>
        <translation>降额系数</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>相数</translation>
    </message>
    <message>
        <source>AC or DC</source>
        <translation>交流或直流</translation>
    </message>
    <message>
        <source>Primary or redundant</source>
        <translation>主用或冗余</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>GPU type</source>
        <translation>GPU 类型</translation>
    </message>
    <message>
        <source>Rack type</source>
        <translation>机柜类型</translation>
    </message>
    <message>
        <source>Loaded weight</source>
        <translation>满配重量</translation>
    </message>
    <message>
        <source>Height in U</source>
        <translation>高度（U）</translation>
    </message>
    <message>
        <source>Heat to liquid</source>
        <translation>液冷热量</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功率</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Catalogue entry</source>
        <translation>目录条目</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>Candidate sites</source>
        <translation>候选站点</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>Hubs</source>
        <translation>枢纽</translation>
    </message>
    <message>
        <source>Devices in racks</source>
        <translation>机柜内设备</translation>
    </message>
    <message>
        <source>Power feeds of racks</source>
        <translation>机柜馈电</translation>
    </message>
    <message>
        <source>Hardware prices</source>
        <translation>硬件价格</translation>
    </message>
    <message>
        <source>Measured round trips</source>
        <translation>实测往返时延</translation>
    </message>
    <message>
        <source>Reference points</source>
        <translation>参考点</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>the object named &quot;%1&quot; has the key &quot;%2&quot; twice</source>
        <translation>名为“%1”的对象中，键 &quot;%2&quot; 出现了两次</translation>
    </message>
    <message>
        <source>an object has the key &quot;%1&quot; twice</source>
        <translation>某个对象中，键 &quot;%1&quot; 出现了两次</translation>
    </message>
    <message>
        <source>line %1, column %2: it is not valid JSON: %3</source>
        <translation>第 %1 行第 %2 列：不是有效的 JSON：%3</translation>
    </message>
    <message>
        <source>a list is longer than the limit of %1 items</source>
        <translation>某个列表超过 %1 项的上限</translation>
    </message>
    <message>
        <source>the JSON is nested deeper than the limit of %1 levels</source>
        <translation>JSON 嵌套超过 %1 层的上限</translation>
    </message>
    <message>
        <source>the JSON has more than the limit of %1 values</source>
        <translation>JSON 超过 %1 个值的上限</translation>
    </message>
    <message>
        <source>it must be the name of a site or a hub</source>
        <translation>必须是站点或枢纽的名称</translation>
    </message>
    <message>
        <source>it must be a list of the names of sites</source>
        <translation>必须是站点名称的列表</translation>
    </message>
    <message>
        <source>it must be a list of country codes, such as [&quot;DE&quot;, &quot;FR&quot;]</source>
        <translation>必须是国家/地区代码的列表，如 [&quot;DE&quot;, &quot;FR&quot;]</translation>
    </message>
    <message>
        <source>a country code must not be empty</source>
        <translation>国家/地区代码不能为空</translation>
    </message>
    <message>
        <source>key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>it must be a list in square brackets</source>
        <translation>必须是用方括号括起的列表</translation>
    </message>
    <message>
        <source>it must be an object in curly brackets</source>
        <translation>必须是用花括号括起的对象</translation>
    </message>
    <message>
        <source>it must not be empty; for the atlas&apos;s climate, leave it out</source>
        <translation>不能为空；若要使用地图集的气候数据，请省略此项</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing</source>
        <translation>缺少键 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>it must be a whole number from 1 to %1, or be left out</source>
        <translation>必须是 1 至 %1 之间的整数，或省略</translation>
    </message>
    <message>
        <source>it is over the limit of 100 entries in a fill, or %1 racks in a plan</source>
        <translation>超过上限：每次填充最多 100 个条目，每个规划最多 %1 个机柜</translation>
    </message>
    <message>
        <source>it is not a RackAtlas plan, which is an object in curly brackets</source>
        <translation>不是 RackAtlas 规划，规划应是用花括号括起的对象</translation>
    </message>
    <message>
        <source>the key &quot;version&quot; is missing; a RackAtlas plan has &quot;version&quot;: %1</source>
        <translation>缺少键 &quot;version&quot;；RackAtlas 规划应含有 &quot;version&quot;: %1</translation>
    </message>
    <message>
        <source>version: the plan is for a newer RackAtlas; this one reads version %1</source>
        <translation>version：该规划适用于较新版本的 RackAtlas；当前程序读取版本 %1</translation>
    </message>
    <message>
        <source>version: it must be the number %1</source>
        <translation>version：必须是数字 %1</translation>
    </message>
    <message>
        <source>it must be text in quotes</source>
        <translation>必须是用引号括起的文本</translation>
    </message>
    <message>
        <source>subject: &quot;%1&quot; is not a path such as sites/Ashburn</source>
        <translation>subject：“%1”不是形如 sites/Ashburn 的路径</translation>
    </message>
    <message>
        <source>it needs an &quot;input&quot;, such as finance/discount_rate</source>
        <translation>需要一个 &quot;input&quot;，如 finance/discount_rate</translation>
    </message>
    <message>
        <source>numeric input</source>
        <translation>数值输入项</translation>
    </message>
    <message>
        <source>hall: &quot;%1&quot; is not a path such as sites/Ashburn/halls/A</source>
        <translation>hall：“%1”不是形如 sites/Ashburn/halls/A 的路径</translation>
    </message>
    <message>
        <source>example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>100,000-GPU campus</source>
        <translation>十万 GPU 园区</translation>
    </message>
    <message>
        <source>Six liquid-cooled halls of GB300 racks in Texas, on one fabric.</source>
        <translation>位于得克萨斯州的六个 GB300 液冷机房，共用一个互联网络。</translation>
    </message>
    <message>
        <source>Retrofit of an old hall</source>
        <translation>旧机房改造</translation>
    </message>
    <message>
        <source>Will GB300 racks fit a hall built for 8 kW, and what would the works cost?</source>
        <translation>按 8 kW 建设的机房能否容纳 GB300 机柜？改造工程要花多少钱？</translation>
    </message>
    <message>
        <source>Two campuses, one model</source>
        <translation>两个园区，一个模型</translation>
    </message>
    <message>
        <source>Can sites 300 km apart train as one, and what if a route is cut?</source>
        <translation>相距 300 km 的站点能否协同训练？一条路由中断又会怎样？</translation>
    </message>
    <message>
        <source>European fleet</source>
        <translation>欧洲站点群</translation>
    </message>
    <message>
        <source>Training in the cool north, inference near the cities, and the links between.</source>
        <translation>训练放在凉爽的北部，推理靠近城市，其间以链路相连。</translation>
    </message>
    <message>
        <source>Own, colocate or rent</source>
        <translation>自建、托管还是租用</translation>
    </message>
    <message>
        <source>Three offers, a site that waits for power, and what the cash flow earns.</source>
        <translation>三份报价、一个等待送电的站点，以及现金流的收益。</translation>
    </message>
    <message>
        <source>Global fleet of 29 sites</source>
        <translation>全球 29 个站点</translation>
    </message>
    <message>
        <source>Who is served from where, and where should the next racks go?</source>
        <translation>哪些需求由哪里满足？下一批机柜应放在哪里？</translation>
    </message>
    <message>
        <source>%1: a project is saved as .rackatlas or .json</source>
        <translation>%1：项目须保存为 .rackatlas 或 .json 文件</translation>
    </message>
    <message>
        <source>remove: each entry must be a path in quotes</source>
        <translation>remove：每个条目都必须是用引号括起的路径</translation>
    </message>
    <message>
        <source>remove: &quot;%1&quot; is not an object; to reset a field, set it to null</source>
        <translation>remove：“%1”不是对象；若要重置字段，请将其设为 null</translation>
    </message>
    <message>
        <source>list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>it must be true or false</source>
        <translation>必须是 true 或 false</translation>
    </message>
    <message>
        <source>it needs a &quot;name&quot; in quotes</source>
        <translation>需要一个用引号括起的 &quot;name&quot;</translation>
    </message>
    <message>
        <source>a whole &quot;plan&quot; is for a frozen scenario, in place of &quot;set&quot;, &quot;add&quot; and &quot;remove&quot;</source>
        <translation>完整的 &quot;plan&quot; 用于已冻结的方案，取代 &quot;set&quot;、&quot;add&quot; 和 &quot;remove&quot;</translation>
    </message>
    <message>
        <source>there is no file &quot;%1&quot;</source>
        <translation>文件“%1”不存在</translation>
    </message>
    <message>
        <source>there is no file &quot;%1&quot;, and the plan embeds none of that name; the nearest is &quot;%2&quot;</source>
        <translation>文件“%1”不存在，规划中也未内嵌同名文件；最接近的是“%2”</translation>
    </message>
    <message>
        <source>It has no macros and no links to other files. Nothing that is changed here goes back to the plan.</source>
        <translation>本工作簿不含宏，也不链接其他文件。此处的任何更改都不会写回规划。</translation>
    </message>
    <message>
        <source>A cell like this</source>
        <translation>单元格样式</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入项</translation>
    </message>
    <message>
        <source>An assumption. Change it freely.</source>
        <translation>假设，可随意修改。</translation>
    </message>
    <message>
        <source>An assumption that follows others until you type over it.</source>
        <translation>随其他假设联动的假设，直至被手动输入覆盖。</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定值</translation>
    </message>
    <message>
        <source>A value that only RackAtlas can work out again, such as energy or a date.</source>
        <translation>只能由 RackAtlas 重新计算的值，如能耗或日期。</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Worked out from the others.</source>
        <translation>由其他单元格算出。</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>涵盖</translation>
    </message>
    <message>
        <source>The figures of all sites beside those of RackAtlas, cash by year and costs by line.</source>
        <translation>全部站点的指标及其与 RackAtlas 结果的对照、分年度现金流和分科目成本。</translation>
    </message>
    <message>
        <source>The same figures for each site.</source>
        <translation>各站点的相同指标。</translation>
    </message>
    <message>
        <source>Build, colocate or rent, and the colocation offers, as values.</source>
        <translation>自建、托管或租用的比较及各托管报价，均为固定数值。</translation>
    </message>
    <message>
        <source>Each price, rate and life once, with its origin and source.</source>
        <translation>各项价格、费率和寿命，每项只列一次，附取值方式和来源。</translation>
    </message>
    <message>
        <source>The loads, energy, GPUs and hours that the prices apply to.</source>
        <translation>价格所适用的负载、能耗、GPU 数和小时数。</translation>
    </message>
    <message>
        <source>Quantity × unit price for each item of CapEx, and the quotes that replace them.</source>
        <translation>各 CapEx 品项的数量 × 单价，以及取代它们的报价。</translation>
    </message>
    <message>
        <source>The steps between the assumptions and the lines of cost.</source>
        <translation>从假设到各成本科目的计算步骤。</translation>
    </message>
    <message>
        <source>CapEx and annual cost, by site and line.</source>
        <translation>按站点和科目列出的 CapEx 与年成本。</translation>
    </message>
    <message>
        <source>The sites&apos; amounts that share a row of the schedule.</source>
        <translation>在计划表中合为一行的各站点金额。</translation>
    </message>
    <message>
        <source>When each asset is paid for.</source>
        <translation>各项资产的付款时间。</translation>
    </message>
    <message>
        <source>When it is bought again, and what it is worth at the horizon.</source>
        <translation>资产的重购时间及期末价值。</translation>
    </message>
    <message>
        <source>How it is written off for tax.</source>
        <translation>资产的税务折旧。</translation>
    </message>
    <message>
        <source>Each running cost, the revenue and the GPU-hours, month by month.</source>
        <translation>逐月列出的各项运营成本、收入和 GPU 小时。</translation>
    </message>
    <message>
        <source>The cash of all sites by line and month, with tax, debt and discounting.</source>
        <translation>全部站点按科目和月份列出的现金流，含税、债务和折现。</translation>
    </message>
    <message>
        <source>The same for each site.</source>
        <translation>各站点的相同内容。</translation>
    </message>
    <message>
        <source>The trial rates that lead the IRR function to the right root.</source>
        <translation>引导 IRR 函数找到正确解的试算利率。</translation>
    </message>
    <message>
        <source>Racks are paid for on delivery, and a building in equal parts while it is built.</source>
        <translation>机柜在交付时付款，建筑在建设期内等额分期付款。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>科目</translation>
    </message>
    <message>
        <source>The whole line</source>
        <translation>科目总额</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>Paid from</source>
        <translation>付款起始</translation>
    </message>
    <message>
        <source>Months of paying</source>
        <translation>付款月数</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>已拥有</translation>
    </message>
    <message>
        <source>An asset whose life ends before the horizon is sold and bought again at the same price. At the horizon it is worth its price, written down in a straight line to its resale value.</source>
        <translation>寿命在分析期内结束的资产将被出售，并以相同价格重购。期末价值按其价格向残值直线折旧计算。</translation>
    </message>
    <message>
        <source>In service from</source>
        <translation>投用起始</translation>
    </message>
    <message>
        <source>Life, months</source>
        <translation>寿命（月）</translation>
    </message>
    <message>
        <source>Life runs from</source>
        <translation>寿命起算</translation>
    </message>
    <message>
        <source>Age at horizon</source>
        <translation>期末已用时长</translation>
    </message>
    <message>
        <source>Paid by horizon</source>
        <translation>期末已付</translation>
    </message>
    <message>
        <source>Resale value</source>
        <translation>残值</translation>
    </message>
    <message>
        <source>Remaining value</source>
        <translation>剩余价值</translation>
    </message>
    <message>
        <source>What is left to write off for tax. A declining balance turns into a straight line where that becomes the faster. A book value goes in a straight line over what is left of the life.</source>
        <translation>尚待计提的税务折旧。当直线法折旧更快时，余额递减法转为直线法。账面价值在剩余寿命内按直线法折旧。</translation>
    </message>
    <message>
        <source>Tax life, months</source>
        <translation>税务年限（月）</translation>
    </message>
    <message>
        <source>Declines until age</source>
        <translation>递减截止月龄</translation>
    </message>
    <message>
        <source>Written off over time</source>
        <translation>分期折旧</translation>
    </message>
    <message>
        <source>Life left at start</source>
        <translation>期初剩余寿命</translation>
    </message>
    <message>
        <source>Book value at start</source>
        <translation>期初账面价值</translation>
    </message>
    <message>
        <source>Book value at horizon</source>
        <translation>期末账面价值</translation>
    </message>
    <message>
        <source>%1 as listed, which the quote replaces</source>
        <translation>%1清单价（已由报价取代）</translation>
    </message>
    <message>
        <source>%1, as quoted</source>
        <translation>%1（按报价）</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>合计：%1</translation>
    </message>
    <message>
        <source>The site, as new</source>
        <translation>站点合计（按新购）</translation>
    </message>
    <message>
        <source>All that each site holds, as new. Racks that are owned already are listed, and left out of CapEx under Costs.</source>
        <translation>各站点的全部资产，按新购计。已拥有的机柜照常列出，但不计入“成本”表的 CapEx。</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>品项</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Unit price</source>
        <translation>单价</translation>
    </message>
    <message>
        <source>No CapEx</source>
        <translation>无 CapEx</translation>
    </message>
    <message>
        <source>Nothing is sold</source>
        <translation>无销售</translation>
    </message>
    <message>
        <source>No hours used</source>
        <translation>无使用小时</translation>
    </message>
    <message>
        <source>No debt</source>
        <translation>无债务</translation>
    </message>
    <message>
        <source>Not repaid</source>
        <translation>未收回</translation>
    </message>
    <message>
        <source>Nothing to repay</source>
        <translation>无需收回</translation>
    </message>
    <message>
        <source>On the first day of</source>
        <translation>月份（首日）</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Present value</source>
        <translation>现值</translation>
    </message>
    <message>
        <source>Closing</source>
        <translation>期末</translation>
    </message>
    <message>
        <source>Money that comes in is positive. A column holds its month&apos;s purchases, and the bills and revenue of the month before. At the close, assets are sold and loans paid off.</source>
        <translation>现金流入为正。每列包含当月的采购，以及上月的费用和收入。期末出售资产并还清贷款。</translation>
    </message>
    <message>
        <source>Each site as if it stood alone, so losses that are carried forward stay its own.</source>
        <translation>各站点按独立核算，结转的亏损仅归其自身。</translation>
    </message>
    <message>
        <source>GPU-hours that the cost is spread over</source>
        <translation>用于分摊成本的 GPU 小时</translation>
    </message>
    <message>
        <source>On-demand rent for every hour of a year</source>
        <translation>全年所有小时的按需租金</translation>
    </message>
    <message>
        <source>Renting costs less</source>
        <translation>租用更便宜</translation>
    </message>
    <message>
        <source>Rented already</source>
        <translation>已是租用</translation>
    </message>
    <message>
        <source>No GPUs</source>
        <translation>无 GPU</translation>
    </message>
    <message>
        <source>Price as new × Yearly charge</source>
        <translation>新购价 × 年化费率</translation>
    </message>
    <message>
        <source>Its share of %1</source>
        <translation>其在 %1 中的份额</translation>
    </message>
    <message>
        <source>As quoted</source>
        <translation>按报价</translation>
    </message>
    <message>
        <source>when idle</source>
        <translation>空闲时</translation>
    </message>
    <message>
        <source>when busy</source>
        <translation>满载时</translation>
    </message>
    <message>
        <source>A steady year with every rack live, at the prices of the plan&apos;s start. Each asset is paid off in level monthly payments over its own life.</source>
        <translation>所有机柜均已上线的稳态年，按规划起始时的价格计。各项资产在自身寿命内按月等额摊还。</translation>
    </message>
    <message>
        <source>Price as new</source>
        <translation>新购价</translation>
    </message>
    <message>
        <source>Still to buy</source>
        <translation>尚待采购</translation>
    </message>
    <message>
        <source>Yearly charge</source>
        <translation>年化费率</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>文字说明</translation>
    </message>
    <message>
        <source>GPUs, all sites</source>
        <translation>GPU（全部站点）</translation>
    </message>
    <message>
        <source>Used GPU-hours a year, all sites</source>
        <translation>年使用 GPU 小时（全部站点）</translation>
    </message>
    <message>
        <source>Annual cost when idle, all sites</source>
        <translation>空闲时的年成本（全部站点）</translation>
    </message>
    <message>
        <source>On-demand rent for every hour, all sites</source>
        <translation>所有小时的按需租金（全部站点）</translation>
    </message>
    <message>
        <source>Rent saved at full use, all sites</source>
        <translation>满负荷时节省的租金（全部站点）</translation>
    </message>
    <message>
        <source>%1 in the atlas</source>
        <translation>地图集中的%1</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>联动</translation>
    </message>
    <message>
        <source>Change a shaded cell and every figure follows. One in black follows other assumptions until you type over it.</source>
        <translation>修改带底纹的单元格，所有指标都会随之更新。黑色字体的单元格随其他假设联动，直至被手动输入覆盖。</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>所属</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>As exported</source>
        <translation>导出时</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Name in formulas</source>
        <translation>公式中的名称</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>取值方式</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>1 marks a trial rate at which the NPV has changed its sign. The IRR function starts just before the first.</source>
        <translation>1 表示净现值在该试算利率处已变号。IRR 函数从第一处变号之前开始求解。</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>收益率</translation>
    </message>
    <message>
        <source>Not discounted</source>
        <translation>未折现</translation>
    </message>
    <message>
        <source>Guess, a month</source>
        <translation>初值（月）</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Trial rate, a month</source>
        <translation>试算月利率</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Always gains</source>
        <translation>始终盈利</translation>
    </message>
    <message>
        <source>Always loses</source>
        <translation>始终亏损</translation>
    </message>
    <message>
        <source>Empty for the asset&apos;s own life</source>
        <translation>留空则采用资产自身的寿命</translation>
    </message>
    <message>
        <source>1 for yes, 0 for no</source>
        <translation>1 为是，0 为否</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>分析期</translation>
    </message>
    <message>
        <source>Discount rate a month</source>
        <translation>月折现率</translation>
    </message>
    <message>
        <source>It compounds to the yearly rate.</source>
        <translation>按复利计算即得年率。</translation>
    </message>
    <message>
        <source>IT is written off by a declining balance</source>
        <translation>IT 按余额递减法折旧</translation>
    </message>
    <message>
        <source>IT is written off at once</source>
        <translation>IT 一次性折旧</translation>
    </message>
    <message>
        <source>Tax losses are carried forward</source>
        <translation>税务亏损向后结转</translation>
    </message>
    <message>
        <source>Interest rate a month</source>
        <translation>月利率</translation>
    </message>
    <message>
        <source>Loan term in months</source>
        <translation>贷款期限（月）</translation>
    </message>
    <message>
        <source>Monthly payment on a loan</source>
        <translation>贷款月还款额</translation>
    </message>
    <message>
        <source>As a share of what was borrowed.</source>
        <translation>占借款额的比例。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>持有方式</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Quantities</source>
        <translation>用量</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>物料清单</translation>
    </message>
    <message>
        <source>Workings</source>
        <translation>计算过程</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Purchases</source>
        <translation>采购</translation>
    </message>
    <message>
        <source>Refreshes</source>
        <translation>设备更新</translation>
    </message>
    <message>
        <source>Tax values</source>
        <translation>计税价值</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>运营</translation>
    </message>
    <message>
        <source>Cash flow</source>
        <translation>现金流</translation>
    </message>
    <message>
        <source>Cash by site</source>
        <translation>各站点现金流</translation>
    </message>
    <message>
        <source>IRR search</source>
        <translation>内部收益率试算</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>No sale price is given</source>
        <translation>未给出售价</translation>
    </message>
    <message>
        <source>Cost per used GPU-hour</source>
        <translation>每个已用 GPU 小时的成本</translation>
    </message>
    <message>
        <source>Effective rent, a kW-month</source>
        <translation>有效租金（每 kW·月）</translation>
    </message>
    <message>
        <source>With power, a kW-month</source>
        <translation>含电费（每 kW·月）</translation>
    </message>
    <message>
        <source>Offers for %1</source>
        <translation>%1 的报价</translation>
    </message>
    <message>
        <source>%1 (in force)</source>
        <translation>%1（现行）</translation>
    </message>
    <message>
        <source>Values as RackAtlas gave them. They do not follow the assumptions.</source>
        <translation>RackAtlas 给出的数值，不随假设联动。</translation>
    </message>
    <message>
        <source>For the same GPU-hours</source>
        <translation>按相同的 GPU 小时计</translation>
    </message>
    <message>
        <source>Break-even utilisation</source>
        <translation>盈亏平衡利用率</translation>
    </message>
    <message>
        <source>Crossover, months</source>
        <translation>成本交叉点（月）</translation>
    </message>
    <message>
        <source>%1 (planned)</source>
        <translation>%1（规划采用）</translation>
    </message>
    <message>
        <source>Break-even and crossover are of owning (%1) against each of the others.</source>
        <translation>盈亏平衡点和成本交叉点均为自建（%1）与其他各方式的比较。</translation>
    </message>
    <message>
        <source>For live formulas on another option, click Use beside it on the Costs page, and export again.</source>
        <translation>如需其他选项的可重算公式，请在“成本”页点击其旁边的“采用”，然后重新导出。</translation>
    </message>
    <message>
        <source>Revenue</source>
        <translation>收入</translation>
    </message>
    <message>
        <source>Used GPU-hours</source>
        <translation>已用 GPU 小时</translation>
    </message>
    <message>
        <source>Months from the start</source>
        <translation>距起始的月数</translation>
    </message>
    <message>
        <source>The plan is too large for rows by site. Amounts with the same line, dates, life and price changes share one row of the schedule.</source>
        <translation>规划过大，无法按站点分行。科目、日期、寿命和价格变动相同的金额在计划表中合为一行。</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>合并组</translation>
    </message>
    <message>
        <source>A month&apos;s bills and revenue are paid as it ends, so they stand under the first day of the next.</source>
        <translation>每月的费用和收入在月末结算，因此列在次月首日之下。</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>A year</source>
        <translation>年金额</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>截至</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>爬坡期</translation>
    </message>
    <message>
        <source>Yearly change</source>
        <translation>年变动率</translation>
    </message>
    <message>
        <source>Changes from</source>
        <translation>变动起始</translation>
    </message>
    <message>
        <source>Years a step</source>
        <translation>调价周期（年）</translation>
    </message>
    <message>
        <source>Afresh after</source>
        <translation>重置周期</translation>
    </message>
    <message>
        <source>Running costs</source>
        <translation>运营成本</translation>
    </message>
    <message>
        <source>With use</source>
        <translation>随用量</translation>
    </message>
    <message>
        <source>Even when idle</source>
        <translation>空闲时也发生</translation>
    </message>
    <message>
        <source>IT</source>
        <translation>IT</translation>
    </message>
    <message>
        <source>phase %1</source>
        <translation>第 %1 期</translation>
    </message>
    <message>
        <source>Racks that arrive together</source>
        <translation>同批到货的机柜</translation>
    </message>
    <message>
        <source>A phase&apos;s share of the racks&apos; price</source>
        <translation>单期占机柜价格的比例</translation>
    </message>
    <message>
        <source>Share of the energy bill that is paid even when idle</source>
        <translation>空闲时仍需支付的电费比例</translation>
    </message>
    <message>
        <source>Share of the water bill that is paid even when idle</source>
        <translation>空闲时仍需支付的水费比例</translation>
    </message>
    <message>
        <source>The IT&apos;s share of insurance</source>
        <translation>IT 占保险费的比例</translation>
    </message>
    <message>
        <source>The IT&apos;s share of maintenance</source>
        <translation>IT 占维护费的比例</translation>
    </message>
    <message>
        <source>Price of what a book value covers</source>
        <translation>账面价值所涵盖资产的价格</translation>
    </message>
    <message>
        <source>A share of the grid works</source>
        <translation>电网工程的一部分</translation>
    </message>
    <message>
        <source>Discount factor</source>
        <translation>折现系数</translation>
    </message>
    <message>
        <source>Year, for purchases</source>
        <translation>采购所属年度</translation>
    </message>
    <message>
        <source>Year, for the month that has ended</source>
        <translation>上月所属年度</translation>
    </message>
    <message>
        <source>Before tax</source>
        <translation>税前</translation>
    </message>
    <message>
        <source>Resale</source>
        <translation>资产变卖</translation>
    </message>
    <message>
        <source>Cash before tax</source>
        <translation>税前现金流</translation>
    </message>
    <message>
        <source>Value left to write off</source>
        <translation>待折旧价值</translation>
    </message>
    <message>
        <source>Tax, as if there were no debt</source>
        <translation>税（按无债务计）</translation>
    </message>
    <message>
        <source>Depreciation and disposals</source>
        <translation>折旧与处置</translation>
    </message>
    <message>
        <source>Taxable profit</source>
        <translation>应纳税所得额</translation>
    </message>
    <message>
        <source>Losses carried forward</source>
        <translation>结转亏损</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>税</translation>
    </message>
    <message>
        <source>Net cash</source>
        <translation>净现金流</translation>
    </message>
    <message>
        <source>Net cash so far</source>
        <translation>累计净现金流</translation>
    </message>
    <message>
        <source>Borrowed</source>
        <translation>借款</translation>
    </message>
    <message>
        <source>Debt</source>
        <translation>债务</translation>
    </message>
    <message>
        <source>Interest, within the payments</source>
        <translation>还款中的利息</translation>
    </message>
    <message>
        <source>Loan payments</source>
        <translation>还本付息</translation>
    </message>
    <message>
        <source>Owed</source>
        <translation>贷款余额</translation>
    </message>
    <message>
        <source>Losses carried forward, with interest</source>
        <translation>结转亏损（含利息）</translation>
    </message>
    <message>
        <source>Tax saved by interest</source>
        <translation>利息抵税</translation>
    </message>
    <message>
        <source>Your own cash</source>
        <translation>自有资金现金流</translation>
    </message>
    <message>
        <source>Your own cash so far</source>
        <translation>累计自有资金现金流</translation>
    </message>
    <message>
        <source>For the returns</source>
        <translation>用于计算收益</translation>
    </message>
    <message>
        <source>0 nothing spent, 1 not repaid, 2 repaid</source>
        <translation>0 无支出，1 未收回，2 已收回</translation>
    </message>
    <message>
        <source>Month of payback, at the earliest</source>
        <translation>最早回收月份</translation>
    </message>
    <message>
        <source>Net cash, with the close</source>
        <translation>净现金流（含期末清算）</translation>
    </message>
    <message>
        <source>Your own cash, with the close</source>
        <translation>自有资金现金流（含期末清算）</translation>
    </message>
    <message>
        <source>What is still to be bought, not discounted.</source>
        <translation>尚待采购的部分，未折现。</translation>
    </message>
    <message>
        <source>A steady year, in which each asset is paid off over its own life.</source>
        <translation>稳态年的成本，各项资产在自身寿命内摊还。</translation>
    </message>
    <message>
        <source>The annual cost over a year&apos;s used GPU-hours.</source>
        <translation>年成本除以一年的已用 GPU 小时。</translation>
    </message>
    <message>
        <source>The present cost of the monthly cash flow, before tax and debt.</source>
        <translation>月度现金流的成本现值，不计税和债务。</translation>
    </message>
    <message>
        <source>The TCO over the horizon&apos;s used GPU-hours, discounted alike.</source>
        <translation>TCO 除以分析期内同样折现的已用 GPU 小时。</translation>
    </message>
    <message>
        <source>After tax, before debt.</source>
        <translation>税后、融资前。</translation>
    </message>
    <message>
        <source>The discount rate at which the NPV is zero.</source>
        <translation>使净现值为零的折现率。</translation>
    </message>
    <message>
        <source>The IRR of your own cash, with the loans.</source>
        <translation>计入贷款后自有资金的内部收益率。</translation>
    </message>
    <message>
        <source>Payback, months</source>
        <translation>回收期（月）</translation>
    </message>
    <message>
        <source>Until the cash after tax has repaid all the CapEx.</source>
        <translation>税后现金流收回全部 CapEx 所需的时间。</translation>
    </message>
    <message>
        <source>The most of your own cash that is out at one time.</source>
        <translation>同一时点占用自有资金的最大值。</translation>
    </message>
    <message>
        <source>Above it, a steady year costs less than renting on demand.</source>
        <translation>高于此值时，稳态年成本低于按需租用。</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>The base plan</source>
        <translation>基准规划</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>%1, by RackAtlas %2</source>
        <translation>%1，由 RackAtlas %2 导出</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>货币</translation>
    </message>
    <message>
        <source>Horizon, years</source>
        <translation>分析期（年）</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1，自 %2 起</translation>
    </message>
    <message>
        <source>Changed since the export: see the column Changed under Assumptions</source>
        <translation>导出后有更改：参见“假设”表的“已更改”列</translation>
    </message>
    <message>
        <source>All sites</source>
        <translation>全部站点</translation>
    </message>
    <message>
        <source>This workbook</source>
        <translation>本工作簿</translation>
    </message>
    <message>
        <source>RackAtlas gave</source>
        <translation>RackAtlas 结果</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>核对</translation>
    </message>
    <message>
        <source>Agrees</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Cash by year</source>
        <translation>分年度现金流</translation>
    </message>
    <message>
        <source>All years</source>
        <translation>全部年度</translation>
    </message>
    <message>
        <source>Year of the plan</source>
        <translation>规划年度</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>%1 起</translation>
    </message>
    <message>
        <source>Costs by line</source>
        <translation>分科目成本</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>A financial model of the plan. Change the shaded cells under Assumptions, and every figure follows.</source>
        <translation>规划的财务模型。修改“假设”表中带底纹的单元格，所有指标都会随之更新。</translation>
    </message>
    <message>
        <source>The sites&apos; cash flows are pooled, so by site only the figures of a steady year are live.</source>
        <translation>各站点的现金流已合并，因此分站点的指标中只有稳态年指标会联动更新。</translation>
    </message>
    <message>
        <source>Each site as if it stood alone.</source>
        <translation>各站点按独立核算。</translation>
    </message>
    <message>
        <source>Pooled</source>
        <translation>已合并</translation>
    </message>
    <message>
        <source>RackAtlas works these out from the drawing, the weather and the dates. To change one, change the plan and export it again.</source>
        <translation>这些数值由 RackAtlas 根据图纸、气象和日期算出。如需更改，请修改规划后重新导出。</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>How it came about</source>
        <translation>计算过程</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>the plan is too large for a workbook: its schedule takes %1 rows for each of %2 months, and the limit is %3 cells. Shorten the horizon, or export fewer sites</source>
        <translation>规划过大，无法生成工作簿：其计划表需要 %1 行 × %2 个月，而上限为 %3 个单元格。请缩短分析期，或减少导出的站点</translation>
    </message>
    <message>
        <source>the workbook cannot be put together: %1</source>
        <translation>无法生成工作簿：%1</translation>
    </message>
    <message>
        <source>the folder for temporary files cannot be used: %1</source>
        <translation>无法使用临时文件夹：%1</translation>
    </message>
    <message>
        <source>the plan is too large for a workbook: a site has more links or works than one formula can add up</source>
        <translation>规划过大，无法生成工作簿：某站点的链路或改造工程数量超出单个公式的求和能力</translation>
    </message>
    <message>
        <source>Smallest rise</source>
        <translation>最小温升</translation>
    </message>
    <message>
        <source>Estimate of what pumps and cold plates allow</source>
        <translation>按水泵和冷板的允许范围估算</translation>
    </message>
    <message>
        <source>Coolant rise</source>
        <translation>冷却液温升</translation>
    </message>
    <message>
        <source>A rack&apos;s coolant flow</source>
        <translation>单柜冷却液流量</translation>
    </message>
    <message>
        <source>Heat ÷ (rise × about 4.0 kJ for each litre and kelvin of 25% propylene glycol).</source>
        <translation>热量 ÷（温升 × 25% 丙二醇溶液的体积比热容，约 4.0 kJ/(L·K)）。</translation>
    </message>
    <message>
        <source>Coolant rise, mixed</source>
        <translation>混合后的冷却液温升</translation>
    </message>
    <message>
        <source>The rack types&apos; rises, weighted by their flows.</source>
        <translation>各机柜类型的温升，按其流量加权。</translation>
    </message>
    <message>
        <source>Estimate of usual design practice</source>
        <translation>按常规设计做法估算</translation>
    </message>
    <message>
        <source>Lowest flow</source>
        <translation>最低流量</translation>
    </message>
    <message>
        <source>Fixed part of the pressure</source>
        <translation>压力中的固定部分</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>A metered load above the design load takes more units, not faster ones.</source>
        <translation>实测负载高于设计负载时，增加机组台数而非提高转速。</translation>
    </message>
    <message>
        <source>Estimate: a dry cooler&apos;s, and a tenth more to draw the air through the pads</source>
        <translation>估算：取干冷器的数值，另加一成用于使空气通过湿帘</translation>
    </message>
    <message>
        <source>A York YK centrifugal chiller has a COP of 6.22 at 6.7 °C, with tower water at 26.7 °C</source>
        <translation>York YK 离心式冷水机组在出水 6.7 °C、冷却塔水温 26.7 °C 时 COP 为 6.22</translation>
    </message>
    <message>
        <source>A Carrier 30XA screw chiller has a COP of 3.0, fans included, at 6.7 °C in air at 35 °C</source>
        <translation>Carrier 30XA 螺杆式冷水机组在出水 6.7 °C、气温 35 °C 时 COP 为 3.0（含风机）</translation>
    </message>
    <message>
        <source>Estimate for the deep pads of an air handler</source>
        <translation>按空调机组的厚湿帘估算</translation>
    </message>
    <message>
        <source>Estimate for the thin pads of a dry cooler</source>
        <translation>按干冷器的薄湿帘估算</translation>
    </message>
    <message>
        <source>Air rise, as it returns</source>
        <translation>回风温升</translation>
    </message>
    <message>
        <source>Water for the air handlers</source>
        <translation>空调机组供水</translation>
    </message>
    <message>
        <source>Water for the CDUs</source>
        <translation>CDU 供水</translation>
    </message>
    <message>
        <source>Air handlers at design flow</source>
        <translation>设计风量下的空调机组功率</translation>
    </message>
    <message>
        <source>Airflow × fan pressure ÷ 65% efficiency.</source>
        <translation>风量 × 风机压力 ÷ 65% 的效率。</translation>
    </message>
    <message>
        <source>Louvres, filters, pads and exhaust</source>
        <translation>百叶、过滤器、湿帘和排风</translation>
    </message>
    <message>
        <source>Lei and Masanet (2022) give fans 300 to 1,000 Pa with outside air, and 300 to 700 Pa without</source>
        <translation>据 Lei and Masanet (2022)，风机压力在引入新风时为 300 至 1,000 Pa，否则为 300 至 700 Pa</translation>
    </message>
    <message>
        <source>Pumps at design flow</source>
        <translation>设计流量下的水泵功率</translation>
    </message>
    <message>
        <source>Air handlers&apos; power</source>
        <translation>空调机组功率</translation>
    </message>
    <message>
        <source>Pumps&apos; power</source>
        <translation>水泵功率</translation>
    </message>
    <message>
        <source>Chillers and coolers in the design hour</source>
        <translation>设计工况下的冷水机组和冷却器</translation>
    </message>
    <message>
        <source>Heat to the chillers in the design hour</source>
        <translation>设计工况下冷水机组承担的热量</translation>
    </message>
    <message>
        <source>Peak cooling power</source>
        <translation>制冷峰值功率</translation>
    </message>
    <message>
        <source>In heat, with the spares.</source>
        <translation>按冷量计，含备用。</translation>
    </message>
    <message>
        <source>The hourly plant model at design heat, summed over each day of the weather year: the most.</source>
        <translation>以设计热量运行逐时冷源模型，对气象年的每一天求和，取最大值。</translation>
    </message>
    <message>
        <source>Weather year, mean</source>
        <translation>气象年平均值</translation>
    </message>
    <message>
        <source>8,760 hours made from the monthly climate, with a daily cycle and warm and cool days.</source>
        <translation>由月度气候数据生成的 8,760 小时，含昼夜变化及冷暖日。</translation>
    </message>
    <message>
        <source>Hours in the weather file</source>
        <translation>气象文件中的小时数</translation>
    </message>
    <message>
        <source>The file&apos;s hours, each with the wet bulb of its own dew point and pressure.</source>
        <translation>文件中的逐时数据，湿球温度由各小时的露点和气压算出。</translation>
    </message>
    <message>
        <source>Wet bulb passed in 0.4% of the hours</source>
        <translation>不保证率 0.4% 的湿球温度</translation>
    </message>
    <message>
        <source>The file&apos;s highest lies implausibly far above it.</source>
        <translation>文件中的最高值远高于此值，不可信。</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>裕量</translation>
    </message>
    <message>
        <source>Estimate of how far extremes lie above that</source>
        <translation>对极端值高出幅度的估算</translation>
    </message>
    <message>
        <source>Estimate: a typical year lacks the extremes of twenty</source>
        <translation>估算：典型年不含二十年一遇的极端值</translation>
    </message>
    <message>
        <source>The highest of the year&apos;s hours.</source>
        <translation>全年各小时中的最高值。</translation>
    </message>
    <message>
        <source>Hottest hour</source>
        <translation>最热小时</translation>
    </message>
    <message>
        <source>Highest wet bulb</source>
        <translation>最高湿球温度</translation>
    </message>
    <message>
        <source>No-load loss</source>
        <translation>空载损耗</translation>
    </message>
    <message>
        <source>Proportional loss</source>
        <translation>线性损耗</translation>
    </message>
    <message>
        <source>Square-law loss</source>
        <translation>平方律损耗</translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation>照明</translation>
    </message>
    <message>
        <source>Schneider Electric, white paper 113, second-hand</source>
        <translation>Schneider Electric 第 113 号白皮书，转引</translation>
    </message>
    <message>
        <source>Generator standby</source>
        <translation>发电机待机</translation>
    </message>
    <message>
        <source>UPS rating</source>
        <translation>UPS 额定容量</translation>
    </message>
    <message>
        <source>Lighting and standby load</source>
        <translation>照明与待机负载</translation>
    </message>
    <message>
        <source>A delta-conversion UPS: 96.3% at half load and 97.0% at full load, second-hand</source>
        <translation>Delta 变换式 UPS：半载效率 96.3%，满载效率 97.0%，转引</translation>
    </message>
    <message>
        <source>Wiring loss</source>
        <translation>线路损耗</translation>
    </message>
    <message>
        <source>Switchgear loss</source>
        <translation>开关柜损耗</translation>
    </message>
    <message>
        <source>UPS loss</source>
        <translation>UPS 损耗</translation>
    </message>
    <message>
        <source>Step-down transformers&apos; loss</source>
        <translation>降压变压器损耗</translation>
    </message>
    <message>
        <source>UPS and distribution losses</source>
        <translation>UPS 与配电损耗</translation>
    </message>
    <message>
        <source>A 630 kVA 20/0.4 kV transformer among pandapower&apos;s standard types</source>
        <translation>pandapower 标准型号中的 630 kVA 20/0.4 kV 变压器</translation>
    </message>
    <message>
        <source>Transformer loss</source>
        <translation>变压器损耗</translation>
    </message>
    <message>
        <source>Transformer rating</source>
        <translation>变压器额定容量</translation>
    </message>
    <message>
        <source>Design load in the building</source>
        <translation>建筑内设计负载</translation>
    </message>
    <message>
        <source>Design heat to air, with losses</source>
        <translation>设计风冷热量（含损耗）</translation>
    </message>
    <message>
        <source>Design heat to the rooms&apos; air</source>
        <translation>散入室内空气的设计热量</translation>
    </message>
    <message>
        <source>Peak load on the transformers</source>
        <translation>变压器峰值负载</translation>
    </message>
    <message>
        <source>Every rack at its design load, in the design weather.</source>
        <translation>设计气象条件下，所有机柜均处于设计负载。</translation>
    </message>
    <message>
        <source>Rear doors&apos; share of that</source>
        <translation>其中背板换热器的占比</translation>
    </message>
    <message>
        <source>Modelled average IT load</source>
        <translation>模型计算的平均 IT 负载</translation>
    </message>
    <message>
        <source>Metered over modelled load</source>
        <translation>实测负载与模型负载之比</translation>
    </message>
    <message>
        <source>At design load. A fixed WUE knows no seasons.</source>
        <translation>按设计负载计。固定 WUE 不随季节变化。</translation>
    </message>
    <message>
        <source>A fixed PUE replaces the cooling and loss models.</source>
        <translation>固定 PUE 取代制冷和损耗模型。</translation>
    </message>
    <message>
        <source>Average compute load</source>
        <translation>平均计算负载</translation>
    </message>
    <message>
        <source>Average other load</source>
        <translation>平均其他负载</translation>
    </message>
    <message>
        <source>Average IT load</source>
        <translation>平均 IT 负载</translation>
    </message>
    <message>
        <source>Average heat to liquid</source>
        <translation>平均液冷热量</translation>
    </message>
    <message>
        <source>Your share of the IT energy</source>
        <translation>自有部分占 IT 能耗的比例</translation>
    </message>
    <message>
        <source>Your energy a year</source>
        <translation>自有部分年能耗</translation>
    </message>
    <message>
        <source>Your water a year</source>
        <translation>自有部分年用水量</translation>
    </message>
    <message>
        <source>Average load in the building</source>
        <translation>建筑内平均负载</translation>
    </message>
    <message>
        <source>Average heat to air</source>
        <translation>平均风冷热量</translation>
    </message>
    <message>
        <source>Average heat to rear doors</source>
        <translation>背板换热器平均热量</translation>
    </message>
    <message>
        <source>Average heat to the rooms&apos; air</source>
        <translation>散入室内空气的平均热量</translation>
    </message>
    <message>
        <source>Average load on the transformers</source>
        <translation>变压器平均负载</translation>
    </message>
    <message>
        <source>The PUE is modelled.</source>
        <translation>PUE 由模型计算。</translation>
    </message>
    <message>
        <source>A rack in the hall takes 800 V DC</source>
        <translation>机房内有机柜采用 800 V DC</translation>
    </message>
    <message>
        <source>Usual for new halls in the country</source>
        <translation>该国新建机房的常规值</translation>
    </message>
    <message>
        <source>The NEC&apos;s rule for steady loads</source>
        <translation>NEC 对连续负载的规定</translation>
    </message>
    <message>
        <source>IEC rules</source>
        <translation>IEC 规范</translation>
    </message>
    <message>
        <source>Phase factor</source>
        <translation>相数系数</translation>
    </message>
    <message>
        <source>√3 for three phases, and 1 for one phase or DC.</source>
        <translation>三相为 √3，单相或直流为 1。</translation>
    </message>
    <message>
        <source>Highest electrical peak</source>
        <translation>最高电气峰值</translation>
    </message>
    <message>
        <source>%1 × %2 at %3, three-phase</source>
        <translation>%1 × %2，%3 三相</translation>
    </message>
    <message>
        <source>%1 × %2 at %3, single-phase</source>
        <translation>%1 × %2，%3 单相</translation>
    </message>
    <message>
        <source>%1 × %2 at %3 DC</source>
        <translation>%1 × %2，%3 DC</translation>
    </message>
    <message>
        <source>The existing hall&apos;s voltage or breaker is not given.</source>
        <translation>未给出现有机房的电压或断路器规格。</translation>
    </message>
    <message>
        <source>There are no racks to design a feed for.</source>
        <translation>没有需要设计馈电的机柜。</translation>
    </message>
    <message>
        <source>Usual at that voltage</source>
        <translation>该电压下的常规值</translation>
    </message>
    <message>
        <source>Sources left</source>
        <translation>剩余电源路数</translation>
    </message>
    <message>
        <source>One of several may be lost, so A and B are never added.</source>
        <translation>多路电源中可能失去一路，因此 A、B 两路从不相加。</translation>
    </message>
    <message>
        <source>The fewest circuits, then the smallest usual breaker, that carry the electrical peak.</source>
        <translation>在能承载电气峰值的前提下，先取最少的回路数，再取最小的常规断路器。</translation>
    </message>
    <message>
        <source>Wiring loss against 415 V</source>
        <translation>相对于 415 V 的线路损耗</translation>
    </message>
    <message>
        <source>It goes with the conductors and their current, for each hall by its load.</source>
        <translation>取决于导线及其电流，各机房按负载加权。</translation>
    </message>
    <message>
        <source>Load behind step-down transformers</source>
        <translation>降压变压器下游负载</translation>
    </message>
    <message>
        <source>That of the halls which are fed at under 300 V between lines.</source>
        <translation>馈电线电压低于 300 V 的机房的负载。</translation>
    </message>
    <message>
        <source>Half of each aisle</source>
        <translation>前后通道各一半</translation>
    </message>
    <message>
        <source>In the tightest row, and of no more than 1.8 m in front and 1.2 m behind</source>
        <translation>取间距最小的机柜列，通道宽度前方最多计 1.8 m，后方最多计 1.2 m</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>支脚数</translation>
    </message>
    <message>
        <source>One at each corner</source>
        <translation>每角一个</translation>
    </message>
    <message>
        <source>Nothing in an existing hall is sized.</source>
        <translation>现有机房内不做任何选型。</translation>
    </message>
    <message>
        <source>Rear door</source>
        <translation>背板换热器</translation>
    </message>
    <message>
        <source>The racks have no rear doors.</source>
        <translation>机柜没有背板换热器。</translation>
    </message>
    <message>
        <source>What the existing hall&apos;s doors take is not given.</source>
        <translation>未给出现有机房背板换热器的能力。</translation>
    </message>
    <message>
        <source>Estimate for a large door with fans</source>
        <translation>按带风机的大型背板估算</translation>
    </message>
    <message>
        <source>Each door takes its rack&apos;s heat to air, up to its rating. Doors that works add go to the hottest racks.</source>
        <translation>每块背板带走所在机柜的风冷热量，以额定值为限。改造工程新增的背板装在发热最大的机柜上。</translation>
    </message>
    <message>
        <source>Liquid capacity that works add</source>
        <translation>改造工程新增的液冷容量</translation>
    </message>
    <message>
        <source>Coolant flow that works add</source>
        <translation>改造工程新增的冷却液流量</translation>
    </message>
    <message>
        <source>CDU positions in the rows</source>
        <translation>机柜列中的 CDU 机位</translation>
    </message>
    <message>
        <source>CDUs needed</source>
        <translation>所需 CDU</translation>
    </message>
    <message>
        <source>Estimate for a fan-wall unit</source>
        <translation>按风墙机组估算</translation>
    </message>
    <message>
        <source>A typical air handler&apos;s capacity</source>
        <translation>典型空调机组的冷量</translation>
    </message>
    <message>
        <source>A typical air handler&apos;s flow</source>
        <translation>典型空调机组的风量</translation>
    </message>
    <message>
        <source>Air supplied over air needed</source>
        <translation>送风量与需风量之比</translation>
    </message>
    <message>
        <source>Estimate for hot-aisle containment</source>
        <translation>按热通道封闭估算</translation>
    </message>
    <message>
        <source>A Vertiv XDU1350 at an approach of 4 K, second-hand</source>
        <translation>Vertiv XDU1350 在逼近温差 4 K 时的数据，转引</translation>
    </message>
    <message>
        <source>A typical CDU&apos;s capacity</source>
        <translation>典型 CDU 的换热量</translation>
    </message>
    <message>
        <source>A typical CDU&apos;s flow</source>
        <translation>典型 CDU 的流量</translation>
    </message>
    <message>
        <source>Airflow</source>
        <translation>风量</translation>
    </message>
    <message>
        <source>What carries the heat at that rise, in air as dense as the site&apos;s, with the air that bypasses the racks.</source>
        <translation>按该温升和站点空气密度带走热量所需的风量，含绕过机柜的旁通风量。</translation>
    </message>
    <message>
        <source>None is assumed in an existing hall</source>
        <translation>现有机房假定为无</translation>
    </message>
    <message>
        <source>Usual in a new hall</source>
        <translation>新建机房的常规做法</translation>
    </message>
    <message>
        <source>Estimates: 1.5 with open aisles, 1.2 with cold-aisle and 1.1 with hot-aisle containment.</source>
        <translation>估算：通道未封闭为 1.5，冷通道封闭为 1.2，热通道封闭为 1.1。</translation>
    </message>
    <message>
        <source>IT heat to the room&apos;s air</source>
        <translation>散入室内空气的 IT 热量</translation>
    </message>
    <message>
        <source>They are placed by hand.</source>
        <translation>它们由手动放置。</translation>
    </message>
    <message>
        <source>Heat exchanger&apos;s approach</source>
        <translation>换热器逼近温差</translation>
    </message>
    <message>
        <source>Rise of the buyer&apos;s water</source>
        <translation>热用户侧水温升</translation>
    </message>
    <message>
        <source>Estimate for a modern heat network</source>
        <translation>按现代热网估算</translation>
    </message>
    <message>
        <source>Share that the heat pump delivers</source>
        <translation>热泵供热占比</translation>
    </message>
    <message>
        <source>What the returning water, less the approach, lacks of the temperature wanted ÷ the rise of the buyer&apos;s water.</source>
        <translation>回水温度扣除逼近温差后与所需温度的差值 ÷ 热用户侧水温升。</translation>
    </message>
    <message>
        <source>Heat pump&apos;s efficiency</source>
        <translation>热泵效率</translation>
    </message>
    <message>
        <source>Estimate for large heat pumps, as a share of Carnot&apos;s COP</source>
        <translation>按大型热泵估算，以占卡诺 COP 的比例表示</translation>
    </message>
    <message>
        <source>Least lift</source>
        <translation>最小提升温差</translation>
    </message>
    <message>
        <source>Heat pump&apos;s COP</source>
        <translation>热泵 COP</translation>
    </message>
    <message>
        <source>Efficiency × condensing temperature in kelvin ÷ lift. It condenses an approach above the temperature wanted, and evaporates one below the water for the CDUs.</source>
        <translation>效率 × 冷凝温度（K）÷ 提升温差。冷凝温度比所需温度高一个逼近温差，蒸发温度比 CDU 供水低一个逼近温差。</translation>
    </message>
    <message>
        <source>No heat goes to liquid, and air is too cool to be worth a pipe.</source>
        <translation>没有液冷热量，而空气温度太低，不值得铺设管道。</translation>
    </message>
    <message>
        <source>No heat goes to liquid.</source>
        <translation>没有液冷热量。</translation>
    </message>
    <message>
        <source>Heat taken</source>
        <translation>取用热量</translation>
    </message>
    <message>
        <source>Hours of the heating season</source>
        <translation>供暖季小时数</translation>
    </message>
    <message>
        <source>The hours that are colder than its end.</source>
        <translation>气温低于停暖温度的小时。</translation>
    </message>
    <message>
        <source>No one takes heat. Give the site a heat demand.</source>
        <translation>没有热用户。请为站点填写用热需求。</translation>
    </message>
    <message>
        <source>Heat pump&apos;s power for each unit delivered</source>
        <translation>热泵单位供热量的电耗</translation>
    </message>
    <message>
        <source>Water from the CDUs</source>
        <translation>CDU 回水</translation>
    </message>
    <message>
        <source>Heat asked of the loop</source>
        <translation>需由回路提供的热量</translation>
    </message>
    <message>
        <source>The heat pump&apos;s own power makes up the rest.</source>
        <translation>其余部分由热泵自身的电功率补足。</translation>
    </message>
    <message>
        <source>The smaller of the two.</source>
        <translation>取两者中的较小值。</translation>
    </message>
    <message>
        <source>It is the buyer&apos;s, so it is in neither the facility&apos;s energy nor its bills.</source>
        <translation>由热用户承担，不计入设施的能耗和费用。</translation>
    </message>
    <message>
        <source>Racks drawn</source>
        <translation>已绘制的机柜</translation>
    </message>
    <message>
        <source>Undrawn GPUs</source>
        <translation>未绘制的 GPU</translation>
    </message>
    <message>
        <source>An H100&apos;s dense BF16 peak</source>
        <translation>H100 的稠密 BF16 峰值算力</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s figure for the H100 SXM</source>
        <translation>NVIDIA 公布的 H100 SXM 数据</translation>
    </message>
    <message>
        <source>An accelerator does not state it.</source>
        <translation>有加速卡未标明此值。</translation>
    </message>
    <message>
        <source>Idle compute load</source>
        <translation>空闲计算负载</translation>
    </message>
    <message>
        <source>Busy compute load</source>
        <translation>满载计算负载</translation>
    </message>
    <message>
        <source>Design heat to liquid</source>
        <translation>设计液冷热量</translation>
    </message>
    <message>
        <source>Idle heat to liquid</source>
        <translation>空闲液冷热量</translation>
    </message>
    <message>
        <source>Busy heat to liquid</source>
        <translation>满载液冷热量</translation>
    </message>
    <message>
        <source>Design heat to air</source>
        <translation>设计风冷热量</translation>
    </message>
    <message>
        <source>Heat to the tank&apos;s fluid</source>
        <translation>散入浸没液的热量</translation>
    </message>
    <message>
        <source>A rack&apos;s heat to liquid</source>
        <translation>单柜液冷热量</translation>
    </message>
    <message>
        <source>A rack&apos;s heat to air</source>
        <translation>单柜风冷热量</translation>
    </message>
    <message>
        <source>Other load</source>
        <translation>其他负载</translation>
    </message>
    <message>
        <source>No parcel is drawn.</source>
        <translation>尚未绘制地块。</translation>
    </message>
    <message>
        <source>The parcel&apos;s boundary crosses itself.</source>
        <translation>地块边界自相交。</translation>
    </message>
    <message>
        <source>The area within the boundary as it is drawn.</source>
        <translation>所绘边界内的面积。</translation>
    </message>
    <message>
        <source>Summed over every hour, for each loop. The coolers bring the water to the dry bulb plus their approach and 1.5 K; chillers lift the rest, with Carnot&apos;s work plus their losses.</source>
        <translation>各回路逐时累加。冷却器将水冷却至干球温度加逼近温差再加 1.5 K；其余由冷水机组承担，耗功为卡诺功加损耗。</translation>
    </message>
    <message>
        <source>Summed over every hour, for each loop. The fans slow with less heat and colder air, and their power goes with the cube of their speed.</source>
        <translation>各回路逐时累加。热量越少、气温越低，风机转速越低，其功率与转速的三次方成正比。</translation>
    </message>
    <message>
        <source>Flow × pump head ÷ 70% efficiency, for the facility&apos;s water and the racks&apos; coolant. Each flow is what carries its heat at its rise.</source>
        <translation>流量 × 水泵扬程 ÷ 70% 的效率，涵盖设施侧循环水和机柜冷却液。各流量为按其温升带走相应热量所需的流量。</translation>
    </message>
    <message>
        <source>This plant evaporates no water.</source>
        <translation>此冷源没有蒸发耗水。</translation>
    </message>
    <message>
        <source>The hours in which the coolers alone reach the supply temperature of every loop.</source>
        <translation>仅靠冷却器即可达到所有回路供水温度的小时数。</translation>
    </message>
    <message>
        <source>The hourly plant model, run once with the design heat in the design weather.</source>
        <translation>以设计热量和设计气象条件运行一次逐时冷源模型。</translation>
    </message>
    <message>
        <source>Summed over every hour, for each loop. The towers bring the water to the wet bulb plus their approach and 1.5 K; chillers lift the rest, with Carnot&apos;s work plus their losses.</source>
        <translation>各回路逐时累加。冷却塔将水冷却至湿球温度加逼近温差再加 1.5 K；其余由冷水机组承担，耗功为卡诺功加损耗。</translation>
    </message>
    <message>
        <source>Flow × pump head ÷ 70% efficiency, for the facility&apos;s water, the racks&apos; coolant and the towers&apos; water. Each flow is what carries its heat at its rise.</source>
        <translation>流量 × 水泵扬程 ÷ 70% 的效率，涵盖设施侧循环水、机柜冷却液和冷却塔循环水。各流量为按其温升带走相应热量所需的流量。</translation>
    </message>
    <message>
        <source>Summed over every hour: what evaporates to reject the heat, the compressors&apos; too, with blowdown and drift.</source>
        <translation>逐时累加：排热（含压缩机热量）所蒸发的水量，加上排污和飘水。</translation>
    </message>
    <message>
        <source>The hours in which the towers alone reach the supply temperature of every loop.</source>
        <translation>仅靠冷却塔即可达到所有回路供水温度的小时数。</translation>
    </message>
    <message>
        <source>Summed over every hour, for each loop. Wetted pads cool the air, and the coolers bring the water to that plus their approach and 1.5 K; chillers lift the rest, with Carnot&apos;s work plus their losses.</source>
        <translation>各回路逐时累加。湿帘预冷空气，冷却器将水冷却至该空气温度加逼近温差再加 1.5 K；其余由冷水机组承担，耗功为卡诺功加损耗。</translation>
    </message>
    <message>
        <source>Summed over the hours in which dry coolers fall short: what evaporates to cool their air as far as is needed or the pads can, with blowdown.</source>
        <translation>对干冷器能力不足的小时累加：将进风冷却至所需温度或湿帘极限所蒸发的水量，加上排污。</translation>
    </message>
    <message>
        <source>The hours in which the coolers, dry or wetted, reach the supply temperature of every loop.</source>
        <translation>冷却器以干式或湿式运行即可达到所有回路供水温度的小时数。</translation>
    </message>
    <message>
        <source>Summed over every hour. Outside air, wetted where that helps, cools the halls unless it is too damp or warmer than their return air. Dry coolers serve liquid and rear doors. Chillers lift the rest, and the pumps of the air handlers&apos; coils count with them.</source>
        <translation>逐时累加。机房由新风冷却，有益时加湿降温；新风过湿或温度高于回风时除外。液冷和背板换热器由干冷器供冷。其余由冷水机组承担，空调机组盘管的水泵一并计入冷水机组。</translation>
    </message>
    <message>
        <source>Summed over every hour: what intake and exhaust add for the outside air, and the fans of coolers and condensers. Their power goes with the cube of their flow.</source>
        <translation>逐时累加：新风进风和排风增加的能耗，以及冷却器和冷凝器的风机能耗。其功率与风量的三次方成正比。</translation>
    </message>
    <message>
        <source>Flow × pump head ÷ 70% efficiency, for rear doors, the CDUs&apos; water and the racks&apos; coolant. Each flow is what carries its heat at its rise.</source>
        <translation>流量 × 水泵扬程 ÷ 70% 的效率，涵盖背板换热器、CDU 循环水和机柜冷却液。各流量为按其温升带走相应热量所需的流量。</translation>
    </message>
    <message>
        <source>Summed over every hour: what evaporates to cool the outside air towards the supply temperature, or to moisten it to a dew point of −12 °C, with blowdown.</source>
        <translation>逐时累加：将新风冷却至接近送风温度，或加湿至露点 −12 °C 所蒸发的水量，加上排污。</translation>
    </message>
    <message>
        <source>The hours in which outside air and dry coolers alone reach every supply temperature.</source>
        <translation>仅靠新风和干冷器即可达到所有送风和供水温度的小时数。</translation>
    </message>
    <message>
        <source>The hourly plant model with the design heat, at the design wet bulb: the worse of an hour at the design dry bulb and a muggy one.</source>
        <translation>以设计热量和设计湿球温度运行逐时冷源模型：取设计干球温度工况与闷热工况中较不利的一个。</translation>
    </message>
    <message>
        <source>The chillers of this plant run all year.</source>
        <translation>此冷源的冷水机组全年运行。</translation>
    </message>
    <message>
        <source>Summed over every hour, for each loop. Chillers lift all the heat to 10 to 15 K above the dry bulb, with Carnot&apos;s work plus their losses.</source>
        <translation>各回路逐时累加。冷水机组将全部热量提升至比干球温度高 10 至 15 K，耗功为卡诺功加损耗。</translation>
    </message>
    <message>
        <source>Summed over every hour, for each loop. Chillers lift all the heat to at most 7 K above the towers&apos; water, with Carnot&apos;s work plus their losses.</source>
        <translation>各回路逐时累加。冷水机组将全部热量提升至比冷却塔水温最多高 7 K，耗功为卡诺功加损耗。</translation>
    </message>
    <message>
        <source>Indicative. A is up to 1.15, B 1.25, C 1.35, D 1.5, E 1.7 and F 1.9; G is the rest. From the Commission&apos;s C(2026) 3472, second-hand.</source>
        <translation>仅供参考。各级上限：A 1.15，B 1.25，C 1.35，D 1.5，E 1.7，F 1.9；其余为 G。转引自欧盟委员会 C(2026) 3472。</translation>
    </message>
    <message>
        <source>Indicative. A is up to 0.1 L/kWh, B 0.2, C 0.4, D 0.6, E 0.8 and F 1.0; G is the rest. From the Commission&apos;s C(2026) 3472, second-hand.</source>
        <translation>仅供参考。各级上限：A 0.1 L/kWh，B 0.2，C 0.4，D 0.6，E 0.8，F 1.0；其余为 G。转引自欧盟委员会 C(2026) 3472。</translation>
    </message>
    <message>
        <source>Estimate; a quote should replace it</source>
        <translation>估算；应以报价取代</translation>
    </message>
    <message>
        <source>Tier I has no spares, II and III have N+1, and IV has 2N.</source>
        <translation>Tier I 无备用，II 和 III 为 N+1，IV 为 2N。</translation>
    </message>
    <message>
        <source>The smallest usual size of which five carry the load, or else the largest.</source>
        <translation>五台即可承载负载的最小常规规格；若没有，则取最大规格。</translation>
    </message>
    <message>
        <source>Installed over usable capacity</source>
        <translation>装机容量与可用容量之比</translation>
    </message>
    <message>
        <source>N is 1, N+1 is one spare block for every five, 4 to make 3 is 4/3, and 2N is 2.</source>
        <translation>N 为 1，N+1 为每五个单元配一个备用，三用一备为 4/3，2N 为 2。</translation>
    </message>
    <message>
        <source>Units on duty</source>
        <translation>工作台数</translation>
    </message>
    <message>
        <source>With their spares.</source>
        <translation>含备用。</translation>
    </message>
    <message>
        <source>Load on UPS</source>
        <translation>UPS 所带负载</translation>
    </message>
    <message>
        <source>Load on generators</source>
        <translation>发电机所带负载</translation>
    </message>
    <message>
        <source>UPS in the building&apos;s cost</source>
        <translation>UPS 占建设成本的比例</translation>
    </message>
    <message>
        <source>Generators in the building&apos;s cost</source>
        <translation>发电机占建设成本的比例</translation>
    </message>
    <message>
        <source>Cooling plant in the building&apos;s cost</source>
        <translation>冷源占建设成本的比例</translation>
    </message>
    <message>
        <source>Installed at N+1</source>
        <translation>N+1 时的装机倍数</translation>
    </message>
    <message>
        <source>The atlas&apos;s costs are taken to be for Tier III</source>
        <translation>地图集中的成本视为对应 Tier III</translation>
    </message>
    <message>
        <source>Factor for the distribution paths</source>
        <translation>配电路径系数</translation>
    </message>
    <message>
        <source>An estimate: one path saves 6%, and two that are both live and kept apart add 6%.</source>
        <translation>估算：单路径节省 6%，同时带电且相互隔离的双路径增加 6%。</translation>
    </message>
    <message>
        <source>Factor for Tier and spares</source>
        <translation>Tier 等级与备用系数</translation>
    </message>
    <message>
        <source>Estimate for the kind</source>
        <translation>按类别估算</translation>
    </message>
    <message>
        <source>Firm power</source>
        <translation>可靠容量</translation>
    </message>
    <message>
        <source>Its output follows a duration curve with that capacity factor, and what passes the load still unmet is not used.</source>
        <translation>其出力遵循与该容量系数对应的持续曲线，超出尚未满足负载的部分不予使用。</translation>
    </message>
    <message>
        <source>What it can give in a year, or what is still unmet if that is less.</source>
        <translation>其年可供电量与尚未满足电量中的较小值。</translation>
    </message>
    <message>
        <source>Energy supplied</source>
        <translation>供电量</translation>
    </message>
    <message>
        <source>Output used</source>
        <translation>已消纳出力</translation>
    </message>
    <message>
        <source>No grid connection is given, so it is sized to fit.</source>
        <translation>未给出电网接入容量，因此按需配置。</translation>
    </message>
    <message>
        <source>Grid step</source>
        <translation>电网扩容</translation>
    </message>
    <message>
        <source>Usual price</source>
        <translation>常规价格</translation>
    </message>
    <message>
        <source>Energy left after a supply</source>
        <translation>扣除某电源后的剩余电量</translation>
    </message>
    <message>
        <source>From the grid</source>
        <translation>来自电网</translation>
    </message>
    <message>
        <source>From gas</source>
        <translation>来自燃气</translation>
    </message>
    <message>
        <source>From nuclear</source>
        <translation>来自核电</translation>
    </message>
    <message>
        <source>From renewables</source>
        <translation>来自可再生能源</translation>
    </message>
    <message>
        <source>Price of the mix</source>
        <translation>综合电价</translation>
    </message>
    <message>
        <source>Cost of all sources</source>
        <translation>全部电源的成本</translation>
    </message>
    <message>
        <source>Carbon of the mix</source>
        <translation>综合碳强度</translation>
    </message>
    <message>
        <source>CO₂e of all sources</source>
        <translation>全部电源的 CO₂e</translation>
    </message>
    <message>
        <source>Usable part of a battery</source>
        <translation>电池可用比例</translation>
    </message>
    <message>
        <source>Quickest discharge</source>
        <translation>最短放电时间</translation>
    </message>
    <message>
        <source>Estimate for lithium cells built for power</source>
        <translation>按功率型锂电池估算</translation>
    </message>
    <message>
        <source>GPU racks&apos; range from idle to busy</source>
        <translation>GPU 机柜从空闲到满载的功率差</translation>
    </message>
    <message>
        <source>Time to ramp</source>
        <translation>爬坡时间</translation>
    </message>
    <message>
        <source>It gives or takes the whole swing at once, and less as the grid ramps.</source>
        <translation>电池在瞬间提供或吸收全部波动，随后随电网爬坡逐渐减少。</translation>
    </message>
    <message>
        <source>month %1</source>
        <translation>第 %1 个月</translation>
    </message>
    <message>
        <source>Usual terms; an offer replaces them</source>
        <translation>常规条款；有报价时以报价为准</translation>
    </message>
    <message>
        <source>Wholesale rent in the United States</source>
        <translation>美国批发型托管租金</translation>
    </message>
    <message>
        <source>Estimate for several MW; CBRE gives $184 as the mean asking rent for 250 to 500 kW in primary markets, second half of 2024</source>
        <translation>按数 MW 规模估算；据 CBRE，2024 年下半年主要市场 250 至 500 kW 的平均要价租金为 $184</translation>
    </message>
    <message>
        <source>Building cost in the United States</source>
        <translation>美国建设成本</translation>
    </message>
    <message>
        <source>Cushman &amp; Wakefield&apos;s mean of 19 markets, 2025, second-hand</source>
        <translation>Cushman &amp; Wakefield 2025 年 19 个市场的平均值，转引</translation>
    </message>
    <message>
        <source>Market rent</source>
        <translation>市场租金</translation>
    </message>
    <message>
        <source>There are only later steps</source>
        <translation>只有后续的追加承诺</translation>
    </message>
    <message>
        <source>Commitment step</source>
        <translation>追加承诺</translation>
    </message>
    <message>
        <source>Committed in the end</source>
        <translation>最终承诺容量</translation>
    </message>
    <message>
        <source>Fit-out for each MW</source>
        <translation>每 MW 配套安装费</translation>
    </message>
    <message>
        <source>Estimate; an offer should replace it</source>
        <translation>估算；应以报价取代</translation>
    </message>
    <message>
        <source>Load billed</source>
        <translation>计费负载</translation>
    </message>
    <message>
        <source>Compute a year</source>
        <translation>计算年成本</translation>
    </message>
    <message>
        <source>Network a year</source>
        <translation>网络年成本</translation>
    </message>
    <message>
        <source>Storage a year</source>
        <translation>存储年成本</translation>
    </message>
    <message>
        <source>Facility a year</source>
        <translation>设施年成本</translation>
    </message>
    <message>
        <source>Grid works a year</source>
        <translation>电网工程年成本</translation>
    </message>
    <message>
        <source>Land a year</source>
        <translation>土地年成本</translation>
    </message>
    <message>
        <source>Upgrade works a year</source>
        <translation>升级改造工程年成本</translation>
    </message>
    <message>
        <source>Fit-out a year</source>
        <translation>配套安装年成本</translation>
    </message>
    <message>
        <source>Link set-up a year</source>
        <translation>链路开通年成本</translation>
    </message>
    <message>
        <source>Rent of an H100 for an hour</source>
        <translation>H100 每小时租金</translation>
    </message>
    <message>
        <source>Estimate of the on-demand price; an on-demand rent in the plan replaces it</source>
        <translation>按需价格的估算；规划中填有按需租金时以其为准</translation>
    </message>
    <message>
        <source>Reserved rent over on-demand</source>
        <translation>预留租金与按需租金之比</translation>
    </message>
    <message>
        <source>Estimate; SemiAnalysis gives $1.30 for an H100 on a three-year contract, April 2026, second-hand</source>
        <translation>估算；据 SemiAnalysis，2026 年 4 月三年期合同的 H100 价格为 $1.30，转引</translation>
    </message>
    <message>
        <source>Spot rent over on-demand</source>
        <translation>竞价租金与按需租金之比</translation>
    </message>
    <message>
        <source>No sale price is given.</source>
        <translation>未给出售价。</translation>
    </message>
    <message>
        <source>GPU-hours sold a year</source>
        <translation>年售出 GPU 小时</translation>
    </message>
    <message>
        <source>With every rack live, at the first year&apos;s price.</source>
        <translation>所有机柜均已上线，按首年价格计。</translation>
    </message>
    <message>
        <source>No rack was delivered before the plan&apos;s start.</source>
        <translation>没有机柜在规划起始前交付。</translation>
    </message>
    <message>
        <source>As typed, or else their price, written down in a straight line to its resale value.</source>
        <translation>取手动输入的值；否则按其价格向残值直线折旧计算。</translation>
    </message>
    <message>
        <source>CapEx, discounted</source>
        <translation>CapEx 现值</translation>
    </message>
    <message>
        <source>Racks are paid for on delivery, and a building in equal parts while it is built. What is paid before the start gathers interest, and what is paid after the horizon is left out.</source>
        <translation>机柜在交付时付款，建筑在建设期内等额分期付款。起始前的付款计息，分析期后的付款不计入。</translation>
    </message>
    <message>
        <source>Running costs, discounted</source>
        <translation>运营成本现值</translation>
    </message>
    <message>
        <source>Each month&apos;s bills, paid at its end, for the racks that are live and at that year&apos;s prices.</source>
        <translation>每月的费用，按已上线的机柜和当年价格计，月末支付。</translation>
    </message>
    <message>
        <source>Refreshes, discounted</source>
        <translation>设备更新现值</translation>
    </message>
    <message>
        <source>An asset whose life ends before the horizon does is sold and bought again at the same price.</source>
        <translation>寿命在分析期内结束的资产将被出售，并以相同价格重购。</translation>
    </message>
    <message>
        <source>Remaining value, discounted</source>
        <translation>剩余价值现值</translation>
    </message>
    <message>
        <source>At the horizon each asset that the plan buys is worth its price, written down in a straight line to its resale value. Land keeps its price.</source>
        <translation>规划所购各项资产的期末价值，按其价格向残值直线折旧计算。土地保持原价。</translation>
    </message>
    <message>
        <source>The present cost of a monthly cash flow, before tax and debt.</source>
        <translation>月度现金流的成本现值，不计税和债务。</translation>
    </message>
    <message>
        <source>Share still to buy</source>
        <translation>尚待采购的比例</translation>
    </message>
    <message>
        <source>What was delivered before the plan&apos;s start is yours already.</source>
        <translation>规划起始前交付的部分视为已拥有。</translation>
    </message>
    <message>
        <source>Capital cost a year</source>
        <translation>年资本成本</translation>
    </message>
    <message>
        <source>All assets, as new</source>
        <translation>全部资产（按新购）</translation>
    </message>
    <message>
        <source>Revenue, discounted</source>
        <translation>收入现值</translation>
    </message>
    <message>
        <source>Each month&apos;s, for the racks that are live and at that year&apos;s price.</source>
        <translation>每月的收入，按已上线的机柜和当年价格计。</translation>
    </message>
    <message>
        <source>Used GPU-hours, discounted</source>
        <translation>已用 GPU 小时（折现）</translation>
    </message>
    <message>
        <source>Each month&apos;s, discounted as money is, so that a price for each repays the TCO.</source>
        <translation>每月的小时数与资金同样折现，使所得单价恰好收回 TCO。</translation>
    </message>
    <message>
        <source>No GPU-hour is used before the horizon.</source>
        <translation>分析期内未使用任何 GPU 小时。</translation>
    </message>
    <message>
        <source>The discount rate at which the NPV is zero. Of several, the least that is not negative.</source>
        <translation>使净现值为零的折现率。有多个解时，取最小的非负解。</translation>
    </message>
    <message>
        <source>Nothing is borrowed.</source>
        <translation>没有借款。</translation>
    </message>
    <message>
        <source>The IRR of your own cash: with the loans, their payments and the tax that their interest saves.</source>
        <translation>自有资金的内部收益率：计入贷款、还本付息及利息抵税。</translation>
    </message>
    <message>
        <source>The cash is not earned back before the horizon.</source>
        <translation>分析期内未能收回资金。</translation>
    </message>
    <message>
        <source>Revenue covers the costs from the first month.</source>
        <translation>从第一个月起收入即可覆盖成本。</translation>
    </message>
    <message>
        <source>From the start until the cash after tax, not discounted, has repaid all the CapEx.</source>
        <translation>从起始到未折现的税后现金流收回全部 CapEx 所需的时间。</translation>
    </message>
    <message>
        <source>The most of your own cash that is out at one time: after revenue, tax and loans, not discounted.</source>
        <translation>同一时点占用自有资金的最大值：计入收入、税和贷款，未折现。</translation>
    </message>
    <message>
        <source>No GPU-hour is sold before the horizon.</source>
        <translation>分析期内未售出任何 GPU 小时。</translation>
    </message>
    <message>
        <source>Nothing is sold, so nothing is earned back. Give a sale price.</source>
        <translation>没有销售，因此无法收回投资。请填写售价。</translation>
    </message>
    <message>
        <source>There is no CapEx to earn back. Judge by the NPV.</source>
        <translation>没有需要收回的 CapEx。请以净现值为准。</translation>
    </message>
    <message>
        <source>Tax, discounted</source>
        <translation>税额现值</translation>
    </message>
    <message>
        <source>On each month&apos;s revenue, less running costs and depreciation, and on what assets sell for above the value that is left to write off. It is negative where losses lower other tax.</source>
        <translation>对每月收入扣除运营成本和折旧后的余额，以及资产售价高于待折旧价值的部分计税。亏损抵减其他税款时为负。</translation>
    </message>
    <message>
        <source>The plan gains at every discount rate.</source>
        <translation>规划在任何折现率下均盈利。</translation>
    </message>
    <message>
        <source>The plan loses at every discount rate.</source>
        <translation>规划在任何折现率下均亏损。</translation>
    </message>
    <message>
        <source>A candidate costs nothing until it has halls or GPUs.</source>
        <translation>候选站点在拥有机房或 GPU 之前不产生成本。</translation>
    </message>
    <message>
        <source>Yearly charge on IT</source>
        <translation>IT 年化费率</translation>
    </message>
    <message>
        <source>Bills</source>
        <translation>费用</translation>
    </message>
    <message>
        <source>One TB</source>
        <translation>1 TB</translation>
    </message>
    <message>
        <source>Usual price of a TB</source>
        <translation>每 TB 常规价格</translation>
    </message>
    <message>
        <source>Rent by the hour</source>
        <translation>按小时计的租金</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>利用率</translation>
    </message>
    <message>
        <source>Premium for liquid cooling</source>
        <translation>液冷溢价</translation>
    </message>
    <message>
        <source>Brownfield over greenfield</source>
        <translation>改建与新建的成本比</translation>
    </message>
    <message>
        <source>Modular over greenfield</source>
        <translation>模块化与新建的成本比</translation>
    </message>
    <message>
        <source>Battery inverters</source>
        <translation>电池逆变器</translation>
    </message>
    <message>
        <source>Battery cells</source>
        <translation>电芯</translation>
    </message>
    <message>
        <source>Renewing a connection, over a new one</source>
        <translation>改造接入与新建接入的成本比</translation>
    </message>
    <message>
        <source>Connection for the new load</source>
        <translation>新增负载的电网接入</translation>
    </message>
    <message>
        <source>Price of the smoothing battery</source>
        <translation>平抑电池价格</translation>
    </message>
    <message>
        <source>Grid works, with steps and battery</source>
        <translation>电网工程（含扩容和电池）</translation>
    </message>
    <message>
        <source>Land for each MW</source>
        <translation>每 MW 土地成本</translation>
    </message>
    <message>
        <source>The facility, were it new</source>
        <translation>设施（按新建计）</translation>
    </message>
    <message>
        <source>A hall that stands already needs upkeep and insurance too.</source>
        <translation>已建成的机房同样需要维护和保险。</translation>
    </message>
    <message>
        <source>Yearly charge on the fit-out</source>
        <translation>配套安装年化费率</translation>
    </message>
    <message>
        <source>Life of the fit-out</source>
        <translation>配套安装寿命</translation>
    </message>
    <message>
        <source>Premium at the remotest sites</source>
        <translation>最偏远站点的溢价</translation>
    </message>
    <message>
        <source>Reach of a daily commute</source>
        <translation>日常通勤距离</translation>
    </message>
    <message>
        <source>Further distance for half that premium</source>
        <translation>溢价达到一半时的额外距离</translation>
    </message>
    <message>
        <source>Premium for staff far from a large city</source>
        <translation>远离大城市的人员溢价</translation>
    </message>
    <message>
        <source>Smallest team</source>
        <translation>最小团队规模</translation>
    </message>
    <message>
        <source>IT load for each further person</source>
        <translation>每增加一人对应的 IT 负载</translation>
    </message>
    <message>
        <source>Cost of a person a year</source>
        <translation>人均年成本</translation>
    </message>
    <message>
        <source>Share of the team that a tenant needs</source>
        <translation>租户所需的团队比例</translation>
    </message>
    <message>
        <source>There is nothing to run yet</source>
        <translation>尚无需要运维的内容</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>IT equipment</source>
        <translation>IT 设备</translation>
    </message>
    <message>
        <source>It is in the colocation rent.</source>
        <translation>已含在托管租金中。</translation>
    </message>
    <message>
        <source>The site&apos;s water is unknown, and none is billed.</source>
        <translation>站点用水量未知，不计水费。</translation>
    </message>
    <message>
        <source>Usual water price</source>
        <translation>常规水价</translation>
    </message>
    <message>
        <source>Estimate that the quote replaces</source>
        <translation>被报价取代的估算值</translation>
    </message>
    <message>
        <source>A built site pays none.</source>
        <translation>自建站点无此费用。</translation>
    </message>
    <message>
        <source>A rented site pays none of its own.</source>
        <translation>租用站点不单独支付此费用。</translation>
    </message>
    <message>
        <source>A colocated site pays none.</source>
        <translation>托管站点无此费用。</translation>
    </message>
    <message>
        <source>Twelve of the level monthly payments that repay the price, less the discounted resale value, over the life.</source>
        <translation>在寿命内按月等额摊还价格与残值现值之差，取十二个月之和。</translation>
    </message>
    <message>
        <source>Twelve of the level monthly payments that repay the price over the life.</source>
        <translation>在寿命内按月等额摊还价格，取十二个月之和。</translation>
    </message>
    <message>
        <source>Yearly charge on the facility</source>
        <translation>设施年化费率</translation>
    </message>
    <message>
        <source>Yearly charge on land</source>
        <translation>土地年化费率</translation>
    </message>
    <message>
        <source>Land keeps its value, so it costs twelve months&apos; interest alone.</source>
        <translation>土地保值，因此其成本仅为十二个月的利息。</translation>
    </message>
    <message>
        <source>Transformers, UPS, generators and heat rejection</source>
        <translation>变压器、UPS、发电机和排热</translation>
    </message>
    <message>
        <source>Tap-offs and whips for a position</source>
        <translation>每个机位的插接箱和分支电缆</translation>
    </message>
    <message>
        <source>Busway and panels</source>
        <translation>母线槽和配电柜</translation>
    </message>
    <message>
        <source>A door with its pipes</source>
        <translation>一块背板及其管道</translation>
    </message>
    <message>
        <source>Coil and fans</source>
        <translation>盘管和风机</translation>
    </message>
    <message>
        <source>Steel frame and slab works for a position</source>
        <translation>每个机位的钢架和楼板加固</translation>
    </message>
    <message>
        <source>Heat that the flow usually carries</source>
        <translation>该流量通常带走的热量</translation>
    </message>
    <message>
        <source>At 1.5 L/min a kW, an estimate.</source>
        <translation>按每 kW 1.5 L/min 估算。</translation>
    </message>
    <message>
        <source>Design, mains and commissioning</source>
        <translation>设计、主管道和调试</translation>
    </message>
    <message>
        <source>CDUs, pipes and manifolds</source>
        <translation>CDU、管道和分集液器</translation>
    </message>
    <message>
        <source>Grid works for each MW</source>
        <translation>每 MW 电网工程费</translation>
    </message>
    <message>
        <source>Works</source>
        <translation>改造工程</translation>
    </message>
    <message>
        <source>Cost of a grid step</source>
        <translation>电网扩容成本</translation>
    </message>
    <message>
        <source>the floor plan must be a PNG or a JPEG picture, in Base64</source>
        <translation>平面图必须是 Base64 编码的 PNG 或 JPEG 图片</translation>
    </message>
    <message>
        <source>floor plan</source>
        <translation>平面图</translation>
    </message>
    <message>
        <source>reference point</source>
        <translation>参考点</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Along the wall that it stands at.</source>
        <translation>沿其所靠墙面的方向。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>From front to back.</source>
        <translation>从前到后。</translation>
    </message>
    <message>
        <source>each of its lists must hold one year: 8,760 hours, or 8,784 in a leap year</source>
        <translation>其每个列表都必须包含一整年：8,760 小时，闰年为 8,784 小时</translation>
    </message>
    <message>
        <source>CDU</source>
        <translation>CDU</translation>
    </message>
    <message>
        <source>CDU capacity</source>
        <translation>CDU 换热量</translation>
    </message>
    <message>
        <source>The heat that it passes at an approach of 4 K.</source>
        <translation>逼近温差为 4 K 时传递的热量。</translation>
    </message>
    <message>
        <source>CDU flow</source>
        <translation>CDU 流量</translation>
    </message>
    <message>
        <source>The coolant that it pumps to the racks.</source>
        <translation>泵送至机柜的冷却液流量。</translation>
    </message>
    <message>
        <source>air handler</source>
        <translation>空调机组</translation>
    </message>
    <message>
        <source>Air handler capacity</source>
        <translation>空调机组冷量</translation>
    </message>
    <message>
        <source>The heat that it takes from the air.</source>
        <translation>从空气中带走的热量。</translation>
    </message>
    <message>
        <source>Air handler flow</source>
        <translation>空调机组风量</translation>
    </message>
    <message>
        <source>The air that it moves.</source>
        <translation>输送的空气量。</translation>
    </message>
    <message>
        <source>weather file</source>
        <translation>气象文件</translation>
    </message>
    <message>
        <source>For each hour, from midnight on 1 January.</source>
        <translation>逐时数据，自 1 月 1 日零时起。</translation>
    </message>
    <message>
        <source>Dry bulb</source>
        <translation>干球温度</translation>
    </message>
    <message>
        <source>Dew point</source>
        <translation>露点</translation>
    </message>
    <message>
        <source>Air pressure</source>
        <translation>气压</translation>
    </message>
    <message>
        <source>the catalogue has no %1 &quot;%2&quot;</source>
        <translation>目录中没有%1“%2”</translation>
    </message>
    <message>
        <source>From its devices</source>
        <translation>取自其设备</translation>
    </message>
    <message>
        <source>the idle draw (idle_share) of %1 is above the busy draw (busy_share) of %2</source>
        <translation>空闲功耗（idle_share）%1 高于满载功耗（busy_share）%2</translation>
    </message>
    <message>
        <source>the electrical peak (peak_kw) of %1 is below the design load (design_kw) of %2</source>
        <translation>电气峰值（peak_kw）%1 低于设计负载（design_kw）%2</translation>
    </message>
    <message>
        <source>a server with GPUs needs a design load (design_kw)</source>
        <translation>配备 GPU 的服务器需要设计负载（design_kw）</translation>
    </message>
    <message>
        <source>the height (rack_units) must be in whole or half rack units</source>
        <translation>高度（rack_units）必须是 0.5 U 的整数倍</translation>
    </message>
    <message>
        <source>a compute rack needs a design load (design_kw) or devices</source>
        <translation>计算机柜需要设计负载（design_kw）或设备</translation>
    </message>
    <message>
        <source>only a compute rack has a design load, GPUs and devices; the others are sized by the models</source>
        <translation>只有计算机柜才有设计负载、GPU 和设备；其他机柜由模型配置</translation>
    </message>
    <message>
        <source>The share of the heat that cold plates take. The rest goes to the air.</source>
        <translation>冷板带走的热量比例，其余散入空气。</translation>
    </message>
    <message>
        <source>Air cooled</source>
        <translation>风冷</translation>
    </message>
    <message>
        <source>Power and coolant</source>
        <translation>供电与冷却液</translation>
    </message>
    <message>
        <source>Busy draw</source>
        <translation>满载功耗</translation>
    </message>
    <message>
        <source>The draw at full work, as a share of the design load.</source>
        <translation>全力工作时的功耗，以占设计负载的比例表示。</translation>
    </message>
    <message>
        <source>An 8-GPU H100 server rated at 10.2 kW was measured near 8.2 kW</source>
        <translation>一台额定 10.2 kW 的 8 卡 H100 服务器实测约为 8.2 kW</translation>
    </message>
    <message>
        <source>Idle draw</source>
        <translation>空闲功耗</translation>
    </message>
    <message>
        <source>The draw with no work, as a share of the design load.</source>
        <translation>没有任务时的功耗，以占设计负载的比例表示。</translation>
    </message>
    <message>
        <source>Electrical peak</source>
        <translation>电气峰值</translation>
    </message>
    <message>
        <source>The most that it draws for a moment. A peak above the feed gets a warning.</source>
        <translation>瞬时最大功耗。峰值高于馈电容量时会给出警告。</translation>
    </message>
    <message>
        <source>As design load</source>
        <translation>同设计负载</translation>
    </message>
    <message>
        <source>Warmest coolant</source>
        <translation>最高供液温度</translation>
    </message>
    <message>
        <source>The warmest coolant that the cold plates may be given.</source>
        <translation>冷板允许的最高冷却液温度。</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>未标明</translation>
    </message>
    <message>
        <source>How warm the coolant leaves. With the site&apos;s supply coolant, it sets the flow.</source>
        <translation>冷却液流出时的温度。它与站点的供液温度共同决定流量。</translation>
    </message>
    <message>
        <source>By water rise</source>
        <translation>按水温升</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Only compute racks carry load and price. The others reserve floor for what the models size.</source>
        <translation>只有计算机柜计入负载和价格。其他机柜仅为模型配置的设备预留位置。</translation>
    </message>
    <message>
        <source>Coolant distribution</source>
        <translation>冷却液分配</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>加速卡</translation>
    </message>
    <message>
        <source>The kind of GPU. Servers among its devices name their own.</source>
        <translation>GPU 的类型。其设备中的服务器各自指定类型。</translation>
    </message>
    <message>
        <source>GPUs per node</source>
        <translation>每节点 GPU 数</translation>
    </message>
    <message>
        <source>GPUs in one server or tray, which is the number of rails.</source>
        <translation>单台服务器或单个托盘中的 GPU 数，即轨道数。</translation>
    </message>
    <message>
        <source>An HGX board</source>
        <translation>一块 HGX 基板</translation>
    </message>
    <message>
        <source>Scale-up domain</source>
        <translation>纵向扩展域</translation>
    </message>
    <message>
        <source>The GPUs that NVLink or its like joins: 8 on a board, 72 in an NVL72.</source>
        <translation>由 NVLink 或同类技术互连的 GPU 数：单块基板为 8，NVL72 为 72。</translation>
    </message>
    <message>
        <source>By GPU form</source>
        <translation>按 GPU 形态</translation>
    </message>
    <message>
        <source>Fabric per GPU</source>
        <translation>每 GPU 互联带宽</translation>
    </message>
    <message>
        <source>What its network cards give each GPU, one way, however fast the fabric is.</source>
        <translation>网卡为每个 GPU 提供的单向带宽，与互联网络的速率无关。</translation>
    </message>
    <message>
        <source>By its servers</source>
        <translation>按其服务器</translation>
    </message>
    <message>
        <source>Usual switch</source>
        <translation>常用交换机</translation>
    </message>
    <message>
        <source>The fabric switch of a site that names none.</source>
        <translation>站点未指定时采用的互联网络交换机。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重量</translation>
    </message>
    <message>
        <source>The rack, fully loaded.</source>
        <translation>满配机柜的重量。</translation>
    </message>
    <message>
        <source>Along the row.</source>
        <translation>沿机柜列方向。</translation>
    </message>
    <message>
        <source>Cabinet height</source>
        <translation>柜体高度</translation>
    </message>
    <message>
        <source>The rack units that devices can take.</source>
        <translation>设备可用的 U 位数。</translation>
    </message>
    <message>
        <source>A usual cabinet</source>
        <translation>常规柜体</translation>
    </message>
    <message>
        <source>Empty weight</source>
        <translation>空柜重量</translation>
    </message>
    <message>
        <source>The cabinet with its power strips and cables, without devices.</source>
        <translation>柜体连同 PDU 和线缆，不含设备。</translation>
    </message>
    <message>
        <source>Empty price</source>
        <translation>空柜价格</translation>
    </message>
    <message>
        <source>accelerator</source>
        <translation>加速卡</translation>
    </message>
    <message>
        <source>Dense BF16 peak</source>
        <translation>稠密 BF16 峰值</translation>
    </message>
    <message>
        <source>Without sparsity. It gives H100 equivalents.</source>
        <translation>不含稀疏加速。用于计算 H100 当量。</translation>
    </message>
    <message>
        <source>Dense FP8 peak</source>
        <translation>稠密 FP8 峰值</translation>
    </message>
    <message>
        <source>Without sparsity.</source>
        <translation>不含稀疏加速。</translation>
    </message>
    <message>
        <source>Dense FP4 peak</source>
        <translation>稠密 FP4 峰值</translation>
    </message>
    <message>
        <source>TDP</source>
        <translation>TDP</translation>
    </message>
    <message>
        <source>The thermal design power of one accelerator.</source>
        <translation>单张加速卡的热设计功耗。</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>The HBM or GDDR of one accelerator.</source>
        <translation>单张加速卡的 HBM 或 GDDR。</translation>
    </message>
    <message>
        <source>Memory bandwidth</source>
        <translation>显存带宽</translation>
    </message>
    <message>
        <source>The peak of one accelerator.</source>
        <translation>单张加速卡的峰值。</translation>
    </message>
    <message>
        <source>Scale-up bandwidth</source>
        <translation>纵向扩展带宽</translation>
    </message>
    <message>
        <source>NVLink or its like, for one accelerator, both directions summed.</source>
        <translation>单张加速卡的 NVLink 或同类带宽，双向合计。</translation>
    </message>
    <message>
        <source>Sustained peak</source>
        <translation>持续算力比例</translation>
    </message>
    <message>
        <source>The share of the dense peak that the largest matrices sustain.</source>
        <translation>最大规模的矩阵运算可持续达到的稠密峰值比例。</translation>
    </message>
    <message>
        <source>By generation</source>
        <translation>按代际</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形态</translation>
    </message>
    <message>
        <source>How it is mounted.</source>
        <translation>安装方式。</translation>
    </message>
    <message>
        <source>SXM</source>
        <translation>SXM</translation>
    </message>
    <message>
        <source>PCIe</source>
        <translation>PCIe</translation>
    </message>
    <message>
        <source>OAM</source>
        <translation>OAM</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>板载</translation>
    </message>
    <message>
        <source>server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>GPUs in one server; none in a CPU server, a switch or a power shelf.</source>
        <translation>单台服务器中的 GPU 数；CPU 服务器、交换机或电源框为零。</translation>
    </message>
    <message>
        <source>The kind of GPU.</source>
        <translation>GPU 的类型。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>In whole or half rack units.</source>
        <translation>0.5 U 的整数倍。</translation>
    </message>
    <message>
        <source>Design load</source>
        <translation>设计负载</translation>
    </message>
    <message>
        <source>The server&apos;s rated power.</source>
        <translation>服务器的额定功率。</translation>
    </message>
    <message>
        <source>One server, with its rails.</source>
        <translation>单台服务器，含导轨。</translation>
    </message>
    <message>
        <source>By height</source>
        <translation>按高度</translation>
    </message>
    <message>
        <source>One server with its network cards.</source>
        <translation>单台服务器，含网卡。</translation>
    </message>
    <message>
        <source>No price was given</source>
        <translation>未给出价格</translation>
    </message>
    <message>
        <source>Network cards for the scale-out fabric.</source>
        <translation>用于横向扩展互联网络的网卡。</translation>
    </message>
    <message>
        <source>Port rate</source>
        <translation>端口速率</translation>
    </message>
    <message>
        <source>One card, one way.</source>
        <translation>单张网卡，单向。</translation>
    </message>
    <message>
        <source>device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>An id from the catalogue.</source>
        <translation>目录中的 ID。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many are stacked.</source>
        <translation>叠放的台数。</translation>
    </message>
    <message>
        <source>Lowest unit</source>
        <translation>起始 U 位</translation>
    </message>
    <message>
        <source>Counted from 1 at the bottom. Devices are listed from the bottom up, and none stands lower than the top of the one before.</source>
        <translation>从底部的 1 起计。设备自下而上排列，每台都不能低于前一台的顶端。</translation>
    </message>
    <message>
        <source>Next free</source>
        <translation>下一个空位</translation>
    </message>
    <message>
        <source>rack type</source>
        <translation>机柜类型</translation>
    </message>
    <message>
        <source>GPUs in one rack.</source>
        <translation>单个机柜中的 GPU 数。</translation>
    </message>
    <message>
        <source>The rack&apos;s rated power, which sizes feeds, cooling and the grid connection.</source>
        <translation>机柜的额定功率，用于确定馈电、制冷和电网接入的容量。</translation>
    </message>
    <message>
        <source>One rack with its servers, without the scale-out fabric and storage.</source>
        <translation>单个机柜及其服务器，不含横向扩展互联网络和存储。</translation>
    </message>
    <message>
        <source>Power cap</source>
        <translation>功率上限</translation>
    </message>
    <message>
        <source>What firmware holds the rack to. It limits the design load, the peak and the busy draw. The speed that it costs is not modelled.</source>
        <translation>固件对机柜的功率限值。它限制设计负载、峰值和满载功耗。由此造成的性能损失未建模。</translation>
    </message>
    <message>
        <source>In-rack power</source>
        <translation>柜内供电</translation>
    </message>
    <message>
        <source>How power reaches the devices. A 54 V busbar ends near 200 kW.</source>
        <translation>向设备供电的方式。54 V 母排的上限约为 200 kW。</translation>
    </message>
    <message>
        <source>AC cords</source>
        <translation>交流电源线</translation>
    </message>
    <message>
        <source>54 V busbar</source>
        <translation>54 V 母排</translation>
    </message>
    <message>
        <source>800 V DC</source>
        <translation>800 V DC</translation>
    </message>
    <message>
        <source>Air class</source>
        <translation>风冷等级</translation>
    </message>
    <message>
        <source>ASHRAE&apos;s. It allows inlet air of up to 32 °C in A1, 35 in A2, 40 in A3, 45 in A4 and 25 in H1.</source>
        <translation>ASHRAE 等级。允许的最高进风温度：A1 为 32 °C，A2 为 35，A3 为 40，A4 为 45，H1 为 25。</translation>
    </message>
    <message>
        <source>Estimate: usual for servers</source>
        <translation>估算：服务器的常规值</translation>
    </message>
    <message>
        <source>By port rate</source>
        <translation>按端口速率</translation>
    </message>
    <message>
        <source>By optic price</source>
        <translation>按光模块价格</translation>
    </message>
    <message>
        <source>Multimode reach</source>
        <translation>多模传输距离</translation>
    </message>
    <message>
        <source>The longest link on multimode fibre; 0 if none is sold.</source>
        <translation>多模光纤的最长链路；无产品在售则为 0。</translation>
    </message>
    <message>
        <source>Multimode price</source>
        <translation>多模价格</translation>
    </message>
    <message>
        <source>The multimode transceiver at one end of a link.</source>
        <translation>链路一端的多模光模块。</translation>
    </message>
    <message>
        <source>Copper reach</source>
        <translation>铜缆传输距离</translation>
    </message>
    <message>
        <source>The longest passive copper cable; 0 if none is sold. An active one reaches two thirds further.</source>
        <translation>无源铜缆的最大长度；无产品在售则为 0。有源铜缆可再长三分之二。</translation>
    </message>
    <message>
        <source>Copper price</source>
        <translation>铜缆价格</translation>
    </message>
    <message>
        <source>One passive cable, with both its ends.</source>
        <translation>一根无源线缆，含两端接头。</translation>
    </message>
    <message>
        <source>InfiniBand</source>
        <translation>InfiniBand</translation>
    </message>
    <message>
        <source>RoCE</source>
        <translation>RoCE</translation>
    </message>
    <message>
        <source>switch</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>端口数</translation>
    </message>
    <message>
        <source>Ports on one switch.</source>
        <translation>单台交换机的端口数。</translation>
    </message>
    <message>
        <source>One port, one way.</source>
        <translation>单个端口，单向。</translation>
    </message>
    <message>
        <source>Switch power</source>
        <translation>交换机功耗</translation>
    </message>
    <message>
        <source>Typical draw without optics.</source>
        <translation>典型功耗，不含光模块。</translation>
    </message>
    <message>
        <source>By capacity</source>
        <translation>按容量</translation>
    </message>
    <message>
        <source>Switch price</source>
        <translation>交换机价格</translation>
    </message>
    <message>
        <source>One switch without optics.</source>
        <translation>单台交换机，不含光模块。</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>协议</translation>
    </message>
    <message>
        <source>RoCE is RDMA over Ethernet.</source>
        <translation>RoCE 即基于以太网的 RDMA。</translation>
    </message>
    <message>
        <source>Switch height</source>
        <translation>交换机高度</translation>
    </message>
    <message>
        <source>What it takes of a network rack.</source>
        <translation>在网络机柜中占用的高度。</translation>
    </message>
    <message>
        <source>Port kind</source>
        <translation>端口类型</translation>
    </message>
    <message>
        <source>Co-packaged optics are part of the switch&apos;s power and price. An optical circuit switch needs no optics, and can only be the top tier.</source>
        <translation>共封装光学计入交换机的功耗和价格。光路交换机无需光模块，且只能用于顶层。</translation>
    </message>
    <message>
        <source>Pluggable</source>
        <translation>可插拔</translation>
    </message>
    <message>
        <source>Co-packaged optics</source>
        <translation>共封装光学</translation>
    </message>
    <message>
        <source>Optical circuits</source>
        <translation>光路交换</translation>
    </message>
    <message>
        <source>Optics and cables</source>
        <translation>光模块与线缆</translation>
    </message>
    <message>
        <source>Optic power</source>
        <translation>光模块功耗</translation>
    </message>
    <message>
        <source>The 500 m single-mode transceiver at one end of a link.</source>
        <translation>链路一端的 500 m 单模光模块。</translation>
    </message>
    <message>
        <source>Optic price</source>
        <translation>光模块价格</translation>
    </message>
    <message>
        <source>storage server</source>
        <translation>存储服务器</translation>
    </message>
    <message>
        <source>Server throughput</source>
        <translation>服务器吞吐量</translation>
    </message>
    <message>
        <source>Sustained reads.</source>
        <translation>持续读带宽。</translation>
    </message>
    <message>
        <source>Server writes</source>
        <translation>服务器写带宽</translation>
    </message>
    <message>
        <source>Sustained writes, which checkpoints need.</source>
        <translation>检查点所需的持续写带宽。</translation>
    </message>
    <message>
        <source>Half its reads</source>
        <translation>读带宽的一半</translation>
    </message>
    <message>
        <source>Server height</source>
        <translation>服务器高度</translation>
    </message>
    <message>
        <source>What it takes of a storage rack.</source>
        <translation>在存储机柜中占用的高度。</translation>
    </message>
    <message>
        <source>Server capacity</source>
        <translation>服务器容量</translation>
    </message>
    <message>
        <source>Usable, after redundancy.</source>
        <translation>扣除冗余后的可用容量。</translation>
    </message>
    <message>
        <source>Server power</source>
        <translation>服务器功耗</translation>
    </message>
    <message>
        <source>Typical draw, with its network ports.</source>
        <translation>典型功耗，含网络端口。</translation>
    </message>
    <message>
        <source>Server price</source>
        <translation>服务器价格</translation>
    </message>
    <message>
        <source>With drives, software and network ports.</source>
        <translation>含硬盘、软件和网络端口。</translation>
    </message>
    <message>
        <source>there is no country code &quot;%1&quot;; use two letters as in ISO 3166, such as %2, or EU or EEA</source>
        <translation>国家/地区代码“%1”不存在；请使用 ISO 3166 的两字母代码（如 %2），或 EU、EEA</translation>
    </message>
    <message>
        <source>US dollar</source>
        <translation>美元</translation>
    </message>
    <message>
        <source>Euro</source>
        <translation>欧元</translation>
    </message>
    <message>
        <source>Pound sterling</source>
        <translation>英镑</translation>
    </message>
    <message>
        <source>UAE dirham</source>
        <translation>阿联酋迪拉姆</translation>
    </message>
    <message>
        <source>Australian dollar</source>
        <translation>澳大利亚元</translation>
    </message>
    <message>
        <source>Brazilian real</source>
        <translation>巴西雷亚尔</translation>
    </message>
    <message>
        <source>Canadian dollar</source>
        <translation>加拿大元</translation>
    </message>
    <message>
        <source>Swiss franc</source>
        <translation>瑞士法郎</translation>
    </message>
    <message>
        <source>Chinese yuan</source>
        <translation>人民币</translation>
    </message>
    <message>
        <source>Danish krone</source>
        <translation>丹麦克朗</translation>
    </message>
    <message>
        <source>Hong Kong dollar</source>
        <translation>港元</translation>
    </message>
    <message>
        <source>Indonesian rupiah</source>
        <translation>印度尼西亚盾</translation>
    </message>
    <message>
        <source>Israeli shekel</source>
        <translation>以色列新谢克尔</translation>
    </message>
    <message>
        <source>Indian rupee</source>
        <translation>印度卢比</translation>
    </message>
    <message>
        <source>Icelandic króna</source>
        <translation>冰岛克朗</translation>
    </message>
    <message>
        <source>Japanese yen</source>
        <translation>日元</translation>
    </message>
    <message>
        <source>South Korean won</source>
        <translation>韩元</translation>
    </message>
    <message>
        <source>Mexican peso</source>
        <translation>墨西哥比索</translation>
    </message>
    <message>
        <source>Malaysian ringgit</source>
        <translation>马来西亚林吉特</translation>
    </message>
    <message>
        <source>Norwegian krone</source>
        <translation>挪威克朗</translation>
    </message>
    <message>
        <source>New Zealand dollar</source>
        <translation>新西兰元</translation>
    </message>
    <message>
        <source>Polish złoty</source>
        <translation>波兰兹罗提</translation>
    </message>
    <message>
        <source>Saudi riyal</source>
        <translation>沙特里亚尔</translation>
    </message>
    <message>
        <source>Swedish krona</source>
        <translation>瑞典克朗</translation>
    </message>
    <message>
        <source>Singapore dollar</source>
        <translation>新加坡元</translation>
    </message>
    <message>
        <source>Thai baht</source>
        <translation>泰铢</translation>
    </message>
    <message>
        <source>New Taiwan dollar</source>
        <translation>新台币</translation>
    </message>
    <message>
        <source>South African rand</source>
        <translation>南非兰特</translation>
    </message>
    <message>
        <source>None is given</source>
        <translation>未给出</translation>
    </message>
    <message>
        <source>By workload</source>
        <translation>按业务类型</translation>
    </message>
    <message>
        <source>Planning assumption</source>
        <translation>规划假设</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>业务类型</translation>
    </message>
    <message>
        <source>It gives the latency limit and the daily peak that are not typed.</source>
        <translation>未手动输入时，时延上限和日峰值由它决定。</translation>
    </message>
    <message>
        <source>Cloud gaming</source>
        <translation>云游戏</translation>
    </message>
    <message>
        <source>Industrial control</source>
        <translation>工业控制</translation>
    </message>
    <message>
        <source>Finance</source>
        <translation>金融</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>语音</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批处理</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>At the daily peak, before any growth.</source>
        <translation>日峰值时的数量，不含增长。</translation>
    </message>
    <message>
        <source>A placeholder; type your own</source>
        <translation>占位值，请自行输入</translation>
    </message>
    <message>
        <source>Requests per s</source>
        <translation>每秒请求数</translation>
    </message>
    <message>
        <source>To a language model, at the daily peak. If they are typed, the GPUs are worked out from them.</source>
        <translation>日峰值时对语言模型的请求数。手动输入后，GPU 数将据此算出。</translation>
    </message>
    <message>
        <source>Given in GPUs</source>
        <translation>按 GPU 数给出</translation>
    </message>
    <message>
        <source>Latency limit</source>
        <translation>时延上限</translation>
    </message>
    <message>
        <source>The longest round trip to a site that may serve it.</source>
        <translation>到可为其服务的站点的最长往返时延。</translation>
    </message>
    <message>
        <source>Left empty, any GPU counts as one. Requests need a type, and get the fleet&apos;s usual one.</source>
        <translation>留空时，任何 GPU 都计为一个。按请求计算时须有类型，默认取全部站点中最常用的。</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Dates and terms</source>
        <translation>日期与条款</translation>
    </message>
    <message>
        <source>Firm commitment</source>
        <translation>确定承诺</translation>
    </message>
    <message>
        <source>It is promised to a customer, and is served before forecasts.</source>
        <translation>已向客户承诺，优先于预测需求得到满足。</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>客户</translation>
    </message>
    <message>
        <source>To whom it is promised.</source>
        <translation>承诺的对象。</translation>
    </message>
    <message>
        <source>Its first month.</source>
        <translation>起始月份。</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>始终</translation>
    </message>
    <message>
        <source>Its last month.</source>
        <translation>最后一个月。</translation>
    </message>
    <message>
        <source>No end</source>
        <translation>无截止</translation>
    </message>
    <message>
        <source>Growth a year</source>
        <translation>年增长率</translation>
    </message>
    <message>
        <source>It counts from its first month, or else from the plan&apos;s typed start.</source>
        <translation>从其起始月份起算；若没有，则从手动输入的规划起始月份起算。</translation>
    </message>
    <message>
        <source>On one fabric</source>
        <translation>同一互联网络</translation>
    </message>
    <message>
        <source>All its GPUs must be of one type on one fabric, or it is not served at all.</source>
        <translation>其 GPU 必须全部为同一类型且位于同一互联网络，否则完全不予满足。</translation>
    </message>
    <message>
        <source>Price of a GPU-hour</source>
        <translation>每 GPU 小时价格</translation>
    </message>
    <message>
        <source>What it pays for each hour that it uses. This values a site&apos;s nearness, and is not in the cash flow.</source>
        <translation>该需求为每个已用小时支付的价格。仅用于衡量站点就近的价值，不计入现金流。</translation>
    </message>
    <message>
        <source>Sale price, or rent</source>
        <translation>售价或租金</translation>
    </message>
    <message>
        <source>Daily load</source>
        <translation>日负载</translation>
    </message>
    <message>
        <source>Peak over mean</source>
        <translation>峰均比</translation>
    </message>
    <message>
        <source>The daily peak divided by the day&apos;s mean; 1 for a steady load.</source>
        <translation>日峰值除以日均值；平稳负载为 1。</translation>
    </message>
    <message>
        <source>Hour of the peak</source>
        <translation>峰值时刻</translation>
    </message>
    <message>
        <source>By the sun at its longitude, from 0 to 24.</source>
        <translation>按所在经度的太阳时，0 至 24。</translation>
    </message>
    <message>
        <source>Last mile</source>
        <translation>最后一公里</translation>
    </message>
    <message>
        <source>The round trip from its users to the carriers&apos; backbone. It is added to estimates, not to measurements.</source>
        <translation>从其用户到运营商骨干网的往返时延。只加在估算值上，不加在实测值上。</translation>
    </message>
    <message>
        <source>The limit counts from the backbone</source>
        <translation>上限从骨干网起算</translation>
    </message>
    <message>
        <source>Data a day</source>
        <translation>日数据量</translation>
    </message>
    <message>
        <source>What it sends and gets. Carrying that costs more the further the site is.</source>
        <translation>收发的数据量。站点越远，传输成本越高。</translation>
    </message>
    <message>
        <source>Residency and law</source>
        <translation>数据驻留与法律</translation>
    </message>
    <message>
        <source>Data stays in</source>
        <translation>数据驻留地</translation>
    </message>
    <message>
        <source>The countries where its sites may stand, as codes such as DE, FR or EU.</source>
        <translation>其站点可位于的国家/地区，以 DE、FR 或 EU 等代码表示。</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>不限地点</translation>
    </message>
    <message>
        <source>Laws accepted</source>
        <translation>接受的法域</translation>
    </message>
    <message>
        <source>The countries whose law may reach a site&apos;s operator, as codes such as DE, FR or EU.</source>
        <translation>允许哪些国家/地区的法律管辖站点运营方，以 DE、FR 或 EU 等代码表示。</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Left empty, it is custom once any of the shape is typed, and else Llama 3 70B.</source>
        <translation>留空时，若输入了任一结构参数则为自定义，否则为 Llama 3 70B。</translation>
    </message>
    <message>
        <source>By shape</source>
        <translation>按结构</translation>
    </message>
    <message>
        <source>Tokens in</source>
        <translation>输入 Token</translation>
    </message>
    <message>
        <source>The mean length of a prompt.</source>
        <translation>提示词的平均长度。</translation>
    </message>
    <message>
        <source>Tokens out</source>
        <translation>输出 Token</translation>
    </message>
    <message>
        <source>The mean length of an answer.</source>
        <translation>回答的平均长度。</translation>
    </message>
    <message>
        <source>First token within</source>
        <translation>首 Token 时限</translation>
    </message>
    <message>
        <source>The target, with the round trip. What the GPUs leave of it limits that too.</source>
        <translation>含往返时延的目标值。扣除 GPU 耗时后的剩余时间也会限制往返时延。</translation>
    </message>
    <message>
        <source>Each token within</source>
        <translation>每 Token 时限</translation>
    </message>
    <message>
        <source>The target for the time between tokens. A longer one lets a GPU take more requests at once.</source>
        <translation>Token 间隔的目标值。间隔越长，单个 GPU 可同时处理的请求越多。</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Of the weights and the key-value cache. Left empty, it is FP8 where the GPU has that.</source>
        <translation>权重和 KV 缓存的精度。留空时，GPU 支持 FP8 则采用 FP8。</translation>
    </message>
    <message>
        <source>BF16</source>
        <translation>BF16</translation>
    </message>
    <message>
        <source>FP8</source>
        <translation>FP8</translation>
    </message>
    <message>
        <source>By GPU</source>
        <translation>按 GPU</translation>
    </message>
    <message>
        <source>Headroom for bursts</source>
        <translation>突发余量</translation>
    </message>
    <message>
        <source>The share of the throughput that stays free at the peak, so that requests seldom queue.</source>
        <translation>峰值时保持空闲的吞吐量比例，使请求很少排队。</translation>
    </message>
    <message>
        <source>API price, in</source>
        <translation>API 输入价格</translation>
    </message>
    <message>
        <source>What a provider charges for a million tokens of prompts.</source>
        <translation>服务商对每百万提示词 Token 的收费。</translation>
    </message>
    <message>
        <source>API price, out</source>
        <translation>API 输出价格</translation>
    </message>
    <message>
        <source>What a provider charges for a million tokens of answers.</source>
        <translation>服务商对每百万回答 Token 的收费。</translation>
    </message>
    <message>
        <source>its last month is before its first</source>
        <translation>其结束月份早于起始月份</translation>
    </message>
    <message>
        <source>requests need a GPU type</source>
        <translation>按请求计算时须指定 GPU 类型</translation>
    </message>
    <message>
        <source>it has two measured round trips to one site</source>
        <translation>到同一站点有两条实测往返时延</translation>
    </message>
    <message>
        <source>measured round trip</source>
        <translation>实测往返时延</translation>
    </message>
    <message>
        <source>The other end.</source>
        <translation>另一端。</translation>
    </message>
    <message>
        <source>From the users, so with the last mile.</source>
        <translation>从用户处测得，因此含最后一公里。</translation>
    </message>
    <message>
        <source>demand</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Unique among its kind.</source>
        <translation>在同类对象中唯一。</translation>
    </message>
    <message>
        <source>Degrees north on WGS84; south is negative.</source>
        <translation>WGS84 北纬度数；南纬为负。</translation>
    </message>
    <message>
        <source>Degrees east on WGS84; west is negative.</source>
        <translation>WGS84 东经度数；西经为负。</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>What plans call this entry.</source>
        <translation>规划引用此条目时使用的标识。</translation>
    </message>
    <message>
        <source>What the window and reports call it.</source>
        <translation>窗口和报告中显示的名称。</translation>
    </message>
    <message>
        <source>Where its figures come from, and when. Parts such as &quot;Price: a quote; Otherwise: the data sheet&quot; give a field its own.</source>
        <translation>其数据的来源和时间。写成 &quot;Price: a quote; Otherwise: the data sheet&quot; 这样的分段，可为字段单独注明来源。</translation>
    </message>
    <message>
        <source>By model</source>
        <translation>按模型</translation>
    </message>
    <message>
        <source>Llama 3 8B</source>
        <translation>Llama 3 8B</translation>
    </message>
    <message>
        <source>Llama 3 70B</source>
        <translation>Llama 3 70B</translation>
    </message>
    <message>
        <source>Llama 3 405B</source>
        <translation>Llama 3 405B</translation>
    </message>
    <message>
        <source>GPT-3 175B</source>
        <translation>GPT-3 175B</translation>
    </message>
    <message>
        <source>Mixtral 8×7B (experts)</source>
        <translation>Mixtral 8×7B（混合专家）</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Shape of the model</source>
        <translation>模型结构</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Transformer blocks.</source>
        <translation>Transformer 块的数量。</translation>
    </message>
    <message>
        <source>Hidden size</source>
        <translation>隐藏维度</translation>
    </message>
    <message>
        <source>The width of a token&apos;s vector.</source>
        <translation>Token 向量的宽度。</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>头数</translation>
    </message>
    <message>
        <source>Attention heads.</source>
        <translation>注意力头的数量。</translation>
    </message>
    <message>
        <source>Key-value heads</source>
        <translation>KV 头数</translation>
    </message>
    <message>
        <source>Fewer than the heads with grouped-query attention.</source>
        <translation>采用分组查询注意力时少于头数。</translation>
    </message>
    <message>
        <source>Feed-forward size</source>
        <translation>前馈维度</translation>
    </message>
    <message>
        <source>Its inner width, of one expert where there are several.</source>
        <translation>前馈层的内部宽度；有多个专家时指单个专家。</translation>
    </message>
    <message>
        <source>Gated</source>
        <translation>门控</translation>
    </message>
    <message>
        <source>The feed-forward block has three matrices, as SwiGLU does, not two.</source>
        <translation>前馈块像 SwiGLU 那样有三个矩阵，而非两个。</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>词表大小</translation>
    </message>
    <message>
        <source>The tokens that it knows.</source>
        <translation>模型可识别的 Token 数。</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>专家数</translation>
    </message>
    <message>
        <source>In each layer; 1 for a dense model.</source>
        <translation>每层的数量；稠密模型为 1。</translation>
    </message>
    <message>
        <source>Active experts</source>
        <translation>激活专家数</translation>
    </message>
    <message>
        <source>Those that each token passes through.</source>
        <translation>每个 Token 经过的专家数。</translation>
    </message>
    <message>
        <source>there are more key-value heads than heads</source>
        <translation>KV 头数多于头数</translation>
    </message>
    <message>
        <source>there are more active experts than experts</source>
        <translation>激活专家数多于专家数</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转角度</translation>
    </message>
    <message>
        <source>Anticlockwise.</source>
        <translation>逆时针方向。</translation>
    </message>
    <message>
        <source>Load that is not drawn</source>
        <translation>未绘制的负载</translation>
    </message>
    <message>
        <source>Your GPUs whose racks are not drawn. They are powered, wired and costed like drawn ones.</source>
        <translation>未绘制机柜的自有 GPU。其供电、组网和成本的计算与已绘制的相同。</translation>
    </message>
    <message>
        <source>Their rack type</source>
        <translation>其机柜类型</translation>
    </message>
    <message>
        <source>It gives the undrawn GPUs their power and price.</source>
        <translation>决定未绘制 GPU 的功率和价格。</translation>
    </message>
    <message>
        <source>Other tenants&apos; air-cooled design load. It takes power and cooling, and adds nothing to your costs.</source>
        <translation>其他租户的风冷设计负载。它占用供电和制冷，但不增加您的成本。</translation>
    </message>
    <message>
        <source>the object is not in the base</source>
        <translation>该对象不在基准中</translation>
    </message>
    <message>
        <source>first bring back the ends of the link %1</source>
        <translation>请先恢复链路 %1 的两端</translation>
    </message>
    <message>
        <source>the number is too near to zero to work with</source>
        <translation>该数过于接近零，无法计算</translation>
    </message>
    <message>
        <source>the number is far beyond the limits, %1 to %2</source>
        <translation>该数远超范围（%1 至 %2）</translation>
    </message>
    <message>
        <source>%1 (%2) is outside the limits, %3 to %4</source>
        <translation>%1（%2）超出范围（%3 至 %4）</translation>
    </message>
    <message>
        <source>%1 is outside the limits, %2 to %3</source>
        <translation>%1 超出范围（%2 至 %3）</translation>
    </message>
    <message>
        <source>it lists too many countries</source>
        <translation>列出的国家/地区过多</translation>
    </message>
    <message>
        <source>it must not be empty</source>
        <translation>不能为空</translation>
    </message>
    <message>
        <source>the text is longer than the limit of %1 bytes</source>
        <translation>文本长度超过 %1 字节的上限</translation>
    </message>
    <message>
        <source>the text must be Unicode, without control characters</source>
        <translation>文本必须是不含控制字符的 Unicode</translation>
    </message>
    <message>
        <source>the text must be one line of Unicode, without control characters</source>
        <translation>文本必须是不含控制字符的单行 Unicode</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 不是整数</translation>
    </message>
    <message>
        <source>it names a site twice</source>
        <translation>同一站点出现了两次</translation>
    </message>
    <message>
        <source>it needs a value</source>
        <translation>需要一个值</translation>
    </message>
    <message>
        <source>it must be a number</source>
        <translation>必须是数字</translation>
    </message>
    <message>
        <source>it must be a list of twelve numbers</source>
        <translation>必须是由十二个数字组成的列表</translation>
    </message>
    <message>
        <source>it must be a list of numbers</source>
        <translation>必须是数字列表</translation>
    </message>
    <message>
        <source>it must be a list of sites</source>
        <translation>必须是站点列表</translation>
    </message>
    <message>
        <source>it must be a year and a month such as 2027-06, from 1900-01 to 2199-12</source>
        <translation>必须是 1900-01 至 2199-12 之间的年月（如 2027-06）</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1-%2</source>
        <extracomment>A year and the two digits of a month.</extracomment>
        <translation>%1年%2月</translation>
    </message>
    <message>
        <source>%1° %2, %3° %4</source>
        <translation>%1° %2，%3° %4</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>E</source>
        <translation>E</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Line to line with three phases: 208, 400, 415 or 480 V, or 800 V DC.</source>
        <translation>三相时为线电压：208、400、415 或 480 V；或 800 V DC。</translation>
    </message>
    <message>
        <source>3 or 1, or 0 for DC.</source>
        <translation>3 或 1，直流为 0。</translation>
    </message>
    <message>
        <source>By voltage</source>
        <translation>按电压</translation>
    </message>
    <message>
        <source>The rating of one circuit. Left empty, a new hall&apos;s feed is designed to fit, and an existing one&apos;s is unknown.</source>
        <translation>单个回路的额定电流。留空时，新建机房的馈电按需设计，现有机房则为未知。</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>电源路数</translation>
    </message>
    <message>
        <source>Two are A and B. A rack must fit with one of several lost, so A and B are never added.</source>
        <translation>两路即 A 路和 B 路。失去其中一路时仍须满足机柜需要，因此 A、B 两路从不相加。</translation>
    </message>
    <message>
        <source>A and B</source>
        <translation>A、B 两路</translation>
    </message>
    <message>
        <source>Circuits a source</source>
        <translation>每路回路数</translation>
    </message>
    <message>
        <source>How many circuits each source brings to a rack.</source>
        <translation>每路电源引至单个机柜的回路数。</translation>
    </message>
    <message>
        <source>The share of a breaker&apos;s rating that a steady load may take: 80% under the NEC, 100% under IEC rules.</source>
        <translation>连续负载可占断路器额定值的比例：按 NEC 为 80%，按 IEC 规范为 100%。</translation>
    </message>
    <message>
        <source>By country</source>
        <translation>按国家/地区</translation>
    </message>
    <message>
        <source>Power factor</source>
        <translation>功率因数</translation>
    </message>
    <message>
        <source>Watts for each volt-ampere. DC has none.</source>
        <translation>每伏安对应的瓦数。直流不适用。</translation>
    </message>
    <message>
        <source>Server power supplies correct it to nearly 1</source>
        <translation>服务器电源会将其校正到接近 1</translation>
    </message>
    <message>
        <source>A typical one</source>
        <translation>典型型号</translation>
    </message>
    <message>
        <source>Air and liquid</source>
        <translation>风冷与液冷</translation>
    </message>
    <message>
        <source>Containment</source>
        <translation>通道封闭</translation>
    </message>
    <message>
        <source>Walls that keep hot and cold air apart, so that the fans move less.</source>
        <translation>分隔冷热空气的围护，可减少风机的送风量。</translation>
    </message>
    <message>
        <source>Cold aisle</source>
        <translation>冷通道</translation>
    </message>
    <message>
        <source>Hot aisle</source>
        <translation>热通道</translation>
    </message>
    <message>
        <source>Hot aisle if new</source>
        <translation>新建则为热通道</translation>
    </message>
    <message>
        <source>The heat that the water-cooled door of each rack takes from its air.</source>
        <translation>每个机柜的水冷背板从其排风中带走的热量。</translation>
    </message>
    <message>
        <source>Liquid capacity</source>
        <translation>液冷容量</translation>
    </message>
    <message>
        <source>The heat that the hall&apos;s CDUs can take, without their spares.</source>
        <translation>机房的 CDU 可带走的热量，不含备用。</translation>
    </message>
    <message>
        <source>Coolant capacity</source>
        <translation>供液能力</translation>
    </message>
    <message>
        <source>The flow that the hall&apos;s CDUs and pipes can carry to the racks.</source>
        <translation>机房的 CDU 和管道可向机柜输送的流量。</translation>
    </message>
    <message>
        <source>The unit that new liquid cooling is counted in.</source>
        <translation>新增液冷按此型号计算台数。</translation>
    </message>
    <message>
        <source>Air handler</source>
        <translation>空调机组</translation>
    </message>
    <message>
        <source>The model of the hall&apos;s air handlers.</source>
        <translation>机房空调机组的型号。</translation>
    </message>
    <message>
        <source>Ceiling height</source>
        <translation>层高</translation>
    </message>
    <message>
        <source>From the floor to the top of the space through which air returns.</source>
        <translation>从地板到回风空间顶部的高度。</translation>
    </message>
    <message>
        <source>Estimate for a hall with a ceiling plenum</source>
        <translation>按带吊顶回风层的机房估算</translation>
    </message>
    <message>
        <source>Air comes in</source>
        <translation>送风位置</translation>
    </message>
    <message>
        <source>Through the floor or ducts in front of each row, or straight from the air handlers&apos; faces.</source>
        <translation>经各机柜列前方的地板或风管送风，或从空调机组正面直接送风。</translation>
    </message>
    <message>
        <source>In the cold aisles</source>
        <translation>冷通道内</translation>
    </message>
    <message>
        <source>At the air handlers</source>
        <translation>空调机组处</translation>
    </message>
    <message>
        <source>Air supplied</source>
        <translation>送风量</translation>
    </message>
    <message>
        <source>As a share of what the racks draw. Once typed, it also sizes the air handlers and their fans.</source>
        <translation>以占机柜进风量的比例表示。手动输入后，也用于空调机组及其风机的选型。</translation>
    </message>
    <message>
        <source>By containment</source>
        <translation>按通道封闭方式</translation>
    </message>
    <message>
        <source>Leakage</source>
        <translation>泄漏率</translation>
    </message>
    <message>
        <source>The share of the containment&apos;s area that is gaps.</source>
        <translation>缝隙占通道封闭面积的比例。</translation>
    </message>
    <message>
        <source>Estimate for well-kept containment</source>
        <translation>按维护良好的通道封闭估算</translation>
    </message>
    <message>
        <source>Handlers by hand</source>
        <translation>手动放置机组</translation>
    </message>
    <message>
        <source>The hall has only the air handlers that are placed in it, even if that is none.</source>
        <translation>机房只使用其中已放置的空调机组，即使一台也没有。</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>制冷</translation>
    </message>
    <message>
        <source>How heat leaves the racks. Left empty, a new hall has whatever its racks need.</source>
        <translation>机柜的散热方式。留空时，新建机房按机柜所需配置。</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>空气</translation>
    </message>
    <message>
        <source>Rear doors</source>
        <translation>背板换热器</translation>
    </message>
    <message>
        <source>Direct liquid</source>
        <translation>直接液冷</translation>
    </message>
    <message>
        <source>Immersion</source>
        <translation>浸没式</translation>
    </message>
    <message>
        <source>As racks need</source>
        <translation>按机柜所需</translation>
    </message>
    <message>
        <source>Air per rack</source>
        <translation>单柜风冷能力</translation>
    </message>
    <message>
        <source>The heat that the room&apos;s air can take from one rack.</source>
        <translation>室内空气可从单个机柜带走的热量。</translation>
    </message>
    <message>
        <source>Floor rating</source>
        <translation>额定楼板荷载</translation>
    </message>
    <message>
        <source>The spread load that the floor carries. A rack spreads over its footprint and half of each aisle.</source>
        <translation>楼板可承受的均布荷载。机柜重量分摊到其占地面积及前后通道各一半上。</translation>
    </message>
    <message>
        <source>Point rating</source>
        <translation>额定集中荷载</translation>
    </message>
    <message>
        <source>The load that the floor carries under one of a rack&apos;s four feet.</source>
        <translation>机柜四个支脚中，单个支脚下楼板可承受的荷载。</translation>
    </message>
    <message>
        <source>The site&apos;s</source>
        <translation>同站点</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Hall ready</source>
        <translation>机房就绪</translation>
    </message>
    <message>
        <source>The month in which its construction or its works end. No rack in it goes live sooner.</source>
        <translation>建设或改造工程完工的月份。其中的机柜不会早于此时上线。</translation>
    </message>
    <message>
        <source>With its first racks</source>
        <translation>随首批机柜</translation>
    </message>
    <message>
        <source>Racks delivered</source>
        <translation>机柜交付</translation>
    </message>
    <message>
        <source>The month in which the racks arrive and are paid for. Racks delivered before the plan&apos;s start are yours already.</source>
        <translation>机柜到货并付款的月份。规划起始前交付的机柜视为已拥有。</translation>
    </message>
    <message>
        <source>The months in which use rises from none to the site&apos;s utilisation once racks are live.</source>
        <translation>机柜上线后，用量从零升至站点利用率所需的月数。</translation>
    </message>
    <message>
        <source>Book value</source>
        <translation>账面价值</translation>
    </message>
    <message>
        <source>What the racks that are yours already are worth at the plan&apos;s start, with their network and storage.</source>
        <translation>已拥有的机柜及其网络和存储在规划起始时的价值。</translation>
    </message>
    <message>
        <source>By their age</source>
        <translation>按已用时长</translation>
    </message>
    <message>
        <source>a feed (feed/phases) has 3 phases or 1, or 0 for DC</source>
        <translation>馈电的相数（feed/phases）为 3 或 1，直流为 0</translation>
    </message>
    <message>
        <source>hall</source>
        <translation>机房</translation>
    </message>
    <message>
        <source>Along the hall&apos;s own x axis.</source>
        <translation>沿机房自身的 x 轴。</translation>
    </message>
    <message>
        <source>Along the hall&apos;s own y axis.</source>
        <translation>沿机房自身的 y 轴。</translation>
    </message>
    <message>
        <source>IT capacity</source>
        <translation>IT 容量</translation>
    </message>
    <message>
        <source>The IT load that the hall can power. Left empty, a new hall is designed to fit, and an existing one is unknown.</source>
        <translation>机房可供电的 IT 负载。留空时，新建机房按需设计，现有机房则为未知。</translation>
    </message>
    <message>
        <source>Existing hall</source>
        <translation>现有机房</translation>
    </message>
    <message>
        <source>It stands already, so nothing in it is sized or reserved for you.</source>
        <translation>机房已建成，因此不会为您做任何选型或预留。</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>The cluster whose fabric wires the hall, but for rows that name their own.</source>
        <translation>该机房接入哪个集群的互联网络；单独指定集群的机柜列除外。</translation>
    </message>
    <message>
        <source>The site&apos;s fabric</source>
        <translation>站点的互联网络</translation>
    </message>
    <message>
        <source>The hall&apos;s centre, east of the site.</source>
        <translation>机房中心相对站点向东的偏移。</translation>
    </message>
    <message>
        <source>The hall&apos;s centre, north of the site.</source>
        <translation>机房中心相对站点向北的偏移。</translation>
    </message>
    <message>
        <source>upgrade</source>
        <translation>改造项</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>The limit that it lifts.</source>
        <translation>所要放宽的限制。</translation>
    </message>
    <message>
        <source>Rack feeds</source>
        <translation>机柜馈电</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>楼板</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>机位数</translation>
    </message>
    <message>
        <source>The rack positions that get the feed, the door or the stronger floor.</source>
        <translation>加装馈电、背板或加固楼板的机位数。</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>What the hall gains in power or liquid cooling. For feeds and doors, what each one carries.</source>
        <translation>机房增加的供电或液冷容量。对于馈电和背板，指单个的容量。</translation>
    </message>
    <message>
        <source>Coolant added</source>
        <translation>新增供液量</translation>
    </message>
    <message>
        <source>The flow that the new CDUs and pipes carry.</source>
        <translation>新增 CDU 和管道输送的流量。</translation>
    </message>
    <message>
        <source>New floor rating</source>
        <translation>新额定楼板荷载</translation>
    </message>
    <message>
        <source>The spread load that those positions then carry.</source>
        <translation>这些机位改造后可承受的均布荷载。</translation>
    </message>
    <message>
        <source>New point rating</source>
        <translation>新额定集中荷载</translation>
    </message>
    <message>
        <source>The load that they then carry under one foot.</source>
        <translation>改造后单个支脚下可承受的荷载。</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>A quote. Left empty, it is estimated from the size.</source>
        <translation>报价。留空时按规模估算。</translation>
    </message>
    <message>
        <source>By size</source>
        <translation>按规模</translation>
    </message>
    <message>
        <source>As the hall&apos;s model</source>
        <translation>同机房所用型号</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>It moves no air. The others speed up as far as they can.</source>
        <translation>该机组不送风，其他机组在能力范围内提速。</translation>
    </message>
    <message>
        <source>The most air that it moves.</source>
        <translation>最大风量。</translation>
    </message>
    <message>
        <source>The heat that it takes from that much air, and still holds the supply temperature.</source>
        <translation>在该风量下保持送风温度时可带走的热量。</translation>
    </message>
    <message>
        <source>Its centre, from the hall&apos;s centre along its width.</source>
        <translation>其中心相对机房中心沿宽度方向的偏移。</translation>
    </message>
    <message>
        <source>Its centre, from the hall&apos;s centre along its depth.</source>
        <translation>其中心相对机房中心沿深度方向的偏移。</translation>
    </message>
    <message>
        <source>run</source>
        <translation>机柜组</translation>
    </message>
    <message>
        <source>How many stand side by side.</source>
        <translation>并排放置的数量。</translation>
    </message>
    <message>
        <source>row</source>
        <translation>机柜列</translation>
    </message>
    <message>
        <source>The cluster whose fabric wires the row.</source>
        <translation>该机柜列接入哪个集群的互联网络。</translation>
    </message>
    <message>
        <source>The hall&apos;s</source>
        <translation>同机房</translation>
    </message>
    <message>
        <source>The month in which the row&apos;s racks arrive and are paid for.</source>
        <translation>该列机柜到货并付款的月份。</translation>
    </message>
    <message>
        <source>The row&apos;s centre, from the hall&apos;s centre along its width.</source>
        <translation>机柜列中心相对机房中心沿宽度方向的偏移。</translation>
    </message>
    <message>
        <source>The row&apos;s centre, from the hall&apos;s centre along its depth.</source>
        <translation>机柜列中心相对机房中心沿深度方向的偏移。</translation>
    </message>
    <message>
        <source>Searched</source>
        <translation>自动搜索</translation>
    </message>
    <message>
        <source>It gives the shape, the batch and the tokens that are not typed. Left empty, it is custom once any of the shape is typed, and else Llama 3 70B.</source>
        <translation>未手动输入的结构、批次和 Token 数由它决定。留空时，若输入了任一结构参数则为自定义，否则为 Llama 3 70B。</translation>
    </message>
    <message>
        <source>Where it runs. With none, it runs at the site with the most GPUs.</source>
        <translation>任务的运行地点。未指定时，在 GPU 最多的站点运行。</translation>
    </message>
    <message>
        <source>The largest</source>
        <translation>最大的</translation>
    </message>
    <message>
        <source>Over all its sites. Left empty, it takes as many as give the fastest step.</source>
        <translation>其所有站点的总数。留空时，取使单步最快的数量。</translation>
    </message>
    <message>
        <source>All that help</source>
        <translation>能提速的全部</translation>
    </message>
    <message>
        <source>To train on, in all.</source>
        <translation>用于训练的总量。</translation>
    </message>
    <message>
        <source>Across sites</source>
        <translation>跨站点</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>切分方式</translation>
    </message>
    <message>
        <source>Data parallelism exchanges the gradients at every step, a pipeline sends activations, and infrequent synchronisation lets each site step alone for a while.</source>
        <translation>数据并行每步交换梯度，流水线传送激活值，低频同步则让各站点独立训练一段时间。</translation>
    </message>
    <message>
        <source>Data parallelism</source>
        <translation>数据并行</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>流水线</translation>
    </message>
    <message>
        <source>Infrequent sync</source>
        <translation>低频同步</translation>
    </message>
    <message>
        <source>Target efficiency</source>
        <translation>目标效率</translation>
    </message>
    <message>
        <source>Sites whose links keep the job above it form one compute domain.</source>
        <translation>链路能使任务效率高于此值的站点构成一个计算域。</translation>
    </message>
    <message>
        <source>Steps between syncs</source>
        <translation>同步间隔步数</translation>
    </message>
    <message>
        <source>For infrequent synchronisation. What it costs the model&apos;s quality is not counted.</source>
        <translation>用于低频同步。未计入对模型质量的影响。</translation>
    </message>
    <message>
        <source>Bits a gradient</source>
        <translation>梯度位数</translation>
    </message>
    <message>
        <source>The size of each gradient, or change of a weight, that crosses the links.</source>
        <translation>跨链路传输的每个梯度或权重变化量的大小。</translation>
    </message>
    <message>
        <source>The name of the cluster to use at each site. Left empty, it is the site&apos;s largest.</source>
        <translation>各站点所用集群的名称。留空时取站点内最大的集群。</translation>
    </message>
    <message>
        <source>Batch and software</source>
        <translation>批次与软件</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>序列长度</translation>
    </message>
    <message>
        <source>Tokens in one sequence.</source>
        <translation>一个序列中的 Token 数。</translation>
    </message>
    <message>
        <source>Sequences in one step.</source>
        <translation>每步的序列数。</translation>
    </message>
    <message>
        <source>Of the layers&apos; weight matrices. MFU is set against the BF16 peak either way.</source>
        <translation>各层权重矩阵的精度。无论选哪种，MFU 均以 BF16 峰值为分母。</translation>
    </message>
    <message>
        <source>FlashAttention</source>
        <translation>FlashAttention</translation>
    </message>
    <message>
        <source>Left empty, the H100 and later have it.</source>
        <translation>留空时，H100 及更新的型号默认启用。</translation>
    </message>
    <message>
        <source>Data a token</source>
        <translation>每 Token 数据量</translation>
    </message>
    <message>
        <source>What is read from storage. Images and video take thousands of times more than text.</source>
        <translation>从存储读取的数据量。图像和视频是文本的数千倍。</translation>
    </message>
    <message>
        <source>Tokenised text, at 32 bits</source>
        <translation>已分词的文本，按 32 位计</translation>
    </message>
    <message>
        <source>Parallel layout</source>
        <translation>并行布局</translation>
    </message>
    <message>
        <source>The GPUs that split each matrix.</source>
        <translation>切分每个矩阵的 GPU 数。</translation>
    </message>
    <message>
        <source>The GPUs that split each sequence.</source>
        <translation>切分每个序列的 GPU 数。</translation>
    </message>
    <message>
        <source>The layers need not divide evenly among them.</source>
        <translation>各阶段的层数不必相等。</translation>
    </message>
    <message>
        <source>The replicas among which the experts are dealt out.</source>
        <translation>专家分布在多少个副本上。</translation>
    </message>
    <message>
        <source>Sequences that pass through the pipeline together.</source>
        <translation>一同通过流水线的序列数。</translation>
    </message>
    <message>
        <source>Chunks of layers on each stage. More shrink the bubble, and add traffic.</source>
        <translation>每个阶段的层分块数。越多则气泡越小，但通信量越大。</translation>
    </message>
    <message>
        <source>Activations that are worked out again in the backward pass, to save memory.</source>
        <translation>为节省显存而在反向传播中重新计算的激活值。</translation>
    </message>
    <message>
        <source>Selective</source>
        <translation>选择性</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>完全</translation>
    </message>
    <message>
        <source>What the replicas split among them, each with those before it, as in ZeRO&apos;s stages.</source>
        <translation>在副本之间切分的内容，每项均包含前面各项，与 ZeRO 的各阶段相同。</translation>
    </message>
    <message>
        <source>By storage</source>
        <translation>按存储</translation>
    </message>
    <message>
        <source>Failure rate</source>
        <translation>故障率</translation>
    </message>
    <message>
        <source>Llama 3&apos;s run was interrupted 47 times a day for each 100,000 GPUs. The optimistic rate is 11.</source>
        <translation>Llama 3 训练时每 100,000 个 GPU 每天中断 47 次。乐观值为 11 次。</translation>
    </message>
    <message>
        <source>As Llama 3</source>
        <translation>同 Llama 3</translation>
    </message>
    <message>
        <source>Optimistic</source>
        <translation>乐观</translation>
    </message>
    <message>
        <source>MTBF of a GPU</source>
        <translation>单 GPU MTBF</translation>
    </message>
    <message>
        <source>GPU-hours from one interruption to the next, whatever its cause.</source>
        <translation>两次中断之间的 GPU 小时数，不论原因。</translation>
    </message>
    <message>
        <source>By failure rate</source>
        <translation>按故障率</translation>
    </message>
    <message>
        <source>How long training stands still for one checkpoint.</source>
        <translation>每个检查点使训练停顿的时长。</translation>
    </message>
    <message>
        <source>The training between two checkpoints.</source>
        <translation>两个检查点之间的训练时长。</translation>
    </message>
    <message>
        <source>The best</source>
        <translation>最优值</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重启时间</translation>
    </message>
    <message>
        <source>From an interruption until training runs again.</source>
        <translation>从中断到恢复训练的时间。</translation>
    </message>
    <message>
        <source>job</source>
        <translation>训练任务</translation>
    </message>
    <message>
        <source>k</source>
        <translation>k</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>M m³</source>
        <translation>M m³</translation>
    </message>
    <message>
        <source> days</source>
        <translation> 天</translation>
    </message>
    <message>
        <source>M h</source>
        <translation>M h</translation>
    </message>
    <message>
        <source>B h</source>
        <translation>B h</translation>
    </message>
    <message>
        <source> years</source>
        <translation> 年</translation>
    </message>
    <message>
        <source> months</source>
        <translation> 个月</translation>
    </message>
    <message>
        <source>/kW-month</source>
        <translation>/kW·月</translation>
    </message>
    <message>
        <source>k/MW</source>
        <translation>k/MW</translation>
    </message>
    <message>
        <source>M/MW</source>
        <translation>M/MW</translation>
    </message>
    <message>
        <source> m³/day</source>
        <translation> m³/天</translation>
    </message>
    <message>
        <source> acres</source>
        <translation> 英亩</translation>
    </message>
    <message>
        <source>M gal</source>
        <translation>M gal</translation>
    </message>
    <message>
        <source>B gal</source>
        <translation>B gal</translation>
    </message>
    <message>
        <source> gal/day</source>
        <translation> gal/天</translation>
    </message>
    <message>
        <source>The wavelengths that are lit. A typed bandwidth beats them.</source>
        <translation>已开通的波长数。手动输入的带宽优先。</translation>
    </message>
    <message>
        <source>By bandwidth</source>
        <translation>按带宽</translation>
    </message>
    <message>
        <source>Rate of a wave</source>
        <translation>单波速率</translation>
    </message>
    <message>
        <source>One way.</source>
        <translation>单向。</translation>
    </message>
    <message>
        <source>400ZR</source>
        <translation>400ZR</translation>
    </message>
    <message>
        <source>A wave a month</source>
        <translation>单波月租</translation>
    </message>
    <message>
        <source>A quote for one wave. A typed lease for the whole link beats it.</source>
        <translation>单个波道的报价。手动输入的整条链路租金优先。</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>估算</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Conduit</source>
        <translation>管道</translation>
    </message>
    <message>
        <source>Links with the same word here share a duct, and fail together.</source>
        <translation>此处填写相同内容的链路共用一条管道，会同时中断。</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切断</translation>
    </message>
    <message>
        <source>Shows what is left without it and the others in its conduit. It is still paid for.</source>
        <translation>显示失去该链路及同管道其他链路后的情况。费用照常计算。</translation>
    </message>
    <message>
        <source>waypoint</source>
        <translation>途经点</translation>
    </message>
    <message>
        <source>hub</source>
        <translation>枢纽</translation>
    </message>
    <message>
        <source>link</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>A dedicated link is waves on its own route. A backbone link crosses carriers&apos; networks.</source>
        <translation>专线链路是独立路由上的波道。骨干网链路经过运营商网络。</translation>
    </message>
    <message>
        <source>Dedicated</source>
        <translation>专线</translation>
    </message>
    <message>
        <source>Backbone</source>
        <translation>骨干网</translation>
    </message>
    <message>
        <source>One way. Left empty, it is that of the waves.</source>
        <translation>单向。留空时取各波道的总带宽。</translation>
    </message>
    <message>
        <source>By waves</source>
        <translation>按波道</translation>
    </message>
    <message>
        <source>The surveyed length of the fibre, which beats the estimate.</source>
        <translation>光纤的勘测长度，优先于估算值。</translation>
    </message>
    <message>
        <source>A measured time, which beats the estimate.</source>
        <translation>实测时间，优先于估算值。</translation>
    </message>
    <message>
        <source>Lease a month</source>
        <translation>月租金</translation>
    </message>
    <message>
        <source>For the whole link. The sites at its ends share it.</source>
        <translation>整条链路的租金，由两端的站点分摊。</translation>
    </message>
    <message>
        <source>Set-up cost</source>
        <translation>开通费</translation>
    </message>
    <message>
        <source>What is paid once: digging, a right of use, equipment. The sites at its ends share it.</source>
        <translation>一次性费用：开挖、使用权、设备。由两端的站点分摊。</translation>
    </message>
    <message>
        <source>A lease covers all</source>
        <translation>已全部含在租金中</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>端点</translation>
    </message>
    <message>
        <source>The site or hub at one end.</source>
        <translation>一端的站点或枢纽。</translation>
    </message>
    <message>
        <source>The site or hub at the other end.</source>
        <translation>另一端的站点或枢纽。</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>租金</translation>
    </message>
    <message>
        <source>For a kW of IT design load in the contract&apos;s first year, without energy.</source>
        <translation>合同首年每 kW IT 设计负载的租金，不含电费。</translation>
    </message>
    <message>
        <source>By market</source>
        <translation>按市场价</translation>
    </message>
    <message>
        <source>Committed</source>
        <translation>承诺容量</translation>
    </message>
    <message>
        <source>The IT load that you commit to from the contract&apos;s start.</source>
        <translation>自合同生效起承诺的 IT 负载。</translation>
    </message>
    <message>
        <source>As racks go live</source>
        <translation>随机柜上线</translation>
    </message>
    <message>
        <source>Take-or-pay</source>
        <translation>照付不议</translation>
    </message>
    <message>
        <source>The share of the commitment that is billed even while no rack uses it.</source>
        <translation>承诺容量中即使没有机柜使用也要计费的比例。</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Escalator</source>
        <translation>年递增率</translation>
    </message>
    <message>
        <source>How much the rent rises on each anniversary.</source>
        <translation>租金每满一年的涨幅。</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>期限</translation>
    </message>
    <message>
        <source>The fit-out lasts as long. After it the rent goes on as before.</source>
        <translation>配套安装的寿命与此相同。期满后租金照旧延续。</translation>
    </message>
    <message>
        <source>Free months</source>
        <translation>免租月数</translation>
    </message>
    <message>
        <source>The first months, in which no rent is due.</source>
        <translation>最初无需支付租金的月数。</translation>
    </message>
    <message>
        <source>Fit-out cost</source>
        <translation>配套安装费</translation>
    </message>
    <message>
        <source>What you pay once for cages, busway, pipes and installation.</source>
        <translation>围笼、母线槽、管道和安装的一次性费用。</translation>
    </message>
    <message>
        <source>Billed PUE</source>
        <translation>计费 PUE</translation>
    </message>
    <message>
        <source>The energy billed for each kWh of IT energy. It replaces the cooling and loss models.</source>
        <translation>每 kWh IT 能耗对应的计费电量。它取代制冷和损耗模型。</translation>
    </message>
    <message>
        <source>Power price</source>
        <translation>电价</translation>
    </message>
    <message>
        <source>What the provider charges for electricity.</source>
        <translation>服务商收取的电价。</translation>
    </message>
    <message>
        <source>commitment step</source>
        <translation>追加承诺</translation>
    </message>
    <message>
        <source>Added load</source>
        <translation>新增负载</translation>
    </message>
    <message>
        <source>On top of the first commitment and the other steps.</source>
        <translation>在首期承诺和其他追加承诺之上增加。</translation>
    </message>
    <message>
        <source>The month from which it is committed.</source>
        <translation>承诺生效的月份。</translation>
    </message>
    <message>
        <source>offer</source>
        <translation>报价</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>已选用</translation>
    </message>
    <message>
        <source>A colocated site pays by the first offer that is chosen, or else by its first.</source>
        <translation>托管站点按第一份选用的报价付费；若未选用，则按其第一份报价。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>The month in which the contract begins. No rack goes live before it.</source>
        <translation>合同生效的月份。此前没有机柜上线。</translation>
    </message>
    <message>
        <source>With the first racks</source>
        <translation>随首批机柜</translation>
    </message>
    <message>
        <source>plan</source>
        <translation>规划</translation>
    </message>
    <message>
        <source>The title of the window and of reports.</source>
        <translation>窗口和报告的标题。</translation>
    </message>
    <message>
        <source>Discount rate</source>
        <translation>折现率</translation>
    </message>
    <message>
        <source>The cost of capital, effective per year.</source>
        <translation>资本成本，按实际年利率计。</translation>
    </message>
    <message>
        <source>TCO horizon</source>
        <translation>TCO 分析期</translation>
    </message>
    <message>
        <source>The years from the plan&apos;s start that the cash flow and the TCO cover.</source>
        <translation>现金流和 TCO 自规划起始起涵盖的年数。</translation>
    </message>
    <message>
        <source>IT life</source>
        <translation>IT 寿命</translation>
    </message>
    <message>
        <source>Racks, network and storage are replaced after this time.</source>
        <translation>机柜、网络和存储在此年限后更换。</translation>
    </message>
    <message>
        <source>Facility life</source>
        <translation>设施寿命</translation>
    </message>
    <message>
        <source>Buildings, plant and grid works are written off over this time.</source>
        <translation>建筑、设备和电网工程在此年限内折旧完毕。</translation>
    </message>
    <message>
        <source>IT resale value</source>
        <translation>IT 残值</translation>
    </message>
    <message>
        <source>What IT equipment sells for at the end of its life, as a share of its price.</source>
        <translation>IT 设备寿命结束时的售价，以占其价格的比例表示。</translation>
    </message>
    <message>
        <source>The month that the horizon starts in and that cash is discounted to. Racks delivered before it are yours already.</source>
        <translation>分析期开始的月份，也是现金流的折现时点。此前交付的机柜视为已拥有。</translation>
    </message>
    <message>
        <source>Earliest date</source>
        <translation>最早日期</translation>
    </message>
    <message>
        <source>Every result is in it, and every amount that you type outside the catalogue.</source>
        <translation>所有结果以及在目录之外输入的所有金额均采用此货币。</translation>
    </message>
    <message>
        <source>For one US dollar</source>
        <translation>1 美元兑换</translation>
    </message>
    <message>
        <source>The units of the currency that a dollar buys. Prices of the catalogue and the atlas, and estimates, convert at it.</source>
        <translation>1 美元可兑换的该货币数额。目录和地图集中的价格以及估算值均按此换算。</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>未给出</translation>
    </message>
    <message>
        <source>Prices stay level</source>
        <translation>价格保持不变</translation>
    </message>
    <message>
        <source>IT upkeep</source>
        <translation>IT 维护费</translation>
    </message>
    <message>
        <source>Support and spares each year, as a share of the IT equipment&apos;s price.</source>
        <translation>每年的支持和备件费用，以占 IT 设备价格的比例表示。</translation>
    </message>
    <message>
        <source>Facility upkeep</source>
        <translation>设施维护费</translation>
    </message>
    <message>
        <source>Maintenance each year, as a share of the facility&apos;s price.</source>
        <translation>每年的维护费用，以占设施价格的比例表示。</translation>
    </message>
    <message>
        <source>The premium each year, as a share of the price of IT equipment and facility.</source>
        <translation>每年的保费，以占 IT 设备和设施价格的比例表示。</translation>
    </message>
    <message>
        <source>Software a GPU</source>
        <translation>每 GPU 软件费</translation>
    </message>
    <message>
        <source>Licences and subscriptions for one GPU, a year.</source>
        <translation>单个 GPU 每年的许可和订阅费用。</translation>
    </message>
    <message>
        <source>Open-source software</source>
        <translation>开源软件</translation>
    </message>
    <message>
        <source>Power price rise</source>
        <translation>电价涨幅</translation>
    </message>
    <message>
        <source>How much energy and demand charges rise each year of the cash flow.</source>
        <translation>现金流中电度电费和需量电费的年涨幅。</translation>
    </message>
    <message>
        <source>Other prices&apos; rise</source>
        <translation>其他价格涨幅</translation>
    </message>
    <message>
        <source>How much water, staff, upkeep, software, insurance, link leases and egress rise each year of the cash flow.</source>
        <translation>现金流中用水、人员、维护、软件、保险、链路租金和出站流量费用的年涨幅。</translation>
    </message>
    <message>
        <source>By the on-demand rent</source>
        <translation>根据按需租金</translation>
    </message>
    <message>
        <source>Renting GPUs</source>
        <translation>租用 GPU</translation>
    </message>
    <message>
        <source>On-demand rent</source>
        <translation>按需租金</translation>
    </message>
    <message>
        <source>The price of one GPU-hour, paid only while it is used. The break-even utilisation is set against it.</source>
        <translation>每 GPU 小时的价格，仅在使用时付费。盈亏平衡利用率以此为参照。</translation>
    </message>
    <message>
        <source>By GPU speed</source>
        <translation>按 GPU 算力</translation>
    </message>
    <message>
        <source>Reserved rent</source>
        <translation>预留租金</translation>
    </message>
    <message>
        <source>The price of one GPU-hour under a contract, paid whether it is used or not.</source>
        <translation>合同约定的每 GPU 小时价格，无论是否使用都须付费。</translation>
    </message>
    <message>
        <source>Reserved term</source>
        <translation>预留期限</translation>
    </message>
    <message>
        <source>The reserved rent is fixed for so long, and then renews at the rent of that day.</source>
        <translation>预留租金在此期限内固定，之后按届时的租金续约。</translation>
    </message>
    <message>
        <source>Spot rent</source>
        <translation>竞价租金</translation>
    </message>
    <message>
        <source>The price of one GPU-hour that the provider may interrupt.</source>
        <translation>服务商可中断的每 GPU 小时价格。</translation>
    </message>
    <message>
        <source>Spot hours lost</source>
        <translation>竞价小时损失率</translation>
    </message>
    <message>
        <source>The share of the paid spot hours whose work is lost to interruptions.</source>
        <translation>已付费的竞价小时中，因中断而丢失工作的比例。</translation>
    </message>
    <message>
        <source>Rent trend</source>
        <translation>租金走势</translation>
    </message>
    <message>
        <source>How a GPU&apos;s rent moves each year; a fall is negative. It starts afresh with each refresh.</source>
        <translation>GPU 租金的年变动率，下降为负。每次设备更新后重新起算。</translation>
    </message>
    <message>
        <source>Sale price</source>
        <translation>售价</translation>
    </message>
    <message>
        <source>What a sold GPU-hour earns. With it the plan has an IRR and a payback.</source>
        <translation>每售出一个 GPU 小时的收入。填写后即可计算规划的内部收益率和回收期。</translation>
    </message>
    <message>
        <source>No revenue</source>
        <translation>无收入</translation>
    </message>
    <message>
        <source>GPUs sold</source>
        <translation>GPU 售出率</translation>
    </message>
    <message>
        <source>The share of the GPUs for sale that customers pay for, whether they use them or not.</source>
        <translation>可售 GPU 中客户付费的比例，无论其是否使用。</translation>
    </message>
    <message>
        <source>As utilisation</source>
        <translation>同利用率</translation>
    </message>
    <message>
        <source>GPUs kept spare</source>
        <translation>GPU 备用率</translation>
    </message>
    <message>
        <source>The share of the GPUs that stand by for failed ones and are not for sale.</source>
        <translation>用于顶替故障 GPU、不对外出售的比例。</translation>
    </message>
    <message>
        <source>Outage credits</source>
        <translation>中断赔付</translation>
    </message>
    <message>
        <source>The share of the revenue that is refunded for outages.</source>
        <translation>因服务中断而退还的收入比例。</translation>
    </message>
    <message>
        <source>Price trend</source>
        <translation>售价走势</translation>
    </message>
    <message>
        <source>How the sale price moves each year; a fall is negative. It starts afresh with each refresh.</source>
        <translation>售价的年变动率，下降为负。每次设备更新后重新起算。</translation>
    </message>
    <message>
        <source>As rents</source>
        <translation>同租金</translation>
    </message>
    <message>
        <source>As its life</source>
        <translation>同其寿命</translation>
    </message>
    <message>
        <source>Tax rate</source>
        <translation>税率</translation>
    </message>
    <message>
        <source>On profit. It moves NPV, IRR, payback and peak cash; the TCO is before tax.</source>
        <translation>按利润计征。影响净现值、内部收益率、回收期和资金峰值；TCO 为税前值。</translation>
    </message>
    <message>
        <source>IT depreciation</source>
        <translation>IT 折旧方法</translation>
    </message>
    <message>
        <source>How IT equipment is written off for tax. The facility is written off in a straight line, and land not at all.</source>
        <translation>IT 设备的税务折旧方法。设施按直线法折旧，土地不折旧。</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>直线法</translation>
    </message>
    <message>
        <source>Double declining balance</source>
        <translation>双倍余额递减法</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>一次性扣除</translation>
    </message>
    <message>
        <source>IT tax life</source>
        <translation>IT 税务年限</translation>
    </message>
    <message>
        <source>The years over which IT equipment is written off for tax.</source>
        <translation>IT 设备的税务折旧年限。</translation>
    </message>
    <message>
        <source>Facility tax life</source>
        <translation>设施税务年限</translation>
    </message>
    <message>
        <source>The years over which buildings, plant and works are written off for tax.</source>
        <translation>建筑、设备和工程的税务折旧年限。</translation>
    </message>
    <message>
        <source>Tax losses</source>
        <translation>税务亏损</translation>
    </message>
    <message>
        <source>Whether a loss lowers the tax on your other profits at once, or waits for this plan&apos;s own.</source>
        <translation>亏损是立即抵减其他利润的税款，还是留待本规划自身的利润弥补。</translation>
    </message>
    <message>
        <source>Offset profits</source>
        <translation>抵减利润</translation>
    </message>
    <message>
        <source>Carry forward</source>
        <translation>向后结转</translation>
    </message>
    <message>
        <source>The share of CapEx that is borrowed as it is paid. Debt moves only the equity IRR and the peak cash.</source>
        <translation>支付 CapEx 时以借款筹集的比例。债务只影响资本金内部收益率和资金峰值。</translation>
    </message>
    <message>
        <source>Interest rate</source>
        <translation>利率</translation>
    </message>
    <message>
        <source>Effective per year.</source>
        <translation>实际年利率。</translation>
    </message>
    <message>
        <source>Loan term</source>
        <translation>贷款期限</translation>
    </message>
    <message>
        <source>Each loan is repaid in level monthly payments over so long.</source>
        <translation>每笔贷款在此期限内按月等额本息偿还。</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>As demand needs</source>
        <translation>按需求所需</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>选址</translation>
    </message>
    <message>
        <source>Plan for</source>
        <translation>目标月份</translation>
    </message>
    <message>
        <source>The month whose demand the full build-out serves, and by which placed racks need power.</source>
        <translation>全部建成后要满足该月的需求，新布置的机柜也须在该月之前获得电力。</translation>
    </message>
    <message>
        <source>When demand is highest</source>
        <translation>需求最高时</translation>
    </message>
    <message>
        <source>Racks to place</source>
        <translation>待布置机柜</translation>
    </message>
    <message>
        <source>Left empty, it is the one that holds the most of the fleet&apos;s GPUs, or else the GB300 NVL72.</source>
        <translation>留空时，取全部站点中承载 GPU 最多的类型；若没有，则为 GB300 NVL72。</translation>
    </message>
    <message>
        <source>The fleet&apos;s usual</source>
        <translation>全部站点中最常用的</translation>
    </message>
    <message>
        <source>GPUs to place</source>
        <translation>待布置 GPU</translation>
    </message>
    <message>
        <source>So many are added, rounded up to whole racks, whatever the demand.</source>
        <translation>无论需求多少，均新增此数量，向上取整到整柜。</translation>
    </message>
    <message>
        <source>IT load to place</source>
        <translation>待布置 IT 负载</translation>
    </message>
    <message>
        <source>As many racks are added as fit in it, with their network and storage. With GPUs too, the lesser counts.</source>
        <translation>在此负载内尽量多地新增机柜，含其网络和存储。若同时给出 GPU 数，取较小者。</translation>
    </message>
    <message>
        <source>CapEx budget</source>
        <translation>CapEx 预算</translation>
    </message>
    <message>
        <source>The most CapEx that may be added.</source>
        <translation>可新增的 CapEx 上限。</translation>
    </message>
    <message>
        <source>Carbon limit</source>
        <translation>碳排放上限</translation>
    </message>
    <message>
        <source>The most CO₂e a year that may be added.</source>
        <translation>可新增的年 CO₂e 排放上限。</translation>
    </message>
    <message>
        <source>Water limit</source>
        <translation>用水上限</translation>
    </message>
    <message>
        <source>The most water a year that may be added.</source>
        <translation>可新增的年用水量上限。</translation>
    </message>
    <message>
        <source>Redundancy</source>
        <translation>冗余</translation>
    </message>
    <message>
        <source>Spare GPUs for each demand, so that it is served with any one site lost: half as many again over at least three sites, or twice as many over two.</source>
        <translation>为每项需求配置备用 GPU，使其在失去任一站点时仍能得到满足：1.5 倍数量分布于至少三个站点，或 2 倍数量分布于两个站点。</translation>
    </message>
    <message>
        <source>3 sites to make 2</source>
        <translation>三站点两用一备</translation>
    </message>
    <message>
        <source>2N</source>
        <translation>2N</translation>
    </message>
    <message>
        <source>Most at one site</source>
        <translation>单站点上限</translation>
    </message>
    <message>
        <source>The largest share of the new racks that one site may get.</source>
        <translation>单个站点可分得的新增机柜的最大比例。</translation>
    </message>
    <message>
        <source>a camera needs all of lat, lon and width_km</source>
        <translation>相机需要同时给出 lat、lon 和 width_km</translation>
    </message>
    <message>
        <source>From the 3D camera to what it looks at.</source>
        <translation>3D 相机到观察点的距离。</translation>
    </message>
    <message>
        <source>What the 3D camera looks at, east of the site.</source>
        <translation>3D 相机的观察点相对站点向东的偏移。</translation>
    </message>
    <message>
        <source>What the 3D camera looks at, north of the site.</source>
        <translation>3D 相机的观察点相对站点向北的偏移。</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>俯角</translation>
    </message>
    <message>
        <source>How steeply the 3D camera looks down.</source>
        <translation>3D 相机向下俯视的角度。</translation>
    </message>
    <message>
        <source>From a corner</source>
        <translation>从一角观察</translation>
    </message>
    <message>
        <source>The map or the 3D view shows air temperatures.</source>
        <translation>地图或 3D 视图显示空气温度。</translation>
    </message>
    <message>
        <source>Slice across</source>
        <translation>横向切片</translation>
    </message>
    <message>
        <source>From the hall&apos;s centre along its width.</source>
        <translation>相对机房中心沿宽度方向的偏移。</translation>
    </message>
    <message>
        <source>Slice along</source>
        <translation>纵向切片</translation>
    </message>
    <message>
        <source>From the hall&apos;s centre along its depth.</source>
        <translation>相对机房中心沿深度方向的偏移。</translation>
    </message>
    <message>
        <source>Level slice</source>
        <translation>水平切片</translation>
    </message>
    <message>
        <source>Above the floor.</source>
        <translation>距地板的高度。</translation>
    </message>
    <message>
        <source>Hot air</source>
        <translation>热空气</translation>
    </message>
    <message>
        <source>A surface is drawn round the air that is warmer than this.</source>
        <translation>在高于此温度的空气周围绘制等值面。</translation>
    </message>
    <message>
        <source>Streamlines</source>
        <translation>流线</translation>
    </message>
    <message>
        <source>The air&apos;s paths are drawn.</source>
        <translation>绘制气流路径。</translation>
    </message>
    <message>
        <source>the slider&apos;s low end must be below its high end</source>
        <translation>滑块的下限必须低于上限</translation>
    </message>
    <message>
        <source>the logo must be a PNG or a JPEG picture, in Base64</source>
        <translation>徽标必须是 Base64 编码的 PNG 或 JPEG 图片</translation>
    </message>
    <message>
        <source>view</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Of the slide.</source>
        <translation>幻灯片的标题。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>For the speaker.</source>
        <translation>供演讲者使用。</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>What it shows.</source>
        <translation>所显示的内容。</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>A chart of the page, or on the map and in 3D what the racks are coloured by.</source>
        <translation>页面中的某个图表；在地图和 3D 中则指机柜的着色依据。</translation>
    </message>
    <message>
        <source>Its name; empty for the base.</source>
        <translation>方案名称；留空表示基准。</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>The plan is shown as of then.</source>
        <translation>显示规划在该时点的状态。</translation>
    </message>
    <message>
        <source>Full build-out</source>
        <translation>全部建成</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>The path of a site or a hall; left out, the fleet.</source>
        <translation>站点或机房的路径；省略则为全部站点。</translation>
    </message>
    <message>
        <source>Of the middle of the map.</source>
        <translation>地图中心的坐标。</translation>
    </message>
    <message>
        <source>Frames the subject</source>
        <translation>完整显示对象</translation>
    </message>
    <message>
        <source>What the map shows from side to side, at the scale of its middle.</source>
        <translation>地图左右两侧之间的距离，按中心处的比例尺计。</translation>
    </message>
    <message>
        <source>The direction, anticlockwise from east, that points to the right.</source>
        <translation>画面右方所指的方向，自正东起逆时针计。</translation>
    </message>
    <message>
        <source>North up</source>
        <translation>上北下南</translation>
    </message>
    <message>
        <source>pinned input</source>
        <translation>已固定的输入项</translation>
    </message>
    <message>
        <source>cover</source>
        <translation>封面</translation>
    </message>
    <message>
        <source>Prepared by</source>
        <translation>编制方</translation>
    </message>
    <message>
        <source>The author.</source>
        <translation>作者。</translation>
    </message>
    <message>
        <source>Prepared for</source>
        <translation>呈送</translation>
    </message>
    <message>
        <source>The reader.</source>
        <translation>读者。</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>徽标</translation>
    </message>
    <message>
        <source>A PNG or a JPEG picture, in Base64.</source>
        <translation>Base64 编码的 PNG 或 JPEG 图片。</translation>
    </message>
    <message>
        <source>its hall has a floor plan already</source>
        <translation>其机房已有平面图</translation>
    </message>
    <message>
        <source>the floor plans take more than %1 MB in all</source>
        <translation>平面图合计超过 %1 MB</translation>
    </message>
    <message>
        <source>scenario</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>the scenario &quot;%1&quot; is frozen; duplicate it or unfreeze it to change it</source>
        <translation>方案“%1”已冻结；如需更改，请创建副本或解除冻结</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is used twice</source>
        <translation>名称“%1”重复</translation>
    </message>
    <message>
        <source>it must be a date such as 2027-03-09</source>
        <translation>必须是形如 2027-03-09 的日期</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>In the rack</source>
        <translation>机柜内</translation>
    </message>
    <message>
        <source>That part of the devices&apos; load</source>
        <translation>设备负载中的该部分</translation>
    </message>
    <message>
        <source>Weight of a rack unit</source>
        <translation>每 U 重量</translation>
    </message>
    <message>
        <source>GPUs of the devices</source>
        <translation>设备的 GPU 数</translation>
    </message>
    <message>
        <source>The power cap, which is lower.</source>
        <translation>取较低的功率上限。</translation>
    </message>
    <message>
        <source>Design load of the devices</source>
        <translation>设备的设计负载</translation>
    </message>
    <message>
        <source>Busy load</source>
        <translation>满载负载</translation>
    </message>
    <message>
        <source>Idle load</source>
        <translation>空闲负载</translation>
    </message>
    <message>
        <source>Peak of the devices</source>
        <translation>设备的峰值</translation>
    </message>
    <message>
        <source>Weight of the devices</source>
        <translation>设备的重量</translation>
    </message>
    <message>
        <source>Price of the devices</source>
        <translation>设备的价格</translation>
    </message>
    <message>
        <source>Grid connection</source>
        <translation>电网接入</translation>
    </message>
    <message>
        <source>What the site may draw. Left empty, the connection is sized to fit.</source>
        <translation>站点可取用的功率。留空时，接入容量按需配置。</translation>
    </message>
    <message>
        <source>Sized to fit</source>
        <translation>按需配置</translation>
    </message>
    <message>
        <source>The all-in price of electricity.</source>
        <translation>含全部费用的电价。</translation>
    </message>
    <message>
        <source>From the atlas</source>
        <translation>取自地图集</translation>
    </message>
    <message>
        <source>Heat rejection</source>
        <translation>排热</translation>
    </message>
    <message>
        <source>How heat leaves the site. The first four have chillers for the hours that are too warm; the last two run chillers all year.</source>
        <translation>站点的排热方式。前四种在气温过高时启用冷水机组；后两种全年运行冷水机组。</translation>
    </message>
    <message>
        <source>Dry coolers</source>
        <translation>干冷器</translation>
    </message>
    <message>
        <source>Cooling towers</source>
        <translation>冷却塔</translation>
    </message>
    <message>
        <source>Adiabatic coolers</source>
        <translation>绝热冷却器</translation>
    </message>
    <message>
        <source>Outside air</source>
        <translation>新风</translation>
    </message>
    <message>
        <source>Air-cooled chillers</source>
        <translation>风冷冷水机组</translation>
    </message>
    <message>
        <source>Water-cooled chillers</source>
        <translation>水冷冷水机组</translation>
    </message>
    <message>
        <source>They need no water permit</source>
        <translation>无需取水许可</translation>
    </message>
    <message>
        <source>The share of GPU-hours that do work.</source>
        <translation>实际工作的 GPU 小时比例。</translation>
    </message>
    <message>
        <source>Held as</source>
        <translation>持有方式</translation>
    </message>
    <message>
        <source>Whether you build the site, put your racks in a provider&apos;s, or rent the GPUs.</source>
        <translation>自建站点、将机柜托管于服务商，还是租用 GPU。</translation>
    </message>
    <message>
        <source>Built, greenfield</source>
        <translation>自建（新建）</translation>
    </message>
    <message>
        <source>Built, brownfield</source>
        <translation>自建（改建）</translation>
    </message>
    <message>
        <source>Built, modular</source>
        <translation>自建（模块化）</translation>
    </message>
    <message>
        <source>Colocated</source>
        <translation>托管</translation>
    </message>
    <message>
        <source>Rented on demand</source>
        <translation>租用（按需）</translation>
    </message>
    <message>
        <source>Rented, reserved</source>
        <translation>租用（预留）</translation>
    </message>
    <message>
        <source>Rented, spot</source>
        <translation>租用（竞价）</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>候选站点</translation>
    </message>
    <message>
        <source>Placement may add racks here, as far as the site&apos;s power, land and water allow.</source>
        <translation>选址时可在站点电力、土地和供水允许的范围内在此新增机柜。</translation>
    </message>
    <message>
        <source>a parcel needs at least three corners</source>
        <translation>地块至少需要三个角点</translation>
    </message>
    <message>
        <source>corner</source>
        <translation>角点</translation>
    </message>
    <message>
        <source>East of the site.</source>
        <translation>相对站点向东的偏移。</translation>
    </message>
    <message>
        <source>North of the site.</source>
        <translation>相对站点向北的偏移。</translation>
    </message>
    <message>
        <source>site</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>Operator&apos;s laws</source>
        <translation>运营方法域</translation>
    </message>
    <message>
        <source>The countries whose law reaches its operator, as codes such as DE, US.</source>
        <translation>其运营方受哪些国家/地区的法律管辖，以 DE、US 等代码表示。</translation>
    </message>
    <message>
        <source>Its own country</source>
        <translation>所在国家/地区</translation>
    </message>
    <message>
        <source>Its average draw</source>
        <translation>其平均功率</translation>
    </message>
    <message>
        <source>What the other load of the site and its halls draws, as a share of its design load.</source>
        <translation>站点及其机房中其他负载的实际功率，以占其设计负载的比例表示。</translation>
    </message>
    <message>
        <source>An EPW file, by its path from the plan or by its id among the catalogue&apos;s weather files. It replaces the atlas&apos;s climate.</source>
        <translation>EPW 文件，以相对于规划的路径或其在目录气象文件中的 ID 指定。它取代地图集的气候数据。</translation>
    </message>
    <message>
        <source>Supply air</source>
        <translation>送风温度</translation>
    </message>
    <message>
        <source>Air at the racks&apos; inlets. Warmer air needs the chillers less.</source>
        <translation>机柜进风口的空气温度。温度越高，对冷水机组的需求越少。</translation>
    </message>
    <message>
        <source>ASHRAE recommends 18 to 27 °C</source>
        <translation>ASHRAE 推荐 18 至 27 °C</translation>
    </message>
    <message>
        <source>Supply coolant</source>
        <translation>供液温度</translation>
    </message>
    <message>
        <source>Coolant entering the cold plates. Warmer coolant needs the chillers less.</source>
        <translation>进入冷板的冷却液温度。温度越高，对冷水机组的需求越少。</translation>
    </message>
    <message>
        <source>A GB300 NVL72 takes 25 to 45 °C</source>
        <translation>GB300 NVL72 允许 25 至 45 °C</translation>
    </message>
    <message>
        <source>The air temperature that the plant and the grid connection are sized on.</source>
        <translation>确定冷源和电网接入容量所依据的气温。</translation>
    </message>
    <message>
        <source>From the climate</source>
        <translation>取自气候数据</translation>
    </message>
    <message>
        <source>The wet-bulb temperature that towers and wetted pads are sized on.</source>
        <translation>冷却塔和湿帘选型所依据的湿球温度。</translation>
    </message>
    <message>
        <source>What the site may take on its thirstiest day. Left empty, the supply is sized to fit.</source>
        <translation>站点在用水最多的一天可取用的水量。留空时，供水按需配置。</translation>
    </message>
    <message>
        <source>Fixed PUE</source>
        <translation>固定 PUE</translation>
    </message>
    <message>
        <source>A contracted or metered PUE. It replaces the cooling and loss models.</source>
        <translation>合同约定或实测的 PUE。它取代制冷和损耗模型。</translation>
    </message>
    <message>
        <source>Modelled</source>
        <translation>模型计算</translation>
    </message>
    <message>
        <source>Fixed WUE</source>
        <translation>固定 WUE</translation>
    </message>
    <message>
        <source>A contracted or metered WUE. With a fixed PUE and no fixed WUE, water is unknown.</source>
        <translation>合同约定或实测的 WUE。有固定 PUE 而无固定 WUE 时，用水量未知。</translation>
    </message>
    <message>
        <source>By heat rejection</source>
        <translation>按排热方式</translation>
    </message>
    <message>
        <source>Plant details</source>
        <translation>冷源详情</translation>
    </message>
    <message>
        <source>Air rise</source>
        <translation>空气温升</translation>
    </message>
    <message>
        <source>How much the air warms through the racks, which sets the airflow.</source>
        <translation>空气流经机柜的温升，它决定风量。</translation>
    </message>
    <message>
        <source>A DGX H100 is planned at 157 cfm per kW, which is 11 to 12 K</source>
        <translation>DGX H100 按每 kW 157 cfm 规划，即 11 至 12 K</translation>
    </message>
    <message>
        <source>Fan pressure</source>
        <translation>风机压力</translation>
    </message>
    <message>
        <source>What the air handlers&apos; fans work against at design flow.</source>
        <translation>设计风量下空调机组风机需克服的阻力。</translation>
    </message>
    <message>
        <source>Coil approach</source>
        <translation>盘管逼近温差</translation>
    </message>
    <message>
        <source>How much colder than the supply air its water must be.</source>
        <translation>盘管供水须比送风低多少度。</translation>
    </message>
    <message>
        <source>CDU approach</source>
        <translation>CDU 逼近温差</translation>
    </message>
    <message>
        <source>How much colder than the coolant the facility&apos;s water must be.</source>
        <translation>设施侧供水须比冷却液低多少度。</translation>
    </message>
    <message>
        <source>The rating point of a Vertiv XDU1350</source>
        <translation>Vertiv XDU1350 的额定工况</translation>
    </message>
    <message>
        <source>Water rise</source>
        <translation>水温升</translation>
    </message>
    <message>
        <source>How much water and coolant warm before they return, which sets their flow.</source>
        <translation>水和冷却液回流前的温升，它决定流量。</translation>
    </message>
    <message>
        <source>Pump head</source>
        <translation>水泵扬程</translation>
    </message>
    <message>
        <source>What the pumps of each circuit work against at design flow.</source>
        <translation>设计流量下各回路水泵需克服的阻力。</translation>
    </message>
    <message>
        <source>A Vertiv XDU1350 gives 244 kPa at its rated flow</source>
        <translation>Vertiv XDU1350 在额定流量下提供 244 kPa</translation>
    </message>
    <message>
        <source>Cooler approach</source>
        <translation>冷却器逼近温差</translation>
    </message>
    <message>
        <source>How near the water gets to the dry bulb in a dry cooler, or to the wet bulb in a tower.</source>
        <translation>干冷器出水与干球温度之差，或冷却塔出水与湿球温度之差。</translation>
    </message>
    <message>
        <source>The outdoor fans&apos; power at full speed, as a share of the heat that they reject.</source>
        <translation>室外风机全速时的功率，以占其排热量的比例表示。</translation>
    </message>
    <message>
        <source>Chiller efficiency</source>
        <translation>冷水机组效率</translation>
    </message>
    <message>
        <source>The chillers&apos; COP as a share of Carnot&apos;s, at their rated lift.</source>
        <translation>额定提升温差下，冷水机组 COP 占卡诺 COP 的比例。</translation>
    </message>
    <message>
        <source>Highest COP</source>
        <translation>最高 COP</translation>
    </message>
    <message>
        <source>Compressors need some lift, so the COP stops rising here.</source>
        <translation>压缩机需要一定的提升温差，因此 COP 到此不再上升。</translation>
    </message>
    <message>
        <source>Tower cycles</source>
        <translation>浓缩倍数</translation>
    </message>
    <message>
        <source>Cycles of concentration: how often the water of towers and pads is reused before it is blown down.</source>
        <translation>冷却塔和湿帘的水在排污前循环利用的倍数。</translation>
    </message>
    <message>
        <source>Wetted pads</source>
        <translation>湿帘效率</translation>
    </message>
    <message>
        <source>How far adiabatic pads take the air from its dry bulb towards its wet bulb.</source>
        <translation>绝热湿帘使空气从干球温度接近湿球温度的程度。</translation>
    </message>
    <message>
        <source>Dampest supply air</source>
        <translation>最高送风露点</translation>
    </message>
    <message>
        <source>Outside air is shut out while it would bring a higher dew point than this.</source>
        <translation>新风会使露点高于此值时，停止引入新风。</translation>
    </message>
    <message>
        <source>Estimate: the limit of ASHRAE&apos;s class A2</source>
        <translation>估算：ASHRAE A2 级的限值</translation>
    </message>
    <message>
        <source>Heat reuse</source>
        <translation>余热回收</translation>
    </message>
    <message>
        <source>Heat demand</source>
        <translation>用热需求</translation>
    </message>
    <message>
        <source>What a neighbour or a heat network takes from the liquid loop in the heating season.</source>
        <translation>供暖季周边用户或热网从液冷回路取用的热量。</translation>
    </message>
    <message>
        <source>No heat is reused</source>
        <translation>不回收余热</translation>
    </message>
    <message>
        <source>Heat wanted at</source>
        <translation>所需供热温度</translation>
    </message>
    <message>
        <source>A heat pump makes up what the returning water lacks. Its power counts outside PUE.</source>
        <translation>回水温度不足的部分由热泵补足。其耗电不计入 PUE。</translation>
    </message>
    <message>
        <source>Heating season</source>
        <translation>供暖季</translation>
    </message>
    <message>
        <source>The heat is taken while the outdoor air is colder than this. Type 60 for all year.</source>
        <translation>室外气温低于此值时取热。全年取热请输入 60。</translation>
    </message>
    <message>
        <source>Pipe length</source>
        <translation>管道长度</translation>
    </message>
    <message>
        <source>To whoever takes the heat. Pipes pay to about 5 km.</source>
        <translation>到热用户的距离。管道的经济长度约在 5 km 以内。</translation>
    </message>
    <message>
        <source>The plan&apos;s</source>
        <translation>同规划</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>Building cost</source>
        <translation>建设成本</translation>
    </message>
    <message>
        <source>Building, power and cooling plant, for each MW of IT design load.</source>
        <translation>每 MW IT 设计负载的建筑、供电和制冷设备成本。</translation>
    </message>
    <message>
        <source>Demand charge</source>
        <translation>需量电价</translation>
    </message>
    <message>
        <source>What the utility bills each month for a kW of peak grid load, on top of the power price.</source>
        <translation>电力公司在电价之外，每月按每 kW 电网峰值负载收取的费用。</translation>
    </message>
    <message>
        <source>The atlas&apos;s power price is all in</source>
        <translation>地图集的电价已含全部费用</translation>
    </message>
    <message>
        <source>Water price</source>
        <translation>水价</translation>
    </message>
    <message>
        <source>Supply, treatment and sewerage.</source>
        <translation>含供水、水处理和排污。</translation>
    </message>
    <message>
        <source>Egress a month</source>
        <translation>月出站流量</translation>
    </message>
    <message>
        <source>The data that leaves the site over the internet and is billed by volume.</source>
        <translation>经互联网传出站点、按量计费的数据。</translation>
    </message>
    <message>
        <source>Egress price a TB</source>
        <translation>每 TB 出站价格</translation>
    </message>
    <message>
        <source>What sending one TB costs.</source>
        <translation>发送 1 TB 的费用。</translation>
    </message>
    <message>
        <source>For an hour of this site&apos;s kind of GPU. Unless the site is rented so, owning is set against it.</source>
        <translation>本站点所用 GPU 每小时的租金。若站点并非按此方式租用，则作为自有成本的比较参照。</translation>
    </message>
    <message>
        <source>For an hour of this site&apos;s kind of GPU, paid whether it is used or not.</source>
        <translation>本站点所用 GPU 每小时的租金，无论是否使用都须付费。</translation>
    </message>
    <message>
        <source>For an hour of this site&apos;s kind of GPU that the provider may interrupt.</source>
        <translation>本站点所用 GPU 每小时的租金，服务商可中断使用。</translation>
    </message>
    <message>
        <source>The rent is fixed for so long, and then renews at the rent of that day.</source>
        <translation>租金在此期限内固定，之后按届时的租金续约。</translation>
    </message>
    <message>
        <source>What a sold GPU-hour of this site earns.</source>
        <translation>本站点每售出一个 GPU 小时的收入。</translation>
    </message>
    <message>
        <source>Catalogue prices</source>
        <translation>目录价格</translation>
    </message>
    <message>
        <source>Quotes for CapEx</source>
        <translation>CapEx 报价</translation>
    </message>
    <message>
        <source>All the compute racks.</source>
        <translation>全部计算机柜。</translation>
    </message>
    <message>
        <source>All the switches, optics and cables.</source>
        <translation>全部交换机、光模块和线缆。</translation>
    </message>
    <message>
        <source>All the storage servers.</source>
        <translation>全部存储服务器。</translation>
    </message>
    <message>
        <source>Building, power and cooling plant in all. It beats a building cost for each MW.</source>
        <translation>建筑、供电和制冷设备的总价。优先于每 MW 建设成本。</translation>
    </message>
    <message>
        <source>The substation and the first connection. Grid steps have costs of their own.</source>
        <translation>变电站和首期接入。电网扩容的成本另计。</translation>
    </message>
    <message>
        <source>The price of the land.</source>
        <translation>土地的价格。</translation>
    </message>
    <message>
        <source>All the works in the halls.</source>
        <translation>各机房的全部改造工程。</translation>
    </message>
    <message>
        <source>It beats the offer&apos;s.</source>
        <translation>优先于托管报价中的金额。</translation>
    </message>
    <message>
        <source>The site&apos;s part of what its links cost once.</source>
        <translation>站点分摊的链路一次性费用。</translation>
    </message>
    <message>
        <source>Quotes for a year</source>
        <translation>年度费用报价</translation>
    </message>
    <message>
        <source>At the site&apos;s utilisation, without demand charges.</source>
        <translation>按站点利用率计，不含需量电费。</translation>
    </message>
    <message>
        <source>What the utility bills for the peak load.</source>
        <translation>电力公司按峰值负载收取的费用。</translation>
    </message>
    <message>
        <source>At the site&apos;s utilisation.</source>
        <translation>按站点利用率计。</translation>
    </message>
    <message>
        <source>The rent with every rack in service, at the first year&apos;s price.</source>
        <translation>所有机柜均投用时的租金，按首年价格计。</translation>
    </message>
    <message>
        <source>At the site&apos;s utilisation and the first year&apos;s price.</source>
        <translation>按站点利用率和首年价格计。</translation>
    </message>
    <message>
        <source>Everyone who runs the site, with overheads.</source>
        <translation>站点的全部运维人员，含管理费用。</translation>
    </message>
    <message>
        <source>Of IT equipment and facility.</source>
        <translation>涵盖 IT 设备和设施。</translation>
    </message>
    <message>
        <source>Licences and subscriptions.</source>
        <translation>许可和订阅。</translation>
    </message>
    <message>
        <source>For IT equipment and facility.</source>
        <translation>涵盖 IT 设备和设施。</translation>
    </message>
    <message>
        <source>The site&apos;s part of its links&apos; leases.</source>
        <translation>站点分摊的链路租金。</translation>
    </message>
    <message>
        <source>Data that leaves the site.</source>
        <translation>传出站点的数据。</translation>
    </message>
    <message>
        <source>Construction</source>
        <translation>建设期</translation>
    </message>
    <message>
        <source>The months over which a hall is built and paid for, up to the month in which it is ready.</source>
        <translation>机房建设并付款的月数，截至其就绪的月份。</translation>
    </message>
    <message>
        <source>By how it is built</source>
        <translation>按建设方式</translation>
    </message>
    <message>
        <source>The month in which the racks arrive and are paid for, unless a hall or a row names its own.</source>
        <translation>机柜到货并付款的月份；机房或机柜列另有指定的除外。</translation>
    </message>
    <message>
        <source>When they have power</source>
        <translation>电力到位时</translation>
    </message>
    <message>
        <source>Full use at once</source>
        <translation>立即达到设定利用率</translation>
    </message>
    <message>
        <source>The site&apos;s racks, network and storage are sold and bought again after this time.</source>
        <translation>站点的机柜、网络和存储在此年限后出售并重购。</translation>
    </message>
    <message>
        <source>Non-blocking</source>
        <translation>无阻塞</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>拓扑</translation>
    </message>
    <message>
        <source>Rail-optimised is a full Clos whose leaves each serve one GPU rank. Rail-only drops the links between rails.</source>
        <translation>轨道优化是完整的 Clos 网络，每台 Leaf 只连接同一序号的 GPU。纯轨道则省去轨道之间的链路。</translation>
    </message>
    <message>
        <source>No fabric</source>
        <translation>无互联网络</translation>
    </message>
    <message>
        <source>As in NVIDIA&apos;s DGX SuperPOD</source>
        <translation>同 NVIDIA DGX SuperPOD</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>The switch of every tier. Left empty, it is the usual one of the rack type with the most GPUs.</source>
        <translation>各层所用的交换机。留空时，取 GPU 最多的机柜类型的常用交换机。</translation>
    </message>
    <message>
        <source>Suits the racks</source>
        <translation>与机柜匹配</translation>
    </message>
    <message>
        <source>Collectives attain a little less of the line rate over RoCE, and wait longer.</source>
        <translation>在 RoCE 上，集合通信可达到的线速比例略低，等待时间更长。</translation>
    </message>
    <message>
        <source>The switch&apos;s</source>
        <translation>同交换机</translation>
    </message>
    <message>
        <source>Planes</source>
        <translation>平面数</translation>
    </message>
    <message>
        <source>Separate copies of the fabric. A GPU has one port in each.</source>
        <translation>互联网络中相互独立的副本。每个 GPU 在每个平面各有一个端口。</translation>
    </message>
    <message>
        <source>Holds the fabric to so many tiers, which then limit its GPUs.</source>
        <translation>将互联网络限定为此层数，从而限制其 GPU 数。</translation>
    </message>
    <message>
        <source>The fewest</source>
        <translation>最少层数</translation>
    </message>
    <message>
        <source>A leaf&apos;s ports to GPUs for each of its uplinks.</source>
        <translation>Leaf 上连接 GPU 的端口与上行端口之比。</translation>
    </message>
    <message>
        <source>At the spines</source>
        <translation>Spine 层</translation>
    </message>
    <message>
        <source>A second-tier switch&apos;s ports to leaves for each of its uplinks, in three tiers or four.</source>
        <translation>三层或四层组网时，第二层交换机上连接 Leaf 的端口与上行端口之比。</translation>
    </message>
    <message>
        <source>At the core</source>
        <translation>核心层</translation>
    </message>
    <message>
        <source>A third-tier switch&apos;s ports to spines for each of its uplinks, in four tiers.</source>
        <translation>四层组网时，第三层交换机上连接 Spine 的端口与上行端口之比。</translation>
    </message>
    <message>
        <source>Top-tier switch</source>
        <translation>顶层交换机</translation>
    </message>
    <message>
        <source>Another switch for the top tier, such as an optical circuit switch.</source>
        <translation>顶层另用的交换机，如光路交换机。</translation>
    </message>
    <message>
        <source>As the others</source>
        <translation>同其他层</translation>
    </message>
    <message>
        <source>Built for GPUs</source>
        <translation>设计 GPU 数</translation>
    </message>
    <message>
        <source>The GPUs that the fabric is built for, which then limits them.</source>
        <translation>互联网络按此 GPU 数建设，并以此为上限。</translation>
    </message>
    <message>
        <source>Front-end link</source>
        <translation>前端链路</translation>
    </message>
    <message>
        <source>The Ethernet that reaches each server or tray. With none, no management network is counted either.</source>
        <translation>连接每台服务器或每个托盘的以太网。若没有，管理网络也不计入。</translation>
    </message>
    <message>
        <source>By fabric</source>
        <translation>按互联网络</translation>
    </message>
    <message>
        <source>Front-end ratio</source>
        <translation>前端收敛比</translation>
    </message>
    <message>
        <source>A front-end leaf&apos;s ports to nodes for each of its uplinks.</source>
        <translation>前端 Leaf 上连接节点的端口与上行端口之比。</translation>
    </message>
    <message>
        <source>Ethernet switch</source>
        <translation>以太网交换机</translation>
    </message>
    <message>
        <source>The switch of the front-end and storage networks.</source>
        <translation>前端网络和存储网络所用的交换机。</translation>
    </message>
    <message>
        <source>Reads per GPU</source>
        <translation>每 GPU 读带宽</translation>
    </message>
    <message>
        <source>The storage throughput to provide for each GPU.</source>
        <translation>为每个 GPU 配置的存储吞吐量。</translation>
    </message>
    <message>
        <source>Estimate for training</source>
        <translation>按训练场景估算</translation>
    </message>
    <message>
        <source>Storage per GPU</source>
        <translation>每 GPU 存储容量</translation>
    </message>
    <message>
        <source>The usable capacity to provide for each GPU.</source>
        <translation>为每个 GPU 配置的可用容量。</translation>
    </message>
    <message>
        <source>Storage server</source>
        <translation>存储服务器</translation>
    </message>
    <message>
        <source>The unit that storage is bought in.</source>
        <translation>存储按此型号采购。</translation>
    </message>
    <message>
        <source>Servers installed</source>
        <translation>已装服务器</translation>
    </message>
    <message>
        <source>The storage servers that there are, which then limit the GPUs.</source>
        <translation>现有存储服务器的台数，GPU 数将受其限制。</translation>
    </message>
    <message>
        <source>Storage link</source>
        <translation>存储链路</translation>
    </message>
    <message>
        <source>The storage network that reaches each server or tray. With none, storage traffic takes the front end.</source>
        <translation>连接每台服务器或每个托盘的存储网络。若没有，存储流量走前端网络。</translation>
    </message>
    <message>
        <source>Storage and front end</source>
        <translation>存储与前端</translation>
    </message>
    <message>
        <source>cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Where the atlas was read. If the site stands elsewhere, it is read again.</source>
        <translation>读取地图集数据的位置。若站点位于别处，将重新读取。</translation>
    </message>
    <message>
        <source>Read at latitude</source>
        <translation>读取位置纬度</translation>
    </message>
    <message>
        <source>Read at longitude</source>
        <translation>读取位置经度</translation>
    </message>
    <message>
        <source>Country code</source>
        <translation>国家/地区代码</translation>
    </message>
    <message>
        <source>ISO 3166-1 alpha-2.</source>
        <translation>ISO 3166-1 alpha-2。</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>国家/地区</translation>
    </message>
    <message>
        <source>At sea, the nearest one.</source>
        <translation>位于海上时取最近的。</translation>
    </message>
    <message>
        <source>State code</source>
        <translation>州/省代码</translation>
    </message>
    <message>
        <source>ISO 3166-2, where known.</source>
        <translation>ISO 3166-2（如已知）。</translation>
    </message>
    <message>
        <source>State or province</source>
        <translation>州/省</translation>
    </message>
    <message>
        <source>Where known.</source>
        <translation>如已知。</translation>
    </message>
    <message>
        <source>At sea</source>
        <translation>位于海上</translation>
    </message>
    <message>
        <source>The site lies well out to sea.</source>
        <translation>站点位于远离海岸的海上。</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>海拔</translation>
    </message>
    <message>
        <source>It sets the air pressure.</source>
        <translation>它决定气压。</translation>
    </message>
    <message>
        <source>For each month, January first.</source>
        <translation>逐月数据，从 1 月起。</translation>
    </message>
    <message>
        <source>Where the figure comes from.</source>
        <translation>该数据的来源。</translation>
    </message>
    <message>
        <source>Used unless the site has its own.</source>
        <translation>站点未单独设置时采用。</translation>
    </message>
    <message>
        <source>Climate</source>
        <translation>气候</translation>
    </message>
    <message>
        <source>How well the climate is known.</source>
        <translation>气候数据的可靠程度。</translation>
    </message>
    <message>
        <source>Normals of a nearby metro</source>
        <translation>邻近都市的气候平均值</translation>
    </message>
    <message>
        <source>Estimate from a global model</source>
        <translation>根据全球模型估算</translation>
    </message>
    <message>
        <source>Climate source</source>
        <translation>气候数据来源</translation>
    </message>
    <message>
        <source>Monthly mean temperature</source>
        <translation>月平均气温</translation>
    </message>
    <message>
        <source>Daily range</source>
        <translation>日较差</translation>
    </message>
    <message>
        <source>Extreme dry bulb</source>
        <translation>极端干球温度</translation>
    </message>
    <message>
        <source>The hottest hour in about twenty years, where known.</source>
        <translation>约二十年一遇的最高小时气温（如已知）。</translation>
    </message>
    <message>
        <source>Local power price</source>
        <translation>当地电价</translation>
    </message>
    <message>
        <source>Power price source</source>
        <translation>电价来源</translation>
    </message>
    <message>
        <source>Local grid carbon</source>
        <translation>当地电网碳强度</translation>
    </message>
    <message>
        <source>Grid carbon source</source>
        <translation>电网碳强度来源</translation>
    </message>
    <message>
        <source>Local building cost</source>
        <translation>当地建设成本</translation>
    </message>
    <message>
        <source>Building cost source</source>
        <translation>建设成本来源</translation>
    </message>
    <message>
        <source>To a large city</source>
        <translation>距大城市</translation>
    </message>
    <message>
        <source>The distance to the nearest city of half a million people. Staff cost more far from one.</source>
        <translation>到最近的 50 万人口城市的距离。距离越远，人员成本越高。</translation>
    </message>
    <message>
        <source>Reference data</source>
        <translation>参考数据</translation>
    </message>
    <message>
        <source>By Tier</source>
        <translation>按 Tier 等级</translation>
    </message>
    <message>
        <source>N+1</source>
        <translation>N+1</translation>
    </message>
    <message>
        <source>4 to make 3</source>
        <translation>三用一备</translation>
    </message>
    <message>
        <source>Power supply</source>
        <translation>供电</translation>
    </message>
    <message>
        <source>Power ready</source>
        <translation>电力就绪</translation>
    </message>
    <message>
        <source>The month in which the grid connection goes live, such as 2027-06. Under a colocation offer, the offer&apos;s start counts instead.</source>
        <translation>电网接入投运的月份，如 2027-06。采用托管报价时，以报价的起始月份为准。</translation>
    </message>
    <message>
        <source>Already</source>
        <translation>已就绪</translation>
    </message>
    <message>
        <source>Grid carbon</source>
        <translation>电网碳强度</translation>
    </message>
    <message>
        <source>CO₂e emitted for each kWh that the site draws from the grid.</source>
        <translation>站点每从电网取用 1 kWh 所排放的 CO₂e。</translation>
    </message>
    <message>
        <source>Site power factor</source>
        <translation>站点功率因数</translation>
    </message>
    <message>
        <source>Megawatts for each MVA at the grid connection.</source>
        <translation>电网接入点每 MVA 对应的 MW 数。</translation>
    </message>
    <message>
        <source>Estimate; grid codes usually ask for it</source>
        <translation>估算；电网规范通常有此要求</translation>
    </message>
    <message>
        <source>Metered IT load</source>
        <translation>实测 IT 负载</translation>
    </message>
    <message>
        <source>The average that meters show, with other tenants&apos;. It replaces the modelled average; the design load still sizes things.</source>
        <translation>电表显示的平均值，含其他租户。它取代模型计算的平均值；选型仍以设计负载为准。</translation>
    </message>
    <message>
        <source>Resilience</source>
        <translation>容灾能力</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Tier 等级</translation>
    </message>
    <message>
        <source>It presets the redundancies below, and through them losses and cost. III can be maintained while it runs; IV also rides through any one fault.</source>
        <translation>预设下方的各项冗余，进而影响损耗和成本。III 可在线维护；IV 还可承受任意单点故障。</translation>
    </message>
    <message>
        <source>I, basic</source>
        <translation>I，基本型</translation>
    </message>
    <message>
        <source>II, spare units</source>
        <translation>II，部件冗余</translation>
    </message>
    <message>
        <source>III, maintainable</source>
        <translation>III，可在线维护</translation>
    </message>
    <message>
        <source>IV, fault tolerant</source>
        <translation>IV，容错</translation>
    </message>
    <message>
        <source>UPS redundancy</source>
        <translation>UPS 冗余</translation>
    </message>
    <message>
        <source>Spare UPS and transformer capacity. It idles, so it raises the losses.</source>
        <translation>UPS 和变压器的备用容量。备用容量空载运行，会增加损耗。</translation>
    </message>
    <message>
        <source>Generator spares</source>
        <translation>发电机冗余</translation>
    </message>
    <message>
        <source>Spare standby generators.</source>
        <translation>备用发电机的冗余配置。</translation>
    </message>
    <message>
        <source>Cooling spares</source>
        <translation>制冷冗余</translation>
    </message>
    <message>
        <source>Spare chillers, coolers, air handlers and CDUs.</source>
        <translation>备用的冷水机组、冷却器、空调机组和 CDU。</translation>
    </message>
    <message>
        <source>The share of the IT load that a UPS carries. Training halls often leave their GPUs off it.</source>
        <translation>由 UPS 供电的 IT 负载比例。训练机房的 GPU 常不接 UPS。</translation>
    </message>
    <message>
        <source>The share of the peak load that standby generators can carry.</source>
        <translation>备用发电机可承担的峰值负载比例。</translation>
    </message>
    <message>
        <source>UPS unit</source>
        <translation>UPS 单机容量</translation>
    </message>
    <message>
        <source>The size that UPS are counted in.</source>
        <translation>按此容量计算 UPS 台数。</translation>
    </message>
    <message>
        <source>Generator unit</source>
        <translation>发电机单机容量</translation>
    </message>
    <message>
        <source>The size that generators are counted in.</source>
        <translation>按此容量计算发电机台数。</translation>
    </message>
    <message>
        <source>Training power swing</source>
        <translation>训练功率波动</translation>
    </message>
    <message>
        <source>GPUs in step</source>
        <translation>同步 GPU 比例</translation>
    </message>
    <message>
        <source>The share of the GPUs that one synchronised job uses.</source>
        <translation>单个同步任务所用 GPU 的比例。</translation>
    </message>
    <message>
        <source>Depth of the dip</source>
        <translation>跌落深度</translation>
    </message>
    <message>
        <source>How far the draw falls from busy towards idle while the job communicates or saves.</source>
        <translation>任务通信或保存时，功率从满载向空闲跌落的幅度。</translation>
    </message>
    <message>
        <source>Ramp allowed</source>
        <translation>允许爬坡速率</translation>
    </message>
    <message>
        <source>How fast the utility lets the site&apos;s draw change.</source>
        <translation>电力公司允许的站点功率变化速率。</translation>
    </message>
    <message>
        <source>Estimate; the connection agreement states it</source>
        <translation>估算；以接入协议为准</translation>
    </message>
    <message>
        <source>Buy the battery</source>
        <translation>购置电池</translation>
    </message>
    <message>
        <source>Adds the battery that smooths the swing to the grid works.</source>
        <translation>将平抑波动的电池计入电网工程。</translation>
    </message>
    <message>
        <source>grid step</source>
        <translation>电网扩容</translation>
    </message>
    <message>
        <source>Added power</source>
        <translation>新增容量</translation>
    </message>
    <message>
        <source>On top of the connection and the other steps.</source>
        <translation>在接入容量和其他各期扩容之上增加。</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>The month in which it goes live.</source>
        <translation>投运的月份。</translation>
    </message>
    <message>
        <source>No date yet</source>
        <translation>日期未定</translation>
    </message>
    <message>
        <source>What the utility charges for it.</source>
        <translation>电力公司为此收取的费用。</translation>
    </message>
    <message>
        <source>supply</source>
        <translation>电源</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>按类别</translation>
    </message>
    <message>
        <source>It sets the defaults, and how the output varies.</source>
        <translation>它决定各默认值及出力的变化方式。</translation>
    </message>
    <message>
        <source>Solar</source>
        <translation>光伏</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>风电</translation>
    </message>
    <message>
        <source>Hydro</source>
        <translation>水电</translation>
    </message>
    <message>
        <source>Rated power</source>
        <translation>额定功率</translation>
    </message>
    <message>
        <source>What it gives at most.</source>
        <translation>最大出力。</translation>
    </message>
    <message>
        <source>All in, with the plant&apos;s capital, for each kWh that the site uses.</source>
        <translation>站点每使用 1 kWh 的全部费用，含电厂的资本成本。</translation>
    </message>
    <message>
        <source>Carbon</source>
        <translation>碳强度</translation>
    </message>
    <message>
        <source>CO₂e for each kWh, over the life cycle.</source>
        <translation>每 kWh 的全生命周期 CO₂e。</translation>
    </message>
    <message>
        <source>Capacity factor</source>
        <translation>容量系数</translation>
    </message>
    <message>
        <source>What it can give over a year, as a share of its rated power.</source>
        <translation>全年可提供的平均出力，以占额定功率的比例表示。</translation>
    </message>
    <message>
        <source>Firm share</source>
        <translation>可靠容量比例</translation>
    </message>
    <message>
        <source>The share of its rated power that can be counted on in the peak hour.</source>
        <translation>峰值时段可依靠的出力占额定功率的比例。</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>自起始起</translation>
    </message>
    <message>
        <source>Nothing of the kind is planned.</source>
        <translation>未规划此类内容。</translation>
    </message>
    <message>
        <source>One year</source>
        <translation>一年</translation>
    </message>
    <message>
        <source>365 days</source>
        <translation>365 天</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>unknown %1 &quot;%2&quot;; there are none</source>
        <translation>未知的%1“%2”；目前没有可选项</translation>
    </message>
    <message>
        <source>unknown %1 &quot;%2&quot;; the nearest is &quot;%3&quot;, and just one of the two writes an accent as a character of its own</source>
        <translation>未知的%1“%2”；最接近的是“%3”，两者中只有一个将重音符号写作独立字符</translation>
    </message>
    <message>
        <source>unknown %1 &quot;%2&quot;; the nearest is &quot;%3&quot;</source>
        <translation>未知的%1“%2”；最接近的是“%3”</translation>
    </message>
    <message>
        <source>unknown %1 &quot;%2&quot;; the known ones are %3</source>
        <translation>未知的%1“%2”；已知的有 %3</translation>
    </message>
    <message>
        <source>Hardware price</source>
        <translation>硬件价格</translation>
    </message>
    <message>
        <source>Hardware price, low</source>
        <translation>硬件价格下限</translation>
    </message>
    <message>
        <source>Hardware price, high</source>
        <translation>硬件价格上限</translation>
    </message>
    <message>
        <source>Racks, network and storage, with their upkeep and insurance, as a share of their price.</source>
        <translation>机柜、网络和存储及其维护和保险，以占其价格的比例表示。</translation>
    </message>
    <message>
        <source>IT life, low</source>
        <translation>IT 寿命下限</translation>
    </message>
    <message>
        <source>IT life, high</source>
        <translation>IT 寿命上限</translation>
    </message>
    <message>
        <source>In years more or less than the plan has.</source>
        <translation>相对规划值增减的年数。</translation>
    </message>
    <message>
        <source>Resale value, low</source>
        <translation>残值下限</translation>
    </message>
    <message>
        <source>Resale value, high</source>
        <translation>残值上限</translation>
    </message>
    <message>
        <source>In percentage points of the price.</source>
        <translation>以价格的百分点计。</translation>
    </message>
    <message>
        <source>Utilisation, low</source>
        <translation>利用率下限</translation>
    </message>
    <message>
        <source>Utilisation, high</source>
        <translation>利用率上限</translation>
    </message>
    <message>
        <source>As a share of each site&apos;s own. It stops at full use.</source>
        <translation>以占各站点自身利用率的比例表示，最高到满负荷为止。</translation>
    </message>
    <message>
        <source>Power price, low</source>
        <translation>电价下限</translation>
    </message>
    <message>
        <source>Power price, high</source>
        <translation>电价上限</translation>
    </message>
    <message>
        <source>Energy and demand charges, as a share of their price.</source>
        <translation>电度电费和需量电费，以占其价格的比例表示。</translation>
    </message>
    <message>
        <source>Building cost, low</source>
        <translation>建设成本下限</translation>
    </message>
    <message>
        <source>Building cost, high</source>
        <translation>建设成本上限</translation>
    </message>
    <message>
        <source>Facility, grid works, upgrade works and fit-out, with their upkeep and insurance, as a share of their price.</source>
        <translation>设施、电网工程、升级改造工程和配套安装及其维护和保险，以占其价格的比例表示。</translation>
    </message>
    <message>
        <source>Discount rate, low</source>
        <translation>折现率下限</translation>
    </message>
    <message>
        <source>Discount rate, high</source>
        <translation>折现率上限</translation>
    </message>
    <message>
        <source>In percentage points.</source>
        <translation>以百分点计。</translation>
    </message>
    <message>
        <source>Staff and upkeep</source>
        <translation>人员与维护</translation>
    </message>
    <message>
        <source>Staff and upkeep, low</source>
        <translation>人员与维护下限</translation>
    </message>
    <message>
        <source>Staff and upkeep, high</source>
        <translation>人员与维护上限</translation>
    </message>
    <message>
        <source>Staff, maintenance, software and insurance, as a share of their cost.</source>
        <translation>人员、维护、软件和保险，以占其成本的比例表示。</translation>
    </message>
    <message>
        <source>Colocation and rent</source>
        <translation>托管与租用</translation>
    </message>
    <message>
        <source>Colocation and rent, low</source>
        <translation>托管与租用下限</translation>
    </message>
    <message>
        <source>Colocation and rent, high</source>
        <translation>托管与租用上限</translation>
    </message>
    <message>
        <source>What colocated and rented sites pay, as a share of it.</source>
        <translation>托管和租用站点支付的费用，以占该费用的比例表示。</translation>
    </message>
    <message>
        <source>Sale price, low</source>
        <translation>售价下限</translation>
    </message>
    <message>
        <source>Sale price, high</source>
        <translation>售价上限</translation>
    </message>
    <message>
        <source>As a share of the price. It moves the NPV alone.</source>
        <translation>以占售价的比例表示。仅影响净现值。</translation>
    </message>
    <message>
        <source>Ranges for risk</source>
        <translation>风险区间</translation>
    </message>
    <message>
        <source>%1% to +%2%</source>
        <translation>%1% 至 +%2%</translation>
    </message>
    <message>
        <source>%1 to +%2 years</source>
        <translation>%1 至 +%2 年</translation>
    </message>
    <message>
        <source>%1 to +%2 points</source>
        <translation>%1 至 +%2 个百分点</translation>
    </message>
    <message>
        <source>days</source>
        <translation>天</translation>
    </message>
    <message>
        <source>years</source>
        <translation>年</translation>
    </message>
    <message>
        <source>months</source>
        <translation>个月</translation>
    </message>
    <message>
        <source>$/kW-month</source>
        <translation>$/kW·月</translation>
    </message>
    <message>
        <source>m³/day</source>
        <translation>m³/天</translation>
    </message>
    <message>
        <source>it names a site that is not in the plan</source>
        <translation>所指定的站点不在规划中</translation>
    </message>
    <message>
        <source>it must name a site, not a hub</source>
        <translation>必须指定站点，而非枢纽</translation>
    </message>
    <message>
        <source>undrawn GPUs need a rack type with GPUs, and &quot;%1&quot; has none</source>
        <translation>未绘制的 GPU 需要配备 GPU 的机柜类型，而“%1”没有 GPU</translation>
    </message>
    <message>
        <source>its id is not its own</source>
        <translation>其 ID 不唯一</translation>
    </message>
    <message>
        <source>the plan has more than the limit of %1 racks</source>
        <translation>规划中的机柜数超过 %1 个的上限</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s LinkX range for 100G lanes</source>
        <translation>NVIDIA 面向 100G 通道的 LinkX 产品系列</translation>
    </message>
    <message>
        <source>NVIDIA offers none for 200G lanes</source>
        <translation>NVIDIA 没有面向 200G 通道的此类产品</translation>
    </message>
    <message>
        <source>From the floor plan: up to the tray, along it at right angles and down, with a tenth of slack. Undrawn racks are taken to stand in a square.</source>
        <translation>根据平面图计算：上至桥架，沿桥架直角走线后再引下，另加一成余量。未绘制的机柜假定排成正方形。</translation>
    </message>
    <message>
        <source>Power of a copper cable</source>
        <translation>铜缆功耗</translation>
    </message>
    <message>
        <source>NVIDIA gives at most 0.1 W an end</source>
        <translation>据 NVIDIA，每端最多 0.1 W</translation>
    </message>
    <message>
        <source>An active cable&apos;s power over an optic&apos;s</source>
        <translation>有源线缆与光模块的功耗比</translation>
    </message>
    <message>
        <source>NVIDIA gives 1.5 W an end at 800G, and 16 W for the optic</source>
        <translation>据 NVIDIA，800G 时每端 1.5 W，光模块为 16 W</translation>
    </message>
    <message>
        <source>A copper cable&apos;s price over an optic&apos;s</source>
        <translation>铜缆与光模块的价格比</translation>
    </message>
    <message>
        <source>An active cable&apos;s price over a passive one&apos;s</source>
        <translation>有源与无源线缆的价格比</translation>
    </message>
    <message>
        <source>A multimode optic&apos;s price over a single-mode one&apos;s</source>
        <translation>多模与单模光模块的价格比</translation>
    </message>
    <message>
        <source>A 2 km optic&apos;s price over a 500 m one&apos;s</source>
        <translation>2 km 与 500 m 光模块的价格比</translation>
    </message>
    <message>
        <source>A 10 km optic&apos;s price over a 500 m one&apos;s</source>
        <translation>10 km 与 500 m 光模块的价格比</translation>
    </message>
    <message>
        <source>A long-reach optic&apos;s power over a 500 m one&apos;s</source>
        <translation>长距与 500 m 光模块的功耗比</translation>
    </message>
    <message>
        <source>Fibre for a link, a metre</source>
        <translation>单条链路每米光纤价格</translation>
    </message>
    <message>
        <source>One metre</source>
        <translation>一米</translation>
    </message>
    <message>
        <source>Fibre</source>
        <translation>光纤</translation>
    </message>
    <message>
        <source>The lengths of all the links that are not copper.</source>
        <translation>所有非铜缆链路的长度之和。</translation>
    </message>
    <message>
        <source>It is passive.</source>
        <translation>它是无源的。</translation>
    </message>
    <message>
        <source>One at each pluggable end of the links for which nothing cheaper reaches.</source>
        <translation>更便宜的方式距离不够的链路，每个可插拔端各一个。</translation>
    </message>
    <message>
        <source>The links for which it reaches, and nothing cheaper does.</source>
        <translation>其距离足够、而更便宜的方式距离不够的链路。</translation>
    </message>
    <message>
        <source>Copper cables</source>
        <translation>铜缆</translation>
    </message>
    <message>
        <source>Active copper cables</source>
        <translation>有源铜缆</translation>
    </message>
    <message>
        <source>Multimode optics</source>
        <translation>多模光模块</translation>
    </message>
    <message>
        <source>Single-mode optics, 500 m</source>
        <translation>单模光模块，500 m</translation>
    </message>
    <message>
        <source>Single-mode optics, 2 km</source>
        <translation>单模光模块，2 km</translation>
    </message>
    <message>
        <source>Single-mode optics, 10 km</source>
        <translation>单模光模块，10 km</translation>
    </message>
    <message>
        <source>Mean cable from GPU to leaf</source>
        <translation>GPU 至 Leaf 平均线长</translation>
    </message>
    <message>
        <source>Mean cable from leaf to spine</source>
        <translation>Leaf 至 Spine 平均线长</translation>
    </message>
    <message>
        <source>Mean cable from spine to core</source>
        <translation>Spine 至核心层平均线长</translation>
    </message>
    <message>
        <source>Mean cable from core to super-core</source>
        <translation>核心层至超级核心层平均线长</translation>
    </message>
    <message>
        <source>GPUs on one rail</source>
        <translation>单条轨道上的 GPU</translation>
    </message>
    <message>
        <source>Switches of k ports reach k²/2 GPUs in two tiers, k³/4 in three and k⁴/8 in four, and more if they are oversubscribed.</source>
        <translation>k 端口交换机两层可连接 k²/2 个 GPU，三层为 k³/4，四层为 k⁴/8；有收敛时可连接更多。</translation>
    </message>
    <message>
        <source>In each plane, one for each GPU and one for each uplink of every tier.</source>
        <translation>每个平面中，每个 GPU 一条，各层的每个上行端口一条。</translation>
    </message>
    <message>
        <source>For one port a GPU in each plane, in whole rail groups.</source>
        <translation>按每个 GPU 在每个平面占一个端口计，取整到完整的轨道组。</translation>
    </message>
    <message>
        <source>They take every uplink of the tier below. In two tiers, each leaf reaches every spine by the same number of links.</source>
        <translation>承接下一层的全部上行链路。两层组网时，每台 Leaf 到每台 Spine 的链路数相同。</translation>
    </message>
    <message>
        <source>Oversubscription as built</source>
        <translation>实际收敛比</translation>
    </message>
    <message>
        <source>That of each tier below the top, multiplied. Ports split in whole numbers, and a single switch blocks nothing.</source>
        <translation>顶层以下各层收敛比的乘积。端口按整数划分，单台交换机无阻塞。</translation>
    </message>
    <message>
        <source>One way, within one rail.</source>
        <translation>单向，单条轨道内。</translation>
    </message>
    <message>
        <source>The network cards&apos;, which is less than the fabric offers.</source>
        <translation>取网卡带宽，它低于互联网络提供的带宽。</translation>
    </message>
    <message>
        <source>Leaf switches</source>
        <translation>Leaf 交换机</translation>
    </message>
    <message>
        <source>Spine switches</source>
        <translation>Spine 交换机</translation>
    </message>
    <message>
        <source>Core switches</source>
        <translation>核心交换机</translation>
    </message>
    <message>
        <source>Super-core switches</source>
        <translation>超级核心交换机</translation>
    </message>
    <message>
        <source>There is no fabric.</source>
        <translation>没有互联网络。</translation>
    </message>
    <message>
        <source>There are no GPUs to join.</source>
        <translation>没有需要连接的 GPU。</translation>
    </message>
    <message>
        <source>One km</source>
        <translation>1 km</translation>
    </message>
    <message>
        <source>Delay per km of fibre</source>
        <translation>每 km 光纤时延</translation>
    </message>
    <message>
        <source>Light in glass with a group index of 1.47</source>
        <translation>光在群折射率为 1.47 的玻璃中传播</translation>
    </message>
    <message>
        <source>Transponders and routers</source>
        <translation>光转发器和路由器</translation>
    </message>
    <message>
        <source>Estimate for both ends</source>
        <translation>两端合计的估算值</translation>
    </message>
    <message>
        <source>Fitted to Microsoft&apos;s round-trip times between Azure regions, June 2025</source>
        <translation>按 Microsoft 2025 年 6 月的 Azure 区域间往返时延拟合</translation>
    </message>
    <message>
        <source>Fixed delay</source>
        <translation>固定时延</translation>
    </message>
    <message>
        <source>Round trip per km</source>
        <translation>每 km 往返时延</translation>
    </message>
    <message>
        <source>Fixed delay within a metro</source>
        <translation>城域内固定时延</translation>
    </message>
    <message>
        <source>Reach of a metro</source>
        <translation>城域范围</translation>
    </message>
    <message>
        <source>A wave per km, a month</source>
        <translation>每波道每 km 月租</translation>
    </message>
    <message>
        <source>One wave</source>
        <translation>一个波道</translation>
    </message>
    <message>
        <source>A wave&apos;s ends, a month</source>
        <translation>每波道两端月租</translation>
    </message>
    <message>
        <source>Volume exponent</source>
        <translation>批量指数</translation>
    </message>
    <message>
        <source>Distance between the ends</source>
        <translation>两端间距离</translation>
    </message>
    <message>
        <source>Detour of an unsurveyed route</source>
        <translation>未勘测路由的绕行系数</translation>
    </message>
    <message>
        <source>Fibre routes run 1.5 to 2 times the geodesic</source>
        <translation>光纤路由长度为测地线的 1.5 至 2 倍</translation>
    </message>
    <message>
        <source>Carrying a TB over a km</source>
        <translation>每 TB·km 传输成本</translation>
    </message>
    <message>
        <source>TB that a wave carries in a month</source>
        <translation>每波道每月传输量（TB）</translation>
    </message>
    <message>
        <source>At 400 Gb/s</source>
        <translation>按 400 Gb/s 计</translation>
    </message>
    <message>
        <source>Mean load of a wave</source>
        <translation>波道平均负载</translation>
    </message>
    <message>
        <source>Round trip of a new link</source>
        <translation>新建链路的往返时延</translation>
    </message>
    <message>
        <source>Detour from a drawn route</source>
        <translation>已绘路由的绕行系数</translation>
    </message>
    <message>
        <source>Estimate of bends and slack that a drawing leaves out</source>
        <translation>对图上未体现的弯折和余长的估算</translation>
    </message>
    <message>
        <source>The WGS84 geodesic along the drawn route</source>
        <translation>沿所绘路由的 WGS84 测地线</translation>
    </message>
    <message>
        <source>One Tb/s</source>
        <translation>1 Tb/s</translation>
    </message>
    <message>
        <source>Switch power per Tb/s</source>
        <translation>每 Tb/s 交换机功耗</translation>
    </message>
    <message>
        <source>An NVIDIA QM9700 draws 747 W for 25.6 Tb/s</source>
        <translation>NVIDIA QM9700 容量为 25.6 Tb/s，功耗 747 W</translation>
    </message>
    <message>
        <source>Switch price per Tb/s</source>
        <translation>每 Tb/s 交换机价格</translation>
    </message>
    <message>
        <source>Bandwidth of a rack unit</source>
        <translation>每 U 带宽</translation>
    </message>
    <message>
        <source>Estimate: a QM9700 has 25.6 Tb/s in 1U, an SN5600 51.2 in 2U and a Q3400 115.2 in 4U</source>
        <translation>估算：QM9700 为 1U 25.6 Tb/s，SN5600 为 2U 51.2 Tb/s，Q3400 为 4U 115.2 Tb/s</translation>
    </message>
    <message>
        <source>Optic power per Tb/s</source>
        <translation>每 Tb/s 光模块功耗</translation>
    </message>
    <message>
        <source>An NVIDIA 800G DR8 transceiver draws 16 W</source>
        <translation>NVIDIA 800G DR8 光模块功耗为 16 W</translation>
    </message>
    <message>
        <source>Optic price per Tb/s</source>
        <translation>每 Tb/s 光模块价格</translation>
    </message>
    <message>
        <source>Ports of a typical switch</source>
        <translation>典型交换机的端口数</translation>
    </message>
    <message>
        <source>Port rate of a typical switch</source>
        <translation>典型交换机的端口速率</translation>
    </message>
    <message>
        <source>GPU nodes</source>
        <translation>GPU 节点</translation>
    </message>
    <message>
        <source>Ports to nodes</source>
        <translation>接节点的端口</translation>
    </message>
    <message>
        <source>A fat tree of the fewest tiers.</source>
        <translation>层数最少的胖树。</translation>
    </message>
    <message>
        <source>One at each end of every link.</source>
        <translation>每条链路两端各一个。</translation>
    </message>
    <message>
        <source>Ports of a management switch</source>
        <translation>管理交换机端口数</translation>
    </message>
    <message>
        <source>Power of a management switch</source>
        <translation>管理交换机功耗</translation>
    </message>
    <message>
        <source>Price of a management switch</source>
        <translation>管理交换机价格</translation>
    </message>
    <message>
        <source>Height of a management switch</source>
        <translation>管理交换机高度</translation>
    </message>
    <message>
        <source>Management switches</source>
        <translation>管理交换机</translation>
    </message>
    <message>
        <source>Oversubscription of the storage network</source>
        <translation>存储网络收敛比</translation>
    </message>
    <message>
        <source>A site with no fabric counts none</source>
        <translation>无互联网络的站点不计此项</translation>
    </message>
    <message>
        <source>Front-end switches</source>
        <translation>前端交换机</translation>
    </message>
    <message>
        <source>Front-end optics</source>
        <translation>前端光模块</translation>
    </message>
    <message>
        <source>Storage switches</source>
        <translation>存储交换机</translation>
    </message>
    <message>
        <source>Storage optics</source>
        <translation>存储光模块</translation>
    </message>
    <message>
        <source>Usable height of a rack</source>
        <translation>机柜可用高度</translation>
    </message>
    <message>
        <source>Floor for a rack, with its aisles</source>
        <translation>单机柜占地（含通道）</translation>
    </message>
    <message>
        <source>Height of the switches</source>
        <translation>交换机总高度</translation>
    </message>
    <message>
        <source>Network positions in the rows</source>
        <translation>机柜列中的网络柜位</translation>
    </message>
    <message>
        <source>Storage positions in the rows</source>
        <translation>机柜列中的存储柜位</translation>
    </message>
    <message>
        <source>For the network and storage racks that the rows have no position for.</source>
        <translation>用于机柜列中没有柜位的网络和存储机柜。</translation>
    </message>
    <message>
        <source>Front-end, storage and management networks</source>
        <translation>前端、存储和管理网络</translation>
    </message>
    <message>
        <source>Load of the fabrics</source>
        <translation>互联网络负载</translation>
    </message>
    <message>
        <source>Fabrics</source>
        <translation>互联网络</translation>
    </message>
    <message>
        <source>Writes over reads</source>
        <translation>写读比</translation>
    </message>
    <message>
        <source>Reads that the GPUs need</source>
        <translation>GPU 所需读取带宽</translation>
    </message>
    <message>
        <source>Storage that the GPUs need</source>
        <translation>GPU 所需存储容量</translation>
    </message>
    <message>
        <source>Storage servers needed</source>
        <translation>所需存储服务器</translation>
    </message>
    <message>
        <source>Servers for throughput</source>
        <translation>按吞吐量所需服务器</translation>
    </message>
    <message>
        <source>Servers for capacity</source>
        <translation>按容量所需服务器</translation>
    </message>
    <message>
        <source>Height of the storage servers</source>
        <translation>存储服务器总高度</translation>
    </message>
    <message>
        <source>Storage load</source>
        <translation>存储负载</translation>
    </message>
    <message>
        <source>No drawn links join the two.</source>
        <translation>两者之间没有已绘制的链路相连。</translation>
    </message>
    <message>
        <source>One way. These links are the narrowest cut between the two.</source>
        <translation>单向。这些链路构成两者间的最小割。</translation>
    </message>
    <message>
        <source>There is no route to cut.</source>
        <translation>没有可切断的路由。</translation>
    </message>
    <message>
        <source>With the link or conduit lost that costs the most, these links are the narrowest cut.</source>
        <translation>影响最大的链路或管道中断后，这些链路构成最小割。</translation>
    </message>
    <message>
        <source>One cut leaves no route.</source>
        <translation>一处中断即无路由可用。</translation>
    </message>
    <message>
        <source>The hall has more than the %1 racks whose air can be solved. Split it.</source>
        <translation>机房的机柜数超过气流求解上限（%1 个）。请拆分机房。</translation>
    </message>
    <message>
        <source>No rack that is drawn in the hall gives heat to its air.</source>
        <translation>机房中已绘制的机柜均不向空气散热。</translation>
    </message>
    <message>
        <source>The hall has no air handler, so nothing takes %1 out of its air. Add some.</source>
        <translation>机房没有空调机组，空气中 %1 的热量无法排出。请添加空调机组。</translation>
    </message>
    <message>
        <source>Every air handler has failed, so nothing takes %1 out of the hall&apos;s air.</source>
        <translation>空调机组全部故障，机房空气中 %1 的热量无法排出。</translation>
    </message>
    <message>
        <source>allows</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>recommends</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>Rack %1 takes in air at %2, and ASHRAE&apos;s class %3 %4 at most %5.</source>
        <translation>机柜 %1 的进风温度为 %2，而 ASHRAE %3 级的%4上限为 %5。</translation>
    </message>
    <message>
        <source>%1 Of %2 racks, %3 are over that.</source>
        <translation>%1%2 个机柜中有 %3 个超过此值。</translation>
    </message>
    <message>
        <source>%1 The site&apos;s supply air is %2 already.</source>
        <translation>%1站点的送风温度已达 %2。</translation>
    </message>
    <message>
        <source>%1 With open aisles, the method errs on the warm side.</source>
        <translation>%1通道未封闭时，本方法的结果偏高。</translation>
    </message>
    <message>
        <source>The air handlers that still work</source>
        <translation>仍在运行的空调机组</translation>
    </message>
    <message>
        <source>The air handlers</source>
        <translation>空调机组</translation>
    </message>
    <message>
        <source>%1, less the share that other load takes,</source>
        <translation>%1（扣除其他负载所占份额）</translation>
    </message>
    <message>
        <source>%1 are set to %2, and the racks draw %3, so they take the rest from their own exhaust.</source>
        <translation>%1的设定风量为 %2，而机柜需要 %3，不足部分将吸入自身排风。</translation>
    </message>
    <message>
        <source>%1 move at most %2, and the racks draw %3, so they take the rest from their own exhaust. Add air handlers.</source>
        <translation>%1的最大风量为 %2，而机柜需要 %3，不足部分将吸入自身排风。请添加空调机组。</translation>
    </message>
    <message>
        <source>%1 are rated for %2, and the racks give %3, so the air comes in too warm. Add air handlers.</source>
        <translation>%1的额定冷量为 %2，而机柜散热 %3，因此送风温度过高。请添加空调机组。</translation>
    </message>
    <message>
        <source>Rack %1 has under 0.3 m of air at its front or its back, so its temperature means little. Racks that are sealed off so: %2. Move them, or what stands against them.</source>
        <translation>机柜 %1 前方或后方的空间不足 0.3 m，其温度参考价值不大。如此受阻的机柜共 %2 个。请移动这些机柜或紧邻的物体。</translation>
    </message>
    <message>
        <source>The cold aisles are closed, and the air comes in outside them, so the racks get only what leaks in.</source>
        <translation>冷通道已封闭，但送风位于通道之外，机柜只能得到漏入的空气。</translation>
    </message>
    <message>
        <source>Bring air into the cold aisles</source>
        <translation>向冷通道送风</translation>
    </message>
    <message>
        <source>Some racks get so little fresh air that it finds no steady temperature within %1 of the supply. The temperatures shown are too low.</source>
        <translation>部分机柜得到的冷风过少，在与送风温度相差 %1 的范围内达不到稳态。所示温度偏低。</translation>
    </message>
    <message>
        <source>The existing hall&apos;s air handlers are not placed, so %1 usual ones are assumed. Add the real ones from the hall&apos;s right-click menu.</source>
        <translation>现有机房尚未布置空调机组，因此假定有 %1 台常规机组。请通过机房的右键菜单添加实际机组。</translation>
    </message>
    <message>
        <source>%1 of the hall&apos;s heat to air is from equipment with no place in its rows, such as the network room. It is left out, with its share of the air handlers.</source>
        <translation>机房散入空气的热量中，有 %1 来自机柜列以外的设备（如网络间）。这部分热量及其所占的空调机组份额均未计入。</translation>
    </message>
    <message>
        <source>The hall is too large for the usual grid, so its cells are %1 wide. That is too coarse to tell one aisle from the next.</source>
        <translation>机房过大，无法使用常规网格，网格单元宽度改为 %1。此精度不足以区分相邻通道。</translation>
    </message>
    <message>
        <source>The hall is too large for the usual grid, so its cells are %1 wide.</source>
        <translation>机房过大，无法使用常规网格，网格单元宽度改为 %1。</translation>
    </message>
    <message>
        <source>No air to spare</source>
        <translation>风量无富余</translation>
    </message>
    <message>
        <source>Heat to the air</source>
        <translation>散入空气的热量</translation>
    </message>
    <message>
        <source>The part of the hall&apos;s that comes from the racks drawn in it, at their design load.</source>
        <translation>机房热量中，已绘制机柜在设计负载下产生的部分。</translation>
    </message>
    <message>
        <source>Air that the racks draw</source>
        <translation>机柜所需风量</translation>
    </message>
    <message>
        <source>The drawn racks&apos; share of the heat</source>
        <translation>已绘制机柜的热量占比</translation>
    </message>
    <message>
        <source>Load that is not drawn takes the rest of the air handlers.</source>
        <translation>空调机组的其余能力由未绘制的负载占用。</translation>
    </message>
    <message>
        <source>Flow of the working air handlers</source>
        <translation>运行中空调机组的风量</translation>
    </message>
    <message>
        <source>The most air for these racks</source>
        <translation>这些机柜可得的最大风量</translation>
    </message>
    <message>
        <source>Cooling for these racks</source>
        <translation>这些机柜可得的冷量</translation>
    </message>
    <message>
        <source>Capacity of the working air handlers</source>
        <translation>运行中空调机组的冷量</translation>
    </message>
    <message>
        <source>Air called for</source>
        <translation>需求风量</translation>
    </message>
    <message>
        <source>What is called for, as far as the working air handlers move it.</source>
        <translation>取需求风量，以运行中空调机组的能力为限。</translation>
    </message>
    <message>
        <source>The air cannot be solved; see the findings.</source>
        <translation>无法求解气流；请查看检查结果。</translation>
    </message>
    <message>
        <source>Steady potential flow on a grid, and the heat that it carries. It screens for recirculation, and is no CFD: it sees neither jets nor rising plumes.</source>
        <translation>在网格上计算稳态势流及其携带的热量。用于筛查热风回流，并非 CFD：不考虑射流和上升热羽流。</translation>
    </message>
    <message>
        <source>Side of a cell</source>
        <translation>网格单元边长</translation>
    </message>
    <message>
        <source>Air needs met</source>
        <translation>风量满足率</translation>
    </message>
    <message>
        <source>Warmest inlet</source>
        <translation>最高进风温度</translation>
    </message>
    <message>
        <source>Racks over recommended</source>
        <translation>超推荐值的机柜</translation>
    </message>
    <message>
        <source>Racks over allowable</source>
        <translation>超允许值的机柜</translation>
    </message>
    <message>
        <source>Heat to the air handlers</source>
        <translation>空调机组带走的热量</translation>
    </message>
    <message>
        <source>No rack draws air.</source>
        <translation>没有机柜进风。</translation>
    </message>
    <message>
        <source>The warmest inlet is %1, at rack %2, where class %3 allows %4.</source>
        <translation>最高进风温度为 %1，位于机柜 %2，%3 级的允许值为 %4。</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>其他 %1 项</translation>
    </message>
    <message>
        <source>at most %1 scenarios are compared with the base, so leave another out first</source>
        <translation>最多可有 %1 个方案与基准对比，请先排除一个</translation>
    </message>
    <message>
        <source>Maintenance of the facility</source>
        <translation>设施维护</translation>
    </message>
    <message>
        <source>Insurance of the facility</source>
        <translation>设施保险</translation>
    </message>
    <message>
        <source>Cost of housing its load, a year</source>
        <translation>承载其负载的年成本</translation>
    </message>
    <message>
        <source>Housing at the cheapest large sites</source>
        <translation>最低成本大型站点的承载成本</translation>
    </message>
    <message>
        <source>Their IT load</source>
        <translation>这些站点的 IT 负载</translation>
    </message>
    <message>
        <source>Annual cost of the cheapest large sites</source>
        <translation>最低成本大型站点的年成本</translation>
    </message>
    <message>
        <source>Their GPUs</source>
        <translation>这些站点的 GPU</translation>
    </message>
    <message>
        <source>Premium over the cheapest large sites</source>
        <translation>相对最低成本大型站点的溢价</translation>
    </message>
    <message>
        <source>It is one of them.</source>
        <translation>本站点即为其中之一。</translation>
    </message>
    <message>
        <source>A rent holds the GPUs too, so whole costs are compared, GPU for GPU.</source>
        <translation>租金已包含 GPU，因此按每个 GPU 的全部成本比较。</translation>
    </message>
    <message>
        <source>Kilowatt for kilowatt, without the IT equipment, and with every GPU busy.</source>
        <translation>按每千瓦比较，不含 IT 设备，且所有 GPU 满载。</translation>
    </message>
    <message>
        <source>None of the cheapest large sites is within its latency limit, residency and law.</source>
        <translation>最低成本大型站点均不能满足其时延限制、数据驻留和法律要求。</translation>
    </message>
    <message>
        <source>What it pays here</source>
        <translation>该需求在此支付的金额</translation>
    </message>
    <message>
        <source>GPUs that need it near</source>
        <translation>须就近部署的 GPU</translation>
    </message>
    <message>
        <source>What its nearness earns, a year</source>
        <translation>年就近收益</translation>
    </message>
    <message>
        <source>It serves nothing that the fleet&apos;s cheapest large sites could not.</source>
        <translation>本站点满足的需求，最低成本大型站点也都能满足。</translation>
    </message>
    <message>
        <source>Nearness after its premium</source>
        <translation>扣除溢价后的就近收益</translation>
    </message>
    <message>
        <source>The GPUs themselves are not paid for out of it, so it is no profit.</source>
        <translation>其中未扣除 GPU 本身的成本，因此并非利润。</translation>
    </message>
    <message>
        <source>%1 of its GPUs wait for power, the last until %2</source>
        <translation>有 %1 个 GPU 等待供电，最晚至 %2</translation>
    </message>
    <message>
        <source>its peak load is %1, and it has %2</source>
        <translation>峰值负载为 %1，而可用容量为 %2</translation>
    </message>
    <message>
        <source>its parcel of %1 has no room for another hall like its largest</source>
        <translation>其 %1 的地块容不下另一座与最大机房同等规模的机房</translation>
    </message>
    <message>
        <source>its thirstiest day takes %1, and it has %2</source>
        <translation>最高日用水量为 %1，而可用水量为 %2</translation>
    </message>
    <message>
        <source>Its staff cost is typed.</source>
        <translation>其人员成本为手动输入。</translation>
    </message>
    <message>
        <source>Staff as near a large city as the fleet&apos;s best</source>
        <translation>与最优站点同样靠近大城市时的人员成本</translation>
    </message>
    <message>
        <source>It is in the rent.</source>
        <translation>已含在租金中。</translation>
    </message>
    <message>
        <source>It is not modelled at this site.</source>
        <translation>本站点未对此建模。</translation>
    </message>
    <message>
        <source>No site of the fleet is better off.</source>
        <translation>没有条件更好的站点。</translation>
    </message>
    <message>
        <source>The fleet&apos;s best</source>
        <translation>全部站点中的最优值</translation>
    </message>
    <message>
        <source>Full grid</source>
        <translation>电网满载</translation>
    </message>
    <message>
        <source>Late grid</source>
        <translation>电网滞后</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Excess cost of power</source>
        <translation>电价带来的额外成本</translation>
    </message>
    <message>
        <source>Excess cost of the climate</source>
        <translation>气候带来的额外成本</translation>
    </message>
    <message>
        <source>Excess cost of building</source>
        <translation>建设带来的额外成本</translation>
    </message>
    <message>
        <source>Excess cost of staff</source>
        <translation>人员带来的额外成本</translation>
    </message>
    <message>
        <source>its provider bears the local conditions</source>
        <translation>当地条件的影响由服务商承担</translation>
    </message>
    <message>
        <source>no limit binds, and no other site is better off</source>
        <translation>没有限制起约束作用，也没有条件更好的站点</translation>
    </message>
    <message>
        <source>power costs %1 against %2 at %3, which is %4 a year</source>
        <translation>电价为 %1，而 %3 为 %2，每年相差 %4</translation>
    </message>
    <message>
        <source>its PUE is %1 against %2 at %3, which costs %4 a year</source>
        <translation>PUE 为 %1，而 %3 为 %2，每年多花 %4</translation>
    </message>
    <message>
        <source>building costs %1 against %2 at %3, which is %4 a year</source>
        <translation>建设成本为 %1，而 %3 为 %2，每年相差 %4</translation>
    </message>
    <message>
        <source>a large city is %1 away against %2 at %3, which costs %4 a year in staff</source>
        <translation>距大城市 %1，而 %3 为 %2，人员成本每年多花 %4</translation>
    </message>
    <message>
        <source>Saved on building, grid and land</source>
        <translation>建筑、电网和土地节省额</translation>
    </message>
    <message>
        <source>Saved on network and storage</source>
        <translation>网络和存储节省额</translation>
    </message>
    <message>
        <source>Saved on energy and water</source>
        <translation>能源和用水节省额</translation>
    </message>
    <message>
        <source>Saved on upkeep and insurance</source>
        <translation>维护和保险节省额</translation>
    </message>
    <message>
        <source>Small sites with as many GPUs</source>
        <translation>GPU 总数相同所需的小型站点数</translation>
    </message>
    <message>
        <source>GPUs of a small site</source>
        <translation>小型站点的 GPU 数</translation>
    </message>
    <message>
        <source>The site&apos;s mix, in the whole racks that come nearest to that load.</source>
        <translation>按本站点的机柜构成，取最接近该负载的整数个机柜。</translation>
    </message>
    <message>
        <source>IT load of a small site</source>
        <translation>小型站点的 IT 负载</translation>
    </message>
    <message>
        <source>Saved on plant</source>
        <translation>设备节省额</translation>
    </message>
    <message>
        <source>Saved on staff</source>
        <translation>人员节省额</translation>
    </message>
    <message>
        <source>Its price is typed, which leaves nothing to scale.</source>
        <translation>其价格为手动输入，不随规模变化。</translation>
    </message>
    <message>
        <source>A year at the site&apos;s size</source>
        <translation>本站点规模下的年成本</translation>
    </message>
    <message>
        <source>A year at one small site</source>
        <translation>单个小型站点的年成本</translation>
    </message>
    <message>
        <source>In the models this costs the same for each GPU at either size.</source>
        <translation>在模型中，两种规模下每个 GPU 的此项成本相同。</translation>
    </message>
    <message>
        <source>Both are built new at this place, at the models&apos; prices. Lines with a quote are left out.</source>
        <translation>两者均按在此地新建、以模型价格计算。已有报价的成本项不计入。</translation>
    </message>
    <message>
        <source>GPUs that pooling spares</source>
        <translation>池化节省的 GPU</translation>
    </message>
    <message>
        <source>At its daily peak, as coverage assigns it.</source>
        <translation>取其日峰值，按覆盖计算的分配结果。</translation>
    </message>
    <message>
        <source>It serves fewer than two demands.</source>
        <translation>其满足的需求少于两项。</translation>
    </message>
    <message>
        <source>Sum of the peaks</source>
        <translation>各峰值之和</translation>
    </message>
    <message>
        <source>Peak of the sum</source>
        <translation>叠加后的峰值</translation>
    </message>
    <message>
        <source>The demands&apos; daily curves, each by the sun at its longitude, added up every five minutes.</source>
        <translation>各需求的日曲线按所在经度的太阳时对齐，每五分钟叠加一次。</translation>
    </message>
    <message>
        <source>Its GPUs are rented, at the same price for any number.</source>
        <translation>其 GPU 为租用，单价与数量无关。</translation>
    </message>
    <message>
        <source>It is a small site itself.</source>
        <translation>其本身就是小型站点。</translation>
    </message>
    <message>
        <source>Saved by pooling</source>
        <translation>池化节省额</translation>
    </message>
    <message>
        <source>Cost of a GPU a year</source>
        <translation>每个 GPU 的年成本</translation>
    </message>
    <message>
        <source>Coverage does not count on it: each demand keeps the GPUs of its own peak.</source>
        <translation>覆盖计算不考虑池化：每项需求仍按自身峰值占用 GPU。</translation>
    </message>
    <message>
        <source>What its size saves, a year</source>
        <translation>年规模节省额</translation>
    </message>
    <message>
        <source>Fit-out over those years, discounted</source>
        <translation>这些年的装修费现值</translation>
    </message>
    <message>
        <source>Its level payments, as if it were renewed with each term.</source>
        <translation>按等额支付计，视同每个合同期都重新装修。</translation>
    </message>
    <message>
        <source>Rent over those years, discounted</source>
        <translation>这些年的租金现值</translation>
    </message>
    <message>
        <source>For the load that is live or the take-or-pay commitment, after the free months and with the escalator.</source>
        <translation>按已投运负载或照付不议承诺量计，扣除免租期并计入租金递增。</translation>
    </message>
    <message>
        <source>Power over those years, discounted</source>
        <translation>这些年的电费现值</translation>
    </message>
    <message>
        <source>Energy and demand charges.</source>
        <translation>电量电费和需量电费。</translation>
    </message>
    <message>
        <source>kW-months used, discounted</source>
        <translation>所用 kW·月（折现）</translation>
    </message>
    <message>
        <source>The IT design load that is live in each month of those years.</source>
        <translation>这些年中各月已投运的 IT 设计负载。</translation>
    </message>
    <message>
        <source>One kW for a month</source>
        <translation>1 kW·月</translation>
    </message>
    <message>
        <source>No rack is live during the term.</source>
        <translation>合同期内没有机柜投运。</translation>
    </message>
    <message>
        <source>Effective rent</source>
        <translation>有效租金</translation>
    </message>
    <message>
        <source>Effective cost with power</source>
        <translation>含电费的有效成本</translation>
    </message>
    <message>
        <source>Years of the longest term</source>
        <translation>最长合同期的年数</translation>
    </message>
    <message>
        <source>Their value at the horizon, given up</source>
        <translation>所放弃的分析期末价值</translation>
    </message>
    <message>
        <source>Of the racks that an owner would still use then: their book value, written down in a straight line to their resale value, and discounted.</source>
        <translation>针对自建方届时仍会使用的机柜：按直线法折旧至转售价值所得的账面价值，再折现。</translation>
    </message>
    <message>
        <source>TCO, less the racks sold</source>
        <translation>TCO（扣除机柜出售所得）</translation>
    </message>
    <message>
        <source>Levelised cost, less the racks sold</source>
        <translation>平准化成本（扣除机柜出售所得）</translation>
    </message>
    <message>
        <source>Costs that follow use, discounted</source>
        <translation>随用量变化的成本现值</translation>
    </message>
    <message>
        <source>The part of the TCO that rises in proportion to utilisation.</source>
        <translation>TCO 中与利用率成正比的部分。</translation>
    </message>
    <message>
        <source>Break-even over the horizon</source>
        <translation>分析期内的盈亏平衡点</translation>
    </message>
    <message>
        <source>The others are set against this one.</source>
        <translation>其他选项均以此为参照。</translation>
    </message>
    <message>
        <source>No GPU-hour is used.</source>
        <translation>未使用任何 GPU 小时。</translation>
    </message>
    <message>
        <source>What owning costs more at no use</source>
        <translation>零用量时自建多出的成本</translation>
    </message>
    <message>
        <source>What owning saves on use</source>
        <translation>自建在用量上节省的成本</translation>
    </message>
    <message>
        <source>Planned utilisation</source>
        <translation>规划利用率</translation>
    </message>
    <message>
        <source>It costs more at any use.</source>
        <translation>任何用量下成本都更高。</translation>
    </message>
    <message>
        <source>It costs less at any use.</source>
        <translation>任何用量下成本都更低。</translation>
    </message>
    <message>
        <source>It costs less only nearer to full use.</source>
        <translation>仅在更接近满负荷时成本更低。</translation>
    </message>
    <message>
        <source>It costs more only at lower use.</source>
        <translation>仅在用量更低时成本更高。</translation>
    </message>
    <message>
        <source>Above it, owning has the lower TCO, with rents moving as the plan assumes.</source>
        <translation>高于此值时自建的 TCO 更低，租金走势按规划的假设。</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>交叉点</translation>
    </message>
    <message>
        <source>Both spend the same.</source>
        <translation>两者支出相同。</translation>
    </message>
    <message>
        <source>It has spent more from the first day.</source>
        <translation>从第一天起累计支出就更多。</translation>
    </message>
    <message>
        <source>It spends less to the end, but leaves less of value.</source>
        <translation>直至期末支出都更少，但剩余价值也更低。</translation>
    </message>
    <message>
        <source>It has still spent less at the horizon.</source>
        <translation>到分析期末累计支出仍更少。</translation>
    </message>
    <message>
        <source>From the start until owning, with all its CapEx paid, has spent less than this option. Both are discounted. A later refresh may put owning behind again.</source>
        <translation>从起点算起，到自建付清全部 CapEx 且累计支出低于此选项为止。两者均已折现。之后的设备更新可能使自建再度落后。</translation>
    </message>
    <message>
        <source>Building at %1 would take %2 more than its racks&apos; dates leave.</source>
        <translation>在 %1 建设所需的工期比机柜日期所允许的长 %2。</translation>
    </message>
    <message>
        <source>%1 other sites</source>
        <translation>其他 %1 个站点</translation>
    </message>
    <message>
        <source>Building at %1 and %2 would take up to %3 more than their racks&apos; dates leave.</source>
        <translation>在 %1 和 %2 建设所需的工期比机柜日期所允许的最多长 %3。</translation>
    </message>
    <message>
        <source>Date of power</source>
        <translation>供电日期</translation>
    </message>
    <message>
        <source>the rack type %1 has no GPUs: choose another to place</source>
        <translation>机柜类型 %1 不含 GPU：请另选一种进行部署</translation>
    </message>
    <message>
        <source>Nothing can be added, and %1 GPUs of demand stay unserved.</source>
        <translation>无法新增，仍有 %1 个 GPU 的需求未满足。</translation>
    </message>
    <message>
        <source>Nothing can be added.</source>
        <translation>无法新增。</translation>
    </message>
    <message>
        <source>Nothing needs adding: the fleet serves all the demand.</source>
        <translation>无需新增：现有站点已满足全部需求。</translation>
    </message>
    <message>
        <source>There is no demand to serve, and no amount to place.</source>
        <translation>没有要满足的需求，也未指定部署量。</translation>
    </message>
    <message>
        <source>%1 sites</source>
        <translation>%1 个站点</translation>
    </message>
    <message>
        <source>Add %1 GPUs (%2) at %3 for %4 a year</source>
        <translation>在 %3 新增 %1 个 GPU（%2），每年花费 %4</translation>
    </message>
    <message>
        <source>%1, which leaves %2 GPUs of demand unserved.</source>
        <translation>%1，仍有 %2 个 GPU 的需求未满足。</translation>
    </message>
    <message>
        <source>%1, which serves all the demand.</source>
        <translation>%1，即可满足全部需求。</translation>
    </message>
    <message>
        <source>budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>carbon limit</source>
        <translation>碳排放上限</translation>
    </message>
    <message>
        <source>water limit</source>
        <translation>用水上限</translation>
    </message>
    <message>
        <source>%1 It can take no more: %2.</source>
        <translation>%1无法再增加：%2。</translation>
    </message>
    <message>
        <source>It has no room for a rack: %1.</source>
        <translation>容不下任何机柜：%1。</translation>
    </message>
    <message>
        <source>Taking over %1 GPUs from %2</source>
        <translation>从 %2 接手 %1 个 GPU</translation>
    </message>
    <message>
        <source>%1 would break the %2.</source>
        <translation>%1 将超出%2。</translation>
    </message>
    <message>
        <source>%1 would save %2 a year, which the search had not found when it stopped.</source>
        <translation>%1 每年可节省 %2，但搜索停止时尚未发现这一点。</translation>
    </message>
    <message>
        <source>%1 would cost the same.</source>
        <translation>%1 的成本相同。</translation>
    </message>
    <message>
        <source>%1 would cost %2 more a year, mainly %3.</source>
        <translation>%1 每年将多花 %2，主要%3。</translation>
    </message>
    <message>
        <source>the power that it has contracted is used up</source>
        <translation>其签约电力已用尽</translation>
    </message>
    <message>
        <source>its %1 from the grid is used up, with cooling and losses</source>
        <translation>计入制冷和损耗后，其 %1 电网容量已用尽</translation>
    </message>
    <message>
        <source>it has only %1 of power</source>
        <translation>其电力仅有 %1</translation>
    </message>
    <message>
        <source>its power comes in %1, after %2</source>
        <translation>其电力于 %1 到位，晚于 %2</translation>
    </message>
    <message>
        <source>further power comes after %1</source>
        <translation>后续电力在 %1 之后才到位</translation>
    </message>
    <message>
        <source>its parcel has no more room for halls</source>
        <translation>其地块已容不下更多机房</translation>
    </message>
    <message>
        <source>its water supply is used up</source>
        <translation>其供水已用尽</translation>
    </message>
    <message>
        <source>its fabric has no more ports</source>
        <translation>其互联网络已无空余端口</translation>
    </message>
    <message>
        <source>one site may get %1 of the racks</source>
        <translation>单个站点最多可分得 %1 的机柜</translation>
    </message>
    <message>
        <source>it has as many halls as a site can have</source>
        <translation>其机房数已达单个站点的上限</translation>
    </message>
    <message>
        <source>A GPU costs the least here, %1 a year.</source>
        <translation>此处每个 GPU 的成本最低，为每年 %1。</translation>
    </message>
    <message>
        <source>A GPU costs %1 more than at %2</source>
        <translation>每个 GPU 的成本比 %2 高 %1</translation>
    </message>
    <message>
        <source>%1, but no cheaper candidate may serve %2.</source>
        <translation>%1，但成本更低的候选站点均不允许服务 %2。</translation>
    </message>
    <message>
        <source>%1, but no cheaper candidate is near enough to %2.</source>
        <translation>%1，但成本更低的候选站点均离 %2 太远。</translation>
    </message>
    <message>
        <source>%1 That takes %2 of its GPUs, and the rest cost no more here once it is open.</source>
        <translation>%1这占用其 %2 个 GPU；站点启用后，其余 GPU 放在此处也不会更贵。</translation>
    </message>
    <message>
        <source>%1 That takes %2 of its GPUs, and the cheaper candidates have no room for the rest.</source>
        <translation>%1这占用其 %2 个 GPU；成本更低的候选站点已容不下其余 GPU。</translation>
    </message>
    <message>
        <source>%1, but the cheaper candidates are full.</source>
        <translation>%1，但成本更低的候选站点已满。</translation>
    </message>
    <message>
        <source>%1, but the cheaper candidates in reach of its demand are full.</source>
        <translation>%1，但能覆盖其需求且成本更低的候选站点已满。</translation>
    </message>
    <message>
        <source>%1, but moving its racks would save less than it costs in teams, part-used racks and limits.</source>
        <translation>%1，但迁走机柜所省的钱，抵不上团队、未用满的机柜和各项限制带来的成本。</translation>
    </message>
    <message>
        <source>for opening it, which takes %1 a year</source>
        <translation>用于启用站点（每年 %1）</translation>
    </message>
    <message>
        <source>for carrying the data further</source>
        <translation>用于更远距离的数据传输</translation>
    </message>
    <message>
        <source>for its building or its lease</source>
        <translation>用于建筑或租约</translation>
    </message>
    <message>
        <source>for staff, upkeep and rent</source>
        <translation>用于人员、维护和租金</translation>
    </message>
    <message>
        <source>for power at %1 against %2</source>
        <translation>用于电费（电价 %1，对方为 %2）</translation>
    </message>
    <message>
        <source>for cooling, with a PUE of %1 against %2</source>
        <translation>用于制冷（PUE %1，对方为 %2）</translation>
    </message>
    <message>
        <source>No racks are added.</source>
        <translation>未新增机柜。</translation>
    </message>
    <message>
        <source>The demand that it can reach is served without it, and the winners serve demand that it cannot.</source>
        <translation>它能覆盖的需求没有它也可满足，而入选站点还能满足它覆盖不到的需求。</translation>
    </message>
    <message>
        <source>It may serve no demand: all is too far away, must stay in other countries, or needs other GPUs.</source>
        <translation>它无法满足任何需求：这些需求或距离过远，或须留在其他国家，或需要其他 GPU。</translation>
    </message>
    <message>
        <source>It is not a candidate.</source>
        <translation>它不是候选站点。</translation>
    </message>
    <message>
        <source>it needs %1 GPUs, which the %2 does not hold</source>
        <translation>需要 %1 GPU，而 %2 不含此型号</translation>
    </message>
    <message>
        <source>data residency allows no candidate</source>
        <translation>没有候选站点符合数据驻留要求</translation>
    </message>
    <message>
        <source>no candidate is under a law that it accepts</source>
        <translation>没有候选站点位于其接受的司法管辖区</translation>
    </message>
    <message>
        <source>no candidate is within the latency limit</source>
        <translation>没有候选站点在时延限制之内</translation>
    </message>
    <message>
        <source>no site is a candidate</source>
        <translation>没有站点被设为候选站点</translation>
    </message>
    <message>
        <source>the %1 of %2 is reached</source>
        <translation>已达到%1（%2）</translation>
    </message>
    <message>
        <source>all that was asked for is placed</source>
        <translation>要求的数量已全部部署</translation>
    </message>
    <message>
        <source>no fabric in reach can be made large enough</source>
        <translation>范围内没有能扩至足够规模的互联网络</translation>
    </message>
    <message>
        <source>the search stopped before it found room</source>
        <translation>搜索在找到空间之前已停止</translation>
    </message>
    <message>
        <source>the grid connection is too small at %1</source>
        <translation>%1 的电网接入容量不足</translation>
    </message>
    <message>
        <source>power comes too late at %1</source>
        <translation>%1 的电力到位太晚</translation>
    </message>
    <message>
        <source>land runs out at %1</source>
        <translation>%1 的土地不足</translation>
    </message>
    <message>
        <source>water runs out at %1</source>
        <translation>%1 的供水不足</translation>
    </message>
    <message>
        <source>fabric ports run out at %1</source>
        <translation>%1 的互联网络端口不足</translation>
    </message>
    <message>
        <source>the most for one site is reached at %1</source>
        <translation>%1 已达单个站点的上限</translation>
    </message>
    <message>
        <source>it is on one fabric</source>
        <translation>它位于单个互联网络上</translation>
    </message>
    <message>
        <source>only one site is in reach</source>
        <translation>范围内只有一个站点</translation>
    </message>
    <message>
        <source>%1 GPUs cannot be placed: %2.</source>
        <translation>有 %1 个 GPU 无法部署：%2。</translation>
    </message>
    <message>
        <source>%1 GPUs for %2 stay unserved: %3.</source>
        <translation>%2 仍有 %1 个 GPU 未满足：%3。</translation>
    </message>
    <message>
        <source>Redundancy is left out, because its spare GPUs would have kept more demand unserved.</source>
        <translation>未考虑冗余，因为预留备用 GPU 会使更多需求无法满足。</translation>
    </message>
    <message>
        <source>%1 may not survive the loss of a site: %2.</source>
        <translation>%1 可能无法承受单个站点失效：%2。</translation>
    </message>
    <message>
        <source>there is nothing to go by yet: add demand or a site first</source>
        <translation>尚无依据：请先添加需求或站点</translation>
    </message>
    <message>
        <source>no city that may serve the demand is clearly cheaper than the candidates that the plan has</source>
        <translation>在可满足需求的城市中，没有明显比规划中现有候选站点更便宜的</translation>
    </message>
    <message>
        <source>so many GPUs are not free for the whole term</source>
        <translation>整个合同期内没有这么多空闲 GPU</translation>
    </message>
    <message>
        <source>As planned</source>
        <translation>按规划</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>自建</translation>
    </message>
    <message>
        <source>Colocate</source>
        <translation>托管</translation>
    </message>
    <message>
        <source>Rent on demand</source>
        <translation>按需租用</translation>
    </message>
    <message>
        <source>Rent reserved</source>
        <translation>预留租用</translation>
    </message>
    <message>
        <source>Rent spot</source>
        <translation>竞价租用</translation>
    </message>
    <message>
        <source>Estimate: PCIe 5, with 16 lanes</source>
        <translation>估算：PCIe 5，16 条通道</translation>
    </message>
    <message>
        <source>Usual price of a million tokens</source>
        <translation>每百万 token 的常见价格</translation>
    </message>
    <message>
        <source>Together AI&apos;s list price for a model of its size, second-hand from LiteLLM</source>
        <translation>Together AI 同等规模模型的标价，转引自 LiteLLM</translation>
    </message>
    <message>
        <source>Estimate for the largest open models</source>
        <translation>对最大规模开放模型的估算</translation>
    </message>
    <message>
        <source>The catalogue does not state it, so it is an H100&apos;s</source>
        <translation>目录未注明，故采用 H100 的值</translation>
    </message>
    <message>
        <source>Fitted to published runs on its generation</source>
        <translation>按同代产品已公布的运行结果拟合</translation>
    </message>
    <message>
        <source>Bytes a weight</source>
        <translation>每个权重的字节数</translation>
    </message>
    <message>
        <source>FP8 where the GPU has it</source>
        <translation>GPU 支持时采用 FP8</translation>
    </message>
    <message>
        <source>GPUs in a replica</source>
        <translation>每副本 GPU 数</translation>
    </message>
    <message>
        <source>Of 1 to 64, the number that answers the most requests for each GPU within both targets, and leaves time for the round trip.</source>
        <translation>在 1 至 64 中，取满足两项目标、为往返时延留出时间，且每个 GPU 处理请求最多的数量。</translation>
    </message>
    <message>
        <source>Requests at once</source>
        <translation>并发请求数</translation>
    </message>
    <message>
        <source>As many as the memory beside the weights holds, and the time for each token allows.</source>
        <translation>取权重之外的显存和每 token 耗时所允许的最大值。</translation>
    </message>
    <message>
        <source>First token, without the round trip</source>
        <translation>首 token 时延（不含往返时延）</translation>
    </message>
    <message>
        <source>The step that is under way, and then the prompt, which is bound by arithmetic.</source>
        <translation>先完成当前一步，再处理提示词，后者受算力限制。</translation>
    </message>
    <message>
        <source>Time for each token</source>
        <translation>每 token 耗时</translation>
    </message>
    <message>
        <source>A step, which reads the weights and every request&apos;s cache, and the pauses for other requests&apos; prompts.</source>
        <translation>一步的耗时（读取权重和各请求的缓存），加上处理其他请求提示词造成的停顿。</translation>
    </message>
    <message>
        <source>Most requests a second for a replica</source>
        <translation>每副本每秒最大请求数</translation>
    </message>
    <message>
        <source>The requests at once, over the time for their prompts and all their steps.</source>
        <translation>并发请求数除以其提示词和全部步的耗时。</translation>
    </message>
    <message>
        <source>Requests a second for a replica</source>
        <translation>每副本每秒请求数</translation>
    </message>
    <message>
        <source>Tokens in a request</source>
        <translation>每个请求的 token 数</translation>
    </message>
    <message>
        <source>API price of a million tokens</source>
        <translation>每百万 token 的 API 价格</translation>
    </message>
    <message>
        <source>Estimate, in proportion to an H100&apos;s</source>
        <translation>估算，按 H100 的值等比例折算</translation>
    </message>
    <message>
        <source>The catalogue does not state it.</source>
        <translation>目录未注明。</translation>
    </message>
    <message>
        <source>FlashAttention, 1 if used</source>
        <translation>FlashAttention（使用则为 1）</translation>
    </message>
    <message>
        <source>The H100 and later have it</source>
        <translation>H100 及更新型号支持</translation>
    </message>
    <message>
        <source>Share of the line rate that collectives attain</source>
        <translation>集合通信可达到的线速比例</translation>
    </message>
    <message>
        <source>Meta, The Llama 3 Herd of Models, 2024, second-hand</source>
        <translation>Meta，The Llama 3 Herd of Models，2024，转引</translation>
    </message>
    <message>
        <source>Brown and others, Language Models are Few-Shot Learners, 2020, second-hand</source>
        <translation>Brown 等，Language Models are Few-Shot Learners，2020，转引</translation>
    </message>
    <message>
        <source>Mixtral 8×7B&apos;s published configuration</source>
        <translation>Mixtral 8×7B 公布的配置</translation>
    </message>
    <message>
        <source>The model&apos;s usual batch, doubled until there is a sequence for every eight GPUs. Whether the model learns as well from so large a batch is not checked.</source>
        <translation>将模型的常用批量逐次加倍，直至每八个 GPU 有一条序列。未检验如此大的批量是否影响训练效果。</translation>
    </message>
    <message>
        <source>Usual batch</source>
        <translation>常用批量</translation>
    </message>
    <message>
        <source>One for each 128 of the hidden size</source>
        <translation>隐藏层维度每 128 对应一个</translation>
    </message>
    <message>
        <source>Matrices in a feed-forward block</source>
        <translation>前馈块中的矩阵数</translation>
    </message>
    <message>
        <source>The attention and feed-forward matrices of each layer, and the embeddings.</source>
        <translation>各层的注意力和前馈矩阵，以及嵌入。</translation>
    </message>
    <message>
        <source>Active parameters</source>
        <translation>激活参数量</translation>
    </message>
    <message>
        <source>FLOPs a token</source>
        <translation>每 token FLOPs</translation>
    </message>
    <message>
        <source>Forward and backward, without recomputation.</source>
        <translation>前向加反向，不含重计算。</translation>
    </message>
    <message>
        <source>Tokens for each parameter</source>
        <translation>每参数 token 数</translation>
    </message>
    <message>
        <source>Estimate, by the Chinchilla rule</source>
        <translation>按 Chinchilla 法则估算</translation>
    </message>
    <message>
        <source>Training does not care how far away it runs.</source>
        <translation>训练对距离没有要求。</translation>
    </message>
    <message>
        <source>Estimate for the workload</source>
        <translation>针对该工作负载的估算</translation>
    </message>
    <message>
        <source>GPUs for the requests</source>
        <translation>处理请求所需 GPU</translation>
    </message>
    <message>
        <source>What the GPUs leave of the time to the first token.</source>
        <translation>首 token 时延扣除 GPU 耗时后的余量。</translation>
    </message>
    <message>
        <source>Grown by a factor of</source>
        <translation>增长倍数</translation>
    </message>
    <message>
        <source>Growth needs a month to count from, and one to count to.</source>
        <translation>计算增长需要起始月份和目标月份。</translation>
    </message>
    <message>
        <source>Years of growth</source>
        <translation>增长年数</translation>
    </message>
    <message>
        <source>From the one month to the other.</source>
        <translation>从起始月份到目标月份。</translation>
    </message>
    <message>
        <source>Start of the plan</source>
        <translation>规划起点</translation>
    </message>
    <message>
        <source>Month of the coverage</source>
        <translation>覆盖计算的月份</translation>
    </message>
    <message>
        <source>GPUs needed</source>
        <translation>所需 GPU</translation>
    </message>
    <message>
        <source>The month of the coverage is outside its dates.</source>
        <translation>覆盖计算的月份不在其起止日期内。</translation>
    </message>
    <message>
        <source>At the daily peak, with growth, rounded up to whole replicas.</source>
        <translation>按日峰值并计入增长，向上取整到完整副本。</translation>
    </message>
    <message>
        <source>At the daily peak, with growth, rounded up.</source>
        <translation>按日峰值并计入增长，向上取整。</translation>
    </message>
    <message>
        <source>Days in a year</source>
        <translation>每年天数</translation>
    </message>
    <message>
        <source>Carrying its data over a km, a year</source>
        <translation>其数据每 km 的年传输成本</translation>
    </message>
    <message>
        <source>An estimate of 11 interruptions a day for each 100,000 GPUs, amid the 8.5 to 14 that are often quoted for hardware alone.</source>
        <translation>估算每 100,000 个 GPU 每天中断 11 次；仅就硬件而言，常见的说法是 8.5 至 14 次。</translation>
    </message>
    <message>
        <source>Llama 3&apos;s run on 16,384 GPUs was interrupted 419 times in 54 days (Meta, 2024).</source>
        <translation>Llama 3 在 16,384 个 GPU 上训练，54 天内中断 419 次（Meta，2024）。</translation>
    </message>
    <message>
        <source>The sites have no storage.</source>
        <translation>这些站点没有存储。</translation>
    </message>
    <message>
        <source>Checkpoint of one parameter</source>
        <translation>每个参数的检查点大小</translation>
    </message>
    <message>
        <source>A 16-bit weight, its 32-bit copy and Adam&apos;s two moments</source>
        <translation>一个 16 位权重、其 32 位副本及 Adam 的两个矩</translation>
    </message>
    <message>
        <source>Pause to gather a checkpoint</source>
        <translation>汇集检查点的停顿时间</translation>
    </message>
    <message>
        <source>Time to find a fault and start again</source>
        <translation>定位故障并重启的时间</translation>
    </message>
    <message>
        <source>One day</source>
        <translation>一天</translation>
    </message>
    <message>
        <source>Time to read a checkpoint</source>
        <translation>读取检查点的时间</translation>
    </message>
    <message>
        <source>Time between interruptions</source>
        <translation>中断间隔</translation>
    </message>
    <message>
        <source>Daly&apos;s form of Young&apos;s √(2 × pause × time between interruptions), and no less than a step.</source>
        <translation>Young 公式 √(2 × 停顿 × 中断间隔) 的 Daly 形式，且不小于一步。</translation>
    </message>
    <message>
        <source>The interval, over the time that it takes on average: M × exp(restart ÷ M) × (exp((interval + pause) ÷ M) − 1), where M is the time between interruptions.</source>
        <translation>检查点间隔除以其平均实际耗时：M × exp(重启 ÷ M) × (exp((间隔 + 停顿) ÷ M) − 1)，其中 M 为中断间隔。</translation>
    </message>
    <message>
        <source>Fail an air handler</source>
        <translation>将空调机组设为故障</translation>
    </message>
    <message>
        <source>Restore an air handler</source>
        <translation>恢复空调机组</translation>
    </message>
    <message>
        <source>Fail these units</source>
        <translation>将这些机组设为故障</translation>
    </message>
    <message>
        <source>Fail this unit</source>
        <translation>将此机组设为故障</translation>
    </message>
    <message>
        <source>Restore these units</source>
        <translation>恢复这些机组</translation>
    </message>
    <message>
        <source>Restore this unit</source>
        <translation>恢复此机组</translation>
    </message>
    <message>
        <source>Add an air handler</source>
        <translation>添加空调机组</translation>
    </message>
    <message>
        <source>Place the air handlers by hand</source>
        <translation>手动布置空调机组</translation>
    </message>
    <message>
        <source>Go back to the usual air handlers</source>
        <translation>改回常规空调机组</translation>
    </message>
    <message>
        <source>On a coarser grid of %1</source>
        <translation>采用 %1 的较粗网格</translation>
    </message>
    <message>
        <source>Air in %1</source>
        <translation>%1 的气流</translation>
    </message>
    <message>
        <source>%1 takes in air at up to %2</source>
        <translation>%1 的进风温度最高 %2</translation>
    </message>
    <message>
        <source>Class %1: %2 recommended, %3 allowed</source>
        <translation>%1 级：推荐 %2，允许 %3</translation>
    </message>
    <message>
        <source>It gives %1 to the air</source>
        <translation>向空气散热 %1</translation>
    </message>
    <message>
        <source>Warmest inlet %1 · %2</source>
        <translation>最高进风温度 %1 · %2</translation>
    </message>
    <message>
        <source>For reference, from %1</source>
        <translation>仅供参考，来自 %1</translation>
    </message>
    <message>
        <source>%1 more here</source>
        <translation>此处另有 %1 个</translation>
    </message>
    <message>
        <source>%1 · %2 GPUs within %3</source>
        <translation>%1 · %2 个 GPU，%3 以内</translation>
    </message>
    <message>
        <source>%1 · %2 GPUs</source>
        <translation>%1 · %2 个 GPU</translation>
    </message>
    <message>
        <source>It starts in %1</source>
        <translation>将于 %1 开始</translation>
    </message>
    <message>
        <source>It ended in %1</source>
        <translation>已于 %1 结束</translation>
    </message>
    <message>
        <source>%1 from %2 · %3, measured</source>
        <translation>%1 个来自 %2 · %3，实测</translation>
    </message>
    <message>
        <source>%1 from %2 · %3</source>
        <translation>%1 个来自 %2 · %3</translation>
    </message>
    <message>
        <source>and from %1 more</source>
        <translation>还来自另外 %1 个站点</translation>
    </message>
    <message>
        <source>%1 unserved: %2</source>
        <translation>%1 个未满足：%2</translation>
    </message>
    <message>
        <source>Candidate, with no GPUs yet</source>
        <translation>候选站点，尚无 GPU</translation>
    </message>
    <message>
        <source>It has no GPUs to serve demand with</source>
        <translation>没有可用于满足需求的 GPU</translation>
    </message>
    <message>
        <source>%1 of its %2 GPUs serve demand</source>
        <translation>其 %2 个 GPU 中有 %1 个用于满足需求</translation>
    </message>
    <message>
        <source>%1 for %2 · %3</source>
        <translation>%1 个用于 %2 · %3</translation>
    </message>
    <message>
        <source>and for %1 more</source>
        <translation>还用于另外 %1 项需求</translation>
    </message>
    <message>
        <source>no GPUs</source>
        <translation>无 GPU</translation>
    </message>
    <message>
        <source>residency</source>
        <translation>数据驻留</translation>
    </message>
    <message>
        <source>jurisdiction</source>
        <translation>司法管辖</translation>
    </message>
    <message>
        <source>one fabric</source>
        <translation>单个互联网络</translation>
    </message>
    <message>
        <source>%1 short</source>
        <translation>缺 %1</translation>
    </message>
    <message>
        <source>No site has GPUs yet</source>
        <translation>尚无站点配有 GPU</translation>
    </message>
    <message>
        <source>%1, within %2</source>
        <translation>%1，在 %2 以内</translation>
    </message>
    <message>
        <source>%1, over the limit of %2</source>
        <translation>%1，超出 %2 的限制</translation>
    </message>
    <message>
        <source>The design of %1, built anew</source>
        <translation>按 %1 的设计新建</translation>
    </message>
    <message>
        <source>A usual design: %1 GPUs in %2</source>
        <translation>常规设计：%1 个 GPU，采用 %2</translation>
    </message>
    <message>
        <source>Limit of %1</source>
        <translation>限制 %1</translation>
    </message>
    <message>
        <source>No demand is served from there.</source>
        <translation>该处未承担任何需求。</translation>
    </message>
    <message>
        <source>Other sites take over all %1 GPUs of demand.</source>
        <translation>其他站点可接管全部 %1 个 GPU 的需求。</translation>
    </message>
    <message>
        <source>The fleet serves %1 GPUs less. Any of its demand that moves elsewhere pushes other demand out.</source>
        <translation>全部站点满足的需求减少 %1 个 GPU。其需求若转移到别处，会挤占其他需求。</translation>
    </message>
    <message>
        <source>Of %1 GPUs of demand, other sites make up for %2, and %3 go unserved.</source>
        <translation>在 %1 个 GPU 的需求中，其他站点可补足 %2 个，%3 个无法满足。</translation>
    </message>
    <message>
        <source>If %1 is lost</source>
        <translation>若 %1 失效</translation>
    </message>
    <message>
        <source>If these %1 sites are lost</source>
        <translation>若这 %1 个站点失效</translation>
    </message>
    <message>
        <source>PUE %1</source>
        <translation>PUE %1</translation>
    </message>
    <message>
        <source>Water %1</source>
        <translation>用水 %1</translation>
    </message>
    <message>
        <source>Carbon %1</source>
        <translation>碳排放 %1</translation>
    </message>
    <message>
        <source>%1 a GPU-hour</source>
        <translation>每 GPU 小时 %1</translation>
    </message>
    <message>
        <source>Water (WUE)</source>
        <translation>用水（WUE）</translation>
    </message>
    <message>
        <source>Carbon (CUE)</source>
        <translation>碳排放（CUE）</translation>
    </message>
    <message>
        <source>Estimate for this spot in %1</source>
        <translation>%1 境内此地点的估算值</translation>
    </message>
    <message>
        <source>a hall is too small to draw from here: click a site, or zoom in</source>
        <translation>当前比例下机房太小，无法绘制：请单击站点或放大</translation>
    </message>
    <message>
        <source>drag from one corner of the hall to the other</source>
        <translation>请从机房的一角拖到对角</translation>
    </message>
    <message>
        <source>a link starts at a site or a hub: click one</source>
        <translation>链路须始于站点或枢纽：请单击其中一个</translation>
    </message>
    <message>
        <source>rows stand in halls: start inside one, or draw one with the Hall tool</source>
        <translation>机柜列须位于机房内：请从机房内开始，或先用机房工具绘制机房</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Each site has its own.</source>
        <translation>各站点各不相同。</translation>
    </message>
    <message>
        <source>Place a site on the map with the Site tool, then fill it with racks.</source>
        <translation>用站点工具在地图上放置站点，然后填充机柜。</translation>
    </message>
    <message>
        <source>Use “Fill with…”, draw rows of racks in a hall, or type a number of undrawn GPUs in the inspector.</source>
        <translation>使用“填充…”、在机房中绘制机柜列，或在属性面板中输入未绘制的 GPU 数量。</translation>
    </message>
    <message>
        <source>%1: %2, with an IT design load of %3</source>
        <translation>%1：%2，IT 设计负载 %3</translation>
    </message>
    <message>
        <source>The %1 largest of %2 sites.</source>
        <translation>%2 个站点中最大的 %1 个。</translation>
    </message>
    <message>
        <source>%1: %2, which is %3 of %4</source>
        <translation>%1：%2，占 %4 的 %3</translation>
    </message>
    <message>
        <source>The sum of these months in the cash flow, at the prices of each and not discounted. Money that comes in is positive.</source>
        <translation>这些月份的现金流之和，按各月当时价格计，未折现。流入为正。</translation>
    </message>
    <message>
        <source>Before the start</source>
        <translation>起点之前</translation>
    </message>
    <message>
        <source>Year %1</source>
        <translation>第 %1 年</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>thousands of %1</source>
        <translation>千 %1</translation>
    </message>
    <message>
        <source>millions of %1</source>
        <translation>百万 %1</translation>
    </message>
    <message>
        <source>billions of %1</source>
        <translation>十亿 %1</translation>
    </message>
    <message>
        <source>Cash flow by year</source>
        <translation>年度现金流</translation>
    </message>
    <message>
        <source>Cash flow by year, continued</source>
        <translation>年度现金流（续）</translation>
    </message>
    <message>
        <source>In %1, not discounted. Money that comes in is positive.</source>
        <translation>单位：%1，未折现。流入为正。</translation>
    </message>
    <message>
        <source>%1: %2 in all, once the assets are sold and any loans repaid</source>
        <translation>%1：出售资产并还清贷款后，合计 %2</translation>
    </message>
    <message>
        <source>Cumulative net cash</source>
        <translation>累计净现金</translation>
    </message>
    <message>
        <source>After tax and not discounted. At the horizon the assets are sold for what remains of their value.</source>
        <translation>税后，未折现。资产在分析期末按剩余价值出售。</translation>
    </message>
    <message>
        <source>At most %1 of your own cash is out at one time.</source>
        <translation>自有资金占用峰值为 %1。</translation>
    </message>
    <message>
        <source>The CapEx is earned back %1 after the start, before debt and any later refresh.</source>
        <translation>CapEx 在起点之后 %1 收回，未计债务和后续设备更新。</translation>
    </message>
    <message>
        <source>No GPU-hour is sold, so there is no IRR and no payback.</source>
        <translation>未售出任何 GPU 小时，因此没有内部收益率和回收期。</translation>
    </message>
    <message>
        <source>With a sale price there would be revenue, an IRR and a payback.</source>
        <translation>设定售价后，即可得出收入、内部收益率和回收期。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Has errors</source>
        <translation>有错误</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>Wet bulb</source>
        <translation>湿球温度</translation>
    </message>
    <message>
        <source>%1, with errors</source>
        <translation>%1（有错误）</translation>
    </message>
    <message>
        <source>%1 from</source>
        <translation>%1 下限</translation>
    </message>
    <message>
        <source>%1 to</source>
        <translation>%1 上限</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>规划</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Change in %1</source>
        <translation>%1 的变化</translation>
    </message>
    <message>
        <source>The winner is the plan without errors whose GPU-hours cost the least over the horizon, before tax and debt.</source>
        <translation>在没有错误的规划中，分析期内 GPU 小时成本最低者胜出（税前，不计债务）。</translation>
    </message>
    <message>
        <source>The amounts of %1 are converted from %2 to %3, at %4 %3 to the %2.</source>
        <translation>%1 的金额已从 %2 换算为 %3，汇率为 1 %2 兑 %4 %3。</translation>
    </message>
    <message>
        <source>The horizons differ, so the TCOs cover different spans of time.</source>
        <translation>分析期不同，因此各 TCO 涵盖的时段不同。</translation>
    </message>
    <message>
        <source>The discount rates differ, which shows in every step of a bridge.</source>
        <translation>折现率不同，这会影响差异分解中的每一项。</translation>
    </message>
    <message>
        <source>The plans start at different times, and each is discounted to its own start.</source>
        <translation>各规划的起点不同，均折现至各自的起点。</translation>
    </message>
    <message>
        <source>Errors, spending and the bridges are those of the full build-out.</source>
        <translation>错误、支出和差异分解均按全部建成计。</translation>
    </message>
    <message>
        <source>There is no scenario to compare with the base.</source>
        <translation>没有可与基准对比的方案。</translation>
    </message>
    <message>
        <source>Add a scenario and change anything in it: a price, a rack type, a site. The base stays as it is, and the two stand side by side here.</source>
        <translation>添加一个方案并随意修改：价格、机柜类型或站点。基准保持不变，两者将在此并列显示。</translation>
    </message>
    <message>
        <source>Winner, frozen</source>
        <translation>胜出，已冻结</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>胜出</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>已冻结</translation>
    </message>
    <message>
        <source>This plan does not have it.</source>
        <translation>此规划没有该项。</translation>
    </message>
    <message>
        <source>The plans side by side</source>
        <translation>各规划并列对比</translation>
    </message>
    <message>
        <source>Each figure with its change from %1. The best of a line is shaded; totals have a best only among plans with the same GPU-hours.</source>
        <translation>各指标及其相对于 %1 的变化。每行的最优值加底色；总量仅在 GPU 小时数相同的规划之间评优。</translation>
    </message>
    <message>
        <source>It decides the winner.</source>
        <translation>此项决定胜出者。</translation>
    </message>
    <message>
        <source>Over the horizon, in today&apos;s money.</source>
        <translation>分析期内，按现值计。</translation>
    </message>
    <message>
        <source>All that are installed.</source>
        <translation>全部已安装数量。</translation>
    </message>
    <message>
        <source>What is bought and built.</source>
        <translation>采购和建设的投入。</translation>
    </message>
    <message>
        <source>At today&apos;s prices.</source>
        <translation>按当前价格。</translation>
    </message>
    <message>
        <source>The most that is drawn at one time.</source>
        <translation>同一时刻的最大用电功率。</translation>
    </message>
    <message>
        <source>From the energy drawn in a year.</source>
        <translation>按全年用电量计。</translation>
    </message>
    <message>
        <source>What cooling uses on site in a year.</source>
        <translation>制冷全年的现场用水量。</translation>
    </message>
    <message>
        <source>Cumulative spending</source>
        <translation>累计支出</translation>
    </message>
    <message>
        <source>Spent so far, in today&apos;s money. At the horizon the remaining value comes off, which leaves the TCO.</source>
        <translation>截至各时点的支出，按现值计。分析期末扣除剩余价值，即为 TCO。</translation>
    </message>
    <message>
        <source>%1: a TCO of %2</source>
        <translation>%1：TCO 为 %2</translation>
    </message>
    <message>
        <source>the base</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 error</source>
        <translation>%1 个错误</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>%1 个错误</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 个百分点</translation>
    </message>
    <message>
        <source>%1 tie at a levelised %2 per GPU-hour over %3</source>
        <translation>%1 并列最优，%3内每 GPU 小时的平准化成本为 %2</translation>
    </message>
    <message>
        <source>%1 wins at a levelised %2 per GPU-hour over %3</source>
        <translation>%1 胜出，%3内每 GPU 小时的平准化成本为 %2</translation>
    </message>
    <message>
        <source>%1, and the runner-up, %2, costs %3 more</source>
        <translation>%1，次优的 %2 成本高 %3</translation>
    </message>
    <message>
        <source>%1; but note that %2</source>
        <translation>%1；但请注意，%2</translation>
    </message>
    <message>
        <source>of the plans without errors, %1</source>
        <translation>在没有错误的规划中，%1</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>the plans&apos; discount rates differ</source>
        <translation>各规划的折现率不同</translation>
    </message>
    <message>
        <source>the plans&apos; horizons differ</source>
        <translation>各规划的分析期不同</translation>
    </message>
    <message>
        <source>one year</source>
        <translation>1 年</translation>
    </message>
    <message>
        <source>%1, the same as %2</source>
        <translation>%1，与 %2 相同</translation>
    </message>
    <message>
        <source>%1, %2 less than %3</source>
        <translation>%1，比 %3 低 %2</translation>
    </message>
    <message>
        <source>%1, %2 more than %3</source>
        <translation>%1，比 %3 高 %2</translation>
    </message>
    <message>
        <source>%1 fewer GPUs</source>
        <translation>GPU 少 %1 个</translation>
    </message>
    <message>
        <source>%1 more GPUs of demand unserved</source>
        <translation>未满足的需求多 %1 个 GPU</translation>
    </message>
    <message>
        <source>%1 check that could not be made</source>
        <translation>有 %1 项检查无法进行</translation>
    </message>
    <message>
        <source>%1 checks that could not be made</source>
        <translation>有 %1 项检查无法进行</translation>
    </message>
    <message>
        <source>%1, but %2 has %3</source>
        <translation>%1，但就%2而言，%3</translation>
    </message>
    <message>
        <source>it</source>
        <translation>该规划</translation>
    </message>
    <message>
        <source>%1 would cost less, at %2, but is ruled out by %3.</source>
        <translation>%1 的成本更低，为 %2，但因 %3被排除。</translation>
    </message>
    <message>
        <source>%1 is ruled out by %2.</source>
        <translation>%1 因 %2被排除。</translation>
    </message>
    <message>
        <source>%1 uses no GPU-hours.</source>
        <translation>%1 未使用任何 GPU 小时。</translation>
    </message>
    <message>
        <source>A levelised cost is the TCO over the GPU-hours of the horizon, both discounted.</source>
        <translation>平准化成本是 TCO 除以分析期内的 GPU 小时数，两者均折现。</translation>
    </message>
    <message>
        <source>A levelised cost is the TCO over the GPU-hours of the horizon, both discounted; that of %1 is %2.</source>
        <translation>平准化成本是 TCO 除以分析期内的 GPU 小时数，两者均折现；%1 的平准化成本为 %2。</translation>
    </message>
    <message>
        <source>The winner&apos;s TCO is %1, for %2 GPUs.</source>
        <translation>胜出者的 TCO 为 %1，共 %2 个 GPU。</translation>
    </message>
    <message>
        <source>The winner&apos;s TCO is %1 for %2 GPUs, which is %3 less than that of %4.</source>
        <translation>胜出者的 TCO 为 %1，共 %2 个 GPU；TCO 比 %4 低 %3。</translation>
    </message>
    <message>
        <source>The winner&apos;s TCO is %1 for %2 GPUs, which is %3 more than that of %4.</source>
        <translation>胜出者的 TCO 为 %1，共 %2 个 GPU；TCO 比 %4 高 %3。</translation>
    </message>
    <message>
        <source>Every plan has errors, so none wins.</source>
        <translation>所有规划都有错误，因此没有胜出者。</translation>
    </message>
    <message>
        <source>Every plan that uses GPU-hours has errors, so none wins.</source>
        <translation>所有使用 GPU 小时的规划都有错误，因此没有胜出者。</translation>
    </message>
    <message>
        <source>None costs less than %1, at %2 per GPU-hour, which has %3.</source>
        <translation>成本最低的是 %1，每 GPU 小时 %2，但它有 %3。</translation>
    </message>
    <message>
        <source>No plan uses any GPU-hours, so none wins.</source>
        <translation>所有规划均未使用 GPU 小时，因此没有胜出者。</translation>
    </message>
    <message>
        <source>The winner is the plan without errors whose GPU-hours cost the least.</source>
        <translation>在没有错误的规划中，GPU 小时成本最低者胜出。</translation>
    </message>
    <message>
        <source>the plan&apos;s mix</source>
        <translation>规划的组合</translation>
    </message>
    <message>
        <source>building</source>
        <translation>自建</translation>
    </message>
    <message>
        <source>colocating</source>
        <translation>托管</translation>
    </message>
    <message>
        <source>renting on demand</source>
        <translation>按需租用</translation>
    </message>
    <message>
        <source>renting reserved</source>
        <translation>预留租用</translation>
    </message>
    <message>
        <source>renting spot</source>
        <translation>竞价租用</translation>
    </message>
    <message>
        <source>over %1, %2 costs the same as %3</source>
        <translation>按 %1计，%2与%3的成本相同</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>over %1, building would cost %2 less than %3, but could not be ready in time</source>
        <translation>按 %1计，自建比%3低 %2，但无法按时建成</translation>
    </message>
    <message>
        <source>over %1, %2 would be cheapest at an estimated rent, %3 less than %4</source>
        <translation>按 %1计，依估算租金，%2的成本最低，比%4低 %3</translation>
    </message>
    <message>
        <source>over %1, %2 is cheapest, %3 less than %4</source>
        <translation>按 %1计，%2的成本最低，比%4低 %3</translation>
    </message>
    <message>
        <source>over %1, %2 would be cheapest, %3 less than %4</source>
        <translation>按 %1计，若采用%2则成本最低，比%4低 %3</translation>
    </message>
    <message>
        <source>%1 costs %2 a year, and none of its GPU-hours is used.</source>
        <translation>%1 的年成本为 %2，但未使用任何 GPU 小时。</translation>
    </message>
    <message>
        <source>%1 costs %2 a year, and has no GPUs.</source>
        <translation>%1 的年成本为 %2，没有 GPU。</translation>
    </message>
    <message>
        <source>%1 costs %2 for each GPU-hour used</source>
        <translation>%1 每使用一个 GPU 小时的成本为 %2</translation>
    </message>
    <message>
        <source>estimated rents aside, %1</source>
        <translation>不考虑估算的租金，%1</translation>
    </message>
    <message>
        <source>spot aside, %1</source>
        <translation>不考虑竞价租用，%1</translation>
    </message>
    <message>
        <source>%1; for its whole site %2.</source>
        <translation>%1；就其所在的整个站点而言，%2。</translation>
    </message>
    <message>
        <source>%1; %2.</source>
        <translation>%1；%2。</translation>
    </message>
    <message>
        <source>Owning breaks even with renting on demand at %1 utilisation.</source>
        <translation>利用率达到 %1 时，自有与按需租用盈亏平衡。</translation>
    </message>
    <message>
        <source>The cost per GPU-hour is that of a steady year, with every rack live and at today&apos;s prices.</source>
        <translation>每 GPU 小时成本按稳态年计算：所有机柜均已投运，采用当前价格。</translation>
    </message>
    <message>
        <source>That is a steady year, with each asset paid off over its own life.</source>
        <translation>这是稳态年的数值，各项资产按各自的寿命摊销。</translation>
    </message>
    <message>
        <source>Month by month over %1, the TCO is %2 in today&apos;s money, or a levelised %3 a GPU-hour.</source>
        <translation>在 %1内逐月计算，TCO 现值为 %2，即每 GPU 小时的平准化成本为 %3。</translation>
    </message>
    <message>
        <source>Month by month over %1, the TCO is %2 in today&apos;s money.</source>
        <translation>在 %1内逐月计算，TCO 现值为 %2。</translation>
    </message>
    <message>
        <source>At its sale price it loses %1, in today&apos;s money.</source>
        <translation>按其售价将亏损 %1（现值）。</translation>
    </message>
    <message>
        <source>Cash comes in before it goes out, so the IRR is no return: judge by the NPV.</source>
        <translation>现金先流入后流出，因此内部收益率不代表回报：请以净现值为准。</translation>
    </message>
    <message>
        <source>GPU rents are estimates unless they are typed.</source>
        <translation>GPU 租金若非手动输入，则为估算值。</translation>
    </message>
    <message>
        <source>No sale price is set, so the NPV is costs alone, and there is no IRR or payback.</source>
        <translation>未设定售价，因此净现值只含成本，也没有内部收益率和回收期。</translation>
    </message>
    <message>
        <source>Amounts are in %1, at full build-out, and discounted at %2 a year. The TCO is before tax and debt, and the NPV after tax and before debt.</source>
        <translation>金额以 %1 计，按全部建成计算，年折现率为 %2。TCO 为税前且不计债务，净现值为税后且不计债务。</translation>
    </message>
    <message>
        <source>IT equipment lasts %1 and then sells for %2 of its price; a facility lasts %3.</source>
        <translation>IT 设备寿命为 %1，期满按原价的 %2 出售；设施寿命为 %3。</translation>
    </message>
    <message>
        <source>A site with an IT life of its own keeps to that.</source>
        <translation>单独设定了 IT 寿命的站点，以其设定为准。</translation>
    </message>
    <message>
        <source>The sale price falls by %1 a year as the GPUs age.</source>
        <translation>随着 GPU 老化，售价每年下降 %1。</translation>
    </message>
    <message>
        <source>The sale price rises by %1 a year as the GPUs age.</source>
        <translation>随着 GPU 老化，售价每年上涨 %1。</translation>
    </message>
    <message>
        <source>The on-demand rent is an estimate of an H100&apos;s, scaled by GPU speed.</source>
        <translation>按需租金以 H100 的估算租金为基础，按 GPU 速度折算。</translation>
    </message>
    <message>
        <source>This is for all of %1, not the hall alone.</source>
        <translation>这是整个 %1 的数值，而非仅限该机房。</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 年</translation>
    </message>
    <message>
        <source>There is nothing to cost yet.</source>
        <translation>尚无可计算成本的内容。</translation>
    </message>
    <message>
        <source>%1 costs nothing.</source>
        <translation>%1 没有成本。</translation>
    </message>
    <message>
        <source>Its GPUs are not paid for while they are idle. Give it a utilisation or a price.</source>
        <translation>其 GPU 空闲时不计费。请设定利用率或价格。</translation>
    </message>
    <message>
        <source>%1 costs nothing yet.</source>
        <translation>%1 尚无成本。</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>Nothing sold</source>
        <translation>无销售</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Not by the horizon</source>
        <translation>期末前不会</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>立即</translation>
    </message>
    <message>
        <source>Always dearer</source>
        <translation>始终更贵</translation>
    </message>
    <message>
        <source>Always cheaper</source>
        <translation>始终更便宜</translation>
    </message>
    <message>
        <source>Cheaper if busier</source>
        <translation>高用量时更便宜</translation>
    </message>
    <message>
        <source>Dearer if idler</source>
        <translation>低用量时更贵</translation>
    </message>
    <message>
        <source>From day one</source>
        <translation>从第一天起</translation>
    </message>
    <message>
        <source>By remaining value</source>
        <translation>靠剩余价值</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>未达到</translation>
    </message>
    <message>
        <source>What a year costs</source>
        <translation>年成本构成</translation>
    </message>
    <message>
        <source>Each asset is paid off over its own life, with interest.</source>
        <translation>各项资产按各自的寿命摊销，含利息。</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>资本成本</translation>
    </message>
    <message>
        <source>What a GPU-hour costs</source>
        <translation>GPU 小时成本构成</translation>
    </message>
    <message>
        <source>A steady year&apos;s cost of each part ÷ the GPU-hours used.</source>
        <translation>各部分的稳态年成本 ÷ 所用 GPU 小时数。</translation>
    </message>
    <message>
        <source>%1: %2 per GPU-hour, or %3 a year</source>
        <translation>%1：每 GPU 小时 %2，即每年 %3</translation>
    </message>
    <message>
        <source>CapEx by part</source>
        <translation>CapEx 构成</translation>
    </message>
    <message>
        <source>Not discounted, and without refreshes or the racks that are owned already.</source>
        <translation>未折现，不含设备更新和已拥有的机柜。</translation>
    </message>
    <message>
        <source>Not discounted, and without refreshes.</source>
        <translation>未折现，不含设备更新。</translation>
    </message>
    <message>
        <source>Not quoted</source>
        <translation>无报价</translation>
    </message>
    <message>
        <source>Partly quoted</source>
        <translation>部分有报价</translation>
    </message>
    <message>
        <source>Quoted</source>
        <translation>有报价</translation>
    </message>
    <message>
        <source>From CapEx to TCO</source>
        <translation>从 CapEx 到 TCO</translation>
    </message>
    <message>
        <source>The TCO is below the CapEx because discounting and the value that remains at the horizon outweigh the running costs.</source>
        <translation>TCO 低于 CapEx，因为折现和分析期末的剩余价值超过了运营成本。</translation>
    </message>
    <message>
        <source>What is spent over %1 in today&apos;s money, less what the assets are then worth.</source>
        <translation>%1内支出的现值，减去届时的资产价值。</translation>
    </message>
    <message>
        <source>Timing of CapEx</source>
        <translation>CapEx 的时间价值</translation>
    </message>
    <message>
        <source>What is paid after the start is discounted, what is paid before it gathers interest, and what is paid after the horizon is left out.</source>
        <translation>起点之后的付款予以折现，之前的付款计入利息，分析期之后的付款不计。</translation>
    </message>
    <message>
        <source>Each month&apos;s bills at that year&apos;s prices, discounted.</source>
        <translation>各月账单按当年价格计，并折现。</translation>
    </message>
    <message>
        <source>Assets that are bought again before the horizon, less what the old ones sell for, discounted.</source>
        <translation>分析期内重新购置的资产，减去旧资产的出售所得，并折现。</translation>
    </message>
    <message>
        <source>What the assets are worth at the horizon, written down in a straight line and discounted.</source>
        <translation>资产在分析期末的价值，按直线法折旧并折现。</translation>
    </message>
    <message>
        <source>Cost per GPU-hour by site</source>
        <translation>各站点每 GPU 小时成本</translation>
    </message>
    <message>
        <source>Sites may differ in their GPUs, and a faster GPU does more in an hour.</source>
        <translation>各站点的 GPU 可能不同，更快的 GPU 每小时完成的工作更多。</translation>
    </message>
    <message>
        <source>%1 gives %2</source>
        <translation>%1 时为 %2</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>After the worst cut</source>
        <translation>最严重中断后</translation>
    </message>
    <message>
        <source>The target needs</source>
        <translation>达标所需</translation>
    </message>
    <message>
        <source>Efficiency against bandwidth, on a logarithmic axis</source>
        <translation>效率与带宽的关系（对数坐标）</translation>
    </message>
    <message>
        <source>The job&apos;s speed over its speed with ample links, each in its best layout, with a round trip of %1. The dashes mark the target.</source>
        <translation>训练任务的速度与链路充足时的速度之比，均采用最优并行策略，往返时延为 %1。虚线为目标值。</translation>
    </message>
    <message>
        <source>The PUE is fixed, so cooling is not modelled.</source>
        <translation>PUE 为固定值，因此未对制冷建模。</translation>
    </message>
    <message>
        <source>The chillers are off for %1 of the year.</source>
        <translation>冷水机组全年有 %1 的时间停机。</translation>
    </message>
    <message>
        <source>Where cooling is modelled, the chillers are off for %1 of the year.</source>
        <translation>在对制冷建模的站点，冷水机组全年有 %1 的时间停机。</translation>
    </message>
    <message>
        <source>The chillers are off for between %1 of the year (%2) and %3 (%4).</source>
        <translation>冷水机组全年停机时间的占比介于 %1（%2）和 %3（%4）之间。</translation>
    </message>
    <message>
        <source>a weather file</source>
        <translation>气象文件</translation>
    </message>
    <message>
        <source>a global climate model</source>
        <translation>全球气候模型</translation>
    </message>
    <message>
        <source>estimated monthly normals</source>
        <translation>估算的月气候平均值</translation>
    </message>
    <message>
        <source>published monthly normals</source>
        <translation>公布的月气候平均值</translation>
    </message>
    <message>
        <source>Weather: the hours of the weather file %1.</source>
        <translation>气象：气象文件 %1 的逐时数据。</translation>
    </message>
    <message>
        <source>Weather: 8,760 hours made from %1.</source>
        <translation>气象：根据%1生成的 8,760 小时数据。</translation>
    </message>
    <message>
        <source>Weather: 8,760 hours made from %1 (%2).</source>
        <translation>气象：根据%1（%2）生成的 8,760 小时数据。</translation>
    </message>
    <message>
        <source>%1 (%2 of %3 sites)</source>
        <translation>%1（%3 个站点中的 %2 个）</translation>
    </message>
    <message>
        <source>Weather: a year of hours for each site, from %1.</source>
        <translation>气象：各站点全年逐时数据，来自%1。</translation>
    </message>
    <message>
        <source>A rented site&apos;s energy is what its provider would use with this design. The rent pays for it.</source>
        <translation>租用站点的能耗是服务商采用此设计时的能耗，费用已含在租金中。</translation>
    </message>
    <message>
        <source>Grid carbon is as typed.</source>
        <translation>电网碳排放因子为手动输入。</translation>
    </message>
    <message>
        <source>Grid carbon: %1.</source>
        <translation>电网碳排放因子：%1。</translation>
    </message>
    <message>
        <source>A hall takes its share of the site&apos;s energy and water, by IT load.</source>
        <translation>机房按 IT 负载分摊站点的能耗和用水。</translation>
    </message>
    <message>
        <source>A fixed PUE replaces the cooling model at %1 of the %2 sites.</source>
        <translation>%2 个站点中有 %1 个以固定 PUE 代替制冷模型。</translation>
    </message>
    <message>
        <source>Water is unknown at %1 of the %2 sites, and is left out there.</source>
        <translation>%2 个站点中有 %1 个的用水量未知，未予计入。</translation>
    </message>
    <message>
        <source>PUE beside the industry&apos;s</source>
        <translation>PUE 与行业水平对比</translation>
    </message>
    <message>
        <source>Facility energy ÷ IT energy; 1.0 would be no overhead.</source>
        <translation>设施能耗 ÷ IT 能耗；1.0 表示没有附加能耗。</translation>
    </message>
    <message>
        <source>This plan</source>
        <translation>本规划</translation>
    </message>
    <message>
        <source>Reported by operators</source>
        <translation>运营商公布值</translation>
    </message>
    <message>
        <source>Google&apos;s fleet</source>
        <translation>Google 全部站点</translation>
    </message>
    <message>
        <source>Purpose-built AI sites</source>
        <translation>专建 AI 站点</translation>
    </message>
    <message>
        <source>2026 survey, weighted by capacity</source>
        <translation>2026 年调查，按容量加权</translation>
    </message>
    <message>
        <source>2026 survey, mean</source>
        <translation>2026 年调查，平均值</translation>
    </message>
    <message>
        <source>PUE and weather</source>
        <translation>PUE 与气象</translation>
    </message>
    <message>
        <source>A fixed PUE is the same in any weather. Reset it in the inspector to model the plant, hour by hour.</source>
        <translation>固定 PUE 不随天气变化。在属性面板中将其重置，即可对冷源逐时建模。</translation>
    </message>
    <message>
        <source>PUE by site</source>
        <translation>各站点 PUE</translation>
    </message>
    <message>
        <source>Over the year, the best first.</source>
        <translation>全年值，最优者在前。</translation>
    </message>
    <message>
        <source>Cooling uses %1 of water a year.</source>
        <translation>制冷每年用水 %1。</translation>
    </message>
    <message>
        <source>Cooling uses no water.</source>
        <translation>制冷不用水。</translation>
    </message>
    <message>
        <source>The energy emits %1 of CO₂e a year, at %2 as drawn; CUE is per kWh of IT energy.</source>
        <translation>用电每年排放 %1 CO₂e，按用电量计为 %2；CUE 按每 kWh IT 能耗计。</translation>
    </message>
    <message>
        <source>The EU classes, from A to G, are indicative: the real ones rest on a site&apos;s metered year.</source>
        <translation>欧盟 A 至 G 等级仅供参考：正式等级以站点全年的计量数据为准。</translation>
    </message>
    <message>
        <source>Water and carbon</source>
        <translation>用水与碳排放</translation>
    </message>
    <message>
        <source>Carbon by site</source>
        <translation>各站点碳排放</translation>
    </message>
    <message>
        <source>CO₂e a year.</source>
        <translation>每年 CO₂e。</translation>
    </message>
    <message>
        <source>The liquid loop offers %1 of heat in the heating season.</source>
        <translation>液冷回路在供暖季可提供 %1 的热量。</translation>
    </message>
    <message>
        <source>Neighbours take %1 of it. Their heat pumps count outside PUE and the bills.</source>
        <translation>周边用户利用其中的 %1。其热泵不计入 PUE 和账单。</translation>
    </message>
    <message>
        <source>None is reused, as no heat demand is given.</source>
        <translation>未给定用热需求，因此没有余热回收。</translation>
    </message>
    <message>
        <source>%1 draws no power yet.</source>
        <translation>%1 尚未用电。</translation>
    </message>
    <message>
        <source>%1 draws %2 a year at a PUE of %3: %4 of it reaches the IT equipment.</source>
        <translation>%1 每年用电 %2，PUE 为 %3：其中 %4 供给 IT 设备。</translation>
    </message>
    <message>
        <source>Cooling and electrical losses take %1.</source>
        <translation>制冷和电气损耗共耗电 %1。</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>损耗</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>附加能耗</translation>
    </message>
    <message>
        <source>Heat reused</source>
        <translation>回收的余热</translation>
    </message>
    <message>
        <source>Where the energy goes</source>
        <translation>能耗去向</translation>
    </message>
    <message>
        <source>Energy a year, and its share of all that is drawn.</source>
        <translation>年能耗及其占总用电量的比例。</translation>
    </message>
    <message>
        <source>PUE by month</source>
        <translation>逐月 PUE</translation>
    </message>
    <message>
        <source>Fans and chillers work harder in warm weather.</source>
        <translation>天气炎热时，风机和冷水机组的负荷更高。</translation>
    </message>
    <message>
        <source>Water by month</source>
        <translation>逐月用水量</translation>
    </message>
    <message>
        <source>What cooling uses on site.</source>
        <translation>制冷的现场用水量。</translation>
    </message>
    <message>
        <source>PUE by hour at %1</source>
        <translation>%1 的逐时 PUE</translation>
    </message>
    <message>
        <source>Every hour of the weather year, at the average IT load.</source>
        <translation>气象年的每个小时，按平均 IT 负载计。</translation>
    </message>
    <message>
        <source>%1: from %2 to %3</source>
        <translation>%1：从 %2 到 %3</translation>
    </message>
    <message>
        <source>Outdoor temperature</source>
        <translation>室外温度</translation>
    </message>
    <message>
        <source>The mean of each month, day and night.</source>
        <translation>各月的昼夜平均值。</translation>
    </message>
    <message>
        <source>Free cooling by month</source>
        <translation>逐月自然冷却</translation>
    </message>
    <message>
        <source>Hours in which no chiller runs.</source>
        <translation>冷水机组全部停机的小时数。</translation>
    </message>
    <message>
        <source>copper</source>
        <translation>铜缆</translation>
    </message>
    <message>
        <source>active copper</source>
        <translation>有源铜缆</translation>
    </message>
    <message>
        <source>multimode</source>
        <translation>多模</translation>
    </message>
    <message>
        <source>single-mode</source>
        <translation>单模</translation>
    </message>
    <message>
        <source>2 km optics</source>
        <translation>2 km 光模块</translation>
    </message>
    <message>
        <source>10 km optics</source>
        <translation>10 km 光模块</translation>
    </message>
    <message>
        <source>mostly %1</source>
        <translation>主要为 %1</translation>
    </message>
    <message>
        <source>A sketch, with the real counts beside it.</source>
        <translation>示意图，旁注为实际数量。</translation>
    </message>
    <message>
        <source>Each colour is a rail, a network of its own: rails meet only in the scale-up domain.</source>
        <translation>每种颜色代表一条轨道，各自独立成网：轨道仅在 Scale-up 域内互通。</translation>
    </message>
    <message>
        <source>Each colour is a rail: GPUs of one rank share a leaf.</source>
        <translation>每种颜色代表一条轨道：同序号的 GPU 共用一台 Leaf。</translation>
    </message>
    <message>
        <source>Neighbouring GPUs share a leaf.</source>
        <translation>相邻 GPU 共用一台 Leaf。</translation>
    </message>
    <message>
        <source>The counts cover all %1 planes.</source>
        <translation>数量涵盖全部 %1 个平面。</translation>
    </message>
    <message>
        <source>Scale-up domains of %1</source>
        <translation>Scale-up 域（规模 %1）</translation>
    </message>
    <message>
        <source>%1 rails</source>
        <translation>%1 条轨道</translation>
    </message>
    <message>
        <source>%1 plane</source>
        <translation>%1 个平面</translation>
    </message>
    <message>
        <source>%1 planes</source>
        <translation>%1 个平面</translation>
    </message>
    <message>
        <source>%1 links</source>
        <translation>%1 条链路</translation>
    </message>
    <message>
        <source>Mean %1, %2</source>
        <translation>平均 %1，%2</translation>
    </message>
    <message>
        <source>%1 oversubscribed</source>
        <translation>收敛比 %1</translation>
    </message>
    <message>
        <source>%1, non-blocking</source>
        <translation>%1，无阻塞</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>They count in the site&apos;s IT load. They are the provider&apos;s, so the rent pays for them.</source>
        <translation>这些部件计入站点的 IT 负载。它们归服务商所有，费用已含在租金中。</translation>
    </message>
    <message>
        <source>They count in the site&apos;s IT load and CapEx. Prices and power are the catalogue&apos;s, or estimates where it has none.</source>
        <translation>这些部件计入站点的 IT 负载和 CapEx。价格和功耗取自目录，目录中没有的则为估算值。</translation>
    </message>
    <message>
        <source>The fabric</source>
        <translation>互联网络</translation>
    </message>
    <message>
        <source>Each link has the cheapest medium that reaches across the floor plan.</source>
        <translation>每条链路均采用能满足平面图上距离要求的最便宜介质。</translation>
    </message>
    <message>
        <source>The site&apos;s other networks, and its storage</source>
        <translation>站点的其他网络和存储</translation>
    </message>
    <message>
        <source>The storage holds %1, reads %2 and writes %3.</source>
        <translation>存储容量为 %1，读取 %2，写入 %3。</translation>
    </message>
    <message>
        <source>The site has no storage.</source>
        <translation>站点没有存储。</translation>
    </message>
    <message>
        <source>As it is set</source>
        <translation>当前设置</translation>
    </message>
    <message>
        <source>The topology does not matter to this job: its traffic stays in one scale-up domain.</source>
        <translation>拓扑对此训练任务没有影响：其流量不出单个 Scale-up 域。</translation>
    </message>
    <message>
        <source>The topology hardly matters to this job: work hides its traffic, or the scale-up domains carry it, and even on the slowest only %1 of a step waits for it.</source>
        <translation>拓扑对此训练任务影响很小：其通信被计算掩盖，或由 Scale-up 域承载；即使在最慢的拓扑上，每步也只有 %1 的时间在等待通信。</translation>
    </message>
    <message>
        <source>Any of them would add to the site&apos;s CapEx and IT load.</source>
        <translation>任何一种都会增加站点的 CapEx 和 IT 负载。</translation>
    </message>
    <message>
        <source>None of the others costs less.</source>
        <translation>其他拓扑的成本都不会更低。</translation>
    </message>
    <message>
        <source>%1 would save the most: %2.</source>
        <translation>%1 节省最多：%2。</translation>
    </message>
    <message>
        <source>A step would take %1 longer.</source>
        <translation>每步耗时将增加 %1。</translation>
    </message>
    <message>
        <source>A step would be %1 shorter.</source>
        <translation>每步耗时将缩短 %1。</translation>
    </message>
    <message>
        <source>A step would take the same time.</source>
        <translation>每步耗时不变。</translation>
    </message>
    <message>
        <source>Rail-only saves no switches here; it does where one rail fits in fewer tiers.</source>
        <translation>纯轨道拓扑在此不能节省交换机；只有单条轨道所需层数更少时才能节省。</translation>
    </message>
    <message>
        <source>%1 is too large for the switches.</source>
        <translation>%1 的规模超出交换机的能力。</translation>
    </message>
    <message>
        <source>Bisection</source>
        <translation>对分带宽</translation>
    </message>
    <message>
        <source>The best of each column is bold. Rail-only&apos;s bisection is that of one rail.</source>
        <translation>各列最优值以粗体显示。纯轨道拓扑的对分带宽按单条轨道计。</translation>
    </message>
    <message>
        <source>The step is that of “%1” in its best layout, with its other sites as they are.</source>
        <translation>每步耗时按“%1”的最优并行策略计，其所在的其他站点保持不变。</translation>
    </message>
    <message>
        <source>The step is that of “%1” in its best layout.</source>
        <translation>每步耗时按“%1”的最优并行策略计。</translation>
    </message>
    <message>
        <source>A job at this site would add its step time.</source>
        <translation>若本站点有训练任务，还会显示其每步耗时。</translation>
    </message>
    <message>
        <source>The same GPUs and switches in each topology</source>
        <translation>相同的 GPU 和交换机，不同的拓扑</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>采用</translation>
    </message>
    <message>
        <source>%1: use at %2</source>
        <translation>%1：用于 %2</translation>
    </message>
    <message>
        <source>Topologies side by side</source>
        <translation>拓扑并列对比</translation>
    </message>
    <message>
        <source>The fabric of %1</source>
        <translation>%1 的互联网络</translation>
    </message>
    <message>
        <source>%1, over %2, on the %3 with %4 ports of %5.</source>
        <translation>%1，基于 %2，采用 %3（%4 个 %5 端口）。</translation>
    </message>
    <message>
        <source>For each GPU</source>
        <translation>每个 GPU</translation>
    </message>
    <message>
        <source>A cluster joins the racks of the halls and rows that belong to it. Use “Edit fabric” and tick its halls, or choose it as the Cluster of a row.</source>
        <translation>集群连接其所含机房和机柜列中的机柜。请通过“编辑互联网络”勾选机房，或在机柜列的“集群”中选择它。</translation>
    </message>
    <message>
        <source>Only the GPUs of one scale-up domain can work together. Use one of the topologies below to join them all.</source>
        <translation>只有同一 Scale-up 域内的 GPU 才能协同工作。采用下列任一拓扑即可将它们全部连通。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1, %2: %3 %4, at %5 with a wet bulb of %6</source>
        <translation>%1 %2：%3 %4，气温 %5，湿球温度 %6</translation>
    </message>
    <message>
        <source>%1: %2 over drawn links</source>
        <translation>%1：经已绘制链路为 %2</translation>
    </message>
    <message>
        <source>%1: no drawn route; about %2 over carriers&apos; backbones</source>
        <translation>%1：无已绘制路由；经运营商骨干网约为 %2</translation>
    </message>
    <message>
        <source>Round trips, in ms</source>
        <translation>往返时延（ms）</translation>
    </message>
    <message>
        <source>By the quickest route over drawn links. ≈ marks a pair that has none, with an estimate for carriers&apos; backbones.</source>
        <translation>按已绘制链路上的最快路由计。≈ 表示两站点间没有此类路由，数值为经运营商骨干网的估算值。</translation>
    </message>
    <message>
        <source>Of %1 sites, these are the pair and those nearest to %2.</source>
        <translation>共 %1 个站点，此处显示所选的一对及距 %2 最近的站点。</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>A link that is cut carries nothing, nor do the others in its conduit. Its lease runs on.</source>
        <translation>链路中断后不再承载流量，同管道内的其他链路也是如此。租金照常支付。</translation>
    </message>
    <message>
        <source>These are the %1 of %2 that matter most to the pair.</source>
        <translation>此处为 %2 条中对这对站点最重要的 %1 条。</translation>
    </message>
    <message>
        <source>What if a link is cut?</source>
        <translation>链路中断会怎样？</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Pair&apos;s flow if it is cut</source>
        <translation>中断后两站点间的流量</translation>
    </message>
    <message>
        <source>Conduit cut</source>
        <translation>管道中断</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>Flow if it is cut</source>
        <translation>中断后的流量</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Cut this link</source>
        <translation>切断此链路</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>恢复 %1</translation>
    </message>
    <message>
        <source>Cut %1</source>
        <translation>切断 %1</translation>
    </message>
    <message>
        <source>No route is left between them.</source>
        <translation>两者之间已无路由。</translation>
    </message>
    <message>
        <source>No links in the plan join them.</source>
        <translation>规划中没有连接两者的链路。</translation>
    </message>
    <message>
        <source>No route is left between them. Restore a link, or draw one with the Link tool.</source>
        <translation>两者之间已无路由。请恢复一条链路，或用链路工具绘制一条。</translation>
    </message>
    <message>
        <source>No drawn links join them. Draw one on the map with the Link tool.</source>
        <translation>两者之间没有已绘制的链路。请用链路工具在地图上绘制一条。</translation>
    </message>
    <message>
        <source>The quickest way is %1.</source>
        <translation>最快路由为 %1。</translation>
    </message>
    <message>
        <source>Cutting %1 would leave no route.</source>
        <translation>切断 %1 后将无路由可用。</translation>
    </message>
    <message>
        <source>The worst single cut is %1, which leaves %2.</source>
        <translation>最严重的单点中断是 %1，中断后剩余 %2。</translation>
    </message>
    <message>
        <source>Between %1 and %2</source>
        <translation>%1 与 %2 之间</translation>
    </message>
    <message>
        <source>Three ways to split the job across the sites</source>
        <translation>跨站点拆分训练任务的三种方式</translation>
    </message>
    <message>
        <source>Each in its best layout. Data parallelism exchanges gradients at every step, and a pipeline sends activations. Infrequent sync exchanges once in %1 steps; what that does to the model&apos;s quality is not counted.</source>
        <translation>均采用各自的最优并行策略。数据并行每步交换梯度，流水线并行传送激活值。低频同步每 %1 步交换一次；未计其对模型质量的影响。</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>效率</translation>
    </message>
    <message>
        <source>Needed for %1</source>
        <translation>达到 %1 所需</translation>
    </message>
    <message>
        <source>%1 (does not fit in memory)</source>
        <translation>%1（显存不足）</translation>
    </message>
    <message>
        <source>%1: use for %2</source>
        <translation>%1：用于 %2</translation>
    </message>
    <message>
        <source>Links run between sites. Place a second site with the Site tool, and join the two with the Link tool.</source>
        <translation>链路连接不同站点。请用站点工具放置第二个站点，再用链路工具将两者连接。</translation>
    </message>
    <message>
        <source>To see whether the two can train as one, use “Add a job” here, or choose a job that runs at several sites.</source>
        <translation>要了解两者能否联合训练，请在此使用“添加训练任务”，或选择一个跨多个站点运行的训练任务。</translation>
    </message>
    <message>
        <source>Month %1</source>
        <translation>第 %1 个月</translation>
    </message>
    <message>
        <source>With the books closed</source>
        <translation>期末结清后</translation>
    </message>
    <message>
        <source>The %1 sites</source>
        <translation>这 %1 个站点</translation>
    </message>
    <message>
        <source>%1 cannot train “%2” as the plan stands.</source>
        <translation>按当前规划，%1 无法训练“%2”。</translation>
    </message>
    <message>
        <source>%1 can train as one, at %2 efficiency and in %3.</source>
        <translation>%1 可以联合训练，效率为 %2，耗时 %3。</translation>
    </message>
    <message>
        <source>%1 train as one at only %2 efficiency, in %3.</source>
        <translation>%1 联合训练的效率仅为 %2，耗时 %3。</translation>
    </message>
    <message>
        <source>“%1” has %2, and needs %3 for %4.</source>
        <translation>“%1”现有带宽 %2，效率达到 %4 需要 %3。</translation>
    </message>
    <message>
        <source>With a round trip of %1, no bandwidth brings “%2” to %3.</source>
        <translation>往返时延为 %1 时，无论带宽多大，“%2”都达不到 %3。</translation>
    </message>
    <message>
        <source>The worst cut leaves %1 and %2.</source>
        <translation>最严重的中断发生后，带宽剩余 %1，效率为 %2。</translation>
    </message>
    <message>
        <source>A single cut would stop it.</source>
        <translation>单点中断即可使其停止。</translation>
    </message>
    <message>
        <source>Its fastest layout takes only %1 of the %2 GPUs, and its cost is of those.</source>
        <translation>最快的布局只用到 %2 个 GPU 中的 %1 个，成本也只计这部分。</translation>
    </message>
    <message>
        <source>%1 has no fabric.</source>
        <translation>%1 没有互联网络。</translation>
    </message>
    <message>
        <source>%1 has no GPUs to join yet.</source>
        <translation>%1 尚无可连接的 GPU。</translation>
    </message>
    <message>
        <source>fat tree</source>
        <translation>胖树</translation>
    </message>
    <message>
        <source>rail-optimised fabric</source>
        <translation>轨道优化网络</translation>
    </message>
    <message>
        <source>rail-only fabric</source>
        <translation>纯轨道网络</translation>
    </message>
    <message>
        <source>The %1 of %2 cannot be wired: its switches reach %3 GPUs, and it needs ports for %4.</source>
        <translation>%2 的%1无法组网：其交换机最多连接 %3 个 GPU，而需要端口的有 %4 个。</translation>
    </message>
    <message>
        <source>%1 joins %2 GPUs with one switch, for %6 and %7.</source>
        <translation>%1 用一台交换机连接 %2 个 GPU，需 %6 和 %7。</translation>
    </message>
    <message>
        <source>%1 joins %2 GPUs in a %3-tier %4 of %5 switches, for %6 and %7.</source>
        <translation>%1 用 %5 台交换机组成的 %3 层%4连接 %2 个 GPU，需 %6 和 %7。</translation>
    </message>
    <message>
        <source>“%1” cannot run as the plan stands.</source>
        <translation>按当前规划，“%1”无法运行。</translation>
    </message>
    <message>
        <source>“%1” takes %2 on %3 GPUs</source>
        <translation>“%1”在 %3 个 GPU 上耗时 %2</translation>
    </message>
    <message>
        <source>%1, for %2 and %3.</source>
        <translation>%1，花费 %2，耗电 %3。</translation>
    </message>
    <message>
        <source>There is no network yet.</source>
        <translation>尚无网络。</translation>
    </message>
    <message>
        <source>There is nothing to link yet.</source>
        <translation>尚无可连接的对象。</translation>
    </message>
    <message>
        <source>%1 and %2 have no route between them.</source>
        <translation>%1 与 %2 之间没有路由。</translation>
    </message>
    <message>
        <source>%1 and %2 have %3 between them, with a round trip of %4.</source>
        <translation>%1 与 %2 之间的带宽为 %3，往返时延为 %4。</translation>
    </message>
    <message>
        <source>The site is rented, so its network is the provider&apos;s, and is paid for in the rent.</source>
        <translation>该站点为租用，其网络归服务商所有，费用已含在租金中。</translation>
    </message>
    <message>
        <source>All the site&apos;s networks come to %1, which is %2 of its CapEx.</source>
        <translation>站点全部网络合计 %1，占其 CapEx 的 %2。</translation>
    </message>
    <message>
        <source>The site&apos;s %1 GPUs are on %2 separate fabrics.</source>
        <translation>该站点的 %1 个 GPU 分布在 %2 个独立的互联网络上。</translation>
    </message>
    <message>
        <source>No rack is live during the term of any offer.</source>
        <translation>所有报价的合同期内均无机柜投运。</translation>
    </message>
    <message>
        <source>“%1” costs an effective %2 with power.</source>
        <translation>“%1”含电费的有效成本为 %2。</translation>
    </message>
    <message>
        <source>“%1” is the best, at an effective %2 with power, against %3 for “%4”.</source>
        <translation>“%1”最优，含电费的有效成本为 %2，而“%4”为 %3。</translation>
    </message>
    <message>
        <source>Over the plan&apos;s horizon rather than each offer&apos;s term, “%1” has the lowest TCO.</source>
        <translation>若按规划的分析期而非各报价的合同期计，“%1”的 TCO 最低。</translation>
    </message>
    <message>
        <source>The site is not colocated, so no offer counts in the plan&apos;s costs.</source>
        <translation>该站点不是托管站点，因此报价均不计入规划的成本。</translation>
    </message>
    <message>
        <source>What the offers cost</source>
        <translation>各报价的成本</translation>
    </message>
    <message>
        <source>The effective rent is rent and fit-out over the longest term ÷ the kW-months that the racks use, both discounted. The TCO is the whole site&apos;s, over %1.</source>
        <translation>有效租金为最长合同期内的租金和装修费 ÷ 机柜所用的 kW·月，两者均折现。TCO 为整个站点 %1的数值。</translation>
    </message>
    <message>
        <source>With power</source>
        <translation>含电费</translation>
    </message>
    <message>
        <source>Rent a year</source>
        <translation>年租金</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最优</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选用</translation>
    </message>
    <message>
        <source>Choose %1</source>
        <translation>选用 %1</translation>
    </message>
    <message>
        <source>Their terms</source>
        <translation>报价条款</translation>
    </message>
    <message>
        <source>What an offer leaves open follows the market&apos;s usual terms.</source>
        <translation>报价未约定的事项按市场常规条款处理。</translation>
    </message>
    <message>
        <source>Term, years</source>
        <translation>合同期（年）</translation>
    </message>
    <message>
        <source>Begins</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Show %1 in the inspector</source>
        <translation>在属性面板中显示 %1</translation>
    </message>
    <message>
        <source>Colocation offers at %1</source>
        <translation>%1 的托管报价</translation>
    </message>
    <message>
        <source>These are the %1 largest of %2 sites with offers.</source>
        <translation>此处为 %2 个有报价的站点中最大的 %1 个。</translation>
    </message>
    <message>
        <source>Colocation offers</source>
        <translation>托管报价</translation>
    </message>
    <message>
        <source>%1 has no offer, so colocating is priced at its market&apos;s usual terms.</source>
        <translation>%1 没有报价，因此托管按当地市场的常规条款计价。</translation>
    </message>
    <message>
        <source>No site has an offer, so colocating is priced at each market&apos;s usual terms. Choose a site under “Figures for” to add one.</source>
        <translation>所有站点均无报价，因此托管按各市场的常规条款计价。在“指标范围”中选择站点即可添加报价。</translation>
    </message>
    <message>
        <source>an estimated %1</source>
        <translation>约 %1（估算）</translation>
    </message>
    <message>
        <source>There are no GPUs, so there is nothing to rent.</source>
        <translation>没有 GPU，因此无需租用。</translation>
    </message>
    <message>
        <source>No GPU-hour is used, so there is no rent to pay on demand or spot.</source>
        <translation>未使用任何 GPU 小时，因此按需或竞价租用不产生租金。</translation>
    </message>
    <message>
        <source>stay level</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>fall by %1 a year</source>
        <translation>每年下降 %1</translation>
    </message>
    <message>
        <source>rise by %1 a year</source>
        <translation>每年上涨 %1</translation>
    </message>
    <message>
        <source>Each gives the same GPU-hours in the same months. These GPUs rent for %1 an hour on demand, %2 reserved and %3 spot, and rents %4 as they age. Each hour that is used costs more where idle or lost hours are paid for too.</source>
        <translation>各选项在相同月份提供相同的 GPU 小时数。这些 GPU 的每小时租金为按需 %1、预留 %2、竞价 %3；随着 GPU 老化，租金%4。若空闲或损失的时间也要付费，实际使用的每小时成本会更高。</translation>
    </message>
    <message>
        <source>The TCO is %1 to build, and %2 to colocate.</source>
        <translation>自建的 TCO 为 %1，托管为 %2。</translation>
    </message>
    <message>
        <source>The TCO is %1 to build, %2 to colocate, and at least %3 to rent.</source>
        <translation>自建的 TCO 为 %1，托管为 %2，租用至少为 %3。</translation>
    </message>
    <message>
        <source>NPV, with the racks sold</source>
        <translation>净现值（含机柜出售所得）</translation>
    </message>
    <message>
        <source>Before any tax on their sale.</source>
        <translation>未计出售的相关税费。</translation>
    </message>
    <message>
        <source>%1 at every site</source>
        <translation>所有站点均采用%1</translation>
    </message>
    <message>
        <source>GPU-hour, levelised</source>
        <translation>GPU 小时（平准化）</translation>
    </message>
    <message>
        <source>GPU-hour, steady year</source>
        <translation>GPU 小时（稳态年）</translation>
    </message>
    <message>
        <source>Over %1, in today&apos;s money. Each line is set against “%2”, which has the lower TCO above the break-even utilisation, and has spent less from the crossover on.</source>
        <translation>按 %1 的现值计。每一行均与“%2”比较：利用率高于盈亏平衡点时后者 TCO 更低，自交叉点起其累计支出更少。</translation>
    </message>
    <message>
        <source>With no sale price, each NPV is minus the TCO.</source>
        <translation>未设售价时，各净现值即为 TCO 的相反数。</translation>
    </message>
    <message>
        <source>Renting sells the racks that are owned already for %1.</source>
        <translation>改为租用时，已拥有的机柜以 %1 出售。</translation>
    </message>
    <message>
        <source>The TCO is before tax and the NPV after it, so they may rank differently.</source>
        <translation>TCO 为税前，净现值为税后，因此排序可能不同。</translation>
    </message>
    <message>
        <source>The options side by side</source>
        <translation>各选项并列对比</translation>
    </message>
    <message>
        <source>The same options at their own dates</source>
        <translation>各选项按自身日期对比</translation>
    </message>
    <message>
        <source>What each gives once it is used: a provider does not wait for your grid, and a contract has its own dates. The GPU-hours differ, so judge these by NPV or levelised cost, not by TCO.</source>
        <translation>各选项实际采用后的结果：服务商无需等待您的电网接入，合同也有自己的日期。GPU 小时数各不相同，因此请按净现值或平准化成本评判，而非 TCO。</translation>
    </message>
    <message>
        <source>GPU-hours used</source>
        <translation>所用 GPU 小时</translation>
    </message>
    <message>
        <source>%1 · %2, at its own dates</source>
        <translation>%1 · %2，按自身日期</translation>
    </message>
    <message>
        <source>Over the horizon, as racks go live and ramp up.</source>
        <translation>分析期内，随机柜投运和爬坡累计。</translation>
    </message>
    <message>
        <source>Build, colocate or rent?</source>
        <translation>自建、托管还是租用？</translation>
    </message>
    <message>
        <source>Colocating is under the offer “%1”.</source>
        <translation>托管按报价“%1”计。</translation>
    </message>
    <message>
        <source>Beats on demand</source>
        <translation>优于按需租用</translation>
    </message>
    <message>
        <source>Beats reserved</source>
        <translation>优于预留租用</translation>
    </message>
    <message>
        <source>Beats spot</source>
        <translation>优于竞价租用</translation>
    </message>
    <message>
        <source>Cumulative cash of each option</source>
        <translation>各选项的累计现金</translation>
    </message>
    <message>
        <source>%1: %2 spent, and %3 of value given up with the racks, is a TCO of %4</source>
        <translation>%1：支出 %2，加上随机柜放弃的价值 %3，TCO 为 %4</translation>
    </message>
    <message>
        <source>%1: %2 spent, less %3 of remaining value, is a TCO of %4</source>
        <translation>%1：支出 %2，减去剩余价值 %3，TCO 为 %4</translation>
    </message>
    <message>
        <source>A ring marks a crossover of “%1” with a rent.</source>
        <translation>圆环标出“%1”与租用的交叉点。</translation>
    </message>
    <message>
        <source>Cost per GPU-hour against utilisation</source>
        <translation>每 GPU 小时成本与利用率的关系</translation>
    </message>
    <message>
        <source>A steady year at today&apos;s prices, with rents that stay level. So its break-even, which is against the on-demand rent alone, may differ from the table&apos;s.</source>
        <translation>按当前价格的稳态年计，租金保持不变。此处的盈亏平衡点仅针对按需租金，因此可能与表中不同。</translation>
    </message>
    <message>
        <source>At %1 utilisation</source>
        <translation>利用率为 %1 时</translation>
    </message>
    <message>
        <source>%1: %2 at full use</source>
        <translation>%1：满负荷时为 %2</translation>
    </message>
    <message>
        <source>Break-even with rent</source>
        <translation>相对租用的盈亏平衡点</translation>
    </message>
    <message>
        <source>Owning breaks even</source>
        <translation>自建盈亏平衡点</translation>
    </message>
    <message>
        <source>Energy cost a year</source>
        <translation>年电费</translation>
    </message>
    <message>
        <source>Water cost a year</source>
        <translation>年水费</translation>
    </message>
    <message>
        <source>The same load and weather on each plant</source>
        <translation>相同的负载和气象，不同的冷源</translation>
    </message>
    <message>
        <source>The best of each column is bold. The price of the plant itself is not compared.</source>
        <translation>各列最优值以粗体显示。未比较冷源本身的价格。</translation>
    </message>
    <message>
        <source>%1: in use at %2</source>
        <translation>%1：%2 正在使用</translation>
    </message>
    <message>
        <source>%1 would cut the bills for energy and water most within the contract, by %2 a year.</source>
        <translation>在签约容量内，%1节省的水电费最多，每年 %2。</translation>
    </message>
    <message>
        <source>%1 would cut the bills for energy and water most, by %2 a year.</source>
        <translation>%1节省的水电费最多，每年 %2。</translation>
    </message>
    <message>
        <source>No other plant within the contract has lower bills for energy and water.</source>
        <translation>在签约容量内，没有水电费更低的其他冷源。</translation>
    </message>
    <message>
        <source>No other plant has lower bills for energy and water.</source>
        <translation>没有水电费更低的其他冷源。</translation>
    </message>
    <message>
        <source>%1 would cut the peak grid load most, by %2.</source>
        <translation>%1降低的电网峰值负载最多，达 %2。</translation>
    </message>
    <message>
        <source>The plant in use has the lowest peak grid load.</source>
        <translation>当前冷源的电网峰值负载最低。</translation>
    </message>
    <message>
        <source>Over the contracted %1: %2.</source>
        <translation>超出签约容量 %1 的有：%2。</translation>
    </message>
    <message>
        <source>Six plants for %1</source>
        <translation>%1 的六种冷源</translation>
    </message>
    <message>
        <source>It is the largest site whose cooling is modelled.</source>
        <translation>这是对制冷建模的站点中最大的一个。</translation>
    </message>
    <message>
        <source>The plant details that are typed for this site hold for all six.</source>
        <translation>为本站点手动输入的冷源参数适用于全部六种冷源。</translation>
    </message>
    <message>
        <source>Contracted</source>
        <translation>签约容量</translation>
    </message>
    <message>
        <source>Contracted or to fit</source>
        <translation>签约或按需配置</translation>
    </message>
    <message>
        <source>From contract to draw</source>
        <translation>从签约容量到实际用电</translation>
    </message>
    <message>
        <source>Stranded power is there, but another limit keeps racks from using it.</source>
        <translation>搁置电力虽已具备，但机柜受其他限制而无法使用。</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>电源</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>搁置</translation>
    </message>
    <message>
        <source>Installed IT load</source>
        <translation>已安装 IT 负载</translation>
    </message>
    <message>
        <source>Supply mix</source>
        <translation>电源结构</translation>
    </message>
    <message>
        <source>Energy a year. A site&apos;s own supplies are drawn on before the grid.</source>
        <translation>年用电量。站点的自备电源先于电网使用。</translation>
    </message>
    <message>
        <source>The load needs up to %1, and draws %2 on average.</source>
        <translation>负载最高需要 %1，平均用电 %2。</translation>
    </message>
    <message>
        <source>%1 is contracted.</source>
        <translation>签约容量为 %1。</translation>
    </message>
    <message>
        <source>No grid connection is given for %1, so another %2 is sized to fit.</source>
        <translation>%1 未给定电网接入容量，因此另按需配置 %2。</translation>
    </message>
    <message>
        <source>The grid connection of %1 is ready in %2.</source>
        <translation>%1 的电网接入将于 %2 就绪。</translation>
    </message>
    <message>
        <source>The grid connection is %1 of that.</source>
        <translation>其中电网接入容量为 %1。</translation>
    </message>
    <message>
        <source>The other supplies are drawn on before the grid, in their order. They are bought by the kWh that is used, and add no CapEx.</source>
        <translation>其他电源按顺序先于电网使用，按实际用量以 kWh 计费，不增加 CapEx。</translation>
    </message>
    <message>
        <source>The Tier is %1: UPS %2, generators %3 and cooling %4.</source>
        <translation>Tier 等级为 %1：UPS %2，发电机 %3，制冷 %4。</translation>
    </message>
    <message>
        <source>UPS and generators are not counted for existing halls.</source>
        <translation>现有机房不计 UPS 和发电机。</translation>
    </message>
    <message>
        <source>Synchronised training swings the draw by %1, which %2 of battery can hide from the grid.</source>
        <translation>同步训练使用电功率波动 %1，配置 %2 的电池即可避免波及电网。</translation>
    </message>
    <message>
        <source>Power at %1</source>
        <translation>%1 的供电</translation>
    </message>
    <message>
        <source>P10</source>
        <translation>P10</translation>
    </message>
    <message>
        <source>One sample in ten lies below it. Each draws every input from its range.</source>
        <translation>十分之一的样本低于此值。每个样本的各输入项均在其范围内抽取。</translation>
    </message>
    <message>
        <source>P50</source>
        <translation>P50</translation>
    </message>
    <message>
        <source>Half the samples lie below it. Each draws every input from its range.</source>
        <translation>一半的样本低于此值。每个样本的各输入项均在其范围内抽取。</translation>
    </message>
    <message>
        <source>P90</source>
        <translation>P90</translation>
    </message>
    <message>
        <source>Nine samples in ten lie below it. Each draws every input from its range.</source>
        <translation>十分之九的样本低于此值。每个样本的各输入项均在其范围内抽取。</translation>
    </message>
    <message>
        <source>The share of %1 samples, with seed %2. Each draws every input from its range.</source>
        <translation>在 %1 个样本中的占比，随机种子为 %2。每个样本的各输入项均在其范围内抽取。</translation>
    </message>
    <message>
        <source>%1 to %2: %3 of the samples</source>
        <translation>%1 至 %2：占样本的 %3</translation>
    </message>
    <message>
        <source>One input at each end of its range, with the others as planned. Those that move nothing are left out.</source>
        <translation>每次将一个输入项取其范围的两端，其余保持规划值。没有影响的输入项不予显示。</translation>
    </message>
    <message>
        <source>Input at its low end</source>
        <translation>输入项取下限</translation>
    </message>
    <message>
        <source>At its high end</source>
        <translation>取上限</translation>
    </message>
    <message>
        <source>Planned %1</source>
        <translation>规划值 %1</translation>
    </message>
    <message>
        <source>Click a bar to change its range.</source>
        <translation>单击条形可更改其范围。</translation>
    </message>
    <message>
        <source>%1 at the high end of %2: %3</source>
        <translation>%1 取 %2 的上限：%3</translation>
    </message>
    <message>
        <source>%1 at the low end of %2: %3</source>
        <translation>%1 取 %2 的下限：%3</translation>
    </message>
    <message>
        <source>GPU-hour</source>
        <translation>GPU 小时</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>风险</translation>
    </message>
    <message>
        <source>In eight cases of ten a GPU-hour costs between %1 (P10) and %2 (P90), with a median of %3 (P50) against the planned %4.</source>
        <translation>每 GPU 小时成本有八成概率介于 %1（P10）和 %2（P90）之间，中位数为 %3（P50），规划值为 %4。</translation>
    </message>
    <message>
        <source>The input that moves it most is “%1”.</source>
        <translation>影响最大的输入项是“%1”。</translation>
    </message>
    <message>
        <source>How the cost per GPU-hour spreads</source>
        <translation>每 GPU 小时成本的分布</translation>
    </message>
    <message>
        <source>What moves the cost per GPU-hour</source>
        <translation>每 GPU 小时成本的影响因素</translation>
    </message>
    <message>
        <source>No GPU-hour is used, so none has a cost. In eight cases of ten the TCO lies between %1 (P10) and %2 (P90), with a median of %3 (P50).</source>
        <translation>未使用任何 GPU 小时，因此没有单位成本。TCO 有八成概率介于 %1（P10）和 %2（P90）之间，中位数为 %3（P50）。</translation>
    </message>
    <message>
        <source>How the TCO spreads</source>
        <translation>TCO 的分布</translation>
    </message>
    <message>
        <source>No sample makes a loss</source>
        <translation>所有样本均不亏损</translation>
    </message>
    <message>
        <source>Every sample makes a loss</source>
        <translation>所有样本均亏损</translation>
    </message>
    <message>
        <source>The chance of a loss is %1</source>
        <translation>亏损概率为 %1</translation>
    </message>
    <message>
        <source>Risk to the NPV</source>
        <translation>净现值风险</translation>
    </message>
    <message>
        <source>%1. In eight cases of ten the NPV lies between %2 (P10) and %3 (P90), with a median of %4 (P50) against the planned %5.</source>
        <translation>%1。净现值有八成概率介于 %2（P10）和 %3（P90）之间，中位数为 %4（P50），规划值为 %5。</translation>
    </message>
    <message>
        <source>How the NPV spreads</source>
        <translation>净现值的分布</translation>
    </message>
    <message>
        <source>What moves the NPV</source>
        <translation>净现值的影响因素</translation>
    </message>
    <message>
        <source>Chance of a loss</source>
        <translation>亏损概率</translation>
    </message>
    <message>
        <source>The share of the samples whose NPV is below zero.</source>
        <translation>净现值小于零的样本占比。</translation>
    </message>
    <message>
        <source>1 day</source>
        <translation>1 天</translation>
    </message>
    <message>
        <source>Nothing in it differs from %1.</source>
        <translation>与 %1 没有任何差异。</translation>
    </message>
    <message>
        <source>TCO from %1 to %2, by cost line</source>
        <translation>从 %1 到 %2 的 TCO 变化（按成本项）</translation>
    </message>
    <message>
        <source>TCO from %1 to %2, by site</source>
        <translation>从 %1 到 %2 的 TCO 变化（按站点）</translation>
    </message>
    <message>
        <source>Of the sites, only %1 changes in cost.</source>
        <translation>各站点中，只有 %1 的成本有变化。</translation>
    </message>
    <message>
        <source>Frozen on %1: later edits do not move it.</source>
        <translation>已于 %1 冻结：之后的编辑不会影响它。</translation>
    </message>
    <message>
        <source>It has %1, and cannot win: %2</source>
        <translation>它有 %1，无法胜出：%2</translation>
    </message>
    <message>
        <source>It has %1, and cannot win. The first: %2</source>
        <translation>它有 %1，无法胜出。第一个：%2</translation>
    </message>
    <message>
        <source>%1 check could not be made.</source>
        <translation>有 %1 项检查无法进行。</translation>
    </message>
    <message>
        <source>%1 checks could not be made.</source>
        <translation>有 %1 项检查无法进行。</translation>
    </message>
    <message>
        <source>Its TCO is the same as that of %1, %2.</source>
        <translation>其 TCO 与 %1 相同，均为 %2。</translation>
    </message>
    <message>
        <source>Its TCO is %1 less than that of %2.</source>
        <translation>其 TCO 比 %2 低 %1。</translation>
    </message>
    <message>
        <source>Its TCO is %1 more than that of %2.</source>
        <translation>其 TCO 比 %2 高 %1。</translation>
    </message>
    <message>
        <source>The whole change in TCO is in “%1”.</source>
        <translation>TCO 的变化全部来自“%1”。</translation>
    </message>
    <message>
        <source>The largest step is “%1”, at %2.</source>
        <translation>变化最大的一项是“%1”，为 %2。</translation>
    </message>
    <message>
        <source>It uses %1 fewer GPU-hours.</source>
        <translation>其所用 GPU 小时少 %1。</translation>
    </message>
    <message>
        <source>It uses %1 more GPU-hours.</source>
        <translation>其所用 GPU 小时多 %1。</translation>
    </message>
    <message>
        <source>%1 falls from %2 to %3.</source>
        <translation>%1 从 %2 降至 %3。</translation>
    </message>
    <message>
        <source>%1 rises from %2 to %3.</source>
        <translation>%1 从 %2 升至 %3。</translation>
    </message>
    <message>
        <source>What differs between %1 and %2</source>
        <translation>%1 与 %2 的差异</translation>
    </message>
    <message>
        <source>%1 difference.</source>
        <translation>%1 处差异。</translation>
    </message>
    <message>
        <source>%1 differences.</source>
        <translation>%1 处差异。</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>The first %1 of %2 differences; there are %3 more.</source>
        <translation>%2 处差异中的前 %1 处；另有 %3 处。</translation>
    </message>
    <message>
        <source>This part of the plan&apos;s TCO: its payments over the horizon, discounted. A purchase counts with its refreshes, less its resale and its remaining value.</source>
        <translation>规划 TCO 中的这一部分：分析期内相关付款的现值。采购项含设备更新，并扣除转售所得和剩余价值。</translation>
    </message>
    <message>
        <source>Change in TCO</source>
        <translation>TCO 变化</translation>
    </message>
    <message>
        <source>After</source>
        <translation>变更后</translation>
    </message>
    <message>
        <source>The axis is broken: the steps are to scale, and the two totals are cut short.</source>
        <translation>坐标轴已截断：各变化项按比例绘制，两端的总额则已截短。</translation>
    </message>
    <message>
        <source>Memory of the fullest GPU</source>
        <translation>占用最高的 GPU 的显存</translation>
    </message>
    <message>
        <source>It needs %1, and the %2 has %3.</source>
        <translation>需要 %1，而 %2 有 %3。</translation>
    </message>
    <message>
        <source>The catalogue does not say how much the %1 has.</source>
        <translation>目录未注明 %1 的容量。</translation>
    </message>
    <message>
        <source>The best layouts</source>
        <translation>最优并行策略</translation>
    </message>
    <message>
        <source>Of %1 tried; the first is in use. TP splits a layer, CP a sequence, PP the layers, EP the experts, and DP the batch.</source>
        <translation>共尝试 %1 种，采用第一种。TP 拆分单层，CP 拆分序列，PP 拆分各层，EP 拆分专家，DP 拆分批量。</translation>
    </message>
    <message>
        <source>Micro-batch</source>
        <translation>微批量</translation>
    </message>
    <message>
        <source>Recompute</source>
        <translation>重计算</translation>
    </message>
    <message>
        <source>Use “Add a job” and choose a model, to see how long it takes to train here, what that costs, and what the time goes to.</source>
        <translation>使用“添加训练任务”并选择模型，即可查看在此训练的耗时、成本和时间去向。</translation>
    </message>
    <message>
        <source>%1 parameters learn from %2 tokens, in the layout %3.</source>
        <translation>%1 参数，训练 %2 token，并行策略为 %3。</translation>
    </message>
    <message>
        <source>What the time goes to</source>
        <translation>时间去向</translation>
    </message>
    <message>
        <source>The whole run of %1.</source>
        <translation>整个训练过程共 %1。</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>%1, without the traffic that work hides.</source>
        <translation>%1，不含被计算掩盖的通信。</translation>
    </message>
    <message>
        <source>Shortfalls</source>
        <translation>缺口</translation>
    </message>
    <message>
        <source>Firm commitments</source>
        <translation>刚性承诺</translation>
    </message>
    <message>
        <source>Racks count from the month in which they go live. GPUs may be free while demand is short, if they are too far, of another type or under another law.</source>
        <translation>机柜从投运当月起计入。若 GPU 距离过远、型号不符或属于其他司法管辖区，则可能在需求有缺口的同时仍然空闲。</translation>
    </message>
    <message>
        <source>Demand that takes any type counts here as far as this type serves it.</source>
        <translation>不限型号的需求，仅计入由此型号满足的部分。</translation>
    </message>
    <message>
        <source>Of %1 %2, %3 are committed and %4 are free.</source>
        <translation>在 %1 个 %2 中，%3 个已承诺，%4 个空闲。</translation>
    </message>
    <message>
        <source>No demand for %1 is short from %2 to %3.</source>
        <translation>从 %2 到 %3，对 %1 的需求均无缺口。</translation>
    </message>
    <message>
        <source>The first shortfall is in %1, of %2 %3.</source>
        <translation>首次缺口出现在 %1，缺 %2 个 %3。</translation>
    </message>
    <message>
        <source>A firm commitment is short from %1.</source>
        <translation>自 %1 起，有刚性承诺出现缺口。</translation>
    </message>
    <message>
        <source>Every firm commitment holds.</source>
        <translation>所有刚性承诺均可兑现。</translation>
    </message>
    <message>
        <source>For a chart by month, give the plan a start, or its racks or demand a date.</source>
        <translation>要查看逐月图表，请为规划设定起点，或为机柜或需求设定日期。</translation>
    </message>
    <message>
        <source>%1 is short of %2 GPUs then: %3.</source>
        <translation>届时 %1 缺 %2 个 GPU：%3。</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>已安装</translation>
    </message>
    <message>
        <source>The GPUs of the racks that are live.</source>
        <translation>已投运机柜中的 GPU。</translation>
    </message>
    <message>
        <source>The firm demand of the month, served or not.</source>
        <translation>当月的刚性需求，无论是否满足。</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>All other demand of the month, served or not.</source>
        <translation>当月的所有其他需求，无论是否满足。</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>The installed GPUs that coverage gives to no demand.</source>
        <translation>已安装但未分配给任何需求的 GPU。</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>缺口</translation>
    </message>
    <message>
        <source>The demand that coverage cannot serve.</source>
        <translation>覆盖计算中无法满足的需求。</translation>
    </message>
    <message>
        <source>With forecasts</source>
        <translation>含预测</translation>
    </message>
    <message>
        <source>Committed with the sale</source>
        <translation>含本次销售的承诺量</translation>
    </message>
    <message>
        <source>Installed, committed and free %1 by month</source>
        <translation>逐月已安装、已承诺和空闲的 %1</translation>
    </message>
    <message>
        <source>At the daily peak. What is free is taken neither by commitments nor by forecasts.</source>
        <translation>按日峰值计。空闲指既未被承诺也未被预测占用的部分。</translation>
    </message>
    <message>
        <source>%1 in %2: %3</source>
        <translation>%1（%2）：%3</translation>
    </message>
    <message>
        <source>First shortfall</source>
        <translation>首次缺口</translation>
    </message>
    <message>
        <source>A commitment is short</source>
        <translation>承诺出现缺口</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>When each demand first goes short</source>
        <translation>各项需求首次出现缺口的时间</translation>
    </message>
    <message>
        <source>In GPUs, the earliest first.</source>
        <translation>以 GPU 数计，最早者在前。</translation>
    </message>
    <message>
        <source>First short</source>
        <translation>首次缺口</translation>
    </message>
    <message>
        <source>At worst</source>
        <translation>最大缺口</translation>
    </message>
    <message>
        <source>Why, at first</source>
        <translation>最初原因</translation>
    </message>
    <message>
        <source>%1 (firm)</source>
        <translation>%1（刚性）</translation>
    </message>
    <message>
        <source>Until %1</source>
        <translation>至 %1</translation>
    </message>
    <message>
        <source>What is promised, and whether it holds</source>
        <translation>承诺内容及能否兑现</translation>
    </message>
    <message>
        <source>The earliest first, with the GPUs of its first month.</source>
        <translation>最早者在前，GPU 数为首月的数量。</translation>
    </message>
    <message>
        <source>Promised</source>
        <translation>承诺量</translation>
    </message>
    <message>
        <source>%1 %2 on one fabric</source>
        <translation>同一互联网络上的 %1 个 %2</translation>
    </message>
    <message>
        <source>Holds up</source>
        <translation>可满足</translation>
    </message>
    <message>
        <source>Short of %1</source>
        <translation>缺 %1</translation>
    </message>
    <message>
        <source>The plan has no GPUs and no demand yet.</source>
        <translation>规划中尚无 GPU 和需求。</translation>
    </message>
    <message>
        <source>Demand is counted in GPUs at its daily peak. Firm commitments are served first. Round trips are estimates unless they are marked as measured.</source>
        <translation>需求按日峰值时的 GPU 数计。优先满足刚性承诺。往返时延除标为实测外均为估算值。</translation>
    </message>
    <message>
        <source>What is not served</source>
        <translation>未满足的需求</translation>
    </message>
    <message>
        <source>If a site is lost</source>
        <translation>若某站点失效</translation>
    </message>
    <message>
        <source>Who is served from where</source>
        <translation>各项需求由何处满足</translation>
    </message>
    <message>
        <source>What tokens cost</source>
        <translation>token 成本</translation>
    </message>
    <message>
        <source>The fleet</source>
        <translation>全部站点</translation>
    </message>
    <message>
        <source>The firm commitment %1 is short of %2 GPUs: %3.</source>
        <translation>刚性承诺 %1 缺 %2 个 GPU：%3。</translation>
    </message>
    <message>
        <source>The largest gap is %1, short of %2 GPUs: %3.</source>
        <translation>缺口最大的是 %1，缺 %2 个 GPU：%3。</translation>
    </message>
    <message>
        <source>%1 for want of GPUs</source>
        <translation>%1 个因 GPU 不足</translation>
    </message>
    <message>
        <source>%1 for want of their type of GPU</source>
        <translation>%1 个因缺少所需型号的 GPU</translation>
    </message>
    <message>
        <source>%1 for residency</source>
        <translation>%1 个因数据驻留</translation>
    </message>
    <message>
        <source>%1 for jurisdiction</source>
        <translation>%1 个因司法管辖</translation>
    </message>
    <message>
        <source>%1 for latency</source>
        <translation>%1 个因时延</translation>
    </message>
    <message>
        <source>%1 for want of one large fabric</source>
        <translation>%1 个因缺少足够大的单个互联网络</translation>
    </message>
    <message>
        <source>%1 because their sites are full</source>
        <translation>%1 个因其站点已满</translation>
    </message>
    <message>
        <source>GPUs go unserved: %1.</source>
        <translation>未满足的 GPU 需求：%1。</translation>
    </message>
    <message>
        <source>Any one site can be lost, and the others take over all that it serves.</source>
        <translation>任一站点失效时，其他站点都能接管它承担的全部需求。</translation>
    </message>
    <message>
        <source>Losing %1 would hurt most: %2 more GPUs would go unserved, %3 of them firm.</source>
        <translation>%1 失效的影响最大：未满足的需求将增加 %2 个 GPU，其中 %3 个为刚性需求。</translation>
    </message>
    <message>
        <source>Losing %1 would hurt most: %2 more GPUs would go unserved.</source>
        <translation>%1 失效的影响最大：未满足的需求将增加 %2 个 GPU。</translation>
    </message>
    <message>
        <source>Demand served, by workload</source>
        <translation>各工作负载已满足的需求</translation>
    </message>
    <message>
        <source>In GPUs at the daily peak. The workloads that need to be nearest come first.</source>
        <translation>以日峰值时的 GPU 数计。最需就近的工作负载在前。</translation>
    </message>
    <message>
        <source>Served</source>
        <translation>已满足</translation>
    </message>
    <message>
        <source>Unserved</source>
        <translation>未满足</translation>
    </message>
    <message>
        <source>How full each site is</source>
        <translation>各站点的占用情况</translation>
    </message>
    <message>
        <source>In GPUs, the largest site first.</source>
        <translation>以 GPU 数计，最大的站点在前。</translation>
    </message>
    <message>
        <source>Serve demand</source>
        <translation>用于需求</translation>
    </message>
    <message>
        <source>Unserved demand, and why</source>
        <translation>未满足的需求及原因</translation>
    </message>
    <message>
        <source>Firm commitments first, then the largest gaps.</source>
        <translation>刚性承诺在前，其余按缺口从大到小排列。</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Find a site</source>
        <translation>寻找站点</translation>
    </message>
    <message>
        <source>Suggest candidates that could serve %1</source>
        <translation>推荐可满足 %1 的候选站点</translation>
    </message>
    <message>
        <source>What more goes unserved, once the other sites have taken over what they can.</source>
        <translation>其他站点尽力接管后，新增的未满足需求。</translation>
    </message>
    <message>
        <source>Sites whose loss is made good: %1.</source>
        <translation>失效后可由其他站点补足的站点：%1。</translation>
    </message>
    <message>
        <source>The loss of each site</source>
        <translation>各站点失效的影响</translation>
    </message>
    <message>
        <source>GPUs it serves</source>
        <translation>承担的 GPU</translation>
    </message>
    <message>
        <source>Unserved without it</source>
        <translation>失效后未满足</translation>
    </message>
    <message>
        <source>Of those, firm</source>
        <translation>其中刚性</translation>
    </message>
    <message>
        <source>Who is short</source>
        <translation>受影响的需求</translation>
    </message>
    <message>
        <source>Each demand&apos;s sites</source>
        <translation>各项需求的站点</translation>
    </message>
    <message>
        <source>The largest demand first.</source>
        <translation>最大的需求在前。</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>%1, measured</source>
        <translation>%1，实测</translation>
    </message>
    <message>
        <source>Each demand bears the whole cost of the GPUs that its peak takes. Costs and prices are for a million tokens, in and out together.</source>
        <translation>每项需求承担其峰值所占 GPU 的全部成本。成本和价格均按每百万 token 计，输入和输出合并计算。</translation>
    </message>
    <message>
        <source>Own cost beside an API&apos;s price</source>
        <translation>自有成本与 API 价格对比</translation>
    </message>
    <message>
        <source>Own cost</source>
        <translation>自有成本</translation>
    </message>
    <message>
        <source>API price</source>
        <translation>API 价格</translation>
    </message>
    <message>
        <source>First token</source>
        <translation>首 token</translation>
    </message>
    <message>
        <source>Each token</source>
        <translation>每 token</translation>
    </message>
    <message>
        <source>there is no demand</source>
        <translation>没有需求</translation>
    </message>
    <message>
        <source>the fleet serves %1 of the %2 GPUs of demand, and %3 go unserved</source>
        <translation>在 %2 个 GPU 的需求中，各站点共满足 %1 个，%3 个未满足</translation>
    </message>
    <message>
        <source>the fleet serves all %1 GPUs of demand</source>
        <translation>%1 个 GPU 的需求已全部满足</translation>
    </message>
    <message>
        <source>In %1, %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>The plan has no demand yet.</source>
        <translation>规划中尚无需求。</translation>
    </message>
    <message>
        <source>Click the map with the Demand tool (D), or choose Edit › Add demand by population.</source>
        <translation>用需求工具（D）单击地图，或选择“编辑 › 按人口添加需求”。</translation>
    </message>
    <message>
        <source>Change the demand&apos;s dates, or “Plan for” on the Place tab.</source>
        <translation>请更改需求的日期，或“部署”选项卡上的“规划月份”。</translation>
    </message>
    <message>
        <source>Booked %1 GPUs as a firm commitment.</source>
        <translation>已将 %1 个 GPU 登记为刚性承诺。</translation>
    </message>
    <message>
        <source>The first %1 of %2.</source>
        <translation>%2 项中的前 %1 项。</translation>
    </message>
    <message>
        <source>What size saves</source>
        <translation>规模带来的节省</translation>
    </message>
    <message>
        <source>What nearness earns</source>
        <translation>就近带来的收益</translation>
    </message>
    <message>
        <source>What holds each site back</source>
        <translation>各站点的制约因素</translation>
    </message>
    <message>
        <source>All money is a steady year&apos;s, at full build-out. What nearness earns is what demand pays, not a profit, so it is not to be added to what size saves.</source>
        <translation>所有金额均按全部建成后的稳态年计。就近收益是需求方支付的金额，并非利润，因此不可与规模节省额相加。</translation>
    </message>
    <message>
        <source>Size saves, a year</source>
        <translation>年规模节省额</translation>
    </message>
    <message>
        <source>Nearness earns, a year</source>
        <translation>年就近收益</translation>
    </message>
    <message>
        <source>Premium for the place, a year</source>
        <translation>年区位溢价</translation>
    </message>
    <message>
        <source>GPUs that must be near</source>
        <translation>须就近的 GPU</translation>
    </message>
    <message>
        <source>size saves nothing</source>
        <translation>规模未带来节省</translation>
    </message>
    <message>
        <source>size saves %1 a year</source>
        <translation>规模每年节省 %1</translation>
    </message>
    <message>
        <source>size costs %1 a year</source>
        <translation>规模使年成本增加 %1</translation>
    </message>
    <message>
        <source>nearness earns %1, from %2 GPUs that must be near their users</source>
        <translation>就近收益为 %1，来自 %2 个须靠近用户的 GPU</translation>
    </message>
    <message>
        <source>no demand needs the nearness</source>
        <translation>没有须就近满足的需求</translation>
    </message>
    <message>
        <source>Across the fleet, %1, and %2.</source>
        <translation>就全部站点而言，%1；%2。</translation>
    </message>
    <message>
        <source>Select a site in the outline for its own figures.</source>
        <translation>在大纲中选择站点，可查看其自身的指标。</translation>
    </message>
    <message>
        <source>At %1, %2, and %3.</source>
        <translation>在 %1，%2；%3。</translation>
    </message>
    <message>
        <source>What holds it back: %1.</source>
        <translation>制约因素：%1。</translation>
    </message>
    <message>
        <source>Nearness is measured against the fleet&apos;s cheapest large sites: %1. A site earns by it from demand that those could not serve, for latency, residency or law.</source>
        <translation>就近收益以全部站点中成本最低的大型站点为参照：%1。这些站点因时延、数据驻留或法律而无法满足的需求，即为就近收益的来源。</translation>
    </message>
    <message>
        <source>The two forces at each site</source>
        <translation>各站点的两种驱动力</translation>
    </message>
    <message>
        <source>Each bar splits a site&apos;s two amounts for a year by their shares. The largest site comes first.</source>
        <translation>每个条形按占比显示站点的两项年度金额。最大的站点在前。</translation>
    </message>
    <message>
        <source>Its size saves</source>
        <translation>规模节省额</translation>
    </message>
    <message>
        <source>Its nearness earns</source>
        <translation>就近收益</translation>
    </message>
    <message>
        <source>A year, against the same GPUs in sites of 1 MW at the same place. The plant&apos;s saving is below zero where one large fabric needs more tiers of switches.</source>
        <translation>年度金额，以同一地点、GPU 总数相同的多个 1 MW 站点为参照。若单个大型互联网络需要更多层交换机，设备节省额则为负。</translation>
    </message>
    <message>
        <source>Plant, staff and pooling</source>
        <translation>设备、人员和池化</translation>
    </message>
    <message>
        <source>IT load</source>
        <translation>IT 负载</translation>
    </message>
    <message>
        <source>Plant</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>GPUs spared by pooling</source>
        <translation>池化节省的 GPU</translation>
    </message>
    <message>
        <source>A year. The premium is what the site pays over those to house its load.</source>
        <translation>年度金额。溢价是该站点为承载其负载而比参照站点多付的部分。</translation>
    </message>
    <message>
        <source>Earnings and premium</source>
        <translation>收益与溢价</translation>
    </message>
    <message>
        <source>They pay</source>
        <translation>需求方支付</translation>
    </message>
    <message>
        <source>Premium</source>
        <translation>溢价</translation>
    </message>
    <message>
        <source>After the premium</source>
        <translation>扣除溢价后</translation>
    </message>
    <message>
        <source>The local condition that binds</source>
        <translation>起约束作用的当地条件</translation>
    </message>
    <message>
        <source>A limit that is reached, or else the largest cost over the fleet&apos;s best.</source>
        <translation>已达到的限制；若没有，则为相对最优站点超出最多的成本。</translation>
    </message>
    <message>
        <source>Held back by</source>
        <translation>制约因素</translation>
    </message>
    <message>
        <source>How</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>No site has GPUs yet.</source>
        <translation>尚无站点配有 GPU。</translation>
    </message>
    <message>
        <source>%1 › %2</source>
        <translation>%1 › %2</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1（%2 至 %3）</translation>
    </message>
    <message>
        <source>%1 from %2 on</source>
        <translation>%1（自 %2 起）</translation>
    </message>
    <message>
        <source>They would be at %1, and no firm commitment would lose any.</source>
        <translation>这些 GPU 将位于 %1，且不影响任何刚性承诺。</translation>
    </message>
    <message>
        <source>No forecast would get less than it does now; any that is short cannot use these GPUs.</source>
        <translation>各项预测需求所得均不会减少；已有缺口的预测需求本就无法使用这些 GPU。</translation>
    </message>
    <message>
        <source>It goes before forecasts, which would lose GPUs from %1, up to %2 in %3.</source>
        <translation>本次销售优先于预测需求，后者所得的 GPU 将自 %1 起减少，在 %3 最多减少 %2 个。</translation>
    </message>
    <message>
        <source>So many are not free of firm commitments in %1.</source>
        <translation>在 %1，未被刚性承诺占用的 GPU 没有这么多。</translation>
    </message>
    <message>
        <source>The most for the whole term is %1, at %2.</source>
        <translation>整个合同期内最多可提供 %1 个，位于 %2。</translation>
    </message>
    <message>
        <source>All of them could start in %1.</source>
        <translation>若从 %1 开始，则可全部提供。</translation>
    </message>
    <message>
        <source>A later start does not help.</source>
        <translation>推迟开始也无法满足。</translation>
    </message>
    <message>
        <source>This is checked up to %1.</source>
        <translation>已核查至 %1。</translation>
    </message>
    <message>
        <source>Yes, you can sell %1.</source>
        <translation>可以出售：%1。</translation>
    </message>
    <message>
        <source>No, you cannot sell %1.</source>
        <translation>无法出售：%1。</translation>
    </message>
    <message>
        <source>a sale needs at least one GPU</source>
        <translation>销售至少需要一个 GPU</translation>
    </message>
    <message>
        <source>the term would end in %1, before it starts in %2</source>
        <translation>合同期的结束时间 %1 早于开始时间 %2</translation>
    </message>
    <message>
        <source>give a number above zero</source>
        <translation>请输入大于零的数</translation>
    </message>
    <message>
        <source>Halls</source>
        <translation>机房</translation>
    </message>
    <message>
        <source>Fabric switches</source>
        <translation>互联交换机</translation>
    </message>
    <message>
        <source>Peak grid</source>
        <translation>电网峰值</translation>
    </message>
    <message>
        <source>Parcel used</source>
        <translation>地块占用</translation>
    </message>
    <message>
        <source>New racks</source>
        <translation>新增机柜</translation>
    </message>
    <message>
        <source>As many as the size asks for</source>
        <translation>按规模所需的数量</translation>
    </message>
    <message>
        <source>Racks in a hall</source>
        <translation>每座机房的机柜数</translation>
    </message>
    <message>
        <source>An even share, in whole pods, within what each hall may hold</source>
        <translation>按完整 Pod 平均分配，不超过每座机房的上限</translation>
    </message>
    <message>
        <source>Halls that stand</source>
        <translation>已有机房</translation>
    </message>
    <message>
        <source>The site has no parcel.</source>
        <translation>站点没有地块。</translation>
    </message>
    <message>
        <source>Catalogue prices and estimates are in US dollars already.</source>
        <translation>目录价格和估算值本就以美元计。</translation>
    </message>
    <message>
        <source>The catalogue stays in US dollars. Its prices, and all estimates, convert at this rate.</source>
        <translation>目录仍以美元计。其价格和所有估算值均按此汇率换算。</translation>
    </message>
    <message>
        <source>You typed one amount: %2 goes from %3 to %4.</source>
        <translation>您手动输入了一项金额：%2将从 %3 变为 %4。</translation>
    </message>
    <message>
        <source>You typed %1 amounts. %2, for one, goes from %3 to %4.</source>
        <translation>您手动输入了 %1 项金额。例如，%2将从 %3 变为 %4。</translation>
    </message>
    <message>
        <source>Only this scenario changes. To change them all, do this in the base.</source>
        <translation>仅更改此方案。要更改所有方案，请在基准中操作。</translation>
    </message>
    <message>
        <source>The scenarios and their amounts follow, but frozen ones stay as they are.</source>
        <translation>各方案及其金额随之更改，已冻结的方案保持不变。</translation>
    </message>
    <message>
        <source>The scenarios and their amounts follow.</source>
        <translation>各方案及其金额随之更改。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Those that stay. Paste a rack list instead if they differ much.</source>
        <translation>将保留的机柜。若差异较大，请改为粘贴机柜清单。</translation>
    </message>
    <message>
        <source>Load of each</source>
        <translation>单柜负载</translation>
    </message>
    <message>
        <source>The design load. All its heat is taken to go to the air.</source>
        <translation>设计负载。其热量全部按排入空气计。</translation>
    </message>
    <message>
        <source>Weight of each</source>
        <translation>单柜重量</translation>
    </message>
    <message>
        <source>With what is in it.</source>
        <translation>含柜内设备。</translation>
    </message>
    <message>
        <source>“%1” still needs a value</source>
        <translation>“%1”尚需填写</translation>
    </message>
    <message>
        <source>the picture is damaged</source>
        <translation>图片已损坏</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>give a whole number of cities from 1 to %1</source>
        <translation>请输入 1 至 %1 之间的整数作为城市数</translation>
    </message>
    <message>
        <source>growth needs a month to count from: type one under From</source>
        <translation>计算增长需要起始月份：请在“起始”中输入</translation>
    </message>
    <message>
        <source>1 city</source>
        <translation>1 个城市</translation>
    </message>
    <message>
        <source>%1 cities</source>
        <translation>%1 个城市</translation>
    </message>
    <message>
        <source>%1 requests a second in %2</source>
        <translation>%2，每秒共 %1 个请求</translation>
    </message>
    <message>
        <source>%1 GPUs in %2</source>
        <translation>%2，共 %1 个 GPU</translation>
    </message>
    <message>
        <source>Shares follow the %1 people in towns of %2 or more; each town counts for the nearest city.</source>
        <translation>份额按人口不少于 %2 的城镇中的 %1 人分配；每个城镇计入最近的城市。</translation>
    </message>
    <message>
        <source>%1 for %2 people</source>
        <translation>%1，对应 %2 人</translation>
    </message>
    <message>
        <source>find a city or type coordinates, to say where it is</source>
        <translation>请查找城市或输入坐标以确定地点</translation>
    </message>
    <message>
        <source>Cut link</source>
        <translation>切断链路</translation>
    </message>
    <message>
        <source>Restore link</source>
        <translation>恢复链路</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>After them it fits.</source>
        <translation>完成后即可容纳。</translation>
    </message>
    <message>
        <source>After them all %1 fit.</source>
        <translation>完成后 %1 个均可容纳。</translation>
    </message>
    <message>
        <source>After them the answer is unknown.</source>
        <translation>完成后能否容纳尚不确定。</translation>
    </message>
    <message>
        <source>After them the answer is still no.</source>
        <translation>完成后仍无法容纳。</translation>
    </message>
    <message>
        <source>After them it depends on what is unknown: %1.</source>
        <translation>完成后能否容纳取决于未知项：%1。</translation>
    </message>
    <message>
        <source>After them the answer is still no, because of %1.</source>
        <translation>完成后仍无法容纳，原因是%1。</translation>
    </message>
    <message>
        <source>the answer could not be worked out: %1</source>
        <translation>无法得出结论：%1</translation>
    </message>
    <message>
        <source>%1 takes %2 today. It has room for %3, and then %4 binds.</source>
        <translation>%1 目前可容纳 %2。最多可容纳 %3 个，此后%4起约束作用。</translation>
    </message>
    <message>
        <source>No known limit of %1 forbids %2: they allow %3, and then %4 binds. Unknown: %5.</source>
        <translation>%1 的已知限制均不妨碍容纳 %2：最多允许 %3 个，此后%4起约束作用。未知项：%5。</translation>
    </message>
    <message>
        <source>%1 cannot take %2 today: %3 each allow none.</source>
        <translation>%1 目前无法容纳 %2：%3 的允许数量均为零。</translation>
    </message>
    <message>
        <source>%1 takes none of the %2 today: %3 each allow none.</source>
        <translation>%1 目前无法容纳 %2 中的任何一个：%3 的允许数量均为零。</translation>
    </message>
    <message>
        <source>%1 cannot take %2 today: %3 binds.</source>
        <translation>%1 目前无法容纳 %2：%3起约束作用。</translation>
    </message>
    <message>
        <source>%1 takes none of the %2 today: %3 binds.</source>
        <translation>%1 目前无法容纳 %2 中的任何一个：%3起约束作用。</translation>
    </message>
    <message>
        <source>%1 takes %2 of the %3 today: %4 binds.</source>
        <translation>%1 目前可容纳 %3 中的 %2 个：%4起约束作用。</translation>
    </message>
    <message>
        <source>%1 takes at most %2 of the %3 today: %4 binds.</source>
        <translation>%1 目前最多可容纳 %3 中的 %2 个：%4起约束作用。</translation>
    </message>
    <message>
        <source>No works lift that.</source>
        <translation>没有改造工程能解除该限制。</translation>
    </message>
    <message>
        <source>The design needs the changes below. %1</source>
        <translation>设计需作以下更改。%1</translation>
    </message>
    <message>
        <source>%1 a rack and %2 a kW</source>
        <translation>每机柜 %1、每 kW %2</translation>
    </message>
    <message>
        <source>%1 a rack</source>
        <translation>每机柜 %1</translation>
    </message>
    <message>
        <source>The works that are known cost about %1, and there may be more. %2</source>
        <translation>已知的改造工程约需 %1，可能还有其他工程。%2</translation>
    </message>
    <message>
        <source>The works cost about %1 in all, and also mend what is over its limit today. %2</source>
        <translation>改造工程共需约 %1，并可一并解决目前已超限的问题。%2</translation>
    </message>
    <message>
        <source>The works cost about %1 in all, which is %2. %3</source>
        <translation>改造工程共需约 %1，即%2。%3</translation>
    </message>
    <message>
        <source>Hall power counts the racks&apos; network and storage too.</source>
        <translation>机房功率还包括这些机柜的网络和存储。</translation>
    </message>
    <message>
        <source>No grid connection is given for %1, so its peak of %2 with these racks is not checked.</source>
        <translation>%1 未给定电网接入容量，因此未检查加入这些机柜后 %2 的峰值。</translation>
    </message>
    <message>
        <source>The PUE of %1 is modelled as a new plant&apos;s; if the existing one does worse, give the site a fixed PUE.</source>
        <translation>%1 的 PUE 按新建冷源建模；若现有冷源的表现更差，请为站点设定固定 PUE。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>With the works for %1</source>
        <translation>随%1的改造工程一并解除</translation>
    </message>
    <message>
        <source>No works lift it</source>
        <translation>无法通过改造解除</translation>
    </message>
    <message>
        <source>Will it fit? %1 in %2</source>
        <translation>能否容纳？在 %2 中放入 %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>racks allowed: %1</source>
        <translation>允许的机柜数：%1</translation>
    </message>
    <message>
        <source>The costs are estimates; quotes should replace them.</source>
        <translation>成本为估算值，应以报价替代。</translation>
    </message>
    <message>
        <source>Sized for the racks that you ask about</source>
        <translation>按您查询的机柜配置</translation>
    </message>
    <message>
        <source>Estimated cost of all the works</source>
        <translation>全部改造工程的估算成本</translation>
    </message>
    <message>
        <source>Works for each rack</source>
        <translation>每机柜改造成本</translation>
    </message>
    <message>
        <source>Works for each kW</source>
        <translation>每 kW 改造成本</translation>
    </message>
    <message>
        <source>The works for each rack, over its design load in kW.</source>
        <translation>每机柜改造成本除以其设计负载（kW）。</translation>
    </message>
    <message>
        <source>Racks allowed</source>
        <translation>允许的机柜数</translation>
    </message>
    <message>
        <source>The limit holds however many racks are added.</source>
        <translation>无论增加多少机柜，都不会超出此限制。</translation>
    </message>
    <message>
        <source>The most racks with which this limit holds, found by trying counts. Its use below is with all that you ask about.</source>
        <translation>不超出此限制的最大机柜数，通过试算得出。下方的用量按您查询的全部机柜计。</translation>
    </message>
    <message>
        <source>Estimated cost of the works</source>
        <translation>改造工程的估算成本</translation>
    </message>
    <message>
        <source>%1 GPUs · %2</source>
        <translation>%1 个 GPU · %2</translation>
    </message>
    <message>
        <source>Drag servers here</source>
        <translation>将服务器拖到此处</translation>
    </message>
    <message>
        <source>Unit %1, upper half</source>
        <translation>第 %1 U，上半部</translation>
    </message>
    <message>
        <source>Unit %1, lower half</source>
        <translation>第 %1 U，下半部</translation>
    </message>
    <message>
        <source>Unit %1</source>
        <translation>第 %1 U</translation>
    </message>
    <message>
        <source>Units %1–%2</source>
        <translation>第 %1–%2 U</translation>
    </message>
    <message>
        <source>No price</source>
        <translation>无价格</translation>
    </message>
    <message>
        <source>%1 GPU</source>
        <translation>%1 个 GPU</translation>
    </message>
    <message>
        <source>Heat to air</source>
        <translation>散入空气的热量</translation>
    </message>
    <message>
        <source>Click to revert to it.</source>
        <translation>单击可还原为该值。</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另 %1</translation>
    </message>
    <message>
        <source>COVERAGE</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>MONEY</source>
        <translation>财务</translation>
    </message>
    <message>
        <source>ALL ITS SITES</source>
        <translation>其所有站点</translation>
    </message>
    <message>
        <source>DEMAND IN %1</source>
        <translation>%1 的需求</translation>
    </message>
    <message>
        <source>DEMAND</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>%1 at %2, measured</source>
        <translation>%1（%2，实测）</translation>
    </message>
    <message>
        <source>%1 more sites</source>
        <translation>另外 %1 个站点</translation>
    </message>
    <message>
        <source>IF IT IS LOST</source>
        <translation>若其失效</translation>
    </message>
    <message>
        <source>Other sites make up for it.</source>
        <translation>其他站点可以补足。</translation>
    </message>
    <message>
        <source>More GPUs unserved</source>
        <translation>新增未满足 GPU</translation>
    </message>
    <message>
        <source>NEEDS</source>
        <translation>所需</translation>
    </message>
    <message>
        <source>GETS</source>
        <translation>所得</translation>
    </message>
    <message>
        <source>ROUND TRIP</source>
        <translation>往返时延</translation>
    </message>
    <message>
        <source>FIRST TOKEN</source>
        <translation>首 token</translation>
    </message>
    <message>
        <source>EACH TOKEN</source>
        <translation>每 token</translation>
    </message>
    <message>
        <source>REPLICA GPUS</source>
        <translation>每副本 GPU</translation>
    </message>
    <message>
        <source>BATCH SIZE</source>
        <translation>批量大小</translation>
    </message>
    <message>
        <source>1M TOKENS</source>
        <translation>百万 token</translation>
    </message>
    <message>
        <source>FROM AN API</source>
        <translation>API 价格</translation>
    </message>
    <message>
        <source>GPUs at the daily peak</source>
        <translation>日峰值时的 GPU 数</translation>
    </message>
    <message>
        <source>The plan&apos;s coverage is that of %1, which is outside its dates. The timeline shows other months.</source>
        <translation>规划的覆盖按 %1 计算，该月不在此需求的起止日期内。可通过时间轴查看其他月份。</translation>
    </message>
    <message>
        <source>GPUs at the daily peak in %1</source>
        <translation>%1 日峰值时的 GPU 数</translation>
    </message>
    <message>
        <source>%1 in use</source>
        <translation>已用 %1</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>更改“%1”</translation>
    </message>
    <message>
        <source>this amount is in %1, not in dollars</source>
        <translation>此金额以 %1 计，而非美元</translation>
    </message>
    <message>
        <source>The ratings above are those before its upgrade works; the limits count those too.</source>
        <translation>以上额定值为改造前的数值；各项限制已计入改造工程。</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>The provider&apos;s site</source>
        <translation>服务商的站点</translation>
    </message>
    <message>
        <source>208 V, 3-phase</source>
        <translation>208 V，三相</translation>
    </message>
    <message>
        <source>400 V, 3-phase</source>
        <translation>400 V，三相</translation>
    </message>
    <message>
        <source>415 V, 3-phase</source>
        <translation>415 V，三相</translation>
    </message>
    <message>
        <source>480 V, 3-phase</source>
        <translation>480 V，三相</translation>
    </message>
    <message>
        <source>230 V, 1-phase</source>
        <translation>230 V，单相</translation>
    </message>
    <message>
        <source>give the width and the depth, such as 44 x 25</source>
        <translation>请输入宽度和进深，如 44 x 25</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Width and depth, such as 44 x 25 or 120 x 80 ft.</source>
        <translation>宽度和进深，如 44 x 25 或 120 x 80 ft。</translation>
    </message>
    <message>
        <source>Sets the voltage and the phases. Breaker, sources and circuits are under “Rack feed”.</source>
        <translation>设定电压和相数。断路器、电源路数和回路数在“机柜馈电”下设置。</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>ENERGY</source>
        <translation>能耗</translation>
    </message>
    <message>
        <source>COST</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>STEP</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>GOODPUT</source>
        <translation>有效训练占比</translation>
    </message>
    <message>
        <source>%1 of %2 GPUs</source>
        <translation>%1 / %2 个 GPU</translation>
    </message>
    <message>
        <source>%1, limit unknown</source>
        <translation>%1，限制未知</translation>
    </message>
    <message>
        <source>%1, none there</source>
        <translation>%1，无可用量</translation>
    </message>
    <message>
        <source>1 rack too many</source>
        <translation>超出 1 个机柜</translation>
    </message>
    <message>
        <source>%1 racks too many</source>
        <translation>超出 %1 个机柜</translation>
    </message>
    <message>
        <source>no room for another rack</source>
        <translation>无法再容纳机柜</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>room for %1 more rack</source>
        <translation>还可容纳 %1 个机柜</translation>
    </message>
    <message>
        <source>room for %1 more racks</source>
        <translation>还可容纳 %1 个机柜</translation>
    </message>
    <message>
        <source>%1 if the unknown limits allow</source>
        <translation>%1（若未知限制允许）</translation>
    </message>
    <message>
        <source>no upgraded position is free</source>
        <translation>已无改造过的空闲柜位</translation>
    </message>
    <message>
        <source>%1 too many</source>
        <translation>超出 %1 个</translation>
    </message>
    <message>
        <source>%1 rack spare</source>
        <translation>余 %1 个机柜</translation>
    </message>
    <message>
        <source>%1 racks spare</source>
        <translation>余 %1 个机柜</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>自 %1 起</translation>
    </message>
    <message>
        <source>measured from the users</source>
        <translation>从用户侧实测</translation>
    </message>
    <message>
        <source>no date yet</source>
        <translation>尚无日期</translation>
    </message>
    <message>
        <source>from the start</source>
        <translation>从起点开始</translation>
    </message>
    <message>
        <source>%1 × %2, %3 on each foot</source>
        <translation>%1 × %2，每个支脚 %3</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Own supplies</source>
        <translation>自备电源</translation>
    </message>
    <message>
        <source>Commitment steps</source>
        <translation>分期承诺量</translation>
    </message>
    <message>
        <source>Grid steps</source>
        <translation>电网分期</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>起点时</translation>
    </message>
    <message>
        <source>No racks to go live yet.</source>
        <translation>尚无待投运的机柜。</translation>
    </message>
    <message>
        <source>Live from the plan&apos;s start.</source>
        <translation>从规划起点即投运。</translation>
    </message>
    <message>
        <source>Live since %1.</source>
        <translation>自 %1 起已投运。</translation>
    </message>
    <message>
        <source>Goes live %1.</source>
        <translation>%1 投运。</translation>
    </message>
    <message>
        <source>1 rack waits</source>
        <translation>1 个机柜等待</translation>
    </message>
    <message>
        <source>%1 racks wait</source>
        <translation>%1 个机柜等待</translation>
    </message>
    <message>
        <source>Goes live %1; %2 up to %3 for power.</source>
        <translation>%1 投运；%2供电，最长 %3。</translation>
    </message>
    <message>
        <source>Goes live %1; %2 up to %3 for the hall.</source>
        <translation>%1 投运；%2机房就绪，最长 %3。</translation>
    </message>
    <message>
        <source>No dates</source>
        <translation>无日期</translation>
    </message>
    <message>
        <source>The earliest date in the plan</source>
        <translation>规划中最早的日期</translation>
    </message>
    <message>
        <source>They arrive when they have a hall and power</source>
        <translation>机房和电力就绪时到货</translation>
    </message>
    <message>
        <source>Estimate for this way of building. It counts for halls that have a date.</source>
        <translation>针对此建设方式的估算，适用于设有日期的机房。</translation>
    </message>
    <message>
        <source>None owned</source>
        <translation>无自有机柜</translation>
    </message>
    <message>
        <source>No rack is delivered before the plan&apos;s start</source>
        <translation>规划起点之前没有机柜交付</translation>
    </message>
    <message>
        <source>Estimate, by the speed of these GPUs against that of an H100</source>
        <translation>按这些 GPU 相对于 H100 的速度估算</translation>
    </message>
    <message>
        <source>Estimate, as a share of the on-demand rent</source>
        <translation>按占按需租金的比例估算</translation>
    </message>
    <message>
        <source>no route</source>
        <translation>无路由</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>去除 %1 后</translation>
    </message>
    <message>
        <source>RUN</source>
        <translation>训练全程</translation>
    </message>
    <message>
        <source>ACROSS SITES</source>
        <translation>跨站点</translation>
    </message>
    <message>
        <source>LAYOUT</source>
        <translation>并行策略</translation>
    </message>
    <message>
        <source>MEMORY</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>STORAGE AND FAILURES</source>
        <translation>存储与故障</translation>
    </message>
    <message>
        <source>all of it</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>%1 of %2 rows</source>
        <translation>%1 / %2 列</translation>
    </message>
    <message>
        <source>None. Tick its halls above.</source>
        <translation>无。请在上方勾选机房。</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>None. Draw one with the Link tool.</source>
        <translation>无。请用链路工具绘制。</translation>
    </message>
    <message>
        <source>HALLS AND ROWS</source>
        <translation>机房和机柜列</translation>
    </message>
    <message>
        <source>LINKS</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>BETWEEN ITS ENDS, BY ALL LINKS</source>
        <translation>两端之间（经所有链路）</translation>
    </message>
    <message>
        <source>%1, to fit</source>
        <translation>%1，按需配置</translation>
    </message>
    <message>
        <source>The lease a month, over the waves</source>
        <translation>月租金除以波道数</translation>
    </message>
    <message>
        <source>The largest: %1</source>
        <translation>最大者：%1</translation>
    </message>
    <message>
        <source>As its hall</source>
        <translation>同所在机房</translation>
    </message>
    <message>
        <source>Choose offer</source>
        <translation>选用报价</translation>
    </message>
    <message>
        <source>%1 is colocated under “%2”.</source>
        <translation>%1 已按“%2”托管。</translation>
    </message>
    <message>
        <source>Duplicate offer</source>
        <translation>创建报价副本</translation>
    </message>
    <message>
        <source>Remove offer</source>
        <translation>移除报价</translation>
    </message>
    <message>
        <source>1 year</source>
        <translation>1 年</translation>
    </message>
    <message>
        <source>%1 a year</source>
        <translation>每年 %1</translation>
    </message>
    <message>
        <source>No rack is live</source>
        <translation>没有机柜投运</translation>
    </message>
    <message>
        <source>In force: %1 pays by this offer.</source>
        <translation>生效中：%1 按此报价付费。</translation>
    </message>
    <message>
        <source>Not in force: %1 pays by “%2”.</source>
        <translation>未生效：%1 按“%2”付费。</translation>
    </message>
    <message>
        <source>Not in force: %1 is not colocated. Using the offer makes it so.</source>
        <translation>未生效：%1 不是托管站点。采用此报价后即改为托管。</translation>
    </message>
    <message>
        <source>Effective, with power</source>
        <translation>有效成本（含电费）</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>气象</translation>
    </message>
    <message>
        <source>The hourly year is that of an imported weather file. Without one it is made from the monthly normals of a nearby metro, or else from a global climate model.</source>
        <translation>全年逐时数据取自导入的气象文件。若没有，则根据附近都市圈的月气候平均值生成，再其次使用全球气候模型。</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>Other, %1</source>
        <translation>其他，%1</translation>
    </message>
    <message>
        <source>It is not given for the existing hall, so what depends on it is unknown too</source>
        <translation>现有机房未给定此项，因此依赖它的各项也属未知</translation>
    </message>
    <message>
        <source>Designed to fit</source>
        <translation>按需设计</translation>
    </message>
    <message>
        <source>To fit</source>
        <translation>按需配置</translation>
    </message>
    <message>
        <source>What is in the rack</source>
        <translation>机柜内的设备</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Leaf</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>Spine</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>核心层</translation>
    </message>
    <message>
        <source>Fourth tier</source>
        <translation>第四层</translation>
    </message>
    <message>
        <source>LOAD</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>POWER</source>
        <translation>供电</translation>
    </message>
    <message>
        <source>BACKUP</source>
        <translation>备用电源</translation>
    </message>
    <message>
        <source>COOLING</source>
        <translation>制冷</translation>
    </message>
    <message>
        <source>FABRIC</source>
        <translation>互联网络</translation>
    </message>
    <message>
        <source>ALL NETWORKS</source>
        <translation>全部网络</translation>
    </message>
    <message>
        <source>STORAGE</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>CASH FLOW</source>
        <translation>现金流</translation>
    </message>
    <message>
        <source>%1 halls</source>
        <translation>%1 座机房</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 个机柜列</translation>
    </message>
    <message>
        <source>%1 air handlers</source>
        <translation>%1 台空调机组</translation>
    </message>
    <message>
        <source>%1 clusters</source>
        <translation>%1 个集群</translation>
    </message>
    <message>
        <source>%1 offers</source>
        <translation>%1 份报价</translation>
    </message>
    <message>
        <source>%1 hubs</source>
        <translation>%1 个枢纽</translation>
    </message>
    <message>
        <source>%1 demands</source>
        <translation>%1 项需求</translation>
    </message>
    <message>
        <source>%1 jobs</source>
        <translation>%1 个训练任务</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>%1 个对象</translation>
    </message>
    <message>
        <source>Of different kinds</source>
        <translation>类型不同</translation>
    </message>
    <message>
        <source>A change applies to all of them</source>
        <translation>更改将应用于所有这些对象</translation>
    </message>
    <message>
        <source>Worked out as if it had its GPUs to itself</source>
        <translation>按独占其 GPU 计算</translation>
    </message>
    <message>
        <source>These inputs apply to every site</source>
        <translation>这些输入项适用于所有站点</translation>
    </message>
    <message>
        <source>In this plan&apos;s catalogue</source>
        <translation>位于本规划的目录中</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>various</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>Base: %1</source>
        <translation>基准：%1</translation>
    </message>
    <message>
        <source>Base, for %2 of %3: %1</source>
        <translation>基准（%3 个中的 %2 个）：%1</translation>
    </message>
    <message>
        <source>Base&apos;s list: %1</source>
        <translation>基准的列表：%1</translation>
    </message>
    <message>
        <source>%1 in the base: %2</source>
        <translation>基准中的%1：%2</translation>
    </message>
    <message>
        <source>Pin “%1”</source>
        <translation>固定“%1”</translation>
    </message>
    <message>
        <source>Unpin “%1”</source>
        <translation>取消固定“%1”</translation>
    </message>
    <message>
        <source>“%1” is pinned, so it has a slider while you present.</source>
        <translation>已固定“%1”，演示时会显示其滑块。</translation>
    </message>
    <message>
        <source>Revert “%1”</source>
        <translation>还原“%1”</translation>
    </message>
    <message>
        <source>Revert a list</source>
        <translation>还原列表</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a month such as 2027-06, 6/2027, Jun 2027 or Q3 2027</source>
        <translation>“%1”不是有效的月份，格式如 2027-06、6/2027、Jun 2027 或 Q3 2027</translation>
    </message>
    <message>
        <source>the year must be from 1900 to 2199</source>
        <translation>年份须在 1900 至 2199 之间</translation>
    </message>
    <message>
        <source>Save as P&amp;NG…</source>
        <translation>另存为 PNG(&amp;N)…</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>Save as &amp;SVG…</source>
        <translation>另存为 SVG(&amp;S)…</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 图形 (*.svg)</translation>
    </message>
    <message>
        <source>Save as CS&amp;V…</source>
        <translation>另存为 CSV(&amp;V)…</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>Save “%1”</source>
        <translation>保存“%1”</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>已保存到 %1</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>无法保存“%1”。</translation>
    </message>
    <message>
        <source>Copy as &amp;picture</source>
        <translation>复制为图片(&amp;P)</translation>
    </message>
    <message>
        <source>Copied “%1” as a picture.</source>
        <translation>已将“%1”复制为图片。</translation>
    </message>
    <message>
        <source>Copy as &amp;cells</source>
        <translation>复制为单元格(&amp;C)</translation>
    </message>
    <message>
        <source>Copied “%1” as cells.</source>
        <translation>已将“%1”复制为单元格。</translation>
    </message>
    <message>
        <source>Map of %1</source>
        <translation>%1 的地图</translation>
    </message>
    <message>
        <source>The page&apos;s figures and charts</source>
        <translation>本页的指标和图表</translation>
    </message>
    <message>
        <source>Your rack types</source>
        <translation>自定义机柜类型</translation>
    </message>
    <message>
        <source>Liquid-cooled racks</source>
        <translation>液冷机柜</translation>
    </message>
    <message>
        <source>Air-cooled racks</source>
        <translation>风冷机柜</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>All GPUs, in racks that are drawn and in load that is not.</source>
        <translation>全部 GPU，包括已绘制机柜和未绘制负载中的 GPU。</translation>
    </message>
    <message>
        <source>GPUs live</source>
        <translation>已投运 GPU</translation>
    </message>
    <message>
        <source>The GPUs that are delivered and have a hall and power in the month shown.</source>
        <translation>在所示月份已交付且机房和电力均已就绪的 GPU。</translation>
    </message>
    <message>
        <source>The design load of compute, network, storage and other tenants, without cooling.</source>
        <translation>计算、网络、存储和其他租户的设计负载，不含制冷。</translation>
    </message>
    <message>
        <source>The most that is drawn from the grid: the IT load with its cooling and electrical losses.</source>
        <translation>从电网取电的最大功率：IT 负载加上制冷和电气损耗。</translation>
    </message>
    <message>
        <source>The highest design load of any one compute rack.</source>
        <translation>单个计算机柜的最高设计负载。</translation>
    </message>
    <message>
        <source>The design load of the compute racks alone, over the whole floor of the halls.</source>
        <translation>仅计算机柜的设计负载，除以机房总面积。</translation>
    </message>
    <message>
        <source>A year&apos;s facility energy over its IT energy, with the plant that a site&apos;s halls share.</source>
        <translation>全年设施能耗除以 IT 能耗，含站点各机房共用的冷源。</translation>
    </message>
    <message>
        <source>The water that cooling uses in a year, for each kWh of IT energy.</source>
        <translation>全年每 kWh IT 能耗对应的制冷用水量。</translation>
    </message>
    <message>
        <source>What is paid to build the plan: compute, network, storage, facility, grid works and land, without refreshes.</source>
        <translation>建成规划所需的支出：计算、网络、存储、设施、电网工程和土地，不含设备更新。</translation>
    </message>
    <message>
        <source>CapEx so far</source>
        <translation>累计 CapEx</translation>
    </message>
    <message>
        <source>What has been paid by the first day of the month shown, without refreshes.</source>
        <translation>截至所示月份首日的已付金额，不含设备更新。</translation>
    </message>
    <message>
        <source>The present cost of buying and running, net of the value that remains at the end, so it can be below CapEx.</source>
        <translation>采购和运营成本的现值，扣除期末剩余价值，因此可能低于 CapEx。</translation>
    </message>
    <message>
        <source>The present cost of buying and running over the whole horizon, whichever month is shown.</source>
        <translation>整个分析期内采购和运营成本的现值，与所示月份无关。</translation>
    </message>
    <message>
        <source>Per GPU-hour</source>
        <translation>每 GPU 小时</translation>
    </message>
    <message>
        <source>The annual cost, capital included, over the GPU-hours that are used in a year.</source>
        <translation>年成本（含资本成本）除以全年所用 GPU 小时数。</translation>
    </message>
    <message>
        <source>The cost of the month shown, capital included, over the GPU-hours that are used in it.</source>
        <translation>所示月份的成本（含资本成本）除以当月所用 GPU 小时数。</translation>
    </message>
    <message>
        <source>The bandwidth between two halves of a site&apos;s fabric; for the fleet, the highest of any site.</source>
        <translation>站点互联网络两半之间的带宽；对于全部站点，取各站点中的最高值。</translation>
    </message>
    <message>
        <source>Dismiss a lost change</source>
        <translation>忽略失效的更改</translation>
    </message>
    <message>
        <source>Lost change</source>
        <translation>失效的更改</translation>
    </message>
    <message>
        <source>Whole fleet</source>
        <translation>全部站点</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Go to the horizon</source>
        <translation>转到分析期</translation>
    </message>
    <message>
        <source>Enter it</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Go to the field</source>
        <translation>转到字段</translation>
    </message>
    <message>
        <source>The findings are being updated, so nothing was changed.</source>
        <translation>检查结果正在更新，因此未作任何更改。</translation>
    </message>
    <message>
        <source>Done in %1: %2. Ctrl+Z takes it back.</source>
        <translation>已在 %1 中完成：%2。按 Ctrl+Z 可撤销。</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>发现的问题</translation>
    </message>
    <message>
        <source>1 GPU</source>
        <translation>1 个 GPU</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>%1 unserved: %2.</source>
        <translation>%1 个未满足：%2。</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>1 error</source>
        <translation>1 个错误</translation>
    </message>
    <message>
        <source>1 unknown</source>
        <translation>1 个未知项</translation>
    </message>
    <message>
        <source>%1 unknowns</source>
        <translation>%1 个未知项</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>1 个警告</translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation>%1 个警告</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>1 note</source>
        <translation>1 条提示</translation>
    </message>
    <message>
        <source>%1 notes</source>
        <translation>%1 条提示</translation>
    </message>
    <message>
        <source>one site</source>
        <translation>1 个站点</translation>
    </message>
    <message>
        <source>the same as with no limit</source>
        <translation>与不设限制时相同</translation>
    </message>
    <message>
        <source>%1 a year more than with no limit</source>
        <translation>每年比不设限制时多 %1</translation>
    </message>
    <message>
        <source>%1 a year less than with no limit</source>
        <translation>每年比不设限制时少 %1</translation>
    </message>
    <message>
        <source>Annual cost against the latency limit</source>
        <translation>年成本与时延限制的关系</translation>
    </message>
    <message>
        <source>Of the whole fleet. The numbers count the sites that get racks.</source>
        <translation>按全部站点计。数字为分得机柜的站点数。</translation>
    </message>
    <message>
        <source>Serves all that can be</source>
        <translation>满足全部可满足的需求</translation>
    </message>
    <message>
        <source>Serves less</source>
        <translation>满足的需求较少</translation>
    </message>
    <message>
        <source>The frontier, point by point</source>
        <translation>权衡曲线逐点明细</translation>
    </message>
    <message>
        <source>Costs are a year&apos;s. The tightest limit that loses no demand is shaded.</source>
        <translation>成本按年计。不损失需求的最严限制加底色显示。</translation>
    </message>
    <message>
        <source>Sites that get racks</source>
        <translation>分得机柜的站点</translation>
    </message>
    <message>
        <source>IT load added</source>
        <translation>新增 IT 负载</translation>
    </message>
    <message>
        <source>CapEx added</source>
        <translation>新增 CapEx</translation>
    </message>
    <message>
        <source>Cost added</source>
        <translation>新增成本</translation>
    </message>
    <message>
        <source>The fleet&apos;s cost</source>
        <translation>全部站点的成本</translation>
    </message>
    <message>
        <source>Down to a limit of %1, nothing is added.</source>
        <translation>限制收紧至 %1 也无需新增。</translation>
    </message>
    <message>
        <source>A limit of %1 takes %2, and costs %3.</source>
        <translation>限制为 %1 时需要 %2，成本%3。</translation>
    </message>
    <message>
        <source>A limit of %1 takes %2 instead of %3, and costs %4.</source>
        <translation>限制为 %1 时需要 %2而非 %3 个，成本%4。</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>a limit of %1</source>
        <translation>限制为 %1</translation>
    </message>
    <message>
        <source>no latency limit</source>
        <translation>不设时延限制</translation>
    </message>
    <message>
        <source>the plan adds %1 at %2</source>
        <translation>规划在 %2新增 %1</translation>
    </message>
    <message>
        <source>nothing is added</source>
        <translation>没有新增</translation>
    </message>
    <message>
        <source>With %1, %2, but %3 GPUs of demand (%4) go unserved. The fleet&apos;s %5 a year buys less.</source>
        <translation>若%1，%2，但有 %3 个 GPU 的需求（%4）未满足。全部站点每年花费 %5，换来的服务却更少。</translation>
    </message>
    <message>
        <source>With %1, %2. The fleet costs %3 a year, which is %4.</source>
        <translation>若%1，%2。全部站点的年成本为 %3，%4。</translation>
    </message>
    <message>
        <source>With %1, %2. The fleet costs %3 a year.</source>
        <translation>若%1，%2。全部站点的年成本为 %3。</translation>
    </message>
    <message>
        <source>Sites that it assumes in the demand&apos;s own cities: %1.</source>
        <translation>假定设在需求所在城市的站点：%1。</translation>
    </message>
    <message>
        <source>%1 GPUs of demand are unserved at any limit.</source>
        <translation>无论限制如何，都有 %1 个 GPU 的需求未满足。</translation>
    </message>
    <message>
        <source>At each point, all demand that has a latency limit is given the same one. The points are first answers, which a full search may better a little. Where no candidate can serve a demand, a small site is assumed in its city, at the atlas&apos;s prices.</source>
        <translation>在每个点上，所有设有时延限制的需求都采用同一限制。各点均为初步解，完整搜索可能略有改善。若没有候选站点能满足某项需求，则假定在其所在城市设一个小型站点，按地图集的价格计。</translation>
    </message>
    <message>
        <source>At %1 and below, demand goes unserved, so a lower cost there is no saving.</source>
        <translation>限制在 %1 及以下时有需求未满足，因此成本较低并不代表节省。</translation>
    </message>
    <message>
        <source>Where the racks go at %1</source>
        <translation>限制为 %1 时的机柜部署位置</translation>
    </message>
    <message>
        <source>All demand that had a latency limit now has one of %1.</source>
        <translation>所有原本设有时延限制的需求，其限制现均为 %1。</translation>
    </message>
    <message>
        <source>Within %1</source>
        <translation>%1 以内</translation>
    </message>
    <message>
        <source>Added the candidate %1. It has no grid limit until you type one.</source>
        <translation>已添加候选站点 %1。在您手动输入之前，它没有电网限制。</translation>
    </message>
    <message>
        <source>Added %1 candidates: %2. They have no grid limit until you type one.</source>
        <translation>已添加 %1 个候选站点：%2。在您手动输入之前，它们没有电网限制。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>IT load added, by site</source>
        <translation>各站点新增 IT 负载</translation>
    </message>
    <message>
        <source>In racks of %1, with their network and storage.</source>
        <translation>采用 %1 机柜，含其网络和存储。</translation>
    </message>
    <message>
        <source>%1: %2 in %3 racks, for %4 of CapEx and %5 a year</source>
        <translation>%1：%2，共 %3 个机柜，CapEx 为 %4，年成本为 %5</translation>
    </message>
    <message>
        <source>Gets %1 of IT</source>
        <translation>分得 %1 IT 负载</translation>
    </message>
    <message>
        <source>Runner-up</source>
        <translation>次优</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>未入选</translation>
    </message>
    <message>
        <source>Why each site won or lost</source>
        <translation>各站点入选或落选的原因</translation>
    </message>
    <message>
        <source>The winners, then the runner-up, which lost by the least for each GPU, then the others.</source>
        <translation>依次为入选站点、次优站点（每个 GPU 的差距最小）和其他站点。</translation>
    </message>
    <message>
        <source>Costs are a year&apos;s. The runner-up is shaded.</source>
        <translation>成本按年计。次优站点加底色显示。</translation>
    </message>
    <message>
        <source>Costs are a year&apos;s.</source>
        <translation>成本按年计。</translation>
    </message>
    <message>
        <source>The candidates side by side</source>
        <translation>候选站点并列对比</translation>
    </message>
    <message>
        <source>GPUs added</source>
        <translation>新增 GPU</translation>
    </message>
    <message>
        <source>Cost of opening</source>
        <translation>启用成本</translation>
    </message>
    <message>
        <source>Cost of a GPU</source>
        <translation>每 GPU 成本</translation>
    </message>
    <message>
        <source>Extra cost if used</source>
        <translation>选用的额外成本</translation>
    </message>
    <message>
        <source>Room, in GPUs</source>
        <translation>可容纳 GPU 数</translation>
    </message>
    <message>
        <source>Room set by</source>
        <translation>余量取决于</translation>
    </message>
    <message>
        <source>Enough</source>
        <translation>充足</translation>
    </message>
    <message>
        <source>The runner-up is %1. %2</source>
        <translation>次优站点是 %1。%2</translation>
    </message>
    <message>
        <source>The proposal</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Not comparable</source>
        <translation>不可比</translation>
    </message>
    <message>
        <source>Not yet known</source>
        <translation>尚未得出</translation>
    </message>
    <message>
        <source>No demand has a latency limit, so nearness costs nothing.</source>
        <translation>所有需求均无时延限制，因此就近不产生成本。</translation>
    </message>
    <message>
        <source>Add demand on the map with the Demand tool, with a workload such as chat, voice or gaming.</source>
        <translation>用需求工具在地图上添加需求，并选择聊天、语音或游戏等工作负载。</translation>
    </message>
    <message>
        <source>There is nothing to place yet.</source>
        <translation>尚无可部署的内容。</translation>
    </message>
    <message>
        <source>Add demand on the map with the Demand tool, or choose above to place so many MW or GPUs.</source>
        <translation>用需求工具在地图上添加需求，或在上方选择按 MW 或 GPU 数量部署。</translation>
    </message>
    <message>
        <source>No site is a candidate for more racks yet.</source>
        <translation>尚无可增加机柜的候选站点。</translation>
    </message>
    <message>
        <source>Use “Suggest candidates”, or select a site and set “Candidate” to Yes in the inspector.</source>
        <translation>使用“推荐候选站点”，或选择一个站点，在属性面板中将“候选站点”设为“是”。</translation>
    </message>
    <message>
        <source>Use “Suggest candidates” on the Place tab, or select a site and set “Candidate” to Yes in the inspector.</source>
        <translation>使用“部署”选项卡上的“推荐候选站点”，或选择一个站点，在属性面板中将“候选站点”设为“是”。</translation>
    </message>
    <message>
        <source>It is a first answer, not checked against the best possible.</source>
        <translation>这是初步解，尚未与最优解比对。</translation>
    </message>
    <message>
        <source>It is proven to be the best possible.</source>
        <translation>已证明这是最优解。</translation>
    </message>
    <message>
        <source>It is within %1% of the best possible.</source>
        <translation>与最优解的差距在 %1% 以内。</translation>
    </message>
    <message>
        <source>serve the demand</source>
        <translation>满足需求</translation>
    </message>
    <message>
        <source>place %1 GPUs, within %2</source>
        <translation>部署 %1 个 GPU，不超过 %2</translation>
    </message>
    <message>
        <source>place %1 GPUs</source>
        <translation>部署 %1 个 GPU</translation>
    </message>
    <message>
        <source>place %1 of IT load</source>
        <translation>部署 %1 IT 负载</translation>
    </message>
    <message>
        <source>Asked to %1 by %2, in racks of %3.</source>
        <translation>目标：最迟于 %2 %1，采用 %3 机柜。</translation>
    </message>
    <message>
        <source>Asked to %1, in racks of %2.</source>
        <translation>目标：%1，采用 %2 机柜。</translation>
    </message>
    <message>
        <source>That is more than the demand takes: %1 of the fleet&apos;s GPUs would stand idle.</source>
        <translation>这超出了需求：全部站点中将有 %1 个 GPU 闲置。</translation>
    </message>
    <message>
        <source>Placement serves as much demand as it can first, and costs the least second. A candidate&apos;s costs come from the same models as any site&apos;s, with estimates for its place wherever nothing is typed.</source>
        <translation>选址首先尽可能满足需求，其次使成本最低。候选站点的成本与其他站点采用相同的模型，未手动输入的项目使用当地的估算值。</translation>
    </message>
    <message>
        <source>Why these sites?</source>
        <translation>为何选择这些站点？</translation>
    </message>
    <message>
        <source>runner-up</source>
        <translation>次优</translation>
    </message>
    <message>
        <source>Cost of proximity, a year</source>
        <translation>年就近成本</translation>
    </message>
    <message>
        <source>How much less a year the best plan found would cost if no demand had a latency limit.</source>
        <translation>若所有需求均无时延限制，所找到的最优规划每年可少花的金额。</translation>
    </message>
    <message>
        <source>Without latency limits other demand would be served, so the two plans&apos; costs cannot be compared.</source>
        <translation>没有时延限制时，所满足的需求会有所不同，因此两个规划的成本不可比。</translation>
    </message>
    <message>
        <source>It is worked out once the search has ended.</source>
        <translation>搜索结束后才会计算。</translation>
    </message>
    <message>
        <source>Racks added</source>
        <translation>新增机柜</translation>
    </message>
    <message>
        <source>Chosen to serve as much demand as can be, and then to cost the least.</source>
        <translation>首先尽可能满足需求，其次使成本最低。</translation>
    </message>
    <message>
        <source>Those of the racks that are added.</source>
        <translation>新增机柜中的 GPU。</translation>
    </message>
    <message>
        <source>The racks, with their network and storage.</source>
        <translation>机柜及其网络和存储。</translation>
    </message>
    <message>
        <source>The site&apos;s CapEx with these racks, less that without them.</source>
        <translation>站点在有、无这些机柜时的 CapEx 之差。</translation>
    </message>
    <message>
        <source>Cost added, a year</source>
        <translation>新增年成本</translation>
    </message>
    <message>
        <source>The site&apos;s annual cost with these racks, less that without them.</source>
        <translation>站点在有、无这些机柜时的年成本之差。</translation>
    </message>
    <message>
        <source>Cost of opening, a year</source>
        <translation>年启用成本</translation>
    </message>
    <message>
        <source>What the site costs however few racks it gets, from its own models.</source>
        <translation>无论机柜多么少，站点都会产生的成本，由其自身的模型得出。</translation>
    </message>
    <message>
        <source>Cost of a GPU, a year</source>
        <translation>每 GPU 年成本</translation>
    </message>
    <message>
        <source>What each further GPU costs at the site, from its own models.</source>
        <translation>站点每增加一个 GPU 的成本，由其自身的模型得出。</translation>
    </message>
    <message>
        <source>As far as its power, land, water and fabric allow, and no more than is to be placed.</source>
        <translation>以其电力、土地、供水和互联网络为限，且不超过待部署量。</translation>
    </message>
    <message>
        <source>Extra cost if used, a year</source>
        <translation>选用的额外年成本</translation>
    </message>
    <message>
        <source>How much more the best plan found with this site in it costs.</source>
        <translation>所找到的包含此站点的最优规划多出的成本。</translation>
    </message>
    <message>
        <source>Only a candidate that lost, and could be used, has one.</source>
        <translation>只有落选但可用的候选站点才有此值。</translation>
    </message>
    <message>
        <source>The fleet&apos;s cost, a year</source>
        <translation>全部站点的年成本</translation>
    </message>
    <message>
        <source>Of every site with the additions, as the optimiser counts it.</source>
        <translation>新增后所有站点的成本，按优化器的口径计。</translation>
    </message>
    <message>
        <source>Demand that no site may serve within its limits, or that the GPUs do not suffice for.</source>
        <translation>没有站点能在其限制内满足的需求，或因 GPU 不足而无法满足的需求。</translation>
    </message>
    <message>
        <source>Of the plan&apos;s candidates.</source>
        <translation>在规划的候选站点之中。</translation>
    </message>
    <message>
        <source>At the daily peak, in the month that is planned for.</source>
        <translation>按规划月份的日峰值计。</translation>
    </message>
    <message>
        <source>With real halls and racks it adds %1 a year, as the optimiser counted.</source>
        <translation>按实际机房和机柜计，年成本增加 %1，与优化器的结果一致。</translation>
    </message>
    <message>
        <source>With real halls and racks it adds %1 a year, %2% more than the optimiser&apos;s %3.</source>
        <translation>按实际机房和机柜计，年成本增加 %1，比优化器的 %3 高 %2%。</translation>
    </message>
    <message>
        <source>With real halls and racks it adds %1 a year, %2% less than the optimiser&apos;s %3.</source>
        <translation>按实际机房和机柜计，年成本增加 %1，比优化器的 %3 低 %2%。</translation>
    </message>
    <message>
        <source>It starts from “%1”.</source>
        <translation>以“%1”为起点。</translation>
    </message>
    <message>
        <source>The new scenario “%1” is shown. %2 What follows is what could be added to it.</source>
        <translation>现在显示新方案“%1”。%2以下是在此基础上还可新增的内容。</translation>
    </message>
    <message>
        <source>%1 on the base</source>
        <translation>较基准 %1</translation>
    </message>
    <message>
        <source>With errors, and so not feasible as planned: %1.</source>
        <translation>存在错误，按规划不可行：%1。</translation>
    </message>
    <message>
        <source>This plan has an error. %2</source>
        <translation>此规划有一个错误。%2</translation>
    </message>
    <message>
        <source>This plan has %1 errors. The first: %2</source>
        <translation>此规划有 %1 个错误。第一个：%2</translation>
    </message>
    <message>
        <source>Prepared for %1</source>
        <translation>呈送：%1</translation>
    </message>
    <message>
        <source>Prepared by %1</source>
        <translation>编制：%1</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1（原为 %2）</translation>
    </message>
    <message>
        <source>In %1, %2 of %3 GPUs are live, with an IT load of %4.</source>
        <translation>在 %1，%3 个 GPU 中有 %2 个已投运，IT 负载为 %4。</translation>
    </message>
    <message>
        <source>%1 has an IT load of %2, and no GPUs.</source>
        <translation>%1 的 IT 负载为 %2，没有 GPU。</translation>
    </message>
    <message>
        <source>%1 holds no racks yet.</source>
        <translation>%1 尚无机柜。</translation>
    </message>
    <message>
        <source>%1 holds %2 GPUs, in racks of up to %3.</source>
        <translation>%1 有 %2 个 GPU，单机柜最高 %3。</translation>
    </message>
    <message>
        <source>%1 has %2 halls and %3 GPUs, with an IT load of %4.</source>
        <translation>%1 有 %2 座机房和 %3 个 GPU，IT 负载为 %4。</translation>
    </message>
    <message>
        <source>The fleet&apos;s %1 sites hold %2 GPUs, and need up to %3 from the grid.</source>
        <translation>全部 %1 个站点共有 %2 个 GPU，最多需电网供电 %3。</translation>
    </message>
    <message>
        <source>%1 holds %2 GPUs, and needs up to %3 from the grid.</source>
        <translation>%1 有 %2 个 GPU，最多需电网供电 %3。</translation>
    </message>
    <message>
        <source>The plan has no sites yet.</source>
        <translation>规划中尚无站点。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>The checks found nothing wrong, and nothing unknown.</source>
        <translation>检查未发现问题，也没有未知项。</translation>
    </message>
    <message>
        <source>The checks found %1.</source>
        <translation>检查发现 %1。</translation>
    </message>
    <message>
        <source>This is a screening, not CFD.</source>
        <translation>此为筛查结果，并非 CFD。</translation>
    </message>
    <message>
        <source>The main %1 of %2 figures.</source>
        <translation>%2 项指标中主要的 %1 项。</translation>
    </message>
    <message>
        <source>The first %1 of %2 lines.</source>
        <translation>%2 行中的前 %1 行。</translation>
    </message>
    <message>
        <source>There is no room for %1 of the %2 columns.</source>
        <translation>%2 列中有 %1 列因空间不足未显示。</translation>
    </message>
    <message>
        <source>What-if</source>
        <translation>假设分析</translation>
    </message>
    <message>
        <source>The first %1 of %2 findings.</source>
        <translation>%2 项检查结果中的前 %1 项。</translation>
    </message>
    <message>
        <source>Where it stands</source>
        <translation>所在位置</translation>
    </message>
    <message>
        <source>Where the sites are</source>
        <translation>站点分布</translation>
    </message>
    <message>
        <source>%1, the largest site</source>
        <translation>最大的站点：%1</translation>
    </message>
    <message>
        <source>Inside %1</source>
        <translation>%1 内部</translation>
    </message>
    <message>
        <source>The air in %1</source>
        <translation>%1 的气流</translation>
    </message>
    <message>
        <source>How the GPUs are joined</source>
        <translation>GPU 如何互联</translation>
    </message>
    <message>
        <source>Can the sites train as one?</source>
        <translation>各站点能否联合训练？</translation>
    </message>
    <message>
        <source>How long the training takes</source>
        <translation>训练需要多久</translation>
    </message>
    <message>
        <source>What it costs</source>
        <translation>成本几何</translation>
    </message>
    <message>
        <source>When the cash comes back</source>
        <translation>何时收回投资</translation>
    </message>
    <message>
        <source>Capacity against demand</source>
        <translation>容量与需求</translation>
    </message>
    <message>
        <source>Where the next racks go</source>
        <translation>下一批机柜部署在哪里</translation>
    </message>
    <message>
        <source>What nearness costs</source>
        <translation>就近的代价</translation>
    </message>
    <message>
        <source>How the scenarios compare</source>
        <translation>各方案对比</translation>
    </message>
    <message>
        <source>From the base to “%1”</source>
        <translation>从基准到“%1”</translation>
    </message>
    <message>
        <source>Untitled plan</source>
        <translation>未命名规划</translation>
    </message>
    <message>
        <source>What the checks found</source>
        <translation>检查发现的问题</translation>
    </message>
    <message>
        <source>A slide needs a title.</source>
        <translation>幻灯片需要标题。</translation>
    </message>
    <message>
        <source>Title and notes</source>
        <translation>标题和备注</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Notes, which N shows while presenting</source>
        <translation>备注，演示时按 N 显示</translation>
    </message>
    <message>
        <source>Keep the what-if as a new scenario?</source>
        <translation>是否将假设分析保留为新方案？</translation>
    </message>
    <message>
        <source>Keep the what-ifs as new scenarios?</source>
        <translation>是否将这些假设分析保留为新方案？</translation>
    </message>
    <message>
        <source>On the base plan:</source>
        <translation>基于基准规划：</translation>
    </message>
    <message>
        <source>On “%1”:</source>
        <translation>基于“%1”：</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>保留(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>What-if on %1</source>
        <translation>基于 %1 的假设分析</translation>
    </message>
    <message>
        <source>%1: %3 in place of %4</source>
        <translation>%1：由 %4 改为 %3</translation>
    </message>
    <message>
        <source>%1 at %2: %3 in place of %4</source>
        <translation>%2 的 %1：由 %4 改为 %3</translation>
    </message>
    <message>
        <source>this page has no slides; save a view of the map, or of a page with charts</source>
        <translation>此页面没有幻灯片；请保存地图或图表页面的视图</translation>
    </message>
    <message>
        <source>As of %1.</source>
        <translation>截至 %1。</translation>
    </message>
    <message>
        <source>At full build-out.</source>
        <translation>全部建成时。</translation>
    </message>
    <message>
        <source>Roofs are left out, and outdoor plant stands in indicative places.</source>
        <translation>未显示屋顶，室外设备的位置仅为示意。</translation>
    </message>
    <message>
        <source>The halls that give the most heat to their air are screened at their design load, and one stands for all that are like it. The plans show the air %1 above the floor.</source>
        <translation>对散入空气热量最多的机房按设计负载进行筛查，同类机房以一座为代表。平面图显示距地面 %1 处的空气。</translation>
    </message>
    <message>
        <source>Air temperatures in %1</source>
        <translation>%1 的空气温度</translation>
    </message>
    <message>
        <source>This is a screening by potential flow, not CFD. It finds recirculation and racks that are short of air, and sees neither jets nor rising plumes.</source>
        <translation>这是基于势流的筛查，并非 CFD。它能发现热风回流和风量不足的机柜，但不考虑射流和上升热羽流。</translation>
    </message>
    <message>
        <source>Of the halls that are screened, %1 is the warmest. %2</source>
        <translation>在所筛查的机房中，%1 的温度最高。%2</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Origin and source</source>
        <translation>出处与来源</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>The built-in atlas</source>
        <translation>内置地图集</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>%1 (added up)</source>
        <translation>%1（累加）</translation>
    </message>
    <message>
        <source>None given</source>
        <translation>未给定</translation>
    </message>
    <message>
        <source>the whole site</source>
        <translation>整个站点</translation>
    </message>
    <message>
        <source>These are the inputs behind the figures, apart from what is drawn. ≈ marks an estimate. “Second-hand” marks a figure that was read in a source that quotes the original.</source>
        <translation>以下是除绘制内容之外，各项指标所依据的输入项。≈ 表示估算值。“转引”表示该数值取自引用原始出处的二手来源。</translation>
    </message>
    <message>
        <source>Financial terms</source>
        <translation>财务条件</translation>
    </message>
    <message>
        <source>Climate, grid and market</source>
        <translation>气候、电网和市场</translation>
    </message>
    <message>
        <source>Site design</source>
        <translation>站点设计</translation>
    </message>
    <message>
        <source>Links between sites</source>
        <translation>站点间链路</translation>
    </message>
    <message>
        <source>Training jobs</source>
        <translation>训练任务</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>训练任务</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>封面</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>In 3D</source>
        <translation>3D 视图</translation>
    </message>
    <message>
        <source>Air temperatures</source>
        <translation>空气温度</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>These are the first %1 of %2.</source>
        <translation>此处为 %2 项中的前 %1 项。</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>A map of the demand, and of the sites that serve it</source>
        <translation>需求及满足需求的站点分布图</translation>
    </message>
    <message>
        <source>Capacity over time</source>
        <translation>容量随时间的变化</translation>
    </message>
    <message>
        <source>Concentration and proximity</source>
        <translation>集中与就近</translation>
    </message>
    <message>
        <source>This is a proposal: no other figure of the report includes it.</source>
        <translation>这是一项建议：报告中的其他指标均未计入它。</translation>
    </message>
    <message>
        <source>A map of where the racks go</source>
        <translation>机柜部署位置图</translation>
    </message>
    <message>
        <source>%1 more halls have the same floor plan.</source>
        <translation>另有 %1 座机房的平面图与此相同。</translation>
    </message>
    <message>
        <source>%1 has the same floor plan.</source>
        <translation>%1 的平面图与此相同。</translation>
    </message>
    <message>
        <source>%1 have the same floor plan.</source>
        <translation>%1 的平面图与此相同。</translation>
    </message>
    <message>
        <source>The racks of %1 at %2</source>
        <translation>%1（%2）的机柜</translation>
    </message>
    <message>
        <source>These are the %1 largest of the site&apos;s %2 floor plans.</source>
        <translation>此处为站点 %2 种平面图中最大的 %1 种。</translation>
    </message>
    <message>
        <source>en-GB</source>
        <translation>zh-CN</translation>
    </message>
    <message>
        <source>Typed, or estimated for the kind</source>
        <translation>手动输入，或按类型估算</translation>
    </message>
    <message>
        <source>Quote: %1, a year</source>
        <translation>报价：%1（每年）</translation>
    </message>
    <message>
        <source>Quote: %1</source>
        <translation>报价：%1</translation>
    </message>
    <message>
        <source>Offer: %1</source>
        <translation>报价：%1</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>超限</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>未超限</translation>
    </message>
    <message>
        <source>%1, and binds</source>
        <translation>%1，起约束作用</translation>
    </message>
    <message>
        <source>%1: %2 binds, and strands %3.</source>
        <translation>%1：%2起约束作用，导致 %3 搁置。</translation>
    </message>
    <message>
        <source>%1: %2 binds.</source>
        <translation>%1：%2起约束作用。</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>已用</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>可用</translation>
    </message>
    <message>
        <source>Works in %1</source>
        <translation>%1 的改造工程</translation>
    </message>
    <message>
        <source>Limits lifted</source>
        <translation>解除的限制</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>报价</translation>
    </message>
    <message>
        <source>All %1 works</source>
        <translation>全部 %1 项改造工程</translation>
    </message>
    <message>
        <source>Rack feed: %1, from %2</source>
        <translation>机柜馈电：%1，由 %2 得出</translation>
    </message>
    <message>
        <source>The hall&apos;s own ratings are these. %1.</source>
        <translation>机房自身的额定值如下：%1。</translation>
    </message>
    <message>
        <source>What is available above includes the works below. Those for feeds, doors and floors serve only their own positions.</source>
        <translation>上方的可用量已计入下列改造工程。馈电、背板和楼板的改造仅适用于各自的柜位。</translation>
    </message>
    <message>
        <source>The limits of %1 at %2</source>
        <translation>%1（%2）的限制</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 existing halls.</source>
        <translation>此处为 %2 座现有机房中的前 %1 座。</translation>
    </message>
    <message>
        <source>The limits of %1</source>
        <translation>%1 的限制</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>余量</translation>
    </message>
    <message>
        <source>All are designed to fit</source>
        <translation>均按需设计</translation>
    </message>
    <message>
        <source>The limits of the other sites</source>
        <translation>其他站点的限制</translation>
    </message>
    <message>
        <source>%1 of %2, beginning with those that are over a limit.</source>
        <translation>%2 个中的 %1 个，超限者在前。</translation>
    </message>
    <message>
        <source>The existing halls of the remaining sites are not shown.</source>
        <translation>未显示其余站点的现有机房。</translation>
    </message>
    <message>
        <source>These are the %1 largest of %2; the rest come to %3 and %4.</source>
        <translation>此处为 %2 个中最大的 %1 个；其余合计 %3 和 %4。</translation>
    </message>
    <message>
        <source>Only the largest, that of %1, is drawn below, with its parts and other topologies.</source>
        <translation>下文仅绘出最大的一个，即 %1 的互联网络，并列出其部件和其他拓扑。</translation>
    </message>
    <message>
        <source>Each is drawn below, with its parts. Topologies are compared for that of %1.</source>
        <translation>下文逐一绘出并列出部件。拓扑对比针对 %1 的互联网络。</translation>
    </message>
    <message>
        <source>Site › cluster</source>
        <translation>站点 › 集群</translation>
    </message>
    <message>
        <source>The fabrics</source>
        <translation>互联网络</translation>
    </message>
    <message>
        <source>The fabric of a rented site is the provider&apos;s, and is paid for in the rent, so it is not shown.</source>
        <translation>租用站点的互联网络归服务商所有，费用已含在租金中，因此不予显示。</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>%1 (cut)</source>
        <translation>%1（已中断）</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>枢纽</translation>
    </message>
    <message>
        <source>Linked to</source>
        <translation>连接至</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>训练任务</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>%1 (cannot run)</source>
        <translation>%1（无法运行）</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Not drawn</source>
        <translation>未绘制</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>投运</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>交付</translation>
    </message>
    <message>
        <source>%1, owned</source>
        <translation>%1，自有</translation>
    </message>
    <message>
        <source>The plan starts in %1. Racks go live once they are delivered and have a hall and power.</source>
        <translation>规划始于 %1。机柜交付且机房和电力就绪后即投运。</translation>
    </message>
    <message>
        <source>Those that are live from the start are not listed.</source>
        <translation>从起点即已投运的不予列出。</translation>
    </message>
    <message>
        <source>The first %1 of %2 phases.</source>
        <translation>%2 期中的前 %1 期。</translation>
    </message>
    <message>
        <source>Phases of the build-out</source>
        <translation>建设分期</translation>
    </message>
    <message>
        <source>%1, at %2 to the US dollar</source>
        <translation>%1，汇率为 1 美元兑 %2</translation>
    </message>
    <message>
        <source>Base plan</source>
        <translation>基准规划</translation>
    </message>
    <message>
        <source>Shown as of</source>
        <translation>数据截至</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Amounts in</source>
        <translation>币种</translation>
    </message>
    <message>
        <source>Made with</source>
        <translation>生成工具</translation>
    </message>
    <message>
        <source>Amounts in %1</source>
        <translation>金额以 %1 计</translation>
    </message>
    <message>
        <source>GPU infrastructure plan</source>
        <translation>GPU 基础设施规划</translation>
    </message>
    <message>
        <source>%1 page</source>
        <translation>%1 页</translation>
    </message>
    <message>
        <source>%1 pages</source>
        <translation>%1 页</translation>
    </message>
    <message>
        <source>Every limit holds once upgrade works of %1 are done.</source>
        <translation>完成 %1 的改造工程后，各项限制均可满足。</translation>
    </message>
    <message>
        <source>The checks of limits, layout and links find nothing wrong.</source>
        <translation>对限制、布局和链路的检查未发现问题。</translation>
    </message>
    <message>
        <source>The checks find %1.</source>
        <translation>检查发现 %1。</translation>
    </message>
    <message>
        <source>A map of the sites and their links</source>
        <translation>站点及链路分布图</translation>
    </message>
    <message>
        <source>Costs at full build-out</source>
        <translation>全部建成时的成本</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>解决办法</translation>
    </message>
    <message>
        <source>These are the worst %1 of %2.</source>
        <translation>此处为 %2 项中最严重的 %1 项。</translation>
    </message>
    <message>
        <source>The IT design load is every compute rack at its rating, with the network and storage that its GPUs need. The peak grid load adds electrical losses and cooling in the design weather. Energy follows the average draw, between idle and busy by utilisation.</source>
        <translation>IT 设计负载为所有计算机柜的额定功率，加上其 GPU 所需的网络和存储。电网峰值负载另计电气损耗和设计气象条件下的制冷。能耗按平均用电功率计，该功率依利用率介于空闲与满载之间。</translation>
    </message>
    <message>
        <source>An air loop and a liquid loop are simulated over a year of hourly weather, from a weather file or the site&apos;s monthly climate. Coolers, towers or outside air take what heat they can, and chillers the rest. PUE is facility energy ÷ IT energy and WUE is water ÷ IT energy; a fleet&apos;s are ratios of its sums.</source>
        <translation>根据气象文件或站点的逐月气候得出全年逐时气象，并据此模拟风冷回路和液冷回路。干冷器、冷却塔或室外空气尽可能排热，其余由冷水机组承担。PUE 为设施能耗 ÷ IT 能耗，WUE 为用水量 ÷ IT 能耗；全部站点的数值为各总量之比。</translation>
    </message>
    <message>
        <source>A site&apos;s fabric is a Clos network with one port for each GPU. A link&apos;s round trip follows from its fibre route, which is estimated from the geodesic unless it is typed. A job&apos;s step is its compute and the traffic that this does not hide, in the fastest layout that fits in memory; interruptions and checkpoints lengthen the run. Each job is worked out as if it had its GPUs and links to itself.</source>
        <translation>站点的互联网络是每个 GPU 对应一个端口的 Clos 网络。链路的往返时延由其光纤路由得出；路由若非手动输入，则按测地线估算。训练任务的每步耗时为计算时间加上未被计算掩盖的通信时间，采用显存容得下的最快并行策略；中断和检查点会延长训练时间。每个训练任务均按独占其 GPU 和链路计算。</translation>
    </message>
    <message>
        <source>The TCO is the present cost of a monthly cash flow, before tax and debt: purchases, running costs and refreshes, less what the assets are worth at the horizon. The cost per GPU-hour is that of a steady year, in which each asset is paid off over its own life. The NPV adds revenue and tax. The risk draws prices, lives and use from their ranges, and leaves the design as it is.</source>
        <translation>TCO 是逐月现金流的成本现值，税前且不计债务：采购、运营成本和设备更新，减去资产在分析期末的价值。每 GPU 小时成本按稳态年计算，各项资产按各自的寿命摊销。净现值另计收入和税费。风险分析在各自的范围内抽取价格、寿命和利用率，设计保持不变。</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>The models also use constants, such as the losses of transformers and UPSs and the delay in fibre. Unless typed, the costs of land, grid works, staff and link leases are estimates. In RackAtlas, a click on a figure shows its formula, inputs and constants, with their sources.</source>
        <translation>模型还使用一些常量，如变压器和 UPS 的损耗以及光纤时延。土地、电网工程、人员和链路租赁的成本若非手动输入，则为估算值。在 RackAtlas 中单击任一指标，即可查看其公式、输入项、常量及来源。</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确性</translation>
    </message>
    <message>
        <source>These are planning figures, not a design or a quote. Replace the estimates with offers before committing money.</source>
        <translation>这些是规划指标，并非设计或报价。投入资金前，请以报价替代估算值。</translation>
    </message>
    <message>
        <source>A minimum-cost flow gives each demand the GPUs of its daily peak from the sites within its latency limit, residency and law. Round trips are estimated from distance unless they are measured. Placement solves a mixed-integer program over the candidates&apos; fixed and marginal costs, and then evaluates the winners like any other site.</source>
        <translation>通过最小费用流，从符合时延限制、数据驻留和法律要求的站点中，为每项需求分配其日峰值所需的 GPU。往返时延若非实测，则按距离估算。选址基于候选站点的固定成本和边际成本求解混合整数规划，再按与其他站点相同的方式评估入选站点。</translation>
    </message>
    <message>
        <source>%1 (rented)</source>
        <translation>%1（租用）</translation>
    </message>
    <message>
        <source>%1 (colocated)</source>
        <translation>%1（托管）</translation>
    </message>
    <message>
        <source>none set</source>
        <translation>未设定</translation>
    </message>
    <message>
        <source>%1: unknown</source>
        <translation>%1：未知</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1：%2 / %3</translation>
    </message>
    <message>
        <source>Compute density</source>
        <translation>计算功率密度</translation>
    </message>
    <message>
        <source>Tightest limit</source>
        <translation>最紧的限制</translation>
    </message>
    <message>
        <source>The halls of %1</source>
        <translation>%1 的机房</translation>
    </message>
    <message>
        <source>IT load includes network and storage. Density counts the compute racks only.</source>
        <translation>IT 负载含网络和存储。密度仅计入计算机柜。</translation>
    </message>
    <message>
        <source>The first %1 of %2 halls.</source>
        <translation>%2 座机房中的前 %1 座。</translation>
    </message>
    <message>
        <source>Existing halls</source>
        <translation>现有机房</translation>
    </message>
    <message>
        <source>%1 utilisation</source>
        <translation>利用率 %1</translation>
    </message>
    <message>
        <source>No rack is live here in %1. The CapEx that is paid by then is %2.</source>
        <translation>在 %1，此处尚无机柜投运。届时已支付的 CapEx 为 %2。</translation>
    </message>
    <message>
        <source>The GPUs are rented, so the building, its limits and its network are the provider&apos;s.</source>
        <translation>GPU 为租用，因此建筑及其限制和网络均由服务商负责。</translation>
    </message>
    <message>
        <source>The site plan of %1</source>
        <translation>%1 的总平面图</translation>
    </message>
    <message>
        <source>The plan has %1 sites. The %2 with the largest IT load have a chapter each.</source>
        <translation>规划共有 %1 个站点。IT 负载最大的 %2 个各设一章。</translation>
    </message>
    <message>
        <source>The table lists the %1 largest; its last line covers all.</source>
        <translation>表中列出最大的 %1 个；最后一行为全部合计。</translation>
    </message>
    <message>
        <source>at %1 (%2)</source>
        <translation>在 %1（%2）</translation>
    </message>
    <message>
        <source>at %1 sites</source>
        <translation>在 %1 个站点</translation>
    </message>
    <message>
        <source>There is no IT load yet %1.</source>
        <translation>%1尚无 IT 负载。</translation>
    </message>
    <message>
        <source>The plan puts %1 GPUs %2. Its IT design load is %3, and it needs up to %4 from the grid.</source>
        <translation>本规划%2部署 %1 个 GPU，IT 设计负载为 %3，最多需电网供电 %4。</translation>
    </message>
    <message>
        <source>Largest bisection</source>
        <translation>最大对分带宽</translation>
    </message>
    <message>
        <source>CapEx is %1, and the total cost of ownership (TCO) over %2 is %3 in today&apos;s money.</source>
        <translation>CapEx 为 %1，%2的总拥有成本（TCO）现值为 %3。</translation>
    </message>
    <message>
        <source>Sales of %1 a year give a net present value (NPV) of %2, discounted at %3.</source>
        <translation>年销售额为 %1，按 %3 折现，净现值（NPV）为 %2。</translation>
    </message>
    <message>
        <source>The internal rate of return (IRR) is %1.</source>
        <translation>内部收益率（IRR）为 %1。</translation>
    </message>
    <message>
        <source>The cash is earned back in %1.</source>
        <translation>投资回收期为 %1。</translation>
    </message>
    <message>
        <source>With prices, lives and use drawn from their ranges, the TCO lies between %1 and %2 in eight samples out of ten.</source>
        <translation>在各自的范围内抽取价格、寿命和利用率，八成样本的 TCO 介于 %1 和 %2 之间。</translation>
    </message>
    <message>
        <source>The NPV is negative in %1 of the samples.</source>
        <translation>%1 的样本净现值为负。</translation>
    </message>
    <message>
        <source>Plans are ranked by the cost of a GPU-hour levelised over the horizon, which for this one is %1.</source>
        <translation>各规划按分析期内每 GPU 小时的平准化成本排序，本规划为 %1。</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The plan has errors, so it does not work as it stands. The figures do not include the cost of mending them.</source>
        <translation>规划存在错误，按现状不可行。各项指标未计入纠正这些错误的成本。</translation>
    </message>
    <message>
        <source>This report shows the plan as of %1: the racks that are live then, and the CapEx that is paid by then. The TCO, the returns, the costs and the assumptions are those of the full build-out.</source>
        <translation>本报告显示截至 %1 的规划：届时已投运的机柜和已支付的 CapEx。TCO、回报、成本和假设均按全部建成计。</translation>
    </message>
    <message>
        <source>Cost at full build-out</source>
        <translation>全部建成时的成本</translation>
    </message>
    <message>
        <source>Returns</source>
        <translation>回报</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Only in this scenario</source>
        <translation>仅存在于此方案</translation>
    </message>
    <message>
        <source>Differs from the base</source>
        <translation>与基准不同</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>%1: %2
%3 → %4</source>
        <translation>%1：%2
%3 → %4</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>已冻结</translation>
    </message>
    <message>
        <source>1 lost change</source>
        <translation>1 项失效的更改</translation>
    </message>
    <message>
        <source>%1 lost changes</source>
        <translation>%1 项失效的更改</translation>
    </message>
    <message>
        <source>not compared</source>
        <translation>不参与对比</translation>
    </message>
    <message>
        <source>a scenario needs a name</source>
        <translation>方案需要名称</translation>
    </message>
    <message>
        <source>The plan of “%1” becomes the base.</source>
        <translation>“%1”的规划将成为基准。</translation>
    </message>
    <message>
        <source>The frozen scenario stays, as the record of what was approved.</source>
        <translation>已冻结的方案将保留，作为批准内容的记录。</translation>
    </message>
    <message>
        <source>The scenario itself goes, and any saved views of it show the base.</source>
        <translation>该方案本身将被移除，其已保存的视图将显示基准。</translation>
    </message>
    <message>
        <source>The other scenarios keep their own changes and follow the new base in all else, unless they are frozen.</source>
        <translation>其他方案保留各自的更改，其余内容跟随新基准；已冻结的方案除外。</translation>
    </message>
    <message>
        <source>Duplicate scenario</source>
        <translation>创建方案副本</translation>
    </message>
    <message>
        <source>New scenario</source>
        <translation>新建方案</translation>
    </message>
    <message>
        <source>It starts as a copy of “%1”, and can be edited.</source>
        <translation>初始内容为“%1”的副本，可以编辑。</translation>
    </message>
    <message>
        <source>It starts as the base. What you change in it stays in it, and all else goes on following the base.</source>
        <translation>初始内容与基准相同。在其中所作的更改仅保留在该方案中，其余内容继续跟随基准。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 副本</translation>
    </message>
    <message>
        <source>Scenario 1</source>
        <translation>方案 1</translation>
    </message>
    <message>
        <source>Rename scenario</source>
        <translation>重命名方案</translation>
    </message>
    <message>
        <source>Its saved views follow it to the new name.</source>
        <translation>其已保存的视图将随之使用新名称。</translation>
    </message>
    <message>
        <source>“%1”, the baseline approved on %2, will be deleted.</source>
        <translation>将删除“%1”，即 %2 批准的基线。</translation>
    </message>
    <message>
        <source>“%1” and its changes will be deleted.</source>
        <translation>将删除“%1”及其更改。</translation>
    </message>
    <message>
        <source>No saved view shows it.</source>
        <translation>没有已保存的视图显示它。</translation>
    </message>
    <message>
        <source>1 saved view goes with it.</source>
        <translation>1 个已保存的视图将一并删除。</translation>
    </message>
    <message>
        <source>%1 saved views go with it.</source>
        <translation>%1 个已保存的视图将一并删除。</translation>
    </message>
    <message>
        <source>The base stays as it is.</source>
        <translation>基准保持不变。</translation>
    </message>
    <message>
        <source>Delete scenario</source>
        <translation>删除方案</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Promote to base</source>
        <translation>提升为基准</translation>
    </message>
    <message>
        <source>Promote</source>
        <translation>提升</translation>
    </message>
    <message>
        <source>Former base</source>
        <translation>原基准</translation>
    </message>
    <message>
        <source>&amp;Keep the former base as a scenario</source>
        <translation>将原基准保留为方案(&amp;K)</translation>
    </message>
    <message>
        <source>Freeze a copy of the base</source>
        <translation>冻结基准的副本</translation>
    </message>
    <message>
        <source>The base as it is now is kept as an approved baseline, which later edits do not move. You go on editing the base.</source>
        <translation>当前的基准将保留为批准基线，不受之后编辑的影响。您可继续编辑基准。</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>冻结</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>已批准</translation>
    </message>
    <message>
        <source>%1 scenarios, “%2” among them, lose changes whose objects are no longer in the base.</source>
        <translation>“%2”等 %1 个方案有更改失效，因为相关对象已不在基准中。</translation>
    </message>
    <message>
        <source>“%1” loses a change whose object is no longer in the base.</source>
        <translation>“%1”有一项更改失效，因为相关对象已不在基准中。</translation>
    </message>
    <message>
        <source>“%1” loses %2 changes whose objects are no longer in the base.</source>
        <translation>“%1”有 %2 项更改失效，因为相关对象已不在基准中。</translation>
    </message>
    <message>
        <source>%1 in 3D</source>
        <translation>%1 的 3D 视图</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>发电机</translation>
    </message>
    <message>
        <source>Outdoor cooler</source>
        <translation>室外冷却设备</translation>
    </message>
    <message>
        <source>Cooling tower</source>
        <translation>冷却塔</translation>
    </message>
    <message>
        <source>%1, in an indicative place</source>
        <translation>%1，位置仅为示意</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>机柜列</translation>
    </message>
    <message>
        <source>Scenario: %1</source>
        <translation>方案：%1</translation>
    </message>
    <message>
        <source>Shown as of %1</source>
        <translation>数据截至 %1</translation>
    </message>
    <message>
        <source>it is not a PNG or a JPEG picture</source>
        <translation>不是 PNG 或 JPEG 图片</translation>
    </message>
    <message>
        <source>the picture has more than %1 million pixels</source>
        <translation>图片超过 %1 百万像素</translation>
    </message>
    <message>
        <source>A server learns which places you look at. Use only one whose terms allow it. The pictures show once you zoom in to a region.</source>
        <translation>服务器会得知您查看了哪些地点。请仅使用条款允许此用途的服务器。放大到区域级别后才会显示图像。</translation>
    </message>
    <message>
        <source>Street or satellite map</source>
        <translation>街道或卫星地图</translation>
    </message>
    <message>
        <source>An .mbtiles file, or https://…/{z}/{x}/{y}.png</source>
        <translation>.mbtiles 文件，或 https://…/{z}/{x}/{y}.png</translation>
    </message>
    <message>
        <source>File or address</source>
        <translation>文件或网址</translation>
    </message>
    <message>
        <source>As its makers ask; a file has its own</source>
        <translation>按提供方的要求填写；文件自带署名</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>显示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Credit</source>
        <translation>署名(&amp;C)</translation>
    </message>
    <message>
        <source>type the credit that the server&apos;s makers ask for</source>
        <translation>请输入服务器提供方要求的署名</translation>
    </message>
    <message>
        <source>Street or satellite map…</source>
        <translation>街道或卫星地图…</translation>
    </message>
    <message>
        <source>its tiles go no deeper than zoom %1, and pictures are shown from zoom %2, which spans a region</source>
        <translation>其瓦片最高只到 %1 级，而图片从覆盖一个地区的 %2 级起才显示</translation>
    </message>
    <message>
        <source>an address starts with https:// or http://, and has {z}, {x} and {y} in it</source>
        <translation>网址须以 https:// 或 http:// 开头，并包含 {z}、{x} 和 {y}</translation>
    </message>
    <message>
        <source>All demand is served.</source>
        <translation>需求已全部满足。</translation>
    </message>
    <message>
        <source>%1 of %2 GPUs are unserved.</source>
        <translation>%2 个 GPU 中有 %1 个未满足。</translation>
    </message>
    <message>
        <source>--cell-size: it must be a number from %1 to %2</source>
        <translation>--cell-size：必须是 %1 至 %2 之间的数</translation>
    </message>
    <message>
        <source>%1: the field is written as .vti</source>
        <translation>%1：场数据须写为 .vti 文件</translation>
    </message>
    <message>
        <source>there is no field to write. %1</source>
        <translation>没有可写入的场数据。%1</translation>
    </message>
    <message>
        <source>command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many; see rackatlas --help</source>
        <translation>参数“%1”多余；参见 rackatlas --help</translation>
    </message>
    <message>
        <source>option</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>%1; see rackatlas --help</source>
        <translation>%1；参见 rackatlas --help</translation>
    </message>
    <message>
        <source>cannot write to standard output</source>
        <translation>无法写入标准输出</translation>
    </message>
    <message>
        <source>%1: %2 is outside the limits, %3 to %4</source>
        <translation>%1：%2 超出范围（%3 至 %4）</translation>
    </message>
    <message>
        <source>--month: &quot;%1&quot; is not a year and a month such as 2027-06, from 1900-01 to 2199-12</source>
        <translation>--month：“%1”不是 1900-01 至 2199-12 之间的年月（如 2027-06）</translation>
    </message>
    <message>
        <source>--hall: &quot;%1&quot; is not of the form SITE/HALL</source>
        <translation>--hall：“%1”不符合 SITE/HALL 格式</translation>
    </message>
    <message>
        <source>a route needs two different ends</source>
        <translation>路由的两端不能相同</translation>
    </message>
    <message>
        <source>the clipboard holds no cells. Copy some rows, with their headings, first</source>
        <translation>剪贴板中没有单元格。请先连同表头复制若干行</translation>
    </message>
    <message>
        <source>sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>--column: &quot;%1&quot; is not HEADING=KEY</source>
        <translation>--column：“%1”不符合 HEADING=KEY 格式</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>its headings do not say what it lists; give --as, and --column for each heading</source>
        <translation>无法从表头判断列表内容；请指定 --as，并为每个表头指定 --column</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not imported; name it with --sheet.</source>
        <translation>未导入“%1”；请用 --sheet 指定。</translation>
    </message>
    <message>
        <source>%1: an import adds to a .rackatlas file</source>
        <translation>%1：只能导入到 .rackatlas 文件</translation>
    </message>
    <message>
        <source>--month: an import is of the whole plan</source>
        <translation>--month：导入针对的是整个规划</translation>
    </message>
    <message>
        <source>a cluster lies in one site: select the site, or some of its halls or rows</source>
        <translation>集群只能位于一个站点内：请选择该站点，或其中的部分机房或机柜列</translation>
    </message>
    <message>
        <source>--seconds: it must be a number from 0 to %1</source>
        <translation>--seconds：必须是 0 至 %1 之间的数</translation>
    </message>
    <message>
        <source>%1 has no site left.</source>
        <translation>%1已无可用站点。</translation>
    </message>
    <message>
        <source>%1 have no site left.</source>
        <translation>%1 已无可用站点。</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>the site with the most GPUs</source>
        <translation>GPU 最多的站点</translation>
    </message>
    <message>
        <source>%1 has moved to %2.</source>
        <translation>%1已移至 %2。</translation>
    </message>
    <message>
        <source>%1 have moved to %2.</source>
        <translation>%1 已移至 %2。</translation>
    </message>
    <message>
        <source>%1 now pays the market&apos;s rent.</source>
        <translation>%1 现按市场租金付费。</translation>
    </message>
    <message>
        <source>%1 now pays by “%2”.</source>
        <translation>%1 现按“%2”付费。</translation>
    </message>
    <message>
        <source>%1 was served from there.</source>
        <translation>%1原由该处提供服务。</translation>
    </message>
    <message>
        <source>%1 were served from there.</source>
        <translation>%1 原由该处提供服务。</translation>
    </message>
    <message>
        <source>A measured round trip went too.</source>
        <translation>1 条实测往返时延已一并删除。</translation>
    </message>
    <message>
        <source>%1 measured round trips went too.</source>
        <translation>%1 条实测往返时延已一并删除。</translation>
    </message>
    <message>
        <source>%1 now runs at fewer sites.</source>
        <translation>%1的运行站点已减少。</translation>
    </message>
    <message>
        <source>%1 now run at fewer sites.</source>
        <translation>%1 的运行站点已减少。</translation>
    </message>
    <message>
        <source>The link %1 went too.</source>
        <translation>链路 %1 已一并删除。</translation>
    </message>
    <message>
        <source>The links %1 went too.</source>
        <translation>链路 %1 已一并删除。</translation>
    </message>
    <message>
        <source>%1: a report is written as .pdf, .html, .csv or .xlsx</source>
        <translation>%1：报告须写为 .pdf、.html、.csv 或 .xlsx 文件</translation>
    </message>
    <message>
        <source>paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>section</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>--logo: the logo goes on the cover, which --sections leaves out</source>
        <translation>--logo：徽标位于封面，但 --sections 未包含封面</translation>
    </message>
    <message>
        <source>--deck: each slide has its own scenario and month, and all are 16:9, so it takes none of --scenario, --month, --paper and --sections</source>
        <translation>--deck：每张幻灯片都有各自的方案和月份，且均为 16:9，因此不接受 --scenario、--month、--paper 和 --sections</translation>
    </message>
    <message>
        <source>%1 does not apply to a %2 file</source>
        <translation>%1 不适用于 %2 文件</translation>
    </message>
    <message>
        <source>--sections: the plan has nothing to show in %1</source>
        <translation>--sections：规划在 %1 中没有可显示的内容</translation>
    </message>
    <message>
        <source>%1, %2 from the station</source>
        <translation>%1，距气象站 %2</translation>
    </message>
    <message>
        <source>Imported %1 for %2. %3.</source>
        <translation>已为 %2 导入 %1。%3。</translation>
    </message>
    <message>
        <source>there is no display for the window; for the commands that need none, see rackatlas --help</source>
        <translation>没有可用于显示窗口的显示器；无需显示器的命令请参见 rackatlas --help</translation>
    </message>
    <message>
        <source>Every candidate gets racks, so there is no runner-up.</source>
        <translation>每个候选站点都分到了机柜，因此没有次优者。</translation>
    </message>
    <message>
        <source>The TCO is below the CapEx, as it is discounted and net of the value that remains.</source>
        <translation>TCO 低于 CapEx，因为它经过折现并扣除了剩余价值。</translation>
    </message>
</context>
<context>
    <name>FileClaim</name>
    <message>
        <source>Someone</source>
        <translation>其他用户</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上的 %1</translation>
    </message>
</context>
<context>
    <name>FindingsModel</name>
    <message>
        <source>%1 (Ctrl+Enter)</source>
        <translation>%1（Ctrl+Enter）</translation>
    </message>
</context>
<context>
    <name>FloorMove</name>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
</context>
<context>
    <name>HallResize</name>
    <message>
        <source>Resize hall</source>
        <translation>调整机房大小</translation>
    </message>
</context>
<context>
    <name>HallTool</name>
    <message>
        <source>Drag from corner to corner · Ctrl inverts snapping · Esc cancels</source>
        <translation>从一角拖到对角 · Ctrl 切换吸附 · Esc 取消</translation>
    </message>
    <message>
        <source>Click a site to zoom in to it, then drag out a hall</source>
        <translation>单击站点将其放大，然后拖出机房</translation>
    </message>
    <message>
        <source>Add hall</source>
        <translation>添加机房</translation>
    </message>
</context>
<context>
    <name>HubTool</name>
    <message>
        <source>Click to place a hub, where links meet · It snaps to the marked metros and to cities; Ctrl inverts snapping · Esc cancels</source>
        <translation>单击放置枢纽（链路交汇点） · 自动吸附到标出的都市圈和城市，Ctrl 切换吸附 · Esc 取消</translation>
    </message>
    <message>
        <source>Add hub</source>
        <translation>添加枢纽</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>0</source>
        <translation>0</translation>
    </message>
    <message>
        <source>%1   0</source>
        <translation>%1   0</translation>
    </message>
    <message>
        <source>%1 a rack</source>
        <translation>每机柜 %1</translation>
    </message>
    <message>
        <source>Site&apos;s own fabric</source>
        <translation>站点自身的互联网络</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>及另外 %1 个</translation>
    </message>
    <message>
        <source>Over a limit</source>
        <translation>超出限制</translation>
    </message>
    <message>
        <source>Inlet over allowable</source>
        <translation>进风超允许值</translation>
    </message>
    <message>
        <source>Inlet over recommended</source>
        <translation>进风超推荐值</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Cable tray</source>
        <translation>线缆桥架</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>发电机</translation>
    </message>
    <message>
        <source>Outdoor cooler</source>
        <translation>室外冷却设备</translation>
    </message>
    <message>
        <source>Hall not begun</source>
        <translation>机房未开工</translation>
    </message>
    <message>
        <source>Under construction</source>
        <translation>在建</translation>
    </message>
    <message>
        <source>Not delivered</source>
        <translation>未交付</translation>
    </message>
    <message>
        <source>Waiting for power or hall</source>
        <translation>等待供电或机房</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>规划</translation>
    </message>
    <message>
        <source>Racks waiting</source>
        <translation>机柜等待中</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>候选站点</translation>
    </message>
    <message>
        <source>Lost site</source>
        <translation>失效站点</translation>
    </message>
    <message>
        <source>Demand served, by GPUs</source>
        <translation>已满足的需求（按 GPU 数）</translation>
    </message>
    <message>
        <source>Unserved</source>
        <translation>未满足</translation>
    </message>
    <message>
        <source>Outside its dates</source>
        <translation>不在起止日期内</translation>
    </message>
    <message>
        <source>Site to demand</source>
        <translation>站点到需求</translation>
    </message>
    <message>
        <source>Within %1 of GPUs</source>
        <translation>距 GPU %1 以内</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>CDU</source>
        <translation>CDU</translation>
    </message>
    <message>
        <source>Air handler</source>
        <translation>空调机组</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>设备廊道</translation>
    </message>
    <message>
        <source>Rear door</source>
        <translation>背板换热器</translation>
    </message>
    <message>
        <source>Immersion tank</source>
        <translation>浸没槽</translation>
    </message>
    <message>
        <source>Contained hot aisle</source>
        <translation>封闭热通道</translation>
    </message>
    <message>
        <source>Contained cold aisle</source>
        <translation>封闭冷通道</translation>
    </message>
    <message>
        <source>Exhaust side</source>
        <translation>排风侧</translation>
    </message>
    <message>
        <source>Site, by IT load</source>
        <translation>站点（按 IT 负载）</translation>
    </message>
    <message>
        <source>Network room</source>
        <translation>网络间</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>枢纽</translation>
    </message>
    <message>
        <source>Interconnection metro</source>
        <translation>互联枢纽城市</translation>
    </message>
    <message>
        <source>Reference point</source>
        <translation>参考点</translation>
    </message>
    <message>
        <source>Cut link</source>
        <translation>已切断的链路</translation>
    </message>
    <message>
        <source>Compute domain</source>
        <translation>计算域</translation>
    </message>
    <message>
        <source>Dedicated link</source>
        <translation>专用链路</translation>
    </message>
    <message>
        <source>Backbone</source>
        <translation>骨干网</translation>
    </message>
</context>
<context>
    <name>LinkPainter</name>
    <message>
        <source>Cut</source>
        <translation>切断</translation>
    </message>
    <message>
        <source>Cut with its conduit</source>
        <translation>随所在管道中断</translation>
    </message>
</context>
<context>
    <name>LinkTool</name>
    <message>
        <source>Click the other end to finish · Clicks in between bend the route · Backspace takes one back · Esc cancels</source>
        <translation>单击另一端完成 · 途中单击可添加拐点 · Backspace 撤回一点 · Esc 取消</translation>
    </message>
    <message>
        <source>A link joins two sites or hubs: place them with the Site or Hub tool first</source>
        <translation>链路连接两个站点或枢纽：请先用站点或枢纽工具放置它们</translation>
    </message>
    <message>
        <source>Click the site or hub where the link starts</source>
        <translation>单击作为链路起点的站点或枢纽</translation>
    </message>
    <message>
        <source>A link ends at a site or a hub: point at one.</source>
        <translation>链路须止于站点或枢纽：请指向其中一个。</translation>
    </message>
    <message>
        <source>About %1 of fibre · %2 round trip</source>
        <translation>光纤约 %1 · 往返时延 %2</translation>
    </message>
    <message>
        <source>Add link</source>
        <translation>添加链路</translation>
    </message>
</context>
<context>
    <name>MapMove</name>
    <message>
        <source>Move demand</source>
        <translation>移动需求</translation>
    </message>
    <message>
        <source>Move hub</source>
        <translation>移动枢纽</translation>
    </message>
    <message>
        <source>Move site</source>
        <translation>移动站点</translation>
    </message>
</context>
<context>
    <name>MeasureTool</name>
    <message>
        <source>Click or drag to measure · It snaps to sites, cities and corners; Ctrl inverts snapping</source>
        <translation>单击或拖动以测量 · 自动吸附到站点、城市和角点，Ctrl 切换吸附</translation>
    </message>
    <message>
        <source>%1 · Click to measure again · Esc clears</source>
        <translation>%1 · 单击重新测量 · Esc 清除</translation>
    </message>
    <message>
        <source>%1 · Click to add a leg · Enter or a double-click finishes · Esc clears</source>
        <translation>%1 · 单击添加一段 · Enter 或双击完成 · Esc 清除</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>是否保存对“%1”的更改？</translation>
    </message>
    <message>
        <source>If you don&apos;t, they will be lost.</source>
        <translation>如不保存，更改将会丢失。</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t save</source>
        <translation>不保存(&amp;D)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>About RackAtlas</source>
        <translation>关于 RackAtlas</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later, with no warranty. Its German and Chinese are model-translated. It carries, and is built with, these works of others:</source>
        <translation>本程序是依据 GNU 通用公共许可证第 3 版或更高版本发布的自由软件，不提供任何担保。德文和中文由模型翻译。本程序包含并使用以下他人作品：</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>OverlayKey</name>
    <message>
        <source>The faded air is out of date</source>
        <translation>淡色显示的气流已过期</translation>
    </message>
    <message>
        <source>Air   %1</source>
        <translation>空气   %1</translation>
    </message>
    <message>
        <source>≈ Estimate</source>
        <translation>≈ 估算</translation>
    </message>
    <message>
        <source>≈ Estimate, %1%</source>
        <translation>≈ 估算，%1%</translation>
    </message>
    <message>
        <source>No land in view has a value</source>
        <translation>视图内的陆地均无数值</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>%1 nearly everywhere in view</source>
        <translation>视图内几乎均为 %1</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 及以下</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 及以上</translation>
    </message>
</context>
<context>
    <name>ParcelTool</name>
    <message>
        <source>Click each corner · Enter or the first corner finishes · Backspace takes one back · Ctrl inverts snapping · Esc cancels</source>
        <translation>依次单击各角点 · Enter 或单击起点完成 · Backspace 撤回一点 · Ctrl 切换吸附 · Esc 取消</translation>
    </message>
    <message>
        <source>Click the parcel&apos;s corners, or drag a rectangle · It replaces a parcel that it overlaps, and on open ground makes a site</source>
        <translation>单击地块的各角点，或拖出矩形 · 与已有地块重叠则将其替换，在空地上则新建站点</translation>
    </message>
    <message>
        <source>Click a site or a place to zoom in to it, then draw the parcel</source>
        <translation>单击站点或地点将其放大，然后绘制地块</translation>
    </message>
    <message>
        <source>A parcel needs at least three corners, with some land between them.</source>
        <translation>地块至少需要三个角点，且须围出一定面积。</translation>
    </message>
    <message>
        <source>Draw parcel</source>
        <translation>绘制地块</translation>
    </message>
</context>
<context>
    <name>PlantWords</name>
    <message>
        <source>CDU %1</source>
        <translation>CDU %1</translation>
    </message>
    <message>
        <source>AHU %1</source>
        <translation>空调 %1</translation>
    </message>
    <message>
        <source>Right-click to fail or restore it</source>
        <translation>右键单击可设为故障或恢复</translation>
    </message>
    <message>
        <source>Coolant distribution unit</source>
        <translation>冷却液分配单元</translation>
    </message>
    <message>
        <source>One of %1 for this hall, %2 of them in its rows</source>
        <translation>本机房共 %1 台，其中 %2 台位于机柜列中</translation>
    </message>
    <message>
        <source>The racks give %1 to %2 of coolant</source>
        <translation>机柜向流量为 %2 的冷却液散热 %1</translation>
    </message>
    <message>
        <source>It has failed</source>
        <translation>已故障</translation>
    </message>
    <message>
        <source>It cools %1 from %2 to %3</source>
        <translation>将 %1 的空气从 %2 冷却至 %3</translation>
    </message>
    <message>
        <source>Air handler</source>
        <translation>空调机组</translation>
    </message>
    <message>
        <source>An air handler that is assumed</source>
        <translation>假定的空调机组</translation>
    </message>
    <message>
        <source>One of %1 air handlers for this hall, with the spares</source>
        <translation>本机房共 %1 台空调机组（含备用）</translation>
    </message>
    <message>
        <source>Together they move %1</source>
        <translation>总风量 %1</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>The language changes at the next start.</source>
        <translation>语言将在下次启动时更改。</translation>
    </message>
    <message>
        <source>German and Chinese are model-translated. The manual is in English.</source>
        <translation>德文和中文由模型翻译。手册为英文。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>That of the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1（模型翻译）</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;US units</source>
        <translation>美制单位(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Metric units</source>
        <translation>公制单位(&amp;M)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言(&amp;G)</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>A picture has only the first lines; the cells have all.</source>
        <translation>图片只含前几行；单元格包含全部内容。</translation>
    </message>
</context>
<context>
    <name>RowStretch</name>
    <message>
        <source>Change racks</source>
        <translation>更改机柜</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
</context>
<context>
    <name>RowTool</name>
    <message>
        <source>Drag to set the length · R turns the racks · Ctrl inverts snapping · Esc cancels</source>
        <translation>拖动以设定长度 · R 调转机柜朝向 · Ctrl 切换吸附 · Esc 取消</translation>
    </message>
    <message>
        <source>Click a hall to zoom in to it, then drag out rows</source>
        <translation>单击机房将其放大，然后拖出机柜列</translation>
    </message>
    <message>
        <source>Drag out a row of racks in a hall · Choose their type above · Esc ends</source>
        <translation>在机房中拖出一列机柜 · 在上方选择类型 · Esc 结束</translation>
    </message>
    <message>
        <source>Add row</source>
        <translation>添加机柜列</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>+%1 of compute · +%2 GPUs</source>
        <translation>计算负载 +%1 · +%2 个 GPU</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Ctrl inverts snapping · Esc cancels</source>
        <translation>Ctrl 切换吸附 · Esc 取消</translation>
    </message>
    <message>
        <source>Find a city, then place a site with the Site tool (S) · Space or the right button pans · The wheel zooms</source>
        <translation>查找城市，再用站点工具（S）放置站点 · 空格键或右键平移 · 滚轮缩放</translation>
    </message>
    <message>
        <source>Drag a corner to move it, or a round grip to add one · Double-click a corner to remove it · New campus… lays out the parcel</source>
        <translation>拖动角点可移动，拖动圆形控制点可添加角点 · 双击角点可移除 · “新建园区…”可布置地块</translation>
    </message>
    <message>
        <source>Fill with… (F) lays out halls and racks · Or double-click the site to zoom in, and draw a hall (H)</source>
        <translation>“填充…”（F）可布置机房和机柜 · 或双击站点放大，再绘制机房（H）</translation>
    </message>
    <message>
        <source>Drag to move · Double-click to zoom in · Shift adds to the selection · Space or the right button pans</source>
        <translation>拖动以移动 · 双击放大 · Shift 加选 · 空格键或右键平移</translation>
    </message>
    <message>
        <source>Remove corner</source>
        <translation>移除角点</translation>
    </message>
</context>
<context>
    <name>ShortcutSheet</name>
    <message>
        <source>On the map</source>
        <translation>在地图上</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Space and drag</source>
        <translation>空格键加拖动</translation>
    </message>
    <message>
        <source>Move the selection, or pan</source>
        <translation>移动所选对象或平移</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move the pointer</source>
        <translation>移动指针</translation>
    </message>
    <message>
        <source>Alt and arrow keys</source>
        <translation>Alt 加方向键</translation>
    </message>
    <message>
        <source>Click, or start and end a drag</source>
        <translation>点击，或开始和结束拖动</translation>
    </message>
    <message>
        <source>Invert snapping</source>
        <translation>反转吸附</translation>
    </message>
    <message>
        <source>Hold Ctrl</source>
        <translation>按住 Ctrl</translation>
    </message>
    <message>
        <source>Finish a shape</source>
        <translation>完成图形</translation>
    </message>
    <message>
        <source>Give up the drag, the tool, the selection</source>
        <translation>依次取消拖动、工具和选择</translation>
    </message>
    <message>
        <source>Context menu</source>
        <translation>上下文菜单</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>不限地点</translation>
    </message>
    <message>
        <source>Next field, figure or button</source>
        <translation>下一个字段、指标或按钮</translation>
    </message>
    <message>
        <source>Explain the figure</source>
        <translation>解释该指标</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>快捷键</translation>
    </message>
</context>
<context>
    <name>SiteTool</name>
    <message>
        <source>Click to place a candidate, where placement may add racks · Shift places several · It snaps to cities; Ctrl inverts snapping · Esc cancels</source>
        <translation>单击放置候选站点，供选址功能添加机柜 · Shift 连续放置 · 自动吸附到城市，Ctrl 切换吸附 · Esc 取消</translation>
    </message>
    <message>
        <source>Click to place a site · Shift places several · It snaps to cities; Ctrl inverts snapping · Esc cancels</source>
        <translation>单击放置站点 · Shift 连续放置 · 自动吸附到城市，Ctrl 切换吸附 · Esc 取消</translation>
    </message>
    <message>
        <source>%1, estimated</source>
        <translation>%1，估算</translation>
    </message>
    <message>
        <source>Add candidate</source>
        <translation>添加候选站点</translation>
    </message>
    <message>
        <source>Add site</source>
        <translation>添加站点</translation>
    </message>
</context>
<context>
    <name>TimelinePainter</name>
    <message>
        <source>Power there</source>
        <translation>可用电力</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>Power needed</source>
        <translation>所需电力</translation>
    </message>
    <message>
        <source>GPUs live</source>
        <translation>已投运 GPU</translation>
    </message>
    <message>
        <source>Racks waiting</source>
        <translation>机柜等待中</translation>
    </message>
    <message>
        <source>Construction</source>
        <translation>建设期</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>期末</translation>
    </message>
</context>
<context>
    <name>Turn</name>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
</context>
<context>
    <name>rackatlas::AirCard</name>
    <message>
        <source>Solving the air</source>
        <translation>正在求解气流</translation>
    </message>
    <message>
        <source>A screening estimate, not CFD</source>
        <translation>筛查性估算，非 CFD</translation>
    </message>
    <message>
        <source>Select a hall that has rows, or zoom into one.</source>
        <translation>请选择或放大到一个有机柜列的机房。</translation>
    </message>
    <message>
        <source>Out of date. Solving…</source>
        <translation>已过期，正在求解…</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>未求解</translation>
    </message>
    <message>
        <source>%1 of %2 air handlers work</source>
        <translation>%2 台空调机组中 %1 台在运行</translation>
    </message>
    <message>
        <source>Air temperatures</source>
        <translation>空气温度</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
</context>
<context>
    <name>rackatlas::AirControls</name>
    <message>
        <source>Streamlines</source>
        <translation>流线</translation>
    </message>
    <message>
        <source>Level slice</source>
        <translation>水平切片</translation>
    </message>
    <message>
        <source>Slice across</source>
        <translation>横向切片</translation>
    </message>
    <message>
        <source>Slice along</source>
        <translation>纵向切片</translation>
    </message>
    <message>
        <source>Air warmer than</source>
        <translation>空气温度高于</translation>
    </message>
</context>
<context>
    <name>rackatlas::AirWatch</name>
    <message>
        <source>&amp;Air temperatures</source>
        <translation>空气温度(&amp;A)</translation>
    </message>
    <message>
        <source>Solve the air of the halls in view, and show its temperatures (A)</source>
        <translation>求解视图内机房的气流并显示温度（A）</translation>
    </message>
    <message>
        <source>The air could not be solved: %1</source>
        <translation>无法求解气流：%1</translation>
    </message>
</context>
<context>
    <name>rackatlas::Autosave</name>
    <message>
        <source>Autosave failed, so save your work yourself. %1</source>
        <translation>自动保存失败，请手动保存。%1</translation>
    </message>
</context>
<context>
    <name>rackatlas::BackdropActions</name>
    <message>
        <source>Put a &amp;floor plan under the hall…</source>
        <translation>在机房下放置平面图(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Align the floor plan…</source>
        <translation>对齐平面图(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Remove the floor plan</source>
        <translation>移除平面图(&amp;R)</translation>
    </message>
    <message>
        <source>Reference &amp;points</source>
        <translation>参考点(&amp;P)</translation>
    </message>
    <message>
        <source>Floor plan and reference layer</source>
        <translation>平面图与参考图层</translation>
    </message>
    <message>
        <source>Remove the floor plan</source>
        <translation>移除平面图</translation>
    </message>
    <message>
        <source>Remove those from %1</source>
        <translation>移除来自 %1 的参考点</translation>
    </message>
    <message>
        <source>Remove reference points</source>
        <translation>移除参考点</translation>
    </message>
    <message>
        <source>Select the hall that the floor plan shows, or draw it first (H).</source>
        <translation>请选择平面图所示的机房，或先绘制机房（H）。</translation>
    </message>
    <message>
        <source>Choose a floor plan</source>
        <translation>选择平面图</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg)</source>
        <translation>图片 (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>The floor plan could not be read.</source>
        <translation>无法读取平面图。</translation>
    </message>
</context>
<context>
    <name>rackatlas::BackgroundExport</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>rackatlas::BriefingPage</name>
    <message>
        <source>Figures for</source>
        <translation>指标范围</translation>
    </message>
    <message>
        <source>Fill with…</source>
        <translation>填充…</translation>
    </message>
    <message>
        <source>Whole fleet</source>
        <translation>全部站点</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>采用 %1</translation>
    </message>
</context>
<context>
    <name>rackatlas::CampusDialog</name>
    <message>
        <source>New campus</source>
        <translation>新建园区</translation>
    </message>
    <message>
        <source>&amp;Grid offer</source>
        <translation>电网容量(&amp;G)</translation>
    </message>
    <message>
        <source>P&amp;arcel</source>
        <translation>地块(&amp;A)</translation>
    </message>
    <message>
        <source>Rack &amp;type</source>
        <translation>机柜类型(&amp;T)</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>MW of IT load</source>
        <translation>MW IT 负载</translation>
    </message>
    <message>
        <source>MW from the grid</source>
        <translation>MW 电网供电</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>规模(&amp;Z)</translation>
    </message>
    <message>
        <source>racks at most</source>
        <translation>个机柜（上限）</translation>
    </message>
    <message>
        <source>MW of racks at most</source>
        <translation>MW 机柜负载（上限）</translation>
    </message>
    <message>
        <source>Each &amp;hall</source>
        <translation>每座机房(&amp;H)</translation>
    </message>
    <message>
        <source>T&amp;ier</source>
        <translation>Tier 等级(&amp;I)</translation>
    </message>
    <message>
        <source>Heat &amp;rejection</source>
        <translation>排热(&amp;R)</translation>
    </message>
    <message>
        <source>Lay out</source>
        <translation>布置</translation>
    </message>
    <message>
        <source>With the new campus</source>
        <translation>含新园区</translation>
    </message>
    <message>
        <source>Draw a &amp;parcel that suits</source>
        <translation>绘制合适的地块(&amp;P)</translation>
    </message>
    <message>
        <source>Redraw the &amp;parcel to suit</source>
        <translation>重绘为合适的地块(&amp;P)</translation>
    </message>
    <message>
        <source>Width × depth, if you have one</source>
        <translation>宽 × 深（如已有地块）</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>按已绘制的地块</translation>
    </message>
    <message>
        <source>Sized to fit</source>
        <translation>按需配置</translation>
    </message>
    <message>
        <source>As the size</source>
        <translation>同规模</translation>
    </message>
    <message>
        <source>The halls stand on a grid, with yards for plant and roads between them. A substation, offices and drainage need land too.</source>
        <translation>机房按网格排列，其间留有设备场地和道路。变电站、办公楼和排水设施也需要用地。</translation>
    </message>
    <message>
        <source>The halls fit in the parcel, with their yards, roads and setbacks.</source>
        <translation>地块可容纳这些机房及其场地、道路和退界。</translation>
    </message>
    <message>
        <source>The parcel is too small: it has room for %1 of the %2 new halls, with yards and setbacks.</source>
        <translation>地块太小：计入场地和退界后，只能容纳 %2 座新机房中的 %1 座。</translation>
    </message>
    <message>
        <source>The rest stand east of it.</source>
        <translation>其余机房位于地块以东。</translation>
    </message>
    <message>
        <source>A larger one takes its place.</source>
        <translation>将以更大的地块取代。</translation>
    </message>
    <message>
        <source>The figures are the whole site&apos;s; %1 racks are new.</source>
        <translation>指标针对整个站点；其中 %1 个机柜为新增。</translation>
    </message>
    <message>
        <source>The peak is %1 over the grid connection. For the most that it carries, give the size in “MW from the grid”.</source>
        <translation>峰值超出电网接入容量 %1。若要按其上限布置，请以“MW 电网供电”给出规模。</translation>
    </message>
</context>
<context>
    <name>rackatlas::Canvas</name>
    <message>
        <source>Map and floor plans</source>
        <translation>地图和平面图</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
</context>
<context>
    <name>rackatlas::CanvasControls</name>
    <message>
        <source>Choose a metro</source>
        <translation>选择都市圈</translation>
    </message>
    <message>
        <source>New campus…</source>
        <translation>新建园区…</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>Parcel</source>
        <translation>地块</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>机房</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>机柜列</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>枢纽</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Show the whole fleet</source>
        <translation>显示全部站点</translation>
    </message>
    <message>
        <source>Lay out a whole site from a number of GPUs or megawatts</source>
        <translation>按 GPU 数量或兆瓦数布置整个站点</translation>
    </message>
    <message>
        <source>Hub at a m&amp;etro</source>
        <translation>在都市圈设枢纽(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;North America</source>
        <translation>北美洲(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;South America</source>
        <translation>南美洲(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Europe</source>
        <translation>欧洲(&amp;E)</translation>
    </message>
    <message>
        <source>Africa and the &amp;Middle East</source>
        <translation>非洲和中东(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Asia and the Pacific</source>
        <translation>亚太地区(&amp;A)</translation>
    </message>
    <message>
        <source>Find a place</source>
        <translation>查找地点</translation>
    </message>
</context>
<context>
    <name>rackatlas::CatalogCard</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Show it on the Hardware page, to edit or duplicate it</source>
        <translation>在“硬件”页面显示，以便编辑或创建副本</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
</context>
<context>
    <name>rackatlas::CatalogPanel</name>
    <message>
        <source>Catalogue</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Find hardware</source>
        <translation>查找硬件</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Drag a rack type onto a hall.</source>
        <translation>将机柜类型拖到机房上。</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
</context>
<context>
    <name>rackatlas::ChangesList</name>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Revert all</source>
        <translation>全部还原</translation>
    </message>
    <message>
        <source>Changes from the base</source>
        <translation>相对基准的更改</translation>
    </message>
    <message>
        <source>Revert all changes</source>
        <translation>还原所有更改</translation>
    </message>
    <message>
        <source>No changes</source>
        <translation>无更改</translation>
    </message>
    <message>
        <source>1 change</source>
        <translation>1 项更改</translation>
    </message>
    <message>
        <source>%1 changes</source>
        <translation>%1 项更改</translation>
    </message>
    <message>
        <source>%1 from the base</source>
        <translation>相对基准：%1</translation>
    </message>
    <message>
        <source>Frozen on %1. It is set beside today&apos;s base, so later edits of the base show here too.</source>
        <translation>已于 %1 冻结。它与当前的基准对比，因此之后对基准的编辑也会在此显示。</translation>
    </message>
    <message>
        <source>Edit anything while this scenario is shown, and it will be listed here.</source>
        <translation>显示此方案时所作的任何编辑都会在此列出。</translation>
    </message>
    <message>
        <source>A click or Enter goes to a change. Delete reverts it.</source>
        <translation>单击或按 Enter 转到更改处。按 Delete 还原。</translation>
    </message>
    <message>
        <source>Revert “%1”</source>
        <translation>还原“%1”</translation>
    </message>
</context>
<context>
    <name>rackatlas::ChapterView</name>
    <message>
        <source>Copy or save</source>
        <translation>复制或保存</translation>
    </message>
    <message>
        <source>Copy or save “%1”</source>
        <translation>复制或保存“%1”</translation>
    </message>
</context>
<context>
    <name>rackatlas::ClusterHalls</name>
    <message>
        <source>Halls</source>
        <translation>机房</translation>
    </message>
    <message>
        <source>The halls that the cluster&apos;s fabric wires, but for rows that name their own cluster</source>
        <translation>集群的互联网络所连接的机房，单独指定了集群的机柜列除外</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The site has none yet</source>
        <translation>站点尚无机房</translation>
    </message>
    <message>
        <source>Tick those that it joins</source>
        <translation>勾选要连接的机房</translation>
    </message>
    <message>
        <source>Change the cluster&apos;s halls</source>
        <translation>更改集群的机房</translation>
    </message>
</context>
<context>
    <name>rackatlas::ColourChooser</name>
    <message>
        <source>&amp;Colour racks by</source>
        <translation>机柜着色依据(&amp;C)</translation>
    </message>
    <message>
        <source>Colour by: %1</source>
        <translation>着色：%1</translation>
    </message>
</context>
<context>
    <name>rackatlas::CommandSearch</name>
    <message>
        <source>Find a command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Type a command, or a field of what is selected</source>
        <translation>输入命令，或所选对象的字段</translation>
    </message>
    <message>
        <source>Commands and fields</source>
        <translation>命令和字段</translation>
    </message>
    <message>
        <source>Nothing has those words.</source>
        <translation>没有匹配项。</translation>
    </message>
</context>
<context>
    <name>rackatlas::CompareBar</name>
    <message>
        <source>Bridge from</source>
        <translation>差异分解：从</translation>
    </message>
    <message>
        <source>Bridge to</source>
        <translation>差异分解：至</translation>
    </message>
    <message>
        <source>Working out the comparison</source>
        <translation>正在计算对比</translation>
    </message>
    <message>
        <source>to</source>
        <translation>至</translation>
    </message>
    <message>
        <source>With the base: %1 of %2</source>
        <translation>与基准对比：%1/%2</translation>
    </message>
    <message>
        <source>Each of the others</source>
        <translation>其余各方案</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>At most %1: untick one to tick another</source>
        <translation>最多 %1 个：请先取消勾选一个</translation>
    </message>
    <message>
        <source>Compare scenario</source>
        <translation>对比方案</translation>
    </message>
    <message>
        <source>Stop comparing scenario</source>
        <translation>停止对比方案</translation>
    </message>
</context>
<context>
    <name>rackatlas::ComparePage</name>
    <message>
        <source>The window shows and edits “%1”</source>
        <translation>窗口当前显示和编辑的是“%1”</translation>
    </message>
    <message>
        <source>Show and edit “%1”</source>
        <translation>显示并编辑“%1”</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>当前显示</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Working out the comparison…</source>
        <translation>正在计算对比…</translation>
    </message>
    <message>
        <source>Add a scenario</source>
        <translation>添加方案</translation>
    </message>
    <message>
        <source>Scenario 1</source>
        <translation>方案 1</translation>
    </message>
    <message>
        <source>Add scenario</source>
        <translation>添加方案</translation>
    </message>
    <message>
        <source>Edits now go to “%1”. The base stays as it is.</source>
        <translation>编辑现在作用于“%1”。基准保持不变。</translation>
    </message>
    <message>
        <source>The scenarios could not be compared.</source>
        <translation>无法对比各方案。</translation>
    </message>
    <message>
        <source>No scenario is ticked.</source>
        <translation>未勾选任何方案。</translation>
    </message>
    <message>
        <source>Tick up to four under “Scenarios” to set them beside the base.</source>
        <translation>在“方案”下最多勾选四个，即可与基准并列对比。</translation>
    </message>
    <message>
        <source>The comparison was stopped.</source>
        <translation>对比已停止。</translation>
    </message>
    <message>
        <source>The window now shows “%1”.</source>
        <translation>窗口现在显示“%1”。</translation>
    </message>
</context>
<context>
    <name>rackatlas::CostsBar</name>
    <message>
        <source>Click to change it in the inspector.</source>
        <translation>单击可在属性面板中更改。</translation>
    </message>
    <message>
        <source>Quotes…</source>
        <translation>报价…</translation>
    </message>
    <message>
        <source>Replace an estimate with a price that you were given</source>
        <translation>用您拿到的价格替代估算值</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Own or rent</source>
        <translation>自建或租用</translation>
    </message>
    <message>
        <source>Offers</source>
        <translation>托管报价</translation>
    </message>
    <message>
        <source>Cash flow</source>
        <translation>现金流</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>风险</translation>
    </message>
    <message>
        <source>Samples of the risk that are done</source>
        <translation>已完成的风险样本数</translation>
    </message>
    <message>
        <source>Sampling the risk</source>
        <translation>正在进行风险抽样</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop sampling the risk</source>
        <translation>停止风险抽样</translation>
    </message>
    <message>
        <source>Export workbook…</source>
        <translation>导出工作簿…</translation>
    </message>
    <message>
        <source>A spreadsheet whose formulas recompute these figures</source>
        <translation>可通过公式重新计算这些指标的电子表格</translation>
    </message>
    <message>
        <source>Discount rate: %1</source>
        <translation>折现率：%1</translation>
    </message>
    <message>
        <source>Horizon: %1</source>
        <translation>分析期：%1</translation>
    </message>
    <message>
        <source>Rent: %1</source>
        <translation>租金：%1</translation>
    </message>
    <message>
        <source>Rent: estimated</source>
        <translation>租金：估算</translation>
    </message>
    <message>
        <source>Sale price: %1</source>
        <translation>售价：%1</translation>
    </message>
    <message>
        <source>Sale price: by site</source>
        <translation>售价：因站点而异</translation>
    </message>
    <message>
        <source>Sale price: none</source>
        <translation>售价：无</translation>
    </message>
    <message>
        <source>Colocation offer…</source>
        <translation>托管报价…</translation>
    </message>
    <message>
        <source>For a smaller site, choose it under “Figures for”</source>
        <translation>要查看较小的站点，请在“指标范围”中选择</translation>
    </message>
    <message>
        <source>%1, a year</source>
        <translation>%1（每年）</translation>
    </message>
    <message>
        <source>Rent: %1 reserved</source>
        <translation>租金：预留 %1</translation>
    </message>
    <message>
        <source>Rent: %1 spot</source>
        <translation>租金：竞价 %1</translation>
    </message>
</context>
<context>
    <name>rackatlas::CostsPage</name>
    <message>
        <source>Now held as “%1”: %2.</source>
        <translation>持有方式已改为“%1”：%2。</translation>
    </message>
    <message>
        <source>Building at %1 is now priced as greenfield.</source>
        <translation>%1 的建设现按新地新建计价。</translation>
    </message>
    <message>
        <source>Ctrl+Z takes it back.</source>
        <translation>按 Ctrl+Z 可撤销。</translation>
    </message>
    <message>
        <source>Fill with…</source>
        <translation>填充…</translation>
    </message>
    <message>
        <source>Add an offer</source>
        <translation>添加报价</translation>
    </message>
    <message>
        <source>Add offer</source>
        <translation>添加报价</translation>
    </message>
    <message>
        <source>Working out the costs…</source>
        <translation>正在计算成本…</translation>
    </message>
    <message>
        <source>Working out the comparison…</source>
        <translation>正在计算对比…</translation>
    </message>
    <message>
        <source>Build, colocate or rent?</source>
        <translation>自建、托管还是租用？</translation>
    </message>
    <message>
        <source>Colocation offers</source>
        <translation>托管报价</translation>
    </message>
    <message>
        <source>The sampling was stopped. Any faded figures are out of date.</source>
        <translation>抽样已停止。淡色显示的指标已过期。</translation>
    </message>
    <message>
        <source>Sampling the risk. Any faded figures are out of date.</source>
        <translation>正在进行风险抽样。淡色显示的指标已过期。</translation>
    </message>
    <message>
        <source>Whole fleet</source>
        <translation>全部站点</translation>
    </message>
</context>
<context>
    <name>rackatlas::CoverEditor</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Prepared f&amp;or</source>
        <translation>呈送(&amp;O)</translation>
    </message>
    <message>
        <source>Prepared &amp;by</source>
        <translation>编制(&amp;B)</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>徽标</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>选择徽标</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg)</source>
        <translation>图片 (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>That file cannot be the logo.</source>
        <translation>该文件不能用作徽标。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
</context>
<context>
    <name>rackatlas::CurrencyDialog</name>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>货币</translation>
    </message>
    <message>
        <source>Convert them</source>
        <translation>按汇率换算</translation>
    </message>
    <message>
        <source>Keep their numbers</source>
        <translation>保持数值不变</translation>
    </message>
    <message>
        <source>The plan&apos;s currency</source>
        <translation>规划的币种</translation>
    </message>
    <message>
        <source>&amp;Currency</source>
        <translation>币种(&amp;C)</translation>
    </message>
    <message>
        <source>For one &amp;US dollar</source>
        <translation>1 美元兑(&amp;U)</translation>
    </message>
    <message>
        <source>Typed &amp;amounts</source>
        <translation>手动输入的金额(&amp;A)</translation>
    </message>
    <message>
        <source>Type how many %1 one US dollar buys.</source>
        <translation>请输入 1 美元可兑换多少 %1。</translation>
    </message>
    <message>
        <source>Change currency</source>
        <translation>更改币种</translation>
    </message>
</context>
<context>
    <name>rackatlas::DataSheet</name>
    <message>
        <source>Figures and sources</source>
        <translation>指标与来源</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>FIGURE</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>VALUE</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>SOURCE</source>
        <translation>来源</translation>
    </message>
</context>
<context>
    <name>rackatlas::DeckActions</name>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Present from the start</source>
        <translation>从头开始演示(&amp;P)</translation>
    </message>
    <message>
        <source>Present from the &amp;current view</source>
        <translation>从当前视图演示(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save this view</source>
        <translation>保存此视图(&amp;S)</translation>
    </message>
    <message>
        <source>Save view</source>
        <translation>保存视图</translation>
    </message>
    <message>
        <source>Add a &amp;title slide</source>
        <translation>添加标题幻灯片(&amp;T)</translation>
    </message>
    <message>
        <source>Add title slide</source>
        <translation>添加标题幻灯片</translation>
    </message>
    <message>
        <source>Add a &amp;findings slide</source>
        <translation>添加检查结果幻灯片(&amp;F)</translation>
    </message>
    <message>
        <source>Add findings slide</source>
        <translation>添加检查结果幻灯片</translation>
    </message>
    <message>
        <source>What the checks found</source>
        <translation>检查发现的问题</translation>
    </message>
    <message>
        <source>Edit title and &amp;notes…</source>
        <translation>编辑标题和备注(&amp;N)…</translation>
    </message>
    <message>
        <source>Update to what is &amp;on screen</source>
        <translation>更新为当前画面(&amp;O)</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>上移(&amp;U)</translation>
    </message>
    <message>
        <source>Move do&amp;wn</source>
        <translation>下移(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Delete view</source>
        <translation>删除视图(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Export deck…</source>
        <translation>导出演示文稿(&amp;E)…</translation>
    </message>
    <message>
        <source>Saved as slide %1</source>
        <translation>已保存为第 %1 张幻灯片</translation>
    </message>
    <message>
        <source>Move view</source>
        <translation>移动视图</translation>
    </message>
    <message>
        <source>Update view</source>
        <translation>更新视图</translation>
    </message>
    <message>
        <source>Edit view</source>
        <translation>编辑视图</translation>
    </message>
    <message>
        <source>Delete view</source>
        <translation>删除视图</translation>
    </message>
    <message>
        <source>Keep what-if</source>
        <translation>保留假设分析</translation>
    </message>
    <message>
        <source>Kept as the scenario “%1”</source>
        <translation>已保留为方案“%1”</translation>
    </message>
    <message>
        <source>Export the deck</source>
        <translation>导出演示文稿</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>deck</source>
        <translation>演示文稿</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
</context>
<context>
    <name>rackatlas::DeckExport</name>
    <message>
        <source>Writing the deck…</source>
        <translation>正在写入演示文稿…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Export the deck</source>
        <translation>导出演示文稿</translation>
    </message>
    <message>
        <source>The deck could not be written.</source>
        <translation>无法写入演示文稿。</translation>
    </message>
</context>
<context>
    <name>rackatlas::DemandActions</name>
    <message>
        <source>Add demand &amp;by population…</source>
        <translation>按人口添加需求(&amp;B)…</translation>
    </message>
    <message>
        <source>Find a site f&amp;or this demand</source>
        <translation>为此需求查找站点(&amp;O)</translation>
    </message>
    <message>
        <source>Unmark as candidates</source>
        <translation>取消候选站点标记</translation>
    </message>
    <message>
        <source>Mark as candidates</source>
        <translation>标记为候选站点</translation>
    </message>
    <message>
        <source>Unmark as a candidate</source>
        <translation>取消候选站点标记</translation>
    </message>
    <message>
        <source>Mark as a candidate</source>
        <translation>标记为候选站点</translation>
    </message>
    <message>
        <source>Mark candidates</source>
        <translation>标记候选站点</translation>
    </message>
    <message>
        <source>Unmark candidates</source>
        <translation>取消候选站点标记</translation>
    </message>
</context>
<context>
    <name>rackatlas::DemandPanel</name>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>This cannot be worked out.</source>
        <translation>无法计算。</translation>
    </message>
    <message>
        <source>Book a sale</source>
        <translation>登记销售</translation>
    </message>
</context>
<context>
    <name>rackatlas::Document</name>
    <message>
        <source>Untitled plan</source>
        <translation>未命名规划</translation>
    </message>
</context>
<context>
    <name>rackatlas::EditActions</name>
    <message>
        <source>Copy or sa&amp;ve the map</source>
        <translation>复制或保存地图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Fill with…</source>
        <translation>填充(&amp;F)…</translation>
    </message>
    <message>
        <source>New ca&amp;mpus…</source>
        <translation>新建园区(&amp;M)…</translation>
    </message>
    <message>
        <source>Add an e&amp;xisting hall…</source>
        <translation>添加现有机房(&amp;X)…</translation>
    </message>
    <message>
        <source>Remove parcel</source>
        <translation>移除地块</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Rotate r&amp;ight</source>
        <translation>向右旋转(&amp;I)</translation>
    </message>
    <message>
        <source>Rotate &amp;left</source>
        <translation>向左旋转(&amp;L)</translation>
    </message>
    <message>
        <source>Air &amp;handlers</source>
        <translation>空调机组(&amp;H)</translation>
    </message>
    <message>
        <source>Plan and fi&amp;nance…</source>
        <translation>规划与财务(&amp;N)…</translation>
    </message>
    <message>
        <source>Currenc&amp;y…</source>
        <translation>货币(&amp;Y)…</translation>
    </message>
    <message>
        <source>Update r&amp;eference data</source>
        <translation>更新参考数据(&amp;E)</translation>
    </message>
    <message>
        <source>Update reference data</source>
        <translation>更新参考数据</translation>
    </message>
    <message>
        <source>&amp;Zoom to it</source>
        <translation>缩放至此(&amp;Z)</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Select a site or a hall to fill.</source>
        <translation>请选择要填充的站点或机房。</translation>
    </message>
</context>
<context>
    <name>rackatlas::ElevationView</name>
    <message>
        <source>Rack elevation</source>
        <translation>机柜立面图</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>Not possible; let go to see why</source>
        <translation>无法放置；松开可查看原因</translation>
    </message>
    <message>
        <source>Let go to take it out</source>
        <translation>松开即可取出</translation>
    </message>
    <message>
        <source>Drop it in the cabinet</source>
        <translation>请放入柜体中</translation>
    </message>
    <message>
        <source>&amp;Open the server</source>
        <translation>打开服务器(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Add another</source>
        <translation>再添加一台(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Take it out</source>
        <translation>取出(&amp;T)</translation>
    </message>
</context>
<context>
    <name>rackatlas::EnergyPage</name>
    <message>
        <source>Where does the energy go?</source>
        <translation>电能用在了哪里？</translation>
    </message>
</context>
<context>
    <name>rackatlas::EntryActions</name>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Change this plan&apos;s copy in the inspector</source>
        <translation>在属性面板中更改本规划的副本</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>创建副本(&amp;U)</translation>
    </message>
    <message>
        <source>Start an entry of your own from this one</source>
        <translation>以此为基础创建自定义条目</translation>
    </message>
    <message>
        <source>Rena&amp;me</source>
        <translation>重命名(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>Go back to the built-in figures</source>
        <translation>恢复为内置数值</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Take it out of this plan&apos;s catalogue</source>
        <translation>从本规划的目录中移除</translation>
    </message>
    <message>
        <source>Rack e&amp;levation</source>
        <translation>机柜立面图(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Cabinet, to fill with servers</source>
        <translation>柜体，可装入服务器(&amp;C)</translation>
    </message>
    <message>
        <source>New cabinet</source>
        <translation>新建柜体</translation>
    </message>
    <message>
        <source>&amp;Whole system, such as an NVL72</source>
        <translation>整机柜系统，如 NVL72(&amp;W)</translation>
    </message>
    <message>
        <source>New system</source>
        <translation>新建系统</translation>
    </message>
    <message>
        <source>&amp;Server</source>
        <translation>服务器(&amp;S)</translation>
    </message>
    <message>
        <source>New server</source>
        <translation>新建服务器</translation>
    </message>
    <message>
        <source>&amp;Accelerator</source>
        <translation>加速器(&amp;A)</translation>
    </message>
    <message>
        <source>New accelerator</source>
        <translation>新建加速器</translation>
    </message>
    <message>
        <source>Sw&amp;itch</source>
        <translation>交换机(&amp;I)</translation>
    </message>
    <message>
        <source>New switch</source>
        <translation>新建交换机</translation>
    </message>
    <message>
        <source>S&amp;torage server</source>
        <translation>存储服务器(&amp;T)</translation>
    </message>
    <message>
        <source>New storage server</source>
        <translation>新建存储服务器</translation>
    </message>
    <message>
        <source>C&amp;DU</source>
        <translation>CDU(&amp;D)</translation>
    </message>
    <message>
        <source>New CDU</source>
        <translation>新建 CDU</translation>
    </message>
    <message>
        <source>Air &amp;handler</source>
        <translation>空调机组(&amp;H)</translation>
    </message>
    <message>
        <source>New air handler</source>
        <translation>新建空调机组</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 副本</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>创建 %1 的副本</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>恢复 %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Add %1 to the plan</source>
        <translation>将 %1 加入规划</translation>
    </message>
</context>
<context>
    <name>rackatlas::ExampleCard</name>
    <message>
        <source>%1 GPUs · %2 · PUE %3 · %4</source>
        <translation>%1 个 GPU · %2 · PUE %3 · %4</translation>
    </message>
</context>
<context>
    <name>rackatlas::ExistingHallDialog</name>
    <message>
        <source>Add an existing hall</source>
        <translation>添加现有机房</translation>
    </message>
    <message>
        <source>THE HALL</source>
        <translation>机房</translation>
    </message>
    <message>
        <source>THE RACKS IN IT TODAY</source>
        <translation>现有机柜</translation>
    </message>
    <message>
        <source>Only the place and the size are needed. A rating that you leave out stays unknown.</source>
        <translation>只有地点和尺寸是必填项。未填写的额定值将保持未知。</translation>
    </message>
    <message>
        <source>Add the hall</source>
        <translation>添加机房</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Width × depth</source>
        <translation>宽 × 深</translation>
    </message>
</context>
<context>
    <name>rackatlas::ExplanationPanel</name>
    <message>
        <source>Explanation</source>
        <translation>计算说明</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入项</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the whole calculation as text</source>
        <translation>将完整计算过程复制为文本</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>关闭（Esc）</translation>
    </message>
    <message>
        <source>Unfold a line for its own inputs. Click a blue one to change it. ≈ marks an estimate.</source>
        <translation>展开一行可查看其输入项。单击蓝色项可更改。≈ 表示估算值。</translation>
    </message>
    <message>
        <source>Unfold a line for its own inputs. ≈ marks an estimate.</source>
        <translation>展开一行可查看其输入项。≈ 表示估算值。</translation>
    </message>
    <message>
        <source>Whole fleet</source>
        <translation>全部站点</translation>
    </message>
    <message>
        <source>as of %1</source>
        <translation>截至 %1</translation>
    </message>
    <message>
        <source>full build-out</source>
        <translation>全部建成</translation>
    </message>
    <message>
        <source>Available: %1 (%2) ›</source>
        <translation>可用：%1（%2）›</translation>
    </message>
    <message>
        <source>Needed: %1 (%2) ›</source>
        <translation>所需：%1（%2）›</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>rackatlas::ExportActions</name>
    <message>
        <source>&amp;Export report…</source>
        <translation>导出报告(&amp;E)…</translation>
    </message>
    <message>
        <source>Export work&amp;book…</source>
        <translation>导出工作簿(&amp;B)…</translation>
    </message>
    <message>
        <source>Export a &amp;table as CSV</source>
        <translation>将表格导出为 CSV(&amp;T)</translation>
    </message>
    <message>
        <source>Export the &amp;map for a GIS…</source>
        <translation>导出 GIS 地图(&amp;M)…</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message>
        <source>Export a workbook</source>
        <translation>导出工作簿</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel 工作簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>Export a table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Writing the table…</source>
        <translation>正在写入表格…</translation>
    </message>
    <message>
        <source>The table could not be written.</source>
        <translation>无法写入表格。</translation>
    </message>
    <message>
        <source>Export the map</source>
        <translation>导出地图</translation>
    </message>
    <message>
        <source>GeoJSON (*.geojson)</source>
        <translation>GeoJSON (*.geojson)</translation>
    </message>
    <message>
        <source>KML (*.kml)</source>
        <translation>KML (*.kml)</translation>
    </message>
    <message>
        <source>The map could not be exported.</source>
        <translation>无法导出地图。</translation>
    </message>
</context>
<context>
    <name>rackatlas::FieldRow</name>
    <message>
        <source>Type 2027-06, 6/2027, Jun 2027 or Q3 2027.</source>
        <translation>请输入 2027-06、6/2027、Jun 2027 或 Q3 2027。</translation>
    </message>
    <message>
        <source>Basis: %1</source>
        <translation>依据：%1</translation>
    </message>
    <message>
        <source>Not set, so it reads %1. Basis: %2</source>
        <translation>未设置，因此取 %1。依据：%2</translation>
    </message>
    <message>
        <source>Reset to the default</source>
        <translation>重置为默认值</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>重置 %1</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估算</translation>
    </message>
    <message>
        <source>Pin %1</source>
        <translation>固定 %1</translation>
    </message>
    <message>
        <source>Pinned, so it has a slider while you present. Click to unpin it.</source>
        <translation>已固定，演示时会显示其滑块。单击可取消固定。</translation>
    </message>
    <message>
        <source>Pin it, to have a slider for it while you present</source>
        <translation>固定后，演示时会显示其滑块</translation>
    </message>
    <message>
        <source>Unpi&amp;n</source>
        <translation>取消固定(&amp;N)</translation>
    </message>
    <message>
        <source>Pi&amp;n as a slider for presenting</source>
        <translation>固定为演示滑块(&amp;N)</translation>
    </message>
    <message>
        <source>Revert to the &amp;base</source>
        <translation>还原为基准(&amp;B)</translation>
    </message>
</context>
<context>
    <name>rackatlas::FigureButton</name>
    <message>
        <source>Click to see how it comes about.</source>
        <translation>单击查看计算过程。</translation>
    </message>
</context>
<context>
    <name>rackatlas::FigureCell</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>It is being worked out.</source>
        <translation>正在计算。</translation>
    </message>
    <message>
        <source>Click to see how it comes about.</source>
        <translation>单击查看计算过程。</translation>
    </message>
</context>
<context>
    <name>rackatlas::FigureLabel</name>
    <message>
        <source>Click to see how it came about</source>
        <translation>单击查看计算过程</translation>
    </message>
</context>
<context>
    <name>rackatlas::FiguresStrip</name>
    <message>
        <source>whole horizon</source>
        <translation>整个分析期</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>共 %1</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Figures for</source>
        <translation>指标范围</translation>
    </message>
    <message>
        <source>Whole fleet</source>
        <translation>全部站点</translation>
    </message>
    <message>
        <source>As of %1</source>
        <translation>截至 %1</translation>
    </message>
    <message>
        <source>Full build-out</source>
        <translation>全部建成</translation>
    </message>
    <message>
        <source>TCO, 1 year</source>
        <translation>1 年 TCO</translation>
    </message>
    <message>
        <source>TCO, %1 years</source>
        <translation>%1 年 TCO</translation>
    </message>
    <message>
        <source>Net TCO, 1 year</source>
        <translation>1 年净 TCO</translation>
    </message>
    <message>
        <source>Net TCO, %1 years</source>
        <translation>%1 年净 TCO</translation>
    </message>
    <message>
        <source>TCO, all %1 years</source>
        <translation>全部 %1 年 TCO</translation>
    </message>
    <message>
        <source>Top bisection</source>
        <translation>最高对分带宽</translation>
    </message>
    <message>
        <source>Site bisection</source>
        <translation>站点对分带宽</translation>
    </message>
    <message>
        <source>Site PUE</source>
        <translation>站点 PUE</translation>
    </message>
</context>
<context>
    <name>rackatlas::FileActions</name>
    <message>
        <source>&amp;New plan</source>
        <translation>新建规划(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open e&amp;xample</source>
        <translation>打开示例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close plan</source>
        <translation>关闭规划(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Open a plan</source>
        <translation>打开规划</translation>
    </message>
    <message>
        <source>Plans (*.rackatlas *.json)</source>
        <translation>规划 (*.rackatlas *.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>The plan could not be opened.</source>
        <translation>无法打开规划。</translation>
    </message>
    <message>
        <source>“%1” is open: %2 has it.</source>
        <translation>“%1”已被 %2 打开。</translation>
    </message>
    <message>
        <source>Read-only, you can try anything, and save it under another name. Take it over only if you know that they have left it.</source>
        <translation>以只读方式打开后可随意尝试，并另存为其他名称。请仅在确认对方已不再使用时接管。</translation>
    </message>
    <message>
        <source>Open &amp;read-only</source>
        <translation>只读打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Take it over</source>
        <translation>接管(&amp;T)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Recover the unsaved work on “%1”?</source>
        <translation>是否恢复“%1”中未保存的工作？</translation>
    </message>
    <message>
        <source>RackAtlas ended before it was saved. There is a copy from %1.</source>
        <translation>RackAtlas 在保存前已退出。现有一份 %1 的副本。</translation>
    </message>
    <message>
        <source>RackAtlas ended before it was saved. There is a copy from %1. %2 stays as it is until you save over it.</source>
        <translation>RackAtlas 在保存前已退出。现有一份 %1 的副本。覆盖保存之前，%2 保持不变。</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard it</source>
        <translation>丢弃(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>稍后(&amp;L)</translation>
    </message>
    <message>
        <source>The work could not be recovered. Its copy is kept.</source>
        <translation>无法恢复工作，副本已保留。</translation>
    </message>
    <message>
        <source>Save the plan</source>
        <translation>保存规划</translation>
    </message>
    <message>
        <source>RackAtlas project (*.rackatlas)</source>
        <translation>RackAtlas 项目 (*.rackatlas)</translation>
    </message>
    <message>
        <source>JSON plan (*.json)</source>
        <translation>JSON 规划 (*.json)</translation>
    </message>
    <message>
        <source>“%1” has been changed by someone else since you opened or saved it.</source>
        <translation>自您打开或保存以来，“%1”已被他人修改。</translation>
    </message>
    <message>
        <source>If you overwrite it, their changes are lost.</source>
        <translation>如果覆盖，对方的更改将丢失。</translation>
    </message>
    <message>
        <source>Save under &amp;another name…</source>
        <translation>以其他名称保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>The plan could not be saved. It is still open, and the file is as it was.</source>
        <translation>无法保存规划。规划仍处于打开状态，文件未改动。</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>已保存到 %1</translation>
    </message>
</context>
<context>
    <name>rackatlas::FillDialog</name>
    <message>
        <source>Fill with racks</source>
        <translation>填充机柜</translation>
    </message>
    <message>
        <source>Fill %1</source>
        <translation>填充 %1</translation>
    </message>
    <message>
        <source>Rack &amp;type</source>
        <translation>机柜类型(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Racks</source>
        <translation>机柜(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;GPUs</source>
        <translation>GPU(&amp;G)</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>New halls are sized to fit, with aisles and room for network racks and CDUs.</source>
        <translation>新机房按需确定大小，并留出通道以及网络机柜和 CDU 的位置。</translation>
    </message>
    <message>
        <source>The floor has no room for these racks.</source>
        <translation>机房面积容不下这些机柜。</translation>
    </message>
    <message>
        <source>Before this fill, the floor has room for %1 more.</source>
        <translation>本次填充前，机房面积还可容纳 %1 个。</translation>
    </message>
    <message>
        <source>Beyond that, network racks and CDUs lose their room, or racks stand outside.</source>
        <translation>超出后，将挤占网络机柜和 CDU 的位置，或使机柜位于机房之外。</translation>
    </message>
    <message>
        <source>There is power for no more.</source>
        <translation>电力已无余量。</translation>
    </message>
    <message>
        <source>There is power for %1 more.</source>
        <translation>电力还可支持 %1 个。</translation>
    </message>
    <message>
        <source>The limit bar&apos;s %1 is in proportion, but switches and cooling grow in steps.</source>
        <translation>限制条显示的 %1 是按比例推算的，而交换机和制冷是阶梯式增长的。</translation>
    </message>
    <message>
        <source>Feeds, cooling and floor may allow fewer: ask &quot;Will it fit?&quot;.</source>
        <translation>馈电、制冷和楼板允许的数量可能更少：请使用“能否容纳？”。</translation>
    </message>
    <message>
        <source>%1 × %2 = %3 of compute</source>
        <translation>%1 × %2 = %3 计算负载</translation>
    </message>
</context>
<context>
    <name>rackatlas::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Overloads, overlaps and missing inputs will be listed here.</source>
        <translation>过载、重叠和缺少的输入项将在此列出。</translation>
    </message>
    <message>
        <source>Nothing is over a limit, overlaps or stands outside its hall.</source>
        <translation>没有任何对象超限、重叠或位于机房之外。</translation>
    </message>
</context>
<context>
    <name>rackatlas::FitTable</name>
    <message>
        <source>Click to see how it came about</source>
        <translation>单击查看计算过程</translation>
    </message>
    <message>
        <source>Racks allowed</source>
        <translation>允许的机柜数</translation>
    </message>
    <message>
        <source>LIMIT</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>NEED AND CAPACITY</source>
        <translation>所需 / 容量</translation>
    </message>
    <message>
        <source>RACKS ALLOWED</source>
        <translation>允许的机柜数</translation>
    </message>
    <message>
        <source>WORKS THAT LIFT IT</source>
        <translation>解除限制的改造工程</translation>
    </message>
    <message>
        <source>ESTIMATE</source>
        <translation>估算</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>合计：%1</translation>
    </message>
    <message>
        <source>%1 a rack</source>
        <translation>每机柜 %1</translation>
    </message>
    <message>
        <source>%1 a kW</source>
        <translation>每 kW %1</translation>
    </message>
    <message>
        <source>An estimate, which a quote should replace. Click to see how it came about.</source>
        <translation>估算值，应以报价替代。单击查看计算过程。</translation>
    </message>
    <message>
        <source>%1 · binds</source>
        <translation>%1 · 起约束作用</translation>
    </message>
    <message>
        <source>Estimated cost of the works for %1</source>
        <translation>%1改造工程的估算成本</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>Needed of available</source>
        <translation>所需 / 可用</translation>
    </message>
    <message>
        <source>Works that lift it</source>
        <translation>解除限制的改造工程</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估算</translation>
    </message>
</context>
<context>
    <name>rackatlas::FitWindow</name>
    <message>
        <source>Add an existing hall…</source>
        <translation>添加现有机房…</translation>
    </message>
    <message>
        <source>Copy the answer</source>
        <translation>复制结论</translation>
    </message>
    <message>
        <source>Add the racks only</source>
        <translation>仅添加机柜</translation>
    </message>
    <message>
        <source>Add the racks with the works</source>
        <translation>添加机柜及改造工程</translation>
    </message>
    <message>
        <source>Will it fit?</source>
        <translation>能否容纳？</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>加入 %1 后</translation>
    </message>
    <message>
        <source>There is none</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>机房</translation>
    </message>
    <message>
        <source>Rack type</source>
        <translation>机柜类型</translation>
    </message>
    <message>
        <source>Racks to add</source>
        <translation>要添加的机柜</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>%1 › %2</source>
        <translation>%1 › %2</translation>
    </message>
    <message>
        <source>%1 › %2 (new)</source>
        <translation>%1 › %2（新建）</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>There is no hall to ask about yet.</source>
        <translation>尚无可查询的机房。</translation>
    </message>
    <message>
        <source>Add one with its size, the ratings that you know and the racks in it. The rest can stay unknown.</source>
        <translation>请添加一座机房，填写尺寸、已知的额定值和其中的机柜。其余可保持未知。</translation>
    </message>
    <message>
        <source>This hall is new, so what is not given is designed to fit. If it stands already, set “Existing hall” to Yes in the inspector.</source>
        <translation>此机房为新建，未给定的项目均按需设计。若机房已建成，请在属性面板中将“现有机房”设为“是”。</translation>
    </message>
    <message>
        <source>Will it fit? – %1</source>
        <translation>能否容纳？– %1</translation>
    </message>
    <message>
        <source>The scenario is frozen</source>
        <translation>方案已冻结</translation>
    </message>
    <message>
        <source>Add the racks</source>
        <translation>添加机柜</translation>
    </message>
    <message>
        <source>Add racks with works</source>
        <translation>添加机柜及改造工程</translation>
    </message>
    <message>
        <source>Add racks</source>
        <translation>添加机柜</translation>
    </message>
    <message>
        <source>Added %1, with works for about %2.</source>
        <translation>已添加 %1，以及约 %2 的改造工程。</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>已添加 %1。</translation>
    </message>
</context>
<context>
    <name>rackatlas::FloorPlanDialog</name>
    <message>
        <source>&amp;Place it</source>
        <translation>放置(&amp;P)</translation>
    </message>
    <message>
        <source>Floor plan of %1</source>
        <translation>%1 的平面图</translation>
    </message>
    <message>
        <source>The floor plan. Arrow keys move a cross, and Space sets a point.</source>
        <translation>平面图。方向键移动十字线，空格键设定一点。</translation>
    </message>
    <message>
        <source>&amp;Distance from 1 to 2</source>
        <translation>1 到 2 的距离(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Start again</source>
        <translation>重新开始(&amp;S)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The wheel zooms · Drag to pan · Or use the arrow keys and Space</source>
        <translation>滚轮缩放 · 拖动平移 · 也可使用方向键和空格键</translation>
    </message>
    <message>
        <source>1. Click the hall&apos;s lower left corner.</source>
        <translation>1. 点击机房的左下角。</translation>
    </message>
    <message>
        <source>2. Click its lower right corner, or any point of the lower wall whose distance you know.</source>
        <translation>2. 点击其右下角，或下侧墙上已知距离的任意一点。</translation>
    </message>
    <message>
        <source>The frame is the hall as it is drawn, %1 by %2. Click again to move the nearer point.</source>
        <translation>边框为已绘制的机房，%1 × %2。再次点击可移动较近的点。</translation>
    </message>
    <message>
        <source>Place a floor plan</source>
        <translation>放置平面图</translation>
    </message>
</context>
<context>
    <name>rackatlas::Form</name>
    <message>
        <source>%1 typed</source>
        <translation>%1 项手动输入</translation>
    </message>
    <message>
        <source>Racks go live once they are delivered, their hall is ready and there is power</source>
        <translation>机柜交付、机房就绪且电力到位后，机柜即投运</translation>
    </message>
    <message>
        <source>Import weather file…</source>
        <translation>导入气象文件…</translation>
    </message>
    <message>
        <source>Use the hours of an EPW file for this site</source>
        <translation>为此站点使用 EPW 文件的逐时数据</translation>
    </message>
    <message>
        <source>No racks to design it for</source>
        <translation>没有可作为设计依据的机柜</translation>
    </message>
    <message>
        <source>Enter the breaker</source>
        <translation>请输入断路器规格</translation>
    </message>
    <message>
        <source>Enter the voltage</source>
        <translation>请输入电压</translation>
    </message>
    <message>
        <source>Enter the voltage and the breaker</source>
        <translation>请输入电压和断路器规格</translation>
    </message>
    <message>
        <source>Sources × circuits × breaker. Click to change them.</source>
        <translation>电源路数 × 回路数 × 断路器。单击可更改。</translation>
    </message>
    <message>
        <source>Add cluster</source>
        <translation>添加集群</translation>
    </message>
    <message>
        <source>Halls and rows that join a cluster have a fabric of their own</source>
        <translation>加入集群的机房和机柜列拥有独立的互联网络</translation>
    </message>
    <message>
        <source>New cluster</source>
        <translation>新建集群</translation>
    </message>
</context>
<context>
    <name>rackatlas::FrontierPanel</name>
    <message>
        <source>Where the racks go</source>
        <translation>机柜部署位置</translation>
    </message>
    <message>
        <source>Where the racks go with no limit</source>
        <translation>不设限制时的机柜部署位置</translation>
    </message>
    <message>
        <source>The fleet with the additions, and who is then served.</source>
        <translation>新增后的全部站点，以及届时满足的需求。</translation>
    </message>
    <message>
        <source>What is faded is out of date.</source>
        <translation>淡色显示的内容已过期。</translation>
    </message>
    <message>
        <source>Drag along the curve, or use the arrow keys.</source>
        <translation>沿曲线拖动，或使用方向键。</translation>
    </message>
    <message>
        <source>Trying tighter limits…</source>
        <translation>正在尝试更严的限制…</translation>
    </message>
    <message>
        <source>The search was stopped, so tighter limits may be missing.</source>
        <translation>搜索已停止，因此可能缺少更严限制下的结果。</translation>
    </message>
    <message>
        <source>The demand&apos;s latency limits are lifted.</source>
        <translation>已取消需求的时延限制。</translation>
    </message>
    <message>
        <source>No latency limit</source>
        <translation>不设时延限制</translation>
    </message>
</context>
<context>
    <name>rackatlas::HardwarePage</name>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>新建…</translation>
    </message>
    <message>
        <source>Find a server to drag in</source>
        <translation>查找要拖入的服务器</translation>
    </message>
    <message>
        <source>A whole system</source>
        <translation>整机柜系统</translation>
    </message>
    <message>
        <source>It is rated as one rack, with all that is in it, as an NVL72 is sold. So it has figures of its own, and no devices to move.</source>
        <translation>与 NVL72 的销售方式一样，它连同内部所有设备按整柜标定，因此有自己的指标，没有可移动的设备。</translation>
    </message>
    <message>
        <source>To build a rack from servers, start a cabinet.</source>
        <translation>要用服务器组装机柜，请新建柜体。</translation>
    </message>
    <message>
        <source>New cabinet</source>
        <translation>新建柜体</translation>
    </message>
    <message>
        <source>Drag servers in, up, down and out · Double-click or Enter adds · ↑ ↓ choose · Shift+↑ ↓ move · Delete removes</source>
        <translation>拖入、拖出或上下拖动服务器 · 双击或 Enter 添加 · ↑ ↓ 选择 · Shift+↑ ↓ 移动 · Delete 移除</translation>
    </message>
    <message>
        <source>Choose an entry in the catalogue · Duplicate starts one of your own from it</source>
        <translation>在目录中选择条目 · 创建副本即可在其基础上自定义</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Built in, but this plan&apos;s copy differs</source>
        <translation>内置，但本规划的副本有所不同</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>1 rack is drawn</source>
        <translation>已绘制 1 个机柜</translation>
    </message>
    <message>
        <source>%1 racks are drawn</source>
        <translation>已绘制 %1 个机柜</translation>
    </message>
</context>
<context>
    <name>rackatlas::ImportActions</name>
    <message>
        <source>&amp;Import a list or a GIS file…</source>
        <translation>导入列表或 GIS 文件(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Paste cells from a spreadsheet…</source>
        <translation>从电子表格粘贴单元格(&amp;P)…</translation>
    </message>
    <message>
        <source>Import re&amp;ference points…</source>
        <translation>导入参考点(&amp;F)…</translation>
    </message>
    <message>
        <source>Import a list or a GIS file</source>
        <translation>导入列表或 GIS 文件</translation>
    </message>
    <message>
        <source>Lists and GIS files (%1)</source>
        <translation>列表和 GIS 文件 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>pasted cells</source>
        <translation>粘贴的单元格</translation>
    </message>
</context>
<context>
    <name>rackatlas::ImportDialog</name>
    <message>
        <source>As the table shows</source>
        <translation>按表格所示</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>What is skipped or assumed</source>
        <translation>跳过或假定的内容</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Nothing changes until you import, and one undo takes it back.</source>
        <translation>导入前不会有任何更改，导入后撤销一次即可还原。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation>工作表(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;As</source>
        <translation>导入为(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Numbers</source>
        <translation>数字(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Dates</source>
        <translation>日期(&amp;D)</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
</context>
<context>
    <name>rackatlas::ImportPreview</name>
    <message>
        <source>The rows to import</source>
        <translation>要导入的行</translation>
    </message>
    <message>
        <source>This row holds the headings</source>
        <translation>此行为标题行</translation>
    </message>
    <message>
        <source>The meaning of column %1</source>
        <translation>第 %1 列的含义</translation>
    </message>
</context>
<context>
    <name>rackatlas::InputTree</name>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>%1
Click to go to its field.</source>
        <translation>%1
单击转到对应字段。</translation>
    </message>
</context>
<context>
    <name>rackatlas::Inspector</name>
    <message>
        <source>Select objects of one kind to edit them together.</source>
        <translation>选择同类对象即可一并编辑。</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>Will it fit?</source>
        <translation>能否容纳？</translation>
    </message>
    <message>
        <source>Fill with…</source>
        <translation>填充…</translation>
    </message>
    <message>
        <source>Open rack</source>
        <translation>打开机柜</translation>
    </message>
    <message>
        <source>Straighten</source>
        <translation>拉直</translation>
    </message>
    <message>
        <source>Between the two</source>
        <translation>两者之间</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>属性面板</translation>
    </message>
    <message>
        <source>Back to the offer&apos;s site</source>
        <translation>返回报价所属的站点</translation>
    </message>
    <message>
        <source>Whether the hall takes more racks, and what the works would cost</source>
        <translation>机房能否容纳更多机柜，以及改造工程的成本</translation>
    </message>
    <message>
        <source>Lay out so many racks of one type</source>
        <translation>布置指定数量的同类型机柜</translation>
    </message>
    <message>
        <source>Show the row&apos;s rack type from the front</source>
        <translation>显示该列机柜类型的正面视图</translation>
    </message>
    <message>
        <source>Take the bends out of the route</source>
        <translation>去除路由中的拐点</translation>
    </message>
    <message>
        <source>See what routes and jobs do without this link</source>
        <translation>查看没有此链路时路由和训练任务的情况</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切断</translation>
    </message>
    <message>
        <source>Straighten link</source>
        <translation>拉直链路</translation>
    </message>
</context>
<context>
    <name>rackatlas::JobSummary</name>
    <message>
        <source>GPU memory</source>
        <translation>GPU 显存</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1, limit unknown</source>
        <translation>%1，限制未知</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>并行策略</translation>
    </message>
</context>
<context>
    <name>rackatlas::LayerChooser</name>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Map la&amp;yers</source>
        <translation>地图图层(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Flows from sites to demand</source>
        <translation>站点到需求的流向(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Round trips around the selection</source>
        <translation>所选对象周边的往返时延(&amp;R)</translation>
    </message>
    <message>
        <source>If the selected site is &amp;lost</source>
        <translation>若所选站点失效(&amp;L)</translation>
    </message>
    <message>
        <source>Floor &amp;plans</source>
        <translation>平面图(&amp;P)</translation>
    </message>
    <message>
        <source>Refere&amp;nce points</source>
        <translation>参考点(&amp;N)</translation>
    </message>
    <message>
        <source>Add demand (D) to see what losing a site does to it.</source>
        <translation>添加需求（D），即可查看站点失效对它的影响。</translation>
    </message>
    <message>
        <source>Select a site to see what losing it does.</source>
        <translation>选择一个站点，查看其失效的影响。</translation>
    </message>
    <message>
        <source>Suitability could not be worked out: %1</source>
        <translation>无法计算适宜性：%1</translation>
    </message>
    <message>
        <source>R&amp;each of the fleet</source>
        <translation>全部站点的覆盖范围(&amp;E)</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Within %1</source>
        <translation>%1 以内</translation>
    </message>
    <message>
        <source>&amp;Suitability for the selected design</source>
        <translation>所选设计的适宜性(&amp;S)</translation>
    </message>
</context>
<context>
    <name>rackatlas::LimitBars</name>
    <message>
        <source>binds</source>
        <translation>起约束作用</translation>
    </message>
    <message>
        <source>designed to fit</source>
        <translation>按需设计</translation>
    </message>
    <message>
        <source>Click to enter what is missing</source>
        <translation>单击输入缺少的数据</translation>
    </message>
    <message>
        <source>Click to see how it came about</source>
        <translation>单击查看计算过程</translation>
    </message>
    <message>
        <source>NEEDS THAT ARE DESIGNED FOR</source>
        <translation>已按此需求设计</translation>
    </message>
    <message>
        <source>%1 · binds</source>
        <translation>%1 · 起约束作用</translation>
    </message>
    <message>
        <source>Enter it</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>Power that is there, and that another limit keeps racks from using.</source>
        <translation>已具备、但因其他限制而无法供机柜使用的电力。</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>%1 stranded by %2</source>
        <translation>%1 因%2而搁置</translation>
    </message>
</context>
<context>
    <name>rackatlas::ListEditor</name>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Draw on it sooner</source>
        <translation>优先使用</translation>
    </message>
    <message>
        <source>Supplies are drawn on in the order of the list, and the grid last</source>
        <translation>电源按列表顺序使用，电网排在最后</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Reorder supplies</source>
        <translation>调整电源顺序</translation>
    </message>
</context>
<context>
    <name>rackatlas::MainWindow</name>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Tutorials</source>
        <translation>教程(&amp;T)</translation>
    </message>
    <message>
        <source>Find a &amp;command…</source>
        <translation>查找命令(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About RackAtlas</source>
        <translation>关于 RackAtlas(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Find a place</source>
        <translation>查找地点(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Will it fit?</source>
        <translation>能否容纳？(&amp;W)</translation>
    </message>
    <message>
        <source>S&amp;napping</source>
        <translation>吸附(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Catalogue</source>
        <translation>目录(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Ta&amp;ble of objects</source>
        <translation>对象表(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Zoom to the selection</source>
        <translation>缩放至所选内容(&amp;Z)</translation>
    </message>
    <message>
        <source>%1[*] – RackAtlas</source>
        <translation>%1[*] – RackAtlas</translation>
    </message>
    <message>
        <source>Read-only, with unsaved changes</source>
        <translation>只读，有未保存的更改</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>有未保存的更改</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
</context>
<context>
    <name>rackatlas::Manual</name>
    <message>
        <source>RackAtlas manual</source>
        <translation>RackAtlas 手册</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>rackatlas::MissingRatings</name>
    <message>
        <source>ENTER WHAT IS UNKNOWN; IT IS KEPT WITH THE HALL</source>
        <translation>输入未知项；数据将随机房保存</translation>
    </message>
</context>
<context>
    <name>rackatlas::NetworkActions</name>
    <message>
        <source>Add training &amp;job</source>
        <translation>添加训练任务(&amp;J)</translation>
    </message>
    <message>
        <source>New clu&amp;ster</source>
        <translation>新建集群(&amp;S)</translation>
    </message>
    <message>
        <source>Restore these lin&amp;ks</source>
        <translation>恢复这些链路(&amp;K)</translation>
    </message>
    <message>
        <source>Cut these lin&amp;ks</source>
        <translation>切断这些链路(&amp;K)</translation>
    </message>
    <message>
        <source>Restore this lin&amp;k</source>
        <translation>恢复此链路(&amp;K)</translation>
    </message>
    <message>
        <source>Cut this lin&amp;k</source>
        <translation>切断此链路(&amp;K)</translation>
    </message>
    <message>
        <source>Add training job</source>
        <translation>添加训练任务</translation>
    </message>
    <message>
        <source>New cluster</source>
        <translation>新建集群</translation>
    </message>
</context>
<context>
    <name>rackatlas::NetworkBar</name>
    <message>
        <source>Fabric</source>
        <translation>互联网络</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>训练任务</translation>
    </message>
    <message>
        <source>One end</source>
        <translation>一端</translation>
    </message>
    <message>
        <source>The other end</source>
        <translation>另一端</translation>
    </message>
    <message>
        <source>Set the target</source>
        <translation>设置目标</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>The efficiency for which the bandwidth is worked out</source>
        <translation>据以计算所需带宽的效率</translation>
    </message>
    <message>
        <source>Show its settings in the inspector</source>
        <translation>在属性面板中显示其设置</translation>
    </message>
    <message>
        <source>Add a job</source>
        <translation>添加训练任务</translation>
    </message>
    <message>
        <source>Edit fabric</source>
        <translation>编辑互联网络</translation>
    </message>
    <message>
        <source>Edit job</source>
        <translation>编辑训练任务</translation>
    </message>
    <message>
        <source>Train a model across the two ends</source>
        <translation>跨两端训练模型</translation>
    </message>
    <message>
        <source>Train a model at one site</source>
        <translation>在单个站点训练模型</translation>
    </message>
</context>
<context>
    <name>rackatlas::NetworkPage</name>
    <message>
        <source>There is no training job yet.</source>
        <translation>尚无训练任务。</translation>
    </message>
    <message>
        <source>Fill with…</source>
        <translation>填充…</translation>
    </message>
    <message>
        <source>Working out the comparison…</source>
        <translation>正在计算对比…</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>采用 %1</translation>
    </message>
    <message>
        <source>Add job</source>
        <translation>添加训练任务</translation>
    </message>
    <message>
        <source>Efficiency across sites is %1: see Links.</source>
        <translation>跨站点效率为 %1，详见“链路”。</translation>
    </message>
</context>
<context>
    <name>rackatlas::ObjectModel</name>
    <message>
        <source>Double-click to see how it came about</source>
        <translation>双击查看计算过程</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
</context>
<context>
    <name>rackatlas::ObjectTable</name>
    <message>
        <source>Table of objects</source>
        <translation>对象表</translation>
    </message>
    <message>
        <source>Kind of object</source>
        <translation>对象类型</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>按名称筛选</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>列(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Show on the map</source>
        <translation>在地图上显示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Reset to the default</source>
        <translation>重置为默认值(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>重做(&amp;D)</translation>
    </message>
    <message>
        <source>There are none here. Draw them on the map, or import a list.</source>
        <translation>此处没有对象。请在地图上绘制，或导入列表。</translation>
    </message>
    <message>
        <source>%1 listed · Select cells of a column and type to set them all · Delete resets · A click on a heading sorts</source>
        <translation>共 %1 项 · 选中同一列的多个单元格后输入即可统一设置 · Delete 重置 · 点击表头排序</translation>
    </message>
</context>
<context>
    <name>rackatlas::OfferList</name>
    <message>
        <source>In force</source>
        <translation>生效中</translation>
    </message>
    <message>
        <source>Add offer</source>
        <translation>添加报价</translation>
    </message>
    <message>
        <source>A provider&apos;s terms for this site. The Costs page compares the offers.</source>
        <translation>服务商针对此站点的条款。可在“成本”页面对比各报价。</translation>
    </message>
    <message>
        <source>Colocate the site under this offer</source>
        <translation>按此报价托管该站点</translation>
    </message>
    <message>
        <source>&amp;Use this offer</source>
        <translation>采用此报价(&amp;U)</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>重命名(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>创建副本(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>采用 %1</translation>
    </message>
    <message>
        <source>Without an offer it pays the market&apos;s rent, %1.</source>
        <translation>没有报价时按市场租金 %1 支付。</translation>
    </message>
    <message>
        <source>An offer changes no cost until you use it, which makes the site colocated.</source>
        <translation>报价在采用之前不影响成本；采用后，站点即改为托管。</translation>
    </message>
</context>
<context>
    <name>rackatlas::OfferSummary</name>
    <message>
        <source>Use this offer</source>
        <translation>采用此报价</translation>
    </message>
    <message>
        <source>Rent and fit-out over the longest term of the site&apos;s offers, for each kW-month that the racks use, both discounted</source>
        <translation>站点各报价中最长合同期内的租金和装修费，除以机柜所用的 kW·月，两者均折现</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>rackatlas::Outline</name>
    <message>
        <source>No sites yet.

Choose the Site tool, or press S, and click on the map to add one.</source>
        <translation>尚无站点。

选择站点工具或按 S，然后单击地图即可添加。</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
</context>
<context>
    <name>rackatlas::OutlineModel</name>
    <message>
        <source>It has an error; see Findings.</source>
        <translation>存在错误；请查看“检查结果”。</translation>
    </message>
    <message>
        <source>SITES</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>DEMAND</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>LINKS</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>HUBS</source>
        <translation>枢纽</translation>
    </message>
    <message>
        <source>TRAINING JOBS</source>
        <translation>训练任务</translation>
    </message>
    <message>
        <source>1 rack</source>
        <translation>1 个机柜</translation>
    </message>
    <message>
        <source>%1 racks</source>
        <translation>%1 个机柜</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>in force</source>
        <translation>生效中</translation>
    </message>
    <message>
        <source>offer</source>
        <translation>报价</translation>
    </message>
    <message>
        <source>1 link</source>
        <translation>1 条链路</translation>
    </message>
    <message>
        <source>%1 links</source>
        <translation>%1 条链路</translation>
    </message>
    <message>
        <source>A candidate: placement may add racks here.</source>
        <translation>候选站点：选址功能可在此添加机柜。</translation>
    </message>
    <message>
        <source>All of it is served.</source>
        <translation>已全部满足。</translation>
    </message>
    <message>
        <source>candidate</source>
        <translation>候选站点</translation>
    </message>
    <message>
        <source>%1 GPUs</source>
        <translation>%1 GPU</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>已中断</translation>
    </message>
</context>
<context>
    <name>rackatlas::OwnFindings</name>
    <message>
        <source>Its findings</source>
        <translation>相关检查结果</translation>
    </message>
</context>
<context>
    <name>rackatlas::PagePreview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>rackatlas::PanelLayout</name>
    <message>
        <source>Pa&amp;nels</source>
        <translation>面板(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Outline, catalogue and views</source>
        <translation>大纲、目录和视图(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Findings</source>
        <translation>检查结果(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Inspector</source>
        <translation>属性面板(&amp;I)</translation>
    </message>
</context>
<context>
    <name>rackatlas::PinList</name>
    <message>
        <source>None is pinned, so the usual inputs get sliders. Pin others in the inspector.</source>
        <translation>未固定任何输入项，因此为常用输入项显示滑块。可在属性面板中固定其他输入项。</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Unpin input</source>
        <translation>取消固定输入项</translation>
    </message>
    <message>
        <source>The slider&apos;s low end</source>
        <translation>滑块下限</translation>
    </message>
    <message>
        <source>The slider&apos;s high end</source>
        <translation>滑块上限</translation>
    </message>
    <message>
        <source>to</source>
        <translation>至</translation>
    </message>
    <message>
        <source>Not in this scenario: %1</source>
        <translation>此方案中没有：%1</translation>
    </message>
    <message>
        <source>Set slider&apos;s end</source>
        <translation>设置滑块端值</translation>
    </message>
</context>
<context>
    <name>rackatlas::PinSlider</name>
    <message>
        <source>as planned</source>
        <translation>按规划</translation>
    </message>
    <message>
        <source>plan: %1</source>
        <translation>规划值：%1</translation>
    </message>
</context>
<context>
    <name>rackatlas::PlacePanel</name>
    <message>
        <source>Where the racks go</source>
        <translation>机柜部署位置</translation>
    </message>
    <message>
        <source>Each demand goes to the sites within its latency limit whose GPUs cost least to run, which need not be the nearest.</source>
        <translation>每项需求分配给时延限制内 GPU 运行成本最低的站点，未必是最近的站点。</translation>
    </message>
    <message>
        <source>Looking for sites…</source>
        <translation>正在寻找站点…</translation>
    </message>
    <message>
        <source>Suggest candidates</source>
        <translation>推荐候选站点</translation>
    </message>
    <message>
        <source>This scenario is frozen.</source>
        <translation>此方案已冻结。</translation>
    </message>
    <message>
        <source>Add candidates at cities that are near unserved demand, or cheap to run in</source>
        <translation>在靠近未满足需求或运营成本低的城市添加候选站点</translation>
    </message>
    <message>
        <source>This scenario is frozen, so no candidate can be added to it.</source>
        <translation>此方案已冻结，无法添加候选站点。</translation>
    </message>
    <message>
        <source>What is faded is out of date.</source>
        <translation>淡色显示的内容已过期。</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>Still searching…</source>
        <translation>仍在搜索…</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>搜索已停止。</translation>
    </message>
</context>
<context>
    <name>rackatlas::PlacementPage</name>
    <message>
        <source>Coverage</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>驱动力</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>部署</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>权衡曲线</translation>
    </message>
</context>
<context>
    <name>rackatlas::PopulationDialog</name>
    <message>
        <source>Add demand by population</source>
        <translation>按人口添加需求</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>State or province</source>
        <translation>州/省</translation>
    </message>
    <message>
        <source>&amp;Region</source>
        <translation>地区(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Cities</source>
        <translation>城市数(&amp;C)</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>&amp;Workload</source>
        <translation>工作负载(&amp;W)</translation>
    </message>
    <message>
        <source>GPUs in all</source>
        <translation>GPU（总计）</translation>
    </message>
    <message>
        <source>GPUs per million people</source>
        <translation>GPU（每百万人）</translation>
    </message>
    <message>
        <source>requests/s in all</source>
        <translation>请求/s（总计）</translation>
    </message>
    <message>
        <source>requests/s per million</source>
        <translation>请求/s（每百万人）</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>At the &amp;peak</source>
        <translation>峰值(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>起始(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Growth a year</source>
        <translation>年增长率(&amp;G)</translation>
    </message>
    <message>
        <source>Always, or a month such as 2028-01</source>
        <translation>始终，或某个月份，如 2028-01</translation>
    </message>
    <message>
        <source>&amp;Data stays in each city&apos;s country</source>
        <translation>数据留在各城市所在国家(&amp;D)</translation>
    </message>
    <message>
        <source>Cities and their shares</source>
        <translation>城市及其份额</translation>
    </message>
    <message>
        <source>Cities that get 0 are left out.</source>
        <translation>份额为 0 的城市不予添加。</translation>
    </message>
    <message>
        <source>The region has no more cities that stand apart.</source>
        <translation>该地区没有更多相距足够远的城市。</translation>
    </message>
    <message>
        <source>Nothing to add</source>
        <translation>没有可添加的内容</translation>
    </message>
    <message>
        <source>Added %1. Ctrl+Z takes it back.</source>
        <translation>已添加 %1。按 Ctrl+Z 可撤销。</translation>
    </message>
</context>
<context>
    <name>rackatlas::Presenter</name>
    <message>
        <source>Presenting</source>
        <translation>正在演示</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>This slide could not be worked out: %1</source>
        <translation>无法计算此幻灯片：%1</translation>
    </message>
    <message>
        <source>the base</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1, only in %2</source>
        <translation>%1（仅限 %2）</translation>
    </message>
    <message>
        <source>The plan cannot take %1. %2</source>
        <translation>规划无法采用 %1。%2</translation>
    </message>
    <message>
        <source>Arrows step · B blanks · N shows the notes · S switches scenario · W hides the sliders · Esc leaves</source>
        <translation>方向键翻页 · B 黑屏 · N 显示备注 · S 切换方案 · W 隐藏滑块 · Esc 退出</translation>
    </message>
    <message>
        <source>This slide has no notes.</source>
        <translation>此幻灯片没有备注。</translation>
    </message>
</context>
<context>
    <name>rackatlas::QuestionForm</name>
    <message>
        <source>Limits</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>What to place</source>
        <translation>部署目标</translation>
    </message>
    <message>
        <source>Serve the demand</source>
        <translation>满足需求</translation>
    </message>
    <message>
        <source>Place an IT load in MW</source>
        <translation>按 IT 负载（MW）选址</translation>
    </message>
    <message>
        <source>Place a number of GPUs</source>
        <translation>按 GPU 数量选址</translation>
    </message>
    <message>
        <source>MW</source>
        <translation>MW</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Change what to place</source>
        <translation>更改部署目标</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>rackatlas::RackTotals</name>
    <message>
        <source>Click to see how it came about</source>
        <translation>单击查看计算过程</translation>
    </message>
    <message>
        <source>One rack</source>
        <translation>单个机柜</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空间</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Design load</source>
        <translation>设计负载</translation>
    </message>
    <message>
        <source>To air</source>
        <translation>风冷散热</translation>
    </message>
    <message>
        <source>To liquid</source>
        <translation>液冷散热</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重量</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>Typed for the whole rack, and so not added up: %1.</source>
        <translation>以下各项按整柜手动输入，而非累加得出：%1。</translation>
    </message>
    <message>
        <source>The power is capped at %1.</source>
        <translation>功率上限为 %1。</translation>
    </message>
    <message>
        <source>A server with GPUs has no price.</source>
        <translation>有一台含 GPU 的服务器没有价格。</translation>
    </message>
    <message>
        <source>The rack has no price.</source>
        <translation>机柜没有价格。</translation>
    </message>
    <message>
        <source>Overfull by %1</source>
        <translation>超出 %1</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
</context>
<context>
    <name>rackatlas::RangeTable</name>
    <message>
        <source>yr</source>
        <translation>年</translation>
    </message>
    <message>
        <source>pt</source>
        <translation>百分点</translation>
    </message>
    <message>
        <source>How far each input may fall below, or rise above, the plan&apos;s value. Grey ends are estimates; clear a box to go back to one.</source>
        <translation>各输入项可低于或高于规划值的幅度。灰色端值为估算值；清空输入框即可恢复估算值。</translation>
    </message>
    <message>
        <source>LOW</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>HIGH</source>
        <translation>上限</translation>
    </message>
</context>
<context>
    <name>rackatlas::ReportDialog</name>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>封面</translation>
    </message>
    <message>
        <source>The plan has no name to put on the cover. Give it one in the inspector, with nothing selected.</source>
        <translation>规划没有可用于封面的名称。请在未选择任何对象时，在属性面板中为其命名。</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Web page (one HTML file)</source>
        <translation>网页（单个 HTML 文件）</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>Full build-out</source>
        <translation>全部建成</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>纸张(&amp;P)</translation>
    </message>
    <message>
        <source>Shown &amp;as of</source>
        <translation>数据截至(&amp;A)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The plan has nothing for this section.</source>
        <translation>规划中没有此章节的内容。</translation>
    </message>
    <message>
        <source>The report could not be made.</source>
        <translation>无法生成报告。</translation>
    </message>
    <message>
        <source>Studying the options, the risk, the network and the scenarios…</source>
        <translation>正在分析各选项、风险、网络和方案…</translation>
    </message>
    <message>
        <source>Tick at least one section.</source>
        <translation>请至少勾选一个章节。</translation>
    </message>
    <message>
        <source>The web page holds the same as these pages, without their breaks.</source>
        <translation>网页的内容与这些页面相同，但不分页。</translation>
    </message>
    <message>
        <source>Change the cover</source>
        <translation>更改封面</translation>
    </message>
    <message>
        <source>The cover could not be saved.</source>
        <translation>无法保存封面。</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>The report could not be written. Any earlier file is as it was.</source>
        <translation>无法写入报告。原有文件（如有）保持不变。</translation>
    </message>
</context>
<context>
    <name>rackatlas::SaleForm</name>
    <message>
        <source>Can we sell…?</source>
        <translation>能否出售…？</translation>
    </message>
    <message>
        <source>Book it as a commitment</source>
        <translation>登记为承诺</translation>
    </message>
    <message>
        <source>Check whether so many GPUs can be promised for a term</source>
        <translation>检查能否在合同期内承诺这么多 GPU</translation>
    </message>
    <message>
        <source>Add it to the plan as firm demand</source>
        <translation>将其作为刚性需求加入规划</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
</context>
<context>
    <name>rackatlas::SamplingBar</name>
    <message>
        <source>Run again</source>
        <translation>重新运行</translation>
    </message>
    <message>
        <source>The same seed draws the same samples.</source>
        <translation>随机种子相同，抽取的样本也相同。</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>风险</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
</context>
<context>
    <name>rackatlas::ScenarioActions</name>
    <message>
        <source>&amp;Scenario</source>
        <translation>方案(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Switch to</source>
        <translation>切换到(&amp;S)</translation>
    </message>
    <message>
        <source>Ne&amp;xt scenario</source>
        <translation>下一个方案(&amp;X)</translation>
    </message>
    <message>
        <source>Pre&amp;vious scenario</source>
        <translation>上一个方案(&amp;V)</translation>
    </message>
    <message>
        <source>Back to the &amp;base</source>
        <translation>返回基准(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Changes from the base</source>
        <translation>相对基准的更改(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;New scenario…</source>
        <translation>新建方案(&amp;N)…</translation>
    </message>
    <message>
        <source>D&amp;uplicate…</source>
        <translation>创建副本(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Rename and notes…</source>
        <translation>重命名和备注(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Promote to base…</source>
        <translation>提升为基准(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Include in comparisons</source>
        <translation>纳入对比(&amp;I)</translation>
    </message>
    <message>
        <source>The plan that the scenarios follow</source>
        <translation>各方案所跟随的规划</translation>
    </message>
    <message>
        <source>Unfreeze scenario</source>
        <translation>解冻方案</translation>
    </message>
    <message>
        <source>Freeze scenario</source>
        <translation>冻结方案</translation>
    </message>
    <message>
        <source>“%1” can be edited again. All that sets it apart from today&apos;s base is now its own change.</source>
        <translation>“%1”已可再次编辑。它与当前基准的所有差异，现均视为其自身的更改。</translation>
    </message>
    <message>
        <source>“%1” is frozen: it takes no edits, and edits of the base no longer move it.</source>
        <translation>“%1”已冻结：不可编辑，也不再受基准编辑的影响。</translation>
    </message>
    <message>
        <source>Include in comparisons</source>
        <translation>纳入对比</translation>
    </message>
    <message>
        <source>Leave out of comparisons</source>
        <translation>不纳入对比</translation>
    </message>
    <message>
        <source>&amp;Freeze a copy as approved baseline…</source>
        <translation>冻结副本作为批准基线(&amp;F)…</translation>
    </message>
    <message>
        <source>Un&amp;freeze</source>
        <translation>解冻(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Freeze as approved baseline</source>
        <translation>冻结为批准基线(&amp;F)</translation>
    </message>
    <message>
        <source>%1 Ctrl+Z takes it back.</source>
        <translation>%1按 Ctrl+Z 可撤销。</translation>
    </message>
</context>
<context>
    <name>rackatlas::ScenarioBar</name>
    <message>
        <source>Edits go to the base, and the scenarios follow them.</source>
        <translation>编辑作用于基准，各方案随之更新。</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Frozen scenario</source>
        <translation>已冻结的方案</translation>
    </message>
    <message>
        <source>Editing scenario</source>
        <translation>正在编辑方案</translation>
    </message>
    <message>
        <source>Frozen on %1, so it takes no edits.</source>
        <translation>已于 %1 冻结，不可编辑。</translation>
    </message>
    <message>
        <source>Edits go to this scenario, and not to the base.</source>
        <translation>编辑作用于此方案，不影响基准。</translation>
    </message>
    <message>
        <source>List what differs from the base</source>
        <translation>列出与基准的差异</translation>
    </message>
</context>
<context>
    <name>rackatlas::ScenarioDialog</name>
    <message>
        <source>What it asks, and why</source>
        <translation>要探讨的问题及原因</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>N&amp;otes</source>
        <translation>备注(&amp;O)</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
</context>
<context>
    <name>rackatlas::ScenarioNote</name>
    <message>
        <source>Frozen on %1, so nothing can be edited. Duplicate or unfreeze it.</source>
        <translation>已于 %1 冻结，无法编辑。请创建副本或解冻。</translation>
    </message>
    <message>
        <source>Only in this scenario, not in the base.</source>
        <translation>仅存在于此方案，基准中没有。</translation>
    </message>
    <message>
        <source>Only in this scenario: %1 of these %2.</source>
        <translation>这 %2 个中有 %1 个仅存在于此方案。</translation>
    </message>
    <message>
        <source>Edits go to this scenario, not the base.</source>
        <translation>编辑作用于此方案，不影响基准。</translation>
    </message>
</context>
<context>
    <name>rackatlas::SearchBox</name>
    <message>
        <source>Find a city, site or coordinates</source>
        <translation>查找城市、站点或坐标</translation>
    </message>
    <message>
        <source>Site in this plan · %1</source>
        <translation>本规划中的站点 · %1</translation>
    </message>
    <message>
        <source>Hub in this plan · %1</source>
        <translation>本规划中的枢纽 · %1</translation>
    </message>
    <message>
        <source>Demand in this plan · %1</source>
        <translation>本规划中的需求 · %1</translation>
    </message>
    <message>
        <source>Nothing is called that</source>
        <translation>未找到此名称</translation>
    </message>
    <message>
        <source>Try a larger town nearby, or 65.58, 22.15</source>
        <translation>试试附近较大的城镇，或输入 65.58, 22.15</translation>
    </message>
    <message>
        <source>No such place</source>
        <translation>无此地点</translation>
    </message>
</context>
<context>
    <name>rackatlas::ServerList</name>
    <message>
        <source>Servers to mount</source>
        <translation>可上架的服务器</translation>
    </message>
</context>
<context>
    <name>rackatlas::SiteChoice</name>
    <message>
        <source>New site</source>
        <translation>新站点</translation>
    </message>
    <message>
        <source>&amp;Site</source>
        <translation>站点(&amp;S)</translation>
    </message>
    <message>
        <source>Or &amp;find</source>
        <translation>或查找(&amp;F)</translation>
    </message>
    <message>
        <source>New site: %1</source>
        <translation>新站点：%1</translation>
    </message>
</context>
<context>
    <name>rackatlas::SliderStrip</name>
    <message>
        <source>Reset the what-if</source>
        <translation>重置假设分析</translation>
    </message>
    <message>
        <source>Drag a slider, or choose one with Tab and move it with + and −. R resets, W hides.</source>
        <translation>拖动滑块，或按 Tab 选择后用 + 和 − 调整。R 重置，W 隐藏。</translation>
    </message>
</context>
<context>
    <name>rackatlas::SpacePage</name>
    <message>
        <source>Corner</source>
        <translation>斜视</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>俯视</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>正视</translation>
    </message>
    <message>
        <source>Along the aisles</source>
        <translation>沿通道</translation>
    </message>
    <message>
        <source>Whole site</source>
        <translation>整个站点</translation>
    </message>
    <message>
        <source>Fly out to the whole site (Home)</source>
        <translation>拉远至整个站点（Home）</translation>
    </message>
    <message>
        <source>3D needs OpenGL 3.2, which this display does not offer. Everything else works: the map shows air temperatures (A), and slides and reports use the floor plan.</source>
        <translation>3D 需要 OpenGL 3.2，当前显示环境不支持。其他功能不受影响：地图可显示空气温度（A），幻灯片和报告将使用平面图。</translation>
    </message>
    <message>
        <source>There is no hall to show. Choose a site that has one under “Figures for”, or lay one out on the map with Fill with… (F).</source>
        <translation>没有可显示的机房。请在“指标范围”中选择有机房的站点，或在地图上用“填充…”（F）布置机房。</translation>
    </message>
</context>
<context>
    <name>rackatlas::SpaceView</name>
    <message>
        <source>The site in 3D</source>
        <translation>站点 3D 视图</translation>
    </message>
    <message>
        <source>&amp;Fly to it</source>
        <translation>飞至此处(&amp;F)</translation>
    </message>
</context>
<context>
    <name>rackatlas::StartPage</name>
    <message>
        <source>New plan</source>
        <translation>新建规划</translation>
    </message>
    <message>
        <source>New campus…</source>
        <translation>新建园区…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Draw sites, halls, racks and links on one map. Power, cooling, cost and bandwidth follow as you draw.</source>
        <translation>在一张地图上绘制站点、机房、机柜和链路。供电、制冷、成本和带宽随绘制即时算出。</translation>
    </message>
    <message>
        <source>RECENT</source>
        <translation>最近使用</translation>
    </message>
    <message>
        <source>EXAMPLES</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>The examples are made up. In a new plan, three steps give a costed site: find a city, click with the Site tool, and fill the site with racks.</source>
        <translation>示例均为虚构。在新规划中，三步即可得到一个算好成本的站点：查找城市，用站点工具单击，再为站点填充机柜。</translation>
    </message>
    <message>
        <source>Plans that you save or open will be listed here.</source>
        <translation>您保存或打开的规划将在此列出。</translation>
    </message>
</context>
<context>
    <name>rackatlas::StudyPanel</name>
    <message>
        <source>The scenario could not be made.</source>
        <translation>无法生成方案。</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>正在搜索</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>End the search, and keep the best so far</source>
        <translation>结束搜索，保留目前的最优结果</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>重新搜索</translation>
    </message>
    <message>
        <source>Make it a scenario</source>
        <translation>生成方案</translation>
    </message>
    <message>
        <source>A new scenario, with real halls and racks for what is added</source>
        <translation>新建方案，并为新增部分布置实际的机房和机柜</translation>
    </message>
    <message>
        <source>This cannot be worked out.</source>
        <translation>无法计算。</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>搜索已停止。</translation>
    </message>
    <message>
        <source>Working out where the racks should go…</source>
        <translation>正在计算机柜的部署位置…</translation>
    </message>
    <message>
        <source>Laying out the halls and racks…</source>
        <translation>正在布置机房和机柜…</translation>
    </message>
    <message>
        <source>Make the proposal a scenario</source>
        <translation>将建议生成为方案</translation>
    </message>
</context>
<context>
    <name>rackatlas::TileLayer</name>
    <message>
        <source>The street map could not be loaded: %1</source>
        <translation>无法加载街道地图：%1</translation>
    </message>
</context>
<context>
    <name>rackatlas::TileSource</name>
    <message>
        <source>the server answers with %1, and no PNG or JPEG picture</source>
        <translation>服务器返回 %1，而非 PNG 或 JPEG 图片</translation>
    </message>
</context>
<context>
    <name>rackatlas::TimelineAxis</name>
    <message>
        <source>Month</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>Full build-out</source>
        <translation>全部建成</translation>
    </message>
    <message>
        <source>The plan starts</source>
        <translation>规划起点</translation>
    </message>
    <message>
        <source>The plan starts, with its earliest date</source>
        <translation>规划起点，取其最早日期</translation>
    </message>
    <message>
        <source>The horizon of the TCO ends</source>
        <translation>TCO 分析期结束</translation>
    </message>
    <message>
        <source>GPUs live: %1</source>
        <translation>已投运 GPU：%1</translation>
    </message>
    <message>
        <source>GPUs that demand needs: %1</source>
        <translation>需求所需 GPU：%1</translation>
    </message>
    <message>
        <source>Power there: %1</source>
        <translation>可用电力：%1</translation>
    </message>
    <message>
        <source>Power needed: about %1</source>
        <translation>所需电力：约 %1</translation>
    </message>
    <message>
        <source>Racks waiting: %1</source>
        <translation>等待中的机柜：%1</translation>
    </message>
    <message>
        <source>Halls under construction: %1</source>
        <translation>在建机房：%1</translation>
    </message>
    <message>
        <source>%1 · %2: %3</source>
        <translation>%1 · %2：%3</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>及另外 %1 个</translation>
    </message>
    <message>
        <source>Double-click to change it.</source>
        <translation>双击可更改。</translation>
    </message>
    <message>
        <source>Double-click to change the first.</source>
        <translation>双击可更改第一项。</translation>
    </message>
</context>
<context>
    <name>rackatlas::TimelineBar</name>
    <message>
        <source>T&amp;imeline</source>
        <translation>时间轴(&amp;I)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Earlier month</source>
        <translation>上个月(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Later month</source>
        <translation>下个月(&amp;L)</translation>
    </message>
    <message>
        <source>P&amp;revious milestone</source>
        <translation>上一个里程碑(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Next milestone</source>
        <translation>下一个里程碑(&amp;N)</translation>
    </message>
    <message>
        <source>Full &amp;build-out</source>
        <translation>全部建成(&amp;B)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Play the plan month by month (T)</source>
        <translation>逐月播放规划（T）</translation>
    </message>
    <message>
        <source>Back to full build-out</source>
        <translation>返回全部建成</translation>
    </message>
    <message>
        <source>Show the plan with every rack live (B)</source>
        <translation>显示所有机柜均已投运的规划（B）</translation>
    </message>
    <message>
        <source>Full build-out</source>
        <translation>全部建成</translation>
    </message>
    <message>
        <source>Set the start</source>
        <translation>设定起点</translation>
    </message>
    <message>
        <source>Add dates</source>
        <translation>添加日期</translation>
    </message>
    <message>
        <source>The plan has no dates, so everything is there from the start.</source>
        <translation>规划没有日期，因此所有内容从起点即已就绪。</translation>
    </message>
    <message>
        <source>The outline, the inspector and the findings stay at full build-out.</source>
        <translation>大纲、属性面板和检查结果仍按全部建成显示。</translation>
    </message>
    <message>
        <source>Drag along the years to see the plan in any month.</source>
        <translation>沿年份拖动，可查看任一月份的规划。</translation>
    </message>
    <message>
        <source>The start, %1, is taken from the earliest date.</source>
        <translation>起点 %1 取自最早的日期。</translation>
    </message>
</context>
<context>
    <name>rackatlas::ToolChoices</name>
    <message>
        <source>To build</source>
        <translation>待建</translation>
    </message>
    <message>
        <source>A site that you lay out yourself</source>
        <translation>由您自行布置的站点</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>候选站点</translation>
    </message>
    <message>
        <source>A site where placement may add racks</source>
        <translation>可由选址功能添加机柜的站点</translation>
    </message>
    <message>
        <source>By population…</source>
        <translation>按人口…</translation>
    </message>
    <message>
        <source>Spread demand over a country&apos;s cities</source>
        <translation>将需求分配到一国的各个城市</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>业务类型</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
</context>
<context>
    <name>rackatlas::ViewsPanel</name>
    <message>
        <source>This deck is made for the plan, and follows it until you edit it.</source>
        <translation>此演示文稿根据规划自动生成，在您编辑之前会随规划更新。</translation>
    </message>
    <message>
        <source>Pinned inputs</source>
        <translation>已固定的输入项</translation>
    </message>
    <message>
        <source>Save this view</source>
        <translation>保存此视图</translation>
    </message>
    <message>
        <source>Add a title or a findings slide</source>
        <translation>添加标题或检查结果幻灯片</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
</context>
<context>
    <name>rackatlas::WeatherImport</name>
    <message>
        <source>Import &amp;weather file…</source>
        <translation>导入气象文件(&amp;W)…</translation>
    </message>
    <message>
        <source>A weather file needs a site.</source>
        <translation>气象文件需要对应的站点。</translation>
    </message>
    <message>
        <source>Open a plan or place a site, then import the file.</source>
        <translation>请先打开规划或放置站点，再导入文件。</translation>
    </message>
    <message>
        <source>Import a weather file</source>
        <translation>导入气象文件</translation>
    </message>
    <message>
        <source>EnergyPlus weather files (*.epw *.EPW)</source>
        <translation>EnergyPlus 气象文件 (*.epw *.EPW)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Which site has this weather?</source>
        <translation>此气象数据用于哪个站点？</translation>
    </message>
    <message>
        <source>The weather file could not be imported. The plan is as it was.</source>
        <translation>无法导入气象文件，规划未改动。</translation>
    </message>
    <message>
        <source>Import weather file</source>
        <translation>导入气象文件</translation>
    </message>
</context>
<context>
    <name>rackatlas::WindowView</name>
    <message>
        <source>The fleet</source>
        <translation>全部站点</translation>
    </message>
    <message>
        <source>Air temperatures</source>
        <translation>空气温度</translation>
    </message>
</context>
<context>
    <name>rackatlas::Workbench</name>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能耗</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>选址</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Drag to orbit · The right button or Shift pans · The wheel zooms · Click to select · Double-click to fly there</source>
        <translation>拖动环绕 · 右键或 Shift 平移 · 滚轮缩放 · 单击选择 · 双击飞至该处</translation>
    </message>
    <message>
        <source>Click a figure to see how it came about</source>
        <translation>单击指标可查看计算过程</translation>
    </message>
</context>
<context>
    <name>rackatlas::WorkbookExport</name>
    <message>
        <source>Export a workbook</source>
        <translation>导出工作簿</translation>
    </message>
    <message>
        <source>Writing the workbook…</source>
        <translation>正在写入工作簿…</translation>
    </message>
    <message>
        <source>The workbook could not be written.</source>
        <translation>无法写入工作簿。</translation>
    </message>
</context>
</TS>
