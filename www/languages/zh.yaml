# Model-translated from en.yaml, and not yet reviewed. See docs/languages.md.
language:
  name: 简体中文
  title: 语言
  unreviewed: 译文由 AI 模型翻译，尚未经过审校。
  reloads: 切换语言会重新加载页面。你的作品和设置会保留，但散点实验室里的训练会从头开始。
  notLoaded: 无法下载你的语言，因此页面以英文显示。

kit:
  train: 训练
  pause: 暂停
  step: 单步
  reset: 重置
  more: 更多
  close: 关闭
  undo: 撤销
  retry: 重试
  loading: 正在加载…
  notLoaded: Goodness 的部分内容下载失败。请检查网络连接，然后重试。
  saveAs(title, format): 保存为 {format}：{title}
  savedAsText(name): 在这个网络上，浏览器会拦截大多数文件类型，因此已保存为“{name}”。Goodness 可以直接打开它。如果要用其他程序打开，请删去文件名中的“.txt”。
  noCurves: 训练后可看到曲线
  curveColumn: 曲线
  curveSummary(label, first, last): "{label}从 {first} 变为 {last}。"
  keptNumber(least, most, isWhole): 请输入 {least} 到 {most} 之间的{isWhole, select, true {整数} other {数}}。已保留原来的值。
  workerNotLoaded: 训练代码下载失败。请检查网络连接，然后刷新页面。
  workerCrashed: 训练意外停止，可能是内存不足。你的数据和设置没有丢失。

shell:
  name: Goodness
  title(page): "{page} · Goodness"
  routes:
    lesson: 课程
    points: 散点
    digits: 数字
    drawings: 图画
    saved: 已保存
    reports: 报告
  navigation: 主导航
  share: 分享
  menu: 课堂
  skip: 跳到正文
  openInFull: 在 Goodness 中打开
  unknownRoute(name): 没有名为“{name, short}”的页面，已为你打开第一课。
  dropped(keys, hasMore): 链接中有一部分无法读取，已被忽略：{keys, list}{hasMore, select, true { 等} other {}}。其余内容与分享时相同。
  description: 观察神经网络怎样学习，核对每一个数：课程与实验室。

share:
  reach:
    anyone: 这个链接会按你的设置打开本页。每个人各自训练自己的模型。
    localhost: 这个地址只能在本机使用。要让同一网络中的全班同学访问，请用“npm start -- --host”启动 Goodness，再打开它显示的地址。
    file: 本页是一个文件，所以链接只能在本机使用，也没有二维码。请把 goodness.html 的副本和链接一起发给别人，他们可以把链接粘贴到“分享”里。
  link: 链接
  copyLink: 复制链接
  copied: 已复制。
  copyByHand: 浏览器不允许复制。内容已选中，你可以手动复制。
  qr: 链接的二维码
  tooLarge(length, limit): 内容太多，无法生成二维码：链接有 {length} 个字符，而二维码最多容纳 {limit} 个。请直接发送链接，或减少手动放置的点。
  ask:
    label: 你的问题
    hint: 问题会显示在页面上方，并附有用来作答和提交的输入框。
  askTitle: 提一个问题
  hide: 隐藏控件
  hideHint: 打开链接的人看不到你勾选的控件。
  embed: 嵌入其他网页
  plainHttp: 这个地址以 http:// 开头。大多数学校网站以 https:// 开头，这样的网页无法嵌入显示它。请改为在那个网页上放置链接。
  code: HTML
  copyCode: 复制 HTML
  open: 打开别人的链接
  openHint: 请粘贴完整的 Goodness 链接，其中含有“#/”。
  go: 打开

menu:
  display:
    label: 显示
    hint: 投影模式字号大、对比度高。
    choices:
      desk: 桌面
      projector: 投影
  theme:
    label: 主题
    hint: 在明亮的房间里，浅色最清楚。
    choices:
      system: 跟随设备
      light: 浅色
      dark: 深色
  shortcuts:
    label: 键盘快捷键
    hint: 按一个键就能操作页面上的按钮。
    choices:
      on: 开
      off: 关
  keys:
    T: 训练或暂停
    S: 单步
    R: 重置
    M: 下一个错误
    N: 课程的下一步
    B: 上一步
    "?": 本面板
  file:
    label: 下载单文件版 Goodness
    hint: 包含全部课程、实验室和数字。可从 U 盘运行，无需联网。不适用于 iPad。
  worksheet:
    label: 可打印的学习单
    hint: 供上课时填写，附教师版。
  code:
    title: 自己写程序
    howTo: 把前两个文件保存到同一个文件夹。双击 minimal.html 即可运行。用文本编辑器打开它即可修改。
    files:
      minimal.html: 入门示例：一个学习散点的网络，约 60 行 JavaScript。
      goodness.js: 程序库。无需安装，也无需联网。
      digit.html: 第二个示例。它能识别你写的数字。
      digits-model.js: 现成模型，供第二个示例使用。
  keep: 在这个网络上，浏览器可能会提示下载不安全。请选择“保留”。
  privacy: 一切都在本设备上运行。你画的或打开的内容不会发送到任何地方。

saved:
  title: 保存在此浏览器中的内容
  lead: 你的作品会一直留在这里，直到你删除它。如果要提交或转到其他设备，请保存为文件。
  empty: 还没有保存任何内容。你创建的模型、表格、散点和图画会显示在这里。
  kilobytes(size): "{size, count} kB"
  megabytes(size): "{size, fixed, 1} MB"
  open: 打开
  rename: 重命名
  newName: 新名称
  toFile: 保存为文件
  remove: 删除
  deleted(items, name): "{items, plural, =1 {已删除“{name, short, 40}”。} other {已删除 # 项。}}"
  gone: 此浏览器中已没有这一项。
  notChanged: 浏览器不允许修改已存储的内容。没有做任何改动。
  noRoom: 此浏览器的存储空间已满或已停用，所以关闭页面后，你最新的作品就会丢失。请删除一些内容来腾出空间，或把作品保存为文件。
  makeRoom: 查看已保存的作品
  unstored: 未存储：关闭页面后就会丢失
  clear: 清空本设备
  clearHint: 适用于公用电脑。这会删除 Goodness 保存在此浏览器中的全部内容。
  clearWarning(items): 这会删除 {items, count} 项已保存的内容、画板上的内容和你的设置，对所有打开的标签页都生效。此操作无法撤销。
  clearConfirm: 全部删除
  cancel: 取消

lesson:
  course: 课程
  allLessons: 全部课程
  name(number, title): 第 {number, count} 课：{title}
  guide: 教师指南
  glossary: 术语表
  allTerms: 全部术语
  steps: 步骤
  optional: 选学
  guess: 猜一猜
  tryIt: 试一试
  reveal: 显示答案
  right: 你猜对了。
  wrong(answer): 答案：{answer}
  answers: 答案
  back: 上一步
  next: 下一步
  nextOptional: 下一步（选学）
  openInLab: 在实验室中打开
  handIn: 提交
  unknownStep: 本课没有这一步，已为你打开第一步。
  mistake(lesson, place, problem): 课程文件“{lesson}”在“{place}”处有错误。{problem}
  noSuchView(name, known): 这个实验室没有名为“{name}”的视图。现有的视图：{known}。
  badSetup(keys): 实验室不接受这部分配置：{keys}。

sheets:
  courseTitle: 机器是怎样学习的？
  courseIntro: 每一课都可以单独学习。每一步都是先猜一猜，再试一试，最后看答案。
  minutes(minutes): "{minutes, count} 分钟"
  worksheet: 学习单
  answers: 答案
  print: 打印
  handInTitle: 提交作业
  handInIntro: 你的猜测和回答会存入一个文件。请把这个文件交给老师。
  nextLesson: 下一课
  prepare: 课前准备
  method: 建议两人一组。两名学生先商定一个猜测，再动手尝试。回答可以输入到页面中，也可以写在学习单上。
  misconceptions: 常见误解
  collect: 每名学生保存一份报告并发给你。
  reports: 把所有报告汇总成一张表格。
  studentsCopy: 学生学习单
  teachersCopy: 教师版（含答案）
  teacher:
    label: 教师版
    hint: 附上时间安排和答案。
  instruction: 每一步先勾选你的猜测，再动手尝试。
  name: 姓名
  date: 日期
  rightOption: 正确答案

mapPlaces:
  classAt(name, place): "{name} 位于 {place}。"
  classAround(name, place): "{name} 的中心位于 {place}。"

figures:
  points: 数据点
  map: 数据点和模型的答案
  ownLine: 你的直线
  handle(number, place): 控制点 {number, count}，位于 {place}。可用方向键移动。
  mistakes(points): "{points, plural, =0 {没有错误。} other {有 # 个点在错误的一侧。}}"
  nextMistake: 下一个错误
  neuron: 神经元
  network: 网络
  weight(input): "{input} 的权重"
  weightHint: 与这个输入相乘。
  bias:
    label: 偏置
    hint: 加到加权和里。
  point:
    label: 点
    hint: 输入 (x₁, x₂)。
  label:
    label: 标签
    hint: 要给这个点试用的类别。
  puzzle:
    label: 问题
    hint: 哪些点属于类别 1。
  hidden:
    label: 隐藏神经元
    hint: 位于输入和输出之间。
  activation:
    label: 激活函数
    hint: 开：负的加权和变为 0。关：加权和原样输出。
  hints:
    rate: 每一步的大小。
    outputs: 越多，能画出的弯就越多。
    decay: 缩小权重的力度。
  trail:
    title: 权重记录
    row: 行
    sameAs: 等同于
    repeats(row): 第 {row, count} 行
  matrix:
    title: 矩阵
    inputs: 输入
    sum: 加权和
    output: 输出
  goodness(label, working): 标签为 {label, count} 时的优度：{working}
  slide:
    label: 平移测试数字
    hint: 把每个测试数字向右移。
  pixels(pixels): "{pixels, count} 像素"
  jitter:
    label: 抖动
    hint: 把每个训练数字随机移动一点。
  withoutJitter: 训练时不加抖动
  withJitter: 训练时加抖动
  untrained: 尚未训练
  misread: 认错（共 1,000 个）
  readAs(digit, answer): "{digit, count}，被认成 {answer, count}"
  drawForMe: 不方便画？让页面来画
  shapes:
    circle: 画圆
    triangle: 画三角形
    square: 画正方形
    scribble: 随手乱画
  messy:
    label: 画得潦草
    hint: 模仿另一个不太仔细的人来画。

reports:
  kind: 回答
  about(answers): "{answers, count} 个回答"
  aboutWhose(name, about): "{name} · {about}"
  earlier(about): 此浏览器中有之前做过的这份作业（{about}）。
  goOn: 继续这份作业
  write: 写下你的回答
  name:
    label: 你的姓名
    hint: 姓名会写入报告，不会发送到任何地方。
  handIn: 提交
  needsName: 请先输入姓名。
  needsWork: 还没有可提交的内容。请先猜一猜，或写一个回答。
  handedIn: 你的报告已保存为文件。请把这个文件交给老师。
  nextStudent: 换一个人，重新开始
  startedAgain: 之前的回答仍在“已保存”中。
  teacherQuestion: 老师的问题
  nameless: 未填姓名
  numbered(number, title): "{number}. {title}"
  guess: 猜测
  answer: 回答
  noAnswer: 未作答
  scores: 屏幕上的结果
  setUp: 配置
  reopen: 要重新打开这份报告，请在 Goodness 的“已保存”中选择它。
  title: 报告
  lead: 打开自己的报告可以继续作答；打开全班的报告可以汇总成一张表格。
  open:
    label: 打开已提交的报告
    hint: 可以一次选择或拖入多份。它们只留在本设备上。
  notReport: 它不是 Goodness 报告，或者已损坏
  newer: 它来自更新版本的 Goodness
  tooLarge(megabytes): 它超过了 {megabytes} MB
  tooMany(most): 最多只能同时打开 {most, count} 份报告。这次没有添加任何报告。
  refused(name, cause): 已跳过 {name}：{cause}。
  opened(added, files): 共 {files, count} 份，已添加 {added, count} 份。
  repeated(files): 有 {files, count} 份已在表格中。
  table: 全班的回答
  columns:
    - 姓名
    - 课程
    - 日期
    - 猜对题数
    - 作答题数
  stepColumn(number, what): 第 {number} 步：{what}
  rightGuess: 是否猜对
  outOf(part, whole): "{part, count}（共 {whole, count}）"
  saveCsv: 保存为 CSV
  close: 全部关闭

reader:
  padInvitation: 写一个或几个数字
  padLabel(holds): 画板：{holds}。如果不方便写，请用“示例”按钮。
  holds:
    nothing: 空白
    strokes: 一幅图画
    picture: 一张图片
    image: 一张 28 乘 28 的图像
  clear: 清除
  undo: 撤销
  sample: 示例
  openPicture: 打开图片
  takePhoto: 拍照
  pictureHint: 也可以拖入或粘贴图片，一个数字或一整页都行。图片只留在本设备上。
  turn: 旋转
  opening: 正在读取图片…
  notLoaded: 页面的这一部分加载失败。请检查网络连接，然后重试。
  heic(name): “{name}”是 HEIC 照片，此浏览器无法打开。请给照片截图，再打开截图。也可以在 iPhone 上依次选择“设置”“相机”“格式”“兼容性最佳”，然后重新拍照。
  notAPicture(name): “{name}”不是此浏览器能打开的图片。请试试 JPEG 或 PNG 文件。
  tooManyPixels(name, megapixels, limit): “{name}”太大：它有 {megapixels} 兆像素，上限是 {limit} 兆像素。
  tooManyBytes(name, limit): “{name}”太大：上限是 {limit} MB。
  noInk(name): 在“{name}”中没有找到数字：纸面看起来是空白的。请换一支颜色更深的笔，或靠近一些拍。
  noMemory(name): 内存不足，无法打开“{name}”。请关闭其他标签页，或换一张小一些的图片。
  check: 裁剪和纠正
  crop: 裁剪
  cancelCrop: 取消
  uncrop: 整张图片
  cropHint: 拖动框选要保留的部分。
  correctHint: 先点一个方框，再点正确的数字。也可以用键盘：方向键、0 到 9、Delete。
  thisIs: 这处笔迹是
  remove: 移除
  collect(digits): 把 {digits, count} 个数字加入图画集
  collected(digits): 已把 {digits, count} 个数字加入图画集，可在“教教它”中查看。
  printSheet: 打印书写纸
  sheetSteps: 用深色的笔在每个格子里写一个大大的数字，不要碰到格线。然后从正上方拍下整张纸，在数字实验室中打开照片。
  sheetRows:
    - 零
    - 一
    - 二
    - 三
    - 四
    - 五
    - 六
    - 七
    - 八
    - 九
  shippedName: 现成模型
  answering: 当前模型：
  loading: 正在加载现成模型…
  loadFailed: 现成模型加载失败。请检查网络连接。
  retry: 重试
  nothingYet: 还没有可识别的内容
  sure: 有把握
  unsure(runnerUp): 不确定：也可能是 {runnerUp, count}
  noDigit: 看起来不是数字
  sureOf(digit): 确定是 {digit}
  unsureOf(digit, runnerUp): 不确定：{digit} 或 {runnerUp}
  corrected(digit): 你说这是 {digit}
  spoken(whole, verdict): 识别为 {whole}。{verdict}。
  unknownMark: 未知
  goodness: 各标签的优度
  scores: 各标签的得分
  barsHint: 最高者胜出。条形从最低值画起。
  ownScoresHint: 现成模型认为这里没有数字。这些是当前模型自己的得分。
  thresholdHint(theta): 最高者胜出。如果全都低于 θ = {theta}，就不是数字。
  noScores: 还没有得分
  steps:
    crop: 找到数字
    ink: 去除纸面
    shape: 描出笔迹
    digit: 缩放到 28 × 28
  modelInput: 模型得到的输入
  fitted: 你的笔迹，已居中并缩放到 28 × 28 像素。

