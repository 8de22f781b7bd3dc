words:
  title: A neuron
  summary: What one neuron calculates, how it learns from its mistakes, and what it cannot learn.
  prepare:
    - Students need to multiply and add negative numbers.
  misconceptions:
    - “It remembers the pictures.” It keeps only the weights, and reads digits that it has never seen.
    - “Every change is an improvement.” A change helps one point, and can hurt another.
    - “XOR only needs more time.” No line exists. Once the weights repeat, everything after them repeats.

steps:
  draw:
    minutes: 4
    lab: reader
    show: { picture: [pad] }
    right: 2
    sketch: true
    words:
      short: Draw
      title: This page can read your handwriting. How?
      intro:
        - Draw a digit, from 0 to 9. The page shrinks it to 784 pixels, and each pixel is a number. A program called a *model* then gives each possible answer, or *label*, a score. The highest score wins. This page calls the score *goodness*.
      question: How does it know your digit?
      options:
        - Someone wrote a rule for each digit
        - It multiplies and adds, with numbers it has learnt
        - It looks through stored pictures for a match
      tasks:
        - Draw a few digits, large and small. If you cannot draw, press “Sample”.
        - Watch the scores. Find a digit where two of them are close.
      reveal:
        - There are no rules and no stored pictures. The model is made of *neurons*, which multiply and add. It learnt its numbers from examples. Next you will meet one neuron, with 2 numbers going in, not 784.
      exercise: Draw or describe a digit that is hard for it. Why is it hard?
      answer: Any. Hard digits lie between two shapes, or are unlike the examples.

  sum:
    minutes: 7
    lab: points
    setup: data=and&count=4&noise=0&learners=perceptron&weights=perceptron.0.0.0_2,perceptron.0.0.1_1,perceptron.0.0.b_-2
    show: { controls: [point, sum], picture: [map], results: [network] }
    right: 1
    words:
      short: Sum
      title: A neuron multiplies and adds
      intro:
        - Each point on this map has two *inputs*, x₁ and x₂. The neuron multiplies each input by a *weight*, w₁ or w₂. Then it adds one more number, its *bias* b.
        - "> sum = w₁ × x₁ + w₂ × x₂ + b"
        - It sorts points into two *classes*. If the sum is 0 or more, its *output* is +1, for class 1 (orange). If not, it is −1, for class 0 (blue).
      question: Here w₁ = 2, w₂ = 1 and b = −2. What is the sum for the point (1, −1)?
      options: [−1, "1", "3"]
      tasks:
        - Choose the point (1, −1), and check your sum.
        - Try the other points. Which one is in class 1?
      reveal:
        - 2 × 1 + 1 × (−1) − 2 = −1. That is below 0, so the answer is class 0. The background of the map shows the neuron’s answer at every place.
      exercise: Calculate the sum for the point (3, −2). Which class is it?
      answer: 2 × 3 + 1 × (−2) − 2 = 2, so class 1.

  line:
    minutes: 6
    lab: points
    setup: data=blobs&count=12&noise=0.2&sample=3&test=0&learners=perceptron&weights=perceptron.0.0.0_0.3,perceptron.0.0.1_-0.9,perceptron.0.0.b_0.7
    show: { controls: [mistakes], picture: [line], results: [network] }
    right: 3
    words:
      short: A line
      title: Learning is moving a line
      intro:
        - The places where the sum is exactly 0 form a straight line, the *boundary*. On one side of it the neuron answers class 1, and on the other side class 0.
      question: What happens to the neuron when you turn the line?
      options: [It gets more inputs, Nothing, Its weights change]
      tasks:
        - Drag the two handles, or move them with the arrow keys. Watch w₁, w₂ and b.
        - Move the line until every point is on the side with its own colour.
      reveal:
        - The weights and the bias are the line. To learn is to find numbers that put the line in a good place. You have just done that by hand.
      exercise: Write down your w₁, w₂ and b. Is yours the only line that works?
      answer: Both weights are usually negative, and b is near 0. Many lines fit in the gap.

  gates:
    minutes: 6
    lab: points
    setup: data=or&count=4&noise=0&learners=perceptron&weights=perceptron.0.0.0_1,perceptron.0.0.1_1,perceptron.0.0.b_-1
    show: { controls: ["data=and,or", weights], picture: [map], results: [mistakes] }
    right: 2
    words:
      short: AND, OR
      title: From AND to OR
      intro:
        - Let 1 mean yes and −1 mean no. In the AND puzzle, a point is in class 1 if both inputs are yes. In OR, one yes is enough.
        - This neuron solves AND, but it makes mistakes on OR.
      question: Which change makes it solve OR?
      options: [A lower bias, A higher bias, Both weights at 0]
      tasks:
        - Move only the bias, until OR has no mistakes.
        - Now change one weight. How does the line move this time?
      reveal:
        - A higher bias raises every sum, so one yes is enough to reach 0. The bias slides the line, and a weight turns it.
      exercise: With both weights at 1, which values of the bias solve OR?
      answer: From 0 up to just under 2. On the slider, 0 to 1.5.

  mistakes:
    minutes: 5
    lab: points
    setup: data=and&count=4&noise=0&learners=perceptron&constant=0.5&weights=perceptron.0.0.0_-2,perceptron.0.0.1_2,perceptron.0.0.b_2
    show: { controls: [step, trained-on, mistakes], picture: [map], results: [trail] }
    right: 3
    words:
      short: Mistakes
      title: A neuron can learn by itself
      intro:
        - In *training*, the neuron sees one point at a time, with its correct answer, the *target*. Then it may change its weights. A single neuron that learns in this way is a *perceptron*.
      question: What does it do with a point that it already gets right?
      options: [Moves the line towards it, Moves the line away from it, Nothing]
      tasks:
        - Press “Step” to show it one point. A ring marks the point, and a dashed line shows the old boundary. Do the weights change?
        - Keep pressing until there are no mistakes.
      reveal:
        - Only mistakes teach it. After each mistake, the line moves so that this point is less wrong. That can take a few rounds.
      exercise: How many times did the weights change? What were they at the end?
      answer: Three times, in six steps. At the end, w₁ = 1, w₂ = 1 and b = −1.

  rule:
    minutes: 8
    lab: points
    setup: data=and&count=4&noise=0&learners=perceptron&constant=0.5&weights=perceptron.0.0.0_-2,perceptron.0.0.1_0,perceptron.0.0.b_0
    show: { controls: [next-mistake, mistakes, trained-on], picture: [map], results: [working] }
    right: 2
    words:
      short: The rule
      title: The perceptron rule
      intro:
        - First, in the *forward pass*, the neuron calculates its sum z and its output y. Call the target d. Then each weight changes by
        - "> Δw = c × (d − y) × x"
        - Here x is that weight’s input, and c = 0.5 sets the size of the change. For the bias, x is always 1.
      question: The target d is −1, the output y is +1, and x is −1. What is Δw?
      options: [−1, "+1", "0"]
      tasks:
        - Press “Next mistake”. Check each row of the table on paper.
        - Keep pressing until there are no mistakes.
      reveal:
        - 0.5 × (−1 − 1) × (−1) = +1. If the output is correct, d − y is 0 and nothing changes. If a straight line can split the points, this rule always finds one.
      exercise: A weight is 2. Then c = 0.5, d = +1, y = −1 and x = −1. What is the new weight?
      answer: Δw = 0.5 × 2 × (−1) = −1, so the new weight is 1.

  logic:
    minutes: 6
    lab: points
    setup: data=and&count=4&noise=0&learners=perceptron
    show: { controls: ["data=and,or,xor", train], picture: [map], results: [trail, verdict], more: [export] }
    right: 1
    sketch: true
    words:
      short: XOR
      title: Four points, three puzzles
      intro:
        - Here is a third puzzle. In *XOR*, a point is in class 1 if exactly one of its inputs is yes. “Train” repeats the perceptron rule for you.
      question: Which of them can the perceptron learn?
      options: [Only AND and OR, "All three, but XOR takes far longer", "All three, quickly"]
      tasks:
        - Train it on AND, then on OR.
        - Train it on XOR, and look at the table of weights. Where would you put the line?
      reveal:
        - On XOR the weights return to earlier values, and repeat in a *cycle*. No straight line can work, so one neuron is not enough. The next lesson joins several together.
      exercise: Sketch or describe the four points of XOR. Why can no straight line split them?
      answer: The centre lies between the two orange points, and also between the two blue ones. It would have to be on both sides.
