// Blocks the first paint, so that the page never flashes in the wrong theme or shifts later.
import { applySavedTheme } from "./site/theme.js";

document.documentElement.classList.add("js");
applySavedTheme();
