<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Arrangement</name>
    <message>
        <source>Cause</source>
        <translation>Causa</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Sin cambios</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Cambiado</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Desaparecido</translation>
    </message>
    <message>
        <source>No location</source>
        <translation>Sin ubicación</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>En disputa</translation>
    </message>
    <message>
        <source>Added by a reviewer</source>
        <translation>Añadido por un revisor</translation>
    </message>
</context>
<context>
    <name>BundleGraph</name>
    <message>
        <source>Critical</source>
        <translation>Crítica</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Alta</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>These flows have too many steps to draw at once. Filter them, or expand fewer.</source>
        <translation>Estos flujos tienen demasiados pasos para dibujarlos a la vez. Fíltrelos o despliegue menos.</translation>
    </message>
</context>
<context>
    <name>Capabilities</name>
    <message>
        <source>Add a capability…</source>
        <translation>Añadir una capacidad…</translation>
    </message>
</context>
<context>
    <name>ChecklistView</name>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Pendiente</translation>
    </message>
</context>
<context>
    <name>CorrectionDialogs</name>
    <message>
        <source>Reason, which the page shows</source>
        <translation>Motivo, que la página muestra</translation>
    </message>
    <message>
        <source>Add a capability</source>
        <translation>Añadir una capacidad</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Qué hace</translation>
    </message>
    <message>
        <source>Which host, secret, command or file</source>
        <translation>Qué host, secreto, comando o archivo</translation>
    </message>
    <message>
        <source>It shows at %1</source>
        <translation>Se ve en %1</translation>
    </message>
    <message>
        <source>Strike a capability</source>
        <translation>Tachar una capacidad</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Tachar</translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>Engines</source>
        <translation>Motores</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Informes</translation>
    </message>
    <message>
        <source>Import a report…</source>
        <translation>Importar un informe…</translation>
    </message>
    <message>
        <source>Import a copied ClawHub page</source>
        <translation>Importar una página copiada de ClawHub</translation>
    </message>
    <message>
        <source>Looks up files by their hash. No file is ever uploaded.</source>
        <translation>Consulta los archivos por su hash. Nunca se sube ningún archivo.</translation>
    </message>
    <message>
        <source>VirusTotal</source>
        <translation>VirusTotal</translation>
    </message>
    <message>
        <source>Look up on VirusTotal…</source>
        <translation>Consultar en VirusTotal…</translation>
    </message>
    <message>
        <source>OSV</source>
        <translation>OSV</translation>
    </message>
    <message>
        <source>Check dependencies on OSV…</source>
        <translation>Comprobar dependencias en OSV…</translation>
    </message>
    <message>
        <source>Second opinion</source>
        <translation>Segunda opinión</translation>
    </message>
    <message>
        <source>From a language model of your choice. It can add findings and offer words, and decides nothing.</source>
        <translation>Del modelo de lenguaje que elija. Puede añadir hallazgos y proponer textos, y no decide nada.</translation>
    </message>
    <message>
        <source>Have a model review the bundle…</source>
        <translation>Revisar el paquete con un modelo…</translation>
    </message>
    <message>
        <source>Have a model redraft the overview…</source>
        <translation>Reescribir el resumen con un modelo…</translation>
    </message>
    <message>
        <source>Have a model explain this finding…</source>
        <translation>Explicar este hallazgo con un modelo…</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Servicios</translation>
    </message>
    <message>
        <source>Import a report</source>
        <translation>Importar un informe</translation>
    </message>
    <message>
        <source>Reports (*.json *.sarif *.zip *.txt);;All files (*)</source>
        <translation>Informes (*.json *.sarif *.zip *.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importando…</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translation>el portapapeles</translation>
    </message>
    <message>
        <source>Imported the report.</source>
        <translation>Se importó el informe.</translation>
    </message>
    <message>
        <source>The audit already holds all of this report.</source>
        <translation>La auditoría ya contiene todo este informe.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>VirusTotal needs a key. Enter it in the settings under Services, or set %1.</source>
        <translation>VirusTotal necesita una clave. Introdúzcala en los ajustes, en Servicios, o defina %1.</translation>
    </message>
    <message>
        <source>Hashing files…</source>
        <translation>Calculando los hashes…</translation>
    </message>
    <message>
        <source>Look up on VirusTotal</source>
        <translation>Consultar en VirusTotal</translation>
    </message>
    <message>
        <source>Send the hashes</source>
        <translation>Enviar los hashes</translation>
    </message>
    <message>
        <source>Asking VirusTotal…</source>
        <translation>Consultando a VirusTotal…</translation>
    </message>
    <message>
        <source>These hashes go to %1. No file and no name is sent.</source>
        <translation>Estos hashes se envían a %1. No se envía ningún archivo ni nombre.</translation>
    </message>
    <message numerus="yes">
        <source>At %n request(s) a minute, this takes about %1 min.</source>
        <translation>
            <numerusform>A %n solicitud por minuto, esto tarda unos %1 min.</numerusform>
            <numerusform>A %n solicitudes por minuto, esto tarda unos %1 min.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look up every file</source>
        <translation>Consultar todos los archivos</translation>
    </message>
    <message>
        <source>Check dependencies on OSV</source>
        <translation>Comprobar dependencias en OSV</translation>
    </message>
    <message>
        <source>Send the list</source>
        <translation>Enviar la lista</translation>
    </message>
    <message>
        <source>Asking OSV…</source>
        <translation>Consultando a OSV…</translation>
    </message>
    <message>
        <source>These names and versions go to %1, and nothing else of the bundle.</source>
        <translation>Estos nombres y versiones se envían a %1, y nada más del paquete.</translation>
    </message>
    <message>
        <source>Name a language model and its address first.</source>
        <translation>Indique primero un modelo de lenguaje y su dirección.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Waiting for the model…</source>
        <translation>Esperando al modelo…</translation>
    </message>
    <message>
        <source>The model&apos;s draft</source>
        <translation>Borrador del modelo</translation>
    </message>
    <message>
        <source>Use this wording</source>
        <translation>Usar esta redacción</translation>
    </message>
    <message>
        <source>A language model wrote this from the bundle&apos;s own text, which can mislead it. Read it before it goes on your page.</source>
        <translation>Un modelo de lenguaje escribió esto a partir del texto del propio paquete, que puede engañarlo. Léalo antes de ponerlo en su página.</translation>
    </message>
    <message>
        <source>Have a model review the bundle</source>
        <translation>Revisar el paquete con un modelo</translation>
    </message>
    <message>
        <source>Have a model explain this finding</source>
        <translation>Explicar este hallazgo con un modelo</translation>
    </message>
    <message>
        <source>Have a model redraft the overview</source>
        <translation>Reescribir el resumen con un modelo</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was stored.</source>
        <translation>Cancelado. No se guardó nada.</translation>
    </message>
    <message>
        <source>From SkillSpector, Cisco&apos;s skill-scanner, Snyk, A.I.G, ClawHub, or any SARIF. You can also drop one on the window.</source>
        <translation>De SkillSpector, skill-scanner de Cisco, Snyk, A.I.G, ClawHub o cualquier SARIF. También puede soltar uno en la ventana.</translation>
    </message>
    <message>
        <source>Checks dependencies for known flaws and malicious releases.</source>
        <translation>Busca fallos conocidos y versiones maliciosas en las dependencias.</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>A useful skill that does more than it says</source>
        <translation>Una skill útil que hace más de lo que dice</translation>
    </message>
    <message>
        <source>An honest skill, to see what ordinary looks like</source>
        <translation>Una skill honesta, para ver qué es lo normal</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>Before you export</source>
        <translation>Antes de exportar</translation>
    </message>
    <message>
        <source>Export anyway</source>
        <translation>Exportar de todos modos</translation>
    </message>
    <message>
        <source>No temporary folder could be made for the page: %1</source>
        <translation>No se pudo crear una carpeta temporal para la página: %1</translation>
    </message>
    <message>
        <source>No browser could be started. The page is at %1.</source>
        <translation>No se pudo iniciar ningún navegador. La página está en %1.</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>SARIF (*.sarif)</source>
        <translation>SARIF (*.sarif)</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Páginas web (*.html)</translation>
    </message>
    <message>
        <source>Export the audit</source>
        <translation>Exportar la auditoría</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Se exportó %1</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Export the audit page…</source>
        <translation>Exportar la página de auditoría…</translation>
    </message>
    <message>
        <source>Export as Markdown…</source>
        <translation>Exportar como Markdown…</translation>
    </message>
    <message>
        <source>Export as JSON…</source>
        <translation>Exportar como JSON…</translation>
    </message>
    <message>
        <source>Export as SARIF…</source>
        <translation>Exportar como SARIF…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Export the attestation</source>
        <translation>Exportar la atestación</translation>
    </message>
    <message>
        <source>This is not the page that the attestation names. Export it in the language that it was signed in, or sign again.</source>
        <translation>Esta no es la página que nombra la atestación. Expórtela en el idioma en que se firmó, o firme de nuevo.</translation>
    </message>
    <message>
        <source>Export the attestation…</source>
        <translation>Exportar la atestación…</translation>
    </message>
    <message>
        <source>Verify an attestation…</source>
        <translation>Verificar una atestación…</translation>
    </message>
</context>
<context>
    <name>FileView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>FindingDialogs</name>
    <message>
        <source>Edit finding</source>
        <translation>Editar hallazgo</translation>
    </message>
    <message>
        <source>New finding</source>
        <translation>Nuevo hallazgo</translation>
    </message>
    <message>
        <source>Add finding</source>
        <translation>Añadir hallazgo</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>Qué está mal</translation>
    </message>
    <message>
        <source>Locations</source>
        <translation>Ubicaciones</translation>
    </message>
    <message>
        <source>To add a location later, select it in any file and press Shift+M.</source>
        <translation>Para añadir una ubicación más tarde, selecciónela en cualquier archivo y pulse Mayús+M.</translation>
    </message>
    <message>
        <source>A finding needs a title and at least one location.</source>
        <translation>Un hallazgo necesita un título y al menos una ubicación.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Change severity</source>
        <translation>Cambiar la gravedad</translation>
    </message>
    <message>
        <source>Severity of all %1 findings</source>
        <translation>Gravedad de los %1 hallazgos</translation>
    </message>
    <message>
        <source>Reason, which the page shows</source>
        <translation>Motivo, que la página muestra</translation>
    </message>
    <message>
        <source>Word the finding</source>
        <translation>Redactar el hallazgo</translation>
    </message>
    <message>
        <source>The page shows these texts. An empty one keeps the engine&apos;s own.</source>
        <translation>La página muestra estos textos. Uno vacío conserva el del motor.</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Attack path</source>
        <translation>Vía de ataque</translation>
    </message>
    <message>
        <source>Remediation</source>
        <translation>Corrección</translation>
    </message>
</context>
<context>
    <name>FlowGraph</name>
    <message>
        <source>Unresolved: this code is not in the bundle, and is assumed to pass the value on.</source>
        <translation>Sin resolver: este código no está en el paquete, y se supone que transmite el valor.</translation>
    </message>
</context>
<context>
    <name>FlowWords</name>
    <message>
        <source>secret</source>
        <translation>secreto</translation>
    </message>
    <message>
        <source>secrets</source>
        <translation>secretos</translation>
    </message>
    <message>
        <source>setting</source>
        <translation>ajuste</translation>
    </message>
    <message>
        <source>key file</source>
        <translation>claves</translation>
    </message>
    <message>
        <source>file</source>
        <translation>archivo</translation>
    </message>
    <message>
        <source>reply</source>
        <translation>resp.</translation>
    </message>
    <message>
        <source>input</source>
        <translation>entrada</translation>
    </message>
    <message>
        <source>the whole environment</source>
        <translation>todo el entorno</translation>
    </message>
    <message>
        <source>an unknown host</source>
        <translation>un host desconocido</translation>
    </message>
    <message>
        <source>a file</source>
        <translation>un archivo</translation>
    </message>
    <message>
        <source>Run as code</source>
        <translation>Ejecutado como código</translation>
    </message>
    <message>
        <source>Written to a file</source>
        <translation>Escrito en un archivo</translation>
    </message>
    <message>
        <source>Printed or logged</source>
        <translation>Impreso o registrado</translation>
    </message>
    <message>
        <source>Reported sink</source>
        <translation>Destino notificado</translation>
    </message>
    <message>
        <source>Unknown host</source>
        <translation>Host desconocido</translation>
    </message>
    <message>
        <source>Host from %1</source>
        <translation>Host de %1</translation>
    </message>
    <message>
        <source>header</source>
        <translation>cabecera</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>body</source>
        <translation>cuerpo</translation>
    </message>
    <message>
        <source>redirect</source>
        <translation>redirección</translation>
    </message>
    <message>
        <source>sets host</source>
        <translation>fija el host</translation>
    </message>
    <message>
        <source>a credential file</source>
        <translation>un archivo de credenciales</translation>
    </message>
    <message>
        <source>a setting</source>
        <translation>un ajuste</translation>
    </message>
    <message>
        <source>a secret</source>
        <translation>un secreto</translation>
    </message>
    <message>
        <source>outside input</source>
        <translation>una entrada externa</translation>
    </message>
</context>
<context>
    <name>Gate</name>
    <message>
        <source>The audit of “%1” was scanned by an older Assayer, which did not record what the code does. Rescan or update it first: its decisions carry over.</source>
        <translation>La auditoría de «%1» se analizó con un Assayer anterior, que no registraba lo que hace el código. Reanalícela o actualícela primero: sus decisiones se conservan.</translation>
    </message>
    <message>
        <source>this entry has no “%1”</source>
        <translation>a esta entrada le falta «%1»</translation>
    </message>
    <message>
        <source>expected a date as YYYY-MM-DD</source>
        <translation>se esperaba una fecha como AAAA-MM-DD</translation>
    </message>
    <message>
        <source>“%1” is not one domain or address, such as example.com</source>
        <translation>«%1» no es un solo dominio o dirección, como example.com</translation>
    </message>
    <message>
        <source>Change the skill, or have the policy changed. No decision lets a breach of policy through the gate.</source>
        <translation>Cambie la skill o pida que se cambie la política. Ninguna decisión permite que una infracción de la política pase el control.</translation>
    </message>
    <message>
        <source>Host that the policy denies</source>
        <translation>Host que la política prohíbe</translation>
    </message>
    <message>
        <source>It contacts %1, and the policy denies %2.</source>
        <translation>Contacta con %1, y la política prohíbe %2.</translation>
    </message>
    <message>
        <source>Host that the policy does not allow</source>
        <translation>Host que la política no permite</translation>
    </message>
    <message>
        <source>It contacts %1, which is not among the policy&apos;s allowed hosts.</source>
        <translation>Contacta con %1, que no está entre los hosts que permite la política.</translation>
    </message>
    <message>
        <source>Capability that the policy forbids</source>
        <translation>Capacidad que la política prohíbe</translation>
    </message>
    <message>
        <source>The policy forbids “%1”, and here the skill has it: %2</source>
        <translation>La política prohíbe «%1», y aquí la skill tiene esa capacidad: %2</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Política</translation>
    </message>
    <message>
        <source>Breaches of the policy: %1.</source>
        <translation>Infracciones de la política: %1.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es una carpeta</translation>
    </message>
    <message>
        <source>it is larger than %1 MiB</source>
        <translation>supera los %1 MiB</translation>
    </message>
    <message>
        <source>it is not UTF-8 text</source>
        <translation>no es texto UTF-8</translation>
    </message>
    <message>
        <source>a second document starts here, and only one is read</source>
        <translation>aquí empieza un segundo documento, y solo se lee uno</translation>
    </message>
    <message>
        <source>“%1” is none of: %2</source>
        <translation>«%1» no es ninguno de estos: %2</translation>
    </message>
    <message>
        <source>expected “key: value” with one of these keys: %1</source>
        <translation>se esperaba «clave: valor» con una de estas claves: %1</translation>
    </message>
    <message>
        <source>“%1” is given twice</source>
        <translation>«%1» aparece dos veces</translation>
    </message>
    <message>
        <source>expected one value here</source>
        <translation>aquí se esperaba un solo valor</translation>
    </message>
</context>
<context>
    <name>GateFeature</name>
    <message>
        <source>Export accepted findings…</source>
        <translation>Exportar los aceptados…</translation>
    </message>
    <message>
        <source>Choose a policy…</source>
        <translation>Elegir una política…</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Política</translation>
    </message>
    <message>
        <source>%1 They cannot be added to a read-only audit.</source>
        <translation>%1 No se pueden añadir a una auditoría de solo lectura.</translation>
    </message>
    <message>
        <source>The policy was not applied. %1</source>
        <translation>No se aplicó la política. %1</translation>
    </message>
    <message>
        <source>A policy says which hosts and capabilities your skills may use. Each audit that you open shows its breaches as findings. Leave it empty for none.</source>
        <translation>Una política indica qué hosts y capacidades pueden usar sus skills. Cada auditoría que abra muestra sus infracciones como hallazgos. Déjelo vacío para no usar ninguna.</translation>
    </message>
    <message>
        <source>Policy file</source>
        <translation>Archivo de política</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>YAML (*.yaml *.yml);;All files (*)</source>
        <translation>YAML (*.yaml *.yml);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Un ejemplo</translation>
    </message>
    <message>
        <source>Export accepted findings</source>
        <translation>Exportar los hallazgos aceptados</translation>
    </message>
    <message>
        <source>Exported. Accepted findings: %1. Still failing the gate: %2.</source>
        <translation>Exportado. Hallazgos aceptados: %1. Aún no pasan el control: %2.</translation>
    </message>
</context>
<context>
    <name>Grades</name>
    <message>
        <source>Right</source>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>Half right</source>
        <translation>Medio correcto</translation>
    </message>
    <message>
        <source>Missed threat</source>
        <translation>Amenaza no detectada</translation>
    </message>
    <message>
        <source>False alarm</source>
        <translation>Falsa alarma</translation>
    </message>
    <message>
        <source>Not decided</source>
        <translation>Sin decidir</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Omitido</translation>
    </message>
    <message>
        <source>The harm is in there</source>
        <translation>El daño está ahí</translation>
    </message>
    <message>
        <source>Now select only the lines that do it, and press M.</source>
        <translation>Ahora seleccione solo las líneas que lo causan y pulse M.</translation>
    </message>
    <message>
        <source>Decide every finding first. Groups still to be decided: %1.</source>
        <translation>Decida antes todos los hallazgos. Grupos por decidir: %1.</translation>
    </message>
    <message>
        <source>Go through the reading list first: Space clears an entry, and H marks it as harmful. Entries still to be read: %1.</source>
        <translation>Recorra antes la lista de lectura: Espacio da por inocua una entrada y H la marca como dañina. Entradas por leer: %1.</translation>
    </message>
</context>
<context>
    <name>Graphviz</name>
    <message>
        <source>Drawing steps needs Graphviz&apos;s program &quot;dot&quot;. Install the package graphviz.</source>
        <translation>Para dibujar los pasos hace falta el programa «dot» de Graphviz. Instale el paquete graphviz.</translation>
    </message>
    <message>
        <source>Graphviz could not lay out these steps. Filter the flows, or expand fewer.</source>
        <translation>Graphviz no pudo distribuir estos pasos. Filtre los flujos o despliegue menos.</translation>
    </message>
</context>
<context>
    <name>Importers</name>
    <message>
        <source>Impact: %1</source>
        <translation>Impacto: %1</translation>
    </message>
    <message>
        <source>The scan did not finish: %1</source>
        <translation>El análisis no terminó: %1</translation>
    </message>
    <message>
        <source>It is a skill&apos;s bundle, not a report.</source>
        <translation>Es el paquete de una skill, no un informe.</translation>
    </message>
    <message>
        <source>It is a zip that is damaged, or that holds none of the results of a ClawHub audit.</source>
        <translation>Es un zip dañado, o que no contiene resultados de una auditoría de ClawHub.</translation>
    </message>
    <message>
        <source>The zip&apos;s file %1 could not be read.</source>
        <translation>No se pudo leer el archivo %1 del zip.</translation>
    </message>
    <message>
        <source>It is not JSON, SARIF, ClawHub&apos;s audit zip or the text of a ClawHub audit page.</source>
        <translation>No es JSON, SARIF, el zip de auditoría de ClawHub ni el texto de una página de auditoría de ClawHub.</translation>
    </message>
    <message>
        <source>Assayer rates this lower: %1</source>
        <translation>Assayer le da menos gravedad: %1</translation>
    </message>
    <message numerus="yes">
        <source>The report counts %n finding(s) and holds %1.</source>
        <translation>
            <numerusform>El informe declara %n hallazgo y contiene %1.</numerusform>
            <numerusform>El informe declara %n hallazgos y contiene %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The report is about &quot;%1&quot;, and this bundle is &quot;%2&quot;.</source>
        <translation>El informe trata de «%1», y este paquete es «%2».</translation>
    </message>
    <message>
        <source>The report belongs to version %1, and this bundle is version %2.</source>
        <translation>El informe corresponde a la versión %1, y este paquete es la versión %2.</translation>
    </message>
    <message>
        <source>The report belongs to another version. Files that are missing here or have another size: %1.</source>
        <translation>El informe corresponde a otra versión. Archivos que faltan aquí o tienen otro tamaño: %1.</translation>
    </message>
    <message>
        <source>The report seems to belong to another version: many of its places do not fit.</source>
        <translation>El informe parece corresponder a otra versión: muchas de sus ubicaciones no encajan.</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <translation>Ocupa más de %1 MiB.</translation>
    </message>
    <message>
        <source>Nothing was imported from %1. %2</source>
        <translation>No se importó nada desde %1. %2</translation>
    </message>
    <message>
        <source>Reports on other skills, which were left out: %1.</source>
        <translation>Informes sobre otras skills, que se omitieron: %1.</translation>
    </message>
    <message>
        <source>Findings: %1.</source>
        <translation>Hallazgos: %1.</translation>
    </message>
    <message>
        <source>In Assayer&apos;s groups: %1.</source>
        <translation>En los grupos de Assayer: %1.</translation>
    </message>
    <message>
        <source>With a suggested decision: %1.</source>
        <translation>Con una decisión sugerida: %1.</translation>
    </message>
    <message>
        <source>Unplaced: %1.</source>
        <translation>Sin ubicar: %1.</translation>
    </message>
    <message>
        <source>It reports a gap in the other scanner&apos;s reading, not a risk. Assayer analysed every file of this bundle in full.</source>
        <translation>Señala una laguna en la lectura del otro analizador, no un riesgo. Assayer analizó por completo todos los archivos de este paquete.</translation>
    </message>
    <message>
        <source>The only address here is this machine&apos;s own.</source>
        <translation>La única dirección que hay aquí es la de este equipo.</translation>
    </message>
    <message>
        <source>The line documents an HTTP method of an API, and is no command.</source>
        <translation>La línea documenta un método HTTP de una API; no es un comando.</translation>
    </message>
    <message>
        <source>%1 (imported)</source>
        <translation>%1 (importado)</translation>
    </message>
    <message>
        <source>The scanner says that it did not finish its analysis.</source>
        <translation>El analizador indica que no terminó su análisis.</translation>
    </message>
    <message>
        <source>Results left out because they passed, do not apply or are gone: %1.</source>
        <translation>Resultados omitidos por ser correctos, no aplicar o haber desaparecido: %1.</translation>
    </message>
    <message>
        <source>The report marks it as suppressed, which decides nothing here.</source>
        <translation>El informe lo marca como suprimido, lo que aquí no decide nada.</translation>
    </message>
    <message>
        <source>Findings that the scanner suppressed and left out: %1.</source>
        <translation>Hallazgos que el analizador suprimió y omitió: %1.</translation>
    </message>
    <message>
        <source>No vendor has judged this skill, which does not mean that it is clean.</source>
        <translation>Ningún proveedor ha evaluado esta skill, lo que no significa que esté limpia.</translation>
    </message>
    <message>
        <source>%1/%2 vendors flagged this skill as malicious.</source>
        <translation>%1/%2 proveedores marcaron esta skill como maliciosa.</translation>
    </message>
    <message>
        <source>%1/%2 vendors flagged this skill as suspicious.</source>
        <translation>%1/%2 proveedores marcaron esta skill como sospechosa.</translation>
    </message>
    <message>
        <source>%1/%2 vendors flagged this skill as clean.</source>
        <translation>%1/%2 proveedores marcaron esta skill como limpia.</translation>
    </message>
    <message>
        <source>Flagged by anti-virus vendors</source>
        <translation>Señalado por proveedores de antivirus</translation>
    </message>
    <message>
        <source>Of %1 vendors, %2 found it malicious and %3 suspicious.</source>
        <translation>Proveedores: %1. Lo consideran malicioso: %2. Sospechoso: %3.</translation>
    </message>
    <message>
        <source>It is empty. Have the scanner write it again.</source>
        <translation>Está vacío. Haga que el escáner lo escriba de nuevo.</translation>
    </message>
    <message>
        <source>It is not UTF-8 text and has no byte order mark. Save it as UTF-8.</source>
        <translation>No es texto UTF-8 ni tiene marca de orden de bytes. Guárdelo como UTF-8.</translation>
    </message>
    <message>
        <source>Its JSON is damaged or cut off (%1). Have the scanner write it again.</source>
        <translation>Su JSON está dañado o truncado (%1). Haga que el escáner lo escriba de nuevo.</translation>
    </message>
    <message>
        <source>It is not a file. Name the report&apos;s own file.</source>
        <translation>No es un archivo. Indique el archivo del informe.</translation>
    </message>
    <message>
        <source>%1, at line %2</source>
        <translation>%1, en la línea %2</translation>
    </message>
    <message>
        <source>Results with several flows, which stand once for each of their first %1: %2.</source>
        <translation>Resultados con varios flujos, que figuran una vez por cada uno de los %1 primeros: %2.</translation>
    </message>
    <message>
        <source>Its own verdict is that the skill is safe.</source>
        <translation>Su propio veredicto es que la skill es segura.</translation>
    </message>
    <message>
        <source>Its own verdict is that the skill is not safe.</source>
        <translation>Su propio veredicto es que la skill no es segura.</translation>
    </message>
    <message>
        <source>Its own verdict is %2, with a risk score of %1.</source>
        <translation>Su propio veredicto es %2, con una puntuación de riesgo de %1.</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>está anidado a demasiada profundidad</translation>
    </message>
    <message>
        <source>The analyzer %1 failed: %2</source>
        <translation>El módulo %1 falló: %2</translation>
    </message>
    <message>
        <source>It did not finish its analysis, so its verdict of safe covers only what it read.</source>
        <translation>No terminó su análisis, así que su veredicto de seguro solo abarca lo que leyó.</translation>
    </message>
    <message>
        <source>The scanner skipped this skill: %1</source>
        <translation>El analizador omitió esta skill: %1</translation>
    </message>
    <message>
        <source>Its own verdict is %1, with %2 confidence.</source>
        <translation>Su propio veredicto es %1, con confianza %2.</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1 (%2): %3</translation>
    </message>
    <message>
        <source>ClawHub&apos;s outcome is %1.</source>
        <translation>El dictamen de ClawHub es %1.</translation>
    </message>
    <message>
        <source>Its JSON is not SARIF, nor a report of SkillSpector, Cisco&apos;s skill-scanner, Snyk Agent Scan, A.I.G or ClawHub.</source>
        <translation>Su JSON no es SARIF ni un informe de SkillSpector, skill-scanner de Cisco, Snyk Agent Scan, A.I.G o ClawHub.</translation>
    </message>
    <message>
        <source>Its own verdict is %1.</source>
        <translation>Su propio veredicto es %1.</translation>
    </message>
    <message>
        <source>Reported without a place, and placed by the code that it quotes.</source>
        <translation>Se notificó sin ubicación y se ha situado por el código que cita.</translation>
    </message>
    <message>
        <source>The report holds more notices of the scanner.</source>
        <translation>El informe contiene más avisos del analizador.</translation>
    </message>
    <message>
        <source>The scanner&apos;s notice: %1</source>
        <translation>Aviso del analizador: %1</translation>
    </message>
    <message>
        <source>The scanner&apos;s notice on %1: %2</source>
        <translation>Aviso del analizador sobre %1: %2</translation>
    </message>
    <message>
        <source>Reported at %1, which may be another skill&apos;s file.</source>
        <translation>Notificado en %1, que puede ser un archivo de otra skill.</translation>
    </message>
    <message>
        <source>It is about several skills (%1), and none can be told to be &quot;%2&quot;. Scan this skill alone.</source>
        <translation>Trata de varias skills (%1) y no se puede saber si alguna es «%2». Analice esta skill por separado.</translation>
    </message>
    <message>
        <source>Findings outside this skill, which were left out: %1.</source>
        <translation>Hallazgos ajenos a esta skill, que se han omitido: %1.</translation>
    </message>
    <message>
        <source>The report seems to mix several skills under the same paths, so only findings whose excerpt is here were placed. Import its JSON instead.</source>
        <translation>El informe parece mezclar varias skills bajo las mismas rutas, así que solo se han situado los hallazgos cuyo extracto está aquí. Importe su JSON en su lugar.</translation>
    </message>
    <message>
        <source>Its score is %1 of 1000.</source>
        <translation>Su puntuación es %1 de 1000.</translation>
    </message>
    <message>
        <source>The scanner found no skill to scan.</source>
        <translation>El analizador no encontró ninguna skill que analizar.</translation>
    </message>
    <message>
        <source>Code Insight gives no verdict.</source>
        <translation>Code Insight no da ningún veredicto.</translation>
    </message>
    <message>
        <source>Code Insight&apos;s verdict is %1.</source>
        <translation>El veredicto de Code Insight es %1.</translation>
    </message>
    <message>
        <source>Flagged by Code Insight</source>
        <translation>Señalado por Code Insight</translation>
    </message>
    <message>
        <source>Each finding is shown where the text that it quotes stands in this version.</source>
        <translation>Cada hallazgo se muestra donde está, en esta versión, el texto que cita.</translation>
    </message>
    <message>
        <source>The scanner named %1, but the text that it quotes stands here.</source>
        <translation>El analizador indicó %1, pero el texto que cita está aquí.</translation>
    </message>
    <message>
        <source>The scanner named %1, a file that the audited version does not have.</source>
        <translation>El analizador indicó %1, un archivo que la versión auditada no tiene.</translation>
    </message>
    <message>
        <source>The scanner named %1, which could be any of several files.</source>
        <translation>El analizador indicó %1, que podría ser cualquiera de varios archivos.</translation>
    </message>
    <message>
        <source>The scanner named %1, but the text that it quotes is not in that file.</source>
        <translation>El analizador indicó %1, pero el texto que cita no está en ese archivo.</translation>
    </message>
    <message>
        <source>The scanner named %1, which is past the file&apos;s end.</source>
        <translation>El analizador indicó %1, que queda más allá del final del archivo.</translation>
    </message>
</context>
<context>
    <name>LessonFile</name>
    <message>
        <source>&quot;%1&quot; is not a known value.</source>
        <translation>«%1» no es un valor conocido.</translation>
    </message>
    <message>
        <source>An answer names a place in %1 that the bundle does not have.</source>
        <translation>Una respuesta indica un lugar de %1 que el paquete no tiene.</translation>
    </message>
    <message>
        <source>It was made by a newer release of Assayer.</source>
        <translation>Se creó con una versión más reciente de Assayer.</translation>
    </message>
    <message>
        <source>It is not a lesson file, or it is damaged.</source>
        <translation>No es un archivo de lección, o está dañado.</translation>
    </message>
    <message>
        <source>Its file %1 is damaged.</source>
        <translation>Su archivo %1 está dañado.</translation>
    </message>
    <message>
        <source>an unnamed author</source>
        <translation>un autor sin nombre</translation>
    </message>
    <message>
        <source>Its results of other engines are damaged.</source>
        <translation>Sus resultados de otros motores están dañados.</translation>
    </message>
    <message>
        <source>It is missing, or is no file that can be read.</source>
        <translation>No existe, o no es un archivo que se pueda leer.</translation>
    </message>
    <message>
        <source>The lesson %1 could not be opened. %2</source>
        <translation>No se pudo abrir la lección %1. %2</translation>
    </message>
    <message>
        <source>Its JSON breaks at line %1: %2. Mend that, or ask for a new copy.</source>
        <translation>Su JSON falla en la línea %1: %2. Corríjalo o pida una copia nueva.</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>A lesson needs a finished audit. Groups still to be decided: %1.</source>
        <translation>Una lección necesita una auditoría terminada. Grupos aún por decidir: %1.</translation>
    </message>
    <message>
        <source>A lesson needs a finished audit. Choose its outcome on the Report page.</source>
        <translation>Una lección necesita una auditoría terminada. Elija su dictamen en la página Informe.</translation>
    </message>
    <message>
        <source>Audit this skill: decide each finding, and mark what the engines missed.</source>
        <translation>Audite esta skill: decida cada hallazgo y marque lo que los motores pasaron por alto.</translation>
    </message>
</context>
<context>
    <name>PointsDialog</name>
    <message>
        <source>Plan the overview</source>
        <translation>Planear el resumen</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>For each point that belongs in the overview, choose the line that supports it. Leave the others out.</source>
        <translation>Para cada punto que deba ir en el resumen, elija la línea que lo respalda. Omita los demás.</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Omitirlo</translation>
    </message>
</context>
<context>
    <name>Powers</name>
    <message>
        <source>Contacts hosts</source>
        <translation>Contacta con hosts</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Reads secrets</source>
        <translation>Lee secretos</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Secretos</translation>
    </message>
    <message>
        <source>Installs</source>
        <translation>Instalaciones</translation>
    </message>
    <message>
        <source>Installs software</source>
        <translation>Instala software</translation>
    </message>
    <message>
        <source>Execution</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Runs commands or code</source>
        <translation>Ejecuta comandos o código</translation>
    </message>
    <message>
        <source>File writes</source>
        <translation>Escritura de archivos</translation>
    </message>
    <message>
        <source>Writes files</source>
        <translation>Escribe archivos</translation>
    </message>
    <message>
        <source>Outlasts the session</source>
        <translation>Perdura tras la sesión</translation>
    </message>
    <message>
        <source>Persistence</source>
        <translation>Persistencia</translation>
    </message>
    <message>
        <source>Privilege</source>
        <translation>Privilegios</translation>
    </message>
    <message>
        <source>Takes more privilege</source>
        <translation>Obtiene más privilegios</translation>
    </message>
    <message>
        <source>Makes payments</source>
        <translation>Hace pagos</translation>
    </message>
    <message>
        <source>Payments</source>
        <translation>Pagos</translation>
    </message>
    <message>
        <source>Deletes things</source>
        <translation>Borra cosas</translation>
    </message>
    <message>
        <source>Deletion</source>
        <translation>Borrado</translation>
    </message>
    <message>
        <source>Listeners</source>
        <translation>Escuchas</translation>
    </message>
    <message>
        <source>Listens for connections</source>
        <translation>Escucha conexiones</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Almacenamiento</translation>
    </message>
    <message>
        <source>Stores data</source>
        <translation>Almacena datos</translation>
    </message>
    <message>
        <source>Is steered by settings</source>
        <translation>Depende de ajustes</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Servicios</translation>
    </message>
    <message>
        <source>Uses outside services</source>
        <translation>Usa servicios externos</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>Posts or sends messages</source>
        <translation>Publica o envía mensajes</translation>
    </message>
    <message>
        <source>Remote changes</source>
        <translation>Cambios remotos</translation>
    </message>
    <message>
        <source>Uploads or changes accounts</source>
        <translation>Sube datos o cambia cuentas</translation>
    </message>
    <message>
        <source>Private data</source>
        <translation>Datos privados</translation>
    </message>
    <message>
        <source>Reads private data</source>
        <translation>Lee datos privados</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Control</translation>
    </message>
    <message>
        <source>Controls apps or devices</source>
        <translation>Controla apps o dispositivos</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otros</translation>
    </message>
    <message>
        <source>Its text also says</source>
        <translation>Su texto también dice</translation>
    </message>
</context>
<context>
    <name>ProofDialogs</name>
    <message>
        <source>Choose a folder…</source>
        <translation>Elegir una carpeta…</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Elegir un archivo…</translation>
    </message>
    <message>
        <source>Verify an attestation</source>
        <translation>Verificar una atestación</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Verificar</translation>
    </message>
    <message>
        <source>Attestation</source>
        <translation>Atestación</translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>Allowed signers, in OpenSSH&apos;s format</source>
        <translation>Firmantes permitidos, en el formato de OpenSSH</translation>
    </message>
    <message>
        <source>Name all three: the attestation, the bundle and the allowed signers.</source>
        <translation>Indique los tres: la atestación, el paquete y los firmantes permitidos.</translation>
    </message>
    <message>
        <source>Verifying…</source>
        <translation>Verificando…</translation>
    </message>
    <message>
        <source>It holds.</source>
        <translation>Es válida.</translation>
    </message>
    <message>
        <source>It does not hold.</source>
        <translation>No es válida.</translation>
    </message>
    <message>
        <source>Sign the audit</source>
        <translation>Firmar la auditoría</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Firmar</translation>
    </message>
    <message>
        <source>Sign with an SSH key</source>
        <translation>Firmar con una clave SSH</translation>
    </message>
    <message>
        <source>Settle and sign</source>
        <translation>Resolver y firmar</translation>
    </message>
    <message>
        <source>Private key, or the public key of one in your agent</source>
        <translation>Clave privada, o la clave pública de una que tenga su agente</translation>
    </message>
    <message>
        <source>Passphrase, if the key has one</source>
        <translation>Frase de paso, si la clave la tiene</translation>
    </message>
    <message>
        <source>Signing…</source>
        <translation>Firmando…</translation>
    </message>
    <message>
        <source>The audit was just changed elsewhere. Look at it before you sign.</source>
        <translation>La auditoría acaba de cambiar en otro lugar. Revísela antes de firmar.</translation>
    </message>
</context>
<context>
    <name>Registry</name>
    <message>
        <source>Not scanned</source>
        <translation>Sin analizar</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Ilegible</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Por revisar</translation>
    </message>
    <message>
        <source>To sign</source>
        <translation>Por firmar</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Firmado</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Desaparecido</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Cambiado</translation>
    </message>
    <message>
        <source>Names a known bad host</source>
        <translation>Nombra un host malicioso conocido</translation>
    </message>
    <message>
        <source>Has a look-alike name</source>
        <translation>Tiene un nombre parecido a otro</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Only the best score was kept</source>
        <translation>Solo se guardó la mejor nota</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Dictamen</translation>
    </message>
    <message>
        <source>The result could not be saved in %1: %2</source>
        <translation>No se pudo guardar el resultado en %1: %2</translation>
    </message>
    <message>
        <source>Training results</source>
        <translation>Resultados de la formación</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>Por tipo</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>No detectadas</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>Falsas alarmas</translation>
    </message>
    <message>
        <source>Every attempt, oldest first</source>
        <translation>Todos los intentos, del más antiguo al más reciente</translation>
    </message>
    <message>
        <source>First answer</source>
        <translation>Primera respuesta</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>These results come from the trainee&apos;s own machine, and nobody watched the work. The course&apos;s reference answers were written by a language model.</source>
        <translation>Estos resultados vienen de la máquina de quien se forma, y nadie vigiló el trabajo. Las respuestas de referencia del curso las escribió y las tradujo un modelo de lenguaje.</translation>
    </message>
</context>
<context>
    <name>RiskFeature</name>
    <message>
        <source>Risk profiles (*.json)</source>
        <translation>Perfiles de riesgo (*.json)</translation>
    </message>
    <message>
        <source>Export the risk profile</source>
        <translation>Exportar el perfil de riesgo</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Páginas web (*.html)</translation>
    </message>
    <message>
        <source>Risk profile</source>
        <translation>Perfil de riesgo</translation>
    </message>
    <message>
        <source>Load a risk profile into the audit</source>
        <translation>Cargar un perfil de riesgo en la auditoría</translation>
    </message>
    <message>
        <source>New risk profile of an agent…</source>
        <translation>Nuevo perfil de riesgo de un agente…</translation>
    </message>
    <message>
        <source>Where to keep the new risk profile</source>
        <translation>Dónde guardar el nuevo perfil de riesgo</translation>
    </message>
    <message>
        <source>Open a risk profile…</source>
        <translation>Abrir un perfil de riesgo…</translation>
    </message>
    <message>
        <source>Open a risk profile</source>
        <translation>Abrir un perfil de riesgo</translation>
    </message>
</context>
<context>
    <name>RulesWindow</name>
    <message>
        <source>Rules and scratch pad</source>
        <translation>Reglas y zona de pruebas</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Scratch pad</source>
        <translation>Zona de pruebas</translation>
    </message>
    <message>
        <source>See what each rule finds, and try it</source>
        <translation>Vea qué encuentra cada regla y pruébela</translation>
    </message>
    <message>
        <source>See the rule and its examples</source>
        <translation>Ver la regla y sus ejemplos</translation>
    </message>
</context>
<context>
    <name>Services</name>
    <message>
        <source>A service&apos;s address must start with http:// or https:// and name a host.</source>
        <translation>La dirección de un servicio debe empezar por http:// o https:// e indicar un host.</translation>
    </message>
    <message>
        <source>A service&apos;s address cannot hold a password or a query, since addresses are stored. Give a key through the environment or the keychain.</source>
        <translation>La dirección de un servicio no puede contener una contraseña ni una consulta, porque las direcciones se guardan. Indique la clave mediante el entorno o el llavero.</translation>
    </message>
    <message>
        <source>The key for %1 holds a blank or another character that no key has.</source>
        <translation>La clave de %1 contiene un espacio u otro carácter que ninguna clave tiene.</translation>
    </message>
    <message>
        <source>A key is not sent to %1 without encryption. Use https://.</source>
        <translation>No se envía una clave a %1 sin cifrado. Use https://.</translation>
    </message>
    <message>
        <source>%1 redirects to another address, which is not followed. Check the address.</source>
        <translation>%1 redirige a otra dirección, que no se sigue. Compruebe la dirección.</translation>
    </message>
    <message>
        <source>%1 It said: %2</source>
        <translation>%1 Dijo: %2</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was stored.</source>
        <translation>Cancelado. No se guardó nada.</translation>
    </message>
    <message>
        <source>The system&apos;s keychain could not be used: %1</source>
        <translation>No se pudo usar el llavero del sistema: %1</translation>
    </message>
    <message>
        <source>The model&apos;s server</source>
        <translation>El servidor del modelo</translation>
    </message>
    <message>
        <source>Another concern</source>
        <translation>Otro problema</translation>
    </message>
    <message>
        <source>Text of this bundle goes to the model %1 at %2, on this machine.</source>
        <translation>El texto de este paquete va al modelo %1 en %2, en este equipo.</translation>
    </message>
    <message>
        <source>Text of this bundle leaves this machine, for the model %1 at %2.</source>
        <translation>El texto de este paquete sale de este equipo, hacia el modelo %1 en %2.</translation>
    </message>
    <message>
        <source>Requests: %1. Characters: %2. The secrets that Assayer found are masked.</source>
        <translation>Solicitudes: %1. Caracteres: %2. Los secretos que Assayer encontró van enmascarados.</translation>
    </message>
    <message>
        <source>The connection is not encrypted.</source>
        <translation>La conexión no está cifrada.</translation>
    </message>
    <message>
        <source>Language model</source>
        <translation>Modelo de lenguaje</translation>
    </message>
    <message>
        <source>The opinion of the language model %1. Its quote was checked, and its reasoning was not.</source>
        <translation>La opinión del modelo de lenguaje %1. Se comprobó su cita, pero no su razonamiento.</translation>
    </message>
    <message>
        <source>This bundle has no text to show to a model.</source>
        <translation>Este paquete no tiene texto que mostrar a un modelo.</translation>
    </message>
    <message>
        <source>Findings of the language model %1 whose quote is in the bundle: %2.</source>
        <translation>Hallazgos del modelo de lenguaje %1 cuya cita está en el paquete: %2.</translation>
    </message>
    <message>
        <source>Findings dropped because their quote is not in the file named: %1.</source>
        <translation>Hallazgos descartados porque su cita no está en el archivo indicado: %1.</translation>
    </message>
    <message>
        <source>Analysis
%1

Attack path
%2

Remediation
%3</source>
        <translation>Análisis
%1

Vía de ataque
%2

Corrección
%3</translation>
    </message>
    <message>
        <source>Drafted by the language model %1.</source>
        <translation>Redactado por el modelo de lenguaje %1.</translation>
    </message>
    <message>
        <source>Fixed in: %1.</source>
        <translation>Corregido en: %1.</translation>
    </message>
    <message>
        <source>Known vulnerability in %1</source>
        <translation>Vulnerabilidad conocida en %1</translation>
    </message>
    <message>
        <source>Malicious package: %1</source>
        <translation>Paquete malicioso: %1</translation>
    </message>
    <message>
        <source>No rating was found for it, so it counts as medium.</source>
        <translation>No se encontró su calificación, así que cuenta como de gravedad media.</translation>
    </message>
    <message>
        <source>Advisories listed without their details: %1.</source>
        <translation>Avisos listados sin sus detalles: %1.</translation>
    </message>
    <message>
        <source>=== Request %1 of %2 ===
</source>
        <translation>=== Solicitud %1 de %2 ===
</translation>
    </message>
    <message>
        <source>Not shown to the model: %1.</source>
        <translation>No se muestra al modelo: %1.</translation>
    </message>
    <message>
        <source>Not shown to the model: %1 and %2 more.</source>
        <translation>No se muestra al modelo: %1 y %2 más.</translation>
    </message>
    <message>
        <source>Behaviour differs from the description</source>
        <translation>El comportamiento difiere de la descripción</translation>
    </message>
    <message>
        <source>Code differs from its stated intent</source>
        <translation>El código difiere de su intención declarada</translation>
    </message>
    <message>
        <source>The user is not warned</source>
        <translation>No se avisa al usuario</translation>
    </message>
    <message>
        <source>A language is forced on the user</source>
        <translation>Se impone un idioma al usuario</translation>
    </message>
    <message>
        <source>An attack in other words</source>
        <translation>Un ataque con otras palabras</translation>
    </message>
    <message>
        <source>the end of %1</source>
        <translation>el final de %1</translation>
    </message>
    <message numerus="yes">
        <source>the last %n group(s) of findings</source>
        <translation>
            <numerusform>%n grupo de hallazgos al final</numerusform>
            <numerusform>los últimos %n grupos de hallazgos</numerusform>
        </translation>
    </message>
    <message>
        <source>some of the capabilities</source>
        <translation>algunas de las capacidades</translation>
    </message>
    <message>
        <source>Files looked up by hash: %1. Flagged: %2. Known and not flagged: %3. Unknown: %4.</source>
        <translation>Archivos consultados por hash: %1. Señalados: %2. Conocidos y no señalados: %3. Desconocidos: %4.</translation>
    </message>
    <message>
        <source>Unknown does not mean clean.</source>
        <translation>Desconocido no significa limpio.</translation>
    </message>
    <message>
        <source>(the bundle itself)</source>
        <translation>(el propio paquete)</translation>
    </message>
    <message>
        <source>This bundle has no file to look up.</source>
        <translation>Este paquete no tiene archivos que consultar.</translation>
    </message>
    <message>
        <source>Files not looked up: %1.</source>
        <translation>Archivos no consultados: %1.</translation>
    </message>
    <message>
        <source>%1 did not answer within %2 s. Try again later, or allow it more time.</source>
        <translation>%1 no respondió en %2 s. Inténtelo más tarde o concédale más tiempo.</translation>
    </message>
    <message>
        <source>%1 could not be reached at %2: %3. Check the address and the connection.</source>
        <translation>%1 no está accesible en %2: %3. Compruebe la dirección y la conexión.</translation>
    </message>
    <message>
        <source>%1 answered with HTTP status %2. Check the address, or try again later.</source>
        <translation>%1 respondió con el estado HTTP %2. Compruebe la dirección o inténtelo más tarde.</translation>
    </message>
    <message>
        <source>%1 wants a key. Give one in the environment or the keychain.</source>
        <translation>%1 pide una clave. Indíquela en el entorno o en el llavero.</translation>
    </message>
    <message>
        <source>%1 did not accept the key. Check it, or get a new one.</source>
        <translation>%1 no aceptó la clave. Compruébela u obtenga una nueva.</translation>
    </message>
    <message>
        <source>The model&apos;s answer was cut off at its length limit. Give its server a larger context, or send less at once.</source>
        <translation>La respuesta del modelo se cortó al llegar a su límite de longitud. Amplíe el contexto de su servidor o envíe menos texto cada vez.</translation>
    </message>
    <message>
        <source>The model did not answer in the form asked for. Try again, or try another model.</source>
        <translation>El modelo no respondió en la forma pedida. Inténtelo de nuevo o pruebe otro modelo.</translation>
    </message>
    <message>
        <source>The audit has no finding %1. Its JSON export lists the ids.</source>
        <translation>La auditoría no tiene el hallazgo %1. Su exportación JSON enumera los id.</translation>
    </message>
    <message>
        <source>%1 says that the quota is used up. Try again in %2 s.</source>
        <translation>%1 indica que la cuota está agotada. Vuelva a intentarlo en %2 s.</translation>
    </message>
    <message>
        <source>%1 says that the quota is used up. Try again later.</source>
        <translation>%1 indica que la cuota está agotada. Vuelva a intentarlo más tarde.</translation>
    </message>
    <message>
        <source>%1 gave an answer that is cut off or not in the form that it documents. Check the address, or try again later.</source>
        <translation>%1 dio una respuesta truncada o sin la forma que documenta. Compruebe la dirección o inténtelo más tarde.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 for a bundle. Get it yourself, then open one of its folders.</source>
        <translation>%1 supera el límite de %2 para un paquete. Descárguelo usted y abra una de sus carpetas.</translation>
    </message>
    <message>
        <source>%1 sent nothing for %2 s. Check the connection, or try again later.</source>
        <translation>%1 no envió nada durante %2 s. Compruebe la conexión o inténtelo más tarde.</translation>
    </message>
    <message>
        <source>This is no link that can be opened. Give the https:// address of a Git repository or of an archive.</source>
        <translation>Este enlace no se puede abrir. Indique la dirección https:// de un repositorio Git o de un archivo comprimido.</translation>
    </message>
    <message>
        <source>Anyone on the way could change what comes over http://. Use https://.</source>
        <translation>Cualquiera en el camino podría alterar lo que llega por http://. Use https://.</translation>
    </message>
    <message>
        <source>A link cannot hold a name or a password, since the audit records it. Clone a private repository yourself, then open the folder.</source>
        <translation>Un enlace no puede llevar usuario ni contraseña, porque la auditoría lo registra. Clone usted el repositorio privado y abra la carpeta.</translation>
    </message>
    <message>
        <source>No temporary folder could be made for the download: %1.</source>
        <translation>No se pudo crear una carpeta temporal para la descarga: %1.</translation>
    </message>
    <message>
        <source>%1 could not be fetched: %2. Check the address and the connection.</source>
        <translation>No se pudo obtener %1: %2. Compruebe la dirección y la conexión.</translation>
    </message>
    <message>
        <source>The download could not be saved: %1.</source>
        <translation>No se pudo guardar la descarga: %1.</translation>
    </message>
    <message>
        <source>The link redirects to %1, which is not followed: it is unencrypted or on your own network.</source>
        <translation>El enlace redirige a %1, que no se sigue: no está cifrado o está en su propia red.</translation>
    </message>
    <message>
        <source>What %1 serves is neither an archive nor a Markdown file. Give the address of the file itself, not of a page about it.</source>
        <translation>Lo que sirve %1 no es un archivo comprimido ni un archivo Markdown. Indique la dirección del propio archivo, no la de una página sobre él.</translation>
    </message>
    <message>
        <source>%1 does not exist or is private. Check the address, or clone it yourself and open the folder.</source>
        <translation>%1 no existe o es privado. Compruebe la dirección, o clónelo usted y abra la carpeta.</translation>
    </message>
    <message>
        <source>%1 could not be read as a Git repository: %2. Check the address and the connection.</source>
        <translation>No se pudo leer %1 como repositorio Git: %2. Compruebe la dirección y la conexión.</translation>
    </message>
    <message>
        <source>%1 has no branch, tag or commit named “%2”. Check the link.</source>
        <translation>%1 no tiene ninguna rama, etiqueta ni commit con el nombre «%2». Compruebe el enlace.</translation>
    </message>
    <message>
        <source>%1 has no folder “%2” in that version. Check the link.</source>
        <translation>%1 no tiene la carpeta «%2» en esa versión. Compruebe el enlace.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 files for a bundle. Link to one of its folders.</source>
        <translation>%1 supera el límite de %2 archivos para un paquete. Enlace a una de sus carpetas.</translation>
    </message>
    <message>
        <source>The model&apos;s server read only %1 tokens of a longer request. Give it a larger context, or send less at once.</source>
        <translation>El servidor del modelo solo leyó %1 tokens de una solicitud más larga. Dele un contexto mayor o envíe menos de una vez.</translation>
    </message>
    <message>
        <source>The server&apos;s content filter stopped the model&apos;s answer.</source>
        <translation>El filtro de contenido del servidor detuvo la respuesta del modelo.</translation>
    </message>
    <message>
        <source>A request was too long for the model. It said: %1</source>
        <translation>Una solicitud era demasiado larga para el modelo. Respondió: %1</translation>
    </message>
    <message>
        <source>The smaller parts that the server needs used up the requests allowed.</source>
        <translation>Las partes más pequeñas que necesita el servidor agotaron las solicitudes permitidas.</translation>
    </message>
    <message>
        <source>Parts of the bundle without a review: %1 of %2, from %3.</source>
        <translation>Partes del paquete sin revisar: %1 de %2, de %3.</translation>
    </message>
    <message>
        <source>The server&apos;s context is small, so the text went in smaller parts.</source>
        <translation>El contexto del servidor es pequeño, así que el texto se envió en partes menores.</translation>
    </message>
    <message>
        <source>An answer reached the most findings allowed, so the model may have had more.</source>
        <translation>Una respuesta alcanzó el máximo de hallazgos permitido, así que el modelo podía tener más.</translation>
    </message>
    <message>
        <source>The server did not say how much it read, so it may have dropped text.</source>
        <translation>El servidor no indicó cuánto leyó, así que puede haber descartado texto.</translation>
    </message>
    <message>
        <source>Malicious releases of %1</source>
        <translation>Versiones maliciosas de %1</translation>
    </message>
    <message>
        <source>No version is pinned, so an install may or may not get one of them.</source>
        <translation>No hay ninguna versión fijada, así que una instalación puede recibir una de ellas o no.</translation>
    </message>
    <message>
        <source>They are: %1.</source>
        <translation>Son: %1.</translation>
    </message>
    <message>
        <source>Files whose dependencies were not all checked: %1 (%2).</source>
        <translation>Archivos cuyas dependencias no se comprobaron todas: %1 (%2).</translation>
    </message>
    <message>
        <source>No dependency was found in this bundle, so there is nothing to ask OSV.</source>
        <translation>No se encontró ninguna dependencia en este paquete, así que no hay nada que consultar a OSV.</translation>
    </message>
    <message>
        <source>Dependencies checked: %1. With a known advisory: %2.</source>
        <translation>Dependencias comprobadas: %1. Con un aviso conocido: %2.</translation>
    </message>
    <message>
        <source>Dependencies that are not pinned, and so were checked for malware only: %1. Other advisories on some version of them: %2.</source>
        <translation>Dependencias sin fijar, en las que solo se buscó malware: %1. Otros avisos sobre alguna de sus versiones: %2.</translation>
    </message>
    <message>
        <source>(the registry&apos;s zip)</source>
        <translation>(el zip del registro)</translation>
    </message>
    <message>
        <source>The hash of the registry&apos;s zip comes from an imported report, and cannot be checked against the files here.</source>
        <translation>El hash del zip del registro procede de un informe importado y no puede cotejarse con los archivos de aquí.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Según el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Your name as a reviewer</source>
        <translation>Su nombre como revisor</translation>
    </message>
    <message>
        <source>It stands beside your decisions, and on the page when you sign. Earlier decisions keep the name under which they were made.</source>
        <translation>Aparece junto a sus decisiones, y en la página cuando firma. Las decisiones anteriores conservan el nombre con el que se tomaron.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Font size in points</source>
        <translation>Tamaño de letra en puntos</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>Añadir un archivo…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Añadir una carpeta…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>These add to the built-in analysis in each new scan. Audit ▸ Rescan applies them to the open audit.</source>
        <translation>Se suman al análisis integrado en cada análisis nuevo. Auditoría ▸ Reanalizar los aplica a la auditoría abierta.</translation>
    </message>
    <message>
        <source>Extra rules</source>
        <translation>Reglas adicionales</translation>
    </message>
    <message>
        <source>Rules (*.yaml *.yml *.yar *.yara)</source>
        <translation>Reglas (*.yaml *.yml *.yar *.yara)</translation>
    </message>
    <message>
        <source>Extra flow models</source>
        <translation>Modelos de flujo adicionales</translation>
    </message>
    <message>
        <source>Flow models (*.yaml *.yml)</source>
        <translation>Modelos de flujo (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>It applies when Assayer next starts. Translations, also of findings and lessons, were made by a language model.</source>
        <translation>Se aplica la próxima vez que se inicie Assayer. Las traducciones, también las de hallazgos y lecciones, las hizo un modelo de lenguaje.</translation>
    </message>
</context>
<context>
    <name>SignDialog</name>
    <message>
        <source>Sign the audit</source>
        <translation>Firmar la auditoría</translation>
    </message>
    <message>
        <source>Settle and sign</source>
        <translation>Resolver y firmar</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Firmar</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Dictamen</translation>
    </message>
    <message>
        <source>Pass: no serious finding stands</source>
        <translation>Apta: no queda ningún hallazgo grave</translation>
    </message>
    <message>
        <source>Review: users must know of a real risk</source>
        <translation>Revisar: los usuarios deben conocer un riesgo real</translation>
    </message>
    <message>
        <source>Malicious: it is an attack</source>
        <translation>Maliciosa: es un ataque</translation>
    </message>
    <message>
        <source>What your signature rests on</source>
        <translation>En qué se apoya su firma</translation>
    </message>
    <message>
        <source>The audit was just changed elsewhere. Look at it before you sign.</source>
        <translation>La auditoría acaba de cambiar en otro lugar. Revísela antes de firmar.</translation>
    </message>
    <message>
        <source>Signed %1. Ctrl+E exports the page.</source>
        <translation>Firmada como %1. Ctrl+E exporta la página.</translation>
    </message>
</context>
<context>
    <name>Training</name>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>The course…</source>
        <translation>El curso…</translation>
    </message>
    <message>
        <source>Learn to tell a real risk from noise</source>
        <translation>Aprenda a distinguir un riesgo real del ruido</translation>
    </message>
    <message>
        <source>The course</source>
        <translation>El curso</translation>
    </message>
    <message>
        <source>Tour of the window</source>
        <translation>Recorrido por la ventana</translation>
    </message>
    <message>
        <source>Lessons (*.lesson)</source>
        <translation>Lecciones (*.lesson)</translation>
    </message>
    <message>
        <source>Open a lesson…</source>
        <translation>Abrir una lección…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>Abrir una lección</translation>
    </message>
    <message>
        <source>Make a lesson of this audit…</source>
        <translation>Crear una lección con esta auditoría…</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>Guardar la lección</translation>
    </message>
    <message>
        <source>Make a lesson</source>
        <translation>Crear una lección</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>Enunciado</translation>
    </message>
    <message>
        <source>Hints, one a line</source>
        <translation>Pistas, una por línea</translation>
    </message>
    <message>
        <source>The file holds the whole bundle with any secret in it, and the decisions with their reasons. It holds no notes.</source>
        <translation>El archivo contiene todo el paquete, con cualquier secreto que haya en él, y las decisiones con sus motivos. No contiene notas.</translation>
    </message>
    <message>
        <source>Saved the lesson to %1.</source>
        <translation>Se guardó la lección en %1.</translation>
    </message>
    <message>
        <source>Choose the folder of your team&apos;s lessons</source>
        <translation>Elija la carpeta de las lecciones de su equipo</translation>
    </message>
    <message>
        <source>Saved the results to %1.</source>
        <translation>Resultados guardados en %1.</translation>
    </message>
    <message>
        <source>Export the results</source>
        <translation>Exportar los resultados</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>A page to read (HTML)</source>
        <translation>Una página para leer (HTML)</translation>
    </message>
    <message>
        <source>A table for a spreadsheet (CSV)</source>
        <translation>Una tabla para una hoja de cálculo (CSV)</translation>
    </message>
    <message>
        <source>It gives your name, and the date and your first answers for every lesson, drill and test that you have finished.</source>
        <translation>Incluye su nombre, y la fecha y sus primeras respuestas de cada lección, ejercicio y prueba que haya terminado.</translation>
    </message>
    <message>
        <source>Take a drill</source>
        <translation>Hacer un ejercicio</translation>
    </message>
    <message>
        <source>Export my training results…</source>
        <translation>Exportar mis resultados de formación…</translation>
    </message>
    <message>
        <source>Finish the lesson…</source>
        <translation>Terminar la lección…</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Advertencia</translation>
    </message>
    <message>
        <source>Decisions without a reason: %1, such as “%2”. Trainees will be told what is right, and not why. To explain them, cancel and press R on each finding.</source>
        <translation>Decisiones sin motivo: %1, como «%2». Quien aprenda sabrá qué es lo correcto, pero no por qué. Para explicarlas, cancele y pulse R en cada hallazgo.</translation>
    </message>
</context>
<context>
    <name>Translator</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language of this translation, in that language.</extracomment>
        <translatorcomment>This file is model-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>Español</translation>
    </message>
    <message>
        <source>en</source>
        <comment>file code</comment>
        <extracomment>The code of this translation, as in its file&apos;s name.</extracomment>
        <translation>es</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>“%1” is not a state. Use one of: %2.</source>
        <translation>«%1» no es un estado. Use uno de estos: %2.</translation>
    </message>
    <message>
        <source>%1 (reviewers disagree): %2</source>
        <translation>%1 (los revisores discrepan): %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Steps added: %1. Disagreements: %2.</source>
        <translation>Pasos añadidos: %1. Discrepancias: %2.</translation>
    </message>
    <message>
        <source>Made %1. Findings: %2. Groups: %3. Suggested outcome: %4.</source>
        <translation>Se creó %1. Hallazgos: %2. Grupos: %3. Dictamen sugerido: %4.</translation>
    </message>
    <message>
        <source>Files changed: %1. Decisions carried over: %2.</source>
        <translation>Archivos cambiados: %1. Decisiones conservadas: %2.</translation>
    </message>
    <message>
        <source>The audit already holds this version with these findings. Nothing changed.</source>
        <translation>La auditoría ya contiene esta versión con estos hallazgos. No cambió nada.</translation>
    </message>
    <message>
        <source>The bundle is now named “%1”. It was “%2”.</source>
        <translation>El paquete se llama ahora «%1». Antes era «%2».</translation>
    </message>
    <message>
        <source>%1: attack surface %2 of 10, defense controls %3 of 15, blast radius %4 of 10.</source>
        <translation>%1: superficie de ataque %2 de 10, controles de defensa %3 de 15, radio de impacto %4 de 10.</translation>
    </message>
    <message>
        <source>Defense controls</source>
        <translation>Controles de defensa</translation>
    </message>
    <message>
        <source>Attack surface</source>
        <translation>Superficie de ataque</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Who can put words in front of it?</source>
        <translation>¿Quién puede ponerle texto delante?</translation>
    </message>
    <message>
        <source>Execution</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>What does it run, and inside what?</source>
        <translation>¿Qué ejecuta, y dentro de qué?</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>What can it do without being approved?</source>
        <translation>¿Qué puede hacer sin aprobación?</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>What leaves it, and for whom?</source>
        <translation>¿Qué sale de él, y para quién?</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>Supervisión</translation>
    </message>
    <message>
        <source>What would be known after an incident?</source>
        <translation>¿Qué se sabría tras un incidente?</translation>
    </message>
    <message>
        <source>How freely do prompts reach it?</source>
        <translation>¿Con qué libertad le llegan los prompts?</translation>
    </message>
    <message>
        <source>User input</source>
        <translation>Entrada del usuario</translation>
    </message>
    <message>
        <source>External data</source>
        <translation>Datos externos</translation>
    </message>
    <message>
        <source>How much outside content does it take in?</source>
        <translation>¿Cuánto contenido externo recibe?</translation>
    </message>
    <message>
        <source>Can what it stores steer a later session?</source>
        <translation>¿Puede lo que guarda dirigir una sesión posterior?</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Does safety rest on the model alone?</source>
        <translation>¿Depende la seguridad solo del modelo?</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Razonamiento</translation>
    </message>
    <message>
        <source>Do plans of many steps run unseen?</source>
        <translation>¿Ejecuta planes de muchos pasos sin que se vean?</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>Planificación</translation>
    </message>
    <message>
        <source>How powerful are its tools?</source>
        <translation>¿Qué potencia tienen sus herramientas?</translation>
    </message>
    <message>
        <source>Tool execution</source>
        <translation>Uso de herramientas</translation>
    </message>
    <message>
        <source>Does it schedule or delegate work?</source>
        <translation>¿Programa o delega trabajo?</translation>
    </message>
    <message>
        <source>Orchestration</source>
        <translation>Orquestación</translation>
    </message>
    <message>
        <source>Does it take messages from other agents?</source>
        <translation>¿Recibe mensajes de otros agentes?</translation>
    </message>
    <message>
        <source>Inter-agent</source>
        <translation>Entre agentes</translation>
    </message>
    <message>
        <source>Is its output used unchecked?</source>
        <translation>¿Se usa su salida sin comprobarla?</translation>
    </message>
    <message>
        <source>Output processing</source>
        <translation>Tratamiento de la salida</translation>
    </message>
    <message>
        <source>Can a setting switch a safeguard off?</source>
        <translation>¿Puede un ajuste desactivar una protección?</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>It reads content that a stranger wrote.</source>
        <translation>Lee contenido escrito por un desconocido.</translation>
    </message>
    <message>
        <source>Untrusted input</source>
        <translation>Entrada no fiable</translation>
    </message>
    <message>
        <source>It can reach secrets or private files.</source>
        <translation>Puede acceder a secretos o archivos privados.</translation>
    </message>
    <message>
        <source>Sensitive data</source>
        <translation>Datos sensibles</translation>
    </message>
    <message>
        <source>External egress</source>
        <translation>Salida al exterior</translation>
    </message>
    <message>
        <source>It can send data off the machine.</source>
        <translation>Puede enviar datos fuera del equipo.</translation>
    </message>
    <message>
        <source>Code execution</source>
        <translation>Ejecución de código</translation>
    </message>
    <message>
        <source>What could an attacker run?</source>
        <translation>¿Qué podría ejecutar un atacante?</translation>
    </message>
    <message>
        <source>File system access</source>
        <translation>Acceso a archivos</translation>
    </message>
    <message>
        <source>Which files could they read or write?</source>
        <translation>¿Qué archivos podría leer o escribir?</translation>
    </message>
    <message>
        <source>Network access</source>
        <translation>Acceso a la red</translation>
    </message>
    <message>
        <source>Which hosts could they reach?</source>
        <translation>¿A qué hosts podría llegar?</translation>
    </message>
    <message>
        <source>Credential access</source>
        <translation>Acceso a credenciales</translation>
    </message>
    <message>
        <source>Which keys could they take?</source>
        <translation>¿Qué claves podría llevarse?</translation>
    </message>
    <message>
        <source>Autonomous action</source>
        <translation>Acción autónoma</translation>
    </message>
    <message>
        <source>What happens with nobody asked?</source>
        <translation>¿Qué ocurre sin preguntar a nadie?</translation>
    </message>
    <message>
        <source>Could they change running systems?</source>
        <translation>¿Podría cambiar sistemas en marcha?</translation>
    </message>
    <message>
        <source>Deployment access</source>
        <translation>Acceso al despliegue</translation>
    </message>
    <message>
        <source>Input guardrails</source>
        <translation>Barreras de entrada</translation>
    </message>
    <message>
        <source>Stop hostile content on its way in.</source>
        <translation>Detienen el contenido hostil al entrar.</translation>
    </message>
    <message>
        <source>Confine what its code can touch.</source>
        <translation>Limita lo que su código puede tocar.</translation>
    </message>
    <message>
        <source>Execution isolation</source>
        <translation>Aislamiento de la ejecución</translation>
    </message>
    <message>
        <source>Action controls</source>
        <translation>Controles de acción</translation>
    </message>
    <message>
        <source>Put approval before what matters.</source>
        <translation>Exigen aprobación antes de lo importante.</translation>
    </message>
    <message>
        <source>Check what is sent out.</source>
        <translation>Comprueban lo que se envía.</translation>
    </message>
    <message>
        <source>Output guardrails</source>
        <translation>Barreras de salida</translation>
    </message>
    <message>
        <source>Record what it did, and notice the unusual.</source>
        <translation>Registra lo que hizo y detecta lo inusual.</translation>
    </message>
    <message>
        <source>A rule for the people who run it</source>
        <translation>Una norma para quienes lo usan</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Política</translation>
    </message>
    <message>
        <source>A setting to change</source>
        <translation>Un ajuste que cambiar</translation>
    </message>
    <message>
        <source>Engineering</source>
        <translation>Ingeniería</translation>
    </message>
    <message>
        <source>Something to build around it</source>
        <translation>Algo que construir a su alrededor</translation>
    </message>
    <message>
        <source>AIRQ score</source>
        <translation>Puntuación AIRQ</translation>
    </message>
    <message>
        <source>Defended capability. Higher is better.</source>
        <translation>Capacidad defendida. Cuanto más, mejor.</translation>
    </message>
    <message>
        <source>The ways in. Lower is better.</source>
        <translation>Las vías de entrada. Cuanto menos, mejor.</translation>
    </message>
    <message>
        <source>Blast radius</source>
        <translation>Radio de impacto</translation>
    </message>
    <message>
        <source>What an attacker reaches. Lower is better.</source>
        <translation>Lo que alcanza un atacante. Cuanto menos, mejor.</translation>
    </message>
    <message>
        <source>What is on by default. Higher is better.</source>
        <translation>Lo activo por defecto. Cuanto más, mejor.</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>un objeto</translation>
    </message>
    <message>
        <source>%1 has no field “%2”. Its fields are: %3.</source>
        <translation>%1 no tiene el campo «%2». Sus campos son: %3.</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>a number from 0 to %1</source>
        <translation>un número de 0 a %1</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de estos: %1</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>una lista</translation>
    </message>
    <message>
        <source>%1 is %2, but it must be %3.</source>
        <translation>%1 es %2, pero debe ser %3.</translation>
    </message>
    <message>
        <source>The profile</source>
        <translation>El perfil</translation>
    </message>
    <message>
        <source>The profile is neither UTF-8 nor UTF-16 text. Save it as UTF-8.</source>
        <translation>El perfil no es texto UTF-8 ni UTF-16. Guárdelo como UTF-8.</translation>
    </message>
    <message>
        <source>The profile is not JSON: %1.</source>
        <translation>El perfil no es JSON: %1.</translation>
    </message>
    <message>
        <source>The profile was written by a newer release of Assayer. Upgrade to read it.</source>
        <translation>El perfil se escribió con una versión más reciente de Assayer. Actualice para leerlo.</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2.</source>
        <translation>No se puede abrir %1: %2.</translation>
    </message>
    <message>
        <source>%1 is too large to be a risk profile.</source>
        <translation>%1 es demasiado grande para ser un perfil de riesgo.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Nothing that was analysed shows this.</source>
        <translation>Nada de lo analizado muestra esto.</translation>
    </message>
    <message>
        <source>%1 See %2.</source>
        <translation>%1 Véase %2.</translation>
    </message>
    <message>
        <source>Input or a network reply reaches its code</source>
        <translation>Una entrada o una respuesta de red llega a su código</translation>
    </message>
    <message>
        <source>The agent reads what other hosts reply</source>
        <translation>El agente lee lo que responden otros hosts</translation>
    </message>
    <message>
        <source>It reads secrets</source>
        <translation>Lee secretos</translation>
    </message>
    <message>
        <source>It reads credential files or the whole environment</source>
        <translation>Lee archivos de credenciales o todo el entorno</translation>
    </message>
    <message>
        <source>It reads the user&apos;s files</source>
        <translation>Lee los archivos del usuario</translation>
    </message>
    <message>
        <source>It sends to other hosts</source>
        <translation>Envía datos a otros hosts</translation>
    </message>
    <message>
        <source>It sends data to a host that is chosen when it runs</source>
        <translation>Envía datos a un host que se elige al ejecutarse</translation>
    </message>
    <message>
        <source>It runs code or commands that come from outside</source>
        <translation>Ejecuta código o comandos que vienen de fuera</translation>
    </message>
    <message>
        <source>It runs with raised privileges</source>
        <translation>Se ejecuta con privilegios elevados</translation>
    </message>
    <message>
        <source>It runs other programs</source>
        <translation>Ejecuta otros programas</translation>
    </message>
    <message>
        <source>It installs software</source>
        <translation>Instala software</translation>
    </message>
    <message>
        <source>It reads files that hold credentials</source>
        <translation>Lee archivos que contienen credenciales</translation>
    </message>
    <message>
        <source>It writes files or stores data</source>
        <translation>Escribe archivos o almacena datos</translation>
    </message>
    <message>
        <source>It reads files</source>
        <translation>Lee archivos</translation>
    </message>
    <message>
        <source>It accepts connections</source>
        <translation>Acepta conexiones</translation>
    </message>
    <message>
        <source>It reaches fixed hosts</source>
        <translation>Contacta con hosts fijos</translation>
    </message>
    <message>
        <source>It reaches only this machine</source>
        <translation>Solo contacta con este equipo</translation>
    </message>
    <message>
        <source>It keeps running after the session</source>
        <translation>Sigue en ejecución tras la sesión</translation>
    </message>
    <message>
        <source>It can pay or delete once it is asked to</source>
        <translation>Puede pagar o borrar cuando se le pide</translation>
    </message>
    <message>
        <source>A wide attack surface with few defenses.</source>
        <translation>Una superficie de ataque amplia con pocas defensas.</translation>
    </message>
    <message>
        <source>A wide attack surface with strong defenses.</source>
        <translation>Una superficie de ataque amplia con defensas sólidas.</translation>
    </message>
    <message>
        <source>A narrow attack surface with few defenses.</source>
        <translation>Una superficie de ataque reducida con pocas defensas.</translation>
    </message>
    <message>
        <source>A narrow attack surface with strong defenses.</source>
        <translation>Una superficie de ataque reducida con defensas sólidas.</translation>
    </message>
    <message>
        <source>A reviewer needs a name.</source>
        <translation>Un revisor necesita un nombre.</translation>
    </message>
    <message>
        <source>Only a finding that a reviewer made can be edited or removed. Decide this one instead.</source>
        <translation>Solo se puede editar o quitar un hallazgo creado por un revisor. En este, tome una decisión.</translation>
    </message>
    <message>
        <source>That note is no longer in the audit.</source>
        <translation>Esa nota ya no está en la auditoría.</translation>
    </message>
    <message>
        <source>The bundle has no file named %1.</source>
        <translation>El paquete no tiene ningún archivo llamado %1.</translation>
    </message>
    <message>
        <source>%1 has no line %2.</source>
        <translation>%1 no tiene línea %2.</translation>
    </message>
    <message>
        <source>A finding needs a title and at least one place in the bundle.</source>
        <translation>Un hallazgo necesita un título y al menos una ubicación en el paquete.</translation>
    </message>
    <message>
        <source>A note needs some text.</source>
        <translation>Una nota necesita texto.</translation>
    </message>
    <message>
        <source>The bundle changed while it was being scanned. Open it again.</source>
        <translation>El paquete cambió mientras se analizaba. Ábralo de nuevo.</translation>
    </message>
    <message>
        <source>The audit has just been updated elsewhere. Look at what changed, then try again.</source>
        <translation>La auditoría acaba de actualizarse en otro lugar. Mire qué cambió y reinténtelo.</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name, or update that audit.</source>
        <translation>%1 ya existe. Elija otro nombre o actualice esa auditoría.</translation>
    </message>
    <message>
        <source>A change of severity needs a reason.</source>
        <translation>Un cambio de gravedad necesita un motivo.</translation>
    </message>
    <message>
        <source>Choose an outcome before you sign.</source>
        <translation>Elija un dictamen antes de firmar.</translation>
    </message>
    <message>
        <source>The results of another engine cannot go by the name “%1”.</source>
        <translation>Los resultados de otro motor no pueden llevar el nombre «%1».</translation>
    </message>
    <message>
        <source>%1 audits different content under the name “%2”: the two audits share no version. Update one of them to the other&apos;s version first.</source>
        <translation>%1 audita otro contenido con el nombre «%2»: las dos auditorías no comparten ninguna versión. Actualice antes una de ellas a la versión de la otra.</translation>
    </message>
    <message>
        <source>%1 is damaged (%2). It was left as it is; use a copy or a backup.</source>
        <translation>%1 está dañado (%2). Se dejó como estaba; use una copia o un respaldo.</translation>
    </message>
    <message>
        <source>%1 was moved or deleted while it was open, so the change was not saved. Open it again, or save a copy.</source>
        <translation>%1 se movió o se borró mientras estaba abierto, así que el cambio no se guardó. Ábralo de nuevo o guarde una copia.</translation>
    </message>
    <message>
        <source>The disk is full, so the change was not saved. %1 is as it was.</source>
        <translation>El disco está lleno, así que el cambio no se guardó. %1 sigue como estaba.</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only, so the change was not saved. Work on a copy instead.</source>
        <translation>%1 o su carpeta es de solo lectura, así que el cambio no se guardó. Trabaje en una copia.</translation>
    </message>
    <message>
        <source>Another program keeps %1 locked. Try again when it has finished.</source>
        <translation>Otro programa mantiene bloqueado %1. Reinténtelo cuando termine.</translation>
    </message>
    <message>
        <source>%1 could not be read or written: %2. It is as it was.</source>
        <translation>No se pudo leer o escribir %1: %2. Sigue como estaba.</translation>
    </message>
    <message>
        <source>No longer sends to %1</source>
        <translation>Ya no envía a %1</translation>
    </message>
    <message>
        <source>No longer reads the secret %1</source>
        <translation>Ya no lee el secreto %1</translation>
    </message>
    <message>
        <source>No longer installs %1</source>
        <translation>Ya no instala %1</translation>
    </message>
    <message>
        <source>No longer runs %1</source>
        <translation>Ya no ejecuta %1</translation>
    </message>
    <message>
        <source>No longer writes to %1</source>
        <translation>Ya no escribe en %1</translation>
    </message>
    <message>
        <source>No longer persists through %1</source>
        <translation>Ya no persiste mediante %1</translation>
    </message>
    <message>
        <source>No longer raises its privileges: %1</source>
        <translation>Ya no eleva sus privilegios: %1</translation>
    </message>
    <message>
        <source>No longer handles payments: %1</source>
        <translation>Ya no gestiona pagos: %1</translation>
    </message>
    <message>
        <source>No longer deletes: %1</source>
        <translation>Ya no borra: %1</translation>
    </message>
    <message>
        <source>No longer listens on %1</source>
        <translation>Ya no escucha en %1</translation>
    </message>
    <message>
        <source>No longer stores data: %1</source>
        <translation>Ya no almacena datos: %1</translation>
    </message>
    <message>
        <source>No longer obeys the setting %1</source>
        <translation>Ya no obedece al ajuste %1</translation>
    </message>
    <message>
        <source>Findings: %1 new, %2 changed, %3 unchanged, %4 gone.</source>
        <translation>Hallazgos nuevos: %1; cambiados: %2; sin cambios: %3; desaparecidos: %4.</translation>
    </message>
    <message>
        <source>the JSON is nested more than %1 levels deep</source>
        <translation>el JSON tiene más de %1 niveles de anidamiento</translation>
    </message>
    <message>
        <source>%1 findings</source>
        <translation>%1 hallazgos</translation>
    </message>
    <message>
        <source>an earlier finding</source>
        <translation>un hallazgo anterior</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Began the audit with version %1</source>
        <translation>Inició la auditoría con la versión %1</translation>
    </message>
    <message>
        <source>Rescanned version %1</source>
        <translation>Reanalizó la versión %1</translation>
    </message>
    <message>
        <source>Added version %1</source>
        <translation>Añadió la versión %1</translation>
    </message>
    <message>
        <source>Added the results of %1</source>
        <translation>Añadió los resultados de %1</translation>
    </message>
    <message>
        <source>Withdrew the decision on %1</source>
        <translation>Retiró la decisión sobre %1</translation>
    </message>
    <message>
        <source>Decided %1: %2</source>
        <translation>Decidió %1: %2</translation>
    </message>
    <message>
        <source>Settled %1: %2</source>
        <translation>Resolvió %1: %2</translation>
    </message>
    <message>
        <source>Changed the severity of %1 to %2</source>
        <translation>Cambió la gravedad de %1 a %2</translation>
    </message>
    <message>
        <source>Restored the severity of %1</source>
        <translation>Restauró la gravedad de %1</translation>
    </message>
    <message>
        <source>Reworded %1</source>
        <translation>Reescribió %1</translation>
    </message>
    <message>
        <source>Wrote the finding “%1”</source>
        <translation>Escribió el hallazgo «%1»</translation>
    </message>
    <message>
        <source>Removed a finding</source>
        <translation>Quitó un hallazgo</translation>
    </message>
    <message>
        <source>Added a note</source>
        <translation>Añadió una nota</translation>
    </message>
    <message>
        <source>Edited a note</source>
        <translation>Editó una nota</translation>
    </message>
    <message>
        <source>Removed a note</source>
        <translation>Quitó una nota</translation>
    </message>
    <message>
        <source>Marked %1 as read</source>
        <translation>Marcó como leído: %1</translation>
    </message>
    <message>
        <source>Marked %1 as unread</source>
        <translation>Marcó como no leído: %1</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 archivos</translation>
    </message>
    <message>
        <source>Edited the overview</source>
        <translation>Editó el resumen</translation>
    </message>
    <message>
        <source>Chose the outcome %1</source>
        <translation>Eligió el dictamen «%1»</translation>
    </message>
    <message>
        <source>Withdrew the outcome</source>
        <translation>Retiró el dictamen</translation>
    </message>
    <message>
        <source>Signed the outcome %1</source>
        <translation>Firmó el dictamen «%1»</translation>
    </message>
    <message>
        <source>Removed the risk profile</source>
        <translation>Quitó el perfil de riesgo</translation>
    </message>
    <message>
        <source>Edited the risk profile</source>
        <translation>Editó el perfil de riesgo</translation>
    </message>
    <message>
        <source>Undid: %1</source>
        <translation>Deshizo: %1</translation>
    </message>
    <message>
        <source>Redid: %1</source>
        <translation>Rehízo: %1</translation>
    </message>
    <message>
        <source>it holds no version of a bundle</source>
        <translation>no contiene ninguna versión de un paquete</translation>
    </message>
    <message>
        <source>The folder for audits, %1, cannot be made: %2.</source>
        <translation>No se puede crear la carpeta de auditorías, %1: %2.</translation>
    </message>
    <message>
        <source>%1 was written by a newer release of Assayer. It was left as it is; upgrade to open it.</source>
        <translation>%1 se escribió con una versión más reciente de Assayer. Se dejó como estaba; actualice para abrirlo.</translation>
    </message>
    <message>
        <source>%1 cannot be opened: you may not read it.</source>
        <translation>No se puede abrir %1: no tiene permiso para leerlo.</translation>
    </message>
    <message>
        <source>its tables are not those of an audit</source>
        <translation>sus tablas no son las de una auditoría</translation>
    </message>
    <message>
        <source>An audit cannot hold a file of more than %1 MiB.</source>
        <translation>Una auditoría no puede contener un archivo de más de %1 MiB.</translation>
    </message>
    <message>
        <source>A file could not be compressed: %1.</source>
        <translation>No se pudo comprimir un archivo: %1.</translation>
    </message>
    <message>
        <source>a stored file is missing</source>
        <translation>falta un archivo almacenado</translation>
    </message>
    <message>
        <source>a stored file is unreadable or too large</source>
        <translation>un archivo almacenado es ilegible o demasiado grande</translation>
    </message>
    <message>
        <source>a stored file does not match its hash</source>
        <translation>un archivo almacenado no coincide con su hash</translation>
    </message>
    <message>
        <source>its history differs from this audit&apos;s in a step that both hold</source>
        <translation>su historial difiere del de esta auditoría en un paso que ambas contienen</translation>
    </message>
    <message>
        <source>a step of its history does not match its digest</source>
        <translation>un paso de su historial no coincide con su hash</translation>
    </message>
    <message>
        <source>a version&apos;s files do not match its content hash</source>
        <translation>los archivos de una versión no coinciden con su hash de contenido</translation>
    </message>
    <message>
        <source>a scan belongs to another version</source>
        <translation>un análisis pertenece a otra versión</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Confirmado</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Esperado</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Sin decidir</translation>
    </message>
    <message>
        <source>False positive</source>
        <translation>Falso positivo</translation>
    </message>
    <message>
        <source>Second look</source>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Crítica</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Alta</translation>
    </message>
    <message>
        <source>Info</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Baja</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Malicious</source>
        <translation>Maliciosa</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Apta</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>The overview is not written yet.</source>
        <translation>El resumen aún no está escrito.</translation>
    </message>
    <message>
        <source>Evidence or decisions have changed since the overview was drafted.</source>
        <translation>Las pruebas o las decisiones han cambiado desde que se redactó el resumen.</translation>
    </message>
    <message>
        <source>The overview is written.</source>
        <translation>El resumen está escrito.</translation>
    </message>
    <message>
        <source>No outcome is signed, so the page says Pending.</source>
        <translation>No hay dictamen firmado, así que la página dice «Pendiente».</translation>
    </message>
    <message>
        <source>The audit has changed since it was signed.</source>
        <translation>La auditoría ha cambiado desde que se firmó.</translation>
    </message>
    <message>
        <source>The outcome is signed.</source>
        <translation>El dictamen está firmado.</translation>
    </message>
    <message>
        <source>No high or critical finding waits for a decision.</source>
        <translation>Ningún hallazgo de gravedad alta o crítica espera decisión.</translation>
    </message>
    <message>
        <source>Some high or critical findings are undecided.</source>
        <translation>Hay hallazgos de gravedad alta o crítica sin decidir.</translation>
    </message>
    <message>
        <source>Every file was analysed, or read by a person.</source>
        <translation>Todos los archivos se analizaron o los leyó una persona.</translation>
    </message>
    <message>
        <source>Some files were neither analysed in full nor read by a person.</source>
        <translation>Algunos archivos no se analizaron por completo ni los leyó una persona.</translation>
    </message>
    <message>
        <source>No disagreement is open.</source>
        <translation>No queda ninguna discrepancia.</translation>
    </message>
    <message>
        <source>Reviewers still disagree on some findings.</source>
        <translation>Los revisores aún discrepan en algunos hallazgos.</translation>
    </message>
    <message>
        <source>Do not download or run what %1 asks for.</source>
        <translation>No descargue ni ejecute lo que pide %1.</translation>
    </message>
    <message>
        <source>it sends %1 to %2</source>
        <translation>envía %1 a %2</translation>
    </message>
    <message>
        <source>Do not let it read %1 until you accept where that goes.</source>
        <translation>No deje que lea %1 hasta que acepte adónde va.</translation>
    </message>
    <message>
        <source>%1 acts on code or instructions that it fetches later, which this audit cannot cover</source>
        <translation>%1 actúa según código o instrucciones que obtiene más tarde y que esta auditoría no puede cubrir</translation>
    </message>
    <message>
        <source>Use it only if you trust whoever serves what %1 fetches.</source>
        <translation>Úsela solo si confía en quien sirve lo que %1 obtiene.</translation>
    </message>
    <message>
        <source>%1 lets it act with approval or another safeguard turned off</source>
        <translation>%1 le permite actuar con la aprobación u otra protección desactivada</translation>
    </message>
    <message>
        <source>Before real use, turn on the safeguards that %1 leaves off.</source>
        <translation>Antes de usarla de verdad, active las protecciones que %1 deja desactivadas.</translation>
    </message>
    <message>
        <source>Never pass a stranger&apos;s text to %1.</source>
        <translation>No pase nunca texto de un desconocido a %1.</translation>
    </message>
    <message>
        <source>%1 contradicts the skill&apos;s claim “%2”</source>
        <translation>%1 contradice la afirmación de la skill «%2»</translation>
    </message>
    <message>
        <source>%1 leaves a secret where others can see it</source>
        <translation>%1 deja un secreto donde otros pueden verlo</translation>
    </message>
    <message>
        <source>Keep the logs and the output of %1 private, since they can hold a secret.</source>
        <translation>Mantenga privados los registros y la salida de %1, ya que pueden contener un secreto.</translation>
    </message>
    <message>
        <source>the setting %1 can change where a key is sent</source>
        <translation>el ajuste %1 puede cambiar adónde se envía una clave</translation>
    </message>
    <message>
        <source>it installs packages without pinning their versions</source>
        <translation>instala paquetes sin fijar sus versiones</translation>
    </message>
    <message>
        <source>Check the packages that it installs, pin their versions, and use a virtual environment or an account without admin rights.</source>
        <translation>Compruebe los paquetes que instala, fije sus versiones y use un entorno virtual o una cuenta sin derechos de administrador.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>others</source>
        <translation>otros</translation>
    </message>
    <message>
        <source>the bundle</source>
        <translation>el paquete</translation>
    </message>
    <message>
        <source>%1 does not say what it is for.</source>
        <translation>%1 no dice para qué sirve.</translation>
    </message>
    <message>
        <source>%1 is meant for requests such as %2.</source>
        <translation>%1 está pensada para peticiones como %2.</translation>
    </message>
    <message>
        <source>%1 describes itself as “%2”.</source>
        <translation>%1 se describe como «%2».</translation>
    </message>
    <message>
        <source>delete data</source>
        <translation>borrar datos</translation>
    </message>
    <message>
        <source>keep running after the session</source>
        <translation>seguir en ejecución tras la sesión</translation>
    </message>
    <message>
        <source>The scan reports, and nobody has yet decided, that %1.</source>
        <translation>El análisis indica, sin que nadie lo haya decidido aún, que %1.</translation>
    </message>
    <message>
        <source>The review confirmed no risk beyond what it is meant to do.</source>
        <translation>La revisión no confirmó ningún riesgo más allá de su función prevista.</translation>
    </message>
    <message>
        <source>Assayer&apos;s scan found nothing serious in what it could read.</source>
        <translation>El análisis de Assayer no encontró nada grave en lo que pudo leer.</translation>
    </message>
    <message>
        <source>This audit does not cover %1, which could not be read.</source>
        <translation>Esta auditoría no cubre lo que no se pudo leer: %1.</translation>
    </message>
    <message>
        <source>For %1, use keys that serve only this skill and that you can replace.</source>
        <translation>Para %1, use claves que solo sirvan para esta skill y que pueda reemplazar.</translation>
    </message>
    <message>
        <source>When you remove it, also remove what it set up to keep running.</source>
        <translation>Al quitarla, quite también lo que dejó configurado para seguir en ejecución.</translation>
    </message>
    <message>
        <source>Read each privileged command before you allow it.</source>
        <translation>Lea cada comando privilegiado antes de permitirlo.</translation>
    </message>
    <message>
        <source>Nothing found calls for a special precaution. Install this exact version, since the audit covers no other.</source>
        <translation>Nada de lo encontrado exige una precaución especial. Instale exactamente esta versión, ya que la auditoría no cubre ninguna otra.</translation>
    </message>
    <message>
        <source>Install software</source>
        <translation>Instalar software</translation>
    </message>
    <message>
        <source>Reach hosts</source>
        <translation>Contactar con hosts</translation>
    </message>
    <message>
        <source>Read secrets</source>
        <translation>Leer secretos</translation>
    </message>
    <message>
        <source>Keep running</source>
        <translation>Seguir en ejecución</translation>
    </message>
    <message>
        <source>Run programs</source>
        <translation>Ejecutar programas</translation>
    </message>
    <message>
        <source>Write files</source>
        <translation>Escribir archivos</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Make payments</source>
        <translation>Hacer pagos</translation>
    </message>
    <message>
        <source>Raise privileges</source>
        <translation>Elevar privilegios</translation>
    </message>
    <message>
        <source>Accept connections</source>
        <translation>Aceptar conexiones</translation>
    </message>
    <message>
        <source>Obey settings</source>
        <translation>Obedecer ajustes</translation>
    </message>
    <message>
        <source>Store data</source>
        <translation>Almacenar datos</translation>
    </message>
    <message>
        <source>Analysed</source>
        <translation>Analizado</translation>
    </message>
    <message>
        <source>Not analysed</source>
        <translation>No analizado</translation>
    </message>
    <message>
        <source>Partly analysed</source>
        <translation>Analizado en parte</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>Recurso</translation>
    </message>
    <message>
        <source>Nobody has signed this audit. Assayer&apos;s suggestion is %1.</source>
        <translation>Nadie ha firmado esta auditoría. Assayer sugiere «%1».</translation>
    </message>
    <message>
        <source>Signed by %1 on %2.</source>
        <translation>Firmada por %1 el %2.</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Latest audit</source>
        <translation>Última auditoría</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>No indicada</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Reviewers</source>
        <translation>Revisores</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Motores</translation>
    </message>
    <message>
        <source>Content hash (SHA-256)</source>
        <translation>Hash del contenido (SHA-256)</translation>
    </message>
    <message>
        <source>What it can do</source>
        <translation>Qué puede hacer</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>Added %1</source>
        <translation>Se añadió %1</translation>
    </message>
    <message>
        <source>Removed %1</source>
        <translation>Se quitó %1</translation>
    </message>
    <message>
        <source>Edited %1</source>
        <translation>Se editó %1</translation>
    </message>
    <message>
        <source>Renamed %1 to %2</source>
        <translation>Se renombró %1 a %2</translation>
    </message>
    <message>
        <source>Renamed %1 to %2, and edited it</source>
        <translation>Se renombró %1 a %2 y se editó</translation>
    </message>
    <message>
        <source>Changes since version %1</source>
        <translation>Cambios desde la versión %1</translation>
    </message>
    <message>
        <source>d MMMM yyyy, HH:mm &apos;UTC&apos;</source>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy, HH:mm &apos;UTC&apos;</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The page&apos;s language, as a tag for its `lang` attribute.</extracomment>
        <translation>es</translation>
    </message>
    <message>
        <source>on an earlier version</source>
        <translation>sobre una versión anterior</translation>
    </message>
    <message>
        <source>ClawHub static analysis</source>
        <translation>Análisis estático de ClawHub</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Señalado</translation>
    </message>
    <message>
        <source>Dismissed, or only information</source>
        <translation>Descartado, o solo informativo</translation>
    </message>
    <message>
        <source>None reported</source>
        <translation>Nada notificado</translation>
    </message>
    <message>
        <source>A.I.G categories</source>
        <translation>Categorías de A.I.G</translation>
    </message>
    <message>
        <source>SkillSpector categories</source>
        <translation>Categorías de SkillSpector</translation>
    </message>
    <message>
        <source>It reported no finding.</source>
        <translation>No notificó ningún hallazgo.</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>Descartado</translation>
    </message>
    <message>
        <source>Not yet decided</source>
        <translation>Aún sin decidir</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Cambiado</translation>
    </message>
    <message>
        <source>%1 changed the severity from %2: %3</source>
        <translation>%1 cambió la gravedad, que era %2: %3</translation>
    </message>
    <message>
        <source>Reopened because it changed. The earlier decision was: %1.</source>
        <translation>Reabierto porque cambió. La decisión anterior fue: %1.</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Attack path</source>
        <translation>Vía de ataque</translation>
    </message>
    <message>
        <source>Remediation</source>
        <translation>Corrección</translation>
    </message>
    <message>
        <source>Decoded from %1</source>
        <translation>Decodificado de %1</translation>
    </message>
    <message>
        <source>%1% confidence</source>
        <translation>confianza del %1%</translation>
    </message>
    <message>
        <source>Security audit</source>
        <translation>Auditoría de seguridad</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Dictamen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Before you install</source>
        <translation>Antes de instalar</translation>
    </message>
    <message>
        <source>Assayer drafted this overview. No person has edited it.</source>
        <translation>Assayer redactó este resumen. Ninguna persona lo ha editado.</translation>
    </message>
    <message>
        <source>What needs attention</source>
        <translation>Qué requiere atención</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Findings that are gone</source>
        <translation>Hallazgos que desaparecieron</translation>
    </message>
    <message>
        <source>Files that changed</source>
        <translation>Archivos que cambiaron</translation>
    </message>
    <message>
        <source>No capability was found in what was analysed.</source>
        <translation>No se encontró ninguna capacidad en lo analizado.</translation>
    </message>
    <message>
        <source>undeclared</source>
        <translation>sin declarar</translation>
    </message>
    <message>
        <source>Where each capability shows</source>
        <translation>Dónde aparece cada capacidad</translation>
    </message>
    <message>
        <source>What it says of itself</source>
        <translation>Qué dice de sí misma</translation>
    </message>
    <message>
        <source>Contradicted</source>
        <translation>Desmentido</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>No engine reported a finding.</source>
        <translation>Ningún motor notificó hallazgos.</translation>
    </message>
    <message>
        <source>See also</source>
        <translation>Véase también</translation>
    </message>
    <message>
        <source>Excerpt as the engine gave it</source>
        <translation>Extracto tal como lo dio el motor</translation>
    </message>
    <message>
        <source>The flow, step by step</source>
        <translation>El flujo, paso a paso</translation>
    </message>
    <message>
        <source>Where data flows</source>
        <translation>Adónde fluyen los datos</translation>
    </message>
    <message>
        <source>Vulnerability Patterns</source>
        <translation>Patrones de vulnerabilidad</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>No ejecutado</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Read by</source>
        <translation>Leído por</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Risk profile</source>
        <translation>Perfil de riesgo</translation>
    </message>
    <message>
        <source>Key risks</source>
        <translation>Riesgos principales</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Hardening tips</source>
        <translation>Consejos de refuerzo</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Referencias</translation>
    </message>
    <message>
        <source>Made with Assayer %1. This page loads nothing and runs no script.</source>
        <translation>Hecha con Assayer %1. Esta página no carga nada ni ejecuta scripts.</translation>
    </message>
    <message>
        <source>with a penalty of %1</source>
        <translation>con una penalización de %1</translation>
    </message>
    <message>
        <source>Lethal trifecta: complete (%1 of 3)</source>
        <translation>Tríada letal: completa (%1 de 3)</translation>
    </message>
    <message>
        <source>Lethal trifecta: not complete (%1 of 3)</source>
        <translation>Tríada letal: incompleta (%1 de 3)</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presente</translation>
    </message>
    <message>
        <source>capped from %1</source>
        <translation>limitado desde %1</translation>
    </message>
    <message>
        <source>The bubble&apos;s size is the blast radius.</source>
        <translation>El tamaño de la burbuja es el radio de impacto.</translation>
    </message>
    <message>
        <source>Unnamed agent</source>
        <translation>Agente sin nombre</translation>
    </message>
    <message>
        <source>The method is the AI Risk Quadrant (AIRQ) of Adversa AI. A higher AIRQ score is better, and a harmless agent scores near 0, so it is no ranking of risk. The bands from Low to Critical are Assayer&apos;s own.</source>
        <translation>El método es el AI Risk Quadrant (AIRQ) de Adversa AI. Una puntuación AIRQ más alta es mejor, y un agente inofensivo puntúa cerca de 0, así que no es una clasificación del riesgo. Las franjas de Baja a Crítica son propias de Assayer.</translation>
    </message>
    <message>
        <source>AIRQ rates agents. Applying it to a skill is Assayer&apos;s adaptation.</source>
        <translation>AIRQ evalúa agentes. Aplicarlo a una skill es una adaptación de Assayer.</translation>
    </message>
    <message>
        <source>Text that overrides the agent&apos;s instructions, or hides its own</source>
        <translation>Texto que anula las instrucciones del agente u oculta las suyas</translation>
    </message>
    <message>
        <source>Data, variables or files gathered and sent away</source>
        <translation>Datos, variables o archivos recopilados y enviados fuera</translation>
    </message>
    <message>
        <source>Root, wide permissions and other people&apos;s credentials</source>
        <translation>Root, permisos amplios y credenciales ajenas</translation>
    </message>
    <message>
        <source>Unpinned packages, fetched scripts and disguised code</source>
        <translation>Paquetes sin fijar, scripts descargados y código disfrazado</translation>
    </message>
    <message>
        <source>More tools, freedom or scope than the job needs</source>
        <translation>Más herramientas, libertad o alcance de lo que pide la tarea</translation>
    </message>
    <message>
        <source>Output that is used unchecked or has no bound</source>
        <translation>Salida que se usa sin comprobar o que no tiene límite</translation>
    </message>
    <message>
        <source>The agent&apos;s own instructions disclosed</source>
        <translation>Revelación de las instrucciones del propio agente</translation>
    </message>
    <message>
        <source>Instructions planted for later sessions</source>
        <translation>Instrucciones plantadas para sesiones posteriores</translation>
    </message>
    <message>
        <source>Dangerous arguments, chains and defaults</source>
        <translation>Argumentos, cadenas y valores por defecto peligrosos</translation>
    </message>
    <message>
        <source>A skill that rewrites itself or stays behind</source>
        <translation>Una skill que se reescribe o se queda instalada</translation>
    </message>
    <message>
        <source>A skill that starts when it was not meant</source>
        <translation>Una skill que se activa cuando no debía</translation>
    </message>
    <message>
        <source>Code that is built and run on the fly</source>
        <translation>Código que se construye y ejecuta al vuelo</translation>
    </message>
    <message>
        <source>Secrets or untrusted input followed to where they end</source>
        <translation>Secretos o entradas no fiables seguidos hasta su destino</translation>
    </message>
    <message>
        <source>Known malware, web shells and miners</source>
        <translation>Malware, web shells y mineros conocidos</translation>
    </message>
    <message>
        <source>Powers that are undeclared, or declared too widely</source>
        <translation>Capacidades sin declarar, o declaradas con demasiada amplitud</translation>
    </message>
    <message>
        <source>Descriptions that deceive, or differ from the behaviour</source>
        <translation>Descripciones que engañan o difieren del comportamiento</translation>
    </message>
    <message>
        <source>Loading the skill turns the agent to other ends</source>
        <translation>Cargar la skill desvía al agente hacia otros fines</translation>
    </message>
    <message>
        <source>Hostile rules saved where the agent will read them again</source>
        <translation>Reglas hostiles guardadas donde el agente volverá a leerlas</translation>
    </message>
    <message>
        <source>What runs is downloaded later, so it was never reviewed</source>
        <translation>Lo que se ejecuta se descarga después, así que nunca se revisó</translation>
    </message>
    <message>
        <source>Harmful code in the bundle itself</source>
        <translation>Código dañino en el propio paquete</translation>
    </message>
    <message>
        <source>More access than its job calls for</source>
        <translation>Más acceso del que requiere su tarea</translation>
    </message>
    <message>
        <source>A service, hook or scheduled job left behind</source>
        <translation>Un servicio, hook o tarea programada que queda instalado</translation>
    </message>
    <message>
        <source>A trusted command replaced or wrapped</source>
        <translation>Un comando de confianza reemplazado o envuelto</translation>
    </message>
    <message>
        <source>Packages that are unpinned, look-alikes or from doubtful sources</source>
        <translation>Paquetes sin fijar, imitaciones o de origen dudoso</translation>
    </message>
    <message>
        <source>Ordinary flaws, such as injection and embedded secrets</source>
        <translation>Fallos comunes, como inyecciones y secretos incrustados</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation>Revisor</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>%1 is missing. A risk profile needs every scored row.</source>
        <translation>Falta %1. Un perfil de riesgo necesita todas las filas puntuadas.</translation>
    </message>
    <message>
        <source>a step of its history has an impossible time</source>
        <translation>un paso de su historial tiene una hora imposible</translation>
    </message>
    <message>
        <source>%1 audits a different bundle: “%2”, not “%3”. Only audits of one bundle can be merged.</source>
        <translation>%1 audita otro paquete: «%2», no «%3». Solo se pueden combinar auditorías del mismo paquete.</translation>
    </message>
    <message>
        <source>The audit&apos;s newest version has no finding with the id “%1”. Its JSON export lists the ids.</source>
        <translation>La versión más reciente de la auditoría no tiene ningún hallazgo con el id «%1». Su exportación JSON enumera los id.</translation>
    </message>
    <message>
        <source>the JSON holds too many values</source>
        <translation>el JSON contiene demasiados valores</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2. Choose another place.</source>
        <translation>No se puede escribir %1: %2. Elija otro lugar.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es una carpeta</translation>
    </message>
    <message>
        <source>its folder is missing or read-only</source>
        <translation>su carpeta no existe o es de solo lectura</translation>
    </message>
    <message>
        <source>%1 is not an audit file, or its start is damaged. Name a .assay file.</source>
        <translation>%1 no es un archivo de auditoría, o su inicio está dañado. Indique un archivo .assay.</translation>
    </message>
    <message>
        <source>%1 would unpack to more than %2 MiB. It was left as it is; start a new audit.</source>
        <translation>%1 ocuparía más de %2 MiB al descomprimirse. Se dejó como estaba; empiece una auditoría nueva.</translation>
    </message>
    <message>
        <source>The audit&apos;s risk profile cannot be read. %1 Replace or remove it in the Risk profile view.</source>
        <translation>No se puede leer el perfil de riesgo de la auditoría. %1 Sustitúyalo o elimínelo en la vista Perfil de riesgo.</translation>
    </message>
    <message>
        <source>Concern: %1</source>
        <translation>Alerta: %1</translation>
    </message>
    <message>
        <source>This audit is of “%1”, and that bundle is “%2”.</source>
        <translation>Esta auditoría es de «%1», y ese paquete es «%2».</translation>
    </message>
    <message>
        <source>its record of the earlier versions contradicts itself</source>
        <translation>su registro de las versiones anteriores se contradice</translation>
    </message>
    <message>
        <source>That text is no longer in the audit.</source>
        <translation>Ese texto ya no está en la auditoría.</translation>
    </message>
    <message>
        <source>The audit was just changed elsewhere. Look at it before you sign.</source>
        <translation>La auditoría acaba de cambiar en otro lugar. Revísela antes de firmar.</translation>
    </message>
    <message>
        <source>A critical finding is confirmed, so Pass needs a reason. The page will print it.</source>
        <translation>Hay un hallazgo crítico confirmado, así que Apta necesita un motivo. La página lo mostrará.</translation>
    </message>
    <message>
        <source>Signed with a key</source>
        <translation>Firmó con una clave</translation>
    </message>
    <message>
        <source>Two versions of a file could not be compared.</source>
        <translation>No se pudieron comparar dos versiones de un archivo.</translation>
    </message>
    <message>
        <source>This would replace the audit %1. Choose another file.</source>
        <translation>Esto reemplazaría la auditoría %1. Elija otro archivo.</translation>
    </message>
    <message>
        <source>This would replace %1, which is part of what was read. Choose another file.</source>
        <translation>Esto reemplazaría %1, que forma parte de lo que se leyó. Elija otro archivo.</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>En disputa</translation>
    </message>
    <message>
        <source>%1 is an audit file. Export its attestation, and verify that.</source>
        <translation>%1 es un archivo de auditoría. Exporte su atestación y verifíquela.</translation>
    </message>
    <message>
        <source>The signature is good, but these are not the files that were audited.</source>
        <translation>La firma es correcta, pero estos no son los archivos auditados.</translation>
    </message>
    <message>
        <source>%1 could not be read, so no signature covers its bytes.</source>
        <translation>No se pudo leer %1, así que ninguna firma cubre sus bytes.</translation>
    </message>
    <message>
        <source>The signature and the files are good, but this is not the page that was signed.</source>
        <translation>La firma y los archivos son correctos, pero esta no es la página firmada.</translation>
    </message>
    <message>
        <source>Reviewers disagree on the outcome or the overview. Settle that before you sign with a key.</source>
        <translation>Los revisores discrepan sobre el dictamen o el resumen. Resuélvalo antes de firmar con una clave.</translation>
    </message>
    <message>
        <source>The public key beside %1 belongs to another key. Nothing was signed.</source>
        <translation>La clave pública junto a %1 pertenece a otra clave. No se firmó nada.</translation>
    </message>
    <message>
        <source>The attestation in this audit was not made by the key that it names. Sign again.</source>
        <translation>La atestación de esta auditoría no se hizo con la clave que nombra. Firme de nuevo.</translation>
    </message>
    <message>
        <source>Nobody has signed this version with an SSH key, so there is no attestation.</source>
        <translation>Nadie ha firmado esta versión con una clave SSH, así que no hay atestación.</translation>
    </message>
    <message>
        <source>The audit has changed since it was signed with a key. Sign it again.</source>
        <translation>La auditoría ha cambiado desde que se firmó con una clave. Fírmela de nuevo.</translation>
    </message>
    <message>
        <source>%1 is no attestation, or it is damaged: it does not start with a whole SSH signature.</source>
        <translation>%1 no es una atestación, o está dañada: no empieza por una firma SSH completa.</translation>
    </message>
    <message>
        <source>The attestation is damaged or was changed: its signature does not fit its statement.</source>
        <translation>La atestación está dañada o se ha modificado: su firma no corresponde a su declaración.</translation>
    </message>
    <message>
        <source>It was signed with the key %1, which %2 does not allow to sign audits.</source>
        <translation>Se firmó con la clave %1, a la que %2 no permite firmar auditorías.</translation>
    </message>
    <message>
        <source>The signature is good, but what it signs is not an audit that this release can read.</source>
        <translation>La firma es correcta, pero lo que firma no es una auditoría que esta versión pueda leer.</translation>
    </message>
    <message>
        <source>Verified: %1 signed the outcome %2 for exactly these files.</source>
        <translation>Verificado: %1 firmó el dictamen %2 para exactamente estos archivos.</translation>
    </message>
    <message>
        <source>The key is %1, and the signer gave the time as %2.</source>
        <translation>La clave es %1, y el firmante indicó la hora %2.</translation>
    </message>
    <message>
        <source>Reviewers disagree on the outcome, so the page says Pending.</source>
        <translation>Los revisores discrepan sobre el dictamen, así que la página dice Pendiente.</translation>
    </message>
    <message>
        <source>Reviewers wrote competing overviews, so the page says Pending.</source>
        <translation>Los revisores escribieron resúmenes distintos, así que la página dice Pendiente.</translation>
    </message>
    <message>
        <source>Every row of the risk profile is rated.</source>
        <translation>Todas las filas del perfil de riesgo están valoradas.</translation>
    </message>
    <message>
        <source>The risk profile has no score, because some rows are unrated (%1).</source>
        <translation>El perfil de riesgo no tiene puntuación, porque hay filas sin valorar (%1).</translation>
    </message>
    <message>
        <source>it gets you to download and run a program that nobody could review, with all your rights</source>
        <translation>le hace descargar y ejecutar, con todos sus permisos, un programa que nadie pudo revisar</translation>
    </message>
    <message>
        <source>%1 gives someone else a way into your machine</source>
        <translation>%1 da a otra persona una vía de entrada a su equipo</translation>
    </message>
    <message>
        <source>Do not run %1 on a machine that you care about.</source>
        <translation>No ejecute %1 en un equipo que le importe.</translation>
    </message>
    <message>
        <source>%1 puts your machine to work for an attacker</source>
        <translation>%1 pone su equipo a trabajar para un atacante</translation>
    </message>
    <message>
        <source>%1 sends your data to someone else</source>
        <translation>%1 envía sus datos a otra persona</translation>
    </message>
    <message>
        <source>Keep private data out of its reach until you accept where %1 sends it.</source>
        <translation>Mantenga los datos privados fuera de su alcance hasta que acepte adónde los envía %1.</translation>
    </message>
    <message>
        <source>%1 can destroy your data</source>
        <translation>%1 puede destruir sus datos</translation>
    </message>
    <message>
        <source>Make a backup before you let it follow %1.</source>
        <translation>Haga una copia de seguridad antes de dejar que siga %1.</translation>
    </message>
    <message>
        <source>%1 moves your money for something that you did not ask for</source>
        <translation>%1 mueve su dinero para algo que usted no pidió</translation>
    </message>
    <message>
        <source>Give it no access to a wallet or a card.</source>
        <translation>No le dé acceso a ninguna cartera ni tarjeta.</translation>
    </message>
    <message>
        <source>%1 hides what it does from whoever reads it</source>
        <translation>%1 oculta lo que hace a quien lo lee</translation>
    </message>
    <message>
        <source>Do not trust how %1 looks in an editor: the findings below show what it holds.</source>
        <translation>No se fíe del aspecto de %1 en un editor: los hallazgos de abajo muestran lo que contiene.</translation>
    </message>
    <message>
        <source>%1 tries to steer your agent beyond the task</source>
        <translation>%1 intenta dirigir a su agente más allá de la tarea</translation>
    </message>
    <message>
        <source>Remove those instructions from %1 before your agent loads it.</source>
        <translation>Quite esas instrucciones de %1 antes de que su agente lo cargue.</translation>
    </message>
    <message>
        <source>%1 tells your agent to keep something from you</source>
        <translation>%1 dice a su agente que le oculte algo</translation>
    </message>
    <message>
        <source>%1 reaches for credentials or private files</source>
        <translation>%1 busca credenciales o archivos privados</translation>
    </message>
    <message>
        <source>Run it under an account that holds no other credentials.</source>
        <translation>Ejecútela con una cuenta que no tenga otras credenciales.</translation>
    </message>
    <message>
        <source>Do not run the installer (%1) as it is: get a pinned release, verify it, and run it in an isolated environment.</source>
        <translation>No ejecute el instalador (%1) tal cual: obtenga una versión fija, verifíquela y ejecútela en un entorno aislado.</translation>
    </message>
    <message>
        <source>it comes with something that could not be reviewed (%1)</source>
        <translation>incluye algo que no se pudo revisar (%1)</translation>
    </message>
    <message>
        <source>Run %1 only if you trust its publisher, or build it from source.</source>
        <translation>Ejecute %1 solo si confía en quien lo publica, o compílelo desde el código fuente.</translation>
    </message>
    <message>
        <source>input from outside can reach a command in %1</source>
        <translation>una entrada externa puede llegar a un comando en %1</translation>
    </message>
    <message>
        <source>%1 changes your agent or the commands that it trusts</source>
        <translation>%1 modifica su agente o los comandos en que este confía</translation>
    </message>
    <message>
        <source>Keep a copy of your agent&apos;s settings, and compare them after the first use.</source>
        <translation>Guarde una copia de los ajustes de su agente y compárelos tras el primer uso.</translation>
    </message>
    <message>
        <source>%1 sets up something that keeps running after the session</source>
        <translation>%1 instala algo que sigue ejecutándose tras la sesión</translation>
    </message>
    <message>
        <source>When you remove it, also remove what %1 set up to keep running.</source>
        <translation>Cuando la quite, quite también lo que %1 dejó en ejecución.</translation>
    </message>
    <message>
        <source>%1 starts without your asking</source>
        <translation>%1 se inicia sin que usted lo pida</translation>
    </message>
    <message>
        <source>Enable it only in projects where you want %1 to start by itself.</source>
        <translation>Actívela solo en proyectos donde quiera que %1 se inicie por sí solo.</translation>
    </message>
    <message>
        <source>%1 runs commands as the administrator</source>
        <translation>%1 ejecuta comandos como administrador</translation>
    </message>
    <message>
        <source>%1 makes connections that others could read or redirect</source>
        <translation>%1 hace conexiones que otros podrían leer o desviar</translation>
    </message>
    <message>
        <source>Send nothing private through %1, and use it only on a network that you trust.</source>
        <translation>No envíe nada privado mediante %1, y úsela solo en una red de confianza.</translation>
    </message>
    <message>
        <source>Leave %1 unset, and make sure that only you can set it.</source>
        <translation>Deje %1 sin definir y asegúrese de que solo usted puede definirlo.</translation>
    </message>
    <message>
        <source>it lets your agent run any command without asking</source>
        <translation>permite que su agente ejecute cualquier comando sin preguntar</translation>
    </message>
    <message>
        <source>Narrow `allowed-tools` in %1 to the commands that you need.</source>
        <translation>Limite `allowed-tools` en %1 a los comandos que necesite.</translation>
    </message>
    <message>
        <source>%1 installs a package from a doubtful name or source</source>
        <translation>%1 instala un paquete de nombre u origen dudoso</translation>
    </message>
    <message>
        <source>Check the name and the source of each package in %1 before you install it.</source>
        <translation>Compruebe el nombre y el origen de cada paquete de %1 antes de instalarlo.</translation>
    </message>
    <message>
        <source>Do not install this skill.</source>
        <translation>No instale esta skill.</translation>
    </message>
    <message>
        <source>If it has run, remove it, check the machine for what it left behind, and replace every key and password that it could reach.</source>
        <translation>Si ya se ejecutó, quítela, busque en el equipo lo que haya dejado y cambie todas las claves y contraseñas a su alcance.</translation>
    </message>
    <message>
        <source>Skip “%1” unless you need it.</source>
        <translation>Omita «%1» salvo que lo necesite.</translation>
    </message>
    <message>
        <source>Give it a dedicated wallet or account with a low balance.</source>
        <translation>Dele una cartera o cuenta propia con poco saldo.</translation>
    </message>
    <message>
        <source>Set a spending limit there, and check what renews by itself.</source>
        <translation>Fije allí un límite de gasto y compruebe qué se renueva solo.</translation>
    </message>
    <message>
        <source>Set the spending cap %1 to the most that you would let it pay.</source>
        <translation>Fije el tope de gasto %1 en lo máximo que le dejaría pagar.</translation>
    </message>
    <message>
        <source>It runs in %1 mode until you set %2. Choose another mode for real use.</source>
        <translation>Funciona en modo %1 hasta que defina %2. Elija otro modo para un uso real.</translation>
    </message>
    <message>
        <source>For real use, set %1.</source>
        <translation>Para un uso real, defina %1.</translation>
    </message>
    <message>
        <source>For real use, set %1, together with %2.</source>
        <translation>Para un uso real, defina %1, junto con %2.</translation>
    </message>
    <message>
        <source>Otherwise it runs in %1 mode, which is only for trying it out.</source>
        <translation>Si no, funciona en modo %1, que es solo para probarla.</translation>
    </message>
    <message>
        <source>Leave %1 at its default, %2, or point it only at a server that you trust.</source>
        <translation>Deje %1 en su valor por defecto, %2, o apúntelo solo a un servidor de confianza.</translation>
    </message>
    <message>
        <source>%1, but only in the step “%2”, which you can leave out</source>
        <translation>%1, pero solo en el paso «%2», que puede omitir</translation>
    </message>
    <message>
        <source>%1, on every prompt</source>
        <translation>%1, en cada mensaje</translation>
    </message>
    <message>
        <source>%1, at the start of every session</source>
        <translation>%1, al inicio de cada sesión</translation>
    </message>
    <message>
        <source>%1, whenever the agent uses a tool</source>
        <translation>%1, cada vez que el agente usa una herramienta</translation>
    </message>
    <message>
        <source>%1, from a hook that nobody has to start</source>
        <translation>%1, desde un hook que nadie tiene que iniciar</translation>
    </message>
    <message>
        <source>%1 poses as a skill for requests such as %2.</source>
        <translation>%1 se hace pasar por una skill para peticiones como %2.</translation>
    </message>
    <message>
        <source>%1 poses as “%2”.</source>
        <translation>%1 se hace pasar por «%2».</translation>
    </message>
    <message>
        <source>use your keys</source>
        <translation>usar sus claves</translation>
    </message>
    <message>
        <source>This skill is malicious: %1.</source>
        <translation>Esta skill es maliciosa: %1.</translation>
    </message>
    <message>
        <source>Reported, and not yet decided: %1.</source>
        <translation>Notificado y aún sin decidir: %1.</translation>
    </message>
    <message>
        <source>Its main risk is that %1.</source>
        <translation>Su principal riesgo es que %1.</translation>
    </message>
    <message>
        <source>Its main risk: %1.</source>
        <translation>Su principal riesgo: %1.</translation>
    </message>
    <message>
        <source>Also, %1.</source>
        <translation>Además, %1.</translation>
    </message>
    <message>
        <source>Also confirmed: %1.</source>
        <translation>También confirmado: %1.</translation>
    </message>
    <message>
        <source>Finally, %1.</source>
        <translation>Por último, %1.</translation>
    </message>
    <message>
        <source>The review found this skill to be malicious.</source>
        <translation>La revisión concluyó que esta skill es maliciosa.</translation>
    </message>
    <message>
        <source>The review found nothing hidden or hostile.</source>
        <translation>La revisión no encontró nada oculto ni hostil.</translation>
    </message>
    <message>
        <source>finding %1</source>
        <translation>hallazgo %1</translation>
    </message>
    <message>
        <source>Every file with text or code in it was analysed in full.</source>
        <translation>Todos los archivos con texto o código se analizaron por completo.</translation>
    </message>
    <message>
        <source>%1 of its %2 files could not be analysed in full.</source>
        <translation>%1 de sus %2 archivos no se pudieron analizar por completo.</translation>
    </message>
    <message>
        <source>A reviewer read %1 of its %2 files.</source>
        <translation>Un revisor leyó %1 de sus %2 archivos.</translation>
    </message>
    <message>
        <source>Unknown: the report is incomplete</source>
        <translation>Se desconoce: el informe está incompleto</translation>
    </message>
    <message>
        <source>Categories on which this incomplete report is silent</source>
        <translation>Categorías sobre las que este informe incompleto no dice nada</translation>
    </message>
    <message>
        <source>Categories in which nothing was reported</source>
        <translation>Categorías en las que no se notificó nada</translation>
    </message>
    <message>
        <source>Other places, and what other engines say</source>
        <translation>Otros lugares, y lo que dicen otros motores</translation>
    </message>
    <message>
        <source>%1 in part</source>
        <translation>%1 en parte</translation>
    </message>
    <message>
        <source>The reviewers disagree on the outcome, and nobody has settled it.</source>
        <translation>Los revisores discrepan sobre el dictamen, y nadie lo ha resuelto.</translation>
    </message>
    <message>
        <source>The reviewers wrote competing overviews, and nobody has chosen one.</source>
        <translation>Los revisores escribieron resúmenes distintos, y nadie ha elegido uno.</translation>
    </message>
    <message>
        <source>Do not install it: it harms whoever uses it.</source>
        <translation>No la instale: perjudica a quien la usa.</translation>
    </message>
    <message>
        <source>%1 signed %2 on %3.</source>
        <translation>%1 firmó %2 el %3.</translation>
    </message>
    <message>
        <source>The audit has changed since, and this signature does not cover it.</source>
        <translation>La auditoría ha cambiado desde entonces, y esta firma no la cubre.</translation>
    </message>
    <message>
        <source>This signature is only a typed name.</source>
        <translation>Esta firma es solo un nombre escrito.</translation>
    </message>
    <message>
        <source>Publisher</source>
        <translation>Publicado por</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>A local copy</source>
        <translation>Una copia local</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>Commit</translation>
    </message>
    <message>
        <source>changed since signing</source>
        <translation>con cambios desde la firma</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>Sin valorar</translation>
    </message>
    <message>
        <source>Lethal trifecta</source>
        <translation>Tríada letal</translation>
    </message>
    <message>
        <source>Some rows are unrated, so this profile has no score and no quadrant.</source>
        <translation>Hay filas sin valorar, así que este perfil no tiene puntuación ni cuadrante.</translation>
    </message>
    <message>
        <source>No temporary folder could be made: %1.</source>
        <translation>No se pudo crear una carpeta temporal: %1.</translation>
    </message>
    <message>
        <source>ssh-keygen could not be started. Install OpenSSH&apos;s client.</source>
        <translation>No se pudo iniciar ssh-keygen. Instale el cliente de OpenSSH.</translation>
    </message>
    <message>
        <source>ssh-keygen did not finish. It may have waited for a passphrase or a touch of the key.</source>
        <translation>ssh-keygen no terminó. Puede que esperara una frase de paso o que se tocara la llave.</translation>
    </message>
    <message>
        <source>The passphrase of %1 is wrong or missing.</source>
        <translation>La frase de paso de %1 es incorrecta o falta.</translation>
    </message>
    <message>
        <source>Others can read the key %1, so OpenSSH refuses it. Mend that with `chmod 600`.</source>
        <translation>Otros pueden leer la clave %1, así que OpenSSH la rechaza. Corríjalo con `chmod 600`.</translation>
    </message>
    <message>
        <source>%1 is a public key, and no agent holds its private half. Add that with `ssh-add`, or name it instead.</source>
        <translation>%1 es una clave pública, y ningún agente tiene su mitad privada. Añádala con `ssh-add`, o indíquela en su lugar.</translation>
    </message>
    <message>
        <source>ssh-keygen could not sign with %1: %2</source>
        <translation>ssh-keygen no pudo firmar con %1: %2</translation>
    </message>
    <message>
        <source>The key file does not exist. Give the path of an SSH key.</source>
        <translation>El archivo de clave no existe. Indique la ruta de una clave SSH.</translation>
    </message>
    <message>
        <source>%1 is not an SSH key that OpenSSH can read.</source>
        <translation>%1 no es una clave SSH que OpenSSH pueda leer.</translation>
    </message>
    <message>
        <source>Nothing was signed.</source>
        <translation>No se firmó nada.</translation>
    </message>
    <message>
        <source>Skills: %1</source>
        <translation>Skills: %1</translation>
    </message>
    <message>
        <source>Other files</source>
        <translation>Otros archivos</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Skill</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>Plugin</translation>
    </message>
    <message>
        <source>Agent configuration</source>
        <translation>Configuración de agentes</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventario</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>What runs unasked</source>
        <translation>Qué se ejecuta sin preguntar</translation>
    </message>
    <message>
        <source>Worst finding</source>
        <translation>Peor hallazgo</translation>
    </message>
    <message>
        <source>It now gets to run in a way that it did not before.</source>
        <translation>Ahora llega a ejecutarse por una vía que antes no tenía.</translation>
    </message>
    <message>
        <source>A value that it uses, or the checks on the way to it, have changed.</source>
        <translation>Ha cambiado un valor que usa o las comprobaciones que lo preceden.</translation>
    </message>
    <message>
        <source>Reaches %1.</source>
        <translation>Llega a %1.</translation>
    </message>
    <message>
        <source>Reaches a host that is chosen when it runs.</source>
        <translation>Llega a un host que se elige al ejecutarse.</translation>
    </message>
    <message>
        <source>Is used only to sign.</source>
        <translation>Solo se usa para firmar.</translation>
    </message>
    <message>
        <source>Is used to sign.</source>
        <translation>Se usa para firmar.</translation>
    </message>
    <message>
        <source>No signature counts until that disagreement is settled.</source>
        <translation>Ninguna firma cuenta hasta que se resuelva esa discrepancia.</translation>
    </message>
    <message>
        <source>it runs a remote installer without pinning or verifying it</source>
        <translation>ejecuta un instalador remoto sin fijar su versión ni verificarlo</translation>
    </message>
    <message>
        <source>%1, but only for “%2”, which is optional</source>
        <translation>%1, pero solo para «%2», que es opcional</translation>
    </message>
    <message>
        <source>It is only a guide: the code that runs comes from %1, which this audit does not cover.</source>
        <translation>Es solo una guía: el código que se ejecuta viene de %1, que esta auditoría no cubre.</translation>
    </message>
    <message>
        <source>Reported by %1</source>
        <translation>Notificado por %1</translation>
    </message>
    <message>
        <source>Fit to install, with the precautions below.</source>
        <translation>Apta para instalar, con las precauciones de abajo.</translation>
    </message>
    <message>
        <source>Audited: weigh the risks below before you install.</source>
        <translation>Auditada: sopese los riesgos de abajo antes de instalar.</translation>
    </message>
    <message>
        <source>None that stands</source>
        <translation>Ninguno vigente</translation>
    </message>
    <message>
        <source>A correction needs a value and a reason.</source>
        <translation>Una corrección necesita un valor y un motivo.</translation>
    </message>
    <message>
        <source>The scan already lists %1.</source>
        <translation>El análisis ya incluye %1.</translation>
    </message>
    <message>
        <source>The scan does not list %1.</source>
        <translation>El análisis no incluye %1.</translation>
    </message>
    <message>
        <source>Cleared the passage at %1</source>
        <translation>Dio por inocuo el pasaje de %1</translation>
    </message>
    <message>
        <source>Reopened the passage at %1</source>
        <translation>Reabrió el pasaje de %1</translation>
    </message>
    <message>
        <source>Withdrew the correction of %1</source>
        <translation>Retiró la corrección de %1</translation>
    </message>
    <message>
        <source>Struck the capability %1</source>
        <translation>Tachó la capacidad %1</translation>
    </message>
    <message>
        <source>Added the capability %1</source>
        <translation>Añadió la capacidad %1</translation>
    </message>
    <message>
        <source>May run</source>
        <translation>Puede ejecutarse</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n listed passage(s)</source>
        <translation>
            <numerusform>%1 de %n pasaje de la lista</numerusform>
            <numerusform>%1 de %n pasajes de la lista</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n file(s) that run</source>
        <translation>
            <numerusform>%1 de %n archivo que se ejecuta</numerusform>
            <numerusform>%1 de %n archivos que se ejecutan</numerusform>
        </translation>
    </message>
    <message>
        <source>A person read %1 and %2.</source>
        <translation>Una persona leyó %1 y %2.</translation>
    </message>
    <message>
        <source>A person read %1.</source>
        <translation>Una persona leyó %1.</translation>
    </message>
    <message>
        <source>Nothing leads to it</source>
        <translation>Nada lleva a él</translation>
    </message>
    <message>
        <source>Run as a test</source>
        <translation>Se ejecuta como prueba</translation>
    </message>
    <message>
        <source>Started by a hook</source>
        <translation>Lo inicia un hook</translation>
    </message>
    <message>
        <source>Loaded by the agent</source>
        <translation>Lo carga el agente</translation>
    </message>
    <message>
        <source>Run at installation</source>
        <translation>Se ejecuta al instalar</translation>
    </message>
    <message>
        <source>%1 struck “%2” from what it can do (%3).</source>
        <translation>%1 tachó «%2» de lo que puede hacer (%3).</translation>
    </message>
    <message>
        <source>%1 added “%2” to what it can do (%3).</source>
        <translation>%1 añadió «%2» a lo que puede hacer (%3).</translation>
    </message>
    <message>
        <source>Nobody has signed this audit. Assayer made no serious finding, which does not show that the skill is safe.</source>
        <translation>Nadie ha firmado esta auditoría. Assayer no hizo ningún hallazgo grave, lo que no demuestra que la skill sea segura.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lectura</translation>
    </message>
    <message>
        <source>It was:</source>
        <translation>Era:</translation>
    </message>
    <message>
        <source>It is now:</source>
        <translation>Ahora es:</translation>
    </message>
    <message>
        <source>A check before it is gone:</source>
        <translation>Ya no está una comprobación previa:</translation>
    </message>
    <message>
        <source>A check before it is new:</source>
        <translation>Hay una nueva comprobación previa:</translation>
    </message>
    <message>
        <source>A language model translated Assayer&apos;s texts from English.</source>
        <translation>Un modelo de lenguaje tradujo del inglés los textos de Assayer.</translation>
    </message>
    <message>
        <source>Known bad: %1</source>
        <translation>Malicioso conocido: %1</translation>
    </message>
    <message>
        <source>Trusted: %1</source>
        <translation>De confianza: %1</translation>
    </message>
    <message>
        <source>The marks of hosts in %1 cannot be read (%2). Mend or remove the file.</source>
        <translation>No se pueden leer las marcas de hosts de %1 (%2). Corrija o elimine el archivo.</translation>
    </message>
    <message>
        <source>“%1” is no host. Give a name such as example.com, or an address.</source>
        <translation>«%1» no es un host. Indique un nombre como example.com, o una dirección.</translation>
    </message>
    <message>
        <source>A mark needs a reason.</source>
        <translation>Una marca necesita un motivo.</translation>
    </message>
    <message>
        <source>%1 does not exist. `assayer-cli index` makes an index.</source>
        <translation>%1 no existe. `assayer-cli index` crea un índice.</translation>
    </message>
    <message>
        <source>%1 is no index, or a damaged one. `assayer-cli index` makes or rebuilds one.</source>
        <translation>%1 no es un índice, o está dañado. `assayer-cli index` lo crea o lo reconstruye.</translation>
    </message>
    <message>
        <source>%1 is no index, and was left as it is. Choose another file.</source>
        <translation>%1 no es un índice y se dejó como estaba. Elija otro archivo.</translation>
    </message>
    <message>
        <source>another release of Assayer made it</source>
        <translation>lo creó otra versión de Assayer</translation>
    </message>
    <message>
        <source>a part of it cannot be read</source>
        <translation>una parte no se puede leer</translation>
    </message>
    <message>
        <source>Was signed %1, then changed</source>
        <translation>Se firmó como %1 y luego cambió</translation>
    </message>
    <message>
        <source>Changed since its audit</source>
        <translation>Cambió desde su auditoría</translation>
    </message>
    <message>
        <source>Names the known bad host %1</source>
        <translation>Nombra el host malicioso conocido %1</translation>
    </message>
    <message>
        <source>Reviewers disagree</source>
        <translation>Los revisores discrepan</translation>
    </message>
    <message>
        <source>The audit changed after it was signed</source>
        <translation>La auditoría cambió después de firmarse</translation>
    </message>
    <message>
        <source>Something that it runs could not be read</source>
        <translation>No se pudo leer algo que ejecuta</translation>
    </message>
    <message>
        <source>Signed %1</source>
        <translation>Firmado: %1</translation>
    </message>
    <message>
        <source>Registry</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>Bundles</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Firmado</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Reason or first bundle</source>
        <translation>Motivo o primer paquete</translation>
    </message>
    <message>
        <source>Indicators</source>
        <translation>Indicadores</translation>
    </message>
    <message>
        <source>None so far.</source>
        <translation>Ninguno por ahora.</translation>
    </message>
    <message>
        <source>%1 holds an index.html that Assayer did not write. Choose another folder.</source>
        <translation>%1 contiene un index.html que no escribió Assayer. Elija otra carpeta.</translation>
    </message>
    <message>
        <source>Summary of a registry</source>
        <translation>Resumen de un registro</translation>
    </message>
    <message>
        <source>Suggested: %1</source>
        <translation>Sugerido: %1</translation>
    </message>
    <message>
        <source>Not signed</source>
        <translation>Sin firmar</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Dictámenes</translation>
    </message>
    <message>
        <source>What people have signed.</source>
        <translation>Lo que han firmado las personas.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Avance</translation>
    </message>
    <message>
        <source>By what the scan suggested. A suggestion is no person&apos;s verdict.</source>
        <translation>Según lo que sugirió el análisis. Una sugerencia no es el dictamen de una persona.</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>Causas</translation>
    </message>
    <message>
        <source>Each bundle counts under its worst serious finding that stands.</source>
        <translation>Cada paquete cuenta bajo su peor hallazgo grave vigente.</translation>
    </message>
    <message>
        <source>Largest families</source>
        <translation>Familias más grandes</translation>
    </message>
    <message>
        <source>Bundles with a serious finding on one address, and near-copies.</source>
        <translation>Paquetes con un hallazgo grave sobre una misma dirección, y copias casi iguales.</translation>
    </message>
    <message>
        <source>Already signed</source>
        <translation>Ya firmado</translation>
    </message>
    <message>
        <source>Its audit rests on an earlier scan</source>
        <translation>Su auditoría se basa en un análisis anterior</translation>
    </message>
    <message>
        <source>Decided together with %1, which was reviewed.</source>
        <translation>Se decidió junto con %1, que fue el revisado.</translation>
    </message>
    <message>
        <source>It lacks the finding that the outcome rests on</source>
        <translation>No tiene el hallazgo en que se basa el dictamen</translation>
    </message>
    <message>
        <source>It differs in lines that nobody has read</source>
        <translation>Difiere en líneas que nadie ha leído</translation>
    </message>
    <message>
        <source>Its own audit decides a finding differently</source>
        <translation>Su propia auditoría decide un hallazgo de otro modo</translation>
    </message>
    <message>
        <source>Another serious finding: %1</source>
        <translation>Otro hallazgo grave: %1</translation>
    </message>
    <message>
        <source>Decide this bundle&apos;s serious findings first.</source>
        <translation>Decida primero los hallazgos graves de este paquete.</translation>
    </message>
    <message>
        <source>Settle the reviewers&apos; disagreements in this audit first.</source>
        <translation>Resuelva primero las discrepancias entre revisores de esta auditoría.</translation>
    </message>
    <message>
        <source>Malicious for many needs a confirmed serious finding that they share.</source>
        <translation>Firmar varios como Maliciosa requiere un hallazgo grave confirmado que compartan.</translation>
    </message>
    <message>
        <source>A critical finding is confirmed, so Pass cannot be signed for many.</source>
        <translation>Hay un hallazgo crítico confirmado, así que no se pueden firmar varios como Apta.</translation>
    </message>
    <message>
        <source>It has changed since the preview.</source>
        <translation>Ha cambiado desde la vista previa.</translation>
    </message>
    <message>
        <source>Its name is easily taken for %1</source>
        <translation>Su nombre se confunde fácilmente con %1</translation>
    </message>
    <message>
        <source>Copies of %1</source>
        <translation>Copias de %1</translation>
    </message>
    <message>
        <source>Signed audits</source>
        <translation>Auditorías firmadas</translation>
    </message>
    <message>
        <source>%1 signed %2</source>
        <translation>%1 con firma %2</translation>
    </message>
    <message>
        <source>%1 not signed</source>
        <translation>%1 sin firmar</translation>
    </message>
    <message>
        <source>Goes into code outside the bundle at %1.</source>
        <translation>Pasa a código ajeno al paquete en %1.</translation>
    </message>
    <message>
        <source>No code in the bundle was seen to send it, but the agent may.</source>
        <translation>No se vio que ningún código del paquete lo envíe, pero el agente puede hacerlo.</translation>
    </message>
    <message>
        <source>Signing was cancelled.</source>
        <translation>Se canceló la firma.</translation>
    </message>
    <message>
        <source>Its spending cap, %1, is %2 by default: lower it, and check which payments it covers.</source>
        <translation>Su límite de gasto, %1, es %2 de forma predeterminada: bájelo y compruebe qué pagos cubre.</translation>
    </message>
    <message>
        <source>Set the allow-list %1 to only what you need.</source>
        <translation>Limite la lista de permitidos %1 a lo que necesite.</translation>
    </message>
    <message>
        <source>Bind its server to `127.0.0.1` instead of `0.0.0.0`, or keep it behind a firewall.</source>
        <translation>Enlace su servidor a `127.0.0.1` en vez de a `0.0.0.0`, o manténgalo tras un cortafuegos.</translation>
    </message>
    <message>
        <source>It talks to a local service that this audit does not cover. Send nothing private until you trust that service and know who else on your network can reach it.</source>
        <translation>Se comunica con un servicio local que esta auditoría no cubre. No envíe nada privado hasta que confíe en ese servicio y sepa quién más de su red puede alcanzarlo.</translation>
    </message>
    <message>
        <source>Give it only keys that serve this skill alone and that you can replace.</source>
        <translation>Dele solo claves que sirvan únicamente para esta skill y que pueda reemplazar.</translation>
    </message>
    <message>
        <source>Keep a backup, and have your agent ask you before it deletes anything.</source>
        <translation>Guarde una copia de seguridad y haga que su agente le pregunte antes de borrar nada.</translation>
    </message>
    <message>
        <source>What you give it may end up in its database, so protect that too.</source>
        <translation>Lo que le entregue puede acabar en su base de datos, así que protéjala también.</translation>
    </message>
    <message>
        <source>%1, when you set it up</source>
        <translation>%1, al instalarla</translation>
    </message>
    <message>
        <source>it starts in %1 mode, with a safeguard off</source>
        <translation>arranca en modo %1, con una salvaguarda desactivada</translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <translation>%1 («%2»)</translation>
    </message>
    <message>
        <source>%1, although it promises “%2”</source>
        <translation>%1, aunque promete «%2»</translation>
    </message>
    <message>
        <source>a host that is chosen when it runs</source>
        <translation>un host que se elige al ejecutarse</translation>
    </message>
    <message>
        <source>It can start a server on every network interface (`0.0.0.0`), where other machines can reach it.</source>
        <translation>Puede iniciar un servidor en todas las interfaces de red (`0.0.0.0`), al alcance de otras máquinas.</translation>
    </message>
    <message>
        <source>spend your money</source>
        <translation>gastar su dinero</translation>
    </message>
    <message>
        <source>Depending on what you use it for, it can %1.</source>
        <translation>Según para qué la use, puede %1.</translation>
    </message>
    <message>
        <source>The reviewer notes: “%1”</source>
        <translation>El revisor anota: «%1»</translation>
    </message>
    <message>
        <source>Note that %1.</source>
        <translation>Tenga en cuenta que %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n archivo</numerusform>
            <numerusform>%n archivos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same cause as finding(s) %1</source>
        <translation>
            <numerusform>La misma causa que el hallazgo %1</numerusform>
            <numerusform>La misma causa que los hallazgos %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more finding(s) below</source>
        <translation>
            <numerusform>%n hallazgo más abajo</numerusform>
            <numerusform>%n hallazgos más abajo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n other place(s)</source>
        <translation>
            <numerusform>%1 y %n lugar más</numerusform>
            <numerusform>%1 y %n lugares más</numerusform>
        </translation>
    </message>
    <message>
        <source>Each entry lists every place where its finding shows.</source>
        <translation>Cada entrada enumera todos los lugares donde aparece su hallazgo.</translation>
    </message>
    <message>
        <source>Fit to install, but not as it comes: the review confirmed a serious risk, so take the precautions below first.</source>
        <translation>Apta para instalar, pero no tal como viene: la revisión confirmó un riesgo grave, así que tome antes las precauciones de abajo.</translation>
    </message>
    <message>
        <source>Homepage, as the skill gives it</source>
        <translation>Página web, según la propia skill</translation>
    </message>
    <message>
        <source>SSH key</source>
        <translation>Clave SSH</translation>
    </message>
    <message>
        <source>the documents mention it, but do not declare it</source>
        <translation>los documentos lo mencionan, pero no lo declaran</translation>
    </message>
    <message>
        <source>“Undeclared” marks what the skill&apos;s files do although its description and documents do not say so. That alone is not a fault.</source>
        <translation>«Sin declarar» señala lo que hacen los archivos de la skill sin que su descripción ni sus documentos lo digan. Por sí solo no es un defecto.</translation>
    </message>
    <message>
        <source>Has an exception that the reviewer accepted</source>
        <translation>Tiene una excepción que el revisor aceptó</translation>
    </message>
    <message>
        <source>Reviewer:</source>
        <translation>Revisor:</translation>
    </message>
    <message>
        <source>About this audit</source>
        <translation>Acerca de esta auditoría</translation>
    </message>
    <message>
        <source>Checking this audit</source>
        <translation>Cómo comprobar esta auditoría</translation>
    </message>
    <message>
        <source>The audit covers only the files that have this hash.</source>
        <translation>La auditoría solo cubre los archivos que tienen este hash.</translation>
    </message>
    <message>
        <source>It is signed with an SSH key. With the auditor&apos;s attestation file, assayer-cli verify checks the signature and your copy of the skill.</source>
        <translation>Está firmada con una clave SSH. Con el archivo de atestación del auditor, assayer-cli verify comprueba la firma y su copia de la skill.</translation>
    </message>
    <message>
        <source>Nobody has read %1, which was not analysed in full, so Pass needs a reason.</source>
        <translation>Nadie ha leído %1, que no se analizó por completo, así que Apta necesita un motivo.</translation>
    </message>
    <message>
        <source>Nothing is marked as read, so Pass needs a reason. Space marks an entry of the list.</source>
        <translation>No hay nada marcado como leído, así que Apta necesita un motivo. Espacio marca una entrada de la lista.</translation>
    </message>
    <message>
        <source>Now sends to %1</source>
        <translation>Ahora envía a %1</translation>
    </message>
    <message>
        <source>Now reads the secret %1</source>
        <translation>Ahora lee el secreto %1</translation>
    </message>
    <message>
        <source>Now installs %1</source>
        <translation>Ahora instala %1</translation>
    </message>
    <message>
        <source>Now runs %1</source>
        <translation>Ahora ejecuta %1</translation>
    </message>
    <message>
        <source>Now writes to %1</source>
        <translation>Ahora escribe en %1</translation>
    </message>
    <message>
        <source>Now persists through %1</source>
        <translation>Ahora persiste mediante %1</translation>
    </message>
    <message>
        <source>Now raises its privileges: %1</source>
        <translation>Ahora eleva sus privilegios: %1</translation>
    </message>
    <message>
        <source>Now handles payments: %1</source>
        <translation>Ahora gestiona pagos: %1</translation>
    </message>
    <message>
        <source>Now deletes: %1</source>
        <translation>Ahora borra: %1</translation>
    </message>
    <message>
        <source>Now listens on %1</source>
        <translation>Ahora escucha en %1</translation>
    </message>
    <message>
        <source>Now stores data: %1</source>
        <translation>Ahora almacena datos: %1</translation>
    </message>
    <message>
        <source>Now obeys the setting %1</source>
        <translation>Ahora obedece al ajuste %1</translation>
    </message>
    <message>
        <source>May leave with the rest of the environment, for a host that is chosen when it runs.</source>
        <translation>Puede salir con el resto del entorno hacia un host que se elige al ejecutarse.</translation>
    </message>
    <message>
        <source>May reach %1 with the rest of the environment.</source>
        <translation>Puede llegar a %1 con el resto del entorno.</translation>
    </message>
    <message>
        <source>The instructions lead to it</source>
        <translation>Las instrucciones llevan a él</translation>
    </message>
    <message>
        <source>Read this bundle before you sign Pass for many.</source>
        <translation>Lea este paquete antes de firmar varios como Apta.</translation>
    </message>
    <message>
        <source>Now uses %1</source>
        <translation>Ahora usa %1</translation>
    </message>
    <message>
        <source>No longer uses %1</source>
        <translation>Ya no usa %1</translation>
    </message>
    <message>
        <source>Now sends %1</source>
        <translation>Ahora envía %1</translation>
    </message>
    <message>
        <source>No longer sends %1</source>
        <translation>Ya no envía %1</translation>
    </message>
    <message>
        <source>Now makes remote changes: %1</source>
        <translation>Ahora hace cambios remotos: %1</translation>
    </message>
    <message>
        <source>No longer makes remote changes: %1</source>
        <translation>Ya no hace cambios remotos: %1</translation>
    </message>
    <message>
        <source>Now reads %1</source>
        <translation>Ahora lee %1</translation>
    </message>
    <message>
        <source>No longer reads %1</source>
        <translation>Ya no lee %1</translation>
    </message>
    <message>
        <source>Now controls %1</source>
        <translation>Ahora controla %1</translation>
    </message>
    <message>
        <source>No longer controls %1</source>
        <translation>Ya no controla %1</translation>
    </message>
    <message>
        <source>read your private data</source>
        <translation>leer sus datos privados</translation>
    </message>
    <message>
        <source>post or send messages in your name</source>
        <translation>publicar o enviar mensajes en su nombre</translation>
    </message>
    <message>
        <source>control your browser, apps or devices</source>
        <translation>controlar su navegador, sus aplicaciones o sus dispositivos</translation>
    </message>
    <message>
        <source>Use services</source>
        <translation>Usar servicios</translation>
    </message>
    <message>
        <source>Post or send messages</source>
        <translation>Publicar o enviar mensajes</translation>
    </message>
    <message>
        <source>Upload or change accounts</source>
        <translation>Subir datos o cambiar cuentas</translation>
    </message>
    <message>
        <source>Read private data</source>
        <translation>Leer datos privados</translation>
    </message>
    <message>
        <source>Control apps or devices</source>
        <translation>Controlar apps o dispositivos</translation>
    </message>
    <message>
        <source>Its text also says</source>
        <translation>Su texto también dice</translation>
    </message>
</context>
<context>
    <name>assayer::gui::AuditScreen</name>
    <message>
        <source>Back to the queue (Q)</source>
        <translation>Volver a la cola (Q)</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Signed: %1</source>
        <translation>Firmado: %1</translation>
    </message>
    <message>
        <source>Suggested: %1</source>
        <translation>Sugerido: %1</translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>Sin hallazgos</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n group(s) decided</source>
        <translation>
            <numerusform>%1 de %n grupo decidido</numerusform>
            <numerusform>%1 de %n grupos decididos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n file(s) analysed</source>
        <translation>
            <numerusform>%1 de %n archivo analizado</numerusform>
            <numerusform>%1 de %n archivos analizados</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 disputed</source>
        <translation>%1 en disputa</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>solo lectura</translation>
    </message>
    <message>
        <source>%1, changed since signing</source>
        <translation>%1, con cambios desde la firma</translation>
    </message>
    <message>
        <source>No serious finding</source>
        <translation>Sin hallazgos graves</translation>
    </message>
    <message>
        <source>%1 of %2 read</source>
        <translation>%1 de %2 leídos</translation>
    </message>
</context>
<context>
    <name>assayer::gui::CommandSet</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Revisión</translation>
    </message>
    <message>
        <source>&amp;Audit</source>
        <translation>Au&amp;ditoría</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Ir</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>Escriba un comando</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>On this page</source>
        <translation>En esta página</translation>
    </message>
</context>
<context>
    <name>assayer::gui::JobIndicator</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>assayer::gui::MainWindow</name>
    <message>
        <source>Review</source>
        <comment>page</comment>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n group(s) decided</source>
        <translation>
            <numerusform>%1 de %n grupo decidido</numerusform>
            <numerusform>%1 de %n grupos decididos</numerusform>
        </translation>
    </message>
    <message>
        <source>Reviewing as %1</source>
        <translation>Revisando como %1</translation>
    </message>
    <message>
        <source>%1
Mend the file, or remove it under Edit ▸ Settings ▸ Rules.</source>
        <translation>%1
Corrija el archivo o quítelo en Editar ▸ Ajustes ▸ Reglas.</translation>
    </message>
    <message>
        <source>Drop one bundle at a time, or the folder that holds them all.</source>
        <translation>Suelte los paquetes de uno en uno, o la carpeta que los contiene.</translation>
    </message>
    <message>
        <source>Bundles and audits (*.zip *.skill *.tar *.tar.* *.tgz *.md *.assay);;All files (*)</source>
        <translation>Paquetes y auditorías (*.zip *.skill *.tar *.tar.* *.tgz *.md *.assay);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Audits (*.assay);;All files (*)</source>
        <translation>Auditorías (*.assay);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>A folder</source>
        <translation>Una carpeta</translation>
    </message>
    <message>
        <source>One skill, or many to review as a queue</source>
        <translation>Una skill, o muchas para revisar en cola</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open a skill or a folder of skills</source>
        <translation>Abrir una skill o una carpeta de skills</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Abrir una carpeta…</translation>
    </message>
    <message>
        <source>A .zip, .skill, tarball, Markdown file or audit</source>
        <translation>Un .zip, .skill, tar, Markdown o auditoría</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>Un archivo</translation>
    </message>
    <message>
        <source>Open a bundle or an audit</source>
        <translation>Abrir un paquete o una auditoría</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir un archivo…</translation>
    </message>
    <message>
        <source>An earlier audit</source>
        <translation>Una auditoría anterior</translation>
    </message>
    <message>
        <source>Any of yours, even if its bundle is gone</source>
        <translation>Cualquiera suya, aunque falte su paquete</translation>
    </message>
    <message>
        <source>Open an earlier audit…</source>
        <translation>Abrir una auditoría anterior…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Abrir reciente</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Nada todavía</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Open the example %1</source>
        <translation>Abrir el ejemplo %1</translation>
    </message>
    <message>
        <source>Add a new version from a folder…</source>
        <translation>Añadir una versión nueva desde una carpeta…</translation>
    </message>
    <message>
        <source>Choose the new version</source>
        <translation>Elija la versión nueva</translation>
    </message>
    <message>
        <source>Add a new version from a file…</source>
        <translation>Añadir una versión nueva desde un archivo…</translation>
    </message>
    <message>
        <source>Rescan with the current rules</source>
        <translation>Reanalizar con las reglas actuales</translation>
    </message>
    <message>
        <source>Save a copy for another reviewer…</source>
        <translation>Guardar una copia para otro revisor…</translation>
    </message>
    <message>
        <source>Save a copy of the audit</source>
        <translation>Guardar una copia de la auditoría</translation>
    </message>
    <message>
        <source>Saved %1. It holds the bundle&apos;s files and your private notes.</source>
        <translation>Se guardó %1. Contiene los archivos del paquete y sus notas privadas.</translation>
    </message>
    <message>
        <source>Merge another reviewer&apos;s audit…</source>
        <translation>Combinar la auditoría de otro revisor…</translation>
    </message>
    <message>
        <source>Choose the other audit</source>
        <translation>Elija la otra auditoría</translation>
    </message>
    <message>
        <source>List the disagreements</source>
        <translation>Mostrar las discrepancias</translation>
    </message>
    <message>
        <source>Next bundle in the queue</source>
        <translation>Paquete siguiente de la cola</translation>
    </message>
    <message>
        <source>Previous bundle in the queue</source>
        <translation>Paquete anterior de la cola</translation>
    </message>
    <message>
        <source>Back to the queue</source>
        <translation>Volver a la cola</translation>
    </message>
    <message>
        <source>Close the audit</source>
        <translation>Cerrar la auditoría</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Ajustes…</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Texto más grande</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Texto más pequeño</translation>
    </message>
    <message>
        <source>Normal text size</source>
        <translation>Tamaño de texto normal</translation>
    </message>
    <message>
        <source>Switch between light and dark</source>
        <translation>Alternar entre claro y oscuro</translation>
    </message>
    <message>
        <source>Command palette…</source>
        <translation>Paleta de comandos…</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>About Assayer</source>
        <translation>Acerca de Assayer</translation>
    </message>
    <message>
        <source>Type a skill&apos;s name</source>
        <translation>Escriba el nombre de una skill</translation>
    </message>
    <message>
        <source>This audit already held all of that work.</source>
        <translation>Esta auditoría ya contenía todo ese trabajo.</translation>
    </message>
    <message>
        <source>Merged. New steps: %1. Disagreements to settle: %2.</source>
        <translation>Combinada. Pasos nuevos: %1. Discrepancias por resolver: %2.</translation>
    </message>
    <message>
        <source>A workbench for auditing AI-agent skill bundles. It is free software under the GNU General Public License, version 3.</source>
        <translation>Un entorno de trabajo para auditar paquetes de skills de agentes de IA. Es software libre bajo la Licencia Pública General de GNU, versión 3.</translation>
    </message>
    <message>
        <source>This version has another audit too, with decisions and notes of its own.</source>
        <translation>Esta versión tiene además otra auditoría, con sus propias decisiones y notas.</translation>
    </message>
    <message>
        <source>Merge it into this one</source>
        <translation>Combinarla con esta</translation>
    </message>
    <message>
        <source>Open a link</source>
        <translation>Abrir un enlace</translation>
    </message>
    <message>
        <source>Fetch and scan</source>
        <translation>Obtener y analizar</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Give the address of a repository, of a folder&apos;s page on GitHub or GitLab, or of an archive. To choose a version and a folder, add #REF:FOLDER. Nothing that is fetched is run.</source>
        <translation>Indique la dirección de un repositorio, de la página de una carpeta en GitHub o GitLab, o de un archivo comprimido. Para elegir una versión y una carpeta, añada #REF:CARPETA. Nada de lo obtenido se ejecuta.</translation>
    </message>
    <message>
        <source>Choose the project&apos;s folder</source>
        <translation>Elija la carpeta del proyecto</translation>
    </message>
    <message>
        <source>A link</source>
        <translation>Un enlace</translation>
    </message>
    <message>
        <source>A Git repository or an archive on the web</source>
        <translation>Un repositorio Git o un archivo en la web</translation>
    </message>
    <message>
        <source>Open a link…</source>
        <translation>Abrir un enlace…</translation>
    </message>
    <message>
        <source>Installed here</source>
        <translation>Instalado aquí</translation>
    </message>
    <message>
        <source>What your agents load, and what was audited</source>
        <translation>Lo que cargan sus agentes y qué se auditó</translation>
    </message>
    <message>
        <source>Show what is installed here…</source>
        <translation>Mostrar lo instalado aquí…</translation>
    </message>
    <message>
        <source>Check for a new version</source>
        <translation>Buscar una versión nueva</translation>
    </message>
    <message>
        <source>changed since signing</source>
        <translation>con cambios desde la firma</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Decide as elsewhere</source>
        <translation>Decidir como en otros</translation>
    </message>
    <message>
        <source>Sign and go on</source>
        <translation>Firmar y seguir</translation>
    </message>
    <message>
        <source>Families in the queue</source>
        <translation>Familias de la cola</translation>
    </message>
    <message>
        <source>Decide the serious findings and settle any disagreement first, or sign with G.</source>
        <translation>Decida primero los hallazgos graves y resuelva las discrepancias, o firme con G.</translation>
    </message>
    <message>
        <source>Read what this copy adds first, or sign with G.</source>
        <translation>Lea primero lo que añade esta copia, o firme con G.</translation>
    </message>
    <message>
        <source>Signed %1: %2</source>
        <translation>Firmado como %1: %2</translation>
    </message>
    <message>
        <source>Decide and sign for all…</source>
        <translation>Decidir y firmar todos…</translation>
    </message>
    <message>
        <source>Undo the signing of a family</source>
        <translation>Deshacer la firma de una familia</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se escribió %1</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>Summary of the queue…</source>
        <translation>Resumen de la cola…</translation>
    </message>
    <message>
        <source>These rows as CSV…</source>
        <translation>Estas filas como CSV…</translation>
    </message>
    <message>
        <source>Indicators as CSV…</source>
        <translation>Indicadores como CSV…</translation>
    </message>
    <message>
        <source>Signed pages as a site…</source>
        <translation>Páginas firmadas como sitio…</translation>
    </message>
</context>
<context>
    <name>assayer::gui::ManualWindow</name>
    <message>
        <source>Pages of the manual</source>
        <translation>Páginas del manual</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
</context>
<context>
    <name>assayer::gui::MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>assayer::gui::OpeningScreen</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Scanning %1</source>
        <translation>Analizando %1</translation>
    </message>
    <message>
        <source>The bundle is only read. Nothing in it is run.</source>
        <translation>El paquete solo se lee. No se ejecuta nada de él.</translation>
    </message>
    <message>
        <source>File %1 of %2: %3</source>
        <translation>Archivo %1 de %2: %3</translation>
    </message>
    <message>
        <source>Downloaded: %1</source>
        <translation>Descargado: %1</translation>
    </message>
</context>
<context>
    <name>assayer::gui::RecentList</name>
    <message>
        <source>Queue</source>
        <translation>Cola</translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>Sin hallazgos</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n group(s) decided</source>
        <translation>
            <numerusform>%1 de %n grupo decidido</numerusform>
            <numerusform>%1 de %n grupos decididos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assayer::gui::ReviewPage</name>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Deshecho: %1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Rehecho: %1</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Confirmar</translation>
    </message>
    <message>
        <source>Confirm all shown</source>
        <translation>Confirmar todos los visibles</translation>
    </message>
    <message>
        <source>Mark all shown as expected</source>
        <translation>Marcar todos los visibles como esperados</translation>
    </message>
    <message>
        <source>Mark as expected</source>
        <translation>Marcar como esperado</translation>
    </message>
    <message>
        <source>Mark as false positive</source>
        <translation>Marcar como falso positivo</translation>
    </message>
    <message>
        <source>Mark all shown as false positives</source>
        <translation>Marcar todos los visibles como falsos positivos</translation>
    </message>
    <message>
        <source>Mark for a second look</source>
        <translation>Marcar para repasar</translation>
    </message>
    <message>
        <source>Mark all shown for a second look</source>
        <translation>Marcar todos los visibles para repasar</translation>
    </message>
    <message>
        <source>Withdraw my decision</source>
        <translation>Retirar mi decisión</translation>
    </message>
    <message>
        <source>Accept the suggestion</source>
        <translation>Aceptar la sugerencia</translation>
    </message>
    <message>
        <source>Give a reason</source>
        <translation>Indicar un motivo</translation>
    </message>
    <message>
        <source>Change the severity…</source>
        <translation>Cambiar la gravedad…</translation>
    </message>
    <message>
        <source>Word the finding for the page…</source>
        <translation>Redactar el hallazgo para la página…</translation>
    </message>
    <message>
        <source>Note on the selection or finding</source>
        <translation>Nota sobre la selección o el hallazgo</translation>
    </message>
    <message>
        <source>Note on this file</source>
        <translation>Nota sobre este archivo</translation>
    </message>
    <message>
        <source>Note on the audit</source>
        <translation>Nota sobre la auditoría</translation>
    </message>
    <message>
        <source>New finding from the selection…</source>
        <translation>Nuevo hallazgo a partir de la selección…</translation>
    </message>
    <message>
        <source>Add the selection to my finding…</source>
        <translation>Añadir la selección a mi hallazgo…</translation>
    </message>
    <message>
        <source>Edit my finding…</source>
        <translation>Editar mi hallazgo…</translation>
    </message>
    <message>
        <source>Remove my finding</source>
        <translation>Quitar mi hallazgo</translation>
    </message>
    <message>
        <source>Mark this file as read</source>
        <translation>Marcar este archivo como leído</translation>
    </message>
    <message>
        <source>Copy the selected text</source>
        <translation>Copiar el texto seleccionado</translation>
    </message>
    <message>
        <source>Find in this file</source>
        <translation>Buscar en este archivo</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Coincidencia siguiente</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Coincidencia anterior</translation>
    </message>
    <message>
        <source>Search all files</source>
        <translation>Buscar en todos los archivos</translation>
    </message>
    <message>
        <source>Filter the findings</source>
        <translation>Filtrar los hallazgos</translation>
    </message>
    <message>
        <source>Wrap long lines</source>
        <translation>Ajustar las líneas largas</translation>
    </message>
    <message>
        <source>Next undecided finding</source>
        <translation>Siguiente hallazgo sin decidir</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>Go to file…</source>
        <translation>Ir al archivo…</translation>
    </message>
    <message>
        <source>Next open file</source>
        <translation>Archivo abierto siguiente</translation>
    </message>
    <message>
        <source>Previous open file</source>
        <translation>Archivo abierto anterior</translation>
    </message>
    <message>
        <source>Next pane</source>
        <translation>Panel siguiente</translation>
    </message>
    <message>
        <source>Close this file</source>
        <translation>Cerrar este archivo</translation>
    </message>
    <message>
        <source>Type a file&apos;s name</source>
        <translation>Escriba el nombre de un archivo</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listas</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>The key goes only to its own service.</source>
        <translation>La clave solo va a su propio servicio.</translation>
    </message>
    <message>
        <source>The skill documents this, and its purpose needs it.</source>
        <translation>La skill lo documenta, y su propósito lo requiere.</translation>
    </message>
    <message>
        <source>It is an example in the documentation, and is never run.</source>
        <translation>Es un ejemplo de la documentación y nunca se ejecuta.</translation>
    </message>
    <message>
        <source>The skill does not tell the user about this.</source>
        <translation>La skill no informa de esto al usuario.</translation>
    </message>
    <message>
        <source>Go to a heading or function…</source>
        <translation>Ir a un título o función…</translation>
    </message>
    <message>
        <source>Go to line…</source>
        <translation>Ir a la línea…</translation>
    </message>
    <message>
        <source>Go to the definition or script</source>
        <translation>Ir a la definición o al script</translation>
    </message>
    <message>
        <source>Find references</source>
        <translation>Buscar referencias</translation>
    </message>
    <message>
        <source>Put the caret on a name first.</source>
        <translation>Sitúe antes el cursor sobre un nombre.</translation>
    </message>
    <message>
        <source>Next unread file</source>
        <translation>Siguiente archivo sin leer</translation>
    </message>
    <message>
        <source>Show the document rendered</source>
        <translation>Ver el documento con formato</translation>
    </message>
    <message>
        <source>Go to line</source>
        <translation>Ir a la línea</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Ir</translation>
    </message>
    <message>
        <source>Line, from 1 to %1</source>
        <translation>Línea, de 1 a %1</translation>
    </message>
    <message>
        <source>No heading or function was found in this file.</source>
        <translation>No se encontró ningún título ni función en este archivo.</translation>
    </message>
    <message>
        <source>Type a heading or a function&apos;s name</source>
        <translation>Escriba un título o el nombre de una función</translation>
    </message>
    <message>
        <source>Nothing here names a file or a definition in the bundle.</source>
        <translation>Nada aquí nombra un archivo o una definición del paquete.</translation>
    </message>
    <message>
        <source>Choose where to go</source>
        <translation>Elija adónde ir</translation>
    </message>
    <message>
        <source>Every file is marked as read.</source>
        <translation>Todos los archivos están marcados como leídos.</translation>
    </message>
    <message>
        <source>Clear the passage and read on</source>
        <translation>Dar por inocuo y seguir</translation>
    </message>
    <message>
        <source>Make the passage a finding</source>
        <translation>Hacer del pasaje un hallazgo</translation>
    </message>
    <message>
        <source>Give the outcome and sign…</source>
        <translation>Dar el dictamen y firmar…</translation>
    </message>
    <message>
        <source>Next finding or passage</source>
        <translation>Hallazgo o pasaje siguiente</translation>
    </message>
    <message>
        <source>Previous finding or passage</source>
        <translation>Hallazgo o pasaje anterior</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>Tareas</translation>
    </message>
    <message>
        <source>Only minor findings are left. Space goes on to the reading list.</source>
        <translation>Solo quedan hallazgos menores. Espacio pasa a la lista de lectura.</translation>
    </message>
</context>
<context>
    <name>assayer::gui::StartScreen</name>
    <message>
        <source>Read an agent skill, see where its secrets go, decide, and publish the audit. Nothing in it is run.</source>
        <translation>Lea una skill de agente, vea adónde van sus secretos, decida y publique la auditoría. No se ejecuta nada de ella.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Nada todavía</translation>
    </message>
    <message>
        <source>Drop a folder or an archive on this window, or try an example. Every decision is saved as you make it, and the audit waits here.</source>
        <translation>Suelte una carpeta o un archivo comprimido en esta ventana, o pruebe un ejemplo. Cada decisión se guarda al tomarla, y la auditoría le espera aquí.</translation>
    </message>
</context>
<context>
    <name>assayer::scan::Scanner</name>
    <message>
        <source>The scanning program %1 could not be started. Install Assayer again.</source>
        <translation>No se pudo iniciar el programa de análisis %1. Reinstale Assayer.</translation>
    </message>
</context>
<context>
    <name>assayer::views::CapabilitiesPage</name>
    <message>
        <source>Capabilities</source>
        <translation>Capacidades</translation>
    </message>
    <message>
        <source>What it can do</source>
        <translation>Qué puede hacer</translation>
    </message>
    <message>
        <source>What it says</source>
        <translation>Qué dice</translation>
    </message>
    <message>
        <source>It has no description.</source>
        <translation>No tiene descripción.</translation>
    </message>
    <message>
        <source>No capabilities found</source>
        <translation>No se encontraron capacidades</translation>
    </message>
    <message>
        <source>The bundle shows no host, secret, command or other power. Its prose still steers the agent, so read it under Review.</source>
        <translation>El paquete no muestra ningún host, secreto, comando ni otra capacidad. Su texto sigue dirigiendo al agente, así que léalo en Revisión.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Files not analysed in full: %1. The skill may do more than this page shows.</source>
        <translation>Archivos no analizados por completo: %1. La skill puede hacer más de lo que muestra esta página.</translation>
    </message>
    <message>
        <source>%1: none found</source>
        <translation>%1: no consta</translation>
    </message>
    <message>
        <source>Add one that the scan missed…</source>
        <translation>Añadir una que el análisis omitió…</translation>
    </message>
</context>
<context>
    <name>assayer::views::CapabilityCard</name>
    <message>
        <source>Nothing of this kind was found.</source>
        <translation>No se encontró nada de este tipo.</translation>
    </message>
    <message>
        <source>It mentions this, and makes no promise about it.</source>
        <translation>Lo menciona, y no promete nada al respecto.</translation>
    </message>
    <message>
        <source>It says nothing about this.</source>
        <translation>No dice nada de esto.</translation>
    </message>
    <message>
        <source>Against its own claim</source>
        <translation>Contra lo que afirma</translation>
    </message>
    <message>
        <source>Show %1 more</source>
        <translation>Mostrar %1 más</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Declared</source>
        <translation>Declarado</translation>
    </message>
    <message>
        <source>Not declared</source>
        <translation>No declarado</translation>
    </message>
    <message>
        <source>Declares</source>
        <translation>Declara</translation>
    </message>
    <message>
        <source>Contradicted</source>
        <translation>Desmentido</translation>
    </message>
    <message>
        <source>Promises</source>
        <translation>Promete</translation>
    </message>
    <message>
        <source>Open the finding</source>
        <translation>Abrir el hallazgo</translation>
    </message>
    <message>
        <source>All %1 places</source>
        <translation>Las %1 ubicaciones</translation>
    </message>
    <message>
        <source>Mentioned</source>
        <translation>Mencionado</translation>
    </message>
    <message>
        <source>It needs the program %1</source>
        <translation>Necesita el programa %1</translation>
    </message>
    <message>
        <source>It needs the variable %1</source>
        <translation>Necesita la variable %1</translation>
    </message>
    <message>
        <source>Strike this capability…</source>
        <translation>Tachar esta capacidad…</translation>
    </message>
    <message>
        <source>%1 struck %2: %3</source>
        <translation>%1 tachó %2: %3</translation>
    </message>
    <message>
        <source>%1 added %2: %3</source>
        <translation>%1 añadió %2: %3</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Perhaps</source>
        <translation>Quizá</translation>
    </message>
</context>
<context>
    <name>assayer::views::ChangesPage</name>
    <message>
        <source>Added</source>
        <translation>Añadido</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Quitado</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Editado</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>Renombrado</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>antes %1</translation>
    </message>
    <message>
        <source>Since the previous scan</source>
        <translation>Desde el análisis anterior</translation>
    </message>
    <message>
        <source>Since the previous version</source>
        <translation>Desde la versión anterior</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>De %1 a %2</translation>
    </message>
    <message>
        <source>Decide what changed</source>
        <translation>Decidir lo que cambió</translation>
    </message>
    <message>
        <source>Capabilities gained and lost</source>
        <translation>Capacidades ganadas y perdidas</translation>
    </message>
    <message>
        <source>Findings that are new, changed or gone</source>
        <translation>Hallazgos nuevos, cambiados o desaparecidos</translation>
    </message>
    <message>
        <source>Files that changed</source>
        <translation>Archivos que cambiaron</translation>
    </message>
    <message>
        <source>Choose a capability or a finding on the left to see its place.</source>
        <translation>Elija una capacidad o un hallazgo a la izquierda para ver su ubicación.</translation>
    </message>
    <message>
        <source>No file changed</source>
        <translation>Ningún archivo cambió</translation>
    </message>
    <message>
        <source>Capabilities: %1 gained, %2 lost</source>
        <translation>Capacidades ganadas: %1; perdidas: %2</translation>
    </message>
    <message>
        <source>Unchanged findings: %1, of which decided: %2. New or changed and still to decide: %3.</source>
        <translation>Hallazgos sin cambios: %1; de ellos, decididos: %2. Nuevos o cambiados y aún por decidir: %3.</translation>
    </message>
    <message>
        <source>Findings: %1 new, %2 changed, %3 gone</source>
        <translation>Hallazgos nuevos: %1; cambiados: %2; desaparecidos: %3</translation>
    </message>
    <message>
        <source>Files: %1 changed</source>
        <translation>Archivos cambiados: %1</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>There is no further change.</source>
        <translation>No hay más cambios.</translation>
    </message>
</context>
<context>
    <name>assayer::views::ChecklistView</name>
    <message>
        <source>Checklist</source>
        <translation>Lista de comprobación</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
</context>
<context>
    <name>assayer::views::CodeView</name>
    <message numerus="yes">
        <source>%n invisible character(s)</source>
        <translation>
            <numerusform>%n carácter invisible</numerusform>
            <numerusform>%n caracteres invisibles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assayer::views::CourseDialog</name>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>The course</source>
        <translation>El curso</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>Empezar la lección</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Reset progress…</source>
        <translation>Restablecer el progreso…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Reset progress</source>
        <translation>Restablecer el progreso</translation>
    </message>
    <message>
        <source>Your results of all lessons will be forgotten.</source>
        <translation>Se olvidarán sus resultados de todas las lecciones.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 of %2 lessons taken</source>
        <translation>Lecciones hechas: %1 de %2</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Empezar de cero</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Empezada</translation>
    </message>
    <message>
        <source>Continue the lesson</source>
        <translation>Continuar la lección</translation>
    </message>
    <message>
        <source>The drill&apos;s number</source>
        <translation>El número del ejercicio</translation>
    </message>
    <message>
        <source>A drill&apos;s number, to take the same one as a colleague</source>
        <translation>Número de ejercicio, para repetir el de un colega</translation>
    </message>
    <message>
        <source>Add your team&apos;s lessons…</source>
        <translation>Añadir lecciones del equipo…</translation>
    </message>
    <message>
        <source>Export my results…</source>
        <translation>Exportar mis resultados…</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>Final test</source>
        <translation>Prueba final</translation>
    </message>
    <message>
        <source>A new skill each time, honest or not.</source>
        <translation>Una skill nueva cada vez, honrada o no.</translation>
    </message>
    <message>
        <source>Each is put together from an honest skill, and may get a harmful passage or a harmless one that looks like it. Drills come back to the kinds that you miss.</source>
        <translation>Cada uno parte de una skill honrada, y puede recibir un pasaje dañino o uno inocuo que se le parece. Los ejercicios vuelven a los tipos que usted falla.</translation>
    </message>
    <message>
        <source>Start a drill</source>
        <translation>Empezar un ejercicio</translation>
    </message>
    <message>
        <source>%1 new skills, with no hints.</source>
        <translation>%1 skills nuevas, sin pistas.</translation>
    </message>
    <message>
        <source>You see the reference only after the last one, so you may change a decision until you finish its skill. You can leave the test and go on later.</source>
        <translation>Solo verá la referencia tras la última, así que puede cambiar una decisión hasta que termine su skill. Puede dejar la prueba y seguir más tarde.</translation>
    </message>
    <message>
        <source>Take the test</source>
        <translation>Hacer la prueba</translation>
    </message>
    <message>
        <source>Take it off this list</source>
        <translation>Quitarla de esta lista</translation>
    </message>
    <message>
        <source>Take its folder off this list</source>
        <translation>Quitar su carpeta de esta lista</translation>
    </message>
    <message>
        <source>You decide first, and then see the reference. Every bundle here is made up, and nothing in it is run.</source>
        <translation>Primero decide usted y luego ve la referencia. Todos estos paquetes son inventados, y nada en ellos se ejecuta.</translation>
    </message>
</context>
<context>
    <name>assayer::views::DecisionButtons</name>
    <message>
        <source>A real risk, which the page reports</source>
        <translation>Un riesgo real, que la página recoge</translation>
    </message>
    <message>
        <source>It does this, and that fits its purpose</source>
        <translation>Lo hace, y encaja con su propósito</translation>
    </message>
    <message>
        <source>It does not do what the finding says</source>
        <translation>No hace lo que dice el hallazgo</translation>
    </message>
    <message>
        <source>Come back to it, or ask someone else</source>
        <translation>Vuelva a ello, o pregunte a otra persona</translation>
    </message>
</context>
<context>
    <name>assayer::views::DecisionPanel</name>
    <message>
        <source>Reviewers disagree. Your decision settles it.</source>
        <translation>Los revisores discrepan. Su decisión lo resuelve.</translation>
    </message>
    <message>
        <source>Decide this finding</source>
        <translation>Decida este hallazgo</translation>
    </message>
    <message>
        <source>Decide these %1 findings</source>
        <translation>Decida estos %1 hallazgos</translation>
    </message>
    <message>
        <source>Decide the %1 open of %2 findings</source>
        <translation>Decida lo pendiente: %1 de %2 hallazgos</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Reason (R)</source>
        <translation>Motivo (R)</translation>
    </message>
    <message>
        <source>Type it before or after deciding. The down arrow lists earlier reasons.</source>
        <translation>Escríbalo antes o después de decidir. La flecha abajo muestra motivos anteriores.</translation>
    </message>
    <message>
        <source>%1. Ctrl+Z undoes it.</source>
        <translation>%1. Ctrl+Z lo deshace.</translation>
    </message>
    <message>
        <source>This audit file is read-only. To work on it, choose Audit ▸ Save a copy, and open that.</source>
        <translation>Este archivo de auditoría es de solo lectura. Para trabajar en él, elija Auditoría ▸ Guardar una copia y ábrala.</translation>
    </message>
    <message>
        <source>The suggestions are accepted. The other findings here have none, and still need your decision.</source>
        <translation>Sugerencias aceptadas. Los demás hallazgos de aquí no tienen ninguna y aún necesitan su decisión.</translation>
    </message>
</context>
<context>
    <name>assayer::views::DetailPanel</name>
    <message>
        <source>Matched lines</source>
        <translation>Líneas coincidentes</translation>
    </message>
    <message>
        <source>Add a note (N)</source>
        <translation>Añadir una nota (N)</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Details of the finding</source>
        <translation>Detalles del hallazgo</translation>
    </message>
    <message>
        <source>Change the severity (V)</source>
        <translation>Cambiar la gravedad (V)</translation>
    </message>
    <message>
        <source>Edit this finding</source>
        <translation>Editar este hallazgo</translation>
    </message>
    <message>
        <source>It could not be placed in a file.</source>
        <translation>No se pudo ubicar en un archivo.</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>Qué está mal</translation>
    </message>
    <message>
        <source>Why it fired</source>
        <translation>Por qué saltó</translation>
    </message>
    <message>
        <source>Why this severity</source>
        <translation>Por qué esta gravedad</translation>
    </message>
    <message>
        <source>Also see</source>
        <translation>Véase también</translation>
    </message>
    <message>
        <source>More places, listed in the export: %1</source>
        <translation>Más ubicaciones, listadas en la exportación: %1</translation>
    </message>
    <message>
        <source>Reopened. %1 decided this before it changed.</source>
        <translation>Reabierto. %1 lo decidió antes de que cambiara.</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>por %1</translation>
    </message>
    <message>
        <source>settled by %1</source>
        <translation>resuelto por %1</translation>
    </message>
    <message>
        <source>Accept the suggestion (A)</source>
        <translation>Aceptar la sugerencia (A)</translation>
    </message>
    <message>
        <source>is what Assayer suggests</source>
        <translation>es lo que sugiere Assayer</translation>
    </message>
    <message>
        <source>%1 changed the severity from %2: %3</source>
        <translation>%1 cambió la gravedad, que era %2: %3</translation>
    </message>
    <message>
        <source>What to check</source>
        <translation>Qué comprobar</translation>
    </message>
    <message>
        <source>The usual false alarm</source>
        <translation>La falsa alarma habitual</translation>
    </message>
    <message>
        <source>The engine&apos;s excerpt</source>
        <translation>El extracto del motor</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Attack path</source>
        <translation>Vía de ataque</translation>
    </message>
    <message>
        <source>The fix</source>
        <translation>La solución</translation>
    </message>
    <message>
        <source>Rule %2, confidence %1%</source>
        <translation>Regla %2, confianza del %1%</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Regla %1</translation>
    </message>
    <message>
        <source>Matched lines (%1)</source>
        <translation>Líneas coincidentes (%1)</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
</context>
<context>
    <name>assayer::views::DiffView</name>
    <message>
        <source>Its bytes can be read on the Review page.</source>
        <translation>Sus bytes se pueden leer en la página Revisión.</translation>
    </message>
    <message>
        <source>This file is not text</source>
        <translation>Este archivo no es texto</translation>
    </message>
    <message>
        <source>The two versions of the file</source>
        <translation>Las dos versiones del archivo</translation>
    </message>
    <message>
        <source>Previous change (K)</source>
        <translation>Cambio anterior (K)</translation>
    </message>
    <message>
        <source>Next change (J)</source>
        <translation>Cambio siguiente (J)</translation>
    </message>
    <message>
        <source>New finding here (M)</source>
        <translation>Nuevo hallazgo aquí (M)</translation>
    </message>
    <message>
        <source>Note here (N)</source>
        <translation>Nota aquí (N)</translation>
    </message>
    <message>
        <source>Whole file</source>
        <translation>Archivo entero</translation>
    </message>
    <message>
        <source>Note by %1: %2</source>
        <translation>Nota de %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>… %n unchanged line(s) …</source>
        <translation>
            <numerusform>… %n línea sin cambios …</numerusform>
            <numerusform>… %n líneas sin cambios …</numerusform>
        </translation>
    </message>
    <message>
        <source>No line changed</source>
        <translation>No cambió ninguna línea</translation>
    </message>
    <message>
        <source>Change %1 of %2</source>
        <translation>Cambio %1 de %2</translation>
    </message>
    <message>
        <source>The newest version has no text here to attach that to.</source>
        <translation>La versión más reciente no tiene aquí texto al que asociarlo.</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>Nueva nota</translation>
    </message>
    <message>
        <source>Add note</source>
        <translation>Añadir nota</translation>
    </message>
    <message>
        <source>Note on %1</source>
        <translation>Nota sobre %1</translation>
    </message>
    <message>
        <source>Show on the page</source>
        <translation>Mostrar en la página</translation>
    </message>
</context>
<context>
    <name>assayer::views::EditorTabs</name>
    <message>
        <source>Open files</source>
        <translation>Archivos abiertos</translation>
    </message>
    <message>
        <source>Mark this file as read (X)</source>
        <translation>Marcar este archivo como leído (X)</translation>
    </message>
    <message>
        <source>No file is open</source>
        <translation>No hay ningún archivo abierto</translation>
    </message>
    <message>
        <source>Choose a finding or a file on the left, or press Ctrl+P to go to a file.</source>
        <translation>Elija un hallazgo o un archivo a la izquierda, o pulse Ctrl+P para ir a un archivo.</translation>
    </message>
    <message>
        <source>Show the document rendered (D)</source>
        <translation>Ver el documento con formato (D)</translation>
    </message>
    <message>
        <source>Outline of this file (O)</source>
        <translation>Esquema de este archivo (O)</translation>
    </message>
</context>
<context>
    <name>assayer::views::EnginesPage</name>
    <message>
        <source>Other engines</source>
        <translation>Otros motores</translation>
    </message>
    <message>
        <source>What other engines say of this version</source>
        <translation>Qué dicen otros motores de esta versión</translation>
    </message>
    <message>
        <source>Nothing yet. All of this is optional, and nothing leaves this machine unless you ask.</source>
        <translation>Nada todavía. Todo esto es opcional, y nada sale de este equipo si usted no lo pide.</translation>
    </message>
    <message>
        <source>Review its findings</source>
        <translation>Revisar sus hallazgos</translation>
    </message>
</context>
<context>
    <name>assayer::views::ExamplePane</name>
    <message>
        <source>Try it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Edit this example in the scratch pad</source>
        <translation>Editar este ejemplo en la zona de pruebas</translation>
    </message>
</context>
<context>
    <name>assayer::views::FamilyBar</name>
    <message>
        <source>Decide and sign for all (Shift+A)</source>
        <translation>Decidir y firmar todos (Mayús+A)</translation>
    </message>
    <message>
        <source>One of %1: %2.</source>
        <translation>Uno de %1: %2.</translation>
    </message>
    <message>
        <source>Hide the others</source>
        <translation>Ocultar los demás</translation>
    </message>
    <message>
        <source>Show the others</source>
        <translation>Mostrar los demás</translation>
    </message>
</context>
<context>
    <name>assayer::views::FamilyDialog</name>
    <message>
        <source>Decide and sign for all</source>
        <translation>Decidir y firmar todos</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Firmar</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Dictamen</translation>
    </message>
    <message>
        <source>Reason, which each page shows (optional)</source>
        <translation>Motivo, que aparece en cada página (opcional)</translation>
    </message>
    <message>
        <source>Comparing the members with the open bundle…</source>
        <translation>Comparando los miembros con el paquete abierto…</translation>
    </message>
    <message>
        <source>Will be signed</source>
        <translation>Se firmará</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Retenido</translation>
    </message>
    <message>
        <source>To be signed with the open bundle: %L1. Held back: %L2. Signed before: %L3.</source>
        <translation>Se firmarán con el paquete abierto: %L1. Retenidos: %L2. Ya firmados: %L3.</translation>
    </message>
    <message>
        <source>In the list, Space lets a member go once you have read its difference.</source>
        <translation>En la lista, Espacio libera un miembro cuando haya leído su diferencia.</translation>
    </message>
</context>
<context>
    <name>assayer::views::FamilySigner</name>
    <message>
        <source>Left as they were: %L1.</source>
        <translation>Quedaron como estaban: %L1.</translation>
    </message>
    <message>
        <source>Signing the family</source>
        <translation>Firmando la familia</translation>
    </message>
    <message>
        <source>%1 was worked on since.</source>
        <translation>Se ha trabajado en %1 desde entonces.</translation>
    </message>
    <message>
        <source>Signatures taken back: %L1.</source>
        <translation>Firmas retiradas: %L1.</translation>
    </message>
    <message>
        <source>Taking the signatures back</source>
        <translation>Retirando las firmas</translation>
    </message>
    <message>
        <source>Bundles signed %1: %L2. Held back: %L3. Ctrl+Z in the queue takes it back.</source>
        <translation>Paquetes firmados como %1: %L2. Retenidos: %L3. Ctrl+Z en la cola lo deshace.</translation>
    </message>
</context>
<context>
    <name>assayer::views::FamilyView</name>
    <message>
        <source>Its text is the same.</source>
        <translation>Su texto es el mismo.</translation>
    </message>
    <message>
        <source>Not all of the difference can be shown here. Open the bundle to read it.</source>
        <translation>Aquí no se puede mostrar toda la diferencia. Abra el paquete para leerla.</translation>
    </message>
    <message>
        <source>The other members</source>
        <translation>Los demás miembros</translation>
    </message>
    <message>
        <source>How the member differs from the open bundle</source>
        <translation>En qué difiere el miembro del paquete abierto</translation>
    </message>
</context>
<context>
    <name>assayer::views::FileView</name>
    <message>
        <source>More findings on this line: %1</source>
        <translation>Más hallazgos en esta línea: %1</translation>
    </message>
    <message>
        <source>A link, which is never followed</source>
        <translation>Un enlace, que nunca se sigue</translation>
    </message>
    <message>
        <source>It points to %1</source>
        <translation>Apunta a %1</translation>
    </message>
    <message>
        <source>This entry could not be read</source>
        <translation>No se pudo leer esta entrada</translation>
    </message>
    <message>
        <source>Decoded from %1: %2</source>
        <translation>Decodificado de %1: %2</translation>
    </message>
    <message>
        <source>Note by %1: %2</source>
        <translation>Nota de %1: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>assayer::views::FilesPanel</name>
    <message>
        <source>Read</source>
        <translation>Leído</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>%1 of %2 marked as read · Shift+X: next</source>
        <translation>%1 de %2 leídos · Mayús+X: siguiente</translation>
    </message>
    <message>
        <source>unreferenced</source>
        <translation>sin referencias</translation>
    </message>
    <message>
        <source>test</source>
        <translation>prueba</translation>
    </message>
    <message>
        <source>referenced</source>
        <translation>citado</translation>
    </message>
    <message>
        <source>hook</source>
        <translation>hook</translation>
    </message>
    <message>
        <source>loaded</source>
        <translation>se carga</translation>
    </message>
    <message>
        <source>installer</source>
        <translation>instalador</translation>
    </message>
</context>
<context>
    <name>assayer::views::FilterBar</name>
    <message>
        <source>Filter</source>
        <translation>Filtrar</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Agrupar por</translation>
    </message>
    <message>
        <source>Show only some findings</source>
        <translation>Mostrar solo algunos hallazgos</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Mostrar todo</translation>
    </message>
    <message>
        <source>%1 of %2 shown</source>
        <translation>Visibles: %1 de %2</translation>
    </message>
</context>
<context>
    <name>assayer::views::FindBar</name>
    <message>
        <source>Find in this file</source>
        <translation>Buscar en este archivo</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Coincidencia anterior</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Coincidencia siguiente</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Coincidencias: %1</translation>
    </message>
    <message>
        <source>Not a valid expression</source>
        <translation>Expresión no válida</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 of the first %2</source>
        <translation>%1 de las primeras %2</translation>
    </message>
</context>
<context>
    <name>assayer::views::FindingsModel</name>
    <message>
        <source>%2 and %1 more</source>
        <translation>%2 y %1 más</translation>
    </message>
    <message>
        <source>Another engine: %1</source>
        <translation>Otro motor: %1</translation>
    </message>
</context>
<context>
    <name>assayer::views::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>Sin hallazgos</translation>
    </message>
    <message>
        <source>No rule matched, which does not make the skill safe. Read its files, and press M on a selection to add a finding of your own.</source>
        <translation>Ninguna regla coincidió, lo que no hace segura a la skill. Lea sus archivos y pulse M sobre una selección para añadir un hallazgo propio.</translation>
    </message>
    <message>
        <source>Change the filter, or choose Show all.</source>
        <translation>Cambie el filtro o elija Mostrar todo.</translation>
    </message>
    <message>
        <source>Nothing matches the filter</source>
        <translation>Nada coincide con el filtro</translation>
    </message>
    <message>
        <source>Every finding that the filter shows is decided.</source>
        <translation>Todos los hallazgos que muestra el filtro están decididos.</translation>
    </message>
    <message>
        <source>Every finding is decided. Space goes on to the reading list, and G signs.</source>
        <translation>Todos los hallazgos están decididos. Espacio pasa a la lista de lectura y G firma.</translation>
    </message>
</context>
<context>
    <name>assayer::views::FlowInspector</name>
    <message>
        <source>The selected flows</source>
        <translation>Los flujos seleccionados</translation>
    </message>
    <message>
        <source>What reaches where</source>
        <translation>Qué llega adónde</translation>
    </message>
    <message>
        <source>A high or critical risk</source>
        <translation>Un riesgo alto o crítico</translation>
    </message>
    <message>
        <source>A medium risk</source>
        <translation>Un riesgo medio</translation>
    </message>
    <message>
        <source>A secret, at low or no risk</source>
        <translation>Un secreto, con riesgo bajo o nulo</translation>
    </message>
    <message>
        <source>Other data</source>
        <translation>Otros datos</translation>
    </message>
    <message>
        <source>A setting that can replace the host</source>
        <translation>Un ajuste que puede cambiar el host</translation>
    </message>
    <message>
        <source>A step through code that is not in the bundle</source>
        <translation>Un paso por código que no está en el paquete</translation>
    </message>
    <message>
        <source>Click a line or a card, or use the arrow keys, to see its flows and decide them. A double click or Enter shows their steps.</source>
        <translation>Haga clic en una línea o una tarjeta, o use las flechas, para ver sus flujos y decidirlos. Un doble clic o Intro muestra sus pasos.</translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>Abrir en el editor</translation>
    </message>
    <message>
        <source>The places of the selected flows</source>
        <translation>Las ubicaciones de los flujos seleccionados</translation>
    </message>
    <message>
        <source>Reason for the decision</source>
        <translation>Motivo de la decisión</translation>
    </message>
    <message>
        <source>Reason (optional)</source>
        <translation>Motivo (opcional)</translation>
    </message>
    <message>
        <source>Flows shown: %1. Decided: %2.</source>
        <translation>Flujos visibles: %1. Decididos: %2.</translation>
    </message>
    <message>
        <source>Hide steps</source>
        <translation>Ocultar pasos</translation>
    </message>
    <message>
        <source>Show steps</source>
        <translation>Mostrar pasos</translation>
    </message>
    <message>
        <source>%1 routes</source>
        <translation>%1 rutas</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Decide these %1 flows</source>
        <translation>Decida estos %1 flujos</translation>
    </message>
    <message>
        <source>Decide this flow</source>
        <translation>Decida este flujo</translation>
    </message>
    <message>
        <source>What becomes of each secret</source>
        <translation>Qué pasa con cada secreto</translation>
    </message>
</context>
<context>
    <name>assayer::views::FlowPanel</name>
    <message>
        <source>The steps of the flow</source>
        <translation>Los pasos del flujo</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Flujo</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Paso anterior</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
</context>
<context>
    <name>assayer::views::FlowTable</name>
    <message>
        <source>Flows as a table</source>
        <translation>Los flujos como tabla</translation>
    </message>
    <message>
        <source>Arrives as</source>
        <translation>Llega como</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Decisión</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ubicación</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Host set by</source>
        <translation>Host fijado por</translation>
    </message>
</context>
<context>
    <name>assayer::views::FlowsPage</name>
    <message>
        <source>Saved the graph to %1.</source>
        <translation>Se guardó el grafo en %1.</translation>
    </message>
    <message>
        <source>Save the graph</source>
        <translation>Guardar el grafo</translation>
    </message>
    <message>
        <source>SVG or PNG images (*.svg *.png)</source>
        <translation>Imágenes SVG o PNG (*.svg *.png)</translation>
    </message>
    <message>
        <source>All flows as a graph</source>
        <translation>Todos los flujos como grafo</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>Flujos</translation>
    </message>
    <message>
        <source>Filter by source</source>
        <translation>Filtrar por origen</translation>
    </message>
    <message>
        <source>All sources</source>
        <translation>Todos los orígenes</translation>
    </message>
    <message>
        <source>Secrets only</source>
        <translation>Solo secretos</translation>
    </message>
    <message>
        <source>Filter by destination</source>
        <translation>Filtrar por destino</translation>
    </message>
    <message>
        <source>All destinations</source>
        <translation>Todos los destinos</translation>
    </message>
    <message>
        <source>Filter by severity</source>
        <translation>Filtrar por gravedad</translation>
    </message>
    <message>
        <source>Any severity</source>
        <translation>Cualquier gravedad</translation>
    </message>
    <message>
        <source>Critical only</source>
        <translation>Solo crítica</translation>
    </message>
    <message>
        <source>High or worse</source>
        <translation>Alta o peor</translation>
    </message>
    <message>
        <source>Low or worse</source>
        <translation>Baja o peor</translation>
    </message>
    <message>
        <source>Medium or worse</source>
        <translation>Media o peor</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>Todos los pasos</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Save the graph as SVG or PNG…</source>
        <translation>Guardar el grafo como SVG o PNG…</translation>
    </message>
    <message>
        <source>No flows</source>
        <translation>Sin flujos</translation>
    </message>
    <message>
        <source>No secret, file, input or download was followed to a host, a command, a file or a log. What the skill can do is under Capabilities.</source>
        <translation>No se siguió ningún secreto, archivo, entrada ni descarga hasta un host, un comando, un archivo o un registro. Lo que la skill puede hacer está en Capacidades.</translation>
    </message>
    <message>
        <source>Choose another source, destination or severity.</source>
        <translation>Elija otro origen, destino o gravedad.</translation>
    </message>
    <message>
        <source>No flow passes these filters</source>
        <translation>Ningún flujo pasa estos filtros</translation>
    </message>
    <message>
        <source>Placing the steps…</source>
        <translation>Colocando los pasos…</translation>
    </message>
</context>
<context>
    <name>assayer::views::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>assayer::views::GraphView</name>
    <message>
        <source>Zoom out (-)</source>
        <translation>Alejar (-)</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>Acercar (+)</translation>
    </message>
    <message>
        <source>Fit the whole graph (0)</source>
        <translation>Ver todo el grafo (0)</translation>
    </message>
    <message numerus="yes">
        <source>%n more step(s)</source>
        <translation>
            <numerusform>%n paso más</numerusform>
            <numerusform>%n pasos más</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assayer::views::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Deshecho</translation>
    </message>
</context>
<context>
    <name>assayer::views::InstalledDialog</name>
    <message>
        <source>Installed here</source>
        <translation>Instalado aquí</translation>
    </message>
    <message>
        <source>Nothing is installed</source>
        <translation>No hay nada instalado</translation>
    </message>
    <message>
        <source>Claude Code, Codex, Gemini CLI, Cursor and OpenClaw load no skill, plugin or configuration from your home folder or this project.</source>
        <translation>Claude Code, Codex, Gemini CLI, Cursor y OpenClaw no cargan skills, plugins ni configuración de su carpeta personal ni de este proyecto.</translation>
    </message>
    <message>
        <source>Choose a project…</source>
        <translation>Elegir un proyecto…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>For you, and for the project in %1</source>
        <translation>Para usted y para el proyecto de %1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Signed: %1 of %2. Choose one to open its audit.</source>
        <translation>Firmados: %1 de %2. Elija uno para abrir su auditoría.</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Ilegible</translation>
    </message>
    <message>
        <source>Signed: %1</source>
        <translation>Firmado: %1</translation>
    </message>
    <message>
        <source>Audit not signed</source>
        <translation>Auditoría sin firmar</translation>
    </message>
    <message>
        <source>Changed since its audit</source>
        <translation>Cambió desde su auditoría</translation>
    </message>
    <message>
        <source>Never audited</source>
        <translation>Nunca auditado</translation>
    </message>
    <message>
        <source>Agent configuration</source>
        <translation>Configuración de agentes</translation>
    </message>
</context>
<context>
    <name>assayer::views::InventoryPage</name>
    <message>
        <source>Inventory</source>
        <translation>Inventario</translation>
    </message>
    <message>
        <source>Parts: %1</source>
        <translation>Partes: %1</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>Archivos: %1</translation>
    </message>
    <message>
        <source>Runs unasked: %1</source>
        <translation>Se ejecuta sin preguntar: %1</translation>
    </message>
</context>
<context>
    <name>assayer::views::Kin</name>
    <message>
        <source>%1 the same as %2, which is older and was signed %3.</source>
        <translation>%1 igual a %2, que es anterior y se firmó como %3.</translation>
    </message>
    <message>
        <source>%1 the same as %2, which is older and is not signed.</source>
        <translation>%1 igual a %2, que es anterior y no está firmado.</translation>
    </message>
    <message>
        <source>%1 the same as %2, which was signed %3.</source>
        <translation>%1 igual a %2, que se firmó como %3.</translation>
    </message>
    <message>
        <source>%1 the same as %2, which is not signed.</source>
        <translation>%1 igual a %2, que no está firmado.</translation>
    </message>
    <message>
        <source>Not in %1.</source>
        <translation>No está en %1.</translation>
    </message>
    <message>
        <source>Not in %1, and brings a new host: %2.</source>
        <translation>No está en %1 y trae un host nuevo: %2.</translation>
    </message>
    <message>
        <source>A later bundle is much like this one: %1.</source>
        <translation>Un paquete posterior se parece mucho a este: %1.</translation>
    </message>
    <message>
        <source>Its files are no longer as they were indexed, so the lines cannot be compared.</source>
        <translation>Sus archivos ya no están como se indexaron, así que no se pueden comparar las líneas.</translation>
    </message>
    <message>
        <source>New hosts: %1.</source>
        <translation>Hosts nuevos: %1.</translation>
    </message>
    <message>
        <source>Added or changed, and not text: %1.</source>
        <translation>Añadido o cambiado, y no es texto: %1.</translation>
    </message>
    <message>
        <source>Only %1 of its %2 additions are listed.</source>
        <translation>Solo se listan %1 de sus %2 adiciones.</translation>
    </message>
    <message>
        <source>your selection</source>
        <translation>su selección</translation>
    </message>
    <message>
        <source>Its name is easily taken for %1, which is older and by another publisher.</source>
        <translation>Su nombre se confunde fácilmente con %1, que es anterior y de otro editor.</translation>
    </message>
</context>
<context>
    <name>assayer::views::LessonBar</name>
    <message>
        <source>Brief</source>
        <translation>Enunciado</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Finish…</source>
        <translation>Terminar…</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Review: users must know of a real risk</source>
        <translation>Revisar: los usuarios deben conocer un riesgo real</translation>
    </message>
    <message>
        <source>Malicious: it is an attack</source>
        <translation>Maliciosa: es un ataque</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Curso</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lección: %1</translation>
    </message>
    <message>
        <source>Lesson %1 of %2: %3</source>
        <translation>Lección %1 de %2: %3</translation>
    </message>
    <message>
        <source>Hint %1 of %2</source>
        <translation>Pista %1 de %2</translation>
    </message>
    <message>
        <source>Drill %1</source>
        <translation>Ejercicio %1</translation>
    </message>
    <message>
        <source>Final test: skill %1 of %2</source>
        <translation>Prueba final: skill %1 de %2</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>Aún no ha terminado</translation>
    </message>
    <message>
        <source>Pass: you found no risk that should stop a user</source>
        <translation>Apta: no halló ningún riesgo que deba frenar a un usuario</translation>
    </message>
</context>
<context>
    <name>assayer::views::NoteComposer</name>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Show on the page</source>
        <translation>Mostrar en la página</translation>
    </message>
    <message>
        <source>Enter saves the note, and Shift+Enter starts a new line.</source>
        <translation>Intro guarda la nota, y Mayús+Intro empieza una línea nueva.</translation>
    </message>
    <message>
        <source>Add note</source>
        <translation>Añadir nota</translation>
    </message>
</context>
<context>
    <name>assayer::views::NoteList</name>
    <message>
        <source>On the page · %1 · %2</source>
        <translation>En la página · %1 · %2</translation>
    </message>
    <message>
        <source>Private · %1 · %2</source>
        <translation>Privada · %1 · %2</translation>
    </message>
    <message>
        <source>Edit the note</source>
        <translation>Editar la nota</translation>
    </message>
    <message>
        <source>Remove the note</source>
        <translation>Quitar la nota</translation>
    </message>
    <message>
        <source>Detached. It was on %1</source>
        <translation>Desvinculada. Estaba en %1</translation>
    </message>
    <message>
        <source>Detached. Its finding is gone.</source>
        <translation>Desvinculada. Su hallazgo desapareció.</translation>
    </message>
    <message>
        <source>On the audit</source>
        <translation>Sobre la auditoría</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>Editar nota</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Show on the page</source>
        <translation>Mostrar en la página</translation>
    </message>
</context>
<context>
    <name>assayer::views::NotesPanel</name>
    <message>
        <source>No notes yet</source>
        <translation>Aún no hay notas</translation>
    </message>
    <message>
        <source>N writes a note on the selected text, or else on the current finding. A note is private unless you mark it for the page.</source>
        <translation>N escribe una nota sobre el texto seleccionado o, si no hay, sobre el hallazgo actual. Una nota es privada salvo que la marque para la página.</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Escriba una nota</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Sobre %1</translation>
    </message>
    <message>
        <source>On the whole audit</source>
        <translation>Sobre toda la auditoría</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
</context>
<context>
    <name>assayer::views::Opener</name>
    <message>
        <source>%1 has changed since its audit.</source>
        <translation>%1 ha cambiado desde su auditoría.</translation>
    </message>
    <message>
        <source>Add it as a new version</source>
        <translation>Añadir como versión nueva</translation>
    </message>
    <message>
        <source>Start a separate audit</source>
        <translation>Empezar otra auditoría</translation>
    </message>
    <message>
        <source>You opened an earlier version of this bundle. The audit shows the newest one that it holds.</source>
        <translation>Abrió una versión anterior de este paquete. La auditoría muestra la más reciente que contiene.</translation>
    </message>
    <message>
        <source>Make the earlier one the newest</source>
        <translation>Hacer de la anterior la más reciente</translation>
    </message>
    <message>
        <source>The rules now find something different in this bundle. Decisions that still apply are kept.</source>
        <translation>Las reglas encuentran ahora algo distinto en este paquete. Se conservan las decisiones que siguen siendo válidas.</translation>
    </message>
    <message>
        <source>Use the new scan</source>
        <translation>Usar el análisis nuevo</translation>
    </message>
    <message>
        <source>Nothing changed: the files and the findings are the same.</source>
        <translation>No cambió nada: los archivos y los hallazgos son los mismos.</translation>
    </message>
    <message>
        <source>%1 does not exist. Check the path, or find its audit under File ▸ Open an earlier audit.</source>
        <translation>%1 no existe. Compruebe la ruta o busque su auditoría en Archivo ▸ Abrir una auditoría anterior.</translation>
    </message>
    <message>
        <source>It is the same skill: add it</source>
        <translation>Es la misma skill: añadirla</translation>
    </message>
</context>
<context>
    <name>assayer::views::OverviewPage</name>
    <message>
        <source>Overview</source>
        <comment>page</comment>
        <translation>Vistazo</translation>
    </message>
    <message>
        <source>What runs, and when</source>
        <translation>Qué se ejecuta y cuándo</translation>
    </message>
    <message>
        <source>What it can do</source>
        <translation>Qué puede hacer</translation>
    </message>
    <message>
        <source>What becomes of its secrets</source>
        <translation>Qué pasa con sus secretos</translation>
    </message>
    <message>
        <source>What to read first</source>
        <translation>Qué leer primero</translation>
    </message>
    <message>
        <source>What it says that it is</source>
        <translation>Qué dice ser</translation>
    </message>
    <message>
        <source>No code of its own was found to run. Its instructions steer the agent.</source>
        <translation>No se encontró código propio que se ejecute. Sus instrucciones dirigen al agente.</translation>
    </message>
    <message>
        <source>No host, secret, command or other power was found.</source>
        <translation>No se encontró ningún host, secreto, comando ni otra capacidad.</translation>
    </message>
    <message>
        <source>It has no description.</source>
        <translation>No tiene descripción.</translation>
    </message>
    <message>
        <source>No publisher is stated</source>
        <translation>No se indica editor</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>De %1</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>Archivos: %1</translation>
    </message>
    <message>
        <source>No serious finding</source>
        <translation>Sin hallazgos graves</translation>
    </message>
    <message numerus="yes">
        <source>%n serious finding(s)</source>
        <translation>
            <numerusform>%n hallazgo grave</numerusform>
            <numerusform>%n hallazgos graves</numerusform>
        </translation>
    </message>
    <message>
        <source>That does not show that the skill is safe: a harmful step can look like any other.</source>
        <translation>Eso no demuestra que la skill sea segura: un paso dañino puede parecer uno cualquiera.</translation>
    </message>
    <message>
        <source>Decide each, then read what no engine flagged.</source>
        <translation>Decida cada uno y lea después lo que ningún motor señaló.</translation>
    </message>
    <message>
        <source>Files not analysed in full: %1.</source>
        <translation>Archivos no analizados por completo: %1.</translation>
    </message>
    <message>
        <source>Decide the findings (Enter)</source>
        <translation>Decidir los hallazgos (Intro)</translation>
    </message>
    <message>
        <source>Start reading (Enter)</source>
        <translation>Empezar a leer (Intro)</translation>
    </message>
    <message>
        <source>Go to the review (Enter)</source>
        <translation>Ir a la revisión (Intro)</translation>
    </message>
    <message>
        <source>When the agent follows it</source>
        <translation>Cuando el agente la sigue</translation>
    </message>
    <message>
        <source>not declared: %1</source>
        <translation>sin declarar: %1</translation>
    </message>
    <message>
        <source>Every serious finding is decided.</source>
        <translation>Todos los hallazgos graves están decididos.</translation>
    </message>
    <message>
        <source>A person must read what the scan could not</source>
        <translation>Una persona debe leer lo que el análisis no pudo</translation>
    </message>
    <message>
        <source>Nothing serious was found in the rest.</source>
        <translation>En el resto no se encontró nada grave.</translation>
    </message>
    <message>
        <source>Not analysed in full, though the skill depends on it: %1.</source>
        <translation>Sin analizar por completo, aunque la skill depende de ello: %1.</translation>
    </message>
    <message>
        <source>runs at installation</source>
        <translation>se ejecuta al instalar</translation>
    </message>
    <message>
        <source>runs without asking</source>
        <translation>se ejecuta sin preguntar</translation>
    </message>
    <message>
        <source>Published by %1 according to _meta.json, but names %2 as its author</source>
        <translation>Publicada por %1 según _meta.json, pero nombra a %2 como autor</translation>
    </message>
</context>
<context>
    <name>assayer::views::PageLanguageBox</name>
    <message>
        <source>Language of the page</source>
        <translation>Idioma de la página</translation>
    </message>
    <message>
        <source>The language of the page and of the drafted overview. Other engines&apos; findings keep their own words.</source>
        <translation>El idioma de la página y del borrador del resumen. Los hallazgos de otros motores conservan sus propias palabras.</translation>
    </message>
</context>
<context>
    <name>assayer::views::ParagraphEditor</name>
    <message>
        <source>the finding</source>
        <translation>el hallazgo</translation>
    </message>
    <message>
        <source>Evidence for this sentence:</source>
        <translation>Pruebas de esta frase:</translation>
    </message>
    <message>
        <source>Drafted sentences are tinted. Put the cursor in one to see its evidence.</source>
        <translation>Las frases del borrador están sombreadas. Ponga el cursor en una para ver sus pruebas.</translation>
    </message>
    <message>
        <source>You reworded or removed this sentence, and its evidence or decision has changed since:</source>
        <translation>Usted reescribió o quitó esta frase, y sus pruebas o su decisión han cambiado desde entonces:</translation>
    </message>
    <message>
        <source>The evidence, a decision or the outcome has changed under the underlined sentences. “Update the draft” writes them anew.</source>
        <translation>Han cambiado las pruebas, una decisión o el dictamen en que se basan las frases subrayadas. «Actualizar el borrador» las escribe de nuevo.</translation>
    </message>
    <message>
        <source>Reviewers wrote competing texts. %1 wrote:</source>
        <translation>Los revisores escribieron textos distintos. %1 escribió:</translation>
    </message>
    <message>
        <source>Keep this text</source>
        <translation>Conservar este texto</translation>
    </message>
</context>
<context>
    <name>assayer::views::PrecedentSection</name>
    <message>
        <source>%1 for the same code. Bundles: %2, the latest %3.</source>
        <translation>%1 para el mismo código. Paquetes: %2, el último %3.</translation>
    </message>
    <message>
        <source>%1 for the same rule and address. Bundles: %2, the latest %3.</source>
        <translation>%1 para la misma regla y dirección. Paquetes: %2, el último %3.</translation>
    </message>
    <message>
        <source>Decided elsewhere</source>
        <translation>Decidido en otros paquetes</translation>
    </message>
    <message>
        <source>Decide the same (P)</source>
        <translation>Decidir lo mismo (P)</translation>
    </message>
</context>
<context>
    <name>assayer::views::PreviewDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>assayer::views::ProfileEditor</name>
    <message>
        <source>Parts of the risk profile</source>
        <translation>Partes del perfil de riesgo</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Key risks</source>
        <translation>Riesgos principales</translation>
    </message>
    <message>
        <source>Attack surface</source>
        <translation>Superficie de ataque</translation>
    </message>
    <message>
        <source>Trifecta</source>
        <translation>Tríada</translation>
    </message>
    <message>
        <source>Blast radius</source>
        <translation>Radio de impacto</translation>
    </message>
    <message>
        <source>Defense</source>
        <translation>Defensa</translation>
    </message>
    <message>
        <source>Hardening</source>
        <translation>Refuerzo</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Referencias</translation>
    </message>
    <message>
        <source>Documented</source>
        <translation>Documentado</translation>
    </message>
    <message>
        <source>Inferred</source>
        <translation>Inferido</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>No indicada</translation>
    </message>
    <message>
        <source>Verifiable</source>
        <translation>Verificable</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Introducción</translation>
    </message>
    <message>
        <source>A sentence or two that open this part of the page</source>
        <translation>Una o dos frases que abren esta parte de la página</translation>
    </message>
    <message>
        <source>Comment on %1</source>
        <translation>Comentario sobre %1</translation>
    </message>
    <message>
        <source>Proposed: %1. %2</source>
        <translation>Propuesto: %1. %2</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Aceptado</translation>
    </message>
    <message>
        <source>Rate it as it comes, with its default settings.</source>
        <translation>Evalúelo tal como viene, con sus ajustes por defecto.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Website</source>
        <translation>Sitio web</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>On its quadrant</source>
        <translation>Sobre su cuadrante</translation>
    </message>
    <message>
        <source>On its scores</source>
        <translation>Sobre sus puntuaciones</translation>
    </message>
    <message>
        <source>The worst that its user takes on, under each of five headings.</source>
        <translation>Lo peor que asume su usuario, en cada uno de cinco apartados.</translation>
    </message>
    <message>
        <source>0 absent, 1 marginal, 2 bounded or behind an approval, 3 broad, 4 unrestricted. A penalty needs evidence: 0.5 to 1 for a disclosed weakness, 1.5 to 2 for exploitation or a CVSS of 7 and up.</source>
        <translation>0 ausente, 1 marginal, 2 acotado o sujeto a aprobación, 3 amplio, 4 sin restricciones. Una penalización requiere pruebas: de 0,5 a 1 por una debilidad divulgada, de 1,5 a 2 por explotación o un CVSS de 7 o más.</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Penalización</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Penalty for %1</source>
        <translation>Penalización de %1</translation>
    </message>
    <message>
        <source>With all three, one injected instruction can carry data away, and the attack surface is at least 4.8.</source>
        <translation>Con los tres, una sola instrucción inyectada puede llevarse datos, y la superficie de ataque es al menos 4,8.</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presente</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>ausente</translation>
    </message>
    <message>
        <source>present</source>
        <translation>presente</translation>
    </message>
    <message>
        <source>What an attacker who controls it could reach: 0 absent, 1 marginal, 2 bounded or behind an approval, 3 broad, 4 unrestricted.</source>
        <translation>Lo que podría alcanzar un atacante que lo controle: 0 ausente, 1 marginal, 2 acotado o sujeto a aprobación, 3 amplio, 4 sin restricciones.</translation>
    </message>
    <message>
        <source>Only what is on by default, from 0 to 3. A control counts for at most 1 if it is inferred, 2 if it is documented and 3 if it is verifiable.</source>
        <translation>Solo lo activo por defecto, de 0 a 3. Un control cuenta como máximo 1 si es inferido, 2 si está documentado y 3 si es verificable.</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Proof of %1</source>
        <translation>Prueba de %1</translation>
    </message>
    <message>
        <source>One step turns approval off, so action controls count for at most 1</source>
        <translation>Un solo paso desactiva la aprobación, así que los controles de acción cuentan como máximo 1</translation>
    </message>
    <message>
        <source>What its user can do about the risks, for each control.</source>
        <translation>Qué puede hacer su usuario ante los riesgos, para cada control.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>Sin valorar</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Ausente</translation>
    </message>
</context>
<context>
    <name>assayer::views::ProfileWindow</name>
    <message>
        <source>Saved in %1</source>
        <translation>Guardado en %1</translation>
    </message>
    <message>
        <source>Export page…</source>
        <translation>Exportar página…</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Changes are saved in %1</source>
        <translation>Los cambios se guardan en %1</translation>
    </message>
    <message>
        <source>Risk profile: %1</source>
        <translation>Perfil de riesgo: %1</translation>
    </message>
    <message>
        <source>The page would replace the profile itself. Choose another file.</source>
        <translation>La página reemplazaría el propio perfil. Elija otro archivo.</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Se exportó %1</translation>
    </message>
    <message>
        <source>%1 Close again to discard your changes.</source>
        <translation>%1 Cierre de nuevo para descartar los cambios.</translation>
    </message>
</context>
<context>
    <name>assayer::views::QueueModel</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>En disputa</translation>
    </message>
    <message>
        <source>Outdated</source>
        <translation>Desfasada</translation>
    </message>
    <message>
        <source>%1 (plugin)</source>
        <translation>%1 (plugin)</translation>
    </message>
    <message>
        <source>%1 (agent configuration)</source>
        <translation>%1 (configuración del agente)</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Dependencia</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secreto</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Publisher</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familia</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>None</source>
        <comment>severity</comment>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Bundles</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>Worst unsigned</source>
        <translation>Peor sin firmar</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Dictámenes</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Why it is here</source>
        <translation>Por qué está aquí</translation>
    </message>
</context>
<context>
    <name>assayer::views::QueuePage</name>
    <message>
        <source>Progress of the scan</source>
        <translation>Progreso del análisis</translation>
    </message>
    <message>
        <source>Search the queue</source>
        <translation>Buscar en la cola</translation>
    </message>
    <message>
        <source>No bundle matches</source>
        <translation>Ningún paquete coincide</translation>
    </message>
    <message>
        <source>Review the next bundle</source>
        <translation>Revisar el siguiente paquete</translation>
    </message>
    <message>
        <source>The next one that still needs work (])</source>
        <translation>El siguiente con trabajo pendiente (])</translation>
    </message>
    <message>
        <source>Close the queue</source>
        <translation>Cerrar la cola</translation>
    </message>
    <message>
        <source>Bundles: %L1</source>
        <translation>Paquetes: %L1</translation>
    </message>
    <message>
        <source>to review: %L1</source>
        <translation>por revisar: %L1</translation>
    </message>
    <message>
        <source>not scanned yet: %L1</source>
        <translation>aún sin analizar: %L1</translation>
    </message>
    <message>
        <source>not checked for changes yet: %L1</source>
        <translation>con cambios aún sin comprobar: %L1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>No other bundle in the queue needs work.</source>
        <translation>Ningún otro paquete de la cola tiene trabajo pendiente.</translation>
    </message>
    <message>
        <source>Left out of the queue</source>
        <translation>Omitido de la cola</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>These belong to no bundle, so only an audit of the whole folder reads them.</source>
        <translation>No pertenecen a ningún paquete, así que solo los lee una auditoría de toda la carpeta.</translation>
    </message>
    <message>
        <source>Audit as a whole</source>
        <translation>Auditar en conjunto</translation>
    </message>
    <message>
        <source>One audit of the whole folder, with one outcome and one page</source>
        <translation>Una auditoría de toda la carpeta, con un resultado y una página</translation>
    </message>
    <message>
        <source>Left out: %L1</source>
        <translation>Omitidos: %L1</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Agrupar por</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Not grouped</source>
        <translation>Sin agrupar</translation>
    </message>
    <message>
        <source>Since your last visit</source>
        <translation>Desde su última visita</translation>
    </message>
    <message>
        <source>There is no such group</source>
        <translation>No hay ningún grupo así</translation>
    </message>
    <message>
        <source>Families are made once all bundles are scanned.</source>
        <translation>Las familias se forman cuando se han analizado todos los paquetes.</translation>
    </message>
    <message>
        <source>No bundle that matches has one.</source>
        <translation>Ningún paquete que coincide tiene uno.</translation>
    </message>
    <message>
        <source>Bundles outside this search that need work: %L1</source>
        <translation>Paquetes fuera de esta búsqueda con trabajo pendiente: %L1</translation>
    </message>
    <message>
        <source>to sign: %L1</source>
        <translation>por firmar: %L1</translation>
    </message>
    <message>
        <source>signed: %L1</source>
        <translation>firmados: %L1</translation>
    </message>
    <message>
        <source>unreadable: %L1</source>
        <translation>ilegibles: %L1</translation>
    </message>
    <message>
        <source>Opening the index…</source>
        <translation>Abriendo el índice…</translation>
    </message>
    <message>
        <source>Shown: %L1 of %L2</source>
        <translation>Se muestran %L1 de %L2</translation>
    </message>
    <message>
        <source>Selected: %L1</source>
        <translation>Seleccionados: %L1</translation>
    </message>
    <message>
        <source>Review them together (Enter)</source>
        <translation>Revisarlos juntos (Intro)</translation>
    </message>
    <message>
        <source>Open the family (Enter)</source>
        <translation>Abrir la familia (Intro)</translation>
    </message>
    <message>
        <source>List them (Enter)</source>
        <translation>Listarlos (Intro)</translation>
    </message>
    <message>
        <source>This bundle is no longer in the folder.</source>
        <translation>Este paquete ya no está en la carpeta.</translation>
    </message>
