# Model-translated from en.yaml, and not yet reviewed. See docs/languages.md.
language:
  name: Deutsch
  title: Sprache
  unreviewed: Die Übersetzungen stammen von einem KI-Modell und sind noch nicht geprüft.
  reloads: Ein Wechsel lädt die Seite neu. Deine Arbeit und deine Einstellungen bleiben, aber ein Lauf im Punktelabor beginnt von vorn.
  notLoaded: Deine Sprache konnte nicht geladen werden. Deshalb ist die Seite auf Englisch.

kit:
  train: Trainieren
  pause: Pause
  step: Schritt
  reset: Reset
  more: Mehr
  close: Schließen
  undo: Rückgängig
  retry: Noch einmal
  loading: Wird geladen …
  notLoaded: Ein Teil von Goodness konnte nicht geladen werden. Prüfe die Verbindung und versuche es noch einmal.
  saveAs(title, format): "Als {format} speichern: {title}"
  savedAsText(name): Als „{name}“ gespeichert, weil Browser in diesem Netzwerk die meisten Dateitypen sperren. Goodness kann die Datei so öffnen. Für andere Programme entferne „.txt“ aus dem Namen.
  noCurves: Trainiere, um die Kurve zu sehen
  curveColumn: Kurve
  curveSummary(label, first, last): "{label}: von {first} auf {last}."
  keptNumber(least, most, isWhole): Gib {isWhole, select, true {eine ganze Zahl} other {eine Zahl}} von {least} bis {most} ein. Der letzte Wert bleibt erhalten.
  workerNotLoaded: Der Trainingscode konnte nicht geladen werden. Prüfe die Verbindung und lade die Seite neu.
  workerCrashed: Das Training ist unerwartet abgebrochen, vielleicht war der Arbeitsspeicher voll. Deine Daten und Einstellungen sind noch da.

shell:
  name: Goodness
  title(page): "{page} · Goodness"
  routes:
    lesson: Lektion
    points: Punkte
    digits: Ziffern
    drawings: Zeichnen
    saved: Ablage
    reports: Berichte
  navigation: Hauptmenü
  share: Teilen
  menu: Klassenzimmer
  skip: Zum Inhalt springen
  openInFull: In Goodness öffnen
  unknownRoute(name): Es gibt keine Seite „{name, short}“. Hier ist stattdessen die erste Lektion.
  dropped(keys, hasMore): "Ein Teil dieses Links war nicht lesbar und wurde ausgelassen: {keys, list}{hasMore, select, true { und mehr} other {}}. Der Rest ist so, wie er geteilt wurde."
  description: "Sieh neuronalen Netzen beim Lernen zu und prüfe jede Zahl: Lektionen und Labore."

share:
  reach:
    anyone: Der Link öffnet diese Seite mit deinen Einstellungen. Jede Person trainiert ihr eigenes Modell.
    localhost: Diese Adresse funktioniert nur auf diesem Computer. Für eine Klasse im selben Netzwerk starte Goodness mit „npm start -- --host“ und öffne die angezeigte Adresse.
    file: Diese Seite ist eine Datei. Ihr Link funktioniert deshalb nur auf diesem Computer, und es gibt keinen QR-Code. Gib anderen eine Kopie von goodness.html und den Link. Sie können ihn hier unter „Teilen“ einfügen.
  link: Link
  copyLink: Link kopieren
  copied: Kopiert.
  copyByHand: Der Browser hat das Kopieren nicht erlaubt. Der Text ist markiert, du kannst ihn selbst kopieren.
  qr: QR-Code des Links
  tooLarge(length, limit): "Das ist zu groß für einen QR-Code: Der Link hat {length} Zeichen, in einen Code passen {limit}. Verschicke den Link selbst oder setze weniger Punkte von Hand."
  ask:
    label: Deine Frage
    hint: Sie erscheint oben auf der Seite, mit einem Feld zum Antworten und Abgeben.
  askTitle: Eine Frage stellen
  hide: Bedienelemente ausblenden
  hideHint: Wer den Link öffnet, sieht nicht, was du hier ankreuzt.
  embed: In eine andere Seite einbetten
  plainHttp: Diese Adresse beginnt mit http://. Eine Seite mit https://, wie die meisten Schulseiten, zeigt sie nicht in einem Rahmen an. Setze dort stattdessen den Link ein.
  code: HTML
  copyCode: HTML kopieren
  open: Einen erhaltenen Link öffnen
  openHint: Füge einen ganzen Goodness-Link ein. Er enthält „#/“.
  go: Öffnen

menu:
  display:
    label: Anzeige
    hint: Der Beamer-Modus hat große Schrift und hohen Kontrast.
    choices:
      desk: Bildschirm
      projector: Beamer
  theme:
    label: Design
    hint: In einem hellen Raum ist „Hell“ am besten zu sehen.
    choices:
      system: Wie das Gerät
      light: Hell
      dark: Dunkel
  shortcuts:
    label: Tastenkürzel
    hint: Einzelne Tasten, die die Knöpfe auf der Seite drücken.
    choices:
      on: An
      off: Aus
  keys:
    T: Trainieren oder Pause
    S: Schritt
    R: Reset
    M: Nächster Fehler
    N: Nächster Schritt der Lektion
    B: Einen Schritt zurück
    "?": Dieses Menü
  file:
    label: Goodness als eine Datei herunterladen
    hint: Alle Lektionen, Labore und Ziffern. Läuft vom USB-Stick, ohne Internet. Nicht für iPads.
  worksheet:
    label: Arbeitsblatt zum Drucken
    hint: Zum Ausfüllen im Unterricht, mit einer Fassung für die Lehrkraft.
  code:
    title: Schreibe dein eigenes Programm
    howTo: Speichere die ersten beiden Dateien in einem Ordner. Starte minimal.html mit einem Doppelklick. Zum Ändern öffne die Datei in einem Texteditor.
    files:
      minimal.html: "Der Einstieg: ein Netz, das Punkte lernt, in etwa 60 Zeilen JavaScript."
      goodness.js: Die Bibliothek. Sie braucht keine Installation und kein Internet.
      digit.html: Ein zweites Beispiel. Es liest eine Ziffer, die du zeichnest.
      digits-model.js: Das fertige Modell, für das zweite Beispiel.
  keep: In diesem Netzwerk nennt dein Browser diese Downloads vielleicht unsicher. Wähle „Behalten“.
  privacy: Alles läuft auf diesem Gerät. Nichts, was du zeichnest oder öffnest, wird verschickt.

