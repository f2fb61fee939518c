<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Engines</name>
    <message numerus="yes">
        <source>At %n request(s) a minute, this takes about %1 min.</source>
        <translation>
            <numerusform>At %n request a minute, this takes about %1 min.</numerusform>
            <numerusform>At %n requests a minute, this takes about %1 min.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Importers</name>
    <message numerus="yes">
        <source>The report counts %n finding(s) and holds %1.</source>
        <translation>
            <numerusform>The report counts %n finding and holds %1.</numerusform>
            <numerusform>The report counts %n findings and holds %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Services</name>
    <message numerus="yes">
        <source>the last %n group(s) of findings</source>
        <translation>
            <numerusform>the last %n group of findings</numerusform>
            <numerusform>the last %n groups of findings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>%1 of %n listed passage(s)</source>
        <translation>
            <numerusform>%1 of %n listed passage</numerusform>
            <numerusform>%1 of %n listed passages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n file(s) that run</source>
        <translation>
            <numerusform>%1 of %n file that runs</numerusform>
            <numerusform>%1 of %n files that run</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same cause as finding(s) %1</source>
        <translation>
            <numerusform>The same cause as finding %1</numerusform>
            <numerusform>The same cause as findings %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more finding(s) below</source>
        <translation>
            <numerusform>%n more finding below</numerusform>
            <numerusform>%n more findings below</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n other place(s)</source>
        <translation>
            <numerusform>%1 and %n other place</numerusform>
            <numerusform>%1 and %n other places</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assayer::gui::AuditScreen</name>
    <message numerus="yes">
        <source>%1 of %n group(s) decided</source>
        <translation>
            <numerusform>%1 of %n group decided</numerusform>
            <numerusform>%1 of %n groups decided</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n file(s) analysed</source>
        <translation>
            <numerusform>%1 of %n file analysed</numerusform>
            <numerusform>%1 of %n files analysed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assayer::gui::MainWindow</name>
    <message numerus="yes">
        <source>%1 of %n group(s) decided</source>
        <translation>
            <numerusform>%1 of %n group decided</numerusform>
            <numerusform>%1 of %n groups decided</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assayer::gui::RecentList</name>
    <message numerus="yes">
        <source>%1 of %n group(s) decided</source>
        <translation>
            <numerusform>%1 of %n group decided</numerusform>
            <numerusform>%1 of %n groups decided</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assayer::views::CodeView</name>
    <message numerus="yes">
        <source>%n invisible character(s)</source>
        <translation>
            <numerusform>%n invisible character</numerusform>
            <numerusform>%n invisible characters</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assayer::views::DiffView</name>
    <message numerus="yes">
        <source>… %n unchanged line(s) …</source>
        <translation>
            <numerusform>… %n unchanged line …</numerusform>
            <numerusform>… %n unchanged lines …</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assayer::views::GraphView</name>
    <message numerus="yes">
        <source>%n more step(s)</source>
        <translation>
            <numerusform>%n more step</numerusform>
            <numerusform>%n more steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assayer::views::OverviewPage</name>
    <message numerus="yes">
        <source>%n serious finding(s)</source>
        <translation>
            <numerusform>%n serious finding</numerusform>
            <numerusform>%n serious findings</numerusform>
        </translation>
    </message>
</context>
</TS>
