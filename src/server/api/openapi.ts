import { toJsonSchema, type JsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import manifest from '../../../package.json' with { type: 'json' };
import { REFUSAL_CODES } from '../../club/refusals.ts';
import { ROUTES, type Route, type RouteName } from '../../club/routes.ts';
import { SOCKET_PATH } from '../../club/socket.ts';
import { inEnglish } from '../../messages/english.ts';
import { message, type MessageId } from '../../messages/message.ts';

const FAILURE = v.object({
  error: v.object({ code: v.picklist(REFUSAL_CODES), message: v.string() }),
});

export function openApiDocument(): object {
  const paths: Record<string, Record<string, object>> = {
    '/api/openapi.json': { get: plainOperation('openApi', 'api.openApi', 200) },
    [`/${SOCKET_PATH}`]: { get: plainOperation('socket', 'api.socket', 101) },
  };
  for (const [name, route] of Object.entries(ROUTES) as [RouteName, Route][]) {
    const path = `/api/${route.path.replace(/:(\w+)/g, '{$1}')}`;
    (paths[path] ??= {})[route.method.toLowerCase()] = operationOf(name, route);
  }
  return {
    openapi: '3.1.0',
    info: { title: words('api.title'), version: manifest.version },
    // Relative to this document, so that it holds under any path.
    servers: [{ url: '..' }],
    paths,
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
      responses: { refusal: { description: words('api.refusal'), content: json(FAILURE) } },
    },
  };
}

function operationOf(name: RouteName, { access, method, path, input, answer }: Route): object {
  const fields = Object.entries(input.entries);
  const inPath = ([key]: [string, unknown]): boolean => path.includes(`:${key}`);
  const inBody = method === 'GET' ? [] : fields.filter((field) => !inPath(field));
  const parameters = fields
    .filter((field) => !inBody.includes(field))
    .map((field) => ({
      name: field[0],
      in: inPath(field) ? 'path' : 'query',
      required: field[1].type !== 'optional',
      schema: schemaOf(field[1]),
    }));
  const body = v.object(Object.fromEntries(inBody));
  return {
    operationId: name,
    summary: inEnglish(message('api.summary', { name })),
    tags: [access],
    security: access === 'anyone' ? [] : [{ token: [] }],
    parameters,
    ...(inBody.length > 0 && { requestBody: { required: true, content: json(body) } }),
    responses: {
      200: { description: words('api.answer'), content: json(answer) },
      default: { $ref: '#/components/responses/refusal' },
    },
  };
}

function plainOperation(operationId: string, summary: MessageId, status: number): object {
  return {
    operationId,
    summary: words(summary),
    responses: { [status]: { description: words('api.answer') } },
  };
}

function json(schema: v.GenericSchema): object {
  return { 'application/json': { schema: schemaOf(schema) } };
}

function schemaOf(schema: v.GenericSchema): JsonSchema {
  // `readonly` says nothing about JSON.
  const converted = toJsonSchema(schema, { target: 'draft-2020-12', ignoreActions: ['readonly'] });
  return { ...converted, $schema: undefined };
}

function words(id: MessageId): string {
  return inEnglish(message(id));
}
