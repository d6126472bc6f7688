// For each surface, what would stop a program that was written against `was` from working with `now`.
import { isDeepStrictEqual } from 'node:util';
import { buildSchema, findBreakingChanges, findDangerousChanges, isInputObjectType } from 'graphql';
import { defaultBreaks, eachKept, schemaBreaks } from './schema-breaks.ts';

function graphql(wasText, nowText) {
  const [was, now] = [buildSchema(wasText), buildSchema(nowText)];
  const defaults = findDangerousChanges(was, now).filter(({ type }) => type === 'ARG_DEFAULT_VALUE_CHANGE');
  // The library looks at the defaults of arguments, but not at those of input fields.
  const fieldDefaults = Object.values(was.getTypeMap())
    .filter((type) => isInputObjectType(type) && isInputObjectType(now.getType(type.name)))
    .flatMap((type) =>
      Object.values(type.getFields()).flatMap(({ name, defaultValue }) => {
        const field = now.getType(type.name).getFields()[name];
        return field
          ? defaultBreaks({ default: defaultValue }, { default: field.defaultValue }, `${type}.${name}`)
          : [];
      }),
    );
  return [...[...findBreakingChanges(was, now), ...defaults].map(({ description }) => description), ...fieldDefaults];
}

/** A schema with its references written out. One that refers to itself stops at the second time. */
function inlined(value, schemas, outer = []) {
  if (Array.isArray(value)) return value.map((item) => inlined(item, schemas, outer));
  if (typeof value !== 'object' || value === null) return value;
  const name = value.$ref?.split('/').at(-1);
  if (name) return outer.includes(name) ? { type: name } : inlined(schemas[name], schemas, [...outer, name]);
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, inlined(part, schemas, outer)]));
}

function operationsOf({ paths, components }) {
  const operations = Object.entries(inlined(paths, components.schemas)).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { operationId, parameters, requestBody, responses }]) => {
      const inputs = parameters.map((parameter) => [`${parameter.in} ${parameter.name}`, parameter]);
      if (requestBody) inputs.push(['body', { ...requestBody, ...requestBody.content['application/json'] }]);
      const request = {
        type: 'object',
        properties: Object.fromEntries(inputs.map(([name, { schema }]) => [name, schema])),
        required: inputs.filter(([, { required }]) => required).map(([name]) => name),
      };
      return [`${method.toUpperCase()} ${path}`, { operationId, request, responses }];
    }),
  );
  return Object.fromEntries(operations);
}

function openapi(was, now) {
  return [
    // Generated clients take their names from the components and the operations' ids.
    ...eachKept(was.components, now.components, 'components', eachKept),
    ...eachKept(operationsOf(was), operationsOf(now), '', (a, b, at) => [
      ...(a.operationId === b.operationId ? [] : [`${at} is no longer called ${a.operationId}`]),
      ...schemaBreaks(a.request, b.request, at, true),
      ...eachKept(a.responses, b.responses, at, (old, next, place) =>
        eachKept(old.content, next.content, place, (x, y) => schemaBreaks(x.schema, y.schema, place, false)),
      ),
    ]),
  ];
}

function mcp(was, now) {
  return eachKept(was, now, '', (a, b, at) => [
    ...schemaBreaks(a.inputSchema, b.inputSchema, at, true),
    ...(a.readOnly && !b.readOnly ? [`${at} now writes`] : []),
  ]);
}

function valueBreaks(was, now, at) {
  const misread = Object.entries(was.accepts ?? {})
    .filter(([value, result]) => (now.accepts ? !isDeepStrictEqual(now.accepts[value], result) : false))
    .map(([value]) => value);
  const earlier = was.choices ?? (was.accepts && Object.keys(was.accepts));
  const refused = (earlier ?? []).filter((value) =>
    now.choices ? !now.choices.includes(value) : now.accepts && !Object.hasOwn(now.accepts, value),
  );
  return [
    ...defaultBreaks(was, now, at),
    ...[...new Set([...misread, ...refused])].map((value) => `${at} no longer reads ${value} as it did`),
    ...(now.choices && !earlier ? [`${at} now takes only some values`] : []),
    ...(now.required && !was.required ? [`${at} is now required`] : []),
    ...(was.variadic && !now.variadic ? [`${at} no longer takes several values`] : []),
  ];
}

function commandBreaks(was, now, at) {
  const flagBreaks = (a, b, place) => [
    ...valueBreaks(a, b, place),
    // A flag that starts to take values, or more of them, swallows the argument after it.
    ...(a.value === b.value || (a.value === 'required' && b.value === 'optional')
      ? []
      : [`${place} changed whether it takes a value`]),
    ...(b.variadic && !a.variadic && was.arguments.length > 0 ? [`${place} now swallows arguments`] : []),
    ...b.conflicts
      .filter((other) => was.flags[other] && !a.conflicts.includes(other))
      .map((other) => `${place} now conflicts with ${other}`),
  ];
  const numbered = ({ arguments: list }) => Object.fromEntries(list.map((one, i) => [`argument ${i + 1}`, one]));
  const [inputs, inputsNow] = [was, now].map((command) => ({ ...numbered(command), ...command.flags }));
  return [
    ...eachKept(numbered(was), numbered(now), at, valueBreaks),
    ...eachKept(was.flags, now.flags, at, flagBreaks),
    ...Object.keys(inputsNow)
      .filter((name) => inputsNow[name].required && !inputs[name])
      .map((name) => `${at} now requires ${name}`),
  ];
}

function settings(was, now) {
  return eachKept(was, now, '', (a, b, at) => [
    ...valueBreaks(a, b, at),
    ...(a.key && a.key !== b.key ? [`${at} is no longer "${a.key}" in throughline.json`] : []),
  ]);
}

function react(was, now) {
  return [
    ...was.entries.filter((entry) => !now.entries.includes(entry)).map((entry) => `the entry ${entry} is gone`),
    // A host receives the values, and builds objects of the types.
    ...eachKept(was.exports, now.exports, '', (a, b, at) => schemaBreaks(a, b, at, at.startsWith('type '))),
  ];
}

/** Of two shapes, as `shapeOf` gives them. */
function shapeBreaks(was, now, at) {
  if (was === null || now === null) return [];
  const typeOf = (shape) => (Array.isArray(shape) ? 'list' : typeof shape === 'string' ? shape : 'object');
  if (typeOf(was) !== typeOf(now)) return [`${at} is no longer of the type ${typeOf(was)}`];
  if (Array.isArray(was)) return shapeBreaks(was[0], now[0], `${at}[]`);
  return typeof was === 'string' ? [] : eachKept(was, now, at, shapeBreaks);
}

export const BREAKS = {
  graphql,
  openapi,
  mcp,
  answers: (was, now) => eachKept(was, now, '', shapeBreaks),
  commands: (was, now) => eachKept(was, now, '', commandBreaks),
  settings,
  react,
};
