<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en_GB">
<context>
    <name>Bend</name>
    <message>
        <source>Bend route</source>
        <translation>Trasse knicken</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>Parcel of %1</source>
        <translation>Grundstück von %1</translation>
    </message>
    <message>
        <source>Drag out rows with the Row tool (R),
or use Fill with… (F)</source>
        <translation>Reihen mit dem Werkzeug Reihe (R) aufziehen
oder „Füllen mit…“ (F) verwenden</translation>
    </message>
    <message>
        <source>and %1 more jobs</source>
        <translation>und %1 weitere Jobs</translation>
    </message>
    <message>
        <source>%1 · %2 efficient</source>
        <translation>%1 · Effizienz %2</translation>
    </message>
    <message>
        <source>%1 · %2 or more on these sites alone</source>
        <translation>%1 · %2 oder mehr allein an diesen Standorten</translation>
    </message>
    <message>
        <source>No racks yet</source>
        <translation>Noch keine Racks</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 racks</source>
        <translation>%1 Racks</translation>
    </message>
    <message>
        <source>air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>rear doors</source>
        <translation>Rücktürkühler</translation>
    </message>
    <message>
        <source>direct liquid</source>
        <translation>direkte Flüssigkühlung</translation>
    </message>
    <message>
        <source>immersion</source>
        <translation>Immersion</translation>
    </message>
    <message>
        <source>open aisles</source>
        <translation>offene Gänge</translation>
    </message>
    <message>
        <source>cold-aisle containment</source>
        <translation>Kaltgangeinhausung</translation>
    </message>
    <message>
        <source>hot-aisle containment</source>
        <translation>Warmgangeinhausung</translation>
    </message>
    <message>
        <source>%1, assumed</source>
        <translation>%1, angenommen</translation>
    </message>
    <message>
        <source>Network room</source>
        <translation>Netzwerkraum</translation>
    </message>
    <message>
        <source>%1 for the network and storage racks that the rows have no position for</source>
        <translation>%1 für die Netzwerk- und Storage-Racks ohne Stellplatz in den Reihen</translation>
    </message>
    <message>
        <source>Its size is worked out; its place is only a suggestion</source>
        <translation>Die Größe ist berechnet, die Lage nur ein Vorschlag</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Air heat</source>
        <translation>Wärme an Luft</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>1 rack waits</source>
        <translation>1 Rack wartet</translation>
    </message>
    <message>
        <source>%1 racks wait</source>
        <translation>%1 Racks warten</translation>
    </message>
    <message>
        <source>%1 for power</source>
        <translation>%1 auf Strom</translation>
    </message>
    <message>
        <source>%1% built</source>
        <translation>%1 % gebaut</translation>
    </message>
    <message>
        <source>ready %1</source>
        <translation>fertig %1</translation>
    </message>
    <message>
        <source>Planned for %1</source>
        <translation>Geplant für %1</translation>
    </message>
    <message>
        <source>Live from %1</source>
        <translation>In Betrieb ab %1</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>%1 wartend</translation>
    </message>
    <message>
        <source>At sea, off %1</source>
        <translation>Auf See (Küste: %1)</translation>
    </message>
    <message>
        <source>%1 mean · %2 · %3</source>
        <translation>%1 im Mittel · %2 · %3</translation>
    </message>
    <message>
        <source>Interconnection metro</source>
        <translation>Metropole mit Netzknoten</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Unfolded</source>
        <translation>Ausgeklappt</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Eingeklappt</translation>
    </message>
</context>
<context>
    <name>CornerMove</name>
    <message>
        <source>Add corner</source>
        <translation>Ecke hinzufügen</translation>
    </message>
    <message>
        <source>Move corner</source>
        <translation>Ecke verschieben</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>The boundary crosses itself</source>
        <translation>Der Umriss kreuzt sich selbst</translation>
    </message>
</context>
<context>
    <name>Cuts</name>
    <message>
        <source>Restored: %1 joins %2 and %3, with a round trip of %4.</source>
        <translation>Wiederhergestellt: %2 und %3 sind mit %1 verbunden, bei einer Umlaufzeit von %4.</translation>
    </message>
    <message>
        <source>Cut, with the rest of its conduit</source>
        <translation>Getrennt, samt dem ganzen Kabelkanal</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Getrennt</translation>
    </message>
    <message>
        <source>%1: no route is left between %2 and %3.</source>
        <translation>%1: Zwischen %2 und %3 bleibt keine Trasse.</translation>
    </message>
    <message>
        <source>%1: %2 is left between %3 and %4, with a round trip of %5.</source>
        <translation>%1: Zwischen %3 und %4 bleiben %2, bei einer Umlaufzeit von %5.</translation>
    </message>
</context>
<context>
    <name>DemandTool</name>
    <message>
        <source>Click to place demand · Shift places several · It snaps to cities; Ctrl inverts snapping · Esc cancels</source>
        <translation>Klick setzt Bedarf · Umschalt setzt mehrere · Rastet an Städten ein; Strg kehrt das Einrasten um · Esc bricht ab</translation>
    </message>
    <message>
        <source>Add demand</source>
        <translation>Bedarf hinzufügen</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>cannot read it: it is not a regular file</source>
        <translation>nicht lesbar: keine reguläre Datei</translation>
    </message>
    <message>
        <source>cannot read it: %1</source>
        <translation>nicht lesbar: %1</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB</source>
        <translation>die Datei überschreitet die Grenze von %1 MB</translation>
    </message>
    <message>
        <source>%1: cannot write it: %2</source>
        <translation>%1: Schreiben nicht möglich: %2</translation>
    </message>
    <message>
        <source>the project file is damaged: an id is not a whole number in range</source>
        <translation>die Projektdatei ist beschädigt: eine ID ist keine ganze Zahl im zulässigen Bereich</translation>
    </message>
    <message>
        <source>the project file is damaged: the table &quot;%1&quot; has rows whose parent is missing</source>
        <translation>die Projektdatei ist beschädigt: die Tabelle &quot;%1&quot; hat Zeilen, deren übergeordnetes Objekt fehlt</translation>
    </message>
    <message>
        <source>it is an SQLite database, but not a RackAtlas project</source>
        <translation>die Datei ist eine SQLite-Datenbank, aber kein RackAtlas-Projekt</translation>
    </message>
    <message>
        <source>it was saved by a newer RackAtlas, in format %1; this one reads up to format %2</source>
        <translation>die Datei wurde mit einem neueren RackAtlas im Format %1 gespeichert; diese Version liest bis Format %2</translation>
    </message>
    <message>
        <source>the project file is damaged: it ends in the middle of a page</source>
        <translation>die Projektdatei ist beschädigt: sie endet mitten in einer Seite</translation>
    </message>
    <message>
        <source>the project file is damaged: it fails SQLite&apos;s integrity check</source>
        <translation>die Projektdatei ist beschädigt: sie besteht die Integritätsprüfung von SQLite nicht</translation>
    </message>
    <message>
        <source>there are more than the limit of %1</source>
        <translation>die Anzahl überschreitet die Grenze von %1</translation>
    </message>
    <message>
        <source>the project file has more than the limit of %1 rows</source>
        <translation>die Projektdatei überschreitet die Grenze von %1 Zeilen</translation>
    </message>
    <message>
        <source>the project file is damaged: it is marked as format %1, but has the table &quot;%2&quot; of format %3</source>
        <translation>die Projektdatei ist beschädigt: sie ist als Format %1 gekennzeichnet, enthält aber die Tabelle &quot;%2&quot; aus Format %3</translation>
    </message>
    <message>
        <source>table &quot;%1&quot;, row %2: %3</source>
        <translation>Tabelle &quot;%1&quot;, Zeile %2: %3</translation>
    </message>
    <message>
        <source>the project file is damaged: the table &quot;plan&quot; is empty</source>
        <translation>die Projektdatei ist beschädigt: die Tabelle &quot;plan&quot; ist leer</translation>
    </message>
    <message>
        <source>the project file is damaged: a scenario changes &quot;%1&quot; of something that has none</source>
        <translation>die Projektdatei ist beschädigt: ein Szenario ändert &quot;%1&quot; an einem Objekt, das dies nicht hat</translation>
    </message>
    <message>
        <source>it is empty, not a RackAtlas project</source>
        <translation>die Datei ist leer und kein RackAtlas-Projekt</translation>
    </message>
    <message>
        <source>it is not a RackAtlas project, or its start is damaged</source>
        <translation>die Datei ist kein RackAtlas-Projekt, oder ihr Anfang ist beschädigt</translation>
    </message>
    <message>
        <source>the project file is damaged: %1</source>
        <translation>die Projektdatei ist beschädigt: %1</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>die Datei existiert nicht</translation>
    </message>
    <message>
        <source>it is no MBTiles file, or has no tiles</source>
        <translation>die Datei ist keine MBTiles-Datei oder enthält keine Kacheln</translation>
    </message>
    <message>
        <source>its tiles are not PNG or JPEG pictures. Vector tiles cannot be shown</source>
        <translation>die Kacheln sind keine PNG- oder JPEG-Bilder. Vektorkacheln lassen sich nicht anzeigen</translation>
    </message>
    <message>
        <source>the hall&apos;s figures are still being worked out</source>
        <translation>die Kennzahlen der Halle werden noch berechnet</translation>
    </message>
    <message>
        <source>select a hall first</source>
        <translation>wählen Sie zuerst eine Halle aus</translation>
    </message>
    <message>
        <source>the %1 no longer exists</source>
        <translation>%1 existiert nicht mehr</translation>
    </message>
    <message>
        <source>the two points are too close together to give a scale</source>
        <translation>die zwei Punkte liegen für einen Maßstab zu nah beieinander</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no cabinet, so it takes no devices</source>
        <translation>„%1“ ist kein Schrank und nimmt daher keine Geräte auf</translation>
    </message>
    <message>
        <source>the device is no longer in the cabinet</source>
        <translation>das Gerät ist nicht mehr im Schrank</translation>
    </message>
    <message>
        <source>Plant yard</source>
        <translation>Technikfläche</translation>
    </message>
    <message>
        <source>Estimate: a strip around the hall with 250 m² for each MW of racks, and at least 7 m wide.</source>
        <translation>Schätzung: ein Streifen um die Halle mit 250 m² je MW an Racks, mindestens 7 m breit.</translation>
    </message>
    <message>
        <source>Design load of its racks</source>
        <translation>Auslegungslast ihrer Racks</translation>
    </message>
    <message>
        <source>Hall with its yard</source>
        <translation>Halle mit Technikfläche</translation>
    </message>
    <message>
        <source>Land taken</source>
        <translation>Flächenbedarf</translation>
    </message>
    <message>
        <source>%1 only reserves floor: choose a compute rack</source>
        <translation>%1 reserviert nur Fläche: Wählen Sie ein Compute-Rack</translation>
    </message>
    <message>
        <source>%1 racks in a hall are outside the limits, 1 to %2</source>
        <translation>%1 Racks je Halle liegen außerhalb der Grenzen von 1 bis %2</translation>
    </message>
    <message>
        <source>that takes more than %1 racks, the most that one campus of such halls can have</source>
        <translation>das erfordert mehr als %1 Racks, die Obergrenze für einen Campus aus solchen Hallen</translation>
    </message>
    <message>
        <source>the rack type %1 has no GPUs: give the campus in MW</source>
        <translation>der Racktyp %1 hat keine GPUs: Geben Sie den Campus in MW an</translation>
    </message>
    <message>
        <source>a campus needs at least one GPU</source>
        <translation>ein Campus braucht mindestens eine GPU</translation>
    </message>
    <message>
        <source>with one rack the site already takes %1, which is more than %2</source>
        <translation>schon mit einem Rack braucht der Standort %1, also mehr als %2</translation>
    </message>
    <message>
        <source>halls need a site: select one, or point at one</source>
        <translation>für Hallen ist ein Standort nötig: Wählen Sie einen aus oder zeigen Sie darauf</translation>
    </message>
    <message>
        <source>rows need a hall: select one, or point at one</source>
        <translation>für Reihen ist eine Halle nötig: Wählen Sie eine aus oder zeigen Sie darauf</translation>
    </message>
    <message>
        <source>the id of a catalogue entry cannot change, since racks and sites name it</source>
        <translation>die ID eines Katalogeintrags ist nicht änderbar, da Racks und Standorte auf sie verweisen</translation>
    </message>
    <message>
        <source>another %1 is called &quot;%2&quot;</source>
        <translation>%1: der Name „%2“ ist bereits vergeben</translation>
    </message>
    <message>
        <source>a link needs two different ends</source>
        <translation>eine Strecke braucht zwei verschiedene Enden</translation>
    </message>
    <message>
        <source>the object no longer exists</source>
        <translation>das Objekt existiert nicht mehr</translation>
    </message>
    <message>
        <source>%1 (scenario &quot;%2&quot;)</source>
        <translation>%1 (Szenario „%2“)</translation>
    </message>
    <message>
        <source>the %1 cannot be deleted while it is used by %2</source>
        <translation>%1 kann nicht gelöscht werden, da noch in Verwendung: %2</translation>
    </message>
    <message>
        <source>%1 racks are outside the limits, 1 to %2</source>
        <translation>%1 Racks liegen außerhalb der Grenzen von 1 bis %2</translation>
    </message>
    <message>
        <source>Racks asked about</source>
        <translation>Angefragte Racks</translation>
    </message>
    <message>
        <source>Racks that the free floor holds</source>
        <translation>Racks, die die freie Fläche fasst</translation>
    </message>
    <message>
        <source>In new rows and at the ends of those that stand, with their aisles</source>
        <translation>In neuen Reihen und an den Enden der bestehenden, samt Gängen</translation>
    </message>
    <message>
        <source>The free floor holds %1 of the %2 racks. Take rows out, or ask for fewer.</source>
        <translation>Die freie Fläche fasst %1 der %2 Racks. Entfernen Sie Reihen oder fragen Sie weniger an.</translation>
    </message>
    <message>
        <source>the hall no longer exists</source>
        <translation>die Halle existiert nicht mehr</translation>
    </message>
    <message>
        <source>the GPUs of %1 are rented, so what fits there is the provider&apos;s concern</source>
        <translation>die GPUs von %1 sind gemietet; was dort hineinpasst, ist Sache des Anbieters</translation>
    </message>
    <message>
        <source>&quot;%1&quot; only reserves floor, and is not a compute rack</source>
        <translation>„%1“ reserviert nur Fläche und ist kein Compute-Rack</translation>
    </message>
    <message>
        <source>there is no site to measure a round trip to</source>
        <translation>es gibt keinen Standort, zu dem sich eine Umlaufzeit messen ließe</translation>
    </message>
    <message>
        <source>it has a measured round trip to every site</source>
        <translation>zu jedem Standort gibt es bereits eine gemessene Umlaufzeit</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>European Union</source>
        <translation>Europäische Union</translation>
    </message>
    <message>
        <source>Africa</source>
        <translation>Afrika</translation>
    </message>
    <message>
        <source>Asia</source>
        <translation>Asien</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>Europa</translation>
    </message>
    <message>
        <source>North America</source>
        <translation>Nordamerika</translation>
    </message>
    <message>
        <source>Oceania</source>
        <translation>Ozeanien</translation>
    </message>
    <message>
        <source>South America</source>
        <translation>Südamerika</translation>
    </message>
    <message>
        <source>the atlas has no town of %1 people there</source>
        <translation>der Atlas kennt dort keinen Ort ab %1 Einwohnern</translation>
    </message>
    <message>
        <source>that is less than one request a second in all</source>
        <translation>das ist insgesamt weniger als eine Anfrage pro Sekunde</translation>
    </message>
    <message>
        <source>that is less than one GPU in all</source>
        <translation>das ist insgesamt weniger als eine GPU</translation>
    </message>
    <message>
        <source>%1 would get more than the %2 that one demand can hold</source>
        <translation>%1 erhielte mehr als %2, die Obergrenze für einen Bedarf</translation>
    </message>
    <message>
        <source>the base&apos;s amounts are in another currency, so first revert the currency</source>
        <translation>die Beträge der Basis lauten auf eine andere Währung; setzen Sie zuerst die Währung zurück</translation>
    </message>
    <message>
        <source>this %1 belongs to the base, so switch to the base to delete it</source>
        <translation>%1 gehört zur Basis; wechseln Sie zum Löschen dorthin</translation>
    </message>
    <message>
        <source>there is room for %1 pinned inputs, so unpin one first</source>
        <translation>es lassen sich höchstens %1 Eingaben anheften; lösen Sie zuerst eine</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is taken</source>
        <translation>der Name „%1“ ist bereits vergeben</translation>
    </message>
    <message>
        <source>The site lies at sea, and takes the prices of %1. Check its position.</source>
        <translation>Der Standort liegt im Meer und übernimmt die Preise von %1. Prüfen Sie seine Position.</translation>
    </message>
    <message>
        <source>The load of %1 racks is not known, so the figures leave it out. Import it, or give the type &quot;%2&quot; a design load in the catalogue.</source>
        <translation>Die Last von %1 Racks ist unbekannt und fehlt daher in den Kennzahlen. Importieren Sie sie oder geben Sie dem Typ „%2“ im Katalog eine Auslegungslast.</translation>
    </message>
    <message>
        <source>The rack type %1 has no price, so the costs leave it out. Give it one in the catalogue.</source>
        <translation>Der Racktyp %1 hat keinen Preis und fehlt daher in den Kosten. Tragen Sie im Katalog einen ein.</translation>
    </message>
    <message>
        <source>The heat pipe of %1 is %2 longer than the %3 to which pipes usually pay. Look for a nearer buyer.</source>
        <translation>Die Wärmeleitung ist mit %1 um %2 länger als die %3, bis zu denen sich Leitungen meist lohnen. Suchen Sie einen näheren Abnehmer.</translation>
    </message>
    <message>
        <source>None of the heat demand of %1 is met, as only the heat of liquid-cooled racks is reused.</source>
        <translation>Der Wärmebedarf von %1 bleibt ganz ungedeckt, da nur die Abwärme flüssigkeitsgekühlter Racks genutzt wird.</translation>
    </message>
    <message>
        <source>The hall overlaps %1 by %2. Move one of them.</source>
        <translation>Die Halle überlappt %1 um %2. Verschieben Sie eine der beiden.</translation>
    </message>
    <message>
        <source>%1 rack positions in %2 rows stand outside the hall. Enlarge the hall, or remove them.</source>
        <translation>%1 Stellplätze in %2 Reihen liegen außerhalb der Halle. Vergrößern Sie die Halle oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>A rack stands outside the hall. Move the row, or enlarge the hall.</source>
        <translation>Ein Rack steht außerhalb der Halle. Verschieben Sie die Reihe oder vergrößern Sie die Halle.</translation>
    </message>
    <message>
        <source>%1 rack positions stand outside the hall. Move the row, or enlarge the hall.</source>
        <translation>%1 Stellplätze liegen außerhalb der Halle. Verschieben Sie die Reihe oder vergrößern Sie die Halle.</translation>
    </message>
    <message>
        <source>The row overlaps row %1 by %2. Move one of them.</source>
        <translation>Die Reihe überlappt Reihe %1 um %2. Verschieben Sie eine der beiden.</translation>
    </message>
    <message>
        <source>No exchange rate is given, so prices in US dollars count as %1 one for one. Give the %1 that a dollar buys.</source>
        <translation>Es ist kein Wechselkurs angegeben, daher zählen Preise in US-Dollar eins zu eins als %1. Geben Sie an, wie viel %1 ein Dollar wert ist.</translation>
    </message>
    <message>
        <source>%1 of its %2 GPUs are unserved</source>
        <translation>%1 der %2 GPUs sind ungedeckt</translation>
    </message>
    <message>
        <source>All its %1 GPUs are unserved</source>
        <translation>Alle %1 GPUs sind ungedeckt</translation>
    </message>
    <message>
        <source>%1 in %2: %3.</source>
        <translation>%1 (%2): %3.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Its growth has no month to count from, and is left out. Give it a first month.</source>
        <translation>Dem Wachstum fehlt ein Ausgangsmonat, es bleibt unberücksichtigt. Geben Sie einen ersten Monat an.</translation>
    </message>
    <message>
        <source>The catalogue lacks the memory of this GPU or its bandwidth, so an H100&apos;s stand in. Type them on the Hardware page.</source>
        <translation>Im Katalog fehlt der Speicher dieser GPU oder seine Bandbreite; ersatzweise gelten die Werte einer H100. Geben Sie sie auf der Seite Hardware ein.</translation>
    </message>
    <message>
        <source>The model and one request do not fit in 64 GPUs. Choose a GPU with more memory, or a smaller model.</source>
        <translation>Das Modell und eine Anfrage passen nicht in 64 GPUs. Wählen Sie eine GPU mit mehr Speicher oder ein kleineres Modell.</translation>
    </message>
    <message>
        <source>Even one request alone takes %1 for each token, against a target of %2. Choose a faster GPU or a smaller model, or allow longer.</source>
        <translation>Schon eine einzelne Anfrage braucht %1 je Token, das Ziel ist %2. Wählen Sie eine schnellere GPU oder ein kleineres Modell, oder lassen Sie mehr Zeit zu.</translation>
    </message>
    <message>
        <source>The first token takes %1 before any round trip, against a target of %2. Shorten the prompts, choose a faster GPU, or allow longer.</source>
        <translation>Das erste Token braucht schon ohne Umlaufzeit %1, das Ziel ist %2. Kürzen Sie die Prompts, wählen Sie eine schnellere GPU oder lassen Sie mehr Zeit zu.</translation>
    </message>
    <message>
        <source>no site has GPUs</source>
        <translation>kein Standort hat GPUs</translation>
    </message>
    <message>
        <source>%1 GPUs</source>
        <translation>%1 GPUs</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>no site has %1</source>
        <translation>kein Standort hat %1</translation>
    </message>
    <message>
        <source>its data must stay in %1, where no site has %2</source>
        <translation>die Daten müssen in %1 bleiben, wo kein Standort %2 hat</translation>
    </message>
    <message>
        <source>it accepts the law of %1 alone, and other law reaches each site that has %2 for it</source>
        <translation>akzeptiert wird nur das Recht von %1, doch jeder Standort, der dafür %2 hat, unterliegt auch anderem Recht</translation>
    </message>
    <message>
        <source>the nearest site with %1, %2, is %3 away, and the limit is %4</source>
        <translation>der nächste Standort mit %1, %2, ist %3 entfernt, die Grenze liegt bei %4</translation>
    </message>
    <message>
        <source>the nearest site with %1 that it may use, %2, is %3 away, and the limit is %4</source>
        <translation>der nächste zulässige Standort mit %1, %2, ist %3 entfernt, die Grenze liegt bei %4</translation>
    </message>
    <message>
        <source>the largest fabric in reach joins %1 %2</source>
        <translation>die größte Fabric in Reichweite verbindet %1 %2</translation>
    </message>
    <message>
        <source>the most that one fabric in reach has free is %1 %2</source>
        <translation>in einer Fabric in Reichweite sind höchstens %1 %2 frei</translation>
    </message>
    <message>
        <source>all %1 in reach are taken; the nearest are at %2</source>
        <translation>alle %1 in Reichweite sind belegt; die nächsten stehen am Standort %2</translation>
    </message>
    <message>
        <source>A minimum-cost flow serves as many GPUs as it can within latency, residency and law, firm commitments first, where energy and carrying the data cost the least.</source>
        <translation>Ein kostenminimaler Fluss deckt so viele GPUs, wie Latenz, Datenresidenz und Recht zulassen: feste Zusagen zuerst, und dort, wo Energie und Datentransport am wenigsten kosten.</translation>
    </message>
    <message>
        <source>It is not served.</source>
        <translation>Der Bedarf ist nicht gedeckt.</translation>
    </message>
    <message>
        <source>Measured round trip</source>
        <translation>Gemessene Umlaufzeit</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>Umlaufzeit</translation>
    </message>
    <message>
        <source>GPUs from the site</source>
        <translation>GPUs vom Standort</translation>
    </message>
    <message>
        <source>GPUs served</source>
        <translation>Gedeckte GPUs</translation>
    </message>
    <message>
        <source>Longest round trip</source>
        <translation>Längste Umlaufzeit</translation>
    </message>
    <message>
        <source>Carrying its data, a year</source>
        <translation>Datentransport pro Jahr</translation>
    </message>
    <message>
        <source>To the site</source>
        <translation>Zum Standort</translation>
    </message>
    <message>
        <source>Distance in km</source>
        <translation>Entfernung in km</translation>
    </message>
    <message>
        <source>The WGS84 geodesic</source>
        <translation>Die geodätische Linie auf WGS84</translation>
    </message>
    <message>
        <source>Seconds in a year</source>
        <translation>Sekunden pro Jahr</translation>
    </message>
    <message>
        <source>A million</source>
        <translation>Eine Million</translation>
    </message>
    <message>
        <source>Tokens served a year</source>
        <translation>Gelieferte Token pro Jahr</translation>
    </message>
    <message>
        <source>Time to the first token</source>
        <translation>Zeit bis zum ersten Token</translation>
    </message>
    <message>
        <source>Cost of a million tokens</source>
        <translation>Kosten je Million Token</translation>
    </message>
    <message>
        <source>The site has no GPUs</source>
        <translation>Der Standort hat keine GPUs</translation>
    </message>
    <message>
        <source>Cost of serving it, a year</source>
        <translation>Kosten der Deckung pro Jahr</translation>
    </message>
    <message>
        <source>Its GPUs, a year</source>
        <translation>Seine GPUs, pro Jahr</translation>
    </message>
    <message>
        <source>At the site</source>
        <translation>Am Standort</translation>
    </message>
    <message>
        <source>It bears the whole cost of the GPUs that its peak takes.</source>
        <translation>Der Bedarf trägt die vollen Kosten der GPUs, die seine Spitze belegt.</translation>
    </message>
    <message>
        <source>What it pays, a year</source>
        <translation>Erlös pro Jahr</translation>
    </message>
    <message>
        <source>GPUs unserved</source>
        <translation>Ungedeckte GPUs</translation>
    </message>
    <message>
        <source>Demand, in GPUs</source>
        <translation>Bedarf in GPUs</translation>
    </message>
    <message>
        <source>Demand served</source>
        <translation>Gedeckter Bedarf</translation>
    </message>
    <message>
        <source>There is no demand in the month.</source>
        <translation>In diesem Monat gibt es keinen Bedarf.</translation>
    </message>
    <message>
        <source>GPUs free</source>
        <translation>Freie GPUs</translation>
    </message>
    <message>
        <source>GPUs that serve demand</source>
        <translation>GPUs, die Bedarf decken</translation>
    </message>
    <message>
        <source>The site falls short of Tier %1: %2.</source>
        <translation>Der Standort erfüllt Tier %1 nicht: %2.</translation>
    </message>
    <message>
        <source>Follow the Tier</source>
        <translation>Dem Tier folgen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, and must be at least %3</source>
        <translation>„%1“ ist %2, nötig ist mindestens %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, and must be all of it</source>
        <translation>„%1“ ist %2, nötig ist die volle Last</translation>
    </message>
    <message>
        <source>The racks have one source, and Tier %1 needs two, so that either can be maintained.</source>
        <translation>Die Racks haben eine Quelle; Tier %1 verlangt zwei, damit sich jede warten lässt.</translation>
    </message>
    <message>
        <source>The coolant is supplied at %1, and %2 takes at most %3.</source>
        <translation>Der Kühlmittelvorlauf beträgt %1, %2 verträgt höchstens %3.</translation>
    </message>
    <message>
        <source>Supply it at %1</source>
        <translation>Vorlauf auf %1 setzen</translation>
    </message>
    <message>
        <source>%1 draws %2 through a 54 V busbar, which ends near %3. Check that it is built for that, or plan on 800 V DC.</source>
        <translation>%1 bezieht %2 über eine 54-V-Stromschiene, deren Grenze bei etwa %3 liegt. Prüfen Sie, ob das Rack dafür gebaut ist, oder planen Sie mit 800 V DC.</translation>
    </message>
    <message>
        <source>The GPUs in %1 alone may draw %2, and its design load is %3. Check the rack type.</source>
        <translation>Allein die GPUs in %1 können %2 aufnehmen, die Auslegungslast beträgt %3. Prüfen Sie den Racktyp.</translation>
    </message>
    <message>
        <source>The working air handlers are rated for %1 and %2. The hall&apos;s load gives %3 to the air, and draws %4.</source>
        <translation>Die funktionierenden Umluftkühler sind für %1 und %2 ausgelegt. Die Last der Halle gibt %3 an die Luft ab und saugt %4 an.</translation>
    </message>
    <message>
        <source>A rack of %1 gives %2 to the air. With open aisles, exhaust air reaches the inlets above about %3.</source>
        <translation>Ein Rack vom Typ %1 gibt %2 an die Luft ab. Bei offenen Gängen gelangt ab etwa %3 Abluft an die Einlässe.</translation>
    </message>
    <message>
        <source>Contain the hot aisles</source>
        <translation>Warmgänge einhausen</translation>
    </message>
    <message>
        <source>A connection of %1 usually waits 3.5 to 5 years in the queue. Give the month in which the power is ready.</source>
        <translation>Auf einen Anschluss von %1 wartet man meist 3,5 bis 5 Jahre. Geben Sie den Monat an, in dem die Leistung bereitsteht.</translation>
    </message>
    <message>
        <source>The metered IT load of %1 is above the design load of %2. Some racks or other load are missing from the plan.</source>
        <translation>Die gemessene IT-Last von %1 liegt über der Auslegungslast von %2. Im Plan fehlen Racks oder sonstige Last.</translation>
    </message>
    <message>
        <source>Of the %1 that the renewable supplies could give, %2 finds no load and is not paid for. Draw on them sooner, or make them smaller.</source>
        <translation>Von den %1, die die erneuerbare Erzeugung liefern könnte, finden %2 keine Last und werden nicht bezahlt. Nutzen Sie sie vorrangig oder verkleinern Sie sie.</translation>
    </message>
    <message>
        <source>The supply air of %1 is above the %2 that ASHRAE&apos;s class A2 allows, and most servers are built for.</source>
        <translation>Die Zuluft liegt mit %1 über den %2, die die ASHRAE-Klasse A2 zulässt und für die die meisten Server gebaut sind.</translation>
    </message>
    <message>
        <source>The coolant of %1 is below the dew point of %2 that a hall&apos;s air may reach, so pipes and cold plates may sweat.</source>
        <translation>Das Kühlmittel liegt mit %1 unter dem Taupunkt von %2, den die Hallenluft erreichen kann. An Rohren und Kühlplatten kann Kondensat entstehen.</translation>
    </message>
    <message>
        <source>%1 rack of %2</source>
        <translation>%1 Rack vom Typ %2</translation>
    </message>
    <message>
        <source>%1 racks of %2</source>
        <translation>%1 Racks vom Typ %2</translation>
    </message>
    <message>
        <source>%1 entries</source>
        <translation>%1 Einträge</translation>
    </message>
    <message>
        <source>%1 requests a second</source>
        <translation>%1 Anfragen pro Sekunde</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (Standardwert)</translation>
    </message>
    <message>
        <source>%1 (not typed)</source>
        <translation>%1 (nicht eingegeben)</translation>
    </message>
    <message>
        <source>not typed</source>
        <translation>nicht eingegeben</translation>
    </message>
    <message>
        <source>%1s</source>
        <translation>%1 (Liste)</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>%1 hinzugefügt</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>%1 entfernt</translation>
    </message>
    <message>
        <source>%1, but altered</source>
        <translation>%1, aber verändert</translation>
    </message>
    <message>
        <source>round up(%1)</source>
        <translation>aufrunden(%1)</translation>
    </message>
    <message>
        <source>largest of(%1)</source>
        <translation>Maximum(%1)</translation>
    </message>
    <message>
        <source>%1 on average</source>
        <translation>%1 im Mittel</translation>
    </message>
    <message>
        <source>the sum of these %1</source>
        <translation>die Summe dieser %1 Werte</translation>
    </message>
    <message>
        <source>the largest of these %1</source>
        <translation>der größte dieser %1 Werte</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>Eingegeben</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Gezeichnet</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standardwert</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Konstante</translation>
    </message>
    <message>
        <source>figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Steady-year break-even</source>
        <translation>Break-even, Normaljahr</translation>
    </message>
    <message>
        <source>There are no GPUs.</source>
        <translation>Es gibt keine GPUs.</translation>
    </message>
    <message>
        <source>Annual cost when idle</source>
        <translation>Jahreskosten im Leerlauf</translation>
    </message>
    <message>
        <source>Rent saved at full use, less the extra bills</source>
        <translation>Gesparte Miete bei Vollauslastung, abzüglich Mehrkosten</translation>
    </message>
    <message>
        <source>The GPUs are rented on demand already.</source>
        <translation>Die GPUs sind bereits on demand gemietet.</translation>
    </message>
    <message>
        <source>Renting costs less, even at full use.</source>
        <translation>Miete ist selbst bei Vollauslastung günstiger.</translation>
    </message>
    <message>
        <source>Above it, a steady year costs less than renting on demand at today&apos;s rent.</source>
        <translation>Darüber kostet ein Regeljahr weniger als die On-Demand-Miete zum heutigen Preis.</translation>
    </message>
    <message>
        <source>H100 equivalents</source>
        <translation>H100-Äquivalente</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>GPU-Speicher</translation>
    </message>
    <message>
        <source>TDP of the GPUs</source>
        <translation>TDP der GPUs</translation>
    </message>
    <message>
        <source>Compute racks</source>
        <translation>Compute-Racks</translation>
    </message>
    <message>
        <source>Compute design load</source>
        <translation>Compute-Auslegungslast</translation>
    </message>
    <message>
        <source>IT design load</source>
        <translation>IT-Auslegungslast</translation>
    </message>
    <message>
        <source>Peak grid load</source>
        <translation>Netzspitzenlast</translation>
    </message>
    <message>
        <source>Peak apparent load</source>
        <translation>Spitzenscheinleistung</translation>
    </message>
    <message>
        <source>Contracted power</source>
        <translation>Vertragsleistung</translation>
    </message>
    <message>
        <source>Energised at the start</source>
        <translation>Zu Beginn zugeschaltet</translation>
    </message>
    <message>
        <source>Average draw</source>
        <translation>Mittlere Aufnahme</translation>
    </message>
    <message>
        <source>Stranded power</source>
        <translation>Nicht nutzbare Leistung</translation>
    </message>
    <message>
        <source>Rack feed</source>
        <translation>Rack-Einspeisung</translation>
    </message>
    <message>
        <source>Densest rack</source>
        <translation>Dichtestes Rack</translation>
    </message>
    <message>
        <source>Power density</source>
        <translation>Leistungsdichte</translation>
    </message>
    <message>
        <source>Floor area</source>
        <translation>Grundfläche</translation>
    </message>
    <message>
        <source>Parcel</source>
        <translation>Grundstück</translation>
    </message>
    <message>
        <source>Compute heat to air</source>
        <translation>Compute-Wärme an Luft</translation>
    </message>
    <message>
        <source>Compute heat to liquid</source>
        <translation>Compute-Wärme an Flüssigkeit</translation>
    </message>
    <message>
        <source>Air heat that doors take</source>
        <translation>Luftwärme an Rücktürkühler</translation>
    </message>
    <message>
        <source>Coolant flow</source>
        <translation>Kühlmittelstrom</translation>
    </message>
    <message>
        <source>Airflow in the halls</source>
        <translation>Luftstrom in den Hallen</translation>
    </message>
    <message>
        <source>CDUs</source>
        <translation>CDUs</translation>
    </message>
    <message>
        <source>Air handlers installed</source>
        <translation>Installierte Umluftkühler</translation>
    </message>
    <message>
        <source>UPS units</source>
        <translation>USV-Einheiten</translation>
    </message>
    <message>
        <source>UPS installed</source>
        <translation>Installierte USV</translation>
    </message>
    <message>
        <source>Generators</source>
        <translation>Generatoren</translation>
    </message>
    <message>
        <source>Generators installed</source>
        <translation>Installierte Generatoren</translation>
    </message>
    <message>
        <source>Training swing</source>
        <translation>Lasthub im Training</translation>
    </message>
    <message>
        <source>Smoothing battery</source>
        <translation>Pufferbatterie</translation>
    </message>
    <message>
        <source>Weight of the compute racks</source>
        <translation>Gewicht der Compute-Racks</translation>
    </message>
    <message>
        <source>Compute energy a year</source>
        <translation>Compute-Energie pro Jahr</translation>
    </message>
    <message>
        <source>IT energy a year</source>
        <translation>IT-Energie pro Jahr</translation>
    </message>
    <message>
        <source>Facility energy a year</source>
        <translation>Gesamtenergie pro Jahr</translation>
    </message>
    <message>
        <source>Water a year</source>
        <translation>Wasser pro Jahr</translation>
    </message>
    <message>
        <source>CO₂e a year</source>
        <translation>CO₂e pro Jahr</translation>
    </message>
    <message>
        <source>PUE</source>
        <translation>PUE</translation>
    </message>
    <message>
        <source>Peak PUE</source>
        <translation>Spitzen-PUE</translation>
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
        <translation>Wasser am Spitzentag</translation>
    </message>
    <message>
        <source>Chillers installed</source>
        <translation>Installierte Kältemaschinen</translation>
    </message>
    <message>
        <source>EU class for PUE</source>
        <translation>EU-Klasse für PUE</translation>
    </message>
    <message>
        <source>EU class for WUE</source>
        <translation>EU-Klasse für WUE</translation>
    </message>
    <message>
        <source>Coolant return</source>
        <translation>Kühlmittelrücklauf</translation>
    </message>
    <message>
        <source>Heat that could be reused</source>
        <translation>Nutzbare Abwärme</translation>
    </message>
    <message>
        <source>Heat reused a year</source>
        <translation>Genutzte Abwärme pro Jahr</translation>
    </message>
    <message>
        <source>Heat pump, outside PUE</source>
        <translation>Wärmepumpe, nicht im PUE</translation>
    </message>
    <message>
        <source>Energy reuse factor</source>
        <translation>Energy Reuse Factor</translation>
    </message>
    <message>
        <source>Cooling energy</source>
        <translation>Kühlenergie</translation>
    </message>
    <message>
        <source>Transformers</source>
        <translation>Transformatoren</translation>
    </message>
    <message>
        <source>UPS and wiring</source>
        <translation>USV und Leitungen</translation>
    </message>
    <message>
        <source>Lighting and standby</source>
        <translation>Beleuchtung und Standby</translation>
    </message>
    <message>
        <source>Design dry bulb</source>
        <translation>Auslegung Trockenkugel</translation>
    </message>
    <message>
        <source>Design wet bulb</source>
        <translation>Auslegung Feuchtkugel</translation>
    </message>
    <message>
        <source>Hours without chillers</source>
        <translation>Stunden ohne Kältemaschinen</translation>
    </message>
    <message>
        <source>Storage installed</source>
        <translation>Installierter Speicher</translation>
    </message>
    <message>
        <source>Storage reads</source>
        <translation>Storage-Leserate</translation>
    </message>
    <message>
        <source>Storage servers</source>
        <translation>Storage-Server</translation>
    </message>
    <message>
        <source>Storage racks</source>
        <translation>Storage-Racks</translation>
    </message>
    <message>
        <source>Network load</source>
        <translation>Netzwerklast</translation>
    </message>
    <message>
        <source>Network racks</source>
        <translation>Netzwerk-Racks</translation>
    </message>
    <message>
        <source>Network room</source>
        <translation>Netzwerkraum</translation>
    </message>
    <message>
        <source>Optics</source>
        <translation>Optiken</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Switches</translation>
    </message>
    <message>
        <source>Bisection bandwidth</source>
        <translation>Bisektionsbandbreite</translation>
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
        <translation>Jahreskosten</translation>
    </message>
    <message>
        <source>Running cost a year</source>
        <translation>Betriebskosten pro Jahr</translation>
    </message>
    <message>
        <source>Used GPU-hours a year</source>
        <translation>Genutzte GPU-Stunden pro Jahr</translation>
    </message>
    <message>
        <source>Cost per GPU-hour</source>
        <translation>Kosten je GPU-Stunde</translation>
    </message>
    <message>
        <source>Levelised cost per GPU-hour</source>
        <translation>Gestehungskosten je GPU-Stunde</translation>
    </message>
    <message>
        <source>Revenue a year</source>
        <translation>Umsatz pro Jahr</translation>
    </message>
    <message>
        <source>NPV</source>
        <translation>Kapitalwert</translation>
    </message>
    <message>
        <source>IRR</source>
        <translation>Interner Zinsfuß</translation>
    </message>
    <message>
        <source>Equity IRR</source>
        <translation>Eigenkapitalrendite</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>Amortisation</translation>
    </message>
    <message>
        <source>Peak cash</source>
        <translation>Max. Kapitalbedarf</translation>
    </message>
    <message>
        <source>Book value of owned racks</source>
        <translation>Buchwert eigener Racks</translation>
    </message>
    <message>
        <source>Cost of a month&apos;s slip</source>
        <translation>Kosten je Monat Verzug</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Compute</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Storage</translation>
    </message>
    <message>
        <source>Other tenants</source>
        <translation>Andere Mieter</translation>
    </message>
    <message>
        <source>Electrical losses and lighting</source>
        <translation>Elektrische Verluste und Licht</translation>
    </message>
    <message>
        <source>Air handlers</source>
        <translation>Umluftkühler</translation>
    </message>
    <message>
        <source>Pumps</source>
        <translation>Pumpen</translation>
    </message>
    <message>
        <source>Cooler fans</source>
        <translation>Rückkühlerlüfter</translation>
    </message>
    <message>
        <source>Chillers</source>
        <translation>Kältemaschinen</translation>
    </message>
    <message>
        <source>Overhead at fixed PUE</source>
        <translation>Zuschlag bei festem PUE</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Gas</source>
        <translation>Gas</translation>
    </message>
    <message>
        <source>Nuclear</source>
        <translation>Kernkraft</translation>
    </message>
    <message>
        <source>Renewables</source>
        <translation>Erneuerbare</translation>
    </message>
    <message>
        <source>Facility</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Grid works</source>
        <translation>Netzausbau</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Grundstück</translation>
    </message>
    <message>
        <source>Upgrade works</source>
        <translation>Umbaumaßnahmen</translation>
    </message>
    <message>
        <source>Fit-out</source>
        <translation>Mieterausbau</translation>
    </message>
    <message>
        <source>Link set-up</source>
        <translation>Streckeneinrichtung</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>Personal</translation>
    </message>
    <message>
        <source>Maintenance</source>
        <translation>Wartung</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Versicherung</translation>
    </message>
    <message>
        <source>Link leases</source>
        <translation>Streckenmieten</translation>
    </message>
    <message>
        <source>Demand charges</source>
        <translation>Leistungsentgelte</translation>
    </message>
    <message>
        <source>Colocation</source>
        <translation>Colocation</translation>
    </message>
    <message>
        <source>Rented GPUs</source>
        <translation>Gemietete GPUs</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>Software</translation>
    </message>
    <message>
        <source>Egress</source>
        <translation>Egress</translation>
    </message>
    <message>
        <source>Compute design load in halls</source>
        <translation>Compute-Auslegungslast in Hallen</translation>
    </message>
    <message>
        <source>IT energy where water is known</source>
        <translation>IT-Energie bei bekanntem Wasserverbrauch</translation>
    </message>
    <message>
        <source>Bills that follow use</source>
        <translation>Nutzungsabhängige Kosten</translation>
    </message>
    <message>
        <source>Those bills when idle</source>
        <translation>Diese Kosten im Leerlauf</translation>
    </message>
    <message>
        <source>Those bills when busy</source>
        <translation>Diese Kosten unter Volllast</translation>
    </message>
    <message>
        <source>Rent for a full year</source>
        <translation>Miete für ein volles Jahr</translation>
    </message>
    <message>
        <source>There is no IT load yet.</source>
        <translation>Es gibt noch keine IT-Last.</translation>
    </message>
    <message>
        <source>No hall is drawn.</source>
        <translation>Es ist keine Halle gezeichnet.</translation>
    </message>
    <message>
        <source>A fixed PUE replaces the cooling model. Give a fixed WUE to count water.</source>
        <translation>Ein fester PUE ersetzt das Kühlmodell. Geben Sie einen festen WUE an, damit Wasser gezählt wird.</translation>
    </message>
    <message>
        <source>At zero utilisation no GPU-hour is used.</source>
        <translation>Ohne Auslastung wird keine GPU-Stunde genutzt.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Entfernung</translation>
    </message>
    <message>
        <source>Fibre route</source>
        <translation>Fasertrasse</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>Lease a year</source>
        <translation>Miete pro Jahr</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellenlängen</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>GPUs that the switches reach</source>
        <translation>Von den Switches erreichte GPUs</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>Überbuchung</translation>
    </message>
    <message>
        <source>Bandwidth of a GPU</source>
        <translation>Bandbreite je GPU</translation>
    </message>
    <message>
        <source>Fabric load</source>
        <translation>Fabric-Last</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>%1 for about %2</source>
        <translation>%1 für etwa %2</translation>
    </message>
    <message>
        <source>There are no sites.</source>
        <translation>Es gibt keine Standorte.</translation>
    </message>
    <message>
        <source>It is not given for the existing hall.</source>
        <translation>Für die Bestandshalle nicht angegeben.</translation>
    </message>
    <message>
        <source>The site has none.</source>
        <translation>Am Standort nicht vorhanden.</translation>
    </message>
    <message>
        <source>Your IT energy a year</source>
        <translation>Ihre IT-Energie pro Jahr</translation>
    </message>
    <message>
        <source>Share of the site&apos;s IT energy</source>
        <translation>Anteil an der IT-Energie des Standorts</translation>
    </message>
    <message>
        <source>Share of your IT energy</source>
        <translation>Anteil an Ihrer IT-Energie</translation>
    </message>
    <message>
        <source>Share of your new IT load</source>
        <translation>Anteil an Ihrer neuen IT-Last</translation>
    </message>
    <message>
        <source>The hall stands already.</source>
        <translation>Die Halle steht bereits.</translation>
    </message>
    <message>
        <source>Share of the site&apos;s estimate</source>
        <translation>Anteil an der Schätzung für den Standort</translation>
    </message>
    <message>
        <source>Share of the site&apos;s GPUs</source>
        <translation>Anteil an den GPUs des Standorts</translation>
    </message>
    <message>
        <source>Share of your IT load</source>
        <translation>Anteil an Ihrer IT-Last</translation>
    </message>
    <message>
        <source>Share of the site&apos;s IT load</source>
        <translation>Anteil an der IT-Last des Standorts</translation>
    </message>
    <message>
        <source>Added by works</source>
        <translation>Durch Umbau ergänzt</translation>
    </message>
    <message>
        <source>Racks in the hall</source>
        <translation>Racks in der Halle</translation>
    </message>
    <message>
        <source>The compute racks, drawn and undrawn.</source>
        <translation>Die Compute-Racks, ob gezeichnet oder nicht.</translation>
    </message>
    <message>
        <source>Racks that the floor holds</source>
        <translation>Racks, die die Fläche fasst</translation>
    </message>
    <message>
        <source>Those drawn within the walls, and as many of the densest type as the free floor takes, in new rows and at the ends of those that stand, with their aisles.</source>
        <translation>Die innerhalb der Wände gezeichneten und so viele vom dichtesten Typ, wie die freie Fläche aufnimmt: in neuen Reihen und an den Enden der bestehenden, samt Gängen.</translation>
    </message>
    <message>
        <source>With its undrawn GPUs the hall has %1 racks, and its floor holds %2. Enlarge the hall, or move them.</source>
        <translation>Mit den nicht gezeichneten GPUs hat die Halle %1 Racks, ihre Fläche fasst %2. Vergrößern Sie die Halle oder verlegen Sie die GPUs.</translation>
    </message>
    <message>
        <source>IT capacity with works</source>
        <translation>IT-Kapazität nach Umbau</translation>
    </message>
    <message>
        <source>The IT load is %1, and what this existing hall can power is not known. Give its IT capacity.</source>
        <translation>Die IT-Last beträgt %1; was diese Bestandshalle versorgen kann, ist unbekannt. Geben Sie ihre IT-Kapazität an.</translation>
    </message>
    <message>
        <source>The IT load of %1 is %2 over the hall&apos;s %3. %4, or raise its capacity.</source>
        <translation>Die IT-Last liegt mit %1 um %2 über den %3 der Halle. %4 oder erhöhen Sie die Kapazität.</translation>
    </message>
    <message>
        <source>Add %1 of power</source>
        <translation>%1 Leistung ergänzen</translation>
    </message>
    <message>
        <source>Design it for %1</source>
        <translation>Auf %1 auslegen</translation>
    </message>
    <message>
        <source>The hall has no liquid cooling of its own.</source>
        <translation>Die Halle hat keine eigene Flüssigkeitskühlung.</translation>
    </message>
    <message>
        <source>Add %1 of liquid cooling</source>
        <translation>%1 Flüssigkeitskühlung ergänzen</translation>
    </message>
    <message>
        <source>Add %1 of coolant flow</source>
        <translation>%1 Kühlmittelstrom ergänzen</translation>
    </message>
    <message>
        <source>Liquid capacity with works</source>
        <translation>Flüssigkühlleistung nach Umbau</translation>
    </message>
    <message>
        <source>Coolant capacity with works</source>
        <translation>Kühlmittelkapazität nach Umbau</translation>
    </message>
    <message>
        <source>The racks give %1 to liquid, and the hall has no liquid cooling. Add CDUs and pipes, or choose air-cooled racks.</source>
        <translation>Die Racks geben %1 an Flüssigkeit ab, doch die Halle hat keine Flüssigkeitskühlung. Ergänzen Sie CDUs und Rohre oder wählen Sie luftgekühlte Racks.</translation>
    </message>
    <message>
        <source>Use direct liquid cooling</source>
        <translation>Direkte Flüssigkeitskühlung nutzen</translation>
    </message>
    <message>
        <source>The racks give %1 to liquid, and whether this existing hall has liquid cooling is not known. Give its cooling.</source>
        <translation>Die Racks geben %1 an Flüssigkeit ab; ob diese Bestandshalle Flüssigkeitskühlung hat, ist unbekannt. Geben Sie ihre Kühlung an.</translation>
    </message>
    <message>
        <source>The racks give %1 to liquid, and what this existing hall&apos;s CDUs take is not known. Give its liquid capacity.</source>
        <translation>Die Racks geben %1 an Flüssigkeit ab; was die CDUs dieser Bestandshalle abführen, ist unbekannt. Geben Sie ihre Flüssigkühlleistung an.</translation>
    </message>
    <message>
        <source>The racks give %1 to liquid, which is %2 over the hall&apos;s %3. %4, or add CDUs.</source>
        <translation>Die Racks geben %1 an Flüssigkeit ab, %2 mehr als die %3 der Halle. %4 oder ergänzen Sie CDUs.</translation>
    </message>
    <message>
        <source>The racks need %1 of coolant, and what this existing hall&apos;s pipes carry is not known. Give its coolant capacity.</source>
        <translation>Die Racks brauchen %1 Kühlmittel; was die Rohre dieser Bestandshalle führen, ist unbekannt. Geben Sie ihre Kühlmittelkapazität an.</translation>
    </message>
    <message>
        <source>The racks need %1 of coolant, which is %2 over the hall&apos;s %3. %4, or add pumps and pipes.</source>
        <translation>Die Racks brauchen %1 Kühlmittel, %2 mehr als die %3 der Halle. %4 oder ergänzen Sie Pumpen und Rohre.</translation>
    </message>
    <message>
        <source>Search for a layout</source>
        <translation>Layout suchen</translation>
    </message>
    <message>
        <source>Tensor parallelism of %1 does not divide the model&apos;s %2 heads. Choose a divisor of them.</source>
        <translation>Die Tensorparallelität %1 teilt die %2 Heads des Modells nicht. Wählen Sie einen Teiler davon.</translation>
    </message>
    <message>
        <source>Context parallelism of %1 does not divide the sequence of %2 tokens. Choose a divisor of it.</source>
        <translation>Die Kontextparallelität %1 teilt die Sequenz von %2 Token nicht. Wählen Sie einen Teiler davon.</translation>
    </message>
    <message>
        <source>%1 layers are too few for %2 pipeline stages, interleaved %3 times. Use fewer stages, or less interleaving.</source>
        <translation>%1 Schichten sind zu wenige für %2 Pipeline-Stufen mit %3-fachem Interleaving. Verwenden Sie weniger Stufen oder weniger Interleaving.</translation>
    </message>
    <message>
        <source>Expert parallelism of %1 must divide both the model&apos;s %2 experts and the replicas. Choose a divisor of both.</source>
        <translation>Die Expertenparallelität %1 muss sowohl die %2 Experten des Modells als auch die Replikate teilen. Wählen Sie einen gemeinsamen Teiler.</translation>
    </message>
    <message>
        <source>A batch of %1 sequences is too small to give each replica on %2 GPUs a microbatch of %3. Raise the batch, spread each replica over more GPUs, or use fewer GPUs.</source>
        <translation>Ein Batch von %1 Sequenzen ist zu klein, um auf %2 GPUs jedem Replikat einen Microbatch von %3 zu geben. Vergrößern Sie den Batch, verteilen Sie jedes Replikat auf mehr GPUs oder verwenden Sie weniger GPUs.</translation>
    </message>
    <message>
        <source>The %1 GPUs cannot be dealt out so that each site holds whole pipeline stages; the smallest site has %2. Change the stages or the GPUs, or leave that site out.</source>
        <translation>Die %1 GPUs lassen sich nicht so verteilen, dass jeder Standort ganze Pipeline-Stufen hält; der kleinste hat %2. Ändern Sie die Stufen oder die GPUs, oder lassen Sie diesen Standort weg.</translation>
    </message>
    <message>
        <source>The %1 GPUs cannot be dealt out so that each site holds whole replicas; the smallest site has %2. Make the replicas smaller, change the GPUs, or leave that site out.</source>
        <translation>Die %1 GPUs lassen sich nicht so verteilen, dass jeder Standort ganze Replikate hält; der kleinste hat %2. Verkleinern Sie die Replikate, ändern Sie die GPUs oder lassen Sie diesen Standort weg.</translation>
    </message>
    <message>
        <source>One replica takes TP × CP × PP = %1 GPUs, and the job has %2. Use a smaller layout, or more GPUs.</source>
        <translation>Ein Replikat braucht TP × CP × PP = %1 GPUs, der Job hat %2. Verwenden Sie ein kleineres Layout oder mehr GPUs.</translation>
    </message>
    <message>
        <source>TP × CP × PP = %1 does not divide the job&apos;s %2 GPUs. Use %3 GPUs, or another layout.</source>
        <translation>TP × CP × PP = %1 teilt die %2 GPUs des Jobs nicht. Verwenden Sie %3 GPUs oder ein anderes Layout.</translation>
    </message>
    <message>
        <source>Draw a link, which needs %1 for %2 efficiency</source>
        <translation>Zeichnen Sie eine Strecke (für %2 Effizienz braucht sie %1)</translation>
    </message>
    <message>
        <source>Draw a link</source>
        <translation>Zeichnen Sie eine Strecke</translation>
    </message>
    <message>
        <source>No route is left between %1 and %2. %3, restore one that is cut, or take a site out of the job.</source>
        <translation>Zwischen %1 und %2 bleibt keine Trasse. %3, stellen Sie eine getrennte wieder her oder nehmen Sie einen Standort aus dem Job.</translation>
    </message>
    <message>
        <source>No drawn links join %1 and %2. %3, or take a site out of the job.</source>
        <translation>Keine gezeichneten Strecken verbinden %1 und %2. %3 oder nehmen Sie einen Standort aus dem Job.</translation>
    </message>
    <message>
        <source>Raise the %1 between the sites to %2</source>
        <translation>Erhöhen Sie die %1 zwischen den Standorten auf %2</translation>
    </message>
    <message>
        <source>No bandwidth makes up for the round trip of %1: choose nearer sites</source>
        <translation>Keine Bandbreite gleicht die Umlaufzeit von %1 aus: Wählen Sie nähere Standorte</translation>
    </message>
    <message>
        <source>The links hold the job to %1 efficiency, below its target of %2, and %4 alone would be faster. %3, or send less across them.</source>
        <translation>Die Strecken begrenzen den Job auf %1 Effizienz, unter dem Ziel von %2, und %4 allein wäre schneller. %3 oder übertragen Sie weniger Daten.</translation>
    </message>
    <message>
        <source>The links hold the job to %1 efficiency, below its target of %2. %3, or send less across them.</source>
        <translation>Die Strecken begrenzen den Job auf %1 Effizienz, unter dem Ziel von %2. %3 oder übertragen Sie weniger Daten.</translation>
    </message>
    <message>
        <source>At %1 the job runs on the largest fabric, so %2 GPUs on other fabrics take no part.</source>
        <translation>Am Standort %1 läuft der Job auf der größten Fabric; %2 GPUs anderer Fabrics bleiben daher unbeteiligt.</translation>
    </message>
    <message>
        <source>Each GPU must hold %1, and the catalogue does not say how much the %2 has. Give its memory.</source>
        <translation>Jede GPU muss %1 fassen; der Katalog nennt für %2 keinen Speicher. Geben Sie ihn an.</translation>
    </message>
    <message>
        <source>Use as many GPUs as help</source>
        <translation>So viele GPUs nutzen wie sinnvoll</translation>
    </message>
    <message>
        <source>Each GPU must hold %1, which is %2 over its %3; the figures are as if it fitted. Split the model over more GPUs, recompute, or shard.</source>
        <translation>Jede GPU muss %1 fassen, %2 mehr als ihre %3; die Kennzahlen gelten, als würde es passen. Verteilen Sie das Modell auf mehr GPUs oder nutzen Sie Neuberechnung oder Sharding.</translation>
    </message>
    <message>
        <source>No layout fits: each GPU must hold at least %1, which is %2 over its %3. The figures are as if it fitted. Use more GPUs, a shorter sequence or a smaller model.</source>
        <translation>Kein Layout passt: Jede GPU muss mindestens %1 fassen, %2 mehr als ihre %3. Die Kennzahlen gelten, als würde es passen. Verwenden Sie mehr GPUs, eine kürzere Sequenz oder ein kleineres Modell.</translation>
    </message>
    <message>
        <source>The batch of %1 does not divide among %2 replicas with microbatches of %3, so some wait. A batch of %4 takes no longer.</source>
        <translation>Der Batch von %1 geht bei %2 Replikaten mit Microbatches von %3 nicht auf, sodass einige warten. Ein Batch von %4 dauert nicht länger.</translation>
    </message>
    <message>
        <source>Use a batch of %1</source>
        <translation>Batch von %1 verwenden</translation>
    </message>
    <message>
        <source>The sites have no storage for the job&apos;s data and its checkpoints of %1, so the time that those take is left out. Give a site storage.</source>
        <translation>Die Standorte haben kein Storage für die Daten des Jobs und seine Checkpoints von %1; die Zeit dafür bleibt unberücksichtigt. Statten Sie einen Standort mit Storage aus.</translation>
    </message>
    <message>
        <source>The job takes data at %1 and the storage reads %2, so each step waits %3. Add storage servers.</source>
        <translation>Der Job braucht Daten mit %1, das Storage liest %2, daher wartet jeder Schritt %3. Ergänzen Sie Storage-Server.</translation>
    </message>
    <message>
        <source>The storage holds %1, too little to keep one checkpoint of %2 while the next is written. Add storage servers.</source>
        <translation>Das Storage fasst %1, zu wenig, um einen Checkpoint von %2 zu halten, während der nächste geschrieben wird. Ergänzen Sie Storage-Server.</translation>
    </message>
    <message>
        <source>A checkpoint takes %1 to write, and the next is due after %2. Add storage servers, or lengthen the interval.</source>
        <translation>Das Schreiben eines Checkpoints dauert %1, das Intervall beträgt nur %2. Ergänzen Sie Storage-Server oder verlängern Sie das Intervall.</translation>
    </message>
    <message>
        <source>A checkpoint takes %1 to write, which is %2 of the time. Add storage servers, or type a shorter pause if it is written in the background.</source>
        <translation>Das Schreiben eines Checkpoints dauert %1, das sind %2 der Zeit. Ergänzen Sie Storage-Server oder geben Sie eine kürzere Pause ein, falls im Hintergrund geschrieben wird.</translation>
    </message>
    <message>
        <source>With %1 interruptions a day and %2 to restart, only %3 of the time goes to training. Shorten the restart and the checkpoints, or use fewer GPUs.</source>
        <translation>Bei %1 Unterbrechungen pro Tag und %2 je Neustart entfallen nur %3 der Zeit auf das Training. Verkürzen Sie Neustart und Checkpoints oder verwenden Sie weniger GPUs.</translation>
    </message>
    <message>
        <source>The job has nowhere to run. Add a site with GPUs.</source>
        <translation>Der Job kann nirgends laufen. Fügen Sie einen Standort mit GPUs hinzu.</translation>
    </message>
    <message>
        <source>%1 has no cluster called %2. Name one that it has, or leave the cluster empty.</source>
        <translation>%1 hat keinen Cluster namens %2. Nennen Sie einen vorhandenen oder lassen Sie das Feld leer.</translation>
    </message>
    <message>
        <source>%1 has no GPUs for the job. Add racks there, or choose other sites.</source>
        <translation>%1 hat keine GPUs für den Job. Ergänzen Sie dort Racks oder wählen Sie andere Standorte.</translation>
    </message>
    <message>
        <source>The job lacks GPUs to run on.</source>
        <translation>Dem Job fehlen GPUs.</translation>
    </message>
    <message>
        <source>The job asks for %1 GPUs. %2 has no fabric, so only %3 can work together. Give the site a topology, or ask for fewer.</source>
        <translation>Der Job verlangt %1 GPUs. %2 hat keine Fabric, daher können nur %3 zusammenarbeiten. Geben Sie dem Standort eine Topologie oder fordern Sie weniger an.</translation>
    </message>
    <message>
        <source>The job asks for %1 GPUs, and one fabric at each of its sites joins %2. Add racks or sites, or ask for fewer.</source>
        <translation>Der Job verlangt %1 GPUs; je eine Fabric an seinen Standorten verbindet zusammen %2. Ergänzen Sie Racks oder Standorte, oder fordern Sie weniger an.</translation>
    </message>
    <message>
        <source>Use the GPUs that there are</source>
        <translation>Vorhandene GPUs verwenden</translation>
    </message>
    <message>
        <source>The job&apos;s layout does not divide.</source>
        <translation>Das Layout des Jobs geht nicht auf.</translation>
    </message>
    <message>
        <source>The catalogue gives the %1 no FP8 speed, so the job runs at BF16.</source>
        <translation>Der Katalog nennt für %1 keine FP8-Leistung, daher läuft der Job mit BF16.</translation>
    </message>
    <message>
        <source>GPUs on the fabric</source>
        <translation>GPUs in der Fabric</translation>
    </message>
    <message>
        <source>GPUs on offer</source>
        <translation>Verfügbare GPUs</translation>
    </message>
    <message>
        <source>All that one fabric joins at each site, less any so slow that they would hold the others back.</source>
        <translation>Alle, die je Standort eine Fabric verbindet, ohne jene, die so langsam sind, dass sie die übrigen bremsen würden.</translation>
    </message>
    <message>
        <source>Layouts tried</source>
        <translation>Geprüfte Layouts</translation>
    </message>
    <message>
        <source>Each way to split the GPUs that divides, with the microbatches, interleaving, recomputation and sharding that could make it the fastest.</source>
        <translation>Jede aufgehende Aufteilung der GPUs, mit den Varianten von Microbatch, Interleaving, Neuberechnung und Sharding, die sie zur schnellsten machen könnten.</translation>
    </message>
    <message>
        <source>As in the fastest layout that fits in memory, or else in the one that needs the least.</source>
        <translation>Wie im schnellsten Layout, das in den Speicher passt, sonst in dem mit dem geringsten Speicherbedarf.</translation>
    </message>
    <message>
        <source>Those that the fastest layout uses. Any others would not shorten the step.</source>
        <translation>Die vom schnellsten Layout genutzten. Weitere würden den Schritt nicht verkürzen.</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>Replikate</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>The job runs at one site.</source>
        <translation>Der Job läuft an einem einzigen Standort.</translation>
    </message>
    <message>
        <source>Data across the links, a step</source>
        <translation>Daten über die Strecken je Schritt</translation>
    </message>
    <message>
        <source>One way: each sequence&apos;s activations, or their gradients, at each crossing.</source>
        <translation>Je Richtung: die Aktivierungen jeder Sequenz oder ihre Gradienten, an jedem Übergang.</translation>
    </message>
    <message>
        <source>One way: each site reduces its own first, and n sites then exchange 2(n − 1)/n of the model.</source>
        <translation>Je Richtung: Jeder Standort reduziert zuerst intern, dann tauschen n Standorte 2(n − 1)/n des Modells aus.</translation>
    </message>
    <message>
        <source>The time to send the data, as far as work does not hide it, and the round trips.</source>
        <translation>Die Übertragungszeit, soweit Rechenarbeit sie nicht verdeckt, und die Umlaufzeiten.</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>Matrizen</translation>
    </message>
    <message>
        <source>One GPU&apos;s share of the forward and backward matrices. Small ones reach less of the peak.</source>
        <translation>Der Anteil einer GPU an den Matrizen des Vorwärts- und Rückwärtslaufs. Kleine erreichen weniger von der Spitzenleistung.</translation>
    </message>
    <message>
        <source>Memory-bound work</source>
        <translation>Speichergebundene Arbeit</translation>
    </message>
    <message>
        <source>Norms, activations and residuals, at the speed of the GPU&apos;s memory.</source>
        <translation>Normierungen, Aktivierungen und Residuen, im Tempo des GPU-Speichers.</translation>
    </message>
    <message>
        <source>Recomputation</source>
        <translation>Neuberechnung</translation>
    </message>
    <message>
        <source>The part of the forward pass that is done twice, to save memory.</source>
        <translation>Der Teil des Vorwärtslaufs, der doppelt gerechnet wird, um Speicher zu sparen.</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>Optimierer</translation>
    </message>
    <message>
        <source>Reading and writing the state of one GPU&apos;s parameters.</source>
        <translation>Lesen und Schreiben des Zustands der Parameter einer GPU.</translation>
    </message>
    <message>
        <source>Pipeline bubble</source>
        <translation>Pipeline-Blase</translation>
    </message>
    <message>
        <source>The pipeline fills and drains, and waits for its slowest stage and replica.</source>
        <translation>Die Pipeline füllt und leert sich und wartet auf die langsamste Stufe und das langsamste Replikat.</translation>
    </message>
    <message>
        <source>Tensor traffic</source>
        <translation>Tensorverkehr</translation>
    </message>
    <message>
        <source>Each layer&apos;s activations are gathered and scattered among the GPUs that split it. What work hides is left out.</source>
        <translation>Die Aktivierungen jeder Schicht werden unter den GPUs, die sie teilen, gesammelt und verteilt. Was Rechenarbeit verdeckt, zählt nicht.</translation>
    </message>
    <message>
        <source>Context traffic</source>
        <translation>Kontextverkehr</translation>
    </message>
    <message>
        <source>Keys and values pass among the GPUs that split a sequence. What work hides is left out.</source>
        <translation>Keys und Values laufen zwischen den GPUs, die eine Sequenz teilen. Was Rechenarbeit verdeckt, zählt nicht.</translation>
    </message>
    <message>
        <source>Expert traffic</source>
        <translation>Expertenverkehr</translation>
    </message>
    <message>
        <source>Tokens go to their experts and back. What work hides is left out.</source>
        <translation>Token gehen zu ihren Experten und zurück. Was Rechenarbeit verdeckt, zählt nicht.</translation>
    </message>
    <message>
        <source>Pipeline traffic</source>
        <translation>Pipeline-Verkehr</translation>
    </message>
    <message>
        <source>Activations and their gradients pass between stages. What work hides is left out.</source>
        <translation>Aktivierungen und ihre Gradienten laufen zwischen den Stufen. Was Rechenarbeit verdeckt, zählt nicht.</translation>
    </message>
    <message>
        <source>Gradient traffic</source>
        <translation>Gradientenverkehr</translation>
    </message>
    <message>
        <source>The replicas of a site reduce their gradients and share their weights. What work hides is left out.</source>
        <translation>Die Replikate eines Standorts reduzieren ihre Gradienten und tauschen ihre Gewichte aus. Was Rechenarbeit verdeckt, zählt nicht.</translation>
    </message>
    <message>
        <source>Compute, a step</source>
        <translation>Rechenzeit je Schritt</translation>
    </message>
    <message>
        <source>Fabric, a step</source>
        <translation>Fabric-Zeit je Schritt</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Of the fullest stage, in 16 bits.</source>
        <translation>Der vollsten Stufe, in 16 Bit.</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>Gradienten</translation>
    </message>
    <message>
        <source>One for each weight that the GPU holds, unless they are sharded.</source>
        <translation>Einer je Gewicht, das die GPU hält, sofern sie nicht per Sharding verteilt sind.</translation>
    </message>
    <message>
        <source>Optimiser&apos;s state</source>
        <translation>Optimiererzustand</translation>
    </message>
    <message>
        <source>A 32-bit copy of each weight, and Adam&apos;s two moments.</source>
        <translation>Eine 32-Bit-Kopie jedes Gewichts und die zwei Momente von Adam.</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>Aktivierungen</translation>
    </message>
    <message>
        <source>What the first stage keeps for the backward pass, of every microbatch in flight.</source>
        <translation>Was die erste Stufe von jedem laufenden Microbatch für den Rückwärtslauf behält.</translation>
    </message>
    <message>
        <source>Framework and buffers</source>
        <translation>Framework und Puffer</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schätzung</translation>
    </message>
    <message>
        <source>Memory needed</source>
        <translation>Speicherbedarf</translation>
    </message>
    <message>
        <source>In binary gigabytes, as GPU memory is sold.</source>
        <translation>In binären Gigabyte, wie GPU-Speicher verkauft wird.</translation>
    </message>
    <message>
        <source>One byte</source>
        <translation>Ein Byte</translation>
    </message>
    <message>
        <source>One second</source>
        <translation>Eine Sekunde</translation>
    </message>
    <message>
        <source>Step without the links</source>
        <translation>Schritt ohne die Strecken</translation>
    </message>
    <message>
        <source>Step if data never lags</source>
        <translation>Schritt ohne Warten auf Daten</translation>
    </message>
    <message>
        <source>Data for a step</source>
        <translation>Daten je Schritt</translation>
    </message>
    <message>
        <source>Data feed</source>
        <translation>Datenzufuhr</translation>
    </message>
    <message>
        <source>Waiting for data</source>
        <translation>Warten auf Daten</translation>
    </message>
    <message>
        <source>The sites have no storage, so none is counted.</source>
        <translation>Die Standorte haben kein Storage, daher wird nichts angesetzt.</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>Schrittdauer</translation>
    </message>
    <message>
        <source>Step over ample links</source>
        <translation>Schritt bei idealen Strecken</translation>
    </message>
    <message>
        <source>That of the fastest layout, if the links had no limit and no delay.</source>
        <translation>Der des schnellsten Layouts, wenn die Strecken weder Grenze noch Verzögerung hätten.</translation>
    </message>
    <message>
        <source>Efficiency across sites</source>
        <translation>Effizienz über Standorte</translation>
    </message>
    <message>
        <source>Tokens a second</source>
        <translation>Token pro Sekunde</translation>
    </message>
    <message>
        <source>MFU</source>
        <translation>MFU</translation>
    </message>
    <message>
        <source>Model FLOP/s, over the GPUs&apos; dense BF16 peak.</source>
        <translation>Modell-FLOP/s, geteilt durch die dichte BF16-Spitzenleistung der GPUs.</translation>
    </message>
    <message>
        <source>GPUs at the site</source>
        <translation>GPUs am Standort</translation>
    </message>
    <message>
        <source>Whole replicas or stages, in proportion to what each site has.</source>
        <translation>Ganze Replikate oder Stufen, im Verhältnis zum Bestand jedes Standorts.</translation>
    </message>
    <message>
        <source>GPU-hours</source>
        <translation>GPU-Stunden</translation>
    </message>
    <message>
        <source>Energy to finish</source>
        <translation>Energie bis Abschluss</translation>
    </message>
    <message>
        <source>A site draws no power.</source>
        <translation>Ein Standort bezieht keine Leistung.</translation>
    </message>
    <message>
        <source>Draw of the job</source>
        <translation>Leistungsaufnahme des Jobs</translation>
    </message>
    <message>
        <source>IT load of a busy GPU</source>
        <translation>IT-Last einer GPU unter Volllast</translation>
    </message>
    <message>
        <source>With its share of network and storage.</source>
        <translation>Mit ihrem Anteil an Netzwerk und Storage.</translation>
    </message>
    <message>
        <source>Cost to finish</source>
        <translation>Kosten bis Abschluss</translation>
    </message>
    <message>
        <source>A site at zero utilisation has no cost per GPU-hour.</source>
        <translation>Ein Standort ohne Auslastung hat keine Kosten je GPU-Stunde.</translation>
    </message>
    <message>
        <source>Cost of the job an hour</source>
        <translation>Kosten des Jobs pro Stunde</translation>
    </message>
    <message>
        <source>Price of the cluster&apos;s GPUs over the site&apos;s</source>
        <translation>GPU-Preis des Clusters relativ zum Standort</translation>
    </message>
    <message>
        <source>At the sites&apos; full cost per used GPU-hour, which carries their capital and their idle time.</source>
        <translation>Zu den Vollkosten der Standorte je genutzter GPU-Stunde, die Kapital und Leerlauf einschließen.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Time in steps</source>
        <translation>Zeit für Schritte</translation>
    </message>
    <message>
        <source>Time in checkpoints</source>
        <translation>Zeit für Checkpoints</translation>
    </message>
    <message>
        <source>Time to finish</source>
        <translation>Dauer bis Abschluss</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>Fabric</translation>
    </message>
    <message>
        <source>Time on links</source>
        <translation>Zeit auf Strecken</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Ausfälle</translation>
    </message>
    <message>
        <source>Work that is lost since the last checkpoint, and restarts.</source>
        <translation>Die seit dem letzten Checkpoint verlorene Arbeit und die Neustarts.</translation>
    </message>
    <message>
        <source>Tokens a step</source>
        <translation>Token je Schritt</translation>
    </message>
    <message>
        <source>Storage writes</source>
        <translation>Storage-Schreibrate</translation>
    </message>
    <message>
        <source>Interruptions come so often that it never finishes.</source>
        <translation>Unterbrechungen sind so häufig, dass der Job nie fertig wird.</translation>
    </message>
    <message>
        <source>Bandwidth between the sites</source>
        <translation>Bandbreite zwischen den Standorten</translation>
    </message>
    <message>
        <source>The least maximum flow between any two.</source>
        <translation>Der kleinste maximale Fluss zwischen je zweien.</translation>
    </message>
    <message>
        <source>No drawn links join the job&apos;s sites.</source>
        <translation>Keine gezeichneten Strecken verbinden die Standorte des Jobs.</translation>
    </message>
    <message>
        <source>Round trip between the sites</source>
        <translation>Umlaufzeit zwischen den Standorten</translation>
    </message>
    <message>
        <source>The longest between any two, each by its quickest route.</source>
        <translation>Die längste zwischen je zweien, jeweils auf der schnellsten Trasse.</translation>
    </message>
    <message>
        <source>Bandwidth for the target</source>
        <translation>Bandbreite für das Ziel</translation>
    </message>
    <message>
        <source>The round trip alone costs more than the target allows.</source>
        <translation>Schon die Umlaufzeit kostet mehr, als das Ziel zulässt.</translation>
    </message>
    <message>
        <source>The least at which the job reaches its target efficiency, one way, in the layout that suits it. It is rounded up to three digits.</source>
        <translation>Die kleinste, mit der der Job seine Zieleffizienz erreicht, je Richtung und im dazu passenden Layout. Auf drei Stellen aufgerundet.</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Global batch</source>
        <translation>Globaler Batch</translation>
    </message>
    <message>
        <source>GPUs at work</source>
        <translation>Aktive GPUs</translation>
    </message>
    <message>
        <source>Tensor parallel</source>
        <translation>Tensorparallel</translation>
    </message>
    <message>
        <source>Context parallel</source>
        <translation>Kontextparallel</translation>
    </message>
    <message>
        <source>Pipeline stages</source>
        <translation>Pipeline-Stufen</translation>
    </message>
    <message>
        <source>Expert parallel</source>
        <translation>Expertenparallel</translation>
    </message>
    <message>
        <source>Microbatch</source>
        <translation>Microbatch</translation>
    </message>
    <message>
        <source>Interleave</source>
        <translation>Interleaving</translation>
    </message>
    <message>
        <source>Sharding</source>
        <translation>Sharding</translation>
    </message>
    <message>
        <source>Memory of a GPU</source>
        <translation>Speicher je GPU</translation>
    </message>
    <message>
        <source>Size of a checkpoint</source>
        <translation>Checkpoint-Größe</translation>
    </message>
    <message>
        <source>Time to write a checkpoint</source>
        <translation>Schreibdauer je Checkpoint</translation>
    </message>
    <message>
        <source>Checkpoint pause</source>
        <translation>Checkpoint-Pause</translation>
    </message>
    <message>
        <source>Checkpoint interval</source>
        <translation>Checkpoint-Intervall</translation>
    </message>
    <message>
        <source>Interruptions a day</source>
        <translation>Unterbrechungen pro Tag</translation>
    </message>
    <message>
        <source>Goodput</source>
        <translation>Goodput</translation>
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
        <translation>%1, EP %2</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Rack units</source>
        <translation>Höheneinheiten</translation>
    </message>
    <message>
        <source>Hall power</source>
        <translation>Hallenleistung</translation>
    </message>
    <message>
        <source>Air heat per rack</source>
        <translation>Luftwärme je Rack</translation>
    </message>
    <message>
        <source>Liquid cooling</source>
        <translation>Flüssigkeitskühlung</translation>
    </message>
    <message>
        <source>Floor load</source>
        <translation>Bodenlast</translation>
    </message>
    <message>
        <source>Point load</source>
        <translation>Punktlast</translation>
    </message>
    <message>
        <source>Water supply</source>
        <translation>Wasserversorgung</translation>
    </message>
    <message>
        <source>Colocation commitment</source>
        <translation>Colocation-Zusage</translation>
    </message>
    <message>
        <source>Room in the halls</source>
        <translation>Platz in den Hallen</translation>
    </message>
    <message>
        <source>Fabric ports</source>
        <translation>Fabric-Ports</translation>
    </message>
    <message>
        <source>Storage capacity</source>
        <translation>Storage-Kapazität</translation>
    </message>
    <message>
        <source>a rack goes live</source>
        <translation>ein Rack geht in Betrieb</translation>
    </message>
    <message>
        <source>%1 racks go live</source>
        <translation>%1 Racks gehen in Betrieb</translation>
    </message>
    <message>
        <source>%1 of power comes</source>
        <translation>%1 Leistung wird verfügbar</translation>
    </message>
    <message>
        <source>the power comes</source>
        <translation>die Leistung wird verfügbar</translation>
    </message>
    <message>
        <source>a rack arrives</source>
        <translation>ein Rack trifft ein</translation>
    </message>
    <message>
        <source>%1 racks arrive</source>
        <translation>%1 Racks treffen ein</translation>
    </message>
    <message>
        <source>%1, up to %2 too early</source>
        <translation>%1, bis zu %2 zu früh</translation>
    </message>
    <message>
        <source>the hall is ready</source>
        <translation>die Halle ist fertig</translation>
    </message>
    <message>
        <source>the contract begins</source>
        <translation>der Vertrag beginnt</translation>
    </message>
    <message>
        <source>the demand begins</source>
        <translation>der Bedarf beginnt</translation>
    </message>
    <message>
        <source>the demand is over</source>
        <translation>der Bedarf endet</translation>
    </message>
    <message>
        <source>a rack is sold and bought anew</source>
        <translation>ein Rack wird verkauft und neu beschafft</translation>
    </message>
    <message>
        <source>%1 racks are sold and bought anew</source>
        <translation>%1 Racks werden verkauft und neu beschafft</translation>
    </message>
    <message>
        <source>Month shown</source>
        <translation>Angezeigter Monat</translation>
    </message>
    <message>
        <source>Share of the ramp done</source>
        <translation>Erreichter Anteil des Hochlaufs</translation>
    </message>
    <message>
        <source>The mean over the GPUs that are live.</source>
        <translation>Das Mittel über die GPUs in Betrieb.</translation>
    </message>
    <message>
        <source>Energised</source>
        <translation>Zugeschaltet</translation>
    </message>
    <message>
        <source>The power that is there in the month shown.</source>
        <translation>Die im angezeigten Monat verfügbare Leistung.</translation>
    </message>
    <message>
        <source>Share paid so far</source>
        <translation>Bisher bezahlter Anteil</translation>
    </message>
    <message>
        <source>By the first day of the month shown.</source>
        <translation>Bis zum ersten Tag des angezeigten Monats.</translation>
    </message>
    <message>
        <source>Share that is there</source>
        <translation>Vorhandener Anteil</translation>
    </message>
    <message>
        <source>What is built or delivered by the month shown.</source>
        <translation>Was bis zum angezeigten Monat gebaut oder geliefert ist.</translation>
    </message>
    <message>
        <source>Share that is due</source>
        <translation>Fälliger Anteil</translation>
    </message>
    <message>
        <source>For what is live in the month shown.</source>
        <translation>Für das, was im angezeigten Monat in Betrieb ist.</translation>
    </message>
    <message>
        <source>At full build-out</source>
        <translation>Im Endausbau</translation>
    </message>
    <message>
        <source>Share of the GPUs that are live</source>
        <translation>Anteil der GPUs in Betrieb</translation>
    </message>
    <message>
        <source>GPUs at full build-out</source>
        <translation>GPUs im Endausbau</translation>
    </message>
    <message>
        <source>Those bills when idle, in the month shown</source>
        <translation>Diese Kosten im Leerlauf, im angezeigten Monat</translation>
    </message>
    <message>
        <source>Those bills when busy, in the month shown</source>
        <translation>Diese Kosten unter Volllast, im angezeigten Monat</translation>
    </message>
    <message>
        <source>%1 tiers of %2 switches reach %3 GPUs, and the fabric must join %4; its figures count the tiers that this takes. Allow more tiers, or choose a switch with more ports.</source>
        <translation>%1 Ebenen mit Switches vom Typ %2 erreichen %3 GPUs, die Fabric muss %4 verbinden; ihre Kennzahlen rechnen mit den dafür nötigen Ebenen. Lassen Sie mehr Ebenen zu oder wählen Sie einen Switch mit mehr Ports.</translation>
    </message>
    <message>
        <source>%1 tiers of %2 switches reach %3 GPUs, and the fabric must join %4. Choose a switch with more ports, or split the GPUs into clusters.</source>
        <translation>%1 Ebenen mit Switches vom Typ %2 erreichen %3 GPUs, die Fabric muss %4 verbinden. Wählen Sie einen Switch mit mehr Ports oder teilen Sie die GPUs in Cluster auf.</translation>
    </message>
    <message>
        <source>Use as many tiers as it takes</source>
        <translation>So viele Ebenen wie nötig</translation>
    </message>
    <message>
        <source>The fabric has ports for %1 GPUs, %2 fewer than there are; the figures count ports for all. Add ports, or remove racks.</source>
        <translation>Die Fabric hat Ports für %1 GPUs, %2 weniger als vorhanden; die Kennzahlen rechnen mit Ports für alle. Ergänzen Sie Ports oder entfernen Sie Racks.</translation>
    </message>
    <message>
        <source>Build it for %1 GPUs</source>
        <translation>Auf %1 GPUs auslegen</translation>
    </message>
    <message>
        <source>The %1 switches light, not packets, so it can only be the top tier. Choose a packet switch, and give this one as the top switch.</source>
        <translation>%1 schaltet Licht statt Pakete und eignet sich daher nur für die oberste Ebene. Wählen Sie einen Paket-Switch und tragen Sie diesen als obersten Switch ein.</translation>
    </message>
    <message>
        <source>The fabric is %1, and the %2 is a switch for %3. Choose another switch, or the other protocol.</source>
        <translation>Die Fabric nutzt %1, doch %2 ist ein Switch für %3. Wählen Sie einen anderen Switch oder das andere Protokoll.</translation>
    </message>
    <message>
        <source>Use a switch for %1</source>
        <translation>Switch für %1 verwenden</translation>
    </message>
    <message>
        <source>Follow the switch</source>
        <translation>Dem Switch folgen</translation>
    </message>
    <message>
        <source>The planes offer each GPU %1, and its network cards carry %2. Slower ports or fewer planes would cost less.</source>
        <translation>Die Planes bieten jeder GPU %1, ihre Netzwerkkarten übertragen %2. Langsamere Ports oder weniger Planes wären günstiger.</translation>
    </message>
    <message>
        <source>The fabric&apos;s longest cable is %1, and its optics reach %2. Bring the halls together, or give the far ones a cluster of their own.</source>
        <translation>Das längste Kabel der Fabric misst %1, ihre Optiken reichen %2 weit. Rücken Sie die Hallen zusammen oder geben Sie den entfernten einen eigenen Cluster.</translation>
    </message>
    <message>
        <source>Install %1 storage servers in all</source>
        <translation>Insgesamt %1 Storage-Server installieren</translation>
    </message>
    <message>
        <source>The GPUs are to read %1, which is %2 over the storage&apos;s %3. Add servers, or plan on less for each GPU.</source>
        <translation>Die GPUs sollen %1 lesen, %2 mehr als die %3 des Storage. Ergänzen Sie Server oder planen Sie weniger je GPU.</translation>
    </message>
    <message>
        <source>The GPUs are to have %1 of storage, which is %2 over the %3 installed. Add servers, or plan on less for each GPU.</source>
        <translation>Die GPUs sollen %1 Storage haben, %2 mehr als die installierten %3. Ergänzen Sie Server oder planen Sie weniger je GPU.</translation>
    </message>
    <message>
        <source>The fibre route of %1 is shorter than the distance of %2. Correct it, or reset it.</source>
        <translation>Die Fasertrasse ist mit %1 kürzer als die Entfernung von %2. Korrigieren Sie den Wert oder setzen Sie ihn zurück.</translation>
    </message>
    <message>
        <source>The link is cut, so routes and jobs go without it.</source>
        <translation>Die Strecke ist getrennt; Trassen und Jobs müssen ohne sie auskommen.</translation>
    </message>
    <message>
        <source>The link is cut, and with it all in the conduit %1, so routes and jobs go without them.</source>
        <translation>Die Strecke ist getrennt und mit ihr alle im Kabelkanal %1; Trassen und Jobs müssen ohne sie auskommen.</translation>
    </message>
    <message>
        <source>Restore the link</source>
        <translation>Strecke wiederherstellen</translation>
    </message>
    <message>
        <source>The link leads to no site, so its lease is in no cost. Join a site to one of its hubs.</source>
        <translation>Die Strecke führt zu keinem Standort, ihre Miete fehlt daher in den Kosten. Verbinden Sie einen Standort mit einem ihrer Hubs.</translation>
    </message>
    <message>
        <source>Fat tree</source>
        <translation>Fat Tree</translation>
    </message>
    <message>
        <source>Rail-optimised</source>
        <translation>Rail-optimiert</translation>
    </message>
    <message>
        <source>Rail-only</source>
        <translation>Rail-only</translation>
    </message>
    <message>
        <source>Rail-optimised, 3:1</source>
        <translation>Rail-optimiert, 3:1</translation>
    </message>
    <message>
        <source>One for each GPU in each plane.</source>
        <translation>Einer je GPU in jeder Plane.</translation>
    </message>
    <message>
        <source>One for each uplink of the tier below.</source>
        <translation>Einer je Uplink der Ebene darunter.</translation>
    </message>
    <message>
        <source>Ports down for each port up, multiplied over the tiers below these links.</source>
        <translation>Ports nach unten je Port nach oben, multipliziert über die Ebenen unter diesen Links.</translation>
    </message>
    <message>
        <source>Efficiency after the worst cut</source>
        <translation>Effizienz nach schwerster Trennung</translation>
    </message>
    <message>
        <source>The fastest step over ample links, divided by the fastest over these.</source>
        <translation>Der schnellste Schritt bei idealen Strecken, geteilt durch den schnellsten bei diesen.</translation>
    </message>
    <message>
        <source>As in the fastest layout that splits the model in this way and fits in memory.</source>
        <translation>Wie im schnellsten Layout, das das Modell so aufteilt und in den Speicher passt.</translation>
    </message>
    <message>
        <source>TP × CP × PP × DP.</source>
        <translation>TP × CP × PP × DP.</translation>
    </message>
    <message>
        <source>Weights, gradients, optimiser&apos;s state, activations and buffers of the fullest GPU.</source>
        <translation>Gewichte, Gradienten, Optimiererzustand, Aktivierungen und Puffer der vollsten GPU.</translation>
    </message>
    <message>
        <source>Compute, and the traffic that it does not hide, without any wait for data.</source>
        <translation>Rechenzeit und der von ihr nicht verdeckte Verkehr, ohne Warten auf Daten.</translation>
    </message>
    <message>
        <source>Step of the best layout</source>
        <translation>Schritt des besten Layouts</translation>
    </message>
    <message>
        <source>Slower by</source>
        <translation>Langsamer um</translation>
    </message>
    <message>
        <source>The whole hall, %1, stands outside the parcel. Move the hall, or enlarge the parcel.</source>
        <translation>Die ganze Halle (%1) liegt außerhalb des Grundstücks. Verschieben Sie die Halle oder vergrößern Sie das Grundstück.</translation>
    </message>
    <message>
        <source>%1 of the hall&apos;s %2 stand outside the parcel. Move the hall, or enlarge the parcel.</source>
        <translation>%1 der %2 der Halle liegen außerhalb des Grundstücks. Verschieben Sie die Halle oder vergrößern Sie das Grundstück.</translation>
    </message>
    <message>
        <source>Sides %1 and %2 of the parcel cross, so it has no inside to check the halls against. Move or remove a corner.</source>
        <translation>Die Seiten %1 und %2 des Grundstücks kreuzen sich, daher lässt sich nicht prüfen, ob die Hallen darin liegen. Verschieben oder entfernen Sie eine Ecke.</translation>
    </message>
    <message>
        <source>%1 halls stand outside the parcel, by %2 in all. Enlarge it, or remove them.</source>
        <translation>%1 Hallen liegen mit insgesamt %2 außerhalb des Grundstücks. Vergrößern Sie es oder entfernen Sie die Hallen.</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>wie %1</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>vom Typ %1</translation>
    </message>
    <message>
        <source>After works</source>
        <translation>Nach Umbau</translation>
    </message>
    <message>
        <source>Design the feed to fit</source>
        <translation>Einspeisung passend auslegen</translation>
    </message>
    <message>
        <source>Feed a position with %1</source>
        <translation>Einen Stellplatz mit %1 speisen</translation>
    </message>
    <message>
        <source>Feed %2 positions with %1 each</source>
        <translation>%2 Stellplätze mit je %1 speisen</translation>
    </message>
    <message>
        <source>A rack of %1 needs %2, and this existing hall&apos;s feed is not known. Give its voltage and breaker.</source>
        <translation>Ein Rack vom Typ %1 braucht %2; die Einspeisung dieser Bestandshalle ist unbekannt. Geben Sie Spannung und Absicherung an.</translation>
    </message>
    <message>
        <source>%1, which is %2 over the %3 that the feed gives with one source lost.</source>
        <translation>%1, also %2 mehr als die %3, die die Einspeisung bei Ausfall einer Quelle liefert.</translation>
    </message>
    <message>
        <source>%1, which is %2 over the feed&apos;s %3.</source>
        <translation>%1, also %2 mehr als die %3 der Einspeisung.</translation>
    </message>
    <message>
        <source>A rack of %1 needs %2</source>
        <translation>Ein Rack vom Typ %1 braucht %2</translation>
    </message>
    <message>
        <source>%1 racks %2 need %3 each</source>
        <translation>%1 Racks %2 brauchen je %3</translation>
    </message>
    <message>
        <source>%1, above the feed&apos;s %2, and may trip a breaker. Give the rack type a power cap, or strengthen the feed.</source>
        <translation>%1, mehr als die %2 der Einspeisung; ein Schutzschalter kann auslösen. Geben Sie dem Racktyp ein Leistungslimit oder verstärken Sie die Einspeisung.</translation>
    </message>
    <message>
        <source>A rack of %1 peaks at %2</source>
        <translation>Ein Rack vom Typ %1 erreicht Spitzen von %2</translation>
    </message>
    <message>
        <source>%1 racks %2 peak at %3</source>
        <translation>%1 Racks %2 erreichen Spitzen von %3</translation>
    </message>
    <message>
        <source>Air and rear door</source>
        <translation>Luft und Rücktürkühler</translation>
    </message>
    <message>
        <source>Fit a rear door of %1</source>
        <translation>Einen Rücktürkühler mit %1 einbauen</translation>
    </message>
    <message>
        <source>Fit %2 rear doors of %1</source>
        <translation>%2 Rücktürkühler mit je %1 einbauen</translation>
    </message>
    <message>
        <source>Fit rear doors of %1</source>
        <translation>Rücktürkühler mit %1 einbauen</translation>
    </message>
    <message>
        <source>The most that air takes</source>
        <translation>Was Luft höchstens abführt</translation>
    </message>
    <message>
        <source>Estimate: air cooling ends near 50 kW a rack</source>
        <translation>Schätzung: Luftkühlung endet bei etwa 50 kW je Rack</translation>
    </message>
    <message>
        <source>The most that a rear door takes</source>
        <translation>Was ein Rücktürkühler höchstens abführt</translation>
    </message>
    <message>
        <source>A rack of %1 gives %2 to the air, and what this existing hall&apos;s rear doors take is not known. Give their rating.</source>
        <translation>Ein Rack vom Typ %1 gibt %2 an die Luft ab; was die Rücktürkühler dieser Bestandshalle abführen, ist unbekannt. Geben Sie ihre Nennleistung an.</translation>
    </message>
    <message>
        <source>A rack of %1 gives %2 to the air, and what this existing hall&apos;s air takes is not known. Give its air per rack.</source>
        <translation>Ein Rack vom Typ %1 gibt %2 an die Luft ab; was die Luft dieser Bestandshalle abführt, ist unbekannt. Geben Sie die Luftkühlung je Rack an.</translation>
    </message>
    <message>
        <source>%1, which is %2 over the %3 that the hall takes from a rack.</source>
        <translation>%1, also %2 mehr als die %3, die die Halle je Rack abführt.</translation>
    </message>
    <message>
        <source>%1, which is %2 over the %3 that the hall takes from a rack. Even rear doors cannot take that: use fewer servers, or cold plates.</source>
        <translation>%1, also %2 mehr als die %3, die die Halle je Rack abführt. Das schaffen auch Rücktürkühler nicht: Verwenden Sie weniger Server oder setzen Sie Kühlplatten ein.</translation>
    </message>
    <message>
        <source>A rack of %1 gives %2 to the air</source>
        <translation>Ein Rack vom Typ %1 gibt %2 an die Luft ab</translation>
    </message>
    <message>
        <source>%1 racks %2 give %3 each to the air</source>
        <translation>%1 Racks %2 geben je %3 an die Luft ab</translation>
    </message>
    <message>
        <source>Strengthen a position to %1, %2 on each foot</source>
        <translation>Einen Stellplatz auf %1 verstärken, %2 je Fuß</translation>
    </message>
    <message>
        <source>Strengthen %3 positions to %1, %2 on each foot</source>
        <translation>%3 Stellplätze auf %1 verstärken, %2 je Fuß</translation>
    </message>
    <message>
        <source>What any data hall&apos;s floor carries</source>
        <translation>Was jeder Rechenzentrumsboden trägt</translation>
    </message>
    <message>
        <source>Estimate: the working load of the lightest class of access floor, 2 kN</source>
        <translation>Schätzung: die Nutzlast der leichtesten Doppelbodenklasse, 2 kN</translation>
    </message>
    <message>
        <source>A rack of %1 loads the floor with %2, and what this existing floor carries is not known. Give its rating.</source>
        <translation>Ein Rack vom Typ %1 belastet den Boden mit %2; was dieser Bestandsboden trägt, ist unbekannt. Geben Sie die zulässige Bodenlast an.</translation>
    </message>
    <message>
        <source>%1, which is %2 over its rating of %3.</source>
        <translation>%1, also %2 mehr als die zulässigen %3.</translation>
    </message>
    <message>
        <source>A rack of %1 loads the floor with %2</source>
        <translation>Ein Rack vom Typ %1 belastet den Boden mit %2</translation>
    </message>
    <message>
        <source>%1 racks %2 load the floor with %3</source>
        <translation>%1 Racks %2 belasten den Boden mit %3</translation>
    </message>
    <message>
        <source>A rack of %1 puts %2 on each foot, and what this existing floor carries there is not known. Give its point rating.</source>
        <translation>Ein Rack vom Typ %1 belastet jeden Fuß mit %2; was dieser Bestandsboden dort trägt, ist unbekannt. Geben Sie die zulässige Punktlast an.</translation>
    </message>
    <message>
        <source>%1, which is %2 over the floor&apos;s point rating of %3.</source>
        <translation>%1, also %2 mehr als die zulässige Punktlast von %3.</translation>
    </message>
    <message>
        <source>A rack of %1 puts %2 on each foot</source>
        <translation>Ein Rack vom Typ %1 belastet jeden Fuß mit %2</translation>
    </message>
    <message>
        <source>%1 racks %2 put %3 on each foot</source>
        <translation>%1 Racks %2 belasten jeden Fuß mit %3</translation>
    </message>
    <message>
        <source>The point rating is not given. The racks&apos; %1 on each foot are taken to pass, since any data hall&apos;s floor should carry %2.</source>
        <translation>Die zulässige Punktlast ist nicht angegeben. Die %1 je Rackfuß gelten als unkritisch, da jeder Rechenzentrumsboden %2 tragen sollte.</translation>
    </message>
    <message>
        <source>Top of the highest device</source>
        <translation>Oberkante des obersten Geräts</translation>
    </message>
    <message>
        <source>The devices in %1 reach %2, which is %3 over the cabinet&apos;s %4. Take some out in the catalogue, or use a taller cabinet.</source>
        <translation>Die Geräte in %1 reichen bis %2, also %3 über die %4 des Schranks hinaus. Nehmen Sie im Katalog einige heraus oder verwenden Sie einen höheren Schrank.</translation>
    </message>
    <message>
        <source>Best round trip</source>
        <translation>Beste Umlaufzeit</translation>
    </message>
    <message>
        <source>Maximum flow</source>
        <translation>Maximaler Fluss</translation>
    </message>
    <message>
        <source>Flow after the worst cut</source>
        <translation>Fluss nach schwerster Trennung</translation>
    </message>
    <message>
        <source>Round trip over backbones</source>
        <translation>Umlaufzeit über Backbones</translation>
    </message>
    <message>
        <source>the %1s of %2</source>
        <translation>die Liste „%1“ von %2</translation>
    </message>
    <message>
        <source>This scenario changed %1, which went with an edit of the base.</source>
        <translation>Dieses Szenario hatte %1 geändert; das ist durch eine Bearbeitung der Basis entfallen.</translation>
    </message>
    <message>
        <source>This scenario set %1 to %2, but the object has left the base.</source>
        <translation>Dieses Szenario hatte %1 auf %2 gesetzt, doch das Objekt ist nicht mehr in der Basis.</translation>
    </message>
    <message>
        <source>Lower the load</source>
        <translation>Senken Sie die Last</translation>
    </message>
    <message>
        <source>Remove about %1 of the densest racks</source>
        <translation>Entfernen Sie etwa %1 der dichtesten Racks</translation>
    </message>
    <message>
        <source>Remove a rack</source>
        <translation>Entfernen Sie ein Rack</translation>
    </message>
    <message>
        <source>Remove about %1 racks</source>
        <translation>Entfernen Sie etwa %1 Racks</translation>
    </message>
    <message>
        <source>No power limit is given, or there are no racks to count it in.</source>
        <translation>Es ist keine Leistungsgrenze angegeben, oder es gibt keine Racks, in denen sie sich zählen ließe.</translation>
    </message>
    <message>
        <source>None, since power is the limit that binds.</source>
        <translation>Keine, da die Leistung die maßgebende Grenze ist.</translation>
    </message>
    <message>
        <source>Further racks that fit</source>
        <translation>Weitere Racks, die passen</translation>
    </message>
    <message>
        <source>What the limit that binds has left, in racks of the densest type.</source>
        <translation>Was die maßgebende Grenze übrig lässt, in Racks des dichtesten Typs.</translation>
    </message>
    <message>
        <source>Load of a further rack</source>
        <translation>Last eines weiteren Racks</translation>
    </message>
    <message>
        <source>One of the densest type, with what serves it.</source>
        <translation>Eines vom dichtesten Typ, samt seiner Versorgung.</translation>
    </message>
    <message>
        <source>Power that is there, and that another limit keeps racks from using.</source>
        <translation>Vorhandene Leistung, die Racks wegen einer anderen Grenze nicht nutzen können.</translation>
    </message>
    <message>
        <source>The site&apos;s network and storage load</source>
        <translation>Netzwerk- und Storage-Last des Standorts</translation>
    </message>
    <message>
        <source>The site&apos;s GPUs</source>
        <translation>GPUs des Standorts</translation>
    </message>
    <message>
        <source>Your IT design load</source>
        <translation>Ihre IT-Auslegungslast</translation>
    </message>
    <message>
        <source>Design heat to rear doors</source>
        <translation>Auslegungswärme an Rücktürkühler</translation>
    </message>
    <message>
        <source>Air supplied over air needed, site</source>
        <translation>Zuluft relativ zum Luftbedarf, Standort</translation>
    </message>
    <message>
        <source>Each hall&apos;s, weighted by its heat to air.</source>
        <translation>Der Wert jeder Halle, gewichtet mit ihrer Wärme an Luft.</translation>
    </message>
    <message>
        <source>Load in existing halls</source>
        <translation>Last in Bestandshallen</translation>
    </message>
    <message>
        <source>All of it is in existing halls.</source>
        <translation>Alles befindet sich in Bestandshallen.</translation>
    </message>
    <message>
        <source>IT load outside existing halls</source>
        <translation>IT-Last außerhalb von Bestandshallen</translation>
    </message>
    <message>
        <source>Utilisation in the ramp</source>
        <translation>Auslastung im Hochlauf</translation>
    </message>
    <message>
        <source>Your IT load outside existing halls</source>
        <translation>Ihre IT-Last außerhalb von Bestandshallen</translation>
    </message>
    <message>
        <source>The peak load of %1 is %2 over the grid connection&apos;s %3. %4, or raise the connection.</source>
        <translation>Die Spitzenlast liegt mit %1 um %2 über den %3 des Netzanschlusses. %4 oder erweitern Sie den Anschluss.</translation>
    </message>
    <message>
        <source>The peak load of %1 is %2 over the %3 of grid and firm supply. %4, or raise the connection.</source>
        <translation>Die Spitzenlast liegt mit %1 um %2 über den %3 aus Netz und gesicherter Erzeugung. %4 oder erweitern Sie den Anschluss.</translation>
    </message>
    <message>
        <source>Add a grid step of %1</source>
        <translation>Netzausbaustufe von %1 hinzufügen</translation>
    </message>
    <message>
        <source>With a fixed PUE the site&apos;s water is not known, so it cannot be checked against the supply. Give a fixed WUE.</source>
        <translation>Bei festem PUE ist der Wasserverbrauch des Standorts unbekannt und lässt sich nicht gegen die Versorgung prüfen. Geben Sie einen festen WUE an.</translation>
    </message>
    <message>
        <source>The thirstiest day takes %1, which is %2 over the supply&apos;s %3. %4, get more water, or cool without it.</source>
        <translation>Der Spitzentag braucht %1, also %2 mehr als die %3 der Versorgung. %4, beschaffen Sie mehr Wasser oder kühlen Sie wasserfrei.</translation>
    </message>
    <message>
        <source>Use dry coolers</source>
        <translation>Trockenkühler verwenden</translation>
    </message>
    <message>
        <source>Racks in the halls</source>
        <translation>Racks in den Hallen</translation>
    </message>
    <message>
        <source>Drawn and undrawn.</source>
        <translation>Ob gezeichnet oder nicht.</translation>
    </message>
    <message>
        <source>Racks that the halls take</source>
        <translation>Racks, die die Hallen aufnehmen</translation>
    </message>
    <message>
        <source>For each hall, what the limit that binds there allows. Further racks count by their load, in racks of the site&apos;s densest type.</source>
        <translation>Je Halle das, was die dort maßgebende Grenze zulässt. Weitere Racks zählen nach ihrer Last, in Racks des dichtesten Typs am Standort.</translation>
    </message>
    <message>
        <source>The site has no links.</source>
        <translation>Der Standort hat keine Strecken.</translation>
    </message>
    <message>
        <source>Sites that share it</source>
        <translation>Beteiligte Standorte</translation>
    </message>
    <message>
        <source>Those at its ends, or for a link between hubs those that are linked to the hubs</source>
        <translation>Die an den Enden, bei einer Strecke zwischen Hubs die an die Hubs angebundenen</translation>
    </message>
    <message>
        <source>The site&apos;s share of the lease</source>
        <translation>Anteil des Standorts an der Miete</translation>
    </message>
    <message>
        <source>The site&apos;s share of the set-up</source>
        <translation>Anteil des Standorts an der Einrichtung</translation>
    </message>
    <message>
        <source>Spare racks</source>
        <translation>Reserve in Racks</translation>
    </message>
    <message>
        <source>Below zero by the racks that break this limit and have no position that works have upgraded.</source>
        <translation>Negativ um die Zahl der Racks, die diese Grenze verletzen und keinen durch Umbau ertüchtigten Stellplatz haben.</translation>
    </message>
    <message>
        <source>The positions that works have upgraded, that would carry such a rack, and that no rack takes.</source>
        <translation>Die durch Umbau ertüchtigten Stellplätze, die ein solches Rack tragen würden und noch frei sind.</translation>
    </message>
    <message>
        <source>The racks that there is room for, less those that there are, rounded down.</source>
        <translation>Die Racks, für die Platz ist, abzüglich der vorhandenen, abgerundet.</translation>
    </message>
    <message>
        <source>Below zero by the racks that must go to bring the use within the capacity, taking those that use the most first.</source>
        <translation>Negativ um die Zahl der Racks, die weichen müssen, damit die Kapazität reicht; die größten Verbraucher zuerst.</translation>
    </message>
    <message>
        <source>The capacity less its use, over what one more rack takes, rounded down.</source>
        <translation>Die Kapazität abzüglich ihrer Nutzung, geteilt durch den Bedarf eines weiteren Racks, abgerundet.</translation>
    </message>
    <message>
        <source>The limit is not known, so no count can be given.</source>
        <translation>Die Grenze ist unbekannt, daher lässt sich keine Zahl nennen.</translation>
    </message>
    <message>
        <source>It is designed to fit, so it sets no bound.</source>
        <translation>Wird passend ausgelegt und begrenzt daher nichts.</translation>
    </message>
    <message>
        <source>It sets no bound on the number of racks.</source>
        <translation>Begrenzt die Zahl der Racks nicht.</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>Racks</translation>
    </message>
    <message>
        <source>Upgraded positions</source>
        <translation>Ertüchtigte Stellplätze</translation>
    </message>
    <message>
        <source>What one more rack takes</source>
        <translation>Bedarf eines weiteren Racks</translation>
    </message>
    <message>
        <source>One of the type that takes the most of it.</source>
        <translation>Eines von dem Typ, der davon am meisten braucht.</translation>
    </message>
    <message>
        <source>One rack</source>
        <translation>Ein Rack</translation>
    </message>
    <message>
        <source>The part that falls to the GPUs of one rack, of the type that has the most.</source>
        <translation>Der Teil, der auf die GPUs eines Racks entfällt, beim Typ mit den meisten GPUs.</translation>
    </message>
    <message>
        <source>IT load of one more rack</source>
        <translation>IT-Last eines weiteren Racks</translation>
    </message>
    <message>
        <source>One of the densest type, with as much network and storage for each of its GPUs as the site has now.</source>
        <translation>Eines vom dichtesten Typ, mit so viel Netzwerk und Storage je GPU, wie der Standort jetzt hat.</translation>
    </message>
    <message>
        <source>Design load of a rack</source>
        <translation>Auslegungslast eines Racks</translation>
    </message>
    <message>
        <source>GPUs in a rack</source>
        <translation>GPUs je Rack</translation>
    </message>
    <message>
        <source>Load of the site&apos;s network and storage</source>
        <translation>Last von Netzwerk und Storage des Standorts</translation>
    </message>
    <message>
        <source>GPUs of the site</source>
        <translation>GPUs des Standorts</translation>
    </message>
    <message>
        <source>The site&apos;s use, times the rack&apos;s IT load over the site&apos;s.</source>
        <translation>Der Verbrauch des Standorts mal die IT-Last des Racks, geteilt durch die des Standorts.</translation>
    </message>
    <message>
        <source>Room for more racks</source>
        <translation>Platz für weitere Racks</translation>
    </message>
    <message>
        <source>The fewest spare racks under any of these limits. Below zero, so many are too many.</source>
        <translation>Die kleinste Reserve in Racks unter all diesen Grenzen. Ein negativer Wert nennt die überzähligen Racks.</translation>
    </message>
    <message>
        <source>No limit counts racks.</source>
        <translation>Keine Grenze zählt Racks.</translation>
    </message>
    <message>
        <source>IT capital and upkeep a year</source>
        <translation>IT-Kapital und -Wartung pro Jahr</translation>
    </message>
    <message>
        <source>No rack arrives before it can go live.</source>
        <translation>Kein Rack trifft ein, bevor es in Betrieb gehen kann.</translation>
    </message>
    <message>
        <source>Share of the racks that wait</source>
        <translation>Anteil der wartenden Racks</translation>
    </message>
    <message>
        <source>By price, those that arrive before their power or their hall.</source>
        <translation>Nach Preis: jene, die vor ihrer Stromversorgung oder ihrer Halle eintreffen.</translation>
    </message>
    <message>
        <source> They also miss %1 of revenue a month.</source>
        <translation> Zudem entgehen %1 Umsatz pro Monat.</translation>
    </message>
    <message>
        <source> Renting their GPU-hours meanwhile would cost %1 a month.</source>
        <translation> Ihre GPU-Stunden so lange zu mieten, würde %1 pro Monat kosten.</translation>
    </message>
    <message>
        <source>A rack arrives in %1</source>
        <translation>Ein Rack trifft in %1 ein</translation>
    </message>
    <message>
        <source>%1 racks arrive in %2</source>
        <translation>%1 Racks treffen in %2 ein</translation>
    </message>
    <message>
        <source>the contracted power</source>
        <translation>die Vertragsleistung</translation>
    </message>
    <message>
        <source>the power</source>
        <translation>die Stromversorgung</translation>
    </message>
    <message>
        <source>the hall</source>
        <translation>die Halle</translation>
    </message>
    <message>
        <source>%1, and %2 comes in %3: a wait of %4</source>
        <translation>%1, doch %2 kommt erst in %3: %4 Wartezeit</translation>
    </message>
    <message>
        <source>%1, and %2 comes from %3 to %4: a wait of up to %5</source>
        <translation>%1, doch %2 kommt erst von %3 bis %4: bis zu %5 Wartezeit</translation>
    </message>
    <message>
        <source>%1. Each month&apos;s slip costs %2 in capital and upkeep, %3 in all.%4 Deliver later, or bring %5 forward.</source>
        <translation>%1. Jeder Monat Verzug kostet %2 an Kapital und Wartung, insgesamt %3.%4 Lassen Sie später liefern oder ziehen Sie %5 vor.</translation>
    </message>
    <message>
        <source>Deliver each rack when it can go live</source>
        <translation>Jedes Rack zur Inbetriebnahme liefern</translation>
    </message>
    <message>
        <source>Deliver in %1</source>
        <translation>In %1 liefern</translation>
    </message>
    <message>
        <source>Some racks at %1 have no date, and the plan has no start, so the cash flow buys them in %2, the earliest date. Give the plan&apos;s start.</source>
        <translation>Einige Racks am Standort %1 haben kein Datum und der Plan hat keinen Beginn; der Cashflow kauft sie daher in %2, zum frühesten Datum. Geben Sie den Planbeginn an.</translation>
    </message>
    <message>
        <source>Construction takes %1, so for a hall that is ready in %2 it began in %3, before the plan&apos;s start. The cash flow pays for all of it from the start on.</source>
        <translation>Der Bau dauert %1; für eine Halle, die in %2 fertig ist, begann er also in %3, vor Planbeginn. Der Cashflow bezahlt ihn vollständig ab Planbeginn.</translation>
    </message>
    <message>
        <source>The horizon ends as %1 begins, before %2 of the site&apos;s racks go live, so the cash flow counts none of their work. Lengthen the plan&apos;s TCO horizon.</source>
        <translation>Der Betrachtungszeitraum endet mit Beginn von %1, bevor %2 Racks des Standorts in Betrieb gehen; ihre Arbeit fehlt daher im Cashflow. Verlängern Sie den TCO-Zeitraum des Plans.</translation>
    </message>
    <message>
        <source>The book value counts for nothing, and the hall&apos;s racks are bought as new. Give the plan a start, and the racks a delivery before it.</source>
        <translation>Der Buchwert bleibt unberücksichtigt, die Racks der Halle werden neu gekauft. Geben Sie dem Plan einen Beginn und den Racks eine Lieferung davor.</translation>
    </message>
    <message>
        <source>Commit to %1 more</source>
        <translation>%1 mehr zusagen</translation>
    </message>
    <message>
        <source>From %1 the racks take %2, which is %3 more than the contract commits. The excess is billed at the same rent, if the provider has it to give.</source>
        <translation>Ab %1 brauchen die Racks %2, also %3 mehr als vertraglich zugesagt. Der Mehrbedarf wird zur selben Miete berechnet, sofern der Anbieter ihn decken kann.</translation>
    </message>
    <message>
        <source>Take-or-pay bills %1 that no rack uses, for %2 a year. Commit to less, or add racks.</source>
        <translation>Take-or-pay berechnet %1, die kein Rack nutzt, für %2 pro Jahr. Sagen Sie weniger zu oder ergänzen Sie Racks.</translation>
    </message>
    <message>
        <source>The weather of %1 was recorded %2 from the site. Import the file of a station within %3, or use the atlas&apos;s climate.</source>
        <translation>Das Wetter von %1 wurde %2 vom Standort entfernt aufgezeichnet. Importieren Sie die Datei einer Station im Umkreis von %3 oder verwenden Sie das Klima aus dem Atlas.</translation>
    </message>
    <message>
        <source>Use the atlas&apos;s climate</source>
        <translation>Klima aus dem Atlas verwenden</translation>
    </message>
    <message>
        <source>Weather file</source>
        <translation>Wetterdatei</translation>
    </message>
    <message>
        <source>Estimate from a global climate model</source>
        <translation>Schätzung aus einem globalen Klimamodell</translation>
    </message>
    <message>
        <source>Monthly normals</source>
        <translation>Monatliche Normalwerte</translation>
    </message>
    <message>
        <source>dry bulb</source>
        <translation>Trockenkugeltemperatur</translation>
    </message>
    <message>
        <source>dew point</source>
        <translation>Taupunkt</translation>
    </message>
    <message>
        <source>line %1: its date and hour came before; the file must hold just one year</source>
        <translation>Zeile %1: Datum und Stunde kamen schon vor; die Datei darf nur ein Jahr enthalten</translation>
    </message>
    <message>
        <source>it holds %1 of the %2 hours of a year, and a whole year is needed</source>
        <translation>die Datei enthält %1 der %2 Stunden eines Jahres, nötig ist ein ganzes Jahr</translation>
    </message>
    <message>
        <source>line %1: from here the year has no %2 for %3 hours; a gap of at most %4 can be filled</source>
        <translation>Zeile %1: ab hier fehlt der Wert „%2“ für %3 Stunden; füllen lässt sich eine Lücke von höchstens %4</translation>
    </message>
    <message>
        <source>line %1: this is the first of %2 hours of the year with no %3; at most %4 can be filled</source>
        <translation>Zeile %1: dies ist die erste von %2 Stunden des Jahres ohne den Wert „%3“; füllen lassen sich höchstens %4</translation>
    </message>
    <message>
        <source>it gives neither the air pressure nor, in LOCATION, the elevation</source>
        <translation>die Datei nennt weder den Luftdruck noch, unter LOCATION, die Höhenlage</translation>
    </message>
    <message>
        <source>the %1 is &quot;%2&quot;, and must be a whole number from %3 to %4</source>
        <translation>%1 ist „%2“, muss aber eine ganze Zahl von %3 bis %4 sein</translation>
    </message>
    <message>
        <source>the %1 is &quot;%2&quot;, which is not a number</source>
        <translation>%1 ist „%2“ und damit keine Zahl</translation>
    </message>
    <message>
        <source>the record has %1 of the %2 columns that lead up to the air pressure</source>
        <translation>der Datensatz hat nur %1 der %2 Spalten bis zum Luftdruck</translation>
    </message>
    <message>
        <source>month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>relative humidity</source>
        <translation>relative Feuchte</translation>
    </message>
    <message>
        <source>air pressure</source>
        <translation>Luftdruck</translation>
    </message>
    <message>
        <source>hour</source>
        <translation>Stunde</translation>
    </message>
    <message>
        <source>LOCATION must give city, state, country, source, station number, latitude, longitude, time zone and elevation</source>
        <translation>LOCATION muss Stadt, Bundesstaat, Land, Quelle, Stationsnummer, Breitengrad, Längengrad, Zeitzone und Höhenlage nennen</translation>
    </message>
    <message>
        <source>latitude</source>
        <translation>Breitengrad</translation>
    </message>
    <message>
        <source>longitude</source>
        <translation>Längengrad</translation>
    </message>
    <message>
        <source>it is a ZIP archive; unpack it, and take the .epw file inside</source>
        <translation>die Datei ist ein ZIP-Archiv; entpacken Sie es und nehmen Sie die .epw-Datei darin</translation>
    </message>
    <message>
        <source>it is not an EPW weather file, which starts with a LOCATION line</source>
        <translation>die Datei ist keine EPW-Wetterdatei; diese beginnt mit einer LOCATION-Zeile</translation>
    </message>
    <message>
        <source>the hours of a day must run from 1 to 24, or from 0 to 23</source>
        <translation>die Stunden eines Tages müssen von 1 bis 24 oder von 0 bis 23 laufen</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may have its day or its month first, and no other date says which. Choose the order under Dates, or with --dates</source>
        <translation>in „%1“ kann der Tag oder der Monat vorn stehen, und kein anderes Datum klärt es. Wählen Sie die Reihenfolge unter „Datum“ oder mit --dates</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date</source>
        <translation>„%1“ ist kein Datum</translation>
    </message>
    <message>
        <source>its compass letter is of the other coordinate. Are the columns swapped?</source>
        <translation>die Himmelsrichtung gehört zur anderen Koordinate. Sind die Spalten vertauscht?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a price in %2</source>
        <translation>„%1“ ist kein Preis in %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number in %2</source>
        <translation>„%1“ ist keine Zahl in %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>„%1“ ist keine Zahl</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a latitude</source>
        <translation>„%1“ ist kein Breitengrad</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a longitude</source>
        <translation>„%1“ ist kein Längengrad</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a latitude and a longitude</source>
        <translation>„%1“ ist kein Paar aus Breiten- und Längengrad</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither yes nor no</source>
        <translation>„%1“ ist weder Ja noch Nein</translation>
    </message>
    <message>
        <source>Skipped %1 with neither two ends nor a route (%2).</source>
        <translation>Übersprungen, da ohne zwei Enden und ohne Trasse: %1 (%2).</translation>
    </message>
    <message>
        <source>Skipped %1 routes that end where they start (%2).</source>
        <translation>Übersprungene Trassen, die an ihrem Anfang enden: %1 (%2).</translation>
    </message>
    <message>
        <source>Added %1 hubs where routes end over 5 km from any site or hub (%2).</source>
        <translation>Hubs hinzugefügt, wo Trassen über 5 km von jedem Standort oder Hub entfernt enden: %1 (%2).</translation>
    </message>
    <message>
        <source>site or hub</source>
        <translation>Standort oder Hub</translation>
    </message>
    <message>
        <source>Skipped %1 with no round trip (%2).</source>
        <translation>Übersprungen, da ohne Umlaufzeit: %1 (%2).</translation>
    </message>
    <message>
        <source>Skipped %1 that join neither a demand to a site nor the ends of exactly one link (%2).</source>
        <translation>Übersprungen, da weder ein Bedarf mit einem Standort noch die Enden genau einer Strecke verbunden werden: %1 (%2).</translation>
    </message>
    <message>
        <source>line %1: a quotation mark is never closed</source>
        <translation>Zeile %1: ein Anführungszeichen wird nicht geschlossen</translation>
    </message>
    <message>
        <source>it is neither text nor a workbook or a GIS file that can be read</source>
        <translation>die Datei ist weder Text noch eine lesbare Arbeitsmappe oder GIS-Datei</translation>
    </message>
    <message>
        <source>the phase must be single or three, not &quot;%1&quot;</source>
        <translation>die Phase muss &quot;single&quot; oder &quot;three&quot; sein, nicht „%1“</translation>
    </message>
    <message>
        <source>Skipped %1 with no voltage or no current (%2).</source>
        <translation>Übersprungen, da Spannung oder Stromstärke fehlt: %1 (%2).</translation>
    </message>
    <message>
        <source>Skipped %1 whose rack has no row in the plan. Import the racks first, or add a column for the row or the hall (%2).</source>
        <translation>Übersprungen, da das Rack im Plan keine Reihe hat: %1. Importieren Sie zuerst die Racks, oder ergänzen Sie eine Spalte für Reihe oder Halle (%2).</translation>
    </message>
    <message>
        <source>Skipped %1 whose rack could be in several halls. Add a column for the site or the hall (%2).</source>
        <translation>Übersprungen, da das Rack in mehreren Hallen stehen könnte: %1. Ergänzen Sie eine Spalte für Standort oder Halle (%2).</translation>
    </message>
    <message>
        <source>A hall has one kind of feed, so %1 gets the weakest of its racks&apos;.</source>
        <translation>Eine Halle hat nur eine Art der Einspeisung, daher erhält %1 die schwächste ihrer Racks.</translation>
    </message>
    <message>
        <source>unpacked, it is larger than the limit of %1 MB</source>
        <translation>entpackt überschreitet die Datei die Grenze von %1 MB</translation>
    </message>
    <message>
        <source>it is a damaged archive, or holds no workbook, KML file or shapefile</source>
        <translation>das Archiv ist beschädigt oder enthält keine Arbeitsmappe, keine KML-Datei und kein Shapefile</translation>
    </message>
    <message>
        <source>a shapefile needs its .shx and .dbf files beside it</source>
        <translation>ein Shapefile braucht seine .shx- und .dbf-Dateien im selben Ordner</translation>
    </message>
    <message>
        <source>it is damaged, or is no %1 file</source>
        <translation>die Datei ist beschädigt oder keine %1-Datei</translation>
    </message>
    <message>
        <source>it cannot be read: %1</source>
        <translation>nicht lesbar: %1</translation>
    </message>
    <message>
        <source>its coordinate system is not one that can be converted</source>
        <translation>das Koordinatensystem lässt sich nicht umrechnen</translation>
    </message>
    <message>
        <source>its coordinates cannot be converted to latitude and longitude</source>
        <translation>die Koordinaten lassen sich nicht in Breiten- und Längengrad umrechnen</translation>
    </message>
    <message>
        <source>%1, %2 is no longitude and latitude. Does the file name its coordinate system, as a shapefile does in its .prj?</source>
        <translation>%1, %2 ist kein Längen- und Breitengrad. Nennt die Datei ihr Koordinatensystem, wie ein Shapefile in seiner .prj?</translation>
    </message>
    <message>
        <source>feature %1: %2</source>
        <translation>Objekt %1: %2</translation>
    </message>
    <message>
        <source>no column is known to hold &quot;%1&quot;. Give one the heading %2, or choose its meaning</source>
        <translation>keine Spalte ist als „%1“ erkannt. Geben Sie einer die Überschrift %2 oder wählen Sie ihre Bedeutung</translation>
    </message>
    <message>
        <source>no row can be used.</source>
        <translation>keine Zeile ist verwendbar.</translation>
    </message>
    <message>
        <source>%1, %2 updated</source>
        <translation>%1, %2 aktualisiert</translation>
    </message>
    <message>
        <source>%1, %2 unchanged</source>
        <translation>%1, %2 unverändert</translation>
    </message>
    <message>
        <source>%1, %2 skipped</source>
        <translation>%1, %2 übersprungen</translation>
    </message>
    <message>
        <source>it has a latitude but no longitude</source>
        <translation>der Breitengrad ist angegeben, der Längengrad fehlt</translation>
    </message>
    <message>
        <source>it has a longitude but no latitude</source>
        <translation>der Längengrad ist angegeben, der Breitengrad fehlt</translation>
    </message>
    <message>
        <source>Left %1 where they stand, since the atlas lacks their city (%2).</source>
        <translation>Am bisherigen Ort belassen, da die Stadt im Atlas fehlt: %1 (%2).</translation>
    </message>
    <message>
        <source>Placed %1 at the largest of several cities of that name. Check them, or add the state or the country (%2).</source>
        <translation>In die größte von mehreren gleichnamigen Städten gesetzt: %1. Bitte prüfen oder Bundesstaat bzw. Land ergänzen (%2).</translation>
    </message>
    <message>
        <source>Placed %1 at a city that the atlas spells otherwise. Check them (%2).</source>
        <translation>In eine Stadt gesetzt, die der Atlas anders schreibt: %1. Bitte prüfen (%2).</translation>
    </message>
    <message>
        <source>Placed %1 at the centre of a city, for want of coordinates (%2).</source>
        <translation>Mangels Koordinaten in die Stadtmitte gesetzt: %1 (%2).</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 places</source>
        <translation>die Datei überschreitet die Grenze von %1 Orten</translation>
    </message>
    <message>
        <source>Moved %1 by more than a kilometre (%2).</source>
        <translation>Um mehr als einen Kilometer verschoben: %1 (%2).</translation>
    </message>
    <message>
        <source>Placed %1 exactly where an earlier row stands (%2).</source>
        <translation>Genau auf die Position einer früheren Zeile gesetzt: %1 (%2).</translation>
    </message>
    <message>
        <source>Updated %1 (%2).</source>
        <translation>Aktualisiert: %1 (%2).</translation>
    </message>
    <message>
        <source>Named %1 after the nearest city, for want of a name (%2).</source>
        <translation>Mangels Namen nach der nächsten Stadt benannt: %1 (%2).</translation>
    </message>
    <message>
        <source>Numbered %1 whose name was taken (%2).</source>
        <translation>Nummeriert, da der Name vergeben war: %1 (%2).</translation>
    </message>
    <message>
        <source>Skipped %1 for being routes, which can be imported as links (%2).</source>
        <translation>Übersprungene Trassen, die sich als Strecken importieren lassen: %1 (%2).</translation>
    </message>
    <message>
        <source>Skipped %1 with no coordinates, and a city that the atlas lacks (%2).</source>
        <translation>Übersprungen, da Koordinaten fehlen und der Atlas die Stadt nicht kennt: %1 (%2).</translation>
    </message>
    <message>
        <source>Skipped %1 with no position (%2).</source>
        <translation>Übersprungen, da ohne Position: %1 (%2).</translation>
    </message>
    <message>
        <source>Made %1 of the outlines the parcel of a site (%2).</source>
        <translation>%1 der Umrisse wurden zum Grundstück eines Standorts (%2).</translation>
    </message>
    <message>
        <source>Left out %1 outlines that enclose nothing, or reach over 50 km from their site (%2).</source>
        <translation>Ausgelassene Umrisse, die nichts umschließen oder über 50 km vom Standort wegreichen: %1 (%2).</translation>
    </message>
    <message>
        <source>Skipped %1 that the catalogue has no entry for (%2).</source>
        <translation>Übersprungen, da ohne Eintrag im Katalog: %1 (%2).</translation>
    </message>
    <message>
        <source>Skipped %1 with no price (%2).</source>
        <translation>Übersprungen, da ohne Preis: %1 (%2).</translation>
    </message>
    <message>
        <source>the plan has no site for it. Place or import the sites first</source>
        <translation>der Plan hat dafür keinen Standort. Setzen oder importieren Sie zuerst die Standorte</translation>
    </message>
    <message>
        <source>it names no site, and the plan has several</source>
        <translation>es ist kein Standort genannt, und der Plan hat mehrere</translation>
    </message>
    <message>
        <source>Skipped %1 that name no rack (%2).</source>
        <translation>Übersprungen, da kein Rack genannt ist: %1 (%2).</translation>
    </message>
    <message>
        <source>Counted %1 as racks of their own, though their hall has that name already (%2).</source>
        <translation>Als eigene Racks gezählt, obwohl der Name in der Halle schon vorkommt: %1 (%2).</translation>
    </message>
    <message>
        <source>the list has more than the limit of %1 racks</source>
        <translation>die Liste überschreitet die Grenze von %1 Racks</translation>
    </message>
    <message>
        <source>The load of %1 racks is not known. They take their places, and a finding says that the figures leave them out.</source>
        <translation>Die Last von %1 Racks ist unbekannt. Sie belegen ihre Plätze, und ein Befund weist darauf hin, dass sie in den Kennzahlen fehlen.</translation>
    </message>
    <message>
        <source>The catalogue lacks the type of %1, which have only what their own cells say (%2).</source>
        <translation>Typ nicht im Katalog, daher gelten nur die Angaben der eigenen Zellen: %1 (%2).</translation>
    </message>
    <message>
        <source>No GPU type is given for %1, so their GPUs count as H100s (%2).</source>
        <translation>Ohne GPU-Typ, daher zählen die GPUs als H100: %1 (%2).</translation>
    </message>
    <message>
        <source>Took %1 of over 40 kW as air-cooled, since no heat to liquid is given (%2).</source>
        <translation>Trotz über 40 kW als luftgekühlt gewertet, da keine Wärme an Flüssigkeit angegeben ist: %1 (%2).</translation>
    </message>
    <message>
        <source>The racks are of more than %1 kinds, so their loads are rounded to two digits, and their weights up to 250 kg.</source>
        <translation>Es gibt mehr als %1 Arten von Racks, daher werden ihre Lasten auf zwei Stellen gerundet und ihre Gewichte auf volle 250 kg aufgerundet.</translation>
    </message>
    <message>
        <source>the racks are of more kinds than the catalogue&apos;s limit. Leave out a column that tells them apart</source>
        <translation>es gibt mehr Arten von Racks, als der Katalog fasst. Lassen Sie eine Spalte weg, in der sie sich unterscheiden</translation>
    </message>
    <message>
        <source>a plain number</source>
        <translation>eine reine Zahl</translation>
    </message>
    <message>
        <source>choice</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>%1; and %2</source>
        <translation>%1; und %2</translation>
    </message>
    <message>
        <source>%1; and more</source>
        <translation>%1; und weitere</translation>
    </message>
    <message>
        <source>Skipped %1 for repeating the headings (%2).</source>
        <translation>Übersprungen, da Wiederholung der Überschriften: %1 (%2).</translation>
    </message>
    <message>
        <source>Skipped %1 for being a total (%2).</source>
        <translation>Übersprungen, da Summenzeile: %1 (%2).</translation>
    </message>
    <message>
        <source>The units are taken from %1.</source>
        <translation>Die Einheiten stammen aus %1.</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; is not in a unit that converts to %2</source>
        <translation>die Einheit der Spalte „%1“ lässt sich nicht in %2 umrechnen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no unit, and is read as per cent.</source>
        <translation>„%1“ nennt keine Einheit und wird als Prozent gelesen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no unit, and is read in %2.</source>
        <translation>„%1“ nennt keine Einheit und wird in %2 gelesen.</translation>
    </message>
    <message>
        <source>Columns left out: %1.</source>
        <translation>Ausgelassene Spalten: %1.</translation>
    </message>
    <message>
        <source>%1: it has more cells than there are headings. Does a cell hold the separator, without quotation marks?</source>
        <translation>%1: es gibt mehr Zellen als Überschriften. Enthält eine Zelle das Trennzeichen ohne Anführungszeichen?</translation>
    </message>
    <message>
        <source>Took %1 of the cells as blank, so the usual or the earlier value holds (%2).</source>
        <translation>Als leer gewertete Zellen, für die der übliche oder bisherige Wert gilt: %1 (%2).</translation>
    </message>
    <message>
        <source>%1, column &quot;%2&quot;: %3</source>
        <translation>%1, Spalte „%2“: %3</translation>
    </message>
    <message>
        <source>Nothing in the table tells the decimal mark, so for %1 of its numbers a comma is taken to mark thousands, and a point decimals (%2).</source>
        <translation>Die Tabelle lässt das Dezimalzeichen nicht erkennen; bei %1 ihrer Zahlen gilt daher das Komma als Tausender- und der Punkt als Dezimalzeichen (%2).</translation>
    </message>
    <message>
        <source>Nothing in the table tells the decimal mark, so for %1 of its numbers a point is taken to mark thousands, and a comma decimals (%2).</source>
        <translation>Die Tabelle lässt das Dezimalzeichen nicht erkennen; bei %1 ihrer Zahlen gilt daher der Punkt als Tausender- und das Komma als Dezimalzeichen (%2).</translation>
    </message>
    <message>
        <source>Took the workload of %1 as chat, where it only says inference (%2).</source>
        <translation>Bei %1 wurde Chat als Workload angenommen, da nur Inferenz angegeben ist (%2).</translation>
    </message>
    <message>
        <source>Took a month for %1 of the dates, where it is not spelt out (%2).</source>
        <translation>Bei %1 der Datumsangaben wurde der nicht genannte Monat angenommen (%2).</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 columns</source>
        <translation>die Tabelle überschreitet die Grenze von %1 Spalten</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 rows</source>
        <translation>die Tabelle überschreitet die Grenze von %1 Zeilen</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 cells</source>
        <translation>die Tabelle überschreitet die Grenze von %1 Zellen</translation>
    </message>
    <message>
        <source>it is an old or a password-protected Excel file. Save it as a plain .xlsx or .csv</source>
        <translation>dies ist eine alte oder kennwortgeschützte Excel-Datei. Speichern Sie sie als einfache .xlsx oder .csv</translation>
    </message>
    <message>
        <source>it has no rows under a line of headings</source>
        <translation>es gibt keine Zeilen unter einer Kopfzeile</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>feature %1</source>
        <translation>Objekt %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Breitengrad</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Längengrad</translation>
    </message>
    <message>
        <source>Latitude, longitude</source>
        <translation>Breite, Länge</translation>
    </message>
    <message>
        <source>City, to look up</source>
        <translation>Stadt, zum Nachschlagen</translation>
    </message>
    <message>
        <source>Address, to find its city</source>
        <translation>Adresse, zur Stadtsuche</translation>
    </message>
    <message>
        <source>State of the city</source>
        <translation>Bundesstaat der Stadt</translation>
    </message>
    <message>
        <source>Country of the city</source>
        <translation>Land der Stadt</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>Halle</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>Rack</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Voltage</source>
        <translation>Spannung</translation>
    </message>
    <message>
        <source>Breaker</source>
        <translation>Absicherung</translation>
    </message>
    <message>
        <source>Derate</source>
        <translation>Derating</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>AC or DC</source>
        <translation>AC oder DC</translation>
    </message>
    <message>
        <source>Primary or redundant</source>
        <translation>Primär oder redundant</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>GPU type</source>
        <translation>GPU-Typ</translation>
    </message>
    <message>
        <source>Rack type</source>
        <translation>Racktyp</translation>
    </message>
    <message>
        <source>Loaded weight</source>
        <translation>Gewicht, bestückt</translation>
    </message>
    <message>
        <source>Height in U</source>
        <translation>Höhe in U</translation>
    </message>
    <message>
        <source>Heat to liquid</source>
        <translation>Wärme an Flüssigkeit</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Catalogue entry</source>
        <translation>Katalogeintrag</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>Standorte</translation>
    </message>
    <message>
        <source>Candidate sites</source>
        <translation>Standortkandidaten</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>Bedarf</translation>
    </message>
    <message>
        <source>Hubs</source>
        <translation>Hubs</translation>
    </message>
    <message>
        <source>Devices in racks</source>
        <translation>Geräte in Racks</translation>
    </message>
    <message>
        <source>Power feeds of racks</source>
        <translation>Einspeisungen von Racks</translation>
    </message>
    <message>
        <source>Hardware prices</source>
        <translation>Hardwarepreise</translation>
    </message>
    <message>
        <source>Measured round trips</source>
        <translation>Gemessene Umlaufzeiten</translation>
    </message>
    <message>
        <source>Reference points</source>
        <translation>Referenzpunkte</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>the object named &quot;%1&quot; has the key &quot;%2&quot; twice</source>
        <translation>das Objekt „%1“ enthält den Schlüssel &quot;%2&quot; doppelt</translation>
    </message>
    <message>
        <source>an object has the key &quot;%1&quot; twice</source>
        <translation>ein Objekt enthält den Schlüssel &quot;%1&quot; doppelt</translation>
    </message>
    <message>
        <source>line %1, column %2: it is not valid JSON: %3</source>
        <translation>Zeile %1, Spalte %2: kein gültiges JSON: %3</translation>
    </message>
    <message>
        <source>a list is longer than the limit of %1 items</source>
        <translation>eine Liste überschreitet die Grenze von %1 Einträgen</translation>
    </message>
    <message>
        <source>the JSON is nested deeper than the limit of %1 levels</source>
        <translation>das JSON ist tiefer verschachtelt als die Grenze von %1 Ebenen</translation>
    </message>
    <message>
        <source>the JSON has more than the limit of %1 values</source>
        <translation>das JSON überschreitet die Grenze von %1 Werten</translation>
    </message>
    <message>
        <source>it must be the name of a site or a hub</source>
        <translation>erwartet wird der Name eines Standorts oder Hubs</translation>
    </message>
    <message>
        <source>it must be a list of the names of sites</source>
        <translation>erwartet wird eine Liste von Standortnamen</translation>
    </message>
    <message>
        <source>it must be a list of country codes, such as [&quot;DE&quot;, &quot;FR&quot;]</source>
        <translation>erwartet wird eine Liste von Ländercodes wie [&quot;DE&quot;, &quot;FR&quot;]</translation>
    </message>
    <message>
        <source>a country code must not be empty</source>
        <translation>ein Ländercode darf nicht leer sein</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>it must be a list in square brackets</source>
        <translation>erwartet wird eine Liste in eckigen Klammern</translation>
    </message>
    <message>
        <source>it must be an object in curly brackets</source>
        <translation>erwartet wird ein Objekt in geschweiften Klammern</translation>
    </message>
    <message>
        <source>it must not be empty; for the atlas&apos;s climate, leave it out</source>
        <translation>der Wert darf nicht leer sein; lassen Sie ihn weg, um das Klima aus dem Atlas zu verwenden</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing</source>
        <translation>der Schlüssel &quot;%1&quot; fehlt</translation>
    </message>
    <message>
        <source>it must be a whole number from 1 to %1, or be left out</source>
        <translation>erwartet wird eine ganze Zahl von 1 bis %1 oder keine Angabe</translation>
    </message>
    <message>
        <source>it is over the limit of 100 entries in a fill, or %1 racks in a plan</source>
        <translation>die Grenze von 100 Einträgen je Füllung oder %1 Racks je Plan ist überschritten</translation>
    </message>
    <message>
        <source>it is not a RackAtlas plan, which is an object in curly brackets</source>
        <translation>dies ist kein RackAtlas-Plan; ein solcher ist ein Objekt in geschweiften Klammern</translation>
    </message>
    <message>
        <source>the key &quot;version&quot; is missing; a RackAtlas plan has &quot;version&quot;: %1</source>
        <translation>der Schlüssel &quot;version&quot; fehlt; ein RackAtlas-Plan enthält &quot;version&quot;: %1</translation>
    </message>
    <message>
        <source>version: the plan is for a newer RackAtlas; this one reads version %1</source>
        <translation>version: der Plan ist für ein neueres RackAtlas; dieses liest Version %1</translation>
    </message>
    <message>
        <source>version: it must be the number %1</source>
        <translation>version: erwartet wird die Zahl %1</translation>
    </message>
    <message>
        <source>it must be text in quotes</source>
        <translation>erwartet wird Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>subject: &quot;%1&quot; is not a path such as sites/Ashburn</source>
        <translation>subject: &quot;%1&quot; ist kein Pfad wie sites/Ashburn</translation>
    </message>
    <message>
        <source>it needs an &quot;input&quot;, such as finance/discount_rate</source>
        <translation>es fehlt ein &quot;input&quot; wie finance/discount_rate</translation>
    </message>
    <message>
        <source>numeric input</source>
        <translation>numerische Eingabe</translation>
    </message>
    <message>
        <source>hall: &quot;%1&quot; is not a path such as sites/Ashburn/halls/A</source>
        <translation>hall: „%1“ ist kein Pfad wie sites/Ashburn/halls/A</translation>
    </message>
    <message>
        <source>example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>100,000-GPU campus</source>
        <translation>Campus mit 100.000 GPUs</translation>
    </message>
    <message>
        <source>Six liquid-cooled halls of GB300 racks in Texas, on one fabric.</source>
        <translation>Sechs flüssigkeitsgekühlte Hallen mit GB300-Racks in Texas, in einer Fabric.</translation>
    </message>
    <message>
        <source>Retrofit of an old hall</source>
        <translation>Nachrüstung einer alten Halle</translation>
    </message>
    <message>
        <source>Will GB300 racks fit a hall built for 8 kW, and what would the works cost?</source>
        <translation>Passen GB300-Racks in eine Halle für 8 kW, und was würde der Umbau kosten?</translation>
    </message>
    <message>
        <source>Two campuses, one model</source>
        <translation>Zwei Campus, ein Modell</translation>
    </message>
    <message>
        <source>Can sites 300 km apart train as one, and what if a route is cut?</source>
        <translation>Können Standorte in 300 km Abstand gemeinsam trainieren, und was, wenn eine Trasse ausfällt?</translation>
    </message>
    <message>
        <source>European fleet</source>
        <translation>Europäische Flotte</translation>
    </message>
    <message>
        <source>Training in the cool north, inference near the cities, and the links between.</source>
        <translation>Training im kühlen Norden, Inferenz nahe den Städten und die Strecken dazwischen.</translation>
    </message>
    <message>
        <source>Own, colocate or rent</source>
        <translation>Eigenbau, Colocation oder Miete</translation>
    </message>
    <message>
        <source>Three offers, a site that waits for power, and what the cash flow earns.</source>
        <translation>Drei Angebote, ein Standort, der auf Strom wartet, und was der Cashflow einbringt.</translation>
    </message>
    <message>
        <source>Global fleet of 29 sites</source>
        <translation>Globale Flotte mit 29 Standorten</translation>
    </message>
    <message>
        <source>Who is served from where, and where should the next racks go?</source>
        <translation>Wer wird von wo versorgt, und wohin gehören die nächsten Racks?</translation>
    </message>
    <message>
        <source>%1: a project is saved as .rackatlas or .json</source>
        <translation>%1: ein Projekt wird als .rackatlas oder .json gespeichert</translation>
    </message>
    <message>
        <source>remove: each entry must be a path in quotes</source>
        <translation>remove: jeder Eintrag muss ein Pfad in Anführungszeichen sein</translation>
    </message>
    <message>
        <source>remove: &quot;%1&quot; is not an object; to reset a field, set it to null</source>
        <translation>remove: &quot;%1&quot; ist kein Objekt; um ein Feld zurückzusetzen, setzen Sie es auf null</translation>
    </message>
    <message>
        <source>list</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>it must be true or false</source>
        <translation>erwartet wird true oder false</translation>
    </message>
    <message>
        <source>it needs a &quot;name&quot; in quotes</source>
        <translation>es fehlt ein &quot;name&quot; in Anführungszeichen</translation>
    </message>
    <message>
        <source>a whole &quot;plan&quot; is for a frozen scenario, in place of &quot;set&quot;, &quot;add&quot; and &quot;remove&quot;</source>
        <translation>ein ganzer &quot;plan&quot; ist für ein eingefrorenes Szenario gedacht, anstelle von &quot;set&quot;, &quot;add&quot; und &quot;remove&quot;</translation>
    </message>
    <message>
        <source>there is no file &quot;%1&quot;</source>
        <translation>die Datei „%1“ existiert nicht</translation>
    </message>
    <message>
        <source>there is no file &quot;%1&quot;, and the plan embeds none of that name; the nearest is &quot;%2&quot;</source>
        <translation>die Datei „%1“ existiert nicht und ist auch nicht im Plan eingebettet; am ähnlichsten ist „%2“</translation>
    </message>
    <message>
        <source>It has no macros and no links to other files. Nothing that is changed here goes back to the plan.</source>
        <translation>Die Arbeitsmappe enthält weder Makros noch Verknüpfungen zu anderen Dateien. Änderungen hier fließen nicht in den Plan zurück.</translation>
    </message>
    <message>
        <source>A cell like this</source>
        <translation>Eine solche Zelle</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>An assumption. Change it freely.</source>
        <translation>Eine Annahme. Frei änderbar.</translation>
    </message>
    <message>
        <source>An assumption that follows others until you type over it.</source>
        <translation>Eine Annahme, die anderen folgt, bis Sie sie überschreiben.</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>A value that only RackAtlas can work out again, such as energy or a date.</source>
        <translation>Ein Wert, den nur RackAtlas neu berechnen kann, etwa Energie oder ein Datum.</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Worked out from the others.</source>
        <translation>Aus den anderen berechnet.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>The figures of all sites beside those of RackAtlas, cash by year and costs by line.</source>
        <translation>Die Kennzahlen aller Standorte neben denen von RackAtlas, Cashflow je Jahr und Kosten je Posten.</translation>
    </message>
    <message>
        <source>The same figures for each site.</source>
        <translation>Dieselben Kennzahlen für jeden Standort.</translation>
    </message>
    <message>
        <source>Build, colocate or rent, and the colocation offers, as values.</source>
        <translation>Eigenbau, Colocation oder Miete sowie die Colocation-Angebote, als Werte.</translation>
    </message>
    <message>
        <source>Each price, rate and life once, with its origin and source.</source>
        <translation>Jeder Preis, jeder Satz und jede Nutzungsdauer einmal, mit Herkunft und Quelle.</translation>
    </message>
    <message>
        <source>The loads, energy, GPUs and hours that the prices apply to.</source>
        <translation>Die Lasten, Energiemengen, GPUs und Stunden, für die die Preise gelten.</translation>
    </message>
    <message>
        <source>Quantity × unit price for each item of CapEx, and the quotes that replace them.</source>
        <translation>Menge × Einzelpreis für jeden CapEx-Artikel und die Angebote, die sie ersetzen.</translation>
    </message>
    <message>
        <source>The steps between the assumptions and the lines of cost.</source>
        <translation>Die Schritte von den Annahmen zu den Kostenposten.</translation>
    </message>
    <message>
        <source>CapEx and annual cost, by site and line.</source>
        <translation>CapEx und Jahreskosten je Standort und Posten.</translation>
    </message>
    <message>
        <source>The sites&apos; amounts that share a row of the schedule.</source>
        <translation>Die Beträge der Standorte, die sich eine Zeile des Zahlungsplans teilen.</translation>
    </message>
    <message>
        <source>When each asset is paid for.</source>
        <translation>Wann jedes Anlagegut bezahlt wird.</translation>
    </message>
    <message>
        <source>When it is bought again, and what it is worth at the horizon.</source>
        <translation>Wann es neu beschafft wird und was es am Ende des Betrachtungszeitraums wert ist.</translation>
    </message>
    <message>
        <source>How it is written off for tax.</source>
        <translation>Wie es steuerlich abgeschrieben wird.</translation>
    </message>
    <message>
        <source>Each running cost, the revenue and the GPU-hours, month by month.</source>
        <translation>Alle Betriebskosten, der Umsatz und die GPU-Stunden, Monat für Monat.</translation>
    </message>
    <message>
        <source>The cash of all sites by line and month, with tax, debt and discounting.</source>
        <translation>Der Cashflow aller Standorte je Posten und Monat, mit Steuern, Fremdkapital und Abzinsung.</translation>
    </message>
    <message>
        <source>The same for each site.</source>
        <translation>Dasselbe für jeden Standort.</translation>
    </message>
    <message>
        <source>The trial rates that lead the IRR function to the right root.</source>
        <translation>Die Probezinssätze, die die Funktion IKV (IRR) zur richtigen Nullstelle führen.</translation>
    </message>
    <message>
        <source>Racks are paid for on delivery, and a building in equal parts while it is built.</source>
        <translation>Racks werden bei Lieferung bezahlt, ein Gebäude in gleichen Raten während des Baus.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Posten</translation>
    </message>
    <message>
        <source>The whole line</source>
        <translation>Gesamter Posten</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Paid from</source>
        <translation>Zahlung ab</translation>
    </message>
    <message>
        <source>Months of paying</source>
        <translation>Zahlungsmonate</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>Im Bestand</translation>
    </message>
    <message>
        <source>An asset whose life ends before the horizon is sold and bought again at the same price. At the horizon it is worth its price, written down in a straight line to its resale value.</source>
        <translation>Ein Anlagegut, dessen Nutzungsdauer im Betrachtungszeitraum endet, wird verkauft und zum selben Preis neu beschafft. Am Ende des Zeitraums ist es seinen Preis wert, linear abgeschrieben auf den Wiederverkaufswert.</translation>
    </message>
    <message>
        <source>In service from</source>
        <translation>In Betrieb ab</translation>
    </message>
    <message>
        <source>Life, months</source>
        <translation>Nutzungsdauer, Monate</translation>
    </message>
    <message>
        <source>Life runs from</source>
        <translation>Nutzung zählt ab</translation>
    </message>
    <message>
        <source>Age at horizon</source>
        <translation>Alter am Ende</translation>
    </message>
    <message>
        <source>Paid by horizon</source>
        <translation>Bezahlt bis zum Ende</translation>
    </message>
    <message>
        <source>Resale value</source>
        <translation>Wiederverkaufswert</translation>
    </message>
    <message>
        <source>Remaining value</source>
        <translation>Restwert</translation>
    </message>
    <message>
        <source>What is left to write off for tax. A declining balance turns into a straight line where that becomes the faster. A book value goes in a straight line over what is left of the life.</source>
        <translation>Was steuerlich noch abzuschreiben ist. Die degressive Abschreibung geht in die lineare über, sobald diese schneller ist. Ein Buchwert wird linear über die Restnutzungsdauer abgeschrieben.</translation>
    </message>
    <message>
        <source>Tax life, months</source>
        <translation>AfA-Dauer, Monate</translation>
    </message>
    <message>
        <source>Declines until age</source>
        <translation>Degressiv bis Alter</translation>
    </message>
    <message>
        <source>Written off over time</source>
        <translation>Laufend abgeschrieben</translation>
    </message>
    <message>
        <source>Life left at start</source>
        <translation>Restdauer zu Beginn</translation>
    </message>
    <message>
        <source>Book value at start</source>
        <translation>Buchwert zu Beginn</translation>
    </message>
    <message>
        <source>Book value at horizon</source>
        <translation>Buchwert am Ende</translation>
    </message>
    <message>
        <source>%1 as listed, which the quote replaces</source>
        <translation>%1 laut Liste, durch das Angebot ersetzt</translation>
    </message>
    <message>
        <source>%1, as quoted</source>
        <translation>%1, laut Angebot</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>%1 gesamt</translation>
    </message>
    <message>
        <source>The site, as new</source>
        <translation>Standort, Neuwert</translation>
    </message>
    <message>
        <source>All that each site holds, as new. Racks that are owned already are listed, and left out of CapEx under Costs.</source>
        <translation>Der gesamte Bestand jedes Standorts zum Neuwert. Bereits eigene Racks sind aufgeführt, zählen unter „Kosten“ aber nicht zum CapEx.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Artikel</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Unit price</source>
        <translation>Einzelpreis</translation>
    </message>
    <message>
        <source>No CapEx</source>
        <translation>Kein CapEx</translation>
    </message>
    <message>
        <source>Nothing is sold</source>
        <translation>Kein Verkauf</translation>
    </message>
    <message>
        <source>No hours used</source>
        <translation>Keine Stunden genutzt</translation>
    </message>
    <message>
        <source>No debt</source>
        <translation>Kein Fremdkapital</translation>
    </message>
    <message>
        <source>Not repaid</source>
        <translation>Nicht amortisiert</translation>
    </message>
    <message>
        <source>Nothing to repay</source>
        <translation>Nichts zu amortisieren</translation>
    </message>
    <message>
        <source>On the first day of</source>
        <translation>Am ersten Tag von</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Present value</source>
        <translation>Barwert</translation>
    </message>
    <message>
        <source>Closing</source>
        <translation>Abschluss</translation>
    </message>
    <message>
        <source>Money that comes in is positive. A column holds its month&apos;s purchases, and the bills and revenue of the month before. At the close, assets are sold and loans paid off.</source>
        <translation>Einzahlungen sind positiv. Eine Spalte enthält die Anschaffungen ihres Monats sowie Rechnungen und Umsatz des Vormonats. Zum Abschluss werden die Anlagegüter verkauft und die Darlehen getilgt.</translation>
    </message>
    <message>
        <source>Each site as if it stood alone, so losses that are carried forward stay its own.</source>
        <translation>Jeder Standort für sich betrachtet; Verlustvorträge bleiben daher bei ihm.</translation>
    </message>
    <message>
        <source>GPU-hours that the cost is spread over</source>
        <translation>GPU-Stunden, auf die sich die Kosten verteilen</translation>
    </message>
    <message>
        <source>On-demand rent for every hour of a year</source>
        <translation>On-Demand-Miete für alle Stunden eines Jahres</translation>
    </message>
    <message>
        <source>Renting costs less</source>
        <translation>Miete ist günstiger</translation>
    </message>
    <message>
        <source>Rented already</source>
        <translation>Bereits gemietet</translation>
    </message>
    <message>
        <source>No GPUs</source>
        <translation>Keine GPUs</translation>
    </message>
    <message>
        <source>Price as new × Yearly charge</source>
        <translation>Neupreis × Annuitätsfaktor</translation>
    </message>
    <message>
        <source>Its share of %1</source>
        <translation>Sein Anteil an %1</translation>
    </message>
    <message>
        <source>As quoted</source>
        <translation>Laut Angebot</translation>
    </message>
    <message>
        <source>when idle</source>
        <translation>im Leerlauf</translation>
    </message>
    <message>
        <source>when busy</source>
        <translation>unter Volllast</translation>
    </message>
    <message>
        <source>A steady year with every rack live, at the prices of the plan&apos;s start. Each asset is paid off in level monthly payments over its own life.</source>
        <translation>Ein Regeljahr mit allen Racks in Betrieb, zu den Preisen bei Planbeginn. Jedes Anlagegut wird über seine Nutzungsdauer in gleichen Monatsraten abbezahlt.</translation>
    </message>
    <message>
        <source>Price as new</source>
        <translation>Neupreis</translation>
    </message>
    <message>
        <source>Still to buy</source>
        <translation>Noch zu kaufen</translation>
    </message>
    <message>
        <source>Yearly charge</source>
        <translation>Annuitätsfaktor</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>In Worten</translation>
    </message>
    <message>
        <source>GPUs, all sites</source>
        <translation>GPUs, alle Standorte</translation>
    </message>
    <message>
        <source>Used GPU-hours a year, all sites</source>
        <translation>Genutzte GPU-Stunden pro Jahr, alle Standorte</translation>
    </message>
    <message>
        <source>Annual cost when idle, all sites</source>
        <translation>Jahreskosten im Leerlauf, alle Standorte</translation>
    </message>
    <message>
        <source>On-demand rent for every hour, all sites</source>
        <translation>On-Demand-Miete für alle Stunden, alle Standorte</translation>
    </message>
    <message>
        <source>Rent saved at full use, all sites</source>
        <translation>Gesparte Miete bei Vollauslastung, alle Standorte</translation>
    </message>
    <message>
        <source>%1 in the atlas</source>
        <translation>%1 im Atlas</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Folgt</translation>
    </message>
    <message>
        <source>Change a shaded cell and every figure follows. One in black follows other assumptions until you type over it.</source>
        <translation>Ändern Sie eine hinterlegte Zelle, und alle Kennzahlen folgen. Eine Zelle in schwarzer Schrift folgt anderen Annahmen, bis Sie sie überschreiben.</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>Annahme</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Bezug</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>As exported</source>
        <translation>Wie exportiert</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Name in formulas</source>
        <translation>Name in Formeln</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>1 marks a trial rate at which the NPV has changed its sign. The IRR function starts just before the first.</source>
        <translation>1 markiert einen Probezins, bei dem der Kapitalwert das Vorzeichen gewechselt hat. Die Funktion IKV (IRR) startet kurz vor dem ersten.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Zins</translation>
    </message>
    <message>
        <source>Not discounted</source>
        <translation>Nicht abgezinst</translation>
    </message>
    <message>
        <source>Guess, a month</source>
        <translation>Startwert pro Monat</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Trial rate, a month</source>
        <translation>Probezins pro Monat</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>Always gains</source>
        <translation>Immer Gewinn</translation>
    </message>
    <message>
        <source>Always loses</source>
        <translation>Immer Verlust</translation>
    </message>
    <message>
        <source>Empty for the asset&apos;s own life</source>
        <translation>Leer für die eigene Nutzungsdauer des Anlageguts</translation>
    </message>
    <message>
        <source>1 for yes, 0 for no</source>
        <translation>1 für Ja, 0 für Nein</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>Betrachtungszeitraum</translation>
    </message>
    <message>
        <source>Discount rate a month</source>
        <translation>Kalkulationszins pro Monat</translation>
    </message>
    <message>
        <source>It compounds to the yearly rate.</source>
        <translation>Ergibt mit Zinseszins den Jahreszins.</translation>
    </message>
    <message>
        <source>IT is written off by a declining balance</source>
        <translation>IT wird degressiv abgeschrieben</translation>
    </message>
    <message>
        <source>IT is written off at once</source>
        <translation>IT wird sofort abgeschrieben</translation>
    </message>
    <message>
        <source>Tax losses are carried forward</source>
        <translation>Steuerliche Verluste werden vorgetragen</translation>
    </message>
    <message>
        <source>Interest rate a month</source>
        <translation>Zinssatz pro Monat</translation>
    </message>
    <message>
        <source>Loan term in months</source>
        <translation>Darlehenslaufzeit in Monaten</translation>
    </message>
    <message>
        <source>Monthly payment on a loan</source>
        <translation>Monatsrate eines Darlehens</translation>
    </message>
    <message>
        <source>As a share of what was borrowed.</source>
        <translation>Als Anteil am aufgenommenen Betrag.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Annahmen</translation>
    </message>
    <message>
        <source>Quantities</source>
        <translation>Mengen</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>Stückliste</translation>
    </message>
    <message>
        <source>Workings</source>
        <translation>Nebenrechnung</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>Bündelung</translation>
    </message>
    <message>
        <source>Purchases</source>
        <translation>Anschaffungen</translation>
    </message>
    <message>
        <source>Refreshes</source>
        <translation>Ersatzbeschaffung</translation>
    </message>
    <message>
        <source>Tax values</source>
        <translation>Steuerwerte</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Betrieb</translation>
    </message>
    <message>
        <source>Cash flow</source>
        <translation>Cashflow</translation>
    </message>
    <message>
        <source>Cash by site</source>
        <translation>Cashflow je Standort</translation>
    </message>
    <message>
        <source>IRR search</source>
        <translation>Zinsfußsuche</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>No sale price is given</source>
        <translation>Kein Verkaufspreis angegeben</translation>
    </message>
    <message>
        <source>Cost per used GPU-hour</source>
        <translation>Kosten je genutzter GPU-Stunde</translation>
    </message>
    <message>
        <source>Effective rent, a kW-month</source>
        <translation>Effektivmiete je kW-Monat</translation>
    </message>
    <message>
        <source>With power, a kW-month</source>
        <translation>Mit Strom, je kW-Monat</translation>
    </message>
    <message>
        <source>Offers for %1</source>
        <translation>Angebote für %1</translation>
    </message>
    <message>
        <source>%1 (in force)</source>
        <translation>%1 (gültig)</translation>
    </message>
    <message>
        <source>Values as RackAtlas gave them. They do not follow the assumptions.</source>
        <translation>Werte, wie RackAtlas sie berechnet hat. Sie folgen den Annahmen nicht.</translation>
    </message>
    <message>
        <source>For the same GPU-hours</source>
        <translation>Für dieselben GPU-Stunden</translation>
    </message>
    <message>
        <source>Break-even utilisation</source>
        <translation>Break-even-Auslastung</translation>
    </message>
    <message>
        <source>Crossover, months</source>
        <translation>Schnittpunkt, Monate</translation>
    </message>
    <message>
        <source>%1 (planned)</source>
        <translation>%1 (geplant)</translation>
    </message>
    <message>
        <source>Break-even and crossover are of owning (%1) against each of the others.</source>
        <translation>Break-even und Schnittpunkt vergleichen den Eigenbesitz (%1) mit jeder der anderen Optionen.</translation>
    </message>
    <message>
        <source>For live formulas on another option, click Use beside it on the Costs page, and export again.</source>
        <translation>Für Formeln zu einer anderen Option auf der Seite Kosten daneben auf „Verwenden“ klicken und erneut exportieren.</translation>
    </message>
    <message>
        <source>Revenue</source>
        <translation>Umsatz</translation>
    </message>
    <message>
        <source>Used GPU-hours</source>
        <translation>Genutzte GPU-Stunden</translation>
    </message>
    <message>
        <source>Months from the start</source>
        <translation>Monate ab Beginn</translation>
    </message>
    <message>
        <source>The plan is too large for rows by site. Amounts with the same line, dates, life and price changes share one row of the schedule.</source>
        <translation>Der Plan ist zu groß für Zeilen je Standort. Beträge mit gleichem Posten, gleichen Terminen, gleicher Nutzungsdauer und Preisentwicklung teilen sich eine Zeile des Zahlungsplans.</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Bündel</translation>
    </message>
    <message>
        <source>A month&apos;s bills and revenue are paid as it ends, so they stand under the first day of the next.</source>
        <translation>Rechnungen und Umsatz eines Monats werden an seinem Ende bezahlt und stehen daher unter dem ersten Tag des Folgemonats.</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>A year</source>
        <translation>Pro Jahr</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Hochlauf</translation>
    </message>
    <message>
        <source>Yearly change</source>
        <translation>Änderung pro Jahr</translation>
    </message>
    <message>
        <source>Changes from</source>
        <translation>Änderung ab</translation>
    </message>
    <message>
        <source>Years a step</source>
        <translation>Jahre je Stufe</translation>
    </message>
    <message>
        <source>Afresh after</source>
        <translation>Neubeginn nach</translation>
    </message>
    <message>
        <source>Running costs</source>
        <translation>Betriebskosten</translation>
    </message>
    <message>
        <source>With use</source>
        <translation>Nutzungsabhängig</translation>
    </message>
    <message>
        <source>Even when idle</source>
        <translation>Auch im Leerlauf</translation>
    </message>
    <message>
        <source>IT</source>
        <translation>IT</translation>
    </message>
    <message>
        <source>phase %1</source>
        <translation>Phase %1</translation>
    </message>
    <message>
        <source>Racks that arrive together</source>
        <translation>Gemeinsam gelieferte Racks</translation>
    </message>
    <message>
        <source>A phase&apos;s share of the racks&apos; price</source>
        <translation>Anteil einer Phase am Preis der Racks</translation>
    </message>
    <message>
        <source>Share of the energy bill that is paid even when idle</source>
        <translation>Anteil der Energiekosten, der auch im Leerlauf anfällt</translation>
    </message>
    <message>
        <source>Share of the water bill that is paid even when idle</source>
        <translation>Anteil der Wasserkosten, der auch im Leerlauf anfällt</translation>
    </message>
    <message>
        <source>The IT&apos;s share of insurance</source>
        <translation>IT-Anteil an der Versicherung</translation>
    </message>
    <message>
        <source>The IT&apos;s share of maintenance</source>
        <translation>IT-Anteil an der Wartung</translation>
    </message>
    <message>
        <source>Price of what a book value covers</source>
        <translation>Preis dessen, was ein Buchwert umfasst</translation>
    </message>
    <message>
        <source>A share of the grid works</source>
        <translation>Ein Anteil am Netzausbau</translation>
    </message>
    <message>
        <source>Discount factor</source>
        <translation>Abzinsungsfaktor</translation>
    </message>
    <message>
        <source>Year, for purchases</source>
        <translation>Jahr, für Anschaffungen</translation>
    </message>
    <message>
        <source>Year, for the month that has ended</source>
        <translation>Jahr, für den abgelaufenen Monat</translation>
    </message>
    <message>
        <source>Before tax</source>
        <translation>Vor Steuern</translation>
    </message>
    <message>
        <source>Resale</source>
        <translation>Wiederverkauf</translation>
    </message>
    <message>
        <source>Cash before tax</source>
        <translation>Cashflow vor Steuern</translation>
    </message>
    <message>
        <source>Value left to write off</source>
        <translation>Noch abzuschreibender Wert</translation>
    </message>
    <message>
        <source>Tax, as if there were no debt</source>
        <translation>Steuern, ohne Fremdkapital gerechnet</translation>
    </message>
    <message>
        <source>Depreciation and disposals</source>
        <translation>Abschreibungen und Abgänge</translation>
    </message>
    <message>
        <source>Taxable profit</source>
        <translation>Steuerpflichtiger Gewinn</translation>
    </message>
    <message>
        <source>Losses carried forward</source>
        <translation>Verlustvortrag</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Steuern</translation>
    </message>
    <message>
        <source>Net cash</source>
        <translation>Netto-Cashflow</translation>
    </message>
    <message>
        <source>Net cash so far</source>
        <translation>Netto-Cashflow, kumuliert</translation>
    </message>
    <message>
        <source>Borrowed</source>
        <translation>Aufgenommen</translation>
    </message>
    <message>
        <source>Debt</source>
        <translation>Fremdkapital</translation>
    </message>
    <message>
        <source>Interest, within the payments</source>
        <translation>Zinsanteil der Raten</translation>
    </message>
    <message>
        <source>Loan payments</source>
        <translation>Darlehensraten</translation>
    </message>
    <message>
        <source>Owed</source>
        <translation>Restschuld</translation>
    </message>
    <message>
        <source>Losses carried forward, with interest</source>
        <translation>Verlustvortrag, mit Zinsen</translation>
    </message>
    <message>
        <source>Tax saved by interest</source>
        <translation>Steuerersparnis durch Zinsen</translation>
    </message>
    <message>
        <source>Your own cash</source>
        <translation>Eigenkapital-Cashflow</translation>
    </message>
    <message>
        <source>Your own cash so far</source>
        <translation>Eigenkapital-Cashflow, kumuliert</translation>
    </message>
    <message>
        <source>For the returns</source>
        <translation>Für die Rendite</translation>
    </message>
    <message>
        <source>0 nothing spent, 1 not repaid, 2 repaid</source>
        <translation>0 nichts ausgegeben, 1 nicht amortisiert, 2 amortisiert</translation>
    </message>
    <message>
        <source>Month of payback, at the earliest</source>
        <translation>Frühester Monat der Amortisation</translation>
    </message>
    <message>
        <source>Net cash, with the close</source>
        <translation>Netto-Cashflow, mit Abschluss</translation>
    </message>
    <message>
        <source>Your own cash, with the close</source>
        <translation>Eigenkapital-Cashflow, mit Abschluss</translation>
    </message>
    <message>
        <source>What is still to be bought, not discounted.</source>
        <translation>Was noch zu kaufen ist, nicht abgezinst.</translation>
    </message>
    <message>
        <source>A steady year, in which each asset is paid off over its own life.</source>
        <translation>Ein Regeljahr, in dem jedes Anlagegut über seine Nutzungsdauer abbezahlt wird.</translation>
    </message>
    <message>
        <source>The annual cost over a year&apos;s used GPU-hours.</source>
        <translation>Die Jahreskosten, geteilt durch die genutzten GPU-Stunden eines Jahres.</translation>
    </message>
    <message>
        <source>The present cost of the monthly cash flow, before tax and debt.</source>
        <translation>Der Kostenbarwert des monatlichen Cashflows, vor Steuern und Fremdkapital.</translation>
    </message>
    <message>
        <source>The TCO over the horizon&apos;s used GPU-hours, discounted alike.</source>
        <translation>Die TCO, geteilt durch die ebenso abgezinsten genutzten GPU-Stunden des Betrachtungszeitraums.</translation>
    </message>
    <message>
        <source>After tax, before debt.</source>
        <translation>Nach Steuern, vor Fremdkapital.</translation>
    </message>
    <message>
        <source>The discount rate at which the NPV is zero.</source>
        <translation>Der Kalkulationszins, bei dem der Kapitalwert null ist.</translation>
    </message>
    <message>
        <source>The IRR of your own cash, with the loans.</source>
        <translation>Der interne Zinsfuß Ihres Eigenkapitals, mit den Darlehen.</translation>
    </message>
    <message>
        <source>Payback, months</source>
        <translation>Amortisation, Monate</translation>
    </message>
    <message>
        <source>Until the cash after tax has repaid all the CapEx.</source>
        <translation>Bis der Cashflow nach Steuern das gesamte CapEx gedeckt hat.</translation>
    </message>
    <message>
        <source>The most of your own cash that is out at one time.</source>
        <translation>Das höchste gleichzeitig gebundene Eigenkapital.</translation>
    </message>
    <message>
        <source>Above it, a steady year costs less than renting on demand.</source>
        <translation>Darüber kostet ein Regeljahr weniger als die On-Demand-Miete.</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>The base plan</source>
        <translation>Der Basisplan</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Exportiert</translation>
    </message>
    <message>
        <source>%1, by RackAtlas %2</source>
        <translation>%1, mit RackAtlas %2</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>Horizon, years</source>
        <translation>Zeitraum, Jahre</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, ab %2</translation>
    </message>
    <message>
        <source>Changed since the export: see the column Changed under Assumptions</source>
        <translation>Seit dem Export geändert: siehe Spalte „Geändert“ unter „Annahmen“</translation>
    </message>
    <message>
        <source>All sites</source>
        <translation>Alle Standorte</translation>
    </message>
    <message>
        <source>This workbook</source>
        <translation>Diese Arbeitsmappe</translation>
    </message>
    <message>
        <source>RackAtlas gave</source>
        <translation>Laut RackAtlas</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Agrees</source>
        <translation>Stimmt</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>Weicht ab</translation>
    </message>
    <message>
        <source>Cash by year</source>
        <translation>Cashflow je Jahr</translation>
    </message>
    <message>
        <source>All years</source>
        <translation>Alle Jahre</translation>
    </message>
    <message>
        <source>Year of the plan</source>
        <translation>Planjahr</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Ab %1</translation>
    </message>
    <message>
        <source>Costs by line</source>
        <translation>Kosten je Posten</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>A financial model of the plan. Change the shaded cells under Assumptions, and every figure follows.</source>
        <translation>Ein Finanzmodell des Plans. Ändern Sie die hinterlegten Zellen unter „Annahmen“, und alle Kennzahlen folgen.</translation>
    </message>
    <message>
        <source>The sites&apos; cash flows are pooled, so by site only the figures of a steady year are live.</source>
        <translation>Die Cashflows der Standorte sind gebündelt; je Standort rechnen daher nur die Kennzahlen eines Regeljahrs mit.</translation>
    </message>
    <message>
        <source>Each site as if it stood alone.</source>
        <translation>Jeder Standort für sich betrachtet.</translation>
    </message>
    <message>
        <source>Pooled</source>
        <translation>Gebündelt</translation>
    </message>
    <message>
        <source>RackAtlas works these out from the drawing, the weather and the dates. To change one, change the plan and export it again.</source>
        <translation>RackAtlas berechnet diese Werte aus Zeichnung, Wetter und Terminen. Um einen zu ändern, ändern Sie den Plan und exportieren Sie ihn erneut.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>How it came about</source>
        <translation>Herleitung</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>the plan is too large for a workbook: its schedule takes %1 rows for each of %2 months, and the limit is %3 cells. Shorten the horizon, or export fewer sites</source>
        <translation>der Plan ist zu groß für eine Arbeitsmappe: Sein Zahlungsplan braucht %1 Zeilen für jeden von %2 Monaten, die Grenze liegt bei %3 Zellen. Verkürzen Sie den Betrachtungszeitraum oder exportieren Sie weniger Standorte</translation>
    </message>
    <message>
        <source>the workbook cannot be put together: %1</source>
        <translation>die Arbeitsmappe lässt sich nicht erstellen: %1</translation>
    </message>
    <message>
        <source>the folder for temporary files cannot be used: %1</source>
        <translation>der Ordner für temporäre Dateien ist nicht nutzbar: %1</translation>
    </message>
    <message>
        <source>the plan is too large for a workbook: a site has more links or works than one formula can add up</source>
        <translation>der Plan ist zu groß für eine Arbeitsmappe: Ein Standort hat mehr Strecken oder Umbaumaßnahmen, als eine Formel summieren kann</translation>
    </message>
    <message>
        <source>Smallest rise</source>
        <translation>Kleinste Spreizung</translation>
    </message>
    <message>
        <source>Estimate of what pumps and cold plates allow</source>
        <translation>Schätzung dessen, was Pumpen und Kühlplatten zulassen</translation>
    </message>
    <message>
        <source>Coolant rise</source>
        <translation>Kühlmittelspreizung</translation>
    </message>
    <message>
        <source>A rack&apos;s coolant flow</source>
        <translation>Kühlmittelstrom eines Racks</translation>
    </message>
    <message>
        <source>Heat ÷ (rise × about 4.0 kJ for each litre and kelvin of 25% propylene glycol).</source>
        <translation>Wärme ÷ (Spreizung × etwa 4,0 kJ je Liter und Kelvin bei 25 % Propylenglykol).</translation>
    </message>
    <message>
        <source>Coolant rise, mixed</source>
        <translation>Kühlmittelspreizung, gemischt</translation>
    </message>
    <message>
        <source>The rack types&apos; rises, weighted by their flows.</source>
        <translation>Die Spreizungen der Racktypen, gewichtet mit ihren Volumenströmen.</translation>
    </message>
    <message>
        <source>Estimate of usual design practice</source>
        <translation>Schätzung nach üblicher Planungspraxis</translation>
    </message>
    <message>
        <source>Lowest flow</source>
        <translation>Kleinster Volumenstrom</translation>
    </message>
    <message>
        <source>Fixed part of the pressure</source>
        <translation>Fester Anteil des Drucks</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Volumenstrom</translation>
    </message>
    <message>
        <source>A metered load above the design load takes more units, not faster ones.</source>
        <translation>Eine gemessene Last über der Auslegungslast erfordert mehr Geräte, nicht schnellere.</translation>
    </message>
    <message>
        <source>Estimate: a dry cooler&apos;s, and a tenth more to draw the air through the pads</source>
        <translation>Schätzung: wie ein Trockenkühler, plus ein Zehntel, um die Luft durch die Matten zu ziehen</translation>
    </message>
    <message>
        <source>A York YK centrifugal chiller has a COP of 6.22 at 6.7 °C, with tower water at 26.7 °C</source>
        <translation>Eine Turbokältemaschine York YK hat einen COP von 6,22 bei 6,7 °C, mit Kühlturmwasser von 26,7 °C</translation>
    </message>
    <message>
        <source>A Carrier 30XA screw chiller has a COP of 3.0, fans included, at 6.7 °C in air at 35 °C</source>
        <translation>Eine Schraubenkältemaschine Carrier 30XA hat samt Lüftern einen COP von 3,0 bei 6,7 °C und 35 °C Lufttemperatur</translation>
    </message>
    <message>
        <source>Estimate for the deep pads of an air handler</source>
        <translation>Schätzung für die tiefen Matten eines Umluftkühlers</translation>
    </message>
    <message>
        <source>Estimate for the thin pads of a dry cooler</source>
        <translation>Schätzung für die dünnen Matten eines Trockenkühlers</translation>
    </message>
    <message>
        <source>Air rise, as it returns</source>
        <translation>Luftspreizung in der Rückluft</translation>
    </message>
    <message>
        <source>Water for the air handlers</source>
        <translation>Wasser für die Umluftkühler</translation>
    </message>
    <message>
        <source>Water for the CDUs</source>
        <translation>Wasser für die CDUs</translation>
    </message>
    <message>
        <source>Air handlers at design flow</source>
        <translation>Umluftkühler bei Auslegungsvolumenstrom</translation>
    </message>
    <message>
        <source>Airflow × fan pressure ÷ 65% efficiency.</source>
        <translation>Luftstrom × Lüfterdruck ÷ 65 % Wirkungsgrad.</translation>
    </message>
    <message>
        <source>Louvres, filters, pads and exhaust</source>
        <translation>Gitter, Filter, Matten und Fortluft</translation>
    </message>
    <message>
        <source>Lei and Masanet (2022) give fans 300 to 1,000 Pa with outside air, and 300 to 700 Pa without</source>
        <translation>Lei und Masanet (2022) nennen für Lüfter 300 bis 1.000 Pa mit Außenluft und 300 bis 700 Pa ohne</translation>
    </message>
    <message>
        <source>Pumps at design flow</source>
        <translation>Pumpen bei Auslegungsvolumenstrom</translation>
    </message>
    <message>
        <source>Air handlers&apos; power</source>
        <translation>Leistung der Umluftkühler</translation>
    </message>
    <message>
        <source>Pumps&apos; power</source>
        <translation>Leistung der Pumpen</translation>
    </message>
    <message>
        <source>Chillers and coolers in the design hour</source>
        <translation>Kältemaschinen und Rückkühler in der Auslegungsstunde</translation>
    </message>
    <message>
        <source>Heat to the chillers in the design hour</source>
        <translation>Wärme an die Kältemaschinen in der Auslegungsstunde</translation>
    </message>
    <message>
        <source>Peak cooling power</source>
        <translation>Spitzenaufnahme der Kühlung</translation>
    </message>
    <message>
        <source>In heat, with the spares.</source>
        <translation>Als Kälteleistung, samt Reserve.</translation>
    </message>
    <message>
        <source>The hourly plant model at design heat, summed over each day of the weather year: the most.</source>
        <translation>Das stündliche Anlagenmodell bei Auslegungswärme, je Tag des Wetterjahrs summiert: der Höchstwert.</translation>
    </message>
    <message>
        <source>Weather year, mean</source>
        <translation>Wetterjahr, Mittel</translation>
    </message>
    <message>
        <source>8,760 hours made from the monthly climate, with a daily cycle and warm and cool days.</source>
        <translation>8.760 Stunden, erzeugt aus dem Monatsklima, mit Tagesgang sowie warmen und kühlen Tagen.</translation>
    </message>
    <message>
        <source>Hours in the weather file</source>
        <translation>Stunden in der Wetterdatei</translation>
    </message>
    <message>
        <source>The file&apos;s hours, each with the wet bulb of its own dew point and pressure.</source>
        <translation>Die Stunden der Datei, jede mit der Feuchtkugeltemperatur aus ihrem Taupunkt und Druck.</translation>
    </message>
    <message>
        <source>Wet bulb passed in 0.4% of the hours</source>
        <translation>In 0,4 % der Stunden überschrittene Feuchtkugeltemperatur</translation>
    </message>
    <message>
        <source>The file&apos;s highest lies implausibly far above it.</source>
        <translation>Der Höchstwert der Datei liegt unplausibel weit darüber.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Zuschlag</translation>
    </message>
    <message>
        <source>Estimate of how far extremes lie above that</source>
        <translation>Schätzung, wie weit Extremwerte darüber liegen</translation>
    </message>
    <message>
        <source>Estimate: a typical year lacks the extremes of twenty</source>
        <translation>Schätzung: Einem typischen Jahr fehlen die Extremwerte von zwanzig Jahren</translation>
    </message>
    <message>
        <source>The highest of the year&apos;s hours.</source>
        <translation>Der höchste Stundenwert des Jahres.</translation>
    </message>
    <message>
        <source>Hottest hour</source>
        <translation>Heißeste Stunde</translation>
    </message>
    <message>
        <source>Highest wet bulb</source>
        <translation>Höchste Feuchtkugeltemperatur</translation>
    </message>
    <message>
        <source>No-load loss</source>
        <translation>Leerlaufverlust</translation>
    </message>
    <message>
        <source>Proportional loss</source>
        <translation>Proportionaler Verlust</translation>
    </message>
    <message>
        <source>Square-law loss</source>
        <translation>Quadratischer Verlust</translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation>Beleuchtung</translation>
    </message>
    <message>
        <source>Schneider Electric, white paper 113, second-hand</source>
        <translation>Schneider Electric, White Paper 113, aus zweiter Hand</translation>
    </message>
    <message>
        <source>Generator standby</source>
        <translation>Generator-Standby</translation>
    </message>
    <message>
        <source>UPS rating</source>
        <translation>USV-Nennleistung</translation>
    </message>
    <message>
        <source>Lighting and standby load</source>
        <translation>Last für Beleuchtung und Standby</translation>
    </message>
    <message>
        <source>A delta-conversion UPS: 96.3% at half load and 97.0% at full load, second-hand</source>
        <translation>Eine Deltawandler-USV: 96,3 % bei Halblast und 97,0 % bei Volllast, aus zweiter Hand</translation>
    </message>
    <message>
        <source>Wiring loss</source>
        <translation>Leitungsverlust</translation>
    </message>
    <message>
        <source>Switchgear loss</source>
        <translation>Schaltanlagenverlust</translation>
    </message>
    <message>
        <source>UPS loss</source>
        <translation>USV-Verlust</translation>
    </message>
    <message>
        <source>Step-down transformers&apos; loss</source>
        <translation>Verlust der Abspanntrafos</translation>
    </message>
    <message>
        <source>UPS and distribution losses</source>
        <translation>USV- und Verteilverluste</translation>
    </message>
    <message>
        <source>A 630 kVA 20/0.4 kV transformer among pandapower&apos;s standard types</source>
        <translation>Ein Transformator mit 630 kVA und 20/0,4 kV aus den Standardtypen von pandapower</translation>
    </message>
    <message>
        <source>Transformer loss</source>
        <translation>Trafoverlust</translation>
    </message>
    <message>
        <source>Transformer rating</source>
        <translation>Trafo-Nennleistung</translation>
    </message>
    <message>
        <source>Design load in the building</source>
        <translation>Auslegungslast im Gebäude</translation>
    </message>
    <message>
        <source>Design heat to air, with losses</source>
        <translation>Auslegungswärme an Luft, mit Verlusten</translation>
    </message>
    <message>
        <source>Design heat to the rooms&apos; air</source>
        <translation>Auslegungswärme an die Raumluft</translation>
    </message>
    <message>
        <source>Peak load on the transformers</source>
        <translation>Spitzenlast der Transformatoren</translation>
    </message>
    <message>
        <source>Every rack at its design load, in the design weather.</source>
        <translation>Jedes Rack bei Auslegungslast, im Auslegungswetter.</translation>
    </message>
    <message>
        <source>Rear doors&apos; share of that</source>
        <translation>Anteil der Rücktürkühler daran</translation>
    </message>
    <message>
        <source>Modelled average IT load</source>
        <translation>Modellierte mittlere IT-Last</translation>
    </message>
    <message>
        <source>Metered over modelled load</source>
        <translation>Gemessene relativ zur modellierten Last</translation>
    </message>
    <message>
        <source>At design load. A fixed WUE knows no seasons.</source>
        <translation>Bei Auslegungslast. Ein fester WUE kennt keine Jahreszeiten.</translation>
    </message>
    <message>
        <source>A fixed PUE replaces the cooling and loss models.</source>
        <translation>Ein fester PUE ersetzt die Kühl- und Verlustmodelle.</translation>
    </message>
    <message>
        <source>Average compute load</source>
        <translation>Mittlere Compute-Last</translation>
    </message>
    <message>
        <source>Average other load</source>
        <translation>Mittlere sonstige Last</translation>
    </message>
    <message>
        <source>Average IT load</source>
        <translation>Mittlere IT-Last</translation>
    </message>
    <message>
        <source>Average heat to liquid</source>
        <translation>Mittlere Wärme an Flüssigkeit</translation>
    </message>
    <message>
        <source>Your share of the IT energy</source>
        <translation>Ihr Anteil an der IT-Energie</translation>
    </message>
    <message>
        <source>Your energy a year</source>
        <translation>Ihre Energie pro Jahr</translation>
    </message>
    <message>
        <source>Your water a year</source>
        <translation>Ihr Wasser pro Jahr</translation>
    </message>
    <message>
        <source>Average load in the building</source>
        <translation>Mittlere Last im Gebäude</translation>
    </message>
    <message>
        <source>Average heat to air</source>
        <translation>Mittlere Wärme an Luft</translation>
    </message>
    <message>
        <source>Average heat to rear doors</source>
        <translation>Mittlere Wärme an Rücktürkühler</translation>
    </message>
    <message>
        <source>Average heat to the rooms&apos; air</source>
        <translation>Mittlere Wärme an die Raumluft</translation>
    </message>
    <message>
        <source>Average load on the transformers</source>
        <translation>Mittlere Last der Transformatoren</translation>
    </message>
    <message>
        <source>The PUE is modelled.</source>
        <translation>Der PUE wird modelliert.</translation>
    </message>
    <message>
        <source>A rack in the hall takes 800 V DC</source>
        <translation>Ein Rack in der Halle braucht 800 V DC</translation>
    </message>
    <message>
        <source>Usual for new halls in the country</source>
        <translation>Landesüblich für neue Hallen</translation>
    </message>
    <message>
        <source>The NEC&apos;s rule for steady loads</source>
        <translation>Regel des NEC für Dauerlasten</translation>
    </message>
    <message>
        <source>IEC rules</source>
        <translation>IEC-Regeln</translation>
    </message>
    <message>
        <source>Phase factor</source>
        <translation>Phasenfaktor</translation>
    </message>
    <message>
        <source>√3 for three phases, and 1 for one phase or DC.</source>
        <translation>√3 bei drei Phasen, 1 bei einer Phase oder DC.</translation>
    </message>
    <message>
        <source>Highest electrical peak</source>
        <translation>Höchste elektrische Spitze</translation>
    </message>
    <message>
        <source>%1 × %2 at %3, three-phase</source>
        <translation>%1 × %2 bei %3, dreiphasig</translation>
    </message>
    <message>
        <source>%1 × %2 at %3, single-phase</source>
        <translation>%1 × %2 bei %3, einphasig</translation>
    </message>
    <message>
        <source>%1 × %2 at %3 DC</source>
        <translation>%1 × %2 bei %3 DC</translation>
    </message>
    <message>
        <source>The existing hall&apos;s voltage or breaker is not given.</source>
        <translation>Spannung oder Absicherung der Bestandshalle ist nicht angegeben.</translation>
    </message>
    <message>
        <source>There are no racks to design a feed for.</source>
        <translation>Es gibt keine Racks, für die eine Einspeisung auszulegen wäre.</translation>
    </message>
    <message>
        <source>Usual at that voltage</source>
        <translation>Üblich bei dieser Spannung</translation>
    </message>
    <message>
        <source>Sources left</source>
        <translation>Verbleibende Quellen</translation>
    </message>
    <message>
        <source>One of several may be lost, so A and B are never added.</source>
        <translation>Eine von mehreren kann ausfallen, daher werden A und B nie addiert.</translation>
    </message>
    <message>
        <source>The fewest circuits, then the smallest usual breaker, that carry the electrical peak.</source>
        <translation>Die wenigsten Stromkreise, dann die kleinste übliche Absicherung, die die elektrische Spitze tragen.</translation>
    </message>
    <message>
        <source>Wiring loss against 415 V</source>
        <translation>Leitungsverlust gegenüber 415 V</translation>
    </message>
    <message>
        <source>It goes with the conductors and their current, for each hall by its load.</source>
        <translation>Er richtet sich nach den Leitern und ihrem Strom, je Halle gewichtet mit ihrer Last.</translation>
    </message>
    <message>
        <source>Load behind step-down transformers</source>
        <translation>Last hinter Abspanntrafos</translation>
    </message>
    <message>
        <source>That of the halls which are fed at under 300 V between lines.</source>
        <translation>Die der Hallen, die mit weniger als 300 V Außenleiterspannung gespeist werden.</translation>
    </message>
    <message>
        <source>Half of each aisle</source>
        <translation>Die Hälfte jedes Gangs</translation>
    </message>
    <message>
        <source>In the tightest row, and of no more than 1.8 m in front and 1.2 m behind</source>
        <translation>In der engsten Reihe, bei Gängen von höchstens 1,8 m vorn und 1,2 m hinten</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Füße</translation>
    </message>
    <message>
        <source>One at each corner</source>
        <translation>Einer an jeder Ecke</translation>
    </message>
    <message>
        <source>Nothing in an existing hall is sized.</source>
        <translation>In einer Bestandshalle wird nichts dimensioniert.</translation>
    </message>
    <message>
        <source>Rear door</source>
        <translation>Rücktürkühler</translation>
    </message>
    <message>
        <source>The racks have no rear doors.</source>
        <translation>Die Racks haben keine Rücktürkühler.</translation>
    </message>
    <message>
        <source>What the existing hall&apos;s doors take is not given.</source>
        <translation>Was die Rücktürkühler der Bestandshalle abführen, ist nicht angegeben.</translation>
    </message>
    <message>
        <source>Estimate for a large door with fans</source>
        <translation>Schätzung für einen großen Rücktürkühler mit Lüftern</translation>
    </message>
    <message>
        <source>Each door takes its rack&apos;s heat to air, up to its rating. Doors that works add go to the hottest racks.</source>
        <translation>Jeder Rücktürkühler nimmt bis zu seiner Nennleistung die Luftwärme seines Racks auf. Durch Umbau ergänzte gehen an die heißesten Racks.</translation>
    </message>
    <message>
        <source>Liquid capacity that works add</source>
        <translation>Flüssigkühlleistung aus Umbau</translation>
    </message>
    <message>
        <source>Coolant flow that works add</source>
        <translation>Kühlmittelstrom aus Umbau</translation>
    </message>
    <message>
        <source>CDU positions in the rows</source>
        <translation>CDU-Stellplätze in den Reihen</translation>
    </message>
    <message>
        <source>CDUs needed</source>
        <translation>Benötigte CDUs</translation>
    </message>
    <message>
        <source>Estimate for a fan-wall unit</source>
        <translation>Schätzung für ein Fan-Wall-Gerät</translation>
    </message>
    <message>
        <source>A typical air handler&apos;s capacity</source>
        <translation>Leistung eines typischen Umluftkühlers</translation>
    </message>
    <message>
        <source>A typical air handler&apos;s flow</source>
        <translation>Luftstrom eines typischen Umluftkühlers</translation>
    </message>
    <message>
        <source>Air supplied over air needed</source>
        <translation>Zuluft relativ zum Luftbedarf</translation>
    </message>
    <message>
        <source>Estimate for hot-aisle containment</source>
        <translation>Schätzung für Warmgangeinhausung</translation>
    </message>
    <message>
        <source>A Vertiv XDU1350 at an approach of 4 K, second-hand</source>
        <translation>Eine Vertiv XDU1350 bei 4 K Grädigkeit, aus zweiter Hand</translation>
    </message>
    <message>
        <source>A typical CDU&apos;s capacity</source>
        <translation>Leistung einer typischen CDU</translation>
    </message>
    <message>
        <source>A typical CDU&apos;s flow</source>
        <translation>Volumenstrom einer typischen CDU</translation>
    </message>
    <message>
        <source>Airflow</source>
        <translation>Luftstrom</translation>
    </message>
    <message>
        <source>What carries the heat at that rise, in air as dense as the site&apos;s, with the air that bypasses the racks.</source>
        <translation>Was die Wärme bei dieser Spreizung und der Luftdichte des Standorts abführt, samt der Luft, die an den Racks vorbeiströmt.</translation>
    </message>
    <message>
        <source>None is assumed in an existing hall</source>
        <translation>In einer Bestandshalle wird keine angenommen</translation>
    </message>
    <message>
        <source>Usual in a new hall</source>
        <translation>Üblich in einer neuen Halle</translation>
    </message>
    <message>
        <source>Estimates: 1.5 with open aisles, 1.2 with cold-aisle and 1.1 with hot-aisle containment.</source>
        <translation>Schätzungen: 1,5 bei offenen Gängen, 1,2 bei Kaltgang- und 1,1 bei Warmgangeinhausung.</translation>
    </message>
    <message>
        <source>IT heat to the room&apos;s air</source>
        <translation>IT-Wärme an die Raumluft</translation>
    </message>
    <message>
        <source>They are placed by hand.</source>
        <translation>Sie sind manuell platziert.</translation>
    </message>
    <message>
        <source>Heat exchanger&apos;s approach</source>
        <translation>Grädigkeit des Wärmetauschers</translation>
    </message>
    <message>
        <source>Rise of the buyer&apos;s water</source>
        <translation>Spreizung beim Abnehmer</translation>
    </message>
    <message>
        <source>Estimate for a modern heat network</source>
        <translation>Schätzung für ein modernes Wärmenetz</translation>
    </message>
    <message>
        <source>Share that the heat pump delivers</source>
        <translation>Anteil, den die Wärmepumpe liefert</translation>
    </message>
    <message>
        <source>What the returning water, less the approach, lacks of the temperature wanted ÷ the rise of the buyer&apos;s water.</source>
        <translation>Was dem Rücklauf nach Abzug der Grädigkeit zur Solltemperatur fehlt ÷ die Spreizung beim Abnehmer.</translation>
    </message>
    <message>
        <source>Heat pump&apos;s efficiency</source>
        <translation>Gütegrad der Wärmepumpe</translation>
    </message>
    <message>
        <source>Estimate for large heat pumps, as a share of Carnot&apos;s COP</source>
        <translation>Schätzung für Großwärmepumpen, als Anteil am Carnot-COP</translation>
    </message>
    <message>
        <source>Least lift</source>
        <translation>Kleinster Temperaturhub</translation>
    </message>
    <message>
        <source>Heat pump&apos;s COP</source>
        <translation>COP der Wärmepumpe</translation>
    </message>
    <message>
        <source>Efficiency × condensing temperature in kelvin ÷ lift. It condenses an approach above the temperature wanted, and evaporates one below the water for the CDUs.</source>
        <translation>Gütegrad × Kondensationstemperatur in Kelvin ÷ Temperaturhub. Kondensiert wird um die Grädigkeit über der Solltemperatur, verdampft um die Grädigkeit unter dem Wasser für die CDUs.</translation>
    </message>
    <message>
        <source>No heat goes to liquid, and air is too cool to be worth a pipe.</source>
        <translation>Es geht keine Wärme an Flüssigkeit, und Luft ist zu kühl, als dass sich eine Leitung lohnte.</translation>
    </message>
    <message>
        <source>No heat goes to liquid.</source>
        <translation>Es geht keine Wärme an Flüssigkeit.</translation>
    </message>
    <message>
        <source>Heat taken</source>
        <translation>Abgenommene Wärme</translation>
    </message>
    <message>
        <source>Hours of the heating season</source>
        <translation>Stunden der Heizperiode</translation>
    </message>
    <message>
        <source>The hours that are colder than its end.</source>
        <translation>Die Stunden, die kälter sind als die Heizgrenze.</translation>
    </message>
    <message>
        <source>No one takes heat. Give the site a heat demand.</source>
        <translation>Niemand nimmt Wärme ab. Geben Sie für den Standort einen Wärmebedarf an.</translation>
    </message>
    <message>
        <source>Heat pump&apos;s power for each unit delivered</source>
        <translation>Strombedarf der Wärmepumpe je gelieferter Einheit</translation>
    </message>
    <message>
        <source>Water from the CDUs</source>
        <translation>Wasser von den CDUs</translation>
    </message>
    <message>
        <source>Heat asked of the loop</source>
        <translation>Vom Kreislauf verlangte Wärme</translation>
    </message>
    <message>
        <source>The heat pump&apos;s own power makes up the rest.</source>
        <translation>Den Rest liefert die Antriebsleistung der Wärmepumpe.</translation>
    </message>
    <message>
        <source>The smaller of the two.</source>
        <translation>Der kleinere der beiden Werte.</translation>
    </message>
    <message>
        <source>It is the buyer&apos;s, so it is in neither the facility&apos;s energy nor its bills.</source>
        <translation>Sie gehört dem Abnehmer und zählt daher weder zur Energie noch zu den Kosten des Standorts.</translation>
    </message>
    <message>
        <source>Racks drawn</source>
        <translation>Gezeichnete Racks</translation>
    </message>
    <message>
        <source>Undrawn GPUs</source>
        <translation>Nicht gezeichnete GPUs</translation>
    </message>
    <message>
        <source>An H100&apos;s dense BF16 peak</source>
        <translation>Dichte BF16-Spitzenleistung einer H100</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s figure for the H100 SXM</source>
        <translation>Angabe von NVIDIA für die H100 SXM</translation>
    </message>
    <message>
        <source>An accelerator does not state it.</source>
        <translation>Bei einem Beschleuniger fehlt die Angabe.</translation>
    </message>
    <message>
        <source>Idle compute load</source>
        <translation>Compute-Last im Leerlauf</translation>
    </message>
    <message>
        <source>Busy compute load</source>
        <translation>Compute-Last unter Volllast</translation>
    </message>
    <message>
        <source>Design heat to liquid</source>
        <translation>Auslegungswärme an Flüssigkeit</translation>
    </message>
    <message>
        <source>Idle heat to liquid</source>
        <translation>Wärme an Flüssigkeit im Leerlauf</translation>
    </message>
    <message>
        <source>Busy heat to liquid</source>
        <translation>Wärme an Flüssigkeit unter Volllast</translation>
    </message>
    <message>
        <source>Design heat to air</source>
        <translation>Auslegungswärme an Luft</translation>
    </message>
    <message>
        <source>Heat to the tank&apos;s fluid</source>
        <translation>Wärme an das Tauchbad</translation>
    </message>
    <message>
        <source>A rack&apos;s heat to liquid</source>
        <translation>Wärme eines Racks an Flüssigkeit</translation>
    </message>
    <message>
        <source>A rack&apos;s heat to air</source>
        <translation>Wärme eines Racks an Luft</translation>
    </message>
    <message>
        <source>Other load</source>
        <translation>Sonstige Last</translation>
    </message>
    <message>
        <source>No parcel is drawn.</source>
        <translation>Es ist kein Grundstück gezeichnet.</translation>
    </message>
    <message>
        <source>The parcel&apos;s boundary crosses itself.</source>
        <translation>Die Grundstücksgrenze kreuzt sich selbst.</translation>
    </message>
    <message>
        <source>The area within the boundary as it is drawn.</source>
        <translation>Die Fläche innerhalb der gezeichneten Grenze.</translation>
    </message>
    <message>
        <source>Summed over every hour, for each loop. The coolers bring the water to the dry bulb plus their approach and 1.5 K; chillers lift the rest, with Carnot&apos;s work plus their losses.</source>
        <translation>Über alle Stunden summiert, je Kreislauf. Die Rückkühler bringen das Wasser auf die Trockenkugeltemperatur plus Grädigkeit und 1,5 K; den Rest leisten Kältemaschinen, mit der Carnot-Arbeit plus ihren Verlusten.</translation>
    </message>
    <message>
        <source>Summed over every hour, for each loop. The fans slow with less heat and colder air, and their power goes with the cube of their speed.</source>
        <translation>Über alle Stunden summiert, je Kreislauf. Die Lüfter laufen bei weniger Wärme und kälterer Luft langsamer; ihre Leistung folgt der dritten Potenz der Drehzahl.</translation>
    </message>
    <message>
        <source>Flow × pump head ÷ 70% efficiency, for the facility&apos;s water and the racks&apos; coolant. Each flow is what carries its heat at its rise.</source>
        <translation>Volumenstrom × Förderdruck ÷ 70 % Wirkungsgrad, für das Gebäudewasser und das Kühlmittel der Racks. Jeder Volumenstrom ergibt sich aus seiner Wärme und Spreizung.</translation>
    </message>
    <message>
        <source>This plant evaporates no water.</source>
        <translation>Diese Anlage verdunstet kein Wasser.</translation>
    </message>
    <message>
        <source>The hours in which the coolers alone reach the supply temperature of every loop.</source>
        <translation>Die Stunden, in denen die Rückkühler allein die Vorlauftemperatur jedes Kreislaufs erreichen.</translation>
    </message>
    <message>
        <source>The hourly plant model, run once with the design heat in the design weather.</source>
        <translation>Das stündliche Anlagenmodell, einmal mit Auslegungswärme im Auslegungswetter gerechnet.</translation>
    </message>
    <message>
        <source>Summed over every hour, for each loop. The towers bring the water to the wet bulb plus their approach and 1.5 K; chillers lift the rest, with Carnot&apos;s work plus their losses.</source>
        <translation>Über alle Stunden summiert, je Kreislauf. Die Kühltürme bringen das Wasser auf die Feuchtkugeltemperatur plus Grädigkeit und 1,5 K; den Rest leisten Kältemaschinen, mit der Carnot-Arbeit plus ihren Verlusten.</translation>
    </message>
    <message>
        <source>Flow × pump head ÷ 70% efficiency, for the facility&apos;s water, the racks&apos; coolant and the towers&apos; water. Each flow is what carries its heat at its rise.</source>
        <translation>Volumenstrom × Förderdruck ÷ 70 % Wirkungsgrad, für das Gebäudewasser, das Kühlmittel der Racks und das Kühlturmwasser. Jeder Volumenstrom ergibt sich aus seiner Wärme und Spreizung.</translation>
    </message>
    <message>
        <source>Summed over every hour: what evaporates to reject the heat, the compressors&apos; too, with blowdown and drift.</source>
        <translation>Über alle Stunden summiert: was verdunstet, um die Wärme samt der der Verdichter abzuführen, mit Abschlämmung und Tropfenauswurf.</translation>
    </message>
    <message>
        <source>The hours in which the towers alone reach the supply temperature of every loop.</source>
        <translation>Die Stunden, in denen die Kühltürme allein die Vorlauftemperatur jedes Kreislaufs erreichen.</translation>
    </message>
    <message>
        <source>Summed over every hour, for each loop. Wetted pads cool the air, and the coolers bring the water to that plus their approach and 1.5 K; chillers lift the rest, with Carnot&apos;s work plus their losses.</source>
        <translation>Über alle Stunden summiert, je Kreislauf. Befeuchtete Matten kühlen die Luft, und die Rückkühler bringen das Wasser auf diese Temperatur plus Grädigkeit und 1,5 K; den Rest leisten Kältemaschinen, mit der Carnot-Arbeit plus ihren Verlusten.</translation>
    </message>
    <message>
        <source>Summed over the hours in which dry coolers fall short: what evaporates to cool their air as far as is needed or the pads can, with blowdown.</source>
        <translation>Summiert über die Stunden, in denen Trockenkühler nicht ausreichen: was verdunstet, um ihre Luft so weit zu kühlen, wie es nötig ist oder die Matten es können, mit Abschlämmung.</translation>
    </message>
    <message>
        <source>The hours in which the coolers, dry or wetted, reach the supply temperature of every loop.</source>
        <translation>Die Stunden, in denen die Rückkühler, trocken oder befeuchtet, die Vorlauftemperatur jedes Kreislaufs erreichen.</translation>
    </message>
    <message>
        <source>Summed over every hour. Outside air, wetted where that helps, cools the halls unless it is too damp or warmer than their return air. Dry coolers serve liquid and rear doors. Chillers lift the rest, and the pumps of the air handlers&apos; coils count with them.</source>
        <translation>Über alle Stunden summiert. Außenluft, bei Bedarf befeuchtet, kühlt die Hallen, sofern sie nicht zu feucht oder wärmer als die Rückluft ist. Trockenkühler versorgen Flüssigkeitskühlung und Rücktürkühler. Den Rest leisten Kältemaschinen; die Pumpen der Umluftkühlerregister zählen zu ihnen.</translation>
    </message>
    <message>
        <source>Summed over every hour: what intake and exhaust add for the outside air, and the fans of coolers and condensers. Their power goes with the cube of their flow.</source>
        <translation>Über alle Stunden summiert: der Mehraufwand für Ansaugung und Fortluft bei Außenluft sowie die Lüfter von Rückkühlern und Verflüssigern. Ihre Leistung folgt der dritten Potenz des Volumenstroms.</translation>
    </message>
    <message>
        <source>Flow × pump head ÷ 70% efficiency, for rear doors, the CDUs&apos; water and the racks&apos; coolant. Each flow is what carries its heat at its rise.</source>
        <translation>Volumenstrom × Förderdruck ÷ 70 % Wirkungsgrad, für Rücktürkühler, das Wasser der CDUs und das Kühlmittel der Racks. Jeder Volumenstrom ergibt sich aus seiner Wärme und Spreizung.</translation>
    </message>
    <message>
        <source>Summed over every hour: what evaporates to cool the outside air towards the supply temperature, or to moisten it to a dew point of −12 °C, with blowdown.</source>
        <translation>Über alle Stunden summiert: was verdunstet, um die Außenluft in Richtung Zulufttemperatur zu kühlen oder auf einen Taupunkt von −12 °C zu befeuchten, mit Abschlämmung.</translation>
    </message>
    <message>
        <source>The hours in which outside air and dry coolers alone reach every supply temperature.</source>
        <translation>Die Stunden, in denen Außenluft und Trockenkühler allein jede Zuluft- und Vorlauftemperatur erreichen.</translation>
    </message>
    <message>
        <source>The hourly plant model with the design heat, at the design wet bulb: the worse of an hour at the design dry bulb and a muggy one.</source>
        <translation>Das stündliche Anlagenmodell mit Auslegungswärme bei der Auslegungs-Feuchtkugeltemperatur: der ungünstigere Fall aus einer Stunde bei Auslegungs-Trockenkugeltemperatur und einer schwülen.</translation>
    </message>
    <message>
        <source>The chillers of this plant run all year.</source>
        <translation>Die Kältemaschinen dieser Anlage laufen ganzjährig.</translation>
    </message>
    <message>
        <source>Summed over every hour, for each loop. Chillers lift all the heat to 10 to 15 K above the dry bulb, with Carnot&apos;s work plus their losses.</source>
        <translation>Über alle Stunden summiert, je Kreislauf. Kältemaschinen heben die gesamte Wärme auf 10 bis 15 K über der Trockenkugeltemperatur, mit der Carnot-Arbeit plus ihren Verlusten.</translation>
    </message>
    <message>
        <source>Summed over every hour, for each loop. Chillers lift all the heat to at most 7 K above the towers&apos; water, with Carnot&apos;s work plus their losses.</source>
        <translation>Über alle Stunden summiert, je Kreislauf. Kältemaschinen heben die gesamte Wärme auf höchstens 7 K über dem Kühlturmwasser, mit der Carnot-Arbeit plus ihren Verlusten.</translation>
    </message>
    <message>
        <source>Indicative. A is up to 1.15, B 1.25, C 1.35, D 1.5, E 1.7 and F 1.9; G is the rest. From the Commission&apos;s C(2026) 3472, second-hand.</source>
        <translation>Richtwert. A reicht bis 1,15, B bis 1,25, C bis 1,35, D bis 1,5, E bis 1,7 und F bis 1,9; darüber G. Nach C(2026) 3472 der Kommission, aus zweiter Hand.</translation>
    </message>
    <message>
        <source>Indicative. A is up to 0.1 L/kWh, B 0.2, C 0.4, D 0.6, E 0.8 and F 1.0; G is the rest. From the Commission&apos;s C(2026) 3472, second-hand.</source>
        <translation>Richtwert. A reicht bis 0,1 L/kWh, B bis 0,2, C bis 0,4, D bis 0,6, E bis 0,8 und F bis 1,0; darüber G. Nach C(2026) 3472 der Kommission, aus zweiter Hand.</translation>
    </message>
    <message>
        <source>Estimate; a quote should replace it</source>
        <translation>Schätzung; sollte durch ein Angebot ersetzt werden</translation>
    </message>
    <message>
        <source>Tier I has no spares, II and III have N+1, and IV has 2N.</source>
        <translation>Tier I hat keine Reserve, II und III haben N+1, IV hat 2N.</translation>
    </message>
    <message>
        <source>The smallest usual size of which five carry the load, or else the largest.</source>
        <translation>Die kleinste übliche Größe, von der fünf die Last tragen, sonst die größte.</translation>
    </message>
    <message>
        <source>Installed over usable capacity</source>
        <translation>Installierte relativ zur nutzbaren Kapazität</translation>
    </message>
    <message>
        <source>N is 1, N+1 is one spare block for every five, 4 to make 3 is 4/3, and 2N is 2.</source>
        <translation>N ist 1, N+1 ist ein Reserveblock auf je fünf, „3 aus 4“ ist 4/3 und 2N ist 2.</translation>
    </message>
    <message>
        <source>Units on duty</source>
        <translation>Einheiten in Betrieb</translation>
    </message>
    <message>
        <source>With their spares.</source>
        <translation>Samt Reserve.</translation>
    </message>
    <message>
        <source>Load on UPS</source>
        <translation>Last an USV</translation>
    </message>
    <message>
        <source>Load on generators</source>
        <translation>Last an Generatoren</translation>
    </message>
    <message>
        <source>UPS in the building&apos;s cost</source>
        <translation>USV-Anteil an den Baukosten</translation>
    </message>
    <message>
        <source>Generators in the building&apos;s cost</source>
        <translation>Generatoranteil an den Baukosten</translation>
    </message>
    <message>
        <source>Cooling plant in the building&apos;s cost</source>
        <translation>Anteil der Kühlanlage an den Baukosten</translation>
    </message>
    <message>
        <source>Installed at N+1</source>
        <translation>Installiert bei N+1</translation>
    </message>
    <message>
        <source>The atlas&apos;s costs are taken to be for Tier III</source>
        <translation>Die Kosten im Atlas gelten als Kosten für Tier III</translation>
    </message>
    <message>
        <source>Factor for the distribution paths</source>
        <translation>Faktor für die Verteilwege</translation>
    </message>
    <message>
        <source>An estimate: one path saves 6%, and two that are both live and kept apart add 6%.</source>
        <translation>Eine Schätzung: Ein einzelner Weg spart 6 %, zwei aktive und getrennt geführte kosten 6 % mehr.</translation>
    </message>
    <message>
        <source>Factor for Tier and spares</source>
        <translation>Faktor für Tier und Reserve</translation>
    </message>
    <message>
        <source>Estimate for the kind</source>
        <translation>Schätzung für diese Art</translation>
    </message>
    <message>
        <source>Firm power</source>
        <translation>Gesicherte Leistung</translation>
    </message>
    <message>
        <source>Its output follows a duration curve with that capacity factor, and what passes the load still unmet is not used.</source>
        <translation>Die Erzeugung folgt einer Dauerlinie mit diesem Kapazitätsfaktor; was die noch ungedeckte Last übersteigt, bleibt ungenutzt.</translation>
    </message>
    <message>
        <source>What it can give in a year, or what is still unmet if that is less.</source>
        <translation>Was sie im Jahr liefern kann, höchstens aber der noch ungedeckte Bedarf.</translation>
    </message>
    <message>
        <source>Energy supplied</source>
        <translation>Gelieferte Energie</translation>
    </message>
    <message>
        <source>Output used</source>
        <translation>Genutzte Erzeugung</translation>
    </message>
    <message>
        <source>No grid connection is given, so it is sized to fit.</source>
        <translation>Es ist kein Netzanschluss angegeben, daher wird er passend dimensioniert.</translation>
    </message>
    <message>
        <source>Grid step</source>
        <translation>Netzausbaustufe</translation>
    </message>
    <message>
        <source>Usual price</source>
        <translation>Üblicher Preis</translation>
    </message>
    <message>
        <source>Energy left after a supply</source>
        <translation>Restbedarf nach einer Erzeugung</translation>
    </message>
    <message>
        <source>From the grid</source>
        <translation>Aus dem Netz</translation>
    </message>
    <message>
        <source>From gas</source>
        <translation>Aus Gas</translation>
    </message>
    <message>
        <source>From nuclear</source>
        <translation>Aus Kernkraft</translation>
    </message>
    <message>
        <source>From renewables</source>
        <translation>Aus Erneuerbaren</translation>
    </message>
    <message>
        <source>Price of the mix</source>
        <translation>Preis des Strommixes</translation>
    </message>
    <message>
        <source>Cost of all sources</source>
        <translation>Kosten aller Quellen</translation>
    </message>
    <message>
        <source>Carbon of the mix</source>
        <translation>CO₂-Faktor des Strommixes</translation>
    </message>
    <message>
        <source>CO₂e of all sources</source>
        <translation>CO₂e aller Quellen</translation>
    </message>
    <message>
        <source>Usable part of a battery</source>
        <translation>Nutzbarer Anteil einer Batterie</translation>
    </message>
    <message>
        <source>Quickest discharge</source>
        <translation>Schnellste Entladung</translation>
    </message>
    <message>
        <source>Estimate for lithium cells built for power</source>
        <translation>Schätzung für Lithium-Hochleistungszellen</translation>
    </message>
    <message>
        <source>GPU racks&apos; range from idle to busy</source>
        <translation>Spanne der GPU-Racks von Leerlauf bis Volllast</translation>
    </message>
    <message>
        <source>Time to ramp</source>
        <translation>Rampendauer</translation>
    </message>
    <message>
        <source>It gives or takes the whole swing at once, and less as the grid ramps.</source>
        <translation>Sie liefert oder übernimmt sofort den ganzen Lasthub und dann weniger, während das Netz nachzieht.</translation>
    </message>
    <message>
        <source>month %1</source>
        <translation>Monat %1</translation>
    </message>
    <message>
        <source>Usual terms; an offer replaces them</source>
        <translation>Übliche Konditionen; ein Angebot ersetzt sie</translation>
    </message>
    <message>
        <source>Wholesale rent in the United States</source>
        <translation>Wholesale-Miete in den USA</translation>
    </message>
    <message>
        <source>Estimate for several MW; CBRE gives $184 as the mean asking rent for 250 to 500 kW in primary markets, second half of 2024</source>
        <translation>Schätzung für mehrere MW; CBRE nennt 184 $ als mittlere Angebotsmiete für 250 bis 500 kW in Primärmärkten, zweites Halbjahr 2024</translation>
    </message>
    <message>
        <source>Building cost in the United States</source>
        <translation>Baukosten in den USA</translation>
    </message>
    <message>
        <source>Cushman &amp; Wakefield&apos;s mean of 19 markets, 2025, second-hand</source>
        <translation>Mittel aus 19 Märkten laut Cushman &amp; Wakefield, 2025, aus zweiter Hand</translation>
    </message>
    <message>
        <source>Market rent</source>
        <translation>Marktmiete</translation>
    </message>
    <message>
        <source>There are only later steps</source>
        <translation>Es gibt nur spätere Stufen</translation>
    </message>
    <message>
        <source>Commitment step</source>
        <translation>Zusagestufe</translation>
    </message>
    <message>
        <source>Committed in the end</source>
        <translation>Zusage im Endausbau</translation>
    </message>
    <message>
        <source>Fit-out for each MW</source>
        <translation>Mieterausbau je MW</translation>
    </message>
    <message>
        <source>Estimate; an offer should replace it</source>
        <translation>Schätzung; sollte durch ein Angebot ersetzt werden</translation>
    </message>
    <message>
        <source>Load billed</source>
        <translation>Abgerechnete Last</translation>
    </message>
    <message>
        <source>Compute a year</source>
        <translation>Compute pro Jahr</translation>
    </message>
    <message>
        <source>Network a year</source>
        <translation>Netzwerk pro Jahr</translation>
    </message>
    <message>
        <source>Storage a year</source>
        <translation>Storage pro Jahr</translation>
    </message>
    <message>
        <source>Facility a year</source>
        <translation>Gebäude pro Jahr</translation>
    </message>
    <message>
        <source>Grid works a year</source>
        <translation>Netzausbau pro Jahr</translation>
    </message>
    <message>
        <source>Land a year</source>
        <translation>Grundstück pro Jahr</translation>
    </message>
    <message>
        <source>Upgrade works a year</source>
        <translation>Umbaumaßnahmen pro Jahr</translation>
    </message>
    <message>
        <source>Fit-out a year</source>
        <translation>Mieterausbau pro Jahr</translation>
    </message>
    <message>
        <source>Link set-up a year</source>
        <translation>Streckeneinrichtung pro Jahr</translation>
    </message>
    <message>
        <source>Rent of an H100 for an hour</source>
        <translation>Stundenmiete einer H100</translation>
    </message>
    <message>
        <source>Estimate of the on-demand price; an on-demand rent in the plan replaces it</source>
        <translation>Schätzung des On-Demand-Preises; eine On-Demand-Miete im Plan ersetzt sie</translation>
    </message>
    <message>
        <source>Reserved rent over on-demand</source>
        <translation>Reservierte Miete relativ zu On-Demand</translation>
    </message>
    <message>
        <source>Estimate; SemiAnalysis gives $1.30 for an H100 on a three-year contract, April 2026, second-hand</source>
        <translation>Schätzung; SemiAnalysis nennt 1,30 $ für eine H100 mit Dreijahresvertrag, April 2026, aus zweiter Hand</translation>
    </message>
    <message>
        <source>Spot rent over on-demand</source>
        <translation>Spot-Miete relativ zu On-Demand</translation>
    </message>
    <message>
        <source>No sale price is given.</source>
        <translation>Es ist kein Verkaufspreis angegeben.</translation>
    </message>
    <message>
        <source>GPU-hours sold a year</source>
        <translation>Verkaufte GPU-Stunden pro Jahr</translation>
    </message>
    <message>
        <source>With every rack live, at the first year&apos;s price.</source>
        <translation>Mit allen Racks in Betrieb, zum Preis des ersten Jahres.</translation>
    </message>
    <message>
        <source>No rack was delivered before the plan&apos;s start.</source>
        <translation>Kein Rack wurde vor Planbeginn geliefert.</translation>
    </message>
    <message>
        <source>As typed, or else their price, written down in a straight line to its resale value.</source>
        <translation>Wie eingegeben, sonst ihr Preis, linear abgeschrieben auf den Wiederverkaufswert.</translation>
    </message>
    <message>
        <source>CapEx, discounted</source>
        <translation>CapEx, abgezinst</translation>
    </message>
    <message>
        <source>Racks are paid for on delivery, and a building in equal parts while it is built. What is paid before the start gathers interest, and what is paid after the horizon is left out.</source>
        <translation>Racks werden bei Lieferung bezahlt, ein Gebäude in gleichen Raten während des Baus. Zahlungen vor Planbeginn werden aufgezinst, solche nach dem Betrachtungszeitraum entfallen.</translation>
    </message>
    <message>
        <source>Running costs, discounted</source>
        <translation>Betriebskosten, abgezinst</translation>
    </message>
    <message>
        <source>Each month&apos;s bills, paid at its end, for the racks that are live and at that year&apos;s prices.</source>
        <translation>Die Rechnungen jedes Monats, bezahlt an dessen Ende, für die Racks in Betrieb und zu den Preisen des jeweiligen Jahres.</translation>
    </message>
    <message>
        <source>Refreshes, discounted</source>
        <translation>Ersatzbeschaffungen, abgezinst</translation>
    </message>
    <message>
        <source>An asset whose life ends before the horizon does is sold and bought again at the same price.</source>
        <translation>Ein Anlagegut, dessen Nutzungsdauer vor dem Betrachtungszeitraum endet, wird verkauft und zum selben Preis neu beschafft.</translation>
    </message>
    <message>
        <source>Remaining value, discounted</source>
        <translation>Restwert, abgezinst</translation>
    </message>
    <message>
        <source>At the horizon each asset that the plan buys is worth its price, written down in a straight line to its resale value. Land keeps its price.</source>
        <translation>Am Ende des Betrachtungszeitraums ist jedes im Plan gekaufte Anlagegut seinen Preis wert, linear abgeschrieben auf den Wiederverkaufswert. Grundstücke behalten ihren Preis.</translation>
    </message>
    <message>
        <source>The present cost of a monthly cash flow, before tax and debt.</source>
        <translation>Der Kostenbarwert eines monatlichen Cashflows, vor Steuern und Fremdkapital.</translation>
    </message>
    <message>
        <source>Share still to buy</source>
        <translation>Noch zu kaufender Anteil</translation>
    </message>
    <message>
        <source>What was delivered before the plan&apos;s start is yours already.</source>
        <translation>Was vor Planbeginn geliefert wurde, gehört Ihnen bereits.</translation>
    </message>
    <message>
        <source>Capital cost a year</source>
        <translation>Kapitalkosten pro Jahr</translation>
    </message>
    <message>
        <source>All assets, as new</source>
        <translation>Alle Anlagegüter, Neuwert</translation>
    </message>
    <message>
        <source>Revenue, discounted</source>
        <translation>Umsatz, abgezinst</translation>
    </message>
    <message>
        <source>Each month&apos;s, for the racks that are live and at that year&apos;s price.</source>
        <translation>Der jedes Monats, für die Racks in Betrieb und zum Preis des jeweiligen Jahres.</translation>
    </message>
    <message>
        <source>Used GPU-hours, discounted</source>
        <translation>Genutzte GPU-Stunden, abgezinst</translation>
    </message>
    <message>
        <source>Each month&apos;s, discounted as money is, so that a price for each repays the TCO.</source>
        <translation>Die jedes Monats, abgezinst wie Geld, sodass ein Preis je Stunde die TCO deckt.</translation>
    </message>
    <message>
        <source>No GPU-hour is used before the horizon.</source>
        <translation>Im Betrachtungszeitraum wird keine GPU-Stunde genutzt.</translation>
    </message>
    <message>
        <source>The discount rate at which the NPV is zero. Of several, the least that is not negative.</source>
        <translation>Der Kalkulationszins, bei dem der Kapitalwert null ist. Bei mehreren der kleinste nicht negative.</translation>
    </message>
    <message>
        <source>Nothing is borrowed.</source>
        <translation>Es wird kein Fremdkapital aufgenommen.</translation>
    </message>
    <message>
        <source>The IRR of your own cash: with the loans, their payments and the tax that their interest saves.</source>
        <translation>Der interne Zinsfuß Ihres Eigenkapitals: mit den Darlehen, ihren Raten und der Steuerersparnis durch ihre Zinsen.</translation>
    </message>
    <message>
        <source>The cash is not earned back before the horizon.</source>
        <translation>Das Kapital fließt im Betrachtungszeitraum nicht zurück.</translation>
    </message>
    <message>
        <source>Revenue covers the costs from the first month.</source>
        <translation>Der Umsatz deckt die Kosten vom ersten Monat an.</translation>
    </message>
    <message>
        <source>From the start until the cash after tax, not discounted, has repaid all the CapEx.</source>
        <translation>Vom Beginn, bis der nicht abgezinste Cashflow nach Steuern das gesamte CapEx gedeckt hat.</translation>
    </message>
    <message>
        <source>The most of your own cash that is out at one time: after revenue, tax and loans, not discounted.</source>
        <translation>Das höchste gleichzeitig gebundene Eigenkapital: nach Umsatz, Steuern und Darlehen, nicht abgezinst.</translation>
    </message>
    <message>
        <source>No GPU-hour is sold before the horizon.</source>
        <translation>Im Betrachtungszeitraum wird keine GPU-Stunde verkauft.</translation>
    </message>
    <message>
        <source>Nothing is sold, so nothing is earned back. Give a sale price.</source>
        <translation>Ohne Verkauf fließt nichts zurück. Geben Sie einen Verkaufspreis an.</translation>
    </message>
    <message>
        <source>There is no CapEx to earn back. Judge by the NPV.</source>
        <translation>Es gibt kein CapEx zurückzuverdienen. Urteilen Sie nach dem Kapitalwert.</translation>
    </message>
    <message>
        <source>Tax, discounted</source>
        <translation>Steuern, abgezinst</translation>
    </message>
    <message>
        <source>On each month&apos;s revenue, less running costs and depreciation, and on what assets sell for above the value that is left to write off. It is negative where losses lower other tax.</source>
        <translation>Auf den Umsatz jedes Monats abzüglich Betriebskosten und Abschreibungen sowie auf Verkaufserlöse über dem Restbuchwert. Negativ, wo Verluste andere Steuern mindern.</translation>
    </message>
    <message>
        <source>The plan gains at every discount rate.</source>
        <translation>Der Plan bringt bei jedem Kalkulationszins Gewinn.</translation>
    </message>
    <message>
        <source>The plan loses at every discount rate.</source>
        <translation>Der Plan bringt bei jedem Kalkulationszins Verlust.</translation>
    </message>
    <message>
        <source>A candidate costs nothing until it has halls or GPUs.</source>
        <translation>Ein Kandidat kostet nichts, solange er weder Hallen noch GPUs hat.</translation>
    </message>
    <message>
        <source>Yearly charge on IT</source>
        <translation>Annuitätsfaktor der IT</translation>
    </message>
    <message>
        <source>Bills</source>
        <translation>Rechnungen</translation>
    </message>
    <message>
        <source>One TB</source>
        <translation>Ein TB</translation>
    </message>
    <message>
        <source>Usual price of a TB</source>
        <translation>Üblicher Preis je TB</translation>
    </message>
    <message>
        <source>Rent by the hour</source>
        <translation>Stundenmiete</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>Premium for liquid cooling</source>
        <translation>Aufschlag für Flüssigkeitskühlung</translation>
    </message>
    <message>
        <source>Brownfield over greenfield</source>
        <translation>Brownfield relativ zu Greenfield</translation>
    </message>
    <message>
        <source>Modular over greenfield</source>
        <translation>Modular relativ zu Greenfield</translation>
    </message>
    <message>
        <source>Battery inverters</source>
        <translation>Batteriewechselrichter</translation>
    </message>
    <message>
        <source>Battery cells</source>
        <translation>Batteriezellen</translation>
    </message>
    <message>
        <source>Renewing a connection, over a new one</source>
        <translation>Erneuerter relativ zu neuem Anschluss</translation>
    </message>
    <message>
        <source>Connection for the new load</source>
        <translation>Netzanschluss für die neue Last</translation>
    </message>
    <message>
        <source>Price of the smoothing battery</source>
        <translation>Preis der Pufferbatterie</translation>
    </message>
    <message>
        <source>Grid works, with steps and battery</source>
        <translation>Netzausbau, mit Stufen und Batterie</translation>
    </message>
    <message>
        <source>Land for each MW</source>
        <translation>Grundstück je MW</translation>
    </message>
    <message>
        <source>The facility, were it new</source>
        <translation>Gebäude zum Neuwert</translation>
    </message>
    <message>
        <source>A hall that stands already needs upkeep and insurance too.</source>
        <translation>Auch eine Bestandshalle braucht Wartung und Versicherung.</translation>
    </message>
    <message>
        <source>Yearly charge on the fit-out</source>
        <translation>Annuitätsfaktor des Mieterausbaus</translation>
    </message>
    <message>
        <source>Life of the fit-out</source>
        <translation>Nutzungsdauer des Mieterausbaus</translation>
    </message>
    <message>
        <source>Premium at the remotest sites</source>
        <translation>Aufschlag an den entlegensten Standorten</translation>
    </message>
    <message>
        <source>Reach of a daily commute</source>
        <translation>Tägliche Pendelentfernung</translation>
    </message>
    <message>
        <source>Further distance for half that premium</source>
        <translation>Weitere Entfernung für den halben Aufschlag</translation>
    </message>
    <message>
        <source>Premium for staff far from a large city</source>
        <translation>Aufschlag für Personal fern einer Großstadt</translation>
    </message>
    <message>
        <source>Smallest team</source>
        <translation>Kleinstes Team</translation>
    </message>
    <message>
        <source>IT load for each further person</source>
        <translation>IT-Last je weiterer Person</translation>
    </message>
    <message>
        <source>Cost of a person a year</source>
        <translation>Kosten je Person und Jahr</translation>
    </message>
    <message>
        <source>Share of the team that a tenant needs</source>
        <translation>Anteil des Teams, den ein Mieter braucht</translation>
    </message>
    <message>
        <source>There is nothing to run yet</source>
        <translation>Es gibt noch nichts zu betreiben</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>IT equipment</source>
        <translation>IT-Ausstattung</translation>
    </message>
    <message>
        <source>It is in the colocation rent.</source>
        <translation>In der Colocation-Miete enthalten.</translation>
    </message>
    <message>
        <source>The site&apos;s water is unknown, and none is billed.</source>
        <translation>Der Wasserverbrauch des Standorts ist unbekannt und wird nicht berechnet.</translation>
    </message>
    <message>
        <source>Usual water price</source>
        <translation>Üblicher Wasserpreis</translation>
    </message>
    <message>
        <source>Estimate that the quote replaces</source>
        <translation>Durch das Angebot ersetzte Schätzung</translation>
    </message>
    <message>
        <source>A built site pays none.</source>
        <translation>Entfällt bei Eigenbau.</translation>
    </message>
    <message>
        <source>A rented site pays none of its own.</source>
        <translation>Fällt bei Miete nicht gesondert an.</translation>
    </message>
    <message>
        <source>A colocated site pays none.</source>
        <translation>Entfällt bei Colocation.</translation>
    </message>
    <message>
        <source>Twelve of the level monthly payments that repay the price, less the discounted resale value, over the life.</source>
        <translation>Zwölf der gleichen Monatsraten, die den Preis abzüglich des abgezinsten Wiederverkaufswerts über die Nutzungsdauer tilgen.</translation>
    </message>
    <message>
        <source>Twelve of the level monthly payments that repay the price over the life.</source>
        <translation>Zwölf der gleichen Monatsraten, die den Preis über die Nutzungsdauer tilgen.</translation>
    </message>
    <message>
        <source>Yearly charge on the facility</source>
        <translation>Annuitätsfaktor des Gebäudes</translation>
    </message>
    <message>
        <source>Yearly charge on land</source>
        <translation>Annuitätsfaktor des Grundstücks</translation>
    </message>
    <message>
        <source>Land keeps its value, so it costs twelve months&apos; interest alone.</source>
        <translation>Ein Grundstück behält seinen Wert und kostet daher nur die Zinsen von zwölf Monaten.</translation>
    </message>
    <message>
        <source>Transformers, UPS, generators and heat rejection</source>
        <translation>Transformatoren, USV, Generatoren und Rückkühlung</translation>
    </message>
    <message>
        <source>Tap-offs and whips for a position</source>
        <translation>Abgangskästen und Zuleitungen je Stellplatz</translation>
    </message>
    <message>
        <source>Busway and panels</source>
        <translation>Stromschienen und Verteiler</translation>
    </message>
    <message>
        <source>A door with its pipes</source>
        <translation>Ein Rücktürkühler samt Rohren</translation>
    </message>
    <message>
        <source>Coil and fans</source>
        <translation>Register und Lüfter</translation>
    </message>
    <message>
        <source>Steel frame and slab works for a position</source>
        <translation>Stahlrahmen und Deckenarbeiten je Stellplatz</translation>
    </message>
    <message>
        <source>Heat that the flow usually carries</source>
        <translation>Wärme, die der Volumenstrom üblicherweise abführt</translation>
    </message>
    <message>
        <source>At 1.5 L/min a kW, an estimate.</source>
        <translation>Bei 1,5 L/min je kW, eine Schätzung.</translation>
    </message>
    <message>
        <source>Design, mains and commissioning</source>
        <translation>Planung, Hauptleitungen und Inbetriebnahme</translation>
    </message>
    <message>
        <source>CDUs, pipes and manifolds</source>
        <translation>CDUs, Rohre und Verteiler</translation>
    </message>
    <message>
        <source>Grid works for each MW</source>
        <translation>Netzausbau je MW</translation>
    </message>
    <message>
        <source>Works</source>
        <translation>Umbau</translation>
    </message>
    <message>
        <source>Cost of a grid step</source>
        <translation>Kosten einer Netzausbaustufe</translation>
    </message>
    <message>
        <source>the floor plan must be a PNG or a JPEG picture, in Base64</source>
        <translation>der Grundriss muss ein PNG- oder JPEG-Bild in Base64 sein</translation>
    </message>
    <message>
        <source>floor plan</source>
        <translation>Grundriss</translation>
    </message>
    <message>
        <source>reference point</source>
        <translation>Referenzpunkt</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Along the wall that it stands at.</source>
        <translation>Entlang der Wand, an der das Gerät steht.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>From front to back.</source>
        <translation>Von vorn nach hinten.</translation>
    </message>
    <message>
        <source>each of its lists must hold one year: 8,760 hours, or 8,784 in a leap year</source>
        <translation>jede der Listen muss ein Jahr umfassen: 8.760 Stunden, im Schaltjahr 8.784</translation>
    </message>
    <message>
        <source>CDU</source>
        <translation>CDU</translation>
    </message>
    <message>
        <source>CDU capacity</source>
        <translation>CDU-Leistung</translation>
    </message>
    <message>
        <source>The heat that it passes at an approach of 4 K.</source>
        <translation>Die Wärme, die sie bei 4 K Grädigkeit überträgt.</translation>
    </message>
    <message>
        <source>CDU flow</source>
        <translation>CDU-Volumenstrom</translation>
    </message>
    <message>
        <source>The coolant that it pumps to the racks.</source>
        <translation>Das Kühlmittel, das sie zu den Racks pumpt.</translation>
    </message>
    <message>
        <source>air handler</source>
        <translation>Umluftkühler</translation>
    </message>
    <message>
        <source>Air handler capacity</source>
        <translation>Umluftkühler-Leistung</translation>
    </message>
    <message>
        <source>The heat that it takes from the air.</source>
        <translation>Die Wärme, die er der Luft entzieht.</translation>
    </message>
    <message>
        <source>Air handler flow</source>
        <translation>Umluftkühler-Luftstrom</translation>
    </message>
    <message>
        <source>The air that it moves.</source>
        <translation>Die Luft, die er fördert.</translation>
    </message>
    <message>
        <source>weather file</source>
        <translation>Wetterdatei</translation>
    </message>
    <message>
        <source>For each hour, from midnight on 1 January.</source>
        <translation>Für jede Stunde, ab dem 1. Januar, 0 Uhr.</translation>
    </message>
    <message>
        <source>Dry bulb</source>
        <translation>Trockenkugel</translation>
    </message>
    <message>
        <source>Dew point</source>
        <translation>Taupunkt</translation>
    </message>
    <message>
        <source>Air pressure</source>
        <translation>Luftdruck</translation>
    </message>
    <message>
        <source>the catalogue has no %1 &quot;%2&quot;</source>
        <translation>nicht im Katalog: %1 „%2“</translation>
    </message>
    <message>
        <source>From its devices</source>
        <translation>Aus den Geräten</translation>
    </message>
    <message>
        <source>the idle draw (idle_share) of %1 is above the busy draw (busy_share) of %2</source>
        <translation>die Aufnahme im Leerlauf (idle_share) liegt mit %1 über der unter Volllast (busy_share) von %2</translation>
    </message>
    <message>
        <source>the electrical peak (peak_kw) of %1 is below the design load (design_kw) of %2</source>
        <translation>die elektrische Spitze (peak_kw) liegt mit %1 unter der Auslegungslast (design_kw) von %2</translation>
    </message>
    <message>
        <source>a server with GPUs needs a design load (design_kw)</source>
        <translation>ein Server mit GPUs braucht eine Auslegungslast (design_kw)</translation>
    </message>
    <message>
        <source>the height (rack_units) must be in whole or half rack units</source>
        <translation>die Höhe (rack_units) muss in ganzen oder halben Höheneinheiten angegeben sein</translation>
    </message>
    <message>
        <source>a compute rack needs a design load (design_kw) or devices</source>
        <translation>ein Compute-Rack braucht eine Auslegungslast (design_kw) oder Geräte</translation>
    </message>
    <message>
        <source>only a compute rack has a design load, GPUs and devices; the others are sized by the models</source>
        <translation>nur ein Compute-Rack hat Auslegungslast, GPUs und Geräte; die anderen werden von den Modellen dimensioniert</translation>
    </message>
    <message>
        <source>The share of the heat that cold plates take. The rest goes to the air.</source>
        <translation>Der Anteil der Wärme, den Kühlplatten aufnehmen. Der Rest geht an die Luft.</translation>
    </message>
    <message>
        <source>Air cooled</source>
        <translation>Luftgekühlt</translation>
    </message>
    <message>
        <source>Power and coolant</source>
        <translation>Strom und Kühlmittel</translation>
    </message>
    <message>
        <source>Busy draw</source>
        <translation>Aufnahme Volllast</translation>
    </message>
    <message>
        <source>The draw at full work, as a share of the design load.</source>
        <translation>Die Leistungsaufnahme unter Volllast, als Anteil an der Auslegungslast.</translation>
    </message>
    <message>
        <source>An 8-GPU H100 server rated at 10.2 kW was measured near 8.2 kW</source>
        <translation>Ein H100-Server mit 8 GPUs und 10,2 kW Nennleistung wurde mit rund 8,2 kW gemessen</translation>
    </message>
    <message>
        <source>Idle draw</source>
        <translation>Aufnahme Leerlauf</translation>
    </message>
    <message>
        <source>The draw with no work, as a share of the design load.</source>
        <translation>Die Leistungsaufnahme im Leerlauf, als Anteil an der Auslegungslast.</translation>
    </message>
    <message>
        <source>Electrical peak</source>
        <translation>Elektrische Spitze</translation>
    </message>
    <message>
        <source>The most that it draws for a moment. A peak above the feed gets a warning.</source>
        <translation>Die höchste kurzzeitige Aufnahme. Eine Spitze über der Einspeisung führt zu einer Warnung.</translation>
    </message>
    <message>
        <source>As design load</source>
        <translation>Wie Auslegungslast</translation>
    </message>
    <message>
        <source>Warmest coolant</source>
        <translation>Max. Vorlauf</translation>
    </message>
    <message>
        <source>The warmest coolant that the cold plates may be given.</source>
        <translation>Die höchste Kühlmitteltemperatur, die die Kühlplatten erhalten dürfen.</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>Keine Angabe</translation>
    </message>
    <message>
        <source>How warm the coolant leaves. With the site&apos;s supply coolant, it sets the flow.</source>
        <translation>Wie warm das Kühlmittel austritt. Bestimmt mit dem Kühlmittelvorlauf des Standorts den Volumenstrom.</translation>
    </message>
    <message>
        <source>By water rise</source>
        <translation>Nach Wasserspreizung</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Only compute racks carry load and price. The others reserve floor for what the models size.</source>
        <translation>Nur Compute-Racks haben Last und Preis. Die anderen reservieren Fläche für das, was die Modelle dimensionieren.</translation>
    </message>
    <message>
        <source>Coolant distribution</source>
        <translation>Kühlmittelverteilung</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>The kind of GPU. Servers among its devices name their own.</source>
        <translation>Der GPU-Typ. Server unter den Geräten nennen ihren eigenen.</translation>
    </message>
    <message>
        <source>GPUs per node</source>
        <translation>GPUs je Knoten</translation>
    </message>
    <message>
        <source>GPUs in one server or tray, which is the number of rails.</source>
        <translation>GPUs in einem Server oder Tray, zugleich die Zahl der Rails.</translation>
    </message>
    <message>
        <source>An HGX board</source>
        <translation>Ein HGX-Board</translation>
    </message>
    <message>
        <source>Scale-up domain</source>
        <translation>Scale-up-Domäne</translation>
    </message>
    <message>
        <source>The GPUs that NVLink or its like joins: 8 on a board, 72 in an NVL72.</source>
        <translation>Die GPUs, die NVLink oder Ähnliches verbindet: 8 auf einem Board, 72 in einem NVL72.</translation>
    </message>
    <message>
        <source>By GPU form</source>
        <translation>Nach GPU-Bauform</translation>
    </message>
    <message>
        <source>Fabric per GPU</source>
        <translation>Fabric je GPU</translation>
    </message>
    <message>
        <source>What its network cards give each GPU, one way, however fast the fabric is.</source>
        <translation>Was die Netzwerkkarten jeder GPU je Richtung bieten, gleich wie schnell die Fabric ist.</translation>
    </message>
    <message>
        <source>By its servers</source>
        <translation>Nach den Servern</translation>
    </message>
    <message>
        <source>Usual switch</source>
        <translation>Üblicher Switch</translation>
    </message>
    <message>
        <source>The fabric switch of a site that names none.</source>
        <translation>Der Fabric-Switch eines Standorts, der keinen nennt.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>The rack, fully loaded.</source>
        <translation>Das voll bestückte Rack.</translation>
    </message>
    <message>
        <source>Along the row.</source>
        <translation>Entlang der Reihe.</translation>
    </message>
    <message>
        <source>Cabinet height</source>
        <translation>Schrankhöhe</translation>
    </message>
    <message>
        <source>The rack units that devices can take.</source>
        <translation>Die Höheneinheiten, die Geräte belegen können.</translation>
    </message>
    <message>
        <source>A usual cabinet</source>
        <translation>Ein üblicher Schrank</translation>
    </message>
    <message>
        <source>Empty weight</source>
        <translation>Leergewicht</translation>
    </message>
    <message>
        <source>The cabinet with its power strips and cables, without devices.</source>
        <translation>Der Schrank mit Stromleisten und Kabeln, ohne Geräte.</translation>
    </message>
    <message>
        <source>Empty price</source>
        <translation>Preis, leer</translation>
    </message>
    <message>
        <source>accelerator</source>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>Dense BF16 peak</source>
        <translation>BF16-Spitze, dicht</translation>
    </message>
    <message>
        <source>Without sparsity. It gives H100 equivalents.</source>
        <translation>Ohne Sparsity. Daraus ergeben sich die H100-Äquivalente.</translation>
    </message>
    <message>
        <source>Dense FP8 peak</source>
        <translation>FP8-Spitze, dicht</translation>
    </message>
    <message>
        <source>Without sparsity.</source>
        <translation>Ohne Sparsity.</translation>
    </message>
    <message>
        <source>Dense FP4 peak</source>
        <translation>FP4-Spitze, dicht</translation>
    </message>
    <message>
        <source>TDP</source>
        <translation>TDP</translation>
    </message>
    <message>
        <source>The thermal design power of one accelerator.</source>
        <translation>Die Thermal Design Power eines Beschleunigers.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>The HBM or GDDR of one accelerator.</source>
        <translation>Der HBM oder GDDR eines Beschleunigers.</translation>
    </message>
    <message>
        <source>Memory bandwidth</source>
        <translation>Speicherbandbreite</translation>
    </message>
    <message>
        <source>The peak of one accelerator.</source>
        <translation>Der Spitzenwert eines Beschleunigers.</translation>
    </message>
    <message>
        <source>Scale-up bandwidth</source>
        <translation>Scale-up-Bandbreite</translation>
    </message>
    <message>
        <source>NVLink or its like, for one accelerator, both directions summed.</source>
        <translation>NVLink oder Ähnliches, je Beschleuniger, beide Richtungen summiert.</translation>
    </message>
    <message>
        <source>Sustained peak</source>
        <translation>Dauerleistung</translation>
    </message>
    <message>
        <source>The share of the dense peak that the largest matrices sustain.</source>
        <translation>Der Anteil der dichten Spitzenleistung, den die größten Matrizen dauerhaft erreichen.</translation>
    </message>
    <message>
        <source>By generation</source>
        <translation>Nach Generation</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Bauform</translation>
    </message>
    <message>
        <source>How it is mounted.</source>
        <translation>Die Art des Einbaus.</translation>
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
        <translation>Auf dem Board</translation>
    </message>
    <message>
        <source>server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>GPUs in one server; none in a CPU server, a switch or a power shelf.</source>
        <translation>GPUs in einem Server; keine bei CPU-Server, Switch oder Power Shelf.</translation>
    </message>
    <message>
        <source>The kind of GPU.</source>
        <translation>Der GPU-Typ.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>In whole or half rack units.</source>
        <translation>In ganzen oder halben Höheneinheiten.</translation>
    </message>
    <message>
        <source>Design load</source>
        <translation>Auslegungslast</translation>
    </message>
    <message>
        <source>The server&apos;s rated power.</source>
        <translation>Die Nennleistung des Servers.</translation>
    </message>
    <message>
        <source>One server, with its rails.</source>
        <translation>Ein Server samt Schienen.</translation>
    </message>
    <message>
        <source>By height</source>
        <translation>Nach Höhe</translation>
    </message>
    <message>
        <source>One server with its network cards.</source>
        <translation>Ein Server samt Netzwerkkarten.</translation>
    </message>
    <message>
        <source>No price was given</source>
        <translation>Kein Preis angegeben</translation>
    </message>
    <message>
        <source>Network cards for the scale-out fabric.</source>
        <translation>Netzwerkkarten für die Scale-out-Fabric.</translation>
    </message>
    <message>
        <source>Port rate</source>
        <translation>Portrate</translation>
    </message>
    <message>
        <source>One card, one way.</source>
        <translation>Eine Karte, je Richtung.</translation>
    </message>
    <message>
        <source>device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>An id from the catalogue.</source>
        <translation>Eine ID aus dem Katalog.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>How many are stacked.</source>
        <translation>Wie viele übereinander sitzen.</translation>
    </message>
    <message>
        <source>Lowest unit</source>
        <translation>Unterste Einheit</translation>
    </message>
    <message>
        <source>Counted from 1 at the bottom. Devices are listed from the bottom up, and none stands lower than the top of the one before.</source>
        <translation>Von unten ab 1 gezählt. Geräte sind von unten nach oben aufgeführt; keines sitzt tiefer als die Oberkante des vorigen.</translation>
    </message>
    <message>
        <source>Next free</source>
        <translation>Nächste freie</translation>
    </message>
    <message>
        <source>rack type</source>
        <translation>Racktyp</translation>
    </message>
    <message>
        <source>GPUs in one rack.</source>
        <translation>GPUs in einem Rack.</translation>
    </message>
    <message>
        <source>The rack&apos;s rated power, which sizes feeds, cooling and the grid connection.</source>
        <translation>Die Nennleistung des Racks, nach der Einspeisung, Kühlung und Netzanschluss dimensioniert werden.</translation>
    </message>
    <message>
        <source>One rack with its servers, without the scale-out fabric and storage.</source>
        <translation>Ein Rack samt Servern, ohne Scale-out-Fabric und Storage.</translation>
    </message>
    <message>
        <source>Power cap</source>
        <translation>Leistungslimit</translation>
    </message>
    <message>
        <source>What firmware holds the rack to. It limits the design load, the peak and the busy draw. The speed that it costs is not modelled.</source>
        <translation>Worauf die Firmware das Rack begrenzt. Gilt für Auslegungslast, Spitze und Aufnahme unter Volllast. Der Verlust an Tempo wird nicht modelliert.</translation>
    </message>
    <message>
        <source>In-rack power</source>
        <translation>Strom im Rack</translation>
    </message>
    <message>
        <source>How power reaches the devices. A 54 V busbar ends near 200 kW.</source>
        <translation>Wie der Strom zu den Geräten gelangt. Eine 54-V-Stromschiene reicht bis etwa 200 kW.</translation>
    </message>
    <message>
        <source>AC cords</source>
        <translation>AC-Kabel</translation>
    </message>
    <message>
        <source>54 V busbar</source>
        <translation>54-V-Stromschiene</translation>
    </message>
    <message>
        <source>800 V DC</source>
        <translation>800 V DC</translation>
    </message>
    <message>
        <source>Air class</source>
        <translation>Luftklasse</translation>
    </message>
    <message>
        <source>ASHRAE&apos;s. It allows inlet air of up to 32 °C in A1, 35 in A2, 40 in A3, 45 in A4 and 25 in H1.</source>
        <translation>Nach ASHRAE. Zulässig ist Zuluft bis 32 °C in A1, 35 in A2, 40 in A3, 45 in A4 und 25 in H1.</translation>
    </message>
    <message>
        <source>Estimate: usual for servers</source>
        <translation>Schätzung: üblich für Server</translation>
    </message>
    <message>
        <source>By port rate</source>
        <translation>Nach Portrate</translation>
    </message>
    <message>
        <source>By optic price</source>
        <translation>Nach Optikpreis</translation>
    </message>
    <message>
        <source>Multimode reach</source>
        <translation>Multimode-Reichweite</translation>
    </message>
    <message>
        <source>The longest link on multimode fibre; 0 if none is sold.</source>
        <translation>Der längste Link über Multimode-Faser; 0, wenn nicht erhältlich.</translation>
    </message>
    <message>
        <source>Multimode price</source>
        <translation>Multimode-Preis</translation>
    </message>
    <message>
        <source>The multimode transceiver at one end of a link.</source>
        <translation>Der Multimode-Transceiver an einem Ende eines Links.</translation>
    </message>
    <message>
        <source>Copper reach</source>
        <translation>Kupferreichweite</translation>
    </message>
    <message>
        <source>The longest passive copper cable; 0 if none is sold. An active one reaches two thirds further.</source>
        <translation>Das längste passive Kupferkabel; 0, wenn nicht erhältlich. Ein aktives reicht zwei Drittel weiter.</translation>
    </message>
    <message>
        <source>Copper price</source>
        <translation>Kupferkabelpreis</translation>
    </message>
    <message>
        <source>One passive cable, with both its ends.</source>
        <translation>Ein passives Kabel mit beiden Enden.</translation>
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
        <translation>Switch</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>Ports on one switch.</source>
        <translation>Ports eines Switches.</translation>
    </message>
    <message>
        <source>One port, one way.</source>
        <translation>Ein Port, je Richtung.</translation>
    </message>
    <message>
        <source>Switch power</source>
        <translation>Switch-Leistung</translation>
    </message>
    <message>
        <source>Typical draw without optics.</source>
        <translation>Typische Aufnahme ohne Optiken.</translation>
    </message>
    <message>
        <source>By capacity</source>
        <translation>Nach Kapazität</translation>
    </message>
    <message>
        <source>Switch price</source>
        <translation>Switch-Preis</translation>
    </message>
    <message>
        <source>One switch without optics.</source>
        <translation>Ein Switch ohne Optiken.</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>RoCE is RDMA over Ethernet.</source>
        <translation>RoCE ist RDMA über Ethernet.</translation>
    </message>
    <message>
        <source>Switch height</source>
        <translation>Switch-Höhe</translation>
    </message>
    <message>
        <source>What it takes of a network rack.</source>
        <translation>Was er in einem Netzwerk-Rack belegt.</translation>
    </message>
    <message>
        <source>Port kind</source>
        <translation>Portart</translation>
    </message>
    <message>
        <source>Co-packaged optics are part of the switch&apos;s power and price. An optical circuit switch needs no optics, and can only be the top tier.</source>
        <translation>Co-Packaged Optics sind in Leistung und Preis des Switches enthalten. Ein optischer Circuit-Switch braucht keine Optiken und eignet sich nur für die oberste Ebene.</translation>
    </message>
    <message>
        <source>Pluggable</source>
        <translation>Steckbar</translation>
    </message>
    <message>
        <source>Co-packaged optics</source>
        <translation>Co-Packaged Optics</translation>
    </message>
    <message>
        <source>Optical circuits</source>
        <translation>Optisch geschaltet</translation>
    </message>
    <message>
        <source>Optics and cables</source>
        <translation>Optiken und Kabel</translation>
    </message>
    <message>
        <source>Optic power</source>
        <translation>Leistung je Optik</translation>
    </message>
    <message>
        <source>The 500 m single-mode transceiver at one end of a link.</source>
        <translation>Der Singlemode-Transceiver für 500 m an einem Ende eines Links.</translation>
    </message>
    <message>
        <source>Optic price</source>
        <translation>Optikpreis</translation>
    </message>
    <message>
        <source>storage server</source>
        <translation>Storage-Server</translation>
    </message>
    <message>
        <source>Server throughput</source>
        <translation>Serverdurchsatz</translation>
    </message>
    <message>
        <source>Sustained reads.</source>
        <translation>Dauerhafte Leserate.</translation>
    </message>
    <message>
        <source>Server writes</source>
        <translation>Server-Schreibrate</translation>
    </message>
    <message>
        <source>Sustained writes, which checkpoints need.</source>
        <translation>Dauerhafte Schreibrate, wie Checkpoints sie brauchen.</translation>
    </message>
    <message>
        <source>Half its reads</source>
        <translation>Halbe Leserate</translation>
    </message>
    <message>
        <source>Server height</source>
        <translation>Serverhöhe</translation>
    </message>
    <message>
        <source>What it takes of a storage rack.</source>
        <translation>Was er in einem Storage-Rack belegt.</translation>
    </message>
    <message>
        <source>Server capacity</source>
        <translation>Serverkapazität</translation>
    </message>
    <message>
        <source>Usable, after redundancy.</source>
        <translation>Nutzbar, nach Abzug der Redundanz.</translation>
    </message>
    <message>
        <source>Server power</source>
        <translation>Serverleistung</translation>
    </message>
    <message>
        <source>Typical draw, with its network ports.</source>
        <translation>Typische Aufnahme, samt Netzwerkports.</translation>
    </message>
    <message>
        <source>Server price</source>
        <translation>Serverpreis</translation>
    </message>
    <message>
        <source>With drives, software and network ports.</source>
        <translation>Mit Laufwerken, Software und Netzwerkports.</translation>
    </message>
    <message>
        <source>there is no country code &quot;%1&quot;; use two letters as in ISO 3166, such as %2, or EU or EEA</source>
        <translation>den Ländercode „%1“ gibt es nicht; verwenden Sie zwei Buchstaben nach ISO 3166, etwa %2, oder EU oder EEA</translation>
    </message>
    <message>
        <source>US dollar</source>
        <translation>US-Dollar</translation>
    </message>
    <message>
        <source>Euro</source>
        <translation>Euro</translation>
    </message>
    <message>
        <source>Pound sterling</source>
        <translation>Pfund Sterling</translation>
    </message>
    <message>
        <source>UAE dirham</source>
        <translation>VAE-Dirham</translation>
    </message>
    <message>
        <source>Australian dollar</source>
        <translation>Australischer Dollar</translation>
    </message>
    <message>
        <source>Brazilian real</source>
        <translation>Brasilianischer Real</translation>
    </message>
    <message>
        <source>Canadian dollar</source>
        <translation>Kanadischer Dollar</translation>
    </message>
    <message>
        <source>Swiss franc</source>
        <translation>Schweizer Franken</translation>
    </message>
    <message>
        <source>Chinese yuan</source>
        <translation>Chinesischer Yuan</translation>
    </message>
    <message>
        <source>Danish krone</source>
        <translation>Dänische Krone</translation>
    </message>
    <message>
        <source>Hong Kong dollar</source>
        <translation>Hongkong-Dollar</translation>
    </message>
    <message>
        <source>Indonesian rupiah</source>
        <translation>Indonesische Rupiah</translation>
    </message>
    <message>
        <source>Israeli shekel</source>
        <translation>Israelischer Schekel</translation>
    </message>
    <message>
        <source>Indian rupee</source>
        <translation>Indische Rupie</translation>
    </message>
    <message>
        <source>Icelandic króna</source>
        <translation>Isländische Krone</translation>
    </message>
    <message>
        <source>Japanese yen</source>
        <translation>Japanischer Yen</translation>
    </message>
    <message>
        <source>South Korean won</source>
        <translation>Südkoreanischer Won</translation>
    </message>
    <message>
        <source>Mexican peso</source>
        <translation>Mexikanischer Peso</translation>
    </message>
    <message>
        <source>Malaysian ringgit</source>
        <translation>Malaysischer Ringgit</translation>
    </message>
    <message>
        <source>Norwegian krone</source>
        <translation>Norwegische Krone</translation>
    </message>
    <message>
        <source>New Zealand dollar</source>
        <translation>Neuseeland-Dollar</translation>
    </message>
    <message>
        <source>Polish złoty</source>
        <translation>Polnischer Złoty</translation>
    </message>
    <message>
        <source>Saudi riyal</source>
        <translation>Saudi-Riyal</translation>
    </message>
    <message>
        <source>Swedish krona</source>
        <translation>Schwedische Krone</translation>
    </message>
    <message>
        <source>Singapore dollar</source>
        <translation>Singapur-Dollar</translation>
    </message>
    <message>
        <source>Thai baht</source>
        <translation>Thailändischer Baht</translation>
    </message>
    <message>
        <source>New Taiwan dollar</source>
        <translation>Neuer Taiwan-Dollar</translation>
    </message>
    <message>
        <source>South African rand</source>
        <translation>Südafrikanischer Rand</translation>
    </message>
    <message>
        <source>None is given</source>
        <translation>Nicht angegeben</translation>
    </message>
    <message>
        <source>By workload</source>
        <translation>Nach Workload</translation>
    </message>
    <message>
        <source>Planning assumption</source>
        <translation>Planungsannahme</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>It gives the latency limit and the daily peak that are not typed.</source>
        <translation>Liefert Latenzgrenze und Tagesspitze, soweit nicht eingegeben.</translation>
    </message>
    <message>
        <source>Cloud gaming</source>
        <translation>Cloud-Gaming</translation>
    </message>
    <message>
        <source>Industrial control</source>
        <translation>Industriesteuerung</translation>
    </message>
    <message>
        <source>Finance</source>
        <translation>Finanzen</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Batch</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>At the daily peak, before any growth.</source>
        <translation>Zur Tagesspitze, ohne Wachstum.</translation>
    </message>
    <message>
        <source>A placeholder; type your own</source>
        <translation>Ein Platzhalter; bitte eigenen Wert eingeben</translation>
    </message>
    <message>
        <source>Requests per s</source>
        <translation>Anfragen pro s</translation>
    </message>
    <message>
        <source>To a language model, at the daily peak. If they are typed, the GPUs are worked out from them.</source>
        <translation>An ein Sprachmodell, zur Tagesspitze. Sind sie eingegeben, werden die GPUs daraus berechnet.</translation>
    </message>
    <message>
        <source>Given in GPUs</source>
        <translation>In GPUs angegeben</translation>
    </message>
    <message>
        <source>Latency limit</source>
        <translation>Latenzgrenze</translation>
    </message>
    <message>
        <source>The longest round trip to a site that may serve it.</source>
        <translation>Die längste Umlaufzeit zu einem Standort, der den Bedarf decken darf.</translation>
    </message>
    <message>
        <source>Left empty, any GPU counts as one. Requests need a type, and get the fleet&apos;s usual one.</source>
        <translation>Ohne Angabe zählt jede GPU als eine. Anfragen brauchen einen Typ und erhalten den in der Flotte üblichen.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Dates and terms</source>
        <translation>Termine und Konditionen</translation>
    </message>
    <message>
        <source>Firm commitment</source>
        <translation>Feste Zusage</translation>
    </message>
    <message>
        <source>It is promised to a customer, and is served before forecasts.</source>
        <translation>Einem Kunden zugesagt; wird vor Prognosen gedeckt.</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Kunde</translation>
    </message>
    <message>
        <source>To whom it is promised.</source>
        <translation>Wem die Zusage gilt.</translation>
    </message>
    <message>
        <source>Its first month.</source>
        <translation>Der erste Monat.</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Its last month.</source>
        <translation>Der letzte Monat.</translation>
    </message>
    <message>
        <source>No end</source>
        <translation>Unbefristet</translation>
    </message>
    <message>
        <source>Growth a year</source>
        <translation>Wachstum pro Jahr</translation>
    </message>
    <message>
        <source>It counts from its first month, or else from the plan&apos;s typed start.</source>
        <translation>Zählt ab dem ersten Monat, sonst ab dem eingegebenen Planbeginn.</translation>
    </message>
    <message>
        <source>On one fabric</source>
        <translation>In einer Fabric</translation>
    </message>
    <message>
        <source>All its GPUs must be of one type on one fabric, or it is not served at all.</source>
        <translation>Alle GPUs müssen vom selben Typ sein und in einer Fabric liegen, sonst bleibt der Bedarf ganz ungedeckt.</translation>
    </message>
    <message>
        <source>Price of a GPU-hour</source>
        <translation>Preis je GPU-Stunde</translation>
    </message>
    <message>
        <source>What it pays for each hour that it uses. This values a site&apos;s nearness, and is not in the cash flow.</source>
        <translation>Was der Bedarf je genutzter Stunde zahlt. Bewertet die Nähe eines Standorts und geht nicht in den Cashflow ein.</translation>
    </message>
    <message>
        <source>Sale price, or rent</source>
        <translation>Verkaufspreis oder Miete</translation>
    </message>
    <message>
        <source>Daily load</source>
        <translation>Tagesgang</translation>
    </message>
    <message>
        <source>Peak over mean</source>
        <translation>Spitze zu Mittel</translation>
    </message>
    <message>
        <source>The daily peak divided by the day&apos;s mean; 1 for a steady load.</source>
        <translation>Die Tagesspitze, geteilt durch das Tagesmittel; 1 bei konstanter Last.</translation>
    </message>
    <message>
        <source>Hour of the peak</source>
        <translation>Stunde der Spitze</translation>
    </message>
    <message>
        <source>By the sun at its longitude, from 0 to 24.</source>
        <translation>In Sonnenzeit am Längengrad des Bedarfs, von 0 bis 24.</translation>
    </message>
    <message>
        <source>Last mile</source>
        <translation>Letzte Meile</translation>
    </message>
    <message>
        <source>The round trip from its users to the carriers&apos; backbone. It is added to estimates, not to measurements.</source>
        <translation>Die Umlaufzeit von den Nutzern zum Backbone der Carrier. Wird zu Schätzungen addiert, nicht zu Messungen.</translation>
    </message>
    <message>
        <source>The limit counts from the backbone</source>
        <translation>Die Grenze zählt ab dem Backbone</translation>
    </message>
    <message>
        <source>Data a day</source>
        <translation>Daten pro Tag</translation>
    </message>
    <message>
        <source>What it sends and gets. Carrying that costs more the further the site is.</source>
        <translation>Gesendet und empfangen. Der Transport kostet umso mehr, je weiter der Standort entfernt ist.</translation>
    </message>
    <message>
        <source>Residency and law</source>
        <translation>Datenresidenz und Recht</translation>
    </message>
    <message>
        <source>Data stays in</source>
        <translation>Daten bleiben in</translation>
    </message>
    <message>
        <source>The countries where its sites may stand, as codes such as DE, FR or EU.</source>
        <translation>Die Länder, in denen die Standorte liegen dürfen, als Codes wie DE, FR oder EU.</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Laws accepted</source>
        <translation>Akzeptiertes Recht</translation>
    </message>
    <message>
        <source>The countries whose law may reach a site&apos;s operator, as codes such as DE, FR or EU.</source>
        <translation>Die Länder, deren Recht der Betreiber eines Standorts unterliegen darf, als Codes wie DE, FR oder EU.</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Left empty, it is custom once any of the shape is typed, and else Llama 3 70B.</source>
        <translation>Ohne Angabe benutzerdefiniert, sobald ein Teil der Architektur eingegeben ist, sonst Llama 3 70B.</translation>
    </message>
    <message>
        <source>By shape</source>
        <translation>Nach Architektur</translation>
    </message>
    <message>
        <source>Tokens in</source>
        <translation>Eingabe-Token</translation>
    </message>
    <message>
        <source>The mean length of a prompt.</source>
        <translation>Die mittlere Länge eines Prompts.</translation>
    </message>
    <message>
        <source>Tokens out</source>
        <translation>Ausgabe-Token</translation>
    </message>
    <message>
        <source>The mean length of an answer.</source>
        <translation>Die mittlere Länge einer Antwort.</translation>
    </message>
    <message>
        <source>First token within</source>
        <translation>Erstes Token binnen</translation>
    </message>
    <message>
        <source>The target, with the round trip. What the GPUs leave of it limits that too.</source>
        <translation>Das Ziel, samt Umlaufzeit. Was die GPUs davon übrig lassen, begrenzt auch diese.</translation>
    </message>
    <message>
        <source>Each token within</source>
        <translation>Jedes Token binnen</translation>
    </message>
    <message>
        <source>The target for the time between tokens. A longer one lets a GPU take more requests at once.</source>
        <translation>Das Ziel für die Zeit zwischen zwei Token. Je länger sie ist, desto mehr Anfragen bedient eine GPU zugleich.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Of the weights and the key-value cache. Left empty, it is FP8 where the GPU has that.</source>
        <translation>Der Gewichte und des Key-Value-Caches. Ohne Angabe FP8, sofern die GPU es beherrscht.</translation>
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
        <translation>Nach GPU</translation>
    </message>
    <message>
        <source>Headroom for bursts</source>
        <translation>Reserve für Spitzen</translation>
    </message>
    <message>
        <source>The share of the throughput that stays free at the peak, so that requests seldom queue.</source>
        <translation>Der Anteil des Durchsatzes, der zur Spitze frei bleibt, damit Anfragen selten warten.</translation>
    </message>
    <message>
        <source>API price, in</source>
        <translation>API-Preis, Eingabe</translation>
    </message>
    <message>
        <source>What a provider charges for a million tokens of prompts.</source>
        <translation>Was ein Anbieter für eine Million Prompt-Token verlangt.</translation>
    </message>
    <message>
        <source>API price, out</source>
        <translation>API-Preis, Ausgabe</translation>
    </message>
    <message>
        <source>What a provider charges for a million tokens of answers.</source>
        <translation>Was ein Anbieter für eine Million Antwort-Token verlangt.</translation>
    </message>
    <message>
        <source>its last month is before its first</source>
        <translation>der letzte Monat liegt vor dem ersten</translation>
    </message>
    <message>
        <source>requests need a GPU type</source>
        <translation>für Anfragen ist ein GPU-Typ nötig</translation>
    </message>
    <message>
        <source>it has two measured round trips to one site</source>
        <translation>es gibt zwei gemessene Umlaufzeiten zum selben Standort</translation>
    </message>
    <message>
        <source>measured round trip</source>
        <translation>gemessene Umlaufzeit</translation>
    </message>
    <message>
        <source>The other end.</source>
        <translation>Das andere Ende.</translation>
    </message>
    <message>
        <source>From the users, so with the last mile.</source>
        <translation>Ab den Nutzern, also samt letzter Meile.</translation>
    </message>
    <message>
        <source>demand</source>
        <translation>Bedarf</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Unique among its kind.</source>
        <translation>Eindeutig unter Objekten dieser Art.</translation>
    </message>
    <message>
        <source>Degrees north on WGS84; south is negative.</source>
        <translation>Grad Nord nach WGS84; Süd ist negativ.</translation>
    </message>
    <message>
        <source>Degrees east on WGS84; west is negative.</source>
        <translation>Grad Ost nach WGS84; West ist negativ.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>What plans call this entry.</source>
        <translation>Wie Pläne diesen Eintrag nennen.</translation>
    </message>
    <message>
        <source>What the window and reports call it.</source>
        <translation>Wie er im Fenster und in Berichten heißt.</translation>
    </message>
    <message>
        <source>Where its figures come from, and when. Parts such as &quot;Price: a quote; Otherwise: the data sheet&quot; give a field its own.</source>
        <translation>Woher die Werte stammen und von wann. Teile wie &quot;Price: ein Angebot; Otherwise: das Datenblatt&quot; geben einem Feld eine eigene Quelle.</translation>
    </message>
    <message>
        <source>By model</source>
        <translation>Nach Modell</translation>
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
        <translation>Mixtral 8×7B (Experten)</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Benutzerdefiniert</translation>
    </message>
    <message>
        <source>Shape of the model</source>
        <translation>Architektur des Modells</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Layer</translation>
    </message>
    <message>
        <source>Transformer blocks.</source>
        <translation>Transformer-Blöcke.</translation>
    </message>
    <message>
        <source>Hidden size</source>
        <translation>Hidden Size</translation>
    </message>
    <message>
        <source>The width of a token&apos;s vector.</source>
        <translation>Die Breite des Vektors eines Tokens.</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>Heads</translation>
    </message>
    <message>
        <source>Attention heads.</source>
        <translation>Attention-Heads.</translation>
    </message>
    <message>
        <source>Key-value heads</source>
        <translation>Key-Value-Heads</translation>
    </message>
    <message>
        <source>Fewer than the heads with grouped-query attention.</source>
        <translation>Bei Grouped-Query-Attention weniger als die Heads.</translation>
    </message>
    <message>
        <source>Feed-forward size</source>
        <translation>Feedforward-Größe</translation>
    </message>
    <message>
        <source>Its inner width, of one expert where there are several.</source>
        <translation>Die innere Breite; bei mehreren Experten die eines einzelnen.</translation>
    </message>
    <message>
        <source>Gated</source>
        <translation>Mit Gating</translation>
    </message>
    <message>
        <source>The feed-forward block has three matrices, as SwiGLU does, not two.</source>
        <translation>Der Feedforward-Block hat wie bei SwiGLU drei Matrizen statt zwei.</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>Vokabular</translation>
    </message>
    <message>
        <source>The tokens that it knows.</source>
        <translation>Die Token, die das Modell kennt.</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>Experten</translation>
    </message>
    <message>
        <source>In each layer; 1 for a dense model.</source>
        <translation>Je Schicht; 1 bei einem dichten Modell.</translation>
    </message>
    <message>
        <source>Active experts</source>
        <translation>Aktive Experten</translation>
    </message>
    <message>
        <source>Those that each token passes through.</source>
        <translation>Die, die jedes Token durchläuft.</translation>
    </message>
    <message>
        <source>there are more key-value heads than heads</source>
        <translation>es gibt mehr Key-Value-Heads als Heads</translation>
    </message>
    <message>
        <source>there are more active experts than experts</source>
        <translation>es gibt mehr aktive Experten als Experten</translation>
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
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Anticlockwise.</source>
        <translation>Gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Load that is not drawn</source>
        <translation>Nicht gezeichnete Last</translation>
    </message>
    <message>
        <source>Your GPUs whose racks are not drawn. They are powered, wired and costed like drawn ones.</source>
        <translation>Ihre GPUs, deren Racks nicht gezeichnet sind. Sie werden wie gezeichnete versorgt, verkabelt und kalkuliert.</translation>
    </message>
    <message>
        <source>Their rack type</source>
        <translation>Deren Racktyp</translation>
    </message>
    <message>
        <source>It gives the undrawn GPUs their power and price.</source>
        <translation>Bestimmt Leistung und Preis der nicht gezeichneten GPUs.</translation>
    </message>
    <message>
        <source>Other tenants&apos; air-cooled design load. It takes power and cooling, and adds nothing to your costs.</source>
        <translation>Die luftgekühlte Auslegungslast anderer Mieter. Sie braucht Strom und Kühlung, erhöht Ihre Kosten aber nicht.</translation>
    </message>
    <message>
        <source>the object is not in the base</source>
        <translation>das Objekt ist nicht in der Basis</translation>
    </message>
    <message>
        <source>first bring back the ends of the link %1</source>
        <translation>stellen Sie zuerst die Enden der Strecke %1 wieder her</translation>
    </message>
    <message>
        <source>the number is too near to zero to work with</source>
        <translation>die Zahl liegt zu nahe bei null, um damit zu rechnen</translation>
    </message>
    <message>
        <source>the number is far beyond the limits, %1 to %2</source>
        <translation>die Zahl liegt weit außerhalb der Grenzen von %1 bis %2</translation>
    </message>
    <message>
        <source>%1 (%2) is outside the limits, %3 to %4</source>
        <translation>%1 (%2) liegt außerhalb der Grenzen von %3 bis %4</translation>
    </message>
    <message>
        <source>%1 is outside the limits, %2 to %3</source>
        <translation>%1 liegt außerhalb der Grenzen von %2 bis %3</translation>
    </message>
    <message>
        <source>it lists too many countries</source>
        <translation>es sind zu viele Länder aufgeführt</translation>
    </message>
    <message>
        <source>it must not be empty</source>
        <translation>der Wert darf nicht leer sein</translation>
    </message>
    <message>
        <source>the text is longer than the limit of %1 bytes</source>
        <translation>der Text überschreitet die Grenze von %1 Byte</translation>
    </message>
    <message>
        <source>the text must be Unicode, without control characters</source>
        <translation>der Text muss Unicode ohne Steuerzeichen sein</translation>
    </message>
    <message>
        <source>the text must be one line of Unicode, without control characters</source>
        <translation>der Text muss eine Zeile Unicode ohne Steuerzeichen sein</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>it names a site twice</source>
        <translation>ein Standort ist doppelt genannt</translation>
    </message>
    <message>
        <source>it needs a value</source>
        <translation>ein Wert ist erforderlich</translation>
    </message>
    <message>
        <source>it must be a number</source>
        <translation>erwartet wird eine Zahl</translation>
    </message>
    <message>
        <source>it must be a list of twelve numbers</source>
        <translation>erwartet wird eine Liste von zwölf Zahlen</translation>
    </message>
    <message>
        <source>it must be a list of numbers</source>
        <translation>erwartet wird eine Liste von Zahlen</translation>
    </message>
    <message>
        <source>it must be a list of sites</source>
        <translation>erwartet wird eine Liste von Standorten</translation>
    </message>
    <message>
        <source>it must be a year and a month such as 2027-06, from 1900-01 to 2199-12</source>
        <translation>erwartet werden Jahr und Monat wie 2027-06, von 1900-01 bis 2199-12</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1-%2</source>
        <extracomment>A year and the two digits of a month.</extracomment>
        <translation>%2/%1</translation>
    </message>
    <message>
        <source>%1° %2, %3° %4</source>
        <translation>%1° %2, %3° %4</translation>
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
        <translation>O</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht festgelegt</translation>
    </message>
    <message>
        <source>Line to line with three phases: 208, 400, 415 or 480 V, or 800 V DC.</source>
        <translation>Bei drei Phasen zwischen den Außenleitern: 208, 400, 415 oder 480 V, oder 800 V DC.</translation>
    </message>
    <message>
        <source>3 or 1, or 0 for DC.</source>
        <translation>3 oder 1, bei DC 0.</translation>
    </message>
    <message>
        <source>By voltage</source>
        <translation>Nach Spannung</translation>
    </message>
    <message>
        <source>The rating of one circuit. Left empty, a new hall&apos;s feed is designed to fit, and an existing one&apos;s is unknown.</source>
        <translation>Der Nennstrom eines Stromkreises. Ohne Angabe wird die Einspeisung einer neuen Halle passend ausgelegt, die einer Bestandshalle ist unbekannt.</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Two are A and B. A rack must fit with one of several lost, so A and B are never added.</source>
        <translation>Zwei sind A und B. Ein Rack muss auch bei Ausfall einer von mehreren versorgt sein, daher werden A und B nie addiert.</translation>
    </message>
    <message>
        <source>A and B</source>
        <translation>A und B</translation>
    </message>
    <message>
        <source>Circuits a source</source>
        <translation>Kreise je Quelle</translation>
    </message>
    <message>
        <source>How many circuits each source brings to a rack.</source>
        <translation>Wie viele Stromkreise jede Quelle zu einem Rack führt.</translation>
    </message>
    <message>
        <source>The share of a breaker&apos;s rating that a steady load may take: 80% under the NEC, 100% under IEC rules.</source>
        <translation>Der Anteil am Nennstrom eines Schutzschalters, den eine Dauerlast nutzen darf: 80 % nach NEC, 100 % nach IEC.</translation>
    </message>
    <message>
        <source>By country</source>
        <translation>Nach Land</translation>
    </message>
    <message>
        <source>Power factor</source>
        <translation>Leistungsfaktor</translation>
    </message>
    <message>
        <source>Watts for each volt-ampere. DC has none.</source>
        <translation>Watt je Voltampere. Entfällt bei DC.</translation>
    </message>
    <message>
        <source>Server power supplies correct it to nearly 1</source>
        <translation>Servernetzteile korrigieren ihn auf nahezu 1</translation>
    </message>
    <message>
        <source>A typical one</source>
        <translation>Typisches Modell</translation>
    </message>
    <message>
        <source>Air and liquid</source>
        <translation>Luft und Flüssigkeit</translation>
    </message>
    <message>
        <source>Containment</source>
        <translation>Einhausung</translation>
    </message>
    <message>
        <source>Walls that keep hot and cold air apart, so that the fans move less.</source>
        <translation>Wände, die warme und kalte Luft trennen, sodass die Lüfter weniger fördern.</translation>
    </message>
    <message>
        <source>Cold aisle</source>
        <translation>Kaltgang</translation>
    </message>
    <message>
        <source>Hot aisle</source>
        <translation>Warmgang</translation>
    </message>
    <message>
        <source>Hot aisle if new</source>
        <translation>Warmgang, falls neu</translation>
    </message>
    <message>
        <source>The heat that the water-cooled door of each rack takes from its air.</source>
        <translation>Die Wärme, die die wassergekühlte Tür jedes Racks dessen Luft entzieht.</translation>
    </message>
    <message>
        <source>Liquid capacity</source>
        <translation>Flüssigkühlleistung</translation>
    </message>
    <message>
        <source>The heat that the hall&apos;s CDUs can take, without their spares.</source>
        <translation>Die Wärme, die die CDUs der Halle ohne ihre Reserve abführen können.</translation>
    </message>
    <message>
        <source>Coolant capacity</source>
        <translation>Kühlmittelkapazität</translation>
    </message>
    <message>
        <source>The flow that the hall&apos;s CDUs and pipes can carry to the racks.</source>
        <translation>Der Volumenstrom, den CDUs und Rohre der Halle zu den Racks führen können.</translation>
    </message>
    <message>
        <source>The unit that new liquid cooling is counted in.</source>
        <translation>Das Gerät, in dem neue Flüssigkeitskühlung gezählt wird.</translation>
    </message>
    <message>
        <source>Air handler</source>
        <translation>Umluftkühler</translation>
    </message>
    <message>
        <source>The model of the hall&apos;s air handlers.</source>
        <translation>Das Modell der Umluftkühler in der Halle.</translation>
    </message>
    <message>
        <source>Ceiling height</source>
        <translation>Deckenhöhe</translation>
    </message>
    <message>
        <source>From the floor to the top of the space through which air returns.</source>
        <translation>Vom Boden bis zur Oberkante des Raums, durch den die Luft zurückströmt.</translation>
    </message>
    <message>
        <source>Estimate for a hall with a ceiling plenum</source>
        <translation>Schätzung für eine Halle mit Deckenplenum</translation>
    </message>
    <message>
        <source>Air comes in</source>
        <translation>Lufteintritt</translation>
    </message>
    <message>
        <source>Through the floor or ducts in front of each row, or straight from the air handlers&apos; faces.</source>
        <translation>Durch den Boden oder Kanäle vor jeder Reihe oder direkt aus der Front der Umluftkühler.</translation>
    </message>
    <message>
        <source>In the cold aisles</source>
        <translation>In den Kaltgängen</translation>
    </message>
    <message>
        <source>At the air handlers</source>
        <translation>An den Umluftkühlern</translation>
    </message>
    <message>
        <source>Air supplied</source>
        <translation>Zuluftmenge</translation>
    </message>
    <message>
        <source>As a share of what the racks draw. Once typed, it also sizes the air handlers and their fans.</source>
        <translation>Als Anteil dessen, was die Racks ansaugen. Ein eingegebener Wert dimensioniert auch die Umluftkühler und ihre Lüfter.</translation>
    </message>
    <message>
        <source>By containment</source>
        <translation>Nach Einhausung</translation>
    </message>
    <message>
        <source>Leakage</source>
        <translation>Leckage</translation>
    </message>
    <message>
        <source>The share of the containment&apos;s area that is gaps.</source>
        <translation>Der Anteil der Spalte an der Fläche der Einhausung.</translation>
    </message>
    <message>
        <source>Estimate for well-kept containment</source>
        <translation>Schätzung für eine gut gewartete Einhausung</translation>
    </message>
    <message>
        <source>Handlers by hand</source>
        <translation>Kühler manuell</translation>
    </message>
    <message>
        <source>The hall has only the air handlers that are placed in it, even if that is none.</source>
        <translation>Die Halle hat nur die darin platzierten Umluftkühler, auch wenn es keine sind.</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>Kühlung</translation>
    </message>
    <message>
        <source>How heat leaves the racks. Left empty, a new hall has whatever its racks need.</source>
        <translation>Wie die Wärme die Racks verlässt. Ohne Angabe hat eine neue Halle, was ihre Racks brauchen.</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>Rear doors</source>
        <translation>Rücktürkühler</translation>
    </message>
    <message>
        <source>Direct liquid</source>
        <translation>Direkt flüssig</translation>
    </message>
    <message>
        <source>Immersion</source>
        <translation>Immersion</translation>
    </message>
    <message>
        <source>As racks need</source>
        <translation>Je nach Racks</translation>
    </message>
    <message>
        <source>Air per rack</source>
        <translation>Luftkühlung je Rack</translation>
    </message>
    <message>
        <source>The heat that the room&apos;s air can take from one rack.</source>
        <translation>Die Wärme, die die Raumluft von einem Rack abführen kann.</translation>
    </message>
    <message>
        <source>Floor rating</source>
        <translation>Zul. Bodenlast</translation>
    </message>
    <message>
        <source>The spread load that the floor carries. A rack spreads over its footprint and half of each aisle.</source>
        <translation>Die Flächenlast, die der Boden trägt. Ein Rack verteilt sich auf seine Stellfläche und die Hälfte jedes Gangs.</translation>
    </message>
    <message>
        <source>Point rating</source>
        <translation>Zul. Punktlast</translation>
    </message>
    <message>
        <source>The load that the floor carries under one of a rack&apos;s four feet.</source>
        <translation>Die Last, die der Boden unter einem der vier Füße eines Racks trägt.</translation>
    </message>
    <message>
        <source>The site&apos;s</source>
        <translation>Wie Standort</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Termine</translation>
    </message>
    <message>
        <source>Hall ready</source>
        <translation>Halle fertig</translation>
    </message>
    <message>
        <source>The month in which its construction or its works end. No rack in it goes live sooner.</source>
        <translation>Der Monat, in dem Bau oder Umbau enden. Kein Rack darin geht früher in Betrieb.</translation>
    </message>
    <message>
        <source>With its first racks</source>
        <translation>Mit den ersten Racks</translation>
    </message>
    <message>
        <source>Racks delivered</source>
        <translation>Racklieferung</translation>
    </message>
    <message>
        <source>The month in which the racks arrive and are paid for. Racks delivered before the plan&apos;s start are yours already.</source>
        <translation>Der Monat, in dem die Racks eintreffen und bezahlt werden. Vor Planbeginn gelieferte Racks gehören Ihnen bereits.</translation>
    </message>
    <message>
        <source>The months in which use rises from none to the site&apos;s utilisation once racks are live.</source>
        <translation>Die Monate, in denen die Nutzung nach Inbetriebnahme der Racks von null auf die Auslastung des Standorts steigt.</translation>
    </message>
    <message>
        <source>Book value</source>
        <translation>Buchwert</translation>
    </message>
    <message>
        <source>What the racks that are yours already are worth at the plan&apos;s start, with their network and storage.</source>
        <translation>Was die Racks, die Ihnen bereits gehören, bei Planbeginn wert sind, samt Netzwerk und Storage.</translation>
    </message>
    <message>
        <source>By their age</source>
        <translation>Nach Alter</translation>
    </message>
    <message>
        <source>a feed (feed/phases) has 3 phases or 1, or 0 for DC</source>
        <translation>eine Einspeisung (feed/phases) hat 3 Phasen oder 1, bei DC 0</translation>
    </message>
    <message>
        <source>hall</source>
        <translation>Halle</translation>
    </message>
    <message>
        <source>Along the hall&apos;s own x axis.</source>
        <translation>Entlang der x-Achse der Halle.</translation>
    </message>
    <message>
        <source>Along the hall&apos;s own y axis.</source>
        <translation>Entlang der y-Achse der Halle.</translation>
    </message>
    <message>
        <source>IT capacity</source>
        <translation>IT-Kapazität</translation>
    </message>
    <message>
        <source>The IT load that the hall can power. Left empty, a new hall is designed to fit, and an existing one is unknown.</source>
        <translation>Die IT-Last, die die Halle versorgen kann. Ohne Angabe wird eine neue Halle passend ausgelegt, bei einer Bestandshalle ist sie unbekannt.</translation>
    </message>
    <message>
        <source>Existing hall</source>
        <translation>Bestandshalle</translation>
    </message>
    <message>
        <source>It stands already, so nothing in it is sized or reserved for you.</source>
        <translation>Sie steht bereits, daher wird darin nichts für Sie dimensioniert oder reserviert.</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>The cluster whose fabric wires the hall, but for rows that name their own.</source>
        <translation>Der Cluster, dessen Fabric die Halle anbindet, außer Reihen, die einen eigenen nennen.</translation>
    </message>
    <message>
        <source>The site&apos;s fabric</source>
        <translation>Fabric des Standorts</translation>
    </message>
    <message>
        <source>The hall&apos;s centre, east of the site.</source>
        <translation>Die Hallenmitte, östlich des Standorts.</translation>
    </message>
    <message>
        <source>The hall&apos;s centre, north of the site.</source>
        <translation>Die Hallenmitte, nördlich des Standorts.</translation>
    </message>
    <message>
        <source>upgrade</source>
        <translation>Umbaumaßnahme</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>The limit that it lifts.</source>
        <translation>Die Grenze, die sie anhebt.</translation>
    </message>
    <message>
        <source>Rack feeds</source>
        <translation>Rack-Einspeisungen</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Stellplätze</translation>
    </message>
    <message>
        <source>The rack positions that get the feed, the door or the stronger floor.</source>
        <translation>Die Stellplätze, die die Einspeisung, den Rücktürkühler oder den stärkeren Boden erhalten.</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>What the hall gains in power or liquid cooling. For feeds and doors, what each one carries.</source>
        <translation>Was die Halle an Leistung oder Flüssigkeitskühlung gewinnt. Bei Einspeisungen und Rücktürkühlern der Wert je Stück.</translation>
    </message>
    <message>
        <source>Coolant added</source>
        <translation>Mehr Kühlmittel</translation>
    </message>
    <message>
        <source>The flow that the new CDUs and pipes carry.</source>
        <translation>Der Volumenstrom, den die neuen CDUs und Rohre führen.</translation>
    </message>
    <message>
        <source>New floor rating</source>
        <translation>Neue zul. Bodenlast</translation>
    </message>
    <message>
        <source>The spread load that those positions then carry.</source>
        <translation>Die Flächenlast, die diese Stellplätze dann tragen.</translation>
    </message>
    <message>
        <source>New point rating</source>
        <translation>Neue zul. Punktlast</translation>
    </message>
    <message>
        <source>The load that they then carry under one foot.</source>
        <translation>Die Last, die sie dann unter einem Fuß tragen.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>A quote. Left empty, it is estimated from the size.</source>
        <translation>Ein Angebot. Ohne Angabe wird nach der Größe geschätzt.</translation>
    </message>
    <message>
        <source>By size</source>
        <translation>Nach Größe</translation>
    </message>
    <message>
        <source>As the hall&apos;s model</source>
        <translation>Wie Modell der Halle</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Ausgefallen</translation>
    </message>
    <message>
        <source>It moves no air. The others speed up as far as they can.</source>
        <translation>Er fördert keine Luft. Die anderen drehen hoch, so weit sie können.</translation>
    </message>
    <message>
        <source>The most air that it moves.</source>
        <translation>Die größte Luftmenge, die er fördert.</translation>
    </message>
    <message>
        <source>The heat that it takes from that much air, and still holds the supply temperature.</source>
        <translation>Die Wärme, die er dieser Luftmenge entzieht, ohne die Zulufttemperatur zu überschreiten.</translation>
    </message>
    <message>
        <source>Its centre, from the hall&apos;s centre along its width.</source>
        <translation>Seine Mitte, ab Hallenmitte entlang der Breite.</translation>
    </message>
    <message>
        <source>Its centre, from the hall&apos;s centre along its depth.</source>
        <translation>Seine Mitte, ab Hallenmitte entlang der Tiefe.</translation>
    </message>
    <message>
        <source>run</source>
        <translation>Rackgruppe</translation>
    </message>
    <message>
        <source>How many stand side by side.</source>
        <translation>Wie viele nebeneinander stehen.</translation>
    </message>
    <message>
        <source>row</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>The cluster whose fabric wires the row.</source>
        <translation>Der Cluster, dessen Fabric die Reihe anbindet.</translation>
    </message>
    <message>
        <source>The hall&apos;s</source>
        <translation>Wie Halle</translation>
    </message>
    <message>
        <source>The month in which the row&apos;s racks arrive and are paid for.</source>
        <translation>Der Monat, in dem die Racks der Reihe eintreffen und bezahlt werden.</translation>
    </message>
    <message>
        <source>The row&apos;s centre, from the hall&apos;s centre along its width.</source>
        <translation>Die Mitte der Reihe, ab Hallenmitte entlang der Breite.</translation>
    </message>
    <message>
        <source>The row&apos;s centre, from the hall&apos;s centre along its depth.</source>
        <translation>Die Mitte der Reihe, ab Hallenmitte entlang der Tiefe.</translation>
    </message>
    <message>
        <source>Searched</source>
        <translation>Per Suche</translation>
    </message>
    <message>
        <source>It gives the shape, the batch and the tokens that are not typed. Left empty, it is custom once any of the shape is typed, and else Llama 3 70B.</source>
        <translation>Liefert Architektur, Batch und Token, soweit nicht eingegeben. Ohne Angabe benutzerdefiniert, sobald ein Teil der Architektur eingegeben ist, sonst Llama 3 70B.</translation>
    </message>
    <message>
        <source>Where it runs. With none, it runs at the site with the most GPUs.</source>
        <translation>Wo der Job läuft. Ohne Angabe am Standort mit den meisten GPUs.</translation>
    </message>
    <message>
        <source>The largest</source>
        <translation>Der größte</translation>
    </message>
    <message>
        <source>Over all its sites. Left empty, it takes as many as give the fastest step.</source>
        <translation>Über alle seine Standorte. Ohne Angabe so viele, wie den schnellsten Schritt ergeben.</translation>
    </message>
    <message>
        <source>All that help</source>
        <translation>Alle sinnvollen</translation>
    </message>
    <message>
        <source>To train on, in all.</source>
        <translation>Die Gesamtmenge für das Training.</translation>
    </message>
    <message>
        <source>Across sites</source>
        <translation>Standortübergreifend</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>Aufteilung</translation>
    </message>
    <message>
        <source>Data parallelism exchanges the gradients at every step, a pipeline sends activations, and infrequent synchronisation lets each site step alone for a while.</source>
        <translation>Datenparallelität tauscht bei jedem Schritt die Gradienten aus, eine Pipeline sendet Aktivierungen, und bei seltener Synchronisation rechnet jeder Standort eine Weile allein.</translation>
    </message>
    <message>
        <source>Data parallelism</source>
        <translation>Datenparallelität</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>Infrequent sync</source>
        <translation>Seltener Sync</translation>
    </message>
    <message>
        <source>Target efficiency</source>
        <translation>Zieleffizienz</translation>
    </message>
    <message>
        <source>Sites whose links keep the job above it form one compute domain.</source>
        <translation>Standorte, deren Strecken den Job darüber halten, bilden eine Rechendomäne.</translation>
    </message>
    <message>
        <source>Steps between syncs</source>
        <translation>Schritte je Sync</translation>
    </message>
    <message>
        <source>For infrequent synchronisation. What it costs the model&apos;s quality is not counted.</source>
        <translation>Für seltene Synchronisation. Einbußen bei der Modellqualität sind nicht berücksichtigt.</translation>
    </message>
    <message>
        <source>Bits a gradient</source>
        <translation>Bit je Gradient</translation>
    </message>
    <message>
        <source>The size of each gradient, or change of a weight, that crosses the links.</source>
        <translation>Die Größe jedes Gradienten oder jeder Gewichtsänderung, die über die Strecken geht.</translation>
    </message>
    <message>
        <source>The name of the cluster to use at each site. Left empty, it is the site&apos;s largest.</source>
        <translation>Der Name des Clusters, der an jedem Standort genutzt wird. Ohne Angabe der größte des Standorts.</translation>
    </message>
    <message>
        <source>Batch and software</source>
        <translation>Batch und Software</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Sequenz</translation>
    </message>
    <message>
        <source>Tokens in one sequence.</source>
        <translation>Token in einer Sequenz.</translation>
    </message>
    <message>
        <source>Sequences in one step.</source>
        <translation>Sequenzen in einem Schritt.</translation>
    </message>
    <message>
        <source>Of the layers&apos; weight matrices. MFU is set against the BF16 peak either way.</source>
        <translation>Der Gewichtsmatrizen der Schichten. Die MFU bezieht sich stets auf die BF16-Spitzenleistung.</translation>
    </message>
    <message>
        <source>FlashAttention</source>
        <translation>FlashAttention</translation>
    </message>
    <message>
        <source>Left empty, the H100 and later have it.</source>
        <translation>Ohne Angabe ab der H100 vorhanden.</translation>
    </message>
    <message>
        <source>Data a token</source>
        <translation>Daten je Token</translation>
    </message>
    <message>
        <source>What is read from storage. Images and video take thousands of times more than text.</source>
        <translation>Was aus dem Storage gelesen wird. Bilder und Video brauchen tausendfach mehr als Text.</translation>
    </message>
    <message>
        <source>Tokenised text, at 32 bits</source>
        <translation>Tokenisierter Text mit 32 Bit</translation>
    </message>
    <message>
        <source>Parallel layout</source>
        <translation>Paralleles Layout</translation>
    </message>
    <message>
        <source>The GPUs that split each matrix.</source>
        <translation>Die GPUs, die sich jede Matrix teilen.</translation>
    </message>
    <message>
        <source>The GPUs that split each sequence.</source>
        <translation>Die GPUs, die sich jede Sequenz teilen.</translation>
    </message>
    <message>
        <source>The layers need not divide evenly among them.</source>
        <translation>Die Schichten müssen sich nicht gleichmäßig auf sie verteilen.</translation>
    </message>
    <message>
        <source>The replicas among which the experts are dealt out.</source>
        <translation>Die Replikate, auf die die Experten verteilt werden.</translation>
    </message>
    <message>
        <source>Sequences that pass through the pipeline together.</source>
        <translation>Sequenzen, die die Pipeline gemeinsam durchlaufen.</translation>
    </message>
    <message>
        <source>Chunks of layers on each stage. More shrink the bubble, and add traffic.</source>
        <translation>Schichtblöcke je Stufe. Mehr Blöcke verkleinern die Blase und erhöhen den Verkehr.</translation>
    </message>
    <message>
        <source>Activations that are worked out again in the backward pass, to save memory.</source>
        <translation>Aktivierungen, die im Rückwärtslauf neu berechnet werden, um Speicher zu sparen.</translation>
    </message>
    <message>
        <source>Selective</source>
        <translation>Selektiv</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Vollständig</translation>
    </message>
    <message>
        <source>What the replicas split among them, each with those before it, as in ZeRO&apos;s stages.</source>
        <translation>Was die Replikate unter sich aufteilen, jeweils samt dem Vorangehenden, wie in den Stufen von ZeRO.</translation>
    </message>
    <message>
        <source>By storage</source>
        <translation>Nach Storage</translation>
    </message>
    <message>
        <source>Failure rate</source>
        <translation>Ausfallrate</translation>
    </message>
    <message>
        <source>Llama 3&apos;s run was interrupted 47 times a day for each 100,000 GPUs. The optimistic rate is 11.</source>
        <translation>Das Training von Llama 3 wurde je 100.000 GPUs 47-mal pro Tag unterbrochen. Die optimistische Rate ist 11.</translation>
    </message>
    <message>
        <source>As Llama 3</source>
        <translation>Wie Llama 3</translation>
    </message>
    <message>
        <source>Optimistic</source>
        <translation>Optimistisch</translation>
    </message>
    <message>
        <source>MTBF of a GPU</source>
        <translation>MTBF einer GPU</translation>
    </message>
    <message>
        <source>GPU-hours from one interruption to the next, whatever its cause.</source>
        <translation>GPU-Stunden von einer Unterbrechung zur nächsten, gleich welcher Ursache.</translation>
    </message>
    <message>
        <source>By failure rate</source>
        <translation>Nach Ausfallrate</translation>
    </message>
    <message>
        <source>How long training stands still for one checkpoint.</source>
        <translation>Wie lange das Training für einen Checkpoint stillsteht.</translation>
    </message>
    <message>
        <source>The training between two checkpoints.</source>
        <translation>Die Trainingszeit zwischen zwei Checkpoints.</translation>
    </message>
    <message>
        <source>The best</source>
        <translation>Optimal</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>From an interruption until training runs again.</source>
        <translation>Von einer Unterbrechung, bis das Training wieder läuft.</translation>
    </message>
    <message>
        <source>job</source>
        <translation>Trainingsjob</translation>
    </message>
    <message>
        <source>k</source>
        <translation> Tsd.</translation>
    </message>
    <message>
        <source>M</source>
        <translation> Mio.</translation>
    </message>
    <message>
        <source>B</source>
        <translation> Mrd.</translation>
    </message>
    <message>
        <source>T</source>
        <translation> Bio.</translation>
    </message>
    <message>
        <source>M m³</source>
        <translation> Mio. m³</translation>
    </message>
    <message>
        <source> days</source>
        <translation> Tage</translation>
    </message>
    <message>
        <source>M h</source>
        <translation> Mio. h</translation>
    </message>
    <message>
        <source>B h</source>
        <translation> Mrd. h</translation>
    </message>
    <message>
        <source> years</source>
        <translation> Jahre</translation>
    </message>
    <message>
        <source> months</source>
        <translation> Monate</translation>
    </message>
    <message>
        <source>/kW-month</source>
        <translation>/kW-Monat</translation>
    </message>
    <message>
        <source>k/MW</source>
        <translation> Tsd./MW</translation>
    </message>
    <message>
        <source>M/MW</source>
        <translation> Mio./MW</translation>
    </message>
    <message>
        <source> m³/day</source>
        <translation> m³/Tag</translation>
    </message>
    <message>
        <source> acres</source>
        <translation> Acres</translation>
    </message>
    <message>
        <source>M gal</source>
        <translation> Mio. gal</translation>
    </message>
    <message>
        <source>B gal</source>
        <translation> Mrd. gal</translation>
    </message>
    <message>
        <source> gal/day</source>
        <translation> gal/Tag</translation>
    </message>
    <message>
        <source>The wavelengths that are lit. A typed bandwidth beats them.</source>
        <translation>Die beleuchteten Wellenlängen. Eine eingegebene Bandbreite hat Vorrang.</translation>
    </message>
    <message>
        <source>By bandwidth</source>
        <translation>Nach Bandbreite</translation>
    </message>
    <message>
        <source>Rate of a wave</source>
        <translation>Rate je Wellenlänge</translation>
    </message>
    <message>
        <source>One way.</source>
        <translation>Je Richtung.</translation>
    </message>
    <message>
        <source>400ZR</source>
        <translation>400ZR</translation>
    </message>
    <message>
        <source>A wave a month</source>
        <translation>Wellenlänge pro Monat</translation>
    </message>
    <message>
        <source>A quote for one wave. A typed lease for the whole link beats it.</source>
        <translation>Ein Angebot für eine Wellenlänge. Eine eingegebene Miete für die ganze Strecke hat Vorrang.</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>Geschätzt</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Ausfall</translation>
    </message>
    <message>
        <source>Conduit</source>
        <translation>Kabelkanal</translation>
    </message>
    <message>
        <source>Links with the same word here share a duct, and fail together.</source>
        <translation>Strecken mit demselben Wort in diesem Feld teilen sich einen Kanal und fallen gemeinsam aus.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Getrennt</translation>
    </message>
    <message>
        <source>Shows what is left without it and the others in its conduit. It is still paid for.</source>
        <translation>Zeigt, was ohne sie und die anderen in ihrem Kabelkanal bleibt. Sie wird weiter bezahlt.</translation>
    </message>
    <message>
        <source>waypoint</source>
        <translation>Wegpunkt</translation>
    </message>
    <message>
        <source>hub</source>
        <translation>Hub</translation>
    </message>
    <message>
        <source>link</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>A dedicated link is waves on its own route. A backbone link crosses carriers&apos; networks.</source>
        <translation>Eine dedizierte Strecke besteht aus Wellenlängen auf eigener Trasse. Eine Backbone-Strecke führt durch die Netze von Carriern.</translation>
    </message>
    <message>
        <source>Dedicated</source>
        <translation>Dediziert</translation>
    </message>
    <message>
        <source>Backbone</source>
        <translation>Backbone</translation>
    </message>
    <message>
        <source>One way. Left empty, it is that of the waves.</source>
        <translation>Je Richtung. Ohne Angabe die der Wellenlängen.</translation>
    </message>
    <message>
        <source>By waves</source>
        <translation>Nach Wellenlängen</translation>
    </message>
    <message>
        <source>The surveyed length of the fibre, which beats the estimate.</source>
        <translation>Die vermessene Faserlänge; sie hat Vorrang vor der Schätzung.</translation>
    </message>
    <message>
        <source>A measured time, which beats the estimate.</source>
        <translation>Eine gemessene Zeit; sie hat Vorrang vor der Schätzung.</translation>
    </message>
    <message>
        <source>Lease a month</source>
        <translation>Miete pro Monat</translation>
    </message>
    <message>
        <source>For the whole link. The sites at its ends share it.</source>
        <translation>Für die ganze Strecke. Die Standorte an ihren Enden teilen sie sich.</translation>
    </message>
    <message>
        <source>Set-up cost</source>
        <translation>Einrichtungskosten</translation>
    </message>
    <message>
        <source>What is paid once: digging, a right of use, equipment. The sites at its ends share it.</source>
        <translation>Was einmalig anfällt: Tiefbau, Nutzungsrecht, Geräte. Die Standorte an den Enden teilen es sich.</translation>
    </message>
    <message>
        <source>A lease covers all</source>
        <translation>In der Miete enthalten</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Enden</translation>
    </message>
    <message>
        <source>The site or hub at one end.</source>
        <translation>Der Standort oder Hub am einen Ende.</translation>
    </message>
    <message>
        <source>The site or hub at the other end.</source>
        <translation>Der Standort oder Hub am anderen Ende.</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>Miete</translation>
    </message>
    <message>
        <source>For a kW of IT design load in the contract&apos;s first year, without energy.</source>
        <translation>Je kW IT-Auslegungslast im ersten Vertragsjahr, ohne Energie.</translation>
    </message>
    <message>
        <source>By market</source>
        <translation>Nach Markt</translation>
    </message>
    <message>
        <source>Committed</source>
        <translation>Zugesagt</translation>
    </message>
    <message>
        <source>The IT load that you commit to from the contract&apos;s start.</source>
        <translation>Die IT-Last, deren Abnahme Sie ab Vertragsbeginn zusagen.</translation>
    </message>
    <message>
        <source>As racks go live</source>
        <translation>Nach Inbetriebnahme</translation>
    </message>
    <message>
        <source>Take-or-pay</source>
        <translation>Take-or-pay</translation>
    </message>
    <message>
        <source>The share of the commitment that is billed even while no rack uses it.</source>
        <translation>Der Anteil der Zusage, der auch berechnet wird, solange kein Rack ihn nutzt.</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>Vollständig</translation>
    </message>
    <message>
        <source>Escalator</source>
        <translation>Mietstaffel</translation>
    </message>
    <message>
        <source>How much the rent rises on each anniversary.</source>
        <translation>Um wie viel die Miete mit jedem Vertragsjahr steigt.</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Laufzeit</translation>
    </message>
    <message>
        <source>The fit-out lasts as long. After it the rent goes on as before.</source>
        <translation>So lange hält auch der Mieterausbau. Danach läuft die Miete wie zuvor weiter.</translation>
    </message>
    <message>
        <source>Free months</source>
        <translation>Mietfreie Monate</translation>
    </message>
    <message>
        <source>The first months, in which no rent is due.</source>
        <translation>Die ersten Monate, in denen keine Miete anfällt.</translation>
    </message>
    <message>
        <source>Fit-out cost</source>
        <translation>Ausbaukosten</translation>
    </message>
    <message>
        <source>What you pay once for cages, busway, pipes and installation.</source>
        <translation>Was Sie einmalig für Cages, Stromschienen, Rohre und Installation zahlen.</translation>
    </message>
    <message>
        <source>Billed PUE</source>
        <translation>Abgerechneter PUE</translation>
    </message>
    <message>
        <source>The energy billed for each kWh of IT energy. It replaces the cooling and loss models.</source>
        <translation>Die je kWh IT-Energie abgerechnete Energie. Ersetzt die Kühl- und Verlustmodelle.</translation>
    </message>
    <message>
        <source>Power price</source>
        <translation>Strompreis</translation>
    </message>
    <message>
        <source>What the provider charges for electricity.</source>
        <translation>Was der Anbieter für Strom berechnet.</translation>
    </message>
    <message>
        <source>commitment step</source>
        <translation>Zusagestufe</translation>
    </message>
    <message>
        <source>Added load</source>
        <translation>Zusätzliche Last</translation>
    </message>
    <message>
        <source>On top of the first commitment and the other steps.</source>
        <translation>Zusätzlich zur ersten Zusage und zu den anderen Stufen.</translation>
    </message>
    <message>
        <source>The month from which it is committed.</source>
        <translation>Der Monat, ab dem die Zusage gilt.</translation>
    </message>
    <message>
        <source>offer</source>
        <translation>Angebot</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>A colocated site pays by the first offer that is chosen, or else by its first.</source>
        <translation>Ein Colocation-Standort zahlt nach dem ersten gewählten Angebot, sonst nach seinem ersten.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>The month in which the contract begins. No rack goes live before it.</source>
        <translation>Der Monat, in dem der Vertrag beginnt. Kein Rack geht vorher in Betrieb.</translation>
    </message>
    <message>
        <source>With the first racks</source>
        <translation>Mit den ersten Racks</translation>
    </message>
    <message>
        <source>plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>The title of the window and of reports.</source>
        <translation>Der Titel des Fensters und der Berichte.</translation>
    </message>
    <message>
        <source>Discount rate</source>
        <translation>Kalkulationszins</translation>
    </message>
    <message>
        <source>The cost of capital, effective per year.</source>
        <translation>Die Kapitalkosten, effektiv pro Jahr.</translation>
    </message>
    <message>
        <source>TCO horizon</source>
        <translation>TCO-Zeitraum</translation>
    </message>
    <message>
        <source>The years from the plan&apos;s start that the cash flow and the TCO cover.</source>
        <translation>Die Jahre ab Planbeginn, die Cashflow und TCO umfassen.</translation>
    </message>
    <message>
        <source>IT life</source>
        <translation>Nutzungsdauer IT</translation>
    </message>
    <message>
        <source>Racks, network and storage are replaced after this time.</source>
        <translation>Racks, Netzwerk und Storage werden nach dieser Zeit ersetzt.</translation>
    </message>
    <message>
        <source>Facility life</source>
        <translation>Nutzungsdauer Gebäude</translation>
    </message>
    <message>
        <source>Buildings, plant and grid works are written off over this time.</source>
        <translation>Gebäude, Anlagen und Netzausbau werden über diese Zeit abgeschrieben.</translation>
    </message>
    <message>
        <source>IT resale value</source>
        <translation>IT-Wiederverkaufswert</translation>
    </message>
    <message>
        <source>What IT equipment sells for at the end of its life, as a share of its price.</source>
        <translation>Was die IT-Ausstattung am Ende ihrer Nutzungsdauer erlöst, als Anteil an ihrem Preis.</translation>
    </message>
    <message>
        <source>The month that the horizon starts in and that cash is discounted to. Racks delivered before it are yours already.</source>
        <translation>Der Monat, in dem der Betrachtungszeitraum beginnt und auf den abgezinst wird. Vorher gelieferte Racks gehören Ihnen bereits.</translation>
    </message>
    <message>
        <source>Earliest date</source>
        <translation>Frühestes Datum</translation>
    </message>
    <message>
        <source>Every result is in it, and every amount that you type outside the catalogue.</source>
        <translation>Gilt für alle Ergebnisse und für jeden Betrag, den Sie außerhalb des Katalogs eingeben.</translation>
    </message>
    <message>
        <source>For one US dollar</source>
        <translation>Für einen US-Dollar</translation>
    </message>
    <message>
        <source>The units of the currency that a dollar buys. Prices of the catalogue and the atlas, and estimates, convert at it.</source>
        <translation>Wie viele Einheiten der Währung ein Dollar wert ist. Preise aus Katalog und Atlas sowie Schätzungen werden damit umgerechnet.</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Nicht angegeben</translation>
    </message>
    <message>
        <source>Prices stay level</source>
        <translation>Preise bleiben gleich</translation>
    </message>
    <message>
        <source>IT upkeep</source>
        <translation>IT-Wartung</translation>
    </message>
    <message>
        <source>Support and spares each year, as a share of the IT equipment&apos;s price.</source>
        <translation>Support und Ersatzteile pro Jahr, als Anteil am Preis der IT-Ausstattung.</translation>
    </message>
    <message>
        <source>Facility upkeep</source>
        <translation>Gebäudewartung</translation>
    </message>
    <message>
        <source>Maintenance each year, as a share of the facility&apos;s price.</source>
        <translation>Wartung pro Jahr, als Anteil am Preis des Gebäudes.</translation>
    </message>
    <message>
        <source>The premium each year, as a share of the price of IT equipment and facility.</source>
        <translation>Die Jahresprämie, als Anteil am Preis von IT-Ausstattung und Gebäude.</translation>
    </message>
    <message>
        <source>Software a GPU</source>
        <translation>Software je GPU</translation>
    </message>
    <message>
        <source>Licences and subscriptions for one GPU, a year.</source>
        <translation>Lizenzen und Abonnements für eine GPU, pro Jahr.</translation>
    </message>
    <message>
        <source>Open-source software</source>
        <translation>Open-Source-Software</translation>
    </message>
    <message>
        <source>Power price rise</source>
        <translation>Strompreisanstieg</translation>
    </message>
    <message>
        <source>How much energy and demand charges rise each year of the cash flow.</source>
        <translation>Um wie viel Energiekosten und Leistungsentgelte in jedem Jahr des Cashflows steigen.</translation>
    </message>
    <message>
        <source>Other prices&apos; rise</source>
        <translation>Sonstiger Preisanstieg</translation>
    </message>
    <message>
        <source>How much water, staff, upkeep, software, insurance, link leases and egress rise each year of the cash flow.</source>
        <translation>Um wie viel Wasser, Personal, Wartung, Software, Versicherung, Streckenmieten und Egress in jedem Jahr des Cashflows teurer werden.</translation>
    </message>
    <message>
        <source>By the on-demand rent</source>
        <translation>Nach On-Demand-Miete</translation>
    </message>
    <message>
        <source>Renting GPUs</source>
        <translation>GPU-Miete</translation>
    </message>
    <message>
        <source>On-demand rent</source>
        <translation>On-Demand-Miete</translation>
    </message>
    <message>
        <source>The price of one GPU-hour, paid only while it is used. The break-even utilisation is set against it.</source>
        <translation>Der Preis einer GPU-Stunde, nur bei Nutzung fällig. Die Break-even-Auslastung bezieht sich darauf.</translation>
    </message>
    <message>
        <source>By GPU speed</source>
        <translation>Nach GPU-Leistung</translation>
    </message>
    <message>
        <source>Reserved rent</source>
        <translation>Reservierte Miete</translation>
    </message>
    <message>
        <source>The price of one GPU-hour under a contract, paid whether it is used or not.</source>
        <translation>Der Preis einer GPU-Stunde mit Vertrag, fällig mit oder ohne Nutzung.</translation>
    </message>
    <message>
        <source>Reserved term</source>
        <translation>Reservierungsdauer</translation>
    </message>
    <message>
        <source>The reserved rent is fixed for so long, and then renews at the rent of that day.</source>
        <translation>So lange steht die reservierte Miete fest; danach verlängert sie sich zum dann gültigen Preis.</translation>
    </message>
    <message>
        <source>Spot rent</source>
        <translation>Spot-Miete</translation>
    </message>
    <message>
        <source>The price of one GPU-hour that the provider may interrupt.</source>
        <translation>Der Preis einer GPU-Stunde, die der Anbieter unterbrechen darf.</translation>
    </message>
    <message>
        <source>Spot hours lost</source>
        <translation>Verlorene Spot-Stunden</translation>
    </message>
    <message>
        <source>The share of the paid spot hours whose work is lost to interruptions.</source>
        <translation>Der Anteil der bezahlten Spot-Stunden, deren Arbeit durch Unterbrechungen verloren geht.</translation>
    </message>
    <message>
        <source>Rent trend</source>
        <translation>Mietentwicklung</translation>
    </message>
    <message>
        <source>How a GPU&apos;s rent moves each year; a fall is negative. It starts afresh with each refresh.</source>
        <translation>Wie sich die Miete einer GPU pro Jahr ändert; ein Rückgang ist negativ. Beginnt mit jeder Ersatzbeschaffung neu.</translation>
    </message>
    <message>
        <source>Sale price</source>
        <translation>Verkaufspreis</translation>
    </message>
    <message>
        <source>What a sold GPU-hour earns. With it the plan has an IRR and a payback.</source>
        <translation>Was eine verkaufte GPU-Stunde einbringt. Damit hat der Plan einen internen Zinsfuß und eine Amortisation.</translation>
    </message>
    <message>
        <source>No revenue</source>
        <translation>Kein Umsatz</translation>
    </message>
    <message>
        <source>GPUs sold</source>
        <translation>Verkaufte GPUs</translation>
    </message>
    <message>
        <source>The share of the GPUs for sale that customers pay for, whether they use them or not.</source>
        <translation>Der Anteil der angebotenen GPUs, für den Kunden zahlen, ob sie ihn nutzen oder nicht.</translation>
    </message>
    <message>
        <source>As utilisation</source>
        <translation>Wie Auslastung</translation>
    </message>
    <message>
        <source>GPUs kept spare</source>
        <translation>Reserve-GPUs</translation>
    </message>
    <message>
        <source>The share of the GPUs that stand by for failed ones and are not for sale.</source>
        <translation>Der Anteil der GPUs, der für ausgefallene bereitsteht und nicht verkauft wird.</translation>
    </message>
    <message>
        <source>Outage credits</source>
        <translation>Ausfallgutschriften</translation>
    </message>
    <message>
        <source>The share of the revenue that is refunded for outages.</source>
        <translation>Der Anteil des Umsatzes, der für Ausfälle erstattet wird.</translation>
    </message>
    <message>
        <source>Price trend</source>
        <translation>Preisentwicklung</translation>
    </message>
    <message>
        <source>How the sale price moves each year; a fall is negative. It starts afresh with each refresh.</source>
        <translation>Wie sich der Verkaufspreis pro Jahr ändert; ein Rückgang ist negativ. Beginnt mit jeder Ersatzbeschaffung neu.</translation>
    </message>
    <message>
        <source>As rents</source>
        <translation>Wie Mieten</translation>
    </message>
    <message>
        <source>As its life</source>
        <translation>Wie Nutzungsdauer</translation>
    </message>
    <message>
        <source>Tax rate</source>
        <translation>Steuersatz</translation>
    </message>
    <message>
        <source>On profit. It moves NPV, IRR, payback and peak cash; the TCO is before tax.</source>
        <translation>Auf den Gewinn. Wirkt auf Kapitalwert, internen Zinsfuß, Amortisation und maximalen Kapitalbedarf; die TCO gelten vor Steuern.</translation>
    </message>
    <message>
        <source>IT depreciation</source>
        <translation>IT-Abschreibung</translation>
    </message>
    <message>
        <source>How IT equipment is written off for tax. The facility is written off in a straight line, and land not at all.</source>
        <translation>Wie die IT-Ausstattung steuerlich abgeschrieben wird. Das Gebäude wird linear abgeschrieben, das Grundstück gar nicht.</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Double declining balance</source>
        <translation>Doppelt degressiv</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>IT tax life</source>
        <translation>AfA-Dauer IT</translation>
    </message>
    <message>
        <source>The years over which IT equipment is written off for tax.</source>
        <translation>Die Jahre, über die die IT-Ausstattung steuerlich abgeschrieben wird.</translation>
    </message>
    <message>
        <source>Facility tax life</source>
        <translation>AfA-Dauer Gebäude</translation>
    </message>
    <message>
        <source>The years over which buildings, plant and works are written off for tax.</source>
        <translation>Die Jahre, über die Gebäude, Anlagen und Umbauten steuerlich abgeschrieben werden.</translation>
    </message>
    <message>
        <source>Tax losses</source>
        <translation>Steuerliche Verluste</translation>
    </message>
    <message>
        <source>Whether a loss lowers the tax on your other profits at once, or waits for this plan&apos;s own.</source>
        <translation>Ob ein Verlust sofort die Steuer auf Ihre anderen Gewinne mindert oder auf Gewinne dieses Plans wartet.</translation>
    </message>
    <message>
        <source>Offset profits</source>
        <translation>Sofort verrechnen</translation>
    </message>
    <message>
        <source>Carry forward</source>
        <translation>Vortragen</translation>
    </message>
    <message>
        <source>The share of CapEx that is borrowed as it is paid. Debt moves only the equity IRR and the peak cash.</source>
        <translation>Der Anteil des CapEx, der bei Zahlung fremdfinanziert wird. Fremdkapital wirkt nur auf Eigenkapitalrendite und maximalen Kapitalbedarf.</translation>
    </message>
    <message>
        <source>Interest rate</source>
        <translation>Zinssatz</translation>
    </message>
    <message>
        <source>Effective per year.</source>
        <translation>Effektiv pro Jahr.</translation>
    </message>
    <message>
        <source>Loan term</source>
        <translation>Darlehenslaufzeit</translation>
    </message>
    <message>
        <source>Each loan is repaid in level monthly payments over so long.</source>
        <translation>Jedes Darlehen wird über diese Zeit in gleichen Monatsraten getilgt.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Keine Grenze</translation>
    </message>
    <message>
        <source>As demand needs</source>
        <translation>Nach Bedarf</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Platzierung</translation>
    </message>
    <message>
        <source>Plan for</source>
        <translation>Planen für</translation>
    </message>
    <message>
        <source>The month whose demand the full build-out serves, and by which placed racks need power.</source>
        <translation>Der Monat, dessen Bedarf der Endausbau deckt und bis zu dem platzierte Racks Strom brauchen.</translation>
    </message>
    <message>
        <source>When demand is highest</source>
        <translation>Bei höchstem Bedarf</translation>
    </message>
    <message>
        <source>Racks to place</source>
        <translation>Zu platzierende Racks</translation>
    </message>
    <message>
        <source>Left empty, it is the one that holds the most of the fleet&apos;s GPUs, or else the GB300 NVL72.</source>
        <translation>Ohne Angabe der Typ mit den meisten GPUs der Flotte, sonst das GB300 NVL72.</translation>
    </message>
    <message>
        <source>The fleet&apos;s usual</source>
        <translation>Wie in der Flotte üblich</translation>
    </message>
    <message>
        <source>GPUs to place</source>
        <translation>Zu platzierende GPUs</translation>
    </message>
    <message>
        <source>So many are added, rounded up to whole racks, whatever the demand.</source>
        <translation>So viele kommen hinzu, auf ganze Racks aufgerundet, unabhängig vom Bedarf.</translation>
    </message>
    <message>
        <source>IT load to place</source>
        <translation>Zu platzierende IT-Last</translation>
    </message>
    <message>
        <source>As many racks are added as fit in it, with their network and storage. With GPUs too, the lesser counts.</source>
        <translation>Es kommen so viele Racks hinzu, wie samt Netzwerk und Storage hineinpassen. Sind auch GPUs angegeben, gilt der kleinere Wert.</translation>
    </message>
    <message>
        <source>CapEx budget</source>
        <translation>CapEx-Budget</translation>
    </message>
    <message>
        <source>The most CapEx that may be added.</source>
        <translation>Wie viel CapEx höchstens hinzukommen darf.</translation>
    </message>
    <message>
        <source>Carbon limit</source>
        <translation>CO₂-Grenze</translation>
    </message>
    <message>
        <source>The most CO₂e a year that may be added.</source>
        <translation>Wie viel CO₂e pro Jahr höchstens hinzukommen darf.</translation>
    </message>
    <message>
        <source>Water limit</source>
        <translation>Wassergrenze</translation>
    </message>
    <message>
        <source>The most water a year that may be added.</source>
        <translation>Wie viel Wasser pro Jahr höchstens hinzukommen darf.</translation>
    </message>
    <message>
        <source>Redundancy</source>
        <translation>Redundanz</translation>
    </message>
    <message>
        <source>Spare GPUs for each demand, so that it is served with any one site lost: half as many again over at least three sites, or twice as many over two.</source>
        <translation>Reserve-GPUs für jeden Bedarf, damit er bei Ausfall eines beliebigen Standorts gedeckt bleibt: das Anderthalbfache auf mindestens drei Standorten oder das Doppelte auf zweien.</translation>
    </message>
    <message>
        <source>3 sites to make 2</source>
        <translation>2 aus 3 Standorten</translation>
    </message>
    <message>
        <source>2N</source>
        <translation>2N</translation>
    </message>
    <message>
        <source>Most at one site</source>
        <translation>Max. je Standort</translation>
    </message>
    <message>
        <source>The largest share of the new racks that one site may get.</source>
        <translation>Der größte Anteil der neuen Racks, den ein Standort erhalten darf.</translation>
    </message>
    <message>
        <source>a camera needs all of lat, lon and width_km</source>
        <translation>eine Kamera braucht lat, lon und width_km</translation>
    </message>
    <message>
        <source>From the 3D camera to what it looks at.</source>
        <translation>Von der 3D-Kamera zu ihrem Blickpunkt.</translation>
    </message>
    <message>
        <source>What the 3D camera looks at, east of the site.</source>
        <translation>Der Blickpunkt der 3D-Kamera, östlich des Standorts.</translation>
    </message>
    <message>
        <source>What the 3D camera looks at, north of the site.</source>
        <translation>Der Blickpunkt der 3D-Kamera, nördlich des Standorts.</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>How steeply the 3D camera looks down.</source>
        <translation>Wie steil die 3D-Kamera nach unten blickt.</translation>
    </message>
    <message>
        <source>From a corner</source>
        <translation>Über Eck</translation>
    </message>
    <message>
        <source>The map or the 3D view shows air temperatures.</source>
        <translation>Die Karte oder die 3D-Ansicht zeigt Lufttemperaturen.</translation>
    </message>
    <message>
        <source>Slice across</source>
        <translation>Querschnitt</translation>
    </message>
    <message>
        <source>From the hall&apos;s centre along its width.</source>
        <translation>Ab Hallenmitte entlang der Breite.</translation>
    </message>
    <message>
        <source>Slice along</source>
        <translation>Längsschnitt</translation>
    </message>
    <message>
        <source>From the hall&apos;s centre along its depth.</source>
        <translation>Ab Hallenmitte entlang der Tiefe.</translation>
    </message>
    <message>
        <source>Level slice</source>
        <translation>Horizontalschnitt</translation>
    </message>
    <message>
        <source>Above the floor.</source>
        <translation>Über dem Boden.</translation>
    </message>
    <message>
        <source>Hot air</source>
        <translation>Warmluft</translation>
    </message>
    <message>
        <source>A surface is drawn round the air that is warmer than this.</source>
        <translation>Luft, die wärmer ist als dieser Wert, wird mit einer Fläche umhüllt.</translation>
    </message>
    <message>
        <source>Streamlines</source>
        <translation>Stromlinien</translation>
    </message>
    <message>
        <source>The air&apos;s paths are drawn.</source>
        <translation>Die Wege der Luft werden gezeichnet.</translation>
    </message>
    <message>
        <source>the slider&apos;s low end must be below its high end</source>
        <translation>das untere Ende des Reglers muss unter dem oberen liegen</translation>
    </message>
    <message>
        <source>the logo must be a PNG or a JPEG picture, in Base64</source>
        <translation>das Logo muss ein PNG- oder JPEG-Bild in Base64 sein</translation>
    </message>
    <message>
        <source>view</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Of the slide.</source>
        <translation>Der Folie.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>For the speaker.</source>
        <translation>Für den Vortrag.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>What it shows.</source>
        <translation>Was gezeigt wird.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>A chart of the page, or on the map and in 3D what the racks are coloured by.</source>
        <translation>Ein Diagramm der Seite oder, auf der Karte und in 3D, wonach die Racks gefärbt sind.</translation>
    </message>
    <message>
        <source>Its name; empty for the base.</source>
        <translation>Sein Name; leer für die Basis.</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>The plan is shown as of then.</source>
        <translation>Der Plan wird mit diesem Stand gezeigt.</translation>
    </message>
    <message>
        <source>Full build-out</source>
        <translation>Endausbau</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>The path of a site or a hall; left out, the fleet.</source>
        <translation>Der Pfad eines Standorts oder einer Halle; ohne Angabe die Flotte.</translation>
    </message>
    <message>
        <source>Of the middle of the map.</source>
        <translation>Der Kartenmitte.</translation>
    </message>
    <message>
        <source>Frames the subject</source>
        <translation>Passend zum Gegenstand</translation>
    </message>
    <message>
        <source>What the map shows from side to side, at the scale of its middle.</source>
        <translation>Was die Karte von Rand zu Rand zeigt, im Maßstab ihrer Mitte.</translation>
    </message>
    <message>
        <source>The direction, anticlockwise from east, that points to the right.</source>
        <translation>Die Richtung, die nach rechts zeigt, von Osten gegen den Uhrzeigersinn gezählt.</translation>
    </message>
    <message>
        <source>North up</source>
        <translation>Norden oben</translation>
    </message>
    <message>
        <source>pinned input</source>
        <translation>angeheftete Eingabe</translation>
    </message>
    <message>
        <source>cover</source>
        <translation>Deckblatt</translation>
    </message>
    <message>
        <source>Prepared by</source>
        <translation>Erstellt von</translation>
    </message>
    <message>
        <source>The author.</source>
        <translation>Der Verfasser.</translation>
    </message>
    <message>
        <source>Prepared for</source>
        <translation>Erstellt für</translation>
    </message>
    <message>
        <source>The reader.</source>
        <translation>Der Empfänger.</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>A PNG or a JPEG picture, in Base64.</source>
        <translation>Ein PNG- oder JPEG-Bild in Base64.</translation>
    </message>
    <message>
        <source>its hall has a floor plan already</source>
        <translation>seine Halle hat schon einen Grundriss</translation>
    </message>
    <message>
        <source>the floor plans take more than %1 MB in all</source>
        <translation>die Grundrisse belegen zusammen mehr als %1 MB</translation>
    </message>
    <message>
        <source>scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>the scenario &quot;%1&quot; is frozen; duplicate it or unfreeze it to change it</source>
        <translation>das Szenario „%1“ ist eingefroren; duplizieren Sie es oder heben Sie das Einfrieren auf, um es zu ändern</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is used twice</source>
        <translation>der Name „%1“ kommt doppelt vor</translation>
    </message>
    <message>
        <source>it must be a date such as 2027-03-09</source>
        <translation>erwartet wird ein Datum wie 2027-03-09</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>In the rack</source>
        <translation>Im Rack</translation>
    </message>
    <message>
        <source>That part of the devices&apos; load</source>
        <translation>Dieser Teil der Gerätelast</translation>
    </message>
    <message>
        <source>Weight of a rack unit</source>
        <translation>Gewicht je Höheneinheit</translation>
    </message>
    <message>
        <source>GPUs of the devices</source>
        <translation>GPUs der Geräte</translation>
    </message>
    <message>
        <source>The power cap, which is lower.</source>
        <translation>Das Leistungslimit, da es niedriger ist.</translation>
    </message>
    <message>
        <source>Design load of the devices</source>
        <translation>Auslegungslast der Geräte</translation>
    </message>
    <message>
        <source>Busy load</source>
        <translation>Volllast</translation>
    </message>
    <message>
        <source>Idle load</source>
        <translation>Leerlauflast</translation>
    </message>
    <message>
        <source>Peak of the devices</source>
        <translation>Spitze der Geräte</translation>
    </message>
    <message>
        <source>Weight of the devices</source>
        <translation>Gewicht der Geräte</translation>
    </message>
    <message>
        <source>Price of the devices</source>
        <translation>Preis der Geräte</translation>
    </message>
    <message>
        <source>Grid connection</source>
        <translation>Netzanschluss</translation>
    </message>
    <message>
        <source>What the site may draw. Left empty, the connection is sized to fit.</source>
        <translation>Was der Standort beziehen darf. Ohne Angabe wird der Anschluss passend dimensioniert.</translation>
    </message>
    <message>
        <source>Sized to fit</source>
        <translation>Passend dimensioniert</translation>
    </message>
    <message>
        <source>The all-in price of electricity.</source>
        <translation>Der Gesamtpreis für Strom.</translation>
    </message>
    <message>
        <source>From the atlas</source>
        <translation>Aus dem Atlas</translation>
    </message>
    <message>
        <source>Heat rejection</source>
        <translation>Rückkühlung</translation>
    </message>
    <message>
        <source>How heat leaves the site. The first four have chillers for the hours that are too warm; the last two run chillers all year.</source>
        <translation>Wie die Wärme den Standort verlässt. Die ersten vier haben Kältemaschinen für zu warme Stunden; bei den letzten beiden laufen diese ganzjährig.</translation>
    </message>
    <message>
        <source>Dry coolers</source>
        <translation>Trockenkühler</translation>
    </message>
    <message>
        <source>Cooling towers</source>
        <translation>Kühltürme</translation>
    </message>
    <message>
        <source>Adiabatic coolers</source>
        <translation>Adiabate Kühler</translation>
    </message>
    <message>
        <source>Outside air</source>
        <translation>Außenluft</translation>
    </message>
    <message>
        <source>Air-cooled chillers</source>
        <translation>Kältemaschinen, Luft</translation>
    </message>
    <message>
        <source>Water-cooled chillers</source>
        <translation>Kältemaschinen, Wasser</translation>
    </message>
    <message>
        <source>They need no water permit</source>
        <translation>Sie brauchen keine wasserrechtliche Erlaubnis</translation>
    </message>
    <message>
        <source>The share of GPU-hours that do work.</source>
        <translation>Der Anteil der GPU-Stunden, in denen gearbeitet wird.</translation>
    </message>
    <message>
        <source>Held as</source>
        <translation>Betriebsform</translation>
    </message>
    <message>
        <source>Whether you build the site, put your racks in a provider&apos;s, or rent the GPUs.</source>
        <translation>Ob Sie den Standort bauen, Ihre Racks bei einem Anbieter aufstellen oder die GPUs mieten.</translation>
    </message>
    <message>
        <source>Built, greenfield</source>
        <translation>Eigenbau, Greenfield</translation>
    </message>
    <message>
        <source>Built, brownfield</source>
        <translation>Eigenbau, Brownfield</translation>
    </message>
    <message>
        <source>Built, modular</source>
        <translation>Eigenbau, modular</translation>
    </message>
    <message>
        <source>Colocated</source>
        <translation>Colocation</translation>
    </message>
    <message>
        <source>Rented on demand</source>
        <translation>Miete, On-Demand</translation>
    </message>
    <message>
        <source>Rented, reserved</source>
        <translation>Miete, reserviert</translation>
    </message>
    <message>
        <source>Rented, spot</source>
        <translation>Miete, Spot</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>Placement may add racks here, as far as the site&apos;s power, land and water allow.</source>
        <translation>Die Platzierung darf hier Racks ergänzen, soweit Strom, Fläche und Wasser des Standorts es zulassen.</translation>
    </message>
    <message>
        <source>a parcel needs at least three corners</source>
        <translation>ein Grundstück braucht mindestens drei Ecken</translation>
    </message>
    <message>
        <source>corner</source>
        <translation>Ecke</translation>
    </message>
    <message>
        <source>East of the site.</source>
        <translation>Östlich des Standorts.</translation>
    </message>
    <message>
        <source>North of the site.</source>
        <translation>Nördlich des Standorts.</translation>
    </message>
    <message>
        <source>site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Operator&apos;s laws</source>
        <translation>Recht des Betreibers</translation>
    </message>
    <message>
        <source>The countries whose law reaches its operator, as codes such as DE, US.</source>
        <translation>Die Länder, deren Recht der Betreiber unterliegt, als Codes wie DE, US.</translation>
    </message>
    <message>
        <source>Its own country</source>
        <translation>Eigenes Land</translation>
    </message>
    <message>
        <source>Its average draw</source>
        <translation>Mittlere Aufnahme</translation>
    </message>
    <message>
        <source>What the other load of the site and its halls draws, as a share of its design load.</source>
        <translation>Was die sonstige Last des Standorts und seiner Hallen aufnimmt, als Anteil an ihrer Auslegungslast.</translation>
    </message>
    <message>
        <source>An EPW file, by its path from the plan or by its id among the catalogue&apos;s weather files. It replaces the atlas&apos;s climate.</source>
        <translation>Eine EPW-Datei, angegeben als Pfad relativ zum Plan oder als ID einer Wetterdatei im Katalog. Ersetzt das Klima aus dem Atlas.</translation>
    </message>
    <message>
        <source>Supply air</source>
        <translation>Zuluft</translation>
    </message>
    <message>
        <source>Air at the racks&apos; inlets. Warmer air needs the chillers less.</source>
        <translation>Die Luft an den Einlässen der Racks. Wärmere Luft braucht die Kältemaschinen weniger.</translation>
    </message>
    <message>
        <source>ASHRAE recommends 18 to 27 °C</source>
        <translation>ASHRAE empfiehlt 18 bis 27 °C</translation>
    </message>
    <message>
        <source>Supply coolant</source>
        <translation>Kühlmittelvorlauf</translation>
    </message>
    <message>
        <source>Coolant entering the cold plates. Warmer coolant needs the chillers less.</source>
        <translation>Das Kühlmittel am Eintritt in die Kühlplatten. Wärmeres Kühlmittel braucht die Kältemaschinen weniger.</translation>
    </message>
    <message>
        <source>A GB300 NVL72 takes 25 to 45 °C</source>
        <translation>Ein GB300 NVL72 verträgt 25 bis 45 °C</translation>
    </message>
    <message>
        <source>The air temperature that the plant and the grid connection are sized on.</source>
        <translation>Die Lufttemperatur, auf die Anlage und Netzanschluss ausgelegt werden.</translation>
    </message>
    <message>
        <source>From the climate</source>
        <translation>Aus dem Klima</translation>
    </message>
    <message>
        <source>The wet-bulb temperature that towers and wetted pads are sized on.</source>
        <translation>Die Feuchtkugeltemperatur, auf die Kühltürme und befeuchtete Matten ausgelegt werden.</translation>
    </message>
    <message>
        <source>What the site may take on its thirstiest day. Left empty, the supply is sized to fit.</source>
        <translation>Was der Standort an seinem Spitzentag entnehmen darf. Ohne Angabe wird die Versorgung passend dimensioniert.</translation>
    </message>
    <message>
        <source>Fixed PUE</source>
        <translation>Fester PUE</translation>
    </message>
    <message>
        <source>A contracted or metered PUE. It replaces the cooling and loss models.</source>
        <translation>Ein vertraglicher oder gemessener PUE. Ersetzt die Kühl- und Verlustmodelle.</translation>
    </message>
    <message>
        <source>Modelled</source>
        <translation>Modelliert</translation>
    </message>
    <message>
        <source>Fixed WUE</source>
        <translation>Fester WUE</translation>
    </message>
    <message>
        <source>A contracted or metered WUE. With a fixed PUE and no fixed WUE, water is unknown.</source>
        <translation>Ein vertraglicher oder gemessener WUE. Bei festem PUE ohne festen WUE ist der Wasserverbrauch unbekannt.</translation>
    </message>
    <message>
        <source>By heat rejection</source>
        <translation>Nach Rückkühlung</translation>
    </message>
    <message>
        <source>Plant details</source>
        <translation>Anlagendetails</translation>
    </message>
    <message>
        <source>Air rise</source>
        <translation>Luftspreizung</translation>
    </message>
    <message>
        <source>How much the air warms through the racks, which sets the airflow.</source>
        <translation>Um wie viel sich die Luft in den Racks erwärmt; bestimmt den Luftstrom.</translation>
    </message>
    <message>
        <source>A DGX H100 is planned at 157 cfm per kW, which is 11 to 12 K</source>
        <translation>Ein DGX H100 wird mit 157 cfm je kW geplant, das sind 11 bis 12 K</translation>
    </message>
    <message>
        <source>Fan pressure</source>
        <translation>Lüfterdruck</translation>
    </message>
    <message>
        <source>What the air handlers&apos; fans work against at design flow.</source>
        <translation>Wogegen die Lüfter der Umluftkühler beim Auslegungsvolumenstrom arbeiten.</translation>
    </message>
    <message>
        <source>Coil approach</source>
        <translation>Grädigkeit Register</translation>
    </message>
    <message>
        <source>How much colder than the supply air its water must be.</source>
        <translation>Um wie viel das Wasser kälter sein muss als die Zuluft.</translation>
    </message>
    <message>
        <source>CDU approach</source>
        <translation>Grädigkeit CDU</translation>
    </message>
    <message>
        <source>How much colder than the coolant the facility&apos;s water must be.</source>
        <translation>Um wie viel das Gebäudewasser kälter sein muss als das Kühlmittel.</translation>
    </message>
    <message>
        <source>The rating point of a Vertiv XDU1350</source>
        <translation>Der Nennpunkt einer Vertiv XDU1350</translation>
    </message>
    <message>
        <source>Water rise</source>
        <translation>Wasserspreizung</translation>
    </message>
    <message>
        <source>How much water and coolant warm before they return, which sets their flow.</source>
        <translation>Um wie viel sich Wasser und Kühlmittel bis zum Rücklauf erwärmen; bestimmt ihren Volumenstrom.</translation>
    </message>
    <message>
        <source>Pump head</source>
        <translation>Förderdruck</translation>
    </message>
    <message>
        <source>What the pumps of each circuit work against at design flow.</source>
        <translation>Wogegen die Pumpen jedes Kreislaufs beim Auslegungsvolumenstrom arbeiten.</translation>
    </message>
    <message>
        <source>A Vertiv XDU1350 gives 244 kPa at its rated flow</source>
        <translation>Eine Vertiv XDU1350 liefert 244 kPa beim Nennvolumenstrom</translation>
    </message>
    <message>
        <source>Cooler approach</source>
        <translation>Grädigkeit Rückkühler</translation>
    </message>
    <message>
        <source>How near the water gets to the dry bulb in a dry cooler, or to the wet bulb in a tower.</source>
        <translation>Wie nahe das Wasser im Trockenkühler der Trockenkugeltemperatur kommt, im Kühlturm der Feuchtkugeltemperatur.</translation>
    </message>
    <message>
        <source>The outdoor fans&apos; power at full speed, as a share of the heat that they reject.</source>
        <translation>Die Leistung der Außenlüfter bei voller Drehzahl, als Anteil an der abgeführten Wärme.</translation>
    </message>
    <message>
        <source>Chiller efficiency</source>
        <translation>Gütegrad Kältemaschine</translation>
    </message>
    <message>
        <source>The chillers&apos; COP as a share of Carnot&apos;s, at their rated lift.</source>
        <translation>Der COP der Kältemaschinen als Anteil am Carnot-COP, bei ihrem Nenntemperaturhub.</translation>
    </message>
    <message>
        <source>Highest COP</source>
        <translation>Höchster COP</translation>
    </message>
    <message>
        <source>Compressors need some lift, so the COP stops rising here.</source>
        <translation>Verdichter brauchen einen Mindesthub, daher steigt der COP nur bis hierher.</translation>
    </message>
    <message>
        <source>Tower cycles</source>
        <translation>Eindickung</translation>
    </message>
    <message>
        <source>Cycles of concentration: how often the water of towers and pads is reused before it is blown down.</source>
        <translation>Eindickungszahl: wie oft das Wasser von Kühltürmen und Matten wiederverwendet wird, bevor es abgeschlämmt wird.</translation>
    </message>
    <message>
        <source>Wetted pads</source>
        <translation>Befeuchtete Matten</translation>
    </message>
    <message>
        <source>How far adiabatic pads take the air from its dry bulb towards its wet bulb.</source>
        <translation>Wie weit adiabate Matten die Luft von der Trocken- zur Feuchtkugeltemperatur hin abkühlen.</translation>
    </message>
    <message>
        <source>Dampest supply air</source>
        <translation>Feuchteste Zuluft</translation>
    </message>
    <message>
        <source>Outside air is shut out while it would bring a higher dew point than this.</source>
        <translation>Außenluft bleibt ausgesperrt, solange sie einen höheren Taupunkt als diesen brächte.</translation>
    </message>
    <message>
        <source>Estimate: the limit of ASHRAE&apos;s class A2</source>
        <translation>Schätzung: die Grenze der ASHRAE-Klasse A2</translation>
    </message>
    <message>
        <source>Heat reuse</source>
        <translation>Abwärmenutzung</translation>
    </message>
    <message>
        <source>Heat demand</source>
        <translation>Wärmebedarf</translation>
    </message>
    <message>
        <source>What a neighbour or a heat network takes from the liquid loop in the heating season.</source>
        <translation>Was ein Nachbar oder ein Wärmenetz in der Heizperiode dem Flüssigkeitskreislauf entnimmt.</translation>
    </message>
    <message>
        <source>No heat is reused</source>
        <translation>Keine Abwärmenutzung</translation>
    </message>
    <message>
        <source>Heat wanted at</source>
        <translation>Solltemperatur</translation>
    </message>
    <message>
        <source>A heat pump makes up what the returning water lacks. Its power counts outside PUE.</source>
        <translation>Eine Wärmepumpe ergänzt, was dem Rücklauf fehlt. Ihr Strom zählt nicht zum PUE.</translation>
    </message>
    <message>
        <source>Heating season</source>
        <translation>Heizgrenze</translation>
    </message>
    <message>
        <source>The heat is taken while the outdoor air is colder than this. Type 60 for all year.</source>
        <translation>Die Wärme wird abgenommen, solange die Außenluft kälter ist als dieser Wert. Für ganzjährig 60 eingeben.</translation>
    </message>
    <message>
        <source>Pipe length</source>
        <translation>Leitungslänge</translation>
    </message>
    <message>
        <source>To whoever takes the heat. Pipes pay to about 5 km.</source>
        <translation>Bis zum Abnehmer der Wärme. Leitungen lohnen sich bis etwa 5 km.</translation>
    </message>
    <message>
        <source>The plan&apos;s</source>
        <translation>Wie Plan</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Preise</translation>
    </message>
    <message>
        <source>Building cost</source>
        <translation>Baukosten</translation>
    </message>
    <message>
        <source>Building, power and cooling plant, for each MW of IT design load.</source>
        <translation>Gebäude, Stromversorgung und Kühlanlage, je MW IT-Auslegungslast.</translation>
    </message>
    <message>
        <source>Demand charge</source>
        <translation>Leistungspreis</translation>
    </message>
    <message>
        <source>What the utility bills each month for a kW of peak grid load, on top of the power price.</source>
        <translation>Was der Versorger monatlich je kW Netzspitzenlast berechnet, zusätzlich zum Strompreis.</translation>
    </message>
    <message>
        <source>The atlas&apos;s power price is all in</source>
        <translation>Der Strompreis im Atlas ist ein Gesamtpreis</translation>
    </message>
    <message>
        <source>Water price</source>
        <translation>Wasserpreis</translation>
    </message>
    <message>
        <source>Supply, treatment and sewerage.</source>
        <translation>Versorgung, Aufbereitung und Abwasser.</translation>
    </message>
    <message>
        <source>Egress a month</source>
        <translation>Egress pro Monat</translation>
    </message>
    <message>
        <source>The data that leaves the site over the internet and is billed by volume.</source>
        <translation>Die Daten, die den Standort über das Internet verlassen und nach Volumen abgerechnet werden.</translation>
    </message>
    <message>
        <source>Egress price a TB</source>
        <translation>Egress-Preis je TB</translation>
    </message>
    <message>
        <source>What sending one TB costs.</source>
        <translation>Was das Senden von einem TB kostet.</translation>
    </message>
    <message>
        <source>For an hour of this site&apos;s kind of GPU. Unless the site is rented so, owning is set against it.</source>
        <translation>Für eine Stunde des GPU-Typs dieses Standorts. Ist er nicht so gemietet, wird der Eigenbesitz damit verglichen.</translation>
    </message>
    <message>
        <source>For an hour of this site&apos;s kind of GPU, paid whether it is used or not.</source>
        <translation>Für eine Stunde des GPU-Typs dieses Standorts, fällig mit oder ohne Nutzung.</translation>
    </message>
    <message>
        <source>For an hour of this site&apos;s kind of GPU that the provider may interrupt.</source>
        <translation>Für eine Stunde des GPU-Typs dieses Standorts, die der Anbieter unterbrechen darf.</translation>
    </message>
    <message>
        <source>The rent is fixed for so long, and then renews at the rent of that day.</source>
        <translation>So lange steht die Miete fest; danach verlängert sie sich zum dann gültigen Preis.</translation>
    </message>
    <message>
        <source>What a sold GPU-hour of this site earns.</source>
        <translation>Was eine verkaufte GPU-Stunde dieses Standorts einbringt.</translation>
    </message>
    <message>
        <source>Catalogue prices</source>
        <translation>Katalogpreise</translation>
    </message>
    <message>
        <source>Quotes for CapEx</source>
        <translation>Angebote für CapEx</translation>
    </message>
    <message>
        <source>All the compute racks.</source>
        <translation>Alle Compute-Racks.</translation>
    </message>
    <message>
        <source>All the switches, optics and cables.</source>
        <translation>Alle Switches, Optiken und Kabel.</translation>
    </message>
    <message>
        <source>All the storage servers.</source>
        <translation>Alle Storage-Server.</translation>
    </message>
    <message>
        <source>Building, power and cooling plant in all. It beats a building cost for each MW.</source>
        <translation>Gebäude, Stromversorgung und Kühlanlage insgesamt. Hat Vorrang vor Baukosten je MW.</translation>
    </message>
    <message>
        <source>The substation and the first connection. Grid steps have costs of their own.</source>
        <translation>Das Umspannwerk und der Erstanschluss. Netzausbaustufen haben eigene Kosten.</translation>
    </message>
    <message>
        <source>The price of the land.</source>
        <translation>Der Preis des Grundstücks.</translation>
    </message>
    <message>
        <source>All the works in the halls.</source>
        <translation>Alle Umbaumaßnahmen in den Hallen.</translation>
    </message>
    <message>
        <source>It beats the offer&apos;s.</source>
        <translation>Hat Vorrang vor dem Wert im Colocation-Angebot.</translation>
    </message>
    <message>
        <source>The site&apos;s part of what its links cost once.</source>
        <translation>Der Anteil des Standorts an den einmaligen Kosten seiner Strecken.</translation>
    </message>
    <message>
        <source>Quotes for a year</source>
        <translation>Angebote pro Jahr</translation>
    </message>
    <message>
        <source>At the site&apos;s utilisation, without demand charges.</source>
        <translation>Bei der Auslastung des Standorts, ohne Leistungsentgelte.</translation>
    </message>
    <message>
        <source>What the utility bills for the peak load.</source>
        <translation>Was der Versorger für die Spitzenlast berechnet.</translation>
    </message>
    <message>
        <source>At the site&apos;s utilisation.</source>
        <translation>Bei der Auslastung des Standorts.</translation>
    </message>
    <message>
        <source>The rent with every rack in service, at the first year&apos;s price.</source>
        <translation>Die Miete mit allen Racks in Betrieb, zum Preis des ersten Jahres.</translation>
    </message>
    <message>
        <source>At the site&apos;s utilisation and the first year&apos;s price.</source>
        <translation>Bei der Auslastung des Standorts und zum Preis des ersten Jahres.</translation>
    </message>
    <message>
        <source>Everyone who runs the site, with overheads.</source>
        <translation>Das gesamte Betriebspersonal des Standorts, samt Gemeinkosten.</translation>
    </message>
    <message>
        <source>Of IT equipment and facility.</source>
        <translation>Von IT-Ausstattung und Gebäude.</translation>
    </message>
    <message>
        <source>Licences and subscriptions.</source>
        <translation>Lizenzen und Abonnements.</translation>
    </message>
    <message>
        <source>For IT equipment and facility.</source>
        <translation>Für IT-Ausstattung und Gebäude.</translation>
    </message>
    <message>
        <source>The site&apos;s part of its links&apos; leases.</source>
        <translation>Der Anteil des Standorts an den Mieten seiner Strecken.</translation>
    </message>
    <message>
        <source>Data that leaves the site.</source>
        <translation>Daten, die den Standort verlassen.</translation>
    </message>
    <message>
        <source>Construction</source>
        <translation>Bauzeit</translation>
    </message>
    <message>
        <source>The months over which a hall is built and paid for, up to the month in which it is ready.</source>
        <translation>Die Monate, über die eine Halle gebaut und bezahlt wird, bis zum Monat ihrer Fertigstellung.</translation>
    </message>
    <message>
        <source>By how it is built</source>
        <translation>Nach Bauweise</translation>
    </message>
    <message>
        <source>The month in which the racks arrive and are paid for, unless a hall or a row names its own.</source>
        <translation>Der Monat, in dem die Racks eintreffen und bezahlt werden, sofern Halle oder Reihe keinen eigenen nennen.</translation>
    </message>
    <message>
        <source>When they have power</source>
        <translation>Sobald Strom da ist</translation>
    </message>
    <message>
        <source>Full use at once</source>
        <translation>Sofort voll genutzt</translation>
    </message>
    <message>
        <source>The site&apos;s racks, network and storage are sold and bought again after this time.</source>
        <translation>Racks, Netzwerk und Storage des Standorts werden nach dieser Zeit verkauft und neu beschafft.</translation>
    </message>
    <message>
        <source>Non-blocking</source>
        <translation>Blockierungsfrei</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>Topologie</translation>
    </message>
    <message>
        <source>Rail-optimised is a full Clos whose leaves each serve one GPU rank. Rail-only drops the links between rails.</source>
        <translation>Rail-optimiert ist ein volles Clos-Netz, dessen Leafs je einen GPU-Rang bedienen. Rail-only verzichtet auf die Links zwischen den Rails.</translation>
    </message>
    <message>
        <source>No fabric</source>
        <translation>Keine Fabric</translation>
    </message>
    <message>
        <source>As in NVIDIA&apos;s DGX SuperPOD</source>
        <translation>Wie im DGX SuperPOD von NVIDIA</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Switch</translation>
    </message>
    <message>
        <source>The switch of every tier. Left empty, it is the usual one of the rack type with the most GPUs.</source>
        <translation>Der Switch aller Ebenen. Ohne Angabe der übliche des Racktyps mit den meisten GPUs.</translation>
    </message>
    <message>
        <source>Suits the racks</source>
        <translation>Passend zu den Racks</translation>
    </message>
    <message>
        <source>Collectives attain a little less of the line rate over RoCE, and wait longer.</source>
        <translation>Kollektive Operationen erreichen über RoCE etwas weniger von der Leitungsrate und warten länger.</translation>
    </message>
    <message>
        <source>The switch&apos;s</source>
        <translation>Wie Switch</translation>
    </message>
    <message>
        <source>Planes</source>
        <translation>Planes</translation>
    </message>
    <message>
        <source>Separate copies of the fabric. A GPU has one port in each.</source>
        <translation>Getrennte Kopien der Fabric. Eine GPU hat in jeder einen Port.</translation>
    </message>
    <message>
        <source>Holds the fabric to so many tiers, which then limit its GPUs.</source>
        <translation>Begrenzt die Fabric auf so viele Ebenen und damit auch ihre GPUs.</translation>
    </message>
    <message>
        <source>The fewest</source>
        <translation>So wenige wie möglich</translation>
    </message>
    <message>
        <source>A leaf&apos;s ports to GPUs for each of its uplinks.</source>
        <translation>Die Ports eines Leafs zu GPUs je Uplink.</translation>
    </message>
    <message>
        <source>At the spines</source>
        <translation>An den Spines</translation>
    </message>
    <message>
        <source>A second-tier switch&apos;s ports to leaves for each of its uplinks, in three tiers or four.</source>
        <translation>Die Ports eines Switches der zweiten Ebene zu Leafs je Uplink, bei drei oder vier Ebenen.</translation>
    </message>
    <message>
        <source>At the core</source>
        <translation>Am Core</translation>
    </message>
    <message>
        <source>A third-tier switch&apos;s ports to spines for each of its uplinks, in four tiers.</source>
        <translation>Die Ports eines Switches der dritten Ebene zu Spines je Uplink, bei vier Ebenen.</translation>
    </message>
    <message>
        <source>Top-tier switch</source>
        <translation>Oberster Switch</translation>
    </message>
    <message>
        <source>Another switch for the top tier, such as an optical circuit switch.</source>
        <translation>Ein anderer Switch für die oberste Ebene, etwa ein optischer Circuit-Switch.</translation>
    </message>
    <message>
        <source>As the others</source>
        <translation>Wie die anderen</translation>
    </message>
    <message>
        <source>Built for GPUs</source>
        <translation>Ausgelegt für GPUs</translation>
    </message>
    <message>
        <source>The GPUs that the fabric is built for, which then limits them.</source>
        <translation>Die GPUs, für die die Fabric gebaut ist und auf die sie dann begrenzt.</translation>
    </message>
    <message>
        <source>Front-end link</source>
        <translation>Frontend-Link</translation>
    </message>
    <message>
        <source>The Ethernet that reaches each server or tray. With none, no management network is counted either.</source>
        <translation>Das Ethernet zu jedem Server oder Tray. Ohne es wird auch kein Managementnetzwerk angesetzt.</translation>
    </message>
    <message>
        <source>By fabric</source>
        <translation>Nach Fabric</translation>
    </message>
    <message>
        <source>Front-end ratio</source>
        <translation>Frontend-Überbuchung</translation>
    </message>
    <message>
        <source>A front-end leaf&apos;s ports to nodes for each of its uplinks.</source>
        <translation>Die Ports eines Frontend-Leafs zu Knoten je Uplink.</translation>
    </message>
    <message>
        <source>Ethernet switch</source>
        <translation>Ethernet-Switch</translation>
    </message>
    <message>
        <source>The switch of the front-end and storage networks.</source>
        <translation>Der Switch des Frontend- und des Storage-Netzwerks.</translation>
    </message>
    <message>
        <source>Reads per GPU</source>
        <translation>Leserate je GPU</translation>
    </message>
    <message>
        <source>The storage throughput to provide for each GPU.</source>
        <translation>Der je GPU vorzusehende Storage-Durchsatz.</translation>
    </message>
    <message>
        <source>Estimate for training</source>
        <translation>Schätzung für Training</translation>
    </message>
    <message>
        <source>Storage per GPU</source>
        <translation>Storage je GPU</translation>
    </message>
    <message>
        <source>The usable capacity to provide for each GPU.</source>
        <translation>Die je GPU vorzusehende nutzbare Kapazität.</translation>
    </message>
    <message>
        <source>Storage server</source>
        <translation>Storage-Server</translation>
    </message>
    <message>
        <source>The unit that storage is bought in.</source>
        <translation>Die Einheit, in der Storage gekauft wird.</translation>
    </message>
    <message>
        <source>Servers installed</source>
        <translation>Installierte Server</translation>
    </message>
    <message>
        <source>The storage servers that there are, which then limit the GPUs.</source>
        <translation>Die vorhandenen Storage-Server, die dann die GPUs begrenzen.</translation>
    </message>
    <message>
        <source>Storage link</source>
        <translation>Storage-Link</translation>
    </message>
    <message>
        <source>The storage network that reaches each server or tray. With none, storage traffic takes the front end.</source>
        <translation>Das Storage-Netzwerk zu jedem Server oder Tray. Ohne es läuft der Storage-Verkehr über das Frontend.</translation>
    </message>
    <message>
        <source>Storage and front end</source>
        <translation>Storage und Frontend</translation>
    </message>
    <message>
        <source>cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Where the atlas was read. If the site stands elsewhere, it is read again.</source>
        <translation>Wo der Atlas abgelesen wurde. Liegt der Standort anderswo, wird erneut abgelesen.</translation>
    </message>
    <message>
        <source>Read at latitude</source>
        <translation>Abgelesen bei Breite</translation>
    </message>
    <message>
        <source>Read at longitude</source>
        <translation>Abgelesen bei Länge</translation>
    </message>
    <message>
        <source>Country code</source>
        <translation>Ländercode</translation>
    </message>
    <message>
        <source>ISO 3166-1 alpha-2.</source>
        <translation>ISO 3166-1 Alpha-2.</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>At sea, the nearest one.</source>
        <translation>Auf See das nächstgelegene.</translation>
    </message>
    <message>
        <source>State code</source>
        <translation>Regionscode</translation>
    </message>
    <message>
        <source>ISO 3166-2, where known.</source>
        <translation>ISO 3166-2, soweit bekannt.</translation>
    </message>
    <message>
        <source>State or province</source>
        <translation>Bundesland oder Provinz</translation>
    </message>
    <message>
        <source>Where known.</source>
        <translation>Soweit bekannt.</translation>
    </message>
    <message>
        <source>At sea</source>
        <translation>Auf See</translation>
    </message>
    <message>
        <source>The site lies well out to sea.</source>
        <translation>Der Standort liegt weit draußen im Meer.</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Höhenlage</translation>
    </message>
    <message>
        <source>It sets the air pressure.</source>
        <translation>Bestimmt den Luftdruck.</translation>
    </message>
    <message>
        <source>For each month, January first.</source>
        <translation>Für jeden Monat, ab Januar.</translation>
    </message>
    <message>
        <source>Where the figure comes from.</source>
        <translation>Woher der Wert stammt.</translation>
    </message>
    <message>
        <source>Used unless the site has its own.</source>
        <translation>Gilt, sofern der Standort keinen eigenen Wert hat.</translation>
    </message>
    <message>
        <source>Climate</source>
        <translation>Klima</translation>
    </message>
    <message>
        <source>How well the climate is known.</source>
        <translation>Wie gut das Klima bekannt ist.</translation>
    </message>
    <message>
        <source>Normals of a nearby metro</source>
        <translation>Normalwerte einer nahen Metropole</translation>
    </message>
    <message>
        <source>Estimate from a global model</source>
        <translation>Schätzung aus einem globalen Modell</translation>
    </message>
    <message>
        <source>Climate source</source>
        <translation>Klimaquelle</translation>
    </message>
    <message>
        <source>Monthly mean temperature</source>
        <translation>Monatsmitteltemperatur</translation>
    </message>
    <message>
        <source>Daily range</source>
        <translation>Tagesschwankung</translation>
    </message>
    <message>
        <source>Extreme dry bulb</source>
        <translation>Extremwert Trockenkugel</translation>
    </message>
    <message>
        <source>The hottest hour in about twenty years, where known.</source>
        <translation>Die heißeste Stunde in etwa zwanzig Jahren, soweit bekannt.</translation>
    </message>
    <message>
        <source>Local power price</source>
        <translation>Örtlicher Strompreis</translation>
    </message>
    <message>
        <source>Power price source</source>
        <translation>Quelle des Strompreises</translation>
    </message>
    <message>
        <source>Local grid carbon</source>
        <translation>Örtlicher CO₂-Faktor</translation>
    </message>
    <message>
        <source>Grid carbon source</source>
        <translation>Quelle des CO₂-Faktors</translation>
    </message>
    <message>
        <source>Local building cost</source>
        <translation>Örtliche Baukosten</translation>
    </message>
    <message>
        <source>Building cost source</source>
        <translation>Quelle der Baukosten</translation>
    </message>
    <message>
        <source>To a large city</source>
        <translation>Zur Großstadt</translation>
    </message>
    <message>
        <source>The distance to the nearest city of half a million people. Staff cost more far from one.</source>
        <translation>Die Entfernung zur nächsten Stadt ab einer halben Million Einwohnern. Fern davon ist Personal teurer.</translation>
    </message>
    <message>
        <source>Reference data</source>
        <translation>Referenzdaten</translation>
    </message>
    <message>
        <source>By Tier</source>
        <translation>Nach Tier</translation>
    </message>
    <message>
        <source>N+1</source>
        <translation>N+1</translation>
    </message>
    <message>
        <source>4 to make 3</source>
        <translation>3 aus 4</translation>
    </message>
    <message>
        <source>Power supply</source>
        <translation>Stromversorgung</translation>
    </message>
    <message>
        <source>Power ready</source>
        <translation>Strom ab</translation>
    </message>
    <message>
        <source>The month in which the grid connection goes live, such as 2027-06. Under a colocation offer, the offer&apos;s start counts instead.</source>
        <translation>Der Monat, in dem der Netzanschluss in Betrieb geht, etwa 2027-06. Bei einem Colocation-Angebot gilt stattdessen dessen Beginn.</translation>
    </message>
    <message>
        <source>Already</source>
        <translation>Vorhanden</translation>
    </message>
    <message>
        <source>Grid carbon</source>
        <translation>CO₂-Faktor Netz</translation>
    </message>
    <message>
        <source>CO₂e emitted for each kWh that the site draws from the grid.</source>
        <translation>CO₂e je kWh, die der Standort aus dem Netz bezieht.</translation>
    </message>
    <message>
        <source>Site power factor</source>
        <translation>Leistungsfaktor Standort</translation>
    </message>
    <message>
        <source>Megawatts for each MVA at the grid connection.</source>
        <translation>Megawatt je MVA am Netzanschluss.</translation>
    </message>
    <message>
        <source>Estimate; grid codes usually ask for it</source>
        <translation>Schätzung; Netzanschlussregeln verlangen meist diesen Wert</translation>
    </message>
    <message>
        <source>Metered IT load</source>
        <translation>Gemessene IT-Last</translation>
    </message>
    <message>
        <source>The average that meters show, with other tenants&apos;. It replaces the modelled average; the design load still sizes things.</source>
        <translation>Der Mittelwert laut Zählern, samt anderen Mietern. Ersetzt den modellierten Mittelwert; dimensioniert wird weiter nach der Auslegungslast.</translation>
    </message>
    <message>
        <source>Resilience</source>
        <translation>Ausfallsicherheit</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Tier</translation>
    </message>
    <message>
        <source>It presets the redundancies below, and through them losses and cost. III can be maintained while it runs; IV also rides through any one fault.</source>
        <translation>Gibt die Redundanzen darunter vor und damit Verluste und Kosten. III lässt sich im Betrieb warten; IV übersteht zudem jeden Einzelfehler.</translation>
    </message>
    <message>
        <source>I, basic</source>
        <translation>I, einfach</translation>
    </message>
    <message>
        <source>II, spare units</source>
        <translation>II, mit Reserve</translation>
    </message>
    <message>
        <source>III, maintainable</source>
        <translation>III, wartbar</translation>
    </message>
    <message>
        <source>IV, fault tolerant</source>
        <translation>IV, fehlertolerant</translation>
    </message>
    <message>
        <source>UPS redundancy</source>
        <translation>USV-Redundanz</translation>
    </message>
    <message>
        <source>Spare UPS and transformer capacity. It idles, so it raises the losses.</source>
        <translation>Reserve an USV- und Trafokapazität. Sie läuft leer mit und erhöht daher die Verluste.</translation>
    </message>
    <message>
        <source>Generator spares</source>
        <translation>Generatorreserve</translation>
    </message>
    <message>
        <source>Spare standby generators.</source>
        <translation>Notstromgeneratoren in Reserve.</translation>
    </message>
    <message>
        <source>Cooling spares</source>
        <translation>Kühlreserve</translation>
    </message>
    <message>
        <source>Spare chillers, coolers, air handlers and CDUs.</source>
        <translation>Kältemaschinen, Rückkühler, Umluftkühler und CDUs in Reserve.</translation>
    </message>
    <message>
        <source>The share of the IT load that a UPS carries. Training halls often leave their GPUs off it.</source>
        <translation>Der Anteil der IT-Last, den eine USV trägt. In Trainingshallen laufen die GPUs oft ohne USV.</translation>
    </message>
    <message>
        <source>The share of the peak load that standby generators can carry.</source>
        <translation>Der Anteil der Spitzenlast, den Notstromgeneratoren tragen können.</translation>
    </message>
    <message>
        <source>UPS unit</source>
        <translation>USV-Einheit</translation>
    </message>
    <message>
        <source>The size that UPS are counted in.</source>
        <translation>Die Baugröße, in der USV gezählt werden.</translation>
    </message>
    <message>
        <source>Generator unit</source>
        <translation>Generatoreinheit</translation>
    </message>
    <message>
        <source>The size that generators are counted in.</source>
        <translation>Die Baugröße, in der Generatoren gezählt werden.</translation>
    </message>
    <message>
        <source>Training power swing</source>
        <translation>Lasthub im Training</translation>
    </message>
    <message>
        <source>GPUs in step</source>
        <translation>GPUs im Gleichtakt</translation>
    </message>
    <message>
        <source>The share of the GPUs that one synchronised job uses.</source>
        <translation>Der Anteil der GPUs, den ein synchronisierter Job nutzt.</translation>
    </message>
    <message>
        <source>Depth of the dip</source>
        <translation>Tiefe des Einbruchs</translation>
    </message>
    <message>
        <source>How far the draw falls from busy towards idle while the job communicates or saves.</source>
        <translation>Wie weit die Aufnahme von Volllast in Richtung Leerlauf fällt, während der Job kommuniziert oder speichert.</translation>
    </message>
    <message>
        <source>Ramp allowed</source>
        <translation>Zulässige Rampe</translation>
    </message>
    <message>
        <source>How fast the utility lets the site&apos;s draw change.</source>
        <translation>Wie schnell sich der Bezug des Standorts laut Versorger ändern darf.</translation>
    </message>
    <message>
        <source>Estimate; the connection agreement states it</source>
        <translation>Schätzung; der Wert steht im Netzanschlussvertrag</translation>
    </message>
    <message>
        <source>Buy the battery</source>
        <translation>Batterie kaufen</translation>
    </message>
    <message>
        <source>Adds the battery that smooths the swing to the grid works.</source>
        <translation>Nimmt die Batterie, die den Lasthub glättet, in den Netzausbau auf.</translation>
    </message>
    <message>
        <source>grid step</source>
        <translation>Netzausbaustufe</translation>
    </message>
    <message>
        <source>Added power</source>
        <translation>Zusätzliche Leistung</translation>
    </message>
    <message>
        <source>On top of the connection and the other steps.</source>
        <translation>Zusätzlich zum Anschluss und zu den anderen Stufen.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit ab</translation>
    </message>
    <message>
        <source>The month in which it goes live.</source>
        <translation>Der Monat der Inbetriebnahme.</translation>
    </message>
    <message>
        <source>No date yet</source>
        <translation>Noch kein Termin</translation>
    </message>
    <message>
        <source>What the utility charges for it.</source>
        <translation>Was der Versorger dafür berechnet.</translation>
    </message>
    <message>
        <source>supply</source>
        <translation>Erzeugung</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>Nach Art</translation>
    </message>
    <message>
        <source>It sets the defaults, and how the output varies.</source>
        <translation>Bestimmt die Standardwerte und wie die Erzeugung schwankt.</translation>
    </message>
    <message>
        <source>Solar</source>
        <translation>Solar</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>Hydro</source>
        <translation>Wasserkraft</translation>
    </message>
    <message>
        <source>Rated power</source>
        <translation>Nennleistung</translation>
    </message>
    <message>
        <source>What it gives at most.</source>
        <translation>Was sie höchstens liefert.</translation>
    </message>
    <message>
        <source>All in, with the plant&apos;s capital, for each kWh that the site uses.</source>
        <translation>Gesamtpreis samt Kapitalkosten der Anlage, je kWh, die der Standort nutzt.</translation>
    </message>
    <message>
        <source>Carbon</source>
        <translation>CO₂</translation>
    </message>
    <message>
        <source>CO₂e for each kWh, over the life cycle.</source>
        <translation>CO₂e je kWh, über den Lebenszyklus.</translation>
    </message>
    <message>
        <source>Capacity factor</source>
        <translation>Kapazitätsfaktor</translation>
    </message>
    <message>
        <source>What it can give over a year, as a share of its rated power.</source>
        <translation>Was sie über ein Jahr liefern kann, als Anteil an ihrer Nennleistung.</translation>
    </message>
    <message>
        <source>Firm share</source>
        <translation>Gesicherter Anteil</translation>
    </message>
    <message>
        <source>The share of its rated power that can be counted on in the peak hour.</source>
        <translation>Der Anteil der Nennleistung, auf den in der Spitzenstunde Verlass ist.</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Von Beginn an</translation>
    </message>
    <message>
        <source>Nothing of the kind is planned.</source>
        <translation>Nichts dieser Art ist geplant.</translation>
    </message>
    <message>
        <source>One year</source>
        <translation>Ein Jahr</translation>
    </message>
    <message>
        <source>365 days</source>
        <translation>365 Tage</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>unknown %1 &quot;%2&quot;; there are none</source>
        <translation>%1 „%2“ ist unbekannt; es gibt keine</translation>
    </message>
    <message>
        <source>unknown %1 &quot;%2&quot;; the nearest is &quot;%3&quot;, and just one of the two writes an accent as a character of its own</source>
        <translation>%1 „%2“ ist unbekannt; am ähnlichsten ist „%3“, und nur eine der beiden Schreibweisen führt einen Akzent als eigenes Zeichen</translation>
    </message>
    <message>
        <source>unknown %1 &quot;%2&quot;; the nearest is &quot;%3&quot;</source>
        <translation>%1 „%2“ ist unbekannt; am ähnlichsten ist „%3“</translation>
    </message>
    <message>
        <source>unknown %1 &quot;%2&quot;; the known ones are %3</source>
        <translation>%1 „%2“ ist unbekannt; bekannt sind %3</translation>
    </message>
    <message>
        <source>Hardware price</source>
        <translation>Hardwarepreis</translation>
    </message>
    <message>
        <source>Hardware price, low</source>
        <translation>Hardwarepreis, niedrig</translation>
    </message>
    <message>
        <source>Hardware price, high</source>
        <translation>Hardwarepreis, hoch</translation>
    </message>
    <message>
        <source>Racks, network and storage, with their upkeep and insurance, as a share of their price.</source>
        <translation>Racks, Netzwerk und Storage samt Wartung und Versicherung, als Anteil an ihrem Preis.</translation>
    </message>
    <message>
        <source>IT life, low</source>
        <translation>Nutzungsdauer IT, niedrig</translation>
    </message>
    <message>
        <source>IT life, high</source>
        <translation>Nutzungsdauer IT, hoch</translation>
    </message>
    <message>
        <source>In years more or less than the plan has.</source>
        <translation>In Jahren mehr oder weniger als im Plan.</translation>
    </message>
    <message>
        <source>Resale value, low</source>
        <translation>Wiederverkauf, niedrig</translation>
    </message>
    <message>
        <source>Resale value, high</source>
        <translation>Wiederverkauf, hoch</translation>
    </message>
    <message>
        <source>In percentage points of the price.</source>
        <translation>In Prozentpunkten des Preises.</translation>
    </message>
    <message>
        <source>Utilisation, low</source>
        <translation>Auslastung, niedrig</translation>
    </message>
    <message>
        <source>Utilisation, high</source>
        <translation>Auslastung, hoch</translation>
    </message>
    <message>
        <source>As a share of each site&apos;s own. It stops at full use.</source>
        <translation>Als Anteil am Wert jedes Standorts. Höchstens bis zur Vollauslastung.</translation>
    </message>
    <message>
        <source>Power price, low</source>
        <translation>Strompreis, niedrig</translation>
    </message>
    <message>
        <source>Power price, high</source>
        <translation>Strompreis, hoch</translation>
    </message>
    <message>
        <source>Energy and demand charges, as a share of their price.</source>
        <translation>Energie und Leistungsentgelte, als Anteil an ihrem Preis.</translation>
    </message>
    <message>
        <source>Building cost, low</source>
        <translation>Baukosten, niedrig</translation>
    </message>
    <message>
        <source>Building cost, high</source>
        <translation>Baukosten, hoch</translation>
    </message>
    <message>
        <source>Facility, grid works, upgrade works and fit-out, with their upkeep and insurance, as a share of their price.</source>
        <translation>Gebäude, Netzausbau, Umbaumaßnahmen und Mieterausbau samt Wartung und Versicherung, als Anteil an ihrem Preis.</translation>
    </message>
    <message>
        <source>Discount rate, low</source>
        <translation>Kalkulationszins, niedrig</translation>
    </message>
    <message>
        <source>Discount rate, high</source>
        <translation>Kalkulationszins, hoch</translation>
    </message>
    <message>
        <source>In percentage points.</source>
        <translation>In Prozentpunkten.</translation>
    </message>
    <message>
        <source>Staff and upkeep</source>
        <translation>Personal und Wartung</translation>
    </message>
    <message>
        <source>Staff and upkeep, low</source>
        <translation>Personal und Wartung, niedrig</translation>
    </message>
    <message>
        <source>Staff and upkeep, high</source>
        <translation>Personal und Wartung, hoch</translation>
    </message>
    <message>
        <source>Staff, maintenance, software and insurance, as a share of their cost.</source>
        <translation>Personal, Wartung, Software und Versicherung, als Anteil an ihren Kosten.</translation>
    </message>
    <message>
        <source>Colocation and rent</source>
        <translation>Colocation und Miete</translation>
    </message>
    <message>
        <source>Colocation and rent, low</source>
        <translation>Colocation und Miete, niedrig</translation>
    </message>
    <message>
        <source>Colocation and rent, high</source>
        <translation>Colocation und Miete, hoch</translation>
    </message>
    <message>
        <source>What colocated and rented sites pay, as a share of it.</source>
        <translation>Was Colocation- und Mietstandorte zahlen, als Anteil daran.</translation>
    </message>
    <message>
        <source>Sale price, low</source>
        <translation>Verkaufspreis, niedrig</translation>
    </message>
    <message>
        <source>Sale price, high</source>
        <translation>Verkaufspreis, hoch</translation>
    </message>
    <message>
        <source>As a share of the price. It moves the NPV alone.</source>
        <translation>Als Anteil am Preis. Wirkt nur auf den Kapitalwert.</translation>
    </message>
    <message>
        <source>Ranges for risk</source>
        <translation>Risikospannen</translation>
    </message>
    <message>
        <source>%1% to +%2%</source>
        <translation>%1 % bis +%2 %</translation>
    </message>
    <message>
        <source>%1 to +%2 years</source>
        <translation>%1 bis +%2 Jahre</translation>
    </message>
    <message>
        <source>%1 to +%2 points</source>
        <translation>%1 bis +%2 Punkte</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>months</source>
        <translation>Monate</translation>
    </message>
    <message>
        <source>$/kW-month</source>
        <translation>$/kW-Monat</translation>
    </message>
    <message>
        <source>m³/day</source>
        <translation>m³/Tag</translation>
    </message>
    <message>
        <source>it names a site that is not in the plan</source>
        <translation>der genannte Standort ist nicht im Plan</translation>
    </message>
    <message>
        <source>it must name a site, not a hub</source>
        <translation>erwartet wird ein Standort, kein Hub</translation>
    </message>
    <message>
        <source>undrawn GPUs need a rack type with GPUs, and &quot;%1&quot; has none</source>
        <translation>für nicht gezeichnete GPUs ist ein Racktyp mit GPUs nötig, doch „%1“ hat keine</translation>
    </message>
    <message>
        <source>its id is not its own</source>
        <translation>die ID ist nicht eindeutig</translation>
    </message>
    <message>
        <source>the plan has more than the limit of %1 racks</source>
        <translation>der Plan überschreitet die Grenze von %1 Racks</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s LinkX range for 100G lanes</source>
        <translation>Das LinkX-Sortiment von NVIDIA für 100G-Lanes</translation>
    </message>
    <message>
        <source>NVIDIA offers none for 200G lanes</source>
        <translation>NVIDIA bietet für 200G-Lanes keine an</translation>
    </message>
    <message>
        <source>From the floor plan: up to the tray, along it at right angles and down, with a tenth of slack. Undrawn racks are taken to stand in a square.</source>
        <translation>Aus dem Grundriss: hinauf zur Kabelrinne, rechtwinklig an ihr entlang und hinab, mit einem Zehntel Reserve. Für nicht gezeichnete Racks wird eine quadratische Aufstellung angenommen.</translation>
    </message>
    <message>
        <source>Power of a copper cable</source>
        <translation>Leistung eines Kupferkabels</translation>
    </message>
    <message>
        <source>NVIDIA gives at most 0.1 W an end</source>
        <translation>NVIDIA nennt höchstens 0,1 W je Ende</translation>
    </message>
    <message>
        <source>An active cable&apos;s power over an optic&apos;s</source>
        <translation>Leistung eines aktiven Kabels relativ zur Optik</translation>
    </message>
    <message>
        <source>NVIDIA gives 1.5 W an end at 800G, and 16 W for the optic</source>
        <translation>NVIDIA nennt 1,5 W je Ende bei 800G und 16 W für die Optik</translation>
    </message>
    <message>
        <source>A copper cable&apos;s price over an optic&apos;s</source>
        <translation>Preis eines Kupferkabels relativ zur Optik</translation>
    </message>
    <message>
        <source>An active cable&apos;s price over a passive one&apos;s</source>
        <translation>Preis eines aktiven Kabels relativ zum passiven</translation>
    </message>
    <message>
        <source>A multimode optic&apos;s price over a single-mode one&apos;s</source>
        <translation>Preis einer Multimode- relativ zur Singlemode-Optik</translation>
    </message>
    <message>
        <source>A 2 km optic&apos;s price over a 500 m one&apos;s</source>
        <translation>Preis einer 2-km- relativ zur 500-m-Optik</translation>
    </message>
    <message>
        <source>A 10 km optic&apos;s price over a 500 m one&apos;s</source>
        <translation>Preis einer 10-km- relativ zur 500-m-Optik</translation>
    </message>
    <message>
        <source>A long-reach optic&apos;s power over a 500 m one&apos;s</source>
        <translation>Leistung einer Langstrecken- relativ zur 500-m-Optik</translation>
    </message>
    <message>
        <source>Fibre for a link, a metre</source>
        <translation>Faser für einen Link, je Meter</translation>
    </message>
    <message>
        <source>One metre</source>
        <translation>Ein Meter</translation>
    </message>
    <message>
        <source>Fibre</source>
        <translation>Glasfaser</translation>
    </message>
    <message>
        <source>The lengths of all the links that are not copper.</source>
        <translation>Die Längen aller Links, die nicht aus Kupfer sind.</translation>
    </message>
    <message>
        <source>It is passive.</source>
        <translation>Ein passives Bauteil.</translation>
    </message>
    <message>
        <source>One at each pluggable end of the links for which nothing cheaper reaches.</source>
        <translation>Eine an jedem steckbaren Ende der Links, für die nichts Günstigeres reicht.</translation>
    </message>
    <message>
        <source>The links for which it reaches, and nothing cheaper does.</source>
        <translation>Die Links, für die es reicht und nichts Günstigeres.</translation>
    </message>
    <message>
        <source>Copper cables</source>
        <translation>Kupferkabel</translation>
    </message>
    <message>
        <source>Active copper cables</source>
        <translation>Aktive Kupferkabel</translation>
    </message>
    <message>
        <source>Multimode optics</source>
        <translation>Multimode-Optiken</translation>
    </message>
    <message>
        <source>Single-mode optics, 500 m</source>
        <translation>Singlemode-Optiken, 500 m</translation>
    </message>
    <message>
        <source>Single-mode optics, 2 km</source>
        <translation>Singlemode-Optiken, 2 km</translation>
    </message>
    <message>
        <source>Single-mode optics, 10 km</source>
        <translation>Singlemode-Optiken, 10 km</translation>
    </message>
    <message>
        <source>Mean cable from GPU to leaf</source>
        <translation>Mittlere Kabellänge von GPU zu Leaf</translation>
    </message>
    <message>
        <source>Mean cable from leaf to spine</source>
        <translation>Mittlere Kabellänge von Leaf zu Spine</translation>
    </message>
    <message>
        <source>Mean cable from spine to core</source>
        <translation>Mittlere Kabellänge von Spine zu Core</translation>
    </message>
    <message>
        <source>Mean cable from core to super-core</source>
        <translation>Mittlere Kabellänge von Core zu Super-Core</translation>
    </message>
    <message>
        <source>GPUs on one rail</source>
        <translation>GPUs auf einer Rail</translation>
    </message>
    <message>
        <source>Switches of k ports reach k²/2 GPUs in two tiers, k³/4 in three and k⁴/8 in four, and more if they are oversubscribed.</source>
        <translation>Switches mit k Ports erreichen k²/2 GPUs in zwei Ebenen, k³/4 in drei und k⁴/8 in vier, bei Überbuchung mehr.</translation>
    </message>
    <message>
        <source>In each plane, one for each GPU and one for each uplink of every tier.</source>
        <translation>In jeder Plane einer je GPU und einer je Uplink jeder Ebene.</translation>
    </message>
    <message>
        <source>For one port a GPU in each plane, in whole rail groups.</source>
        <translation>Für einen Port je GPU in jeder Plane, in ganzen Rail-Gruppen.</translation>
    </message>
    <message>
        <source>They take every uplink of the tier below. In two tiers, each leaf reaches every spine by the same number of links.</source>
        <translation>Sie nehmen alle Uplinks der Ebene darunter auf. Bei zwei Ebenen erreicht jedes Leaf jeden Spine über gleich viele Links.</translation>
    </message>
    <message>
        <source>Oversubscription as built</source>
        <translation>Tatsächliche Überbuchung</translation>
    </message>
    <message>
        <source>That of each tier below the top, multiplied. Ports split in whole numbers, and a single switch blocks nothing.</source>
        <translation>Das Produkt über alle Ebenen unter der obersten. Ports teilen sich ganzzahlig auf, und ein einzelner Switch blockiert nichts.</translation>
    </message>
    <message>
        <source>One way, within one rail.</source>
        <translation>Je Richtung, innerhalb einer Rail.</translation>
    </message>
    <message>
        <source>The network cards&apos;, which is less than the fabric offers.</source>
        <translation>Die der Netzwerkkarten; sie ist geringer als die der Fabric.</translation>
    </message>
    <message>
        <source>Leaf switches</source>
        <translation>Leaf-Switches</translation>
    </message>
    <message>
        <source>Spine switches</source>
        <translation>Spine-Switches</translation>
    </message>
    <message>
        <source>Core switches</source>
        <translation>Core-Switches</translation>
    </message>
    <message>
        <source>Super-core switches</source>
        <translation>Super-Core-Switches</translation>
    </message>
    <message>
        <source>There is no fabric.</source>
        <translation>Es gibt keine Fabric.</translation>
    </message>
    <message>
        <source>There are no GPUs to join.</source>
        <translation>Es gibt keine GPUs zu verbinden.</translation>
    </message>
    <message>
        <source>One km</source>
        <translation>Ein km</translation>
    </message>
    <message>
        <source>Delay per km of fibre</source>
        <translation>Verzögerung je km Faser</translation>
    </message>
    <message>
        <source>Light in glass with a group index of 1.47</source>
        <translation>Licht in Glas mit einem Gruppenindex von 1,47</translation>
    </message>
    <message>
        <source>Transponders and routers</source>
        <translation>Transponder und Router</translation>
    </message>
    <message>
        <source>Estimate for both ends</source>
        <translation>Schätzung für beide Enden</translation>
    </message>
    <message>
        <source>Fitted to Microsoft&apos;s round-trip times between Azure regions, June 2025</source>
        <translation>Angepasst an Microsofts Umlaufzeiten zwischen Azure-Regionen, Juni 2025</translation>
    </message>
    <message>
        <source>Fixed delay</source>
        <translation>Feste Verzögerung</translation>
    </message>
    <message>
        <source>Round trip per km</source>
        <translation>Umlaufzeit je km</translation>
    </message>
    <message>
        <source>Fixed delay within a metro</source>
        <translation>Feste Verzögerung in einer Metropolregion</translation>
    </message>
    <message>
        <source>Reach of a metro</source>
        <translation>Reichweite einer Metropolregion</translation>
    </message>
    <message>
        <source>A wave per km, a month</source>
        <translation>Wellenlänge je km und Monat</translation>
    </message>
    <message>
        <source>One wave</source>
        <translation>Eine Wellenlänge</translation>
    </message>
    <message>
        <source>A wave&apos;s ends, a month</source>
        <translation>Enden einer Wellenlänge, pro Monat</translation>
    </message>
    <message>
        <source>Volume exponent</source>
        <translation>Mengenexponent</translation>
    </message>
    <message>
        <source>Distance between the ends</source>
        <translation>Entfernung zwischen den Enden</translation>
    </message>
    <message>
        <source>Detour of an unsurveyed route</source>
        <translation>Umwegfaktor einer nicht vermessenen Trasse</translation>
    </message>
    <message>
        <source>Fibre routes run 1.5 to 2 times the geodesic</source>
        <translation>Glasfasertrassen sind 1,5- bis 2-mal so lang wie die Luftlinie</translation>
    </message>
    <message>
        <source>Carrying a TB over a km</source>
        <translation>Transport je TB und km</translation>
    </message>
    <message>
        <source>TB that a wave carries in a month</source>
        <translation>TB je Wellenlänge und Monat</translation>
    </message>
    <message>
        <source>At 400 Gb/s</source>
        <translation>Bei 400 Gb/s</translation>
    </message>
    <message>
        <source>Mean load of a wave</source>
        <translation>Mittlere Last einer Wellenlänge</translation>
    </message>
    <message>
        <source>Round trip of a new link</source>
        <translation>Umlaufzeit einer neuen Strecke</translation>
    </message>
    <message>
        <source>Detour from a drawn route</source>
        <translation>Umwegfaktor einer gezeichneten Trasse</translation>
    </message>
    <message>
        <source>Estimate of bends and slack that a drawing leaves out</source>
        <translation>Schätzung für Bögen und Reservelängen, die in der Zeichnung fehlen</translation>
    </message>
    <message>
        <source>The WGS84 geodesic along the drawn route</source>
        <translation>Die WGS84-Geodäte entlang der gezeichneten Trasse</translation>
    </message>
    <message>
        <source>One Tb/s</source>
        <translation>Ein Tb/s</translation>
    </message>
    <message>
        <source>Switch power per Tb/s</source>
        <translation>Switch-Leistung je Tb/s</translation>
    </message>
    <message>
        <source>An NVIDIA QM9700 draws 747 W for 25.6 Tb/s</source>
        <translation>Ein NVIDIA QM9700 nimmt für 25,6 Tb/s 747 W auf</translation>
    </message>
    <message>
        <source>Switch price per Tb/s</source>
        <translation>Switch-Preis je Tb/s</translation>
    </message>
    <message>
        <source>Bandwidth of a rack unit</source>
        <translation>Bandbreite je Höheneinheit</translation>
    </message>
    <message>
        <source>Estimate: a QM9700 has 25.6 Tb/s in 1U, an SN5600 51.2 in 2U and a Q3400 115.2 in 4U</source>
        <translation>Schätzung: Ein QM9700 hat 25,6 Tb/s auf 1U, ein SN5600 51,2 auf 2U und ein Q3400 115,2 auf 4U</translation>
    </message>
    <message>
        <source>Optic power per Tb/s</source>
        <translation>Optik-Leistung je Tb/s</translation>
    </message>
    <message>
        <source>An NVIDIA 800G DR8 transceiver draws 16 W</source>
        <translation>Ein Transceiver NVIDIA 800G DR8 nimmt 16 W auf</translation>
    </message>
    <message>
        <source>Optic price per Tb/s</source>
        <translation>Optik-Preis je Tb/s</translation>
    </message>
    <message>
        <source>Ports of a typical switch</source>
        <translation>Ports eines typischen Switches</translation>
    </message>
    <message>
        <source>Port rate of a typical switch</source>
        <translation>Portrate eines typischen Switches</translation>
    </message>
    <message>
        <source>GPU nodes</source>
        <translation>GPU-Knoten</translation>
    </message>
    <message>
        <source>Ports to nodes</source>
        <translation>Ports zu den Knoten</translation>
    </message>
    <message>
        <source>A fat tree of the fewest tiers.</source>
        <translation>Ein Fat Tree mit möglichst wenigen Ebenen.</translation>
    </message>
    <message>
        <source>One at each end of every link.</source>
        <translation>Eine an jedem Ende jedes Links.</translation>
    </message>
    <message>
        <source>Ports of a management switch</source>
        <translation>Ports eines Management-Switches</translation>
    </message>
    <message>
        <source>Power of a management switch</source>
        <translation>Leistung eines Management-Switches</translation>
    </message>
    <message>
        <source>Price of a management switch</source>
        <translation>Preis eines Management-Switches</translation>
    </message>
    <message>
        <source>Height of a management switch</source>
        <translation>Höhe eines Management-Switches</translation>
    </message>
    <message>
        <source>Management switches</source>
        <translation>Management-Switches</translation>
    </message>
    <message>
        <source>Oversubscription of the storage network</source>
        <translation>Überbuchung des Storage-Netzwerks</translation>
    </message>
    <message>
        <source>A site with no fabric counts none</source>
        <translation>Bei einem Standort ohne Fabric wird nichts angesetzt</translation>
    </message>
    <message>
        <source>Front-end switches</source>
        <translation>Frontend-Switches</translation>
    </message>
    <message>
        <source>Front-end optics</source>
        <translation>Frontend-Optiken</translation>
    </message>
    <message>
        <source>Storage switches</source>
        <translation>Storage-Switches</translation>
    </message>
    <message>
        <source>Storage optics</source>
        <translation>Storage-Optiken</translation>
    </message>
    <message>
        <source>Usable height of a rack</source>
        <translation>Nutzbare Höhe eines Racks</translation>
    </message>
    <message>
        <source>Floor for a rack, with its aisles</source>
        <translation>Fläche je Rack, mit Gängen</translation>
    </message>
    <message>
        <source>Height of the switches</source>
        <translation>Höhe der Switches</translation>
    </message>
    <message>
        <source>Network positions in the rows</source>
        <translation>Netzwerkstellplätze in den Reihen</translation>
    </message>
    <message>
        <source>Storage positions in the rows</source>
        <translation>Storage-Stellplätze in den Reihen</translation>
    </message>
    <message>
        <source>For the network and storage racks that the rows have no position for.</source>
        <translation>Für die Netzwerk- und Storage-Racks, die in den Reihen keinen Stellplatz haben.</translation>
    </message>
    <message>
        <source>Front-end, storage and management networks</source>
        <translation>Frontend-, Storage- und Management-Netzwerk</translation>
    </message>
    <message>
        <source>Load of the fabrics</source>
        <translation>Last der Fabrics</translation>
    </message>
    <message>
        <source>Fabrics</source>
        <translation>Fabrics</translation>
    </message>
    <message>
        <source>Writes over reads</source>
        <translation>Verhältnis Schreiben zu Lesen</translation>
    </message>
    <message>
        <source>Reads that the GPUs need</source>
        <translation>Leserate, die die GPUs brauchen</translation>
    </message>
    <message>
        <source>Storage that the GPUs need</source>
        <translation>Storage, den die GPUs brauchen</translation>
    </message>
    <message>
        <source>Storage servers needed</source>
        <translation>Benötigte Storage-Server</translation>
    </message>
    <message>
        <source>Servers for throughput</source>
        <translation>Server für den Durchsatz</translation>
    </message>
    <message>
        <source>Servers for capacity</source>
        <translation>Server für die Kapazität</translation>
    </message>
    <message>
        <source>Height of the storage servers</source>
        <translation>Höhe der Storage-Server</translation>
    </message>
    <message>
        <source>Storage load</source>
        <translation>Storage-Last</translation>
    </message>
    <message>
        <source>No drawn links join the two.</source>
        <translation>Keine gezeichneten Strecken verbinden die beiden.</translation>
    </message>
    <message>
        <source>One way. These links are the narrowest cut between the two.</source>
        <translation>Je Richtung. Diese Strecken bilden den Engpass zwischen den beiden.</translation>
    </message>
    <message>
        <source>There is no route to cut.</source>
        <translation>Es gibt keine Trasse, die sich trennen ließe.</translation>
    </message>
    <message>
        <source>With the link or conduit lost that costs the most, these links are the narrowest cut.</source>
        <translation>Nach dem schwersten Ausfall einer Strecke oder eines Kabelkanals bilden diese Strecken den Engpass.</translation>
    </message>
    <message>
        <source>One cut leaves no route.</source>
        <translation>Nach einer einzigen Trennung bleibt keine Trasse.</translation>
    </message>
    <message>
        <source>The hall has more than the %1 racks whose air can be solved. Split it.</source>
        <translation>Die Luft lässt sich für höchstens %1 Racks berechnen, und die Halle hat mehr. Teilen Sie sie.</translation>
    </message>
    <message>
        <source>No rack that is drawn in the hall gives heat to its air.</source>
        <translation>Kein in der Halle gezeichnetes Rack gibt Wärme an die Luft ab.</translation>
    </message>
    <message>
        <source>The hall has no air handler, so nothing takes %1 out of its air. Add some.</source>
        <translation>Die Halle hat keinen Umluftkühler, daher werden %1 nicht aus der Luft abgeführt. Fügen Sie Umluftkühler hinzu.</translation>
    </message>
    <message>
        <source>Every air handler has failed, so nothing takes %1 out of the hall&apos;s air.</source>
        <translation>Alle Umluftkühler sind ausgefallen, daher werden %1 nicht aus der Hallenluft abgeführt.</translation>
    </message>
    <message>
        <source>allows</source>
        <translation>erlaubt</translation>
    </message>
    <message>
        <source>recommends</source>
        <translation>empfiehlt</translation>
    </message>
    <message>
        <source>Rack %1 takes in air at %2, and ASHRAE&apos;s class %3 %4 at most %5.</source>
        <translation>Rack %1 saugt Luft mit %2 an; die ASHRAE-Klasse %3 %4 höchstens %5.</translation>
    </message>
    <message>
        <source>%1 Of %2 racks, %3 are over that.</source>
        <translation>%1 Von %2 Racks liegen %3 darüber.</translation>
    </message>
    <message>
        <source>%1 The site&apos;s supply air is %2 already.</source>
        <translation>%1 Schon die Zuluft des Standorts hat %2.</translation>
    </message>
    <message>
        <source>%1 With open aisles, the method errs on the warm side.</source>
        <translation>%1 Bei offenen Gängen rechnet das Verfahren eher zu warm.</translation>
    </message>
    <message>
        <source>The air handlers that still work</source>
        <translation>Die noch laufenden Umluftkühler</translation>
    </message>
    <message>
        <source>The air handlers</source>
        <translation>Die Umluftkühler</translation>
    </message>
    <message>
        <source>%1, less the share that other load takes,</source>
        <translation>%1 (ohne den Anteil für andere Last)</translation>
    </message>
    <message>
        <source>%1 are set to %2, and the racks draw %3, so they take the rest from their own exhaust.</source>
        <translation>%1 sind auf %2 eingestellt, die Racks saugen aber %3 an und holen den Rest aus der eigenen Abluft.</translation>
    </message>
    <message>
        <source>%1 move at most %2, and the racks draw %3, so they take the rest from their own exhaust. Add air handlers.</source>
        <translation>%1 fördern höchstens %2, die Racks saugen aber %3 an und holen den Rest aus der eigenen Abluft. Fügen Sie Umluftkühler hinzu.</translation>
    </message>
    <message>
        <source>%1 are rated for %2, and the racks give %3, so the air comes in too warm. Add air handlers.</source>
        <translation>%1 sind für %2 ausgelegt, die Racks geben aber %3 ab, daher ist die Zuluft zu warm. Fügen Sie Umluftkühler hinzu.</translation>
    </message>
    <message>
        <source>Rack %1 has under 0.3 m of air at its front or its back, so its temperature means little. Racks that are sealed off so: %2. Move them, or what stands against them.</source>
        <translation>Rack %1 hat vorn oder hinten weniger als 0,3 m Luftraum, daher sagt seine Temperatur wenig aus. So verstellte Racks: %2. Verschieben Sie die Racks oder das Hindernis.</translation>
    </message>
    <message>
        <source>The cold aisles are closed, and the air comes in outside them, so the racks get only what leaks in.</source>
        <translation>Die Kaltgänge sind geschlossen, die Zuluft tritt aber außerhalb ein. Die Racks erhalten daher nur Leckluft.</translation>
    </message>
    <message>
        <source>Bring air into the cold aisles</source>
        <translation>Zuluft in die Kaltgänge führen</translation>
    </message>
    <message>
        <source>Some racks get so little fresh air that it finds no steady temperature within %1 of the supply. The temperatures shown are too low.</source>
        <translation>Manche Racks erhalten so wenig frische Luft, dass sich bis %1 über der Zuluft keine stabile Temperatur einstellt. Die gezeigten Temperaturen sind zu niedrig.</translation>
    </message>
    <message>
        <source>The existing hall&apos;s air handlers are not placed, so %1 usual ones are assumed. Add the real ones from the hall&apos;s right-click menu.</source>
        <translation>Die Umluftkühler der Bestandshalle sind nicht platziert, daher werden %1 übliche angenommen. Fügen Sie die tatsächlichen über das Kontextmenü der Halle hinzu.</translation>
    </message>
    <message>
        <source>%1 of the hall&apos;s heat to air is from equipment with no place in its rows, such as the network room. It is left out, with its share of the air handlers.</source>
        <translation>%1 der Wärme an die Hallenluft stammen von Geräten ohne Platz in den Reihen, etwa im Netzwerkraum. Sie bleiben samt ihrem Anteil an den Umluftkühlern unberücksichtigt.</translation>
    </message>
    <message>
        <source>The hall is too large for the usual grid, so its cells are %1 wide. That is too coarse to tell one aisle from the next.</source>
        <translation>Die Halle ist für das übliche Gitter zu groß, daher sind die Zellen %1 breit. Das ist zu grob, um benachbarte Gänge zu unterscheiden.</translation>
    </message>
    <message>
        <source>The hall is too large for the usual grid, so its cells are %1 wide.</source>
        <translation>Die Halle ist für das übliche Gitter zu groß, daher sind die Zellen %1 breit.</translation>
    </message>
    <message>
        <source>No air to spare</source>
        <translation>Keine Luftreserve</translation>
    </message>
    <message>
        <source>Heat to the air</source>
        <translation>Wärme an die Luft</translation>
    </message>
    <message>
        <source>The part of the hall&apos;s that comes from the racks drawn in it, at their design load.</source>
        <translation>Der Teil der Hallenwärme, der von den gezeichneten Racks stammt, bei Auslegungslast.</translation>
    </message>
    <message>
        <source>Air that the racks draw</source>
        <translation>Von den Racks angesaugte Luft</translation>
    </message>
    <message>
        <source>The drawn racks&apos; share of the heat</source>
        <translation>Wärmeanteil der gezeichneten Racks</translation>
    </message>
    <message>
        <source>Load that is not drawn takes the rest of the air handlers.</source>
        <translation>Der Rest der Umluftkühler entfällt auf nicht gezeichnete Last.</translation>
    </message>
    <message>
        <source>Flow of the working air handlers</source>
        <translation>Volumenstrom der laufenden Umluftkühler</translation>
    </message>
    <message>
        <source>The most air for these racks</source>
        <translation>Maximale Luftmenge für diese Racks</translation>
    </message>
    <message>
        <source>Cooling for these racks</source>
        <translation>Kühlung für diese Racks</translation>
    </message>
    <message>
        <source>Capacity of the working air handlers</source>
        <translation>Kühlleistung der laufenden Umluftkühler</translation>
    </message>
    <message>
        <source>Air called for</source>
        <translation>Angeforderte Luft</translation>
    </message>
    <message>
        <source>What is called for, as far as the working air handlers move it.</source>
        <translation>Die angeforderte Menge, soweit die laufenden Umluftkühler sie fördern.</translation>
    </message>
    <message>
        <source>The air cannot be solved; see the findings.</source>
        <translation>Die Luft lässt sich nicht berechnen; siehe Befunde.</translation>
    </message>
    <message>
        <source>Steady potential flow on a grid, and the heat that it carries. It screens for recirculation, and is no CFD: it sees neither jets nor rising plumes.</source>
        <translation>Stationäre Potentialströmung auf einem Gitter samt Wärmetransport. Eine Vorprüfung auf Rezirkulation, keine CFD: Freistrahlen und Auftrieb werden nicht erfasst.</translation>
    </message>
    <message>
        <source>Side of a cell</source>
        <translation>Kantenlänge einer Zelle</translation>
    </message>
    <message>
        <source>Air needs met</source>
        <translation>Gedeckter Luftbedarf</translation>
    </message>
    <message>
        <source>Warmest inlet</source>
        <translation>Wärmster Einlass</translation>
    </message>
    <message>
        <source>Racks over recommended</source>
        <translation>Racks über Empfehlung</translation>
    </message>
    <message>
        <source>Racks over allowable</source>
        <translation>Racks über zulässigem Wert</translation>
    </message>
    <message>
        <source>Heat to the air handlers</source>
        <translation>Wärme an die Umluftkühler</translation>
    </message>
    <message>
        <source>No rack draws air.</source>
        <translation>Kein Rack saugt Luft an.</translation>
    </message>
    <message>
        <source>The warmest inlet is %1, at rack %2, where class %3 allows %4.</source>
        <translation>Der wärmste Einlass hat %1, an Rack %2; Klasse %3 erlaubt dort %4.</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>at most %1 scenarios are compared with the base, so leave another out first</source>
        <translation>höchstens %1 Szenarien werden mit der Basis verglichen; nehmen Sie zuerst ein anderes heraus</translation>
    </message>
    <message>
        <source>Maintenance of the facility</source>
        <translation>Gebäudewartung</translation>
    </message>
    <message>
        <source>Insurance of the facility</source>
        <translation>Versicherung des Gebäudes</translation>
    </message>
    <message>
        <source>Cost of housing its load, a year</source>
        <translation>Unterbringung seiner Last, pro Jahr</translation>
    </message>
    <message>
        <source>Housing at the cheapest large sites</source>
        <translation>Unterbringung an den günstigsten großen Standorten</translation>
    </message>
    <message>
        <source>Their IT load</source>
        <translation>Deren IT-Last</translation>
    </message>
    <message>
        <source>Annual cost of the cheapest large sites</source>
        <translation>Jahreskosten der günstigsten großen Standorte</translation>
    </message>
    <message>
        <source>Their GPUs</source>
        <translation>Deren GPUs</translation>
    </message>
    <message>
        <source>Premium over the cheapest large sites</source>
        <translation>Aufpreis gegenüber den günstigsten großen Standorten</translation>
    </message>
    <message>
        <source>It is one of them.</source>
        <translation>Er gehört selbst dazu.</translation>
    </message>
    <message>
        <source>A rent holds the GPUs too, so whole costs are compared, GPU for GPU.</source>
        <translation>Eine Miete schließt die GPUs ein, daher werden die Gesamtkosten je GPU verglichen.</translation>
    </message>
    <message>
        <source>Kilowatt for kilowatt, without the IT equipment, and with every GPU busy.</source>
        <translation>Je Kilowatt, ohne IT-Ausstattung und bei voll ausgelasteten GPUs.</translation>
    </message>
    <message>
        <source>None of the cheapest large sites is within its latency limit, residency and law.</source>
        <translation>Keiner der günstigsten großen Standorte erfüllt seine Vorgaben zu Latenz, Datenresidenz und Recht.</translation>
    </message>
    <message>
        <source>What it pays here</source>
        <translation>Was er hier zahlt</translation>
    </message>
    <message>
        <source>GPUs that need it near</source>
        <translation>GPUs, die seine Nähe brauchen</translation>
    </message>
    <message>
        <source>What its nearness earns, a year</source>
        <translation>Ertrag seiner Nähe, pro Jahr</translation>
    </message>
    <message>
        <source>It serves nothing that the fleet&apos;s cheapest large sites could not.</source>
        <translation>Er deckt nichts, was nicht auch die günstigsten großen Standorte der Flotte decken könnten.</translation>
    </message>
    <message>
        <source>Nearness after its premium</source>
        <translation>Ertrag der Nähe nach Aufpreis</translation>
    </message>
    <message>
        <source>The GPUs themselves are not paid for out of it, so it is no profit.</source>
        <translation>Die GPUs selbst sind davon nicht bezahlt, es ist also kein Gewinn.</translation>
    </message>
    <message>
        <source>%1 of its GPUs wait for power, the last until %2</source>
        <translation>%1 seiner GPUs warten auf Strom, die letzten bis %2</translation>
    </message>
    <message>
        <source>its peak load is %1, and it has %2</source>
        <translation>seine Spitzenlast beträgt %1, verfügbar sind %2</translation>
    </message>
    <message>
        <source>its parcel of %1 has no room for another hall like its largest</source>
        <translation>sein Grundstück von %1 hat keinen Platz für eine weitere Halle wie die größte</translation>
    </message>
    <message>
        <source>its thirstiest day takes %1, and it has %2</source>
        <translation>sein höchster Tagesverbrauch an Wasser beträgt %1, verfügbar sind %2</translation>
    </message>
    <message>
        <source>Its staff cost is typed.</source>
        <translation>Seine Personalkosten sind eingegeben.</translation>
    </message>
    <message>
        <source>Staff as near a large city as the fleet&apos;s best</source>
        <translation>Personal bei Großstadtnähe wie am besten Standort der Flotte</translation>
    </message>
    <message>
        <source>It is in the rent.</source>
        <translation>In der Miete enthalten.</translation>
    </message>
    <message>
        <source>It is not modelled at this site.</source>
        <translation>An diesem Standort nicht modelliert.</translation>
    </message>
    <message>
        <source>No site of the fleet is better off.</source>
        <translation>Kein Standort der Flotte steht besser da.</translation>
    </message>
    <message>
        <source>The fleet&apos;s best</source>
        <translation>Bestwert der Flotte</translation>
    </message>
    <message>
        <source>Full grid</source>
        <translation>Netz ausgeschöpft</translation>
    </message>
    <message>
        <source>Late grid</source>
        <translation>Netz zu spät</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Excess cost of power</source>
        <translation>Mehrkosten für Strom</translation>
    </message>
    <message>
        <source>Excess cost of the climate</source>
        <translation>Mehrkosten durch das Klima</translation>
    </message>
    <message>
        <source>Excess cost of building</source>
        <translation>Mehrkosten für den Bau</translation>
    </message>
    <message>
        <source>Excess cost of staff</source>
        <translation>Mehrkosten für Personal</translation>
    </message>
    <message>
        <source>its provider bears the local conditions</source>
        <translation>die örtlichen Bedingungen trägt der Anbieter</translation>
    </message>
    <message>
        <source>no limit binds, and no other site is better off</source>
        <translation>keine Grenze ist maßgebend, und kein anderer Standort steht besser da</translation>
    </message>
    <message>
        <source>power costs %1 against %2 at %3, which is %4 a year</source>
        <translation>Strom kostet %1 gegenüber %2 in %3, das sind %4 pro Jahr</translation>
    </message>
    <message>
        <source>its PUE is %1 against %2 at %3, which costs %4 a year</source>
        <translation>die PUE beträgt %1 gegenüber %2 in %3, das kostet %4 pro Jahr</translation>
    </message>
    <message>
        <source>building costs %1 against %2 at %3, which is %4 a year</source>
        <translation>der Bau kostet %1 gegenüber %2 in %3, das sind %4 pro Jahr</translation>
    </message>
    <message>
        <source>a large city is %1 away against %2 at %3, which costs %4 a year in staff</source>
        <translation>die nächste Großstadt ist %1 entfernt gegenüber %2 in %3, das kostet %4 pro Jahr an Personal</translation>
    </message>
    <message>
        <source>Saved on building, grid and land</source>
        <translation>Ersparnis bei Bau, Netz und Grundstück</translation>
    </message>
    <message>
        <source>Saved on network and storage</source>
        <translation>Ersparnis bei Netzwerk und Storage</translation>
    </message>
    <message>
        <source>Saved on energy and water</source>
        <translation>Ersparnis bei Energie und Wasser</translation>
    </message>
    <message>
        <source>Saved on upkeep and insurance</source>
        <translation>Ersparnis bei Wartung und Versicherung</translation>
    </message>
    <message>
        <source>Small sites with as many GPUs</source>
        <translation>Kleine Standorte mit ebenso vielen GPUs</translation>
    </message>
    <message>
        <source>GPUs of a small site</source>
        <translation>GPUs eines kleinen Standorts</translation>
    </message>
    <message>
        <source>The site&apos;s mix, in the whole racks that come nearest to that load.</source>
        <translation>Der Mix des Standorts, in ganzen Racks, die dieser Last am nächsten kommen.</translation>
    </message>
    <message>
        <source>IT load of a small site</source>
        <translation>IT-Last eines kleinen Standorts</translation>
    </message>
    <message>
        <source>Saved on plant</source>
        <translation>Ersparnis bei der Anlage</translation>
    </message>
    <message>
        <source>Saved on staff</source>
        <translation>Ersparnis beim Personal</translation>
    </message>
    <message>
        <source>Its price is typed, which leaves nothing to scale.</source>
        <translation>Der Preis ist eingegeben, daher gibt es nichts zu skalieren.</translation>
    </message>
    <message>
        <source>A year at the site&apos;s size</source>
        <translation>Ein Jahr bei der Größe des Standorts</translation>
    </message>
    <message>
        <source>A year at one small site</source>
        <translation>Ein Jahr an einem kleinen Standort</translation>
    </message>
    <message>
        <source>In the models this costs the same for each GPU at either size.</source>
        <translation>In den Modellen kostet dies bei beiden Größen je GPU gleich viel.</translation>
    </message>
    <message>
        <source>Both are built new at this place, at the models&apos; prices. Lines with a quote are left out.</source>
        <translation>Beide werden an diesem Ort neu gebaut, zu den Preisen der Modelle. Posten mit Angebot bleiben unberücksichtigt.</translation>
    </message>
    <message>
        <source>GPUs that pooling spares</source>
        <translation>Durch Bündelung eingesparte GPUs</translation>
    </message>
    <message>
        <source>At its daily peak, as coverage assigns it.</source>
        <translation>Zur Tagesspitze, wie die Abdeckung sie zuweist.</translation>
    </message>
    <message>
        <source>It serves fewer than two demands.</source>
        <translation>Er deckt weniger als zwei Bedarfe.</translation>
    </message>
    <message>
        <source>Sum of the peaks</source>
        <translation>Summe der Spitzen</translation>
    </message>
    <message>
        <source>Peak of the sum</source>
        <translation>Spitze der Summe</translation>
    </message>
    <message>
        <source>The demands&apos; daily curves, each by the sun at its longitude, added up every five minutes.</source>
        <translation>Die Tagesgänge der Bedarfe, jeweils nach der Sonnenzeit ihres Längengrads, alle fünf Minuten summiert.</translation>
    </message>
    <message>
        <source>Its GPUs are rented, at the same price for any number.</source>
        <translation>Seine GPUs sind gemietet, zum selben Preis bei jeder Anzahl.</translation>
    </message>
    <message>
        <source>It is a small site itself.</source>
        <translation>Er ist selbst ein kleiner Standort.</translation>
    </message>
    <message>
        <source>Saved by pooling</source>
        <translation>Ersparnis durch Bündelung</translation>
    </message>
    <message>
        <source>Cost of a GPU a year</source>
        <translation>Kosten einer GPU pro Jahr</translation>
    </message>
    <message>
        <source>Coverage does not count on it: each demand keeps the GPUs of its own peak.</source>
        <translation>Die Abdeckung rechnet nicht damit: Jeder Bedarf behält die GPUs seiner eigenen Spitze.</translation>
    </message>
    <message>
        <source>What its size saves, a year</source>
        <translation>Ersparnis durch seine Größe, pro Jahr</translation>
    </message>
    <message>
        <source>Fit-out over those years, discounted</source>
        <translation>Mieterausbau über diese Jahre, abgezinst</translation>
    </message>
    <message>
        <source>Its level payments, as if it were renewed with each term.</source>
        <translation>Als gleichbleibende Raten, als würde er mit jeder Laufzeit erneuert.</translation>
    </message>
    <message>
        <source>Rent over those years, discounted</source>
        <translation>Miete über diese Jahre, abgezinst</translation>
    </message>
    <message>
        <source>For the load that is live or the take-or-pay commitment, after the free months and with the escalator.</source>
        <translation>Für die Last in Betrieb oder die Take-or-pay-Zusage, nach den mietfreien Monaten und mit der Mietsteigerung.</translation>
    </message>
    <message>
        <source>Power over those years, discounted</source>
        <translation>Strom über diese Jahre, abgezinst</translation>
    </message>
    <message>
        <source>Energy and demand charges.</source>
        <translation>Arbeits- und Leistungspreis.</translation>
    </message>
    <message>
        <source>kW-months used, discounted</source>
        <translation>Genutzte kW-Monate, abgezinst</translation>
    </message>
    <message>
        <source>The IT design load that is live in each month of those years.</source>
        <translation>Die IT-Auslegungslast, die in jedem Monat dieser Jahre in Betrieb ist.</translation>
    </message>
    <message>
        <source>One kW for a month</source>
        <translation>Ein kW für einen Monat</translation>
    </message>
    <message>
        <source>No rack is live during the term.</source>
        <translation>Während der Laufzeit ist kein Rack in Betrieb.</translation>
    </message>
    <message>
        <source>Effective rent</source>
        <translation>Effektivmiete</translation>
    </message>
    <message>
        <source>Effective cost with power</source>
        <translation>Effektive Kosten mit Strom</translation>
    </message>
    <message>
        <source>Years of the longest term</source>
        <translation>Jahre der längsten Laufzeit</translation>
    </message>
    <message>
        <source>Their value at the horizon, given up</source>
        <translation>Ihr entgangener Wert am Ende des Betrachtungszeitraums</translation>
    </message>
    <message>
        <source>Of the racks that an owner would still use then: their book value, written down in a straight line to their resale value, and discounted.</source>
        <translation>Für die Racks, die ein Eigentümer dann noch nutzen würde: ihr Buchwert, linear bis auf den Wiederverkaufswert abgeschrieben und abgezinst.</translation>
    </message>
    <message>
        <source>TCO, less the racks sold</source>
        <translation>TCO abzüglich verkaufter Racks</translation>
    </message>
    <message>
        <source>Levelised cost, less the racks sold</source>
        <translation>Gestehungskosten abzüglich verkaufter Racks</translation>
    </message>
    <message>
        <source>Costs that follow use, discounted</source>
        <translation>Nutzungsabhängige Kosten, abgezinst</translation>
    </message>
    <message>
        <source>The part of the TCO that rises in proportion to utilisation.</source>
        <translation>Der Teil der TCO, der proportional zur Auslastung steigt.</translation>
    </message>
    <message>
        <source>Break-even over the horizon</source>
        <translation>Break-even im Betrachtungszeitraum</translation>
    </message>
    <message>
        <source>The others are set against this one.</source>
        <translation>Die anderen werden an dieser Option gemessen.</translation>
    </message>
    <message>
        <source>No GPU-hour is used.</source>
        <translation>Keine GPU-Stunde wird genutzt.</translation>
    </message>
    <message>
        <source>What owning costs more at no use</source>
        <translation>Mehrkosten des Eigenbaus ohne Nutzung</translation>
    </message>
    <message>
        <source>What owning saves on use</source>
        <translation>Ersparnis des Eigenbaus bei der Nutzung</translation>
    </message>
    <message>
        <source>Planned utilisation</source>
        <translation>Geplante Auslastung</translation>
    </message>
    <message>
        <source>It costs more at any use.</source>
        <translation>Bei jeder Auslastung teurer.</translation>
    </message>
    <message>
        <source>It costs less at any use.</source>
        <translation>Bei jeder Auslastung günstiger.</translation>
    </message>
    <message>
        <source>It costs less only nearer to full use.</source>
        <translation>Nur näher an der Vollauslastung günstiger.</translation>
    </message>
    <message>
        <source>It costs more only at lower use.</source>
        <translation>Nur bei geringerer Auslastung teurer.</translation>
    </message>
    <message>
        <source>Above it, owning has the lower TCO, with rents moving as the plan assumes.</source>
        <translation>Darüber hat Eigenbau die niedrigeren TCO, wenn sich die Mieten wie im Plan angenommen entwickeln.</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>Schnittpunkt</translation>
    </message>
    <message>
        <source>Both spend the same.</source>
        <translation>Die Ausgaben sind bei beiden gleich.</translation>
    </message>
    <message>
        <source>It has spent more from the first day.</source>
        <translation>Die Ausgaben sind vom ersten Tag an höher.</translation>
    </message>
    <message>
        <source>It spends less to the end, but leaves less of value.</source>
        <translation>Die Ausgaben sind bis zum Ende geringer, aber es bleibt weniger Restwert.</translation>
    </message>
    <message>
        <source>It has still spent less at the horizon.</source>
        <translation>Die Ausgaben sind auch am Ende des Betrachtungszeitraums noch geringer.</translation>
    </message>
    <message>
        <source>From the start until owning, with all its CapEx paid, has spent less than this option. Both are discounted. A later refresh may put owning behind again.</source>
        <translation>Vom Start, bis der Eigenbau samt vollem CapEx weniger gekostet hat als diese Option. Beides ist abgezinst. Eine spätere Ersatzbeschaffung kann den Eigenbau wieder zurückwerfen.</translation>
    </message>
    <message>
        <source>Building at %1 would take %2 more than its racks&apos; dates leave.</source>
        <translation>Der Bau in %1 würde %2 länger dauern, als die Termine der Racks zulassen.</translation>
    </message>
    <message>
        <source>%1 other sites</source>
        <translation>%1 weiteren Standorten</translation>
    </message>
    <message>
        <source>Building at %1 and %2 would take up to %3 more than their racks&apos; dates leave.</source>
        <translation>Der Bau in %1 und %2 würde bis zu %3 länger dauern, als die Termine der Racks zulassen.</translation>
    </message>
    <message>
        <source>Date of power</source>
        <translation>Termin des Netzanschlusses</translation>
    </message>
    <message>
        <source>the rack type %1 has no GPUs: choose another to place</source>
        <translation>der Racktyp %1 hat keine GPUs: Wählen Sie zum Platzieren einen anderen</translation>
    </message>
    <message>
        <source>Nothing can be added, and %1 GPUs of demand stay unserved.</source>
        <translation>Es lässt sich nichts hinzufügen, und %1 GPUs Bedarf bleiben ungedeckt.</translation>
    </message>
    <message>
        <source>Nothing can be added.</source>
        <translation>Es lässt sich nichts hinzufügen.</translation>
    </message>
    <message>
        <source>Nothing needs adding: the fleet serves all the demand.</source>
        <translation>Kein Zubau nötig: Die Flotte deckt den gesamten Bedarf.</translation>
    </message>
    <message>
        <source>There is no demand to serve, and no amount to place.</source>
        <translation>Es gibt keinen Bedarf zu decken und keine Menge zu platzieren.</translation>
    </message>
    <message>
        <source>%1 sites</source>
        <translation>%1 Standorte</translation>
    </message>
    <message>
        <source>Add %1 GPUs (%2) at %3 for %4 a year</source>
        <translation>%3: %1 GPUs (%2) für %4 pro Jahr hinzufügen</translation>
    </message>
    <message>
        <source>%1, which leaves %2 GPUs of demand unserved.</source>
        <translation>%1; damit bleiben %2 GPUs Bedarf ungedeckt.</translation>
    </message>
    <message>
        <source>%1, which serves all the demand.</source>
        <translation>%1; damit ist der gesamte Bedarf gedeckt.</translation>
    </message>
    <message>
        <source>budget</source>
        <translation>das Budget</translation>
    </message>
    <message>
        <source>carbon limit</source>
        <translation>die CO₂-Grenze</translation>
    </message>
    <message>
        <source>water limit</source>
        <translation>die Wassergrenze</translation>
    </message>
    <message>
        <source>%1 It can take no more: %2.</source>
        <translation>%1 Mehr kann er nicht aufnehmen: %2.</translation>
    </message>
    <message>
        <source>It has no room for a rack: %1.</source>
        <translation>Er kann kein Rack aufnehmen: %1.</translation>
    </message>
    <message>
        <source>Taking over %1 GPUs from %2</source>
        <translation>Die Übernahme von %1 GPUs aus %2</translation>
    </message>
    <message>
        <source>%1 would break the %2.</source>
        <translation>%1 würde %2 überschreiten.</translation>
    </message>
    <message>
        <source>%1 would save %2 a year, which the search had not found when it stopped.</source>
        <translation>%1 würde %2 pro Jahr sparen; das hatte die Suche bis zu ihrem Ende nicht gefunden.</translation>
    </message>
    <message>
        <source>%1 would cost the same.</source>
        <translation>%1 würde gleich viel kosten.</translation>
    </message>
    <message>
        <source>%1 would cost %2 more a year, mainly %3.</source>
        <translation>%1 würde %2 pro Jahr mehr kosten, vor allem %3.</translation>
    </message>
    <message>
        <source>the power that it has contracted is used up</source>
        <translation>die vertragliche Leistung ist ausgeschöpft</translation>
    </message>
    <message>
        <source>its %1 from the grid is used up, with cooling and losses</source>
        <translation>seine %1 aus dem Netz sind mit Kühlung und Verlusten ausgeschöpft</translation>
    </message>
    <message>
        <source>it has only %1 of power</source>
        <translation>er hat nur %1 Leistung</translation>
    </message>
    <message>
        <source>its power comes in %1, after %2</source>
        <translation>sein Strom kommt %1, also nach %2</translation>
    </message>
    <message>
        <source>further power comes after %1</source>
        <translation>weitere Leistung kommt erst nach %1</translation>
    </message>
    <message>
        <source>its parcel has no more room for halls</source>
        <translation>sein Grundstück hat keinen Platz für weitere Hallen</translation>
    </message>
    <message>
        <source>its water supply is used up</source>
        <translation>seine Wasserversorgung ist ausgeschöpft</translation>
    </message>
    <message>
        <source>its fabric has no more ports</source>
        <translation>seine Fabric hat keine freien Ports mehr</translation>
    </message>
    <message>
        <source>one site may get %1 of the racks</source>
        <translation>ein Standort darf höchstens %1 der Racks erhalten</translation>
    </message>
    <message>
        <source>it has as many halls as a site can have</source>
        <translation>er hat die Höchstzahl an Hallen</translation>
    </message>
    <message>
        <source>A GPU costs the least here, %1 a year.</source>
        <translation>Eine GPU kostet hier am wenigsten: %1 pro Jahr.</translation>
    </message>
    <message>
        <source>A GPU costs %1 more than at %2</source>
        <translation>Eine GPU kostet %1 mehr als in %2</translation>
    </message>
    <message>
        <source>%1, but no cheaper candidate may serve %2.</source>
        <translation>%1, aber kein günstigerer Kandidat darf %2 decken.</translation>
    </message>
    <message>
        <source>%1, but no cheaper candidate is near enough to %2.</source>
        <translation>%1, aber kein günstigerer Kandidat liegt nah genug an %2.</translation>
    </message>
    <message>
        <source>%1 That takes %2 of its GPUs, and the rest cost no more here once it is open.</source>
        <translation>%1 Das beansprucht %2 seiner GPUs; die übrigen kosten hier nicht mehr, sobald er eröffnet ist.</translation>
    </message>
    <message>
        <source>%1 That takes %2 of its GPUs, and the cheaper candidates have no room for the rest.</source>
        <translation>%1 Das beansprucht %2 seiner GPUs; für die übrigen haben die günstigeren Kandidaten keinen Platz.</translation>
    </message>
    <message>
        <source>%1, but the cheaper candidates are full.</source>
        <translation>%1, aber die günstigeren Kandidaten sind voll.</translation>
    </message>
    <message>
        <source>%1, but the cheaper candidates in reach of its demand are full.</source>
        <translation>%1, aber die günstigeren Kandidaten in Reichweite seines Bedarfs sind voll.</translation>
    </message>
    <message>
        <source>%1, but moving its racks would save less than it costs in teams, part-used racks and limits.</source>
        <translation>%1, aber seine Racks zu verlegen würde weniger sparen, als es durch Teams, teilgenutzte Racks und Grenzen kostet.</translation>
    </message>
    <message>
        <source>for opening it, which takes %1 a year</source>
        <translation>für die Eröffnung mit %1 pro Jahr</translation>
    </message>
    <message>
        <source>for carrying the data further</source>
        <translation>für den weiteren Datentransport</translation>
    </message>
    <message>
        <source>for its building or its lease</source>
        <translation>für Gebäude oder Mietvertrag</translation>
    </message>
    <message>
        <source>for staff, upkeep and rent</source>
        <translation>für Personal, Wartung und Miete</translation>
    </message>
    <message>
        <source>for power at %1 against %2</source>
        <translation>für Strom zu %1 statt %2</translation>
    </message>
    <message>
        <source>for cooling, with a PUE of %1 against %2</source>
        <translation>für die Kühlung, bei einer PUE von %1 statt %2</translation>
    </message>
    <message>
        <source>No racks are added.</source>
        <translation>Es kommen keine Racks hinzu.</translation>
    </message>
    <message>
        <source>The demand that it can reach is served without it, and the winners serve demand that it cannot.</source>
        <translation>Der Bedarf in seiner Reichweite ist auch ohne ihn gedeckt, und die Gewinner decken Bedarf, den er nicht decken kann.</translation>
    </message>
    <message>
        <source>It may serve no demand: all is too far away, must stay in other countries, or needs other GPUs.</source>
        <translation>Er darf keinen Bedarf decken: Jeder ist zu weit entfernt, muss in anderen Ländern bleiben oder braucht andere GPUs.</translation>
    </message>
    <message>
        <source>It is not a candidate.</source>
        <translation>Er ist kein Kandidat.</translation>
    </message>
    <message>
        <source>it needs %1 GPUs, which the %2 does not hold</source>
        <translation>er braucht GPUs vom Typ %1, die %2 nicht enthält</translation>
    </message>
    <message>
        <source>data residency allows no candidate</source>
        <translation>die Datenresidenz lässt keinen Kandidaten zu</translation>
    </message>
    <message>
        <source>no candidate is under a law that it accepts</source>
        <translation>kein Kandidat unterliegt einem akzeptierten Recht</translation>
    </message>
    <message>
        <source>no candidate is within the latency limit</source>
        <translation>kein Kandidat liegt innerhalb der Latenzgrenze</translation>
    </message>
    <message>
        <source>no site is a candidate</source>
        <translation>kein Standort ist Kandidat</translation>
    </message>
    <message>
        <source>the %1 of %2 is reached</source>
        <translation>%1 von %2 ist erreicht</translation>
    </message>
    <message>
        <source>all that was asked for is placed</source>
        <translation>die verlangte Menge ist vollständig platziert</translation>
    </message>
    <message>
        <source>no fabric in reach can be made large enough</source>
        <translation>keine Fabric in Reichweite lässt sich groß genug ausbauen</translation>
    </message>
    <message>
        <source>the search stopped before it found room</source>
        <translation>die Suche endete, bevor sie Platz fand</translation>
    </message>
    <message>
        <source>the grid connection is too small at %1</source>
        <translation>der Netzanschluss ist zu klein (%1)</translation>
    </message>
    <message>
        <source>power comes too late at %1</source>
        <translation>der Strom kommt zu spät (%1)</translation>
    </message>
    <message>
        <source>land runs out at %1</source>
        <translation>die Fläche reicht nicht (%1)</translation>
    </message>
    <message>
        <source>water runs out at %1</source>
        <translation>das Wasser reicht nicht (%1)</translation>
    </message>
    <message>
        <source>fabric ports run out at %1</source>
        <translation>die Fabric-Ports reichen nicht (%1)</translation>
    </message>
    <message>
        <source>the most for one site is reached at %1</source>
        <translation>die Höchstmenge je Standort ist erreicht (%1)</translation>
    </message>
    <message>
        <source>it is on one fabric</source>
        <translation>er liegt auf einer einzigen Fabric</translation>
    </message>
    <message>
        <source>only one site is in reach</source>
        <translation>nur ein Standort ist in Reichweite</translation>
    </message>
    <message>
        <source>%1 GPUs cannot be placed: %2.</source>
        <translation>%1 GPUs lassen sich nicht platzieren: %2.</translation>
    </message>
    <message>
        <source>%1 GPUs for %2 stay unserved: %3.</source>
        <translation>%1 GPUs für %2 bleiben ungedeckt: %3.</translation>
    </message>
    <message>
        <source>Redundancy is left out, because its spare GPUs would have kept more demand unserved.</source>
        <translation>Die Redundanz entfällt, weil durch ihre Reserve-GPUs mehr Bedarf ungedeckt geblieben wäre.</translation>
    </message>
    <message>
        <source>%1 may not survive the loss of a site: %2.</source>
        <translation>Beim Ausfall eines Standorts gefährdet: %1 (%2).</translation>
    </message>
    <message>
        <source>there is nothing to go by yet: add demand or a site first</source>
        <translation>es fehlt noch ein Anhaltspunkt: Fügen Sie zuerst Bedarf oder einen Standort hinzu</translation>
    </message>
    <message>
        <source>no city that may serve the demand is clearly cheaper than the candidates that the plan has</source>
        <translation>keine Stadt, die den Bedarf decken darf, ist deutlich günstiger als die Kandidaten des Plans</translation>
    </message>
    <message>
        <source>so many GPUs are not free for the whole term</source>
        <translation>so viele GPUs sind nicht über die ganze Laufzeit frei</translation>
    </message>
    <message>
        <source>As planned</source>
        <translation>Wie geplant</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Eigenbau</translation>
    </message>
    <message>
        <source>Colocate</source>
        <translation>Colocation</translation>
    </message>
    <message>
        <source>Rent on demand</source>
        <translation>Miete, On-Demand</translation>
    </message>
    <message>
        <source>Rent reserved</source>
        <translation>Miete, reserviert</translation>
    </message>
    <message>
        <source>Rent spot</source>
        <translation>Miete, Spot</translation>
    </message>
    <message>
        <source>Estimate: PCIe 5, with 16 lanes</source>
        <translation>Schätzung: PCIe 5 mit 16 Lanes</translation>
    </message>
    <message>
        <source>Usual price of a million tokens</source>
        <translation>Üblicher Preis je Million Tokens</translation>
    </message>
    <message>
        <source>Together AI&apos;s list price for a model of its size, second-hand from LiteLLM</source>
        <translation>Listenpreis von Together AI für ein Modell dieser Größe, aus zweiter Hand über LiteLLM</translation>
    </message>
    <message>
        <source>Estimate for the largest open models</source>
        <translation>Schätzung für die größten offenen Modelle</translation>
    </message>
    <message>
        <source>The catalogue does not state it, so it is an H100&apos;s</source>
        <translation>Im Katalog nicht angegeben, daher der Wert einer H100</translation>
    </message>
    <message>
        <source>Fitted to published runs on its generation</source>
        <translation>Angepasst an veröffentlichte Läufe auf dieser Generation</translation>
    </message>
    <message>
        <source>Bytes a weight</source>
        <translation>Bytes je Gewicht</translation>
    </message>
    <message>
        <source>FP8 where the GPU has it</source>
        <translation>FP8, sofern die GPU es unterstützt</translation>
    </message>
    <message>
        <source>GPUs in a replica</source>
        <translation>GPUs je Replikat</translation>
    </message>
    <message>
        <source>Of 1 to 64, the number that answers the most requests for each GPU within both targets, and leaves time for the round trip.</source>
        <translation>Die Anzahl von 1 bis 64, die je GPU die meisten Anfragen innerhalb beider Zielwerte beantwortet und Spielraum für die Umlaufzeit lässt.</translation>
    </message>
    <message>
        <source>Requests at once</source>
        <translation>Gleichzeitige Anfragen</translation>
    </message>
    <message>
        <source>As many as the memory beside the weights holds, and the time for each token allows.</source>
        <translation>So viele, wie der Speicher neben den Gewichten fasst und die Zeit je Token erlaubt.</translation>
    </message>
    <message>
        <source>First token, without the round trip</source>
        <translation>Erstes Token, ohne Umlaufzeit</translation>
    </message>
    <message>
        <source>The step that is under way, and then the prompt, which is bound by arithmetic.</source>
        <translation>Der laufende Schritt und danach der Prompt, den die Rechenleistung begrenzt.</translation>
    </message>
    <message>
        <source>Time for each token</source>
        <translation>Zeit je Token</translation>
    </message>
    <message>
        <source>A step, which reads the weights and every request&apos;s cache, and the pauses for other requests&apos; prompts.</source>
        <translation>Ein Schritt, der die Gewichte und den Cache jeder Anfrage liest, und die Pausen für die Prompts anderer Anfragen.</translation>
    </message>
    <message>
        <source>Most requests a second for a replica</source>
        <translation>Maximale Anfragen pro Sekunde je Replikat</translation>
    </message>
    <message>
        <source>The requests at once, over the time for their prompts and all their steps.</source>
        <translation>Die gleichzeitigen Anfragen, geteilt durch die Zeit für ihre Prompts und alle ihre Schritte.</translation>
    </message>
    <message>
        <source>Requests a second for a replica</source>
        <translation>Anfragen pro Sekunde je Replikat</translation>
    </message>
    <message>
        <source>Tokens in a request</source>
        <translation>Tokens je Anfrage</translation>
    </message>
    <message>
        <source>API price of a million tokens</source>
        <translation>API-Preis je Million Tokens</translation>
    </message>
    <message>
        <source>Estimate, in proportion to an H100&apos;s</source>
        <translation>Schätzung, proportional zum Wert einer H100</translation>
    </message>
    <message>
        <source>The catalogue does not state it.</source>
        <translation>Im Katalog nicht angegeben.</translation>
    </message>
    <message>
        <source>FlashAttention, 1 if used</source>
        <translation>FlashAttention, 1 bei Verwendung</translation>
    </message>
    <message>
        <source>The H100 and later have it</source>
        <translation>Ab der H100 vorhanden</translation>
    </message>
    <message>
        <source>Share of the line rate that collectives attain</source>
        <translation>Anteil der Leitungsrate, den kollektive Operationen erreichen</translation>
    </message>
    <message>
        <source>Meta, The Llama 3 Herd of Models, 2024, second-hand</source>
        <translation>Meta, The Llama 3 Herd of Models, 2024, aus zweiter Hand</translation>
    </message>
    <message>
        <source>Brown and others, Language Models are Few-Shot Learners, 2020, second-hand</source>
        <translation>Brown u. a., Language Models are Few-Shot Learners, 2020, aus zweiter Hand</translation>
    </message>
    <message>
        <source>Mixtral 8×7B&apos;s published configuration</source>
        <translation>Veröffentlichte Konfiguration von Mixtral 8×7B</translation>
    </message>
    <message>
        <source>The model&apos;s usual batch, doubled until there is a sequence for every eight GPUs. Whether the model learns as well from so large a batch is not checked.</source>
        <translation>Der übliche Batch des Modells, so oft verdoppelt, bis auf je acht GPUs eine Sequenz kommt. Ob das Modell mit einem so großen Batch ebenso gut lernt, wird nicht geprüft.</translation>
    </message>
    <message>
        <source>Usual batch</source>
        <translation>Üblicher Batch</translation>
    </message>
    <message>
        <source>One for each 128 of the hidden size</source>
        <translation>Einer je 128 der Hidden Size</translation>
    </message>
    <message>
        <source>Matrices in a feed-forward block</source>
        <translation>Matrizen je Feed-Forward-Block</translation>
    </message>
    <message>
        <source>The attention and feed-forward matrices of each layer, and the embeddings.</source>
        <translation>Die Attention- und Feed-Forward-Matrizen jeder Schicht und die Embeddings.</translation>
    </message>
    <message>
        <source>Active parameters</source>
        <translation>Aktive Parameter</translation>
    </message>
    <message>
        <source>FLOPs a token</source>
        <translation>FLOPs je Token</translation>
    </message>
    <message>
        <source>Forward and backward, without recomputation.</source>
        <translation>Vorwärts und rückwärts, ohne Neuberechnung.</translation>
    </message>
    <message>
        <source>Tokens for each parameter</source>
        <translation>Tokens je Parameter</translation>
    </message>
    <message>
        <source>Estimate, by the Chinchilla rule</source>
        <translation>Schätzung nach der Chinchilla-Regel</translation>
    </message>
    <message>
        <source>Training does not care how far away it runs.</source>
        <translation>Beim Training spielt die Entfernung keine Rolle.</translation>
    </message>
    <message>
        <source>Estimate for the workload</source>
        <translation>Schätzung für den Workload</translation>
    </message>
    <message>
        <source>GPUs for the requests</source>
        <translation>GPUs für die Anfragen</translation>
    </message>
    <message>
        <source>What the GPUs leave of the time to the first token.</source>
        <translation>Was die GPUs von der Zeit bis zum ersten Token übrig lassen.</translation>
    </message>
    <message>
        <source>Grown by a factor of</source>
        <translation>Wachstumsfaktor</translation>
    </message>
    <message>
        <source>Growth needs a month to count from, and one to count to.</source>
        <translation>Wachstum braucht einen Anfangs- und einen Endmonat.</translation>
    </message>
    <message>
        <source>Years of growth</source>
        <translation>Jahre des Wachstums</translation>
    </message>
    <message>
        <source>From the one month to the other.</source>
        <translation>Vom einen Monat bis zum anderen.</translation>
    </message>
    <message>
        <source>Start of the plan</source>
        <translation>Start des Plans</translation>
    </message>
    <message>
        <source>Month of the coverage</source>
        <translation>Monat der Abdeckung</translation>
    </message>
    <message>
        <source>GPUs needed</source>
        <translation>Benötigte GPUs</translation>
    </message>
    <message>
        <source>The month of the coverage is outside its dates.</source>
        <translation>Der Monat der Abdeckung liegt außerhalb seines Zeitraums.</translation>
    </message>
    <message>
        <source>At the daily peak, with growth, rounded up to whole replicas.</source>
        <translation>Zur Tagesspitze, mit Wachstum, auf ganze Replikate aufgerundet.</translation>
    </message>
    <message>
        <source>At the daily peak, with growth, rounded up.</source>
        <translation>Zur Tagesspitze, mit Wachstum, aufgerundet.</translation>
    </message>
    <message>
        <source>Days in a year</source>
        <translation>Tage im Jahr</translation>
    </message>
    <message>
        <source>Carrying its data over a km, a year</source>
        <translation>Datentransport je km, pro Jahr</translation>
    </message>
    <message>
        <source>An estimate of 11 interruptions a day for each 100,000 GPUs, amid the 8.5 to 14 that are often quoted for hardware alone.</source>
        <translation>Geschätzt 11 Unterbrechungen pro Tag je 100.000 GPUs; allein für die Hardware werden oft 8,5 bis 14 genannt.</translation>
    </message>
    <message>
        <source>Llama 3&apos;s run on 16,384 GPUs was interrupted 419 times in 54 days (Meta, 2024).</source>
        <translation>Das Training von Llama 3 auf 16.384 GPUs wurde in 54 Tagen 419-mal unterbrochen (Meta, 2024).</translation>
    </message>
    <message>
        <source>The sites have no storage.</source>
        <translation>Die Standorte haben keinen Storage.</translation>
    </message>
    <message>
        <source>Checkpoint of one parameter</source>
        <translation>Checkpoint je Parameter</translation>
    </message>
    <message>
        <source>A 16-bit weight, its 32-bit copy and Adam&apos;s two moments</source>
        <translation>Ein 16-Bit-Gewicht, seine 32-Bit-Kopie und die beiden Adam-Momente</translation>
    </message>
    <message>
        <source>Pause to gather a checkpoint</source>
        <translation>Pause zum Erfassen eines Checkpoints</translation>
    </message>
    <message>
        <source>Time to find a fault and start again</source>
        <translation>Zeit für Fehlersuche und Neustart</translation>
    </message>
    <message>
        <source>One day</source>
        <translation>Ein Tag</translation>
    </message>
    <message>
        <source>Time to read a checkpoint</source>
        <translation>Lesezeit eines Checkpoints</translation>
    </message>
    <message>
        <source>Time between interruptions</source>
        <translation>Zeit zwischen Unterbrechungen</translation>
    </message>
    <message>
        <source>Daly&apos;s form of Young&apos;s √(2 × pause × time between interruptions), and no less than a step.</source>
        <translation>Dalys Fassung von Youngs √(2 × Pause × Zeit zwischen Unterbrechungen), mindestens ein Schritt.</translation>
    </message>
    <message>
        <source>The interval, over the time that it takes on average: M × exp(restart ÷ M) × (exp((interval + pause) ÷ M) − 1), where M is the time between interruptions.</source>
        <translation>Das Intervall, geteilt durch seine mittlere Dauer: M × exp(Neustart ÷ M) × (exp((Intervall + Pause) ÷ M) − 1), mit M als Zeit zwischen Unterbrechungen.</translation>
    </message>
    <message>
        <source>Fail an air handler</source>
        <translation>Umluftkühler ausfallen lassen</translation>
    </message>
    <message>
        <source>Restore an air handler</source>
        <translation>Umluftkühler wiederherstellen</translation>
    </message>
    <message>
        <source>Fail these units</source>
        <translation>Diese Geräte ausfallen lassen</translation>
    </message>
    <message>
        <source>Fail this unit</source>
        <translation>Dieses Gerät ausfallen lassen</translation>
    </message>
    <message>
        <source>Restore these units</source>
        <translation>Diese Geräte wiederherstellen</translation>
    </message>
    <message>
        <source>Restore this unit</source>
        <translation>Dieses Gerät wiederherstellen</translation>
    </message>
    <message>
        <source>Add an air handler</source>
        <translation>Umluftkühler hinzufügen</translation>
    </message>
    <message>
        <source>Place the air handlers by hand</source>
        <translation>Umluftkühler von Hand platzieren</translation>
    </message>
    <message>
        <source>Go back to the usual air handlers</source>
        <translation>Zurück zu den üblichen Umluftkühlern</translation>
    </message>
    <message>
        <source>On a coarser grid of %1</source>
        <translation>Auf einem gröberen Gitter von %1</translation>
    </message>
    <message>
        <source>Air in %1</source>
        <translation>Luft in %1</translation>
    </message>
    <message>
        <source>%1 takes in air at up to %2</source>
        <translation>%1 saugt Luft mit bis zu %2 an</translation>
    </message>
    <message>
        <source>Class %1: %2 recommended, %3 allowed</source>
        <translation>Klasse %1: %2 empfohlen, %3 zulässig</translation>
    </message>
    <message>
        <source>It gives %1 to the air</source>
        <translation>Gibt %1 an die Luft ab</translation>
    </message>
    <message>
        <source>Warmest inlet %1 · %2</source>
        <translation>Wärmster Einlass %1 · %2</translation>
    </message>
    <message>
        <source>For reference, from %1</source>
        <translation>Zum Vergleich, aus %1</translation>
    </message>
    <message>
        <source>%1 more here</source>
        <translation>%1 weitere hier</translation>
    </message>
    <message>
        <source>%1 · %2 GPUs within %3</source>
        <translation>%1 · %2 GPUs innerhalb von %3</translation>
    </message>
    <message>
        <source>%1 · %2 GPUs</source>
        <translation>%1 · %2 GPUs</translation>
    </message>
    <message>
        <source>It starts in %1</source>
        <translation>Beginn: %1</translation>
    </message>
    <message>
        <source>It ended in %1</source>
        <translation>Beendet: %1</translation>
    </message>
    <message>
        <source>%1 from %2 · %3, measured</source>
        <translation>%1 aus %2 · %3, gemessen</translation>
    </message>
    <message>
        <source>%1 from %2 · %3</source>
        <translation>%1 aus %2 · %3</translation>
    </message>
    <message>
        <source>and from %1 more</source>
        <translation>und aus %1 weiteren</translation>
    </message>
    <message>
        <source>%1 unserved: %2</source>
        <translation>%1 ungedeckt: %2</translation>
    </message>
    <message>
        <source>Candidate, with no GPUs yet</source>
        <translation>Kandidat, noch ohne GPUs</translation>
    </message>
    <message>
        <source>It has no GPUs to serve demand with</source>
        <translation>Keine GPUs, um Bedarf zu decken</translation>
    </message>
    <message>
        <source>%1 of its %2 GPUs serve demand</source>
        <translation>%1 seiner %2 GPUs decken Bedarf</translation>
    </message>
    <message>
        <source>%1 for %2 · %3</source>
        <translation>%1 für %2 · %3</translation>
    </message>
    <message>
        <source>and for %1 more</source>
        <translation>und für %1 weitere</translation>
    </message>
    <message>
        <source>no GPUs</source>
        <translation>keine GPUs</translation>
    </message>
    <message>
        <source>residency</source>
        <translation>Datenresidenz</translation>
    </message>
    <message>
        <source>jurisdiction</source>
        <translation>Rechtsraum</translation>
    </message>
    <message>
        <source>one fabric</source>
        <translation>eine Fabric</translation>
    </message>
    <message>
        <source>%1 short</source>
        <translation>%1 zu wenig</translation>
    </message>
    <message>
        <source>No site has GPUs yet</source>
        <translation>Noch kein Standort hat GPUs</translation>
    </message>
    <message>
        <source>%1, within %2</source>
        <translation>%1, innerhalb von %2</translation>
    </message>
    <message>
        <source>%1, over the limit of %2</source>
        <translation>%1, über der Grenze von %2</translation>
    </message>
    <message>
        <source>The design of %1, built anew</source>
        <translation>Die Auslegung von %1, neu gebaut</translation>
    </message>
    <message>
        <source>A usual design: %1 GPUs in %2</source>
        <translation>Eine übliche Auslegung: %1 GPUs in %2</translation>
    </message>
    <message>
        <source>Limit of %1</source>
        <translation>Grenze von %1</translation>
    </message>
    <message>
        <source>No demand is served from there.</source>
        <translation>Von dort wird kein Bedarf gedeckt.</translation>
    </message>
    <message>
        <source>Other sites take over all %1 GPUs of demand.</source>
        <translation>Andere Standorte übernehmen den gesamten Bedarf von %1 GPUs.</translation>
    </message>
    <message>
        <source>The fleet serves %1 GPUs less. Any of its demand that moves elsewhere pushes other demand out.</source>
        <translation>Die Flotte deckt %1 GPUs weniger. Bedarf, der von dort ausweicht, verdrängt anderen Bedarf.</translation>
    </message>
    <message>
        <source>Of %1 GPUs of demand, other sites make up for %2, and %3 go unserved.</source>
        <translation>Von %1 GPUs Bedarf gleichen andere Standorte %2 aus; %3 bleiben ungedeckt.</translation>
    </message>
    <message>
        <source>If %1 is lost</source>
        <translation>Bei Ausfall von %1</translation>
    </message>
    <message>
        <source>If these %1 sites are lost</source>
        <translation>Bei Ausfall dieser %1 Standorte</translation>
    </message>
    <message>
        <source>PUE %1</source>
        <translation>PUE %1</translation>
    </message>
    <message>
        <source>Water %1</source>
        <translation>Wasser %1</translation>
    </message>
    <message>
        <source>Carbon %1</source>
        <translation>CO₂ %1</translation>
    </message>
    <message>
        <source>%1 a GPU-hour</source>
        <translation>%1 je GPU-Stunde</translation>
    </message>
    <message>
        <source>Water (WUE)</source>
        <translation>Wasser (WUE)</translation>
    </message>
    <message>
        <source>Carbon (CUE)</source>
        <translation>CO₂ (CUE)</translation>
    </message>
    <message>
        <source>Estimate for this spot in %1</source>
        <translation>Schätzung für diesen Ort (%1)</translation>
    </message>
    <message>
        <source>a hall is too small to draw from here: click a site, or zoom in</source>
        <translation>in diesem Maßstab lässt sich keine Halle zeichnen: einen Standort anklicken oder heranzoomen</translation>
    </message>
    <message>
        <source>drag from one corner of the hall to the other</source>
        <translation>von einer Ecke der Halle zur anderen ziehen</translation>
    </message>
    <message>
        <source>a link starts at a site or a hub: click one</source>
        <translation>eine Strecke beginnt an einem Standort oder Hub: einen anklicken</translation>
    </message>
    <message>
        <source>rows stand in halls: start inside one, or draw one with the Hall tool</source>
        <translation>Reihen stehen in Hallen: in einer Halle beginnen oder mit dem Werkzeug Halle eine zeichnen</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Each site has its own.</source>
        <translation>Je Standort verschieden.</translation>
    </message>
    <message>
        <source>Place a site on the map with the Site tool, then fill it with racks.</source>
        <translation>Setzen Sie mit dem Werkzeug Standort einen Standort auf die Karte und füllen Sie ihn mit Racks.</translation>
    </message>
    <message>
        <source>Use “Fill with…”, draw rows of racks in a hall, or type a number of undrawn GPUs in the inspector.</source>
        <translation>Verwenden Sie „Füllen mit…“, zeichnen Sie Rackreihen in eine Halle oder geben Sie im Inspektor eine Anzahl nicht gezeichneter GPUs ein.</translation>
    </message>
    <message>
        <source>%1: %2, with an IT design load of %3</source>
        <translation>%1: %2, bei einer IT-Auslegungslast von %3</translation>
    </message>
    <message>
        <source>The %1 largest of %2 sites.</source>
        <translation>Die %1 größten von %2 Standorten.</translation>
    </message>
    <message>
        <source>%1: %2, which is %3 of %4</source>
        <translation>%1: %2, das sind %3 von %4</translation>
    </message>
    <message>
        <source>The sum of these months in the cash flow, at the prices of each and not discounted. Money that comes in is positive.</source>
        <translation>Die Summe dieser Monate im Cashflow, zu den jeweiligen Preisen und nicht abgezinst. Zuflüsse sind positiv.</translation>
    </message>
    <message>
        <source>Before the start</source>
        <translation>Vor dem Start</translation>
    </message>
    <message>
        <source>Year %1</source>
        <translation>Jahr %1</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>thousands of %1</source>
        <translation>Tsd. %1</translation>
    </message>
    <message>
        <source>millions of %1</source>
        <translation>Mio. %1</translation>
    </message>
    <message>
        <source>billions of %1</source>
        <translation>Mrd. %1</translation>
    </message>
    <message>
        <source>Cash flow by year</source>
        <translation>Cashflow nach Jahr</translation>
    </message>
    <message>
        <source>Cash flow by year, continued</source>
        <translation>Cashflow nach Jahr, Fortsetzung</translation>
    </message>
    <message>
        <source>In %1, not discounted. Money that comes in is positive.</source>
        <translation>In %1, nicht abgezinst. Zuflüsse sind positiv.</translation>
    </message>
    <message>
        <source>%1: %2 in all, once the assets are sold and any loans repaid</source>
        <translation>%1: insgesamt %2, nach Verkauf der Anlagegüter und Tilgung etwaiger Kredite</translation>
    </message>
    <message>
        <source>Cumulative net cash</source>
        <translation>Kumulierter Netto-Cashflow</translation>
    </message>
    <message>
        <source>After tax and not discounted. At the horizon the assets are sold for what remains of their value.</source>
        <translation>Nach Steuern und nicht abgezinst. Am Ende des Betrachtungszeitraums werden die Anlagegüter zum Restwert verkauft.</translation>
    </message>
    <message>
        <source>At most %1 of your own cash is out at one time.</source>
        <translation>Höchstens %1 an eigenen Mitteln sind gleichzeitig gebunden.</translation>
    </message>
    <message>
        <source>The CapEx is earned back %1 after the start, before debt and any later refresh.</source>
        <translation>Der CapEx ist %1 nach dem Start amortisiert, vor Fremdkapital und späteren Ersatzbeschaffungen.</translation>
    </message>
    <message>
        <source>No GPU-hour is sold, so there is no IRR and no payback.</source>
        <translation>Keine GPU-Stunde wird verkauft, daher gibt es weder internen Zinsfuß noch Amortisation.</translation>
    </message>
    <message>
        <source>With a sale price there would be revenue, an IRR and a payback.</source>
        <translation>Mit einem Verkaufspreis gäbe es Umsatz, internen Zinsfuß und Amortisation.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Anmerkung</translation>
    </message>
    <message>
        <source>Has errors</source>
        <translation>Hat Fehler</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Stunde</translation>
    </message>
    <message>
        <source>Wet bulb</source>
        <translation>Feuchtkugel</translation>
    </message>
    <message>
        <source>%1, with errors</source>
        <translation>%1, mit Fehlern</translation>
    </message>
    <message>
        <source>%1 from</source>
        <translation>%1 von</translation>
    </message>
    <message>
        <source>%1 to</source>
        <translation>%1 bis</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Stichproben</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Spanne</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Geplant</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Change in %1</source>
        <translation>Änderung: %1</translation>
    </message>
    <message>
        <source>The winner is the plan without errors whose GPU-hours cost the least over the horizon, before tax and debt.</source>
        <translation>Es gewinnt der fehlerfreie Plan, dessen GPU-Stunden im Betrachtungszeitraum am wenigsten kosten, vor Steuern und Fremdkapital.</translation>
    </message>
    <message>
        <source>The amounts of %1 are converted from %2 to %3, at %4 %3 to the %2.</source>
        <translation>Die Beträge von %1 sind von %2 in %3 umgerechnet, zu %4 %3 je %2.</translation>
    </message>
    <message>
        <source>The horizons differ, so the TCOs cover different spans of time.</source>
        <translation>Die Betrachtungszeiträume weichen ab, daher decken die TCO verschieden lange Zeiten ab.</translation>
    </message>
    <message>
        <source>The discount rates differ, which shows in every step of a bridge.</source>
        <translation>Die Kalkulationszinsen weichen ab; das zeigt sich in jedem Schritt einer Überleitung.</translation>
    </message>
    <message>
        <source>The plans start at different times, and each is discounted to its own start.</source>
        <translation>Die Pläne starten zu verschiedenen Zeiten; jeder wird auf seinen eigenen Start abgezinst.</translation>
    </message>
    <message>
        <source>Errors, spending and the bridges are those of the full build-out.</source>
        <translation>Fehler, Ausgaben und Überleitungen gelten für den Endausbau.</translation>
    </message>
    <message>
        <source>There is no scenario to compare with the base.</source>
        <translation>Es gibt kein Szenario zum Vergleich mit der Basis.</translation>
    </message>
    <message>
        <source>Add a scenario and change anything in it: a price, a rack type, a site. The base stays as it is, and the two stand side by side here.</source>
        <translation>Fügen Sie ein Szenario hinzu und ändern Sie darin etwas: einen Preis, einen Racktyp, einen Standort. Die Basis bleibt unverändert, und beide stehen hier nebeneinander.</translation>
    </message>
    <message>
        <source>Winner, frozen</source>
        <translation>Gewinner, eingefroren</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Gewinner</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Eingefroren</translation>
    </message>
    <message>
        <source>This plan does not have it.</source>
        <translation>In diesem Plan nicht vorhanden.</translation>
    </message>
    <message>
        <source>The plans side by side</source>
        <translation>Die Pläne im Vergleich</translation>
    </message>
    <message>
        <source>Each figure with its change from %1. The best of a line is shaded; totals have a best only among plans with the same GPU-hours.</source>
        <translation>Jede Kennzahl mit ihrer Änderung gegenüber %1. Der beste Wert einer Zeile ist hinterlegt, bei Summen nur unter Plänen mit gleichen GPU-Stunden.</translation>
    </message>
    <message>
        <source>It decides the winner.</source>
        <translation>Entscheidet über den Gewinner.</translation>
    </message>
    <message>
        <source>Over the horizon, in today&apos;s money.</source>
        <translation>Über den Betrachtungszeitraum, als Barwert.</translation>
    </message>
    <message>
        <source>All that are installed.</source>
        <translation>Alle installierten.</translation>
    </message>
    <message>
        <source>What is bought and built.</source>
        <translation>Was gekauft und gebaut wird.</translation>
    </message>
    <message>
        <source>At today&apos;s prices.</source>
        <translation>Zu heutigen Preisen.</translation>
    </message>
    <message>
        <source>The most that is drawn at one time.</source>
        <translation>Der höchste gleichzeitige Bezug.</translation>
    </message>
    <message>
        <source>From the energy drawn in a year.</source>
        <translation>Aus der in einem Jahr bezogenen Energie.</translation>
    </message>
    <message>
        <source>What cooling uses on site in a year.</source>
        <translation>Was die Kühlung vor Ort im Jahr verbraucht.</translation>
    </message>
    <message>
        <source>Cumulative spending</source>
        <translation>Kumulierte Ausgaben</translation>
    </message>
    <message>
        <source>Spent so far, in today&apos;s money. At the horizon the remaining value comes off, which leaves the TCO.</source>
        <translation>Bisherige Ausgaben, als Barwert. Am Ende des Betrachtungszeitraums geht der Restwert ab; übrig bleiben die TCO.</translation>
    </message>
    <message>
        <source>%1: a TCO of %2</source>
        <translation>%1: TCO von %2</translation>
    </message>
    <message>
        <source>the base</source>
        <translation>„Basis“</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1 error</source>
        <translation>%1 Fehler</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>%1 Fehler</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Prozentpunkte</translation>
    </message>
    <message>
        <source>%1 tie at a levelised %2 per GPU-hour over %3</source>
        <translation>%1 liegen gleichauf, mit Gestehungskosten von %2 je GPU-Stunde über %3</translation>
    </message>
    <message>
        <source>%1 wins at a levelised %2 per GPU-hour over %3</source>
        <translation>%1 gewinnt mit Gestehungskosten von %2 je GPU-Stunde über %3</translation>
    </message>
    <message>
        <source>%1, and the runner-up, %2, costs %3 more</source>
        <translation>%1; der zweitbeste Plan, %2, kostet %3 mehr</translation>
    </message>
    <message>
        <source>%1; but note that %2</source>
        <translation>%1; allerdings %2</translation>
    </message>
    <message>
        <source>of the plans without errors, %1</source>
        <translation>unter den fehlerfreien Plänen gilt: %1</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>the plans&apos; discount rates differ</source>
        <translation>unterscheiden sich die Kalkulationszinsen der Pläne</translation>
    </message>
    <message>
        <source>the plans&apos; horizons differ</source>
        <translation>unterscheiden sich die Betrachtungszeiträume der Pläne</translation>
    </message>
    <message>
        <source>one year</source>
        <translation>ein Jahr</translation>
    </message>
    <message>
        <source>%1, the same as %2</source>
        <translation>%1, gleichauf mit %2</translation>
    </message>
    <message>
        <source>%1, %2 less than %3</source>
        <translation>%1, %2 weniger als %3</translation>
    </message>
    <message>
        <source>%1, %2 more than %3</source>
        <translation>%1, %2 mehr als %3</translation>
    </message>
    <message>
        <source>%1 fewer GPUs</source>
        <translation>%1 weniger GPUs</translation>
    </message>
    <message>
        <source>%1 more GPUs of demand unserved</source>
        <translation>%1 GPUs mehr an ungedecktem Bedarf</translation>
    </message>
    <message>
        <source>%1 check that could not be made</source>
        <translation>%1 nicht durchführbare Prüfung</translation>
    </message>
    <message>
        <source>%1 checks that could not be made</source>
        <translation>%1 nicht durchführbare Prüfungen</translation>
    </message>
    <message>
        <source>%1, but %2 has %3</source>
        <translation>%1, aber %2 hat %3</translation>
    </message>
    <message>
        <source>it</source>
        <translation>der Gewinner</translation>
    </message>
    <message>
        <source>%1 would cost less, at %2, but is ruled out by %3.</source>
        <translation>%1 wäre mit %2 günstiger, scheidet aber aus (%3).</translation>
    </message>
    <message>
        <source>%1 is ruled out by %2.</source>
        <translation>%1 scheidet aus (%2).</translation>
    </message>
    <message>
        <source>%1 uses no GPU-hours.</source>
        <translation>%1 nutzt keine GPU-Stunden.</translation>
    </message>
    <message>
        <source>A levelised cost is the TCO over the GPU-hours of the horizon, both discounted.</source>
        <translation>Gestehungskosten sind die TCO geteilt durch die GPU-Stunden des Betrachtungszeitraums, beides abgezinst.</translation>
    </message>
    <message>
        <source>A levelised cost is the TCO over the GPU-hours of the horizon, both discounted; that of %1 is %2.</source>
        <translation>Gestehungskosten sind die TCO geteilt durch die GPU-Stunden des Betrachtungszeitraums, beides abgezinst; bei %1 betragen sie %2.</translation>
    </message>
    <message>
        <source>The winner&apos;s TCO is %1, for %2 GPUs.</source>
        <translation>Die TCO des Gewinners betragen %1 für %2 GPUs.</translation>
    </message>
    <message>
        <source>The winner&apos;s TCO is %1 for %2 GPUs, which is %3 less than that of %4.</source>
        <translation>Die TCO des Gewinners betragen %1 für %2 GPUs, %3 weniger als bei %4.</translation>
    </message>
    <message>
        <source>The winner&apos;s TCO is %1 for %2 GPUs, which is %3 more than that of %4.</source>
        <translation>Die TCO des Gewinners betragen %1 für %2 GPUs, %3 mehr als bei %4.</translation>
    </message>
    <message>
        <source>Every plan has errors, so none wins.</source>
        <translation>Jeder Plan hat Fehler, daher gewinnt keiner.</translation>
    </message>
    <message>
        <source>Every plan that uses GPU-hours has errors, so none wins.</source>
        <translation>Jeder Plan, der GPU-Stunden nutzt, hat Fehler, daher gewinnt keiner.</translation>
    </message>
    <message>
        <source>None costs less than %1, at %2 per GPU-hour, which has %3.</source>
        <translation>Am günstigsten ist %1 mit %2 je GPU-Stunde; dieser Plan hat %3.</translation>
    </message>
    <message>
        <source>No plan uses any GPU-hours, so none wins.</source>
        <translation>Kein Plan nutzt GPU-Stunden, daher gewinnt keiner.</translation>
    </message>
    <message>
        <source>The winner is the plan without errors whose GPU-hours cost the least.</source>
        <translation>Es gewinnt der fehlerfreie Plan, dessen GPU-Stunden am wenigsten kosten.</translation>
    </message>
    <message>
        <source>the plan&apos;s mix</source>
        <translation>der geplante Mix</translation>
    </message>
    <message>
        <source>building</source>
        <translation>Eigenbau</translation>
    </message>
    <message>
        <source>colocating</source>
        <translation>Colocation</translation>
    </message>
    <message>
        <source>renting on demand</source>
        <translation>On-Demand-Miete</translation>
    </message>
    <message>
        <source>renting reserved</source>
        <translation>reservierte Miete</translation>
    </message>
    <message>
        <source>renting spot</source>
        <translation>Spot-Miete</translation>
    </message>
    <message>
        <source>over %1, %2 costs the same as %3</source>
        <translation>über %1 kostet %2 so viel wie %3</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>over %1, building would cost %2 less than %3, but could not be ready in time</source>
        <translation>über %1 würde Eigenbau %2 weniger kosten als %3, wäre aber nicht rechtzeitig fertig</translation>
    </message>
    <message>
        <source>over %1, %2 would be cheapest at an estimated rent, %3 less than %4</source>
        <translation>über %1 wäre %2 zum geschätzten Mietpreis am günstigsten, %3 weniger als %4</translation>
    </message>
    <message>
        <source>over %1, %2 is cheapest, %3 less than %4</source>
        <translation>über %1 ist %2 am günstigsten, %3 weniger als %4</translation>
    </message>
    <message>
        <source>over %1, %2 would be cheapest, %3 less than %4</source>
        <translation>über %1 wäre %2 am günstigsten, %3 weniger als %4</translation>
    </message>
    <message>
        <source>%1 costs %2 a year, and none of its GPU-hours is used.</source>
        <translation>%1 kostet %2 pro Jahr, und keine GPU-Stunde wird genutzt.</translation>
    </message>
    <message>
        <source>%1 costs %2 a year, and has no GPUs.</source>
        <translation>%1 kostet %2 pro Jahr und hat keine GPUs.</translation>
    </message>
    <message>
        <source>%1 costs %2 for each GPU-hour used</source>
        <translation>%1 kostet %2 je genutzte GPU-Stunde</translation>
    </message>
    <message>
        <source>estimated rents aside, %1</source>
        <translation>%1, von geschätzten Mieten abgesehen</translation>
    </message>
    <message>
        <source>spot aside, %1</source>
        <translation>%1, von Spot abgesehen</translation>
    </message>
    <message>
        <source>%1; for its whole site %2.</source>
        <translation>%1; für den ganzen Standort gilt: %2.</translation>
    </message>
    <message>
        <source>%1; %2.</source>
        <translation>%1; %2.</translation>
    </message>
    <message>
        <source>Owning breaks even with renting on demand at %1 utilisation.</source>
        <translation>Ab %1 Auslastung lohnt sich Eigentum gegenüber On-Demand-Miete.</translation>
    </message>
    <message>
        <source>The cost per GPU-hour is that of a steady year, with every rack live and at today&apos;s prices.</source>
        <translation>Die Kosten je GPU-Stunde gelten für ein Normaljahr, mit allen Racks in Betrieb und zu heutigen Preisen.</translation>
    </message>
    <message>
        <source>That is a steady year, with each asset paid off over its own life.</source>
        <translation>Das gilt für ein Normaljahr, in dem jedes Anlagegut über seine eigene Nutzungsdauer abbezahlt wird.</translation>
    </message>
    <message>
        <source>Month by month over %1, the TCO is %2 in today&apos;s money, or a levelised %3 a GPU-hour.</source>
        <translation>Monatsgenau über %1 betragen die TCO %2 als Barwert; das sind Gestehungskosten von %3 je GPU-Stunde.</translation>
    </message>
    <message>
        <source>Month by month over %1, the TCO is %2 in today&apos;s money.</source>
        <translation>Monatsgenau über %1 betragen die TCO %2 als Barwert.</translation>
    </message>
    <message>
        <source>At its sale price it loses %1, in today&apos;s money.</source>
        <translation>Beim angesetzten Verkaufspreis entsteht ein Verlust von %1 als Barwert.</translation>
    </message>
    <message>
        <source>Cash comes in before it goes out, so the IRR is no return: judge by the NPV.</source>
        <translation>Die Zuflüsse kommen vor den Abflüssen, daher ist der interne Zinsfuß keine Rendite: Es zählt der Kapitalwert.</translation>
    </message>
    <message>
        <source>GPU rents are estimates unless they are typed.</source>
        <translation>GPU-Mieten sind Schätzungen, sofern sie nicht eingegeben sind.</translation>
    </message>
    <message>
        <source>No sale price is set, so the NPV is costs alone, and there is no IRR or payback.</source>
        <translation>Ohne Verkaufspreis besteht der Kapitalwert nur aus Kosten, und es gibt weder internen Zinsfuß noch Amortisation.</translation>
    </message>
    <message>
        <source>Amounts are in %1, at full build-out, and discounted at %2 a year. The TCO is before tax and debt, and the NPV after tax and before debt.</source>
        <translation>Beträge in %1, im Endausbau und mit %2 pro Jahr abgezinst. Die TCO gelten vor Steuern und Fremdkapital, der Kapitalwert nach Steuern und vor Fremdkapital.</translation>
    </message>
    <message>
        <source>IT equipment lasts %1 and then sells for %2 of its price; a facility lasts %3.</source>
        <translation>IT-Ausstattung wird %1 genutzt und dann für %2 ihres Preises verkauft; ein Gebäude wird %3 genutzt.</translation>
    </message>
    <message>
        <source>A site with an IT life of its own keeps to that.</source>
        <translation>Hat ein Standort eine eigene IT-Nutzungsdauer, gilt diese.</translation>
    </message>
    <message>
        <source>The sale price falls by %1 a year as the GPUs age.</source>
        <translation>Der Verkaufspreis sinkt mit dem Alter der GPUs um %1 pro Jahr.</translation>
    </message>
    <message>
        <source>The sale price rises by %1 a year as the GPUs age.</source>
        <translation>Der Verkaufspreis steigt mit dem Alter der GPUs um %1 pro Jahr.</translation>
    </message>
    <message>
        <source>The on-demand rent is an estimate of an H100&apos;s, scaled by GPU speed.</source>
        <translation>Die On-Demand-Miete ist die geschätzte einer H100, skaliert nach GPU-Geschwindigkeit.</translation>
    </message>
    <message>
        <source>This is for all of %1, not the hall alone.</source>
        <translation>Dies gilt für %1 insgesamt, nicht nur für die Halle.</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 Jahre</translation>
    </message>
    <message>
        <source>There is nothing to cost yet.</source>
        <translation>Es gibt noch nichts zu kalkulieren.</translation>
    </message>
    <message>
        <source>%1 costs nothing.</source>
        <translation>%1 kostet nichts.</translation>
    </message>
    <message>
        <source>Its GPUs are not paid for while they are idle. Give it a utilisation or a price.</source>
        <translation>Im Leerlauf werden die GPUs nicht bezahlt. Geben Sie eine Auslastung oder einen Preis an.</translation>
    </message>
    <message>
        <source>%1 costs nothing yet.</source>
        <translation>%1 kostet noch nichts.</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>Gleich</translation>
    </message>
    <message>
        <source>Nothing sold</source>
        <translation>Kein Verkauf</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Ungenutzt</translation>
    </message>
    <message>
        <source>Not by the horizon</source>
        <translation>Nicht im Zeitraum</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>Always dearer</source>
        <translation>Immer teurer</translation>
    </message>
    <message>
        <source>Always cheaper</source>
        <translation>Immer günstiger</translation>
    </message>
    <message>
        <source>Cheaper if busier</source>
        <translation>Günstiger bei mehr Last</translation>
    </message>
    <message>
        <source>Dearer if idler</source>
        <translation>Teurer bei weniger Last</translation>
    </message>
    <message>
        <source>From day one</source>
        <translation>Ab dem ersten Tag</translation>
    </message>
    <message>
        <source>By remaining value</source>
        <translation>Durch Restwert</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>Nicht erreicht</translation>
    </message>
    <message>
        <source>What a year costs</source>
        <translation>Was ein Jahr kostet</translation>
    </message>
    <message>
        <source>Each asset is paid off over its own life, with interest.</source>
        <translation>Jedes Anlagegut wird über seine eigene Nutzungsdauer abbezahlt, mit Zinsen.</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Kapital</translation>
    </message>
    <message>
        <source>What a GPU-hour costs</source>
        <translation>Was eine GPU-Stunde kostet</translation>
    </message>
    <message>
        <source>A steady year&apos;s cost of each part ÷ the GPU-hours used.</source>
        <translation>Kosten jedes Postens im Normaljahr ÷ genutzte GPU-Stunden.</translation>
    </message>
    <message>
        <source>%1: %2 per GPU-hour, or %3 a year</source>
        <translation>%1: %2 je GPU-Stunde oder %3 pro Jahr</translation>
    </message>
    <message>
        <source>CapEx by part</source>
        <translation>CapEx nach Posten</translation>
    </message>
    <message>
        <source>Not discounted, and without refreshes or the racks that are owned already.</source>
        <translation>Nicht abgezinst, ohne Ersatzbeschaffungen und ohne bereits vorhandene eigene Racks.</translation>
    </message>
    <message>
        <source>Not discounted, and without refreshes.</source>
        <translation>Nicht abgezinst und ohne Ersatzbeschaffungen.</translation>
    </message>
    <message>
        <source>Not quoted</source>
        <translation>Ohne Angebot</translation>
    </message>
    <message>
        <source>Partly quoted</source>
        <translation>Teils mit Angebot</translation>
    </message>
    <message>
        <source>Quoted</source>
        <translation>Mit Angebot</translation>
    </message>
    <message>
        <source>From CapEx to TCO</source>
        <translation>Von CapEx zu TCO</translation>
    </message>
    <message>
        <source>The TCO is below the CapEx because discounting and the value that remains at the horizon outweigh the running costs.</source>
        <translation>Die TCO liegen unter dem CapEx, weil Abzinsung und Restwert am Ende des Betrachtungszeitraums die laufenden Kosten überwiegen.</translation>
    </message>
    <message>
        <source>What is spent over %1 in today&apos;s money, less what the assets are then worth.</source>
        <translation>Die Ausgaben über %1 als Barwert, abzüglich des dann verbleibenden Werts der Anlagegüter.</translation>
    </message>
    <message>
        <source>Timing of CapEx</source>
        <translation>Zeiteffekt des CapEx</translation>
    </message>
    <message>
        <source>What is paid after the start is discounted, what is paid before it gathers interest, and what is paid after the horizon is left out.</source>
        <translation>Zahlungen nach dem Start werden abgezinst, Zahlungen davor aufgezinst; Zahlungen nach dem Betrachtungszeitraum entfallen.</translation>
    </message>
    <message>
        <source>Each month&apos;s bills at that year&apos;s prices, discounted.</source>
        <translation>Die Rechnungen jedes Monats zu den Preisen des jeweiligen Jahres, abgezinst.</translation>
    </message>
    <message>
        <source>Assets that are bought again before the horizon, less what the old ones sell for, discounted.</source>
        <translation>Anlagegüter, die im Betrachtungszeitraum erneut gekauft werden, abzüglich des Erlöses der alten, abgezinst.</translation>
    </message>
    <message>
        <source>What the assets are worth at the horizon, written down in a straight line and discounted.</source>
        <translation>Der Wert der Anlagegüter am Ende des Betrachtungszeitraums, linear abgeschrieben und abgezinst.</translation>
    </message>
    <message>
        <source>Cost per GPU-hour by site</source>
        <translation>Kosten je GPU-Stunde nach Standort</translation>
    </message>
    <message>
        <source>Sites may differ in their GPUs, and a faster GPU does more in an hour.</source>
        <translation>Standorte können verschiedene GPUs haben, und eine schnellere GPU leistet in einer Stunde mehr.</translation>
    </message>
    <message>
        <source>%1 gives %2</source>
        <translation>%1 ergibt %2</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>After the worst cut</source>
        <translation>Nach schwerster Trennung</translation>
    </message>
    <message>
        <source>The target needs</source>
        <translation>Für das Ziel nötig</translation>
    </message>
    <message>
        <source>Efficiency against bandwidth, on a logarithmic axis</source>
        <translation>Effizienz über der Bandbreite, logarithmische Achse</translation>
    </message>
    <message>
        <source>The job&apos;s speed over its speed with ample links, each in its best layout, with a round trip of %1. The dashes mark the target.</source>
        <translation>Das Tempo des Trainingsjobs im Verhältnis zu dem bei reichlich Bandbreite, jeweils im besten Layout, bei einer Umlaufzeit von %1. Die Strichlinie markiert das Ziel.</translation>
    </message>
    <message>
        <source>The PUE is fixed, so cooling is not modelled.</source>
        <translation>Die PUE ist fest vorgegeben, daher wird die Kühlung nicht modelliert.</translation>
    </message>
    <message>
        <source>The chillers are off for %1 of the year.</source>
        <translation>Die Kältemaschinen sind %1 des Jahres aus.</translation>
    </message>
    <message>
        <source>Where cooling is modelled, the chillers are off for %1 of the year.</source>
        <translation>Wo die Kühlung modelliert wird, sind die Kältemaschinen %1 des Jahres aus.</translation>
    </message>
    <message>
        <source>The chillers are off for between %1 of the year (%2) and %3 (%4).</source>
        <translation>Die Kältemaschinen sind zwischen %1 (%2) und %3 (%4) des Jahres aus.</translation>
    </message>
    <message>
        <source>a weather file</source>
        <translation>einer Wetterdatei</translation>
    </message>
    <message>
        <source>a global climate model</source>
        <translation>einem globalen Klimamodell</translation>
    </message>
    <message>
        <source>estimated monthly normals</source>
        <translation>geschätzten Monatsmitteln</translation>
    </message>
    <message>
        <source>published monthly normals</source>
        <translation>veröffentlichten Monatsmitteln</translation>
    </message>
    <message>
        <source>Weather: the hours of the weather file %1.</source>
        <translation>Wetter: die Stundenwerte der Wetterdatei %1.</translation>
    </message>
    <message>
        <source>Weather: 8,760 hours made from %1.</source>
        <translation>Wetter: 8.760 Stunden, erzeugt aus %1.</translation>
    </message>
    <message>
        <source>Weather: 8,760 hours made from %1 (%2).</source>
        <translation>Wetter: 8.760 Stunden, erzeugt aus %1 (%2).</translation>
    </message>
    <message>
        <source>%1 (%2 of %3 sites)</source>
        <translation>%1 (%2 von %3 Standorten)</translation>
    </message>
    <message>
        <source>Weather: a year of hours for each site, from %1.</source>
        <translation>Wetter: ein Jahr Stundenwerte je Standort, aus %1.</translation>
    </message>
    <message>
        <source>A rented site&apos;s energy is what its provider would use with this design. The rent pays for it.</source>
        <translation>Die Energie eines gemieteten Standorts ist das, was der Anbieter bei dieser Auslegung verbrauchen würde. Sie ist in der Miete enthalten.</translation>
    </message>
    <message>
        <source>Grid carbon is as typed.</source>
        <translation>CO₂-Intensität des Netzes wie eingegeben.</translation>
    </message>
    <message>
        <source>Grid carbon: %1.</source>
        <translation>CO₂-Intensität des Netzes: %1.</translation>
    </message>
    <message>
        <source>A hall takes its share of the site&apos;s energy and water, by IT load.</source>
        <translation>Energie und Wasser des Standorts werden nach IT-Last auf die Hallen verteilt.</translation>
    </message>
    <message>
        <source>A fixed PUE replaces the cooling model at %1 of the %2 sites.</source>
        <translation>An %1 der %2 Standorte ersetzt eine feste PUE das Kühlmodell.</translation>
    </message>
    <message>
        <source>Water is unknown at %1 of the %2 sites, and is left out there.</source>
        <translation>An %1 der %2 Standorte ist der Wasserverbrauch unbekannt und bleibt unberücksichtigt.</translation>
    </message>
    <message>
        <source>PUE beside the industry&apos;s</source>
        <translation>PUE im Branchenvergleich</translation>
    </message>
    <message>
        <source>Facility energy ÷ IT energy; 1.0 would be no overhead.</source>
        <translation>Gesamtenergie ÷ IT-Energie; 1,0 hieße kein Mehrverbrauch.</translation>
    </message>
    <message>
        <source>This plan</source>
        <translation>Dieser Plan</translation>
    </message>
    <message>
        <source>Reported by operators</source>
        <translation>Laut Betreibern</translation>
    </message>
    <message>
        <source>Google&apos;s fleet</source>
        <translation>Googles Flotte</translation>
    </message>
    <message>
        <source>Purpose-built AI sites</source>
        <translation>Eigens gebaute KI-Standorte</translation>
    </message>
    <message>
        <source>2026 survey, weighted by capacity</source>
        <translation>Umfrage 2026, nach Kapazität gewichtet</translation>
    </message>
    <message>
        <source>2026 survey, mean</source>
        <translation>Umfrage 2026, Mittelwert</translation>
    </message>
    <message>
        <source>PUE and weather</source>
        <translation>PUE und Wetter</translation>
    </message>
    <message>
        <source>A fixed PUE is the same in any weather. Reset it in the inspector to model the plant, hour by hour.</source>
        <translation>Eine feste PUE ist bei jedem Wetter gleich. Setzen Sie sie im Inspektor zurück, um die Anlage stundengenau zu modellieren.</translation>
    </message>
    <message>
        <source>PUE by site</source>
        <translation>PUE nach Standort</translation>
    </message>
    <message>
        <source>Over the year, the best first.</source>
        <translation>Über das Jahr, der beste zuerst.</translation>
    </message>
    <message>
        <source>Cooling uses %1 of water a year.</source>
        <translation>Die Kühlung verbraucht %1 Wasser pro Jahr.</translation>
    </message>
    <message>
        <source>Cooling uses no water.</source>
        <translation>Die Kühlung verbraucht kein Wasser.</translation>
    </message>
    <message>
        <source>The energy emits %1 of CO₂e a year, at %2 as drawn; CUE is per kWh of IT energy.</source>
        <translation>Die Energie verursacht %1 CO₂e pro Jahr, bei %2 im Bezug; die CUE gilt je kWh IT-Energie.</translation>
    </message>
    <message>
        <source>The EU classes, from A to G, are indicative: the real ones rest on a site&apos;s metered year.</source>
        <translation>Die EU-Klassen von A bis G sind Richtwerte: Die tatsächlichen beruhen auf einem gemessenen Jahr des Standorts.</translation>
    </message>
    <message>
        <source>Water and carbon</source>
        <translation>Wasser und CO₂</translation>
    </message>
    <message>
        <source>Carbon by site</source>
        <translation>CO₂ nach Standort</translation>
    </message>
    <message>
        <source>CO₂e a year.</source>
        <translation>CO₂e pro Jahr.</translation>
    </message>
    <message>
        <source>The liquid loop offers %1 of heat in the heating season.</source>
        <translation>Der Flüssigkeitskreis bietet in der Heizperiode %1 Abwärme.</translation>
    </message>
    <message>
        <source>Neighbours take %1 of it. Their heat pumps count outside PUE and the bills.</source>
        <translation>Nachbarn nehmen davon %1 ab. Ihre Wärmepumpen zählen weder zur PUE noch zu den Kosten.</translation>
    </message>
    <message>
        <source>None is reused, as no heat demand is given.</source>
        <translation>Sie wird nicht genutzt, da kein Wärmebedarf angegeben ist.</translation>
    </message>
    <message>
        <source>%1 draws no power yet.</source>
        <translation>%1 bezieht noch keinen Strom.</translation>
    </message>
    <message>
        <source>%1 draws %2 a year at a PUE of %3: %4 of it reaches the IT equipment.</source>
        <translation>%1 bezieht %2 pro Jahr bei einer PUE von %3: %4 davon erreichen die IT.</translation>
    </message>
    <message>
        <source>Cooling and electrical losses take %1.</source>
        <translation>Auf Kühlung und elektrische Verluste entfallen %1.</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>Mehrverbrauch</translation>
    </message>
    <message>
        <source>Heat reused</source>
        <translation>Genutzte Abwärme</translation>
    </message>
    <message>
        <source>Where the energy goes</source>
        <translation>Wohin die Energie fließt</translation>
    </message>
    <message>
        <source>Energy a year, and its share of all that is drawn.</source>
        <translation>Energie pro Jahr und ihr Anteil am gesamten Bezug.</translation>
    </message>
    <message>
        <source>PUE by month</source>
        <translation>PUE nach Monat</translation>
    </message>
    <message>
        <source>Fans and chillers work harder in warm weather.</source>
        <translation>Bei warmem Wetter arbeiten Ventilatoren und Kältemaschinen mehr.</translation>
    </message>
    <message>
        <source>Water by month</source>
        <translation>Wasser nach Monat</translation>
    </message>
    <message>
        <source>What cooling uses on site.</source>
        <translation>Was die Kühlung vor Ort verbraucht.</translation>
    </message>
    <message>
        <source>PUE by hour at %1</source>
        <translation>PUE nach Stunde: %1</translation>
    </message>
    <message>
        <source>Every hour of the weather year, at the average IT load.</source>
        <translation>Jede Stunde des Wetterjahres, bei mittlerer IT-Last.</translation>
    </message>
    <message>
        <source>%1: from %2 to %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>Outdoor temperature</source>
        <translation>Außentemperatur</translation>
    </message>
    <message>
        <source>The mean of each month, day and night.</source>
        <translation>Das Mittel jedes Monats, Tag und Nacht.</translation>
    </message>
    <message>
        <source>Free cooling by month</source>
        <translation>Freie Kühlung nach Monat</translation>
    </message>
    <message>
        <source>Hours in which no chiller runs.</source>
        <translation>Stunden, in denen keine Kältemaschine läuft.</translation>
    </message>
    <message>
        <source>copper</source>
        <translation>Kupfer</translation>
    </message>
    <message>
        <source>active copper</source>
        <translation>Aktivkupfer</translation>
    </message>
    <message>
        <source>multimode</source>
        <translation>Multimode</translation>
    </message>
    <message>
        <source>single-mode</source>
        <translation>Singlemode</translation>
    </message>
    <message>
        <source>2 km optics</source>
        <translation>2-km-Optiken</translation>
    </message>
    <message>
        <source>10 km optics</source>
        <translation>10-km-Optiken</translation>
    </message>
    <message>
        <source>mostly %1</source>
        <translation>meist %1</translation>
    </message>
    <message>
        <source>A sketch, with the real counts beside it.</source>
        <translation>Eine Skizze, daneben die tatsächlichen Stückzahlen.</translation>
    </message>
    <message>
        <source>Each colour is a rail, a network of its own: rails meet only in the scale-up domain.</source>
        <translation>Jede Farbe ist ein Rail, ein eigenes Netzwerk: Rails treffen sich nur in der Scale-up-Domäne.</translation>
    </message>
    <message>
        <source>Each colour is a rail: GPUs of one rank share a leaf.</source>
        <translation>Jede Farbe ist ein Rail: GPUs gleichen Rangs teilen sich einen Leaf.</translation>
    </message>
    <message>
        <source>Neighbouring GPUs share a leaf.</source>
        <translation>Benachbarte GPUs teilen sich einen Leaf.</translation>
    </message>
    <message>
        <source>The counts cover all %1 planes.</source>
        <translation>Die Stückzahlen gelten für alle %1 Planes.</translation>
    </message>
    <message>
        <source>Scale-up domains of %1</source>
        <translation>Scale-up-Domänen zu je %1</translation>
    </message>
    <message>
        <source>%1 rails</source>
        <translation>%1 Rails</translation>
    </message>
    <message>
        <source>%1 plane</source>
        <translation>%1 Plane</translation>
    </message>
    <message>
        <source>%1 planes</source>
        <translation>%1 Planes</translation>
    </message>
    <message>
        <source>%1 links</source>
        <translation>%1 Links</translation>
    </message>
    <message>
        <source>Mean %1, %2</source>
        <translation>Im Mittel %1, %2</translation>
    </message>
    <message>
        <source>%1 oversubscribed</source>
        <translation>%1 überbucht</translation>
    </message>
    <message>
        <source>%1, non-blocking</source>
        <translation>%1, blockierungsfrei</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>They count in the site&apos;s IT load. They are the provider&apos;s, so the rent pays for them.</source>
        <translation>Sie zählen zur IT-Last des Standorts. Sie gehören dem Anbieter und sind in der Miete enthalten.</translation>
    </message>
    <message>
        <source>They count in the site&apos;s IT load and CapEx. Prices and power are the catalogue&apos;s, or estimates where it has none.</source>
        <translation>Sie zählen zu IT-Last und CapEx des Standorts. Preise und Leistung stammen aus dem Katalog oder sind geschätzt, wo er keine nennt.</translation>
    </message>
    <message>
        <source>The fabric</source>
        <translation>Die Fabric</translation>
    </message>
    <message>
        <source>Each link has the cheapest medium that reaches across the floor plan.</source>
        <translation>Jeder Link nutzt das günstigste Medium, das für seinen Weg im Grundriss reicht.</translation>
    </message>
    <message>
        <source>The site&apos;s other networks, and its storage</source>
        <translation>Weitere Netzwerke und Storage des Standorts</translation>
    </message>
    <message>
        <source>The storage holds %1, reads %2 and writes %3.</source>
        <translation>Der Storage fasst %1, liest mit %2 und schreibt mit %3.</translation>
    </message>
    <message>
        <source>The site has no storage.</source>
        <translation>Der Standort hat keinen Storage.</translation>
    </message>
    <message>
        <source>As it is set</source>
        <translation>Wie eingestellt</translation>
    </message>
    <message>
        <source>The topology does not matter to this job: its traffic stays in one scale-up domain.</source>
        <translation>Für diesen Trainingsjob spielt die Topologie keine Rolle: Sein Verkehr bleibt in einer Scale-up-Domäne.</translation>
    </message>
    <message>
        <source>The topology hardly matters to this job: work hides its traffic, or the scale-up domains carry it, and even on the slowest only %1 of a step waits for it.</source>
        <translation>Für diesen Trainingsjob spielt die Topologie kaum eine Rolle: Sein Verkehr wird vom Rechnen verdeckt oder läuft in den Scale-up-Domänen, und selbst bei der langsamsten sind nur %1 eines Schritts Wartezeit.</translation>
    </message>
    <message>
        <source>Any of them would add to the site&apos;s CapEx and IT load.</source>
        <translation>Jede davon würde CapEx und IT-Last des Standorts erhöhen.</translation>
    </message>
    <message>
        <source>None of the others costs less.</source>
        <translation>Keine der anderen kostet weniger.</translation>
    </message>
    <message>
        <source>%1 would save the most: %2.</source>
        <translation>%1 würde am meisten sparen: %2.</translation>
    </message>
    <message>
        <source>A step would take %1 longer.</source>
        <translation>Ein Schritt würde %1 länger dauern.</translation>
    </message>
    <message>
        <source>A step would be %1 shorter.</source>
        <translation>Ein Schritt wäre %1 kürzer.</translation>
    </message>
    <message>
        <source>A step would take the same time.</source>
        <translation>Ein Schritt würde gleich lange dauern.</translation>
    </message>
    <message>
        <source>Rail-only saves no switches here; it does where one rail fits in fewer tiers.</source>
        <translation>Rail-only spart hier keine Switches, sondern nur, wenn ein Rail mit weniger Ebenen auskommt.</translation>
    </message>
    <message>
        <source>%1 is too large for the switches.</source>
        <translation>%1 ist für die Switches zu groß.</translation>
    </message>
    <message>
        <source>Bisection</source>
        <translation>Bisektion</translation>
    </message>
    <message>
        <source>The best of each column is bold. Rail-only&apos;s bisection is that of one rail.</source>
        <translation>Der beste Wert jeder Spalte ist fett. Bei Rail-only gilt die Bisektion für ein Rail.</translation>
    </message>
    <message>
        <source>The step is that of “%1” in its best layout, with its other sites as they are.</source>
        <translation>Der Schritt ist der von „%1“ im besten Layout; die übrigen Standorte bleiben unverändert.</translation>
    </message>
    <message>
        <source>The step is that of “%1” in its best layout.</source>
        <translation>Der Schritt ist der von „%1“ im besten Layout.</translation>
    </message>
    <message>
        <source>A job at this site would add its step time.</source>
        <translation>Mit einem Trainingsjob an diesem Standort käme dessen Schrittzeit hinzu.</translation>
    </message>
    <message>
        <source>The same GPUs and switches in each topology</source>
        <translation>Dieselben GPUs und Switches in jeder Topologie</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>%1: use at %2</source>
        <translation>%1: in %2 verwenden</translation>
    </message>
    <message>
        <source>Topologies side by side</source>
        <translation>Topologien im Vergleich</translation>
    </message>
    <message>
        <source>The fabric of %1</source>
        <translation>Die Fabric von %1</translation>
    </message>
    <message>
        <source>%1, over %2, on the %3 with %4 ports of %5.</source>
        <translation>%1, über %2, auf %3 mit %4 Ports zu je %5.</translation>
    </message>
    <message>
        <source>For each GPU</source>
        <translation>Je GPU</translation>
    </message>
    <message>
        <source>A cluster joins the racks of the halls and rows that belong to it. Use “Edit fabric” and tick its halls, or choose it as the Cluster of a row.</source>
        <translation>Ein Cluster verbindet die Racks der Hallen und Reihen, die zu ihm gehören. Haken Sie seine Hallen unter „Fabric bearbeiten“ an oder wählen Sie ihn als Cluster einer Reihe.</translation>
    </message>
    <message>
        <source>Only the GPUs of one scale-up domain can work together. Use one of the topologies below to join them all.</source>
        <translation>Nur die GPUs einer Scale-up-Domäne können zusammenarbeiten. Verwenden Sie eine der Topologien unten, um alle zu verbinden.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1, %2: %3 %4, at %5 with a wet bulb of %6</source>
        <translation>%1, %2: %3 %4, bei %5 und einer Feuchtkugeltemperatur von %6</translation>
    </message>
    <message>
        <source>%1: %2 over drawn links</source>
        <translation>%1: %2 über gezeichnete Strecken</translation>
    </message>
    <message>
        <source>%1: no drawn route; about %2 over carriers&apos; backbones</source>
        <translation>%1: keine gezeichnete Trasse; etwa %2 über Carrier-Backbones</translation>
    </message>
    <message>
        <source>Round trips, in ms</source>
        <translation>Umlaufzeiten in ms</translation>
    </message>
    <message>
        <source>By the quickest route over drawn links. ≈ marks a pair that has none, with an estimate for carriers&apos; backbones.</source>
        <translation>Auf dem schnellsten Weg über gezeichnete Strecken. ≈ markiert Paare ohne solchen Weg, mit einer Schätzung für Carrier-Backbones.</translation>
    </message>
    <message>
        <source>Of %1 sites, these are the pair and those nearest to %2.</source>
        <translation>Von %1 Standorten sind dies das Paar und die, die %2 am nächsten liegen.</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>A link that is cut carries nothing, nor do the others in its conduit. Its lease runs on.</source>
        <translation>Eine getrennte Strecke überträgt nichts, ebenso die anderen in ihrem Kabelkanal. Ihre Miete läuft weiter.</translation>
    </message>
    <message>
        <source>These are the %1 of %2 that matter most to the pair.</source>
        <translation>Dies sind die %1 von %2, die für das Paar am wichtigsten sind.</translation>
    </message>
    <message>
        <source>What if a link is cut?</source>
        <translation>Was, wenn eine Strecke getrennt wird?</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Pair&apos;s flow if it is cut</source>
        <translation>Fluss des Paars bei Trennung</translation>
    </message>
    <message>
        <source>Conduit cut</source>
        <translation>Kabelkanal getrennt</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>In Betrieb</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 nach %2</translation>
    </message>
    <message>
        <source>Flow if it is cut</source>
        <translation>Fluss bei Trennung</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Cut this link</source>
        <translation>Diese Strecke trennen</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>%1 wiederherstellen</translation>
    </message>
    <message>
        <source>Cut %1</source>
        <translation>%1 trennen</translation>
    </message>
    <message>
        <source>No route is left between them.</source>
        <translation>Zwischen ihnen bleibt keine Trasse.</translation>
    </message>
    <message>
        <source>No links in the plan join them.</source>
        <translation>Keine Strecken im Plan verbinden sie.</translation>
    </message>
    <message>
        <source>No route is left between them. Restore a link, or draw one with the Link tool.</source>
        <translation>Zwischen ihnen bleibt keine Trasse. Stellen Sie eine Strecke wieder her oder zeichnen Sie eine mit dem Werkzeug Strecke.</translation>
    </message>
    <message>
        <source>No drawn links join them. Draw one on the map with the Link tool.</source>
        <translation>Keine gezeichneten Strecken verbinden sie. Zeichnen Sie auf der Karte eine mit dem Werkzeug Strecke.</translation>
    </message>
    <message>
        <source>The quickest way is %1.</source>
        <translation>Der schnellste Weg ist %1.</translation>
    </message>
    <message>
        <source>Cutting %1 would leave no route.</source>
        <translation>Ohne %1 bliebe keine Trasse.</translation>
    </message>
    <message>
        <source>The worst single cut is %1, which leaves %2.</source>
        <translation>Die schwerste einzelne Trennung betrifft %1; danach bleiben %2.</translation>
    </message>
    <message>
        <source>Between %1 and %2</source>
        <translation>Zwischen %1 und %2</translation>
    </message>
    <message>
        <source>Three ways to split the job across the sites</source>
        <translation>Drei Wege, den Trainingsjob auf die Standorte aufzuteilen</translation>
    </message>
    <message>
        <source>Each in its best layout. Data parallelism exchanges gradients at every step, and a pipeline sends activations. Infrequent sync exchanges once in %1 steps; what that does to the model&apos;s quality is not counted.</source>
        <translation>Jeweils im besten Layout. Datenparallelität tauscht in jedem Schritt Gradienten aus, eine Pipeline sendet Aktivierungen. Seltener Sync tauscht alle %1 Schritte aus; die Folgen für die Modellqualität sind nicht berücksichtigt.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Effizienz</translation>
    </message>
    <message>
        <source>Needed for %1</source>
        <translation>Nötig für %1</translation>
    </message>
    <message>
        <source>%1 (does not fit in memory)</source>
        <translation>%1 (passt nicht in den Speicher)</translation>
    </message>
    <message>
        <source>%1: use for %2</source>
        <translation>%1: für %2 verwenden</translation>
    </message>
    <message>
        <source>Links run between sites. Place a second site with the Site tool, and join the two with the Link tool.</source>
        <translation>Strecken verlaufen zwischen Standorten. Setzen Sie mit dem Werkzeug Standort einen zweiten und verbinden Sie beide mit dem Werkzeug Strecke.</translation>
    </message>
    <message>
        <source>To see whether the two can train as one, use “Add a job” here, or choose a job that runs at several sites.</source>
        <translation>Um zu sehen, ob beide gemeinsam trainieren können, verwenden Sie hier „Job hinzufügen“ oder wählen Sie einen Trainingsjob mit mehreren Standorten.</translation>
    </message>
    <message>
        <source>Month %1</source>
        <translation>Monat %1</translation>
    </message>
    <message>
        <source>With the books closed</source>
        <translation>Nach Schlussabrechnung</translation>
    </message>
    <message>
        <source>The %1 sites</source>
        <translation>Die %1 Standorte</translation>
    </message>
    <message>
        <source>%1 cannot train “%2” as the plan stands.</source>
        <translation>%1 können „%2“ nach jetzigem Plan nicht trainieren.</translation>
    </message>
    <message>
        <source>%1 can train as one, at %2 efficiency and in %3.</source>
        <translation>%1 können gemeinsam trainieren, mit %2 Effizienz; das dauert %3.</translation>
    </message>
    <message>
        <source>%1 train as one at only %2 efficiency, in %3.</source>
        <translation>%1 trainieren gemeinsam mit nur %2 Effizienz; das dauert %3.</translation>
    </message>
    <message>
        <source>“%1” has %2, and needs %3 for %4.</source>
        <translation>„%1“ hat %2 und braucht %3 für %4.</translation>
    </message>
    <message>
        <source>With a round trip of %1, no bandwidth brings “%2” to %3.</source>
        <translation>Bei einer Umlaufzeit von %1 bringt keine Bandbreite „%2“ auf %3.</translation>
    </message>
    <message>
        <source>The worst cut leaves %1 and %2.</source>
        <translation>Nach der schwersten Trennung bleiben %1 und %2.</translation>
    </message>
    <message>
        <source>A single cut would stop it.</source>
        <translation>Eine einzige Trennung würde das Training stoppen.</translation>
    </message>
    <message>
        <source>Its fastest layout takes only %1 of the %2 GPUs, and its cost is of those.</source>
        <translation>Das schnellste Layout nutzt nur %1 der %2 GPUs, und nur diese gehen in die Kosten ein.</translation>
    </message>
    <message>
        <source>%1 has no fabric.</source>
        <translation>%1 hat keine Fabric.</translation>
    </message>
    <message>
        <source>%1 has no GPUs to join yet.</source>
        <translation>%1 hat noch keine GPUs zu verbinden.</translation>
    </message>
    <message>
        <source>fat tree</source>
        <translation>Fat Tree</translation>
    </message>
    <message>
        <source>rail-optimised fabric</source>
        <translation>Rail-optimierte Fabric</translation>
    </message>
    <message>
        <source>rail-only fabric</source>
        <translation>Rail-only-Fabric</translation>
    </message>
    <message>
        <source>The %1 of %2 cannot be wired: its switches reach %3 GPUs, and it needs ports for %4.</source>
        <translation>%2 lässt sich nicht als %1 verkabeln: Die Switches reichen für %3 GPUs, nötig sind Ports für %4.</translation>
    </message>
    <message>
        <source>%1 joins %2 GPUs with one switch, for %6 and %7.</source>
        <translation>%1 verbindet %2 GPUs mit einem Switch, für %6 und %7.</translation>
    </message>
    <message>
        <source>%1 joins %2 GPUs in a %3-tier %4 of %5 switches, for %6 and %7.</source>
        <translation>%1 verbindet %2 GPUs mit %5 Switches (%4, Ebenen: %3), für %6 und %7.</translation>
    </message>
    <message>
        <source>“%1” cannot run as the plan stands.</source>
        <translation>„%1“ kann nach jetzigem Plan nicht laufen.</translation>
    </message>
    <message>
        <source>“%1” takes %2 on %3 GPUs</source>
        <translation>„%1“ braucht %2 auf %3 GPUs</translation>
    </message>
    <message>
        <source>%1, for %2 and %3.</source>
        <translation>%1, für %2 und %3.</translation>
    </message>
    <message>
        <source>There is no network yet.</source>
        <translation>Es gibt noch kein Netzwerk.</translation>
    </message>
    <message>
        <source>There is nothing to link yet.</source>
        <translation>Es gibt noch nichts zu verbinden.</translation>
    </message>
    <message>
        <source>%1 and %2 have no route between them.</source>
        <translation>Zwischen %1 und %2 gibt es keine Trasse.</translation>
    </message>
    <message>
        <source>%1 and %2 have %3 between them, with a round trip of %4.</source>
        <translation>%1 und %2 sind mit %3 verbunden, bei einer Umlaufzeit von %4.</translation>
    </message>
    <message>
        <source>The site is rented, so its network is the provider&apos;s, and is paid for in the rent.</source>
        <translation>Der Standort ist gemietet; sein Netzwerk gehört daher dem Anbieter und ist in der Miete enthalten.</translation>
    </message>
    <message>
        <source>All the site&apos;s networks come to %1, which is %2 of its CapEx.</source>
        <translation>Alle Netzwerke des Standorts kosten zusammen %1, das sind %2 seines CapEx.</translation>
    </message>
    <message>
        <source>The site&apos;s %1 GPUs are on %2 separate fabrics.</source>
        <translation>Die %1 GPUs des Standorts liegen auf %2 getrennten Fabrics.</translation>
    </message>
    <message>
        <source>No rack is live during the term of any offer.</source>
        <translation>In keiner Laufzeit eines Angebots ist ein Rack in Betrieb.</translation>
    </message>
    <message>
        <source>“%1” costs an effective %2 with power.</source>
        <translation>„%1“ kostet effektiv %2 mit Strom.</translation>
    </message>
    <message>
        <source>“%1” is the best, at an effective %2 with power, against %3 for “%4”.</source>
        <translation>„%1“ ist am günstigsten: effektiv %2 mit Strom, gegenüber %3 bei „%4“.</translation>
    </message>
    <message>
        <source>Over the plan&apos;s horizon rather than each offer&apos;s term, “%1” has the lowest TCO.</source>
        <translation>Über den Betrachtungszeitraum des Plans statt über die jeweilige Laufzeit hat „%1“ die niedrigsten TCO.</translation>
    </message>
    <message>
        <source>The site is not colocated, so no offer counts in the plan&apos;s costs.</source>
        <translation>Der Standort nutzt keine Colocation, daher geht kein Angebot in die Kosten des Plans ein.</translation>
    </message>
    <message>
        <source>What the offers cost</source>
        <translation>Was die Angebote kosten</translation>
    </message>
    <message>
        <source>The effective rent is rent and fit-out over the longest term ÷ the kW-months that the racks use, both discounted. The TCO is the whole site&apos;s, over %1.</source>
        <translation>Die Effektivmiete ist Miete und Mieterausbau über die längste Laufzeit ÷ die von den Racks genutzten kW-Monate, beides abgezinst. Die TCO gelten für den ganzen Standort, über %1.</translation>
    </message>
    <message>
        <source>With power</source>
        <translation>Mit Strom</translation>
    </message>
    <message>
        <source>Rent a year</source>
        <translation>Miete pro Jahr</translation>
    </message>
    <message>
        <source>best</source>
        <translation>am besten</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Choose %1</source>
        <translation>%1 wählen</translation>
    </message>
    <message>
        <source>Their terms</source>
        <translation>Ihre Konditionen</translation>
    </message>
    <message>
        <source>What an offer leaves open follows the market&apos;s usual terms.</source>
        <translation>Was ein Angebot offenlässt, folgt den marktüblichen Konditionen.</translation>
    </message>
    <message>
        <source>Term, years</source>
        <translation>Laufzeit, Jahre</translation>
    </message>
    <message>
        <source>Begins</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Show %1 in the inspector</source>
        <translation>%1 im Inspektor anzeigen</translation>
    </message>
    <message>
        <source>Colocation offers at %1</source>
        <translation>Colocation-Angebote für %1</translation>
    </message>
    <message>
        <source>These are the %1 largest of %2 sites with offers.</source>
        <translation>Dies sind die %1 größten von %2 Standorten mit Angeboten.</translation>
    </message>
    <message>
        <source>Colocation offers</source>
        <translation>Colocation-Angebote</translation>
    </message>
    <message>
        <source>%1 has no offer, so colocating is priced at its market&apos;s usual terms.</source>
        <translation>%1 hat kein Angebot, daher wird Colocation zu marktüblichen Konditionen angesetzt.</translation>
    </message>
    <message>
        <source>No site has an offer, so colocating is priced at each market&apos;s usual terms. Choose a site under “Figures for” to add one.</source>
        <translation>Kein Standort hat ein Angebot, daher wird Colocation zu den jeweils marktüblichen Konditionen angesetzt. Wählen Sie unter „Kennzahlen für“ einen Standort, um eines hinzuzufügen.</translation>
    </message>
    <message>
        <source>an estimated %1</source>
        <translation>geschätzt %1</translation>
    </message>
    <message>
        <source>There are no GPUs, so there is nothing to rent.</source>
        <translation>Es gibt keine GPUs und damit nichts zu mieten.</translation>
    </message>
    <message>
        <source>No GPU-hour is used, so there is no rent to pay on demand or spot.</source>
        <translation>Keine GPU-Stunde wird genutzt, daher fällt keine On-Demand- oder Spot-Miete an.</translation>
    </message>
    <message>
        <source>stay level</source>
        <translation>bleiben die Mieten gleich</translation>
    </message>
    <message>
        <source>fall by %1 a year</source>
        <translation>sinken die Mieten um %1 pro Jahr</translation>
    </message>
    <message>
        <source>rise by %1 a year</source>
        <translation>steigen die Mieten um %1 pro Jahr</translation>
    </message>
    <message>
        <source>Each gives the same GPU-hours in the same months. These GPUs rent for %1 an hour on demand, %2 reserved and %3 spot, and rents %4 as they age. Each hour that is used costs more where idle or lost hours are paid for too.</source>
        <translation>Jede Option liefert dieselben GPU-Stunden in denselben Monaten. Diese GPUs kosten pro Stunde %1 on demand, %2 reserviert und %3 als Spot; mit ihrem Alter %4. Jede genutzte Stunde kostet mehr, wo auch Leerlauf oder verlorene Stunden bezahlt werden.</translation>
    </message>
    <message>
        <source>The TCO is %1 to build, and %2 to colocate.</source>
        <translation>Die TCO betragen %1 bei Eigenbau und %2 bei Colocation.</translation>
    </message>
    <message>
        <source>The TCO is %1 to build, %2 to colocate, and at least %3 to rent.</source>
        <translation>Die TCO betragen %1 bei Eigenbau, %2 bei Colocation und mindestens %3 bei Miete.</translation>
    </message>
    <message>
        <source>NPV, with the racks sold</source>
        <translation>Kapitalwert mit Verkauf der Racks</translation>
    </message>
    <message>
        <source>Before any tax on their sale.</source>
        <translation>Vor etwaigen Steuern auf den Verkauf.</translation>
    </message>
    <message>
        <source>%1 at every site</source>
        <translation>%1 an jedem Standort</translation>
    </message>
    <message>
        <source>GPU-hour, levelised</source>
        <translation>GPU-Stunde, Gestehung</translation>
    </message>
    <message>
        <source>GPU-hour, steady year</source>
        <translation>GPU-Stunde, Normaljahr</translation>
    </message>
    <message>
        <source>Over %1, in today&apos;s money. Each line is set against “%2”, which has the lower TCO above the break-even utilisation, and has spent less from the crossover on.</source>
        <translation>Über %1, als Barwert. Jede Zeile wird mit „%2“ verglichen: Diese Option hat oberhalb der Break-even-Auslastung die niedrigeren TCO und ab dem Schnittpunkt die geringeren Ausgaben.</translation>
    </message>
    <message>
        <source>With no sale price, each NPV is minus the TCO.</source>
        <translation>Ohne Verkaufspreis entspricht jeder Kapitalwert den negativen TCO.</translation>
    </message>
    <message>
        <source>Renting sells the racks that are owned already for %1.</source>
        <translation>Bei Miete werden die vorhandenen eigenen Racks für %1 verkauft.</translation>
    </message>
    <message>
        <source>The TCO is before tax and the NPV after it, so they may rank differently.</source>
        <translation>Die TCO gelten vor Steuern, der Kapitalwert nach Steuern; die Rangfolge kann daher abweichen.</translation>
    </message>
    <message>
        <source>The options side by side</source>
        <translation>Die Optionen im Vergleich</translation>
    </message>
    <message>
        <source>The same options at their own dates</source>
        <translation>Dieselben Optionen mit eigenen Terminen</translation>
    </message>
    <message>
        <source>What each gives once it is used: a provider does not wait for your grid, and a contract has its own dates. The GPU-hours differ, so judge these by NPV or levelised cost, not by TCO.</source>
        <translation>Was jede Option ergibt, wenn sie verwendet wird: Ein Anbieter wartet nicht auf Ihren Netzanschluss, und ein Vertrag hat eigene Termine. Die GPU-Stunden weichen ab; vergleichen Sie daher nach Kapitalwert oder Gestehungskosten, nicht nach TCO.</translation>
    </message>
    <message>
        <source>GPU-hours used</source>
        <translation>Genutzte GPU-Stunden</translation>
    </message>
    <message>
        <source>%1 · %2, at its own dates</source>
        <translation>%1 · %2, mit eigenen Terminen</translation>
    </message>
    <message>
        <source>Over the horizon, as racks go live and ramp up.</source>
        <translation>Über den Betrachtungszeitraum, mit Inbetriebnahme und Hochlauf der Racks.</translation>
    </message>
    <message>
        <source>Build, colocate or rent?</source>
        <translation>Eigenbau, Colocation oder Miete?</translation>
    </message>
    <message>
        <source>Colocating is under the offer “%1”.</source>
        <translation>Für Colocation gilt das Angebot „%1“.</translation>
    </message>
    <message>
        <source>Beats on demand</source>
        <translation>Schlägt On-Demand</translation>
    </message>
    <message>
        <source>Beats reserved</source>
        <translation>Schlägt reserviert</translation>
    </message>
    <message>
        <source>Beats spot</source>
        <translation>Schlägt Spot</translation>
    </message>
    <message>
        <source>Cumulative cash of each option</source>
        <translation>Kumulierte Zahlungen je Option</translation>
    </message>
    <message>
        <source>%1: %2 spent, and %3 of value given up with the racks, is a TCO of %4</source>
        <translation>%1: %2 Ausgaben und %3 mit den Racks aufgegebener Wert ergeben TCO von %4</translation>
    </message>
    <message>
        <source>%1: %2 spent, less %3 of remaining value, is a TCO of %4</source>
        <translation>%1: %2 Ausgaben abzüglich %3 Restwert ergeben TCO von %4</translation>
    </message>
    <message>
        <source>A ring marks a crossover of “%1” with a rent.</source>
        <translation>Ein Ring markiert einen Schnittpunkt von „%1“ mit einer Miete.</translation>
    </message>
    <message>
        <source>Cost per GPU-hour against utilisation</source>
        <translation>Kosten je GPU-Stunde über der Auslastung</translation>
    </message>
    <message>
        <source>A steady year at today&apos;s prices, with rents that stay level. So its break-even, which is against the on-demand rent alone, may differ from the table&apos;s.</source>
        <translation>Ein Normaljahr zu heutigen Preisen, bei gleichbleibenden Mieten. Der Break-even bezieht sich hier nur auf die On-Demand-Miete und kann daher von dem der Tabelle abweichen.</translation>
    </message>
    <message>
        <source>At %1 utilisation</source>
        <translation>Bei %1 Auslastung</translation>
    </message>
    <message>
        <source>%1: %2 at full use</source>
        <translation>%1: %2 bei Vollauslastung</translation>
    </message>
    <message>
        <source>Break-even with rent</source>
        <translation>Break-even zur Miete</translation>
    </message>
    <message>
        <source>Owning breaks even</source>
        <translation>Break-even des Eigenbaus</translation>
    </message>
    <message>
        <source>Energy cost a year</source>
        <translation>Energiekosten pro Jahr</translation>
    </message>
    <message>
        <source>Water cost a year</source>
        <translation>Wasserkosten pro Jahr</translation>
    </message>
    <message>
        <source>The same load and weather on each plant</source>
        <translation>Dieselbe Last und dasselbe Wetter für jede Anlage</translation>
    </message>
    <message>
        <source>The best of each column is bold. The price of the plant itself is not compared.</source>
        <translation>Der beste Wert jeder Spalte ist fett. Der Preis der Anlage selbst wird nicht verglichen.</translation>
    </message>
    <message>
        <source>%1: in use at %2</source>
        <translation>%1: aktiv in %2</translation>
    </message>
    <message>
        <source>%1 would cut the bills for energy and water most within the contract, by %2 a year.</source>
        <translation>%1 würde die Energie- und Wasserkosten innerhalb der Vertragsleistung am stärksten senken, um %2 pro Jahr.</translation>
    </message>
    <message>
        <source>%1 would cut the bills for energy and water most, by %2 a year.</source>
        <translation>%1 würde die Energie- und Wasserkosten am stärksten senken, um %2 pro Jahr.</translation>
    </message>
    <message>
        <source>No other plant within the contract has lower bills for energy and water.</source>
        <translation>Keine andere Anlage innerhalb der Vertragsleistung hat niedrigere Energie- und Wasserkosten.</translation>
    </message>
    <message>
        <source>No other plant has lower bills for energy and water.</source>
        <translation>Keine andere Anlage hat niedrigere Energie- und Wasserkosten.</translation>
    </message>
    <message>
        <source>%1 would cut the peak grid load most, by %2.</source>
        <translation>%1 würde die Netzspitzenlast am stärksten senken, um %2.</translation>
    </message>
    <message>
        <source>The plant in use has the lowest peak grid load.</source>
        <translation>Die verwendete Anlage hat die niedrigste Netzspitzenlast.</translation>
    </message>
    <message>
        <source>Over the contracted %1: %2.</source>
        <translation>Über der Vertragsleistung von %1: %2.</translation>
    </message>
    <message>
        <source>Six plants for %1</source>
        <translation>Sechs Anlagen für %1</translation>
    </message>
    <message>
        <source>It is the largest site whose cooling is modelled.</source>
        <translation>Dies ist der größte Standort, dessen Kühlung modelliert wird.</translation>
    </message>
    <message>
        <source>The plant details that are typed for this site hold for all six.</source>
        <translation>Die für diesen Standort eingegebenen Anlagendetails gelten für alle sechs.</translation>
    </message>
    <message>
        <source>Contracted</source>
        <translation>Vertraglich</translation>
    </message>
    <message>
        <source>Contracted or to fit</source>
        <translation>Vertraglich oder passend</translation>
    </message>
    <message>
        <source>From contract to draw</source>
        <translation>Vom Vertrag zum Bezug</translation>
    </message>
    <message>
        <source>Stranded power is there, but another limit keeps racks from using it.</source>
        <translation>Nicht nutzbare Leistung ist vorhanden, aber eine andere Grenze hindert Racks daran, sie zu nutzen.</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>Versorgung</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>Nicht nutzbar</translation>
    </message>
    <message>
        <source>Installed IT load</source>
        <translation>Installierte IT-Last</translation>
    </message>
    <message>
        <source>Supply mix</source>
        <translation>Strommix</translation>
    </message>
    <message>
        <source>Energy a year. A site&apos;s own supplies are drawn on before the grid.</source>
        <translation>Energie pro Jahr. Die eigene Erzeugung eines Standorts hat Vorrang vor dem Netz.</translation>
    </message>
    <message>
        <source>The load needs up to %1, and draws %2 on average.</source>
        <translation>Die Last braucht bis zu %1 und bezieht im Mittel %2.</translation>
    </message>
    <message>
        <source>%1 is contracted.</source>
        <translation>%1 sind vertraglich vereinbart.</translation>
    </message>
    <message>
        <source>No grid connection is given for %1, so another %2 is sized to fit.</source>
        <translation>Für %1 ist kein Netzanschluss angegeben, daher werden weitere %2 passend ausgelegt.</translation>
    </message>
    <message>
        <source>The grid connection of %1 is ready in %2.</source>
        <translation>Der Netzanschluss mit %1 steht ab %2 bereit.</translation>
    </message>
    <message>
        <source>The grid connection is %1 of that.</source>
        <translation>Davon entfallen %1 auf den Netzanschluss.</translation>
    </message>
    <message>
        <source>The other supplies are drawn on before the grid, in their order. They are bought by the kWh that is used, and add no CapEx.</source>
        <translation>Die übrige Erzeugung wird der Reihe nach vor dem Netz genutzt. Sie wird je genutzte kWh bezahlt und verursacht keinen CapEx.</translation>
    </message>
    <message>
        <source>The Tier is %1: UPS %2, generators %3 and cooling %4.</source>
        <translation>Es gilt Tier %1: USV %2, Generatoren %3 und Kühlung %4.</translation>
    </message>
    <message>
        <source>UPS and generators are not counted for existing halls.</source>
        <translation>Für Bestandshallen werden USV und Generatoren nicht angesetzt.</translation>
    </message>
    <message>
        <source>Synchronised training swings the draw by %1, which %2 of battery can hide from the grid.</source>
        <translation>Synchrones Training lässt den Bezug um %1 schwanken; eine Batterie mit %2 kann das vom Netz fernhalten.</translation>
    </message>
    <message>
        <source>Power at %1</source>
        <translation>Leistung: %1</translation>
    </message>
    <message>
        <source>P10</source>
        <translation>P10</translation>
    </message>
    <message>
        <source>One sample in ten lies below it. Each draws every input from its range.</source>
        <translation>Eine von zehn Stichproben liegt darunter. Jede zieht alle Eingaben aus ihren Spannen.</translation>
    </message>
    <message>
        <source>P50</source>
        <translation>P50</translation>
    </message>
    <message>
        <source>Half the samples lie below it. Each draws every input from its range.</source>
        <translation>Die Hälfte der Stichproben liegt darunter. Jede zieht alle Eingaben aus ihren Spannen.</translation>
    </message>
    <message>
        <source>P90</source>
        <translation>P90</translation>
    </message>
    <message>
        <source>Nine samples in ten lie below it. Each draws every input from its range.</source>
        <translation>Neun von zehn Stichproben liegen darunter. Jede zieht alle Eingaben aus ihren Spannen.</translation>
    </message>
    <message>
        <source>The share of %1 samples, with seed %2. Each draws every input from its range.</source>
        <translation>Der Anteil an %1 Stichproben, mit Startwert %2. Jede zieht alle Eingaben aus ihren Spannen.</translation>
    </message>
    <message>
        <source>%1 to %2: %3 of the samples</source>
        <translation>%1 bis %2: %3 der Stichproben</translation>
    </message>
    <message>
        <source>One input at each end of its range, with the others as planned. Those that move nothing are left out.</source>
        <translation>Je eine Eingabe an den Enden ihrer Spanne, die übrigen wie geplant. Eingaben ohne Wirkung entfallen.</translation>
    </message>
    <message>
        <source>Input at its low end</source>
        <translation>Eingabe am unteren Ende</translation>
    </message>
    <message>
        <source>At its high end</source>
        <translation>Am oberen Ende</translation>
    </message>
    <message>
        <source>Planned %1</source>
        <translation>Geplant: %1</translation>
    </message>
    <message>
        <source>Click a bar to change its range.</source>
        <translation>Ein Klick auf einen Balken ändert seine Spanne.</translation>
    </message>
    <message>
        <source>%1 at the high end of %2: %3</source>
        <translation>%1 am oberen Ende von %2: %3</translation>
    </message>
    <message>
        <source>%1 at the low end of %2: %3</source>
        <translation>%1 am unteren Ende von %2: %3</translation>
    </message>
    <message>
        <source>GPU-hour</source>
        <translation>GPU-Stunde</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Risiko</translation>
    </message>
    <message>
        <source>In eight cases of ten a GPU-hour costs between %1 (P10) and %2 (P90), with a median of %3 (P50) against the planned %4.</source>
        <translation>In acht von zehn Fällen kostet eine GPU-Stunde zwischen %1 (P10) und %2 (P90); der Median liegt bei %3 (P50), geplant sind %4.</translation>
    </message>
    <message>
        <source>The input that moves it most is “%1”.</source>
        <translation>Den größten Einfluss hat die Eingabe „%1“.</translation>
    </message>
    <message>
        <source>How the cost per GPU-hour spreads</source>
        <translation>Wie die Kosten je GPU-Stunde streuen</translation>
    </message>
    <message>
        <source>What moves the cost per GPU-hour</source>
        <translation>Was die Kosten je GPU-Stunde treibt</translation>
    </message>
    <message>
        <source>No GPU-hour is used, so none has a cost. In eight cases of ten the TCO lies between %1 (P10) and %2 (P90), with a median of %3 (P50).</source>
        <translation>Keine GPU-Stunde wird genutzt, daher gibt es keine Kosten je Stunde. In acht von zehn Fällen liegen die TCO zwischen %1 (P10) und %2 (P90); der Median liegt bei %3 (P50).</translation>
    </message>
    <message>
        <source>How the TCO spreads</source>
        <translation>Wie die TCO streuen</translation>
    </message>
    <message>
        <source>No sample makes a loss</source>
        <translation>Keine Stichprobe ergibt einen Verlust</translation>
    </message>
    <message>
        <source>Every sample makes a loss</source>
        <translation>Jede Stichprobe ergibt einen Verlust</translation>
    </message>
    <message>
        <source>The chance of a loss is %1</source>
        <translation>Die Verlustwahrscheinlichkeit beträgt %1</translation>
    </message>
    <message>
        <source>Risk to the NPV</source>
        <translation>Risiko für den Kapitalwert</translation>
    </message>
    <message>
        <source>%1. In eight cases of ten the NPV lies between %2 (P10) and %3 (P90), with a median of %4 (P50) against the planned %5.</source>
        <translation>%1. In acht von zehn Fällen liegt der Kapitalwert zwischen %2 (P10) und %3 (P90); der Median liegt bei %4 (P50), geplant sind %5.</translation>
    </message>
    <message>
        <source>How the NPV spreads</source>
        <translation>Wie der Kapitalwert streut</translation>
    </message>
    <message>
        <source>What moves the NPV</source>
        <translation>Was den Kapitalwert treibt</translation>
    </message>
    <message>
        <source>Chance of a loss</source>
        <translation>Verlustrisiko</translation>
    </message>
    <message>
        <source>The share of the samples whose NPV is below zero.</source>
        <translation>Der Anteil der Stichproben mit negativem Kapitalwert.</translation>
    </message>
    <message>
        <source>1 day</source>
        <translation>1 Tag</translation>
    </message>
    <message>
        <source>Nothing in it differs from %1.</source>
        <translation>Nichts darin weicht von %1 ab.</translation>
    </message>
    <message>
        <source>TCO from %1 to %2, by cost line</source>
        <translation>TCO von %1 zu %2, nach Kostenposten</translation>
    </message>
    <message>
        <source>TCO from %1 to %2, by site</source>
        <translation>TCO von %1 zu %2, nach Standort</translation>
    </message>
    <message>
        <source>Of the sites, only %1 changes in cost.</source>
        <translation>Von den Standorten ändern sich nur bei %1 die Kosten.</translation>
    </message>
    <message>
        <source>Frozen on %1: later edits do not move it.</source>
        <translation>Eingefroren am %1: Spätere Änderungen wirken sich nicht darauf aus.</translation>
    </message>
    <message>
        <source>It has %1, and cannot win: %2</source>
        <translation>Der Plan hat %1 und kann nicht gewinnen: %2</translation>
    </message>
    <message>
        <source>It has %1, and cannot win. The first: %2</source>
        <translation>Der Plan hat %1 und kann nicht gewinnen. Der erste: %2</translation>
    </message>
    <message>
        <source>%1 check could not be made.</source>
        <translation>%1 Prüfung war nicht möglich.</translation>
    </message>
    <message>
        <source>%1 checks could not be made.</source>
        <translation>%1 Prüfungen waren nicht möglich.</translation>
    </message>
    <message>
        <source>Its TCO is the same as that of %1, %2.</source>
        <translation>Seine TCO sind so hoch wie bei %1: %2.</translation>
    </message>
    <message>
        <source>Its TCO is %1 less than that of %2.</source>
        <translation>Seine TCO sind um %1 niedriger als bei %2.</translation>
    </message>
    <message>
        <source>Its TCO is %1 more than that of %2.</source>
        <translation>Seine TCO sind um %1 höher als bei %2.</translation>
    </message>
    <message>
        <source>The whole change in TCO is in “%1”.</source>
        <translation>Die gesamte Änderung der TCO entfällt auf „%1“.</translation>
    </message>
    <message>
        <source>The largest step is “%1”, at %2.</source>
        <translation>Der größte Schritt ist „%1“ mit %2.</translation>
    </message>
    <message>
        <source>It uses %1 fewer GPU-hours.</source>
        <translation>Er nutzt %1 weniger GPU-Stunden.</translation>
    </message>
    <message>
        <source>It uses %1 more GPU-hours.</source>
        <translation>Er nutzt %1 mehr GPU-Stunden.</translation>
    </message>
    <message>
        <source>%1 falls from %2 to %3.</source>
        <translation>%1: Rückgang von %2 auf %3.</translation>
    </message>
    <message>
        <source>%1 rises from %2 to %3.</source>
        <translation>%1: Anstieg von %2 auf %3.</translation>
    </message>
    <message>
        <source>What differs between %1 and %2</source>
        <translation>Unterschiede zwischen %1 und %2</translation>
    </message>
    <message>
        <source>%1 difference.</source>
        <translation>%1 Unterschied.</translation>
    </message>
    <message>
        <source>%1 differences.</source>
        <translation>%1 Unterschiede.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>The first %1 of %2 differences; there are %3 more.</source>
        <translation>Die ersten %1 von %2 Unterschieden; es gibt %3 weitere.</translation>
    </message>
    <message>
        <source>This part of the plan&apos;s TCO: its payments over the horizon, discounted. A purchase counts with its refreshes, less its resale and its remaining value.</source>
        <translation>Dieser Teil der TCO des Plans: seine Zahlungen im Betrachtungszeitraum, abgezinst. Ein Kauf zählt samt Ersatzbeschaffungen, abzüglich Wiederverkauf und Restwert.</translation>
    </message>
    <message>
        <source>Change in TCO</source>
        <translation>Änderung der TCO</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>The axis is broken: the steps are to scale, and the two totals are cut short.</source>
        <translation>Die Achse ist unterbrochen: Die Schritte sind maßstäblich, die beiden Summen gekürzt.</translation>
    </message>
    <message>
        <source>Memory of the fullest GPU</source>
        <translation>Speicher der vollsten GPU</translation>
    </message>
    <message>
        <source>It needs %1, and the %2 has %3.</source>
        <translation>Nötig sind %1; %2 hat %3.</translation>
    </message>
    <message>
        <source>The catalogue does not say how much the %1 has.</source>
        <translation>Der Katalog nennt für %1 keine Speichergröße.</translation>
    </message>
    <message>
        <source>The best layouts</source>
        <translation>Die besten Layouts</translation>
    </message>
    <message>
        <source>Of %1 tried; the first is in use. TP splits a layer, CP a sequence, PP the layers, EP the experts, and DP the batch.</source>
        <translation>Aus %1 geprüften; das erste wird verwendet. TP teilt eine Schicht, CP eine Sequenz, PP die Schichten, EP die Experten und DP den Batch.</translation>
    </message>
    <message>
        <source>Micro-batch</source>
        <translation>Mikro-Batch</translation>
    </message>
    <message>
        <source>Recompute</source>
        <translation>Neuberechnung</translation>
    </message>
    <message>
        <source>Use “Add a job” and choose a model, to see how long it takes to train here, what that costs, and what the time goes to.</source>
        <translation>Verwenden Sie „Job hinzufügen“ und wählen Sie ein Modell, um zu sehen, wie lange das Training hier dauert, was es kostet und worauf die Zeit entfällt.</translation>
    </message>
    <message>
        <source>%1 parameters learn from %2 tokens, in the layout %3.</source>
        <translation>%1 Parameter lernen aus %2 Tokens, im Layout %3.</translation>
    </message>
    <message>
        <source>What the time goes to</source>
        <translation>Worauf die Zeit entfällt</translation>
    </message>
    <message>
        <source>The whole run of %1.</source>
        <translation>Der ganze Lauf: %1.</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Ein Schritt</translation>
    </message>
    <message>
        <source>%1, without the traffic that work hides.</source>
        <translation>%1, ohne den vom Rechnen verdeckten Verkehr.</translation>
    </message>
    <message>
        <source>Shortfalls</source>
        <translation>Fehlmengen</translation>
    </message>
    <message>
        <source>Firm commitments</source>
        <translation>Feste Zusagen</translation>
    </message>
    <message>
        <source>Racks count from the month in which they go live. GPUs may be free while demand is short, if they are too far, of another type or under another law.</source>
        <translation>Racks zählen ab dem Monat ihrer Inbetriebnahme. GPUs können trotz ungedeckten Bedarfs frei sein, wenn sie zu weit entfernt sind, einen anderen Typ haben oder anderem Recht unterliegen.</translation>
    </message>
    <message>
        <source>Demand that takes any type counts here as far as this type serves it.</source>
        <translation>Bedarf ohne Typvorgabe zählt hier, soweit dieser Typ ihn deckt.</translation>
    </message>
    <message>
        <source>Of %1 %2, %3 are committed and %4 are free.</source>
        <translation>Von %1 %2 sind %3 zugesagt und %4 frei.</translation>
    </message>
    <message>
        <source>No demand for %1 is short from %2 to %3.</source>
        <translation>Von %2 bis %3 bleibt kein Bedarf an %1 ungedeckt.</translation>
    </message>
    <message>
        <source>The first shortfall is in %1, of %2 %3.</source>
        <translation>Die erste Fehlmenge entsteht im %1: %2 %3.</translation>
    </message>
    <message>
        <source>A firm commitment is short from %1.</source>
        <translation>Eine feste Zusage ist ab %1 nicht voll gedeckt.</translation>
    </message>
    <message>
        <source>Every firm commitment holds.</source>
        <translation>Alle festen Zusagen sind gedeckt.</translation>
    </message>
    <message>
        <source>For a chart by month, give the plan a start, or its racks or demand a date.</source>
        <translation>Für ein Diagramm nach Monaten braucht der Plan einen Start oder seine Racks oder sein Bedarf einen Termin.</translation>
    </message>
    <message>
        <source>%1 is short of %2 GPUs then: %3.</source>
        <translation>Für %1 fehlen dann %2 GPUs: %3.</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Installiert</translation>
    </message>
    <message>
        <source>The GPUs of the racks that are live.</source>
        <translation>Die GPUs der Racks in Betrieb.</translation>
    </message>
    <message>
        <source>The firm demand of the month, served or not.</source>
        <translation>Der fest zugesagte Bedarf des Monats, ob gedeckt oder nicht.</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prognose</translation>
    </message>
    <message>
        <source>All other demand of the month, served or not.</source>
        <translation>Aller übrige Bedarf des Monats, ob gedeckt oder nicht.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>The installed GPUs that coverage gives to no demand.</source>
        <translation>Die installierten GPUs, die die Abdeckung keinem Bedarf zuweist.</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Fehlmenge</translation>
    </message>
    <message>
        <source>The demand that coverage cannot serve.</source>
        <translation>Der Bedarf, der sich nicht decken lässt.</translation>
    </message>
    <message>
        <source>With forecasts</source>
        <translation>Mit Prognosen</translation>
    </message>
    <message>
        <source>Committed with the sale</source>
        <translation>Zugesagt samt Verkauf</translation>
    </message>
    <message>
        <source>Installed, committed and free %1 by month</source>
        <translation>Installierte, zugesagte und freie %1 nach Monat</translation>
    </message>
    <message>
        <source>At the daily peak. What is free is taken neither by commitments nor by forecasts.</source>
        <translation>Zur Tagesspitze. Frei ist, was weder Zusagen noch Prognosen belegen.</translation>
    </message>
    <message>
        <source>%1 in %2: %3</source>
        <translation>%1 im %2: %3</translation>
    </message>
    <message>
        <source>First shortfall</source>
        <translation>Erste Fehlmenge</translation>
    </message>
    <message>
        <source>A commitment is short</source>
        <translation>Zusage nicht gedeckt</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 im %2</translation>
    </message>
    <message>
        <source>When each demand first goes short</source>
        <translation>Ab wann welcher Bedarf ungedeckt ist</translation>
    </message>
    <message>
        <source>In GPUs, the earliest first.</source>
        <translation>In GPUs, der früheste zuerst.</translation>
    </message>
    <message>
        <source>First short</source>
        <translation>Erste Lücke</translation>
    </message>
    <message>
        <source>At worst</source>
        <translation>Größte Lücke</translation>
    </message>
    <message>
        <source>Why, at first</source>
        <translation>Erster Grund</translation>
    </message>
    <message>
        <source>%1 (firm)</source>
        <translation>%1 (fest)</translation>
    </message>
    <message>
        <source>Until %1</source>
        <translation>Bis %1</translation>
    </message>
    <message>
        <source>What is promised, and whether it holds</source>
        <translation>Was zugesagt ist und ob es gedeckt ist</translation>
    </message>
    <message>
        <source>The earliest first, with the GPUs of its first month.</source>
        <translation>Die früheste Zusage zuerst, mit den GPUs ihres ersten Monats.</translation>
    </message>
    <message>
        <source>Promised</source>
        <translation>Zugesagt</translation>
    </message>
    <message>
        <source>%1 %2 on one fabric</source>
        <translation>%1 %2 auf einer Fabric</translation>
    </message>
    <message>
        <source>Holds up</source>
        <translation>Hält stand</translation>
    </message>
    <message>
        <source>Short of %1</source>
        <translation>Es fehlen %1</translation>
    </message>
    <message>
        <source>The plan has no GPUs and no demand yet.</source>
        <translation>Der Plan hat noch keine GPUs und keinen Bedarf.</translation>
    </message>
    <message>
        <source>Demand is counted in GPUs at its daily peak. Firm commitments are served first. Round trips are estimates unless they are marked as measured.</source>
        <translation>Bedarf wird in GPUs zur Tagesspitze gezählt. Feste Zusagen werden zuerst gedeckt. Umlaufzeiten sind Schätzungen, sofern sie nicht als gemessen markiert sind.</translation>
    </message>
    <message>
        <source>What is not served</source>
        <translation>Was ungedeckt bleibt</translation>
    </message>
    <message>
        <source>If a site is lost</source>
        <translation>Wenn ein Standort ausfällt</translation>
    </message>
    <message>
        <source>Who is served from where</source>
        <translation>Wer von wo versorgt wird</translation>
    </message>
    <message>
        <source>What tokens cost</source>
        <translation>Was Tokens kosten</translation>
    </message>
    <message>
        <source>The fleet</source>
        <translation>Die Flotte</translation>
    </message>
    <message>
        <source>The firm commitment %1 is short of %2 GPUs: %3.</source>
        <translation>Der festen Zusage %1 fehlen %2 GPUs: %3.</translation>
    </message>
    <message>
        <source>The largest gap is %1, short of %2 GPUs: %3.</source>
        <translation>Die größte Lücke hat %1, dort fehlen %2 GPUs: %3.</translation>
    </message>
    <message>
        <source>%1 for want of GPUs</source>
        <translation>%1 mangels GPUs</translation>
    </message>
    <message>
        <source>%1 for want of their type of GPU</source>
        <translation>%1 mangels passenden GPU-Typs</translation>
    </message>
    <message>
        <source>%1 for residency</source>
        <translation>%1 wegen der Datenresidenz</translation>
    </message>
    <message>
        <source>%1 for jurisdiction</source>
        <translation>%1 wegen des Rechtsraums</translation>
    </message>
    <message>
        <source>%1 for latency</source>
        <translation>%1 wegen der Latenz</translation>
    </message>
    <message>
        <source>%1 for want of one large fabric</source>
        <translation>%1 mangels einer großen Fabric</translation>
    </message>
    <message>
        <source>%1 because their sites are full</source>
        <translation>%1 wegen voller Standorte</translation>
    </message>
    <message>
        <source>GPUs go unserved: %1.</source>
        <translation>Ungedeckte GPUs: %1.</translation>
    </message>
    <message>
        <source>Any one site can be lost, and the others take over all that it serves.</source>
        <translation>Jeder einzelne Standort darf ausfallen; die anderen übernehmen alles, was er deckt.</translation>
    </message>
    <message>
        <source>Losing %1 would hurt most: %2 more GPUs would go unserved, %3 of them firm.</source>
        <translation>Ein Ausfall von %1 wöge am schwersten: %2 weitere GPUs blieben ungedeckt, davon %3 fest zugesagt.</translation>
    </message>
    <message>
        <source>Losing %1 would hurt most: %2 more GPUs would go unserved.</source>
        <translation>Ein Ausfall von %1 wöge am schwersten: %2 weitere GPUs blieben ungedeckt.</translation>
    </message>
    <message>
        <source>Demand served, by workload</source>
        <translation>Gedeckter Bedarf nach Workload</translation>
    </message>
    <message>
        <source>In GPUs at the daily peak. The workloads that need to be nearest come first.</source>
        <translation>In GPUs zur Tagesspitze. Die Workloads, die die größte Nähe brauchen, stehen zuerst.</translation>
    </message>
    <message>
        <source>Served</source>
        <translation>Gedeckt</translation>
    </message>
    <message>
        <source>Unserved</source>
        <translation>Ungedeckt</translation>
    </message>
    <message>
        <source>How full each site is</source>
        <translation>Wie voll jeder Standort ist</translation>
    </message>
    <message>
        <source>In GPUs, the largest site first.</source>
        <translation>In GPUs, der größte Standort zuerst.</translation>
    </message>
    <message>
        <source>Serve demand</source>
        <translation>Decken Bedarf</translation>
    </message>
    <message>
        <source>Unserved demand, and why</source>
        <translation>Ungedeckter Bedarf und seine Gründe</translation>
    </message>
    <message>
        <source>Firm commitments first, then the largest gaps.</source>
        <translation>Zuerst feste Zusagen, dann die größten Lücken.</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Find a site</source>
        <translation>Standort suchen</translation>
    </message>
    <message>
        <source>Suggest candidates that could serve %1</source>
        <translation>Kandidaten vorschlagen, die %1 decken könnten</translation>
    </message>
    <message>
        <source>What more goes unserved, once the other sites have taken over what they can.</source>
        <translation>Was zusätzlich ungedeckt bleibt, nachdem die anderen Standorte übernommen haben, was sie können.</translation>
    </message>
    <message>
        <source>Sites whose loss is made good: %1.</source>
        <translation>Standorte, deren Ausfall ausgeglichen wird: %1.</translation>
    </message>
    <message>
        <source>The loss of each site</source>
        <translation>Ausfall je Standort</translation>
    </message>
    <message>
        <source>GPUs it serves</source>
        <translation>Gedeckte GPUs</translation>
    </message>
    <message>
        <source>Unserved without it</source>
        <translation>Ohne ihn ungedeckt</translation>
    </message>
    <message>
        <source>Of those, firm</source>
        <translation>Davon fest</translation>
    </message>
    <message>
        <source>Who is short</source>
        <translation>Betroffen</translation>
    </message>
    <message>
        <source>Each demand&apos;s sites</source>
        <translation>Standorte je Bedarf</translation>
    </message>
    <message>
        <source>The largest demand first.</source>
        <translation>Der größte Bedarf zuerst.</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>%1, measured</source>
        <translation>%1, gemessen</translation>
    </message>
    <message>
        <source>Each demand bears the whole cost of the GPUs that its peak takes. Costs and prices are for a million tokens, in and out together.</source>
        <translation>Jeder Bedarf trägt die vollen Kosten der GPUs, die seine Spitze belegt. Kosten und Preise gelten je Million Tokens, Ein- und Ausgabe zusammen.</translation>
    </message>
    <message>
        <source>Own cost beside an API&apos;s price</source>
        <translation>Eigene Kosten und API-Preis im Vergleich</translation>
    </message>
    <message>
        <source>Own cost</source>
        <translation>Eigene Kosten</translation>
    </message>
    <message>
        <source>API price</source>
        <translation>API-Preis</translation>
    </message>
    <message>
        <source>First token</source>
        <translation>Erstes Token</translation>
    </message>
    <message>
        <source>Each token</source>
        <translation>Je Token</translation>
    </message>
    <message>
        <source>there is no demand</source>
        <translation>es gibt keinen Bedarf</translation>
    </message>
    <message>
        <source>the fleet serves %1 of the %2 GPUs of demand, and %3 go unserved</source>
        <translation>die Flotte deckt %1 von %2 GPUs Bedarf, %3 bleiben ungedeckt</translation>
    </message>
    <message>
        <source>the fleet serves all %1 GPUs of demand</source>
        <translation>die Flotte deckt den gesamten Bedarf von %1 GPUs</translation>
    </message>
    <message>
        <source>In %1, %2.</source>
        <translation>Für %1 gilt: %2.</translation>
    </message>
    <message>
        <source>The plan has no demand yet.</source>
        <translation>Der Plan hat noch keinen Bedarf.</translation>
    </message>
    <message>
        <source>Click the map with the Demand tool (D), or choose Edit › Add demand by population.</source>
        <translation>Klicken Sie mit dem Werkzeug Bedarf (D) auf die Karte oder wählen Sie Bearbeiten › Bedarf nach Bevölkerung hinzufügen.</translation>
    </message>
    <message>
        <source>Change the demand&apos;s dates, or “Plan for” on the Place tab.</source>
        <translation>Ändern Sie die Termine des Bedarfs oder „Planen für“ auf dem Reiter Platzieren.</translation>
    </message>
    <message>
        <source>Booked %1 GPUs as a firm commitment.</source>
        <translation>%1 GPUs als feste Zusage gebucht.</translation>
    </message>
    <message>
        <source>The first %1 of %2.</source>
        <translation>Die ersten %1 von %2.</translation>
    </message>
    <message>
        <source>What size saves</source>
        <translation>Was Größe spart</translation>
    </message>
    <message>
        <source>What nearness earns</source>
        <translation>Was Nähe einbringt</translation>
    </message>
    <message>
        <source>What holds each site back</source>
        <translation>Was jeden Standort bremst</translation>
    </message>
    <message>
        <source>All money is a steady year&apos;s, at full build-out. What nearness earns is what demand pays, not a profit, so it is not to be added to what size saves.</source>
        <translation>Alle Beträge gelten für ein Normaljahr im Endausbau. Was Nähe einbringt, ist das, was der Bedarf zahlt, kein Gewinn; es darf daher nicht zur Ersparnis durch Größe addiert werden.</translation>
    </message>
    <message>
        <source>Size saves, a year</source>
        <translation>Größe spart pro Jahr</translation>
    </message>
    <message>
        <source>Nearness earns, a year</source>
        <translation>Nähe bringt pro Jahr</translation>
    </message>
    <message>
        <source>Premium for the place, a year</source>
        <translation>Aufpreis der Lage pro Jahr</translation>
    </message>
    <message>
        <source>GPUs that must be near</source>
        <translation>GPUs, die nah sein müssen</translation>
    </message>
    <message>
        <source>size saves nothing</source>
        <translation>Größe spart nichts</translation>
    </message>
    <message>
        <source>size saves %1 a year</source>
        <translation>Größe spart %1 pro Jahr</translation>
    </message>
    <message>
        <source>size costs %1 a year</source>
        <translation>Größe kostet %1 pro Jahr</translation>
    </message>
    <message>
        <source>nearness earns %1, from %2 GPUs that must be near their users</source>
        <translation>Nähe bringt %1 ein, mit %2 GPUs, die nah bei ihren Nutzern stehen müssen</translation>
    </message>
    <message>
        <source>no demand needs the nearness</source>
        <translation>kein Bedarf braucht die Nähe</translation>
    </message>
    <message>
        <source>Across the fleet, %1, and %2.</source>
        <translation>Für die ganze Flotte gilt: %1, und %2.</translation>
    </message>
    <message>
        <source>Select a site in the outline for its own figures.</source>
        <translation>Wählen Sie in der Struktur einen Standort, um seine Kennzahlen zu sehen.</translation>
    </message>
    <message>
        <source>At %1, %2, and %3.</source>
        <translation>Für %1 gilt: %2, und %3.</translation>
    </message>
    <message>
        <source>What holds it back: %1.</source>
        <translation>Was ihn bremst: %1.</translation>
    </message>
    <message>
        <source>Nearness is measured against the fleet&apos;s cheapest large sites: %1. A site earns by it from demand that those could not serve, for latency, residency or law.</source>
        <translation>Nähe wird an den günstigsten großen Standorten der Flotte gemessen: %1. Ein Standort verdient damit an Bedarf, den diese wegen Latenz, Datenresidenz oder Recht nicht decken könnten.</translation>
    </message>
    <message>
        <source>The two forces at each site</source>
        <translation>Die zwei Kräfte an jedem Standort</translation>
    </message>
    <message>
        <source>Each bar splits a site&apos;s two amounts for a year by their shares. The largest site comes first.</source>
        <translation>Jeder Balken zeigt die Anteile der beiden Jahresbeträge eines Standorts. Der größte Standort steht zuerst.</translation>
    </message>
    <message>
        <source>Its size saves</source>
        <translation>Seine Größe spart</translation>
    </message>
    <message>
        <source>Its nearness earns</source>
        <translation>Seine Nähe bringt</translation>
    </message>
    <message>
        <source>A year, against the same GPUs in sites of 1 MW at the same place. The plant&apos;s saving is below zero where one large fabric needs more tiers of switches.</source>
        <translation>Pro Jahr, gegenüber denselben GPUs in Standorten von 1 MW am selben Ort. Die Ersparnis bei der Anlage ist negativ, wo eine große Fabric mehr Switch-Ebenen braucht.</translation>
    </message>
    <message>
        <source>Plant, staff and pooling</source>
        <translation>Anlage, Personal und Bündelung</translation>
    </message>
    <message>
        <source>IT load</source>
        <translation>IT-Last</translation>
    </message>
    <message>
        <source>Plant</source>
        <translation>Anlage</translation>
    </message>
    <message>
        <source>GPUs spared by pooling</source>
        <translation>Durch Bündelung gesparte GPUs</translation>
    </message>
    <message>
        <source>A year. The premium is what the site pays over those to house its load.</source>
        <translation>Pro Jahr. Der Aufpreis ist, was der Standort für die Unterbringung seiner Last mehr zahlt als jene.</translation>
    </message>
    <message>
        <source>Earnings and premium</source>
        <translation>Ertrag und Aufpreis</translation>
    </message>
    <message>
        <source>They pay</source>
        <translation>Sie zahlen</translation>
    </message>
    <message>
        <source>Premium</source>
        <translation>Aufpreis</translation>
    </message>
    <message>
        <source>After the premium</source>
        <translation>Nach Aufpreis</translation>
    </message>
    <message>
        <source>The local condition that binds</source>
        <translation>Die maßgebende örtliche Bedingung</translation>
    </message>
    <message>
        <source>A limit that is reached, or else the largest cost over the fleet&apos;s best.</source>
        <translation>Eine erreichte Grenze, sonst die größten Mehrkosten gegenüber dem Bestwert der Flotte.</translation>
    </message>
    <message>
        <source>Held back by</source>
        <translation>Gebremst durch</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Wie</translation>
    </message>
    <message>
        <source>No site has GPUs yet.</source>
        <translation>Noch kein Standort hat GPUs.</translation>
    </message>
    <message>
        <source>%1 › %2</source>
        <translation>%1 › %2</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 bis %3</translation>
    </message>
    <message>
        <source>%1 from %2 on</source>
        <translation>%1 ab %2</translation>
    </message>
    <message>
        <source>They would be at %1, and no firm commitment would lose any.</source>
        <translation>Sie stünden in %1, und keine feste Zusage verlöre GPUs.</translation>
    </message>
    <message>
        <source>No forecast would get less than it does now; any that is short cannot use these GPUs.</source>
        <translation>Keine Prognose erhielte weniger als jetzt; ungedeckte Prognosen können diese GPUs nicht nutzen.</translation>
    </message>
    <message>
        <source>It goes before forecasts, which would lose GPUs from %1, up to %2 in %3.</source>
        <translation>Der Verkauf hat Vorrang vor Prognosen; diese verlören ab %1 GPUs, bis zu %2 im %3.</translation>
    </message>
    <message>
        <source>So many are not free of firm commitments in %1.</source>
        <translation>So viele sind im %1 nicht frei von festen Zusagen.</translation>
    </message>
    <message>
        <source>The most for the whole term is %1, at %2.</source>
        <translation>Über die ganze Laufzeit sind höchstens %1 möglich, in %2.</translation>
    </message>
    <message>
        <source>All of them could start in %1.</source>
        <translation>Alle könnten im %1 starten.</translation>
    </message>
    <message>
        <source>A later start does not help.</source>
        <translation>Ein späterer Start hilft nicht.</translation>
    </message>
    <message>
        <source>This is checked up to %1.</source>
        <translation>Geprüft bis %1.</translation>
    </message>
    <message>
        <source>Yes, you can sell %1.</source>
        <translation>Ja, Sie können %1 verkaufen.</translation>
    </message>
    <message>
        <source>No, you cannot sell %1.</source>
        <translation>Nein, Sie können %1 nicht verkaufen.</translation>
    </message>
    <message>
        <source>a sale needs at least one GPU</source>
        <translation>ein Verkauf braucht mindestens eine GPU</translation>
    </message>
    <message>
        <source>the term would end in %1, before it starts in %2</source>
        <translation>das Ende der Laufzeit (%1) läge vor ihrem Beginn (%2)</translation>
    </message>
    <message>
        <source>give a number above zero</source>
        <translation>geben Sie eine Zahl über null ein</translation>
    </message>
    <message>
        <source>Halls</source>
        <translation>Hallen</translation>
    </message>
    <message>
        <source>Fabric switches</source>
        <translation>Fabric-Switches</translation>
    </message>
    <message>
        <source>Peak grid</source>
        <translation>Netzspitze</translation>
    </message>
    <message>
        <source>Parcel used</source>
        <translation>Grundstück belegt</translation>
    </message>
    <message>
        <source>New racks</source>
        <translation>Neue Racks</translation>
    </message>
    <message>
        <source>As many as the size asks for</source>
        <translation>So viele, wie die Größe verlangt</translation>
    </message>
    <message>
        <source>Racks in a hall</source>
        <translation>Racks je Halle</translation>
    </message>
    <message>
        <source>An even share, in whole pods, within what each hall may hold</source>
        <translation>Gleichmäßig verteilt, in ganzen Pods, bis zur Höchstmenge je Halle</translation>
    </message>
    <message>
        <source>Halls that stand</source>
        <translation>Vorhandene Hallen</translation>
    </message>
    <message>
        <source>The site has no parcel.</source>
        <translation>Der Standort hat kein Grundstück.</translation>
    </message>
    <message>
        <source>Catalogue prices and estimates are in US dollars already.</source>
        <translation>Katalogpreise und Schätzungen sind bereits in US-Dollar.</translation>
    </message>
    <message>
        <source>The catalogue stays in US dollars. Its prices, and all estimates, convert at this rate.</source>
        <translation>Der Katalog bleibt in US-Dollar. Seine Preise und alle Schätzungen werden zu diesem Kurs umgerechnet.</translation>
    </message>
    <message>
        <source>You typed one amount: %2 goes from %3 to %4.</source>
        <translation>Sie haben einen Betrag eingegeben. %2: Aus %3 wird %4.</translation>
    </message>
    <message>
        <source>You typed %1 amounts. %2, for one, goes from %3 to %4.</source>
        <translation>Sie haben %1 Beträge eingegeben. Beispiel %2: Aus %3 wird %4.</translation>
    </message>
    <message>
        <source>Only this scenario changes. To change them all, do this in the base.</source>
        <translation>Nur dieses Szenario ändert sich. Um alle zu ändern, stellen Sie die Währung in der Basis um.</translation>
    </message>
    <message>
        <source>The scenarios and their amounts follow, but frozen ones stay as they are.</source>
        <translation>Die Szenarien und ihre Beträge folgen; eingefrorene bleiben unverändert.</translation>
    </message>
    <message>
        <source>The scenarios and their amounts follow.</source>
        <translation>Die Szenarien und ihre Beträge folgen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Those that stay. Paste a rack list instead if they differ much.</source>
        <translation>Die Racks, die bleiben. Unterscheiden sie sich stark, fügen Sie besser eine Rackliste ein.</translation>
    </message>
    <message>
        <source>Load of each</source>
        <translation>Last je Rack</translation>
    </message>
    <message>
        <source>The design load. All its heat is taken to go to the air.</source>
        <translation>Die Auslegungslast. Die gesamte Wärme geht an die Luft.</translation>
    </message>
    <message>
        <source>Weight of each</source>
        <translation>Gewicht je Rack</translation>
    </message>
    <message>
        <source>With what is in it.</source>
        <translation>Samt Inhalt.</translation>
    </message>
    <message>
        <source>“%1” still needs a value</source>
        <translation>„%1“ braucht noch einen Wert</translation>
    </message>
    <message>
        <source>the picture is damaged</source>
        <translation>das Bild ist beschädigt</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>give a whole number of cities from 1 to %1</source>
        <translation>geben Sie eine ganze Zahl von Städten zwischen 1 und %1 ein</translation>
    </message>
    <message>
        <source>growth needs a month to count from: type one under From</source>
        <translation>Wachstum braucht einen Anfangsmonat: Geben Sie ihn unter „Ab“ ein</translation>
    </message>
    <message>
        <source>1 city</source>
        <translation>1 Stadt</translation>
    </message>
    <message>
        <source>%1 cities</source>
        <translation>%1 Städten</translation>
    </message>
    <message>
        <source>%1 requests a second in %2</source>
        <translation>%1 Anfragen pro Sekunde in %2</translation>
    </message>
    <message>
        <source>%1 GPUs in %2</source>
        <translation>%1 GPUs in %2</translation>
    </message>
    <message>
        <source>Shares follow the %1 people in towns of %2 or more; each town counts for the nearest city.</source>
        <translation>Die Anteile folgen den %1 Einwohnern in Orten ab %2; jeder Ort zählt zur nächsten Stadt.</translation>
    </message>
    <message>
        <source>%1 for %2 people</source>
        <translation>%1 für %2 Einwohner</translation>
    </message>
    <message>
        <source>find a city or type coordinates, to say where it is</source>
        <translation>suchen Sie eine Stadt oder geben Sie Koordinaten ein, um den Ort festzulegen</translation>
    </message>
    <message>
        <source>Cut link</source>
        <translation>Strecke trennen</translation>
    </message>
    <message>
        <source>Restore link</source>
        <translation>Strecke wiederherstellen</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <translation>MMM yyyy</translation>
    </message>
    <message>
        <source>After them it fits.</source>
        <translation>Danach passt es.</translation>
    </message>
    <message>
        <source>After them all %1 fit.</source>
        <translation>Danach passen alle %1.</translation>
    </message>
    <message>
        <source>After them the answer is unknown.</source>
        <translation>Danach ist die Antwort unbekannt.</translation>
    </message>
    <message>
        <source>After them the answer is still no.</source>
        <translation>Auch danach lautet die Antwort nein.</translation>
    </message>
    <message>
        <source>After them it depends on what is unknown: %1.</source>
        <translation>Danach hängt es von Unbekanntem ab: %1.</translation>
    </message>
    <message>
        <source>After them the answer is still no, because of %1.</source>
        <translation>Auch danach lautet die Antwort nein. Grund: %1.</translation>
    </message>
    <message>
        <source>the answer could not be worked out: %1</source>
        <translation>die Antwort ließ sich nicht berechnen: %1</translation>
    </message>
    <message>
        <source>%1 takes %2 today. It has room for %3, and then %4 binds.</source>
        <translation>%1 kann heute %2 aufnehmen. Der Platz reicht für %3; dann maßgebend: %4.</translation>
    </message>
    <message>
        <source>No known limit of %1 forbids %2: they allow %3, and then %4 binds. Unknown: %5.</source>
        <translation>Keine bekannte Grenze von %1 schließt %2 aus: Möglich sind %3; dann maßgebend: %4. Unbekannt: %5.</translation>
    </message>
    <message>
        <source>%1 cannot take %2 today: %3 each allow none.</source>
        <translation>%1 kann %2 heute nicht aufnehmen: %3 lassen jeweils keines zu.</translation>
    </message>
    <message>
        <source>%1 takes none of the %2 today: %3 each allow none.</source>
        <translation>%1 kann %2 heute auch nicht teilweise aufnehmen: %3 lassen jeweils keines zu.</translation>
    </message>
    <message>
        <source>%1 cannot take %2 today: %3 binds.</source>
        <translation>%1 kann %2 heute nicht aufnehmen. Maßgebend: %3.</translation>
    </message>
    <message>
        <source>%1 takes none of the %2 today: %3 binds.</source>
        <translation>%1 kann %2 heute auch nicht teilweise aufnehmen. Maßgebend: %3.</translation>
    </message>
    <message>
        <source>%1 takes %2 of the %3 today: %4 binds.</source>
        <translation>%1 kann heute %2 der %3 aufnehmen. Maßgebend: %4.</translation>
    </message>
    <message>
        <source>%1 takes at most %2 of the %3 today: %4 binds.</source>
        <translation>%1 kann heute höchstens %2 der %3 aufnehmen. Maßgebend: %4.</translation>
    </message>
    <message>
        <source>No works lift that.</source>
        <translation>Kein Umbau behebt das.</translation>
    </message>
    <message>
        <source>The design needs the changes below. %1</source>
        <translation>Die Auslegung braucht die Änderungen unten. %1</translation>
    </message>
    <message>
        <source>%1 a rack and %2 a kW</source>
        <translation>%1 je Rack und %2 je kW</translation>
    </message>
    <message>
        <source>%1 a rack</source>
        <translation>%1 je Rack</translation>
    </message>
    <message>
        <source>The works that are known cost about %1, and there may be more. %2</source>
        <translation>Die bekannten Umbauten kosten etwa %1, weitere können hinzukommen. %2</translation>
    </message>
    <message>
        <source>The works cost about %1 in all, and also mend what is over its limit today. %2</source>
        <translation>Der Umbau kostet insgesamt etwa %1 und behebt auch, was heute über seiner Grenze liegt. %2</translation>
    </message>
    <message>
        <source>The works cost about %1 in all, which is %2. %3</source>
        <translation>Der Umbau kostet insgesamt etwa %1, das sind %2. %3</translation>
    </message>
    <message>
        <source>Hall power counts the racks&apos; network and storage too.</source>
        <translation>Zur Hallenleistung zählen auch Netzwerk und Speicher der Racks.</translation>
    </message>
    <message>
        <source>No grid connection is given for %1, so its peak of %2 with these racks is not checked.</source>
        <translation>Für %1 ist kein Netzanschluss angegeben, daher wird die Spitze von %2 mit diesen Racks nicht geprüft.</translation>
    </message>
    <message>
        <source>The PUE of %1 is modelled as a new plant&apos;s; if the existing one does worse, give the site a fixed PUE.</source>
        <translation>Die PUE von %1 ist wie bei einer neuen Anlage modelliert; ist die vorhandene schlechter, geben Sie dem Standort eine feste PUE.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>With the works for %1</source>
        <translation>Mit dem Umbau für %1</translation>
    </message>
    <message>
        <source>No works lift it</source>
        <translation>Kein Umbau hilft</translation>
    </message>
    <message>
        <source>Will it fit? %1 in %2</source>
        <translation>Passt es? %1 in %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>racks allowed: %1</source>
        <translation>mögliche Racks: %1</translation>
    </message>
    <message>
        <source>The costs are estimates; quotes should replace them.</source>
        <translation>Die Kosten sind Schätzungen und sollten durch Angebote ersetzt werden.</translation>
    </message>
    <message>
        <source>Sized for the racks that you ask about</source>
        <translation>Ausgelegt für die angefragten Racks</translation>
    </message>
    <message>
        <source>Estimated cost of all the works</source>
        <translation>Geschätzte Kosten des gesamten Umbaus</translation>
    </message>
    <message>
        <source>Works for each rack</source>
        <translation>Umbau je Rack</translation>
    </message>
    <message>
        <source>Works for each kW</source>
        <translation>Umbau je kW</translation>
    </message>
    <message>
        <source>The works for each rack, over its design load in kW.</source>
        <translation>Der Umbau je Rack, geteilt durch dessen Auslegungslast in kW.</translation>
    </message>
    <message>
        <source>Racks allowed</source>
        <translation>Mögliche Racks</translation>
    </message>
    <message>
        <source>The limit holds however many racks are added.</source>
        <translation>Die Grenze wird bei jeder Zahl zusätzlicher Racks eingehalten.</translation>
    </message>
    <message>
        <source>The most racks with which this limit holds, found by trying counts. Its use below is with all that you ask about.</source>
        <translation>Die höchste Rackzahl, bei der diese Grenze eingehalten wird, durch Probieren ermittelt. Die Belegung unten gilt für alle angefragten Racks.</translation>
    </message>
    <message>
        <source>Estimated cost of the works</source>
        <translation>Geschätzte Umbaukosten</translation>
    </message>
    <message>
        <source>%1 GPUs · %2</source>
        <translation>%1 GPUs · %2</translation>
    </message>
    <message>
        <source>Drag servers here</source>
        <translation>Server hierher ziehen</translation>
    </message>
    <message>
        <source>Unit %1, upper half</source>
        <translation>HE %1, obere Hälfte</translation>
    </message>
    <message>
        <source>Unit %1, lower half</source>
        <translation>HE %1, untere Hälfte</translation>
    </message>
    <message>
        <source>Unit %1</source>
        <translation>HE %1</translation>
    </message>
    <message>
        <source>Units %1–%2</source>
        <translation>HE %1–%2</translation>
    </message>
    <message>
        <source>No price</source>
        <translation>Kein Preis</translation>
    </message>
    <message>
        <source>%1 GPU</source>
        <translation>%1 GPU</translation>
    </message>
    <message>
        <source>Heat to air</source>
        <translation>Wärme an Luft</translation>
    </message>
    <message>
        <source>Click to revert to it.</source>
        <translation>Ein Klick setzt darauf zurück.</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>COVERAGE</source>
        <translation>ABDECKUNG</translation>
    </message>
    <message>
        <source>MONEY</source>
        <translation>FINANZEN</translation>
    </message>
    <message>
        <source>ALL ITS SITES</source>
        <translation>ALLE SEINE STANDORTE</translation>
    </message>
    <message>
        <source>DEMAND IN %1</source>
        <translation>BEDARF %1</translation>
    </message>
    <message>
        <source>DEMAND</source>
        <translation>BEDARF</translation>
    </message>
    <message>
        <source>%1 at %2, measured</source>
        <translation>%1 (%2, gemessen)</translation>
    </message>
    <message>
        <source>%1 more sites</source>
        <translation>%1 weitere Standorte</translation>
    </message>
    <message>
        <source>IF IT IS LOST</source>
        <translation>BEI AUSFALL</translation>
    </message>
    <message>
        <source>Other sites make up for it.</source>
        <translation>Andere Standorte gleichen ihn aus.</translation>
    </message>
    <message>
        <source>More GPUs unserved</source>
        <translation>Zusätzlich ungedeckte GPUs</translation>
    </message>
    <message>
        <source>NEEDS</source>
        <translation>BRAUCHT</translation>
    </message>
    <message>
        <source>GETS</source>
        <translation>ERHÄLT</translation>
    </message>
    <message>
        <source>ROUND TRIP</source>
        <translation>UMLAUFZEIT</translation>
    </message>
    <message>
        <source>FIRST TOKEN</source>
        <translation>1. TOKEN</translation>
    </message>
    <message>
        <source>EACH TOKEN</source>
        <translation>JE TOKEN</translation>
    </message>
    <message>
        <source>REPLICA GPUS</source>
        <translation>GPUS/REPLIKAT</translation>
    </message>
    <message>
        <source>BATCH SIZE</source>
        <translation>BATCHGRÖSSE</translation>
    </message>
    <message>
        <source>1M TOKENS</source>
        <translation>1 MIO. TOKENS</translation>
    </message>
    <message>
        <source>FROM AN API</source>
        <translation>PER API</translation>
    </message>
    <message>
        <source>GPUs at the daily peak</source>
        <translation>GPUs zur Tagesspitze</translation>
    </message>
    <message>
        <source>The plan&apos;s coverage is that of %1, which is outside its dates. The timeline shows other months.</source>
        <translation>Die Abdeckung des Plans gilt für %1, außerhalb des Zeitraums dieses Bedarfs. Die Zeitachse zeigt andere Monate.</translation>
    </message>
    <message>
        <source>GPUs at the daily peak in %1</source>
        <translation>GPUs zur Tagesspitze, %1</translation>
    </message>
    <message>
        <source>%1 in use</source>
        <translation>%1 belegt</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>„%1“ ändern</translation>
    </message>
    <message>
        <source>this amount is in %1, not in dollars</source>
        <translation>dieser Betrag ist in %1, nicht in Dollar</translation>
    </message>
    <message>
        <source>The ratings above are those before its upgrade works; the limits count those too.</source>
        <translation>Die Nennwerte oben gelten vor dem Umbau; die Grenzen rechnen ihn mit.</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>The provider&apos;s site</source>
        <translation>Standort des Anbieters</translation>
    </message>
    <message>
        <source>208 V, 3-phase</source>
        <translation>208 V, 3-phasig</translation>
    </message>
    <message>
        <source>400 V, 3-phase</source>
        <translation>400 V, 3-phasig</translation>
    </message>
    <message>
        <source>415 V, 3-phase</source>
        <translation>415 V, 3-phasig</translation>
    </message>
    <message>
        <source>480 V, 3-phase</source>
        <translation>480 V, 3-phasig</translation>
    </message>
    <message>
        <source>230 V, 1-phase</source>
        <translation>230 V, 1-phasig</translation>
    </message>
    <message>
        <source>give the width and the depth, such as 44 x 25</source>
        <translation>geben Sie Breite und Tiefe ein, etwa 44 x 25</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Width and depth, such as 44 x 25 or 120 x 80 ft.</source>
        <translation>Breite und Tiefe, etwa 44 x 25 oder 120 x 80 ft.</translation>
    </message>
    <message>
        <source>Sets the voltage and the phases. Breaker, sources and circuits are under “Rack feed”.</source>
        <translation>Legt Spannung und Phasen fest. Absicherung, Quellen und Stromkreise stehen unter „Rack-Einspeisung“.</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>DAUER</translation>
    </message>
    <message>
        <source>ENERGY</source>
        <translation>ENERGIE</translation>
    </message>
    <message>
        <source>COST</source>
        <translation>KOSTEN</translation>
    </message>
    <message>
        <source>STEP</source>
        <translation>SCHRITT</translation>
    </message>
    <message>
        <source>GOODPUT</source>
        <translation>GOODPUT</translation>
    </message>
    <message>
        <source>%1 of %2 GPUs</source>
        <translation>%1 von %2 GPUs</translation>
    </message>
    <message>
        <source>%1, limit unknown</source>
        <translation>%1, Grenze unbekannt</translation>
    </message>
    <message>
        <source>%1, none there</source>
        <translation>%1, nichts vorhanden</translation>
    </message>
    <message>
        <source>1 rack too many</source>
        <translation>1 Rack zu viel</translation>
    </message>
    <message>
        <source>%1 racks too many</source>
        <translation>%1 Racks zu viel</translation>
    </message>
    <message>
        <source>no room for another rack</source>
        <translation>kein Platz für ein weiteres Rack</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>room for %1 more rack</source>
        <translation>Platz für %1 weiteres Rack</translation>
    </message>
    <message>
        <source>room for %1 more racks</source>
        <translation>Platz für %1 weitere Racks</translation>
    </message>
    <message>
        <source>%1 if the unknown limits allow</source>
        <translation>%1, wenn die unbekannten Grenzen es zulassen</translation>
    </message>
    <message>
        <source>no upgraded position is free</source>
        <translation>kein umgebauter Stellplatz frei</translation>
    </message>
    <message>
        <source>%1 too many</source>
        <translation>%1 zu viel</translation>
    </message>
    <message>
        <source>%1 rack spare</source>
        <translation>%1 Rack Reserve</translation>
    </message>
    <message>
        <source>%1 racks spare</source>
        <translation>%1 Racks Reserve</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>ab %1</translation>
    </message>
    <message>
        <source>measured from the users</source>
        <translation>von den Nutzern aus gemessen</translation>
    </message>
    <message>
        <source>no date yet</source>
        <translation>noch kein Termin</translation>
    </message>
    <message>
        <source>from the start</source>
        <translation>von Beginn an</translation>
    </message>
    <message>
        <source>%1 × %2, %3 on each foot</source>
        <translation>%1 × %2, %3 je Fuß</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Own supplies</source>
        <translation>Eigene Erzeugung</translation>
    </message>
    <message>
        <source>Commitment steps</source>
        <translation>Zusagestufen</translation>
    </message>
    <message>
        <source>Grid steps</source>
        <translation>Netzausbaustufen</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Zum Start</translation>
    </message>
    <message>
        <source>No racks to go live yet.</source>
        <translation>Noch keine Racks zur Inbetriebnahme.</translation>
    </message>
    <message>
        <source>Live from the plan&apos;s start.</source>
        <translation>In Betrieb ab Start des Plans.</translation>
    </message>
    <message>
        <source>Live since %1.</source>
        <translation>In Betrieb seit %1.</translation>
    </message>
    <message>
        <source>Goes live %1.</source>
        <translation>Inbetriebnahme: %1.</translation>
    </message>
    <message>
        <source>1 rack waits</source>
        <translation>1 Rack wartet</translation>
    </message>
    <message>
        <source>%1 racks wait</source>
        <translation>%1 Racks warten</translation>
    </message>
    <message>
        <source>Goes live %1; %2 up to %3 for power.</source>
        <translation>Inbetriebnahme: %1; %2 bis zu %3 auf Strom.</translation>
    </message>
    <message>
        <source>Goes live %1; %2 up to %3 for the hall.</source>
        <translation>Inbetriebnahme: %1; %2 bis zu %3 auf die Halle.</translation>
    </message>
    <message>
        <source>No dates</source>
        <translation>Keine Termine</translation>
    </message>
    <message>
        <source>The earliest date in the plan</source>
        <translation>Der früheste Termin im Plan</translation>
    </message>
    <message>
        <source>They arrive when they have a hall and power</source>
        <translation>Sie kommen, sobald Halle und Strom bereitstehen</translation>
    </message>
    <message>
        <source>Estimate for this way of building. It counts for halls that have a date.</source>
        <translation>Schätzung für diese Bauweise. Sie gilt für Hallen mit Termin.</translation>
    </message>
    <message>
        <source>None owned</source>
        <translation>Keine im Bestand</translation>
    </message>
    <message>
        <source>No rack is delivered before the plan&apos;s start</source>
        <translation>Kein Rack wird vor dem Start des Plans geliefert</translation>
    </message>
    <message>
        <source>Estimate, by the speed of these GPUs against that of an H100</source>
        <translation>Schätzung nach der Geschwindigkeit dieser GPUs im Vergleich zu einer H100</translation>
    </message>
    <message>
        <source>Estimate, as a share of the on-demand rent</source>
        <translation>Schätzung als Anteil der On-Demand-Miete</translation>
    </message>
    <message>
        <source>no route</source>
        <translation>keine Trasse</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>ohne %1</translation>
    </message>
    <message>
        <source>RUN</source>
        <translation>LAUF</translation>
    </message>
    <message>
        <source>ACROSS SITES</source>
        <translation>STANDORTÜBERGREIFEND</translation>
    </message>
    <message>
        <source>LAYOUT</source>
        <translation>LAYOUT</translation>
    </message>
    <message>
        <source>MEMORY</source>
        <translation>GPU-SPEICHER</translation>
    </message>
    <message>
        <source>STORAGE AND FAILURES</source>
        <translation>SPEICHER UND AUSFÄLLE</translation>
    </message>
    <message>
        <source>all of it</source>
        <translation>vollständig</translation>
    </message>
    <message>
        <source>%1 of %2 rows</source>
        <translation>%1 von %2 Reihen</translation>
    </message>
    <message>
        <source>None. Tick its halls above.</source>
        <translation>Keine. Oben die Hallen anhaken.</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>getrennt</translation>
    </message>
    <message>
        <source>None. Draw one with the Link tool.</source>
        <translation>Keine. Mit dem Werkzeug Strecke eine zeichnen.</translation>
    </message>
    <message>
        <source>HALLS AND ROWS</source>
        <translation>HALLEN UND REIHEN</translation>
    </message>
    <message>
        <source>LINKS</source>
        <translation>STRECKEN</translation>
    </message>
    <message>
        <source>BETWEEN ITS ENDS, BY ALL LINKS</source>
        <translation>ZWISCHEN DEN ENDEN, ÜBER ALLE STRECKEN</translation>
    </message>
    <message>
        <source>%1, to fit</source>
        <translation>%1, passend</translation>
    </message>
    <message>
        <source>The lease a month, over the waves</source>
        <translation>Die Monatsmiete, geteilt durch die Wellenlängen</translation>
    </message>
    <message>
        <source>The largest: %1</source>
        <translation>Der größte: %1</translation>
    </message>
    <message>
        <source>As its hall</source>
        <translation>Wie die Halle</translation>
    </message>
    <message>
        <source>Choose offer</source>
        <translation>Angebot wählen</translation>
    </message>
    <message>
        <source>%1 is colocated under “%2”.</source>
        <translation>%1 nutzt Colocation nach „%2“.</translation>
    </message>
    <message>
        <source>Duplicate offer</source>
        <translation>Angebot duplizieren</translation>
    </message>
    <message>
        <source>Remove offer</source>
        <translation>Angebot entfernen</translation>
    </message>
    <message>
        <source>1 year</source>
        <translation>1 Jahr</translation>
    </message>
    <message>
        <source>%1 a year</source>
        <translation>%1 pro Jahr</translation>
    </message>
    <message>
        <source>No rack is live</source>
        <translation>Kein Rack in Betrieb</translation>
    </message>
    <message>
        <source>In force: %1 pays by this offer.</source>
        <translation>In Kraft: %1 zahlt nach diesem Angebot.</translation>
    </message>
    <message>
        <source>Not in force: %1 pays by “%2”.</source>
        <translation>Nicht in Kraft: %1 zahlt nach „%2“.</translation>
    </message>
    <message>
        <source>Not in force: %1 is not colocated. Using the offer makes it so.</source>
        <translation>Nicht in Kraft: %1 nutzt keine Colocation. Das ändert sich, wenn Sie das Angebot verwenden.</translation>
    </message>
    <message>
        <source>Effective, with power</source>
        <translation>Effektiv, mit Strom</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Wetter</translation>
    </message>
    <message>
        <source>The hourly year is that of an imported weather file. Without one it is made from the monthly normals of a nearby metro, or else from a global climate model.</source>
        <translation>Die Stundenwerte des Jahres stammen aus einer importierten Wetterdatei. Ohne sie werden sie aus den Monatsmitteln einer nahen Metropole erzeugt, sonst aus einem globalen Klimamodell.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Other, %1</source>
        <translation>Andere, %1</translation>
    </message>
    <message>
        <source>It is not given for the existing hall, so what depends on it is unknown too</source>
        <translation>Für die Bestandshalle nicht angegeben; was davon abhängt, ist daher ebenfalls unbekannt</translation>
    </message>
    <message>
        <source>Designed to fit</source>
        <translation>Passend ausgelegt</translation>
    </message>
    <message>
        <source>To fit</source>
        <translation>Passend</translation>
    </message>
    <message>
        <source>What is in the rack</source>
        <translation>Inhalt des Racks</translation>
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
        <translation>Core</translation>
    </message>
    <message>
        <source>Fourth tier</source>
        <translation>Vierte Ebene</translation>
    </message>
    <message>
        <source>LOAD</source>
        <translation>LAST</translation>
    </message>
    <message>
        <source>POWER</source>
        <translation>LEISTUNG</translation>
    </message>
    <message>
        <source>BACKUP</source>
        <translation>NOTSTROM</translation>
    </message>
    <message>
        <source>COOLING</source>
        <translation>KÜHLUNG</translation>
    </message>
    <message>
        <source>FABRIC</source>
        <translation>FABRIC</translation>
    </message>
    <message>
        <source>ALL NETWORKS</source>
        <translation>ALLE NETZWERKE</translation>
    </message>
    <message>
        <source>STORAGE</source>
        <translation>SPEICHER</translation>
    </message>
    <message>
        <source>CASH FLOW</source>
        <translation>CASHFLOW</translation>
    </message>
    <message>
        <source>%1 halls</source>
        <translation>%1 Hallen</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 Reihen</translation>
    </message>
    <message>
        <source>%1 air handlers</source>
        <translation>%1 Umluftkühler</translation>
    </message>
    <message>
        <source>%1 clusters</source>
        <translation>%1 Cluster</translation>
    </message>
    <message>
        <source>%1 offers</source>
        <translation>%1 Angebote</translation>
    </message>
    <message>
        <source>%1 hubs</source>
        <translation>%1 Hubs</translation>
    </message>
    <message>
        <source>%1 demands</source>
        <translation>%1 Bedarfe</translation>
    </message>
    <message>
        <source>%1 jobs</source>
        <translation>%1 Trainingsjobs</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>%1 Objekte</translation>
    </message>
    <message>
        <source>Of different kinds</source>
        <translation>Verschiedener Art</translation>
    </message>
    <message>
        <source>A change applies to all of them</source>
        <translation>Eine Änderung gilt für alle</translation>
    </message>
    <message>
        <source>Worked out as if it had its GPUs to itself</source>
        <translation>Berechnet, als hätte er seine GPUs für sich allein</translation>
    </message>
    <message>
        <source>These inputs apply to every site</source>
        <translation>Diese Eingaben gelten für jeden Standort</translation>
    </message>
    <message>
        <source>In this plan&apos;s catalogue</source>
        <translation>Im Katalog dieses Plans</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>various</source>
        <translation>verschieden</translation>
    </message>
    <message>
        <source>Base: %1</source>
        <translation>Basis: %1</translation>
    </message>
    <message>
        <source>Base, for %2 of %3: %1</source>
        <translation>Basis, bei %2 von %3: %1</translation>
    </message>
    <message>
        <source>Base&apos;s list: %1</source>
        <translation>Liste der Basis: %1</translation>
    </message>
    <message>
        <source>%1 in the base: %2</source>
        <translation>%1 in der Basis: %2</translation>
    </message>
    <message>
        <source>Pin “%1”</source>
        <translation>„%1“ anheften</translation>
    </message>
    <message>
        <source>Unpin “%1”</source>
        <translation>„%1“ lösen</translation>
    </message>
    <message>
        <source>“%1” is pinned, so it has a slider while you present.</source>
        <translation>„%1“ ist angeheftet und hat beim Präsentieren einen Schieberegler.</translation>
    </message>
    <message>
        <source>Revert “%1”</source>
        <translation>„%1“ zurücksetzen</translation>
    </message>
    <message>
        <source>Revert a list</source>
        <translation>Liste zurücksetzen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a month such as 2027-06, 6/2027, Jun 2027 or Q3 2027</source>
        <translation>„%1“ ist kein Monat wie 2027-06, 6/2027, Jun 2027 oder Q3 2027</translation>
    </message>
    <message>
        <source>the year must be from 1900 to 2199</source>
        <translation>das Jahr muss zwischen 1900 und 2199 liegen</translation>
    </message>
    <message>
        <source>Save as P&amp;NG…</source>
        <translation>Als &amp;PNG speichern…</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>Save as &amp;SVG…</source>
        <translation>Als &amp;SVG speichern…</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Grafik (*.svg)</translation>
    </message>
    <message>
        <source>Save as CS&amp;V…</source>
        <translation>Als &amp;CSV speichern…</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Save “%1”</source>
        <translation>„%1“ speichern</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>Gespeichert unter %1</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>„%1“ ließ sich nicht speichern.</translation>
    </message>
    <message>
        <source>Copy as &amp;picture</source>
        <translation>Als &amp;Bild kopieren</translation>
    </message>
    <message>
        <source>Copied “%1” as a picture.</source>
        <translation>„%1“ als Bild kopiert.</translation>
    </message>
    <message>
        <source>Copy as &amp;cells</source>
        <translation>Als &amp;Zellen kopieren</translation>
    </message>
    <message>
        <source>Copied “%1” as cells.</source>
        <translation>„%1“ als Zellen kopiert.</translation>
    </message>
    <message>
        <source>Map of %1</source>
        <translation>Karte von %1</translation>
    </message>
    <message>
        <source>The page&apos;s figures and charts</source>
        <translation>Kennzahlen und Diagramme der Seite</translation>
    </message>
    <message>
        <source>Your rack types</source>
        <translation>Ihre Racktypen</translation>
    </message>
    <message>
        <source>Liquid-cooled racks</source>
        <translation>Flüssiggekühlte Racks</translation>
    </message>
    <message>
        <source>Air-cooled racks</source>
        <translation>Luftgekühlte Racks</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>All GPUs, in racks that are drawn and in load that is not.</source>
        <translation>Alle GPUs, in gezeichneten Racks und in nicht gezeichneter Last.</translation>
    </message>
    <message>
        <source>GPUs live</source>
        <translation>GPUs aktiv</translation>
    </message>
    <message>
        <source>The GPUs that are delivered and have a hall and power in the month shown.</source>
        <translation>Die GPUs, die im gezeigten Monat geliefert sind und Halle und Strom haben.</translation>
    </message>
    <message>
        <source>The design load of compute, network, storage and other tenants, without cooling.</source>
        <translation>Die Auslegungslast von Rechnern, Netzwerk, Storage und anderen Mietern, ohne Kühlung.</translation>
    </message>
    <message>
        <source>The most that is drawn from the grid: the IT load with its cooling and electrical losses.</source>
        <translation>Der höchste Bezug aus dem Netz: die IT-Last mit Kühlung und elektrischen Verlusten.</translation>
    </message>
    <message>
        <source>The highest design load of any one compute rack.</source>
        <translation>Die höchste Auslegungslast eines einzelnen Compute-Racks.</translation>
    </message>
    <message>
        <source>The design load of the compute racks alone, over the whole floor of the halls.</source>
        <translation>Die Auslegungslast allein der Compute-Racks, geteilt durch die gesamte Hallenfläche.</translation>
    </message>
    <message>
        <source>A year&apos;s facility energy over its IT energy, with the plant that a site&apos;s halls share.</source>
        <translation>Die Gesamtenergie eines Jahres, geteilt durch die IT-Energie, mit der gemeinsamen Anlage der Hallen eines Standorts.</translation>
    </message>
    <message>
        <source>The water that cooling uses in a year, for each kWh of IT energy.</source>
        <translation>Der Wasserverbrauch der Kühlung in einem Jahr, je kWh IT-Energie.</translation>
    </message>
    <message>
        <source>What is paid to build the plan: compute, network, storage, facility, grid works and land, without refreshes.</source>
        <translation>Was die Umsetzung des Plans kostet: Rechner, Netzwerk, Storage, Gebäude, Netzanschluss und Grundstück, ohne Ersatzbeschaffungen.</translation>
    </message>
    <message>
        <source>CapEx so far</source>
        <translation>CapEx bisher</translation>
    </message>
    <message>
        <source>What has been paid by the first day of the month shown, without refreshes.</source>
        <translation>Was bis zum ersten Tag des gezeigten Monats bezahlt ist, ohne Ersatzbeschaffungen.</translation>
    </message>
    <message>
        <source>The present cost of buying and running, net of the value that remains at the end, so it can be below CapEx.</source>
        <translation>Der Barwert von Kauf und Betrieb abzüglich des Restwerts am Ende; er kann daher unter dem CapEx liegen.</translation>
    </message>
    <message>
        <source>The present cost of buying and running over the whole horizon, whichever month is shown.</source>
        <translation>Der Barwert von Kauf und Betrieb über den ganzen Betrachtungszeitraum, unabhängig vom gezeigten Monat.</translation>
    </message>
    <message>
        <source>Per GPU-hour</source>
        <translation>Je GPU-Stunde</translation>
    </message>
    <message>
        <source>The annual cost, capital included, over the GPU-hours that are used in a year.</source>
        <translation>Die Jahreskosten samt Kapitalkosten, geteilt durch die im Jahr genutzten GPU-Stunden.</translation>
    </message>
    <message>
        <source>The cost of the month shown, capital included, over the GPU-hours that are used in it.</source>
        <translation>Die Kosten des gezeigten Monats samt Kapitalkosten, geteilt durch die darin genutzten GPU-Stunden.</translation>
    </message>
    <message>
        <source>The bandwidth between two halves of a site&apos;s fabric; for the fleet, the highest of any site.</source>
        <translation>Die Bandbreite zwischen zwei Hälften der Fabric eines Standorts; für die Flotte die höchste aller Standorte.</translation>
    </message>
    <message>
        <source>Dismiss a lost change</source>
        <translation>Verlorene Änderung verwerfen</translation>
    </message>
    <message>
        <source>Lost change</source>
        <translation>Verlorene Änderung</translation>
    </message>
    <message>
        <source>Whole fleet</source>
        <translation>Ganze Flotte</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Go to the horizon</source>
        <translation>Zum Betrachtungszeitraum</translation>
    </message>
    <message>
        <source>Enter it</source>
        <translation>Eingeben</translation>
    </message>
    <message>
        <source>Go to the field</source>
        <translation>Zum Feld</translation>
    </message>
    <message>
        <source>The findings are being updated, so nothing was changed.</source>
        <translation>Die Befunde werden gerade aktualisiert, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Done in %1: %2. Ctrl+Z takes it back.</source>
        <translation>Erledigt in %1: %2. Strg+Z macht es rückgängig.</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>1 GPU</source>
        <translation>1 GPU</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>beendet</translation>
    </message>
    <message>
        <source>%1 unserved: %2.</source>
        <translation>%1 ungedeckt: %2.</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>1 error</source>
        <translation>1 Fehler</translation>
    </message>
    <message>
        <source>1 unknown</source>
        <translation>1 Unbekannte</translation>
    </message>
    <message>
        <source>%1 unknowns</source>
        <translation>%1 Unbekannte</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>1 Warnung</translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation>%1 Warnungen</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>1 note</source>
        <translation>1 Hinweis</translation>
    </message>
    <message>
        <source>%1 notes</source>
        <translation>%1 Hinweise</translation>
    </message>
    <message>
        <source>one site</source>
        <translation>ein Standort</translation>
    </message>
    <message>
        <source>the same as with no limit</source>
        <translation>so viel wie ohne Grenze</translation>
    </message>
    <message>
        <source>%1 a year more than with no limit</source>
        <translation>%1 pro Jahr mehr als ohne Grenze</translation>
    </message>
    <message>
        <source>%1 a year less than with no limit</source>
        <translation>%1 pro Jahr weniger als ohne Grenze</translation>
    </message>
    <message>
        <source>Annual cost against the latency limit</source>
        <translation>Jahreskosten über der Latenzgrenze</translation>
    </message>
    <message>
        <source>Of the whole fleet. The numbers count the sites that get racks.</source>
        <translation>Für die ganze Flotte. Die Zahlen geben an, wie viele Standorte Racks erhalten.</translation>
    </message>
    <message>
        <source>Serves all that can be</source>
        <translation>Deckt so viel wie möglich</translation>
    </message>
    <message>
        <source>Serves less</source>
        <translation>Deckt weniger</translation>
    </message>
    <message>
        <source>The frontier, point by point</source>
        <translation>Die Effizienzkurve, Punkt für Punkt</translation>
    </message>
    <message>
        <source>Costs are a year&apos;s. The tightest limit that loses no demand is shaded.</source>
        <translation>Kosten pro Jahr. Die engste Grenze, bei der kein Bedarf verloren geht, ist hinterlegt.</translation>
    </message>
    <message>
        <source>Sites that get racks</source>
        <translation>Standorte mit Zubau</translation>
    </message>
    <message>
        <source>IT load added</source>
        <translation>Zusätzliche IT-Last</translation>
    </message>
    <message>
        <source>CapEx added</source>
        <translation>Zusätzlicher CapEx</translation>
    </message>
    <message>
        <source>Cost added</source>
        <translation>Zusatzkosten</translation>
    </message>
    <message>
        <source>The fleet&apos;s cost</source>
        <translation>Kosten der Flotte</translation>
    </message>
    <message>
        <source>Down to a limit of %1, nothing is added.</source>
        <translation>Bis hinab zu einer Grenze von %1 kommt nichts hinzu.</translation>
    </message>
    <message>
        <source>A limit of %1 takes %2, and costs %3.</source>
        <translation>Nötig für eine Grenze von %1: %2. Das kostet %3.</translation>
    </message>
    <message>
        <source>A limit of %1 takes %2 instead of %3, and costs %4.</source>
        <translation>Nötig für eine Grenze von %1: %2 (sonst %3). Das kostet %4.</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>a limit of %1</source>
        <translation>Bei einer Grenze von %1</translation>
    </message>
    <message>
        <source>no latency limit</source>
        <translation>Ohne Latenzgrenze</translation>
    </message>
    <message>
        <source>the plan adds %1 at %2</source>
        <translation>kommen %1 hinzu (%2)</translation>
    </message>
    <message>
        <source>nothing is added</source>
        <translation>kommt nichts hinzu</translation>
    </message>
    <message>
        <source>With %1, %2, but %3 GPUs of demand (%4) go unserved. The fleet&apos;s %5 a year buys less.</source>
        <translation>%1 %2, aber %3 GPUs Bedarf (%4) bleiben ungedeckt. Für ihre %5 pro Jahr leistet die Flotte weniger.</translation>
    </message>
    <message>
        <source>With %1, %2. The fleet costs %3 a year, which is %4.</source>
        <translation>%1 %2. Die Flotte kostet %3 pro Jahr, also %4.</translation>
    </message>
    <message>
        <source>With %1, %2. The fleet costs %3 a year.</source>
        <translation>%1 %2. Die Flotte kostet %3 pro Jahr.</translation>
    </message>
    <message>
        <source>Sites that it assumes in the demand&apos;s own cities: %1.</source>
        <translation>Angenommene Standorte in den Städten des Bedarfs: %1.</translation>
    </message>
    <message>
        <source>%1 GPUs of demand are unserved at any limit.</source>
        <translation>%1 GPUs Bedarf bleiben bei jeder Grenze ungedeckt.</translation>
    </message>
    <message>
        <source>At each point, all demand that has a latency limit is given the same one. The points are first answers, which a full search may better a little. Where no candidate can serve a demand, a small site is assumed in its city, at the atlas&apos;s prices.</source>
        <translation>An jedem Punkt erhält aller Bedarf mit Latenzgrenze dieselbe Grenze. Die Punkte sind erste Lösungen, die eine vollständige Suche noch etwas verbessern kann. Wo kein Kandidat einen Bedarf decken kann, wird in dessen Stadt ein kleiner Standort zu den Preisen des Atlas angenommen.</translation>
    </message>
    <message>
        <source>At %1 and below, demand goes unserved, so a lower cost there is no saving.</source>
        <translation>Bei %1 und darunter bleibt Bedarf ungedeckt; niedrigere Kosten sind dort also keine Ersparnis.</translation>
    </message>
    <message>
        <source>Where the racks go at %1</source>
        <translation>Wohin die Racks bei %1 kommen</translation>
    </message>
    <message>
        <source>All demand that had a latency limit now has one of %1.</source>
        <translation>Für allen Bedarf mit Latenzgrenze beträgt diese jetzt %1.</translation>
    </message>
    <message>
        <source>Within %1</source>
        <translation>Innerhalb von %1</translation>
    </message>
    <message>
        <source>Added the candidate %1. It has no grid limit until you type one.</source>
        <translation>Kandidat %1 hinzugefügt. Sein Netzanschluss ist unbegrenzt, bis Sie eine Grenze eingeben.</translation>
    </message>
    <message>
        <source>Added %1 candidates: %2. They have no grid limit until you type one.</source>
        <translation>%1 Kandidaten hinzugefügt: %2. Ihr Netzanschluss ist unbegrenzt, bis Sie eine Grenze eingeben.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>IT load added, by site</source>
        <translation>Zusätzliche IT-Last nach Standort</translation>
    </message>
    <message>
        <source>In racks of %1, with their network and storage.</source>
        <translation>In Racks vom Typ %1, mit Netzwerk und Storage.</translation>
    </message>
    <message>
        <source>%1: %2 in %3 racks, for %4 of CapEx and %5 a year</source>
        <translation>%1: %2 in %3 Racks, für %4 CapEx und %5 pro Jahr</translation>
    </message>
    <message>
        <source>Gets %1 of IT</source>
        <translation>Erhält %1 IT</translation>
    </message>
    <message>
        <source>Runner-up</source>
        <translation>Nächstbester</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>Nicht gewählt</translation>
    </message>
    <message>
        <source>Why each site won or lost</source>
        <translation>Warum jeder Standort gewonnen oder verloren hat</translation>
    </message>
    <message>
        <source>The winners, then the runner-up, which lost by the least for each GPU, then the others.</source>
        <translation>Die Gewinner, dann der Nächstbeste, der je GPU am knappsten verloren hat, dann die übrigen.</translation>
    </message>
    <message>
        <source>Costs are a year&apos;s. The runner-up is shaded.</source>
        <translation>Kosten pro Jahr. Der Nächstbeste ist hinterlegt.</translation>
    </message>
    <message>
        <source>Costs are a year&apos;s.</source>
        <translation>Kosten pro Jahr.</translation>
    </message>
    <message>
        <source>The candidates side by side</source>
        <translation>Die Kandidaten im Vergleich</translation>
    </message>
    <message>
        <source>GPUs added</source>
        <translation>Zusätzliche GPUs</translation>
    </message>
    <message>
        <source>Cost of opening</source>
        <translation>Eröffnungskosten</translation>
    </message>
    <message>
        <source>Cost of a GPU</source>
        <translation>Kosten je GPU</translation>
    </message>
    <message>
        <source>Extra cost if used</source>
        <translation>Mehrkosten bei Wahl</translation>
    </message>
    <message>
        <source>Room, in GPUs</source>
        <translation>Platz in GPUs</translation>
    </message>
    <message>
        <source>Room set by</source>
        <translation>Platz begrenzt durch</translation>
    </message>
    <message>
        <source>Enough</source>
        <translation>Genug</translation>
    </message>
    <message>
        <source>The runner-up is %1. %2</source>
        <translation>Der Nächstbeste ist %1. %2</translation>
    </message>
    <message>
        <source>The proposal</source>
        <translation>Der Vorschlag</translation>
    </message>
    <message>
        <source>Not comparable</source>
        <translation>Nicht vergleichbar</translation>
    </message>
    <message>
        <source>Not yet known</source>
        <translation>Noch unbekannt</translation>
    </message>
    <message>
        <source>No demand has a latency limit, so nearness costs nothing.</source>
        <translation>Kein Bedarf hat eine Latenzgrenze, daher kostet Nähe nichts.</translation>
    </message>
    <message>
        <source>Add demand on the map with the Demand tool, with a workload such as chat, voice or gaming.</source>
        <translation>Setzen Sie mit dem Werkzeug Bedarf auf der Karte Bedarf mit einem Workload wie Chat, Sprache oder Gaming.</translation>
    </message>
    <message>
        <source>There is nothing to place yet.</source>
        <translation>Es gibt noch nichts zu platzieren.</translation>
    </message>
    <message>
        <source>Add demand on the map with the Demand tool, or choose above to place so many MW or GPUs.</source>
        <translation>Setzen Sie mit dem Werkzeug Bedarf auf der Karte Bedarf, oder wählen Sie oben eine Menge in MW oder GPUs.</translation>
    </message>
    <message>
        <source>No site is a candidate for more racks yet.</source>
        <translation>Noch kein Standort ist Kandidat für weitere Racks.</translation>
    </message>
    <message>
        <source>Use “Suggest candidates”, or select a site and set “Candidate” to Yes in the inspector.</source>
        <translation>Verwenden Sie „Kandidaten vorschlagen“, oder wählen Sie einen Standort und setzen Sie im Inspektor „Kandidat“ auf Ja.</translation>
    </message>
    <message>
        <source>Use “Suggest candidates” on the Place tab, or select a site and set “Candidate” to Yes in the inspector.</source>
        <translation>Verwenden Sie „Kandidaten vorschlagen“ auf dem Reiter Platzieren, oder wählen Sie einen Standort und setzen Sie im Inspektor „Kandidat“ auf Ja.</translation>
    </message>
    <message>
        <source>It is a first answer, not checked against the best possible.</source>
        <translation>Dies ist eine erste Lösung, nicht am Optimum geprüft.</translation>
    </message>
    <message>
        <source>It is proven to be the best possible.</source>
        <translation>Die Lösung ist nachweislich optimal.</translation>
    </message>
    <message>
        <source>It is within %1% of the best possible.</source>
        <translation>Die Lösung liegt höchstens %1 % vom Optimum entfernt.</translation>
    </message>
    <message>
        <source>serve the demand</source>
        <translation>den Bedarf decken</translation>
    </message>
    <message>
        <source>place %1 GPUs, within %2</source>
        <translation>%1 GPUs innerhalb von %2 platzieren</translation>
    </message>
    <message>
        <source>place %1 GPUs</source>
        <translation>%1 GPUs platzieren</translation>
    </message>
    <message>
        <source>place %1 of IT load</source>
        <translation>%1 IT-Last platzieren</translation>
    </message>
    <message>
        <source>Asked to %1 by %2, in racks of %3.</source>
        <translation>Aufgabe: bis %2 %1, in Racks vom Typ %3.</translation>
    </message>
    <message>
        <source>Asked to %1, in racks of %2.</source>
        <translation>Aufgabe: %1, in Racks vom Typ %2.</translation>
    </message>
    <message>
        <source>That is more than the demand takes: %1 of the fleet&apos;s GPUs would stand idle.</source>
        <translation>Das ist mehr, als der Bedarf abnimmt: %1 GPUs der Flotte blieben ungenutzt.</translation>
    </message>
    <message>
        <source>Placement serves as much demand as it can first, and costs the least second. A candidate&apos;s costs come from the same models as any site&apos;s, with estimates for its place wherever nothing is typed.</source>
        <translation>Die Platzierung deckt zuerst möglichst viel Bedarf und minimiert dann die Kosten. Die Kosten eines Kandidaten stammen aus denselben Modellen wie bei jedem Standort, mit Schätzungen für seinen Ort, wo nichts eingegeben ist.</translation>
    </message>
    <message>
        <source>Why these sites?</source>
        <translation>Warum diese Standorte?</translation>
    </message>
    <message>
        <source>runner-up</source>
        <translation>Nächstbester</translation>
    </message>
    <message>
        <source>Cost of proximity, a year</source>
        <translation>Kosten der Nähe, pro Jahr</translation>
    </message>
    <message>
        <source>How much less a year the best plan found would cost if no demand had a latency limit.</source>
        <translation>Wie viel weniger der beste gefundene Plan pro Jahr kosten würde, wenn kein Bedarf eine Latenzgrenze hätte.</translation>
    </message>
    <message>
        <source>Without latency limits other demand would be served, so the two plans&apos; costs cannot be compared.</source>
        <translation>Ohne Latenzgrenzen würde anderer Bedarf gedeckt, daher sind die Kosten der beiden Pläne nicht vergleichbar.</translation>
    </message>
    <message>
        <source>It is worked out once the search has ended.</source>
        <translation>Wird nach dem Ende der Suche berechnet.</translation>
    </message>
    <message>
        <source>Racks added</source>
        <translation>Zusätzliche Racks</translation>
    </message>
    <message>
        <source>Chosen to serve as much demand as can be, and then to cost the least.</source>
        <translation>So gewählt, dass möglichst viel Bedarf gedeckt wird, und dann zu den geringsten Kosten.</translation>
    </message>
    <message>
        <source>Those of the racks that are added.</source>
        <translation>Die der zusätzlichen Racks.</translation>
    </message>
    <message>
        <source>The racks, with their network and storage.</source>
        <translation>Die Racks mit Netzwerk und Storage.</translation>
    </message>
    <message>
        <source>The site&apos;s CapEx with these racks, less that without them.</source>
        <translation>Der CapEx des Standorts mit diesen Racks, abzüglich des CapEx ohne sie.</translation>
    </message>
    <message>
        <source>Cost added, a year</source>
        <translation>Zusatzkosten pro Jahr</translation>
    </message>
    <message>
        <source>The site&apos;s annual cost with these racks, less that without them.</source>
        <translation>Die Jahreskosten des Standorts mit diesen Racks, abzüglich derer ohne sie.</translation>
    </message>
    <message>
        <source>Cost of opening, a year</source>
        <translation>Eröffnungskosten pro Jahr</translation>
    </message>
    <message>
        <source>What the site costs however few racks it gets, from its own models.</source>
        <translation>Was der Standort auch bei noch so wenigen Racks kostet, nach seinen eigenen Modellen.</translation>
    </message>
    <message>
        <source>Cost of a GPU, a year</source>
        <translation>Kosten je GPU und Jahr</translation>
    </message>
    <message>
        <source>What each further GPU costs at the site, from its own models.</source>
        <translation>Was jede weitere GPU am Standort kostet, nach seinen eigenen Modellen.</translation>
    </message>
    <message>
        <source>As far as its power, land, water and fabric allow, and no more than is to be placed.</source>
        <translation>Soweit Strom, Fläche, Wasser und Fabric es zulassen, und nicht mehr, als zu platzieren ist.</translation>
    </message>
    <message>
        <source>Extra cost if used, a year</source>
        <translation>Mehrkosten bei Wahl, pro Jahr</translation>
    </message>
    <message>
        <source>How much more the best plan found with this site in it costs.</source>
        <translation>Wie viel mehr der beste gefundene Plan mit diesem Standort kostet.</translation>
    </message>
    <message>
        <source>Only a candidate that lost, and could be used, has one.</source>
        <translation>Gibt es nur für einen Kandidaten, der verloren hat und nutzbar wäre.</translation>
    </message>
    <message>
        <source>The fleet&apos;s cost, a year</source>
        <translation>Kosten der Flotte pro Jahr</translation>
    </message>
    <message>
        <source>Of every site with the additions, as the optimiser counts it.</source>
        <translation>Für alle Standorte mit dem Zubau, wie der Optimierer sie rechnet.</translation>
    </message>
    <message>
        <source>Demand that no site may serve within its limits, or that the GPUs do not suffice for.</source>
        <translation>Bedarf, den kein Standort innerhalb seiner Grenzen decken darf oder für den die GPUs nicht reichen.</translation>
    </message>
    <message>
        <source>Of the plan&apos;s candidates.</source>
        <translation>Unter den Kandidaten des Plans.</translation>
    </message>
    <message>
        <source>At the daily peak, in the month that is planned for.</source>
        <translation>Zur Tagesspitze, in dem Monat, für den geplant wird.</translation>
    </message>
    <message>
        <source>With real halls and racks it adds %1 a year, as the optimiser counted.</source>
        <translation>Mit echten Hallen und Racks kommen %1 pro Jahr hinzu, wie vom Optimierer berechnet.</translation>
    </message>
    <message>
        <source>With real halls and racks it adds %1 a year, %2% more than the optimiser&apos;s %3.</source>
        <translation>Mit echten Hallen und Racks kommen %1 pro Jahr hinzu, %2 % mehr als die %3 des Optimierers.</translation>
    </message>
    <message>
        <source>With real halls and racks it adds %1 a year, %2% less than the optimiser&apos;s %3.</source>
        <translation>Mit echten Hallen und Racks kommen %1 pro Jahr hinzu, %2 % weniger als die %3 des Optimierers.</translation>
    </message>
    <message>
        <source>It starts from “%1”.</source>
        <translation>Es geht von „%1“ aus.</translation>
    </message>
    <message>
        <source>The new scenario “%1” is shown. %2 What follows is what could be added to it.</source>
        <translation>Das neue Szenario „%1“ wird angezeigt. %2 Es folgt, was sich dort noch hinzufügen ließe.</translation>
    </message>
    <message>
        <source>%1 on the base</source>
        <translation>%1 gegenüber der Basis</translation>
    </message>
    <message>
        <source>With errors, and so not feasible as planned: %1.</source>
        <translation>Mit Fehlern und daher nicht wie geplant umsetzbar: %1.</translation>
    </message>
    <message>
        <source>This plan has an error. %2</source>
        <translation>Dieser Plan hat einen Fehler. %2</translation>
    </message>
    <message>
        <source>This plan has %1 errors. The first: %2</source>
        <translation>Dieser Plan hat %1 Fehler. Der erste: %2</translation>
    </message>
    <message>
        <source>Prepared for %1</source>
        <translation>Erstellt für %1</translation>
    </message>
    <message>
        <source>Prepared by %1</source>
        <translation>Erstellt von %1</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 gegenüber %2</translation>
    </message>
    <message>
        <source>In %1, %2 of %3 GPUs are live, with an IT load of %4.</source>
        <translation>Stand %1 sind %2 von %3 GPUs in Betrieb, mit einer IT-Last von %4.</translation>
    </message>
    <message>
        <source>%1 has an IT load of %2, and no GPUs.</source>
        <translation>%1 hat eine IT-Last von %2 und keine GPUs.</translation>
    </message>
    <message>
        <source>%1 holds no racks yet.</source>
        <translation>%1 enthält noch keine Racks.</translation>
    </message>
    <message>
        <source>%1 holds %2 GPUs, in racks of up to %3.</source>
        <translation>%1 enthält %2 GPUs, in Racks mit bis zu %3.</translation>
    </message>
    <message>
        <source>%1 has %2 halls and %3 GPUs, with an IT load of %4.</source>
        <translation>%1 hat %2 Hallen und %3 GPUs, mit einer IT-Last von %4.</translation>
    </message>
    <message>
        <source>The fleet&apos;s %1 sites hold %2 GPUs, and need up to %3 from the grid.</source>
        <translation>Die %1 Standorte der Flotte haben %2 GPUs und brauchen bis zu %3 aus dem Netz.</translation>
    </message>
    <message>
        <source>%1 holds %2 GPUs, and needs up to %3 from the grid.</source>
        <translation>%1 hat %2 GPUs und braucht bis zu %3 aus dem Netz.</translation>
    </message>
    <message>
        <source>The plan has no sites yet.</source>
        <translation>Der Plan hat noch keine Standorte.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>The checks found nothing wrong, and nothing unknown.</source>
        <translation>Die Prüfungen ergaben nichts Fehlerhaftes und nichts Unbekanntes.</translation>
    </message>
    <message>
        <source>The checks found %1.</source>
        <translation>Die Prüfungen ergaben %1.</translation>
    </message>
    <message>
        <source>This is a screening, not CFD.</source>
        <translation>Dies ist eine Vorprüfung, keine CFD.</translation>
    </message>
    <message>
        <source>The main %1 of %2 figures.</source>
        <translation>Die wichtigsten %1 von %2 Kennzahlen.</translation>
    </message>
    <message>
        <source>The first %1 of %2 lines.</source>
        <translation>Die ersten %1 von %2 Zeilen.</translation>
    </message>
    <message>
        <source>There is no room for %1 of the %2 columns.</source>
        <translation>Für %1 der %2 Spalten ist kein Platz.</translation>
    </message>
    <message>
        <source>What-if</source>
        <translation>Was-wäre-wenn</translation>
    </message>
    <message>
        <source>The first %1 of %2 findings.</source>
        <translation>Die ersten %1 von %2 Befunden.</translation>
    </message>
    <message>
        <source>Where it stands</source>
        <translation>Wo der Standort liegt</translation>
    </message>
    <message>
        <source>Where the sites are</source>
        <translation>Wo die Standorte liegen</translation>
    </message>
    <message>
        <source>%1, the largest site</source>
        <translation>%1, der größte Standort</translation>
    </message>
    <message>
        <source>Inside %1</source>
        <translation>Blick in %1</translation>
    </message>
    <message>
        <source>The air in %1</source>
        <translation>Die Luft in %1</translation>
    </message>
    <message>
        <source>How the GPUs are joined</source>
        <translation>Wie die GPUs verbunden sind</translation>
    </message>
    <message>
        <source>Can the sites train as one?</source>
        <translation>Können die Standorte gemeinsam trainieren?</translation>
    </message>
    <message>
        <source>How long the training takes</source>
        <translation>Wie lange das Training dauert</translation>
    </message>
    <message>
        <source>What it costs</source>
        <translation>Was es kostet</translation>
    </message>
    <message>
        <source>When the cash comes back</source>
        <translation>Wann das Geld zurückfließt</translation>
    </message>
    <message>
        <source>Capacity against demand</source>
        <translation>Kapazität und Bedarf</translation>
    </message>
    <message>
        <source>Where the next racks go</source>
        <translation>Wohin die nächsten Racks kommen</translation>
    </message>
    <message>
        <source>What nearness costs</source>
        <translation>Was Nähe kostet</translation>
    </message>
    <message>
        <source>How the scenarios compare</source>
        <translation>Die Szenarien im Vergleich</translation>
    </message>
    <message>
        <source>From the base to “%1”</source>
        <translation>Von der Basis zu „%1“</translation>
    </message>
    <message>
        <source>Untitled plan</source>
        <translation>Unbenannter Plan</translation>
    </message>
    <message>
        <source>What the checks found</source>
        <translation>Was die Prüfungen ergaben</translation>
    </message>
    <message>
        <source>A slide needs a title.</source>
        <translation>Eine Folie braucht einen Titel.</translation>
    </message>
    <message>
        <source>Title and notes</source>
        <translation>Titel und Notizen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Notes, which N shows while presenting</source>
        <translation>Notizen, die N beim Präsentieren anzeigt</translation>
    </message>
    <message>
        <source>Keep the what-if as a new scenario?</source>
        <translation>Das Was-wäre-wenn als neues Szenario behalten?</translation>
    </message>
    <message>
        <source>Keep the what-ifs as new scenarios?</source>
        <translation>Die Was-wäre-wenn-Fälle als neue Szenarien behalten?</translation>
    </message>
    <message>
        <source>On the base plan:</source>
        <translation>Im Basisplan:</translation>
    </message>
    <message>
        <source>On “%1”:</source>
        <translation>In „%1“:</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>&amp;Behalten</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>What-if on %1</source>
        <translation>Was-wäre-wenn zu %1</translation>
    </message>
    <message>
        <source>%1: %3 in place of %4</source>
        <translation>%1: %3 statt %4</translation>
    </message>
    <message>
        <source>%1 at %2: %3 in place of %4</source>
        <translation>%1 (%2): %3 statt %4</translation>
    </message>
    <message>
        <source>this page has no slides; save a view of the map, or of a page with charts</source>
        <translation>diese Seite hat keine Folien; speichern Sie eine Ansicht der Karte oder einer Seite mit Diagrammen</translation>
    </message>
    <message>
        <source>As of %1.</source>
        <translation>Stand %1.</translation>
    </message>
    <message>
        <source>At full build-out.</source>
        <translation>Im Endausbau.</translation>
    </message>
    <message>
        <source>Roofs are left out, and outdoor plant stands in indicative places.</source>
        <translation>Dächer sind weggelassen, und die Lage der Außenanlagen ist nur angedeutet.</translation>
    </message>
    <message>
        <source>The halls that give the most heat to their air are screened at their design load, and one stands for all that are like it. The plans show the air %1 above the floor.</source>
        <translation>Die Hallen mit der meisten Wärme an die Luft werden bei Auslegungslast vorgeprüft; eine steht jeweils für alle gleichartigen. Die Grundrisse zeigen die Luft %1 über dem Boden.</translation>
    </message>
    <message>
        <source>Air temperatures in %1</source>
        <translation>Lufttemperaturen in %1</translation>
    </message>
    <message>
        <source>This is a screening by potential flow, not CFD. It finds recirculation and racks that are short of air, and sees neither jets nor rising plumes.</source>
        <translation>Dies ist eine Vorprüfung mit Potentialströmung, keine CFD. Sie findet Rezirkulation und Racks mit Luftmangel, erfasst aber weder Freistrahlen noch Auftrieb.</translation>
    </message>
    <message>
        <source>Of the halls that are screened, %1 is the warmest. %2</source>
        <translation>Von den vorgeprüften Hallen ist %1 die wärmste. %2</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Origin and source</source>
        <translation>Herkunft und Quelle</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>The built-in atlas</source>
        <translation>Der mitgelieferte Atlas</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Ausstattung</translation>
    </message>
    <message>
        <source>%1 (added up)</source>
        <translation>%1 (summiert)</translation>
    </message>
    <message>
        <source>None given</source>
        <translation>Keine Angabe</translation>
    </message>
    <message>
        <source>the whole site</source>
        <translation>der ganze Standort</translation>
    </message>
    <message>
        <source>These are the inputs behind the figures, apart from what is drawn. ≈ marks an estimate. “Second-hand” marks a figure that was read in a source that quotes the original.</source>
        <translation>Dies sind die Eingaben hinter den Kennzahlen, abgesehen vom Gezeichneten. ≈ markiert eine Schätzung. „Aus zweiter Hand“ markiert einen Wert aus einer Quelle, die das Original zitiert.</translation>
    </message>
    <message>
        <source>Financial terms</source>
        <translation>Finanzannahmen</translation>
    </message>
    <message>
        <source>Climate, grid and market</source>
        <translation>Klima, Netz und Markt</translation>
    </message>
    <message>
        <source>Site design</source>
        <translation>Auslegung der Standorte</translation>
    </message>
    <message>
        <source>Links between sites</source>
        <translation>Strecken zwischen Standorten</translation>
    </message>
    <message>
        <source>Training jobs</source>
        <translation>Trainingsjobs</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Deckblatt</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>In 3D</source>
        <translation>In 3D</translation>
    </message>
    <message>
        <source>Air temperatures</source>
        <translation>Lufttemperaturen</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methodik</translation>
    </message>
    <message>
        <source>These are the first %1 of %2.</source>
        <translation>Dies sind die ersten %1 von %2.</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>A map of the demand, and of the sites that serve it</source>
        <translation>Eine Karte des Bedarfs und der Standorte, die ihn decken</translation>
    </message>
    <message>
        <source>Capacity over time</source>
        <translation>Kapazität im Zeitverlauf</translation>
    </message>
    <message>
        <source>Concentration and proximity</source>
        <translation>Konzentration und Nähe</translation>
    </message>
    <message>
        <source>This is a proposal: no other figure of the report includes it.</source>
        <translation>Dies ist ein Vorschlag: Er ist in keiner anderen Kennzahl des Berichts enthalten.</translation>
    </message>
    <message>
        <source>A map of where the racks go</source>
        <translation>Eine Karte, wohin die Racks kommen</translation>
    </message>
    <message>
        <source>%1 more halls have the same floor plan.</source>
        <translation>%1 weitere Hallen haben denselben Grundriss.</translation>
    </message>
    <message>
        <source>%1 has the same floor plan.</source>
        <translation>%1 hat denselben Grundriss.</translation>
    </message>
    <message>
        <source>%1 have the same floor plan.</source>
        <translation>%1 haben denselben Grundriss.</translation>
    </message>
    <message>
        <source>The racks of %1 at %2</source>
        <translation>Die Racks von %1 (%2)</translation>
    </message>
    <message>
        <source>These are the %1 largest of the site&apos;s %2 floor plans.</source>
        <translation>Dies sind die %1 größten der %2 Grundrisse des Standorts.</translation>
    </message>
    <message>
        <source>en-GB</source>
        <translation>de-DE</translation>
    </message>
    <message>
        <source>Typed, or estimated for the kind</source>
        <translation>Eingegeben oder für die Art geschätzt</translation>
    </message>
    <message>
        <source>Quote: %1, a year</source>
        <translation>Angebot: %1, pro Jahr</translation>
    </message>
    <message>
        <source>Quote: %1</source>
        <translation>Angebot: %1</translation>
    </message>
    <message>
        <source>Offer: %1</source>
        <translation>Angebot: %1</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Überschritten</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Eingehalten</translation>
    </message>
    <message>
        <source>%1, and binds</source>
        <translation>%1, maßgebend</translation>
    </message>
    <message>
        <source>%1: %2 binds, and strands %3.</source>
        <translation>%1 – maßgebend: %2; dadurch sind %3 nicht nutzbar.</translation>
    </message>
    <message>
        <source>%1: %2 binds.</source>
        <translation>%1 – maßgebend: %2.</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>Verfügbar</translation>
    </message>
    <message>
        <source>Works in %1</source>
        <translation>Umbau in %1</translation>
    </message>
    <message>
        <source>Limits lifted</source>
        <translation>Angehobene Grenzen</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>Grundlage</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>Angebot</translation>
    </message>
    <message>
        <source>All %1 works</source>
        <translation>Alle %1 Maßnahmen</translation>
    </message>
    <message>
        <source>Rack feed: %1, from %2</source>
        <translation>Rack-Einspeisung: %1, aus %2</translation>
    </message>
    <message>
        <source>The hall&apos;s own ratings are these. %1.</source>
        <translation>Die Halle hat diese eigenen Nennwerte. %1.</translation>
    </message>
    <message>
        <source>What is available above includes the works below. Those for feeds, doors and floors serve only their own positions.</source>
        <translation>Die verfügbaren Werte oben schließen die Umbaumaßnahmen unten ein. Die für Einspeisungen, Türen und Böden gelten nur für ihre eigenen Stellplätze.</translation>
    </message>
    <message>
        <source>The limits of %1 at %2</source>
        <translation>Die Grenzen von %1 (%2)</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 existing halls.</source>
        <translation>Dies sind die ersten %1 von %2 Bestandshallen.</translation>
    </message>
    <message>
        <source>The limits of %1</source>
        <translation>Die Grenzen von %1</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>All are designed to fit</source>
        <translation>Alle sind passend ausgelegt</translation>
    </message>
    <message>
        <source>The limits of the other sites</source>
        <translation>Die Grenzen der übrigen Standorte</translation>
    </message>
    <message>
        <source>%1 of %2, beginning with those that are over a limit.</source>
        <translation>%1 von %2, zuerst die mit überschrittener Grenze.</translation>
    </message>
    <message>
        <source>The existing halls of the remaining sites are not shown.</source>
        <translation>Die Bestandshallen der übrigen Standorte werden nicht gezeigt.</translation>
    </message>
    <message>
        <source>These are the %1 largest of %2; the rest come to %3 and %4.</source>
        <translation>Dies sind die %1 größten von %2; auf die übrigen entfallen %3 und %4.</translation>
    </message>
    <message>
        <source>Only the largest, that of %1, is drawn below, with its parts and other topologies.</source>
        <translation>Nur die größte, die von %1, ist unten dargestellt, mit ihren Komponenten und anderen Topologien.</translation>
    </message>
    <message>
        <source>Each is drawn below, with its parts. Topologies are compared for that of %1.</source>
        <translation>Jede ist unten mit ihren Komponenten dargestellt. Topologien werden für die von %1 verglichen.</translation>
    </message>
    <message>
        <source>Site › cluster</source>
        <translation>Standort › Cluster</translation>
    </message>
    <message>
        <source>The fabrics</source>
        <translation>Die Fabrics</translation>
    </message>
    <message>
        <source>The fabric of a rented site is the provider&apos;s, and is paid for in the rent, so it is not shown.</source>
        <translation>Die Fabric eines gemieteten Standorts gehört dem Anbieter und ist in der Miete enthalten; sie wird daher nicht gezeigt.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>%1 (cut)</source>
        <translation>%1 (getrennt)</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>Hub</translation>
    </message>
    <message>
        <source>Linked to</source>
        <translation>Verbunden mit</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>%1 (cannot run)</source>
        <translation>%1 (nicht lauffähig)</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Not drawn</source>
        <translation>Nicht gezeichnet</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>In Betrieb</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>Geliefert</translation>
    </message>
    <message>
        <source>%1, owned</source>
        <translation>%1, im Bestand</translation>
    </message>
    <message>
        <source>The plan starts in %1. Racks go live once they are delivered and have a hall and power.</source>
        <translation>Der Plan startet %1. Racks gehen in Betrieb, sobald sie geliefert sind und Halle und Strom haben.</translation>
    </message>
    <message>
        <source>Those that are live from the start are not listed.</source>
        <translation>Was von Beginn an in Betrieb ist, wird nicht aufgeführt.</translation>
    </message>
    <message>
        <source>The first %1 of %2 phases.</source>
        <translation>Die ersten %1 von %2 Phasen.</translation>
    </message>
    <message>
        <source>Phases of the build-out</source>
        <translation>Ausbaustufen</translation>
    </message>
    <message>
        <source>%1, at %2 to the US dollar</source>
        <translation>%1, zu %2 je US-Dollar</translation>
    </message>
    <message>
        <source>Base plan</source>
        <translation>Basisplan</translation>
    </message>
    <message>
        <source>Shown as of</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>Amounts in</source>
        <translation>Beträge in</translation>
    </message>
    <message>
        <source>Made with</source>
        <translation>Erstellt mit</translation>
    </message>
    <message>
        <source>Amounts in %1</source>
        <translation>Beträge in %1</translation>
    </message>
    <message>
        <source>GPU infrastructure plan</source>
        <translation>Plan der GPU-Infrastruktur</translation>
    </message>
    <message>
        <source>%1 page</source>
        <translation>%1 Seite</translation>
    </message>
    <message>
        <source>%1 pages</source>
        <translation>%1 Seiten</translation>
    </message>
    <message>
        <source>Every limit holds once upgrade works of %1 are done.</source>
        <translation>Nach Umbaumaßnahmen für %1 sind alle Grenzen eingehalten.</translation>
    </message>
    <message>
        <source>The checks of limits, layout and links find nothing wrong.</source>
        <translation>Die Prüfungen von Grenzen, Anordnung und Strecken ergeben keine Beanstandung.</translation>
    </message>
    <message>
        <source>The checks find %1.</source>
        <translation>Die Prüfungen ergeben %1.</translation>
    </message>
    <message>
        <source>A map of the sites and their links</source>
        <translation>Eine Karte der Standorte und ihrer Strecken</translation>
    </message>
    <message>
        <source>Costs at full build-out</source>
        <translation>Kosten im Endausbau</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Abhilfe</translation>
    </message>
    <message>
        <source>These are the worst %1 of %2.</source>
        <translation>Dies sind die schwersten %1 von %2.</translation>
    </message>
    <message>
        <source>The IT design load is every compute rack at its rating, with the network and storage that its GPUs need. The peak grid load adds electrical losses and cooling in the design weather. Energy follows the average draw, between idle and busy by utilisation.</source>
        <translation>Die IT-Auslegungslast umfasst jedes Compute-Rack mit seiner Nennleistung sowie das Netzwerk und den Storage, die seine GPUs brauchen. Die Netzspitzenlast enthält zusätzlich elektrische Verluste und die Kühlung bei Auslegungswetter. Die Energie folgt dem mittleren Bezug, je nach Auslastung zwischen Leerlauf und Volllast.</translation>
    </message>
    <message>
        <source>An air loop and a liquid loop are simulated over a year of hourly weather, from a weather file or the site&apos;s monthly climate. Coolers, towers or outside air take what heat they can, and chillers the rest. PUE is facility energy ÷ IT energy and WUE is water ÷ IT energy; a fleet&apos;s are ratios of its sums.</source>
        <translation>Ein Luft- und ein Flüssigkeitskreis werden über ein Jahr mit stündlichem Wetter simuliert, aus einer Wetterdatei oder den Monatswerten des Standortklimas. Kühler, Kühltürme oder Außenluft führen so viel Wärme ab wie möglich, Kältemaschinen den Rest. PUE ist Gesamtenergie ÷ IT-Energie, WUE ist Wasser ÷ IT-Energie; für eine Flotte gelten die Verhältnisse der Summen.</translation>
    </message>
    <message>
        <source>A site&apos;s fabric is a Clos network with one port for each GPU. A link&apos;s round trip follows from its fibre route, which is estimated from the geodesic unless it is typed. A job&apos;s step is its compute and the traffic that this does not hide, in the fastest layout that fits in memory; interruptions and checkpoints lengthen the run. Each job is worked out as if it had its GPUs and links to itself.</source>
        <translation>Die Fabric eines Standorts ist ein Clos-Netzwerk mit einem Port je GPU. Die Umlaufzeit einer Strecke folgt aus ihrer Glasfasertrasse, die aus der Luftlinie geschätzt wird, sofern sie nicht eingegeben ist. Ein Schritt eines Trainingsjobs besteht aus der Rechenzeit und dem Verkehr, den sie nicht verdeckt, im schnellsten Layout, das in den Speicher passt; Unterbrechungen und Checkpoints verlängern den Lauf. Jeder Trainingsjob wird berechnet, als hätte er seine GPUs und Strecken für sich allein.</translation>
    </message>
    <message>
        <source>The TCO is the present cost of a monthly cash flow, before tax and debt: purchases, running costs and refreshes, less what the assets are worth at the horizon. The cost per GPU-hour is that of a steady year, in which each asset is paid off over its own life. The NPV adds revenue and tax. The risk draws prices, lives and use from their ranges, and leaves the design as it is.</source>
        <translation>Die TCO sind der Barwert eines monatlichen Cashflows, vor Steuern und Fremdkapital: Käufe, laufende Kosten und Ersatzbeschaffungen, abzüglich des Werts der Anlagegüter am Ende des Betrachtungszeitraums. Die Kosten je GPU-Stunde gelten für ein Normaljahr, in dem jedes Anlagegut über seine eigene Nutzungsdauer abbezahlt wird. Der Kapitalwert bezieht Umsatz und Steuern ein. Die Risikoanalyse zieht Preise, Nutzungsdauern und Auslastung aus ihren Spannen und lässt die Auslegung unverändert.</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>Konstanten</translation>
    </message>
    <message>
        <source>The models also use constants, such as the losses of transformers and UPSs and the delay in fibre. Unless typed, the costs of land, grid works, staff and link leases are estimates. In RackAtlas, a click on a figure shows its formula, inputs and constants, with their sources.</source>
        <translation>Die Modelle verwenden auch Konstanten, etwa die Verluste von Transformatoren und USV-Anlagen und die Laufzeit in der Glasfaser. Die Kosten für Grundstücke, Netzanschluss, Personal und Streckenmieten sind Schätzungen, sofern sie nicht eingegeben sind. In RackAtlas zeigt ein Klick auf eine Kennzahl ihre Formel, Eingaben und Konstanten samt Quellen.</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>These are planning figures, not a design or a quote. Replace the estimates with offers before committing money.</source>
        <translation>Dies sind Planungswerte, keine Ausführungsplanung und kein Angebot. Ersetzen Sie die Schätzungen durch Angebote, bevor Sie Mittel binden.</translation>
    </message>
    <message>
        <source>A minimum-cost flow gives each demand the GPUs of its daily peak from the sites within its latency limit, residency and law. Round trips are estimated from distance unless they are measured. Placement solves a mixed-integer program over the candidates&apos; fixed and marginal costs, and then evaluates the winners like any other site.</source>
        <translation>Ein kostenminimaler Fluss weist jedem Bedarf die GPUs seiner Tagesspitze aus den Standorten zu, die seine Vorgaben zu Latenz, Datenresidenz und Recht erfüllen. Umlaufzeiten werden aus der Entfernung geschätzt, sofern sie nicht gemessen sind. Die Platzierung löst ein gemischt-ganzzahliges Programm über die Fix- und Grenzkosten der Kandidaten und bewertet die Gewinner dann wie jeden anderen Standort.</translation>
    </message>
    <message>
        <source>%1 (rented)</source>
        <translation>%1 (gemietet)</translation>
    </message>
    <message>
        <source>%1 (colocated)</source>
        <translation>%1 (Colocation)</translation>
    </message>
    <message>
        <source>none set</source>
        <translation>keine gesetzt</translation>
    </message>
    <message>
        <source>%1: unknown</source>
        <translation>%1: unbekannt</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>Compute density</source>
        <translation>Leistungsdichte</translation>
    </message>
    <message>
        <source>Tightest limit</source>
        <translation>Engste Grenze</translation>
    </message>
    <message>
        <source>The halls of %1</source>
        <translation>Die Hallen von %1</translation>
    </message>
    <message>
        <source>IT load includes network and storage. Density counts the compute racks only.</source>
        <translation>Die IT-Last schließt Netzwerk und Storage ein. Die Dichte zählt nur die Compute-Racks.</translation>
    </message>
    <message>
        <source>The first %1 of %2 halls.</source>
        <translation>Die ersten %1 von %2 Hallen.</translation>
    </message>
    <message>
        <source>Existing halls</source>
        <translation>Bestandshallen</translation>
    </message>
    <message>
        <source>%1 utilisation</source>
        <translation>%1 Auslastung</translation>
    </message>
    <message>
        <source>No rack is live here in %1. The CapEx that is paid by then is %2.</source>
        <translation>Stand %1 ist hier kein Rack in Betrieb. Bis dahin sind %2 CapEx bezahlt.</translation>
    </message>
    <message>
        <source>The GPUs are rented, so the building, its limits and its network are the provider&apos;s.</source>
        <translation>Die GPUs sind gemietet; Gebäude, Grenzen und Netzwerk sind daher Sache des Anbieters.</translation>
    </message>
    <message>
        <source>The site plan of %1</source>
        <translation>Der Lageplan von %1</translation>
    </message>
    <message>
        <source>The plan has %1 sites. The %2 with the largest IT load have a chapter each.</source>
        <translation>Der Plan hat %1 Standorte. Die %2 mit der größten IT-Last haben je ein eigenes Kapitel.</translation>
    </message>
    <message>
        <source>The table lists the %1 largest; its last line covers all.</source>
        <translation>Die Tabelle führt die %1 größten auf; ihre letzte Zeile umfasst alle.</translation>
    </message>
    <message>
        <source>at %1 (%2)</source>
        <translation>am Standort %1 (%2)</translation>
    </message>
    <message>
        <source>at %1 sites</source>
        <translation>an %1 Standorten</translation>
    </message>
    <message>
        <source>There is no IT load yet %1.</source>
        <translation>Es gibt %1 noch keine IT-Last.</translation>
    </message>
    <message>
        <source>The plan puts %1 GPUs %2. Its IT design load is %3, and it needs up to %4 from the grid.</source>
        <translation>Der Plan sieht %1 GPUs %2 vor. Seine IT-Auslegungslast beträgt %3, und er braucht bis zu %4 aus dem Netz.</translation>
    </message>
    <message>
        <source>Largest bisection</source>
        <translation>Größte Bisektion</translation>
    </message>
    <message>
        <source>CapEx is %1, and the total cost of ownership (TCO) over %2 is %3 in today&apos;s money.</source>
        <translation>Der CapEx beträgt %1, die Gesamtkosten (TCO) über %2 betragen %3 als Barwert.</translation>
    </message>
    <message>
        <source>Sales of %1 a year give a net present value (NPV) of %2, discounted at %3.</source>
        <translation>Ein Umsatz von %1 pro Jahr ergibt einen Kapitalwert von %2, abgezinst mit %3.</translation>
    </message>
    <message>
        <source>The internal rate of return (IRR) is %1.</source>
        <translation>Der interne Zinsfuß beträgt %1.</translation>
    </message>
    <message>
        <source>The cash is earned back in %1.</source>
        <translation>Die Amortisation dauert %1.</translation>
    </message>
    <message>
        <source>With prices, lives and use drawn from their ranges, the TCO lies between %1 and %2 in eight samples out of ten.</source>
        <translation>Werden Preise, Nutzungsdauern und Auslastung aus ihren Spannen gezogen, liegen die TCO in acht von zehn Stichproben zwischen %1 und %2.</translation>
    </message>
    <message>
        <source>The NPV is negative in %1 of the samples.</source>
        <translation>Der Kapitalwert ist in %1 der Stichproben negativ.</translation>
    </message>
    <message>
        <source>Plans are ranked by the cost of a GPU-hour levelised over the horizon, which for this one is %1.</source>
        <translation>Die Rangfolge der Pläne richtet sich nach den Gestehungskosten je GPU-Stunde über den Betrachtungszeitraum; bei diesem betragen sie %1.</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>Bei %1: %2</translation>
    </message>
    <message>
        <source>The plan has errors, so it does not work as it stands. The figures do not include the cost of mending them.</source>
        <translation>Der Plan hat Fehler und ist so nicht umsetzbar. Die Kosten ihrer Behebung sind in den Kennzahlen nicht enthalten.</translation>
    </message>
    <message>
        <source>This report shows the plan as of %1: the racks that are live then, and the CapEx that is paid by then. The TCO, the returns, the costs and the assumptions are those of the full build-out.</source>
        <translation>Dieser Bericht zeigt den Plan mit Stand %1: die Racks, die dann in Betrieb sind, und den bis dahin bezahlten CapEx. TCO, Rendite, Kosten und Annahmen gelten für den Endausbau.</translation>
    </message>
    <message>
        <source>Cost at full build-out</source>
        <translation>Kosten im Endausbau</translation>
    </message>
    <message>
        <source>Returns</source>
        <translation>Rendite</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Only in this scenario</source>
        <translation>Nur in diesem Szenario</translation>
    </message>
    <message>
        <source>Differs from the base</source>
        <translation>Weicht von der Basis ab</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>%1: %2
%3 → %4</source>
        <translation>%1: %2
%3 → %4</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>eingefroren</translation>
    </message>
    <message>
        <source>1 lost change</source>
        <translation>1 verlorene Änderung</translation>
    </message>
    <message>
        <source>%1 lost changes</source>
        <translation>%1 verlorene Änderungen</translation>
    </message>
    <message>
        <source>not compared</source>
        <translation>nicht verglichen</translation>
    </message>
    <message>
        <source>a scenario needs a name</source>
        <translation>ein Szenario braucht einen Namen</translation>
    </message>
    <message>
        <source>The plan of “%1” becomes the base.</source>
        <translation>Der Plan von „%1“ wird zur Basis.</translation>
    </message>
    <message>
        <source>The frozen scenario stays, as the record of what was approved.</source>
        <translation>Das eingefrorene Szenario bleibt als Nachweis des genehmigten Stands erhalten.</translation>
    </message>
    <message>
        <source>The scenario itself goes, and any saved views of it show the base.</source>
        <translation>Das Szenario selbst entfällt, und seine gespeicherten Ansichten zeigen die Basis.</translation>
    </message>
    <message>
        <source>The other scenarios keep their own changes and follow the new base in all else, unless they are frozen.</source>
        <translation>Die anderen Szenarien behalten ihre eigenen Änderungen und folgen sonst der neuen Basis, sofern sie nicht eingefroren sind.</translation>
    </message>
    <message>
        <source>Duplicate scenario</source>
        <translation>Szenario duplizieren</translation>
    </message>
    <message>
        <source>New scenario</source>
        <translation>Neues Szenario</translation>
    </message>
    <message>
        <source>It starts as a copy of “%1”, and can be edited.</source>
        <translation>Es beginnt als Kopie von „%1“ und lässt sich bearbeiten.</translation>
    </message>
    <message>
        <source>It starts as the base. What you change in it stays in it, and all else goes on following the base.</source>
        <translation>Es beginnt wie die Basis. Was Sie darin ändern, gilt nur dort; alles andere folgt weiter der Basis.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 Kopie</translation>
    </message>
    <message>
        <source>Scenario 1</source>
        <translation>Szenario 1</translation>
    </message>
    <message>
        <source>Rename scenario</source>
        <translation>Szenario umbenennen</translation>
    </message>
    <message>
        <source>Its saved views follow it to the new name.</source>
        <translation>Seine gespeicherten Ansichten übernehmen den neuen Namen.</translation>
    </message>
    <message>
        <source>“%1”, the baseline approved on %2, will be deleted.</source>
        <translation>„%1“, der am %2 genehmigte Stand, wird gelöscht.</translation>
    </message>
    <message>
        <source>“%1” and its changes will be deleted.</source>
        <translation>„%1“ wird samt seinen Änderungen gelöscht.</translation>
    </message>
    <message>
        <source>No saved view shows it.</source>
        <translation>Keine gespeicherte Ansicht zeigt es.</translation>
    </message>
    <message>
        <source>1 saved view goes with it.</source>
        <translation>1 gespeicherte Ansicht wird mitgelöscht.</translation>
    </message>
    <message>
        <source>%1 saved views go with it.</source>
        <translation>%1 gespeicherte Ansichten werden mitgelöscht.</translation>
    </message>
    <message>
        <source>The base stays as it is.</source>
        <translation>Die Basis bleibt unverändert.</translation>
    </message>
    <message>
        <source>Delete scenario</source>
        <translation>Szenario löschen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Promote to base</source>
        <translation>Zur Basis machen</translation>
    </message>
    <message>
        <source>Promote</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Former base</source>
        <translation>Frühere Basis</translation>
    </message>
    <message>
        <source>&amp;Keep the former base as a scenario</source>
        <translation>Frühere Basis als Szenario &amp;behalten</translation>
    </message>
    <message>
        <source>Freeze a copy of the base</source>
        <translation>Kopie der Basis einfrieren</translation>
    </message>
    <message>
        <source>The base as it is now is kept as an approved baseline, which later edits do not move. You go on editing the base.</source>
        <translation>Die jetzige Basis wird als genehmigter Stand festgehalten, auf den sich spätere Änderungen nicht auswirken. Sie bearbeiten weiter die Basis.</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Einfrieren</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Genehmigt</translation>
    </message>
    <message>
        <source>%1 scenarios, “%2” among them, lose changes whose objects are no longer in the base.</source>
        <translation>%1 Szenarien, darunter „%2“, verlieren Änderungen, deren Objekte nicht mehr in der Basis sind.</translation>
    </message>
    <message>
        <source>“%1” loses a change whose object is no longer in the base.</source>
        <translation>„%1“ verliert eine Änderung, deren Objekt nicht mehr in der Basis ist.</translation>
    </message>
    <message>
        <source>“%1” loses %2 changes whose objects are no longer in the base.</source>
        <translation>„%1“ verliert %2 Änderungen, deren Objekte nicht mehr in der Basis sind.</translation>
    </message>
    <message>
        <source>%1 in 3D</source>
        <translation>%1 in 3D</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>Generator</translation>
    </message>
    <message>
        <source>Outdoor cooler</source>
        <translation>Rückkühler</translation>
    </message>
    <message>
        <source>Cooling tower</source>
        <translation>Kühlturm</translation>
    </message>
    <message>
        <source>%1, in an indicative place</source>
        <translation>%1, Lage nur angedeutet</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Scenario: %1</source>
        <translation>Szenario: %1</translation>
    </message>
    <message>
        <source>Shown as of %1</source>
        <translation>Stand %1</translation>
    </message>
    <message>
        <source>it is not a PNG or a JPEG picture</source>
        <translation>es ist kein PNG- oder JPEG-Bild</translation>
    </message>
    <message>
        <source>the picture has more than %1 million pixels</source>
        <translation>das Bild hat mehr als %1 Millionen Pixel</translation>
    </message>
    <message>
        <source>A server learns which places you look at. Use only one whose terms allow it. The pictures show once you zoom in to a region.</source>
        <translation>Ein Server erfährt, welche Orte Sie ansehen. Verwenden Sie nur einen, dessen Nutzungsbedingungen das erlauben. Die Bilder erscheinen, sobald Sie in eine Region zoomen.</translation>
    </message>
    <message>
        <source>Street or satellite map</source>
        <translation>Straßen- oder Satellitenkarte</translation>
    </message>
    <message>
        <source>An .mbtiles file, or https://…/{z}/{x}/{y}.png</source>
        <translation>Eine .mbtiles-Datei oder https://…/{z}/{x}/{y}.png</translation>
    </message>
    <message>
        <source>File or address</source>
        <translation>Datei oder Adresse</translation>
    </message>
    <message>
        <source>As its makers ask; a file has its own</source>
        <translation>Wie vom Urheber verlangt; eine Datei hat ihre eigene</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Anzeigen</translation>
    </message>
    <message>
        <source>&amp;Credit</source>
        <translation>&amp;Quellenangabe</translation>
    </message>
    <message>
        <source>type the credit that the server&apos;s makers ask for</source>
        <translation>geben Sie die Quellenangabe ein, die die Betreiber des Servers verlangen</translation>
    </message>
    <message>
        <source>Street or satellite map…</source>
        <translation>Straßen- oder Satellitenkarte…</translation>
    </message>
    <message>
        <source>its tiles go no deeper than zoom %1, and pictures are shown from zoom %2, which spans a region</source>
        <translation>ihre Kacheln reichen nur bis Zoomstufe %1, Bilder erscheinen aber erst ab Stufe %2, die eine Region umfasst</translation>
    </message>
    <message>
        <source>an address starts with https:// or http://, and has {z}, {x} and {y} in it</source>
        <translation>eine Adresse beginnt mit https:// oder http:// und enthält {z}, {x} und {y}</translation>
    </message>
    <message>
        <source>All demand is served.</source>
        <translation>Der gesamte Bedarf ist gedeckt.</translation>
    </message>
    <message>
        <source>%1 of %2 GPUs are unserved.</source>
        <translation>%1 von %2 GPUs sind ungedeckt.</translation>
    </message>
    <message>
        <source>--cell-size: it must be a number from %1 to %2</source>
        <translation>--cell-size: erwartet wird eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>%1: the field is written as .vti</source>
        <translation>%1: das Feld wird als .vti geschrieben</translation>
    </message>
    <message>
        <source>there is no field to write. %1</source>
        <translation>es gibt kein Feld zum Schreiben. %1</translation>
    </message>
    <message>
        <source>command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many; see rackatlas --help</source>
        <translation>„%1“ ist ein Argument zu viel; siehe rackatlas --help</translation>
    </message>
    <message>
        <source>option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>%1; see rackatlas --help</source>
        <translation>%1; siehe rackatlas --help</translation>
    </message>
    <message>
        <source>cannot write to standard output</source>
        <translation>Schreiben auf die Standardausgabe nicht möglich</translation>
    </message>
    <message>
        <source>%1: %2 is outside the limits, %3 to %4</source>
        <translation>%1: %2 liegt außerhalb der Grenzen von %3 bis %4</translation>
    </message>
    <message>
        <source>--month: &quot;%1&quot; is not a year and a month such as 2027-06, from 1900-01 to 2199-12</source>
        <translation>--month: „%1“ ist keine Angabe von Jahr und Monat wie 2027-06, von 1900-01 bis 2199-12</translation>
    </message>
    <message>
        <source>--hall: &quot;%1&quot; is not of the form SITE/HALL</source>
        <translation>--hall: „%1“ hat nicht die Form STANDORT/HALLE</translation>
    </message>
    <message>
        <source>a route needs two different ends</source>
        <translation>eine Trasse braucht zwei verschiedene Enden</translation>
    </message>
    <message>
        <source>the clipboard holds no cells. Copy some rows, with their headings, first</source>
        <translation>die Zwischenablage enthält keine Zellen. Kopieren Sie zuerst einige Zeilen samt Überschriften</translation>
    </message>
    <message>
        <source>sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>--column: &quot;%1&quot; is not HEADING=KEY</source>
        <translation>--column: „%1“ hat nicht die Form ÜBERSCHRIFT=SCHLÜSSEL</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>its headings do not say what it lists; give --as, and --column for each heading</source>
        <translation>die Überschriften lassen nicht erkennen, was aufgelistet ist; geben Sie --as an und --column für jede Überschrift</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not imported; name it with --sheet.</source>
        <translation>„%1“ wird nicht importiert; geben Sie das Blatt mit --sheet an.</translation>
    </message>
    <message>
        <source>%1: an import adds to a .rackatlas file</source>
        <translation>%1: ein Import ergänzt eine .rackatlas-Datei</translation>
    </message>
    <message>
        <source>--month: an import is of the whole plan</source>
        <translation>--month: ein Import gilt für den ganzen Plan</translation>
    </message>
    <message>
        <source>a cluster lies in one site: select the site, or some of its halls or rows</source>
        <translation>ein Cluster liegt an einem einzigen Standort: Wählen Sie den Standort oder einige seiner Hallen oder Reihen aus</translation>
    </message>
    <message>
        <source>--seconds: it must be a number from 0 to %1</source>
        <translation>--seconds: erwartet wird eine Zahl von 0 bis %1</translation>
    </message>
    <message>
        <source>%1 has no site left.</source>
        <translation>%1 hat keinen Standort mehr.</translation>
    </message>
    <message>
        <source>%1 have no site left.</source>
        <translation>%1 haben keinen Standort mehr.</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>the site with the most GPUs</source>
        <translation>der Standort mit den meisten GPUs</translation>
    </message>
    <message>
        <source>%1 has moved to %2.</source>
        <translation>%1 läuft jetzt hier: %2.</translation>
    </message>
    <message>
        <source>%1 have moved to %2.</source>
        <translation>%1 laufen jetzt hier: %2.</translation>
    </message>
    <message>
        <source>%1 now pays the market&apos;s rent.</source>
        <translation>%1 zahlt jetzt die Marktmiete.</translation>
    </message>
    <message>
        <source>%1 now pays by “%2”.</source>
        <translation>%1 zahlt jetzt gemäß „%2“.</translation>
    </message>
    <message>
        <source>%1 was served from there.</source>
        <translation>%1 wurde von dort gedeckt.</translation>
    </message>
    <message>
        <source>%1 were served from there.</source>
        <translation>%1 wurden von dort gedeckt.</translation>
    </message>
    <message>
        <source>A measured round trip went too.</source>
        <translation>Auch eine gemessene Umlaufzeit ist entfallen.</translation>
    </message>
    <message>
        <source>%1 measured round trips went too.</source>
        <translation>Auch %1 gemessene Umlaufzeiten sind entfallen.</translation>
    </message>
    <message>
        <source>%1 now runs at fewer sites.</source>
        <translation>%1 läuft jetzt an weniger Standorten.</translation>
    </message>
    <message>
        <source>%1 now run at fewer sites.</source>
        <translation>%1 laufen jetzt an weniger Standorten.</translation>
    </message>
    <message>
        <source>The link %1 went too.</source>
        <translation>Auch die Strecke %1 ist entfallen.</translation>
    </message>
    <message>
        <source>The links %1 went too.</source>
        <translation>Auch die Strecken %1 sind entfallen.</translation>
    </message>
    <message>
        <source>%1: a report is written as .pdf, .html, .csv or .xlsx</source>
        <translation>%1: ein Bericht wird als .pdf, .html, .csv oder .xlsx geschrieben</translation>
    </message>
    <message>
        <source>paper</source>
        <translation>Papierformat</translation>
    </message>
    <message>
        <source>table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>section</source>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>--logo: the logo goes on the cover, which --sections leaves out</source>
        <translation>--logo: das Logo steht auf dem Deckblatt, das --sections auslässt</translation>
    </message>
    <message>
        <source>--deck: each slide has its own scenario and month, and all are 16:9, so it takes none of --scenario, --month, --paper and --sections</source>
        <translation>--deck: jede Folie hat ihr eigenes Szenario und ihren eigenen Monat, und alle sind 16:9; --scenario, --month, --paper und --sections sind daher nicht zulässig</translation>
    </message>
    <message>
        <source>%1 does not apply to a %2 file</source>
        <translation>%1 gilt nicht für eine %2-Datei</translation>
    </message>
    <message>
        <source>--sections: the plan has nothing to show in %1</source>
        <translation>--sections: der Plan enthält nichts für %1</translation>
    </message>
    <message>
        <source>%1, %2 from the station</source>
        <translation>%1, %2 von der Station</translation>
    </message>
    <message>
        <source>Imported %1 for %2. %3.</source>
        <translation>%1 für %2 importiert. %3.</translation>
    </message>
    <message>
        <source>there is no display for the window; for the commands that need none, see rackatlas --help</source>
        <translation>für das Fenster ist kein Display vorhanden; Befehle, die keines brauchen, nennt rackatlas --help</translation>
    </message>
    <message>
        <source>Every candidate gets racks, so there is no runner-up.</source>
        <translation>Jeder Kandidat erhält Racks; einen Nächstbesten gibt es daher nicht.</translation>
    </message>
    <message>
        <source>The TCO is below the CapEx, as it is discounted and net of the value that remains.</source>
        <translation>Die TCO liegen unter dem CapEx, da sie abgezinst und um den Restwert gemindert sind.</translation>
    </message>
</context>
<context>
    <name>FileClaim</name>
    <message>
        <source>Someone</source>
        <translation>Jemand</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
</context>
<context>
    <name>FindingsModel</name>
    <message>
        <source>%1 (Ctrl+Enter)</source>
        <translation>%1 (Strg+Eingabe)</translation>
    </message>
</context>
<context>
    <name>FloorMove</name>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
</context>
<context>
    <name>HallResize</name>
    <message>
        <source>Resize hall</source>
        <translation>Hallengröße ändern</translation>
    </message>
</context>
<context>
    <name>HallTool</name>
    <message>
        <source>Drag from corner to corner · Ctrl inverts snapping · Esc cancels</source>
        <translation>Von Ecke zu Ecke ziehen · Strg kehrt das Einrasten um · Esc bricht ab</translation>
    </message>
    <message>
        <source>Click a site to zoom in to it, then drag out a hall</source>
        <translation>Zum Heranzoomen einen Standort anklicken, dann eine Halle aufziehen</translation>
    </message>
    <message>
        <source>Add hall</source>
        <translation>Halle hinzufügen</translation>
    </message>
</context>
<context>
    <name>HubTool</name>
    <message>
        <source>Click to place a hub, where links meet · It snaps to the marked metros and to cities; Ctrl inverts snapping · Esc cancels</source>
        <translation>Klick setzt einen Hub, an dem sich Strecken treffen · Rastet an markierten Metropolen und an Städten ein; Strg kehrt das Einrasten um · Esc bricht ab</translation>
    </message>
    <message>
        <source>Add hub</source>
        <translation>Hub hinzufügen</translation>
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
        <translation>%1 je Rack</translation>
    </message>
    <message>
        <source>Site&apos;s own fabric</source>
        <translation>Fabric des Standorts</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Over a limit</source>
        <translation>Grenze überschritten</translation>
    </message>
    <message>
        <source>Inlet over allowable</source>
        <translation>Einlass unzulässig warm</translation>
    </message>
    <message>
        <source>Inlet over recommended</source>
        <translation>Einlass über Empfehlung</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Ausgefallen</translation>
    </message>
    <message>
        <source>Cable tray</source>
        <translation>Kabelpritsche</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>Generator</translation>
    </message>
    <message>
        <source>Outdoor cooler</source>
        <translation>Rückkühler</translation>
    </message>
    <message>
        <source>Hall not begun</source>
        <translation>Halle nicht begonnen</translation>
    </message>
    <message>
        <source>Under construction</source>
        <translation>Im Bau</translation>
    </message>
    <message>
        <source>Not delivered</source>
        <translation>Nicht geliefert</translation>
    </message>
    <message>
        <source>Waiting for power or hall</source>
        <translation>Wartet auf Strom oder Halle</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Geplant</translation>
    </message>
    <message>
        <source>Racks waiting</source>
        <translation>Wartende Racks</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>Lost site</source>
        <translation>Ausgefallener Standort</translation>
    </message>
    <message>
        <source>Demand served, by GPUs</source>
        <translation>Gedeckter Bedarf, nach GPUs</translation>
    </message>
    <message>
        <source>Unserved</source>
        <translation>Ungedeckt</translation>
    </message>
    <message>
        <source>Outside its dates</source>
        <translation>Außerhalb des Zeitraums</translation>
    </message>
    <message>
        <source>Site to demand</source>
        <translation>Standort zu Bedarf</translation>
    </message>
    <message>
        <source>Within %1 of GPUs</source>
        <translation>Bis %1 von GPUs entfernt</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Storage</translation>
    </message>
    <message>
        <source>CDU</source>
        <translation>CDU</translation>
    </message>
    <message>
        <source>Air handler</source>
        <translation>Umluftkühler</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Technikgang</translation>
    </message>
    <message>
        <source>Rear door</source>
        <translation>Rücktürkühler</translation>
    </message>
    <message>
        <source>Immersion tank</source>
        <translation>Immersionstank</translation>
    </message>
    <message>
        <source>Contained hot aisle</source>
        <translation>Eingehauster Warmgang</translation>
    </message>
    <message>
        <source>Contained cold aisle</source>
        <translation>Eingehauster Kaltgang</translation>
    </message>
    <message>
        <source>Exhaust side</source>
        <translation>Abluftseite</translation>
    </message>
    <message>
        <source>Site, by IT load</source>
        <translation>Standort, nach IT-Last</translation>
    </message>
    <message>
        <source>Network room</source>
        <translation>Netzwerkraum</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>Hub</translation>
    </message>
    <message>
        <source>Interconnection metro</source>
        <translation>Metropole mit Netzknoten</translation>
    </message>
    <message>
        <source>Reference point</source>
        <translation>Referenzpunkt</translation>
    </message>
    <message>
        <source>Cut link</source>
        <translation>Getrennte Strecke</translation>
    </message>
    <message>
        <source>Compute domain</source>
        <translation>Rechenverbund</translation>
    </message>
    <message>
        <source>Dedicated link</source>
        <translation>Dedizierte Strecke</translation>
    </message>
    <message>
        <source>Backbone</source>
        <translation>Backbone</translation>
    </message>
</context>
<context>
    <name>LinkPainter</name>
    <message>
        <source>Cut</source>
        <translation>Getrennt</translation>
    </message>
    <message>
        <source>Cut with its conduit</source>
        <translation>Mit dem Kabelkanal getrennt</translation>
    </message>
</context>
<context>
    <name>LinkTool</name>
    <message>
        <source>Click the other end to finish · Clicks in between bend the route · Backspace takes one back · Esc cancels</source>
        <translation>Zum Abschluss das andere Ende anklicken · Klicks dazwischen knicken die Trasse · Rücktaste nimmt einen zurück · Esc bricht ab</translation>
    </message>
    <message>
        <source>A link joins two sites or hubs: place them with the Site or Hub tool first</source>
        <translation>Eine Strecke verbindet zwei Standorte oder Hubs: diese zuerst mit dem Werkzeug Standort oder Hub setzen</translation>
    </message>
    <message>
        <source>Click the site or hub where the link starts</source>
        <translation>Den Standort oder Hub anklicken, an dem die Strecke beginnt</translation>
    </message>
    <message>
        <source>A link ends at a site or a hub: point at one.</source>
        <translation>Eine Strecke endet an einem Standort oder Hub: auf einen zeigen.</translation>
    </message>
    <message>
        <source>About %1 of fibre · %2 round trip</source>
        <translation>Etwa %1 Glasfaser · %2 Umlaufzeit</translation>
    </message>
    <message>
        <source>Add link</source>
        <translation>Strecke hinzufügen</translation>
    </message>
</context>
<context>
    <name>MapMove</name>
    <message>
        <source>Move demand</source>
        <translation>Bedarf verschieben</translation>
    </message>
    <message>
        <source>Move hub</source>
        <translation>Hub verschieben</translation>
    </message>
    <message>
        <source>Move site</source>
        <translation>Standort verschieben</translation>
    </message>
</context>
<context>
    <name>MeasureTool</name>
    <message>
        <source>Click or drag to measure · It snaps to sites, cities and corners; Ctrl inverts snapping</source>
        <translation>Zum Messen klicken oder ziehen · Rastet an Standorten, Städten und Ecken ein; Strg kehrt das Einrasten um</translation>
    </message>
    <message>
        <source>%1 · Click to measure again · Esc clears</source>
        <translation>%1 · Klick misst neu · Esc löscht</translation>
    </message>
    <message>
        <source>%1 · Click to add a leg · Enter or a double-click finishes · Esc clears</source>
        <translation>%1 · Klick fügt einen Abschnitt an · Eingabe oder Doppelklick schließt ab · Esc löscht</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>If you don&apos;t, they will be lost.</source>
        <translation>Andernfalls gehen sie verloren.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t save</source>
        <translation>&amp;Nicht speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>About RackAtlas</source>
        <translation>Über RackAtlas</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later, with no warranty. Its German and Chinese are model-translated. It carries, and is built with, these works of others:</source>
        <translation>Freie Software unter der GNU General Public License, Version 3 oder neuer, ohne Gewährleistung. Deutsch und Chinesisch sind von einem Modell übersetzt. Das Programm enthält und nutzt diese Werke anderer:</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>OverlayKey</name>
    <message>
        <source>The faded air is out of date</source>
        <translation>Die blass gezeigte Luft ist veraltet</translation>
    </message>
    <message>
        <source>Air   %1</source>
        <translation>Luft   %1</translation>
    </message>
    <message>
        <source>≈ Estimate</source>
        <translation>≈ Schätzung</translation>
    </message>
    <message>
        <source>≈ Estimate, %1%</source>
        <translation>≈ Schätzung, %1 %</translation>
    </message>
    <message>
        <source>No land in view has a value</source>
        <translation>Keine sichtbare Landfläche hat einen Wert</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>%1 nearly everywhere in view</source>
        <translation>%1 fast überall im Ausschnitt</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 oder weniger</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
</context>
<context>
    <name>ParcelTool</name>
    <message>
        <source>Click each corner · Enter or the first corner finishes · Backspace takes one back · Ctrl inverts snapping · Esc cancels</source>
        <translation>Jede Ecke anklicken · Eingabe oder die erste Ecke schließt ab · Rücktaste nimmt eine zurück · Strg kehrt das Einrasten um · Esc bricht ab</translation>
    </message>
    <message>
        <source>Click the parcel&apos;s corners, or drag a rectangle · It replaces a parcel that it overlaps, and on open ground makes a site</source>
        <translation>Die Ecken des Grundstücks anklicken oder ein Rechteck aufziehen · Ersetzt ein überlapptes Grundstück; auf freiem Gelände entsteht ein Standort</translation>
    </message>
    <message>
        <source>Click a site or a place to zoom in to it, then draw the parcel</source>
        <translation>Zum Heranzoomen einen Standort oder Ort anklicken, dann das Grundstück zeichnen</translation>
    </message>
    <message>
        <source>A parcel needs at least three corners, with some land between them.</source>
        <translation>Ein Grundstück braucht mindestens drei Ecken, die eine Fläche umschließen.</translation>
    </message>
    <message>
        <source>Draw parcel</source>
        <translation>Grundstück zeichnen</translation>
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
        <translation>ULK %1</translation>
    </message>
    <message>
        <source>Right-click to fail or restore it</source>
        <translation>Rechtsklick: ausfallen lassen oder wiederherstellen</translation>
    </message>
    <message>
        <source>Coolant distribution unit</source>
        <translation>Kühlmittelverteiler (CDU)</translation>
    </message>
    <message>
        <source>One of %1 for this hall, %2 of them in its rows</source>
        <translation>Eine von %1 für diese Halle, davon %2 in den Reihen</translation>
    </message>
    <message>
        <source>The racks give %1 to %2 of coolant</source>
        <translation>Die Racks geben %1 an %2 Kühlmittel ab</translation>
    </message>
    <message>
        <source>It has failed</source>
        <translation>Ausgefallen</translation>
    </message>
    <message>
        <source>It cools %1 from %2 to %3</source>
        <translation>Kühlt %1 von %2 auf %3</translation>
    </message>
    <message>
        <source>Air handler</source>
        <translation>Umluftkühler</translation>
    </message>
    <message>
        <source>An air handler that is assumed</source>
        <translation>Ein angenommener Umluftkühler</translation>
    </message>
    <message>
        <source>One of %1 air handlers for this hall, with the spares</source>
        <translation>Einer von %1 Umluftkühlern dieser Halle, samt Reserve</translation>
    </message>
    <message>
        <source>Together they move %1</source>
        <translation>Zusammen fördern sie %1</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>The language changes at the next start.</source>
        <translation>Die Sprache wechselt beim nächsten Start.</translation>
    </message>
    <message>
        <source>German and Chinese are model-translated. The manual is in English.</source>
        <translation>Deutsch und Chinesisch sind von einem Modell übersetzt. Das Handbuch ist auf Englisch.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>That of the &amp;system</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (modellübersetzt)</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>&amp;Helles Design</translation>
    </message>
    <message>
        <source>&amp;US units</source>
        <translation>&amp;US-Einheiten</translation>
    </message>
    <message>
        <source>&amp;Metric units</source>
        <translation>&amp;Metrische Einheiten</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>S&amp;prache</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>A picture has only the first lines; the cells have all.</source>
        <translation>Ein Bild enthält nur die ersten Zeilen, die Zellen enthalten alle.</translation>
    </message>
</context>
<context>
    <name>RowStretch</name>
    <message>
        <source>Change racks</source>
        <translation>Racks ändern</translation>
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
        <translation>Ziehen bestimmt die Länge · R dreht die Racks · Strg kehrt das Einrasten um · Esc bricht ab</translation>
    </message>
    <message>
        <source>Click a hall to zoom in to it, then drag out rows</source>
        <translation>Zum Heranzoomen eine Halle anklicken, dann Reihen aufziehen</translation>
    </message>
    <message>
        <source>Drag out a row of racks in a hall · Choose their type above · Esc ends</source>
        <translation>In einer Halle eine Rackreihe aufziehen · Den Typ oben wählen · Esc beendet</translation>
    </message>
    <message>
        <source>Add row</source>
        <translation>Reihe hinzufügen</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>+%1 of compute · +%2 GPUs</source>
        <translation>+%1 Rechenlast · +%2 GPUs</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Ctrl inverts snapping · Esc cancels</source>
        <translation>Strg kehrt das Einrasten um · Esc bricht ab</translation>
    </message>
    <message>
        <source>Find a city, then place a site with the Site tool (S) · Space or the right button pans · The wheel zooms</source>
        <translation>Eine Stadt suchen, dann mit dem Werkzeug Standort (S) einen Standort setzen · Leertaste oder rechte Maustaste verschiebt die Karte · Mausrad zoomt</translation>
    </message>
    <message>
        <source>Drag a corner to move it, or a round grip to add one · Double-click a corner to remove it · New campus… lays out the parcel</source>
        <translation>Eine Ecke ziehen verschiebt sie, ein runder Griff fügt eine hinzu · Doppelklick entfernt eine Ecke · „Neuer Campus…“ bebaut das Grundstück</translation>
    </message>
    <message>
        <source>Fill with… (F) lays out halls and racks · Or double-click the site to zoom in, and draw a hall (H)</source>
        <translation>„Füllen mit…“ (F) legt Hallen und Racks an · Oder per Doppelklick zum Standort zoomen und eine Halle zeichnen (H)</translation>
    </message>
    <message>
        <source>Drag to move · Double-click to zoom in · Shift adds to the selection · Space or the right button pans</source>
        <translation>Ziehen verschiebt · Doppelklick zoomt heran · Umschalt erweitert die Auswahl · Leertaste oder rechte Maustaste verschiebt die Karte</translation>
    </message>
    <message>
        <source>Remove corner</source>
        <translation>Ecke entfernen</translation>
    </message>
</context>
<context>
    <name>ShortcutSheet</name>
    <message>
        <source>On the map</source>
        <translation>Auf der Karte</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Ausschnitt verschieben</translation>
    </message>
    <message>
        <source>Space and drag</source>
        <translation>Leertaste und ziehen</translation>
    </message>
    <message>
        <source>Move the selection, or pan</source>
        <translation>Auswahl oder Ausschnitt verschieben</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Move the pointer</source>
        <translation>Zeiger bewegen</translation>
    </message>
    <message>
        <source>Alt and arrow keys</source>
        <translation>Alt und Pfeiltasten</translation>
    </message>
    <message>
        <source>Click, or start and end a drag</source>
        <translation>Klicken, oder Ziehen beginnen und beenden</translation>
    </message>
    <message>
        <source>Invert snapping</source>
        <translation>Einrasten umkehren</translation>
    </message>
    <message>
        <source>Hold Ctrl</source>
        <translation>Strg halten</translation>
    </message>
    <message>
        <source>Finish a shape</source>
        <translation>Form abschließen</translation>
    </message>
    <message>
        <source>Give up the drag, the tool, the selection</source>
        <translation>Ziehen, Werkzeug, Auswahl aufgeben</translation>
    </message>
    <message>
        <source>Context menu</source>
        <translation>Kontextmenü</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Next field, figure or button</source>
        <translation>Nächstes Feld, Kennzahl oder Schaltfläche</translation>
    </message>
    <message>
        <source>Explain the figure</source>
        <translation>Kennzahl erklären</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
</context>
<context>
    <name>SiteTool</name>
    <message>
        <source>Click to place a candidate, where placement may add racks · Shift places several · It snaps to cities; Ctrl inverts snapping · Esc cancels</source>
        <translation>Klick setzt einen Kandidaten, an dem die Platzierung Racks hinzufügen darf · Umschalt setzt mehrere · Rastet an Städten ein; Strg kehrt das Einrasten um · Esc bricht ab</translation>
    </message>
    <message>
        <source>Click to place a site · Shift places several · It snaps to cities; Ctrl inverts snapping · Esc cancels</source>
        <translation>Klick setzt einen Standort · Umschalt setzt mehrere · Rastet an Städten ein; Strg kehrt das Einrasten um · Esc bricht ab</translation>
    </message>
    <message>
        <source>%1, estimated</source>
        <translation>%1, geschätzt</translation>
    </message>
    <message>
        <source>Add candidate</source>
        <translation>Kandidat hinzufügen</translation>
    </message>
    <message>
        <source>Add site</source>
        <translation>Standort hinzufügen</translation>
    </message>
</context>
<context>
    <name>TimelinePainter</name>
    <message>
        <source>Power there</source>
        <translation>Verfügbar</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>Bedarf</translation>
    </message>
    <message>
        <source>Power needed</source>
        <translation>Benötigt</translation>
    </message>
    <message>
        <source>GPUs live</source>
        <translation>GPUs aktiv</translation>
    </message>
    <message>
        <source>Racks waiting</source>
        <translation>Wartende Racks</translation>
    </message>
    <message>
        <source>Construction</source>
        <translation>Bauzeit</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>Ende</translation>
    </message>
</context>
<context>
    <name>Turn</name>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
</context>
<context>
    <name>rackatlas::AirCard</name>
    <message>
        <source>Solving the air</source>
        <translation>Luft wird berechnet</translation>
    </message>
    <message>
        <source>A screening estimate, not CFD</source>
        <translation>Überschlägige Schätzung, keine CFD</translation>
    </message>
    <message>
        <source>Select a hall that has rows, or zoom into one.</source>
        <translation>Eine Halle mit Reihen auswählen oder hineinzoomen.</translation>
    </message>
    <message>
        <source>Out of date. Solving…</source>
        <translation>Veraltet. Wird berechnet…</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>Nicht berechnet</translation>
    </message>
    <message>
        <source>%1 of %2 air handlers work</source>
        <translation>%1 von %2 Umluftkühlern in Betrieb</translation>
    </message>
    <message>
        <source>Air temperatures</source>
        <translation>Lufttemperaturen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Berechnen</translation>
    </message>
</context>
<context>
    <name>rackatlas::AirControls</name>
    <message>
        <source>Streamlines</source>
        <translation>Stromlinien</translation>
    </message>
    <message>
        <source>Level slice</source>
        <translation>Horizontalschnitt</translation>
    </message>
    <message>
        <source>Slice across</source>
        <translation>Querschnitt</translation>
    </message>
    <message>
        <source>Slice along</source>
        <translation>Längsschnitt</translation>
    </message>
    <message>
        <source>Air warmer than</source>
        <translation>Luft wärmer als</translation>
    </message>
</context>
<context>
    <name>rackatlas::AirWatch</name>
    <message>
        <source>&amp;Air temperatures</source>
        <translation>&amp;Lufttemperaturen</translation>
    </message>
    <message>
        <source>Solve the air of the halls in view, and show its temperatures (A)</source>
        <translation>Luft der sichtbaren Hallen berechnen und Temperaturen anzeigen (A)</translation>
    </message>
    <message>
        <source>The air could not be solved: %1</source>
        <translation>Die Luft ließ sich nicht berechnen: %1</translation>
    </message>
</context>
<context>
    <name>rackatlas::Autosave</name>
    <message>
        <source>Autosave failed, so save your work yourself. %1</source>
        <translation>Automatisches Speichern fehlgeschlagen. Bitte speichern Sie selbst. %1</translation>
    </message>
</context>
<context>
    <name>rackatlas::BackdropActions</name>
    <message>
        <source>Put a &amp;floor plan under the hall…</source>
        <translation>&amp;Grundriss unter die Halle legen…</translation>
    </message>
    <message>
        <source>&amp;Align the floor plan…</source>
        <translation>Grundriss &amp;ausrichten…</translation>
    </message>
    <message>
        <source>&amp;Remove the floor plan</source>
        <translation>Grundriss &amp;entfernen</translation>
    </message>
    <message>
        <source>Reference &amp;points</source>
        <translation>Referenz&amp;punkte</translation>
    </message>
    <message>
        <source>Floor plan and reference layer</source>
        <translation>Grundriss und Referenzebene</translation>
    </message>
    <message>
        <source>Remove the floor plan</source>
        <translation>Grundriss entfernen</translation>
    </message>
    <message>
        <source>Remove those from %1</source>
        <translation>Die aus %1 entfernen</translation>
    </message>
    <message>
        <source>Remove reference points</source>
        <translation>Referenzpunkte entfernen</translation>
    </message>
    <message>
        <source>Select the hall that the floor plan shows, or draw it first (H).</source>
        <translation>Die Halle auswählen, die der Grundriss zeigt, oder sie zuerst zeichnen (H).</translation>
    </message>
    <message>
        <source>Choose a floor plan</source>
        <translation>Grundriss wählen</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg)</source>
        <translation>Bilder (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>The floor plan could not be read.</source>
        <translation>Der Grundriss konnte nicht gelesen werden.</translation>
    </message>
</context>
<context>
    <name>rackatlas::BackgroundExport</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>rackatlas::BriefingPage</name>
    <message>
        <source>Figures for</source>
        <translation>Kennzahlen für</translation>
    </message>
    <message>
        <source>Fill with…</source>
        <translation>Füllen mit…</translation>
    </message>
    <message>
        <source>Whole fleet</source>
        <translation>Ganze Flotte</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
</context>
<context>
    <name>rackatlas::CampusDialog</name>
    <message>
        <source>New campus</source>
        <translation>Neuer Campus</translation>
    </message>
    <message>
        <source>&amp;Grid offer</source>
        <translation>&amp;Netzangebot</translation>
    </message>
    <message>
        <source>P&amp;arcel</source>
        <translation>Grundstüc&amp;k</translation>
    </message>
    <message>
        <source>Rack &amp;type</source>
        <translation>Rack&amp;typ</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>MW of IT load</source>
        <translation>MW IT-Last</translation>
    </message>
    <message>
        <source>MW from the grid</source>
        <translation>MW aus dem Netz</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>racks at most</source>
        <translation>Racks höchstens</translation>
    </message>
    <message>
        <source>MW of racks at most</source>
        <translation>MW Racklast höchstens</translation>
    </message>
    <message>
        <source>Each &amp;hall</source>
        <translation>Je &amp;Halle</translation>
    </message>
    <message>
        <source>T&amp;ier</source>
        <translation>T&amp;ier</translation>
    </message>
    <message>
        <source>Heat &amp;rejection</source>
        <translation>&amp;Rückkühlung</translation>
    </message>
    <message>
        <source>Lay out</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>With the new campus</source>
        <translation>Mit dem neuen Campus</translation>
    </message>
    <message>
        <source>Draw a &amp;parcel that suits</source>
        <translation>&amp;Passendes Grundstück zeichnen</translation>
    </message>
    <message>
        <source>Redraw the &amp;parcel to suit</source>
        <translation>Grundstück &amp;passend neu zeichnen</translation>
    </message>
    <message>
        <source>Width × depth, if you have one</source>
        <translation>Breite × Tiefe, falls vorhanden</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>Wie gezeichnet</translation>
    </message>
    <message>
        <source>Sized to fit</source>
        <translation>Passend dimensioniert</translation>
    </message>
    <message>
        <source>As the size</source>
        <translation>Wie die Größe</translation>
    </message>
    <message>
        <source>The halls stand on a grid, with yards for plant and roads between them. A substation, offices and drainage need land too.</source>
        <translation>Die Hallen stehen im Raster, mit Technikhöfen und Straßen dazwischen. Auch Umspannwerk, Büros und Entwässerung brauchen Fläche.</translation>
    </message>
    <message>
        <source>The halls fit in the parcel, with their yards, roads and setbacks.</source>
        <translation>Die Hallen passen samt Höfen, Straßen und Abstandsflächen auf das Grundstück.</translation>
    </message>
    <message>
        <source>The parcel is too small: it has room for %1 of the %2 new halls, with yards and setbacks.</source>
        <translation>Das Grundstück ist zu klein: Es bietet Platz für %1 der %2 neuen Hallen, samt Höfen und Abstandsflächen.</translation>
    </message>
    <message>
        <source>The rest stand east of it.</source>
        <translation>Die übrigen stehen östlich davon.</translation>
    </message>
    <message>
        <source>A larger one takes its place.</source>
        <translation>Ein größeres ersetzt es.</translation>
    </message>
    <message>
        <source>The figures are the whole site&apos;s; %1 racks are new.</source>
        <translation>Die Kennzahlen gelten für den ganzen Standort; %1 Racks sind neu.</translation>
    </message>
    <message>
        <source>The peak is %1 over the grid connection. For the most that it carries, give the size in “MW from the grid”.</source>
        <translation>Die Spitze liegt %1 über dem Netzanschluss. Um ihn nur auszuschöpfen, geben Sie die Größe in „MW aus dem Netz“ an.</translation>
    </message>
</context>
<context>
    <name>rackatlas::Canvas</name>
    <message>
        <source>Map and floor plans</source>
        <translation>Karte und Grundrisse</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
</context>
<context>
    <name>rackatlas::CanvasControls</name>
    <message>
        <source>Choose a metro</source>
        <translation>Metropole wählen</translation>
    </message>
    <message>
        <source>New campus…</source>
        <translation>Neuer Campus…</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Parcel</source>
        <translation>Grundstück</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>Halle</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>Hub</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>Bedarf</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Show the whole fleet</source>
        <translation>Ganze Flotte zeigen</translation>
    </message>
    <message>
        <source>Lay out a whole site from a number of GPUs or megawatts</source>
        <translation>Einen ganzen Standort nach GPU-Zahl oder Megawatt anlegen</translation>
    </message>
    <message>
        <source>Hub at a m&amp;etro</source>
        <translation>&amp;Hub in Metropole</translation>
    </message>
    <message>
        <source>&amp;North America</source>
        <translation>&amp;Nordamerika</translation>
    </message>
    <message>
        <source>&amp;South America</source>
        <translation>&amp;Südamerika</translation>
    </message>
    <message>
        <source>&amp;Europe</source>
        <translation>&amp;Europa</translation>
    </message>
    <message>
        <source>Africa and the &amp;Middle East</source>
        <translation>Afrika und Naher &amp;Osten</translation>
    </message>
    <message>
        <source>&amp;Asia and the Pacific</source>
        <translation>&amp;Asien und Pazifik</translation>
    </message>
    <message>
        <source>Find a place</source>
        <translation>Ort suchen</translation>
    </message>
</context>
<context>
    <name>rackatlas::CatalogCard</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Show it on the Hardware page, to edit or duplicate it</source>
        <translation>Auf der Seite Hardware anzeigen, zum Bearbeiten oder Duplizieren</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
</context>
<context>
    <name>rackatlas::CatalogPanel</name>
    <message>
        <source>Catalogue</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>Find hardware</source>
        <translation>Hardware suchen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Drag a rack type onto a hall.</source>
        <translation>Racktyp auf Halle ziehen.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
</context>
<context>
    <name>rackatlas::ChangesList</name>
    <message>
        <source>Revert</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Revert all</source>
        <translation>Alle zurücksetzen</translation>
    </message>
    <message>
        <source>Changes from the base</source>
        <translation>Änderungen gegenüber der Basis</translation>
    </message>
    <message>
        <source>Revert all changes</source>
        <translation>Alle Änderungen zurücksetzen</translation>
    </message>
    <message>
        <source>No changes</source>
        <translation>Keine Änderungen</translation>
    </message>
    <message>
        <source>1 change</source>
        <translation>1 Änderung</translation>
    </message>
    <message>
        <source>%1 changes</source>
        <translation>%1 Änderungen</translation>
    </message>
    <message>
        <source>%1 from the base</source>
        <translation>%1 gegenüber der Basis</translation>
    </message>
    <message>
        <source>Frozen on %1. It is set beside today&apos;s base, so later edits of the base show here too.</source>
        <translation>Eingefroren am %1. Verglichen wird mit der heutigen Basis, daher erscheinen hier auch spätere Änderungen der Basis.</translation>
    </message>
    <message>
        <source>Edit anything while this scenario is shown, and it will be listed here.</source>
        <translation>Was Sie ändern, während dieses Szenario angezeigt wird, erscheint hier.</translation>
    </message>
    <message>
        <source>A click or Enter goes to a change. Delete reverts it.</source>
        <translation>Klick oder Eingabe führt zu einer Änderung. Entf setzt sie zurück.</translation>
    </message>
    <message>
        <source>Revert “%1”</source>
        <translation>„%1“ zurücksetzen</translation>
    </message>
</context>
<context>
    <name>rackatlas::ChapterView</name>
    <message>
        <source>Copy or save</source>
        <translation>Kopieren oder speichern</translation>
    </message>
    <message>
        <source>Copy or save “%1”</source>
        <translation>„%1“ kopieren oder speichern</translation>
    </message>
</context>
<context>
    <name>rackatlas::ClusterHalls</name>
    <message>
        <source>Halls</source>
        <translation>Hallen</translation>
    </message>
    <message>
        <source>The halls that the cluster&apos;s fabric wires, but for rows that name their own cluster</source>
        <translation>Die Hallen, die die Fabric des Clusters verbindet, außer Reihen mit eigenem Cluster</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The site has none yet</source>
        <translation>Der Standort hat noch keine</translation>
    </message>
    <message>
        <source>Tick those that it joins</source>
        <translation>Die zu verbindenden anhaken</translation>
    </message>
    <message>
        <source>Change the cluster&apos;s halls</source>
        <translation>Hallen des Clusters ändern</translation>
    </message>
</context>
<context>
    <name>rackatlas::ColourChooser</name>
    <message>
        <source>&amp;Colour racks by</source>
        <translation>&amp;Racks färben nach</translation>
    </message>
    <message>
        <source>Colour by: %1</source>
        <translation>Farbe: %1</translation>
    </message>
</context>
<context>
    <name>rackatlas::CommandSearch</name>
    <message>
        <source>Find a command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Type a command, or a field of what is selected</source>
        <translation>Einen Befehl oder ein Feld der Auswahl eingeben</translation>
    </message>
    <message>
        <source>Commands and fields</source>
        <translation>Befehle und Felder</translation>
    </message>
    <message>
        <source>Nothing has those words.</source>
        <translation>Nichts enthält diese Wörter.</translation>
    </message>
</context>
<context>
    <name>rackatlas::CompareBar</name>
    <message>
        <source>Bridge from</source>
        <translation>Überleitung von</translation>
    </message>
    <message>
        <source>Bridge to</source>
        <translation>Überleitung bis</translation>
    </message>
    <message>
        <source>Working out the comparison</source>
        <translation>Vergleich wird berechnet</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>With the base: %1 of %2</source>
        <translation>Mit der Basis: %1 von %2</translation>
    </message>
    <message>
        <source>Each of the others</source>
        <translation>Alle anderen einzeln</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>At most %1: untick one to tick another</source>
        <translation>Höchstens %1: eines abwählen, um ein anderes anzuhaken</translation>
    </message>
    <message>
        <source>Compare scenario</source>
        <translation>Szenario vergleichen</translation>
    </message>
    <message>
        <source>Stop comparing scenario</source>
        <translation>Szenario nicht mehr vergleichen</translation>
    </message>
</context>
<context>
    <name>rackatlas::ComparePage</name>
    <message>
        <source>The window shows and edits “%1”</source>
        <translation>Das Fenster zeigt und bearbeitet „%1“</translation>
    </message>
    <message>
        <source>Show and edit “%1”</source>
        <translation>„%1“ anzeigen und bearbeiten</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Angezeigt</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Working out the comparison…</source>
        <translation>Vergleich wird berechnet…</translation>
    </message>
    <message>
        <source>Add a scenario</source>
        <translation>Szenario hinzufügen</translation>
    </message>
    <message>
        <source>Scenario 1</source>
        <translation>Szenario 1</translation>
    </message>
    <message>
        <source>Add scenario</source>
        <translation>Szenario hinzufügen</translation>
    </message>
    <message>
        <source>Edits now go to “%1”. The base stays as it is.</source>
        <translation>Änderungen gelten jetzt für „%1“. Die Basis bleibt unverändert.</translation>
    </message>
    <message>
        <source>The scenarios could not be compared.</source>
        <translation>Die Szenarien ließen sich nicht vergleichen.</translation>
    </message>
    <message>
        <source>No scenario is ticked.</source>
        <translation>Kein Szenario ist angehakt.</translation>
    </message>
    <message>
        <source>Tick up to four under “Scenarios” to set them beside the base.</source>
        <translation>Haken Sie unter „Szenarien“ bis zu vier an, um sie neben die Basis zu stellen.</translation>
    </message>
    <message>
        <source>The comparison was stopped.</source>
        <translation>Der Vergleich wurde gestoppt.</translation>
    </message>
    <message>
        <source>The window now shows “%1”.</source>
        <translation>Das Fenster zeigt jetzt „%1“.</translation>
    </message>
</context>
<context>
    <name>rackatlas::CostsBar</name>
    <message>
        <source>Click to change it in the inspector.</source>
        <translation>Klicken, um den Wert im Inspektor zu ändern.</translation>
    </message>
    <message>
        <source>Quotes…</source>
        <translation>Preisangebote…</translation>
    </message>
    <message>
        <source>Replace an estimate with a price that you were given</source>
        <translation>Eine Schätzung durch einen angebotenen Preis ersetzen</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Own or rent</source>
        <translation>Eigenbau oder Miete</translation>
    </message>
    <message>
        <source>Offers</source>
        <translation>Angebote</translation>
    </message>
    <message>
        <source>Cash flow</source>
        <translation>Cashflow</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Risiko</translation>
    </message>
    <message>
        <source>Samples of the risk that are done</source>
        <translation>Fertige Stichproben des Risikos</translation>
    </message>
    <message>
        <source>Sampling the risk</source>
        <translation>Risiko wird simuliert</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stop sampling the risk</source>
        <translation>Risikosimulation stoppen</translation>
    </message>
    <message>
        <source>Export workbook…</source>
        <translation>Arbeitsmappe exportieren…</translation>
    </message>
    <message>
        <source>A spreadsheet whose formulas recompute these figures</source>
        <translation>Eine Tabelle, deren Formeln diese Kennzahlen nachrechnen</translation>
    </message>
    <message>
        <source>Discount rate: %1</source>
        <translation>Kalkulationszins: %1</translation>
    </message>
    <message>
        <source>Horizon: %1</source>
        <translation>Zeitraum: %1</translation>
    </message>
    <message>
        <source>Rent: %1</source>
        <translation>Miete: %1</translation>
    </message>
    <message>
        <source>Rent: estimated</source>
        <translation>Miete: geschätzt</translation>
    </message>
    <message>
        <source>Sale price: %1</source>
        <translation>Verkaufspreis: %1</translation>
    </message>
    <message>
        <source>Sale price: by site</source>
        <translation>Verkaufspreis: je Standort</translation>
    </message>
    <message>
        <source>Sale price: none</source>
        <translation>Verkaufspreis: keiner</translation>
    </message>
    <message>
        <source>Colocation offer…</source>
        <translation>Colocation-Angebot…</translation>
    </message>
    <message>
        <source>For a smaller site, choose it under “Figures for”</source>
        <translation>Einen kleineren Standort unter „Kennzahlen für“ wählen</translation>
    </message>
    <message>
        <source>%1, a year</source>
        <translation>%1, pro Jahr</translation>
    </message>
    <message>
        <source>Rent: %1 reserved</source>
        <translation>Miete: %1 reserviert</translation>
    </message>
    <message>
        <source>Rent: %1 spot</source>
        <translation>Miete: %1 Spot</translation>
    </message>
</context>
<context>
    <name>rackatlas::CostsPage</name>
    <message>
        <source>Now held as “%1”: %2.</source>
        <translation>Jetzt gehalten als „%1“: %2.</translation>
    </message>
    <message>
        <source>Building at %1 is now priced as greenfield.</source>
        <translation>Der Bau in %1 wird jetzt als Neubau auf der grünen Wiese kalkuliert.</translation>
    </message>
    <message>
        <source>Ctrl+Z takes it back.</source>
        <translation>Strg+Z macht es rückgängig.</translation>
    </message>
    <message>
        <source>Fill with…</source>
        <translation>Füllen mit…</translation>
    </message>
    <message>
        <source>Add an offer</source>
        <translation>Angebot hinzufügen</translation>
    </message>
    <message>
        <source>Add offer</source>
        <translation>Angebot hinzufügen</translation>
    </message>
    <message>
        <source>Working out the costs…</source>
        <translation>Kosten werden berechnet…</translation>
    </message>
    <message>
        <source>Working out the comparison…</source>
        <translation>Vergleich wird berechnet…</translation>
    </message>
    <message>
        <source>Build, colocate or rent?</source>
        <translation>Eigenbau, Colocation oder Miete?</translation>
    </message>
    <message>
        <source>Colocation offers</source>
        <translation>Colocation-Angebote</translation>
    </message>
    <message>
        <source>The sampling was stopped. Any faded figures are out of date.</source>
        <translation>Die Simulation wurde gestoppt. Blasse Kennzahlen sind veraltet.</translation>
    </message>
    <message>
        <source>Sampling the risk. Any faded figures are out of date.</source>
        <translation>Das Risiko wird simuliert. Blasse Kennzahlen sind veraltet.</translation>
    </message>
    <message>
        <source>Whole fleet</source>
        <translation>Ganze Flotte</translation>
    </message>
</context>
<context>
    <name>rackatlas::CoverEditor</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Prepared f&amp;or</source>
        <translation>Erstellt fü&amp;r</translation>
    </message>
    <message>
        <source>Prepared &amp;by</source>
        <translation>Erstellt &amp;von</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>Logo auswählen</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg)</source>
        <translation>Bilder (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>That file cannot be the logo.</source>
        <translation>Diese Datei eignet sich nicht als Logo.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Nicht lesbar</translation>
    </message>
</context>
<context>
    <name>rackatlas::CurrencyDialog</name>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>Convert them</source>
        <translation>Umrechnen</translation>
    </message>
    <message>
        <source>Keep their numbers</source>
        <translation>Zahlen beibehalten</translation>
    </message>
    <message>
        <source>The plan&apos;s currency</source>
        <translation>Währung des Plans</translation>
    </message>
    <message>
        <source>&amp;Currency</source>
        <translation>&amp;Währung</translation>
    </message>
    <message>
        <source>For one &amp;US dollar</source>
        <translation>Für einen &amp;US-Dollar</translation>
    </message>
    <message>
        <source>Typed &amp;amounts</source>
        <translation>Eingegebene &amp;Beträge</translation>
    </message>
    <message>
        <source>Type how many %1 one US dollar buys.</source>
        <translation>Geben Sie ein, wie viele %1 ein US-Dollar wert ist.</translation>
    </message>
    <message>
        <source>Change currency</source>
        <translation>Währung ändern</translation>
    </message>
</context>
<context>
    <name>rackatlas::DataSheet</name>
    <message>
        <source>Figures and sources</source>
        <translation>Kennzahlen und Quellen</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>FIGURE</source>
        <translation>KENNZAHL</translation>
    </message>
    <message>
        <source>VALUE</source>
        <translation>WERT</translation>
    </message>
    <message>
        <source>SOURCE</source>
        <translation>QUELLE</translation>
    </message>
</context>
<context>
    <name>rackatlas::DeckActions</name>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Präsentieren</translation>
    </message>
    <message>
        <source>&amp;Present from the start</source>
        <translation>Von Beginn an &amp;präsentieren</translation>
    </message>
    <message>
        <source>Present from the &amp;current view</source>
        <translation>Ab &amp;aktueller Ansicht präsentieren</translation>
    </message>
    <message>
        <source>&amp;Save this view</source>
        <translation>Diese Ansicht &amp;speichern</translation>
    </message>
    <message>
        <source>Save view</source>
        <translation>Ansicht speichern</translation>
    </message>
    <message>
        <source>Add a &amp;title slide</source>
        <translation>&amp;Titelfolie hinzufügen</translation>
    </message>
    <message>
        <source>Add title slide</source>
        <translation>Titelfolie hinzufügen</translation>
    </message>
    <message>
        <source>Add a &amp;findings slide</source>
        <translation>&amp;Befundfolie hinzufügen</translation>
    </message>
    <message>
        <source>Add findings slide</source>
        <translation>Befundfolie hinzufügen</translation>
    </message>
    <message>
        <source>What the checks found</source>
        <translation>Was die Prüfungen ergaben</translation>
    </message>
    <message>
        <source>Edit title and &amp;notes…</source>
        <translation>Titel und &amp;Notizen bearbeiten…</translation>
    </message>
    <message>
        <source>Update to what is &amp;on screen</source>
        <translation>Aktuelle An&amp;zeige übernehmen</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Move do&amp;wn</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>&amp;Delete view</source>
        <translation>Ansicht &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Export deck…</source>
        <translation>Foliensatz &amp;exportieren…</translation>
    </message>
    <message>
        <source>Saved as slide %1</source>
        <translation>Als Folie %1 gespeichert</translation>
    </message>
    <message>
        <source>Move view</source>
        <translation>Ansicht verschieben</translation>
    </message>
    <message>
        <source>Update view</source>
        <translation>Ansicht aktualisieren</translation>
    </message>
    <message>
        <source>Edit view</source>
        <translation>Ansicht bearbeiten</translation>
    </message>
    <message>
        <source>Delete view</source>
        <translation>Ansicht löschen</translation>
    </message>
    <message>
        <source>Keep what-if</source>
        <translation>Was-wäre-wenn behalten</translation>
    </message>
    <message>
        <source>Kept as the scenario “%1”</source>
        <translation>Als Szenario „%1“ behalten</translation>
    </message>
    <message>
        <source>Export the deck</source>
        <translation>Foliensatz exportieren</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>deck</source>
        <translation>Folien</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
</context>
<context>
    <name>rackatlas::DeckExport</name>
    <message>
        <source>Writing the deck…</source>
        <translation>Foliensatz wird geschrieben…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Export the deck</source>
        <translation>Foliensatz exportieren</translation>
    </message>
    <message>
        <source>The deck could not be written.</source>
        <translation>Der Foliensatz ließ sich nicht schreiben.</translation>
    </message>
</context>
<context>
    <name>rackatlas::DemandActions</name>
    <message>
        <source>Add demand &amp;by population…</source>
        <translation>Bedarf nach &amp;Bevölkerung hinzufügen…</translation>
    </message>
    <message>
        <source>Find a site f&amp;or this demand</source>
        <translation>S&amp;tandort für diesen Bedarf suchen</translation>
    </message>
    <message>
        <source>Unmark as candidates</source>
        <translation>Nicht mehr als Kandidaten führen</translation>
    </message>
    <message>
        <source>Mark as candidates</source>
        <translation>Als Kandidaten markieren</translation>
    </message>
    <message>
        <source>Unmark as a candidate</source>
        <translation>Nicht mehr als Kandidat führen</translation>
    </message>
    <message>
        <source>Mark as a candidate</source>
        <translation>Als Kandidat markieren</translation>
    </message>
    <message>
        <source>Mark candidates</source>
        <translation>Kandidaten markieren</translation>
    </message>
    <message>
        <source>Unmark candidates</source>
        <translation>Kandidatenmarkierung aufheben</translation>
    </message>
</context>
<context>
    <name>rackatlas::DemandPanel</name>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>This cannot be worked out.</source>
        <translation>Dies lässt sich nicht berechnen.</translation>
    </message>
    <message>
        <source>Book a sale</source>
        <translation>Verkauf buchen</translation>
    </message>
</context>
<context>
    <name>rackatlas::Document</name>
    <message>
        <source>Untitled plan</source>
        <translation>Unbenannter Plan</translation>
    </message>
</context>
<context>
    <name>rackatlas::EditActions</name>
    <message>
        <source>Copy or sa&amp;ve the map</source>
        <translation>Karte k&amp;opieren oder speichern</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>Alle&amp;s auswählen</translation>
    </message>
    <message>
        <source>&amp;Fill with…</source>
        <translation>&amp;Füllen mit…</translation>
    </message>
    <message>
        <source>New ca&amp;mpus…</source>
        <translation>Neuer Ca&amp;mpus…</translation>
    </message>
    <message>
        <source>Add an e&amp;xisting hall…</source>
        <translation>Bestandshalle hinzufügen…</translation>
    </message>
    <message>
        <source>Remove parcel</source>
        <translation>Grundstück entfernen</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Rotate r&amp;ight</source>
        <translation>Nach rec&amp;hts drehen</translation>
    </message>
    <message>
        <source>Rotate &amp;left</source>
        <translation>Nach l&amp;inks drehen</translation>
    </message>
    <message>
        <source>Air &amp;handlers</source>
        <translation>&amp;Umluftkühler</translation>
    </message>
    <message>
        <source>Plan and fi&amp;nance…</source>
        <translation>&amp;Plan und Finanzen…</translation>
    </message>
    <message>
        <source>Currenc&amp;y…</source>
        <translation>Währun&amp;g…</translation>
    </message>
    <message>
        <source>Update r&amp;eference data</source>
        <translation>Referen&amp;zdaten aktualisieren</translation>
    </message>
    <message>
        <source>Update reference data</source>
        <translation>Referenzdaten aktualisieren</translation>
    </message>
    <message>
        <source>&amp;Zoom to it</source>
        <translation>Heran&amp;zoomen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Select a site or a hall to fill.</source>
        <translation>Zum Füllen einen Standort oder eine Halle auswählen.</translation>
    </message>
</context>
<context>
    <name>rackatlas::ElevationView</name>
    <message>
        <source>Rack elevation</source>
        <translation>Rackansicht</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>Not possible; let go to see why</source>
        <translation>Nicht möglich; Loslassen zeigt den Grund</translation>
    </message>
    <message>
        <source>Let go to take it out</source>
        <translation>Zum Ausbauen loslassen</translation>
    </message>
    <message>
        <source>Drop it in the cabinet</source>
        <translation>Im Schrank ablegen</translation>
    </message>
    <message>
        <source>&amp;Open the server</source>
        <translation>Server ö&amp;ffnen</translation>
    </message>
    <message>
        <source>&amp;Add another</source>
        <translation>&amp;Weiteren hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Take it out</source>
        <translation>&amp;Ausbauen</translation>
    </message>
</context>
<context>
    <name>rackatlas::EnergyPage</name>
    <message>
        <source>Where does the energy go?</source>
        <translation>Wohin fließt die Energie?</translation>
    </message>
</context>
<context>
    <name>rackatlas::EntryActions</name>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Change this plan&apos;s copy in the inspector</source>
        <translation>Die Kopie dieses Plans im Inspektor ändern</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Start an entry of your own from this one</source>
        <translation>Aus diesem Eintrag einen eigenen erstellen</translation>
    </message>
    <message>
        <source>Rena&amp;me</source>
        <translation>U&amp;mbenennen</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Go back to the built-in figures</source>
        <translation>Zurück zu den mitgelieferten Werten</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Take it out of this plan&apos;s catalogue</source>
        <translation>Aus dem Katalog dieses Plans entfernen</translation>
    </message>
    <message>
        <source>Rack e&amp;levation</source>
        <translation>&amp;Rackansicht</translation>
    </message>
    <message>
        <source>&amp;Cabinet, to fill with servers</source>
        <translation>S&amp;chrank, zum Bestücken mit Servern</translation>
    </message>
    <message>
        <source>New cabinet</source>
        <translation>Neuer Schrank</translation>
    </message>
    <message>
        <source>&amp;Whole system, such as an NVL72</source>
        <translation>&amp;Komplettsystem, etwa ein NVL72</translation>
    </message>
    <message>
        <source>New system</source>
        <translation>Neues System</translation>
    </message>
    <message>
        <source>&amp;Server</source>
        <translation>&amp;Server</translation>
    </message>
    <message>
        <source>New server</source>
        <translation>Neuer Server</translation>
    </message>
    <message>
        <source>&amp;Accelerator</source>
        <translation>&amp;Beschleuniger</translation>
    </message>
    <message>
        <source>New accelerator</source>
        <translation>Neuer Beschleuniger</translation>
    </message>
    <message>
        <source>Sw&amp;itch</source>
        <translation>S&amp;witch</translation>
    </message>
    <message>
        <source>New switch</source>
        <translation>Neuer Switch</translation>
    </message>
    <message>
        <source>S&amp;torage server</source>
        <translation>S&amp;peicherserver</translation>
    </message>
    <message>
        <source>New storage server</source>
        <translation>Neuer Storage-Server</translation>
    </message>
    <message>
        <source>C&amp;DU</source>
        <translation>C&amp;DU</translation>
    </message>
    <message>
        <source>New CDU</source>
        <translation>Neue CDU</translation>
    </message>
    <message>
        <source>Air &amp;handler</source>
        <translation>&amp;Umluftkühler</translation>
    </message>
    <message>
        <source>New air handler</source>
        <translation>Neuer Umluftkühler</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 Kopie</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>%1 wiederherstellen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Add %1 to the plan</source>
        <translation>%1 zum Plan hinzufügen</translation>
    </message>
</context>
<context>
    <name>rackatlas::ExampleCard</name>
    <message>
        <source>%1 GPUs · %2 · PUE %3 · %4</source>
        <translation>%1 GPUs · %2 · PUE %3 · %4</translation>
    </message>
</context>
<context>
    <name>rackatlas::ExistingHallDialog</name>
    <message>
        <source>Add an existing hall</source>
        <translation>Bestandshalle hinzufügen</translation>
    </message>
    <message>
        <source>THE HALL</source>
        <translation>DIE HALLE</translation>
    </message>
    <message>
        <source>THE RACKS IN IT TODAY</source>
        <translation>DIE HEUTIGEN RACKS</translation>
    </message>
    <message>
        <source>Only the place and the size are needed. A rating that you leave out stays unknown.</source>
        <translation>Nur Ort und Größe sind nötig. Ein Nennwert, den Sie auslassen, bleibt unbekannt.</translation>
    </message>
    <message>
        <source>Add the hall</source>
        <translation>Halle hinzufügen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Width × depth</source>
        <translation>Breite × Tiefe</translation>
    </message>
</context>
<context>
    <name>rackatlas::ExplanationPanel</name>
    <message>
        <source>Explanation</source>
        <translation>Herleitung</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy the whole calculation as text</source>
        <translation>Die ganze Berechnung als Text kopieren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Schließen (Esc)</translation>
    </message>
    <message>
        <source>Unfold a line for its own inputs. Click a blue one to change it. ≈ marks an estimate.</source>
        <translation>Eine Zeile ausklappen zeigt ihre Eingaben. Blaue lassen sich per Klick ändern. ≈ markiert eine Schätzung.</translation>
    </message>
    <message>
        <source>Unfold a line for its own inputs. ≈ marks an estimate.</source>
        <translation>Eine Zeile ausklappen zeigt ihre Eingaben. ≈ markiert eine Schätzung.</translation>
    </message>
    <message>
        <source>Whole fleet</source>
        <translation>Ganze Flotte</translation>
    </message>
    <message>
        <source>as of %1</source>
        <translation>Stand %1</translation>
    </message>
    <message>
        <source>full build-out</source>
        <translation>Endausbau</translation>
    </message>
    <message>
        <source>Available: %1 (%2) ›</source>
        <translation>Verfügbar: %1 (%2) ›</translation>
    </message>
    <message>
        <source>Needed: %1 (%2) ›</source>
        <translation>Nötig: %1 (%2) ›</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>rackatlas::ExportActions</name>
    <message>
        <source>&amp;Export report…</source>
        <translation>&amp;Bericht exportieren…</translation>
    </message>
    <message>
        <source>Export work&amp;book…</source>
        <translation>&amp;Arbeitsmappe exportieren…</translation>
    </message>
    <message>
        <source>Export a &amp;table as CSV</source>
        <translation>&amp;Tabelle als CSV exportieren</translation>
    </message>
    <message>
        <source>Export the &amp;map for a GIS…</source>
        <translation>&amp;Karte für ein GIS exportieren…</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
    <message>
        <source>Export a workbook</source>
        <translation>Arbeitsmappe exportieren</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel-Arbeitsmappe (*.xlsx)</translation>
    </message>
    <message>
        <source>Export a table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Writing the table…</source>
        <translation>Tabelle wird geschrieben…</translation>
    </message>
    <message>
        <source>The table could not be written.</source>
        <translation>Die Tabelle konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Export the map</source>
        <translation>Karte exportieren</translation>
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
        <translation>Die Karte konnte nicht exportiert werden.</translation>
    </message>
</context>
<context>
    <name>rackatlas::FieldRow</name>
    <message>
        <source>Type 2027-06, 6/2027, Jun 2027 or Q3 2027.</source>
        <translation>2027-06, 6/2027, Jun 2027 oder Q3 2027 eingeben.</translation>
    </message>
    <message>
        <source>Basis: %1</source>
        <translation>Grundlage: %1</translation>
    </message>
    <message>
        <source>Not set, so it reads %1. Basis: %2</source>
        <translation>Nicht gesetzt, daher gilt %1. Grundlage: %2</translation>
    </message>
    <message>
        <source>Reset to the default</source>
        <translation>Auf Standardwert zurücksetzen</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schätzung</translation>
    </message>
    <message>
        <source>Pin %1</source>
        <translation>%1 anheften</translation>
    </message>
    <message>
        <source>Pinned, so it has a slider while you present. Click to unpin it.</source>
        <translation>Angeheftet, daher beim Präsentieren mit Schieberegler. Ein Klick löst die Eingabe.</translation>
    </message>
    <message>
        <source>Pin it, to have a slider for it while you present</source>
        <translation>Anheften, um beim Präsentieren einen Schieberegler dafür zu haben</translation>
    </message>
    <message>
        <source>Unpi&amp;n</source>
        <translation>&amp;Lösen</translation>
    </message>
    <message>
        <source>Pi&amp;n as a slider for presenting</source>
        <translation>Als Regler zum Präsentieren an&amp;heften</translation>
    </message>
    <message>
        <source>Revert to the &amp;base</source>
        <translation>Auf die &amp;Basis zurücksetzen</translation>
    </message>
</context>
<context>
    <name>rackatlas::FigureButton</name>
    <message>
        <source>Click to see how it comes about.</source>
        <translation>Ein Klick zeigt die Herleitung.</translation>
    </message>
</context>
<context>
    <name>rackatlas::FigureCell</name>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>It is being worked out.</source>
        <translation>Wird berechnet.</translation>
    </message>
    <message>
        <source>Click to see how it comes about.</source>
        <translation>Ein Klick zeigt die Herleitung.</translation>
    </message>
</context>
<context>
    <name>rackatlas::FigureLabel</name>
    <message>
        <source>Click to see how it came about</source>
        <translation>Klick zeigt die Herleitung</translation>
    </message>
</context>
<context>
    <name>rackatlas::FiguresStrip</name>
    <message>
        <source>whole horizon</source>
        <translation>ganzer Zeitraum</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Figures for</source>
        <translation>Kennzahlen für</translation>
    </message>
    <message>
        <source>Whole fleet</source>
        <translation>Ganze Flotte</translation>
    </message>
    <message>
        <source>As of %1</source>
        <translation>Stand %1</translation>
    </message>
    <message>
        <source>Full build-out</source>
        <translation>Endausbau</translation>
    </message>
    <message>
        <source>TCO, 1 year</source>
        <translation>TCO, 1 Jahr</translation>
    </message>
    <message>
        <source>TCO, %1 years</source>
        <translation>TCO, %1 Jahre</translation>
    </message>
    <message>
        <source>Net TCO, 1 year</source>
        <translation>Netto-TCO, 1 Jahr</translation>
    </message>
    <message>
        <source>Net TCO, %1 years</source>
        <translation>Netto-TCO, %1 Jahre</translation>
    </message>
    <message>
        <source>TCO, all %1 years</source>
        <translation>TCO, volle %1 Jahre</translation>
    </message>
    <message>
        <source>Top bisection</source>
        <translation>Max. Bisektion</translation>
    </message>
    <message>
        <source>Site bisection</source>
        <translation>Standort-Bisektion</translation>
    </message>
    <message>
        <source>Site PUE</source>
        <translation>Standort-PUE</translation>
    </message>
</context>
<context>
    <name>rackatlas::FileActions</name>
    <message>
        <source>&amp;New plan</source>
        <translation>&amp;Neuer Plan</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open e&amp;xample</source>
        <translation>Be&amp;ispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Close plan</source>
        <translation>Plan s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>Open a plan</source>
        <translation>Plan öffnen</translation>
    </message>
    <message>
        <source>Plans (*.rackatlas *.json)</source>
        <translation>Pläne (*.rackatlas *.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The plan could not be opened.</source>
        <translation>Der Plan konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>“%1” is open: %2 has it.</source>
        <translation>„%1“ ist bereits geöffnet: %2 arbeitet daran.</translation>
    </message>
    <message>
        <source>Read-only, you can try anything, and save it under another name. Take it over only if you know that they have left it.</source>
        <translation>Schreibgeschützt können Sie alles ausprobieren und unter anderem Namen speichern. Übernehmen Sie die Datei nur, wenn sicher niemand mehr daran arbeitet.</translation>
    </message>
    <message>
        <source>Open &amp;read-only</source>
        <translation>&amp;Schreibgeschützt öffnen</translation>
    </message>
    <message>
        <source>&amp;Take it over</source>
        <translation>Über&amp;nehmen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Recover the unsaved work on “%1”?</source>
        <translation>Ungespeicherte Arbeit an „%1“ wiederherstellen?</translation>
    </message>
    <message>
        <source>RackAtlas ended before it was saved. There is a copy from %1.</source>
        <translation>RackAtlas wurde vor dem Speichern beendet. Es gibt eine Kopie vom %1.</translation>
    </message>
    <message>
        <source>RackAtlas ended before it was saved. There is a copy from %1. %2 stays as it is until you save over it.</source>
        <translation>RackAtlas wurde vor dem Speichern beendet. Es gibt eine Kopie vom %1. %2 bleibt unverändert, bis Sie die Datei überschreiben.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Discard it</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>The work could not be recovered. Its copy is kept.</source>
        <translation>Die Arbeit konnte nicht wiederhergestellt werden. Die Kopie bleibt erhalten.</translation>
    </message>
    <message>
        <source>Save the plan</source>
        <translation>Plan speichern</translation>
    </message>
    <message>
        <source>RackAtlas project (*.rackatlas)</source>
        <translation>RackAtlas-Projekt (*.rackatlas)</translation>
    </message>
    <message>
        <source>JSON plan (*.json)</source>
        <translation>JSON-Plan (*.json)</translation>
    </message>
    <message>
        <source>“%1” has been changed by someone else since you opened or saved it.</source>
        <translation>„%1“ wurde seit Ihrem letzten Öffnen oder Speichern von jemand anderem geändert.</translation>
    </message>
    <message>
        <source>If you overwrite it, their changes are lost.</source>
        <translation>Wenn Sie die Datei überschreiben, gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>Save under &amp;another name…</source>
        <translation>Unter &amp;anderem Namen speichern…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Über&amp;schreiben</translation>
    </message>
    <message>
        <source>The plan could not be saved. It is still open, and the file is as it was.</source>
        <translation>Der Plan konnte nicht gespeichert werden. Er bleibt geöffnet, die Datei ist unverändert.</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>Gespeichert unter %1</translation>
    </message>
</context>
<context>
    <name>rackatlas::FillDialog</name>
    <message>
        <source>Fill with racks</source>
        <translation>Mit Racks füllen</translation>
    </message>
    <message>
        <source>Fill %1</source>
        <translation>%1 füllen</translation>
    </message>
    <message>
        <source>Rack &amp;type</source>
        <translation>Rack&amp;typ</translation>
    </message>
    <message>
        <source>&amp;Racks</source>
        <translation>&amp;Racks</translation>
    </message>
    <message>
        <source>&amp;GPUs</source>
        <translation>&amp;GPUs</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>New halls are sized to fit, with aisles and room for network racks and CDUs.</source>
        <translation>Neue Hallen werden passend ausgelegt, mit Gängen und Platz für Netzwerkracks und CDUs.</translation>
    </message>
    <message>
        <source>The floor has no room for these racks.</source>
        <translation>Die Fläche bietet keinen Platz für diese Racks.</translation>
    </message>
    <message>
        <source>Before this fill, the floor has room for %1 more.</source>
        <translation>Vor dem Füllen bietet die Fläche Platz für %1 weitere.</translation>
    </message>
    <message>
        <source>Beyond that, network racks and CDUs lose their room, or racks stand outside.</source>
        <translation>Darüber hinaus verlieren Netzwerkracks und CDUs ihren Platz, oder Racks stehen außerhalb.</translation>
    </message>
    <message>
        <source>There is power for no more.</source>
        <translation>Die Leistung reicht für keine weiteren.</translation>
    </message>
    <message>
        <source>There is power for %1 more.</source>
        <translation>Die Leistung reicht für %1 weitere.</translation>
    </message>
    <message>
        <source>The limit bar&apos;s %1 is in proportion, but switches and cooling grow in steps.</source>
        <translation>Der Wert %1 am Grenzbalken ist proportional gerechnet, Switches und Kühlung wachsen aber in Stufen.</translation>
    </message>
    <message>
        <source>Feeds, cooling and floor may allow fewer: ask &quot;Will it fit?&quot;.</source>
        <translation>Einspeisungen, Kühlung und Boden lassen eventuell weniger zu: siehe „Passt es?“.</translation>
    </message>
    <message>
        <source>%1 × %2 = %3 of compute</source>
        <translation>%1 × %2 = %3 Rechenlast</translation>
    </message>
</context>
<context>
    <name>rackatlas::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Overloads, overlaps and missing inputs will be listed here.</source>
        <translation>Überlastungen, Überlappungen und fehlende Eingaben erscheinen hier.</translation>
    </message>
    <message>
        <source>Nothing is over a limit, overlaps or stands outside its hall.</source>
        <translation>Nichts überschreitet eine Grenze, überlappt oder steht außerhalb seiner Halle.</translation>
    </message>
</context>
<context>
    <name>rackatlas::FitTable</name>
    <message>
        <source>Click to see how it came about</source>
        <translation>Klick zeigt die Herleitung</translation>
    </message>
    <message>
        <source>Racks allowed</source>
        <translation>Mögliche Racks</translation>
    </message>
    <message>
        <source>LIMIT</source>
        <translation>GRENZE</translation>
    </message>
    <message>
        <source>NEED AND CAPACITY</source>
        <translation>BEDARF UND KAPAZITÄT</translation>
    </message>
    <message>
        <source>RACKS ALLOWED</source>
        <translation>MÖGLICHE RACKS</translation>
    </message>
    <message>
        <source>WORKS THAT LIFT IT</source>
        <translation>NÖTIGER UMBAU</translation>
    </message>
    <message>
        <source>ESTIMATE</source>
        <translation>SCHÄTZUNG</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>%1 gesamt</translation>
    </message>
    <message>
        <source>%1 a rack</source>
        <translation>%1 je Rack</translation>
    </message>
    <message>
        <source>%1 a kW</source>
        <translation>%1 je kW</translation>
    </message>
    <message>
        <source>An estimate, which a quote should replace. Click to see how it came about.</source>
        <translation>Eine Schätzung, die ein Angebot ersetzen sollte. Ein Klick zeigt die Herleitung.</translation>
    </message>
    <message>
        <source>%1 · binds</source>
        <translation>%1 · maßgebend</translation>
    </message>
    <message>
        <source>Estimated cost of the works for %1</source>
        <translation>Geschätzte Umbaukosten für %1</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>Needed of available</source>
        <translation>Nötig von verfügbar</translation>
    </message>
    <message>
        <source>Works that lift it</source>
        <translation>Nötiger Umbau</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schätzung</translation>
    </message>
</context>
<context>
    <name>rackatlas::FitWindow</name>
    <message>
        <source>Add an existing hall…</source>
        <translation>Bestandshalle hinzufügen…</translation>
    </message>
    <message>
        <source>Copy the answer</source>
        <translation>Antwort kopieren</translation>
    </message>
    <message>
        <source>Add the racks only</source>
        <translation>Nur Racks hinzufügen</translation>
    </message>
    <message>
        <source>Add the racks with the works</source>
        <translation>Racks mit Umbau hinzufügen</translation>
    </message>
    <message>
        <source>Will it fit?</source>
        <translation>Passt es?</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Für %1</translation>
    </message>
    <message>
        <source>There is none</source>
        <translation>Keine vorhanden</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>Halle</translation>
    </message>
    <message>
        <source>Rack type</source>
        <translation>Racktyp</translation>
    </message>
    <message>
        <source>Racks to add</source>
        <translation>Zusätzliche Racks</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>%1 › %2</source>
        <translation>%1 › %2</translation>
    </message>
    <message>
        <source>%1 › %2 (new)</source>
        <translation>%1 › %2 (neu)</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>There is no hall to ask about yet.</source>
        <translation>Es gibt noch keine Halle zum Prüfen.</translation>
    </message>
    <message>
        <source>Add one with its size, the ratings that you know and the racks in it. The rest can stay unknown.</source>
        <translation>Fügen Sie eine mit ihrer Größe, den bekannten Nennwerten und ihren Racks hinzu. Der Rest darf unbekannt bleiben.</translation>
    </message>
    <message>
        <source>This hall is new, so what is not given is designed to fit. If it stands already, set “Existing hall” to Yes in the inspector.</source>
        <translation>Diese Halle ist neu; was nicht angegeben ist, wird passend ausgelegt. Steht sie bereits, setzen Sie im Inspektor „Bestandshalle“ auf Ja.</translation>
    </message>
    <message>
        <source>Will it fit? – %1</source>
        <translation>Passt es? – %1</translation>
    </message>
    <message>
        <source>The scenario is frozen</source>
        <translation>Das Szenario ist eingefroren</translation>
    </message>
    <message>
        <source>Add the racks</source>
        <translation>Racks hinzufügen</translation>
    </message>
    <message>
        <source>Add racks with works</source>
        <translation>Racks mit Umbau hinzufügen</translation>
    </message>
    <message>
        <source>Add racks</source>
        <translation>Racks hinzufügen</translation>
    </message>
    <message>
        <source>Added %1, with works for about %2.</source>
        <translation>%1 hinzugefügt, mit Umbau für etwa %2.</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>%1 hinzugefügt.</translation>
    </message>
</context>
<context>
    <name>rackatlas::FloorPlanDialog</name>
    <message>
        <source>&amp;Place it</source>
        <translation>&amp;Platzieren</translation>
    </message>
    <message>
        <source>Floor plan of %1</source>
        <translation>Grundriss von %1</translation>
    </message>
    <message>
        <source>The floor plan. Arrow keys move a cross, and Space sets a point.</source>
        <translation>Der Grundriss. Die Pfeiltasten bewegen ein Kreuz, die Leertaste setzt einen Punkt.</translation>
    </message>
    <message>
        <source>&amp;Distance from 1 to 2</source>
        <translation>&amp;Abstand von 1 bis 2</translation>
    </message>
    <message>
        <source>&amp;Start again</source>
        <translation>&amp;Neu beginnen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The wheel zooms · Drag to pan · Or use the arrow keys and Space</source>
        <translation>Das Mausrad zoomt · Ziehen verschiebt · Oder Pfeiltasten und Leertaste</translation>
    </message>
    <message>
        <source>1. Click the hall&apos;s lower left corner.</source>
        <translation>1. Die linke untere Ecke der Halle anklicken.</translation>
    </message>
    <message>
        <source>2. Click its lower right corner, or any point of the lower wall whose distance you know.</source>
        <translation>2. Die rechte untere Ecke anklicken oder einen Punkt der unteren Wand, dessen Abstand bekannt ist.</translation>
    </message>
    <message>
        <source>The frame is the hall as it is drawn, %1 by %2. Click again to move the nearer point.</source>
        <translation>Der Rahmen ist die gezeichnete Halle, %1 mal %2. Ein weiterer Klick versetzt den näheren Punkt.</translation>
    </message>
    <message>
        <source>Place a floor plan</source>
        <translation>Grundriss platzieren</translation>
    </message>
</context>
<context>
    <name>rackatlas::Form</name>
    <message>
        <source>%1 typed</source>
        <translation>%1 eingegeben</translation>
    </message>
    <message>
        <source>Racks go live once they are delivered, their hall is ready and there is power</source>
        <translation>Racks gehen in Betrieb, sobald sie geliefert sind, ihre Halle fertig ist und Strom anliegt</translation>
    </message>
    <message>
        <source>Import weather file…</source>
        <translation>Wetterdatei importieren…</translation>
    </message>
    <message>
        <source>Use the hours of an EPW file for this site</source>
        <translation>Die Stundenwerte einer EPW-Datei für diesen Standort verwenden</translation>
    </message>
    <message>
        <source>No racks to design it for</source>
        <translation>Keine Racks für die Auslegung</translation>
    </message>
    <message>
        <source>Enter the breaker</source>
        <translation>Absicherung eingeben</translation>
    </message>
    <message>
        <source>Enter the voltage</source>
        <translation>Spannung eingeben</translation>
    </message>
    <message>
        <source>Enter the voltage and the breaker</source>
        <translation>Spannung und Absicherung eingeben</translation>
    </message>
    <message>
        <source>Sources × circuits × breaker. Click to change them.</source>
        <translation>Quellen × Stromkreise × Absicherung. Zum Ändern klicken.</translation>
    </message>
    <message>
        <source>Add cluster</source>
        <translation>Cluster hinzufügen</translation>
    </message>
    <message>
        <source>Halls and rows that join a cluster have a fabric of their own</source>
        <translation>Hallen und Reihen in einem Cluster haben eine eigene Fabric</translation>
    </message>
    <message>
        <source>New cluster</source>
        <translation>Neuer Cluster</translation>
    </message>
</context>
<context>
    <name>rackatlas::FrontierPanel</name>
    <message>
        <source>Where the racks go</source>
        <translation>Wohin die Racks kommen</translation>
    </message>
    <message>
        <source>Where the racks go with no limit</source>
        <translation>Wohin die Racks ohne Grenze kommen</translation>
    </message>
    <message>
        <source>The fleet with the additions, and who is then served.</source>
        <translation>Die Flotte mit dem Zubau, und wer dann versorgt wird.</translation>
    </message>
    <message>
        <source>What is faded is out of date.</source>
        <translation>Blass Gezeigtes ist veraltet.</translation>
    </message>
    <message>
        <source>Drag along the curve, or use the arrow keys.</source>
        <translation>Entlang der Kurve ziehen oder die Pfeiltasten verwenden.</translation>
    </message>
    <message>
        <source>Trying tighter limits…</source>
        <translation>Engere Grenzen werden geprüft…</translation>
    </message>
    <message>
        <source>The search was stopped, so tighter limits may be missing.</source>
        <translation>Die Suche wurde gestoppt, daher können engere Grenzen fehlen.</translation>
    </message>
    <message>
        <source>The demand&apos;s latency limits are lifted.</source>
        <translation>Die Latenzgrenzen des Bedarfs sind aufgehoben.</translation>
    </message>
    <message>
        <source>No latency limit</source>
        <translation>Keine Latenzgrenze</translation>
    </message>
</context>
<context>
    <name>rackatlas::HardwarePage</name>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Find a server to drag in</source>
        <translation>Server zum Hineinziehen suchen</translation>
    </message>
    <message>
        <source>A whole system</source>
        <translation>Ein Komplettsystem</translation>
    </message>
    <message>
        <source>It is rated as one rack, with all that is in it, as an NVL72 is sold. So it has figures of its own, and no devices to move.</source>
        <translation>Es ist als ein Rack samt Inhalt spezifiziert, so wie ein NVL72 verkauft wird. Daher hat es eigene Kennzahlen und keine verschiebbaren Geräte.</translation>
    </message>
    <message>
        <source>To build a rack from servers, start a cabinet.</source>
        <translation>Um ein Rack aus Servern aufzubauen, legen Sie einen Schrank an.</translation>
    </message>
    <message>
        <source>New cabinet</source>
        <translation>Neuer Schrank</translation>
    </message>
    <message>
        <source>Drag servers in, up, down and out · Double-click or Enter adds · ↑ ↓ choose · Shift+↑ ↓ move · Delete removes</source>
        <translation>Server hinein, nach oben, nach unten und hinaus ziehen · Doppelklick oder Eingabe fügt hinzu · ↑ ↓ wählt · Umschalt+↑ ↓ verschiebt · Entf entfernt</translation>
    </message>
    <message>
        <source>Choose an entry in the catalogue · Duplicate starts one of your own from it</source>
        <translation>Einen Eintrag im Katalog wählen · Duplizieren erstellt daraus einen eigenen</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigener Eintrag</translation>
    </message>
    <message>
        <source>Built in, but this plan&apos;s copy differs</source>
        <translation>Mitgeliefert, aber die Kopie dieses Plans weicht ab</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Mitgeliefert</translation>
    </message>
    <message>
        <source>1 rack is drawn</source>
        <translation>1 Rack ist gezeichnet</translation>
    </message>
    <message>
        <source>%1 racks are drawn</source>
        <translation>%1 Racks sind gezeichnet</translation>
    </message>
</context>
<context>
    <name>rackatlas::ImportActions</name>
    <message>
        <source>&amp;Import a list or a GIS file…</source>
        <translation>&amp;Liste oder GIS-Datei importieren…</translation>
    </message>
    <message>
        <source>&amp;Paste cells from a spreadsheet…</source>
        <translation>Zellen aus einer Tabelle einfü&amp;gen…</translation>
    </message>
    <message>
        <source>Import re&amp;ference points…</source>
        <translation>&amp;Referenzpunkte importieren…</translation>
    </message>
    <message>
        <source>Import a list or a GIS file</source>
        <translation>Liste oder GIS-Datei importieren</translation>
    </message>
    <message>
        <source>Lists and GIS files (%1)</source>
        <translation>Listen und GIS-Dateien (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>pasted cells</source>
        <translation>eingefügte Zellen</translation>
    </message>
</context>
<context>
    <name>rackatlas::ImportDialog</name>
    <message>
        <source>As the table shows</source>
        <translation>Wie in der Tabelle</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>What is skipped or assumed</source>
        <translation>Was übersprungen oder angenommen wird</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Nothing changes until you import, and one undo takes it back.</source>
        <translation>Bis zum Import ändert sich nichts, und er lässt sich in einem Schritt rückgängig machen.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation>&amp;Blatt</translation>
    </message>
    <message>
        <source>&amp;As</source>
        <translation>&amp;Als</translation>
    </message>
    <message>
        <source>&amp;Numbers</source>
        <translation>&amp;Zahlen</translation>
    </message>
    <message>
        <source>&amp;Dates</source>
        <translation>&amp;Datum</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
</context>
<context>
    <name>rackatlas::ImportPreview</name>
    <message>
        <source>The rows to import</source>
        <translation>Die zu importierenden Zeilen</translation>
    </message>
    <message>
        <source>This row holds the headings</source>
        <translation>Diese Zeile enthält die Überschriften</translation>
    </message>
    <message>
        <source>The meaning of column %1</source>
        <translation>Bedeutung von Spalte %1</translation>
    </message>
</context>
<context>
    <name>rackatlas::InputTree</name>
    <message>
        <source>Default</source>
        <translation>Standardwert</translation>
    </message>
    <message>
        <source>%1
Click to go to its field.</source>
        <translation>%1
Ein Klick führt zum Feld.</translation>
    </message>
</context>
<context>
    <name>rackatlas::Inspector</name>
    <message>
        <source>Select objects of one kind to edit them together.</source>
        <translation>Objekte einer Art auswählen, um sie gemeinsam zu bearbeiten.</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Will it fit?</source>
        <translation>Passt es?</translation>
    </message>
    <message>
        <source>Fill with…</source>
        <translation>Füllen mit…</translation>
    </message>
    <message>
        <source>Open rack</source>
        <translation>Rack öffnen</translation>
    </message>
    <message>
        <source>Straighten</source>
        <translation>Begradigen</translation>
    </message>
    <message>
        <source>Between the two</source>
        <translation>Zwischen beiden</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Back to the offer&apos;s site</source>
        <translation>Zurück zum Standort des Angebots</translation>
    </message>
    <message>
        <source>Whether the hall takes more racks, and what the works would cost</source>
        <translation>Ob die Halle weitere Racks aufnimmt und was der Umbau kosten würde</translation>
    </message>
    <message>
        <source>Lay out so many racks of one type</source>
        <translation>Eine Anzahl Racks eines Typs aufstellen</translation>
    </message>
    <message>
        <source>Show the row&apos;s rack type from the front</source>
        <translation>Den Racktyp der Reihe von vorn zeigen</translation>
    </message>
    <message>
        <source>Take the bends out of the route</source>
        <translation>Die Knicke aus der Trasse entfernen</translation>
    </message>
    <message>
        <source>See what routes and jobs do without this link</source>
        <translation>Zeigen, was ohne diese Strecke aus Trassen und Trainingsjobs wird</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>Straighten link</source>
        <translation>Strecke begradigen</translation>
    </message>
</context>
<context>
    <name>rackatlas::JobSummary</name>
    <message>
        <source>GPU memory</source>
        <translation>GPU-Speicher</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1, limit unknown</source>
        <translation>%1, Grenze unbekannt</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
</context>
<context>
    <name>rackatlas::LayerChooser</name>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Map la&amp;yers</source>
        <translation>Karten&amp;ebenen</translation>
    </message>
    <message>
        <source>&amp;Flows from sites to demand</source>
        <translation>&amp;Flüsse von Standorten zum Bedarf</translation>
    </message>
    <message>
        <source>&amp;Round trips around the selection</source>
        <translation>&amp;Umlaufzeiten um die Auswahl</translation>
    </message>
    <message>
        <source>If the selected site is &amp;lost</source>
        <translation>&amp;Ausfall des gewählten Standorts</translation>
    </message>
    <message>
        <source>Floor &amp;plans</source>
        <translation>&amp;Grundrisse</translation>
    </message>
    <message>
        <source>Refere&amp;nce points</source>
        <translation>Referenz&amp;punkte</translation>
    </message>
    <message>
        <source>Add demand (D) to see what losing a site does to it.</source>
        <translation>Bedarf (D) hinzufügen, um die Folgen eines Standortausfalls zu sehen.</translation>
    </message>
    <message>
        <source>Select a site to see what losing it does.</source>
        <translation>Einen Standort auswählen, um die Folgen seines Ausfalls zu sehen.</translation>
    </message>
    <message>
        <source>Suitability could not be worked out: %1</source>
        <translation>Die Eignung ließ sich nicht berechnen: %1</translation>
    </message>
    <message>
        <source>R&amp;each of the fleet</source>
        <translation>&amp;Reichweite der Flotte</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Within %1</source>
        <translation>Innerhalb von %1</translation>
    </message>
    <message>
        <source>&amp;Suitability for the selected design</source>
        <translation>&amp;Eignung für die gewählte Auslegung</translation>
    </message>
</context>
<context>
    <name>rackatlas::LimitBars</name>
    <message>
        <source>binds</source>
        <translation>maßgebend</translation>
    </message>
    <message>
        <source>designed to fit</source>
        <translation>passend ausgelegt</translation>
    </message>
    <message>
        <source>Click to enter what is missing</source>
        <translation>Klicken, um Fehlendes einzugeben</translation>
    </message>
    <message>
        <source>Click to see how it came about</source>
        <translation>Klick zeigt die Herleitung</translation>
    </message>
    <message>
        <source>NEEDS THAT ARE DESIGNED FOR</source>
        <translation>BEDARF, AUF DEN AUSGELEGT IST</translation>
    </message>
    <message>
        <source>%1 · binds</source>
        <translation>%1 · maßgebend</translation>
    </message>
    <message>
        <source>Enter it</source>
        <translation>Eingeben</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Power that is there, and that another limit keeps racks from using.</source>
        <translation>Vorhandene Leistung, die Racks wegen einer anderen Grenze nicht nutzen können.</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>noch keine</translation>
    </message>
    <message>
        <source>%1 stranded by %2</source>
        <translation>%1 nicht nutzbar (%2)</translation>
    </message>
</context>
<context>
    <name>rackatlas::ListEditor</name>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Draw on it sooner</source>
        <translation>Früher nutzen</translation>
    </message>
    <message>
        <source>Supplies are drawn on in the order of the list, and the grid last</source>
        <translation>Die Erzeugung wird in der Reihenfolge der Liste genutzt, das Netz zuletzt</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Reorder supplies</source>
        <translation>Erzeugung umordnen</translation>
    </message>
</context>
<context>
    <name>rackatlas::MainWindow</name>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Tutorials</source>
        <translation>&amp;Anleitungen</translation>
    </message>
    <message>
        <source>Find a &amp;command…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About RackAtlas</source>
        <translation>Über &amp;RackAtlas</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Find a place</source>
        <translation>&amp;Ort suchen</translation>
    </message>
    <message>
        <source>&amp;Will it fit?</source>
        <translation>&amp;Passt es?</translation>
    </message>
    <message>
        <source>S&amp;napping</source>
        <translation>Ein&amp;rasten</translation>
    </message>
    <message>
        <source>&amp;Catalogue</source>
        <translation>&amp;Katalog</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Ta&amp;ble of objects</source>
        <translation>&amp;Objekttabelle</translation>
    </message>
    <message>
        <source>&amp;Zoom to the selection</source>
        <translation>Auf Aus&amp;wahl zoomen</translation>
    </message>
    <message>
        <source>%1[*] – RackAtlas</source>
        <translation>%1[*] – RackAtlas</translation>
    </message>
    <message>
        <source>Read-only, with unsaved changes</source>
        <translation>Schreibgeschützt, mit ungespeicherten Änderungen</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Schreibgeschützt</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
</context>
<context>
    <name>rackatlas::Manual</name>
    <message>
        <source>RackAtlas manual</source>
        <translation>RackAtlas-Handbuch</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>rackatlas::MissingRatings</name>
    <message>
        <source>ENTER WHAT IS UNKNOWN; IT IS KEPT WITH THE HALL</source>
        <translation>UNBEKANNTES EINGEBEN; ES WIRD MIT DER HALLE GESPEICHERT</translation>
    </message>
</context>
<context>
    <name>rackatlas::NetworkActions</name>
    <message>
        <source>Add training &amp;job</source>
        <translation>Trainings&amp;job hinzufügen</translation>
    </message>
    <message>
        <source>New clu&amp;ster</source>
        <translation>Neuer &amp;Cluster</translation>
    </message>
    <message>
        <source>Restore these lin&amp;ks</source>
        <translation>Diese Strecke&amp;n wiederherstellen</translation>
    </message>
    <message>
        <source>Cut these lin&amp;ks</source>
        <translation>Diese Strecke&amp;n trennen</translation>
    </message>
    <message>
        <source>Restore this lin&amp;k</source>
        <translation>Diese Strecke wiederherstelle&amp;n</translation>
    </message>
    <message>
        <source>Cut this lin&amp;k</source>
        <translation>Diese Strecke tre&amp;nnen</translation>
    </message>
    <message>
        <source>Add training job</source>
        <translation>Trainingsjob hinzufügen</translation>
    </message>
    <message>
        <source>New cluster</source>
        <translation>Neuer Cluster</translation>
    </message>
</context>
<context>
    <name>rackatlas::NetworkBar</name>
    <message>
        <source>Fabric</source>
        <translation>Fabric</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>One end</source>
        <translation>Ein Ende</translation>
    </message>
    <message>
        <source>The other end</source>
        <translation>Das andere Ende</translation>
    </message>
    <message>
        <source>Set the target</source>
        <translation>Ziel festlegen</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>The efficiency for which the bandwidth is worked out</source>
        <translation>Die Effizienz, für die die Bandbreite berechnet wird</translation>
    </message>
    <message>
        <source>Show its settings in the inspector</source>
        <translation>Einstellungen im Inspektor anzeigen</translation>
    </message>
    <message>
        <source>Add a job</source>
        <translation>Job hinzufügen</translation>
    </message>
    <message>
        <source>Edit fabric</source>
        <translation>Fabric bearbeiten</translation>
    </message>
    <message>
        <source>Edit job</source>
        <translation>Job bearbeiten</translation>
    </message>
    <message>
        <source>Train a model across the two ends</source>
        <translation>Ein Modell über beide Enden verteilt trainieren</translation>
    </message>
    <message>
        <source>Train a model at one site</source>
        <translation>Ein Modell an einem Standort trainieren</translation>
    </message>
</context>
<context>
    <name>rackatlas::NetworkPage</name>
    <message>
        <source>There is no training job yet.</source>
        <translation>Es gibt noch keinen Trainingsjob.</translation>
    </message>
    <message>
        <source>Fill with…</source>
        <translation>Füllen mit…</translation>
    </message>
    <message>
        <source>Working out the comparison…</source>
        <translation>Vergleich wird berechnet…</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>Add job</source>
        <translation>Job hinzufügen</translation>
    </message>
    <message>
        <source>Efficiency across sites is %1: see Links.</source>
        <translation>Die Effizienz über Standorte beträgt %1: siehe Verbindungen.</translation>
    </message>
</context>
<context>
    <name>rackatlas::ObjectModel</name>
    <message>
        <source>Double-click to see how it came about</source>
        <translation>Doppelklick zeigt die Herleitung</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
</context>
<context>
    <name>rackatlas::ObjectTable</name>
    <message>
        <source>Table of objects</source>
        <translation>Objekttabelle</translation>
    </message>
    <message>
        <source>Kind of object</source>
        <translation>Objektart</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>Nach Namen filtern</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>&amp;Spalten</translation>
    </message>
    <message>
        <source>&amp;Show on the map</source>
        <translation>Auf der Karte &amp;zeigen</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Reset to the default</source>
        <translation>Auf &amp;Standardwert zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>There are none here. Draw them on the map, or import a list.</source>
        <translation>Hier gibt es keine. Auf der Karte zeichnen oder eine Liste importieren.</translation>
    </message>
    <message>
        <source>%1 listed · Select cells of a column and type to set them all · Delete resets · A click on a heading sorts</source>
        <translation>%1 aufgeführt · Zellen einer Spalte markieren und tippen, um alle zu setzen · Entf setzt zurück · Ein Klick auf die Überschrift sortiert</translation>
    </message>
</context>
<context>
    <name>rackatlas::OfferList</name>
    <message>
        <source>In force</source>
        <translation>In Kraft</translation>
    </message>
    <message>
        <source>Add offer</source>
        <translation>Angebot hinzufügen</translation>
    </message>
    <message>
        <source>A provider&apos;s terms for this site. The Costs page compares the offers.</source>
        <translation>Die Konditionen eines Anbieters für diesen Standort. Die Seite Kosten vergleicht die Angebote.</translation>
    </message>
    <message>
        <source>Colocate the site under this offer</source>
        <translation>Den Standort nach diesem Angebot als Colocation führen</translation>
    </message>
    <message>
        <source>&amp;Use this offer</source>
        <translation>Dieses Angebot &amp;verwenden</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>Without an offer it pays the market&apos;s rent, %1.</source>
        <translation>Ohne Angebot gilt die Marktmiete von %1.</translation>
    </message>
    <message>
        <source>An offer changes no cost until you use it, which makes the site colocated.</source>
        <translation>Ein Angebot ändert die Kosten erst, wenn Sie es verwenden; der Standort wird dann zur Colocation.</translation>
    </message>
</context>
<context>
    <name>rackatlas::OfferSummary</name>
    <message>
        <source>Use this offer</source>
        <translation>Angebot verwenden</translation>
    </message>
    <message>
        <source>Rent and fit-out over the longest term of the site&apos;s offers, for each kW-month that the racks use, both discounted</source>
        <translation>Miete und Mieterausbau über die längste Laufzeit der Angebote des Standorts, je von den Racks genutzten kW-Monat, beides abgezinst</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>rackatlas::Outline</name>
    <message>
        <source>No sites yet.

Choose the Site tool, or press S, and click on the map to add one.</source>
        <translation>Noch keine Standorte.

Das Werkzeug Standort wählen oder S drücken und auf die Karte klicken, um einen hinzuzufügen.</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Struktur</translation>
    </message>
</context>
<context>
    <name>rackatlas::OutlineModel</name>
    <message>
        <source>It has an error; see Findings.</source>
        <translation>Hat einen Fehler; siehe Befunde.</translation>
    </message>
    <message>
        <source>SITES</source>
        <translation>STANDORTE</translation>
    </message>
    <message>
        <source>DEMAND</source>
        <translation>BEDARF</translation>
    </message>
    <message>
        <source>LINKS</source>
        <translation>STRECKEN</translation>
    </message>
    <message>
        <source>HUBS</source>
        <translation>HUBS</translation>
    </message>
    <message>
        <source>TRAINING JOBS</source>
        <translation>TRAININGSJOBS</translation>
    </message>
    <message>
        <source>1 rack</source>
        <translation>1 Rack</translation>
    </message>
    <message>
        <source>%1 racks</source>
        <translation>%1 Racks</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>ausgefallen</translation>
    </message>
    <message>
        <source>in force</source>
        <translation>in Kraft</translation>
    </message>
    <message>
        <source>offer</source>
        <translation>Angebot</translation>
    </message>
    <message>
        <source>1 link</source>
        <translation>1 Strecke</translation>
    </message>
    <message>
        <source>%1 links</source>
        <translation>%1 Strecken</translation>
    </message>
    <message>
        <source>A candidate: placement may add racks here.</source>
        <translation>Ein Kandidat: Die Platzierung darf hier Racks hinzufügen.</translation>
    </message>
    <message>
        <source>All of it is served.</source>
        <translation>Vollständig gedeckt.</translation>
    </message>
    <message>
        <source>candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>%1 GPUs</source>
        <translation>%1 GPUs</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>getrennt</translation>
    </message>
</context>
<context>
    <name>rackatlas::OwnFindings</name>
    <message>
        <source>Its findings</source>
        <translation>Zugehörige Befunde</translation>
    </message>
</context>
<context>
    <name>rackatlas::PagePreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>rackatlas::PanelLayout</name>
    <message>
        <source>Pa&amp;nels</source>
        <translation>&amp;Bereiche</translation>
    </message>
    <message>
        <source>&amp;Outline, catalogue and views</source>
        <translation>&amp;Struktur, Katalog und Ansichten</translation>
    </message>
    <message>
        <source>&amp;Findings</source>
        <translation>&amp;Befunde</translation>
    </message>
    <message>
        <source>&amp;Inspector</source>
        <translation>&amp;Inspektor</translation>
    </message>
</context>
<context>
    <name>rackatlas::PinList</name>
    <message>
        <source>None is pinned, so the usual inputs get sliders. Pin others in the inspector.</source>
        <translation>Nichts ist angeheftet, daher erhalten die üblichen Eingaben Schieberegler. Andere lassen sich im Inspektor anheften.</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Unpin input</source>
        <translation>Eingabe lösen</translation>
    </message>
    <message>
        <source>The slider&apos;s low end</source>
        <translation>Unteres Ende des Reglers</translation>
    </message>
    <message>
        <source>The slider&apos;s high end</source>
        <translation>Oberes Ende des Reglers</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>Not in this scenario: %1</source>
        <translation>Nicht in diesem Szenario: %1</translation>
    </message>
    <message>
        <source>Set slider&apos;s end</source>
        <translation>Reglerende festlegen</translation>
    </message>
</context>
<context>
    <name>rackatlas::PinSlider</name>
    <message>
        <source>as planned</source>
        <translation>wie geplant</translation>
    </message>
    <message>
        <source>plan: %1</source>
        <translation>Plan: %1</translation>
    </message>
</context>
<context>
    <name>rackatlas::PlacePanel</name>
    <message>
        <source>Where the racks go</source>
        <translation>Wohin die Racks kommen</translation>
    </message>
    <message>
        <source>Each demand goes to the sites within its latency limit whose GPUs cost least to run, which need not be the nearest.</source>
        <translation>Jeder Bedarf geht an die Standorte innerhalb seiner Latenzgrenze, deren GPUs im Betrieb am wenigsten kosten; das müssen nicht die nächsten sein.</translation>
    </message>
    <message>
        <source>Looking for sites…</source>
        <translation>Standorte werden gesucht…</translation>
    </message>
    <message>
        <source>Suggest candidates</source>
        <translation>Kandidaten vorschlagen</translation>
    </message>
    <message>
        <source>This scenario is frozen.</source>
        <translation>Dieses Szenario ist eingefroren.</translation>
    </message>
    <message>
        <source>Add candidates at cities that are near unserved demand, or cheap to run in</source>
        <translation>Kandidaten in Städten hinzufügen, die nah an ungedecktem Bedarf liegen oder günstig im Betrieb sind</translation>
    </message>
    <message>
        <source>This scenario is frozen, so no candidate can be added to it.</source>
        <translation>Dieses Szenario ist eingefroren, daher lässt sich kein Kandidat hinzufügen.</translation>
    </message>
    <message>
        <source>What is faded is out of date.</source>
        <translation>Blass Gezeigtes ist veraltet.</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird gestoppt…</translation>
    </message>
    <message>
        <source>Still searching…</source>
        <translation>Suche läuft noch…</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>Die Suche wurde gestoppt.</translation>
    </message>
</context>
<context>
    <name>rackatlas::PlacementPage</name>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Kräfte</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platzieren</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Effizienzkurve</translation>
    </message>
</context>
<context>
    <name>rackatlas::PopulationDialog</name>
    <message>
        <source>Add demand by population</source>
        <translation>Bedarf nach Bevölkerung hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>State or province</source>
        <translation>Bundesland oder Provinz</translation>
    </message>
    <message>
        <source>&amp;Region</source>
        <translation>&amp;Region</translation>
    </message>
    <message>
        <source>&amp;Cities</source>
        <translation>&amp;Städte</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>Vollständig</translation>
    </message>
    <message>
        <source>&amp;Workload</source>
        <translation>&amp;Workload</translation>
    </message>
    <message>
        <source>GPUs in all</source>
        <translation>GPUs insgesamt</translation>
    </message>
    <message>
        <source>GPUs per million people</source>
        <translation>GPUs je Mio. Einwohner</translation>
    </message>
    <message>
        <source>requests/s in all</source>
        <translation>Anfragen/s insgesamt</translation>
    </message>
    <message>
        <source>requests/s per million</source>
        <translation>Anfragen/s je Mio.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>At the &amp;peak</source>
        <translation>Zur S&amp;pitze</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Ab</translation>
    </message>
    <message>
        <source>&amp;Growth a year</source>
        <translation>Wachstum pro &amp;Jahr</translation>
    </message>
    <message>
        <source>Always, or a month such as 2028-01</source>
        <translation>Immer, oder ein Monat wie 2028-01</translation>
    </message>
    <message>
        <source>&amp;Data stays in each city&apos;s country</source>
        <translation>&amp;Daten bleiben im Land der jeweiligen Stadt</translation>
    </message>
    <message>
        <source>Cities and their shares</source>
        <translation>Städte und ihre Anteile</translation>
    </message>
    <message>
        <source>Cities that get 0 are left out.</source>
        <translation>Städte, auf die 0 entfällt, werden ausgelassen.</translation>
    </message>
    <message>
        <source>The region has no more cities that stand apart.</source>
        <translation>Die Region hat keine weiteren Städte mit genug Abstand.</translation>
    </message>
    <message>
        <source>Nothing to add</source>
        <translation>Nichts hinzuzufügen</translation>
    </message>
    <message>
        <source>Added %1. Ctrl+Z takes it back.</source>
        <translation>Hinzugefügt: %1. Strg+Z macht es rückgängig.</translation>
    </message>
</context>
<context>
    <name>rackatlas::Presenter</name>
    <message>
        <source>Presenting</source>
        <translation>Präsentation</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>This slide could not be worked out: %1</source>
        <translation>Diese Folie ließ sich nicht berechnen: %1</translation>
    </message>
    <message>
        <source>the base</source>
        <translation>„Basis“</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1, only in %2</source>
        <translation>%1, nur in %2</translation>
    </message>
    <message>
        <source>The plan cannot take %1. %2</source>
        <translation>Der Plan lässt %1 nicht zu. %2</translation>
    </message>
    <message>
        <source>Arrows step · B blanks · N shows the notes · S switches scenario · W hides the sliders · Esc leaves</source>
        <translation>Pfeiltasten blättern · B blendet aus · N zeigt die Notizen · S wechselt das Szenario · W verbirgt die Regler · Esc beendet</translation>
    </message>
    <message>
        <source>This slide has no notes.</source>
        <translation>Diese Folie hat keine Notizen.</translation>
    </message>
</context>
<context>
    <name>rackatlas::QuestionForm</name>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>What to place</source>
        <translation>Was platziert wird</translation>
    </message>
    <message>
        <source>Serve the demand</source>
        <translation>Bedarf decken</translation>
    </message>
    <message>
        <source>Place an IT load in MW</source>
        <translation>IT-Last in MW platzieren</translation>
    </message>
    <message>
        <source>Place a number of GPUs</source>
        <translation>Anzahl GPUs platzieren</translation>
    </message>
    <message>
        <source>MW</source>
        <translation>MW</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Change what to place</source>
        <translation>Ändern, was platziert wird</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>rackatlas::RackTotals</name>
    <message>
        <source>Click to see how it came about</source>
        <translation>Klick zeigt die Herleitung</translation>
    </message>
    <message>
        <source>One rack</source>
        <translation>Ein Rack</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Design load</source>
        <translation>Auslegungslast</translation>
    </message>
    <message>
        <source>To air</source>
        <translation>An Luft</translation>
    </message>
    <message>
        <source>To liquid</source>
        <translation>An Flüssigkeit</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Typed for the whole rack, and so not added up: %1.</source>
        <translation>Für das ganze Rack eingegeben und daher nicht summiert: %1.</translation>
    </message>
    <message>
        <source>The power is capped at %1.</source>
        <translation>Die Leistung ist auf %1 begrenzt.</translation>
    </message>
    <message>
        <source>A server with GPUs has no price.</source>
        <translation>Ein Server mit GPUs hat keinen Preis.</translation>
    </message>
    <message>
        <source>The rack has no price.</source>
        <translation>Das Rack hat keinen Preis.</translation>
    </message>
    <message>
        <source>Overfull by %1</source>
        <translation>Um %1 überbelegt</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
</context>
<context>
    <name>rackatlas::RangeTable</name>
    <message>
        <source>yr</source>
        <translation>J.</translation>
    </message>
    <message>
        <source>pt</source>
        <translation>Pp.</translation>
    </message>
    <message>
        <source>How far each input may fall below, or rise above, the plan&apos;s value. Grey ends are estimates; clear a box to go back to one.</source>
        <translation>Wie weit jede Eingabe unter oder über dem Wert des Plans liegen kann. Graue Enden sind Schätzungen; ein geleertes Feld kehrt zur Schätzung zurück.</translation>
    </message>
    <message>
        <source>LOW</source>
        <translation>UNTEN</translation>
    </message>
    <message>
        <source>HIGH</source>
        <translation>OBEN</translation>
    </message>
</context>
<context>
    <name>rackatlas::ReportDialog</name>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Deckblatt</translation>
    </message>
    <message>
        <source>The plan has no name to put on the cover. Give it one in the inspector, with nothing selected.</source>
        <translation>Der Plan hat keinen Namen für das Deckblatt. Geben Sie ihn im Inspektor ein, während nichts ausgewählt ist.</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Web page (one HTML file)</source>
        <translation>Webseite (eine HTML-Datei)</translation>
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
        <translation>Endausbau</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>&amp;Papier</translation>
    </message>
    <message>
        <source>Shown &amp;as of</source>
        <translation>&amp;Stand</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The plan has nothing for this section.</source>
        <translation>Der Plan enthält nichts für diesen Abschnitt.</translation>
    </message>
    <message>
        <source>The report could not be made.</source>
        <translation>Der Bericht ließ sich nicht erstellen.</translation>
    </message>
    <message>
        <source>Studying the options, the risk, the network and the scenarios…</source>
        <translation>Optionen, Risiko, Netzwerk und Szenarien werden untersucht…</translation>
    </message>
    <message>
        <source>Tick at least one section.</source>
        <translation>Haken Sie mindestens einen Abschnitt an.</translation>
    </message>
    <message>
        <source>The web page holds the same as these pages, without their breaks.</source>
        <translation>Die Webseite enthält dasselbe wie diese Seiten, ohne Umbrüche.</translation>
    </message>
    <message>
        <source>Change the cover</source>
        <translation>Deckblatt ändern</translation>
    </message>
    <message>
        <source>The cover could not be saved.</source>
        <translation>Das Deckblatt ließ sich nicht speichern.</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>The report could not be written. Any earlier file is as it was.</source>
        <translation>Der Bericht ließ sich nicht schreiben. Eine frühere Datei bleibt unverändert.</translation>
    </message>
</context>
<context>
    <name>rackatlas::SaleForm</name>
    <message>
        <source>Can we sell…?</source>
        <translation>Können wir verkaufen…?</translation>
    </message>
    <message>
        <source>Book it as a commitment</source>
        <translation>Als Zusage buchen</translation>
    </message>
    <message>
        <source>Check whether so many GPUs can be promised for a term</source>
        <translation>Prüfen, ob sich so viele GPUs für eine Laufzeit zusagen lassen</translation>
    </message>
    <message>
        <source>Add it to the plan as firm demand</source>
        <translation>Als fest zugesagten Bedarf in den Plan aufnehmen</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
</context>
<context>
    <name>rackatlas::SamplingBar</name>
    <message>
        <source>Run again</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>The same seed draws the same samples.</source>
        <translation>Derselbe Startwert zieht dieselben Stichproben.</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Risiko</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Stichproben</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
</context>
<context>
    <name>rackatlas::ScenarioActions</name>
    <message>
        <source>&amp;Scenario</source>
        <translation>&amp;Szenario</translation>
    </message>
    <message>
        <source>&amp;Switch to</source>
        <translation>&amp;Wechseln zu</translation>
    </message>
    <message>
        <source>Ne&amp;xt scenario</source>
        <translation>Nä&amp;chstes Szenario</translation>
    </message>
    <message>
        <source>Pre&amp;vious scenario</source>
        <translation>&amp;Vorheriges Szenario</translation>
    </message>
    <message>
        <source>Back to the &amp;base</source>
        <translation>Zurück zur &amp;Basis</translation>
    </message>
    <message>
        <source>&amp;Changes from the base</source>
        <translation>Änderungen &amp;gegenüber der Basis</translation>
    </message>
    <message>
        <source>&amp;New scenario…</source>
        <translation>&amp;Neues Szenario…</translation>
    </message>
    <message>
        <source>D&amp;uplicate…</source>
        <translation>&amp;Duplizieren…</translation>
    </message>
    <message>
        <source>&amp;Rename and notes…</source>
        <translation>&amp;Umbenennen und Notizen…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>&amp;Promote to base…</source>
        <translation>Zur Basis &amp;machen…</translation>
    </message>
    <message>
        <source>&amp;Include in comparisons</source>
        <translation>&amp;In Vergleiche einbeziehen</translation>
    </message>
    <message>
        <source>The plan that the scenarios follow</source>
        <translation>Der Plan, dem die Szenarien folgen</translation>
    </message>
    <message>
        <source>Unfreeze scenario</source>
        <translation>Szenario freigeben</translation>
    </message>
    <message>
        <source>Freeze scenario</source>
        <translation>Szenario einfrieren</translation>
    </message>
    <message>
        <source>“%1” can be edited again. All that sets it apart from today&apos;s base is now its own change.</source>
        <translation>„%1“ lässt sich wieder bearbeiten. Alles, was es von der heutigen Basis unterscheidet, gilt jetzt als eigene Änderung.</translation>
    </message>
    <message>
        <source>“%1” is frozen: it takes no edits, and edits of the base no longer move it.</source>
        <translation>„%1“ ist eingefroren: Es lässt sich nicht bearbeiten, und Änderungen der Basis wirken sich nicht mehr darauf aus.</translation>
    </message>
    <message>
        <source>Include in comparisons</source>
        <translation>In Vergleiche einbeziehen</translation>
    </message>
    <message>
        <source>Leave out of comparisons</source>
        <translation>Aus Vergleichen ausnehmen</translation>
    </message>
    <message>
        <source>&amp;Freeze a copy as approved baseline…</source>
        <translation>Kopie als genehmigten Stand ein&amp;frieren…</translation>
    </message>
    <message>
        <source>Un&amp;freeze</source>
        <translation>Zum Bearbeiten &amp;freigeben</translation>
    </message>
    <message>
        <source>&amp;Freeze as approved baseline</source>
        <translation>Als genehmigten Stand ein&amp;frieren</translation>
    </message>
    <message>
        <source>%1 Ctrl+Z takes it back.</source>
        <translation>%1 Strg+Z macht es rückgängig.</translation>
    </message>
</context>
<context>
    <name>rackatlas::ScenarioBar</name>
    <message>
        <source>Edits go to the base, and the scenarios follow them.</source>
        <translation>Änderungen gelten für die Basis, und die Szenarien folgen ihnen.</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Frozen scenario</source>
        <translation>Eingefrorenes Szenario</translation>
    </message>
    <message>
        <source>Editing scenario</source>
        <translation>Szenario in Bearbeitung</translation>
    </message>
    <message>
        <source>Frozen on %1, so it takes no edits.</source>
        <translation>Eingefroren am %1, daher nicht bearbeitbar.</translation>
    </message>
    <message>
        <source>Edits go to this scenario, and not to the base.</source>
        <translation>Änderungen gelten für dieses Szenario, nicht für die Basis.</translation>
    </message>
    <message>
        <source>List what differs from the base</source>
        <translation>Auflisten, was von der Basis abweicht</translation>
    </message>
</context>
<context>
    <name>rackatlas::ScenarioDialog</name>
    <message>
        <source>What it asks, and why</source>
        <translation>Was es untersucht und warum</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>N&amp;otes</source>
        <translation>N&amp;otizen</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
</context>
<context>
    <name>rackatlas::ScenarioNote</name>
    <message>
        <source>Frozen on %1, so nothing can be edited. Duplicate or unfreeze it.</source>
        <translation>Eingefroren am %1, daher nicht bearbeitbar. Duplizieren Sie es oder geben Sie es frei.</translation>
    </message>
    <message>
        <source>Only in this scenario, not in the base.</source>
        <translation>Nur in diesem Szenario, nicht in der Basis.</translation>
    </message>
    <message>
        <source>Only in this scenario: %1 of these %2.</source>
        <translation>Nur in diesem Szenario: %1 von diesen %2.</translation>
    </message>
    <message>
        <source>Edits go to this scenario, not the base.</source>
        <translation>Änderungen gelten für dieses Szenario, nicht für die Basis.</translation>
    </message>
</context>
<context>
    <name>rackatlas::SearchBox</name>
    <message>
        <source>Find a city, site or coordinates</source>
        <translation>Ort oder Koordinaten</translation>
    </message>
    <message>
        <source>Site in this plan · %1</source>
        <translation>Standort in diesem Plan · %1</translation>
    </message>
    <message>
        <source>Hub in this plan · %1</source>
        <translation>Hub in diesem Plan · %1</translation>
    </message>
    <message>
        <source>Demand in this plan · %1</source>
        <translation>Bedarf in diesem Plan · %1</translation>
    </message>
    <message>
        <source>Nothing is called that</source>
        <translation>Kein Treffer für diesen Namen</translation>
    </message>
    <message>
        <source>Try a larger town nearby, or 65.58, 22.15</source>
        <translation>Eine größere Stadt in der Nähe versuchen oder 65.58, 22.15</translation>
    </message>
    <message>
        <source>No such place</source>
        <translation>Ort nicht gefunden</translation>
    </message>
</context>
<context>
    <name>rackatlas::ServerList</name>
    <message>
        <source>Servers to mount</source>
        <translation>Server zum Einbauen</translation>
    </message>
</context>
<context>
    <name>rackatlas::SiteChoice</name>
    <message>
        <source>New site</source>
        <translation>Neuer Standort</translation>
    </message>
    <message>
        <source>&amp;Site</source>
        <translation>&amp;Standort</translation>
    </message>
    <message>
        <source>Or &amp;find</source>
        <translation>&amp;Oder suchen</translation>
    </message>
    <message>
        <source>New site: %1</source>
        <translation>Neuer Standort: %1</translation>
    </message>
</context>
<context>
    <name>rackatlas::SliderStrip</name>
    <message>
        <source>Reset the what-if</source>
        <translation>Was-wäre-wenn zurücksetzen</translation>
    </message>
    <message>
        <source>Drag a slider, or choose one with Tab and move it with + and −. R resets, W hides.</source>
        <translation>Einen Regler ziehen oder mit Tab wählen und mit + und − bewegen. R setzt zurück, W blendet aus.</translation>
    </message>
</context>
<context>
    <name>rackatlas::SpacePage</name>
    <message>
        <source>Corner</source>
        <translation>Ecke</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Along the aisles</source>
        <translation>Entlang der Gänge</translation>
    </message>
    <message>
        <source>Whole site</source>
        <translation>Ganzer Standort</translation>
    </message>
    <message>
        <source>Fly out to the whole site (Home)</source>
        <translation>Den ganzen Standort zeigen (Pos1)</translation>
    </message>
    <message>
        <source>3D needs OpenGL 3.2, which this display does not offer. Everything else works: the map shows air temperatures (A), and slides and reports use the floor plan.</source>
        <translation>3D braucht OpenGL 3.2, das diese Anzeige nicht bietet. Alles andere funktioniert: Die Karte zeigt Lufttemperaturen (A), und Folien und Berichte verwenden den Grundriss.</translation>
    </message>
    <message>
        <source>There is no hall to show. Choose a site that has one under “Figures for”, or lay one out on the map with Fill with… (F).</source>
        <translation>Es gibt keine Halle zum Anzeigen. Wählen Sie unter „Kennzahlen für“ einen Standort mit Halle, oder legen Sie auf der Karte mit „Füllen mit…“ (F) eine an.</translation>
    </message>
</context>
<context>
    <name>rackatlas::SpaceView</name>
    <message>
        <source>The site in 3D</source>
        <translation>Der Standort in 3D</translation>
    </message>
    <message>
        <source>&amp;Fly to it</source>
        <translation>&amp;Hinfliegen</translation>
    </message>
</context>
<context>
    <name>rackatlas::StartPage</name>
    <message>
        <source>New plan</source>
        <translation>Neuer Plan</translation>
    </message>
    <message>
        <source>New campus…</source>
        <translation>Neuer Campus…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Draw sites, halls, racks and links on one map. Power, cooling, cost and bandwidth follow as you draw.</source>
        <translation>Zeichnen Sie Standorte, Hallen, Racks und Strecken auf einer Karte. Leistung, Kühlung, Kosten und Bandbreite ergeben sich beim Zeichnen.</translation>
    </message>
    <message>
        <source>RECENT</source>
        <translation>ZULETZT</translation>
    </message>
    <message>
        <source>EXAMPLES</source>
        <translation>BEISPIELE</translation>
    </message>
    <message>
        <source>The examples are made up. In a new plan, three steps give a costed site: find a city, click with the Site tool, and fill the site with racks.</source>
        <translation>Die Beispiele sind fiktiv. In einem neuen Plan führen drei Schritte zu einem kalkulierten Standort: eine Stadt suchen, mit dem Werkzeug Standort klicken und den Standort mit Racks füllen.</translation>
    </message>
    <message>
        <source>Plans that you save or open will be listed here.</source>
        <translation>Pläne, die Sie speichern oder öffnen, erscheinen hier.</translation>
    </message>
</context>
<context>
    <name>rackatlas::StudyPanel</name>
    <message>
        <source>The scenario could not be made.</source>
        <translation>Das Szenario ließ sich nicht erstellen.</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suche läuft</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>End the search, and keep the best so far</source>
        <translation>Die Suche beenden und die bisher beste Lösung behalten</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>Erneut suchen</translation>
    </message>
    <message>
        <source>Make it a scenario</source>
        <translation>Als Szenario anlegen</translation>
    </message>
    <message>
        <source>A new scenario, with real halls and racks for what is added</source>
        <translation>Ein neues Szenario mit echten Hallen und Racks für den Zubau</translation>
    </message>
    <message>
        <source>This cannot be worked out.</source>
        <translation>Dies lässt sich nicht berechnen.</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>Die Suche wurde gestoppt.</translation>
    </message>
    <message>
        <source>Working out where the racks should go…</source>
        <translation>Platzierung der Racks wird berechnet…</translation>
    </message>
    <message>
        <source>Laying out the halls and racks…</source>
        <translation>Hallen und Racks werden angelegt…</translation>
    </message>
    <message>
        <source>Make the proposal a scenario</source>
        <translation>Vorschlag als Szenario anlegen</translation>
    </message>
</context>
<context>
    <name>rackatlas::TileLayer</name>
    <message>
        <source>The street map could not be loaded: %1</source>
        <translation>Die Straßenkarte ließ sich nicht laden: %1</translation>
    </message>
</context>
<context>
    <name>rackatlas::TileSource</name>
    <message>
        <source>the server answers with %1, and no PNG or JPEG picture</source>
        <translation>der Server antwortet mit %1 und ohne PNG- oder JPEG-Bild</translation>
    </message>
</context>
<context>
    <name>rackatlas::TimelineAxis</name>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>Full build-out</source>
        <translation>Endausbau</translation>
    </message>
    <message>
        <source>The plan starts</source>
        <translation>Der Plan startet</translation>
    </message>
    <message>
        <source>The plan starts, with its earliest date</source>
        <translation>Der Plan startet, mit seinem frühesten Termin</translation>
    </message>
    <message>
        <source>The horizon of the TCO ends</source>
        <translation>Der Betrachtungszeitraum der TCO endet</translation>
    </message>
    <message>
        <source>GPUs live: %1</source>
        <translation>GPUs in Betrieb: %1</translation>
    </message>
    <message>
        <source>GPUs that demand needs: %1</source>
        <translation>GPUs für den Bedarf: %1</translation>
    </message>
    <message>
        <source>Power there: %1</source>
        <translation>Verfügbare Leistung: %1</translation>
    </message>
    <message>
        <source>Power needed: about %1</source>
        <translation>Benötigte Leistung: etwa %1</translation>
    </message>
    <message>
        <source>Racks waiting: %1</source>
        <translation>Wartende Racks: %1</translation>
    </message>
    <message>
        <source>Halls under construction: %1</source>
        <translation>Hallen im Bau: %1</translation>
    </message>
    <message>
        <source>%1 · %2: %3</source>
        <translation>%1 · %2: %3</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Double-click to change it.</source>
        <translation>Zum Ändern doppelklicken.</translation>
    </message>
    <message>
        <source>Double-click to change the first.</source>
        <translation>Doppelklicken, um den ersten zu ändern.</translation>
    </message>
</context>
<context>
    <name>rackatlas::TimelineBar</name>
    <message>
        <source>T&amp;imeline</source>
        <translation>Ze&amp;itachse</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitachse</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Abspielen</translation>
    </message>
    <message>
        <source>&amp;Earlier month</source>
        <translation>&amp;Früherer Monat</translation>
    </message>
    <message>
        <source>&amp;Later month</source>
        <translation>&amp;Späterer Monat</translation>
    </message>
    <message>
        <source>P&amp;revious milestone</source>
        <translation>&amp;Vorheriger Meilenstein</translation>
    </message>
    <message>
        <source>&amp;Next milestone</source>
        <translation>&amp;Nächster Meilenstein</translation>
    </message>
    <message>
        <source>Full &amp;build-out</source>
        <translation>&amp;Endausbau</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Play the plan month by month (T)</source>
        <translation>Den Plan Monat für Monat abspielen (T)</translation>
    </message>
    <message>
        <source>Back to full build-out</source>
        <translation>Zurück zum Endausbau</translation>
    </message>
    <message>
        <source>Show the plan with every rack live (B)</source>
        <translation>Den Plan mit allen Racks in Betrieb zeigen (B)</translation>
    </message>
    <message>
        <source>Full build-out</source>
        <translation>Endausbau</translation>
    </message>
    <message>
        <source>Set the start</source>
        <translation>Start festlegen</translation>
    </message>
    <message>
        <source>Add dates</source>
        <translation>Termine hinzufügen</translation>
    </message>
    <message>
        <source>The plan has no dates, so everything is there from the start.</source>
        <translation>Der Plan hat keine Termine, daher ist alles von Beginn an vorhanden.</translation>
    </message>
    <message>
        <source>The outline, the inspector and the findings stay at full build-out.</source>
        <translation>Struktur, Inspektor und Befunde bleiben beim Endausbau.</translation>
    </message>
    <message>
        <source>Drag along the years to see the plan in any month.</source>
        <translation>Entlang der Jahre ziehen, um den Plan in einem beliebigen Monat zu sehen.</translation>
    </message>
    <message>
        <source>The start, %1, is taken from the earliest date.</source>
        <translation>Der Start, %1, ergibt sich aus dem frühesten Termin.</translation>
    </message>
</context>
<context>
    <name>rackatlas::ToolChoices</name>
    <message>
        <source>To build</source>
        <translation>Zu bauen</translation>
    </message>
    <message>
        <source>A site that you lay out yourself</source>
        <translation>Ein Standort, den Sie selbst anlegen</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>A site where placement may add racks</source>
        <translation>Ein Standort, an dem die Platzierung Racks hinzufügen darf</translation>
    </message>
    <message>
        <source>By population…</source>
        <translation>Nach Bevölkerung…</translation>
    </message>
    <message>
        <source>Spread demand over a country&apos;s cities</source>
        <translation>Bedarf auf die Städte eines Landes verteilen</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>keine Grenze</translation>
    </message>
</context>
<context>
    <name>rackatlas::ViewsPanel</name>
    <message>
        <source>This deck is made for the plan, and follows it until you edit it.</source>
        <translation>Dieser Foliensatz wird aus dem Plan erzeugt und folgt ihm, bis Sie ihn bearbeiten.</translation>
    </message>
    <message>
        <source>Pinned inputs</source>
        <translation>Angeheftete Eingaben</translation>
    </message>
    <message>
        <source>Save this view</source>
        <translation>Diese Ansicht speichern</translation>
    </message>
    <message>
        <source>Add a title or a findings slide</source>
        <translation>Titel- oder Befundfolie hinzufügen</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
</context>
<context>
    <name>rackatlas::WeatherImport</name>
    <message>
        <source>Import &amp;weather file…</source>
        <translation>&amp;Wetterdatei importieren…</translation>
    </message>
    <message>
        <source>A weather file needs a site.</source>
        <translation>Eine Wetterdatei braucht einen Standort.</translation>
    </message>
    <message>
        <source>Open a plan or place a site, then import the file.</source>
        <translation>Öffnen Sie einen Plan oder setzen Sie einen Standort, und importieren Sie dann die Datei.</translation>
    </message>
    <message>
        <source>Import a weather file</source>
        <translation>Wetterdatei importieren</translation>
    </message>
    <message>
        <source>EnergyPlus weather files (*.epw *.EPW)</source>
        <translation>EnergyPlus-Wetterdateien (*.epw *.EPW)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Which site has this weather?</source>
        <translation>Für welchen Standort gilt dieses Wetter?</translation>
    </message>
    <message>
        <source>The weather file could not be imported. The plan is as it was.</source>
        <translation>Die Wetterdatei konnte nicht importiert werden. Der Plan ist unverändert.</translation>
    </message>
    <message>
        <source>Import weather file</source>
        <translation>Wetterdatei importieren</translation>
    </message>
</context>
<context>
    <name>rackatlas::WindowView</name>
    <message>
        <source>The fleet</source>
        <translation>Die Flotte</translation>
    </message>
    <message>
        <source>Air temperatures</source>
        <translation>Lufttemperaturen</translation>
    </message>
</context>
<context>
    <name>rackatlas::Workbench</name>
    <message>
        <source>Outline</source>
        <translation>Struktur</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Platzierung</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Vortrag</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Bericht…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Drag to orbit · The right button or Shift pans · The wheel zooms · Click to select · Double-click to fly there</source>
        <translation>Ziehen dreht · Rechte Maustaste oder Umschalt verschiebt · Mausrad zoomt · Klick wählt aus · Doppelklick fliegt hin</translation>
    </message>
    <message>
        <source>Click a figure to see how it came about</source>
        <translation>Ein Klick auf eine Kennzahl zeigt ihre Herleitung</translation>
    </message>
</context>
<context>
    <name>rackatlas::WorkbookExport</name>
    <message>
        <source>Export a workbook</source>
        <translation>Arbeitsmappe exportieren</translation>
    </message>
    <message>
        <source>Writing the workbook…</source>
        <translation>Arbeitsmappe wird geschrieben…</translation>
    </message>
    <message>
        <source>The workbook could not be written.</source>
        <translation>Die Arbeitsmappe konnte nicht geschrieben werden.</translation>
    </message>
</context>
</TS>
