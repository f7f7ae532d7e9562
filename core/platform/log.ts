import { destination, type Logger, pino, stdTimeFunctions } from 'pino';
import type { Config } from './config.ts';

export type Log = Logger;

/** JSON lines on standard error, which leaves standard output to a command's results. */
export function openLog(config: Config, output: { write(line: string): void } = destination(2)): Log {
  return pino(
    {
      level: config.LOG_LEVEL,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError },
    },
    output,
  );
}

/** Drivers attach rows, URLs and mail bodies to their errors, so only these fields are kept. */
function describeError(error: unknown): unknown {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack, cause } = error;
  return { name, message, code: Reflect.get(error, 'code'), stack, cause: cause ? describeError(cause) : undefined };
}
