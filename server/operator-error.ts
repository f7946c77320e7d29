/** A problem that whoever runs the server can put right. It is printed without a stack trace. */
export class OperatorError extends Error {
  override name = 'OperatorError';
}
