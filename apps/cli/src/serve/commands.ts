import { type Command, Option } from 'commander';
import { examples } from '../shell/help.ts';
import { parseLimit } from '../shell/limit.ts';

export function addServeCommands(program: Command): void {
  program
    .command('serve')
    .description('Serve the page, GraphQL and REST')
    .option('--port <number>', 'the port; 0 takes any free one (default: COT_PORT, else 4280)')
    .option('--host <address>', 'the address to listen on; beyond 127.0.0.1 it needs tokens')
    .addHelpText('after', examples('serve', 'serve --port 8080', 'serve --host 0.0.0.0'))
    .action(async (flags) => (await import('./serve.ts')).serve(flags));

  program
    .command('query')
    .description('Run one GraphQL operation and print the response')
    .argument('<graphql>', 'the operation, or - to read it from standard input')
    .option('--variables <json>', 'its variables, as a JSON object')
    .option('--operation <name>', 'which operation to run, where the text holds several')
    .option('--json', 'print JSON, as it always does')
    .addHelpText(
      'after',
      examples(
        `query '{ artifact(path: "src/cart.ts") { chain { type title } } }'`,
        `query 'query($id: ID!) { task(id: $id) { title } }' --variables '{"id": "US-01"}'`,
        `query 'subscription { traceCreated { cursor decision } }'`,
      ),
    )
    .action(async (text, options) => (await import('./query.ts')).query(text, options));

  program
    .command('mcp')
    .description('Serve the MCP tools to an agent, on standard input and output')
    .addHelpText('after', examples('mcp'))
    .action(async () => (await import('./mcp.ts')).mcp());

  addTokenCommands(program.command('token').description('Create, list and revoke the tokens that a server accepts'));
}

export function addSearchCommand(program: Command): void {
  program
    .command('search')
    .description('Find steps by their reasoning, decision or prompt')
    .argument('<text...>', 'words and "quoted phrases" that must all occur; if no step has them, the closest are shown')
    .option('--task <id>', 'only in this task')
    .option('--session <id>', 'only in this session')
    .option('--agent <id>', 'only by this agent')
    .option('--since <time>', 'only from this date or time on')
    .option('--until <time>', 'only up to this date or time')
    .addOption(new Option('--order <order>', 'which come first (default: newest)').choices(['newest', 'relevance']))
    .option('--phrases', 'read quotes as phrases with --json too; --order relevance does so as well')
    .option('--no-phrases', 'read quotes as plain text')
    .option('--limit <number>', 'how many to show', parseLimit, 20)
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples(
        'search rate limit --order relevance',
        `search '"rate limit" retry'`,
        'search "cart.total" --task US-01 --json',
      ),
    )
    .action(async (words, options) => (await import('./search.ts')).search(words.join(' '), options));
}

function addTokenCommands(token: Command): void {
  token.addHelpText('after', examples('token create --name ci --write', 'token list', 'token revoke 3f2a9c1b7d40'));
  token
    .command('create')
    .description('Create a token and print it, this once')
    .option('--tenant <name...>', 'the tenants that it is for (default: COT_TENANT, else "default")')
    .option('--write', 'let it write as well as read')
    .option('--name <label>', 'who or what it is for')
    .option('--json', 'print JSON')
    .addHelpText('after', examples('token create --name dashboard', 'token create --tenant web mobile --write'))
    .action(async (options) => (await import('./token.ts')).create(options));
  token
    .command('list')
    .description('List the tokens, without their secrets')
    .option('--json', 'print JSON')
    .addHelpText('after', examples('token list'))
    .action(async (options) => (await import('./token.ts')).list(options));
  token
    .command('revoke')
    .description('Revoke a token, on running servers too')
    .argument('<id>', 'its id from `token list`, or the token itself')
    .option('--json', 'print JSON')
    .addHelpText('after', examples('token revoke 3f2a9c1b7d40'))
    .action(async (id, options) => (await import('./token.ts')).revoke(id, options));
}
