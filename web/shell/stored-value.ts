/** A value that outlasts a reload. It is read once, so a change in one tab does not disturb a form in another. */
export function storedValue<Value>(storage: 'localStorage' | 'sessionStorage', key: string, initial: Value) {
  const listeners = new Set<() => void>();
  let value = initial;
  try {
    value = JSON.parse(window[storage].getItem(key) ?? 'null') ?? initial;
  } catch {
    // Where storage is blocked, the value lasts as long as the page.
  }

  return {
    get: () => value,
    set(next: Value) {
      value = next;
      for (const listener of listeners) listener();
      try {
        window[storage].setItem(key, JSON.stringify(value));
      } catch {
        // The same goes where it is full.
      }
    },
    subscribe(listener: () => void) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
