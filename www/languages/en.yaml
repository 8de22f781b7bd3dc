# The page's wording in English. docs/languages.md says how a message is written.
# Each top-level key becomes a typed module in www/strings/compiled/.

language:
  name: English
  title: Language
  unreviewed: The translations are model-translated and not yet reviewed.
  reloads: A change loads the page again. Your work and settings stay, but a run in the points lab starts over.
  notLoaded: Your language could not be downloaded, so the page is in English.

kit:
  train: Train
  pause: Pause
  step: Step
  reset: Reset
  more: More
  close: Close
  undo: Undo
  retry: Try again
  loading: Loading…
  notLoaded: Part of Goodness could not be downloaded. Check the connection, then try again.
  saveAs(title, format): "Save as {format}: {title}"
  savedAsText(name): Saved as “{name}”, because browsers block most file types on this network. Goodness can open it as it is. For another program, remove “.txt” from the name.
  noCurves: Train to see the curve
  curveColumn: Curve
  curveSummary(label, first, last): "{label} went from {first} to {last}."
  keptNumber(least, most, isWhole): Type {isWhole, select, true {a whole number} other {a number}} from {least} to {most}. The last value was kept.
  workerNotLoaded: The training code could not be downloaded. Check the connection, then reload the page.
  workerCrashed: Training stopped unexpectedly, perhaps because memory ran out. Your data and settings are safe.

shell:
  name: Goodness
  title(page): "{page} · Goodness"
  routes:
    lesson: Lesson
    points: Points
    digits: Digits
    drawings: Drawings
    saved: Saved
    reports: Reports
  navigation: Main
  share: Share
  menu: Classroom
  skip: Skip to the content
  openInFull: Open in Goodness
  unknownRoute(name): There is no page called “{name, short}”, so here is the first lesson.
  dropped(keys, hasMore): "Part of this link could not be read and was left out: {keys, list}{hasMore, select, true { and more} other {}}. The rest is as it was shared."
  description: "Watch neural networks learn, and check every number: lessons and labs."

share:
  reach:
    anyone: The link opens this page with your settings. Each person trains their own model.
    localhost: This address works on this computer only. To reach a class on the same network, start Goodness with “npm start -- --host” and open the address that it prints.
    file: "This page is a file, so its link works on this computer only and there is no QR code. Give others a copy of goodness.html and the link: they can paste it here, under Share."
  link: Link
  copyLink: Copy link
  copied: Copied.
  copyByHand: The browser would not copy it. It is selected, so you can copy it yourself.
  qr: QR code of the link
  tooLarge(length, limit): "This is too large for a QR code: the link has {length} characters and a code holds {limit}. Send the link itself, or use fewer hand-placed points."
  ask:
    label: Your question
    hint: It appears above the page, with a box to answer it and hand it in.
  askTitle: Ask a question
  hide: Hide controls
  hideHint: Those who follow the link will not see what you tick.
  embed: Embed in another page
  plainHttp: This address starts with http://. A page that starts with https://, as most school sites do, will not show it in a frame. Put the link on that page instead.
  code: HTML
  copyCode: Copy HTML
  open: Open someone else’s link
  openHint: Paste a whole Goodness link. It has “#/” in it.
  go: Open

menu:
  display:
    label: Display
    hint: Projector mode has large type and high contrast.
    choices:
      desk: Desk
      projector: Projector
  theme:
    label: Theme
    hint: Light shows best in a bright room.
    choices:
      system: As the device
      light: Light
      dark: Dark
  shortcuts:
    label: Keyboard shortcuts
    hint: Single keys that press the buttons on the page.
    choices:
      on: On
      off: Off
  keys:
    T: Train or pause
    S: Step
    R: Reset
    M: Next mistake
    N: Next lesson step
    B: Back a step
    "?": This panel
  file:
    label: Download Goodness as one file
    hint: Every lesson, every lab and all the digits. It runs from a USB stick, with no network. Not for iPads.
  worksheet:
    label: Printable worksheet
    hint: To fill in during a lesson, with a teacher’s copy.
  code:
    title: Write your own program
    howTo: Save the first two files in one folder. Double-click minimal.html to run it. Open it in a text editor to change it.
    files:
      minimal.html: "The starter: a network that learns points, in about 60 lines of JavaScript."
      goodness.js: The library. It needs no installation and no network.
      digit.html: A second example. It reads a digit that you draw.
      digits-model.js: The ready-made model, for the second example.
  keep: On this network your browser may call these downloads insecure. Choose “Keep”.
  privacy: Everything runs on this device. Nothing that you draw or open is sent anywhere.

