words:
  title: Downhill
  summary: How a network learns. It measures how wrong it is, and moves every weight downhill.
  prepare:
    - Students need the slope of a graph, and a calculator. They need no calculus.
  misconceptions:
    - “A higher learning rate is always faster.” Above some rate, each step overshoots and the loss grows.
    - “A good model has a loss of 0.” Real points are scattered, so some loss remains.
    - “Backpropagation runs the network in reverse.” Only the gradients travel back, not the inputs.

steps:
  loss:
    minutes: 6
    lab: points
    setup: data=line&count=12&test=0&weights=mlp.0.0.0_-0.5,mlp.0.0.b_-0.5
    show: { controls: [weights], picture: [map], results: [loss] }
    right: 2
    words:
      short: Loss
      title: One number for how wrong it is
      intro:
        - A *neuron* multiplies its input x by a *weight*, and adds a *bias*. The result is its *prediction* of y.
        - The gap between a prediction and the true y is an *error*. Square each point’s error and take the mean. That is the *loss*.
      question: How low can the loss go for these points?
      options: [To exactly 0, "Near 0, but not to 0", Below 0]
      tasks:
        - Change the weight and the bias. Watch the errors and the loss.
        - Get the loss below 0.03.
      reveal:
        - A square is never negative, and no straight line passes through all these points. So the loss stays a little above 0. *Training* is the search for the lowest loss.
      exercise: Three points have the errors 1, −2 and 1. What is the loss?
      answer: (1 + 4 + 1) ÷ 3 = 2.

  gradient:
    minutes: 7
    lab: points
    setup: data=line&test=0.4&preset=downhill&rate=0.003&weights=mlp.0.0.0_-1.2,mlp.0.0.b_0.2
    show: { below: ["slope=-1.5,2.7"] }
    right: 1
    sketch: true
    words:
      short: Gradient
      title: Which way is down?
      intro:
        - This curve shows the loss for each value of the weight. The ball is at the present weight. The slope of the curve under the ball is the *gradient*.
      question: The gradient is negative. How should the weight change, to lower the loss?
      options: [It should go up, It should go down, It should stay]
      tasks:
        - Press “One step” five times. What happens to the gradient?
        - Move the ball to the other side of the valley, and step again.
      reveal:
        - The weight always moves against its gradient. Near the bottom the curve is flatter, so the steps get smaller. This method is *gradient descent*.
      exercise: Sketch or describe the curve. Where is the gradient negative, zero and positive?
      answer: Negative left of the lowest point, zero at it, and positive to its right.

  rates:
    minutes: 7
    lab: points
    setup: data=line&test=0&count=104&preset=downhill&rate=0.0001&weights=mlp.0.0.0_-1.2,mlp.0.0.b_-1
    show: { controls: ["rate=0.0001,0.003,0.01", train], picture: ["landscape=-2,2.5"], results: [loss, loss-chart] }
    right: 2
    words:
      short: Rate
      title: How big a step?
      intro:
        - The *learning rate* sets the size of each step.
        - "> new weight = weight − rate × gradient"
        - This map shows the loss for the weight and the bias together. The valley is in the middle of the rings.
      question: Each run takes 30 steps. Which rate ends with the lowest loss?
      options: [The smallest, The middle one, The largest]
      tasks:
        - Train with each of the three rates.
        - Compare their paths and their final losses.
      reveal:
        - With the smallest rate, the ball is still on its way after 30 steps. With the largest, each step jumps across the valley and lands higher up. The middle rate reaches the bottom.
      exercise: Write down the final loss for each rate. Which one overshoots?
      answer: Over 0.5, under 0.02, and over 10. The largest overshoots.

  hidden:
    minutes: 7
    lab: points
    setup: data=xor&count=4&noise=0&learners=mlp&hidden=none&activation=relu&steps=1000&seed=2
    show: { controls: ["hidden=0,4", train], picture: [map], results: [network, verdict] }
    right: 2
    words:
      short: Layers
      title: More than one neuron
      intro:
        - Now the task is to sort points into two *classes*. This puzzle is *XOR*, and no straight *boundary* can split it.
        - In a *network*, neurons feed other neurons. Those in the middle form a *hidden layer*. Each hidden neuron passes on its sum, or 0 if the sum is negative. That rule is its *activation*, and is called *ReLU*.
      question: Each neuron has a straight line. Can four hidden neurons together solve XOR?
      options: ["No, lines only add up to a line", "Yes, they can make a boundary with corners"]
      tasks:
        - Train with 0 hidden neurons, and then with 4.
        - Each small square shows where one neuron is active. Compare them with the map.
      reveal:
        - ReLU switches each hidden neuron off on one side of its line. The last neurons, the *outputs*, add these pieces into a boundary with corners. Gradient descent found all the weights.
      exercise: How many of the four points are right with 0 hidden neurons, and with 4?
      answer: At most three, and then all four.

  backward:
    minutes: 6
    lab: points
    setup: data=xor&count=4&noise=0&learners=mlp&hidden=3,3&activation=relu&seed=2
    show: { controls: [step], below: [flow] }
    right: 2
    words:
      short: Backward
      title: Gradients for every layer
      intro:
        - First the numbers flow from the inputs to the outputs. That is the *forward pass*. Then every weight needs its gradient, even in a hidden layer. The usual way to find them is *backpropagation*.
        - It gives each neuron a number δ (delta), which says how fast the loss rises when that neuron’s sum rises.
      question: Which neurons get their δ first?
      options: [Those next to the inputs, The outputs, All at the same time]
      tasks:
        - Press “Step”, and watch the network learn from one point.
        - Choose “Gradients” to see the second half again.
      reveal:
        - Only the outputs can be compared with the correct answer, so they come first. Each layer then passes its δ back through the same weights.
      exercise: Why can a hidden neuron not find its δ on its own?
      answer: It has no correct answer of its own. It affects the loss only through the later layers.

  by-hand:
    minutes: 9
    lab: points
    setup: data=sketch&points=1.j6cG0_.&test=0&hidden=1&activation=relu&optimiser=sgd&rate=0.1&weights=mlp.0.0.0_2,mlp.0.0.b_0,mlp.1.0.0_0.5,mlp.1.0.b_0
    show: { controls: [step], below: [flow, working] }
    right: 1
    words:
      short: By hand
      title: Backpropagation by hand
      intro:
        - The input x = 0.5 goes through the weight 2, so the hidden neuron gives 1. That goes through the weight 0.5, so the prediction is 0.5. The correct answer, or *target*, is −0.5.
        - "> output’s δ = 2 × (prediction − target)"
        - "> hidden δ = weight between them × output’s δ"
        - "> a weight’s gradient = its neuron’s δ × its input"
      question: Use the three formulas in order. What is the gradient of the first weight?
      options: ["0.5", "1", "2"]
      tasks:
        - Press “Step” once, and find your three numbers. There, z is a sum and y is an output.
        - The page also multiplies by the slope of the activation, which is 1 here. Did the loss go down?
      reveal:
        - The output’s δ is 2 × 1 = 2. The hidden δ is 0.5 × 2 = 1. The gradient is 1 × 0.5 = 0.5. Large networks do the same for billions of weights.
      exercise: The learning rate is 0.1. Calculate both new weights.
      answer: First, 2 − 0.1 × 0.5 = 1.95. Second, 0.5 − 0.1 × 2 × 1 = 0.3.
