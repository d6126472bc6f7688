export { isSecretField } from './assignments.ts';
export * from './redactor.ts';
export { REDACTED } from './span.ts';
