// Made-up inputs of any size.

/** 16 columns of numbers, 3 of words and a class, as CSV. @param {number} rows */
export function madeUpTable(rows) {
  const row = (/** @type {unknown} */ _, /** @type {number} */ index) => {
    const numbers = Array.from({ length: 16 }, (_, column) => 100 * Math.sin(index * (column + 1.1)));
    const words = [3, 5, 7].map((count) => `kind ${index % count}`);
    return [...numbers.map((number) => number.toFixed(3)), ...words, numbers[0] > numbers[1] ? "yes" : "no"].join();
  };
  const names = Array.from({ length: 20 }, (_, column) => `column ${column + 1}`);
  return [names.join(), ...Array.from({ length: rows }, row)].join("\n");
}

/** Each class is a curve of its own, of 100 points. @param {number} classes @param {number} each */
export function madeUpDrawings(classes, each) {
  return Array.from({ length: classes * each }, (_, row) => {
    const label = row % classes;
    const [across, down] = [1 + (label % 8) / 2, 1 + Math.floor(label / 8) / 2];
    const point = (/** @type {number} */ time) => [Math.sin(across * time + row / 9000), Math.cos(down * time)];
    const stroke = Array.from({ length: 100 }, (_, at) =>
      point(at / 20).map((value) => Math.round(250 + 200 * value + Math.sin(row * at))),
    );
    return { label: `class ${label}`, strokes: [stroke] };
  });
}

/** The same as a stroke file. @param {number} classes @param {number} each */
export const madeUpProject = (classes, each) =>
  madeUpDrawings(classes, each)
    .map((drawing) => JSON.stringify(drawing))
    .join("\n");
