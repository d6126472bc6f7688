// Writes an operation for any root field from the schema alone, so a field that is added later is walked too.

export const named = (type) => (type.ofType ? named(type.ofType) : type);
const required = ({ type, defaultValue }) => String(type).endsWith('!') && defaultValue === undefined;

function literal(type, given) {
  const inner = named(type);
  if (inner.getValues) return inner.getValues()[0].name;
  if (!inner.getFields) return JSON.stringify(given ?? { Int: 1, Float: 1, Boolean: true }[inner.name] ?? 'x');
  const fields = Object.values(inner.getFields()).filter(required);
  return `{${fields.map((field) => `${field.name}: ${literal(field.type)}`).join(' ')}}`;
}

function selection(type, depth) {
  const fields = Object.values(named(type).getFields?.() ?? {});
  if (fields.length === 0) return '';
  const plain = fields.filter((field) => !field.args.some(required) && (depth > 0 || !named(field.type).getFields));
  return `{ __typename ${plain.map((field) => `${field.name} ${selection(field.type, depth - 1)}`).join(' ')} }`;
}

/** `values` has arguments by `field.argument`, or for required ones by their name alone. */
export function argumentsFor({ name, args }, values) {
  const given = args.flatMap((argument) => {
    const own = values[`${name}.${argument.name}`];
    return own || required(argument) ? `${argument.name}: ${literal(argument.type, own ?? values[argument.name])}` : [];
  });
  return given.length > 0 ? `(${given.join(', ')})` : '';
}

export function operationFor(kind, field, values) {
  return `${kind} { ${field.name}${argumentsFor(field, values)} ${selection(field.type, 1)} }`;
}
