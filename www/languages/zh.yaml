# Model-translated from en.yaml, and not yet reviewed. See docs/languages.md.
language:
  name: 简体中文
  title: 语言
  unreviewed: 译文由 AI 模型翻译，尚未经过审校。
kit:
  train: 训练
shell:
  menu: 课堂
points:
  summary(points, classes, tests): "{points, count} 个点{classes, plural, =0 {} other {，# 个类别}}{tests, plural, =0 {} other {；# 个用于测试}}。"
