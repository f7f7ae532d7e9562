import { useSyncExternalStore } from 'react';
import type { Team, TeamKind } from '#core/contract/account';
import { useViewer } from './viewer.ts';

const KEY = 'faircue.teams';
const listeners = new Set<() => void>();

/** Team ids, the most recently chosen first. Read once, so a switch in one tab does not change a form in another. */
let recent = readRecent();

function readRecent(): string[] {
  try {
    return localStorage.getItem(KEY)?.split(' ') ?? [];
  } catch {
    return [];
  }
}

export function chooseTeam(teamId: string): void {
  if (recent[0] === teamId) return;
  recent = [teamId, ...recent.filter((id) => id !== teamId)].slice(0, 20);
  for (const listener of listeners) listener();
  try {
    localStorage.setItem(KEY, recent.join(' '));
  } catch {
    // Where storage is blocked, the choice lasts as long as the page.
  }
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The team last worked in, of one kind or of any, if there is one. */
export function useCurrentTeam(kind?: TeamKind): Team | undefined {
  const ids = useSyncExternalStore(subscribe, () => recent);
  const teams = useViewer()?.teams.filter((team) => !kind || team.kind === kind) ?? [];
  return ids.flatMap((id) => teams.filter((team) => team.id === id))[0] ?? teams[0];
}

/** The current team, on an artist's or a supervisor's page. */
export function useTeam(kind: TeamKind): Team {
  const team = useCurrentTeam(kind);
  if (!team) throw new Error(`useTeam needs a page for the ${kind} audience.`);
  return team;
}
