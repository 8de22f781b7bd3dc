# Model-translated from en.yaml, and not yet reviewed. See docs/languages.md.
language:
  name: Deutsch
  title: Sprache
  unreviewed: Die Übersetzungen stammen von einem KI-Modell und sind noch nicht geprüft.
kit:
  train: Trainieren
shell:
  menu: Klassenzimmer
points:
  summary(points, classes, tests): "{points, plural, one {# Punkt} other {# Punkte}}{classes, plural, =0 {} other {, # Klassen}}{tests, plural, =0 {} other {; # zum Testen}}."