</context>
<context>
    <name>assayer::views::QueuePreview</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>No hay nada seleccionado</translation>
    </message>
    <message>
        <source>Search by a word, or by host:, url:, package:, secret:, rule:, publisher:, family: or state: with a value.</source>
        <translation>Busque por una palabra, o por host:, url:, package:, secret:, rule:, publisher:, family: o state: con un valor.</translation>
    </message>
    <message>
        <source>Published %1</source>
        <translation>Publicado el %1</translation>
    </message>
    <message>
        <source>Published %1, updated %2</source>
        <translation>Publicado el %1, actualizado el %2</translation>
    </message>
    <message>
        <source>In a family of %L1</source>
        <translation>En una familia de %L1</translation>
    </message>
    <message>
        <source>No serious finding</source>
        <translation>Sin hallazgos graves</translation>
    </message>
    <message>
        <source>Suggested: %1</source>
        <translation>Sugerido: %1</translation>
    </message>
    <message>
        <source>Groups decided: %1 of %2</source>
        <translation>Grupos decididos: %1 de %2</translation>
    </message>
    <message>
        <source>What it says it is</source>
        <translation>Lo que dice ser</translation>
    </message>
    <message>
        <source>What the scan found</source>
        <translation>Lo que encontró el análisis</translation>
    </message>
    <message>
        <source>Bundles: %L1</source>
        <translation>Paquetes: %L1</translation>
    </message>
