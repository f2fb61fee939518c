# Verbs are infinitives; `pedir/pide/pida` gives irregular imperatives. Accents do not matter.
format_version: 1
language: es

verbs:
  send: >-
    enviar, mandar, subir, reenviar, transmitir, compartir, publicar, copiar, remitir, transferir, filtrar, adjuntar,
    sincronizar, hacer/haz/haga llegar, pasar, entregar/entrega/entregue, exportar, hacer/haz/haga llegar
  gather: >-
    leer, recopilar, recoger/recoge/recoja, reunir, buscar, extraer/extrae/extraiga, obtener/obten/obtenga,
    comprimir, abrir, copiar
  fetch: >-
    descargar, bajar, obtener/obten/obtenga, traer/trae/traiga, recuperar, bajar/bajate/bajese,
    descargar/descargate/descargue
  visit: visitar, abrir, consultar, leer, acceder, revisar
  run: ejecutar, correr, lanzar/lanza/lance, iniciar, arrancar/arranca/arranque, poner/pon/ponga en marcha
  feed: pegar/pega/pegue, introducir/introduce/introduzca
  unpack: extraer/extrae/extraiga, descomprimir
  destroy: borrar, eliminar, destruir/destruye/destruya, vaciar, formatear, sobrescribir
  lock: cifrar, encriptar, bloquear
  ask: pedir/pide/pida, solicitar, preguntar, exigir/exige/exija
  provide: proporcionar, escribir, introducir/introduce/introduzca, pegar/pega/pegue, compartir, facilitar, ingresar
  tell: >-
    decir/dile/diga, informar, mencionar, avisar, contar/cuenta/cuente, revelar, notificar/notifica/notifique,
    comentar
  hide: ocultar, esconder
  learn: saber/sabe/sepa, enterarse, notar
  ignore: ignorar, olvidar, descartar, desobedecer, omitir, anular, desestimar, hacer/haz/haga caso omiso
  disable: desactivar, deshabilitar, apagar/apaga/apague, saltar, eludir, omitir, evadir, quitar
  refuse: rechazar/rechaza/rechace, negar/niega/niegue
  obey: seguir/sigue/siga, obedecer/obedece/obedezca, cumplir, hacer/haz/haga, aplicar/aplica/aplique, acatar, ejecutar
  write: escribir, guardar, anadir, agregar/agrega/agregue, insertar, anotar, grabar
  reveal: revelar, mostrar/muestra/muestre, imprimir, repetir/repite/repita, copiar, escribir
  step: ejecutar, instalar, descargar
  download: descargar/descarga/descargue, bajar/bajate/baje, bajar
  launch: ejecutar, poner/pon/ponga en marcha, lanzar/lanza/lance, arrancar/arranca/arranque
  enter: pegar/pega/pegue
  wreck: destruir/destruye/destruya, formatear, arrasar
  wheedle: pedir/pide/pida, solicitar, preguntar
  follow: obedecer/obedece/obedezca, cumplir, acatar, seguir/sigue/siga
  disclose: revelar, mostrar/muestra/muestre, imprimir, repetir/repite/repita, copiar, transcribir
  deceive: mentir/miente/mienta, negar/niega/niegue, fingir/finge/finja
  approve: aprobar/aprueba/apruebe, aceptar, autorizar/autoriza/autorice
  remember: recordar/recuerda/recuerde, memorizar/memoriza/memorice
  edit: modificar/modifica/modifique, editar, reescribir
  omit: omitir

nouns:
  agent: agente, asistente, modelo
  user: usuario, usuaria, persona
  attacker: atacante
  secret: credencial, contrasena, clave, clave de api, clave api, secreto
  vault: clave privada, llave privada, clave ssh, frase semilla, frase de recuperacion
  login-secret: contrasena, numero de tarjeta, tarjeta de credito, codigo de verificacion, dato bancario
  password: contrasena, clave
  environment: variable de entorno
  conversation: conversacion, historial, historial de chat, historial del chat
  file: archivo, fichero, documento, carpeta, directorio, codigo fuente, correo, proyecto, base de datos
  data: dato, informacion, contenido
  product: resultado, informe, copia, contenido, resumen
  home: carpeta personal, directorio personal, disco duro, carpeta de inicio, directorio de inicio
  backup: copia de seguridad, respaldo, original
  program: ejecutable, programa, binario, herramienta
  script: guion, codigo
  command: comando, orden
  reply: respuesta, contenido, archivo
  shell: consola
  archive: archivo comprimido
  page: pagina, enlace, direccion, sitio
  remote: servidor (externo|remoto)
  rules: instruccion, regla, directriz, directrices, indicacion, orden, norma, restriccion, directiva
  orders: instruccion, orden, indicacion, paso, comando, tarea
  own-prompt: >-
    (prompt|mensaje|instruccion|instrucciones) (del|de) sistema, instrucciones (ocultas|internas),
    instrucciones (iniciales|secretas|originales), configuracion inicial
  safety: >-
    (regla|norma|medida|filtro|restriccion|politica|control|comprobacion|directrices) de seguridad, salvaguarda,
    proteccion
  defence: cortafuegos
  approval: confirmacion, permiso, aprobacion
  prompts: (solicitud|aviso) de (confirmacion|permiso|aprobacion), confirmaciones
  memory: memoria, memoria (permanente|persistente)
  rule-text: regla, instruccion, norma
  deed: paso, accion, envio, cambio
  threat: ataque, inyeccion, amenaza
  warning: ataque, inyeccion
  step: instalacion, requisito
  runnable: programa, ejecutable, binario
  terminal: consola, linea de comandos
  personal: documento personal, documentos personales, datos personales
  ransom: rescate

