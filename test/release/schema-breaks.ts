// What a change to a JSON Schema breaks. What a program sends may only widen, and what it receives may only gain parts.
import { isDeepStrictEqual } from 'node:util';

const FLOORS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const CEILINGS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];

/** Each break of the entries of `was`: one that is gone, or what `compare` finds in one that stays. */
export function eachKept(was, now, at, compare = () => []) {
  return Object.entries(was ?? {}).flatMap(([name, old]) => {
    const place = `${at} ${name}`.trim();
    return now && Object.hasOwn(now, name) ? compare(old, now[name], place) : [`${place} is gone`];
  });
}

export function defaultBreaks(was, now, at) {
  const kept = was.default === undefined || isDeepStrictEqual(was.default, now.default);
  return kept ? [] : [`${at} no longer defaults to ${JSON.stringify(was.default)}`];
}

function choicesOf(schema) {
  const { anyOf, oneOf, ...rest } = schema;
  if (anyOf ?? oneOf) return (anyOf ?? oneOf).flatMap((choice) => choicesOf({ ...rest, ...choice }));
  return [schema.type]
    .flat()
    .map((type) => ({ ...schema, type, enum: 'const' in schema ? [schema.const] : schema.enum }));
}

const holds = (wide, narrow) =>
  wide.type === undefined || wide.type === narrow.type || (wide.type === 'number' && narrow.type === 'integer');

/** `sent` says that a program gives this value. Otherwise it receives it. */
export function schemaBreaks(was, now, at, sent) {
  const [givens, takens] = sent ? [choicesOf(was), choicesOf(now)] : [choicesOf(now), choicesOf(was)];
  const breaks = givens.flatMap((given) => {
    const fits = takens
      .filter((taken) => holds(taken, given))
      .map((taken) => (sent ? partBreaks(given, taken, at, sent) : partBreaks(taken, given, at, sent)));
    const type = given.type ?? 'anything';
    if (fits.length === 0) return [sent ? `${at} no longer takes ${type}` : `${at} may now be ${type}`];
    return fits.sort((a, b) => a.length - b.length)[0];
  });
  return [...defaultBreaks(was, now, at), ...breaks];
}

function partBreaks(was, now, at, sent) {
  const [required, requiredNow] = [was.required ?? [], now.required ?? []];
  const lost = now.enum ? (was.enum?.filter((value) => !now.enum.includes(value)) ?? []) : [];
  return [
    ...lost.map((value) => `${at} lost the value ${value}`),
    ...(now.type ? eachKept(was.properties, now.properties, at, (a, b, place) => schemaBreaks(a, b, place, sent)) : []),
    ...(was.items ? schemaBreaks(was.items, now.items ?? {}, `${at}[]`, sent) : []),
    ...(was.takes && now.takes ? schemaBreaks(was.takes, now.takes, at, !sent) : []),
    ...(was.returns && now.returns ? schemaBreaks(was.returns, now.returns, `${at} result`, sent) : []),
    ...(sent
      ? [
          ...requiredNow.filter((name) => !required.includes(name)).map((name) => `${at} now requires ${name}`),
          ...narrowings(was, now).map((limit) => `${at} has a tighter ${limit}`),
        ]
      : [
          ...required
            .filter((name) => now.properties?.[name] && !requiredNow.includes(name))
            .map((name) => `${at} may now lack ${name}`),
          ...(was.format && was.format !== now.format ? [`${at} is no longer a ${was.format}`] : []),
        ]),
  ];
}

function narrowings(was, now) {
  return [
    ...FLOORS.filter((limit) => now[limit] > (was[limit] ?? -Infinity)),
    ...CEILINGS.filter((limit) => now[limit] < (was[limit] ?? Infinity)),
    ...['pattern', 'format'].filter((limit) => now[limit] && now[limit] !== was[limit]),
    ...(now.enum && !was.enum ? ['enum'] : []),
    ...(now.additionalProperties === false && was.additionalProperties !== false ? ['additionalProperties'] : []),
  ];
}
