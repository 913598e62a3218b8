import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Cloud } from './cloud';
import type { Dispatcher } from './dispatcher';
import { ApiError, check } from './errors';
import { type Account, authenticate } from './signature';

export const API_PATH = '/client/api';
const READ_ONLY = /^(get|list|query|find)\w/i;

/** The API's HTTP side. It always answers in JSON. */
export function createApiServer(cloud: Cloud, dispatcher: Dispatcher, accounts: Account[]): Server {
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
      const { method = 'GET' } = request;
      const mayGet = !cloud.settings['enforce.post.requests.and.timestamps'] || READ_ONLY.test(sent.command);
      const refusal = `State changing command ${sent.command} needs to be sent using POST request`;
      check(mayGet || method === 'POST', refusal, 400);
      answer(200, await dispatcher.handle(authenticate(cloud, sent, accounts), sent.command, sent, method));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      answer(error.status, error.body);
    }
  }

  return createServer({ maxHeaderSize: 2 ** 16 }, (request, response) => {
    // Go repeats a GET by itself when a reused connection closes, which would hide a dropped call.
    response.setHeader('connection', 'close');
    // The server does not tell the time.
    response.sendDate = false;
    serve(request, response).catch(() => response.destroy());
  });
}
