import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';

export function variable(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set. This runs as a step of a GitHub Actions job.`);
  return value;
}

export function input(name: string): string {
  return process.env[`INPUT_${name.toUpperCase()}`]?.trim() ?? '';
}

export function isOn(name: string): boolean {
  const value = input(name).toLowerCase();
  if (value !== 'true' && value !== 'false') throw new Error(`The input ${name} is "${value}". Give true or false.`);
  return value === 'true';
}

export function setOutput(name: string, value: string): void {
  const end = randomUUID();
  appendFileSync(variable('GITHUB_OUTPUT'), `${name}<<${end}\n${value}\n${end}\n`);
}

export function addSummary(markdown: string): void {
  appendFileSync(variable('GITHUB_STEP_SUMMARY'), `${markdown}\n`);
}

export function annotate(level: 'notice' | 'warning' | 'error', message: string): void {
  console.log(`::${level}::${message.replace(/[%\r\n]/g, encodeURIComponent)}`);
}

/** The runner obeys commands that it finds in a log, and this text may hold anybody's words. */
export function log(text: string): void {
  const resume = randomUUID();
  if (text.trim()) console.log(`::stop-commands::${resume}\n${text.trimEnd()}\n::${resume}::`);
}
