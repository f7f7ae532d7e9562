import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { notInstalled, type Program, ServiceError } from './program.ts';

export interface Placement {
  /** This service's own folder, which exists. */
  folder: string;
  port: number;
  secret: string;
  /** False trades safety against power cuts for speed. */
  durable: boolean;
}

/** Prepares a service's folder and says how to run it. */
export type Service = (placement: Placement) => Promise<Program>;

/** Runs a program to its end and returns what it printed. */
export async function runTool(command: string, args: string[], options: Pick<Program, 'cwd' | 'uid' | 'gid'> = {}) {
  try {
    return (await promisify(execFile)(command, args, options)).stdout;
  } catch (error) {
    const { code, stderr, message } = error as NodeJS.ErrnoException & { stderr?: string };
    throw code === 'ENOENT' ? notInstalled(command) : new ServiceError(`${command} failed: ${stderr || message}`);
  }
}
