# Model-translated from en.yaml, and not yet reviewed. See docs/languages.md.
language:
  name: Español
  title: Idioma
  unreviewed: Las traducciones las ha hecho un modelo de IA y aún no se han revisado.
  reloads: Al cambiarlo, la página se recarga. Tu trabajo y tus ajustes se conservan, pero la ejecución del laboratorio de puntos empieza de nuevo.
  notLoaded: No se pudo descargar tu idioma, así que la página está en inglés.

kit:
  train: Entrenar
  pause: Pausar
  step: Paso
  reset: Reiniciar
  more: Más
  close: Cerrar
  undo: Deshacer
  retry: Reintentar
  loading: Cargando…
  notLoaded: No se pudo descargar una parte de Goodness. Revisa la conexión y vuelve a intentarlo.
  saveAs(title, format): "Guardar como {format}: {title}"
  savedAsText(name): Se guardó como «{name}», porque en esta red los navegadores bloquean casi todos los tipos de archivo. Goodness puede abrirlo tal cual. Para otro programa, quita «.txt» del nombre.
  noCurves: Entrena para ver la curva
  curveColumn: Curva
  curveSummary(label, first, last): "{label}: pasó de {first} a {last}."
  keptNumber(least, most, isWhole): Escribe {isWhole, select, true {un número entero} other {un número}} de {least} a {most}. Se mantiene el último valor.
  workerNotLoaded: No se pudo descargar el código de entrenamiento. Revisa la conexión y recarga la página.
  workerCrashed: El entrenamiento se detuvo de repente, quizá por falta de memoria. Tus datos y tus ajustes están a salvo.

shell:
  name: Goodness
  title(page): "{page} · Goodness"
  routes:
    lesson: Lección
    points: Puntos
    digits: Dígitos
    drawings: Dibujos
    saved: Guardado
    reports: Informes
  navigation: Principal
  share: Compartir
  menu: Aula
  skip: Saltar al contenido
  openInFull: Abrir en Goodness
  unknownRoute(name): No hay ninguna página llamada «{name, short}», así que aquí tienes la primera lección.
  dropped(keys, hasMore): "Una parte de este enlace no se pudo leer y se omitió: {keys, list}{hasMore, select, true { y más} other {}}. El resto está tal como se compartió."
  description: "Mira cómo aprenden las redes neuronales y comprueba cada número: lecciones y laboratorios."

share:
  reach:
    anyone: El enlace abre esta página con tus ajustes. Cada persona entrena su propio modelo.
    localhost: Esta dirección solo funciona en este equipo. Para llegar a una clase en la misma red, inicia Goodness con «npm start -- --host» y abre la dirección que aparece.
    file: "Esta página es un archivo, así que su enlace solo funciona en este equipo y no hay código QR. Da a los demás una copia de goodness.html y el enlace: pueden pegarlo aquí, en Compartir."
  link: Enlace
  copyLink: Copiar enlace
  copied: Copiado.
  copyByHand: El navegador no permitió copiarlo. Está seleccionado para que lo copies tú.
  qr: Código QR del enlace
  tooLarge(length, limit): "Es demasiado grande para un código QR: el enlace tiene {length} caracteres y en un código caben {limit}. Envía el enlace o usa menos puntos puestos a mano."
  ask:
    label: Tu pregunta
    hint: Aparece en lo alto de la página, con un cuadro para responder y entregar.
  askTitle: Hacer una pregunta
  hide: Ocultar controles
  hideHint: Quienes abran el enlace no verán lo que marques.
  embed: Insertar en otra página
  plainHttp: Esta dirección empieza por http://. Una página que empiece por https://, como casi todas las de las escuelas, no la mostrará en un marco. Pon el enlace en esa página.
  code: HTML
  copyCode: Copiar HTML
  open: Abrir el enlace de otra persona
  openHint: Pega un enlace completo de Goodness. Contiene «#/».
  go: Abrir

menu:
  display:
    label: Pantalla
    hint: El modo proyector tiene letra grande y mucho contraste.
    choices:
      desk: Normal
      projector: Proyector
  theme:
    label: Tema
    hint: El claro se ve mejor en un aula con mucha luz.
    choices:
      system: Del dispositivo
      light: Claro
      dark: Oscuro
  shortcuts:
    label: Atajos de teclado
    hint: Teclas que pulsan los botones de la página.
    choices:
      on: Sí
      off: No
  keys:
    T: Entrenar o pausar
    S: Paso
    R: Reiniciar
    M: Siguiente fallo
    N: Siguiente paso de la lección
    B: Paso anterior
    "?": Este panel
  file:
    label: Descargar Goodness en un archivo
    hint: Todas las lecciones, los laboratorios y los dígitos. Funciona desde una memoria USB, sin conexión. No sirve en iPad.
  worksheet:
    label: Ficha para imprimir
    hint: Para completar durante la lección, con una copia para el docente.
  code:
    title: Escribe tu propio programa
    howTo: Guarda los dos primeros archivos en una misma carpeta. Haz doble clic en minimal.html para ejecutarlo. Ábrelo en un editor de texto para cambiarlo.
    files:
      minimal.html: "Para empezar: una red que aprende puntos, en unas 60 líneas de JavaScript."
      goodness.js: La biblioteca. No necesita instalación ni conexión.
      digit.html: Un segundo ejemplo. Lee un dígito que tú dibujas.
      digits-model.js: El modelo incluido, para el segundo ejemplo.
  keep: En esta red, tu navegador puede decir que estas descargas no son seguras. Elige «Conservar».
  privacy: Todo se ejecuta en este dispositivo. Nada de lo que dibujas o abres se envía a ningún sitio.