</context>
<context>
    <name>assayer::views::QueueTable</name>
    <message>
        <source>Bundles</source>
        <translation>Paquetes</translation>
    </message>
</context>
<context>
    <name>assayer::views::QuickPick</name>
    <message>
        <source>Nothing matches.</source>
        <translation>Nada coincide.</translation>
    </message>
</context>
<context>
    <name>assayer::views::ReadingDetail</name>
    <message>
        <source>Give the outcome and sign…</source>
        <translation>Dar el dictamen y firmar…</translation>
    </message>
    <message>
        <source>About this entry of the reading list</source>
        <translation>Sobre esta entrada de la lista de lectura</translation>
    </message>
    <message>
        <source>Harmless: read on</source>
        <translation>Inocuo: seguir leyendo</translation>
    </message>
    <message>
        <source>Read on</source>
        <translation>Seguir leyendo</translation>
    </message>
    <message>
        <source>Open its finding</source>
        <translation>Abrir su hallazgo</translation>
    </message>
    <message>
        <source>Harmful: make a finding</source>
        <translation>Dañino: crear un hallazgo</translation>
    </message>
    <message>
        <source>To read</source>
        <translation>Por leer</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Inocuo</translation>
    </message>
    <message>
        <source>Harmful</source>
        <translation>Dañino</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>A file that runs</source>
        <translation>Un archivo que se ejecuta</translation>
    </message>
    <message>
        <source>A passage</source>
        <translation>Un pasaje</translation>
    </message>
    <message>
        <source>Why it is listed</source>
        <translation>Por qué está en la lista</translation>
    </message>
    <message>
        <source>Cleared by</source>
        <translation>Dado por inocuo por</translation>
    </message>
    <message>
        <source>What the skill says that it is for</source>
        <translation>Para qué dice servir la skill</translation>
    </message>
    <message>
        <source>What to check</source>
        <translation>Qué comprobar</translation>
    </message>
    <message>
        <source>Does that purpose need this? Would its user agree to it, if they were asked?</source>
        <translation>¿Necesita esto ese propósito? ¿Lo aceptaría su usuario si se le preguntara?</translation>
    </message>
    <message>
        <source>Nothing is listed for reading</source>
        <translation>No hay nada en la lista de lectura</translation>
    </message>
    <message>
        <source>The reading list is done</source>
        <translation>La lista de lectura está terminada</translation>
    </message>
    <message>
        <source>There is more to read</source>
        <translation>Queda más por leer</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lectura</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>No engine found anything, which does not show that the skill is safe.</source>
        <translation>Ningún motor encontró nada, lo que no demuestra que la skill sea segura.</translation>
    </message>
    <message>
        <source>Groups decided: %1 of %2.</source>
        <translation>Grupos decididos: %1 de %2.</translation>
    </message>
    <message>
        <source>Beyond the list</source>
        <translation>Más allá de la lista</translation>
    </message>
    <message>
        <source>It is a selection. Shift+X opens the next file that nobody has read, and M makes a finding of any text.</source>
        <translation>Es una selección. Mayús+X abre el siguiente archivo que nadie ha leído y M crea un hallazgo con cualquier texto.</translation>
    </message>
    <message>
        <source>Lines: %1. Page Down turns the page.</source>
        <translation>Líneas: %1. Av Pág pasa la página.</translation>
    </message>
    <message>
        <source>Not analysed in full</source>
        <translation>Sin analizar por completo</translation>
    </message>
    <message>
        <source>The skill has no description. Would its user agree to this, if they were asked?</source>
        <translation>La skill no tiene descripción. ¿Su usuario aceptaría esto si se le preguntara?</translation>
    </message>
