// What a tab keeps from page to page. A duplicated tab gets a copy of its own.

export function recall(key, usual) {
  try {
    return JSON.parse(sessionStorage.getItem(`playpress.${key}`)) ?? usual;
  } catch {
    return usual;
  }
}

export function remember(key, value) {
  try {
    sessionStorage.setItem(`playpress.${key}`, JSON.stringify(value));
  } catch {
    // Storage is switched off or full, which costs only the reload.
  }
}

/** For what only the next page is to hear. */
export function recallOnce(key, usual) {
  const value = recall(key, usual);
  remember(key, null);
  return value;
}
