export { type McpOptions, serveStdio } from './server.ts';
