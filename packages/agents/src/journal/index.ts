export * from './join.ts';
export * from './journal.ts';
export * from './note.ts';
