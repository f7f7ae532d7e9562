import { useSyncExternalStore } from 'react';
import { storedValue } from './stored-value.ts';
import { useMe } from './viewer.ts';

const drafts = storedValue<Record<string, string>>('sessionStorage', 'faircue.drafts', {});

export const forgetDrafts = () => drafts.set({});

/** Unsent text that outlives its box and a reload, until the tab is closed or its writer signs out. */
export function useDraft(name: string) {
  const key = `${useMe().userId} ${name}`;
  const read = () => drafts.get()[key] ?? '';
  const edit = (change: (text: string) => string) => drafts.set({ ...drafts.get(), [key]: change(read()) });
  return [useSyncExternalStore(drafts.subscribe, read), edit] as const;
}
