/** Runs `use`, then frees the wasm object. The `using` keyword would do, but Safari has no `Symbol.dispose`. */
export function freeing<T extends { free(): void }, Result>(object: T, use: (object: T) => Result): Result {
  try {
    return use(object);
  } finally {
    object.free();
  }
}
