import { expect, test } from 'vitest';
import { isLoopback } from './loopback';

test.each(['localhost', 'app.localhost', '127.0.0.1', '127.1', '[::1]', '0.0.0.0', '[::]'])(
  'a link to %s works on one computer only',
  (host) => expect(isLoopback(`http://${host}:8080`)).toBe(true),
);

test.each(['salon.example', 'localhost.example', '127.0.0.1.example', '192.0.2.7'])(
  'a link to %s works elsewhere too',
  (host) => expect(isLoopback(`https://${host}`)).toBe(false),
);
