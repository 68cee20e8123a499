const APPLE = /Mac|iPad|iPhone/.test(navigator.userAgent);

/** What this keyboard calls the key that is held for commands. */
export const MODIFIER = APPLE ? "⌘" : "Ctrl";

/** @type {Record<string, string>} */
export const KEY_NAMES = { Ctrl: MODIFIER, Alt: APPLE ? "⌥" : "Alt" };
