words:
  title: Your recogniser
  summary: A small project. Plan, collect drawings, train a model, test it on a friend, improve it and report.
  prepare:
    - Students work in pairs, and swap devices in step 4. A touch screen helps, but a mouse works.
    - On a shared computer, the last student’s project may still be open. Press “Start a new project” in step 1.
  misconceptions:
    - “It works for me, so it works.” It has only seen one person’s drawing style.
    - “More copies of the same drawing help.” Variety helps. Copies add nothing new.
    - “I can train on the test drawings.” Then they are no longer a test. New ones are needed.

steps:
  plan:
    minutes: 5
    lab: drawings
    show: { below: [classes, new-project] }
    right: 2
    sketch: true
    words:
      short: Plan
      title: What should it recognise?
      intro:
        - You will build a *model*, a program that learns from examples. It will name symbols that you draw. Each kind of symbol is a *class*.
        - Before the model sees a drawing, the page centres it and scales it to a standard size.
      question: Which pair of classes can it not tell apart?
      options: [A circle and a triangle, A small circle and a large circle, A plus and a minus]
      tasks:
        - Choose three simple symbols, such as a circle, a triangle and a square.
        - Press “Add a class”, and type the three names.
      reveal:
        - After scaling, a small circle and a large one are the same picture. Classes must differ in shape, not in size or place.
      exercise: Sketch or describe your symbols. Which two do you expect it to confuse?
      answer: Any. Symbols that share most of their strokes are the likeliest.

  collect:
    minutes: 9
    lab: drawings
    show: { picture: [pad], results: [classes] }
    right: 2
    words:
      short: Collect
      title: Collect examples
      intro:
        - The model learns only from your drawings, its *training data*. Each one needs a *label*, the name of its class.
      question: Which five examples of a symbol will teach it most?
      options: [Five that are exactly alike, Five that differ a little]
      tasks:
        - Draw a symbol. Under “Keep this drawing as”, press its name.
        - Collect five of each class. Make some wide, some narrow and some tilted.
      reveal:
        - Other people will not draw exactly like you. Varied examples show the model which differences do not matter.
      exercise: How many examples do you have of each class? How did you vary them?
      answer: About five of each, in equal numbers, with different widths, tilts or styles.

  train:
    minutes: 6
    lab: drawings
    show: { picture: [pad] }
    right: 1
    words:
      short: Train
      title: Try your model
      intro:
        - In *training*, the model adjusts its numbers, called *weights*, until it gives your examples the right labels. This page trains it again after every drawing that you keep.
      question: You draw one of your symbols again, at half the size. Will it know the symbol?
      options: ["Yes, most of the time", "No, it only knows the exact drawings"]
      tasks:
        - Draw each symbol again, and read the answer. Press “Clear” between them.
        - Try small ones, tilted ones, and a scribble.
      reveal:
        - The model has learnt a pattern, so it can name drawings that it has never seen. This is *generalisation*. If no class fits well enough, it answers “None of these”.
      exercise: Describe one new drawing that it named correctly, and one that fooled it.
      answer: Any. It is usually fooled by drawings that are unlike all its examples.

  friend:
    minutes: 8
    lab: drawings
    show: { picture: [pad], results: [test] }
    right: 3
    words:
      short: Test
      title: Test it on a friend
      intro:
        - "*Test data* is kept out of training, and used only to score the model. *Accuracy* is the share of test drawings that it names correctly."
      question: Which drawings give the fairest score?
      options: [The ones that it trained on, New ones by you, New ones by someone else]
      tasks:
        - Under “New drawings are for”, choose “Testing”.
        - Let a friend draw each symbol four times, and keep each drawing.
        - Read the score. The grid counts the answers for each true class.
      reveal:
        - The model will be used by other people, so test it on other people. The grid is a *confusion matrix*. It shows which classes are mixed up.
      exercise: Write down the accuracy, and the number of test drawings. Which class was weakest?
      answer: Any, such as 10 of 12, or 83%. Look for both numbers.

  improve:
    minutes: 8
    lab: drawings
    show: { picture: [pad], results: [test] }
    right: 1
    words:
      short: Improve
      title: Improve the data
      intro:
        - Look at the test drawings that it got wrong. How are they different from your examples? If it got all of them right, ask your friend for messier ones.
      question: What is the honest way to raise the score?
      options:
        [
          Add new training drawings in the missing style,
          Train on the test drawings,
          Delete the test drawings that it gets wrong,
        ]
      tasks:
        - Set “New drawings are for” to “Training”. Add five drawings in the style that it got wrong.
        - Read the score again. Did it change?
      reveal:
        - Better training data can make a better model. The other two ways only make the score look better. You used the test to choose your change, so a final check needs new test drawings.
      exercise: What did you add? Write down the accuracy before and after.
      answer: Any. It may not rise, and saying so is a good answer.

  report:
    minutes: 6
    lab: drawings
    show: { picture: [pad], results: [test] }
    right: 2
    words:
      short: Report
      title: Report what you found
      intro:
        - A good report says what the model does, what data it learnt from, how it was tested, and where it fails.
      question: A model names 12 of 12 test drawings correctly. What can you claim?
      options: [It is always right, It did well on 12 drawings by these people, It understands the symbols]
      tasks:
        - Choose “Testing”, and type a new person’s nickname. Ask them for two drawings of each symbol.
        - Find their score in the table, and write your report.
      reveal:
        - A score only describes the drawings that were tested. Say how many there were and who drew them, so that a reader can judge it.
      exercise: Write your report in four sentences. Give the task, the training data, the test score and one weakness.
      answer: Look for the classes, the number of examples and people, a score on unseen drawings, and a real limit.
