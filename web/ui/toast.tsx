import { useSyncExternalStore } from 'react';
import { errorMessage } from './errors.ts';

interface Toast {
  message: string;
  undo?: () => unknown;
  failed?: boolean;
}

let current: Toast | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
const listeners = new Set<() => void>();

function show(next: Toast | undefined) {
  current = next;
  clearTimeout(timer);
  if (next) timer = setTimeout(() => show(undefined), next.undo || next.failed ? 10_000 : 4000);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Says what just happened. A new toast takes the place of the last. */
export const toast = (message: string, options?: Pick<Toast, 'undo'>) => show({ message, ...options });

export const toastError = (error: unknown) => show({ message: errorMessage(error), failed: true });

export function Toasts() {
  const shown = useSyncExternalStore(subscribe, () => current);
  function undo() {
    show(undefined);
    shown?.undo?.();
  }
  return (
    <div className="toasts" aria-live="polite">
      {shown && (
        <div className="toast" data-failed={shown.failed}>
          {shown.message}
          {shown.undo && (
            <button type="button" onClick={undo}>
              Undo
            </button>
          )}
        </div>
      )}
    </div>
  );
}
