export { createMcpServer, type McpOptions, serveStdio } from './server.ts';
