import { breaks, type Side } from './schema-breaks';

const rolesOf = ({ security }) => security.flatMap(({ bearer }) => bearer);

function accessBreaks(released, today): string[] {
  const [before, now] = [rolesOf(released), rolesOf(today)];
  if (now.length === 0) return [];
  if (before.length === 0) return ['is no longer public'];
  return before.filter((role) => !now.includes(role)).map((role) => `is closed to ${role}`);
}

const queryOf = ({ parameters = [] }) => ({
  properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
  required: parameters.filter(({ required }) => required).map(({ name }) => name),
});

function contentBreaks(released, today, side: Side, at: string): string[] {
  return Object.keys(released?.content ?? {}).flatMap((mediaType) => {
    if (!today?.content[mediaType]) return [`${at} is no longer ${mediaType}`];
    const [before, now] = [released, today].map(({ content }) => content[mediaType].schema ?? {});
    return side === 'request' ? breaks(before, now, side, at) : breaks(now, before, side, at);
  });
}

function operationBreaks(released, today): string[] {
  if (!today) return ['is gone'];
  const needsBody = today.requestBody?.required && !released.requestBody?.required;
  return [
    ...accessBreaks(released, today),
    ...breaks(queryOf(released), queryOf(today), 'request', 'query'),
    ...(needsBody ? ['body is now required'] : []),
    ...contentBreaks(released.requestBody, today.requestBody, 'request', 'body'),
    ...contentBreaks(released.responses[200], today.responses[200], 'reply', 'reply'),
  ];
}

/** Every way in which today's OpenAPI document fails a caller written against the released one. */
export function apiBreaks(released, today): string[] {
  const ofRoutes = Object.entries<object>(released.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, operation]) =>
      operationBreaks(operation, today.paths[path]?.[method]).map(
        (found) => `${method.toUpperCase()} ${path} ${found}`,
      ),
    ),
  );
  const [before, now] = [released, today].map(({ components }) => components.responses.Refusal);
  return [...new Set([...ofRoutes, ...contentBreaks(before, now, 'reply', 'refusal')])];
}