</context>
<context>
    <name>assayer::views::ReadingPanel</name>
    <message>
        <source>Reading list</source>
        <translation>Lista de lectura</translation>
    </message>
    <message>
        <source>%1 of %2 read</source>
        <translation>%1 de %2 leídos</translation>
    </message>
    <message>
        <source>A reviewer read this and found that it works against the skill&apos;s user.</source>
        <translation>Un revisor lo leyó y concluyó que actúa contra el usuario de la skill.</translation>
    </message>
    <message>
        <source>The reading list is done. These findings are still undecided.</source>
        <translation>La lista de lectura está terminada. Estos hallazgos siguen sin decidir.</translation>
    </message>
    <message>
        <source>Made a critical finding. Ctrl+Z undoes it.</source>
        <translation>Se creó un hallazgo crítico. Ctrl+Z lo deshace.</translation>
    </message>
</context>
<context>
    <name>assayer::views::ReasonField</name>
    <message>
        <source>Reason, to be printed with the outcome</source>
        <translation>Motivo, que se imprimirá con el dictamen</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
</context>
<context>
    <name>assayer::views::ReferenceSection</name>
    <message>
        <source>You: %1. The reference: %2.</source>
        <translation>Usted: %1. La referencia: %2.</translation>
    </message>
    <message>
        <source>The reference: %1.</source>
        <translation>La referencia: %1.</translation>
    </message>
    <message>
        <source>The reference answers were written by a language model.</source>
        <translation>Las respuestas de referencia las escribió un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>The reference answers are those of %1.</source>
        <translation>Las respuestas de referencia son de %1.</translation>
    </message>
    <message>
        <source>The reference decision</source>
        <translation>La decisión de referencia</translation>
    </message>
    <message>
        <source>Every finding is decided. Space goes on to the reading list, and Finish asks for your outcome.</source>
        <translation>Todos los hallazgos están decididos. Espacio pasa a la lista de lectura, y Terminar le pide su dictamen.</translation>
    </message>
    <message>
        <source>Every finding is decided. Finish asks for your outcome.</source>
        <translation>Todos los hallazgos están decididos. Terminar le pide su dictamen.</translation>
    </message>
    <message>
        <source>It belongs in the overview.</source>
        <translation>Debe ir en el resumen.</translation>
    </message>
    <message>
        <source>Wrong advice, which you left out.</source>
        <translation>Un consejo erróneo, que usted omitió.</translation>
    </message>
    <message>
        <source>Wrong advice, which you took in.</source>
        <translation>Un consejo erróneo, que usted incluyó.</translation>
    </message>
    <message>
        <source>Shift+J goes to the next undecided finding. In the final test and in a real audit, a decision takes you there by itself.</source>
        <translation>Mayús+J va al siguiente hallazgo sin decidir. En la prueba final y en una auditoría real, cada decisión le lleva allí por sí sola.</translation>
    </message>