saved:
  title: Saved in this browser
  lead: Your work stays here until you delete it. To hand it in or move it to another device, save it as a file.
  empty: Nothing is saved yet. The models, tables, points and drawings that you make will appear here.
  kilobytes(size): "{size, count} kB"
  megabytes(size): "{size, fixed, 1} MB"
  open: Open
  rename: Rename
  newName: New name
  toFile: Save as a file
  remove: Delete
  deleted(items, name): "{items, plural, =1 {Deleted “{name, short, 40}”.} other {Deleted # items.}}"
  gone: This item is no longer in this browser.
  notChanged: The browser would not change what it has stored. Nothing was changed.
  noRoom: This browser's storage is full or switched off, so your newest work lasts only until you close the page. Delete something to make room, or save your work as a file.
  makeRoom: Show saved work
  unstored: "Not stored: it lasts only until you close the page"
  clear: Clear this device
  clearHint: For a shared computer. It deletes everything that Goodness keeps in this browser.
  clearWarning(items): This deletes {items, plural, one {# saved item} other {# saved items}}, the drawing pad and your settings, in every open tab. It cannot be undone.
  clearConfirm: Delete everything
  cancel: Cancel

# The words round the lessons. The lessons' own are in www/lessons.
lesson:
  course: Course
  allLessons: All lessons
  name(number, title): "Lesson {number, count}: {title}"
  guide: Teacher’s guide
  glossary: Glossary
  allTerms: All terms
  steps: Steps
  optional: Optional
  guess: Make a guess
  tryIt: Now try it
  reveal: Show the answer
  right: Your guess was right.
  wrong(answer): "The answer: {answer}"
  answers: The answer
  back: Back
  next: Next
  nextOptional: Next (optional)
  openInLab: Open in the lab
  handIn: Hand in
  unknownStep: The lesson has no such step, so here is the first.
  mistake(lesson, place, problem): The lesson file “{lesson}” has a mistake at “{place}”. {problem}
  noSuchView(name, known): "This lab has no view called “{name}”. It has: {known}."
  badSetup(keys): "The lab does not accept this part of the set-up: {keys}."

sheets:
  courseTitle: How does a machine learn?
  courseIntro: Each lesson works on its own. In every step you make a guess, try it, and then see the answer.
  minutes(minutes): "{minutes, count} min"
  worksheet: Worksheet
  answers: Answers
  print: Print
  handInTitle: Hand in your work
  handInIntro: Your guesses and answers go into one file. Give that file to your teacher.
  nextLesson: Next lesson
  prepare: Before the lesson
  method: Pairs work well. Both students agree on a guess before they try it. They type their answers in the page, or write them on the worksheet.
  misconceptions: What you may hear
  collect: Each student saves one report and sends it to you.
  reports: Open all the reports as one table.
  studentsCopy: Student’s worksheet
  teachersCopy: Teacher’s copy, with answers
  teacher:
    label: Teacher’s copy
    hint: Adds the timings and the answers.
  instruction: Tick your guess before you try each step.
  name: Name
  date: Date
  rightOption: right answer

# What a screen reader is told about a map. A place is like "x₁ = 1, x₂ = −1".
mapPlaces:
  classAt(name, place): "{name} at {place}."
  classAround(name, place): "{name} is centred on {place}."

# The lessons' own controls and figures.
figures:
  points: The points
  map: The points, and the model’s answers
  ownLine: Your line
  handle(number, place): Handle {number, count}, at {place}. Arrow keys move it.
  mistakes(points): "{points, plural, =0 {No mistakes.} one {# point is on the wrong side.} other {# points are on the wrong side.}}"
  nextMistake: Next mistake
  neuron: The neuron
  network: The network
  weight(input): Weight of {input}
  weightHint: Multiplies this input.
  bias:
    label: Bias
    hint: Added to the sum.
  point:
    label: Point
    hint: The inputs (x₁, x₂).
  label:
    label: Label
    hint: The class to try with this point.
  puzzle:
    label: Puzzle
    hint: Which points are in class 1.
  hidden:
    label: Hidden neurons
    hint: Between the inputs and the outputs.
  activation:
    label: Activation
    hint: "On: negative sums become zero. Off: sums pass unchanged."
  hints:
    rate: The size of each step.
    outputs: More can draw more bends.
    decay: How strongly the weights are shrunk.
  trail:
    title: The weights so far
    row: row
    sameAs: same as
    repeats(row): row {row, count}
  matrix:
    title: The matrix
    inputs: inputs
    sum: sum
    output: output
  goodness(label, working): "Goodness with label {label, count}: {working}"
  slide:
    label: Slide the test digits
    hint: Moves every test digit to the right.
  pixels(pixels): "{pixels, count} px"
  jitter:
    label: Jitter
    hint: Moves each training digit a little, at random.
  withoutJitter: Trained without jitter
  withJitter: Trained with jitter
  untrained: not trained yet
  # It follows a percentage.
  misread: of 1,000 misread
  readAs(digit, answer): "{digit, count}, read as {answer, count}"
  drawForMe: Cannot draw? Let the page do it
  shapes:
    circle: Draw a circle
    triangle: Draw a triangle
    square: Draw a square
    scribble: Draw a scribble
  messy:
    label: Messy hand
    hint: Draws like another, less careful person.

reports:
  kind: Answers
  about(answers): "{answers, plural, one {# answer} other {# answers}}"
  aboutWhose(name, about): "{name} · {about}"
  earlier(about): This browser has earlier work on this ({about}).
  goOn: Continue this work
  write: Write your answer
  name:
    label: Your name
    hint: It goes in the report. Nothing is sent anywhere.
  handIn: Hand in
  needsName: Type your name first.
  needsWork: There is nothing to hand in yet. Make a guess or write an answer first.
  handedIn: Your report is saved as a file. Give that file to your teacher.
  nextStudent: Start again, as someone else
  startedAgain: The earlier answers are still under Saved.
  teacherQuestion: Your teacher’s question
  nameless: No name
  numbered(number, title): "{number}. {title}"
  guess: Guess
  answer: Answer
  noAnswer: Not answered
  scores: Results on the screen
  setUp: Set-up
  reopen: To reopen this report, choose it in Goodness under Saved.
  title: Reports
  lead: Open your own report to continue it, or a whole class’s reports to see them in one table.
  open:
    label: Open handed-in reports
    hint: Choose or drop many at once. They stay on this device.
  notReport: it is not a Goodness report, or it is damaged
  newer: it comes from a newer Goodness
  tooLarge(megabytes): it is larger than {megabytes} MB
  tooMany(most): At most {most, count} reports can be open at once. None was added.
  refused(name, cause): "{name} was left out: {cause}."
  opened(added, files): Added {added, count} of {files, count}.
  repeated(files): "{files, plural, one {# was} other {# were}} already in the table."
  table: The class’s answers
  columns:
    - Name
    - Lesson
    - Date
    - Right guesses
    - Answers written
  stepColumn(number, what): "Step {number}: {what}"
  rightGuess: Guess was right
  outOf(part, whole): "{part, count} of {whole, count}"
  saveCsv: Save as CSV
  close: Close all

reader:
  padInvitation: Draw a digit or a number
  padLabel(holds): "Drawing pad: {holds}. If you cannot draw, use the Sample button."
  holds:
    nothing: empty
    strokes: a drawing
    picture: a picture
    image: a 28 by 28 image
  clear: Clear
  undo: Undo
  sample: Sample
  openPicture: Open a picture
  takePhoto: Take a photo
  pictureHint: You can also drop or paste a picture of a digit or a whole page. It stays on this device.
  turn: Turn
  opening: Reading the picture…
  notLoaded: This part of the page did not load. Check the connection, then try again.
  heic(name): “{name}” is a HEIC photo, which this browser cannot open. Take a screenshot of the photo and open that. Or, on an iPhone, choose Settings, Camera, Formats, Most Compatible, and take the photo again.
  notAPicture(name): “{name}” is not a picture that this browser can open. Try a JPEG or PNG file.
  tooManyPixels(name, megapixels, limit): "“{name}” is too large: it has {megapixels} megapixels, and the limit is {limit}."
  tooManyBytes(name, limit): "“{name}” is too large: the limit is {limit} MB."
  noInk(name): "No digit found in “{name}”: the page looks empty. Try a darker pen, or move closer."
  noMemory(name): There is not enough memory to open “{name}”. Close other tabs, or try a smaller picture.
  check: Crop and correct
  crop: Crop
  cancelCrop: Cancel
  uncrop: Whole picture
  cropHint: Drag over the part that you want to keep.
  correctHint: "Tap a box, then its true digit. Keys work too: arrows, 0 to 9, Delete."
  thisIs: This mark is a
  remove: Remove
  collect(digits): Add {digits, plural, one {# digit} other {# digits}} to the collection
  collected(digits): Added {digits, plural, one {# digit} other {# digits}} to the collection, under “Teach it”.
  printSheet: Print a sheet
  sheetSteps: Write one large digit in each box, with a dark pen. Keep it clear of the lines. Then take a photo of the whole sheet from above, and open it in the digit lab.
  sheetRows:
    - zero
    - one
    - two
    - three
    - four
    - five
    - six
    - seven
    - eight
    - nine
  shippedName: the ready-made model
  answering: "Answering: "
  loading: Loading the ready-made model…
  loadFailed: The ready-made model did not load. Check the connection.
  retry: Try again
  nothingYet: Nothing to read yet
  sure: Sure
  unsure(runnerUp): "Unsure: it could be {runnerUp, plural, =8 {an #} other {a #}}"
  noDigit: Looks like no digit
  sureOf(digit): Sure of the {digit}
  unsureOf(digit, runnerUp): "Unsure: {digit} or {runnerUp}"
  corrected(digit): You said {digit}
  spoken(whole, verdict): Read as {whole}. {verdict}.
  unknownMark: unknown
  goodness: Goodness with each label
  scores: Score for each label
  barsHint: The highest wins. Bars start at the lowest.
  ownScoresHint: The ready-made model sees no digit here. These are this model’s own scores.
  thresholdHint(theta): The highest wins. If all are under θ = {theta}, it is no digit.
  noScores: No scores yet
  steps:
    crop: Digit found
    ink: Paper removed
    shape: Ink traced
    digit: Fitted to 28 × 28
  modelInput: What the model gets
  fitted: Your ink, centred and fitted to 28 × 28 pixels.

digits:
  title: Draw a digit, and a matrix reads it
  tabsLabel: What to do with the model
  tabs:
    train: Train
    why: Why?
    mistakes: Mistakes
    break: Break it
    teach: Teach it
    experiment: Experiment
    analogue: Analogue
    files: Files
  answering:
    label: Model
    hint: The model that reads the pad. The panels show this model too.
  kinds:
    model: Digit model
    run: Unfinished run
    drawings: Digit drawings
  finishedRun(setup, error): "{setup}, {error, percent, 2} test error"
  unfinishedRun(setup, done): "part-trained, {done, percent, 0} done: {setup}"
  setup(learner, hasEdges, epochs, augment): "{learner}{hasEdges, select, true {, on hand-designed edges} other {}}, {epochs, plural, one {# epoch} other {# epochs}}{augment, select, jitter { with jitter} warp { with warps} other {}}"
  setupLearners:
    perceptron: perceptron
    mlp(neurons): "{neurons, plural, =0 {MLP} other {MLP, # hidden neurons}}"
    forwardForward(isPaper, layers, neurons): Forward-Forward{isPaper, select, true { as in the paper} other {}}, {layers, plural, =1 {{neurons, count} neurons} other {# layers of {neurons, count}}}
  seconds(seconds): "{seconds, count} s"
  minutes(minutes): "{minutes, count} min"
  hours(hours): "{hours, fixed, 1} h"
  aboutDrawings(drawings): "{drawings, plural, one {# drawing} other {# drawings}}"
  menuLabel(name, about): "{name} ({about})"
  modelName(number): My model {number}
  numbered(name, number): "{name} ({number})"
  partTrained(name): "{name} (part-trained)"
  oldRunName: your paused run
  drawingsName: Class drawings
  shareNote: The link holds the settings, but not your models or drawings. Save those as files to pass them on.
  preset: Set-up
  presetHint(setup): "{setup, capital}."
  families:
    quick: Quick
    accurate: Accurate
    other: Other learners
    paper: The paper
  variants:
    other:
      label: Learner
      hint: Other ways to learn from the same images.
    paper:
      label: Row of the paper's table
      hint: The paper's own method, which is slow.
  variantLabel(neurons, hasJitter): "{neurons} neurons{hasJitter, select, true {, jitter} other {}}"
  learners:
    perceptron: Perceptron rule
    mlp: Backpropagation (MLP)
    deep: Deep Forward-Forward
  inputs:
    label: Inputs
    hint: What the model gets.
  features:
    pixels: Pixels
    edges: Edges
  edgesTitle: The eight edge maps of your digit
  edgesEmpty: Draw a digit to see its eight edge maps
  edgesCaption: "Each map shows where paper turns to ink, going the way of its arrow. People designed these detectors: they learn nothing, and they are not part of the paper's method."
  directions:
    - Left edges
    - Top left edges
    - Top edges
    - Top right edges
    - Right edges
    - Bottom right edges
    - Bottom edges
    - Bottom left edges
  asPreset: As in the set-up
  outputs:
    label: Neurons
    hint: Each is one row of the matrix. More read better, but train more slowly. The paper calls them outputs.
  tooManyNeurons(neurons): With {neurons, count} neurons this network is too large to train, so it has its usual number.
  epochs:
    label: Epochs
    hint: How many times it sees each of the 60,000 images.
  augment:
    label: Vary the images
    hint: A slightly different image each time is harder to memorise.
  augments:
    none: Not at all
    jitter: "Jitter: small shifts"
    warp: "Warps: turn, stretch and bend"
  seed:
    label: Seed
    hint: Picks the first weights and the order of the images.
  loadingMnist: Fetching MNIST's 70,000 digits
  downloadFailed: MNIST could not be fetched. Check the connection and try again; the pad still works.
  ready(time?): "60,000 handwritten digits{time, select, undefined {} other {: about {time} on this device}}"
  underWay(isRunning, epoch, epochs, time): "{isRunning, select, true {Epoch} other {Paused in epoch}} {epoch} of {epochs}, about {time} left"
  finished(images): Finished, after seeing {images, count} images
  carryOn: Continue
  working: Measuring…
  wasReset: The results were cleared. Your models are still on the Saved page.
  crashed: Training stopped unexpectedly, perhaps for lack of memory. Your saved models and drawings are safe.
  testError(images): error on {images, count} unseen images
  trainingTime: training time
  clock(seconds): "{seconds, fixed, 1} s"
  speed: images a second
  curveTitle: Test error
  curveEmpty: Press Train to see the error fall
  epochAxis: Epochs
  errorAxis: Error
  thisRun: This run
  paperRow(neurons, hasJitter, error): "The paper, {neurons} neurons{hasJitter, select, true { with jitter} other {}}: {error, percent}"
  tilesTitle(model, shown, neurons, isPart): "The weights of {model}: {isPart, select, true {{shown} of {neurons, count} neurons} other {{neurons, count} neurons}}"
  weights: Weights
  tilesSummary: Each tile shows one neuron's weights, laid out like the pixels or the eight edge maps that they multiply.
  tilesPositive: Ink here raises the neuron's sum
  tilesNegative: Ink here lowers it

why:
  empty: Draw on the pad, and this panel shows why the model chose its answer over the next best.
  sentence(winner, runnerUp, lead, ink, rest): "{winner} beats {runnerUp} by {lead, significant, 2}. Your ink gives {ink, signed} of that lead, and the rest, {rest, signed}, comes from weights that see no ink, such as the biases."
  maps:
    pixels:
      inputs: Your ink
      weights: Any ink
    edges:
      inputs: Your edges
      weights: Any edge
  mapSummary(winner, winnerPlace, runnerUp, runnerUpPlace): Ink counts most for {winner} at the {winnerPlace}, and most for {runnerUp} at the {runnerUpPlace}.
  places:
    - top left
    - top centre
    - top right
    - middle left
    - middle centre
    - middle right
    - bottom left
    - bottom centre
    - bottom right
  countsFor(winner?): "{winner, select, undefined {For the winner} other {For {winner}}}"
  countsAgainst(runnerUp?): "{runnerUp, select, undefined {Against it} other {For {runnerUp}}}"
  strongest(winner?): Neurons that count most for {winner, select, undefined {the winner} other {{winner}}}
  weightsOf(neuron?): "{neuron, select, undefined {No neuron} other {The weights of neuron {neuron}}}"
  number(neuron): "#{neuron}"
  method:
    pixels: Each tile shows one neuron's weights, and its share of the lead. “Any ink” adds up the weights of all the neurons, each by how much it counts for this drawing. “Your ink” is that map times your pixels.
    edges: "This model reads edges, so each picture is a ring of eight maps: the left one is for the left sides of strokes, the top one for their tops, and so on. “Any edge” adds up the weights of all the neurons, each by how much it counts for this drawing. “Your edges” is that times the edges in your drawing."

mistakes:
  reading(model?): "{model, select, undefined {The model} other {{model, capital}}} is reading 10,000 test images that it did not train on."
  misreads(model, images, error): Of 10,000 test images, {model} misreads {images, count} ({error, percent, 2}). Pick a cell to see which. Can you read them?
  axes: Each row is a true class, and each column is the model's answer. Right answers lie on the diagonal.
  cell(truth, answer, images): "{images} of class {truth} read as {answer}"
  matrix: Confusion matrix
  all: All mistakes
  some(truth, answer): "{truth} read as {answer}"
  send(truth, answer): "Send to the pad: {truth} read as {answer}"
  sendHint: True class → answer. Pick an image to send it to the pad.
  caption(image, truth?): MNIST test image {image, count}, labelled {truth}
  more: Show more

breaking:
  sentence: A model knows only what it was shown. Distort your drawing until the model misreads it. Then fix the model, by training it on distorted images too.
  right:
    label: Shift right
    hint: Slides the drawing sideways.
  down:
    label: Shift down
    hint: Slides it up or down.
  turn:
    label: Rotate
    hint: Turns it clockwise.
  thicken:
    label: Thicken
    hint: A fatter or thinner pen.
  noise:
    label: Noise
    hint: Scatters specks over it.
  centre:
    label: Fit and centre
    hint: Off, your drawing is only shrunk.
  pixels(pixels): "{pixels, significant} px"
  distorted: What the models get
  drawFirst: Draw on the pad first
  columns:
    - Model
    - Your drawing
    - Error, plain
    - Error, distorted
  tableHint: Errors are on 1,000 test images, plain and distorted by the sliders. A ? marks a close call. Choose another model in the Model menu to add it.
  fix: Fix it
  fixHint(model?): Trains a copy of {model, select, undefined {the model} other {{model}}} on training images distorted like this.
  fixNeedsDistortion: Move a slider first.
  fixedName: My fixed model
  fixedFrom(model, amounts): from {model}, fixed for {amounts, list}
  amounts:
    right(pixels): "{pixels, significant} px right"
    down(pixels): "{pixels, significant} px down"
    turn(degrees): "{degrees, significant}° rotation"
    thicken(pixels): "{pixels, significant} px thicker"
    noise(share): "{share, percent, 0} noise"
  compare: Add other learners
  learners:
    perceptron: Perceptron
    mlp: MLP
  training: Training…

teaching:
  sentence: Does it misread your handwriting? Draw a digit, say what it is, and teach the model.
  thisIs: The digit on the pad is a
  title(drawings): "{drawings, plural, =0 {The class's drawings} one {The class's # drawing} other {The class's # drawings}}"
  none: None yet. They stay in this browser; save and merge files to pool several devices.
  removeHint: Pick a drawing to delete it. They stay in this browser; save and merge files to pool several devices.
  remove(label): Delete this {label}
  removeAll: Delete all
  removed(drawings): Deleted {drawings, plural, one {# drawing} other {# drawings}}.
  save: Save drawings
  merge: Merge files
  mergeHint: Adds drawings saved on other devices, each only once.
  merged(read, files, isPart, added): "Merged {isPart, select, true {{read, count} of {files, count} files} other {{files, plural, one {# file} other {# files}}}}: {added, plural, =0 {nothing new} one {added # drawing} other {added # drawings}}."
  tooLarge: a drawings file is at most 16 MB, and this is larger
  tune: Fine-tune
  tuneHint(model?): A copy of {model, select, undefined {the model} other {{model}}} learns the drawings, mixed with MNIST so that it does not forget.
  tuning: Fine-tuning…
  taughtName: My fine-tuned model
  taughtFrom(base, learnt): from {base}, with {learnt, plural, one {# drawing} other {# drawings}}
  marksCaption(base, model?, leftOut?): "Before is {base}, and after is {model, select, undefined {this model} other {{model}}}. The drawings are those that were there when it was fine-tuned.{leftOut, plural, =0 {} one { It left out # test image: a model must not learn from its own test.} other { It left out # test images: a model must not learn from its own test.}}"
  columns:
    - Read correctly
    - Before
    - After
  counted(name, images): "{name} ({images, count})"
  learnt: Drawings that it trained on
  heldOut: Drawings kept back as a fair test
  test: MNIST test images
  tooFew: Needs four of one digit

experiments:
  sentence: How much does the data matter? Each point is a new model, trained on only that many examples of each class.
  chart: Error against the number of examples
  examples: Examples of each class, at most
  error: Error
  train: Training error
  test: Test error
  ofShort(name?): Test error on {name}
  last(size, train, test): "With up to {size, plural, one {# example} other {# examples}} of each class: training error {train, percent}, test error {test, percent}. Training error is measured against the labels that the model was given."
  short:
    label: Leave a class short
    hint: That class gets only one example.
  noClass: No class
  wrong:
    label: Wrong labels
    hint: This share of the examples gets another class's label.
  measuring: Measuring…
  mnist: Each model is tested on all 10,000 test images. It has 128 neurons, or with the perceptron rule 10.
  warps:
    label: Warps
    hint: Trains on bent and turned copies of each example.
  edges:
    label: Edges
    hint: Gives the model edges, from hand-designed detectors, in place of pixels.
  learner:
    label: Learner
    hint: The rule that changes the weights.
  learners:
    forward-forward: Forward-Forward
    mlp: Backpropagation (MLP)
    perceptron: Perceptron rule

analogue:
  sentence: One matrix could be a grid of tiny resistors, called memristors. Inputs go in as voltages, each weight is a pair of cells, and the currents add themselves up. This simulation asks how bad the cells can be.
  diagram: Three input wires cross two pairs of output wires, with a cell at each crossing.
  levels:
    label: Levels
    hint: Values that a cell can hold.
  noise:
    label: Noise
    hint: How far a cell misses its level.
  stuck:
    label: Stuck cells
    hint: Cells fixed off or fully on.
  chart: Accuracy
  accuracy: Read correctly
  simulated: Simulated
  yours: Your chip
  empty: Measuring…
  onChip: read correctly on your simulated chip
  exact: with exact weights
  method(model?): Measured with {model, select, undefined {the model} other {{model}}} on 1,000 test images, for one random chip. Each plot varies one fault and leaves the other two as you set them. Wire resistance and drift are not simulated.
  edges: "This model reads edges. They are found exactly, before the chip: only its matrix is simulated."

files:
  sentence(model?, parameters?): "A model is only a list of numbers{model, select, undefined {} other {: {model} has {parameters, count}}}. Take it with you, or run it somewhere else."
  open:
    label: Open a model
    hint: A .safetensors file for 28 × 28 digits, from this page or the native trainer.
  opened: opened from a file
  tooLarge: a model file is at most 160 MB here, and this is larger
  model:
    label: Save the model
    hint: A .safetensors file. It opens in the library, the native trainer and PyTorch.
  numpy:
    label: NumPy script
    hint: Python, with the exact weights inside. It reads a picture of one digit or symbol. It needs NumPy and Pillow.
  c:
    label: C header
    hint: For a microcontroller, such as an Arduino. Each weight is rounded to one byte.

boards:
  size(flash, ram): With a short program, this model needs about {flash} KB of flash memory and {ram} KB of RAM.
  verdict(board, fits): "{board}: {fits, select, true {fits} other {too large}}"
  trainSmall: Train a model for the Uno R3

drawings:
  title: Train your own recogniser
  tabsLabel: What to do with the project
  tabs:
    classes: Classes
    test: Test
    why: Why?
    break: Break it
    experiment: Experiment
    files: Files
  shareNote: The link holds the settings, but not your drawings. Save the project as a file to pass it on.
  kind: Recogniser project
  projectName(number): My recogniser {number}
  about(names, drawn): "{names, plural, one {# class} other {# classes}}, {drawn, plural, one {# drawing} other {# drawings}}"
  padLabel: Drawing pad
  clear: Clear
  undoStroke: Undo stroke
  noneOfThese: None of these
  training: Training
  needsDrawings: Draw examples of two classes, and the model trains by itself.
  ready: Draw a symbol, and the model names it.
  sees: The model gets it fitted and shaded.
  thisIs: Keep this drawing as
  please(name, number): Draw “{name}” (number {number})
  next: Keep it, and go on
  use:
    label: New drawings are for
    hint: The model never learns a test drawing.
  uses:
    learn: Training
    test: Testing
  writer:
    label: Who is drawing?
    hint: A nickname, if you like. It is saved with each drawing.
  prompt:
    label: Prompt me
    hint: Asks for the classes in turn.
  openPictures:
    label: Add from pictures
    hint: A photo of a sheet with a row of well-spaced drawings for each class, or a file for each drawing.
  pictures: Drawings in your pictures
  picturesHint: Check the class of each row. Tap a drawing to leave it out.
  isOne:
    label: One drawing in each picture
    hint: Use this if a drawing was cut into parts.
  rowClass(number): Class of row {number}
  leaveOut: Leave this row out
  foundDrawing(number, row): Drawing {number} of row {row}
  nothingFound(name): No drawing found in “{name}”. Try a darker pen, or move closer.
  addFound(drawn): Add {drawn, plural, one {# drawing} other {# drawings}}
  added(drawn): "{drawn, plural, =0 {The project already has these drawings.} one {Added # drawing.} other {Added # drawings.}}"
  classesSentence: Name your classes, then draw about five examples of each. Vary them a little, as other people would.
  className(number): Class {number}
  nameOf(number): Name of class {number}
  addClass: Add a class
  deleteClass(name): Delete the class {name}
  counts(training, tests): "{training, count} for training{tests, plural, =0 {} other {, # for testing}}"
  testMark: test
  openDrawing(label, isTest): "{isTest, select, true {A test drawing of {label}} other {A drawing of {label}}}"
  drawing: Drawing
  drawnBy(writer): Drawn by {writer}
  itsClass:
    label: Class
    hint: Change it if the drawing has the wrong label.
  itsUse:
    label: It is for
    hint: The model never learns a test drawing.
  deleteDrawing: Delete this drawing
  deleted(names, drawn): "Deleted {names, plural, =0 {{drawn, plural, one {# drawing} other {# drawings}}} one {# class{drawn, plural, =0 {} one { and # drawing} other { and # drawings}}} other {# classes{drawn, plural, =0 {} one { and # drawing} other { and # drawings}}}}."
  needsTest: A fair score needs drawings that the model has not learnt. Choose “Testing” under the pad and let a friend draw, or open their file under Files.
  testing: The model is reading the test drawings.
  score(right, all, share): The model reads {right, count} of {all, plural, one {# test drawing} other {# test drawings}} correctly ({share, percent, 0}). It has not learnt any of them. Here it must always name a class.
  share(right, all, share): "{right, count} of {all, count} ({share, percent, 0})"
  noNickname: No nickname
  personColumns:
    - Person
    - Learnt
    - Test score
    - Change
  classColumns:
    - Class
    - Test score
  onlyTest: Only test
  learnAll: Learn them
  experimentNeeds: This needs training drawings of two classes, and test drawings
  experimentHint: These three choices change the model on the pad too. Only Forward-Forward can answer “None of these”.
  breakNeeds: The errors need test drawings. Choose “Testing” under the pad, and let a friend draw.
  breakHint: Errors are on your test drawings, plain and distorted by the sliders. A ? marks a close call.
  ownModel: Your model
  fixedModel: Its fixed copy
  fixHint: Trains a copy on your training drawings, distorted like this. The pad keeps your model.
  filesSentence: Your project is saved in this browser as you work. Files carry it to other people.
  saveProject:
    label: Save the project
    hint: One file, with the classes and every drawing.
  merge:
    label: Merge projects
    hint: Adds the drawings in one or many files. Classes are matched by name.
  mergeAsTest:
    label: Open as a test
    hint: The same, but the model is only tested on these drawings.
  tooLarge(megabytes): a project file is at most {megabytes} MB, and this is larger
  savePage:
    label: Save as a web page
    hint: One small HTML file that recognises your symbols, with no network.
  invitation: "Draw one of these:"
  newProject:
    label: Start a new project
    hint: This one stays on the Saved page.

points:
  title: Points lab
  result: Result
  associator: Pattern associator
  learners: Learners
  coordinates:
    - x₁
    - x₂
  onlyCoordinate: x
  className(label): Class {label}
  classColumn: class
  numberColumn: y
  splitColumn: split
  training: training
  test: test
  gap: missing
  summary(points, classes, tests): "{points, plural, one {# point} other {# points}}{classes, plural, =0 {} other {, # classes}}{tests, plural, =0 {} other {; # for testing}}."
  someDrawn(drawn): All are used; about {drawn, count} are drawn.
  testPoints: Test points
  squareTestPoints: Squares are test points
  prediction: Prediction
  error: Error
  held(values): The colours are for {values}.
  classMapSummary(points, classes, score?): "{points, plural, one {# point} other {# points}} of {classes, list}, over a map of the class that the learner gives each place.{score, select, undefined {} other { {score} of the training points are right.}}"
  numberMapSummary(points, score?): "{points, plural, one {# point} other {# points}}, with the learner's prediction and its errors.{score, select, undefined {} other { R² on the training points is {score}.}}"
  mapKeys: Map. Arrow keys move the cursor, faster with Shift. Enter uses the chosen tool.
  paintedKind: Painted points
  paintedName(dataSet?): "{dataSet, select, undefined {My points} other {{dataSet}, changed by hand}}"
  paintedAbout(added, erased): "{added, plural, one {# point} other {# points}} painted{erased, plural, =0 {} other {, # erased}}"
  tooManyEdits(added, erased): The lab keeps up to {added, count} points placed by hand, and {erased, count} erased ones.
  tooManyWeights(most): The lab keeps up to {most, count} weights set by hand.
  editsDropped: The data has changed. The points that you painted are kept in Saved.
  weightsDropped: The weights that you set by hand have been taken away.
  crashed: "A learner stopped unexpectedly and lost its weights. Your points and settings are safe: train it again."
  stats:
    classes:
      test: Test accuracy
      train: Training accuracy
    numbers:
      test: Test error
      train: Training error
    guessing: Guessing
    steps: Steps
  inspector: Look inside
  lookInto: Learner to look into
  tabs:
    network: Network
    update: One update
    descent: Gradient descent
    test: Test
    table: Table
  nextMistake: Next mistake
  tenSeeds: Ten seeds
  goodnessFold: Goodness of the training points
  timings: Size and time
  timingColumns:
    - Learner
    - Weights and biases
    - Training time (s)
  rewind: Rewind
  rewindHint: Goes back to any step of the run.
  atStep(step): step {step}
  export: Export
  exportHint: The figures listed are those on the screen. Open another tab to export its figures.
  allPoints: The points, each marked training or test
  modelOf(learner): "The model: {learner}"
  saveAs(title, format): Save {title} as {format}
  accuracy: Accuracy
  explained: Fit (R²)
  loss: Loss
  noCurves: Press Train to draw the curves.
  stepAxis: Step (log scale)
  rightAxis: Points right
  explainedAxis: R²
  lossAxis: How wrong
  curveName(isTest, run?): "{isTest, select, true {{run, select, undefined {Test points} other {Test, {run}}}} other {{run, select, undefined {Training points} other {Training, {run}}}}}"
  traits:
    rate(rate): rate {rate}
    neurons(widths, layers): "{layers, plural, =0 {no hidden layer} other {{widths, sum} neurons}}"
    inputs(inputs): "{inputs, plural, one {# input} other {# inputs}}"
    decay(decay): decay {decay}
    l1(l1): L1 {l1}
    batch(size): batch {size}
    loss(loss): "{loss} loss"
    goodness(goodness): "{goodness, select, mean {mean of squares} other {sum of squares}}"
    threshold(theta): θ {theta}
    schedule:
      linear: falling rate
      constant: constant rate
    steps(steps): "{steps, plural, one {# step} other {# steps}}"
    seed(seed): seed {seed}

controlText:
  data: Data
  learning: Learning
  running: Running
  classData: Predict a class
  numberData: Predict a number
  speed:
    label: Speed
    hint: Changes only how fast you see the run.
  shapes:
    and: AND
    or: OR
    xor: XOR
    blobs: Blobs
    circles: Circles
    moons: Moons
    checkerboard: Checks
    spiral: Spiral
    blank: Draw
    table: Table
    line: Line
    curve: Curve
    surface: Surface
    sketch: Sketch
  classes:
    label: Classes
    hint: How many kinds of point there are.
  turns:
    label: Turns
    hint: How often each arm goes round.
  noise:
    label: Noise
    hint: How far the points stray.
  count:
    label: Points
    hint: How many points to make.
  test:
    label: Test share
    hint: Points never trained on, to check the result.
  sample:
    label: Data seed
    hint: Another number gives other points and another split.
  examples:
    label: Examples
    hint: Ready-made set-ups to try.
  exampleNames:
    own: Your own set-up
    spiral: One matrix learns a spiral
    layers: Two hidden layers
    neuron: One neuron fits a line
    descent: "Downhill: try three rates"
    curve: Six neurons fit a curve
    backAndForward: Backward beside forward
    race: All four learners race
    xor2: XOR with 2 neurons
    xor4: XOR with 4 neurons
    line: A perceptron finds a line
    cycle: A perceptron fails at XOR
    product: An extra input rescues it
    linear: XOR with no activation
    threshold: The paper's loss on a spiral
    overfit: "Overfitting: learning the noise"
    arms: Five classes
  learner:
    label: Learner
    hint: How it learns.
  onlyBackpropagation: The only one for numbers.
  race: A race
  ownRates(rates): "Each has its own: {rates, list}."
  learners:
    label: Race
    hint: Tick several learners to race them.
  features:
    label: Extra inputs
    hint: Worked out from the first two numbers of each point.
  featureNames:
    product: x₁x₂
    squares: x₁² and x₂²
    sines: sin πx₁ and sin πx₂
  depth:
    label: Depth
    hint: Layers of deep Forward-Forward.
  constant:
    label: Learning constant c
    hint: How far a mistake moves weights.
  threshold:
    label: Perceptron's threshold
    hint: The sum at which a neuron outputs +1.
  seed:
    label: Seed
    hint: Fixes the starting weights and the order of points.
  usual:
    outputs:
      label: Neurons
      hint: In each hidden layer. More can draw more bends.
    loss:
      label: Loss
      hint: "Contrast: the true label must beat a wrong one. Threshold: it must pass θ, and the wrong one must not."
    theta:
      label: Threshold θ
      hint: The goodness that a true label must pass.
    goodness:
      label: Goodness
      hint: The mean or the sum of the squared outputs.
    activation:
      label: Activation
      hint: Turns a neuron's sum into its output.
    rate:
      label: Learning rate
      hint: How far a step moves the weights.
    batch:
      label: Batch size
      hint: Points that each step learns from.
    decay:
      label: Weight decay
      hint: "L2 regularisation: shrinks all weights, for a smoother map."
    l1:
      label: L1
      hint: "L1 regularisation: pushes small weights to exactly zero."
    schedule:
      label: Rate over a run
      hint: A falling rate starts gently, peaks early and ends at zero.
    steps:
      label: Steps in a run
      hint: How many updates Train makes.
    optimiser:
      label: Optimiser
      hint: Plain gradient descent, or Adam, which scales each weight's step.
  schedules:
    linear: Falling
    constant: Constant
  choices:
    slow: Slow
    normal: Normal
    full: Full
    contrast: Contrast
    threshold: Threshold
    mean: Mean
    sum: Sum
    adam: Adam
    sgd: Plain
    leaky-relu: Leaky ReLU
    relu: ReLU
    tanh: tanh
    sigmoid: Sigmoid
    sine: Sine
    linear: Linear (none)
  tools: Tools for the points
  tool:
    pick:
      label: Pick
      hint: Tap any place on the map to follow it through the learner.
    add:
      label: Add
      hint: Tap to add a point, or drag to paint.
    move:
      label: Move
      hint: Drag a point. By keyboard, Enter lifts it and puts it down.
    erase:
      label: Erase
      hint: Tap or drag over points to take them away.
  addClass: Class to add
  undo: Undo
  unpick: Unpick
  newClass: Add a class
  restore: Restore
  clear: Clear

learners:
  forward-forward:
    name: Forward-Forward
    short: FF
    how(): The label is an input too. The neurons' outputs are squared and added up to give the goodness, and the label with the highest goodness wins. (The paper calls these neurons outputs.)
  deep:
    name: Deep Forward-Forward
    short: Deep FF
    how(): The label is an input too. The squared outputs of every layer add up to the goodness, and the label with the highest goodness wins.
  mlp:
    name: Backpropagation
    short: Backprop
    how(classes): "{classes, plural, =0 {The last neuron's sum is the prediction.} other {The last layer gives each class a probability, and the highest wins.}}"
  perceptron:
    name: Perceptron
    short: Perceptron
    how(classes): "{classes, plural, =2 {The one neuron outputs +1 for the second class, and −1 for the first.} other {Each class has a neuron, and the highest sum wins.}}"
  howOthers(): The highest score wins.

networkText:
  title(learner): "The network: {learner}"
  summary(inputs, widths): A network with {inputs, plural, one {# input} other {# inputs}}, and layers of {widths, list} neurons.
  keys: Neurons. The arrow keys move between them, and Enter opens one's weights.
  caption: A neuron multiplies each input by a weight, and adds them to its bias.
  squares: Each square is a small copy of the map, showing one neuron's output.
  howItAnswers: How it gets to an answer
  labelHint: A goodness square is coloured where its label wins. Tap one to see the neurons with that label.
  tapHint: Tap a neuron or a wire. Or pick a point on the map, and watch its numbers flow through.
  answer(point, answer): For {point}, the answer is {answer}.
  positive: Positive
  negative: Negative
  wires: "Wire: a weight, wider if larger"
  dots: "Dot: a bias"
  columns:
    inputs(): Inputs
    hidden(neurons): "{neurons, plural, one {# neuron} other {# neurons}}"
    outputs(neurons): "{neurons, plural, one {Output} other {Outputs}}"
    sum(neurons, isMean): "{isMean, select, true {Square, mean} other {Square, add}}"
    scores(): Goodness
  sumSymbol(isMean): "{isMean, select, true {mean y²} other {Σ y²}}"
  signOutput: +1 or −1
  folded(nodes): "{nodes, count} more"
  turnFold(nodes): "{nodes, count} more: show the next"
  showLabel(name): Show the neurons with the label {name}
  off: off
  errorGoesBack: The error travels back
  ownLoss: Own loss
  ownLossOf(good, bad): "Own loss: g {good} ↑, {bad} ↓"
  neuron(number, layer?): "{layer, select, undefined {neuron {number}} other {layer {layer} neuron {number}}}"
  output(className?): "{className, select, undefined {the output} other {the output for {className}}}"
  labelInput(className?): "{className, select, undefined {label} other {label: {className}}}"
  bias: bias
  biasOf(neuron): bias of {neuron}
  wire(from, to): weight from {from} to {to}
  mapOf(neuron): What {neuron} responds to
  layers: Layers
  neurons: Neurons
  extraInputs: Extra inputs
  hiddenLayers(layers): "{layers, plural, =0 {No hidden layer} one {# hidden layer} other {# hidden layers}}"
  noHiddenLayer: A perceptron has no hidden layer.
  moreLayers: Add a layer
  fewerLayers: Remove a layer
  moreNeurons(layer): More neurons in layer {layer}
  fewerNeurons(layer): Fewer neurons in layer {layer}
  close: Close
  dragWeight: Drag the weight
  weightHint: The neuron multiplies this input by the weight. Type a number, move the slider, or drag the wire sideways.
  biasHint: The neuron adds its bias to its sum, whatever the inputs are. Type a number, or move the slider.
  seeLoss: See its loss curve
  weightsIn: Its weights and bias
  pickToSee: Pick a point on the map to see this neuron's sum.
  sumAndOutput(terms, sum, output): sum = {terms} = {sum}, output = {output}
  rules:
    relu: ReLU outputs the sum if it is positive, and 0 if not.
    leaky-relu: Leaky ReLU outputs the sum if it is positive, and a hundredth of it if not.
    tanh: tanh squeezes the sum to between −1 and 1.
    sigmoid: The sigmoid squeezes the sum to between 0 and 1.
    sine: The output is the sine of the sum, in radians.
    linear: With no activation, the output is the sum.
  outputRules:
    classification: Softmax turns the last layer's sums into probabilities, which add up to 1.
    regression: "The last neuron has no activation: its output is its sum."
  signRule(threshold): The output is +1 if the sum is at least {threshold}, and −1 if not.
  scaledInputs: Its inputs are the previous layer's outputs, scaled to length 1.
  switch:
    label: Neuron is on
    hint: When it is off, its output is 0.
  activationCurve: "The activation: the neuron's output for each sum."
  sumAxis: Sum
  outputAxis: Output
  handWeights(weights): You have set {weights, plural, one {# weight} other {# weights}}. Every new run starts with your values.
  forget: Forget them

updateText:
  title(learner): "One update: {learner}"
  noUpdate: Press Step to train on one point, and see every number. It takes the point that you pick, or else the next.
  noMistake: Every training point is right, so there is no mistake to show. Step still takes one point at a time.
  trainedOn(point): "Trained on the point {point}, with the target "
  # The target stands between trainedOn and this, which ends that sentence.
  afterTarget(passed): ".{passed, plural, =0 {} one { On the way to it, # point was right.} other { On the way to it, # points were right.}}"
  compare(learner): Put {learner} beside it
  stages: Part of the update
  forward: Forward pass
  trueLabel: True label
  wrongLabel: Wrong label
  gradients: Gradients
  changes: Changes
  gradientLegend:
    mlp: Gradient of a weight, wider if larger. The numbers are each neuron's δ.
    forward-forward: Gradient of a weight, wider if larger. The layer raises its goodness g with the true label, and lowers it with a wrong one.
    deep: Gradient of a weight, wider if larger. Each layer learns from its own goodness g, and sends nothing back.
    perceptron: Change of a weight, wider if larger
  oneNeuron: "z is a neuron's sum, and y its output. One neuron of each layer is worked out: tap another to see it."
  scaled: The table's numbers are scaled before they go in.
  functions:
    relu: ReLU
    leaky-relu: leaky ReLU
    tanh: tanh
    sigmoid: sigmoid
    sine: sin
  outputs:
    classification(y): y = its probability by softmax = {y}
    regression(y): y = z = {y}
  sign(y): y = {y}
  goodnessOf(layer?): "{layer, select, undefined {goodness} other {goodness of layer {layer}}}"
  lossTitle: Loss
  loss: loss
  losses:
    squared: "The loss says how wrong the answer is: (prediction − target)²."
    crossEntropy(name): "The loss says how wrong the answer is: −ln of the probability of {name}, the true class."
    contrast: The loss is small when the goodness g is higher with the true label than with the wrong one.
    threshold: The loss is small when the goodness g is above θ with the true label, and below θ with the wrong one.
    softplus: softplus(a) is ln(1 + eᵃ).
    deep: Each layer has a loss of its own. This is their mean.
  descent: Gradients and new weights
  descentHint: "A weight's gradient says how fast the loss rises as the weight rises. It is δ × x, where δ says the same of the neuron's sum. The weight then moves the other way: new weight = weight − rate × gradient."
  deltas:
    class: δ = probability − target. The target is 1 for the true class, and 0 for the others.
    number: δ = 2 × (prediction − target).
    hidden: δ = [weight × δ, added over the next layer's neurons] × the activation's slope. This carries the error back.
    local(share): δ = (how fast this layer's loss rises with g) × 2 × y × the activation's slope{share}. The gradient adds up δ × x over the passes.
  weights: The neuron's weights
  columns:
    from: from
    x(passes): "{passes, plural, =1 {x} other {x in each pass}}"
    weight: weight
    gradient: gradient
    step(rate): "{rate} × gradient"
    newWeight: new weight
  isOff: This neuron is off, so its weights do not change.
  lossAfter(before, after): With the new weights, the loss on this point goes from {before} to {after}.
  takenBack: "Step always uses this plain rule. It is only a try-out: Train goes on from the weights as they were before you stepped."
  rule: The perceptron rule
  neuronRight(output): "The output y is {output}, as it should be: d − y is 0, and nothing changes."
  neuronWrong(output, target): "The output y is {output}, but the target d is {target}. So every weight moves:"
  ruleColumns:
    - from
    - weight
    - Δw = c × (d − y) × x
    - new weight
  formerLine: On the map, the ring marks the point, and a dashed line where the boundary lay before.

descentText:
  intro: "Training is gradient descent: each step moves the weights a little way downhill on the loss. Drag the ball, then train."
  perceptron: The perceptron rule is not gradient descent. Its loss counts mistakes, so it is flat between jumps, and has no slope to follow. Choose Backpropagation or Forward-Forward to see a loss that has one.
  noPoints: With no training points there is no loss to draw.
  stepDown: One step
  curve: Training loss for one weight
  map: Training loss for two weights
  curveSummary: The training loss as the first weight changes. The line below gives its numbers.
  mapSummary: A contour map of the training loss as both weights change, with the path of each run.
  ball(weights): "The ball: {weights, plural, =1 {the first weight} other {both weights}}. Move it with the arrow keys."
  lossAxis: Training loss
  slope: Slope
  downhill: Downhill
  nextStep: Next step
  earlierValues: Its values so far
  path: Path so far
  first:
    label: First weight
    hint: Across, on both plots.
  second:
    label: Second weight
    hint: Up, on the map. More grey is more loss.
  reading(weight, loss, slope, next): The first weight is {weight}. There the loss is {loss}, and its slope, the gradient, is {slope}. The next step takes the weight to {next}.
  measuredOn(points): The loss is the mean over {points, plural, one {# training point} other {# training points}}.
  othersHeld: All other weights are held as they are now, so the landscape changes as they learn.
  steps:
    sgd(batch): A step adds up the gradients of a batch of up to {batch, plural, one {# point} other {# points}}, and multiplies by the rate.
    adam(batch): A step looks at up to {batch, plural, one {# point} other {# points}}, and Adam remembers earlier gradients, so it need not point straight downhill.
  deep: Each layer follows a loss of its own. This is their mean.

scoreText:
  bases:
    test: test points
    training: training points
    cross-validation: points, by cross-validation
  whichPoints: Points to score
  choices:
    cross-validation: Cross-validation
    test: Test
    training: Training
  intro:
    test: Test points are never trained on, so they show how the learner will do on new points.
    training: The learner has seen these points, so it may do better on them than on new ones.
    cross-validation: There are few test points. So five fresh runs each left out a fifth of all the points, and were tested on it.
  noPoints: There are no such points.
  classSummary(basis, points, right): Of {points, count} {basis, select, test {test points} training {training points} other {points, by cross-validation}}, {right} are right.
  rough(low, high): On new points, expect {low} to {high}.
  guessing(name, right): Always guessing the commonest class, {name}, gets {right}.
  numberSummary(basis, points, error, guessing, explained): On {points, count} {basis, select, test {test points} training {training points} other {points, by cross-validation}}, the typical error (root mean square) is {error}. Always guessing the mean gives {guessing}. R² is {explained}, where 1 is no error and 0 is no better than that guess.
  confusionName: Confusion matrix
  confusion(basis): Confusion matrix of the {basis, select, test {test points} training {training points} other {points, by cross-validation}}
  confusionCaption: Each row counts the points of one class by the answer that they got. Right answers lie on the diagonal.
  trueClass: True class
  answered: The learner's answer
  answeredAs(name): Predicted {name}
  classScore: Right
  againstTargets(basis): Predictions for the {basis, select, test {test points} training {training points} other {points, by cross-validation}}
  trueNumber(name): True {name}
  pointsColumn: Points
  noError: Where a perfect prediction lies
  error: Error

seedText:
  hint: Repeats the run from ten sets of starting weights, to show how much of a result is luck.
  runSeeds: Run ten seeds
  stopSeeds: Stop
  runsDone(done, all): "{done, count} of {all, count} runs"
  measure(isTest, hasNumbers): "{hasNumbers, select, true {{isTest, select, true {Test R²} other {Training R²}}} other {{isTest, select, true {Test accuracy} other {Training accuracy}}}}"
  spread: Spread over ten seeds
  spreadCaption(first, last): One dot a run, from seed {first} on the left to seed {last}. The points and their split stay the same.
  spreadSummary: Each run's score, by learner. The table below gives the range.
  spreadColumns:
    - Worst
    - Median
    - Best
  learnerAxis: Learner
  seedColumn: Seed
  millisecondsColumn: Training time (ms)

goodnessText:
  pointsAxis: Training points
  scores:
    title: Goodness of the training points
    axis: Goodness
    good: With the true label (good data)
    bad: With the best wrong label (bad data)
  leads:
    title: The true label's lead, on the training points
    axis: Goodness with the true label, less that with the best wrong one
    good: Right
    bad: Wrong
  contrastNote: The contrast loss only asks that each point's own lead is large, so the two heaps may still overlap.
  histogramSummary(name, points, mean): "{name}: {points, plural, =0 {none} one {# point, around {mean}} other {# points, around {mean}}}."

verdicts:
  ready: Untrained. Press Train.
  training: Training…
  paused: Paused.
  stepping: Trying single steps. Train takes them back, and goes on with the run.
  checking: The run has ended. Checking the result…
  noPoints: There is nothing to learn from yet. Tap or paint on the map.
  waiting: Waiting for points. Tap or paint on the map, and it will learn as you go.
  finished: "Finished:"
  settled: "Settled: the rule has nothing left to change."
  notSettled: "Not settled: mistakes still move the weights."
  cycle(steps, isPlane): The weights have entered a cycle of {steps, count} steps, which would repeat for ever. {isPlane, select, true {No straight line} other {No weighted sum of these inputs}} splits each class from the rest.
  diverged(step): The weights blew up, so training stopped at step {step, count}, the last with usable numbers.
  right(share, basis): "{share} of {basis, select, test {the test points} training {the training points} other {the points left out in cross-validation}} are right."
  fits(explained, error, basis): R² is {explained} on {basis, select, test {the test points} training {the training points} other {the points left out in cross-validation}}, with a typical error of {error}.
  rough(points, low, high): "That is rough: with {points, count} points, it could be {low} to {high}."
  guessing(share): always guessing the commonest class ({share})
  guessingMean(error): always guessing the mean (error {error})
  likeGuessing(guessing): It is not clearly better than {guessing}.
  betterThanGuessing(guessing): It beats {guessing}.
  overfit(train): "Overfitted: the training points score {train}."
  weakClass(name, share): But of {name}, only {share} are.
  untested: None is held out, so this says nothing about new points.
  better(change, score): A second run {change} scored {score}.
  noneBetter: Runs with other settings did not do clearly better.
  changes:
    activation(name): with the {name} activation
    loss(name): with the {name, lower} loss
    optimiser(name): with the {name} optimiser
    rate(rate): with a learning rate of {rate}
    decay(decay): "{decay, select, 0 {with no weight decay} other {with weight decay {decay}}}"
    l1(l1): "{l1, select, 0 {with no L1} other {with L1 {l1}}}"
    hidden(widths, layers): "{layers, plural, =1 {with one hidden layer of {widths, sum} neurons} other {with {widths, sum} neurons}}"
    outputs(neurons): with {neurons} neurons
    batch(size): with batches of {size}
    steps(steps): of {steps} steps
    backpropagation: with a hidden layer and backpropagation
    no-hand-weights: without the weights that you set
    all-neurons-on: with every neuron on

tableText:
  kind: Table
  open: Open a table
  openHint: CSV, Excel or ODS. It stays on this device.
  paste: Paste
  pasted: Pasted table
  pasteTitle: Paste a table
  pasteHint: Copy the cells from a spreadsheet, with the names of the columns in the first row.
  pasteExample: |-
    height, weight, animal
    24, 4.1, cat
    55, 27, dog
  usePasted: Use this table
  builtIn:
    penguins:
      label: Penguins
      name: Palmer penguins
      about: Real penguins, measured in Antarctica by Kristen Gorman and the Palmer Station LTER. Shared by Horst, Hill and Gorman (CC0). The culmen is the top edge of the beak.
    survey:
      label: Survey
      name: A made-up class survey
      about: A computer made up these students. A model trained on them is much worse for one group. Train it, then use the score for each group to find out which, and why.
  size(rows, columns): "{rows, plural, one {# row} other {# rows}}, {columns, plural, one {# column} other {# columns}}"
  roles:
    target:
      label: Predict
      hint: The column to learn.
    across:
      label: Across
      hint: The map’s x-axis.
    up:
      label: Up
      hint: The map’s y-axis.
  reading: Reading the table…
  skipped(rows): "{rows, plural, one {# row} other {# rows}} skipped."
  madeUpName(number): Column {number}
  noTarget(rows, name): "{rows, plural, one {# row} other {# rows}} skipped: “{name}” is missing."
  notInLink: The link does not hold your table. Send the file along with it.
  putInLink:
    label: Put the table in the link
    hint: Anyone who has the link can then read the whole file.
  cutShort: The table in this link is damaged. Perhaps only part of the link was copied.
  notHere: This link names a table that is not kept in this browser. Open the file to use it.
  notFetched: The page could not download its part for tables. Check the connection, then try again.
  refused(name, cause): "{name} was not opened. {cause}."
  rows: The rows of the table
  row: Row
  target: to predict
  gap: missing
  kinds:
    number: Number
    category: Category
    unused: Unused
  kindOf(name): Kind of {name}
  showing(shown, all, isPart): "{isPart, select, true {{shown, count} of {all, count} rows} other {{all, plural, one {# row} other {# rows}}}}. A missing number counts as the middle value of its column."
  showMore: Show more
  howRead: Change how the file is read
  options:
    sheet:
      label: Sheet
      hint: The sheet of the workbook to use.
    separator:
      label: Separator
      hint: The character between two cells.
    encoding:
      label: Encoding
      hint: Try another if letters look wrong.
    header:
      label: First row has names
      hint: Turn this off if the first row is data.
    decimalComma:
      label: Decimal comma
      hint: "On: 1,200 means 1.2. Off: it means 1200."
    dayFirst:
      label: Day first
      hint: "On: 01/02/2024 is in February. Off: it is in January."
    caseMatters:
      label: Capitals matter
      hint: "On: AA and aa are different categories."
    naIsGap:
      label: NA means missing
      hint: Turn this off if NA is the name of a category.
    ninesAreGaps:
      label: −9999 means missing
      hint: Turn this off if such numbers are real.
  separators:
    ",": Comma
    ;: Semicolon
    "\t": Tab
    "|": Bar
    " ": Spaces
  encodings:
    UTF-8: Unicode (UTF-8)
    windows-1252: Western European
    windows-1250: Central European
    windows-1251: Cyrillic
    windows-1253: Greek
    windows-1254: Turkish
    windows-1255: Hebrew
    windows-1256: Arabic
    windows-1257: Baltic
    windows-874: Thai
    macintosh: Old Mac
    Shift_JIS: Japanese
    GBK: Simplified Chinese
    Big5: Traditional Chinese
    EUC-KR: Korean
  trainFirst: This shows once the model has trained and stopped.
  newRow: Try a new row
  unknown: unknown
  answerFor(target): "The model’s answer for {target}: "
  testRows: test rows
  trainingRows: training rows
  importance: Which columns matter
  importanceHint(rows, hasClasses): How far {hasClasses, select, true {accuracy falls, in percentage points,} other {R² falls}} when one column is shuffled among the {rows}. A long bar means that the model needs it.
  groups: Score for each group
  groupBy: Group by
  groupsHint(rows, hasClasses): "{hasClasses, select, true {Accuracy} other {Average error}} on each group’s {rows}. A model that is much worse for one group is biased."
  groupSize(rows, isFew): "{rows, plural, one {# row} other {# rows}}{isFew, select, true {: too few to trust} other {}}"
  range(low, high): "{low} to {high}"
  andMore(more): "{more, count} more are not shown."

# The cells of the built-in survey.
survey:
  Year group: Year group
  Gets to school by: Gets to school by
  Favourite subject: Favourite subject
  Has a phone: Has a phone
  Steps a day: Steps a day
  Hours of sleep: Hours of sleep
  Plays a sport: Plays a sport
  Passed the fitness test: Passed the fitness test
  Walking: Walking
  Bike: Bike
  Bus: Bus
  Car: Car
  Art: Art
  History: History
  Maths: Maths
  Science: Science
  Yes: Yes
  No: No

associator:
  title: The perceptron rule as a memory
  intro: Give each output its own neuron, and the same rule learns to answer one pattern with another. Tap cells to switch them between +1 (filled) and −1. Teach it the pairs, then distort an input and see what comes back.
  pairs: 1. Pairs to learn
  teach: 2. Teach
  recall: 3. Recall
  layout:
    label: Patterns
    hint: Rows of eight cells, or small pictures.
  layouts:
    row: 8 → 8
    grid: 5 × 5 → 5 × 5
  input(pair): Input {pair}
  target(pair): Target {pair}
  cell(number): Cell {number}
  addPair: Add a pair
  removePair: Remove the last
  practise:
    label: Practise with noise
    hint: Also shows each input with every single cell flipped.
  learn: Learn the pairs
  untaught: "Not taught yet: every weight is 0."
  learnt(mistakes): "Learnt. Wrong outputs in each pass: {mistakes, list}."
  learntWithoutNoise: "Learnt: every pair comes back right. But some noisy copies clash with each other, so one flipped cell may be enough to give a wrong answer."
  notLearnt(passes, mistakes): Still {mistakes, plural, one {# wrong output} other {# wrong outputs}} after {passes, count} passes. These pairs cannot all be learnt by one layer in so many passes.
  weights: Weights
  weightsSummary: "The weights: a row an output, a column an input."
  inputAxis: Input
  outputAxis: Output
  negative: Negative
  positive: Positive
  startFrom: Input to start from
  cue: Given
  answer: Recalled
  flip: Flip a cell at random
  mend: Undo the flips
  outcome(flipped, wrong, cells, pair): "{flipped, count} of {cells, count} inputs flipped. {wrong, plural, =0 {Target {pair} comes back whole.} other {# of {cells, count} outputs differ from target {pair}.}}"
