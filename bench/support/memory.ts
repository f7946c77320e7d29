import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** The peak of the resident set where Linux tells it, and elsewhere its present size. */
export function megabytesOf(pid: number | undefined) {
  const status = `/proc/${pid}/status`;
  const kibibytes = existsSync(status)
    ? /VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))?.[1]
    : execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' });
  return (Number(kibibytes) * 1024) / 1e6;
}
