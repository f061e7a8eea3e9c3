// The theme follows the system's until the reader picks one.
const KEY = "regularization:theme";
const root = document.documentElement;
const systemDark = matchMedia("(prefers-color-scheme: dark)");

export function applySavedTheme() {
  try {
    const saved = localStorage.getItem(KEY);
    if (saved === "light" || saved === "dark") root.dataset.theme = saved;
  } catch {
    // With storage blocked, the system's theme stands.
  }
}

/** @param {HTMLButtonElement} button */
export function setUpThemeButton(button) {
  const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : systemDark.matches);
  const show = () => button.setAttribute("aria-pressed", String(isDark()));
  button.addEventListener("click", () => {
    root.dataset.theme = isDark() ? "light" : "dark";
    show();
    try {
      localStorage.setItem(KEY, root.dataset.theme);
    } catch {
      // The choice then lasts for this page only.
    }
  });
  systemDark.addEventListener("change", show);
  show();
}
