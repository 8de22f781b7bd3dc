/** One step's words. In running text, *stars* mark a new term, and a paragraph after "> " is a formula. */
export interface StepWords {
  /** For the row of steps. */
  short: string;
  title: string;
  minutes: number;
  intro: string[];
  question: string;
  options: string[];
  /** The index of the right option. */
  answer: number;
  tasks: string[];
  reveal: string[];
  /** The worksheet's written question, and its answer for the teacher's copy. */
  exercise: { question: string; answer: string };
}

export const lesson = {
  steps: "Steps",
  position: (step: number, steps: number): string => `Step ${step} of ${steps}`,
  guess: "Make a guess",
  tryIt: "Now try it",
  reveal: "Show the answer",
  right: "Your guess was right.",
  wrong: (answer: string): string => `The answer: ${answer}`,
  answers: "The answer",
  back: "Back",
  next: "Next",
  finish: "On to the points lab",
  openInLab: "Open in the lab",
  unknownStep: "The lesson has no such step, so here is the first.",
};

export const worksheet = {
  title: "How does a machine learn?",
  subtitle: "Worksheet for the Goodness lesson. Tick your guess before you try each step.",
  name: "Name",
  date: "Date",
  print: "Print",
  backToLesson: "Back to the lesson",
  teacher: { label: "Teacher’s copy", hint: "Adds the timings and the answers." },
  minutes: (minutes: number): string => `${minutes} min`,
  rightOption: "right answer",
};