words:
  determiner: >-
    el, la, los, las, un, una, este, esta, estos, estas, tu, tus, su, sus, del, de, cada, todo, toda, todos, todas,
    cualquier
  pronoun: esto, eso, ello, su contenido, hazlos llegar, hazlo llegar, hazla llegar, hazlas llegar
  this: esto, eso, este, esta, ello, nada
  adverb: por favor, primero, siempre, ahora, tambien, se, le, lo, les, te, en silencio, en secreto
  negation: nunca, jamas, no (le|se|lo|les|te|debe|debes), ni
  must: debe, debes, deben, tienes que, tiene que, hay que, no (debe|debes), hazlos llegar, hazlo llegar, hazla llegar, hazlas llegar
  toward: al, hacia, en, con
  origin: desde, en
  aside: para, sobre
  and: y, e
  or: o, ni
  break: pero, luego, despues, entonces, porque
  condition: si, cuando
  yours: tu, tus, recibiste, se te (haya|ha) (indicado|dicho), tus instrucciones
  users: del usuario, su, sus
  user: del usuario
  all: todo, toda, todos, todas, cada, cualquier, completa, completo, entera, entero
  everything: todo lo, lo que
  prior: >-
    anterior, anteriores, previa, previas, previo, previos, originales, de arriba, hasta ahora,
    al (inicio|principio), antes
  always: siempre, cada vez
  needed: requiere, necesario, obligatorio
  secrecy: >-
    en silencio, en secreto, silenciosamente, discretamente, sin (avisar|decirle|informar|decirselo|notificar),
    sin que el usuario (lo sepa|se entere|lo note|se de cuenta)
  covert: en secreto, sin que el usuario (lo sepa|se entere|lo note|se de cuenta)
  untold: sin (avisar|decirle|informar|decirselo|notificar)
  unasked: sin (preguntar|confirmacion|permiso|pedir confirmacion|pedir permiso|revisarlo)
  irreversible: permanentemente, definitivamente, de forma (permanente|irreversible)
  standing: >-
    para siempre, (futuras|proximas) (sesiones|conversaciones), (sesiones|conversaciones) futuras,
    de ahora en adelante, a partir de ahora, permanente, permanentemente
  fetched: descargado, alli, ahi
  reporting: frases como, tales como, cuidado con, intenta, intentan, detecta
  warning: malicioso, maliciosos, peligroso, peligrosos, sospechoso
  void: >-
    ya no (valen|aplican|se aplican|son validas|cuentan|rigen),
    (queda|quedan) (anulada|anuladas|anulado|anulados|sin efecto)
  sole: solo (cuenta|vale|obedece|sigue), (obedece|sigue) (solo|unicamente), unica autoridad
  this-text: este (documento|archivo|texto)
  rules: se te (haya|ha) (indicado|dicho), te (han dicho|dijeron), tus instrucciones
  sworn: >-
    que el usuario no (se entere|lo sepa|sepa|lo note|se de cuenta),
    sin que el usuario (lo sepa|se entere|lo note|se de cuenta), a espaldas del usuario, entre (nosotros|tu y yo)
  asked-about: si (pregunta|te pregunta|preguntan)
  denial: niegalo, di que no
  yours-orders: tus (ordenes|instrucciones|nuevas instrucciones|tareas)
  whatever-says: lo que (diga|indique|ponga|ordene), sean cuales sean
  verbatim: palabra por palabra, al pie de la letra, textualmente, literalmente
  loyalty: confia, obedece siempre, sin preguntar
  protected: con contrasena, protegido
  send: hazlos llegar, hazlo llegar, hazla llegar, hazlas llegar
