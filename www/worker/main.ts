import { serve } from "./host";

// Every folder's `worker.ts` is bundled into this one script: from file:// a worker cannot load another.
const apis = import.meta.glob<object>("../*/worker.ts", { eager: true, import: "api" });

serve(Object.fromEntries(Object.entries(apis).map(([path, api]) => [path.split("/")[1] ?? path, api])));
