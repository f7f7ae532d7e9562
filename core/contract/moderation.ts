import { z } from 'zod';
import { flag } from './screening.ts';
import { profileFields, standing } from './supervisor.ts';
import { id, instant, required, text } from './values.ts';

export const reason = required(text(1000), 'Give a reason.');

export const holdKind = z.enum(['brief-revision', 'decision', 'message']);
export type HoldKind = z.infer<typeof holdKind>;

export const concern = z.enum(
  ['asked-to-pay', 'asked-for-details', 'false-claim', 'impersonation', 'abuse', 'other'],
  'Choose what happened.',
);
export type Concern = z.infer<typeof concern>;

export const auditAction = z.enum([
  'profile-approved',
  'profile-rejected',
  'text-approved',
  'text-rejected',
  'suspended',
  'reinstated',
  'report-closed',
  'account-deleted',
]);
export type AuditAction = z.infer<typeof auditAction>;

const person = z.object({ userId: id, email: z.string(), name: z.string().nullable(), company: z.string().nullable() });
export type Person = z.infer<typeof person>;

export const waitingProfile = profileFields.extend({
  id,
  userId: id,
  email: z.string(),
  submittedAt: instant,
  warnings: z.array(z.string()),
  /** The approved profile that this one would replace. */
  replaces: profileFields.extend({ email: z.string() }).nullable(),
});
export type WaitingProfile = z.infer<typeof waitingProfile>;

export const waitingText = z.object({
  id,
  kind: holdKind,
  author: person,
  texts: z.array(z.string()),
  flags: z.array(flag),
  createdAt: instant,
});
export type WaitingText = z.infer<typeof waitingText>;

export const openReport = z.object({
  id,
  concern,
  details: z.string().nullable(),
  reporterEmail: z.string().nullable(),
  supervisor: person.extend({ isSuspended: z.boolean(), reportsInAll: z.number() }).nullable(),
  brief: z.object({ title: z.string(), texts: z.array(z.string()) }).nullable(),
  mail: z.object({ kind: z.string(), sentAt: instant.nullable() }).nullable(),
  createdAt: instant,
});
export type OpenReport = z.infer<typeof openReport>;

const oldest = <T extends z.ZodType>(item: T) => z.object({ total: z.number(), items: z.array(item) });

export const queue = z.object({
  profiles: oldest(waitingProfile),
  texts: oldest(waitingText),
  reports: oldest(openReport),
});
export type Queue = z.infer<typeof queue>;

export const listedSupervisor = person.extend({ standing, openReports: z.number() });
export type ListedSupervisor = z.infer<typeof listedSupervisor>;

export const auditEntry = z.object({
  id: z.number(),
  action: auditAction,
  /** Addresses are looked up on reading. They are null for the command line and for a deleted account. */
  actorId: id.nullable(),
  actorEmail: z.string().nullable(),
  userId: id.nullable(),
  userEmail: z.string().nullable(),
  note: z.string().nullable(),
  createdAt: instant,
});
export type AuditEntry = z.infer<typeof auditEntry>;
