import { ThroughlineError } from '@throughline/core/errors';
import type { JsonSchema } from './json-schemas.ts';

export interface Parameter<T> {
  description: string;
  schema: JsonSchema;
  required?: boolean;
  /** `text` is null where the parameter is absent or empty. */
  read(text: string | null, name: string): T;
}

function refuse(name: string, expected: string, text: string): never {
  throw new ThroughlineError('BAD_INPUT', `${name} must be ${expected}, not ${JSON.stringify(text.slice(0, 100))}.`);
}

export function optionalText(description: string): Parameter<string | undefined> {
  return { description, schema: { type: 'string' }, read: (text) => text ?? undefined };
}

export function requiredText(description: string): Parameter<string> {
  return {
    description,
    schema: { type: 'string' },
    required: true,
    read(text, name) {
      if (text === null) throw new ThroughlineError('BAD_INPUT', `The parameter ${name} is missing. ${description}`);
      return text;
    },
  };
}

export function count(description: string, fallback: number, maximum: number): Parameter<number> {
  return {
    description,
    schema: { type: 'integer', minimum: 1, maximum, default: fallback },
    read(text, name) {
      if (text === null) return fallback;
      if (!/^\d+$/.test(text) || Number(text) < 1) refuse(name, `a whole number from 1 to ${maximum}`, text);
      if (Number(text) > maximum) throw new ThroughlineError('LIMIT_EXCEEDED', `${name} can be at most ${maximum}.`);
      return Number(text);
    },
  };
}

export function flag(description: string): Parameter<boolean | undefined> {
  return {
    description,
    schema: { type: 'boolean' },
    read(text, name) {
      if (text === null) return undefined;
      if (/^(true|1|yes|on)$/i.test(text)) return true;
      return /^(false|0|no|off)$/i.test(text) ? false : refuse(name, 'true or false', text);
    },
  };
}

export function choice<T extends string>(description: string, choices: readonly T[]): Parameter<T | undefined> {
  return {
    description,
    schema: { type: 'string', enum: choices },
    read: (text, name) =>
      text === null
        ? undefined
        : (choices.find((one) => one === text.toLowerCase()) ?? refuse(name, `one of ${choices.join(', ')}`, text)),
  };
}