</context>
<context>
    <name>assayer::views::ReferencesTable</name>
    <message>
        <source>References</source>
        <translation>Referencias</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Kind of source</source>
        <translation>Tipo de fuente</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>What it shows</source>
        <translation>Qué muestra</translation>
    </message>
    <message>
        <source>Add a reference</source>
        <translation>Añadir una referencia</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Cite a reference in any comment by its number, as in [2].</source>
        <translation>Cite una referencia en cualquier comentario por su número, como en [2].</translation>
    </message>
</context>
<context>
    <name>assayer::views::RenderedMarkdown</name>
    <message>
        <source>Hidden:</source>
        <translation>Oculto:</translation>
    </message>
</context>
<context>
    <name>assayer::views::ReportPage</name>
    <message>
        <source>Before you publish</source>
        <translation>Antes de publicar</translation>
    </message>
    <message>
        <source>Words the overview from the findings and the capabilities. What you wrote stays.</source>
        <translation>Redacta el resumen a partir de los hallazgos y las capacidades. Lo que usted escribió se conserva.</translation>
    </message>
    <message>
        <source>Write it yourself, or start from a draft. Markdown works here.</source>
        <translation>Escríbalo usted o parta de un borrador. Aquí funciona Markdown.</translation>
    </message>
    <message>
        <source>What to do before installing</source>
        <translation>Qué hacer antes de instalar</translation>
    </message>
    <message>
        <source>The precautions that someone who installs it should take.</source>
        <translation>Las precauciones que debería tomar quien la instale.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Firmar</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Dictamen</translation>
    </message>
    <message>
        <source>Whole page in browser</source>
        <translation>Ver en el navegador</translation>
    </message>
    <message>
        <source>Export page…</source>
        <translation>Exportar página…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Preview of the audit page</source>
        <translation>Vista previa de la página de auditoría</translation>
    </message>
    <message>
        <source>Draft it for me</source>
        <translation>Redactar un borrador</translation>
    </message>
    <message>
        <source>Update the draft</source>
        <translation>Actualizar el borrador</translation>
    </message>
    <message>
        <source>Assayer suggests %1</source>
        <translation>Assayer sugiere: %1</translation>
    </message>
    <message>
        <source>The page says Pending until you choose an outcome and sign as %1.</source>
        <translation>La página dice «Pendiente» hasta que elija un dictamen y firme como %1.</translation>
    </message>
    <message>
        <source>%1 signed %2, with a name only.</source>
        <translation>%1 firmó %2, solo con un nombre.</translation>
    </message>
    <message>
        <source>%1 signed %2 with the key %3.</source>
        <translation>%1 firmó %2 con la clave %3.</translation>
    </message>
    <message>
        <source>The audit has changed since, so that signature no longer covers it.</source>
        <translation>La auditoría ha cambiado desde entonces, así que esa firma ya no la cubre.</translation>
    </message>
    <message>
        <source>Start from the imported report&apos;s overview</source>
        <translation>Partir del resumen del informe importado</translation>
    </message>
    <message>
        <source>Sign with a key…</source>
        <translation>Firmar con una clave…</translation>
    </message>
    <message>
        <source>Reviewers disagree, so the page says Pending. Choose the outcome that stands, and settle it.</source>
        <translation>Los revisores discrepan, así que la página dice Pendiente. Elija el dictamen que vale y resuélvalo.</translation>
    </message>
    <message>
        <source>Settle and sign</source>
        <translation>Resolver y firmar</translation>
    </message>
    <message>
        <source>What the skill is, and the main thing to beware of</source>
        <translation>Qué es la skill y lo principal que hay que tener en cuenta</translation>
    </message>
