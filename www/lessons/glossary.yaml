# Wherever a lesson uses a term, or one of its other forms, the word opens this entry.
words:
  accuracy:
    term: accuracy
    forms: accuracies
    meaning: The share of answers that are correct.
  activation:
    term: activation
    meaning: The rule that turns a neuron’s sum into its output. It lets a network make bends.
  analogue-chip:
    term: analogue chip
    meaning: A chip that calculates with electric currents. It uses little energy, but is not exact.
  backpropagation:
    term: backpropagation
    meaning: A way to find every weight’s gradient, by passing the error back from the outputs, layer by layer.
  bias:
    term: bias
    forms: biased
    meaning: In a neuron, a number that is added to the sum. In data or a model, unfairness to one group.
  boundary:
    term: boundary
    forms: boundaries
    meaning: The line on the map where the model’s answer changes from one class to another.
  class:
    term: class
    forms: classes
    meaning: One of the groups that a model sorts things into.
  commonest-class:
    term: commonest class
    meaning: The class with the most examples. A useful model must do better than always guessing it.
  confusion-matrix:
    term: confusion matrix
    meaning: A table that counts, for each true class, which answers the model gave.
  cross-validation:
    term: cross-validation
    meaning: Training several times, and each time testing on a different part of the data.
  cycle:
    term: cycle
    meaning: Weights that return to earlier values, and so repeat for ever.
  error:
    term: error
    forms: errors
    meaning: The gap between a prediction and the target. For classes, the share of wrong answers.
  forward-forward:
    term: Forward-Forward
    meaning: A way to learn in which the label is an input. Each layer raises its goodness for true labels, and lowers it for wrong ones.
  forward-pass:
    term: forward pass
    meaning: Calculating a network’s answer, from the inputs to the outputs.
  generalisation:
    term: generalisation
    meaning: Doing well on examples that were not in the training data.
  good-data:
    term: good data
    forms: bad data
    meaning: In Forward-Forward, good data is an example with its true label. Bad data is an example with a wrong label.
  goodness:
    term: goodness
    meaning: The sum, or the mean, of the neurons’ squared outputs. It is high when the input and the label fit.
  gradient:
    term: gradient
    forms: gradients
    meaning: The slope of the loss. It says how fast the loss rises when one weight rises.
  gradient-descent:
    term: gradient descent
    meaning: Training by small steps, each of which moves the weights against their gradients.
  hidden-layer:
    term: hidden layer
    forms: hidden neuron, hidden neurons
    meaning: Neurons that lie between the inputs and the outputs.
  input:
    term: input
    forms: inputs
    meaning: A number that goes into a neuron or a model.
  jitter:
    term: jitter
    meaning: Moving each training picture a little, at random.
  label:
    term: label
    forms: labels
    meaning: The name or number of an example’s class.
  layer:
    term: layer
    forms: layers
    meaning: A group of neurons that all get the same inputs.
  learning-rate:
    term: learning rate
    meaning: The number that sets the size of each training step.
  loss:
    term: loss
    forms: losses
    meaning: One number that says how wrong a model is. Training makes it smaller.
  matrix:
    term: matrix
    meaning: A table of numbers. Here each row holds one neuron’s weights.
  mnist:
    term: MNIST
    meaning: A collection of 70,000 handwritten digits, each of 28 × 28 pixels.
  model:
    term: model
    forms: models
    meaning: A calculation that turns inputs into an answer, with numbers that were learnt from examples.
  network:
    term: network
    forms: networks
    meaning: Neurons joined together, so that the outputs of some are the inputs of others.
  neuron:
    term: neuron
    forms: neurons
    meaning: A small calculation. It multiplies each input by a weight, and adds them to its bias.
  noise:
    term: noise
    meaning: Random changes in data or in a device.
  output:
    term: output
    forms: outputs
    meaning: The number that comes out of a neuron.
  overfitting:
    term: overfitting
    meaning: Learning the noise in the training data, and so doing worse on new data.
  perceptron:
    term: perceptron
    meaning: A single neuron that outputs +1 or −1, and changes its weights after each mistake.
  prediction:
    term: prediction
    meaning: A model’s answer.
  regularisation:
    term: regularisation
    meaning: Any way of holding a model back, to reduce overfitting.
  relu:
    term: ReLU
    meaning: An activation that turns a negative sum into 0, and leaves a positive sum as it is.
  target:
    term: target
    meaning: The correct answer for an example.
  test-data:
    term: test data
    forms: test points, test drawings
    meaning: Examples that are kept out of training, to measure how well a model does on new ones.
  training:
    term: training
    meaning: Changing a model’s weights so that it does better on its examples.
  training-data:
    term: training data
    meaning: The examples that a model learns from.
  weight:
    term: weight
    forms: weights
    meaning: A number that a neuron multiplies an input by. Training changes it.
  weight-decay:
    term: weight decay
    meaning: Shrinking every weight a little at each training step. It is a kind of regularisation.
  xor:
    term: XOR
    meaning: A puzzle whose answer is yes if exactly one of two inputs is yes. No straight line solves it.
