words:
  title: One matrix
  summary: Forward-Forward, another way to learn. One table of weights solves XOR, follows a spiral and reads digits.
  prepare:
    - Steps 6 and 8 download 11 MB of digits. On weak Wi-Fi, have students press Train in step 6 as they arrive.
  misconceptions:
    - “The label is an input, so it cheats.” In a test it is never told the true label. It tries them all.
    - “Squaring is what makes the bends.” Without the activation, the boundary is a straight line.
    - “Goodness is a probability.” It is a score. The highest wins.

steps:
  label:
    minutes: 5
    lab: points
    setup: &by-hand >
      data=and&count=4&noise=0&outputs=2&activation=relu&goodness=sum&
      weights=forward-forward.0.0.0_1,forward-forward.0.0.1_1,forward-forward.0.0.2_2,forward-forward.0.0.b_-1,
      forward-forward.0.1.0_-1,forward-forward.0.1.1_-1,forward-forward.0.1.2_-2,forward-forward.0.1.b_2
    show: { controls: [point, label, matrix], picture: [points] }
    right: 2
    words:
      short: Label
      title: The label is an input
      intro:
        - A *neuron* multiplies each *input* by a *weight*, and adds them to its *bias*. Here each row is one neuron. Such a table of weights is a *matrix*.
        - Each point has the inputs x₁ and x₂, and is in class 0 or class 1. That number is its *label*. Usually the label is the answer. In *Forward-Forward* learning, it is one more input.
      question: Neuron 1 has the weight 2 for the label. The label changes from 0 to 1. What happens to its sum?
      options: [It doubles, It goes up by 2, Nothing]
      tasks:
        - Switch the label between 0 and 1, and watch the sums.
        - Try another point. Do the sums change by the same amounts?
      reveal:
        - The label is multiplied by its weight, like any input. So the same point gives different sums with different labels. The matrix can now answer a new question, “Do this point and this label fit together?”
      exercise: Calculate neuron 1’s sum for the point (3, −1) with label 1.
      answer: 1 × 3 + 1 × (−1) + 2 × 1 − 1 = 3.

  goodness:
    minutes: 7
    lab: points
    setup: *by-hand
    show: { controls: [point, label, goodness], picture: [points] }
    right: 2
    words:
      short: Goodness
      title: Goodness says how well they fit
      intro:
        - A neuron’s *output* is its sum, or 0 if the sum is negative. Square the outputs and add them. The result is the *goodness*. High goodness means that the point and the label fit.
      question: A new point has no label yet. How can the matrix find its class?
      options: [Copy the nearest point, Try each label and keep the best, It cannot]
      tasks:
        - Choose the point (1, 1). Write down its goodness with label 0 and with label 1.
        - Do the same for (−1, −1). Which label wins each time?
      reveal:
        - It tries every label, and answers with the one that has the highest goodness. For (1, 1), label 1 wins by 9 to 1. For (−1, −1), label 0 wins by 16 to 4.
      exercise: With label 0, a point’s outputs are 3 and 1. With label 1 they are 0 and 2. Which label wins?
      answer: Label 0. Its goodness is 9 + 1 = 10, against 0 + 4 = 4.

  training:
    minutes: 5
    lab: points
    setup: data=blobs&test=0&outputs=4&goodness=sum&loss=threshold&steps=1000
    show: { controls: [train], picture: [map], results: [histogram, mistakes], more: [export] }
    right: 1
    words:
      short: Training
      title: Training changes the goodness
      intro:
        - This matrix starts with random weights. *Training* shows it each point twice, with the true label and with a wrong label, and changes the weights a little.
        - The research paper that introduced the method calls these *good data* and *bad data*.
      question: What should training do to the goodness with a wrong label?
      options: [Lower it, Raise it, Leave it alone]
      tasks:
        - Train, and watch the two groups of bars in the chart.
        - The map’s background shows which label wins at each place. The *boundary* is where that changes. Is any point wrong?
      reveal:
        - Training raises the goodness with the true label, and lowers it with a wrong one. The groups end on opposite sides of a fixed level, θ (theta). So the true label wins.
      exercise: Describe the two groups of bars before and after training.
      answer: At first they overlap. At the end, the true labels are above θ and the wrong ones below.

  xor:
    minutes: 6
    lab: points
    setup: data=xor&activation=relu&steps=1000
    show: { controls: [activation, train], picture: [map], results: [verdict], more: [export] }
    right: 3
    words:
      short: XOR
      title: XOR, with one matrix
      intro:
        - No straight line can split this puzzle, called *XOR*. The hollow points are *test points*, kept out of training to check the result.
        - The rule that turns a negative sum into 0 is an *activation*. Its name is *ReLU*.
      question: Without the activation, the sums are still squared. Is that enough for XOR?
      options: ["Yes, squares make curves", "Yes, but it learns more slowly", "No, the boundary is straight"]
      tasks:
        - Train with the activation on.
        - Switch it off, and train again.
      reveal:
        - The label only adds a fixed amount k to each sum s. So the two labels’ squares differ by
        - "> (s + k)² − s² = 2ks + k²"
        - The s² cancels, and what is left gives a straight line. ReLU stops this cancelling.
      exercise: Multiply out (s + 3)² − s². What shape is its graph?
      answer: 6s + 9, a straight line.

  spiral:
    minutes: 6
    lab: points
    setup: outputs=2&loss=contrast
    show:
      controls: ["outputs=2,4,8,16,32,64", train]
      picture: [map]
      results: [accuracy, verdict]
      more: [goodness-settings, export]
    right: 2
    words:
      short: Spiral
      title: How many neurons does a spiral need?
      intro:
        - Each neuron adds a row to the matrix, and can add a bend to the boundary. (The paper calls these neurons outputs.) *Accuracy* is the share of points that get the right label.
      question: Which of these is the smallest number of neurons that gets over 95% right?
      options: ["2", "8", Hundreds]
      tasks:
        - Train with 2 neurons, then with 8, then with 32.
        - Compare the test accuracies.
      reveal:
        - 8 neurons are enough here. Each has three weights and a bias, so 32 numbers hold the whole spiral. Harder shapes need more neurons.
      exercise: Write down the test accuracy with 2 neurons, and with 8.
      answer: Under 80%, and over 95%.

  digits:
    minutes: 7
    lab: digits
    show: { controls: [train], below: [tiles] }
    right: 1
    words:
      short: Digits
      title: 60,000 digits, in seconds
      intro:
        - "*MNIST* is a collection of handwritten digits. Each has 784 pixels, so the matrix now has 784 inputs for the picture, and ten labels to try. Nothing else is new."
        - It trains on 60,000 digits, on this device. Then it is tested on 10,000 others.
      question: Of 100 digits that it has never seen, how many will it read wrongly?
      options: [1 or 2, About 20, About 50]
      tasks:
        - Train. Read the error, which is the share of wrong answers, and the training time.
        - Each tile shows one neuron’s weights as a picture. Look for parts of digits.
      reveal:
        - It reads 98 or 99 of 100 correctly, with one matrix of 128 neurons. Nobody told it what a loop or a stroke is.
      exercise: Write down your error and your training time. How many of the 10,000 were wrong?
      answer: Under 3%, so fewer than 300. The time depends on the device.

  truth:
    minutes: 6
    lab: points
    setup: data=xor&learners=deep,mlp&outputs=3&hidden=3,3
    show: { controls: [step], below: [flow] }
    right: 1
    words:
      short: The truth
      title: What is true, and what is not
      intro:
        - Most networks have several *layers* of neurons, and learn by *backpropagation*. Here you can compare it with Forward-Forward.
        - The *loss* says how wrong a network is. A weight’s *gradient* says which way to move it, to lower the loss.
      question: Which claim about Forward-Forward is true?
      options: [It sends no errors back through layers, It needs no gradients, It always beats backpropagation]
      tasks:
        - Press “Step”, and watch both networks learn from one point.
        - Which one sends something backwards?
      reveal:
        - In Forward-Forward, each layer learns from its own loss. But it still follows gradients, its neurons act like an ordinary hidden layer, and it must try every label. In the paper, backpropagation did better on photographs.
      exercise: A headline says “New AI learns with no gradients”. Correct it.
      answer: It does follow gradients. It only avoids sending errors back through the layers.

  chip:
    minutes: 6
    optional: true
    lab: digits
    show: { below: [chip] }
    right: 1
    words:
      short: Chip
      title: A matrix on an imprecise chip
      intro:
        - An *analogue chip* multiplies with very little energy, but not exactly. It stores weights in cells that hold only a few different values, or levels. Here a trained matrix reads digits on a simulated chip.
      question: With only 8 levels in each cell, how many digits does it still read correctly?
      options: [Over 90%, About half, About 10%]
      tasks:
        - Lower “Levels” from 16 to 8, and then further.
        - Go back to 16, and raise “Noise” until the accuracy is under 80%.
      reveal:
        - Small errors in many weights mostly cancel, but large ones do not. Researchers hope that Forward-Forward could also learn on such chips, since it needs no exact backward pass. This page does not test that.
      exercise: At what noise does the accuracy first fall under 80%?
      answer: At 20%.