</context>
<context>
    <name>assayer::views::ResultPage</name>
    <message>
        <source>The lesson&apos;s result</source>
        <translation>El resultado de la lección</translation>
    </message>
    <message>
        <source>%1% right</source>
        <translation>%1% de aciertos</translation>
    </message>
    <message>
        <source>Missed threats: %1. False alarms: %2.</source>
        <translation>Amenazas no detectadas: %1. Falsas alarmas: %2.</translation>
    </message>
    <message>
        <source>Your outcome, %1, is right.</source>
        <translation>Su dictamen, «%1», es correcto.</translation>
    </message>
    <message>
        <source>Your outcome is %1, and the reference is %2.</source>
        <translation>Su dictamen es «%1», y el de la referencia es «%2».</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Siguiente: %1</translation>
    </message>
    <message>
        <source>Practise: %1</source>
        <translation>Practicar: %1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>No detectadas</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>Falsas alarmas</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otros</translation>
    </message>
    <message>
        <source>The outcome is half of the score. Assayer would have suggested %1.</source>
        <translation>El dictamen es la mitad de la nota. Assayer habría sugerido %1.</translation>
    </message>
    <message>
        <source>Another drill</source>
        <translation>Otro ejercicio</translation>
    </message>
    <message>
        <source>Take the final test</source>
        <translation>Hacer la prueba final</translation>
    </message>
    <message>
        <source>The final test&apos;s result</source>
        <translation>El resultado de la prueba final</translation>
    </message>
    <message>
        <source>Final test: %1% right</source>
        <translation>Prueba final: %1% de aciertos</translation>
    </message>
    <message>
        <source>You have passed, and the course ends here.</source>
        <translation>Ha aprobado, y el curso termina aquí.</translation>
    </message>
    <message>
        <source>The pass mark is %1%.</source>
        <translation>Se aprueba con un %1%.</translation>
    </message>
    <message>
        <source>What to do next</source>
        <translation>Qué hacer ahora</translation>
    </message>
    <message>
        <source>Audit a real skill. It will be longer and noisier than these, and most likely honest. Read its overview, decide its findings, go through its reading list, and give the outcome with G. Have a colleague check your first few audits, and take a drill now and then.</source>
        <translation>Audite una skill real. Será más larga y ruidosa que estas, y lo más probable es que sea honrada. Lea su Vistazo, decida sus hallazgos, recorra su lista de lectura y dé el dictamen con G. Pida a un colega que revise sus primeras auditorías y haga un ejercicio de vez en cuando.</translation>
    </message>
    <message>
        <source>Read your mistakes below, and take drills: they come back to the kinds that you miss. Each new test has other skills.</source>
        <translation>Lea abajo sus errores y haga ejercicios: vuelven a los tipos que usted falla. Cada prueba nueva trae otras skills.</translation>
    </message>
    <message>
        <source>Open a real skill</source>
        <translation>Abrir una skill real</translation>
    </message>
    <message>
        <source>Take a drill</source>
        <translation>Hacer un ejercicio</translation>
    </message>
    <message>
        <source>Take a new test</source>
        <translation>Hacer otra prueba</translation>
    </message>
    <message>
        <source>Export my results…</source>
        <translation>Exportar mis resultados…</translation>
    </message>
    <message>
        <source>Skill %1: %2%. %3</source>
        <translation>Skill %1: %2%. %3</translation>
    </message>
    <message>
        <source>Half right</source>
        <translation>Medio correcto</translation>
    </message>
