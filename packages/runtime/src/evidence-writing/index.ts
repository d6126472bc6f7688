export * from './receipts.ts';
export * from './trail.ts';
