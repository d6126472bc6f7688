export { isSecretField, memberName } from './names.ts';
export * from './redactor.ts';
export { REDACTED } from './span.ts';
