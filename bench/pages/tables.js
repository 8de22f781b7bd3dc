import init, { fitTable, readTable } from "goodness";

/** @param {string} path */
const read = async (path) => readTable(await (await fetch(path)).arrayBuffer());

/**
 * A learner's mean score and training time over the five folds in `${stem}-FOLD-train.csv` and `-test.csv`.
 * @param {string} stem
 * @param {Parameters<typeof fitTable>[1]} options
 */
export async function crossValidate(stem, options) {
  await init();
  const warmUp = await read(`${stem}-0-train.csv`);
  const started = performance.now();
  fitTable(warmUp, options).free();
  const firstSeconds = (performance.now() - started) / 1000;
  // The browser optimises wasm in the background, once it has seen it run.
  while (performance.now() - started < 500) fitTable(warmUp, options).free();
  let [score, seconds] = [0, 0];
  for (let fold = 0; fold < 5; fold++) {
    const [train, test] = [await read(`${stem}-${fold}-train.csv`), await read(`${stem}-${fold}-test.csv`)];
    const start = performance.now();
    const model = fitTable(train, { ...options, seed: 1 });
    seconds += (performance.now() - start) / 1000 / 5;
    score += model.scoreTable(test).score / 5;
  }
  return { score, seconds, firstSeconds };
}
