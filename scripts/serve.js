#!/usr/bin/env node
// Serves the built site. This is also `npx goodness-playground`.
import { main } from "./lib/process.js";
import { serve, serverOptions } from "./lib/server.js";

await main(() => serve(serverOptions()));