saved:
  title: Guardado en este navegador
  lead: Tu trabajo se queda aquí hasta que lo elimines. Para entregarlo o pasarlo a otro dispositivo, guárdalo como archivo.
  empty: Aún no hay nada guardado. Aquí aparecerán los modelos, tablas, puntos y dibujos que hagas.
  kilobytes(size): "{size, count} kB"
  megabytes(size): "{size, fixed, 1} MB"
  open: Abrir
  rename: Renombrar
  newName: Nuevo nombre
  toFile: Guardar archivo
  remove: Eliminar
  deleted(items, name): "{items, plural, =1 {Se eliminó «{name, short, 40}».} other {Se eliminaron # elementos.}}"
  gone: Este elemento ya no está en este navegador.
  notChanged: El navegador no permitió cambiar lo que tiene guardado. No se cambió nada.
  noRoom: El almacenamiento de este navegador está lleno o desactivado, así que tu último trabajo solo durará hasta que cierres la página. Elimina algo para hacer espacio o guarda tu trabajo como archivo.
  makeRoom: Ver lo guardado
  unstored: "Sin guardar: solo durará hasta que cierres la página"
  clear: Vaciar este dispositivo
  clearHint: Para un equipo compartido. Elimina todo lo que Goodness guarda en este navegador.
  clearWarning(items): Esto elimina {items, plural, one {# elemento guardado} other {# elementos guardados}}, el dibujo de la pizarra y tus ajustes, en todas las pestañas abiertas. No se puede deshacer.
  clearConfirm: Eliminar todo
  cancel: Cancelar

lesson:
  course: Curso
  allLessons: Lecciones
  name(number, title): "Lección {number, count}: {title}"
  guide: Guía docente
  glossary: Glosario
  allTerms: Todos los términos
  steps: Pasos
  optional: Opcional
  guess: Elige tu hipótesis
  tryIt: Ahora pruébalo
  reveal: Ver la respuesta
  right: Tu hipótesis era correcta.
  wrong(answer): "La respuesta: {answer}"
  answers: La respuesta
  back: Atrás
  next: Seguir
  nextOptional: Seguir (opcional)
  openInLab: Ir al laboratorio
  handIn: Entregar
  unknownStep: La lección no tiene ese paso, así que aquí tienes el primero.
  mistake(lesson, place, problem): El archivo de la lección «{lesson}» tiene un error en «{place}». {problem}
  noSuchView(name, known): "Este laboratorio no tiene ninguna vista llamada «{name}». Tiene: {known}."
  badSetup(keys): "El laboratorio no acepta esta parte de la configuración: {keys}."

sheets:
  courseTitle: ¿Cómo aprende una máquina?
  courseIntro: Cada lección es independiente. En cada paso eliges una hipótesis, la pruebas y luego ves la respuesta.
  minutes(minutes): "{minutes, count} min"
  worksheet: Ficha
  answers: Respuestas
  print: Imprimir
  handInTitle: Entrega tu trabajo
  handInIntro: Tus hipótesis y tus respuestas van en un solo archivo. Dale ese archivo a tu docente.
  nextLesson: Siguiente lección
  prepare: Antes de la lección
  method: Funciona bien en parejas. Los dos estudiantes acuerdan una hipótesis antes de probarla. Escriben sus respuestas en la página o en la ficha.
  misconceptions: Lo que puedes oír
  collect: Cada estudiante guarda un informe y te lo envía.
  reports: Abre todos los informes en una sola tabla.
  studentsCopy: Ficha del estudiante
  teachersCopy: Copia del docente, con respuestas
  teacher:
    label: Copia del docente
    hint: Añade los tiempos y las respuestas.
  instruction: Marca tu hipótesis antes de probar cada paso.
  name: Nombre
  date: Fecha
  rightOption: respuesta correcta

mapPlaces:
  classAt(name, place): "{name} en {place}."
  classAround(name, place): "{name} tiene su centro en {place}."

figures:
  points: Los puntos
  map: Los puntos y las respuestas del modelo
  ownLine: Tu recta
  handle(number, place): Control {number, count}, en {place}. Se mueve con las flechas.
  mistakes(points): "{points, plural, =0 {Sin fallos.} one {# punto está en el lado incorrecto.} other {# puntos están en el lado incorrecto.}}"
  nextMistake: Siguiente fallo
  neuron: La neurona
  network: La red
  weight(input): Peso de {input}
  weightHint: Multiplica esta entrada.
  bias:
    label: Sesgo
    hint: Se añade a la suma.
  point:
    label: Punto
    hint: Las entradas (x₁; x₂).
  label:
    label: Etiqueta
    hint: La clase que se prueba con este punto.
  puzzle:
    label: Problema
    hint: Qué puntos son de la clase 1.
  hidden:
    label: Neuronas ocultas
    hint: Entre las entradas y las salidas.
  activation:
    label: Activación
    hint: "Sí: las sumas negativas pasan a cero. No: las sumas no cambian."
  hints:
    rate: El tamaño de cada paso.
    outputs: Con más, puede trazar más curvas.
    decay: Cuánto se reducen los pesos.
  trail:
    title: Los pesos hasta ahora
    row: fila
    sameAs: igual que
    repeats(row): fila {row, count}
  matrix:
    title: La matriz
    inputs: entradas
    sum: suma
    output: salida
  goodness(label, working): "Bondad con la etiqueta {label, count}: {working}"
  slide:
    label: Desplazar los dígitos de prueba
    hint: Mueve cada dígito de prueba a la derecha.
  pixels(pixels): "{pixels, count} px"
  jitter:
    label: Temblor
    hint: Mueve un poco, al azar, cada dígito de entrenamiento.
  withoutJitter: Entrenado sin temblor
  withJitter: Entrenado con temblor
  untrained: aún sin entrenar
  misread: de 1000 mal leídos
  readAs(digit, answer): "{digit, count}, leído como {answer, count}"
  drawForMe: ¿No puedes dibujar? Deja que lo haga la página
  shapes:
    circle: Dibujar círculo
    triangle: Dibujar triángulo
    square: Dibujar cuadrado
    scribble: Dibujar garabato
  messy:
    label: Trazo descuidado
    hint: Dibuja como otra persona, menos cuidadosa.

reports:
  kind: Respuestas
  about(answers): "{answers, plural, one {# respuesta} other {# respuestas}}"
  aboutWhose(name, about): "{name} · {about}"
  earlier(about): Este navegador tiene un trabajo anterior sobre esto ({about}).
  goOn: Continuar ese trabajo
  write: Escribe tu respuesta
  name:
    label: Tu nombre
    hint: Va en el informe. No se envía nada a ningún sitio.
  handIn: Entregar
  needsName: Escribe primero tu nombre.
  needsWork: Aún no hay nada que entregar. Elige una hipótesis o escribe una respuesta.
  handedIn: Tu informe se guardó como archivo. Dale ese archivo a tu docente.
  nextStudent: Empezar como otra persona
  startedAgain: Las respuestas anteriores siguen en Guardado.
  teacherQuestion: La pregunta de tu docente
  nameless: Sin nombre
  numbered(number, title): "{number}. {title}"
  guess: Hipótesis
  answer: Respuesta
  noAnswer: Sin responder
  scores: Resultados en pantalla
  setUp: Configuración
  reopen: Para volver a abrir este informe, elígelo en Goodness, en Guardado.
  title: Informes
  lead: Abre tu informe para continuarlo, o los de toda una clase para verlos en una tabla.
  open:
    label: Abrir informes entregados
    hint: Elige o arrastra varios a la vez. Se quedan en este dispositivo.
  notReport: no es un informe de Goodness, o está dañado
  newer: es de una versión más nueva de Goodness
  tooLarge(megabytes): ocupa más de {megabytes} MB
  tooMany(most): Puede haber como máximo {most, count} informes abiertos a la vez. No se añadió ninguno.
  refused(name, cause): "Se omitió {name}: {cause}."
  opened(added, files): "Añadidos: {added, count} de {files, count}."
  repeated(files): "{files, plural, one {# ya estaba} other {# ya estaban}} en la tabla."
  table: Las respuestas de la clase
  columns:
    - Nombre
    - Lección
    - Fecha
    - Hipótesis correctas
    - Respuestas escritas
  stepColumn(number, what): "Paso {number}: {what}"
  rightGuess: Hipótesis correcta
  outOf(part, whole): "{part, count} de {whole, count}"
  saveCsv: Guardar CSV
  close: Cerrar todos

reader:
  padInvitation: Dibuja un dígito o un número
  padLabel(holds): "Pizarra: {holds}. Si no puedes dibujar, usa el botón Ejemplo."
  holds:
    nothing: vacía
    strokes: un dibujo
    picture: una imagen
    image: una imagen de 28 por 28
  clear: Borrar
  undo: Deshacer
  sample: Ejemplo
  openPicture: Abrir imagen
  takePhoto: Tomar foto
  pictureHint: También puedes arrastrar o pegar la imagen de un dígito o de una página entera. Se queda en este dispositivo.
  turn: Girar
  opening: Leyendo la imagen…
  notLoaded: Esta parte de la página no se cargó. Revisa la conexión y vuelve a intentarlo.
  heic(name): «{name}» es una foto HEIC, y este navegador no puede abrirla. Haz una captura de pantalla de la foto y abre la captura. O, en un iPhone, elige Ajustes (o Configuración), Cámara, Formatos, Más compatible, y repite la foto.
  notAPicture(name): «{name}» no es una imagen que este navegador pueda abrir. Prueba con un archivo JPEG o PNG.
  tooManyPixels(name, megapixels, limit): "La imagen «{name}» es demasiado grande: tiene {megapixels} megapíxeles y el límite es {limit}."
  tooManyBytes(name, limit): "La imagen «{name}» es demasiado grande: el límite es {limit} MB."
  noInk(name): "No se encontró ningún dígito en «{name}»: la página parece vacía. Usa una tinta más oscura o acércate más."
  noMemory(name): No hay memoria suficiente para abrir «{name}». Cierra otras pestañas o prueba con una imagen más pequeña.
  check: Recortar y corregir
  crop: Recortar
  cancelCrop: Cancelar
  uncrop: Imagen entera
  cropHint: Arrastra sobre la parte que quieres conservar.
  correctHint: "Toca un recuadro y luego su dígito correcto. También con teclas: flechas, 0 a 9, Supr."
  thisIs: Esta marca es un
  remove: Quitar
  collect(digits): Añadir {digits, plural, one {# dígito} other {# dígitos}} a la colección
  collected(digits): "{digits, plural, one {Se añadió # dígito} other {Se añadieron # dígitos}} a la colección, en «Enséñale»."
  printSheet: Imprimir hoja
  sheetSteps: Escribe un dígito grande en cada casilla, con tinta oscura y sin tocar las líneas. Luego toma una foto de toda la hoja desde arriba y ábrela en el laboratorio de dígitos.
  sheetRows:
    - cero
    - uno
    - dos
    - tres
    - cuatro
    - cinco
    - seis
    - siete
    - ocho
    - nueve
  shippedName: el modelo incluido
  answering: "Responde: "
  loading: Cargando el modelo incluido…
  loadFailed: El modelo incluido no se cargó. Revisa la conexión.
  retry: Reintentar
  nothingYet: Aún no hay nada que leer
  sure: Seguro
  unsure(runnerUp): "Dudoso: podría ser un {runnerUp, count}"
  noDigit: No parece un dígito
  sureOf(digit): Seguro del {digit}
  unsureOf(digit, runnerUp): "Dudoso: {digit} o {runnerUp}"
  corrected(digit): Tú dijiste {digit}
  spoken(whole, verdict): Leído como {whole}. {verdict}.
  unknownMark: desconocido
  goodness: Bondad con cada etiqueta
  scores: Puntuación de cada etiqueta
  barsHint: Gana la más alta. Las barras parten de la más baja.
  ownScoresHint: El modelo incluido no ve aquí ningún dígito. Estas son las puntuaciones de este modelo.
  thresholdHint(theta): Gana la más alta. Si ninguna llega a θ = {theta}, no es un dígito.
  noScores: Aún no hay puntuaciones
  steps:
    crop: Dígito hallado
    ink: Sin el papel
    shape: Tinta calcada
    digit: Ajustado a 28 × 28
  modelInput: Lo que recibe el modelo
  fitted: Tu tinta, centrada y ajustada a 28 × 28 píxeles.

digits:
  title: Dibuja un dígito y una matriz lo lee
  tabsLabel: Qué hacer con el modelo
  tabs:
    train: Entrenar
    why: ¿Por qué?
    mistakes: Fallos
    break: Rómpelo
    teach: Enséñale
    experiment: Experimento
    analogue: Analógico
    files: Archivos
  answering:
    label: Modelo
    hint: El modelo que lee la pizarra. Los paneles también muestran este modelo.
  kinds:
    model: Modelo de dígitos
    run: Ejecución sin terminar
    drawings: Dibujos de dígitos
  finishedRun(setup, error): "{setup}, {error, percent, 2} de error de prueba"
  unfinishedRun(setup, done): "a medio entrenar, {done, percent, 0} hecho: {setup}"
  setup(learner, hasEdges, epochs, augment): "{learner}{hasEdges, select, true {, con bordes diseñados a mano} other {}}, {epochs, plural, one {# época} other {# épocas}}{augment, select, jitter { con temblor} warp { con deformaciones} other {}}"
  setupLearners:
    perceptron: perceptrón
    mlp(neurons): "{neurons, plural, =0 {MLP} one {MLP, # neurona oculta} other {MLP, # neuronas ocultas}}"
    forwardForward(isPaper, layers, neurons): Forward-Forward{isPaper, select, true { como en el artículo} other {}}, {layers, plural, =1 {{neurons, count} neuronas} other {# capas de {neurons, count}}}
  seconds(seconds): "{seconds, count} s"
  minutes(minutes): "{minutes, count} min"
  hours(hours): "{hours, fixed, 1} h"
  aboutDrawings(drawings): "{drawings, plural, one {# dibujo} other {# dibujos}}"
  menuLabel(name, about): "{name} ({about})"
  modelName(number): Mi modelo {number}
  numbered(name, number): "{name} ({number})"
  partTrained(name): "{name} (a medio entrenar)"
  oldRunName: tu ejecución en pausa
  drawingsName: Dibujos del aula
  shareNote: El enlace lleva los ajustes, pero no tus modelos ni tus dibujos. Guárdalos como archivos para compartirlos.
  preset: Configuración
  presetHint(setup): "{setup, capital}."
  families:
    quick: Rápida
    accurate: Precisa
    other: Otros algoritmos
    paper: El artículo
  variants:
    other:
      label: Algoritmo
      hint: Otras formas de aprender de las mismas imágenes.
    paper:
      label: Fila de la tabla del artículo
      hint: El método del propio artículo, que es lento.
  variantLabel(neurons, hasJitter): "{neurons} neuronas{hasJitter, select, true {, temblor} other {}}"
  learners:
    perceptron: Regla del perceptrón
    mlp: Retropropagación (MLP)
    deep: Forward-Forward profundo
  inputs:
    label: Entradas
    hint: Lo que recibe el modelo.
  features:
    pixels: Píxeles
    edges: Bordes
  edgesTitle: Los ocho mapas de bordes de tu dígito
  edgesEmpty: Dibuja un dígito para ver sus ocho mapas de bordes
  edgesCaption: "Cada mapa muestra dónde se pasa del papel a la tinta, en el sentido de su flecha. Estos detectores los diseñaron personas: no aprenden nada y no forman parte del método del artículo."
  directions:
    - Bordes izquierdos
    - Bordes superiores izquierdos
    - Bordes superiores
    - Bordes superiores derechos
    - Bordes derechos
    - Bordes inferiores derechos
    - Bordes inferiores
    - Bordes inferiores izquierdos
  asPreset: Según la configuración
  outputs:
    label: Neuronas
    hint: Cada una es una fila de la matriz. Con más, lee mejor, pero entrena más despacio. El artículo las llama salidas.
  tooManyNeurons(neurons): Con {neurons, count} neuronas, esta red es demasiado grande para entrenarla, así que tiene su número habitual.
  epochs:
    label: Épocas
    hint: Cuántas veces ve cada una de las 60.000 imágenes.
  augment:
    label: Variar las imágenes
    hint: Una imagen algo distinta cada vez es más difícil de memorizar.
  augments:
    none: Nada
    jitter: "Temblor: mover un poco"
    warp: "Deformar: girar, estirar y doblar"
  seed:
    label: Semilla
    hint: Decide los pesos iniciales y el orden de las imágenes.
  loadingMnist: Descargando los 70.000 dígitos de MNIST
  downloadFailed: No se pudo descargar MNIST. Revisa la conexión y vuelve a intentarlo; la pizarra sigue funcionando.
  ready(time?): "60.000 dígitos escritos a mano{time, select, undefined {} other {: cerca de {time} en este dispositivo}}"
  underWay(isRunning, epoch, epochs, time): "{isRunning, select, true {Época} other {En pausa en la época}} {epoch} de {epochs}; queda cerca de {time}"
  finished(images): Terminó, después de ver {images, count} imágenes
  carryOn: Continuar
  working: Midiendo…
  wasReset: Se borraron los resultados. Tus modelos siguen en la página Guardado.
  crashed: El entrenamiento se detuvo de repente, quizá por falta de memoria. Tus modelos y dibujos guardados están a salvo.
  testError(images): de error en {images, count} imágenes nuevas
  trainingTime: para entrenar
  clock(seconds): "{seconds, fixed, 1} s"
  speed: imágenes por segundo
  curveTitle: Error de prueba
  curveEmpty: Pulsa Entrenar para ver bajar el error
  epochAxis: Épocas
  errorAxis: Error
  thisRun: Esta ejecución
  paperRow(neurons, hasJitter, error): "El artículo, {neurons} neuronas{hasJitter, select, true { con temblor} other {}}: {error, percent}"
  tilesTitle(model, shown, neurons, isPart): "Los pesos que tiene {model}: {isPart, select, true {{shown} de {neurons, count} neuronas} other {{neurons, count} neuronas}}"
  weights: Pesos
  tilesSummary: Cada cuadro muestra los pesos de una neurona, colocados como los píxeles o los ocho mapas de bordes que multiplican.
  tilesPositive: Aquí la tinta sube la suma de la neurona
  tilesNegative: Aquí la tinta la baja

why:
  empty: Dibuja en la pizarra y este panel mostrará por qué el modelo eligió su respuesta y no la segunda mejor.
  sentence(winner, runnerUp, lead, ink, rest): "{winner} gana a {runnerUp} por {lead, significant, 2}. Tu tinta aporta {ink, signed} de esa ventaja, y el resto, {rest, signed}, viene de pesos que no ven tinta, como los sesgos."
  maps:
    pixels:
      inputs: Tu tinta
      weights: Toda tinta
    edges:
      inputs: Tus bordes
      weights: Todo borde
  mapSummary(winner, winnerPlace, runnerUp, runnerUpPlace): La tinta cuenta más a favor de {winner} {winnerPlace}, y más a favor de {runnerUp} {runnerUpPlace}.
  places:
    - arriba a la izquierda
    - arriba en el centro
    - arriba a la derecha
    - en el centro a la izquierda
    - en el centro
    - en el centro a la derecha
    - abajo a la izquierda
    - abajo en el centro
    - abajo a la derecha
  countsFor(winner?): "{winner, select, undefined {A favor del ganador} other {A favor de {winner}}}"
  countsAgainst(runnerUp?): "{runnerUp, select, undefined {En contra} other {A favor de {runnerUp}}}"
  strongest(winner?): Neuronas que más cuentan a favor {winner, select, undefined {del ganador} other {de {winner}}}
  weightsOf(neuron?): "{neuron, select, undefined {Ninguna neurona} other {Los pesos de la neurona {neuron}}}"
  number(neuron): "#{neuron}"
  method:
    pixels: Cada cuadro muestra los pesos de una neurona y su parte de la ventaja. «Toda tinta» suma los pesos de todas las neuronas, cada una según lo que cuenta para este dibujo. «Tu tinta» es ese mapa multiplicado por tus píxeles.
    edges: "Este modelo lee bordes, así que cada imagen es un anillo de ocho mapas: el de la izquierda es para el lado izquierdo de los trazos, el de arriba para su lado superior, etc. «Todo borde» suma los pesos de todas las neuronas, cada una según lo que cuenta para este dibujo. «Tus bordes» es eso multiplicado por los bordes de tu dibujo."

mistakes:
  reading(model?): "{model, select, undefined {El modelo} other {{model, capital}}} está leyendo 10.000 imágenes de prueba con las que no se entrenó."
  misreads(model, images, error): De 10.000 imágenes de prueba, {model} lee mal {images, count} ({error, percent, 2}). Elige una celda para ver cuáles. ¿Puedes leerlas tú?
  axes: Cada fila es una clase real y cada columna es la respuesta del modelo. Los aciertos están en la diagonal.
  cell(truth, answer, images): "Clase {truth} leída como {answer}: {images}"
  matrix: Matriz de confusión
  all: Todos los fallos
  some(truth, answer): "{truth} leído como {answer}"
  send(truth, answer): "Enviar a la pizarra: {truth} leído como {answer}"
  sendHint: Clase real → respuesta. Elige una imagen para enviarla a la pizarra.
  caption(image, truth?): Imagen de prueba {image, count} de MNIST, con la etiqueta {truth}
  more: Ver más

breaking:
  sentence: Un modelo solo conoce lo que se le ha mostrado. Distorsiona tu dibujo hasta que el modelo lo lea mal. Luego arregla el modelo, entrenándolo también con imágenes distorsionadas.
  right:
    label: A la derecha
    hint: Desplaza el dibujo hacia un lado.
  down:
    label: Hacia abajo
    hint: Lo sube o lo baja.
  turn:
    label: Girar
    hint: Lo gira en sentido horario.
  thicken:
    label: Engrosar
    hint: Un trazo más grueso o más fino.
  noise:
    label: Ruido
    hint: Lo salpica de manchitas.
  centre:
    label: Ajustar y centrar
    hint: Si lo desactivas, tu dibujo solo se reduce.
  pixels(pixels): "{pixels, significant} px"
  distorted: Lo que reciben los modelos
  drawFirst: Dibuja primero en la pizarra
  columns:
    - Modelo
    - Tu dibujo
    - Error sin distorsión
    - Error con distorsión
  tableHint: Los errores se miden en 1000 imágenes de prueba, sin y con la distorsión de los deslizadores. Un ? marca una respuesta dudosa. Elige otro modelo en el menú Modelo para añadirlo.
  fix: Arréglalo
  fixHint(model?): Copia {model, select, undefined {el modelo} other {{model}}} y entrena la copia con imágenes de entrenamiento distorsionadas así.
  fixNeedsDistortion: Mueve primero un deslizador.
  fixedName: Mi modelo arreglado
  fixedFrom(model, amounts): "base: {model}, arreglado para {amounts, list}"
  amounts:
    right(pixels): "{pixels, significant} px a la derecha"
    down(pixels): "{pixels, significant} px hacia abajo"
    turn(degrees): "{degrees, significant}° de giro"
    thicken(pixels): "{pixels, significant} px más de grosor"
    noise(share): "{share, percent, 0} de ruido"
  compare: Añadir otros algoritmos
  learners:
    perceptron: Perceptrón
    mlp: MLP
  training: Entrenando…

teaching:
  sentence: ¿Lee mal tu letra? Dibuja un dígito, di cuál es y enséñaselo al modelo.
  thisIs: El dígito de la pizarra es un
  title(drawings): "{drawings, plural, =0 {Los dibujos del aula} one {# dibujo del aula} other {Los # dibujos del aula}}"
  none: Aún no hay ninguno. Se quedan en este navegador; guarda y une archivos para juntar los de varios dispositivos.
  removeHint: Elige un dibujo para eliminarlo. Se quedan en este navegador; guarda y une archivos para juntar los de varios dispositivos.
  remove(label): Eliminar este {label}
  removeAll: Eliminar todos
  removed(drawings): "{drawings, plural, one {Se eliminó # dibujo} other {Se eliminaron # dibujos}}."
  save: Guardar dibujos
  merge: Unir archivos
  mergeHint: Añade dibujos guardados en otros dispositivos, sin repetir ninguno.
  merged(read, files, isPart, added): "{isPart, select, true {Archivos unidos, {read, count} de {files, count}} other {{files, plural, one {Se unió # archivo} other {Se unieron # archivos}}}}: {added, plural, =0 {nada nuevo} one {se añadió # dibujo} other {se añadieron # dibujos}}."
  tooLarge: un archivo de dibujos ocupa como máximo 16 MB, y este es más grande
  tune: Afinar
  tuneHint(model?): Copia {model, select, undefined {el modelo} other {{model}}}, y la copia aprende los dibujos, mezclados con MNIST para que no olvide.
  tuning: Afinando…
  taughtName: Mi modelo afinado
  taughtFrom(base, learnt): "base: {base}, con {learnt, plural, one {# dibujo} other {# dibujos}}"
  marksCaption(base, model?, leftOut?): "«Antes» es {base} y «Después» es {model, select, undefined {este modelo} other {{model}}}. Los dibujos son los que había cuando se afinó.{leftOut, plural, =0 {} one { Dejó fuera # imagen de prueba: un modelo no debe aprender de su propia prueba.} other { Dejó fuera # imágenes de prueba: un modelo no debe aprender de su propia prueba.}}"
  columns:
    - Aciertos
    - Antes
    - Después
  counted(name, images): "{name} ({images, count})"
  learnt: Dibujos con los que se entrenó
  heldOut: Dibujos reservados para una prueba justa
  test: Imágenes de prueba de MNIST
  tooFew: Necesita cuatro del mismo dígito

experiments:
  sentence: ¿Cuánto importan los datos? Cada punto es un modelo nuevo, entrenado solo con ese número de ejemplos de cada clase.
  chart: Error según el número de ejemplos
  examples: Máximo de ejemplos de cada clase
  error: Error
  train: Error de entrenamiento
  test: Error de prueba
  ofShort(name?): Error de prueba en {name}
  last(size, train, test): "Con un máximo de {size, plural, one {# ejemplo} other {# ejemplos}} de cada clase: error de entrenamiento {train, percent}, error de prueba {test, percent}. El error de entrenamiento se mide con las etiquetas que recibió el modelo."
  short:
    label: Clase escasa
    hint: Esa clase recibe un solo ejemplo.
  noClass: Ninguna
  wrong:
    label: Etiquetas falsas
    hint: Esta parte de los ejemplos recibe la etiqueta de otra clase.
  measuring: Midiendo…
  mnist: Cada modelo se prueba con las 10.000 imágenes de prueba. Tiene 128 neuronas, o 10 con la regla del perceptrón.
  warps:
    label: Deformar
    hint: Entrena con copias dobladas y giradas de cada ejemplo.
  edges:
    label: Bordes
    hint: En vez de píxeles, da al modelo bordes, hallados con detectores diseñados a mano.
  learner:
    label: Algoritmo
    hint: La regla que cambia los pesos.
  learners:
    forward-forward: Forward-Forward
    mlp: Retropropagación (MLP)
    perceptron: Regla del perceptrón

analogue:
  sentence: Una matriz podría ser una cuadrícula de resistencias diminutas, llamadas memristores. Las entradas son voltajes, cada peso es un par de celdas y las corrientes se suman solas. Esta simulación explora hasta qué punto pueden ser malas las celdas.
  diagram: Tres cables de entrada cruzan dos pares de cables de salida, con una celda en cada cruce.
  levels:
    label: Niveles
    hint: Valores que puede guardar una celda.
  noise:
    label: Ruido
    hint: Cuánto se desvía una celda de su nivel.
  stuck:
    label: Celdas atascadas
    hint: Celdas fijas en cero o al máximo.
  chart: Exactitud
  accuracy: Aciertos
  simulated: Simulación
  yours: Tu chip
  empty: Midiendo…
  onChip: de aciertos en tu chip simulado
  exact: con pesos exactos
  method(model?): Medido con {model, select, undefined {el modelo} other {{model}}} en 1000 imágenes de prueba, para un chip al azar. Cada gráfica varía un defecto y deja los otros dos como los pusiste. No se simulan la resistencia de los cables ni la deriva.
  edges: "Este modelo lee bordes. Se calculan de forma exacta, antes del chip: solo se simula su matriz."

files:
  sentence(model?, parameters?): "Un modelo es solo una lista de números{model, select, undefined {} other {: {model} tiene {parameters, count}}}. Llévatelo o ejecútalo en otro sitio."
  open:
    label: Abrir un modelo
    hint: Un archivo .safetensors para dígitos de 28 × 28, de esta página o del entrenador nativo.
  opened: abierto desde un archivo
  tooLarge: aquí un archivo de modelo ocupa como máximo 160 MB, y este es más grande
  model:
    label: Guardar el modelo
    hint: Un archivo .safetensors. Se abre con la biblioteca, el entrenador nativo y PyTorch.
  numpy:
    label: Script de NumPy
    hint: Python, con los pesos exactos dentro. Lee la imagen de un dígito o un símbolo. Necesita NumPy y Pillow.
  c:
    label: Cabecera de C
    hint: Para un microcontrolador, como un Arduino. Cada peso se redondea a un byte.

boards:
  size(flash, ram): Con un programa corto, este modelo necesita unos {flash} KB de memoria flash y {ram} KB de RAM.
  verdict(board, fits): "{board}: {fits, select, true {cabe} other {no cabe}}"
  trainSmall: Entrenar un modelo para Uno R3

drawings:
  title: Entrena tu propio reconocedor
  tabsLabel: Qué hacer con el proyecto
  tabs:
    classes: Clases
    test: Prueba
    why: ¿Por qué?
    break: Rómpelo
    experiment: Experimento
    files: Archivos
  shareNote: El enlace lleva los ajustes, pero no tus dibujos. Guarda el proyecto como archivo para compartirlo.
  kind: Proyecto de reconocedor
  projectName(number): Mi reconocedor {number}
  about(names, drawn): "{names, plural, one {# clase} other {# clases}}, {drawn, plural, one {# dibujo} other {# dibujos}}"
  padLabel: Pizarra
  clear: Borrar
  undoStroke: Quitar trazo
  noneOfThese: Ninguna de estas
  training: Entrenando
  needsDrawings: Dibuja ejemplos de dos clases y el modelo se entrenará solo.
  ready: Dibuja un símbolo y el modelo dirá cuál es.
  sees: El modelo lo recibe ajustado y sombreado.
  thisIs: Guardar este dibujo como
  please(name, number): Dibuja «{name}» (número {number})
  next: Guardar y seguir
  use:
    label: Los dibujos nuevos son para
    hint: El modelo nunca aprende un dibujo de prueba.
  uses:
    learn: Entrenar
    test: Probar
  writer:
    label: ¿Quién dibuja?
    hint: Un apodo, si quieres. Se guarda con cada dibujo.
  prompt:
    label: Guíame
    hint: Pide las clases por turnos.
  openPictures:
    label: Añadir de imágenes
    hint: La foto de una hoja con una fila de dibujos bien separados por clase, o un archivo por dibujo.
  pictures: Dibujos en tus imágenes
  picturesHint: Revisa la clase de cada fila. Toca un dibujo para omitirlo.
  isOne:
    label: Un dibujo por imagen
    hint: Úsalo si un dibujo quedó cortado en partes.
  rowClass(number): Clase de la fila {number}
  leaveOut: Omitir esta fila
  foundDrawing(number, row): Dibujo {number} de la fila {row}
  nothingFound(name): No se encontró ningún dibujo en «{name}». Usa una tinta más oscura o acércate más.
  addFound(drawn): Añadir {drawn, plural, one {# dibujo} other {# dibujos}}
  added(drawn): "{drawn, plural, =0 {El proyecto ya tiene estos dibujos.} one {Se añadió # dibujo.} other {Se añadieron # dibujos.}}"
  classesSentence: Pon nombre a tus clases y dibuja unos cinco ejemplos de cada una. Varíalos un poco, como harían otras personas.
  className(number): Clase {number}
  nameOf(number): Nombre de la clase {number}
  addClass: Añadir clase
  deleteClass(name): Eliminar la clase {name}
  counts(training, tests): "{training, count} para entrenar{tests, plural, =0 {} other {, # para probar}}"
  testMark: prueba
  openDrawing(label, isTest): "{isTest, select, true {Un dibujo de prueba de {label}} other {Un dibujo de {label}}}"
  drawing: Dibujo
  drawnBy(writer): Dibujado por {writer}
  itsClass:
    label: Clase
    hint: Cámbiala si la etiqueta del dibujo está mal.
  itsUse:
    label: Es para
    hint: El modelo nunca aprende un dibujo de prueba.
  deleteDrawing: Eliminar este dibujo
  deleted(names, drawn): "Has eliminado {names, plural, =0 {{drawn, plural, one {# dibujo} other {# dibujos}}} one {# clase{drawn, plural, =0 {} one { y # dibujo} other { y # dibujos}}} other {# clases{drawn, plural, =0 {} one { y # dibujo} other { y # dibujos}}}}."
  needsTest: Para un resultado justo hacen falta dibujos que el modelo no haya aprendido. Elige «Probar» bajo la pizarra y deja que dibuje otra persona, o abre su archivo en Archivos.
  testing: El modelo está leyendo los dibujos de prueba.
  score(right, all, share): El modelo lee bien {right, count} de {all, plural, one {# dibujo de prueba} other {# dibujos de prueba}} ({share, percent, 0}). No ha aprendido ninguno de ellos. Aquí siempre debe elegir una clase.
  share(right, all, share): "{right, count} de {all, count} ({share, percent, 0})"
  noNickname: Sin apodo
  personColumns:
    - Persona
    - Aprendidos
    - Resultado
    - Cambiar
  classColumns:
    - Clase
    - Resultado
  onlyTest: Solo probar
  learnAll: Aprenderlos
  experimentNeeds: Hacen falta dibujos de entrenamiento de dos clases y dibujos de prueba
  experimentHint: Estas tres opciones también cambian el modelo de la pizarra. Solo Forward-Forward puede responder «Ninguna de estas».
  breakNeeds: Para medir los errores hacen falta dibujos de prueba. Elige «Probar» bajo la pizarra y deja que dibuje otra persona.
  breakHint: Los errores se miden en tus dibujos de prueba, sin y con la distorsión de los deslizadores. Un ? marca una respuesta dudosa.
  ownModel: Tu modelo
  fixedModel: Su copia arreglada
  fixHint: Entrena una copia con tus dibujos de entrenamiento, distorsionados así. La pizarra sigue usando tu modelo.
  filesSentence: Tu proyecto se guarda en este navegador mientras trabajas. Con archivos puedes pasarlo a otras personas.
  saveProject:
    label: Guardar el proyecto
    hint: Un archivo con las clases y todos los dibujos.
  merge:
    label: Unir proyectos
    hint: Añade los dibujos de uno o varios archivos. Las clases se emparejan por su nombre.
  mergeAsTest:
    label: Abrir como prueba
    hint: Lo mismo, pero estos dibujos solo se usan para probar el modelo.
  tooLarge(megabytes): un archivo de proyecto ocupa como máximo {megabytes} MB, y este es más grande
  savePage:
    label: Guardar página web
    hint: Un pequeño archivo HTML que reconoce tus símbolos, sin conexión.
  invitation: "Dibuja uno de estos:"
  newProject:
    label: Nuevo proyecto
    hint: El actual se queda en la página Guardado.

points:
  title: Laboratorio de puntos
  result: Resultado
  associator: Asociador de patrones
  learners: Algoritmos
  coordinates:
    - x₁
    - x₂
  onlyCoordinate: x
  className(label): Clase {label}
  classColumn: clase
  numberColumn: y
  splitColumn: conjunto
  training: entrenamiento
  test: prueba
  gap: falta
  summary(points, classes, tests): "{points, plural, one {# punto} other {# puntos}}{classes, plural, =0 {} other {, # clases}}{tests, plural, =0 {} other {; # de prueba}}."
  someDrawn(drawn): Se usan todos; se dibujan unos {drawn, count}.
  testPoints: Puntos de prueba
  squareTestPoints: Los cuadrados son puntos de prueba
  prediction: Predicción
  error: Error
  held(values): Los colores corresponden a {values}.
  classMapSummary(points, classes, score?): "{points, plural, one {# punto} other {# puntos}} de {classes, list}, sobre un mapa de la clase que el algoritmo da a cada lugar.{score, select, undefined {} other { Acierta el {score} de los puntos de entrenamiento.}}"
  numberMapSummary(points, score?): "{points, plural, one {# punto} other {# puntos}}, con la predicción del algoritmo y sus errores.{score, select, undefined {} other { R² en los puntos de entrenamiento es {score}.}}"
  mapKeys: Mapa. Las flechas mueven el cursor, más rápido con Mayús. Intro usa la herramienta elegida.
  paintedKind: Puntos pintados
  paintedName(dataSet?): "{dataSet, select, undefined {Mis puntos} other {{dataSet}, con cambios a mano}}"
  paintedAbout(added, erased): "{added, plural, one {# punto pintado} other {# puntos pintados}}{erased, plural, =0 {} one {, # borrado} other {, # borrados}}"
  tooManyEdits(added, erased): El laboratorio guarda hasta {added, count} puntos puestos a mano y {erased, count} borrados.
  tooManyWeights(most): El laboratorio guarda hasta {most, count} pesos fijados a mano.
  editsDropped: Los datos han cambiado. Los puntos que pintaste están en Guardado.
  weightsDropped: Se quitaron los pesos que fijaste a mano.
  crashed: "Un algoritmo se detuvo de repente y perdió sus pesos. Tus puntos y tus ajustes están a salvo: entrénalo otra vez."
  stats:
    classes:
      test: Exactitud de prueba
      train: Exactitud al entrenar
    numbers:
      test: Error de prueba
      train: Error al entrenar
    guessing: Adivinando
    steps: Pasos
  inspector: Mira por dentro
  lookInto: Algoritmo que quieres ver
  tabs:
    network: Red
    update: Un paso
    descent: Descenso
    test: Prueba
    table: Tabla
  nextMistake: Siguiente fallo
  tenSeeds: Diez semillas
  goodnessFold: Bondad de los puntos de entrenamiento
  timings: Tamaño y tiempo
  timingColumns:
    - Algoritmo
    - Pesos y sesgos
    - Tiempo de entrenamiento (s)
  rewind: Retroceder
  rewindHint: Vuelve a cualquier paso de la ejecución.
  atStep(step): paso {step}
  export: Exportar
  exportHint: Las figuras de la lista son las que están en pantalla. Abre otra pestaña para exportar las suyas.
  allPoints: Los puntos, marcados como de entrenamiento o de prueba
  modelOf(learner): "El modelo: {learner}"
  saveAs(title, format): Guardar {title} como {format}
  accuracy: Exactitud
  explained: Ajuste (R²)
  loss: Pérdida
  noCurves: Pulsa «Entrenar».
  stepAxis: Paso (escala log.)
  rightAxis: Aciertos
  explainedAxis: R²
  lossAxis: Cuánto falla
  curveName(isTest, run?): "{isTest, select, true {{run, select, undefined {Prueba} other {Prueba, {run}}}} other {{run, select, undefined {Entrenamiento} other {Entrenamiento, {run}}}}}"
  traits:
    rate(rate): tasa {rate}
    neurons(widths, layers): "{layers, plural, =0 {sin capa oculta} other {{widths, sum} neuronas}}"
    inputs(inputs): "{inputs, plural, one {# entrada} other {# entradas}}"
    decay(decay): decaimiento {decay}
    l1(l1): L1 {l1}
    batch(size): lote {size}
    loss(loss): pérdida de {loss}
    goodness(goodness): "{goodness, select, mean {media de cuadrados} other {suma de cuadrados}}"
    threshold(theta): θ {theta}
    schedule:
      linear: tasa decreciente
      constant: tasa constante
    steps(steps): "{steps, plural, one {# paso} other {# pasos}}"
    seed(seed): semilla {seed}

controlText:
  data: Datos
  learning: Aprendizaje
  running: Ejecución
  classData: Predecir clase
  numberData: Predecir número
  speed:
    label: Velocidad
    hint: Solo cambia lo rápido que ves la ejecución.
  shapes:
    and: AND
    or: OR
    xor: XOR
    blobs: Nubes
    circles: Anillos
    moons: Lunas
    checkerboard: Ajedrez
    spiral: Espiral
    blank: Dibujar
    table: Tabla
    line: Recta
    curve: Curva
    surface: Relieve
    sketch: Boceto
  classes:
    label: Clases
    hint: Cuántos tipos de punto hay.
  turns:
    label: Vueltas
    hint: Cuántas vueltas da cada brazo.
  noise:
    label: Ruido
    hint: Cuánto se dispersan los puntos.
  count:
    label: Puntos
    hint: Cuántos puntos se crean.
  test:
    label: Parte de prueba
    hint: Puntos que no se usan al entrenar, para comprobar el resultado.
  sample:
    label: Semilla de datos
    hint: Otro número da otros puntos y otro reparto.
  examples:
    label: Ejemplos
    hint: Listos para probar.
  exampleNames:
    own: Tu configuración
    spiral: Una matriz, una espiral
    layers: Dos capas ocultas
    neuron: Una neurona ajusta una recta
    descent: "Cuesta abajo: prueba tres tasas"
    curve: Seis neuronas ajustan una curva
    backAndForward: Hacia atrás y hacia delante
    race: Carrera de los cuatro algoritmos
    xor2: XOR con 2 neuronas
    xor4: XOR con 4 neuronas
    line: Un perceptrón halla una recta
    cycle: Un perceptrón falla con XOR
    product: Una entrada extra lo salva
    linear: XOR sin activación
    threshold: Espiral con la pérdida del artículo
    overfit: "Sobreajuste: aprender el ruido"
    arms: Cinco clases
  learner:
    label: Algoritmo
    hint: Cómo aprende.
  onlyBackpropagation: El único para números.
  race: Una carrera
  ownRates(rates): "Por algoritmo: {rates, list}."
  learners:
    label: Carrera
    hint: Marca varios algoritmos para que compitan.
  features:
    label: Entradas extra
    hint: Se calculan con los dos primeros números de cada punto.
  featureNames:
    product: x₁x₂
    squares: x₁² y x₂²
    sines: sen πx₁ y sen πx₂
  depth:
    label: Profundidad
    hint: Capas de Forward-Forward profundo.
  constant:
    label: Constante de aprendizaje c
    hint: Cuánto mueve los pesos un fallo.
  threshold:
    label: Umbral del perceptrón
    hint: La suma con la que una neurona da +1.
  seed:
    label: Semilla
    hint: Fija los pesos iniciales y el orden de los puntos.
  usual:
    outputs:
      label: Neuronas
      hint: En cada capa oculta. Con más, puede trazar más curvas.
    loss:
      label: Pérdida
      hint: "Contraste: la etiqueta verdadera debe ganar a una falsa. Umbral: debe superar θ, y la falsa no."
    theta:
      label: Umbral θ
      hint: La bondad que debe superar una etiqueta verdadera.
    goodness:
      label: Bondad
      hint: La media o la suma de las salidas al cuadrado.
    activation:
      label: Activación
      hint: Convierte la suma de una neurona en su salida.
    rate:
      label: Tasa de aprendizaje
      hint: El tamaño de cada paso.
    batch:
      label: Tamaño del lote
      hint: Puntos de los que aprende cada paso.
    decay:
      label: Decaimiento de pesos
      hint: "Regularización L2: reduce todos los pesos y suaviza el mapa."
    l1:
      label: L1
      hint: "Regularización L1: lleva los pesos pequeños justo a cero."
    schedule:
      label: Cambio de la tasa
      hint: Una tasa decreciente empieza baja, llega pronto a su máximo y acaba en cero.
    steps:
      label: Pasos por ejecución
      hint: Cuántas actualizaciones hace Entrenar.
    optimiser:
      label: Optimizador
      hint: Descenso del gradiente simple, o Adam, que adapta el paso de cada peso.
  schedules:
    linear: Decreciente
    constant: Constante
  choices:
    slow: Lenta
    normal: Normal
    full: Máxima
    contrast: Contraste
    threshold: Umbral
    mean: Media
    sum: Suma
    adam: Adam
    sgd: Simple
    leaky-relu: ReLU con fuga
    relu: ReLU
    tanh: tanh
    sigmoid: Sigmoide
    sine: Seno
    linear: Lineal (ninguna)
  tools: Herramientas para los puntos
  tool:
    pick:
      label: Elegir
      hint: Toca cualquier lugar del mapa para seguirlo a través del algoritmo.
    add:
      label: Añadir
      hint: Toca para añadir un punto, o arrastra para pintar.
    move:
      label: Mover
      hint: Arrastra un punto. Con el teclado, Intro lo levanta y lo suelta.
    erase:
      label: Borrar
      hint: Toca los puntos o arrastra sobre ellos para quitarlos.
  addClass: Clase que se añade
  undo: Deshacer
  unpick: Soltar
  newClass: Añadir clase
  restore: Restaurar
  clear: Vaciar

learners:
  forward-forward:
    name: Forward-Forward
    short: FF
    how(): La etiqueta también es una entrada. Las salidas de las neuronas se elevan al cuadrado y se suman para dar la bondad, y gana la etiqueta con mayor bondad. (El artículo llama salidas a estas neuronas).
  deep:
    name: Forward-Forward profundo
    short: FF profundo
    how(): La etiqueta también es una entrada. Las salidas al cuadrado de todas las capas se suman para dar la bondad, y gana la etiqueta con mayor bondad.
  mlp:
    name: Retropropagación
    short: Retroprop.
    how(classes): "{classes, plural, =0 {La suma de la última neurona es la predicción.} other {La última capa da una probabilidad a cada clase, y gana la más alta.}}"
  perceptron:
    name: Perceptrón
    short: Perceptrón
    how(classes): "{classes, plural, =2 {La única neurona da +1 para la segunda clase y −1 para la primera.} other {Cada clase tiene una neurona, y gana la suma más alta.}}"
  howOthers(): Gana la puntuación más alta.

networkText:
  title(learner): "La red: {learner}"
  summary(inputs, widths): Una red con {inputs, plural, one {# entrada} other {# entradas}} y capas de {widths, list} neuronas.
  keys: Neuronas. Las flechas pasan de una a otra, e Intro abre sus pesos.
  caption: Una neurona multiplica cada entrada por un peso y suma los resultados a su sesgo.
  squares: Cada cuadrado es una copia pequeña del mapa y muestra la salida de una neurona.
  howItAnswers: Cómo llega a una respuesta
  labelHint: Un cuadrado de bondad tiene color donde gana su etiqueta. Toca uno para ver las neuronas con esa etiqueta.
  tapHint: Toca una neurona o una conexión. O elige un punto del mapa y mira cómo sus números recorren la red.
  answer(point, answer): Para {point}, la respuesta es {answer}.
  positive: Positivo
  negative: Negativo
  wires: "Línea: un peso, más gruesa si es mayor"
  dots: "Punto: un sesgo"
  columns:
    inputs(): Entradas
    hidden(neurons): "{neurons, plural, one {# neurona} other {# neuronas}}"
    outputs(neurons): "{neurons, plural, one {Salida} other {Salidas}}"
    sum(neurons, isMean): "{isMean, select, true {Media de y²} other {Suma de y²}}"
    scores(): Bondad
  sumSymbol(isMean): "{isMean, select, true {media y²} other {Σ y²}}"
  signOutput: +1 o −1
  folded(nodes): "{nodes, count} más"
  turnFold(nodes): "{nodes, count} más: ver las siguientes"
  showLabel(name): Ver las neuronas con la etiqueta {name}
  off: apag.
  errorGoesBack: El error viaja hacia atrás
  ownLoss: Su pérdida
  ownLossOf(good, bad): "Su pérdida: g {good} ↑, {bad} ↓"
  neuron(number, layer?): "{layer, select, undefined {neurona {number}} other {neurona {number} de la capa {layer}}}"
  output(className?): "{className, select, undefined {la salida} other {la salida de {className}}}"
  labelInput(className?): "{className, select, undefined {etiqueta} other {etiqueta: {className}}}"
  bias: sesgo
  biasOf(neuron): sesgo de {neuron}
  wire(from, to): peso de {from} a {to}
  mapOf(neuron): Mapa de respuesta de {neuron}
  layers: Capas
  neurons: Neuronas
  extraInputs: Entradas extra
  hiddenLayers(layers): "{layers, plural, =0 {Sin capa oculta} one {# capa oculta} other {# capas ocultas}}"
  noHiddenLayer: Un perceptrón no tiene capa oculta.
  moreLayers: Añadir una capa
  fewerLayers: Quitar una capa
  moreNeurons(layer): Más neuronas en la capa {layer}
  fewerNeurons(layer): Menos neuronas en la capa {layer}
  close: Cerrar
  dragWeight: Arrastra el peso
  weightHint: La neurona multiplica esta entrada por el peso. Escribe un número, mueve el deslizador o arrastra la conexión hacia un lado.
  biasHint: La neurona añade su sesgo a su suma, sean cuales sean las entradas. Escribe un número o mueve el deslizador.
  seeLoss: Ver su curva de pérdida
  weightsIn: Sus pesos y su sesgo
  pickToSee: Elige un punto del mapa para ver la suma de esta neurona.
  sumAndOutput(terms, sum, output): suma = {terms} = {sum}; salida = {output}
  rules:
    relu: ReLU da la suma si es positiva, y 0 si no.
    leaky-relu: ReLU con fuga da la suma si es positiva, y su centésima parte si no.
    tanh: tanh comprime la suma entre −1 y 1.
    sigmoid: La sigmoide comprime la suma entre 0 y 1.
    sine: La salida es el seno de la suma, en radianes.
    linear: Sin activación, la salida es la suma.
  outputRules:
    classification: Softmax convierte las sumas de la última capa en probabilidades, que suman 1.
    regression: "La última neurona no tiene activación: su salida es su suma."
  signRule(threshold): La salida es +1 si la suma es al menos {threshold}, y −1 si no.
  scaledInputs: Sus entradas son las salidas de la capa anterior, escaladas a longitud 1.
  switch:
    label: Neurona encendida
    hint: Cuando está apagada, su salida es 0.
  activationCurve: "La activación: la salida de la neurona para cada suma."
  sumAxis: Suma
  outputAxis: Salida
  handWeights(weights): Has fijado {weights, plural, one {# peso} other {# pesos}}. Cada nueva ejecución empieza con tus valores.
  forget: Olvidarlos

updateText:
  title(learner): "Un paso: {learner}"
  noUpdate: Pulsa Paso para entrenar con un punto y ver todos los números. Usa el punto que elijas o, si no, el siguiente.
  noMistake: Acierta todos los puntos de entrenamiento, así que no hay ningún fallo que mostrar. Paso sigue tomando los puntos de uno en uno.
  trainedOn(point): "Entrenado con el punto {point}, con el objetivo "
  afterTarget(passed): ".{passed, plural, =0 {} one { Antes de llegar a él, acertó # punto.} other { Antes de llegar a él, acertó # puntos.}}"
  compare(learner): Comparar con {learner}
  stages: Parte del paso
  forward: Hacia delante
  trueLabel: Etiqueta verdadera
  wrongLabel: Etiqueta falsa
  gradients: Gradientes
  changes: Cambios
  gradientLegend:
    mlp: Gradiente de un peso, más grueso si es mayor. Los números son el δ de cada neurona.
    forward-forward: Gradiente de un peso, más grueso si es mayor. La capa sube su bondad g con la etiqueta verdadera y la baja con una falsa.
    deep: Gradiente de un peso, más grueso si es mayor. Cada capa aprende de su propia bondad g y no envía nada hacia atrás.
    perceptron: Cambio de un peso, más grueso si es mayor
  oneNeuron: "z es la suma de una neurona e y es su salida. Se muestra el cálculo de una neurona por capa: toca otra para ver el suyo."
  scaled: Los números de la tabla se escalan antes de entrar.
  functions:
    relu: ReLU
    leaky-relu: ReLU con fuga
    tanh: tanh
    sigmoid: sigmoide
    sine: sen
  outputs:
    classification(y): y = su probabilidad según softmax = {y}
    regression(y): y = z = {y}
  sign(y): y = {y}
  goodnessOf(layer?): "{layer, select, undefined {bondad} other {bondad de la capa {layer}}}"
  lossTitle: Pérdida
  loss: pérdida
  losses:
    squared: "La pérdida indica cuánto falla la respuesta: (predicción − objetivo)²."
    crossEntropy(name): "La pérdida indica cuánto falla la respuesta: −ln de la probabilidad de {name}, la clase real."
    contrast: La pérdida es pequeña cuando la bondad g es mayor con la etiqueta verdadera que con la falsa.
    threshold: La pérdida es pequeña cuando la bondad g está por encima de θ con la etiqueta verdadera, y por debajo de θ con la falsa.
    softplus: softplus(a) es ln(1 + eᵃ).
    deep: Cada capa tiene su propia pérdida. Esta es su media.
  descent: Gradientes y pesos nuevos
  descentHint: "El gradiente de un peso indica lo rápido que sube la pérdida cuando sube el peso. Es δ × x, donde δ indica lo mismo para la suma de la neurona. Luego el peso se mueve en sentido contrario: peso nuevo = peso − tasa × gradiente."
  deltas:
    class: δ = probabilidad − objetivo. El objetivo es 1 para la clase real y 0 para las demás.
    number: δ = 2 × (predicción − objetivo).
    hidden: δ = [peso × δ, sumado para las neuronas de la capa siguiente] × la pendiente de la activación. Esto lleva el error hacia atrás.
    local(share): δ = (lo rápido que sube con g la pérdida de esta capa) × 2 × y × la pendiente de la activación{share}. El gradiente suma δ × x de todas las pasadas.
  weights: Los pesos de la neurona
  columns:
    from: desde
    x(passes): "{passes, plural, =1 {x} other {x en cada pasada}}"
    weight: peso
    gradient: gradiente
    step(rate): "{rate} × gradiente"
    newWeight: peso nuevo
  isOff: Esta neurona está apagada, así que sus pesos no cambian.
  lossAfter(before, after): Con los pesos nuevos, la pérdida en este punto pasa de {before} a {after}.
  takenBack: "Paso siempre usa esta regla simple. Es solo un ensayo: Entrenar continúa con los pesos que había antes de pulsar Paso."
  rule: La regla del perceptrón
  neuronRight(output): "La salida y es {output}, como debe ser: d − y es 0 y nada cambia."
  neuronWrong(output, target): "La salida y es {output}, pero el objetivo d es {target}. Así que todos los pesos se mueven:"
  ruleColumns:
    - desde
    - peso
    - Δw = c × (d − y) × x
    - peso nuevo
  formerLine: En el mapa, el anillo marca el punto, y una línea discontinua, dónde estaba antes la frontera.

descentText:
  intro: "Entrenar es hacer un descenso del gradiente: cada paso mueve los pesos un poco cuesta abajo por la pérdida. Arrastra la bola y luego entrena."
  perceptron: La regla del perceptrón no es un descenso del gradiente. Su pérdida cuenta fallos, así que es plana entre salto y salto, y no tiene pendiente que seguir. Elige Retropropagación o Forward-Forward para ver una pérdida que sí la tiene.
  noPoints: Sin puntos de entrenamiento no hay pérdida que dibujar.
  stepDown: Dar un paso
  curve: Pérdida de entrenamiento según un peso
  map: Pérdida de entrenamiento según dos pesos
  curveSummary: La pérdida de entrenamiento cuando cambia el primer peso. La línea de abajo da sus números.
  mapSummary: Un mapa de curvas de nivel de la pérdida de entrenamiento cuando cambian los dos pesos, con el camino de cada ejecución.
  ball(weights): "La bola: {weights, plural, =1 {el primer peso} other {los dos pesos}}. Muévela con las flechas."
  lossAxis: Pérdida al entrenar
  slope: Pendiente
  downhill: Cuesta abajo
  nextStep: Siguiente paso
  earlierValues: Valores anteriores
  path: Camino recorrido
  first:
    label: Primer peso
    hint: En horizontal, en las dos gráficas.
  second:
    label: Segundo peso
    hint: En vertical, en el mapa. Más gris es más pérdida.
  reading(weight, loss, slope, next): El primer peso es {weight}. Ahí la pérdida es {loss}, y su pendiente, el gradiente, es {slope}. El siguiente paso lleva el peso a {next}.
  measuredOn(points): La pérdida es la media de {points, plural, one {# punto de entrenamiento} other {# puntos de entrenamiento}}.
  othersHeld: Los demás pesos se mantienen como están ahora, así que el paisaje cambia a medida que aprenden.
  steps:
    sgd(batch): Un paso suma los gradientes de un lote de hasta {batch, plural, one {# punto} other {# puntos}} y multiplica por la tasa.
    adam(batch): Un paso mira hasta {batch, plural, one {# punto} other {# puntos}}, y Adam recuerda los gradientes anteriores, así que no siempre apunta justo cuesta abajo.
  deep: Cada capa sigue su propia pérdida. Esta es su media.

scoreText:
  bases:
    test: puntos de prueba
    training: puntos de entrenamiento
    cross-validation: puntos, con validación cruzada
  whichPoints: Puntos que se evalúan
  choices:
    cross-validation: Validación cruzada
    test: Prueba
    training: Entrenamiento
  intro:
    test: Los puntos de prueba nunca se usan para entrenar, así que muestran cómo le irá al algoritmo con puntos nuevos.
    training: El algoritmo ya ha visto estos puntos, así que puede irle mejor con ellos que con puntos nuevos.
    cross-validation: Hay pocos puntos de prueba. Por eso se hicieron cinco ejecuciones nuevas. Cada una dejó fuera una quinta parte de los puntos y se probó con ella.
  noPoints: No hay puntos de ese tipo.
  classSummary(basis, points, right): De {points, count} {basis, select, test {puntos de prueba} training {puntos de entrenamiento} other {puntos, con validación cruzada}}, acierta el {right}.
  rough(low, high): Con puntos nuevos, espera entre {low} y {high}.
  guessing(name, right): Responder siempre la clase más frecuente, {name}, da un {right}.
  numberSummary(basis, points, error, guessing, explained): En {points, count} {basis, select, test {puntos de prueba} training {puntos de entrenamiento} other {puntos, con validación cruzada}}, el error típico (media cuadrática) es {error}. Responder siempre la media da {guessing}. R² es {explained}, donde 1 es no tener error y 0 es no mejorar esa respuesta.
  confusionName: Matriz de confusión
  confusion(basis): Matriz de confusión de los {basis, select, test {puntos de prueba} training {puntos de entrenamiento} other {puntos, con validación cruzada}}
  confusionCaption: Cada fila cuenta los puntos de una clase según la respuesta que recibieron. Los aciertos están en la diagonal.
  trueClass: Clase real
  answered: Respuesta del algoritmo
  answeredAs(name): "Predicción: {name}"
  classScore: Aciertos
  againstTargets(basis): Predicciones para los {basis, select, test {puntos de prueba} training {puntos de entrenamiento} other {puntos, con validación cruzada}}
  trueNumber(name): "{name} real"
  pointsColumn: Puntos
  noError: Dónde queda una predicción perfecta
  error: Error

seedText:
  hint: Repite la ejecución con diez conjuntos de pesos iniciales, para ver qué parte del resultado es suerte.
  runSeeds: Probar diez semillas
  stopSeeds: Parar
  runsDone(done, all): "{done, count} de {all, count} ejecuciones"
  measure(isTest, hasNumbers): "{hasNumbers, select, true {{isTest, select, true {R² de prueba} other {R² al entrenar}}} other {{isTest, select, true {Exactitud de prueba} other {Exactitud al entrenar}}}}"
  spread: Dispersión con diez semillas
  spreadCaption(first, last): Una marca por ejecución, de la semilla {first}, a la izquierda, a la semilla {last}. Los puntos y su reparto no cambian.
  spreadSummary: El resultado de cada ejecución, por algoritmo. La tabla de abajo da el rango.
  spreadColumns:
    - Peor
    - Mediana
    - Mejor
  learnerAxis: Algoritmo
  seedColumn: Semilla
  millisecondsColumn: Tiempo de entrenamiento (ms)

goodnessText:
  pointsAxis: Puntos
  scores:
    title: Bondad de los puntos de entrenamiento
    axis: Bondad
    good: Con la etiqueta verdadera (datos buenos)
    bad: Con la mejor etiqueta falsa (datos malos)
  leads:
    title: Ventaja de la etiqueta verdadera en los puntos de entrenamiento
    axis: Bondad con la etiqueta verdadera menos con la mejor falsa
    good: Aciertos
    bad: Fallos
  contrastNote: La pérdida de contraste solo pide que la ventaja de cada punto sea grande, así que los dos grupos aún pueden solaparse.
  histogramSummary(name, points, mean): "{name}: {points, plural, =0 {ninguno} one {# punto, en torno a {mean}} other {# puntos, en torno a {mean}}}."

verdicts:
  ready: Sin entrenar. Pulsa Entrenar.
  training: Entrenando…
  paused: En pausa.
  stepping: Probando pasos sueltos. Entrenar los deshace y continúa la ejecución.
  checking: La ejecución terminó. Comprobando el resultado…
  noPoints: Aún no hay nada de lo que aprender. Toca el mapa o pinta en él.
  waiting: Esperando puntos. Toca el mapa o pinta en él, y aprenderá sobre la marcha.
  finished: "Terminado:"
  settled: "Estable: la regla ya no tiene nada que cambiar."
  notSettled: "Aún no es estable: los fallos siguen moviendo los pesos."
  cycle(steps, isPlane): Los pesos han entrado en un ciclo de {steps, count} pasos, que se repetiría sin fin. {isPlane, select, true {Ninguna recta} other {Ninguna suma ponderada de estas entradas}} separa cada clase del resto.
  diverged(step): Los pesos crecieron sin control, así que el entrenamiento se detuvo en el paso {step, count}, el último con números válidos.
  right(share, basis): "{share} de aciertos en {basis, select, test {los puntos de prueba} training {los puntos de entrenamiento} other {los puntos reservados en la validación cruzada}}."
  fits(explained, error, basis): R² es {explained} en {basis, select, test {los puntos de prueba} training {los puntos de entrenamiento} other {los puntos reservados en la validación cruzada}}, con un error típico de {error}.
  rough(points, low, high): "Es aproximado: con {points, count} puntos, podría estar entre {low} y {high}."
  guessing(share): responder siempre la clase más frecuente ({share})
  guessingMean(error): responder siempre la media (error {error})
  likeGuessing(guessing): No es claramente mejor que {guessing}.
  betterThanGuessing(guessing): Es mejor que {guessing}.
  overfit(train): "Sobreajuste: en los puntos de entrenamiento logra {train}."
  weakClass(name, share): Pero en {name} solo acierta el {share}.
  untested: No se reservó ninguno, así que esto no dice nada sobre puntos nuevos.
  better(change, score): Una segunda ejecución {change} logró {score}.
  noneBetter: Las ejecuciones con otros ajustes no fueron claramente mejores.
  changes:
    activation(name): con la activación {name}
    loss(name): con la pérdida de {name, lower}
    optimiser(name): con el optimizador {name}
    rate(rate): con una tasa de aprendizaje de {rate}
    decay(decay): "{decay, select, 0 {sin decaimiento de pesos} other {con un decaimiento de pesos de {decay}}}"
    l1(l1): "{l1, select, 0 {sin L1} other {con L1 {l1}}}"
    hidden(widths, layers): "{layers, plural, =1 {con una capa oculta de {widths, sum} neuronas} other {con {widths, sum} neuronas}}"
    outputs(neurons): con {neurons} neuronas
    batch(size): con lotes de {size}
    steps(steps): de {steps} pasos
    backpropagation: con una capa oculta y retropropagación
    no-hand-weights: sin los pesos que fijaste
    all-neurons-on: con todas las neuronas encendidas

tableText:
  kind: Tabla
  open: Abrir tabla
  openHint: CSV, Excel u ODS. Se queda en este dispositivo.
  paste: Pegar
  pasted: Tabla pegada
  pasteTitle: Pega una tabla
  pasteHint: Copia las celdas de una hoja de cálculo, con los nombres de las columnas en la primera fila.
  pasteExample: |-
    altura; peso; animal
    24; 4,1; gato
    55; 27; perro
  usePasted: Usar esta tabla
  builtIn:
    penguins:
      label: Pingüinos
      name: Pingüinos de Palmer
      about: Pingüinos reales, medidos en la Antártida por Kristen Gorman y la Estación Palmer (LTER). Compartidos por Horst, Hill y Gorman (CC0). El culmen es el borde superior del pico.
    survey:
      label: Encuesta
      name: Una encuesta escolar inventada
      about: Un programa inventó a estos estudiantes. Un modelo entrenado con ellos es mucho peor para un grupo. Entrénalo y usa el resultado por grupo para descubrir cuál y por qué.
  size(rows, columns): "{rows, plural, one {# fila} other {# filas}}, {columns, plural, one {# columna} other {# columnas}}"
  roles:
    target:
      label: Predecir
      hint: La columna que se aprende.
    across:
      label: Horizontal
      hint: El eje x del mapa.
    up:
      label: Vertical
      hint: El eje y del mapa.
  reading: Leyendo la tabla…
  skipped(rows): "{rows, plural, one {# fila omitida} other {# filas omitidas}}."
  madeUpName(number): Columna {number}
  noTarget(rows, name): "{rows, plural, one {# fila omitida} other {# filas omitidas}}: falta «{name}»."
  notInLink: El enlace no lleva tu tabla. Envía también el archivo.
  putInLink:
    label: Incluir la tabla en el enlace
    hint: Cualquiera que tenga el enlace podrá leer todo el archivo.
  cutShort: La tabla de este enlace está dañada. Quizá solo se copió una parte del enlace.
  notHere: Este enlace se refiere a una tabla que no está guardada en este navegador. Abre el archivo para usarla.
  notFetched: La página no pudo descargar su parte para tablas. Revisa la conexión y vuelve a intentarlo.
  refused(name, cause): "No se abrió {name}. {cause}."
  rows: Las filas de la tabla
  row: Fila
  target: se predice
  gap: falta
  kinds:
    number: Número
    category: Categoría
    unused: Sin usar
  kindOf(name): Tipo de {name}
  showing(shown, all, isPart): "{isPart, select, true {{shown, count} de {all, count} filas} other {{all, plural, one {# fila} other {# filas}}}}. Si falta un número, se usa el valor central de su columna."
  showMore: Ver más
  howRead: Cambiar cómo se lee el archivo
  options:
    sheet:
      label: Hoja
      hint: La hoja del libro que se usa.
    separator:
      label: Separador
      hint: El carácter que hay entre dos celdas.
    encoding:
      label: Codificación
      hint: Prueba otra si las letras se ven mal.
    header:
      label: Nombres en la primera fila
      hint: Desactívalo si la primera fila son datos.
    decimalComma:
      label: Coma decimal
      hint: "Sí: 1,200 es uno coma dos. No: es mil doscientos."
    dayFirst:
      label: Día primero
      hint: "Sí: 01/02/2024 es en febrero. No: es en enero."
    caseMatters:
      label: Distinguir mayúsculas
      hint: "Sí: AA y aa son categorías distintas."
    naIsGap:
      label: NA es «sin dato»
      hint: Desactívalo si NA es el nombre de una categoría.
    ninesAreGaps:
      label: −9999 es «sin dato»
      hint: Desactívalo si esos números son datos reales.
  separators:
    ",": Coma
    ;: Punto y coma
    "\t": Tabulador
    "|": Barra
    " ": Espacios
  encodings:
    UTF-8: Unicode (UTF-8)
    windows-1252: Europa occidental
    windows-1250: Europa central
    windows-1251: Cirílico
    windows-1253: Griego
    windows-1254: Turco
    windows-1255: Hebreo
    windows-1256: Árabe
    windows-1257: Báltico
    windows-874: Tailandés
    macintosh: Mac antiguo
    Shift_JIS: Japonés
    GBK: Chino simplificado
    Big5: Chino tradicional
    EUC-KR: Coreano
  trainFirst: Esto aparece cuando el modelo se ha entrenado y se ha detenido.
  newRow: Prueba una fila nueva
  unknown: sin dato
  answerFor(target): "Respuesta del modelo para {target}: "
  testRows: filas de prueba
  trainingRows: filas de entrenamiento
  importance: Qué columnas importan
  importanceHint(rows, hasClasses): Cuánto {hasClasses, select, true {baja la exactitud, en puntos porcentuales,} other {baja R²}} al mezclar los valores de una columna entre las {rows}. Una barra larga significa que el modelo la necesita.
  groups: Resultado por grupo
  groupBy: Agrupar por
  groupsHint(rows, hasClasses): "{hasClasses, select, true {Exactitud} other {Error medio}} en las {rows} de cada grupo. Un modelo que es mucho peor para un grupo está sesgado."
  groupSize(rows, isFew): "{rows, plural, one {# fila} other {# filas}}{isFew, select, true {: muy poco para confiar} other {}}"
  range(low, high): "{low} a {high}"
  andMore(more): "Hay {more, count} más sin mostrar."

survey:
  Year group: Curso
  Gets to school by: Transporte a la escuela
  Favourite subject: Asignatura favorita
  Has a phone: Tiene teléfono
  Steps a day: Pasos al día
  Hours of sleep: Horas de sueño
  Plays a sport: Hace deporte
  Passed the fitness test: Aprobó el examen físico
  Walking: A pie
  Bike: Bicicleta
  Bus: Autobús
  Car: Automóvil
  Art: Arte
  History: Historia
  Maths: Matemáticas
  Science: Ciencias
  Yes: Sí
  No: No

associator:
  title: La regla del perceptrón como memoria
  intro: Si cada salida tiene su propia neurona, la misma regla aprende a responder a un patrón con otro. Toca las celdas para cambiarlas entre +1 (rellena) y −1. Enséñale los pares, luego distorsiona una entrada y mira qué devuelve.
  pairs: 1. Pares para aprender
  teach: 2. Enseñar
  recall: 3. Recordar
  layout:
    label: Patrones
    hint: Filas de ocho celdas o imágenes pequeñas.
  layouts:
    row: 8 → 8
    grid: 5 × 5 → 5 × 5
  input(pair): Entrada {pair}
  target(pair): Objetivo {pair}
  cell(number): Celda {number}
  addPair: Añadir un par
  removePair: Quitar el último
  practise:
    label: Practicar con ruido
    hint: También le muestra cada entrada con una celda invertida, para todas las celdas.
  learn: Aprender los pares
  untaught: "Aún no ha aprendido: todos los pesos son 0."
  learnt(mistakes): "Aprendido. Salidas incorrectas en cada pasada: {mistakes, list}."
  learntWithoutNoise: "Aprendido: devuelve bien todos los pares. Pero algunas copias con ruido se contradicen, así que una celda invertida puede bastar para dar una respuesta incorrecta."
  notLearnt(passes, mistakes): Aún hay {mistakes, plural, one {# salida incorrecta} other {# salidas incorrectas}} tras {passes, count} pasadas. Una sola capa no puede aprender todos estos pares en ese número de pasadas.
  weights: Pesos
  weightsSummary: "Los pesos: una fila por salida y una columna por entrada."
  inputAxis: Entrada
  outputAxis: Salida
  negative: Negativo
  positive: Positivo
  startFrom: Entrada de partida
  cue: Recibe
  answer: Recuerda
  flip: Invertir celda al azar
  mend: Deshacer cambios
  outcome(flipped, wrong, cells, pair): "Entradas invertidas: {flipped, count} de {cells, count}. {wrong, plural, =0 {Devuelve entero el objetivo {pair}.} one {# de {cells, count} salidas difiere del objetivo {pair}.} other {# de {cells, count} salidas difieren del objetivo {pair}.}}"

lessons:
  1-neuron:
    words:
      title: Una neurona
      summary: Qué calcula una neurona, cómo aprende de sus fallos y qué no puede aprender.
      prepare:
        - Los estudiantes deben saber multiplicar y sumar números negativos.
      misconceptions:
        - «Recuerda las imágenes». Solo guarda los pesos, y lee dígitos que nunca ha visto.
        - «Cada cambio es una mejora». Un cambio ayuda a un punto y puede perjudicar a otro.
        - «XOR solo necesita más tiempo». No existe ninguna recta. Cuando los pesos se repiten, todo lo que sigue se repite.
    steps:
      draw:
        words:
          short: Dibuja
          title: Esta página puede leer tu letra. ¿Cómo?
          intro:
            - Dibuja un dígito, del 0 al 9. La página lo reduce a 784 píxeles, y cada píxel es un número. Luego, un programa llamado *modelo* da una puntuación a cada respuesta posible, o *etiqueta*. Gana la puntuación más alta. Esta página la llama *bondad*.
          question: ¿Cómo reconoce tu dígito?
          options:
            - Alguien escribió una regla para cada dígito
            - Multiplica y suma, con números que ha aprendido
            - Busca una imagen igual entre las que tiene guardadas
          tasks:
            - Dibuja varios dígitos, grandes y pequeños. Si no puedes dibujar, pulsa «Ejemplo».
            - Mira las puntuaciones. Busca un dígito con dos puntuaciones parecidas.
          reveal:
            - No hay reglas ni imágenes guardadas. El modelo está hecho de *neuronas*, que multiplican y suman. Aprendió sus números a partir de ejemplos. Ahora verás una sola neurona, que recibe 2 números en vez de 784.
          exercise: Dibuja o describe un dígito que le resulte difícil. ¿Por qué es difícil?
          answer: Respuesta libre. Los dígitos difíciles están entre dos formas, o no se parecen a los ejemplos.
      sum:
        words:
          short: Suma
          title: Una neurona multiplica y suma
          intro:
            - Cada punto de este mapa tiene dos *entradas*, x₁ y x₂. La neurona multiplica cada entrada por un *peso*, w₁ o w₂. Luego suma un número más, su *sesgo* b.
            - "> suma = w₁ × x₁ + w₂ × x₂ + b"
            - Separa los puntos en dos *clases*. Si la suma es 0 o más, su *salida* es +1, la clase 1 (naranja). Si no, es −1, la clase 0 (azul).
          question: Aquí w₁ = 2, w₂ = 1 y b = −2. ¿Cuál es la suma para el punto (1; −1)?
          options:
            - −1
            - "1"
            - "3"
          tasks:
            - Elige el punto (1; −1) y comprueba tu suma.
            - Prueba los otros puntos. ¿Cuál es de la clase 1?
          reveal:
            - 2 × 1 + 1 × (−1) − 2 = −1. Es menor que 0, así que la respuesta es la clase 0. El fondo del mapa muestra la respuesta de la neurona en cada lugar.
          exercise: Calcula la suma para el punto (3; −2). ¿De qué clase es?
          answer: 2 × 3 + 1 × (−2) − 2 = 2, así que es de la clase 1.
      line:
        words:
          short: Recta
          title: Aprender es mover una recta
          intro:
            - Los lugares donde la suma es exactamente 0 forman una recta, la *frontera*. A un lado, la neurona responde clase 1, y al otro, clase 0.
          question: ¿Qué le pasa a la neurona cuando giras la recta?
          options:
            - Recibe más entradas
            - Nada
            - Sus pesos cambian
          tasks:
            - Arrastra los dos controles de la recta o muévelos con las flechas. Mira w₁, w₂ y b.
            - Mueve la recta hasta que cada punto esté en el lado de su color.
          reveal:
            - Los pesos y el sesgo son la recta. Aprender es encontrar números que pongan la recta en un buen lugar. Acabas de hacerlo a mano.
          exercise: Anota tus valores de w₁, w₂ y b. ¿Es tu recta la única que funciona?
          answer: Los dos pesos suelen ser negativos, y b está cerca de 0. En el hueco caben muchas rectas.
      gates:
        words:
          short: AND, OR
          title: De AND a OR
          intro:
            - Digamos que 1 significa «sí» y −1 significa «no». En el problema AND («y»), un punto es de la clase 1 si las dos entradas son «sí». En OR («o»), basta con un «sí».
            - Esta neurona resuelve AND, pero tiene fallos con OR.
          question: ¿Qué cambio hace que resuelva OR?
          options:
            - Un sesgo menor
            - Un sesgo mayor
            - Los dos pesos en 0
          tasks:
            - Mueve solo el sesgo, hasta que OR no tenga fallos.
            - Ahora cambia un peso. ¿Cómo se mueve la recta esta vez?
          reveal:
            - Un sesgo mayor aumenta todas las sumas, así que basta un «sí» para llegar a 0. El sesgo desplaza la recta, y un peso la gira.
          exercise: Con los dos pesos en 1, ¿qué valores del sesgo resuelven OR?
          answer: Desde 0 hasta justo antes de 2. En el deslizador, de 0 a 1,5.
      mistakes:
        words:
          short: Fallos
          title: Una neurona puede aprender sola
          intro:
            - En el *entrenamiento*, la neurona ve los puntos de uno en uno, cada uno con su respuesta correcta, el *objetivo*. Luego puede cambiar sus pesos. Una sola neurona que aprende así es un *perceptrón*.
          question: ¿Qué hace con un punto que ya acierta?
          options:
            - Acerca la recta al punto
            - Aleja la recta del punto
            - Nada
          tasks:
            - Pulsa «Paso» para mostrarle un punto. Un anillo marca el punto, y una línea discontinua muestra la frontera anterior. ¿Cambian los pesos?
            - Sigue pulsando hasta que no haya fallos.
          reveal:
            - Solo aprende de los fallos. Tras cada fallo, la recta se mueve para equivocarse menos con ese punto. Pueden hacer falta varias rondas.
          exercise: ¿Cuántas veces cambiaron los pesos? ¿Cuánto valían al final?
          answer: Tres veces, en seis pasos. Al final, w₁ = 1, w₂ = 1 y b = −1.
      rule:
        words:
          short: La regla
          title: La regla del perceptrón
          intro:
            - Primero, en la *pasada hacia delante*, la neurona calcula su suma, z, y su salida, y. Llamemos d al objetivo. Luego cada peso cambia en
            - "> Δw = c × (d − y) × x"
            - Aquí x es la entrada de ese peso, y c = 0,5 fija el tamaño del cambio. Para el sesgo, x siempre es 1.
          question: El objetivo es d = −1, la salida es y = +1 y la entrada es x = −1. ¿Cuánto vale Δw?
          options:
            - −1
            - "+1"
            - "0"
          tasks:
            - Pulsa «Siguiente fallo». Comprueba en papel cada fila de la tabla.
            - Sigue pulsando hasta que no haya fallos.
          reveal:
            - 0,5 × (−1 − 1) × (−1) = +1. Si la salida es correcta, d − y es 0 y nada cambia. Si alguna recta puede separar los puntos, esta regla siempre encuentra una.
          exercise: Un peso vale 2. Además, c = 0,5; d = +1; y = −1; x = −1. ¿Cuál es el peso nuevo?
          answer: Δw = 0,5 × 2 × (−1) = −1, así que el peso nuevo es 1.
      logic:
        words:
          short: XOR
          title: Cuatro puntos, tres problemas
          intro:
            - Aquí hay un tercer problema. En *XOR*, un punto es de la clase 1 si exactamente una de sus entradas es «sí». «Entrenar» repite por ti la regla del perceptrón.
          question: ¿Cuáles puede aprender el perceptrón?
          options:
            - Solo AND y OR
            - Los tres, pero con XOR tarda mucho más
            - Los tres, y rápido
          tasks:
            - Entrénalo con AND y luego con OR.
            - Entrénalo con XOR y mira la tabla de pesos. ¿Dónde pondrías tú la recta?
          reveal:
            - Con XOR, los pesos vuelven a valores anteriores y se repiten en un *ciclo*. Ninguna recta sirve, así que una neurona no basta. La siguiente lección une varias.
          exercise: Dibuja o describe los cuatro puntos de XOR. ¿Por qué ninguna recta puede separarlos?
          answer: El centro está entre los dos puntos naranjas, y también entre los dos azules. Tendría que estar en los dos lados.
  2-downhill:
    words:
      title: Cuesta abajo
      summary: Cómo aprende una red. Mide cuánto se equivoca y mueve cada peso cuesta abajo.
      prepare:
        - Los estudiantes deben conocer la pendiente de una gráfica y tener calculadora. No necesitan derivadas.
      misconceptions:
        - «Una tasa de aprendizaje mayor siempre es más rápida». A partir de cierta tasa, cada paso se pasa de largo y la pérdida crece.
        - «Un buen modelo tiene pérdida 0». Los puntos reales están dispersos, así que siempre queda algo de pérdida.
        - «La retropropagación ejecuta la red al revés». Solo los gradientes viajan hacia atrás, no las entradas.
    steps:
      loss:
        words:
          short: Pérdida
          title: Un número que dice cuánto se equivoca
          intro:
            - Una *neurona* multiplica su entrada x por un *peso* y suma un *sesgo*. El resultado es su *predicción* de y.
            - La diferencia entre una predicción y el valor real de y es un *error*. Eleva al cuadrado el error de cada punto y calcula la media. Eso es la *pérdida*.
          question: ¿Hasta dónde puede bajar la pérdida con estos puntos?
          options:
            - Hasta 0 exactamente
            - Cerca de 0, pero no hasta 0
            - Por debajo de 0
          tasks:
            - Cambia el peso y el sesgo. Mira los errores y la pérdida.
            - Consigue una pérdida menor que 0,03.
          reveal:
            - Un cuadrado nunca es negativo, y ninguna recta pasa por todos estos puntos. Por eso la pérdida se queda un poco por encima de 0. El *entrenamiento* es la búsqueda de la menor pérdida.
          exercise: Tres puntos tienen los errores 1, −2 y 1. ¿Cuál es la pérdida?
          answer: (1 + 4 + 1) ÷ 3 = 2.
      gradient:
        words:
          short: Gradiente
          title: ¿Por dónde se baja?
          intro:
            - Esta curva muestra la pérdida para cada valor del peso. La bola está en el peso actual. La pendiente de la curva bajo la bola es el *gradiente*.
          question: El gradiente es negativo. ¿Cómo debe cambiar el peso para que baje la pérdida?
          options:
            - Debe aumentar
            - Debe disminuir
            - Debe quedarse igual
          tasks:
            - Pulsa «Dar un paso» cinco veces. ¿Qué le pasa al gradiente?
            - Lleva la bola al otro lado del valle y da otro paso.
          reveal:
            - El peso siempre se mueve en sentido contrario a su gradiente. Cerca del fondo la curva es más plana, así que los pasos son más pequeños. Este método es el *descenso del gradiente*.
          exercise: Dibuja o describe la curva. ¿Dónde es el gradiente negativo, cero y positivo?
          answer: Negativo a la izquierda del punto más bajo, cero en él y positivo a su derecha.
      rates:
        words:
          short: Tasa
          title: ¿De qué tamaño es el paso?
          intro:
            - La *tasa de aprendizaje* fija el tamaño de cada paso.
            - "> peso nuevo = peso − tasa × gradiente"
            - Este mapa muestra la pérdida según el peso y el sesgo a la vez. El valle está en el centro de los anillos.
          question: Cada ejecución da 30 pasos. ¿Qué tasa acaba con la menor pérdida?
          options:
            - La menor
            - La intermedia
            - La mayor
          tasks:
            - Entrena con cada una de las tres tasas.
            - Compara sus caminos y sus pérdidas finales.
          reveal:
            - Con la tasa menor, la bola aún no ha llegado después de 30 pasos. Con la mayor, cada paso salta al otro lado del valle y cae más arriba. La tasa intermedia llega al fondo.
          exercise: Anota la pérdida final con cada tasa. ¿Cuál se pasa de largo?
          answer: Más de 0,5; menos de 0,02; y más de 10. La mayor se pasa de largo.
      hidden:
        words:
          short: Capas
          title: Más de una neurona
          intro:
            - Ahora la tarea es separar puntos en dos *clases*. Este problema es *XOR*, y ninguna *frontera* recta puede separarlo.
            - En una *red*, unas neuronas pasan números a otras. Las del medio forman una *capa oculta*. Cada neurona oculta pasa su suma, o 0 si la suma es negativa. Esa regla es su *activación*, y se llama *ReLU*.
          question: Cada neurona tiene una recta. ¿Pueden cuatro neuronas ocultas resolver juntas XOR?
          options:
            - No, al sumar rectas solo sale una recta
            - Sí, pueden formar una frontera con esquinas
          tasks:
            - Entrena con 0 neuronas ocultas y luego con 4.
            - Cada cuadrado pequeño muestra dónde está activa una neurona. Compáralos con el mapa.
          reveal:
            - ReLU apaga cada neurona oculta a un lado de su recta. Las últimas neuronas, las *salidas*, suman estas piezas y forman una frontera con esquinas. El descenso del gradiente encontró todos los pesos.
          exercise: ¿Cuántos de los cuatro puntos acierta con 0 neuronas ocultas? ¿Y con 4?
          answer: Tres como máximo, y luego los cuatro.
      backward:
        words:
          short: Hacia atrás
          title: Gradientes para cada capa
          intro:
            - Primero, los números van de las entradas a las salidas. Es la *pasada hacia delante*. Luego cada peso necesita su gradiente, incluso en una capa oculta. La forma habitual de calcularlos es la *retropropagación*.
            - Esta da a cada neurona un número δ (delta), que indica lo rápido que sube la pérdida cuando sube la suma de esa neurona.
          question: ¿Qué neuronas reciben primero su δ?
          options:
            - Las que están junto a las entradas
            - Las salidas
            - Todas a la vez
          tasks:
            - Pulsa «Paso» y mira cómo la red aprende de un punto.
            - Elige «Gradientes» para ver otra vez la segunda mitad.
          reveal:
            - Solo las salidas se pueden comparar con la respuesta correcta, así que van primero. Luego cada capa pasa su δ hacia atrás a través de los mismos pesos.
          exercise: ¿Por qué una neurona oculta no puede calcular su δ por sí sola?
          answer: No tiene una respuesta correcta propia. Solo influye en la pérdida a través de las capas siguientes.
      by-hand:
        words:
          short: A mano
          title: Retropropagación a mano
          intro:
            - La entrada x = 0,5 pasa por el peso 2, así que la neurona oculta da 1. Ese valor pasa por el peso 0,5, así que la predicción es 0,5. La respuesta correcta, u *objetivo*, es −0,5.
            - "> δ de la salida = 2 × (predicción − objetivo)"
            - "> δ oculto = peso entre ambas × δ de la salida"
            - "> gradiente de un peso = δ de su neurona × su entrada"
          question: Usa las tres fórmulas en orden. ¿Cuál es el gradiente del primer peso?
          options:
            - "0,5"
            - "1"
            - "2"
          tasks:
            - Pulsa «Paso» una vez y busca tus tres números. Ahí, z es una suma e y es una salida.
            - La página también multiplica por la pendiente de la activación, que aquí es 1. ¿Bajó la pérdida?
          reveal:
            - El δ de la salida es 2 × 1 = 2. El δ oculto es 0,5 × 2 = 1. El gradiente es 1 × 0,5 = 0,5. Las redes grandes hacen lo mismo con miles de millones de pesos.
          exercise: La tasa de aprendizaje es 0,1. Calcula los dos pesos nuevos.
          answer: El primero, 2 − 0,1 × 0,5 = 1,95. El segundo, 0,5 − 0,1 × 2 × 1 = 0,3.
  3-matrix:
    words:
      title: Una matriz
      summary: Forward-Forward, otra forma de aprender. Una sola tabla de pesos resuelve XOR, sigue una espiral y lee dígitos.
      prepare:
        - Los pasos 6 y 8 descargan 11 MB de dígitos. Si el wifi es lento, pide a los estudiantes que pulsen Entrenar en el paso 6 al llegar.
      misconceptions:
        - «La etiqueta es una entrada, así que hace trampa». En una prueba nunca se le dice la etiqueta verdadera. Las prueba todas.
        - «Las curvas salen de elevar al cuadrado». Sin la activación, la frontera es una recta.
        - «La bondad es una probabilidad». Es una puntuación. Gana la más alta.
    steps:
      label:
        words:
          short: Etiqueta
          title: La etiqueta es una entrada
          intro:
            - Una *neurona* multiplica cada *entrada* por un *peso* y suma los resultados a su *sesgo*. Aquí cada fila es una neurona. Una tabla de pesos así es una *matriz*.
            - Cada punto tiene las entradas x₁ y x₂, y es de la clase 0 o de la clase 1. Ese número es su *etiqueta*. Normalmente la etiqueta es la respuesta. En el aprendizaje *Forward-Forward*, es una entrada más.
          question: La neurona 1 tiene el peso 2 para la etiqueta. La etiqueta cambia de 0 a 1. ¿Qué le pasa a su suma?
          options:
            - Se duplica
            - Aumenta en 2
            - Nada
          tasks:
            - Cambia la etiqueta entre 0 y 1, y mira las sumas.
            - Prueba otro punto. ¿Cambian las sumas en las mismas cantidades?
          reveal:
            - La etiqueta se multiplica por su peso, como cualquier entrada. Así, el mismo punto da sumas distintas con etiquetas distintas. Ahora la matriz puede responder a una pregunta nueva, «¿Encajan este punto y esta etiqueta?».
          exercise: Calcula la suma de la neurona 1 para el punto (3; −1) con la etiqueta 1.
          answer: 1 × 3 + 1 × (−1) + 2 × 1 − 1 = 3.
      goodness:
        words:
          short: Bondad
          title: La bondad dice lo bien que encajan
          intro:
            - La *salida* de una neurona es su suma, o 0 si la suma es negativa. Eleva las salidas al cuadrado y súmalas. El resultado es la *bondad* (en inglés, «goodness»). Una bondad alta significa que el punto y la etiqueta encajan.
          question: Un punto nuevo aún no tiene etiqueta. ¿Cómo puede la matriz hallar su clase?
          options:
            - Copia el punto más cercano
            - Prueba cada etiqueta y se queda con la mejor
            - No puede
          tasks:
            - Elige el punto (1; 1). Anota su bondad con la etiqueta 0 y con la etiqueta 1.
            - Haz lo mismo con (−1; −1). ¿Qué etiqueta gana cada vez?
          reveal:
            - Prueba todas las etiquetas y responde con la de mayor bondad. Para (1; 1), gana la etiqueta 1 por 9 a 1. Para (−1; −1), gana la etiqueta 0 por 16 a 4.
          exercise: Con la etiqueta 0, las salidas para un punto son 3 y 1. Con la etiqueta 1 son 0 y 2. ¿Qué etiqueta gana?
          answer: La etiqueta 0. Su bondad es 9 + 1 = 10, frente a 0 + 4 = 4.
      training:
        words:
          short: Entrenar
          title: Entrenar cambia la bondad
          intro:
            - Esta matriz empieza con pesos al azar. El *entrenamiento* le muestra cada punto dos veces, con la etiqueta verdadera y con una falsa, y cambia un poco los pesos.
            - El artículo científico que presentó el método los llama *datos buenos* y *datos malos*.
          question: ¿Qué debe hacer el entrenamiento con la bondad de una etiqueta falsa?
          options:
            - Bajarla
            - Subirla
            - Dejarla igual
          tasks:
            - Entrena y mira los dos grupos de barras de la gráfica.
            - El fondo del mapa muestra qué etiqueta gana en cada lugar. La *frontera* es donde eso cambia. ¿Falla algún punto?
          reveal:
            - El entrenamiento sube la bondad con la etiqueta verdadera y la baja con una falsa. Los grupos acaban en lados opuestos de un nivel fijo, θ (theta). Por eso gana la etiqueta verdadera.
          exercise: Describe los dos grupos de barras antes y después de entrenar.
          answer: Al principio se solapan. Al final, las etiquetas verdaderas están por encima de θ, y las falsas, por debajo.
      xor:
        words:
          short: XOR
          title: XOR, con una matriz
          intro:
            - Ninguna recta puede separar este problema, llamado *XOR*. Los puntos huecos son *puntos de prueba*, que se dejan fuera del entrenamiento para comprobar el resultado.
            - La regla que convierte en 0 una suma negativa es una *activación*. Se llama *ReLU*.
          question: Sin la activación, las sumas se siguen elevando al cuadrado. ¿Basta eso para XOR?
          options:
            - Sí, los cuadrados crean curvas
            - Sí, pero aprende más despacio
            - No, la frontera es recta
          tasks:
            - Entrena con la activación.
            - Quítala y entrena otra vez.
          reveal:
            - La etiqueta solo añade una cantidad fija k a cada suma s. Así que la diferencia entre los cuadrados de las dos etiquetas es
            - "> (s + k)² − s² = 2ks + k²"
            - El término s² se cancela, y lo que queda da una recta. ReLU impide que se cancele.
          exercise: Desarrolla (s + 3)² − s². ¿Qué forma tiene su gráfica?
          answer: 6s + 9, una recta.
      spiral:
        words:
          short: Espiral
          title: ¿Cuántas neuronas necesita una espiral?
          intro:
            - Cada neurona añade una fila a la matriz y puede añadir una curva a la frontera. (El artículo llama salidas a estas neuronas). La *exactitud* es el porcentaje de puntos que reciben la etiqueta correcta.
          question: De estos, ¿cuál es el menor número de neuronas que acierta más del 95 %?
          options:
            - "2"
            - "8"
            - Cientos
          tasks:
            - Entrena con 2 neuronas, luego con 8 y luego con 32.
            - Compara las exactitudes de prueba.
          reveal:
            - Aquí bastan 8 neuronas. Cada una tiene tres pesos y un sesgo, así que toda la espiral cabe en 32 números. Las formas más difíciles necesitan más neuronas.
          exercise: Anota la exactitud de prueba con 2 neuronas y con 8.
          answer: Menos del 80 % y más del 95 %.
      digits:
        words:
          short: Dígitos
          title: 60.000 dígitos, en segundos
          intro:
            - "*MNIST* es una colección de dígitos escritos a mano. Cada uno tiene 784 píxeles, así que ahora la matriz tiene 784 entradas para la imagen y diez etiquetas que probar. Lo demás no cambia."
            - Se entrena con 60.000 dígitos, en este dispositivo. Luego se prueba con otros 10.000.
          question: De 100 dígitos que nunca ha visto, ¿cuántos leerá mal?
          options:
            - 1 o 2
            - Unos 20
            - Unos 50
          tasks:
            - Entrena. Lee el error, que es el porcentaje de respuestas incorrectas, y el tiempo de entrenamiento.
            - Cada cuadro muestra los pesos de una neurona como una imagen. Busca partes de dígitos.
          reveal:
            - Lee bien 98 o 99 de cada 100, con una sola matriz de 128 neuronas. Nadie le dijo qué es un círculo ni qué es un trazo.
          exercise: Anota tu error y tu tiempo de entrenamiento. ¿Cuántos de los 10.000 leyó mal?
          answer: Menos del 3 %, es decir, menos de 300. El tiempo depende del dispositivo.
      truth:
        words:
          short: La verdad
          title: Qué es cierto y qué no
          intro:
            - La mayoría de las redes tienen varias *capas* de neuronas y aprenden por *retropropagación*. Aquí puedes compararla con Forward-Forward.
            - La *pérdida* indica cuánto se equivoca una red. El *gradiente* de un peso indica hacia dónde moverlo para bajar la pérdida.
          question: ¿Qué afirmación sobre Forward-Forward es cierta?
          options:
            - No envía errores hacia atrás por las capas
            - No necesita gradientes
            - Siempre gana a la retropropagación
          tasks:
            - Pulsa «Paso» y mira cómo las dos redes aprenden de un punto.
            - ¿Cuál envía algo hacia atrás?
          reveal:
            - En Forward-Forward, cada capa aprende de su propia pérdida. Pero también sigue gradientes, sus neuronas actúan como una capa oculta normal y tiene que probar todas las etiquetas. En el artículo, la retropropagación funcionó mejor con fotografías.
          exercise: Un titular dice «Una nueva IA aprende sin gradientes». Corrígelo.
          answer: Sí sigue gradientes. Solo evita enviar errores hacia atrás por las capas.
      chip:
        words:
          short: Chip
          title: Una matriz en un chip impreciso
          intro:
            - Un *chip analógico* multiplica con muy poca energía, pero no de forma exacta. Guarda los pesos en celdas que solo admiten unos pocos valores, o niveles. Aquí una matriz entrenada lee dígitos en un chip simulado.
          question: Con solo 8 niveles en cada celda, ¿cuántos dígitos sigue leyendo bien?
          options:
            - Más del 90 %
            - Cerca de la mitad
            - Cerca del 10 %
          tasks:
            - Baja «Niveles» de 16 a 8, y luego más.
            - Vuelve a 16 y sube «Ruido» hasta que la exactitud baje del 80 %.
          reveal:
            - Los errores pequeños en muchos pesos casi se compensan, pero los grandes no. Los investigadores esperan que Forward-Forward también pueda aprender en estos chips, porque no necesita una pasada exacta hacia atrás. Esta página no lo comprueba.
          exercise: ¿Con cuánto ruido baja la exactitud del 80 % por primera vez?
          answer: Con un 20 %.
  4-data:
    words:
      title: Datos
      summary: Cuándo confiar en un resultado. Datos de prueba, sobreajuste, una exactitud engañosa y un modelo injusto con un grupo.
      prepare:
        - Para el paso 6, recoge antes una encuesta en una hoja de cálculo, con una fila por estudiante y unas cinco preguntas, algunas de sí o no. No incluyas nombres ni temas privados. Da el archivo a los estudiantes.
        - El paso opcional descarga 11 MB de dígitos.
      misconceptions:
        - «La meta es un 100 % en los datos de entrenamiento». Solo cuenta el resultado con datos nuevos.
        - «Una máquina no puede ser injusta». Para cada grupo, un modelo solo es tan bueno como sus datos.
        - «Esta columna importa, así que es la causa». El modelo encuentra patrones, no causas.
    steps:
      test:
        words:
          short: Prueba
          title: Reserva datos para una prueba
          intro:
            - Un *modelo* es un programa que aprende de ejemplos. Este separa puntos en dos *clases*. Solo aprende de los puntos rellenos, los *datos de entrenamiento*. Los puntos huecos son *datos de prueba*, que nunca ve.
            - La *exactitud* es el porcentaje de puntos que acierta.
          question: Después de entrenar, ¿qué exactitud será mayor?
          options:
            - La de los datos de entrenamiento
            - La de los datos de prueba
            - Tienen que ser iguales
          tasks:
            - Entrena. El fondo muestra la respuesta del modelo en cada lugar, y la *frontera* muestra dónde cambia.
            - Compara la exactitud al entrenar con la exactitud de prueba.
          reveal:
            - A un modelo suele irle mejor con los puntos que ya ha visto, como a un estudiante que ya ha visto el examen. Solo la exactitud de prueba te dice cómo le irá con puntos nuevos.
          exercise: Anota las dos exactitudes. ¿Cuál le dirías a un cliente y por qué?
          answer: La exactitud de prueba, que es menor. Los puntos del cliente serán nuevos para el modelo.
      overfitting:
        words:
          short: Sobreajuste
          title: ¿Es mejor un modelo más grande?
          intro:
            - El modelo está hecho de piezas pequeñas llamadas *neuronas*. Con más neuronas, su frontera puede tener más curvas. Estos puntos tienen *ruido*, es decir, el azar los ha movido, y algunos están en el lado incorrecto.
          question: Pasas de 2 neuronas a 128. ¿Qué ocurre con las dos exactitudes?
          options:
            - Las dos suben
            - Las dos bajan
            - Sube la de entrenamiento y baja la de prueba
          tasks:
            - Entrena con 2 neuronas y anota las dos exactitudes.
            - Entrena con 128. Compara las exactitudes y las fronteras.
          reveal:
            - El modelo grande curva su frontera alrededor de puntos sueltos. Ha aprendido el ruido, que será distinto en los puntos nuevos. Esto es el *sobreajuste*.
          exercise: ¿Cómo se ve el sobreajuste en las dos exactitudes? Si puedes, dibuja las dos fronteras.
          answer: Con 128 neuronas, la exactitud al entrenar es mucho mayor que la de prueba. Esa frontera tiene muchas curvas.
      regularisation:
        words:
          short: Decaimiento
          title: Mantén pequeños los pesos
          intro:
            - Los números que aprende un modelo son sus *pesos*. Las curvas cerradas necesitan pesos grandes. El *decaimiento de pesos* reduce un poco cada peso en cada paso del entrenamiento.
          question: Mantienes 128 neuronas y pones el decaimiento de pesos en 1. ¿Qué ocurre con las dos exactitudes?
          options:
            - Baja la de entrenamiento y sube la de prueba
            - Las dos suben
            - Las dos bajan
          tasks:
            - Entrena con un decaimiento de pesos de 0, luego de 0,1 y luego de 1.
            - Compara las fronteras y las exactitudes.
          reveal:
            - Con algo de decaimiento, la frontera es más suave e ignora el ruido. Limitar así un modelo se llama *regularización*. Demasiada borraría también un patrón real.
          exercise: Anota la exactitud de prueba con un decaimiento de 0 y de 1. ¿Qué modelo usarías?
          answer: Cerca del 83 % y del 91 %. El segundo, aunque su exactitud al entrenar es menor.
      commonest:
        words:
          short: Trampa
          title: ¿Es un 75 % un buen resultado?
          intro:
            - Esta es una encuesta inventada a 600 estudiantes. El modelo ve el curso y las horas de sueño de cada uno. Debe decir si tiene teléfono. La mayoría tiene.
            - La *matriz de confusión* cuenta sus respuestas, con una fila por cada clase real.
          question: Acierta cerca del 75 %. ¿A cuántos de los estudiantes sin teléfono encontrará?
          options:
            - A cerca del 75 %
            - A cerca de la mitad
            - A ninguno
          tasks:
            - Entrena y lee la exactitud.
            - Lee la fila «No». ¿Qué respondió el modelo para esos estudiantes?
          reveal:
            - Responde «Sí» para todos, y no ha aprendido nada más. Compara siempre un resultado con el de responder la *clase más frecuente*, y mira cada clase por separado.
          exercise: Una de cada 100 personas tiene una enfermedad. Un análisis siempre dice «sana». ¿Cuál es su exactitud? ¿Es útil?
          answer: El 99 %, pero no encuentra a ninguna persona enferma.
      bias:
        words:
          short: Sesgo
          title: ¿Bueno para quién?
          intro:
            - Ahora el modelo usa todas las columnas de la encuesta para predecir quién aprueba un examen físico. La columna más útil es «Pasos al día», que los estudiantes leen en su teléfono.
          question: ¿Con quiénes tendrá más fallos el modelo?
          options:
            - Con los estudiantes que tienen teléfono
            - Con los estudiantes sin teléfono
            - Es igual con todos
          tasks:
            - Entrena. Luego agrupa el resultado por «Tiene teléfono».
            - Mira las filas. ¿Qué les falta a algunos estudiantes?
          reveal:
            - Los estudiantes sin teléfono no tienen el dato de los pasos, así que el modelo es mucho peor para ellos. El resultado total lo oculta. Esta injusticia se llama *sesgo*. Aquí se debe a cómo se recogieron los datos.
          exercise: La escuela quiere usar este modelo para elegir un equipo deportivo. ¿A quién perjudica? ¿Cómo lo arreglarías?
          answer: A los estudiantes sin teléfono. Prestar a todos un contador de pasos, recoger los datos otra vez y revisar cada grupo.
      survey:
        words:
          short: Tu encuesta
          title: Tu propia encuesta
          intro:
            - Ahora usa una tabla sobre ti y tus compañeros. Se queda en este dispositivo. Si no tienes ninguna, usa la encuesta o los pingüinos.
            - Con pocas filas, la página usa la *validación cruzada*. Entrena cinco veces, y cada vez prueba con una quinta parte distinta de las filas.
          question: Un modelo acierta el 70 % en 30 filas. ¿Hasta qué punto es seguro ese resultado?
          options:
            - Es exacto
            - Con filas nuevas, bien podría ser un 55 % o un 80 %
          tasks:
            - Abre o pega tu tabla. Elige para predecir una columna de palabras, como Sí o No, y entrena.
            - ¿Es claramente mejor que adivinar? ¿Qué columnas importan?
            - Intenta predecir otra columna.
          reveal:
            - Con 30 filas, una sola fila es más del 3 % del resultado, así que la suerte influye mucho. «No es mejor que adivinar» es un resultado honesto. Y una columna que ayuda a predecir algo no tiene por qué ser su causa.
          exercise: ¿Qué predijiste? Da el resultado, compáralo con adivinar y di si confías en él.
          answer: Respuesta libre. Debe incluir un resultado con filas no vistas, una comparación con adivinar y el número de filas.
      moved:
        words:
          short: Dígitos
          title: "Dígitos: entrénalo, rómpelo, arréglalo"
          intro:
            - Este modelo aprende de 60.000 dígitos escritos a mano. Todos están en el centro de la imagen.
          question: Desplazas cada dígito de prueba tres píxeles hacia un lado. ¿Qué pasa con los fallos?
          options:
            - Hay más o menos los mismos
            - Hay unos pocos más
            - Se multiplican por más de cinco
          tasks:
            - Entrena y luego desplaza 3 píxeles los dígitos de prueba.
            - Activa «Temblor», entrena otra vez y compara.
          reveal:
            - Un modelo solo conoce lo que le mostraron sus datos de entrenamiento. El *temblor* mueve un poco los dígitos de entrenamiento, y eso arregla gran parte del daño.
          exercise: Anota el error en los dígitos desplazados, sin temblor y con él. ¿Por qué ayuda el temblor?
          answer: El temblor lo reduce al menos a la mitad. Ahora el modelo se ha entrenado con dígitos descentrados.
  5-recogniser:
    words:
      title: Tu reconocedor
      summary: Un pequeño proyecto. Planifica, reúne dibujos, entrena un modelo, pruébalo con otra persona, mejóralo y escribe un informe.
      prepare:
        - Los estudiantes trabajan en parejas e intercambian los dispositivos en el paso 4. Una pantalla táctil ayuda, pero un ratón también sirve.
        - En un equipo compartido, puede seguir abierto el proyecto del estudiante anterior. Pulsa «Nuevo proyecto» en el paso 1.
      misconceptions:
        - «Funciona conmigo, así que funciona». Solo ha visto la forma de dibujar de una persona.
        - «Más copias del mismo dibujo ayudan». Lo que ayuda es la variedad. Las copias no aportan nada nuevo.
        - «Puedo entrenar con los dibujos de prueba». Entonces dejan de ser una prueba. Hacen falta otros nuevos.
    steps:
      plan:
        words:
          short: Plan
          title: ¿Qué debe reconocer?
          intro:
            - Vas a crear un *modelo*, un programa que aprende de ejemplos. Dirá el nombre de los símbolos que dibujes. Cada tipo de símbolo es una *clase*.
            - Antes de que el modelo vea un dibujo, la página lo centra y lo ajusta a un tamaño estándar.
          question: ¿Qué par de clases no puede distinguir?
          options:
            - Un círculo y un triángulo
            - Un círculo pequeño y un círculo grande
            - Un signo más y un signo menos
          tasks:
            - Elige tres símbolos sencillos, como un círculo, un triángulo y un cuadrado.
            - Pulsa «Añadir clase» y escribe los tres nombres.
          reveal:
            - Tras ajustar el tamaño, un círculo pequeño y uno grande son la misma imagen. Las clases deben distinguirse por su forma, no por su tamaño ni su posición.
          exercise: Dibuja o describe tus símbolos. ¿Qué dos crees que confundirá?
          answer: Respuesta libre. Lo más probable es que confunda los símbolos que comparten casi todos sus trazos.
      collect:
        words:
          short: Reúne
          title: Reúne ejemplos
          intro:
            - El modelo solo aprende de tus dibujos, sus *datos de entrenamiento*. Cada uno necesita una *etiqueta*, el nombre de su clase.
          question: ¿Qué cinco ejemplos de un símbolo le enseñarán más?
          options:
            - Cinco exactamente iguales
            - Cinco un poco distintos
          tasks:
            - Dibuja un símbolo. En «Guardar este dibujo como», pulsa su nombre.
            - Reúne cinco de cada clase. Haz unos anchos, otros estrechos y otros inclinados.
          reveal:
            - Otras personas no dibujarán exactamente como tú. Los ejemplos variados muestran al modelo qué diferencias no importan.
          exercise: ¿Cuántos ejemplos tienes de cada clase? ¿Cómo los variaste?
          answer: Unos cinco de cada una, en igual número, con distintos anchos, inclinaciones o estilos.
      train:
        words:
          short: Entrena
          title: Usa tu modelo
          intro:
            - En el *entrenamiento*, el modelo ajusta sus números, llamados *pesos*, hasta que da a tus ejemplos las etiquetas correctas. Esta página vuelve a entrenarlo cada vez que guardas un dibujo.
          question: Dibujas otra vez uno de tus símbolos, a la mitad de tamaño. ¿Lo reconocerá?
          options:
            - Sí, casi siempre
            - No, solo conoce los dibujos exactos
          tasks:
            - Dibuja otra vez cada símbolo y lee la respuesta. Pulsa «Borrar» entre uno y otro.
            - Prueba con símbolos pequeños, con otros inclinados y con un garabato.
          reveal:
            - El modelo ha aprendido un patrón, así que puede reconocer dibujos que nunca ha visto. Esto es la *generalización*. Si ninguna clase encaja lo suficiente, responde «Ninguna de estas».
          exercise: Describe un dibujo nuevo que reconoció bien y otro que lo engañó.
          answer: Respuesta libre. Suelen engañarlo los dibujos que no se parecen a ninguno de sus ejemplos.
      friend:
        words:
          short: Prueba
          title: Pruébalo con otra persona
          intro:
            - Los *datos de prueba* se dejan fuera del entrenamiento y solo se usan para evaluar el modelo. La *exactitud* es el porcentaje de dibujos de prueba que reconoce bien.
          question: ¿Qué dibujos dan el resultado más justo?
          options:
            - Los que usó para entrenar
            - Dibujos nuevos tuyos
            - Dibujos nuevos de otra persona
          tasks:
            - En «Los dibujos nuevos son para», elige «Probar».
            - Pide a otra persona que dibuje cada símbolo cuatro veces, y guarda cada dibujo.
            - Lee el resultado. La cuadrícula cuenta las respuestas para cada clase real.
          reveal:
            - El modelo lo usarán otras personas, así que pruébalo con otras personas. La cuadrícula es una *matriz de confusión*. Muestra qué clases se confunden.
          exercise: Anota la exactitud y el número de dibujos de prueba. ¿Qué clase salió peor?
          answer: Respuesta libre, como 10 de 12, o un 83 %. Debe incluir los dos números.
      improve:
        words:
          short: Mejora
          title: Mejora los datos
          intro:
            - Mira los dibujos de prueba en los que falló. ¿En qué se diferencian de tus ejemplos? Si los acertó todos, pide a la otra persona dibujos más descuidados.
          question: ¿Cuál es la forma honesta de mejorar el resultado?
          options:
            - Añadir dibujos de entrenamiento con el estilo que falta
            - Entrenar con los dibujos de prueba
            - Eliminar los dibujos de prueba en los que falla
          tasks:
            - En «Los dibujos nuevos son para», elige «Entrenar». Añade cinco dibujos del estilo en el que falló.
            - Lee otra vez el resultado. ¿Cambió?
          reveal:
            - Unos datos de entrenamiento mejores pueden dar un modelo mejor. Las otras dos formas solo hacen que el resultado parezca mejor. Usaste la prueba para elegir tu cambio, así que la comprobación final necesita dibujos de prueba nuevos.
          exercise: ¿Qué añadiste? Anota la exactitud de antes y la de después.
          answer: Respuesta libre. Puede que no suba, y decirlo es una buena respuesta.
      report:
        words:
          short: Informe
          title: Cuenta lo que descubriste
          intro:
            - Un buen informe dice qué hace el modelo, de qué datos aprendió, cómo se probó y dónde falla.
          question: Un modelo reconoce bien 12 de 12 dibujos de prueba. ¿Qué puedes afirmar?
          options:
            - Siempre acierta
            - Funcionó bien con 12 dibujos de estas personas
            - Entiende los símbolos
          tasks:
            - Elige «Probar» y escribe el apodo de una persona nueva. Pídele dos dibujos de cada símbolo.
            - Busca su resultado en la tabla y escribe tu informe.
          reveal:
            - Un resultado solo describe los dibujos que se probaron. Di cuántos eran y quién los hizo, para que quien lo lea pueda valorarlo.
          exercise: Escribe tu informe en cuatro frases. Indica la tarea, los datos de entrenamiento, el resultado de la prueba y un punto débil.
          answer: Debe incluir las clases, el número de ejemplos y de personas, un resultado con dibujos no vistos y una limitación real.
  glossary:
    words:
      accuracy:
        term: exactitud
        forms: exactitudes
        meaning: El porcentaje de respuestas correctas.
      activation:
        term: activación
        forms: ""
        meaning: La regla que convierte la suma de una neurona en su salida. Permite que una red trace curvas.
      analogue-chip:
        term: chip analógico
        forms: ""
        meaning: Un chip que calcula con corrientes eléctricas. Usa poca energía, pero no es exacto.
      backpropagation:
        term: retropropagación
        forms: ""
        meaning: Una forma de calcular el gradiente de cada peso, pasando el error hacia atrás desde las salidas, capa por capa.
      bias:
        term: sesgo
        forms: sesgos, sesgado
        meaning: En una neurona, un número que se añade a la suma. En unos datos o un modelo, injusticia con un grupo.
      boundary:
        term: frontera
        forms: fronteras
        meaning: La línea del mapa donde la respuesta del modelo cambia de una clase a otra.
      class:
        term: clase
        forms: clases
        meaning: Uno de los grupos en los que un modelo separa las cosas.
      commonest-class:
        term: clase más frecuente
        forms: ""
        meaning: La clase con más ejemplos. Un modelo útil debe acertar más que si respondiera siempre esa clase.
      confusion-matrix:
        term: matriz de confusión
        forms: ""
        meaning: Una tabla que cuenta, para cada clase real, qué respuestas dio el modelo.
      cross-validation:
        term: validación cruzada
        forms: ""
        meaning: Entrenar varias veces, y probar cada vez con una parte distinta de los datos.
      cycle:
        term: ciclo
        forms: ""
        meaning: Pesos que vuelven a valores anteriores y por eso se repiten sin fin.
      error:
        term: error
        forms: errores
        meaning: La diferencia entre una predicción y el objetivo. Con clases, el porcentaje de respuestas incorrectas.
      forward-forward:
        term: Forward-Forward
        forms: ""
        meaning: Una forma de aprender en la que la etiqueta es una entrada. Cada capa sube su bondad con las etiquetas verdaderas y la baja con las falsas.
      forward-pass:
        term: pasada hacia delante
        forms: ""
        meaning: El cálculo de la respuesta de una red, desde las entradas hasta las salidas.
      generalisation:
        term: generalización
        forms: ""
        meaning: Funcionar bien con ejemplos que no estaban en los datos de entrenamiento.
      good-data:
        term: datos buenos
        forms: datos malos
        meaning: En Forward-Forward, los datos buenos son ejemplos con su etiqueta verdadera. Los datos malos son ejemplos con una etiqueta falsa.
      goodness:
        term: bondad
        forms: ""
        meaning: La suma, o la media, de las salidas de las neuronas al cuadrado. Es alta cuando la entrada y la etiqueta encajan. En inglés, «goodness».
      gradient:
        term: gradiente
        forms: gradientes
        meaning: La pendiente de la pérdida. Indica lo rápido que sube la pérdida cuando sube un peso.
      gradient-descent:
        term: descenso del gradiente
        forms: ""
        meaning: Entrenar con pasos pequeños, que mueven los pesos en sentido contrario a sus gradientes.
      hidden-layer:
        term: capa oculta
        forms: capas ocultas, neurona oculta, neuronas ocultas
        meaning: Las neuronas que están entre las entradas y las salidas.
      input:
        term: entrada
        forms: entradas
        meaning: Un número que entra en una neurona o en un modelo.
      jitter:
        term: temblor
        forms: ""
        meaning: Mover un poco, al azar, cada imagen de entrenamiento. En inglés, «jitter».
      label:
        term: etiqueta
        forms: etiquetas
        meaning: El nombre o el número de la clase de un ejemplo.
      layer:
        term: capa
        forms: capas
        meaning: Un grupo de neuronas que reciben las mismas entradas.
      learning-rate:
        term: tasa de aprendizaje
        forms: ""
        meaning: El número que fija el tamaño de cada paso del entrenamiento.
      loss:
        term: pérdida
        forms: pérdidas
        meaning: Un número que indica cuánto se equivoca un modelo. El entrenamiento lo reduce.
      matrix:
        term: matriz
        forms: ""
        meaning: Una tabla de números. Aquí cada fila contiene los pesos de una neurona.
      mnist:
        term: MNIST
        forms: ""
        meaning: Una colección de 70.000 dígitos escritos a mano, de 28 × 28 píxeles cada uno.
      model:
        term: modelo
        forms: modelos
        meaning: Un cálculo que convierte entradas en una respuesta, con números aprendidos a partir de ejemplos.
      network:
        term: red
        forms: redes
        meaning: Neuronas unidas de modo que las salidas de unas son las entradas de otras.
      neuron:
        term: neurona
        forms: neuronas
        meaning: Un pequeño cálculo. Multiplica cada entrada por un peso y suma los resultados a su sesgo.
      noise:
        term: ruido
        forms: ""
        meaning: Cambios al azar en los datos o en un dispositivo.
      output:
        term: salida
        forms: salidas
        meaning: El número que sale de una neurona.
      overfitting:
        term: sobreajuste
        forms: ""
        meaning: Aprender el ruido de los datos de entrenamiento y, por eso, funcionar peor con datos nuevos.
      perceptron:
        term: perceptrón
        forms: ""
        meaning: Una sola neurona que da +1 o −1, y cambia sus pesos después de cada fallo.
      prediction:
        term: predicción
        forms: ""
        meaning: La respuesta de un modelo.
      regularisation:
        term: regularización
        forms: ""
        meaning: Cualquier forma de limitar un modelo para reducir el sobreajuste.
      relu:
        term: ReLU
        forms: ""
        meaning: Una activación que convierte en 0 una suma negativa y deja igual una suma positiva.
      target:
        term: objetivo
        forms: ""
        meaning: La respuesta correcta para un ejemplo.
      test-data:
        term: datos de prueba
        forms: puntos de prueba, dibujos de prueba
        meaning: Ejemplos que se dejan fuera del entrenamiento, para medir cómo funciona un modelo con ejemplos nuevos.
      training:
        term: entrenamiento
        forms: ""
        meaning: Cambiar los pesos de un modelo para que funcione mejor con sus ejemplos.
      training-data:
        term: datos de entrenamiento
        forms: ""
        meaning: Los ejemplos de los que aprende un modelo.
      weight:
        term: peso
        forms: pesos
        meaning: Un número por el que una neurona multiplica una entrada. El entrenamiento lo cambia.
      weight-decay:
        term: decaimiento de pesos
        forms: ""
        meaning: Reducir un poco cada peso en cada paso del entrenamiento. Es un tipo de regularización.
      xor:
        term: XOR
        forms: ""
        meaning: Un problema cuya respuesta es «sí» si exactamente una de dos entradas es «sí». Ninguna recta lo resuelve.

core:
  "Cannot read this {kind}: {cause}": "No se puede leer {kind}: {cause}"
  table: esta tabla
  a quotation mark in row {line} is never closed: unas comillas de la fila {line} no se cierran
  "Missing cells: {0}.": "Celdas vacías: {0}."
  "{count} in “{name}”": "{count} en «{name}»"
  A project holds at most 64 classes.: En un proyecto caben como máximo 64 clases.
  A project holds at most 10,000 drawings.: En un proyecto caben como máximo 10.000 dibujos.
  There is already a class called “{0}”.: Ya hay una clase llamada «{0}».
  The number of hidden layers: Número de capas ocultas
  widths such as 8,4, or none: una lista de tamaños como 8,4, o none
  left out for regression: ningún valor, por ser una regresión
  '"mlp" for regression, since Forward-Forward and the perceptron only classify': '"mlp" para la regresión, porque Forward-Forward y el perceptrón solo clasifican'
  another: otro
  784, a 28 × 28 image, to find edges in: 784, una imagen de 28 × 28 en la que buscar bordes
  1 for this learner (an MLP takes `hidden`): 1 para este algoritmo (un MLP usa `hidden`)
  The number of weights (inputs × outputs): Número de pesos (entradas × salidas)
  a finite number within ±{MAX_INPUT}: un número finito dentro de ±{MAX_INPUT}
  The length of inputs: Longitud de inputs
  a multiple of {width}: un múltiplo de {width}
  at least one row: al menos una fila
  empty: un contenido vacío
  The length of labels: Longitud de labels
  The length of targets: Longitud de targets
  "{rows}, one for each row of inputs": "{rows}, uno por cada fila de inputs"
  a finite number within ±10¹²: un número finito dentro de ±10¹²
  A row's number: Número de una fila
  The added rows' width: Ancho de las filas añadidas
  The added rows' type: Tipo de las filas añadidas
  that of the present rows: el de las filas actuales
  The number of classes: Número de clases
  IDX image file: este archivo IDX de imágenes
  IDX label file: este archivo IDX de etiquetas
  pair of IDX files: este par de archivos IDX
  it has {count} images but {label_count} labels: tiene {count} imágenes, pero {label_count} etiquetas
  it has {found} dimensions, not {DIMENSIONS}: su número de dimensiones es {found}, no {DIMENSIONS}
  its values are not unsigned bytes: sus valores no son bytes sin signo
  it does not begin with an IDX header: no empieza con una cabecera IDX
  its header is cut short: su cabecera está incompleta
  it is empty: no contiene nada
  it declares a size of {sizes}, which is past the limit of 1 GiB: declara un tamaño de {sizes}, que supera el límite de 1 GiB
  it is cut short, with {held} values where its header declares {declared}: le falta una parte, pues tiene {held} valores y su cabecera declara {declared}
  it is too long, with {held} values where its header declares {declared}: le sobra una parte, pues tiene {held} valores y su cabecera declara {declared}
  a drawing's label: etiqueta de un dibujo
  the number of drawings: número de dibujos
  drawings file: este archivo de dibujos
  it is some other kind of file: es otro tipo de archivo
  it is cut short: le falta una parte
  it has format version {version}, and this release reads version {VERSION}: tiene la versión {version} del formato, y este programa lee la versión {VERSION}
  it is cut short for the {count} drawings that it declares: es demasiado corto para los {count} dibujos que declara
  it is too long for the {count} drawings that it declares: es demasiado largo para los {count} dibujos que declara
  784 pixels: un total de 784 píxeles
  The data set: Conjunto de datos
  28 × 28 images, as bytes: un conjunto de imágenes de 28 × 28, en bytes
  something else: otra cosa
  it has {inputs} inputs and {classes} classes, and digits need {PIXELS} and {CLASSES}: tiene {inputs} entradas y {classes} clases, y los dígitos necesitan {PIXELS} y {CLASSES}
  model as a digit reader: este modelo como lector de dígitos
  it has weights beyond a billion: tiene pesos de más de mil millones
  The number of drawings that are not test images: Número de dibujos que no son imágenes de prueba
  at least 1: al menos 1
  "{name} must be {rule}, but is {value}": "{name}: se esperaba {rule}, pero se encontró {value}"
  "These bytes are all 0 or 1, but as bytes 0 to 255 stand for 0 to 1, so they are nearly blank: multiply them by 255, or pass floats": "Todos estos bytes son 0 o 1, pero los bytes de 0 a 255 representan valores de 0 a 1, así que están casi en blanco: multiplícalos por 255 o usa números decimales"
  "Training diverged and stopped at its last finite weights: lower the rate, or scale the inputs down": "El entrenamiento divergió y se detuvo en sus últimos pesos finitos: baja la tasa o reduce la escala de las entradas"
  "Out of memory: call free() on the models and data sets that you no longer need, or use smaller ones": "No queda memoria: llama a free() en los modelos y conjuntos de datos que ya no necesites, o usa otros más pequeños"
  from {0} to {1}: un valor de {0} a {1}
  width x height: ancho × alto
  "{0} bytes, four a pixel": "un total de {0} bytes, cuatro por píxel"
  The number of strokes: Número de trazos
  The number of inputs of a model that reads digits: Número de entradas de un modelo que lee dígitos
  The number of classes of a model that reads digits: Número de clases de un modelo que lee dígitos
  stroke file: este archivo de trazos
  it is larger than {0} MB: ocupa más de {0} MB
  it is not UTF-8 text: no es texto UTF-8
  "line {number}: {cause}": "línea {number}: {cause}"
  it holds no drawings: no contiene dibujos
  from 0 to 9, or "?" for no digit: un valor de 0 a 9, o "?" si no es un dígito
  at most {MAX_POINTS} points: un máximo de {MAX_POINTS} puntos
  two finite numbers: un par de números finitos
  The number of classes with drawings to learn: Número de clases con dibujos para aprender
  at least 2: un mínimo de 2
  The length of the label: Longitud de la etiqueta
  The length of the writer's name: Longitud del nombre de quien dibuja
  a name: un nombre
  text or a number: un texto o un número
  The number of drawings: Número de dibujos
  at most {MAX_CLASSES}: un máximo de {MAX_CLASSES}
  more: un número mayor
  The model: Modelo
  one that learnt from named drawings: uno entrenado con dibujos con nombre
  some other: otro distinto
  The number of patterns: Número de patrones
  +1 or -1: +1 o -1
  The number of class names: Número de nombres de clases
  The encoding's number of inputs: Número de entradas de la codificación
  The model's task: Tarea del modelo
  classification (use `predict` for numbers): clasificación (usa `predict` para números)
  regression: regresión
  regression (use `classify` for classes): regresión (usa `classify` para clases)
  The number of layers: Número de capas
  A layer's [outputs, inputs, weights, biases]: "[salidas, entradas, pesos, sesgos] de una capa"
  A weight or bias: Peso o sesgo
  a finite number: un número finito
  The number of rows: Número de filas
  The number of rows in a step: Número de filas en un paso
  The targets: Objetivos
  labels for classification: una lista de etiquetas para la clasificación
  numbers: una lista de números
  numbers for regression: una lista de números para la regresión
  labels: una lista de etiquetas
  The number of inputs in the data: Número de entradas en los datos
  from 0 to {0}: un valor de 0 a {0}
  Every score: Cada puntuación
  finite: un valor finito
  "not: the weights or inputs are too large": "uno que no lo es: los pesos o las entradas son demasiado grandes"
  The size of a model's names and settings, in bytes,: Tamaño de los nombres y ajustes de un modelo, en bytes
  it is a finished model, with no run to resume: es un modelo terminado, sin ninguna ejecución que continuar
  its counts of steps disagree: sus recuentos de pasos no coinciden
  its optimiser's state is damaged: el estado de su optimizador está dañado
  model file: este archivo de modelo
  A weight saved as F16: Peso guardado como F16
  within ±65504: un valor dentro de ±65.504
  it is not a safetensors file: no es un archivo safetensors
  it declares a header of over 1 MiB: declara una cabecera de más de 1 MiB
  it is cut short, or not the size that it declares: le falta una parte, o no tiene el tamaño que declara
  it is damaged ({error}): su contenido está dañado ({error})
  it is a safetensors file, but not one saved by Goodness: es un archivo safetensors, pero no lo guardó Goodness
  its settings are damaged ({error}): sus ajustes están dañados ({error})
  it has format version {version}, from a newer Goodness; this one reads up to {VERSION}: tiene la versión {version} del formato, de un Goodness más nuevo; este lee hasta la {VERSION}
  it has no tensor named {name}: no tiene ningún tensor llamado {name}
  its {name} has shape {0}, but its settings call for {shape}: su {name} tiene la forma {0}, pero sus ajustes piden {shape}
  its {name} is {other}, not F32 or F16: su {name} es {other}, no F32 ni F16
  A weight: Peso
  in the network: uno de la red
  outside it: uno de fuera de ella
  The number of held values: Número de valores fijos
  A plotted column: Columna representada
  A node: Nodo
  The weights: Pesos
  small enough to compute with: un tamaño con el que se pueda calcular
  too large: un tamaño demasiado grande
  one of {0}: uno de estos valores ({0})
  The number of values: Número de valores
  The number of test marks: Número de marcas de prueba
  A point's target: Objetivo de un punto
  one of the classes, or a finite number: una de las clases o un número finito
  The test share: Parte de prueba
  The number of values in a point: Número de valores de un punto
  The point: Punto
  a training point: un punto de entrenamiento
  not one: uno que no lo es
  one that learnt from a table: uno entrenado con una tabla
  of another kind: uno de otro tipo
  The encoding of “{0}”: Codificación de «{0}»
  complete and finite: un contenido completo y finito
  not: que no es así
  Each input: Cada entrada
  made from a column: un valor obtenido de una columna
  The target's scale: Escala del objetivo
  finite and above 0: un valor finito y mayor que 0
  In “{0}”, NA was read as a name, not as a missing cell.: En «{0}», NA se leyó como un nombre, no como una celda vacía.
  In “{0}”, {examples} count as different categories.: En «{0}», {examples} cuentan como categorías distintas.
  In “{0}”, {examples} count as one category.: En «{0}», {examples} cuentan como una sola categoría.
  In “{0}”, {cell} was read with the day first.: En «{0}», {cell} se leyó con el día primero.
  In “{0}”, {cell} was read with the month first.: En «{0}», {cell} se leyó con el mes primero.
  it is not text or a spreadsheet. Save it as CSV or .xlsx, or paste its cells: no es texto ni una hoja de cálculo. Guárdala como CSV o .xlsx, o pega sus celdas
  a character such as , or ;: un carácter como , o ;
  it is a sparse ARFF file. Save it as CSV: es un archivo ARFF disperso. Guárdalo como CSV
  it has no rows below the names of its columns: no tiene filas debajo de los nombres de sus columnas
  it has more than 100,000 rows: tiene más de 100.000 filas
  it has more than 1,000 columns: tiene más de 1000 columnas
  it has more than 20 million cells: tiene más de 20 millones de celdas
  Row {0} was read as data, so the columns have no names.: La fila {0} se leyó como datos, así que las columnas no tienen nombre.
  Row {0} was read as the names of the columns.: La fila {0} se leyó como los nombres de las columnas.
  a total or an average: un total o una media
  more cells than the table has columns: más celdas que columnas tiene la tabla
  the names of the columns again: otra vez los nombres de las columnas
  a note, not data: una nota, no datos
  words in place of all its numbers: palabras en lugar de todos sus números
  units, not data: unidades, no datos
  "Skipped {0}: {reason}.": "Se omitió el contenido de {0}: {reason}."
  could not be read as a date or time, and counts as missing: no se pudo leer como fecha ni como hora, y cuenta como celda vacía
  could not be read as a number, and counts as missing: no se pudo leer como número, y cuenta como celda vacía
  In “{name}”, “{cell}” {fate} ({rows}).: En «{name}», «{cell}» {fate} (en {rows}).
  In “{name}”, a cell such as “{cell}” {fate} ({rows}).: En «{name}», una celda como «{cell}» {fate} (en {rows}).
  In “{0}”, {cell} could be read two ways, and was read as {value}.: En «{0}», {cell} se podía leer de dos formas, y se leyó como {value}.
  was read without its unit: se leyó sin su unidad
  looks like a code for no value, and counts as missing: parece un código de «sin dato», y cuenta como celda vacía
  is far from the other numbers, and may be a mistake: está lejos de los demás números, y puede ser un error
  it is an old .xls workbook, or has a password. Save it as a plain .xlsx file: es un libro .xls antiguo, o tiene contraseña. Guárdalo como un archivo .xlsx normal
  a name such as utf-8 or windows-1251: un nombre como utf-8 o windows-1251
  The text was read as {0}. If letters look wrong, choose another encoding.: El texto se leyó como {0}. Si las letras se ven mal, elige otra codificación.
  Some letters could not be read, and show as �.: Algunas letras no se pudieron leer y aparecen como �.
  row {line}: la fila {line}
  rows {0}: las filas {0}
  "{0} and {more} more": "{0} y {more} más"
  it is damaged, or an archive that is not an .xlsx or .ods workbook: el archivo está dañado, o es un archivo comprimido que no es un libro .xlsx ni .ods
  it has no sheets: no tiene hojas
  This is the sheet “{name}”, one of {0}.: Esta es la hoja «{name}», una de {0}.
  the workbook is damaged ({error}): el libro está dañado ({error})
  its cells hold more than 100 MB of text: sus celdas contienen más de 100 MB de texto
  it has no column “{name}”, only “{listed}” and more: no tiene la columna «{name}», solo «{listed}» y otras
  it has no column “{name}”, only “{listed}”: no tiene la columna «{name}», solo «{listed}»
  as the reader made it: el contenido tal como se leyó
  changed: un contenido modificado
  The target “{0}”: Objetivo «{0}»
  a number, or have 2 to {MAX_CLASSES} classes: un número, o de 2 a {MAX_CLASSES} clases
  words: texto
  different in over 100 rows: un valor distinto en más de 100 filas
  the same in every row: el mismo valor en todas las filas
  made of {count} different values: un total de {count} valores distintos
  in use beside “{0}”, as numbers or categories: que se usara además de «{0}», como números o categorías
  At least one column: Al menos una columna
  The number of rows × inputs (each category is an input): Número de filas × entradas (cada categoría es una entrada)
  The column “{0}”: Columna «{0}»
  a few categories: un número pequeño de categorías
  too varied: demasiada variedad
  known in some row: un valor en alguna fila
  The number of rows to trace: Número de filas que se siguen
  '"none" unless the inputs are 28 × 28 images': '"none", salvo que las entradas sean imágenes de 28 × 28'
  set: otro valor
  The number of rows in the data: Número de filas en los datos
  The number of rows in a perceptron's update: Número de filas en un paso del perceptrón
  "{problem} at column {column}": "{problem} en la columna {column}"
  expected value: se esperaba un valor
  expected ident: se esperaba un identificador
  key must be a string: la clave debe ser un texto
  trailing characters: sobran caracteres
  EOF while parsing {part}: el texto termina antes de tiempo ({part})
  missing field `{field}`: falta el campo `{field}`
  "invalid type: {found}, expected {wanted}": "tipo no válido: {found}; se esperaba {wanted}"
  invalid length {found}, expected {wanted}: longitud {found} no válida; se esperaba {wanted}