saved:
  title: In diesem Browser gespeichert
  lead: Deine Arbeit bleibt hier, bis du sie löschst. Zum Abgeben oder für ein anderes Gerät speichere sie als Datei.
  empty: Noch ist nichts gespeichert. Hier erscheinen deine Modelle, Tabellen, Punkte und Zeichnungen.
  kilobytes(size): "{size, count} kB"
  megabytes(size): "{size, fixed, 1} MB"
  open: Öffnen
  rename: Umbenennen
  newName: Neuer Name
  toFile: Als Datei speichern
  remove: Löschen
  deleted(items, name): "{items, plural, =1 {„{name, short, 40}“ gelöscht.} other {# Einträge gelöscht.}}"
  gone: Dieser Eintrag ist nicht mehr in diesem Browser.
  notChanged: Der Browser hat die Änderung seines Speichers nicht erlaubt. Nichts wurde geändert.
  noRoom: Der Speicher dieses Browsers ist voll oder abgeschaltet. Deine neueste Arbeit bleibt nur, bis du die Seite schließt. Lösche etwas, um Platz zu schaffen, oder speichere deine Arbeit als Datei.
  makeRoom: Ablage zeigen
  unstored: "Nicht gespeichert: bleibt nur, bis du die Seite schließt"
  clear: Von diesem Gerät löschen
  clearHint: Für gemeinsam genutzte Computer. Löscht alles, was Goodness in diesem Browser speichert.
  clearWarning(items): Das löscht {items, plural, one {# gespeicherten Eintrag} other {# gespeicherte Einträge}}, das Zeichenfeld und deine Einstellungen, in allen offenen Tabs. Es lässt sich nicht rückgängig machen.
  clearConfirm: Alles löschen
  cancel: Abbrechen

lesson:
  course: Kurs
  allLessons: Alle Lektionen
  name(number, title): "Lektion {number, count}: {title}"
  guide: Für Lehrkräfte
  glossary: Glossar
  allTerms: Alle Begriffe
  steps: Schritte
  optional: Zusatz
  guess: Was vermutest du?
  tryIt: Probiere es aus
  reveal: Lösung zeigen
  right: Deine Vermutung war richtig.
  wrong(answer): "Die Lösung: {answer}"
  answers: Die Lösung
  back: Zurück
  next: Weiter
  nextOptional: Weiter (Zusatz)
  openInLab: Im Labor öffnen
  handIn: Abgeben
  unknownStep: Diesen Schritt gibt es in der Lektion nicht. Hier ist der erste.
  mistake(lesson, place, problem): Die Lektionsdatei „{lesson}“ hat einen Fehler bei „{place}“. {problem}
  noSuchView(name, known): "Dieses Labor hat keine Ansicht „{name}“. Es gibt: {known}."
  badSetup(keys): "Das Labor nimmt diesen Teil der Einstellungen nicht an: {keys}."

sheets:
  courseTitle: Wie lernt eine Maschine?
  courseIntro: Jede Lektion steht für sich. In jedem Schritt vermutest du etwas, probierst es aus und siehst dann die Lösung.
  minutes(minutes): "{minutes, count} min"
  worksheet: Arbeitsblatt
  answers: Lösungen
  print: Drucken
  handInTitle: Gib deine Arbeit ab
  handInIntro: Deine Vermutungen und Antworten kommen in eine Datei. Gib diese Datei deiner Lehrkraft.
  nextLesson: Nächste Lektion
  prepare: Vor der Stunde
  method: Partnerarbeit eignet sich gut. Beide einigen sich auf eine Vermutung, bevor sie ausprobieren. Die Antworten tippen sie in die Seite oder schreiben sie auf das Arbeitsblatt.
  misconceptions: Was Sie vielleicht hören
  collect: Alle Lernenden speichern je einen Bericht und schicken ihn an Sie.
  reports: Öffnen Sie alle Berichte als eine Tabelle.
  studentsCopy: Arbeitsblatt für Lernende
  teachersCopy: Fassung für die Lehrkraft, mit Lösungen
  teacher:
    label: Für die Lehrkraft
    hint: Ergänzt die Zeiten und die Lösungen.
  instruction: Kreuze bei jedem Schritt deine Vermutung an, bevor du ihn ausprobierst.
  name: Name
  date: Datum
  rightOption: richtige Antwort

mapPlaces:
  classAt(name, place): "{name} bei {place}."
  classAround(name, place): "{name} liegt rund um {place}."

figures:
  points: Die Punkte
  map: Die Punkte und die Antworten des Modells
  ownLine: Deine Gerade
  handle(number, place): Griff {number, count}, bei {place}. Die Pfeiltasten bewegen ihn.
  mistakes(points): "{points, plural, =0 {Keine Fehler.} one {# Punkt liegt auf der falschen Seite.} other {# Punkte liegen auf der falschen Seite.}}"
  nextMistake: Nächster Fehler
  neuron: Das Neuron
  network: Das Netz
  weight(input): Gewicht von {input}
  weightHint: Wird mit dieser Eingabe multipliziert.
  bias:
    label: Bias
    hint: Wird zur Summe addiert.
  point:
    label: Punkt
    hint: Die Eingaben (x₁; x₂).
  label:
    label: Label
    hint: Die Klasse, die mit diesem Punkt probiert wird.
  puzzle:
    label: Rätsel
    hint: Welche Punkte in Klasse 1 sind.
  hidden:
    label: Verdeckte Neuronen
    hint: Zwischen den Eingaben und den Ausgaben.
  activation:
    label: Aktivierung
    hint: "An: Negative Summen werden null. Aus: Summen bleiben unverändert."
  hints:
    rate: Die Größe jedes Schritts.
    outputs: Mehr Neuronen können mehr Knicke bilden.
    decay: Wie stark die Gewichte verkleinert werden.
  trail:
    title: Die bisherigen Gewichte
    row: Zeile
    sameAs: wie
    repeats(row): Zeile {row, count}
  matrix:
    title: Die Matrix
    inputs: Eingaben
    sum: Summe
    output: Ausgabe
  goodness(label, working): "Güte mit Label {label, count}: {working}"
  slide:
    label: Testziffern verschieben
    hint: Schiebt jede Testziffer nach rechts.
  pixels(pixels): "{pixels, count} px"
  jitter:
    label: Jitter
    hint: Verschiebt jede Trainingsziffer zufällig ein wenig.
  withoutJitter: Ohne Jitter trainiert
  withJitter: Mit Jitter trainiert
  untrained: noch nicht trainiert
  misread: von 1.000 falsch gelesen
  readAs(digit, answer): "{digit, count}, gelesen als {answer, count}"
  drawForMe: Zeichnen geht nicht? Lass die Seite zeichnen
  shapes:
    circle: Kreis zeichnen
    triangle: Dreieck zeichnen
    square: Quadrat zeichnen
    scribble: Kritzeln
  messy:
    label: Unordentlich
    hint: Zeichnet wie eine andere, weniger sorgfältige Person.

reports:
  kind: Antworten
  about(answers): "{answers, plural, one {# Antwort} other {# Antworten}}"
  aboutWhose(name, about): "{name} · {about}"
  earlier(about): In diesem Browser gibt es dazu schon eine Arbeit ({about}).
  goOn: Arbeit fortsetzen
  write: Schreibe deine Antwort
  name:
    label: Dein Name
    hint: Er kommt in den Bericht. Nichts wird verschickt.
  handIn: Abgeben
  needsName: Gib zuerst deinen Namen ein.
  needsWork: Es gibt noch nichts abzugeben. Wähle zuerst eine Vermutung oder schreibe eine Antwort.
  handedIn: Dein Bericht ist als Datei gespeichert. Gib diese Datei deiner Lehrkraft.
  nextStudent: Als andere Person neu beginnen
  startedAgain: Die früheren Antworten sind noch in der Ablage.
  teacherQuestion: Die Frage deiner Lehrkraft
  nameless: Ohne Namen
  numbered(number, title): "{number}. {title}"
  guess: Vermutung
  answer: Antwort
  noAnswer: Nicht beantwortet
  scores: Ergebnisse auf dem Bildschirm
  setUp: Einstellungen
  reopen: Um diesen Bericht wieder zu öffnen, wähle ihn in Goodness unter „Ablage“.
  title: Berichte
  lead: Öffne deinen Bericht, um weiterzuarbeiten, oder die Berichte einer ganzen Klasse, um sie in einer Tabelle zu sehen.
  open:
    label: Abgegebene Berichte öffnen
    hint: Mehrere auf einmal auswählen oder hierher ziehen. Sie bleiben auf diesem Gerät.
  notReport: Die Datei ist kein Goodness-Bericht oder ist beschädigt
  newer: Die Datei stammt aus einer neueren Version von Goodness
  tooLarge(megabytes): Die Datei ist größer als {megabytes} MB
  tooMany(most): Höchstens {most, count} Berichte können gleichzeitig offen sein. Keiner wurde hinzugefügt.
  refused(name, cause): "{name} wurde ausgelassen: {cause}."
  opened(added, files): "{added, count} von {files, count} hinzugefügt."
  repeated(files): "{files, plural, one {# war} other {# waren}} schon in der Tabelle."
  table: Die Antworten der Klasse
  columns:
    - Name
    - Lektion
    - Datum
    - Richtig vermutet
    - Beantwortet
  stepColumn(number, what): "Schritt {number}: {what}"
  rightGuess: Vermutung war richtig
  outOf(part, whole): "{part, count} von {whole, count}"
  saveCsv: Als CSV speichern
  close: Alle schließen

reader:
  padInvitation: Zeichne eine Ziffer oder Zahl
  padLabel(holds): "Zeichenfeld: {holds}. Wenn du nicht zeichnen kannst, nutze den Knopf „Beispiel“."
  holds:
    nothing: leer
    strokes: eine Zeichnung
    picture: ein Bild
    image: ein Bild mit 28 mal 28 Pixeln
  clear: Leeren
  undo: Rückgängig
  sample: Beispiel
  openPicture: Bild öffnen
  takePhoto: Foto machen
  pictureHint: Du kannst ein Bild einer Ziffer oder einer ganzen Seite auch hierher ziehen oder einfügen. Es bleibt auf diesem Gerät.
  turn: Drehen
  opening: Das Bild wird gelesen …
  notLoaded: Dieser Teil der Seite wurde nicht geladen. Prüfe die Verbindung und versuche es noch einmal.
  heic(name): „{name}“ ist ein HEIC-Foto, das dieser Browser nicht öffnen kann. Mache einen Screenshot des Fotos und öffne diesen. Oder wähle auf dem iPhone Einstellungen, Kamera, Formate, Maximale Kompatibilität und mache das Foto noch einmal.
  notAPicture(name): „{name}“ ist kein Bild, das dieser Browser öffnen kann. Versuche eine JPEG- oder PNG-Datei.
  tooManyPixels(name, megapixels, limit): "„{name}“ ist zu groß: Das Bild hat {megapixels} Megapixel, erlaubt sind {limit}."
  tooManyBytes(name, limit): "„{name}“ ist zu groß: Erlaubt sind {limit} MB."
  noInk(name): "Keine Ziffer in „{name}“ gefunden: Die Seite sieht leer aus. Nimm einen dunkleren Stift oder geh näher heran."
  noMemory(name): Der Arbeitsspeicher reicht nicht, um „{name}“ zu öffnen. Schließe andere Tabs oder nimm ein kleineres Bild.
  check: Zuschneiden und korrigieren
  crop: Zuschneiden
  cancelCrop: Abbrechen
  uncrop: Ganzes Bild
  cropHint: Ziehe über den Teil, den du behalten willst.
  correctHint: "Tippe auf einen Kasten und dann auf die richtige Ziffer. Tasten gehen auch: Pfeile, 0 bis 9, Entf."
  thisIs: Dieses Zeichen ist eine
  remove: Entfernen
  collect(digits): "{digits, plural, one {# Ziffer} other {# Ziffern}} zur Sammlung hinzufügen"
  collected(digits): "{digits, plural, one {# Ziffer} other {# Ziffern}} zur Sammlung unter „Beibringen“ hinzugefügt."
  printSheet: Blatt drucken
  sheetSteps: Schreibe mit einem dunklen Stift in jedes Kästchen eine große Ziffer. Berühre die Linien nicht. Fotografiere dann das ganze Blatt von oben und öffne das Foto im Ziffernlabor.
  sheetRows:
    - "null"
    - eins
    - zwei
    - drei
    - vier
    - fünf
    - sechs
    - sieben
    - acht
    - neun
  shippedName: das fertige Modell
  answering: "Es antwortet: "
  loading: Das fertige Modell wird geladen …
  loadFailed: Das fertige Modell wurde nicht geladen. Prüfe die Verbindung.
  retry: Noch einmal
  nothingYet: Noch nichts zu lesen
  sure: Sicher
  unsure(runnerUp): "Unsicher: vielleicht {runnerUp, plural, other {eine #}}"
  noDigit: Wohl keine Ziffer
  sureOf(digit): Sicher eine {digit}
  unsureOf(digit, runnerUp): "Unsicher: {digit} oder {runnerUp}"
  corrected(digit): Laut dir eine {digit}
  spoken(whole, verdict): Gelesen als {whole}. {verdict}.
  unknownMark: unbekannt
  goodness: Güte mit jedem Label
  scores: Wert für jedes Label
  barsHint: Der höchste Wert gewinnt. Die Balken beginnen beim niedrigsten.
  ownScoresHint: Das fertige Modell sieht hier keine Ziffer. Dies sind die eigenen Werte dieses Modells.
  thresholdHint(theta): Der höchste Wert gewinnt. Liegen alle unter θ = {theta}, ist es keine Ziffer.
  noScores: Noch keine Werte
  steps:
    crop: Ziffer gefunden
    ink: Papier entfernt
    shape: Tinte nachgezogen
    digit: In 28 × 28 eingepasst
  modelInput: Was das Modell bekommt
  fitted: Deine Tinte, zentriert und in 28 × 28 Pixel eingepasst.

digits:
  title: Zeichne eine Ziffer, und eine Matrix liest sie
  tabsLabel: Was du mit dem Modell tun kannst
  tabs:
    train: Training
    why: Warum?
    mistakes: Fehler
    break: Stören
    teach: Beibringen
    experiment: Experiment
    analogue: Analog
    files: Dateien
  answering:
    label: Modell
    hint: Das Modell, das das Zeichenfeld liest. Auch die Ansichten zeigen dieses Modell.
  kinds:
    model: Ziffernmodell
    run: Unfertiger Lauf
    drawings: Gezeichnete Ziffern
  finishedRun(setup, error): "{setup}, {error, percent, 2} Testfehler"
  unfinishedRun(setup, done): "zu {done, percent, 0} trainiert: {setup}"
  setup(learner, hasEdges, epochs, augment): "{learner}{hasEdges, select, true {, mit von Hand entworfenen Kanten} other {}}, {epochs, plural, one {# Epoche} other {# Epochen}}{augment, select, jitter { mit Jitter} warp { mit Verformung} other {}}"
  setupLearners:
    perceptron: Perzeptron
    mlp(neurons): "{neurons, plural, =0 {MLP} one {MLP, # verdecktes Neuron} other {MLP, # verdeckte Neuronen}}"
    forwardForward(isPaper, layers, neurons): Forward-Forward{isPaper, select, true { wie im Fachartikel} other {}}, {layers, plural, =1 {{neurons, count} Neuronen} other {# Schichten mit je {neurons, count}}}
  seconds(seconds): "{seconds, count} s"
  minutes(minutes): "{minutes, count} min"
  hours(hours): "{hours, fixed, 1} h"
  aboutDrawings(drawings): "{drawings, plural, one {# Zeichnung} other {# Zeichnungen}}"
  menuLabel(name, about): "{name} ({about})"
  modelName(number): Mein Modell {number}
  numbered(name, number): "{name} ({number})"
  partTrained(name): "{name} (teilweise trainiert)"
  oldRunName: dein pausierter Lauf
  drawingsName: Zeichnungen der Klasse
  shareNote: Der Link enthält die Einstellungen, aber nicht deine Modelle oder Zeichnungen. Speichere sie als Dateien, um sie weiterzugeben.
  preset: Vorlage
  presetHint(setup): "{setup, capital}."
  families:
    quick: Schnell
    accurate: Genau
    other: Andere Verfahren
    paper: Fachartikel
  variants:
    other:
      label: Verfahren
      hint: Andere Wege, aus denselben Bildern zu lernen.
    paper:
      label: Tabellenzeile im Fachartikel
      hint: Die Methode des Fachartikels. Sie ist langsam.
  variantLabel(neurons, hasJitter): "{neurons} Neuronen{hasJitter, select, true {, Jitter} other {}}"
  learners:
    perceptron: Perzeptron-Regel
    mlp: Backpropagation (MLP)
    deep: Tiefes Forward-Forward
  inputs:
    label: Eingaben
    hint: Was das Modell bekommt.
  features:
    pixels: Pixel
    edges: Kanten
  edgesTitle: Die acht Kantenbilder deiner Ziffer
  edgesEmpty: Zeichne eine Ziffer, um ihre acht Kantenbilder zu sehen
  edgesCaption: Jedes Bild zeigt, wo in Pfeilrichtung Papier in Tinte übergeht. Menschen haben diese Detektoren entworfen. Sie lernen nichts und gehören nicht zur Methode des Fachartikels.
  directions:
    - Kanten links
    - Kanten oben links
    - Kanten oben
    - Kanten oben rechts
    - Kanten rechts
    - Kanten unten rechts
    - Kanten unten
    - Kanten unten links
  asPreset: Wie in der Vorlage
  outputs:
    label: Neuronen
    hint: Jedes ist eine Zeile der Matrix. Mehr Neuronen lesen besser, lernen aber langsamer. Der Fachartikel nennt sie Ausgaben.
  tooManyNeurons(neurons): Mit {neurons, count} Neuronen ist dieses Netz zu groß zum Trainieren. Es hat deshalb seine übliche Anzahl.
  epochs:
    label: Epochen
    hint: Wie oft das Modell jedes der 60.000 Bilder sieht.
  augment:
    label: Bilder abwandeln
    hint: Ein Bild, das jedes Mal etwas anders ist, lässt sich schwerer auswendig lernen.
  augments:
    none: Gar nicht
    jitter: "Jitter: leicht verschieben"
    warp: "Verformung: drehen, dehnen, biegen"
  seed:
    label: Seed
    hint: Bestimmt die Startgewichte und die Reihenfolge der Bilder.
  loadingMnist: Die 70.000 Ziffern von MNIST werden geladen
  downloadFailed: MNIST konnte nicht geladen werden. Prüfe die Verbindung und versuche es noch einmal. Das Zeichenfeld funktioniert trotzdem.
  ready(time?): "60.000 handgeschriebene Ziffern{time, select, undefined {} other {: etwa {time} auf diesem Gerät}}"
  underWay(isRunning, epoch, epochs, time): "{isRunning, select, true {Epoche} other {Pause in Epoche}} {epoch} von {epochs}, noch etwa {time}"
  finished(images): Fertig, nach {images, count} gesehenen Bildern
  carryOn: Fortsetzen
  working: Wird gemessen …
  wasReset: Die Ergebnisse wurden gelöscht. Deine Modelle sind noch in der Ablage.
  crashed: Das Training ist unerwartet abgebrochen, vielleicht war der Arbeitsspeicher voll. Deine gespeicherten Modelle und Zeichnungen sind noch da.
  testError(images): Fehler bei {images, count} neuen Bildern
  trainingTime: Trainingszeit
  clock(seconds): "{seconds, fixed, 1} s"
  speed: Bilder pro Sekunde
  curveTitle: Testfehler
  curveEmpty: Drücke „Trainieren“, um den Fehler sinken zu sehen
  epochAxis: Epochen
  errorAxis: Fehler
  thisRun: Dieser Lauf
  paperRow(neurons, hasJitter, error): "Fachartikel, {neurons} Neuronen{hasJitter, select, true { mit Jitter} other {}}: {error, percent}"
  tilesTitle(model, shown, neurons, isPart): "Die Gewichte für {model}: {isPart, select, true {{shown} von {neurons, count} Neuronen} other {{neurons, count} Neuronen}}"
  weights: Gewichte
  tilesSummary: Jede Kachel zeigt die Gewichte eines Neurons. Sie sind angeordnet wie die Pixel oder die acht Kantenbilder, mit denen sie multipliziert werden.
  tilesPositive: Tinte hier erhöht die Summe des Neurons
  tilesNegative: Tinte hier senkt sie

why:
  empty: Zeichne etwas. Dann siehst du hier, warum das Modell seine Antwort gewählt hat und nicht die zweitbeste.
  sentence(winner, runnerUp, lead, ink, rest): "{winner} liegt um {lead, significant, 2} vor {runnerUp}. Deine Tinte trägt {ink, signed} zu diesem Vorsprung bei. Der Rest, {rest, signed}, kommt von Gewichten, die keine Tinte sehen, etwa den Bias-Werten."
  maps:
    pixels:
      inputs: Deine Tinte
      weights: Jede Tinte
    edges:
      inputs: Deine Kanten
      weights: Alle Kanten
  mapSummary(winner, winnerPlace, runnerUp, runnerUpPlace): Für {winner} zählt Tinte {winnerPlace} am meisten, für {runnerUp} {runnerUpPlace}.
  places:
    - oben links
    - oben in der Mitte
    - oben rechts
    - links in der Mitte
    - in der Mitte
    - rechts in der Mitte
    - unten links
    - unten in der Mitte
    - unten rechts
  countsFor(winner?): "{winner, select, undefined {Für den Sieger} other {Für {winner}}}"
  countsAgainst(runnerUp?): "{runnerUp, select, undefined {Gegen ihn} other {Für {runnerUp}}}"
  strongest(winner?): Neuronen, die am meisten für {winner, select, undefined {den Sieger} other {{winner}}} zählen
  weightsOf(neuron?): "{neuron, select, undefined {Kein Neuron} other {Die Gewichte von Neuron {neuron}}}"
  number(neuron): "#{neuron}"
  method:
    pixels: Jede Kachel zeigt die Gewichte eines Neurons und seinen Anteil am Vorsprung. „Jede Tinte“ addiert die Gewichte aller Neuronen, jedes so stark, wie es für diese Zeichnung zählt. „Deine Tinte“ ist dieses Bild mal deine Pixel.
    edges: "Dieses Modell liest Kanten. Deshalb siehst du jeweils einen Ring aus acht Bildern: das linke für die linken Seiten der Striche, das obere für ihre Oberseiten und so weiter. „Alle Kanten“ addiert die Gewichte aller Neuronen, jedes so stark, wie es für diese Zeichnung zählt. „Deine Kanten“ ist das Ergebnis mal die Kanten deiner Zeichnung."

mistakes:
  reading(model?): "{model, select, undefined {Das Modell} other {{model, capital}}} liest 10.000 Testbilder, mit denen es nicht trainiert wurde."
  misreads(model, images, error): Von 10.000 Testbildern liest {model} {images, count} falsch ({error, percent, 2}). Wähle eine Zelle, um sie zu sehen. Kannst du sie lesen?
  axes: Jede Zeile ist eine richtige Klasse, jede Spalte eine Antwort des Modells. Richtige Antworten liegen auf der Diagonalen.
  cell(truth, answer, images): "{images} aus Klasse {truth} gelesen als {answer}"
  matrix: Konfusionsmatrix
  all: Alle Fehler
  some(truth, answer): "{truth} gelesen als {answer}"
  send(truth, answer): "Ins Zeichenfeld legen: {truth} gelesen als {answer}"
  sendHint: Richtige Klasse → Antwort. Wähle ein Bild, um es ins Zeichenfeld zu legen.
  caption(image, truth?): MNIST-Testbild {image, count}, mit dem Label {truth}
  more: Mehr zeigen

breaking:
  sentence: Ein Modell kennt nur, was man ihm gezeigt hat. Verzerre deine Zeichnung, bis das Modell sie falsch liest. Repariere es dann, indem du es auch mit verzerrten Bildern trainierst.
  right:
    label: Nach rechts
    hint: Schiebt die Zeichnung zur Seite.
  down:
    label: Nach unten
    hint: Schiebt sie nach oben oder unten.
  turn:
    label: Drehen
    hint: Dreht sie im Uhrzeigersinn.
  thicken:
    label: Dicke
    hint: Ein dickerer oder dünnerer Stift.
  noise:
    label: Rauschen
    hint: Streut kleine Flecken darüber.
  centre:
    label: Einpassen
    hint: Zentriert deine Zeichnung und passt sie ein. Sonst wird sie nur verkleinert.
  pixels(pixels): "{pixels, significant} px"
  distorted: Was die Modelle bekommen
  drawFirst: Zeichne zuerst etwas
  columns:
    - Modell
    - Dein Bild
    - Fehler, normal
    - Fehler, verzerrt
  tableHint: Die Fehler gelten für 1.000 Testbilder, normal und mit den Reglern verzerrt. Ein ? zeigt eine knappe Entscheidung. Wähle im Menü „Modell“ ein anderes Modell, um es hinzuzufügen.
  fix: Reparieren
  fixHint(model?): Kopiert {model, select, undefined {das Modell} other {{model}}} und trainiert die Kopie mit genauso verzerrten Trainingsbildern.
  fixNeedsDistortion: Bewege zuerst einen Regler.
  fixedName: Mein repariertes Modell
  fixedFrom(model, amounts): "Grundlage: {model}, repariert für {amounts, list}"
  amounts:
    right(pixels): "{pixels, significant} px nach rechts"
    down(pixels): "{pixels, significant} px nach unten"
    turn(degrees): "{degrees, significant}° Drehung"
    thicken(pixels): "{pixels, significant} px dicker"
    noise(share): "{share, percent, 0} Rauschen"
  compare: Andere Verfahren dazu
  learners:
    perceptron: Perzeptron
    mlp: MLP
  training: Training läuft …

teaching:
  sentence: Liest das Modell deine Handschrift falsch? Zeichne eine Ziffer, gib an, welche es ist, und bring sie ihm bei.
  thisIs: Die Ziffer im Zeichenfeld ist eine
  title(drawings): "{drawings, plural, =0 {Die Zeichnungen der Klasse} one {# Zeichnung der Klasse} other {Die # Zeichnungen der Klasse}}"
  none: Noch keine. Sie bleiben in diesem Browser. Um von mehreren Geräten zu sammeln, speichere Dateien und führe sie zusammen.
  removeHint: Wähle eine Zeichnung, um sie zu löschen. Die Zeichnungen bleiben in diesem Browser. Um von mehreren Geräten zu sammeln, speichere Dateien und führe sie zusammen.
  remove(label): Diese {label} löschen
  removeAll: Alle löschen
  removed(drawings): "{drawings, plural, one {# Zeichnung} other {# Zeichnungen}} gelöscht."
  save: Zeichnungen speichern
  merge: Zusammenführen
  mergeHint: Fügt Zeichnungen von anderen Geräten hinzu, jede nur einmal.
  merged(read, files, isPart, added): "{isPart, select, true {{read, count} von {files, count} Dateien} other {{files, plural, one {# Datei} other {# Dateien}}}} zusammengeführt: {added, plural, =0 {nichts Neues} one {# Zeichnung hinzugefügt} other {# Zeichnungen hinzugefügt}}."
  tooLarge: Eine Datei mit Zeichnungen darf höchstens 16 MB groß sein, und diese ist größer
  tune: Nachtrainieren
  tuneHint(model?): Kopiert {model, select, undefined {das Modell} other {{model}}}. Die Kopie lernt die Zeichnungen, gemischt mit MNIST, damit sie nichts vergisst.
  tuning: Wird nachtrainiert …
  taughtName: Mein nachtrainiertes Modell
  taughtFrom(base, learnt): "Grundlage: {base}, mit {learnt, plural, one {# Zeichnung} other {# Zeichnungen}}"
  marksCaption(base, model?, leftOut?): "„Vorher“ ist {base}, „Nachher“ ist {model, select, undefined {dieses Modell} other {{model}}}. Es zählen die Zeichnungen, die es beim Nachtrainieren gab.{leftOut, plural, =0 {} one { # Testbild wurde ausgelassen: Ein Modell darf nicht aus seinem eigenen Test lernen.} other { # Testbilder wurden ausgelassen: Ein Modell darf nicht aus seinem eigenen Test lernen.}}"
  columns:
    - Richtig gelesen
    - Vorher
    - Nachher
  counted(name, images): "{name} ({images, count})"
  learnt: Zeichnungen aus dem Training
  heldOut: Für einen fairen Test zurückgehaltene Zeichnungen
  test: MNIST-Testbilder
  tooFew: Braucht vier von einer Ziffer

experiments:
  sentence: Wie wichtig sind die Daten? Jeder Punkt ist ein neues Modell, das nur mit so vielen Beispielen pro Klasse trainiert wurde.
  chart: Fehler nach Anzahl der Beispiele
  examples: Beispiele pro Klasse, höchstens
  error: Fehler
  train: Trainingsfehler
  test: Testfehler
  ofShort(name?): Testfehler bei {name}
  last(size, train, test): "Mit bis zu {size, plural, one {# Beispiel} other {# Beispielen}} pro Klasse: Trainingsfehler {train, percent}, Testfehler {test, percent}. Der Trainingsfehler wird an den Labels gemessen, die das Modell bekommen hat."
  short:
    label: Seltene Klasse
    hint: Diese Klasse bekommt nur ein Beispiel.
  noClass: Keine
  wrong:
    label: Falsche Labels
    hint: Dieser Anteil der Beispiele bekommt das Label einer anderen Klasse.
  measuring: Wird gemessen …
  mnist: Jedes Modell wird mit allen 10.000 Testbildern getestet. Es hat 128 Neuronen, mit der Perzeptron-Regel 10.
  warps:
    label: Verformung
    hint: Trainiert mit verbogenen und gedrehten Kopien jedes Beispiels.
  edges:
    label: Kanten
    hint: Gibt dem Modell statt der Pixel Kanten, aus von Hand entworfenen Detektoren.
  learner:
    label: Verfahren
    hint: Die Regel, die die Gewichte ändert.
  learners:
    forward-forward: Forward-Forward
    mlp: Backpropagation (MLP)
    perceptron: Perzeptron-Regel

analogue:
  sentence: Eine Matrix könnte ein Gitter aus winzigen Widerständen sein, sogenannten Memristoren. Die Eingaben sind Spannungen, jedes Gewicht ist ein Paar von Zellen, und die Ströme addieren sich von selbst. Diese Simulation untersucht, wie schlecht die Zellen sein dürfen.
  diagram: Drei Eingabeleitungen kreuzen zwei Paare von Ausgabeleitungen. An jeder Kreuzung sitzt eine Zelle.
  levels:
    label: Stufen
    hint: Werte, die eine Zelle speichern kann.
  noise:
    label: Rauschen
    hint: Wie weit eine Zelle ihre Stufe verfehlt.
  stuck:
    label: Defekte Zellen
    hint: Zellen, die immer aus oder ganz an sind.
  chart: Genauigkeit
  accuracy: Richtig gelesen
  simulated: Simuliert
  yours: Dein Chip
  empty: Wird gemessen …
  onChip: richtig gelesen auf deinem simulierten Chip
  exact: mit exakten Gewichten
  method(model?): Gemessen für {model, select, undefined {das Modell} other {{model}}} mit 1.000 Testbildern auf einem zufälligen Chip. Jedes Diagramm verändert eine Störung und lässt die anderen beiden, wie du sie eingestellt hast. Leitungswiderstand und Drift werden nicht simuliert.
  edges: Dieses Modell liest Kanten. Sie werden vor dem Chip exakt berechnet. Nur die Matrix wird simuliert.

files:
  sentence(model?, parameters?): "Ein Modell ist nur eine Liste von Zahlen{model, select, undefined {} other {: {model} hat {parameters, count}}}. Nimm es mit oder lass es woanders laufen."
  open:
    label: Modell öffnen
    hint: Eine .safetensors-Datei für Ziffern mit 28 × 28 Pixeln, von dieser Seite oder aus dem Trainingsprogramm.
  opened: aus einer Datei geöffnet
  tooLarge: Eine Modelldatei darf hier höchstens 160 MB groß sein, und diese ist größer
  model:
    label: Modell speichern
    hint: Eine .safetensors-Datei. Die Bibliothek, das Trainingsprogramm und PyTorch können sie öffnen.
  numpy:
    label: NumPy-Skript
    hint: Python, mit den exakten Gewichten. Es liest ein Bild einer Ziffer oder eines Symbols. Es braucht NumPy und Pillow.
  c:
    label: C-Header
    hint: Für einen Mikrocontroller, etwa einen Arduino. Jedes Gewicht wird auf ein Byte gerundet.

boards:
  size(flash, ram): Mit einem kurzen Programm braucht dieses Modell etwa {flash} KB Flash-Speicher und {ram} KB RAM.
  verdict(board, fits): "{board}: {fits, select, true {passt} other {zu groß}}"
  trainSmall: Modell für den Uno R3 trainieren

drawings:
  title: Trainiere deine eigene Erkennung
  tabsLabel: Was du mit dem Projekt tun kannst
  tabs:
    classes: Klassen
    test: Test
    why: Warum?
    break: Stören
    experiment: Experiment
    files: Dateien
  shareNote: Der Link enthält die Einstellungen, aber nicht deine Zeichnungen. Speichere das Projekt als Datei, um es weiterzugeben.
  kind: Erkennungsprojekt
  projectName(number): Meine Erkennung {number}
  about(names, drawn): "{names, plural, one {# Klasse} other {# Klassen}}, {drawn, plural, one {# Zeichnung} other {# Zeichnungen}}"
  padLabel: Zeichenfeld
  clear: Leeren
  undoStroke: Strich zurück
  noneOfThese: Nichts davon
  training: Training läuft
  needsDrawings: Zeichne Beispiele für zwei Klassen, dann trainiert das Modell von selbst.
  ready: Zeichne ein Symbol, und das Modell benennt es.
  sees: Das Modell bekommt es eingepasst und in Graustufen.
  thisIs: Zeichnung behalten als
  please(name, number): Zeichne „{name}“ (Nummer {number})
  next: Behalten und weiter
  use:
    label: Neue Zeichnungen zum
    hint: Eine Testzeichnung lernt das Modell nie.
  uses:
    learn: Trainieren
    test: Testen
  writer:
    label: Wer zeichnet?
    hint: Ein Spitzname, wenn du magst. Er wird mit jeder Zeichnung gespeichert.
  prompt:
    label: Klasse vorgeben
    hint: Fragt die Klassen der Reihe nach ab.
  openPictures:
    label: Aus Bildern holen
    hint: Ein Foto eines Blatts mit einer Zeile Zeichnungen pro Klasse, mit genug Abstand. Oder eine Datei pro Zeichnung.
  pictures: Zeichnungen in deinen Bildern
  picturesHint: Prüfe die Klasse jeder Zeile. Tippe auf eine Zeichnung, um sie auszulassen.
  isOne:
    label: Eine Zeichnung pro Bild
    hint: Nutze das, wenn eine Zeichnung in Teile zerlegt wurde.
  rowClass(number): Klasse von Zeile {number}
  leaveOut: Zeile auslassen
  foundDrawing(number, row): Zeichnung {number} in Zeile {row}
  nothingFound(name): Keine Zeichnung in „{name}“ gefunden. Nimm einen dunkleren Stift oder geh näher heran.
  addFound(drawn): "{drawn, plural, one {# Zeichnung} other {# Zeichnungen}} hinzufügen"
  added(drawn): "{drawn, plural, =0 {Das Projekt hat diese Zeichnungen schon.} one {# Zeichnung hinzugefügt.} other {# Zeichnungen hinzugefügt.}}"
  classesSentence: Benenne deine Klassen und zeichne für jede etwa fünf Beispiele. Zeichne sie etwas verschieden, so wie andere es tun würden.
  className(number): Klasse {number}
  nameOf(number): Name von Klasse {number}
  addClass: Neue Klasse
  deleteClass(name): Klasse {name} löschen
  counts(training, tests): "{training, count} zum Trainieren{tests, plural, =0 {} other {, # zum Testen}}"
  testMark: Test
  openDrawing(label, isTest): "{isTest, select, true {Eine Testzeichnung der Klasse {label}} other {Eine Zeichnung der Klasse {label}}}"
  drawing: Zeichnung
  drawnBy(writer): Gezeichnet von {writer}
  itsClass:
    label: Klasse
    hint: Ändere sie, wenn die Zeichnung das falsche Label hat.
  itsUse:
    label: Sie ist zum
    hint: Eine Testzeichnung lernt das Modell nie.
  deleteDrawing: Zeichnung löschen
  deleted(names, drawn): "{names, plural, =0 {{drawn, plural, one {# Zeichnung} other {# Zeichnungen}}} one {# Klasse{drawn, plural, =0 {} one { und # Zeichnung} other { und # Zeichnungen}}} other {# Klassen{drawn, plural, =0 {} one { und # Zeichnung} other { und # Zeichnungen}}}} gelöscht."
  needsTest: Ein faires Ergebnis braucht Zeichnungen, die das Modell nicht gelernt hat. Wähle unter dem Zeichenfeld „Testen“ und lass eine andere Person zeichnen, oder öffne ihre Datei unter „Dateien“.
  testing: Das Modell liest die Testzeichnungen.
  score(right, all, share): Das Modell liest {right, count} von {all, plural, one {# Testzeichnung} other {# Testzeichnungen}} richtig ({share, percent, 0}). Es hat keine davon gelernt. Hier muss es immer eine Klasse nennen.
  share(right, all, share): "{right, count} von {all, count} ({share, percent, 0})"
  noNickname: Ohne Spitznamen
  personColumns:
    - Person
    - Gelernt
    - Testergebnis
    - Ändern
  classColumns:
    - Klasse
    - Testergebnis
  onlyTest: Nur testen
  learnAll: Lernen
  experimentNeeds: Dafür brauchst du Trainingszeichnungen aus zwei Klassen und Testzeichnungen
  experimentHint: Diese drei Einstellungen ändern auch das Modell am Zeichenfeld. Nur Forward-Forward kann „Nichts davon“ antworten.
  breakNeeds: Für die Fehler brauchst du Testzeichnungen. Wähle unter dem Zeichenfeld „Testen“ und lass eine andere Person zeichnen.
  breakHint: Die Fehler gelten für deine Testzeichnungen, normal und mit den Reglern verzerrt. Ein ? zeigt eine knappe Entscheidung.
  ownModel: Dein Modell
  fixedModel: Reparierte Kopie
  fixHint: Trainiert eine Kopie mit deinen Trainingszeichnungen, genauso verzerrt. Das Zeichenfeld behält dein Modell.
  filesSentence: Dein Projekt wird beim Arbeiten in diesem Browser gespeichert. Mit Dateien gibst du es an andere weiter.
  saveProject:
    label: Projekt speichern
    hint: Eine Datei mit den Klassen und allen Zeichnungen.
  merge:
    label: Zusammenführen
    hint: Fügt die Zeichnungen aus einer oder mehreren Projektdateien hinzu. Klassen werden nach Namen zugeordnet.
  mergeAsTest:
    label: Als Test öffnen
    hint: Genauso, aber mit diesen Zeichnungen wird das Modell nur getestet.
  tooLarge(megabytes): Eine Projektdatei darf höchstens {megabytes} MB groß sein, und diese ist größer
  savePage:
    label: Als Webseite speichern
    hint: Eine kleine HTML-Datei, die deine Symbole erkennt, ohne Internet.
  invitation: "Zeichne eines davon:"
  newProject:
    label: Neues Projekt
    hint: Das jetzige bleibt in der Ablage.

points:
  title: Punktelabor
  result: Ergebnis
  associator: Musterspeicher
  learners: Verfahren
  coordinates:
    - x₁
    - x₂
  onlyCoordinate: x
  className(label): Klasse {label}
  classColumn: Klasse
  numberColumn: y
  splitColumn: Aufteilung
  training: Training
  test: Test
  gap: fehlt
  summary(points, classes, tests): "{points, plural, one {# Punkt} other {# Punkte}}{classes, plural, =0 {} other {, # Klassen}}{tests, plural, =0 {} other {; # zum Testen}}."
  someDrawn(drawn): Alle werden verwendet, etwa {drawn, count} werden gezeigt.
  testPoints: Testpunkte
  squareTestPoints: Quadrate sind Testpunkte
  prediction: Vorhersage
  error: Fehler
  held(values): Die Farben gelten für {values}.
  classMapSummary(points, classes, score?): "{points, plural, one {# Punkt} other {# Punkte}} aus {classes, list}, auf einer Karte mit der Klasse, die das Verfahren jedem Ort gibt.{score, select, undefined {} other { {score} der Trainingspunkte sind richtig.}}"
  numberMapSummary(points, score?): "{points, plural, one {# Punkt} other {# Punkte}}, mit der Vorhersage des Verfahrens und ihren Fehlern.{score, select, undefined {} other { R² auf den Trainingspunkten ist {score}.}}"
  mapKeys: Karte. Die Pfeiltasten bewegen den Cursor, mit der Umschalttaste schneller. Enter benutzt das gewählte Werkzeug.
  paintedKind: Gemalte Punkte
  paintedName(dataSet?): "{dataSet, select, undefined {Meine Punkte} other {{dataSet}, von Hand geändert}}"
  paintedAbout(added, erased): "{added, plural, one {# Punkt} other {# Punkte}} gemalt{erased, plural, =0 {} other {, # radiert}}"
  tooManyEdits(added, erased): Das Labor behält bis zu {added, count} von Hand gesetzte und {erased, count} radierte Punkte.
  tooManyWeights(most): Das Labor behält bis zu {most, count} von Hand gesetzte Gewichte.
  editsDropped: Die Daten haben sich geändert. Deine gemalten Punkte bleiben in der Ablage.
  weightsDropped: Die Gewichte, die du von Hand gesetzt hast, wurden entfernt.
  crashed: Ein Verfahren ist unerwartet abgebrochen und hat seine Gewichte verloren. Deine Punkte und Einstellungen sind noch da. Trainiere noch einmal.
  stats:
    classes:
      test: Testgenauigkeit
      train: Trainingsgenauigkeit
    numbers:
      test: Testfehler
      train: Trainingsfehler
    guessing: Raten
    steps: Schritte
  inspector: Blick ins Innere
  lookInto: Gezeigtes Verfahren
  tabs:
    network: Netz
    update: Lernschritt
    descent: Gradientenabstieg
    test: Test
    table: Tabelle
  nextMistake: Nächster Fehler
  tenSeeds: Zehn Seeds
  goodnessFold: Güte der Trainingspunkte
  timings: Größe und Zeit
  timingColumns:
    - Verfahren
    - Gewichte und Bias-Werte
    - Trainingszeit (s)
  rewind: Zurückspulen
  rewindHint: Geht zu einem beliebigen Schritt des Laufs zurück.
  atStep(step): Schritt {step}
  export: Export
  exportHint: Hier stehen die Abbildungen, die gerade zu sehen sind. Öffne einen anderen Tab, um dessen Abbildungen zu exportieren.
  allPoints: Die Punkte, jeweils als Training oder Test markiert
  modelOf(learner): "Das Modell: {learner}"
  saveAs(title, format): "Als {format} speichern: {title}"
  accuracy: Genauigkeit
  explained: Anpassung (R²)
  loss: Verlust
  noCurves: Drücke „Trainieren“.
  stepAxis: Schritt (logarithmisch)
  rightAxis: Richtige Punkte
  explainedAxis: R²
  lossAxis: Wie falsch
  curveName(isTest, run?): "{isTest, select, true {{run, select, undefined {Test} other {Test, {run}}}} other {{run, select, undefined {Training} other {Training, {run}}}}}"
  traits:
    rate(rate): Lernrate {rate}
    neurons(widths, layers): "{layers, plural, =0 {keine verdeckte Schicht} other {{widths, sum} Neuronen}}"
    inputs(inputs): "{inputs, plural, one {# Eingabe} other {# Eingaben}}"
    decay(decay): Zerfall {decay}
    l1(l1): L1 {l1}
    batch(size): Batch {size}
    loss(loss): Verlust „{loss}“
    goodness(goodness): "{goodness, select, mean {Mittelwert der Quadrate} other {Summe der Quadrate}}"
    threshold(theta): θ {theta}
    schedule:
      linear: fallende Lernrate
      constant: konstante Lernrate
    steps(steps): "{steps, plural, one {# Schritt} other {# Schritte}}"
    seed(seed): Seed {seed}

controlText:
  data: Daten
  learning: Lernen
  running: Ablauf
  classData: Klasse vorhersagen
  numberData: Zahl vorhersagen
  speed:
    label: Tempo
    hint: Ändert nur, wie schnell du den Lauf siehst.
  shapes:
    and: UND
    or: ODER
    xor: XOR
    blobs: Wolken
    circles: Kreise
    moons: Monde
    checkerboard: Karos
    spiral: Spirale
    blank: Malen
    table: Tabelle
    line: Gerade
    curve: Kurve
    surface: Fläche
    sketch: Skizze
  classes:
    label: Klassen
    hint: Wie viele Arten von Punkten es gibt.
  turns:
    label: Windungen
    hint: Wie oft jeder Arm herumgeht.
  noise:
    label: Rauschen
    hint: Wie weit die Punkte streuen.
  count:
    label: Punkte
    hint: Wie viele Punkte erzeugt werden.
  test:
    label: Testanteil
    hint: Punkte, die nie ins Training kommen. Sie prüfen das Ergebnis.
  sample:
    label: Daten-Seed
    hint: Eine andere Zahl ergibt andere Punkte und eine andere Aufteilung.
  examples:
    label: Beispiele
    hint: Fertige Einstellungen zum Ausprobieren.
  exampleNames:
    own: Deine Einstellungen
    spiral: Eine Matrix lernt eine Spirale
    layers: Zwei verdeckte Schichten
    neuron: Ein Neuron lernt eine Gerade
    descent: "Bergab: drei Lernraten"
    curve: Sechs Neuronen lernen eine Kurve
    backAndForward: Rückwärts neben vorwärts
    race: Alle vier Verfahren im Rennen
    xor2: XOR mit 2 Neuronen
    xor4: XOR mit 4 Neuronen
    line: Ein Perzeptron findet eine Gerade
    cycle: Ein Perzeptron scheitert an XOR
    product: Eine Zusatzeingabe rettet es
    linear: XOR ohne Aktivierung
    threshold: Spirale, Verlust wie im Fachartikel
    overfit: "Überanpassung: Rauschen lernen"
    arms: Fünf Klassen
  learner:
    label: Verfahren
    hint: Wie das Modell lernt.
  onlyBackpropagation: Das einzige für Zahlen.
  race: Ein Rennen
  ownRates(rates): "Je Verfahren: {rates, list}."
  learners:
    label: Rennen
    hint: Kreuze mehrere Verfahren an, damit sie gegeneinander antreten.
  features:
    label: Zusatzeingaben
    hint: Berechnet aus den ersten beiden Zahlen jedes Punkts.
  featureNames:
    product: x₁x₂
    squares: x₁² und x₂²
    sines: sin πx₁ und sin πx₂
  depth:
    label: Tiefe
    hint: Schichten beim tiefen Forward-Forward.
  constant:
    label: Lernkonstante c
    hint: Wie stark ein Fehler die Gewichte ändert.
  threshold:
    label: Perzeptron-Schwelle
    hint: Die Summe, ab der ein Neuron +1 ausgibt.
  seed:
    label: Seed
    hint: Bestimmt die Startgewichte und die Reihenfolge der Punkte.
  usual:
    outputs:
      label: Neuronen
      hint: Pro verdeckter Schicht. Mehr Neuronen können mehr Knicke bilden.
    loss:
      label: Verlust
      hint: "Kontrast: Das richtige Label muss ein falsches schlagen. Schwelle: Es muss über θ liegen, das falsche nicht."
    theta:
      label: Schwelle θ
      hint: Die Güte, die ein richtiges Label übertreffen muss.
    goodness:
      label: Güte
      hint: Der Mittelwert oder die Summe der quadrierten Ausgaben.
    activation:
      label: Aktivierung
      hint: Macht aus der Summe eines Neurons seine Ausgabe.
    rate:
      label: Lernrate
      hint: Die Größe jedes Schritts.
    batch:
      label: Batch-Größe
      hint: Punkte, aus denen jeder Schritt lernt.
    decay:
      label: Gewichtszerfall
      hint: "L2-Regularisierung: verkleinert alle Gewichte, für eine glattere Karte."
    l1:
      label: L1
      hint: "L1-Regularisierung: drückt kleine Gewichte auf genau null."
    schedule:
      label: Verlauf der Lernrate
      hint: Eine fallende Lernrate beginnt sanft, ist früh am höchsten und endet bei null.
    steps:
      label: Schritte pro Lauf
      hint: Wie viele Lernschritte „Trainieren“ macht.
    optimiser:
      label: Optimierer
      hint: Einfacher Gradientenabstieg oder Adam, der den Schritt für jedes Gewicht anpasst.
  schedules:
    linear: Fallend
    constant: Konstant
  choices:
    slow: Langsam
    normal: Normal
    full: Voll
    contrast: Kontrast
    threshold: Schwelle
    mean: Mittelwert
    sum: Summe
    adam: Adam
    sgd: Einfach
    leaky-relu: Leaky ReLU
    relu: ReLU
    tanh: tanh
    sigmoid: Sigmoid
    sine: Sinus
    linear: Linear (keine)
  tools: Werkzeuge für die Punkte
  tool:
    pick:
      label: Wählen
      hint: Tippe auf einen Ort der Karte, um ihn durch das Modell zu verfolgen.
    add:
      label: Setzen
      hint: Tippe, um einen Punkt zu setzen, oder ziehe, um zu malen.
    move:
      label: Ziehen
      hint: Ziehe einen Punkt. Mit der Tastatur hebt Enter ihn an und setzt ihn ab.
    erase:
      label: Radieren
      hint: Tippe auf Punkte oder ziehe darüber, um sie zu entfernen.
  addClass: Klasse neuer Punkte
  undo: Rückgängig
  unpick: Abwählen
  newClass: Neue Klasse
  restore: Original
  clear: Leeren

learners:
  forward-forward:
    name: Forward-Forward
    short: FF
    how(): Auch das Label ist eine Eingabe. Die Ausgaben der Neuronen werden quadriert und addiert. Das ergibt die Güte, und das Label mit der höchsten Güte gewinnt. (Der Fachartikel nennt diese Neuronen Ausgaben.)
  deep:
    name: Tiefes Forward-Forward
    short: Tiefes FF
    how(): Auch das Label ist eine Eingabe. Die quadrierten Ausgaben aller Schichten ergeben zusammen die Güte, und das Label mit der höchsten Güte gewinnt.
  mlp:
    name: Backpropagation
    short: Backprop
    how(classes): "{classes, plural, =0 {Die Summe des letzten Neurons ist die Vorhersage.} other {Die letzte Schicht gibt jeder Klasse eine Wahrscheinlichkeit, und die höchste gewinnt.}}"
  perceptron:
    name: Perzeptron
    short: Perzeptron
    how(classes): "{classes, plural, =2 {Das eine Neuron gibt +1 für die zweite Klasse aus und −1 für die erste.} other {Jede Klasse hat ein Neuron, und die höchste Summe gewinnt.}}"
  howOthers(): Der höchste Wert gewinnt.

networkText:
  title(learner): "Das Netz: {learner}"
  summary(inputs, widths): Ein Netz mit {inputs, plural, one {# Eingabe} other {# Eingaben}} und Schichten aus {widths, list} Neuronen.
  keys: Neuronen. Die Pfeiltasten wechseln zwischen ihnen, und Enter öffnet die Gewichte eines Neurons.
  caption: Ein Neuron multipliziert jede Eingabe mit einem Gewicht und addiert die Produkte zu seinem Bias.
  squares: Jedes Quadrat ist eine kleine Kopie der Karte und zeigt die Ausgabe eines Neurons.
  howItAnswers: So entsteht die Antwort
  labelHint: Ein Güte-Quadrat ist dort gefärbt, wo sein Label gewinnt. Tippe auf eines, um die Neuronen mit diesem Label zu sehen.
  tapHint: Tippe auf ein Neuron oder eine Verbindung. Oder wähle einen Punkt auf der Karte und sieh zu, wie seine Zahlen durch das Netz fließen.
  answer(point, answer): Für {point} ist die Antwort {answer}.
  positive: Positiv
  negative: Negativ
  wires: "Linie: ein Gewicht, je größer, desto breiter"
  dots: "Punkt: ein Bias"
  columns:
    inputs(): Eingaben
    hidden(neurons): "{neurons, plural, one {# Neuron} other {# Neuronen}}"
    outputs(neurons): "{neurons, plural, one {Ausgabe} other {Ausgaben}}"
    sum(neurons, isMean): "{isMean, select, true {Quadratmittel} other {Quadratsumme}}"
    scores(): Güte
  sumSymbol(isMean): "{isMean, select, true {Mittel y²} other {Σ y²}}"
  signOutput: +1 oder −1
  folded(nodes): "{nodes, count} weitere"
  turnFold(nodes): "{nodes, count} weitere: die nächsten zeigen"
  showLabel(name): Neuronen mit dem Label {name} zeigen
  off: aus
  errorGoesBack: Der Fehler läuft zurück
  ownLoss: Eigener Verlust
  ownLossOf(good, bad): "Eigener Verlust: g {good} ↑, {bad} ↓"
  neuron(number, layer?): "{layer, select, undefined {Neuron {number}} other {Neuron {number} in Schicht {layer}}}"
  output(className?): "{className, select, undefined {Ausgabe} other {Ausgabe für {className}}}"
  labelInput(className?): "{className, select, undefined {Label} other {Label: {className}}}"
  bias: Bias
  biasOf(neuron): Bias von {neuron}
  wire(from, to): Gewicht von {from} zu {to}
  mapOf(neuron): "{neuron}: worauf dieses Neuron reagiert"
  layers: Schichten
  neurons: Neuronen
  extraInputs: Zusatzeingaben
  hiddenLayers(layers): "{layers, plural, =0 {Keine verdeckte Schicht} one {# verdeckte Schicht} other {# verdeckte Schichten}}"
  noHiddenLayer: Ein Perzeptron hat keine verdeckte Schicht.
  moreLayers: Schicht hinzufügen
  fewerLayers: Schicht entfernen
  moreNeurons(layer): Mehr Neuronen in Schicht {layer}
  fewerNeurons(layer): Weniger Neuronen in Schicht {layer}
  close: Schließen
  dragWeight: Gewicht ziehen
  weightHint: Das Neuron multipliziert diese Eingabe mit dem Gewicht. Gib eine Zahl ein, bewege den Regler oder ziehe die Verbindung zur Seite.
  biasHint: Das Neuron addiert seinen Bias zur Summe, unabhängig von den Eingaben. Gib eine Zahl ein oder bewege den Regler.
  seeLoss: Verlustkurve zeigen
  weightsIn: Seine Gewichte und sein Bias
  pickToSee: Wähle einen Punkt auf der Karte, um die Summe dieses Neurons zu sehen.
  sumAndOutput(terms, sum, output): Summe = {terms} = {sum}; Ausgabe = {output}
  rules:
    relu: ReLU gibt die Summe aus, wenn sie positiv ist, sonst 0.
    leaky-relu: Leaky ReLU gibt die Summe aus, wenn sie positiv ist, sonst ein Hundertstel davon.
    tanh: tanh staucht die Summe auf Werte zwischen −1 und 1.
    sigmoid: Die Sigmoidfunktion staucht die Summe auf Werte zwischen 0 und 1.
    sine: Die Ausgabe ist der Sinus der Summe, im Bogenmaß.
    linear: Ohne Aktivierung ist die Ausgabe die Summe.
  outputRules:
    classification: Softmax macht aus den Summen der letzten Schicht Wahrscheinlichkeiten, die zusammen 1 ergeben.
    regression: "Das letzte Neuron hat keine Aktivierung: Seine Ausgabe ist seine Summe."
  signRule(threshold): Die Ausgabe ist +1, wenn die Summe mindestens {threshold} ist, sonst −1.
  scaledInputs: Seine Eingaben sind die Ausgaben der vorigen Schicht, auf die Länge 1 skaliert.
  switch:
    label: Neuron ist an
    hint: Wenn es aus ist, ist seine Ausgabe 0.
  activationCurve: "Die Aktivierung: die Ausgabe des Neurons für jede Summe."
  sumAxis: Summe
  outputAxis: Ausgabe
  handWeights(weights): Du hast {weights, plural, one {# Gewicht} other {# Gewichte}} gesetzt. Jeder neue Lauf beginnt mit deinen Werten.
  forget: Verwerfen

updateText:
  title(learner): "Ein Lernschritt: {learner}"
  noUpdate: Drücke „Schritt“, um mit einem Punkt zu trainieren und jede Zahl zu sehen. Es wird der Punkt genommen, den du wählst, sonst der nächste.
  noMistake: Alle Trainingspunkte sind richtig, es gibt also keinen Fehler zu zeigen. „Schritt“ nimmt weiterhin einen Punkt nach dem anderen.
  trainedOn(point): "Trainiert mit dem Punkt {point} und dem Zielwert "
  afterTarget(passed): ".{passed, plural, =0 {} one { Auf dem Weg dorthin war # Punkt richtig.} other { Auf dem Weg dorthin waren # Punkte richtig.}}"
  compare(learner): "{learner} daneben zeigen"
  stages: Teil des Lernschritts
  forward: Vorwärtslauf
  trueLabel: Richtiges Label
  wrongLabel: Falsches Label
  gradients: Gradienten
  changes: Änderungen
  gradientLegend:
    mlp: Gradient eines Gewichts, je größer, desto breiter. Die Zahlen sind das δ jedes Neurons.
    forward-forward: Gradient eines Gewichts, je größer, desto breiter. Die Schicht erhöht ihre Güte g mit dem richtigen Label und senkt sie mit einem falschen.
    deep: Gradient eines Gewichts, je größer, desto breiter. Jede Schicht lernt aus ihrer eigenen Güte g und schickt nichts zurück.
    perceptron: Änderung eines Gewichts, je größer, desto breiter
  oneNeuron: z ist die Summe eines Neurons und y seine Ausgabe. Pro Schicht wird ein Neuron vorgerechnet. Tippe auf ein anderes, um es zu sehen.
  scaled: Die Zahlen der Tabelle werden vor der Eingabe skaliert.
  functions:
    relu: ReLU
    leaky-relu: Leaky ReLU
    tanh: tanh
    sigmoid: Sigmoid
    sine: sin
  outputs:
    classification(y): y = Wahrscheinlichkeit nach Softmax = {y}
    regression(y): y = z = {y}
  sign(y): y = {y}
  goodnessOf(layer?): "{layer, select, undefined {Güte} other {Güte von Schicht {layer}}}"
  lossTitle: Verlust
  loss: Verlust
  losses:
    squared: "Der Verlust sagt, wie falsch die Antwort ist: (Vorhersage − Zielwert)²."
    crossEntropy(name): "Der Verlust sagt, wie falsch die Antwort ist: −ln der Wahrscheinlichkeit von {name}, der richtigen Klasse."
    contrast: Der Verlust ist klein, wenn die Güte g mit dem richtigen Label höher ist als mit dem falschen.
    threshold: Der Verlust ist klein, wenn die Güte g mit dem richtigen Label über θ liegt und mit dem falschen darunter.
    softplus: softplus(a) ist ln(1 + eᵃ).
    deep: Jede Schicht hat ihren eigenen Verlust. Dies ist der Mittelwert.
  descent: Gradienten und neue Gewichte
  descentHint: "Der Gradient eines Gewichts sagt, wie schnell der Verlust steigt, wenn das Gewicht steigt. Er ist δ × x. Dabei sagt δ dasselbe über die Summe des Neurons. Das Gewicht geht dann in die Gegenrichtung: neues Gewicht = Gewicht − Lernrate × Gradient."
  deltas:
    class: δ = Wahrscheinlichkeit − Zielwert. Der Zielwert ist 1 für die richtige Klasse und 0 für die anderen.
    number: δ = 2 × (Vorhersage − Zielwert).
    hidden: δ = [Gewicht × δ, addiert über die Neuronen der nächsten Schicht] × Steigung der Aktivierung. So läuft der Fehler zurück.
    local(share): δ = (wie schnell der Verlust dieser Schicht mit g steigt) × 2 × y × Steigung der Aktivierung{share}. Der Gradient ist die Summe von δ × x über die Durchläufe.
  weights: Die Gewichte des Neurons
  columns:
    from: von
    x(passes): "{passes, plural, =1 {x} other {x je Durchlauf}}"
    weight: Gewicht
    gradient: Gradient
    step(rate): "{rate} × Gradient"
    newWeight: neues Gewicht
  isOff: Dieses Neuron ist aus, also ändern sich seine Gewichte nicht.
  lossAfter(before, after): Mit den neuen Gewichten geht der Verlust bei diesem Punkt von {before} auf {after}.
  takenBack: "„Schritt“ nutzt immer diese einfache Regel. Das ist nur eine Probe: „Trainieren“ macht mit den Gewichten weiter, die vor deinen Schritten galten."
  rule: Die Perzeptron-Regel
  neuronRight(output): "Die Ausgabe y ist {output}, wie sie sein soll: d − y ist 0, und nichts ändert sich."
  neuronWrong(output, target): "Die Ausgabe y ist {output}, aber der Zielwert d ist {target}. Also ändert sich jedes Gewicht:"
  ruleColumns:
    - von
    - Gewicht
    - Δw = c × (d − y) × x
    - neues Gewicht
  formerLine: Auf der Karte markiert der Ring den Punkt. Eine gestrichelte Linie zeigt, wo die Grenze vorher lag.

descentText:
  intro: "Training ist Gradientenabstieg: Jeder Schritt bewegt die Gewichte ein Stück bergab, zu weniger Verlust. Ziehe die Kugel und trainiere dann."
  perceptron: Die Perzeptron-Regel ist kein Gradientenabstieg. Ihr Verlust zählt Fehler. Zwischen den Sprüngen ist er flach und hat keine Steigung, der man folgen kann. Wähle Backpropagation oder Forward-Forward, um einen Verlust mit Steigung zu sehen.
  noPoints: Ohne Trainingspunkte gibt es keinen Verlust zu zeichnen.
  stepDown: Ein Schritt
  curve: Trainingsverlust für ein Gewicht
  map: Trainingsverlust für zwei Gewichte
  curveSummary: Der Trainingsverlust, wenn sich das erste Gewicht ändert. Die Zeile darunter nennt die Zahlen.
  mapSummary: Eine Karte mit Höhenlinien des Trainingsverlusts, wenn sich beide Gewichte ändern, mit dem Weg jedes Laufs.
  ball(weights): "Die Kugel: {weights, plural, =1 {das erste Gewicht} other {beide Gewichte}}. Bewege sie mit den Pfeiltasten."
  lossAxis: Trainingsverlust
  slope: Steigung
  downhill: Bergab
  nextStep: Nächster Schritt
  earlierValues: Bisherige Werte
  path: Bisheriger Weg
  first:
    label: Erstes Gewicht
    hint: Waagerecht, in beiden Diagrammen.
  second:
    label: Zweites Gewicht
    hint: Senkrecht, auf der Karte. Mehr Grau heißt mehr Verlust.
  reading(weight, loss, slope, next): Das erste Gewicht ist {weight}. Dort ist der Verlust {loss}, und seine Steigung, der Gradient, ist {slope}. Der nächste Schritt bringt das Gewicht auf {next}.
  measuredOn(points): Der Verlust ist der Mittelwert über {points, plural, one {# Trainingspunkt} other {# Trainingspunkte}}.
  othersHeld: Alle anderen Gewichte werden auf ihrem jetzigen Wert festgehalten. Wenn sie lernen, ändert sich deshalb die Landschaft.
  steps:
    sgd(batch): Ein Schritt addiert die Gradienten eines Batches aus bis zu {batch, plural, one {# Punkt} other {# Punkten}} und multipliziert mit der Lernrate.
    adam(batch): Ein Schritt betrachtet bis zu {batch, plural, one {# Punkt} other {# Punkte}}, und Adam merkt sich frühere Gradienten. Der Schritt muss also nicht genau bergab zeigen.
  deep: Jede Schicht folgt ihrem eigenen Verlust. Dies ist der Mittelwert.

scoreText:
  bases:
    test: Testpunkte
    training: Trainingspunkte
    cross-validation: Punkte, mit Kreuzvalidierung
  whichPoints: Bewertete Punkte
  choices:
    cross-validation: Kreuzvalidierung
    test: Test
    training: Training
  intro:
    test: Mit Testpunkten wird nie trainiert. Sie zeigen also, wie gut das Modell bei neuen Punkten sein wird.
    training: Das Modell hat diese Punkte gesehen. Es kann bei ihnen also besser sein als bei neuen.
    cross-validation: Es gibt nur wenige Testpunkte. Deshalb haben fünf neue Läufe je ein Fünftel aller Punkte ausgelassen und wurden damit getestet.
  noPoints: Solche Punkte gibt es nicht.
  classSummary(basis, points, right): Von {points, count} {basis, select, test {Testpunkten} training {Trainingspunkten} other {Punkten in der Kreuzvalidierung}} sind {right} richtig.
  rough(low, high): Bei neuen Punkten sind {low} bis {high} zu erwarten.
  guessing(name, right): Wer immer die häufigste Klasse ({name}) rät, erreicht {right}.
  numberSummary(basis, points, error, guessing, explained): Bei {points, count} {basis, select, test {Testpunkten} training {Trainingspunkten} other {Punkten in der Kreuzvalidierung}} ist der typische Fehler (quadratisches Mittel) {error}. Wer immer den Mittelwert rät, kommt auf {guessing}. R² ist {explained}. Dabei heißt 1 fehlerfrei und 0 nicht besser als dieses Raten.
  confusionName: Konfusionsmatrix
  confusion(basis): Konfusionsmatrix der {basis, select, test {Testpunkte} training {Trainingspunkte} other {Punkte in der Kreuzvalidierung}}
  confusionCaption: Jede Zeile zählt die Punkte einer Klasse, getrennt nach der Antwort, die sie bekommen haben. Richtige Antworten liegen auf der Diagonalen.
  trueClass: Richtige Klasse
  answered: Antwort des Modells
  answeredAs(name): "Vorhersage: {name}"
  classScore: Richtig
  againstTargets(basis): Vorhersagen für die {basis, select, test {Testpunkte} training {Trainingspunkte} other {Punkte in der Kreuzvalidierung}}
  trueNumber(name): "Richtiger Wert: {name}"
  pointsColumn: Punkte
  noError: Wo eine perfekte Vorhersage liegt
  error: Fehler

seedText:
  hint: Wiederholt den Lauf zehnmal mit anderen Startgewichten. So siehst du, wie viel an einem Ergebnis Zufall ist.
  runSeeds: Zehn Seeds starten
  stopSeeds: Stopp
  runsDone(done, all): "{done, count} von {all, count} Läufen"
  measure(isTest, hasNumbers): "{hasNumbers, select, true {{isTest, select, true {Test-R²} other {Trainings-R²}}} other {{isTest, select, true {Testgenauigkeit} other {Trainingsgenauigkeit}}}}"
  spread: Streuung über zehn Seeds
  spreadCaption(first, last): Ein Punkt pro Lauf, von Seed {first} links bis Seed {last}. Die Daten und ihre Aufteilung bleiben gleich.
  spreadSummary: Das Ergebnis jedes Laufs, nach Verfahren. Die Tabelle darunter nennt die Spanne.
  spreadColumns:
    - Minimum
    - Median
    - Maximum
  learnerAxis: Verfahren
  seedColumn: Seed
  millisecondsColumn: Trainingszeit (ms)

goodnessText:
  pointsAxis: Trainingspunkte
  scores:
    title: Güte der Trainingspunkte
    axis: Güte
    good: Mit dem richtigen Label (gute Daten)
    bad: Mit dem besten falschen Label (schlechte Daten)
  leads:
    title: Vorsprung des richtigen Labels bei den Trainingspunkten
    axis: Güte mit richtigem Label minus Güte mit bestem falschem
    good: Richtig
    bad: Falsch
  contrastNote: Der Kontrast-Verlust verlangt nur, dass der Vorsprung bei jedem einzelnen Punkt groß ist. Die beiden Gruppen können sich also trotzdem überlappen.
  histogramSummary(name, points, mean): "{name}: {points, plural, =0 {keine} one {# Punkt, bei etwa {mean}} other {# Punkte, bei etwa {mean}}}."

verdicts:
  ready: Untrainiert. Drücke „Trainieren“.
  training: Training läuft …
  paused: Pausiert.
  stepping: Du probierst einzelne Schritte. „Trainieren“ nimmt sie zurück und setzt den Lauf fort.
  checking: Der Lauf ist zu Ende. Das Ergebnis wird geprüft …
  noPoints: Es gibt noch nichts zu lernen. Tippe oder male auf die Karte.
  waiting: Es fehlen noch Punkte. Tippe oder male auf die Karte, und das Modell lernt dabei mit.
  finished: "Fertig:"
  settled: "Stabil: Die Regel hat nichts mehr zu ändern."
  notSettled: "Nicht stabil: Fehler ändern die Gewichte noch."
  cycle(steps, isPlane): Die Gewichte sind in einem Zyklus aus {steps, count} Schritten, der sich endlos wiederholen würde. {isPlane, select, true {Keine Gerade} other {Keine gewichtete Summe dieser Eingaben}} trennt jede Klasse vom Rest.
  diverged(step): Die Gewichte sind zu groß geworden. Das Training endete deshalb bei Schritt {step, count}, dem letzten mit brauchbaren Zahlen.
  right(share, basis): "{share} {basis, select, test {der Testpunkte} training {der Trainingspunkte} other {der in der Kreuzvalidierung ausgelassenen Punkte}} sind richtig."
  fits(explained, error, basis): R² ist {explained} bei {basis, select, test {den Testpunkten} training {den Trainingspunkten} other {den in der Kreuzvalidierung ausgelassenen Punkten}}, mit einem typischen Fehler von {error}.
  rough(points, low, high): "Das ist nur ein grober Wert: Bei {points, count} Punkten könnten es {low} bis {high} sein."
  guessing(share): immer die häufigste Klasse zu raten ({share})
  guessingMean(error): immer den Mittelwert zu raten (Fehler {error})
  likeGuessing(guessing): Das ist nicht klar besser, als {guessing}.
  betterThanGuessing(guessing): Das ist besser, als {guessing}.
  overfit(train): "Überanpassung: Die Trainingspunkte erreichen {train}."
  weakClass(name, share): Bei {name} sind aber nur {share} richtig.
  untested: Kein Punkt wurde zurückgehalten. Das sagt also nichts über neue Punkte.
  better(change, score): Ein zweiter Lauf {change} erreichte {score}.
  noneBetter: Läufe mit anderen Einstellungen waren nicht klar besser.
  changes:
    activation(name): mit der Aktivierung „{name}“
    loss(name): mit dem Verlust „{name}“
    optimiser(name): mit dem Optimierer „{name}“
    rate(rate): mit der Lernrate {rate}
    decay(decay): "{decay, select, 0 {ohne Gewichtszerfall} other {mit Gewichtszerfall {decay}}}"
    l1(l1): "{l1, select, 0 {ohne L1} other {mit L1 {l1}}}"
    hidden(widths, layers): "{layers, plural, =1 {mit einer verdeckten Schicht aus {widths, sum} Neuronen} other {mit {widths, sum} Neuronen}}"
    outputs(neurons): mit {neurons} Neuronen
    batch(size): mit der Batch-Größe {size}
    steps(steps): mit {steps} Schritten
    backpropagation: mit einer verdeckten Schicht und Backpropagation
    no-hand-weights: ohne deine gesetzten Gewichte
    all-neurons-on: mit allen Neuronen eingeschaltet

tableText:
  kind: Tabelle
  open: Tabelle öffnen
  openHint: CSV, Excel oder ODS. Die Datei bleibt auf diesem Gerät.
  paste: Einfügen
  pasted: Eingefügte Tabelle
  pasteTitle: Tabelle einfügen
  pasteHint: Kopiere die Zellen aus einer Tabellenkalkulation, mit den Spaltennamen in der ersten Zeile.
  pasteExample: |-
    Größe; Gewicht; Tier
    24; 4,1; Katze
    55; 27; Hund
  usePasted: Tabelle verwenden
  builtIn:
    penguins:
      label: Pinguine
      name: Palmer-Pinguine
      about: Echte Pinguine, in der Antarktis vermessen von Kristen Gorman und der Palmer Station LTER. Veröffentlicht von Horst, Hill und Gorman (CC0). „Culmen“ ist die Oberkante des Schnabels.
    survey:
      label: Umfrage
      name: Eine erfundene Schulumfrage
      about: Ein Computer hat diese Jugendlichen erfunden. Ein Modell, das mit ihnen trainiert wird, ist für eine Gruppe viel schlechter. Trainiere es und finde mit dem Ergebnis pro Gruppe heraus, für welche und warum.
  size(rows, columns): "{rows, plural, one {# Zeile} other {# Zeilen}}, {columns, plural, one {# Spalte} other {# Spalten}}"
  roles:
    target:
      label: Vorhersagen
      hint: Die Spalte, die gelernt wird.
    across:
      label: Waagerecht
      hint: Die x-Achse der Karte.
    up:
      label: Senkrecht
      hint: Die y-Achse der Karte.
  reading: Die Tabelle wird gelesen …
  skipped(rows): "{rows, plural, one {# Zeile} other {# Zeilen}} übersprungen."
  madeUpName(number): Spalte {number}
  noTarget(rows, name): "{rows, plural, one {# Zeile} other {# Zeilen}} übersprungen: „{name}“ fehlt."
  notInLink: Der Link enthält deine Tabelle nicht. Schicke die Datei mit.
  putInLink:
    label: Tabelle in den Link packen
    hint: Alle, die den Link haben, können dann die ganze Datei lesen.
  cutShort: Die Tabelle in diesem Link ist beschädigt. Vielleicht wurde nur ein Teil des Links kopiert.
  notHere: Dieser Link nennt eine Tabelle, die nicht in diesem Browser gespeichert ist. Öffne die Datei, um sie zu verwenden.
  notFetched: Die Seite konnte ihren Teil für Tabellen nicht laden. Prüfe die Verbindung und versuche es noch einmal.
  refused(name, cause): "{name} wurde nicht geöffnet. {cause}."
  rows: Die Zeilen der Tabelle
  row: Zeile
  target: vorherzusagen
  gap: fehlt
  kinds:
    number: Zahl
    category: Kategorie
    unused: Ungenutzt
  kindOf(name): Art von {name}
  showing(shown, all, isPart): "{isPart, select, true {{shown, count} von {all, count} Zeilen} other {{all, plural, one {# Zeile} other {# Zeilen}}}}. Eine fehlende Zahl zählt als Median ihrer Spalte."
  showMore: Mehr zeigen
  howRead: Ändern, wie die Datei gelesen wird
  options:
    sheet:
      label: Blatt
      hint: Das Blatt der Arbeitsmappe, das verwendet wird.
    separator:
      label: Trennzeichen
      hint: Das Zeichen zwischen zwei Zellen.
    encoding:
      label: Kodierung
      hint: Probiere eine andere, wenn Buchstaben falsch aussehen.
    header:
      label: Namen in erster Zeile
      hint: Schalte das aus, wenn die erste Zeile Daten enthält.
    decimalComma:
      label: Dezimalkomma
      hint: "An: 1,200 bedeutet 1,2. Aus: Es bedeutet 1200."
    dayFirst:
      label: Tag zuerst
      hint: "An: 01/02/2024 liegt im Februar. Aus: im Januar."
    caseMatters:
      label: Groß/klein beachten
      hint: "An: AA und aa sind verschiedene Kategorien."
    naIsGap:
      label: NA heißt „fehlt“
      hint: Schalte das aus, wenn NA der Name einer Kategorie ist.
    ninesAreGaps:
      label: −9999 heißt „fehlt“
      hint: Schalte das aus, wenn solche Zahlen echte Werte sind.
  separators:
    ",": Komma
    ;: Semikolon
    "\t": Tabulator
    "|": Senkrechter Strich
    " ": Leerzeichen
  encodings:
    UTF-8: Unicode (UTF-8)
    windows-1252: Westeuropäisch
    windows-1250: Mitteleuropäisch
    windows-1251: Kyrillisch
    windows-1253: Griechisch
    windows-1254: Türkisch
    windows-1255: Hebräisch
    windows-1256: Arabisch
    windows-1257: Baltisch
    windows-874: Thai
    macintosh: Alter Mac
    Shift_JIS: Japanisch
    GBK: Chinesisch (vereinfacht)
    Big5: Chinesisch (traditionell)
    EUC-KR: Koreanisch
  trainFirst: Das erscheint, sobald das Modell trainiert und angehalten hat.
  newRow: Neue Zeile ausprobieren
  unknown: unbekannt
  answerFor(target): "Antwort des Modells für {target}: "
  testRows: Testzeilen
  trainingRows: Trainingszeilen
  importance: Welche Spalten wichtig sind
  importanceHint(rows, hasClasses): "{hasClasses, select, true {Um wie viele Prozentpunkte die Genauigkeit sinkt} other {Wie stark R² sinkt}}, wenn die Werte einer Spalte unter den {rows} gemischt werden. Ein langer Balken heißt, dass das Modell die Spalte braucht."
  groups: Ergebnis pro Gruppe
  groupBy: Gruppieren nach
  groupsHint(rows, hasClasses): "{hasClasses, select, true {Genauigkeit} other {Mittlerer Fehler}} bei den {rows} jeder Gruppe. Ein Modell, das für eine Gruppe viel schlechter ist, hat einen Bias."
  groupSize(rows, isFew): "{rows, plural, one {# Zeile} other {# Zeilen}}{isFew, select, true {: zu wenige für eine Aussage} other {}}"
  range(low, high): "{low} bis {high}"
  andMore(more): "Nicht gezeigt: {more, count} weitere."

survey:
  Year group: Jahrgang
  Gets to school by: Schulweg
  Favourite subject: Lieblingsfach
  Has a phone: Hat ein Handy
  Steps a day: Schritte pro Tag
  Hours of sleep: Stunden Schlaf
  Plays a sport: Treibt Sport
  Passed the fitness test: Fitnesstest bestanden
  Walking: Zu Fuß
  Bike: Fahrrad
  Bus: Bus
  Car: Auto
  Art: Kunst
  History: Geschichte
  Maths: Mathe
  Science: Naturwissenschaften
  Yes: Ja
  No: Nein

associator:
  title: Die Perzeptron-Regel als Gedächtnis
  intro: Bekommt jede Ausgabe ihr eigenes Neuron, dann lernt dieselbe Regel, auf ein Muster mit einem anderen zu antworten. Tippe auf Zellen, um zwischen +1 (gefüllt) und −1 zu wechseln. Bring ihr die Paare bei, verändere dann eine Eingabe und sieh, was zurückkommt.
  pairs: 1. Paare zum Lernen
  teach: 2. Beibringen
  recall: 3. Abrufen
  layout:
    label: Muster
    hint: Reihen aus acht Zellen oder kleine Bilder.
  layouts:
    row: 8 → 8
    grid: 5 × 5 → 5 × 5
  input(pair): Eingabe {pair}
  target(pair): Ziel {pair}
  cell(number): Zelle {number}
  addPair: Neues Paar
  removePair: Letztes entfernen
  practise:
    label: Mit Rauschen üben
    hint: Zeigt jede Eingabe auch mit je einer umgekehrten Zelle, für alle Zellen.
  learn: Paare lernen
  untaught: "Noch nichts gelernt: Jedes Gewicht ist 0."
  learnt(mistakes): "Gelernt. Falsche Ausgaben pro Durchlauf: {mistakes, list}."
  learntWithoutNoise: "Gelernt: Jedes Paar kommt richtig zurück. Aber manche verrauschten Kopien widersprechen sich. Eine umgekehrte Zelle kann also schon zu einer falschen Antwort führen."
  notLearnt(passes, mistakes): Nach {passes, count} Durchläufen noch {mistakes, plural, one {# falsche Ausgabe} other {# falsche Ausgaben}}. Eine Schicht kann in so vielen Durchläufen nicht alle diese Paare lernen.
  weights: Gewichte
  weightsSummary: "Die Gewichte: eine Zeile pro Ausgabe, eine Spalte pro Eingabe."
  inputAxis: Eingabe
  outputAxis: Ausgabe
  negative: Negativ
  positive: Positiv
  startFrom: Eingabe zu Beginn
  cue: Gegeben
  answer: Abgerufen
  flip: Zufällige Zelle umkehren
  mend: Zurücksetzen
  outcome(flipped, wrong, cells, pair): "{flipped, count} von {cells, count} Eingaben umgekehrt. {wrong, plural, =0 {Ziel {pair} kommt vollständig zurück.} one {# von {cells, count} Ausgaben weicht von Ziel {pair} ab.} other {# von {cells, count} Ausgaben weichen von Ziel {pair} ab.}}"

lessons:
  1-neuron:
    words:
      title: Ein Neuron
      summary: Was ein Neuron berechnet, wie es aus seinen Fehlern lernt und was es nicht lernen kann.
      prepare:
        - Die Lernenden müssen negative Zahlen multiplizieren und addieren können.
      misconceptions:
        - „Es merkt sich die Bilder.“ Es behält nur die Gewichte und liest Ziffern, die es nie gesehen hat.
        - „Jede Änderung ist eine Verbesserung.“ Eine Änderung hilft einem Punkt und kann einem anderen schaden.
        - „XOR braucht nur mehr Zeit.“ Es gibt keine passende Gerade. Sobald sich die Gewichte wiederholen, wiederholt sich auch alles danach.
    steps:
      draw:
        words:
          short: Zeichnen
          title: Diese Seite kann deine Handschrift lesen. Wie?
          intro:
            - Zeichne eine Ziffer von 0 bis 9. Die Seite verkleinert sie auf 784 Pixel, und jedes Pixel ist eine Zahl. Ein Programm, das *Modell*, gibt dann jeder möglichen Antwort einen Wert. So eine Antwort heißt *Label*. Der höchste Wert gewinnt. Diese Seite nennt den Wert *Güte* (englisch „goodness“).
          question: Woran erkennt das Modell deine Ziffer?
          options:
            - Jemand hat für jede Ziffer eine Regel geschrieben
            - Es multipliziert und addiert, mit Zahlen, die es gelernt hat
            - Es sucht in gespeicherten Bildern nach einem passenden
          tasks:
            - Zeichne ein paar Ziffern, groß und klein. Wenn du nicht zeichnen kannst, drücke „Beispiel“.
            - Beobachte die Werte. Finde eine Ziffer, bei der zwei Werte nah beieinander liegen.
          reveal:
            - Es gibt keine Regeln und keine gespeicherten Bilder. Das Modell besteht aus *Neuronen*, die multiplizieren und addieren. Seine Zahlen hat es aus Beispielen gelernt. Als Nächstes siehst du ein einzelnes Neuron, in das 2 Zahlen hineingehen statt 784.
          exercise: Zeichne oder beschreibe eine Ziffer, die für das Modell schwer ist. Warum ist sie schwer?
          answer: Individuelle Lösung. Schwere Ziffern liegen zwischen zwei Formen oder sehen anders aus als die Beispiele.
      sum:
        words:
          short: Summe
          title: Ein Neuron multipliziert und addiert
          intro:
            - Jeder Punkt auf dieser Karte hat zwei *Eingaben*, x₁ und x₂. Das Neuron multipliziert jede Eingabe mit einem *Gewicht*, w₁ oder w₂. Dann addiert es noch eine Zahl, seinen *Bias* b.
            - "> Summe = w₁ × x₁ + w₂ × x₂ + b"
            - Es sortiert Punkte in zwei *Klassen*. Ist die Summe 0 oder größer, ist seine *Ausgabe* +1, für Klasse 1 (orange). Sonst ist sie −1, für Klasse 0 (blau).
          question: Hier ist w₁ = 2, w₂ = 1 und b = −2. Wie groß ist die Summe für den Punkt (1; −1)?
          options:
            - −1
            - "1"
            - "3"
          tasks:
            - Wähle den Punkt (1; −1) und prüfe deine Summe.
            - Probiere die anderen Punkte. Welcher ist in Klasse 1?
          reveal:
            - 2 × 1 + 1 × (−1) − 2 = −1. Das ist kleiner als 0, also ist die Antwort Klasse 0. Der Hintergrund der Karte zeigt die Antwort des Neurons an jedem Ort.
          exercise: Berechne die Summe für den Punkt (3; −2). Zu welcher Klasse gehört er?
          answer: 2 × 3 + 1 × (−2) − 2 = 2, also Klasse 1.
      line:
        words:
          short: Gerade
          title: Lernen heißt, eine Gerade zu bewegen
          intro:
            - Die Orte, an denen die Summe genau 0 ist, bilden eine Gerade, die *Grenze*. Auf der einen Seite antwortet das Neuron mit Klasse 1, auf der anderen mit Klasse 0.
          question: Was passiert mit dem Neuron, wenn du die Gerade drehst?
          options:
            - Es bekommt mehr Eingaben
            - Nichts
            - Seine Gewichte ändern sich
          tasks:
            - Ziehe die beiden Griffe oder bewege sie mit den Pfeiltasten. Beobachte w₁, w₂ und b.
            - Bewege die Gerade, bis jeder Punkt auf der Seite mit seiner Farbe liegt.
          reveal:
            - Die Gewichte und der Bias sind die Gerade. Lernen heißt, Zahlen zu finden, mit denen die Gerade gut liegt. Genau das hast du eben von Hand getan.
          exercise: Notiere deine Werte für w₁, w₂ und b. Ist deine Gerade die einzige, die passt?
          answer: Meist sind beide Gewichte negativ, und b liegt nahe bei 0. In die Lücke passen viele Geraden.
      gates:
        words:
          short: UND, ODER
          title: Von UND zu ODER
          intro:
            - 1 soll Ja bedeuten und −1 Nein. Beim UND-Rätsel ist ein Punkt in Klasse 1, wenn beide Eingaben Ja sind. Bei ODER reicht ein Ja.
            - Dieses Neuron löst UND, aber bei ODER macht es Fehler.
          question: Mit welcher Änderung löst es ODER?
          options:
            - Ein kleinerer Bias
            - Ein größerer Bias
            - Beide Gewichte auf 0
          tasks:
            - Ändere nur den Bias, bis es bei ODER keine Fehler mehr gibt.
            - Ändere jetzt ein Gewicht. Wie bewegt sich die Gerade diesmal?
          reveal:
            - Ein größerer Bias erhöht jede Summe. Dann reicht ein Ja, um 0 zu erreichen. Der Bias verschiebt die Gerade, und ein Gewicht dreht sie.
          exercise: Beide Gewichte sind 1. Welche Werte für den Bias lösen ODER?
          answer: Von 0 bis knapp unter 2. Auf dem Regler 0 bis 1,5.
      mistakes:
        words:
          short: Fehler
          title: Ein Neuron kann selbst lernen
          intro:
            - Beim *Training* sieht das Neuron einen Punkt nach dem anderen, jeweils mit der richtigen Antwort, dem *Zielwert*. Dann kann es seine Gewichte ändern. Ein einzelnes Neuron, das so lernt, heißt *Perzeptron*.
          question: Was macht es bei einem Punkt, den es schon richtig einordnet?
          options:
            - Es bewegt die Gerade zu ihm hin
            - Es bewegt die Gerade von ihm weg
            - Nichts
          tasks:
            - Drücke „Schritt“, um ihm einen Punkt zu zeigen. Ein Ring markiert den Punkt, und eine gestrichelte Linie zeigt die alte Grenze. Ändern sich die Gewichte?
            - Drücke weiter, bis es keine Fehler mehr gibt.
          reveal:
            - Es lernt nur aus Fehlern. Nach jedem Fehler bewegt sich die Gerade so, dass dieser Punkt weniger falsch liegt. Das kann ein paar Runden dauern.
          exercise: Wie oft haben sich die Gewichte geändert? Welche Werte hatten sie am Ende?
          answer: Dreimal, in sechs Schritten. Am Ende ist w₁ = 1, w₂ = 1 und b = −1.
      rule:
        words:
          short: Die Regel
          title: Die Perzeptron-Regel
          intro:
            - Zuerst berechnet das Neuron im *Vorwärtslauf* seine Summe z und seine Ausgabe y. Den Zielwert nennen wir d. Dann ändert sich jedes Gewicht um
            - "> Δw = c × (d − y) × x"
            - Dabei ist x die Eingabe zu diesem Gewicht, und c = 0,5 bestimmt die Größe der Änderung. Für den Bias ist x immer 1.
          question: Der Zielwert d ist −1, die Ausgabe y ist +1, und x ist −1. Wie groß ist Δw?
          options:
            - −1
            - "+1"
            - "0"
          tasks:
            - Drücke „Nächster Fehler“. Rechne jede Zeile der Tabelle auf Papier nach.
            - Drücke weiter, bis es keine Fehler mehr gibt.
          reveal:
            - 0,5 × (−1 − 1) × (−1) = +1. Ist die Ausgabe richtig, dann ist d − y gleich 0, und nichts ändert sich. Wenn eine Gerade die Punkte trennen kann, findet diese Regel immer eine.
          exercise: Ein Gewicht ist 2. Es gilt c = 0,5; d = +1; y = −1 und x = −1. Wie groß ist das neue Gewicht?
          answer: Δw = 0,5 × 2 × (−1) = −1, also ist das neue Gewicht 1.
      logic:
        words:
          short: XOR
          title: Vier Punkte, drei Rätsel
          intro:
            - Hier ist ein drittes Rätsel. Bei *XOR* ist ein Punkt in Klasse 1, wenn genau eine seiner Eingaben Ja ist. „Trainieren“ wiederholt die Perzeptron-Regel für dich.
          question: Welche Rätsel kann das Perzeptron lernen?
          options:
            - Nur UND und ODER
            - Alle drei, aber XOR dauert viel länger
            - Alle drei, und zwar schnell
          tasks:
            - Trainiere es mit UND, dann mit ODER.
            - Trainiere es mit XOR und sieh dir die Tabelle der Gewichte an. Wohin würdest du die Gerade legen?
          reveal:
            - Bei XOR kehren die Gewichte zu früheren Werten zurück und wiederholen sich in einem *Zyklus*. Keine Gerade passt, also reicht ein Neuron nicht. Die nächste Lektion verbindet mehrere.
          exercise: Skizziere oder beschreibe die vier Punkte von XOR. Warum kann keine Gerade sie trennen?
          answer: Der Mittelpunkt liegt zwischen den beiden orangen Punkten und auch zwischen den beiden blauen. Er müsste auf beiden Seiten liegen.
  2-downhill:
    words:
      title: Bergab
      summary: Wie ein Netz lernt. Es misst, wie falsch es liegt, und bewegt jedes Gewicht bergab.
      prepare:
        - Die Lernenden müssen die Steigung eines Graphen kennen und brauchen einen Taschenrechner. Ableitungen sind nicht nötig.
      misconceptions:
        - „Eine höhere Lernrate ist immer schneller.“ Ab einer bestimmten Lernrate geht jeder Schritt zu weit, und der Verlust wächst.
        - „Ein gutes Modell hat den Verlust 0.“ Echte Punkte streuen, also bleibt etwas Verlust übrig.
        - „Backpropagation lässt das Netz rückwärts laufen.“ Nur die Gradienten laufen zurück, nicht die Eingaben.
    steps:
      loss:
        words:
          short: Verlust
          title: Eine Zahl sagt, wie falsch es liegt
          intro:
            - Ein *Neuron* multipliziert seine Eingabe x mit einem *Gewicht* und addiert einen *Bias*. Das Ergebnis ist seine *Vorhersage* für y.
            - Die Abweichung der Vorhersage vom richtigen y ist ein *Fehler*. Quadriere den Fehler jedes Punkts und bilde den Mittelwert. Das ist der *Verlust*.
          question: Wie klein kann der Verlust bei diesen Punkten werden?
          options:
            - Genau 0
            - Fast 0, aber nicht 0
            - Kleiner als 0
          tasks:
            - Ändere das Gewicht und den Bias. Beobachte die Fehler und den Verlust.
            - Bringe den Verlust unter 0,03.
          reveal:
            - Ein Quadrat ist nie negativ, und keine Gerade geht durch alle diese Punkte. Also bleibt der Verlust etwas über 0. *Training* ist die Suche nach dem kleinsten Verlust.
          exercise: Drei Punkte haben die Fehler 1, −2 und 1. Wie groß ist der Verlust?
          answer: (1 + 4 + 1) ÷ 3 = 2.
      gradient:
        words:
          short: Gradient
          title: Wo geht es nach unten?
          intro:
            - Diese Kurve zeigt den Verlust für jeden Wert des Gewichts. Die Kugel liegt beim aktuellen Gewicht. Die Steigung der Kurve unter der Kugel ist der *Gradient*.
          question: Der Gradient ist negativ. Wie muss sich das Gewicht ändern, damit der Verlust sinkt?
          options:
            - Es muss größer werden
            - Es muss kleiner werden
            - Es muss gleich bleiben
          tasks:
            - Drücke fünfmal „Ein Schritt“. Was passiert mit dem Gradienten?
            - Bewege die Kugel auf die andere Seite des Tals und mache wieder einen Schritt.
          reveal:
            - Das Gewicht bewegt sich immer entgegen seinem Gradienten. Unten im Tal ist die Kurve flacher, also werden die Schritte kleiner. Diese Methode heißt *Gradientenabstieg*.
          exercise: Skizziere oder beschreibe die Kurve. Wo ist der Gradient negativ, null und positiv?
          answer: Links vom Tiefpunkt negativ, im Tiefpunkt null und rechts davon positiv.
      rates:
        words:
          short: Lernrate
          title: Wie groß soll ein Schritt sein?
          intro:
            - Die *Lernrate* bestimmt die Größe jedes Schritts.
            - "> neues Gewicht = Gewicht − Lernrate × Gradient"
            - Diese Karte zeigt den Verlust für Gewicht und Bias zusammen. Das Tal liegt in der Mitte der Ringe.
          question: Jeder Lauf hat 30 Schritte. Welche Lernrate endet mit dem kleinsten Verlust?
          options:
            - Die kleinste
            - Die mittlere
            - Die größte
          tasks:
            - Trainiere mit jeder der drei Lernraten.
            - Vergleiche die Wege und den Verlust am Ende.
          reveal:
            - Mit der kleinsten Lernrate ist die Kugel nach 30 Schritten noch unterwegs. Mit der größten springt jeder Schritt über das Tal und landet weiter oben. Die mittlere Lernrate erreicht den tiefsten Punkt.
          exercise: Notiere für jede Lernrate den Verlust am Ende. Bei welcher gehen die Schritte zu weit?
          answer: Über 0,5; unter 0,02; über 10. Bei der größten gehen die Schritte zu weit.
      hidden:
        words:
          short: Schichten
          title: Mehr als ein Neuron
          intro:
            - Jetzt sollen Punkte in zwei *Klassen* sortiert werden. Dieses Rätsel heißt *XOR*, und keine gerade *Grenze* kann seine Klassen trennen.
            - In einem *Netz* geben Neuronen ihre Ergebnisse an andere Neuronen weiter. Die in der Mitte bilden eine *verdeckte Schicht*. Jedes verdeckte Neuron gibt seine Summe weiter, oder 0, wenn die Summe negativ ist. Diese Regel ist seine *Aktivierung* und heißt *ReLU*.
          question: Jedes Neuron hat eine Gerade. Können vier verdeckte Neuronen zusammen XOR lösen?
          options:
            - Nein, Geraden ergeben zusammen nur eine Gerade
            - Ja, sie können eine Grenze mit Ecken bilden
          tasks:
            - Trainiere mit 0 verdeckten Neuronen und dann mit 4.
            - Jedes kleine Quadrat zeigt, wo ein Neuron aktiv ist. Vergleiche die Quadrate mit der Karte.
          reveal:
            - ReLU schaltet jedes verdeckte Neuron auf einer Seite seiner Geraden aus. Die letzten Neuronen, die *Ausgaben*, addieren diese Teile zu einer Grenze mit Ecken. Der Gradientenabstieg hat alle Gewichte gefunden.
          exercise: Wie viele der vier Punkte sind mit 0 verdeckten Neuronen richtig, und wie viele mit 4?
          answer: Höchstens drei, dann alle vier.
      backward:
        words:
          short: Rückwärts
          title: Gradienten für jede Schicht
          intro:
            - Zuerst fließen die Zahlen von den Eingaben zu den Ausgaben. Das ist der *Vorwärtslauf*. Dann braucht jedes Gewicht seinen Gradienten, auch in einer verdeckten Schicht. Meist berechnet man die Gradienten mit *Backpropagation*.
            - Dabei bekommt jedes Neuron eine Zahl δ (Delta). Sie sagt, wie schnell der Verlust steigt, wenn die Summe dieses Neurons steigt.
          question: Welche Neuronen bekommen ihr δ zuerst?
          options:
            - Die neben den Eingaben
            - Die Ausgaben
            - Alle gleichzeitig
          tasks:
            - Drücke „Schritt“ und sieh zu, wie das Netz aus einem Punkt lernt.
            - Wähle „Gradienten“, um die zweite Hälfte noch einmal zu sehen.
          reveal:
            - Nur die Ausgaben lassen sich mit der richtigen Antwort vergleichen, also kommen sie zuerst. Dann gibt jede Schicht ihr δ über dieselben Gewichte zurück.
          exercise: Warum kann ein verdecktes Neuron sein δ nicht allein bestimmen?
          answer: Es hat keine eigene richtige Antwort. Es wirkt nur über die späteren Schichten auf den Verlust.
      by-hand:
        words:
          short: Von Hand
          title: Backpropagation von Hand
          intro:
            - Die Eingabe x = 0,5 wird mit dem Gewicht 2 multipliziert, also gibt das verdeckte Neuron 1 aus. Das wird mit dem Gewicht 0,5 multipliziert, also ist die Vorhersage 0,5. Die richtige Antwort, der *Zielwert*, ist −0,5.
            - "> δ der Ausgabe = 2 × (Vorhersage − Zielwert)"
            - "> verdecktes δ = Gewicht dazwischen × δ der Ausgabe"
            - "> Gradient eines Gewichts = δ seines Neurons × seine Eingabe"
          question: Wende die drei Formeln der Reihe nach an. Wie groß ist der Gradient des ersten Gewichts?
          options:
            - "0,5"
            - "1"
            - "2"
          tasks:
            - Drücke einmal „Schritt“ und suche deine drei Zahlen. Dort ist z eine Summe und y eine Ausgabe.
            - Die Seite multipliziert auch mit der Steigung der Aktivierung, die hier 1 ist. Ist der Verlust gesunken?
          reveal:
            - Das δ der Ausgabe ist 2 × 1 = 2. Das verdeckte δ ist 0,5 × 2 = 1. Der Gradient ist 1 × 0,5 = 0,5. Große Netze tun dasselbe für Milliarden von Gewichten.
          exercise: Die Lernrate ist 0,1. Berechne beide neuen Gewichte.
          answer: "Erstes Gewicht: 2 − 0,1 × 0,5 = 1,95. Zweites Gewicht: 0,5 − 0,1 × 2 × 1 = 0,3."
  3-matrix:
    words:
      title: Eine Matrix
      summary: Forward-Forward, eine andere Art zu lernen. Eine einzige Tabelle von Gewichten löst XOR, folgt einer Spirale und liest Ziffern.
      prepare:
        - Die Schritte 6 und 8 laden 11 MB Ziffern herunter. Lassen Sie bei schwachem WLAN gleich beim Ankommen in Schritt 6 „Trainieren“ drücken.
      misconceptions:
        - „Das Label ist eine Eingabe, also schummelt es.“ Im Test erfährt es das richtige Label nie. Es probiert alle aus.
        - „Die Knicke kommen vom Quadrieren.“ Ohne die Aktivierung ist die Grenze eine Gerade.
        - „Die Güte ist eine Wahrscheinlichkeit.“ Sie ist eine Bewertung. Die höchste gewinnt.
    steps:
      label:
        words:
          short: Label
          title: Das Label ist eine Eingabe
          intro:
            - Ein *Neuron* multipliziert jede *Eingabe* mit einem *Gewicht* und addiert die Produkte zu seinem *Bias*. Hier ist jede Zeile ein Neuron. So eine Tabelle von Gewichten heißt *Matrix*.
            - Jeder Punkt hat die Eingaben x₁ und x₂ und gehört zu Klasse 0 oder Klasse 1. Diese Zahl ist sein *Label*. Normalerweise ist das Label die Antwort. Beim Lernen mit *Forward-Forward* ist es eine weitere Eingabe.
          question: Neuron 1 hat für das Label das Gewicht 2. Das Label wechselt von 0 auf 1. Was passiert mit der Summe?
          options:
            - Sie verdoppelt sich
            - Sie steigt um 2
            - Nichts
          tasks:
            - Wechsle das Label zwischen 0 und 1 und beobachte die Summen.
            - Probiere einen anderen Punkt. Ändern sich die Summen um dieselben Werte?
          reveal:
            - Das Label wird wie jede Eingabe mit seinem Gewicht multipliziert. Derselbe Punkt ergibt also mit verschiedenen Labels verschiedene Summen. Die Matrix kann jetzt eine neue Frage beantworten. Sie lautet „Passen dieser Punkt und dieses Label zusammen?“
          exercise: Berechne die Summe von Neuron 1 für den Punkt (3; −1) mit Label 1.
          answer: 1 × 3 + 1 × (−1) + 2 × 1 − 1 = 3.
      goodness:
        words:
          short: Güte
          title: Die Güte sagt, wie gut beide passen
          intro:
            - Die *Ausgabe* eines Neurons ist seine Summe, oder 0, wenn die Summe negativ ist. Quadriere die Ausgaben und addiere sie. Das Ergebnis ist die *Güte*. Eine hohe Güte bedeutet, dass Punkt und Label zusammenpassen.
          question: Ein neuer Punkt hat noch kein Label. Wie kann die Matrix seine Klasse finden?
          options:
            - Sie übernimmt die Klasse des nächsten Punkts
            - Sie probiert jedes Label und nimmt das beste
            - Gar nicht
          tasks:
            - Wähle den Punkt (1; 1). Notiere seine Güte mit Label 0 und mit Label 1.
            - Mache dasselbe für (−1; −1). Welches Label gewinnt jeweils?
          reveal:
            - Sie probiert jedes Label und antwortet mit dem, das die höchste Güte hat. Bei (1; 1) gewinnt Label 1 mit 9 zu 1. Bei (−1; −1) gewinnt Label 0 mit 16 zu 4.
          exercise: Mit Label 0 hat ein Punkt die Ausgaben 3 und 1. Mit Label 1 sind es 0 und 2. Welches Label gewinnt?
          answer: Label 0. Seine Güte ist 9 + 1 = 10, die andere 0 + 4 = 4.
      training:
        words:
          short: Training
          title: Training ändert die Güte
          intro:
            - Diese Matrix beginnt mit zufälligen Gewichten. Das *Training* zeigt ihr jeden Punkt zweimal, mit dem richtigen und mit einem falschen Label, und ändert die Gewichte ein wenig.
            - Der Fachartikel, der die Methode vorgestellt hat, nennt das *gute Daten* und *schlechte Daten*.
          question: Was soll das Training mit der Güte bei einem falschen Label tun?
          options:
            - Sie senken
            - Sie erhöhen
            - Sie so lassen
          tasks:
            - Trainiere und beobachte die beiden Gruppen von Säulen im Diagramm.
            - Der Hintergrund der Karte zeigt, welches Label an jedem Ort gewinnt. Die *Grenze* liegt dort, wo das wechselt. Ist ein Punkt falsch?
          reveal:
            - Das Training erhöht die Güte mit dem richtigen Label und senkt sie mit einem falschen. Am Ende liegen die Gruppen auf verschiedenen Seiten einer festen Schwelle θ (Theta). Also gewinnt das richtige Label.
          exercise: Beschreibe die beiden Gruppen von Säulen vor und nach dem Training.
          answer: Zuerst überlappen sie sich. Am Ende liegen die richtigen Labels über θ und die falschen darunter.
      xor:
        words:
          short: XOR
          title: XOR mit einer Matrix
          intro:
            - Dieses Rätsel heißt *XOR*. Keine Gerade kann seine Klassen trennen. Die hohlen Punkte sind *Testpunkte*. Sie kommen nicht ins Training und prüfen das Ergebnis.
            - Die Regel, die aus einer negativen Summe 0 macht, ist eine *Aktivierung*. Sie heißt *ReLU*.
          question: Auch ohne die Aktivierung werden die Summen quadriert. Reicht das für XOR?
          options:
            - Ja, Quadrate ergeben Kurven
            - Ja, aber die Matrix lernt langsamer
            - Nein, die Grenze ist gerade
          tasks:
            - Trainiere mit eingeschalteter Aktivierung.
            - Schalte sie aus und trainiere noch einmal.
          reveal:
            - Das Label addiert zu jeder Summe s nur einen festen Wert k. Die Quadrate für die beiden Labels unterscheiden sich also um
            - "> (s + k)² − s² = 2ks + k²"
            - Das s² fällt weg, und der Rest ergibt eine Gerade. Mit ReLU fällt es nicht mehr weg.
          exercise: Multipliziere (s + 3)² − s² aus. Welche Form hat der Graph?
          answer: 6s + 9, eine Gerade.
      spiral:
        words:
          short: Spirale
          title: Wie viele Neuronen braucht eine Spirale?
          intro:
            - Jedes Neuron gibt der Matrix eine weitere Zeile und kann der Grenze einen weiteren Knick geben. (Der Fachartikel nennt diese Neuronen Ausgaben.) Die *Genauigkeit* ist der Anteil der Punkte, die das richtige Label bekommen.
          question: Was ist hier die kleinste Anzahl von Neuronen, mit der über 95 % richtig sind?
          options:
            - "2"
            - "8"
            - Hunderte
          tasks:
            - Trainiere mit 2 Neuronen, dann mit 8, dann mit 32.
            - Vergleiche die Testgenauigkeiten.
          reveal:
            - Hier reichen 8 Neuronen. Jedes hat drei Gewichte und einen Bias, also steckt die ganze Spirale in 32 Zahlen. Schwierigere Formen brauchen mehr Neuronen.
          exercise: Notiere die Testgenauigkeit mit 2 Neuronen und mit 8.
          answer: Unter 80 % und über 95 %.
      digits:
        words:
          short: Ziffern
          title: 60.000 Ziffern in Sekunden
          intro:
            - "*MNIST* ist eine Sammlung handgeschriebener Ziffern. Jede hat 784 Pixel. Die Matrix hat jetzt also 784 Eingaben für das Bild und zehn Labels zum Probieren. Sonst ist nichts neu."
            - Sie trainiert mit 60.000 Ziffern, auf diesem Gerät. Dann wird sie mit 10.000 anderen getestet.
          question: Wie viele von 100 Ziffern, die sie nie gesehen hat, wird sie falsch lesen?
          options:
            - 1 oder 2
            - Etwa 20
            - Etwa 50
          tasks:
            - Trainiere. Lies den Fehler ab, also den Anteil der falschen Antworten, und die Trainingszeit.
            - Jede Kachel zeigt die Gewichte eines Neurons als Bild. Suche nach Teilen von Ziffern.
          reveal:
            - Eine einzige Matrix mit 128 Neuronen liest 98 oder 99 von 100 richtig. Niemand hat ihr gesagt, was eine Schleife oder ein Strich ist.
          exercise: Notiere deinen Fehler und deine Trainingszeit. Wie viele der 10.000 waren falsch?
          answer: Unter 3 %, also weniger als 300. Die Zeit hängt vom Gerät ab.
      truth:
        words:
          short: Fakten
          title: Was stimmt und was nicht
          intro:
            - Die meisten Netze haben mehrere *Schichten* von Neuronen und lernen mit *Backpropagation*. Hier kannst du dieses Verfahren mit Forward-Forward vergleichen.
            - Der *Verlust* sagt, wie falsch ein Netz liegt. Der *Gradient* eines Gewichts sagt, in welche Richtung man es ändern muss, damit der Verlust sinkt.
          question: Welche Aussage über Forward-Forward stimmt?
          options:
            - Es schickt keine Fehler durch die Schichten zurück
            - Es braucht keine Gradienten
            - Es ist immer besser als Backpropagation
          tasks:
            - Drücke „Schritt“ und sieh zu, wie beide Netze aus einem Punkt lernen.
            - Welches schickt etwas zurück?
          reveal:
            - Bei Forward-Forward lernt jede Schicht aus ihrem eigenen Verlust. Aber es folgt trotzdem Gradienten, seine Neuronen wirken wie eine gewöhnliche verdeckte Schicht, und es muss jedes Label probieren. Im Fachartikel war Backpropagation bei Fotos besser.
          exercise: Eine Schlagzeile lautet „Neue KI lernt ohne Gradienten“. Korrigiere sie.
          answer: Das Verfahren folgt sehr wohl Gradienten. Es schickt nur keine Fehler durch die Schichten zurück.
      chip:
        words:
          short: Chip
          title: Eine Matrix auf einem ungenauen Chip
          intro:
            - Ein *analoger Chip* multipliziert mit sehr wenig Energie, aber nicht exakt. Er speichert Gewichte in Zellen, die nur wenige verschiedene Werte annehmen, die Stufen. Hier liest eine trainierte Matrix Ziffern auf einem simulierten Chip.
          question: Wie viele Ziffern liest sie mit nur 8 Stufen pro Zelle noch richtig?
          options:
            - Über 90 %
            - Etwa die Hälfte
            - Etwa 10 %
          tasks:
            - Senke „Stufen“ von 16 auf 8 und dann noch weiter.
            - Geh zurück auf 16 und erhöhe „Rauschen“, bis die Genauigkeit unter 80 % liegt.
          reveal:
            - Kleine Fehler in vielen Gewichten gleichen sich meist aus, große aber nicht. Forschende hoffen, dass Forward-Forward auf solchen Chips auch lernen könnte, weil es keinen exakten Rückwärtslauf braucht. Das testet diese Seite nicht.
          exercise: Bei welchem Rauschen fällt die Genauigkeit zum ersten Mal unter 80 %?
          answer: Bei 20 %.
  4-data:
    words:
      title: Daten
      summary: Wann man einem Ergebnis trauen kann. Testdaten, Überanpassung, eine irreführende Genauigkeit und ein Modell, das zu einer Gruppe unfair ist.
      prepare:
        - Erfassen Sie für Schritt 6 vorab eine Umfrage in einer Tabellenkalkulation, mit einer Zeile pro Person und etwa fünf Fragen, darunter einige Ja-Nein-Fragen. Lassen Sie Namen und Privates weg. Geben Sie den Lernenden die Datei.
        - Der Zusatzschritt lädt 11 MB Ziffern herunter.
      misconceptions:
        - „Das Ziel sind 100 % bei den Trainingsdaten.“ Nur das Ergebnis bei neuen Daten zählt.
        - „Ein Computer kann nicht unfair sein.“ Ein Modell ist für jede Gruppe nur so gut wie seine Daten über sie.
        - „Diese Spalte ist wichtig, also ist sie die Ursache.“ Das Modell findet Muster, keine Ursachen.
    steps:
      test:
        words:
          short: Test
          title: Halte Daten für einen Test zurück
          intro:
            - Ein *Modell* ist ein Programm, das aus Beispielen lernt. Dieses hier sortiert Punkte in zwei *Klassen*. Es lernt nur aus den gefüllten Punkten, den *Trainingsdaten*. Die hohlen Punkte sind *Testdaten*, die es dabei nie sieht.
            - Die *Genauigkeit* ist der Anteil der Punkte, die es richtig einordnet.
          question: Welche Genauigkeit ist nach dem Training höher?
          options:
            - Die bei den Trainingsdaten
            - Die bei den Testdaten
            - Sie müssen gleich sein
          tasks:
            - Trainiere. Der Hintergrund zeigt die Antwort des Modells an jedem Ort, und die *Grenze* zeigt, wo sie wechselt.
            - Vergleiche die Trainingsgenauigkeit mit der Testgenauigkeit.
          reveal:
            - Ein Modell ist meist besser bei Punkten, die es gesehen hat, so wie jemand, der die Klassenarbeit schon kennt. Nur die Testgenauigkeit sagt dir, wie gut es bei neuen Punkten sein wird.
          exercise: Notiere beide Genauigkeiten. Welche würdest du einem Kunden nennen, und warum?
          answer: Die Testgenauigkeit, die niedriger ist. Die Punkte des Kunden sind für das Modell neu.
      overfitting:
        words:
          short: Überanpassung
          title: Ist ein größeres Modell besser?
          intro:
            - Das Modell besteht aus kleinen Teilen, den *Neuronen*. Mit mehr Neuronen kann seine Grenze mehr Knicke haben. Diese Punkte enthalten *Rauschen*. Das heißt, der Zufall hat sie verschoben, manche auf die falsche Seite.
          question: Du gehst von 2 Neuronen auf 128. Was passiert mit den beiden Genauigkeiten?
          options:
            - Beide steigen
            - Beide sinken
            - Im Training steigt sie, im Test sinkt sie
          tasks:
            - Trainiere mit 2 Neuronen und notiere beide Genauigkeiten.
            - Trainiere mit 128. Vergleiche die Genauigkeiten und die Grenzen.
          reveal:
            - Das große Modell biegt seine Grenze um einzelne Punkte herum. Es hat das Rauschen gelernt, das bei neuen Punkten anders sein wird. Das heißt *Überanpassung* (englisch „overfitting“).
          exercise: Wie zeigen die beiden Genauigkeiten die Überanpassung? Skizziere beide Grenzen, wenn du kannst.
          answer: Mit 128 Neuronen liegt die Trainingsgenauigkeit weit über der Testgenauigkeit. Diese Grenze hat viele Knicke.
      regularisation:
        words:
          short: Zerfall
          title: Halte die Gewichte klein
          intro:
            - Die Zahlen, die ein Modell lernt, sind seine *Gewichte*. Scharfe Knicke brauchen große Gewichte. Der *Gewichtszerfall* verkleinert bei jedem Trainingsschritt jedes Gewicht ein wenig.
          question: Du bleibst bei 128 Neuronen und setzt den Gewichtszerfall auf 1. Was passiert mit den beiden Genauigkeiten?
          options:
            - Im Training sinkt sie, im Test steigt sie
            - Beide steigen
            - Beide sinken
          tasks:
            - Trainiere mit dem Gewichtszerfall 0, dann mit 0,1 und dann mit 1.
            - Vergleiche die Grenzen und die Genauigkeiten.
          reveal:
            - Mit etwas Zerfall ist die Grenze glatter und folgt dem Rauschen nicht. Ein Modell so einzuschränken, heißt *Regularisierung*. Zu viel davon würde auch ein echtes Muster glätten.
          exercise: Notiere die Testgenauigkeit für den Zerfall 0 und für 1. Welches Modell würdest du verwenden?
          answer: Etwa 83 % und 91 %. Das zweite, obwohl seine Trainingsgenauigkeit niedriger ist.
      commonest:
        words:
          short: Eine Falle
          title: Sind 75 % ein gutes Ergebnis?
          intro:
            - Hier ist eine erfundene Umfrage unter 600 Jugendlichen. Das Modell sieht den Jahrgang einer Person und wie viele Stunden sie schläft. Es soll sagen, ob sie ein Handy hat. Die meisten haben eins.
            - Die *Konfusionsmatrix* zählt seine Antworten, mit einer Zeile für jede richtige Klasse.
          question: Etwa 75 % seiner Antworten sind richtig. Wie viele der Jugendlichen ohne Handy findet es?
          options:
            - Etwa 75 % von ihnen
            - Etwa die Hälfte
            - Keine
          tasks:
            - Trainiere und lies die Genauigkeit ab.
            - Lies die Zeile für „Nein“. Was hat das Modell bei diesen Jugendlichen geantwortet?
          reveal:
            - Es antwortet bei allen mit „Ja“ und hat sonst nichts gelernt. Vergleiche ein Ergebnis immer mit dem Raten der *häufigsten Klasse*, und sieh dir jede Klasse einzeln an.
          exercise: Eine von 100 Personen hat eine Krankheit. Ein Test sagt immer „gesund“. Wie hoch ist seine Genauigkeit? Ist er nützlich?
          answer: 99 %, aber er findet keine kranke Person.
      bias:
        words:
          short: Bias
          title: Gut für wen?
          intro:
            - Jetzt nutzt das Modell alle Spalten der Umfrage, um vorherzusagen, wer einen Fitnesstest besteht. Die nützlichste Spalte ist „Schritte pro Tag“. Diese Zahl lesen die Jugendlichen von ihrem Handy ab.
          question: Bei wem macht das Modell mehr Fehler?
          options:
            - Bei Jugendlichen mit Handy
            - Bei Jugendlichen ohne Handy
            - Es ist bei allen gleich
          tasks:
            - Trainiere. Gruppiere dann das Ergebnis nach „Hat ein Handy“.
            - Sieh dir die Zeilen an. Was fehlt bei manchen Jugendlichen?
          reveal:
            - Jugendliche ohne Handy haben keine Schrittzahl, deshalb ist das Modell für sie viel schlechter. Das Gesamtergebnis verbirgt das. So eine Benachteiligung heißt *Bias* (Verzerrung). Hier kommt sie daher, wie die Daten gesammelt wurden.
          exercise: Die Schule will mit diesem Modell ein Sportteam auswählen. Wem schadet das? Wie würdest du das Problem lösen?
          answer: Jugendlichen ohne Handy. Allen einen Schrittzähler leihen, die Daten neu sammeln und jede Gruppe prüfen.
      survey:
        words:
          short: Eure Umfrage
          title: Eure eigene Umfrage
          intro:
            - Nimm jetzt eine Tabelle über dich und deine Klasse. Sie bleibt auf diesem Gerät. Wenn du keine hast, nimm die Umfrage oder die Pinguine.
            - Bei wenigen Zeilen nutzt die Seite *Kreuzvalidierung*. Sie trainiert fünfmal und testet jedes Mal mit einem anderen Fünftel der Zeilen.
          question: Ein Modell liegt bei 70 % von 30 Zeilen richtig. Wie sicher ist dieses Ergebnis?
          options:
            - Es ist exakt
            - Bei neuen Zeilen könnten es leicht 55 % oder 80 % sein
          tasks:
            - Öffne deine Tabelle oder füge sie ein. Wähle zum Vorhersagen eine Spalte mit Wörtern, etwa Ja oder Nein, und trainiere.
            - Ist das Modell klar besser als Raten? Welche Spalten sind wichtig?
            - Versuche, eine andere Spalte vorherzusagen.
          reveal:
            - Bei 30 Zeilen macht eine Zeile über 3 % des Ergebnisses aus, der Zufall spielt also eine große Rolle. „Nicht besser als Raten“ ist ein ehrliches Ergebnis. Und eine Spalte, die bei einer Vorhersage hilft, muss nicht die Ursache sein.
          exercise: Was hast du vorhergesagt? Nenne das Ergebnis, vergleiche es mit Raten und sage, ob du ihm traust.
          answer: Individuelle Lösung. Erwartet werden ein Ergebnis bei ungesehenen Zeilen, ein Vergleich mit Raten und die Anzahl der Zeilen.
      moved:
        words:
          short: Ziffern
          title: "Ziffern: trainieren, stören, reparieren"
          intro:
            - Dieses Modell lernt aus 60.000 handgeschriebenen Ziffern. Alle liegen in der Mitte des Bildes.
          question: Du schiebst jede Testziffer um drei Pixel zur Seite. Was passiert mit den Fehlern?
          options:
            - Etwa so viele wie vorher
            - Ein paar mehr
            - Mehr als fünfmal so viele
          tasks:
            - Trainiere und verschiebe dann die Testziffern um 3 Pixel.
            - Schalte „Jitter“ ein, trainiere noch einmal und vergleiche.
          reveal:
            - Ein Modell kennt nur, was seine Trainingsdaten ihm gezeigt haben. *Jitter* schiebt die Trainingsziffern hin und her, und das behebt einen großen Teil der Fehler.
          exercise: Notiere den Fehler bei den verschobenen Ziffern, ohne und mit Jitter. Warum hilft Jitter?
          answer: Jitter halbiert ihn mindestens. Das Modell hat jetzt auch mit Ziffern trainiert, die nicht in der Mitte liegen.
  5-recogniser:
    words:
      title: Deine Erkennung
      summary: Ein kleines Projekt. Planen, Zeichnungen sammeln, ein Modell trainieren, mit anderen testen, verbessern und berichten.
      prepare:
        - Die Lernenden arbeiten zu zweit und tauschen in Schritt 4 die Geräte. Ein Touchscreen hilft, aber eine Maus genügt.
        - Auf einem gemeinsam genutzten Computer kann noch das Projekt der vorigen Person offen sein. Drücken Sie in Schritt 1 „Neues Projekt“.
      misconceptions:
        - „Bei mir klappt es, also klappt es.“ Das Modell hat nur den Zeichenstil einer Person gesehen.
        - „Mehr Kopien derselben Zeichnung helfen.“ Vielfalt hilft. Kopien bringen nichts Neues.
        - „Ich kann mit den Testzeichnungen trainieren.“ Dann sind sie kein Test mehr. Man braucht neue.
    steps:
      plan:
        words:
          short: Planen
          title: Was soll es erkennen?
          intro:
            - Du baust ein *Modell*, also ein Programm, das aus Beispielen lernt. Es wird Symbole benennen, die du zeichnest. Jede Art von Symbol ist eine *Klasse*.
            - Bevor das Modell eine Zeichnung sieht, zentriert die Seite sie und bringt sie auf eine feste Größe.
          question: Welche zwei Klassen kann es nicht unterscheiden?
          options:
            - Einen Kreis und ein Dreieck
            - Einen kleinen und einen großen Kreis
            - Ein Plus und ein Minus
          tasks:
            - Wähle drei einfache Symbole, etwa einen Kreis, ein Dreieck und ein Quadrat.
            - Drücke „Neue Klasse“ und gib die drei Namen ein.
          reveal:
            - Auf dieselbe Größe gebracht, sind ein kleiner und ein großer Kreis dasselbe Bild. Klassen müssen sich in der Form unterscheiden, nicht in Größe oder Lage.
          exercise: Skizziere oder beschreibe deine Symbole. Welche zwei wird das Modell wohl verwechseln?
          answer: Individuelle Lösung. Am ehesten Symbole, bei denen die meisten Striche gleich sind.
      collect:
        words:
          short: Sammeln
          title: Sammle Beispiele
          intro:
            - Das Modell lernt nur aus deinen Zeichnungen, seinen *Trainingsdaten*. Jede braucht ein *Label*, den Namen ihrer Klasse.
          question: Aus welchen fünf Beispielen eines Symbols lernt es am meisten?
          options:
            - Aus fünf genau gleichen
            - Aus fünf etwas verschiedenen
          tasks:
            - Zeichne ein Symbol. Drücke unter „Zeichnung behalten als“ seinen Namen.
            - Sammle fünf pro Klasse. Zeichne manche breit, manche schmal und manche schräg.
          reveal:
            - Andere zeichnen nicht genau wie du. Vielfältige Beispiele zeigen dem Modell, welche Unterschiede nicht wichtig sind.
          exercise: Wie viele Beispiele hast du pro Klasse? Wie hast du sie abgewandelt?
          answer: Etwa fünf pro Klasse, überall gleich viele, mit verschiedener Breite, Neigung oder Zeichenweise.
      train:
        words:
          short: Training
          title: Probiere dein Modell aus
          intro:
            - Beim *Training* passt das Modell seine Zahlen an, die *Gewichte*, bis es deinen Beispielen die richtigen Labels gibt. Diese Seite trainiert es nach jeder Zeichnung neu, die du behältst.
          question: Du zeichnest eines deiner Symbole noch einmal, halb so groß. Erkennt das Modell es?
          options:
            - Ja, meistens
            - Nein, es kennt nur genau diese Zeichnungen
          tasks:
            - Zeichne jedes Symbol noch einmal und lies die Antwort. Drücke dazwischen „Leeren“.
            - Probiere kleine Symbole, schräge Symbole und ein Gekritzel.
          reveal:
            - Das Modell hat ein Muster gelernt. Deshalb kann es Zeichnungen benennen, die es nie gesehen hat. Das heißt *Generalisierung*. Passt keine Klasse gut genug, antwortet es „Nichts davon“.
          exercise: Beschreibe eine neue Zeichnung, die es richtig benannt hat, und eine, bei der es sich geirrt hat.
          answer: Individuelle Lösung. Meist irrt es sich bei Zeichnungen, die keinem seiner Beispiele ähneln.
      friend:
        words:
          short: Test
          title: Teste es mit einer anderen Person
          intro:
            - "*Testdaten* kommen nicht ins Training. Sie dienen nur dazu, das Modell zu bewerten. Die *Genauigkeit* ist der Anteil der Testzeichnungen, die es richtig benennt."
          question: Welche Zeichnungen ergeben das fairste Ergebnis?
          options:
            - Die aus dem Training
            - Neue von dir
            - Neue von einer anderen Person
          tasks:
            - Wähle unter „Neue Zeichnungen zum“ die Option „Testen“.
            - Lass eine andere Person jedes Symbol viermal zeichnen, und behalte jede Zeichnung.
            - Lies das Ergebnis ab. Die Tabelle zählt die Antworten für jede richtige Klasse.
          reveal:
            - Andere Menschen werden das Modell benutzen, also teste es mit anderen Menschen. Die Tabelle ist eine *Konfusionsmatrix*. Sie zeigt, welche Klassen verwechselt werden.
          exercise: Notiere die Genauigkeit und die Anzahl der Testzeichnungen. Welche Klasse war am schwächsten?
          answer: Individuelle Lösung, etwa 10 von 12, also 83 %. Erwartet werden beide Zahlen.
      improve:
        words:
          short: Verbessern
          title: Verbessere die Daten
          intro:
            - Sieh dir die Testzeichnungen an, die das Modell falsch benannt hat. Was ist an ihnen anders als an deinen Beispielen? Waren alle richtig, dann bitte die andere Person um unordentlichere.
          question: Wie verbesserst du das Ergebnis auf ehrliche Weise?
          options:
            - Neue Trainingszeichnungen im fehlenden Stil hinzufügen
            - Mit den Testzeichnungen trainieren
            - Die falsch benannten Testzeichnungen löschen
          tasks:
            - Wähle bei „Neue Zeichnungen zum“ die Option „Trainieren“. Füge fünf Zeichnungen in dem Stil hinzu, bei dem es falsch lag.
            - Lies das Ergebnis noch einmal ab. Hat es sich geändert?
          reveal:
            - Bessere Trainingsdaten können ein besseres Modell ergeben. Die anderen beiden Wege lassen das Ergebnis nur besser aussehen. Du hast deine Änderung anhand des Tests gewählt. Eine letzte Prüfung braucht deshalb neue Testzeichnungen.
          exercise: Was hast du hinzugefügt? Notiere die Genauigkeit vorher und nachher.
          answer: Individuelle Lösung. Die Genauigkeit steigt vielleicht nicht. Das zu sagen, ist eine gute Antwort.
      report:
        words:
          short: Bericht
          title: Berichte, was du herausgefunden hast
          intro:
            - Ein guter Bericht sagt, was das Modell tut, aus welchen Daten es gelernt hat, wie es getestet wurde und wo es versagt.
          question: Ein Modell benennt 12 von 12 Testzeichnungen richtig. Was kannst du behaupten?
          options:
            - Es liegt immer richtig
            - Es war bei 12 Zeichnungen dieser Personen gut
            - Es versteht die Symbole
          tasks:
            - Wähle „Testen“ und gib den Spitznamen einer neuen Person ein. Bitte sie um zwei Zeichnungen von jedem Symbol.
            - Suche ihr Ergebnis in der Tabelle und schreibe deinen Bericht.
          reveal:
            - Ein Ergebnis beschreibt nur die Zeichnungen, die getestet wurden. Gib an, wie viele es waren und wer sie gezeichnet hat, damit andere es beurteilen können.
          exercise: Schreibe deinen Bericht in vier Sätzen. Nenne die Aufgabe, die Trainingsdaten, das Testergebnis und eine Schwäche.
          answer: Erwartet werden die Klassen, die Anzahl der Beispiele und Personen, ein Ergebnis bei ungesehenen Zeichnungen und eine echte Schwäche.
  glossary:
    words:
      accuracy:
        term: Genauigkeit
        forms: Genauigkeiten
        meaning: Der Anteil der Antworten, die richtig sind.
      activation:
        term: Aktivierung
        forms: ""
        meaning: Die Regel, die aus der Summe eines Neurons seine Ausgabe macht. Mit ihr kann ein Netz Knicke bilden.
      analogue-chip:
        term: analoger Chip
        forms: analogen Chip, analoge Chips
        meaning: Ein Chip, der mit elektrischen Strömen rechnet. Er braucht wenig Energie, ist aber nicht exakt.
      backpropagation:
        term: Backpropagation
        forms: ""
        meaning: Ein Verfahren, das den Gradienten jedes Gewichts bestimmt. Dazu wird der Fehler von den Ausgaben aus Schicht für Schicht zurückgegeben.
      bias:
        term: Bias
        forms: ""
        meaning: Bei einem Neuron eine Zahl, die zur Summe addiert wird. Bei Daten oder einem Modell eine Verzerrung, die eine Gruppe benachteiligt.
      boundary:
        term: Grenze
        forms: Grenzen
        meaning: Die Linie auf der Karte, an der die Antwort des Modells von einer Klasse zu einer anderen wechselt.
      class:
        term: Klasse
        forms: Klassen
        meaning: Eine der Gruppen, in die ein Modell Dinge sortiert.
      commonest-class:
        term: häufigste Klasse
        forms: häufigsten Klasse
        meaning: Die Klasse mit den meisten Beispielen. Ein nützliches Modell muss besser sein, als immer diese Klasse zu raten.
      confusion-matrix:
        term: Konfusionsmatrix
        forms: ""
        meaning: Eine Tabelle, die für jede richtige Klasse zählt, welche Antworten das Modell gegeben hat.
      cross-validation:
        term: Kreuzvalidierung
        forms: ""
        meaning: Mehrmals trainieren und jedes Mal mit einem anderen Teil der Daten testen.
      cycle:
        term: Zyklus
        forms: ""
        meaning: Gewichte, die zu früheren Werten zurückkehren und sich deshalb endlos wiederholen.
      error:
        term: Fehler
        forms: Fehlern
        meaning: Die Abweichung einer Vorhersage vom Zielwert. Bei Klassen der Anteil der falschen Antworten.
      forward-forward:
        term: Forward-Forward
        forms: ""
        meaning: Ein Lernverfahren, bei dem das Label eine Eingabe ist. Jede Schicht erhöht ihre Güte bei richtigen Labels und senkt sie bei falschen.
      forward-pass:
        term: Vorwärtslauf
        forms: ""
        meaning: Die Berechnung der Antwort eines Netzes, von den Eingaben zu den Ausgaben.
      generalisation:
        term: Generalisierung
        forms: ""
        meaning: Auch bei Beispielen gut sein, die nicht in den Trainingsdaten waren.
      good-data:
        term: gute Daten
        forms: schlechte Daten
        meaning: Bei Forward-Forward sind gute Daten Beispiele mit ihrem richtigen Label. Schlechte Daten sind Beispiele mit einem falschen Label.
      goodness:
        term: Güte
        forms: ""
        meaning: Die Summe oder der Mittelwert der quadrierten Ausgaben der Neuronen (englisch „goodness“). Sie ist hoch, wenn Eingabe und Label zusammenpassen.
      gradient:
        term: Gradient
        forms: Gradienten
        meaning: Die Steigung des Verlusts. Sie sagt, wie schnell der Verlust steigt, wenn ein Gewicht steigt.
      gradient-descent:
        term: Gradientenabstieg
        forms: ""
        meaning: Training in kleinen Schritten. Jeder Schritt bewegt die Gewichte entgegen ihren Gradienten.
      hidden-layer:
        term: verdeckte Schicht
        forms: verdeckten Schicht, verdecktes Neuron, verdeckte Neuron, verdeckte Neuronen, verdeckten Neuronen
        meaning: Neuronen, die zwischen den Eingaben und den Ausgaben liegen.
      input:
        term: Eingabe
        forms: Eingaben
        meaning: Eine Zahl, die in ein Neuron oder ein Modell hineingeht.
      jitter:
        term: Jitter
        forms: ""
        meaning: Jedes Trainingsbild wird zufällig ein wenig verschoben.
      label:
        term: Label
        forms: Labels
        meaning: Der Name oder die Nummer der Klasse eines Beispiels.
      layer:
        term: Schicht
        forms: Schichten
        meaning: Eine Gruppe von Neuronen, die alle dieselben Eingaben bekommen.
      learning-rate:
        term: Lernrate
        forms: Lernraten
        meaning: Die Zahl, die die Größe jedes Trainingsschritts bestimmt.
      loss:
        term: Verlust
        forms: Verluste, Verlusts
        meaning: Eine Zahl, die sagt, wie falsch ein Modell liegt. Das Training macht sie kleiner.
      matrix:
        term: Matrix
        forms: ""
        meaning: Eine Tabelle von Zahlen. Hier enthält jede Zeile die Gewichte eines Neurons.
      mnist:
        term: MNIST
        forms: ""
        meaning: Eine Sammlung von 70.000 handgeschriebenen Ziffern mit je 28 × 28 Pixeln.
      model:
        term: Modell
        forms: Modelle, Modells
        meaning: Eine Rechnung, die aus Eingaben eine Antwort macht, mit Zahlen, die aus Beispielen gelernt wurden.
      network:
        term: Netz
        forms: Netze, Netzes
        meaning: Neuronen, die so verbunden sind, dass die Ausgaben der einen die Eingaben der anderen sind.
      neuron:
        term: Neuron
        forms: Neuronen, Neurons
        meaning: Eine kleine Rechnung. Ein Neuron multipliziert jede Eingabe mit einem Gewicht und addiert die Produkte zu seinem Bias.
      noise:
        term: Rauschen
        forms: ""
        meaning: Zufällige Schwankungen in Daten oder in einem Gerät.
      output:
        term: Ausgabe
        forms: Ausgaben
        meaning: Die Zahl, die aus einem Neuron herauskommt.
      overfitting:
        term: Überanpassung
        forms: ""
        meaning: Das Modell lernt das Rauschen in den Trainingsdaten und wird dadurch bei neuen Daten schlechter (englisch „overfitting“).
      perceptron:
        term: Perzeptron
        forms: ""
        meaning: Ein einzelnes Neuron, das +1 oder −1 ausgibt und nach jedem Fehler seine Gewichte ändert.
      prediction:
        term: Vorhersage
        forms: Vorhersagen
        meaning: Die Antwort eines Modells.
      regularisation:
        term: Regularisierung
        forms: ""
        meaning: Jede Art, ein Modell einzuschränken, um Überanpassung zu verringern.
      relu:
        term: ReLU
        forms: ""
        meaning: Eine Aktivierung, die aus einer negativen Summe 0 macht und eine positive Summe unverändert lässt.
      target:
        term: Zielwert
        forms: Zielwerte
        meaning: Die richtige Antwort für ein Beispiel.
      test-data:
        term: Testdaten
        forms: Testpunkte, Testzeichnungen
        meaning: Beispiele, die nicht ins Training kommen. Mit ihnen misst man, wie gut ein Modell bei neuen Beispielen ist.
      training:
        term: Training
        forms: ""
        meaning: Die Gewichte eines Modells so ändern, dass es bei seinen Beispielen besser wird.
      training-data:
        term: Trainingsdaten
        forms: ""
        meaning: Die Beispiele, aus denen ein Modell lernt.
      weight:
        term: Gewicht
        forms: Gewichte, Gewichten, Gewichts
        meaning: Eine Zahl, mit der ein Neuron eine Eingabe multipliziert. Das Training ändert sie.
      weight-decay:
        term: Gewichtszerfall
        forms: ""
        meaning: Bei jedem Trainingsschritt wird jedes Gewicht ein wenig verkleinert (englisch „weight decay“). Das ist eine Art der Regularisierung.
      xor:
        term: XOR
        forms: ""
        meaning: Ein Rätsel, dessen Antwort Ja ist, wenn genau eine von zwei Eingaben Ja ist. Keine Gerade löst es.

core:
  A project holds at most 64 classes.: Ein Projekt hat höchstens 64 Klassen.
  A project holds at most 10,000 drawings.: Ein Projekt hat höchstens 10.000 Zeichnungen.
  There is already a class called “{0}”.: Es gibt schon eine Klasse „{0}“.
  The number of hidden layers: Die Anzahl der verdeckten Schichten
  widths such as 8,4, or none: Breiten wie 8,4 oder none
  left out for regression: keine Angabe bei Regression
  '"mlp" for regression, since Forward-Forward and the perceptron only classify': '"mlp" bei Regression, da Forward-Forward und das Perzeptron nur klassifizieren'
  another: etwas anderes
  784, a 28 × 28 image, to find edges in: 784, ein Bild mit 28 × 28 Pixeln, um darin Kanten zu finden
  1 for this learner (an MLP takes `hidden`): 1 bei diesem Verfahren (ein MLP nimmt `hidden`)
  The number of weights (inputs × outputs): Die Anzahl der Gewichte (Eingaben × Ausgaben)
  a finite number within ±{MAX_INPUT}: eine endliche Zahl im Bereich ±{MAX_INPUT}
  The length of inputs: Die Länge von inputs
  a multiple of {width}: ein Vielfaches von {width}
  at least one row: mindestens eine Zeile
  empty: kein Inhalt
  The length of labels: Die Länge von labels
  The length of targets: Die Länge von targets
  "{rows}, one for each row of inputs": "{rows}, ein Wert pro Zeile von inputs"
  a finite number within ±10¹²: eine endliche Zahl im Bereich ±10¹²
  A row's number: Die Nummer einer Zeile
  The added rows' width: Die Breite der hinzugefügten Zeilen
  The added rows' type: Der Typ der hinzugefügten Zeilen
  that of the present rows: wie bei den vorhandenen Zeilen
  The number of classes: Die Anzahl der Klassen
  IDX image file: IDX-Bilddatei
  IDX label file: IDX-Labeldatei
  pair of IDX files: IDX-Dateipaar
  it has {count} images but {label_count} labels: "{count} Bilder, aber {label_count} Labels"
  it has {found} dimensions, not {DIMENSIONS}: "{found} Dimensionen statt {DIMENSIONS}"
  its values are not unsigned bytes: Die Werte sind keine vorzeichenlosen Bytes
  it does not begin with an IDX header: Am Anfang fehlt der IDX-Dateikopf
  its header is cut short: Der Dateikopf ist unvollständig
  it is empty: Die Datei ist leer
  it declares a size of {sizes}, which is past the limit of 1 GiB: Die angegebene Größe {sizes} liegt über der Grenze von 1 GiB
  it is cut short, with {held} values where its header declares {declared}: Die Datei ist unvollständig und hat {held} Werte, laut Dateikopf aber {declared}
  it is too long, with {held} values where its header declares {declared}: Die Datei ist zu lang und hat {held} Werte, laut Dateikopf aber {declared}
  a drawing's label: das Label einer Zeichnung
  the number of drawings: die Anzahl der Zeichnungen
  drawings file: Datei mit Zeichnungen
  it is some other kind of file: Es ist eine andere Art von Datei
  it is cut short: Die Datei ist unvollständig
  it has format version {version}, and this release reads version {VERSION}: Die Datei hat die Formatversion {version}, gelesen wird hier aber Version {VERSION}
  it is cut short for the {count} drawings that it declares: Die Datei ist zu kurz für die angegebenen {count} Zeichnungen
  it is too long for the {count} drawings that it declares: Die Datei ist zu lang für die angegebenen {count} Zeichnungen
  784 pixels: 784 Pixel
  The data set: Der Datensatz
  28 × 28 images, as bytes: Bilder mit 28 × 28 Pixeln, als Bytes
  something else: etwas anderes
  it has {inputs} inputs and {classes} classes, and digits need {PIXELS} and {CLASSES}: Es hat {inputs} Eingaben und {classes} Klassen, Ziffern brauchen aber {PIXELS} und {CLASSES}
  model as a digit reader: Modell als Ziffernleser
  it has weights beyond a billion: Es hat Gewichte über einer Milliarde
  The number of drawings that are not test images: Die Anzahl der Zeichnungen, die keine Testbilder sind
  at least 1: mindestens 1
  "{name} must be {rule}, but is {value}": "{name} – erwartet: {rule}; gefunden: {value}"
  "Cannot read this {kind}: {cause}": "{kind} nicht lesbar: {cause}"
  "These bytes are all 0 or 1, but as bytes 0 to 255 stand for 0 to 1, so they are nearly blank: multiply them by 255, or pass floats": Diese Bytes sind alle 0 oder 1. Als Bytes stehen aber 0 bis 255 für 0 bis 1, sie sind also fast leer. Multipliziere sie mit 255 oder übergib Gleitkommazahlen
  "Training diverged and stopped at its last finite weights: lower the rate, or scale the inputs down": Das Training ist divergiert und hat bei den letzten endlichen Gewichten angehalten. Senke die Lernrate oder verkleinere die Eingaben
  "Out of memory: call free() on the models and data sets that you no longer need, or use smaller ones": Der Arbeitsspeicher ist voll. Rufe free() für Modelle und Datensätze auf, die du nicht mehr brauchst, oder nimm kleinere
  from {0} to {1}: "{0} bis {1}"
  width x height: width x height
  "{0} bytes, four a pixel": "{0} Bytes, vier pro Pixel"
  The number of strokes: Die Anzahl der Striche
  The number of inputs of a model that reads digits: Die Anzahl der Eingaben eines Modells, das Ziffern liest
  The number of classes of a model that reads digits: Die Anzahl der Klassen eines Modells, das Ziffern liest
  stroke file: Strichdatei
  it is larger than {0} MB: Die Datei ist größer als {0} MB
  it is not UTF-8 text: Die Datei ist kein UTF-8-Text
  "line {number}: {cause}": "Zeile {number}: {cause}"
  it holds no drawings: Die Datei enthält keine Zeichnungen
  from 0 to 9, or "?" for no digit: 0 bis 9, oder "?" für keine Ziffer
  at most {MAX_POINTS} points: höchstens {MAX_POINTS} Punkte
  two finite numbers: zwei endliche Zahlen
  The number of classes with drawings to learn: Die Anzahl der Klassen mit Zeichnungen zum Lernen
  at least 2: mindestens 2
  The length of the label: Die Länge des Labels
  The length of the writer's name: Die Länge des Namens der Person
  a name: ein Name
  text or a number: Text oder eine Zahl
  The number of drawings: Die Anzahl der Zeichnungen
  at most {MAX_CLASSES}: höchstens {MAX_CLASSES}
  more: mehr
  The model: Das Modell
  one that learnt from named drawings: eines, das aus benannten Zeichnungen gelernt hat
  some other: ein anderes
  The number of patterns: Die Anzahl der Muster
  +1 or -1: "+1 oder -1"
  The number of class names: Die Anzahl der Klassennamen
  The encoding's number of inputs: Die Anzahl der Eingaben der Kodierung
  The model's task: Die Aufgabe des Modells
  classification (use `predict` for numbers): Klassifikation (nutze `predict` für Zahlen)
  regression: Regression
  regression (use `classify` for classes): Regression (nutze `classify` für Klassen)
  The number of layers: Die Anzahl der Schichten
  A layer's [outputs, inputs, weights, biases]: "[Ausgaben, Eingaben, Gewichte, Bias-Werte] einer Schicht"
  A weight or bias: Ein Gewicht oder Bias
  a finite number: eine endliche Zahl
  The number of rows: Die Anzahl der Zeilen
  The number of rows in a step: Die Anzahl der Zeilen in einem Schritt
  The targets: Die Zielwerte
  labels for classification: Labels für die Klassifikation
  numbers: Zahlen
  numbers for regression: Zahlen für die Regression
  labels: Labels
  The number of inputs in the data: Die Anzahl der Eingaben in den Daten
  from 0 to {0}: 0 bis {0}
  Every score: Jeder Wert
  finite: endlich
  "not: the weights or inputs are too large": nicht endlich, weil die Gewichte oder Eingaben zu groß sind
  The size of a model's names and settings, in bytes,: Die Größe der Namen und Einstellungen eines Modells in Bytes
  it is a finished model, with no run to resume: Es ist ein fertig trainiertes Modell, ohne Lauf zum Fortsetzen
  its counts of steps disagree: Die Schrittzahlen widersprechen sich
  its optimiser's state is damaged: Der Zustand des Optimierers ist beschädigt
  model file: Modelldatei
  A weight saved as F16: Ein als F16 gespeichertes Gewicht
  within ±65504: im Bereich ±65504
  it is not a safetensors file: Es ist keine safetensors-Datei
  it declares a header of over 1 MiB: Der angegebene Dateikopf ist größer als 1 MiB
  it is cut short, or not the size that it declares: Die Datei ist unvollständig oder hat nicht die angegebene Größe
  it is damaged ({error}): Die Datei ist beschädigt ({error})
  it is a safetensors file, but not one saved by Goodness: Es ist eine safetensors-Datei, aber nicht von Goodness gespeichert
  its settings are damaged ({error}): Die Einstellungen sind beschädigt ({error})
  it has format version {version}, from a newer Goodness; this one reads up to {VERSION}: Die Datei hat die Formatversion {version} aus einem neueren Goodness; dieses liest nur bis {VERSION}
  it has no tensor named {name}: Es gibt keinen Tensor namens {name}
  its {name} has shape {0}, but its settings call for {shape}: "{name} hat die Form {0}, die Einstellungen verlangen aber {shape}"
  its {name} is {other}, not F32 or F16: "{name} ist {other}, nicht F32 oder F16"
  A weight: Ein Gewicht
  in the network: im Netz
  outside it: außerhalb
  The number of held values: Die Anzahl der festgehaltenen Werte
  A plotted column: Eine dargestellte Spalte
  A node: Ein Knoten
  The weights: Die Gewichte
  small enough to compute with: klein genug zum Rechnen
  too large: zu groß
  one of {0}: einer der Werte {0}
  The number of values: Die Anzahl der Werte
  The number of test marks: Die Anzahl der Testmarkierungen
  A point's target: Der Zielwert eines Punkts
  one of the classes, or a finite number: eine der Klassen oder eine endliche Zahl
  The test share: Der Testanteil
  The number of values in a point: Die Anzahl der Werte in einem Punkt
  The point: Der Punkt
  a training point: ein Trainingspunkt
  not one: keiner
  one that learnt from a table: eines, das aus einer Tabelle gelernt hat
  of another kind: eine andere Art
  The encoding of “{0}”: Die Kodierung von „{0}“
  complete and finite: vollständig und endlich
  not: nicht erfüllt
  Each input: Jede Eingabe
  made from a column: aus einer Spalte gebildet
  The target's scale: Die Skala des Zielwerts
  finite and above 0: endlich und größer als 0
  In “{0}”, NA was read as a name, not as a missing cell.: In „{0}“ wurde NA als Name gelesen, nicht als fehlende Zelle.
  In “{0}”, {examples} count as different categories.: In „{0}“ zählen {examples} als verschiedene Kategorien.
  In “{0}”, {examples} count as one category.: In „{0}“ zählen {examples} als eine Kategorie.
  In “{0}”, {cell} was read with the day first.: In „{0}“ wurde {cell} mit dem Tag zuerst gelesen.
  In “{0}”, {cell} was read with the month first.: In „{0}“ wurde {cell} mit dem Monat zuerst gelesen.
  it is not text or a spreadsheet. Save it as CSV or .xlsx, or paste its cells: Die Datei ist weder Text noch eine Arbeitsmappe. Speichere sie als CSV oder .xlsx, oder füge ihre Zellen ein
  a character such as , or ;: ein Zeichen wie , oder ;
  a quotation mark in row {line} is never closed: Ein Anführungszeichen in Zeile {line} wird nie geschlossen
  it is a sparse ARFF file. Save it as CSV: Es ist eine Sparse-ARFF-Datei. Speichere sie als CSV
  it has no rows below the names of its columns: Unter den Spaltennamen gibt es keine Zeilen
  it has more than 100,000 rows: Es gibt mehr als 100.000 Zeilen
  it has more than 1,000 columns: Es gibt mehr als 1.000 Spalten
  it has more than 20 million cells: Es gibt mehr als 20 Millionen Zellen
  Row {0} was read as data, so the columns have no names.: Zeile {0} wurde als Daten gelesen. Die Spalten haben deshalb keine Namen.
  Row {0} was read as the names of the columns.: Zeile {0} wurde als Spaltennamen gelesen.
  a total or an average: eine Summe oder ein Mittelwert
  more cells than the table has columns: mehr Zellen, als die Tabelle Spalten hat
  the names of the columns again: noch einmal die Spaltennamen
  a note, not data: eine Anmerkung, keine Daten
  words in place of all its numbers: Wörter anstelle aller Zahlen
  units, not data: Einheiten, keine Daten
  "Skipped {0}: {reason}.": "{0} übersprungen: {reason}."
  could not be read as a date or time, and counts as missing: ist nicht als Datum oder Uhrzeit lesbar und zählt als fehlend
  could not be read as a number, and counts as missing: ist nicht als Zahl lesbar und zählt als fehlend
  In “{name}”, “{cell}” {fate} ({rows}).: "Spalte „{name}“: „{cell}“ {fate} ({rows})."
  In “{name}”, a cell such as “{cell}” {fate} ({rows}).: "Spalte „{name}“: Eine Zelle wie „{cell}“ {fate} ({rows})."
  In “{0}”, {cell} could be read two ways, and was read as {value}.: In „{0}“ lässt sich {cell} auf zwei Arten lesen und wurde als {value} gelesen.
  was read without its unit: wurde ohne Einheit gelesen
  looks like a code for no value, and counts as missing: sieht aus wie ein Code für „kein Wert“ und zählt als fehlend
  is far from the other numbers, and may be a mistake: liegt weit weg von den anderen Zahlen und ist vielleicht ein Fehler
  it is an old .xls workbook, or has a password. Save it as a plain .xlsx file: Es ist eine alte .xls-Arbeitsmappe, oder sie hat ein Passwort. Speichere sie als einfache .xlsx-Datei
  table: Tabelle
  a name such as utf-8 or windows-1251: ein Name wie utf-8 oder windows-1251
  The text was read as {0}. If letters look wrong, choose another encoding.: Der Text wurde als {0} gelesen. Wenn Buchstaben falsch aussehen, wähle eine andere Kodierung.
  Some letters could not be read, and show as �.: Manche Buchstaben waren nicht lesbar und erscheinen als �.
  "{count} in “{name}”": "{count} in „{name}“"
  "Missing cells: {0}.": "Fehlende Zellen: {0}."
  row {line}: Zeile {line}
  rows {0}: Zeilen {0}
  "{0} and {more} more": "{0} und {more} weitere"
  it is damaged, or an archive that is not an .xlsx or .ods workbook: Die Datei ist beschädigt oder ein Archiv, das keine .xlsx- oder .ods-Arbeitsmappe ist
  it has no sheets: Es gibt keine Blätter
  This is the sheet “{name}”, one of {0}.: Dies ist das Blatt „{name}“, eines von {0}.
  the workbook is damaged ({error}): Die Arbeitsmappe ist beschädigt ({error})
  its cells hold more than 100 MB of text: Die Zellen enthalten mehr als 100 MB Text
  it has no column “{name}”, only “{listed}” and more: Es gibt keine Spalte „{name}“, nur „{listed}“ und weitere
  it has no column “{name}”, only “{listed}”: Es gibt keine Spalte „{name}“, nur „{listed}“
  as the reader made it: so, wie sie eingelesen wurde
  changed: verändert
  The target “{0}”: Die Zielspalte „{0}“
  a number, or have 2 to {MAX_CLASSES} classes: eine Zahl oder 2 bis {MAX_CLASSES} Klassen
  words: Wörter
  different in over 100 rows: verschiedene Werte in über 100 Zeilen
  the same in every row: derselbe Wert in jeder Zeile
  made of {count} different values: "{count} verschiedene Werte"
  in use beside “{0}”, as numbers or categories: neben „{0}“ in Gebrauch, als Zahlen oder Kategorien
  At least one column: Mindestens eine Spalte
  The number of rows × inputs (each category is an input): Die Anzahl Zeilen × Eingaben (jede Kategorie ist eine Eingabe)
  The column “{0}”: Die Spalte „{0}“
  a few categories: wenige Kategorien
  too varied: zu viele verschiedene Werte
  known in some row: ein Wert in mindestens einer Zeile
  The number of rows to trace: Die Anzahl der zu verfolgenden Zeilen
  '"none" unless the inputs are 28 × 28 images': '"none", außer wenn die Eingaben Bilder mit 28 × 28 Pixeln sind'
  set: ein anderer Wert
  The number of rows in the data: Die Anzahl der Zeilen in den Daten
  The number of rows in a perceptron's update: Die Anzahl der Zeilen im Lernschritt eines Perzeptrons
  "{problem} at column {column}": "{problem} in Spalte {column}"
  expected value: Wert erwartet
  expected ident: Bezeichner erwartet
  key must be a string: Der Schlüssel muss eine Zeichenkette sein
  trailing characters: überzählige Zeichen am Ende
  EOF while parsing {part}: Dateiende beim Lesen von {part}
  missing field `{field}`: Feld `{field}` fehlt
  "invalid type: {found}, expected {wanted}": "ungültiger Typ: {found}, erwartet: {wanted}"
  invalid length {found}, expected {wanted}: "ungültige Länge {found}, erwartet: {wanted}"
