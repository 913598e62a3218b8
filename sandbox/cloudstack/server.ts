import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Dispatcher } from './dispatcher';
import { ApiError } from './errors';
import { type Account, authenticate } from './signature';

export const API_PATH = '/client/api';

/** The API's HTTP side. It always answers in JSON. */
export function createApiServer(dispatcher: Dispatcher, accounts: Account[]): Server {
  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(request.url ?? '', 'http://127.0.0.1');
    if (url.pathname.replace(/\/$/, '') !== API_PATH) {
      response.writeHead(404).end();
      return;
    }
    const sent = Object.fromEntries([...url.searchParams, ...new URLSearchParams(await text(request))]);
    const answer = (status: number, body: object): void => {
      response.writeHead(status, { 'content-type': 'application/json;charset=utf-8' });
      response.end(JSON.stringify({ [`${sent.command?.toLowerCase() ?? 'error'}response`]: body }));
    };
    try {
      answer(200, await dispatcher.handle(authenticate(sent, accounts), sent.command, sent, request.method ?? 'GET'));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      answer(error.status, error.body);
    }
  }

  return createServer({ maxHeaderSize: 2 ** 16 }, (request, response) => {
    // Go repeats a GET by itself when a reused connection closes, which would hide a dropped call.
    response.setHeader('connection', 'close');
    serve(request, response).catch(() => response.destroy());
  });
}