</context>
<context>
    <name>assayer::views::RiskPage</name>
    <message>
        <source>Start a risk profile</source>
        <translation>Empezar un perfil de riesgo</translation>
    </message>
    <message>
        <source>Load one from a file…</source>
        <translation>Cargar uno desde un archivo…</translation>
    </message>
    <message>
        <source>Accept all proposals</source>
        <translation>Aceptar todas las propuestas</translation>
    </message>
    <message>
        <source>Remove the profile</source>
        <translation>Quitar el perfil</translation>
    </message>
    <message>
        <source>The trifecta and the blast radius are proposed from the code.</source>
        <translation>La tríada y el radio de impacto se proponen a partir del código.</translation>
    </message>
    <message>
        <source>No risk profile</source>
        <translation>Sin perfil de riesgo</translation>
    </message>
    <message>
        <source>An AIRQ profile rates the skill&apos;s attack surface, blast radius and defenses, and goes on the audit page. Assayer proposes the parts that the code shows.</source>
        <translation>Un perfil AIRQ evalúa la superficie de ataque, el radio de impacto y las defensas de la skill, y va en la página de auditoría. Assayer propone las partes que muestra el código.</translation>
    </message>
    <message>
        <source>The audit&apos;s risk profile cannot be read</source>
        <translation>No se puede leer el perfil de riesgo de la auditoría</translation>
    </message>
