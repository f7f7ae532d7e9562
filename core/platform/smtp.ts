import { createPrivateKey } from 'node:crypto';
import type { Readable } from 'node:stream';
import { createTransport, type SendMailOptions } from 'nodemailer';
import type { Config } from './config.ts';
import { SECOND } from './time.ts';

/** Connections beyond SMTP_CONNECTIONS, so that a sign-in code never waits for a digest's. */
export const CODE_CONNECTIONS = 2;

export interface SmtpFailure {
  message: string;
  /** nodemailer's name for the fault, such as EAUTH. */
  code?: string;
  /** The SMTP command that failed. */
  command?: string;
  /** What the server answered, if it did. */
  reply?: string;
  /** Whether we had begun to hand over the message. */
  bodySent: boolean;
}

export interface Smtp {
  /** Sends to one recipient. Resolves to null once the server has taken the message. */
  send(message: SendMailOptions & { messageId: string }): Promise<SmtpFailure | null>;
  close(): void;
}

/** A pool whose connections open on first use. */
export function openSmtp(config: Config): Smtp {
  const transport = createTransport(transportOptions(config));

  // A dropped connection gives the same error before and after the body. Only the body's stream tells them apart.
  const bodies = new Map<unknown, Readable>();
  transport.use('stream', ({ data, message }, next) => {
    const open = message.createReadStream.bind(message);
    message.createReadStream = (...options) => {
      const body = open(...options);
      bodies.set(data.messageId, body);
      return body;
    };
    next();
  });

  return {
    async send(message) {
      const patience = new AbortController();
      const timer = setTimeout(() => patience.abort(), config.SMTP_TIMEOUT_SECONDS * SECOND);
      try {
        await transport.sendMail({ ...message, signal: patience.signal });
        return null;
      } catch (error) {
        const fault = error as Error & { code?: string; command?: string; response?: string };
        return {
          message: patience.signal.aborted ? 'The mail server did not answer in time' : fault.message,
          code: fault.code,
          command: fault.command,
          reply: fault.response,
          bodySent: bodies.get(message.messageId)?.readableDidRead ?? false,
        };
      } finally {
        clearTimeout(timer);
        bodies.delete(message.messageId);
      }
    },
    close: () => transport.close(),
  };
}

export function transportOptions(config: Config) {
  const { DKIM_PRIVATE_KEY, MAIL_FROM } = config;
  return {
    url: config.SMTP_URL,
    pool: true as const,
    maxConnections: config.SMTP_CONNECTIONS + CODE_CONNECTIONS,
    // Whether to try again is decided, and recorded, by the caller.
    maxRequeues: 0,
    idleTimeout: 20 * SECOND,
    requireTLS: config.SMTP_REQUIRE_TLS,
    disableFileAccess: true,
    disableUrlAccess: true,
    dkim: DKIM_PRIVATE_KEY
      ? {
          domainName: MAIL_FROM.slice(MAIL_FROM.lastIndexOf('@') + 1),
          keySelector: config.DKIM_SELECTOR,
          // Given as text, the key would be parsed again for every message.
          privateKey: createPrivateKey(DKIM_PRIVATE_KEY),
        }
      : undefined,
  };
}
