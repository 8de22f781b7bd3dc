words:
  title: Data
  summary: When to trust a score. Test data, overfitting, a misleading accuracy, and a model that is unfair to one group.
  prepare:
    - For step 6, collect a survey in a spreadsheet beforehand, with a row for each student and about five questions, some of them yes or no. Leave out names and private matters. Give students the file.
    - The optional step downloads 11 MB of digits.
  misconceptions:
    - “100% on the training data is the goal.” Only the score on new data counts.
    - “A computer cannot be unfair.” A model is only as good as its data is for each group.
    - “This column matters, so it is the cause.” The model finds patterns, not causes.

steps:
  test:
    minutes: 5
    lab: points
    setup: data=blobs&count=200&noise=0.5&test=0.75&sample=6&outputs=8
    show: { controls: [train], picture: [map], results: [accuracy] }
    right: 1
    words:
      short: Test
      title: Keep some data for a test
      intro:
        - A *model* is a program that learns from examples. This one sorts points into two *classes*. It learns only from the filled points, the *training data*. The hollow points are *test data*, which it never sees.
        - "*Accuracy* is the share of points that it gets right."
      question: After training, which accuracy will be higher?
      options: [On the training data, On the test data, They must be equal]
      tasks:
        - Train. The background shows the model’s answer at each place, and the *boundary* shows where it changes.
        - Compare the training accuracy with the test accuracy.
      reveal:
        - A model usually does better on points that it has seen, like a student who has seen the exam. Only the test accuracy tells you how it will do on new points.
      exercise: Write down both accuracies. Which would you tell a customer, and why?
      answer: The test accuracy, which is lower. The customer’s points will be new to the model.

  overfitting:
    minutes: 6
    lab: points
    setup: data=blobs&count=200&noise=0.5&test=0.75&sample=6&outputs=2
    show: { controls: ["outputs=2,8,32,128", train], picture: [map], results: [accuracy, verdict] }
    right: 3
    sketch: true
    words:
      short: Overfitting
      title: Is a bigger model better?
      intro:
        - The model is made of small parts called *neurons*. With more of them, its boundary can have more bends. These points have *noise*, which means that chance has moved them, some to the wrong side.
      question: You go from 2 neurons to 128. What happens to the two accuracies?
      options: [Both rise, Both fall, "Training rises, and test falls"]
      tasks:
        - Train with 2 neurons, and write down both accuracies.
        - Train with 128. Compare the accuracies and the boundaries.
      reveal:
        - The big model bends its boundary round single points. It has learnt the noise, which will be different in new points. This is *overfitting*.
      exercise: How do the two accuracies show overfitting? If you can, sketch both boundaries.
      answer: With 128 neurons, the training accuracy is far above the test accuracy. That boundary has many bends.

  regularisation:
    minutes: 6
    lab: points
    setup: data=blobs&count=200&noise=0.5&test=0.75&sample=6&outputs=128&decay=0
    show: { controls: ["decay=0,0.1,1", train], picture: [map], results: [accuracy, verdict] }
    right: 1
    words:
      short: Decay
      title: Keep the weights small
      intro:
        - The numbers that a model learns are its *weights*. Sharp bends need large weights. *Weight decay* shrinks every weight a little at each training step.
      question: You keep 128 neurons, and set the weight decay to 1. What happens to the two accuracies?
      options: ["Training falls, and test rises", Both rise, Both fall]
      tasks:
        - Train with a weight decay of 0, then 0.1, then 1.
        - Compare the boundaries and the accuracies.
      reveal:
        - With some decay, the boundary is smoother and ignores the noise. Holding a model back in this way is *regularisation*. Too much would flatten a real pattern too.
      exercise: Write down the test accuracy for a decay of 0 and of 1. Which model would you use?
      answer: About 83% and 91%. The second, although its training accuracy is lower.

  commonest:
    minutes: 6
    lab: points
    setup: data=table&table=survey&columns=0,5,3&learners=mlp&hidden=none
    show: { controls: [train], below: [confusion] }
    right: 3
    words:
      short: A trap
      title: Is 75% a good score?
      intro:
        - Here is a made-up survey of 600 students. The model sees a student’s school year and hours of sleep. It must say whether they have a phone. Most of them do.
        - The *confusion matrix* counts its answers, with one row for each true class.
      question: It gets about 75% right. How many of the students with no phone will it find?
      options: [About 75% of them, About half, None]
      tasks:
        - Train, and read the accuracy.
        - Read the row for “No”. What did the model answer for those students?
      reveal:
        - It answers “Yes” for everyone, and has learnt nothing else. Always compare a score with guessing the *commonest class*, and look at each class on its own.
      exercise: One person in 100 has an illness. A test always says “healthy”. What is its accuracy? Is it useful?
      answer: 99%, but it finds nobody who is ill.

  bias:
    minutes: 7
    lab: points
    setup: data=table&table=survey&learners=mlp
    show: { controls: [train, accuracy], picture: [groups], below: [rows] }
    right: 2
    words:
      short: Bias
      title: Good for whom?
      intro:
        - Now the model uses all the survey’s columns to predict who passes a fitness test. The most useful column is “Steps a day”, which students read from their phones.
      question: For whom will the model make more mistakes?
      options: [Students with a phone, Students with no phone, It is the same for all]
      tasks:
        - Train. Then group the score by “Has a phone”.
        - Look at the rows. What is missing for some students?
      reveal:
        - Students with no phone have no count of steps, so the model is much worse for them. The total score hides this. Such unfairness is called *bias*. Here it comes from how the data was collected.
      exercise: The school wants to use this model to choose a sports team. Who is harmed? How would you fix it?
      answer: Students with no phone. Lend everyone a step counter, collect the data again, and check each group.

  survey:
    minutes: 12
    lab: points
    setup: data=table&table=survey&learners=mlp
    show: { controls: [open-table, predict, train, verdict], picture: [importance], below: [rows] }
    right: 2
    words:
      short: Your survey
      title: Your own survey
      intro:
        - Now use a table about you and your classmates. It stays on this device. If you have none, use the survey or the penguins.
        - With few rows, the page uses *cross-validation*. It trains five times, and each time tests on a different fifth of the rows.
      question: A model gets 70% right on 30 rows. How sure is that score?
      options: [It is exact, It could easily be 55% or 80% on new rows]
      tasks:
        - Open or paste your table. Choose a column of words to predict, such as Yes or No, and train.
        - Is it clearly better than guessing? Which columns matter?
        - Try to predict another column.
      reveal:
        - With 30 rows, one row is over 3% of the score, so luck matters a lot. “No better than guessing” is an honest result. And a column that helps to predict something need not be its cause.
      exercise: What did you predict? Give the score, compare it with guessing, and say whether you trust it.
      answer: Any. Look for a score on unseen rows, a comparison with guessing, and the number of rows.

  moved:
    minutes: 7
    optional: true
    lab: digits
    setup: augment=none
    show: { controls: [train], below: [moved] }
    right: 3
    words:
      short: Digits
      title: "Digits: train it, break it, fix it"
      intro:
        - This model learns from 60,000 handwritten digits. All of them are in the centre of the picture.
      question: You slide each test digit three pixels sideways. What happens to the mistakes?
      options: [About as many as before, A few more, More than five times as many]
      tasks:
        - Train, then slide the test digits by 3 pixels.
        - Switch on “Jitter”, train again and compare.
      reveal:
        - A model knows only what its training data showed it. *Jitter* moves the training digits about, and that fixes much of the damage.
      exercise: Write down the error on the moved digits, without jitter and with it. Why does jitter help?
      answer: Jitter at least halves it. The model has now trained on digits that are off centre.
