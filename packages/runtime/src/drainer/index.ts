export * from './advice.ts';
export * from './linger.ts';
