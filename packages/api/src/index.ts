export type { Endpoint } from './http/handler.ts';
export { type ApiServer, listen, type ServerOptions } from './http/server.ts';
export { ROUTES } from './rest/routes.ts';
export type { Log, Service, SlowWork } from './service.ts';
export { doSlowWork } from './slow-work.ts';
