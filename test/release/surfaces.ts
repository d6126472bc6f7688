// Reads what a built checkout offers to programs, as plain data.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { createSandbox } from '../kit/sandbox.ts';
import { answersOf, prepareAnswers } from './answers.ts';
import { reactExports } from './react-exports.ts';

const COMMON_VALUES = ['0', '1', 'true', 'off', 'a,b', '["a"]', '{"docs/**":"design"}', 'https://example.invalid/'];

/** `released` is an earlier reading, whose accepted values are tried again. */
export async function readSurfaces(root, released = null) {
  const { createProgram } = await import(join(root, 'apps/cli/src/program.ts'));
  const { SETTINGS } = await import(join(root, 'packages/runtime/src/settings/table.ts'));
  const box = createSandbox();
  const bin = join(root, 'dist/throughline.cjs');
  const agent = new Client({ name: 'test', version: '1' });
  try {
    prepareAnswers(box);
    const openapi = await openApiOf(box, bin);
    const { root: cwd, env } = box;
    await agent.connect(new StdioClientTransport({ command: process.execPath, args: [bin, 'mcp'], cwd, env }));
    return {
      graphql: readFileSync(join(root, 'schema.graphql'), 'utf8'),
      openapi,
      mcp: await toolsOf(agent),
      answers: await answersOf(box, bin, agent),
      commands: commandsOf(createProgram(), released?.commands),
      settings: settingsOf(SETTINGS, released?.settings),
      react: reactExports(join(root, 'packages/react')),
    };
  } finally {
    await agent.close();
    await box.dispose();
  }
}

async function openApiOf(box, bin) {
  const { url, stop } = await box.serve(['serve'], { bin });
  const { paths, components } = await (await fetch(`${url}/api/openapi.json`)).json();
  await stop();
  return { paths, components };
}

async function toolsOf(agent) {
  const { tools } = await agent.listTools();
  return Object.fromEntries(
    tools.map(({ name, inputSchema, annotations }) => [name, { inputSchema, readOnly: annotations.readOnlyHint }]),
  );
}

/** A parser is a function, so it is known by what it makes of some values: common ones, and those that it names. */
function accepted(parse, help, earlier = {}) {
  const attempt = (value) => {
    try {
      return { result: parse(value) };
    } catch (error) {
      return { refusal: error.message };
    }
  };
  const { refusal } = attempt('( ?');
  const named = refusal ? (`${help} ${refusal}`.match(/\w+(?::\/\/)?/g) ?? []) : [];
  const tried = [...COMMON_VALUES, ...named.map((word) => word.replace('://', '://example.invalid'))];
  // Where any word will do, the words of its message say nothing.
  const values = [...('result' in attempt('anything') ? COMMON_VALUES : tried), ...Object.keys(earlier)];
  return Object.fromEntries(
    values
      .map((value) => [value, attempt(value)])
      .flatMap(([value, got]) => (got.refusal ? [] : [[value, got.result]])),
  );
}

function valuesOf(input, earlier) {
  // What a flag's parser returns is the command's own business. Only that it takes the value is promised.
  const parse = input.parseArg && !input.argChoices ? (value) => input.parseArg(value, undefined) !== undefined : null;
  return {
    variadic: input.variadic,
    default: input.defaultValue,
    choices: input.argChoices,
    accepts: parse ? accepted(parse, input.description, earlier?.accepts) : undefined,
  };
}

export function commandsOf(command, released = {}, name = command.name()) {
  const flags = command.options.flatMap((option) =>
    [option.long, option.short].filter(Boolean).map((flag) => [
      flag,
      {
        value: option.required ? 'required' : option.optional ? 'optional' : 'none',
        required: option.mandatory,
        conflicts: command.options
          .filter((other) => option.conflictsWith.includes(other.attributeName()))
          .map((other) => other.long),
        ...valuesOf(option, released[name]?.flags[flag]),
      },
    ]),
  );
  const positional = command.registeredArguments.map((argument, i) => ({
    required: argument.required,
    ...valuesOf(argument, released[name]?.arguments[i]),
  }));
  const below = command.commands.flatMap((sub) =>
    [sub.name(), ...sub.aliases()].map((word) => commandsOf(sub, released, `${name} ${word}`)),
  );
  return Object.assign({ [name]: { arguments: positional, flags: Object.fromEntries(flags) } }, ...below);
}

export function settingsOf(table, released = {}) {
  return Object.fromEntries(
    Object.entries(table).map(([name, { variable, parse, fallback, committable }]) => [
      variable,
      { key: committable ? name : null, default: fallback, accepts: accepted(parse, '', released[variable]?.accepts) },
    ]),
  );
}
