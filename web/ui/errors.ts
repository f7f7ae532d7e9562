import { ORPCError } from '@orpc/client';

/** Words for a failure. The server writes its refusals for people; the browser's own errors are not fit to show. */
export function errorMessage(error: unknown): string {
  if (typeof error === 'string') return error;
  if (error instanceof TypeError || (error instanceof ORPCError && [502, 504].includes(error.status))) {
    return 'We could not reach Faircue. Check your connection and try again.';
  }
  if (error instanceof ORPCError && error.status === 401) {
    return 'You are no longer signed in. Sign in again in a new tab, then come back: what you typed is still here.';
  }
  return error instanceof Error ? error.message : 'Something went wrong. Please try again.';
}

/** The message of a refusal, if it is about this input field. */
export function fieldError(error: unknown, field: string): string | undefined {
  return error instanceof ORPCError && error.data?.field === field ? error.message : undefined;
}

/** The error, unless it is about one of these fields, which show it themselves. */
export const otherError = (error: unknown, ...fields: string[]) =>
  fields.some((field) => fieldError(error, field)) ? null : error;

/** True where the server said no, so asking again would not help. */
export const isRefusal = (error: unknown) => error instanceof ORPCError && error.status < 500;
