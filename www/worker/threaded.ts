// The digit lab's worker, on all cores. Here vite.config.js makes "goodness" the library's build with threads.
import { api } from "../digits/worker";
import { serve } from "./host";

serve({ digits: api });