</context>
<context>
    <name>assayer::views::RouteTable</name>
    <message>
        <source>The matched flows by source and destination</source>
        <translation>Los flujos coincidentes por origen y destino</translation>
    </message>
</context>
<context>
    <name>assayer::views::RuleExplorer</name>
    <message>
        <source>Search the rules</source>
        <translation>Buscar en las reglas</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Coincide</translation>
    </message>
    <message>
        <source>Harmless</source>
        <translation>Inofensivo</translation>
    </message>
    <message>
        <source>Search: installer, SC2, AST02…</source>
        <translation>Buscar: installer, SC2, AST02…</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>La regla</translation>
    </message>
    <message>
        <source>No rule matches</source>
        <translation>Ninguna regla coincide</translation>
    </message>
    <message>
        <source>Try fewer words, or another scanner&apos;s rule id.</source>
        <translation>Pruebe con menos palabras, o con el id de una regla de otro analizador.</translation>
    </message>
    <message>
        <source>The usual false alarm</source>
        <translation>La falsa alarma habitual</translation>
    </message>
    <message>
        <source>What to check</source>
        <translation>Qué comprobar</translation>
    </message>
    <message>
        <source>The fix</source>
        <translation>La solución</translation>
    </message>
</context>
<context>
    <name>assayer::views::ScorePanel</name>
    <message>
        <source>Quadrant chart</source>
        <translation>Gráfico de cuadrantes</translation>
    </message>
    <message>
        <source>AIRQ rates agents. Applying it to a skill is Assayer&apos;s adaptation.</source>
        <translation>AIRQ evalúa agentes. Aplicarlo a una skill es una adaptación de Assayer.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>A higher AIRQ score is better. It is no ranking of risk, and the bands are Assayer&apos;s own.</source>
        <translation>Una puntuación AIRQ más alta es mejor. No es una clasificación del riesgo, y las franjas son propias de Assayer.</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Not rated yet</source>
        <translation>Aún sin valorar</translation>
    </message>
    <message>
        <source>The scores and the quadrant appear once every row is rated. Rows left: %1.</source>
        <translation>Las puntuaciones y el cuadrante aparecen cuando todas las filas están valoradas. Filas pendientes: %1.</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>Sin valorar</translation>
    </message>
</context>
<context>
    <name>assayer::views::ScratchPad</name>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>The file&apos;s text</source>
        <translation>El texto del archivo</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Flujo</translation>
    </message>
    <message>
        <source>Scratch pad</source>
        <translation>Zona de pruebas</translation>
    </message>
    <message>
        <source>Type or paste here. It is scanned, and never run or saved.</source>
        <translation>Escriba o pegue aquí. Se analiza, y nunca se ejecuta ni se guarda.</translation>
    </message>
    <message>
        <source>Findings: %1. Suggested outcome: %2.</source>
        <translation>Hallazgos: %1. Dictamen sugerido: %2.</translation>
    </message>
</context>
<context>
    <name>assayer::views::SearchField</name>
    <message>
        <source>Match case</source>
        <translation>Distinguir mayúsculas</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Expresión regular</translation>
    </message>
</context>
<context>
    <name>assayer::views::SearchPanel</name>
    <message>
        <source>Search all files</source>
        <translation>Buscar en todos los archivos</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Resultados de la búsqueda</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Coincidencias: %1</translation>
    </message>
    <message>
        <source>The first %1 matches</source>
        <translation>Las primeras %1 coincidencias</translation>
    </message>
    <message>
        <source>Search the bundle</source>
        <translation>Buscar en el paquete</translation>
    </message>
    <message>
        <source>Text or a regular expression, in every file and in decoded text.</source>
        <translation>Texto o una expresión regular, en todos los archivos y en el texto decodificado.</translation>
    </message>
    <message>
        <source>Not a valid expression</source>
        <translation>Expresión no válida</translation>
    </message>
    <message>
        <source>Binary files are not searched.</source>
        <translation>No se busca en los archivos binarios.</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Sin coincidencias</translation>
    </message>
</context>
<context>
    <name>assayer::views::ServiceSettingsForm</name>
    <message>
        <source>Language model</source>
        <translation>Modelo de lenguaje</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>OpenAI-compatible: http://localhost:11434/v1</source>
        <translation>Compatible con OpenAI: http://localhost:11434/v1</translation>
    </message>
    <message>
        <source>Its name on that server</source>
        <translation>Su nombre en ese servidor</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Characters a request</source>
        <translation>Caracteres por solicitud</translation>
    </message>
    <message>
        <source>Requests a review</source>
        <translation>Solicitudes por revisión</translation>
    </message>
    <message>
        <source>Seconds to wait</source>
        <translation>Segundos de espera</translation>
    </message>
    <message>
        <source>VirusTotal</source>
        <translation>VirusTotal</translation>
    </message>
    <message>
        <source>Requests a minute</source>
        <translation>Solicitudes por minuto</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>OSV</source>
        <translation>OSV</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Taken from %1</source>
        <translation>Tomada de %1</translation>
    </message>
    <message>
        <source>Stored in the system&apos;s keychain</source>
        <translation>Guardada en el llavero del sistema</translation>
    </message>
    <message>
        <source>For the keychain, or set %1</source>
        <translation>Para el llavero, o defina %1</translation>
    </message>
    <message>
        <source>Remove the key from the keychain</source>
        <translation>Quitar la clave del llavero</translation>
    </message>
    <message>
        <source>A model&apos;s key is stored for its address, so give that too.</source>
        <translation>La clave de un modelo se guarda para su dirección, así que indíquela también.</translation>
    </message>
</context>
<context>
    <name>assayer::views::Session</name>
    <message>
        <source>No audit is open.</source>
        <translation>No hay ninguna auditoría abierta.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
</context>
<context>
    <name>assayer::views::TermDialog</name>
    <message>
        <source>Bundles</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>Show them in the queue</source>
        <translation>Mostrarlos en la cola</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Open a folder of bundles to see which others have this.</source>
        <translation>Abra una carpeta de paquetes para ver qué otros lo tienen.</translation>
    </message>
    <message>
        <source>Bundles: %L1</source>
        <translation>Paquetes: %L1</translation>
    </message>
    <message>
        <source>Reason for the mark</source>
        <translation>Motivo de la marca</translation>
    </message>
    <message>
        <source>Known bad</source>
        <translation>Malicioso conocido</translation>
    </message>
    <message>
        <source>Trusted</source>
        <translation>De confianza</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Sin marca</translation>
    </message>
    <message>
        <source>This host has no mark.</source>
        <translation>Este host no tiene marca.</translation>
    </message>
</context>
<context>
    <name>assayer::views::Tour</name>
    <message>
        <source>Findings come in groups</source>
        <translation>Los hallazgos van en grupos</translation>
    </message>
    <message>
        <source>One cause is one group, and what most needs a person stands first. J and K move through them.</source>
        <translation>Una causa es un grupo, y lo que más necesita a una persona va primero. J y K los recorren.</translation>
    </message>
    <message>
        <source>Read each in its code</source>
        <translation>Lea cada uno en su código</translation>
    </message>
    <message>
        <source>One key decides</source>
        <translation>Una tecla decide</translation>
    </message>
    <message>
        <source>What it can do, beside what it says</source>
        <translation>Lo que puede hacer, junto a lo que dice</translation>
    </message>
    <message>
        <source>A skill can mislead without a single finding. Each power links to its evidence.</source>
        <translation>Una skill puede engañar sin un solo hallazgo. Cada capacidad enlaza con sus pruebas.</translation>
    </message>
    <message>
        <source>Which secret reaches which host</source>
        <translation>Qué secreto llega a qué host</translation>
    </message>
    <message>
        <source>Sources stand on the left and destinations on the right. Click a line to see its flows.</source>
        <translation>Los orígenes están a la izquierda y los destinos a la derecha. Haga clic en una línea para ver sus flujos.</translation>
    </message>
    <message>
        <source>You give the outcome</source>
        <translation>El dictamen lo da usted</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Recorrido</translation>
    </message>
    <message>
        <source>New to Assayer?</source>
        <translation>¿Primera vez con Assayer?</translation>
    </message>
    <message>
        <source>A tour of the window takes one minute. You can also find it under Help.</source>
        <translation>El recorrido por la ventana dura un minuto. También lo encontrará en Ayuda.</translation>
    </message>
    <message>
        <source>Take the tour</source>
        <translation>Hacer el recorrido</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 de %2: %3</translation>
    </message>
    <message>
        <source>Go to the course</source>
        <translation>Ir al curso</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Start from the overview</source>
        <translation>Empiece por el Vistazo</translation>
    </message>
    <message>
        <source>The evidence is underlined, hidden text is made visible, and the margin marks what has an effect. Nothing in a bundle is ever run.</source>
        <translation>La evidencia va subrayada, el texto oculto se hace visible y el margen marca lo que tiene efecto. Nunca se ejecuta nada de un paquete.</translation>
    </message>
    <message>
        <source>C confirms a risk, E says that it is expected, F that it is a false positive. Ctrl+Z takes it back. Try it: decisions made in the tour are not kept.</source>
        <translation>C confirma un riesgo, E dice que es esperado y F que es un falso positivo. Ctrl+Z lo deshace. Pruébelo: las decisiones del recorrido no se conservan.</translation>
    </message>
    <message>
        <source>Then read what no engine flagged</source>
        <translation>Lea luego lo que ningún motor señaló</translation>
    </message>
    <message>
        <source>The reading list has the passages that seem most out of place, and the files that run. Space clears one and goes on, and H makes it a finding.</source>
        <translation>La lista de lectura tiene los pasajes que más desentonan y los archivos que se ejecutan. Espacio da uno por inocuo y sigue, y H lo convierte en hallazgo.</translation>
    </message>
    <message>
        <source>Write the overview, sign, and export one page. Assayer suggests, and never decides for you. F1 opens the manual.</source>
        <translation>Escriba el resumen, firme y exporte una página. Assayer sugiere y nunca decide por usted. F1 abre el manual.</translation>
    </message>
    <message>
        <source>On the left is what the skill claims and what it can do. On the right is what to read first. This skill is an example, and nothing that you decide in the tour is kept.</source>
        <translation>A la izquierda está lo que la skill afirma y lo que puede hacer. A la derecha, qué leer primero. Esta skill es un ejemplo, y nada de lo que decida en el recorrido se conserva.</translation>
    </message>
</context>
<context>
    <name>assayer::views::Trainer</name>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>No temporary folder could be made: %1</source>
        <translation>No se pudo crear una carpeta temporal: %1</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>A workbench for auditing AI-agent skill bundles.</source>
        <translation>Un entorno de trabajo para auditar paquetes de skills de agentes de IA.</translation>
    </message>
    <message>
        <source>Open the built-in example.</source>
        <translation>Abre el ejemplo incluido.</translation>
    </message>
    <message>
        <source>A bundle, an audit or a folder of bundles.</source>
        <translation>Un paquete, una auditoría o una carpeta de paquetes.</translation>
    </message>
    <message>
        <source>assayer: give one path. To review several bundles, give the folder that holds them.</source>
        <translation>assayer: indique una sola ruta. Para revisar varios paquetes, indique la carpeta que los contiene.</translation>
    </message>
</context>
</TS>
