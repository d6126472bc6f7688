import { DEFAULT_RULES } from '@throughline/core/ports';

export function contextOn(backend, scope) {
  const now = () => new Date().toISOString();
  return { ...scope, store: backend.store(scope), state: backend.state, workspace: null, rules: DEFAULT_RULES, now };
}