digits:
  title: 写一个数字，让矩阵来识别
  tabsLabel: 可以用模型做什么
  tabs:
    train: 训练
    why: 为什么？
    mistakes: 错误
    break: 难倒它
    teach: 教教它
    experiment: 实验
    analogue: 模拟芯片
    files: 文件
  answering:
    label: 模型
    hint: 识别画板内容的模型。各面板显示的也是这个模型。
  kinds:
    model: 数字模型
    run: 未完成的训练
    drawings: 手写数字
  finishedRun(setup, error): "{setup}，测试错误率 {error, percent, 2}"
  unfinishedRun(setup, done): 未训练完，已完成 {done, percent, 0}：{setup}
  setup(learner, hasEdges, epochs, augment): "{learner}{hasEdges, select, true {，使用人工设计的边缘特征} other {}}，{epochs, count} 轮{augment, select, jitter {，加抖动} warp {，加扭曲} other {}}"
  setupLearners:
    perceptron: 感知机
    mlp(neurons): "{neurons, plural, =0 {MLP} other {MLP，# 个隐藏神经元}}"
    forwardForward(isPaper, layers, neurons): Forward-Forward{isPaper, select, true {（论文原版）} other {}}，{layers, plural, =1 {{neurons, count} 个神经元} other {# 层，每层 {neurons, count} 个神经元}}
  seconds(seconds): "{seconds, count} 秒"
  minutes(minutes): "{minutes, count} 分钟"
  hours(hours): "{hours, fixed, 1} 小时"
  aboutDrawings(drawings): "{drawings, count} 幅图画"
  menuLabel(name, about): "{name}（{about}）"
  modelName(number): 我的模型 {number}
  numbered(name, number): "{name}（{number}）"
  partTrained(name): "{name}（未训练完）"
  oldRunName: 你暂停的训练
  drawingsName: 全班的图画
  shareNote: 链接包含设置，但不包含你的模型和图画。要把它们发给别人，请保存为文件。
  preset: 配置
  presetHint(setup): "{setup, capital}。"
  families:
    quick: 快速
    accurate: 精准
    other: 其他算法
    paper: 论文
  variants:
    other:
      label: 算法
      hint: 用其他方法学习同样的图像。
    paper:
      label: 论文表格中的行
      hint: 论文原本的方法，速度较慢。
  variantLabel(neurons, hasJitter): "{neurons} 个神经元{hasJitter, select, true {，加抖动} other {}}"
  learners:
    perceptron: 感知机规则
    mlp: 反向传播（MLP）
    deep: 深层 Forward-Forward
  inputs:
    label: 输入
    hint: 模型得到的内容。
  features:
    pixels: 像素
    edges: 边缘
  edgesTitle: 你的数字的八张边缘图
  edgesEmpty: 写一个数字，查看它的八张边缘图
  edgesCaption: 每张图显示的是沿箭头方向从纸面变成笔迹的位置。这些检测器是人设计的：它们不会学习，也不属于论文的方法。
  directions:
    - 左边缘
    - 左上边缘
    - 上边缘
    - 右上边缘
    - 右边缘
    - 右下边缘
    - 下边缘
    - 左下边缘
  asPreset: 与配置相同
  outputs:
    label: 神经元
    hint: 每个神经元是矩阵的一行。越多识别得越准，但训练越慢。论文把它们称为输出。
  tooManyNeurons(neurons): 有 {neurons, count} 个神经元时，这个网络太大，无法训练，因此改用默认数量。
  epochs:
    label: 轮数
    hint: 60,000 张图像，每张看多少遍。
  augment:
    label: 变换图像
    hint: 图像每次都略有不同，就不容易死记硬背。
  augments:
    none: 不变换
    jitter: 抖动：小幅平移
    warp: 扭曲：旋转、拉伸和弯曲
  seed:
    label: 随机种子
    hint: 决定初始权重和图像的顺序。
  loadingMnist: 正在下载 MNIST 的 70,000 个数字
  downloadFailed: MNIST 下载失败。请检查网络连接后重试；画板仍然可用。
  ready(time?): 60,000 个手写数字{time, select, undefined {} other {：在本设备上约需 {time}}}
  underWay(isRunning, epoch, epochs, time): "{isRunning, select, true {第} other {已暂停在第}} {epoch} 轮，共 {epochs} 轮，还需约 {time}"
  finished(images): 已完成，共看了 {images, count} 张图像
  carryOn: 继续
  working: 正在测量…
  wasReset: 结果已清除。你的模型仍在“已保存”页面中。
  crashed: 训练意外停止，可能是内存不足。已保存的模型和图画没有丢失。
  testError(images): 在 {images, count} 张没见过的图像上的错误率
  trainingTime: 训练时间
  clock(seconds): "{seconds, fixed, 1} 秒"
  speed: 每秒图像数
  curveTitle: 测试错误率
  curveEmpty: 点击“训练”，看错误率下降
  epochAxis: 轮数
  errorAxis: 错误率
  thisRun: 本次训练
  paperRow(neurons, hasJitter, error): 论文，{neurons} 个神经元{hasJitter, select, true {，加抖动} other {}}：{error, percent}
  tilesTitle(model, shown, neurons, isPart): "{model}的权重：{isPart, select, true {{neurons, count} 个神经元中的 {shown} 个} other {{neurons, count} 个神经元}}"
  weights: 权重
  tilesSummary: 每个小图显示一个神经元的权重，排列方式和与之相乘的像素或八张边缘图相同。
  tilesPositive: 这里的笔迹使加权和增大
  tilesNegative: 这里的笔迹使它减小

why:
  empty: 在画板上画一画，这里会显示模型为什么选了这个答案，而不是排第二的答案。
  sentence(winner, runnerUp, lead, ink, rest): “{winner}”比“{runnerUp}”领先 {lead, significant, 2}。其中 {ink, signed} 来自你的笔迹，其余的 {rest, signed} 来自与笔迹无关的权重，例如偏置。
  maps:
    pixels:
      inputs: 你的笔迹
      weights: 任意笔迹
    edges:
      inputs: 你的边缘
      weights: 任意边缘
  mapSummary(winner, winnerPlace, runnerUp, runnerUpPlace): "{winnerPlace}的笔迹最支持“{winner}”，{runnerUpPlace}的笔迹最支持“{runnerUp}”。"
  places:
    - 左上方
    - 正上方
    - 右上方
    - 左侧
    - 正中间
    - 右侧
    - 左下方
    - 正下方
    - 右下方
  countsFor(winner?): "{winner, select, undefined {支持胜出者} other {支持“{winner}”}}"
  countsAgainst(runnerUp?): "{runnerUp, select, undefined {反对胜出者} other {支持“{runnerUp}”}}"
  strongest(winner?): 最支持{winner, select, undefined {胜出者} other {“{winner}”}}的神经元
  weightsOf(neuron?): "{neuron, select, undefined {没有神经元} other {神经元 {neuron} 的权重}}"
  number(neuron): "#{neuron}"
  method:
    pixels: 每个小图显示一个神经元的权重，以及它对领先分数的贡献。“任意笔迹”按各神经元对这幅图画所起作用的大小，把它们的权重加在一起。“你的笔迹”是这张图乘以你的像素。
    edges: 这个模型读取的是边缘，所以每张图都由八张小图围成一圈：左边的对应笔画的左侧，上边的对应笔画的上侧，依此类推。“任意边缘”按各神经元对这幅图画所起作用的大小，把它们的权重加在一起。“你的边缘”是它乘以你的图画中的边缘。

mistakes:
  reading(model?): "{model, select, undefined {模型} other {{model, capital}}}正在识别 10,000 张没有用于训练的测试图像。"
  misreads(model, images, error): 在 10,000 张测试图像中，{model}认错了 {images, count} 张（{error, percent, 2}）。选一个格子，看看是哪些。你认得出来吗？
  axes: 每一行是真实类别，每一列是模型的答案。正确的答案在对角线上。
  cell(truth, answer, images): 类别“{truth}”中有 {images} 个被认成“{answer}”
  matrix: 混淆矩阵
  all: 全部错误
  some(truth, answer): “{truth}”被认成“{answer}”
  send(truth, answer): 放到画板上：“{truth}”被认成“{answer}”
  sendHint: 真实类别 → 答案。选一张图像，把它放到画板上。
  caption(image, truth?): MNIST 第 {image, count} 张测试图像，标签为 {truth}
  more: 显示更多

breaking:
  sentence: 模型只认识它见过的东西。让你的图画变形，直到模型认错为止。然后用变形的图像继续训练，修复这个模型。
  right:
    label: 右移
    hint: 左右平移图画。
  down:
    label: 下移
    hint: 上下平移图画。
  turn:
    label: 旋转
    hint: 顺时针转动图画。
  thicken:
    label: 加粗
    hint: 让笔画变粗或变细。
  noise:
    label: 噪声
    hint: 在图画上撒一些斑点。
  centre:
    label: 缩放并居中
    hint: 关闭后，图画只会被缩小。
  pixels(pixels): "{pixels, significant} 像素"
  distorted: 模型得到的输入
  drawFirst: 请先在画板上画
  columns:
    - 模型
    - 你的图画
    - 原图错误率
    - 变形后错误率
  tableHint: 错误率在 1,000 张测试图像上测得，分为原图和按滑块变形后两种。“?”表示得分很接近。在“模型”菜单中选择另一个模型，即可把它加入表中。
  fix: 修复
  fixHint(model?): 用这样变形的训练图像，训练{model, select, undefined {模型} other {{model}}}的一个副本。
  fixNeedsDistortion: 请先移动一个滑块。
  fixedName: 我修复的模型
  fixedFrom(model, amounts): 基于{model}，已针对以下变形修复：{amounts, list}
  amounts:
    right(pixels): 右移 {pixels, significant} 像素
    down(pixels): 下移 {pixels, significant} 像素
    turn(degrees): 旋转 {degrees, significant}°
    thicken(pixels): 加粗 {pixels, significant} 像素
    noise(share): 噪声 {share, percent, 0}
  compare: 加入其他算法
  learners:
    perceptron: 感知机
    mlp: MLP
  training: 正在训练…

teaching:
  sentence: 它认错你的字了吗？写一个数字，告诉模型这是几，教会它。
  thisIs: 画板上的数字是
  title(drawings): "{drawings, plural, =0 {全班的图画} other {全班的 # 幅图画}}"
  none: 还没有图画。图画只留在此浏览器中；要汇集多台设备上的图画，请保存并合并文件。
  removeHint: 点击一幅图画即可删除它。图画只留在此浏览器中；要汇集多台设备上的图画，请保存并合并文件。
  remove(label): 删除这个 {label}
  removeAll: 全部删除
  removed(drawings): 已删除 {drawings, count} 幅图画。
  save: 保存图画
  merge: 合并文件
  mergeHint: 加入在其他设备上保存的图画，每幅只加一次。
  merged(read, files, isPart, added): "已合并 {isPart, select, true {{files, count} 个文件中的 {read, count} 个} other {{files, count} 个文件}}：{added, plural, =0 {没有新内容} other {添加了 # 幅图画}}。"
  tooLarge: 图画文件最大为 16 MB，这个文件超出了上限
  tune: 微调
  tuneHint(model?): 让{model, select, undefined {模型} other {{model}}}的一个副本学习这些图画，并混入 MNIST，以免它忘记学过的内容。
  tuning: 正在微调…
  taughtName: 我微调的模型
  taughtFrom(base, learnt): 基于{base}，学习了 {learnt, count} 幅图画
  marksCaption(base, model?, leftOut?): "微调前是{base}，微调后是{model, select, undefined {这个模型} other {{model}}}。这里的图画是微调时已有的那些。{leftOut, plural, =0 {} other {微调时排除了 # 张测试图像：模型不能学习用来测试它的数据。}}"
  columns:
    - 识别正确
    - 微调前
    - 微调后
  counted(name, images): "{name}（{images, count}）"
  learnt: 用于训练的图画
  heldOut: 留作公平测试的图画
  test: MNIST 测试图像
  tooFew: 同一个数字需要四幅

experiments:
  sentence: 数据有多重要？每个点都是一个新模型，训练时每个类别只用相应数量的样本。
  chart: 错误率与样本数的关系
  examples: 每个类别的最多样本数
  error: 错误率
  train: 训练错误率
  test: 测试错误率
  ofShort(name?): “{name}”的测试错误率
  last(size, train, test): 每个类别最多 {size, count} 个样本时：训练错误率为 {train, percent}，测试错误率为 {test, percent}。训练错误率按模型得到的标签计算。
  short:
    label: 让一个类别缺样本
    hint: 这个类别只有一个样本。
  noClass: 不选
  wrong:
    label: 错误标签
    hint: 这一比例的样本会被标成别的类别。
  measuring: 正在测量…
  mnist: 每个模型都用全部 10,000 张测试图像来测试。它有 128 个神经元；使用感知机规则时有 10 个。
  warps:
    label: 扭曲
    hint: 用每个样本弯曲、旋转后的副本来训练。
  edges:
    label: 边缘
    hint: 不给模型像素，而是给它人工设计的检测器找到的边缘。
  learner:
    label: 算法
    hint: 改变权重的规则。
  learners:
    forward-forward: Forward-Forward
    mlp: 反向传播（MLP）
    perceptron: 感知机规则

analogue:
  sentence: 一个矩阵可以做成由微小电阻组成的网格，这种电阻叫作忆阻器。输入是电压，每个权重是一对单元，电流会自动相加。这个仿真要研究的是：单元最差可以差到什么程度。
  diagram: 三根输入导线与两对输出导线交叉，每个交叉点上有一个单元。
  levels:
    label: 级数
    hint: 一个单元能存多少种值。
  noise:
    label: 噪声
    hint: 单元偏离设定值的程度。
  stuck:
    label: 失效单元
    hint: 一直断开或一直完全导通的单元。
  chart: 准确率
  accuracy: 识别正确
  simulated: 仿真结果
  yours: 你的芯片
  empty: 正在测量…
  onChip: 在你的仿真芯片上的准确率
  exact: 使用精确权重时
  method(model?): 用{model, select, undefined {模型} other {{model}}}在一块随机芯片上识别 1,000 张测试图像测得。每张图只改变一种缺陷，另外两种保持你设定的值。仿真不包括导线电阻和漂移。
  edges: 这个模型读取的是边缘。边缘在进入芯片之前就已精确算出，只有矩阵参与仿真。

files:
  sentence(model?, parameters?): 模型只是一串数{model, select, undefined {} other {：{model}有 {parameters, count} 个数}}。你可以把它带走，或在别处运行。
  open:
    label: 打开模型
    hint: 用于 28 × 28 数字的 .safetensors 文件，来自本页或本地训练程序。
  opened: 从文件打开
  tooLarge: 这里的模型文件最大为 160 MB，这个文件超出了上限
  model:
    label: 保存模型
    hint: 一个 .safetensors 文件。可以用程序库、本地训练程序和 PyTorch 打开。
  numpy:
    label: NumPy 脚本
    hint: 内含精确权重的 Python 脚本。它能识别图片中的一个数字或符号。需要 NumPy 和 Pillow。
  c:
    label: C 头文件
    hint: 用于 Arduino 等单片机。每个权重都舍入为一个字节。

boards:
  size(flash, ram): 加上一小段程序，这个模型约需 {flash} KB 闪存和 {ram} KB 内存。
  verdict(board, fits): "{board}：{fits, select, true {装得下} other {装不下}}"
  trainSmall: 为 Uno R3 训练一个模型

drawings:
  title: 训练你自己的识别器
  tabsLabel: 可以用项目做什么
  tabs:
    classes: 类别
    test: 测试
    why: 为什么？
    break: 难倒它
    experiment: 实验
    files: 文件
  shareNote: 链接包含设置，但不包含你的图画。要把项目发给别人，请保存为文件。
  kind: 识别器项目
  projectName(number): 我的识别器 {number}
  about(names, drawn): "{names, count} 个类别，{drawn, count} 幅图画"
  padLabel: 画板
  clear: 清除
  undoStroke: 撤销一笔
  noneOfThese: 都不是
  training: 正在训练
  needsDrawings: 为两个类别画一些样本，模型就会自动训练。
  ready: 画一个符号，模型会说出它的名称。
  sees: 模型得到的是缩放后的灰度图。
  thisIs: 把这幅图画存为
  please(name, number): 请画“{name}”（第 {number} 幅）
  next: 保存并继续
  use:
    label: 新图画用于
    hint: 模型绝不会学习测试图画。
  uses:
    learn: 训练
    test: 测试
  writer:
    label: 谁在画？
    hint: 可以填一个昵称。它会随每幅图画一起保存。
  prompt:
    label: 提示我
    hint: 轮流提示你画各个类别。
  openPictures:
    label: 从图片添加
    hint: 可以是一张纸的照片，每个类别画一行，图画之间留出间隔；也可以每幅图画一个文件。
  pictures: 图片中的图画
  picturesHint: 请核对每一行的类别。点击一幅图画可以排除它。
  isOne:
    label: 每张图片只有一幅图画
    hint: 如果一幅图画被拆成了几块，请用这个选项。
  rowClass(number): 第 {number} 行的类别
  leaveOut: 排除这一行
  foundDrawing(number, row): 第 {row} 行的第 {number} 幅图画
  nothingFound(name): 在“{name}”中没有找到图画。请换一支颜色更深的笔，或靠近一些拍。
  addFound(drawn): 添加 {drawn, count} 幅图画
  added(drawn): "{drawn, plural, =0 {项目中已有这些图画。} other {已添加 # 幅图画。}}"
  classesSentence: 给你的类别起名，然后每个类别画五个左右的样本。要画得略有不同，就像不同的人画的那样。
  className(number): 类别 {number}
  nameOf(number): 类别 {number} 的名称
  addClass: 添加类别
  deleteClass(name): 删除类别“{name}”
  counts(training, tests): "{training, count} 幅用于训练{tests, plural, =0 {} other {，# 幅用于测试}}"
  testMark: 测试
  openDrawing(label, isTest): "{isTest, select, true {一幅“{label}”的测试图画} other {一幅“{label}”的图画}}"
  drawing: 图画
  drawnBy(writer): 作者：{writer}
  itsClass:
    label: 类别
    hint: 如果图画的标签错了，请在这里修改。
  itsUse:
    label: 用途
    hint: 模型绝不会学习测试图画。
  deleteDrawing: 删除这幅图画
  deleted(names, drawn): "已删除 {names, plural, =0 {{drawn, count} 幅图画} other {# 个类别{drawn, plural, =0 {} other {和 # 幅图画}}}}。"
  needsTest: 要公平地评分，需要模型没学过的图画。请在画板下方选择“测试”，让朋友来画；或者在“文件”中打开朋友的文件。
  testing: 模型正在识别测试图画。
  score(right, all, share): 在 {all, count} 幅测试图画中，模型认对了 {right, count} 幅（{share, percent, 0}）。这些图画它都没学过。在这里，它每次都必须答出一个类别。
  share(right, all, share): "{right, count}/{all, count}（{share, percent, 0}）"
  noNickname: 无昵称
  personColumns:
    - 作者
    - 已学习
    - 测试得分
    - 更改
  classColumns:
    - 类别
    - 测试得分
  onlyTest: 只用于测试
  learnAll: 用于训练
  experimentNeeds: 需要两个类别的训练图画，以及测试图画
  experimentHint: 这三个选项也会改变画板所用的模型。只有 Forward-Forward 能回答“都不是”。
  breakNeeds: 计算错误率需要测试图画。请在画板下方选择“测试”，让朋友来画。
  breakHint: 错误率在你的测试图画上测得，分为原图和按滑块变形后两种。“?”表示得分很接近。
  ownModel: 你的模型
  fixedModel: 修复后的副本
  fixHint: 把你的训练图画这样变形，用来训练一个副本。画板仍使用你原来的模型。
  filesSentence: 你的项目会随时保存在此浏览器中。通过文件可以把它交给别人。
  saveProject:
    label: 保存项目
    hint: 一个文件，包含各个类别和全部图画。
  merge:
    label: 合并项目
    hint: 加入一个或多个文件中的图画。类别按名称对应。
  mergeAsTest:
    label: 作为测试打开
    hint: 与合并相同，但这些图画只用来测试模型。
  tooLarge(megabytes): 项目文件最大为 {megabytes} MB，这个文件超出了上限
  savePage:
    label: 保存为网页
    hint: 一个很小的 HTML 文件，无需联网就能识别你的符号。
  invitation: 请画其中一个：
  newProject:
    label: 新建项目
    hint: 当前项目会留在“已保存”页面中。

points:
  title: 散点实验室
  result: 结果
  associator: 模式联想器
  learners: 算法
  coordinates:
    - x₁
    - x₂
  onlyCoordinate: x
  className(label): 类别 {label}
  classColumn: 类别
  numberColumn: y
  splitColumn: 划分
  training: 训练
  test: 测试
  gap: 缺失
  summary(points, classes, tests): "{points, count} 个点{classes, plural, =0 {} other {，# 个类别}}{tests, plural, =0 {} other {；# 个用于测试}}。"
  someDrawn(drawn): 所有点都会用到，图中只画出约 {drawn, count} 个。
  testPoints: 测试点
  squareTestPoints: 方块是测试点
  prediction: 预测值
  error: 误差
  held(values): 图中颜色对应的取值为 {values}。
  classMapSummary(points, classes, score?): "{points, count} 个点，分属{classes, list}。背景显示算法给每个位置判定的类别。{score, select, undefined {} other {训练点中有 {score} 分类正确。}}"
  numberMapSummary(points, score?): "{points, count} 个点，以及算法的预测值和误差。{score, select, undefined {} other {训练点上的 R² 为 {score}。}}"
  mapKeys: 平面图。用方向键移动光标，按住 Shift 移动得更快。按 Enter 使用所选工具。
  paintedKind: 手绘的点
  paintedName(dataSet?): "{dataSet, select, undefined {我的点} other {{dataSet}（已手动修改）}}"
  paintedAbout(added, erased): "画了 {added, count} 个点{erased, plural, =0 {} other {，擦除了 # 个}}"
  tooManyEdits(added, erased): 实验室最多保留 {added, count} 个手动放置的点和 {erased, count} 个擦除的点。
  tooManyWeights(most): 实验室最多保留 {most, count} 个手动设置的权重。
  editsDropped: 数据已改变。你画的点保留在“已保存”中。
  weightsDropped: 你手动设置的权重已被清除。
  crashed: 一个算法意外停止，权重已丢失。你的点和设置都还在，请重新训练。
  stats:
    classes:
      test: 测试准确率
      train: 训练准确率
    numbers:
      test: 测试误差
      train: 训练误差
    guessing: 直接猜
    steps: 步数
  inspector: 查看内部
  lookInto: 要查看的算法
  tabs:
    network: 网络
    update: 一次更新
    descent: 梯度下降
    test: 测试
    table: 表格
  nextMistake: 下一个错误
  tenSeeds: 十个种子
  goodnessFold: 训练点的优度
  timings: 大小和用时
  timingColumns:
    - 算法
    - 权重和偏置
    - 训练时间（秒）
  rewind: 回退
  rewindHint: 回到本次训练的任意一步。
  atStep(step): 第 {step} 步
  export: 导出
  exportHint: 这里列出的是屏幕上的图。要导出其他选项卡中的图，请先打开它。
  allPoints: 所有的点，标明用于训练还是测试
  modelOf(learner): 模型：{learner}
  saveAs(title, format): 把“{title}”保存为 {format}
  accuracy: 准确率
  explained: 拟合程度（R²）
  loss: 损失
  noCurves: 点击“训练”即可画出曲线。
  stepAxis: 步数（对数刻度）
  rightAxis: 分对的点
  explainedAxis: R²
  lossAxis: 错的程度
  curveName(isTest, run?): "{isTest, select, true {{run, select, undefined {测试} other {测试，{run}}}} other {{run, select, undefined {训练} other {训练，{run}}}}}"
  traits:
    rate(rate): 学习率 {rate}
    neurons(widths, layers): "{layers, plural, =0 {无隐藏层} other {{widths, sum} 个神经元}}"
    inputs(inputs): "{inputs, count} 个输入"
    decay(decay): 衰减 {decay}
    l1(l1): L1 {l1}
    batch(size): 批量 {size}
    loss(loss): "{loss}损失"
    goodness(goodness): "{goodness, select, mean {平方的平均值} other {平方和}}"
    threshold(theta): θ {theta}
    schedule:
      linear: 学习率递减
      constant: 学习率不变
    steps(steps): "{steps, count} 步"
    seed(seed): 种子 {seed}

controlText:
  data: 数据
  learning: 学习
  running: 运行
  classData: 预测类别
  numberData: 预测数值
  speed:
    label: 速度
    hint: 只改变训练过程的播放快慢。
  shapes:
    and: 与
    or: 或
    xor: 异或
    blobs: 点团
    circles: 圆环
    moons: 月牙
    checkerboard: 棋盘
    spiral: 螺旋
    blank: 自己画
    table: 表格
    line: 直线
    curve: 曲线
    surface: 曲面
    sketch: 手绘
  classes:
    label: 类别数
    hint: 点有多少种。
  turns:
    label: 圈数
    hint: 每条旋臂绕多少圈。
  noise:
    label: 噪声
    hint: 点偏离的程度。
  count:
    label: 点数
    hint: 生成多少个点。
  test:
    label: 测试比例
    hint: 这些点不参与训练，用来检验结果。
  sample:
    label: 数据种子
    hint: 换一个数，会得到不同的点和不同的划分。
  examples:
    label: 示例
    hint: 可以直接试用的现成配置。
  exampleNames:
    own: 你自己的配置
    spiral: 一个矩阵学会螺旋
    layers: 两个隐藏层
    neuron: 一个神经元拟合直线
    descent: 下山：试试三种学习率
    curve: 六个神经元拟合曲线
    backAndForward: 反向与前向对比
    race: 四种算法比赛
    xor2: 用 2 个神经元学异或
    xor4: 用 4 个神经元学异或
    line: 感知机找到一条直线
    cycle: 感知机学不会异或
    product: 加一个输入就能学会
    linear: 不用激活函数学异或
    threshold: 用论文的损失学螺旋
    overfit: 过拟合：学到了噪声
    arms: 五个类别
  learner:
    label: 算法
    hint: 学习的方法。
  onlyBackpropagation: 只有它能预测数值。
  race: 比赛
  ownRates(rates): 各用各的学习率：{rates, list}。
  learners:
    label: 比赛
    hint: 勾选多个算法，让它们比赛。
  features:
    label: 额外输入
    hint: 由每个点的前两个数算出。
  featureNames:
    product: x₁x₂
    squares: x₁² 和 x₂²
    sines: sin πx₁ 和 sin πx₂
  depth:
    label: 深度
    hint: 深层 Forward-Forward 的层数。
  constant:
    label: 学习常数 c
    hint: 每次出错时权重改变多少。
  threshold:
    label: 感知机的阈值
    hint: 加权和达到这个值时，神经元输出 +1。
  seed:
    label: 随机种子
    hint: 决定初始权重和点的顺序。
  usual:
    outputs:
      label: 神经元
      hint: 每个隐藏层中的个数。越多，能画出的弯就越多。
    loss:
      label: 损失
      hint: 对比：真实标签必须胜过错误标签。阈值：真实标签必须超过 θ，错误标签不能超过。
    theta:
      label: 阈值 θ
      hint: 真实标签必须超过的优度。
    goodness:
      label: 优度
      hint: 把各输出平方后，求平均值或求和。
    activation:
      label: 激活函数
      hint: 把神经元的加权和变成输出。
    rate:
      label: 学习率
      hint: 每一步权重改变多少。
    batch:
      label: 批量大小
      hint: 每一步学习多少个点。
    decay:
      label: 权重衰减
      hint: L2 正则化：缩小所有权重，使平面图更平滑。
    l1:
      label: L1
      hint: L1 正则化：使较小的权重恰好变为 0。
    schedule:
      label: 学习率变化
      hint: 递减的学习率起步平缓，很快达到最大，最后降到 0。
    steps:
      label: 训练步数
      hint: 点击“训练”后更新多少次。
    optimiser:
      label: 优化器
      hint: 普通的梯度下降，或者为每个权重调整步长的 Adam。
  schedules:
    linear: 递减
    constant: 不变
  choices:
    slow: 慢速
    normal: 正常
    full: 全速
    contrast: 对比
    threshold: 阈值
    mean: 平均值
    sum: 求和
    adam: Adam
    sgd: 普通
    leaky-relu: Leaky ReLU
    relu: ReLU
    tanh: tanh
    sigmoid: Sigmoid
    sine: 正弦
    linear: 线性（无）
  tools: 编辑点的工具
  tool:
    pick:
      label: 选取
      hint: 点击平面图上的任意位置，看算法怎样计算它。
    add:
      label: 添加
      hint: 点击添加一个点，或拖动连续画点。
    move:
      label: 移动
      hint: 拖动一个点。用键盘时，按 Enter 拿起或放下。
    erase:
      label: 擦除
      hint: 点击或划过一些点，即可擦除它们。
  addClass: 要添加的类别
  undo: 撤销
  unpick: 取消选取
  newClass: 添加类别
  restore: 还原
  clear: 清除

learners:
  forward-forward:
    name: Forward-Forward
    short: FF
    how(): 标签也是一个输入。把各神经元的输出平方后相加，就得到优度，优度最高的标签胜出。（论文把这些神经元称为输出。）
  deep:
    name: 深层 Forward-Forward
    short: 深层 FF
    how(): 标签也是一个输入。把每一层的输出平方后全部相加，就得到优度，优度最高的标签胜出。
  mlp:
    name: 反向传播
    short: 反向传播
    how(classes): "{classes, plural, =0 {最后一个神经元的加权和就是预测值。} other {最后一层给出每个类别的概率，最高者胜出。}}"
  perceptron:
    name: 感知机
    short: 感知机
    how(classes): "{classes, plural, =2 {只有一个神经元，输出 +1 表示第二个类别，输出 −1 表示第一个类别。} other {每个类别有一个神经元，加权和最高者胜出。}}"
  howOthers(): 得分最高者胜出。

networkText:
  title(learner): 网络：{learner}
  summary(inputs, widths): 这个网络有 {inputs, count} 个输入，各层分别有 {widths, list} 个神经元。
  keys: 神经元。用方向键在它们之间移动，按 Enter 查看其中一个的权重。
  caption: 神经元把每个输入乘以一个权重，再把这些乘积与偏置相加。
  squares: 每个方块是一张缩小的平面图，显示一个神经元在各处的输出。
  howItAnswers: 它怎样得出答案
  labelHint: 优度方块中有颜色的区域，就是它的标签胜出的地方。点击一个方块，查看使用该标签时的神经元。
  tapHint: 点击一个神经元或一条连线。也可以在平面图上选取一个点，看它的数怎样流过网络。
  answer(point, answer): 对于 {point}，答案是 {answer}。
  positive: 正
  negative: 负
  wires: 连线：权重，越大越粗
  dots: 圆点：偏置
  columns:
    inputs(): 输入
    hidden(neurons): "{neurons, count} 个神经元"
    outputs(neurons): "{neurons, plural, other {输出}}"
    sum(neurons, isMean): "{isMean, select, true {平方后求平均} other {平方后求和}}"
    scores(): 优度
  sumSymbol(isMean): "{isMean, select, true {y² 均值} other {Σ y²}}"
  signOutput: +1 或 −1
  folded(nodes): 还有 {nodes, count} 个
  turnFold(nodes): 还有 {nodes, count} 个：显示下一组
  showLabel(name): 显示标签为“{name}”时的神经元
  off: 关
  errorGoesBack: 误差向回传
  ownLoss: 本层损失
  ownLossOf(good, bad): 本层损失：g {good} ↑，{bad} ↓
  neuron(number, layer?): "{layer, select, undefined {{number} 号神经元} other {第 {layer} 层 {number} 号神经元}}"
  output(className?): "{className, select, undefined {输出} other {“{className}”的输出}}"
  labelInput(className?): "{className, select, undefined {标签} other {标签：{className}}}"
  bias: 偏置
  biasOf(neuron): "{neuron}的偏置"
  wire(from, to): "{from} → {to}的权重"
  mapOf(neuron): "{neuron}对什么有反应"
  layers: 层
  neurons: 神经元
  extraInputs: 额外输入
  hiddenLayers(layers): "{layers, plural, =0 {无隐藏层} other {# 个隐藏层}}"
  noHiddenLayer: 感知机没有隐藏层。
  moreLayers: 增加一层
  fewerLayers: 减少一层
  moreNeurons(layer): 增加第 {layer} 层的神经元
  fewerNeurons(layer): 减少第 {layer} 层的神经元
  close: 关闭
  dragWeight: 拖动权重
  weightHint: 神经元把这个输入乘以权重。可以输入一个数、移动滑块，或左右拖动连线。
  biasHint: 无论输入是什么，神经元都会把偏置加到加权和里。可以输入一个数，或移动滑块。
  seeLoss: 查看它的损失曲线
  weightsIn: 它的权重和偏置
  pickToSee: 在平面图上选取一个点，查看这个神经元的加权和。
  sumAndOutput(terms, sum, output): 加权和 = {terms} = {sum}，输出 = {output}
  rules:
    relu: 加权和为正时，ReLU 原样输出它，否则输出 0。
    leaky-relu: 加权和为正时，Leaky ReLU 原样输出它，否则输出它的百分之一。
    tanh: tanh 把加权和压缩到 −1 和 1 之间。
    sigmoid: Sigmoid 把加权和压缩到 0 和 1 之间。
    sine: 输出是加权和的正弦值（弧度制）。
    linear: 没有激活函数时，输出就是加权和。
  outputRules:
    classification: Softmax 把最后一层的各个加权和变成概率，这些概率之和为 1。
    regression: 最后一个神经元没有激活函数，它的输出就是加权和。
  signRule(threshold): 加权和大于或等于 {threshold} 时输出 +1，否则输出 −1。
  scaledInputs: 它的输入是上一层的输出，已缩放到长度为 1。
  switch:
    label: 启用神经元
    hint: 关闭后，它的输出为 0。
  activationCurve: 激活函数：每个加权和对应的神经元输出。
  sumAxis: 加权和
  outputAxis: 输出
  handWeights(weights): 你设置了 {weights, count} 个权重。每次新的训练都会从你设的值开始。
  forget: 清除这些值

updateText:
  title(learner): 一次更新：{learner}
  noUpdate: 点击“单步”，用一个点来训练，并查看每一个数。它会用你选取的点；如果没有选，就用下一个点。
  noMistake: 所有训练点都分对了，没有错误可以显示。“单步”仍然可以每次学习一个点。
  trainedOn(point): 用点 {point} 训练，目标值为：
  afterTarget(passed): "。{passed, plural, =0 {} other {在它之前，有 # 个点分对了。}}"
  compare(learner): 并排对比：{learner}
  stages: 更新的阶段
  forward: 前向传播
  trueLabel: 真实标签
  wrongLabel: 错误标签
  gradients: 梯度
  changes: 改变量
  gradientLegend:
    mlp: 权重的梯度，越大越粗。图中的数是各神经元的 δ。
    forward-forward: 权重的梯度，越大越粗。这一层提高真实标签的优度 g，降低错误标签的优度。
    deep: 权重的梯度，越大越粗。每一层都根据自己的优度 g 学习，不向回传任何东西。
    perceptron: 权重的改变量，越大越粗
  oneNeuron: z 是神经元的加权和，y 是它的输出。每层只列出一个神经元的计算过程，点击其他神经元即可查看它。
  scaled: 表格中的数先经过缩放，再输入网络。
  functions:
    relu: ReLU
    leaky-relu: leaky ReLU
    tanh: tanh
    sigmoid: sigmoid
    sine: sin
  outputs:
    classification(y): y = softmax 给出的概率 = {y}
    regression(y): y = z = {y}
  sign(y): y = {y}
  goodnessOf(layer?): "{layer, select, undefined {优度} other {第 {layer} 层的优度}}"
  lossTitle: 损失
  loss: 损失
  losses:
    squared: 损失表示答案错得有多严重：(预测值 − 目标值)²。
    crossEntropy(name): 损失表示答案错得有多严重：对真实类别“{name}”的概率取 −ln。
    contrast: 真实标签的优度 g 高于错误标签的优度时，损失就小。
    threshold: 真实标签的优度 g 高于 θ，并且错误标签的优度低于 θ 时，损失就小。
    softplus: softplus(a) 就是 ln(1 + eᵃ)。
    deep: 每一层都有自己的损失。这是它们的平均值。
  descent: 梯度和新权重
  descentHint: 权重的梯度表示权重增大时损失增大得有多快。它等于 δ × x，其中 δ 表示神经元的加权和增大时损失增大得有多快。然后权重朝相反的方向改变：新权重 = 权重 − 学习率 × 梯度。
  deltas:
    class: δ = 概率 − 目标值。真实类别的目标值是 1，其他类别是 0。
    number: δ = 2 × (预测值 − 目标值)。
    hidden: δ = [下一层各神经元的“权重 × δ”之和] × 激活函数的斜率。误差就这样传了回来。
    local(share): δ = (本层损失随 g 增大的快慢) × 2 × y × 激活函数的斜率{share}。梯度是各次前向传播的 δ × x 之和。
  weights: 神经元的权重
  columns:
    from: 来自
    x(passes): "{passes, plural, =1 {x} other {各次的 x}}"
    weight: 权重
    gradient: 梯度
    step(rate): "{rate} × 梯度"
    newWeight: 新权重
  isOff: 这个神经元已关闭，所以它的权重不变。
  lossAfter(before, after): 使用新权重后，这个点的损失从 {before} 变为 {after}。
  takenBack: “单步”总是使用这条普通规则。这只是试一试：点击“训练”后，会从单步之前的权重继续。
  rule: 感知机规则
  neuronRight(output): 输出 y 是 {output}，结果正确：d − y 等于 0，权重不变。
  neuronWrong(output, target): 输出 y 是 {output}，但目标值 d 是 {target}。所以每个权重都要改变：
  ruleColumns:
    - 来自
    - 权重
    - Δw = c × (d − y) × x
    - 新权重
  formerLine: 在平面图上，圆圈标出了这个点，虚线是原来的边界。

descentText:
  intro: 训练就是梯度下降：每一步都让权重沿着损失的下坡方向移动一点。拖动小球，然后训练。
  perceptron: 感知机规则不是梯度下降。它的损失是错误的个数，在两次跳变之间是平的，没有坡可以下。选择“反向传播”或“Forward-Forward”，就能看到有坡度的损失。
  noPoints: 没有训练点，就画不出损失。
  stepDown: 走一步
  curve: 训练损失与一个权重
  map: 训练损失与两个权重
  curveSummary: 第一个权重变化时的训练损失。具体数值见下面一行。
  mapSummary: 两个权重都变化时训练损失的等高线图，以及每次训练的路径。
  ball(weights): 小球：{weights, plural, =1 {第一个权重} other {两个权重}}。可用方向键移动。
  lossAxis: 训练损失
  slope: 斜率
  downhill: 下坡方向
  nextStep: 下一步
  earlierValues: 之前的取值
  path: 走过的路径
  first:
    label: 第一个权重
    hint: 两张图的横轴。
  second:
    label: 第二个权重
    hint: 等高线图的纵轴。越灰，损失越大。
  reading(weight, loss, slope, next): 第一个权重是 {weight}。此处的损失是 {loss}，斜率（也就是梯度）是 {slope}。下一步会把权重变为 {next}。
  measuredOn(points): 损失是 {points, count} 个训练点上的平均值。
  othersHeld: 其他权重都固定在当前的值，所以它们学习时，地形也会变化。
  steps:
    sgd(batch): 每一步把一批（最多 {batch, count} 个）点的梯度相加，再乘以学习率。
    adam(batch): 每一步最多看 {batch, count} 个点，而且 Adam 会记住之前的梯度，所以不一定正对着下坡方向。
  deep: 每一层都根据自己的损失学习。这是它们的平均值。

scoreText:
  bases:
    test: 测试点
    training: 训练点
    cross-validation: 交叉验证的点
  whichPoints: 用来评分的点
  choices:
    cross-validation: 交叉验证
    test: 测试
    training: 训练
  intro:
    test: 测试点从不参与训练，所以能反映算法在新的点上的表现。
    training: 算法见过这些点，所以它在这些点上的表现可能比在新的点上好。
    cross-validation: 测试点很少，所以重新训练了五次，每次留出全部点的五分之一用来测试。
  noPoints: 没有这样的点。
  classSummary(basis, points, right): 在 {points, count} 个{basis, select, test {测试点} training {训练点} other {交叉验证的点}}中，有 {right} 分类正确。
  rough(low, high): 在新的点上，预计为 {low} 到 {high}。
  guessing(name, right): 总是猜多数类“{name}”，准确率为 {right}。
  numberSummary(basis, points, error, guessing, explained): 在 {points, count} 个{basis, select, test {测试点} training {训练点} other {交叉验证的点}}上，典型误差（均方根）为 {error}。总是猜平均值，误差为 {guessing}。R² 为 {explained}，其中 1 表示没有误差，0 表示不比猜平均值好。
  confusionName: 混淆矩阵
  confusion(basis): "{basis, select, test {测试点} training {训练点} other {交叉验证}}的混淆矩阵"
  confusionCaption: 每一行统计一个类别的点分别得到了什么答案。正确的答案在对角线上。
  trueClass: 真实类别
  answered: 算法的答案
  answeredAs(name): 预测：{name}
  classScore: 正确
  againstTargets(basis): "{basis, select, test {测试点} training {训练点} other {交叉验证}}的预测值"
  trueNumber(name): 真实：{name}
  pointsColumn: 点数
  noError: 完全准确的预测所在的位置
  error: 误差

seedText:
  hint: 用十组初始权重重复训练，看看结果中有多少运气的成分。
  runSeeds: 运行十个种子
  stopSeeds: 停止
  runsDone(done, all): 已完成 {done, count} 次，共 {all, count} 次
  measure(isTest, hasNumbers): "{hasNumbers, select, true {{isTest, select, true {测试 R²} other {训练 R²}}} other {{isTest, select, true {测试准确率} other {训练准确率}}}}"
  spread: 十个种子的结果分布
  spreadCaption(first, last): 每个圆点是一次训练，从左到右是种子 {first} 到种子 {last}。数据点及其划分保持不变。
  spreadSummary: 各算法每次训练的得分。下表给出得分范围。
  spreadColumns:
    - 最差
    - 中位数
    - 最好
  learnerAxis: 算法
  seedColumn: 随机种子
  millisecondsColumn: 训练时间（毫秒）

goodnessText:
  pointsAxis: 训练点数
  scores:
    title: 训练点的优度
    axis: 优度
    good: 用真实标签（好数据）
    bad: 用得分最高的错误标签（坏数据）
  leads:
    title: 真实标签在训练点上领先多少
    axis: 真实标签的优度减去错误标签的最高优度
    good: 正确
    bad: 错误
  contrastNote: 对比损失只要求每个点的真实标签领先得多，所以两组条形仍可能重叠。
  histogramSummary(name, points, mean): "{name}：{points, plural, =0 {无} other {# 个点，在 {mean} 附近}}。"

verdicts:
  ready: 尚未训练。请点击“训练”。
  training: 正在训练…
  paused: 已暂停。
  stepping: 正在单步尝试。点击“训练”会撤销这几步，并继续原来的训练。
  checking: 训练已结束。正在检验结果…
  noPoints: 还没有可学习的点。请在平面图上点击或画点。
  waiting: 正在等待数据点。在平面图上点击或画点，你一边画，它一边学。
  finished: 已完成：
  settled: 已稳定：规则不再改变权重。
  notSettled: 尚未稳定：错误仍在改变权重。
  cycle(steps, isPlane): 权重进入了每 {steps, count} 步一次的循环，会永远重复下去。{isPlane, select, true {没有一条直线} other {这些输入的任何加权和都不}}能把每个类别与其余类别分开。
  diverged(step): 权重变得过大，所以训练停在第 {step, count} 步，这是数值仍然可用的最后一步。
  right(share, basis): "{basis, select, test {测试点} training {训练点} other {交叉验证留出的点}}中有 {share} 分类正确。"
  fits(explained, error, basis): 在{basis, select, test {测试点} training {训练点} other {交叉验证留出的点}}上，R² 为 {explained}，典型误差为 {error}。
  rough(points, low, high): 这只是粗略的估计：只有 {points, count} 个点，实际可能在 {low} 到 {high} 之间。
  guessing(share): 总是猜多数类（{share}）
  guessingMean(error): 总是猜平均值（误差 {error}）
  likeGuessing(guessing): 它并不明显好于{guessing}。
  betterThanGuessing(guessing): 它好于{guessing}。
  overfit(train): 过拟合：训练点上的得分是 {train}。
  weakClass(name, share): 但“{name}”中只有 {share} 分类正确。
  untested: 没有留出测试点，所以无法说明它在新的点上表现如何。
  better(change, score): "{change}，再训练一次，得分为 {score}。"
  noneBetter: 换用其他设置训练，结果也没有明显变好。
  changes:
    activation(name): 把激活函数改为“{name}”
    loss(name): 改用{name, lower}损失
    optimiser(name): 把优化器改为“{name}”
    rate(rate): 把学习率改为 {rate}
    decay(decay): "{decay, select, 0 {不用权重衰减} other {把权重衰减改为 {decay}}}"
    l1(l1): "{l1, select, 0 {不用 L1} other {把 L1 改为 {l1}}}"
    hidden(widths, layers): "{layers, plural, =1 {改用一个含 {widths, sum} 个神经元的隐藏层} other {改用 {widths, sum} 个神经元}}"
    outputs(neurons): 改用 {neurons} 个神经元
    batch(size): 把批量大小改为 {size}
    steps(steps): 把步数改为 {steps}
    backpropagation: 改用隐藏层和反向传播
    no-hand-weights: 不用你设置的权重
    all-neurons-on: 启用所有神经元

tableText:
  kind: 表格
  open: 打开表格
  openHint: CSV、Excel 或 ODS。文件只留在本设备上。
  paste: 粘贴
  pasted: 粘贴的表格
  pasteTitle: 粘贴表格
  pasteHint: 从电子表格中复制单元格，第一行应是列名。
  pasteExample: |-
    身高, 体重, 动物
    24, 4.1, 猫
    55, 27, 狗
  usePasted: 使用这张表格
  builtIn:
    penguins:
      label: 企鹅
      name: 帕尔默企鹅
      about: 真实的企鹅数据，由 Kristen Gorman 和帕尔默站长期生态研究项目（LTER）在南极测量，由 Horst、Hill 和 Gorman 公开（CC0）。culmen（嘴峰）是喙的上缘。
    survey:
      label: 问卷
      name: 虚构的班级问卷
      about: 这些学生是计算机虚构的。用这些数据训练的模型，对某个群体的效果差得多。先训练，再查看“各组得分”，找出是哪个群体，以及为什么。
  size(rows, columns): "{rows, count} 行，{columns, count} 列"
  roles:
    target:
      label: 预测
      hint: 要学习的那一列。
    across:
      label: 横轴
      hint: 平面图的 x 轴。
    up:
      label: 纵轴
      hint: 平面图的 y 轴。
  reading: 正在读取表格…
  skipped(rows): 已跳过 {rows, count} 行。
  madeUpName(number): 第 {number} 列
  noTarget(rows, name): 已跳过 {rows, count} 行：缺少“{name}”。
  notInLink: 链接不包含你的表格。请把文件和链接一起发送。
  putInLink:
    label: 把表格放进链接
    hint: 这样，任何拿到链接的人都能看到整个文件。
  cutShort: 链接中的表格已损坏。可能是链接没有复制完整。
  notHere: 链接所指的表格没有保存在此浏览器中。请打开那个文件来使用它。
  notFetched: 页面中处理表格的部分下载失败。请检查网络连接，然后重试。
  refused(name, cause): 未能打开 {name}。{cause}。
  rows: 表格的各行
  row: 行
  target: 要预测
  gap: 缺失
  kinds:
    number: 数值
    category: 类别
    unused: 不使用
  kindOf(name): “{name}”的类型
  showing(shown, all, isPart): "{isPart, select, true {共 {all, count} 行，显示 {shown, count} 行} other {共 {all, count} 行}}。缺失的数值按该列的中位数计算。"
  showMore: 显示更多
  howRead: 更改文件的读取方式
  options:
    sheet:
      label: 工作表
      hint: 使用工作簿中的哪张工作表。
    separator:
      label: 分隔符
      hint: 两个单元格之间的字符。
    encoding:
      label: 编码
      hint: 如果出现乱码，请换一种。
    header:
      label: 第一行是列名
      hint: 如果第一行是数据，请关闭此项。
    decimalComma:
      label: 逗号作小数点
      hint: 开：1,200 表示 1.2。关：表示 1200。
    dayFirst:
      label: 日在月前
      hint: 开：01/02/2024 在二月。关：在一月。
    caseMatters:
      label: 区分大小写
      hint: 开：AA 和 aa 是不同的类别。
    naIsGap:
      label: NA 表示缺失
      hint: 如果 NA 是一个类别的名称，请关闭此项。
    ninesAreGaps:
      label: −9999 表示缺失
      hint: 如果这样的数是真实数据，请关闭此项。
  separators:
    ",": 逗号
    ;: 分号
    "\t": 制表符
    "|": 竖线
    " ": 空格
  encodings:
    UTF-8: Unicode（UTF-8）
    windows-1252: 西欧语言
    windows-1250: 中欧语言
    windows-1251: 西里尔文
    windows-1253: 希腊文
    windows-1254: 土耳其文
    windows-1255: 希伯来文
    windows-1256: 阿拉伯文
    windows-1257: 波罗的海语言
    windows-874: 泰文
    macintosh: 旧版 Mac
    Shift_JIS: 日文
    GBK: 简体中文
    Big5: 繁体中文
    EUC-KR: 韩文
  trainFirst: 模型训练并停止后，这里才会显示。
  newRow: 试试新的一行
  unknown: 未知
  answerFor(target): 模型对“{target}”的答案：
  testRows: 测试行
  trainingRows: 训练行
  importance: 哪些列重要
  importanceHint(rows, hasClasses): 把某一列的值在{rows}之间打乱后，{hasClasses, select, true {准确率下降多少个百分点} other {R² 下降多少}}。条形越长，说明模型越需要这一列。
  groups: 各组得分
  groupBy: 分组依据
  groupsHint(rows, hasClasses): 每组{rows}上的{hasClasses, select, true {准确率} other {平均误差}}。如果模型对某个群体的效果差得多，它就有偏见。
  groupSize(rows, isFew): "{rows, count} 行{isFew, select, true {：太少，不可靠} other {}}"
  range(low, high): "{low} 到 {high}"
  andMore(more): 还有 {more, count} 项未显示。

survey:
  Year group: 年级
  Gets to school by: 上学方式
  Favourite subject: 最喜欢的科目
  Has a phone: 有手机
  Steps a day: 每日步数
  Hours of sleep: 睡眠小时数
  Plays a sport: 参加体育运动
  Passed the fitness test: 通过体能测试
  Walking: 步行
  Bike: 自行车
  Bus: 公交车
  Car: 小汽车
  Art: 美术
  History: 历史
  Maths: 数学
  Science: 科学
  Yes: 是
  No: 否

associator:
  title: 用感知机规则来记忆
  intro: 给每个输出配一个神经元，同样的规则就能学会看到一个图案、答出另一个图案。点击格子，可以在 +1（实心）和 −1 之间切换。先教它这些配对，再改动一个输入，看它回想起什么。
  pairs: 1. 要学的配对
  teach: 2. 教它
  recall: 3. 回想
  layout:
    label: 图案
    hint: 一行八个格子，或者小图片。
  layouts:
    row: 8 → 8
    grid: 5 × 5 → 5 × 5
  input(pair): 输入 {pair}
  target(pair): 目标 {pair}
  cell(number): 格子 {number}
  addPair: 添加一对
  removePair: 移除最后一对
  practise:
    label: 加噪声练习
    hint: 把每个输入的格子逐个翻转（每次一个），也给它看。
  learn: 学习配对
  untaught: 还没有学习：所有权重都是 0。
  learnt(mistakes): 已学会。每一轮的错误输出数：{mistakes, list}。
  learntWithoutNoise: 已学会：每一对都能正确回想。但有些带噪声的副本互相冲突，所以只翻转一个格子就可能答错。
  notLearnt(passes, mistakes): 经过 {passes, count} 轮，仍有 {mistakes, count} 个错误输出。只用一层，无法在这些轮次内学会全部配对。
  weights: 权重
  weightsSummary: 权重：每行对应一个输出，每列对应一个输入。
  inputAxis: 输入
  outputAxis: 输出
  negative: 负
  positive: 正
  startFrom: 起始输入
  cue: 给出的
  answer: 回想起的
  flip: 随机翻转一格
  mend: 撤销翻转
  outcome(flipped, wrong, cells, pair): "{cells, count} 个输入中翻转了 {flipped, count} 个。{wrong, plural, =0 {完整地回想起了目标 {pair}。} other {{cells, count} 个输出中有 # 个与目标 {pair} 不同。}}"

lessons:
  1-neuron:
    words:
      title: 一个神经元
      summary: 一个神经元计算什么，它怎样从错误中学习，又有什么是它学不会的。
      prepare:
        - 学生需要会做负数的乘法和加法。
      misconceptions:
        - “它记住了那些图片。”它只保留权重，而且能识别从没见过的数字。
        - “每次改变都是改进。”一次改变对一个点有利，却可能对另一个点不利。
        - “异或只是需要更多时间。”这样的直线不存在。权重一旦重复，之后的一切都会重复。
    steps:
      draw:
        words:
          short: 写数字
          title: 这个页面能认出你写的数字。它是怎么做到的？
          intro:
            - 写一个 0 到 9 的数字。页面会把它缩小成 784 个像素，每个像素是一个数。然后，一个叫作*模型*的程序给每个可能的答案（也就是*标签*）打分。得分最高者胜出。本页把这个得分叫作*优度*。
          question: 它怎么知道你写的是几？
          options:
            - 有人为每个数字写了一条规则
            - 它用学到的数做乘法和加法
            - 它在存好的图片里找相同的
          tasks:
            - 写几个数字，有大有小。如果不方便写，请点击“示例”。
            - 观察得分。找一个数字，使其中两个得分很接近。
          reveal:
            - 既没有规则，也没有存好的图片。模型由*神经元*组成，神经元会做乘法和加法。模型里的数是从样本中学来的。接下来你会认识一个神经元，它只接收 2 个数，而不是 784 个。
          exercise: 画出或描述一个它很难认的数字。为什么难认？
          answer: 答案不唯一。难认的数字介于两种形状之间，或者与样本不像。
      sum:
        words:
          short: 加权和
          title: 神经元做乘法和加法
          intro:
            - 这张平面图上的每个点都有两个*输入*：x₁ 和 x₂。神经元把每个输入乘以一个*权重*，即 w₁ 或 w₂。然后再加上一个数，即它的*偏置* b。
            - "> 加权和 = w₁ × x₁ + w₂ × x₂ + b"
            - 它把点分成两个*类别*。如果加权和大于或等于 0，它的*输出*就是 +1，表示类别 1（橙色）。否则输出 −1，表示类别 0（蓝色）。
          question: 这里 w₁ = 2，w₂ = 1，b = −2。点 (1, −1) 的加权和是多少？
          options:
            - −1
            - "1"
            - "3"
          tasks:
            - 选择点 (1, −1)，核对你算出的加权和。
            - 试试其他的点。哪一个属于类别 1？
          reveal:
            - 2 × 1 + 1 × (−1) − 2 = −1。它小于 0，所以答案是类别 0。平面图的背景显示神经元在每个位置的答案。
          exercise: 计算点 (3, −2) 的加权和。它属于哪个类别？
          answer: 2 × 3 + 1 × (−2) − 2 = 2，所以属于类别 1。
      line:
        words:
          short: 直线
          title: 学习就是移动一条直线
          intro:
            - 加权和恰好为 0 的位置组成一条直线，叫作*边界*。在它的一侧，神经元回答类别 1；在另一侧，回答类别 0。
          question: 转动直线时，神经元会怎样？
          options:
            - 它的输入变多
            - 没有变化
            - 它的权重改变
          tasks:
            - 拖动两个控制点，或用方向键移动它们。观察 w₁、w₂ 和 b。
            - 移动直线，直到每个点都在与自己颜色相同的一侧。
          reveal:
            - 权重和偏置决定了这条直线。学习就是找到一组数，把直线放到合适的位置。你刚才亲手做到了这一点。
          exercise: 写下你的 w₁、w₂ 和 b。只有你这条直线可行吗？
          answer: 两个权重通常都是负数，b 接近 0。空隙中可以放下很多条直线。
      gates:
        words:
          short: 与、或
          title: 从“与”到“或”
          intro:
            - 用 1 表示“是”，用 −1 表示“否”。在“与”（AND）问题中，两个输入都为“是”，点才属于类别 1。在“或”（OR）问题中，有一个“是”就够了。
            - 这个神经元能解决“与”问题，但在“或”问题上会出错。
          question: 怎样改变，才能让它解决“或”问题？
          options:
            - 减小偏置
            - 增大偏置
            - 把两个权重都设为 0
          tasks:
            - 只调整偏置，直到“或”问题没有错误。
            - 再改变一个权重。这次直线怎样移动？
          reveal:
            - 偏置增大，每个加权和都会增大，所以有一个“是”就能达到 0。偏置使直线平移，权重使直线转动。
          exercise: 两个权重都是 1 时，偏置取哪些值能解决“或”问题？
          answer: 大于或等于 0，且小于 2。在滑块上是 0 到 1.5。
      mistakes:
        words:
          short: 错误
          title: 神经元能自己学习
          intro:
            - 在*训练*时，神经元每次看一个点和它的正确答案，即*目标值*。然后它可能会改变权重。这样学习的单个神经元叫作*感知机*。
          question: 遇到已经分对的点，它会怎么做？
          options:
            - 让直线靠近这个点
            - 让直线远离这个点
            - 什么也不做
          tasks:
            - 点击“单步”，给它看一个点。圆圈标出这个点，虚线是原来的边界。权重变了吗？
            - 继续点击，直到没有错误。
          reveal:
            - 它只从错误中学习。每次出错后，直线都会移动，让这个点错得少一些。这可能需要好几轮。
          exercise: 权重改变了几次？最后是多少？
          answer: 六步中改变了三次。最后 w₁ = 1，w₂ = 1，b = −1。
      rule:
        words:
          short: 规则
          title: 感知机规则
          intro:
            - 首先是*前向传播*：神经元算出加权和 z 与输出 y。把目标值记作 d。那么每个权重的改变量是
            - "> Δw = c × (d − y) × x"
            - 其中 x 是这个权重对应的输入，c = 0.5 决定改变的大小。对于偏置，x 总是 1。
          question: 目标值 d 是 −1，输出 y 是 +1，x 是 −1。Δw 是多少？
          options:
            - −1
            - "+1"
            - "0"
          tasks:
            - 点击“下一个错误”。在纸上验算表格的每一行。
            - 继续点击，直到没有错误。
          reveal:
            - 0.5 × (−1 − 1) × (−1) = +1。如果输出正确，d − y 就是 0，什么都不变。只要有直线能把这些点分开，这条规则就一定能找到一条。
          exercise: 一个权重是 2，且 c = 0.5，d = +1，y = −1，x = −1。新权重是多少？
          answer: Δw = 0.5 × 2 × (−1) = −1，所以新权重是 1。
      logic:
        words:
          short: 异或
          title: 四个点，三个问题
          intro:
            - 这是第三个问题。在*异或*（XOR）问题中，恰好有一个输入为“是”，点才属于类别 1。“训练”按钮会替你反复使用感知机规则。
          question: 感知机能学会其中哪些？
          options:
            - 只有“与”和“或”
            - 三个都能，但异或要久得多
            - 三个都能，而且很快
          tasks:
            - 先用“与”训练，再用“或”训练。
            - 用“异或”训练，并查看权重表。你会把直线放在哪里？
          reveal:
            - 在异或问题上，权重会回到之前的值，不断*循环*。任何直线都不行，所以一个神经元不够。下一课会把几个神经元连在一起。
          exercise: 画出或描述异或问题的四个点。为什么没有直线能把它们分开？
          answer: 中心既在两个橙色点之间，又在两个蓝色点之间。这样它就必须同时位于直线的两侧。
  2-downhill:
    words:
      title: 下山
      summary: 网络怎样学习。它衡量自己错得有多严重，再让每个权重朝下坡方向移动。
      prepare:
        - 学生需要了解图象的斜率，并准备计算器。不需要微积分。
      misconceptions:
        - “学习率越大，总是学得越快。”超过某个值后，每一步都会走过头，损失反而增大。
        - “好模型的损失是 0。”真实的点是分散的，所以总会剩下一些损失。
        - “反向传播就是把网络倒着运行。”向回传的只有梯度，没有输入。
    steps:
      loss:
        words:
          short: 损失
          title: 用一个数表示错得有多严重
          intro:
            - "*神经元*把输入 x 乘以*权重*，再加上*偏置*。结果就是它对 y 的*预测值*。"
            - 预测值与真实的 y 之间的差叫作*误差*。把每个点的误差平方，再求平均值，就得到*损失*。
          question: 对于这些点，损失最低能降到多少？
          options:
            - 恰好为 0
            - 接近 0，但不等于 0
            - 小于 0
          tasks:
            - 改变权重和偏置。观察误差和损失。
            - 把损失降到 0.03 以下。
          reveal:
            - 平方不可能是负数，而且没有一条直线能经过所有这些点。所以损失总是略大于 0。*训练*就是寻找最低的损失。
          exercise: 三个点的误差分别是 1、−2 和 1。损失是多少？
          answer: (1 + 4 + 1) ÷ 3 = 2。
      gradient:
        words:
          short: 梯度
          title: 哪边是下坡？
          intro:
            - 这条曲线显示权重取每个值时的损失。小球位于当前的权重处。曲线在小球处的斜率叫作*梯度*。
          question: 梯度是负数。要降低损失，权重应该怎样变？
          options:
            - 应该增大
            - 应该减小
            - 应该不变
          tasks:
            - 点击“走一步”五次。梯度有什么变化？
            - 把小球移到山谷的另一侧，再走几步。
          reveal:
            - 权重总是朝与梯度相反的方向移动。靠近谷底时曲线更平，所以步子越来越小。这种方法叫作*梯度下降*。
          exercise: 画出或描述这条曲线。梯度在哪里为负，哪里为零，哪里为正？
          answer: 在最低点左侧为负，在最低点处为零，在右侧为正。
      rates:
        words:
          short: 学习率
          title: 一步走多远？
          intro:
            - "*学习率*决定每一步的大小。"
            - "> 新权重 = 权重 − 学习率 × 梯度"
            - 这张图显示损失怎样随权重和偏置一起变化。山谷在一圈圈等高线的中心。
          question: 每次训练走 30 步。用哪个学习率，最后的损失最低？
          options:
            - 最小的
            - 中间的
            - 最大的
          tasks:
            - 分别用三个学习率训练。
            - 比较它们的路径和最终的损失。
          reveal:
            - 用最小的学习率，走完 30 步，小球还在半路上。用最大的，每一步都跳过山谷，落到更高的地方。用中间的学习率，才能到达谷底。
          exercise: 写下每个学习率的最终损失。哪一个走过了头？
          answer: 分别是大于 0.5、小于 0.02 和大于 10。最大的学习率走过了头。
      hidden:
        words:
          short: 层
          title: 不止一个神经元
          intro:
            - 现在的任务是把点分成两个*类别*。这个问题是*异或*，任何直线*边界*都分不开它。
            - 在*网络*中，神经元把结果传给其他神经元。中间的神经元组成*隐藏层*。每个隐藏神经元传出自己的加权和；如果加权和是负数，就传出 0。这条规则是它的*激活函数*，名叫 *ReLU*。
          question: 每个神经元对应一条直线。四个隐藏神经元合起来能解决异或问题吗？
          options:
            - 不能，直线加起来还是直线
            - 能，它们可以组成有拐角的边界
          tasks:
            - 先用 0 个隐藏神经元训练，再用 4 个。
            - 每个小方块显示一个神经元在哪里被激活。把它们与平面图比较。
          reveal:
            - ReLU 让每个隐藏神经元在自己那条直线的一侧关闭。最后的神经元（即*输出*）把这些片段加起来，组成有拐角的边界。所有权重都是用梯度下降找到的。
          exercise: 用 0 个和 4 个隐藏神经元时，四个点中各分对了几个？
          answer: 用 0 个时最多分对三个，用 4 个时四个全对。
      backward:
        words:
          short: 反向
          title: 求每一层的梯度
          intro:
            - 首先，数从输入流向输出，这就是*前向传播*。然后要求出每个权重的梯度，隐藏层的也不例外。常用的方法是*反向传播*。
            - 它给每个神经元算出一个数 δ（德尔塔），表示这个神经元的加权和增大时，损失增大得有多快。
          question: 哪些神经元最先得到 δ？
          options:
            - 紧挨着输入的神经元
            - 输出神经元
            - 全部同时得到
          tasks:
            - 点击“单步”，观察网络怎样学习一个点。
            - 选择“梯度”，再看一遍后半段。
          reveal:
            - 只有输出能与正确答案比较，所以它们最先得到 δ。然后，每一层通过同样的权重把自己的 δ 向回传。
          exercise: 为什么隐藏神经元不能自己求出 δ？
          answer: 它没有自己的正确答案。它只能通过后面的层影响损失。
      by-hand:
        words:
          short: 手算
          title: 手算反向传播
          intro:
            - 输入 x = 0.5 乘以权重 2，所以隐藏神经元给出 1。再乘以权重 0.5，得到预测值 0.5。正确答案（即*目标值*）是 −0.5。
            - "> 输出的 δ = 2 × (预测值 − 目标值)"
            - "> 隐藏神经元的 δ = 两者之间的权重 × 输出的 δ"
            - "> 权重的梯度 = 所属神经元的 δ × 对应的输入"
          question: 依次使用这三个公式。第一个权重的梯度是多少？
          options:
            - "0.5"
            - "1"
            - "2"
          tasks:
            - 点击一次“单步”，找到你算出的三个数。其中 z 是加权和，y 是输出。
            - 页面还会乘以激活函数的斜率，这里斜率是 1。损失降低了吗？
          reveal:
            - 输出的 δ 是 2 × 1 = 2。隐藏神经元的 δ 是 0.5 × 2 = 1。梯度是 1 × 0.5 = 0.5。大型网络对数十亿个权重做的也是同样的计算。
          exercise: 学习率是 0.1。计算两个新权重。
          answer: 第一个：2 − 0.1 × 0.5 = 1.95。第二个：0.5 − 0.1 × 2 × 1 = 0.3。
  3-matrix:
    words:
      title: 一个矩阵
      summary: Forward-Forward 是另一种学习方法。只用一张权重表，就能解决异或问题、分开螺旋、识别数字。
      prepare:
        - 第 6 步和第 8 步要下载 11 MB 的数字图像。如果 Wi-Fi 信号弱，请让学生一到教室就在第 6 步点击“训练”。
      misconceptions:
        - “标签是输入，所以它在作弊。”测试时它并不知道真实标签，而是把所有标签都试一遍。
        - “边界变弯是因为平方。”没有激活函数，边界就是一条直线。
        - “优度是概率。”它是一个得分，最高者胜出。
    steps:
      label:
        words:
          short: 标签
          title: 标签也是输入
          intro:
            - "*神经元*把每个*输入*乘以一个*权重*，再把这些乘积与*偏置*相加，得到加权和。这里每一行是一个神经元。这样的权重表叫作*矩阵*。"
            - 每个点有输入 x₁ 和 x₂，属于类别 0 或类别 1。这个编号就是它的*标签*。通常标签是答案。而在 *Forward-Forward* 学习中，标签是又一个输入。
          question: 神经元 1 中标签的权重是 2。标签从 0 变成 1，它的加权和会怎样？
          options:
            - 变成两倍
            - 增加 2
            - 不变
          tasks:
            - 让标签在 0 和 1 之间切换，观察各个加权和。
            - 换一个点试试。加权和的改变量还一样吗？
          reveal:
            - 和其他输入一样，标签也要乘以权重。所以同一个点配上不同的标签，加权和就不同。现在矩阵可以回答一个新问题：“这个点和这个标签匹配吗？”
          exercise: 点是 (3, −1)，标签是 1。计算神经元 1 的加权和。
          answer: 1 × 3 + 1 × (−1) + 2 × 1 − 1 = 3。
      goodness:
        words:
          short: 优度
          title: 优度表示有多匹配
          intro:
            - 神经元的*输出*就是它的加权和；如果加权和是负数，输出就是 0。把各个输出平方后相加，结果就是*优度*。优度高，说明点和标签匹配。
          question: 一个新的点还没有标签。矩阵怎样判断它的类别？
          options:
            - 照搬最近的点
            - 每个标签都试一下，选最好的
            - 无法判断
          tasks:
            - 选择点 (1, 1)。写下标签为 0 和标签为 1 时的优度。
            - 对 (−1, −1) 也这样做。每次是哪个标签胜出？
          reveal:
            - 它把每个标签都试一遍，用优度最高的那个作答。对于 (1, 1)，标签 1 以 9 比 1 胜出。对于 (−1, −1)，标签 0 以 16 比 4 胜出。
          exercise: 某个点用标签 0 时，输出是 3 和 1；用标签 1 时，输出是 0 和 2。哪个标签胜出？
          answer: 标签 0。它的优度是 9 + 1 = 10，而另一个是 0 + 4 = 4。
      training:
        words:
          short: 训练
          title: 训练会改变优度
          intro:
            - 这个矩阵的权重一开始是随机的。*训练*时，每个点给它看两次，一次用真实标签，一次用错误标签，然后稍微改变权重。
            - 提出这种方法的论文把这两者叫作*好数据*和*坏数据*。
          question: 训练应该怎样改变错误标签的优度？
          options:
            - 降低它
            - 提高它
            - 不改变它
          tasks:
            - 开始训练，观察图中的两组条形。
            - 平面图的背景显示每个位置是哪个标签胜出。胜出者改变的地方就是*边界*。有分错的点吗？
          reveal:
            - 训练会提高真实标签的优度，降低错误标签的优度。最后，两组条形分别位于一个固定值 θ（西塔）的两侧。所以真实标签胜出。
          exercise: 描述训练前后的两组条形。
          answer: 一开始它们互相重叠。最后，真实标签的优度高于 θ，错误标签的低于 θ。
      xor:
        words:
          short: 异或
          title: 用一个矩阵解决异或
          intro:
            - 这个问题叫作*异或*，任何直线都分不开它。空心的点是*测试点*，它们不参与训练，用来检验结果。
            - 把负的加权和变成 0 的规则是一种*激活函数*，名叫 *ReLU*。
          question: 没有激活函数时，加权和仍然会被平方。这样足以解决异或问题吗？
          options:
            - 可以，平方会产生曲线
            - 可以，但学得更慢
            - 不行，边界是直的
          tasks:
            - 打开激活函数，进行训练。
            - 关闭它，再训练一次。
          reveal:
            - 标签只是给每个加权和 s 加上一个固定的量 k。所以两个标签对应的平方之差是
            - "> (s + k)² − s² = 2ks + k²"
            - s² 被消去了，剩下的部分给出一条直线。有了 ReLU，就不会这样消去。
          exercise: 展开并化简 (s + 3)² − s²。它的图象是什么形状？
          answer: 6s + 9，是一条直线。
      spiral:
        words:
          short: 螺旋
          title: 螺旋需要多少个神经元？
          intro:
            - 每多一个神经元，矩阵就多一行，边界也可以多一个弯。（论文把这些神经元称为输出。）*准确率*是得到正确标签的点所占的比例。
          question: 要让准确率超过 95%，下面哪个神经元数量是够用且最少的？
          options:
            - "2"
            - "8"
            - 几百
          tasks:
            - 依次用 2 个、8 个和 32 个神经元训练。
            - 比较测试准确率。
          reveal:
            - 这里 8 个神经元就够了。每个有三个权重和一个偏置，所以 32 个数就能表示整个螺旋。更难的形状需要更多神经元。
          exercise: 写下用 2 个和 8 个神经元时的测试准确率。
          answer: 分别是低于 80% 和高于 95%。
      digits:
        words:
          short: 数字
          title: 几秒钟学完 60,000 个数字
          intro:
            - "*MNIST* 是一个手写数字数据集。每个数字有 784 个像素，所以现在矩阵有 784 个来自图片的输入，还有十个标签要试。其他都和之前一样。"
            - 它在本设备上用 60,000 个数字训练，然后用另外 10,000 个来测试。
          question: 100 个从没见过的数字，它会认错几个？
          options:
            - 1 个或 2 个
            - 约 20 个
            - 约 50 个
          tasks:
            - 开始训练。查看错误率（答错的比例）和训练时间。
            - 每个小图把一个神经元的权重画成图片。找一找其中像数字局部的形状。
          reveal:
            - 只用一个含 128 个神经元的矩阵，100 个数字中它就能认对 98 或 99 个。没有人告诉过它什么是圈，什么是笔画。
          exercise: 写下你的错误率和训练时间。10,000 个数字中认错了多少个？
          answer: 低于 3%，所以少于 300 个。时间取决于设备。
      truth:
        words:
          short: 真相
          title: 哪些是真的，哪些不是
          intro:
            - 大多数网络有好几*层*神经元，并通过*反向传播*来学习。在这里，你可以把它与 Forward-Forward 比较。
            - "*损失*表示网络错得有多严重。权重的*梯度*告诉我们，朝哪个方向改变它才能降低损失。"
          question: 关于 Forward-Forward，哪个说法是对的？
          options:
            - 它不把误差逐层向回传
            - 它不需要梯度
            - 它总是胜过反向传播
          tasks:
            - 点击“单步”，观察两个网络怎样学习一个点。
            - 哪一个网络会向回传东西？
          reveal:
            - 在 Forward-Forward 中，每一层都根据自己的损失学习。但它仍然要用梯度，它的神经元相当于普通的隐藏层，而且它必须把每个标签都试一遍。在论文中，反向传播识别照片的效果更好。
          exercise: 一条新闻标题写道：“新型 AI 不用梯度就能学习”。请纠正它。
          answer: 它确实要用梯度。它只是不把误差逐层向回传。
      chip:
        words:
          short: 芯片
          title: 不精确的芯片上的矩阵
          intro:
            - "*模拟芯片*做乘法耗能极少，但不精确。它把权重存在单元里，每个单元只能存少数几种值，值的种数叫作级数。这里，一个训练好的矩阵在仿真的芯片上识别数字。"
          question: 每个单元只有 8 级时，它还能认对多少数字？
          options:
            - 超过 90%
            - 约一半
            - 约 10%
          tasks:
            - 把“级数”从 16 降到 8，然后继续降低。
            - 调回 16，再增大“噪声”，直到准确率低于 80%。
          reveal:
            - 许多权重中的小误差大多会互相抵消，大误差则不会。Forward-Forward 不需要精确的反向计算，所以研究者希望它也能直接在这种芯片上学习。本页没有检验这一点。
          exercise: 噪声达到多少时，准确率第一次低于 80%？
          answer: 达到 20% 时。
  4-data:
    words:
      title: 数据
      summary: 什么时候可以相信得分。测试数据、过拟合、误导人的准确率，以及对某个群体不公平的模型。
      prepare:
        - 请提前为第 6 步做一份问卷，用电子表格收集：每名学生一行，大约五个问题，其中一些用“是”或“否”回答。不要收集姓名和隐私。把文件发给学生。
        - 选学步骤要下载 11 MB 的数字图像。
      misconceptions:
        - “目标是在训练数据上达到 100%。”只有在新数据上的得分才算数。
        - “计算机不会不公平。”模型对每个群体的效果，取决于这个群体的数据好不好。
        - “这一列很重要，所以它就是原因。”模型找到的是规律，不是原因。
    steps:
      test:
        words:
          short: 测试
          title: 留一些数据来测试
          intro:
            - "*模型*是从样本中学习的程序。这个模型把点分成两个*类别*。它只学习实心的点，即*训练数据*。空心的点是*测试数据*，它学习时从来看不到。"
            - "*准确率*是它分对的点所占的比例。"
          question: 训练之后，哪个准确率更高？
          options:
            - 训练数据上的
            - 测试数据上的
            - 两者一定相等
          tasks:
            - 开始训练。背景显示模型在每个位置的答案，*边界*是答案改变的地方。
            - 比较训练准确率和测试准确率。
          reveal:
            - 模型在见过的点上通常表现更好，就像提前看过试卷的学生。只有测试准确率才能说明它在新的点上表现如何。
          exercise: 写下两个准确率。你会把哪一个告诉客户？为什么？
          answer: 较低的测试准确率。因为客户的点是模型没见过的。
      overfitting:
        words:
          short: 过拟合
          title: 模型越大越好吗？
          intro:
            - 模型由叫作*神经元*的小部件组成。神经元越多，边界的弯就可以越多。这些点带有*噪声*，也就是说，它们被随机移动过，有些跑到了错误的一侧。
          question: 神经元从 2 个增加到 128 个，两个准确率会怎样？
          options:
            - 都上升
            - 都下降
            - 训练准确率上升，测试准确率下降
          tasks:
            - 用 2 个神经元训练，写下两个准确率。
            - 用 128 个训练。比较准确率和边界。
          reveal:
            - 大模型会让边界绕着个别的点弯曲。它学到了噪声，而新的点的噪声是不一样的。这就是*过拟合*。
          exercise: 怎样从两个准确率看出过拟合？如果可以，请画出两条边界。
          answer: 用 128 个神经元时，训练准确率远高于测试准确率。那条边界有很多弯。
      regularisation:
        words:
          short: 衰减
          title: 让权重小一些
          intro:
            - 模型学到的数就是它的*权重*。急弯需要很大的权重。*权重衰减*会在训练的每一步把每个权重缩小一点。
          question: 仍用 128 个神经元，把权重衰减设为 1。两个准确率会怎样？
          options:
            - 训练准确率下降，测试准确率上升
            - 都上升
            - 都下降
          tasks:
            - 依次把权重衰减设为 0、0.1 和 1，进行训练。
            - 比较边界和准确率。
          reveal:
            - 加上适当的衰减，边界更平滑，也不再理会噪声。这样约束模型叫作*正则化*。但约束太强，真正的规律也会被抹平。
          exercise: 写下衰减为 0 和 1 时的测试准确率。你会用哪个模型？
          answer: 约 83% 和 91%。用第二个，虽然它的训练准确率更低。
      commonest:
        words:
          short: 陷阱
          title: 75% 算是好成绩吗？
          intro:
            - 这是一份虚构的问卷，调查了 600 名学生。模型看到学生的年级和睡眠小时数，要判断这名学生有没有手机。大多数学生都有。
            - "*混淆矩阵*统计它的答案，每个真实类别占一行。"
          question: 它的准确率约为 75%。没有手机的学生，它能找出多少？
          options:
            - 约 75%
            - 约一半
            - 一个也找不出
          tasks:
            - 开始训练，查看准确率。
            - 查看“否”那一行。对这些学生，模型回答了什么？
          reveal:
            - 它对每个人都回答“是”，别的什么也没学到。一定要把得分与总是猜*多数类*的得分比较，还要单独查看每个类别。
          exercise: 每 100 人中有 1 人患某种病。一项检测总是给出“健康”。它的准确率是多少？它有用吗？
          answer: 99%，但它一个病人也查不出来。
      bias:
        words:
          short: 偏见
          title: 对谁来说好？
          intro:
            - 现在模型用问卷的所有列来预测谁能通过体能测试。最有用的一列是“每日步数”，这是学生从手机上读到的。
          question: 模型对哪些人会出更多的错？
          options:
            - 有手机的学生
            - 没有手机的学生
            - 对所有人都一样
          tasks:
            - 开始训练。然后按“有手机”分组查看得分。
            - 查看各行。有些学生缺少什么？
          reveal:
            - 没有手机的学生没有步数记录，所以模型对他们的效果差得多。总得分掩盖了这一点。这种不公平叫作*偏见*。在这里，它来自收集数据的方式。
          exercise: 学校想用这个模型选拔运动队队员。谁会吃亏？你会怎样解决？
          answer: 没有手机的学生。借给每人一个计步器，重新收集数据，并检查每个群体的得分。
      survey:
        words:
          short: 你的问卷
          title: 你自己的问卷
          intro:
            - 现在使用一张关于你和同学的表格。它只留在本设备上。如果没有，就用“问卷”或“企鹅”。
            - 行数很少时，页面会使用*交叉验证*：训练五次，每次用不同的五分之一的行来测试。
          question: 一个模型在 30 行数据上的准确率是 70%。这个得分有多可靠？
          options:
            - 它是精确的
            - 换成新的行，很可能变成 55% 或 80%
          tasks:
            - 打开或粘贴你的表格。选择一个填文字（例如“是”或“否”）的列来预测，然后训练。
            - 它明显比直接猜好吗？哪些列重要？
            - 试着预测另一列。
          reveal:
            - 只有 30 行时，一行就占得分的 3% 以上，所以运气的影响很大。“不比直接猜好”也是一个诚实的结果。另外，某一列有助于预测一件事，不代表它就是原因。
          exercise: 你预测了什么？写出得分，与直接猜比较，并说说你是否相信它。
          answer: 答案不唯一。应包含在没见过的行上的得分、与直接猜的比较，以及行数。
      moved:
        words:
          short: 数字
          title: 数字：训练它、难倒它、修复它
          intro:
            - 这个模型学习 60,000 个手写数字。它们全都位于图片中央。
          question: 把每个测试数字横向平移三个像素。错误会怎样变化？
          options:
            - 和原来差不多
            - 稍微多一些
            - 超过原来的五倍
          tasks:
            - 先训练，再把测试数字平移 3 个像素。
            - 打开“抖动”，再训练一次并比较。
          reveal:
            - 模型只认识训练数据中出现过的东西。*抖动*会把训练数字移来移去，这样就能消除很多错误。
          exercise: 写下不加抖动和加抖动时，平移后的数字的错误率。抖动为什么有用？
          answer: 抖动至少能让错误率减半。因为模型现在学过不在中央的数字了。
  5-recogniser:
    words:
      title: 你的识别器
      summary: 一个小项目。制订计划、收集图画、训练模型、请朋友测试、改进，最后写报告。
      prepare:
        - 学生两人一组，在第 4 步交换设备。有触摸屏更好，用鼠标也可以。
        - 在公用电脑上，上一名学生的项目可能还开着。请在第 1 步点击“新建项目”。
      misconceptions:
        - “我用着没问题，所以它没问题。”它只见过一个人的画法。
        - “同一幅图画多复制几份会有帮助。”有帮助的是多样性。副本不会带来新东西。
        - “我可以用测试图画来训练。”那样它们就不能再用来测试了，需要另画新的。
    steps:
      plan:
        words:
          short: 计划
          title: 要让它识别什么？
          intro:
            - 你将做一个*模型*，也就是从样本中学习的程序。它会说出你画的符号的名称。每种符号是一个*类别*。
            - 在模型看到图画之前，页面会把图画居中，并缩放到标准大小。
          question: 哪两个类别是它无法区分的？
          options:
            - 圆和三角形
            - 小圆和大圆
            - 加号和减号
          tasks:
            - 选三个简单的符号，例如圆、三角形和正方形。
            - 点击“添加类别”，填写这三个名称。
          reveal:
            - 缩放之后，小圆和大圆是同一张图。类别之间必须形状不同，只有大小或位置不同是不行的。
          exercise: 画出或描述你的符号。你觉得它会混淆哪两个？
          answer: 答案不唯一。大部分笔画相同的符号最容易混淆。
      collect:
        words:
          short: 收集
          title: 收集样本
          intro:
            - 模型只从你的图画中学习，这些图画就是它的*训练数据*。每幅图画都需要一个*标签*，即所属类别的名称。
          question: 一个符号画五个样本，哪一种能让它学到最多？
          options:
            - 五个完全一样的
            - 五个略有不同的
          tasks:
            - 画一个符号。在“把这幅图画存为”下面点击它的名称。
            - 每个类别收集五幅。有的画宽些，有的画窄些，有的画斜些。
          reveal:
            - 别人不会画得和你一模一样。多样的样本能让模型知道哪些差别无关紧要。
          exercise: 每个类别你有多少个样本？你让它们有哪些不同？
          answer: 每类约五个，数量相等，宽窄、倾斜程度或画法各不相同。
      train:
        words:
          short: 训练
          title: 试试你的模型
          intro:
            - 在*训练*时，模型不断调整自己的数（叫作*权重*），直到能给你的样本标上正确的标签。你每保存一幅图画，本页都会重新训练它。
          question: 再画一次你的某个符号，大小只有原来的一半。它认得出来吗？
          options:
            - 大多数时候认得出
            - 认不出，它只认识一模一样的图画
          tasks:
            - 把每个符号再画一次，查看答案。每画完一个，点击“清除”。
            - 试试画小的、画斜的，再随手乱画一个。
          reveal:
            - 模型学到了规律，所以能认出从没见过的图画。这叫作*泛化*。如果没有哪个类别足够匹配，它就回答“都不是”。
          exercise: 描述一幅它认对的新图画，再描述一幅它认错的。
          answer: 答案不唯一。它认错的通常是与所有样本都不像的图画。
      friend:
        words:
          short: 测试
          title: 请朋友来测试
          intro:
            - "*测试数据*不参与训练，只用来给模型评分。*准确率*是它认对的测试图画所占的比例。"
          question: 用哪些图画评分最公平？
          options:
            - 训练时用过的
            - 你新画的
            - 别人新画的
          tasks:
            - 在“新图画用于”下面选择“测试”。
            - 请朋友把每个符号画四次，并保存每幅图画。
            - 查看得分。方格表统计了每个真实类别得到的答案。
          reveal:
            - 模型是给别人用的，所以要请别人来测试。这张方格表叫作*混淆矩阵*，它显示哪些类别被弄混了。
          exercise: 写下准确率和测试图画的数量。哪个类别的效果最差？
          answer: 答案不唯一，例如 12 幅中认对 10 幅，即 83%。两个数都应写出。
      improve:
        words:
          short: 改进
          title: 改进数据
          intro:
            - 看看它认错的测试图画。它们与你的样本有什么不同？如果它全都认对了，就请朋友画得更潦草一些。
          question: 哪种提高得分的方法是诚实的？
          options:
            - 按缺少的画法添加新的训练图画
            - 用测试图画来训练
            - 删除它认错的测试图画
          tasks:
            - 在“新图画用于”下选择“训练”。按它认错的那种画法添加五幅图画。
            - 再看一次得分。有变化吗？
          reveal:
            - 更好的训练数据可以得到更好的模型。另外两种方法只是让得分好看。你是根据测试结果来改进的，所以最后的检验需要新的测试图画。
          exercise: 你添加了什么？写下改进前后的准确率。
          answer: 答案不唯一。准确率不一定上升，如实写出就是好答案。
      report:
        words:
          short: 报告
          title: 报告你的发现
          intro:
            - 一份好的报告会说明模型做什么、学了什么数据、是怎样测试的，以及在什么情况下会出错。
          question: 一个模型把 12 幅测试图画全都认对了。你可以得出什么结论？
          options:
            - 它永远正确
            - 它在这些人画的 12 幅图画上表现很好
            - 它理解这些符号
          tasks:
            - 选择“测试”，填写另一个人的昵称。请这个人把每个符号画两次。
            - 在表格中找到这个人的得分，然后写报告。
          reveal:
            - 得分只反映测试过的那些图画。要说明有多少幅、是谁画的，读者才能作出判断。
          exercise: 用四句话写出你的报告，说明任务、训练数据、测试得分和一个不足。
          answer: 应包含类别、样本数和人数、在没见过的图画上的得分，以及一个确实存在的局限。
  glossary:
    words:
      accuracy:
        term: 准确率
        forms: ""
        meaning: 正确答案所占的比例。
      activation:
        term: 激活函数
        forms: ""
        meaning: 把神经元的加权和变成输出的规则。有了它，网络才能画出弯曲的边界。
      analogue-chip:
        term: 模拟芯片
        forms: ""
        meaning: 用电流来计算的芯片。它耗能少，但不精确。
      backpropagation:
        term: 反向传播
        forms: ""
        meaning: 求每个权重的梯度的一种方法：从输出开始，把误差逐层向回传。
      bias:
        term: 偏置
        forms: 偏见
        meaning: 偏置是神经元加到加权和里的一个数。偏见是数据或模型对某个群体的不公平。两者的英文都是 bias。
      boundary:
        term: 边界
        forms: ""
        meaning: 平面图上的一条线，模型的答案在这里从一个类别变成另一个类别。
      class:
        term: 类别
        forms: ""
        meaning: 模型把事物分成若干组，每一组就是一个类别。
      commonest-class:
        term: 多数类
        forms: ""
        meaning: 样本最多的类别。有用的模型必须比总是猜这个类别做得更好。
      confusion-matrix:
        term: 混淆矩阵
        forms: ""
        meaning: 一张统计表，显示模型对每个真实类别分别给出了哪些答案。
      cross-validation:
        term: 交叉验证
        forms: ""
        meaning: 训练多次，每次用数据的不同部分来测试。
      cycle:
        term: 循环
        forms: ""
        meaning: 权重回到之前的值，于是永远重复下去。
      error:
        term: 误差
        forms: 错误率
        meaning: 误差是预测值与目标值之间的差。分类时用错误率，即错误答案所占的比例。
      forward-forward:
        term: Forward-Forward
        forms: ""
        meaning: 一种把标签当作输入的学习方法。每一层都提高真实标签的优度，降低错误标签的优度。
      forward-pass:
        term: 前向传播
        forms: ""
        meaning: 从输入到输出，算出网络的答案。
      generalisation:
        term: 泛化
        forms: ""
        meaning: 在训练数据以外的样本上也表现良好。
      good-data:
        term: 好数据
        forms: 坏数据
        meaning: 在 Forward-Forward 中，好数据是带有真实标签的样本，坏数据是带有错误标签的样本。
      goodness:
        term: 优度
        forms: ""
        meaning: 各神经元输出的平方之和，或这些平方的平均值。输入与标签匹配时，优度就高。
      gradient:
        term: 梯度
        forms: ""
        meaning: 损失的斜率。它表示某个权重增大时，损失增大得有多快。
      gradient-descent:
        term: 梯度下降
        forms: ""
        meaning: 一小步一小步地训练，每一步都让权重朝与梯度相反的方向移动。
      hidden-layer:
        term: 隐藏层
        forms: 隐藏神经元
        meaning: 位于输入和输出之间的神经元。
      input:
        term: 输入
        forms: ""
        meaning: 进入神经元或模型的数。
      jitter:
        term: 抖动
        forms: ""
        meaning: 把每张训练图片随机移动一点。
      label:
        term: 标签
        forms: ""
        meaning: 样本所属类别的名称或编号。
      layer:
        term: 层
        forms: ""
        meaning: 接收相同输入的一组神经元。
      learning-rate:
        term: 学习率
        forms: ""
        meaning: 决定训练时每一步大小的数。
      loss:
        term: 损失
        forms: ""
        meaning: 表示模型错得有多严重的一个数。训练会使它变小。
      matrix:
        term: 矩阵
        forms: ""
        meaning: 由数排成的表。在这里，每一行是一个神经元的权重。
      mnist:
        term: MNIST
        forms: ""
        meaning: 一个包含 70,000 个手写数字的数据集，每个数字有 28 × 28 个像素。
      model:
        term: 模型
        forms: ""
        meaning: 把输入变成答案的一套计算，其中用到的数是从样本中学来的。
      network:
        term: 网络
        forms: ""
        meaning: 连在一起的神经元，其中一些神经元的输出是另一些的输入。
      neuron:
        term: 神经元
        forms: ""
        meaning: 一个小小的计算单元。它把每个输入乘以一个权重，再把这些乘积与偏置相加。
      noise:
        term: 噪声
        forms: ""
        meaning: 数据或设备中的随机变化。
      output:
        term: 输出
        forms: ""
        meaning: 神经元给出的数。
      overfitting:
        term: 过拟合
        forms: ""
        meaning: 学到了训练数据中的噪声，因此在新数据上表现变差。
      perceptron:
        term: 感知机
        forms: ""
        meaning: 输出 +1 或 −1 的单个神经元，每次出错后都会改变权重。
      prediction:
        term: 预测值
        forms: ""
        meaning: 模型的答案。
      regularisation:
        term: 正则化
        forms: ""
        meaning: 为了减少过拟合而约束模型的各种方法。
      relu:
        term: ReLU
        forms: ""
        meaning: 一种激活函数：把负的加权和变成 0，正的加权和保持不变。
      target:
        term: 目标值
        forms: ""
        meaning: 一个样本的正确答案。
      test-data:
        term: 测试数据
        forms: 测试点, 测试图画
        meaning: 不参与训练的样本，用来衡量模型在新样本上的表现。
      training:
        term: 训练
        forms: ""
        meaning: 改变模型的权重，使它在样本上表现得更好。
      training-data:
        term: 训练数据
        forms: ""
        meaning: 模型用来学习的样本。
      weight:
        term: 权重
        forms: ""
        meaning: 神经元用来与输入相乘的数。训练会改变它。
      weight-decay:
        term: 权重衰减
        forms: ""
        meaning: 在训练的每一步把每个权重缩小一点。它是正则化的一种。
      xor:
        term: 异或
        forms: XOR
        meaning: 一个问题：两个输入中恰好有一个为“是”时，答案才为“是”。任何直线都解决不了它。

core:
  A project holds at most 64 classes.: 一个项目最多有 64 个类别。
  A project holds at most 10,000 drawings.: 一个项目最多有 10,000 幅图画。
  There is already a class called “{0}”.: 已经有名为“{0}”的类别。
  The number of hidden layers: 隐藏层的层数
  widths such as 8,4, or none: 各层的宽度（如 8,4）或 none
  left out for regression: 在回归时省略
  '"mlp" for regression, since Forward-Forward and the perceptron only classify': 回归时用 "mlp"，因为 Forward-Forward 和感知机只能分类
  another: 其他
  784, a 28 × 28 image, to find edges in: 784，即一张 28 × 28 的图像，这样才能检测边缘
  1 for this learner (an MLP takes `hidden`): 对这个算法取 1（MLP 请用 `hidden`）
  The number of weights (inputs × outputs): 权重的个数（输入数 × 输出数）
  a finite number within ±{MAX_INPUT}: ±{MAX_INPUT} 以内的有限数
  The length of inputs: inputs 的长度
  a multiple of {width}: "{width} 的倍数"
  at least one row: 至少一行
  empty: 空
  The length of labels: labels 的长度
  The length of targets: targets 的长度
  "{rows}, one for each row of inputs": "{rows}，每行输入对应一个"
  a finite number within ±10¹²: ±10¹² 以内的有限数
  A row's number: 行号
  The added rows' width: 新增行的宽度
  The added rows' type: 新增行的类型
  that of the present rows: 与现有的行相同
  The number of classes: 类别数
  IDX image file: IDX 图像文件
  IDX label file: IDX 标签文件
  pair of IDX files: 成对的 IDX 文件
  it has {count} images but {label_count} labels: 它有 {count} 张图像，却有 {label_count} 个标签
  it has {found} dimensions, not {DIMENSIONS}: 它有 {found} 个维度，而不是 {DIMENSIONS} 个
  its values are not unsigned bytes: 它的值不是无符号字节
  it does not begin with an IDX header: 它的开头不是 IDX 文件头
  its header is cut short: 它的文件头不完整
  it is empty: 它是空的
  it declares a size of {sizes}, which is past the limit of 1 GiB: 它声明的大小是 {sizes}，超过了 1 GiB 的上限
  it is cut short, with {held} values where its header declares {declared}: 它不完整，文件头声明有 {declared} 个值，实际只有 {held} 个
  it is too long, with {held} values where its header declares {declared}: 它太长，文件头声明有 {declared} 个值，实际却有 {held} 个
  a drawing's label: 图画的标签
  the number of drawings: 图画的数量
  drawings file: 图画文件
  it is some other kind of file: 它是其他类型的文件
  it is cut short: 它不完整
  it has format version {version}, and this release reads version {VERSION}: 它的格式版本是 {version}，而本程序读取的是版本 {VERSION}
  it is cut short for the {count} drawings that it declares: 它声明有 {count} 幅图画，但内容不完整
  it is too long for the {count} drawings that it declares: 它声明有 {count} 幅图画，但内容过长
  784 pixels: 784 个像素
  The data set: 数据集
  28 × 28 images, as bytes: 以字节表示的 28 × 28 图像
  something else: 其他内容
  it has {inputs} inputs and {classes} classes, and digits need {PIXELS} and {CLASSES}: 它有 {inputs} 个输入和 {classes} 个类别，而识别数字需要 {PIXELS} 个输入和 {CLASSES} 个类别
  model as a digit reader: 模型来识别数字
  it has weights beyond a billion: 它有大小超过十亿的权重
  The number of drawings that are not test images: 不属于测试图像的图画数量
  at least 1: 至少为 1
  "{name} must be {rule}, but is {value}": "{name}不符合要求（要求：{rule}；实际：{value}）"
  "Cannot read this {kind}: {cause}": 无法读取此{kind}：{cause}
  "These bytes are all 0 or 1, but as bytes 0 to 255 stand for 0 to 1, so they are nearly blank: multiply them by 255, or pass floats": 这些字节全是 0 或 1，但字节是用 0 到 255 表示 0 到 1 的，所以它们几乎是空白：请把它们乘以 255，或传入浮点数
  "Training diverged and stopped at its last finite weights: lower the rate, or scale the inputs down": 训练发散，已停在最后一组有限的权重处：请降低学习率，或缩小输入
  "Out of memory: call free() on the models and data sets that you no longer need, or use smaller ones": 内存不足：请对不再需要的模型和数据集调用 free()，或使用更小的模型和数据集
  from {0} to {1}: "{0} 到 {1}"
  width x height: 宽 × 高
  "{0} bytes, four a pixel": "{0} 个字节，每个像素四个"
  The number of strokes: 笔画数
  The number of inputs of a model that reads digits: 数字识别模型的输入数
  The number of classes of a model that reads digits: 数字识别模型的类别数
  stroke file: 笔画文件
  it is larger than {0} MB: 它超过了 {0} MB
  it is not UTF-8 text: 它不是 UTF-8 文本
  "line {number}: {cause}": 第 {number} 行：{cause}
  it holds no drawings: 其中没有图画
  from 0 to 9, or "?" for no digit: 0 到 9，或用 "?" 表示不是数字
  at most {MAX_POINTS} points: 最多 {MAX_POINTS} 个点
  two finite numbers: 两个有限数
  The number of classes with drawings to learn: 有训练图画的类别数
  at least 2: 至少为 2
  The length of the label: 标签的长度
  The length of the writer's name: 作者名字的长度
  a name: 一个名称
  text or a number: 文本或数值
  The number of drawings: 图画的数量
  at most {MAX_CLASSES}: 最多为 {MAX_CLASSES}
  more: 更多
  The model: 模型
  one that learnt from named drawings: 用带名称的图画训练的模型
  some other: 其他模型
  The number of patterns: 图案的数量
  +1 or -1: +1 或 -1
  The number of class names: 类别名称的个数
  The encoding's number of inputs: 编码的输入数
  The model's task: 模型的任务
  classification (use `predict` for numbers): 分类（预测数值请用 `predict`）
  regression: 回归
  regression (use `classify` for classes): 回归（预测类别请用 `classify`）
  The number of layers: 层数
  A layer's [outputs, inputs, weights, biases]: 某一层的 [输出数, 输入数, 权重数, 偏置数]
  A weight or bias: 权重或偏置
  a finite number: 有限数
  The number of rows: 行数
  The number of rows in a step: 一步中的行数
  The targets: 目标值
  labels for classification: 分类时用标签
  numbers: 数值
  numbers for regression: 回归时用数值
  labels: 标签
  The number of inputs in the data: 数据中的输入数
  from 0 to {0}: 0 到 {0}
  Every score: 得分
  finite: 有限数
  "not: the weights or inputs are too large": 不是有限数，因为权重或输入太大
  The size of a model's names and settings, in bytes,: 模型中名称和设置的字节数
  it is a finished model, with no run to resume: 它是已训练完的模型，没有可以继续的训练
  its counts of steps disagree: 它记录的步数不一致
  its optimiser's state is damaged: 它的优化器状态已损坏
  model file: 模型文件
  A weight saved as F16: 保存为 F16 的权重
  within ±65504: 在 ±65504 以内
  it is not a safetensors file: 它不是 safetensors 文件
  it declares a header of over 1 MiB: 它声明的文件头超过 1 MiB
  it is cut short, or not the size that it declares: 它不完整，或大小与声明的不符
  it is damaged ({error}): 它已损坏（{error}）
  it is a safetensors file, but not one saved by Goodness: 它是 safetensors 文件，但不是由 Goodness 保存的
  its settings are damaged ({error}): 它的设置已损坏（{error}）
  it has format version {version}, from a newer Goodness; this one reads up to {VERSION}: 它的格式版本是 {version}，来自更新的 Goodness；本程序最高只能读取版本 {VERSION}
  it has no tensor named {name}: 它没有名为 {name} 的张量
  its {name} has shape {0}, but its settings call for {shape}: 它的 {name} 的形状是 {0}，但设置要求的是 {shape}
  its {name} is {other}, not F32 or F16: 它的 {name} 是 {other}，而不是 F32 或 F16
  A weight: 权重
  in the network: 在网络中
  outside it: 不在其中
  The number of held values: 固定值的个数
  A plotted column: 用于绘图的列
  A node: 节点
  The weights: 权重
  small enough to compute with: 小到可以计算
  too large: 太大
  one of {0}: "{0} 之一"
  The number of values: 值的个数
  The number of test marks: 测试标记的个数
  A point's target: 点的目标值
  one of the classes, or a finite number: 某个类别或有限数
  The test share: 测试比例
  The number of values in a point: 一个点中值的个数
  The point: 这个点
  a training point: 训练点
  not one: 不是
  one that learnt from a table: 用表格训练的模型
  of another kind: 其他类型
  The encoding of “{0}”: “{0}”的编码
  complete and finite: 完整且数值有限
  not: 并非如此
  Each input: 输入
  made from a column: 由某一列得到
  The target's scale: 目标值的缩放比例
  finite and above 0: 大于 0 的有限数
  In “{0}”, NA was read as a name, not as a missing cell.: 在“{0}”中，NA 被当作名称，而不是缺失值。
  In “{0}”, {examples} count as different categories.: 在“{0}”中，{examples} 算作不同的类别。
  In “{0}”, {examples} count as one category.: 在“{0}”中，{examples} 算作同一个类别。
  In “{0}”, {cell} was read with the day first.: 在“{0}”中，{cell} 按日在月前读取。
  In “{0}”, {cell} was read with the month first.: 在“{0}”中，{cell} 按月在日前读取。
  it is not text or a spreadsheet. Save it as CSV or .xlsx, or paste its cells: 它不是文本或电子表格。请另存为 CSV 或 .xlsx，或粘贴其中的单元格
  a character such as , or ;: 一个字符，例如“,”或“;”
  a quotation mark in row {line} is never closed: 第 {line} 行有一个引号没有闭合
  it is a sparse ARFF file. Save it as CSV: 它是稀疏 ARFF 文件。请另存为 CSV
  it has no rows below the names of its columns: 列名下面没有任何行
  it has more than 100,000 rows: 它超过了 100,000 行
  it has more than 1,000 columns: 它超过了 1,000 列
  it has more than 20 million cells: 它的单元格超过了 2,000 万个
  Row {0} was read as data, so the columns have no names.: 第 {0} 行被当作数据，所以各列没有名称。
  Row {0} was read as the names of the columns.: 第 {0} 行被当作列名。
  a total or an average: 是合计或平均值
  more cells than the table has columns: 单元格数多于表格的列数
  the names of the columns again: 是重复的列名
  a note, not data: 是备注，不是数据
  words in place of all its numbers: 应填数值的地方全是文字
  units, not data: 是单位，不是数据
  "Skipped {0}: {reason}.": 已跳过{0}：{reason}。
  could not be read as a date or time, and counts as missing: 无法读作日期或时间，按缺失处理
  could not be read as a number, and counts as missing: 无法读作数值，按缺失处理
  In “{name}”, “{cell}” {fate} ({rows}).: 在“{name}”中，“{cell}”{fate}（{rows}）。
  In “{name}”, a cell such as “{cell}” {fate} ({rows}).: 在“{name}”中，像“{cell}”这样的单元格{fate}（{rows}）。
  In “{0}”, {cell} could be read two ways, and was read as {value}.: 在“{0}”中，{cell} 有两种读法，已读作 {value}。
  was read without its unit: 在读取时去掉了单位
  looks like a code for no value, and counts as missing: 像是表示没有值的代码，按缺失处理
  is far from the other numbers, and may be a mistake: 与其他数值相差很大，可能有误
  it is an old .xls workbook, or has a password. Save it as a plain .xlsx file: 它是旧版 .xls 工作簿，或者设有密码。请另存为普通的 .xlsx 文件
  table: 表格
  a name such as utf-8 or windows-1251: 编码名称，例如 utf-8 或 windows-1251
  The text was read as {0}. If letters look wrong, choose another encoding.: 文本已按 {0} 读取。如果出现乱码，请选择其他编码。
  Some letters could not be read, and show as �.: 有些字符无法读取，显示为 �。
  "{count} in “{name}”": “{name}”中有 {count} 个
  "Missing cells: {0}.": 缺失的单元格：{0}。
  row {line}: 第 {line} 行
  rows {0}: 行号 {0}
  "{0} and {more} more": "{0}，另有 {more} 个"
  it is damaged, or an archive that is not an .xlsx or .ods workbook: 它已损坏，或者只是压缩包，而不是 .xlsx 或 .ods 工作簿
  it has no sheets: 它没有工作表
  This is the sheet “{name}”, one of {0}.: 这是工作表“{name}”，共有 {0} 张工作表。
  the workbook is damaged ({error}): 工作簿已损坏（{error}）
  its cells hold more than 100 MB of text: 单元格中的文本超过了 100 MB
  it has no column “{name}”, only “{listed}” and more: 它没有“{name}”这一列，只有“{listed}”等
  it has no column “{name}”, only “{listed}”: 它没有“{name}”这一列，只有“{listed}”
  as the reader made it: 与读取时一致
  changed: 已被改动
  The target “{0}”: 目标列“{0}”
  a number, or have 2 to {MAX_CLASSES} classes: 是数值，或有 2 到 {MAX_CLASSES} 个类别
  words: 文字
  different in over 100 rows: 有 100 多行各不相同
  the same in every row: 每一行都相同
  made of {count} different values: 有 {count} 个不同的值
  in use beside “{0}”, as numbers or categories: 除“{0}”外，至少有一列用作数值或类别
  At least one column: 所用的列
  The number of rows × inputs (each category is an input): 行数 × 输入数（每个类别算一个输入）
  The column “{0}”: “{0}”列
  a few categories: 少数几个类别
  too varied: 不同的值太多
  known in some row: 至少有一行有值
  The number of rows to trace: 要跟踪的行数
  '"none" unless the inputs are 28 × 28 images': 除非输入是 28 × 28 的图像，否则为 "none"
  set: 已设置
  The number of rows in the data: 数据的行数
  The number of rows in a perceptron's update: 感知机一次更新所用的行数
  "{problem} at column {column}": 第 {column} 列：{problem}
  expected value: 此处应有一个值
  expected ident: 此处应有标识符
  key must be a string: 键必须是字符串
  trailing characters: 末尾有多余的字符
  EOF while parsing {part}: 解析 {part} 时文件意外结束
  missing field `{field}`: 缺少字段 `{field}`
  "invalid type: {found}, expected {wanted}": 类型无效：{found}，应为 {wanted}
  invalid length {found}, expected {wanted}: 长度 {found} 无效，应为 {wanted}
