// Makes one call of goodness.js, for `onThreads`.
onmessage = async ({ data: { name, args } }) => {
  try {
    /** @type {Record<string, Function>} */
    const functions = await import("./goodness.js");
    postMessage({ result: await functions[name](...args) });
  } catch (error) {
    postMessage({ error });
  }
};
