import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';

/** Node cannot make a certificate, and a machine that only runs Mixtura may lack OpenSSL. */
export const hasOpenssl = !spawnSync('openssl', ['version']).error;

/** A self-signed pair for 127.0.0.1, as files in the folder. */
export function makeCertificate(folder: string) {
  const [cert, key] = [join(folder, 'server.crt'), join(folder, 'server.key')];
  const selfSigned = 'req -x509 -nodes -newkey rsa:2048 -subj /CN=test -addext'.split(' ');
  const options = [...selfSigned, 'subjectAltName=IP:127.0.0.1', '-out', cert, '-keyout', key];
  execFileSync('openssl', options, { stdio: 'ignore' });
  return { cert, key };
}
