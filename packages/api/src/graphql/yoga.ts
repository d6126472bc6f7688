import type { IncomingMessage, ServerResponse } from 'node:http';
import { ThroughlineError } from '@throughline/core/errors';
import { isJsonObject } from '@throughline/core/records';
import type { ExecutionArgs, ExecutionResult } from 'graphql';
import { createYoga, type Plugin } from 'graphql-yoga';
import { HttpRefusal } from '../failure.ts';
import { parseJson, readJsonBytes } from '../http/json.ts';
import type { ApiRequest } from '../request.ts';
import { schema } from '../schema/index.ts';
import type { Log } from '../service.ts';
import { parseWithinLimits } from './document.ts';
import { presentError } from './errors.ts';
import { executeOperation, subscribeOperation } from './execution.ts';

interface ServerContext {
  api: ApiRequest;
}

const requestOf = (args: ExecutionArgs): ApiRequest => (args.contextValue as ServerContext).api;

function refuseUnstreamed({ service }: ApiRequest): ExecutionResult {
  const error = new HttpRefusal(406, 'BAD_INPUT', 'A subscription is a stream. Send "Accept: text/event-stream".');
  return { errors: [presentError(error, service.log)] };
}

const usePipeline: Plugin<ServerContext> = {
  onParse: ({ setParseFn }) => setParseFn(parseWithinLimits),
  onExecute: ({ setExecuteFn }) => setExecuteFn((args) => executeOperation(args, requestOf(args))),
  onSubscribe({ setSubscribeFn, context }) {
    const streams = /event-stream|multipart|\*\/\*/.test(context.request.headers.get('accept') ?? '*/*');
    setSubscribeFn((args) => (streams ? subscribeOperation(args, requestOf(args)) : refuseUnstreamed(requestOf(args))));
  },
};

export type GraphqlHandler = (message: IncomingMessage, response: ServerResponse, request: ApiRequest) => Promise<void>;

/** Yoga speaks the protocol. The guards, the token and the body's size have been seen to before it is called. */
export function graphqlHandler(log: Log): GraphqlHandler {
  const yoga = createYoga<ServerContext>({
    schema,
    plugins: [usePipeline],
    maskedErrors: { maskError: (error) => presentError(error, log) },
    cors: false,
    graphiql: false,
    landingPage: false,
    logging: false,
    multipart: false,
    maxRequestBodySize: false,
  });
  return async (message, response, api) => {
    if (message.method === 'POST') Object.assign(message, { body: await readParameters(message) });
    await yoga.handle(message, response, { api });
  };
}

async function readParameters(message: IncomingMessage): Promise<object> {
  const body = parseJson(await readJsonBytes(message));
  if (isJsonObject(body) && typeof body.query === 'string') return body;
  throw new ThroughlineError(
    'BAD_INPUT',
    'The body must be one JSON object with a "query", such as {"query": "{ cursor }"}.',
  );
}
