/** A problem that whoever runs the server can put right. It is printed without a stack trace. */
export class OperatorError extends Error {
  override name = 'OperatorError';
}

/** Says what failed and why, unless the error is worded for the operator already. */
export function explain(whatFailed: string, error: unknown): unknown {
  if (error instanceof OperatorError || !(error instanceof Error)) return error;
  const reason = error.message || ('code' in error ? String(error.code) : error.name);
  return new OperatorError(`${whatFailed}: ${reason}`);
}