export const steps = {
  read: {
    short: "Draw",
    title: "This page can read your handwriting. How?",
    minutes: 4,
    intro: [
      "Draw a digit, from 0 to 9. The page shrinks it to 28\u00a0×\u00a028 pixels, which is just 784 numbers, " +
        "and gives each possible answer a score, its *goodness*. The highest wins.",
    ],
    question: "How does it know your digit?",
    options: [
      "Someone wrote a rule for each digit",
      "It multiplies and adds, with numbers it has learnt",
      "It looks through stored pictures for a match",
    ],
    answer: 1,
    tasks: ["Draw a few digits, large and small.", "Draw something halfway between a 4 and a 9, and watch the bars."],
    reveal: [
      "There are no rules and no stored pictures, only one table of numbers: a *matrix* of *weights*. " +
        "They began as random numbers, and each example nudged them a little. " +
        "The next steps show how, with 2 numbers in place of 784.",
    ],
    exercise: {
      question: "Draw a digit that it gets wrong or is unsure of. Why might that one be hard?",
      answer: "Any. Hard digits lie between two shapes, or are unlike the examples that it learnt from.",
    },
  },
  line: {
    short: "A line",
    title: "Learning is moving a line",
    minutes: 6,
    intro: [
      "Each point is two numbers, x₁ and x₂, and is blue (class 0) or orange (class 1). A *perceptron* has three " +
        "weights, and works out",
      "> w₁x₁ + w₂x₂ + b",
      "It answers orange if that is zero or more. So its weights describe a straight line.",
    ],
    question:
      "The perceptron learns from one point at a time. What does it do with a point that it already gets right?",
    options: ["Moves the line towards it", "Moves the line away from it", "Nothing"],
    answer: 2,
    tasks: [
      "Drag the two handles until your line splits the colours.",
      "Show the perceptron a few points with “Step”. Then press “Next mistake” until it has split them too.",
    ],
    reveal: [
      "Only mistakes teach it. Call orange +1 and blue −1. With target d, answer y and a small number c, the " +
        "weight of each input x changes by",
      "> Δw = c × (d − y) × x",
      "A right answer makes the bracket zero. If some line can split the points, this rule always finds one.",
    ],
    exercise: {
      question:
        "Δw = c × (d − y) × x. With c = 0.1, target d = +1, answer y = −1 and input x = 0.5, what is Δw? " +
        "And if the answer is +1?",
      answer: "0.1 × (1 − (−1)) × 0.5 = 0.1. With the right answer, 0.1 × 0 × 0.5 = 0.",
    },
  },
  logic: {
    short: "Logic",
    title: "Four points, three puzzles",
    minutes: 5,
    intro: [
      "Let +1 mean yes and −1 mean no. *AND* is orange when both inputs are yes. *OR* is orange when at least one " +
        "is. *XOR* is orange when exactly one is.",
    ],
    question: "Which of them can the perceptron learn?",
    options: ["Only AND and OR", "All three, but XOR takes far longer", "All three, quickly"],
    answer: 0,
    tasks: ["Train it on AND, then on OR.", "Train it on XOR. Where would you put the line?"],
    reveal: [
      "On XOR the weights come back to where they have been, and go round that *cycle* for ever. " +
        "No line can work. If both orange corners are on one side, so is the centre, which lies between them. " +
        "But the centre also lies between the blue corners, and it cannot be on both sides.",
    ],
    exercise: {
      question: "Sketch the four corners of XOR. Explain why no straight line splits them.",
      answer: "The centre lies between the orange corners and between the blue ones, so it would be on both sides.",
    },
  },
  goodness: {
    short: "Goodness",
    title: "Ask a different question",
    minutes: 6,
    intro: [
      "*Forward-Forward* learning makes the colour, or *label*, one more input, and asks: does this pair look " +
        "right? Each row of the matrix makes one sum, which is then bent to give an *output*. The mean of the " +
        "outputs’ squares is the *goodness*.",
      "A point with its true label is *good data*. With a wrong label it is *bad data*. Training pushes good data " +
        "above a fixed level, θ, and bad data below it.",
    ],
    question: "It only ever gives a goodness. How can it name the colour of a new point?",
    options: ["Copy the nearest point", "Try each label and keep the best", "It cannot"],
    answer: 1,
    tasks: [
      "Train, and watch good and bad data pull apart.",
      "Compare the small map of each label. Where is each one strong?",
    ],
    reveal: [
      "After training, a pair that looks right has high goodness. So to name a new point it tries " +
        "blue, then orange, and keeps the label with more goodness. The ten bars of step 1 were ten such tries.",
    ],
    exercise: {
      question: "With the label blue, a point’s outputs are 3 and 1. With orange they are 0 and 2. Which label wins?",
      answer: "Blue: its goodness is (9 + 1) ÷ 2 = 5, and orange’s is (0 + 4) ÷ 2 = 2.",
    },
  },
  xor: {
    short: "XOR",
    title: "XOR, with one matrix",
    minutes: 5,
    intro: [
      "Back to the puzzle that beat the perceptron, now with a cloud of points at each corner. " +
        "The bend that comes before the squaring is called the *activation*. " +
        "This one, *ReLU*, turns negative sums into zero and leaves the others alone.",
    ],
    question: "Without the activation, the sums are still squared. Is that enough for XOR?",
    options: ["Yes, squares make curves", "Yes, but it learns more slowly", "No, the border is straight again"],
    answer: 2,
    tasks: ["Train with the activation on.", "Switch it off and train again."],
    reveal: [
      "Changing the label only adds a fixed amount, k, to each sum, s. So the two labels’ squares differ by",
      "> (s + k)² − s² = 2ks + k²",
      "The s² cancels, and what is left draws a straight line. ReLU stops that cancelling, by switching each " +
        "output off in part of the map.",
    ],
    exercise: {
      question: "Multiply out (s + 3)² − s². What shape is its graph?",
      answer: "6s + 9, a straight line. The squares cancel, which is why squaring alone cannot solve XOR.",
    },
  },
  spiral: {
    short: "Spiral",
    title: "How many outputs does a spiral need?",
    minutes: 7,
    intro: [
      "Each output adds bends to the border. The *loss* says what training aims for. *Threshold* wants all good " +
        "data above one level and all bad data below, as in step 4. *Contrast* only wants each point’s true label " +
        "to beat its wrong one.",
      "The rival is *backpropagation*, the usual way to train a network.",
    ],
    question: "Which of these is the smallest number that will do?",
    options: ["2", "32", "Hundreds: one for each point"],
    answer: 1,
    tasks: ["Train with 2 outputs, then with more.", "At 32 outputs, switch the loss to threshold."],
    reveal: [
      "32 outputs, or 128 weights, are enough with contrast. With threshold they fail: with this activation each " +
        "label’s goodness is shaped like a bowl, and no single level of a bowl can wind round a spiral. " +
        "Backpropagation learns it too.",
    ],
    exercise: {
      question: "Write down the accuracy with 2 outputs, with 32, and with 32 and the threshold loss.",
      answer: "Under 80%; over 95%; under 85%.",
    },
  },
  digits: {
    short: "Digits",
    title: "Train it, break it, mend it",
    minutes: 7,
    intro: [
      "The same method, with 784 inputs and ten labels, can learn from 60,000 handwritten digits on this device. " +
        "It is then *tested* on 10,000 others that it has never seen. All of them are neatly centred.",
    ],
    question: "Slide each test digit three pixels sideways. What happens to the mistakes?",
    options: ["About as many as before", "A few more", "More than five times as many"],
    answer: 2,
    tasks: ["Train, then slide the test digits by 3 pixels.", "Switch on jitter, train again and compare."],
    reveal: [
      "Each weight belongs to one pixel, so a moved digit meets the wrong weights. The model knows only what its " +
        "examples showed it. *Jitter* moves the training digits about, and that mends much of the damage.",
    ],
    exercise: {
      question: "Write down the error on digits moved by 3 pixels, without jitter and with it. Why does jitter help?",
      answer: "Jitter at least halves it. The model has now practised on digits that are off centre.",
    },
  },
  truth: {
    short: "The truth",
    title: "What is true, and what is hype",
    minutes: 5,
    intro: [
      "New methods come with big claims. One for Forward-Forward is that it suits *analogue chips*, which multiply " +
        "with very little energy, but imprecisely. Here the matrix from step 1 reads digits on a simulated one.",
    ],
    question: "Which claim about Forward-Forward is true?",
    options: ["It sends no errors back through layers", "It needs no gradients", "It always beats backpropagation"],
    answer: 0,
    tasks: ["Set “Stuck cells” to 0, then give the cells fewer levels.", "Add noise. How much can the matrix take?"],
    reveal: [
      "It still follows a *gradient*: the slope that shows which way to nudge each weight. Its outputs act much " +
        "like the *hidden layer*, or middle stage, of an ordinary network. It must try every label, and on pictures " +
        "harder than digits backpropagation has so far done better.",
      "Its appeal is that each layer learns alone. Backpropagation must know exactly what every later layer did, " +
        "which is hard on an imprecise chip.",
    ],
    exercise: {
      question: "A headline says “New AI learns with no gradients and no hidden layer”. Correct it.",
      answer: "It follows gradients, and its outputs act like a hidden layer. It only avoids the backward pass.",
    },
  },
} satisfies Record<string, StepWords>;
