# Model-translated from en.yaml, and not yet reviewed. See docs/languages.md.
language:
  name: Español
  title: Idioma
  unreviewed: Las traducciones las ha hecho un modelo de IA y aún no se han revisado.
kit:
  train: Entrenar
shell:
  menu: Aula
points:
  summary(points, classes, tests): "{points, plural, one {# punto} other {# puntos}}{classes, plural, =0 {} other {, # clases}}{tests, plural, =0 {} other {; # de prueba}}."
survey:
  Steps a day: Pasos al día
lessons:
  1-neuron:
    steps:
      draw:
        words:
          question: ¿Cómo reconoce tu dígito?
core:
  "Cannot read this {kind}: {cause}": "No se puede leer {kind}: {cause}"
  table: esta tabla
  a quotation mark in row {line} is never closed: unas comillas de la fila {line} no se cierran
  "Missing cells: {0}.": "Celdas vacías: {0}."
  "{count} in “{name}”": "{count} en «{name}»"
