import { expose } from "comlink";
import init from "goodness";

// Every folder's `worker.ts` is bundled into this one script: from file:// a worker cannot load another.
const apis = import.meta.glob<object>("../*/worker.ts", { eager: true, import: "api" });

const host = {
  start: async (module: WebAssembly.Module): Promise<void> => void (await init(module)),
  apis: Object.fromEntries(Object.entries(apis).map(([path, api]) => [path.split("/")[1] ?? path, api])),
};

expose(host);
