import type { IncomingMessage } from 'node:http';
import type { HttpBindings } from '@hono/node-server';
import { Hono, type Context as Exchange } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { CLUB_LIMITS } from '../../club/limits.ts';
import { Refusal } from '../../club/refusals.ts';
import { ROUTES, type Route, type RouteName } from '../../club/routes.ts';
import type { Context } from '../context.ts';
import type { Caller } from '../holders.ts';
import type { Gate } from './gate.ts';
import type { Handlers } from './handlers.ts';
import { checkInput, failureOf, parseObject } from './json.ts';
import { openApiDocument } from './openapi.ts';

interface Env {
  Bindings: HttpBindings;
}

type AnyHandler = (input: object, caller: Caller | undefined, arrivedAt: number) => unknown;

const HEADERS = { 'Cache-Control': 'no-store', 'X-Content-Type-Options': 'nosniff' };

/** By status. */
const ADVICE: Partial<Record<number, Record<string, string>>> = {
  401: { 'WWW-Authenticate': 'Bearer' },
  429: { 'Retry-After': '10' },
  503: { 'Retry-After': '1' },
};

export function httpApi(
  { log, now }: Context,
  gate: Gate,
  handlers: Handlers,
): Pick<Hono<Env>, 'fetch'> {
  function refuse(exchange: Exchange<Env>, refusal: Refusal): Response {
    const headers = { ...HEADERS, ...ADVICE[refusal.status] };
    return exchange.json({ error: failureOf(refusal) }, refusal.status, headers);
  }

  /** The caller, if the route needs one. A load balancer's checks of health are not counted. */
  async function admit(name: RouteName, request: IncomingMessage): Promise<Caller | undefined> {
    const { headers } = request;
    const { access } = ROUTES[name];
    const address = gate.addressOf(request);
    gate.checkOrigin(headers);
    if (access === 'anyone') {
      if (name !== 'health') await gate.countStranger(address);
      return undefined;
    }
    const token = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
    const caller = await gate.identify(token, address, name === 'move' ? 'recent' : 'current');
    await gate.countMember(caller);
    if (access === 'host' && !caller.isHost) throw new Refusal('not-allowed');
    return caller;
  }

  async function answer(name: RouteName, exchange: Exchange<Env>): Promise<Response> {
    const { method, input }: Route = ROUTES[name];
    const { req: request, env } = exchange;
    // A move is timed when all of it has come, or its start could be sent ahead of its cell.
    const body = method === 'GET' ? '' : await request.text();
    const arrivedAt = now();
    let caller: Caller | undefined;
    let response: Response;
    try {
      caller = await admit(name, env.incoming);
      const given = method === 'GET' ? request.query() : parseObject(body || '{}');
      const checked = checkInput(input, { ...given, ...request.param() });
      const result = await (handlers[name] as AnyHandler)(checked, caller, arrivedAt);
      response = exchange.json(result ?? {}, 200, HEADERS);
    } catch (error) {
      response = refuse(exchange, gate.refusalFor(error, name));
    }
    const { status } = response;
    // Reads, moves and refusals are too many to log unless asked.
    const isNews = status === 200 && method !== 'GET' && name !== 'move';
    const entry = { route: name, status, member: caller?.id, ms: now() - arrivedAt };
    log[isNews ? 'info' : 'debug'](entry, 'request');
    return response;
  }

  const api = new Hono<Env>().basePath('/api');
  const most = CLUB_LIMITS.messageBytes;
  const limitBody = bodyLimit({
    maxSize: most,
    onError: (exchange: Exchange<Env>) => refuse(exchange, new Refusal('too-large', { most })),
  });
  // That makes a stream of each body, which costs more than a move. Most state their length.
  api.use((exchange, next) => {
    const { 'content-length': length, 'transfer-encoding': chunks } = exchange.env.incoming.headers;
    return chunks || Number(length) > most ? limitBody(exchange, next) : next();
  });
  for (const name of Object.keys(ROUTES) as RouteName[]) {
    api.on(ROUTES[name].method, ROUTES[name].path, (exchange) => answer(name, exchange));
  }
  const document = openApiDocument();
  api.get('openapi.json', (exchange) => exchange.json(document, 200, HEADERS));
  api.notFound((exchange) => refuse(exchange, new Refusal('not-found')));
  // Only reading a body that its sender broke off fails this far out.
  api.onError((_, exchange) => refuse(exchange, new Refusal('bad-request', { field: 'JSON' })));
  return api;
}
