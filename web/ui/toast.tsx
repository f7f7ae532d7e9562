import { useSyncExternalStore } from 'react';
import { errorMessage } from './errors.ts';

interface Toast {
  message: string;
  undo?: () => unknown;
}

/** A failure has a place of its own, so that the next success cannot wipe it out unread. */
const PLACES = ['failure', 'news'] as const;
type Place = (typeof PLACES)[number];

let shown: Partial<Record<Place, Toast>> = {};
const listeners = new Set<() => void>();

function put(place: Place, toast: Toast | undefined) {
  shown = { ...shown, [place]: toast };
  for (const listener of listeners) listener();
}

function show(place: Place, toast: Toast, milliseconds: number) {
  put(place, toast);
  setTimeout(() => shown[place] === toast && put(place, undefined), milliseconds);
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Says what just happened, in place of whatever was said last. */
export function toast(message: string, { undo }: Pick<Toast, 'undo'> = {}): void {
  show('news', { message, undo }, undo ? 10_000 : 4000);
}

/** It also takes back the last news, which may have announced the very thing that failed. */
export function toastError(error: unknown): void {
  put('news', undefined);
  show('failure', { message: errorMessage(error) }, 10_000);
}

export function Toasts() {
  const toasts = useSyncExternalStore(subscribe, () => shown);
  function undo() {
    put('news', undefined);
    toasts.news?.undo?.();
  }
  return (
    <div className="toasts" aria-live="polite">
      {PLACES.filter((place) => toasts[place]).map((place) => (
        <div key={place} className="toast" data-failed={place === 'failure'}>
          {toasts[place]?.message}
          {toasts[place]?.undo && (
            <button type="button" onClick={undo}>
              Undo
            </button>
          )}
        </div>
      ))}
    </div>
  );
}
